#!/usr/bin/env bash
# Runs every folder with one profile, since making it takes most of LibreOffice's time.
set -euo pipefail

OFFICE_PROFILE=$(mktemp -d)
export OFFICE_PROFILE
trap 'rm -rf "$OFFICE_PROFILE"' EXIT

for folder; do
    status=0
    sh "$folder/libreoffice.sh" "$folder" >"$folder/batch.log" 2>&1 || status=$?
    echo "$status" >"$folder/batch.status"
done
