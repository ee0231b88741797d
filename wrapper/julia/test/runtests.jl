using Atg, Random, Sockets, Test
using Atg: CUDA, Collectives

Random.seed!(1)

failure(f) = try
    f()
catch thrown
    thrown
end

@testset "$topic" for topic in (isempty(ARGS) ? ["tensors", "layers", "training", "tasks", "devices"] : ARGS)
    include("$topic.jl")
end
