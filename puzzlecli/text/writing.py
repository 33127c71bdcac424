"""The one way to write a user's file or saved state: under a lock, and whole or not at all."""

from __future__ import annotations

import errno
import os
import stat
import sys
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from contextvars import ContextVar

from puzzlecli.errors import InputError

_LONGEST_NAME = 255

FileId = tuple[int, int]
Content = bytes | Callable[[], bytes | None]

_reserved: ContextVar[frozenset[str]] = ContextVar("reserved", default=frozenset())


def write_whole(path: str, content: Content) -> None:
    """Replace the file. `content` may be a function that reads it and gives its new bytes, or None to leave it alone.

    That function runs under the lock, so no other writer comes between the reading and the writing. It must not write.
    """
    WholeFile(path).commit(content)


def file_id(file: os.stat_result) -> FileId:
    """Identifies a file, whichever path leads to it."""
    return file.st_dev, file.st_ino


@contextmanager
def reserved(path: str) -> Iterator[None]:
    """Within the block, this thread refuses to open the file for another output, which this one would replace."""
    token = _reserved.set(_reserved.get() | {os.path.realpath(path)})
    try:
        yield
    finally:
        _reserved.reset(token)


def _inherited_descriptor(path: str) -> int | None:
    """The descriptor that a path such as `/dev/stdout` or `/dev/fd/3` stands for."""
    folder, name = os.path.split(path)
    if name.isdigit() and folder in ("/dev/fd", "/proc/self/fd"):
        return int(name) if len(name) < 9 else None
    for descriptor in (1, 2):
        with suppress(OSError, ValueError):
            if os.path.islink(path) and os.path.samestat(os.stat(path), os.fstat(descriptor)):
                return descriptor
    return None


@contextmanager
def _locked(path: str) -> Iterator[None]:
    """Keeps other writers out, in any thread or process. The system lets go of it if this one is killed."""
    if sys.platform == "win32":
        from filelock import FileLock

        with FileLock(f"{path}.lock"):
            yield
    else:
        import fcntl  # filelock takes 50 ms to import, and here would leave its file beside the user's.

        with ExitStack() as held:
            with suppress(OSError):  # A folder that cannot be locked, such as a drop box, is still written whole.
                folder = os.open(os.path.dirname(path), os.O_RDONLY)
                held.callback(os.close, folder)
                fcntl.flock(folder, fcntl.LOCK_EX)
                held.callback(fcntl.flock, folder, fcntl.LOCK_UN)  # A forked child would hold it past the close.
            yield


class WholeFile:
    """Collects bytes beside `path`, and replaces it only on `commit`. Opening one shows that the path is writable."""

    def __init__(self, path: str) -> None:
        self._name = path
        self._target = os.path.realpath(path)
        self._draft: str | None = None
        self._found: os.stat_result | None = None
        try:
            self._file = open(self._open(), "wb")  # noqa: SIM115
        except OSError as error:
            raise self._refusal(error) from None

    def replaces(self, files: Collection[FileId]) -> bool:
        with suppress(OSError):
            return self._draft is not None and file_id(os.stat(self._target)) in files
        return False

    def has_changed(self, among: Collection[FileId]) -> bool:
        """Whether it was one of these files when it was opened, and someone has written to it since."""
        if self._draft is not None and self._found is not None and file_id(self._found) in among:
            with suppress(OSError):
                before, now = (
                    (*file_id(it), it.st_size, it.st_mtime_ns) for it in (self._found, os.stat(self._target))
                )
                return before != now
        return False

    def _open(self) -> int:
        flags = os.O_WRONLY | getattr(os, "O_BINARY", 0)
        if (inherited := _inherited_descriptor(self._name)) is not None:
            return os.dup(inherited)  # The shell has opened it, perhaps to append.
        try:
            self._found = os.stat(self._name)
            mode = self._found.st_mode
        except FileNotFoundError:
            if not os.path.basename(self._name):
                raise  # `new/` names a folder.
            if len(os.path.basename(self._name)) > _LONGEST_NAME:  # Windows may not say so until the file is renamed.
                raise OSError(errno.ENAMETOOLONG, "File name too long") from None
            mode = None
        if mode is not None:
            existing = os.open(self._name, flags)  # Refuses a folder or a read-only file.
            if not stat.S_ISREG(mode):
                return existing  # A device or a pipe cannot be replaced.
            os.close(existing)
        if self._target in _reserved.get():
            raise InputError("is named for two outputs, and one would replace the other; name another file", self._name)
        draft = os.path.join(os.path.dirname(self._target), f".puzzle-{os.urandom(6).hex()}.tmp")
        descriptor = os.open(draft, flags | os.O_CREAT | os.O_EXCL, 0o666)
        self._draft = draft
        if mode is not None:
            with suppress(OSError):  # Some file systems have no permissions.
                os.chmod(draft, stat.S_IMODE(mode))
        return descriptor

    def write(self, data: bytes) -> None:
        try:
            self._file.write(data)
        except OSError as error:
            raise self._refusal(error) from None

    def commit(self, rest: Content = b"") -> None:
        """Lock, add the rest of the content as `write_whole` takes it, and replace the file."""
        try:
            with nullcontext() if self._draft is None else _locked(self._target):
                if (data := rest() if callable(rest) else rest) is None:
                    return
                self._file.write(data)
                self._file.flush()
                if self._draft is not None:
                    os.fsync(self._file.fileno())
                    self._file.close()
                    os.replace(self._draft, self._target)
        except OSError as error:
            raise self._refusal(error) from None
        finally:
            self.discard()

    def discard(self) -> None:
        with suppress(OSError):
            self._file.close()
        if self._draft is not None:
            with suppress(OSError):
                os.unlink(self._draft)

    def _refusal(self, error: OSError) -> Exception:
        if isinstance(error, BrokenPipeError):
            return error
        return InputError(f"cannot be written: {error.strerror or error}", self._name)
