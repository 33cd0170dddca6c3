#!/usr/bin/env bash
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../../support/harness.sh"
# shellcheck source=tests/targets/support/extremes.sh
source "$SOURCE_DIR/tests/targets/support/extremes.sh"

is_clean() {
    (cd code && "$SOURCE_DIR/tests/targets/go/check.sh")
}

test_machines_share_a_package_and_ticks_allocate_nothing() {
    need go
    generate_cases go guard pause arithmetic int-edges
    cat >main.go <<'END'
package main

import (
	"fmt"
	"testing"
)

type host struct{}

func (host) PlayAnim(string)     {}
func (host) Distance() float64   { return 12.5 }
func (host) Log(string, float64) {}

func main() {
	a, b, c := NewGuard(host{}), NewGuard(host{}), NewPause(host{})
	a.Observer = func(state GuardState) { fmt.Println("entered", state) }
	a.Raise(GuardEventAlarm)
	for i := 0; i < 2; i++ {
		a.Tick()
		b.Tick()
		c.Tick()
	}
	fmt.Println(a.StateName(), b.StateName(), c.StateName())
	fmt.Println("allocated", testing.AllocsPerRun(1, func() {
		for i := 0; i < 100; i++ {
			b.Raise(GuardEventAlarm)
			b.Advance(0.5)
			c.Raise(PauseEventPause)
			c.Advance(0.5)
		}
	}))
}
END
    run 0 go run ./*.go
    holds "$OUT" "$TOGETHER"
}

test_errors_point_at_the_cell() {
    need go
    local broken=$SOURCE_DIR/tests/native/go/broken.ksm
    run 0 karakuri gen "$broken" -t go
    grep -no 'oops_[a-z]*' "$broken" | sort -u >faults
    go build -gcflags=-e broken.go 2>errors && fail 'it was built'
    sed -nE 's/.*broken\.ksm:([0-9]+):.*(oops_[a-z]+).*/\1:\2/p' errors | sort -u >found
    same faults found
}

test_no_file_name_hides_the_machine() {
    need go
    local stem
    for stem in boss_test boss_windows boss_arm64 _boss boss; do
        cp "$SOURCE_DIR/tests/conformance/smallest.ksm" "$stem.ksm"
        run 0 karakuri gen "$stem.ksm" -t go -o game
    done
    echo 'module game' >game/go.mod
    cd game || return
    run 0 go list -f '{{len .GoFiles}}'
    holds "$OUT" 5
}

test_no_product_is_fused() {
    need go
    rounds_once go
    plays_cell go <<<'x = x * y + x; y *= x; y -= 1; x += y * y; show(-(x * y) + 1)'
    run 0 env GOARCH=arm64 go tool compile -S -p main code/machine.go
    contains "$OUT" FMULD
    if grep -E 'FN?M(ADD|SUB)' "$OUT"; then fail 'a product was fused'; fi
}

test_oddities_suit_vet_and_gofmt() {
    need go
    plays_cell go <<'END'
n = n; test(b or n > 1 or b); test(n == 1 and n == 2); test(n != 1 or (b or 2 != n))
test(n - -1 > n - -n * 2); test(min(n + 1, (n - 1) * 2) > n * 2 + 1); test(true and true)
// +build ignore
//go:build ignore
END
    is_clean
}

test_a_portable_condition_may_end_in_a_comment() {
    need go
    cat >noted.ksm <<'END'
<machine format="1" name="Noted" start="S">
  <state name="S"><wait>ticks == 0 // once</wait><branch to="S">ticks > 1 // later</branch></state>
</machine>
END
    echo 'tick 4' >noted.scenario
    agrees go noted
}

test_any_name_works() {
    need go
    plays_as go 待機 game.func
    contains code/machine.go 'package func_'
    is_clean
    plays_as go main main
    plays_as go New init
}

test_a_large_machine_runs() {
    need go
    plays_a_ring go 2000
}

run_cases "$@"
