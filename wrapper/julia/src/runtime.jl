"The version of the LibTorch in this process."
torch_version() = unsafe_string(Raw.atg_torch_version_loaded())

"The number of the library's objects that have not been released."
live_handles() = Int(Raw.atg_live_handles())

"The number of threads that one CPU kernel may use."
kernel_threads() = Int(c_call(Raw.atg_threads_get, Int32))
kernel_threads!(count::Integer) = c_call(Raw.atg_threads_set, Nothing, count)

"Seeds every device's default generator, as `torch.manual_seed` does."
seed!(seed::Integer) = c_call(Raw.atg_random_seed, Nothing, seed)
seed!(generator::Generator, seed::Integer) =
    c_call(Raw.atg_generator_set_seed, Nothing, generator, seed)

Generator(seed::Integer; device=nothing) =
    c_call(Raw.atg_generator_new, Generator, c_device(device), seed)

"Takes the warnings that LibTorch has given, oldest first."
function warnings()
    taken = String[]
    while (warning = c_call(Raw.atg_warning_poll, String)) !== nothing
        push!(taken, warning)
    end
    taken
end
