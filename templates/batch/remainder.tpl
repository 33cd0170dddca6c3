<<<# The smallest int % -1 is an error.
set /a "[[it]]=0"
if [[>b.tpl]] NEQ 0 if [[>b.tpl]] NEQ -1 set /a "[[it]]=[[a]] %% [[b]]"
