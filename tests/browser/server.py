"""A plain static host on this machine: a sub-path, no special headers, and faults on demand."""

import threading
from fnmatch import fnmatch
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

SUB_PATH = "/games/burn-card/"


class Server:
    """`faults` maps a pattern of paths to "missing", "cut short", "stalled", "trickled" or "dropped"."""

    def __init__(self, folder, port=0):
        self.folder = folder
        self.faults = {}
        self.is_cdn = False  # other origins may read from it
        self.requests = []
        self.sent = []  # the name and content of each file, which a "not modified" answer lacks
        self.resume = threading.Event()  # ends a stall
        self.drips = threading.Semaphore(0)  # each lets a tenth of a trickled file through
        self._http = ThreadingHTTPServer(("127.0.0.1", port), _Handler)
        self._http.site = self
        self._http.handle_error = lambda request, address: None  # a closed tab is no error
        self.url = f"http://127.0.0.1:{self._http.server_port}{SUB_PATH}"

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.resume.set()
        self.drips.release(100)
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

    def end_headers(self):
        if self.server.site.is_cdn:
            self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()

    def copyfile(self, source, output):
        content = source.read()
        self.server.site.sent.append((self.path.partition("?")[0][1:] or "index.html", content))
        if self.fault == "trickled":
            for tenth in range(10):
                self.server.site.drips.acquire()
                output.write(content[len(content) * tenth // 10 : len(content) * (tenth + 1) // 10])
            return
        output.write(content[: len(content) // 2])
        if self.fault == "stalled":
            self.server.site.resume.wait()
        if self.fault != "cut short":
            output.write(content[len(content) // 2 :])

    def log_message(self, *details):
        pass
