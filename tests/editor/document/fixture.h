/* What the document's tests share. */
#pragma once

#include "document/edits.h"
#include "document/storage.h"
#include "support/harness.h"

/* A canonical machine without problems. Idle leads to Run and RunFast. */
extern const char SAMPLE[];

KkDocument *open_text(const char *xml);
/* A machine whose start is A, and whose content is @body. */
KkDocument *open_body(const char *body);
/* Writes SAMPLE to @path, and opens that. */
KkStorage *open_sample_file(const char *path);

/* Strings last until the program ends. */
const char *xml_of(KkDocument *document);
const char *problems_of(KkDocument *document); /* a message a line */
const char *messages_of(const KkDiagnostics *diagnostics);
const char *replaced(const char *text, const char *old, const char *replacement);

const KkElement *root_of(KkDocument *document);
const KkElement *state_of(KkDocument *document, const char *name);
const KkElement *decl_of(KkDocument *document, const char *name);
const KkElement *nth_child(const KkElement *parent, KkTag tag, guint index);

/* LIST(a, b) is a new array of those elements. */
GPtrArray *list_of(const KkElement *const *elements);
#define LIST(...) list_of((const KkElement *const[]){__VA_ARGS__, NULL})

void type_note(KkDocument *document, const char *text);

/* Runs the main loop until @condition holds, and ends the case if it never does. */
#define AWAIT(condition)                                                                           \
    for (gint64 since = g_get_monotonic_time(); keep_waiting(since, (condition) ? TRUE : FALSE);)  \
    continue
gboolean keep_waiting(gint64 since, gboolean done);

/* A signal handler, to connect swapped with a guint. */
void count_call(guint *count);

/* A number from the environment, such as RANDOM_COUNT. */
guint32 read_setting(const char *name, guint32 fallback);
