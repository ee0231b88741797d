# NNlib and Flux must give on AtgArrays what they give on Arrays.

import Atg
using Atg.Arrays, Flux, Random, Serialization, Test
using Flux: Functors, NNlib

Random.seed!(1)

near(x::Union{Number,AbstractArray{<:Number}}, y) = size(x) == size(y) && isapprox(cpu(x), cpu(y); rtol=1e-3, atol=1e-4)
near(x::Union{Tuple,NamedTuple,AbstractArray}, y) = length(x) == length(y) && all(map(near, x, y))
near(x, y) = x == y

weighted(y) = sum(y .* reshape(cos.(1f0:length(y)), size(y)))

"Compares `f`, and its gradients by Zygote. With `autograd`, LibTorch's own must match those too."
function check(f, sizes...; autograd=true)
    arrays = map(size -> randn(Float32, size), sizes)
    y = f(atg(arrays)...)
    @test y isa AtgArray{Float32} && near(y, f(arrays...))
    wanted = gradient(weighted ∘ f, arrays...)
    @test near(gradient(weighted ∘ f, atg(arrays)...), wanted)
    autograd || return
    leaves = map(Atg.requires_grad! ∘ atg, arrays)
    Atg.backward!(Atg.Tensor(f(leaves...)), Atg.Tensor(only(gradient(weighted, Array(y)))))
    @test near(map(Atg.grad, leaves), wanted)
end

@test isdisjoint(names(Arrays), [names(Flux); names(NNlib)])

@testset "NNlib's layers" begin
    image, geometry = (7, 6, 4, 2), (; stride=(2, 1), pad=(1, 0, 2, 1), dilation=(1, 2))
    check((x, w) -> conv(x, w; geometry..., groups=2), image, (3, 2, 2, 6))
    check((x, w) -> depthwiseconv(x, w; geometry..., flipped=true), image, (3, 2, 2, 4))
    dims = PoolDims(image, (3, 2); geometry.stride, padding=geometry.pad, geometry.dilation)
    check(x -> maxpool(x, dims) .+ meanpool(x, dims; count_include_pad=false), image)
    check(x -> softmax(x; dims=2) .* logsoftmax(x) .+ softmax(x; dims=(1, 3)) .- logsumexp(x; dims=2), (3, 4, 2))
    check((a, b) -> batched_mul(batched_transpose(a), b), (3, 4, 2), (3, 5, 1))
    check(x -> upsample_bilinear(x, (2, 3)) .+ upsample_nearest(x, (2, 3)), image)
    check(x -> upsample_linear(x; size=9, align_corners=false), (4, 2, 2))
    check(x -> pad_reflect(pad_circular(pad_repeat(pad_constant(x, 1, 2f0; dims=1), (1, 2)), (2, 1)), (1, 1)), (4, 2, 2))
    check((q, k) -> first(dot_product_attention(q, k, k; nheads=2, mask=make_causal_mask(q))), (4, 3, 2), (4, 3, 2))
    check(x -> dropout(Xoshiro(1), x, 0.5), (5, 4))
end

@testset "NNlib's $name" for name in setdiff(NNlib.ACTIVATIONS, [:rrelu])
    f, x = getfield(NNlib, name), Float32[-90, -4, -0.7, 0.2, 2, 7, 90]
    leaf = Atg.requires_grad!(atg(x))
    @test near(f.(atg(x)), f.(x)) && near(f.(leaf), f.(x))
    Atg.backward!(sum(Atg.Tensor(f.(leaf))))
    @test near(Atg.grad(leaf), (f.(x .+ 1e-4) - f.(x .- 1e-4)) / 2e-4)
end

