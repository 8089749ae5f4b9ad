# shellcheck shell=bash
# Bash completion for judge. The commands, options and problems come from the judge itself.

_judge() {
  local judge=$1 current=$2 previous=$3 command=${COMP_WORDS[1]} help words files=()
  help=$("$judge" "$command" --help 2>/dev/null)
  if ((COMP_CWORD == 1)) || [[ $command == help ]]; then
    words="$("$judge" --help | sed -n 's/^  \([a-z]\+\) .*/\1/p') --help --version"
  elif [[ $current == -* ]]; then
    words=$(grep -o '^  -[^ ]*' <<<"$help" | tr , ' ')
  elif [[ $previous == --compare ]]; then
    words="tokens lines exact"
  elif [[ $previous == --convention ]]; then
    words="testlib icpc lemon cms hydro"
  elif [[ $previous == -* ]] && grep -q -- "$previous JUDGE" <<<"$help"; then
    words=$(sed -n 's/.*One of: //p' <<<"$help")
  elif [[ $previous == --test || $command:$COMP_CWORD == show:3 ]]; then
    words=$("$judge" list "${COMP_WORDS[2]}" 2>/dev/null)
  elif [[ $command == new ]] || { [[ $previous == -* ]] && grep -q -- "$previous [A-Z]" <<<"$help"; }; then
    return # Bash offers files.
  else
    words=$("$judge" list 2>/dev/null | cut -d ' ' -f 1)
    compopt -o filenames 2>/dev/null
    mapfile -t files < <(compgen -f -- "$current")
  fi
  # Not compgen -W, which would expand a test's name.
  COMPREPLY=("${files[@]}")
  local word candidates
  read -rd '' -a candidates <<<"$words"
  for word in "${candidates[@]}"; do
    [[ $word != "$current"* ]] || COMPREPLY+=("$(printf %q "$word")")
  done
}

complete -o default -F _judge judge
