#include "target/sections.h"

#include "base/bounds.h"
#include "base/hash.h"
#include "base/text.h"
#include "target/long-lines.h"
#include "template/escaper.h"

#include <string.h>

const char *const KK_SYNTAX_KEYS[] = {"param",
                                      "var",
                                      "event",
                                      "action",
                                      "query",
                                      "int",
                                      "float",
                                      "bool",
                                      "string",
                                      "smallest-int",
                                      "constant-operand",
                                      "repeated-operand",
                                      "wide-operand",
                                      "float-product",
                                      "ticks",
                                      "elapsed",
                                      "assign",
                                      "add-assign",
                                      "subtract-assign",
                                      "multiply-assign",
                                      "argument",
                                      "comment",
                                      "let",
                                      "temporary",
                                      "helper",
                                      "line",
                                      "resume-line",
                                      NULL};
G_STATIC_ASSERT(G_N_ELEMENTS(KK_SYNTAX_KEYS) == KK_N_SYNTAXES + 1);

const char *const KK_SUBJECT_NAMES[] = {"param",    "var",       "event",   "action",
                                        "query",    "namespace", "machine", "state",
                                        "argument", "temporary", "helper",  NULL};
G_STATIC_ASSERT(G_N_ELEMENTS(KK_SUBJECT_NAMES) == KK_N_SUBJECTS + 1);

static const char *const OP_NAMES[] = {"negate",
                                       "not",
                                       "abs",
                                       "to-int",
                                       "to-float",
                                       "min",
                                       "max",
                                       "multiply",
                                       "divide",
                                       "remainder",
                                       "add",
                                       "subtract",
                                       "less",
                                       "less-equal",
                                       "greater",
                                       "greater-equal",
                                       "equal",
                                       "not-equal",
                                       "and",
                                       "or",
                                       "divide-or-zero",
                                       "remainder-or-zero",
                                       NULL};
G_STATIC_ASSERT(G_N_ELEMENTS(OP_NAMES) == KK_N_PACK_OPS - KK_OP_NEGATE + 1);

#define KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})

static const struct {
    const char *name;
    gboolean has_subject;
    const char *const *keys; /* NULL if they are free, or are checked as they are read */
} SECTIONS[] = {
    {"pack", FALSE,
     KEYS("title", "description", "verified", "extends", "language", "runtime", "lacks",
          "max-states", "line-ends", "indent")},
    {"features", FALSE, NULL},
    {"implies", FALSE, NULL},
    {"outputs", FALSE, NULL},
    {"values", FALSE, NULL},
    {"lowering", FALSE,
     KEYS("temporaries", "angle-brackets", "casts", "fold-floats", "fold-ints", "eager-logic",
          "paired-lines", "spacing", "line-comment", "block-marks", "letters", "ignore-case",
          "max-length", "joiner", "native-tabs")},
    {"long-lines", FALSE, KEYS("width", "continuation", "max-continuations", "concatenation")},
    {"types", FALSE, KK_TYPE_NAMES},
    {"syntax", FALSE, KK_SYNTAX_KEYS},
    {"operators", FALSE, NULL},
    {"filter", TRUE,
     KEYS("before", "after", "replace", "escape", "escape-where", "escape-unit", "each-line",
          "ascii-only")},
    {"scope", TRUE, KEYS("reserved", "avoids", "letters", "ignore-case", "max-length", "joiner")},
    {"names", TRUE, NULL},
    {"statego", FALSE, KEYS("labels", "not")},
    {"driver", FALSE, NULL},
    {"tools", FALSE, NULL},
    {"run", FALSE, KEYS("build", "run")},
};

static void
report_unknown_key(const KkSetting *setting, const char *const *keys, KkDiagnostics *diagnostics)
{
    kk_diagnostic_suggest(kk_error_at(diagnostics, setting->source, setting->key_offset,
                                      strlen(setting->key), _("unknown key '%s' in [%s]"),
                                      setting->key, setting->section),
                          kk_nearest_word(setting->key, keys));
}

