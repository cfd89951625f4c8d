"""Access control: the token in the URL's path, the Host and Origin headers, and the headers of every response."""

import re
import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_LOOPBACK_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?")  # any port, so that an SSH tunnel works
_RESPONSE_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class AccessGuard:
    """ASGI middleware that refuses a request unless it comes from the app's own page.

    The token is the first segment of the path and not a cookie, because a browser sends a cookie to every port of a
    host. The Host check prevents DNS rebinding.
    """

    def __init__(self, app: ASGIApp, token: str) -> None:
        self._app, self._token = app, token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_RESPONSE_HEADERS)
                headers.setdefault("Cache-Control", "no-store")
            await send(message)

        reason = self._find_refusal_reason(scope)
        handler = JSONResponse({"error": reason}, status_code=403) if reason else self._app
        await handler(scope, receive, send_with_headers)

    def _find_refusal_reason(self, scope: Scope) -> str | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "")
        if not _LOOPBACK_HOST.fullmatch(host):
            return "The Host header must be 127.0.0.1 or localhost."
        if headers.get("origin", f"http://{host}") != f"http://{host}":
            return "The Origin header must be that of the app."
        first_segment = scope["path"].removeprefix("/").partition("/")[0]
        if not secrets.compare_digest(first_segment.encode(errors="replace"), self._token.encode()):
            return "The token is missing or wrong. Open the URL that `mmuw review` printed."
        return None
