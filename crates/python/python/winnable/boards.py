"""Positions that can be looked at. They print as boards, and draw themselves in a notebook."""

from . import _svg
from ._call import ask
from ._record import Record
from .records import Reply, Rules


class Shown(Reply):
    """A position with every card in sight. Any function takes it as a deal."""

    cards: str | None
    """The 52 cards of a fresh deal."""
    index: str | None
    """A fresh deal's number among all the orders of the pack."""
    position: str | None
    """A game in progress, on one line."""
    rules: Rules
    text: str | None
    """The position in the `format` that was asked for."""
    omitted: str | None
    """What that format has no room for."""

    def _game(self) -> dict[str, object]:
        return {"deal": self.cards or self.position, "rules": self.rules}

    def __str__(self) -> str:
        return self.text or str(ask("show", {**self._game(), "format": "board"}, Shown).text)

    def _repr_svg_(self) -> str:
        return _svg.draw(ask("view", {**self._game(), "reveal": True}, Viewed))


class Pile(Record):
    """One of the seven piles."""

    face_down: list[str | None]
    face_up: list[str | None]


class Worded(Record):
    """A move, and what it does in words."""

    move: str
    words: str


class Waiting(Record):
    """A card that has turned up, and has yet to be named."""

    site: str
    """Its key in the option `name`."""
    words: str
    required: bool


class Viewed(Reply):
    """A game as its player sees it. An unknown card is `None`, and lists run from the bottom up."""

    rules: Rules
    whole: bool
    """Whether every card is given, so that `solve` and the like take the deal."""
    start: str | None
    """The starting board, unless that would give hidden cards away."""
    played: list[Worded]
    moves: int
    """The card moves and draws among them."""
    undone: list[str]
    """The moves that `forget` took back."""
    position: str
    piles: list[Pile]
    stock: list[str | None]
    waste: list[str | None]
    foundations: list[str | None]
    """The top card of clubs, diamonds, hearts and spades, or `None` where there is none."""
    pass_: int
    cards_home: int
    won: bool
    scoring: str
    score: int
    legal: list[Worded]
    safe: str | None
    """A move home of a card that nothing needs."""
    finish: list[str]
    """The moves to the end, once the cards have only to be sent home."""
    waiting: list[Waiting]
    unknown: list[str]

    def __str__(self) -> str:
        return self.position

    def _repr_svg_(self) -> str:
        return _svg.draw(self)
