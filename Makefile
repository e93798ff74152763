# run.py does the work, and `python run.py` says what each task is. GAMES is for `analyses` and `puzzles`.
PYTHON ?= python3
TASKS := sheets app test test-slow axe lint docs screenshots bench

.PHONY: $(TASKS) analyses puzzles
.NOTPARALLEL:

$(TASKS):
	$(PYTHON) run.py $@

analyses puzzles:
	$(PYTHON) run.py $@ $(GAMES)
