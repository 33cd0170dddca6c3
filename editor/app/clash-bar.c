#include "app/clash-bar.h"

#include "app/application.h"
#include "document/clashes.h"
#include "model/clash.h"
#include "panels/clash-wording.h"

#define KK_TYPE_CLASH_BAR (kk_clash_bar_get_type())
G_DECLARE_FINAL_TYPE(KkClashBar, kk_clash_bar, KK, CLASH_BAR, GtkBox)

struct _KkClashBar {
    GtkBox parent_instance;

    GtkLabel *heading;
    GtkLabel *detail;
    GtkLabel *ours;
    GtkLabel *theirs;
    GtkWidget *both_button;
    GtkWidget *edited_button;
    GtkWidget *steppers;
};

G_DEFINE_FINAL_TYPE(KkClashBar, kk_clash_bar, GTK_TYPE_BOX)

/* The window owns this. The bar itself is made only for a machine that has clashes. */
typedef struct {
    KkWindow *window;
    AdwBin *holder;
    GPtrArray *clashes;
    guint index;
} Resolver;

static const char *const KEEP_ACTIONS[] = {[KK_KEEP_OURS] = "keep-ours",
                                           [KK_KEEP_THEIRS] = "keep-theirs",
                                           [KK_KEEP_BOTH] = "keep-both",
                                           [KK_KEEP_EDITED] = "keep-edited"};

static Resolver *
resolver_of(KkWindow *window)
{
    return g_object_get_data(G_OBJECT(window), "clash-resolver");
}

static const KkElement *
get_clash(const Resolver *resolver)
{
    return resolver->clashes->len > 0 ? resolver->clashes->pdata[resolver->index] : NULL;
}

static void
fill_bar(KkClashBar *bar, const Resolver *resolver)
{
    const KkElement *clash = get_clash(resolver);
    g_autofree char *subject = kk_clash_dup_subject(clash);
    g_autofree char *heading = g_strdup_printf(_("Merge clash %u of %u: %s"), resolver->index + 1,
                                               resolver->clashes->len, subject);
    g_autofree char *ours = kk_clash_dup_version_markup(clash, KK_TAG_OURS);
    g_autofree char *theirs = kk_clash_dup_version_markup(clash, KK_TAG_THEIRS);
    gtk_label_set_text(bar->heading, heading);
    gtk_label_set_text(bar->detail, kk_clash_get_explanation(clash));
    gtk_label_set_markup(bar->ours, ours);
    gtk_label_set_markup(bar->theirs, theirs);
    gtk_widget_set_visible(bar->both_button, kk_clash_can_keep(clash, KK_KEEP_BOTH));
    gtk_widget_set_visible(bar->edited_button, kk_clash_can_keep(clash, KK_KEEP_EDITED));
    gtk_widget_set_visible(bar->steppers, resolver->clashes->len > 1);
}

static void
enable(const Resolver *resolver, const char *name, gboolean enabled)
{
    GAction *action = g_action_map_lookup_action(G_ACTION_MAP(resolver->window), name);
    g_simple_action_set_enabled(G_SIMPLE_ACTION(action), enabled);
}

static void
update(const Resolver *resolver)
{
    const KkElement *clash = get_clash(resolver);
    for (KkKeep keep = 0; keep < G_N_ELEMENTS(KEEP_ACTIONS); keep++)
        enable(resolver, KEEP_ACTIONS[keep], clash && kk_clash_can_keep(clash, keep));
    enable(resolver, "show-clash", clash != NULL);
    enable(resolver, "next-clash", resolver->clashes->len > 1);
    enable(resolver, "previous-clash", resolver->clashes->len > 1);
    gtk_widget_set_visible(GTK_WIDGET(resolver->holder), clash != NULL);
    if (!clash)
        return;
    if (!adw_bin_get_child(resolver->holder))
        adw_bin_set_child(resolver->holder, g_object_new(KK_TYPE_CLASH_BAR, NULL));
    fill_bar(KK_CLASH_BAR(adw_bin_get_child(resolver->holder)), resolver);
}

/* The first that is new, as after an undo; or else the same one, or the one in its place. */
static guint
choose_index(const Resolver *resolver, const GPtrArray *clashes)
{
    const GPtrArray *old = resolver->clashes;
    guint index = 0;
    if (clashes->len > old->len) {
        while (index < old->len && old->pdata[index] == clashes->pdata[index])
            index++;
        return index;
    }
    if (g_ptr_array_find((GPtrArray *)clashes, get_clash(resolver), &index))
        return index;
    return resolver->index < clashes->len ? resolver->index : 0;
}

