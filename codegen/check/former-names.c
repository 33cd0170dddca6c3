#include "check/former-names.h"

#include "base/hash.h"
#include "base/text.h"
#include "check/passes.h"

GStrv
kk_element_dup_former_names(const KkElement *element)
{
    const char *was = kk_element_get(element, KK_ATTR_WAS);
    return kk_split_words(was ? was : "");
}

gboolean
kk_element_was_named(const KkElement *element, const char *name)
{
    const char *was = kk_element_get(element, KK_ATTR_WAS);
    if (!was)
        return FALSE;
    g_autofree char *normalized_was = NULL;
    g_autofree char *normalized_name = NULL;
    g_auto(GStrv) names = kk_split_words(kk_name_normalize(was, &normalized_was));
    return g_strv_contains((const char *const *)names, kk_name_normalize(name, &normalized_name));
}

const KkElement *
kk_program_find_named(const KkProgram *program, KkTag tag, const char *name)
{
    if (tag == KK_TAG_STATE) {
        const KkState *state = kk_program_find_state(program, name);
        return state ? state->element : NULL;
    }
    const KkDecl *decl = kk_program_find_decl(program, name);
    return decl && decl->kind == tag ? decl->element : NULL;
}

const KkElement *
kk_program_find_formerly_named(const KkProgram *program, KkTag tag, const char *name)
{
    KK_FOR_TAGGED (element, program->machine->root, tag) {
        if (kk_element_was_named(element, name))
            return element;
    }
    return NULL;
}

static void
check_former_names(KkProgram *program, const KkReporter *reporter, const KkElement *element,
                   GHashTable *claims_by_tag[KK_N_TAGS])
{
    if (!kk_element_get(element, KK_ATTR_WAS))
        return;
    if (!claims_by_tag[element->tag])
        claims_by_tag[element->tag] = g_hash_table_new(kk_text_hash, g_str_equal);
    GHashTable *claims = claims_by_tag[element->tag];
    KkPlace place = kk_place_of(element, KK_ATTR_WAS);
    g_auto(GStrv) names = kk_element_dup_former_names(element);
    for (char **name = names; *name; name++) {
        if (!kk_is_name(*name))
            kk_report_error(
                reporter, place,
                _("'was' holds old names with spaces between them, and '%s' is no name"), *name);
        else if (kk_program_claim_name(program, claims, kk_arena_strdup(program->arena, *name),
                                       (gpointer)element))
            kk_report_error(reporter, place, _("the old name '%s' is claimed twice"), *name);
        else if (kk_program_find_named(program, element->tag, *name))
            kk_report_warning(reporter, "name-reused", place,
                              _("the old name '%s' is in use again, so saves take it for that one"),
                              *name);
    }
}

void
kk_check_former_names(KkProgram *program, const KkReporter *reporter)
{
    GHashTable *claims[KK_N_TAGS] = {0};
    check_former_names(program, reporter, program->machine->root, claims);
    KK_FOR_CHILDREN (element, program->machine->root) {
        if (element->tag == KK_TAG_VAR || element->tag == KK_TAG_EVENT ||
            element->tag == KK_TAG_STATE)
            check_former_names(program, reporter, element, claims);
    }
    for (KkTag tag = 0; tag < KK_N_TAGS; tag++)
        g_clear_pointer(&claims[tag], g_hash_table_unref);
}
