"""Held-out perplexity by document completion: perplexity.py HELD_OUT ALPHA WEIGHTS.

WEIGHTS has rows of topic, term and weight: a CSV with a header, or MALLET's tab-separated file. A seeded half of each
document's known words gives its topic mix, and the other half is scored.
"""
import csv
import sys

import numpy as np

held_out, alpha, path = sys.argv[1], float(sys.argv[2]), sys.argv[3]
topics, terms, cells = {}, {}, []
with open(path, newline="", encoding="utf8") as file:
    rows = csv.reader(file) if path.endswith(".csv") else csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
    if path.endswith(".csv"):
        next(rows)
    for topic, term, weight in rows:
        cells += (terms.setdefault(term, len(terms)), topics.setdefault(topic, len(topics)), float(weight))
term, topic, weight = np.array(cells).reshape(-1, 3).T
phi = np.zeros((len(terms), len(topics)))
phi[term.astype(int), topic.astype(int)] = weight
phi /= phi.sum(axis=0)

random = np.random.default_rng(1)
log_likelihood, scored = 0.0, 0
for line in open(held_out, encoding="utf8"):
    words = random.permutation(np.array([terms[word] for word in line.split() if word in terms], dtype=int))
    seen, counts = np.unique(words[: len(words) // 2], return_counts=True)
    theta = np.full(len(topics), 1 / len(topics))
    for _ in range(50):
        theta = theta * ((counts / (phi[seen] @ theta)) @ phi[seen]) + alpha
        theta /= theta.sum()
    rest = words[len(words) // 2 :]
    log_likelihood += np.log(phi[rest] @ theta).sum()
    scored += len(rest)
print(np.exp(-log_likelihood / scored), len(terms))
