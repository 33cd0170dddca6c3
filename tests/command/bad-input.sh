#!/usr/bin/env bash
# A failed run gives a located error and status 1, and leaves every old output whole.
# shellcheck source=tests/command/common.sh
source "$(dirname "$0")/common.sh"

# is_refused POSITION MESSAGE [ARG...]: generating guard.ksm again fails in this way.
is_refused() {
    run 1 karakuri gen guard.ksm "${TARGETS[@]}" -o out "${@:3}"
    matches "$ERR" "^$1: error: .*$2"
    holds "$OUT" ''
    same old out
}

# Edits guard.ksm so that every output would change.
change_guard() {
    sed -i 's/"walk"/"stroll"/; s/name="Guard"/name="Sentry"/' guard.ksm
}

# A limit on the size of files stands in for a full disk: writes fail part of the way through.
with_full_disk() {
    (ulimit -f 1 && "$@")
}

test_empty_file() {
    generate_guard
    : >guard.ksm
    is_refused guard.ksm:1:1 empty
}

test_missing_file() {
    generate_guard
    rm guard.ksm
    is_refused guard.ksm 'No such file'
}

test_cut_off_file() {
    generate_guard
    head -n 12 "$SOURCE_DIR/tests/conformance/guard.ksm" | head -c -5 >guard.ksm
    is_refused guard.ksm:12:30 'cut off'
}

test_binary_file() {
    generate_guard
    printf '\x89PNG\r\n\x1a\n\0\0\0\rIHDR' >guard.ksm
    is_refused guard.ksm:1:1 binary
}

test_deeply_nested_file() {
    generate_guard
    machine "$(repeat 100000 '<a>')" >guard.ksm
    is_refused guard.ksm:2:190 'limit of 64'
}

test_conflict_marks() {
    generate_guard
    sed -i -e '10i<<<<<<< HEAD' -e '11i=======' -e '12i>>>>>>> theirs' guard.ksm
    is_refused guard.ksm:10:1 'merge conflict'
}

test_misspelt_target() {
    generate_guard
    sed -i 's/to="Chase"/to="Chsae"/' guard.ksm
    is_refused guard.ksm:14:17 "did you mean 'Chase'"
}

test_misspelt_element() {
    generate_guard
    sed -i '12s/postwait/postwiat/g' guard.ksm
    is_refused guard.ksm:12:6 "did you mean 'postwait'"
}

test_type_error() {
    generate_guard
    sed -i 's/hits = 0/hits = "none"/' guard.ksm
    is_refused guard.ksm:12:22 'text \(string\)'
}

test_unclosed_template_block() {
    generate_guard
    printf '[[init]]\n<<<?wait\n[[wait]]\n' >state.txt
    run 1 karakuri gen guard.ksm -t c -o out --state-template state.txt
    matches "$ERR" '^state.txt:2:1: error: '
    same old out
}

test_one_bad_file_among_good_ones() {
    generate_guard
    change_guard
    : >other.ksm
    is_refused other.ksm:1:1 empty other.ksm
}

test_unwritable_folder() {
    generate_guard
    change_guard
    chmod a-w out
    run 1 as_plain_user touch out/probe
    contains "$ERR" 'Permission denied'
    run 1 as_plain_user karakuri gen guard.ksm "${TARGETS[@]}" -o out
    matches "$ERR" '^out/guard\.[a-z]+: error: .*Permission denied'
    same old out
}

test_one_unwritable_output_keeps_the_others() {
    generate_guard
    change_guard
    chmod a-w out/guard.c
    run 1 as_plain_user karakuri gen guard.ksm "${TARGETS[@]}" -o out
    matches "$ERR" '^out/guard\.c: error: .*Permission denied'
    same old out
}

test_output_folder_is_a_file() {
    generate_guard
    run 1 karakuri gen guard.ksm -t c -o guard.ksm
    matches "$ERR" '^guard.ksm[^ ]*: error: '
    same "$SOURCE_DIR/tests/conformance/guard.ksm" guard.ksm
}

test_full_disk() {
    generate_guard
    change_guard
    run 1 with_full_disk karakuri gen guard.ksm "${TARGETS[@]}" -o out
    matches "$ERR" '^out/guard\.[a-z]+: error: cannot write'
    same old out
}

test_full_disk_while_formatting() {
    mkdir work
    sed 's/^ *//' "$SOURCE_DIR/tests/conformance/guard.ksm" >work/guard.ksm
    cp -r work old
    run 1 with_full_disk karakuri fmt work/guard.ksm
    matches "$ERR" '^work/guard.ksm: error: cannot write'
    same old work
}

test_full_standard_output() {
    local case=$SOURCE_DIR/tests/conformance/stall
    run 1 with_full_disk karakuri run "$case.ksm" --scenario "$case.scenario"
}

test_fmt_leaves_a_malformed_file_alone() {
    machine '<state name="A">' | tee m.ksm >old.ksm
    run 1 karakuri fmt m.ksm
    matches "$ERR" '^m.ksm:3:1: error: '
    same old.ksm m.ksm
}

test_position_past_line_65535() {
    machine "$(repeat 70000 '\n ')<state name='A'><wait>1 &lt; ticks and
 nope</wait></state>" >m.ksm
    run 1 karakuri check m.ksm
    matches "$ERR" "^m.ksm:70003:2: error: 'nope'"

    machine "$(repeat 70000 '\n ')<state name=A/>" >m.ksm
    run 1 karakuri check m.ksm
    matches "$ERR" '^m.ksm:70002:14: error: '
}

test_position_past_column_65535() {
    machine "<note>$(repeat 70000 é)</note><odd/><state name='A' kind='end'/>" >m.ksm
    run 1 karakuri check m.ksm
    matches "$ERR" '^m.ksm:2:70015: error: '
}

test_external_entities_are_not_read() {
    echo 'private words' >other.txt
    echo '<!ENTITY e "private words">' >other.dtd
    local doctype
    for doctype in "[<!ENTITY e SYSTEM '$PWD/other.txt'>]" "SYSTEM '$PWD/other.dtd'" \
        "[<!ENTITY % p SYSTEM '$PWD/other.dtd'> %p;]"; do
        {
            echo "<!DOCTYPE machine $doctype>"
            machine '<note>&e;</note><state name="A" kind="end"/>'
        } >m.ksm
        run 1 karakuri fmt m.ksm
        matches "$ERR" '^m.ksm:[0-9]+:[0-9]+: error: .*[Ee]ntity'
        lacks "$ERR" 'private words'
        lacks m.ksm 'private words'
    done
}

test_exploding_entities_are_stopped() {
    local seed use level
    for seed in '' "$(repeat 1000 ha)"; do
        for use in '<note>&e12;</note>' '<state name="A" label="&e12;"/>'; do
            {
                echo "<!DOCTYPE machine [<!ENTITY e0 '$seed'>"
                for level in {1..12}; do
                    echo "<!ENTITY e$level '$(repeat 10 "&e$((level - 1));")'>"
                done
                echo ']>'
                machine "$use"
            } >m.ksm
            run 1 timeout 60 karakuri check m.ksm
            matches "$ERR" '^m.ksm:16:[0-9]+: error: .*limit of 64 MiB'
        done
    done
}

run_cases "$@"
