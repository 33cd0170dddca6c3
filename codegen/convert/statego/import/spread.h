/* Makes room for our nodes, which are larger than StateGo's boxes. */
#pragma once

#include "convert/statego/import/config.h"
#include "model/machine.h"

typedef struct {
    KkElement *holder; /* the <node>, <group> or <sticky> that gets the position */
    KkPagePoint from;  /* on StateGo's page */
    int x, y;
    int height; /* all are as wide as a node */
} KkPageItem;

enum {
    KK_PAGE_NODE_WIDTH = 260,
};

/* The command has no diagram to ask, so these are upper bounds on the heights that it draws. */
int kk_bound_state_height(const KkElement *state, gboolean has_picture);
int kk_bound_group_height(const KkElement *group, guint n_exits);
/* Enough for the text, at the width of a node. */
int kk_choose_sticky_height(const char *text);

/* Gives each KkPageItem an x and a y from 0, so that none overlap. What was left of or above
 * another stays so, and rows and columns stay straight. Reorders @items, and returns the height of
 * the page. */
int kk_spread_page(GArray *items, gboolean is_group);
