#include "target/manifest.h"

#include "base/number.h"
#include "base/text.h"

#include <string.h>

KkManifest *
kk_manifest_new(void)
{
    KkManifest *manifest = g_new0(KkManifest, 1);
    manifest->arena = kk_arena_new();
    manifest->settings = g_ptr_array_new();
    manifest->indices = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    manifest->sources = g_ptr_array_new_with_free_func((GDestroyNotify)kk_source_unref);
    return manifest;
}

void
kk_manifest_free(KkManifest *manifest)
{
    g_ptr_array_unref(manifest->sources);
    g_hash_table_unref(manifest->indices);
    g_ptr_array_unref(manifest->settings);
    kk_arena_free(manifest->arena);
    g_free(manifest);
}

static char *
dup_full_key(const char *section, const char *subject, const char *key)
{
    return g_strjoin("\n", section, subject, key, NULL);
}

const KkSetting *
kk_manifest_find(const KkManifest *manifest, const char *section, const char *subject,
                 const char *key)
{
    g_autofree char *full_key = dup_full_key(section, subject, key);
    guint number = GPOINTER_TO_UINT(g_hash_table_lookup(manifest->indices, full_key));
    return number > 0 ? manifest->settings->pdata[number - 1] : NULL;
}

GPtrArray *
kk_manifest_list(const KkManifest *manifest, const char *section)
{
    GPtrArray *found = g_ptr_array_new();
    for (guint i = 0; i < manifest->settings->len; i++) {
        KkSetting *setting = manifest->settings->pdata[i];
        if (g_str_equal(setting->section, section))
            g_ptr_array_add(found, setting);
    }
    return found;
}

static const char *
store_trimmed(KkManifest *manifest, const char *from, const char *to)
{
    return g_strchomp(g_strchug(kk_arena_strndup(manifest->arena, from, (gsize)(to - from))));
}

static void
add_setting(KkManifest *manifest, KkSetting *setting, KkDiagnostics *diagnostics)
{
    g_autofree char *full_key = dup_full_key(setting->section, setting->subject, setting->key);
    guint number = GPOINTER_TO_UINT(g_hash_table_lookup(manifest->indices, full_key));
    if (number == 0) {
        g_ptr_array_add(manifest->settings, setting);
        g_hash_table_insert(manifest->indices, g_steal_pointer(&full_key),
                            GUINT_TO_POINTER(manifest->settings->len));
        return;
    }
    const KkSetting *earlier = manifest->settings->pdata[number - 1];
    if (!setting->appends && earlier->source == setting->source)
        kk_error_at(diagnostics, setting->source, setting->key_offset, strlen(setting->key),
                    _("duplicate key '%s'"), setting->key);
    setting->appended_to = setting->appends ? earlier : NULL;
    manifest->settings->pdata[number - 1] = setting;
}

/* A value goes on over the following lines that are indented further than its key, at @p. */
static const char *
find_value_end(const char *text, const char *p)
{
    const char *line = p;
    while (line > text && line[-1] != '\n')
        line--;
    gsize key_indent = (gsize)(p - line);
    for (;;) {
        p += strcspn(p, "\n");
        gsize indent = *p ? strspn(p + 1, " \t") : 0;
        if (indent <= key_indent || strchr("#\n", p[1 + indent]))
            return p;
        p++;
    }
}

/* @heading holds what the setting takes from its section. Returns the end of what was read. */
static const char *
read_setting(KkManifest *manifest, const KkSetting *heading, const char *line,
             KkDiagnostics *diagnostics)
{
    const char *text = heading->source->text;
    const char *equals = line + strcspn(line, "=\n");
    const char *end = find_value_end(text, line);
    gboolean appends = equals > line && equals[-1] == '+';
    if (*equals != '=' || equals - appends == line || !heading->section) {
        kk_error_at(diagnostics, heading->source, (gsize)(line - text), 0, "%s",
                    heading->section ? _("expected 'key = value'")
                                     : _("expected a section, such as [pack]"));
        return end;
    }
    const char *value = MIN(equals + 1 + strspn(equals + 1, " \t\n"), end);
    KkSetting *setting = kk_arena_copy(manifest->arena, heading, sizeof *heading);
    setting->key = store_trimmed(manifest, line, equals - appends);
    setting->value = store_trimmed(manifest, value, end);
    setting->key_offset = (guint)(line - text);
    setting->value_offset = (guint)(value - text);
    setting->appends = appends;
    add_setting(manifest, setting, diagnostics);
    return end;
}

static void
read_heading(KkManifest *manifest, KkSetting *heading, const char *line, KkDiagnostics *diagnostics)
{
    const char *close = line + strcspn(line, "]\n");
    const char *name = line + 1 + strspn(line + 1, " \t");
    const char *space = name + strcspn(name, " \t]\n");
    heading->section = store_trimmed(manifest, name, space);
    heading->subject = store_trimmed(manifest, space, close);
    heading->section_offset = (guint)(name - heading->source->text);
    if (*close != ']' || !kk_is_blank_len(close + 1, strcspn(close + 1, "\n")))
        kk_error_at(diagnostics, heading->source, (gsize)(close - heading->source->text), 0,
                    _("a section's line must end with ']'"));
}

gboolean
kk_manifest_read(KkManifest *manifest, KkSource *source, KkDiagnostics *diagnostics)
{
    guint earlier_errors = diagnostics->n_errors;
    KkSetting heading = {.source = source};
    g_ptr_array_add(manifest->sources, kk_source_ref(source));
    for (const char *p = source->text; *(p += strspn(p, " \t\n")); p += strcspn(p, "\n")) {
        if (*p == '[')
            read_heading(manifest, &heading, p, diagnostics);
        else if (*p != '#' && *p != ';')
            p = read_setting(manifest, &heading, p, diagnostics);
    }
    return diagnostics->n_errors == earlier_errors;
}

GStrv
kk_setting_dup_words(const KkSetting *setting)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (; setting; setting = setting->appended_to)
        g_string_prepend(g_string_prepend_c(text, ' '), setting->value);
    return kk_split_words(text->str);
}

KkDiagnostic *
kk_setting_error(const KkSetting *setting, KkDiagnostics *diagnostics, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *message = g_strdup_vprintf(format, args);
    va_end(args);
    return kk_error_at(diagnostics, setting->source, setting->value_offset, strlen(setting->value),
                       "%s", message);
}

int
kk_setting_choose(const KkSetting *setting, const char *const *choices, KkDiagnostics *diagnostics)
{
    int index = setting ? kk_word_index(setting->value, choices) : 0;
    if (index >= 0)
        return index;
    g_autofree char *list = g_strjoinv(", ", (GStrv)choices);
    kk_diagnostic_suggest(
        kk_setting_error(setting, diagnostics, _("'%s' must be one of: %s"), setting->key, list),
        kk_nearest_word(setting->value, choices));
    return 0;
}

gboolean
kk_setting_get_flag(const KkSetting *setting, KkDiagnostics *diagnostics)
{
    static const char *const choices[] = {"false", "true", NULL};
    return kk_setting_choose(setting, choices, diagnostics);
}

guint
kk_setting_get_limit(const KkSetting *setting, gint32 least, KkDiagnostics *diagnostics)
{
    gint32 limit = 0;
    if (!setting || !*setting->value)
        return G_MAXUINT;
    if (kk_parse_int(setting->value, &limit) && limit >= least)
        return (guint)limit;
    kk_setting_error(setting, diagnostics, _("'%s' must be a whole number of at least %d"),
                     setting->key, least);
    return G_MAXUINT;
}
