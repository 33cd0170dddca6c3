#include "inspector/picker-sheet.h"

typedef struct {
    const KkPhrase *phrase;
    GArray *controls;
} Sheet;

enum {
    SPACING = 6,
    MAX_CHIP_CHARACTERS = 48,
    MAX_ENTRY_CHARACTERS = 44,
};

static GtkWidget *build_value(Sheet *sheet, const KkPiece *piece);
static GtkWidget *build_test(Sheet *sheet, const KkPiece *test);
static GtkWidget *build_block(Sheet *sheet, const KkPiece *block);

/* @style may be NULL. */
static GtkWidget *
new_box(GtkOrientation orientation, const char *style)
{
    GtkWidget *box = gtk_box_new(orientation, SPACING);
    if (style)
        gtk_widget_add_css_class(box, style);
    return box;
}

static GtkWidget *
add(GtkWidget *box, GtkWidget *child)
{
    if (gtk_orientable_get_orientation(GTK_ORIENTABLE(box)) == GTK_ORIENTATION_HORIZONTAL)
        gtk_widget_set_valign(child, GTK_ALIGN_START);
    gtk_box_append(GTK_BOX(box), child);
    return child;
}

static GtkWidget *
new_words(const char *text, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL);
    gtk_widget_add_css_class(label, style);
    return label;
}

static void
set_name(GtkWidget *widget, const char *name)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
on_used(GtkWidget *widget, gpointer index)
{
    gtk_widget_activate_action(widget, "picker.use", "u", GPOINTER_TO_UINT(index));
}

static GtkWidget *
enlist(Sheet *sheet, GtkWidget *widget, KkControlRole role, const KkPiece *piece)
{
    KkControl control = {widget, role, piece->number};
    g_signal_connect(widget, role == KK_ROLE_TYPE ? "changed" : "clicked", G_CALLBACK(on_used),
                     GUINT_TO_POINTER(sheet->controls->len));
    g_array_append_val(sheet->controls, control);
    return widget;
}

static GtkWidget *
new_button(const char *text, const char *icon, gboolean icon_leads)
{
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, NULL);
    if (g_utf8_strlen(text, -1) > MAX_CHIP_CHARACTERS)
        g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", MAX_CHIP_CHARACTERS,
                     "max-width-chars", MAX_CHIP_CHARACTERS, NULL);
    gtk_box_append(GTK_BOX(content), label);
    gtk_box_insert_child_after(GTK_BOX(content), gtk_image_new_from_icon_name(icon),
                               icon_leads ? NULL : label);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", content, NULL);
    set_name(button, text);
    return button;
}

static GtkWidget *
new_icon_button(const char *name, const char *icon)
{
    GtkWidget *button = gtk_button_new_from_icon_name(icon);
    gtk_widget_set_tooltip_text(button, name);
    set_name(button, name);
    return button;
}

static GtkWidget *
build_adder(Sheet *sheet, const KkPiece *piece, KkControlRole role, const char *text)
{
    GtkWidget *button = new_button(text, "list-add-symbolic", TRUE);
    gtk_widget_add_css_class(button, "flat");
    gtk_widget_add_css_class(button, "adder");
    gtk_widget_set_halign(button, GTK_ALIGN_START);
    return enlist(sheet, button, role, piece);
}

static GtkWidget *
build_joiner(Sheet *sheet, const KkPiece *test, KkOp op)
{
    return op == KK_OP_AND ? build_adder(sheet, test, KK_ROLE_AND, _("And…"))
                           : build_adder(sheet, test, KK_ROLE_OR, _("Or…"));
}

static GtkWidget *
build_chip(Sheet *sheet, const KkPiece *piece)
{
    g_autofree char *title = kk_phrase_dup_title(sheet->phrase, piece);
    g_autofree char *help = kk_piece_dup_help(piece);
    GtkWidget *chip = new_button(title, "pan-down-symbolic", FALSE);
    gboolean is_noun = piece->kind != KK_PIECE_ASSIGN && piece->op <= KK_OP_CALL;
    gtk_widget_set_tooltip_text(chip, help);
    gtk_widget_add_css_class(chip, piece->kind == KK_PIECE_FAULTY ? "faulty"
                                   : is_noun                      ? "noun"
                                                                  : "verb");
    return enlist(sheet, chip, KK_ROLE_CHANGE, piece);
}

