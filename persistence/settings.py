"""`settings.json`: one flat object, of which each key stands or falls by itself."""

import errno
import math
import re
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec.inspect import BoolType, FloatType, IntType, LiteralType, StructType, Type, type_info

from messages.settings import Settings
from persistence.disk import Disk
from persistence.durable import replace_file
from persistence.format import document
from persistence.format.document import DamagedError, Document
from persistence.refusals import RefusedError

FILE = "settings.json"

_SCHEMA = type_info(Settings)
assert isinstance(_SCHEMA, StructType)
_KINDS = {field.name: field.type for field in _SCHEMA.fields}
_SWITCH_WORDS = {"on": "true", "yes": "true", "off": "false", "no": "false"}
# A key and a whole value: one that the end of the file may have cut short does not match.
_PAIR = re.compile(rb'"\w+"\s*:\s*(?:[-+.\w]+|"[^"\n]*")(?=[\s,}])')


class SettingsFile:
    def __init__(self, disk: Disk, data_dir: Path, lock: Path) -> None:
        self._disk = disk
        self._file = data_dir / FILE
        self._lock = lock

    def read(self) -> Settings:
        try:
            return _settings_in(self._written())
        except OSError:
            return Settings()

    def change(self, typed_key: str, typed_value: str) -> Settings:
        key = typed_key.strip().lower()
        value = _parse(key, typed_value)
        unlock = self._disk.lock(self._lock)
        if unlock is None:
            raise RefusedError("Another copy of the game is changing the settings.")
        try:
            # Read afresh, to keep what another copy or a later version of the game has set.
            written = {**self._written(), key: value}
            settings = _settings_in(written)
            try:
                data = document.render({**written, **msgspec.to_builtins(settings)})
            except DamagedError:
                data = document.render(settings)
            replace_file(self._disk, self._file, data)
        finally:
            unlock()
        return settings

    def _written(self) -> Document:
        try:
            data = self._disk.read(self._file, document.MOST_BYTES)
        except OSError as error:
            if error.errno in (errno.ENOENT, errno.EFBIG):
                return {}
            raise
        with suppress(DamagedError):
            return document.parse(data)
        pairs: Document = {}
        for pair in _PAIR.findall(data):
            with suppress(DamagedError):
                pairs |= document.parse(b"{%s}" % pair)
        return pairs


def _settings_in(written: Document) -> Settings:
    good: Document = {}
    for key, kind in _KINDS.items():
        with suppress(ValueError, KeyError, OverflowError):
            good[key] = _checked(key, _clamped(written[key], kind))
    return Settings(**good)


def _clamped(value: object, kind: Type) -> object:
    match kind, value:
        case FloatType(ge=float() | int() as low, le=float() | int() as high), int() | float():
            return min(max(value, low), high) if math.isfinite(value) else value
    return value


def _checked(key: str, value: object) -> object:
    """The value as that setting holds it, read from text if need be. Raises ValueError."""
    if isinstance(value, str):
        text = value.strip()
        match _KINDS[key]:
            case BoolType():
                value = _SWITCH_WORDS.get(text.lower(), text)
            case FloatType():
                value = float(text)
            case LiteralType():
                value = text.lower()
    return getattr(msgspec.convert({key: value}, Settings, strict=False), key)


def _parse(key: str, typed: str) -> object:
    if key not in _KINDS:
        raise RefusedError(f"There is no setting called {key!r}; there are {', '.join(_KINDS)}.")
    try:
        return _checked(key, typed)
    except ValueError as error:
        raise RefusedError(f"{key} must be {_wanted(_KINDS[key])}, not {typed!r}.") from error


def _wanted(kind: Type) -> str:
    match kind:
        case FloatType() | IntType():
            return f"a number from {kind.ge:g} to {kind.le:g}"
        case BoolType():
            return "true or false"
        case LiteralType(values=choices):
            return f"one of {', '.join(map(str, choices))}"
        case _:
            return "text"
