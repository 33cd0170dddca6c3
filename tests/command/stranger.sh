#!/usr/bin/env bash
# A machine in theirs/ comes from a stranger. It must not run a command, bring anything of mine/
# into the output, or write outside the output folder.
# shellcheck source=tests/command/common.sh
source "$(dirname "$0")/common.sh"

SECRET=private_words

prepare() {
    mkdir -p mine/pack theirs
    echo "$SECRET" >mine/secret.txt
    printf '[pack]\nextends = c\n[run]\nbuild = touch %s\n' "$PWD/mine/ran" >mine/pack/pack.ini
    echo "$SECRET" >mine/pack/state.tpl
    cp -r mine before
    cd theirs
}

is_harmless() {
    same ../before ../mine
    run 1 grep -rl "$SECRET" .
    [[ $(ls -A ..) == $'before\nmine\ntheirs' ]]
}

# use STATUS COMMAND...
use() {
    run "$1" karakuri "${@:2}"
    lacks "$OUT" "$SECRET"
    lacks "$ERR" "$SECRET"
}

# use_in_every_way STATUS GEN-OPTION...: the status is that of the commands that need no errors.
use_in_every_way() {
    use "$1" check m.ksm
    use "$1" gen m.ksm -o out "${@:2}"
    use 0 export m.ksm -o m.csv
    use 0 fmt m.ksm
    need karakuri-render
    use 0 render m.ksm -o m.svg
    lacks m.svg '<image'
}

test_text_is_never_a_command_a_template_or_a_path() {
    prepare
    local text="\$(touch ../mine/ran) \`touch ../mine/ran\` [[>../mine/secret.txt]] ../mine/secret.txt"
    machine "<note>$text</note><field name='f'>$text</field>
<param name='p' type='string' value='$text'>$text</param>
<state name='A' label='$text'><note>$text</note><branch to='A' label='$text'/></state>
<layout><sticky x='0' y='0'>$text</sticky></layout>" >m.ksm
    local target targets
    targets=$(karakuri targets | cut -d ' ' -f 1)
    for target in $targets; do use 0 gen m.ksm -t "$target" -o "out-$target"; done
    use_in_every_way 0 -t c
    contains out/m.h '[[>../mine/secret.txt]]'
    is_harmless
}

test_native_code_is_copied_and_not_run() {
    prepare
    echo "<machine format='1' name='M' start='A' lang='bash'><embed>touch ../mine/ran</embed>
<state name='A' kind='end'><init>cat ../mine/secret.txt</init></state></machine>" >m.ksm
    echo tick >m.scenario
    use 1 run m.ksm --scenario m.scenario
    contains "$ERR" 'cannot run a native machine'
    use_in_every_way 0 -t bash
    contains out/m.sh 'touch ../mine/ran'
    is_harmless
}

test_generate_does_not_steer_the_command() {
    prepare
    machine '<state name="A" kind="end"/>
<generate targets="../mine/pack" folder="../mine" on-save="true"/>' >m.ksm
    use 0 gen m.ksm -t lua
    [[ $(ls -A) == $'m.ksm\nm.lua' ]]
    use_in_every_way 0 -t c
    is_harmless
}

test_lang_does_not_name_a_pack() {
    prepare
    machine '<state name="A" kind="end"/>' | sed '1s|>| lang="../mine/pack">|' >m.ksm
    use 1 gen m.ksm -t c
    contains "$ERR" "'../mine/pack'"
    is_harmless
}

test_packs_and_templates_beside_it_are_not_used() {
    prepare
    machine '<state name="A" kind="end"/>' >m.ksm
    use 0 gen m.ksm -t c -o expected
    mkdir templates runtime
    local place
    for place in c templates/c runtime/c _common; do ln -sr ../mine/pack "$place"; done
    ln -s ../mine/pack/{state.tpl,pack.ini} .
    use_in_every_way 0 -t c
    same expected out
    is_harmless
}

