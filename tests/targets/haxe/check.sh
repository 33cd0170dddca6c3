#!/usr/bin/env bash
# Haxe has no switch that makes warnings errors. Its optimiser, and JavaScript's numbers, must give
# the interpreter's records too, but for the spelling of floats.
set -euo pipefail
records() {
    awk '{ for (i = 2; i <= NF; i++) if ($i ~ /^-?[0-9]/) $i = sprintf("%.17g", $i == 0 ? 0 : $i + 0) } 1'
}
haxe --main Scripted_Run --interp 2>warnings | records >interpreted
haxe --main Scripted_Run --js run.js -D analyzer-optimize --dce full 2>>warnings
node run.js | records | diff interpreted -
diff /dev/null warnings
