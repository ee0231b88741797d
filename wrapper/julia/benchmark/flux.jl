# ResNet-18 in Flux on one thread: on Arrays, on AtgArrays and as a recorded model in turn. Prints the
# median CPU times, and those of a broadcast. Run it in an environment that has Atg and Flux.
import Atg
using Atg.Arrays, Flux, LinearAlgebra, Printf, Statistics

unit(kernel, channels, activation=identity; stride=1) = Chain(
    Conv((kernel, kernel), channels; stride, pad=kernel ÷ 2, bias=false), BatchNorm(last(channels), activation))

function block(from, to)
    stride = to ÷ from
    shortcut = stride == 1 ? identity : unit(1, from => to; stride)
    Parallel((a, b) -> relu.(a .+ b), Chain(unit(3, from => to, relu; stride), unit(3, to => to)), shortcut)
end

resnet18() = Chain(unit(7, 3 => 64, relu; stride=2), MaxPool((3, 3); stride=2, pad=1),
    map(block, (64, 64, 64, 128, 128, 256, 256, 512), (64, 64, 128, 128, 256, 256, 512, 512))...,
    GlobalMeanPool(), Flux.flatten, Dense(512 => 1000))

function trainer(model, x, y)
    state = Flux.setup(Adam(), model)
    () -> Flux.update!(state, model, only(Flux.gradient(model -> Flux.logitcrossentropy(model(x), y), model)))
end

function cpu_seconds(run::Function)::Float64
    start = @ccall clock()::Clong
    run()
    (@ccall(clock()::Clong) - start) / 1e6
end

function compare(title, rounds; runs...)
    foreach(run -> run(), values(runs))
    times = median(stack([[cpu_seconds(run) for run in values(runs)] for _ in 1:rounds]); dims=2)
    for (name, time) in zip(keys(runs), times)
        @printf "%-24s %-10s %8.2f ms %5.2f×\n" title name 1000time first(times) / time
    end
end

function main()
    Atg.kernel_threads!(1)
    BLAS.set_num_threads(1)
    fused(a, b) = @. 2a * b + a / b - 1
    arrays = (rand(Float32, 10^6), rand(Float32, 10^6))
    ours = atg(arrays)
    compare("five fused operations", 101; Array=() -> fused(arrays...), AtgArray=() -> fused(ours...))
    model, x = resnet18(), randn(Float32, 224, 224, 3, 1)
    moved, input = atg((model, x))
    recorded = Atg.record(moved, input)
    moved(input) ≈ model(x) ≈ recorded(input) || error("the three models disagree")
    compare("forward, batch 1", 21; Array=() -> model(x), AtgArray=() -> moved(input), recorded=() -> recorded(input))
    batch = (randn(Float32, 224, 224, 3, 4), Flux.onehotbatch(1:4, 1:1000))
    compare("training step, batch 4", 5; Array=trainer(model, batch...), AtgArray=trainer(moved, atg(batch)...))
end

abspath(PROGRAM_FILE) == (@__FILE__) && main()
