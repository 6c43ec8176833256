"""Acting on a mail of which only a link or a reply address is left."""

from email.message import EmailMessage
from email.utils import make_msgid


def accept(device):
    """Press an invitation's first button, whatever this release calls it."""
    button = " ".join(device.page.html.select_one("main form button").get_text(" ").split())
    assert device.press(button).status == 200, device.text


def reply(world, sender, reply_address, typed):
    message = EmailMessage()
    message["From"], message["To"], message["Message-ID"] = sender, reply_address, make_msgid(domain="example.org")
    message.set_content(typed)
    assert world.receive(message.as_bytes(), sender), "the reply address was not recognised"
