[[?machine.uses.nested]][[>nested.tpl]][[:]][[>flat.tpl]][[/]]
<<<?machine.uses.same-tick-branches

procedure [[machine]].TakeBranchNow(Target: [[machine]]State);
begin
    [[>spend-all.tpl]]
    TakeBranch(Target);
    FAgain := True;
end;
>>>
<<<?machine.uses.exits

procedure [[machine]].LeaveState(AState: [[machine]]State);
begin
    case AState of
<<<*state in machine.states
        [[?exit]][[state.constant]]: [[state.exit-function]];[[/]]
>>>
    end;
end;
>>>
