/* Finds Karakuri's own files from where the running program is, so that an install can be moved. */
#pragma once

#include <glib.h>

/* The program that draws, which lies beside the command and the editor. */
#define KK_RENDER_PROGRAM "karakuri-render"

/* The folder of the running program. */
const char *kk_program_dir(void);

/* The build folder that the running program lies in; NULL if it is installed. */
char *kk_dup_build_dir(void);

/* Adds to the end of the PATH the folder into which `./dev toolchains` installs. Call it before
 * starting any thread. */
void kk_add_toolchains_to_path(void);

/* The folder that holds templates/, runtime/ and examples/. KARAKURI_DATA_DIR overrides it. */
const char *kk_data_dir(void);
