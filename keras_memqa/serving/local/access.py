"""Who may ask. A model holds all its knowledge, so whoever can ask it can read that."""

import hmac
import ipaddress
import re

from starlette.exceptions import HTTPException
from starlette.requests import Request

_HOST_HEADER = re.compile(r"(?:\[(?P<bracketed>[^]]+)\]|(?P<plain>[^:]+))(?::\d+)?")


def check_access(request: Request, host: str, token: str | None) -> None:
    """Refuses another site's request, and one that lacks the token or, with no token, is for another name.

    Args:
        host: The name or address that the server was told to listen on.
        token: What each request must hold; with None, the server listens on a loopback address.
    """
    if _is_from_another_site(request):
        raise HTTPException(403, "This server answers no page from another origin.")
    if token is None:
        # A site can point its own name at 127.0.0.1, and is then its own origin: DNS rebinding.
        if not _is_local(request.headers.get("host", ""), host):
            raise HTTPException(403, "This server answers only under localhost or a loopback address.")
    elif not hmac.compare_digest(_given_token(request).encode(errors="replace"), token.encode()):
        raise HTTPException(
            401,
            "The token is missing or wrong; send it as the header 'Authorization: Bearer TOKEN'.",
            {"WWW-Authenticate": "Bearer"},
        )


def opens_the_page(request: Request) -> bool:
    return request.method in ("GET", "HEAD") and request.scope["path"] == "/"


def _is_from_another_site(request: Request) -> bool:
    headers = request.headers
    own_origins = [f"{scheme}://{headers.get('host', '').lower()}" for scheme in ("http", "https")]
    if "origin" in headers and headers["origin"].lower() not in own_origins:
        return True
    # A browser names no origin where a page embeds something, but it does say whose page that is.
    follows_a_link = opens_the_page(request) and headers.get("sec-fetch-dest") == "document"
    return headers.get("sec-fetch-site") in ("cross-site", "same-site") and not follows_a_link


def _is_local(host_header: str, host: str) -> bool:
    """Any port will do, since a tunnel may change it."""
    parts = _HOST_HEADER.fullmatch(host_header.lower())
    if not parts:
        return False
    name = parts["bracketed"] or parts["plain"]
    try:
        return ipaddress.ip_address(name).is_loopback
    except ValueError:
        return name in ("localhost", host.lower())


def _given_token(request: Request) -> str:
    """The page takes it from its link. No cookie holds it, as that would go to the machine's every port."""
    scheme, _, credentials = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return credentials.strip()
    return request.query_params.get("token", "") if opens_the_page(request) else ""
