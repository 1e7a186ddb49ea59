#!/usr/bin/env bash
# Installs what is missing, builds Nightscore and opens it. Arguments go to the program.
set -euo pipefail
top=$(dirname "$(readlink -f "$0")")
(cd "$top" && source packaging/prepare.sh && build programs)
exec "$top/build/bin/nightscore" "$@"
