/* The layout never affects generated code, so what is stale in it is only a warning. */
#include "base/hash.h"
#include "check/passes.h"

static void
check_state_reference(const KkProgram *program, const KkReporter *reporter,
                      const KkElement *element, guint8 *seen)
{
    KkPlace place = kk_place_of(element, KK_ATTR_STATE);
    const char *name = kk_place_get_value(place);
    const KkState *state = kk_program_find_state(program, name);
    guint8 bit = element->tag == KK_TAG_NODE ? 1 : 2;
    if (!state) {
        if (name)
            kk_report_warning(reporter, "stale-layout", place,
                              _("the layout names a state '%s', which does not exist"), name);
        return;
    }
    if (seen[state->index] & bit)
        kk_report_error(reporter, place, _("duplicate <%s> for '%s'"), kk_tag_name(element->tag),
                        name);
    seen[state->index] |= bit;
}

void
kk_check_layout(const KkProgram *program, const KkReporter *reporter)
{
    const KkElement *layout = program->first_child[KK_TAG_LAYOUT];
    if (!layout)
        return;

    g_autoptr(GHashTable) groups = g_hash_table_new(kk_text_hash, g_str_equal);
    KK_FOR_TAGGED (group, layout, KK_TAG_GROUP) {
        const char *name = kk_element_get(group, KK_ATTR_NAME);
        if (name && !g_hash_table_add(groups, (gpointer)name))
            kk_report_error(reporter, kk_place_of(group, KK_ATTR_NAME), _("duplicate group '%s'"),
                            name);
    }

    g_autofree guint8 *seen = g_new0(guint8, program->n_states);
    KK_FOR_CHILDREN (element, layout) {
        const char *group = kk_element_get(element, KK_ATTR_GROUP);
        if (group && !g_hash_table_contains(groups, group))
            kk_report_warning(reporter, "stale-layout", kk_place_of(element, KK_ATTR_GROUP),
                              _("the layout names a group '%s', which does not exist"), group);
        if (element->tag == KK_TAG_NODE || element->tag == KK_TAG_THUMBNAIL)
            check_state_reference(program, reporter, element, seen);
    }
}
