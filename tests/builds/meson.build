foreach name : ['meson', 'cmake', 'make']
  test(name, find_program(name + '.sh'), suite: 'builds', kwargs: tap)
endforeach
foreach name : ['subproject', 'msbuild']
  test(name, find_program(name + '.sh'), suite: ['builds', 'toolchains'], kwargs: tap)
endforeach
