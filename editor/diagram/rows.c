/* What an item shows, and so how large it is. */
#include "base/text.h"
#include "diagram/scene.h"

enum {
    HEADER_HEIGHT = 30,
    SUBTITLE_HEIGHT = 12,
    FINAL_WIDTH = 160,
    MAX_NOTE_LINES = 3,
    MAX_CELL_LINES = 3,
    MAX_CONDITION_LINES = 2,
    MAX_DO_LINES = 2,
    MAX_GROUP_PORTS = 8,
    STICKY_WIDTH = 200,
    STICKY_HEIGHT = 120,
    MIN_STICKY_SIZE = 40,
    /* No text is read further than this, since far less of it can be shown. */
    MAX_MEASURED_BYTES = 600,
};

typedef struct {
    KkDiagram *diagram;
    KkItem *item;
    int y;
} Reader;

double
kk_estimate_width(const char *text, gsize length, KkFont font)
{
    static const struct {
        double narrow, wide;
    } ADVANCES[KK_N_FONTS] = {
        [KK_FONT_TITLE] = {8.0, 13}, [KK_FONT_TEXT] = {6.3, 12},    [KK_FONT_ASIDE] = {5.6, 11},
        [KK_FONT_CODE] = {6.65, 11}, [KK_FONT_CAPTION] = {5.8, 10}, [KK_FONT_STICKY] = {7.0, 13},
    };
    double width = 0;
    const char *end = text + MIN(length, MAX_MEASURED_BYTES);
    for (const char *at = text; at < end; at = g_utf8_next_char(at)) {
        gboolean is_wide = (guchar)*at >= 0x80 && g_unichar_iswide(g_utf8_get_char(at));
        width += is_wide ? ADVANCES[font].wide : ADVANCES[font].narrow;
    }
    return width;
}

const char *
kk_element_get_title(const KkElement *element)
{
    const char *title = kk_element_get(element, KK_ATTR_LABEL);
    if (kk_is_blank(title))
        title = kk_element_get(element, KK_ATTR_NAME);
    return kk_is_blank(title) ? _("(no name)") : title;
}

static const char *
skip_space(const char *text)
{
    while (g_ascii_isspace(*text))
        text++;
    return text;
}

/* Adds @row, whose text is wrapped to at most @max_lines. Returns how many it takes. */
static int
add_row(Reader *reader, KkRow row, int max_lines)
{
    while (row.length > 0 && g_ascii_isspace(row.text[row.length - 1]))
        row.length--;
    double room = KK_NODE_WIDTH - row.x - KK_PADDING;
    double width = kk_estimate_width(row.text, row.length, row.font);
    /* Breaking between words wastes the end of each line. */
    int needed = width <= room ? 1 : (int)ceil(width / (room * 0.9));
    row.n_lines = MIN(needed, max_lines);
    row.y = reader->y;
    reader->y += kk_row_get_height(&row);
    g_array_append_val(reader->diagram->new_rows, row);
    return row.n_lines;
}

/* The same for all of @text, as one paragraph. */
static void
add_paragraph(Reader *reader, KkRow row, const char *text, int max_lines)
{
    row.text = skip_space(text);
    row.length = strlen(row.text);
    add_row(reader, row, max_lines);
}

static void
add_note(Reader *reader, const KkElement *note)
{
    if (!note || kk_is_blank(note->text))
        return;
    KkRow row = {.element = note, .font = KK_FONT_ASIDE, .x = KK_PADDING};
    add_paragraph(reader, row, note->text, MAX_NOTE_LINES);
    reader->y += KK_ROW_GAP;
}

static void
add_cell(Reader *reader, const KkElement *cell, const char *caption)
{
    if (!cell || kk_is_blank(cell->text))
        return;
    KkRow row = {.element = cell, .caption = caption, .font = KK_FONT_CODE, .x = KK_CAPTION_END};
    const char *next = skip_space(cell->text);
    for (int left = MAX_CELL_LINES; left > 0 && *next; row.caption = NULL) {
        row.text = next;
        row.length = strcspn(next, "\n");
        next = skip_space(next + row.length);
        left -= add_row(reader, row, *next ? MAX(left - 1, 1) : left);
        GArray *rows = reader->diagram->new_rows;
        g_array_index(rows, KkRow, rows->len - 1).has_more = left == 0 && *next;
    }
    reader->y += KK_ROW_GAP;
}

