/* Reads a save into a copy of the machine, which replaces it only if all went well. */
#include "base/number.h"
#include "check/former-names.h"
#include "sim/save-words.h"
#include "sim/save.h"

#include <string.h>

#define BOM "\xef\xbb\xbf"

/* A line end is a word too, and the end of the text is an empty one. The first refusal stands, so
 * what follows it needs no care but for memory. */
typedef struct {
    KkSim *sim;
    const char *start; /* of the word */
    const char *end;   /* of the text */
    GString *word;
    const char *rest; /* after the word */
    guint line;
    char *reason;
} Reader;

static void
refuse(Reader *reader, const char *why, const char *name)
{
    if (!reader->reason)
        reader->reason = name ? g_strdup_printf("line %u: %s '%s'", reader->line, why, name)
                              : g_strdup_printf("line %u: %s", reader->line, why);
}

static void
require(Reader *reader, gboolean holds)
{
    if (!holds)
        refuse(reader, "the save is damaged", NULL);
}

static gboolean
is_at(const Reader *reader, const char *word)
{
    return g_str_equal(reader->word->str, word);
}

static void
advance(Reader *reader)
{
    const char *p = reader->rest;
    reader->line += is_at(reader, "\n");
    while (p < reader->end && (*p == ' ' || *p == '\r'))
        p++;
    reader->start = p;
    while (p < reader->end && *p != ' ' && *p != '\r' && *p != '\n')
        p++;
    p += p == reader->start && p < reader->end;
    reader->rest = p;
    /* Names are looked up as UTF-8 strings, but the checksum is of the bytes as they are. */
    g_autofree char *valid = g_utf8_make_valid(reader->start, p - reader->start);
    g_string_assign(reader->word, valid);
}

static gboolean
take(Reader *reader, const char *word)
{
    gboolean found = is_at(reader, word);
    if (found)
        advance(reader);
    return found;
}

static void
skip_word(Reader *reader)
{
    require(reader, !is_at(reader, "\n"));
    advance(reader);
}

static void
rewind_to(Reader *reader, const char *text)
{
    reader->rest = text;
    reader->line = 1;
    g_string_truncate(reader->word, 0);
    advance(reader);
}

static void
read_heading(Reader *reader)
{
    if (!take(reader, KK_SAVE_MARK))
        refuse(reader, "this is not a Karakuri save", NULL);
    if (!take(reader, KK_SAVE_VERSION))
        refuse(reader, "the save is of an unknown version", NULL);
}

/* This goes first, so that a damaged name is not taken for an edit of the machine. */
static void
check_whole(Reader *reader, const char *text)
{
    while (!is_at(reader, "")) {
        if (!take(reader, "\n"))
            advance(reader);
        else if (is_at(reader, "end"))
            break;
    }
    g_autofree char *sum =
        g_strdup_printf("%u", kk_save_checksum(text, (gsize)(reader->start - text)));
    if (!take(reader, "end"))
        refuse(reader, "the save is cut short", NULL);
    if (!take(reader, sum) && !take(reader, "unchecked"))
        refuse(reader, "the save is damaged: its checksum is wrong", NULL);
    while (is_at(reader, "\n"))
        advance(reader);
    require(reader, is_at(reader, ""));
}

static void
read_machine(Reader *reader)
{
    const KkProgram *program = reader->sim->program;
    require(reader, take(reader, "\n") && take(reader, "machine") && !is_at(reader, "\n"));
    if (!is_at(reader, program->name) &&
        !kk_element_was_named(program->machine->root, reader->word->str))
        refuse(reader, "the save is of another machine,", reader->word->str);
    advance(reader);
    require(reader, take(reader, "\n"));
}

/* The present name of what the word names or named; NULL if nothing does. */
static const char *
find_name(const Reader *reader, KkTag tag, gboolean *is_former)
{
    const KkProgram *program = reader->sim->program;
    const KkElement *present = kk_program_find_named(program, tag, reader->word->str);
    const KkElement *element =
        present ? present : kk_program_find_formerly_named(program, tag, reader->word->str);
    if (is_former)
        *is_former = !present;
    return element ? kk_element_get(element, KK_ATTR_NAME) : NULL;
}

