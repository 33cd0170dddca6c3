#!/usr/bin/env bash
# Every command that writes meets every mishap, and leaves old files or new, never half of one.
# shellcheck disable=SC2016 # The commands for mid-write.c have a shell of their own.
# shellcheck source=tests/command/common.sh
source "$(dirname "$0")/common.sh"

GUARD=$SOURCE_DIR/tests/conformance/guard

# A writer puts the old files into work/, and sets WRITE to the command that replaces them.

writer_gen() {
    run 0 karakuri gen "$GUARD.ksm" "${TARGETS[@]}" -o work
    WRITE="karakuri gen guard.ksm ${TARGETS[*]} -o work"
}

writer_fmt() {
    sed 's/^ *//' guard.ksm >work/m.ksm
    WRITE='karakuri fmt work/m.ksm'
}

writer_new() {
    WRITE='karakuri new work/m'
}

writer_merge() {
    cp "$GUARD.ksm" base.ksm
    cp "$GUARD.ksm" work/m.ksm
    WRITE='karakuri merge base.ksm work/m.ksm guard.ksm'
}

writer_export() {
    echo old >work/m.csv
    WRITE='karakuri export guard.ksm -o work/m.csv'
}

writer_import_into() {
    cp "$GUARD.ksm" work/m.ksm
    run 0 karakuri export guard.ksm -o sheet.csv
    WRITE='karakuri import sheet.csv --into work/m.ksm'
}

writer_import_over() {
    echo old >work/m.ksm
    printf 'name,kind\nA,end\n' >sheet.csv
    WRITE='karakuri import sheet.csv -o work/m.ksm --force'
}

writer_render() {
    need karakuri-render
    echo old >work/m.svg
    machine '<state name="A" kind="end"/>' >small.ksm
    WRITE='karakuri render small.ksm -o work/m.svg'
}

writer_save() {
    echo old >work/m.save
    echo tick >m.scenario
    WRITE='karakuri run guard.ksm --scenario m.scenario --save work/m.save'
}

# prepare WRITER: also leaves the files from before a sound run in old/, and from after it in new/.
prepare() {
    sed 's/"walk"/"stroll"/; s/name="Guard"/name="Sentry"/' "$GUARD.ksm" >guard.ksm
    mkdir work
    "writer_$1"
    read -ra COMMAND <<<"$WRITE"
    cp -r work old
    run 0 "${COMMAND[@]}"
    mv work new
    cp -r old work
    run 1 diff -r old new
}

# disturbed STATUS SHELL-COMMAND: runs the writer, and that command halfway through each file.
disturbed() {
    run "$1" env LD_PRELOAD="$BUILD_DIR/tests/command/libmid-write.so" \
        ASAN_OPTIONS="${ASAN_OPTIONS:-}:verify_asan_link_order=0" \
        MID_WRITE_FOLDER="$(pwd -P)/work/" MID_WRITE="touch reached; $2" "${COMMAND[@]}"
    rm reached
}

is_refused() {
    matches "$ERR" "^work/[a-z.]+: error: cannot write the file: $1"
}

mishap_full_disk() {
    disturbed 1 false
    is_refused 'No space left'
    same old work
}

mishap_read_only_folder() {
    chmod a-w work
    run 1 as_plain_user "${COMMAND[@]}"
    is_refused 'Permission denied'
    same old work
}

mishap_vanished_folder() {
    disturbed 1 'rm -r work'
    is_refused 'No such file'
    [[ ! -e work ]]
}

mishap_kill() {
    disturbed 137 'kill -KILL $PPID'
    run 0 diff -r --exclude='.karakuri-*' old work
    run 0 "${COMMAND[@]}"
    run 0 diff -r --exclude='.karakuri-*' new work
}

# A shell ignores SIGINT in what it starts in the background, so this takes SIGTERM.
mishap_interruption() {
    disturbed 143 'kill -TERM $PPID'
    same new work
}

mishap_second_run() {
    disturbed 0 "[ -e ran ] || { touch ran && $WRITE; }"
    same new work
}

# Each file becomes a link to one with permissions that no umask gives.
keeps_links_and_permissions() {
    local file
    mkdir work/real
    for file in old/*; do
        file=${file#old/}
        mv "work/$file" work/real
        chmod 604 "work/real/$file"
        ln -s "real/$file" "work/$file"
    done
    run 0 "${COMMAND[@]}"
    same new work/real
    run 0 find work -type f '(' ! -perm 604 -o ! -path 'work/real/*' ')'
    holds "$OUT" ''
}

refuses_a_read_only_file() {
    chmod a-w work/*
    run 1 as_plain_user "${COMMAND[@]}"
    is_refused 'Permission denied'
    same old work
}

for writer in $(compgen -A function writer_); do
    writer=${writer#writer_}
    trials=$(compgen -A function mishap_)
    [[ $writer == new ]] || trials+=' keeps_links_and_permissions refuses_a_read_only_file'
    for trial in $trials; do
        eval "test_${writer}_${trial#mishap_}() { prepare $writer; $trial; }"
    done
done

# Without that right, root too cannot give a file back to its owner.
test_a_team_mates_file_stays_in_its_group() {
    ((EUID == 0)) || skip 'only root can make a file for someone else'
    prepare fmt
    chown 4001:4002 work/m.ksm
    run 0 setpriv --groups=4002 --bounding-set=-chown --inh-caps=-chown "${COMMAND[@]}"
    same new work
    [[ $(stat -c %u:%g work/m.ksm) == 0:4002 ]]
}

test_an_access_list_is_kept_and_not_gained() {
    need setfacl
    prepare fmt
    cp work/m.ksm work/plain.ksm
    setfacl -m u:4001:rw work/m.ksm
    setfacl -d -m u:4003:rw work
    getfacl work/*.ksm >before.txt
    run 0 "${COMMAND[@]}" work/plain.ksm
    same new/m.ksm work/plain.ksm
    run 0 getfacl work/*.ksm
    same before.txt "$OUT"
}

test_gen_replaces_nothing_if_a_later_file_fails() {
    prepare gen
    disturbed 1 'mkdir first'
    is_refused 'No space left'
    same old work
}

test_gen_in_a_current_folder_that_is_gone() {
    mkdir gone
    cd gone
    rmdir ../gone
    run 1 karakuri gen "$GUARD.ksm" -t lua
    contains "$ERR" 'guard.lua: error: cannot write the file: No such file or directory'
}

test_gens_of_two_versions_at_once() {
    local version process file gens=()
    prepare gen
    rm -r work
    for _ in {1..4}; do
        for version in "$GUARD.ksm" guard.ksm; do
            karakuri gen "$version" "${TARGETS[@]}" -o work/made/by/all &
            gens+=($!)
        done
    done
    for process in "${gens[@]}"; do wait "$process"; done
    [[ $(ls -A work/made/by/all) == "$(ls -A new)" ]]
    for file in work/made/by/all/*; do
        cmp -s "$file" "old/${file##*/}" || same "new/${file##*/}" "$file"
    done
}

run_cases "$@"