static void
add_state_body(Reader *reader)
{
    const KkElement *state = reader->item->element;
    add_note(reader, kk_element_find_child(state, KK_TAG_NOTE));
    const char *base = kk_element_get(state, KK_ATTR_BASE);
    if (base) {
        KkRow row = {.caption = NC_("cell", "base"), .font = KK_FONT_TEXT, .x = KK_CAPTION_END};
        add_paragraph(reader, row, base, 1);
        reader->y += KK_ROW_GAP;
    }
    static const char *const CAPTIONS[] = {NC_("cell", "init"), NC_("cell", "update"),
                                           NC_("cell", "wait"), NC_("cell", "postwait"),
                                           NC_("cell", "exit")};
    for (KkTag tag = KK_TAG_INIT; tag <= KK_TAG_EXIT; tag++)
        add_cell(reader, kk_element_find_child(state, tag), CAPTIONS[tag - KK_TAG_INIT]);
}

static KkRow
start_port_row(Reader *reader, KkLink *link)
{
    link->port_y = reader->y + KK_LINE_HEIGHT / 2 + 1;
    return (KkRow){.element = link->element, .link = link, .font = KK_FONT_TEXT, .x = KK_ICON_END};
}

static void
add_arrow(Reader *reader, KkLink *link, gboolean follows_branch)
{
    const KkElement *arrow = link->element;
    KkRow row = start_port_row(reader, link);
    const char *label = kk_element_get(arrow, KK_ATTR_LABEL);
    const char *action = kk_element_get(arrow, KK_ATTR_DO);
    if (arrow->tag == KK_TAG_STATE) {
        row.caption = NC_("cell", "call");
        row.x = KK_CAPTION_END;
        const char *callee = kk_link_get_target_name(arrow);
        add_paragraph(reader, row, callee ? callee : "", 1);
    } else if (!kk_is_blank(label)) {
        add_paragraph(reader, row, label, MAX_CONDITION_LINES);
    } else if (!kk_is_blank(arrow->text)) {
        row.font = KK_FONT_CODE;
        add_paragraph(reader, row, arrow->text, MAX_CONDITION_LINES);
    } else {
        row.font = KK_FONT_ASIDE;
        const char *words = follows_branch ? C_("arrow", "otherwise") : C_("arrow", "then");
        add_paragraph(reader, row, arrow->tag == KK_TAG_BRANCH ? words : _("needs a condition"), 1);
    }
    if (!kk_is_blank(action)) {
        KkRow more = {.element = arrow,
                      .caption = NC_("cell", "do"),
                      .font = KK_FONT_CODE,
                      .x = KK_CAPTION_END};
        add_paragraph(reader, more, action, MAX_DO_LINES);
    }
    reader->y += KK_ROW_GAP;
}

static void
add_state_ports(Reader *reader)
{
    gboolean follows_branch = FALSE;
    for (KkLink *link = reader->item->first_out; link; link = link->next_out) {
        add_arrow(reader, link, follows_branch);
        follows_branch = link->element->tag == KK_TAG_BRANCH;
    }
}

/* A row for each arrow that leaves the group. The last one stands for all that do not fit. */
static void
add_group_ports(Reader *reader)
{
    int count = 0;
    int last_y = 0;
    for (KkLink *link = reader->item->first_out; link; link = link->next_out) {
        if (++count > MAX_GROUP_PORTS) {
            link->port_y = last_y;
            continue;
        }
        KkRow row = start_port_row(reader, link);
        last_y = link->port_y;
        gboolean is_rest = count == MAX_GROUP_PORTS && link->next_out;
        row.font = is_rest ? KK_FONT_ASIDE : KK_FONT_TEXT;
        add_paragraph(reader, row, is_rest ? _("and more") : kk_element_get_title(link->source), 1);
        reader->y += KK_ROW_GAP;
    }
}

/* Ends the part that began at @top, with as much room below its rows as above them. */
static int
end_section(Reader *reader, int top)
{
    return reader->y > top + KK_ROW_GAP ? reader->y : top;
}

