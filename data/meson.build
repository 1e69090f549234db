resources = gnome.compile_resources(
  'cw-resources',
  'cavewright.gresource.xml',
  source_dir: ['.', '..'],
  c_name: 'cw',
)
