# Each folder adds its files; a folder may include only those before it.
core_sources = [resources]
subdir('base')
subdir('model')
subdir('engine')
subdir('classes')
subdir('formats')
subdir('check')
subdir('render')

core = static_library('cavewright', core_sources, dependencies: core_libraries)
core_dep = declare_dependency(
  link_with: core,
  include_directories: '.',
  dependencies: core_libraries,
)

subdir('cli')
cli = executable('cavewright-cli', cli_sources, dependencies: [core_dep, json], install: true)
