# Other packages' rules for arrays serve an AtgArray as they are. These are for moving data, and
# for functions with no rule of their own, which a tool follows into the array's two paths.
module AtgChainRulesCoreExt

using Atg.Arrays: Arrays, AtgArray, atg
using ChainRulesCore: ChainRulesCore, NoTangent, ProjectTo, unthunk, @non_differentiable

@non_differentiable Arrays.on_host(::Any)
@non_differentiable Arrays.device_of(::Any)

for f in (:wrap, :unwrapped, :readable)
    @eval ChainRulesCore.rrule(::typeof(Arrays.$f), x::AbstractArray) = Arrays.$f(x), dy -> (NoTangent(), dy)
end

function ChainRulesCore.rrule(move::Union{typeof(atg),Type{<:AtgArray}}, x::AbstractArray{<:Number}; place...)
    back(dy) = x isa AtgArray ? atg(dy; device=Arrays.device_of(x)) : Arrays.readable(dy)
    move(x; place...), dy -> (NoTangent(), ProjectTo(x)(back(unthunk(dy))))
end

end
