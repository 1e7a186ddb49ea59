# Completes nightscore-cli from its own --help, so that the two cannot disagree.
_nightscore_cli() {
    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} command=() help choices index
    for ((index = 1; index < COMP_CWORD; ++index)); do
        help=$("$1" "${command[@]}" --help 2>/dev/null)
        [[ ${help#*Subcommands:} == *$'\n'"  ${COMP_WORDS[index]} "* && ${COMP_WORDS[index]} != -* ]] &&
            command+=("${COMP_WORDS[index]}")
    done
    help=$("$1" "${command[@]}" --help 2>/dev/null)
    if [[ $word == -* ]]; then
        choices=$(grep -oE -e '--[a-z][a-z-]+' <<<"$help")
    elif [[ $previous == -* ]]; then
        choices=$(grep -F -e "  $previous " <<<"$help" | sed -nE 's/.*\{([^}]*)\}.*/\1/p' | tr , ' ')
    else
        choices=$(sed -nE '/^Subcommands:/,$ s/^  ([a-z-]+).*/\1/p' <<<"$help")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _nightscore_cli nightscore-cli
