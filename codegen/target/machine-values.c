/* The machine as a whole, and the pack, as template values. */
#include "base/bounds.h"
#include "base/text.h"
#include "model/fingerprint.h"
#include "sim/save.h"
#include "target/generate.h"
#include "target/keys.h"
#include "target/naming.h"
#include "target/values.h"

static gboolean
is_nested(const KkUses *uses)
{
    return uses->calls || uses->pauses || uses->returns;
}

static KkValue
get_operator_use(const KkUses *uses, const char *key)
{
    guint op = 0;
    KkType wanted = KK_TYPE_NONE;
    if (!kk_pack_parse_op(key, &op, &wanted))
        return kk_undefined();
    for (KkType type = KK_TYPE_INT; type < KK_N_TYPES; type++) {
        if (uses->operators[op][type] && (wanted == KK_TYPE_NONE || wanted == type))
            return kk_flag(TRUE);
    }
    return kk_nothing();
}

static KkValue
get_use(KkRenderer *renderer G_GNUC_UNUSED, KkValue self, const KkName *name)
{
    const KkUses *uses = self.data;
    switch (name->key) {
    case KK_KEY_TICKS:
        return kk_flag(uses->ticks);
    case KK_KEY_ELAPSED:
        return kk_flag(uses->elapsed);
    case KK_KEY_CLOCKS:
        return kk_flag(uses->ticks || uses->elapsed);
    case KK_KEY_NEXT_TICK_BRANCHES:
        return kk_flag(uses->next_tick_branches);
    case KK_KEY_SAME_TICK_BRANCHES:
        return kk_flag(uses->same_tick_branches);
    case KK_KEY_BRANCHES:
        return kk_flag(uses->next_tick_branches || uses->same_tick_branches);
    case KK_KEY_JUMPS:
        return kk_flag(uses->jumps);
    case KK_KEY_PAUSES:
        return kk_flag(uses->pauses);
    case KK_KEY_CALLS:
        return kk_flag(uses->calls);
    case KK_KEY_RETURNS:
        return kk_flag(uses->returns);
    case KK_KEY_ENDS:
        return kk_flag(uses->ends);
    case KK_KEY_EXITS:
        return kk_flag(uses->exits);
    case KK_KEY_BACKGROUND:
        return kk_flag(uses->background);
    case KK_KEY_NESTED:
        return kk_flag(is_nested(uses));
    case KK_KEY_STEPS:
        return kk_flag(is_nested(uses) || uses->same_tick_branches || uses->jumps);
    case KK_KEY_ODDITIES:
        return kk_flag(uses->oddities);
    default:
        return get_operator_use(uses, name->text);
    }
}

static const KkValueType USES_TYPE = {.member = get_use};

static void
write_namespace_part(KkRenderer *renderer, KkValue self)
{
    kk_named_write(renderer, self.data);
}

static KkValue
get_namespace_part_member(KkRenderer *renderer, KkValue self, const KkName *name)
{
    const KkNamed *part = self.data;
    return name->key == KK_KEY_NAME ? kk_text(part->name)
                                    : kk_named_get_role(kk_job_of(renderer), part, name);
}

static const KkValueType NAMESPACE_PART_TYPE = {.write = write_namespace_part,
                                                .member = get_namespace_part_member};

KkValue
kk_namespace_value(const KkNamed *part)
{
    return kk_object(&NAMESPACE_PART_TYPE, part);
}

static KkValue
get_namespace_part(KkRenderer *renderer G_GNUC_UNUSED, KkValue self, gsize index)
{
    return kk_namespace_value((const KkNamed *)self.data + index);
}

static void
write_namespace(KkRenderer *renderer, KkValue self)
{
    for (gsize i = 0; i < self.n; i++) {
        kk_write_text(renderer, ".", i > 0);
        kk_named_write(renderer, (const KkNamed *)self.data + i);
    }
}

static const KkValueType NAMESPACE_TYPE = {.write = write_namespace, .item = get_namespace_part};

