gnome = import('gnome')
i18n = import('i18n')

editor_includes = include_directories('.')
gio_dep = dependency('gio-2.0', version: '>= 2.72')

# The API of the oldest GTK and libadwaita that are supported, without later deprecations.
toolkit_dep = declare_dependency(
  dependencies: toolkit_deps,
  compile_args: [
    '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
    '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  ],
)

subdir('document')
subdir('diagram')
subdir('phrase')

# Each folder of widgets adds its sources and its compiled resources.
widget_sources = []
subdir('parts')
subdir('syntax')
subdir('debug')
subdir('attach')
subdir('canvas')
subdir('inspector')
subdir('panels')
subdir('settings')
subdir('table')
subdir('app')
subdir('data')
subdir('po')

# All of the editor but main(). It is linked whole, because nothing refers to its resources.
widget_deps = [attach_dep, debug_dep, diagram_dep, phrase_dep, toolkit_dep]
editor_dep = declare_dependency(
  link_whole: static_library('karakuri-widgets', widget_sources, dependencies: widget_deps),
  dependencies: widget_deps,
)
