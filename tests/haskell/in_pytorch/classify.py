"""The ResNet-18 example, as a PyTorch user without torchvision would write it."""

import sys
from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
from PIL import Image
from safetensors.torch import load_file
from torch import nn


def conv(inputs, n, k, step):
    return nn.Conv2d(inputs, n, k, stride=step, padding=k // 2, bias=False)


class Block(nn.Module):
    def __init__(self, inputs, n, step):
        super().__init__()
        self.conv1, self.bn1 = conv(inputs, n, 3, step), nn.BatchNorm2d(n)
        self.conv2, self.bn2 = conv(n, n, 3, 1), nn.BatchNorm2d(n)
        self.downsample = nn.Identity()
        if step > 1:
            self.downsample = nn.Sequential(conv(inputs, n, 1, step), nn.BatchNorm2d(n))

    def forward(self, x):
        return (self.bn2(self.conv2(self.bn1(self.conv1(x)).relu())) + self.downsample(x)).relu()


def stage(inputs, n, step):
    return nn.Sequential(Block(inputs, n, step), Block(n, n, 1))


class ResNet18(nn.Module):
    def __init__(self):
        super().__init__()
        self.conv1, self.bn1 = conv(3, 64, 7, 2), nn.BatchNorm2d(64)
        self.layer1, self.layer2 = stage(64, 64, 1), stage(64, 128, 2)
        self.layer3, self.layer4 = stage(128, 256, 2), stage(256, 512, 2)
        self.fc = nn.Linear(512, 1000)

    def forward(self, x):
        x = F.max_pool2d(self.bn1(self.conv1(x)).relu(), 3, stride=2, padding=1)
        return self.fc(self.layer4(self.layer3(self.layer2(self.layer1(x)))).mean((2, 3)))


def preprocess(pixels):
    sides = pixels.shape[:2]
    resized = [side * 235 // min(sides) for side in sides]
    x = pixels.permute(2, 0, 1)[None].float()
    x = F.interpolate(x, resized, mode="bicubic", antialias=True)
    for axis, side in zip((2, 3), resized, strict=True):
        x = x.narrow(axis, (side - 224) // 2, 224)
    mean, deviation = torch.tensor([[0.485, 0.456, 0.406], [0.229, 0.224, 0.225]]).view(2, 3, 1, 1)
    return (x / 255 - mean) / deviation


if len(sys.argv) != 4:
    sys.exit("usage: classify.py WEIGHTS CLASS_NAMES IMAGE.ppm")
weights, classes, path = sys.argv[1:]
image = preprocess(torch.tensor(np.array(Image.open(path))))
names = Path(classes).read_text().splitlines()
model = ResNet18().eval().requires_grad_(False)
model.load_state_dict(load_file(weights))
for chance, i in zip(*model(image)[0].softmax(0).topk(5), strict=True):
    print(f"{100 * chance:5.1f}%  {names[i]}")
