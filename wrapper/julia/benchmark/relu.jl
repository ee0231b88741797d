# For each line "relu COUNT", answers with the CPU seconds that so many calls took.
using Atg

const CLOCK_PROCESS_CPUTIME_ID = 2

function cpu_seconds()
    time = Ref{NTuple{2,Clong}}()
    @ccall clock_gettime(CLOCK_PROCESS_CPUTIME_ID::Cint, time::Ptr{NTuple{2,Clong}})::Cint
    time[][1] + time[][2] / 1e9
end

function seconds_for(x, count)
    start = cpu_seconds()
    for _ in 1:count
        free!(relu(x))
    end
    cpu_seconds() - start
end

Atg.kernel_threads!(1)
const INPUT = Ops.randn(8)
seconds_for(INPUT, 1)
for line in eachline()
    println(seconds_for(INPUT, parse(Int, split(line)[2])))
    flush(stdout)
end
