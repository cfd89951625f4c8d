"""YOLOv4 read off a darknet weight file layer by layer. It shares no code with the package."""

import torch
from torch.nn import functional


class PlainYOLOv4:
    """Without `values`, it draws weights as it goes, and keeps them in `drawn` in the file's order."""

    def __init__(self, classes):
        self.outputs, self.drawn, self.random = 3 * (5 + classes), [], torch.Generator().manual_seed(0)

    def draw(self, *shape, mean=0.0, spread=0.1):
        self.drawn.append(mean + spread * (torch.rand(shape, generator=self.random) * 2 - 1))
        return self.drawn[-1]

    def conv(self, x, channels, size=1, stride=1):
        bias, scale, mean, variance = (self.draw(channels, mean=centre) for centre in (0, 1, 0, 1))
        kernel = self.draw(channels, x.shape[1], size, size, spread=2.2 / (x.shape[1] * size**2) ** 0.5)
        x = functional.conv2d(x, kernel, None, stride, size // 2)
        return self.act(functional.batch_norm(x, mean, variance, scale, bias, eps=1e-5))

    def chain(self, x, channels, count):
        for index in range(count):
            x = self.conv(x, 2 * channels, 3) if index % 2 else self.conv(x, channels)
        return x

    def head(self, x):
        x = self.conv(x, 2 * x.shape[1], 3)
        bias = self.draw(self.outputs)
        return functional.conv2d(x, self.draw(self.outputs, x.shape[1], 1, 1), bias)

    def __call__(self, x):
        self.act = functional.mish
        x, stages = self.conv(x, 32, 3), []
        for channels, units in ((64, 1), (128, 2), (256, 8), (512, 8), (1024, 4)):
            hidden = max(64, channels // 2)
            x = self.conv(x, channels, 3, 2)
            bypass, main = self.conv(x, hidden), self.conv(x, hidden)
            for _ in range(units):
                main = main + self.conv(self.conv(main, channels // 2), hidden, 3)
            x = self.conv(torch.cat([self.conv(main, hidden), bypass], 1), channels)
            stages.append(x)

        self.act = lambda x: functional.leaky_relu(x, 0.1)
        x = self.chain(x, 512, 3)
        x = self.chain(torch.cat([*(functional.max_pool2d(x, k, 1, k // 2) for k in (13, 9, 5)), x], 1), 512, 3)
        skips = []
        for channels, stage in ((256, stages[3]), (128, stages[2])):
            skips.append(x)
            up = functional.interpolate(self.conv(x, channels), scale_factor=2)
            x = self.chain(torch.cat([self.conv(stage, channels), up], 1), channels, 5)
        self.values_in_conv137 = sum(each.numel() for each in self.drawn)
        heads = [self.head(x)]
        for channels in (256, 512):
            x = self.chain(torch.cat([self.conv(x, channels, 3, 2), skips.pop()], 1), channels, 5)
            heads.append(self.head(x))
        return heads

    def file(self):
        return bytes(20) + b"".join(each.numpy().tobytes() for each in self.drawn)
