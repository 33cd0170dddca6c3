# Each has a registration, systems/NAME.c. Those of the first list also have a machine, NAME.ksm.
dicebot_judged_systems = ['cthulhu', 'onse-tool']
dicebot_plain_systems = ['dice-bot', 'map-tool']

dicebot_sources = files(
  'commands/calculation.c',
  'commands/choice.c',
  'commands/d66.c',
  'commands/pool.c',
  'commands/repeat.c',
  'commands/sum.c',
  'core/answer.c',
  'core/dice.c',
  'core/evaluate.c',
  'core/expression.c',
  'core/judge.c',
  'core/preprocess.c',
  'core/reply.c',
  'core/roll.c',
  'core/scan.c',
  'core/system.c',
  'core/table.c',
  'maptool/formula.c',
  'maptool/functions.c',
  'maptool/term.c',
)

foreach name : ['message'] + dicebot_judged_systems
  dicebot_sources += custom_target('dicebot-' + name,
    input: name + '.ksm',
    output: [name + '.c', name + '.h'],
    depfile: name + '.d',
    command: [karakuri, 'gen', '@INPUT@', '-t', 'c', '-o', '@OUTDIR@', '--depfile', '@DEPFILE@'],
  )
endforeach

dicebot_registry = []
foreach name : dicebot_judged_systems + dicebot_plain_systems
  dicebot_sources += files('systems' / name + '.c')
  dicebot_registry += 'SYSTEM(@0@)'.format(name.underscorify())
endforeach

dicebot_core_deps = [
  dependency('glib-2.0', include_type: 'system'),
  cc.find_library('m', required: false),
]
dicebot_core_dep = declare_dependency(
  link_with: static_library('dicebot', dicebot_sources,
    c_args: '-DGAME_SYSTEMS=' + ' '.join(dicebot_registry),
    dependencies: dicebot_core_deps,
  ),
  include_directories: '.',
  dependencies: dicebot_core_deps,
)

dicebot_json_dep = dependency('json-glib-1.0', required: false, include_type: 'system')
dicebot_edit_dep = dependency('libedit', required: false, include_type: 'system')
has_dicebot = dicebot_json_dep.found()
dicebot_deps = [dicebot_core_dep, dicebot_json_dep, dicebot_edit_dep]
dicebot_cli_sources = files(
  dicebot_edit_dep.found() ? 'cli/line-edited.c' : 'cli/line-plain.c',
  'cli/main.c',
  'cli/prompt.c',
  'cli/session.c',
)
