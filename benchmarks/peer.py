"""What `word-search-generator` is timed on: 600 puzzles of 5x5 and 6x6, with 3 or 4 words each.

It takes the file of words to choose from. It proves nothing, and writes no game.
"""

import random
import sys
from pathlib import Path

from word_search_generator import WordSearch

PUZZLES = 600


def main() -> None:
    random.seed(0)
    words = list(filter(str.isalpha, Path(sys.argv[1]).read_text(encoding="utf-8").splitlines()))
    fitting = {size: [word for word in words if len(word) <= size] for size in (5, 6)}
    for index in range(PUZZLES):
        size, count = 5 + 2 * index // PUZZLES, 3 + index % 2
        print(WordSearch(" ".join(random.sample(fitting[size], count)), size=size).json)


if __name__ == "__main__":
    main()
