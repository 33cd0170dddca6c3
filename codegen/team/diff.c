#include "team/diff.h"

#include "base/text.h"
#include "team/meaning.h"
#include "team/names.h"
#include "team/pairing.h"
#include "team/renames.h"

typedef struct {
    GString *out;
    GString *path; /* what the lines are about, such as "state Patrol: " */
    KkNameMap old_names;
    gboolean native;
    gboolean with_layout;
} Differ;

/* Users' text must neither work the terminal nor pass for a line of its own. */
static void
append_plainly(GString *out, const char *text)
{
    for (const char *p = text; *p; p = g_utf8_next_char(p)) {
        gunichar c = g_utf8_get_char(p);
        if (c != '\t' && kk_is_unprintable(c))
            g_string_append_printf(out, "\\u%04X", c);
        else
            g_string_append_unichar(out, c);
    }
}

/* @caption may be NULL. */
static void
show_text(GString *out, char sign, const char *caption, const char *text)
{
    g_autofree char *dedented = kk_dedent(text);
    g_auto(GStrv) lines = g_strsplit(dedented, "\n", -1);
    for (char **line = lines; *line; line++) {
        g_string_append_printf(out, "  %c ", sign);
        if (caption && line == lines)
            g_string_append_printf(out, "%s: ", caption);
        else if (caption)
            g_string_append(out, "  ");
        append_plainly(out, *line);
        g_string_append_c(out, '\n');
    }
}

/* The part that tells an element from its siblings, or KK_ATTR_UNKNOWN. */
static KkAttr
find_title_key(const KkElement *element)
{
    static const KkAttr KEYS[] = {KK_ATTR_NAME, KK_ATTR_STATE, KK_ATTR_TO, KK_ATTR_CALL};
    for (gsize i = 0; i < G_N_ELEMENTS(KEYS) && element->tag != KK_TAG_MACHINE; i++) {
        if (kk_element_get(element, KEYS[i]))
            return KEYS[i];
    }
    return KK_ATTR_UNKNOWN;
}

static void
append_title(GString *out, const KkElement *element)
{
    KkAttr key = find_title_key(element);
    g_string_append(out, kk_tag_is_raw(element->tag) ? "unknown XML" : kk_tag_name(element->tag));
    if (key == KK_ATTR_UNKNOWN)
        return;
    g_string_append(out, key == KK_ATTR_TO ? " to " : key == KK_ATTR_CALL ? " calling " : " ");
    append_plainly(out, kk_element_get(element, key));
}

/* NULL for a text that is all there is to its element. */
static const char *
name_part(const KkElement *element, int part)
{
    if (part == KK_ATTR_TO)
        return "target";
    if (part != KK_PART_TEXT)
        return kk_attr_name((KkAttr)part);
    if (kk_tag_is_arrow(element->tag))
        return "condition";
    return kk_tag_is_declaration(element->tag) ? "help" : NULL;
}

static void
show_part(GString *out, char sign, const char *caption, const KkElement *element, int part)
{
    const char *value = kk_part_get(element, part);
    if (value && element->tag != KK_TAG_THUMBNAIL)
        show_text(out, sign, caption, value);
}

static gboolean
is_shown(const Differ *differ, KkTag tag)
{
    return tag != KK_TAG_COMMENT && (tag != KK_TAG_LAYOUT || differ->with_layout);
}

/* A child of something that came or went, in one line if its text has one. */
static void
show_child(GString *out, char sign, const KkElement *child)
{
    g_autoptr(GString) caption = g_string_new(NULL);
    append_title(caption, child);
    for (const KkAttr *key = kk_tag_schema(child->tag)->attributes; *key; key++) {
        const char *value = *key == find_title_key(child) ? NULL : kk_element_get(child, *key);
        if (!value)
            continue;
        g_string_append_printf(caption, " [%s: ", kk_attr_name(*key));
        append_plainly(caption, value);
        g_string_append_c(caption, ']');
    }
    if (!kk_is_blank(child->text))
        show_text(out, sign, caption->str, child->text);
    else if (!kk_tag_is_optional(child->tag))
        show_text(out, sign, NULL, caption->str);
}

G_GNUC_PRINTF(3, 4)
static void
say(const Differ *differ, const KkElement *element, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    append_title(g_string_append(differ->out, differ->path->str), element);
    g_string_append_vprintf(differ->out, format, args);
    g_string_append_c(differ->out, '\n');
    va_end(args);
}