static double
choose_width(const KkItem *item, const GArray *rows)
{
    if (item->shape == KK_SHAPE_STATE || item->shape == KK_SHAPE_GROUP || item->has_picture)
        return KK_NODE_WIDTH;
    const char *title = kk_element_get_title(item->element);
    const char *name = kk_element_get(item->element, KK_ATTR_NAME);
    double width = MAX(kk_estimate_width(title, strlen(title), KK_FONT_TITLE),
                       name ? kk_estimate_width(name, strlen(name), KK_FONT_CAPTION) : 0);
    width = rows->len > 0 ? KK_NODE_WIDTH : kk_snap_up(width + 60);
    return CLAMP(width, FINAL_WIDTH, KK_NODE_WIDTH);
}

static void
read_node(KkDiagram *diagram, KkItem *item)
{
    gboolean is_group = item->shape == KK_SHAPE_GROUP;
    gboolean has_subtitle = is_group || !kk_is_blank(kk_element_get(item->element, KK_ATTR_LABEL));
    item->header_height = HEADER_HEIGHT + (has_subtitle ? SUBTITLE_HEIGHT : 0);
    int top = item->header_height + (item->has_picture ? KK_PICTURE_HEIGHT : 0);

    Reader reader = {diagram, item, top + KK_ROW_GAP};
    g_array_set_size(diagram->new_rows, 0);
    if (is_group)
        add_note(&reader, item->element);
    else
        add_state_body(&reader);
    item->ports_top = end_section(&reader, top);
    reader.y = item->ports_top + KK_ROW_GAP;
    if (is_group)
        add_group_ports(&reader);
    else
        add_state_ports(&reader);

    item->height = end_section(&reader, item->ports_top);
    if (item->height > top)
        item->height += 2;
    else if (item->shape == KK_SHAPE_STATE)
        item->height += KK_LINE_HEIGHT;
    item->width = choose_width(item, diagram->new_rows);
    item->n_rows = diagram->new_rows->len;
    item->rows = g_memdup2(diagram->new_rows->data, item->n_rows * sizeof(KkRow));
}

static KkShape
read_shape(const KkElement *element)
{
    if (element->tag != KK_TAG_STATE)
        return element->tag == KK_TAG_GROUP ? KK_SHAPE_GROUP : KK_SHAPE_STICKY;
    const char *kind = kk_element_get(element, KK_ATTR_KIND);
    if (g_strcmp0(kind, "return") == 0)
        return KK_SHAPE_RETURN;
    return g_strcmp0(kind, "end") == 0 ? KK_SHAPE_END : KK_SHAPE_STATE;
}

static KkColor
read_color(const KkElement *holder)
{
    const char *text = kk_element_is_in_use(holder) ? kk_element_get(holder, KK_ATTR_COLOR) : NULL;
    if (!text || text[0] != '#' || strspn(text + 1, "0123456789abcdefABCDEF") != 6 || text[7])
        return KK_NO_COLOR;
    return (KkColor)g_ascii_strtoull(text + 1, NULL, 16);
}

void
kk_item_set_sticky_size(KkItem *item, double width, double height)
{
    item->width = MAX(width, MIN_STICKY_SIZE);
    item->height = MAX(height, MIN_STICKY_SIZE);
}

void
kk_item_read(KkDiagram *diagram, KkItem *item)
{
    kk_item_undress(item);
    g_clear_pointer(&item->rows, g_free);
    item->reading = ++diagram->n_readings;
    item->shape = read_shape(item->element);
    item->color = read_color(item->holder);
    item->has_picture =
        kk_element_is_in_use(item->thumbnail) && kk_thumbnail_is_plausible(item->thumbnail);
    if (item->shape != KK_SHAPE_STICKY) {
        read_node(diagram, item);
        return;
    }
    double width = STICKY_WIDTH;
    double height = STICKY_HEIGHT;
    kk_layout_get_number(item->element, KK_ATTR_WIDTH, &width);
    kk_layout_get_number(item->element, KK_ATTR_HEIGHT, &height);
    kk_item_set_sticky_size(item, width, height);
}

void
kk_item_undress(KkItem *item)
{
    if (!item->is_dressed)
        return;
    item->is_dressed = FALSE;
    for (guint i = 0; i < item->n_rows; i++)
        g_clear_object(&item->rows[i].layout);
    g_clear_object(&item->title);
    g_clear_object(&item->subtitle);
    g_clear_object(&item->banner);
    g_clear_pointer(&item->picture, cairo_surface_destroy);
}
