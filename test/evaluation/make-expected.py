"""Writes expected.json, the metrics of synthetic rankings by SciPy and scikit-learn.

Run from the repository root: .peers/bin/python test/evaluation/make-expected.py
"""
import json
from pathlib import Path

import numpy as np
import scipy
import sklearn
from scipy.stats import linregress, pearsonr, rankdata, spearmanr
from sklearn import metrics

random = np.random.default_rng(7)
SIZES = {2001: 24, 2002: 40, 2003: 12}


def make_case(tied):
    year = np.repeat(list(SIZES), list(SIZES.values()))
    merit = random.normal(size=len(year))
    noisy = lambda: merit + random.normal(size=len(year))
    coarse = lambda values: np.round(values - values.min()).astype(int) + 1
    column = lambda: coarse(noisy()) if tied else rankdata(noisy()).astype(int)
    fate = np.array(["lapsed-4", "paid-4", "paid-12"])[np.digitize(noisy(), [-0.4, 0.4])]
    return dict(year=year, score=column(), citations=column(), words=column(), maintenance=fate)


def length_controlled(score, citations, words):
    def residuals(values):
        line = linregress(rankdata(words), rankdata(values))
        return rankdata(values) - line.intercept - line.slope * rankdata(words)

    return pearsonr(residuals(score), residuals(citations)).statistic


def top_quarter(values):
    return rankdata(-values) <= len(values) // 4


def precision(score, citations, words):
    return metrics.precision_score(top_quarter(citations), top_quarter(score))


def average_precision(score, citations, words):
    """scikit-learn divides by the hits among the picks; the paper by all core patents."""
    core, picks = top_quarter(citations), top_quarter(score)
    hits = core[picks].sum()
    return metrics.average_precision_score(core[picks], score[picks]) * hits / core.sum() if hits else 0


def measure(case, tied):
    years = [case["year"] == year for year in SIZES]
    columns = [[case[name][rows] for name in ("score", "citations", "words")] for rows in years]
    mean = lambda metric: np.average([metric(*values) for values in columns], weights=list(SIZES.values()))
    expected = {
        "spearman": mean(lambda score, citations, words: spearmanr(score, citations).statistic),
        "spearman-length-controlled": mean(length_controlled),
    }
    if not tied:
        expected.update(precision=mean(precision), map=mean(average_precision))

    percentile = np.concatenate([(rankdata(case["score"][rows]) - 0.5) / rows.sum() for rows in years])
    known = case["maintenance"] != "paid-4"
    kept = case["maintenance"][known] == "paid-12"
    false, true, _ = metrics.roc_curve(kept, percentile[known], drop_intermediate=False)
    called_core = true * kept.mean() + false * (1 - kept.mean())
    false, true = (np.interp(np.linspace(0, 1, 6), called_core, rates) for rates in (false, true))
    expected.update({"auc": metrics.auc(false, true), "auc-exact": metrics.roc_auc_score(kept, percentile[known])})
    return dict(expected=expected, falsePositiveRates=false.tolist(), truePositiveRates=true.tolist())


cases = {}
for name in ("untied", "tied"):
    case = make_case(name == "tied")
    cases[name] = dict(columns={key: values.tolist() for key, values in case.items()}, **measure(case, name == "tied"))
made_by = f"SciPy {scipy.__version__}, scikit-learn {sklearn.__version__}"
Path(__file__).with_name("expected.json").write_text(json.dumps(dict(madeBy=made_by, cases=cases)) + "\n")