static void
show_whole(const Differ *differ, char sign, const KkElement *element)
{
    for (const KkAttr *key = kk_tag_schema(element->tag)->attributes; *key; key++) {
        if (*key != find_title_key(element))
            show_part(differ->out, sign, kk_attr_name(*key), element, (int)*key);
    }
    show_part(differ->out, sign, name_part(element, KK_PART_TEXT), element, KK_PART_TEXT);
    KK_FOR_CHILDREN (child, element) {
        if (is_shown(differ, child->tag))
            show_child(differ->out, sign, child);
    }
}

static void
report_value(const Differ *differ, const KkElement *element, const char *part, const char *old,
             const char *new)
{
    const char *verb = kk_is_blank(old) == kk_is_blank(new) ? "changed"
                       : kk_is_blank(old)                   ? "added"
                                                            : "removed";
    say(differ, element, "%s%s %s", part ? ": " : "", part ? part : "", verb);
    if (element->tag == KK_TAG_THUMBNAIL)
        return;
    show_text(differ->out, '-', NULL, old ? old : "");
    show_text(differ->out, '+', NULL, new ? new : "");
}

static void
compare_part(const Differ *differ, const KkElement *old, const KkElement *new, int part)
{
    const KkElement *either = old ? old : new;
    if (!kk_parts_agree(old, new, part, differ->native))
        report_value(differ, either, name_part(either, part), kk_part_get(old, part),
                     kk_part_get(new, part));
}

static void
compare_unknown_attributes(const Differ *differ, const KkElement *old, const KkElement *new)
{
    for (const KkAttribute *other = old ? old->attributes : NULL; other; other = other->next) {
        const char *name = other->unknown_name;
        if (name && g_strcmp0(other->value, kk_element_get_unknown(new, name)) != 0)
            report_value(differ, old, name, other->value, kk_element_get_unknown(new, name));
    }
    for (const KkAttribute *other = new ? new->attributes : NULL; other; other = other->next) {
        if (other->unknown_name && !kk_element_get_unknown(old, other->unknown_name))
            report_value(differ, new, other->unknown_name, NULL, other->value);
    }
}

static void compare_list(Differ *differ, const KkElement *old, const KkElement *new, KkTag list);

static void
compare_children(Differ *differ, const KkElement *old, const KkElement *new)
{
    const KkElement *either = old ? old : new;
    gsize outer_length = differ->path->len;
    if (either->tag != KK_TAG_MACHINE) {
        append_title(differ->path, either);
        g_string_append(differ->path, ": ");
    }
    for (const KkTag *tag = kk_tag_schema(either->tag)->children; *tag; tag++) {
        if (kk_tag_get_list(*tag) == *tag && is_shown(differ, *tag))
            compare_list(differ, old, new, *tag);
    }
    compare_list(differ, old, new, KK_TAG_COMMENT);
    g_string_truncate(differ->path, outer_length);
}

/* Returns whether @element has a new name. */
static gboolean
report_rename(const Differ *differ, const KkElement *element)
{
    KkNameSpace space = kk_tag_get_name_space(element->tag);
    const char *name = kk_element_get(element, KK_ATTR_NAME);
    const char *old_name =
        space < KK_N_SPACES ? kk_name_table_find(differ->old_names.in[space], name) : NULL;
    if (!old_name)
        return FALSE;
    g_autoptr(GString) plain = g_string_new(NULL);
    append_plainly(plain, old_name);
    say(differ, element, " renamed from %s", plain->str);
    return TRUE;
}

/* One of the two may be NULL, if its tag is optional. */
static void
compare_elements(Differ *differ, const KkElement *old, const KkElement *new)
{
    g_assert(old || new);
    KkTag tag = (old ? old : new)->tag;
    gboolean renamed = new &&report_rename(differ, new);
    /* The machine and the layout can hold renames, which leave no difference by now. */
    if (tag != KK_TAG_MACHINE && tag != KK_TAG_LAYOUT && kk_elements_are_identical(old, new))
        return;
    if (old && new && old->tag != new->tag) {
        say(differ, old, " became %s", kk_tag_name(new->tag));
        show_whole(differ, '-', old);
        show_whole(differ, '+', new);
        return;
    }
    for (const KkAttr *key = kk_tag_schema(tag)->attributes; *key; key++) {
        if (*key != KK_ATTR_WAS || !renamed)
            compare_part(differ, old, new, (int)*key);
    }
    compare_unknown_attributes(differ, old, new);
    compare_part(differ, old, new, KK_PART_TEXT);
    compare_children(differ, old, new);
}

