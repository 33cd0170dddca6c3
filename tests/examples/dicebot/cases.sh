#!/usr/bin/env bash
# Runs every file in cases/, and reports each case by itself.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../../support/harness.sh"

if ! python3 -c 'import tomllib' 2>/dev/null; then
    printf '1..1\nok 1 - cases # SKIP Python 3.11 is not installed\n'
    exit
fi
cd "$SOURCE_DIR" && exec examples/dicebot/run-cases.py --tap tests/examples/dicebot/cases
