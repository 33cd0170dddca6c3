#include "cli/cli.h"
#include "cli/gen-statego.h"
#include "cli/watch.h"
#include "convert/statego/psgg.h"
#include "target/deliver.h"
#include "target/depfile.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    GStrv targets;
    GStrv features;
    char *folder;
    char *state_template;
    char *depfile;
    char *stamp;
    char *root;
    gboolean check;
    gboolean list_outputs;
    gboolean force;
    gboolean watch;

    KkDiagnostics *diagnostics;
    GPtrArray *packs;
    GPtrArray *files;
    GPtrArray *inputs; /* the paths that were read */
    KkPsggRun *statego;
} Gen;

static void
clear_gen(Gen *gen)
{
    g_strfreev(gen->targets);
    g_strfreev(gen->features);
    g_free(gen->folder);
    g_free(gen->state_template);
    g_free(gen->depfile);
    g_free(gen->stamp);
    g_free(gen->root);
    g_clear_pointer(&gen->statego, kk_psgg_run_free);
    g_ptr_array_unref(gen->packs);
    g_ptr_array_unref(gen->files);
    g_ptr_array_unref(gen->inputs);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Gen, clear_gen)

static void
load_packs(Gen *gen)
{
    KkPackOptions options = {.state_template = gen->state_template,
                             .features = (const char *const *)gen->features};
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (char **target = gen->targets; target && *target; target++) {
        KkPack *pack = g_hash_table_add(seen, *target)
                           ? kk_pack_load(*target, &options, gen->diagnostics)
                           : NULL;
        if (!pack)
            continue;
        g_ptr_array_add(gen->packs, pack);
        kk_pack_list_files(pack, gen->inputs);
        if (gen->state_template &&
            !g_ptr_array_find_with_equal_func((GPtrArray *)kk_templates_get_files(pack->templates),
                                              gen->state_template, g_str_equal, NULL))
            kk_error_in_file(gen->diagnostics, gen->state_template,
                             "the target '%s' includes no state.tpl for this to replace",
                             pack->name);
    }
}

/* @owners maps each output's name to the machine that it is made from. */
static void
generate_from(Gen *gen, const char *path, GHashTable *owners)
{
    g_auto(KkChecked) checked = {0};
    guint first = gen->files->len;
    if (!kk_checked_open(&checked, path, gen->diagnostics))
        return;
    for (guint i = 0; i < gen->packs->len; i++)
        kk_generate(checked.program, gen->packs->pdata[i], KK_GENERATE_DEFAULT, gen->files,
                    gen->diagnostics);
    for (guint i = first; i < gen->files->len; i++) {
        const KkGeneratedFile *file = gen->files->pdata[i];
        const char *owner = g_hash_table_lookup(owners, file->name);
        if (owner == path)
            kk_error_in_file(gen->diagnostics, path,
                             "the output '%s' would be written twice; give each target a folder "
                             "of its own, in a separate run",
                             file->name);
        else if (owner)
            kk_error_in_file(gen->diagnostics, path,
                             "the output '%s' would be written twice: it is also made from %s",
                             file->name, owner);
        g_hash_table_insert(owners, file->name, (gpointer)path);
    }
}

static void
add_output_paths(const Gen *gen, GPtrArray *paths)
{
    for (guint i = 0; i < gen->files->len; i++)
        g_ptr_array_add(paths, kk_generated_file_dup_path(gen->files->pdata[i], gen->folder));
    for (guint i = 0; i < gen->statego->outputs->len; i++)
        g_ptr_array_add(paths, g_strdup(((KkPsggOutput *)gen->statego->outputs->pdata[i])->path));
}

