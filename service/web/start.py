"""The start page."""

from datetime import timedelta

from flask import Blueprint, Response, abort, request
from flask.typing import ResponseReturnValue

from service.games.catalogue import GAMES
from service.games.contract import BOT_LEVELS, AnyGame
from service.games.messages import Refusal
from service.play import starting
from service.play.access import SeatKey
from service.play.addresses import Contact, likely_slip, read_addresses
from service.play.refusals import BadInput
from service.play.starting import Guest, Proposal
from service.play.texts import is_time_zone, within
from service.present.languages import LANGUAGES
from service.present.words import Words
from service.store.matches import OnTimeout, Standing
from service.store.people import Proof
from service.web import device, forms
from service.web.context import client, language, page, reading, see_other, services, speak_to
from service.web.errors import status_of
from service.web.visits import signed_in_person

routes = Blueprint("start", __name__)

TURN_HOURS = (12, 24, 48, 72, 120, 168, 336)
LONGEST_ADDRESS_BOX = 10_000
_MOST_EXTRA_SEATS = max(game.players[-1] for game in GAMES.values()) - 1


@routes.get("/")
def form() -> Response:
    return _start_page()


@routes.post("/")
def propose() -> ResponseReturnValue:
    game = GAMES[forms.choice("game", GAMES, next(iter(GAMES)))]
    try:
        typed = read_addresses(within(forms.text("addresses"), LONGEST_ADDRESS_BOX))
        slips = {contact.address: meant for contact in typed if (meant := likely_slip(contact.address))}
        if any(forms.text(f"slip-{address}") not in (address, meant) for address, meant in slips.items()):
            return _start_page(422, slips=slips)
        contacts = [Contact(forms.text(f"slip-{c.address}"), c.name) if c.address in slips else c for c in typed]
        match = starting.propose(services(), _proposal(game, contacts), client(), device.posted_keyring().person)
    except Refusal as refusal:
        return _start_page(status_of(refusal), refusal=refusal, game_id=game.id)
    if match.host and match.host.standing == Standing.JOINED:
        return see_other(f"/m/{match.key}")
    return see_other("/sent")


@routes.post("/try")
def try_against_the_bot() -> ResponseReturnValue:
    if not services().settings.uses_local_inbox:
        abort(404)
    game = GAMES[forms.choice("game", GAMES, next(iter(GAMES)))]
    me = Contact(f"you.{language()}@sobremesa.test", Words(language())("visitor_name"))
    guests = [Guest(me), Guest(bot_level=forms.choice("bot_level", BOT_LEVELS, "easy"))]
    proposal = Proposal(game.id, guests, language=language(), time_zone=_browser_zone())
    seat = starting.start_at_once(services(), proposal, Proof.LOCAL_INBOX).seats[0]
    device.remember_seat(SeatKey(seat.id, seat.stamp))
    return see_other(f"/m/{seat.match.key}")


@routes.get("/sent")
def sent() -> Response:
    return page("sent")


@routes.post("/language")
def switch_language() -> ResponseReturnValue:
    device.remember_language(forms.choice("language", LANGUAGES, language()))
    back = forms.text("back")
    is_ours = back.startswith("/") and back.isprintable() and not back.startswith(("//", "/\\"))
    return see_other(back if is_ours else "/")


def _start_page(
    status: int = 200,
    *,
    refusal: Refusal | None = None,
    game_id: str | None = None,
    slips: dict[str, str] | None = None,
) -> Response:
    with reading() as db:
        person = signed_in_person(db)
    speak_to(person)
    return page(
        "start",
        status,
        games=[(game, Words(language(), game.id)) for game in GAMES.values()],
        chosen_game=next((name for name in (forms.text("game"), request.args.get("game")) if name in GAMES), None),
        own_address=person.address if person else "",
        turn_times={hours: timedelta(hours=hours) for hours in TURN_HOURS},
        timeout_rules=list(OnTimeout),
        bot_levels=BOT_LEVELS,
        most_extra_seats=_MOST_EXTRA_SEATS,
        slips=slips or {},
        problem=Words(language(), game_id)(refusal.message) if refusal else "",
    )


def _proposal(game: AnyGame, contacts: list[Contact]) -> Proposal:
    if not contacts:
        raise BadInput("host_needed")
    counts = [str(count) for count in range(_MOST_EXTRA_SEATS + 1)]
    open_seats = [Guest()] * int(forms.choice("open_seats", counts, "0"))
    bots = [Guest(bot_level=forms.choice("bot_level", BOT_LEVELS, "easy"))] * int(forms.choice("bots", counts, "0"))
    return Proposal(
        game.id,
        [*map(Guest, contacts), *open_seats, *bots],
        options=_options(game),
        name=forms.text("match_name"),
        turn_time=timedelta(hours=int(forms.choice("turn_hours", [str(hours) for hours in TURN_HOURS], "48"))),
        on_timeout=OnTimeout(forms.choice("on_timeout", list(OnTimeout), OnTimeout.BOT)),
        language=language(),
        invitations_in=forms.choice("invitations_in", LANGUAGES, language()),
        time_zone=_browser_zone(),
    )


def _options(game: AnyGame) -> dict[str, str]:
    fields = {option.key: f"{game.id}-{option.key}" for option in game.options}
    typed = {key: forms.text(f"{field}-own").strip() or forms.text(field) for key, field in fields.items()}
    return {key: value for key, value in typed.items() if value}


def _browser_zone() -> str:
    return forms.text("zone") if is_time_zone(forms.text("zone")) else "UTC"
