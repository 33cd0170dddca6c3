/* A chain of states, one for each awkward name, which declares that name and uses it. */
#include "maker.h"

#include "base/text.h"
#include "logic/lexer.h"

/* Each has @NAME and @NUMBER filled in. An operand ahead of a query is kept in a temporary by some
 * targets, and that is named after it. */
static const struct {
    const char *declaration;
    const char *cell;
    const char *command;
} KINDS[RANDOM_GLOSSARY_TURNS] = {
    {"<param name='@NAME' type='int' value='@NUMBER'/>", "show_both(@NAME, ask_one())", ""},
    {"<var name='@NAME' type='int'/>", "@NAME += ask_one()", "set @NAME @NUMBER\n"},
    {"<event name='@NAME'/>", "if @NAME { show_both(@NUMBER, 0) }", "raise @NAME\n"},
    {"<action name='@NAME' args='int @NAME'/>", "@NAME(@NUMBER)", ""},
    {"<query name='@NAME' type='int' args='int @NAME'/>", "show_both(@NAME(1), ask_one())",
     "answer @NAME @NUMBER\n"},
};

static void
append_filled(GString *out, const char *pattern, const char *name, guint number)
{
    g_autoptr(GString) text = g_string_new(pattern);
    g_autofree char *digits = g_strdup_printf("%u", number);
    g_string_replace(text, "@NUMBER", digits, 0);
    g_string_replace(text, "@NAME", name, 0);
    g_string_append(out, text->str);
}

void
write_glossary(GString *xml, GString *scenario, guint32 turn)
{
    g_autoptr(GPtrArray) names = list_awkward_names();
    g_string_append_printf(xml,
                           "<machine format='1' name='Glossary' start='%s'>\n"
                           "<action name='show_both' args='int a, int b'/>\n"
                           "<query name='ask_one' type='int'/>\n",
                           (const char *)names->pdata[0]);
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        const char *next = names->pdata[i + 1 < names->len ? i + 1 : 0];
        guint kind = (i + turn) % RANDOM_GLOSSARY_TURNS;
        g_autoptr(GString) cell = g_string_new(NULL);
        if (kk_word_index(name, KK_KEYWORDS) < 0) {
            append_filled(xml, KINDS[kind].declaration, name, i);
            append_filled(cell, KINDS[kind].cell, name, i);
            append_filled(scenario, KINDS[kind].command, name, i);
        }
        g_string_append_printf(xml, "<state name='%s'><init>%s</init><branch to='%s'/></state>\n",
                               name, cell->str, next);
        g_string_append(scenario, "tick\n");
    }
    g_string_append(xml, "</machine>\n");
}
