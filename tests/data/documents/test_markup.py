"""Markdown, HTML, reStructuredText and plain text."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from keras_memqa.data.files.plain import plain_blocks
from keras_memqa.knowledge import read_documents

MARKDOWN = """---
title: Mill
---
## Pump

It lifts **cold**
water with `a_b`.

- Open it
    - Go slowly

| Plan | Price |
| --- | --- |
| Gold | $5 |

```sh
pump --on
  --fast
```
"""
HTML = """<title>Mill - Site</title>
<nav><a href=/>Home</a></nav>
<h1>Mill</h1>
<h2>Pump<a href="#pump">¶</a></h2>
<p>
It lifts <b>cold</b>
water with <code>a_b</code>.

<ul><li>Open it
<ul><li>Go slowly</ul></ul>

<table>
<tr><th>Plan<th>Price
<tr><td>Gold<td>$5</table>

<pre>
pump --on
  --fast</pre>
"""
RST = """Mill
====

Pump
----
It lifts **cold**
water with ``a_b``.

- Open it

  - Go slowly

==== =====
Plan Price
==== =====
Gold $5
==== =====

.. code-block:: sh
   :caption: Start

   pump --on
     --fast
"""
TEXT = """MILL

Pump
----
It lifts cold
water with a_b.

* Open it
  * Go slowly

Plan    Price
-------------
Gold    $5

    pump --on
      --fast
