core_sources += files(
)
subdir('bdcff')
