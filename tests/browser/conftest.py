from contextlib import ExitStack

import pytest

from tests.browser import driver


@pytest.fixture(scope="session")
def site():
    with driver.served_site() as served:
        yield served


# While Playwright is open its event loop counts as running, which would break `asyncio.run` in
# every later test. So it closes with each module.
@pytest.fixture(scope="module")
def browser():
    with driver.chromium() as launched:
        yield launched


@pytest.fixture
def open_game(browser, site):
    """`open_game(query="", *, webgl=True, size=(1280, 720), scale=1.0)` gives a `driver.Game`."""
    with ExitStack() as tabs:

        def open_game(query="", *, site=site, **options):
            return tabs.enter_context(driver.game_page(browser, site, query, **options))

        yield open_game


@pytest.fixture(scope="module")
def run_python(browser, site):
    with driver.python_runtime(browser, site) as run:
        yield run
