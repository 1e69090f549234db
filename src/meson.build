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

if not get_option('editor')
  subdir_done()
endif

subdir('editor')
# The editor finds this beside itself when it runs from the build folder.
settings_schema = files('../data/org.cavewright.Cavewright.gschema.xml')
compiled_schemas = custom_target(
  input: settings_schema,
  output: 'gschemas.compiled',
  command: [
    find_program('glib-compile-schemas'),
    '--strict',
    '--targetdir=@OUTDIR@',
    meson.project_source_root() / 'data',
  ],
)
install_data(settings_schema, install_dir: get_option('datadir') / 'glib-2.0/schemas')
editor = executable(
  'cavewright',
  'editor/main.c',
  dependencies: editor_dep,
  link_depends: compiled_schemas,
  install: true,
)
