"""Writes ResNet-18 as an ONNX graph."""

from pathlib import Path
from typing import Any

import onnx
from architecture import NORM_PARTS, resnet18
from onnx import helper, numpy_helper
from safetensors.numpy import load_file


class Graph:
    def __init__(self) -> None:
        self.nodes: list[Any] = []

    def node(self, kind: str, *inputs: str, **attributes: Any) -> str:
        output = f"value{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, inputs, [output], **attributes))
        return output

    def conv_norm(self, x: str, conv: str, norm: str, stride: int, padding: int) -> str:
        x = self.node("Conv", x, f"{conv}.weight", strides=[stride] * 2, pads=[padding] * 4)
        return self.node("BatchNormalization", x, *(f"{norm}.{part}" for part in NORM_PARTS))

    def relu(self, x: str) -> str:
        return self.node("Relu", x)

    def add(self, x: str, residual: str) -> str:
        return self.node("Add", x, residual)

    def max_pool(self, x: str) -> str:
        return self.node("MaxPool", x, kernel_shape=[3, 3], strides=[2, 2], pads=[1] * 4)

    def average_and_classify(self, x: str) -> str:
        x = self.node("Flatten", self.node("GlobalAveragePool", x))
        return self.node("Gemm", x, "fc.weight", "fc.bias", transB=1)


def write_model(path: Path, weights: Path, shape: tuple[int, ...]) -> None:
    graph = Graph()
    logits = resnet18(graph, "images")
    used = {name for node in graph.nodes for name in node.input}
    whole = helper.make_graph(
        graph.nodes,
        "resnet18",
        [helper.make_tensor_value_info("images", onnx.TensorProto.FLOAT, shape)],
        [helper.make_tensor_value_info(logits, onnx.TensorProto.FLOAT, [shape[0], 1000])],
        [
            numpy_helper.from_array(v, name)
            for name, v in load_file(weights).items()
            if name in used
        ],
    )
    onnx.save(
        helper.make_model_gen_version(whole, opset_imports=[helper.make_opsetid("", 17)]), path
    )
