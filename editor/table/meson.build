widget_sources += files('cell-editor.c', 'cells.c', 'grid.c', 'table.c')
widget_sources += gnome.compile_resources('table-resources', 'table.gresource.xml',
  c_name: 'kk_table',
)