static void
fit_entry(GtkEditable *entry, gpointer least)
{
    int width = 1;
    for (const char *p = gtk_editable_get_text(entry); *p; p = g_utf8_next_char(p))
        width += g_unichar_iswide(g_utf8_get_char(p)) ? 2 : 1;
    width = CLAMP(width, GPOINTER_TO_INT(least), MAX_ENTRY_CHARACTERS);
    gtk_editable_set_width_chars(entry, width);
    gtk_editable_set_max_width_chars(entry, width);
}

static GtkWidget *
build_entry(Sheet *sheet, const KkPiece *piece)
{
    g_autofree char *text = kk_phrase_dup_typed(sheet->phrase, piece);
    gboolean is_number = kk_type_is_number(piece->type);
    gpointer least = GINT_TO_POINTER(is_number ? 5 : piece->type ? 14 : MAX_ENTRY_CHARACTERS);
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", text, "activates-default", TRUE,
                                    "enable-undo", FALSE, NULL);
    if (kk_piece_has_op(piece->parent, KK_OP_CALL))
        set_name(entry, piece->parent->decl->arguments[piece->index].name);
    else
        set_name(entry, is_number ? _("Number") : piece->type ? _("Text") : _("Comment"));
    fit_entry(GTK_EDITABLE(entry), least);
    g_signal_connect(entry, "changed", G_CALLBACK(fit_entry), least);
    return enlist(sheet, entry, KK_ROLE_TYPE, piece);
}

static GtkWidget *
build_literal(Sheet *sheet, const KkPiece *piece)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_widget_add_css_class(box, "linked");
    add(box, build_entry(sheet, piece));
    add(box, enlist(sheet, new_icon_button(_("Use Something Else"), "pan-down-symbolic"),
                    KK_ROLE_CHANGE, piece));
    return box;
}

static gboolean
is_named_truth(const KkPiece *piece)
{
    return piece->type == KK_TYPE_BOOL && piece->decl;
}

/* @piece is @named, or the `not` round it. */
static GtkWidget *
build_polarity(Sheet *sheet, const KkPiece *piece, const KkPiece *named)
{
    const char *words = piece == named ? _("is true") : _("is false");
    if (named->decl->kind == KK_TAG_EVENT)
        words = piece == named ? _("happens") : _("does not happen");
    GtkWidget *button = new_button(words, "kk-opposite-symbolic", FALSE);
    gtk_widget_add_css_class(button, "verb");
    gtk_widget_set_tooltip_text(button, _("Change to the Opposite"));
    return enlist(sheet, button, KK_ROLE_OPPOSITE, piece);
}

/* A frame stands for parentheses. */
static GtkWidget *
build_operand(Sheet *sheet, const KkPiece *parent, guint index)
{
    const KkPiece *piece = kk_piece_get_child(parent, index);
    GtkWidget *widget = build_value(sheet, piece);
    if (piece->children->len > 0)
        gtk_widget_add_css_class(widget, "part");
    return widget;
}

static void
add_call(Sheet *sheet, GtkWidget *row, const KkPiece *piece)
{
    add(row, build_chip(sheet, piece));
    for (guint i = 0; i < piece->children->len; i++) {
        add(row, new_words(piece->decl->arguments[i].name, "argument"));
        add(row, build_operand(sheet, piece, i));
    }
}

