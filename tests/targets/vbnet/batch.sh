#!/usr/bin/env bash
# Compiles every folder in one process, since warming up takes most of the compiler's time.
set -euo pipefail

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp "$(dirname "$0")/Batch.vb" "$1/compile.sh" "$work"
(cd "$work" && sh compile.sh dotnet)

# Stands in for `dotnet`, and notes the compiler's path and arguments.
# shellcheck disable=SC2016
note='if [ $# = 1 ]; then dotnet "$1"; else printf "%s\n" "$@" >compiler.arguments; fi'
for folder; do
    (cd "$folder" && sh compile.sh sh -c "$note" dotnet)
done
dotnet "$work/driver.dll" "$@"
