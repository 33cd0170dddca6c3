#!/usr/bin/env bash
# The schema takes what `karakuri check` takes, and refuses faults of structure.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

SCHEMA=$SOURCE_DIR/data/ksm.xsd

# validate STATUS FILE...
validate() {
    need xmllint
    run "$1" xmllint --noout --noent --schema "$SCHEMA" "${@:2}"
}

test_every_valid_machine_in_the_tree_passes() {
    local file valid=()
    while read -r file; do
        # A file whose encoding had to be guessed is not XML.
        if karakuri check "$file" 2>"$ERR" && ! grep -qF '[encoding]' "$ERR"; then
            valid+=("$file")
        fi
    done < <(find "$SOURCE_DIR"/{examples,templates,tests} -name '*.ksm')
    ((${#valid[@]} > 50))
    validate 0 "${valid[@]}"
}

test_random_machines_pass() {
    local seed
    for seed in {1..30}; do
        run 0 "$BUILD_DIR/tests/random/random-machine" "$seed" "$seed"
    done
    validate 0 ./*/*.ksm
}

test_it_has_the_names_that_the_loader_has() {
    local table=$SOURCE_DIR/codegen/model/schema.c
    grep -oP '\[KK_TAG_\w+\] = \{"\K[^"]+' "$table" | sort >known
    grep -oP '<xs:element name="\K[^"]+' "$SCHEMA" | sort -u >described
    same known described
    grep -oP '\[KK_ATTR_\w+\] = "\K[^"]+' "$table" | sort >known
    grep -oP '<xs:attribute name="\K[^"]+' "$SCHEMA" | sort -u >described
    same known described
}

# write_machine CHILDREN
write_machine() {
    echo "<machine format=\"1\" name=\"M\" start=\"A\">$1<state name=\"A\" kind=\"end\"/></machine>" >m.ksm
}

both_refuse() {
    run 1 karakuri check m.ksm
    validate 3 m.ksm
}

test_any_order_and_the_hint_of_the_manual_pass() {
    local hint
    hint=$(grep -o 'xmlns:xsi=.*\.xsd"' "$SOURCE_DIR/docs/install.md")
    write_machine '<layout><node state="A"> </node></layout><note/><generate/><event name="e"/>'
    sed -i "s|start=|$hint &|" m.ksm
    run 0 karakuri check m.ksm
    validate 0 m.ksm
}

test_typical_faults_fail() {
    local children change
    while read -r children; do
        write_machine "$children"
        both_refuse
    done <<'END'
<stat name="B"/>
<state name="B" lable="x"/>
<state/>
<state name="A"/>
<state name="2nd"/>
<state name="B" kind="final"/>
<state name="B">text</state>
<state name="B"><wait>true</wait><init/><wait>false</wait></state>
<state name="B"><branch/></state>
<state name="B"><branch to="A" nowait="yes"/></state>
<state name="B"><init><b/></init></state>
<branch to="A"/>
<note>one</note><note>two</note>
<var name="v" type="string"/>
<param name="p" type="double"/>
<param name="p" type="int" min="low"/>
<event name="e"/><action name="e"/>
<field name="a b"/>
<layout/><generate/><layout/>
<generate/><generate/>
<layout><node state="A" x="1,5"/></layout>
<layout><node state="A" color="red"/></layout>
<layout><group name="g"/><group name="g"/></layout>
END
    for change in 's/"1"/"2"/' 's/ start="A"//' 's/start=/namespace="a..b" &/' 's/machine/flow/g'; do
        write_machine ''
        sed -i "$change" m.ksm
        both_refuse
    done
}

run_cases "$@"
