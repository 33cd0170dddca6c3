/* The vocabulary of a .ksm file: which elements and attributes exist, where, and in what order. */
#pragma once

#include <glib.h>

#define KK_FORMAT_VERSION 1

typedef enum {
    KK_TAG_DOCUMENT, /* holds the machine, and the comments around it */
    KK_TAG_MACHINE,
    KK_TAG_NOTE,
    KK_TAG_FIELD,
    KK_TAG_PARAM,
    KK_TAG_VAR,
    KK_TAG_EVENT,
    KK_TAG_ACTION,
    KK_TAG_QUERY,
    KK_TAG_EMBED,
    KK_TAG_STATE,
    KK_TAG_INIT,
    KK_TAG_UPDATE,
    KK_TAG_WAIT,
    KK_TAG_POSTWAIT,
    KK_TAG_EXIT,
    KK_TAG_BRANCH,
    KK_TAG_INTERRUPT,
    KK_TAG_GENERATE,
    KK_TAG_LAYOUT,
    KK_TAG_GROUP,
    KK_TAG_NODE,
    KK_TAG_STICKY,
    KK_TAG_THUMBNAIL,
    KK_TAG_CLASH, /* see model/clash.h */
    KK_TAG_OURS,
    KK_TAG_THEIRS,
    /* The rest are kept only so that saving loses nothing. Their text is raw XML. */
    KK_TAG_COMMENT, /* or a processing instruction */
    KK_TAG_UNKNOWN, /* an element that does not belong where it is */
    KK_TAG_STRAY_TEXT,
    KK_N_TAGS,
} KkTag;

typedef enum {
    KK_ATTR_UNKNOWN,
    KK_ATTR_ARGS,
    KK_ATTR_BASE,
    KK_ATTR_CALL,
    KK_ATTR_COLOR,
    KK_ATTR_DO,
    KK_ATTR_FOLDER,
    KK_ATTR_FORMAT,
    KK_ATTR_FROM,
    KK_ATTR_GROUP,
    KK_ATTR_HEIGHT,
    KK_ATTR_KIND,
    KK_ATTR_LABEL,
    KK_ATTR_LANG,
    KK_ATTR_MAX,
    KK_ATTR_MIN,
    KK_ATTR_NAME,
    KK_ATTR_NAMESPACE,
    KK_ATTR_NOWAIT,
    KK_ATTR_ON_SAVE,
    KK_ATTR_START,
    KK_ATTR_STATE,
    KK_ATTR_TARGETS,
    KK_ATTR_TO,
    KK_ATTR_TYPE,
    KK_ATTR_VALUE,
    KK_ATTR_WAS,
    KK_ATTR_WIDTH,
    KK_ATTR_WITH,
    KK_ATTR_X,
    KK_ATTR_Y,
    KK_N_ATTRS,
} KkAttr;

enum {
    KK_MAX_SCHEMA_LIST = 20
};

/* The lists are in canonical order, and end with a zero. */
typedef struct {
    const char *name;
    gboolean has_text;
    gboolean single; /* at most one in its parent */
    KkAttr attributes[KK_MAX_SCHEMA_LIST];
    KkAttr required[KK_MAX_SCHEMA_LIST];
    KkTag children[KK_MAX_SCHEMA_LIST];
} KkTagSchema;

const KkTagSchema *kk_tag_schema(KkTag tag);
const char *kk_tag_name(KkTag tag);
const char *kk_attr_name(KkAttr attr);

/* KK_TAG_UNKNOWN and KK_ATTR_UNKNOWN for names that have no place there. */
KkTag kk_tag_find_child(KkTag parent, const char *name);
KkAttr kk_tag_find_attr(KkTag tag, const char *name);

/* The position of @child in the canonical order, or -1. */
int kk_tag_rank(KkTag parent, KkTag child);

static inline gboolean
kk_tag_is_declaration(KkTag tag)
{
    return tag >= KK_TAG_PARAM && tag <= KK_TAG_QUERY;
}

static inline gboolean
kk_tag_is_cell(KkTag tag)
{
    return tag >= KK_TAG_INIT && tag <= KK_TAG_EXIT;
}

static inline gboolean
kk_tag_is_arrow(KkTag tag)
{
    return tag == KK_TAG_BRANCH || tag == KK_TAG_INTERRUPT;
}

static inline gboolean
kk_tag_is_raw(KkTag tag)
{
    return tag >= KK_TAG_COMMENT;
}
