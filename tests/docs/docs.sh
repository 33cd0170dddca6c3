#!/usr/bin/env bash
# The manual is tried as a reader would try it.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

ROOT=$(cd "$(dirname "$0")/../.." && pwd)

# The lines inside a page's code blocks of one language.
blocks() {
    awk -v fence="\`\`\`$2" '$0 == "```" { inside = 0 } inside; $0 == fence { inside = 1 }' "$ROOT/$1"
}

test_tutorial_commands_print_what_it_shows() {
    need cc
    FAILURES_ARE_SHOWN=1 run 0 "$ROOT/tests/support/follow-page.sh" "$ROOT/docs/tutorial.md"
    contains seen.txt 'the door is Broken'
}

test_tutorial_make_rule_builds_once() {
    need make
    run 0 karakuri new door
    blocks docs/tutorial.md make >Makefile
    run 0 make generated/door.c
    run 0 test -s generated/door.h
    run 0 make --question generated/door.stamp
}

test_a_target_is_added_from_outside_the_tree() {
    local machine
    need perl
    run 0 "$ROOT/tests/support/follow-page.sh" "$ROOT/docs/adding-a-target.md"
    for machine in "$ROOT"/tests/conformance/*.ksm; do
        run 0 karakuri run "$machine" --scenario "${machine%.ksm}.scenario" -t ./perl
        same "${machine%.ksm}.trace" "$OUT"
        holds "$ERR" ''
    done
}

# shellcheck disable=SC2016 # the backquotes are Markdown
prose() {
    sed '/^```/,/^```/d' "$1"
}

list_anchors() {
    prose "$1" | LC_ALL=C.UTF-8 sed -En '/^#+ /{s/^#+ //; s/[^[:alnum:] _-]//g; y/ /-/; s/.*/\L&/p}'
}

# shellcheck disable=SC2016 # the backquotes are Markdown
test_links_lead_to_files_and_headings() {
    local page file anchor
    while IFS= read -r page; do
        while IFS='#' read -r file anchor; do
            file=${page%/*}/${file:-${page##*/}}
            run 0 test -e "$file"
            [[ -z $anchor ]] || run 0 grep -qxF -e "$anchor" <(list_anchors "$file")
        done < <(prose "$page" | sed 's/`[^`]*`//g' | grep -oP '\]\(\K[^):]+(?=\))')
    done < <(find "$ROOT"/{README.md,docs,examples,tests} -name '*.md')
}

test_every_target_is_listed_with_how_it_is_verified() {
    local name rest verified
    run 0 karakuri targets
    while read -r name rest; do
        verified=${rest#*; }
        grep -F "| \`$name\` |" "$ROOT/docs/targets/README.md" >row || true
        contains row "($name.md) | ${verified^} |"
    done <"$OUT"
}

test_every_warning_is_listed() {
    local code
    while IFS= read -r code; do
        contains "$ROOT/docs/commands.md" "\`$code\`"
    done < <(cat "$ROOT"/codegen/*/*.c | tr -d '\n' | grep -oP 'kk_(report_warning|warning_at)\([^"(){};]*"\K[a-z-]+(?=")')
}

test_every_template_key_is_described() {
    local key
    cat "$ROOT"/docs/{template-values,packs}.md >pages.md
    while IFS= read -r key; do
        contains pages.md "\`$key\`"
    done < <(grep -oP 'KEY\(\w+, "\K[^"]+' "$ROOT/codegen/target/keys.h")
}

# Prints a pair of folders for each #include that leads from one to the other.
list_folder_dependencies() (
    local file header tree
    cd "$ROOT" || exit
    grep -rE --include='*.[ch]' '^#include "' codegen editor | while IFS='"' read -r file header _; do
        for tree in codegen editor; do
            [[ ! -e $tree/$header ]] || echo "${file%/*} $tree/${header%/*}"
        done
    done
)

test_folders_depend_on_each_other_one_way() {
    list_folder_dependencies >pairs
    contains pairs 'editor/canvas codegen/model'
    run 0 tsort pairs
}

run_cases "$@"
