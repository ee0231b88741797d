"An object of the library, which `free!` or else the garbage collector releases."
abstract type Handle end

macro handle(name)
    esc(quote
        Base.@__doc__ mutable struct $name <: Handle
            const token::Ptr{Cvoid}
            @atomic owned::Bool
            $name(token::Ptr{Cvoid}) = finalizer(collected, new(token, true))
        end
    end)
end

"Releases an object now. Using it afterwards throws, and freeing it again does nothing."
function free!(handle::Handle)
    # The token stays, since the library refuses a stale one but may take NULL for "not given".
    (@atomicswap handle.owned = false) && Raw.atg_release(handle.token)
    nothing
end

# A finalizer must not wait for other processes or for a GPU.
function collected(handle::Handle)
    (@atomicswap handle.owned = false) && Raw.atg_release_without_waiting(handle.token)
    nothing
end

Base.unsafe_convert(::Type{Ptr{Cvoid}}, handle::Handle) = handle.token

# A copy of the token would be a second owner of it.
Base.deepcopy_internal(handle::Handle, ::IdDict) =
    throw(ArgumentError("a $(typeof(handle)) cannot be copied"))

function freeing(f, handle::Handle)
    try
        f(handle)
    finally
        free!(handle)
    end
end
