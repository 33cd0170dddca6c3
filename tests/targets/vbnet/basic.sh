# shellcheck shell=bash
# What the tests of the two Basics share.
# shellcheck source=tests/support/harness.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../support/harness.sh"

# plays TARGET: m.ksm gives the interpreter's trace for m.scenario. Its files stay in code/.
plays() {
    run 0 karakuri run m.ksm --scenario m.scenario
    mv "$OUT" expected
    run 0 karakuri run m.ksm --scenario m.scenario -t "$1" --keep code
    same expected "$OUT"
}

# plays_many_states TARGET COUNT
plays_many_states() {
    local i
    {
        echo '<machine format="1" name="M" start="S0"><var name="n" type="int"/>'
        for ((i = 0; i < $2; i++)); do
            echo "<state name=\"S$i\"><exit>n += $i</exit><branch to=\"S$(((i + 1) % $2))\"/></state>"
        done
        echo '</machine>'
    } >m.ksm
    seq 0 "$2" | sed 's/.*/tick/' >m.scenario
    plays "$1"
}

plays_awkward_machine() {
    local long
    long=$(printf '敵を探す。“a” ~&lt;~> ＂ and %.0s' {1..60})
    cat >m.ksm <<END
<machine format="1" name="AMachineWhoseNameIsTooLongForAModule" start="Stop">
  <var name="n" type="int" value="2000000000"/>
  <var name="tiny" type="float" value="0.$(printf '0%.0s' {1..323})5"/>
  <action name="print" args="string text"/>
  <action name="ints" args="int a"/>
  <state name="Stop" kind="end">
    <note>$long _</note>
    <init>
      print("$long")
      ints(200 * 200); ints(int(n / 800000000.0)); ints(int(-n / 571428571.0))
      if tiny > 0 and tiny / 2 == 0 { ints(3) }
      if n &lt; 100 and n * n > 5 { ints(1) } else { ints(2) }
    </init>
  </state>
</machine>
END
    echo tick >m.scenario
    plays "$1"
}

write_counters() {
    local name
    for name in One Two; do
        cat >"$name.ksm" <<END
<machine format="1" name="$name" start="Outer">
  <var name="n" type="int"/>
  <event name="bump"/>
  <state name="Outer" call="Inner"/>
  <state name="Inner"><init>n += 1; if bump { n += 10 }</init><wait>true</wait></state>
</machine>
END
    done
}
