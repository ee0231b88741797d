"The version of the LibTorch in this process."
torch_version() = Api.torch_version_loaded()

"The number of the library's objects that have not been released."
live_handles() = Int(Api.live_handles())

"The number of threads that one CPU kernel may use."
kernel_threads() = Api.threads_get()
kernel_threads!(count::Integer) = Api.threads_set(count)

"Seeds every device's default generator, as `torch.manual_seed` does."
seed!(seed::Integer) = Api.random_seed(seed)
seed!(generator::Generator, seed::Integer) = Api.generator_set_seed!(generator, seed)

Generator(seed::Integer; device=nothing) = Api.generator_new(seed; device)

"Takes the warnings that LibTorch has given, oldest first."
warnings() = collect(String, Iterators.takewhile(!isnothing, Api.warning_poll() for _ in Iterators.countfrom()))
