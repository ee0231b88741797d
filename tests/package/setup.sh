# shellcheck shell=bash
need_packages git pkg-config
# One test of each host has this label too.
set_up haskell julia rust
