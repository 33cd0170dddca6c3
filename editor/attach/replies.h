/* Reads what a game sends over the debug link (docs/debug-link.md), from any bytes in any pieces.
 * What is malformed, unknown or too large is skipped. All text that comes out is valid UTF-8. */
#pragma once

#include "logic/scalar.h"

enum {
    KK_LINK_VERSION = 1,
};

typedef enum {
    KK_RUN_RUNNING,
    KK_RUN_PAUSED,
    KK_RUN_DONE,
} KkRunState;

typedef struct {
    gint64 tick;
    const char *from; /* NULL at the start */
    const char *to;
} KkSnapshotMove;

typedef struct {
    const char *state;
    gint32 ticks;   /* -1 if the machine keeps no such clock */
    double elapsed; /* the same */
} KkSnapshotFrame;

/* What the protocol calls a view: an instance after one tick. */
typedef struct {
    gint64 id;
    KkRunState run;
    gint64 tick;
    GArray *moves;      /* of KkSnapshotMove, oldest first */
    GArray *frames;     /* of KkSnapshotFrame, outermost first */
    GHashTable *values; /* a KkScalar for each param and var; a whole float is an int */
    GStringChunk *text;
} KkSnapshot;

KkSnapshot *kk_snapshot_ref(KkSnapshot *view);
void kk_snapshot_unref(KkSnapshot *view);

typedef enum {
    KK_REPLY_HELLO,
    KK_REPLY_INSTANCE,
    KK_REPLY_BEAT,
    KK_REPLY_HIT,
    KK_REPLY_ERROR,
    KK_REPLY_BYE,
    KK_REPLY_VIEW,
} KkReplyKind;

typedef struct {
    KkReplyKind kind;
    gint32 version;          /* hello */
    const char *machine;     /* hello */
    const char *fingerprint; /* hello */
    const char *language;    /* hello */
    gint64 id;               /* instance, hit */
    KkRunState run;          /* instance */
    const char *state;       /* instance, hit */
    const char *text;        /* an instance's label or an error's reason, as one short line */
    KkSnapshot *view;        /* view */
} KkReply;

/* @reply lasts for the call, which must not free the reader. */
typedef void (*KkReplyHandler)(const KkReply *reply, gpointer data);

typedef struct KkReplyReader KkReplyReader;

KkReplyReader *kk_reply_reader_new(KkReplyHandler handle, gpointer data);
void kk_reply_reader_free(KkReplyReader *reader);
void kk_reply_reader_feed(KkReplyReader *reader, const char *bytes, gsize length);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KkSnapshot, kk_snapshot_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(KkReplyReader, kk_reply_reader_free)
