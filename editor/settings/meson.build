widget_sources += files('setting-row.c', 'settings.c')
widget_sources += gnome.compile_resources('settings-resources', 'settings.gresource.xml',
  c_name: 'kk_settings',
)