static gboolean
is_word_list(const KkSetting *setting)
{
    if (kk_word_index(setting->section, KEYS("pack", "lowering", "scope")) < 0)
        return g_str_equal(setting->section, "tools");
    return kk_word_index(setting->key, KEYS("reserved", "avoids", "letters", "lacks", "runtime")) >=
           0;
}

static void
check_subject(const KkSetting *setting, gboolean has_subject, KkDiagnostics *diagnostics)
{
    if (has_subject != (*setting->subject != '\0'))
        kk_error_at(diagnostics, setting->source, setting->section_offset, 0,
                    _("this section is written as [%s%s]"), setting->section,
                    has_subject ? " NAME" : "");
    else if (g_str_equal(setting->section, "names") &&
             kk_word_index(setting->subject, KK_SUBJECT_NAMES) < 0)
        kk_diagnostic_suggest(kk_error_at(diagnostics, setting->source, setting->section_offset, 0,
                                          _("nothing called '%s' can be given names"),
                                          setting->subject),
                              kk_nearest_word(setting->subject, KK_SUBJECT_NAMES));
}

static void
check_setting(const KkSetting *setting, gboolean starts_section, KkDiagnostics *diagnostics)
{
    KkSpeller speller = kk_speller_start(setting->section);
    for (gsize i = 0; i < G_N_ELEMENTS(SECTIONS); i++) {
        if (!g_str_equal(setting->section, SECTIONS[i].name))
            continue;
        if (starts_section)
            check_subject(setting, SECTIONS[i].has_subject, diagnostics);
        if (SECTIONS[i].keys && kk_word_index(setting->key, SECTIONS[i].keys) < 0)
            report_unknown_key(setting, SECTIONS[i].keys, diagnostics);
        else if (setting->appends && !is_word_list(setting))
            kk_error_at(diagnostics, setting->source, setting->key_offset, strlen(setting->key),
                        _("'+=' adds to a list of words, and '%s' is not one"), setting->key);
        return;
    }
    for (gsize i = 0; i < G_N_ELEMENTS(SECTIONS); i++)
        kk_speller_offer(&speller, SECTIONS[i].name);
    if (starts_section)
        kk_diagnostic_suggest(kk_error_at(diagnostics, setting->source, setting->section_offset,
                                          strlen(setting->section), _("unknown section [%s]"),
                                          setting->section),
                              speller.best);
}

void
kk_sections_check(const KkManifest *manifest, KkDiagnostics *diagnostics)
{
    const char *section = ""; /* the settings under one heading share this pointer */
    for (guint i = 0; i < manifest->settings->len; i++) {
        const KkSetting *setting = manifest->settings->pdata[i];
        check_setting(setting, setting->section != section, diagnostics);
        section = setting->section;
    }
}

const KkTemplate *
kk_setting_parse(KkPack *pack, const KkSetting *setting, gsize skip, KkDiagnostics *diagnostics)
{
    skip += strspn(setting->value + skip, " \t");
    return kk_templates_parse_snippet(pack->templates, setting->source,
                                      setting->value_offset + skip,
                                      setting->value_offset + strlen(setting->value), diagnostics);
}

/* g_strcompress() would drop the backslash of an escape that it does not know, and end the string
 * at a zero. */
static gboolean
check_escapes(const KkSetting *setting, KkDiagnostics *diagnostics)
{
    for (const char *p = setting->value; (p = strchr(p, '\\')) && p[1]; p += 2) {
        g_autofree char *escape = g_strndup(p, 2 + MIN(strspn(p + 2, "01234567"), 2));
        g_autofree char *meaning = g_strcompress(escape);
        if (!*meaning || !strchr("\\\"bfnrtv0123", p[1])) {
            kk_error_at(diagnostics, setting->source,
                        setting->value_offset + (gsize)(p - setting->value), 0, "%s",
                        _("unknown escape; write \\\\, \\\", \\b, \\f, \\n, \\r, \\t, \\v, or "
                          "\\001 to \\377"));
            return FALSE;
        }
    }
    return TRUE;
}

