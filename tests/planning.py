"""Finding a plan that the rival's next moves will let through, or stop."""

from dataclasses import dataclass
from random import Random

from service.games.messages import Message, PlanStopped
from service.games.plans import follow_plan, read_plan
from tests.moving import legal_moves


@dataclass(frozen=True)
class Story:
    move: str
    step: str  # planned with it
    answers: list[str]  # the rival's moves that have a choice in them, until the planner's next turn
    outcome: str | Message  # what the plan then plays, or why it stops

    def let_rival_answer(self, table, rival):
        for move in self.answers:
            assert move in legal_moves(table, rival)
            table.world.device().send(rival.turn_link, move)
            table.world.run_workers()


def story_for(table, planner, *, holds):
    """For a table of two at which `planner` is to move."""
    match, rng = table.stored(), Random(1)
    for _ in range(1000):
        story = _at_random(match.game, match.load_state(), table.players.index(planner), rng)
        if story and story.answers and isinstance(story.outcome, str) == holds:
            return story
    raise AssertionError("no such plan in this position")


def _at_random(game, state, seat, rng):
    def pick(view):
        return rng.choice([move for move in game.legal_moves(view) if move != "draw"])

    view = game.view(state, seat)
    move = pick(view)
    if (foreseen := game.foresee(view, move)) is None:
        return None
    step, answers = pick(foreseen), []
    state = game.apply(state, seat, move).state
    while game.to_act(state) == (1 - seat,):
        answer = pick(theirs := game.view(state, 1 - seat))
        answers += [answer] * (len(game.legal_moves(theirs)) > 1)
        state = game.apply(state, 1 - seat, answer).state
    now = game.view(state, seat)
    if len(game.legal_moves(now)) < 2:
        return None
    try:
        return Story(move, step, answers, follow_plan(game, now, read_plan(game, view, [step], move).steps)[0])
    except PlanStopped as stopped:
        return Story(move, step, answers, stopped.message)
