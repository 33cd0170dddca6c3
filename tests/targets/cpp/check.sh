#!/usr/bin/env bash
# The optimiser has warnings of its own, and game studios turn on more than -Wextra.
set -euo pipefail
"$CXX" -std=c++17 -O2 -fno-exceptions -fno-rtti -Wall -Wextra -pedantic -Wshadow -Wconversion \
    -Wold-style-cast -Wnon-virtual-dtor -Werror -S -o out.s machine.cpp
