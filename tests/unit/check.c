/* The checked program, and checking one state again. tests/diagnostics has the messages. */
#include "base/bounds.h"
#include "unit/fixture.h"

#include <stdlib.h>

static const char *
mentions_in(const KkCode *code)
{
    g_autoptr(GString) out = g_string_new(NULL);
    for (const KkMention *mention = code->mentions; mention; mention = mention->next)
        g_string_append_printf(out, "%s@%u-%u ", mention->decl->name, mention->start, mention->end);
    return format_text("%s", g_strchomp(out->str));
}

TEST(mentions_span_names_but_not_strings_or_comments)
{
    g_auto(Fixture) fixture =
        sound_fixture_new("<var name='n' type='int'/><var name='\u00E9' type='int'/>"
                          "<action name='say' args='string s, bool b'/>"
                          "<state name='A'><init>n += n // n\nsay(\"n\", e\u0301 &lt; n)</init>"
                          "<branch to='A' do='n = 1'>n > 0</branch></state>");
    const KkState *state = fixture.program->start;
    CHECK_STR(mentions_in(state->cells[KK_CELL_INIT]),
              "n@0-1 n@5-6 say@12-15 \u00E9@21-24 n@27-28");
    CHECK_STR(mentions_in(state->arrows[0].action), "n@0-1");
    CHECK_INT(decl_named(&fixture, "n")->n_uses, 5);
}

/* Renaming relies on this. */
TEST(mentions_are_found_past_a_syntax_error)
{
    g_auto(Fixture) fixture = fixture_new("<var name='n' type='int'/><state name='A'>"
                                          "<init>n = = n; if , { n = 1 }</init>"
                                          "<wait>n > 0 n or n</wait></state>");
    CHECK_INT(fixture.program->n_errors, 3);
    CHECK_STR(mentions_in(fixture.program->start->cells[KK_CELL_INIT]), "n@0-1 n@6-7 n@16-17");
    CHECK_STR(mentions_in(fixture.program->start->cells[KK_CELL_WAIT]), "n@0-1 n@6-7 n@11-12");
}

TEST(declarations_are_numbered_and_start_at_zero)
{
    g_auto(Fixture) fixture = sound_fixture_new(
        "<var name='a' type='float'/><param name='s' type='string'/>"
        "<var name='b' type='bool' value='true'/><query name='q' type='int' args=' int x ,bool y'/>"
        "<param name='p' type='float' value='2' min='-1'/><state name='A' kind='end'/>");
    CHECK_INT(decl_named(&fixture, "b")->index, 1);
    CHECK_INT(decl_named(&fixture, "b")->position, 2);
    CHECK_FLOAT(decl_named(&fixture, "a")->value.real, 0);
    CHECK_STR(decl_named(&fixture, "s")->value.string, "");
    CHECK_FLOAT(decl_named(&fixture, "p")->min.real, -1);
    CHECK_INT(decl_named(&fixture, "p")->max.type, KK_TYPE_NONE);
    REQUIRE(decl_named(&fixture, "q")->n_arguments == 2);
    CHECK_STR(decl_named(&fixture, "q")->arguments[1].name, "y");
}

TEST(blank_cells_and_fields_come_from_the_bases)
{
    g_auto(Fixture) fixture = sound_fixture_new(
        "<var name='n' type='int'/>"
        "<state name='A' base='B'><field name='x'> </field><init>\n</init></state>"
        "<state name='B' base='C'><exit>n = 2</exit><branch to='A'/></state>"
        "<state name='C'><field name='x'>far</field><init>n = 1</init><exit>n = 3</exit></state>"
        "<state name='E' base='C' kind='end'/>");
    const KkState *state = state_named(&fixture, "A");
    CHECK_STR(state->cells[KK_CELL_INIT]->text, "n = 1");
    CHECK_STR(state->cells[KK_CELL_EXIT]->text, "n = 2");
    g_autofree const char **texts = kk_program_dup_field_texts(fixture.program, "x");
    REQUIRE(texts);
    CHECK_STR(texts[state->index], "far");
    CHECK_STR(texts[state_named(&fixture, "B")->index], "far");
    CHECK(!kk_program_dup_field_texts(fixture.program, "y"));
    CHECK_INT(state->n_arrows, 0);
    CHECK(state_named(&fixture, "E")->cells[KK_CELL_INIT]);
    CHECK(!state_named(&fixture, "E")->cells[KK_CELL_EXIT]);
}

