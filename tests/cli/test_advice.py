import pytest


@pytest.mark.parametrize(
    ("command", "advice"),
    [
        ("worksheet --mode classic", "Add --classic."),
        ("worksheet --stages math:1-2,classic:1-2", "Add it to `modes`."),
        ("show times 1", "Add --times."),
        ("show word 1", "Add it to `modes`."),
        ("show wrod 1", "Use one of: math."),
    ],
)
def test_a_mode_that_is_off_says_how_to_switch_it_on(numword, command, advice):
    result = numword(*command.split(), settings="modes: [math]")
    assert result.exit_code == 2
    assert result.stderr.strip().endswith(advice)


def test_a_list_whose_words_were_all_skipped_is_not_called_empty(numword, folder):
    (folder / "words.txt").write_text("cat\ndog\n", encoding="utf-8")
    result = numword("build", "--words", "words.txt", "--ask", "clue")
    assert result.stderr.endswith("has no words that can be used, for the reasons above.\n")


@pytest.mark.parametrize(("words", "told"), [("niño\ncamión\nmesa", True), ("café\ntea", False)])
def test_a_list_that_looks_foreign_is_told_that_only_english_is_blocked(
    numword, folder, words, told
):
    (folder / "words.txt").write_text(words, encoding="utf-8")
    assert ("taken to be English" in numword("verify", "--words", "words.txt").stderr) == told
