from email import message_from_bytes, policy
from email.message import EmailMessage

import pytest

from service.mail.marks import END_MARK, TOP_MARK
from tests.inbound.samples import BOUNCE_TOKEN, REPLY_TOKEN

TEXT = f"""{TOP_MARK}

Your turn in Conejos, Inés. Ana moved rabbit a and took 2 beets.
Ana says:
say hello to the dog

 0 turnip   3  A
 1 potato   2  b
 2 dog

Reply with a number, or with a move such as:
b eat potato

1. a - hop 3 to carrots, take 2
2. b - hop 1 to the dog, take nothing
3. b eat potato - hop 2 to beets, take 1

Or play on the page:
https://games.example.org/t/secret-link

{END_MARK}
"""
HTML = f"""<!doctype html><html><head><title>a</title><style>td {{ padding: 0 }}</style></head><body>
<div style="display:none">b</div>
<table><tr><td><p>{TOP_MARK}</p><h1>Your turn in Conejos, Inés</h1><blockquote>say hello to the dog</blockquote>
<table><tr><td>1</td></tr><tr><td>a</td></tr></table><p>Reply with a move such as:</p><p><code>b eat potato</code></p>
<ol><li>a - hop 3 to carrots, take 2<li>b - hop 1 to the dog<li>b eat potato - hop 2 to beets, take 1</ol>
<a href="https://games.example.org/t/secret-link">Play turn 4</a><p>{END_MARK}</p></td></tr></table></body></html>
"""


@pytest.fixture
def turn_mail():
    mail = EmailMessage(policy.SMTP.clone(max_line_length=998))
    mail["From"] = "Sobremesa <games@example.org>"
    mail["To"] = "player@example.org"
    mail["Reply-To"] = f"play+{REPLY_TOKEN}@example.org"
    mail["Subject"] = "Your turn in Conejos"
    mail["Message-ID"] = f"<{BOUNCE_TOKEN}.{REPLY_TOKEN}@example.org>"
    mail["Auto-Submitted"] = "auto-generated"
    mail["X-Sobremesa-Kind"] = "turn"
    mail["X-Sobremesa-Bounce"] = BOUNCE_TOKEN
    mail.set_content(TEXT)
    mail.add_alternative(HTML, subtype="html")
    return message_from_bytes(mail.as_bytes(), policy=policy.default)
