# shellcheck shell=bash disable=SC2154
# System and Python packages.

# Installs the Debian packages that are missing. If it cannot, it names them and goes on, since they
# may be present in another form.
need_packages() {
  [[ -z ${ATG_OFFLINE:-} ]] || return 0
  local missing=() package as_root=() log
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  ((EUID == 0)) || as_root=(sudo)
  say "about to run ${as_root[*]:+sudo }apt-get update, and then apt-get install ${missing[*]}"
  # It fails if any one source is broken, and the others may have these packages.
  "${as_root[@]}" apt-get update -qq >&2 || true
  # Unmet dependencies and dpkg's errors go to standard output.
  log=$("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -q \
    -o DPkg::Lock::Timeout=300 --no-install-recommends "${missing[@]}" 2>&1) && return
  printf '%s\n' "$log" >&2
  say "could not install these; if the next step fails, install them: ${missing[*]}"
}

make_venv() {
  python3 -c 'import ensurepip' 2>/dev/null || need_packages python3-venv
  python3 -m venv "$1"
}

# Prints the Python of an environment for tools that do not need PyTorch.
tools_python() {
  once "$cache/tools-venv/.complete" make_venv "$cache/tools-venv"
  echo "$cache/tools-venv/bin/python"
}

# need_python_packages PYTHON REQUIREMENT...
need_python_packages() {
  local python=$1
  shift
  "$python" -m pip install --quiet --no-index "$@" &>/dev/null && return
  [[ -z ${ATG_OFFLINE:-} ]] || die "$python needs these packages: $*"
  say "installing with pip: $*"
  "$python" -m pip install --quiet --disable-pip-version-check --root-user-action ignore "$@" >&2
}