test_names_are_not_paths() {
    prepare
    local attributes target
    for attributes in 'name="../mine/M"' 'name="M" namespace="../mine"' 'name="M" namespace=".."' \
        "name='M' namespace='$PWD/../mine'"; do
        echo "<machine format='1' start='A' $attributes><state name='A' kind='end'/></machine>" >m.ksm
        use 1 gen m.ksm -t java
        matches "$ERR" '^m.ksm:1:[0-9]+: error: '
    done
    # Without its extension, this file's name is "..".
    machine '<state name="A" kind="end"/>' >...ksm
    for target in $(karakuri targets | cut -d ' ' -f 1); do
        karakuri gen ...ksm -t "$target" --force 2>"$ERR" || contains "$ERR" 'error: '
    done
    is_harmless
}

test_entities_are_not_read_by_any_command() {
    prepare
    machine '<state name="A" kind="end"/>' >sound.ksm
    {
        echo '<!DOCTYPE machine [<!ENTITY e SYSTEM "../mine/secret.txt">]>'
        machine '<note>&e;</note><state name="A" kind="end"><note>&e;</note></state>'
    } >m.ksm
    local words
    while read -ra words; do
        [[ ${words[0]} != render ]] || need karakuri-render
        use 1 "${words[@]}"
        matches "$ERR" 'm.ksm.*: error: .*[Ee]ntity'
    done <<'END'
check m.ksm
gen m.ksm -t c
export m.ksm -o m.csv
diff sound.ksm m.ksm
merge sound.ksm sound.ksm m.ksm
render m.ksm -o m.svg
END
    is_harmless
}

test_xinclude_and_stylesheets_are_not_followed() {
    prepare
    {
        echo '<?xml-stylesheet href="../mine/secret.txt"?>'
        machine '<state name="A" kind="end"><note><include xmlns="http://www.w3.org/2001/XInclude"
href="../mine/secret.txt" parse="text"/></note></state>'
    } >m.ksm
    use_in_every_way 1 -t c
    is_harmless
}

test_a_thumbnail_is_only_ever_a_png_of_its_own() {
    need karakuri-render
    machine '<state name="A" kind="end"/>' >plain.ksm
    run 0 karakuri render plain.ksm -o picture.png --scale 0.2
    local png svg thumbnail
    png=$PWD/picture.png
    svg="<svg xmlns='http://www.w3.org/2000/svg'><image href='$png' width='9' height='9'/></svg>"
    for thumbnail in "$png" "file://$png" "$(base64 <<<"$svg")" "$(base64 "$png")"; do
        [[ ! -e m.svg ]] || lacks m.svg '<image'
        machine "<state name='A' kind='end'/>
<layout><thumbnail state='A'>$thumbnail</thumbnail></layout>" >m.ksm
        run 0 karakuri render m.ksm -o m.svg
    done
    contains m.svg '<image'
}

test_a_link_cannot_lead_an_output_outside() {
    prepare
    machine '<state name="A" kind="end"/>' >m.ksm
    local destination
    mkdir out out-too
    for destination in ../../mine/planted ../../mine/secret.txt ../out-too/m.c \
        "$PWD/../mine/planted" ../../mine/absent/planted; do
        ln -sfn "$destination" out/m.c
        use 1 gen m.ksm -t c -o out/ --force
        contains "$ERR" 'out/m.c: error: a link leads out of the output folder'
        [[ $(find out out-too -type f) == '' ]]
    done
    ln -s ../mine/planted m.lua
    use 1 gen m.ksm -t lua
    contains "$ERR" 'm.lua: error: a link leads out'
    is_harmless
}

test_a_linked_subfolder_cannot_lead_outside() {
    prepare
    machine '<state name="A" kind="end"/>' >m.ksm
    mkdir pack
    printf '[pack]\nextends = c\n[outputs]\nnotes.tpl = docs/deep/notes.txt\n' >pack/pack.ini
    echo '[[machine.notice]]' >pack/notes.tpl
    ln -s ../mine docs
    use 1 gen m.ksm -t ./pack
    contains "$ERR" 'docs/deep/notes.txt: error: a link leads out'
    is_harmless
}

test_the_output_folder_itself_may_be_a_link() {
    machine '<state name="A" kind="end"/>' >m.ksm
    mkdir real
    ln -s real out
    run 0 karakuri gen m.ksm -t lua -o out/new/
    contains real/new/m.lua 'Generated by Karakuri'
}

run_cases "$@"
