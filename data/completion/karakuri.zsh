#compdef karakuri
# Completion of karakuri for zsh. Commands, options and targets are asked of the program itself.

local program=${(Q)words[1]/#\~\//$HOME/} line action text
local -a lines items match mbegin mend

_karakuri_targets() {
  local -a targets=(${(f)"$($program targets 2>/dev/null)"})
  if [[ $PREFIX == (.|*/)* ]]; then
    _files -/
  else
    targets=("${(@)targets/ ##/:}")
    _describe -t targets target targets
  fi
}

if ((CURRENT == 2)) || [[ $words[2] == help ]]; then
  items=(${(f)"$($program --help 2>/dev/null | sed -n '/^Commands:/,/^$/s/^  \([^ ]*\) */\1:/p')"})
  [[ $PREFIX == -* ]] && items=('--help:Show the commands' '--version:Show the version')
  _describe -t commands command items
  return
fi

shift words
((CURRENT--))
lines=(${(f)"$($program ${(Q)words[1]} --help 2>/dev/null)"})
for line in $lines; do
  [[ $line =~ '^  ((-.), )?(--[^ =]+)(=([^ ]+))? +(.*)' ]] || continue
  case $match[5] in
    '') action= ;;
    TARGET) action=:target:_karakuri_targets ;;
    DIR) action=':folder:_files -/' ;;
    *'|'*) action=":value:(${match[5]//|/ })" ;;
    *) action=:${match[5]:l}:_files ;;
  esac
  text="[${match[6]//\]/\\]}]$action"
  items+="*$match[3]${action:+=}$text"
  [[ -z $match[2] ]] || items+="*$match[2]$text"
done

if [[ $lines[2] == *'] FILE'* ]]; then
  _arguments $items '*:machine:_files -g "*.(ksm|psgg)(-.)"'
else
  _arguments $items '*:file:_files'
fi
