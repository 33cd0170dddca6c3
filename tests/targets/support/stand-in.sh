#!/usr/bin/env bash
# Takes the place of a tool that is slow to start. At first it notes its arguments, one a line, and
# fails. Once the target's batch.sh has done the work of many folders, it reports what came of it.
if [[ ! -f batch.status ]]; then
    printf '%s\n' "$@" >batch.arguments
    exit 1
fi
cat batch.log
exit "$(<batch.status)"
