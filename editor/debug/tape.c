#include "debug/tape.h"

#include "debug/lookup.h"

#include <string.h>

gboolean
kk_cue_resolve(const KkCue *cue, const KkProgram *program, KkCommand *command)
{
    *command = cue->command;
    if (cue->subject && cue->subject->tag == KK_TAG_STATE)
        command->state = kk_lookup_state(program, cue->subject);
    else
        command->decl = kk_lookup_decl(program, cue->subject, cue->type);
    return !cue->subject || command->state || command->decl;
}

KkTape *
kk_tape_new(void)
{
    KkTape *tape = g_new(KkTape, 1);
    *tape = (KkTape){g_array_new(FALSE, FALSE, sizeof(KkCue)), kk_arena_new()};
    return tape;
}

void
kk_tape_free(KkTape *tape)
{
    g_array_unref(tape->cues);
    kk_arena_free(tape->arena);
    g_free(tape);
}

static const KkScalar *
copy_values(KkArena *arena, const KkScalar *values, guint count)
{
    KkScalar *copies = count > 0 ? kk_arena_copy(arena, values, count * sizeof *values) : NULL;
    for (guint i = 0; i < count; i++) {
        if (values[i].type == KK_TYPE_STRING)
            copies[i].string = kk_arena_copy(arena, values[i].string, strlen(values[i].string) + 1);
    }
    return copies;
}

KkCue *
kk_tape_append(KkTape *tape, const KkCommand *command)
{
    KkCue cue = {.command = *command};
    cue.command.decl = NULL;
    cue.command.state = NULL;
    cue.command.values = copy_values(tape->arena, command->values, command->n_values);
    if (command->state)
        cue.subject = command->state->element;
    if (command->decl) {
        cue.subject = command->decl->element;
        cue.type = command->decl->type;
    }
    g_array_append_val(tape->cues, cue);
    return kk_tape_at(tape, tape->cues->len - 1);
}

guint
kk_tape_find_inputs(const KkTape *tape)
{
    guint first = tape->cues->len;
    while (first > 0 && !kk_command_is_ticks(&kk_tape_at(tape, first - 1)->command))
        first--;
    return first;
}

void
kk_tape_remove_input(KkTape *tape, const KkDecl *decl)
{
    /* What came before a `stop` has had its effect. */
    for (guint i = tape->cues->len; i-- > 0 && kk_tape_at(tape, i)->subject;) {
        if (kk_tape_at(tape, i)->subject == decl->element)
            g_array_remove_index(tape->cues, i);
    }
}

KkCue *
kk_tape_put_input(KkTape *tape, const KkCommand *command)
{
    if (command->decl)
        kk_tape_remove_input(tape, command->decl);
    return kk_tape_append(tape, command);
}

void
kk_tape_add_tick(KkTape *tape, double dt)
{
    KkCommand *last = tape->cues->len > 0 ? &kk_tape_at(tape, tape->cues->len - 1)->command : NULL;
    KkScalar value = kk_float(dt);
    if (last && kk_command_is_ticks(last) && kk_command_get_dt(last) == dt &&
        last->count < G_MAXINT32)
        last->count++;
    else
        kk_tape_append(
            tape,
            &(KkCommand){.kind = KK_COMMAND_ADVANCE, .values = &value, .n_values = 1, .count = 1});
}

void
kk_tape_remove_tick(KkTape *tape)
{
    guint length = kk_tape_find_inputs(tape);
    g_return_if_fail(length > 0);
    if (--kk_tape_at(tape, length - 1)->command.count == 0)
        length--;
    g_array_set_size(tape->cues, length);
}
