; [[machine.notice]]
config_version=5

[debug]

file_logging/enable_file_logging=true
file_logging/log_path="./godot.log"
file_logging/max_log_files=1
