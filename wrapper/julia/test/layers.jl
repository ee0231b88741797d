using Atg.Arrays

"For each output position, its window's (kernel position, input position) pairs inside the input."
function windows(extents, kernel, stride, pad, dilation)
    before, after = pad[1:2:end], pad[2:2:end]
    output = (extents .+ before .+ after .- (kernel .- 1) .* dilation .- 1) .÷ stride .+ 1
    map(CartesianIndices(output)) do o
        source(k) = CartesianIndex((Tuple(o) .- 1) .* stride .+ (Tuple(k) .- 1) .* dilation .- before .+ 1)
        [(k, source(k)) for k in CartesianIndices(kernel) if source(k) in CartesianIndices(extents)]
    end
end

"The convolution, and both gradients for the weights that `dy` gives."
function conv_loops(x, w, dy, stride, pad, dilation, flipped, groups)
    kernel, (inputs, outputs) = size(w)[1:end-2], size(w)[end-1:end]
    places = windows(size(x)[1:end-2], kernel, stride, pad, dilation)
    y, dx, dw = zeros(size(places)..., outputs, size(x)[end]), zero(x), zero(w)
    for n in axes(x, ndims(x)), out in 1:outputs, c in 1:inputs, o in keys(places), (k, i) in places[o]
        tap = flipped ? k : CartesianIndex(kernel .+ 1 .- Tuple(k))
        channel = (out - 1) ÷ (outputs ÷ groups) * inputs + c
        y[o, out, n] += x[i, channel, n] * w[tap, c, out]
        dx[i, channel, n] += dy[o, out, n] * w[tap, c, out]
        dw[tap, c, out] += dy[o, out, n] * x[i, channel, n]
    end
    y, dx, dw
end

function pool_loops(x, dy, kernel, stride, pad, dilation=1, count_include_pad=true)
    places = windows(size(x)[1:end-2], kernel, stride, pad, dilation)
    largest, mean = (zeros(size(places)..., size(x)[end-1:end]...) for _ in 1:2)
    dlargest, dmean = zero(x), zero(x)
    for plane in CartesianIndices(size(x)[end-1:end]), o in keys(places)
        best = argmax(i -> x[i, plane], last.(places[o]))
        largest[o, plane] = x[best, plane]
        dlargest[best, plane] += dy[o, plane]
        count = count_include_pad ? prod(kernel) : length(places[o])
        for (_, i) in places[o]
            mean[o, plane] += x[i, plane] / count
            dmean[i, plane] += dy[o, plane] / count
        end
    end
    largest, mean, dlargest, dmean
end

# Every dimension differs from the others, so that no two can be swapped unseen.
@testset "$count spatial dimensions" for count in 1:3
    kernel, stride, dilation = (3, 2, 4)[1:count], (2, 1, 3)[1:count], (1, 3, 2)[1:count]
    pad = (2, 0, 0, 1, 1, 2)[1:2count]
    x = randn((7, 6, 9)[1:count]..., 4, 2)
    for flipped in (false, true), groups in (1, 2)
        w = randn(kernel..., 4 ÷ groups, 6)
        dims = DenseConvDims(x, w; stride, padding=pad, dilation, flipkernel=flipped, groups)
        y = conv(x, w; stride, pad, dilation, flipped, groups)
        dy = randn(size(y))
        expected = conv_loops(x, w, dy, stride, pad, dilation, flipped, groups)
        @test all((y, ∇conv_data(dy, w, dims), ∇conv_filter(x, dy, dims)) .≈ expected)
        a = AtgArray(x)
        @test all((Arrays.conv(a, w, dims), Arrays.∇conv_data(dy, w, dims), Arrays.∇conv_filter(a, dy, dims)) .≈ expected)
        @test Arrays.∇conv_data(requires_grad!(AtgArray(dy)), w, dims) ≈ expected[2]
        layer = prepared_conv(w; stride, pad, dilation, flipped, groups, activation=:relu)
        @test layer(x, dy) ≈ max.(expected[1] + dy, 0)
    end

    w = randn(kernel..., 3, 4)
    dims = DepthwiseConvDims(x, w; stride, padding=pad, dilation)
    y = depthwiseconv(x, w; stride, pad, dilation)
    dy = randn(size(y))
    expected = conv_loops(x, reshape(w, kernel..., 1, 12), dy, stride, pad, dilation, false, 4)
    @test y ≈ expected[1]
    @test ∇depthwiseconv_data(dy, w, dims) ≈ expected[2]
    @test ∇depthwiseconv_filter(x, dy, dims) ≈ reshape(expected[3], size(w))

    dims = PoolDims(x, kernel; stride, padding=pad)
    largest, mean = maxpool(x, kernel; stride, pad), meanpool(x, kernel; stride, pad)
    dy = randn(size(mean))
    @test all((largest, mean, ∇maxpool(dy, largest, x, dims), ∇meanpool(dy, mean, x, dims)) .≈
              pool_loops(x, dy, kernel, stride, pad))

    a = AtgArray(x)
    for dilation in (1, dilation), count_include_pad in (false, true)
        dims = PoolDims(x, kernel; stride, padding=pad, dilation)
        largest, mean = Arrays.maxpool(a, dims), Arrays.meanpool(a, dims; count_include_pad)
        dy = randn(size(mean))
        @test all((largest, mean, Arrays.∇maxpool(dy, a, dims), Arrays.∇meanpool(dy, a, dims; count_include_pad)) .≈
                  pool_loops(x, dy, kernel, stride, pad, dilation, count_include_pad))
    end
