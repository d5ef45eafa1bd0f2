# uv is used from PATH when it is there, and is otherwise installed into .tools/.
UV := $(or $(shell command -v uv 2>/dev/null),.tools/bin/uv)
PYTHON ?= python3
RUN := $(UV) run --locked
PYTEST := pytest --numprocesses auto --maxprocesses 4 --dist worksteal

.PHONY: run test test-slow test-browsers test-postgres test-django6 truth lint lint-safari messages puzzles pictures bench

run: | $(UV)
	@$(UV) sync --locked --no-dev --inexact --quiet --extra coach --no-build-package bgsage \
		|| echo "The coach could not be installed here. Everything else works without it."
	$(RUN) --no-dev tavola $(ARGS)

test: | $(UV)
	$(RUN) python -m tests.browser.chromium
	$(RUN) $(PYTEST) $(or $(ARGS),-m "not slow")

test-slow: | $(UV)
	$(RUN) python -m tests.browser.chromium
	$(RUN) $(PYTEST) -m slow $(ARGS)

# Firefox and WebKit. WebKit has no headless mode, so it gets a virtual screen.
VIRTUAL_SCREEN := $(if $(shell command -v xvfb-run),xvfb-run --auto-servernum)
test-browsers: | $(UV)
	PATH="$$PATH:$(CURDIR)/.geckodriver/bin" $(VIRTUAL_SCREEN) \
		$(RUN) --group browsers pytest tests/other_browsers $(ARGS)

# Debian's pg_virtualenv starts a PostgreSQL of its own, and removes it afterwards.
test-postgres: | $(UV)
	pg_virtualenv sh -c 'TAVOLA_DATABASE_URL=postgres://$$PGUSER:$$PGPASSWORD@$$PGHOST:$$PGPORT/postgres \
		$(RUN) $(PYTEST) tests/progress tests/web tests/deployment'

# The lock file gives Django 6 to any Python that can run it.
test-django6: | $(UV)
	UV_PROJECT_ENVIRONMENT=.venv-django6 $(RUN) --python '>=3.12' $(PYTEST) \
		$(or $(ARGS),--ignore tests/browser)

# What the site says, against a second, naive set of rules. `make test` checks a sample.
truth: | $(UV)
	$(RUN) python -m tests.truth.verdicts
	$(RUN) python -m tests.truth.puzzles

lint: | $(UV)
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy
	$(RUN) djlint templates --lint
	$(RUN) lint-imports

# Styles, scripts and templates against Safari 15.0, after the check's own tests. It needs Node.js.
lint-safari: tests/safari/node_modules
	node --test --test-reporter=dot tests/safari/check.test.js
	node tests/safari/check.js static/css static/js templates

messages: | $(UV)
	$(RUN) python -m tutorial.i18n $(NEW)

puzzles: | $(UV)
	$(RUN) python -m tutorial.practice.generate.build

# The animation and the screenshots at the top of the README.
pictures: | $(UV)
	$(RUN) python -m tests.readme_pictures

BENCH ?= legal_plays step tap lighthouse load meanwhile upgrade next_puzzle history opponent review rating questions
bench: | $(UV)
	@for name in $(BENCH); do $(RUN) python -m tests.benchmarks.$$name || exit; done

tests/safari/node_modules: tests/safari/package-lock.json
	npm ci --prefix tests/safari --ignore-scripts --no-audit --no-fund

.tools/bin/uv:
	@$(PYTHON) -m venv .tools || { echo "Python's venv module is needed (on Debian: apt install python3-venv)."; exit 1; }
	.tools/bin/pip install --quiet --disable-pip-version-check uv
