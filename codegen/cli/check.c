#include "base/report.h"
#include "base/text.h"
#include "cli/cli.h"
#include "target/pack.h"

/* Only a warning, since the language may be that of a pack of the user's own. */
static void
check_language(const KkProgram *program, KkDiagnostics *diagnostics)
{
    g_auto(GStrv) targets = kk_pack_list_built_in();
    const char *const *names = (const char *const *)targets;
    if (kk_word_index(program->lang, names) >= 0)
        return;
    KkReporter reporter = {.machine = program->machine, .diagnostics = diagnostics};
    KkDiagnostic *warning = kk_report_warning(&reporter, "unknown-language",
                                              kk_place_of(program->machine->root, KK_ATTR_LANG),
                                              "no built-in target is named '%s'", program->lang);
    kk_diagnostic_suggest(warning, kk_nearest_word(program->lang, names));
}

KkExit
kk_cli_check(KkCli *cli)
{
    gboolean json = FALSE;
    gboolean strict = FALSE;
    const GOptionEntry entries[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &json,
         "Print the diagnostics as JSON, on standard output", NULL},
        {"strict", 0, 0, G_OPTION_ARG_NONE, &strict, "Fail on warnings too", NULL},
        G_OPTION_ENTRY_NULL,
    };
    if (!kk_cli_parse(cli, entries, 1, G_MAXUINT))
        return KK_EXIT_USAGE;

    for (char **path = cli->arguments; *path; path++) {
        g_auto(KkChecked) checked = {0};
        if (kk_checked_open(&checked, *path, cli->diagnostics) && checked.program->lang)
            check_language(checked.program, cli->diagnostics);
    }
    KkExit status = strict && cli->diagnostics->n_warnings > 0 ? KK_EXIT_FAULT : kk_cli_status(cli);
    if (json) {
        g_autoptr(GString) text = g_string_new(NULL);
        kk_report_json(text, cli->diagnostics);
        g_print("%s", text->str);
        kk_diagnostics_clear(cli->diagnostics);
    }
    return status;
}
