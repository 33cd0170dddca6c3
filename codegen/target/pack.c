#include "base/input.h"
#include "base/paths.h"
#include "base/text.h"
#include "target/keys.h"
#include "target/sections.h"
#include "template/escaper.h"

#include <string.h>

#define MANIFEST_NAME "pack.ini"
#define KEY_TEXT(constant, text) text,

enum {
    MAX_EXTENDS = 16
};

static const char *const KEYS[] = {KK_FOR_EACH_KEY(KEY_TEXT) NULL};

const char *const KK_PART_TEMPLATE_NAMES[] = {"branch.tpl", "interrupt.tpl", "if.tpl"};

/* A folder whose name starts with '_' holds what packs share, and is no target. */
GStrv
kk_pack_list_built_in(void)
{
    GPtrArray *names = g_ptr_array_new();
    g_autofree char *folder = g_build_filename(kk_data_dir(), "templates", NULL);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name = NULL; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *manifest = g_build_filename(folder, name, MANIFEST_NAME, NULL);
        if (*name != '_' && g_file_test(manifest, G_FILE_TEST_EXISTS))
            g_ptr_array_add(names, g_strdup(name));
    }
    g_ptr_array_sort(names, kk_compare_strings);
    g_ptr_array_add(names, NULL);
    return (GStrv)g_ptr_array_free(names, FALSE);
}

gboolean
kk_pack_is_path(const char *target)
{
    return strchr(target, '/') || *target == '.';
}

/* @name is a built-in folder under @kind, or a path from the manifest that holds @from. */
static char *
locate(const char *name, const char *kind, const KkSetting *from)
{
    if (!kk_pack_is_path(name))
        return g_build_filename(kk_data_dir(), kind, name, NULL);
    g_autofree char *base =
        from && !g_path_is_absolute(name) ? g_path_get_dirname(from->source->path) : g_strdup("");
    return g_build_filename(base, name, NULL);
}

