# shellcheck shell=bash
# What a test written in shell sources. Each function named test_* is a case. It runs under
# `set -e` in an empty working folder of its own, with the built `karakuri` first on the PATH.
# The file's last line is `run_cases "$@"`; arguments pick cases by a part of their name.

SOURCE_DIR=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
BUILD_DIR=${KARAKURI_BUILD_DIR:-$SOURCE_DIR/build}
export KARAKURI_TOOLCHAINS=${KARAKURI_TOOLCHAINS:-${XDG_DATA_HOME:-$HOME/.local/share}/karakuri/toolchains}
export PATH=$BUILD_DIR:$PATH:$KARAKURI_TOOLCHAINS/bin LC_ALL=C.UTF-8
readonly SKIP_STATUS=77

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

skip() {
    echo "$1"
    exit "$SKIP_STATUS"
}

# need PROGRAM...: skips the case unless each is installed.
need() {
    local program
    for program; do
        command -v "$program" >/dev/null || skip "$program is not installed"
    done
}

# run STATUS COMMAND...: fails unless the command exits with STATUS. What it printed is then in
# the files $OUT and $ERR.
run() {
    local expected=$1 status=0
    shift
    "$@" >"$OUT" 2>"$ERR" </dev/null || status=$?
    ((status == expected)) ||
        fail "the status of '$*' is $status, not $expected" "$(head -c 4000 "$OUT" "$ERR")"
}

# contains FILE TEXT, lacks FILE TEXT: TEXT is plain text, not a pattern.
contains() {
    [[ -f $1 && $(<"$1") == *"$2"* ]] || fail "expected to find: $2" "in: $(head -c 4000 "$1")"
}

lacks() {
    [[ -f $1 && $(<"$1") != *"$2"* ]] || fail "expected no: $2" "in: $(head -c 4000 "$1")"
}

# matches FILE REGEX: some line matches the extended regular expression.
matches() {
    grep -Eq -- "$2" "$1" || fail "expected to match: $2" "in: $(head -c 4000 "$1")"
}

# holds FILE TEXT: the file is TEXT, but for line ends at its end.
holds() {
    [[ -f $1 && $(<"$1") == "$2" ]] || fail "expected: $2" "found: $(head -c 4000 "$1")"
}

# same EXPECTED ACTUAL: two files or folders are the same byte for byte.
same() {
    diff -ru -- "$1" "$2" >&2 || fail "$2 differs from $1"
}

run_case() {
    local number=$1 name=$2 folder status
    folder=$(mktemp -d -t karakuri-test-XXXXXX) && mkdir "$folder/work" || exit 1
    OUT=$folder/out ERR=$folder/err
    (
        set -Eeuo pipefail
        trap 'echo "${BASH_SOURCE[0]}:$LINENO: failed: $BASH_COMMAND" >&2' ERR
        cd "$folder/work"
        "test_$name"
    ) >"$folder/log" 2>&1 </dev/null
    status=$?
    case $status in
    0) echo "ok $number - $name" ;;
    "$SKIP_STATUS") echo "ok $number - $name # SKIP $(tail -n 1 "$folder/log")" ;;
    *)
        echo "not ok $number - $name"
        awk '{ print "#   " $0 }' "$folder/log"
        failures=$((failures + 1))
        ;;
    esac
    chmod -R u+rwX "$folder"
    rm -rf "$folder"
}

run_cases() {
    local name pattern count=0 failures=0
    for name in $(compgen -A function test_); do
        for pattern in "${@:-}"; do
            if [[ $name == *"$pattern"* ]]; then
                count=$((count + 1))
                run_case "$count" "${name#test_}"
                break
            fi
        done
    done
    if ((count > 0)); then echo "1..$count"; else echo 'Bail out! There is no case to run.'; fi
    ((count > 0 && failures == 0))
}
