"""Writes CD5 for a CSV of id, date and references, by `cdindex` or `xfast_cdindex`.

Prints the seconds for building the graph from lists in memory, and for computing every index.
"""
import csv
import gc
import importlib
import sys
import time

package, source, destination = sys.argv[1:]
library = importlib.import_module(package)
gc.disable()
with open(source, newline="") as file:
    rows = [(name, date, cited.split(";") if cited else []) for name, date, cited in list(csv.reader(file))[1:]]

outside = {name for _, _, cited in rows for name in cited}.difference(name for name, _, _ in rows)

started = time.perf_counter()
graph = library.Graph()
# As YYYYMMDD, five calendar years are 50,000.
for name, date, _ in rows:
    graph.add_vertex(name, int(date.replace("-", "")))
for name in outside:
    graph.add_vertex(name, 19000101)
for name, _, cited in rows:
    for reference in cited:
        graph.add_edge(name, reference)
if package == "xfast_cdindex":
    graph.prepare_for_searching()
built = time.perf_counter()
values = [graph.cdindex(name, 50_000) for name, _, _ in rows]
done = time.perf_counter()

with open(destination, "w") as file:
    file.writelines(f"{'' if value is None or value != value else value}\n" for value in values)
print(built - started, done - built)
