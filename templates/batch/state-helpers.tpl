<<<?state.background

:update_[[state]]
[[interrupt]]
[[update]]
exit /b 0
>>>
<<<?exit

:exit_[[state]]
[[exit]]
exit /b 0
>>>
