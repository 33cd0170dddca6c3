foreach name : ['every-tick', 'restoring']
  test(name,
    executable('test-' + name, name + '.c',
      link_with: property_support,
      dependencies: [harness_dep, random_dep],
    ),
    suite: 'saves',
    kwargs: tap,
  )
endforeach

foreach name : ['edits', 'reload']
  test(name, find_program(name + '.sh'), suite: 'saves', kwargs: tap)
endforeach
