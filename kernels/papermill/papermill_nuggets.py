"""Teaches papermill, which knows no TypeScript, to read and write the parameters of the Patent Nuggets kernel."""

import json
import re

from papermill.engines import NBClientEngine  # noqa: F401 (the entry point)
from papermill.exceptions import PapermillException
from papermill.models import Parameter
from papermill.translators import Translator, papermill_translators

DECLARATION = re.compile(r"^(?:const|let) +([\w$]+) *(?:: *(.+?))? *= *(.*?);? *(?:(?<=[; ])// *(.*))?$", re.MULTILINE)


class TypeScriptTranslator(Translator):
    # papermill inspects a notebook just before it sets the parameters, and only warns of unknown ones.
    known = None

    @classmethod
    def translate(cls, val):
        return "undefined" if val is None else json.dumps(val, default=str)

    @classmethod
    def comment(cls, cmt_str):
        return f"// {cmt_str}".strip()

    @classmethod
    def assign(cls, name, str_val):
        return f"const {name}: any = {str_val};"

    @classmethod
    def inspect(cls, parameters_cell):
        declared = DECLARATION.findall(parameters_cell["source"])
        cls.known = [name for name, *_ in declared]
        return [Parameter(name, kind or "None", default, about) for name, kind, default, about in declared]

    @classmethod
    def codify(cls, parameters, comment="Parameters"):
        known, cls.known = cls.known, None
        for name in parameters:
            if known and name not in known:
                raise PapermillException(f'The notebook has no parameter "{name}". It has: {", ".join(known)}.')
        return super().codify(parameters, comment)


papermill_translators.register("patent-nuggets", TypeScriptTranslator)
