import re

from mmengine.registry import Registry

from mmuw import registry
from mmuw.utils.compat.registration import register_scope
from tests.helpers import ROOT


def test_every_registered_type_is_in_the_reference():
    register_scope("mmuw")
    names = {name for each in vars(registry).values() if isinstance(each, Registry) for name in each.module_dict}
    first_cells = re.findall(r"^\| (`.*?) \|", (ROOT / "docs/registry.md").read_text(), re.MULTILINE)
    assert set(re.findall(r"`(\w+)`", " ".join(first_cells))) == names


def test_every_relative_link_has_a_target():
    broken = []
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("mmuw/weights/*.md")]:
        for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text(encoding="utf-8")):
            name, _, anchor = link.partition("#")
            target = page.parent / name if name else page
            if not target.exists() or (anchor and anchor not in list_anchors(target)):
                broken.append(f"{page.name}: {link}")
    assert broken == []


def list_anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings]
