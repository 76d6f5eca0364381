"""The first answer of each sort of page, beside the last release's."""

from collections.abc import Iterator
from statistics import median

from tests.browser.support import serve

from ..copies import RELEASE, copy_of_release, run_python
from ..report import Row, at_most, duration
from ..sites import built_site, chromium
from .visits import first_answer, fresh_page

_VISITS = 7
_PAGES = (
    *("maneuvers/grapple", "maneuvers/compare", "maneuvers/fight", "opposed/duel"),
    *("srd-5.2/attack", "srd-5.2/compare", "srd-5.2/fight"),
)


def measure() -> Iterator[Row]:
    release = copy_of_release()
    run_python(release, "-m", "mkdocs", "build", "--quiet")
    with (
        serve(built_site(), "games") as ours,
        serve(release / "site", "games") as theirs,
        chromium() as browser,
    ):
        for name in _PAGES:
            times: tuple[list[float], list[float]] = [], []
            for _ in range(_VISITS):
                for host, found in zip((ours, theirs), times, strict=True):
                    with fresh_page(browser, saves_offline=False) as page:
                        found.append(first_answer(page, f"{host.url}{name}.html"))
            time, before = map(median, times)
            title = f"The first live answer of `{name}`, beside {RELEASE}"
            yield at_most(title, duration(time), duration(before), time / before, 1)
