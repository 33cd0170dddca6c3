/* Everything that the canvas can be told to do. One table (command-table.c) gives each command its
 * name, label, keys and place in the menus; actions, shortcuts and menus are all made from it. */
#pragma once

#include "canvas/surface.h"

typedef struct {
    const char *value;
    const char *label;
} KkChoice;

/* A value that a menu shows and sets: one of some choices, or without them, on ("true") or off
 * (""). */
typedef struct {
    const KkChoice *choices; /* ended by a NULL value */
    const char *(*get)(KkScene *scene);
    void (*set)(KkScene *scene, const char *value);
} KkOption;

typedef struct {
    const char *name;
    const char *label; /* not yet translated */
    const char *keys; /* accelerators separated by spaces, of which menus show the first; or NULL */
    gboolean (*applies)(KkScene *scene); /* NULL if it always does */
    /* One of these three. */
    void (*run)(KkSurface *surface, int argument);
    int argument;
    const KkOption *option;
    const char *property; /* a switch of the scene */
} KkCommand;

typedef struct {
    const char *menu;
    const char *title;
    gboolean folded;           /* into a submenu with that title */
    const KkCommand *commands; /* ended by a NULL name */
} KkCommandSection;

/* Ended by a NULL menu. */
const KkCommandSection *kk_commands_get_sections(void);

/* Makes the actions, keeps them up to date, and binds their keys on @surface, which owns them
 * (actions.c). */
GActionGroup *kk_commands_install(KkSurface *surface);

typedef enum {
    KK_DIRECTION_LEFT,
    KK_DIRECTION_RIGHT,
    KK_DIRECTION_UP,
    KK_DIRECTION_DOWN,
} KkDirection;

KkPoint kk_direction_to_vector(KkDirection direction);

/* clipboard-commands.c */
void kk_command_copy(KkSurface *surface, int cuts);
void kk_command_paste(KkSurface *surface, int unused);
void kk_command_duplicate(KkSurface *surface, int unused);

/* edit-commands.c */
void kk_command_add_state(KkSurface *surface, int connected);
void kk_command_add_sticky(KkSurface *surface, int unused);
void kk_command_connect(KkSurface *surface, int arrow_kind);
void kk_command_call(KkSurface *surface, int unused);
void kk_command_aim(KkSurface *surface, int unused);
void kk_command_edit(KkSurface *surface, int unused);
void kk_command_rename(KkSurface *surface, int unused);
void kk_command_delete(KkSurface *surface, int unused);
void kk_command_set_start(KkSurface *surface, int unused);
void kk_command_reorder(KkSurface *surface, int step);
extern const KkOption kk_option_state_kind;
extern const KkOption kk_option_arrow_kind;
extern const KkOption kk_option_nowait;
extern const KkOption kk_option_color;

/* layout-commands.c */
typedef enum {
    KK_ALIGN_LEFT,
    KK_ALIGN_CENTRE,
    KK_ALIGN_RIGHT,
    KK_ALIGN_TOP,
    KK_ALIGN_MIDDLE,
    KK_ALIGN_BOTTOM,
} KkAlignment;

void kk_command_align(KkSurface *surface, int alignment);
void kk_command_distribute(KkSurface *surface, int vertically);
void kk_command_nudge(KkSurface *surface, int direction);
void kk_command_group(KkSurface *surface, int unused);
void kk_command_ungroup(KkSurface *surface, int unused);
void kk_command_move_into_group(KkSurface *surface, int unused);
void kk_command_move_out_of_group(KkSurface *surface, int unused);
void kk_command_arrange(KkSurface *surface, int only_selection);
void kk_command_stop_arranging(KkSurface *surface, int unused);

/* view-commands.c */
void kk_command_zoom(KkSurface *surface, int direction); /* 0 is to 100% */
void kk_command_fit(KkSurface *surface, int only_selection);
void kk_command_scroll(KkSurface *surface, int direction);
void kk_command_leave_group(KkSurface *surface, int unused);
void kk_command_back_out(KkSurface *surface, int unused);
void kk_command_show_menu(KkSurface *surface, int unused);

/* select-commands.c */
void kk_command_select_all(KkSurface *surface, int unused);
void kk_command_select_start(KkSurface *surface, int unused);
void kk_command_select_towards(KkSurface *surface, int direction);
void kk_command_extend_towards(KkSurface *surface, int direction);
void kk_command_select_next_item(KkSurface *surface, int step);
void kk_command_select_next_arrow(KkSurface *surface, int step);
