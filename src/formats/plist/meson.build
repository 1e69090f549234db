core_sources += files(
  'cw-plist-read.c',
  'cw-plist-write.c',
  'cw-plist.c',
)