"""
BLOCKS = [
    "## Pump",
    "It lifts cold water with a_b.",
    "- Open it",
    "-- Go slowly",
    "| Plan: Gold; Price: $5",
    "$ pump --on\n  --fast",
]


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.md", MARKDOWN),
        ("a.html", HTML),
        ("a.rst", RST),
        ("a.txt", RST),
        ("a.txt", MARKDOWN),
        ("a.txt", TEXT),
    ],
    ids=["md", "html", "rst", "rst in txt", "md in txt", "txt"],
)
def test_every_format_gives_the_same_blocks_and_their_lines(write, outline, name, source, line_end):
    path = write(name, source.replace("\n", line_end))
    assert outline(path)[-6:] == BLOCKS
    (document,) = read_documents(path)
    lines = source.split("\n")
    for block, word in zip(document.blocks[-6:], ["Pump", "It", "Open", "Go", "Gold", "--on"], strict=True):
        assert word in lines[block.line - 1]
    if name != "a.txt":
        assert (document.title, len(document.blocks)) == ("Mill", 6)


@pytest.mark.parametrize(
    ("source", "blocks"),
    [
        (
            '!!! warning "Hot"\n\n    Wear *gloves*.\n\n    - Thick\n\nGo.',
            ["Hot: Wear gloves.", "- Thick", "Go."],
        ),
        ('???+ note\n    It is hot.\n\n=== "Linux"\n    Use apt.', ["Note: It is hot.", "Linux: Use apt."]),
        (":::tip\nWear gloves.\n:::\nGo.", ["Tip: Wear gloves.", "Go."]),
        ("```{note}\nIt is *hot*.\n```", ["Note: It is hot."]),
        ("> [!WARNING]\n> It is hot.", ["Warning: It is hot."]),
        ("{% if a_b %}Go{% endif %} {{< icon x >}}to `{% if %}` {{name}}.", ["Go to {% if %} {{name}}."]),
        ("---\na: b\n---\nMail {{ site.mail }} us.", ["Mail us."]),
        ("{% highlight sh %}\n# go\n{% endhighlight %}", ["$ # go"]),
        (
            "Go.\n\n[TOC]\n\n## Pump {#pump}\n[Go](a){ .button } to {a, b}.",
            ["Go.", "## Pump", "Go to {a, b}."],
        ),
        ("import Tabs from '@theme/Tabs';\n\n<Tabs>\nGo *on*.\n</Tabs>", ["Go on."]),
        ("Pump\n: It lifts.[^a]\n\n[^a]: Slowly.", ["- Pump: It lifts.", "Slowly."]),
        ("- Open the\n  valve", ["- Open the valve"]),
        ("Set <title> here.\n\n</body></html>\n\nGo.", ["Set <title> here.", "Go."]),
    ],
)
def test_dialects_of_markdown(write, outline, source, blocks):
    assert outline(write("a.md", source)) == blocks


@pytest.mark.parametrize(
    ("source", "blocks"),
    [
        ("<header>Site</header><p>It turns all day.<div class=footer>Legal</div>", ["It turns all day."]),
        ("<p>Ad<main><p>Go<aside>Tip</aside><button>Copy</button><p hidden>No</main>", ["Go", "Tip"]),
        ("<div class=sidebar>All of the text</div><p>Go", ["All of the text", "Go"]),
        ("<ul><li><a href=#a>Pump</a></ul><ul><li><a href=a>Form</a></ul>", ["- Form"]),
        ("<button aria-controls=a>Why?</button><div id=a hidden>Rust.</div>", ["Why?", "Rust."]),
        (
            "<dl><dt>Pump<dd><p>It lifts.<dt>Mill<dd>It turns.</dl>",
            ["- Pump: It lifts.", "- Mill: It turns."],
        ),
        ("<p>Ana\nRuiz<br>Cork</p></body></html><p>Go", ["Ana Ruiz\nCork", "Go"]),
        ("<table><tr><td><h2>A</h2>b<td><h2>C</h2></table>", ["## A", "b", "## C"]),
        ("<table><tr><th>City<td>Cork<tr><th>Age<td>3</table>", ["| City: Cork", "| Age: 3"]),
        (
            "<table><tr><th rowspan=2>Plan<th colspan=2>Price<tr><th>Day<th>Night"
            "<tr><td rowspan=2>Gold<td>1<td>2<tr><td>3<td></table>",
            ["| Plan: Gold; Price Day: 1; Price Night: 2", "| Plan: Gold; Price Day: 3"],
        ),
    ],
)
def test_web_pages(write, outline, source, blocks):
    assert outline(write("a.html", source)) == blocks


@pytest.mark.parametrize(
    ("declared", "encoding", "text"),
    [("iso-8859-7", "iso8859-7", "Νερό"), ("ISO-8859-1", "cp1252", "€5"), ("latin1", "utf-8", "Zoë paid €5")],
)
def test_a_declared_charset(write, outline, caplog, declared, encoding, text):
    assert outline(write("a.html", f'<meta charset="{declared}"><p>{text}', encoding)) == [text]
    assert not caplog.text


def test_lines_far_down_a_page(write):
    (document,) = read_documents(write("a.html", "<p>a</p>" + "\n" * 70_000 + "<p>b</p>\n<p>c</p>"))
    assert [block.line for block in document.blocks] == [1, 70_001, 70_002]


@pytest.mark.parametrize(
    ("source", "blocks"),
    [
        ("See :ref:`the pump <p>`, :func:`~a.go` and `Bo`_ [1]_.", ["See the pump, go and Bo ."]),
        (".. |it| replace:: the *pump*\n\nUse |it|.\n\n.. a comment", ["Use the pump."]),
        (".. note:: It is hot.", ["Note: It is hot."]),
        (".. versionadded:: 2.1\n   The *pump*.", ["Added in version 2.1: The pump."]),
        (".. py:function:: go(*a)\n   :noindex:\n\n   Goes.\n\n   - Far", ["go(*a): Goes.", "- Far"]),
        (".. toctree::\n\n   pump\n\nGo::\n\n  a\n  b", ["Go:", "$ a\nb"]),
        (
            "Pump\n  It lifts.\n\n:City: Cork\n\n-v, --loud  Talk.",
            ["- Pump: It lifts.", "- City: Cork", "- -v, --loud: Talk."],
        ),
        (".. csv-table::\n   :header: A, B\n\n   1, 2", ["| A: 1; B: 2"]),
        (".. list-table::\n   :header-rows: 1\n\n   * - A\n     - B\n   * - 1\n     - 2", ["| A: 1; B: 2"]),
        ("+---+---+\n| A | B |\n+===+===+\n| 1 | 2 |\n+---+---+", ["| A: 1; B: 2"]),
        ("=== ===\nIt is malformed.\n=== ===", ["It is malformed."]),
        ("word " * 3000, [("word " * 3000).strip()]),
    ],
    ids=range(12),
)
def test_restructured_text(write, outline, source, blocks):
    assert outline(write("a.rst", source)) == blocks


def test_restructured_text_reads_no_other_file(write, outline, monkeypatch, tmp_path):
    secret = write("secret.csv", "secret")
    write("docutils.conf", "[general]\nfile_insertion_enabled: yes\nraw_enabled: yes\n")
    monkeypatch.chdir(tmp_path)
    source = (
        f"Go.\n\n.. include:: {secret}\n\n.. csv-table::\n   :file: {secret}\n\n"
        f".. csv-table::\n   :url: {secret.as_uri()}\n\n.. raw:: html\n\n   secret\n"
    )
    assert outline(write("a.rst", source)) == ["Go."]


@pytest.mark.parametrize(
    ("source", "blocks"),
    [
        ("1. Terms.\n\nBe kind.", ["# 1. Terms.", "Be kind."]),
        ("1. Open it\n\n2. Shut it\n\nDone.", ["- 1. Open it", "- 2. Shut it", "Done."]),
        ("3.1 Sick leave\n\nCall us.", ["# 3.1 Sick leave", "Call us."]),
        ("1. Open it\n\n2. Shut the\n   lid", ["- 1. Open it", "- 2. Shut the lid"]),
        (
            "Ana Ruiz\n4 High St\n\n      An indented\n      sentence.",
            ["Ana Ruiz\n4 High St", "An indented sentence."],
        ),
        ("It turns. " * 20 + "\nIt stops.", [("It turns. " * 20).strip(), "It stops."]),
        ("# a remark\nssh <host> <!-- a -->", ["# a remark", "ssh <host> <!-- a -->"]),
        ("水车在\n转动", ["水车在转动"]),
    ],
    ids=range(8),
)
def test_plain_text(write, outline, source, blocks):
    assert outline(write("a.txt", source)) == blocks


PARTS = ["\n", "\n\n", "    ", "- ", "1. ", "# ", "====", " | ", "Word", "WORD", "word.", " "]


@given(st.lists(st.sampled_from(PARTS), max_size=30).map("".join))
def test_plain_text_keeps_its_words(text):
    shown = " ".join(block.text for block in plain_blocks(text))
    assert set(re.findall(r"\w+", shown)) == set(re.findall(r"\w+", text))
