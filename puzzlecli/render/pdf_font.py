"""Embeds the part of the bundled typeface that a PDF uses, so that it prints alike everywhere."""

import io
import unicodedata
from typing import Any

import pydyf

from puzzlecli.render.typeface import character_widths, load_font, text_width

_LAST_CODE = 0xFFFF
_CMAP_BLOCK = 100  # The most mappings that one block of a CMap may hold
# Advanced layout is not applied, and dropping its tables before subsetting saves most of the time.
_UNUSED_TABLES = ("GDEF", "GPOS", "GSUB", "FFTM", "kern")


def is_printable(character: str, bold: bool) -> bool:
    """Right-to-left letters count as missing: unordered, they would print backwards."""
    return character in character_widths(bold) and unicodedata.bidirectional(character) not in ("R", "AL")


class EmbeddedFont:
    """Gives each character a two-byte code, from 1 in order of first use."""

    def __init__(self, bold: bool) -> None:
        self.name = "Bold" if bold else "Regular"
        self._bold = bold
        self._codes: dict[str, int] = {}

    @property
    def is_used(self) -> bool:
        return bool(self._codes)

    def encode(self, text: str) -> str:
        """The text's codes in hexadecimal."""
        for character in text:
            if character not in self._codes and len(self._codes) < _LAST_CODE:
                self._codes[character] = len(self._codes) + 1
        return "".join(f"{self._codes.get(character, 0):04x}" for character in text)

    def embed(self, pdf: Any) -> bytes:
        """Adds the font to a pydyf document, and returns a reference to it."""
        font = self._subset()
        name = f"/PUZZLE+LiberationSans-{self.name}"
        widths = " ".join(f"{text_width(character, 1000, self._bold):.1f}" for character in self._codes)
        glyphs = _add_dictionary(
            pdf,
            Type="/Font",
            Subtype="/CIDFontType2",
            BaseFont=name,
            CIDSystemInfo="<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
            FontDescriptor=_add_descriptor(pdf, name, font),
            CIDToGIDMap=_add_stream(pdf, self._glyph_map(font)),
            W=f"[1 [{widths}]]",
        )
        return _add_dictionary(
            pdf,
            Type="/Font",
            Subtype="/Type0",
            BaseFont=name,
            Encoding="/Identity-H",
            DescendantFonts=pydyf.Array([glyphs]),
            ToUnicode=_add_stream(pdf, self._unicode_map()),
        )

    def _subset(self) -> Any:
        from fontTools import subset

        font = load_font(self._bold)
        for table in _UNUSED_TABLES:
            if table in font:
                del font[table]
        subsetter = subset.Subsetter(subset.Options(notdef_outline=True, hinting=False))
        subsetter.populate(text="".join(c for c in self._codes if is_printable(c, self._bold)))
        subsetter.subset(font)
        return font

    def _glyph_map(self, font: Any) -> bytes:
        names = font.getBestCmap() or {}
        glyphs = [0, *(font.getGlyphID(names.get(ord(character), ".notdef")) for character in self._codes)]
        return b"".join(glyph.to_bytes(2, "big") for glyph in glyphs)

    def _unicode_map(self) -> bytes:
        """What lets a reader search and copy the text."""
        pairs = [f"<{code:04x}> <{c.encode('utf-16-be').hex()}>" for c, code in self._codes.items()]
        lines = [
            "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
            "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
            "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
            "1 begincodespacerange <0000> <ffff> endcodespacerange",
        ]
        for start in range(0, len(pairs), _CMAP_BLOCK):
            block = pairs[start : start + _CMAP_BLOCK]
            lines += [f"{len(block)} beginbfchar", *block, "endbfchar"]
        lines.append("endcmap CMapName currentdict /CMap defineresource pop end end")
        return "\n".join(lines).encode()


def _add_descriptor(pdf: Any, name: str, font: Any) -> bytes:
    file = io.BytesIO()
    font.save(file)
    head, hhea = font["head"], font["hhea"]
    lengths = (hhea.ascent, hhea.descent, font["OS/2"].sCapHeight, head.xMin, head.yMin, head.xMax, head.yMax)
    ascent, descent, capital, *box = (length * 1000 // head.unitsPerEm for length in lengths)
    return _add_dictionary(
        pdf,
        Type="/FontDescriptor",
        FontName=name,
        Flags=4,  # Symbolic: the font has characters outside the standard Latin set.
        FontBBox=pydyf.Array(box),
        ItalicAngle=0,
        Ascent=ascent,
        Descent=descent,
        CapHeight=capital,
        StemV=80,
        FontFile2=_add_stream(pdf, file.getvalue(), Length1=file.tell()),
    )


def _add_dictionary(pdf: Any, **entries: object) -> bytes:
    return _add(pdf, pydyf.Dictionary(entries))


def _add_stream(pdf: Any, data: bytes, **entries: object) -> bytes:
    return _add(pdf, pydyf.Stream([data], entries, compress=True))


def _add(pdf: Any, item: Any) -> bytes:
    pdf.add_object(item)
    return bytes(item.reference)
