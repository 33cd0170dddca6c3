#include "random-edits.h"

#include "document/search.h"
#include "fixture.h"

#define BIT(tag) (1U << KK_TAG_##tag)
#define DECLS (BIT(PARAM) | BIT(VAR) | BIT(EVENT) | BIT(ACTION) | BIT(QUERY))
#define ARROWS (BIT(BRANCH) | BIT(INTERRUPT))
#define ITEMS (BIT(STATE) | BIT(GROUP) | BIT(STICKY))

typedef struct {
    KkDocument *document;
    GRand *dice;
    const KkElement *subject;
} Turn;

static guint
roll(const Turn *turn, gsize count)
{
    return (guint)g_rand_int_range(turn->dice, 0, (gint32)count);
}

#define ONE_OF(turn, array) (array)[roll(turn, G_N_ELEMENTS(array))]

static void
collect(const KkElement *element, guint tags, GPtrArray *found)
{
    if (tags & (1U << element->tag))
        g_ptr_array_add(found, (gpointer)element);
    KK_FOR_CHILDREN (child, element)
        collect(child, tags, found);
}

static const KkElement *
pick(const Turn *turn, guint tags)
{
    g_autoptr(GPtrArray) found = g_ptr_array_new();
    collect(root_of(turn->document), tags, found);
    return found->len > 0 ? found->pdata[roll(turn, found->len)] : NULL;
}

static const char *
pick_text(const Turn *turn)
{
    static const char *const texts[] = {
        "",       "",      " ",  "true", "false",   "ticks > 2", "1 +",      "State", "a\r\n\tb",
        "]]> <&", "\"x\"", "12", "0.5",  "#3584e4", "待機 \x01", "\xff\xfe", "end",   "return"};
    const KkElement *model = roll(turn, 2) ? pick(turn, DECLS | ARROWS | BIT(INIT)) : NULL;
    const char *text = !model                              ? NULL
                       : kk_tag_is_declaration(model->tag) ? kk_element_get(model, KK_ATTR_NAME)
                                                           : model->text;
    return text ? text : ONE_OF(turn, texts);
}

/* The subject, and up to two more different items. */
static GPtrArray *
pick_items(const Turn *turn, KkPlacement *placements)
{
    GPtrArray *items = LIST(turn->subject);
    for (guint extra = roll(turn, 3); extra > 0; extra--) {
        const KkElement *item = pick(turn, ITEMS);
        if (!g_ptr_array_find(items, item, NULL))
            g_ptr_array_add(items, (gpointer)item);
    }
    for (guint i = 0; placements && i < items->len; i++)
        placements[i] = (KkPlacement){items->pdata[i], roll(turn, 900) / 3.0, roll(turn, 900)};
    return items;
}

static void
type_cell(const Turn *turn)
{
    static const KkTag tags[] = {KK_TAG_NOTE, KK_TAG_INIT,     KK_TAG_UPDATE,
                                 KK_TAG_WAIT, KK_TAG_POSTWAIT, KK_TAG_EXIT};
    KkTag tag = turn->subject->tag == KK_TAG_STATE ? ONE_OF(turn, tags) : KK_TAG_NOTE;
    for (guint keys = 1 + roll(turn, 3); keys > 0; keys--)
        kk_edit_set_child_text(turn->document, turn->subject, tag, pick_text(turn));
}

static void
type_text(const Turn *turn)
{
    kk_edit_set_text(turn->document, turn->subject, pick_text(turn));
}

static void
set_attribute(const Turn *turn)
{
    const KkAttr *keys = kk_tag_schema(turn->subject->tag)->attributes;
    guint count = 0;
    while (keys[count])
        count++;
    KkAttr key = keys[roll(turn, count)];
    const KkElement *state = pick(turn, BIT(STATE));
    gboolean links = key == KK_ATTR_BASE || key == KK_ATTR_CALL || key == KK_ATTR_START;
    if (key != KK_ATTR_FORMAT && key != KK_ATTR_LANG)
        kk_edit_set_attribute(turn->document, turn->subject, key,
                              links && state ? kk_element_get(state, KK_ATTR_NAME)
                                             : pick_text(turn));
}

static void
set_type(const Turn *turn)
{
    kk_edit_set_type(turn->document, turn->subject, (KkType)(KK_TYPE_INT + roll(turn, 4)));
}

static void
set_generate(const Turn *turn)
{
    kk_edit_set_generate(turn->document, KK_ATTR_FOLDER, pick_text(turn));
}

static void
rename_subject(const Turn *turn)
{
    static const char *const names[] = {"Run", "RunFast", "巡回", "e\u0301", "\u00e9", "a b", "if"};
    kk_edit_rename(turn->document, turn->subject,
                   roll(turn, 2) ? ONE_OF(turn, names) : format_text("n%u", roll(turn, 99)));
}

static void
add_state(const Turn *turn)
{
    kk_edit_add_state(turn->document, roll(turn, 500), roll(turn, 500));
}

static void
add_child(const Turn *turn)
{
    guint count = turn->subject->tag == KK_TAG_STATE ? 1 : KK_TAG_EMBED - KK_TAG_FIELD + 1;
    kk_edit_add_child(turn->document, turn->subject, (KkTag)(KK_TAG_FIELD + roll(turn, count)));
}

static void
add_arrow(const Turn *turn)
{
    kk_edit_add_arrow(turn->document, turn->subject, (KkArrowKind)roll(turn, 3),
                      roll(turn, 6) ? pick(turn, BIT(STATE)) : NULL);
}

static void
aim(const Turn *turn)
{
    kk_edit_aim_arrow(turn->document, turn->subject, pick(turn, BIT(STATE)));
}

static void
set_arrow_kind(const Turn *turn)
{
    kk_edit_set_arrow_kind(turn->document, turn->subject, (KkArrowKind)roll(turn, 3));
}

