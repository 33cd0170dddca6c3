#include "parts/wording.h"

#include "base/text.h"

#include <string.h>

enum {
    MAX_LINE_CHARACTERS = 400
};

void
kk_append_one_line(GString *line, const char *text, gsize length)
{
    guint count = 0;
    for (const char *p = text; p < text + length; p = g_utf8_next_char(p)) {
        if (count++ == MAX_LINE_CHARACTERS) {
            g_string_append(line, "…");
            return;
        }
        gunichar c = g_utf8_get_char(p);
        if (c != ' ' && !kk_is_unprintable(c) && !g_ascii_isspace(*p))
            g_string_append_unichar(line, c);
        else if (line->len > 0 && line->str[line->len - 1] != ' ')
            g_string_append_c(line, ' ');
    }
}

char *
kk_dup_one_line(const char *text)
{
    GString *line = g_string_new(NULL);
    kk_append_one_line(line, text, strlen(text));
    return g_string_free(line, FALSE);
}

static char *
dup_name(const KkElement *element, KkAttr key)
{
    const char *name = kk_element_get(element, key);
    return kk_dup_one_line(kk_is_blank(name) ? _("(no name)") : name);
}

static char *
describe_arrow(const KkElement *arrow)
{
    const char *to = kk_element_get(arrow, KK_ATTR_TO);
    const char *target = to ? to : kk_element_get(arrow, KK_ATTR_CALL);
    gboolean is_branch = arrow->tag == KK_TAG_BRANCH;
    if (kk_is_blank(target))
        return g_strdup(is_branch ? _("branch") : _("interrupt"));
    g_autofree char *name = kk_dup_one_line(target);
    return g_strdup_printf(is_branch ? _("branch to %s") : _("interrupt to %s"), name);
}

char *
kk_element_dup_words(const KkElement *element)
{
    static const char *const WORDS[KK_N_TAGS] = {
        [KK_TAG_NOTE] = N_("note"),      [KK_TAG_EMBED] = N_("embedded code"),
        [KK_TAG_INIT] = N_("init"),      [KK_TAG_UPDATE] = N_("update"),
        [KK_TAG_WAIT] = N_("wait"),      [KK_TAG_POSTWAIT] = N_("after waiting"),
        [KK_TAG_EXIT] = N_("exit"),      [KK_TAG_GENERATE] = N_("output settings"),
        [KK_TAG_LAYOUT] = N_("drawing"), [KK_TAG_STICKY] = N_("sticky note"),
    };
    KkTag tag = element->tag;
    if (WORDS[tag])
        return g_strdup(_(WORDS[tag]));
    if (tag == KK_TAG_CLASH)
        return kk_element_get(element, KK_ATTR_NAME) ? dup_name(element, KK_ATTR_NAME) : NULL;
    if (kk_tag_is_arrow(tag))
        return describe_arrow(element);
    if (tag == KK_TAG_NODE || tag == KK_TAG_THUMBNAIL)
        return dup_name(element, KK_ATTR_STATE);
    return kk_tag_is_raw(tag) || tag == KK_TAG_DOCUMENT ? NULL : dup_name(element, KK_ATTR_NAME);
}

const char *
kk_place_get_part_words(KkPlace place)
{
    static const char *const WORDS[KK_N_ATTRS] = {
        [KK_ATTR_ARGS] = N_("arguments"), [KK_ATTR_BASE] = N_("base"),
        [KK_ATTR_CALL] = N_("call"),      [KK_ATTR_COLOR] = N_("colour"),
        [KK_ATTR_DO] = N_("do"),          [KK_ATTR_KIND] = N_("kind"),
        [KK_ATTR_LABEL] = N_("label"),    [KK_ATTR_LANG] = N_("language"),
        [KK_ATTR_MAX] = N_("maximum"),    [KK_ATTR_MIN] = N_("minimum"),
        [KK_ATTR_NAME] = N_("name"),      [KK_ATTR_NAMESPACE] = N_("namespace"),
        [KK_ATTR_START] = N_("start"),    [KK_ATTR_TYPE] = N_("type"),
        [KK_ATTR_VALUE] = N_("value"),
    };
    if (place.part == KK_PART_TEXT && kk_tag_is_declaration(place.element->tag))
        return _("help");
    return place.part < KK_N_ATTRS && WORDS[place.part] ? _(WORDS[place.part]) : NULL;
}

/* Takes both, either of which may be NULL. */
static char *
join(char *outer, char *inner)
{
    if (!outer || !inner)
        return outer ? outer : inner;
    /* Translators: a place and a part of it, such as "Patrol, wait". */
    char *joined = g_strdup_printf(C_("place", "%s, %s"), outer, inner);
    g_free(outer);
    g_free(inner);
    return joined;
}

char *
kk_place_dup_description(KkPlace place)
{
    char *words = NULL;
    for (const KkElement *element = place.element; element; element = element->parent) {
        /* The machine is named only for its own note, and where nothing else is. */
        if (element->tag != KK_TAG_MACHINE || !words ||
            (place.element->parent == element && place.element->tag == KK_TAG_NOTE))
            words = join(kk_element_dup_words(element), words);
    }
    return words ? join(words, g_strdup(kk_place_get_part_words(place))) : g_strdup("");
}

char *
kk_problem_dup_sentence(const KkDiagnostic *problem)
{
    g_autofree char *whole =
        problem->suggestion
            ? g_strdup_printf(_("%s; did you mean '%s'?"), problem->message, problem->suggestion)
            : g_strdup(problem->message);
    char *sentence = kk_dup_one_line(whole);
    sentence[0] = g_ascii_toupper(sentence[0]);
    return sentence;
}
