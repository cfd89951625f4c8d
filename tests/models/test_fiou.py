import pytest
import torch
from torchvision.ops import box_convert, complete_box_iou_loss

from mmuw.models import FIoULoss, fiou_loss


def random_boxes(seed):
    values = torch.rand(200, 4, generator=torch.Generator().manual_seed(seed), dtype=torch.float64) * 50
    return torch.cat([values[:, :2], values[:, :2] + values[:, 2:] + 1], 1)


def test_it_is_torchvisions_ciou_plus_the_side_terms_in_value_and_gradient():
    pred, target = random_boxes(0).requires_grad_(), random_boxes(1)
    enclosing = pred[:, 2:].maximum(target[:, 2:]) - pred[:, :2].minimum(target[:, :2])
    sides = ((pred[:, 2:] - pred[:, :2] - target[:, 2:] + target[:, :2]) / enclosing).square().sum(1)
    ours, theirs = fiou_loss(pred, target), complete_box_iou_loss(pred, target) + sides
    torch.testing.assert_close(ours, theirs, atol=1e-6, rtol=0)
    torch.testing.assert_close(
        *(torch.autograd.grad(each.sum(), pred)[0] for each in (ours, theirs)), atol=1e-6, rtol=0
    )


@pytest.mark.parametrize(
    ("pred", "target", "value"),
    [
        ((0, 0, 2, 2), (0, 0, 2, 2), 0),
        ((1, 1, 3, 3), (0, 0, 4, 4), 3 / 4 + 1 / 4 + 1 / 4),
        ((0, 0, 2, 2), (4, 0, 6, 2), 1 + 16 / 40),
        # v = 4 / pi^2 * (atan 2 - atan 1)^2 = 0.041956, and alpha = v / (0.5 + v)
        ((0, 0, 2, 2), (0, 0, 4, 2), 1 / 2 + 1 / 20 + 0.003248 + 1 / 4),
    ],
)
def test_values_worked_by_hand(pred, target, value):
    assert fiou_loss(torch.tensor([pred]), torch.tensor([target])).item() == pytest.approx(value, abs=1e-5)


@pytest.mark.parametrize("dtype", [torch.float32, torch.float16, torch.bfloat16])
@pytest.mark.parametrize(
    ("pred", "target"),
    [
        ([[0, 0, 900, 900]], [[0, 0, 900, 900]]),
        ([[0, 0, 1, 1]], [[5000, 5000, 6000, 6000]]),
        ([[5, 5, 5, 5]], [[0, 0, 9, 9]]),
        ([[5, 5, 5, 5]], [[5, 5, 5, 5]]),
        ([[5, 5, 9, 5]], [[5, 5, 5, 9]]),
        ([], []),
    ],
)
def test_values_and_gradients_are_finite(pred, target, dtype):
    pred, target = (torch.tensor(each, dtype=dtype).reshape(-1, 4) for each in (pred, target))
    loss = FIoULoss()(pred.requires_grad_(), target)
    loss.backward()
    assert loss.isfinite() and pred.grad.isfinite().all()


@pytest.mark.parametrize("shape", [(200,), (200, 1), (200, 4)])
def test_mmdets_convention(shape):
    pred, target, weight = random_boxes(0), random_boxes(1), torch.zeros(shape)
    weight[:50] = 1
    loss = FIoULoss(loss_weight=2)
    assert loss(pred, target, weight, avg_factor=10).item() == pytest.approx(
        fiou_loss(pred, target)[:50].sum().item() / 5, rel=1e-5
    )
    assert loss(pred, target, weight, reduction_override="none").shape == (200,)


def test_yolov5s_convention_returns_the_same_iou_as_mmyolo():
    from mmyolo.models.losses import IoULoss

    pred, target = (box_convert(random_boxes(seed).float(), "xyxy", "cxcywh") for seed in (0, 1))
    loss, iou = FIoULoss("xywh", return_iou=True)(pred, target)
    torch.testing.assert_close(iou, IoULoss("ciou", "xywh")(pred, target)[1], atol=1e-5, rtol=0)
    assert loss.item() == pytest.approx(fiou_loss(random_boxes(0), random_boxes(1)).mean().item(), rel=1e-5)
