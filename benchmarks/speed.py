"""Time commands beside their peers and release 1.1.1: whole process against whole process, in turn.

It exits 1 if a figure is over its limit.
"""

import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from lists import drawn
from race import EARLIER, PEER, REPOSITORY, Command, Contest, all_within, install

CHAINS = "modes: [math, word]\n"


def against_peers(own: Path, peers: Path) -> Iterator[Contest]:
    script = Path(__file__).resolve().with_name("peer.py")
    words = REPOSITORY / "wordlists/en/targets.txt"
    yield Contest(
        Command("build of Math and Word", (own / "numword", "build"), CHAINS),
        Command("word-search-generator", (peers / "python", script, words)),
        0.7,
    )
    yield Contest(
        Command("numword --help", (own / "numword", "--help")),
        Command("mkdocs --help", (peers / "mkdocs", "--help")),
        1,
    )


def against_itself(own: Path) -> Iterator[Contest]:
    def build(name: str, settings: str = "") -> Command:
        return Command(name, (own / "numword", "build"), settings)

    for code in ("es", "fr", "de"):
        yield Contest(build(f"build in {code}", f"language: {code}\n"), build("English"), 1.5)
    four = build("four modes", "modes: [math, word, gems, sweets]\n")
    yield Contest(four, build("Math and Word", CHAINS), 1.5)
    yield Contest(build("build with ordinary days", "daily: {sweep: false}\n"), four, 1.7)


def against_earlier(own: Path, earlier: Path, words: Path) -> Iterator[Contest]:
    rows: list[tuple[str, tuple[str | Path, ...], float, int]] = [
        ("build", ("build",), 1.5, 7),
        ("build of 5,000 words with gaps", ("build", "--words", words, "--ask", "gaps"), 0.5, 3),
        ("report --check", ("report", "--check"), 0.33, 3),
        ("tune", ("tune",), 0.4, 3),
    ]
    for name, arguments, limit, runs in rows:
        ours = Command(name, (own / "numword", *arguments))
        yield Contest(ours, Command("1.1.1", (earlier / "numword", *arguments)), limit, runs)


def main() -> int:
    with tempfile.TemporaryDirectory() as name:
        own, earlier = install(Path(name, "own"), REPOSITORY), install(Path(name, "old"), EARLIER)
        peers = install(Path(name, "peers"), PEER, "mkdocs==1.6.1")
        (words := Path(name, "words.txt")).write_text("\n".join(drawn(5000)), encoding="utf-8")
        contests = (
            *against_peers(own, peers),
            *against_itself(own),
            *against_earlier(own, earlier, words),
        )
        return int(not all_within(contests))


if __name__ == "__main__":
    sys.exit(main())
