"""`serve`'s REST API and its rules of access, over HTTP, with a stand-in for the model."""

import asyncio
import base64
import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st

from keras_memqa.cli.serve import TOKEN_VARIABLE, token_for
from keras_memqa.errors import InputError
from keras_memqa.serving.local import rest
from keras_memqa.serving.local.batches import Batcher
from keras_memqa.serving.local.version import Version
from tests.serving.local import Splitter, serving

TOKEN = "a-token-of-enough-letters"
ASKED = {"instances": ["a"]}


@pytest.fixture(scope="module")
def one(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("one"), lambda _: Splitter()) as client:
        yield client


@pytest.fixture(scope="module")
def two(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("two"), lambda _: Splitter(("question", "context"))) as client:
        yield client


def test_rows_and_columns_are_answered_in_kind(two):
    rows = [{"context": "é", "question": "to b"}, {"question": {"b64": "aGk="}, "context": "x"}]
    assert two.predict({"instances": rows, "signature_name": "serving_default"})[1] == {
        "predictions": [
            {"answer": "to b+é", "confidence": 0.1, "evidence": ["to", "b+é"], "evidence_weight": [1, 1]},
            {"answer": "hi+x", "confidence": 0.1, "evidence": ["hi+x", ""], "evidence_weight": [1, 0]},
        ]
    }
    assert two.predict({"inputs": {"question": ["a"], "context": ["b"]}, "signature_name": ""})[1] == {
        "outputs": {"answer": ["a+b"], "confidence": [0.1], "evidence": [["a+b"]], "evidence_weight": [[1]]}
    }


def test_an_only_input_needs_no_name(one):
    assert one.predict({"instances": [{"b64": "aG\nk"}, "a"]})[1]["predictions"][0]["answer"] == "hi"
    assert one.predict({"inputs": ["a", "b"]})[1]["outputs"]["answer"] == ["a", "b"]
    assert one.predict({"inputs": []})[1]["outputs"]["answer"] == []


def test_a_long_request_is_answered_in_parts_and_padded_as_one(one):
    outputs = one.predict({"inputs": ["a"] * 299 + ["b c"]})[1]["outputs"]
    assert outputs["evidence"] == [["a", ""]] * 299 + [["b", "c"]]
    assert one.watcher.current.answerer.batch_sizes[-3:] == [128, 128, 44]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (b"", "The document is empty"),
        (b'{"instances": [', "JSON Parse error"),
        (b'{"instances": ["\xff"]}', "JSON Parse error"),
        pytest.param(b"[" * 100_000, "nested too deeply", id="nested"),
        (b"[]", "Is not object"),
        ({}, "Missing 'inputs' or 'instances' key"),
        ({"inputs": {}, "instances": []}, "only one of"),
        ({"instances": []}, "No values"),
        ({"instances": "a"}, "to be a list"),
        ({"instances": ["a"]}, "has the inputs question, context"),
        ({"inputs": ["a"]}, "has the inputs question, context"),
        ({"instances": [{"question": "a"}]}, "keys must be equal to: context,question"),
        ({"instances": [{"question": "a", "context": "b", "more": "c"}]}, "keys must be equal"),
        ({"instances": [{"question": "a", "context": "b"}, "c"]}, "element: 1"),
        ({"instances": [{"question": 1, "context": "b"}]}, "'question' of row 0: JSON Value: 1 is not"),
        ({"instances": [{"question": ["a"], "context": "b"}]}, "not of expected type: string"),
        ({"instances": [{"question": {"b64": "!"}, "context": "b"}]}, "Unable to base64 decode"),
        ({"instances": [{"question": "\ud800", "context": "b"}]}, "surrogate"),
        ({"instances": [{"question": "a", "context": "é" * 51}]}, "over the limit of 100 bytes"),
        ({"instances": [{}] * 2001}, "may have 2,000"),
        ({"inputs": {"question": ["a"]}}, "Missing named input: context"),
        ({"inputs": {"question": "a", "context": "b"}}, "to be a list"),
        ({"inputs": {"question": ["a"], "context": []}}, "same length"),
        ({"signature_name": "\ud800", "instances": []}, "not found in signature def"),
        ({"signature_name": None}, "must be a string"),
    ],
)
def test_a_malformed_request_is_refused_with_its_cause(two, body, message):
    status, reply = two.predict(body)
    assert status == 400
    assert message in reply["error"]


