team_fixture_dep = declare_dependency(
  link_with: static_library('team-fixture', 'fixture.c', dependencies: harness_dep),
  dependencies: harness_dep,
)

foreach name : ['diff', 'merge']
  test(name, executable('test-' + name, name + '.c', dependencies: team_fixture_dep),
    suite: 'team',
    depends: karakuri,
    kwargs: tap,
  )
endforeach

test('no-edit-lost',
  executable('test-no-edit-lost', 'no-edit-lost.c', 'edits.c',
    link_with: property_support,
    dependencies: [harness_dep, random_dep],
  ),
  suite: 'team',
  kwargs: tap,
)
test('git', find_program('git.sh'), suite: 'team', depends: karakuri, kwargs: tap)
