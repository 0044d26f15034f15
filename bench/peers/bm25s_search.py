"""bm25s with stems: the 20 best patents for each of the first N. `earlier` takes them from earlier years only.

python bm25s_search.py FILE N [earlier]
"""
import gzip
import json
import sys

import bm25s
import numpy as np
import Stemmer

TOP = 20

patents = [json.loads(line) for line in gzip.open(sys.argv[1])]
texts = [f"{patent.get('title', '')} {patent.get('abstract', '')}" for patent in patents]
tokens = bm25s.tokenize(texts, stopwords='en', stemmer=Stemmer.Stemmer('english'), show_progress=False)
index = bm25s.BM25()
index.index(tokens, show_progress=False)

queries = tokens.ids[: int(sys.argv[2])]
if 'earlier' in sys.argv[3:]:
    years = np.array([patent['year'] for patent in patents])
    found = []
    for query, year in zip(queries, years):
        scores = index.get_scores(query) * (years < year)
        found.append([hit for hit in np.argpartition(-scores, TOP)[:TOP] if scores[hit] > 0])
else:
    found = index.retrieve(queries, k=TOP + 1, n_threads=2, show_progress=False).documents

for query, hits in enumerate(found):
    for hit in hits:
        if hit != query:
            print(f"{patents[query]['id']},{patents[hit]['id']}")