KEYS = st.sampled_from(["instances", "inputs", "question", "b64"])
JSON = st.recursive(
    st.none() | st.integers() | st.text(), lambda inner: st.lists(inner) | st.dictionaries(KEYS, inner)
)


@given(st.sampled_from(["instances", "inputs"]), JSON)
def test_any_json_gives_rows_or_a_refusal(key, value):
    try:
        rows = rest.read_rows({key: value}, {"question": 5})
    except InputError:
        return
    assert all(isinstance(string, bytes) and len(string) <= 5 for (string,) in rows)


@given(st.binary(max_size=100))
def test_base64_may_have_line_breaks_and_no_padding(content):
    digits = base64.encodebytes(content).decode()
    for written in (digits, digits.replace("=", "")):
        assert rest.read_string({"b64": written}, "it", 100) == content


def test_an_oversized_request_is_refused_however_it_is_sent(one):
    refused = (413, {"error": "The request is over the limit of 8,000,133 bytes."})
    assert one.predict(b" " * 9_000_000, headers={"Connection": "close"}) == refused
    assert one.predict(iter([b" " * 1_000_000] * 9)) == refused
    assert one.predict(b"", headers={"Content-Length": str(10**12)}) == refused


@pytest.mark.parametrize(
    ("path", "body", "status", "message"),
    [
        ("/v1/models/x:predict", ASKED, 404, "Servable not found for request: Latest(x)"),
        ("/v1/models/m/versions/2:predict", ASKED, 404, "Servable not found for request: Specific(m, 2)"),
        ("/v1/models/x/metadata", None, 404, "Servable not found for request: Latest(x)"),
        ("/v1/models/x", None, 404, "Could not find any versions of model x"),
        ("/v1/models/m/versions/0", None, 404, "Could not find version 0 of model m"),
        ("/v1/models/m/labels/stable:predict", ASKED, 400, "Unrecognized servable version label: stable"),
        ("/v1/models/m:classify", ASKED, 400, "This model has no signature for 'classify'; use :predict"),
        ("/v1/models/m:predict", None, 400, "Malformed request: GET /v1/models/m:predict"),
        ("/v1/models/m", ASKED, 400, "Malformed request: POST /v1/models/m"),
        ("/memqa.json", None, 404, "Not found: GET /memqa.json"),
    ],
)
def test_a_wrong_path_gets_tf_serving_s_error(one, path, body, status, message):
    assert one.send(path, body) == (status, {"error": message})


def test_the_status_and_a_version_by_its_number(tmp_path):
    available = {"version": "1", "state": "AVAILABLE", "status": {"error_code": "OK", "error_message": ""}}
    with serving(tmp_path, lambda _: Splitter(), name="é: b") as client:
        model = "/v1/models/%C3%A9%3A%20b"
        assert client.send(model) == (200, {"model_version_status": [available]})
        assert client.send(model + "/versions/1") == client.send(model)
        assert client.send(model + "/versions/1:predict", ASKED)[0] == 200


def test_a_fault_in_the_model_fails_one_request_and_tells_it_nothing(one, monkeypatch, caplog):
    monkeypatch.setattr(one.watcher.current.answerer, "mark", None)
    assert one.predict(ASKED) == (
        500,
        {"error": "The model failed on this request; the server's terminal says why."},
    )
    monkeypatch.undo()
    assert one.predict(ASKED)[0] == 200
    assert "Traceback" in caplog.text


