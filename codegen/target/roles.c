/* The manifest's [scope] and [names] sections. */
#include "base/hash.h"
#include "base/text.h"
#include "target/sections.h"

#include <string.h>

/* Room for a few letters, and for a number that sets them apart. */
enum {
    SHORTEST_NAME_LIMIT = 16
};

static KkScope *
find_scope(const KkPack *pack, const char *name)
{
    for (guint i = 0; i < pack->scopes->len; i++) {
        KkScope *scope = pack->scopes->pdata[i];
        if (g_str_equal(scope->name, name))
            return scope;
    }
    return NULL;
}

/* A scope exists once it has a section, or a role is in it. */
static KkScope *
get_scope(KkPack *pack, const char *name)
{
    KkScope *scope = find_scope(pack, name);
    if (scope)
        return scope;
    scope = g_new0(KkScope, 1);
    *scope = (KkScope){.name = kk_intern(name),
                       .index = pack->scopes->len,
                       .reserved = g_ptr_array_new(),
                       .avoided = g_ptr_array_new(),
                       .letters = g_array_new(FALSE, FALSE, sizeof(gunichar))};
    g_ptr_array_add(pack->scopes, scope);
    return scope;
}

static void
read_letters(KkScope *scope, const KkSetting *setting, KkDiagnostics *diagnostics)
{
    g_auto(GStrv) ranges = kk_setting_dup_words(setting);
    for (char **range = ranges; *range; range++) {
        g_auto(GStrv) ends = g_strsplit(*range, "-", 2);
        guint64 number = 0x80;
        for (int i = 0; i < 2; i++) {
            if (!g_ascii_string_to_unsigned(ends[ends[1] ? i : 0], 16, number, 0x10FFFF, &number,
                                            NULL)) {
                kk_setting_error(
                    setting, diagnostics,
                    _("'%s' is not a range of code points beyond ASCII, like 3041-3096"), *range);
                return;
            }
            g_array_append_vals(scope->letters, &(gunichar){(gunichar)number}, 1);
        }
    }
}

/* The name of a scope that @name may be a slip for, or NULL. */
static const char *
suggest_scope(const KkPack *pack, const char *name)
{
    KkSpeller speller = kk_speller_start(name);
    for (guint i = 0; i < pack->scopes->len; i++)
        kk_speller_offer(&speller, ((const KkScope *)pack->scopes->pdata[i])->name);
    return speller.best;
}

static void
read_scope_setting(KkPack *pack, const KkSetting *setting, KkDiagnostics *diagnostics)
{
    KkScope *scope = get_scope(pack, setting->subject);
    if (g_str_equal(setting->key, "reserved")) {
        for (; setting; setting = setting->appended_to)
            g_ptr_array_add(scope->reserved,
                            (gpointer)kk_setting_parse(pack, setting, 0, diagnostics));
    } else if (g_str_equal(setting->key, "avoids")) {
        g_auto(GStrv) names = kk_setting_dup_words(setting);
        for (char **name = names; *name; name++) {
            KkScope *avoided = find_scope(pack, *name);
            if (avoided)
                g_ptr_array_add(scope->avoided, avoided);
            else
                kk_diagnostic_suggest(
                    kk_setting_error(setting, diagnostics, _("unknown scope '%s'"), *name),
                    suggest_scope(pack, *name));
        }
    }
}

/* `field = fields: [[name|snake]]` is an identifier in the scope `fields`. */
static void
read_role(KkPack *pack, const KkSetting *setting, KkDiagnostics *diagnostics)
{
    int subject = kk_word_index(setting->subject, KK_SUBJECT_NAMES);
    g_return_if_fail(subject >= 0);

    gsize length = strspn(setting->value, G_CSET_a_2_z G_CSET_DIGITS "_-");
    gboolean scoped =
        length > 0 && setting->value[length] == ':' && g_ascii_isspace(setting->value[length + 1]);
    g_autofree char *scope = g_strndup(setting->value, length);
    KkRole role = {
        .name = kk_intern(setting->key),
        .pattern = kk_setting_parse(pack, setting, scoped ? length + 1 : 0, diagnostics),
        .scope = scoped ? get_scope(pack, scope) : NULL,
    };
    g_array_append_val(pack->roles[subject], role);
}

static const KkSetting *
find_scope_setting(const KkPack *pack, const KkScope *scope, const char *key)
{
    const KkSetting *own = kk_manifest_find(pack->manifest, "scope", scope->name, key);
    return own ? own : kk_manifest_find(pack->manifest, "lowering", "", key);
}

void
kk_sections_read_names(KkPack *pack, KkDiagnostics *diagnostics)
{
    g_autoptr(GPtrArray) scopes = kk_manifest_list(pack->manifest, "scope");
    for (guint i = 0; i < scopes->len; i++)
        get_scope(pack, ((const KkSetting *)scopes->pdata[i])->subject);
    g_autoptr(GPtrArray) roles = kk_manifest_list(pack->manifest, "names");
    for (guint i = 0; i < roles->len; i++)
        read_role(pack, roles->pdata[i], diagnostics);
    for (guint i = 0; i < scopes->len; i++)
        read_scope_setting(pack, scopes->pdata[i], diagnostics);

    /* [lowering] speaks for each scope that does not say otherwise. */
    guint earlier_errors = diagnostics->n_errors;
    for (guint i = 0; i < pack->scopes->len && diagnostics->n_errors == earlier_errors; i++) {
        KkScope *scope = pack->scopes->pdata[i];
        read_letters(scope, find_scope_setting(pack, scope, "letters"), diagnostics);
        scope->ignores_case =
            kk_setting_get_flag(find_scope_setting(pack, scope, "ignore-case"), diagnostics);
        scope->max_length = kk_setting_get_limit(find_scope_setting(pack, scope, "max-length"),
                                                 SHORTEST_NAME_LIMIT, diagnostics);
        const KkSetting *joiner = find_scope_setting(pack, scope, "joiner");
        scope->joiner = joiner && *joiner->value ? joiner->value : "_";
    }
}
