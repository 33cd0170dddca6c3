#include "base/output.h"
#include "cli/cli.h"
#include "model/load.h"
#include "model/save.h"

static void
check_canonical(const KkMachine *machine, KkDiagnostics *diagnostics)
{
    KkSource *source = machine->source;
    g_autoptr(GString) xml = kk_machine_to_xml(machine);
    if (kk_file_holds(source->path, xml->str, xml->len))
        return;

    gsize same = 0;
    while (xml->str[same] && xml->str[same] == source->text[same])
        same++;
    if (same == xml->len && same == source->length) {
        kk_error_at(diagnostics, source, 0, 0,
                    "the file is not canonical: it should be UTF-8 with LF line ends and no BOM; "
                    "run 'karakuri fmt'");
        return;
    }
    while (((guchar)source->text[same] & 0xC0) == 0x80)
        same--;
    kk_error_at(diagnostics, source, same, 0,
                "the file is not canonical from here on; run 'karakuri fmt'");
}

KkExit
kk_cli_fmt(KkCli *cli)
{
    gboolean check = FALSE;
    const GOptionEntry entries[] = {
        {"check", 0, 0, G_OPTION_ARG_NONE, &check, "Write nothing, and fail if a file would change",
         NULL},
        G_OPTION_ENTRY_NULL,
    };
    if (!kk_cli_parse(cli, entries, 1, G_MAXUINT))
        return KK_EXIT_USAGE;

    for (char **path = cli->arguments; *path; path++) {
        g_autoptr(KkMachine) machine = kk_machine_load(*path, cli->diagnostics);
        if (machine && check)
            check_canonical(machine, cli->diagnostics);
        else if (machine)
            kk_machine_save(machine, *path, cli->diagnostics);
    }
    return kk_cli_status(cli);
}