TEST(a_state_needs_frames_for_its_call_and_its_deepest_pause)
{
    g_auto(Fixture) fixture = sound_fixture_new(
        "<event name='e'/><state name='A'><branch to='B'/></state>"
        "<state name='B' call='Two'><interrupt call='One'>e</interrupt>"
        "<interrupt call='Two'>not e</interrupt></state>"
        "<state name='Two' call='One'><branch to='One'/></state><state name='One' kind='return'/>");
    CHECK_INT(fixture.program->max_frames, 1 + 2 + 2);
}

/* A, then S1 to S@count. Each but the last names the next in its own @attribute, or by a branch. */
static Fixture
chain_new(guint count, const char *attribute)
{
    g_autoptr(GString) xml = g_string_new(NULL);
    for (guint i = 0; i < count; i++) {
        g_string_append_printf(xml, i ? "<state name='S%u'" : "<state name='A'", i);
        if (attribute)
            g_string_append_printf(xml, " %s='S%u'/>", attribute, i + 1);
        else
            g_string_append_printf(xml, "><branch to='S%u' nowait='true'/></state>", i + 1);
    }
    return fixture_new("%s<state name='S%u' kind='end'><init>// last</init></state>", xml->str,
                       count);
}

TEST(the_stack_grows_up_to_the_limit)
{
    g_auto(Fixture) deepest = chain_new(KK_MAX_FRAMES - 1, "call");
    g_auto(Fixture) too_deep = chain_new(KK_MAX_FRAMES, "call");
    CHECK_STR(messages_of(deepest.diagnostics), "");
    CHECK_INT(deepest.program->max_frames, KK_MAX_FRAMES);
    CHECK_STR(messages_of(too_deep.diagnostics),
              "calls and pauses need a deeper stack than the limit of 64 frames");
}

TEST(the_longest_chains_are_checked)
{
    g_auto(Fixture) branches = chain_new(KK_MAX_STATES - 1, NULL);
    g_auto(Fixture) bases = chain_new(KK_MAX_STATES - 1, "base");
    CHECK_STR(messages_of(branches.diagnostics), "");
    CHECK_STR(bases.program->start->cells[KK_CELL_INIT]->text, "// last");
}

static void
note_event(const KkDecl *event, gpointer names)
{
    g_string_append(names, event->name);
}

TEST(an_arrow_spends_the_events_that_the_tick_names)
{
    g_auto(Fixture) fixture = sound_fixture_new(
        "<event name='i'/><event name='u'/><event name='w'/><event name='p'/><event name='x'/>"
        "<event name='b'/><event name='c'/><event name='d'/><event name='t'/>"
        "<state name='A'><init>if i {}</init><update>if u {}</update><wait>w</wait>"
        "<postwait>if p {}</postwait><exit>if x {}</exit><interrupt to='A'>t</interrupt>"
        "<branch to='A' do='if d {}'>b</branch><branch to='A'>c</branch></state>");
    const KkState *state = fixture.program->start;
    g_autoptr(GString) names = g_string_new(NULL);
    kk_arrow_foreach_spent_event(state, &state->arrows[0], note_event, names);
    kk_arrow_foreach_spent_event(state, &state->arrows[2], note_event,
                                 g_string_append_c(names, ' '));
    CHECK_STR(names->str, "uwpbc t");
}

static int
compare_lines(const void *left, const void *right)
{
    return g_strcmp0(*(char *const *)left, *(char *const *)right);
}

/* All that a recheck must get right, in an order that does not depend on how it was found. */
static const char *
summary_of(const KkProgram *program, const KkDiagnostics *diagnostics)
{
    g_auto(GStrv) lines = g_strsplit(messages_of(diagnostics), "\n", -1);
    qsort(lines, g_strv_length(lines), sizeof *lines, compare_lines);
    g_autofree char *messages = g_strjoinv("\n", lines);
    g_autoptr(GString) out = g_string_new(messages);
    g_string_append_printf(out, "\n%u errors; uses", program->n_errors);
    for (guint i = 0; i < program->decls->len; i++)
        g_string_append_printf(out, " %u", ((KkDecl *)program->decls->pdata[i])->n_uses);
    for (guint i = 0; i < program->n_states; i++) {
        for (KkCell cell = 0; cell < KK_N_CELLS; cell++) {
            const KkCode *code = program->states[i].cells[cell];
            g_string_append_printf(out, "|%s", code ? code->text : "");
        }
    }
    return format_text("%s", out->str);
}

