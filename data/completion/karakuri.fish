# Completion of karakuri for fish. Commands, options and targets are asked of the program itself.

function __karakuri_targets
    karakuri targets | string replace -r ' +' \t
    string match -qr '^(-t|--target=)?(\.|.*/)' -- (commandline -ct)
    and __fish_complete_directories (commandline -ct | string replace -r '^(-t|--target=)' '')
end

function __karakuri_add_options -a command
    for line in (karakuri $command --help)
        string match -qr '^  (-(?<short>.), )?--(?<long>[^ =]+)(=(?<value>[^ ]+))? +(?<text>.*)' -- $line
        or continue
        set -l details -l $long -d $text
        test -n "$short"; and set -a details -s $short
        switch "$value"
            case ''
            case TARGET
                set -a details -x -a '(__karakuri_targets)'
            case DIR
                set -a details -x -a '(__fish_complete_directories)'
            case '*|*'
                set -a details -x -a (string replace -a '|' ' ' $value)
            case '*'
                set -a details -r
        end
        complete -c karakuri -n "__fish_seen_subcommand_from $command" $details
    end
end

complete -c karakuri -n __fish_use_subcommand -l help -d 'Show the commands'
complete -c karakuri -n __fish_use_subcommand -l version -d 'Show the version'
for line in (karakuri --help | sed -n '/^Commands:/,/^$/s/^  //p')
    set -l parts (string split -m 1 ' ' $line | string trim)
    complete -c karakuri -n __fish_use_subcommand -f -a $parts[1] -d $parts[2]
    __karakuri_add_options $parts[1]
end
