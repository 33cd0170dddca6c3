test('machines', find_program('machines.sh'), suite: 'examples', kwargs: tap)
test('menu', find_program('menu/menu.sh'), suite: 'examples', kwargs: tap)
subdir('daifugo')
subdir('dungeon')
subdir('daifugo/scripts')
if has_editor and has_daifugo_window
  subdir('daifugo/window')
endif
subdir('dicebot')
