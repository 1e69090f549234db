support_sources = files(
  'cw-bench.c',
  'cw-test-analysis.c',
  'cw-test-bdcff.c',
  'cw-test-cases.c',
  'cw-test-exercise.c',
  'cw-test-extremes.c',
  'cw-test-files.c',
  'cw-test-game.c',
  'cw-test-formats.c',
  'cw-test-packs.c',
  'cw-test-random-reactions.c',
  'cw-test-random.c',
  'cw-test-runs.c',
  'cw-test-scene.c',
  'cw-test-table.c',
)

support_paths = [
  '-DCW_SOURCE_DIR="@0@"'.format(meson.project_source_root()),
  '-DCW_BUILD_DIR="@0@"'.format(meson.project_build_root()),
]
support = static_library(
  'support',
  support_sources,
  c_args: support_paths,
  include_directories: '..',
  dependencies: [core_dep, json],
)
support_dep = declare_dependency(
  link_with: support,
  link_whole: static_library('intern', 'cw-test-intern.c', dependencies: core_libraries),
  compile_args: support_paths,
  include_directories: '..',
  dependencies: [core_dep, json],
)
