#!/usr/bin/env bash
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../../support/harness.sh"

TARGET=typescript NEEDS=(node tsc)
# shellcheck source=tests/targets/javascript/shared.sh
source "$SOURCE_DIR/tests/targets/javascript/shared.sh"

test_machines_and_instances_keep_apart() {
    need node tsc
    run 0 karakuri gen "$SOURCE_DIR"/tests/conformance/{guard,pause}.ksm -t typescript
    echo '{ "type": "module" }' >package.json
    run 0 tsc --strict --target es2015 --module es2015 guard.ts pause.ts
    run 0 node "$SOURCE_DIR/tests/targets/javascript/instances.mjs" js
}

test_the_types_catch_slips_and_allow_changes() {
    need tsc
    run 0 karakuri gen "$SOURCE_DIR/tests/conformance/guard.ksm" -t typescript
    cat >host.ts <<'END'
import { Guard, type GuardState } from "./guard.js";
const m = new Guard({ playAnim() {}, distance: () => 1 });
if (m.vars.hits === 0) {
  m.tick();
  m.params.sight = m.vars.hits === 1 ? 2 : 3;
}
export const state: GuardState = m.stateName;
// @ts-expect-error
m.raise("alram");
// @ts-expect-error
m.isIn("patrol");
// @ts-expect-error
m.params.sight = "far";
END
    run 0 tsc --strict --erasableSyntaxOnly --isolatedModules --declaration --target es2022 \
        --module es2022 host.ts
}

run_cases "$@"
