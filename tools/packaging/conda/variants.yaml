libtorch: ["2.14.1"]
c_compiler_version:
  - if: linux
    then: "15"
cxx_compiler_version:
  - if: linux
    then: "15"
c_stdlib:
  - if: linux
    then: sysroot
    else: macosx_deployment_target
c_stdlib_version:
  - if: linux
    then: "2.28"
    else: "14.0"
