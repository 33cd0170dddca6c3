#!/usr/bin/env bash
# The Unity adapter, against stand-ins, and the output under .NET's own compiler.
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../../support/harness.sh"

UNITY=$SOURCE_DIR/tests/targets/csharp/unity

# Writes the conformance cases and some random machines, with adapters, each in its own namespace.
generate_many() {
    local seed file count=0
    for seed in {1..20}; do
        "$BUILD_DIR/tests/random/random-machine" "$seed" "random/$seed" >/dev/null
    done
    for file in "$SOURCE_DIR"/tests/conformance/*.ksm random/*/*.ksm; do
        count=$((count + 1))
        sed -E "/<machine /{s/ namespace=\"[^\"]*\"//; s/<machine /&namespace=\"N$count\" /}" "$file" >m.ksm
        run 0 karakuri gen m.ksm -t csharp --with unity -o "code/$count"
    done
}

test_the_adapter_is_written_only_when_asked_for() {
    run 0 karakuri gen "$UNITY/sentry.ksm" -t csharp -o plain
    run 0 karakuri gen "$UNITY/sentry.ksm" -t csharp -o unity --with unity
    rm unity/SentryBehaviour.cs
    same plain unity
}

test_the_adapter_shows_params_and_runs_the_machine() {
    need mcs mono
    run 0 karakuri gen "$UNITY/sentry.ksm" -t csharp --with unity
    run 0 mcs -warn:4 -warnaserror+ -out:scene.exe ./*.cs "$UNITY"/*.cs
    run 0 mono scene.exe
    same "$UNITY/transcript.txt" "$OUT"
}

test_a_machine_may_be_named_like_what_the_adapter_uses() {
    need mcs
    local name
    for name in Machine Time Range Update UnityEngine MonoBehaviour; do
        sed "s/\"Sentry\" namespace=\"Castle\"/\"$name\" namespace=\"$name.My\"/" "$UNITY/sentry.ksm" >"$name.ksm"
    done
    run 0 karakuri gen ./*.ksm -t csharp --with unity
    run 0 mcs -warn:4 -warnaserror+ -target:library -out:all.dll ./*.cs "$UNITY/StandIns.cs"
}

test_dotnet_has_no_warning() {
    need dotnet
    local sdk runtime
    sdk=$(dotnet --list-sdks | sed -n '$s/^\([^ ]*\) \[\(.*\)\]$/\2\/\1/p')
    runtime=$(dotnet --list-runtimes | sed -n 's/^Microsoft\.NETCore\.App \([^ ]*\) \[\(.*\)\]$/\2\/\1/p' | tail -n 1)
    generate_many
    run 0 dotnet "$sdk/Roslyn/bincore/csc.dll" -nologo -noconfig -nostdlib -warn:9999 -warnaserror+ \
        "-lib:$runtime" -r:System.{Private.CoreLib,Runtime,Collections,Linq}.dll -target:library \
        -out:all.dll code/*/*.cs "$UNITY/StandIns.cs"
}

run_cases "$@"
