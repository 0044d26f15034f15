"""UMAP's maps beside ours: umap_map.py FILE…

Each FILE is a JSON list of distinct inventions, each with its `text` and our `x` and `y`. Prints a JSON line for each
file: by map, its trustworthiness and recall at 15 neighbours, against the cosines of plain TF-IDF, and UMAP's seconds
from text to map. UMAP is compiled before it is timed, but for its search of large inputs.
"""
import json
import sys
import time

import numpy as np
from sklearn.decomposition import TruncatedSVD
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.manifold import trustworthiness
from sklearn.neighbors import NearestNeighbors
from umap import UMAP

NEIGHBOURS = 15
# Above this size UMAP searches approximately, which on sparse vectors takes minutes, and the measures take a sample.
SMALL = 4095
SAMPLE = 1000


def tf_idf(texts):
    return TfidfVectorizer(stop_words="english", sublinear_tf=True, dtype=np.float32).fit_transform(texts)


def lsa(texts):
    return TruncatedSVD(100, random_state=1).fit_transform(tf_idf(texts))


def judge(vectors, points):
    size = len(points)
    rows = np.arange(size) if size <= SMALL else np.random.default_rng(1).choice(size, SAMPLE, replace=False)
    cosines = (vectors[rows] @ vectors.T).toarray()
    cosines[np.arange(len(rows)), rows] = 2
    near = NearestNeighbors(n_neighbors=NEIGHBOURS).fit(points).kneighbors(return_distance=False)[rows]
    ranks = np.take_along_axis(np.argsort(np.argsort(-cosines)), near, 1)
    if size <= SMALL:
        trust = trustworthiness(vectors, points, n_neighbors=NEIGHBOURS, metric="cosine")
    else:
        trust = 1 - 2 * np.maximum(ranks - NEIGHBOURS, 0).mean() / (2 * size - 3 * NEIGHBOURS - 1)
    return {"trust": float(trust), "recall": float((ranks <= NEIGHBOURS).mean())}


UMAP(metric="cosine").fit(np.random.default_rng(1).random((100, 5)))
for path in sys.argv[1:]:
    with open(path) as file:
        inventions = json.load(file)
    texts = [invention["text"] for invention in inventions]
    vectors = tf_idf(texts)
    maps = {"ours": judge(vectors, np.array([[invention["x"], invention["y"]] for invention in inventions]))}
    for name, encode in {"LSA": lsa, **({"TF-IDF": tf_idf} if len(texts) <= SMALL else {})}.items():
        started = time.perf_counter()
        points = UMAP(metric="cosine").fit_transform(encode(texts))
        maps[name] = {"seconds": time.perf_counter() - started, **judge(vectors, points)}
    print(json.dumps(maps), flush=True)
