foreach name : ['program', 'translations']
  test('editor-' + name, find_program(name + '.sh'), suite: 'editor', kwargs: tap)
endforeach
