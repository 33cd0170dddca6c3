#!/usr/bin/env bash
# Follows a page of the manual in the current folder. A block that opens as "```LANGUAGE FILE" is
# saved as that file. The commands of the `console` blocks must then print what those blocks show.
set -euo pipefail

awk '$0 == "```" { file = "" }
    file { print >file }
    /^```console$/ { file = "shown.txt" }
    /^```[^ ]+ [^ ]+$/ { file = $2; system("mkdir -p \"$(dirname " file ")\"") }' "$1"

grep -q '^\$ ' shown.txt
while IFS= read -r line; do
    echo "$line"
    bash -c "${line#\$ }" </dev/null 2>&1 | tr -d '\r' || [[ -n ${FAILURES_ARE_SHOWN:-} ]] ||
        echo '(this command failed)'
done < <(grep '^\$ ' shown.txt) >seen.txt
diff -u shown.txt seen.txt
