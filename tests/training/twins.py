"""An optimizer of ours beside PyTorch's."""

import torch
from safetensors.torch import load_file, save_file

from support.binding import C, call, to_torch

RULES = {
    "SGD": C.ATG_OPTIMIZER_SGD,
    "Adam": C.ATG_OPTIMIZER_ADAM,
    "AdamW": C.ATG_OPTIMIZER_ADAMW,
    "RMSprop": C.ATG_OPTIMIZER_RMSPROP,
}


def as_fields(settings):
    """From PyTorch's names to those of atg_optimizer_options."""
    fields = {"learning_rate" if key == "lr" else key: value for key, value in settings.items()}
    if "betas" in fields:
        fields["beta1"], fields["beta2"] = fields.pop("betas")
    return fields


def options_of(rule, settings):
    options = call("atg_optimizer_options_defaults", RULES[rule])
    for name, value in as_fields(settings).items():
        setattr(options, name, value)
    return options


def leaf(tensor):
    return call("atg_requires_grad_", call("atg_clone", tensor.detach()))


class Twins:
    """Our optimizer and PyTorch's. Group 0 has the settings, and group 1 the defaults."""

    def __init__(self, rule, settings, dtype=torch.float64, shapes=((3, 2), (), (4,))):
        self.rule, self.settings = rule, settings
        self.tensors = [torch.randn(shape, dtype=dtype, requires_grad=True) for shape in shapes]
        groups = [{"params": self.tensors[:2], **settings}, {"params": self.tensors[2:]}]
        self.theirs = getattr(torch.optim, rule)(groups)
        self.restart()

    def restart(self):
        """Gives us a new optimizer, with no state, over PyTorch's present values."""
        self.handles = [leaf(tensor) for tensor in self.tensors]
        first = options_of(self.rule, self.settings)
        self.ours = call("atg_optimizer_new", RULES[self.rule], self.handles[:2], first)
        call("atg_optimizer_add_group", self.ours, self.handles[2:], options_of(self.rule, {}))

    def draw_gradients(self, skipped=None):
        for i, (tensor, handle) in enumerate(zip(self.tensors, self.handles, strict=True)):
            tensor.grad = None if i == skipped else torch.randn_like(tensor)
            call("atg_tensor_set_grad", handle, None if i == skipped else tensor.grad.clone())

    def step(self):
        self.theirs.step()
        call("atg_optimizer_step", self.ours)
        torch.testing.assert_close([to_torch(each) for each in self.handles], self.tensors)

    def train(self, steps=5):
        for step in range(steps):
            self.draw_gradients(skipped=step)
            self.step()

    def save(self, path, prefix=None):
        call("atg_checkpoint_save", call("atg_optimizer_state", self.ours, prefix), path)
        return load_file(path)

    def load(self, entries, path, prefix=None):
        save_file(entries, path)
        call("atg_optimizer_set_state", self.ours, call("atg_checkpoint_load", path), prefix)
