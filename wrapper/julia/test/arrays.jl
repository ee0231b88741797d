using Atg.Arrays, LinearAlgebra, Serialization, Statistics

include("expressions.jl")

"An array whose memory Julia cannot see, as on a GPU."
opaque(x) = Atg.Arrays.assembled(eltype(x), nothing, size(x), Atg.Arrays.Link(Tensor(copy(x))))
tracked(x) = eltype(x) <: AbstractFloat ? requires_grad!(AtgArray(x)) : AtgArray(x)

function sample(seed, F=Float32)
    rng = Xoshiro(seed)
    (map(size -> randn(rng, F, size), ((2, 3), (2, 3), (2, 2), (3,), (2, 3, 4)))...,
        rand(rng, -9:9, 2, 3), randn(rng, Complex{F}, 3))
end

cases(block) = [replace(string(Base.remove_linenums!(copy(expression))), r"\s*\n\s*" => "; ") =>
                @eval((T, A, V, a, b, s, v, c, n, z) -> $expression)
                for expression in block.args if expression isa Expr]

struct Converter
    T::Any
end
(converter::Converter)(x) = converter.T(x)

function outcome(f, T, inputs, arrays=map(T, inputs))
    try
        # One compiled form of f serves every T.
        invokelatest(f, Converter(T), copy(inputs[1]), copy(inputs[4]), arrays...)
    catch thrown
        thrown
    end
end

Base.@nospecializeinfer function agrees(@nospecialize(got), @nospecialize(wanted))
    wanted isa Tuple && return got isa Tuple && all(i -> agrees(got[i], wanted[i]), eachindex(wanted))
    wanted isa AbstractArray || return typeof(got) == typeof(wanted) && (wanted isa Exception || near(got, wanted))
    got isa AbstractArray && eltype(got) == eltype(wanted) && size(got) == size(wanted) &&
        all(splat(near), zip(Any[Array(got)...], Any[wanted...]))
end
near(x, y) = isequal(x, y) || x isa Union{AbstractFloat,Complex} && isapprox(x, y; rtol=1e-4, atol=1e-6)

const WITH_GRADIENTS = cases(DIFFERENTIABLE)

@testset "as an Array: $expression" for (expression, f) in [WITH_GRADIENTS; cases(ON_OPERATORS)]
    for seed in 1:3, T in (AtgArray, opaque)
        @test agrees(outcome(f, T, sample(seed)), outcome(f, copy, sample(seed)))
    end
end

@testset "as an Array in host memory: $expression" for (expression, f) in cases(IN_HOST_MEMORY)
    for seed in 1:3
        @test agrees(outcome(f, AtgArray, sample(seed)), outcome(f, copy, sample(seed)))
    end
end

@testset "autograd follows $expression" for (expression, f) in WITH_GRADIENTS
    inputs, direction, step = sample(1), sample(2), 2f-3
    arrays = map(tracked, inputs)
    moved(by) = outcome(f, copy, inputs, (map((x, d) -> x + by * d, inputs[1:5], direction[1:5])..., inputs[6:7]...))
    result = outcome(f, AtgArray, inputs, arrays)
    weights = randn(Xoshiro(3), eltype(result), size(result))
    backward!(Tensor(result), Tensor(weights))
    slope = sum(isnothing(grad(x)) ? 0 : dot(Array(grad(x)), d) for (x, d) in zip(arrays[1:5], direction))
    @test slope ≈ dot(weights, moved(step) - moved(-step)) / 2step rtol = 0.01 atol = 0.005
end

@testset "what would lose the graph, or be slow, is refused" begin
    w, far = tracked([1.0, 2.0]), opaque([1.0, 2.0])
    @test_throws "autograd would lose track" w[1]
    @test_throws "autograd would lose track" median(w)
    @test_throws "autograd would lose track" svdvals(reshape(w, 1, 2))
    @test_throws "cannot follow a Julia number" sum(w)
    @test_throws "cannot follow values into" zeros(2) .= w
    @test_throws "cannot be broadcast" (x -> x > 0 ? x : 0.0).(w)
    @test_throws "cannot be broadcast" w .=== w
    @test_throws "one random number" (x -> x + rand()).(w)
    @test_throws "outside allowscalar" far[1]
    @test Atg.Arrays.allowscalar(() -> (far[2] = 5; (w[1], far[2], sum(w)))) == (1, 5, 3)
    @test no_grad(() -> (w .-= 1; w[2])) == 1 && requires_grad(w)
    @test endswith(repr("text/plain", w), ":\n 0.0\n 1.0")
end

@testset "conversions share with a tensor, and copy an array" begin
    x = rand(Float32, 2, 3)
    a = atg(x)
    @test pointer(a) != pointer(x) && atg(a) === a
    @test pointer(AtgArray(Tensor(x))) == pointer(x)
    free!(Ops.zero!(Tensor(a)))
    @test iszero(a) && AtgArray(Tensor(x)') == x'
    far = atg(x; device="meta")
    @test Atg.device(far' * far .+ 1) == "meta"
end

@testset "types are inferred" begin
    a = atg(rand(Float32, 2, 3))
    for f in (a -> a .* 2 .+ 1.0, a -> a .> 0, a -> sum(a; dims=1), a -> a * a', a -> a[:, 1], a -> [a a],
        a -> mean(a; dims=2), a -> permutedims(a), a -> map(abs, a))
        @test @inferred(f(a)) isa AtgArray
    end
    @test @inferred(sum(a)) isa Float32
end

@testset "serialization keeps values and sharing" begin
    a, stream = opaque([1 2; 3 4]), IOBuffer()
    serialize(stream, (a, Tensor([1.5]), a))
    first, t, second = deserialize(seekstart(stream))
    @test first isa AtgArray && first === second && first == a && Array(t) == [1.5]
    @test_throws "cannot be serialized" serialize(stream, Atg.Generator(1))
end

@test isempty(detect_ambiguities(Atg; recursive=true))
