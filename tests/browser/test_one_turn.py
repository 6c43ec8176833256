"""One turn of each game, however it is played, and what it costs."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from service.games.catalogue import GAMES
from service.store.history import log_of
from tests.browser.positions import fullest_table, play_quietly, taps_for, until_turn_of, view_of
from tests.browser.stage import DESK

every_game = pytest.mark.parametrize("game", GAMES)
MOST_BYTES = 100_000


def tab_to(tab, ids):
    for _ in range(150):
        if tab.page.evaluate("document.activeElement.id") in ids:
            return expect(tab.page.locator(":focus")).to_be_in_viewport()
        tab.page.keyboard.press("Tab")
    pytest.fail(f"the Tab key never reaches {ids}")


def first_turn(world, game):
    return until_turn_of(world.start(world.ada, world.ben, game=game), world.ada)


def last_move_of(table):
    with table.world.services.database.reading() as db:
        return log_of(db, table.stored())[-1].move


def until_ada_can(world, is_wanted):
    """A Conejos table at which Ada has such a move, and that move."""
    table = world.start(world.ada, world.ben)
    while True:
        game, view = view_of(table, table.to_move)
        if table.to_move is world.ada and (move := next(filter(is_wanted, game.legal_moves(view)), None)):
            return until_turn_of(table, world.ada), move
        play_quietly(table, table.to_move)


@every_game
def test_a_turn_is_played_by_keyboard_alone(stage, world, game):
    table = first_turn(world, game)
    desk, drafts = stage.tab(viewport=DESK, has_touch=False).open(world.ada.turn_link), taps_for(table, world.ada)
    for draft in [*drafts, None]:
        tab_to(desk, desk.links_to(draft) if draft else ["confirm-button"])
        with desk.page.expect_navigation():
            desk.page.keyboard.press("Enter")
    assert last_move_of(table) == drafts[-1]


@every_game
def test_a_turn_is_played_without_javascript(stage, world, game):
    table = first_turn(world, game)
    drafts = taps_for(table, world.ada)
    phone = stage.tab(java_script_enabled=False).open(world.ada.turn_link).choose(*drafts)
    expect(phone.page.locator("#choose")).to_be_in_viewport()
    phone.press("Play this move")
    assert last_move_of(table) == drafts[-1]


@every_game
def test_the_board_can_be_read_as_text(stage, world, game):
    first_turn(world, game)
    phone = stage.tab().open(world.ada.turn_link).tap("The board as text")
    board = phone.page.locator("#board-text pre").first.inner_text()
    assert len(board.splitlines()) > 3
    assert board in world.ada.last("turn").text


@pytest.mark.parametrize(("moves_the_dog", "most_taps"), [(False, 3), (True, 4)])
def test_a_conejos_move_is_a_few_taps_from_the_mail_with_no_scrolling(stage, world, moves_the_dog, most_taps):
    table, move = until_ada_can(world, lambda move: ("dog" in move) == moves_the_dog and "eat" not in move)
    phone = stage.tab().read_mail(world.ada.last("turn")).press("Play turn")
    for draft in taps_for(table, world.ada, move):
        on_the_board = phone.page.locator(f"#{phone.links_to(draft)[0]} circle")
        expect(on_the_board).to_be_in_viewport(ratio=0.9)
        phone.press(on_the_board)
    expect(phone.control("Play this move")).to_be_in_viewport(ratio=0.99)
    phone.press("Play this move").shows("Your move is made")
    assert last_move_of(table) == move
    assert phone.taps <= most_taps


def test_a_hop_chosen_from_the_list_shows_where_it_lands_and_then_asks_about_the_dog(stage, world):
    table, move = until_ada_can(world, lambda move: "dog" in move)
    phone = stage.tab().open(world.ada.turn_link).choose(taps_for(table, world.ada, move)[0])
    expect(phone.page.locator(".board")).to_be_in_viewport(ratio=0.9)
    expect(phone.page.locator(".dog-choice")).to_be_in_viewport(ratio=0.99)


def test_choosing_a_tile_brings_the_columns_into_sight_and_keeps_the_living_room_there(stage, world):
    table = first_turn(world, "shelfie")
    phone = stage.tab().open(world.ada.turn_link).choose(taps_for(table, world.ada)[0])
    expect(phone.page.locator(".room > svg")).to_be_in_viewport(ratio=0.99)
    expect(phone.page.locator("#column-1 .chute")).to_be_in_viewport(ratio=0.9)


def test_drawing_the_face_down_card_does_not_say_that_the_move_is_made(stage, world):
    first_turn(world, "flowers")
    phone = stage.tab().open(world.ada.turn_link).choose("draw").press("Play this move").shows("You drew a")
    assert "Your move is made" not in phone.page.inner_text("main")


def test_a_double_click_plays_one_move_and_is_not_scolded(stage, world):
    table = first_turn(world, "conejos")
    phone, before = stage.tab().open(world.ada.turn_link), table.stored().moves_played
    phone.choose(*taps_for(table, world.ada)).control("Play this move").dblclick()
    phone.shows("Your move is made")
    assert table.stored().moves_played == before + 1


@every_game
def test_a_late_turn_at_a_full_table_weighs_under_100_kb_with_all_that_it_loads(stage, world, game, record_property):
    table, phone, requests = fullest_table(world, game, share=0.85), stage.tab(), []
    drafted = f"{world.ada.turn_link}?{urlencode({'draft': taps_for(table, world.ada)[-1]})}"
    phone.page.on("request", requests.append)
    phone.open(drafted).shows("Play this move")
    loaded = [request for request in requests if request.resource_type != "fetch"]
    weight = sum(request.sizes()["responseBodySize"] + request.sizes()["responseHeadersSize"] for request in loaded)
    record_property("bytes", weight)
    assert {request.resource_type for request in loaded} >= {"document", "stylesheet", "script"}
    assert all(request.url.startswith(stage.url) for request in requests)
    assert 0 < weight < MOST_BYTES