/* Strings between double quotes, with C's escapes. Returns an empty list after an error. */
static GPtrArray *
read_strings(KkPack *pack, const KkSetting *setting, guint multiple, KkDiagnostics *diagnostics)
{
    GPtrArray *strings = g_ptr_array_new();
    if (!check_escapes(setting, diagnostics))
        return strings;
    const char *p = setting->value;
    while (*p == '"') {
        const char *end = p + 1;
        while (*end && *end != '"')
            end += end[0] == '\\' && end[1] ? 2 : 1;
        if (!*end)
            break;
        g_autofree char *quoted = g_strndup(p + 1, (gsize)(end - p - 1));
        g_autofree char *string = g_strcompress(quoted);
        if (!g_utf8_validate(string, -1, NULL) ||
            (multiple == 2 && strings->len % 2 == 0 && !*string))
            break;
        g_ptr_array_add(strings, kk_arena_strdup(pack->manifest->arena, string));
        p = end + 1 + strspn(end + 1, " \t\n");
    }
    if (*p || (multiple == 1 ? strings->len != 1 : strings->len % 2 != 0)) {
        kk_error_at(
            diagnostics, setting->source, setting->value_offset + (gsize)(p - setting->value), 0,
            "%s",
            multiple == 1
                ? _("expected one string in double quotes")
                : _("expected pairs of strings in double quotes: what to find, and what to write"));
        g_ptr_array_set_size(strings, 0);
    }
    return strings;
}

static const char *
read_string(KkPack *pack, const KkSetting *setting, KkDiagnostics *diagnostics)
{
    if (!setting)
        return "";
    g_autoptr(GPtrArray) strings = read_strings(pack, setting, 1, diagnostics);
    return strings->len > 0 ? strings->pdata[0] : "";
}

static KkEscaper *
read_filter(KkPack *pack, const char *name, KkDiagnostics *diagnostics)
{
    const KkManifest *manifest = pack->manifest;
    KkEscaper *escaper = kk_escaper_new();
    escaper->before =
        read_string(pack, kk_manifest_find(manifest, "filter", name, "before"), diagnostics);
    escaper->after =
        read_string(pack, kk_manifest_find(manifest, "filter", name, "after"), diagnostics);
    escaper->each_line =
        kk_setting_get_flag(kk_manifest_find(manifest, "filter", name, "each-line"), diagnostics);
    escaper->ascii_only =
        kk_setting_get_flag(kk_manifest_find(manifest, "filter", name, "ascii-only"), diagnostics);
    escaper->unit =
        (KkEscapeUnit)kk_setting_choose(kk_manifest_find(manifest, "filter", name, "escape-unit"),
                                        KEYS("code-point", "utf-16", "byte"), diagnostics);

    const KkSetting *escape = kk_manifest_find(manifest, "filter", name, "escape");
    escaper->never_escapes = escape && g_str_equal(escape->value, "none");
    if (escape && !escaper->never_escapes && !kk_escaper_set_pattern(escaper, escape->value))
        kk_setting_error(escape, diagnostics, _("'escape' needs one number in it, such as %s"),
                         "%03o, %03d, %04X");

    const KkSetting *where = kk_manifest_find(manifest, "filter", name, "escape-where");
    g_autoptr(GError) error = NULL;
    if (where && *where->value && !(escaper->where = g_regex_new(where->value, 0, 0, &error)))
        kk_setting_error(where, diagnostics, _("bad regular expression: %s"), error->message);

    const KkSetting *replace = kk_manifest_find(manifest, "filter", name, "replace");
    g_autoptr(GPtrArray) pairs = replace ? read_strings(pack, replace, 2, diagnostics) : NULL;
    for (guint i = 0; pairs && i < pairs->len; i += 2)
        kk_escaper_add_replacement(escaper, pairs->pdata[i], pairs->pdata[i + 1]);
    return escaper;
}

