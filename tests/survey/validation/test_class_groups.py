import pytest

from mmuw.survey.validation.class_groups import build_class_groups

BUNDLED_CLASSES = ["holothurian", "echinus", "fish"]


@pytest.mark.parametrize(
    ("taxa", "classes", "counted_classes", "renames", "expected"),
    [
        (
            ["Coris julis", "Sarpa"],
            BUNDLED_CLASSES,
            BUNDLED_CLASSES,
            {},
            {"fish": (["Coris julis", "Sarpa"], ["fish"])},
        ),
        (["Sarpa"], BUNDLED_CLASSES, [], {}, {"fish": (["Sarpa"], ["fish"])}),
        (
            ["Sea urchins"],
            BUNDLED_CLASSES,
            BUNDLED_CLASSES,
            {},
            {"echinus": (["Sea urchins"], ["echinus"]), "holothurian": ([], ["holothurian"])},
        ),
        (
            ["Diadema", "Octopus", "Sarpa"],
            BUNDLED_CLASSES,
            ["fish"],
            {"diadema": "echinus", "octopus": ""},
            {"echinus": (["Diadema"], ["echinus"]), "fish": (["Sarpa"], ["fish"])},
        ),
        (
            ["Labridae Coris julis", "Sarpa spp", "Boops"],
            ["fish", "coris_julis", "Sarpa"],
            ["coris_julis"],
            {},
            {
                "coris_julis": (["Labridae Coris julis"], ["coris_julis"]),
                "Sarpa": (["Sarpa spp"], ["Sarpa"]),
                "Boops": (["Boops"], []),
            },
        ),
        (["Fish"], ["Boops", "Sarpa", "echinus"], ["Boops", "echinus"], {}, {"Fish": (["Fish"], ["Boops", "Sarpa"])}),
        (["Sarpa"], ["Boops", "Sarpa"], ["Boops"], {}, {"Sarpa": (["Sarpa"], ["Sarpa"]), "Boops": ([], ["Boops"])}),
    ],
    ids=["pooled", "no_fish_found", "invertebrates", "renames", "after_review", "truth_says_fish", "false_species"],
)
def test_taxa_are_grouped_with_classes(taxa, classes, counted_classes, renames, expected):
    groups = build_class_groups(taxa, classes, counted_classes, renames)
    assert {group.name: (group.taxa, group.classes) for group in groups} == expected
