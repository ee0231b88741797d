if isnothing(Base.find_package("Flux"))
    println("The tests of NNlib and Flux are skipped, as Flux is not installed.")
    @test_skip "NNlib and Flux"
else
    # Flux and Atg export some of the same names.
    Base.include(Module(:WithFlux), joinpath(@__DIR__, "flux.jl"))
end
