"A failure in the library. `code` is a symbol such as `:invalid_argument` or `:out_of_memory`."
struct AtgError <: Exception
    code::Symbol
    message::String
end

Base.showerror(io::IO, failure::AtgError) = print(io, "AtgError: ", failure.message)

@noinline function take_error(token)
    name = something(findfirst(==(Raw.atg_error_code(token)), Raw.atg_status_names), :unknown)
    message = unsafe_string(Raw.atg_error_message(token))
    Raw.atg_release(token)
    AtgError(Symbol(chopprefix(String(name), "err_")), message)
end

check(token::Ptr{Cvoid}) = token == C_NULL ? nothing : throw(take_error(token))
