; [[machine.notice]]
config_version=4

[debug]

gdscript/warnings/treat_warnings_as_errors=true

[locale]

test="en"

[logging]

file_logging/enable_file_logging=true
file_logging/log_path="./godot.log"
file_logging/max_log_files=1
