"""`sobremesa serve`: the web server, a Celery worker and beat, as threads of one process."""

import logging
import os
import threading
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import click
from celery.beat import Service as Beat
from waitress.server import create_server

from service.cli.running import keep_web_pulse, stop_on_signal, warn_of_loopback_links
from service.inbound.running import receive_mail
from service.links import Purpose
from service.play.services import Job, Services, connect
from service.settings import Settings
from service.store import schema
from service.web.app import LARGEST_REQUEST, create_app
from workers.app import create_celery
from workers.tasks import THREADS, add_tasks
from workers.waking import Waker

log = logging.getLogger(__name__)

_SECONDS_TO_FINISH = 5


def run_everything(settings: Settings) -> None:
    celery = create_celery(settings, in_memory=True)
    services = replace(connect(settings), wake=Waker(celery))
    schema.migrate(services.database)
    add_tasks(celery, services)
    worker = celery.WorkController(pool_cls="threads", concurrency=THREADS, without_heartbeat=True)
    beat, stop, crashed = Beat(celery), stop_on_signal(), threading.Event()
    parts: dict[str, Callable[[], object]] = {
        "web": _listen(services),
        "pulse": partial(keep_web_pulse, services, stop),
        "worker": worker.start,
        "beat": beat.start,
    }
    if settings.inbound_url:
        parts["inbound"] = partial(receive_mail, services, stop)

    def run(name: str) -> None:
        """If one part dies, all stop: half a service would stall matches in silence."""
        try:
            parts[name]()
        except Exception as error:
            log.error("the %s stopped: %s", name, error)
        if not stop.is_set():
            crashed.set()
            stop.set()

    for name in parts:
        threading.Thread(target=run, args=[name], name=name, daemon=True).start()
    for job in Job:
        services.wake(job)
    _greet(services)
    stop.wait()

    beat.stop()
    finishing = threading.Thread(target=worker.stop, daemon=True)
    finishing.start()
    finishing.join(_SECONDS_TO_FINISH)
    services.database.close()
    click.echo("Sobremesa has stopped. Every match carries on when it starts again.")
    # Python would wait for a worker thread that is stuck on the mail server. Its work is safe in the database.
    os._exit(1 if crashed.is_set() else 0)


def _listen(services: Services) -> Callable[[], object]:
    host, port = services.settings.host or "127.0.0.1", services.settings.port
    try:
        server = create_server(
            create_app(services),
            host=host,
            port=port,
            threads=8,
            max_request_body_size=64 * LARGEST_REQUEST,  # up to here, the app's own refusal is the friendlier one
            clear_untrusted_proxy_headers=False,  # the app decides, by SOBREMESA_TRUSTED_PROXIES
        )
    except (OSError, ValueError) as error:
        raise click.ClickException(f"Cannot listen on {host}:{port} ({error}). Set PORT or SOBREMESA_HOST.") from None
    return server.run


def _greet(services: Services) -> None:
    warn_of_loopback_links(services.settings)
    click.echo(f"Sobremesa is at {services.links.base_url}")
    if services.settings.uses_local_inbox:
        click.echo(f"Local inbox:    {services.links.url(Purpose.INBOX, 0)}")
        click.echo("No SMTP server is set, so all mail goes to that inbox. Open it once to unlock it in your browser.")
    click.echo("Press Ctrl-C to stop.")
