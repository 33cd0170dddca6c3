#include "base/text.h"
#include "convert/statego/import/passes.h"

#include <string.h>

/* StateGo's mark for a line end within one condition. */
#define CONDITION_BREAK "\uffe2"
/* Its mark for no target, condition or label. */
#define NOTHING "?"

/* A cell that has a line for each arm of `branch`. */
typedef struct {
    KkBoxCell cell;
    GStrv lines; /* each is emptied once it has a place */
    guint n_lines;
} Column;

/* One line of `branch`. */
typedef struct {
    char *function;
    const KkBox *target; /* or NULL */
    gboolean is_regular; /* it is `function(TARGET);` and no more */
} Arm;

static Column
take_column(KkImport *import, KkBox *box, const char *item)
{
    Column column = {.cell = kk_box_take(import, box, item)};
    column.lines = g_strsplit(column.cell.text ? column.cell.text : "", "\n", -1);
    for (char **line = column.lines; *line; line++, column.n_lines++) {
        char *trimmed = kk_slice_dup(kk_slice_trim(kk_slice(*line)));
        g_free(*line);
        *line = trimmed;
    }
    return column;
}

static gboolean
says_nothing(const char *text)
{
    return !text || !*text || g_str_equal(text, NOTHING);
}

/* NULL if the line says nothing. */
static char *
take_line(Column *column, guint index)
{
    if (index >= column->n_lines || says_nothing(column->lines[index]))
        return NULL;
    char *line = g_strdup(column->lines[index]);
    column->lines[index][0] = '\0';
    return line;
}

static void
finish_column(KkImport *import, KkBox *box, Column *column)
{
    guint left = 0;
    while (left < column->n_lines && says_nothing(column->lines[left]))
        left++;
    if (left < column->n_lines) {
        const KkElement *field = kk_import_keep(import, box, column->cell.item);
        kk_import_warn(import, "kept-cell", column->cell.offset, kk_place_of(field, KK_PART_TEXT),
                       _("no arrow of '%s' takes '%s' from its %s, so that cell is kept in the "
                         "field '%s'; put the line on an arrow, or delete the field"),
                       box->name, column->lines[left], column->cell.item,
                       kk_element_get(field, KK_ATTR_NAME));
    }
    g_strfreev(column->lines);
}

static void
drop_arrow(KkImport *import, KkBox *box, KkBoxCell cell, const char *arrow)
{
    const KkElement *field = kk_import_keep(import, box, cell.item);
    kk_import_warn(import, "dropped-arrow", cell.offset, kk_place_of(field, KK_PART_TEXT),
                   _("the %s of '%s' has '%s', which leads to no state, so that cell is kept in "
                     "the field '%s'; draw the arrow, or delete the field"),
                   cell.item, box->name, arrow, kk_element_get(field, KK_ATTR_NAME));
}

static KkElement *
add_branch(KkImport *import, KkBox *box, KkElement *state, const char *target,
           const char *condition)
{
    KkElement *branch = kk_import_add(import, state, KK_TAG_BRANCH, condition);
    kk_element_set(import->machine, branch, KK_ATTR_TO, target);
    if (kk_box_take(import, box, "nowait").text || box->type != KK_BOX_PLAIN)
        kk_element_set(import->machine, branch, KK_ATTR_NOWAIT, "true");
    return branch;
}

/* The last word of @text that names a state. */
static const KkBox *
find_target_in(const KkImport *import, const char *text)
{
    const KkBox *target = NULL;
    while (*text) {
        gsize length = kk_name_length(text);
        g_autofree char *word = g_strndup(text, length);
        const KkBox *named = kk_import_find_state(import, word);
        target = named ? named : target;
        text = length > 0 ? text + length : g_utf8_next_char(text);
    }
    return target;
}

static Arm
read_arm(const KkImport *import, const char *line)
{
    gsize length = kk_name_length(line);
    Arm arm = {.function = g_strndup(line, length)};
    if (length == 0)
        return arm;
    arm.target = find_target_in(import, line + length);
    KkSlice rest = kk_slice_strip(kk_slice(line + length), "(); \t\"");
    arm.is_regular = arm.target && kk_slice_is(rest, arm.target->name);
    return arm;
}

static void
set_condition(KkImport *import, KkBox *box, KkElement *branch, KkBoxCell cell, const char *text)
{
    g_autoptr(GString) condition = g_string_new(text ? text : NOTHING);
    g_string_replace(condition, CONDITION_BREAK, "\n", 0);
    kk_element_set_text(import->machine, branch, condition->str);
    cell.text = condition->str;
    kk_import_check_code(import, box, cell, branch);
    if (!text)
        kk_import_warn(import, "needs-condition", cell.offset, kk_place_of(branch, KK_PART_TEXT),
                       _("the %s of '%s' has no condition for the arrow to '%s'; write one in "
                         "place of '?'"),
                       cell.item, box->name, kk_element_get(branch, KK_ATTR_TO));
}

