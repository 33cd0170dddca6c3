/* The errors and warnings, each of which leads to its place. */
#pragma once

#include "document/document.h"

#include <gtk/gtk.h>

#define KK_TYPE_PROBLEMS (kk_problems_get_type())
G_DECLARE_FINAL_TYPE(KkProblems, kk_problems, KK, PROBLEMS, GtkWidget)

GtkWidget *kk_problems_new(KkDocument *document);
