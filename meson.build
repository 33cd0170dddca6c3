project('karakuri',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 0.61.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

# A subproject gives only the command, built for the machine that runs the build.
native = meson.is_subproject()
add_languages('c', native: native)
cc = meson.get_compiler('c', native: native)
# Whatever the project around it has chosen for its own code.
command_options = ['c_std=c11', 'unity=off']
add_project_arguments(
  '-D_POSIX_C_SOURCE=200809L',
  '-DGETTEXT_PACKAGE="karakuri"',
  cc.get_supported_arguments(
    # The interpreter is the reference for floats, so each operation must round once.
    '-ffp-contract=off',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
    '-Wwrite-strings',
  ),
  language: 'c',
  native: native,
)

data_dir = get_option('datadir') / 'karakuri'

subdir('codegen')

# Here rather than in codegen/, so that the command is at the top of the build folder.
karakuri = executable('karakuri', cli_sources,
  dependencies: karakuri_dep,
  native: native,
  override_options: command_options,
  install: not meson.is_subproject(),
)

# Lets programs in the build folder find the packs in the source tree; see base/paths.c.
configure_file(
  input: 'codegen/source-tree.in',
  output: source_pointer,
  configuration: {'tree': meson.current_source_dir()},
)

if meson.is_subproject()
  meson.override_find_program('karakuri', karakuri)
  subdir_done()
endif

install_subdir('templates', install_dir: data_dir)
install_subdir('runtime', install_dir: data_dir)
install_subdir('examples', install_dir: data_dir)
install_subdir('docs', install_dir: get_option('datadir') / 'doc/karakuri', strip_directory: true)

toolkit_deps = []
has_editor = true
foreach name, version : {
  'gtk4': '>= 4.8',
  'libadwaita-1': '>= 1.2',
  'gtksourceview-5': '>= 5.6',
  'libgvc': '>= 2.42',
}
  dep = dependency(name, version: version, required: get_option('editor'), include_type: 'system')
  has_editor = has_editor and dep.found()
  if name != 'libgvc'
    toolkit_deps += dep
  endif
endforeach
has_editor = has_editor and find_program('msgfmt', required: get_option('editor')).found()
if has_editor
  subdir('editor')
  karakuri_render = executable('karakuri-render', render_sources,
    dependencies: render_deps,
    install: true,
  )
  karakuri_editor = executable('karakuri-editor', editor_main,
    dependencies: editor_dep,
    install: true,
  )
endif

subdir('data')
subdir('integration')

wanted_tests = get_option('tests').require(get_option('examples'),
  error_message: 'the tests run the examples',
)
if not get_option('examples')
  subdir_done()
endif

subdir('examples')
executable('daifugo', daifugo_terminal_sources, dependencies: daifugo_dep)
daifugo_debug = executable('daifugo-debug', daifugo_terminal_sources,
  dependencies: [daifugo_link_dep, daifugo_dep],
)
if has_daifugo_window
  executable('daifugo-debug-window', daifugo_window_main,
    dependencies: [daifugo_link_dep, daifugo_window_dep],
  )
  daifugo_window = executable('daifugo-window', daifugo_window_main, dependencies: daifugo_window_dep)
endif
if has_dicebot
  executable('dicebot', dicebot_cli_sources, dependencies: dicebot_deps)
endif

cunit_dep = dependency('cunit', required: wanted_tests)
if cunit_dep.found()
  subdir('tests')
endif
