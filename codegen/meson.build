glib_dep = dependency('glib-2.0', version: '>= 2.72', native: native)
libxml_dep = dependency('libxml-2.0', include_type: 'system', native: native)
math_dep = cc.find_library('m', required: false)

source_pointer = 'karakuri-source-tree'

prefix_from_bindir = []
foreach folder : get_option('bindir').split('/')
  prefix_from_bindir += '..'
endforeach

config = configuration_data()
config.set_quoted('KK_VERSION', meson.project_version())
config.set_quoted('KK_SOURCE_POINTER', source_pointer)
config.set_quoted('KK_INSTALLED_BINDIR', get_option('prefix') / get_option('bindir'))
config.set_quoted('KK_DATADIR_FROM_BINDIR', '/'.join(prefix_from_bindir) / data_dir)
config.set_quoted('KK_LOCALEDIR_FROM_BINDIR',
  '/'.join(prefix_from_bindir) / get_option('localedir'),
)
configure_file(output: 'config.h', configuration: config)

library_sources = files(
  'base/arena.c',
  'base/diagnostics.c',
  'base/input.c',
  'base/number.c',
  'base/output.c',
  'base/paths.c',
  'base/report.c',
  'base/source.c',
  'base/text.c',
  'model/fingerprint.c',
  'model/layout.c',
  'model/load.c',
  'model/machine.c',
  'model/place.c',
  'model/save.c',
  'model/schema.c',
  'logic/lexer.c',
  'logic/operate.c',
  'logic/parser.c',
  'logic/scalar.c',
  'logic/typing.c',
  'check/declarations.c',
  'check/flow.c',
  'check/former-names.c',
  'check/graph.c',
  'check/layout.c',
  'check/program.c',
  'check/recheck.c',
  'check/stalls.c',
  'check/states.c',
  'check/structure.c',
  'check/traps.c',
  'sim/coverage.c',
  'sim/evaluate.c',
  'sim/perform.c',
  'sim/play.c',
  'sim/restore.c',
  'sim/save-words.c',
  'sim/save.c',
  'sim/scenario.c',
  'sim/sim.c',
  'sim/trace.c',
  'template/escaper.c',
  'template/filters.c',
  'template/parse.c',
  'template/render.c',
  'template/templates.c',
  'target/decl-values.c',
  'target/deliver.c',
  'target/depfile.c',
  'target/expressions.c',
  'target/generate.c',
  'target/lines.c',
  'target/long-lines.c',
  'target/machine-values.c',
  'target/manifest.c',
  'target/naming.c',
  'target/oddities.c',
  'target/repeats.c',
  'target/pack.c',
  'target/plan.c',
  'target/roles.c',
  'target/sections.c',
  'target/spelling.c',
  'target/state-values.c',
  'target/statements.c',
  'target/survey.c',
  'target/syntax.c',
  'convert/csv.c',
  'convert/formats.c',
  'convert/sheet-blame.c',
  'convert/sheet-cells.c',
  'convert/sheet-columns.c',
  'convert/sheet-read.c',
  'convert/sheet-rows.c',
  'convert/sheet-values.c',
  'convert/sheet-write.c',
  'runner/driver.c',
  'runner/records.c',
  'runner/runner.c',
  'runner/toolchain.c',
)

cli_sources = files(
  'cli/check.c',
  'cli/cli.c',
  'cli/coverage.c',
  'cli/expand.c',
  'cli/export.c',
  'cli/fmt.c',
  'cli/gen.c',
  'cli/import.c',
  'cli/main.c',
  'cli/new.c',
  'cli/render.c',
  'cli/run.c',
  'cli/targets.c',
  'cli/watch.c',
)

karakuri_dep = declare_dependency(
  link_with: static_library('karakuri', library_sources,
    dependencies: [glib_dep, libxml_dep, math_dep],
    native: native,
    override_options: command_options,
  ),
  include_directories: include_directories('.'),
  dependencies: [glib_dep, math_dep],
)
