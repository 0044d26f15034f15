"""YAKE's ten best phrases for each document of a gzipped JSON Lines file, as JSON lines, on two processes."""
import gzip
import json
import sys
from multiprocessing import Pool

import yake

extractor = yake.KeywordExtractor(lan="en", n=3, top=10)


def phrases_of(line):
    record = json.loads(line)
    text = ". ".join(filter(None, (record.get("title"), record.get("abstract"))))
    return json.dumps([phrase for phrase, _ in extractor.extract_keywords(text)])


if __name__ == "__main__":
    with gzip.open(sys.argv[1], "rt", encoding="utf-8") as lines, Pool(2) as pool:
        for phrases in pool.imap(phrases_of, lines, 64):
            print(phrases)
