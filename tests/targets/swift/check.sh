#!/usr/bin/env bash
# Syntax alone: this knows neither names nor types. Two faults of its grammar are worked around: it
# has no line directives among a class's members, and it starts a comment at a /* inside a string.
set -euo pipefail
for file in *.swift; do
    sed -E -e 's/^#sourceLocation\((file: "[^"\\]+", line: [1-9][0-9]*)?\)$//' -e 's|/\*|/ *|g' \
        "$file" >"$file.checked"
    swift-syntax-check "$file.checked"
done
