PYTHON ?= python3
PORT ?= 8080
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
MODELS := build/ocr-models
TABLE_DEMO := $(BIN)/boggle-vision score samples/table.jpg --players You,Mara,Dev,Sam
WORKERS ?= logical
# The rules, the referee, the store, the commands, HTTP's guards and the tray, with no browser.
QUICK := tests/game tests/referee tests/store tests/test_docs.py tests/test_notices.py \
  tests/cli/test_commands.py tests/web/test_guards.py tests/vision/test_tray.py \
  $(patsubst %,--ignore tests/referee/test_%.py,any_evening any_table hands one_referee retakes sorter table) \
  --ignore tests/store/test_backups.py --ignore tests/store/test_migration.py \
  --deselect tests/game/test_own_dictionary.py::test_debians_word_lists
# Some containers set this. Each of the tests' many processes would then compile the package anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test test-quick measure lint format benchmark models site site-preview

# The models that `make models` lays out serve too.
demo: export BOGGLE_VISION_MODELS ?= $(if $(wildcard $(MODELS)/*/inference.yml),$(MODELS))
demo: .venv/.installed
	$(BIN)/boggle-vision score samples/tray.jpg samples/You.txt samples/Mara.txt samples/Dev.txt samples/Sam.txt
	@if $(BIN)/python -c 'from boggle_vision.native.models import problem; raise SystemExit(bool(problem()))'; then \
	  echo; echo "$(TABLE_DEMO)"; $(TABLE_DEMO); \
	else \
	  echo; echo "To score this round from one photo of the table too, run '$(BIN)/boggle-vision models' (31 MB) and then 'make demo'."; \
	fi

site: .venv/.installed
	$(BIN)/python -m sitebuild build/site

site-preview: site
	@echo "Open http://localhost:$(PORT)/ and press Ctrl+C to stop."
	$(BIN)/python -m http.server $(PORT) --bind 127.0.0.1 --directory build/site

test: models
	$(BIN)/python -m pytest -n $(WORKERS)

test-quick: models
	$(BIN)/python -m pytest -n $(WORKERS) $(QUICK)

measure: export BOGGLE_VISION_MODELS := $(CURDIR)/$(MODELS)
measure: models
	$(BIN)/python -m sitebuild build/site
	bash .ci/measure $(ONLY)

lint: .venv/.developing
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m tests.write_openapi build/openapi.json
	npm install --silent && npm run --silent lint

format: .venv/.developing
	$(BIN)/ruff check --fix --quiet --exit-zero . && $(BIN)/ruff format .
	npm install --silent && npm run --silent format

benchmark: models
	$(BIN)/python -m pip install --quiet -r benchmarks/requirements.txt
	BOGGLE_VISION_MODELS=$(MODELS) $(BIN)/python -m benchmarks

models: .venv/.developing
	$(BIN)/python -m tests.prepare_models $(MODELS)

.venv/.installed: pyproject.toml requirements-dev.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint requirements-dev.txt --editable .
	@touch $@

.venv/.developing: .venv/.installed
	$(BIN)/python -m pip install --quiet --requirement requirements-dev.txt
	@touch $@
