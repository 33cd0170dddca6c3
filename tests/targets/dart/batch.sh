#!/usr/bin/env bash
# The analyser takes seconds to start, so it is given the machine of every folder at once.
set -euo pipefail
(($# > 0)) || exit 0
status=0
report=$(dart analyze --fatal-infos --format=machine "${@/%//machine.dart}" 2>&1) || status=$?

# A failure that names no machine is the analyser's own, and counts against them all.
[[ $status == 0 || $report == *'/machine.dart|'* ]] || {
    echo "$report" >&2
    exit "$status"
}
for folder; do
    if grep -F "|$(realpath "$folder")/machine.dart|" <<<"$report" >"$folder/batch.log"; then
        echo 1
    else
        echo 0
    fi >"$folder/batch.status"
done
