import json
from pathlib import Path

import pytest

from mmuw.survey.options import CountingOptions
from tests.helpers import read_csv_rows, run_cli, write_file
from tests.scripted_surveys import SURVEY, confirm_max_n, create_survey, read_columns

CLASSES = ("Coris julis", "wrasse", "echinus")
VISITS = {"A": [("Coris julis", 0, 0, 10), ("Coris julis", 2, 30, 40), ("wrasse", 1, 20, 40)], "B": []}
SHEET = (
    "campaignid;opcode;Latitude;Longitude;Date;Time;Depth (m);site;observer;bait\n"
    "2022-05_Reef;A;-22,7221;113,5447;2022/5/22;9:03:24+08:00;93,9;North;Observer 1;pilchard\n"
    "2022-05_Reef;B;-22,6957;113,5628;2022-05-23;14:16:25+08:00;77,3;North;;\n"
)
TAXA = "class,family,genus,species,scientificNameID\nCoris julis,Labridae,Coris,julis,126963\nwrasse,Labridae,,,\n"


def run_publish(format_name, *options, source=SURVEY, output="published"):
    return run_cli("count", source, "--format", format_name, *options, "--out", output)


def publish_with_taxa(format_name, *options, **arguments):
    result = run_publish(format_name, "--taxa", write_file("taxa.csv", TAXA), *options, **arguments)
    assert "Wrote" in result.out, result.err
    return result


def test_checkem_tables_have_its_columns_and_say_what_was_reviewed():
    create_survey(VISITS, CLASSES, SHEET)
    confirm_max_n("A", 5, {0: "Coris julis", 3: "Coris julis"}, "Coris julis")
    assert "1 of 2 records are confirmed" in publish_with_taxa("checkem").out
    assert Path("published/checkem/2022-05_Reef_count.csv").read_text() == (
        "campaignid,opcode,family,genus,species,count\n"
        "2022-05_Reef,A,Labridae,Coris,julis,2\n"
        "2022-05_Reef,A,Labridae,Unknown,spp,1\n"
    )
    first_row, second_row = read_csv_rows("published/checkem/2022-05_Reef_metadata.csv")
    assert first_row == {
        "campaignid": "2022-05_Reef",
        "opcode": "A",
        "latitude_dd": "-22.7221",
        "longitude_dd": "113.5447",
        "date_time": "2022-05-22T09:03:24+08:00",
        "site": "North",
        "location": "",
        "status": "",
        "depth_m": "93.9",
        "successful_count": "Yes",
        "successful_length": "No",
        "observer_count": "Observer 1 (mmuw script 0)",
        "observer_length": "",
        "count_measure": "MaxN",
        "count_records": "2",
        "count_records_confirmed": "1",
        "bait": "pilchard",
    }
    assert second_row["observer_count"] == "mmuw script 0 (not reviewed)"


def test_a_species_added_in_review_has_no_count_in_an_unreviewed_transect():
    species = "Sparidae Sarpa salpa"
    create_survey(VISITS, CLASSES, SHEET)
    confirm_max_n("A", 5, {0: "Coris julis", 3: species}, "Coris julis")
    counts = read_columns(SURVEY / "counts.csv", "transect", "class", "max_n", "individuals")
    assert {("A", species, "1", "1"), ("B", species, "", ""), ("B", "wrasse", "0", "0")} <= set(counts)
    assert ("B", species) not in read_columns(SURVEY / "counts_by_time.csv", "transect", "class")
    refused = run_publish("checkem", "--taxa", write_file("taxa.csv", TAXA), output="refused")
    assert refused.code and "not reviewed: B." in refused.err and not Path("refused/checkem").exists()

    confirm_max_n("B", 5, {}, "Coris julis")
    assert ("B", species, "0") in read_columns(SURVEY / "counts.csv", "transect", "class", "max_n")
    publish_with_taxa("checkem", "--metadata", write_file("metadata.csv", "transect,observer\nB,Observer 1\n"))


def test_darwin_core_has_presences_absences_and_their_verification():
    create_survey(VISITS, CLASSES, SHEET)
    confirm_max_n("A", 5, {0: "Coris julis", 3: "Sparidae Sarpa salpa"}, "Coris julis")
    publish_with_taxa("dwc")
    columns = ("eventID", "scientificName", "occurrenceStatus", "organismQuantity", "identificationVerificationStatus")
    # The model cannot find Sarpa salpa, so its 0 in B is not an absence. `echinus` has no scientific name.
    assert read_columns("published/dwc/occurrence.csv", *columns, "identifiedBy") == [
        ("2022-05_Reef:A", "Coris julis", "present", "1", "ValidatedByHuman", "Observer 1"),
        ("2022-05_Reef:A", "Labridae", "present", "1", "PredictedByMachine", ""),
        ("2022-05_Reef:A", "Sarpa salpa", "present", "1", "ValidatedByHuman", "Observer 1"),
        ("2022-05_Reef:B", "Coris julis", "absent", "0", "PredictedByMachine", ""),
        ("2022-05_Reef:B", "Labridae", "absent", "0", "PredictedByMachine", ""),
    ]
    occurrences = read_csv_rows("published/dwc/occurrence.csv")
    assert len({row["occurrenceID"] for row in occurrences}) == len(occurrences)
    assert occurrences[0]["scientificNameID"] == "urn:lsid:marinespecies.org:taxname:126963"
    assert {row["basisOfRecord"] for row in occurrences} == {"MachineObservation"}
    event = read_csv_rows("published/dwc/event.csv")[0]
    assert (event["eventDate"], event["decimalLatitude"]) == ("2022-05-22T09:03:24+08:00", "-22.7221")
    assert json.loads(event["dynamicProperties"]) == {"bait": "pilchard"}


