/* The views of one document, in panes that can be resized and hidden. */
#pragma once

#include "canvas/canvas.h"
#include "debug/play-panel.h"
#include "document/storage.h"

#include <adwaita.h>

#define KK_TYPE_WORKSPACE (kk_workspace_get_type())
G_DECLARE_FINAL_TYPE(KkWorkspace, kk_workspace, KK, WORKSPACE, AdwBin)

KkWorkspace *kk_workspace_new(KkStorage *storage);

/* Gives @window the canvas's actions, and those that show panes, move the focus and search. */
void kk_workspace_add_actions(KkWorkspace *self, GtkApplicationWindow *window);

KkCanvas *kk_workspace_get_canvas(KkWorkspace *self);
void kk_workspace_focus_canvas(KkWorkspace *self);
void kk_workspace_show_problems(KkWorkspace *self);
void kk_workspace_show_settings(KkWorkspace *self);

/* Notes the panes, for the next workspace to start with. */
void kk_workspace_remember(KkWorkspace *self, GKeyFile *preferences);
