#!/usr/bin/env bash
# The formatter must have nothing to change, or it would make a user's generated files stale.
set -euo pipefail
zig fmt --stdin <machine.zig >formatted.zig
diff -u machine.zig formatted.zig
