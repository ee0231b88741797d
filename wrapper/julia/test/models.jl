using Atg: Api, record
using Atg.Arrays

@testset "a recorded function gives what its calls give, and saves" begin
    w, scale = Tensor(randn(Float32, 3, 3, 2, 4)), Tensor(rand(Float32, 1, 1, 4))
    f(x) = relu(conv(x, w; pad=1) .* scale)
    model, x = record(f, Tensor(randn(Float32, 6, 5, 2, 1))), randn(Float32, 6, 5, 2, 1)
    wanted = Array(f(Tensor(x)))
    @test contains(Api.module_optimizations(model), "relu")
    @test Array(model(Tensor(x))::Tensor) ≈ model(x)::Array ≈ model(atg(x))::AtgArray ≈ wanted
    @test_throws "input_0" model(x[1:5, :, :, :])
    path = joinpath(mktempdir(), "model.pt2")
    Api.module_save(model, path)
    @test Atg.load_exported(path; exact=true)(x) ≈ wanted
end

@testset "array code is recorded, with several inputs and outputs" begin
    w, bias = atg(randn(4, 3)), randn(4)
    function f(x, y)
        hidden = copy(w)
        hidden[:, 1:2] .+= tanh.(w * x .+ bias)
        x .*= 2
        (; hidden, scaled=(x .- sum(y; dims=1))')
    end
    example = rand(3, 2)
    model, x, y = record(f, example, example), rand(3, 2), rand(3, 2)
    @test all(<(1), example)
    for _ in 1:2
        got, wanted = model(copy(x), y), f(copy(x), y)
        @test got["hidden"] ≈ wanted.hidden && got["scaled"] ≈ wanted.scaled
    end
    @test record(x -> (x .+ 1, -x), [1, 2])([3, 4]) == ([4, 5], [-3, -4])
    @test record(i -> Atg.Arrays.gather(w, i), [1, 2])([3, 1]) == w[:, [3, 1]]
end

@testset "what a model could not repeat is refused" begin
    state, x = atg([1.0, 2.0]), [3.0, 4.0]
    for f in (x -> x .* sum(x), x -> x[x .> 0], x -> x .* argmax(copy(state) .+= x), x -> Array(x))
        @test failure(() -> record(f, x)).code == :unsupported
    end
    @test_throws "depend on the inputs" record(x -> x .* x[1], x)
    @test_throws "keep state in a Tensor" record(x -> state .+= x, x)
    @test_throws "random numbers" record(x -> rand!(similar(x)), x)
    @test_throws "must give tensors or arrays" record(x -> "text", x)
    @test state == [1, 2] && !Atg.is_recording()
    total = Tensor([0.0, 0.0])
    model = record(x -> copy(total .+= x), Tensor(x))
    @test model(x) == 2x && total == 2x
end

@testset "recordings follow their tasks, and leave others alone" begin
    step(x, id) = (yield(); fetch(Threads.@spawn x .* id .+ 1))
    work(id) = record(x -> step(step(x, id), id), Tensor([0.0]))([2.0]) == [(2id + 1) * id + 1]
    @test all(fetch, [Threads.@spawn work(id) for id in 1:8])
    @test all(fetch, [@async work(id) for id in 1:8])
    ended, late = Base.Event(), Ref{Task}()
    record(x -> (late[] = Threads.@spawn (wait(ended); item(Ops.rand(1))); -x), [1.0])
    notify(ended)
    @test 0 <= fetch(late[]) < 1
end

@testset "an unoptimised recording trains its weights" begin
    w = requires_grad!(atg([2.0, 3.0]))
    model = record(x -> sum(w .* x; dims=1), [0.0, 0.0]; unoptimized=true)
    backward!(model(atg([5.0, 7.0])))
    step!(Optimizer(:sgd, [w]; learning_rate=1))
    @test grad(w) == [5, 7] && w == [-3, -4]
end
