import pytest
from hypothesis import given
from hypothesis import strategies as st

from keras_memqa.data.files.markdown import read_markdown
from keras_memqa.errors import InputError


@pytest.mark.parametrize(
    ("markdown", "title", "text"),
    [
        ("# C#\nIt is a language.", "C#", "It is a language."),
        ("Old *Mill*\n===\nIt opened.", "Old Mill", "It opened."),
        ("Old Mill\n---\nIt opened.\n### Pump", "Old Mill", "It opened.\n\nPump"),
        ("## One\na\n## Two\nb", "", "One\n\na\n\nTwo\n\nb"),
        ("---\ntitle: 'Mill: a history'\nowner: Ana\n---\n# Dates\n1902", "Mill: a history", "Dates\n\n1902"),
        ('+++\ntitle = "Mill"\n+++\n# Mill\nIt opened.', "Mill", "It opened."),
        ("---\nIt opened.\n\n---\nIt closed.", "", "It opened.\n\nIt closed."),
        ("Run:\n```sh\n# install it\npump --on *\n```", "", "Run:\n\n# install it\npump --on *"),
    ],
)
def test_the_title(write, markdown, title, text):
    assert read_markdown(write("a.md", markdown))[:2] == (title, text)


@pytest.mark.parametrize(
    ("markdown", "text"),
    [
        ("It opened in\n1902. It closed.", "It opened in 1902. It closed."),
        ("It opened in\n\n1902. It closed.", "It opened in\n\n1902. It closed."),
        ("1. Open it\n2. Shut it\n\n> - Go", "Open it\n\nShut it\n\nGo"),
        ("Owner: Ana\nCity: Cork", "Owner: Ana\nCity: Cork"),
        ("2 * 3 * 4 is `a_b_c` &amp; \\*more\\*.", "2 * 3 * 4 is a_b_c & *more*."),
        ("See [Bo](b_(c).md), [Cy][1] and ![a mill](m.png).\n\n[1]: c.md", "See Bo, Cy and a mill."),
        ("See [Bo]({{ site.url }}{% link b.md %}).\n{: .note}", "See Bo."),
        ("Type ssh <your name> now.", "Type ssh <your name> now."),
        ("|Name|City|\n|-|-|\n|Ana|Cork|\n|Bo||", "Name: Ana; City: Cork\n\nName: Bo"),
        ("<table><tr><th>A<th>B<th>C<tr><td colspan=2>x<td><p>y</p></table>", "A: x; B: x; C: y"),
        ("|Ana|Cork|\n|-|-|", "Ana; Cork"),
    ],
)
def test_the_text_is_what_the_page_shows(write, markdown, text):
    assert read_markdown(write("a.md", markdown)).text == text


@pytest.mark.parametrize(
    "unseen",
    [
        "Ana <!-- secret --> stays.",
        "Ana ~~secret **too**~~ stays.",
        "Ana <del>secret</del><s>secret</s> stays.",
        'Ana <span style="display: none">secret</span> stays.',
        "<!--\n# secret\n\nsecret\n-->\nAna stays.",
        "Ana stays.\n\n<!-- secret, never closed",
        "[//]: # (secret)\n\nAna stays.",
        "<script>\nsecret\n</script>\n\nAna stays.",
        "<div hidden>\n\nsecret\n\n</div>\n\nAna stays.",
        "Ana {% comment %}secret{% endcomment %} stays.",
        "---\npassword: secret\ntitle: a: b\n---\nAna stays.",
    ],
)
def test_comments_and_struck_out_text_are_left_out(write, unseen):
    assert read_markdown(write("a.md", unseen))[:2] == ("", "Ana stays.")


def test_nesting_past_the_limit_is_refused_and_not_dropped(write):
    assert read_markdown(write("a.md", "> " * 40 + "deep")).text == "deep"
    with pytest.raises(InputError, match="nested over the limit"):
        read_markdown(write("a.md", "> " * 200 + "deep"))


PARTS = ["<table>", "</table>", "<tr>", "<td>", "</td>", "</p>", "<ol start=x>", "<b>", "|", "-", "\n", "a"]


@given(st.lists(st.sampled_from(PARTS), max_size=12))
def test_broken_markup_loses_no_word_after_it(tmp_path_factory, parts):
    path = tmp_path_factory.mktemp("markup") / "a.md"
    path.write_text("".join(parts) + "\n\nlast")
    assert "last" in read_markdown(path).text
