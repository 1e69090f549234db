project(
  'cavewright',
  'c',
  version: '0.1.0',
  meson_version: '>= 1.0',
  default_options: ['warning_level=2', 'buildtype=release', 'b_lto=true'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

oldest_compilers = {'gcc': '16', 'clang': '22'}
assert(
  cc.version().version_compare('>= ' + oldest_compilers.get(cc.get_id(), '0')),
  'Cavewright needs GCC 16 or Clang 22. Set CC to one of them.',
)

add_project_arguments(
  # Debian's meson has no name for this standard.
  '-std=c23',
  '-D_GNU_SOURCE',
  '-DGETTEXT_PACKAGE="cavewright"',
  '-DCW_VERSION="@0@"'.format(meson.project_version()),
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  cc.get_supported_arguments(
    '-Wduplicated-cond',
    '-Wformat=2',
    '-Wlogical-op',
    '-Wmissing-prototypes',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks take what their table prescribes, and tables leave out the fields that are zero.
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

# Objects hold plain code too, so that each test need not optimise the whole library again.
no_lto = []
if get_option('b_lto') and cc.get_id() == 'gcc'
  add_project_arguments('-ffat-lto-objects', language: 'c')
  no_lto = ['-fno-lto']
endif
if get_option('fuzz')
  # Tracing comparisons would halve the speed; a dictionary gives the fuzzer the keywords.
  add_project_arguments('-fsanitize=fuzzer-no-link', '-fno-sanitize-coverage=trace-cmp', language: 'c')
  add_project_link_arguments('-fsanitize=fuzzer-no-link', language: 'c')
endif

core_libraries = [
  dependency('gio-2.0', version: '>= 2.74'),
  dependency('libxml-2.0'),
  dependency('icu-i18n'),
  dependency('icu-uc'),
  dependency('cairo'),
  dependency('pangocairo'),
  dependency('libpng'),
  dependency('libxxhash'),
  cc.find_library('m'),
]

json = dependency('json-glib-1.0')

subdir('po')
subdir('data')
subdir('src')
subdir('tests')
