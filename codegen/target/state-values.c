/* States and their arrows, as template values. */
#include "base/text.h"
#include "target/keys.h"
#include "target/naming.h"
#include "target/values.h"

typedef struct {
    KkJob *job;
    GPtrArray *events;
} EventList;

static void
add_event_once(const KkDecl *event, gpointer data)
{
    EventList *list = data;
    if (list->job->event_stamps[event->index] == list->job->n_event_lists)
        return;
    list->job->event_stamps[event->index] = list->job->n_event_lists;
    if (!list->events)
        list->events = g_ptr_array_new();
    g_ptr_array_add(list->events, (gpointer)event);
}

static KkValue
list_spent_events(KkJob *job, const KkState *state, const KkArrow *arrow)
{
    EventList list = {.job = job};
    job->n_event_lists++;
    kk_arrow_foreach_spent_event(state, arrow, add_event_once, &list);
    g_autoptr(GPtrArray) events = list.events;
    return events ? kk_decl_list(
                        kk_arena_copy(job->arena, events->pdata, events->len * sizeof(gpointer)),
                        events->len)
                  : kk_nothing();
}

/* After any other branch the tick is over, and the events with it. */
static KkValue
list_events_spent_by_branches(KkJob *job, const KkPlan *plan)
{
    for (guint i = 0; i < plan->n_branches; i++) {
        if (plan->arrows[i].nowait)
            return list_spent_events(job, plan->state, &plan->arrows[i]);
    }
    return kk_nothing();
}

static KkValue
state_value(const KkJob *job, const KkState *state)
{
    return state ? kk_plan_value(&job->plans[state->index]) : kk_nothing();
}

static KkValue
label_of(const KkElement *element)
{
    return kk_prose_value(kk_element_get(element, KK_ATTR_LABEL));
}

static KkValue
get_arrow_member(KkRenderer *renderer, KkValue self, const KkName *name)
{
    const KkArrow *arrow = self.data;
    switch (name->key) {
    case KK_KEY_TARGET:
        return state_value(kk_job_of(renderer), arrow->target);
    case KK_KEY_LABEL:
        return label_of(arrow->element);
    case KK_KEY_CONDITION:
        return kk_code_value(arrow->condition);
    case KK_KEY_DO:
        return kk_code_value(arrow->action);
    case KK_KEY_NOWAIT:
        return kk_flag(arrow->nowait);
    case KK_KEY_PAUSES:
        return kk_flag(arrow->pauses);
    case KK_KEY_SPENT_EVENTS:
        return kk_arrow_is_branch(arrow) ? kk_nothing()
                                         : list_spent_events(kk_job_of(renderer), NULL, arrow);
    default:
        return kk_undefined();
    }
}

static const KkValueType ARROW_TYPE = {.member = get_arrow_member};

static KkValue
get_arrow(KkRenderer *renderer G_GNUC_UNUSED, KkValue self, gsize index)
{
    return kk_object(&ARROW_TYPE, (const KkArrow *)self.data + index);
}

static const KkValueType ARROWS_TYPE = {.item = get_arrow};

static void
write_arrows(KkRenderer *renderer, KkValue self)
{
    kk_write_part(renderer, (KkPartTemplate)self.n, kk_plan_value(self.data));
}

static const KkValueType ARROW_CODE_TYPE = {.write = write_arrows};

static KkValue
arrow_code(const KkPlan *plan, KkPartTemplate part, guint n_arrows)
{
    return n_arrows > 0 ? (KkValue){&ARROW_CODE_TYPE, plan, part} : kk_nothing();
}

/* The names that stand bare in a state's template. KK_BUILT_IN_VALUES keeps fields clear of them.
 */
static KkValue
get_bare_member(const KkPlan *plan, const KkName *name)
{
    switch (name->key) {
    case KK_KEY_STATE:
        return kk_plan_value(plan);
    case KK_KEY_NAME:
        return kk_text(plan->state->name);
    case KK_KEY_LABEL:
        return label_of(plan->state->element);
    case KK_KEY_NOTE:
        return kk_prose_value(kk_element_get_child_text(plan->state->element, KK_TAG_NOTE));
    case KK_KEY_INIT:
        return kk_code_value(plan->cells[KK_CELL_INIT]);
    case KK_KEY_UPDATE:
        return kk_code_value(plan->cells[KK_CELL_UPDATE]);
    case KK_KEY_WAIT:
        return kk_code_value(plan->cells[KK_CELL_WAIT]);
    case KK_KEY_POSTWAIT:
        return kk_code_value(plan->cells[KK_CELL_POSTWAIT]);
    case KK_KEY_EXIT:
        return kk_code_value(plan->cells[KK_CELL_EXIT]);
    case KK_KEY_BRANCH:
        return arrow_code(plan, KK_PART_BRANCH_TEMPLATE, plan->n_branches);
    case KK_KEY_INTERRUPT:
        return arrow_code(plan, KK_PART_INTERRUPT_TEMPLATE, plan->n_arrows - plan->n_branches);
    default:
        return kk_undefined();
    }
}

