core_sources += files(
  'cw-budget.c',
  'cw-check.c',
  'cw-recording.c',
  'cw-report.c',
  'cw-trial.c',
)
