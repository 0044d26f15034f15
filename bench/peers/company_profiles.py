"""Jaccard profiles with Python's sets. Usage: company_profiles.py PATENTS.jsonl.gz PHRASES.csv NAMES.csv

The merges of names are given to it. It prints the number of yearly values and their sum.
"""
import csv
import gzip
import json
import sys
from collections import Counter, defaultdict

patents, phrases, names = sys.argv[1:]
lemmas, companies = defaultdict(set), defaultdict(set)
for row in csv.DictReader(open(phrases, encoding="utf-8")):
    lemmas[row["id"]].add(row["lemma"])
for row in csv.DictReader(open(names, encoding="utf-8")):
    companies[row["name"]].add(row["company"])
common = {lemma for lemma, _ in Counter(lemma for own in lemmas.values() for lemma in own).most_common(10)}

filed, bigrams = Counter(), defaultdict(set)
for patent in map(json.loads, gzip.open(patents)):
    for company in companies[patent.get("assignee")]:
        filed[company, patent["year"]] += 1
        bigrams[company, patent["year"]] |= {lemma for lemma in lemmas[patent["id"]] - common if lemma.count(" ") == 1}

full = {key: own for key, own in bigrams.items() if own and filed[key] >= 5}
pairs = [(own, full[company, year - 1]) for (company, year), own in full.items() if (company, year - 1) in full]
print(len(pairs), sum(len(a & b) / len(a | b) for a, b in pairs))
