# shellcheck shell=bash
need_packages git pkg-config
