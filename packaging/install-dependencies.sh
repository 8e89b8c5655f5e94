#!/usr/bin/env bash
# Installs the Debian packages of the named groups (see dependencies.txt) that are missing.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")

if ! command -v dpkg-query >/dev/null; then
    echo "This is not a Debian system: install the equivalents of $here/dependencies.txt yourself." >&2
    exit 0
fi

installed() { [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed* ]]; }

install_packages() {
    local root=(env DEBIAN_FRONTEND=noninteractive)
    ((EUID == 0)) || root=(sudo "${root[@]}")
    echo "Installing: $*" >&2
    "${root[@]}" apt-get -qq update >&2
    "${root[@]}" apt-get -qq install -y --no-install-recommends "$@" >/dev/null
}

missing=()
for group in "$@"; do
    read -ra packages <<<"$(sed -n "s/^$group: //p" "$here/dependencies.txt" | tr '\n' ' ')"
    for package in "${packages[@]}"; do
        installed "$package" || missing+=("$package")
    done
done
((${#missing[@]} == 0)) || install_packages "${missing[@]}"

highlighting=${XDG_CACHE_HOME:-$HOME/.cache}/contend/highlighting
if [[ " $* " == *" gui "* && ! -f $highlighting/complete ]] && ! installed libkf6syntaxhighlighting-dev; then
    if apt-cache show libkf6syntaxhighlighting-dev &>/dev/null; then
        install_packages libkf6syntaxhighlighting-dev
    else
        echo "Building KSyntaxHighlighting for Qt 6 into $highlighting (once; about two minutes)" >&2
        "$here/build-highlighting.sh" "$highlighting"
    fi
fi
