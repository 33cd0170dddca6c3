/* The layout that a StateGo file's `config` sheet repeats as JSON. */
#pragma once

#include "convert/statego/psgg.h"

typedef struct {
    double x, y;
} KkPagePoint;

typedef struct KkPsggLayout KkPsggLayout;

/* Whatever is malformed is left out. */
KkPsggLayout *kk_psgg_layout_new(const KkPsgg *psgg);
void kk_psgg_layout_free(KkPsggLayout *layout);

/* A path is such as "/" or "/menu/shop/". Each returns NULL if the sheet does not say. */
const KkPagePoint *kk_psgg_layout_find_box(const KkPsggLayout *layout, const char *path,
                                           const char *name);
const KkPagePoint *kk_psgg_layout_find_group(const KkPsggLayout *layout, const char *path);
const char *kk_psgg_layout_find_comment(const KkPsggLayout *layout, const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KkPsggLayout, kk_psgg_layout_free)
