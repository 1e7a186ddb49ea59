# shellcheck shell=bash
# Sourced by the scripts that build Nightscore on Debian, from the top of the checkout.

program_packages=(g++ cmake ninja-build ccache qt6-base-dev qt6-svg-dev qt6-qpa-plugins qt6-l10n-tools
    qt6-translations-l10n libfftw3-dev libsqlite3-dev libsoxr-dev libeigen3-dev libcli11-dev
    nlohmann-json3-dev libexpected-dev libedf-dev libpq-dev qt6-base-private-dev fonts-dejavu-core fonts-inter
    fonts-material-design-icons-iconfont fonts-wqy-microhei locales)

# For nightscore-nn, which the rest does without.
helper_packages=(libtorch-dev libopenblas0-openmp)

# The tests read the text of PDF files.
test_packages=(poppler-utils)

is_installed() {
    [[ $(dpkg-query -W -f='${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
}

# Until apt has fetched its lists, any package may be on offer.
is_on_offer() {
    is_installed "$1" || apt-cache show "$1" &>/dev/null || [[ -z $(apt-get indextargets 'Identifier: Packages') ]]
}

install_missing() {
    local missing=() as_root=() package
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    if ((EUID != 0)); then
        as_root=(sudo)
        if ! command -v sudo >/dev/null || ! { sudo -n true 2>/dev/null || sudo -v; }; then
            echo "Some packages are missing. Have an administrator run this, then try again:" >&2
            echo "    apt-get update && apt-get install --no-install-recommends ${missing[*]}" >&2
            return 1
        fi
    fi
    "${as_root[@]}" apt-get update
    # Only now is it known what the system has.
    for package in "${!missing[@]}"; do
        [[ " ${helper_packages[*]} " != *" ${missing[package]} "* ]] || is_on_offer libtorch-dev || unset 'missing[package]'
    done
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}"
}

# Further packages may be named.
install_for_build() {
    local wanted=("${program_packages[@]}" "$@")
    ! is_on_offer libtorch-dev || wanted+=("${helper_packages[@]}")
    install_missing "${wanted[@]}"
}

# A compiler that reads LibTorch's headers takes up to 2 GiB.
job_count() {
    awk -v cores="$(nproc)" '/^MemTotal/ { fit = int($2 / 2000000); print fit < 1 ? 1 : fit < cores ? fit : cores }' /proc/meminfo
}

build() {
    install_for_build
    is_installed libtorch-dev || echo "This system has no LibTorch package. All is built but nightscore-nn, which" \
        "training and the GPU need." >&2
    if [[ ! -f build/build.ninja || -n ${NIGHTSCORE_WERROR-} ]]; then
        cmake --preset default ${NIGHTSCORE_WERROR:+"-DNIGHTSCORE_WERROR=$NIGHTSCORE_WERROR"}
    fi
    cmake --build build --parallel "$(job_count)" --target "$@"
}

# Puts the published models of the first folder into the second, in our format and each with its licence.
bundle_models() {
    local model licence
    build/bin/nightscore-cli models add "$1" --folder "$2"
    for model in "$2"/*.safetensors; do
        licence=$1/LICENSE.$(basename "$model" .safetensors)
        if [[ ! -s $licence ]]; then
            echo "A model is bundled only with its licence. Save that of its makers as $licence" >&2
            return 1
        fi
        install -m 644 "$licence" "$2"
    done
}
