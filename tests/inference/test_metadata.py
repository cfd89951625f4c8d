import json
from dataclasses import replace
from pathlib import Path

import pytest

from mmuw.errors import UserError
from mmuw.inference.metadata import ModelMetadata
from mmuw.inference.model_file import load_model, read_metadata, read_tensors, save_model
from tests.inference.helpers import TRAINED_MODEL


def test_format_1_gets_defaults_and_new_fields_survive_a_round_trip():
    original = read_metadata(TRAINED_MODEL)
    assert (original.class_thresholds, original.source_sha256) == ({}, None)
    changed = replace(original, class_thresholds={"scallop": 0.2}, source_sha256="ab")
    assert ModelMetadata.from_json(changed.to_json(), Path("a")) == changed


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format_version": 99}, "from a later mmuw"),
        ({"classes": "fish"}, "invalid classes"),
        ({"size": 416.5}, "invalid size"),
        ({"confidence": "high"}, "invalid confidence"),
        ({"nms_iou": float("nan")}, "invalid nms_iou"),
        ({"class_thresholds": {"scallop": 2}}, "invalid class_thresholds"),
        ({"class_thresholds": [0.5]}, "damaged"),
        ({"training": None}, "invalid training"),
    ],
)
def test_an_invalid_field_is_named(change, message):
    stored = json.loads(read_metadata(TRAINED_MODEL).to_json()) | change
    with pytest.raises(UserError, match=f"a.safetensors.*{message}"):
        ModelMetadata.from_json(json.dumps(stored), Path("a.safetensors"))


@pytest.mark.parametrize("change", [{"out_indices": (2,)}, {"out_indices": (2, 4, -1)}, {"depths": (float("inf"),)}])
def test_a_damaged_architecture_is_refused_on_loading(change):
    metadata = read_metadata(TRAINED_MODEL)
    metadata.architecture["backbone"].update(change)
    save_model(Path("damaged.safetensors"), read_tensors(TRAINED_MODEL)[0], metadata)
    with pytest.raises(UserError, match="do not fit together"):
        load_model(Path("damaged.safetensors"))
