# shellcheck shell=bash
# Completion for cavewright-cli. Commands and options come from the program's own help.

_cavewright_cli() {
  local word=${COMP_WORDS[COMP_CWORD]} names

  if ((COMP_CWORD == 1)); then
    names="--help --version $("$1" --help | sed -n 's/^  \([a-z]\+\) .*/\1/p')"
  elif [[ $word == -* ]]; then
    names=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null | grep -o -- '--[a-z-]\+')
  else
    return
  fi
  mapfile -t COMPREPLY < <(compgen -W "$names" -- "$word")
}

complete -o default -F _cavewright_cli cavewright-cli
