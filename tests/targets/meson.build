target_support = declare_dependency(
  link_with: [
    property_support,
    static_library('target-trials', 'support/target.c', 'support/trial.c',
      dependencies: [harness_dep, random_dep],
    ),
  ],
  dependencies: [harness_dep, random_dep],
)

test('generation',
  executable('test-generation', 'support/generation.c', dependencies: target_support),
  suite: 'targets',
  kwargs: tap,
)

test_targets = executable('test-targets', 'support/cases.c', dependencies: target_support)
fs = import('fs')
foreach target : run_command('ls', meson.current_source_dir(), check: true).stdout().split()
  if not fs.exists(target / 'target.ini')
    continue
  endif
  # `./dev test --sanitize` leaves out the suite 'toolchains', in which little of our C runs.
  suite = target in ['c', 'csharp', 'lua'] ? 'targets' : ['targets', 'toolchains']
  test(target, test_targets, args: target + ':', suite: suite, kwargs: tap + {'timeout': 7200})
  if fs.exists(target / 'test.sh')
    test(target + '-extras', find_program(target / 'test.sh'), suite: suite, kwargs: tap)
  endif
endforeach
