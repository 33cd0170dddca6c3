#!/usr/bin/env bash
set -euo pipefail
shellcheck --norc machine.sh
