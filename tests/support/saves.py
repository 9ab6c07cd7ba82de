"""The campaigns that are kept from each released format."""

import json
import lzma

from tests.saves.make import SAVES


def unpacked(folder, save):
    path = folder / "old.wending"
    path.write_bytes(lzma.decompress((SAVES / f"{save}.wending.xz").read_bytes()))
    return path


def expected(save):
    return json.loads((SAVES / f"{save}.json").read_text(encoding="utf-8"))
