foreach name : ['bad-input', 'coverage', 'interface', 'limits', 'saved-forms', 'stranger']
  test(name, find_program(name + '.sh'), suite: 'command', kwargs: tap)
endforeach

test('writing', find_program('writing.sh'),
  suite: 'command',
  depends: shared_module('mid-write', 'mid-write.c', override_options: ['b_sanitize=none']),
  kwargs: tap,
)
