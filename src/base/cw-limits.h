/* The sizes past which input is refused. */
#pragma once

constexpr int CW_MAX_FILE_BYTES = 64 * 1024 * 1024;
constexpr int CW_MAX_LEVEL_SIDE = 1024;
constexpr int CW_MAX_LEVELS = 10000;
constexpr int CW_MAX_ACTORS = 4096;
constexpr int CW_MAX_RUNS = 100000; /* in a pack */
constexpr int CW_MAX_RUN_TICKS = 10000000;
constexpr int CW_MAX_XML_DEPTH = 64;
constexpr int CW_MAX_XML_ELEMENTS = 2000000;
constexpr int CW_MAX_XML_NAMES = 4096;     /* different ones, of elements and attributes */
constexpr int CW_MAX_XML_ATTRIBUTES = 256; /* of one element */
constexpr int CW_MAX_IMPORTS = 64;         /* counting those that imports make */
/* In all layers of all levels: as many as the largest file could spell out. */
#define CW_MAX_PACK_CELLS CW_MAX_FILE_BYTES
constexpr int CW_MAX_EXTENDS_DEPTH = 64;
constexpr int CW_MAX_LAYOUT_WORK = 200000000; /* see cw_level_count_work () */
constexpr int CW_MAX_WARNINGS = 1000;         /* further ones are not listed */
constexpr int CW_MAX_DIFFICULTIES = 5;
