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

run_cases "$@"
