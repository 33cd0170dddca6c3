#include "convert/statego/import/passes.h"

static const char *
choose_item(const KkImport *import, const KkBox *box, KkTag tag)
{
    if (box->type == KK_BOX_LOOP)
        return tag == KK_TAG_INIT ? "loop_init" : NULL;
    if (tag == KK_TAG_INIT)
        return "init";
    if (kk_box_is_final(box))
        return NULL;
    if (tag == KK_TAG_POSTWAIT)
        return kk_box_get(import, box, "post_wait").text ? "post_wait" : "postwait";
    /* Here a caller's `update` would run all through the call, and its `wait` would repeat it. */
    return kk_box_calls(box) ? NULL : kk_tag_name(tag);
}

/* The code that the state runs as its cell @tag, whether or not that is its own. */
static KkBoxCell
get_code(const KkImport *import, const KkBox *box, KkTag tag)
{
    const char *item = choose_item(import, box, tag);
    return item ? kk_box_get(import, box, item) : (KkBoxCell){0};
}

static gboolean
has_endless_bases(const KkImport *import, const KkBox *box)
{
    for (int length = 0; box && length < KK_PSGG_MAX_CHAIN; length++)
        box = kk_import_find_state(import, kk_box_get(import, box, "basestate").text);
    return box != NULL;
}

/* `base` cannot leave a cell out, so it must bring none that the state should not run. */
static gboolean
can_inherit(const KkImport *import, const KkBox *box, const KkBox *base)
{
    if (!base || has_endless_bases(import, box) || (kk_box_calls(box) && kk_box_is_final(base)))
        return FALSE;
    KkTag last = kk_box_is_final(box) ? KK_TAG_INIT : KK_TAG_POSTWAIT;
    for (KkTag tag = KK_TAG_INIT; tag <= last; tag++) {
        if (get_code(import, base, tag).text && !get_code(import, box, tag).text)
            return FALSE;
    }
    return TRUE;
}

/* Returns the base that the state inherits from, or NULL. */
static const KkBox *
link_base(KkImport *import, KkBox *box)
{
    KkBoxCell cell = kk_box_get(import, box, "basestate");
    const KkBox *base = kk_import_find_state(import, cell.text);
    box->inherits = can_inherit(import, box, base);
    if (box->inherits) {
        kk_box_take(import, box, "basestate");
        kk_element_set(import->machine, box->element, KK_ATTR_BASE, base->name);
        return base;
    }
    if (cell.text)
        kk_import_warn(import, "kept-cell", cell.offset,
                       kk_place_of(kk_import_keep(import, box, "basestate"), KK_PART_TEXT),
                       _("'%s' cannot have '%s' as its base, so whatever it inherited was copied "
                         "into it; check its cells, and delete the field 'basestate'"),
                       box->name, cell.text);
    return NULL;
}

static void
adapt_wait(const KkImport *import, const KkBox *box, KkBoxCell cell, KkElement *wait,
           KkWaitForm form)
{
    if (form == KK_WAIT_UNTIL) {
        g_autofree char *negated = kk_import_language_negate(&import->language, cell.text);
        kk_element_set_text(import->machine, wait, negated);
    }
    KkPlace place = kk_place_of(wait, KK_PART_TEXT);
    if (form == KK_WAIT_STATEMENT)
        kk_import_warn(import, "wait-form", cell.offset, place,
                       _("the template takes the wait of '%s' as a statement; rewrite it as a "
                         "condition that holds while the state waits"),
                       box->name);
    else if (form == KK_WAIT_UNSEEN || (form == KK_WAIT_UNTIL && !import->language.negation))
        kk_import_warn(import, "wait-form", cell.offset, place,
                       _("check that the wait of '%s' is a condition that holds while the state "
                         "waits; the file does not show how to write one"),
                       box->name);
}

static void
add_cells(KkImport *import, KkBox *box, const KkBox *base, KkWaitForm wait_form)
{
    for (KkTag tag = KK_TAG_INIT; tag <= KK_TAG_POSTWAIT; tag++) {
        KkBoxCell cell = get_code(import, box, tag);
        if (!cell.text)
            continue;
        kk_box_take(import, box, cell.item);
        if (base && !cell.is_own && g_strcmp0(cell.text, get_code(import, base, tag).text) == 0) {
            kk_import_check_inherited_code(import, box, base, cell);
            continue;
        }
        KkElement *element = kk_import_add(import, box->element, tag, cell.text);
        kk_import_check_code(import, box, cell, element);
        if (tag == KK_TAG_WAIT)
            adapt_wait(import, box, cell, element, wait_form);
    }
}

static void
add_state(KkImport *import, KkBox *box, KkWaitForm wait_form)
{
    KkMachine *machine = import->machine;
    box->element = kk_import_add(import, machine->root, KK_TAG_STATE, NULL);
    kk_element_set(machine, box->element, KK_ATTR_NAME, box->name);
    if (kk_box_is_final(box))
        kk_element_set(machine, box->element, KK_ATTR_KIND,
                       box->type == KK_BOX_END ? "end" : "return");
    const KkBox *base = link_base(import, box);
    KkBoxCell note = kk_box_take(import, box, "state-cmt");
    if (note.text && (note.is_own || !base))
        kk_import_add(import, box->element, KK_TAG_NOTE, note.text);
    add_cells(import, box, base, wait_form);
    if (!kk_box_is_final(box))
        kk_import_arrows(import, box);
}

void
kk_import_states(KkImport *import)
{
    KkWaitForm wait_form = kk_import_find_wait_form(import);
    for (guint i = 0; i < import->boxes->len; i++) {
        KkBox *box = import->boxes->pdata[i];
        if (box->role == KK_BOX_STATE)
            add_state(import, box, wait_form);
    }
}
