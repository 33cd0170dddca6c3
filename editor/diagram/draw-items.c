/* Nodes, groups and stickies. */
#include "base/text.h"
#include "diagram/paint.h"

/* From afar, a name is drawn about this many screen units high, whatever the zoom. */
#define BANNER_SIZE 11.0
#define MAX_BANNER_SCALE 4.2
#define BANNER_STEPS_PER_DOUBLING 4
#define SHADOW_DROP 3.0
#define SHADOW_STRIP 20.0

static void
fill_outline(cairo_t *cr, const KkItem *item, double outset)
{
    kk_path_outline(cr, item, outset);
    cairo_fill(cr);
}

static void
fill_band(cairo_t *cr, const KkItem *item, double top, double bottom, KkColor color)
{
    kk_set_color(cr, color);
    kk_path_band(cr, item, top, bottom);
    cairo_fill(cr);
}

/* Blending is slow, so a node gets only the strip that can show below it. */
static void
fill_shadow(cairo_t *cr, const KkItem *item)
{
    double height = item->spot.rect.height;
    cairo_translate(cr, 0, SHADOW_DROP);
    if (item->shape == KK_SHAPE_STICKY)
        kk_path_outline(cr, item, -1);
    else
        kk_path_band(cr, item, height > 2 * SHADOW_STRIP ? height - SHADOW_STRIP : 0, height);
    cairo_translate(cr, 0, -SHADOW_DROP);
    cairo_fill(cr);
}

static KkColor
choose_border(const KkPainter *painter, const KkItem *item)
{
    const KkPalette *palette = painter->palette;
    KkProblem problem = kk_painter_get_problem(painter, item->element);
    if (problem)
        return kk_palette_get_problem_color(palette, problem);
    if (item->is_start)
        return palette->start;
    KkColor border = kk_color_mix(palette->border, kk_palette_get_item_color(palette, item),
                                  item->color == KK_NO_COLOR ? 0.1 : 0.5);
    gboolean is_hovered =
        painter->view->hover.item == item->element && painter->view->hover.kind <= KK_HIT_NEW_PORT;
    return is_hovered ? kk_color_mix(border, palette->text, 0.35) : border;
}

/* The edges of a pile, which show under a group. */
static void
draw_sheets(const KkPainter *painter, const KkItem *item, KkColor border)
{
    for (int depth = 2; depth > 0; depth--) {
        double inset = 7.0 * depth;
        KkRect sheet = kk_rect_grow(item->spot.rect, -inset);
        sheet.y += inset + 4.0 * depth;
        kk_set_color(painter->cr, border);
        kk_path_round_rect(painter->cr, sheet, 7);
        cairo_fill(painter->cr);
        kk_set_color(painter->cr, painter->palette->tray);
        kk_path_round_rect(painter->cr, kk_rect_grow(sheet, -1), 6);
        cairo_fill(painter->cr);
    }
}

/* Everything that lies behind the item's face. Its border is the rim of the last of these. */
static void
draw_backing(const KkPainter *painter, const KkItem *item)
{
    cairo_t *cr = painter->cr;
    const KkPalette *palette = painter->palette;
    KkColor border = choose_border(painter, item);
    if (item->shape == KK_SHAPE_GROUP)
        draw_sheets(painter, item, border);
    if (painter->is_detailed) {
        kk_set_color_alpha(cr, 0x000000, palette->shadow);
        fill_shadow(cr, item);
    }
    if (item->shape == KK_SHAPE_END) {
        kk_set_color(cr, palette->headers[KK_SHAPE_END]);
        kk_path_outline(cr, item, 2.5);
        cairo_set_line_width(cr, 1.2);
        cairo_stroke(cr);
    }
    if (kk_painter_is_selected(painter, item->element) ||
        (painter->view->wire.state && painter->view->wire.target == item->element)) {
        double unit = MAX(painter->pixel, 1);
        kk_set_color_alpha(cr, palette->accent, 0.25);
        fill_outline(cr, item, 5 * unit);
        kk_set_color(cr, palette->accent);
        fill_outline(cr, item, 2 * unit);
    }
    kk_set_color(cr, border);
    fill_outline(cr, item, painter->is_detailed ? 0 : painter->pixel - 1);
}

