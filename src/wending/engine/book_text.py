"""A book's words and numbers, read from the `rules.toml` in its package."""

from functools import cached_property
from importlib.resources import files
from typing import Annotated, Any, Literal, TypeVar

from msgspec import Struct, toml

from wending.engine.arguments import about
from wending.engine.citation import Rule
from wending.engine.setting import Per, Setting

T = TypeVar("T")


class _Setting(Struct, frozen=True, forbid_unknown_fields=True):
    label: str
    default: bool | int | float | str
    origin: Literal["rules", "ruling"]
    least: int | None = None
    most: int | None = None
    choices: tuple[str, ...] = ()
    pattern: str | None = None
    hint: str = ""
    per: Per = None

    def kind(self) -> Any:
        limits = {"ge": self.least, "le": self.most, "pattern": self.pattern}
        plain: Any = Literal.__getitem__(self.choices) if self.choices else type(self.default)
        return Annotated[plain, about(self.label, self.hint, gm=False, minor=False, **limits)]


class _Rule(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    text: str = ""
    ruling: str = ""
    settings: dict[str, _Setting] = {}


class BookText(Struct, frozen=True, dict=True, forbid_unknown_fields=True):
    """`plays` describes the game to someone choosing one. `version` rises when a rule's results change."""

    id: str
    version: int
    title: str
    plays: str
    credit: str
    rules: dict[str, _Rule]

    @classmethod
    def of(cls, package: str) -> "BookText":
        return toml.decode(files(package).joinpath("rules.toml").read_bytes(), type=cls)

    def rule(self, name: str) -> Rule:
        rule = self.rules[name]
        return Rule(f"{self.id}.{name}", rule.title, rule.text.strip(), rule.ruling.strip())

    @cached_property
    def settings(self) -> dict[str, Setting[Any]]:
        return {
            name: Setting(f"{self.id}.{name}", each.kind(), each.default, f"{self.id}.{key}", each.origin, each.per)
            for key, rule in self.rules.items()
            for name, each in rule.settings.items()
        }

    def setting(self, name: str, kind: type[T]) -> Setting[T]:
        setting = self.settings[name]
        if type(setting.default) is not kind:
            raise TypeError(f"{setting.name} is not a {kind.__name__}")
        return setting
