/* What is done to a rendered file, line by line. */
#pragma once

#include "target/generate.h"
#include "target/job.h"

/* Points compilers from native code back to its cell, and moves the file's spans to match. */
void kk_add_line_directives(KkJob *job, KkGeneratedFile *file, const GArray *marks);

/* Gives the file @text, in which each old line, and the end, is now at @moved_to[line]. */
void kk_replace_lines(KkGeneratedFile *file, GString *text, const guint *moved_to);
/* The text after the last line end counts as a line. */
guint kk_count_lines(const KkGeneratedFile *file);
