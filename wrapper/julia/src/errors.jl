"""
A failure in the library. `code` is a symbol such as `:invalid_argument` or `:out_of_memory`, and
`category` a finer one: `:index`, `:dtype`, `:shape`, `:device`, `:linalg`, `:autograd` or `:none`.
Two are equal if their codes and messages are.
"""
struct AtgError <: Exception
    code::Symbol
    message::String
    category::Symbol
end

AtgError(code, message) = AtgError(code, message, :none)

Base.:(==)(a::AtgError, b::AtgError) = a.code == b.code && a.message == b.message
Base.hash(failure::AtgError, seed::UInt) = hash((failure.code, failure.message), seed)

Base.showerror(io::IO, failure::AtgError) = print(io, "AtgError: ", failure.message)

@noinline function take_error(token)
    name = something(findfirst(==(Raw.atg_error_code(token)), Raw.atg_status_names), :unknown)
    message = unsafe_string(Raw.atg_error_message(token))
    category = something(findfirst(==(Raw.atg_error_category(token)), Raw.atg_category_names), :none)
    Raw.atg_release(token)
    AtgError(Symbol(chopprefix(String(name), "err_")), message, category)
end

check(token::Ptr{Cvoid}) = token == C_NULL ? nothing : throw(take_error(token))
