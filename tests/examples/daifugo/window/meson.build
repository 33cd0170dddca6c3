probed_daifugo = executable('probed-daifugo', daifugo_window_main, 'probe.c',
  dependencies: [daifugo_window_dep, probe_dep],
)

player_dep = declare_dependency(
  link_with: static_library('daifugo-player', 'player.c', dependencies: desktop_dep),
  dependencies: desktop_dep,
)

foreach name : ['playing', 'settings']
  test('daifugo-window-' + name, executable('test-' + name, name + '.c', dependencies: player_dep),
    suite: ['examples', 'window'],
    depends: [probed_daifugo, daifugo_window],
    kwargs: tap,
  )
endforeach

executable('screenshots', 'screenshots.c', dependencies: player_dep)
