from service.store import listings


def test_a_solo_match_counts_as_played_but_not_as_won(world):
    solo = world.start(world.ada, game="flowers")
    rivals = world.start(world.ben, world.ada, options={"short": "true"})
    winners = rivals.play_out()["result"]["winners"]
    link = world.ada.mails("turn")[0].link("/t/")
    phone = world.device()
    turn = phone.read(link)["turn"]
    while turn:
        turn = phone.send(turn["url"], turn["legal_moves"][0], step=turn["step"])["turn"]
    with world.services.database.reading() as db:
        record = listings.record_of(db, solo.seat(world.ada).person_id)
    assert record == [("conejos", 1, int(1 in winners)), ("flowers", 1, 0)]
