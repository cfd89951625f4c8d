import shutil
from pathlib import Path

import pytest

from mmuw.survey.options import CountingOptions
from tests.helpers import ROOT, read_csv_rows, run_cli, write_file
from tests.scripted_surveys import SURVEY, confirm_max_n, create_survey, get_slot_box

SPECIES = ("Coris julis", "Sarpa salpa")
CORIS, SARPA = SPECIES
# The survey's MaxN of Coris and Sarpa are 2 and 0 in A, 1 and 1 in B, and 0 and 0 in C.
SPECIES_VISITS = {"A": [(CORIS, 0, 0, 40), (CORIS, 1, 10, 25)], "B": [(CORIS, 0, 0, 10), (SARPA, 1, 20, 30)], "C": []}
# The true MaxN are 3 and 1 in A, 1 and 0 in B, and 0 and 2 in C. The species of A are never in one frame.
TRUE_FRAMES = [("A", 12, CORIS, 3), ("A", 13, CORIS, 2), ("A", 30, SARPA, 1), ("B", 5, CORIS, 1), ("C", 0, SARPA, 2)]
EXPECTED_PAIRS = {
    ("A", CORIS): (3, 2),
    ("A", SARPA): (1, 0),
    ("B", CORIS): (1, 1),
    ("B", SARPA): (0, 1),
    ("C", CORIS): (0, 0),
    ("C", SARPA): (2, 0),
}
LONG_TABLE = f"Deployment,Species,MaxN\nA,{CORIS},3\nA,{SARPA},1\nB,{CORIS},1\nC,{SARPA},2\n"


def iter_true_boxes():
    for video, frame_index, species, count in TRUE_FRAMES:
        for slot in range(count):
            yield video, frame_index, species, slot, ",".join(map(str, get_slot_box(slot)))


def format_points():
    text = "OpCode\tPointIndex\tFilename\tFrame\tTime\tPeriod\tFamily\tGenus\tSpecies\tNumber\tStage\tComment\n"
    for video, frame_index, species, _, _ in iter_true_boxes():
        genus, epithet = species.split()
        text += f"{video}\t0\tL_{video}.MP4\t{frame_index}\t0.1\t1\tFamilidae\t{genus}\t{epithet}\t1\tAD\t\n"
    return (
        text
        + "B\t0\tL.MP4\t1\t0.1\t\tFamilidae\tCoris\tjulis\t9\tAD\tdescent\nB\t0\tL.MP4\t2\t0.1\t1\t\t\t\t\t\tsync\n"
    )


def write_viame_truth():
    texts = dict.fromkeys("ABC", "# metadata,fps: 10\n")
    for video, frame_index, species, slot, box in iter_true_boxes():
        texts[video] += f"{slot + 10 * SPECIES.index(species)},,{frame_index},{box},1,-1,{species},1\n"
    return [write_file(f"truth/{video}.csv", text) for video, text in texts.items()]


TRUTH_TEXTS = {
    "long": LONG_TABLE,
    "checkem": "campaignid;opcode;family;genus;species;stage;count\nx;A;L;Coris;julis;AD;2\nx;A;L;Coris;julis;J;1\n"
    "x;A;S;Sarpa;salpa;AD;1\nx;b;L;Coris;julis;AD;1\nx;C;S;Sarpa;salpa;AD;2\n",
    "species_columns": "Reef counts\n\nOpCode,Depth (m),Coris_julis,Sarpa.salpa,Total\nA,5,3,1,4\nB,6,1,,1\nC,7,-,2,2\n"
    "Total,,4,3,7\n",
    "deployment_columns": f"species,A,B,C\n{CORIS},3,1,0\n{SARPA},1,0,2\n",
    "points": format_points(),
    "boxes": "video,frame,class,x1,y1,x2,y2\n"
    + "".join(f"d\\{video}.avi,{frame},{species},{box}\n" for video, frame, species, _, box in iter_true_boxes()),
}


