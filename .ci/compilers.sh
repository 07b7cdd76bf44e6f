# Installs a compiler for each of the judge's languages, and puts them on the PATH. Needs `npm ci`.
# shellcheck shell=bash

need_debian gcc g++ python3
command -v javac >/dev/null || need_debian default-jdk-headless
PATH=$PWD/node_modules/.bin:$PATH

# Debian 12's Go is from before `min` and `max`, so conda-forge's comes first.
if ! command -v go >/dev/null; then
    if command -v micromamba >/dev/null; then
        go_root=${cache:?}/go
        [ -x "$go_root/bin/go" ] || micromamba create -y -q -p "$go_root" -c conda-forge go-nocgo
        PATH=$PATH:$go_root/bin
    else
        need_debian golang-go
    fi
fi
