/* Says what the shading of the drawing means. It shows itself while there are scenarios to shade
 * by. */
#pragma once

#include "document/document.h"

#include <gtk/gtk.h>

#define KK_TYPE_COVERAGE_BAR (kk_coverage_bar_get_type())
G_DECLARE_FINAL_TYPE(KkCoverageBar, kk_coverage_bar, KK, COVERAGE_BAR, GtkBox)

GtkWidget *kk_coverage_bar_new(KkDocument *document);
