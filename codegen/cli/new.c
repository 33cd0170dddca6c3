#include "base/input.h"
#include "base/paths.h"
#include "cli/cli.h"
#include "model/load.h"
#include "model/save.h"
#include "target/deliver.h"
#include "template/filters.h"

#include <string.h>

static char *
dup_starter_path(const char *name)
{
    return g_build_filename(kk_data_dir(), "templates", "_starter", name, NULL);
}

static gboolean
is_free(const char *path, KkDiagnostics *diagnostics)
{
    gboolean taken =
        g_file_test(path, G_FILE_TEST_EXISTS) || g_file_test(path, G_FILE_TEST_IS_SYMLINK);
    if (taken)
        kk_error_in_file(diagnostics, path, "the file exists already, and was left as it is");
    return !taken;
}

static void
write_starter(const char *stem, const char *name, KkDiagnostics *diagnostics)
{
    g_autofree char *machine_path = g_strconcat(stem, ".ksm", NULL);
    g_autofree char *scenario_path = g_strconcat(stem, ".scenario", NULL);
    g_autofree char *starter_machine = dup_starter_path("starter.ksm");
    g_autofree char *starter_scenario = dup_starter_path("starter.scenario");
    if (!is_free(machine_path, diagnostics) || !is_free(scenario_path, diagnostics))
        return;
    g_autoptr(KkMachine) machine = kk_machine_load(starter_machine, diagnostics);
    g_autoptr(KkSource) scenario = kk_input_read(starter_scenario, KK_INPUT_PLAIN, diagnostics);
    if (!machine || !scenario || !kk_make_folder_for(machine_path, diagnostics))
        return;

    kk_element_set(machine, machine->root, KK_ATTR_NAME, name);
    g_autoptr(GString) xml = kk_machine_to_xml(machine);
    g_autoptr(KkWriteBatch) batch = kk_write_batch_new(KK_WRITE_DURABLE);
    if (kk_write_batch_add(batch, machine_path, xml->str, xml->len, diagnostics) &&
        kk_write_batch_add(batch, scenario_path, scenario->text, scenario->length, diagnostics) &&
        kk_write_batch_commit(batch, diagnostics))
        g_print("%s\n%s\n", machine_path, scenario_path);
}

KkExit
kk_cli_new(KkCli *cli)
{
    if (!kk_cli_parse(cli, NULL, 1, 1))
        return KK_EXIT_USAGE;
    char *stem = cli->arguments[0];
    if (g_str_has_suffix(stem, ".ksm"))
        stem[strlen(stem) - strlen(".ksm")] = '\0';
    const char *slash = strrchr(stem, '/');
    g_autofree char *name = kk_dup_name_for_file(slash ? slash + 1 : stem);
    if (!name)
        return kk_cli_usage_error(cli, "a machine cannot be named after '%s': start with a letter",
                                  stem);
    write_starter(stem, name, cli->diagnostics);
    return kk_cli_status(cli);
}
