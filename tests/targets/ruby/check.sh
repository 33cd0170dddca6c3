#!/usr/bin/env bash
# The driver lets a native machine warn, but ours must not.
set -euo pipefail
[[ $(ruby -wc machine.rb 2>&1 | tee /dev/stderr) == 'Syntax OK' ]]
