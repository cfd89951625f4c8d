"""Builds the web app of a review session, and serves it on the loopback interface."""

import mimetypes
import secrets
import socket
from pathlib import Path

import uvicorn
from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse, Response
from fastapi.staticfiles import StaticFiles

from mmuw.apis.review_session import ConflictError, ReviewSession
from mmuw.errors import UserError
from mmuw.review.guard import AccessGuard
from mmuw.review.routes import create_router

LOOPBACK_ADDRESS = "127.0.0.1"
STATIC_DIRECTORY = Path(__file__).parent / "static"
mimetypes.add_type("text/javascript", ".js")  # the Windows registry may say text/plain, which browsers refuse to run


def create_app(session: ReviewSession, token: str) -> FastAPI:
    """Return the app. Every path starts with `/{token}/`."""
    app = FastAPI(openapi_url=None)
    app.add_middleware(AccessGuard, token=token)
    app.include_router(create_router(session), prefix=f"/{token}/api")
    app.mount(f"/{token}/static", StaticFiles(directory=STATIC_DIRECTORY))

    @app.get(f"/{token}/")
    def get_page() -> Response:
        return FileResponse(STATIC_DIRECTORY / "index.html")

    @app.exception_handler(UserError)
    def handle_user_error(request: Request, error: UserError) -> Response:
        return JSONResponse({"error": str(error)}, 409 if isinstance(error, ConflictError) else 400)

    @app.exception_handler(RequestValidationError)
    def handle_invalid_request(request: Request, error: RequestValidationError) -> Response:
        problem = error.errors()[0]
        return JSONResponse({"error": f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}."}, 400)

    @app.exception_handler(OSError)
    def handle_file_error(request: Request, error: OSError) -> Response:
        return JSONResponse({"error": f"Not saved: {error.filename or session.directory}: {error.strerror}."}, 507)

    return app


class ReviewServer:
    """Listens from its construction on, so that `url` can be opened before `serve_requests` runs.

    Args:
        port: 0 selects a free port.
    """

    def __init__(self, session: ReviewSession, port: int = 0) -> None:
        token = secrets.token_urlsafe(24)
        try:
            self._socket = socket.create_server((LOOPBACK_ADDRESS, port))
        except OSError as error:
            raise UserError(f"Port {port} cannot be used ({error.strerror}). Choose another --port.") from None
        # Accepted sockets inherit this. Without it, a response's body waits for the acknowledgement of its headers.
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.url = f"http://{LOOPBACK_ADDRESS}:{self._socket.getsockname()[1]}/{token}/"
        config = uvicorn.Config(
            create_app(session, token), log_level="warning", lifespan="off", ws="none", proxy_headers=False
        )
        self._server = uvicorn.Server(config)

    def serve_requests(self) -> None:
        """Block until `request_shutdown` or a signal. After Ctrl-C, KeyboardInterrupt is raised."""
        with self._socket:
            self._server.run([self._socket])

    def request_shutdown(self) -> None:
        self._server.should_exit = True
