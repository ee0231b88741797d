const WHERE_TO_POINT = "set ATG_LIBRARY_DIR to the folder that holds $(Raw.libatg)"

function advice(cause)
    if occursin(r"GLIBCXX_|CXXABI_", cause)
        "LibTorch needs a newer libstdc++ than Julia has loaded. Start Julia with LD_PRELOAD " *
        "set to the libstdc++.so.6 in LibTorch's lib folder."
    elseif occursin("$(Raw.libatg): cannot open", cause)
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

# Once it is open, the loader finds it by its soname, which is how Raw names it.
function load_library()
    folder = get(ENV, "ATG_LIBRARY_DIR", "")
    library = open_library(isempty(folder) ? Raw.libatg : abspath(folder, Raw.libatg))
    symbol = dlsym(library, :atg_abi_version; throw_error=false)
    version = isnothing(symbol) ? 0 : @ccall $symbol()::UInt32
    version >= Raw.ATG_ABI_VERSION || error(
        "$(dlpath(library)) has ABI version $version, and this package needs " *
        "$(Raw.ATG_ABI_VERSION). Install a newer libatg, and $WHERE_TO_POINT.")
end
