#!/bin/sh
# from-help.sh PROGRAM PAGE: prints the man page, with each command's --help in place of @COMMANDS@.
set -eu
program=$1
page=$2

describe() {
    help=$("$program" "$1" --help)
    printf '%s\n' "$help" | sed 's/\\/\\e/g; s/…/.../g' | awk '
        function dashes(text) { gsub(/-/, "\\-", text); return text }
        NR == 2 { sub(/^ +/, ""); print ".SS \"" dashes($0) "\"" }
        NR == 4 { print "\\&" $0 "." }
        NR > 4 && /^ +-/ && !/ --(help|diagnostics)[ =]/ {
            sub(/^ +/, "")
            gap = index($0, "  ")
            option = dashes(substr($0, 1, gap - 1))
            text = substr($0, gap)
            sub(/^ +/, "", text)
            sub(/=/, "=\\fI", option)
            print ".TP\n\\fB" option "\\fR\n\\&" text "."
        }'
}

version=$("$program" --version)
commands=$("$program" --help | awk '/^Commands:/ { inside = 1; next } !NF { inside = 0 } inside { print $1 }')
sed "s/@VERSION@/${version##* }/; /^@COMMANDS@/,\$d" "$page"
for command in $commands; do
    describe "$command"
done
sed '1,/^@COMMANDS@/d' "$page"
