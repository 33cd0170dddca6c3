#!/usr/bin/env bash
# `export` to CSV, and `import` of what people and spreadsheets make of it.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

GUARD=$SOURCE_DIR/tests/conformance/guard.ksm

write_tuned() {
    cat >m.ksm <<'END'
<machine format="1" name="M" start="A">
  <param name="speed" type="float" value="1.0"/>
  <param name="lives" type="int" value="3" min="1"/>
  <param name="hard" type="bool" value="false"/>
  <param name="title" type="string" value="Hi"/>
  <state name="A"><wait>lives % 2 == 0</wait><branch to="A"/></state>
</machine>
END
}

# accepts SHEET: imports it into m.ksm. SHEET may hold the escapes of printf.
accepts() {
    printf '%b' "$1" >in.csv
    run 0 karakuri import in.csv --into m.ksm
}

# refuses SHEET MESSAGE
refuses() {
    cp m.ksm before.ksm
    printf '%b' "$1" >in.csv
    run 1 karakuri import in.csv --into m.ksm
    contains "$ERR" "$2"
    same before.ksm m.ksm
}

test_exports_states_and_params() {
    run 0 karakuri export "$GUARD" -o states.CSV
    matches states.CSV $'^\xEF\xBB\xBFname,label,note,kind,base,call,init,update,wait,postwait,exit,branch 1 if,branch 1 to,.*\r$'
    contains states.CSV 'Search,,,,,,"play_anim(""look"")",,ticks < 2,,,,Patrol,'
    run 0 karakuri export "$GUARD" -o params.csv --table params
    contains params.csv 'sight,float,8.0,1.0,30.0,"How far he sees, in metres."'
    run 0 karakuri export "$GUARD" -o params.csv --table params --decimal-comma
    contains params.csv 'sight;float;8,0;1,0;30,0;'
}

test_only_numbers_start_as_a_formula_does() {
    cp "$SOURCE_DIR/tests/sheets/awkward.ksm" m.ksm
    run 0 karakuri export m.ksm -o states.csv
    run 0 karakuri export m.ksm -o params.csv --table params
    contains states.csv "'Mar1,'=1+1,\"'- first"
    grep -hoE '(^|,)"?[-=+@][^,]*' params.csv >found
    holds found $',-0.5\n,-2147483648\n=1+1"'
}

test_an_unchanged_sheet_leaves_the_file_alone() {
    local options
    cp "$SOURCE_DIR/tests/sheets/awkward.ksm" m.ksm
    echo >>m.ksm
    cp m.ksm before.ksm
    for options in --table=states --table=params '--table=params --decimal-comma'; do
        # shellcheck disable=SC2086 # a list of words
        run 0 karakuri export m.ksm -o out.csv $options
        run 0 karakuri import out.csv --into m.ksm
        holds "$OUT" 'm.ksm: nothing to change'
        same before.ksm m.ksm
    done
}

test_one_edit_changes_one_line() {
    sed 's|<wait>ticks|<!-- why -->\n    &|' "$GUARD" >m.ksm
    sed 's/ticks &lt; 2/ticks \&lt; 9/' m.ksm >expected.ksm
    run 0 karakuri export m.ksm -o out.csv
    sed -i 's/ticks < 2/ticks < 9/' out.csv
    run 0 karakuri import out.csv --into m.ksm
    holds "$OUT" 'm.ksm: 1 changed, 0 added'
    same expected.ksm m.ksm
}

test_adds_reaims_and_removes() {
    cp "$GUARD" m.ksm
    accepts 'State,Kind,Init,branch_2_to,Branch 1 To,branch 1 if,Branch 1 NoWait,field Sound
Flee,END,,,,,FALSE,bell\nPatrol,,,Flee,,,FALSE,\nSearch,,,Flee,Chase,TRUE,TRUE,\n'
    holds "$OUT" 'm.ksm: 2 changed, 1 added'
    contains "$ERR" "'Chase' and 1 more are not in the sheet"
    contains m.ksm $'<state name="Patrol" label="On patrol">\n    <wait>'
    contains m.ksm $'</exit>\n    <branch to="Flee"/>\n    <interrupt'
    contains m.ksm $'<branch to="Chase" nowait="true">true</branch>\n    <branch to="Flee"/>'
    contains m.ksm $'<state name="Flee" kind="end">\n    <field name="Sound">bell</field>\n  </state>\n  <layout>'
}

test_takes_what_spreadsheets_write() {
    local sheet encoding
    for sheet in 'name,value\nspeed,2.5\nhard,true\ntitle,表示ソフト\n' \
        'Tuning, May;\r\n;\r\nNAME;Value\r\n;\r\nspeed;2,5\r\n\r\nhard;WAHR\r\ntitle;表示ソフト' \
        'sep=\t\n\tValue\tParam\n\t"2,50"\tspeed\n\tTRUE\thard\n\t表示ソフト\ttitle\n' \
        '"name", "value"\rspeed , ２．５\rname,value\rhard, Yes\rtitle, "表示ソフト"\r'; do
        for encoding in UTF-8 CP932 UTF-16; do
            write_tuned
            printf '%b' "$sheet" | iconv -f UTF-8 -t "$encoding" >in.txt
            run 0 karakuri import in.txt --into m.ksm
            contains m.ksm '"float" value="2.5"'
            contains m.ksm '"bool" value="true"'
            contains m.ksm 'value="表示ソフト"'
        done
    done
}

