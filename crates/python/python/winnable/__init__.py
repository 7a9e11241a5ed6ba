"""A fast Klondike solitaire solver and deal analyzer.

>>> import winnable
>>> winnable.solve("7", draw=3).verdict
'winnable'
>>> winnable.rate("1-100", draw=3).deals
100

A deal is a number, 52 cards, or a board in any format. Rules and other options are keywords, named
as the program's flags are: see `winnable.options`. A result is a `dict` of what the program prints
with `--json`, and its fields are typed attributes too. Bad input raises `InputError`.
"""

from ._deals import Deal, Deals
from ._native import VERSION
from ._record import Record
from .batches import Batch, export, find, rate, solve_each, solve_many
from .boards import Shown, Viewed
from .errors import Error, FileError, InputError, InputWarning, InternalError
from .questions import advise, analyze, check, grade, hint, show, solve, verify, view
from .records import Advised, Analyzed, Checked, Graded, Hinted, Rules, Solved, Verdict, Verified
from .sums import Found, Progress, Rated

__version__ = VERSION

__all__ = [
    "Advised",
    "Analyzed",
    "Batch",
    "Checked",
    "Deal",
    "Deals",
    "Error",
    "FileError",
    "Found",
    "Graded",
    "Hinted",
    "InputError",
    "InputWarning",
    "InternalError",
    "Progress",
    "Rated",
    "Record",
    "Rules",
    "Shown",
    "Solved",
    "Verdict",
    "Verified",
    "Viewed",
    "advise",
    "analyze",
    "check",
    "export",
    "find",
    "grade",
    "hint",
    "rate",
    "show",
    "solve",
    "solve_each",
    "solve_many",
    "verify",
    "view",
]
