"""The promises that every rulebook keeps, as tests. It needs the `conformance` extra.

Describe a small campaign in a `Spec`, and let pytest collect a subclass of `Suite`:

    class TestMyBook(Suite):
        spec = Spec(installed_books(), rules=("mine",), script=..., places=..., twins=...)
"""

from wending.app.books import installed_books
from wending.conformance.spec import SECRET, Broken, Spec, Twin
from wending.conformance.suite import Suite

__all__ = ["SECRET", "Broken", "Spec", "Suite", "Twin", "installed_books"]
