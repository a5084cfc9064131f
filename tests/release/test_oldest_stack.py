"""The tests again, on pygbag's versions of Python, NumPy and pygame-ce, less what it lacks."""

import re
import shutil
import subprocess

from tests.publish.checkout import copy_checkout

PACKAGES = ("numpy==2.0.2", "pygame-ce==2.5.7", "font-rhd", "hypothesis", "platformdirs", "pytest")
# The command line and the site's builder are never sent to a browser, and need Python 3.15.
OF_THE_TOOLS = re.compile(r"game\.(cli|publish)\b|game import .*cli|tests\.(browser|bench)")


def test_the_tests_pass_on_pygbag_s_versions(tmp_path):
    checkout, python = tmp_path / "farhelm", tmp_path / "python/bin/python"
    copy_checkout(checkout)
    (checkout / "game/cli.py").unlink()
    shutil.rmtree(checkout / "game/publish")
    tests = checkout.glob("tests/**/test_*.py")
    left_out = [path for path in tests if OF_THE_TOOLS.search(path.read_text("utf-8"))]
    ignoring = [f"--ignore={path}" for path in ("tests/browser", "tests/publish", *left_out)]
    create = ["create", "-y", "-q", "-p", python.parents[1], "-c", "conda-forge"]
    for command in (
        ["micromamba", *create, "python=3.12", "pip"],
        [python, "-m", "pip", "install", "-q", *PACKAGES],
        [python, "-m", "pytest", "-q", "-p", "tests.publish.like_pygbag", *ignoring],
    ):
        subprocess.run(command, cwd=checkout, check=True)
