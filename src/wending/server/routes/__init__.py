"""The routes, a module to a subject. The site, the browser's types and the tests of access all start from this list."""

from importlib import import_module
from pkgutil import iter_modules

from litestar.handlers import HTTPRouteHandler


def all_routes() -> list[HTTPRouteHandler]:
    """The `ROUTES` of every module here."""
    return [route for each in iter_modules(__path__) for route in import_module(f"{__name__}.{each.name}").ROUTES]
