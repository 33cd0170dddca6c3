#!/usr/bin/env bash
# Exported charts, drawn by Graphviz and Mermaid themselves, and read back from the pictures.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

HERE=$SOURCE_DIR/tests/charts

# export_all EXTENSION: those in faulty/ are only to be drawn.
export_all() {
    local machine
    while read -r machine; do
        cp "$SOURCE_DIR/$machine" "${machine//\//-}"
    done < <(cd "$SOURCE_DIR" && find examples tests/charts/all.ksm -name '*.ksm')
    python3 "$HERE/awkward.py"
    mkdir faulty
    cp "$HERE/faulty.ksm" faulty
    echo '<machine format="1" name="Empty"/>' >faulty/empty.ksm
    for machine in *.ksm faulty/*.ksm; do
        run 0 karakuri export "$machine" -o "${machine%.ksm}.$1"
        holds "$ERR" ''
    done
}

test_graphviz_shows_the_machines_own_words() {
    need dot python3
    export_all dot
    run 0 timeout 600 dot -Tsvg -O ./*.dot faulty/*.dot
    holds "$ERR" ''
    python3 "$HERE/compare.py" dot ./*.ksm
}

test_mermaid_shows_the_machines_own_words() {
    need node python3
    [[ -d $KARAKURI_TOOLCHAINS/npm/node_modules/mermaid ]] || skip 'mermaid is not installed'
    export_all mmd
    run 0 timeout 600 node "$HERE/draw-mermaid.mjs" "$KARAKURI_TOOLCHAINS/npm" ./*.mmd faulty/*.mmd
    python3 "$HERE/compare.py" mmd ./*.ksm
}

run_cases "$@"
