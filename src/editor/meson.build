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
  'cw-focus.c',
  'cw-history-actions.c',
  'cw-level-actions.c',
  'cw-piece-view.c',
  'cw-selection-actions.c',
  'cw-shortcuts.c',
  'cw-tooltip.c',
  'cw-widgets.c',
  'cw-window-parts.c',
  'cw-window-places.c',
  'cw-window-work.c',
  'cw-window.c',
  'files/cw-exporting.c',
  'files/cw-files.c',
  'files/cw-job.c',
  'files/cw-kit-files.c',
  'files/cw-new-pack.c',
  'files/cw-recent.c',
  'files/cw-recovery.c',
  'files/cw-rescue.c',
  'files/cw-saving.c',
  'files/cw-watching.c',
  'inspector/cw-actor-chooser.c',
  'inspector/cw-control-menus.c',
  'inspector/cw-control.c',
  'inspector/cw-counts.c',
  'inspector/cw-form-row.c',
  'inspector/cw-form.c',
  'inspector/cw-inspector.c',
  'inspector/cw-refresh.c',
  'inspector/cw-sheet-actors.c',
  'inspector/cw-sheet-levels.c',
  'inspector/cw-sheet.c',
  'kit/cw-goal.c',
  'kit/cw-kit-page.c',
  'kit/cw-kit-sheet.c',
  'lists/cw-level-list.c',
  'lists/cw-row-list.c',
  'lists/cw-shape-actions.c',
  'lists/cw-shape-list.c',
  'lists/cw-thumbnails.c',
  'palette/cw-brush-bar.c',
  'palette/cw-palette.c',
  'palette/cw-stamps.c',
  'playtest/cw-camera.c',
  'playtest/cw-controls.c',
  'playtest/cw-debug-actions.c',
  'playtest/cw-gamepads.c',
  'playtest/cw-pack-game.c',
  'playtest/cw-play.c',
  'playtest/cw-player-start.c',
  'playtest/cw-playtest-input.c',
  'playtest/cw-playtest-pane.c',
  'playtest/cw-playtest.c',
  'playtest/cw-run-list.c',
  'playtest/cw-sdl.c',
  'playtest/cw-sounds.c',
  'playtest/cw-speaker.c',
  'playtest/cw-timeline.c',
  'playtest/cw-tryout.c',
  'playtest/cw-world-text.c',
  'playtest/cw-world-view.c',
  'sprites/cw-easel-sheets.c',
  'sprites/cw-easel.c',
  'sprites/cw-poses.c',
  'sprites/cw-sprite-actions.c',
  'sprites/cw-sprite-board.c',
  'sprites/cw-sprite-files.c',
  'sprites/cw-sprite-inks.c',
  'sprites/cw-sprite-page.c',
  'sprites/cw-sprite-sheet.c',
  'tools/cw-paint-tools.c',
  'tools/cw-pen.c',
  'tools/cw-select-tools.c',
  'tools/cw-selection.c',
  'tools/cw-shape-tools.c',
  'tools/cw-shapes.c',
  'tools/cw-tool.c',
  'tools/cw-toolbox.c',
  'verdict/cw-assessment.c',
  'verdict/cw-check-job.c',
  'verdict/cw-checker-schedule.c',
  'verdict/cw-checker.c',
  'verdict/cw-constraint-form.c',
  'verdict/cw-constraints.c',
  'verdict/cw-dossier.c',
  'verdict/cw-format-watch.c',
  'verdict/cw-notice-list.c',
  'verdict/cw-notices.c',
  'verdict/cw-problems-panel.c',
  'verdict/cw-solutions.c',
  'verdict/cw-stand-in-form.c',
  'verdict/cw-stand-ins.c',
  'verdict/cw-verdict-line.c',
  'verdict/cw-verdict-overlays.c',
  'verdict/cw-verdicts.c',
  'workshop/cw-actor-actions.c',
  'workshop/cw-actor-source.c',
  'workshop/cw-actor-uses.c',
  'workshop/cw-attributes-page.c',
  'workshop/cw-class-gallery.c',
  'workshop/cw-clause-row.c',
  'workshop/cw-demo.c',
  'workshop/cw-reaction-card.c',
  'workshop/cw-reactions-page.c',
  'workshop/cw-room.c',
  'workshop/cw-sandbox.c',
  'workshop/cw-workshop-pages.c',
  'workshop/cw-workshop.c',
)

# Only its headers are used here; see playtest/cw-sdl.h.
sdl_dep = dependency('sdl2', include_type: 'system')

editor_libraries = [
  dependency('gmodule-no-export-2.0'),
  dependency('gtk4', version: '>= 4.8'),
  dependency('gtksourceview-5', version: '>= 5.6'),
  dependency('libadwaita-1', version: '>= 1.2'),
  sdl_dep.partial_dependency(compile_args: true, includes: true),
]

ui_resources = gnome.compile_resources(
  'cw-ui-resources',
  '../../ui/editor.gresource.xml',
  source_dir: '../../ui',
  c_name: 'cw_ui',
)

# GTK loads librsvg, which is large and slow to start, as soon as it shows an SVG icon. So each icon
# also gets a PNG at the size that is usual, as the stock icons have.
rsvg_convert = find_program('rsvg-convert')
icon_folder = 'icons/scalable/actions/'
icon_images = []
icon_entries = []
foreach line : import('fs').read('../../ui/editor.gresource.xml').split('\n')
  if line.contains(icon_folder)
    name = line.split(icon_folder)[1].split('.')[0]
    icon_entries += '<file>@0@.symbolic.png</file>'.format(name)
    icon_images += custom_target(
      input: '../../ui' / icon_folder / name + '.svg',
      output: name + '.symbolic.png',
      command: [rsvg_convert, '--output', '@OUTPUT@', '@INPUT@'],
    )
  endif
endforeach

icon_resources = gnome.compile_resources(
  'cw-icon-resources',
  configure_file(
    input: '../../ui/icons.gresource.xml.in',
    output: 'icons.gresource.xml',
    configuration: {'FILES': ''.join(icon_entries)},
  ),
  dependencies: icon_images,
  c_name: 'cw_icon',
)

# Newer headers then stay quiet about what they have deprecated since.
editor_base_dep = declare_dependency(
  sources: [ui_resources[1], icon_resources[1]],
  dependencies: [core_dep, editor_libraries],
  compile_args: [
    '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
    '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
    '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
    '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  ],
)
editor_dep = declare_dependency(
  link_with: static_library(
    'editor',
    editor_sources,
    ui_resources[0],
    icon_resources[0],
    dependencies: editor_base_dep,
  ),
  dependencies: editor_base_dep,
)
