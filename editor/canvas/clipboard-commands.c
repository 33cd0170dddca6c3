#include "canvas/commands.h"

#include "canvas/placing.h"
#include "canvas/subjects.h"
#include "parts/copy-text.h"

typedef struct {
    GWeakRef surface;
    KkPoint spot;
} Paste;

static char *
dup_selection_text(KkScene *scene)
{
    kk_document_flush(kk_scene_get_document(scene));
    g_autoptr(GArray) placements = kk_subject_list_placements(scene);
    return kk_clipboard_dup_text(kk_scene_get_document(scene), kk_placement_at(placements, 0),
                                 placements->len);
}

void
kk_command_copy(KkSurface *surface, int cuts)
{
    KkScene *scene = kk_surface_get_scene(surface);
    g_autofree char *text = dup_selection_text(scene);
    kk_copy_text(GTK_WIDGET(surface), text);
    if (!cuts)
        return;
    kk_document_begin(kk_scene_get_document(scene), _("Cut"));
    kk_command_delete(surface, 0);
    kk_document_end(kk_scene_get_document(scene));
}

static void
on_clipboard_read(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autofree Paste *paste = data;
    g_autoptr(KkSurface) surface = g_weak_ref_get(&paste->surface);
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    g_weak_ref_clear(&paste->surface);
    if (!surface || !gtk_widget_get_root(GTK_WIDGET(surface)))
        return;
    if (!text || !kk_place_text(kk_surface_get_scene(surface), text, paste->spot, _("Paste")))
        kk_surface_tell(surface, _("The clipboard holds no states, groups or notes to paste"));
}

void
kk_command_paste(KkSurface *surface, int unused G_GNUC_UNUSED)
{
    Paste *paste = g_new(Paste, 1);
    g_weak_ref_init(&paste->surface, surface);
    paste->spot = kk_surface_get_spot(surface);
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(surface)), NULL,
                                  on_clipboard_read, paste);
}

void
kk_command_duplicate(KkSurface *surface, int unused G_GNUC_UNUSED)
{
    KkScene *scene = kk_surface_get_scene(surface);
    g_autofree char *text = dup_selection_text(scene);
    KkRect rect;
    if (kk_scene_get_selection_rect(scene, &rect))
        kk_place_text(scene, text, (KkPoint){rect.x, rect.y}, _("Duplicate"));
}