static void
draw_start_flag(const KkPainter *painter, const KkItem *item)
{
    PangoLayout *word = kk_painter_get_caption(painter, C_("state", "Start"), 80);
    KkRect flag = {item->spot.rect.x + 12, item->spot.rect.y - KK_FLAG_HEIGHT,
                   ceil(kk_layout_get_width(word)) + 26, 2 * KK_FLAG_HEIGHT};
    kk_set_color(painter->cr, painter->palette->start);
    kk_path_round_rect(painter->cr, flag, 5);
    cairo_fill(painter->cr);
    kk_set_color(painter->cr, kk_color_get_ink(painter->palette->start));
    kk_draw_start_icon(painter->cr, (KkPoint){flag.x + 10, flag.y + 8});
    if (painter->is_detailed)
        kk_painter_show(painter, word, (KkPoint){flag.x + 18, flag.y + 1}, KK_FLAG_HEIGHT);
}

static void
lay_out_header(const KkPainter *painter, KkItem *item, double width)
{
    const char *title = kk_element_get_title(item->element);
    const char *name = kk_element_get(item->element, KK_ATTR_NAME);
    item->title = kk_painter_lay_out(painter, title, KK_FONT_TITLE, width, 1);
    if (item->shape == KK_SHAPE_GROUP) {
        g_autofree char *count = g_strdup_printf(
            g_dngettext(GETTEXT_PACKAGE, "%u state", "%u states", item->n_inside), item->n_inside);
        item->subtitle = kk_painter_lay_out(painter, count, KK_FONT_CAPTION, width, 1);
    } else if (name && title != name) {
        item->subtitle = kk_painter_lay_out(painter, name, KK_FONT_CAPTION, width, 1);
    }
}

static void
draw_header(const KkPainter *painter, KkItem *item, KkColor color)
{
    KkRect rect = item->spot.rect;
    KkColor ink = kk_color_get_ink(color);
    double indent = KK_PADDING;
    kk_set_color(painter->cr, ink);
    if (item->shape != KK_SHAPE_STATE) {
        kk_draw_shape_icon(painter->cr, item->shape,
                           (KkPoint){rect.x + 18, rect.y + item->header_height / 2.0});
        indent = 32;
    }
    if (!item->title)
        lay_out_header(painter, item, rect.width - indent - KK_PADDING);
    kk_painter_show(painter, item->title, (KkPoint){rect.x + indent, rect.y + 7}, 18);
    if (item->subtitle) {
        kk_set_color(painter->cr, kk_color_mix(ink, color, 0.18));
        kk_painter_show(painter, item->subtitle, (KkPoint){rect.x + indent, rect.y + 23},
                        KK_LINE_HEIGHT);
    }
}

static void
draw_picture(const KkPainter *painter, KkItem *item)
{
    cairo_t *cr = painter->cr;
    KkRect frame = {item->spot.rect.x + KK_PADDING,
                    item->spot.rect.y + item->header_height + KK_ROW_GAP,
                    item->width - 2 * KK_PADDING, KK_PICTURE_HEIGHT - 2 * KK_ROW_GAP};
    if (!item->picture)
        item->picture = kk_thumbnail_decode(item->thumbnail);
    /* An empty picture keeps a damaged one from being decoded in every frame. */
    if (!item->picture)
        item->picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 1, 1);
    int width = cairo_image_surface_get_width(item->picture);
    int height = cairo_image_surface_get_height(item->picture);
    double scale = MIN(frame.width / width, frame.height / height);

    cairo_save(cr);
    kk_path_round_rect(cr, frame, 4);
    cairo_clip(cr);
    kk_set_color(cr, painter->palette->canvas);
    cairo_paint(cr);
    cairo_translate(cr, frame.x + frame.width / 2, frame.y + frame.height / 2);
    cairo_scale(cr, scale, scale);
    cairo_set_source_surface(cr, item->picture, -width / 2.0, -height / 2.0);
    /* A small picture is a sprite, whose pixels should stay sharp. */
    if (scale >= 2)
        cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_paint(cr);
    cairo_restore(cr);
}

static void
highlight_row(const KkPainter *painter, const KkItem *item, const KkRow *row)
{
    if (!row->element || row->element == item->element || row->element->tag == KK_TAG_STATE)
        return;
    KkProblem problem = kk_painter_get_problem(painter, row->element);
    if (kk_painter_is_selected(painter, row->element))
        kk_set_color_alpha(painter->cr, painter->palette->accent, 0.2);
    else if (kk_painter_get_marks(painter, row->element) & KK_MARK_TAKEN)
        kk_set_color_alpha(painter->cr, painter->palette->live, 0.2);
    else if (kk_painter_get_marks(painter, row->element) & KK_MARK_MISSED)
        kk_set_color_alpha(painter->cr, painter->palette->dim, 0.18);
    else if (problem)
        kk_set_color_alpha(painter->cr, kk_palette_get_problem_color(painter->palette, problem),
                           0.16);
    else if (painter->view->hover.element == row->element)
        kk_set_color_alpha(painter->cr, painter->palette->text, 0.06);
    else
        return;
    /* One patch for all the rows of the element. */
    const KkRow *last = row;
    while (last + 1 < item->rows + item->n_rows && last[1].element == row->element)
        last++;
    KkRect patch = {item->spot.rect.x + 4, item->spot.rect.y + row->y - 1, item->width - 8,
                    last->y + kk_row_get_height(last) - row->y + 3};
    kk_path_round_rect(painter->cr, patch, 4);
    cairo_fill(painter->cr);
}

