"""The digits example, as a PyTorch user would write it."""

import sys
from pathlib import Path

import torch
import torch.nn.functional as F
from torch import nn


class Net(nn.Module):
    def __init__(self):
        super().__init__()
        self.conv1 = nn.Conv2d(1, 16, 3, padding=1)
        self.conv2 = nn.Conv2d(16, 32, 3, padding=1)
        self.fc = nn.Linear(512, 10)

    def forward(self, x):
        x = self.conv2(self.conv1(x).relu()).relu()
        return self.fc(F.max_pool2d(x, 2).flatten(1))


def logits(net, batch):
    return net(batch[:, :64].reshape(-1, 1, 8, 8) / 16)


lines = Path(sys.argv[1]).read_text().split()
rows = torch.tensor([list(map(int, line.split(","))) for line in lines])
held_out = torch.arange(len(rows)) % 5 == 0
training, test = rows[~held_out], rows[held_out]
torch.manual_seed(0)
net = Net()
optimizer = torch.optim.AdamW(net.parameters(), lr=0.01)
for _ in range(10):
    for batch in training[torch.randperm(len(training))].split(32):
        loss = F.cross_entropy(logits(net, batch), batch[:, 64])
        print(f"loss {loss.item():.6f}")
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
right = logits(net, test).argmax(1) == test[:, 64]
print(f"held out: {100 * right.float().mean():.1f}%")
