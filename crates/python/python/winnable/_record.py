"""The base of every result: the program's JSON, with its fields as typed attributes."""

import base64
import inspect
import reprlib
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin

_BRIEF = reprlib.Repr()
_BRIEF.maxstring = _BRIEF.maxother = 160
_BRIEF.maxdict = 12


class Record(dict[str, Any]):
    """A `dict` of what the program prints with `--json`, whose fields are also attributes.

    An attribute is `None` where the JSON leaves its field out. A field that is named as a Python
    keyword gets an underscore, as in `from_`.
    """

    __slots__ = ()

    def __init_subclass__(cls) -> None:
        for name, hint in inspect.get_annotations(cls).items():
            setattr(cls, name, _attribute(name.removesuffix("_"), hint))

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={_BRIEF.repr(value)}" for name, value in self.items())
        return f"{type(self).__name__}({fields})"


def _attribute(field: str, hint: Any) -> property:
    return property(lambda record: _typed(record.get(field), hint), doc=f"The field `{field}`.")


def _typed(value: Any, hint: Any) -> Any:
    """A value from JSON, as the type that its attribute has."""
    origin, parts = get_origin(hint), [part for part in get_args(hint) if part is not NoneType]
    if value is None:
        return None
    if origin in (Union, UnionType):
        return _typed(value, parts[0])
    if origin is list:
        return [_typed(item, parts[0]) for item in value]
    if hint is bytes:
        return base64.b64decode(value)
    return hint(value) if origin is None and issubclass(hint, Record) else value