def run_validate(truth_paths, *options):
    truth_options = [argument for path in truth_paths for argument in ("--truth", path)]
    result = run_cli("validate", SURVEY, *truth_options, *options, "--json")
    assert result.code == 0, result.err
    return result.json()


def validate_text(text, *options):
    return run_validate([write_file("truth.txt", text)], *options)


def get_pairs(comparison):
    return {(pair["transect"], pair["class"]): (pair["truth"], pair["estimate"]) for pair in comparison["pairs"]}


@pytest.mark.parametrize("truth_format", [*TRUTH_TEXTS, "viame"])
def test_every_truth_format_gives_the_errors_worked_by_hand(truth_format):
    create_survey(SPECIES_VISITS, SPECIES)
    result = run_validate(write_viame_truth()) if truth_format == "viame" else validate_text(TRUTH_TEXTS[truth_format])
    assert (result["measure"], result["deployments"], "reviewed" in result) == ("max_n", 3, False)
    assert get_pairs(result["automatic"]) == EXPECTED_PAIRS
    sarpa = result["automatic"]["classes"][SARPA]
    assert (sarpa["bias"], sarpa["absolute_error"]) == pytest.approx((-2 / 3, 4 / 3))
    assert (sarpa["records"], sarpa["missed_records"], sarpa["false_records"]) == (2, 2, 1)
    assert (sarpa["bias_low"], sarpa["bias_high"]) == (-2, 1)  # 1 in 27 samples repeats one deployment


@pytest.mark.parametrize(("truth_format", "expected_bounds"), [("long", (3, 4)), ("points", (3, 4)), ("boxes", (3, 3))])
def test_the_class_fish_is_compared_with_all_species(truth_format, expected_bounds):
    create_survey({"A": [("fish", 0, 0, 40), ("fish", 1, 10, 25), ("echinus", 4, 0, 40)], "B": [], "C": []})
    comparison = validate_text(TRUTH_TEXTS[truth_format])["automatic"]
    assert list(comparison["classes"]) == ["fish"]
    pair = comparison["pairs"][0]
    assert (pair["truth_lower_bound"], pair["truth"], pair["estimate"]) == (*expected_bounds, 2)
    notes = " ".join(comparison["notes"])
    assert f"{CORIS}, {SARPA}: compared as fish" in notes and "not compared: echinus" in notes
    assert ("upper bound" in notes) == (truth_format != "boxes")


def test_species_are_pooled_by_frame_for_a_truth_that_says_fish():
    create_survey(SPECIES_VISITS, SPECIES)
    assert get_pairs(validate_text("transect,class,max_n\nB,fish,1\n")["automatic"]) == {("B", "fish"): (1, 1)}


def test_automatic_and_reviewed_counts_are_both_compared():
    create_survey({"A": [("fish", 0, 0, 40), ("fish", 1, 10, 25)]})
    confirm_max_n("A", 12, dict.fromkeys(range(3), "fish"), "fish")
    result = validate_text("transect,class,max_n\nA,fish,3\n")
    assert [result[kind]["overall"]["bias"] for kind in ("automatic", "reviewed")] == [-1, 0]
    assert "Reviewed counts" in Path(result["report"]).read_text()


def test_boxes_are_counted_within_the_surveys_period_and_region():
    options = CountingOptions(region=[0, 0, 0.5, 1])
    create_survey({"A": SPECIES_VISITS["A"]}, SPECIES, "files,start,end\nA,1,3\n", options=options)
    result = validate_text(TRUTH_TEXTS["boxes"])
    assert get_pairs(result["automatic"]) == {("A", CORIS): (2, 2)}
    assert "are not counted: 2." in result["notes"][1] and "B.avi" in result["notes"][0]


