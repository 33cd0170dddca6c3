# complete.zsh FOLDER LINE: presses Tab in an interactive zsh, and prints the matches.
export ZDOTDIR=$HOME COMPLETIONS=$1 MATCHES=$HOME/matches
: >$MATCHES
cat >$ZDOTDIR/.zshrc <<'END'
fpath=($COMPLETIONS $fpath)
autoload compinit && compinit -u
compadd() {
  local -a found prefix ignored
  if ((! ${@[(I)-[OAD]*]})); then
    builtin compadd -O found "$@"
    prefix=(${${@[(I)-p]}:#0})
    ((! $#found)) || print -rl -- ${prefix:+${@[prefix[1] + 1]}}${^${(Q)found}} >>$MATCHES
  fi
  builtin compadd "$@"
}
complete-and-leave() { zle complete-word; exit }
zle -N complete-and-leave
bindkey '^I' complete-and-leave
LISTMAX=1000 PS1=ready
END
zmodload zsh/zpty
zpty shell zsh -d -i
zpty -r shell seen '*ready*'
zpty -wn shell "$2"$'\t'
while zpty -r shell seen; do :; done
cat $MATCHES