static void
show_order(const Differ *differ, char sign, const GPtrArray *elements, const guint *partners)
{
    for (guint i = 0; i < elements->len; i++) {
        if (partners[i] != KK_UNPAIRED)
            show_child(differ->out, sign, elements->pdata[i]);
    }
}

static void
compare_order(const Differ *differ, const KkPairing *pairing, KkTag list)
{
    gboolean reordered = FALSE;
    for (guint i = 0, latest = 0; i < pairing->before->len; i++) {
        if (pairing->forward[i] != KK_UNPAIRED) {
            reordered = reordered || pairing->forward[i] < latest;
            latest = pairing->forward[i];
        }
    }
    if (!reordered)
        return;
    g_string_append_printf(differ->out, "%s%s order changed\n", differ->path->str,
                           kk_tag_name(list));
    show_order(differ, '-', pairing->before, pairing->forward);
    show_order(differ, '+', pairing->after, pairing->backward);
}

/* Something that only one machine has, at @index of its @list. */
static void
report_lone(Differ *differ, char sign, const GPtrArray *list, guint index)
{
    const KkElement *element = list->pdata[index];
    if (!is_shown(differ, element->tag))
        return;
    if (kk_tag_is_optional(element->tag)) {
        compare_elements(differ, sign == '-' ? element : NULL, sign == '+' ? element : NULL);
        return;
    }
    if (sign == '+' && kk_list_is_ordered(element->tag) && list->len > 1)
        say(differ, element, " added, as number %u of %u", index + 1, list->len);
    else
        say(differ, element, sign == '+' ? " added" : " removed");
    show_whole(differ, sign, element);
}

static void
compare_list(Differ *differ, const KkElement *old, const KkElement *new, KkTag list)
{
    g_autoptr(GPtrArray) before = kk_list_children(old, list);
    g_autoptr(GPtrArray) after = kk_list_children(new, list);
    g_auto(KkPairing) pairing = kk_pair(before, after, KK_PAIR_EDITED, differ->native);
    for (guint i = 0; i < before->len; i++) {
        if (pairing.forward[i] == KK_UNPAIRED)
            report_lone(differ, '-', before, i);
    }
    for (guint j = 0; j < after->len; j++) {
        if (pairing.backward[j] == KK_UNPAIRED)
            report_lone(differ, '+', after, j);
        else if (list != KK_TAG_COMMENT)
            compare_elements(differ, before->pdata[pairing.backward[j]], after->pdata[j]);
    }
    if (kk_list_is_ordered(list))
        compare_order(differ, &pairing, list);
}

/* So that a rename is one line, and not one for each use. */
static void
follow_renames(Differ *differ, KkMachine *before, const KkMachine *after)
{
    g_autoptr(GArray) renamings = kk_find_renamings(before, after, differ->native);
    g_auto(KkNameMap) new_names = kk_name_map_new();
    for (guint i = 0; i < renamings->len; i++) {
        const KkRenaming *renaming = &g_array_index(renamings, KkRenaming, i);
        KkNameSpace space = kk_tag_get_name_space(renaming->tag);
        kk_name_table_insert(new_names.in[space], renaming->old_name, renaming->new_name);
        kk_name_table_insert(differ->old_names.in[space], renaming->new_name, renaming->old_name);
    }
    if (renamings->len > 0)
        kk_apply_names(before, before->root, &new_names, differ->native);
}

void
kk_diff(GString *out, KkMachine *before, const KkMachine *after, gboolean with_layout)
{
    const KkElement *old = before ? before->root : NULL;
    const KkElement *new = after ? after->root : NULL;
    g_autoptr(GString) path = g_string_new(NULL);
    Differ differ = {.out = out,
                     .path = path,
                     .old_names = kk_name_map_new(),
                     .native = kk_part_get(old, KK_ATTR_LANG) || kk_part_get(new, KK_ATTR_LANG),
                     .with_layout = with_layout};
    if (old && new)
        follow_renames(&differ, before, after);
    if (old || new)
        compare_elements(&differ, old, new);
    kk_name_map_clear(&differ.old_names);
}
