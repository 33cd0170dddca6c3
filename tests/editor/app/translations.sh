#!/usr/bin/env bash
# Each language has every message, as the sources have it now. `./dev translate` lists what is new.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../../support/harness.sh"

test_messages_are_found_in_every_kind_of_source() {
    run 0 "$SOURCE_DIR/editor/po/extract.sh" template.pot
    for source in codegen/model/load.c editor/app/saving.c editor/app/menus.ui \
        editor/data/org.karakuri.Editor.{desktop,metainfo.xml,mime.xml}.in; do
        contains template.pot "$source"
    done
}

test_no_message_is_missing_untranslated_or_fuzzy() {
    run 0 "$SOURCE_DIR/editor/po/extract.sh" template.pot
    while read -r language; do
        run 0 msgcmp "$SOURCE_DIR/editor/po/$language.po" template.pot
        run 0 msgfmt --check -o checked.mo "$SOURCE_DIR/editor/po/$language.po"
    done <"$SOURCE_DIR/editor/po/LINGUAS"
}

run_cases "$@"
