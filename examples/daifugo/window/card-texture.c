#include "card-texture.h"

enum {
    /* Enough for the deck at each size on the table. Resizing makes ever more. */
    MAX_KEPT = 200
};

static GdkTexture *
render_card(Card card, int width, int margin)
{
    double zoom = (double)width / CARD_WIDTH;
    int across = width + 2 * margin;
    int down = (int)(CARD_HEIGHT * zoom) + 2 * margin;
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, across, down);
    cairo_t *cr = cairo_create(surface);
    cairo_translate(cr, across / 2.0, down / 2.0);
    cairo_scale(cr, zoom, zoom);
    draw_card(cr, card);
    cairo_destroy(cr);
    cairo_surface_flush(surface);

    gsize stride = (gsize)cairo_image_surface_get_stride(surface);
    g_autoptr(GBytes) pixels =
        g_bytes_new_with_free_func(cairo_image_surface_get_data(surface), stride * (gsize)down,
                                   (GDestroyNotify)cairo_surface_destroy, surface);
    return gdk_memory_texture_new(across, down, GDK_MEMORY_DEFAULT, pixels, stride);
}

void
append_card(GtkSnapshot *snapshot, Card card, int width, int scale)
{
    static GHashTable *kept;
    if (!kept)
        kept = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
    if (g_hash_table_size(kept) > MAX_KEPT)
        g_hash_table_remove_all(kept);

    int margin = width * CARD_SHADOW / CARD_WIDTH + 1;
    g_autofree char *key = g_strdup_printf("%d %d %d", card, width, scale);
    GdkTexture *texture = g_hash_table_lookup(kept, key);
    if (!texture) {
        texture = render_card(card, width * scale, margin * scale);
        g_hash_table_insert(kept, g_steal_pointer(&key), texture);
    }
    gtk_snapshot_append_texture(
        snapshot, texture,
        &GRAPHENE_RECT_INIT(-margin, -margin, (float)gdk_texture_get_width(texture) / scale,
                            (float)gdk_texture_get_height(texture) / scale));
}
