using Atg, Random, Sockets, Test
using Atg: CUDA, Collectives

Random.seed!(1)

failure(f) = try
    f()
catch thrown
    thrown
end

const TOPICS = ["tensors", "layers", "training", "tasks", "callbacks", "models", "devices", "arrays", "extensions"]

@testset "$topic" for topic in (isempty(ARGS) ? TOPICS : ARGS)
    include("$topic.jl")
end
