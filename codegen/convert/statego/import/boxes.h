/* What the passes of an import share: StateGo's boxes, and which of their cells have found a place.
 * Whatever has none at the end is kept by leftovers.c, so a pass cannot lose a cell by passing it
 * over. */
#pragma once

#include "convert/statego/import/language.h"
#include "convert/statego/psgg.h"
#include "model/place.h"

typedef enum {
    KK_BOX_STATE,
    KK_BOX_EMBED,
    KK_BOX_COMMENT,
    KK_BOX_IGNORED, /* by StateGo too, for its name */
} KkBoxRole;

/* What `state-typ` makes of a state. */
typedef enum {
    KK_BOX_PLAIN,
    KK_BOX_START,
    KK_BOX_PASS,
    KK_BOX_GOSUB,
    KK_BOX_LOOP,
    KK_BOX_RETURN,
    KK_BOX_END,
} KkBoxType;

typedef struct {
    const KkPsggState *state;
    const char *name;
    KkBoxRole role;
    KkBoxType type;
    KkElement *element; /* its <state> or <sticky>, if it has one */
    KkElement *repeat;  /* the second state of a loop */
    gboolean inherits;  /* through `base`; otherwise what it inherits is copied */
    GPtrArray *placed;  /* of KkPsggItem */
} KkBox;

typedef struct {
    const char *item;
    const char *text; /* with LF, and no blank end; NULL if there is none */
    gsize offset;
    gboolean is_own;
} KkBoxCell;

typedef struct {
    const KkPsgg *psgg;
    KkMachine *machine;
    KkDiagnostics *diagnostics;
    KkArena *arena;
    KkImportLanguage language;
    GPtrArray *boxes;        /* by name, and then those that StateGo ignores */
    GHashTable *box_by_name; /* only those that it does not */
    GHashTable *field_names; /* by KkPsggItem */
} KkImport;

/* Lists the boxes, each with its role and type. */
void kk_import_find_boxes(KkImport *import);
/* NULL unless @name, which may be NULL, is a real state's. */
KkBox *kk_import_find_state(const KkImport *import, const char *name);

gboolean kk_box_is_final(const KkBox *box);
gboolean kk_box_calls(const KkBox *box);

KkBoxCell kk_box_get_own(const KkImport *import, const KkBox *box, const KkPsggItem *item);
/* The box's own cell, or else what it inherits. */
KkBoxCell kk_box_get(const KkImport *import, const KkBox *box, const char *item);
/* The same, for a caller that gives the text a place. */
KkBoxCell kk_box_take(const KkImport *import, KkBox *box, const char *item);
gboolean kk_box_has_placed(const KkBox *box, const KkPsggItem *item);

/* A new child, in the order in which the machine is saved. @text may be NULL. */
KkElement *kk_import_add(const KkImport *import, KkElement *parent, KkTag tag, const char *text);
KkElement *kk_import_need_layout(const KkImport *import);

void kk_import_warn(const KkImport *import, const char *code, gsize offset, KkPlace place,
                    const char *format, ...) G_GNUC_PRINTF(5, 6);
