#include "cli/cli.h"

#include "base/report.h"
#include "base/text.h"
#include "model/load.h"
#include "target/pack.h"

#include <unistd.h>

KkExit
kk_cli_usage_error(const KkCli *cli, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *message = g_strdup_vprintf(format, args);
    va_end(args);
    const char *name = cli->command ? cli->command->name : "";
    g_printerr("karakuri: error: %s\nTry 'karakuri %s%s--help'.\n", message, name,
               *name ? " " : "");
    return KK_EXIT_USAGE;
}

gboolean
kk_cli_parse(KkCli *cli, const GOptionEntry *entries, guint min_operands, guint max_operands)
{
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_autofree char *title = g_strconcat("karakuri ", cli->command->name, NULL);
    g_auto(GStrv) operands = NULL;
    g_autofree char *form = NULL;
    const GOptionEntry common[] = {
        {"diagnostics", 0, 0, G_OPTION_ARG_FILENAME, &form,
         "The form of errors and warnings (default: gnu)", "gnu|msbuild"},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &operands, NULL,
         cli->command->operands},
        G_OPTION_ENTRY_NULL,
    };
    g_set_prgname(title);
    g_option_context_set_summary(context, cli->command->summary);
    if (entries)
        g_option_context_add_main_entries(context, entries, NULL);
    g_option_context_add_main_entries(context, common, NULL);

    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse_strv(context, &cli->arguments, &error)) {
        kk_cli_usage_error(cli, "%s", error->message);
        return FALSE;
    }
    cli->for_msbuild = g_strcmp0(form, "msbuild") == 0;
    if (form && !cli->for_msbuild && !g_str_equal(form, "gnu")) {
        kk_cli_usage_error(cli, "--diagnostics takes gnu or msbuild, not '%s'", form);
        return FALSE;
    }
    g_strfreev(cli->arguments);
    cli->arguments = operands ? g_steal_pointer(&operands) : g_new0(char *, 1);

    guint count = g_strv_length(cli->arguments);
    if (count < min_operands)
        kk_cli_usage_error(cli, "'%s' needs %s", cli->command->name, cli->command->operands);
    else if (count > max_operands)
        kk_cli_usage_error(cli, "unexpected argument '%s'", cli->arguments[max_operands]);
    return count >= min_operands && count <= max_operands;
}

gboolean
kk_cli_check_target(const KkCli *cli, const char *target)
{
    if (kk_pack_is_path(target))
        return TRUE;
    g_auto(GStrv) built_in = kk_pack_list_built_in();
    const char *const *names = (const char *const *)built_in;
    if (!*names || g_strv_contains(names, target))
        return TRUE;

    g_autofree char *folder = g_strconcat("./", target, NULL);
    const char *meant = *target && g_file_test(folder, G_FILE_TEST_IS_DIR)
                            ? folder
                            : kk_nearest_word(target, names);
    if (meant)
        kk_cli_usage_error(cli, "unknown target '%s'; did you mean '%s'?", target, meant);
    else
        kk_cli_usage_error(cli, "unknown target '%s'; 'karakuri targets' lists them", target);
    return FALSE;
}

KkExit
kk_cli_status(const KkCli *cli)
{
    return cli->diagnostics->n_errors > 0 ? KK_EXIT_FAULT : KK_EXIT_OK;
}

static gboolean
wants_color(void)
{
    const char *refusal = g_getenv("NO_COLOR");
    return isatty(STDERR_FILENO) && !(refusal && *refusal) &&
           g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}

void
kk_cli_print_diagnostics(KkCli *cli)
{
    g_autoptr(GString) text = g_string_new(NULL);
    if (cli->for_msbuild)
        kk_report_msbuild(text, cli->diagnostics);
    else
        kk_report_text(text, cli->diagnostics, wants_color());
    kk_diagnostics_clear(cli->diagnostics);
    g_printerr("%s", text->str);
}

gboolean
kk_checked_open(KkChecked *checked, const char *path, KkDiagnostics *diagnostics)
{
    checked->machine = kk_machine_load(path, diagnostics);
    checked->program = checked->machine ? kk_program_check(checked->machine, diagnostics) : NULL;
    return checked->program && checked->program->n_errors == 0;
}

void
kk_checked_clear(KkChecked *checked)
{
    g_clear_pointer(&checked->program, kk_program_free);
    g_clear_pointer(&checked->machine, kk_machine_free);
}
