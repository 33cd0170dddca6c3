/* Reading a <clash>: two versions of one thing, which a merge could not join.
 *
 * The machine itself keeps a version, so that it can still be drawn and edited. The clash stands in
 * the same state or machine, and its <ours> and <theirs> hold either attributes or elements. A
 * version that holds nothing says that this side does not have the thing. */
#pragma once

#include "model/machine.h"

typedef enum {
    KK_CLASH_CHANGED, /* by both sides */
    KK_CLASH_ADDED,   /* by both, under one name */
    KK_CLASH_DELETED, /* by one, and changed by the other */
    KK_CLASH_USED,    /* though one side deleted it */
    KK_CLASH_ORDER,
    KK_CLASH_RENAMED,
    KK_N_CLASH_KINDS,
} KkClashKind;

/* A last child of @parent, with two empty versions. @name, which may be NULL, is that of the state,
 * declaration or field that it is about. */
KkElement *kk_clash_add(KkMachine *machine, KkElement *parent, KkClashKind kind, const char *name);

KkClashKind kk_clash_get_kind(const KkElement *clash);

/* The first element in either version, or NULL if the clash is about an attribute. */
const KkElement *kk_clash_get_sample(const KkElement *clash);
/* KK_ATTR_UNKNOWN if it is about elements. */
KkAttr kk_clash_get_attribute(const KkElement *clash);

/* What the machine now has in place of the versions: the elements, or the attribute's holder. */
GPtrArray *kk_clash_list_subjects(const KkElement *clash);

/* Whether the clash's `name` is that of an element with @tag. */
gboolean kk_clash_is_named_after(const KkElement *clash, KkTag tag);
