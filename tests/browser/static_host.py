"""A plain static host, with the habits of real ones as options. It sets no security header."""

import mimetypes
import ssl
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import trustme


class StaticHost(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, secure):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"{'https' if secure else 'http'}://127.0.0.1:{self.server_port}"
        if secure:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            trustme.CA().issue_cert("127.0.0.1").configure_cert(context)
            self.socket = context.wrap_socket(
                self.socket, server_side=True, do_handshake_on_connect=False
            )
        self.files = {}
        self.at_edge = {}  # what a CDN still holds, by path and query
        self.sent = []
        self.max_age = 0
        self.strips_html = False
        self.is_down = False

    def publish(self, folder, files):
        self.files |= {folder + path: content for path, content in files.items()}
        return self.origin + folder

    def upload(self, folder, directory):
        """Publishes what an export wrote."""
        paths = (path for path in directory.rglob("*") if path.is_file())
        files = {path.relative_to(directory).as_posix(): path.read_bytes() for path in paths}
        return self.publish(folder, files)

    def handle_error(self, request, client_address):
        """A browser that closes in mid-answer is no error."""


@contextmanager
def static_host(secure=False):
    """A secure host has a certificate of its own making, which the browser must be told to take."""
    with StaticHost(secure) as host:
        threading.Thread(target=host.serve_forever, args=(0.02,), daemon=True).start()
        yield host
        host.shutdown()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        host = self.server
        path, mark, query = self.path.partition("?")
        names = [path, f"{path}index.html", *([f"{path}.html"] if host.strips_html else [])]
        name = next((name for name in names if name in host.files), None)
        if host.is_down:
            self.close_connection = True
        elif name is None:
            self._answer(404, {})
        elif host.strips_html and path.endswith(".html"):
            pretty = path.removesuffix(".html").removesuffix("index")
            self._answer(308, {"Location": pretty + mark + query})
        else:
            body = host.at_edge.get(self.path, host.files[name])
            host.sent.append((name, body))
            media_type = mimetypes.guess_type(name)[0] or "application/octet-stream"
            headers = {"Content-Type": media_type, "Cache-Control": f"max-age={host.max_age}"}
            self._answer(200, headers, body)

    def _answer(self, status, headers, body=b""):
        self.send_response(status)
        for header in (headers | {"Content-Length": len(body)}).items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass
