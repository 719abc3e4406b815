"""The joining of modules into the report's one script."""

import pytest

from wordsdb.report import scripts

MODULES = {
    "main.js": 'import { left } from "./left.js";\nimport {\n  Right,\n} from "./right.js";\n'
    "window.result = [left(), new Right().own, window.runs];\n",
    "left.js": 'import { START } from "./shared.js";\nconst own = START + 1;\n'
    "export function left() { return own; }\n",
    "right.js": 'import { START } from "./shared.js";\nconst own = START + 2;\n'
    "export class Right { own = own; }\n",
    "shared.js": "window.runs = (window.runs ?? 0) + 1;\nexport const START = 10;\n",
}


def test_each_module_runs_once_and_keeps_its_own_names(browser, monkeypatch):
    monkeypatch.setattr(scripts, "static", MODULES.get)
    page = browser.new_page()
    page.set_content(f'<script type="module">{scripts.joined("main.js")}</script>')
    assert page.evaluate("window.result") == [11, 12, 1]


@pytest.mark.parametrize(
    "line", ['import * as all from "./a.js";', 'import "./a.js";', "export default 1;"]
)
def test_a_form_that_cannot_be_joined_is_named(monkeypatch, line):
    monkeypatch.setattr(scripts, "static", {"main.js": f"{line}\n"}.get)
    with pytest.raises(ValueError, match=r"main\.js cannot go inside a report") as raised:
        scripts.joined("main.js")
    assert line in str(raised.value)


def test_the_report_leaves_no_global_name(view, pair):
    page = view(dictionary=pair, boards="cat/seh")
    assert page.locator(".tile.on").count() == 4
    for name in ("modules", "data", "counted", "drawPath", "WordBox"):
        # An element's id is also a name of the window.
        assert page.evaluate(f"typeof {name} === 'undefined' || {name} instanceof Element"), name
