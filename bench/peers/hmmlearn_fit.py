"""Fits and decodes each series of a JSON file from the same start as ours; prints the seconds and mean log-likelihood."""
import json
import sys
import time

import numpy as np
from hmmlearn.hmm import PoissonHMM

all_series = json.load(open(sys.argv[1]))
started, fits = time.perf_counter(), []
for series in all_series:
    counts = np.array(series["counts"]).reshape(-1, 1)
    model = PoissonHMM(3, n_iter=300, tol=1e-4, init_params="")
    model.startprob_, model.transmat_ = np.full(3, 1 / 3), np.full((3, 3), 0.1) + 0.7 * np.eye(3)
    model.lambdas_ = np.array(series["rates"]).reshape(-1, 1)
    model.fit(counts).decode(counts)
    fits.append(model.monitor_.history[-1])
print(time.perf_counter() - started, np.mean(fits))
