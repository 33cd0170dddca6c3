#!/bin/sh
# [[machine.notice]]
# Loads a folder's *.bas and *.cls into LibreOffice Basic, runs its `Sub Main`, and shows what the
# lines that start with Debug.Print printed. Usage: sh THIS FOLDER
#   SOFFICE          the program, by default soffice
#   OFFICE_SECONDS   when to give up on it, by default 300
#   OFFICE_PROFILE   a folder of its own for a profile, which makes the next start quicker
set -eu

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 1' HUP INT TERM
profile=${OFFICE_PROFILE:-$work/profile}
library=$profile/user/basic/Standard
mkdir -p "$library"

url() {
    printf file://
    (cd "$1" && printf %s "$PWD") | od -An -v -tx1 | tr -d '\n' | tr ' ' % | sed 's|%2f|/|g'
}

# Without this, the first start would replace the library below.
settings=$profile/user/registrymodifications.xcu
[ -f "$settings" ] || cat >"$settings" <<'END'
<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Setup/Office"><prop oor:name="ooSetupInstCompleted" oor:op="fuse"><value>true</value></prop></item>
</oor:items>
END
cat >"$library/../script.xlc" <<'END'
<library:libraries xmlns:library="http://openoffice.org/2000/library">
<library:library library:name="Standard" library:link="false"/>
</library:libraries>
END
cat >"$library/script.xlb" <<'END'
<library:library xmlns:library="http://openoffice.org/2000/library" library:name="Standard">
<library:element library:name="Office_Loader"/>
</library:library>
END
# A macro that fails leaves LibreOffice running. One that is invoked as a script throws instead.
cat >"$library/Office_Loader.xba" <<'END'
<script:module xmlns:script="http://openoffice.org/2000/script" script:name="Office_Loader" script:language="StarBasic"><![CDATA[
Option Explicit

Sub Office_Print(ByVal printed)
    Print #200, CStr(printed)
End Sub

Function Office_Invoke(ByVal macro)
    Dim provider
    provider = CreateUnoService("com.sun.star.script.provider.MasterScriptProviderFactory")
    Office_Invoke = provider.createScriptProvider("").getScript("vnd.sun.star.script:Office_Modules." _
        & macro & "?language=Basic&location=application").invoke(Array(), Array(), Array())
End Function

' Nothing reports a syntax error, but the module's last function then gives no answer.
Function Office_HasCompiled(ByVal moduleName) As Boolean
    On Error Resume Next
    Office_HasCompiled = (Office_Invoke(moduleName & ".Office_Compiles") = 1)
End Function

Sub Office_Run
    Dim work, files, modules, reader, path, source, moduleName, mainModule, failure
    On Error GoTo Failed
    work = Environ("OFFICE_WORK")
    Open work & "/printed" For Output As #200
    files = CreateUnoService("com.sun.star.ucb.SimpleFileAccess")
    modules = GlobalScope.BasicLibraries.createLibrary("Office_Modules")
    For Each path In files.getFolderContents(work & "/modules", False)
        reader = CreateUnoService("com.sun.star.io.TextInputStream")
        reader.setInputStream(files.openFileRead(path))
        moduleName = reader.readLine()
        source = reader.readString(Array(), False)
        reader.closeInput()
        If InStr(source, "Sub Main()" & Chr(10)) > 0 Then mainModule = moduleName
        modules.insertByName(moduleName, source & Chr(10) & "Function Office_Compiles" & Chr(10) _
            & "Office_Compiles = 1" & Chr(10) & "End Function")
    Next
    For Each moduleName In modules.getElementNames()
        If Not Office_HasCompiled(moduleName) Then
            failure = moduleName & " does not compile"
            GoTo Failed
        End If
    Next
    Office_Invoke(mainModule & ".Main")
    Open work & "/finished" For Output As #201
    GoTo Ending
Failed:
    If IsEmpty(failure) Then failure = Error$
    Open work & "/failure" For Output As #201
    Print #201, failure
Ending:
    On Error Resume Next
    Close
    GlobalScope.BasicLibraries.removeLibrary("Office_Modules")
    StarDesktop.terminate()
End Sub
]]></script:module>
END

# Each module becomes its name and then its code, whose lines keep their numbers.
mkdir "$work/modules"
for file in "$1"/*.bas "$1"/*.cls; do
    [ -f "$file" ] || continue
    options='Option VBASupport 1'
    case $file in *.cls) options="$options: Option ClassModule" ;; esac
    # Without a variable, a module that has a syntax error would loop for ever when called.
    options="$options: Private Office_Unused"
    name=$(LC_ALL=C sed -n 's/^Attribute VB_Name = "\(.*\)".*/\1/p' "$file")
    if [ -z "$name" ]; then
        echo "$file: error: there is no line 'Attribute VB_Name = \"...\"'" >&2
        exit 1
    fi
    echo "$name" >"$work/modules/${file##*/}"
    tr -d '\r' <"$file" | LC_ALL=C sed -e '/^VERSION /,/^END$/s/.*//' -e 's/^Attribute .*//' \
        -e "1s/.*/$options/" -e 's/^\( *\)Debug\.Print /\1Office_Print /' >>"$work/modules/${file##*/}"
done

status=0
OFFICE_WORK=$(url "$work") TMPDIR=$work timeout -s KILL "${OFFICE_SECONDS:-300}" \
    "${SOFFICE:-soffice}" "-env:UserInstallation=$(url "$profile")" --headless --norestore \
    macro:///Standard.Office_Loader.Office_Run >"$work/log" 2>&1 || status=$?
[ ! -f "$work/printed" ] || cat "$work/printed"
[ ! -f "$work/finished" ] || exit 0
if [ -f "$work/failure" ]; then
    cat "$work/failure"
else
    cat "$work/log"
    echo "LibreOffice ended with status $status before Main did"
fi >&2
exit 1
