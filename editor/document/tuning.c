#include "document/tuning.h"

#include "document/document-private.h"

#include <float.h>
#include <math.h>

enum {
    /* About as many values as a slider has pixels. */
    MOST_EVEN_VALUES = 255,
    WIDE_RATIO = 100,
    /* A float's step is a hundredth of its range, or up to ten times finer. */
    STEP_DIGITS = 2,
    BEND = 3,
};

static double
get_min(const KkDecl *param)
{
    if (param->min.type != KK_TYPE_NONE)
        return kk_scalar_number(param->min);
    return param->type == KK_TYPE_INT ? G_MININT32 : -DBL_MAX;
}

static double
get_max(const KkDecl *param)
{
    if (param->max.type != KK_TYPE_NONE)
        return kk_scalar_number(param->max);
    return param->type == KK_TYPE_INT ? G_MAXINT32 : DBL_MAX;
}

/* The whole could overflow. */
static double
get_half_span(const KkDecl *param)
{
    return get_max(param) / 2 - get_min(param) / 2;
}

gboolean
kk_tuning_has_slider(const KkDecl *param)
{
    return kk_type_is_number(param->min.type) && kk_type_is_number(param->max.type) &&
           get_half_span(param) > 0;
}

static gboolean
is_bent(const KkDecl *param)
{
    double min = get_min(param);
    double max = get_max(param);
    return min >= 0 && max / WIDE_RATIO >= min &&
           (max - min > MOST_EVEN_VALUES || (param->type == KK_TYPE_FLOAT && min > 0));
}

static KkScalar
make_number(const KkDecl *param, double number)
{
    number = fmax(fmin(number, get_max(param)), get_min(param));
    /* The sum turns -0 into 0. */
    return param->type == KK_TYPE_INT ? kk_int((gint32)lround(number)) : kk_float(number + 0.0);
}

KkScalar
kk_tuning_clamp(const KkDecl *param, KkScalar value)
{
    return kk_type_is_number(param->type) ? make_number(param, kk_scalar_number(value)) : value;
}

/* The power of ten that is one step, around @number. */
static int
get_step_exponent(const KkDecl *param, double number)
{
    if (param->type == KK_TYPE_INT)
        return 0;
    if (kk_tuning_has_slider(param) && !is_bent(param))
        return (int)floor(log10(get_half_span(param)) + log10(2) + FLT_EPSILON) - STEP_DIGITS;
    double least = get_min(param) > 0 ? get_min(param) : 1;
    return (int)floor(log10(fmax(fabs(number), least))) - 1;
}

/* Goes through text, which gives the double that is nearest to the decimal. */
static KkScalar
round_to_step(const KkDecl *param, double number, int steps)
{
    int exponent = get_step_exponent(param, number);
    double count = round(number / pow(10, exponent)) + steps;
    if (!isfinite(count))
        return make_number(param, number);
    g_autofree char *text = g_strdup_printf("%.0fe%d", count, exponent);
    return make_number(param, g_ascii_strtod(text, NULL));
}

double
kk_tuning_get_position(const KkDecl *param)
{
    double number = kk_scalar_number(kk_tuning_clamp(param, param->value));
    double share = (number / 2 - get_min(param) / 2) / get_half_span(param);
    return is_bent(param) ? pow(share, 1.0 / BEND) : share;
}

KkScalar
kk_tuning_value_at(const KkDecl *param, double position)
{
    if (position <= 0 || position >= 1)
        return make_number(param, position <= 0 ? get_min(param) : get_max(param));
    double share = is_bent(param) ? pow(position, BEND) : position;
    return round_to_step(param, get_min(param) * (1 - share) + get_max(param) * share, 0);
}

KkScalar
kk_tuning_step(const KkDecl *param, int steps)
{
    return round_to_step(param, kk_scalar_number(param->value), steps);
}

gboolean
kk_tuning_parse(KkType type, const char *text, KkScalar *value)
{
    if (!kk_type_is_number(type))
        return kk_scalar_parse(type, text, value);
    g_autofree char *plain = g_utf8_normalize(text, -1, G_NORMALIZE_NFKC);
    if (!plain)
        return FALSE;
    g_autoptr(GString) number = g_string_new(g_strstrip(plain));
    g_string_replace(number, ",", ".", 0);
    /* An input method types these for the minus key and the full stop. */
    g_string_replace(number, "−", "-", 0);
    g_string_replace(number, "ー", "-", 0);
    g_string_replace(number, "。", ".", 0);
    gssize first_digit = number->str[0] == '-';
    if (number->str[first_digit] == '.')
        g_string_insert_c(number, first_digit, '0');
    return kk_scalar_parse(type, number->str, value);
}

char *
kk_tuning_dup_text(KkScalar value)
{
    if (value.type == KK_TYPE_NONE || value.type == KK_TYPE_STRING)
        return g_strdup(value.type == KK_TYPE_STRING ? value.string : "");
    return kk_scalar_dup_exact(value);
}

void
kk_edit_tune(KkDocument *document, const KkDecl *param, KkScalar value, gboolean dragging)
{
    const KkElement *element = param->element;
    if (param->value.type == value.type && kk_scalar_equal(param->value, value))
        return;
    g_autofree char *text = kk_tuning_dup_text(value);
    g_autofree char *label = g_strdup_printf(_("Change %s"), param->name);
    kk_document_begin_burst(document, label, element, dragging ? KK_MERGE_DRAG : KK_ATTR_VALUE);
    kk_document_set(document, element, KK_ATTR_VALUE, text);
    kk_document_end(document);
}
