#!/usr/bin/env bash
# Real git, set up with the commands that the manual gives.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1
FILE='my game/見張り.ksm'

start_repository() {
    need git
    git init --quiet --initial-branch=main
    git config user.name Test
    git config user.email test@example.com
    sed -n '/^## Setting up git/,/^## [^S]/{/^git config\|^echo /p}' "$SOURCE_DIR/docs/teamwork.md" | bash -e
    mkdir 'my game'
    commit
}

commit() {
    git add --all
    git commit --quiet --message change
}

add_guard() {
    cp "$SOURCE_DIR/tests/conformance/guard.ksm" "$FILE"
}

# diverge OURS THEIRS: commits each sed script on its own branch.
diverge() {
    git switch --quiet --create other
    sed -i "$2" "$FILE"
    commit
    git switch --quiet main
    sed -i "$1" "$FILE"
    commit
}

# new_state NAME CONDITION Y: a sed script that adds it, with its arrow and node.
new_state() {
    echo "s|<branch to=\"Search\"/>|<branch to=\"$1\">$2</branch>&|"
    echo "s|<layout>|<state name=\"$1\"><branch to=\"Patrol\"/></state>&|"
    echo "s|</layout>|<node state=\"$1\" x=\"800\" y=\"$3\"/>&|"
}

test_two_branches_add_a_state_and_edit_neighbouring_cells() {
    start_repository
    add_guard
    commit
    diverge "$(new_state Flee 'hits > 3' 20);s/walk/stroll/" "$(new_state Shout alarm 200);s/> sight/>= sight/"
    run 0 git merge --no-edit other
    run 0 karakuri check "$FILE"
    for part in '"stroll"' '>= sight' '<state name="Flee"' '<state name="Shout"' 'to="Flee"' 'to="Shout"' '"Shout" x="800"'; do
        contains "$FILE" "$part"
    done

    # Git alone could not have done it.
    git reset --quiet --hard HEAD^
    echo '*.ksm merge=text' >.git/info/attributes
    run 1 git merge --no-edit other
}

test_a_clash_stops_the_merge_and_names_the_real_file() {
    start_repository
    add_guard
    commit
    diverge s/walk/run/ s/walk/hop/
    run 1 git merge --no-edit other
    matches "$ERR" "^$FILE:[0-9]+:[0-9]+: error: merge clash"
    lacks "$ERR" .merge_file
    contains "$FILE" '"run"'
    contains "$FILE" '"hop"'
    run 0 git diff --cached
    run 0 git status --porcelain
    matches "$OUT" '^UU '

    sed -i '/<clash/,/<\/clash>/d' "$FILE"
    run 0 karakuri check "$FILE"
    commit
}

test_both_branches_add_the_file() {
    start_repository
    git branch other
    add_guard
    commit
    git switch --quiet other
    mkdir -p 'my game'
    add_guard
    sed -i "$(new_state Flee alarm 20 | tail -n 2)" "$FILE"
    commit
    git switch --quiet main
    run 0 git merge --no-edit other
    contains "$FILE" '<state name="Flee">'
}

test_a_rebase_with_windows_line_ends() {
    start_repository
    git config core.autocrlf true
    add_guard
    commit
    diverge s/walk/run/ 's/> sight/>= sight/'
    run 0 git rebase other
    contains "$FILE" $'"run")</init>\r\n    <wait>distance() >= sight'
}

test_git_diff_lists_changes_by_meaning() {
    start_repository
    add_guard
    commit
    run 0 git show --ext-diff
    contains "$OUT" 'state Patrol added'
    sed -i 's/walk/run/; s/x="40"/x="50"/' "$FILE"
    run 0 git diff
    holds "$OUT" "=== $FILE
state Patrol: init changed
  - play_anim(\"walk\")
  + play_anim(\"run\")"

    git mv -- "$FILE" -moved.ksm
    run 0 git diff HEAD
    contains "$OUT" "=== -moved.ksm comes from $FILE"
    contains "$OUT" 'init changed'
    echo '<machine' >./-moved.ksm
    run 0 git diff
    contains "$ERR" '-moved.ksm (new):1:'
}

run_cases "$@"
