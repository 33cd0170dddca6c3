/* `karakuri run --coverage`. */
#pragma once

#include "cli/cli.h"

/* The first operand is the machine. The others are scenarios, as are @scenarios, which may be
 * NULL. */
KkExit kk_cli_report_coverage(KkCli *cli, GStrv scenarios);
