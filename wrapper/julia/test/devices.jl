@testset "CUDA works, or says why not" begin
    if CUDA.device_count() == 0
        @test !isempty(CUDA.unavailable_reason())
        for f in (CUDA.Stream, CUDA.Event, CUDA.synchronize, CUDA.properties, CUDA.memory_stats,
            CUDA.memory_info, () -> CUDA.with_device(CUDA.current_device, "cuda:1"))
            @test failure(f).code in (:unsupported, :device)
        end
        @test_throws AtgError Ops.ones(1; device="cuda")
        @test item(Ops.ones(1)) == 1
    else
        x, stream = Ops.ones(4; device="cuda"), CUDA.Stream()
        CUDA.synchronize()
        graph = CUDA.capture(() -> x * 2, stream)
        fill!(x, 3)
        @test Array(CUDA.replay(graph)) == fill(6, 4)
    end
end

@testset "collectives in a group of one" begin
    port, listener = listenany(Sockets.localhost, 0)
    close(listener)
    group = Collectives.ProcessGroup("127.0.0.1", port; rank=0, world_size=1, timeout_ms=60_000)
    t = Tensor([1.0 2; 3 4])
    @test (Collectives.rank(group), Collectives.world_size(group)) == (0, 1)
    @test Array(Collectives.all_reduce!(group, t; op=:average)) == [1 2; 3 4]
    @test Array(fetch(Collectives.all_gather(group, t; async=true))) == [1 2; 3 4]
    @test isnothing(Collectives.barrier(group))
    @test_throws AtgError Collectives.broadcast_from!(group, t, 1)
    @test_throws AtgError Collectives.all_reduce!(group, Tensor([1]); op=:average)
    free!(group)
end

@testset "a group's finalizer does not wait for its peers, and its collectives complete" begin
    function joined()
        port, listener = listenany(Sockets.localhost, 0)
        close(listener)
        joining(rank) = Threads.@spawn Collectives.ProcessGroup("127.0.0.1", port; rank, world_size=2, timeout_ms=60_000)
        map(fetch, map(joining, (0, 1)))
    end
    if Threads.nthreads() < 2
        println("The tests of two ranks are skipped, as they need two threads.")
        @test_skip "two ranks"
    else
        server, peer = joined()
        pending = Collectives.all_reduce!(peer, Tensor([1.0]); async=true)
        finalize(peer)
        @test Collectives.all_reduce!(server, Tensor([2.0])) == [3] == fetch(pending)
        close(server)
        @test_throws AtgError Collectives.barrier(server)

        server, peer = joined()
        pending = Collectives.barrier(peer; async=true)
        Collectives.abort(peer)
        @test failure(() -> wait(pending)).code == :peer
        foreach(free!, (peer, server))
    end
end
