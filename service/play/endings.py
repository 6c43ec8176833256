"""How turns, hosts and matches come to an end."""

from datetime import datetime

from service.games.contract import Result
from service.play.clocks import reset_clock
from service.play.work import Work
from service.store.history import SoloScore
from service.store.matches import Cancellation, Match, Seat, Status
from service.store.outbox import Topic


def close_turn(seat: Seat) -> None:
    reset_clock(seat)
    seat.turn_opened_at = seat.nudged_at = seat.bot_due_at = None
    seat.timed_out = False


def finish(work: Work, match: Match, result: Result) -> None:
    _end(work, match, Status.FINISHED)
    for seat in match.seats:
        seat.score, seat.won = result.scores[seat.number], seat.number in result.winners
        if seat.player:
            work.mail(Topic.RESULT, seat)
    if match.is_solo and not match.seed_was_chosen and (player := match.seats[0].player):
        week, score = week_of(work.now), result.scores[0]
        work.db.add(SoloScore(match_id=match.id, person_id=player.id, game_id=match.game_id, week=week, score=score))


def cancel(work: Work, match: Match, why: Cancellation) -> None:
    _end(work, match, Status.CANCELLED)
    match.cancellation = why
    for seat in match.seats:
        if seat.player and not (seat.is_host and why == Cancellation.BY_HOST):
            work.mail(Topic.CANCELLED, seat)


def end_if_unwanted(work: Work, match: Match) -> None:
    """Nobody is left playing, or all who are have voted to cancel."""
    people = [seat for seat in match.seats if not seat.is_played_by_bot]
    if match.status == Status.PLAYING and all(seat.wants_to_cancel for seat in people):
        cancel(work, match, Cancellation.AGREED if people else Cancellation.ABANDONED)


def pass_host_on(match: Match) -> None:
    """If the host has left or cannot be reached, the first player who can takes over."""
    able = [seat for seat in match.seats if _can_host(seat)]
    if able and match.host not in able:
        for seat in match.seats:
            seat.is_host = seat is able[0]
        match.revision += 1


def week_of(moment: datetime) -> str:
    return moment.strftime("%G-W%V")


def _can_host(seat: Seat) -> bool:
    person = seat.player
    return person is not None and person.wants_mail and not person.refused_at and not seat.is_played_by_bot


def _end(work: Work, match: Match, status: Status) -> None:
    match.status, match.ended_at = status, work.now
    match.revision += 1
    for seat in match.seats:
        close_turn(seat)
        seat.plan = None
