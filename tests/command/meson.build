foreach name : ['bad-input', 'coverage', 'interface', 'limits', 'saved-forms']
  test(name, find_program(name + '.sh'), suite: 'command', kwargs: tap)
endforeach
