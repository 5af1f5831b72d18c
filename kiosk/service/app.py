"""The two applications: the scoring service alone, and the service at a running game."""

from importlib.metadata import version

from fastapi import APIRouter, Depends, FastAPI
from fastapi.security import HTTPBearer

from kiosk.service.feed import Feed
from kiosk.service.guard import Guard
from kiosk.service.limits import Limits
from kiosk.service.pages import page_routes
from kiosk.service.play_routes import play_routes
from kiosk.service.reading_desk import ReadingDesk
from kiosk.service.refusals import explain_errors
from kiosk.service.score_routes import score_routes
from kiosk.service.watch_routes import watch_routes
from kiosk.table import Table


def scoring_app(desk: ReadingDesk, *, token: str, limits: Limits) -> FastAPI:
    """The scoring API, and a front page for a group that has no kiosk."""
    return _app("score.html", [score_routes(desk, limits)], token, limits)


def table_app(
    table: Table, feed: Feed, desk: ReadingDesk, *, token: str, limits: Limits
) -> FastAPI:
    """The scoring API, the game's routes and the phones' page."""
    routers = [
        score_routes(desk, limits),
        watch_routes(table, feed, limits),
        play_routes(table, desk, limits),
    ]
    return _app("phone.html", routers, token, limits)


def _app(front_page: str, routers: list[APIRouter], token: str, limits: Limits) -> FastAPI:
    # FastAPI's own pages for the description load their scripts from the internet.
    app = FastAPI(
        title="Kaleidos scoring service",
        version=version("kaleidos-kiosk"),
        docs_url=None,
        redoc_url=None,
    )
    # This only puts the token in the description. Guard checks it, before any body is read.
    described = Depends(HTTPBearer(scheme_name="token", auto_error=False))
    for router in routers:
        app.include_router(router, dependencies=[described])
    app.include_router(page_routes(front_page))
    explain_errors(app)
    app.add_middleware(Guard, token=token, limits=limits)
    return app
