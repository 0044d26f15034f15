"""Judges landscapes of the same patents: judge_landscapes.py FILE

FILE has their `texts`, their `classes`, and `landscapes`, each with `areas` and `points`. Prints for each landscape the
areas' AMI with the classes, the map's trustworthiness against plain TF-IDF, and the share of a point's 15 nearest
points that have its class.
"""
import json
import sys

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.manifold import trustworthiness
from sklearn.metrics import adjusted_mutual_info_score
from sklearn.neighbors import NearestNeighbors

NEIGHBOURS = 15

with open(sys.argv[1]) as file:
    given = json.load(file)
vectors = TfidfVectorizer(stop_words="english", sublinear_tf=True, dtype=np.float32).fit_transform(given["texts"])
classes = np.array(given["classes"])


def judge(areas, points):
    near = NearestNeighbors(n_neighbors=NEIGHBOURS).fit(points).kneighbors(return_distance=False)
    return {
        "ami": adjusted_mutual_info_score(classes, areas),
        "trust": float(trustworthiness(vectors, np.array(points), n_neighbors=NEIGHBOURS, metric="cosine")),
        "alike": (classes[near] == classes[:, None]).mean(),
    }


print(json.dumps([judge(**landscape) for landscape in given["landscapes"]]))
