#include "syntax/scheme.h"

#include "base/paths.h"

void
kk_apply_code_scheme(GtkSourceBuffer *buffer, gboolean dark)
{
    static GtkSourceStyleSchemeManager *manager;
    if (!manager) {
        manager = gtk_source_style_scheme_manager_new();
        g_autofree char *folder = g_build_filename(kk_data_dir(), "editor", "syntax", NULL);
        gtk_source_style_scheme_manager_append_search_path(manager, folder);
    }
    gtk_source_buffer_set_style_scheme(buffer,
                                       gtk_source_style_scheme_manager_get_scheme(
                                           manager, dark ? "karakuri-dark" : "karakuri-light"));
}
