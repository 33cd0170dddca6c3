#include "app/welcome.h"

#include "app/application.h"
#include "app/labels.h"
#include "app/recent.h"
#include "base/paths.h"
#include "model/load.h"

enum {
    MAX_RECENT_SHOWN = 5
};

static void
add_row(GObject *group, const char *title, const char *subtitle, const char *action,
        const char *path)
{
    /* A row's subtitle is markup whatever it is told, in libadwaita 1.2. */
    g_autofree char *title_markup = g_markup_escape_text(title, -1);
    g_autofree char *subtitle_markup = g_markup_escape_text(subtitle, -1);
    GtkWidget *row =
        g_object_new(ADW_TYPE_ACTION_ROW, "title", title_markup, "subtitle", subtitle_markup,
                     "title-lines", 1, "subtitle-lines", 2, "activatable", TRUE, NULL);
    gtk_actionable_set_action_target_value(GTK_ACTIONABLE(row), g_variant_new_bytestring(path));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(row), action);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row),
                              gtk_image_new_from_icon_name("go-next-symbolic"));
    adw_preferences_group_add(ADW_PREFERENCES_GROUP(group), row);
    gtk_widget_show(GTK_WIDGET(group));
}

static void
add_recent_files(GObject *group)
{
    g_auto(GStrv) paths = kk_recent_list();
    for (guint i = 0; paths[i] && i < MAX_RECENT_SHOWN; i++) {
        g_autofree char *name = g_filename_display_basename(paths[i]);
        g_autofree char *folder = kk_label_dup_folder_of(paths[i]);
        add_row(group, name, folder, "win.open-path", paths[i]);
    }
}

static GPtrArray *
list_machines(const char *top)
{
    GPtrArray *machines = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) folders = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(folders, g_strdup(top));
    for (guint i = 0; i < folders->len; i++) {
        g_autoptr(GDir) dir = g_dir_open(folders->pdata[i], 0, NULL);
        for (const char *name; dir && (name = g_dir_read_name(dir));) {
            g_autofree char *path = g_build_filename(folders->pdata[i], name, NULL);
            if (g_str_has_suffix(name, ".ksm"))
                g_ptr_array_add(machines, g_steal_pointer(&path));
            else if (!g_file_test(path, G_FILE_TEST_IS_SYMLINK))
                g_ptr_array_add(folders, g_steal_pointer(&path));
        }
    }
    return machines;
}

static int
compare_paths(gconstpointer one, gconstpointer other)
{
    return g_strcmp0(*(const char *const *)one, *(const char *const *)other);
}

/* @place is where the file lies among the examples, which tells two of one name apart. */
static void
add_example(GObject *group, const char *path, const char *place)
{
    g_autoptr(KkDiagnostics) ignored = kk_diagnostics_new();
    g_autoptr(KkMachine) machine = kk_machine_load(path, ignored);
    if (!machine)
        return;
    const char *name = kk_element_get(machine->root, KK_ATTR_NAME);
    const char *note = kk_element_get_child_text(machine->root, KK_TAG_NOTE);
    g_autofree char *folder = kk_label_dup_folder_of(place);
    g_autofree char *title = name && g_ascii_strcasecmp(name, folder) == 0
                                 ? g_strdup(name)
                                 : g_strdup_printf("%s (%s)", name ? name : "", folder);
    g_autofree char *summary = g_strdelimit(g_strdup(note ? note : ""), "\n", ' ');
    add_row(group, title, summary, "win.open-copy", path);
}

static void
add_examples(GObject *group)
{
    g_autofree char *top = g_build_filename(kk_data_dir(), "examples", NULL);
    g_autoptr(GPtrArray) paths = list_machines(top);
    g_ptr_array_sort(paths, compare_paths);
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        add_example(group, path, path + strlen(top) + 1);
    }
}

GtkWidget *
kk_welcome_new(void)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource(KK_RESOURCE_ROOT "/app/welcome.ui");
    add_recent_files(gtk_builder_get_object(builder, "recent"));
    add_examples(gtk_builder_get_object(builder, "examples"));
    GtkWidget *bin = adw_bin_new();
    adw_bin_set_child(ADW_BIN(bin), GTK_WIDGET(gtk_builder_get_object(builder, "page")));
    return bin;
}
