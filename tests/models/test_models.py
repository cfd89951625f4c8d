import math
from pathlib import Path

import pytest
import timm
import torch
from mmengine import ConfigDict
from mmengine.model import revert_sync_batchnorm
from mmengine.registry import MODELS

from mmuw.engine import model_config
from mmuw.engine.config_loader import read_config
from mmuw.errors import UserError
from mmuw.inference.model_file import load_model, read_metadata, save_model
from mmuw.models import EdgeHead, Mish, SemiDSConv, YOLOv4Head, YOLOv4Neck, load_darknet
from mmuw.models.backbones.dinov2 import ARCHITECTURES
from mmuw.models.fusion import FusedDetector
from mmuw.models.task_modules.assigner import assign_targets
from mmuw.models.task_modules.targets import Targets, unpack_targets
from mmuw.models.weight_transfer import load_matching_weights
from mmuw.utils.compat.registration import register_scope, use_scope
from mmuw.utils.hub import download_timm_weights
from tests.helpers import ROOT, run_python, write_file
from tests.models.reference_yolov4 import PlainYOLOv4


def build_model(name, classes):
    config = read_config(name)
    model_config.set_classes(config["model"], classes, 1)
    register_scope(config["default_scope"])
    with use_scope(config["default_scope"]):
        return MODELS.build(ConfigDict(config["model"])).eval()


@pytest.mark.parametrize(
    ("name", "classes", "parameters"),
    [
        ("yolov4", 80, 64_363_101),
        ("yolov4", 4, 63_953_841),
        ("yolov4_tiny", 80, 6_056_606),
        ("yolo_fish_1", 4, 61_523_505),
        ("yolo_fish_2", 4, 62_573_105),
    ],
)
def test_parameter_counts_are_darknets(name, classes, parameters):
    with torch.device("meta"):
        assert sum(each.numel() for each in build_model(name, classes).parameters()) == parameters


@torch.no_grad()
def test_a_darknet_file_gives_the_outputs_of_a_plain_reading():
    image, plain = torch.rand(1, 3, 256, 64), PlainYOLOv4(80)
    expected, content = plain(image), plain.file()
    assert len(content) == 257_717_640
    model = build_model("yolov4", 80)
    assert not load_darknet(model, write_file("yolov4.weights", content)).missing_keys
    for actual, reference in zip(model(image), expected, strict=True):
        assert reference.std((2, 3)).mean() > 1e-3  # the image still matters this deep
        torch.testing.assert_close(
            actual.flatten(3).permute(0, 3, 1, 2), reference, atol=1e-4 * reference.abs().max().item(), rtol=0
        )

    assert "new outputs for the new classes" in str(load_darknet(build_model("yolov4", 3), "yolov4.weights"))
    prefix, paper = (
        write_file("yolov4.conv.137", content[: 20 + 4 * plain.values_in_conv137]),
        build_model("uw_yolov4_fiou", 3),
    )
    result = load_darknet(paper, prefix)
    assert all(name.startswith("backbone") for name in result.loaded_keys) and "neck differs" in str(result)
    assert all(".se." in name for name in result.missing_keys if name.startswith("backbone"))
    assert paper.backbone.stem.conv.weight.equal(model.backbone.stem.conv.weight)
    with pytest.raises(UserError, match="truncated"):
        load_darknet(model, write_file("cut.weights", content[:5001]))
    for path in Path().iterdir():
        path.unlink()


def test_class_outputs_move_by_name():
    old, new = build_model("uw_yolov4_fiou_n", 2), build_model("uw_yolov4_fiou_n", 3)
    load_matching_weights(new, old.state_dict(), ["urchin", "scallop"], ["crab", "Scallop", "urchin"])
    before, after = (model.bbox_head.view_by_prior(model.bbox_head.convs[0].weight) for model in (old, new))
    assert after[:, [0, 1, 2, 3, 4, 7, 6]].equal(before)


@pytest.mark.parametrize("layout", [torch.contiguous_format, torch.channels_last])
def test_mish_equals_torchs_in_value_and_gradient(layout):
    x = torch.cat([torch.linspace(-30, 30, 119_998), torch.tensor([-1e4, 1e4])]).view(2, 6, 100, 100)
    x, weights = x.contiguous(memory_format=layout).requires_grad_(), torch.rand(x.shape)
    actual, reference = Mish()(x), torch.nn.functional.mish(x)
    torch.testing.assert_close(actual, reference)
    torch.testing.assert_close(*(torch.autograd.grad(y, x, weights)[0] for y in (actual, reference)))


def test_semidsconv_interleaves_its_two_branches():
    layer, x = SemiDSConv(6, 8, stride=2).eval(), torch.rand(1, 6, 8, 8)
    reduced = layer.reduce(x)
    joined = torch.cat([layer.dense(reduced), layer.pointwise(layer.depthwise(reduced))], 1)
    assert layer(x).equal(torch.nn.functional.channel_shuffle(joined, 2))


