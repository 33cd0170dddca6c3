#include "ai-settings.h"

#include "labels.h"

#define DF_TYPE_SCRIPT_ROW (df_script_row_get_type())
G_DECLARE_FINAL_TYPE(DfScriptRow, df_script_row, DF, SCRIPT_ROW, AdwActionRow)

struct _DfScriptRow {
    AdwActionRow parent;
    GtkWidget *remove;
    GtkFileFilter *scripts;
    GtkFileChooserNative *chooser; /* once one has been opened */
    DfWindow *window;
    int seat;
};

G_DEFINE_FINAL_TYPE(DfScriptRow, df_script_row, ADW_TYPE_ACTION_ROW)

static void
refresh(DfScriptRow *self)
{
    const GameState *state = game_state(df_window_get_game(self->window));
    const char *script = state->seats[self->seat].script;
    g_autofree char *title = name_seat(state, self->seat);
    g_autofree char *name = script ? g_filename_display_basename(script) : g_strdup("Default AI");
    g_autofree char *markup = g_markup_escape_text(name, -1);
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(self), title);
    adw_action_row_set_subtitle(ADW_ACTION_ROW(self), markup);
    gtk_widget_set_sensitive(self->remove, script != NULL);
}

static void
on_chosen(DfScriptRow *self, int response)
{
    g_autoptr(GFile) file = gtk_file_chooser_get_file(GTK_FILE_CHOOSER(self->chooser));
    if (response == GTK_RESPONSE_ACCEPT && file && g_file_peek_path(file))
        df_window_set_script(self->window, self->seat, g_file_peek_path(file));
}

static void
on_choose(DfScriptRow *self)
{
    if (!self->chooser) {
        g_autofree char *title = g_strdup_printf("Script for seat %d", self->seat);
        self->chooser =
            gtk_file_chooser_native_new(title, GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))),
                                        GTK_FILE_CHOOSER_ACTION_OPEN, "_Attach", NULL);
        gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(self->chooser), TRUE);
        gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(self->chooser), self->scripts);
        g_signal_connect_swapped(self->chooser, "response", G_CALLBACK(on_chosen), self);
    }
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(self->chooser));
}

static void
on_remove(DfScriptRow *self)
{
    df_window_set_script(self->window, self->seat, NULL);
}

static void
df_script_row_dispose(GObject *object)
{
    g_clear_object(&DF_SCRIPT_ROW(object)->chooser);
    G_OBJECT_CLASS(df_script_row_parent_class)->dispose(object);
}

static void
df_script_row_class_init(DfScriptRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = df_script_row_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, RESOURCE("script-row.ui"));
    gtk_widget_class_bind_template_child(widget_class, DfScriptRow, remove);
    gtk_widget_class_bind_template_child(widget_class, DfScriptRow, scripts);
    gtk_widget_class_bind_template_callback(widget_class, on_choose);
    gtk_widget_class_bind_template_callback(widget_class, on_remove);
}

static void
df_script_row_init(DfScriptRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWindow *
df_ai_settings_new(DfWindow *window)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(RESOURCE("ai-settings.ui"));
    GtkWindow *dialog = GTK_WINDOW(gtk_builder_get_object(builder, "dialog"));
    gtk_window_set_transient_for(dialog, GTK_WINDOW(window));
    for (int seat = 0; seat < N_SEATS; seat++) {
        DfScriptRow *row = g_object_new(DF_TYPE_SCRIPT_ROW, NULL);
        row->window = window;
        row->seat = seat;
        /* The game goes on behind the dialog, and may detach a script. */
        g_signal_connect_object(window, "changed", G_CALLBACK(refresh), row, G_CONNECT_SWAPPED);
        refresh(row);
        adw_preferences_group_add(ADW_PREFERENCES_GROUP(gtk_builder_get_object(builder, "seats")),
                                  GTK_WIDGET(row));
    }
    return dialog;
}
