/* The words that could finish what is being typed in a cell. */
#pragma once

#include "check/program.h"

#include <gtksourceview/gtksource.h>

#define KK_TYPE_PROPOSAL (kk_proposal_get_type())
G_DECLARE_FINAL_TYPE(KkProposal, kk_proposal, KK, PROPOSAL, GObject)

struct _KkProposal {
    GObject parent_instance;
    char *name;
    char *signature; /* its arguments and type */
    char *help;
    gboolean is_call;
    gboolean has_arguments;
};

/* Those that start with @word come first. Unless @asked, a word that is whole already has none. */
void kk_proposals_fill(GListStore *store, const KkProgram *program, const char *word,
                       gboolean asked);
