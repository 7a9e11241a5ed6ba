# shellcheck shell=bash
# Sourced by each part of CI. It installs tools once, outside the checkout, and goes to its root.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

tools=${WINNABLE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/winnable-ci}
mkdir -p "$tools"

# debian PACKAGE...
debian() {
  dpkg -s "$@" >/dev/null 2>&1 && return
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# conda NAME PACKAGE...: programs from conda-forge, in $tools/NAME/bin.
conda() {
  [[ -d $tools/$1/bin ]] || micromamba create -q -y -p "$tools/$1" -c conda-forge "${@:2}"
}

# crate NAME VERSION [FLAG...]: a crate's programs, in $tools/bin.
crate() {
  cargo install --quiet --locked --root "$tools" "$1@$2" "${@:3}"
}

# python_tools NAME REQUIREMENT...: a virtual environment, in $tools/NAME.
python_tools() {
  [[ -x $tools/$1/bin/pip ]] || python3 -m venv "$tools/$1"
  "$tools/$1/bin/pip" install --quiet --disable-pip-version-check "${@:2}"
}
