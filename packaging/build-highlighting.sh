#!/usr/bin/env bash
# Debian 12 packages KSyntaxHighlighting for Qt 5 only. This builds Debian's own source package for Qt 6 into PREFIX.
set -euo pipefail
prefix=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
chmod 755 "$work"
mkdir -p "$work"/{sources,lists/partial,cache/archives/partial}

# A private apt state leaves the system's own set-up alone.
shopt -s nullglob
for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.list; do
    [[ -f $list ]] && sed -n 's/^deb /deb-src /p' "$list" >"$work/sources/$(basename "$list")"
done
for list in /etc/apt/sources.list.d/*.sources; do
    sed 's/^Types:.*/Types: deb-src/' "$list" >"$work/sources/$(basename "$list")"
done
apt=(apt-get -qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$work/sources"
    -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work/cache" -o "APT::Sandbox::User=$(id -un)")

cd "$work"
# Third-party repositories often carry no sources; only Debian's must answer, and the next step shows whether it did.
"${apt[@]}" update 2>update.log || true
"${apt[@]}" source ksyntax-highlighting >source.log || { cat update.log source.log >&2; exit 1; }

{
    cmake -S ksyntax-highlighting-*/ -B build -G Ninja -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="$prefix" \
        -DBUILD_WITH_QT6=ON -DBUILD_TESTING=OFF -DBUILD_SHARED_LIBS=OFF -DCMAKE_POSITION_INDEPENDENT_CODE=ON \
        -DCMAKE_DISABLE_FIND_PACKAGE_Qt6Quick=ON -DKDE_INSTALL_USE_QT_SYS_PATHS=OFF &&
        cmake --build build && cmake --install build
} >build.log 2>&1 || { tail -n 40 build.log >&2; exit 1; }
touch "$prefix/complete"
