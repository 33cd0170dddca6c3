/* Times two commands against each other. */
#pragma once

#include <glib.h>

#define HAND_WRITTEN_FILE "hand-written.cs"

enum {
    MAX_WORDS = 10
};

/* Ends with NULL. The first word is looked up on the PATH. */
typedef const char *Command[MAX_WORDS];

typedef struct {
    double low; /* the first quartile */
    double median;
    double high; /* the third quartile */
} Spread;

typedef struct {
    Spread work; /* in seconds; for commands, of CPU time, user and system */
    Spread baseline;
    Spread ratio; /* of each run of the work to the run of the baseline beside it */
    gboolean same_output;
} Comparison;

/* Each run starts in @folder/run, which is emptied first, so none finds an earlier one's output.
 * It is given a copy of @folder/HAND_WRITTEN_FILE, if there is one. Returns FALSE if a command
 * fails. */
gboolean compare_commands(const Command work, const Command baseline, const char *folder,
                          guint repeats, Comparison *result, GError **error);

/* Sorts @values. */
Spread spread_of(double *values, guint count);

/* Whether @title holds one of @patterns, or there are none. */
gboolean is_wanted(const char *title, char **patterns);

void print_heading(void);
/* An @aim of 0 is none. */
void print_row(const char *title, double aim, const Comparison *found);

/* Removes a folder that holds only files. */
void remove_flat_folder(const char *path);