def test_missing_values_are_requested_in_forms_that_can_be_passed_back():
    create_survey(VISITS, CLASSES)
    result = run_publish("checkem", output="first")
    assert result.code == 1 and not Path("first/checkem").exists()
    assert "filling in: campaignid, latitude_dd, longitude_dd, date_time, depth_m" in result.err
    assert "the family of: Coris julis, wrasse" in result.err

    metadata_path, taxa_path = Path("first/deployments_form.csv"), Path("first/taxa_form.csv")
    metadata_path.write_text(metadata_path.read_text().replace(",,,,,", ",Reef,-1.5,2,2022-05-22,10"))
    taxa_path.write_text(taxa_path.read_text().replace("julis,,C", "julis,Labridae,C").replace(",,,,,,", ",,,,,,yes"))
    assert run_publish("checkem", "--metadata", metadata_path, "--taxa", taxa_path).code == 0
    assert read_columns("published/checkem/Reef_count.csv", "opcode", "genus", "count") == [("A", "Coris", "1")]


def test_a_moving_camera_publishes_individuals():
    create_survey(VISITS, CLASSES, SHEET, options=CountingOptions(camera="moving"))
    publish_with_taxa("dwc")
    assert read_columns("published/dwc/occurrence.csv", "organismQuantity", "organismQuantityType")[0] == (
        "2",
        "individuals",
    )


def test_an_incomplete_deployment_is_unsuccessful_and_has_no_absences():
    create_survey(VISITS, CLASSES, "files,end,lat,lon,date,depth\nA,,1,2,2022-05-22,5\nB,60,1,2,2022-05-22,5\n")
    publish_with_taxa("checkem", "--campaign", "../Reef")
    assert read_columns("published/checkem/_Reef_metadata.csv", "successful_count") == [("Yes",), ("No",)]
    publish_with_taxa("dwc", output="obis")
    assert {row["eventID"] for row in read_csv_rows("obis/dwc/occurrence.csv")} == {"A"}


@pytest.mark.parametrize(("keeps_comments", "expected"), [(True, "PredictedByMachine"), (False, "ValidatedByHuman")])
def test_a_viame_file_is_validated_only_after_dive_has_exported_it(keeps_comments, expected):
    create_survey(VISITS, CLASSES, SHEET)
    lines = Path("survey/viame/A.csv").read_text().splitlines(keepends=True)
    path = write_file("A.csv", "".join(line for line in lines if keeps_comments or "Model-labelled" not in line))
    publish_with_taxa("dwc", "--survey", SURVEY, source=path)
    assert read_csv_rows("published/dwc/occurrence.csv")[0]["identificationVerificationStatus"] == expected


@pytest.mark.parametrize(
    ("metadata_text", "taxa_text", "cause"),
    [
        ("opcode,date_time\nA,05/06/2022", TAXA, "A: the date '05/06/2022 9:03:24+08:00' must have the form"),
        ("opcode,lat\nA,113.5", TAXA, "latitude_dd is 113.5; expected -90 to 90"),
        ("opcode,lat\nA,22°43'S", TAXA, "not a number"),
        ("opcode,lat\nA,1\na,2", TAXA, "two rows for the transect A"),
        ("opcode\nA", TAXA + "Wrasse,Labridae\n", "line 4: the class 'Wrasse' is empty or repeated"),
        ("opcode\nA", TAXA.replace("Coris,julis", ","), "CheckEM would add their MaxN"),
    ],
)
def test_an_invalid_value_names_the_cause(metadata_text, taxa_text, cause):
    create_survey(VISITS, CLASSES, SHEET)
    paths = write_file("metadata.csv", metadata_text), write_file("taxa.csv", taxa_text)
    result = run_publish("checkem", "--metadata", paths[0], "--taxa", paths[1])
    assert result.code == 1 and cause in result.err


def test_a_depth_in_feet_is_not_taken_for_metres():
    create_survey(VISITS, CLASSES, SHEET.replace("Depth (m)", "Depth (ft)"))
    assert "filling in: depth_m" in run_publish("checkem").err