static KkValue
get_state(KkRenderer *renderer G_GNUC_UNUSED, KkValue self, gsize index)
{
    return kk_plan_value((const KkPlan *)self.data + index);
}

static const KkValueType STATES_TYPE = {.item = get_state};

enum {
    HUNDRED = 100
};

static KkValue
get_hundred(KkRenderer *renderer, KkValue self, gsize index)
{
    gsize first = index * HUNDRED;
    return kk_list(&STATES_TYPE, (const KkPlan *)self.data + first,
                   MIN(kk_job_of(renderer)->program->n_states - first, HUNDRED));
}

static const KkValueType HUNDREDS_TYPE = {.item = get_hundred};

static KkValue
get_embed(KkRenderer *renderer G_GNUC_UNUSED, KkValue self, gsize index)
{
    return kk_code_value((const KkCode *)self.data + index);
}

static const KkValueType EMBEDS_TYPE = {.item = get_embed};

static KkValue
list_embeds(KkJob *job)
{
    g_autoptr(GArray) embeds = g_array_new(FALSE, FALSE, sizeof(KkCode));
    for (const KkElement *embed = job->program->first_child[KK_TAG_EMBED]; embed;
         embed = kk_element_find_next(embed, KK_TAG_EMBED)) {
        KkCode code = {.place = kk_place_of(embed, KK_PART_TEXT), .text = embed->text};
        if (!kk_is_blank(code.text))
            g_array_append_val(embeds, code);
    }
    return kk_list(&EMBEDS_TYPE,
                   kk_arena_copy(job->arena, embeds->data, embeds->len * sizeof(KkCode)),
                   embeds->len);
}

static KkValue
list_decls(const KkJob *job, KkTag kind)
{
    const GPtrArray *decls = kk_program_get_decls(job->program, kind);
    return kk_decl_list(decls->pdata, decls->len);
}

static KkValue
get_function(KkRenderer *renderer, KkValue self G_GNUC_UNUSED, gsize index)
{
    const KkProgram *program = kk_job_of(renderer)->program;
    const GPtrArray *actions = kk_program_get_decls(program, KK_TAG_ACTION);
    return kk_decl_value(
        index < actions->len
            ? actions->pdata[index]
            : kk_program_get_decls(program, KK_TAG_QUERY)->pdata[index - actions->len]);
}

static const KkValueType FUNCTIONS_TYPE = {.item = get_function};

static void
write_notice(KkRenderer *renderer, KkValue self)
{
    g_autofree char *notice =
        g_strdup_printf("%s from %s. Do not edit: change the machine instead.", KK_GENERATED_MARK,
                        (const char *)self.data);
    kk_write_value(renderer, kk_text(notice));
}

static const KkValueType NOTICE_TYPE = {.write = write_notice};

static void
write_fingerprint(KkRenderer *renderer, KkValue self)
{
    g_autofree char *fingerprint = kk_machine_dup_fingerprint(self.data);
    kk_write_value(renderer, kk_text(fingerprint));
}

static const KkValueType FINGERPRINT_TYPE = {.write = write_fingerprint};