static gboolean
stage_depfile(const Gen *gen, KkWriteBatch *batch)
{
    g_autoptr(GPtrArray) products = g_ptr_array_new_with_free_func(g_free);
    if (gen->stamp)
        g_ptr_array_add(products, g_strdup(gen->stamp));
    else
        add_output_paths(gen, products);
    g_autoptr(GString) rules = kk_depfile_text(products, gen->inputs);
    if (kk_file_holds(gen->depfile, rules->str, rules->len))
        return TRUE;
    if (!gen->force && !kk_depfile_may_replace(gen->depfile)) {
        kk_deliver_refuse(gen->depfile, gen->diagnostics);
        return FALSE;
    }
    return kk_make_folder_for(gen->depfile, gen->diagnostics) &&
           kk_write_batch_add(batch, gen->depfile, rules->str, rules->len, gen->diagnostics);
}

static void
touch(const char *path, KkDiagnostics *diagnostics)
{
    if (!kk_make_folder_for(path, diagnostics))
        return;
    int fd = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
    if (fd < 0 || futimens(fd, NULL) != 0)
        kk_error_in_file(diagnostics, path, "cannot touch the stamp: %s", g_strerror(errno));
    if (fd >= 0)
        close(fd);
}

static void
write_outputs(const Gen *gen)
{
    g_autoptr(KkWriteBatch) batch = kk_write_batch_new(
        kk_psgg_run_splices(gen->statego) ? KK_WRITE_DURABLE : KK_WRITE_REBUILDABLE);
    gboolean written =
        kk_deliver_stage(gen->files, gen->folder, gen->force, batch, gen->diagnostics) &&
        (!gen->depfile || stage_depfile(gen, batch)) &&
        kk_psgg_run_stage(gen->statego, batch, gen->diagnostics) &&
        kk_write_batch_commit(batch, gen->diagnostics);
    if (written && gen->stamp)
        touch(gen->stamp, gen->diagnostics);
}

static void
list_outputs(const Gen *gen)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    add_output_paths(gen, paths);
    for (guint i = 0; i < paths->len; i++)
        g_print("%s\n", (const char *)paths->pdata[i]);
}

/* Ignoring -o would write into a source where the user expected a copy. */
static gboolean
check_statego_options(const KkCli *cli, const Gen *gen)
{
    if (!gen->targets && !gen->folder && !gen->features && !gen->state_template)
        return TRUE;
    kk_cli_usage_error(cli, "a .psgg names its own templates and output, so it takes no -t, -o, "
                            "--with or --state-template");
    return FALSE;
}

static gboolean
are_all_statego(char **paths)
{
    while (*paths && kk_psgg_is_path(*paths))
        paths++;
    return !*paths;
}

static gboolean
parse_options(KkCli *cli, Gen *gen)
{
    const GOptionEntry entries[] = {
        {"target", 't', 0, G_OPTION_ARG_FILENAME_ARRAY, &gen->targets,
         "A built-in target, or the path of a pack; may be repeated", "TARGET"},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &gen->folder,
         "The folder to write to (default: the current one)", "DIR"},
        {"with", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &gen->features,
         "Add one of the pack's optional features; may be repeated", "FEATURE"},
        {"state-template", 0, 0, G_OPTION_ARG_FILENAME, &gen->state_template,
         "Replace the state function's template", "FILE"},
        {"check", 0, 0, G_OPTION_ARG_NONE, &gen->check,
         "Write nothing, and fail if a file is stale", NULL},
        {"list-outputs", 0, 0, G_OPTION_ARG_NONE, &gen->list_outputs,
         "Write nothing, and print the paths of the outputs", NULL},
        {"watch", 0, 0, G_OPTION_ARG_NONE, &gen->watch,
         "Stay, and generate again whenever an input is saved", NULL},
        {"depfile", 0, 0, G_OPTION_ARG_FILENAME, &gen->depfile,
         "List the files that were read, as a Make rule", "FILE"},
        {"stamp", 0, 0, G_OPTION_ARG_FILENAME, &gen->stamp, "Touch this file on success", "FILE"},
        {"root", 0, 0, G_OPTION_ARG_FILENAME, &gen->root,
         "The folder within which a .psgg may read and write", "DIR"},
        {"force", 0, 0, G_OPTION_ARG_NONE, &gen->force,
         "Overwrite files that Karakuri did not generate", NULL},
        G_OPTION_ENTRY_NULL,
    };
    if (!kk_cli_parse(cli, entries, 1, G_MAXUINT))
        return FALSE;
    if (gen->watch && (gen->check || gen->list_outputs)) {
        kk_cli_usage_error(cli, "--watch cannot go with --check or --list-outputs");
        return FALSE;
    }
    if (gen->root && !g_file_test(gen->root, G_FILE_TEST_IS_DIR)) {
        kk_cli_usage_error(cli, "--root must name a folder, and '%s' is not one", gen->root);
        return FALSE;
    }
    if (are_all_statego(cli->arguments))
        return check_statego_options(cli, gen);
    if (!gen->targets)
        kk_cli_usage_error(cli, "'gen' needs -t TARGET; 'karakuri targets' lists them");
    for (char **target = gen->targets; target && *target; target++) {
        if (!kk_cli_check_target(cli, *target))
            return FALSE;
    }
    return gen->targets != NULL;
}