def test_individuals_come_from_tracks_or_from_their_column():
    create_survey({"A": [(CORIS, 0, 0, 10), (CORIS, 2, 30, 40)]}, SPECIES)
    result = run_validate(write_viame_truth()[:1], "--measure", "individuals")
    assert get_pairs(result["automatic"]) == {("A", CORIS): (3, 2), ("A", SARPA): (1, 0)}
    assert get_pairs(validate_text(f"transect,species,individuals\nA,{CORIS},5")["automatic"]) == {("A", CORIS): (5, 2)}


def test_unlisted_incomplete_and_unknown_counts_are_not_taken_for_zero():
    create_survey(SPECIES_VISITS, SPECIES, "files,end\nA,\nB,\nC,60\n")
    text = f"transect,species,count\nA,{CORIS},NA\nA,{SARPA},1\nC,{SARPA},2\n"
    result = validate_text(text)
    assert get_pairs(result["automatic"]) == {("A", SARPA): (1, 0)}
    assert [note.partition(".")[0] for note in result["notes"]] == [
        "Counts that are empty or NA are not compared: 1",
        "Not in the truth, so not compared: B",
        "Incomplete, so not compared: C",
    ]
    assert get_pairs(validate_text(text, "--unlisted-empty")["automatic"])["B", SARPA] == (0, 1)


def test_a_format_1_survey_can_be_validated():
    shutil.copytree(ROOT / "tests/fixtures/format1/survey", SURVEY)
    result = run_validate([SURVEY / "viame/north.csv", SURVEY / "viame/south.csv"])
    corrected_rows = read_csv_rows(ROOT / "tests/fixtures/format1/corrected/counts.csv")
    expected = {row["class"]: int(row["max_n"]) for row in corrected_rows if int(row["max_n"])}
    pairs = get_pairs(result["automatic"])
    assert {name: truth for (transect, name), (truth, _) in pairs.items() if transect == "T1" and truth} == expected
    assert pairs["T1", "Sea pen"] == (1, 0)  # north.csv renames one track
    assert all(truth == estimate for (transect, _), (truth, estimate) in pairs.items() if transect == "T2")
    assert "model-labelled" in result["notes"][0]


def test_the_page_is_self_contained_and_names_stay_text():
    create_survey(SPECIES_VISITS, SPECIES)
    truth_path = write_file("truth.csv", LONG_TABLE + "A,<b>$x$,200\nA,=1+1,1\n")
    result = run_cli("validate", SURVEY, "--truth", truth_path, "--map", f"{SARPA}=", "--out", "checked")
    assert result.code == 0 and "-0.33 (-1.00 to +0.00)" in result.out
    page = Path("checked/report.html").read_text()
    assert "&lt;b&gt;$x$" in page and "<b>" not in page and 'src="data:image/svg+xml' in page
    assert [row["class"] for row in read_csv_rows("checked/errors.csv")] == ["all", "<b>$x$", CORIS, "'=1+1"]


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("a,b\n1,2\n", (), "is not a count table"),
        ("transect,species\nA,x\n", (), "no column of counts"),
        ("transect,count\nA,2\n", (), "Add a species column"),
        ("transect,species,count\nZ,x,1\n", (), "covers none of the survey's transects (A)"),
        ("transect,species,count\nA,x,-1\n", (), "line 2: count is -1"),
        ("transect,species,count\nA,,4\n", (), "line 2: the count of 4 has no species"),
        ("transect,species,count\nA,x,1\nA,X,2\n", (), "two counts of x for A"),
        ("transect,species,count\nA,x,NA\n", (), "Every count of --truth is empty"),
        (LONG_TABLE, ("--measure", "individuals"), "has no individuals column"),
        (LONG_TABLE, ("--map", "Boops=fish"), "must be TAXON=CLASS"),
        (TRUTH_TEXTS["boxes"], ("--measure", "individuals"), "has no tracks"),
    ],
)
def test_an_invalid_truth_names_the_cause(text, options, cause):
    create_survey({"A": []})
    result = run_cli("validate", SURVEY, "--truth", write_file("truth.csv", text), *options)
    assert result.code == 1 and cause in result.err
