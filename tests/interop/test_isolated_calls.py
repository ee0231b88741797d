"""atg_module_run shares nothing between a module and its callers."""

from concurrent.futures import ThreadPoolExecutor

import pytest
import torch
from values import from_value, to_value

from support.binding import AtgError, call, from_torch, to_torch


class Keeper(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.weight = torch.nn.Parameter(torch.ones(3))
        self.norm = torch.nn.BatchNorm1d(3)
        self.register_buffer("total", torch.zeros(10_000))
        self.kept = torch.zeros(3)
        self.count = 0
        self.rows = [[0]]

    def forward(self, x):
        return {"y": [torch.relu_(self.norm(x) * self.weight)], "weight": [self.weight[1:]]}

    @torch.jit.export
    def swap(self, x):
        before, self.kept = self.kept, x
        return before

    @torch.jit.export
    def count_by_attribute(self):
        seen = self.count
        self.norm(torch.ones(500, 3))
        self.count = seen + 1
        return seen

    @torch.jit.export
    def count_by_buffer(self):
        seen = int(self.total[0])
        self.total.view(100, 100).add_(1)
        return seen

    @torch.jit.export
    def count_by_inner_list(self):
        row = self.rows[0]
        seen = len(row) - 1
        self.norm(torch.ones(500, 3))
        row.append(0)
        return seen

    @torch.jit.export
    def give_object(self):
        return self.norm


@pytest.fixture
def model(tmp_path):
    torch.jit.script(Keeper().eval()).save(tmp_path / "keeper.pt")
    return call("atg_module_load_torchscript", str(tmp_path / "keeper.pt"), 0)


def run(model, method, *arguments):
    return call("atg_module_run", model, method, [*map(to_value, arguments)], None)


def test_results_are_the_callers_own(model):
    x = torch.tensor([[1.0, -2.0, 3.0]])
    result = run(model, "forward", x)
    torch.testing.assert_close(from_value(result)["y"][0], Keeper().eval()(x)["y"][0].detach())
    for key in ("y", "weight"):
        item = call("atg_value_item", call("atg_value_find", result, key), 0)
        tensor = call("atg_value_to_tensor", item)
        assert not call("atg_tensor_requires_grad", tensor)
        call("atg_zero_", tensor)
    assert from_value(call("atg_module_attribute", model, "weight")).tolist() == [1, 1, 1]


def test_a_kept_argument_is_a_copy(model):
    given = from_torch(torch.ones(3))
    run(model, "swap", given)
    call("atg_zero_", given)
    assert from_value(run(model, "swap", given)).tolist() == [1, 1, 1]


@pytest.mark.parametrize("state", ["attribute", "buffer", "inner_list"])
def test_methods_that_change_the_module_take_turns(model, state):
    with ThreadPoolExecutor(8) as pool:
        seen = pool.map(lambda _: from_value(run(model, f"count_by_{state}")), range(400))
        assert sorted(seen) == list(range(400))


def test_tells_which_methods_run_together(model):
    x = torch.tensor([[1.0, 2.0, 3.0], [3.0, 4.0, 5.0]])
    assert call("atg_module_is_pure", model, "forward")
    assert not call("atg_module_is_pure", model, "swap")
    call("atg_module_set_training", model, True)
    assert not call("atg_module_is_pure", model, "forward")
    run(model, "forward", x)
    mean = call("atg_tensor_list_find", call("atg_module_buffers", model), "norm.running_mean")
    torch.testing.assert_close(to_torch(mean), x.mean(0) / 10)


def test_objects_are_refused(model):
    with pytest.raises(AtgError, match="an object cannot pass"):
        run(model, "give_object")
