"""Reads the cells of an .xlsx or .ods file, within the limits on its unpacked size."""

from __future__ import annotations

import io
import re
import zipfile
import zlib
from xml.parsers import expat

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from puzzlecli import limits
from puzzlecli.errors import InputError, warn
from puzzlecli.text.files import Source
from puzzlecli.text.printable import quoted

_DAMAGE = (CalamineError, zipfile.BadZipFile, zlib.error, expat.ExpatError, EOFError, RuntimeError, ValueError, OSError)


def sheet_rows(source: Source) -> list[list[str]]:
    """The rows of the first visible sheet that has any."""
    data = source.read_bytes(limits.SPREADSHEET_BYTES)
    try:
        _require_small(zipfile.ZipFile(io.BytesIO(data)), source.name)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
        sheets = [sheet for name in names if (sheet := book.get_sheet_by_name(name, load_merged_cells=False)).height]
        rows = sheets[0].to_python(skip_empty_area=False) if sheets else []
    except InputError:
        raise
    except _DAMAGE as error:
        raise InputError(f"is a damaged or locked spreadsheet ({error}); save it as CSV", source.name) from None
    if len(sheets) > 1:
        warn(f"read only the sheet {quoted(sheets[0].name)}", source.name)
    return [[str(cell).removesuffix(".0" * isinstance(cell, float)) for cell in row] for row in rows]


def _require_small(archive: zipfile.ZipFile, name: str) -> None:
    """The library holds a sheet as a full rectangle, so one far cell in a tiny file could exhaust the memory."""
    if sum(part.file_size for part in archive.infolist()) > limits.SPREADSHEET_BYTES:
        raise InputError(f"unpacks to more than the limit of {limits.SPREADSHEET_BYTES // limits.MEGABYTE} MB", name)
    earlier = row = column = height = width = 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal earlier, row, column, height, width
        tag = tag.rpartition(":")[2]
        if tag in ("table", "sheetData"):
            earlier, row, height, width = earlier + height * width, 0, 0, 0
        elif tag in ("row", "table-row"):
            row, column = int(attributes.get("r", row + int(attributes.get("table:number-rows-repeated", 1)))), 0
        elif tag == "c" and (place := re.fullmatch(r"([A-Z]{1,7})(\d+)", attributes.get("r", ""))):
            row, column = int(place[2]), sum((ord(letter) - 64) * 26**n for n, letter in enumerate(place[1][::-1]))
        elif tag in ("c", "table-cell", "covered-table-cell"):
            column += int(attributes.get("table:number-columns-repeated", 1))
        if tag in ("v", "is") or "office:value-type" in attributes:
            height, width = max(height, row), max(width, column)
            if earlier + height * width > limits.SPREADSHEET_CELLS:
                raise InputError(f"its sheets span more than the limit of {limits.SPREADSHEET_CELLS:,} cells", name)

    for part in archive.namelist():
        if re.fullmatch(r"content\.xml|xl/worksheets/[^/]*\.xml", part):
            parser = expat.ParserCreate()
            parser.StartElementHandler = start
            parser.Parse(archive.read(part), True)
