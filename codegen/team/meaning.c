#include "team/meaning.h"

#include "base/number.h"
#include "base/text.h"
#include "logic/lexer.h"

#include <string.h>

/* XML cannot hold it, so no value does. */
#define SEPARATOR '\1'

const char *
kk_part_get(const KkElement *element, int part)
{
    return element ? kk_place_get_value(kk_place_of(element, part)) : NULL;
}

gboolean
kk_part_is_code(const KkElement *element, int part)
{
    return part == KK_ATTR_DO || (part == KK_PART_TEXT &&
                                  (kk_tag_is_cell(element->tag) || kk_tag_is_arrow(element->tag)));
}

gboolean
kk_tag_is_optional(KkTag tag)
{
    return kk_tag_schema(tag)->single && tag != KK_TAG_MACHINE;
}

static void
append_name(GString *out, const char *name)
{
    g_autofree char *normalized = NULL;
    g_string_append(out, kk_name_normalize(name, &normalized));
}

static void
append_token(GString *out, const char *text, KkToken token)
{
    g_autofree char *word = g_strndup(text + token.start, token.end - token.start);
    double number = 0;
    if (token.kind == KK_TOKEN_AND || token.kind == KK_TOKEN_OR) {
        g_string_append(out, token.kind == KK_TOKEN_AND ? "and" : "or");
    } else if (token.kind == KK_TOKEN_FLOAT && kk_parse_float(word, &number)) {
        kk_append_float(out, number);
    } else if (token.kind == KK_TOKEN_INT) {
        g_string_append(out, word + MIN(strspn(word, "0"), strlen(word) - 1));
    } else if (token.kind == KK_TOKEN_NAME) {
        append_name(out, word);
    } else {
        g_string_append(out, g_strchomp(word));
    }
    g_string_append_c(out, '\n');
}

static gboolean
can_end_statement(KkTokenKind kind)
{
    return (kind >= KK_TOKEN_NAME && kind <= KK_TOKEN_ELAPSED) || kind == KK_TOKEN_CLOSE_PAREN;
}

/* Of `;` and line ends, only those that part two statements are kept. */
static void
append_code(GString *out, const char *text, gboolean has_statements)
{
    KkTokenKind last = KK_TOKEN_OPEN_BRACE;
    gboolean parted = FALSE;
    int depth = 0;
    for (KkToken token = kk_lex(text, 0); token.kind != KK_TOKEN_END;
         token = kk_lex(text, token.end)) {
        KkTokenKind kind = token.kind;
        if (kind == KK_TOKEN_LINE_END || (kind == KK_TOKEN_SEMICOLON && has_statements && !depth)) {
            parted = parted || (has_statements && depth == 0 && can_end_statement(last));
            continue;
        }
        if (kind != KK_TOKEN_COMMENT) {
            if (parted && kind != KK_TOKEN_OPEN_BRACE && kind != KK_TOKEN_CLOSE_BRACE)
                g_string_append_c(out, ';');
            depth += (kind == KK_TOKEN_OPEN_PAREN) - (kind == KK_TOKEN_CLOSE_PAREN);
            parted = FALSE;
            last = kind;
        }
        append_token(out, text, token);
    }
}

static void
append_first_value(GString *out, const KkElement *decl, const char *text)
{
    const char *type = kk_element_get(decl, KK_ATTR_TYPE);
    double number = 0;
    if (g_strcmp0(type, "string") != 0 && kk_parse_float(text, &number)) {
        if (number != 0)
            kk_append_float(out, number);
    } else if (g_strcmp0(type, "bool") != 0 || !g_str_equal(text, "false")) {
        g_string_append(out, text);
    }
}

static void
append_attribute(GString *out, const KkElement *element, KkAttr key, const char *text)
{
    double number = 0;
    switch (key) {
    case KK_ATTR_VALUE:
        append_first_value(out, element, text);
        break;
    case KK_ATTR_MIN:
    case KK_ATTR_MAX:
    case KK_ATTR_X:
    case KK_ATTR_Y:
    case KK_ATTR_WIDTH:
    case KK_ATTR_HEIGHT:
        if (kk_parse_float(text, &number))
            kk_append_float(out, number);
        else
            g_string_append(out, text);
        break;
    case KK_ATTR_NOWAIT:
    case KK_ATTR_ON_SAVE:
        g_string_append(out, g_str_equal(text, "false") ? "" : text);
        break;
    case KK_ATTR_ARGS:
    case KK_ATTR_TARGETS:
    case KK_ATTR_WAS:
        append_code(out, text, FALSE);
        break;
    default:
        append_name(out, text);
    }
}

