# Usage: julia train.jl
# Trains a small network to tell the points inside a circle from those outside it.
using Atg
using Printf: @printf

random(extents...) = Ops.randn(reverse(extents))

function points(count)
    x = random(2, count)
    x, to(vec(sum(x .^ 2; dims=1)) .< 1.4, Int64)
end

function train()
    Atg.seed!(0)
    w1, b1, w2, b2 = parameters = map(requires_grad!,
        (random(32, 2), random(32), random(2, 32) / 8, Tensor(zeros(Float32, 2))))
    network(x) = w2 * tanh.(w1 * x .+ b1) .+ b2
    optimizer = Optimizer(:adam, parameters; learning_rate=0.02)
    for step in 1:300
        x, classes = points(128)
        loss = Ops.cross_entropy_loss(network(x), classes)
        zero_grad!(optimizer)
        backward!(loss)
        step!(optimizer)
        step % 50 == 0 && @printf("step %3d  loss %.4f\n", step, item(loss))
    end
    x, classes = points(1000)
    correct = no_grad(() -> item(sum(Ops.argmax(network(x); dim=-1) .== classes)))
    @printf("accuracy on new points: %.1f%%\n", correct / 10)
end

train()
