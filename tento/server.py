"""Waitress, set up for a hall: many idle phones, and uploads that stall on bad Wi-Fi.

Waitress reads a whole request before a thread sees it, so a stalled upload costs a connection and no more.
"""

import errno
import select
import socket
import sys
from typing import Protocol

from django.core.wsgi import get_wsgi_application
from django.utils.translation import gettext as _
from waitress.server import create_server

HAS_POLL = hasattr(select, "poll")
CONNECTIONS = 2000 if HAS_POLL else 480  # Windows has only select(), which Python builds for 512 sockets


def listen(host: str, port: int) -> socket.socket:
    """Raises OSError if the port is taken, on Windows too, where waitress's own SO_REUSEADDR would share it."""
    return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=1024)


def explain(error: OSError, host: str, port: int) -> str:
    if error.errno == errno.EADDRINUSE:
        message = _(
            "Port %(port)s is already in use. If Tento is running in another window, open http://127.0.0.1:%(port)s/ "
            "in the browser. Otherwise close the other program, or choose a port: tento serve --port %(other)s"
        )
        return message % {"port": port, "other": port % 65535 + 1}
    return _("Tento cannot listen on %(host)s, port %(port)s: %(why)s") % {"host": host, "port": port, "why": error}


class Server(Protocol):
    def run(self) -> None: ...


def create(listener: socket.socket, processes: int = 1) -> Server:
    _allow_open_files(CONNECTIONS + 200)
    if processes > 1:
        from tento.processes import Processes

        return Processes(listener, processes)
    return create_server(
        get_wsgi_application(),
        sockets=[listener],
        threads=4,
        connection_limit=CONNECTIONS,
        asyncore_use_poll=HAS_POLL,
        channel_timeout=30,
        cleanup_interval=5,
        clear_untrusted_proxy_headers=False,  # Django's settings alone say which of a proxy's headers count
        ident="Tento",
    )


def _allow_open_files(wanted: int) -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted if hard < 0 else min(wanted, hard), hard))
