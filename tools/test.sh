# shellcheck shell=bash
# Runs the tests, and counts their cases.

# bypass_python_shim FOLDER: a version manager's python3 takes several times as long to start as
# Python itself, and the tests start it very often.
bypass_python_shim() {
    local shortcuts=$PWD/$1/test-shortcuts python
    python=$(python3 -c 'import sys; print(sys.executable)' 2>/dev/null) || return 0
    mkdir -p "$shortcuts"
    # Through a link, Python would lose its virtual environment.
    printf '#!%s\nexec %q "$@"\n' "$BASH" "$python" >"$shortcuts/python3"
    chmod +x "$shortcuts/python3"
    PATH=$shortcuts:$PATH
}

command_test() {
    local folder=build options=(-Dtests=enabled) status=0
    if [[ ${1:-} == --sanitize ]]; then
        set -- --no-suite toolchains "${@:2}"
        folder=build-sanitize
        options+=('-Db_sanitize=address,undefined' -Db_lundef=false -Doptimization=1)
        # Enough for the files and lines in a report, and quicker to compile.
        options+=(-Dc_args=-g1)
    fi
    # Without a target's toolchain its cases are skipped, so that is no reason to stop.
    want_packages build editor dice test || { is_present jq && is_present pc:cunit; } ||
        die "install the missing packages, and try again"
    build_in "$folder" "${options[@]}"
    bypass_python_shim "$folder"

    local log=$folder/meson-logs/testlog.json
    rm -f "$log"
    meson test -C "$folder" --no-rebuild --print-errorlogs "$@" || status=$?
    [[ -s $log ]] || die "no test was run"
    jq --raw-output --slurp --arg ci "${CI:-}" --from-file tools/summary.jq "$log" |
        tee "$folder/test-summary.txt"
    ((status == 0)) && [[ $(tail -n 1 "$folder/test-summary.txt") == *', 0 failed,'* ]]
}
