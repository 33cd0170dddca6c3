#include "cli/versions.h"

#include "base/input.h"
#include "base/text.h"
#include "model/load.h"

KkMachine *
kk_cli_load_version(KkCli *cli, const char *path, const char *name, const char *role)
{
    const GPtrArray *items = cli->diagnostics->items;
    guint first = items->len;
    KkSource *source = kk_input_read(path, KK_INPUT_XML, cli->diagnostics);
    if (source && kk_is_blank(source->text))
        g_clear_pointer(&source, kk_source_unref);
    KkMachine *machine = kk_machine_load_source(source, cli->diagnostics);
    for (guint i = first; i < items->len && name; i++) {
        KkDiagnostic *diagnostic = items->pdata[i];
        g_free(diagnostic->path);
        diagnostic->path = g_strdup_printf("%s (%s)", name, role);
    }
    return machine;
}
