"""The demo: a night's burglary. The GM's text at the Canal Steps tells the whole story."""

from wending.sdk import Demo, Script, read_script


def script() -> Script:
    return read_script(__name__, "heist.toml")


DEMO = Demo(
    "The Voice in the Jar",
    script,
    scene="Oda Wren pawned her voice to bury her husband, and at midnight Madam Quillon sells it. The bargemen have "
    "passed the hat, and hired you. Your boat bumps softly against the back steps of Quillon House.",
    brief="Have Sabeth’s player roll her stats, then read out the Canal Steps. Your notes there tell the whole story.",
)