def test_darknets_residual_units_start_as_the_identity_and_still_get_a_gradient():
    model = build_model("uw_yolov4_fiou_n", 2)
    model.init_weights()
    units, inputs = model.backbone.stages[2].units.train(), torch.randn(2, 32, 8, 8)
    outputs = units(inputs)
    assert outputs.equal(inputs)
    outputs.square().sum().backward()
    assert all(unit[1].bn.weight.grad.any() for unit in units)


def test_the_neck_stands_in_for_an_fpn():
    neck = YOLOv4Neck([8, 16, 32, 64], out_channels=24, start_level=1, num_outs=5, semi_ds=True)
    outputs = neck([torch.rand(2, 8 * 2**i, side, side) for i, side in enumerate((50, 25, 13, 7))])
    assert [each.shape[1:3] for each in outputs] == [(24, 25), (24, 13), (24, 7), (24, 4), (24, 2)]


def test_yolov4s_decode_and_targets_worked_by_hand():
    head = YOLOv4Head([[(10, 10), (20, 40), (100, 100)]], strides=[8], num_classes=1, in_channels=[8])
    outputs = torch.zeros(1, 4, 5, 3, 6)
    outputs[0, 2, 3, 1] = torch.tensor([math.log(3), 0, math.log(2), 0, 0, math.log(3)])
    boxes, scores = head.decode([outputs])
    index = (2 * 5 + 3) * 3 + 1
    # x = (0.75 * 1.2 - 0.1 + 3) * 8 = 30.4, y = 2.5 * 8, and the anchor at twice its width is 40 x 40.
    assert [*boxes[0, index].tolist(), scores[0, index].item()] == pytest.approx([10.4, 0, 50.4, 40, 0.5 * 0.75])
    # A 20 x 20 box has shape IoUs of 0.25, 0.5 and 0.04.
    assert head.assign_anchors([outputs], torch.tensor([[20.0, 10, 40, 30]]))[1].tolist() == [index - 1, index]


def test_the_edge_heads_decode_worked_by_hand():
    outputs = torch.tensor([1, 2, 3, 0.5, 1]).log().expand(1, 2, 2, 1, 5)
    boxes, scores = EdgeHead(strides=[8], num_classes=1, in_channels=[8]).decode([outputs])
    assert [*boxes[0, 1].tolist(), scores[0, 1].item()] == pytest.approx([4, -12, 36, 8, 0.5])


def test_a_box_between_the_cells_centres_still_gets_one():
    points, box, zero = (
        torch.tensor([[4.0, 4], [12, 4], [20, 4]]),
        torch.tensor([[8.5, 3, 10.5, 5]]),
        torch.tensor([0]),
    )
    predicted = torch.cat([points - 4, points + 4], 1)[None]
    _, cells, scores = assign_targets(
        predicted, torch.zeros(1, 3, 1), points, Targets(zero, zero, box, torch.ones(1)), 8
    )
    assert cells.tolist() == [1] and scores.tolist() == pytest.approx([4 / 64])


@pytest.mark.parametrize("name", ["uw_yolov4_fiou_n", "uw_edge", "uw_dino", "yolov4_tiny"])
@torch.no_grad()
def test_folding_changes_no_output(name):
    model, images = build_model(name, 3), torch.randint(0, 256, (4, 96, 128, 3), dtype=torch.uint8)
    inputs = model.data_preprocessor({"inputs": list(images.permute(0, 3, 1, 2))})["inputs"]
    for module in model.modules():
        if isinstance(module, torch.nn.BatchNorm2d):
            module.momentum = 1.0
            module.bias.uniform_(0.5, 1)
            module.weight.fill_(1)  # at zero, it would hide a residual branch
    for weight in getattr(model.backbone, "adapters", torch.nn.Module()).parameters():
        weight.normal_(std=0.01)  # at zero, they would hide DINOv2's tokens
    model.train()(inputs)
    fused = FusedDetector(model.eval())
    assert not any(isinstance(m, torch.nn.BatchNorm2d) or getattr(m, "shuffles", False) for m in fused.modules())
    folded, steps = fused(images), len(list(fused.modules()))
    merged = fused.merge_branches()(images)
    assert (len(list(fused.modules())) < steps) == (name != "yolov4_tiny")
    for actual, reference in zip(folded + merged, 2 * model.bbox_head.decode(model(inputs)), strict=True):
        torch.testing.assert_close(actual, reference, atol=1e-3 * reference.max().item(), rtol=5e-3)


def test_the_parts_work_without_mmyolo_and_without_importing_mmuw_first():
    script = """
import sys; sys.modules["mmyolo"] = None
import mmdet.apis, torch
from mmdet.registry import MODELS
backbone = MODELS.build(dict(type="mmuw.CSPDarknet53", widen_factor=0.125, se_ratio=16))
neck = MODELS.build(dict(type="mmuw.YOLOv4Neck", in_channels=[32, 64, 128], semi_ds=True))
loss = MODELS.build(dict(type="mmuw.FIoULoss"))(torch.tensor([[1, 1, 3, 3]]), torch.tensor([[0, 0, 4, 4]]))
print(len(neck(backbone(torch.rand(2, 3, 64, 64)))), round(loss.item(), 3))
"""
    result = run_python("-c", script)
    assert result.out.split()[-2:] == ["3", "1.25"], result.err


