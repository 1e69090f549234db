core_sources += files(
  'cw-compiler-grid.c',
  'cw-compiler-schedule.c',
  'cw-compiler-states.c',
  'cw-compiler.c',
  'cw-counters.c',
  'cw-grid.c',
  'cw-layout.c',
  'cw-rules.c',
  'cw-stream.c',
  'cw-traits.c',
  'cw-world.c',
)