static const KkState *
read_state(Reader *reader)
{
    const KkProgram *program = reader->sim->program;
    const KkState *state = kk_program_find_state(program, find_name(reader, KK_TAG_STATE, NULL));
    require(reader, !is_at(reader, "\n"));
    if (!state)
        refuse(reader, "there is no state named", reader->word->str);
    advance(reader);
    return state ? state : program->start;
}

static gint32
read_count(Reader *reader, gint32 least)
{
    gint32 count = 0;
    require(reader, kk_parse_int(reader->word->str, &count) && count >= least);
    advance(reader);
    return count;
}

static KkFrame
read_frame(Reader *reader)
{
    KkFrame frame = {.state = read_state(reader)};
    if (reader->sim->n_frames == 0 && take(reader, "done")) {
        reader->sim->done = TRUE;
        return frame;
    }
    frame.fresh = take(reader, "fresh");
    if (!frame.fresh) {
        require(reader, take(reader, "ticks"));
        frame.ticks = read_count(reader, 0);
        require(reader,
                take(reader, "elapsed") && kk_save_parse_float(reader->word->str, &frame.elapsed));
        advance(reader);
        frame.has_called = take(reader, "called");
        frame.restored_next = take(reader, "next") ? read_state(reader) : NULL;
    }
    if (take(reader, "paused"))
        frame.paused_by = (guint)read_count(reader, (gint32)reader->sim->n_frames + 1);
    return frame;
}

/* Generated code has no place for what its machine never does. */
static void
check_abilities(Reader *reader, const KkFrame *frame)
{
    const KkProgram *program = reader->sim->program;
    gboolean branches = FALSE;
    gboolean pauses = FALSE;
    for (guint i = 0; i < program->n_states; i++) {
        branches = branches || program->states[i].n_branches > 0;
        pauses = pauses || program->states[i].pause_frames > 0;
    }
    if (frame->restored_next && !branches)
        refuse(reader, "the machine has no branch left to lead to", frame->restored_next->name);
    if (frame->paused_by && !pauses)
        refuse(reader, "the machine has no pause left to hold", frame->state->name);
}

/* Whether @state can run at the next level, so that the stack can neither overflow nor empty. */
static void
check_room(Reader *reader, const KkState *state)
{
    const KkSim *sim = reader->sim;
    guint level = sim->n_frames;
    guint needed = level + state->frames;
    for (guint i = 0; i < level; i++) {
        if (sim->frames[i].paused_by == 0 || sim->frames[i].paused_by > level)
            needed += sim->frames[i].state->pause_frames;
    }
    if (level == 0 && state->can_return)
        refuse(reader, "a return with no caller can be reached from", state->name);
    if (needed > sim->program->max_frames)
        refuse(reader, "the stack has become too small for", state->name);
}

/* A frame stands on one that called it or that it paused, and pauses nest. */
static void
check_support(Reader *reader, const KkFrame *frame)
{
    const KkSim *sim = reader->sim;
    guint level = sim->n_frames;
    for (guint i = 0; i < level; i++) {
        guint outer = sim->frames[i].paused_by;
        require(reader, outer <= level || (frame->paused_by && frame->paused_by <= outer));
    }
    const KkFrame *below = &sim->frames[level - 1];
    if (below->paused_by == level)
        return;
    require(reader, below->has_called && !below->restored_next);
    if (!below->state->call)
        refuse(reader, "there is no longer a call in", below->state->name);
}

static void
read_stack(Reader *reader)
{
    KkSim *sim = reader->sim;
    sim->n_frames = 0;
    sim->done = FALSE;
    while (!reader->reason && take(reader, "frame")) {
        KkFrame frame = read_frame(reader);
        check_abilities(reader, &frame);
        if (sim->n_frames > 0)
            check_support(reader, &frame);
        if (!sim->done)
            check_room(reader, frame.state);
        if (frame.restored_next)
            check_room(reader, frame.restored_next);
        require(reader, take(reader, "\n"));
        if (!reader->reason)
            sim->frames[sim->n_frames++] = frame;
    }
    require(reader, sim->n_frames > 0 && !sim->frames[sim->n_frames - 1].paused_by);
}

