"""Has our script change pages in place of Material's `navigation.instant`.

Material's ignores the query and overwrites the history's state, and a calculator keeps its inputs in both.
"""

import json
import re

_FEATURE = "navigation.instant"
_CONFIG = re.compile(r'(?<=<script id="__config" type="application/json">).*?(?=</script>)', re.DOTALL)


def take_over_instant(html: str) -> tuple[str, bool]:
    """Returns the page with Material's feature turned off, and whether it was on."""
    found = _CONFIG.search(html) if _FEATURE in html else None
    if not found or f'"{_FEATURE}"' not in found[0]:
        return html, False
    config = json.loads(found[0])
    config["features"] = [feature for feature in config["features"] if feature != _FEATURE]
    return html.replace(found[0], json.dumps(config).replace("<", "\\u003c")), True
