#include "inspector/proposals.h"

#include "base/text.h"
#include "logic/lexer.h"

#include <string.h>

G_DEFINE_FINAL_TYPE_WITH_CODE(KkProposal, kk_proposal, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GTK_SOURCE_TYPE_COMPLETION_PROPOSAL, NULL))

typedef struct {
    const char *name;
    const char *arguments; /* NULL unless it is called */
    const char *type;
    const char *help;
} Word;

static const Word BUILT_INS[] = {
    {"ticks", NULL, "int", N_("The ticks since this state was entered.")},
    {"elapsed", NULL, "float", N_("The time since this state was entered.")},
    {"true", NULL, "bool", NULL},
    {"false", NULL, "bool", NULL},
    {"min", "a, b", NULL, N_("The smaller of two numbers.")},
    {"max", "a, b", NULL, N_("The larger of two numbers.")},
    {"abs", "a", NULL, N_("A number without its sign.")},
    {"int", "a", "int", N_("A number without its fraction.")},
    {"float", "a", "float", N_("A whole number as a decimal one.")},
    {"and", NULL, NULL, N_("Holds if both sides do.")},
    {"or", NULL, NULL, N_("Holds if either side does.")},
    {"not", NULL, NULL, N_("Holds if what follows does not.")},
    {"if", NULL, NULL, N_("Runs the block that follows if a condition holds.")},
    {"else", NULL, NULL, N_("Runs the block that follows otherwise.")},
};

static void
kk_proposal_finalize(GObject *object)
{
    KkProposal *self = KK_PROPOSAL(object);
    g_free(self->name);
    g_free(self->signature);
    g_free(self->help);
    G_OBJECT_CLASS(kk_proposal_parent_class)->finalize(object);
}

static void
kk_proposal_class_init(KkProposalClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = kk_proposal_finalize;
}

static void
kk_proposal_init(KkProposal *self G_GNUC_UNUSED)
{
}

static KkProposal *
proposal_new(Word word)
{
    KkProposal *self = g_object_new(KK_TYPE_PROPOSAL, NULL);
    g_autoptr(GString) signature = g_string_new(NULL);
    if (word.arguments)
        g_string_append_printf(signature, "(%s)%s", word.arguments, word.type ? " → " : "");
    self->name = g_strdup(word.name);
    self->signature = g_strconcat(signature->str, word.type, NULL);
    self->help = kk_is_blank(word.help) ? NULL : kk_dedent(word.help);
    self->is_call = word.arguments != NULL;
    self->has_arguments = !kk_is_blank(word.arguments);
    return self;
}

static Word
describe(const KkDecl *decl)
{
    Word word = {.name = decl->name, .help = decl->element->text};
    if (decl->kind == KK_TAG_ACTION || decl->kind == KK_TAG_QUERY) {
        const char *arguments = kk_element_get(decl->element, KK_ATTR_ARGS);
        word.arguments = arguments ? arguments : "";
    }
    word.type =
        decl->kind == KK_TAG_EVENT ? _("event") : kk_element_get(decl->element, KK_ATTR_TYPE);
    return word;
}

typedef struct {
    const char *typed; /* case-folded */
    GPtrArray *proposals;
    int n_leading;
} Matcher;

/* Within a name, only the start of a part counts: "anim" finds play_anim, and "a" not "distance".
 */
static void
offer(Matcher *matcher, Word word)
{
    g_autofree char *folded = g_utf8_casefold(word.name, -1);
    g_autofree char *later_part = g_strconcat("_", matcher->typed, NULL);
    if (g_str_has_prefix(folded, matcher->typed))
        g_ptr_array_insert(matcher->proposals, matcher->n_leading++, proposal_new(word));
    else if (strstr(folded, later_part))
        g_ptr_array_add(matcher->proposals, proposal_new(word));
}

void
kk_proposals_fill(GListStore *store, const KkProgram *program, const char *word, gboolean asked)
{
    g_autofree char *typed = g_utf8_casefold(word, -1);
    g_autoptr(GPtrArray) proposals = g_ptr_array_new_with_free_func(g_object_unref);
    Matcher matcher = {.typed = typed, .proposals = proposals};
    gboolean finished =
        !*word || kk_program_find_decl(program, word) || kk_word_index(word, KK_KEYWORDS) >= 0;
    if (!program->lang && (asked || !finished)) {
        for (guint i = 0; i < program->decls->len; i++) {
            const KkDecl *decl = program->decls->pdata[i];
            if (decl->name)
                offer(&matcher, describe(decl));
        }
        for (gsize i = 0; i < G_N_ELEMENTS(BUILT_INS); i++) {
            Word built_in = BUILT_INS[i];
            built_in.help = built_in.help ? _(built_in.help) : NULL;
            offer(&matcher, built_in);
        }
    }
    g_list_store_splice(store, 0, g_list_model_get_n_items(G_LIST_MODEL(store)), proposals->pdata,
                        proposals->len);
}
