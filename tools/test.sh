# shellcheck shell=bash
# Runs the tests, and counts their cases.

command_test() {
    local folder=build options=(-Dtests=enabled) status=0
    if [[ ${1:-} == --sanitize ]]; then
        set -- --no-suite toolchains "${@:2}"
        folder=build-sanitize
        options+=('-Db_sanitize=address,undefined' -Db_lundef=false -Doptimization=1)
    fi
    # Without a target's toolchain its cases are skipped, so that is no reason to stop.
    want_packages build editor dice test || { is_present jq && is_present pc:cunit; } ||
        die "install the missing packages, and try again"
    build_in "$folder" "${options[@]}"

    local log=$folder/meson-logs/testlog.json
    rm -f "$log"
    meson test -C "$folder" --no-rebuild --print-errorlogs "$@" || status=$?
    [[ -s $log ]] || die "no test was run"
    jq --raw-output --slurp --arg ci "${CI:-}" --from-file tools/summary.jq "$log" |
        tee "$folder/test-summary.txt"
    ((status == 0)) && [[ $(tail -n 1 "$folder/test-summary.txt") == *', 0 failed,'* ]]
}
