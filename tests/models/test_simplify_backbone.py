from pathlib import Path

import torch

from mmuw.fileio.images import read_image
from mmuw.inference.model_file import load_model
from tests.helpers import ROOT
from tools import simplify_backbone

FIXTURES = ROOT / "tests/fixtures/format1"


def test_the_patch_stem_reproduces_the_layers_that_it_replaces_and_the_head_is_kept(monkeypatch):
    source_path, output_path = FIXTURES / "finished_run/model.safetensors", Path("simple.safetensors")
    monkeypatch.setattr(simplify_backbone, "STEM_STEP_COUNT", 200)
    simplify_backbone.simplify_backbone(source_path, [str(FIXTURES / "data")], output_path, minutes=0.001)
    (source, _), (simple, metadata) = load_model(source_path), load_model(output_path)
    assert metadata.architecture["backbone"]["plain"]
    assert all(map(torch.equal, simple.bbox_head.parameters(), source.bbox_head.parameters()))

    image = torch.from_numpy(read_image(FIXTURES / "data/images/val/scene26.jpg")).flip(2).permute(2, 0, 1)[None] / 255
    backbone = source.backbone
    with torch.no_grad():
        expected = backbone.blocks[1][0](backbone.blocks[0](backbone.bn1(backbone.conv_stem(image))))
        actual = simple.backbone.conv_stem(image)
    assert torch.corrcoef(torch.stack([actual.flatten(), expected.flatten()]))[0, 1] > 0.7