@testset "NNlib's forms that write in place" begin
    x, w, y, pooled = randn(7, 2, 2), randn(3, 2, 4), randn(5, 4, 2), randn(3, 2, 2)
    dims, window = DenseConvDims(x, w), PoolDims(x, 2)
    for (f, arrays) in ((conv!, (y, x, w)), (∇conv_data!, (x, y, w)), (∇conv_filter!, (w, x, y)))
        @test near(f(atg(arrays)..., dims; alpha=2.0, beta=-3.0), f(deepcopy(arrays)..., dims; alpha=2.0, beta=-3.0))
    end
    @test near(maxpool!(atg(pooled), atg(x), window; alpha=2, beta=3), 2maxpool(x, window) + 3pooled)
    @test near(∇meanpool!(atg((x, pooled, pooled, x))..., window; alpha=2, beta=3),
        2∇meanpool(pooled, pooled, x, window) + 3x)
    @test near(softmax!(atg(x); dims=2), softmax(x; dims=2))
    @test near(conv(atg(x), w; pad=-1), conv(x, w; pad=-1))
    @test maxpool(atg(reshape([NaN, 1], 2, 1, 1)), (2,)) == [1;;;]
end

function train!(model, x, y, loss)
    state = Flux.setup(Momentum(0.05), model)
    map(1:3) do _
        value, (gradient,) = Flux.withgradient(model -> loss(model(x), y), model)
        Flux.update!(state, model, gradient)
        value, gradient
    end
end

const MODELS = (
    images=(Chain(Conv((3, 3), 2 => 4; pad=1), BatchNorm(4, relu), MaxPool((2, 2)),
            SkipConnection(ConvTranspose((3, 3), 4 => 4, tanh; pad=1), +), GlobalMeanPool(), Flux.flatten,
            Dropout(0.2; rng=Xoshiro(1)), Dense(4 => 3)), randn(Float32, 8, 8, 2, 5), Flux.logitcrossentropy),
    tokens=(Chain(Embedding(9 => 4), Dense(4 => 6, gelu), LayerNorm(6), BatchNorm(6; affine=false, track_stats=false),
            Dense(6 => 3), softmax), [1, 9, 4, 4, 2], Flux.mse))

@testset "a Flux model of $name trains, and gives its weights back" for (name, (model, x, loss)) in pairs(MODELS)
    y, moved, before = Flux.onehotbatch([1, 2, 3, 3, 1], 1:3), atg(deepcopy(model)), deepcopy(Flux.state(model))
    @test all(p -> p isa AtgArray, Flux.trainables(moved))
    @test near(train!(moved, atg(x), atg(y), loss), train!(model, x, y, loss))
    @test moved(atg(x)) isa AtgArray && near(moved(x), model(x))
    @test near(Flux.state(moved), Flux.state(model)) && !near(Flux.state(moved), before)
    @test typeof(Flux.state(moved)) == typeof(before) && typeof(cpu(moved)) == typeof(model)
    @test near(Flux.state(Flux.loadmodel!(moved, before)), before)
end

@testset "a recorded $(nameof(typeof(layer))) gives Flux's values" for layer in (
    ConvTranspose((3,), 5 => 2; stride=2, outpad=1), MultiHeadAttention(4; nheads=2), LayerNorm(4), LSTM(4 => 3))

    output(y) = y isa Tuple ? first(y) : y
    x = randn(Float32, 4, 5, 2)
    @test near(Atg.record(output ∘ atg(layer), zero(x))(x), output(layer(x)))
end

@testset "moving keeps ties, the original, and gradients" begin
    w = randn(Float32, 2, 2)
    tied = atg((w, w', Flux.onehotbatch([1, 2], 1:2)))
    @test parent(tied[2]) === tied[1] && pointer(tied[1]) != pointer(w) && tied[3] isa Flux.OneHotMatrix
    @test only(gradient(x -> sum(abs2, cpu(atg(x) .* 2)), w)) ≈ 8w
    @test only(gradient(x -> mapreduce(abs2, +, x), tied[1])) ≈ 2w
    @test Flux.state((; t=Atg.Tensor(w))).t isa Matrix
    @test Flux.state((; part=view(tied[1], :, 1))).part isa Vector
    batches = Flux.DataLoader(w; batchsize=1) |> atg
    @test length(batches) == 2 && first(batches) isa AtgArray && stack(vec, batches) == w
end
