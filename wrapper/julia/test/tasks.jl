@testset "16 tasks each see their own mode and their own message" begin
    x = requires_grad!(Ops.ones(2))
    function agrees(id)
        yield()
        recorded = requires_grad(relu(x))
        thrown = failure(() -> Ops.reshape(x, 100 + id))
        yield()
        recorded == grad_enabled() == isodd(id) && contains(thrown.message, "[$(100 + id)]")
    end
    work(id) = (isodd(id) ? f -> f() : no_grad)(() -> all(_ -> agrees(id), 1:50))
    @test all(fetch, [Threads.@spawn work(id) for id in 1:16])
    @test all(fetch, [@async work(id) for id in 1:16])
end

@testset "modes nest, and end with their function" begin
    x = requires_grad!(Ops.ones((2, 2)))
    @test requires_grad(inference_mode(() -> with_grad(() -> x * x)))
    @test !requires_grad(no_grad(() -> fetch(Threads.@spawn x * x)))
    @test eltype(autocast(() -> x * x)) == :bfloat16
    @test_throws InexactError no_grad(() -> Ops.softmax(x, typemax(UInt64)))
    @test requires_grad(x * x) && eltype(x * x) == Float32
end
