"""The results of work on many deals."""

from ._record import Record
from .records import Rules, Share, Solved, Verdict


class Progress(Record):
    """How far a batch, or `find`, has come."""

    done: int
    """The deals so far, or the rows of an export that stops at a count."""
    total: int | None
    """It is `None` for deals that are read as they are needed."""
    speed: float
    """Deals a second."""
    seconds_left: float | None
    winnable: int | None
    """This and the next two count a batch's verdicts so far."""
    unwinnable: int | None
    unknown: int | None


class Found(Record):
    """The deals that show some cards."""

    matches: list[Solved]
    """Each has its number as its `id`."""
    searched: int
    """The numbers that were tried. It is less than `total` after `count` matches, or a cancel."""
    total: int


class PlayerRate(Share):
    """How often a player won without seeing the hidden cards."""

    name: str
    wins: int


class Difference(Record):
    """What a change is worth on the same deals: their share less ours, with its interval."""

    gained: int
    lost: int
    difference: float | None
    low: float
    high: float


class VersusPlayer(PlayerRate):
    """How the player of the other side did."""

    change: Difference


class Versus(Difference):
    """How the same deals went under other rules, or for another player."""

    rules: Rules
    winnable: int
    unknown: int
    """The deals that are undecided on either side."""
    player: VersusPlayer | None


class Payout(Record):
    """The mean Vegas payout of the best play, with its interval."""

    mean: float
    low: float
    high: float


class Bar(Record):
    """How many deals have a value."""

    value: int
    deals: int


class Spread(Record):
    """The lengths or the scores of some lines of play."""

    mean: float | None
    histogram: list[Bar]


class Band(Record):
    """The deals whose verdicts took a number of nodes in a range."""

    from_: int
    to: int
    deals: int
    nodes: int


class Hard(Record):
    """A deal that took many nodes."""

    id: str
    verdict: Verdict
    nodes: int


class Rated(Share):
    """The share of some deals that can be won. Only `high` counts undecided deals as wins."""

    rules: Rules
    deals: int
    winnable: int
    unwinnable: int
    unknown: int
    confidence: float
    seconds: float
    finished: bool
    """If not, this covers the first deals of the input."""
    invalid: int
    """The lines that `skip_invalid` passed over."""
    shard: str | None
    player: PlayerRate | None
    versus: Versus | None
    certified: int | None
    """With `certify`, the losses whose proofs the checker accepted."""
    uncertified_ids: list[str] | None
    payout: Payout | None
    solutions: int | None
    """With `solution`, the deals that have a line."""
    optimal: int | None
    scoring: str | None
    moves: Spread | None
    score: Spread | None
    nodes: int
    effort: list[Band]
    hardest: list[Hard]
    unknown_ids: list[str]
    """Up to ten of the undecided deals."""
    version: str
    input: str
