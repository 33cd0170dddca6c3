#!/usr/bin/env bash
# A user's fields, read by their own template, change what the compiled program does.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

write_machine() {
    cat >door.ksm <<'END'
<machine format="1" name="Door" start="Open">
  <field name="bank">house</field>
  <action name="play" args="string bank, string sound"/>
  <state name="Open">
    <field name="sound">creak "[[bank]]"</field>
    <branch to="Quiet"/>
  </state>
  <state name="Quiet"><branch to="Again"/></state>
  <state name="Again" base="Open"><branch to="Shut"/></state>
  <state name="Shut" base="Open" kind="end">
    <field name="sound">slam</field>
    <field name="bank">castle</field>
  </state>
</machine>
END
    cat >host.c <<'END'
#include "door.h"
#include <stdio.h>

void door_host_play(Door *m, const char *bank, const char *sound)
{
    printf("%s: %s/%s\n", door_state_name(m), bank, sound);
}

int main(void)
{
    Door door;
    door_start(&door, NULL);
    for (int i = 0; i < 10; i++)
        door_tick(&door);
    return !door_done(&door);
}
END
}

write_template() {
    cat >"$1" <<'END'
static void [[state]]([[machine]] *m)
{
<<<?sound
    if (m->first) door_host_play(m, [[bank|quote]], [[sound|quote]]);
>>>
    [[branch]]
    [[?state.ends]]door_finish(m);[[/]]
}
END
}

# plays EXPECTED OPTION...
plays() {
    need cc
    write_machine
    run 0 karakuri gen door.ksm "${@:2}"
    run 0 cc -std=c99 -Wall -Wextra -pedantic -Werror door.c host.c -o door
    run 0 ./door
    holds "$OUT" "$1"
}

SOUNDS='Open: house/creak "[[bank]]"
Again: house/creak "[[bank]]"
Shut: castle/slam'

test_fields_do_nothing_by_themselves() {
    plays '' -t c
}

test_a_state_template_reads_fields() {
    write_template sounds.tpl
    plays "$SOUNDS" -t c --state-template sounds.tpl
}

test_a_pack_that_extends_c_reads_fields() {
    mkdir sounds
    printf '%s\n' '[pack]' 'extends = c' >sounds/pack.ini
    write_template sounds/state.tpl
    plays "$SOUNDS" -t ./sounds
}

test_the_nearest_base_with_a_field_gives_it() {
    cat >m.ksm <<'END'
<machine format="1" name="M" start="A">
  <state name="A" base="B" kind="end"/>
  <state name="E" base="F"/>
  <state name="B" base="C"><field name="other">b</field></state>
  <state name="C" base="D"><field name="sound">c</field></state>
  <state name="D"><field name="sound">d</field></state>
  <state name="F"><field name="other">f</field></state>
  <state name="G" base="A"/>
  <state name="H" base="D"/>
</machine>
END
    echo 'heard [[name]]=[[sound]].' >heard.tpl
    run 0 karakuri gen m.ksm -t c --state-template heard.tpl
    sed -n 's/^heard //p' m.c | tr -d '\n' >heard
    [[ $(<heard) == A=c.E=.B=c.C=c.D=d.F=.G=c.H=d. ]]
}

test_a_faulty_state_template_is_located() {
    write_machine
    printf '%s\n' '' '<<<?sound' >open.tpl
    run 1 karakuri gen door.ksm -t c --state-template open.tpl
    contains "$ERR" 'open.tpl:2:1: error: this block is not closed'
    run 1 karakuri gen door.ksm -t c --state-template none.tpl
    contains "$ERR" 'none.tpl: error: cannot read the file'
    [[ ! -e door.h ]]
}

run_cases "$@"
