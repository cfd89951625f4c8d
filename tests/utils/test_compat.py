import os
import sysconfig

import pytest
import torch
import torchvision

import mmuw.models  # noqa: F401
from tests.helpers import ROOT, run_python


def test_nms():
    from mmcv.ops import nms

    boxes = torch.tensor([[0.0, 0, 10, 10], [1, 0, 11, 10], [20, 0, 30, 10]])
    assert nms(boxes, torch.tensor([0.5, 0.9, 0.7]), 0.5)[1].tolist() == [1, 2]


def test_roi_align_and_its_gradient():
    from mmcv.ops import RoIAlign

    x, rois = torch.rand(2, 3, 9, 9, requires_grad=True), torch.tensor([[1, 1.5, 2, 14, 11]])
    ours, theirs = RoIAlign(3, 0.5)(x, rois), torchvision.ops.roi_align(x, rois, 3, 0.5, aligned=True)
    torch.testing.assert_close(ours, theirs)
    torch.testing.assert_close(*(torch.autograd.grad(y.square().sum(), x)[0] for y in (ours, theirs)))


def test_focal_loss_agrees_with_mmdets_python_one():
    from mmcv.ops import sigmoid_focal_loss
    from mmdet.models.losses.focal_loss import py_sigmoid_focal_loss

    x, labels = torch.randn(4, 3, requires_grad=True), torch.arange(4)
    ours = sigmoid_focal_loss(x, labels, 2.0, 0.25, None, "none")
    theirs = py_sigmoid_focal_loss(x, torch.eye(4)[:, :3], reduction="none")
    torch.testing.assert_close(ours, theirs)
    torch.testing.assert_close(*(torch.autograd.grad(y.sum(), x)[0] for y in (ours, theirs)))


def test_another_op_says_what_it_needs():
    from mmcv.ops import box_iou_rotated

    with pytest.raises(NotImplementedError, match="box_iou_rotated needs a compiled mmcv"):
        box_iou_rotated(torch.rand(1, 5), torch.rand(1, 5))


def test_a_bare_pythonpath_is_enough():
    paths = os.pathsep.join([str(ROOT), sysconfig.get_path("purelib")])
    result = run_python(
        "-S", "-c", "import mmuw, mmcv._ext as ops; print(ops.__file__)", env=os.environ | {"PYTHONPATH": paths}
    )
    assert result.out.strip().endswith("mmcv_ext.py"), result.err