void
kk_sections_read_filters(KkPack *pack, KkDiagnostics *diagnostics)
{
    g_autoptr(GPtrArray) settings = kk_manifest_list(pack->manifest, "filter");
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < settings->len; i++) {
        const char *name = ((const KkSetting *)settings->pdata[i])->subject;
        if (!g_hash_table_add(seen, (gpointer)name))
            continue;
        KkEscaper *escaper = read_filter(pack, name, diagnostics);
        g_ptr_array_add(pack->escapers, escaper);
        kk_templates_add_filter(pack->templates, name, &escaper->filter);
    }
}

const char *
kk_pack_op_name(guint op)
{
    return op >= KK_OP_NEGATE ? OP_NAMES[op - KK_OP_NEGATE] : NULL;
}

gboolean
kk_pack_parse_op(const char *key, guint *op, KkType *type)
{
    int index = kk_word_index(key, OP_NAMES);
    const char *dash = strrchr(key, '-');
    *type = index < 0 && dash ? kk_type_from_name(dash + 1) : KK_TYPE_NONE;
    if (*type != KK_TYPE_NONE) {
        g_autofree char *stem = g_strndup(key, (gsize)(dash - key));
        index = kk_word_index(stem, OP_NAMES);
    }
    *op = (guint)(KK_OP_NEGATE + index);
    return index >= 0;
}

static KkOperatorForm
read_form(const KkPack *pack, const char *value)
{
    if (pack->temporaries != KK_TEMPORARIES_INLINE)
        return KK_FORM_EXPRESSION;
    return g_str_has_prefix(value, "test:")        ? KK_FORM_TEST
           : g_str_has_prefix(value, "statement:") ? KK_FORM_STATEMENT
                                                   : KK_FORM_EXPRESSION;
}

/* `add = 6: [[a]] + [[b]]`, or with no precedence `min = min([[a]], [[b]])`. */
static void
read_operator(KkPack *pack, const KkSetting *setting, KkDiagnostics *diagnostics)
{
    guint op = 0;
    KkType type = KK_TYPE_NONE;
    if (!kk_pack_parse_op(setting->key, &op, &type)) {
        report_unknown_key(setting, OP_NAMES, diagnostics);
        return;
    }
    gsize digits = strspn(setting->value, "0123456789");
    gboolean ranked = digits > 0 && setting->value[digits] == ':';
    guint64 precedence = ranked ? g_ascii_strtoull(setting->value, NULL, 10) : KK_PRECEDENCE_ATOM;
    if (ranked && precedence >= KK_PRECEDENCE_ATOM)
        kk_setting_error(setting, diagnostics, _("a precedence must be less than %d"),
                         KK_PRECEDENCE_ATOM);
    KkOperatorForm form = read_form(pack, setting->value);
    gsize skip = ranked || form != KK_FORM_EXPRESSION ? strcspn(setting->value, ":") + 1 : 0;
    pack->operators[op][type] = (KkOperator){
        .template = *setting->value ? kk_setting_parse(pack, setting, skip, diagnostics) : NULL,
        .form = form,
        .precedence = (guint)precedence,
    };
}

static void
read_operators(KkPack *pack, KkDiagnostics *diagnostics)
{
    g_autoptr(GPtrArray) settings = kk_manifest_list(pack->manifest, "operators");
    for (guint i = 0; i < settings->len; i++)
        read_operator(pack, settings->pdata[i], diagnostics);
    for (guint op = 0; op < KK_N_PACK_OPS; op++) {
        for (KkType type = KK_TYPE_INT; type < KK_N_TYPES; type++) {
            if (!pack->operators[op][type].template)
                pack->operators[op][type] = pack->operators[op][KK_TYPE_NONE];
        }
    }
}

