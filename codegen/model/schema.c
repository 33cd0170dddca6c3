#include "model/schema.h"

#include <string.h>

/* One side of a clash can hold any part of a machine or of a state, but for the layout. */
#define VERSION_PARTS                                                                              \
    .attributes = {KK_ATTR_FORMAT, KK_ATTR_NAME, KK_ATTR_START, KK_ATTR_LANG, KK_ATTR_NAMESPACE,   \
                   KK_ATTR_LABEL,  KK_ATTR_KIND, KK_ATTR_BASE,  KK_ATTR_CALL},                     \
    .children = {KK_TAG_NOTE,   KK_TAG_FIELD,    KK_TAG_PARAM, KK_TAG_VAR,      KK_TAG_EVENT,      \
                 KK_TAG_ACTION, KK_TAG_QUERY,    KK_TAG_EMBED, KK_TAG_STATE,    KK_TAG_GENERATE,   \
                 KK_TAG_INIT,   KK_TAG_UPDATE,   KK_TAG_WAIT,  KK_TAG_POSTWAIT, KK_TAG_EXIT,       \
                 KK_TAG_BRANCH, KK_TAG_INTERRUPT}

static const KkTagSchema TAGS[KK_N_TAGS] = {
    [KK_TAG_DOCUMENT] = {"", .children = {KK_TAG_MACHINE}},
    [KK_TAG_MACHINE] = {"machine", .single = TRUE,
                        .attributes = {KK_ATTR_FORMAT, KK_ATTR_NAME, KK_ATTR_START, KK_ATTR_LANG,
                                       KK_ATTR_NAMESPACE, KK_ATTR_WAS},
                        .required = {KK_ATTR_FORMAT, KK_ATTR_NAME, KK_ATTR_START},
                        .children = {KK_TAG_NOTE, KK_TAG_FIELD, KK_TAG_PARAM, KK_TAG_VAR,
                                     KK_TAG_EVENT, KK_TAG_ACTION, KK_TAG_QUERY, KK_TAG_EMBED,
                                     KK_TAG_STATE, KK_TAG_GENERATE, KK_TAG_LAYOUT, KK_TAG_CLASH}},
    [KK_TAG_NOTE] = {"note", .has_text = TRUE, .single = TRUE},
    [KK_TAG_FIELD] = {"field", .has_text = TRUE, .attributes = {KK_ATTR_NAME},
                      .required = {KK_ATTR_NAME}},
    [KK_TAG_PARAM] = {"param", .has_text = TRUE,
                      .attributes = {KK_ATTR_NAME, KK_ATTR_TYPE, KK_ATTR_VALUE, KK_ATTR_MIN,
                                     KK_ATTR_MAX},
                      .required = {KK_ATTR_NAME, KK_ATTR_TYPE}},
    [KK_TAG_VAR] = {"var", .has_text = TRUE,
                    .attributes = {KK_ATTR_NAME, KK_ATTR_TYPE, KK_ATTR_VALUE, KK_ATTR_WAS},
                    .required = {KK_ATTR_NAME, KK_ATTR_TYPE}},
    [KK_TAG_EVENT] = {"event", .has_text = TRUE, .attributes = {KK_ATTR_NAME, KK_ATTR_WAS},
                      .required = {KK_ATTR_NAME}},
    [KK_TAG_ACTION] = {"action", .has_text = TRUE, .attributes = {KK_ATTR_NAME, KK_ATTR_ARGS},
                       .required = {KK_ATTR_NAME}},
    [KK_TAG_QUERY] = {"query", .has_text = TRUE,
                      .attributes = {KK_ATTR_NAME, KK_ATTR_TYPE, KK_ATTR_ARGS},
                      .required = {KK_ATTR_NAME, KK_ATTR_TYPE}},
    [KK_TAG_EMBED] = {"embed", .has_text = TRUE},
    [KK_TAG_STATE] = {"state",
                      .attributes = {KK_ATTR_NAME, KK_ATTR_LABEL, KK_ATTR_KIND, KK_ATTR_BASE,
                                     KK_ATTR_CALL, KK_ATTR_WAS},
                      .required = {KK_ATTR_NAME},
                      .children = {KK_TAG_NOTE, KK_TAG_FIELD, KK_TAG_INIT, KK_TAG_UPDATE,
                                   KK_TAG_WAIT, KK_TAG_POSTWAIT, KK_TAG_EXIT, KK_TAG_BRANCH,
                                   KK_TAG_INTERRUPT, KK_TAG_CLASH}},
    [KK_TAG_INIT] = {"init", .has_text = TRUE, .single = TRUE},
    [KK_TAG_UPDATE] = {"update", .has_text = TRUE, .single = TRUE},
    [KK_TAG_WAIT] = {"wait", .has_text = TRUE, .single = TRUE},
    [KK_TAG_POSTWAIT] = {"postwait", .has_text = TRUE, .single = TRUE},
    [KK_TAG_EXIT] = {"exit", .has_text = TRUE, .single = TRUE},
    [KK_TAG_BRANCH] = {"branch", .has_text = TRUE,
                       .attributes = {KK_ATTR_TO, KK_ATTR_LABEL, KK_ATTR_NOWAIT, KK_ATTR_DO},
                       .required = {KK_ATTR_TO}},
    [KK_TAG_INTERRUPT] = {"interrupt", .has_text = TRUE,
                          .attributes = {KK_ATTR_TO, KK_ATTR_CALL, KK_ATTR_LABEL, KK_ATTR_DO}},
    [KK_TAG_GENERATE] = {"generate", .single = TRUE,
                         .attributes = {KK_ATTR_TARGETS, KK_ATTR_WITH, KK_ATTR_FOLDER,
                                        KK_ATTR_ON_SAVE}},
    [KK_TAG_LAYOUT] = {"layout", .single = TRUE,
                       .children = {KK_TAG_GROUP, KK_TAG_NODE, KK_TAG_STICKY, KK_TAG_THUMBNAIL}},
    [KK_TAG_GROUP] = {"group", .has_text = TRUE,
                      .attributes = {KK_ATTR_NAME, KK_ATTR_X, KK_ATTR_Y, KK_ATTR_COLOR,
                                     KK_ATTR_GROUP},
                      .required = {KK_ATTR_NAME}},
    [KK_TAG_NODE] = {"node",
                     .attributes = {KK_ATTR_STATE, KK_ATTR_X, KK_ATTR_Y, KK_ATTR_COLOR,
                                    KK_ATTR_GROUP},
                     .required = {KK_ATTR_STATE}},
    [KK_TAG_STICKY] = {"sticky", .has_text = TRUE,
                       .attributes = {KK_ATTR_X, KK_ATTR_Y, KK_ATTR_WIDTH, KK_ATTR_HEIGHT,
                                      KK_ATTR_COLOR, KK_ATTR_GROUP}},
    [KK_TAG_THUMBNAIL] = {"thumbnail", .has_text = TRUE, .attributes = {KK_ATTR_STATE},
                          .required = {KK_ATTR_STATE}},
    [KK_TAG_CLASH] = {"clash", .attributes = {KK_ATTR_KIND, KK_ATTR_NAME, KK_ATTR_FROM},
                      .children = {KK_TAG_OURS, KK_TAG_THEIRS}},
    [KK_TAG_OURS] = {"ours", .single = TRUE, VERSION_PARTS},
    [KK_TAG_THEIRS] = {"theirs", .single = TRUE, VERSION_PARTS},
    [KK_TAG_COMMENT] = {.name = ""},
    [KK_TAG_UNKNOWN] = {.name = ""},
    [KK_TAG_STRAY_TEXT] = {.name = ""},
};