/* Drops the mark of a call that is gone, and finds the arrow that was chosen, if it is still there.
 */
static void
fit_frame(KkFrame *frame)
{
    frame->has_called = frame->has_called && frame->state->call;
    for (guint i = 0; i < frame->state->n_branches && frame->restored_next; i++) {
        if (frame->state->arrows[i].target == frame->restored_next) {
            frame->chosen = &frame->state->arrows[i];
            frame->restored_next = NULL;
        }
    }
}

static gboolean
parse_value(KkType type, const char *word, KkScalar *value)
{
    *value = kk_scalar_zero(type);
    return type == KK_TYPE_FLOAT ? kk_save_parse_float(word, &value->real)
                                 : kk_scalar_parse(type, word, value);
}

/* A save with both of a var's names is from before the rename, so the old one counts. */
static void
read_var(Reader *reader, gboolean *inherited)
{
    gboolean is_former = FALSE;
    const KkDecl *var =
        kk_program_find_decl(reader->sim->program, find_name(reader, KK_TAG_VAR, &is_former));
    skip_word(reader);
    if (var && (is_former || !inherited[var->index])) {
        inherited[var->index] = is_former;
        if (!parse_value(var->type, reader->word->str, &reader->sim->values[var->position]))
            refuse(reader, "the value does not fit the type of", var->name);
    }
    skip_word(reader);
}

static void
read_event(Reader *reader)
{
    const KkDecl *event =
        kk_program_find_decl(reader->sim->program, find_name(reader, KK_TAG_EVENT, NULL));
    if (event)
        kk_sim_raise(reader->sim, event);
    skip_word(reader);
}

static void
read_values(Reader *reader)
{
    KkSim *sim = reader->sim;
    for (guint i = 0; i < sim->program->decls->len; i++) {
        const KkDecl *decl = sim->program->decls->pdata[i];
        if (decl->kind != KK_TAG_PARAM)
            sim->values[i] = decl->value;
        if (decl->kind == KK_TAG_EVENT)
            sim->raised[decl->index] = FALSE;
    }
    g_autofree gboolean *inherited =
        g_new0(gboolean, kk_program_get_decls(sim->program, KK_TAG_VAR)->len);
    while (!reader->reason && !is_at(reader, "end")) {
        if (take(reader, "var"))
            read_var(reader, inherited);
        else if (take(reader, "event"))
            read_event(reader);
        else
            require(reader, FALSE);
        require(reader, take(reader, "\n"));
    }
}

static void
read_save(Reader *reader, const char *text)
{
    rewind_to(reader, text);
    read_heading(reader);
    check_whole(reader, text);
    if (reader->reason)
        return;
    rewind_to(reader, text);
    read_heading(reader);
    read_machine(reader);
    read_stack(reader);
    read_values(reader);
}

gboolean
kk_sim_restore(KkSim *sim, const char *text, gsize length, char **reason)
{
    g_autoptr(GString) bytes = g_string_new_len(text, (gssize)length);
    g_autoptr(KkSim) copy = kk_sim_copy(sim);
    g_autoptr(GString) word = g_string_new(NULL);
    Reader reader = {.sim = copy, .end = bytes->str + length, .word = word};
    read_save(&reader, bytes->str + (g_str_has_prefix(bytes->str, BOM) ? strlen(BOM) : 0));
    *reason = reader.reason;
    if (reader.reason)
        return FALSE;

    for (guint i = 0; i < copy->n_frames; i++)
        fit_frame(&copy->frames[i]);
    copy->stalled = copy->failed = FALSE;
    KkSim before = *sim;
    *sim = *copy;
    *copy = before;
    return TRUE;
}
