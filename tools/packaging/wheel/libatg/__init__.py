"""libatg, a stable C ABI over LibTorch. `python -m libatg --help` says where its files are."""
