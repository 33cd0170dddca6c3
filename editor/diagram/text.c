/* Text, laid out once in the diagram's units and drawn at any zoom. */
#include "base/text.h"
#include "diagram/paint.h"
#include "logic/lexer.h"

enum {
    MAX_DRESSED_ITEMS = 2000,
    MAX_CAPTIONS = 2000,
    MAX_PARAGRAPH_BYTES = 600,
    MAX_STICKY_BYTES = 20000,
};

static const struct {
    const char *description;
    double size;
} FONTS[KK_N_FONTS] = {
    [KK_FONT_TITLE] = {"Cantarell, Sans Bold", 13}, [KK_FONT_TEXT] = {"Cantarell, Sans", 12},
    [KK_FONT_ASIDE] = {"Cantarell, Sans", 11},      [KK_FONT_CODE] = {"Monospace", 11},
    [KK_FONT_CAPTION] = {"Cantarell, Sans", 10},    [KK_FONT_STICKY] = {"Cantarell, Sans", 13},
};

static PangoContext *
get_context(KkDiagram *diagram)
{
    if (diagram->pango)
        return diagram->pango;
    diagram->pango = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    /* A hinted glyph can outgrow its unhinted box, and cairo then cuts off its top row. */
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(diagram->pango, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(diagram->pango, FALSE);
    return diagram->pango;
}

void
kk_painter_tidy_text(const KkPainter *painter)
{
    KkDiagram *diagram = painter->diagram;
    if (g_hash_table_size(diagram->captions) > MAX_CAPTIONS)
        g_hash_table_remove_all(diagram->captions);
    if (diagram->dressed_theme == painter->view->theme && diagram->n_dressed <= MAX_DRESSED_ITEMS)
        return;
    for (guint i = 0; i < diagram->n_items; i++)
        kk_item_undress(&diagram->items[i]);
    diagram->dressed_theme = painter->view->theme;
    diagram->n_dressed = 0;
}

void
kk_painter_dress(const KkPainter *painter, KkItem *item)
{
    painter->diagram->n_dressed += !item->is_dressed;
    item->is_dressed = TRUE;
}

/* The start of @text on one line, with a single space for each stretch of white space. */
static GString *
make_paragraph(const char *text, gsize length)
{
    GString *line = g_string_new(NULL);
    const char *end = text + MIN(length, MAX_PARAGRAPH_BYTES);
    for (const char *at = text; at < end; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        if (c != ' ' && !kk_is_unprintable(c) && !g_ascii_isspace(*at))
            g_string_append_unichar(line, c);
        else if (line->len > 0 && line->str[line->len - 1] != ' ')
            g_string_append_c(line, ' ');
    }
    return line;
}

/* Older cairo puts each glyph on a whole pixel, which can close a narrow space. */
static void
widen_spaces(PangoAttrList *attributes, const char *text)
{
    for (const char *space = strchr(text, ' '); space; space = strchr(space + 1, ' ')) {
        PangoAttribute *attribute = pango_attr_letter_spacing_new(PANGO_SCALE * 3 / 4);
        attribute->start_index = space - text;
        attribute->end_index = attribute->start_index + 1;
        pango_attr_list_insert(attributes, attribute);
    }
}

static PangoLayout *
new_layout(const KkPainter *painter, const char *text, KkFont font, double width)
{
    PangoLayout *layout = pango_layout_new(get_context(painter->diagram));
    PangoFontDescription *description = pango_font_description_from_string(FONTS[font].description);
    pango_font_description_set_absolute_size(description, FONTS[font].size * PANGO_SCALE);
    pango_layout_set_font_description(layout, description);
    pango_font_description_free(description);
    pango_layout_set_width(layout, pango_units_from_double(CLAMP(width, 1, 1e5)));
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_auto_dir(layout, font != KK_FONT_CODE);
    pango_layout_set_text(layout, text, -1);

    /* A hyphen where a long name breaks would read as a minus. */
    PangoAttrList *attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
    if (font != KK_FONT_CODE)
        widen_spaces(attributes, text);
    pango_layout_set_attributes(layout, attributes);
    pango_attr_list_unref(attributes);
    return layout;
}

PangoLayout *
kk_painter_lay_out(const KkPainter *painter, const char *text, KkFont font, double width,
                   int n_lines)
{
    g_autoptr(GString) line = make_paragraph(text, strlen(text));
    PangoLayout *layout = new_layout(painter, line->str, font, width);
    pango_layout_set_height(layout, -n_lines);
    return layout;
}

static KkColor
choose_token_color(const KkPalette *palette, const char *code, KkToken token)
{
    if (token.kind == KK_TOKEN_NAME)
        return code[token.end] == '(' ? palette->function : KK_NO_COLOR;
    if (token.kind == KK_TOKEN_INT || token.kind == KK_TOKEN_FLOAT)
        return palette->number;
    if (token.kind == KK_TOKEN_STRING || token.kind == KK_TOKEN_OPEN_STRING)
        return palette->string;
    if (token.kind >= KK_TOKEN_TRUE && token.kind <= KK_TOKEN_ELSE)
        return palette->keyword;
    return token.kind == KK_TOKEN_COMMENT ? palette->dim : KK_NO_COLOR;
}

/* The portable logic's tokens are near enough to those of native cells. */
static void
color_code(const KkPalette *palette, PangoLayout *layout)
{
    const char *code = pango_layout_get_text(layout);
    PangoAttrList *attributes = pango_attr_list_copy(pango_layout_get_attributes(layout));
    for (KkToken token = kk_lex(code, 0); token.kind != KK_TOKEN_END;
         token = kk_lex(code, token.end)) {
        KkColor color = choose_token_color(palette, code, token);
        if (color == KK_NO_COLOR)
            continue;
        PangoAttribute *attribute = pango_attr_foreground_new(
            (color >> 16) * 257, (color >> 8 & 0xff) * 257, (color & 0xff) * 257);
        attribute->start_index = token.start;
        attribute->end_index = token.end;
        pango_attr_list_insert(attributes, attribute);
    }
    pango_layout_set_attributes(layout, attributes);
    pango_attr_list_unref(attributes);
}

PangoLayout *
kk_painter_lay_out_row(const KkPainter *painter, const KkRow *row, double width)
{
    g_autoptr(GString) line = make_paragraph(row->text, row->length);
    if (row->has_more)
        g_string_append(line, " …");
    PangoLayout *layout = new_layout(painter, line->str, row->font, width);
    pango_layout_set_height(layout, -row->n_lines);
    if (row->font == KK_FONT_CODE)
        color_code(painter->palette, layout);
    return layout;
}

PangoLayout *
kk_painter_lay_out_sticky(const KkPainter *painter, const char *text, double width, double height)
{
    g_autofree char *whole = kk_dedent(text);
    if (strlen(whole) > MAX_STICKY_BYTES)
        *g_utf8_find_prev_char(whole, whole + MAX_STICKY_BYTES) = '\0';
    /* As one paragraph, because Pango's limit on lines counts within each. */
    g_autoptr(GString) lines = g_string_new(whole);
    g_string_replace(lines, "\n", "\u2028", 0);
    PangoLayout *layout = new_layout(painter, lines->str, KK_FONT_STICKY, width);
    pango_layout_set_height(layout, -MAX((int)(height / KK_STICKY_LINE_HEIGHT), 1));
    return layout;
}

PangoLayout *
kk_painter_get_caption(const KkPainter *painter, const char *text, double width)
{
    PangoLayout *layout = g_hash_table_lookup(painter->diagram->captions, text);
    if (!layout) {
        layout = kk_painter_lay_out(painter, text, KK_FONT_CAPTION, width, 1);
        g_hash_table_insert(painter->diagram->captions, g_strdup(text), layout);
    }
    pango_layout_set_width(layout, pango_units_from_double(width));
    return layout;
}

/* On a screen, text starts on a whole pixel: left to cairo, a half could round one way in one tile
 * and the other way in the next. */
static void
move_to_baseline(const KkPainter *painter, KkPoint at)
{
    const double past_noise = 1e-3;
    if (painter->view->editing) {
        cairo_user_to_device(painter->cr, &at.x, &at.y);
        at = (KkPoint){floor(at.x + 0.5 + past_noise), floor(at.y + 0.5 + past_noise)};
        cairo_device_to_user(painter->cr, &at.x, &at.y);
    }
    cairo_move_to(painter->cr, at.x, at.y);
}

void
kk_painter_show(const KkPainter *painter, PangoLayout *layout, KkPoint top_left, double line_height)
{
    /* The middle of a line of text is about this far above its baseline. */
    const double middle = 4;
    double y = top_left.y + floor(line_height / 2) + middle;
    int left = -pango_layout_get_height(layout);
    for (GSList *line = pango_layout_get_lines_readonly(layout); line && left-- > 0;
         line = line->next) {
        move_to_baseline(painter, (KkPoint){top_left.x, y});
        pango_cairo_show_layout_line(painter->cr, line->data);
        y += line_height;
    }
    cairo_new_path(painter->cr);
}

double
kk_layout_get_width(PangoLayout *layout)
{
    int width = 0;
    pango_layout_get_size(layout, &width, NULL);
    return pango_units_to_double(width);
}
