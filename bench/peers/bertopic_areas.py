"""BERTopic with MiniLM, from text to named topics and a 2-D map. Usage: bertopic_areas.py PATENTS.jsonl AREAS

Prints the seconds of one whole run, without imports or loading the model, and the groups of several settings.
"""
import json
import sys
import time

from bertopic import BERTopic
from hdbscan import HDBSCAN
from sentence_transformers import SentenceTransformer
from sklearn.cluster import KMeans
from sklearn.feature_extraction.text import CountVectorizer
from umap import UMAP

texts = [" ".join(filter(None, map(json.loads(line).get, ["title", "abstract"]))) for line in open(sys.argv[1])]
areas = int(sys.argv[2])
model = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2")


class Reduced:
    """Gives every setting the same five UMAP dimensions."""

    def fit(self, *_, **__):
        return self

    def transform(self, _):
        return reduced


def group(clusterer, **options):
    words = CountVectorizer(stop_words="english", ngram_range=(1, 2))
    topics = BERTopic(umap_model=Reduced(), hdbscan_model=clusterer, vectorizer_model=words, **options)
    groups, _ = topics.fit_transform(texts, vectors)
    if -1 in groups:
        groups = topics.reduce_outliers(texts, groups, strategy="embeddings", embeddings=vectors)
    return {"groups": [int(g) for g in groups], "labels": {g: terms[0][0] for g, terms in topics.get_topics().items()}}


started = time.perf_counter()
vectors = model.encode(texts)
reduced = UMAP(n_neighbors=15, n_components=5, min_dist=0, metric="cosine").fit_transform(vectors)
settings = {"k-means": group(KMeans(areas, n_init=10, random_state=1))}
UMAP(n_neighbors=15, n_components=2, metric="cosine").fit_transform(vectors)
seconds = time.perf_counter() - started
for size in (5, 10, 20):
    # One of its topics is the outliers.
    settings[f"HDBSCAN {size}"] = group(HDBSCAN(min_cluster_size=size), nr_topics=areas + 1)
print(json.dumps({"seconds": seconds, "settings": settings}))
