"""How a paragraph or a run of a Word document looks, by its own properties or else its styles'."""

import re
from functools import cache
from typing import TypeAlias

from lxml import etree

from keras_memqa.data.files.prose import MONOSPACED_FONT

Element: TypeAlias = etree._Element

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"

_BODY_OUTLINE_LEVEL = 9
_HEADING_STYLE = re.compile(r"heading ([1-9])")
_LIST_STYLE = re.compile(r"list (?:bullet|number)(?: ([2-5]))?")
_CODE_STYLE = re.compile(r"source code|code|code block|html preformatted|preformatted text")


def is_on(switch: Element | None) -> bool:
    return switch is not None and switch.get(f"{W}val") not in ("0", "false", "off")


def value_of(element: Element | None, default: int) -> int:
    value = "" if element is None else element.get(f"{W}val", "")
    return int(value) if re.fullmatch(r"[0-9]{1,9}", value) else default


class Styles:
    """python-docx gives only what is set directly, and finds a style by searching all of them."""

    def __init__(self, styles: Element) -> None:
        self._by_id = {style.get(f"{W}styleId"): style for style in styles.iter(f"{W}style")}
        self._inherited = cache(self._find_inherited)

    def name(self, paragraph: Element) -> str:
        """That of its style, in lower case. Word's own styles have English names in every language."""
        name = self._inherited(_style_id(paragraph, "p"), f"{W}name")
        return "" if name is None else name.get(f"{W}val", "").lower()

    def heading_rank(self, paragraph: Element) -> int:
        """From 1, or 0 if it is no heading."""
        if named := _HEADING_STYLE.fullmatch(self.name(paragraph)):
            return int(named[1])
        level = value_of(self._of_paragraph(paragraph, f"{W}outlineLvl"), _BODY_OUTLINE_LEVEL)
        return level + 1 if level < _BODY_OUTLINE_LEVEL else 0

    def list_depth(self, paragraph: Element) -> int:
        """From 1, or 0 if it is in no list."""
        if not value_of(self._of_paragraph(paragraph, f"{W}numPr/{W}numId"), 0):
            return 0
        named = _LIST_STYLE.fullmatch(self.name(paragraph))
        level = value_of(self._of_paragraph(paragraph, f"{W}numPr/{W}ilvl"), 0)
        return level + (int(named[1]) if named and named[1] else 1)

    def is_hidden(self, run: Element, paragraph: Element) -> bool:
        return any(is_on(self._of_run(run, paragraph, name)) for name in ("vanish", "strike", "dstrike"))

    def is_bold(self, run: Element, paragraph: Element) -> bool:
        return is_on(self._of_run(run, paragraph, "b"))

    def is_code(self, run: Element, paragraph: Element) -> bool:
        if _CODE_STYLE.fullmatch(self.name(paragraph)):
            return True
        fonts = self._of_run(run, paragraph, "rFonts")
        return fonts is not None and bool(MONOSPACED_FONT.search(fonts.get(f"{W}ascii", "")))

    def size(self, run: Element, paragraph: Element) -> int:
        """In half points; 0 if it is the document's usual one."""
        return value_of(self._of_run(run, paragraph, "sz"), 0)

    def marks_first_row(self, table: Element) -> bool:
        """Whether its style has a look for a header, and the table uses it."""
        look = table.find(f"{W}tblPr/{W}tblLook")
        if look is None or look.get(f"{W}firstRow") not in ("1", "true"):
            return False
        return self._inherited(_style_id(table, "tbl"), f"{W}tblStylePr[@{W}type='firstRow']") is not None

    def _of_paragraph(self, paragraph: Element, name: str) -> Element | None:
        path = f"{W}pPr/{name}"
        own = paragraph.find(path)
        return self._inherited(_style_id(paragraph, "p"), path) if own is None else own

    def _of_run(self, run: Element, paragraph: Element, name: str) -> Element | None:
        path = f"{W}rPr/{W}{name}"
        found = run.find(path)
        if found is None:
            found = self._inherited(_style_id(run, "r"), path)
        if found is None:
            found = self._inherited(_style_id(paragraph, "p"), path)
        return found

    def _find_inherited(self, style_id: str | None, path: str) -> Element | None:
        visited = set()
        while style_id in self._by_id and style_id not in visited:
            visited.add(style_id)
            style = self._by_id[style_id]
            found = style.find(path)
            if found is not None:
                return found
            base = style.find(f"{W}basedOn")
            style_id = None if base is None else base.get(f"{W}val")
        return None


def _style_id(element: Element, kind: str) -> str | None:
    style = element.find(f"{W}{kind}Pr/{W}{kind}Style")
    return None if style is None else style.get(f"{W}val")
