# shellcheck shell=bash
# The program itself knows its commands, options, configurations, builds and wheels.
_tfbuilder_cli() {
    local words offer
    # Not COMP_WORDS, which is cut at the colon of "preset:NAME".
    read -ra words <<<"${COMP_LINE:0:COMP_POINT}x"
    words[-1]=${words[-1]%x}
    local before_colon=${words[-1]%"${words[-1]##*:}"}
    COMPREPLY=()
    while IFS= read -r offer; do
        COMPREPLY+=("$(printf %q "${offer#"$before_colon"}")")
    done < <("$1" complete -- "${words[@]:1}" 2>/dev/null)
}
complete -o default -F _tfbuilder_cli tfbuilder-cli
