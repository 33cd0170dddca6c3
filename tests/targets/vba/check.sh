#!/usr/bin/env bash
# Rules of Microsoft's editor that LibreOffice does not enforce.
set -euo pipefail

LC_ALL=C awk '
    function refuse(why) { print FILENAME ":" FNR ": " why; failed = 1 }
    !sub(/\r$/, "") { refuse("the line does not end in CRLF") }
    /[^ -~]/ { refuse("a character is not printable ASCII") }
    length > 1023 { refuse("the line is too long") }
    { continued = / _$/ ? continued + 1 : 0 }
    continued > 24 { refuse("there are too many continuations") }
    /^Attribute VB_Name/ && length($4) > 31 + 2 { refuse("the name of the module is too long") }
    FILENAME ~ /host/ && /^Public [A-Za-z]+ [A-Za-z0-9]*_/ { refuse("Implements refuses an underscore") }
    END { exit failed }' machine*.cls machine.bas
