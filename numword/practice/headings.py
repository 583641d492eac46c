"""The words by which titles and column headings are known."""

import re


def _names(words: str) -> frozenset[str]:
    return frozenset(words.casefold().split())


_WORD_COLUMNS = _names("""
    word words spelling spellings term terms vocabulary vocab wordlist
    wort wörter lernwort lernwörter vokabel vokabeln mot mots vocabulaire palabra palabras
    parola parole palavra palavras woord woorden kelime kelimeler sözcük λέξη λέξεις слово слова
""")
_OTHER_COLUMNS = _names("""
    # nr id meaning meanings definition definitions translation translations example examples
    sentence sentences note notes hint clue bedeutung übersetzung beispiel sens définition
    traduction significado traducción anlam anlamı σημασία значение перевод
""")
_LANGUAGES = _names("""
    english french german spanish italian portuguese dutch latin turkish greek russian welsh
    deutsch englisch französisch spanisch latein français anglais allemand espagnol español inglés
    italiano inglese português nederlands engels türkçe ingilizce ελληνικά αγγλικά русский
    английский
""")
_TITLES = _names("""
    words spelling spellings vocabulary vocab wörter lernwörter vokabeln mots vocabulaire palabras
    kelimeler λέξεις слова
""")
_IN_TITLES = _TITLES | _names("list group homework liste dictée lista список")
_LONGEST_TITLE = 12


def names_words(heading: str) -> bool:
    """Whether a column's heading says that the words are below it: `Word`, `Spelling words`."""
    parts = _parts(heading)
    return len(parts) <= 3 and not (_WORD_COLUMNS.isdisjoint(parts) or _OTHER_COLUMNS & {*parts})


def is_column_heading(text: str) -> bool:
    """Whether a cell is a heading that word lists often have."""
    parts = _parts(text)
    return names_words(text) or (len(parts) == 1 and parts[0] in _OTHER_COLUMNS | _LANGUAGES)


def is_title(text: str) -> bool:
    """Whether a line reads like `Week 12`, `Spellings` or `My list`, but not `shopping list`."""
    parts = _parts(text)
    if len(parts) == 1:
        return parts[0] in _TITLES and not text.islower()
    telling = _TITLES if text.islower() else _IN_TITLES
    numbered = any(part.isdigit() for part in parts[1:])
    return len(parts) <= _LONGEST_TITLE and (numbered or not telling.isdisjoint(parts))


def is_instruction(text: str) -> bool:
    """Whether a line is the routine that heads many spelling lists."""
    return _parts(text)[:3] in (["look", "say", "cover"], ["look", "cover", "write"])


def _parts(text: str) -> list[str]:
    return re.findall(r"[^\W_]+|#", text.replace("İ", "i").casefold())
