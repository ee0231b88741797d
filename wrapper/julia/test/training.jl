@testset "gradients" begin
    x = requires_grad!(Tensor([1.0, 2.0]))
    @test isnothing(grad(x))
    backward!(sum(x .^ 2))
    @test Array(grad(x)) == [2, 4]
    slope, = gradients(sum(x .^ 3), x; create_graph=true)
    @test Array(only(gradients(sum(slope), x))) == [6, 12]
    @test item(clip_grad_norm!(x, 1)) ≈ √20
    @test Array(grad(x)) ≈ [2, 4] / √20 atol = 1e-6
end

@testset "an optimizer resumes from a checkpoint" begin
    descend!(optimizer, x) = (zero_grad!(optimizer); backward!(sum(x .^ 2)); step!(optimizer))
    x = requires_grad!(Tensor([1.0]))
    optimizer = Optimizer(:sgd, [x]; learning_rate=0.25, momentum=0.5)
    descend!(optimizer, x)
    path = joinpath(mktempdir(), "état.safetensors")
    save_checkpoint(path, merge(Atg.state(optimizer), Dict("x" => x)))
    saved = load_checkpoint(path)
    resumed = Optimizer(:sgd, requires_grad!(saved["x"]))
    Atg.state!(resumed, saved)
    Atg.options!(resumed; learning_rate=0.125)
    descend!(resumed, saved["x"])
    @test item(saved["x"]) == 0.5 - 0.125 * (0.5 * 2 + 1)
    @test_throws "lr is not one of" Optimizer(:sgd, x; lr=1)
    @test failure(() -> load_checkpoint(path * ".absent")).code == :io
end
