#include "team/merge.h"
#include "base/hash.h"

#include "base/output.h"
#include "cli/versions.h"
#include "model/load.h"
#include "model/save.h"

static KkMachine *
load_side(KkCli *cli, const char *path, const char *name, const char *role)
{
    guint earlier_errors = cli->diagnostics->n_errors;
    KkMachine *machine = kk_cli_load_version(cli, path, name, role);
    if (!machine && cli->diagnostics->n_errors == earlier_errors)
        kk_error_in_file(cli->diagnostics, name ? name : path, "the file is empty (%s)", role);
    return machine;
}

static KkDiagnostics *
check(const KkMachine *machine)
{
    KkDiagnostics *problems = kk_diagnostics_new();
    kk_program_free(kk_program_check(machine, problems));
    return problems;
}

static void
add_messages(GHashTable *messages, const KkMachine *machine)
{
    g_autoptr(KkDiagnostics) problems = check(machine);
    for (guint i = 0; i < problems->items->len; i++)
        g_hash_table_add(messages, g_strdup(((KkDiagnostic *)problems->items->pdata[i])->message));
}

/* Edits to different things can still break each other, as a new call and a new argument do. So
 * besides the clashes, reports each error that neither side had. */
static void
report_faults(KkCli *cli, const KkMachine *merged, const KkMachine *ours, const KkMachine *theirs)
{
    g_autoptr(KkDiagnostics) problems = check(merged);
    if (problems->n_errors == 0)
        return;
    g_autoptr(GHashTable) known = g_hash_table_new_full(kk_text_hash, g_str_equal, g_free, NULL);
    add_messages(known, ours);
    add_messages(known, theirs);
    for (guint i = 0; i < problems->items->len; i++) {
        const KkDiagnostic *problem = problems->items->pdata[i];
        gboolean is_clash = problem->place.element && problem->place.element->tag == KK_TAG_CLASH;
        if (is_clash || (problem->severity == KK_SEVERITY_ERROR &&
                         !g_hash_table_contains(known, problem->message)))
            kk_error_at(
                cli->diagnostics, merged->source, problem->offset, problem->length, "%s%s",
                is_clash ? "" : "the two sides' edits do not fit together: ", problem->message);
    }
}

/* Returns whether @path now holds the result. */
static gboolean
merge_into(KkCli *cli, const char *path, const char *name)
{
    g_autoptr(KkMachine) base = kk_cli_load_version(cli, cli->arguments[0], name, "base");
    g_autoptr(KkMachine) ours = load_side(cli, path, name, "ours");
    g_autoptr(KkMachine) theirs = load_side(cli, cli->arguments[2], name, "theirs");
    if (cli->diagnostics->n_errors > 0)
        return FALSE;

    g_autoptr(KkMachine) merged = kk_merge(base, ours, theirs);
    g_autoptr(GString) xml = kk_machine_to_xml(merged);
    /* Reading it back gives messages their lines, and refuses a result that is past a limit. */
    g_autoptr(KkMachine) saved =
        kk_machine_load_bytes(name ? name : path, xml->str, xml->len, cli->diagnostics);
    if (!saved || !(kk_file_holds(path, xml->str, xml->len) ||
                    kk_write_file(path, xml->str, xml->len, cli->diagnostics)))
        return FALSE;
    report_faults(cli, saved, ours, theirs);
    return TRUE;
}

KkExit
kk_cli_merge(KkCli *cli)
{
    g_autofree char *name = NULL;
    const GOptionEntry entries[] = {
        {"name", 0, 0, G_OPTION_ARG_FILENAME, &name, "What messages call the file", "PATH"},
        G_OPTION_ENTRY_NULL,
    };
    if (!kk_cli_parse(cli, entries, 3, 3))
        return KK_EXIT_USAGE;

    gboolean merged = merge_into(cli, cli->arguments[1], name);
    KkExit status = kk_cli_status(cli);
    kk_cli_print_diagnostics(cli);
    if (status != KK_EXIT_OK)
        g_printerr(merged ? "%s: note: it holds the work of both sides; open it in karakuri-editor "
                            "to finish the merge\n"
                          : "%s: note: nothing was merged, so it holds only our side\n",
                   name ? name : cli->arguments[1]);
    return status;
}
