adwaita_dep = dependency('libadwaita-1',
  version: '>= 1.2',
  required: get_option('editor'),
  include_type: 'system',
)
has_daifugo_window = adwaita_dep.found()
if not has_daifugo_window
  subdir_done()
endif

daifugo_window_library = static_library('daifugo-widgets',
  'ai-settings.c',
  'art/card-art.c',
  'art/figures.c',
  'art/ink.c',
  'card-button.c',
  'card-texture.c',
  'hand.c',
  'labels.c',
  'new-match.c',
  'pacer.c',
  'pile.c',
  'plate.c',
  'results.c',
  'scores.c',
  'sidebar.c',
  'table.c',
  'window.c',
  import('gnome').compile_resources('resources', 'window.gresource.xml',
    c_name: 'df',
    source_dir: 'ui',
  ),
  c_args: [
    '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
    '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  ],
  dependencies: [daifugo_dep, adwaita_dep],
)

# All but main(). It is linked whole, because nothing refers to its resources.
daifugo_window_dep = declare_dependency(
  link_whole: daifugo_window_library,
  dependencies: [daifugo_dep, adwaita_dep],
)
daifugo_window_main = files('main.c')
