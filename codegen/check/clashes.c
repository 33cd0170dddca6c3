/* A clash is an error until someone has chosen between its versions. */
#include "check/passes.h"
#include "model/clash.h"

static const char *const MESSAGES[KK_N_CLASH_KINDS] = {
    [KK_CLASH_CHANGED] = N_("merge clash: both sides changed %s"),
    [KK_CLASH_ADDED] = N_("merge clash: both sides added %s"),
    [KK_CLASH_DELETED] = N_("merge clash: one side deleted %s, and the other changed it"),
    [KK_CLASH_USED] = N_("merge clash: one side deleted %s, which is still in use"),
    [KK_CLASH_ORDER] = N_("merge clash: the two sides disagree on the order of %s"),
    [KK_CLASH_RENAMED] = N_("merge clash: the two sides disagree on the name of %s"),
};

/* NULL for the whole of the clash's parent. */
static char *
describe_part(const KkElement *clash)
{
    const KkElement *sample = kk_clash_get_sample(clash);
    const char *name = kk_element_get(clash, KK_ATTR_NAME);
    if (name && sample)
        return g_strdup_printf("%s '%s'", kk_tag_name(sample->tag), name);
    if (name)
        return g_strdup_printf("'%s'", name);
    if (sample && kk_tag_is_arrow(sample->tag))
        return g_strdup(sample->tag == KK_TAG_BRANCH ? _("the branches") : _("the interrupts"));
    if (sample)
        return g_strdup_printf("<%s>", kk_tag_name(sample->tag));
    KkAttr key = kk_clash_get_attribute(clash);
    return key == KK_ATTR_UNKNOWN || kk_clash_get_kind(clash) == KK_CLASH_RENAMED
               ? NULL
               : g_strdup_printf("'%s'", kk_attr_name(key));
}

static char *
describe_subject(const KkElement *clash)
{
    g_autofree char *part = describe_part(clash);
    const char *state = kk_element_get(clash->parent, KK_ATTR_NAME);
    if (clash->parent->tag != KK_TAG_STATE || !state)
        return g_strdup(part ? part : _("the machine"));
    return part ? g_strdup_printf(_("%s of state '%s'"), part, state)
                : g_strdup_printf(_("state '%s'"), state);
}

void
kk_check_clash(const KkReporter *reporter, const KkElement *clash)
{
    g_autofree char *subject = describe_subject(clash);
    g_autoptr(GString) message = g_string_new(_(MESSAGES[kk_clash_get_kind(clash)]));
    g_string_replace(message, "%s", subject, 1);
    kk_report_error(reporter, kk_place_of(clash, KK_PART_TAG), "%s", message->str);
}
