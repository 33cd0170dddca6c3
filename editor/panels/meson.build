widget_sources += files(
  'clash-wording.c',
  'code-page.c',
  'code-view.c',
  'contents-actions.c',
  'contents-row.c',
  'contents.c',
  'copy-text.c',
  'outline.c',
  'problems.c',
  'rows.c',
  'wording.c',
)
widget_sources += gnome.compile_resources('panels-resources', 'panels.gresource.xml',
  c_name: 'kk_panels',
)
