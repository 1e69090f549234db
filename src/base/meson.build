core_sources += files(
  'cw-colour.c',
  'cw-direction.c',
  'cw-error.c',
  'cw-file.c',
  'cw-locale.c',
  'cw-random.c',
  'cw-resource.c',
  'cw-text.c',
)
