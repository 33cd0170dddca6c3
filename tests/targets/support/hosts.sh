# shellcheck shell=bash
# For a test.sh whose host plays the two machines of tests/hosts/ and prints the transcript there.
# shellcheck source=tests/support/harness.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../support/harness.sh"

# generate_for_host TARGET HOST: writes guard and forge, and puts that file of the target beside them.
generate_for_host() {
    run 0 karakuri gen "$SOURCE_DIR"/tests/{conformance/guard,hosts/forge}.ksm -t "$1"
    cp "$SOURCE_DIR/tests/targets/$1/$2" .
}

prints_the_transcript() {
    run 0 "$@"
    same "$SOURCE_DIR/tests/hosts/transcript.txt" "$OUT"
}
