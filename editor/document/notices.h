/* Warnings that no check can find again, such as an import's. Each is a problem for as long as its
 * place is in the machine and holds what it did, so an undo brings it back. */
#pragma once

#include "model/place.h"

typedef struct KkNotices KkNotices;

KkNotices *kk_notices_new(void);
void kk_notices_free(KkNotices *notices);

/* Copies those of @warnings that have a place. */
void kk_notices_add(KkNotices *notices, const KkDiagnostics *warnings);
/* @problem is one that kk_notices_list() made. */
void kk_notices_dismiss(KkNotices *notices, const KkDiagnostic *problem);

/* Replaces what it put in @problems before; each has @notices as its owner. Returns FALSE, having
 * done nothing, if there have never been any. */
gboolean kk_notices_list(const KkNotices *notices, const KkMachine *machine,
                         KkDiagnostics *problems);
