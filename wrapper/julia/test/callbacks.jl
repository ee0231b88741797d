using Atg: CustomFunction, gradient_hook, needs_grad, remove!, save!, saved

function product_with(pause)
    forward(context, x, y) = (pause(); save!(context, x, y); x .* y)
    function backward(context, dz)
        pause()
        x, y = saved(context)
        dz .* y, needs_grad(context, 2) ? dz .* x : nothing
    end
    CustomFunction(forward, backward)
end

leaf(values) = requires_grad!(Tensor(values))

@testset "a custom function has first and second derivatives" begin
    x, product = leaf([2.0, 3.0]), product_with(Returns(nothing))
    slope, = gradients(sum(product(product(x, x), x)), x; create_graph=true)
    @test slope == [12, 27]
    @test only(gradients(sum(slope), x)) == [12, 18]
    @test only(gradients(sum(product(x, Tensor([5.0, 7.0]))), x)) == [5, 7]
    @test !requires_grad(no_grad(() -> product(x, x)))
end

@testset "outputs can be marked" begin
    function forward(context, x)
        @test !grad_enabled()
        signs = Ops.sign(x)
        Atg.mark_non_differentiable!(context, signs)
        Atg.mark_dirty!(context, Ops.neg!(x))
        x, signs
    end
    x = leaf([2.0])
    negated, signs = CustomFunction(forward, (_, dy, _) -> -dy)(copy(x))
    backward!(sum(negated))
    @test negated == [-2] && grad(x) == [-1] && !requires_grad(signs)
end

@testset "an exception in a callback fails the call" begin
    x, kept = leaf([1.0]), Ref{Any}()
    thrown = failure(() -> CustomFunction((_, x) -> error("no way"), Returns(nothing))(x))
    @test thrown.code == :callback && contains(thrown.message, "no way")
    y = CustomFunction((context, x) -> (kept[] = context; copy(x)), (_, dy) -> "text")(x)
    @test failure(() -> backward!(sum(y))).code == :callback
    @test failure(() -> saved(kept[])).code == :invalid_handle
    @test requires_grad(x .* 2)
end

@testset "hooks see and replace gradients until they are removed" begin
    x, seen = leaf([1.0, 2.0]), []
    doubling = gradient_hook(g -> g .* 2, x)
    gradient_hook(g -> push!(seen, Array(g)), x)
    GC.gc()
    backward!(sum(x .* 3))
    remove!(doubling)
    backward!(sum(x .* 3))
    @test seen == [[6, 6], [3, 3]] && grad(x) == [9, 9]
end

@testset "callbacks may yield, among tasks that share and change threads" begin
    product = product_with(() -> (thread = Threads.threadid(); sleep(rand() / 500); @assert thread == Threads.threadid()))
    function work(id)
        all(1:5) do _
            x = leaf([Float64(id)])
            backward!(sum(product(x, x)))
            grad(x) == [2id]
        end
    end
    @test all(fetch, [Threads.@spawn work(id) for id in 1:16])
    @test all(fetch, [@async work(id) for id in 1:16])
end

@testset "a callback lives as long as its graph, and no longer" begin
    function applied()
        factor = Ref(2.0)
        CustomFunction((_, x) -> x .* factor[], (_, dy) -> dy .* factor[])(leaf([1.0])), WeakRef(factor)
    end
    settle() = (GC.gc(); Atg.end_loans(); GC.gc())
    y, captured = @noinline applied()
    # At top level, the interpreter would keep what it read from the weak reference.
    kept() = (settle(); !isnothing(captured.value))
    @test kept()
    free!(y)
    @test !kept()
end
