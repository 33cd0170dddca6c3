#include "convert/statego/import/boxes.h"

#include "base/text.h"

#include <string.h>

gboolean
kk_box_is_final(const KkBox *box)
{
    return box->type == KK_BOX_RETURN || box->type == KK_BOX_END;
}

gboolean
kk_box_calls(const KkBox *box)
{
    return box->type == KK_BOX_GOSUB || box->type == KK_BOX_LOOP;
}

KkBox *
kk_import_find_state(const KkImport *import, const char *name)
{
    KkBox *box = name ? g_hash_table_lookup(import->box_by_name, name) : NULL;
    return box && box->role == KK_BOX_STATE ? box : NULL;
}

static const char *
clean_text(const KkImport *import, const char *text)
{
    KkSlice slice = kk_slice_trim_right(kk_slice(text));
    if (kk_slice_is_empty(slice))
        return NULL;
    char *clean = kk_arena_alloc(import->arena, kk_slice_length(slice) + 1);
    char *end = clean;
    for (const char *at = slice.start; at < slice.end; at++) {
        if (at[0] != '\r' || at[1] != '\n')
            *end++ = *at;
    }
    return clean;
}

KkBoxCell
kk_box_get_own(const KkImport *import, const KkBox *box, const KkPsggItem *item)
{
    KkPsggValue value = kk_psgg_table_get_cell(import->psgg->table, box->state, item);
    const char *text = clean_text(import, value.text);
    return (KkBoxCell){item->name.text, text, text ? value.offset : box->state->name.offset,
                       text != NULL};
}

KkBoxCell
kk_box_get(const KkImport *import, const KkBox *box, const char *item)
{
    const KkPsggTable *table = import->psgg->table;
    const KkPsggItem *found = kk_psgg_table_find_item(table, item);
    if (!found)
        return (KkBoxCell){.item = item, .offset = box->state->name.offset};
    KkBoxCell cell = kk_box_get_own(import, box, found);
    KkPsggValue inherited;
    if (!cell.text && kk_psgg_table_get_value(table, box->state, item, &inherited))
        cell.text = clean_text(import, inherited.text);
    return cell;
}

KkBoxCell
kk_box_take(const KkImport *import, KkBox *box, const char *item)
{
    const KkPsggItem *found = kk_psgg_table_find_item(import->psgg->table, item);
    if (found)
        g_ptr_array_add(box->placed, (gpointer)found);
    return kk_box_get(import, box, item);
}

gboolean
kk_box_has_placed(const KkBox *box, const KkPsggItem *item)
{
    return g_ptr_array_find(box->placed, item, NULL);
}

KkElement *
kk_import_add(const KkImport *import, KkElement *parent, KkTag tag, const char *text)
{
    int rank = kk_tag_rank(parent->tag, tag);
    KkElement *before = NULL;
    for (KkElement *last = parent->last_child; last && kk_tag_rank(parent->tag, last->tag) > rank;
         last = last->previous)
        before = last;
    KkElement *child = kk_element_new(import->machine, tag);
    kk_element_set_text(import->machine, child, text);
    kk_element_insert(import->machine, parent, child, before);
    return child;
}

KkElement *
kk_import_need_layout(const KkImport *import)
{
    KkElement *root = import->machine->root;
    return root->last_child && root->last_child->tag == KK_TAG_LAYOUT
               ? root->last_child
               : kk_import_add(import, root, KK_TAG_LAYOUT, NULL);
}

void
kk_import_warn(const KkImport *import, const char *code, gsize offset, KkPlace place,
               const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *message = g_strdup_vprintf(format, args);
    va_end(args);
    kk_warning_at(import->diagnostics, code, import->psgg->source, offset, "%s", message)->place =
        place;
}

static KkBox *
add_box(KkImport *import, const KkPsggState *state, KkBoxRole role)
{
    KkBox *box = kk_arena_new0(import->arena, KkBox, 1);
    *box = (KkBox){
        .state = state, .name = state->name.text, .role = role, .placed = g_ptr_array_new()};
    g_ptr_array_add(import->boxes, box);
    kk_box_take(import, box, "!uuid");
    return box;
}

/* Some projects give their states another prefix than S_, and no code for an <embed>. */
static gboolean
acts_as_state(const KkImport *import, const KkBox *box)
{
    static const char *const SIGNS[] = {"state-typ", "nextstate", "branch",    "init",
                                        "update",    "wait",      "post_wait", "postwait"};
    if (g_str_has_prefix(box->name, "E_") || kk_box_get(import, box, "embed").text)
        return FALSE;
    for (gsize i = 0; i < G_N_ELEMENTS(SIGNS); i++) {
        if (kk_box_get(import, box, SIGNS[i]).text)
            return TRUE;
    }
    return FALSE;
}

static KkBoxRole
read_role(const KkImport *import, const KkBox *box)
{
    if (kk_psgg_table_find_state(import->psgg->table, box->name) != box->state)
        return KK_BOX_IGNORED;
    if (g_str_has_prefix(box->name, "C_"))
        return KK_BOX_COMMENT;
    return g_str_has_prefix(box->name, "S_") || acts_as_state(import, box) ? KK_BOX_STATE
                                                                           : KK_BOX_EMBED;
}

static KkBoxType
read_type(const KkImport *import, KkBox *box)
{
    static const struct {
        const char *word;
        KkBoxType type;
    } TYPES[] = {
        {"start", KK_BOX_START},    {"end", KK_BOX_END},    {"gosub", KK_BOX_GOSUB},
        {"loop", KK_BOX_LOOP},      {"pass", KK_BOX_PASS},  {"subreturn", KK_BOX_RETURN},
        {"substart", KK_BOX_PLAIN}, {"base", KK_BOX_PLAIN}, {"stop", KK_BOX_PLAIN},
    };
    const char *word = kk_box_get(import, box, "state-typ").text;
    for (gsize i = 0; word && i < G_N_ELEMENTS(TYPES); i++) {
        if (g_str_equal(word, TYPES[i].word)) {
            kk_box_take(import, box, "state-typ");
            return TYPES[i].type;
        }
    }
    /* Older files have only the names. */
    if (g_str_equal(box->name, "S_START"))
        return KK_BOX_START;
    return g_str_equal(box->name, "S_END") ? KK_BOX_END : KK_BOX_PLAIN;
}

void
kk_import_find_boxes(KkImport *import)
{
    const KkPsggTable *table = import->psgg->table;
    for (guint i = 0; i < table->sorted->len; i++) {
        KkBox *box = add_box(import, table->sorted->pdata[i], KK_BOX_STATE);
        box->role = read_role(import, box);
        if (box->role == KK_BOX_STATE)
            box->type = read_type(import, box);
        if (box->role != KK_BOX_IGNORED)
            g_hash_table_insert(import->box_by_name, (gpointer)box->name, box);
    }
    for (guint i = 0; i < table->left_out->len; i++)
        add_box(import, table->left_out->pdata[i], KK_BOX_IGNORED);
}
