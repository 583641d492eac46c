from collections import Counter

import pytest

from numword.rng import Rng

KEY = ("seed", "math", 1, "board 0")


def draws(*key):
    rng = Rng(*key)
    return [rng.below(1000) for _ in range(5)]


@pytest.mark.parametrize(("index", "other"), [(0, "other"), (1, "word"), (2, 2), (3, "targets")])
def test_each_part_of_the_key_gives_another_stream(index, other):
    assert draws(*KEY) == draws(*KEY)
    assert draws(*KEY[:index], other, *KEY[index + 1 :]) != draws(*KEY)


def test_parts_of_the_key_cannot_run_into_each_other():
    assert draws("a", "bc", 1, "") != draws("ab", "c", 1, "")


def test_between_includes_both_ends_and_nothing_else():
    rng = Rng(*KEY)
    assert {rng.between(3, 6) for _ in range(200)} == {3, 4, 5, 6}


def test_every_order_of_a_shuffle_is_about_as_likely():
    rng = Rng(*KEY)
    orders = Counter("".join(rng.shuffled("abc")) for _ in range(6000))
    assert len(orders) == 6
    assert all(900 < times < 1100 for times in orders.values())
