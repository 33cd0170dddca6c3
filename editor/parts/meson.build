widget_sources += files('copy-text.c', 'rows.c', 'wording.c')
