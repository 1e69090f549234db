/* The sizes past which input is refused. */
#pragma once

#define CW_MAX_FILE_BYTES (64 * 1024 * 1024)
#define CW_MAX_LEVEL_SIDE 1024
#define CW_MAX_LEVELS 10000
#define CW_MAX_ACTORS 4096
#define CW_MAX_RUN_TICKS 10000000
#define CW_MAX_XML_DEPTH 64
#define CW_MAX_EXTENDS_DEPTH 64
#define CW_MAX_LAYOUT_WORK 200000000 /* see cw_level_count_work () */
#define CW_MAX_DIFFICULTIES 5
