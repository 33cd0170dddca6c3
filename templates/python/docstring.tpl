<<<?it.help/\n/
"""[[it.help|docstring]]
"""
eof>>>
[[?it.help]]"""[[it.help|docstring]]"""[[/]]
