/* All the answers to a query stand in one list, after its zero value. An `answer` command picks a
 * stretch of that list, so a driver needs no parser and no queue. */
#include "runner/driver.h"

#include "target/keys.h"
#include "target/values.h"

#include <string.h>

typedef struct {
    const KkCommand *command;
    guint first; /* of an `answer`: its stretch of the query's list */
    guint last;
} Step;

typedef struct {
    const KkDecl *query;
    KkScalar *answers;
    guint n_answers;
} Script;

typedef struct {
    Step *steps;
    guint n_steps;
    Script *scripts;
    guint n_scripts;
} Driver;

static const char *const KIND_NAMES[] = {
    [KK_COMMAND_ANSWER] = "answer",
    [KK_COMMAND_SET] = "set",
    [KK_COMMAND_RAISE] = "raise",
    [KK_COMMAND_TICK] = "tick",
    [KK_COMMAND_ADVANCE] = "advance",
    [KK_COMMAND_STOP] = "stop",
    [KK_COMMAND_RESTORE] = "restore",
    [KK_COMMAND_SAVE] = "save",
    [KK_COMMAND_EXPECT_STATE] = "expect-state",
    [KK_COMMAND_EXPECT_IN] = "expect-in",
    [KK_COMMAND_EXPECT_DONE] = "expect-done",
    [KK_COMMAND_EXPECT_VALUE] = "expect-value",
};

static void
write_storage(KkRenderer *renderer, KkValue self)
{
    const KkDecl *decl = self.data;
    kk_write_syntax(renderer, decl->kind == KK_TAG_PARAM ? KK_SYNTAX_PARAM : KK_SYNTAX_VAR,
                    (KkOperands){.it = kk_decl_value(decl)});
}

static const KkValueType STORAGE_TYPE = {.write = write_storage};

static KkValue
get_step_member(KkRenderer *renderer, KkValue self, const KkName *name)
{
    const Step *step = self.data;
    const KkCommand *command = step->command;
    switch (name->key) {
    case KK_KEY_IT:
        return kk_decl_value(command->decl);
    case KK_KEY_TARGET:
        return kk_object(&STORAGE_TYPE,
                         command->decl && command->decl->kind <= KK_TAG_VAR ? command->decl : NULL);
    case KK_KEY_STATE:
        return command->state ? kk_plan_value(&kk_job_of(renderer)->plans[command->state->index])
                              : kk_nothing();
    case KK_KEY_SOURCE:
        return command->save ? kk_text(command->save->text) : kk_nothing();
    case KK_KEY_VALUE:
        return command->n_values > 0 ? kk_literal_value(command->values) : kk_nothing();
    case KK_KEY_TICKS:
        return kk_flag(command->kind == KK_COMMAND_TICK || command->kind == KK_COMMAND_ADVANCE);
    case KK_KEY_EXPECTS:
        return kk_flag(command->kind >= KK_COMMAND_EXPECT_STATE);
    case KK_KEY_COUNT:
        return kk_number((gsize)command->count);
    case KK_KEY_FIRST:
        return kk_number(step->first);
    case KK_KEY_LAST:
        return kk_number(step->last);
    default:
        return kk_flag(g_str_equal(name->text, KIND_NAMES[command->kind]));
    }
}

static const KkValueType STEP_TYPE = {.member = get_step_member};

static KkValue
get_step(KkRenderer *renderer G_GNUC_UNUSED, KkValue self, gsize index)
{
    return kk_object(&STEP_TYPE, (const Step *)self.data + index);
}

static const KkValueType STEPS_TYPE = {.item = get_step};

static KkValue
get_answer(KkRenderer *renderer G_GNUC_UNUSED, KkValue self, gsize index)
{
    return kk_literal_value((const KkScalar *)self.data + index);
}

static const KkValueType ANSWERS_TYPE = {.item = get_answer};

static KkValue
get_script_member(KkRenderer *renderer G_GNUC_UNUSED, KkValue self, const KkName *name)
{
    const Script *script = self.data;
    if (name->key == KK_KEY_IT)
        return kk_decl_value(script->query);
    return name->key == KK_KEY_ANSWERS ? kk_list(&ANSWERS_TYPE, script->answers, script->n_answers)
                                       : kk_undefined();
}

static const KkValueType SCRIPT_TYPE = {.member = get_script_member};

static KkValue
get_script(KkRenderer *renderer G_GNUC_UNUSED, KkValue self, gsize index)
{
    return kk_object(&SCRIPT_TYPE, (const Script *)self.data + index);
}

static const KkValueType SCRIPTS_TYPE = {.item = get_script};

static KkValue
get_driver_member(KkRenderer *renderer G_GNUC_UNUSED, KkValue self, const KkName *name)
{
    const Driver *driver = self.data;
    if (name->key == KK_KEY_COMMANDS)
        return kk_list(&STEPS_TYPE, driver->steps, driver->n_steps);
    return name->key == KK_KEY_QUERIES ? kk_list(&SCRIPTS_TYPE, driver->scripts, driver->n_scripts)
                                       : kk_undefined();
}

static const KkValueType DRIVER_TYPE = {.member = get_driver_member};

static void
place_answers(Driver *driver, Step *step)
{
    const KkCommand *command = step->command;
    if (command->kind != KK_COMMAND_ANSWER || command->n_values == 0)
        return;
    Script *script = &driver->scripts[command->decl->index];
    step->first = script->n_answers + 1;
    step->last = script->n_answers += command->n_values;
}

KkValue
kk_driver_value(KkJob *job, const KkScenario *scenario)
{
    const GPtrArray *queries = kk_program_get_decls(job->program, KK_TAG_QUERY);
    Driver *driver = kk_arena_new0(job->arena, Driver, 1);
    driver->n_steps = scenario->commands->len;
    driver->steps = kk_arena_new0(job->arena, Step, driver->n_steps);
    driver->n_scripts = queries->len;
    driver->scripts = kk_arena_new0(job->arena, Script, queries->len);

    for (guint i = 0; i < driver->n_steps; i++) {
        driver->steps[i].command = &g_array_index(scenario->commands, KkCommand, i);
        place_answers(driver, &driver->steps[i]);
    }
    for (guint i = 0; i < queries->len; i++) {
        Script *script = &driver->scripts[i];
        script->query = queries->pdata[i];
        script->answers = kk_arena_new0(job->arena, KkScalar, ++script->n_answers);
        script->answers[0] = kk_scalar_zero(script->query->type);
    }
    for (const Step *step = driver->steps; step < driver->steps + driver->n_steps; step++) {
        if (step->first > 0)
            memcpy(driver->scripts[step->command->decl->index].answers + step->first,
                   step->command->values, step->command->n_values * sizeof(KkScalar));
    }
    return kk_object(&DRIVER_TYPE, driver);
}
