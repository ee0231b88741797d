"""Atg.Pure and Atg.Layers against PyTorch. The other half is checks/Values.hs and Models.hs."""

import json
import math
import re
import subprocess

import torch
import torch.nn.functional as F
from programs import output_of
from safetensors.torch import load_file
from torch import nn

from support.paths import ROOT


def assert_saved(path, expected):
    if isinstance(expected, list):
        expected = {str(i): tensor for i, tensor in enumerate(expected)}
    torch.testing.assert_close(load_file(path), dict(expected), equal_nan=True)


def test_expressions_agree_with_pytorch(tmp_path):
    output_of("atg-checks", "save-pure-results", cwd=tmp_path)
    torch.manual_seed(7)
    x = torch.randn(3, 4, 5)
    dropped = F.dropout(x, 0.5)
    n, double = torch.arange(6).view(2, 3), x.double()
    # fmt: off
    assert_saved(tmp_path / "results.safetensors", [
        x * 0.1, double * 0.1, x.sum() * 0.1, n * 2, n * 0.5, n / 2, 1 - x, 2 / x, 2**x,
        x.abs() ** 0.5, x.abs() ** x, x / math.sqrt(2), math.pi * x, -x - x.sign(), 1 / x,
        x.abs().log2(), x.tanh() + x.sin() * x.exp(), x.half() * 65536 / 65536,
        n + 2, n + 2.0, n + 3, x * 0.25, x / math.sqrt(3),
        x.clamp(-1, 0.25), 3 * x, torch.full([2], True),
        torch.where(double > 0, double, 0.1), F.layer_norm(x, [5], x[0, 0]),
        F.scaled_dot_product_attention(x, x, x, is_causal=True), x.topk(2).indices,
        torch.cat(x.split(2)[::-1]), dropped,
        F.batch_norm(x, None, None, training=True), torch.zeros(4),
        x[1], x[-1], x[0, 2, -2], x[:, 1], x[1:3], x[1:, :-1], x[:, 1::2],
        x[..., 0], x[0, ..., None], x[None, :, None, 1], x[[2, 0]], x[:, [1, 1], [0, 4]],
        x[[0, 2], :, [1, 3]], x[0, :, [1, 3]], x[x > 0], x[x[..., 0] > 0][:, 3:],
        x[[True, False, True]], x[..., torch.arange(6).view(2, 3) % 5], x[x[:, 0, 0].argmax(), 1],
        x[0][1], x[2:100],
        3 * x[0] ** 2, torch.zeros(2), 6 * x[0],
    ])
    # fmt: on


class Model(nn.Module):
    def __init__(self):
        super().__init__()
        self.word_embedding = nn.Embedding(9, 4, padding_idx=-1)
        self.LayerNorm = nn.LayerNorm(4)
        self.gru = nn.GRU(4, 3, num_layers=2, bidirectional=True, batch_first=True)
        self.lstm = nn.LSTM(6, 4, bias=False)
        self.features = nn.Sequential(
            *(nn.Conv1d(5, 6, 3, padding=1, bias=False), nn.BatchNorm1d(6), nn.GLU(1)),
            *(nn.Dropout(0.25), nn.Flatten(), nn.Linear(12, 2, bias=False)),
        )
        self.others = nn.ModuleList(
            [nn.Conv2d(4, 2, (2, 3), stride=(2, 1), groups=2), nn.Conv3d(1, 2, 2, dilation=2)]
        )
        self.wide = nn.Linear(7, 2)
        self.scale = nn.Parameter(torch.ones(2))
        self.register_buffer("offset", torch.zeros(2))

    def encoded(self):
        tokens = torch.arange(15).view(3, 5) % 9
        return self.lstm(self.gru(self.LayerNorm(self.word_embedding(tokens)))[0])[0]

    def forward(self):
        return self.features(self.encoded()) * self.scale + self.offset + self.wide(torch.eye(3, 7))


def test_a_record_starts_loads_runs_and_trains_as_a_module_does(tmp_path):
    torch.manual_seed(1)
    state = {name: tensor + 1 for name, tensor in Model().state_dict().items()}
    state = {name: t - 0.9 if t.is_floating_point() else t for name, t in state.items()}
    torch.save(state, tmp_path / "state.pt")
    output_of("atg-checks", "save-model-results", cwd=tmp_path)

    torch.manual_seed(3)
    model = Model()
    assert_saved(tmp_path / "fresh.safetensors", model.state_dict())

    model.load_state_dict(state)
    x = torch.arange(120).view(1, 4, 5, 6).sin()
    one, last = model.gru(x[0, 0, :, :4], torch.ones(4, 3))
    many, (hidden, cell) = model.lstm(x[0], (torch.ones(1, 5, 4), -torch.ones(1, 5, 4)))
    model.encoded().sum().backward()
    nn.utils.clip_grad_norm_(model.gru.parameters(), 0.01)
    results = [model.eval()(), one, last, many, hidden, cell]
    results += [model.others[0](x), model.others[1](x[None])]
    assert_saved(
        tmp_path / "results.safetensors", results + [p.grad for p in model.gru.parameters()]
    )

    optimizer = torch.optim.SGD(model.train().parameters(), 0.1, momentum=0.9, weight_decay=0.1)
    for _ in range(3):
        optimizer.zero_grad()
        model().square().mean().backward()
        optimizer.step()
    assert_saved(tmp_path / "trained.safetensors", model.state_dict())


def pure_forms():
    """Each generated name, its schema, and its code."""
    folder = ROOT / "wrapper/haskell/src/Atg/Generated"
    text = "\n".join(file.read_text() for file in folder.glob("Pure*.hs"))
    return [
        (name, schema, code)
        for schema, name, code in re.findall(r"-- > (.*)\n(.*)((?:\n.+)*)", text)
    ]


def test_no_pure_operator_writes_or_draws():
    forms = pure_forms()
    functions = json.loads((ROOT / "generated/atg.json").read_bytes())["functions"]
    assert len({schema for _, schema, _ in forms}) > len(functions) * 0.45
    for name, text, code in forms:
        schema = torch._C.parse_schema(text)
        packet = getattr(torch.ops.aten, schema.name.removeprefix("aten::"))
        operator = getattr(packet, schema.overload_name or "default")
        draws = torch.Tag.nondeterministic_seeded in operator.tags
        assert not draws or "P.draw" in code or name.startswith("scaledDotProductAttention"), name
        assert "dropoutP" not in code or '"dropoutP" ::: Void' in code, name
        assert not torch._C._SchemaInfo(schema).is_mutable() or "P.scratch" in code, name


def test_no_pure_name_is_the_preludes():
    prelude = subprocess.check_output(["ghc", "-e", ":browse Prelude"], text=True)
    taken = set(re.findall(r"^ *(\w+) ::", prelude, re.MULTILINE))
    assert "sum" in taken
    assert not taken & {name for name, _, _ in pure_forms()}


def test_haddock_finds_every_export_documented(tmp_path):
    package = ROOT / "wrapper/haskell"
    hidden = [f"--hide=Atg.{f.parent.name}.{f.stem}" for f in package.glob("src/Atg/*/*.hs")]
    command = ["haddock", "--html", "-o", tmp_path, *hidden, *package.glob("src/**/*.hs")]
    report = subprocess.check_output(command, text=True, stderr=subprocess.STDOUT)
    assert "in 'Atg.Pure'" in report
    missing = re.findall(r"Missing documentation for:\n((?:    .*\n)+)", report)
    # Its text is in base, whose documentation need not be installed.
    assert {line.split()[0] for line in "".join(missing).splitlines()} <= {"Generic"}