end

@testset "a convolution that is mostly weights, flipped=$flipped" for flipped in (false, true)
    x, w, stride, pad, dilation = AtgArray(randn(5, 4, 3, 2)), randn(3, 2, 3, 40), (2, 1), (2, 0, 0, 1), (1, 3)
    dims = DenseConvDims(x, w; stride, padding=pad, dilation, flipkernel=flipped)
    y = Arrays.conv(x, w, dims)
    @test Arrays.mostly_weights(x, w, dims)
    @test y ≈ first(conv_loops(Array(x), w, Array(y), stride, pad, dilation, flipped, 1))
end

@testset "activations" begin
    x, dy = randn(3, 4), randn(3, 4)
    @test relu(x) == max.(x, 0)
    @test leakyrelu(x, 0.2) ≈ max.(x, 0.2x)
    @test sigmoid(x) ≈ 1 ./ (1 .+ exp.(-x))
    @test Array(tanh(Tensor(x))) ≈ tanh.(x)
    for dims in 1:2
        y = exp.(x) ./ sum(exp.(x); dims)
        @test softmax(x; dims) ≈ y
        @test ∇softmax(dy, x, y; dims) ≈ y .* (dy .- sum(dy .* y; dims))
        @test ∇logsoftmax(dy, logsoftmax(x; dims); dims) ≈ dy .- y .* sum(dy; dims)
    end
end

@testset "softmax along dims=$dims" for dims in (2, 4, (3, 1), 2:3, :)
    x = randn(2, 3, 4)
    y = exp.(x) ./ sum(exp.(x); dims)
    @test Arrays.softmax(AtgArray(x); dims) ≈ y
    @test Arrays.logsoftmax(AtgArray(x); dims) ≈ log.(y)
end

@testset "softmax shares its weight among infinities" begin
    x = Float32[2 Inf 1; Inf Inf 1]
    @test softmax(x) == Arrays.softmax(AtgArray(x); dims=1) == [0 0.5 0.5; 1 0.5 0.5]
    @test logsoftmax(x) ≈ log.([0 0.5 0.5; 1 0.5 0.5])
end

@testset "a weight gets its gradient from data in an array" begin
    for x in (ones(3, 1, 1), AtgArray(ones(3, 1, 1)))
        w = requires_grad!(Tensor(ones(2, 1, 1)))
        backward!(sum(Tensor(conv(x, w))))
        @test grad(w) == fill(2, 2, 1, 1)
    end
    w = requires_grad!(AtgArray(ones(2, 1, 1)))
    @test_throws "cannot differentiate" Arrays.∇conv_filter(ones(3, 1, 1), w, DenseConvDims((3, 1, 1), w))
end

@testset "batch norm, training=$training" for training in (false, true)
    x, dy, scale, shift, mean, variance = randn(5, 3, 4), randn(5, 3, 4), randn(3), randn(3), randn(3), rand(3)
    average(x) = sum(x; dims=(1, 3)) / 20
    function by_hand(x, scale, shift, mean, variance, eps)
        centre = training ? average(x) : mean'
        spread = training ? average((x .- centre) .^ 2) : variance'
        (x .- centre) ./ sqrt.(spread .+ eps) .* scale' .+ shift'
    end
    given = (x, scale, shift, mean, variance, 0.01)
    arrays = map(AtgArray, given[1:5])
    y, pullback = Arrays.batch_norm(arrays...; training, momentum=0.25, eps=0.01)
    @test y ≈ by_hand(given...)
    # With vectors that are not AtgArrays, libatg computes it in either mode.
    @test y ≈ first(Arrays.batch_norm(arrays[1], map(copy, given[2:5])...; training, momentum=0.25, eps=0.01))
    @test arrays[4] ≈ (training ? 0.75mean + 0.25vec(average(x)) : mean)
    for (i, gradient) in enumerate(pullback(dy))
        nudge = 1e-6 .* randn(size(given[i]))
        nudged(by) = by_hand(Base.setindex(given, given[i] .+ by, i)...)
        @test sum(something(gradient, 0) .* nudge) ≈ sum(dy .* (nudged(nudge) - nudged(-nudge))) / 2 atol = 1e-12
    end
end

@testset "upsampling interpolates, and its gradient is its transpose" begin
    x, dy = AtgArray(reshape([0.0 6; 3 9], 2, 2, 1, 1)), randn(4, 3, 1, 1)
    y = Arrays.upsample(x, (4, 3); align_corners=true)
    @test vec(y) ≈ vec((0:3) .+ (0:3:6)')
    @test sum(y .* dy) ≈ sum(x .* Arrays.∇upsample(dy, size(x); align_corners=true))
    @test vec(Arrays.upsample(x[:, 1, :, :], (4,); align_corners=false)) ≈ [0, 0.75, 2.25, 3]
end

@test_throws "padding needs 2 values" conv(ones(4, 4, 1, 1), ones(2, 2, 1, 1); pad=(1, 1, 1))
@test_throws "spatial dimensions" maxpool(ones(4, 4), 2)