/* @from is the `extends` that names the pack, or NULL if the user did. */
static char *
find_folder(const char *target, const KkSetting *from, KkDiagnostics *diagnostics)
{
    gboolean is_path = kk_pack_is_path(target);
    g_autofree char *folder = locate(target, "templates", from);
    g_autofree char *manifest = g_build_filename(folder, MANIFEST_NAME, NULL);
    if (g_file_test(manifest, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&folder);

    g_auto(GStrv) built_in = kk_pack_list_built_in();
    g_autofree char *message =
        is_path
            ? g_strdup_printf(_("'%s' is not a target pack: it has no %s"), target, MANIFEST_NAME)
        : *built_in ? g_strdup_printf(_("unknown target '%s'"), target)
                    : g_strdup_printf(_("the built-in targets are missing from %s"), kk_data_dir());
    KkDiagnostic *error = from ? kk_setting_error(from, diagnostics, "%s", message)
                               : kk_error_in_file(diagnostics, "karakuri", "%s", message);
    g_autofree char *sibling = g_build_filename("..", target, NULL);
    g_autofree char *beside = locate(sibling, "templates", from);
    if (!is_path)
        kk_diagnostic_suggest(error, from && *target && g_file_test(beside, G_FILE_TEST_IS_DIR)
                                         ? sibling
                                         : kk_nearest_word(target, (const char *const *)built_in));
    return NULL;
}

/* @visited holds the folders of the packs that extend this one. What built-in packs share does not
 * count against the limit, so that a user's chain keeps working however that is arranged. */
static gboolean
visit(GHashTable *visited, const char *folder, const KkSetting *from, KkDiagnostics *diagnostics)
{
    if (!g_hash_table_add(visited, g_canonicalize_filename(folder, NULL)))
        kk_setting_error(from, diagnostics, _("packs extend one another in a cycle"));
    else if (from && *from->value != '_' && g_hash_table_size(visited) > MAX_EXTENDS + 1)
        kk_setting_error(from, diagnostics,
                         _("packs extend one another deeper than the limit of %d"), MAX_EXTENDS);
    else
        return TRUE;
    return FALSE;
}

/* Reads the packs that @target extends, and then its own settings over theirs. */
static gboolean
read_layers(KkManifest *manifest, const char *target, const KkSetting *from, GHashTable *visited,
            KkDiagnostics *diagnostics)
{
    g_autofree char *folder = find_folder(target, from, diagnostics);
    if (!folder || !visit(visited, folder, from, diagnostics))
        return FALSE;
    g_autofree char *path = g_build_filename(folder, MANIFEST_NAME, NULL);
    g_autoptr(KkSource) source = kk_input_read(path, KK_INPUT_PLAIN, diagnostics);
    g_autoptr(KkManifest) alone = kk_manifest_new();
    if (!source || !kk_manifest_read(alone, source, diagnostics))
        return FALSE;
    const KkSetting *extends = kk_manifest_find(alone, "pack", "", "extends");
    return (!extends || read_layers(manifest, extends->value, extends, visited, diagnostics)) &&
           kk_manifest_read(manifest, source, diagnostics);
}

KkManifest *
kk_pack_read_manifest(const char *target, KkDiagnostics *diagnostics)
{
    guint earlier_errors = diagnostics->n_errors;
    g_autoptr(KkManifest) manifest = kk_manifest_new();
    g_autoptr(GHashTable) visited = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    if (read_layers(manifest, target, NULL, visited, diagnostics))
        kk_sections_check(manifest, diagnostics);
    return diagnostics->n_errors == earlier_errors ? g_steal_pointer(&manifest) : NULL;
}

static void
free_scope(gpointer data)
{
    KkScope *scope = data;
    g_ptr_array_unref(scope->reserved);
    g_ptr_array_unref(scope->avoided);
    g_array_unref(scope->letters);
    g_free(scope);
}

static KkPack *
new_pack(const char *target, KkManifest *manifest)
{
    KkPack *pack = g_new0(KkPack, 1);
    g_autofree char *folder = g_canonicalize_filename(target, NULL);
    pack->name = g_path_get_basename(folder);
    pack->manifest = manifest;
    pack->templates = kk_templates_new(KEYS);
    pack->values = g_hash_table_new(NULL, NULL);
    pack->scopes = g_ptr_array_new_with_free_func(free_scope);
    pack->escapers = g_ptr_array_new_with_free_func((GDestroyNotify)kk_escaper_free);
    for (KkSubject subject = 0; subject < KK_N_SUBJECTS; subject++)
        pack->roles[subject] = g_array_new(FALSE, FALSE, sizeof(KkRole));
    return pack;
}

void
kk_pack_free(KkPack *pack)
{
    for (KkSubject subject = 0; subject < KK_N_SUBJECTS; subject++)
        g_array_unref(pack->roles[subject]);
    g_clear_pointer(&pack->outputs, g_array_unref);
    g_ptr_array_unref(pack->escapers);
    g_ptr_array_unref(pack->scopes);
    g_hash_table_unref(pack->values);
    kk_templates_free(pack->templates);
    kk_manifest_free(pack->manifest);
    g_strfreev(pack->features);
    g_free(pack->name);
    g_free(pack);
}

static const KkSource *
own_source(const KkPack *pack)
{
    return pack->manifest->sources->pdata[pack->manifest->sources->len - 1];
}

static void
add_folder_of(KkPack *pack, const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    kk_templates_add_folder(pack->templates, folder);
}

static gboolean
set_search_path(KkPack *pack, const char *state_template, KkDiagnostics *diagnostics)
{
    const GPtrArray *layers = pack->manifest->sources;
    for (guint i = layers->len; i-- > 0;)
        add_folder_of(pack, ((const KkSource *)layers->pdata[i])->path);
    const KkSetting *runtime = kk_manifest_find(pack->manifest, "pack", "", "runtime");
    for (; runtime && *runtime->value; runtime = runtime->appended_to) {
        g_autofree char *folder = locate(runtime->value, "runtime", runtime);
        if (!g_file_test(folder, G_FILE_TEST_IS_DIR)) {
            kk_setting_error(runtime, diagnostics, _("there is no runtime named '%s'"),
                             runtime->value);
            return FALSE;
        }
        kk_templates_add_folder(pack->templates, folder);
    }
    if (state_template) {
        kk_templates_override(pack->templates, "state.tpl", state_template);
        add_folder_of(pack, state_template);
    }
    return TRUE;
}

static void
set_indent(KkPack *pack, KkDiagnostics *diagnostics)
{
    static const char *const names[] = {"4", "2", "tab", NULL};
    static const char *const units[] = {NULL, "  ", "\t"};
    const KkSetting *setting = kk_manifest_find(pack->manifest, "pack", "", "indent");
    const char *unit = units[kk_setting_choose(setting, names, diagnostics)];
    if (unit)
        kk_templates_set_indent(pack->templates, unit);
}

/* @features may be NULL. */
static GStrv
dup_with_implied(const KkPack *pack, const char *const *features)
{
    g_autoptr(GStrvBuilder) all = g_strv_builder_new();
    for (; features && *features; features++) {
        g_auto(GStrv) implied =
            kk_setting_dup_words(kk_manifest_find(pack->manifest, "implies", "", *features));
        g_strv_builder_add(all, *features);
        g_strv_builder_addv(all, (const char **)implied);
    }
    return g_strv_builder_end(all);
}

static void
choose_features(KkPack *pack, const char *const *features, KkDiagnostics *diagnostics)
{
    pack->features = dup_with_implied(pack, features);
    kk_templates_set_switches(pack->templates, "pack", "with", (const char *const *)pack->features);
    g_autoptr(GPtrArray) settings = kk_manifest_list(pack->manifest, "features");
    g_autofree const char **offered = g_new0(const char *, settings->len + 1);
    for (guint i = 0, count = 0; i < settings->len; i++) {
        const KkSetting *setting = settings->pdata[i];
        if (*setting->value)
            offered[count++] = setting->key;
    }
    for (char **feature = pack->features; *feature; feature++) {
        if (kk_word_index(*feature, offered) < 0)
            kk_diagnostic_suggest(kk_error_in_file(diagnostics, "karakuri",
                                                   _("the target '%s' has no feature '%s'"),
                                                   pack->name, *feature),
                                  kk_nearest_word(*feature, offered));
    }
}

GArray *
kk_pack_read_outputs(KkPack *pack, const char *section, KkDiagnostics *diagnostics)
{
    GArray *outputs = g_array_new(FALSE, FALSE, sizeof(KkPackOutput));
    g_autoptr(GPtrArray) settings = kk_manifest_list(pack->manifest, section);
    for (guint i = 0; i < settings->len; i++) {
        KkPackOutput output = {.setting = settings->pdata[i]};
        if (!*output.setting->value)
            continue;
        output.file_name = kk_setting_parse(pack, output.setting, 0, diagnostics);
        if (kk_templates_has(pack->templates, output.setting->key))
            output.content = kk_templates_load(pack->templates, output.setting->key, diagnostics);
        else
            kk_templates_report_missing(pack->templates, output.setting->key,
                                        output.setting->source, output.setting->key_offset,
                                        diagnostics);
        g_array_append_val(outputs, output);
    }
    if (outputs->len == 0) {
        g_autofree char *what = g_strdup_printf("[%s]", section);
        kk_pack_report_missing(pack, what, diagnostics);
    }
    return outputs;
}

KkPack *
kk_pack_load(const char *target, const KkPackOptions *options, KkDiagnostics *diagnostics)
{
    guint earlier_errors = diagnostics->n_errors;
    KkManifest *manifest = kk_pack_read_manifest(target, diagnostics);
    if (!manifest)
        return NULL;

    g_autoptr(KkPack) pack = new_pack(target, manifest);
    if (!set_search_path(pack, options ? options->state_template : NULL, diagnostics))
        return NULL;
    set_indent(pack, diagnostics);
    choose_features(pack, options ? options->features : NULL, diagnostics);
    kk_sections_read_filters(pack, diagnostics);
    kk_sections_read_language(pack, diagnostics);
    kk_sections_read_names(pack, diagnostics);
    pack->outputs = kk_pack_read_outputs(pack, "outputs", diagnostics);
    for (KkPartTemplate part = 0; part < KK_N_PART_TEMPLATES; part++) {
        if (kk_templates_has(pack->templates, KK_PART_TEMPLATE_NAMES[part]))
            pack->parts[part] =
                kk_templates_load(pack->templates, KK_PART_TEMPLATE_NAMES[part], diagnostics);
    }
    return diagnostics->n_errors == earlier_errors ? g_steal_pointer(&pack) : NULL;
}

void
kk_pack_list_files(const KkPack *pack, GPtrArray *paths)
{
    const GPtrArray *layers = pack->manifest->sources;
    const GPtrArray *templates = kk_templates_get_files(pack->templates);
    for (guint i = 0; i < layers->len; i++)
        g_ptr_array_add(paths, g_strdup(((const KkSource *)layers->pdata[i])->path));
    for (guint i = 0; i < templates->len; i++)
        g_ptr_array_add(paths, g_strdup(templates->pdata[i]));
}

void
kk_pack_report_missing(const KkPack *pack, const char *what, KkDiagnostics *diagnostics)
{
    kk_error_at(diagnostics, (KkSource *)own_source(pack), 0, 0, _("the pack does not define %s"),
                what);
}
