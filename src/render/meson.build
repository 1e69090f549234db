core_sources += files(
  'cw-debug-shapes.c',
  'cw-overlay.c',
  'cw-painter-grid.c',
  'cw-painter-movers.c',
  'cw-painter-tiles.c',
  'cw-painter-world.c',
  'cw-painter.c',
  'cw-route.c',
  'cw-thumbnail.c',
  'cw-view.c',
)
