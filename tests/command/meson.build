foreach name : ['bad-input', 'interface', 'limits', 'saved-forms']
  test(name, find_program(name + '.sh'), suite: 'command', kwargs: tap)
endforeach
