import shutil
from pathlib import Path

from PIL import Image

from tests.datasets.helpers import write_voc_image
from tests.helpers import run_cli, write_file, write_image


def test_check_reports_each_kind_of_problem_and_does_not_write_to_the_data():
    for seed, name in enumerate(["train/good", "train/truncated", "train/missing", "val/copy", "val/similar"]):
        write_voc_image(f"data/{name}", seed)
    write_file("data/train/truncated.jpg", Path("data/train/truncated.jpg").read_bytes()[:700])
    Path("data/train/missing.jpg").unlink()
    shutil.copy("data/train/good.jpg", "data/val/copy.jpg")
    Image.open("data/train/good.jpg").point(lambda value: value * 0.8).save("data/val/similar.jpg")
    write_image("data/train/unlabelled.jpg", seed=9)
    paths = sorted(Path("data").rglob("*"))

    result = run_cli("check", "data", "--json")
    report = result.json()
    assert result.code == 1 and (report["images"], report["boxes"], report["classes"]) == (4, 4, {"a": 4})
    messages = {Path(problem["file"]).stem: problem["message"] for problem in reversed(report["problems"])}
    causes = dict(
        truncated="damaged", missing="missing", copy="a duplicate", similar="near-duplicate", unlabelled="no labels"
    )
    assert messages.keys() == causes.keys() and all(cause in messages[name] for name, cause in causes.items())
    assert Path(report["contact_sheet"]).is_file() and sorted(Path("data").rglob("*")) == paths


def test_check_inside_the_data_writes_nothing(monkeypatch):
    write_voc_image("data/a", 0)
    monkeypatch.chdir("data")
    result = run_cli("check", ".")
    assert result.code == 0 and "--out" in result.out
    assert sorted(path.name for path in Path().iterdir()) == ["a.jpg", "a.xml"]


def test_check_merges_sources_and_names_the_classes_that_validation_lacks():
    for seed in range(10):
        write_voc_image(f"first/a{seed}", seed, ["Urchin"])
    write_voc_image("second/b", 99, ["urchin", "ray"])
    report = run_cli("check", "first", "second", "--json").json()
    assert report["classes"] == {"Urchin": 11, "ray": 1}
    assert (report["unlabelled_images"], report["training_splits"]) == ({"ray": 10}, {"train": 9, "val": 2})
    assert [problem["message"].split(",")[0] for problem in report["problems"]] == ["`val` has no box of ray"]
    assert run_cli("check", "first", "second", "--absent", "first=ray", "--json").json()["unlabelled_images"] == {}


def test_check_works_on_labels_alone(real_data):
    report = run_cli("check", real_data / "urpc_labels", "--json").json()
    assert report["images"] == 2901 and report["classes"]["waterweeds"] == 61
    messages = [problem["message"] for problem in report["problems"] if "G0024173_1233" in problem["file"]]
    assert "zero size" in messages[0]
