# shellcheck shell=bash
# Sourced by the scripts that build Nightscore on Debian 12, from the top of the checkout.

program_packages=(g++ cmake ninja-build ccache pkgconf qt6-base-dev qt6-svg-dev qt6-qpa-plugins qt6-l10n-tools
    qt6-translations-l10n libqcustomplot-dev libtorch-dev libopenblas0-openmp libedf-dev libfftw3-dev libsqlite3-dev
    libsoxr-dev libeigen3-dev libcli11-dev nlohmann-json3-dev libexpected-dev fonts-dejavu-core fonts-wqy-microhei
    locales)

# The tests read the text of PDF files.
test_packages=(poppler-utils)

install_missing() {
    local missing=() as_root=() package
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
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
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}"
}

# A compiler that reads LibTorch's headers takes up to 2 GiB.
job_count() {
    awk -v cores="$(nproc)" '/^MemTotal/ { fit = int($2 / 2000000); print fit < 1 ? 1 : fit < cores ? fit : cores }' /proc/meminfo
}

build() {
    install_missing "${program_packages[@]}"
    [[ -f build/build.ninja ]] || cmake --preset default
    cmake --build build --parallel "$(job_count)" --target "$@"
}
