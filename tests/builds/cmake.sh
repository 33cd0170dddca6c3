#!/usr/bin/env bash
# A CMake project, with an installed Karakuri.
# shellcheck source=tests/builds/common.sh
source "$(dirname "$0")/common.sh"

build() { cmake --build build --parallel 4; }
play() { build/game; }

start_cmake_project() {
    need cmake make ninja cc
    install_and_move "$BUILD_DIR"
    start_project main.c
    save_snippet CMakeLists.txt
}

# write_bare_project LINE...: with no compiler, it is quick to configure.
write_bare_project() {
    printf '%s\n' 'cmake_minimum_required(VERSION 3.10)' 'project(game NONE)' "$@" >CMakeLists.txt
    rm -rf build
}

test_follows_the_machine_with_ninja() {
    start_cmake_project
    run 0 cmake -B build -G Ninja
    follows_the_machine :5:20 door.c door.h
}

test_follows_the_machine_with_make() {
    start_cmake_project
    run 0 cmake -B build -G 'Unix Makefiles'
    follows_the_machine :5:20 door.c door.h
}

test_follows_a_pack_and_the_options() {
    local generator
    start_cmake_project
    for generator in Ninja 'Unix Makefiles'; do
        rm -rf build 'my pack'
        write_pack c
        save_snippet CMakeLists.txt 's|LANGUAGE c|LANGUAGE "./my pack"|'
        run 0 cmake -B build -G "$generator"
        cp 'my pack/state.tpl' mine.tpl
        follows_the_pack door.c
        edit CMakeLists.txt 's|MACHINES|STATE_TEMPLATE mine.tpl &|'
        run 0 build
        contains build/karakuri-generated/game/door.c '// first draft'
    done
}

test_a_library_shares_its_headers_from_another_folder() {
    local generator
    start_cmake_project
    mkdir flow
    mv door.ksm 'flow/door.ksm'
    sed 's/"Door"/"Gate"/' flow/door.ksm >'flow/the gate.ksm'
    sed -i '$d' CMakeLists.txt
    printf '%s\n' 'add_library(flow)' 'add_subdirectory(flow)' 'target_link_libraries(game flow)' >>CMakeLists.txt
    printf '%s\n' 'karakuri_generate(flow PUBLIC LANGUAGE c MACHINES door.ksm ./door.ksm)' \
        'karakuri_generate(flow LANGUAGE c MACHINES "the gate.ksm" OUTPUT_DIRECTORY gate)' >flow/CMakeLists.txt
    for generator in Ninja 'Unix Makefiles'; do
        rm -rf build
        run 0 cmake -B build -G "$generator"
        builds_and_prints 1
        [[ -s 'build/flow/gate/the gate.h' ]]
        does_nothing
    done
    edit flow/door.ksm 's/visits = 1/visits = 2/'
    builds_and_prints 2
}

test_a_custom_target_takes_any_language() {
    start_cmake_project
    write_bare_project 'find_package(Karakuri REQUIRED)' "$(snippet scripts.cmake)"
    run 0 cmake -B build -G Ninja
    edit door.ksm 's/visits = 1/visits = 77/'
    run 0 build
    lacks "$OUT" Configuring
    run 0 cmake --install build --prefix out
    contains out/share/game/door.lua 77
}

test_follows_outputs_that_are_named_inside_the_machine() {
    start_cmake_project
    mkdir pack
    printf '[pack]\nextends = lua\n[outputs]\nfile.tpl = [[machine.name]].lua\n' >pack/pack.ini
    write_bare_project 'find_package(Karakuri REQUIRED)' "$(snippet scripts.cmake | sed 's|LANGUAGE lua|LANGUAGE ./pack|')"
    run 0 cmake -B build -G Ninja
    run 0 build
    edit door.ksm 's/"Door"/"Gate"/'
    run 0 build
    run 0 cmake --install build --prefix out
    run 0 ls out/share/game
    holds "$OUT" Gate.lua
}

# refuses ARGUMENTS MESSAGE
refuses() {
    write_bare_project 'find_package(Karakuri REQUIRED)' 'add_custom_target(scripts)' \
        'add_library(flow STATIC)' "karakuri_generate($1)"
    run 1 cmake -B build -G Ninja
    tr -s ' \n' ' ' <"$ERR" >message
    contains message "$2"
}

test_a_wrong_call_is_explained() {
    start_cmake_project
    mkdir other
    cp door.ksm other
    sed 's/visits = 1/visits = oops/' door.ksm >faulty.ksm
    refuses 'script LANGUAGE c MACHINES door.ksm' "no target named 'script'"
    refuses 'scripts MACHINES door.ksm' 'needs LANGUAGE and MACHINES'
    refuses 'scripts door.ksm LANGUAGE c' 'unknown arguments: door.ksm'
    refuses 'scripts LANGUAGE luaa MACHINES door.ksm' "did you mean 'lua'"
    refuses 'scripts LANGUAGE lua MACHINES door.ksm WITH wings' wings
    refuses 'scripts LANGUAGE lua MACHINES faulty.ksm' 'faulty.ksm:5:20: error'
    refuses 'scripts LANGUAGE lua MACHINES door.ksm other/door.ksm' 'is made from both'
    refuses 'flow LANGUAGE c MACHINES door.ksm' "add C to the project's languages"
}

test_versions() {
    local wanted version
    start_cmake_project
    version=$(karakuri --version | cut -d ' ' -f 2)
    for wanted in "0 $version EXACT" "0 0.0.1...$version" '1 0.0.1 EXACT' "1 0.0.1...<$version" "1 $version.1"; do
        write_bare_project "find_package(Karakuri ${wanted#* } REQUIRED)"
        run "${wanted%% *}" cmake -B build -G Ninja
    done
}

test_cross_build_passes_over_the_program_in_the_sysroot() {
    need avr-gcc
    start_cmake_project
    mkdir -p sysroot/usr/{bin,share}
    cp -r "$PREFIX/share/cmake" sysroot/usr/share
    echo 'int main(void) { return 0; }' | avr-gcc -x c - -o sysroot/usr/bin/karakuri
    cat >avr.cmake <<'END'
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER avr-gcc)
set(CMAKE_C_FLAGS_INIT -mmcu=atmega328p)
set(CMAKE_FIND_ROOT_PATH "${CMAKE_CURRENT_LIST_DIR}/sysroot/usr")
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM BOTH)
END
    run 0 cmake -B build -G Ninja --toolchain "$PWD/avr.cmake" -DCMAKE_PREFIX_PATH=/
    contains build/CMakeCache.txt "Karakuri_DIR:PATH=$PWD/sysroot"
    contains build/CMakeCache.txt "Karakuri_EXECUTABLE:FILEPATH=$PREFIX/bin/karakuri"
    run 0 build
    is_for_avr build/game
}

run_cases "$@"
