#include "app/labels.h"

#include <string.h>

char *
kk_label_dup_path(const char *path)
{
    const char *home = g_get_home_dir();
    gsize length = strlen(home);
    gboolean at_home =
        length > 1 && g_str_has_prefix(path, home) && (path[length] == '/' || !path[length]);
    g_autofree char *shortened = at_home ? g_strconcat("~", path + length, NULL) : NULL;
    return g_filename_display_name(shortened ? shortened : path);
}

char *
kk_label_dup_folder_of(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    return kk_label_dup_path(folder);
}

static void
append_fault(GString *text, const KkDiagnostic *fault)
{
    g_autofree char *name = g_filename_display_basename(fault->path ? fault->path : "");
    if (fault->source) {
        KkPosition position = kk_source_get_position(fault->source, fault->offset);
        /* Translators: a file's name, a place in it, and what is wrong there. */
        g_string_append_printf(text, _("%s, line %u, column %u: %s"), name, position.line,
                               position.column, fault->message);
    } else {
        g_string_append_printf(text, "%s: %s", name, fault->message);
    }
}

char *
kk_label_dup_faults(const KkDiagnostics *diagnostics, guint limit)
{
    g_autoptr(GString) text = g_string_new(NULL);
    guint shown = 0;
    for (guint i = 0; i < diagnostics->items->len && shown < limit; i++) {
        const KkDiagnostic *fault = diagnostics->items->pdata[i];
        if (fault->severity != KK_SEVERITY_ERROR)
            continue;
        if (shown++ > 0)
            g_string_append(text, "\n\n");
        append_fault(text, fault);
    }
    guint rest = diagnostics->n_errors - shown;
    if (rest > 0) {
        g_string_append(text, "\n\n");
        g_string_append_printf(text, ngettext("And %u more error.", "And %u more errors.", rest),
                               rest);
    }
    return g_utf8_make_valid(text->str, -1);
}

void
kk_menu_append_plain(GMenu *menu, const char *label, const char *action, GVariant *target)
{
    g_autoptr(GString) escaped = g_string_new(label);
    g_string_replace(escaped, "_", "__", 0);
    g_autoptr(GMenuItem) item = g_menu_item_new(escaped->str, NULL);
    g_menu_item_set_action_and_target_value(item, action, target);
    g_menu_append_item(menu, item);
}
