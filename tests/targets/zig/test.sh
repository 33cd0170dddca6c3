#!/usr/bin/env bash
# The Zig interface as a game uses it. Debug and release builds have different code generators.
# shellcheck source=tests/targets/support/hosts.sh
source "$(dirname "$0")/../support/hosts.sh"

plays() {
    need zig
    generate_for_host zig host.zig
    run 0 zig fmt --check host.zig
    run 0 zig build-exe -O "$1" host.zig
    prints_the_transcript ./host
}

test_two_machines_in_a_debug_build() { plays Debug; }
test_two_machines_in_a_release_build() { plays ReleaseSmall; }

run_cases "$@"
