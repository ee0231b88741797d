"""Where setup.sh and build.sh put release 1.0."""

import re

from support.paths import BUILD

WORK = BUILD / "release"
TREE = WORK / "1.0"
# It has 1.0's own library, and the programs that were compiled with its headers.
AS_RELEASED = TREE / "build"
REBUILT = WORK / "rebuilt"


def snippets(page, language):
    """The programs on a page of 1.0's manual."""
    return re.findall(rf"```{language}\n(.*?)```", (TREE / page).read_text(), re.S)


def accuracy_in(printed):
    return float(re.search(r"accuracy on new points: ([\d.]+)%", printed)[1])
