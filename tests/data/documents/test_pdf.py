import pytest

from keras_memqa.errors import InputError
from keras_memqa.knowledge import read_documents

FONTS = {"plain": "Helvetica", "bold": "Helvetica-Bold", "code": "Courier"}
PICTURE = "q 500 0 0 700 50 50 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q"
LONG = "The wheel turns all day, and it lifts the cold water"


def text(words, down, left=72, size=10, font="plain"):
    return f"BT /{font} {size} Tf {left} {792 - down} Td ({words}) Tj ET\n"


def lines(*texts, down, **options):
    return "".join(text(words, down + 12 * index, **options) for index, words in enumerate(texts))


def row(*cells, down, **options):
    return "".join(text(cell, down, 72 + 120 * index, **options) for index, cell in enumerate(cells))


def pdf(*pages, trailer=""):
    fonts = "".join(
        f"/{name} <</Type/Font/Subtype/Type1/BaseFont/{font}/Encoding/WinAnsiEncoding>>"
        for name, font in FONTS.items()
    )
    kids = " ".join(f"{3 + 2 * index} 0 R" for index in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>"]
    for page in pages:
        resources = f"/MediaBox[0 0 612 792]/Resources<</Font<<{fonts}>>>>"
        objects.append(f"<</Type/Page/Parent 2 0 R{resources}/Contents {len(objects) + 2} 0 R>>")
        objects.append(f"<</Length {len(page)}>>\nstream\n{page}\nendstream")
    body = "".join(f"{number} 0 obj\n{content}\nendobj\n" for number, content in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R{trailer}>>\n%%EOF".encode("cp1252")


def test_paragraphs_go_on_across_lines_columns_and_pages(write, outline):
    def page(number, body):
        return text("Mill handbook", 30) + body + text(f"Page {number} of 2", 760)

    first = (
        text("Mill", 80, size=20)
        + text("Pump", 110, font="bold")
        + lines(
            f"{LONG} to a reser-",
            "voir. It works full time.",
            f"{LONG} as a full-",
            "time job, and",
            down=130,
        )
        + lines("it never stops, by day", "or by", down=130, left=360)
    )
    second = text("night.", 80) + text("Valve", 110, font="bold") + text("It shuts.", 130)
    path = write("a.pdf", pdf(page(1, first), page(2, second)))
    assert outline(path) == [
        "## Pump",
        f"{LONG} to a reservoir. It works full time.",
        f"{LONG} as a full-time job, and it never stops, by day or by night.",
        "## Valve",
        "It shuts.",
    ]
    (document,) = read_documents(path)
    assert (document.title, [block.page for block in document.blocks]) == ("Mill", [1, 1, 1, 2, 2])


def test_items_tables_and_code(write, outline):
    page = (
        lines(f"• {LONG}", down=100)
        + text("up.", 112, left=79)
        + text("• Go slowly", 124, left=100)
        + row("Plan", "Cover", "Price", down=160, font="bold")
        + text("Gold", 180)
        + lines("Pumps and", "valves", down=180, left=192)
        + text("$5", 180, left=312)
        + row("Tin", "Pumps", "$2", down=210)
        + text("Ask us.", 235)
        + lines("pump --on", "pump --off", down=270, font="code")
    )
    assert outline(write("a.pdf", pdf(page))) == [
        *(f"- {LONG} up.", "-- Go slowly"),
        *("| Plan: Gold; Cover: Pumps and valves; Price: $5", "| Plan: Tin; Cover: Pumps; Price: $2"),
        *("Ask us.", "$ pump --on\npump --off"),
    ]


def test_a_tight_table_keeps_its_headings_on_the_next_page(write, outline):
    first = row("Plan", "Price", down=700, font="bold") + row("Gold, with all of its pumps", "$5", down=715)
    second = (
        row("Tin", "$2", down=72) + row("Town", "Mill", down=100, font="bold") + row("Cork", "Old", down=115)
    )
    assert outline(write("a.pdf", pdf(first, second))) == [
        "| Plan: Gold, with all of its pumps; Price: $5",
        "| Plan: Tin; Price: $2",
        "| Town: Cork; Mill: Old",
    ]


def test_a_table_that_is_printed_by_columns(write, outline):
    page = lines("Gold", "Tin", "Lead", down=100) + lines("$5", "$2", "$1", down=100, left=200)
    assert outline(write("a.pdf", pdf(page))) == ["| Gold: $5", "| Tin: $2", "| Lead: $1"]


def test_numbered_headings_at_the_top_of_pages_are_no_header(write, outline):
    pages = [text(f"Rule {rule}", 72, font="bold") + text(f"Pay {rule} coins.", 100) for rule in (3, 7, 9)]
    assert outline(write("a.pdf", pdf(*pages)))[::2] == ["# Rule 3", "# Rule 7", "# Rule 9"]


def test_contents_are_dropped_and_prices_are_not(write, outline):
    contents = lines("Pump ........ 1", "Valve ........ 2", "Mill ........ 2", down=100)
    prices = lines("Gold ........ 5", "Tin ........ 2", "Lead ........ 1", down=300)
    assert outline(write("a.pdf", pdf(contents, prices))) == ["Gold … 5", "Tin … 2", "Lead … 1"]


def test_a_scanned_page_is_named(write, outline, caplog):
    assert outline(write("a.pdf", pdf(text("It turns.", 100), "", PICTURE))) == ["It turns."]
    assert "cannot be read: 3." in caplog.text
    with pytest.raises(InputError, match=r"scan\.pdf: it has no text.*OCR"):
        read_documents(write("scan.pdf", pdf(PICTURE)))


def test_an_encrypted_file_is_named(write):
    lock = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O({'o' * 32})/U({'u' * 32})>>/ID[(a)(a)]"
    with pytest.raises(InputError, match=r"a\.pdf: it is encrypted"):
        read_documents(write("a.pdf", pdf(text("It turns.", 100), trailer=lock)))
