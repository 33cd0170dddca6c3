widget_sources += files(
  'application.c',
)

editor_main = files('main.c')