static void
read_limits(KkPack *pack, KkDiagnostics *diagnostics)
{
    const KkSetting *lacks = kk_manifest_find(pack->manifest, "pack", "", "lacks");
    g_auto(GStrv) types = kk_setting_dup_words(lacks);
    for (char **name = types; *name; name++) {
        KkType type = kk_type_from_name(*name);
        if (type == KK_TYPE_NONE)
            kk_diagnostic_suggest(
                kk_setting_error(lacks, diagnostics, _("unknown type '%s'"), *name),
                kk_nearest_word(*name, KK_TYPE_NAMES));
        pack->lacks[type] = TRUE;
    }
    pack->max_states = kk_setting_get_limit(
        kk_manifest_find(pack->manifest, "pack", "", "max-states"), 1, diagnostics);
    pack->max_states = MIN(pack->max_states, KK_MAX_STATES);
}

void
kk_sections_read_language(KkPack *pack, KkDiagnostics *diagnostics)
{
    const KkManifest *manifest = pack->manifest;
    const KkSetting *language = kk_manifest_find(manifest, "pack", "", "language");
    const KkSetting *line_comment = kk_manifest_find(manifest, "lowering", "", "line-comment");
    pack->language = language ? language->value : pack->name;
    pack->crlf = kk_setting_choose(kk_manifest_find(manifest, "pack", "", "line-ends"),
                                   KEYS("lf", "crlf"), diagnostics);
    pack->temporaries = (KkTemporaries)kk_setting_choose(
        kk_manifest_find(manifest, "lowering", "", "temporaries"),
        KEYS("never", "ordered", "always", "nested", "inline"), diagnostics);
    pack->casts =
        (KkCasts)kk_setting_choose(kk_manifest_find(manifest, "lowering", "", "casts"),
                                   KEYS("never", "outside-operators", "always"), diagnostics);
    pack->has_plain_angles =
        kk_setting_choose(kk_manifest_find(manifest, "lowering", "", "angle-brackets"),
                          KEYS("ambiguous", "plain"), diagnostics);
    pack->folds_floats =
        kk_setting_get_flag(kk_manifest_find(manifest, "lowering", "", "fold-floats"), diagnostics);
    pack->spaces_by_depth = kk_setting_choose(kk_manifest_find(manifest, "lowering", "", "spacing"),
                                              KEYS("even", "by-depth"), diagnostics);
    pack->tabs_native_code =
        kk_setting_get_flag(kk_manifest_find(manifest, "lowering", "", "native-tabs"), diagnostics);
    pack->folds_ints =
        kk_setting_get_flag(kk_manifest_find(manifest, "lowering", "", "fold-ints"), diagnostics);
    pack->eager_logic =
        kk_setting_get_flag(kk_manifest_find(manifest, "lowering", "", "eager-logic"), diagnostics);
    if (pack->eager_logic && pack->temporaries == KK_TEMPORARIES_NEVER)
        pack->temporaries = KK_TEMPORARIES_ORDERED;
    pack->pairs_lines = kk_setting_get_flag(
        kk_manifest_find(manifest, "lowering", "", "paired-lines"), diagnostics);
    pack->line_comment = line_comment && *line_comment->value ? line_comment->value : NULL;
    read_limits(pack, diagnostics);
    kk_long_lines_read(pack, diagnostics);
    read_operators(pack, diagnostics);

    for (KkType type = KK_TYPE_INT; type < KK_N_TYPES; type++) {
        const KkSetting *setting = kk_manifest_find(manifest, "types", "", kk_type_name(type));
        pack->types[type] = setting ? setting->value : kk_type_name(type);
    }
    for (KkSyntax syntax = 0; syntax < KK_N_SYNTAXES; syntax++) {
        const KkSetting *setting = kk_manifest_find(manifest, "syntax", "", KK_SYNTAX_KEYS[syntax]);
        pack->syntax[syntax] =
            setting && *setting->value ? kk_setting_parse(pack, setting, 0, diagnostics) : NULL;
    }
    g_autoptr(GPtrArray) values = kk_manifest_list(manifest, "values");
    for (guint i = 0; i < values->len; i++) {
        const KkSetting *setting = values->pdata[i];
        if (*setting->value)
            g_hash_table_insert(pack->values, (gpointer)kk_intern(setting->key),
                                (gpointer)kk_setting_parse(pack, setting, 0, diagnostics));
    }
}