void
kk_part_append_meaning(GString *out, const KkElement *element, int part, gboolean native)
{
    const char *text = kk_part_get(element, part);
    if (!text)
        return;
    gboolean is_code = kk_part_is_code(element, part);
    if (is_code && !native) {
        append_code(out, text,
                    part == KK_ATTR_DO ||
                        (kk_tag_is_cell(element->tag) && element->tag != KK_TAG_WAIT));
    } else if (is_code || part == KK_PART_TEXT) {
        g_autofree char *dedented = kk_dedent(text);
        g_string_append(out, dedented);
    } else {
        append_attribute(out, element, (KkAttr)part, text);
    }
}

gboolean
kk_parts_agree(const KkElement *a, const KkElement *b, int part, gboolean native)
{
    if (g_strcmp0(kk_part_get(a, part), kk_part_get(b, part)) == 0)
        return TRUE;
    g_autoptr(GString) first = g_string_new(NULL);
    g_autoptr(GString) second = g_string_new(NULL);
    kk_part_append_meaning(first, a, part, native);
    kk_part_append_meaning(second, b, part, native);
    return g_string_equal(first, second);
}

static gboolean
says_nothing(const KkElement *element)
{
    return kk_tag_is_optional(element->tag) && !element->attributes && !element->first_child &&
           kk_is_blank(element->text);
}

void
kk_element_append_meaning(GString *out, const KkElement *element, gboolean native)
{
    const KkTagSchema *schema = kk_tag_schema(element->tag);
    g_string_append(out, schema->name);
    for (const KkAttr *key = schema->attributes; *key; key++)
        kk_part_append_meaning(g_string_append_c(out, SEPARATOR), element, (int)*key, native);
    for (const KkAttribute *other = element->attributes; other; other = other->next) {
        if (other->key == KK_ATTR_UNKNOWN)
            g_string_append_printf(out, "%c%s=%s", SEPARATOR, other->unknown_name, other->value);
    }
    kk_part_append_meaning(g_string_append_c(out, SEPARATOR), element, KK_PART_TEXT, native);
    for (KkTag tag = 0; tag < KK_N_TAGS && element->first_child; tag++) {
        KK_FOR_TAGGED (child, element, tag) {
            if (!says_nothing(child))
                kk_element_append_meaning(g_string_append_c(out, SEPARATOR), child, native);
        }
    }
    g_string_append_c(out, SEPARATOR);
}

gboolean
kk_elements_agree(const KkElement *a, const KkElement *b, gboolean native)
{
    if (kk_elements_are_identical(a, b))
        return TRUE;
    g_autoptr(GString) first = g_string_new(NULL);
    g_autoptr(GString) second = g_string_new(NULL);
    kk_element_append_meaning(first, a, native);
    kk_element_append_meaning(second, b, native);
    return g_string_equal(first, second);
}

static gboolean
attributes_are_identical(const KkAttribute *a, const KkAttribute *b)
{
    for (; a && b; a = a->next, b = b->next) {
        if (a->key != b->key || !g_str_equal(a->value, b->value) ||
            g_strcmp0(a->unknown_name, b->unknown_name) != 0)
            return FALSE;
    }
    return a == b;
}

gboolean
kk_elements_are_identical(const KkElement *a, const KkElement *b)
{
    if (!a || !b || a->tag != b->tag || g_strcmp0(a->text, b->text) != 0 ||
        !attributes_are_identical(a->attributes, b->attributes))
        return FALSE;
    for (a = a->first_child, b = b->first_child; a && b; a = a->next, b = b->next) {
        if (!kk_elements_are_identical(a, b))
            return FALSE;
    }
    return a == b;
}

const char *
kk_element_get_unknown(const KkElement *element, const char *name)
{
    for (const KkAttribute *other = element ? element->attributes : NULL; other;
         other = other->next) {
        if (g_strcmp0(other->unknown_name, name) == 0)
            return other->value;
    }
    return NULL;
}