static gboolean
takes_condition(const char *function)
{
    static const char *const FUNCTIONS[] = {"brif", "brifc", "brelseif", "brelseifc", NULL};
    return kk_word_index(function, FUNCTIONS) >= 0;
}

static void
add_arm(KkImport *import, KkBox *box, KkBoxCell cell, const char *line, guint index,
        Column *conditions, Column *labels)
{
    Arm arm = read_arm(import, line);
    g_autofree char *function = arm.function;
    if (!arm.target) {
        drop_arrow(import, box, cell, line);
        return;
    }
    KkElement *branch = add_branch(import, box, box->element, arm.target->name, NULL);
    g_autofree char *label = take_line(labels, index);
    kk_element_set(import->machine, branch, KK_ATTR_LABEL, label);
    if (arm.is_regular && takes_condition(function)) {
        g_autofree char *condition = take_line(conditions, index);
        set_condition(import, box, branch, conditions->cell, condition);
    } else if (!arm.is_regular || !g_str_equal(function, "brelse")) {
        kk_element_set_text(import->machine, branch, arm.is_regular ? function : line);
        kk_import_warn(import, "needs-condition", cell.offset, kk_place_of(branch, KK_PART_TEXT),
                       _("'%s' goes to '%s' through your own '%s', which stands in as the "
                         "arrow's condition; replace it with the test that it makes"),
                       box->name, arm.target->name, branch->text);
    }
}

static void
add_arms(KkImport *import, KkBox *box)
{
    Column arms = take_column(import, box, "branch");
    Column conditions = take_column(import, box, "brcond");
    Column labels = take_column(import, box, "branch-cmt");
    guint index = 0;
    for (char **line = arms.lines; *line; line++) {
        if (**line)
            add_arm(import, box, arms.cell, *line, index++, &conditions, &labels);
    }
    g_strfreev(arms.lines);
    finish_column(import, box, &conditions);
    finish_column(import, box, &labels);
}

/* The name of the state that @item leads to, or NULL. */
static const char *
take_target(KkImport *import, KkBox *box, const char *item)
{
    KkBoxCell cell = kk_box_take(import, box, item);
    const KkBox *target = kk_import_find_state(import, cell.text);
    if (cell.text && !target)
        drop_arrow(import, box, cell, cell.text);
    return target ? target->name : NULL;
}

static void
add_call(KkImport *import, KkBox *box, KkElement *state)
{
    kk_element_set(import->machine, state, KK_ATTR_CALL, take_target(import, box, "gosubstate"));
    KkBoxCell cell = kk_box_get(import, box, "gosubstate");
    if (!cell.text)
        kk_import_warn(import, "dropped-arrow", cell.offset, kk_place_of(state, KK_ATTR_CALL),
                       _("'%s' has no gosubstate; choose the sub-flow that it calls"), box->name);
}

static char *
dup_repeat_name(const KkImport *import, const KkBox *box)
{
    char *name = g_strconcat(box->name, "_LOOP", NULL);
    for (guint number = 2; g_hash_table_contains(import->box_by_name, name); number++) {
        g_free(name);
        name = g_strdup_printf("%s_LOOP%u", box->name, number);
    }
    return name;
}

/* A `call` with a `wait` tests after each pass, and StateGo's loop tests before it. */
static void
add_loop(KkImport *import, KkBox *box)
{
    g_autofree char *name = dup_repeat_name(import, box);
    box->repeat = kk_import_add(import, import->machine->root, KK_TAG_STATE, NULL);
    kk_element_set(import->machine, box->repeat, KK_ATTR_NAME, name);
    add_call(import, box, box->repeat);
    KkBoxCell step = kk_box_take(import, box, "loop_next");
    if (step.text)
        kk_import_check_code(import, box, step,
                             kk_import_add(import, box->repeat, KK_TAG_POSTWAIT, step.text));

    KkBoxCell test = kk_box_take(import, box, "loop_cond");
    const char *next = take_target(import, box, "nextstate");
    KkElement *states[] = {box->element, box->repeat};
    for (gsize i = 0; i < G_N_ELEMENTS(states); i++) {
        set_condition(import, box, add_branch(import, box, states[i], name, NULL), test, test.text);
        if (next)
            add_branch(import, box, states[i], next, NULL);
    }
}

void
kk_import_arrows(KkImport *import, KkBox *box)
{
    if (box->type == KK_BOX_LOOP) {
        add_loop(import, box);
        return;
    }
    if (box->type == KK_BOX_GOSUB)
        add_call(import, box, box->element);
    add_arms(import, box);
    const char *next = take_target(import, box, "nextstate");
    if (next)
        add_branch(import, box, box->element, next, NULL);
}
