"""Records the answers of a release's built-in games. Run it once, with that release installed.

    python -m tests.released.record NAME

writes `NAME.answers.jsonl` beside this file.
"""

import json
import random
import sys
from hashlib import sha256
from pathlib import Path

import rules_py

HERE = Path(__file__).parent
RULES = HERE / "rules"
CASES_EACH = 4
BONUSES = ["-3", "0", "+2", "+5", "+9", "+14", "+25", "3+1d4", "5-1d4", "+4 adv", "+6 dis", "2d6"]
DICE = ["1d4", "1d8+3", "2d6+2", "1d4-2", "7", "0", "3d6", "1d12+1d6+4", "2d6ro<=2+3", "4d6kh3"]


def summary(result):
    """An answer, with each distribution as a digest, to keep the file small."""
    answer = result.to_json()
    amounts = {
        name: [each["mean"], sha256(json.dumps(each, sort_keys=True).encode()).hexdigest()[:10]]
        for name, each in answer["amounts"].items()
    }
    extras = {key: answer[key] for key in ("best", "plans", "crossings", "moves") if key in answer}
    return {"allowed": answer["allowed"], "chances": answer["chances"], "amounts": amounts, **extras}


def _any_value(spec, chooser):
    if spec.options:
        return chooser.choice(list(spec.options))
    if spec.type in ("flag", "bonus", "dice"):
        return chooser.choice({"flag": ["true", "false"], "bonus": BONUSES, "dice": DICE}[spec.type])
    usual = int(spec.default) if spec.default.isdecimal() else 12
    low, high = max(spec.min, -3), min(spec.max, 2 * usual + 3)
    count = chooser.randint(1, 3) if spec.type == "list" else 1
    return ",".join(str(chooser.randint(low, high)) for _ in range(count))


def _cases(games):
    chooser = random.Random(1)
    for game in games.values():
        for action in game.actions.values():
            name = f"{game.id}/{action.id}"
            yield name, {}, {key: spec.default for key, spec in action.inputs.items()}
            share = min(0.4, 12 / (len(action.inputs) or 1))
            for _ in range(CASES_EACH):
                inputs = [each for each in action.inputs.items() if chooser.random() < share]
                yield name, {key: _any_value(spec, chooser) for key, spec in inputs}, None
        yield f"{game.id}/compare", {}, None


def main(release, games):
    with (HERE / f"{release}.answers.jsonl").open("w", encoding="utf-8") as file:
        for name, given, defaults in _cases(games):
            try:
                answer = summary(rules_py.odds(name, given))
            except rules_py.RulesError:
                continue
            case = {"action": name, "given": given, **({"defaults": defaults} if defaults else {}), **answer}
            print(json.dumps(case, separators=(",", ":")), file=file)


if __name__ == "__main__":
    from rules_py.compiler import load_games

    main(sys.argv[1], load_games([]))
