# shellcheck shell=bash
# Bash completion for judge. The commands, options and problems come from the judge itself.

_judge() {
  local judge=$1 current=$2 previous=$3 words
  if ((COMP_CWORD == 1)); then
    words="$("$judge" --help 2>/dev/null | sed -n 's/^  \([a-z]\+\) .*/\1/p') --help --version"
  elif [[ $current == -* ]]; then
    words=$("$judge" "${COMP_WORDS[1]}" --help 2>/dev/null | grep -o '^  -[^ ]*' | tr , ' ')
  else
    case ${COMP_WORDS[1]}:$previous in
      *:--compare) words="tokens lines exact" ;;
      *:--convention) words="testlib icpc" ;;
      bundle:--for) words="poj hdu uva zoj csp boj acwing" ;;
      *:-* | new:* | import:* | list:*) return ;;
      *)
        words=$("$judge" list 2>/dev/null | cut -d ' ' -f 1)
        compopt -o filenames 2>/dev/null
        mapfile -t COMPREPLY < <({ compgen -W "$words" -- "$current"; compgen -f -- "$current"; })
        return
        ;;
    esac
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _judge judge
