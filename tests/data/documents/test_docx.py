import zipfile

import docx
import pytest
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml

from keras_memqa.data.files import docx as docx_reader
from keras_memqa.errors import InputError
from keras_memqa.knowledge import read_documents

NAMESPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
)


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def add_footnotes(document, xml):
    part = Part(PackURI("/word/footnotes.xml"), CONTENT_TYPE.WML_FOOTNOTES, xml.encode())
    document.part.relate_to(part, RELATIONSHIP_TYPE.FOOTNOTES)


def saved(document, folder):
    document.save(folder / "a.docx")
    return folder / "a.docx"


def test_headings_lists_and_merged_cells(tmp_path, outline):
    document = docx.Document()
    document.add_heading("Mill", 0)
    document.add_heading("Pump", 1)
    document.add_paragraph().add_run("Safety").bold = True
    document.add_paragraph().add_run("Never run it dry.").bold = True
    document.add_paragraph("Open it", "List Bullet")
    document.add_paragraph("Go slowly", "List Bullet 2")
    for line in ["pump --on", "  --fast"]:
        document.add_paragraph().add_run(line).font.name = "Consolas"
    table = document.add_table(3, 2, "Light List")
    table.cell(1, 0).merge(table.cell(2, 0))
    for place, text in {(0, 0): "Plan", (0, 1): "Price", (1, 0): "Gold", (1, 1): "5", (2, 1): "6"}.items():
        table.cell(*place).text = text
    path = saved(document, tmp_path)
    assert read_documents(path)[0].title == "Mill"
    assert outline(path) == [
        *("## Pump", "### Safety", "Never run it dry.", "- Open it", "-- Go slowly", "$ pump --on\n  --fast"),
        *("| Plan: Gold; Price: 5", "| Plan: Gold; Price: 6"),
    ]


def test_what_word_shows_is_read_and_nothing_else(tmp_path, outline):
    box = f"<w:txbxContent><w:p>{run('In a box.')}</w:p></w:txbxContent>"
    contents = '<w:sdtPr><w:docPartObj><w:docPartGallery w:val="Table of Contents"/></w:docPartObj></w:sdtPr>'
    body = f"""<w:body {NAMESPACES}>
        <w:sdt>{contents}<w:sdtContent><w:p>{run("Pump 3")}</w:p></w:sdtContent></w:sdt>
        <w:p>
            <w:hyperlink>{run("It ")}</w:hyperlink><w:ins>{run("lifts ")}</w:ins>
            <w:del>{run("deleted")}</w:del><w:moveFrom>{run("moved")}</w:moveFrom>
            {run("hidden", "<w:vanish/>")}
            <w:sdt><w:sdtContent>{run("water.", '<w:vanish w:val="0"/>')}</w:sdtContent></w:sdt>
            <w:r><mc:AlternateContent><mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>
            </mc:AlternateContent></w:r>
            <w:r><w:footnoteReference w:id="2"/></w:r>
        </w:p>
        <w:p><w:pPr><w:outlineLvl w:val="0"/></w:pPr>{run("Pump")}</w:p>
    </w:body>"""
    note = f'<w:footnote w:id="2"><w:p>{run("Slowly.")}</w:p></w:footnote>'
    notes = f"<w:footnotes {NAMESPACES}>{note}</w:footnotes>"
    document = docx.Document()
    document.element.replace(document.element.body, parse_xml(body))
    add_footnotes(document, notes)
    path = saved(document, tmp_path)
    assert outline(path) == ["It lifts water.", "In a box.", "Slowly."]
    assert read_documents(path)[0].title == "Pump"


def test_damaged_footnotes_are_named(tmp_path):
    document = docx.Document()
    add_footnotes(document, "<cut short")
    with pytest.raises(InputError, match=r"a\.docx: it is damaged"):
        read_documents(saved(document, tmp_path))


def test_a_zip_bomb_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(docx_reader, "MAX_XML_BYTES", 1000)
    with zipfile.ZipFile(tmp_path / "a.docx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", " " * 2000)
    with pytest.raises(InputError, match=r"a\.docx: it unpacks to over the limit"):
        read_documents(tmp_path / "a.docx")
