#!/usr/bin/env bash
# Usage: seeds.sh NAME FOLDER
# Fills FOLDER with first inputs for the target NAME, from the tree's own files and inputs/NAME/.
# `karakuri` must be on the PATH.
set -euo pipefail
shopt -s nullglob

name=$1
mkdir -p "$2"
out=$(realpath "$2")
cd "$(dirname "$0")/.."

copy() {
    local path
    for path; do
        printf '%s\0' "$path"
    done | tar --null --files-from - --create --absolute-names --transform 's,[./]*/,_,g' |
        tar --extract --directory "$out"
}

# Makes a seed of each line of standard input.
split_lines() {
    sort -u | awk -v out="$out" '{ file = out "/line-" NR; printf "%s", $0 >file; close(file) }'
}

seed_machine() {
    copy conformance/*.ksm diagnostics/*/*.ksm fmt/*.ksm native/*/*.ksm sheets/*.ksm saves/*.ksm
}

seed_logic() {
    sed -En 's/.*<(init|update|wait|postwait|exit|branch|interrupt)[^>]*>([^<]+)<.*/\2/p' \
        conformance/*.ksm diagnostics/*/*.ksm |
        sed 's/&lt;/</g; s/&gt;/>/g; s/&quot;/"/g; s/&amp;/\&/g' | split_lines
}

seed_template() {
    copy templates/cases/*.tpl ../templates/*/state.tpl ../templates/lua/*.tpl
}

# A built-in manifest needs the templates beside it, so its copy extends it.
seed_manifest() {
    local path pack
    copy packs/errors/*.ini packs/lowerings/*/pack.ini
    for path in ../templates/[!_]*/pack.ini; do
        pack=${path#../templates/} pack=${pack%/*}
        sed "/^extends =/d; s/^\[pack\]/&\nextends = $pack/" "$path" >"$out/$pack.ini"
    done
}

seed_scenario() {
    local path machine
    copy diagnostics/scenarios/*.scenario
    for path in conformance/*.scenario; do
        machine=${path##*/} machine=${machine%.*}
        printf '# %s\n%s\n' "$machine" "$(<"$path")" >"$out/$machine"
    done
}

seed_sheet() {
    local path table stem
    for path in fuzz/everything.ksm sheets/awkward.ksm; do
        for table in states params; do
            stem=$out/${path##*/}-$table
            karakuri export "$path" -o "$stem.csv" --table "$table"
            karakuri export "$path" -o "$stem-comma.csv" --table "$table" --decimal-comma
        done
    done
}

# A mutation seldom keeps the checksum, so each save also comes without one.
seed_save() {
    local count
    for count in 0 1 2 4 7; do
        head -n "$count" <<<$'tick\nraise ambush\ntick\nraise menu\ntick\ntick\ntick' >"$out/play"
        karakuri run saves/quest.ksm -s "$out/play" --save "$out/save-$count" >/dev/null
        sed 's/^end .*/end unchecked/' "$out/save-$count" >"$out/unchecked-$count"
    done
    rm "$out/play"
}

seed_psgg-import() {
    copy fuzz/door.psgg
    sed 's/$/\r/; s/^lang=.*/lang=c#/; s/if (\[\[wait/if (![[wait/' fuzz/door.psgg >"$out/windows"
}

seed_psgg-gen() {
    local include=$'opened = true;\nnote=@@@\n// {%1}\n@@@'
    printf '%s\n\f%s\n\f%s\n' "$(<fuzz/door.psgg)" "$(<fuzz/door.c.in)" "$include" >"$out/regions"
    sed 's/$/\r/; s/^src_enc=.*/src_enc=shift_jis\r/' "$out/regions" >"$out/windows"
    sed 's/^sheet=help/sheet=template-source/' "$out/regions" >"$out/whole-file"
}

seed_dice() {
    sed -En 's/^input = "(.*)"$/\1/p' examples/dicebot/cases/*.toml | split_lines
}

if declare -F "seed_$name" >/dev/null; then
    "seed_$name"
fi
copy fuzz/inputs/"$name"/*
