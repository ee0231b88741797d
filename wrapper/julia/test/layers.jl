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

function pool_loops(x, dy, kernel, stride, pad)
    places = windows(size(x)[1:end-2], kernel, stride, pad, 1)
    largest, mean = (zeros(size(places)..., size(x)[end-1:end]...) for _ in 1:2)
    dlargest, dmean = zero(x), zero(x)
    for plane in CartesianIndices(size(x)[end-1:end]), o in keys(places)
        best = argmax(i -> x[i, plane], last.(places[o]))
        largest[o, plane] = x[best, plane]
        dlargest[best, plane] += dy[o, plane]
        for (_, i) in places[o]
            mean[o, plane] += x[i, plane] / prod(kernel)
            dmean[i, plane] += dy[o, plane] / prod(kernel)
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

@test_throws "padding needs 2 values" conv(ones(4, 4, 1, 1), ones(2, 2, 1, 1); pad=(1, 1, 1))
@test_throws "spatial dimensions" maxpool(ones(4, 4), 2)
