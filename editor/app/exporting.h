/* Exporting the drawing as a picture, or in the language of Mermaid or Graphviz. */
#pragma once

#include "app/window.h"

void kk_exporting_attach(KkWindow *window);
