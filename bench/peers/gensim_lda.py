"""gensim's online LDA from a text file to written topic weights: gensim_lda.py TEXT STOP_WORDS K PASSES OUT."""
import sys

from gensim.corpora import Dictionary
from gensim.models import LdaMulticore

text, stop_words, topics, passes, out = sys.argv[1:]
stop = set(open(stop_words, encoding="utf8").read().split())
documents = [[word for word in line.split("\t")[2].split() if word not in stop] for line in open(text, encoding="utf8")]
words = Dictionary(documents, prune_at=None)
model = LdaMulticore(
    [words.doc2bow(document) for document in documents], int(topics), words, workers=2, passes=int(passes),
    chunksize=max(len(documents) // 20, 100), alpha=[0.1] * int(topics), eta=0.01, eval_every=None, random_state=1,
)
with open(out, "w", encoding="utf8") as file:
    for topic, row in enumerate(model.get_topics()):
        file.writelines(f"{topic}\t{words[word]}\t{weight}\n" for word, weight in enumerate(row.tolist()))
