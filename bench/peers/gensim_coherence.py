"""Prints the seconds that gensim's c_npmi takes on a JSON file of texts and topics, on one process or two, and its value."""
import json
import sys
import time

from gensim.corpora import Dictionary
from gensim.models import CoherenceModel

with open(sys.argv[1]) as file:
    given = json.load(file)
dictionary = Dictionary(given["texts"])
runs = []
for processes in (1, 2):
    started = time.perf_counter()
    model = CoherenceModel(**given, dictionary=dictionary, coherence="c_npmi", topn=10, processes=processes)
    value = model.get_coherence()
    runs.append((time.perf_counter() - started, value))
print(*min(runs))
