#!/usr/bin/env bash
# The trials share one cache, so that mypy reads the standard library's types only once. It would
# take another trial's file of the same size and time for this one's, so those entries go.
set -euo pipefail
cache=../../mypy-cache
rm -f "$cache"/*/{machine,driver}.*
mypy --strict --cache-dir "$cache" machine.py driver.py