def test_new_species_start_from_the_fish_output():
    source, model = build_model("uw_edge", 2), build_model("uw_edge", 3)
    load_matching_weights(model, source.state_dict(), ["echinus", "fish"], ["Chromis", "echinus", "Diplodus"])
    before, after = source.bbox_head.convs[0], model.bbox_head.convs[0]
    assert after.weight[4:].equal(before.weight[[5, 4, 5]])
    assert after.bias[4:].tolist() == pytest.approx([-5 - math.log(2), -5, -5 - math.log(2)])


@pytest.mark.parametrize(("label", "expected_cells"), [(None, 8), (1, 6), (-1, 4)])
def test_ignored_regions_add_no_background_loss(label, expected_cells):
    head = EdgeHead(strides=[8], num_classes=2, in_channels=[8])
    table = torch.tensor([[0, label, 0, 0, 8, 16, 0]] if label else []).reshape(-1, 7)  # covers the left two cells
    losses = head.compute_losses([torch.zeros(1, 2, 2, 1, 6)], *unpack_targets(dict(bboxes_labels=table)))
    assert losses["loss_cls"].item() == pytest.approx(expected_cells * math.log(2) / 0.25)


@pytest.mark.parametrize("norm_cfg", [dict(type="GN", num_groups=4), dict(type="SyncBN")])
@torch.no_grad()
def test_models_with_other_norm_layers_load_and_fuse(norm_cfg):
    stored = read_metadata(ROOT / "tests/fixtures/format1/finished_run/model.safetensors")
    stored.architecture["neck"]["norm_cfg"] = norm_cfg
    register_scope(stored.scope)
    with use_scope(stored.scope):
        save_model(Path("model.safetensors"), MODELS.build(ConfigDict(stored.architecture)).state_dict(), stored)
    model, images = load_model(Path("model.safetensors"))[0], torch.randint(0, 256, (1, 64, 96, 3), dtype=torch.uint8)
    inputs = model.data_preprocessor({"inputs": list(images.permute(0, 3, 1, 2))})["inputs"]
    expected = model.bbox_head.decode(model(inputs))
    torch.testing.assert_close(FusedDetector(model).merge_branches()(images), expected, atol=1e-2, rtol=1e-3)


@torch.no_grad()
def test_dinov2_tokens_are_timms_and_stay_out_of_checkpoints():
    backbone = build_model("uw_dino", 1).backbone
    reference = timm.create_model(ARCHITECTURES["small"], checkpoint_path=download_timm_weights(ARCHITECTURES["small"]))
    images = torch.rand(1, 3, 592, 592)  # 37 x 37 tokens, as in pretraining
    mean, std = (torch.tensor(reference.pretrained_cfg[key])[:, None, None] for key in ("mean", "std"))
    resized = (torch.nn.functional.interpolate(images, 518, mode="bilinear") - mean) / std
    expected = reference.forward_intermediates(resized, [5, 8, 11], norm=True, intermediates_only=True)
    torch.testing.assert_close(backbone.encoder(images), torch.cat(expected, 1), atol=2e-3, rtol=1e-3)
    assert not any(name.startswith("encoder") for name in backbone.state_dict())


@torch.no_grad()
def test_uw_dino_starts_with_the_outputs_of_the_small_model_that_it_loads():
    source, model, images = build_model("uw_edge", 2), build_model("uw_dino", 2), torch.rand(2, 3, 64, 96)
    load_matching_weights(model, source.state_dict())
    torch.testing.assert_close(model(images), source(images), rtol=0, atol=0)


def test_training_uw_dino_keeps_the_statistics_of_its_small_network():
    model = build_model("uw_dino", 2).train()
    model(torch.rand(2, 3, 64, 64))
    updated = [name for name, count in model.backbone.named_buffers() if "num_batches" in name and count > 0]
    assert updated == ["project.0.bn.num_batches_tracked", "project.1.bn.num_batches_tracked"]


@pytest.mark.parametrize("is_reverted", [False, True])
@torch.no_grad()
def test_timm_activations_survive_a_conversion_to_sync_batch_norm(is_reverted):
    backbone, images = build_model("uw_edge", 2).backbone, torch.rand(2, 3, 64, 64)
    expected = backbone.eval()(images)
    torch.nn.SyncBatchNorm.convert_sync_batchnorm(backbone)  # as mmyolo's detector does in several processes
    if is_reverted:
        revert_sync_batchnorm(backbone)
    torch.testing.assert_close(backbone.train().eval()(images), expected, rtol=1e-5, atol=0)
