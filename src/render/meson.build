core_sources += files(
  'cw-inks.c',
  'cw-painter-grid.c',
  'cw-painter-tiles.c',
  'cw-painter-world.c',
  'cw-painter.c',
  'cw-sprite-placeholder.c',
  'cw-sprite.c',
  'cw-view.c',
)
