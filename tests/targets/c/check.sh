#!/usr/bin/env bash
# The optimiser has warnings of its own, and so has C++. These use the family that did not run.
set -euo pipefail
strict=(-O2 -Wall -Wextra -pedantic -Werror -S -o out.s machine.c)
if [[ $CC == gcc ]]; then compilers=(clang clang++); else compilers=(gcc g++); fi
"${compilers[0]}" -std=c99 "${strict[@]}"
"${compilers[1]}" -x c++ -std=c++11 "${strict[@]}"
