editor_sources = files(
  'canvas/cw-canvas-input.c',
  'canvas/cw-canvas-view.c',
  'canvas/cw-stage.c',
  'canvas/cw-tool-bar.c',
  'canvas/cw-variant-bar.c',
  'canvas/cw-viewport.c',
  'cw-application.c',
  'cw-dialogs.c',
  'cw-document-view.c',
  'cw-document.c',
  'cw-history-actions.c',
  'cw-level-actions.c',
  'cw-piece-view.c',
  'cw-selection-actions.c',
  'cw-shortcuts.c',
  'cw-window-parts.c',
  'cw-window-places.c',
  'cw-window-work.c',
  'cw-window.c',
  'files/cw-exporting.c',
  'files/cw-files.c',
  'files/cw-job.c',
  'files/cw-new-pack.c',
  'files/cw-recent.c',
  'files/cw-recovery.c',
  'files/cw-rescue.c',
  'files/cw-saving.c',
  'files/cw-watching.c',
  'lists/cw-level-list.c',
  'lists/cw-row-list.c',
  'lists/cw-shape-actions.c',
  'lists/cw-shape-list.c',
  'lists/cw-thumbnails.c',
  'palette/cw-brush-bar.c',
  'palette/cw-palette.c',
  'palette/cw-stamps.c',
  'tools/cw-paint-tools.c',
  'tools/cw-pen.c',
  'tools/cw-select-tools.c',
  'tools/cw-selection.c',
  'tools/cw-shape-tools.c',
  'tools/cw-shapes.c',
  'tools/cw-tool.c',
  'tools/cw-toolbox.c',
)

editor_libraries = [
  dependency('gtk4', version: '>= 4.8'),
  dependency('libadwaita-1', version: '>= 1.2'),
]

ui_resources = gnome.compile_resources(
  'cw-ui-resources',
  '../../ui/editor.gresource.xml',
  source_dir: '../../ui',
  c_name: 'cw_ui',
)

# Newer headers then stay quiet about what they have deprecated since.
editor_base_dep = declare_dependency(
  sources: ui_resources[1],
  dependencies: [core_dep, editor_libraries],
  compile_args: [
    '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
    '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
    '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
    '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  ],
)
editor_dep = declare_dependency(
  link_with: static_library('editor', editor_sources, ui_resources[0], dependencies: editor_base_dep),
  dependencies: editor_base_dep,
)
