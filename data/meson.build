resources = gnome.compile_resources(
  'cw-resources',
  'cavewright.gresource.xml',
  source_dir: ['.', '..'],
  c_name: 'cw',
)

datadir = get_option('datadir')
install_man('man/cavewright-cli.1')
install_data('../schemas/cavewright.xsd', install_dir: datadir / 'cavewright/schemas')
install_data(
  'cavewright-cli.bash',
  rename: 'cavewright-cli',
  install_dir: datadir / 'bash-completion/completions',
)
install_subdir('../docs', install_dir: datadir / 'doc/cavewright', strip_directory: true)

if get_option('editor')
  application_id = 'org.cavewright.Cavewright'
  install_man('man/cavewright.1')
  install_subdir('icons', install_dir: datadir)
  install_data(
    application_id + '.mime.xml',
    rename: application_id + '.xml',
    install_dir: datadir / 'mime/packages',
  )
  i18n.merge_file(
    input: application_id + '.desktop.in',
    output: application_id + '.desktop',
    type: 'desktop',
    po_dir: '../po',
    install: true,
    install_dir: datadir / 'applications',
  )
  i18n.merge_file(
    input: application_id + '.metainfo.xml.in',
    output: application_id + '.metainfo.xml',
    po_dir: '../po',
    install: true,
    install_dir: datadir / 'metainfo',
  )
endif
