"""The Procfile's process types."""

import logging
import threading
from dataclasses import replace
from typing import Any

import click
from celery import signals
from flask import Flask
from gunicorn.app.base import BaseApplication

from service.cli.running import keep_web_pulse, stop_on_signal, warn_of_loopback_links
from service.cli.wiring import require_schema
from service.inbound.imap_account import MailboxFault
from service.inbound.running import receive_mail
from service.links import Purpose
from service.play.services import Services, connect
from service.settings import Settings
from service.web.app import create_app
from workers.app import create_celery
from workers.tasks import THREADS, add_tasks
from workers.waking import Waker

log = logging.getLogger(__name__)


class _Gunicorn(BaseApplication):  # type: ignore[misc]
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        super().__init__()

    def load_config(self) -> None:
        host = self._settings.host or "0.0.0.0"
        options: dict[str, Any] = {
            "bind": f"[{host}]:{self._settings.port}" if ":" in host else f"{host}:{self._settings.port}",
            "workers": self._settings.web_concurrency,
            "worker_class": "gthread",
            "threads": 4,
            "graceful_timeout": 10,
            "control_socket_disable": True,
            "on_starting": _log_through_our_handler,
        }
        for name in options.keys() & self.cfg.settings.keys():
            self.cfg.set(name, options[name])

    def load(self) -> Flask:
        """Runs in each worker after the fork, so that none shares a connection or lacks a thread."""
        services = _with_waker(connect(self._settings))
        threading.Thread(target=keep_web_pulse, args=[services, threading.Event()], daemon=True).start()
        return create_app(services)


def run_web(settings: Settings) -> None:
    services = _checked(settings)
    services.database.close()
    warn_of_loopback_links(settings)
    if settings.uses_local_inbox:
        click.echo(f"Local inbox: {services.links.url(Purpose.INBOX, 0)}")
    _Gunicorn(settings).run()


def run_worker(settings: Settings) -> None:
    celery = create_celery(settings)
    add_tasks(celery, _with_waker(_checked(settings)))
    _keep_our_logging()
    quietly = {"without_gossip": True, "without_mingle": True, "without_heartbeat": True, "quiet": True}
    worker = celery.Worker(pool_cls="threads", concurrency=THREADS, redirect_stdouts=False, **quietly)
    worker.start()
    raise SystemExit(worker.exitcode)


def run_beat(settings: Settings) -> None:
    _keep_our_logging()
    create_celery(settings).Beat(quiet=True, redirect_stdouts=False, max_interval=settings.sweep_seconds).run()


def run_inbound(settings: Settings) -> None:
    stop = stop_on_signal()
    if not settings.inbound_url:
        # Exiting would make a process manager stop or restart the whole Procfile.
        log.warning("SOBREMESA_INBOUND_URL is not set, so no replies or bounces are read")
        stop.wait()
        return
    services = _with_waker(_checked(settings))
    try:
        receive_mail(services, stop)
    except (OSError, MailboxFault) as fault:
        raise click.ClickException(f"SOBREMESA_INBOUND_URL: {fault}") from None


def _checked(settings: Settings) -> Services:
    services = connect(settings)
    require_schema(services)
    return services


def _with_waker(services: Services) -> Services:
    return replace(services, wake=Waker(create_celery(services.settings))) if services.settings.redis_url else services


def _keep_our_logging() -> None:
    """Celery leaves logging alone once this signal has a listener."""
    signals.setup_logging.connect(lambda **_: None, weak=False)


def _log_through_our_handler(_server: object) -> None:
    """Gunicorn's own handler would print a failed request's path, and paths hold tokens."""
    errors = logging.getLogger("gunicorn.error")
    errors.handlers, errors.propagate = [], True
