"""The types say all that the engine takes and gives, and nothing else."""

import re
import warnings
from types import UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

import pytest

import winnable
from winnable import Record, options

SEVEN = "QC KC 3S 8C 9H 9C TS"


def results():
    """Results that have every field between them."""
    board = winnable.show(7, played="draw", draw=3)
    yield from [
        board,
        winnable.show(7, format="pysol"),
        winnable.show(7, spaces="any", runs="whole"),
        winnable.show(board, format="solvitaire"),
        winnable.solve(board, draw=1, solution="shortest", max_nodes=500),
        winnable.solve(7, notation="lonelybot", solution="any"),
        winnable.solve(42, proof=True),
        winnable.solve(42, certify=True, max_nodes=winnable.solve(42).nodes + 1),
        winnable.hint(7),
        winnable.grade(7),
        winnable.analyze(122, draw=3),
        winnable.analyze(22, draw=3, played="9D:5-6", max_nodes=3000),
        winnable.advise(SEVEN, effort=1, max_nodes=2000),
        winnable.verify(7, "draw", scores=True),
        winnable.check(42, winnable.solve(42, proof=True).proof),
        winnable.view(SEVEN, played="draw"),
        winnable.rate("1-9", player="tips", versus={"player": "greedy"}, certify=True, shard="1/2"),
        winnable.rate("1-3", vegas=True, solution="best-score", max_nodes=500),
        winnable.find(SEVEN, "1-9"),
        *winnable.export("7", grade="all", player="tips"),
    ]
    news = []
    winnable.rate("1-99", progress=news.append)
    yield from news


def audit(value, hint, seen):
    """Says whether a value has a type, and notes the fields of each record in it."""
    origin, parts = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        return any(audit(value, part, seen) for part in parts)
    if origin is Literal:
        return value in parts
    if origin is list:
        return isinstance(value, list) and all(audit(item, parts[0], seen) for item in value)
    if origin is dict:
        return isinstance(value, dict) and all(audit(v, parts[1], seen) for v in value.values())
    if isinstance(value, Record) and type(value) is hint:
        hints = get_type_hints(hint)
        assert set(value) <= {name.removesuffix("_") for name in hints}, hint
        for name, part in hints.items():
            assert audit(getattr(value, name), part, seen), f"{hint.__name__}.{name}"
            if name.removesuffix("_") in value:
                seen.add(getattr(hint, name))
    return type(value) is hint


def kinds(base):
    return {kind for child in base.__subclasses__() for kind in {child, *kinds(child)}}


def test_the_records_have_exactly_the_fields_of_the_results():
    seen = set()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", winnable.InputWarning)
        for result in results():
            assert audit(result, type(result), seen)
    unseen = {
        f"{kind.__name__}.{name}"
        for kind in kinds(Record)
        for name in get_type_hints(kind)
        if getattr(kind, name) not in seen
    }
    # It takes a search that fills the memory.
    assert unseen == {"Solved.stopped"}


def known(function, *arguments, **unknown):
    """The names that the engine lists when it refuses one."""
    with pytest.raises(winnable.InputError, match="is not one of") as raised:
        function(7, *arguments, **unknown)
    return set(re.findall(r"\w+", str(raised.value).split("is not one of")[1]))


@pytest.mark.parametrize(
    ("function", "arguments", "keywords", "withheld"),
    [
        (winnable.solve, [], options.SolveOptions, set()),
        (winnable.hint, [], options.Options, set()),
        (winnable.advise, [], options.AdviseOptions, set()),
        (winnable.analyze, [], options.Options, set()),
        (winnable.grade, [], options.Options, set()),
        (winnable.verify, ["draw"], options.VerifyOptions, {"moves"}),
        (winnable.check, [b""], options.Options, {"proof"}),
        (winnable.show, [], options.ShowOptions, set()),
        (winnable.view, [], options.ViewOptions, set()),
        (winnable.solve_many, [], options.BatchOptions, {"checkpoint"}),
        (winnable.find, ["windows"], options.FindOptions, {"among"}),
        (winnable.rate, [], options.RateOptions, set()),
        (winnable.export, [], options.ExportOptions, {"format"}),
    ],
)
def test_the_keywords_are_exactly_the_engines(function, arguments, keywords, withheld):
    names = known(function, *arguments, nonsense=1) | known(winnable.show, rules={"nonsense": 1})
    assert set(get_type_hints(keywords)) == (names | {"cancel"}) - {"deal"} - withheld


def test_every_method_of_the_engine_is_a_function(program):
    message = program.serve("nonsense")["error"]["message"]
    assert set(message.split("methods ")[1].split(", ")) <= set(winnable.__all__)
