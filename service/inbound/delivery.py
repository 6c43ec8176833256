"""What the listener and the mailbox poller share: how they hand on a message, and how they report on themselves."""

import logging
import traceback
from collections.abc import Callable, Sequence
from pathlib import Path

log = logging.getLogger(__name__)

# Takes the message, its envelope sender ("" if empty, None if unknown) and its envelope recipients, and says whether it
# held a token of ours. It may be given a message twice, and raises only if the message should be tried again.
Deliver = Callable[[bytes, str | None, Sequence[str]], bool]

# How long a message that could not be dealt with counts as "replies are not coming in". It has a limit so that one bad
# message does not hold up every timeout for ever.
FAILURE_HOLDS_SECONDS = 3600


def describe(error: BaseException) -> str:
    """An error's type and place, for the log. Its text is left out, since it may quote a token or an address."""
    frames = traceback.extract_tb(error.__traceback__)[-6:]
    return f"{type(error).__name__} at " + " > ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames)


def report_alive(alive: Callable[[], None]) -> None:
    try:
        alive()
    except Exception as error:
        log.warning("Could not record that mail is coming in: %s", describe(error))
