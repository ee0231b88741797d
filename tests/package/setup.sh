# shellcheck shell=bash disable=SC2154
need_packages git pkg-config
# One test of each host has this label too.
for host in haskell julia rust; do
  # shellcheck source=/dev/null
  is_skipped "$host" || source "$root/tests/$host/setup.sh"
done
