diagram_deps = [karakuri_dep, gio_dep]
foreach name : ['pangocairo', 'cairo-pdf', 'cairo-png', 'cairo-svg']
  diagram_deps += dependency(name, include_type: 'system')
endforeach

diagram_sources = files(
  'anchors.c',
  'arrange.c',
  'diagram.c',
  'draw-crowd.c',
  'draw-items.c',
  'draw-links.c',
  'draw-marks.c',
  'draw.c',
  'export.c',
  'flow.c',
  'lanes.c',
  'looks.c',
  'maze.c',
  'palette.c',
  'picture.c',
  'place.c',
  'query.c',
  'route.c',
  'rows.c',
  'shapes.c',
  'space.c',
  'text.c',
  'tiles.c',
)

diagram_dep = declare_dependency(
  link_with: static_library('karakuri-diagram', diagram_sources,
    include_directories: editor_includes,
    dependencies: diagram_deps,
  ),
  include_directories: editor_includes,
  dependencies: diagram_deps,
)

# The top meson.build makes karakuri-render of these, so that it lies beside the command.
render_sources = files('render/dot.c', 'render/main.c', '../../codegen/cli/cli.c')
render_deps = [diagram_dep, dependency('libgvc', include_type: 'system')]
