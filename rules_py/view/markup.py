"""Small pieces of HTML. Each takes plain text and escapes it."""

from collections.abc import Iterable, Sequence
from fractions import Fraction


def escape(text: str) -> str:
    # The `html` module would load its table of 2,000 entities into the browser for this.
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")


def bullets(lines: Iterable[str], css_class: str, tag: str = "ul") -> str:
    items = "".join(f"<li>{escape(line)}</li>" for line in lines)
    return f'<{tag} class="{css_class}">{items}</{tag}>' if items else ""


def notice(title: str, lines: Iterable[str], kind: str) -> str:
    """Stands where the answer would, when there is no number to give."""
    return (
        f'<div class="ro-notice ro-notice--{kind}"><strong>{escape(title)}</strong>{bullets(lines, "")}</div>'
    )


def width(share: Fraction) -> str:
    return f'style="width:{float(share) * 100:.2f}%"'


def meter(share: Fraction, tone: str = "") -> str:
    """A thin bar beside a chance. With no tone it doesn't say whether more is better."""
    fill = f'<span class="ro-tone--{tone or "plain"}" {width(share)}></span>'
    return f'<span class="ro-meter" aria-hidden="true">{fill}</span>'


def table(caption: str, head: Sequence[str], rows: Iterable[Sequence[str]], css_class: str = "") -> str:
    """The rows' cells are HTML already. Each row's first cell is its heading."""
    heads = "".join(f'<th scope="col">{escape(cell)}</th>' for cell in head)
    body = "".join(
        f'<tr><th scope="row">{first}</th>{"".join(f"<td>{cell}</td>" for cell in rest)}</tr>'
        for first, *rest in rows
    )
    return (
        f'<table class="ro-table {css_class}"><caption>{escape(caption)}</caption>'
        f"<thead><tr>{heads}</tr></thead><tbody>{body}</tbody></table>"
    )
