#include "convert/statego/gen/edit-mark.h"

#include "base/bounds.h"
#include "convert/statego/gen/fill.h"

enum {
    LAST_NARROW_CHARACTER = 255,
    COLUMN_STEP = 4,
};

static const char *
get_option(const KkPsggJob *job, const char *key, const char *fallback)
{
    const char *text = kk_psgg_ini_get(job->psgg->config, NULL, key).text;
    return *text ? text : fallback;
}

/* Of gint64. NULL if they are not all integers. */
static GArray *
read_columns(const char *list)
{
    g_autoptr(GArray) columns = g_array_new(FALSE, FALSE, sizeof(gint64));
    KkSlice rest = kk_slice(list);
    for (KkSlice entry; kk_slice_cut(&rest, ',', &entry);) {
        g_autofree char *digits = kk_slice_dup(kk_slice_trim(entry));
        gint64 column = 0;
        if (!g_ascii_string_to_signed(digits, 10, G_MININT32, G_MAXINT32, &column, NULL))
            return NULL;
        g_array_append_val(columns, column);
    }
    return g_steal_pointer(&columns);
}

static gint64
measure(KkSlice line)
{
    gint64 width = 0;
    for (const char *p = line.start; p < line.end; p = g_utf8_next_char(p)) {
        gsize units = kk_slice_count_units((KkSlice){p, g_utf8_next_char(p)});
        width += g_utf8_get_char(p) <= LAST_NARROW_CHARACTER ? 1 : 2 * (gint64)units;
    }
    return width;
}

static gsize
count_padding(KkSlice line, const GArray *columns)
{
    gint64 width = measure(line);
    for (guint i = 0; i < columns->len; i++) {
        if (g_array_index(columns, gint64, i) > width)
            return (gsize)(g_array_index(columns, gint64, i) - width);
    }
    return (gsize)((COLUMN_STEP - width % COLUMN_STEP) % COLUMN_STEP);
}

gboolean
kk_psgg_mark_lines(KkPsggJob *job, GString *text, KkPsggOrigin origin)
{
    if (!g_str_equal(get_option(job, "use_donotedit_mark", ""), "1"))
        return TRUE;
    g_autoptr(GArray) columns =
        read_columns(get_option(job, "donotedit_mark_columns", "76,116,136"));
    if (!columns)
        return TRUE;
    g_auto(KkPsggDraft) draft = kk_psgg_draft_start(job, NULL, origin);
    KkSlice mark;
    if (!kk_psgg_comment(&draft, get_option(job, "donotedit_mark", "*DoNotEdit*"), &mark))
        return FALSE;
    kk_psgg_draft_warn_of_complaints(&draft, mark);

    g_autoptr(GString) marked = g_string_new(NULL);
    KkSlice rest = kk_slice_of_string(text);
    for (KkSlice line; kk_slice_cut(&rest, '\n', &line);) {
        line = kk_slice_trim_right(line);
        gsize width = count_padding(line, columns);
        if (marked->len + width > (gsize)KK_MAX_FILE_MIB * KK_MIB)
            return kk_psgg_fail(job, origin,
                                "with its do-not-edit marks, the code is larger than the limit of "
                                "%d MiB",
                                KK_MAX_FILE_MIB);
        g_autoptr(GString) whole = kk_slice_append(g_string_new(NULL), line);
        g_autofree char *pad = g_strnfill(width, ' ');
        kk_psgg_join(marked,
                     kk_slice_of_string(kk_slice_append(g_string_append(whole, pad), mark)));
    }
    g_string_assign(text, marked->str);
    return TRUE;
}