static KkValue
get_machine_member(KkRenderer *renderer, KkValue self G_GNUC_UNUSED, const KkName *name)
{
    KkJob *job = kk_job_of(renderer);
    const KkProgram *program = job->program;
    switch (name->key) {
    case KK_KEY_NAME:
        return kk_text(program->name);
    case KK_KEY_NOTE:
        return kk_prose_value(kk_element_get_child_text(program->machine->root, KK_TAG_NOTE));
    case KK_KEY_NATIVE:
        return kk_flag(program->lang != NULL);
    case KK_KEY_NAMESPACE:
        return kk_list(&NAMESPACE_TYPE, job->namespaces, job->n_namespaces);
    case KK_KEY_FILE:
        return kk_text(job->file);
    case KK_KEY_STEM:
        return kk_text(job->stem);
    case KK_KEY_NOTICE:
        return kk_object(&NOTICE_TYPE, job->file);
    case KK_KEY_FINGERPRINT:
        return kk_object(&FINGERPRINT_TYPE, program->machine);
    case KK_KEY_STATES:
        return kk_list(&STATES_TYPE, job->plans, program->n_states);
    case KK_KEY_HUNDREDS:
        return kk_list(&HUNDREDS_TYPE, job->plans, (program->n_states + HUNDRED - 1) / HUNDRED);
    case KK_KEY_START:
        return kk_plan_value(&job->plans[program->start->index]);
    case KK_KEY_PARAMS:
        return list_decls(job, KK_TAG_PARAM);
    case KK_KEY_VARS:
        return list_decls(job, KK_TAG_VAR);
    case KK_KEY_EVENTS:
        return list_decls(job, KK_TAG_EVENT);
    case KK_KEY_ACTIONS:
        return list_decls(job, KK_TAG_ACTION);
    case KK_KEY_QUERIES:
        return list_decls(job, KK_TAG_QUERY);
    case KK_KEY_FUNCTIONS:
        return kk_list(&FUNCTIONS_TYPE, NULL,
                       list_decls(job, KK_TAG_ACTION).n + list_decls(job, KK_TAG_QUERY).n);
    case KK_KEY_EMBEDS:
        return list_embeds(job);
    /* A call that is never reached needs no frame, but compilers do not know that. */
    case KK_KEY_FRAMES:
        return kk_number(MAX(program->max_frames, is_nested(&job->uses) ? 2 : 1));
    case KK_KEY_WAS:
        return kk_former_names_value(job, program->machine->root);
    case KK_KEY_SAVE_SIZE:
        return kk_number(kk_save_measure(program));
    case KK_KEY_MAX_STEPS:
        return kk_number(KK_MAX_STEPS_PER_TICK);
    case KK_KEY_USES:
        return kk_object(&USES_TYPE, &job->uses);
    default:
        return kk_named_get_role(job, &job->machine, name);
    }
}

static void
write_machine(KkRenderer *renderer, KkValue self)
{
    kk_named_write(renderer, &((const KkJob *)self.data)->machine);
}

static const KkValueType MACHINE_TYPE = {.write = write_machine, .member = get_machine_member};

KkValue
kk_machine_value(const KkJob *job)
{
    return kk_object(&MACHINE_TYPE, job);
}

static KkValue
get_feature(KkRenderer *renderer G_GNUC_UNUSED, KkValue self, const KkName *name)
{
    return kk_flag(g_strv_contains(self.data, name->text));
}

static const KkValueType FEATURES_TYPE = {.member = get_feature};

static void
write_pack_value(KkRenderer *renderer, KkValue self)
{
    kk_write_template(renderer, self.data, kk_undefined());
}

static const KkValueType PACK_VALUE_TYPE = {.write = write_pack_value, .may_be_blank = TRUE};

static KkValue
get_pack_member(KkRenderer *renderer G_GNUC_UNUSED, KkValue self, const KkName *name)
{
    const KkPack *pack = self.data;
    if (name->key == KK_KEY_WITH)
        return kk_object(&FEATURES_TYPE, pack->features);
    return kk_object(&PACK_VALUE_TYPE, g_hash_table_lookup(pack->values, name->text));
}

static const KkValueType PACK_TYPE = {.member = get_pack_member};

static KkValue
offer_root(KkRenderer *renderer, KkValue self, const KkName *name)
{
    const KkJob *job = self.data;
    switch (name->key) {
    case KK_KEY_MACHINE:
        return kk_machine_value(job);
    case KK_KEY_PACK:
        return kk_object(&PACK_TYPE, job->pack);
    case KK_KEY_DRIVER:
        return job->driver;
    case KK_KEY_NAME:
    case KK_KEY_NOTE:
        return get_machine_member(renderer, self, name);
    default:
        return kk_prose_value(g_hash_table_lookup(job->fields, name->text));
    }
}

static const KkValueType ROOT_TYPE = {.offer = offer_root};

KkValue
kk_root_value(const KkJob *job)
{
    return kk_object(&ROOT_TYPE, job);
}
