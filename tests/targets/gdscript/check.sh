#!/usr/bin/env bash
set -euo pipefail

# Unlike Godot, the grammar takes only ASCII in a name.
mkdir -p ascii
for file in ./*.gd; do
    LC_ALL=C tr '\200-\377' x <"$file" >"ascii/$file"
done
gdscript-syntax-check ascii/*.gd

# It also lets a wrongly indented block through.
awk '/^\t*(#|$)/ { next }
    { depth = match($0, /[^\t]/) - 1 }
    !open && (/^\t* / || (opens ? depth != last + 1 : depth > last)) {
        print FILENAME ":" FNR ": error: bad indentation" >"/dev/stderr"
        status = 1
    }
    { code = $0; gsub(/"([^"\\]|\\.)*"/, "", code); sub(/[ \t]*#.*/, "", code) }
    !open { last = depth }
    { opens = code ~ /:$/; open += gsub(/[[({]/, "", code) - gsub(/[])}]/, "", code) }
    END { exit status }' ./*.gd
