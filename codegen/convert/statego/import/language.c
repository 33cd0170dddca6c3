#include "convert/statego/import/language.h"

#include "target/pack.h"

#include <string.h>

/* A machine with no `lang` would be portable, and none of its cells would parse. */
#define UNKNOWN_LANGUAGE "unknown"

static char *
dup_value(const KkManifest *manifest, const char *section, const char *key)
{
    const KkSetting *setting = kk_manifest_find(manifest, section, "", key);
    return setting && *setting->value ? g_strdup(setting->value) : NULL;
}

static gboolean
has_label(const KkManifest *manifest, const char *label)
{
    g_auto(GStrv) labels =
        kk_setting_dup_words(kk_manifest_find(manifest, "statego", "", "labels"));
    return g_strv_contains((const char *const *)labels, label);
}

/* All NULL if no built-in pack goes by @label. */
static KkImportLanguage
find_language(const char *label)
{
    g_autofree char *word = g_strdelimit(g_ascii_strdown(label, -1), " _", '-');
    g_auto(GStrv) targets = kk_pack_list_built_in();
    gboolean is_target = g_strv_contains((const char *const *)targets, word);
    g_autoptr(KkDiagnostics) ignored = kk_diagnostics_new();
    for (char **target = targets; *word && *target; target++) {
        if (is_target && !g_str_equal(*target, word))
            continue;
        g_autoptr(KkManifest) manifest = kk_pack_read_manifest(*target, ignored);
        if (manifest && (is_target || has_label(manifest, word)))
            return (KkImportLanguage){g_strdup(*target), dup_value(manifest, "statego", "not"),
                                      dup_value(manifest, "lowering", "line-comment")};
    }
    return (KkImportLanguage){0};
}

static KkImportLanguage
find_language_of_file(const char *path)
{
    const char *dot = strrchr(path, '.');
    return find_language(dot ? dot + 1 : "");
}

/* Returns what is wrong with the choice, or NULL. */
static char *
choose(const char *label, const char *file, KkImportLanguage *language)
{
    *language = *label ? find_language(label) : find_language_of_file(file);
    if (!language->name) {
        language->name = g_strdup(*label ? label : UNKNOWN_LANGUAGE);
        return *label ? g_strdup_printf(_("no built-in target has the language '%s'; choose "
                                          "another with --lang or in 'lang', or write a pack"),
                                        label)
                      : g_strdup(_("the file names no language; give one with --lang or in "
                                   "'lang'"));
    }
    if (!*label)
        return g_strdup_printf(_("the file names no language, so '%s' was guessed from '%s'; if "
                                 "that is wrong, give one with --lang or in 'lang'"),
                               language->name, file);
    KkImportLanguage other = find_language_of_file(file);
    char *doubt = NULL;
    if (other.name && !g_str_equal(other.name, language->name))
        doubt = g_strdup_printf(_("the language is '%s', but '%s' looks like '%s'; if so, give "
                                  "that with --lang or in 'lang'"),
                                language->name, file, other.name);
    kk_import_language_clear(&other);
    return doubt;
}

KkImportLanguage
kk_import_language_choose(const KkPsgg *psgg, const char *wanted, KkPlace place,
                          KkDiagnostics *diagnostics)
{
    KkPsggValue label = kk_psgg_ini_get(psgg->settings, "setupinfo", "lang");
    const char *file = kk_psgg_ini_get(psgg->settings, "setting", "gen_src").text;
    KkImportLanguage language;
    g_autofree char *doubt = choose(wanted ? wanted : label.text, wanted ? "" : file, &language);
    if (doubt)
        kk_warning_at(diagnostics, "unknown-language", psgg->source,
                      label.source ? label.offset : psgg->sheets[KK_PSGG_SETTINGS].offset, "%s",
                      doubt)
            ->place = place;
    return language;
}

void
kk_import_language_clear(KkImportLanguage *language)
{
    g_clear_pointer(&language->name, g_free);
    g_clear_pointer(&language->negation, g_free);
    g_clear_pointer(&language->line_comment, g_free);
}

char *
kk_import_language_negate(const KkImportLanguage *language, const char *condition)
{
    const char *last_line = strrchr(condition, '\n');
    gboolean may_end_in_comment =
        language->line_comment && strstr(last_line ? last_line : condition, language->line_comment);
    g_autofree char *operand = g_strconcat(condition, may_end_in_comment ? "\n" : "", NULL);
    GString *negated = g_string_new(language->negation ? language->negation : "!([[a]])");
    if (may_end_in_comment)
        g_string_replace(negated, "[[a]];", "[[a]]", 1);
    g_string_replace(negated, "[[a]]", operand, 1);
    return g_string_free(negated, FALSE);
}
