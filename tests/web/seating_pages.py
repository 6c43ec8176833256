"""Getting to the table by pages and mailed links."""


def start(player, addresses, device=None, **typed):
    device = (device or player.phone).open("/").press("Start the game", addresses=addresses, **typed)
    player.world.run_workers()
    return device


def press(player, label, which=0, **typed):
    player.phone.press(label, which, **typed)
    player.world.run_workers()
    return player.phone


def join(player, **typed):
    player.phone.open(player.last("invitation", "confirm").link("/i/"))
    (label,) = (button for button in player.phone.buttons if button.startswith(("Join the game", "Confirm and invite")))
    return press(player, label, **typed)


def host_a_table(host, *friends, **typed):
    """The host's phone ends up in the lobby."""
    start(host, ", ".join(f"{player.name} <{player.address}>" for player in (host, *friends)), **typed)
    join(host)
    return host.world.match_in(host.last("confirm"), host, *friends)


def take_open_seat(player, shared_link):
    player.phone.open(shared_link)
    press(player, "Take a seat", address=player.address)
    player.phone.open(player.last("confirm").link("/c/"))
    return press(player, "Join the game")


def shared_link(device):
    return device.page.html.select_one("#share")["value"]


def alert(device):
    return " ".join(device.page.html.select_one("[role=alert]").text.split())