static void
reorder(const Turn *turn)
{
    kk_edit_reorder(turn->document, turn->subject, roll(turn, 4));
}

static void
delete_subject(const Turn *turn)
{
    kk_edit_delete_one(turn->document, turn->subject);
}

static void
move(const Turn *turn)
{
    KkPlacement placements[3];
    g_autoptr(GPtrArray) items = pick_items(turn, placements);
    for (guint steps = 1 + roll(turn, 2); steps > 0; steps--) {
        placements[0].y += 1;
        kk_edit_move(turn->document, placements, items->len, TRUE);
    }
}

static void
decorate(const Turn *turn)
{
    g_autoptr(GPtrArray) items = pick_items(turn, NULL);
    g_autoptr(GBytes) png = roll(turn, 3) ? g_bytes_new("\x89PNG", 1 + roll(turn, 4)) : NULL;
    if (roll(turn, 2))
        kk_edit_set_color(turn->document, items, roll(turn, 3) ? "#e01b24" : NULL);
    else if (turn->subject->tag == KK_TAG_STATE)
        kk_edit_set_thumbnail(turn->document, turn->subject, png);
    else if (turn->subject->tag == KK_TAG_STICKY)
        kk_edit_resize_sticky(turn->document, turn->subject, roll(turn, 300), roll(turn, 300));
    else
        kk_selection_open_group(kk_document_get_selection(turn->document), turn->subject);
}

static void
add_sticky(const Turn *turn)
{
    kk_edit_add_sticky(turn->document, roll(turn, 500), roll(turn, 500));
}

static void
group(const Turn *turn)
{
    KkPlacement placements[3];
    g_autoptr(GPtrArray) items = pick_items(turn, placements);
    kk_edit_group(turn->document, placements, items->len);
}

static void
ungroup(const Turn *turn)
{
    g_ptr_array_unref(kk_edit_ungroup(turn->document, turn->subject));
}

static void
regroup(const Turn *turn)
{
    g_autoptr(GPtrArray) items = pick_items(turn, NULL);
    kk_edit_move_to_group(turn->document, items, roll(turn, 4) ? pick(turn, BIT(GROUP)) : NULL);
}

static void
paste(const Turn *turn)
{
    KkPlacement placements[3];
    g_autoptr(GPtrArray) items = pick_items(turn, placements);
    g_autofree char *text = kk_clipboard_dup_text(turn->document, placements, items->len);
    if (roll(turn, 3) == 0)
        kk_edit_delete(turn->document, items);
    g_autoptr(GPtrArray) pasted = kk_edit_paste(turn->document, text, 10, 20);
    REQUIRE(pasted);
    kk_selection_set_all(kk_document_get_selection(turn->document), pasted);
}

static void
replace(const Turn *turn)
{
    static const char *const words[] = {"e", "t", "S", "2", "_", ""};
    g_autoptr(GArray) matches =
        kk_search_find(kk_document_get_machine(turn->document), ONE_OF(turn, words), 0);
    kk_edit_replace(turn->document, (const KkPlace *)(gconstpointer)matches->data,
                    MIN(matches->len, 4), ONE_OF(turn, words));
}

static void
reload(const Turn *turn)
{
    kk_edit_replace_all(turn->document, kk_document_get_machine(turn->document), "Reload");
}

static const struct {
    const char *name;
    void (*make)(const Turn *turn);
    guint subjects;
    guint weight;
} KINDS[] = {
    {"cell", type_cell, BIT(STATE) | BIT(MACHINE), 12},
    {"text", type_text, ARROWS | DECLS | BIT(FIELD) | BIT(GROUP) | BIT(STICKY), 8},
    {"attribute", set_attribute, ITEMS | ARROWS | DECLS | BIT(NODE) | BIT(MACHINE), 5},
    {"type", set_type, BIT(PARAM) | BIT(VAR) | BIT(QUERY), 1},
    {"generate", set_generate, BIT(MACHINE), 1},
    {"rename", rename_subject, BIT(STATE) | DECLS | BIT(GROUP) | BIT(FIELD) | BIT(MACHINE), 4},
    {"state", add_state, BIT(MACHINE), 2},
    {"child", add_child, BIT(MACHINE) | BIT(STATE), 2},
    {"arrow", add_arrow, BIT(STATE), 3},
    {"aim", aim, ARROWS | BIT(STATE), 3},
    {"arrow kind", set_arrow_kind, ARROWS, 2},
    {"reorder", reorder, ARROWS | DECLS | BIT(STATE), 3},
    {"delete", delete_subject, ITEMS | ARROWS | DECLS | BIT(FIELD) | BIT(EMBED), 4},
    {"move", move, ITEMS, 3},
    {"decorate", decorate, ITEMS, 3},
    {"sticky", add_sticky, BIT(MACHINE), 1},
    {"group", group, ITEMS, 2},
    {"ungroup", ungroup, BIT(GROUP), 1},
    {"regroup", regroup, ITEMS, 2},
    {"paste", paste, ITEMS, 3},
    {"replace", replace, BIT(MACHINE), 1},
    {"reload", reload, BIT(MACHINE), 1},
};

guint
count_kinds_of_edit(void)
{
    return G_N_ELEMENTS(KINDS);
}

const char *
edit_at_random(KkDocument *document, GRand *dice)
{
    Turn turn = {.document = document, .dice = dice};
    guint kind = 0;
    while (!turn.subject) {
        kind = roll(&turn, G_N_ELEMENTS(KINDS));
        if (roll(&turn, KINDS[0].weight) < KINDS[kind].weight)
            turn.subject = pick(&turn, KINDS[kind].subjects);
    }
    KINDS[kind].make(&turn);
    return KINDS[kind].name;
}