static GtkWidget *
build_value(Sheet *sheet, const KkPiece *piece)
{
    if (kk_piece_is_typed(piece))
        return build_literal(sheet, piece);
    if (kk_piece_is_group(piece))
        return build_test(sheet, piece);
    GtkWidget *row = new_box(GTK_ORIENTATION_HORIZONTAL, NULL);
    if (kk_piece_has_op(piece, KK_OP_NOT) && is_named_truth(kk_piece_get_child(piece, 0))) {
        add_call(sheet, row, kk_piece_get_child(piece, 0));
        add(row, build_polarity(sheet, piece, kk_piece_get_child(piece, 0)));
    } else if (piece->op <= KK_OP_CALL) {
        add_call(sheet, row, piece);
        if (is_named_truth(piece) && !kk_op_is_comparison(piece->parent->op))
            add(row, build_polarity(sheet, piece, piece));
    } else if (piece->op <= KK_OP_MAX) {
        add(row, build_chip(sheet, piece));
        add(row, build_operand(sheet, piece, 0));
        if (piece->op >= KK_OP_MIN) {
            add(row, new_words(C_("the smaller of a and b", "and"), "words"));
            add(row, build_operand(sheet, piece, 1));
        }
    } else {
        add(row, build_operand(sheet, piece, 0));
        add(row, build_chip(sheet, piece));
        add(row, build_operand(sheet, piece, 1));
    }
    return row;
}

/* @content, which takes the spare room, so that the tools after it line up. */
static GtkWidget *
start_line(GtkWidget *content)
{
    GtkWidget *line = new_box(GTK_ORIENTATION_HORIZONTAL, NULL);
    gtk_widget_set_hexpand(content, TRUE);
    gtk_widget_set_halign(content, GTK_ALIGN_START);
    add(line, content);
    return line;
}

static GtkWidget *
add_tool(Sheet *sheet, GtkWidget *line, const KkPiece *piece, KkControlRole role)
{
    GtkWidget *tool = role == KK_ROLE_UP     ? new_icon_button(_("Move Up"), "go-up-symbolic")
                      : role == KK_ROLE_DOWN ? new_icon_button(_("Move Down"), "go-down-symbolic")
                                             : new_icon_button(_("Remove"), "user-trash-symbolic");
    gtk_widget_add_css_class(tool, "flat");
    gtk_widget_add_css_class(tool, "tool");
    return add(line, enlist(sheet, tool, role, piece));
}

static void
add_step_tools(Sheet *sheet, GtkWidget *line, const KkPiece *step)
{
    guint count = step->parent->children->len;
    if (count > 1) {
        gtk_widget_set_sensitive(add_tool(sheet, line, step, KK_ROLE_UP), step->index > 0);
        gtk_widget_set_sensitive(add_tool(sheet, line, step, KK_ROLE_DOWN),
                                 step->index + 1 < count);
    }
    add_tool(sheet, line, step, KK_ROLE_REMOVE);
}

static GtkWidget *
build_test(Sheet *sheet, const KkPiece *test)
{
    const KkPiece *parent = test->parent;
    gboolean is_group = kk_piece_is_group(test);
    gboolean is_member = kk_piece_is_group(parent);
    GtkWidget *box = new_box(GTK_ORIENTATION_VERTICAL, NULL);
    GtkWidget *line =
        add(box, start_line(is_group ? build_chip(sheet, test) : build_value(sheet, test)));
    if (is_member && !is_group) {
        GtkWidget *joiner =
            build_joiner(sheet, test, parent->op == KK_OP_OR ? KK_OP_AND : KK_OP_OR);
        gtk_widget_add_css_class(add(line, joiner), "tool");
    }
    if (is_member || parent->kind == KK_PIECE_CONDITION)
        add_tool(sheet, line, test, KK_ROLE_REMOVE);

    if (is_group) {
        GtkWidget *members = add(box, new_box(GTK_ORIENTATION_VERTICAL, "inside"));
        for (guint i = 0; i < test->children->len; i++)
            add(members, build_test(sheet, kk_piece_get_child(test, i)));
        add(members, build_joiner(sheet, test, test->op));
    }
    if (!is_member) {
        GtkWidget *joiners = add(box, new_box(GTK_ORIENTATION_HORIZONTAL, NULL));
        for (KkOp op = KK_OP_AND; op <= KK_OP_OR; op++) {
            if (!kk_piece_has_op(test, op))
                add(joiners, build_joiner(sheet, test, op));
        }
    }
    return box;
}