static void
draw_row(const KkPainter *painter, const KkItem *item, KkRow *row)
{
    const KkPalette *palette = painter->palette;
    KkPoint at = {item->spot.rect.x, item->spot.rect.y + row->y};
    if (row == item->rows || row[-1].element != row->element)
        highlight_row(painter, item, row);
    if (!kk_rect_overlaps(kk_rect_grow(painter->view->area, KK_LINE_HEIGHT),
                          (KkRect){at.x, at.y, item->width, kk_row_get_height(row)}))
        return;
    if (row->link) {
        kk_set_color(painter->cr, kk_painter_get_link_color(painter, row->link));
        kk_draw_arrow_icon(painter->cr, kk_link_get_style(row->link),
                           (KkPoint){at.x + 17, item->spot.rect.y + row->link->port_y});
    }
    if (row->caption) {
        double indent = row->y > item->ports_top ? KK_ICON_END : KK_PADDING;
        const char *caption = g_dpgettext2(GETTEXT_PACKAGE, "cell", row->caption);
        kk_set_color(painter->cr, palette->dim);
        kk_painter_show(painter, kk_painter_get_caption(painter, caption, row->x - indent - 2),
                        (KkPoint){at.x + indent, at.y + 1}, KK_LINE_HEIGHT);
    }
    if (!row->layout)
        row->layout = kk_painter_lay_out_row(painter, row, item->width - row->x - KK_PADDING);
    kk_set_color(painter->cr, row->font == KK_FONT_ASIDE ? palette->dim : palette->text);
    kk_painter_show(painter, row->layout, (KkPoint){at.x + row->x, at.y + 1}, KK_LINE_HEIGHT);
}

/* The double sides that a flowchart gives a subroutine. */
static void
draw_call_bars(const KkPainter *painter, const KkItem *item)
{
    KkRect rect = item->spot.rect;
    double top = rect.y + item->header_height;
    cairo_save(painter->cr);
    cairo_rectangle(painter->cr, rect.x, top, 4, kk_rect_bottom(rect) - top);
    cairo_rectangle(painter->cr, kk_rect_right(rect) - 4, top, 4, kk_rect_bottom(rect) - top);
    cairo_clip(painter->cr);
    kk_set_color_alpha(painter->cr, painter->palette->arrows[KK_ARROW_CALL], 0.6);
    fill_outline(painter->cr, item, -1);
    cairo_restore(painter->cr);
}

static void
draw_face(const KkPainter *painter, KkItem *item, KkColor color)
{
    cairo_t *cr = painter->cr;
    const KkPalette *palette = painter->palette;
    KkRect rect = item->spot.rect;
    double tray_top = item->first_out ? item->ports_top : rect.height;
    if (rect.height > item->header_height)
        fill_band(cr, item, 0, rect.height, palette->card);
    fill_band(cr, item, 0, item->header_height, color);
    if (item->first_out && tray_top > item->header_height) {
        fill_band(cr, item, tray_top, rect.height, palette->tray);
        kk_set_color(cr, kk_color_mix(palette->card, palette->border, 0.45));
        cairo_rectangle(cr, rect.x + 1, rect.y + tray_top, rect.width - 2, 1);
        cairo_fill(cr);
    }
    if (kk_diagram_find_link(painter->diagram, item->element))
        draw_call_bars(painter, item);
    draw_header(painter, item, color);
    if (item->has_picture)
        draw_picture(painter, item);
    for (guint i = 0; i < item->n_rows; i++)
        draw_row(painter, item, &item->rows[i]);

    if (painter->view->editing && item->shape == KK_SHAPE_STATE) {
        KkHit hover = painter->view->hover;
        gboolean is_hot = hover.kind == KK_HIT_NEW_PORT && hover.item == item->element;
        kk_draw_new_port(cr, kk_item_get_new_port(item), is_hot ? palette->accent : palette->card,
                         is_hot ? palette->card : palette->arrows[KK_ARROW_BRANCH]);
    }
}

