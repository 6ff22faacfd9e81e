"""The SaveKeeper: the only actor that touches saves, settings and the profile on disk."""

from collections import deque
from dataclasses import dataclass, field
from pathlib import Path
from typing import assert_never, get_args

import trio
from msgspec.structs import fields, replace

from actors.runtime.port import INBOX_LETTERS, Letter, Port
from messages.album import (
    PAGES_A_LISTING,
    AlbumListed,
    AlbumPhotoFetched,
    AlbumRequest,
    FetchAlbumPhoto,
    ListAlbum,
    ListStory,
    StoryListed,
)
from messages.errands import (
    ChangeSetting,
    Declined,
    DiscardSave,
    Done,
    FetchPhoto,
    ListSaves,
    LoadNewest,
    LoadSave,
    NewGame,
    PhotoFetched,
    Quit,
    RenameSave,
    RestoreSave,
    SavesListed,
    SettingsShown,
)
from messages.kinds import Message
from messages.saves import (
    GameLoaded,
    LeaveGame,
    Part,
    PartHandedIn,
    PhotoTaken,
    Saved,
    SavedGame,
    SaveFailed,
    SaveGame,
)
from messages.together import ProfileShown, UpdateProfile
from persistence.data_folder import DataFolder, DataFolderError
from persistence.disk import Disk, RealDisk
from persistence.fridge import Fridge
from persistence.listing import Inspection, glance
from persistence.refusals import RefusedError, cause_of
from rules.saving import SavePoint

__all__ = ["DataFolderError", "SaveKeeper", "SaveKeeperMail"]

# How long a save point waits for its parts and its photo.
GATHER_PATIENCE_S = 10.0

_FIELD_OF_PART = {f.type: f.name for f in fields(SavedGame) if f.type in get_args(Part)}

_Request = (
    NewGame
    | LoadSave
    | LoadNewest
    | RestoreSave
    | RenameSave
    | DiscardSave
    | ListSaves
    | FetchPhoto
    | ChangeSetting
    | UpdateProfile
    | AlbumRequest
)
SaveKeeperMail = _Request | SaveGame | PartHandedIn | PhotoTaken | GameLoaded | LeaveGame | Quit


@dataclass(eq=False)
class _Snapshot:
    """A save point, while its parts and its photo come in."""

    point: SavePoint
    step: int
    deadline: float
    wants_photo: bool
    pixels: bytes | None = None
    parts: dict[str, Part] = field(default_factory=dict)
    gathered: trio.Event = field(default_factory=trio.Event)

    @property
    def has_every_part(self) -> bool:
        return len(self.parts) == len(_FIELD_OF_PART)


_Job = _Request | _Snapshot | GameLoaded | LeaveGame | Quit


