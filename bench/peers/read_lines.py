"""read_lines.py FILE: parses each record of a JSON Lines file, checks nothing, and prints their number."""

import json
import sys

with open(sys.argv[1], encoding="utf-8") as lines:
    print(sum(1 for line in lines if json.loads(line)))
