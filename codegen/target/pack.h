/* A target pack: everything that the generator knows about one language. docs/packs.md gives the
 * manifest's format. */
#pragma once

#include "logic/syntax.h"
#include "target/manifest.h"
#include "template/templates.h"

/* One-line templates of the [syntax] section, in the order of KK_SYNTAX_KEYS. */
typedef enum {
    KK_SYNTAX_PARAM, /* these five follow KkTag */
    KK_SYNTAX_VAR,
    KK_SYNTAX_EVENT,
    KK_SYNTAX_ACTION,
    KK_SYNTAX_QUERY,
    KK_SYNTAX_INT, /* these four follow KkType */
    KK_SYNTAX_FLOAT,
    KK_SYNTAX_BOOL,
    KK_SYNTAX_STRING,
    KK_SYNTAX_SMALLEST_INT,
    KK_SYNTAX_CONSTANT_OPERAND,
    KK_SYNTAX_REPEATED_OPERAND,
    KK_SYNTAX_WIDE_OPERAND,
    KK_SYNTAX_FLOAT_PRODUCT,
    KK_SYNTAX_TICKS,
    KK_SYNTAX_ELAPSED,
    KK_SYNTAX_ASSIGN,
    KK_SYNTAX_ADD_ASSIGN,
    KK_SYNTAX_SUBTRACT_ASSIGN,
    KK_SYNTAX_MULTIPLY_ASSIGN,
    KK_SYNTAX_ARGUMENT,
    KK_SYNTAX_COMMENT,
    KK_SYNTAX_LET,
    KK_SYNTAX_TEMPORARY,
    KK_SYNTAX_HELPER,
    KK_SYNTAX_LINE,
    KK_SYNTAX_RESUME_LINE,
    KK_N_SYNTAXES,
} KkSyntax;

/* The operators are the logic's, from KK_OP_NEGATE on, and these. */
enum {
    KK_OP_DIVIDE_OR_ZERO = KK_N_OPS, /* for a divisor that may be zero */
    KK_OP_REMAINDER_OR_ZERO,
    KK_N_PACK_OPS,
};

/* What binds tighter than any operator: a name, a call, a literal. */
enum {
    KK_PRECEDENCE_ATOM = 100
};

/* Where an operator can stand. Both of the last two take only names and literals. */
typedef enum {
    KK_FORM_EXPRESSION,
    KK_FORM_TEST,      /* only as the whole condition of an `if` */
    KK_FORM_STATEMENT, /* only as a statement that sets a temporary */
} KkOperatorForm;

typedef struct {
    const KkTemplate *template; /* NULL if the pack has none */
    guint precedence;
    KkOperatorForm form;
} KkOperator;

/* The templates that values are written with. */
typedef enum {
    KK_PART_BRANCH_TEMPLATE,
    KK_PART_INTERRUPT_TEMPLATE,
    KK_PART_IF_TEMPLATE,
    KK_N_PART_TEMPLATES,
} KkPartTemplate;

/* What can be given names. */
typedef enum {
    KK_SUBJECT_PARAM, /* these five follow KkTag */
    KK_SUBJECT_VAR,
    KK_SUBJECT_EVENT,
    KK_SUBJECT_ACTION,
    KK_SUBJECT_QUERY,
    KK_SUBJECT_NAMESPACE,
    KK_SUBJECT_MACHINE,
    KK_SUBJECT_STATE,
    KK_SUBJECT_ARGUMENT,
    KK_SUBJECT_TEMPORARY,
    KK_SUBJECT_HELPER,
    KK_N_SUBJECTS,
} KkSubject;

/* A set of identifiers that must differ from one another. */
typedef struct {
    const char *name;
    guint index;
    GPtrArray *reserved; /* templates of words */
    GPtrArray *avoided;  /* scopes whose names and reserved words are taken here too */
    GArray *letters;     /* pairs of gunichar: the ranges beyond ASCII that may be used */
    gboolean ignores_case;
    guint max_length;   /* in characters */
    const char *joiner; /* between a name and what sets it apart */
} KkScope;

