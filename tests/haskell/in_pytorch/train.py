"""The spirals example, as a PyTorch user would write it."""

import torch
import torch.nn.functional as F
from torch import nn

torch.manual_seed(1)
labels = torch.arange(300) // 100
radius = torch.arange(1, 101).repeat(3) / 100
angle = 2 * torch.pi * labels / 3 + 5 * radius
points = (radius * torch.stack([angle.cos(), angle.sin()])).t()
model = nn.Sequential(nn.Linear(2, 64), nn.ReLU(), nn.Linear(64, 3))
optimizer = torch.optim.Adam(model.parameters(), lr=0.03)
for i in range(201):
    loss = F.cross_entropy(model(points), labels)
    if i % 50 == 0:
        print(f"step {i:3d}  loss {loss.item():.5f}")
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
print(f"{(model(points).argmax(1) == labels).sum()} of 300 right")
