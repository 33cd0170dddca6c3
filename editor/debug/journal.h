/* What a running machine did lately, oldest first: a GListModel of KkHappening, which the Trace
 * page shows. It forgets the oldest as it grows. */
#pragma once

#include <gio/gio.h>

typedef enum {
    KK_HAPPENING_MOVE,    /* an arrow was taken */
    KK_HAPPENING_ENTER,   /* a state began */
    KK_HAPPENING_ACTION,  /* the machine told the game to do something */
    KK_HAPPENING_INPUT,   /* an event, a value or an answer came from outside */
    KK_HAPPENING_WARNING, /* something went wrong */
} KkHappeningKind;

#define KK_TYPE_HAPPENING (kk_happening_get_type())
G_DECLARE_FINAL_TYPE(KkHappening, kk_happening, KK, HAPPENING, GObject)

/* Read-only. */
struct _KkHappening {
    GObject parent_instance;
    KkHappeningKind kind;
    gint64 tick;  /* -1 if unknown */
    char *state;  /* that a click on it shows; or NULL */
    char *text;   /* "Patrol → Chase" */
    char *reason; /* or NULL */
};

#define KK_TYPE_JOURNAL (kk_journal_get_type())
G_DECLARE_FINAL_TYPE(KkJournal, kk_journal, KK, JOURNAL, GObject)

KkJournal *kk_journal_new(void);

/* The strings are copied. The list shows nothing new until kk_journal_publish(). */
void kk_journal_add(KkJournal *self, KkHappeningKind kind, gint64 tick, const char *state,
                    const char *text, const char *reason);
void kk_journal_add_move(KkJournal *self, gint64 tick, const char *from, const char *to,
                         const char *reason);

/* How many were ever added, less those that were taken back. */
guint64 kk_journal_get_mark(KkJournal *self);
/* Takes back all that came after @mark. With 0 it is empty. */
void kk_journal_rewind(KkJournal *self, guint64 mark);

/* Shows the additions since the last call, as one change of the list. */
void kk_journal_publish(KkJournal *self);
