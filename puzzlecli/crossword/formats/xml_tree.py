"""Parses untrusted XML: no entities of its own, bounded depth and size, namespaces ignored."""

from __future__ import annotations

import re
from html.entities import html5
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from puzzlecli import limits
from puzzlecli.errors import InputError
from puzzlecli.text.printable import quoted

_INLINE = ("i", "b", "u", "s", "em", "strong", "strike", "del", "sup", "sub", "span", "a", "font", "img", "p", "div")
_MOST_ELEMENTS = 20 * limits.CROSSWORD_SIDE**2


def parse_xml(text: str, name: str) -> Element:
    return _Parser(name).parse(text)


def whole_number(element: Element, attribute: str, name: str) -> int:
    value = element.get(attribute, "").strip()
    if not re.fullmatch("[0-9]{1,18}", value):
        raise InputError(f"<{element.tag}> needs a whole number for {attribute}, not {quoted(value)}", name)
    return int(value)


def content(element: Element | None) -> str:
    """Returns an element's text, with its inline elements as HTML tags. Escaped tags thus read as real ones do."""
    if element is None:
        return ""
    parts = [element.text or ""]
    for child in element:
        inner = content(child)
        if child.tag in _INLINE:
            attributes = "".join(f' {key}=""' for key in child.attrib if key != "xmlns")
            inner = f"<{child.tag}{attributes}>{inner}" + f"</{child.tag}>" * (child.tag != "img")
        parts += ["<br/>" if child.tag == "br" else inner, child.tail or ""]
    return "".join(parts)


class _Parser:
    def __init__(self, name: str) -> None:
        self._name = name
        self._tree = TreeBuilder()
        self._depth = self._elements = 0
        self._expat = expat.ParserCreate()
        self._expat.buffer_text = True
        self._expat.UseForeignDTD(True)  # So that HTML's entities, which files use undeclared, are no error.
        self._expat.StartElementHandler = self._start
        self._expat.EndElementHandler = self._end
        self._expat.CharacterDataHandler = self._tree.data
        self._expat.SkippedEntityHandler = self._html_entity
        self._expat.EntityDeclHandler = self._expat.AttlistDeclHandler = self._refuse_declaration

    def parse(self, text: str) -> Element:
        body = text.lstrip()
        try:
            self._expat.Parse(body, True)
        except expat.ExpatError as error:
            line = error.lineno + text.count("\n", 0, len(text) - len(body))
            cause = f"damaged or truncated XML: {expat.ErrorString(error.code)}"
            raise InputError(cause, self._name, line, error.offset + 1) from None
        return self._tree.close()

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        self._elements += 1
        if self._depth > limits.NESTING:
            raise self._refusal(f"its XML is nested deeper than the limit of {limits.NESTING}")
        if self._elements > _MOST_ELEMENTS:
            raise self._refusal(f"its XML has more than the limit of {_MOST_ELEMENTS:,} elements")
        self._tree.start(tag.rpartition(":")[2], attributes)

    def _end(self, tag: str) -> None:
        self._depth -= 1
        self._tree.end(tag.rpartition(":")[2])

    def _html_entity(self, entity: str, is_parameter: bool) -> None:
        if not is_parameter:
            self._tree.data(html5.get(f"{entity};", f"&{entity};"))

    def _refuse_declaration(self, *_: object) -> None:
        raise self._refusal("its XML declares entities or defaults, which could expand without end")

    def _refusal(self, cause: str) -> InputError:
        return InputError(cause, self._name, self._expat.CurrentLineNumber)
