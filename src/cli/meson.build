cli_sources = files(
  'cw-check-command.c',
  'cw-check-output.c',
  'cw-cli.c',
  'cw-convert.c',
  'cw-info.c',
  'cw-json.c',
  'cw-play.c',
  'cw-render.c',
  'cw-trace.c',
  'main.c',
)
