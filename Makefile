# run.py does the work, and `python run.py` says what each task is. GAMES is for those that renew stored results.
PYTHON ?= python3
TASKS := sheets app test test-slow axe lint docs screenshots bench

.PHONY: $(TASKS) analyses puzzles investigations
.NOTPARALLEL:

$(TASKS):
	$(PYTHON) run.py $@

analyses puzzles investigations:
	$(PYTHON) run.py $@ $(GAMES)
