"""Rewards for mending what has really gone wrong. Any ship of the empire can earn them."""
