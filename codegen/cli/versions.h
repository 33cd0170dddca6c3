/* Loading one version of a machine, for `diff` and `merge`. */
#pragma once

#include "cli/cli.h"

/* Returns NULL, with no error, for an empty file: git gives one for a version that does not exist.
 * Git's copies also have meaningless names, so messages call the file "@name (@role)", unless
 * @name is NULL. */
KkMachine *kk_cli_load_version(KkCli *cli, const char *path, const char *name, const char *role);
