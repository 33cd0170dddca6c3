#include "logic/scalar.h"

#include "base/diagnostics.h"
#include "base/number.h"
#include "base/text.h"

#include <string.h>

const char *const KK_TYPE_NAMES[] = {"int", "float", "bool", "string", NULL};

const char *
kk_type_name(KkType type)
{
    return type == KK_TYPE_NONE ? "" : KK_TYPE_NAMES[type - KK_TYPE_INT];
}

KkType
kk_type_from_name(const char *name)
{
    return (KkType)(KK_TYPE_INT + kk_word_index(name, KK_TYPE_NAMES));
}

const char *
kk_type_describe(KkType type)
{
    switch (type) {
    case KK_TYPE_INT:
        return _("a whole number (int)");
    case KK_TYPE_FLOAT:
        return _("a decimal number (float)");
    case KK_TYPE_BOOL:
        return _("true or false (bool)");
    case KK_TYPE_STRING:
        return _("text (string)");
    default:
        return _("no value");
    }
}

KkScalar
kk_scalar_zero(KkType type)
{
    if (type == KK_TYPE_STRING)
        return kk_string("");
    return type == KK_TYPE_FLOAT ? kk_float(0) : (KkScalar){.type = type};
}

gboolean
kk_scalar_equal(KkScalar a, KkScalar b)
{
    if (a.type == KK_TYPE_STRING || b.type == KK_TYPE_STRING)
        return a.type == b.type && g_str_equal(a.string, b.string);
    return kk_scalar_number(a) == kk_scalar_number(b);
}

gboolean
kk_scalar_parse(KkType type, const char *text, KkScalar *value)
{
    *value = kk_scalar_zero(type);
    switch (type) {
    case KK_TYPE_INT:
        return kk_parse_int(text, &value->integer);
    case KK_TYPE_FLOAT:
        return kk_parse_float(text, &value->real);
    case KK_TYPE_BOOL:
        value->integer = g_str_equal(text, "true");
        return value->integer || g_str_equal(text, "false");
    case KK_TYPE_STRING:
        value->string = text;
        return TRUE;
    default:
        return FALSE;
    }
}

const char *
kk_scalar_describe_wanted(KkType type, const char *text)
{
    const char *digits = text + (*text == '-');
    if (type == KK_TYPE_INT && *digits && digits[strspn(digits, "0123456789")] == '\0')
        return _("a whole number from -2147483648 to 2147483647");
    return kk_type_describe(type);
}

static void
append_quoted(GString *out, const char *text)
{
    g_string_append_c(out, '"');
    for (const char *p = text; *p; p++) {
        if (*p == '"' || *p == '\\' || *p == '\n')
            g_string_append_c(out, '\\');
        g_string_append_c(out, *p == '\n' ? 'n' : *p);
    }
    g_string_append_c(out, '"');
}

void
kk_scalar_append(GString *out, KkScalar value)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    switch (value.type) {
    case KK_TYPE_INT:
        kk_append_int(out, value.integer);
        break;
    case KK_TYPE_FLOAT:
        g_string_append(
            out, value.real == 0 ? "0" : g_ascii_formatd(text, sizeof text, "%.6g", value.real));
        break;
    case KK_TYPE_BOOL:
        g_string_append(out, value.integer ? "true" : "false");
        break;
    case KK_TYPE_STRING:
        append_quoted(out, value.string);
        break;
    default:
        break;
    }
}

char *
kk_scalar_dup_text(KkScalar value)
{
    GString *text = g_string_new(NULL);
    kk_scalar_append(text, value);
    return g_string_free(text, FALSE);
}

char *
kk_scalar_dup_exact(KkScalar value)
{
    if (value.type != KK_TYPE_FLOAT)
        return kk_scalar_dup_text(value);
    GString *text = g_string_new(NULL);
    kk_append_float(text, value.real);
    return g_string_free(text, FALSE);
}
