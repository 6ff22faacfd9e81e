"""A disk in memory that can fail, kill its process, and lose power.

A file is durable as it was when last synced. Each change to a folder, a rename included, is kept or
lost whole, and is sure to be kept only once a folder it touches is synced. The changes to any one
folder reach the disk in order; those to different folders need not.
"""

import copy
import errno
import os
import threading
from pathlib import Path

ROOT = 0


class Killed(BaseException):
    """The process is dead: no handler runs, and no later operation reaches the disk."""


def failure(code):
    return OSError(code, os.strerror(code))


class MemoryDisk:
    def __init__(self):
        # By number: a folder is a dict of names to numbers, a file is bytes.
        self._live = {ROOT: {}}
        self._durable = {ROOT: {}}
        # Each is a list of (folder, name, node or None).
        self._unsynced = []
        self._locks = set()
        self._turn = threading.RLock()
        self.paused_s = 0.0
        # Called as fault(operation, path) before each operation. It may raise.
        self.fault = lambda operation, path: None

    def entries(self, folder):
        with self._doing("entries", folder):
            try:
                names = self._live[self._folder(folder)]
            except FileNotFoundError, NotADirectoryError:
                return {}
            return {name: isinstance(self._live[node], dict) for name, node in names.items()}

    def read(self, file, most_bytes):
        with self._doing("read", file):
            data = self._live[self._file(file)]
            if len(data) > most_bytes:
                raise failure(errno.EFBIG)
            return data

    def write(self, file, data, *, private=False):
        with self._doing("create", file):
            if file.name not in self._live[self._folder(file.parent)]:
                self._create(file, b"")
            node = self._file(file)
            self._live[node] = data[: len(data) // 2]
        with self._doing("write", file):
            self._live[node] = data

    def make_folder(self, folder):
        with self._doing("make_folder", folder):
            try:
                node = self._find(folder)
            except FileNotFoundError:
                self._create(folder, {})
            else:
                if not isinstance(self._live[node], dict):
                    raise failure(errno.EEXIST)

    def sync_file(self, file):
        with self._doing("sync_file", file):
            node = self._file(file)
            self._durable[node] = self._live[node]

    def sync_folder(self, folder):
        with self._doing("sync_folder", folder):
            node = self._folder(folder)
            self._keep(lambda change: node in _folders_of(change))

    def rename(self, source, target):
        with self._doing("rename", source):
            node, into = self._find(source), self._folder(target.parent)
            there = self._live[into].get(target.name)
            if there and dict in (type(self._live[there]), type(self._live[node])):
                raise failure(errno.ENOTEMPTY)
            self._change((self._find(source.parent), source.name, None), (into, target.name, node))

    def remove(self, path):
        with self._turn:
            inside = self._live[self._find(path)]
            for name in list(inside) if isinstance(inside, dict) else ():
                self.remove(path / name)
        with self._doing("remove", path):
            self._change((self._find(path.parent), path.name, None))

    def lock(self, file):
        with self._doing("lock", file):
            if file in self._locks:
                return None
            self._locks.add(file)
            return lambda: self._locks.discard(file)

    def pause(self, seconds):
        self.paused_s += seconds

    def after_kill(self):
        """The disk as the next process finds it: no locks, and still unsynced."""
        disk = MemoryDisk()
        disk._live = {node: copy.copy(held) for node, held in self._live.items()}
        disk._durable = {node: copy.copy(held) for node, held in self._durable.items()}
        disk._unsynced = list(self._unsynced)
        return disk

    def after_power_cut(self, survives=lambda: False):
        """`survives` says of each unsynced change to a folder whether it got there anyway."""
        disk = self.after_kill()
        disk._keep(lambda change: survives())
        disk._unsynced = []
        disk._live = {node: copy.copy(held) for node, held in disk._durable.items()}
        return disk

    def files(self, folder):
        """Every file under the folder, by its path from there."""

        def walk(node, prefix):
            for name, child in self._live[node].items():
                if isinstance(self._live[child], dict):
                    yield from walk(child, f"{prefix}{name}/")
                else:
                    yield prefix + name, self._live[child]

        with self._turn:
            return dict(walk(self._folder(folder), ""))

    def shape(self):
        """Equal for two disks whose files and unsynced changes differ at most in their data."""
        return tuple(self.files(Path("/"))), len(self._live), len(self._unsynced)

    def put(self, file, data):
        """Writes a file durably, with any folders it needs, as a person's editor would."""
        for folder in reversed(file.parents):
            self.make_folder(folder)
        self.write(file, data)
        self.sync_file(file)
        self._keep(lambda change: True)

    def _doing(self, operation, path):
        self.fault(operation, path)
        return self._turn

    def _find(self, path):
        node = ROOT
        for name in Path(path).parts[1:]:
            if not isinstance(self._live[node], dict):
                raise failure(errno.ENOTDIR)
            if name not in self._live[node]:
                raise failure(errno.ENOENT)
            node = self._live[node][name]
        return node

    def _folder(self, path):
        if not isinstance(self._live[node := self._find(path)], dict):
            raise failure(errno.ENOTDIR)
        return node

    def _file(self, path):
        if isinstance(self._live[node := self._find(path)], dict):
            raise failure(errno.EISDIR)
        return node

    def _create(self, path, empty):
        folder, node = self._folder(path.parent), len(self._live)
        self._live[node], self._durable[node] = empty, copy.copy(empty)
        self._change((folder, path.name, node))

    def _change(self, *change):
        _apply(self._live, change)
        self._unsynced.append(change)

    def _keep(self, wanted):
        """Makes changes durable, and with each the earlier ones in the same folders."""
        kept, lost, folders = [], [], set()
        for change in reversed(self._unsynced):
            if wanted(change) or folders & _folders_of(change):
                folders |= _folders_of(change)
                kept.append(change)
            else:
                lost.append(change)
        for change in reversed(kept):
            _apply(self._durable, change)
        self._unsynced = lost[::-1]


def _folders_of(change):
    return {folder for folder, _, _ in change}


def _apply(nodes, change):
    for folder, name, node in change:
        if node is None:
            del nodes[folder][name]
        else:
            nodes[folder][name] = node
