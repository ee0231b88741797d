"""The code that the manual shows."""

import re

from support.paths import ROOT


def code_blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.S)
