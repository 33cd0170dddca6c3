#!/usr/bin/env bash
# extract.sh OUTPUT: writes the template of every message that the editor can show.
set -euo pipefail
output=$(realpath -- "$1")
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

find codegen editor -name '*.[ch]' -o -name '*.ui' -o -path 'editor/data/*.in' | LC_ALL=C sort |
    xgettext --files-from=- --output="$output" --from-code=UTF-8 --package-name=karakuri \
        --add-comments=Translators --add-location=file --width=100 \
        --keyword=_ --keyword=N_ --keyword=C_:1c,2 --keyword=NC_:1c,2 \
        --keyword=g_dngettext:2,3 --keyword=g_dpgettext2:2c,3 \
        --flag=_:1:pass-c-format --flag=N_:1:pass-c-format
