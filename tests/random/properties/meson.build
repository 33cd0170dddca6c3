property_support = static_library('properties', 'disguise.c', 'seeds.c',
  dependencies: [harness_dep, random_dep, libxml_dep],
)

foreach name : ['damage', 'round-trip', 'sheets', 'variety']
  test(name,
    executable('test-' + name, name + '.c',
      link_with: property_support,
      dependencies: [harness_dep, random_dep, libxml_dep],
    ),
    suite: 'random',
    kwargs: tap,
  )
endforeach
