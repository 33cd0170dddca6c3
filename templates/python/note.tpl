<<<?note/\n/
"""[[note|docstring]]
"""
eof>>>
[[?note]]"""[[note|docstring]]"""[[/]]
