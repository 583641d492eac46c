"""Checks a publisher's own language folder. The tests check the built-in ones."""

from collections.abc import Iterator
from pathlib import Path

from numword.config.text import language_text_notices
from numword.config.wordlists import ABOUT, Language
from numword.errors import InputError, count
from numword.lexicon.words import NEVER_ON_BOARD, TOPICS, words_in

_ON_TILES = (TOPICS, "targets.txt", "easy.txt", "accepted.txt", "names.txt")
_FEWEST_IN_A_TOPIC = 3
_MOST_NAMED = 10


def check_language(language: Language) -> list[str]:
    """Stop at the folder's mistakes. Returns warnings about what it lacks."""
    if not language.own:
        return []
    paths = _own_lists(language)
    problems = [problem for path in paths for problem in _strangers(path, language)]
    if more := problems[_MOST_NAMED:]:
        problems[_MOST_NAMED:] = [f"And {count(len(more), 'more word')} with such letters."]
    if (topics := language.own / TOPICS) in paths:
        problems += _topic_mistakes(topics, language)
    if problems:
        raise InputError(*problems)
    warnings = language_text_notices(language)
    if not any(words_in(language.text_of(path)) for path in language.paths(NEVER_ON_BOARD)):
        cause = "lists no blocked words, so the boards may spell rude ones. Add them, one a line."
        warnings.append(f"{language.own / NEVER_ON_BOARD}: {cause}")
    return [f"Warning: {warning}" for warning in warnings]


def has_own_words(language: Language) -> bool:
    """Whether a publisher's lists stand in for built-in ones. More blocked words do not count."""
    return not language.built_in or bool(_own_lists(language))


def _own_lists(language: Language) -> list[Path]:
    return [path for name in _ON_TILES for path in language.paths(name) if language.is_own(path)]


def shortage(language: Language) -> list[str]:
    """Where more words would go, if the publisher's own are what the stages ran out of."""
    if not language.own or (language.built_in and not (language.own / TOPICS).is_file()):
        return []
    path, topics = language.own / TOPICS, language.lexicon.topics()
    if not path.is_file():
        return [f"{path}: is missing. List the words there, under lines like [Animals]."]
    last = len(language.text_of(path).splitlines())
    words = count(len({word for topic in topics for word in topic.words}), "word")
    cause = f"has {words} in {count(len(topics), 'topic')}, too few for these tiers"
    return [f"{path}:{max(last, 1)}: {cause}. Add more, or ask for fewer stages."]


def _strangers(path: Path, language: Language) -> Iterator[str]:
    alphabet, text = language.lexicon.alphabet, language.text_of(path)
    if not alphabet.strangers("".join(words_in(text))):  # far quicker than word by word
        return
    for number, line in enumerate(text.split("\n"), 1):
        for word in words_in(line):
            if strangers := alphabet.strangers(word):
                yield (
                    f"{path}:{number}: `{word}` has `{strangers[0]}`, which has no tile. "
                    f"Remove it, or add it to `alphabet` or `plain` in {ABOUT}."
                )


def _topic_mistakes(path: Path, language: Language) -> Iterator[str]:
    sizes: dict[int, int] = {}
    names: dict[str, int] = {}
    for number, line in enumerate(language.text_of(path).split("\n"), 1):
        if line.startswith("["):
            sizes[number] = 0
            if (first := names.setdefault(line.partition("]")[0], number)) != number:
                yield f"{path}:{number}: repeats the topic of line {first}. Join the two."
        if sizes:
            sizes[max(sizes)] += len(words_in(line))
        elif words_in(line):
            yield f"{path}:{number}: has words before any topic. Put a line like [Animals] above."
            return
    for number, size in sizes.items():
        if size < _FEWEST_IN_A_TOPIC:
            yield f"{path}:{number}: this topic has {count(size, 'word')}, too few. Add more."
