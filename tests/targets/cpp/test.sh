#!/usr/bin/env bash
# The C++ interface as a game uses it, and errors in native cells.
# shellcheck source=tests/targets/support/hosts.sh
source "$(dirname "$0")/../support/hosts.sh"

plays() {
    need "$1"
    generate_for_host cpp host.cpp
    run 0 "$@" -Wall -Wextra -pedantic -Werror host.cpp guard.cpp forge.cpp -o host
    prints_the_transcript ./host
}

test_two_machines_with_gcc() { plays g++ -std=c++17; }
test_two_machines_with_clang() { plays clang++ -std=c++20; }

points_at_the_cell() {
    local machine=$SOURCE_DIR/tests/native/cpp/broken.ksm
    need "$1"
    run 0 karakuri gen "$machine" -t cpp
    run 1 "$1" -std=c++17 -c broken.cpp
    same <(grep -no 'oops_[a-z]*' "$machine" | sort -u) \
        <(sed -nE 's/^broken\.ksm:([0-9]+):[0-9]+: error: .*(oops_[a-z]+).*/\1:\2/p' "$ERR" | sort -u)
}

test_gcc_errors_point_at_the_cell() { points_at_the_cell g++; }
test_clang_errors_point_at_the_cell() { points_at_the_cell clang++; }

test_no_header_hides_a_standard_one() {
    need g++
    for stem in string math cstdint string_view; do
        cp "$SOURCE_DIR/tests/conformance/strings.ksm" "$stem.ksm"
    done
    run 0 karakuri gen ./*.ksm -t cpp
    printf '#include <%s>\n' string math.h >user.cpp
    echo 'double size() { return sqrt(std::string("four").size()); }' >>user.cpp
    run 0 g++ -std=c++17 -I. -fsyntax-only user.cpp string.cpp
}

test_no_local_shadows_a_type_of_the_library() {
    need g++
    cat >machine.ksm <<'END'
<machine format="1" name="M" start="A">
  <var name="n" type="int"/>
  <query name="size_t" type="int"/>
  <query name="wintT" type="int"/>
  <query name="last" type="int"/>
  <state name="A" kind="end"><init>n = size_t() - last(); n = wintT() - last()</init></state>
</machine>
END
    run 0 karakuri gen machine.ksm -t cpp
    CXX=g++ run 0 "$SOURCE_DIR/tests/targets/cpp/check.sh"
    contains machine.cpp wint_t_value
}

run_cases "$@"
