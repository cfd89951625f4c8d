"""Caching a frozen encoder's features, for the augmented crops that `ResumableSampler` repeats."""

import hashlib
from collections import OrderedDict
from collections.abc import Callable
from typing import Any

import torch
from mmengine.hooks import Hook
from torch import Tensor

from mmuw.engine.hooks import unwrap_model
from mmuw.registry import HOOKS


class FeatureCache:
    """Wraps `encode`, which maps (B, 3, H, W) images to (B, ...) features. The oldest entries are evicted first."""

    def __init__(self, encode: Callable[[Tensor], Tensor], max_bytes: float) -> None:
        self._encode = encode
        self._max_bytes = max_bytes
        self._features: OrderedDict[bytes, Tensor] = OrderedDict()
        self.byte_count = 0

    def __call__(self, images: Tensor) -> Tensor:
        keys = [hashlib.sha1(image.contiguous().cpu().numpy().data).digest() for image in images]
        missing = {key: index for index, key in enumerate(keys) if key not in self._features}
        if missing:
            for key, features in zip(missing, self._encode(images[list(missing.values())]), strict=True):
                self._features[key] = features.permute(1, 2, 0).to(torch.float16, copy=True)
                self.byte_count += self._features[key].nbytes
        batch = torch.stack([self._features[key] for key in keys]).float().permute(0, 3, 1, 2)
        while self.byte_count > self._max_bytes:
            self.byte_count -= self._features.popitem(last=False)[1].nbytes
        return batch


@HOOKS.register_module()
class FeatureCacheHook(Hook):
    """Caches `backbone.encoder`'s output in training steps, in at most `max_gib` GiB of memory, never on disk."""

    def __init__(self, max_gib: float = 1.5) -> None:
        self.max_gib = max_gib

    def before_train(self, runner: Any) -> None:
        self._encoder = unwrap_model(runner).backbone.encoder
        self._cache = FeatureCache(self._encoder.forward, self.max_gib * 2**30)

    def before_train_iter(self, runner: Any, batch_idx: int, data_batch: Any = None) -> None:
        self._encoder.forward = self._cache

    def after_train_iter(self, runner: Any, batch_idx: int, data_batch: Any = None, outputs: Any = None) -> None:
        del self._encoder.forward
