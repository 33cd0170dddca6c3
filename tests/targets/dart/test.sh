#!/usr/bin/env bash
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../../support/harness.sh"

TARGET=dart NEEDS=(dart)
# shellcheck source=tests/targets/javascript/shared.sh
source "$SOURCE_DIR/tests/targets/javascript/shared.sh"

test_machines_and_instances_keep_apart() {
    need dart
    run 0 karakuri gen "$SOURCE_DIR"/tests/conformance/{guard,pause}.ksm -t dart
    cat >host.dart <<'END'
import 'guard.dart';
import 'pause.dart';

class Npc implements GuardHost, PauseHost {
  Npc(this.metres);
  final double metres;
  void playAnim(String name) {}
  void log(String what, double t) {}
  double distance() => metres;
}

void main() {
  final near = Guard(Npc(1))..observer = print;
  final far = Guard(Npc(20));
  final game = Pause(Npc(0))..raise(PauseEvent.sleep);
  for (var i = 0; i < 2; i++) {
    near.tick();
    far.tick();
    game.tick();
  }
  print([near.vars.hits, far.vars.hits, far.stateName, game.state, game.isIn(PauseState.app)]);
}
END
    run 0 dart host.dart
    holds "$OUT" $'GuardState.patrol\nGuardState.chase\n[1, 0, Patrol, PauseState.sleeping, true]'
}

test_the_usual_lints_find_nothing() {
    need dart
    cp "$SOURCE_DIR/tests/targets/dart/analysis_options.yaml" .
    run 0 karakuri gen "$SOURCE_DIR"/tests/conformance/{guard,names,nested,pause,smallest,strings}.ksm \
        "$SOURCE_DIR/examples/daifugo/daifugo.ksm" "$SOURCE_DIR/tests/targets/javascript/awkward.ksm" -t dart
    run 0 dart analyze --fatal-infos .
    echo 'void Slip() {}' >slip.dart
    run 1 dart analyze --fatal-infos slip.dart
}

run_cases "$@"
