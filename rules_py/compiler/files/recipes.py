"""A recipe's file, with what it needs from its game."""

from collections.abc import Iterator

import yaml

from ..yaml.loaders import PythonLoader


def with_its_kinds(action_text: str, game_text: str) -> str:
    """An action's file, followed by the game's kinds that it uses, so that it works in any game."""
    action, game = (yaml.compose(text, PythonLoader) for text in (action_text, game_text))
    kinds = {key.value: (key, node) for key, node in _pairs(_under(game, "kinds"))}
    used = list(_kinds_named(action))
    for name in used:  # grows as it goes
        if name in kinds:
            used += [each for each in _kinds_named(kinds[name][1]) if each not in used]
    written = [
        " " * key.start_mark.column + game_text[key.start_mark.index : node.end_mark.index].rstrip()
        for name, (key, node) in kinds.items()
        if name in used
    ]
    if not written or _under(action, "kinds"):
        return action_text.rstrip()
    return "\n".join([action_text.rstrip(), "kinds:", *written])


def _pairs(node: yaml.Node | None) -> list[tuple[yaml.Node, yaml.Node]]:
    return node.value if isinstance(node, yaml.MappingNode) else []


def _under(node: yaml.Node | None, name: str) -> yaml.Node | None:
    return next((value for key, value in _pairs(node) if key.value == name), None)


def _kinds_named(node: yaml.Node | None) -> Iterator[str]:
    """A step names a kind under `kind`, and a slot under `type`."""
    for each in node.value if isinstance(node, yaml.SequenceNode) else ():
        yield from _kinds_named(each)
    for key, value in _pairs(node):
        if key.value in ("kind", "type") and isinstance(value, yaml.ScalarNode):
            yield value.value
        yield from _kinds_named(value)
