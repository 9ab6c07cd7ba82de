"""The page on the command line leaves nothing out."""

import json
import re

from typer.main import get_command

from tests.support.manual.pages import page
from tests.support.manual.reader import Reader
from wending.cli import app

PAGE = page("command-line.md")


def test_it_names_every_command_and_option_and_no_others():
    program = get_command(app)
    words = [word for each in (program, *program.commands.values()) for word in each.params]
    options = {name for word in words for name in (*word.opts, *word.secondary_opts)}
    assert set(re.findall(r"--[a-z][a-z-]+", PAGE.text)) == {"--help", *(each for each in options if each[0] == "-")}
    assert set(re.findall(r"^\| `wending (\w+)", PAGE.text, re.MULTILINE)) == set(program.commands)


def test_it_names_every_field_that_its_examples_give_as_json(tmp_path):
    reader = Reader(tmp_path)
    replies = [reader.enter(f"{command.partition(' > ')[0]} --json") for command in PAGE.commands()]
    named = re.findall(r"`(\w+)`", PAGE.text.partition("## JSON")[2])
    assert {field for reply in replies for field in json.loads(reply)} - set(named) == set()
