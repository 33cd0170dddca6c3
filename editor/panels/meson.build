widget_sources += files(
  'clash-wording.c',
  'code-page.c',
  'code-view.c',
  'contents-actions.c',
  'contents-row.c',
  'contents.c',
  'outline.c',
  'problems.c',
)
widget_sources += gnome.compile_resources('panels-resources', 'panels.gresource.xml',
  c_name: 'kk_panels',
)
