"""The routes, a module to a subject. The site, the browser's types and the tests of access all start from this list."""

from importlib import import_module
from pkgutil import walk_packages

from litestar.handlers import HTTPRouteHandler


def all_routes() -> list[HTTPRouteHandler]:
    """The `ROUTES` of every module here, and in the folders below."""
    modules = (each.name for each in walk_packages(__path__, f"{__name__}.") if not each.ispkg)
    return [route for module in modules for route in import_module(module).ROUTES]
