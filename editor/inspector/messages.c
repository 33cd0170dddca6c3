#include "inspector/messages.h"

enum {
    MAX_MESSAGES = 4
};

GPtrArray *
kk_messages_take(const KkShowing *showing, KkPlace place, gboolean with_element)
{
    GPtrArray *taken = g_ptr_array_new();
    for (guint i = 0; place.element && i < showing->problems->len;) {
        const KkDiagnostic *problem = showing->problems->pdata[i];
        int part = problem->place.part;
        if (problem->place.element == place.element &&
            (part == place.part || (with_element && part == KK_PART_TAG)))
            g_ptr_array_add(taken, g_ptr_array_remove_index(showing->problems, i));
        else
            i++;
    }
    return taken;
}

const char *
kk_messages_get_style(const GPtrArray *problems)
{
    for (guint i = 0; i < problems->len; i++) {
        const KkDiagnostic *problem = problems->pdata[i];
        if (problem->severity == KK_SEVERITY_ERROR)
            return "error";
    }
    return problems->len > 0 ? "warning" : NULL;
}

void
kk_messages_apply_style(GtkWidget *widget, const char *style)
{
    static const char *const styles[] = {"error", "warning"};
    for (gsize i = 0; i < G_N_ELEMENTS(styles); i++) {
        if (g_strcmp0(style, styles[i]) == 0)
            gtk_widget_add_css_class(widget, styles[i]);
        else
            gtk_widget_remove_css_class(widget, styles[i]);
    }
}

void
kk_messages_show(GtkLabel *label, const GPtrArray *problems)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < MIN(problems->len, MAX_MESSAGES); i++) {
        const KkDiagnostic *problem = problems->pdata[i];
        if (i > 0)
            g_string_append_c(text, '\n');
        gsize start = text->len;
        g_string_append(text, problem->message);
        text->str[start] = g_ascii_toupper(text->str[start]);
        if (problem->suggestion)
            g_string_append_printf(text, _(". Did you mean “%s”?"), problem->suggestion);
    }
    if (!g_str_equal(text->str, gtk_label_get_text(label)))
        gtk_label_set_text(label, text->str);
    kk_messages_apply_style(GTK_WIDGET(label), kk_messages_get_style(problems));
    gtk_widget_set_visible(GTK_WIDGET(label), problems->len > 0);
}
