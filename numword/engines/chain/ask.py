"""The ways to ask for a teacher's word, and what each shows in the word's place."""

from collections.abc import Sequence
from typing import Literal

from numword.lists.entries import Word
from numword.pack import Hiding

Ask = Literal["copy", Hiding]

BLANK = "_"

_VOWELS = "aeiouyäöüáéíóúàèìòùâêîôûãõıαεηιουωάέήίόύώаеёиоуыэюя"


def stage_ask(ask: Ask) -> Hiding | None:
    """What a stage says of it. A word that is shown needs no key."""
    return None if ask == "copy" else ask


def prompt_for(word: Word, ask: Ask) -> str | None:
    """What stands in the word's place until it is found."""
    if ask == "copy":
        return None
    if ask == "clue":
        return word.meaning
    letters = [index for index, sign in enumerate(word.text) if sign.isalpha()]
    hidden = _gaps(word.text.lower(), letters) if ask == "gaps" else letters
    return "".join(BLANK if index in hidden else sign for index, sign in enumerate(word.text))


def _gaps(text: str, letters: Sequence[int]) -> Sequence[int]:
    """Two letters in five, where spelling is hardest. The first stays, as a place to start."""

    def ease(index: int) -> int:
        beside = text[index - 1] + text[index + 1 : index + 2]
        if text[index] in _VOWELS:
            return 0 if any(sign in _VOWELS for sign in beside) else 2
        return 1 if text[index] in beside else 3

    return sorted(letters[1:], key=ease)[: max(2 * len(letters) // 5, 1)]