/* The name alone, as large as it has to be and as the box allows. */
static void
draw_banner(const KkPainter *painter, KkItem *item, KkColor color)
{
    const double font_size = 13;
    const double line_height = 15;
    KkRect rect = item->spot.rect;
    const char *title = kk_element_get_title(item->element);
    double natural = kk_estimate_width(title, strlen(title), KK_FONT_TITLE);
    double wanted = MIN(BANNER_SIZE / font_size * painter->pixel, MAX_BANNER_SCALE);
    double one_line = (rect.width - KK_PADDING) / natural;
    double two_lines =
        strchr(title, ' ') ? MIN(one_line * 1.6, rect.height / (2 * line_height)) : 0;
    double scale =
        MIN(CLAMP(MAX(one_line, two_lines), wanted * 0.65, wanted), rect.height / line_height);
    /* In steps, so that zooming does not lay it out anew in every frame. */
    int step = (int)floor(log2(scale) * BANNER_STEPS_PER_DOUBLING);
    scale = exp2((double)step / BANNER_STEPS_PER_DOUBLING);
    if (!item->banner || item->banner_step != step) {
        g_clear_object(&item->banner);
        item->banner_step = step;
        int n_lines = strchr(title, ' ') && rect.height >= 2 * line_height * scale ? 2 : 1;
        item->banner = kk_painter_lay_out(painter, title, KK_FONT_TITLE,
                                          (rect.width - KK_PADDING) / scale, n_lines);
        /* Names often differ only at their ends. */
        pango_layout_set_ellipsize(item->banner,
                                   n_lines == 1 ? PANGO_ELLIPSIZE_MIDDLE : PANGO_ELLIPSIZE_END);
    }
    cairo_save(painter->cr);
    cairo_translate(painter->cr, rect.x + rect.width / 2, rect.y + rect.height / 2);
    cairo_scale(painter->cr, scale, scale);
    kk_set_color(painter->cr, kk_color_get_ink(color));
    KkPoint corner = {-kk_layout_get_width(item->banner) / 2,
                      1 - pango_layout_get_line_count(item->banner) * line_height / 2};
    kk_painter_show(painter, item->banner, corner, line_height);
    cairo_restore(painter->cr);
}

static void
draw_sticky_face(const KkPainter *painter, KkItem *item, KkColor color)
{
    cairo_t *cr = painter->cr;
    KkRect rect = item->spot.rect;
    KkColor ink = kk_color_get_ink(color);
    kk_set_color(cr, kk_color_mix(color, ink, 0.16));
    cairo_move_to(cr, kk_rect_right(rect), kk_rect_bottom(rect) - KK_GRIP_SIZE);
    cairo_rel_line_to(cr, -KK_GRIP_SIZE, 0);
    cairo_rel_line_to(cr, 0, KK_GRIP_SIZE);
    cairo_fill(cr);
    if (kk_is_blank(item->element->text) || painter->view->zoom < 2 * KK_ZOOM_FOR_NAMES)
        return;
    KkRect page = kk_rect_grow(rect, -KK_PADDING);
    if (!item->title)
        item->title =
            kk_painter_lay_out_sticky(painter, item->element->text, page.width - 4, page.height);
    kk_set_color(cr, kk_color_mix(ink, color, 0.12));
    kk_painter_show(painter, item->title, (KkPoint){page.x + 2, page.y}, KK_STICKY_LINE_HEIGHT);
}

void
kk_painter_draw_item(const KkPainter *painter, KkItem *item)
{
    KkColor color = kk_palette_get_item_color(painter->palette, item);
    kk_painter_dress(painter, item);
    kk_painter_draw_glow(painter, item);
    if (item->is_start)
        draw_start_flag(painter, item);
    draw_backing(painter, item);
    if (painter->is_detailed && item->shape != KK_SHAPE_STICKY) {
        draw_face(painter, item, color);
    } else {
        kk_set_color(painter->cr, color);
        fill_outline(painter->cr, item, -1);
        if (item->shape == KK_SHAPE_STICKY)
            draw_sticky_face(painter, item, color);
        else if (painter->view->zoom >= KK_ZOOM_FOR_NAMES)
            draw_banner(painter, item, color);
    }
    kk_painter_draw_marks(painter, item);

    KkProblem problem = kk_painter_get_problem(painter, item->element);
    if (problem) {
        double scale = MAX(painter->pixel * 0.6, 1);
        cairo_save(painter->cr);
        cairo_translate(painter->cr, kk_rect_right(item->spot.rect) - 16, item->spot.rect.y - 1);
        cairo_scale(painter->cr, scale, scale);
        kk_draw_problem_badge(painter->cr, problem, (KkPoint){0},
                              kk_palette_get_problem_color(painter->palette, problem));
        cairo_restore(painter->cr);
    }
}