static void
add_arms(Sheet *sheet, GtkWidget *card, const KkPiece *piece)
{
    for (guint i = 0; i < piece->children->len; i++) {
        const KkPiece *arm = kk_piece_get_child(piece, i);
        gboolean has_test = arm->children->len == 2;
        const char *lead = i == 0 ? _("If") : has_test ? _("Otherwise, if") : _("Otherwise");
        GtkWidget *line = add(card, start_line(new_words(lead, "lead")));
        if (i == 0)
            add_step_tools(sheet, line, piece);
        else
            add_tool(sheet, line, arm, KK_ROLE_REMOVE);
        if (has_test) {
            gtk_widget_add_css_class(add(card, build_test(sheet, kk_piece_get_child(arm, 0))),
                                     "indented");
            add(card, new_words(_("Then"), "lead"));
        }
        gtk_widget_add_css_class(
            add(card, build_block(sheet, kk_piece_get_child(arm, arm->children->len - 1))),
            "indented");
    }
    add(card, build_adder(sheet, piece, KK_ROLE_ADD, _("Otherwise…")));
}

static void
add_action(Sheet *sheet, GtkWidget *card, const KkPiece *step)
{
    GtkWidget *head = new_box(GTK_ORIENTATION_HORIZONTAL, NULL);
    add(head, build_chip(sheet, step));
    g_autofree char *help = kk_piece_dup_help(step);
    if (help)
        g_object_set(add(head, new_words(help, "argument")), "ellipsize", PANGO_ELLIPSIZE_END,
                     "single-line-mode", TRUE, "max-width-chars", MAX_CHIP_CHARACTERS, NULL);
    add_step_tools(sheet, add(card, start_line(head)), step);
    if (step->children->len == 0)
        return;

    GtkWidget *form =
        g_object_new(GTK_TYPE_GRID, "row-spacing", SPACING, "column-spacing", SPACING, NULL);
    gtk_widget_add_css_class(add(card, form), "indented");
    for (guint i = 0; i < step->children->len; i++) {
        GtkWidget *name = new_words(step->decl->arguments[i].name, "argument");
        gtk_widget_set_valign(name, GTK_ALIGN_START);
        gtk_grid_attach(GTK_GRID(form), name, 0, (int)i, 1, 1);
        gtk_grid_attach(GTK_GRID(form), build_value(sheet, kk_piece_get_child(step, i)), 1, (int)i,
                        1, 1);
    }
}

static GtkWidget *
build_sentence(Sheet *sheet, const KkPiece *step)
{
    GtkWidget *row = new_box(GTK_ORIENTATION_HORIZONTAL, NULL);
    if (step->kind == KK_PIECE_COMMENT) {
        add(row, new_words(_("Comment"), "argument"));
        add(row, build_entry(sheet, step));
    } else if (step->kind == KK_PIECE_ASSIGN) {
        add(row, build_chip(sheet, kk_piece_get_child(step, 0)));
        add(row, build_chip(sheet, step));
        add(row, build_operand(sheet, step, 1));
    } else {
        add(row, build_chip(sheet, step));
    }
    return row;
}

static GtkWidget *
build_block(Sheet *sheet, const KkPiece *block)
{
    GtkWidget *box = new_box(GTK_ORIENTATION_VERTICAL, NULL);
    for (guint i = 0; i < block->children->len; i++) {
        const KkPiece *step = kk_piece_get_child(block, i);
        GtkWidget *card = add(box, new_box(GTK_ORIENTATION_VERTICAL, "step"));
        if (step->kind == KK_PIECE_IF)
            add_arms(sheet, card, step);
        else if (step->kind == KK_PIECE_VALUE)
            add_action(sheet, card, step);
        else
            add_step_tools(sheet, add(card, start_line(build_sentence(sheet, step))), step);
    }
    add(box, build_adder(sheet, block, KK_ROLE_ADD, _("Add a Step…")));
    return box;
}

GtkWidget *
kk_picker_sheet_new(const KkPhrase *phrase, GArray *controls)
{
    Sheet sheet = {phrase, controls};
    const KkPiece *root = kk_phrase_get_piece(phrase, 0);
    if (root->kind == KK_PIECE_BLOCK)
        return build_block(&sheet, root);
    if (root->children->len == 0)
        return build_adder(&sheet, root, KK_ROLE_ADD, _("Add a Test…"));
    GtkWidget *test = build_test(&sheet, kk_piece_get_child(root, 0));
    gtk_widget_add_css_class(test, "step");
    return test;
}
