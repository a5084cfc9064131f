"""The tests again, on pygbag's versions of Python, NumPy and pygame-ce, less what it lacks."""

import subprocess

from tests.publish.checkout import copy_checkout

PACKAGES = ("numpy==2.0.2", "pygame-ce==2.5.7", "hypothesis", "playwright", "pytest")
# These run the game on Pyodide, whatever the version of Python outside it.
IN_THE_BROWSER = ("--ignore=tests/browser", "--ignore=tests/publish")


def test_the_tests_pass_on_pygbag_s_versions(tmp_path):
    checkout, python = tmp_path / "farhelm", tmp_path / "python/bin/python"
    copy_checkout(checkout)
    create = ["create", "-y", "-q", "-p", python.parents[1], "-c", "conda-forge"]
    for command in (
        ["micromamba", *create, "python=3.12", "pip"],
        [python, "-m", "pip", "install", "-q", "-e", ".", *PACKAGES],
        [python, "-m", "pytest", "-q", "-p", "tests.publish.like_pygbag", *IN_THE_BROWSER],
    ):
        subprocess.run(command, cwd=checkout, check=True)
