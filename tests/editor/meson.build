# A line is one test program in this folder. Those named test-window-* drive the real window.
editor_tests = [
  'test-room',
  'test-checker',
  'test-stand-ins',
  'test-play',
  'test-tryout',
  'test-easel',
  'test-kit-sheet',
  'test-window-actors',
  'test-window-inspector',
  'test-window-constraints',
  'test-window-everywhere',
  'test-window-export',
  'test-window-files',
  'test-window-inventions',
  'test-window-main-job',
  'test-window-packs',
  'test-window-painting',
  'test-window-shapes',
  'test-window-playtest',
  'test-window-sprites',
  'test-window-undo',
  'test-window-workshop',
  'test-window-verdicts',
]

editor_benchmarks = [
  'bench-launch',
  'bench-playtest',
  'bench-window',
  'bench-live-verdict',
]

ui_test_base_dep = declare_dependency(
  dependencies: [support_dep, editor_dep, sdl_dep, dependency('gtk4-x11'), dependency('x11')],
)
ui_test_dep = declare_dependency(
  link_with: static_library(
    'ui-test',
    files('cw-ui-find.c', 'cw-ui-input.c', 'cw-ui-verdicts.c', 'cw-ui.c'),
    dependencies: ui_test_base_dep,
  ),
  dependencies: ui_test_base_dep,
)

# The libraries have no frame pointers, so only the slow unwinder finds what leaks.supp names.
ui_test_environment = test_environment + {
  'ASAN_OPTIONS': 'fast_unwind_on_malloc=0:malloc_context_size=8',
}

foreach name : editor_tests
  test(
    name,
    executable(
      name,
      name + '.c',
      dependencies: ui_test_dep,
      link_args: no_lto,
      link_depends: compiled_schemas,
    ),
    suite: 'editor',
    depends: [cli, editor],
    env: name.startswith('test-window-') ? ui_test_environment : test_environment,
    protocol: 'tap',
    timeout: 900,
  )
endforeach

empty_window = executable('empty-window', '../bench/empty-window.c', dependencies: editor_libraries)

foreach name : editor_benchmarks
  program = executable(name, '../bench' / name + '.c', dependencies: ui_test_dep)
  benchmark(name, program, depends: [editor, empty_window], timeout: 900)
endforeach

executable(
  'take-screenshots',
  'take-screenshots.c',
  dependencies: ui_test_dep,
  link_args: no_lto,
  link_depends: compiled_schemas,
)