static const char *
get_field(KkJob *job, const KkState *state, const KkName *name)
{
    gpointer texts = NULL;
    if (!g_hash_table_lookup_extended(job->state_fields, name->text, NULL, &texts)) {
        texts = (gpointer)kk_program_dup_field_texts(job->program, name->text);
        g_hash_table_insert(job->state_fields, (gpointer)name->text, texts);
    }
    return texts ? ((const char **)texts)[state->index] : NULL;
}

static KkValue
offer_state(KkRenderer *renderer, KkValue self, const KkName *name)
{
    const KkPlan *plan = self.data;
    KkValue value = get_bare_member(plan, name);
    const char *field = value.type || !plan->state->has_fields
                            ? NULL
                            : get_field(kk_job_of(renderer), plan->state, name);
    return field ? kk_prose_value(field) : value;
}

static gboolean
uses_instance(const KkPlan *plan)
{
    return plan->n_arrows > 0 || plan->cells[KK_CELL_INIT] || plan->state->call ||
           plan->state->kind != KK_STATE_PLAIN ||
           kk_code_uses_instance(plan->cells[KK_CELL_UPDATE]) ||
           kk_code_uses_instance(plan->cells[KK_CELL_WAIT]) ||
           kk_code_uses_instance(plan->cells[KK_CELL_POSTWAIT]);
}

static KkValue
get_state_member(KkRenderer *renderer, KkValue self, const KkName *name)
{
    KkJob *job = kk_job_of(renderer);
    const KkPlan *plan = self.data;
    switch (name->key) {
    case KK_KEY_INDEX:
        return kk_number(plan->state->index);
    case KK_KEY_CALL:
        return state_value(job, plan->state->call);
    case KK_KEY_WAS:
        return kk_former_names_value(job, plan->state->element);
    case KK_KEY_FRAMES:
        return kk_number(plan->state->frames);
    case KK_KEY_PAUSE_FRAMES:
        return kk_number(plan->state->pause_frames);
    case KK_KEY_CAN_RETURN:
        return kk_flag(plan->state->can_return);
    case KK_KEY_ENDS:
        return kk_flag(plan->state->kind == KK_STATE_END);
    case KK_KEY_RETURNS:
        return kk_flag(plan->state->kind == KK_STATE_RETURN);
    case KK_KEY_BACKGROUND:
        return kk_flag(kk_plan_has_background(plan));
    case KK_KEY_USES_INSTANCE:
        return kk_flag(uses_instance(plan));
    case KK_KEY_ACTS:
        return kk_flag(uses_instance(plan) || plan->cells[KK_CELL_UPDATE] ||
                       plan->cells[KK_CELL_WAIT] || plan->cells[KK_CELL_POSTWAIT]);
    case KK_KEY_BRANCHES:
        return kk_list(&ARROWS_TYPE, plan->arrows, plan->n_branches);
    case KK_KEY_INTERRUPTS:
        return kk_list(&ARROWS_TYPE, plan->arrows + plan->n_branches,
                       plan->n_arrows - plan->n_branches);
    case KK_KEY_ALWAYS_BRANCHES:
        return kk_flag(plan->n_branches > 0 && !plan->arrows[plan->n_branches - 1].condition);
    case KK_KEY_SPENT_EVENTS:
        return list_events_spent_by_branches(job, plan);
    case KK_KEY_HELPERS:
        return kk_decl_list(plan->helpers, plan->n_helpers);
    default:
        break;
    }
    KkValue value = get_bare_member(plan, name);
    return value.type ? value : kk_named_get_role(job, &plan->named, name);
}

static void
write_state(KkRenderer *renderer, KkValue self)
{
    kk_named_write(renderer, &((const KkPlan *)self.data)->named);
}

static const KkValueType STATE_TYPE = {
    .write = write_state, .member = get_state_member, .offer = offer_state, .marked = TRUE};

KkValue
kk_plan_value(const KkPlan *plan)
{
    return kk_object(&STATE_TYPE, plan);
}

const KkPlan *
kk_value_get_plan(KkValue value)
{
    return value.type == &STATE_TYPE ? value.data : NULL;
}
