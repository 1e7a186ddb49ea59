#!/usr/bin/env bash
# Installs what is missing, builds Nightscore and runs its tests. Arguments go to ctest.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")"
source packaging/prepare.sh
install_for_build "${test_packages[@]}"
build all
ctest --preset default --parallel "$(job_count)" "$@"
