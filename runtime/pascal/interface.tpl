constructor [[machine]].Create(const AHost: [[machine.host]]);
begin
    inherited Create;
    FHost := AHost;
<<<*it in machine.params
    Params.[[it]] := [[it.value]];
>>>
<<<*it in machine.vars
    Vars.[[it]] := [[it.value]];
>>>
    [[?machine.uses.nested]]PlaceFrame(0, [[machine.start.constant]]);[[:]]FState := [[machine.start.constant]];[[/]]
end;

procedure [[machine]].Tick;
begin
    Advance(0.0);
end;

procedure [[machine]].Advance(DeltaTime: Double);
<<<?machine.uses.steps
var
    I: Integer;
>>>
begin
    if FDone then
        Exit;
<<<?machine.events
    FEvents := FRaised;
    FillChar(FRaised, SizeOf(FRaised), 0);
>>>
    FStalled := False;
    [[?machine.uses.calls]]FReturned := False;[[/]]
<<<?machine.uses.nested
<<<?machine.uses.clocks
    for I := 0 to FTop do
        if FFrames[I].Begun[[?machine.uses.pauses]] and (FFrames[I].PausedBy = 0)[[/]] then
        begin
<<<?machine.uses.ticks
            if FFrames[I].Ticks < High(Integer) then
                Inc(FFrames[I].Ticks);
>>>
            [[?machine.uses.elapsed]]FFrames[I].Elapsed := FFrames[I].Elapsed + DeltaTime;[[/]]
        end;
>>>
<<<?machine.uses.background
    for I := 0 to FTop - 1 do
        if [[?machine.uses.pauses]](FFrames[I].PausedBy = 0) and [[/]]WatchFrame(I) then
            Break;
>>>
<<<:
<<<?machine.uses.ticks
    if FTicks < High(Integer) then
        Inc(FTicks);
>>>
    [[?machine.uses.elapsed]]FElapsed := FElapsed + DeltaTime;[[/]]
>>>
<<<?machine.uses.steps
    for I := 1 to [[machine.max-steps]] do
    begin
        TakeStep;
        if not FAgain then
            Exit;
    end;
    FStalled := True;
<<<:
    TakeStep;
>>>
end;

procedure [[machine]].Stop;
begin
    if FDone then
        Exit;
    FStalled := False;
    [[?machine.events]]FillChar(FEvents, SizeOf(FEvents), 0);[[/]]
<<<!machine.uses.nested
<<<?machine.uses.exits
    if FBegun then
        LeaveState(FState);
>>>
>>>
    EndMachine;
end;
<<<?machine.events

procedure [[machine]].RaiseEvent(Event: [[machine]]Event);
begin
    FRaised[Event] := True;
end;
>>>

function [[machine]].IsIn(AState: [[machine]]State): Boolean;
<<<?machine.uses.nested
var
    I: Integer;
begin
    Result := False;
    for I := 0 to FTop do
        Result := Result or (FFrames[I].State = AState);
end;

function [[machine]].GetState: [[machine]]State;
begin
    Result := FFrames[FTop].State;
<<<:
begin
    Result := FState = AState;
>>>
end;

function [[machine]].GetStateName: string;
begin
    Result := StateNames[State];
end;
