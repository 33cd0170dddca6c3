/* StateGo's three ways of reading a list from a line. Each fills an array of KkSlice. */
#pragma once

#include "convert/statego/text.h"

/* An empty list. */
GArray *kk_psgg_list_new(void);

/* `name(a, b)`: the name, then the pieces. After a failure the list holds at most the name. */
gboolean kk_psgg_read_call(KkSlice text, GArray *list);

/* A call, or else a list. */
gboolean kk_psgg_read_arguments(KkSlice text, GArray *list);
