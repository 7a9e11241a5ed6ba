"""The results of questions about one position.

A move is text such as `draw` or `9D:1-5`, and a card is text such as `TH`.
"""

from typing import Literal

from ._record import Record

Verdict = Literal["winnable", "unwinnable", "unknown"]
"""Whether someone who knows every card can win. It is `unknown` if a limit ended the search."""

Stopped = Literal["nodes", "time", "cancelled"]
"""The limit that cut a search short."""


class Rules(Record):
    """The rules that a game was played under. Any function takes them back, as `rules=`."""

    draw: int
    passes: int | None
    """The trips through the stock, or `None` for no limit."""
    worry_back: bool
    stock: str
    vegas: bool
    spaces: Literal["any"] | None
    """Given only if any card may fill an empty pile."""
    runs: Literal["whole"] | None
    """Given only if a pile's face-up cards must move all together."""


class Reply(Record):
    """What every answer about one position has."""

    id: str
    warnings: list[str] | None
    """What was assumed or overruled. Each is also issued as an `InputWarning`."""


class Grading(Record):
    """How often players who do not peek win a game. Only a game that can be won has this."""

    grade: Literal["easy", "medium", "hard", "expert"] | None
    grade_tries: int | None
    grade_wins: dict[str, int] | None
    """Each player's wins in that many tries."""


class Played(Record):
    """How a player who does not peek did on one deal."""

    name: str
    won: bool


class Solved(Reply, Grading):
    """A verdict, and the line of play that was asked for. Any function takes it as a deal."""

    cards: str | None
    """The 52 cards of a fresh deal. `export` leaves out those of a numbered one, unless asked."""
    position: str | None
    """A game in progress, on one line."""
    rules: Rules
    verdict: Verdict
    nodes: int
    """The positions searched for the verdict."""
    solution: list[str] | None
    solution_text: str | None
    """The solution in the `notation` that was asked for."""
    moves: int | None
    """The solution's length. Redeals are free."""
    score: int | None
    scoring: str | None
    optimal: bool | None
    """For `shortest` and `best-score`, whether no line is better."""
    bound: int | None
    """For those, the proved limit on the length or the score."""
    stopped: Literal["memory"] | None
    certified: bool | None
    """With `certify`, whether the deal is lost and the checker has accepted a proof of that."""
    uncertified: str | None
    """Why the proof of a loss was not finished."""
    proof: bytes | None
    """With `proof`, the proof's file, which `check` takes."""
    difficulty: float | None
    """From `export`: 0 is the easiest, and 1 the hardest."""
    player: Played | None


class Hinted(Reply):
    """The move to play next, found with every card known."""

    verdict: Verdict
    hint: str | None
    """There is none if the game is lost or won, or a limit was reached."""
    plan: list[str]
    """That move and those that it prepares."""
    stopped: Stopped | None
    nodes: int


class Graded(Reply, Grading):
    """How hard a game is."""

    rules: Rules
    verdict: Verdict
    difficulty: float | None
    """0 is the easiest, and 1 the hardest."""
    nodes: int


class Choice(Record):
    """A legal move, and the verdict after it."""

    move: str
    verdict: Verdict


class Reason(Record):
    """Why a game is lost."""

    cards: list[str]
    """The cards that block each other."""
    short: bool
    ordered_stock: int
    summary: str
    steps: list[str]


class Easier(Record):
    """The verdict on a lost game under easier rules."""

    rules: Rules
    verdict: Verdict


class Review(Record):
    """What became of the win in the moves played. The later fields are about a losing move."""

    outcome: Literal["winnable", "lost", "lost_from_start", "unknown"]
    played: int
    winnable_after: int | None
    lost_after: int | None
    move: str | None
    position: str | None
    """The game just before it."""
    instead: list[str] | None
    """The moves that would have kept the win."""
    hint: str | None
    solution: list[str] | None
    reason: Reason | None


class Analyzed(Reply, Grading):
    """All that is known of a position, and of the moves that led to it."""

    cards: str | None
    rules: Rules
    verdict: Verdict
    options: list[Choice]
    hint: str | None
    plan: list[str]
    lost_at: int | None
    """The number, from 1, of the move played that lost the game."""
    review: Review | None
    reason: Reason | None
    never_turned_up: list[str]
    easier_rules: list[Easier]
    stopped: Stopped | None
    nodes: int


class Share(Record):
    """A fraction, with the limits of its interval."""

    rate: float | None
    """It is `None` if nothing was tried."""
    low: float
    high: float


class Plan(Record):
    """Some moves for a player who cannot see the hidden cards."""

    advice: str | None
    """The next move, unless there is none worth making."""
    plan: list[str]
    """That move and those after it, up to the first that shows an unknown card."""
    words: list[str]
    """What each of them does."""
    win_chance: float | None
    """This and the next are the master's opinion, made to rank plans, and no measurement."""
    cards_home: float | None


class Advised(Reply, Plan):
    """The best plan, and the others. Nothing in it gives a hidden card away."""

    rules: Rules
    position: str
    """What the player has been shown."""
    aim: str
    outlook: Literal["open", "won", "certain-win", "certain-loss"]
    winnable: Share
    """Of the unknown cards' arrangements, those that can be won with every card known."""
    confidence: float
    samples: int
    """The arrangements tried."""
    undecided: int
    exact: bool
    """Whether that was all of them."""
    options: list[Plan]
    stopped: Stopped | None
    nodes: int


class Verified(Reply):
    """What came of replaying some moves. The figures describe those before any illegal one."""

    rules: Rules
    notation: str
    legal: bool
    won: bool
    moves: int
    scoring: str
    score: int
    scores: list[int] | None
    error: str | None
    """The first illegal move, and what is wrong with it."""


class Checked(Reply):
    """Whether a proof shows that a position is lost."""

    rules: Rules
    certified: bool
    """If not, that says nothing about the position."""
    positions: int | None
    error: str | None
    """Why the proof was not accepted."""
