"""Playing a match again from its seed and log, and asking the strong bot about it afterwards."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from service.games.chance import bot_rng
from service.play.access import Keyring
from service.play.due import for_each_due
from service.play.refusals import NotAllowed
from service.play.services import Job, Services
from service.play.work import transaction
from service.store.database import insert_if_new
from service.store.history import Action, Hint, LogEntry, log_of
from service.store.matches import Match
from service.store.queries import match_with_id


def states_of(match: Match, entries: Sequence[LogEntry]) -> list[Any]:
    """The state at the start, and after each entry."""
    game = match.game
    states = [game.setup(len(match.seats), match.options, int(match.seed))]
    for entry in entries:
        state = states[-1]
        if entry.move is not None:
            state = game.apply(state, entry.seat, entry.move).state
        elif entry.action == Action.LEAVE:
            state = game.leave(state, entry.seat).state
        states.append(state)
    return states


def ask_for_hint(services: Services, keyring: Keyring, seat_id: int, entry_number: int) -> None:
    with transaction(services) as work:
        seat = work.my_seat(keyring, seat_id)
        entry = work.db.get(LogEntry, (seat.match_id, entry_number))
        if not seat.match.is_over or entry is None or entry.seat != seat.number or entry.move is None:
            raise NotAllowed("not_your_move")
        insert_if_new(work.db, Hint, match_id=seat.match_id, entry=entry_number, due_at=work.now)
        work.jobs.add(Job.BOTS)


def work_out_due_hints(services: Services) -> int:
    return for_each_due(services, Hint.due_at, partial(_work_out, services))


def _work_out(services: Services, hint_id: int) -> None:
    with services.database.reading() as db:
        hint = db.get_one(Hint, hint_id)
        match = match_with_id(db, hint.match_id)
        assert match is not None
        entries = log_of(db, match)
    seat = entries[hint.entry].seat
    view = match.game.view(states_of(match, entries[: hint.entry])[-1], seat)
    move = match.game.strong_move(view, bot_rng(int(match.seed), seat, hint.entry))
    with transaction(services) as work:
        if locked := work.match(match.id):
            locked.revision += 1
        hint = work.db.get_one(Hint, hint_id)
        hint.move, hint.due_at = move, None
