"""mmdet 3.3.0 reads `SSDHead.loss_cls` in `predict` and never sets it."""

from mmdet.models import dense_heads


class SSDHead(dense_heads.SSDHead):
    loss_cls = None
