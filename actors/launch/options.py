"""What the flags ask for."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path


class Display(StrEnum):
    WINDOW = "window"
    OFFSCREEN = "offscreen"
    NONE = "none"


@dataclass(frozen=True)
class Options:
    display: Display = Display.WINDOW
    console: bool = False
    fake_time: bool = False
    data_dir: Path | None = None
    seed: int | None = None
    trace: str | None = None
    record: Path | None = None
    replay: Path | None = None
    demo: bool = False
    profile: str | None = None
    slot: str | None = None
    notitle: bool = False
    bind: str | None = None
    port: int | None = None
    nethost: bool = False
    netjoin: str | None = None

    @property
    def skips_the_title(self) -> bool:
        return self.notitle or self.nethost or self.slot is not None or self.netjoin is not None


class StartError(Exception):
    """The game cannot start or go on, for the reason in this sentence."""

    @staticmethod
    def first_in(errors: BaseException) -> BaseException:
        """trio wraps an error in one group for each nursery it passes through."""
        while isinstance(errors, BaseExceptionGroup):
            errors = errors.exceptions[0]
        return errors
