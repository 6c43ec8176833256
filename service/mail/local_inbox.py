"""Where mail goes when no SMTP server is set."""

from dataclasses import dataclass

from service.clock import Clock
from service.store.database import Database
from service.store.outbox import LocalMail


@dataclass(frozen=True)
class LocalInbox:
    database: Database
    clock: Clock

    def send(self, message: bytes, envelope_from: str, recipient: str) -> None:
        with self.database.writing() as db:
            db.add(LocalMail(recipient=recipient, raw=message, at=self.clock()))

    def close(self) -> None:
        """It holds no connection of its own."""
