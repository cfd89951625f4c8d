PYTHON ?= python$(shell cat .python-version)
BIN := .venv/bin
# The marker's name changes with the interpreter and the requirements, and a missing marker rebuilds .venv from nothing.
MARKER := .venv/.installed-$(firstword $(shell ($(PYTHON) -VV; cat requirements.txt setup.py mmuw_ops.pth) | cksum))

.PHONY: install demo test
install: $(MARKER)

$(MARKER):
	$(PYTHON) -m venv --clear .venv
	$(BIN)/python -m pip install --quiet --upgrade pip
	$(BIN)/python -m pip install --editable ".[dev]"
	touch $@

demo: install
	$(BIN)/mmuw demo

test: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/mypy
	$(BIN)/pytest
