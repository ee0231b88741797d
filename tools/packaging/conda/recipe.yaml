context:
  version: 1.1.0

package:
  name: libatg
  version: ${{ version }}

source:
  path: ../../..

build:
  number: 0
  script:
    - >-
      cmake -S . -B build-conda -G Ninja ${CMAKE_ARGS} -DCMAKE_BUILD_TYPE=Release
      -DCMAKE_PREFIX_PATH="${PREFIX}" -DCMAKE_INSTALL_PREFIX="${PREFIX}" -DCMAKE_INSTALL_LIBDIR=lib
      -DBUILD_TESTING=OFF -DATG_RUN_PATH=.
    - cmake --build build-conda --parallel "${CPU_COUNT}" --target atg
    - cmake --install build-conda

requirements:
  build:
    - ${{ compiler("c") }}
    - ${{ compiler("cxx") }}
    - ${{ stdlib("c") }}
    - cmake >=3.25
    - ninja
  host:
    - zlib
    - libtorch * cpu_*
    - libtorch
    - nlohmann_json >=3.11
  run:
    # The library runs only with the version that it was built against.
    - libtorch ==${{ libtorch }}

about:
  summary: A stable C ABI over LibTorch
  license: MIT
  license_file: LICENSE
