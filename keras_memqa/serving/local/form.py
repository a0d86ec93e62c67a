"""The page at `/`: the fields that each task needs, and the answer to them as HTML."""

import tempfile
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from keras_memqa import catalog, pages
from keras_memqa.errors import InputError
from keras_memqa.serving.local import rest
from keras_memqa.tasks import Task

if TYPE_CHECKING:
    from keras_memqa.answerer import Answerer


class Field(NamedTuple):
    """A box on the page. `name` is the argument of `Answerer.ask` that it fills."""

    name: str
    label: str
    kind: Literal["line", "text", "picture"]
    limit: int
    is_required: bool = True


def fields_of(task: Task) -> list[Field]:
    """What is asked about, and then the question."""
    inputs = task.request_fields
    context = catalog.CONTEXTS.get(task.name)
    called = context.called.capitalize() if context else "Text"
    has_blank = task.name == "cloze"
    fields = []
    if "image" in inputs:
        fields.append(Field("image", f"{called} (PNG or JPEG)", "picture", task.limits["image"]))
    if "context" in inputs:
        fields.append(Field("context", called, "text", task.limits["context"]))
    if context and context.or_candidates:  # the passage's sentences are the candidates
        fields.append(Field("context", called, "text", task.limits["candidates"]))
    elif "candidates" in inputs:
        label = "Candidates, one a line (optional)"
        fields.append(Field("candidates", label, "text", task.limits["candidates"], is_required=False))
    if "question" in inputs:
        label = "Sentence with a blank, written ___" if has_blank else "Question"
        fields.append(Field("question", label, "line", task.limits["question"]))
    return fields


def answer_html(answerer: "Answerer", filled: dict[str, Any]) -> str:
    """Takes the page's own fields alone, as `ask` would read a picture's path from `image` or `context`."""
    fields = fields_of(answerer.task)
    if filled.keys() != {field.name for field in fields}:
        names = ", ".join(field.name for field in fields)
        raise InputError(f"This model takes the fields {names}; load the page again.")
    with tempfile.TemporaryDirectory(prefix="memqa-upload-") as private:
        upload = Path(private, "picture")
        arguments = {field.name: _argument(field, filled[field.name], upload) for field in fields}
        try:
            return pages.answer_fragment(answerer.ask(**arguments))
        except InputError as error:
            cause = str(error).removeprefix("the request: ").removeprefix(f"{upload}: ")
            raise InputError(f"{cause[:1].upper()}{cause[1:]}.") from None


def _argument(field: Field, value: Any, upload: Path) -> Any:
    if field.kind == "picture":
        if not rest.is_base64(value):
            raise InputError('A picture must be uploaded, as {"b64": ...}.')
        upload.write_bytes(rest.read_string(value, "The picture", field.limit))
        return upload
    text = rest.read_string(value, f"The {field.name}", field.limit).decode(errors="replace")
    if field.name == "candidates":
        return [line for line in text.split("\n") if line.strip()]
    return text.strip()


def render(**values: Any) -> str:
    """The page. Without `fields`, it asks for the token and tells nothing of the model."""
    return pages.template("serve.html").render(**values)
