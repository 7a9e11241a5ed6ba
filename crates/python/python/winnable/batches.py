"""Many deals at once: on every core, without the GIL, and with results in input order.

An iterator of deals is read on the calling thread, some thousands ahead of the results, and need
not end. Ctrl-C raises `KeyboardInterrupt` once any checkpoint is saved. That exception, like an
`Error`, has the result so far as `partial`.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from typing import TYPE_CHECKING, Any

from . import _deals
from ._call import Call, Json, Source, warn
from ._deals import Deal, Deals
from ._native import Job
from ._params import encode
from ._progress import ProgressLine
from .errors import InputError
from .options import BatchOptions, ExportOptions, FindOptions, RateOptions
from .records import Solved
from .sums import Found, Rated

if TYPE_CHECKING:
    import pandas
    from typing_extensions import Unpack


class Batch(list[Solved]):
    """A list with a result for each deal."""

    summary: Rated
    """The sums over all the deals that were tried."""

    def __init__(self, rows: Iterable[Solved], summary: Rated) -> None:
        super().__init__(rows)
        self.summary = summary

    def to_pandas(self) -> pandas.DataFrame:
        """A frame with a row for each deal. The rules get a column each, such as `draw`.

        Other nested fields are named like `player_won`. It needs pandas.
        """
        import pandas

        frame = pandas.DataFrame([_flat(row) for row in self])
        return frame if self else pandas.DataFrame(columns=["id", "verdict", "nodes"])

    def __repr__(self) -> str:
        rows = [*map(repr, self[:3]), *["…"] * (len(self) > 3)]
        return f"<Batch of {len(self):,}: [{', '.join(rows)}]>"


def _flat(row: Solved) -> Json:
    cells = {}
    for name, value in row.items():
        if name == "rules":
            cells.update(value)
        elif isinstance(value, dict):
            cells.update({f"{name}_{part}": cell for part, cell in value.items()})
        else:
            cells[name] = value
    return cells


def rate(deals: Deals | None = None, **options: Unpack[RateOptions]) -> Rated:
    """The share of some deals that can be won, with its interval.

    With `precision` and no deals, they are our own from 1 on.

    >>> rate("1-100", draw=3).deals
    100
    >>> rate(range(1, 101), draw=3, versus={"draw": 1}).versus.lost
    0
    """
    if deals is None and options.get("precision") is None:
        raise InputError("name the deals to rate, such as 1-100k, or give --precision")
    with _start("rate", deals, options) as call:
        return call.result(Rated)


def solve_many(deals: Deals, **options: Unpack[BatchOptions]) -> Batch:
    """A verdict for each deal, and with `solution` a line of play.

    >>> [solved.verdict for solved in solve_many([7, 42])]
    ['winnable', 'unwinnable']
    """
    return _collect("solve", deals, options)


def solve_each(deals: Deals, **options: Unpack[BatchOptions]) -> Generator[Solved, None, None]:
    """As `solve_many`, but yields each result as it is ready, in memory that does not grow.

    The search runs ahead until the generator is closed or dropped.

    >>> import itertools
    >>> next(s.id for s in solve_each(itertools.count(40)) if s.verdict == "unwinnable")
    '42'
    """
    with _start("solve", deals, options) as call:
        while call.step():
            yield from map(Solved, call.rows())
        call.result(Rated)


def export(deals: Deals | None = None, **options: Unpack[ExportOptions]) -> Batch:
    """The deals that can be won, or those that the options choose.

    With `count` and no deals, they are our own from 1 on.

    >>> [solved.id for solved in export("41-50", count=2)]
    ['41', '43']
    """
    if deals is None and options.get("count") is None:
        raise InputError("this list would never end: give --count, or a range such as 1-100k")
    _refuse("format", options, "a batch has no format: write it with to_pandas() or json")
    batch = _collect("export", deals, options)
    if batch.summary.unknown and not options.get("all"):
        count = batch.summary.unknown
        warn(f"undecided deals: {count:,}; raise --max-nodes or --timeout to decide more")
    return batch


def find(cards: Deal, among: str | Iterable[str], **options: Unpack[FindOptions]) -> Found:
    """The numbered deals that show some cards, each with its verdict.

    `cards` is a fresh deal's seven face-up cards and any of its stock, or a board with `?`.
    `among` is a numbering's name or a range, or several with commas between them.

    >>> find("QD KC 8S 5S 5C AS 7S", "windows").matches[0].id
    'windows:30162'
    """
    ranges = among.split(",") if isinstance(among, str) else list(among)
    with _watch(Job.find, {**options, "deal": _deals.text(cards), "among": ranges}) as call:
        return call.result(Found)


def _refuse(name: str, options: Mapping[str, Any], message: str) -> None:
    if options.get(name) is not None:
        raise InputError(message)


def _collect(method: str, deals: object, options: Mapping[str, Any]) -> Batch:
    with _start(method, deals, options) as call:
        return call.result(lambda summary: Batch(map(Solved, call.rows()), Rated(summary)))


def _start(method: str, deals: object, options: Mapping[str, Any]) -> AbstractContextManager[Call]:
    _refuse("deal", options, "a batch takes its deals as its first argument")
    if method == "solve":
        _refuse("checkpoint", options, "solve takes no checkpoint: use export with all=True")
    if has_checkpoint := options.get("checkpoint") is not None:
        options = {**options, "checkpoint": os.fspath(options["checkpoint"])}
    if deals is None and method != "solve":
        return _watch(lambda params: Job.batch(method, params, []), options)
    stream = _deals.sources(deals)
    listed = list(stream) if _deals.is_listed(deals, must=has_checkpoint) else None
    if listed == []:
        raise InputError("there is no deal")
    return _watch(lambda params: Job.batch(method, params, listed), options, _deals.in_lots(stream))


@contextmanager
def _watch(
    begin: Callable[[str], Job],
    options: Mapping[str, Any],
    supply: Iterator[list[Source]] | None = None,
) -> Iterator[Call]:
    """A job that shows its progress on request, and runs no longer than the `with` block."""
    params, line = dict(options), ProgressLine()
    cancel, progress = params.pop("cancel", None), params.get("progress")
    job = begin(encode({**params, "progress": bool(progress)}))
    call = Call(job, cancel, supply, progress if callable(progress) else line)
    try:
        yield call
    finally:
        call.stop()
        line.clear()
