widget_sources += files('canvas.c')
