procedure [[machine]].TakeStep;
var
    First: Boolean;
begin
<<<?machine.uses.branches
    if FFrames[FTop].Leaving then
    begin
        [[?machine.uses.exits]]UnwindFrames(FTop);[[/]]
        PlaceFrame(FTop, FFrames[FTop].Next);
    end;
>>>
    First := not FFrames[FTop].Begun;
    FFrames[FTop].Begun := True;
    FAgain := False;
    FocusFrame(FTop);
    if First and Assigned(FObserver) then
        FObserver(State);
    [[>dispatch.tpl]]
end;

// Makes the frame at this level the one whose cells run.
procedure [[machine]].FocusFrame(Level: Integer);
begin
    FLevel := Level;
    [[?machine.uses.ticks]]FTicks := FFrames[Level].Ticks;[[/]]
    [[?machine.uses.elapsed]]FElapsed := FFrames[Level].Elapsed;[[/]]
end;

// Makes a fresh frame of the state the top one, at this level.
procedure [[machine]].PlaceFrame(Level: Integer; AState: [[machine]]State);
begin
    FillChar(FFrames[Level], SizeOf(FFrames[Level]), 0);
    FFrames[Level].State := AState;
    FTop := Level;
    FAgain := True;
end;
<<<?machine.uses.background

// Runs a calling state's interrupts and `update`. Returns whether it was interrupted.
function [[machine]].WatchFrame(Level: Integer): Boolean;
begin
    FocusFrame(Level);
    FAgain := False;
    case FFrames[Level].State of
<<<*state in machine.states
        [[?state.background]][[state.constant]]: [[state.background-function]];[[/]]
>>>
    end;
    Result := FAgain;
end;
>>>
<<<?machine.uses.exits

// Runs `exit` of each frame that has begun, from the top down to this level.
procedure [[machine]].UnwindFrames(Lowest: Integer);
var
    I: Integer;
begin
    for I := FTop downto Lowest do
        if FFrames[I].Begun then
        begin
            FocusFrame(I);
            LeaveState(FFrames[I].State);
        end;
end;
>>>

procedure [[machine]].EndMachine;
begin
    [[?machine.uses.exits]]UnwindFrames(0);[[/]]
    FFrames[0] := FFrames[FTop];
    FTop := 0;
    FDone := True;
end;
<<<?machine.uses.calls

procedure [[machine]].CallSubFlow(SubFlow: [[machine]]State);
begin
    FFrames[FTop].HasCalled := True;
    PlaceFrame(FTop + 1, SubFlow);
end;

// Calls the sub-flow once. Returns False when the calling state may go on to its `wait`.
function [[machine]].AwaitSubFlow(SubFlow: [[machine]]State): Boolean;
begin
    if FReturned then
    begin
        FReturned := False;
        Exit(False);
    end;
<<<?machine.uses.background
    if WatchFrame(FTop) then
        Exit(True);
>>>
    Result := not FFrames[FTop].HasCalled;
    if Result then
        CallSubFlow(SubFlow);
end;
>>>
<<<?machine.uses.returns

procedure [[machine]].LeaveSubFlow;
<<<?machine.uses.pauses
var
    I: Integer;
>>>
begin
    Dec(FTop);
<<<?machine.uses.pauses
    if FFrames[FTop].PausedBy = FTop + 1 then
    begin
        for I := 0 to FTop do
            if FFrames[I].PausedBy = FTop + 1 then
                FFrames[I].PausedBy := 0;
        Exit;
    end;
>>>
    [[?machine.uses.calls]]FReturned := True;[[/]]
    FAgain := True;
end;
>>>
<<<?machine.uses.pauses

// Holds the state, and all inside it, while a sub-flow runs.
procedure [[machine]].TakePause(SubFlow: [[machine]]State);
var
    I: Integer;
begin
    [[>spend-all.tpl]]
    for I := FLevel to FTop do
        if FFrames[I].PausedBy = 0 then
            FFrames[I].PausedBy := FTop + 1;
    PlaceFrame(FTop + 1, SubFlow);
end;
>>>
<<<?machine.uses.jumps

// Leaves the state and all inside it.
procedure [[machine]].TakeInterrupt(Target: [[machine]]State);
var
    Level: Integer;
begin
    Level := FLevel;
    [[>spend-all.tpl]]
    [[?machine.uses.exits]]UnwindFrames(Level);[[/]]
    PlaceFrame(Level, Target);
end;
>>>
<<<?machine.uses.branches

// The target starts at the next step.
procedure [[machine]].TakeBranch(Target: [[machine]]State);
begin
    FFrames[FTop].Next := Target;
    FFrames[FTop].Leaving := True;
end;
>>>
