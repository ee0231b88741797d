# shellcheck shell=bash disable=SC2154
# torchvision is the reference for deformable convolution. Its wheel needs a CUDA build of PyTorch,
# so it goes in a folder of its own, for the Python of the newest wheel that libatg supports.
# shellcheck source=tests/abi/versions.sh
source "$root/tests/abi/versions.sh"
torchvision=$cache/torchvision-0.29.2
wheel_libtorch "$newest_torch" >/dev/null
torchvision_python=$cache/wheel-$newest_torch/bin/python
once "$torchvision/.complete" "$torchvision_python" -m pip install --quiet --upgrade --no-deps \
  --disable-pip-version-check --target "$torchvision" torchvision==0.29.2 numpy pillow
cmake_options+=(-DATG_TORCHVISION_PYTHON="$torchvision_python" -DATG_TORCHVISION="$torchvision")
