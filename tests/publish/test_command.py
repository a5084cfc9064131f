import re
import signal
import socket
import subprocess
import sys
from http.client import HTTPConnection

import pytest

from game import paths
from game.cli import main
from game.publish import server
from game.publish.archives import unzipped

SERVE = "import sys, game.cli; game.cli.main(['web', *sys.argv[1:]])"


def web(*arguments):
    main(["web", *map(str, arguments)])


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        yield taken.getsockname()[1]


def test_a_busy_default_port_gives_way_to_a_free_one(busy_port, tmp_path, monkeypatch):
    monkeypatch.setattr(server, "DEFAULT_PORT", busy_port)
    with server.open_server(tmp_path) as opened:
        assert opened.server_address[0] == "127.0.0.1"
        assert opened.server_port != busy_port


def test_a_busy_port_that_was_asked_for_is_an_error(busy_port):
    with pytest.raises(SystemExit, match=f"port {busy_port} is in use; choose another"):
        web("--port", busy_port)


@pytest.mark.parametrize("port", ["-1", "65536", "http"])
def test_a_port_that_cannot_be_is_refused(port, capsys):
    with pytest.raises(SystemExit):
        web("--port", port)
    assert "from 0 to 65535" in capsys.readouterr().err


def test_a_port_makes_no_sense_with_out(tmp_path):
    with pytest.raises(SystemExit, match="leave out --port"):
        web("--port", 0, "--out", tmp_path)


def test_out_and_zip_write_the_same_site(tmp_path):
    web("--out", tmp_path / "site", "--zip", tmp_path / "site.zip")
    files = unzipped((tmp_path / "site.zip").read_bytes())
    assert {"index.html", ".nojekyll", "licences.txt"} <= files.keys()
    assert files == {name: (tmp_path / "site" / name).read_bytes() for name in files}


def test_serving_prints_an_address_that_works_and_stops_cleanly():
    arguments = [sys.executable, "-c", SERVE, "--port", "0"]
    with subprocess.Popen(arguments, cwd=paths.ROOT, stdout=subprocess.PIPE, text=True) as serving:
        try:
            port = re.search(r"http://127\.0\.0\.1:(\d+)/", serving.stdout.readline())[1]
            connection = HTTPConnection("127.0.0.1", int(port))
            connection.request("GET", "/")
            assert b"FARHELM" in connection.getresponse().read()
        finally:
            serving.send_signal(signal.SIGTERM)
    assert serving.returncode == 0
