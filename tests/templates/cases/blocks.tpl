<<<?yes
yes
    <<<?none
    wrong
    >>>
    <<<!none
    not none
    >>>
>>>
<<<?blank
wrong
>>>
<<<!blank
blank
>>>
<<<!yes
wrong
>>>
<<<?zero
0 is a value
>>>
