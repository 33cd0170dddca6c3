#include "app/recent.h"

#include "app/labels.h"
#include "app/preferences.h"

enum {
    MAX_RECENT = 10
};

/* They are kept as URIs, because a path need not be UTF-8. */
static GStrv
dup_uris(GKeyFile *preferences)
{
    GStrv uris = g_key_file_get_string_list(preferences, "files", "recent", NULL, NULL);
    return uris ? uris : g_new0(char *, 1);
}

void
kk_recent_add(const char *path)
{
    g_autoptr(GKeyFile) preferences = kk_preferences_load();
    g_auto(GStrv) older = dup_uris(preferences);
    g_autofree char *newest = g_filename_to_uri(path, NULL, NULL);
    const char *uris[MAX_RECENT] = {newest};
    gsize count = 1;
    for (char **uri = older; *uri && count < MAX_RECENT; uri++) {
        if (!g_str_equal(*uri, newest))
            uris[count++] = *uri;
    }
    g_key_file_set_string_list(preferences, "files", "recent", uris, count);
    kk_preferences_store(preferences);
}

GStrv
kk_recent_list(void)
{
    g_autoptr(GKeyFile) preferences = kk_preferences_load();
    g_auto(GStrv) uris = dup_uris(preferences);
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    for (char **uri = uris; *uri; uri++) {
        g_autofree char *path = g_filename_from_uri(*uri, NULL, NULL);
        if (path && g_file_test(path, G_FILE_TEST_IS_REGULAR))
            g_strv_builder_add(paths, path);
    }
    return g_strv_builder_end(paths);
}

GMenuModel *
kk_recent_build_menu(void)
{
    GMenu *menu = g_menu_new();
    g_auto(GStrv) paths = kk_recent_list();
    for (char **path = paths; *path; path++) {
        g_autofree char *name = g_filename_display_basename(*path);
        g_autofree char *folder = kk_label_dup_folder_of(*path);
        g_autofree char *label = g_strdup_printf("%s — %s", name, folder);
        kk_menu_append_plain(menu, label, "win.open-path", g_variant_new_bytestring(*path));
    }
    /* An action that does not exist greys the item out. */
    if (!*paths)
        g_menu_append(menu, _("No Recent Files"), "win.none");
    return G_MENU_MODEL(menu);
}
