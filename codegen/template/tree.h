/* Parsed templates. Private to template/. */
#pragma once

#include "base/arena.h"
#include "template/templates.h"
#include "template/value.h"

/* first.second.third|filter|filter, or "literal"|filter */
typedef struct {
    const KkName *names;
    guint n_names;
    guint n_filters;
    const KkFilter *const *filters;
    const char *literal;
} KkPath;

typedef enum {
    KK_NODE_TEXT,
    KK_NODE_LINE, /* a line with tags in it, which is dropped if it comes out blank */
    KK_NODE_VALUE,
    KK_NODE_INCLUDE,
    KK_NODE_IF,
    KK_NODE_LOOP,
} KkNodeKind;

typedef struct KkNode KkNode;
struct KkNode {
    KkNode *next;
    KkNodeKind kind;
    guint offset;     /* in the source */
    const char *text; /* of text; for a value or an include, the indentation of its line */
    guint length;
    guint n_line_ends; /* in text; for a line, whether it has one */
    KkPath path;
    KkNode *body;
    KkNode *otherwise;
    const char *variable; /* interned */
    const GRegex *regex;
    const KkTemplate *included;
    gboolean negated;
    gboolean ends_template;
};

struct KkTemplate {
    KkSource *source;
    const char *name; /* NULL for a snippet */
    guint layer;      /* 0 for an override, else the number of its folder */
    guint offset;
    KkNode *nodes;
    guint depth; /* of its deepest block */
    gboolean faulty;
};

typedef struct {
    const char *owner; /* NULL if there are none */
    const char *group;
    const char *const *on;
} KkSwitches;

struct KkTemplates {
    KkArena *arena;
    GHashTable *keys;
    GHashTable *names; /* each spelling so far, to its KkName */
    GHashTable *filters;
    GHashTable *overrides;
    GHashTable *loaded; /* by path */
    GPtrArray *folders;
    GPtrArray *files;
    GPtrArray *sources;
    GPtrArray *regexes;
    const char *indent; /* what four spaces at the start of a line become, or NULL */
    KkSwitches switches;
    guint include_depth;
};

/* Parses part of the template's source into its nodes, and sets `faulty` after an error. */
void kk_template_parse(KkTemplates *templates, KkTemplate *template, gsize end,
                       KkDiagnostics *diagnostics);

/* Loads what @from includes at @offset. */
const KkTemplate *kk_templates_include(KkTemplates *templates, const KkTemplate *from, gsize offset,
                                       const char *name, KkDiagnostics *diagnostics);