static const char *const ATTRIBUTE_NAMES[KK_N_ATTRS] = {
    [KK_ATTR_UNKNOWN] = "",      [KK_ATTR_ARGS] = "args",       [KK_ATTR_BASE] = "base",
    [KK_ATTR_CALL] = "call",     [KK_ATTR_COLOR] = "color",     [KK_ATTR_DO] = "do",
    [KK_ATTR_FOLDER] = "folder", [KK_ATTR_FORMAT] = "format",   [KK_ATTR_FROM] = "from",
    [KK_ATTR_GROUP] = "group",   [KK_ATTR_HEIGHT] = "height",   [KK_ATTR_KIND] = "kind",
    [KK_ATTR_LABEL] = "label",   [KK_ATTR_LANG] = "lang",       [KK_ATTR_MAX] = "max",
    [KK_ATTR_MIN] = "min",       [KK_ATTR_NAME] = "name",       [KK_ATTR_NAMESPACE] = "namespace",
    [KK_ATTR_NOWAIT] = "nowait", [KK_ATTR_ON_SAVE] = "on-save", [KK_ATTR_START] = "start",
    [KK_ATTR_STATE] = "state",   [KK_ATTR_TARGETS] = "targets", [KK_ATTR_TO] = "to",
    [KK_ATTR_TYPE] = "type",     [KK_ATTR_VALUE] = "value",     [KK_ATTR_WAS] = "was",
    [KK_ATTR_WIDTH] = "width",   [KK_ATTR_WITH] = "with",       [KK_ATTR_X] = "x",
    [KK_ATTR_Y] = "y",
};

const KkTagSchema *
kk_tag_schema(KkTag tag)
{
    return &TAGS[tag];
}

const char *
kk_tag_name(KkTag tag)
{
    return TAGS[tag].name;
}

const char *
kk_attr_name(KkAttr attr)
{
    return ATTRIBUTE_NAMES[attr];
}

static gboolean
same_word(const char *a, const char *b)
{
    return a[0] == b[0] && strcmp(a, b) == 0;
}

KkTag
kk_tag_find_child(KkTag parent, const char *name)
{
    for (const KkTag *child = TAGS[parent].children; *child; child++) {
        if (same_word(TAGS[*child].name, name))
            return *child;
    }
    return KK_TAG_UNKNOWN;
}

KkAttr
kk_tag_find_attr(KkTag tag, const char *name)
{
    for (const KkAttr *attr = TAGS[tag].attributes; *attr; attr++) {
        if (same_word(ATTRIBUTE_NAMES[*attr], name))
            return *attr;
    }
    return KK_ATTR_UNKNOWN;
}

int
kk_tag_rank(KkTag parent, KkTag child)
{
    for (int rank = 0; TAGS[parent].children[rank]; rank++) {
        if (TAGS[parent].children[rank] == child)
            return rank;
    }
    return -1;
}
