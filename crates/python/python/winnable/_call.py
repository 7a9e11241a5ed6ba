"""Drives one of the engine's jobs to its end."""

import inspect
import json
import threading
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from os import PathLike
from typing import Any, TypeVar

from ._native import Job
from ._params import encode
from .errors import Error, FileError, InputError, InputWarning, InternalError
from .sums import Progress

Json = dict[str, Any]
Source = str | PathLike[str]
T = TypeVar("T")

_ERRORS = {"input": InputError, "file": FileError, "bug": InternalError}


class Call:
    """A job, with the caller's means to stop it, feed it and watch it."""

    def __init__(
        self,
        job: Job,
        cancel: threading.Event | None,
        supply: Iterator[Sequence[Source]] | None = None,
        on_progress: Callable[[Progress], object] | None = None,
    ) -> None:
        self._job, self._cancel = job, cancel
        self._supply, self._on_progress = supply or iter(()), on_progress

    def step(self) -> bool:
        """Waits a moment for news, and acts on it. Says whether the job goes on."""
        if self._cancel is not None and self._cancel.is_set():
            self._job.cancel()
        match self._job.wait():
            case ("hungry", _):
                self._job.feed(next(self._supply, ()))
            case ("progress", content) if self._on_progress:
                self._on_progress(Progress(json.loads(content)))
            case ("warning", content):
                warn(json.loads(content))
        return self._job.outcome() is None

    def stop(self) -> None:
        """Ends the job, and waits until it has saved any checkpoint."""
        self._job.cancel()
        self._job.feed(())
        while self._job.outcome() is None:
            self._job.wait()

    def rows(self) -> list[Json]:
        """Takes the rows that have come."""
        rows: list[Json] = json.loads(b"[%b]" % self._job.take_rows().rstrip().replace(b"\n", b","))
        return rows

    def result(self, make: Callable[[Json], T]) -> T:
        """Waits for the end, and makes the result. Ctrl-C and errors carry what there is of it."""
        try:
            while self.step():
                pass
        except BaseException as error:
            self.stop()
            if isinstance(error, KeyboardInterrupt):
                vars(error)["partial"] = self._outcome(make)[0]
            raise
        result, failure = self._outcome(make)
        if failure is None and result is not None:
            return result
        failure = failure or InternalError("a job has ended without a result")
        vars(failure)["partial"] = result
        raise failure

    def _outcome(self, make: Callable[[Json], T]) -> tuple[T | None, Error | None]:
        outcome = json.loads(self._job.outcome() or "")
        result, error = outcome["result"], outcome["error"]
        return result and make(result), error and _ERRORS[error[0]](error[1])


def ask(method: str, options: Mapping[str, Any], make: Callable[[Json], T]) -> T:
    """The answer to a request about one position."""
    params = dict(options)
    cancel = params.pop("cancel", None)

    def warned(reply: Json) -> T:
        for text in reply.get("warnings", ()):
            warn(text)
        return make(reply)

    return Call(Job.request(method, encode(params)), cancel).result(warned)


def warn(text: str) -> None:
    """Issues an `InputWarning` from the line that called this package."""
    level, frame = 1, inspect.currentframe()
    while frame and frame.f_globals["__name__"].startswith("winnable."):
        level, frame = level + 1, frame.f_back
    warnings.warn(text, InputWarning, stacklevel=level)
