#include "panels/clash-wording.h"

#include "base/text.h"
#include "model/clash.h"
#include "parts/wording.h"

#define HIGHLIGHT "<span background='#f5c211' bgalpha='35%'>"

enum {
    MAX_LINES = 200
};

char *
kk_clash_dup_subject(const KkElement *clash)
{
    const KkElement *sample = kk_clash_get_sample(clash);
    KkAttr key = kk_clash_get_attribute(clash);
    if (!sample || kk_element_get(clash, KK_ATTR_NAME))
        return kk_place_dup_description(
            kk_place_of(clash, key == KK_ATTR_UNKNOWN ? KK_PART_TAG : (int)key));
    g_autofree char *owner = kk_element_dup_words(clash->parent);
    g_autofree char *part = sample->tag == KK_TAG_BRANCH      ? g_strdup(_("branches"))
                            : sample->tag == KK_TAG_INTERRUPT ? g_strdup(_("interrupts"))
                                                              : kk_element_dup_words(sample);
    return g_strdup_printf(C_("place", "%s, %s"), owner, part);
}

const char *
kk_clash_get_explanation(const KkElement *clash)
{
    const KkElement *ours = kk_element_find_child(clash, KK_TAG_OURS);
    gboolean we_deleted = !ours || !ours->first_child;
    switch (kk_clash_get_kind(clash)) {
    case KK_CLASH_ADDED:
        return _("You and they each added one with this name.");
    case KK_CLASH_DELETED:
        return we_deleted ? _("You deleted this, and they changed it.")
                          : _("You changed this, and they deleted it.");
    case KK_CLASH_USED:
        return we_deleted ? _("You deleted this, but it is still in use.")
                          : _("They deleted this, but it is still in use.");
    case KK_CLASH_ORDER:
        return _("Your order and theirs do not fit together. The first that applies is taken.");
    case KK_CLASH_RENAMED:
        return _("This has two new names, or its new name is taken.");
    default:
        return _("You and they both changed this.");
    }
}

/* A line of markup for each line of @text. @caption may be NULL. */
static void
add_lines(GPtrArray *lines, const char *caption, const char *text)
{
    g_autofree char *dedented = kk_dedent(text ? text : "");
    g_auto(GStrv) parts = g_strsplit(*dedented ? dedented : " ", "\n", -1);
    for (char **part = parts; *part; part++) {
        g_autofree char *line = kk_dup_one_line(*part);
        if (caption && part == parts)
            g_ptr_array_add(lines,
                            g_markup_printf_escaped("<b>%s</b>  <tt>%s</tt>", caption, line));
        else
            g_ptr_array_add(lines,
                            g_markup_printf_escaped("%s<tt>%s</tt>", caption ? "    " : "", line));
    }
}

static void
add_attributes(GPtrArray *lines, const KkElement *element, const char *indent)
{
    for (const KkAttr *key = kk_tag_schema(element->tag)->attributes; *key; key++) {
        const char *value = kk_element_get(element, *key);
        const char *words = kk_place_get_part_words(kk_place_of(element, (int)*key));
        if (!value || *key == KK_ATTR_TO || *key == KK_ATTR_NAME)
            continue;
        g_autofree char *caption = g_strconcat(indent, words ? words : kk_attr_name(*key), NULL);
        add_lines(lines, caption, value);
    }
}

static void
add_part(GPtrArray *lines, const KkElement *element)
{
    g_autofree char *words = kk_element_dup_words(element);
    add_lines(lines, words, element->text);
    add_attributes(lines, element, "    ");
}

static void
add_element(GPtrArray *lines, const KkElement *element)
{
    if (kk_tag_is_arrow(element->tag)) {
        add_part(lines, element);
        return;
    }
    if (element->tag == KK_TAG_PARAM || element->tag == KK_TAG_VAR)
        add_lines(lines, _("kind"), element->tag == KK_TAG_PARAM ? _("Setting") : _("Variable"));
    add_attributes(lines, element, "");
    if (!kk_is_blank(element->text))
        add_lines(lines, kk_place_get_part_words(kk_place_of(element, KK_PART_TEXT)),
                  element->text);
    KK_FOR_CHILDREN (child, element) {
        if (child->tag != KK_TAG_CLASH)
            add_part(lines, child);
    }
}

static GPtrArray *
list_lines(const KkElement *clash, KkTag tag)
{
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    const KkElement *version = kk_element_find_child(clash, tag);
    if (!version)
        return lines;
    if (version->attributes)
        add_lines(lines, NULL, version->attributes->value);
    KK_FOR_CHILDREN (element, version)
        add_element(lines, element);
    if (lines->len == 0 && version->first_child)
        add_lines(lines, NULL, kk_element_get(version->first_child, KK_ATTR_NAME));
    return lines;
}

char *
kk_clash_dup_version_markup(const KkElement *clash, KkTag tag)
{
    g_autoptr(GPtrArray) lines = list_lines(clash, tag);
    g_autoptr(GPtrArray) others =
        list_lines(clash, tag == KK_TAG_OURS ? KK_TAG_THEIRS : KK_TAG_OURS);
    if (lines->len == 0)
        return g_markup_printf_escaped("<i>%s</i>", _("Deleted"));

    gboolean by_place = kk_clash_get_kind(clash) == KK_CLASH_ORDER;
    GString *markup = g_string_new(NULL);
    for (guint i = 0; i < MIN(lines->len, MAX_LINES); i++) {
        const char *line = lines->pdata[i];
        gboolean shared = by_place
                              ? i < others->len && g_str_equal(line, others->pdata[i])
                              : g_ptr_array_find_with_equal_func(others, line, g_str_equal, NULL);
        gboolean plain = shared || others->len == 0;
        g_string_append_printf(markup, "%s%s%s%s", i > 0 ? "\n" : "", plain ? "" : HIGHLIGHT, line,
                               plain ? "" : "</span>");
    }
    if (lines->len > MAX_LINES)
        g_string_append(markup, "\n…");
    return g_string_free(markup, FALSE);
}
