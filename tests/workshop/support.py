import io
import re
import zipfile
from fractions import Fraction

HOUSE = {"ruleset.yaml": "format: 3\nextends: maneuvers\ntitle: Ours\n"}


def grapple_chance(bonus, save=3):
    """The save must fall short of the check."""
    pairs = [(mine + bonus, theirs + save) for mine in range(1, 21) for theirs in range(1, 21)]
    return Fraction(sum(theirs < mine for mine, theirs in pairs), 400)


def chance(ask, files, calculator, name, given):
    answer = ask(files, calculator=calculator, given=list(given.items()))["slots"]["answer"]
    return Fraction(re.search(rf'data-chance="{name}" data-exact="([^"]+)"', answer)[1])


def zipped(files, packing=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", packing) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()
