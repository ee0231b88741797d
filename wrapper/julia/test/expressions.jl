# Expressions that must give on AtgArrays what they give on Arrays. a and b are 2×3, s is 2×2, v has
# 3 elements, c is 2×3×4, n is 2×3 integers and z is complex. A and V stay Arrays, and T converts one.

"These also run on operators, and have gradients."
const DIFFERENTIABLE = quote
    a[:, 2]
    a[end:-1:1, [3, 1, 1]]
    c[2, 2:end, :]
    c[5:7]
    a[a .> 0]
    a[[CartesianIndex(1, 2), CartesianIndex(2, 3)]]
    (x = copy(a); x[:, 1] .= 0; x)
    (x = copy(a); @views x[:, 1] .+= v[1:2]; x)
    (x = copy(a); x[:, [3, 1]] = s; x)
    (x = copy(a); x[x .< 0] .= 0; x)
    (x = copy(s); x .= x'; x)
    (x = copy(a); x ./= 2 .+ b .^ 2; x .*= x; x)
    (x = copy(a); x[:, 1:2] .*= s; x' .+= V; x)
    (x = copy(a); view(x, :, 2:3)[1, :] = v[1:2]; copyto!(view(x, :, 1), view(s, 1, :)); x)
    (x = +a; x .= (1, 2); x + a)
    view(c, 2, :, :)[[3, 1], 2:end]
    a'[2:3, :]
    (x = similar(a); vec(x) .= vec(b); x)
    (x = copy(a); y = identity.(x); y .= 0; x)
    (x = copy(a); y = permutedims(x); y .= 0; x)
    @. sqrt(a^2 + 1f-5) - 2b / (1 + exp(-a))
    a .* v' .+ A
    a .+ Float64.(b) .* (1:2)
    (x -> ifelse(x > 0, x^3, log1p(abs(x))) + clamp(x, -0.5f0, 0.5f0)).(a)
    max.(a, b) .* (a .> 0) .+ a .% 2
    map(*, a, b) - 2a
    view(a, :, 2:3) .* transpose(s)
    sum(c; dims=(1, 3, 5))
    sum(abs2, a; dims=2, init=1f0)
    prod(a; dims=(1, 2))
    maximum(a; dims=2)
    sum!(similar(v, 2), a)
    mean(c; dims=2:3)
    std(a; dims=2)
    var(a; dims=1, corrected=false, mean=mean(a; dims=1))
    cumsum(c; dims=2)
    sort(v; rev=true)
    reverse(c; dims=(1, 3))
    repeat(a; inner=(2, 1), outer=(1, 2))
    [a; b]
    [a s]
    [A; a]
    [a s; A s]
    stack(eachslice(c; dims=2); dims=1)
    stack(eachrow(a))
    circshift(c, (0, 1, -1))
    mean(a'; dims=1)
    cat(v, v; dims=3)
    stack([v, 2v])
    permutedims(c, (3, 1, 2))
    copy(a')
    a * b'
    a' * s
    A * v
    a * V
    a * A' + transpose(s) * A[:, 1:2]
    mul!(copy(s), a, b', 2, 3)
    (s + T(Float32[9 0; 0 9])) \ a
    triu(a, 1)
end

"These also run on operators."
const ON_OPERATORS = quote
    sum(a) / length(a)
    (minimum(a), mean(n), var(a), norm(v), det(s), v' * v)
    (sum(a .> 0), count(>(0), a), all(a .> 0), any(isnan, a))
    (argmax(a), findmin(v), findall(a .> 0), sortperm(v))
    findmax(a; dims=2)
    (a == copy(a), a != b, a ≈ A, hash(a) == hash(A))
    (T(UInt8[200]) .> 300, T(UInt8[200]) .+ UInt8(100), T(Int8[100]) .* 2)
    (T([16777217]) .* 1.0, T([16777217]) .== 16777216f0, T(Float32[0.1]) .== 0.1)
    (n ./ 2, n .÷ -2, mod.(n, -3), sqrt.(abs.(n)), n .^ 2)
    (T(Int8[-1]) .< UInt8(1), cld.(n, 2), isodd.(n), round.(Int, a), convert.(Float64, a))
    (isequal.(T([NaN, 0.0, 1]), [NaN, -0.0, 1]), deg2rad.(a), exp10.(a), fma.(a, b, a))
    (reduce(&, a .> 0; dims=1), mapreduce(<(0), |, a), tr(s), s \ V[1:2])
    (rand!(Xoshiro(1), view(T(zeros(99)), 1:80)), randperm!(Xoshiro(1), vec(n)))
    1e-310 ./ T([1e-310])
    T([NaN, Inf]) .* T([false, false])
    ((a .> 0) .- (b .> 0), .!(a .> 0) .& (b .> 0))
    (abs2.(z), conj.(z) .* 2im, real.(z), z' * z)
    sum(T(Int8[100, 100]); dims=1)
    (sum(T(zeros(0, 3)); dims=1), T(fill(2.0)) .+ 1)
    (zero(a), fill!(a, 2), copyto!(b, A), Array{Float64}(b), collect(b'))
    (rand!(Xoshiro(1), a), randn!(Xoshiro(1), c))
    (deepcopy(a), sprint(show, a))
    (n .= a; n)
    a .+ v
    a - a[:, 1:1]
    a * b
    det(a)
    dot(v, a)
    s \ v
    copyto!(view(a, :, 1), v)
    a[3, :]
    (a[:, 1] = v; a)
    [a; s]
    reshape(a, 4, :)
    permutedims(a, (1, 1))
    maximum(T(Float32[]))
end

const IN_HOST_MEMORY = quote
    (a[2, 3], a[end], first(v), sizeof(a), strides(c))
    (a[1, 1] = 9; a)
    a[3, 1]
    sqrt.(-abs.(a))
    (x -> x > 0 ? "up" : "down").(a)
    (x -> (x, 1)).(v)
    round.(Int, a)
    (s + I, s^2, inv(s), tr(s), Diagonal(v) * a', kron(s, s))
    (svdvals(a), Matrix(qr(s).R), eigvals(Symmetric(s)))
    (median(v), cor(v, V), extrema(a), diff(v))
    (filter(>(0), v), unique(n), circshift(v, 1))
    map(sum, eachcol(a))
    (push!(v, 4); append!(v, V); deleteat!(v, 1); keepat!(v, 2:5); pop!(v); v)
    [s v[1:2]; 1 2 3]
end
