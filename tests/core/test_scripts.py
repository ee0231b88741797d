"""need_packages, with stand-ins for the system's programs."""

import subprocess

from support.paths import ROOT


def need_packages(folder, apt_get):
    programs = {
        "apt-get": f'echo "$*" >>"{folder}/calls"; {apt_get}',
        "dpkg-query": 'case "$*" in *present) echo installed ;; esac',
        "sudo": 'exec "$@"',
    }
    for name, script in programs.items():
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)
    script = 'PATH=$1:$PATH; source "$2"; need_packages present absent'
    command = ["bash", "-c", script, "bash", folder, ROOT / "tools/scripts/common.sh"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert done.stdout == ""
    return done.stderr, (folder / "calls").read_text().splitlines()


def test_it_names_what_it_will_install(tmp_path):
    said, calls = need_packages(tmp_path, "echo Unpacking")
    assert said.splitlines()[0].endswith("apt-get install absent")
    assert calls[-1].endswith(" absent") and "present" not in calls[-1]


def test_it_shows_why_an_install_failed(tmp_path):
    failing = (
        '[ "$1" = update ] && exit; echo "absent : Depends: gone"; echo E: broken >&2; exit 100'
    )
    said, _ = need_packages(tmp_path, failing)
    assert "absent : Depends: gone\nE: broken" in said and "install them: absent" in said


def test_one_broken_source_does_not_stop_the_install(tmp_path):
    said, calls = need_packages(tmp_path, '[ "$1" = install ] || { echo E: 404 >&2; exit 100; }')
    assert "E: 404" in said and "install them" not in said
    assert calls[-1].startswith("install")
