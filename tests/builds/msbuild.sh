#!/usr/bin/env bash
# C# and Visual Basic projects, with an installed Karakuri that is not on the PATH.
# shellcheck source=tests/builds/common.sh
source "$(dirname "$0")/common.sh"

# These processes end too soon to gain from optimising themselves.
export DOTNET_TC_CallCounting=0 DOTNET_TieredPGO=0 DOTNET_gcServer=0 DOTNET_CLI_UI_LANGUAGE=en

# Leaves no server running.
msbuild() {
    dotnet msbuild -nodeReuse:false -terminalLogger:off -p:UseSharedCompilation=false \
        -p:EnableNETAnalyzers=false -p:NuGetAudit=false "$@"
}

build() { msbuild "-t:${GOAL:-Build}"; }
play() { dotnet bin/Debug/*/Game.dll; }

# start_dotnet_project cs|vb
start_dotnet_project() {
    need dotnet
    local version
    install_and_move "$BUILD_DIR"
    start_project "Program.$1"
    [[ $1 == vb ]] || write_pack csharp
    PATH=${PATH#"$PREFIX/bin:"}
    version=$(dotnet --list-sdks | tail -n 1)
    snippet Game.csproj | sed "s|/usr|$PREFIX|; s|net10|net${version%%.*}|" >"Game.$1proj"
    echo '<configuration><packageSources><clear/></packageSources></configuration>' >nuget.config
    run 0 msbuild -t:Restore
}

# set_in_project XML
set_in_project() {
    edit Game.csproj "s|</Project>|$1&|"
}

test_csharp_follows_the_machine() {
    start_dotnet_project cs
    follows_the_machine '(5,20)' door.cs
    run 0 msbuild -t:Clean
    run 0 find obj -path '*/karakuri/*' -type f
    holds "$OUT" ''
}

test_visual_basic() {
    start_dotnet_project vb
    builds_and_prints 1
    edit door.ksm 's/x="40"/x="400"/'
    compiles_nothing
    edit door.ksm 's/visits = 1/visits = 2/'
    builds_and_prints 2
    edit door.ksm 's/visits = 2/visits = oops/'
    fails_with 'door.ksm(5,20): error'
}

test_items_options_and_warnings() {
    local odd="it's \$x; 100%41 #1 待" GOAL=KarakuriGenerate code
    start_dotnet_project cs
    mkdir "$odd"
    sed 's/"Door"/"Gate"/; s/ kind="end"//' door.ksm >"$odd/$odd.ksm"
    echo '<machine' >left-out.ksm
    set_in_project '<ItemGroup><KarakuriMachine Include="door.ksm"/><KarakuriMachine Remove="left-out.ksm"/></ItemGroup>'
    set_in_project '<PropertyGroup><KarakuriTarget>./my pack</KarakuriTarget></PropertyGroup>'
    run 0 build
    contains "$OUT" "$odd/$odd.ksm(8,16): warning dead-end: "
    code=$(echo obj/Debug/*/karakuri/code)
    contains "$code/$odd.cs" '// first draft'
    does_nothing

    edit 'my pack/state.tpl' 's/first draft/second draft/'
    run 0 build
    contains "$code/door.cs" '// second draft'
    run 1 msbuild -t:KarakuriGenerate -p:KarakuriTarget=csharp -p:MSBuildWarningsAsErrors=dead-end
    contains "$OUT" 'error dead-end: '
    lacks "$code/door.cs" draft
}

run_cases "$@"
