# shellcheck shell=bash disable=SC2154
# LibTorch, and the PyTorch that tests and benchmarks compare with.

pinned_torch=2.14.1

conda_client() { command -v micromamba || command -v mamba || command -v conda; }

# conda_env create|install PREFIX SPEC...
conda_env() {
  local client
  client=$(conda_client) || die "this needs micromamba, mamba or conda on PATH"
  [[ $1 == install ]] || rm -rf "$2"
  "$client" "$1" --yes --quiet --prefix "$2" --override-channels --channel conda-forge "${@:3}"
}

install_conda_libtorch() {
  say "fetching conda-forge's CPU LibTorch $2 (about 1.3 GB on disk) into $1"
  conda_env create "$1" "libtorch=$2=cpu_mkl*"
}

install_conda_pytorch() {
  say "adding conda-forge's PyTorch $2 (about 0.5 GB on disk) to $1"
  conda_env install "$1" "pytorch=$2=cpu_mkl*" pip
}

install_wheel() {
  say "fetching PyTorch's $2 wheel (a CUDA build, about 3 GB) into $1"
  make_venv "$1" && "$1/bin/python" -m pip install --quiet --disable-pip-version-check "torch==$2"
}

# Each of these two installs a version if need be, and prints its CMAKE_PREFIX_PATH.
conda_libtorch() {
  once "$cache/conda-$1/.complete" install_conda_libtorch "$cache/conda-$1" "$1"
  echo "$cache/conda-$1"
}

wheel_libtorch() {
  once "$cache/wheel-$1/.complete" install_wheel "$cache/wheel-$1" "$1"
  "$cache/wheel-$1/bin/python" -c 'import sysconfig; print(sysconfig.get_path("platlib") + "/torch")'
}

prefers_conda() { conda_client >/dev/null && ! nvidia-smi --list-gpus &>/dev/null; }

default_libtorch() {
  if [[ -n ${ATG_LIBTORCH:-} ]]; then
    realpath -e "$ATG_LIBTORCH"
  elif prefers_conda; then
    conda_libtorch "$pinned_torch"
  else
    wheel_libtorch "$pinned_torch"
  fi
}

# Prints a Python whose PyTorch is the default LibTorch.
torch_python() {
  if [[ -n ${ATG_PYTHON:-} ]]; then
    command -v "$ATG_PYTHON" || die "ATG_PYTHON names no program: $ATG_PYTHON"
  elif [[ -n ${ATG_LIBTORCH:-} ]]; then
    die "with ATG_LIBTORCH, set ATG_PYTHON to a Python that has the same version of PyTorch"
  elif prefers_conda; then
    local prefix
    prefix=$(conda_libtorch "$pinned_torch")
    once "$prefix/.complete-python" install_conda_pytorch "$prefix" "$pinned_torch"
    echo "$prefix/bin/python"
  else
    wheel_libtorch "$pinned_torch" >/dev/null
    echo "$cache/wheel-$pinned_torch/bin/python"
  fi
}

# wheel_toolkit VERSION: adds NVIDIA's packages of the CUDA Toolkit, in the release that the wheel
# depends on, and adds to cmake_options what finds them.
wheel_toolkit() {
  local toolkit
  toolkit=$(dirname "$(wheel_libtorch "$1")")/nvidia/cu13
  need_python_packages "$cache/wheel-$1/bin/python" 'cuda-toolkit[nvcc]'
  # The packages have no libcudart.so, which CMake looks for.
  cmake_options+=(-DCUDAToolkit_ROOT="$toolkit" -DCUDA_CUDART="$toolkit/lib/libcudart.so.13")
}
