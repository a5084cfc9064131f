from tests.client import monkey


def test_random_input_causes_no_exception_and_no_dead_end():
    assert len(monkey.run(2 * monkey.EVENTS_A_LIFE, seed=0)) >= 10
