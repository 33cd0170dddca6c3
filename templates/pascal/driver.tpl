[[machine.notice|comment]]
// A scripted host for `karakuri run`. No generated name starts like its own.

program kk_driver;

{$MODE DELPHI}
{$MINFPCONSTPREC 64}

uses
    [[pack.unit]];

function kk_Show_int(kk_Value: Integer): string;
begin
    System.Str(kk_Value, Result);
    Result := ' ' + Result;
end;

function kk_Show_float(kk_Value: Double): string;
begin
    System.Str(kk_Value, Result);
    if Result[1] <> ' ' then
        Result := ' ' + Result;
end;

function kk_Show_bool(kk_Value: Boolean): string;
begin
    if kk_Value then Result := ' true' else Result := ' false';
end;

function kk_Show_string(const kk_Value: string): string;
var
    kk_Byte: System.Char;
begin
    Result := ' x';
    for kk_Byte in kk_Value do
        Result := Result + System.HexStr(System.Ord(kk_Byte), 2);
end;

procedure kk_Record(const kk_Line: string);
begin
    System.WriteLn('@kk ', kk_Line);
end;

type
    kk_THost = class(TInterfacedObject, [[machine.host]])
<<<*it in machine.functions
        [[?it.type]]function[[:]]procedure[[/]] [[pack.heading]]
>>>
        class procedure kk_Observe(kk_State: [[machine]]State);
    end;

var
    kk_Machine: [[machine]];
    [[?machine.queries]]kk_Next, kk_Last: array[0..[[machine.queries.count]]] of Integer;[[/]]

class procedure kk_THost.kk_Observe(kk_State: [[machine]]State);
begin
    if kk_Machine.IsIn(kk_State) then
        kk_Record('enter' + kk_Show_string(kk_Machine.StateName));
end;
<<<*it in machine.actions

procedure kk_THost.[[pack.heading]]
begin
    kk_Record('do [[it.index]]'[[*arg in it.args]] + kk_Show_[[arg.type.name]]([[arg]])[[/]]);
end;
>>>
<<<*query in driver.queries

const
    kk_Answers[[query.it.index]]: array[1..[[query.answers.count]]] of [[query.it.type]] = ([[query.answers]]);
>>>
<<<*it in machine.queries

function kk_THost.[[pack.heading]]
begin
    Result := kk_Answers[[it.index]][kk_Next[[[it.index]]] + 1];
    if kk_Next[[[it.index]]] < kk_Last[[[it.index]]] then
        kk_Next[[[it.index]]] := kk_Next[[[it.index]]] + 1;
    kk_Record('ask [[it.index]]'[[*arg in it.args]] + kk_Show_[[arg.type.name]]([[arg]])[[/]] + kk_Show_[[it.type.name]](Result));
end;
>>>

procedure kk_Advance(kk_Count: Integer; kk_Time: Double);
begin
    for kk_Count := kk_Count downto 1 do
    begin
        kk_Record('tick');
        if kk_Time = 0 then kk_Machine.Tick else kk_Machine.Advance(kk_Time);
        if kk_Machine.Stalled then
            kk_Record('stalled');
    end;
end;

// The scenario comes in parts, since a procedure has a limit of size.
procedure kk_Play0;
begin
<<<*command in driver.commands
<<<?loop.number/00$/
end;

procedure kk_Play[[loop.number]];
begin
>>>
<<<?command.answer
    kk_Next[[[command.it.index]]] := [[command.first]];
    kk_Last[[[command.it.index]]] := [[command.last]];
>>>
    [[?command.set]]kk_Machine.[[command.target]] := [[command.value]];[[/]]
    [[?command.raise]]kk_Machine.RaiseEvent([[command.it.constant]]);[[/]]
    [[?command.stop]]kk_Machine.Stop;[[/]]
    [[?command.ticks]]kk_Advance([[command.count]], [[?command.tick]]0[[:]][[command.value]][[/]]);[[/]]
    [[?command.expect-state]]kk_Record('expect' + kk_Show_string(kk_Machine.StateName));[[/]]
    [[?command.expect-in]]kk_Record('expect' + kk_Show_bool(kk_Machine.IsIn([[command.state.constant]])));[[/]]
    [[?command.expect-done]]kk_Record('expect' + kk_Show_bool(kk_Machine.Done));[[/]]
    [[?command.expect-value]]kk_Record('expect' + kk_Show_[[command.it.type.name]](kk_Machine.[[command.target]]));[[/]]
>>>
end;

begin
    kk_Machine := [[machine]].Create(kk_THost.Create);
    kk_Machine.Observer := kk_THost.kk_Observe;
    [[?machine.queries]]kk_Last[0] := 0; { or fpc would warn of a scenario that gives no answers }[[/]]
    kk_Play0;
<<<*command in driver.commands
    [[?loop.number/00$/]]kk_Play[[loop.number]];[[/]]
>>>
    System.Write('@kk end', kk_Show_string(kk_Machine.StateName), kk_Show_bool(kk_Machine.Done));
<<<*it in machine.vars
    System.Write(kk_Show_[[it.type.name]](kk_Machine.Vars.[[it]]));
>>>
    System.WriteLn;
    kk_Machine.Free;
end.
