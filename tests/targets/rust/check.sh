#!/usr/bin/env bash
# The other way to use the file: included, in a library without `std` that calls none of it.
set -euo pipefail
cat >library.rs <<'END'
#![no_std]
#![forbid(unsafe_code)]
mod private {
    include!("machine.rs");
}
END
"$RUSTC" --edition 2018 -D warnings --crate-type lib --emit metadata library.rs
