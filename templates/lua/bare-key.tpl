<<<# The key of `it`, if it can be written without quotes.
<<<?it.key/^(?!(and|break|do|else|elseif|end|false|for|function|goto|if|in|local|nil|not|or|repeat|return|then|true|until|while)$)[A-Za-z_][A-Za-z0-9_]*$/
[[it.key]]
>>>
