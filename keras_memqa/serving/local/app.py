"""The routes, their refusals, and the server that runs them."""

import asyncio
import contextlib
import json
import secrets
from collections.abc import AsyncIterator, Callable
from typing import Any

import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from keras_memqa.errors import InputError
from keras_memqa.serving.local import access, form, rest
from keras_memqa.serving.local.batches import BATCH_ROWS
from keras_memqa.serving.local.watcher import Watcher

# A larger request runs apart from the batches, which would have to wait for it.
_MOST_BATCHED_BYTES = 20_000
_MOST_RUNNING_APART = 2
_DISCARD_SECONDS = 1
_SHUTDOWN_SECONDS = 10
_UPDATE_FAILED = "The latest update failed to load; the server's terminal says why."
_HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_POLICY = (
    "default-src 'none'; script-src 'nonce-{nonce}'; style-src 'unsafe-inline'; img-src data:; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)


def build_app(watcher: Watcher, name: str, host: str, token: str | None) -> Starlette:
    """`name` is the model's in the paths. `access.check_access` explains `host` and `token`."""
    endpoints = _Endpoints(watcher, name)

    async def guarded(request: Request) -> Response:
        access.check_access(request, host, token)
        return await endpoints.respond(request)

    # One route takes every path, so that none can pass by the check.
    route = Route("/{path:path}", guarded, methods=["GET", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"])
    handlers = dict.fromkeys([HTTPException, InputError, ClientDisconnect, Exception], _refusal)
    return Starlette(routes=[route], exception_handlers=handlers)


def server_for(app: Starlette) -> uvicorn.Server:
    """It runs until SIGINT or SIGTERM, finishes the requests in hand, and then raises that signal again."""
    config = uvicorn.Config(
        app,
        lifespan="off",
        ws="none",
        proxy_headers=False,
        server_header=False,
        access_log=False,  # it would hold the token
        log_config=None,
        log_level="error",
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
    )
    return uvicorn.Server(config)


class _Endpoints:
    def __init__(self, watcher: Watcher, name: str) -> None:
        self._watcher = watcher
        self._name = name
        self._room_apart = asyncio.Semaphore(_MOST_RUNNING_APART)

    async def respond(self, request: Request) -> Response:
        body = await _read_body(request, self._watcher.current.most_body_bytes)
        path = request.scope["raw_path"].decode("latin-1")
        if access.opens_the_page(request):
            return self._page()
        if (request.method, path) == ("POST", "/ask"):
            html = await self._apart(form.answer_html, self._watcher.current.answerer, rest.read_object(body))
            return _json({"html": html})
        if path.lower().startswith("/v1/"):
            return _json(await self._api(rest.read_target(request.method, path), body))
        raise HTTPException(404, f"Not found: {request.method} {path}")

    def _page(self) -> Response:
        version = self._watcher.current
        return _html(
            name=self._name,
            fields=form.fields_of(version.answerer.task),
            overview=version.overview,
            warning=_UPDATE_FAILED if self._watcher.failure else "",
        )

    async def _api(self, target: rest.Target, body: bytes) -> dict[str, Any]:
        version = self._watcher.current
        if target.name != self._name:
            raise HTTPException(404, target.not_found())
        if target.action == "status":
            return self._status(target)
        if target.version not in (None, version.number):
            raise HTTPException(404, target.not_found())
        if target.action == "metadata":
            return rest.metadata(self._name, version.number, *await self._apart(lambda: version.signature))

        request = rest.read_object(body)
        rows = rest.read_rows(request, version.limits)
        if len(body) <= _MOST_BATCHED_BYTES and len(rows) <= BATCH_ROWS:
            outputs = version.outputs(await version.batcher.replies(rows))
        else:
            outputs = await self._apart(lambda: version.outputs(version.replies(rows)))
        return rest.prediction(request, outputs)

    def _status(self, target: rest.Target) -> dict[str, Any]:
        number = self._watcher.current.number
        errors = {number: ""}
        if self._watcher.failure:
            errors[number + 1] = _UPDATE_FAILED
        statuses = [
            rest.version_status(*pair) for pair in errors.items() if target.version in (None, pair[0])
        ]
        if not statuses:
            raise HTTPException(404, target.not_found())
        return {"model_version_status": statuses}

    async def _apart(self, work: Callable[..., Any], *arguments: Any) -> Any:
        async with self._room_apart:
            return await asyncio.to_thread(work, *arguments)


async def _read_body(request: Request, limit: int) -> bytes:
    """Starlette's own limit is fixed when the app is built, and refuses in plain text."""
    chunks = request.stream()
    if int(request.headers.get("content-length", 0)) <= limit:
        body = bytearray()
        async for chunk in chunks:
            body += chunk
            if len(body) > limit:
                break
        else:
            return bytes(body)
    await _discard(chunks)
    raise HTTPException(413, f"The request is over the limit of {limit:,} bytes.")


async def _discard(chunks: AsyncIterator[bytes]) -> None:
    """Most clients read no reply until they have sent all, and would see only a broken connection."""
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(_DISCARD_SECONDS):
            async for _ in chunks:
                pass


async def _refusal(request: Request, error: Exception) -> Response:
    if isinstance(error, InputError | ClientDisconnect):
        return _json({"error": str(error)}, 400)
    if not isinstance(error, HTTPException):  # uvicorn prints it
        return _json({"error": "The model failed on this request; the server's terminal says why."}, 500)
    if error.status_code == 401 and access.opens_the_page(request):
        response = _html(401, is_wrong="token" in request.query_params)
    else:
        response = _json({"error": error.detail}, error.status_code)
    response.headers.update(error.headers or {})
    return response


def _json(content: dict[str, Any], status: int = 200) -> Response:
    """Unlike Starlette's `JSONResponse`, it can quote a request's lone surrogate."""
    return Response(json.dumps(content) + "\n", status, _HEADERS, "application/json")


def _html(status: int = 200, **values: Any) -> Response:
    nonce = secrets.token_urlsafe()
    headers = _HEADERS | {"Content-Security-Policy": _POLICY.format(nonce=nonce)}
    return HTMLResponse(form.render(nonce=nonce, **values), status, headers)
