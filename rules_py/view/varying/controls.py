"""Vary's own fields. They have no `name`, so that a calculator never takes them for its inputs."""

from collections.abc import Mapping

from ...language.inputs import RULING
from ...language.model import Input
from ...wording import capitalize
from ..markup import escape

#: By the key of what is typed in each.
LABELS = {
    "first": "Vary",
    "first_values": "Values",
    "second": "A line for each",
    "second_values": "Its values",
    "figure": "Show",
}
_GROUPS = MAIN, _SITUATION, _RULINGS = "Main numbers", "Situation", "Rulings"


def is_offered(spec: Input) -> bool:
    """Lists can be varied only in the terminal."""
    return spec.type not in ("list", "words", "entries") and spec.place not in ("hidden", "outcome")


def group_of(name: str, spec: Input) -> str:
    if name.startswith(RULING):
        return _RULINGS
    return (
        MAIN
        if spec.place in ("first", "main") or (spec.place == "auto" and spec.type != "flag")
        else _SITUATION
    )


def _options(labels: Mapping[str, str], picked: str) -> str:
    return "".join(
        f'<option value="{escape(name)}"{" selected" * (name == picked)}>{escape(capitalize(label))}</option>'
        for name, label in labels.items()
    )


def _grouped(inputs: Mapping[str, Input], picked: str) -> str:
    groups: dict[str, dict[str, str]] = {title: {} for title in _GROUPS}
    for name, spec in inputs.items():
        groups[group_of(name, spec)][name] = spec.label
    return "".join(
        f'<optgroup label="{title}">{_options(labels, picked)}</optgroup>'
        for title, labels in groups.items()
        if labels
    )


def controls_html(
    inputs: Mapping[str, Input], figures: Mapping[str, str], typed: Mapping[str, str], prefix: str
) -> str:
    """`figures` has their labels. `prefix` sets the ids apart from those of the page's other calculators."""
    lists = {
        "first": _grouped(inputs, typed["first"]),
        "second": '<option value="">Just one line</option>' + _grouped(inputs, typed["second"]),
        "figure": _options(figures, typed["figure"]),
    }
    html = ""
    for key, label in LABELS.items():
        own_id = escape(f"ro-{prefix}vary-{key}")
        marks = f'id="{own_id}" data-varies="{key}"'
        control = (
            f"<select {marks}>{lists[key]}</select>"
            if key in lists
            else f'<input type="text" {marks} value="{escape(typed[key])}" autocapitalize="off" '
            'autocorrect="off" spellcheck="false" enterkeyhint="done">'
        )
        html += f'<div class="ro-field"><label for="{own_id}">{label}</label>{control}</div>'
    return (
        f'{html}<button type="button" data-csv>Save as CSV</button><small>Values are a range, such as 10..20 '
        "or 0..60 by 5, or a list, such as 1d12, 2d6.</small>"
    )
