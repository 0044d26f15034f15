"""spaCy's noun chunks for each title and abstract of a gzipped JSON Lines file, on two processes."""
import gzip
import json
import sys
from multiprocessing import Pool

import spacy

nlp = spacy.load("en_core_web_sm", exclude=["ner"])


def count_chunks(texts):
    return sum(len([chunk.lemma_ for chunk in doc.noun_chunks]) for doc in nlp.pipe(texts, batch_size=64))


def texts_of(path):
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        patents = [json.loads(line) for line in lines]
    return [". ".join(filter(None, (patent.get("title"), patent.get("abstract")))) for patent in patents]


if __name__ == "__main__":
    texts = texts_of(sys.argv[1])
    # A pool is quicker than spaCy's n_process, which sends every parsed document back.
    with Pool(2) as pool:
        print(sum(pool.imap(count_chunks, (texts[at : at + 256] for at in range(0, len(texts), 256)))))
