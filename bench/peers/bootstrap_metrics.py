"""Within-year Spearman and pooled AUC of each score column, with 500 bootstrap resamples, by SciPy and NumPy.

Usage: bootstrap_metrics.py FILE.csv. Prints the first score's Spearman and the half-width of its 95% interval.
"""
import csv
import sys

import numpy as np
from scipy.stats import pearsonr, rankdata

RESAMPLES = 500
random = np.random.default_rng(1)
rows = list(csv.DictReader(open(sys.argv[1])))
column = lambda name: np.array([row[name] for row in rows])
scores = np.array([column(name) for name in rows[0] if name.startswith("score")], dtype=float)
domain, fate = column("domain"), column("maintenance")
year, citations = column("year").astype(int), column("citations").astype(float)


def samples(members):
    """The members themselves, then each resample."""
    return np.vstack([members, random.choice(members, (RESAMPLES, len(members)))])


spearman, auc = [], []
percentiles = np.zeros_like(scores)
for name in np.unique(domain):
    inner = (domain == name) & (year > year[domain == name].min()) & (year < year[domain == name].max())
    strata = [np.flatnonzero(inner & (year == each)) for each in np.unique(year[inner])]
    coefficients = []
    for members in strata:
        drawn = samples(members)
        ranks = rankdata(scores[:, drawn], axis=-1)
        coefficients.append(pearsonr(ranks, rankdata(citations[drawn], axis=-1)[None], axis=-1).statistic)
        percentiles[:, members] = (ranks[:, 0] - 0.5) / len(members)
    spearman.append(np.average(coefficients, axis=0, weights=[len(members) for members in strata]))

    kept, lapsed = (samples(np.flatnonzero(inner & (fate == status))) for status in ("paid-12", "lapsed-4"))
    ranks = rankdata(percentiles[:, np.hstack([kept, lapsed])], axis=-1)[..., : kept.shape[1]]
    auc.append((ranks.mean(axis=-1) - (kept.shape[1] + 1) / 2) / lapsed.shape[1])

first = np.mean(spearman, axis=0)[0]
print(f"{first[0]:.3f} ± {1.96 * first[1:].std(ddof=1):.3f}")
