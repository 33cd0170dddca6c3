#!/usr/bin/env bash
# shellcheck source=tests/targets/vbnet/basic.sh
source "$(dirname "$0")/basic.sh"

compile() {
    run "$1" sh "$SOURCE_DIR/templates/vbnet/compile.sh" dotnet
}

test_many_states_and_commands() {
    need dotnet
    plays_many_states vbnet 2000
}

test_awkward_text_and_arithmetic() {
    need dotnet
    plays_awkward_machine vbnet
}

test_machines_and_instances_keep_apart() {
    need dotnet
    write_counters
    run 0 karakuri gen One.ksm Two.ksm -t vbnet
    cat >Game.vb <<'END'
Module Game
    Sub Main()
        Dim a As New One(), b As New One(), c As New Two()
        a.Observer = Sub(state) System.Console.WriteLine(state.ToString())
        a.Raise(One.Event.Bump)
        b.Tick()
        a.Tick()
        c.Tick()
        System.Console.WriteLine(a.Vars.N & " " & b.Vars.N & " " & c.Vars.N)
    End Sub
End Module
END
    compile 0
    run 0 dotnet driver.dll
    holds "$OUT" $'Outer\nInner\n11 1 1'
}

test_errors_point_at_the_cell() {
    need dotnet
    local broken=$SOURCE_DIR/tests/native/vbnet/broken.ksm
    run 0 karakuri gen "$broken" -t vbnet
    printf '%s\n' 'Module Game' 'Sub Main()' 'End Sub' 'End Module' >Game.vb
    grep -no 'oops_[a-z]*' "$broken" | sort -u >faults
    compile 1
    sed -nE 's/.*broken\.ksm\(([0-9]+)\) : error .*(oops_[a-z]+).*/\1:\2/p' "$OUT" | sort -u >found
    same faults found
}

run_cases "$@"
