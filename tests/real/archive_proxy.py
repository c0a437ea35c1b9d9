"""Usage: archive_proxy.py PORT FOLDER. A proxy that asks nobody, and answers for a host from FOLDER/HOST.

A file whose name ends in .stall makes the request for the rest of that name hang.
"""

import http.server
import os
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit

ROOT = Path(sys.argv[2])


class Proxy(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        address = urlsplit(self.path)
        file = ROOT / (address.netloc + address.path)
        with (ROOT / "requests").open("a") as log:
            print(address.netloc + address.path, file=log)
        if address.path.endswith(("/info/refs", "/git-upload-pack")):
            self.answer_as_git(address)
        elif Path(f"{file}.stall").exists():
            time.sleep(60)
        elif file.is_file():
            self.answer(file.read_bytes())
        else:
            self.send_error(404)

    do_POST = do_GET

    def answer(self, body, kind="application/octet-stream"):
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def answer_as_git(self, address):
        variables = {
            "PATH": os.environ["PATH"],
            "GIT_PROJECT_ROOT": str(ROOT / "repositories"),
            "GIT_HTTP_EXPORT_ALL": "1",
            "GIT_PROTOCOL": self.headers.get("Git-Protocol", ""),
            "REQUEST_METHOD": self.command,
            "PATH_INFO": address.path,
            "QUERY_STRING": address.query,
            "CONTENT_TYPE": self.headers.get("Content-Type", ""),
        }
        request = self.rfile.read(int(self.headers.get("Content-Length", "0")))
        reply = subprocess.run(
            ["git", "http-backend"], env=variables, input=request, capture_output=True
        ).stdout
        head, _, body = reply.partition(b"\r\n\r\n")
        self.answer(body, head.decode().partition("Content-Type: ")[2].split("\r")[0])

    def log_message(self, *_):
        pass


http.server.ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1])), Proxy).serve_forever()
