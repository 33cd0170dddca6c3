# The machine becomes C here, whenever it or a template changes.
daifugo_machine = custom_target('daifugo-machine',
  input: 'daifugo.ksm',
  output: ['daifugo.c', 'daifugo.h'],
  depfile: 'daifugo.d',
  command: [karakuri, 'gen', '@INPUT@', '-t', 'c', '-o', '@OUTDIR@', '--depfile', '@DEPFILE@'],
)

subdir('script')

daifugo_library = static_library('daifugo',
  daifugo_machine,
  daifugo_script_sources,
  'game/cards.c',
  'game/deck.c',
  'game/default-ai.c',
  'game/game.c',
  'game/host.c',
  'game/rules.c',
  'game/words.c',
  'options.c',
  dependencies: daifugo_script_deps,
)

daifugo_dep = declare_dependency(
  link_with: daifugo_library,
  include_directories: '.',
  dependencies: daifugo_script_deps,
)

daifugo_terminal_sources = files(
  'terminal/main.c',
  'terminal/prompt.c',
  'terminal/screen.c',
  'terminal/typed-cards.c',
)

subdir('debug')
subdir('window')
