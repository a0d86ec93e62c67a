"""A web page's own content, without the site around it."""

import codecs
import re
from pathlib import Path

from keras_memqa.data.files.blocks import Content, Kind, one_line, titled, titled_by
from keras_memqa.data.files.html import (
    BREAK,
    HEADING_TAGS,
    Element,
    is_hidden,
    parse_html,
    text_of,
    visible_blocks,
)
from keras_memqa.data.files.text import check_file, read_text
from keras_memqa.decoding import named_encoding, text_encoding

_CHARSET = re.compile(rb"""(?i)<(?:meta|\?xml)\b[^<>]*?(?:charset|encoding)\s*=\s*["']?([\w-]+)""")
_CHARSET_WITHIN_BYTES = 8192
# Browsers take these names for the larger encodings that such pages are really in.
_SUPERSETS = {"ascii": "cp1252", "iso8859-1": "cp1252", "shift_jis": "cp932", "gb2312": "gb18030"}

_SITE_TAGS = {"nav", "noscript", "select", "dialog", "search"}
_SITE_ROLES = {"navigation", "banner", "contentinfo", "search", "menu", "menubar", "dialog", "tablist"}
# Classes and ids. These mark the site wherever they are,
_SITE_NAMES = {
    *("nav", "navbar", "navbox", "navigation", "navheader", "navfooter", "breadcrumb", "breadcrumbs"),
    *("toc", "table-of-contents", "pagination", "skip-link", "cookie-banner", "sr-only", "visually-hidden"),
    *("headerlink", "mw-editsection", "footnote-reference", "linenos", "viewcode-link"),
}
# and these, also as tags, only where the page does not say which part is its content.
_MARGIN_NAMES = {"header", "footer", "aside", "sidebar", "menu"}
_PERMALINK_SIGNS = {"#", "¶", "§", "🔗", "↩"}
_INVISIBLE = str.maketrans("", "", "\xad\u200b")


def read_web_page(path: Path) -> Content:
    """The title is the only `<h1>`, or else the `<title>`."""
    check_file(path)
    with text_encoding(named_encoding.get() or _declared_encoding(path)):
        root = parse_html(read_text(path))
    title = one_line(root.findtext("head/title") or "")
    _open_panels(root)
    main = _main_part(root)
    _remove_site(main, with_margins=main is root)
    blocks = [block for block in visible_blocks(main, _unwrapped) if block.text]
    headings = [block for block in blocks if block.kind is Kind.HEADING]
    top = [heading for heading in headings if heading.level == 1]
    if len(top) == 1:
        return titled_by(top[0], blocks)
    if headings and title.startswith(headings[0].text):
        return titled_by(headings[0], blocks)
    return Content(title, blocks) if title else titled(blocks)


def _declared_encoding(path: Path) -> str | None:
    """None for Unicode, which is known by its bytes, and is often declared wrongly."""
    with path.open("rb") as file:
        declared = _CHARSET.search(file.read(_CHARSET_WITHIN_BYTES))
    try:
        name = codecs.lookup(declared[1].decode()).name if declared else "utf-8"
    except LookupError:
        return None
    return None if name.startswith("utf") else _SUPERSETS.get(name, name)


def _open_panels(root: Element) -> None:
    """A tab or a folded answer is hidden only until a click."""
    controlled = set(" ".join(root.xpath("//@aria-controls")).split())
    for element in root.xpath("//*[@hidden or @style]"):
        is_panel = element.get("id") in controlled or element.get("role") == "tabpanel"
        if is_panel or element.get("hidden") == "until-found":
            element.attrib.pop("hidden", None)
            element.attrib.pop("style", None)


def _main_part(root: Element) -> Element:
    """`<main>`, or an only `<article>` that holds much of the text, or else all."""
    for main in root.xpath("//main | //*[@role='main']"):
        if text_of(main) and not is_hidden(main):
            return main
    articles = root.xpath("//article[not(ancestor::article)]")
    if len(articles) == 1 and _length(articles[0]) > _length(root) / 3:
        return articles[0]
    return root


def _length(element: Element) -> int:
    texts = element.xpath(".//text()[not(parent::script or parent::style)]", smart_strings=False)
    return sum(len(text.strip()) for text in texts)


def _remove_site(main: Element, with_margins: bool) -> None:
    half = _length(main) / 2
    for element in main.iterdescendants("*"):
        if element.tag in _SITE_TAGS or element.get("role") in _SITE_ROLES or _is_control(element):
            element.set("hidden", "")
            continue
        names = _names(element)
        is_margin = with_margins and not _MARGIN_NAMES.isdisjoint([element.tag, *names])
        is_site = not _SITE_NAMES.isdisjoint(names) or (is_margin and not _belongs_to_text(element))
        # Names are only hints: a page's whole content may lie in a `<div class="sidebar">`.
        if is_site and _length(element) < half:
            element.set("hidden", "")


def _names(element: Element) -> list[str]:
    """Its classes, and its id unless that may be made from a heading, such as "Navigation"."""
    names = element.get("class", "").lower().split()
    starts_with_heading = any(child.tag in HEADING_TAGS for child in element[:2])
    if element.tag in ("div", "ul", "table") and not starts_with_heading:
        names.append(element.get("id", "").lower())
    return names


def _belongs_to_text(element: Element) -> bool:
    is_in_text = next(element.iterancestors("article", "section", "table"), None) is not None
    return is_in_text or element.tag in ("tr", *HEADING_TAGS) or element.find(".//h1") is not None


def _is_control(element: Element) -> bool:
    """A button, a heading's permalink, or a list of links within the page."""
    if element.tag == "button":  # one that unfolds an answer holds its question
        is_in_heading = next(element.iterancestors("dt", *HEADING_TAGS), None) is not None
        return not is_in_heading and "aria-controls" not in element.attrib
    if element.tag == "a":
        return "#" in element.get("href", "") and text_of(element) in _PERMALINK_SIGNS
    if element.tag in ("ul", "ol"):
        return not element.xpath(
            "boolean(.//text()[normalize-space()][not(ancestor::a[starts-with(@href, '#')])])"
        )
    return False


def _unwrapped(source: str) -> str:
    lines = source.translate(_INVISIBLE).split(BREAK)
    return "\n".join(filter(None, map(one_line, lines)))
