# shellcheck shell=bash
# Shared by the tests of the command.
# shellcheck source=tests/support/harness.sh
source "$(dirname "${BASH_SOURCE[0]}")/../support/harness.sh"

TARGETS=(-t c -t csharp -t lua)

# machine CONTENT: prints a machine that starts at the state A.
machine() {
    printf '<machine format="1" name="M" start="A">\n%s\n</machine>\n' "$1"
}

# repeat COUNT TEXT
repeat() {
    awk -v count="$1" -v text="$2" 'BEGIN { while (count-- > 0) printf "%s", text }'
}

# Root may write anywhere, unless it gives up the right to.
as_plain_user() {
    if ((EUID == 0)); then
        setpriv --bounding-set=-dac_override --inh-caps=-dac_override "$@"
    else
        "$@"
    fi
}

# Leaves a sound guard.ksm, its outputs in out/, and a copy of those in old/.
generate_guard() {
    cp "$SOURCE_DIR/tests/conformance/guard.ksm" .
    run 0 karakuri gen guard.ksm "${TARGETS[@]}" -o out
    cp -r out old
}
