# shellcheck shell=bash
# Builds the targets of tests/fuzz/ with libFuzzer, and runs them one at a time.

# fuzz_target NAME SECONDS
fuzz_target() {
    local name=$1 work=build-fuzz/work/$1 log=build-fuzz/work/$1/log status=0 TIMEFORMAT='%U %S'
    mkdir -p "$work"/{corpus,tmp}
    PATH=$PWD/build-fuzz:$PATH tests/fuzz/seeds.sh "$name" "$work/seeds" || die "$name has no seeds"
    { time TMPDIR=$PWD/$work/tmp G_SLICE=always-malloc \
        UBSAN_OPTIONS=halt_on_error=1:print_stacktrace=1 \
        "build-fuzz/tests/fuzz/fuzz-$name" -max_total_time="$2" -max_len=8192 -timeout=25 \
        -print_final_stats=1 -dict="tests/fuzz/words/$name.dict" -artifact_prefix="$work/" \
        "$work/corpus" "$work/seeds" &>"$log"; } 2>"$work/time" || status=1
    rm -rf "${work:?}/tmp"
    if ((status == 0)); then
        awk -v name="$name" 'NR == 1 { seconds = $1 + $2 } /number_of_executed_units/ {
            printf "%s: clean after %d inputs, in %d s of CPU\n", name, $2, seconds }' "$work/time" "$log"
    else
        grep -av '^#[0-9]' "$log" | tail -n 80
        echo "$name: FAILED; see $log"
    fi
    return "$status"
}

command_fuzz() {
    local names=() seconds=60 word status=0
    for word; do
        if [[ $word =~ ^[1-9][0-9]*$ ]]; then
            seconds=$word
        elif [[ -f tests/fuzz/targets/$word.c ]]; then
            names+=("$word")
        else
            die "'$word' is neither a target in tests/fuzz/targets/ nor a number of seconds" 2
        fi
    done
    ((${#names[@]} > 0)) || mapfile -t names < <(basename -s .c tests/fuzz/targets/*.c)

    need_packages build editor fuzz
    CC=clang configure_in build-fuzz -Dtests=enabled '-Db_sanitize=address,undefined' \
        -Db_lundef=false -Doptimization=1 -Dc_args=-fsanitize=fuzzer-no-link
    ninja -C build-fuzz karakuri "${names[@]/#/tests/fuzz/fuzz-}"
    for word in "${names[@]}"; do
        fuzz_target "$word" "$seconds" || status=1
    done
    return "$status"
}
