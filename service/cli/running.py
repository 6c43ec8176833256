"""Pieces of both ways to run."""

import logging
import signal
import threading
from ipaddress import ip_address
from urllib.parse import urlsplit

from service.play.services import Services
from service.play.uptime import pulse_seconds, record_pulse
from service.settings import Settings
from service.store.bookkeeping import Part

log = logging.getLogger(__name__)


def stop_on_signal() -> threading.Event:
    stop = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stop.set())
    return stop


def keep_web_pulse(services: Services, stop: threading.Event) -> None:
    """A thread does this, since no GET may write and there may be no visitor for days."""
    while not stop.is_set():
        try:
            record_pulse(services, Part.WEB)
        except Exception as error:
            log.warning("the web pulse could not be recorded: %s", type(error).__name__)
        stop.wait(pulse_seconds(services.settings, Part.WEB))


def links_stay_on_this_machine(settings: Settings) -> bool:
    host = urlsplit(settings.site_url).hostname or ""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def warn_of_loopback_links(settings: Settings) -> None:
    if settings.smtp_url and links_stay_on_this_machine(settings):
        log.warning("SOBREMESA_BASE_URL is a loopback address, so mailed links will work on this machine only")
