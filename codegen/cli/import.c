#include "base/text.h"
#include "check/program.h"
#include "cli/cli.h"
#include "convert/formats.h"
#include "convert/statego/psgg.h"
#include "model/load.h"
#include "model/save.h"

/* Another tool may allow what `check` does not, such as recursion. The machine is still wanted. */
static void
warn_of_errors(KkCli *cli, const char *path)
{
    g_autoptr(KkDiagnostics) problems = kk_diagnostics_new();
    g_autoptr(KkMachine) machine = kk_machine_load(path, problems);
    if (machine)
        kk_program_free(kk_program_check(machine, problems));
    for (guint i = 0; i < problems->items->len; i++) {
        const KkDiagnostic *problem = problems->items->pdata[i];
        if (problem->severity == KK_SEVERITY_ERROR && problem->source)
            kk_warning_at(cli->diagnostics, "imported-error", problem->source, problem->offset,
                          "%s; change this before generating", problem->message);
    }
}

static void
create(KkCli *cli, const KkFormat *format, const KkConvertOptions *options, const char *output,
       gboolean force)
{
    if (!force && g_file_test(output, G_FILE_TEST_EXISTS)) {
        kk_error_in_file(cli->diagnostics, output, "the file exists; --force overwrites it%s",
                         format->update ? ", and --into changes it" : "");
        return;
    }
    g_autoptr(KkMachine) machine = format->read(cli->arguments[0], options, cli->diagnostics);
    if (machine && kk_machine_save(machine, output, cli->diagnostics))
        warn_of_errors(cli, output);
}

static void
update(KkCli *cli, const KkFormat *format, const char *path)
{
    KkImportCounts counts = {0};
    g_autoptr(KkMachine) before = kk_machine_load(path, cli->diagnostics);
    g_autoptr(KkMachine) after =
        before ? format->update(before, cli->arguments[0], &counts, cli->diagnostics) : NULL;
    if (!after)
        return;
    if (counts.n_changed + counts.n_added == 0)
        g_print("%s: nothing to change\n", path);
    else if (kk_machine_save(after, path, cli->diagnostics))
        g_print("%s: %u changed, %u added\n", path, counts.n_changed, counts.n_added);
}

KkExit
kk_cli_import(KkCli *cli)
{
    g_autofree char *output = NULL;
    g_autofree char *into = NULL;
    g_autofree char *lang = NULL;
    gboolean force = FALSE;
    KkConvertOptions options = {0};
    const GOptionEntry entries[] = {
        {"into", 0, 0, G_OPTION_ARG_FILENAME, &into, "The machine to change", "MACHINE"},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "The new machine to write", "OUT"},
        {"lang", 0, 0, G_OPTION_ARG_STRING, &lang, "The language of a StateGo file's cells",
         "TARGET"},
        {"force", 0, 0, G_OPTION_ARG_NONE, &force, "Let -o overwrite a file", NULL},
        G_OPTION_ENTRY_NULL,
    };
    if (!kk_cli_parse(cli, entries, 1, 1))
        return KK_EXIT_USAGE;
    if (!into == !output)
        return kk_cli_usage_error(cli, "'import' needs either --into MACHINE or -o OUT");
    KkFormatUse use = into ? KK_FORMAT_UPDATE : KK_FORMAT_READ;
    const KkFormat *format = kk_format_find(cli->arguments[0], use);
    if (!format) {
        g_autofree char *extensions = kk_format_dup_extensions(use);
        return kk_cli_usage_error(cli, "'%s' must end in %s to be imported with %s",
                                  cli->arguments[0], extensions, into ? "--into" : "-o");
    }
    if (lang && (kk_is_blank(lang) || !kk_psgg_is_path(cli->arguments[0])))
        return kk_cli_usage_error(cli, "--lang names the language of a .psgg file");
    if (output && kk_psgg_is_path(output))
        return kk_cli_usage_error(cli, "-o names the new .ksm, and never replaces a .psgg file");

    options.lang = lang;
    if (into)
        update(cli, format, into);
    else
        create(cli, format, &options, output, force);
    return kk_cli_status(cli);
}
