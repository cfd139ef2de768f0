# Each target sets up what it needs in .venv. Use PYTHON=python3.15 to pick an interpreter.
PYTHON ?= python3
BIN = .venv/bin

.PHONY: run test test-other-browsers lint bench screenshots

run: .venv/.app
	$(BIN)/infogain $(ARGS)

test: .venv/.dev
	$(BIN)/pytest $(ARGS)

# A live drag in Firefox and WebKit.
# It needs firefox, geckodriver and WebKitWebDriver on the PATH, and xvfb-run or a display.
test-other-browsers: .venv/.dev
	$(if $(shell command -v xvfb-run),xvfb-run -a) $(BIN)/pytest tests/test_other_browsers.py $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

bench: .venv/.dev .venv-peers/.ready
	$(BIN)/python -m benchmarks $(ARGS)

screenshots: .venv/.dev
	$(BIN)/python -m benchmarks.screenshots $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 15) or sys.exit("infogain needs Python 3.15 or later, \
	but $(PYTHON) is %d.%d. Install a newer one, then try: make run PYTHON=python3.15" % sys.version_info[:2])'
	$(PYTHON) -m venv .venv

.venv/.app: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q -r requirements.txt
	@touch $@

.venv/.dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q -e '.[dev]'
	@touch $@ .venv/.app

# Orange needs an older scikit-learn, so it has an environment of its own.
.venv-peers/.ready: | $(BIN)/pip
	$(BIN)/python -m venv .venv-peers
	.venv-peers/bin/pip install -q orange3 pyarrow
	@touch $@
