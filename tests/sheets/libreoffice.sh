#!/usr/bin/env bash
# Exported sheets, opened and saved again by a real spreadsheet program.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

# resave LANGUAGE FILE...: opens each with every conversion switched on, and saves it into saved/.
# The options are the separators, the quote, UTF-8, the first row, the language, whether quotes make
# text, whether to detect dates and the like, and last whether to evaluate formulas.
resave() {
    timeout -s KILL 600 soffice "-env:UserInstallation=file://$PWD/profile" --headless --norestore \
        --infilter="CSV:44/59/9,34,76,1,,$1,false,true,false,false,false,,true" \
        --convert-to 'csv:Text - txt - csv (StarCalc):59,34,76,1,,0,false,true,true' \
        --outdir saved "${@:2}" >office.log 2>&1
}

test_everything_comes_back_unchanged() {
    need soffice
    local machine name sheet
    for machine in "$SOURCE_DIR"/tests/sheets/awkward.ksm "$SOURCE_DIR"/examples/*/*.ksm \
        "$SOURCE_DIR"/tests/conformance/guard.ksm; do
        name=$(basename "$machine" .ksm)
        cp "$machine" .
        run 0 karakuri export "$name.ksm" -o "$name.states.csv"
        run 0 karakuri export "$name.ksm" -o "$name.params.csv" --table params
    done
    # The same without its apostrophes shows that LibreOffice does convert what it can.
    sed "s/,\(\"\?\)'/,\1/" awkward.params.csv >bare.csv
    resave 1033 ./*.csv

    for sheet in *.*.csv; do
        run 0 karakuri import "saved/$sheet" --into "${sheet%%.*}.ksm"
        contains "$OUT" 'nothing to change'
        holds "$ERR" ''
    done
    contains saved/awkward.params.csv 'n0;float;8;'
    contains saved/awkward.params.csv ';bool;TRUE;'
    contains saved/awkward.states.csv '待機;見張り、休む;'
    contains saved/bare.csv 's0;string;2;'
    lacks saved/bare.csv ';007;'
    lacks saved/bare.csv ';3/4;'
}

run_cases "$@"
