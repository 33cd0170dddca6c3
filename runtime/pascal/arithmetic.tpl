<<<?machine.uses.min-int

function IntMin(A, B: Integer): Integer;
begin
    if B < A then
        Result := B
    else
        Result := A;
end;
>>>
<<<?machine.uses.min-float

function FloatMin(A, B: Double): Double;
begin
    if B < A then
        Result := B
    else
        Result := A;
end;
>>>
<<<?machine.uses.max-int

function IntMax(A, B: Integer): Integer;
begin
    if B > A then
        Result := B
    else
        Result := A;
end;
>>>
<<<?machine.uses.max-float

function FloatMax(A, B: Double): Double;
begin
    if B > A then
        Result := B
    else
        Result := A;
end;
>>>
<<<?machine.uses.divide-or-zero-int

function IntDivide(A, B: Integer): Integer;
begin
    if B = 0 then
        Result := 0
    else
        Result := A div B;
end;
>>>
<<<?machine.uses.divide-or-zero-float

function FloatDivide(A, B: Double): Double;
begin
    if B = 0 then
        Result := 0
    else
        Result := A / B;
end;
>>>
<<<?machine.uses.remainder-or-zero

// Low(Integer) mod -1 would trap.
function IntRemainder(A, B: Integer): Integer;
begin
    if (B = 0) or (B = -1) then
        Result := 0
    else
        Result := A mod B;
end;
>>>
