#!/usr/bin/env bash
# What a host in batch relies on.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../../support/harness.sh"

# The prefix that support/cases.c names.
export WINEPREFIX=${WINEPREFIX:-${XDG_CACHE_HOME:-$HOME/.cache}/karakuri-tests-wine}
export WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml=

# Writes two machines, Left and Right, which each add what they are asked to a sum.
generate_counters() {
    local name
    for name in Left Right; do
        cat >"$name.ksm" <<END
<machine format="1" name="$name" start="Count">
  <var name="sum" type="int"/>
  <event name="enough"/>
  <query name="amount" type="int"/>
  <state name="Count">
    <note>100% %~z ) &amp; echo leaked ^</note>
    <update>sum += amount()</update>
    <wait>not enough</wait>
    <branch to="count" nowait="true" label=") &amp; echo leaked | ( /?"/>
  </state>
  <state name="count" kind="end"/>
</machine>
END
        run 0 karakuri gen "$name.ksm" -t batch
    done
}

# Runs the lines of its input as a batch file, and leaves what they print in `printed`.
play() {
    need wine
    mkdir -p "$(dirname "$WINEPREFIX")"
    sed 's/$/\r/' >game.bat
    run 0 wine cmd /c game.bat
    tr -d '\r' <"$OUT" >printed
}

test_machines_and_instances_are_apart() {
    generate_counters
    sed 's/$/\r/' >host.bat <<'END'
goto %1
:amount
if "%2"=="c" call Left.bat tick a
if "%2"=="c" call Left.bat tick b
set "answer=!amount.%2!"
exit /b 0
:entered
echo %2 !arg.state!
exit /b 0
END
    play <<'END'
@echo off
setlocal EnableDelayedExpansion
set /a "amount.a=1, amount.b=10, amount.c=100"
call Left.bat start a host.bat
call Left.bat start b host.bat
call Right.bat start c host.bat
set "a.observer=entered"
call Right.bat tick c
call Left.bat raise a enough
call Right.bat tick c
call Right.bat tick c
echo !a.var.sum! !b.var.sum! !c.var.sum!
END
    holds printed $'a Count\na count\n2 30 300'
}

test_a_wrong_call_is_refused() {
    generate_counters
    play <<'END'
@echo off
call Left.bat start a
echo %errorlevel%
setlocal EnableDelayedExpansion
call Left.bat tick a
echo %errorlevel%
call Left.bat start a
echo %errorlevel%
call Left.bat raise a nothing
echo %errorlevel%
exit /b 0
END
    holds printed $'1\n1\n0\n1'
    contains "$ERR" EnableDelayedExpansion
    contains "$ERR" 'no event is named'
}

test_every_line_ends_in_crlf() {
    generate_counters
    run 1 grep -v $'\r$' Left.bat
}

run_cases "$@"
