"""cleanco with RapidFuzz: the likeness of some pairs by each scorer, and the time to compare all the names.

python cleanco_names.py FILE, which holds {"names": [...], "pairs": [[a, b], ...]}
"""
import json
import sys
import time

from cleanco import basename
from rapidfuzz import fuzz, process, utils

given = json.load(open(sys.argv[1]))


def clean(name):
    # Twice, as cleanco advises for names with two legal forms.
    return utils.default_process(basename(basename(name)))


scorers = [fuzz.ratio, fuzz.token_sort_ratio, fuzz.token_set_ratio, fuzz.WRatio]
scores = {scorer.__name__: [scorer(clean(a), clean(b)) for a, b in given['pairs']] for scorer in scorers}

started = time.perf_counter()
names = [clean(name) for name in given['names']]
process.cdist(names, names, scorer=fuzz.ratio, score_cutoff=90, dtype='uint8', workers=2)
print(json.dumps({'scores': scores, 'seconds': time.perf_counter() - started}))
