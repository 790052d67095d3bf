"""The manual's table of how many routines each witness covers."""

import re

from tests.witnesses.rocm import ROOT

WITNESSES = ("routines", "sweep", "recorded", "reference", "gpu", "compared")


def claimed(library, witness):
    page = (ROOT / "docs/platforms.md").read_text()
    row = re.search(rf"^\| {library} \|(.*)\|$", page, re.MULTILINE)[1]
    return int(row.split("|")[WITNESSES.index(witness)].replace(",", ""))
