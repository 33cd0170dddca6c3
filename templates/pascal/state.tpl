[[label|comment]]
[[note|comment]]
procedure [[machine]].[[state]](First: Boolean);
<<<?pack.state-locals
var
    [[pack.state-locals]]
>>>
begin
<<<?init
    if First then
    begin
        [[init]]
    end;
>>>
<<<?state.call
    if AwaitSubFlow([[state.call.constant]]) then
        Exit;
<<<?wait
    if [[wait]] then
    begin
        CallSubFlow([[state.call.constant]]);
        Exit;
    end;
>>>
<<<:
    [[interrupt]]
    [[update]]
<<<?wait
    if [[wait]] then
        Exit;
>>>
>>>
    [[postwait]]
    [[branch]]
    [[?state.returns]]LeaveSubFlow;[[/]]
    [[?state.ends]]EndMachine;[[/]]
end;
