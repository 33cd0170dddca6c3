test('machines', find_program('machines.sh'), suite: 'examples', kwargs: tap)
test('menu', find_program('menu/menu.sh'), suite: 'examples', kwargs: tap)
subdir('daifugo')
subdir('dicebot')
