"""The manual's examples run, and its links lead somewhere."""

import doctest
import inspect
import re

import pytest

from game.paths import ROOT
from game.sim.motion.systems import apply_velocity

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def examples_on(page):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8").replace("```", "")
    return doctest.DocTestParser().get_doctest(text, {}, page, None, 0)


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", ["architecture.md", "ecs.md"])
def test_the_examples_run(page):
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples_on(page))
    assert result.attempted > 10 and not result.failed


def test_the_system_that_is_shown_is_the_games_own():
    shown = [each.source for each in examples_on("architecture.md").examples]
    assert inspect.getsource(apply_velocity) in shown


def test_every_link_leads_to_a_file_and_a_heading():
    broken = []
    for page in PAGES:
        text = re.sub(r"`[^`\n]+`", "", page.read_text(encoding="utf-8"))
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors_of(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert len(PAGES) > 10 and broken == []