class SaveKeeper:
    """One task sorts the mail into jobs; another does them in order, each on a worker thread.

    Only the check of every save on the fridge is slow, so it is done in the gaps between jobs.
    So is the album, which can be asked for at any rate: no save waits for more than one photo.
    """

    def __init__(
        self,
        port: Port[SaveKeeperMail],
        data_dir: Path | None,
        *,
        profile: str | None,
        seed: int | None,
        photos: bool,
        disk: Disk | None = None,
    ) -> None:
        self._port = port
        self._seed = seed
        self._photos = photos
        self._folder = DataFolder(disk or RealDisk(), data_dir, profile)
        self._fridge = Fridge(self._folder.shelf)
        self._gathering: list[_Snapshot] = []
        self._inspections: deque[tuple[ListSaves, Inspection]] = deque()
        self._browsing: deque[AlbumRequest] = deque()

    async def run(self) -> None:
        """Returns after `Quit`, once every save point before it is written."""
        self._port.send(SettingsShown(await trio.to_thread.run_sync(self._folder.settings.read)))
        queue, jobs = trio.open_memory_channel[_Job](INBOX_LETTERS)
        try:
            async with trio.open_nursery() as nursery:
                nursery.start_soon(self._sort_mail, queue)
                await trio.to_thread.run_sync(self._folder.tidy)
                await self._work(jobs)
                nursery.cancel_scope.cancel()
        finally:
            self._fridge.close()

    async def _sort_mail(self, queue: trio.MemorySendChannel[_Job]) -> None:
        while True:
            # All at once, so that no stall can come between a save point and its parts.
            letters = [await self._port.receive(), *self._port.drain()]
            jobs = [job for letter in letters if (job := self._sort(letter)) is not None]
            for snapshot in self._gathering:
                if snapshot.has_every_part and not snapshot.wants_photo:
                    snapshot.gathered.set()
            for job in jobs:
                await queue.send(job)

    def _sort(self, letter: Letter[SaveKeeperMail]) -> _Job | None:
        """A new job, or None if the letter belongs to a save point that is already one."""
        match message := letter.message:
            case SaveGame(point=point):
                deadline = trio.current_time() + GATHER_PATIENCE_S
                self._gathering.append(_Snapshot(point, letter.step, deadline, self._photos))
                return self._gathering[-1]
            case PartHandedIn(part=part):
                name = _FIELD_OF_PART[type(part)]
                for snapshot in self._gathering:
                    if snapshot.step == letter.step and name not in snapshot.parts:
                        snapshot.parts[name] = part
                        break
            case PhotoTaken(step=step, pixels=pixels):
                for snapshot in self._gathering:
                    if snapshot.step == step and snapshot.wants_photo:
                        snapshot.pixels, snapshot.wants_photo = pixels, False
            case _ if isinstance(message, AlbumRequest) and letter.at_a_guest:
                # The album is the host's, and the Network asks for it.
                pass
            case _:
                return message
        return None

    async def _work(self, jobs: trio.MemoryReceiveChannel[_Job]) -> None:
        while True:
            while not jobs.statistics().current_buffer_used:
                if self._browsing:
                    request = self._browsing.popleft()
                    self._send(await trio.to_thread.run_sync(self._answer, request))
                elif self._inspections:
                    self._send(await trio.to_thread.run_sync(self._inspect))
                else:
                    break
            match job := await jobs.receive():
                case Quit():
                    for request in (*self._browsing, *(asked for asked, _ in self._inspections)):
                        self._port.send(Declined(request.ticket, "The game is closing."))
                    return
                case GameLoaded():
                    await trio.to_thread.run_sync(self._fridge.play, job)
                case LeaveGame():
                    await trio.to_thread.run_sync(self._fridge.leave)
                case ListAlbum() | ListStory() | FetchAlbumPhoto():
                    self._browsing.append(job)
                case _Snapshot():
                    with trio.move_on_at(job.deadline):
                        await job.gathered.wait()
                    self._gathering.remove(job)
                    self._port.send(await trio.to_thread.run_sync(self._save, job))
                case _:
                    self._send(await trio.to_thread.run_sync(self._answer, job))

    def _send(self, messages: list[Message]) -> None:
        for message in messages:
            self._port.send(message)

    def _save(self, snapshot: _Snapshot) -> Saved | SaveFailed:
        try:
            playing = self._fridge.playing()
            if not snapshot.has_every_part:
                raise RefusedError("The game was not saved: part of it was never handed in.")
            game = replace(playing.game, point=snapshot.point, **snapshot.parts)
            self._fridge.save(game, snapshot.pixels)
        except RefusedError as refusal:
            return SaveFailed(snapshot.step, str(refusal))
        except OSError as error:
            return SaveFailed(snapshot.step, f"The game was not saved: {cause_of(error)}.")
        return Saved.of(game, playing.save_id, snapshot.step)

    def _answer(self, request: _Request) -> list[Message]:
        try:
            return self._serve(request)
        except RefusedError as refusal:
            return [Declined(request.ticket, str(refusal), refusal.save_id)]
        except OSError as error:
            return [_disk_trouble(request, error)]

    def _serve(self, request: _Request) -> list[Message]:
        fridge, ticket = self._fridge, request.ticket
        match request:
            case NewGame(name=name, siblings=siblings, difficulty=difficulty):
                loaded = fridge.new_game(name, siblings, self._seed, difficulty)
            case LoadSave(save_id=save_id):
                loaded = fridge.load(save_id)
            case LoadNewest():
                loaded = fridge.load_newest()
            case RestoreSave(save_id=save_id):
                loaded = fridge.restore(save_id)
            case RenameSave(save_id=save_id, name=name):
                return [Done(ticket, fridge.rename(save_id, name))]
            case DiscardSave(save_id=save_id):
                return [Done(ticket, fridge.discard(save_id))]
            case ListSaves(checked=True):
                self._inspections.append((request, Inspection(self._folder.shelf)))
                return self._inspect()
            case ListSaves():
                return [SavesListed(ticket, glance(self._folder.shelf))]
            case FetchPhoto(save_id=save_id):
                return [PhotoFetched(ticket, save_id, fridge.photo(save_id))]
            case ListAlbum(last_page=last_page):
                pages = fridge.album().pages
                last = min(last_page or len(pages), len(pages))
                before = max(0, last - PAGES_A_LISTING)
                counts = len(fridge.album()), len(pages)
                return [AlbumListed(ticket, *counts, before + 1, tuple(pages[before:last]))]
            case ListStory():
                return [StoryListed(ticket, len(fridge.album()), fridge.album().story)]
            case FetchAlbumPhoto(number=number):
                return [AlbumPhotoFetched(ticket, fridge.album().photo(number))]
            case ChangeSetting(key=key, value=value):
                return [SettingsShown(self._folder.settings.change(key, value)), Done(ticket)]
            case UpdateProfile(profile=profile):
                return [ProfileShown(ticket, self._folder.profile.add(profile))]
            case _:
                assert_never(request)
        return [loaded, Done(ticket, loaded.save_id)]

    def _inspect(self) -> list[Message]:
        """A slice of the oldest check, and its answer if that was the last slice."""
        request, inspection = self._inspections[0]
        try:
            polaroids = inspection.advance()
            if polaroids is None:
                return []
            answer = SavesListed(request.ticket, polaroids)
        except OSError as error:
            answer = _disk_trouble(request, error)
        self._inspections.popleft()
        return [answer]


def _disk_trouble(request: _Request, error: OSError) -> Declined:
    return Declined(request.ticket, f"That could not be done: {cause_of(error)}.")
