PYTHON ?= python3
BIN := .venv/bin
SCRIPTS := site_scripts
PYTEST := $(BIN)/pytest --numprocesses=auto --maxprocesses=4 --dist=worksteal
export NO_MKDOCS_2_WARNING := 1

.PHONY: serve build offline wheel test check lint lint-python lint-browser quick-tests chromium
.PHONY: installed test-engines test-count bench format lock

serve: .venv/requirements.txt
	$(BIN)/mkdocs serve

build: .venv/requirements.txt
	$(BIN)/mkdocs build --strict

offline: build
	mkdir -p dist
	cp site/magic-squares-offline.zip dist/

# This builds site/ too, which is what warms the cache that the wheel carries.
wheel: .venv/requirements.txt
	$(BIN)/python -m site_scripts.builder.wheel

# With SHARD=2/3, it runs the second third of the tests.
test: installed
	$(MAKE) --jobs=3 wheel chromium lint
	$(PYTEST) --shard=$(or $(SHARD),1/1)

check: installed
	$(MAKE) --jobs=2 quick-tests lint

installed:
	$(MAKE) --jobs=2 .venv/requirements-test.txt $(SCRIPTS)/node_modules/.package-lock.json

quick-tests: .venv/requirements-test.txt
	$(PYTEST) --ignore=tests/browser

lint: lint-python lint-browser

lint-python: .venv/requirements-test.txt
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

lint-browser: $(SCRIPTS)/node_modules/.package-lock.json
	cd $(SCRIPTS) && npx biome ci --error-on-warnings . ../tests/browser && npx tsc && npx tsc --project browser/workers

chromium: .venv/requirements-test.txt
	$(BIN)/python -m tests.browser.chromium

test-engines: .venv/requirements-extra.txt build
	$(BIN)/pytest -v tests/engines/test_*.py

test-count: .venv/requirements-test.txt
	$(BIN)/pytest tests/slow/test_order_five.py

bench: .venv/requirements-extra.txt build chromium
	$(BIN)/python -m tests.benchmarks $(BENCH)

format: .venv/requirements-test.txt $(SCRIPTS)/node_modules/.package-lock.json
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	cd $(SCRIPTS) && npx biome check --write . ../tests/browser

# Needs uv. The lock files serve every platform, and name no download host.
lock:
	for name in requirements requirements-test requirements-extra; do \
	  uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate \
	    $$name.in --output-file $$name.txt || exit; \
	done

# For the linters, the tests and your editor. A build keeps packages of its own, in its cache.
$(SCRIPTS)/node_modules/.package-lock.json: $(SCRIPTS)/package-lock.json
	cd $(SCRIPTS) && npm ci --ignore-scripts --loglevel=error

.venv/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.version_info < (3, 11) and sys.exit("This project needs Python 3.11 or later.")'
	$(PYTHON) -m venv .venv

# A copy of each lock file records that it is installed. Each holds those before it.
.venv/%.txt: %.txt pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --requirement $<
	cp $(sort requirements.txt $<) .venv/
