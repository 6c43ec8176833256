"""A lobby keeps moving when links, hosts and seats drop out of it."""

from service.play import operating
from tests.web.seating_pages import host_a_table, join


def test_a_reissued_invitation_replaces_the_old_one(world):
    table = host_a_table(world.ada, world.ben)
    old = world.ben.last("invitation").link("/i/")
    operating.reissue(world.services, table.id, 1, by_hand=False)
    world.run_workers()
    assert world.device().open(old).status == 404
    join(world.ben)
    assert table.stored().status == "playing"
