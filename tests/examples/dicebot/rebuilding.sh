#!/usr/bin/env bash
# What a designer can change: each case edits a copy of the dice bot, and builds it.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../../support/harness.sh"

EXAMPLE=examples/dicebot

# Makes a project of the example alone, which uses the `karakuri` that is already built.
copy_example() {
    need meson ninja
    mkdir -p examples "tests/$EXAMPLE/cases"
    cp -R "$SOURCE_DIR/$EXAMPLE" examples/
    cat >meson.build <<'END'
project('copy', 'c', default_options: ['buildtype=plain', 'warning_level=2', 'werror=true'])
cc = meson.get_compiler('c')
karakuri = find_program('karakuri')
subdir('examples/dicebot')
executable('dicebot', dicebot_cli_sources, dependencies: dicebot_deps)
END
    run 0 meson setup build
}

# edit FILE SCRIPT: fails if sed changes nothing.
edit() {
    sed -i.before "$2" "$EXAMPLE/$1"
    run 1 cmp "$EXAMPLE/$1" "$EXAMPLE/$1.before"
}

# answers TEXT ARGUMENT...
answers() {
    run 0 ninja -C build
    run 0 build/dicebot "${@:2}"
    holds "$OUT" "$1"
}

test_editing_a_machine_changes_the_rules() {
    local check=(--system Cthulhu --rands=100:30 -- 'CC<=60')
    copy_example
    answers '(1D100<=60) ＞ 30 ＞ 成功' "${check[@]}"

    edit cthulhu.ksm '/name="special_divisor"/s/value="5"/value="2"/'
    answers '(1D100<=60) ＞ 30 ＞ スペシャル' "${check[@]}"
    answers '(1D100<=60) ＞ 31 ＞ 成功' --system Cthulhu --rands=100:31 -- 'CC<=60'

    edit onse-tool.ksm 's/total() >= target/total() > target/'
    answers '(1OT>=4) ＞ 4[4] ＞ 失敗' --system OnseTool --rands=6:4 -- '1OT>=4'

    edit message.ksm '/name="max_rounds"/s/value="100"/value="3"/'
    answers '繰り返し回数は1以上、3以下としてください' -- 'x4 1D6'
}

test_a_mistake_in_a_machine_is_reported() {
    copy_example
    edit cthulhu.ksm 's/number("target")/number("skill")/'
    edit onse-tool.ksm 's/<branch to="Judge" nowait="true"\/>/<wait>target > 0<\/wait>&/'
    answers "Error: the system's pattern has no part named 'skill'" --system Cthulhu -- CC
    answers 'Error: a machine is stuck in its state Roll' --system OnseTool -- '1OT>=1'
}

# The guide's code block in a language.
block() {
    sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/{/^\`\`\`/!p}" "$EXAMPLE/adding-a-system.md"
}

# save LANGUAGE PATH: the guide must name that path.
save() {
    contains "$EXAMPLE/adding-a-system.md" "\`$2\`"
    block "$1" >"$2"
}

test_the_guide_adds_a_system() {
    need python3
    copy_example
    save xml $EXAMPLE/skirmish.ksm
    save c $EXAMPLE/systems/skirmish.c
    save toml tests/$EXAMPLE/cases/skirmish.toml
    save text $EXAMPLE/skirmish.scenario
    edit meson.build "s/^dicebot_judged_systems = .*/$(block meson)/"

    run 0 karakuri check --strict $EXAMPLE/skirmish.ksm
    run 0 karakuri fmt --check $EXAMPLE/skirmish.ksm
    run 0 karakuri run $EXAMPLE/skirmish.ksm --scenario $EXAMPLE/skirmish.scenario
    run 0 ninja -C build
    run 0 $EXAMPLE/run-cases.py --dicebot build/dicebot tests/$EXAMPLE/cases/skirmish.toml
    holds "$OUT" '3 passed, 0 failed'
    run 0 build/dicebot --list-systems
    contains "$OUT" Skirmish
}

run_cases "$@"
