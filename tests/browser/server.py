"""A plain static host on this machine: a sub-path, no special headers, and faults on demand."""

import threading
from fnmatch import fnmatch
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

SUB_PATH = "/games/burn-card/"


class Server:
    """`faults` maps a pattern of paths to "missing", "cut short", "stalled" or "dropped"."""

    def __init__(self, folder):
        self.folder = folder
        self.faults = {}
        self.requests = []
        self.resume = threading.Event()  # ends a stall
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.site = self
        self._http.handle_error = lambda request, address: None  # a closed tab is no error
        self.url = f"http://127.0.0.1:{self._http.server_port}{SUB_PATH}"

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.resume.set()
        self._http.shutdown()
        self._http.server_close()


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        site = self.server.site
        site.requests.append(self.path)
        self.fault = next((fault for pattern, fault in site.faults.items() if fnmatch(self.path, pattern)), None)
        if self.fault == "dropped":
            return
        if self.fault == "missing" or not self.path.startswith(SUB_PATH):
            self.send_error(404)
            return
        self.directory, self.path = str(site.folder), self.path[len(SUB_PATH) - 1 :]
        super().do_GET()

    def copyfile(self, source, output):
        content = source.read()
        output.write(content[: len(content) // 2])
        if self.fault == "stalled":
            self.server.site.resume.wait()
        if self.fault != "cut short":
            output.write(content[len(content) // 2 :])

    def log_message(self, *details):
        pass
