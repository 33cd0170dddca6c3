widget_sources += files('inspector.c')