static void
generate_all(KkCli *cli, Gen *gen)
{
    for (char **path = cli->arguments; *path; path++)
        g_ptr_array_add(gen->inputs, g_strdup(*path));
    load_packs(gen);
    gen->statego = kk_psgg_run_new(gen->root, gen->force);
    g_autoptr(GHashTable) owners = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (char **path = cli->arguments; *path; path++) {
        /* Overlapping wildcards name a file twice. */
        if (!g_hash_table_add(seen, g_strdup(*path + (g_str_has_prefix(*path, "./") ? 2 : 0))))
            continue;
        if (kk_psgg_is_path(*path))
            kk_psgg_generate(gen->statego, *path, gen->diagnostics);
        else
            generate_from(gen, *path, owners);
    }
    kk_psgg_run_list_inputs(gen->statego, gen->stamp != NULL, gen->inputs);
    if (cli->diagnostics->n_errors > 0)
        return;

    if (gen->list_outputs)
        list_outputs(gen);
    if (gen->check) {
        kk_deliver_check(gen->files, gen->folder, cli->diagnostics);
        kk_psgg_run_check(gen->statego, cli->diagnostics);
    }
    if (!gen->list_outputs && !gen->check)
        write_outputs(gen);
}

/* A pack that failed to load has not said what it read, so the faulty files are watched too. So is
 * a pack's folder, in which a new template may replace an inherited one. */
static void
generate_again(KkCli *cli, gpointer data, GPtrArray *paths)
{
    Gen *gen = data;
    g_ptr_array_set_size(gen->packs, 0);
    g_ptr_array_set_size(gen->files, 0);
    g_ptr_array_set_size(gen->inputs, 0);
    g_clear_pointer(&gen->statego, kk_psgg_run_free);
    generate_all(cli, gen);

    for (guint i = 0; i < gen->statego->sought->len; i++)
        g_ptr_array_add(paths, g_strdup(gen->statego->sought->pdata[i]));
    for (guint i = 0; i < gen->inputs->len; i++)
        g_ptr_array_add(paths, g_strdup(gen->inputs->pdata[i]));
    for (guint i = 0; i < cli->diagnostics->items->len; i++) {
        const KkDiagnostic *diagnostic = cli->diagnostics->items->pdata[i];
        g_ptr_array_add(paths, g_strdup(diagnostic->path));
    }
    for (char **target = gen->targets; target && *target; target++) {
        if (kk_pack_is_path(*target))
            g_ptr_array_add(paths, g_strdup(*target));
    }
}

KkExit
kk_cli_gen(KkCli *cli)
{
    g_auto(Gen) gen = {
        .diagnostics = cli->diagnostics,
        .packs = g_ptr_array_new_with_free_func((GDestroyNotify)kk_pack_free),
        .files = kk_generated_files_new(),
        .inputs = g_ptr_array_new_with_free_func(g_free),
    };
    if (!parse_options(cli, &gen))
        return KK_EXIT_USAGE;

    if (gen.watch)
        kk_cli_watch(cli, generate_again, &gen);
    generate_all(cli, &gen);
    return kk_cli_status(cli);
}
