PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test test-long release-check lint node chromium firefox-esr bench bench-ecs bench-game bench-start balance screenshot

# Options go in ARGS, as in: make play ARGS="--port 9000"
play: .venv/.has-game
	$(BIN)/farhelm web $(ARGS)

test: node
	@$(MAKE) --no-print-directory -j2 chromium lint
	$(BIN)/python -m pytest -n 2 --dist loadfile -m "not long" $(ARGS)

test-long: node chromium .venv/.has-dev
	$(BIN)/python -m pytest -n 2 -m long $(ARGS)

release-check: node chromium firefox-esr .venv/.has-release
	$(BIN)/python -m pytest tests/release $(ARGS)

lint: .venv/.has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

bench: bench-game bench-start bench-ecs

bench-ecs: node chromium .venv/.has-dev
	$(BIN)/python -m tests.benchmarks.ecs_peers $(ARGS)

bench-game: chromium .venv/.has-dev
	$(BIN)/python -m tests.benchmarks.game_speed $(ARGS)

bench-start: node chromium .venv/.has-dev
	$(BIN)/python -m tests.benchmarks.start_up

balance: .venv/.has-game
	$(BIN)/python -m tests.benchmarks.balance $(ARGS)

screenshot: chromium .venv/.has-dev
	$(BIN)/python -m tests.browser.screenshot $(ARGS)

node:
	@command -v npm >/dev/null && node -e 'process.exitCode = +(parseInt(process.versions.node) < 26)' 2>/dev/null || \
	  { echo "Farhelm needs Node.js 26 or later, with npm; install it" >&2; exit 1; }

# `sudo -n` never asks for a password: where one is needed, the message says what to run.
chromium firefox-esr:
	@command -v $@ >/dev/null || command -v $@-browser >/dev/null || { \
	  sudo=$$([ "$$(id -u)" = 0 ] || echo "sudo -n"); \
	  command -v apt-get >/dev/null && $$sudo true 2>/dev/null && { \
	    $$sudo apt-get update -qq; \
	    $$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $@; }; \
	} || { echo "$@ is missing; put it on PATH by that name (Debian: sudo apt-get install $@)" >&2; exit 1; }

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 15))' 2>/dev/null || \
	  { echo "Farhelm needs Python 3.15 or later; install it, or name one: make PYTHON=python3.15" >&2; exit 1; }
	$(PYTHON) -m venv .venv

.venv/.has-game: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install -e .
	@touch $@

.venv/.has-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install -e ".[dev]"
	@touch $@ .venv/.has-game

.venv/.has-release: .venv/.has-dev
	$(BIN)/python -m pip install -e ".[release]"
	@touch $@
