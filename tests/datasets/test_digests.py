import shutil
from pathlib import Path

from mmuw.datasets.digests import hash_annotations, hash_dataset, matches_digest
from mmuw.datasets.reader import read_dataset
from mmuw.datasets.splits import read_splits
from tests.datasets.helpers import write_voc_image
from tests.helpers import ROOT, write_file, write_image


def test_the_digest_follows_content_and_flags_but_not_the_location():
    write_voc_image("data/a", 0)
    digests = [hash_dataset(read_dataset("data"))]
    assert matches_digest(read_dataset(shutil.copytree("data", "moved")), digests[0])
    write_image("data/a.jpg", seed=1)
    digests.append(hash_dataset(read_dataset("data")))
    write_file("data/a.xml", Path("data/a.xml").read_text().replace("<bndbox>", "<difficult>1</difficult><bndbox>"))
    digests.append(hash_dataset(read_dataset("data")))
    digests.append(hash_dataset(read_dataset("data").remap_labels(["a", "fish"])))
    assert len(set(digests)) == 4


def test_the_format1_digest_is_the_stored_one():
    dataset = read_splits(ROOT / "tests/fixtures/format1/data", None, as_format1=True)
    assert hash_annotations(dataset) == "6e4be936b01964d5" and matches_digest(dataset, "6e4be936b01964d5")
