"""Each way to install, into a fresh environment outside the checkout."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.browser import driver
from tests.publish.checkout import copy_checkout

# Closes the window once the match has run a little, as a player would.
CLOSE_THE_WINDOW = """
import pygame
from game.client.app import App

def frame_then_quit(app, dt, frame=App.frame):
    frame(app, dt)
    if app.screen.scene.match.tick >= 10:
        print(app.screen.name)
        pygame.event.post(pygame.event.Event(pygame.QUIT))

App.frame = frame_then_quit
"""


def run(*command, cwd, **environment):
    outside = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    return subprocess.check_output(command, cwd=cwd, env=outside | environment, text=True)


def as_a_wheel(checkout):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", "dist", ".", cwd=checkout)
    (wheel,) = checkout.glob("dist/*.whl")
    return wheel


def as_a_git_url(checkout):
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    for command in (["init"], ["add", "."], [*author, "commit", "-m", "Test"]):
        run("git", *command, cwd=checkout)
    return f"git+{checkout.as_uri()}"


@pytest.fixture(scope="module", params=[as_a_wheel, as_a_git_url])
def farhelm(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("install")
    copy_checkout(folder / "checkout")
    run(sys.executable, "-m", "venv", "venv", cwd=folder)
    run(folder / "venv/bin/pip", "install", request.param(folder / "checkout"), cwd=folder)
    shutil.rmtree(folder / "checkout")
    return folder / "venv/bin/farhelm"


def test_it_plays_in_a_window(farhelm, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(CLOSE_THE_WINDOW)
    said = run(farhelm, "--scenario", "conquest", "--lang", "fr", cwd=tmp_path, PYTHONPATH=".")
    assert said.split()[-1] == "flight"


def test_it_simulates(farhelm, tmp_path):
    said = run(farhelm, "simulate", "--minutes", "0.5", "--json", cwd=tmp_path)
    assert json.loads(said)["tick"] == 900


def test_it_serves_a_game_that_runs(farhelm, tmp_path):
    command = [farhelm, "web", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            site = driver.Site(tmp_path, re.search(r"http://\S+", server.stdout.readline())[0])
            with (
                driver.chromium() as browser,
                driver.game_page(browser, site, "scenario=skirmish", scale=0.25) as game,
            ):
                game.wait_until("state.tick > 10")
                assert game.errors == []
        finally:
            server.terminate()
