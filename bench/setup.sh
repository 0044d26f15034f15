#!/usr/bin/env bash
# Installs the peers that the benchmarks run beside, from conda-forge, into .peers/.
set -euo pipefail
cd "$(dirname "$0")/.."
micromamba create -y -p "$PWD/.peers" -c conda-forge python=3.12 mallet gensim hmmlearn scikit-learn scipy spacy \
  spacy-model-en_core_web_sm yake lxml nltk
