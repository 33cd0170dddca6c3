#!/usr/bin/env bash
# The settings with which a pack suits a formatter, a linter or a compiler's habits.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

# generate STATUS CELL SETTING...: writes m.lua from a cell, with a pack that has those settings.
generate() {
    mkdir -p mine
    printf '%s\n' '[pack]' 'extends = lua' '[syntax]' 'var = [[it]]' "${@:3}" >mine/pack.ini
    cat >m.ksm <<END
<machine format="1" name="M" start="S">
  <var name="n" type="int"/><var name="x" type="float"/><var name="b" type="bool"/>
  <state name="S" kind="end"><init>$2</init></state>
</machine>
END
    run "$1" karakuri gen m.ksm -t ./mine
}

test_gaps_close_with_depth() {
    local operators=('[operators]' 'add = 6: [[a]][[gap]]+[[gap]][[b]]' 'multiply = 7: [[a]][[gap]]*[[gap]][[b]]')
    generate 0 'n = n * 2 + 1 + n; n = (n + 1) * 2; n = min(n + 1, 2); n = n - -1' \
        '[lowering]' 'spacing = by-depth' "${operators[@]}"
    contains m.lua 'n = n*2 + 1 + n'
    contains m.lua 'n = (n + 1) * 2'
    contains m.lua 'n = math.min(n+1, 2)'
    contains m.lua 'n = n - (-1)'
    generate 0 'n = n * 2 + 1' "${operators[@]}"
    contains m.lua 'n = n * 2 + 1'
}

test_a_product_is_marked_where_a_sum_could_take_it() {
    generate 0 'x = x * x * 2 + 1; b = x * x > 1; n = n * n + 1' 'float-product = round([[a]])'
    contains m.lua 'x = round(x * x * 2.0) + 1.0'
    contains m.lua 'b = x * x > 1.0'
    contains m.lua 'n = n * n + 1'
}

test_only_a_repeated_test_is_marked() {
    generate 0 'b = b or n > 1 or b; b = n == 1 and 2 == n; b = n == 1 or n == 2' \
        'repeated-operand = again([[a]])'
    contains m.lua 'b = b or n > 1 or again(b)'
    contains m.lua 'b = n == 1 and again(2 == n)'
    contains m.lua 'b = n == 1 or n == 2'
}

# The shorter form is so near the middle of two doubles that 80 bits would round it onto the middle.
test_a_literal_survives_a_wider_float() {
    generate 0 'x = 0.1; x = -0.002877' '[lowering]' 'fold-floats = true'
    contains m.lua $'x = 0.1\n'
    contains m.lua 'x = -0.0028769999999999998'
}

test_a_filter_escapes_where_it_is_told() {
    generate 0 '// é: a: b, é:' '[filter comment]' 'escape-where = (?<=é):|$'
    contains m.lua $'-- é<U+003A> a: b, é<U+003A>\n'
    generate 1 '' '[filter comment]' 'escape-where = ('
    matches "$ERR" 'pack.ini:6:[0-9]+: error: bad regular expression'
}

run_cases "$@"
