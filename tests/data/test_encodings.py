import pytest

from keras_memqa.data import Shards, read_examples, text_encoding
from keras_memqa.data.files.text import files_in, read_text
from keras_memqa.errors import InputError

POLISH = "Name;City\nŁukasz Wójcik;Łódź\nMałgorzata Dąbrowska;Gdańsk\nJiří Dvořák;Plzeň\n"
TEXTS = {
    "cp1250": POLISH,
    "cp1251": "Имя;Город\nАнна Петрова;Москва\nИван Смирнов;Казань\n",
    "cp1252": "Name,City\nZoë Müller,Zürich\nRené Lefèvre,Besançon\n",
    "cp1253": "Όνομα;Πόλη\nΜαρία Παπαδοπούλου;Αθήνα\nΓιώργος Νικολάου;Θεσσαλονίκη\n",
    "cp1254": "Name;City\nAyşe Yılmaz;İzmir\nÇağla Doğan;Muğla\nIşıl Şahin;Eskişehir\n",
    "cp1257": "Vardas;Miestas\nŽydrūnas Šarūnaitis;Panevėžys\nEglė Jankauskienė;Klaipėda\n",
    "cp932": "名前,都市\n山田さくら,東京都\n鈴木ひろし,大阪府\n",
    "mac-roman": "Name,City\nZoë Müller,Zürich\nRené Lefèvre,Besançon\nJosé Peña,Málaga\n",
}


@pytest.mark.parametrize("encoding", TEXTS)
def test_a_code_page_is_detected_and_a_warning_shows_a_word(write, encoding, caplog):
    assert read_text(write("a.csv", TEXTS[encoding], encoding)) == TEXTS[encoding]
    (warning,) = caplog.messages
    assert "--encoding" in warning
    word = warning.split('"')[1]
    assert word in TEXTS[encoding]
    assert not word.isascii()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_unicode_needs_no_warning(write, encoding, caplog):
    assert read_text(write("a.csv", POLISH, encoding)) == POLISH
    assert not caplog.messages


@pytest.mark.parametrize(
    "text",
    [
        "Name,Temp\nDill,20°C\nMint,15°C\n",
        "Name,Dose\nDill,5 µg\nMint,10 µg\n",
        "Name,City\nJosé Peña,Málaga\nZoë Müller,Zürich\n",
    ],
)
def test_ambiguous_bytes_are_never_read_in_silence_and_can_be_named(write, text, caplog):
    path = write("a.csv", text, "cp1252")
    guessed = read_text(path)
    shown = caplog.messages[0].split('"')[1::2]
    assert all(word in guessed for word in shown)
    assert guessed == text or any(word not in text for word in shown)
    caplog.clear()
    with text_encoding("cp1252"):
        assert read_text(path) == text
    assert not caplog.messages


def test_a_file_in_two_encodings_shows_a_garbled_word(write, caplog):
    content = "Name,City\nZoë Müller,Zürich\nRené Roy,Besançon\n".encode() + "José,Málaga\n".encode("cp1252")
    read_text(write("a.csv", content))
    assert '"Zo' in caplog.text
    assert "Zoë" not in caplog.text
    with text_encoding("utf-8"), pytest.raises(InputError, match="line 4: this is not text in utf-8"):
        read_text(write("a.csv", content))


def test_a_named_encoding_spares_unicode_files_and_stays_with_shards(write):
    rows = "question,answer\nHow warm?,20°C\n"
    paths = [write("old.csv", rows, "cp1252"), write("new.csv", rows)]
    with text_encoding("cp1252"):
        shards = Shards(paths)
        assert [example.answers for example in read_examples(paths)] == [("20°C",)] * 2
    assert [example.answers for example in shards] == [("20°C",)] * 2


@pytest.mark.parametrize("name", ["klingon", "base64", ""])
def test_an_unknown_encoding_is_refused(name):
    with pytest.raises(InputError, match="unknown encoding"), text_encoding(name):
        pass


def test_linked_folders_are_read_once(write, tmp_path):
    write("docs/a.txt", "a")
    write("elsewhere/b.txt", "b")
    (tmp_path / "docs" / "linked").symlink_to(tmp_path / "elsewhere")
    (tmp_path / "docs" / "loop").symlink_to(tmp_path / "docs")
    assert [file.name for file in files_in(tmp_path / "docs", [".txt"])] == ["a.txt", "b.txt"]


def test_ascii_with_a_page_break_is_no_guess(write, caplog):
    assert read_text(write("leave.txt", "Page one.\n\x0cPage two.\n" * 20)).endswith("Page two.\n")
    assert not caplog.text
