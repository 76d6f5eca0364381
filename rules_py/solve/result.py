"""What an action comes to for one set of inputs."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from ..probability import Distribution

#: The decimal places of a figure that is solved in floating point.
PLACES = 12


def number_text(value: Fraction, exact: bool = True) -> str:
    """Text that `Fraction()` reads back."""
    return str(value) if exact or value.denominator == 1 else f"{float(value):.{PLACES}f}"


@dataclass(frozen=True)
class Amount:
    """A number that depends on the dice."""

    mean: Fraction
    #: None where only the mean is worked out.
    outcomes: Distribution | None
    #: It has no greatest value, so the last outcome stands for that many or more. The mean is the true one.
    open_ended: bool = False
    #: False if it alone is solved in floating point.
    exact: bool = True

    @property
    def distribution(self) -> dict[int, Fraction]:
        return self.outcomes.probabilities() if self.outcomes else {}

    def to_json(self, exact: bool = True) -> dict[str, Any]:
        chances = {str(value): number_text(chance, exact) for value, chance in self.distribution.items()}
        found: dict[str, Any] = {
            "mean": number_text(self.mean, exact and self.exact),
            "distribution": chances,
        }
        return found | {"last_means_or_more": True} if self.open_ended else found


@dataclass(frozen=True)
class Result:
    """A figure is left out where it has no value, such as the grip of a grapple that can't land."""

    action: str
    #: The rules that forbid the action.
    reasons: tuple[str, ...] = ()
    chances: dict[str, Fraction] = field(default_factory=dict)
    amounts: dict[str, Amount] = field(default_factory=dict)
    exact: bool = True
    #: For a fight: your chance to win with each move, if you play your best afterwards.
    moves: dict[str, Fraction] | None = None
    #: For a fight that was too large to solve: how far its sampled chances may be off, 19 times in 20.
    margin: float | None = None

    @property
    def allowed(self) -> bool:
        return not self.reasons

    def is_exact(self, figure: str) -> bool:
        return self.exact and (figure not in self.amounts or self.amounts[figure].exact)

    def to_json(self) -> dict[str, Any]:
        found = {
            "action": self.action,
            "allowed": self.allowed,
            "reasons": list(self.reasons),
            "chances": {name: number_text(chance, self.exact) for name, chance in self.chances.items()},
            "amounts": {name: amount.to_json(self.exact) for name, amount in self.amounts.items()},
        }
        if self.margin is not None:
            return found | {"margin": round(self.margin, 4)}
        if self.moves is None:
            return found
        return found | {
            "moves": {name: number_text(chance, self.exact) for name, chance in self.moves.items()}
        }
