@testset "arrays go in and out with no copy" begin
    a = rand(Float32, 2, 3, 4)
    t = Tensor(a)
    @test size(t) == size(a) && strides(t) == strides(a)
    @test pointer(asarray(t)) == pointer(a)
    Ops.zero!(t)
    @test iszero(a)
    @test_throws "contiguous" asarray(permutedims(t, (2, 1, 3)))
    @test size(Array(Tensor(zeros(0, 3)))) == (0, 3)
    for values in ([true, false], UInt64[typemax(UInt64)], Float16[1.5], [1.0 + 2im])
        @test Array(Tensor(values)) == values && Tensor(values)[1] === values[1]
    end
    @test_throws "cannot hold String" Tensor(["text"])
end

@testset "shared memory lives as long as it is used, and no longer" begin
    function lent_view()
        a = fill(7.0, 1000)
        t = Tensor(a)
        part = view(t, 2:3)
        free!(t)
        part, WeakRef(a.ref.mem)
    end
    settle() = (GC.gc(); Atg.end_loans(); GC.gc())
    part, memory = @noinline lent_view()
    ones_matrix = Ops.ones((1000, 1000))
    flat = vec(asarray(ones_matrix))
    free!(ones_matrix)
    settle()
    @test Array(part) == [7, 7] && sum(flat) == 10^6
    free!(part)
    settle()
    @test isnothing(memory.value)
end

@testset "a freed tensor is refused, even where none is allowed" begin
    x, bias = Ops.ones((1, 1)), Ops.ones(1)
    free!(bias)
    free!(bias)
    @test failure(() -> Ops.linear(x, x; bias)).code == :invalid_handle
    @test repr(bias) == "freed Tensor"
    @test Atg.Raw.atg_stale_releases() == 0
end

@testset "dimensions and arithmetic agree with Base" begin
    a, m, v = rand(2, 3, 4), rand(3, 2), rand(2)
    for f in (x -> sum(x; dims=2), x -> maximum(x; dims=(1, 3)), x -> permutedims(x, (2, 3, 1)),
        x -> reshape(x, 4, :), x -> cat(x, x; dims=3), x -> reverse(x; dims=1), x -> x[2, :, 2:end],
        x -> sum(x; dims=()), x -> 1 .- x .^ 2 ./ exp.(x) .+ v, x -> (y = copy(x); y .= 3; y .*= x))
        @test Array(f(Tensor(a))) ≈ f(a)
    end
    @test Array(Tensor(m) * Tensor(v)) ≈ m * v
    @test Array(Tensor(m)' * Tensor(m)) ≈ m' * m
    @test_throws "count from 1" sum(Tensor(a); dims=0)
    @test_throws BoundsError Tensor(v)[3]
    @test repr("text/plain", Tensor([1 2; 3 4])) == "2×2 Tensor of Int64 on cpu:\n 1  2\n 3  4"
end

@testset "operators take defaults, optionals and lists" begin
    t = Tensor([1.0 5; 3 2])
    @test Array(Ops.add(t, t; alpha=2)) == [3 15; 9 6]
    @test map(Array, Ops.max_dim(t, -1)) == ([3, 5], [1, 0])
    @test map(Array, Ops.unbind(t)) == [[1, 3], [5, 2]]
    @test Array(Ops.index(t, [nothing, Tensor([1])])) == [3 2]
    @test size(Ops.all_dims(t; dim=Int[])) == (2, 2) && size(Ops.all_dims(t)) == ()
    @test eltype(Ops.zeros(2; dtype=:bfloat16)) == :bfloat16
    @test Array(Ops.randn_generator(3; generator=Atg.Generator(1))) ==
          Array(Ops.randn_generator(3; generator=Atg.Generator(1)))
    @test_throws ":float33 is not one of" Ops.zeros(2; dtype=:float33)
    @test failure(() -> Ops.reshape(t, 5)).code == :invalid_argument
    singular = failure(() -> Ops.linalg_inv(Ops.zeros((2, 2))))
    @test singular.category == :linalg
    @test singular == AtgError(singular.code, singular.message)
end

@testset "assignment, copies and concatenation agree with Base" begin
    a = [1.0 -2 3; 4 5 -6]
    for f in (x -> (x[:, 1] .= 0; x), x -> (@views x[:, 1] .+= 1; x), x -> (x[2, 2:3] = x[:, 1]; x[1, 1] = 7; x),
        x -> (fill!(permutedims(x), 0); fill!(identity.(x), 0); x), x -> [x; x], x -> [x a], x -> [a x; x x],
        x -> [x[1, :]; 9], x -> hcat(x[1, :], x[2, :]), x -> [x;;; x], x -> cat(a, x; dims=2),
        x -> [0.0; 0.0; x[1, :]], x -> [a a; a x],
        x -> 1e-310 ./ (x .* 1e-310))
        @test Array(f(Tensor(copy(a)))) == f(copy(a))
    end
    t = Tensor(a)
    @test t == copy(t) == a && t != -t && t != vec(t) && sum(t) == 5 && t != 5
    @test length(Dict(t => 1, copy(t) => 2)) == 2
    @test_throws DimensionMismatch t[:, 1] = [1.0]
    @test_throws "use cat" [t t;;; t t]
end

@testset "the library is found in the documented order" begin
    root = mktempdir()
    wheel = joinpath("lib", "python3.13", "site-packages", "libatg", "lib")
    install(folder...) = touch(joinpath(mkpath(joinpath(root, folder...)), Atg.LIBRARY_FILE))
    found(named=nothing) = withenv(Atg.library_path, "ATG_LIBRARY_DIR" => named,
        "VIRTUAL_ENV" => joinpath(root, "venv"), "CONDA_PREFIX" => joinpath(root, "conda"))
    @test found() == Atg.LIBRARY_FILE
    for folder in (("conda", wheel), ("conda", "lib"), ("venv", wheel))
        @test install(folder...) == found()
    end
    @test found(root) == joinpath(root, Atg.LIBRARY_FILE)
end
