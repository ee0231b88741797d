"""The same network and training step in PyTorch, which the tests and the benchmark compare with."""

from pathlib import Path

import torch
import torch.nn.functional as F

Examples = tuple[torch.Tensor, torch.Tensor]
BATCH_SIZE = 32


def load_data(path: Path) -> tuple[Examples, Examples]:
    """The images and labels for training, and those held out."""
    rows = torch.tensor([list(map(int, line.split(","))) for line in path.read_text().split()])
    images, labels = rows[:, :64].reshape(-1, 1, 8, 8) / 16, rows[:, 64]
    held_out = torch.arange(len(rows)) % 5 == 0
    return (images[~held_out], labels[~held_out]), (images[held_out], labels[held_out])


class Trainer:
    def __init__(self) -> None:
        self.layers = torch.nn.ModuleDict(
            {
                "conv1": torch.nn.Conv2d(1, 16, 3, padding=1),
                "conv2": torch.nn.Conv2d(16, 32, 3, padding=1),
                "fc": torch.nn.Linear(32 * 4 * 4, 10),
            }
        )
        self.parameters = list(self.layers.parameters())
        self.optimizer = torch.optim.AdamW(self.parameters, lr=0.01)

    def logits(self, images: torch.Tensor) -> torch.Tensor:
        x = self.layers["conv2"](self.layers["conv1"](images).relu()).relu()
        return self.layers["fc"](F.max_pool2d(x, 2).flatten(1))

    def step(self, images: torch.Tensor, labels: torch.Tensor) -> float:
        self.optimizer.zero_grad()
        loss = F.cross_entropy(self.logits(images), labels)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(self.parameters, 1)
        self.optimizer.step()
        return float(loss.item())
