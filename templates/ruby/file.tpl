# frozen_string_literal: true

[[machine.notice|comment]]
<<<?imports

[[imports]]
>>>

<<<!machine.namespace
[[>class.tpl]]
eof>>>
<<<?machine.namespace.count/^1$/
module [[machine.namespace]]
    [[>class.tpl]]
end
eof>>>
<<<*part in machine.namespace
<<<?loop.first
module [[part]]
<<<:
    module [[part]]
>>>
>>>
        [[>class.tpl]]
<<<*part in machine.namespace
<<<!loop.first
    end
>>>
>>>
end
