import hashlib
import io
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from keras_memqa.data import DATA_SETS, download
from keras_memqa.data.published.downloads import DataSet
from keras_memqa.errors import InputError


def archive(name):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as tar:
        entry = tarfile.TarInfo(name)
        entry.size = 5
        tar.addfile(entry, io.BytesIO(b"hello"))
    return packed.getvalue()


GOOD, ESCAPING = archive("v1/en/train.txt"), archive("../../escaped.txt")
PAGES = {"/good": GOOD, "/cut": GOOD[:-20], "/page": b"<html>Moved</html>", "/escaping": ESCAPING}


@pytest.fixture
def mirrors(monkeypatch):
    """Makes `toy` a set with these paths of a local server as its mirrors; returns the requests."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self.path)
            self.send_response(200 if self.path in PAGES else 404)
            self.end_headers()
            self.wfile.write(PAGES.get(self.path, b""))

    server = HTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    monkeypatch.setenv("no_proxy", "127.0.0.1")

    def publish(*paths, content=GOOD):
        checksum = hashlib.sha256(content).hexdigest()
        urls = {f"http://127.0.0.1:{server.server_port}{path}": checksum for path in paths}
        monkeypatch.setitem(DATA_SETS, "toy", DataSet("en/train.txt", urls))
        return requests

    yield publish
    server.shutdown()


def test_a_dead_mirror_falls_to_the_next_and_the_result_is_cached(mirrors, tmp_path):
    requests = mirrors("/gone", "/page", "/good")
    assert (download("toy", tmp_path) / "en/train.txt").read_text() == "hello"
    assert download("toy", tmp_path) == tmp_path / "toy"
    assert requests == ["/gone", "/page", "/good"]


@pytest.mark.parametrize(
    ("path", "content"), [("/cut", GOOD), ("/escaping", ESCAPING)], ids=["cut", "escaping"]
)
def test_a_bad_archive_is_refused_and_nothing_is_kept(mirrors, tmp_path, path, content):
    mirrors(path, content=content)
    with pytest.raises(InputError, match=f"could not download toy: .*{path}"):
        download("toy", tmp_path)
    assert not list(tmp_path.iterdir())


def test_a_folder_that_holds_the_set_is_used_as_it_is(mirrors, write, tmp_path, monkeypatch):
    requests = mirrors("/good")
    write("mine/en/train.txt", "my copy")
    monkeypatch.setenv("KERAS_MEMQA_DATA", str(tmp_path))
    assert download("toy") == tmp_path / "mine"
    assert not requests
