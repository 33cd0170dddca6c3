/* Thumbnails: PNGs in Base64, which may be anything at all. */
#include "diagram/scene.h"

enum {
    HEADER_BYTES = 24, /* the signature, and IHDR as far as the height */
    MAX_SIDE = 4096,
    KEPT_SIDE = 512,
};

static gboolean
is_sane_side(const guchar *big_endian)
{
    guint32 side = 0;
    memcpy(&side, big_endian, sizeof side);
    return side != 0 && GUINT32_FROM_BE(side) <= MAX_SIDE;
}

gboolean
kk_thumbnail_is_plausible(const KkElement *thumbnail)
{
    guchar header[HEADER_BYTES + 3];
    gsize length = 0;
    int state = 0;
    guint saved = 0;
    for (const char *at = thumbnail->text; at && *at && length < HEADER_BYTES; at++)
        length += g_base64_decode_step(at, 1, header + length, &state, &saved);
    return length >= HEADER_BYTES && memcmp(header, "\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16) == 0 &&
           is_sane_side(header + 16) && is_sane_side(header + 20);
}

typedef struct {
    const guchar *next;
    gsize left;
} Stream;

static cairo_status_t
read_bytes(void *closure, unsigned char *data, unsigned int length)
{
    Stream *stream = closure;
    if (length > stream->left)
        return CAIRO_STATUS_READ_ERROR;
    memcpy(data, stream->next, length);
    stream->next += length;
    stream->left -= length;
    return CAIRO_STATUS_SUCCESS;
}

/* A large picture would be scaled down again in every frame. */
static cairo_surface_t *
shrink(cairo_surface_t *picture)
{
    int width = cairo_image_surface_get_width(picture);
    int height = cairo_image_surface_get_height(picture);
    double scale = (double)KEPT_SIDE / MAX(width, height);
    if (scale >= 1)
        return picture;
    cairo_surface_t *small = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, (int)ceil(width * scale), (int)ceil(height * scale));
    cairo_t *cr = cairo_create(small);
    cairo_scale(cr, scale, scale);
    cairo_set_source_surface(cr, picture, 0, 0);
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(picture);
    return small;
}

cairo_surface_t *
kk_thumbnail_decode(const KkElement *thumbnail)
{
    if (!kk_thumbnail_is_plausible(thumbnail))
        return NULL;
    Stream stream = {0};
    g_autofree guchar *bytes = g_base64_decode(thumbnail->text, &stream.left);
    stream.next = bytes;
    cairo_surface_t *picture = cairo_image_surface_create_from_png_stream(read_bytes, &stream);
    if (cairo_surface_status(picture) == CAIRO_STATUS_SUCCESS)
        return shrink(picture);
    cairo_surface_destroy(picture);
    return NULL;
}
