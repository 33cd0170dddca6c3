#include "base/bounds.h"
#include "base/input.h"
#include "base/text.h"
#include "template/tree.h"

KkTemplates *
kk_templates_new(const char *const *keys)
{
    KkTemplates *templates = g_new0(KkTemplates, 1);
    templates->arena = kk_arena_new();
    templates->keys = g_hash_table_new(g_str_hash, g_str_equal);
    templates->names = g_hash_table_new(g_str_hash, g_str_equal);
    templates->filters = g_hash_table_new(g_str_hash, g_str_equal);
    templates->overrides = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    templates->loaded = g_hash_table_new(g_str_hash, g_str_equal);
    templates->folders = g_ptr_array_new_with_free_func(g_free);
    templates->files = g_ptr_array_new_with_free_func(g_free);
    templates->sources = g_ptr_array_new_with_free_func((GDestroyNotify)kk_source_unref);
    templates->regexes = g_ptr_array_new_with_free_func((GDestroyNotify)g_regex_unref);
    for (int i = 0; keys && keys[i]; i++)
        g_hash_table_insert(templates->keys, (gpointer)keys[i], GINT_TO_POINTER(i + 1));
    for (const KkNamedFilter *named = KK_CASE_FILTERS; named->name; named++)
        kk_templates_add_filter(templates, named->name, named->filter);
    return templates;
}

void
kk_templates_free(KkTemplates *templates)
{
    g_hash_table_unref(templates->keys);
    g_hash_table_unref(templates->names);
    g_hash_table_unref(templates->filters);
    g_hash_table_unref(templates->overrides);
    g_hash_table_unref(templates->loaded);
    g_ptr_array_unref(templates->folders);
    g_ptr_array_unref(templates->files);
    g_ptr_array_unref(templates->sources);
    g_ptr_array_unref(templates->regexes);
    kk_arena_free(templates->arena);
    g_free(templates);
}

void
kk_templates_add_folder(KkTemplates *templates, const char *folder)
{
    g_ptr_array_add(templates->folders, g_strdup(folder));
}

void
kk_templates_override(KkTemplates *templates, const char *name, const char *path)
{
    g_hash_table_insert(templates->overrides, g_strdup(name), g_strdup(path));
}

void
kk_templates_set_indent(KkTemplates *templates, const char *indent)
{
    templates->indent = kk_arena_strdup(templates->arena, indent);
}

void
kk_templates_set_switches(KkTemplates *templates, const char *owner, const char *group,
                          const char *const *on)
{
    templates->switches = (KkSwitches){owner, group, on};
}

void
kk_templates_add_filter(KkTemplates *templates, const char *name, const KkFilter *filter)
{
    g_hash_table_insert(templates->filters, (gpointer)name, (gpointer)filter);
}

const GPtrArray *
kk_templates_get_files(const KkTemplates *templates)
{
    return templates->files;
}

/* Searches from @layer on, and leaves it at the one that has the template. */
static char *
find_path(const KkTemplates *templates, const char *name, guint *layer)
{
    const char *override = *layer == 0 ? g_hash_table_lookup(templates->overrides, name) : NULL;
    if (override)
        return g_strdup(override);
    for (*layer = MAX(*layer, 1); *layer <= templates->folders->len; (*layer)++) {
        const char *folder = templates->folders->pdata[*layer - 1];
        g_autofree char *path =
            g_build_filename(g_str_equal(folder, ".") ? "" : folder, name, NULL);
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
            return g_steal_pointer(&path);
    }
    return NULL;
}

gboolean
kk_templates_has(const KkTemplates *templates, const char *name)
{
    guint layer = 0;
    g_autofree char *path = find_path(templates, name, &layer);
    return path != NULL;
}

