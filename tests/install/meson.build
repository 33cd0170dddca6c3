foreach name : ['files', 'completion', 'schema']
  test(name, find_program(name + '.sh'), suite: 'install', kwargs: tap)
endforeach
test('elsewhere', find_program('elsewhere.sh'), suite: ['install', 'toolchains'], kwargs: tap)
