"""A network that can fail, between a browser and a server, both on 127.0.0.1."""

import socket
import socketserver
import threading
from contextlib import contextmanager, suppress
from select import select


class Proxy(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, server_port):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.port, self.server_port = self.server_address[1], server_port
        self.relays, self.is_down = set(), False

    def go_silent(self, *, only_replies=False):
        """Connections stay open and carry nothing, for ever. New ones fail until `mend`."""
        self.is_down = True
        for relay in list(self.relays):
            relay.carries_requests, relay.carries_replies = only_replies, False

    def cut(self):
        """Connections close, and new ones fail until `mend`."""
        self.is_down = True
        for relay in list(self.relays):
            with suppress(OSError):
                relay.request.shutdown(socket.SHUT_RDWR)

    def mend(self):
        self.is_down = False


class _Relay(socketserver.BaseRequestHandler):
    carries_requests = carries_replies = True

    def handle(self):
        self.server.relays.add(self)
        with suppress(OSError):
            if not self.server.is_down:
                self._relay()
        self.server.relays.discard(self)

    def _relay(self):
        with socket.create_connection(("127.0.0.1", self.server.server_port)) as onward:
            while True:
                for source in select([self.request, onward], [], [])[0]:
                    if not (data := source.recv(65536)):
                        return
                    if source is onward and self.carries_replies:
                        self.request.sendall(data)
                    elif source is self.request and self.carries_requests:
                        onward.sendall(data)


@contextmanager
def proxy_to(server):
    with Proxy(server.base_url.port) as proxy:
        threading.Thread(target=proxy.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield proxy
        finally:
            proxy.cut()
            proxy.shutdown()
