# shellcheck shell=bash disable=SC2154
# Times pooling, softmax, activations, convolution's gradients and optimizers against PyTorch.
# Options: --threads, --rounds, and the names of tables.
python=$(torch_python)
# shellcheck disable=SC2119
configure
build atg
# It calls the library through the tests' binding.
ATG_TEST_BUILD=$build_dir ATG_TEST_ASSETS=$assets ATG_TEST_TORCH=$(default_libtorch) \
  PYTHONPATH=$root/tests "$python" -B "$benchmark/survey.py" "$@"
