"""The service at a running game: the scoring API, the guests' and the host's routes and pages."""

from importlib.metadata import version

from fastapi import Depends, FastAPI
from fastapi.security import HTTPBearer

from kiosk.service.host_page.access import HostAccess
from kiosk.service.host_page.routes import host_routes
from kiosk.service.host_page.views import HostFeed
from kiosk.service.http.addresses import GUEST_PAGE, HOST_PAGE
from kiosk.service.http.guard import Guard
from kiosk.service.http.limits import Limits
from kiosk.service.http.refusals import explain_errors
from kiosk.service.pages import add_pages
from kiosk.service.phones.feed import Feed
from kiosk.service.phones.play_routes import play_routes
from kiosk.service.phones.watch_routes import watch_routes
from kiosk.service.picture_routes import picture_routes
from kiosk.service.scoring.routes import score_routes
from kiosk.service.scoring.upload_worker import UploadWorker
from kiosk.table import Table

_PAGES = {GUEST_PAGE: "phone.html", HOST_PAGE: "host/index.html"}


def table_app(
    table: Table,
    feeds: tuple[Feed, HostFeed],
    uploads: UploadWorker,
    *,
    token: str,
    access: HostAccess,
    limits: Limits,
) -> FastAPI:
    # FastAPI's own pages for the description load their scripts from the internet.
    app = FastAPI(
        title="Kaleidos scoring service",
        version=version("kaleidos-kiosk"),
        docs_url=None,
        redoc_url=None,
    )
    # This only puts the token in the description. Guard checks it, before any body is read.
    described = Depends(HTTPBearer(scheme_name="token", auto_error=False))
    for router in (
        score_routes(uploads, limits),
        watch_routes(table, feeds[0], limits),
        play_routes(table, uploads, limits),
        picture_routes(table, uploads, limits),
        host_routes(table, feeds[1], uploads, limits),
    ):
        app.include_router(router, dependencies=[described])
    add_pages(app, _PAGES | {"/": _PAGES[GUEST_PAGE if access.has_kiosk else HOST_PAGE]})
    explain_errors(app)
    app.add_middleware(Guard, token=token, host_token=access.token, limits=limits)
    return app