void
kk_templates_report_missing(const KkTemplates *templates, const char *name, KkSource *source,
                            gsize offset, KkDiagnostics *diagnostics)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < templates->folders->len && kk_diagnostics_want_suggestions(diagnostics);
         i++) {
        g_autoptr(GDir) dir = g_dir_open(templates->folders->pdata[i], 0, NULL);
        for (const char *entry = NULL; dir && (entry = g_dir_read_name(dir));)
            g_ptr_array_add(names, g_utf8_make_valid(entry, -1));
    }
    g_ptr_array_sort(names, kk_compare_strings);
    g_ptr_array_add(names, NULL);
    kk_diagnostic_suggest(kk_error_at(diagnostics, source, offset, strlen(name),
                                      _("there is no template named '%s'"), name),
                          kk_nearest_word(name, (const char *const *)names->pdata));
}

/* A template is listed before it is parsed, so one that includes itself finds itself. */
static const KkTemplate *
load_path(KkTemplates *templates, const char *name, const char *path, guint layer,
          KkDiagnostics *diagnostics)
{
    KkTemplate *template = g_hash_table_lookup(templates->loaded, path);
    if (!template) {
        char *key = g_strdup(path);
        template = kk_arena_new0(templates->arena, KkTemplate, 1);
        g_ptr_array_add(templates->files, key);
        g_hash_table_insert(templates->loaded, key, template);
        template->name = kk_arena_strdup(templates->arena, name);
        template->layer = layer;
        template->source = kk_input_read(path, KK_INPUT_PLAIN, diagnostics);
        template->faulty = !template->source;
        if (template->source) {
            g_ptr_array_add(templates->sources, template->source);
            kk_template_parse(templates, template, template->source->length, diagnostics);
        }
    }
    return template->faulty ? NULL : template;
}

const KkTemplate *
kk_templates_load(KkTemplates *templates, const char *name, KkDiagnostics *diagnostics)
{
    guint layer = 0;
    g_autofree char *path = find_path(templates, name, &layer);
    if (path)
        return load_path(templates, name, path, layer, diagnostics);
    kk_error_in_file(diagnostics, templates->folders->len > 0 ? templates->folders->pdata[0] : ".",
                     _("there is no template named '%s'"), name);
    return NULL;
}

/* The next template of @from's name. One file can stand in several layers, as when an override
 * lies in a folder that is searched. */
static char *
find_overridden(const KkTemplates *templates, const KkTemplate *from, guint *layer)
{
    g_autofree char *own = g_canonicalize_filename(from->source->path, NULL);
    for (*layer = from->layer + 1;; (*layer)++) {
        g_autofree char *path = find_path(templates, from->name, layer);
        g_autofree char *canonical = path ? g_canonicalize_filename(path, NULL) : NULL;
        if (g_strcmp0(canonical, own) != 0)
            return g_steal_pointer(&path);
    }
}

const KkTemplate *
kk_templates_include(KkTemplates *templates, const KkTemplate *from, gsize offset, const char *name,
                     KkDiagnostics *diagnostics)
{
    /* A template that includes its own name gets the one that it overrides, if there is one. */
    gboolean own_name = g_strcmp0(from->name, name) == 0;
    guint layer = 0;
    g_autofree char *path =
        own_name ? find_overridden(templates, from, &layer) : find_path(templates, name, &layer);
    if (!path && own_name)
        return from;

    if (!path) {
        kk_templates_report_missing(templates, name, from->source, offset, diagnostics);
        return NULL;
    }
    if (templates->include_depth == KK_MAX_TEMPLATE_DEPTH) {
        kk_error_at(diagnostics, from->source, offset, strlen(name),
                    _("includes are nested deeper than the limit of %d"), KK_MAX_TEMPLATE_DEPTH);
        return NULL;
    }
    templates->include_depth++;
    const KkTemplate *included = load_path(templates, name, path, layer, diagnostics);
    templates->include_depth--;
    return included;
}

const KkTemplate *
kk_templates_parse_snippet(KkTemplates *templates, KkSource *source, gsize start, gsize end,
                           KkDiagnostics *diagnostics)
{
    KkTemplate *template = kk_arena_new0(templates->arena, KkTemplate, 1);
    template->source = kk_source_ref(source);
    template->offset = (guint)start;
    g_ptr_array_add(templates->sources, source);
    kk_template_parse(templates, template, end, diagnostics);
    return template->faulty ? NULL : template;
}
