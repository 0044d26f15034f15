"""Reads a weekly USPTO grant file with lxml's iterparse, taking the fields that Patent Nuggets takes.

Usage: lxml_grants.py WEEK.xml [OUT.jsonl]. Prints the number of patents.
"""

import io
import json
import sys

from lxml import etree


def documents(path):
    with open(path, "rb") as file:
        rest = b""
        while block := file.read(1 << 22):
            *whole, rest = (rest + block).split(b"<?xml ")
            yield from (b"<?xml " + document for document in whole if document)
        yield b"<?xml " + rest


def text(element):
    if element is None:
        return None
    return " ".join(etree.tostring(element, method="text", encoding="unicode", with_tail=False).split())


def symbols(front, path):
    parts = ("section", "class", "subclass", "main-group")
    return ["".join(entry.findtext(part) for part in parts) + "/" + entry.findtext("subgroup") for entry in front.iterfind(path)]


def fields(grant):
    front = grant.find("us-bibliographic-data-grant")
    publication = front.find("publication-reference/document-id")
    return {
        "id": publication.findtext("doc-number"),
        "kind": publication.findtext("kind"),
        "date": publication.findtext("date"),
        "filingDate": front.findtext("application-reference/document-id/date"),
        "priorityDate": min((date.text for date in front.iterfind("priority-claims/*/date")), default=None),
        "title": text(front.find("invention-title")),
        "assignees": [name.text for name in front.iterfind("assignees//orgname")],
        "uspc": [entry.text for entry in front.iterfind("classification-national/*") if entry.tag != "country"],
        "ipc": symbols(front, "classifications-ipcr/classification-ipcr"),
        "cpc": symbols(front, "classifications-cpc//classification-cpc"),
        "abstract": text(grant.find("abstract")),
        "claims": text(grant.find("claims")),
        "description": text(grant.find("description")),
    }


count = 0
out = open(sys.argv[2], "w", encoding="utf-8") if len(sys.argv) > 2 else None
for document in documents(sys.argv[1]):
    for _, grant in etree.iterparse(io.BytesIO(document), tag="us-patent-grant", resolve_entities=False, huge_tree=True):
        record = fields(grant)
        count += 1
        if out:
            out.write(json.dumps(record) + "\n")
print(count)
