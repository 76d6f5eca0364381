"""A record behaves as the frozen, keyword-only dataclass that it stands in for."""

from dataclasses import FrozenInstanceError, dataclass, field, fields, replace
from typing import ClassVar

import pytest

from rules_py.records import record


@pytest.fixture(params=[record, dataclass(frozen=True, kw_only=True)], ids=["record", "dataclass"])
def shapes(request):
    @request.param
    class Base:
        KIND: ClassVar[str] = "base"
        bonus: int = 0

    @request.param
    class Derived(Base):
        label: str
        reasons: dict = field(default_factory=dict)

    return Base, Derived


def test_fields_are_inherited_and_take_their_defaults(shapes):
    first, second = shapes[1](label="a"), shapes[1](label="a")
    assert [each.name for each in fields(first)] == ["bonus", "label", "reasons"]
    assert repr(first).endswith("Derived(bonus=0, label='a', reasons={})")
    assert first.reasons is not second.reasons


def test_equality_goes_by_class_and_values(shapes):
    base, derived = shapes
    assert replace(derived(label="a"), bonus=2) == derived(bonus=2, label="a") != derived(label="a")
    assert base() != derived(label="a")
    assert len({base(), base(bonus=0), base(bonus=1)}) == 2


@pytest.mark.parametrize("given", [{}, {"label": "a", "KIND": "other"}, {"lable": "a"}])
def test_missing_and_unknown_fields_are_refused(shapes, given):
    with pytest.raises(TypeError):
        shapes[1](**given)


def test_nothing_can_be_changed(shapes):
    made = shapes[0]()
    with pytest.raises(FrozenInstanceError):
        made.bonus = 1
    with pytest.raises(FrozenInstanceError):
        del made.bonus
