#include "attach/orders.h"

#include "base/text.h"

enum {
    MOST_LINE_BYTES = 4096,
};

static void
append_value(GString *out, KkScalar value)
{
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    if (value.type == KK_TYPE_STRING) {
        g_string_append_c(out, '"');
        g_string_append_uri_escaped(out, value.string, NULL, TRUE);
        g_string_append_c(out, '"');
    } else if (value.type == KK_TYPE_FLOAT) {
        g_string_append(out, g_ascii_dtostr(digits, sizeof digits, value.real));
    } else {
        kk_scalar_append(out, value);
    }
}

gboolean
kk_order_append(GString *out, KkOrder order)
{
    gsize start = out->len;
    if (order.name && !kk_is_name(order.name))
        return FALSE;
    g_string_append(out, order.verb);
    if (order.id == KK_EVERY_INSTANCE)
        g_string_append(out, " *");
    else if (order.id != KK_NO_INSTANCE)
        g_string_append_printf(out, " %" G_GINT64_FORMAT, order.id);
    if (order.name)
        g_string_append_printf(out, " %s", order.name);
    if (order.value.type != KK_TYPE_NONE)
        append_value(g_string_append_c(out, ' '), order.value);
    g_string_append_c(out, '\n');
    gboolean fits = out->len - start <= MOST_LINE_BYTES;
    g_string_truncate(out, fits ? out->len : start);
    return fits;
}
