"""Judges groupings of patents, beside LSA with k-means. Usage: judge_areas.py PATENTS.jsonl GROUPINGS.json

GROUPINGS has the `classes` of the patents, and `groupings` by name, each with `groups` and perhaps `labels`.
"""
import json
import re
import sys
from functools import cache

import numpy as np
from nltk.stem import PorterStemmer
from sklearn.cluster import KMeans
from sklearn.decomposition import TruncatedSVD
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS, TfidfVectorizer
from sklearn.metrics import adjusted_mutual_info_score, adjusted_rand_score
from sklearn.preprocessing import normalize

stem = cache(PorterStemmer().stem)


def stems(text):
    return [stem(word) for word in re.findall(r"[a-z0-9]+", text.lower()) if word not in ENGLISH_STOP_WORDS]


texts = [stems(" ".join(filter(None, map(json.loads(line).get, ["title", "abstract"])))) for line in open(sys.argv[1])]
given = json.load(open(sys.argv[2]))
latent = normalize(TruncatedSVD(100, random_state=1).fit_transform(
    TfidfVectorizer(analyzer=list, min_df=2, sublinear_tf=True).fit_transform(texts)))
for seed in (1, 2):
    given["groupings"][f"LSA {seed}"] = {"groups": KMeans(20, n_init=10, random_state=seed).fit_predict(latent)}
sets = [set(text) for text in texts]


def f1(label, members):
    """Of the search for all of a label's words."""
    query = set(stems(label))
    found = np.array([query <= words for words in sets])
    return 2 * (found & members).sum() / (found.sum() + members.sum())


def judge(name, groups, labels=None):
    groups = np.array(groups)
    twin = given["groupings"].get(name.replace(" 1", " 2")) if name.endswith(" 1") else None
    return {
        "ami": adjusted_mutual_info_score(given["classes"], groups),
        "f1": labels and np.mean([f1(labels[str(g)], groups == g) for g in set(groups) if g >= 0]),
        "ari": twin and adjusted_rand_score(groups, twin["groups"]),
    }


print(json.dumps({name: judge(name, **grouping) for name, grouping in given["groupings"].items()}))
