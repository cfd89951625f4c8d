"""A sampler whose order and augmentation seeds survive a resume."""

import random
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from mmengine.dataset import DefaultSampler

from mmuw.registry import DATA_SAMPLERS


class SamplerIndex(NamedTuple):
    """A dataset index, with the state that a loader's worker process needs to reproduce its augmentation."""

    item: int
    seed: int
    is_late_stage: bool


@DATA_SAMPLERS.register_module()
class ResumableSampler(DefaultSampler):
    """mmengine's sampler, with an augmentation seed for each item.

    The training loop sets `skip_count`, the items of this epoch that are done, and `is_late_stage`.

    Args:
        repeats: how often each augmented item is drawn, on average. Above 1, a frozen encoder's features can be cached.
        window: the number of most recent augmented items among which repeats are drawn.
    """

    skip_count = 0
    is_late_stage = False

    def __init__(self, repeats: int = 1, window: int = 1024, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.repeats = repeats
        self.window = window

    def __iter__(self) -> Iterator[SamplerIndex]:  # type: ignore[override]
        for position, item in islice(enumerate(super().__iter__()), self.skip_count, None):
            if self.repeats == 1:
                yield SamplerIndex(item, hash((self.seed, self.epoch, item)) % 2**32, self.is_late_stage)
            else:
                yield self._draw_repeated_item(self.epoch * len(self) + position)

    def _draw_repeated_item(self, draw_count: int) -> SamplerIndex:
        newest, remainder = divmod(draw_count, self.repeats)
        oldest = max(0, newest - self.window + 1)
        view_index = random.Random(hash((self.seed, draw_count))).randint(oldest, newest) if remainder else newest
        generator = random.Random(hash((self.seed, self.rank, view_index)))
        return SamplerIndex(generator.randrange(len(self.dataset)), generator.getrandbits(32), is_late_stage=False)
