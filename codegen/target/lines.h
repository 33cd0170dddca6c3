/* What is done to a rendered file, line by line. */
#pragma once

#include "target/generate.h"
#include "target/job.h"

/* Points compilers from native code back to its cell, and moves the file's spans to match. */
void kk_add_line_directives(KkJob *job, KkGeneratedFile *file, const GArray *marks);
