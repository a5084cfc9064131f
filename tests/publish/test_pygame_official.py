"""The download of Pyodide's wheel, from a loopback server that stands in for its real home."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from game.publish import pins
from game.publish.archives import untarred, zipped
from game.publish.cache import Cache, sha256
from game.publish.errors import BuildError
from game.publish.pygame_official import locked_wheel, official_pygame, package_address
from game.publish.registries import npm_package

WHEEL = zipped({"pygame/__init__.py": b""})
WHEEL_PATH = f"/pyodide/v{pins.PYODIDE.version}/full/pygame.whl"


class WheelHandler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        self.send_response(self.server.status)
        self.send_header("Content-Length", str(len(WHEEL)))
        self.end_headers()
        self.wfile.write(self.server.body)

    def log_message(self, *args):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), WheelHandler) as server:
        server.status, server.body, server.asked = 200, WHEEL, []
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def pyodide_served_by(server, **changes):
    locked = {"version": pins.PYGAME_SOURCE.version, "depends": [], "file_name": "pygame.whl"}
    lock = {"packages": {"pygame-ce": locked | {"sha256": sha256(WHEEL)} | changes}}
    script = f"cdnUrl=`http://127.0.0.1:{server.server_port}/pyodide/v${{U}}/full/`"
    return {"pyodide.mjs": script.encode(), "pyodide-lock.json": json.dumps(lock).encode()}


def test_the_wheel_is_downloaded_once_with_progress(server, tmp_path, capsys):
    for _ in range(2):
        assert official_pygame(Cache(tmp_path), pyodide_served_by(server)).read_bytes() == WHEEL
    assert server.asked == [WHEEL_PATH]
    assert "Fetching pygame.whl: 100%" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("status", "body", "complaint"),
    [(200, WHEEL[::-1], "wrong hash"), (200, WHEEL[:10], "closed early"), (404, b"", "404")],
    ids=["forged", "cut short", "missing"],
)
def test_a_bad_download_is_one_line_and_can_be_repeated(server, tmp_path, status, body, complaint):
    server.status, server.body = status, body
    with pytest.raises(BuildError, match=rf"\A.*{complaint}.*--pygame compile.*\Z"):
        official_pygame(Cache(tmp_path), pyodide_served_by(server))
    assert not (tmp_path / "pygame.whl").exists()
    server.status, server.body = 200, WHEEL
    assert official_pygame(Cache(tmp_path), pyodide_served_by(server)).read_bytes() == WHEEL


@pytest.mark.parametrize("change", [{"version": "1.0"}, {"depends": ["sdl"]}])
def test_a_lock_file_that_disagrees_with_the_pins_is_refused(server, tmp_path, change):
    with pytest.raises(BuildError, match=r"pins\.py"):
        official_pygame(Cache(tmp_path), pyodide_served_by(server, **change))
    assert server.asked == []


def test_the_pinned_pyodide_names_its_wheel_and_its_address():
    pyodide = untarred(npm_package(Cache.for_user(), pins.PYODIDE))
    assert locked_wheel(pyodide).file_name.endswith(f"{pins.PLATFORM}.whl")
    assert package_address(pyodide).startswith("https://")
    assert package_address(pyodide).endswith(f"/v{pins.PYODIDE.version}/full/")
