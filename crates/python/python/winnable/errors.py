"""Exceptions and warnings. Their messages are the program's, so they name options as flags."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .batches import Batch
    from .sums import Rated


class Error(Exception):
    """Any refusal or failure of winnable."""

    partial: "Rated | Batch | None" = None
    """For a batch that had begun, its result for the deals before the error."""


class InputError(Error, ValueError):
    """A deal, a move, an option or a stored file makes no sense."""


class FileError(Error, OSError):
    """A file of deals or a checkpoint could not be read or written."""


class InternalError(Error, RuntimeError):
    """A bug in winnable. Please report it."""


class InputWarning(UserWarning):
    """Something was assumed, overruled or passed over."""
