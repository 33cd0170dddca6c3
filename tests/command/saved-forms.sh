#!/usr/bin/env bash
# However a file was saved, and wherever the command runs, the output has the same bytes.
# shellcheck source=tests/command/common.sh
source "$(dirname "$0")/common.sh"

# The second byte of 表 in Shift_JIS is a backslash.
print_machine() {
    cat <<END
<?xml version="1.0" encoding="$1"?>
<machine format="1" name="Door" start="待機">
  <note>表の扉。
Opens by itself.</note>
  <param name="speed" type="float" value="1.5" min="0.25">速さ</param>
  <action name="say" args="string text, float level"/>
  <state name="待機">
    <init>
      say("表示 \\\\ ~", speed * 0.5) // あいさつ
      say("a\\nb", 1234.5)
    </init>
    <wait>elapsed &lt; 0.75 &amp;&amp; true</wait>
    <branch to="待機"/>
  </state>
</machine>
END
}

print_scenario() {
    printf '# 扉を開ける\nset speed 2.5\nadvance 0.5 4\nexpect state 待機\n'
}

# results_of FOLDER: fills FOLDER/results from the door.ksm and door.scenario there.
results_of() {
    run 0 karakuri gen "$1/door.ksm" "${TARGETS[@]}" -o "$1/results"
    run 0 karakuri run "$1/door.ksm" --scenario "$1/door.scenario"
    cp "$OUT" "$1/results/trace"
}

prepare() {
    mkdir clean saved
    print_machine UTF-8 | tee clean/door.ksm >saved/door.ksm
    print_scenario | tee clean/door.scenario >saved/door.scenario
    results_of clean
    contains clean/results/trace 'do say("表示 \\ ~", 1.25)'
}

compare() {
    results_of saved
    same clean/results saved/results
    run 0 karakuri fmt saved/door.ksm
    same clean/door.ksm saved/door.ksm
}

# changes_nothing DECLARED-ENCODING FILTER...
changes_nothing() {
    prepare
    print_machine "$1" | "${@:2}" >saved/door.ksm
    print_scenario | "${@:2}" >saved/door.scenario
    run 1 cmp clean/door.ksm saved/door.ksm
    compare
}

with_bom() {
    printf '\xEF\xBB\xBF'
    cat
}

as_notepad_unicode() {
    with_bom | sed 's/$/\r/' | iconv -f UTF-8 -t UTF-16LE
}

test_bom() { changes_nothing UTF-8 with_bom; }
test_crlf() { changes_nothing UTF-8 sed 's/$/\r/'; }
test_cr() { changes_nothing UTF-8 tr '\n' '\r'; }
test_no_last_line_end() { changes_nothing UTF-8 head -c -1; }
test_utf16_that_declares_utf8() { changes_nothing UTF-8 as_notepad_unicode; }
test_utf16_with_bom() { changes_nothing UTF-16 iconv -f UTF-8 -t UTF-16; }
test_utf16_big_endian_without_bom() { changes_nothing UTF-16 iconv -f UTF-8 -t UTF-16BE; }
test_shift_jis() { changes_nothing Shift_JIS iconv -f UTF-8 -t CP932; }

test_cdata() {
    prepare
    sed -i -e 's|<wait>.*|<wait><![CDATA[elapsed < 0.75 \&\& true]]></wait>|' \
        -e 's|<init>|&<![CDATA[|; s|</init>|]]>&|' saved/door.ksm
    contains saved/door.ksm '[CDATA[elapsed < 0.75 && true]]'
    compare
}

test_decimal_comma_locale() {
    need localedef
    prepare
    localedef -i de_DE -f UTF-8 ./de_DE.UTF-8
    export LOCPATH=$PWD
    export LC_ALL=de_DE.UTF-8
    [[ $(env printf %.1f 1) == 1,0 ]]
    compare
    run 0 karakuri run saved/door.ksm --scenario saved/door.scenario -t c
    same clean/results/trace "$OUT"
}

test_ascii_locale() {
    prepare
    export LC_ALL=C
    compare
}

run_cases "$@"