/* One of a subject's names, such as a state's `function`. */
typedef struct {
    const char *name; /* interned */
    const KkTemplate *pattern;
    const KkScope *scope; /* NULL for plain text, which is not made legal or unique */
} KkRole;

typedef struct {
    const KkSetting *setting;
    const KkTemplate *content;
    const KkTemplate *file_name;
} KkPackOutput;

typedef enum {
    KK_TEMPORARIES_NEVER,   /* the language evaluates left to right */
    KK_TEMPORARIES_ORDERED, /* wherever the order could show */
    KK_TEMPORARIES_ALWAYS,  /* for every query, as its own statement */
    KK_TEMPORARIES_NESTED,  /* for a query among the arguments of another call */
    KK_TEMPORARIES_INLINE,  /* as ALWAYS, with `if` statements in place of helpers */
} KkTemporaries;

typedef enum {
    KK_CASTS_NEVER, /* the language turns an int into a float by itself */
    KK_CASTS_OUTSIDE_OPERATORS,
    KK_CASTS_ALWAYS,
} KkCasts;

/* How a line that the language cannot take is broken. */
typedef struct {
    guint width; /* in bytes */
    guint max_continuations;
    const char *continuation;
    const char *concatenation;
} KkLongLines;

typedef struct {
    char *name;
    const char *language; /* the `lang` of the native machines that it takes */
    KkManifest *manifest;
    KkTemplates *templates;

    GArray *outputs; /* of KkPackOutput */
    GStrv features;  /* that were asked for */
    gboolean lacks[KK_N_TYPES];
    guint max_states;
    gboolean crlf;
    KkLongLines long_lines;

    KkTemporaries temporaries;
    KkCasts casts;
    gboolean folds_floats;
    gboolean has_plain_angles;
    gboolean spaces_by_depth;
    gboolean tabs_native_code;
    gboolean folds_ints;
    gboolean eager_logic;     /* `and` and `or` evaluate both sides */
    gboolean pairs_lines;     /* each line directive is closed before the next */
    const char *line_comment; /* or NULL */

    const char *types[KK_N_TYPES];
    const KkTemplate *syntax[KK_N_SYNTAXES];
    KkOperator operators[KK_N_PACK_OPS][KK_N_TYPES]; /* by the type of the operands */
    const KkTemplate *parts[KK_N_PART_TEMPLATES];
    GHashTable *values; /* templates, by interned name */

    GPtrArray *scopes;
    GArray *roles[KK_N_SUBJECTS];
    GPtrArray *escapers;
} KkPack;

typedef struct {
    const char *state_template;  /* a file that replaces state.tpl, or NULL */
    const char *const *features; /* NULL-terminated, or NULL */
} KkPackOptions;

/* @target is a built-in pack's name, or a folder if it has a '/'. @options may be NULL. Returns
 * NULL after an error. */
KkPack *kk_pack_load(const char *target, const KkPackOptions *options, KkDiagnostics *diagnostics);
void kk_pack_free(KkPack *pack);

/* Only the manifest, with no templates read. */
KkManifest *kk_pack_read_manifest(const char *target, KkDiagnostics *diagnostics);

gboolean kk_pack_is_path(const char *target);

/* In alphabetical order. */
GStrv kk_pack_list_built_in(void);

/* Adds copies of the paths that the pack was read from. */
void kk_pack_list_files(const KkPack *pack, GPtrArray *paths);

/* Reads a section of `template = file name` lines into KkPackOutputs. */
GArray *kk_pack_read_outputs(KkPack *pack, const char *section, KkDiagnostics *diagnostics);

/* Reports that a machine needs something which the pack does not define. */
void kk_pack_report_missing(const KkPack *pack, const char *what, KkDiagnostics *diagnostics);

extern const char *const KK_SYNTAX_KEYS[];
extern const char *const KK_PART_TEMPLATE_NAMES[];
extern const char *const KK_SUBJECT_NAMES[];

/* "add", "divide-or-zero"; NULL for what is no operator. */
const char *kk_pack_op_name(guint op);
/* Reads "add" or "add-int". @type is KK_TYPE_NONE for the first form. */
gboolean kk_pack_parse_op(const char *key, guint *op, KkType *type);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KkPack, kk_pack_free)
