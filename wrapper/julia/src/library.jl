const LIBRARY_FILE = basename(Raw.libatg)
const WHERE_TO_POINT = "set ATG_LIBRARY_DIR to the folder that holds $LIBRARY_FILE"

function advice(cause)
    if occursin(r"GLIBCXX_|CXXABI_", cause)
        "LibTorch needs a newer libstdc++ than Julia has loaded. Start Julia with LD_PRELOAD " *
        "set to the libstdc++.so.6 in LibTorch's lib folder."
    elseif occursin("$LIBRARY_FILE: cannot open", cause) || occursin("$LIBRARY_FILE' (no such", cause)
        "Install libatg, and $WHERE_TO_POINT or add that folder to LD_LIBRARY_PATH."
    else
        "Rebuild libatg against the LibTorch on this machine, and $WHERE_TO_POINT."
    end
end

function open_library(path)
    try
        dlopen(path)
    catch failure
        failure isa ErrorException || rethrow()
        error(failure.msg, "\n", advice(failure.msg))
    end
end

# The libraries that the environment which a variable names may have: a conda package's, or a wheel's.
function environment_libraries(variable)
    prefix = get(ENV, variable, "")
    lib = joinpath(prefix, "lib")
    (isempty(prefix) || !isdir(lib)) && return String[]
    pythons = filter(startswith("python"), readdir(lib))
    joinpath.([lib; joinpath.(lib, pythons, "site-packages", "libatg", "lib")], LIBRARY_FILE)
end

# In the order that libatg's manual gives for every language.
function library_path()
    folder = get(ENV, "ATG_LIBRARY_DIR", "")
    isempty(folder) || return abspath(folder, LIBRARY_FILE)
    for variable in ("VIRTUAL_ENV", "CONDA_PREFIX"), path in environment_libraries(variable)
        isfile(path) && return path
    end
    LIBRARY_FILE
end

# Once it is open, the loader finds it by its soname, which is how Raw names it.
function load_library()
    library = open_library(library_path())
    symbol = dlsym(library, :atg_abi_version; throw_error=false)
    version = isnothing(symbol) ? 0 : @ccall $symbol()::UInt32
    version >= Raw.ATG_ABI_VERSION || error(
        "$(dlpath(library)) has ABI version $version, and this package needs " *
        "$(Raw.ATG_ABI_VERSION). Install a newer libatg, and $WHERE_TO_POINT.")
end
