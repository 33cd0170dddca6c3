/* The files that a .psgg names, none of which may lie outside the root. Paths here are absolute.
 * An origin is that of the name, and is where a fault is reported. */
#pragma once

#include "convert/statego/gen/job.h"

/* As the user would type it. The job owns it. */
const char *kk_psgg_show_path(const KkPsggJob *job, const char *path);

/* Counts what this run is about to write. */
gboolean kk_psgg_file_exists(const KkPsggJob *job, const char *path);

/* Reports a path that leads out of the root. */
gboolean kk_psgg_check_path(const KkPsggJob *job, const char *path, KkPsggOrigin origin);

/* Without its BOM. The job owns the text. */
gboolean kk_psgg_read_text(const KkPsggJob *job, const char *path, const char *encoding,
                           KkPsggOrigin origin, KkPsggValue *text);

/* The output for @path, which is new unless this run has one already. Its bytes start as those of
 * the file, if there is one. Returns NULL after reporting an error. */
KkPsggOutput *kk_psgg_open_output(const KkPsggJob *job, const char *path, KkPsggOrigin origin);
void kk_psgg_output_free(KkPsggOutput *output);

/* Decodes an output's bytes as they now are, and drops the BOM. The job owns the text.
 * @first_fault is as for kk_psgg_decode(). */
KkPsggValue kk_psgg_decode_output(const KkPsggJob *job, const KkPsggOutput *output,
                                  const char *encoding, gssize *first_fault);
