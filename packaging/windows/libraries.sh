# shellcheck shell=bash
# Sourced from the top of the checkout. Cross-builds the libraries for Windows from Debian's source packages, once,
# outside the checkout.

windows_packages=(g++-mingw-w64-x86-64-posix qt6-base-dev-tools tcl make dpkg-dev zip)
work=${XDG_CACHE_HOME:-$HOME/.cache}/nightscore/windows
export NIGHTSCORE_WINDOWS_PREFIX=$work/prefix
recipes=$PWD/packaging/windows

# Lists of its own, so that neither root nor a change of the system's sources is needed.
source_apt() {
    apt-get -o Dir::Etc::SourceList="$work/apt/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$work/apt/lists" -o Dir::Cache="$work/apt/cache" -o APT::Sandbox::User="$(id -un)" "$@"
}

list_sources() {
    local release mirror
    release=$(source /etc/os-release && echo "$VERSION_CODENAME")
    # shellcheck disable=SC2016
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' "Codename: $release" | sed -n 1p)
    mkdir -p "$work"/apt/{lists/partial,cache}
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $release main" \
        >"$work/apt/sources.list"
    source_apt update
}

unpack_source() {
    [[ ! -d $work/$1 ]] || return 0
    (cd "$work" && source_apt source --download-only "$1" && dpkg-source --extract "$1"_*.dsc "$1")
}

cross_build() {
    cmake -S "$work/$1" -B "$work/$1-build" -G Ninja --toolchain "$recipes/toolchain.cmake" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$NIGHTSCORE_WINDOWS_PREFIX" "${@:2}"
    cmake --build "$work/$1-build" --parallel "$(job_count)" --target install
}

build_qt6-base() {
    local feature options=()
    # DirectWrite must go where Direct2D does, and the tablet code does not compile with MinGW's headers.
    for feature in concurrent dbus direct2d direct2d1_1 directwrite directwrite3 network opengl opengl_dynamic sql \
        tabletevent vulkan xml system_{doubleconversion,freetype,harfbuzz,jpeg,pcre2,png,zlib}; do
        options+=("-DFEATURE_$feature=OFF")
    done
    cross_build qt6-base "${options[@]}" -DINPUT_opengl=no -DQT_USE_DEFAULT_CMAKE_OPTIMIZATION_FLAGS=ON \
        -DCMAKE_CXX_FLAGS_RELEASE="-O1 -DNDEBUG"
}

build_fftw3() {
    cross_build fftw3 -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTS=OFF -DDISABLE_FORTRAN=ON -DENABLE_SSE2=ON \
        -DCMAKE_C_FLAGS=-DWITH_OUR_MALLOC -DCMAKE_C_FLAGS_RELEASE=-O1
}

build_libsoxr() {
    cross_build libsoxr -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTS=OFF -DWITH_OPENMP=OFF -DWITH_LSR_BINDINGS=OFF
}

build_sqlite3() (
    mkdir -p "$work/sqlite3-build" "$NIGHTSCORE_WINDOWS_PREFIX"/{include,lib}
    cd "$work/sqlite3-build" || exit
    ../sqlite3/configure --disable-tcl
    make sqlite3.c
    x86_64-w64-mingw32-gcc-posix -O1 -c sqlite3.c
    x86_64-w64-mingw32-ar rcs "$NIGHTSCORE_WINDOWS_PREFIX/lib/libsqlite3.a" sqlite3.o
    cp sqlite3.h "$NIGHTSCORE_WINDOWS_PREFIX/include"
)

# These are headers alone, and so the same on every system.
copy_header_libraries() {
    mkdir -p "$NIGHTSCORE_WINDOWS_PREFIX"/{include,share/cmake}
    cp -ru /usr/include/{CLI,eigen3,nlohmann,tl} "$NIGHTSCORE_WINDOWS_PREFIX/include"
    cp -ru /usr/share/cmake/{CLI11,nlohmann_json,tl-expected} "$NIGHTSCORE_WINDOWS_PREFIX/share/cmake"
    cp -ru /usr/share/eigen3 "$NIGHTSCORE_WINDOWS_PREFIX/share"
}

build_libraries() {
    local library
    for library in qt6-base fftw3 libsoxr sqlite3; do
        [[ ! -e $work/$library.built ]] || continue
        [[ -d $work/apt/lists ]] || list_sources
        unpack_source "$library"
        "build_$library"
        touch "$work/$library.built"
    done
    copy_header_libraries
}