static void
follow_document(KkWindow *window)
{
    Resolver *resolver = resolver_of(window);
    GPtrArray *clashes = kk_document_list_clashes(kk_window_get_document(window));
    resolver->index = choose_index(resolver, clashes);
    g_ptr_array_unref(resolver->clashes);
    resolver->clashes = clashes;
    update(resolver);
}

static void
on_reveal(KkWindow *window, const KkPlace *place)
{
    Resolver *resolver = resolver_of(window);
    if (g_ptr_array_find(resolver->clashes, place->element, &resolver->index))
        update(resolver);
}

static void
reveal_subject(const Resolver *resolver)
{
    const KkElement *clash = get_clash(resolver);
    g_autoptr(GPtrArray) subjects = kk_clash_list_subjects(clash);
    gboolean is_named = kk_element_get(clash, KK_ATTR_NAME) && subjects->len > 0;
    kk_selection_reveal(kk_document_get_selection(kk_window_get_document(resolver->window)),
                        kk_place_of(is_named ? subjects->pdata[0] : clash->parent, KK_PART_TAG));
}

static void
on_keep(GSimpleAction *action, GVariant *unused G_GNUC_UNUSED, gpointer data)
{
    const Resolver *resolver = data;
    KkDocument *document = kk_window_get_document(resolver->window);
    const KkElement *clash = get_clash(resolver);
    kk_document_flush(document);
    for (KkKeep keep = 0; keep < G_N_ELEMENTS(KEEP_ACTIONS); keep++) {
        if (g_str_equal(g_action_get_name(G_ACTION(action)), KEEP_ACTIONS[keep]))
            kk_edit_resolve_clash(document, clash, keep);
    }
    if (get_clash(resolver)) {
        reveal_subject(resolver);
        return;
    }
    kk_workspace_focus_canvas(kk_window_get_workspace(resolver->window));
    kk_window_toast(resolver->window, "%s", _("No clashes are left. Save to finish."));
}

static void
on_step(GSimpleAction *action, GVariant *unused G_GNUC_UNUSED, gpointer data)
{
    Resolver *resolver = data;
    const char *name = g_action_get_name(G_ACTION(action));
    guint count = resolver->clashes->len;
    if (!g_str_equal(name, "show-clash"))
        resolver->index =
            (resolver->index + (g_str_equal(name, "next-clash") ? 1 : count - 1)) % count;
    update(resolver);
    reveal_subject(resolver);
}

static void
free_resolver(gpointer data)
{
    g_ptr_array_unref(((Resolver *)data)->clashes);
    g_free(data);
}

void
kk_clash_bar_attach(KkWindow *window, AdwBin *holder)
{
    static const GActionEntry ACTIONS[] = {
        {.name = "keep-ours", .activate = on_keep},
        {.name = "keep-theirs", .activate = on_keep},
        {.name = "keep-both", .activate = on_keep},
        {.name = "keep-edited", .activate = on_keep},
        {.name = "show-clash", .activate = on_step},
        {.name = "next-clash", .activate = on_step},
        {.name = "previous-clash", .activate = on_step},
    };
    Resolver *resolver = g_new(Resolver, 1);
    *resolver = (Resolver){.window = window, .holder = holder, .clashes = g_ptr_array_new()};
    g_object_set_data_full(G_OBJECT(window), "clash-resolver", resolver, free_resolver);
    g_action_map_add_action_entries(G_ACTION_MAP(window), ACTIONS, G_N_ELEMENTS(ACTIONS), resolver);

    KkDocument *document = kk_window_get_document(window);
    g_signal_connect_object(document, "changed", G_CALLBACK(follow_document), window,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(kk_document_get_selection(document), "reveal", G_CALLBACK(on_reveal),
                            window, G_CONNECT_SWAPPED);
    follow_document(window);
}

static void
kk_clash_bar_class_init(KkClashBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, KK_RESOURCE_ROOT "/app/clash-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, KkClashBar, heading);
    gtk_widget_class_bind_template_child(widget_class, KkClashBar, detail);
    gtk_widget_class_bind_template_child(widget_class, KkClashBar, ours);
    gtk_widget_class_bind_template_child(widget_class, KkClashBar, theirs);
    gtk_widget_class_bind_template_child(widget_class, KkClashBar, both_button);
    gtk_widget_class_bind_template_child(widget_class, KkClashBar, edited_button);
    gtk_widget_class_bind_template_child(widget_class, KkClashBar, steppers);
}

static void
kk_clash_bar_init(KkClashBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
