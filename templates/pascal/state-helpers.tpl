<<<*helper in state.helpers

function [[machine]].[[helper]]: Boolean;
<<<*it in helper.body.locals
[[?loop.first]]var[[/]]
    [[>local.tpl]]
>>>
begin
    [[helper.body]]
    Result := [[helper.condition]];
end;
>>>
<<<?state.background

procedure [[machine]].[[state.background-function]];
<<<?pack.background-locals
var
    [[pack.background-locals]]
>>>
begin
    [[interrupt]]
    [[update]]
end;
>>>
<<<?exit

procedure [[machine]].[[state.exit-function]];
<<<*it in exit.locals
[[?loop.first]]var[[/]]
    [[>local.tpl]]
>>>
begin
    [[exit]]
end;
>>>
