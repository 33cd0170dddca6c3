procedure [[machine]].TakeStep;
var
    First: Boolean;
begin
    [[?machine.uses.steps]]FAgain := False;[[/]]
<<<?machine.uses.branches
    if FLeaving then
    begin
        [[?machine.uses.exits]]LeaveState(FState);[[/]]
        FState := FNext;
        FBegun := False;
        FLeaving := False;
    end;
>>>
    First := not FBegun;
    if First then
    begin
        FBegun := True;
        [[?machine.uses.ticks]]FTicks := 0;[[/]]
        [[?machine.uses.elapsed]]FElapsed := 0.0;[[/]]
        if Assigned(FObserver) then
            FObserver(FState);
    end;
    [[>dispatch.tpl]]
end;

procedure [[machine]].EndMachine;
begin
    FDone := True;
end;
<<<?machine.uses.jumps

procedure [[machine]].TakeInterrupt(Target: [[machine]]State);
begin
    [[>spend-all.tpl]]
    [[?machine.uses.exits]]LeaveState(FState);[[/]]
    FState := Target;
    FBegun := False;
    FAgain := True;
end;
>>>
<<<?machine.uses.branches

// The target starts at the next step.
procedure [[machine]].TakeBranch(Target: [[machine]]State);
begin
    FNext := Target;
    FLeaving := True;
end;
>>>
