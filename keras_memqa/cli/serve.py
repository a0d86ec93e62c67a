"""The command that answers over HTTP."""

import errno
import ipaddress
import logging
import os
import re
import secrets
import signal
import socket
import threading
from pathlib import Path
from typing import Annotated
from urllib.parse import quote

from typer import Option

import keras_memqa as mq
from keras_memqa import storage
from keras_memqa.cli.options import ModelFolder
from keras_memqa.errors import InputError

logger = logging.getLogger(__name__)

TOKEN_VARIABLE = "KERAS_MEMQA_TOKEN"
# What stays the same in a header and in a link, and is too long to guess.
_TOKEN = re.compile(r"[\w.~=/-]{16,}", re.ASCII)


def serve(
    folder: ModelFolder,
    host: Annotated[
        str,
        Option(
            "--host",
            metavar="HOST",
            help=f"The address to listen on. Any but a loopback one needs a token: ${TOKEN_VARIABLE}, "
            "or else a new one that is printed.",
        ),
    ] = "127.0.0.1",
    port: Annotated[int, Option(metavar="N", min=0, max=65535, help="0 takes any that is free.")] = 8501,
) -> None:
    """Answer on a web page, and by TF Serving's REST API."""
    storage.stored_task(folder)
    listener = _listen(host, port)
    address, port = listener.getsockname()[:2]
    token = token_for(address)
    # The server writes nothing, so there is nothing to unwind, even while it loads a model. Once it runs,
    # uvicorn finishes the requests in hand before it passes the signal on.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: os._exit(0))

    load = mq.load  # TensorFlow starts here
    from keras_memqa.serving.local.app import build_app, server_for
    from keras_memqa.serving.local.watcher import Watcher

    watcher = Watcher(folder, load)
    threading.Thread(target=watcher.watch, daemon=True).start()
    name = Path(os.path.abspath(folder)).name  # a link keeps its own name
    _announce(name, address, port, token)
    server_for(build_app(watcher, name, host, token)).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    """Takes the port at once. A request that comes while the model loads waits for it."""
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        listener = socket.create_server(address, family=family)
    except (socket.gaierror, UnicodeError):
        raise InputError(f"--host {host}: no such host") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise InputError(f"port {port} is in use; choose another with --port") from None
        raise InputError(f"cannot listen on {host}, port {port}: {os.strerror(error.errno or 0)}") from None
    # asyncio sets this only on sockets of its own. Without it, each reply on a kept connection waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def token_for(address: str) -> str | None:
    """The one that is set; or else a new one, unless only this machine can reach the address."""
    given = os.environ.get(TOKEN_VARIABLE)
    if given and not _TOKEN.fullmatch(given):
        raise InputError(f"{TOKEN_VARIABLE} needs 16 or more characters, all letters, digits or . _ ~ = / -")
    if given:
        return given
    return None if ipaddress.ip_address(address).is_loopback else secrets.token_urlsafe(24)


def _announce(name: str, address: str, port: int, token: str | None) -> None:
    parsed = ipaddress.ip_address(address)
    if parsed.is_unspecified:
        address = socket.gethostname()
    elif parsed.version == 6:
        address = f"[{address}]"
    base = f"http://{address}:{port}"
    is_new_token = token and not os.environ.get(TOKEN_VARIABLE)
    print(f"{base}/?token={token}" if is_new_token else f"{base}/", flush=True)
    logger.info(
        "Serving %s on that page, and at %s/v1/models/%s:predict", name, base, quote(name, errors="replace")
    )
    if token:
        logger.info("Each request needs the token; programs send it as 'Authorization: Bearer TOKEN'.")
    if not parsed.is_loopback:
        logger.warning(
            "Whoever has it can read all that the model knows, and nothing is encrypted on the way."
        )
    logger.info("Ctrl-C stops.")
