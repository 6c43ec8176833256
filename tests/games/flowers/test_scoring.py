import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from service.games.flowers.cards import DECK
from service.games.flowers.garden import name_of
from service.games.flowers.promise import promise
from service.games.flowers.scoring import score_of, solo_rank, survey
from service.games.flowers.sketch import sketch_of
from tests.games.flowers.tables import GAME, garden

EXAMPLES = {
    "three fours are one short": (["r4 y4 b4"], -3),
    "five threes are too many": (["r3 y3 b3 g3 r3"], -5),
    "a lone two takes the card under it along": (["r4/b2"], -2),
    "a green butterfly on a yellow card scores beside a green card": (["y4g g4 r4 b4"], 1),
    "a butterfly scores once however many cards suit it": (["g4 y4g g4 b4"], 1),
    "a butterfly does not score across a corner": (["y4g r4", "b4 g4"], 0),
    "a butterfly does not score beside a removed card": (["g2 y4g r4 r4 r4"], -1),
    "a removed butterfly does not score": (["y4g g1"], -1),
    "a covered butterfly does not score": (["y4g/y4 g4 r4 b4"], 0),
    "four of a colour score nothing": (["r4 r4 r4 r4"], 0),
    "five of a colour score a point each": (["r2 r2 r3 r3 r3"], 5),
    "covered cards neither score nor cost in a complete group": (["r1/r2 b4/r2 r3 r3 r3"], 5),
    "a removed group splits a colour group": (["r3 r3 r3 r4 r2 r2"], -1),
    "two ones side by side are overgrown": (["r1 b1"], -2),
    "cards that share only a corner are two groups": (["r2 y1", "b1 r2"], -2),
    "the purple card is never removed": (["p"], 0),
    "in summer a group beside the purple card scores": (["p r2 r2 r3 r3 r3"], 5),
    "in summer a group away from the purple card does not": (["p b1 r2 r2 r3 r3 r3"], 0),
    "in summer a group must still touch the purple card after weeding": (["p r4 r2 r2 r3 r3 r3"], -1),
    "the purple card joins no groups": (["r2 p r2"], -2),
    "in summer butterflies score anywhere": (["p b1 y4g g4 r4 b4"], 1),
}


@pytest.mark.parametrize(("rows", "score"), EXAMPLES.values(), ids=EXAMPLES)
def test_a_garden_scores_as_the_rules_say_and_the_strong_bot_agrees(rows, score):
    assert score_of(garden(*rows)) == score
    assert promise(sketch_of(garden(*rows)), turns=0) == score


@st.composite
def gardens(draw):
    """Mostly red, and in rows that tend to be complete, so that colour groups and butterflies do score."""
    rows = st.sampled_from(["r2 r2 r1 b1", "r3 r3 r3 r1", "r4 r4b b4r r4", "r1 r3 r3 b3"])
    stacks = {(x, y): (card,) for y in range(3) for x, card in enumerate(draw(rows).split())}
    points = st.tuples(st.integers(-1, 4), st.integers(-1, 3))
    for point, card in draw(st.lists(st.tuples(points, st.sampled_from(DECK)), max_size=6)):
        stacks[point] = (*stacks.get(point, ()), card)
    return stacks | dict.fromkeys(draw(st.lists(points, max_size=1)), ("p",))


seeded = settings(max_examples=100, derandomize=True, deadline=None)


@seeded
@given(gardens(), st.integers(-1000, 1000), st.integers(-1000, 1000))
def test_turning_mirroring_or_shifting_a_garden_keeps_its_score(stacks, right, down):
    for move in (lambda x, y: (-y, x), lambda x, y: (-x, y), lambda x, y: (x + right, y + down)):
        assert survey({move(*point): stack for point, stack in stacks.items()}).score == survey(stacks).score


@seeded
@given(gardens())
def test_the_strong_bots_sketch_scores_any_garden_as_the_rules_do(stacks):
    named = {name_of(point): stack for point, stack in stacks.items()}
    assert promise(sketch_of(named), turns=0) == survey(stacks).score


def test_solo_ranks_change_at_11_18_and_26():
    ranks = [solo_rank(score) for score in (-4, 10, 11, 17, 18, 25, 26)]
    assert ranks == ["beginner", "beginner", "apprentice", "apprentice", "expert", "expert", "master"]


def cell(*stack, x=0):
    return {"x": x, "y": 0, "stack": list(stack)}


def test_a_position_is_scored_from_json():
    assert GAME.score_position({"garden": [cell("r4", "b2"), cell("y1", x=1)], "note": "ignored"}) == {"score": -2}


@pytest.mark.parametrize(
    ("cells", "complaint"),
    [
        (None, "must be a list"),
        (["r2"], "cell 1"),
        ([cell("r2", x=True)], "whole numbers"),
        ([cell()], "at least one card"),
        ([cell("r5")], "'r5'"),
        ([cell("r4r")], "'r4r'"),
        ([cell(["r2"])], "not a card"),
        ([cell("r2"), cell("b2")], "twice"),
        ([cell("p", "r2")], "alone"),
        ([cell("p"), cell("p", x=1)], "one purple"),
    ],
)
def test_a_bad_position_is_refused_with_its_fault_named(cells, complaint):
    with pytest.raises(ValueError, match=complaint):
        GAME.score_position({"garden": cells})
