"""The keywords of each function, for type checkers and editors.

A keyword is a flag's name with `_` for `-`. The engine judges names and values, and an
`InputError` lists those that it knows.
"""

import datetime
import os
import threading
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, TypedDict

from .sums import Progress

Moves = str | Iterable[str]
"""Moves, one by one or as one text, in any notation."""


class RuleOptions(TypedDict, total=False):
    """The rules. They win over any that a deal states."""

    draw: int
    passes: int | None
    """`None` is no limit."""
    worry_back: bool
    stock: Literal["redeal", "ring"]
    vegas: bool
    spaces: Literal["kings", "any"]
    """What may fill an empty pile."""
    runs: Literal["any", "whole"]
    """Which of a pile's face-up cards may move to another pile."""
    like: str | None
    """The program, such as `"kpat"`, whose rules fill in those that are not given."""
    rules: Mapping[str, Any]
    """Some of them together, such as a result's `rules`. One that is given by itself wins."""


class Options(RuleOptions, total=False):
    """What every function takes."""

    played: Moves | None
    """Start after these moves."""
    numbering: str | None
    """The program whose deal numbers the bare numbers are."""
    input_format: str | None
    input_notation: str | None
    max_nodes: int | str | None
    """The positions to search for each deal, such as `500_000` or `"2M"`."""
    timeout: float | str | datetime.timedelta | None
    """The seconds for each deal."""
    memory: int | str | None
    """The bytes for the whole call, such as `"512M"`."""
    cancel: threading.Event | None
    """Once it is set, from any thread, the call soon returns with what it has."""


class ScoreOptions(Options, total=False):
    """How points are counted."""

    scoring: Literal["standard", "windows", "vegas"] | None
    seconds: int | None
    """The length of a timed game."""


class SolveOptions(ScoreOptions, total=False):
    """The keywords of `solve`."""

    solution: Literal["none", "any", "short", "shortest", "best-score"] | None
    """The default is `short` for one deal, and `none` in a batch."""
    notation: str | None
    without: str | Iterable[str]
    """The solver's shortcuts to turn off."""
    certify: bool
    """Prove each loss, and have the independent checker accept the proof."""
    proof: bool
    """As `certify`, and give the proof too."""


class AdviseOptions(Options, total=False):
    """The keywords of `advise`."""

    aim: str | None
    effort: int
    """From 1 to 10: trades time for strength, and for a narrower interval."""
    plans_only: bool
    """Leave `winnable` unmeasured, which saves most of the time."""
    confidence: float | str


class VerifyOptions(ScoreOptions, total=False):
    """The keywords of `verify`."""

    notation: str | None
    scores: bool
    """Give the score after each move."""


class ShowOptions(Options, total=False):
    """The keywords of `show`."""

    format: str | None


class ViewOptions(Options, total=False):
    """The keywords of `view`."""

    reveal: bool
    """Show the hidden cards of a whole deal too."""
    name: Mapping[str, str]
    """The cards that have turned up, by their sites in `waiting`."""
    forget: str | None
    """A card that was named by mistake."""
    meant: str | None
    """The card that was meant by `forget`. The two change places."""
    play: str | None
    """One more move."""


class ParallelOptions(TypedDict, total=False):
    """What work on every core takes."""

    threads: int | None
    """The default is one for each core."""
    progress: bool | Callable[[Progress], object] | None
    """`True` keeps a line up to date on stderr. A function is called several times a second."""


class FindOptions(Options, ParallelOptions, total=False):
    """The keywords of `find`. The limits are those of each match's verdict."""

    count: int | None
    """Stop after so many matches. The default is 100."""


class BatchOptions(SolveOptions, ParallelOptions, total=False):
    """The keywords of `solve_many` and `solve_each`."""

    skip_invalid: bool
    """Warn of each line of a file that is no deal, and go on."""
    shard: str | None
    """`"I/N"` takes every Nth deal, starting with the Ith."""


class RunOptions(BatchOptions, total=False):
    """What `rate` and `export` both take."""

    player: str | None
    """Have this player, who cannot see the hidden cards, play each deal too."""
    checkpoint: str | os.PathLike[str] | None
    """Save progress in this file, or go on from it if it exists."""


class VersusOptions(RuleOptions, total=False):
    """What to change for a second rating of the same deals."""

    player: str | None


class RateOptions(RunOptions, total=False):
    """The keywords of `rate`."""

    precision: float | str | None
    """Rate as many deals as give an interval of this much on each side, such as `"0.1%"`."""
    confidence: float | str
    versus: VersusOptions | None


class ExportOptions(RunOptions, total=False):
    """The keywords of `export`."""

    count: int | str | None
    """Stop after so many have been listed."""
    unwinnable: bool
    all: bool
    """List won, lost and undecided deals alike."""
    grade: str | Iterable[str]
    """Keep only these grades. With `"all"`, each deal gets its grade and its difficulty."""
    sort: Literal["difficulty"] | None
    cards: bool
    """Give each deal's cards, even where its id names them."""