static KkElement *
pick_child(GRand *random, const KkElement *parent, gboolean (*fits)(KkTag))
{
    KkElement *picked = NULL;
    gint32 count = 0;
    KK_FOR_CHILDREN (child, parent) {
        if (fits(child->tag) && g_rand_int_range(random, 0, ++count) == 0)
            picked = child;
    }
    return picked;
}

static gboolean
is_state(KkTag tag)
{
    return tag == KK_TAG_STATE;
}

static gboolean
holds_code(KkTag tag)
{
    return kk_tag_is_cell(tag) || kk_tag_is_arrow(tag);
}

/* Returns the state that it edited. */
static const KkElement *
edit_at_random(KkMachine *machine, GRand *random)
{
    static const char *const conditions[] = {"",      "true",      "false", "e",        "not e",
                                             "n > 1", "ticks > 1", "q()",   "e or q()", "n +"};
    static const char *const statements[] = {"",     "",          "",        "n = 1", "n += n",
                                             "go()", "f = n / 2", "if e {}", "// no", "og()"};
    KkElement *state = pick_child(random, machine->root, is_state);
    KkElement *part = pick_child(random, state, holds_code);
    gint32 choice = g_rand_int_range(random, 0, G_N_ELEMENTS(conditions));
    if (kk_tag_is_arrow(part->tag) && g_rand_boolean(random))
        kk_element_set(machine, part, KK_ATTR_DO, statements[choice]);
    else if (kk_tag_is_arrow(part->tag) || part->tag == KK_TAG_WAIT)
        kk_element_set_text(machine, part, conditions[choice]);
    else
        kk_element_set_text(machine, part, statements[choice]);
    return state;
}

TEST(a_recheck_agrees_with_a_whole_check)
{
    const char *cells = "<init/><update/><wait/><postwait/><exit/>";
    g_auto(Fixture) fixture = fixture_new(
        "<var name='n' type='int'/><var name='f' type='float'/><event name='e'/>"
        "<action name='go'/><query name='q' type='bool'/>"
        "<state name='A' base='Base'>%s<branch to='B' nowait='true'/><branch to='C'/></state>"
        "<state name='B' call='Back'>%s<branch to='A' nowait='true'/>"
        "<interrupt to='A'>e</interrupt></state>"
        "<state name='C' base='End'>%s<branch to='End'/><interrupt "
        "call='Back'>e</interrupt></state>"
        "<state name='Base'>%s</state><state name='Back' kind='return'><init/></state>"
        "<state name='End' kind='end' base='Base'><init/></state>",
        cells, cells, cells, cells);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    guint n_rechecked = 0;
    for (guint round = 0; round < 3000; round++) {
        const KkElement *state = edit_at_random(fixture.machine, random);
        g_auto(Fixture) whole = {.diagnostics = kk_diagnostics_new()};
        whole.program = kk_program_check(fixture.machine, whole.diagnostics);
        if (kk_program_recheck_state(fixture.program, state, fixture.diagnostics)) {
            n_rechecked++;
            REQUIRE(CHECK_STR(summary_of(fixture.program, fixture.diagnostics),
                              summary_of(whole.program, whole.diagnostics)));
        } else {
            Fixture stale = {.program = fixture.program, .diagnostics = fixture.diagnostics};
            fixture.program = g_steal_pointer(&whole.program);
            fixture.diagnostics = g_steal_pointer(&whole.diagnostics);
            fixture_clear(&stale);
        }
    }
    CHECK(n_rechecked > 500);
}

TEST(a_diagnostic_in_an_edited_machine_has_a_place_but_no_line)
{
    g_auto(Fixture) fixture =
        sound_fixture_new("<var name='hits' type='int'/>"
                          "<state name='A'><init>hits = 1</init><branch to='A'/></state>");
    const KkElement *state = fixture.program->start->element;
    kk_element_set_text(fixture.machine, state->first_child, "hits = hist");
    CHECK(kk_program_recheck_state(fixture.program, state, fixture.diagnostics));
    REQUIRE(CHECK_STR(messages_of(fixture.diagnostics), "'hist' is not declared -> hits"));
    const KkDiagnostic *error = fixture.diagnostics->items->pdata[0];
    CHECK(!error->source && error->place.element == state->first_child);
    CHECK_INT(error->place.start, 7);
    CHECK_INT(error->place.length, 4);
}
