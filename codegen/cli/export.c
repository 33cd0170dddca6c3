#include "cli/cli.h"
#include "convert/formats.h"
#include "model/load.h"

KkExit
kk_cli_export(KkCli *cli)
{
    g_autofree char *output = NULL;
    g_autofree char *table = NULL;
    g_autofree char *extensions = kk_format_dup_extensions(KK_FORMAT_WRITE);
    g_autofree char *output_help = g_strconcat("The file to write: ", extensions, NULL);
    KkConvertOptions options = {0};
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, output_help, "OUT"},
        {"table", 0, 0, G_OPTION_ARG_FILENAME, &table, "What a CSV file lists (default: states)",
         "states|params"},
        {"decimal-comma", 0, 0, G_OPTION_ARG_NONE, &options.decimal_comma,
         "Write CSV with semicolons between cells, and commas in numbers", NULL},
        G_OPTION_ENTRY_NULL,
    };
    if (!kk_cli_parse(cli, entries, 1, 1))
        return KK_EXIT_USAGE;
    if (!output)
        return kk_cli_usage_error(cli, "'export' needs -o OUT");
    const KkFormat *format = kk_format_find(output, KK_FORMAT_WRITE);
    if (!format)
        return kk_cli_usage_error(cli, "'%s' must end in %s; 'karakuri render' draws pictures",
                                  output, extensions);
    if ((table || options.decimal_comma) && !g_str_equal(format->extension, ".csv"))
        return kk_cli_usage_error(cli, "--table and --decimal-comma are only for CSV");
    options.params = g_strcmp0(table, "params") == 0;
    if (table && !options.params && !g_str_equal(table, "states"))
        return kk_cli_usage_error(cli, "--table takes states or params, not '%s'", table);

    g_autoptr(KkMachine) machine = kk_machine_load(cli->arguments[0], cli->diagnostics);
    if (machine)
        kk_format_export(format, machine, output, &options, cli->diagnostics);
    return kk_cli_status(cli);
}
