"""A fingerprint of everything the core actors know."""

import hashlib
from collections.abc import Iterable

import msgspec
import numpy as np

from actors.runtime.router import Desk


def _state_of(thing: object) -> object:
    if isinstance(thing, np.ndarray):
        return thing.tobytes()
    # Every attribute but the way to post, so that a new one cannot be forgotten.
    facts = {name: value for name, value in vars(thing).items() if not callable(value)}
    return {name: sorted(fact) if isinstance(fact, set) else fact for name, fact in facts.items()}


_ENCODER = msgspec.msgpack.Encoder(enc_hook=_state_of)


def digest_of(desks: Iterable[Desk]) -> str:
    state = _ENCODER.encode({desk.name: desk.actor for desk in desks})
    return hashlib.blake2b(state, digest_size=8).hexdigest()
