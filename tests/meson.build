# A test program is one line: the path of its source under tests/, without ".c". Its first folder
# is its suite, so `meson test -C build --suite formats` runs one layer's tests.
tests = [
  'base/test-file',
  'base/test-text',
  'classes/test-examples',
  'classes/test-extremes',
  'classes/test-mover-kits',
  'classes/test-mover-motion',
  'check/test-known-runs',
  'check/test-push-subsets',
  'check/test-recording',
  'check/test-search',
  'check/test-soundness',
  'check/test-verdicts',
  'classes/test-odds',
  'classes/test-pictures',
  'classes/test-platforms',
  'classes/test-properties',
  'classes/test-reactions',
  'classes/test-traits',
  'cli/test-check',
  'cli/test-commands',
  'cli/test-limits',
  'docs/test-extending',
  'docs/test-reference',
  'engine/test-debug',
  'engine/test-movers',
  'formats/test-bdcff-damaged',
  'formats/test-bdcff-losses',
  'formats/test-bdcff-read',
  'formats/test-bdcff-tables',
  'formats/test-bdcff-write',
  'formats/test-fuzzed',
  'formats/test-kit-file',
  'formats/test-lode-runner',
  'formats/test-plist',
  'formats/test-robbo',
  'formats/test-robbo-corpus',
  'formats/test-samples',
  'formats/test-sokoban',
  'formats/test-starters',
  'formats/test-tiled',
  'formats/test-xml',
  'formats/test-xml-errors',
  'formats/test-xml-round-trip',
  'model/test-mask',
  'model/test-shapes',
  'render/test-export',
  'render/test-inks',
  'render/test-movers-drawing',
  'render/test-links',
  'render/test-looks',
  'render/test-painter',
  'render/test-sprites',
]

# The same for `meson test --benchmark`.
benchmarks = [
  'bench/bench-commands',
  'bench/bench-formats',
  'bench/bench-shapes',
  'bench/bench-engine',
  'bench/bench-movers',
  'bench/bench-painter',
  'bench/bench-proofs',
  'bench/bench-xml',
]

subdir('support')

test_environment = {
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'gc-friendly',
  'G_SLICE': 'always-malloc',
  'LC_ALL': 'C.UTF-8',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
}

# The guide's class is compiled from the guide itself.
guide_class = custom_target(
  input: '../docs/extending.md',
  output: 'cw-leaper.c',
  command: [find_program('sed'), '-n', '/^```c$/,/^```$/{/^```/!p;}', '@INPUT@'],
  capture: true,
)
extra_sources = {'docs/test-extending': guide_class}

foreach name : tests
  program = executable(
    name.replace('/', '-'),
    name + '.c',
    extra_sources.get(name, []),
    dependencies: support_dep,
    link_args: no_lto,
  )
  test(
    name.split('/')[-1],
    program,
    suite: name.split('/')[0],
    depends: cli,
    env: test_environment,
    protocol: 'tap',
    timeout: 900,
  )
endforeach

foreach name : benchmarks
  program = executable(name.replace('/', '-'), name + '.c', dependencies: support_dep)
  benchmark(name.split('/')[-1], program, depends: cli, timeout: 900)
endforeach

# Compiled in every build, so that it keeps up with the code.
fuzzer = static_library(
  'fuzzer',
  'fuzz/fuzz-formats.c',
  dependencies: support_dep.partial_dependency(compile_args: true, includes: true),
)
if get_option('fuzz')
  executable(
    'fuzz-formats',
    link_whole: fuzzer,
    dependencies: support_dep,
    link_args: '-fsanitize=fuzzer',
  )
endif

if get_option('editor')
  subdir('editor')
endif
