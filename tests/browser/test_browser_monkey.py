import pytest

from tests.browser import monkey


@pytest.mark.long
def test_random_input_causes_no_exception_and_no_dead_end(browser, site):
    assert len(monkey.run(browser, site, 4 * monkey.EVENTS_A_LIFE, seed=0)) >= 5
