#!/usr/bin/env bash
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../../support/harness.sh"

TARGET=javascript NEEDS=(node)
# shellcheck source=tests/targets/javascript/shared.sh
source "$SOURCE_DIR/tests/targets/javascript/shared.sh"

test_machines_and_instances_keep_apart() {
    need node
    run 0 karakuri gen "$SOURCE_DIR"/tests/conformance/{guard,pause}.ksm -t javascript
    run 0 node "$SOURCE_DIR/tests/targets/javascript/instances.mjs" mjs
}

test_jsdoc_gives_the_types() {
    need tsc
    run 0 karakuri gen "$SOURCE_DIR/tests/conformance/guard.ksm" -t javascript
    cat >host.mts <<'END'
import { Guard } from "./guard.mjs";
const m = new Guard({ playAnim() {}, distance: () => 1 });
m.raise("alarm");
m.isIn("Patrol");
// @ts-expect-error
m.raise("alram");
// @ts-expect-error
m.isIn("patrol");
// @ts-expect-error
new Guard({ playAnim() {} });
END
    run 0 tsc --strict --allowJs --noEmit --target es2022 --module nodenext host.mts
}

run_cases "$@"
