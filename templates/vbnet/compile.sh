#!/bin/sh
# [[machine.notice]]
# Compiles this folder's *.vb into driver.dll, with the compiler of the newest SDK: `dotnet build`
# takes ten times as long. The arguments are the `dotnet` command.
set -eu

sdk=$("$@" --list-sdks | sed -n '$s/^\([^ ]*\) \[\(.*\)\]$/\2\/\1/p')
runtime=$("$@" --list-runtimes |
    sed -n 's/^Microsoft\.NETCore\.App \([^ ]*\) \[\(.*\)\]$/\2\/\1/p' | tail -n 1)
if [ -z "$sdk" ] || [ -z "$runtime" ]; then
    echo "'$*' has no .NET SDK" >&2
    exit 1
fi

printf '{"runtimeOptions": {"framework": {"name": "%s", "version": "%s"}, %s}}\n' \
    Microsoft.NETCore.App "${runtime##*/}" \
    '"configProperties": {"System.Globalization.Invariant": true}' >driver.runtimeconfig.json
exec "$@" "$sdk/Roslyn/bincore/vbc.dll" -nologo -noconfig -nostdlib -warnaserror+ -codepage:65001 \
    -define:'_MyType="Empty"' -sdkpath:"$runtime" -vbruntime:Microsoft.VisualBasic.Core.dll \
    -r:System.Private.CoreLib.dll,System.Runtime.dll,System.Console.dll,System.Collections.dll \
    -r:System.Linq.dll -doc+ -out:driver.dll ./*.vb
