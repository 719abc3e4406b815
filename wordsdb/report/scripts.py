"""Joins a module of static/ and its imports into one script, since a report loads no other file.

Only two forms are known: `import { a, b } from "./name.js";`, and `export` before a declaration.
"""

import re

from markupsafe import Markup

from wordsdb.report.markup import static

_IMPORT = re.compile(r'^import (\{[\w\s,]*\}) from "\./(\w+\.js)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async function|function|class|const) (\w+))", re.MULTILINE)
_OTHER_FORM = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)


def joined(entry: str) -> Markup:
    """Each module runs once, after those that it imports, and in a scope of its own."""
    modules: dict[str, str] = {}
    _add(entry, modules)
    return Markup("const modules = {};\n" + "".join(modules.values()))


def _add(name: str, modules: dict[str, str]) -> None:
    source = str(static(name))
    for _, imported in _IMPORT.findall(source):
        _add(imported, modules)
    exports = ", ".join(exported for _, exported in _EXPORT.findall(source))
    body = _EXPORT.sub(r"\1", _IMPORT.sub(r'const \1 = modules["\2"];', source))
    if other := _OTHER_FORM.search(body):
        raise ValueError(f"{name} cannot go inside a report with the line: {other[0]}")
    modules.setdefault(
        name, f'modules["{name}"] = (() => {{\n{body}return {{{exports}}};\n}})();\n'
    )
