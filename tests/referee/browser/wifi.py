"""The hall's Wi-Fi: a proxy in front of the live server that can go down, and can lose, double and delay taps.

Playwright's own interception turns the browser's cache off, and the pad relies on that cache.
"""

import http.client
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

FAULTS = ("lose_request", "lose_reply", "double", "late_request", "late_reply", "portal")


class Wifi(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, upstream):
        super().__init__(("127.0.0.1", 0), Relay)
        self.upstream, self.down, self.faults, self.late = upstream, False, iter(()), []
        Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def handle_error(self, request, client_address):
        """A page that closes mid-request is no fault."""

    def forward(self, method, path, body, headers):
        connection = http.client.HTTPConnection(self.upstream)
        try:
            connection.request(method, path, body, headers)
            reply = connection.getresponse()
            return reply.status, reply.getheaders(), reply.read()
        finally:
            connection.close()

    def deliver_late(self):
        while self.late:
            self.forward(*self.late.pop())


class Relay(BaseHTTPRequestHandler):
    def relay(self):
        wifi, body = self.server, self.rfile.read(int(self.headers["Content-Length"] or 0))
        request = (self.command, self.path, body, dict(self.headers))
        fault = next(wifi.faults, None) if self.path.endswith("/events/") and not wifi.down else None
        if fault == "late_request":
            wifi.late.append(request)
        if fault == "portal":
            self.answer(200, [("Content-Type", "text/html")], b"<h1>Sign in to this network</h1>")
        if wifi.down or fault in ("lose_request", "late_request", "portal"):
            return
        for _ in range(2 if fault == "double" else 1):
            reply = wifi.forward(*request)
        time.sleep(1 if fault == "late_reply" else 0)
        if fault != "lose_reply":
            self.answer(*reply)

    do_GET = do_POST = relay  # noqa: N815

    def answer(self, status, headers, body):
        with suppress(ConnectionError):
            self.send_response_only(status)
            for name, value in headers:
                self.send_header(name, value)
            self.send_header("Connection", "close")
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *_line):
        pass
