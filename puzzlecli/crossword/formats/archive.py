"""Takes a puzzle out of a zip file, which is what a `.jpz` usually is."""

import io
import zipfile
import zlib

from puzzlecli import limits
from puzzlecli.errors import InputError

_PUZZLE_SUFFIXES = (".xml", ".jpz", ".ipuz", ".puz", ".xd", ".cfp", ".exolve")
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError)


def unzipped(data: bytes, name: str) -> bytes:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, archive.open(_puzzle_in(archive, name)) as file:
            content = file.read(limits.CROSSWORD_BYTES + 1)
    except InputError:
        raise
    except _DAMAGE as error:
        raise InputError(f"damaged or truncated zip file ({error})", name) from None
    if len(content) > limits.CROSSWORD_BYTES:
        raise InputError(f"unpacks to more than the limit of {limits.CROSSWORD_BYTES // limits.MEGABYTE} MB", name)
    return content


def _puzzle_in(archive: zipfile.ZipFile, name: str) -> zipfile.ZipInfo:
    files = [file for file in archive.infolist() if not file.filename.startswith("__MACOSX/") and file.file_size]
    if any(file.filename in ("[Content_Types].xml", "mimetype") for file in files):
        raise InputError("is a spreadsheet or a word processor's file; save it as CSV or plain text", name)
    puzzles = [file for file in files if file.filename.lower().endswith(_PUZZLE_SUFFIXES)] or files
    if len(puzzles) != 1:
        raise InputError(f"is a zip of {len(puzzles)} files, where one puzzle is expected", name)
    if puzzles[0].flag_bits & 1:
        raise InputError("is an encrypted zip file", name)
    # Python unpacks the other methods without a bound on memory.
    if puzzles[0].compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InputError("is zipped by a method other than deflate; unzip it first", name)
    return puzzles[0]
