"""Why a mail was not delivered, and whose problem that is."""

import re
from typing import Literal

Stage = Literal["greeting", "AUTH", "MAIL FROM", "RCPT", "DATA"]


class DeliveryFailure(Exception):
    """`reason` tells the operator what happened and how to mend it. It holds no address or password."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class TryLater(DeliveryFailure):
    """This one mail cannot go now."""


class RecipientRefused(DeliveryFailure):
    """The address will never take mail."""


class ServerUnavailable(DeliveryFailure):
    """No mail can go now, and it may pass by itself."""


class OperatorFault(DeliveryFailure):
    """The operator has something to mend. Without `whole_queue`, other mail may still get through."""

    def __init__(self, reason: str, *, whole_queue: bool = True) -> None:
        super().__init__(reason)
        self.whole_queue = whole_queue


_STATUS = re.compile(r"(?:^|#)[45]\.(\d{1,3}\.\d{1,3})(?![.\d]*\d)")
_SENDING_QUOTA = re.compile(
    r"(?:sending|submission|sender|relay|daily|hourly|monthly|outgoing|outbound).{0,20}(?:quota|limit|rate\b)"
    r"|rate.?limit|throttl|too many (?:messages|e?-?mails)|too much mail|(?:messages|mails) per (?:hour|day)"
    r"|(?:message|send) (?:quota|limit)|credits exceeded",
    re.IGNORECASE,
)
_FULL_MAILBOX = re.compile(
    r"(?:mail|in)box.{0,20}(?:full|quota|size)|over.?quota|quota.?exceeded|exceeded.{0,20}(?:storage|quota)"
    r"|(?:insufficient|out of).{0,20}(?:storage|space)",
    re.IGNORECASE,
)
_NO_RELAY = re.compile(
    r"relay(?:ing)?\b.{0,30}(?:denied|not (?:permitted|allowed)|prohibited)|(?:not|unable|n't|no)\b.{0,20}relay"
    r"|rcpthosts",
    re.IGNORECASE,
)
_NO_SUCH_USER = re.compile(
    r"no such (?:user|mailbox|recipient)|(?:unknown|invalid) (?:user|recipient|mailbox)|(?:user|recipient) unknown",
    re.IGNORECASE,
)
_BAD_SENDER = re.compile(r"\bsender\b|from address|\bhelo\b|client host", re.IGNORECASE)
_POLICY = re.compile(
    r"policy|spam|block|blacklist|banned|reputation|authenticat|authori[sz]|verified|prohibit|access denied"
    r"|\b(?:spf|dkim|dmarc|rbl|dnsbl|rdns|reverse dns|(?:start)?tls)\b",
    re.IGNORECASE,
)
_ABOUT_RECIPIENT = {"1.1", "1.2", "1.3", "1.6", "1.10", "2.1"}
_ABOUT_SENDER = {"1.7", "1.8"}


def failure_for(stage: Stage, code: int, text: str) -> DeliveryFailure:
    """Class a refusal by its enhanced status code (RFC 3463), and by its words, since many servers give no such code.

    `text` must be free of addresses already: it is quoted, and words in an address would mislead.
    """
    said = f'The mail server answered {stage} with "{code} {text}".'
    status = found[1] if (found := _STATUS.search(text)) else ""
    is_permanent = code >= 500
    is_about_one_mail = stage in ("RCPT", "DATA")

    is_other_limit = is_about_one_mail and (status in ("2.1", "2.2", "2.3", "3.4") or "size" in text.lower())
    if (is_permanent and status == "4.5") or (_SENDING_QUOTA.search(text) and not is_other_limit):
        return OperatorFault(f"{said} A sending quota is used up: wait until it renews, or have it raised.")
    if code == 421 or not (is_permanent or is_about_one_mail):
        return ServerUnavailable(f"{said} It takes no mail just now; if this lasts, ask its provider.")
    if stage == "AUTH" or code in (530, 534, 535, 538):
        return OperatorFault(
            f"{said} Check the scheme, user and password in SOBREMESA_SMTP_URL; many providers want an app password."
        )
    if stage == "greeting":
        return OperatorFault(f"{said} It does not serve this machine: check SOBREMESA_SMTP_URL, or ask its provider.")
    if stage == "MAIL FROM":
        return OperatorFault(f"{said} Set SOBREMESA_MAIL_FROM to an address that this account may send from.")
    return _failure_of_one_mail(stage, code, status, text, said)


def _failure_of_one_mail(stage: Stage, code: int, status: str, text: str, said: str) -> DeliveryFailure:
    is_policy = status.startswith("7.")
    names_recipient = status in _ABOUT_RECIPIENT or (not is_policy and bool(_NO_SUCH_USER.search(text)))
    if _NO_RELAY.search(text) and not names_recipient:
        advice = "It will not relay: put a user and password in SOBREMESA_SMTP_URL, or have it allow this machine."
        return OperatorFault(f"{said} {advice}", whole_queue=False)
    if status == "2.2" or (not is_policy and (_FULL_MAILBOX.search(text) or (stage, code) == ("RCPT", 552))):
        return TryLater(f"{said} The mailbox is full, so the mail will be tried again.")
    if code < 500:
        return TryLater(f"{said} The mail will be tried again.")
    # Postfix and Exim keep their objections to the sender until RCPT.
    blames_sender = status in _ABOUT_SENDER or (status not in _ABOUT_RECIPIENT and bool(_BAD_SENDER.search(text)))
    is_unknown_to_exchange = status == "4.1" and "recipient address rejected" in text.lower()
    if is_policy or blames_sender or (_POLICY.search(text) and not (names_recipient or is_unknown_to_exchange)):
        advice = "Check SOBREMESA_MAIL_FROM, its domain's SPF, DKIM and DMARC records, and the provider's rules."
        return OperatorFault(f"{said} Its policy forbids this mail. {advice}", whole_queue=False)
    if names_recipient or (stage == "RCPT" and code not in (500, 502, 503)):
        return RecipientRefused(f"{said} The address takes no mail, and needs correcting.")
    return TryLater(f"{said} It gave no clear cause, so the mail will be tried again.")
