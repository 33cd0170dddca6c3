/* Names, white space and spelling. Nothing here depends on the locale. */
#pragma once

#include <glib.h>

/* NULL is blank too. */
gboolean kk_is_blank(const char *text);
gboolean kk_is_blank_len(const char *text, gsize length);
gboolean kk_is_ascii(const char *text, gsize length);

/* Control codes, and the characters that break or reorder a line unseen. */
gboolean kk_is_unprintable(gunichar c);

/* The bytes at the start of @text that form a name: a letter or '_', then letters, marks, digits
 * and '_'. */
gsize kk_name_length(const char *text);
gboolean kk_is_name(const char *text);
/* Letters, marks, digits, '_' and '-', in any order. */
gboolean kk_is_field_name(const char *name);

/* Names are compared in NFC. Returns @name itself if it is ASCII, else a copy that is also stored
 * in @to_free. */
const char *kk_name_normalize(const char *name, char **to_free);

/* @text without blank lines around it. If it starts on a line of its own, as an indented XML
 * element's does, also without the indentation that its lines share. */
char *kk_dedent(const char *text);

/* The words between white space. */
GStrv kk_split_words(const char *text);

/* Finds the candidate that a misspelt word was probably meant to be. */
typedef struct {
    const char *word;
    const char *best; /* NULL until one is near enough */
    guint distance;
} KkSpeller;

KkSpeller kk_speller_start(const char *word);
void kk_speller_offer(KkSpeller *speller, const char *candidate);

/* The nearest of a NULL-terminated list, or NULL. */
const char *kk_nearest_word(const char *word, const char *const *candidates);

/* For g_ptr_array_sort(). */
int kk_compare_strings(gconstpointer a, gconstpointer b);

/* The index of @word in a NULL-terminated list, or -1. */
int kk_word_index(const char *word, const char *const *words);
