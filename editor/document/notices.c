#include "document/notices.h"

typedef struct {
    const char *code;
    char *message;
    KkPlace place;
    const char *value; /* the machine keeps every text that it has had */
    gboolean is_dismissed;
} Notice;

struct KkNotices {
    GArray *all;
};

static void
clear_notice(gpointer notice)
{
    g_free(((Notice *)notice)->message);
}

KkNotices *
kk_notices_new(void)
{
    KkNotices *notices = g_new(KkNotices, 1);
    notices->all = g_array_new(FALSE, FALSE, sizeof(Notice));
    g_array_set_clear_func(notices->all, clear_notice);
    return notices;
}

void
kk_notices_free(KkNotices *notices)
{
    g_array_unref(notices->all);
    g_free(notices);
}

void
kk_notices_add(KkNotices *notices, const KkDiagnostics *warnings)
{
    for (guint i = 0; i < warnings->items->len; i++) {
        const KkDiagnostic *warning = warnings->items->pdata[i];
        if (!warning->place.element)
            continue;
        Notice notice = {.code = warning->code,
                         .message = g_strdup(warning->message),
                         .place = warning->place,
                         .value = kk_place_get_value(warning->place)};
        g_array_append_val(notices->all, notice);
    }
}

void
kk_notices_dismiss(KkNotices *notices, const KkDiagnostic *problem)
{
    for (guint i = 0; i < notices->all->len; i++) {
        Notice *notice = &g_array_index(notices->all, Notice, i);
        if (notice->place.element == problem->place.element &&
            g_str_equal(notice->message, problem->message))
            notice->is_dismissed = TRUE;
    }
}

static gboolean
holds(const Notice *notice)
{
    return !notice->is_dismissed &&
           kk_element_find_enclosing(notice->place.element, KK_TAG_DOCUMENT) &&
           g_strcmp0(kk_place_get_value(notice->place), notice->value) == 0;
}

gboolean
kk_notices_list(const KkNotices *notices, const KkMachine *machine, KkDiagnostics *problems)
{
    if (notices->all->len == 0)
        return FALSE;
    kk_diagnostics_remove_owned(problems, notices);
    KkReporter reporter = {.machine = machine, .diagnostics = problems, .owner = notices};
    for (guint i = 0; i < notices->all->len; i++) {
        const Notice *notice = &g_array_index(notices->all, Notice, i);
        if (holds(notice))
            kk_report_warning(&reporter, notice->code, notice->place, "%s", notice->message);
    }
    return TRUE;
}
