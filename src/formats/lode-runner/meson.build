core_sources += files(
  'cw-lode-runner-read.c',
  'cw-lode-runner.c',
)
