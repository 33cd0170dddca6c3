# The machine again, with the debug link, and the two files that see its header. Linked whole, they
# take the place of their twins in daifugo_library.
daifugo_link_dep = declare_dependency(
  link_whole: static_library('daifugo-link',
    custom_target('daifugo-debug-machine',
      input: '../daifugo.ksm',
      output: ['daifugo.c', 'daifugo.h'],
      depfile: 'daifugo.d',
      command: [
        karakuri, 'gen', '@INPUT@', '-t', 'c', '--with', 'debug',
        '-o', '@OUTDIR@', '--depfile', '@DEPFILE@',
      ],
    ),
    '../game/game.c',
    '../game/host.c',
    dependencies: daifugo_script_deps,
  ),
)
