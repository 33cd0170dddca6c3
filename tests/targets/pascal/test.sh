#!/usr/bin/env bash
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../../support/harness.sh"
# shellcheck source=tests/targets/support/extremes.sh
source "$SOURCE_DIR/tests/targets/support/extremes.sh"

test_machines_share_a_program_and_ticks_allocate_nothing() {
    need fpc
    generate_cases pascal guard pause
    cat >main.pas <<'END'
{$MODE DELPHI}
uses Guard, Pause;

type
  THost = class(TInterfacedObject, IGuardHost, IPauseHost)
    procedure PlayAnim(const AName: string);
    function Distance: Double;
    procedure Log(const AWhat: string; AT: Double);
    class procedure Entered(State: TGuardState);
  end;

var
  A, B: TGuard;
  C: TPause;
  Usual, Counting: TMemoryManager;
  I, Allocated: Integer;

procedure THost.PlayAnim(const AName: string); begin end;
function THost.Distance: Double; begin Result := 12.5; end;
procedure THost.Log(const AWhat: string; AT: Double); begin end;
class procedure THost.Entered(State: TGuardState); begin WriteLn('entered ', State); end;
function CountedGetMem(Size: PtrUInt): Pointer; begin Inc(Allocated); Result := Usual.GetMem(Size); end;

begin
  A := TGuard.Create(THost.Create);
  B := TGuard.Create(THost.Create);
  C := TPause.Create(THost.Create);
  A.Observer := THost.Entered;
  A.RaiseEvent(TGuardEvent.Alarm);
  for I := 1 to 2 do begin A.Tick; B.Tick; C.Tick; end;
  WriteLn(A.StateName, ' ', B.StateName, ' ', C.StateName);

  GetMemoryManager(Usual);
  Counting := Usual;
  Counting.GetMem := CountedGetMem;
  SetMemoryManager(Counting);
  for I := 1 to 100 do
  begin
    B.RaiseEvent(TGuardEvent.Alarm);
    B.Advance(0.5);
    C.RaiseEvent(TPauseEvent.Pause);
    C.Advance(0.5);
  end;
  WriteLn('allocated ', Allocated);
end.
END
    run 0 fpc -O2 -Criot main.pas
    run 0 ./main
    holds "$OUT" "$TOGETHER"
}

test_the_unit_is_named_like_its_file() {
    need fpc
    local pair
    for pair in my-guard:Guard 2guards:Guard 衛兵:Guard type:type_ system:system_ tguard:tguard_2 Boss_2:Boss_2; do
        cp "$SOURCE_DIR/tests/conformance/guard.ksm" "${pair%:*}.ksm"
        run 0 karakuri gen "${pair%:*}.ksm" -t pascal -o "${pair%:*}"
        run 0 fpc -Sewn "${pair%:*}/${pair#*:}.pas"
    done
}

test_numbers_are_exact() {
    need fpc
    rounds_once pascal
}

test_any_name_works() {
    need fpc
    plays_as pascal 待機 game.unit.game
    plays_as pascal Object system
    plays_as pascal hen THen_State
    plays_as pascal "$(printf '待機%.0s' {1..30})" ''
}

test_a_large_machine_runs() {
    need fpc
    plays_a_ring pascal 2000
}

test_a_scenario_may_give_no_answers() {
    need fpc
    cat >m.ksm <<'END'
<machine format="1" name="M" start="A">
  <var name="n" type="int"/>
  <query name="roll" type="int"/>
  <state name="A"><branch to="B"/></state>
  <state name="B" kind="end"><init>n = roll()</init></state>
</machine>
END
    echo tick >m.scenario
    run 0 karakuri run m.ksm --scenario m.scenario -t pascal
    contains "$OUT" 'enter A'
}

run_cases "$@"
