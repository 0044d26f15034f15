"""Exact cosine neighbours by scikit-learn: sklearn_neighbours.py FOLDER COUNT.

FOLDER has the vectors in compressed-row form, and our neighbours. Prints the seconds of the search alone, then the
share of our neighbours that are as near as scikit-learn's last one (ties may differ).
"""
import sys
import time

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.neighbors import NearestNeighbors

folder, count = sys.argv[1], int(sys.argv[2])
starts, terms, ours = (np.fromfile(f"{folder}/{name}", np.int32) for name in ("starts", "terms", "neighbours"))
vectors = csr_matrix((np.fromfile(f"{folder}/weights", np.float32), terms, starts))
vectors.sort_indices()

started = time.perf_counter()
distances, _ = NearestNeighbors(n_neighbors=count, metric="cosine", algorithm="brute", n_jobs=2).fit(vectors).kneighbors()
seconds = time.perf_counter() - started

ours = ours.reshape(-1, count)
agreed = []
for row in range(0, len(ours), len(ours) // 500 + 1):
    cosines = (vectors[ours[row]] @ vectors[row].T).toarray().ravel() * (ours[row] >= 0)
    agreed.append(np.mean(cosines >= 1 - distances[row, -1] - 1e-5))
print(seconds, np.mean(agreed))