test_reads_numbers_as_the_sheet_means_them() {
    local pair
    for pair in ',1.250=1.25' ';1,250=1.25' ',"1,234.5"=1234.5' ';1.234,5=1234.5' \
        ';1 234,5=1234.5' ',25%=0.25' ',1E+03=1000.0' ',−.5=-0.5' ',9=9.0'; do
        write_tuned
        accepts "name${pair:0:1}value\nspeed${pair%=*}\n"
        contains m.ksm "\"float\" value=\"${pair#*=}\""
    done
    accepts 'name;value\nspeed;0,5\nlives;1.000\n'
    contains m.ksm '"int" value="1000"'
    refuses 'name,value\nspeed,"1,250"\n' "row 2, column 'value': '1,250' could be"
    refuses 'name;value\nspeed;1.250\n' "'1.250' could be"
}

test_names_each_bad_row_and_changes_nothing() {
    write_tuned
    refuses 'Title\n\nname,value\ntitle,"two\nlines"\nspeed,02/05/24\nlives,0\nhard,maybe\n' \
        "in.csv:6:7: error: row 5, column 'value': this must be"
    contains "$ERR" "in.csv:7:7: error: row 6, column 'value': 'lives' has the value 0, which is below"
    contains "$ERR" "row 7, column 'value': "
    refuses 'name,value\nlives,2.5\n' 'a whole number'
    refuses 'name,value\nlives,3000000000\n' 'a whole number from'
    refuses 'name,value\nsped,2\n' "a new one needs a type; did you mean 'speed'?"
    refuses 'name,value\nspeed,2\nspeed,3\n' "row 3, column 'name': 'speed' is in row 2 too"
    refuses 'name,value\n,2\n' 'the row has no name'
    refuses 'name,wait\nA B,\n' "'A B' is not a name"
    refuses 'name,value\nspeed,2,5\n' 'row 2: the row has more cells'
    refuses 'name,value\ntitle,#NAME?\n' 'took this for a formula'
    refuses 'name,value\ntitle,a\x01b\n' 'cannot hold the invisible character U+0001'
    refuses 'name,type\nlives,float\n' "row 2, column 'type': this would break 'A'"
    refuses 'name,wait\nA,livs > 1\n' "row 2, column 'wait': 'livs' is not declared; did you mean"
    refuses 'name,branch 1 to\nA,B\n' "column 'branch 1 to': there is no state named 'B'"
    refuses 'name,branch 1 if,branch 1 to\nA,hard,\n' "row 2, column 'branch 1 "
}

test_refuses_a_malformed_file() {
    write_tuned
    refuses '' 'in.csv:1:1: error: found no header'
    refuses 'PK\3\4\0\0' 'binary file'
    refuses 'name,value\ntitle,"Hi\nspeed,2\n' 'in.csv:2:7: error: row 2: this quotation mark'
    refuses 'name,value\ntitle,"a"b"\n' 'must be doubled'
    refuses 'name,value,min\nlives,4' 'the file ends before this cell'
    refuses 'name,value,Value\n' "two columns 'Value'"
    refuses 'name,type,valeu\n' "unknown column 'valeu'; did you mean 'value'?"
    refuses "name,value\ntitle$(printf ',%.0s' {1..16384})\n" 'limit of 16384 columns'
}

test_keeps_an_error_that_was_there_and_warns_of_other_columns() {
    write_tuned
    sed -i 's/lives % 2/nonsense/' m.ksm
    accepts 'name,label,owner,\nA,Start,me,aside\n'
    contains m.ksm 'label="Start"'
    contains "$ERR" "warning: the column 'owner'"
    contains "$ERR" 'warning: a column without a heading'
}

test_makes_a_new_machine() {
    printf 'name,kind,branch 1 to\nShut,,Open\nOpen,end,\n' >door.csv
    run 0 karakuri import door.csv -o door.ksm
    contains door.ksm 'name="door" start="Shut"'
    run 0 karakuri check --strict door.ksm
    echo mine >door.ksm
    run 1 karakuri import door.csv -o door.ksm
    holds door.ksm mine
    run 0 karakuri import door.csv -o door.ksm --force
    contains door.ksm '<branch to="Open"/>'
}

test_a_wrong_call_has_status_2() {
    local call
    for call in 'export m.ksm' 'export m.ksm -o m.xlsx' 'export m.ksm -o m.csv --table vars' \
        'import m.csv' 'import m.xlsx --into m.ksm' 'import m.csv --into m.ksm -o n.ksm'; do
        # shellcheck disable=SC2086 # a list of words
        run 2 karakuri $call
    done
}

run_cases "$@"
