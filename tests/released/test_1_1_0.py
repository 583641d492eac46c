"""What release 1.1.0 wrote, and what it offered, works in every later version."""

import importlib
import json
import shutil

import pytest

from numword.packfile import dump_pack, read_pack
from numword.site.data import read_site
from tests.samples import RELEASED

FILES = RELEASED.with_name("1.1.0")
PACKS = ["pack.json", "practice-pack.json", "classic-pack.json", "french-pack.json"]


@pytest.mark.parametrize("name", PACKS)
def test_a_pack_opens_whole_is_proven_and_is_published_as_it_is(numword, folder, name):
    pack = FILES / name
    assert dump_pack(read_pack(pack)) == pack.read_bytes()
    failures = json.loads(numword("verify", "--pack", pack, "--json").stdout)["failures"]
    assert [each for each in failures if not each["cause"].startswith("the blocked word")] == []
    assert numword("build", "--pack", pack).exit_code == 0
    assert read_site(folder / "dist").pack == read_pack(pack)


def test_copies_of_the_settings_the_boards_and_the_text_build_without_a_remark(numword, folder):
    (folder / "templates").mkdir()
    shutil.copy(FILES / "text.yaml", folder / "templates")
    for name in ("tiers.yaml", "tiers.boards.yaml"):
        shutil.copy(FILES / name, folder)
    result = numword("build")
    assert (result.exit_code, result.stderr) == (0, "")
    assert result.stdout.startswith("Proved 988 stages")


def test_every_function_and_class_can_be_imported_by_its_old_path():
    lines = (FILES / "names.txt").read_text(encoding="utf-8").splitlines()
    missing = [
        f"{module}:{name}"
        for module, *names in map(str.split, lines)
        for name in names
        if not hasattr(importlib.import_module(module), name)
    ]
    assert missing == []
