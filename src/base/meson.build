core_sources += files(
  'cw-colour.c',
  'cw-direction.c',
  'cw-error.c',
  'cw-random.c',
)