def test_requests_that_come_during_a_batch_share_the_next():
    batches = []
    has_begun = threading.Event()
    may_end = threading.Event()

    def respond(rows):
        batches.append(len(rows))
        has_begun.set()
        may_end.wait()
        return [-row for row in rows]

    async def ask():
        batcher = Batcher(respond)
        first = asyncio.create_task(batcher.replies([1]))
        await asyncio.to_thread(has_begun.wait)
        later = [asyncio.create_task(batcher.replies(rows)) for rows in ([2, 3], [4], [5] * 126)]
        may_end.set()
        return await asyncio.gather(first, *later)

    assert asyncio.run(ask()) == [[-1], [-2, -3], [-4], [-5] * 126]
    assert batches == [1, 3, 126]


def test_a_request_that_fails_spares_the_others_in_its_batch():
    async def ask():
        batcher = Batcher(lambda rows: [8 // row for row in rows])
        return await asyncio.gather(*map(batcher.replies, ([2], [0], [4])), return_exceptions=True)

    first, failed, last = asyncio.run(ask())
    assert (first, type(failed), last) == ([4], ZeroDivisionError, [2])


def test_a_reply_shows_nothing_of_the_others_in_its_batch():
    version = Version(1, Splitter())
    own, _ = version.replies([(b"to a",), (b"many more words than that",)])
    outputs = version.outputs([own])
    assert (outputs["evidence"], outputs["evidence_weight"]) == ([["to", "a"]], [[1, 0]])


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "LocalHost:9000", "Origin": "http://localhost:9000"}, 200),
        ({"Host": "[::1]:8501", "Sec-Fetch-Site": "same-origin"}, 200),
        ({"Host": "rebound.example"}, 403),
        ({"Host": "rebound.example", "Origin": "http://rebound.example"}, 403),
        ({"Host": "127.0.0.1.rebound.example"}, 403),
        ({"Host": "localhost:1@rebound.example"}, 403),
        ({"Host": ""}, 403),
        ({"Origin": "https://other.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "localhost:8501", "Origin": "http://localhost:8000"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Sec-Fetch-Site": "same-site", "Sec-Fetch-Dest": "iframe"}, 403),
    ],
)
def test_only_this_machine_s_names_and_the_page_s_own_origin_are_answered(one, headers, status):
    assert one.predict(ASKED, headers=headers)[0] == status
    assert one.send("/", headers=headers)[0] == status


def test_another_site_may_link_to_the_page_alone(one):
    followed = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}
    assert one.send("/", headers=followed)[0] == 200
    assert one.send("/v1/models/m", headers=followed)[0] == 403


def test_with_a_token_nothing_is_told_without_it(tmp_path):
    bearer = {"Authorization": f"Bearer {TOKEN}"}
    with serving(tmp_path, lambda _: Splitter(), TOKEN, name="salaries") as client:
        for path in [
            "/",
            "/?token=%C3%A9",
            "/v1/models/salaries",
            f"/v1/models/salaries?token={TOKEN}",
            "/x",
        ]:
            for headers in [{}, {"Authorization": "Bearer é"}, {"Authorization": f"Bearer {TOKEN[:-1]}"}]:
                status, reply = client.send(path, headers=headers)
                assert status == 401
                assert "salaries" not in str(reply)
        assert client.send("/ask", {"question": "a"})[0] == 401
        assert "salaries" in client.send(f"/?token={TOKEN}")[1]
        predict = "/v1/models/salaries:predict"
        assert client.send(predict, ASKED, bearer | {"Host": "desk.example:8501"})[0] == 200
        assert client.send(predict, ASKED, bearer | {"Origin": "http://other.example"})[0] == 403


def test_any_address_but_a_loopback_one_gets_a_token(monkeypatch):
    monkeypatch.setenv(TOKEN_VARIABLE, "")
    assert [token_for(address) for address in ("127.0.0.1", "127.0.0.2", "::1")] == [None] * 3
    made = {token_for(address) for address in ("0.0.0.0", "::", "192.0.2.1")}
    assert [len(token) for token in made] == [32] * 3
    monkeypatch.setenv(TOKEN_VARIABLE, TOKEN)
    assert token_for("0.0.0.0") == token_for("127.0.0.1") == TOKEN
    monkeypatch.setenv(TOKEN_VARIABLE, "short")
    with pytest.raises(InputError, match="16 or more"):
        token_for("0.0.0.0")
