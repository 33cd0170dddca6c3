# The examples generate their code as any game would: with `karakuri`, during the build.
subdir('menu')
subdir('daifugo')
subdir('dicebot')
subdir('dungeon')
