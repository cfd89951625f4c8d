"""Every shipped config, fitted to data as `mmuw train` fits it."""

import pytest
import torch

from mmuw.engine.config_loader import RUNNER_KEYS, list_shipped_configs, read_config
from mmuw.engine.model_config import get_final_test_cfg
from mmuw.engine.runner import build_runner
from mmuw.inference.allow_list import validate_stored_config
from tests.engine.helpers import build_config
from tests.helpers import run_cli, write_file


@pytest.mark.parametrize("name", list_shipped_configs())
def test_loss_backward_and_predict(name, scenes, tmp_path):
    config = build_config(name, scenes, size=64, batch=2, width=0.125, depth=0.1, shared_budget=True)
    for loader in ("train_dataloader", "val_dataloader"):
        config[loader]["num_workers"] = 0
    stored = {key: value for key, value in config.items() if key in RUNNER_KEYS - {"mmuw"}}
    validate_stored_config(stored, config["default_scope"], tmp_path)
    get_final_test_cfg(config["model"]).update(score_thr=0, conf_thr=0)
    runner = build_runner(config, tmp_path, "cpu")
    model, loader = runner.model, runner.train_dataloader
    assert len(loader.dataset.samples) == 16 and len(runner.val_dataloader.dataset) == 6
    model.init_weights()
    items = [loader.dataset[index] for index in (0, 1)]
    for has_boxes in (True, False):
        for item in () if has_boxes else items:
            if "data_samples" in item:
                item["data_samples"].gt_instances = item["data_samples"].gt_instances[:0]
            else:
                item["targets"] = item["targets"][:0]
        model.zero_grad()
        loss = model.parse_losses(model(**model.data_preprocessor(loader.collate_fn(items), True), mode="loss"))[0]
        loss.backward()
        gradients = [parameter.grad for parameter in model.parameters() if parameter.grad is not None]
        assert loss.isfinite() and all(gradient.isfinite().all() for gradient in gradients)
        assert not has_boxes or (loss > 0 and gradients[0].any())
    with torch.no_grad():
        instances = model.eval().test_step(next(iter(runner.val_dataloader)))[0].pred_instances
    assert len(instances) > 0 and instances.bboxes.shape[1] == 4 and (instances.labels < 4).all()


def test_runners_of_one_second_keep_their_own_scope(scenes, tmp_path, monkeypatch):
    monkeypatch.setattr("time.strftime", lambda *_: "20270101_000000")
    runners = []
    for name in ("yolov5", "ssd"):
        config = build_config(name, scenes, batch=2)
        runners.append(build_runner(config, tmp_path / name, "cpu"))
    assert [runner.default_scope.scope_name for runner in runners] == ["mmyolo", "mmdet"]
    assert runners[0].message_hub is not runners[1].message_hub


def find_changed_keys(first, second, path=""):
    if isinstance(first, dict) and isinstance(second, dict):
        return {
            change
            for key in first | second
            for change in find_changed_keys(first.get(key), second.get(key), f"{path}.{key}")
        }
    return set() if first == second else {path.removeprefix(".model.")}


def test_each_ablation_step_makes_its_one_change():
    steps = [read_config(name) for name in list_shipped_configs() if name.startswith("ablation")]
    head = {
        "backbone.out_indices",
        "neck.in_channels",
        "bbox_head.in_channels",
        "bbox_head.strides",
        "bbox_head.anchors",
    }
    expected = [{"neck.act_cfg"}, {"bbox_head.loss_bbox.type"}, {"neck.semi_ds"}, head, {"backbone.se_ratio"}]
    assert [find_changed_keys(before, after) for before, after in zip(steps, steps[1:], strict=False)] == expected
    assert steps[0] == read_config("yolov4") and steps[-1] == read_config("uw_yolov4_fiou")


@pytest.mark.parametrize("name", ["uw_edge", "baselines/ssd"])
def test_a_printed_config_reads_back_the_same(name):
    assert read_config(write_file("own.py", run_cli("config", name).out)) == read_config(name)
