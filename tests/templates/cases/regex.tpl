<<<?path/b/c/
ends at the last slash
>>>
<<<?path/b/x/
wrong
>>>
<<<?path/^b/
wrong
>>>
<<<!path/B/
case counts
>>>
<<<!path/(?i)B/
wrong
>>>
<<<?path/^[[:alpha:]/]+$/
brackets are the regex's
>>>
<<<?none/^$/
no value is the empty text
>>>
<<<?kanji/^..$/
characters, not bytes
>>>
