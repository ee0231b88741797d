# Written by tools/generate from generated/atg.json. Do not edit.

"`aten::set_data(Tensor(a!) self, Tensor new_data) -> ()`"
function set_data(self::Tensor, new_data::Tensor)
    c_call(Raw.atg_set_data, Nothing, self, new_data)
end

"`aten::data(Tensor self) -> Tensor`"
function data(self::Tensor)
    c_call(Raw.atg_data, Tensor, self)
end

"`aten::is_leaf(Tensor self) -> bool`"
function is_leaf(self::Tensor)
    c_call(Raw.atg_is_leaf, Bool, self)
end

"`aten::output_nr(Tensor self) -> int`"
function output_nr(self::Tensor)
    c_call(Raw.atg_output_nr, Int64, self)
end

"`aten::requires_grad_(Tensor(a!) self, bool requires_grad=True) -> Tensor(a!)`"
function requires_grad!(self::Tensor; requires_grad::Bool=true)
    c_call(Raw.atg_requires_grad_, Tensor, self, requires_grad)
end

"`aten::retain_grad(Tensor(a!) self) -> ()`"
function retain_grad(self::Tensor)
    c_call(Raw.atg_retain_grad, Nothing, self)
end

"`aten::retains_grad(Tensor self) -> bool`"
function retains_grad(self::Tensor)
    c_call(Raw.atg_retains_grad, Bool, self)
end

"`aten::native_dropout(Tensor input, float p, bool? train) -> (Tensor, Tensor)`"
function native_dropout(input::Tensor, p::Real, train::Maybe{Bool})
    c_call(Raw.atg_native_dropout, Tuple{Tensor,Tensor}, input, p, c_ref(Bool, train))
end

"`aten::native_dropout_backward(Tensor grad_output, Tensor mask, float scale) -> Tensor`"
function native_dropout_backward(grad_output::Tensor, mask::Tensor, scale::Real)
    c_call(Raw.atg_native_dropout_backward, Tensor, grad_output, mask, scale)
end

"`aten::dropout(Tensor input, float p, bool train) -> Tensor`"
function dropout(input::Tensor, p::Real, train::Bool)
    c_call(Raw.atg_dropout, Tensor, input, p, train)
end

"`aten::dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!)`"
function dropout!(self::Tensor, p::Real, train::Bool)
    c_call(Raw.atg_dropout_, Tensor, self, p, train)
end

"`aten::feature_dropout(Tensor input, float p, bool train) -> Tensor`"
function feature_dropout(input::Tensor, p::Real, train::Bool)
    c_call(Raw.atg_feature_dropout, Tensor, input, p, train)
end

"`aten::feature_dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!)`"
function feature_dropout!(self::Tensor, p::Real, train::Bool)
    c_call(Raw.atg_feature_dropout_, Tensor, self, p, train)
end

"`aten::alpha_dropout(Tensor input, float p, bool train) -> Tensor`"
function alpha_dropout(input::Tensor, p::Real, train::Bool)
    c_call(Raw.atg_alpha_dropout, Tensor, input, p, train)
end

"`aten::alpha_dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!)`"
function alpha_dropout!(self::Tensor, p::Real, train::Bool)
    c_call(Raw.atg_alpha_dropout_, Tensor, self, p, train)
end

"`aten::feature_alpha_dropout(Tensor input, float p, bool train) -> Tensor`"
function feature_alpha_dropout(input::Tensor, p::Real, train::Bool)
    c_call(Raw.atg_feature_alpha_dropout, Tensor, input, p, train)
end

"`aten::feature_alpha_dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!)`"
function feature_alpha_dropout!(self::Tensor, p::Real, train::Bool)
    c_call(Raw.atg_feature_alpha_dropout_, Tensor, self, p, train)
end

"`aten::abs(Tensor self) -> Tensor`"
function abs(self::Tensor)
    c_call(Raw.atg_abs, Tensor, self)
end

"`aten::abs_(Tensor(a!) self) -> Tensor(a!)`"
function abs!(self::Tensor)
    c_call(Raw.atg_abs_, Tensor, self)
end

"`aten::abs.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function abs_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_abs_out, Tensor, self, out)
end

"`aten::absolute(Tensor self) -> Tensor`"
function absolute(self::Tensor)
    c_call(Raw.atg_absolute, Tensor, self)
end

"`aten::absolute_(Tensor(a!) self) -> Tensor(a!)`"
function absolute!(self::Tensor)
    c_call(Raw.atg_absolute_, Tensor, self)
end

"`aten::absolute.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function absolute_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_absolute_out, Tensor, self, out)
end

"`aten::angle(Tensor self) -> Tensor`"
function angle(self::Tensor)
    c_call(Raw.atg_angle, Tensor, self)
end

"`aten::angle.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function angle_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_angle_out, Tensor, self, out)
end

"`aten::view_as_real(Tensor(a) self) -> Tensor(a)`"
function view_as_real(self::Tensor)
    c_call(Raw.atg_view_as_real, Tensor, self)
end

"`aten::view_as_complex(Tensor(a) self) -> Tensor(a)`"
function view_as_complex(self::Tensor)
    c_call(Raw.atg_view_as_complex, Tensor, self)
end

"`aten::sgn(Tensor self) -> Tensor`"
function sgn(self::Tensor)
    c_call(Raw.atg_sgn, Tensor, self)
end

"`aten::sgn_(Tensor(a!) self) -> Tensor(a!)`"
function sgn!(self::Tensor)
    c_call(Raw.atg_sgn_, Tensor, self)
end

"`aten::sgn.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function sgn_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_sgn_out, Tensor, self, out)
end

"`aten::chalf(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor`"
function chalf(self::Tensor; memory_format::Maybe{Symbol}=nothing)
    c_call(Raw.atg_chalf, Tensor, self, c_enum(Raw.atg_memory_format_names, memory_format))
end

"`aten::real(Tensor(a) self) -> Tensor(a)`"
function real(self::Tensor)
    c_call(Raw.atg_real, Tensor, self)
end

"`aten::imag(Tensor(a) self) -> Tensor(a)`"
function imag(self::Tensor)
    c_call(Raw.atg_imag, Tensor, self)
end

"`aten::conj(Tensor(a) self) -> Tensor(a)`"
function conj(self::Tensor)
    c_call(Raw.atg_conj, Tensor, self)
end

"`aten::conj_physical(Tensor self) -> Tensor`"
function conj_physical(self::Tensor)
    c_call(Raw.atg_conj_physical, Tensor, self)
end

"`aten::conj_physical.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function conj_physical_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_conj_physical_out, Tensor, self, out)
end

"`aten::conj_physical_(Tensor(a!) self) -> Tensor(a!)`"
function conj_physical!(self::Tensor)
    c_call(Raw.atg_conj_physical_, Tensor, self)
end

"`aten::resolve_conj(Tensor(a) self) -> Tensor(a)`"
function resolve_conj(self::Tensor)
    c_call(Raw.atg_resolve_conj, Tensor, self)
end

"`aten::resolve_neg(Tensor(a) self) -> Tensor(a)`"
function resolve_neg(self::Tensor)
    c_call(Raw.atg_resolve_neg, Tensor, self)
end

"`aten::acos(Tensor self) -> Tensor`"
function acos(self::Tensor)
    c_call(Raw.atg_acos, Tensor, self)
end

"`aten::acos_(Tensor(a!) self) -> Tensor(a!)`"
function acos!(self::Tensor)
    c_call(Raw.atg_acos_, Tensor, self)
end

"`aten::acos.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function acos_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_acos_out, Tensor, self, out)
end

"`aten::arccos(Tensor self) -> Tensor`"
function arccos(self::Tensor)
    c_call(Raw.atg_arccos, Tensor, self)
end

"`aten::arccos_(Tensor(a!) self) -> Tensor(a!)`"
function arccos!(self::Tensor)
    c_call(Raw.atg_arccos_, Tensor, self)
end

"`aten::arccos.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function arccos_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_arccos_out, Tensor, self, out)
end

"`aten::avg_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, bool ceil_mode=False, bool count_include_pad=True) -> Tensor`"
function avg_pool1d(self::Tensor,
    kernel_size::ListOf{Integer}; stride::Maybe{ListOf{Integer}}=nothing,
    padding::Maybe{ListOf{Integer}}=nothing, ceil_mode::Bool=false, count_include_pad::Bool=true)
    c_call(Raw.atg_avg_pool1d, Tensor, self, c_list(Int64, kernel_size)...,
        c_list(Int64, stride)..., c_list(Int64, padding)..., ceil_mode, count_include_pad)
end

"`aten::adaptive_avg_pool1d(Tensor self, int[1] output_size) -> Tensor`"
function adaptive_avg_pool1d(self::Tensor, output_size::ListOf{Integer})
    c_call(Raw.atg_adaptive_avg_pool1d, Tensor, self, c_list(Int64, output_size)...)
end

"`aten::adaptive_max_pool1d(Tensor self, int[1] output_size) -> (Tensor, Tensor)`"
function adaptive_max_pool1d(self::Tensor, output_size::ListOf{Integer})
    c_call(Raw.atg_adaptive_max_pool1d, Tuple{Tensor,Tensor}, self, c_list(Int64, output_size)...)
end

"`aten::add.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`"
function add(self::Tensor, other::Tensor; alpha::Maybe{Number}=nothing)
    c_call(Raw.atg_add, Tensor, self, other, c_scalar(alpha))
end

"`aten::add_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)`"
function add!(self::Tensor, other::Tensor; alpha::Maybe{Number}=nothing)
    c_call(Raw.atg_add_, Tensor, self, other, c_scalar(alpha))
end

"`aten::add.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`"
function add_out(self::Tensor, other::Tensor; alpha::Maybe{Number}=nothing, out::Tensor)
    c_call(Raw.atg_add_out, Tensor, self, other, c_scalar(alpha), out)
end

"`aten::add.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor`"
function add_scalar(self::Tensor, other::Number; alpha::Maybe{Number}=nothing)
    c_call(Raw.atg_add_scalar, Tensor, self, c_scalar(other), c_scalar(alpha))
end

"`aten::add_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)`"
function add_scalar!(self::Tensor, other::Number; alpha::Maybe{Number}=nothing)
    c_call(Raw.atg_add_scalar_, Tensor, self, c_scalar(other), c_scalar(alpha))
end

"`aten::addmv(Tensor self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) -> Tensor`"
function addmv(self::Tensor, mat::Tensor, vec::Tensor; beta::Maybe{Number}=nothing,
    alpha::Maybe{Number}=nothing)
    c_call(Raw.atg_addmv, Tensor, self, mat, vec, c_scalar(beta), c_scalar(alpha))
end

"`aten::addmv_(Tensor(a!) self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)`"
function addmv!(self::Tensor, mat::Tensor, vec::Tensor; beta::Maybe{Number}=nothing,
    alpha::Maybe{Number}=nothing)
    c_call(Raw.atg_addmv_, Tensor, self, mat, vec, c_scalar(beta), c_scalar(alpha))
end

"`aten::addmv.out(Tensor self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`"
function addmv_out(self::Tensor, mat::Tensor, vec::Tensor; beta::Maybe{Number}=nothing,
    alpha::Maybe{Number}=nothing, out::Tensor)
    c_call(Raw.atg_addmv_out, Tensor, self, mat, vec, c_scalar(beta), c_scalar(alpha), out)
end

"`aten::addr(Tensor self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1) -> Tensor`"
function addr(self::Tensor, vec1::Tensor, vec2::Tensor; beta::Maybe{Number}=nothing,
    alpha::Maybe{Number}=nothing)
    c_call(Raw.atg_addr, Tensor, self, vec1, vec2, c_scalar(beta), c_scalar(alpha))
end

"`aten::addr_(Tensor(a!) self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)`"
function addr!(self::Tensor, vec1::Tensor, vec2::Tensor; beta::Maybe{Number}=nothing,
    alpha::Maybe{Number}=nothing)
    c_call(Raw.atg_addr_, Tensor, self, vec1, vec2, c_scalar(beta), c_scalar(alpha))
end

"`aten::addr.out(Tensor self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`"
function addr_out(self::Tensor, vec1::Tensor, vec2::Tensor; beta::Maybe{Number}=nothing,
    alpha::Maybe{Number}=nothing, out::Tensor)
    c_call(Raw.atg_addr_out, Tensor, self, vec1, vec2, c_scalar(beta), c_scalar(alpha), out)
end

"`aten::affine_grid_generator(Tensor theta, SymInt[] size, bool align_corners) -> Tensor`"
function affine_grid_generator(theta::Tensor, size::ListOf{Integer}, align_corners::Bool)
    c_call(Raw.atg_affine_grid_generator, Tensor, theta, c_list(Int64, size)..., align_corners)
end

"`aten::affine_grid_generator_backward(Tensor grad, SymInt[] size, bool align_corners) -> Tensor`"
function affine_grid_generator_backward(grad::Tensor, size::ListOf{Integer}, align_corners::Bool)
    c_call(Raw.atg_affine_grid_generator_backward, Tensor, grad, c_list(Int64, size)...,
        align_corners)
end

"`aten::all.dim(Tensor self, int dim, bool keepdim=False) -> Tensor`"
function all_dim(self::Tensor, dim::Integer; keepdim::Bool=false)
    c_call(Raw.atg_all_dim, Tensor, self, dim, keepdim)
end

"`aten::all.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor`"
function all_dims(self::Tensor; dim::Maybe{ListOf{Integer}}=nothing, keepdim::Bool=false)
    c_call(Raw.atg_all_dims, Tensor, self, c_list(Int64, dim)..., keepdim)
end

"`aten::all.out(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`"
function all_dim_out(self::Tensor, dim::Integer; keepdim::Bool=false, out::Tensor)
    c_call(Raw.atg_all_dim_out, Tensor, self, dim, keepdim, out)
end

"`aten::all.dims_out(Tensor self, int[]? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`"
function all_dims_out(self::Tensor; dim::Maybe{ListOf{Integer}}=nothing, keepdim::Bool=false,
    out::Tensor)
    c_call(Raw.atg_all_dims_out, Tensor, self, c_list(Int64, dim)..., keepdim, out)
end

"`aten::allclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=False) -> bool`"
function allclose(self::Tensor, other::Tensor; rtol::Real=1e-05, atol::Real=1e-08,
    equal_nan::Bool=false)
    c_call(Raw.atg_allclose, Bool, self, other, rtol, atol, equal_nan)
end

"`aten::any.dim(Tensor self, int dim, bool keepdim=False) -> Tensor`"
function any_dim(self::Tensor, dim::Integer; keepdim::Bool=false)
    c_call(Raw.atg_any_dim, Tensor, self, dim, keepdim)
end

"`aten::any.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor`"
function any_dims(self::Tensor; dim::Maybe{ListOf{Integer}}=nothing, keepdim::Bool=false)
    c_call(Raw.atg_any_dims, Tensor, self, c_list(Int64, dim)..., keepdim)
end

"`aten::any.out(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`"
function any_dim_out(self::Tensor, dim::Integer; keepdim::Bool=false, out::Tensor)
    c_call(Raw.atg_any_dim_out, Tensor, self, dim, keepdim, out)
end

"`aten::any.dims_out(Tensor self, int[]? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`"
function any_dims_out(self::Tensor; dim::Maybe{ListOf{Integer}}=nothing, keepdim::Bool=false,
    out::Tensor)
    c_call(Raw.atg_any_dims_out, Tensor, self, c_list(Int64, dim)..., keepdim, out)
end

"`aten::arange(Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function arange(end_::Number; dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_arange, Tensor, c_scalar(end_), c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory))
end

"`aten::arange.start(Scalar start, Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function arange_start(start::Number, end_::Number; dtype::Maybe{DType}=nothing,
    layout::Maybe{Symbol}=nothing, device::Maybe{AbstractString}=nothing,
    pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_arange_start, Tensor, c_scalar(start), c_scalar(end_), c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory))
end

"`aten::arange.start_step(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function arange_start_step(start::Number, end_::Number; step::Maybe{Number}=nothing,
    dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_arange_start_step, Tensor, c_scalar(start), c_scalar(end_), c_scalar(step),
        c_dtype(dtype), c_enum(Raw.atg_layout_names, layout), c_device(device),
        c_ref(Bool, pin_memory))
end

"`aten::arange.out(Scalar end, *, Tensor(a!) out) -> Tensor(a!)`"
function arange_out(end_::Number; out::Tensor)
    c_call(Raw.atg_arange_out, Tensor, c_scalar(end_), out)
end

"`aten::arange.start_out(Scalar start, Scalar end, Scalar step=1, *, Tensor(a!) out) -> Tensor(a!)`"
function arange_start_out(start::Number, end_::Number; step::Maybe{Number}=nothing, out::Tensor)
    c_call(Raw.atg_arange_start_out, Tensor, c_scalar(start), c_scalar(end_), c_scalar(step), out)
end

"`aten::argmax(Tensor self, int? dim=None, bool keepdim=False) -> Tensor`"
function argmax(self::Tensor; dim::Maybe{Integer}=nothing, keepdim::Bool=false)
    c_call(Raw.atg_argmax, Tensor, self, c_ref(Int64, dim), keepdim)
end

"`aten::argmax.out(Tensor self, int? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`"
function argmax_out(self::Tensor; dim::Maybe{Integer}=nothing, keepdim::Bool=false, out::Tensor)
    c_call(Raw.atg_argmax_out, Tensor, self, c_ref(Int64, dim), keepdim, out)
end

"`aten::argmin(Tensor self, int? dim=None, bool keepdim=False) -> Tensor`"
function argmin(self::Tensor; dim::Maybe{Integer}=nothing, keepdim::Bool=false)
    c_call(Raw.atg_argmin, Tensor, self, c_ref(Int64, dim), keepdim)
end

"`aten::argmin.out(Tensor self, int? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`"
function argmin_out(self::Tensor; dim::Maybe{Integer}=nothing, keepdim::Bool=false, out::Tensor)
    c_call(Raw.atg_argmin_out, Tensor, self, c_ref(Int64, dim), keepdim, out)
end

"`aten::acosh(Tensor self) -> Tensor`"
function acosh(self::Tensor)
    c_call(Raw.atg_acosh, Tensor, self)
end

"`aten::acosh_(Tensor(a!) self) -> Tensor(a!)`"
function acosh!(self::Tensor)
    c_call(Raw.atg_acosh_, Tensor, self)
end

"`aten::acosh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function acosh_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_acosh_out, Tensor, self, out)
end

"`aten::arccosh(Tensor self) -> Tensor`"
function arccosh(self::Tensor)
    c_call(Raw.atg_arccosh, Tensor, self)
end

"`aten::arccosh_(Tensor(a!) self) -> Tensor(a!)`"
function arccosh!(self::Tensor)
    c_call(Raw.atg_arccosh_, Tensor, self)
end

"`aten::arccosh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function arccosh_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_arccosh_out, Tensor, self, out)
end

"`aten::asinh(Tensor self) -> Tensor`"
function asinh(self::Tensor)
    c_call(Raw.atg_asinh, Tensor, self)
end

"`aten::asinh_(Tensor(a!) self) -> Tensor(a!)`"
function asinh!(self::Tensor)
    c_call(Raw.atg_asinh_, Tensor, self)
end

"`aten::asinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function asinh_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_asinh_out, Tensor, self, out)
end

"`aten::arcsinh(Tensor self) -> Tensor`"
function arcsinh(self::Tensor)
    c_call(Raw.atg_arcsinh, Tensor, self)
end

"`aten::arcsinh_(Tensor(a!) self) -> Tensor(a!)`"
function arcsinh!(self::Tensor)
    c_call(Raw.atg_arcsinh_, Tensor, self)
end

"`aten::arcsinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function arcsinh_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_arcsinh_out, Tensor, self, out)
end

"`aten::atanh(Tensor self) -> Tensor`"
function atanh(self::Tensor)
    c_call(Raw.atg_atanh, Tensor, self)
end

"`aten::atanh_(Tensor(a!) self) -> Tensor(a!)`"
function atanh!(self::Tensor)
    c_call(Raw.atg_atanh_, Tensor, self)
end

"`aten::atanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function atanh_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_atanh_out, Tensor, self, out)
end

"`aten::arctanh(Tensor self) -> Tensor`"
function arctanh(self::Tensor)
    c_call(Raw.atg_arctanh, Tensor, self)
end

"`aten::arctanh_(Tensor(a!) self) -> Tensor(a!)`"
function arctanh!(self::Tensor)
    c_call(Raw.atg_arctanh_, Tensor, self)
end

"`aten::arctanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function arctanh_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_arctanh_out, Tensor, self, out)
end

"`aten::as_strided(Tensor(a) self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor(a)`"
function as_strided(self::Tensor, size::ListOf{Integer},
    stride::ListOf{Integer}; storage_offset::Maybe{Integer}=nothing)
    c_call(Raw.atg_as_strided, Tensor, self, c_list(Int64, size)..., c_list(Int64, stride)...,
        c_ref(Int64, storage_offset))
end

"`aten::as_strided_(Tensor(a!) self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor(a!)`"
function as_strided!(self::Tensor, size::ListOf{Integer},
    stride::ListOf{Integer}; storage_offset::Maybe{Integer}=nothing)
    c_call(Raw.atg_as_strided_, Tensor, self, c_list(Int64, size)..., c_list(Int64, stride)...,
        c_ref(Int64, storage_offset))
end

"`aten::asin(Tensor self) -> Tensor`"
function asin(self::Tensor)
    c_call(Raw.atg_asin, Tensor, self)
end

"`aten::asin_(Tensor(a!) self) -> Tensor(a!)`"
function asin!(self::Tensor)
    c_call(Raw.atg_asin_, Tensor, self)
end

"`aten::asin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function asin_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_asin_out, Tensor, self, out)
end

"`aten::arcsin(Tensor self) -> Tensor`"
function arcsin(self::Tensor)
    c_call(Raw.atg_arcsin, Tensor, self)
end

"`aten::arcsin_(Tensor(a!) self) -> Tensor(a!)`"
function arcsin!(self::Tensor)
    c_call(Raw.atg_arcsin_, Tensor, self)
end

"`aten::arcsin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function arcsin_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_arcsin_out, Tensor, self, out)
end

"`aten::atan(Tensor self) -> Tensor`"
function atan(self::Tensor)
    c_call(Raw.atg_atan, Tensor, self)
end

"`aten::atan_(Tensor(a!) self) -> Tensor(a!)`"
function atan!(self::Tensor)
    c_call(Raw.atg_atan_, Tensor, self)
end

"`aten::atan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function atan_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_atan_out, Tensor, self, out)
end

"`aten::arctan(Tensor self) -> Tensor`"
function arctan(self::Tensor)
    c_call(Raw.atg_arctan, Tensor, self)
end

"`aten::arctan_(Tensor(a!) self) -> Tensor(a!)`"
function arctan!(self::Tensor)
    c_call(Raw.atg_arctan_, Tensor, self)
end

"`aten::arctan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function arctan_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_arctan_out, Tensor, self, out)
end

"`aten::atleast_1d(Tensor self) -> Tensor`"
function atleast_1d(self::Tensor)
    c_call(Raw.atg_atleast_1d, Tensor, self)
end

"`aten::atleast_1d.Sequence(Tensor[] tensors) -> Tensor[]`"
function atleast_1d_sequence(tensors::ListOf{Tensor})
    c_call(Raw.atg_atleast_1d_sequence, Vector{Tensor}, c_handles(tensors)...)
end

"`aten::atleast_2d(Tensor self) -> Tensor`"
function atleast_2d(self::Tensor)
    c_call(Raw.atg_atleast_2d, Tensor, self)
end

"`aten::atleast_2d.Sequence(Tensor[] tensors) -> Tensor[]`"
function atleast_2d_sequence(tensors::ListOf{Tensor})
    c_call(Raw.atg_atleast_2d_sequence, Vector{Tensor}, c_handles(tensors)...)
end

"`aten::atleast_3d(Tensor self) -> Tensor`"
function atleast_3d(self::Tensor)
    c_call(Raw.atg_atleast_3d, Tensor, self)
end

"`aten::atleast_3d.Sequence(Tensor[] tensors) -> Tensor[]`"
function atleast_3d_sequence(tensors::ListOf{Tensor})
    c_call(Raw.atg_atleast_3d_sequence, Vector{Tensor}, c_handles(tensors)...)
end

"`aten::baddbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor`"
function baddbmm(self::Tensor, batch1::Tensor, batch2::Tensor; beta::Maybe{Number}=nothing,
    alpha::Maybe{Number}=nothing)
    c_call(Raw.atg_baddbmm, Tensor, self, batch1, batch2, c_scalar(beta), c_scalar(alpha))
end

"`aten::baddbmm_(Tensor(a!) self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)`"
function baddbmm!(self::Tensor, batch1::Tensor, batch2::Tensor; beta::Maybe{Number}=nothing,
    alpha::Maybe{Number}=nothing)
    c_call(Raw.atg_baddbmm_, Tensor, self, batch1, batch2, c_scalar(beta), c_scalar(alpha))
end

"`aten::baddbmm.out(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`"
function baddbmm_out(self::Tensor, batch1::Tensor, batch2::Tensor; beta::Maybe{Number}=nothing,
    alpha::Maybe{Number}=nothing, out::Tensor)
    c_call(Raw.atg_baddbmm_out, Tensor, self, batch1, batch2, c_scalar(beta), c_scalar(alpha), out)
end

"`aten::baddbmm.dtype(Tensor self, Tensor batch1, Tensor batch2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1) -> Tensor`"
function baddbmm_dtype(self::Tensor, batch1::Tensor, batch2::Tensor,
    out_dtype::DType; beta::Maybe{Number}=nothing, alpha::Maybe{Number}=nothing)
    c_call(Raw.atg_baddbmm_dtype, Tensor, self, batch1, batch2, c_dtype(out_dtype), c_scalar(beta),
        c_scalar(alpha))
end

"`aten::baddbmm.dtype_out(Tensor self, Tensor batch1, Tensor batch2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`"
function baddbmm_dtype_out(self::Tensor, batch1::Tensor, batch2::Tensor,
    out_dtype::DType; beta::Maybe{Number}=nothing, alpha::Maybe{Number}=nothing, out::Tensor)
    c_call(Raw.atg_baddbmm_dtype_out, Tensor, self, batch1, batch2, c_dtype(out_dtype),
        c_scalar(beta), c_scalar(alpha), out)
end

"`aten::bartlett_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function bartlett_window(window_length::Integer; dtype::Maybe{DType}=nothing,
    layout::Maybe{Symbol}=nothing, device::Maybe{AbstractString}=nothing,
    pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_bartlett_window, Tensor, window_length, c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory))
end

"`aten::bartlett_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function bartlett_window_periodic(window_length::Integer,
    periodic::Bool; dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_bartlett_window_periodic, Tensor, window_length, periodic, c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory))
end

"`aten::batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float momentum, float eps, bool cudnn_enabled) -> Tensor`"
function batch_norm(input::Tensor, weight::Maybe{Tensor}, bias::Maybe{Tensor},
    running_mean::Maybe{Tensor}, running_var::Maybe{Tensor}, training::Bool, momentum::Real,
    eps::Real, cudnn_enabled::Bool)
    c_call(Raw.atg_batch_norm, Tensor, input, weight, bias, running_mean, running_var, training,
        momentum, eps, cudnn_enabled)
end

"`aten::quantized_batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor mean, Tensor var, float eps, float output_scale, int output_zero_point) -> Tensor`"
function quantized_batch_norm(input::Tensor, weight::Maybe{Tensor}, bias::Maybe{Tensor},
    mean::Tensor, var::Tensor, eps::Real, output_scale::Real, output_zero_point::Integer)
    c_call(Raw.atg_quantized_batch_norm, Tensor, input, weight, bias, mean, var, eps, output_scale,
        output_zero_point)
end

"`aten::bernoulli(Tensor self, *, Generator? generator=None) -> Tensor`"
function bernoulli(self::Tensor; generator::Maybe{Generator}=nothing)
    c_call(Raw.atg_bernoulli, Tensor, self, generator)
end

"`aten::bernoulli.out(Tensor self, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`"
function bernoulli_out(self::Tensor; generator::Maybe{Generator}=nothing, out::Tensor)
    c_call(Raw.atg_bernoulli_out, Tensor, self, generator, out)
end

"`aten::bernoulli_.Tensor(Tensor(a!) self, Tensor p, *, Generator? generator=None) -> Tensor(a!)`"
function bernoulli!(self::Tensor, p::Tensor; generator::Maybe{Generator}=nothing)
    c_call(Raw.atg_bernoulli_, Tensor, self, p, generator)
end

"`aten::bernoulli_.float(Tensor(a!) self, float p=0.5, *, Generator? generator=None) -> Tensor(a!)`"
function bernoulli_float!(self::Tensor; p::Real=0.5, generator::Maybe{Generator}=nothing)
    c_call(Raw.atg_bernoulli_float_, Tensor, self, p, generator)
end

"`aten::bernoulli.p(Tensor self, float p, *, Generator? generator=None) -> Tensor`"
function bernoulli_p(self::Tensor, p::Real; generator::Maybe{Generator}=nothing)
    c_call(Raw.atg_bernoulli_p, Tensor, self, p, generator)
end

"`aten::bilinear(Tensor input1, Tensor input2, Tensor weight, Tensor? bias=None) -> Tensor`"
function bilinear(input1::Tensor, input2::Tensor, weight::Tensor; bias::Maybe{Tensor}=nothing)
    c_call(Raw.atg_bilinear, Tensor, input1, input2, weight, bias)
end

"`aten::binary_cross_entropy(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean) -> Tensor`"
function binary_cross_entropy(self::Tensor, target::Tensor; weight::Maybe{Tensor}=nothing,
    reduction::Integer=1)
    c_call(Raw.atg_binary_cross_entropy, Tensor, self, target, weight, reduction)
end

"`aten::binary_cross_entropy.out(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)`"
function binary_cross_entropy_out(self::Tensor, target::Tensor; weight::Maybe{Tensor}=nothing,
    reduction::Integer=1, out::Tensor)
    c_call(Raw.atg_binary_cross_entropy_out, Tensor, self, target, weight, reduction, out)
end

"`aten::binary_cross_entropy_backward(Tensor grad_output, Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean) -> Tensor`"
function binary_cross_entropy_backward(grad_output::Tensor, self::Tensor,
    target::Tensor; weight::Maybe{Tensor}=nothing, reduction::Integer=1)
    c_call(Raw.atg_binary_cross_entropy_backward, Tensor, grad_output, self, target, weight,
        reduction)
end

"`aten::binary_cross_entropy_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function binary_cross_entropy_backward_grad_input(grad_output::Tensor, self::Tensor,
    target::Tensor; weight::Maybe{Tensor}=nothing, reduction::Integer=1, grad_input::Tensor)
    c_call(Raw.atg_binary_cross_entropy_backward_grad_input, Tensor, grad_output, self, target,
        weight, reduction, grad_input)
end

"`aten::binary_cross_entropy_with_logits(Tensor self, Tensor target, Tensor? weight=None, Tensor? pos_weight=None, int reduction=Mean) -> Tensor`"
function binary_cross_entropy_with_logits(self::Tensor,
    target::Tensor; weight::Maybe{Tensor}=nothing, pos_weight::Maybe{Tensor}=nothing,
    reduction::Integer=1)
    c_call(Raw.atg_binary_cross_entropy_with_logits, Tensor, self, target, weight, pos_weight,
        reduction)
end

"`aten::bincount(Tensor self, Tensor? weights=None, SymInt minlength=0) -> Tensor`"
function bincount(self::Tensor; weights::Maybe{Tensor}=nothing, minlength::Integer=0)
    c_call(Raw.atg_bincount, Tensor, self, weights, minlength)
end

"`aten::bitwise_not(Tensor self) -> Tensor`"
function bitwise_not(self::Tensor)
    c_call(Raw.atg_bitwise_not, Tensor, self)
end

"`aten::bitwise_not_(Tensor(a!) self) -> Tensor(a!)`"
function bitwise_not!(self::Tensor)
    c_call(Raw.atg_bitwise_not_, Tensor, self)
end

"`aten::bitwise_not.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function bitwise_not_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_bitwise_not_out, Tensor, self, out)
end

"`aten::copysign.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function copysign_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_copysign_out, Tensor, self, other, out)
end

"`aten::copysign.Tensor(Tensor self, Tensor other) -> Tensor`"
function copysign(self::Tensor, other::Tensor)
    c_call(Raw.atg_copysign, Tensor, self, other)
end

"`aten::copysign_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`"
function copysign!(self::Tensor, other::Tensor)
    c_call(Raw.atg_copysign_, Tensor, self, other)
end

"`aten::copysign.Scalar(Tensor self, Scalar other) -> Tensor`"
function copysign_scalar(self::Tensor, other::Number)
    c_call(Raw.atg_copysign_scalar, Tensor, self, c_scalar(other))
end

"`aten::copysign_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`"
function copysign_scalar!(self::Tensor, other::Number)
    c_call(Raw.atg_copysign_scalar_, Tensor, self, c_scalar(other))
end

"`aten::copysign.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`"
function copysign_scalar_out(self::Tensor, other::Number; out::Tensor)
    c_call(Raw.atg_copysign_scalar_out, Tensor, self, c_scalar(other), out)
end

"`aten::logical_not(Tensor self) -> Tensor`"
function logical_not(self::Tensor)
    c_call(Raw.atg_logical_not, Tensor, self)
end

"`aten::logical_not_(Tensor(a!) self) -> Tensor(a!)`"
function logical_not!(self::Tensor)
    c_call(Raw.atg_logical_not_, Tensor, self)
end

"`aten::logical_not.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function logical_not_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_logical_not_out, Tensor, self, out)
end

"`aten::logical_xor(Tensor self, Tensor other) -> Tensor`"
function logical_xor(self::Tensor, other::Tensor)
    c_call(Raw.atg_logical_xor, Tensor, self, other)
end

"`aten::logical_xor_(Tensor(a!) self, Tensor other) -> Tensor(a!)`"
function logical_xor!(self::Tensor, other::Tensor)
    c_call(Raw.atg_logical_xor_, Tensor, self, other)
end

"`aten::logical_xor.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function logical_xor_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_logical_xor_out, Tensor, self, other, out)
end

"`aten::logical_and(Tensor self, Tensor other) -> Tensor`"
function logical_and(self::Tensor, other::Tensor)
    c_call(Raw.atg_logical_and, Tensor, self, other)
end

"`aten::logical_and_(Tensor(a!) self, Tensor other) -> Tensor(a!)`"
function logical_and!(self::Tensor, other::Tensor)
    c_call(Raw.atg_logical_and_, Tensor, self, other)
end

"`aten::logical_and.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function logical_and_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_logical_and_out, Tensor, self, other, out)
end

"`aten::logical_or(Tensor self, Tensor other) -> Tensor`"
function logical_or(self::Tensor, other::Tensor)
    c_call(Raw.atg_logical_or, Tensor, self, other)
end

"`aten::logical_or_(Tensor(a!) self, Tensor other) -> Tensor(a!)`"
function logical_or!(self::Tensor, other::Tensor)
    c_call(Raw.atg_logical_or_, Tensor, self, other)
end

"`aten::logical_or.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function logical_or_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_logical_or_out, Tensor, self, other, out)
end

"`aten::blackman_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function blackman_window(window_length::Integer; dtype::Maybe{DType}=nothing,
    layout::Maybe{Symbol}=nothing, device::Maybe{AbstractString}=nothing,
    pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_blackman_window, Tensor, window_length, c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory))
end

"`aten::blackman_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function blackman_window_periodic(window_length::Integer,
    periodic::Bool; dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_blackman_window_periodic, Tensor, window_length, periodic, c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory))
end

"`aten::bmm(Tensor self, Tensor mat2) -> Tensor`"
function bmm(self::Tensor, mat2::Tensor)
    c_call(Raw.atg_bmm, Tensor, self, mat2)
end

"`aten::bmm.out(Tensor self, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!)`"
function bmm_out(self::Tensor, mat2::Tensor; out::Tensor)
    c_call(Raw.atg_bmm_out, Tensor, self, mat2, out)
end

"`aten::bmm.dtype(Tensor self, Tensor mat2, ScalarType out_dtype) -> Tensor`"
function bmm_dtype(self::Tensor, mat2::Tensor, out_dtype::DType)
    c_call(Raw.atg_bmm_dtype, Tensor, self, mat2, c_dtype(out_dtype))
end

"`aten::bmm.dtype_out(Tensor self, Tensor mat2, ScalarType out_dtype, *, Tensor(a!) out) -> Tensor(a!)`"
function bmm_dtype_out(self::Tensor, mat2::Tensor, out_dtype::DType; out::Tensor)
    c_call(Raw.atg_bmm_dtype_out, Tensor, self, mat2, c_dtype(out_dtype), out)
end

"`aten::broadcast_tensors(Tensor[] tensors) -> Tensor[]`"
function broadcast_tensors(tensors::ListOf{Tensor})
    c_call(Raw.atg_broadcast_tensors, Vector{Tensor}, c_handles(tensors)...)
end

"`aten::broadcast_to(Tensor(a) self, SymInt[] size) -> Tensor(a)`"
function broadcast_to(self::Tensor, size::ListOf{Integer})
    c_call(Raw.atg_broadcast_to, Tensor, self, c_list(Int64, size)...)
end

"`aten::cat(Tensor[] tensors, int dim=0) -> Tensor`"
function cat(tensors::ListOf{Tensor}; dim::Integer=0)
    c_call(Raw.atg_cat, Tensor, c_handles(tensors)..., dim)
end

"`aten::cat.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)`"
function cat_out(tensors::ListOf{Tensor}; dim::Integer=0, out::Tensor)
    c_call(Raw.atg_cat_out, Tensor, c_handles(tensors)..., dim, out)
end

"`aten::concat(Tensor[] tensors, int dim=0) -> Tensor`"
function concat(tensors::ListOf{Tensor}; dim::Integer=0)
    c_call(Raw.atg_concat, Tensor, c_handles(tensors)..., dim)
end

"`aten::concat.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)`"
function concat_out(tensors::ListOf{Tensor}; dim::Integer=0, out::Tensor)
    c_call(Raw.atg_concat_out, Tensor, c_handles(tensors)..., dim, out)
end

"`aten::concatenate(Tensor[] tensors, int dim=0) -> Tensor`"
function concatenate(tensors::ListOf{Tensor}; dim::Integer=0)
    c_call(Raw.atg_concatenate, Tensor, c_handles(tensors)..., dim)
end

"`aten::concatenate.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)`"
function concatenate_out(tensors::ListOf{Tensor}; dim::Integer=0, out::Tensor)
    c_call(Raw.atg_concatenate_out, Tensor, c_handles(tensors)..., dim, out)
end

"`aten::block_diag(Tensor[] tensors) -> Tensor`"
function block_diag(tensors::ListOf{Tensor})
    c_call(Raw.atg_block_diag, Tensor, c_handles(tensors)...)
end

"`aten::ceil(Tensor self) -> Tensor`"
function ceil(self::Tensor)
    c_call(Raw.atg_ceil, Tensor, self)
end

"`aten::ceil_(Tensor(a!) self) -> Tensor(a!)`"
function ceil!(self::Tensor)
    c_call(Raw.atg_ceil_, Tensor, self)
end

"`aten::ceil.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function ceil_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_ceil_out, Tensor, self, out)
end

"`aten::chain_matmul(Tensor[] matrices) -> Tensor`"
function chain_matmul(matrices::ListOf{Tensor})
    c_call(Raw.atg_chain_matmul, Tensor, c_handles(matrices)...)
end

"`aten::chain_matmul.out(Tensor[] matrices, *, Tensor(a!) out) -> Tensor(a!)`"
function chain_matmul_out(matrices::ListOf{Tensor}; out::Tensor)
    c_call(Raw.atg_chain_matmul_out, Tensor, c_handles(matrices)..., out)
end

"`aten::unsafe_chunk(Tensor self, int chunks, int dim=0) -> Tensor[]`"
function unsafe_chunk(self::Tensor, chunks::Integer; dim::Integer=0)
    c_call(Raw.atg_unsafe_chunk, Vector{Tensor}, self, chunks, dim)
end

"`aten::chunk(Tensor(a -> *) self, int chunks, int dim=0) -> Tensor(a)[]`"
function chunk(self::Tensor, chunks::Integer; dim::Integer=0)
    c_call(Raw.atg_chunk, Vector{Tensor}, self, chunks, dim)
end

"`aten::tensor_split.sections(Tensor(a -> *) self, SymInt sections, int dim=0) -> Tensor(a)[]`"
function tensor_split(self::Tensor, sections::Integer; dim::Integer=0)
    c_call(Raw.atg_tensor_split, Vector{Tensor}, self, sections, dim)
end

"`aten::tensor_split.indices(Tensor(a -> *) self, SymInt[] indices, int dim=0) -> Tensor(a)[]`"
function tensor_split_indices(self::Tensor, indices::ListOf{Integer}; dim::Integer=0)
    c_call(Raw.atg_tensor_split_indices, Vector{Tensor}, self, c_list(Int64, indices)..., dim)
end

"`aten::tensor_split.tensor_indices_or_sections(Tensor(a -> *) self, Tensor tensor_indices_or_sections, int dim=0) -> Tensor(a)[]`"
function tensor_split_tensor_indices_or_sections(self::Tensor,
    tensor_indices_or_sections::Tensor; dim::Integer=0)
    c_call(Raw.atg_tensor_split_tensor_indices_or_sections, Vector{Tensor}, self,
        tensor_indices_or_sections, dim)
end

"`aten::clamp(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor`"
function clamp(self::Tensor; min::Maybe{Number}=nothing, max::Maybe{Number}=nothing)
    c_call(Raw.atg_clamp, Tensor, self, c_scalar(min), c_scalar(max))
end

"`aten::clamp.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor`"
function clamp_tensor(self::Tensor; min::Maybe{Tensor}=nothing, max::Maybe{Tensor}=nothing)
    c_call(Raw.atg_clamp_tensor, Tensor, self, min, max)
end

"`aten::clamp_(Tensor(a!) self, Scalar? min=None, Scalar? max=None) -> Tensor(a!)`"
function clamp!(self::Tensor; min::Maybe{Number}=nothing, max::Maybe{Number}=nothing)
    c_call(Raw.atg_clamp_, Tensor, self, c_scalar(min), c_scalar(max))
end

"`aten::clamp_.Tensor(Tensor(a!) self, Tensor? min=None, Tensor? max=None) -> Tensor(a!)`"
function clamp_tensor!(self::Tensor; min::Maybe{Tensor}=nothing, max::Maybe{Tensor}=nothing)
    c_call(Raw.atg_clamp_tensor_, Tensor, self, min, max)
end

"`aten::clamp.out(Tensor self, Scalar? min=None, Scalar? max=None, *, Tensor(a!) out) -> Tensor(a!)`"
function clamp_out(self::Tensor; min::Maybe{Number}=nothing, max::Maybe{Number}=nothing,
    out::Tensor)
    c_call(Raw.atg_clamp_out, Tensor, self, c_scalar(min), c_scalar(max), out)
end

"`aten::clamp.Tensor_out(Tensor self, Tensor? min=None, Tensor? max=None, *, Tensor(a!) out) -> Tensor(a!)`"
function clamp_tensor_out(self::Tensor; min::Maybe{Tensor}=nothing, max::Maybe{Tensor}=nothing,
    out::Tensor)
    c_call(Raw.atg_clamp_tensor_out, Tensor, self, min, max, out)
end

"`aten::clamp_max(Tensor self, Scalar max) -> Tensor`"
function clamp_max(self::Tensor, max::Number)
    c_call(Raw.atg_clamp_max, Tensor, self, c_scalar(max))
end

"`aten::clamp_max.Tensor(Tensor self, Tensor max) -> Tensor`"
function clamp_max_tensor(self::Tensor, max::Tensor)
    c_call(Raw.atg_clamp_max_tensor, Tensor, self, max)
end

"`aten::clamp_max_(Tensor(a!) self, Scalar max) -> Tensor(a!)`"
function clamp_max!(self::Tensor, max::Number)
    c_call(Raw.atg_clamp_max_, Tensor, self, c_scalar(max))
end

"`aten::clamp_max_.Tensor(Tensor(a!) self, Tensor max) -> Tensor(a!)`"
function clamp_max_tensor!(self::Tensor, max::Tensor)
    c_call(Raw.atg_clamp_max_tensor_, Tensor, self, max)
end

"`aten::clamp_max.out(Tensor self, Scalar max, *, Tensor(a!) out) -> Tensor(a!)`"
function clamp_max_out(self::Tensor, max::Number; out::Tensor)
    c_call(Raw.atg_clamp_max_out, Tensor, self, c_scalar(max), out)
end

"`aten::clamp_max.Tensor_out(Tensor self, Tensor max, *, Tensor(a!) out) -> Tensor(a!)`"
function clamp_max_tensor_out(self::Tensor, max::Tensor; out::Tensor)
    c_call(Raw.atg_clamp_max_tensor_out, Tensor, self, max, out)
end

"`aten::clamp_min(Tensor self, Scalar min) -> Tensor`"
function clamp_min(self::Tensor, min::Number)
    c_call(Raw.atg_clamp_min, Tensor, self, c_scalar(min))
end

"`aten::clamp_min.Tensor(Tensor self, Tensor min) -> Tensor`"
function clamp_min_tensor(self::Tensor, min::Tensor)
    c_call(Raw.atg_clamp_min_tensor, Tensor, self, min)
end

"`aten::clamp_min_(Tensor(a!) self, Scalar min) -> Tensor(a!)`"
function clamp_min!(self::Tensor, min::Number)
    c_call(Raw.atg_clamp_min_, Tensor, self, c_scalar(min))
end

"`aten::clamp_min_.Tensor(Tensor(a!) self, Tensor min) -> Tensor(a!)`"
function clamp_min_tensor!(self::Tensor, min::Tensor)
    c_call(Raw.atg_clamp_min_tensor_, Tensor, self, min)
end

"`aten::clamp_min.out(Tensor self, Scalar min, *, Tensor(a!) out) -> Tensor(a!)`"
function clamp_min_out(self::Tensor, min::Number; out::Tensor)
    c_call(Raw.atg_clamp_min_out, Tensor, self, c_scalar(min), out)
end

"`aten::clamp_min.Tensor_out(Tensor self, Tensor min, *, Tensor(a!) out) -> Tensor(a!)`"
function clamp_min_tensor_out(self::Tensor, min::Tensor; out::Tensor)
    c_call(Raw.atg_clamp_min_tensor_out, Tensor, self, min, out)
end

"`aten::clip(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor`"
function clip(self::Tensor; min::Maybe{Number}=nothing, max::Maybe{Number}=nothing)
    c_call(Raw.atg_clip, Tensor, self, c_scalar(min), c_scalar(max))
end

"`aten::clip.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor`"
function clip_tensor(self::Tensor; min::Maybe{Tensor}=nothing, max::Maybe{Tensor}=nothing)
    c_call(Raw.atg_clip_tensor, Tensor, self, min, max)
end

"`aten::clip_(Tensor(a!) self, Scalar? min=None, Scalar? max=None) -> Tensor(a!)`"
function clip!(self::Tensor; min::Maybe{Number}=nothing, max::Maybe{Number}=nothing)
    c_call(Raw.atg_clip_, Tensor, self, c_scalar(min), c_scalar(max))
end

"`aten::clip_.Tensor(Tensor(a!) self, Tensor? min=None, Tensor? max=None) -> Tensor(a!)`"
function clip_tensor!(self::Tensor; min::Maybe{Tensor}=nothing, max::Maybe{Tensor}=nothing)
    c_call(Raw.atg_clip_tensor_, Tensor, self, min, max)
end

"`aten::clip.out(Tensor self, Scalar? min=None, Scalar? max=None, *, Tensor(a!) out) -> Tensor(a!)`"
function clip_out(self::Tensor; min::Maybe{Number}=nothing, max::Maybe{Number}=nothing, out::Tensor)
    c_call(Raw.atg_clip_out, Tensor, self, c_scalar(min), c_scalar(max), out)
end

"`aten::clip.Tensor_out(Tensor self, Tensor? min=None, Tensor? max=None, *, Tensor(a!) out) -> Tensor(a!)`"
function clip_tensor_out(self::Tensor; min::Maybe{Tensor}=nothing, max::Maybe{Tensor}=nothing,
    out::Tensor)
    c_call(Raw.atg_clip_tensor_out, Tensor, self, min, max, out)
end

"`aten::complex(Tensor real, Tensor imag) -> Tensor`"
function complex(real::Tensor, imag::Tensor)
    c_call(Raw.atg_complex, Tensor, real, imag)
end

"`aten::complex.out(Tensor real, Tensor imag, *, Tensor(a!) out) -> Tensor(a!)`"
function complex_out(real::Tensor, imag::Tensor; out::Tensor)
    c_call(Raw.atg_complex_out, Tensor, real, imag, out)
end

"`aten::polar(Tensor abs, Tensor angle) -> Tensor`"
function polar(abs::Tensor, angle::Tensor)
    c_call(Raw.atg_polar, Tensor, abs, angle)
end

"`aten::polar.out(Tensor abs, Tensor angle, *, Tensor(a!) out) -> Tensor(a!)`"
function polar_out(abs::Tensor, angle::Tensor; out::Tensor)
    c_call(Raw.atg_polar_out, Tensor, abs, angle, out)
end

"`aten::constant_pad_nd(Tensor self, SymInt[] pad, Scalar value=0) -> Tensor`"
function constant_pad_nd(self::Tensor, pad::ListOf{Integer}; value::Maybe{Number}=nothing)
    c_call(Raw.atg_constant_pad_nd, Tensor, self, c_list(Int64, pad)..., c_scalar(value))
end

"`aten::contiguous(Tensor(a) self, *, MemoryFormat memory_format=contiguous_format) -> Tensor(a)`"
function contiguous(self::Tensor; memory_format::Maybe{Symbol}=nothing)
    c_call(Raw.atg_contiguous, Tensor, self, c_enum(Raw.atg_memory_format_names, memory_format))
end

"`aten::convolution(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups) -> Tensor`"
function convolution(input::Tensor, weight::Tensor, bias::Maybe{Tensor}, stride::ListOf{Integer},
    padding::ListOf{Integer}, dilation::ListOf{Integer}, transposed::Bool,
    output_padding::ListOf{Integer}, groups::Integer)
    c_call(Raw.atg_convolution, Tensor, input, weight, bias, c_list(Int64, stride)...,
        c_list(Int64, padding)..., c_list(Int64, dilation)..., transposed,
        c_list(Int64, output_padding)..., groups)
end

"`aten::convolution_backward(Tensor grad_output, Tensor input, Tensor weight, SymInt[]? bias_sizes, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool[3] output_mask) -> (Tensor, Tensor, Tensor)`"
function convolution_backward(grad_output::Tensor, input::Tensor, weight::Tensor,
    bias_sizes::Maybe{ListOf{Integer}}, stride::ListOf{Integer}, padding::ListOf{Integer},
    dilation::ListOf{Integer}, transposed::Bool, output_padding::ListOf{Integer}, groups::Integer,
    output_mask::ListOf{Bool})
    c_call(Raw.atg_convolution_backward, Tuple{Tensor,Tensor,Tensor}, grad_output, input, weight,
        c_list(Int64, bias_sizes)..., c_list(Int64, stride)..., c_list(Int64, padding)...,
        c_list(Int64, dilation)..., transposed, c_list(Int64, output_padding)..., groups,
        c_list(Bool, output_mask)...)
end

"`aten::conv1d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, SymInt[1] padding=0, SymInt[1] dilation=1, SymInt groups=1) -> Tensor`"
function conv1d(input::Tensor, weight::Tensor; bias::Maybe{Tensor}=nothing,
    stride::Maybe{ListOf{Integer}}=nothing, padding::Maybe{ListOf{Integer}}=nothing,
    dilation::Maybe{ListOf{Integer}}=nothing, groups::Integer=1)
    c_call(Raw.atg_conv1d, Tensor, input, weight, bias, c_list(Int64, stride)...,
        c_list(Int64, padding)..., c_list(Int64, dilation)..., groups)
end

"`aten::conv2d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] dilation=1, SymInt groups=1) -> Tensor`"
function conv2d(input::Tensor, weight::Tensor; bias::Maybe{Tensor}=nothing,
    stride::Maybe{ListOf{Integer}}=nothing, padding::Maybe{ListOf{Integer}}=nothing,
    dilation::Maybe{ListOf{Integer}}=nothing, groups::Integer=1)
    c_call(Raw.atg_conv2d, Tensor, input, weight, bias, c_list(Int64, stride)...,
        c_list(Int64, padding)..., c_list(Int64, dilation)..., groups)
end

"`aten::conv3d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] dilation=1, SymInt groups=1) -> Tensor`"
function conv3d(input::Tensor, weight::Tensor; bias::Maybe{Tensor}=nothing,
    stride::Maybe{ListOf{Integer}}=nothing, padding::Maybe{ListOf{Integer}}=nothing,
    dilation::Maybe{ListOf{Integer}}=nothing, groups::Integer=1)
    c_call(Raw.atg_conv3d, Tensor, input, weight, bias, c_list(Int64, stride)...,
        c_list(Int64, padding)..., c_list(Int64, dilation)..., groups)
end

"`aten::conv1d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, str padding=\"valid\", SymInt[1] dilation=1, SymInt groups=1) -> Tensor`"
function conv1d_padding(input::Tensor, weight::Tensor; bias::Maybe{Tensor}=nothing,
    stride::Maybe{ListOf{Integer}}=nothing, padding::Maybe{AbstractString}=nothing,
    dilation::Maybe{ListOf{Integer}}=nothing, groups::Integer=1)
    c_call(Raw.atg_conv1d_padding, Tensor, input, weight, bias, c_list(Int64, stride)..., padding,
        c_list(Int64, dilation)..., groups)
end

"`aten::conv2d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, str padding=\"valid\", SymInt[2] dilation=1, SymInt groups=1) -> Tensor`"
function conv2d_padding(input::Tensor, weight::Tensor; bias::Maybe{Tensor}=nothing,
    stride::Maybe{ListOf{Integer}}=nothing, padding::Maybe{AbstractString}=nothing,
    dilation::Maybe{ListOf{Integer}}=nothing, groups::Integer=1)
    c_call(Raw.atg_conv2d_padding, Tensor, input, weight, bias, c_list(Int64, stride)..., padding,
        c_list(Int64, dilation)..., groups)
end

"`aten::conv3d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, str padding=\"valid\", SymInt[3] dilation=1, SymInt groups=1) -> Tensor`"
function conv3d_padding(input::Tensor, weight::Tensor; bias::Maybe{Tensor}=nothing,
    stride::Maybe{ListOf{Integer}}=nothing, padding::Maybe{AbstractString}=nothing,
    dilation::Maybe{ListOf{Integer}}=nothing, groups::Integer=1)
    c_call(Raw.atg_conv3d_padding, Tensor, input, weight, bias, c_list(Int64, stride)..., padding,
        c_list(Int64, dilation)..., groups)
end

"`aten::conv_tbc(Tensor self, Tensor weight, Tensor bias, int pad=0) -> Tensor`"
function conv_tbc(self::Tensor, weight::Tensor, bias::Tensor; pad::Integer=0)
    c_call(Raw.atg_conv_tbc, Tensor, self, weight, bias, pad)
end

"`aten::conv_tbc_backward(Tensor self, Tensor input, Tensor weight, Tensor bias, int pad) -> (Tensor, Tensor, Tensor)`"
function conv_tbc_backward(self::Tensor, input::Tensor, weight::Tensor, bias::Tensor, pad::Integer)
    c_call(Raw.atg_conv_tbc_backward, Tuple{Tensor,Tensor,Tensor}, self, input, weight, bias, pad)
end

"`aten::conv_transpose1d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, SymInt[1] padding=0, SymInt[1] output_padding=0, SymInt groups=1, SymInt[1] dilation=1) -> Tensor`"
function conv_transpose1d(input::Tensor, weight::Tensor; bias::Maybe{Tensor}=nothing,
    stride::Maybe{ListOf{Integer}}=nothing, padding::Maybe{ListOf{Integer}}=nothing,
    output_padding::Maybe{ListOf{Integer}}=nothing, groups::Integer=1,
    dilation::Maybe{ListOf{Integer}}=nothing)
    c_call(Raw.atg_conv_transpose1d, Tensor, input, weight, bias, c_list(Int64, stride)...,
        c_list(Int64, padding)..., c_list(Int64, output_padding)..., groups,
        c_list(Int64, dilation)...)
end

"`aten::conv_transpose2d.input(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt groups=1, SymInt[2] dilation=1) -> Tensor`"
function conv_transpose2d(input::Tensor, weight::Tensor; bias::Maybe{Tensor}=nothing,
    stride::Maybe{ListOf{Integer}}=nothing, padding::Maybe{ListOf{Integer}}=nothing,
    output_padding::Maybe{ListOf{Integer}}=nothing, groups::Integer=1,
    dilation::Maybe{ListOf{Integer}}=nothing)
    c_call(Raw.atg_conv_transpose2d, Tensor, input, weight, bias, c_list(Int64, stride)...,
        c_list(Int64, padding)..., c_list(Int64, output_padding)..., groups,
        c_list(Int64, dilation)...)
end

"`aten::conv_transpose3d.input(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt groups=1, SymInt[3] dilation=1) -> Tensor`"
function conv_transpose3d(input::Tensor, weight::Tensor; bias::Maybe{Tensor}=nothing,
    stride::Maybe{ListOf{Integer}}=nothing, padding::Maybe{ListOf{Integer}}=nothing,
    output_padding::Maybe{ListOf{Integer}}=nothing, groups::Integer=1,
    dilation::Maybe{ListOf{Integer}}=nothing)
    c_call(Raw.atg_conv_transpose3d, Tensor, input, weight, bias, c_list(Int64, stride)...,
        c_list(Int64, padding)..., c_list(Int64, output_padding)..., groups,
        c_list(Int64, dilation)...)
end

"`aten::copy(Tensor self, Tensor src, bool non_blocking=False) -> Tensor`"
function copy(self::Tensor, src::Tensor; non_blocking::Bool=false)
    c_call(Raw.atg_copy, Tensor, self, src, non_blocking)
end

"`aten::copy_(Tensor(a!) self, Tensor src, bool non_blocking=False) -> Tensor(a!)`"
function copy!(self::Tensor, src::Tensor; non_blocking::Bool=false)
    c_call(Raw.atg_copy_, Tensor, self, src, non_blocking)
end

"`aten::cos(Tensor self) -> Tensor`"
function cos(self::Tensor)
    c_call(Raw.atg_cos, Tensor, self)
end

"`aten::cos_(Tensor(a!) self) -> Tensor(a!)`"
function cos!(self::Tensor)
    c_call(Raw.atg_cos_, Tensor, self)
end

"`aten::cos.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function cos_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_cos_out, Tensor, self, out)
end

"`aten::cosh(Tensor self) -> Tensor`"
function cosh(self::Tensor)
    c_call(Raw.atg_cosh, Tensor, self)
end

"`aten::cosh_(Tensor(a!) self) -> Tensor(a!)`"
function cosh!(self::Tensor)
    c_call(Raw.atg_cosh_, Tensor, self)
end

"`aten::cosh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function cosh_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_cosh_out, Tensor, self, out)
end

"`aten::cosine_embedding_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0, int reduction=Mean) -> Tensor`"
function cosine_embedding_loss(input1::Tensor, input2::Tensor, target::Tensor; margin::Real=0.0,
    reduction::Integer=1)
    c_call(Raw.atg_cosine_embedding_loss, Tensor, input1, input2, target, margin, reduction)
end

"`aten::count_nonzero.dim_IntList(Tensor self, int[] dim) -> Tensor`"
function count_nonzero_dim_intlist(self::Tensor, dim::ListOf{Integer})
    c_call(Raw.atg_count_nonzero_dim_intlist, Tensor, self, c_list(Int64, dim)...)
end

"`aten::count_nonzero(Tensor self, int? dim=None) -> Tensor`"
function count_nonzero(self::Tensor; dim::Maybe{Integer}=nothing)
    c_call(Raw.atg_count_nonzero, Tensor, self, c_ref(Int64, dim))
end

"`aten::cov(Tensor self, *, int correction=1, Tensor? fweights=None, Tensor? aweights=None) -> Tensor`"
function cov(self::Tensor; correction::Integer=1, fweights::Maybe{Tensor}=nothing,
    aweights::Maybe{Tensor}=nothing)
    c_call(Raw.atg_cov, Tensor, self, correction, fweights, aweights)
end

"`aten::corrcoef(Tensor self) -> Tensor`"
function corrcoef(self::Tensor)
    c_call(Raw.atg_corrcoef, Tensor, self)
end

"`aten::cummax(Tensor self, int dim) -> (Tensor values, Tensor indices)`"
function cummax(self::Tensor, dim::Integer)
    c_call(Raw.atg_cummax, Tuple{Tensor,Tensor}, self, dim)
end

"`aten::cummax.out(Tensor self, int dim, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`"
function cummax_out(self::Tensor, dim::Integer; values::Tensor, indices::Tensor)
    c_call(Raw.atg_cummax_out, Tuple{Tensor,Tensor}, self, dim, values, indices)
end

"`aten::cummin(Tensor self, int dim) -> (Tensor values, Tensor indices)`"
function cummin(self::Tensor, dim::Integer)
    c_call(Raw.atg_cummin, Tuple{Tensor,Tensor}, self, dim)
end

"`aten::cummin.out(Tensor self, int dim, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`"
function cummin_out(self::Tensor, dim::Integer; values::Tensor, indices::Tensor)
    c_call(Raw.atg_cummin_out, Tuple{Tensor,Tensor}, self, dim, values, indices)
end

"`aten::cummaxmin_backward(Tensor grad, Tensor input, Tensor indices, int dim) -> Tensor`"
function cummaxmin_backward(grad::Tensor, input::Tensor, indices::Tensor, dim::Integer)
    c_call(Raw.atg_cummaxmin_backward, Tensor, grad, input, indices, dim)
end

"`aten::cumprod(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor`"
function cumprod(self::Tensor, dim::Integer; dtype::Maybe{DType}=nothing)
    c_call(Raw.atg_cumprod, Tensor, self, dim, c_dtype(dtype))
end

"`aten::cumprod_(Tensor(a!) self, int dim, *, ScalarType? dtype=None) -> Tensor(a!)`"
function cumprod!(self::Tensor, dim::Integer; dtype::Maybe{DType}=nothing)
    c_call(Raw.atg_cumprod_, Tensor, self, dim, c_dtype(dtype))
end

"`aten::cumprod.out(Tensor self, int dim, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`"
function cumprod_out(self::Tensor, dim::Integer; dtype::Maybe{DType}=nothing, out::Tensor)
    c_call(Raw.atg_cumprod_out, Tensor, self, dim, c_dtype(dtype), out)
end

"`aten::cumprod_backward(Tensor grad, Tensor input, int dim, Tensor output) -> Tensor`"
function cumprod_backward(grad::Tensor, input::Tensor, dim::Integer, output::Tensor)
    c_call(Raw.atg_cumprod_backward, Tensor, grad, input, dim, output)
end

"`aten::cumsum(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor`"
function cumsum(self::Tensor, dim::Integer; dtype::Maybe{DType}=nothing)
    c_call(Raw.atg_cumsum, Tensor, self, dim, c_dtype(dtype))
end

"`aten::cumsum_(Tensor(a!) self, int dim, *, ScalarType? dtype=None) -> Tensor(a!)`"
function cumsum!(self::Tensor, dim::Integer; dtype::Maybe{DType}=nothing)
    c_call(Raw.atg_cumsum_, Tensor, self, dim, c_dtype(dtype))
end

"`aten::cumsum.out(Tensor self, int dim, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`"
function cumsum_out(self::Tensor, dim::Integer; dtype::Maybe{DType}=nothing, out::Tensor)
    c_call(Raw.atg_cumsum_out, Tensor, self, dim, c_dtype(dtype), out)
end

"`aten::cumulative_trapezoid.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor`"
function cumulative_trapezoid(y::Tensor, x::Tensor; dim::Integer=-1)
    c_call(Raw.atg_cumulative_trapezoid, Tensor, y, x, dim)
end

"`aten::cumulative_trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor`"
function cumulative_trapezoid_dx(y::Tensor; dx::Maybe{Number}=nothing, dim::Integer=-1)
    c_call(Raw.atg_cumulative_trapezoid_dx, Tensor, y, c_scalar(dx), dim)
end

"`aten::ctc_loss.IntList(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank=0, int reduction=Mean, bool zero_infinity=False) -> Tensor`"
function ctc_loss_intlist(log_probs::Tensor, targets::Tensor, input_lengths::ListOf{Integer},
    target_lengths::ListOf{Integer}; blank::Integer=0, reduction::Integer=1,
    zero_infinity::Bool=false)
    c_call(Raw.atg_ctc_loss_intlist, Tensor, log_probs, targets, c_list(Int64, input_lengths)...,
        c_list(Int64, target_lengths)..., blank, reduction, zero_infinity)
end

"`aten::ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank=0, int reduction=Mean, bool zero_infinity=False) -> Tensor`"
function ctc_loss(log_probs::Tensor, targets::Tensor, input_lengths::Tensor,
    target_lengths::Tensor; blank::Integer=0, reduction::Integer=1, zero_infinity::Bool=false)
    c_call(Raw.atg_ctc_loss, Tensor, log_probs, targets, input_lengths, target_lengths, blank,
        reduction, zero_infinity)
end

"`aten::_ctc_loss(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank=0, bool zero_infinity=False) -> (Tensor, Tensor)`"
function internal_ctc_loss(log_probs::Tensor, targets::Tensor, input_lengths::ListOf{Integer},
    target_lengths::ListOf{Integer}; blank::Integer=0, zero_infinity::Bool=false)
    c_call(Raw.atg_internal_ctc_loss, Tuple{Tensor,Tensor}, log_probs, targets,
        c_list(Int64, input_lengths)..., c_list(Int64, target_lengths)..., blank, zero_infinity)
end

"`aten::_ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank=0, bool zero_infinity=False) -> (Tensor, Tensor)`"
function internal_ctc_loss_tensor(log_probs::Tensor, targets::Tensor, input_lengths::Tensor,
    target_lengths::Tensor; blank::Integer=0, zero_infinity::Bool=false)
    c_call(Raw.atg_internal_ctc_loss_tensor, Tuple{Tensor,Tensor}, log_probs, targets,
        input_lengths, target_lengths, blank, zero_infinity)
end

"`aten::_ctc_loss_backward(Tensor grad, Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, Tensor neg_log_likelihood, Tensor log_alpha, int blank, bool zero_infinity=False) -> Tensor`"
function internal_ctc_loss_backward(grad::Tensor, log_probs::Tensor, targets::Tensor,
    input_lengths::ListOf{Integer}, target_lengths::ListOf{Integer}, neg_log_likelihood::Tensor,
    log_alpha::Tensor, blank::Integer; zero_infinity::Bool=false)
    c_call(Raw.atg_internal_ctc_loss_backward, Tensor, grad, log_probs, targets,
        c_list(Int64, input_lengths)..., c_list(Int64, target_lengths)..., neg_log_likelihood,
        log_alpha, blank, zero_infinity)
end

"`aten::_ctc_loss_backward.Tensor(Tensor grad, Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, Tensor neg_log_likelihood, Tensor log_alpha, int blank, bool zero_infinity=False) -> Tensor`"
function internal_ctc_loss_backward_tensor(grad::Tensor, log_probs::Tensor, targets::Tensor,
    input_lengths::Tensor, target_lengths::Tensor, neg_log_likelihood::Tensor, log_alpha::Tensor,
    blank::Integer; zero_infinity::Bool=false)
    c_call(Raw.atg_internal_ctc_loss_backward_tensor, Tensor, grad, log_probs, targets,
        input_lengths, target_lengths, neg_log_likelihood, log_alpha, blank, zero_infinity)
end

"`aten::diag_embed(Tensor self, int offset=0, int dim1=-2, int dim2=-1) -> Tensor`"
function diag_embed(self::Tensor; offset::Integer=0, dim1::Integer=-2, dim2::Integer=-1)
    c_call(Raw.atg_diag_embed, Tensor, self, offset, dim1, dim2)
end

"`aten::diagflat(Tensor self, int offset=0) -> Tensor`"
function diagflat(self::Tensor; offset::Integer=0)
    c_call(Raw.atg_diagflat, Tensor, self, offset)
end

"`aten::diagonal(Tensor(a) self, int offset=0, int dim1=0, int dim2=1) -> Tensor(a)`"
function diagonal(self::Tensor; offset::Integer=0, dim1::Integer=0, dim2::Integer=1)
    c_call(Raw.atg_diagonal, Tensor, self, offset, dim1, dim2)
end

"`aten::linalg_diagonal(Tensor(a) A, *, int offset=0, int dim1=-2, int dim2=-1) -> Tensor(a)`"
function linalg_diagonal(A::Tensor; offset::Integer=0, dim1::Integer=-2, dim2::Integer=-1)
    c_call(Raw.atg_linalg_diagonal, Tensor, A, offset, dim1, dim2)
end

"`aten::diagonal_backward(Tensor grad_output, SymInt[] input_sizes, int offset, int dim1, int dim2) -> Tensor`"
function diagonal_backward(grad_output::Tensor, input_sizes::ListOf{Integer}, offset::Integer,
    dim1::Integer, dim2::Integer)
    c_call(Raw.atg_diagonal_backward, Tensor, grad_output, c_list(Int64, input_sizes)..., offset,
        dim1, dim2)
end

"`aten::fill_diagonal_(Tensor(a!) self, Scalar fill_value, bool wrap=False) -> Tensor(a!)`"
function fill_diagonal!(self::Tensor, fill_value::Number; wrap::Bool=false)
    c_call(Raw.atg_fill_diagonal_, Tensor, self, c_scalar(fill_value), wrap)
end

"`aten::diff(Tensor self, int n=1, int dim=-1, Tensor? prepend=None, Tensor? append=None) -> Tensor`"
function diff(self::Tensor; n::Integer=1, dim::Integer=-1, prepend::Maybe{Tensor}=nothing,
    append::Maybe{Tensor}=nothing)
    c_call(Raw.atg_diff, Tensor, self, n, dim, prepend, append)
end

"`aten::diff.out(Tensor self, int n=1, int dim=-1, Tensor? prepend=None, Tensor? append=None, *, Tensor(a!) out) -> Tensor(a!)`"
function diff_out(self::Tensor; n::Integer=1, dim::Integer=-1, prepend::Maybe{Tensor}=nothing,
    append::Maybe{Tensor}=nothing, out::Tensor)
    c_call(Raw.atg_diff_out, Tensor, self, n, dim, prepend, append, out)
end

"`aten::gradient.scalarint(Tensor self, *, Scalar? spacing=None, int? dim=None, int edge_order=1) -> Tensor[]`"
function gradient(self::Tensor; spacing::Maybe{Number}=nothing, dim::Maybe{Integer}=nothing,
    edge_order::Integer=1)
    c_call(Raw.atg_gradient, Vector{Tensor}, self, c_scalar(spacing), c_ref(Int64, dim), edge_order)
end

"`aten::gradient.scalararray(Tensor self, *, Scalar spacing, int[] dim, int edge_order=1) -> Tensor[]`"
function gradient_scalararray(self::Tensor; spacing::Number, dim::ListOf{Integer},
    edge_order::Integer=1)
    c_call(Raw.atg_gradient_scalararray, Vector{Tensor}, self, c_scalar(spacing),
        c_list(Int64, dim)..., edge_order)
end

"`aten::gradient.array(Tensor self, *, int[] dim, int edge_order=1) -> Tensor[]`"
function gradient_array(self::Tensor; dim::ListOf{Integer}, edge_order::Integer=1)
    c_call(Raw.atg_gradient_array, Vector{Tensor}, self, c_list(Int64, dim)..., edge_order)
end

"`aten::gradient.scalarrayint(Tensor self, *, Scalar[] spacing, int? dim=None, int edge_order=1) -> Tensor[]`"
function gradient_scalarrayint(self::Tensor; spacing::ListOf{Number}, dim::Maybe{Integer}=nothing,
    edge_order::Integer=1)
    c_call(Raw.atg_gradient_scalarrayint, Vector{Tensor}, self, c_scalars(spacing)...,
        c_ref(Int64, dim), edge_order)
end

"`aten::gradient.scalarrayarray(Tensor self, *, Scalar[] spacing, int[] dim, int edge_order=1) -> Tensor[]`"
function gradient_scalarrayarray(self::Tensor; spacing::ListOf{Number}, dim::ListOf{Integer},
    edge_order::Integer=1)
    c_call(Raw.atg_gradient_scalarrayarray, Vector{Tensor}, self, c_scalars(spacing)...,
        c_list(Int64, dim)..., edge_order)
end

"`aten::gradient.tensorarrayint(Tensor self, *, Tensor[] spacing, int? dim=None, int edge_order=1) -> Tensor[]`"
function gradient_tensorarrayint(self::Tensor; spacing::ListOf{Tensor}, dim::Maybe{Integer}=nothing,
    edge_order::Integer=1)
    c_call(Raw.atg_gradient_tensorarrayint, Vector{Tensor}, self, c_handles(spacing)...,
        c_ref(Int64, dim), edge_order)
end

"`aten::gradient.tensorarray(Tensor self, *, Tensor[] spacing, int[] dim, int edge_order=1) -> Tensor[]`"
function gradient_tensorarray(self::Tensor; spacing::ListOf{Tensor}, dim::ListOf{Integer},
    edge_order::Integer=1)
    c_call(Raw.atg_gradient_tensorarray, Vector{Tensor}, self, c_handles(spacing)...,
        c_list(Int64, dim)..., edge_order)
end

"`aten::div.Tensor(Tensor self, Tensor other) -> Tensor`"
function div(self::Tensor, other::Tensor)
    c_call(Raw.atg_div, Tensor, self, other)
end

"`aten::div_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`"
function div!(self::Tensor, other::Tensor)
    c_call(Raw.atg_div_, Tensor, self, other)
end

"`aten::div.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function div_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_div_out, Tensor, self, other, out)
end

"`aten::div.Tensor_mode(Tensor self, Tensor other, *, str? rounding_mode) -> Tensor`"
function div_tensor_mode(self::Tensor, other::Tensor; rounding_mode::Maybe{AbstractString})
    c_call(Raw.atg_div_tensor_mode, Tensor, self, other, rounding_mode)
end

"`aten::div_.Tensor_mode(Tensor(a!) self, Tensor other, *, str? rounding_mode) -> Tensor(a!)`"
function div_tensor_mode!(self::Tensor, other::Tensor; rounding_mode::Maybe{AbstractString})
    c_call(Raw.atg_div_tensor_mode_, Tensor, self, other, rounding_mode)
end

"`aten::div.out_mode(Tensor self, Tensor other, *, str? rounding_mode, Tensor(a!) out) -> Tensor(a!)`"
function div_out_mode(self::Tensor, other::Tensor; rounding_mode::Maybe{AbstractString},
    out::Tensor)
    c_call(Raw.atg_div_out_mode, Tensor, self, other, rounding_mode, out)
end

"`aten::div.Scalar(Tensor self, Scalar other) -> Tensor`"
function div_scalar(self::Tensor, other::Number)
    c_call(Raw.atg_div_scalar, Tensor, self, c_scalar(other))
end

"`aten::div_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`"
function div_scalar!(self::Tensor, other::Number)
    c_call(Raw.atg_div_scalar_, Tensor, self, c_scalar(other))
end

"`aten::div.Scalar_mode(Tensor self, Scalar other, *, str? rounding_mode) -> Tensor`"
function div_scalar_mode(self::Tensor, other::Number; rounding_mode::Maybe{AbstractString})
    c_call(Raw.atg_div_scalar_mode, Tensor, self, c_scalar(other), rounding_mode)
end

"`aten::div_.Scalar_mode(Tensor(a!) self, Scalar other, *, str? rounding_mode) -> Tensor(a!)`"
function div_scalar_mode!(self::Tensor, other::Number; rounding_mode::Maybe{AbstractString})
    c_call(Raw.atg_div_scalar_mode_, Tensor, self, c_scalar(other), rounding_mode)
end

"`aten::divide.Tensor(Tensor self, Tensor other) -> Tensor`"
function divide(self::Tensor, other::Tensor)
    c_call(Raw.atg_divide, Tensor, self, other)
end

"`aten::divide_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`"
function divide!(self::Tensor, other::Tensor)
    c_call(Raw.atg_divide_, Tensor, self, other)
end

"`aten::divide.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function divide_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_divide_out, Tensor, self, other, out)
end

"`aten::divide.Scalar(Tensor self, Scalar other) -> Tensor`"
function divide_scalar(self::Tensor, other::Number)
    c_call(Raw.atg_divide_scalar, Tensor, self, c_scalar(other))
end

"`aten::divide_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`"
function divide_scalar!(self::Tensor, other::Number)
    c_call(Raw.atg_divide_scalar_, Tensor, self, c_scalar(other))
end

"`aten::divide.Tensor_mode(Tensor self, Tensor other, *, str? rounding_mode) -> Tensor`"
function divide_tensor_mode(self::Tensor, other::Tensor; rounding_mode::Maybe{AbstractString})
    c_call(Raw.atg_divide_tensor_mode, Tensor, self, other, rounding_mode)
end

"`aten::divide_.Tensor_mode(Tensor(a!) self, Tensor other, *, str? rounding_mode) -> Tensor(a!)`"
function divide_tensor_mode!(self::Tensor, other::Tensor; rounding_mode::Maybe{AbstractString})
    c_call(Raw.atg_divide_tensor_mode_, Tensor, self, other, rounding_mode)
end

"`aten::divide.out_mode(Tensor self, Tensor other, *, str? rounding_mode, Tensor(a!) out) -> Tensor(a!)`"
function divide_out_mode(self::Tensor, other::Tensor; rounding_mode::Maybe{AbstractString},
    out::Tensor)
    c_call(Raw.atg_divide_out_mode, Tensor, self, other, rounding_mode, out)
end

"`aten::divide.Scalar_mode(Tensor self, Scalar other, *, str? rounding_mode) -> Tensor`"
function divide_scalar_mode(self::Tensor, other::Number; rounding_mode::Maybe{AbstractString})
    c_call(Raw.atg_divide_scalar_mode, Tensor, self, c_scalar(other), rounding_mode)
end

"`aten::divide_.Scalar_mode(Tensor(a!) self, Scalar other, *, str? rounding_mode) -> Tensor(a!)`"
function divide_scalar_mode!(self::Tensor, other::Number; rounding_mode::Maybe{AbstractString})
    c_call(Raw.atg_divide_scalar_mode_, Tensor, self, c_scalar(other), rounding_mode)
end

"`aten::true_divide.Tensor(Tensor self, Tensor other) -> Tensor`"
function true_divide(self::Tensor, other::Tensor)
    c_call(Raw.atg_true_divide, Tensor, self, other)
end

"`aten::true_divide_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`"
function true_divide!(self::Tensor, other::Tensor)
    c_call(Raw.atg_true_divide_, Tensor, self, other)
end

"`aten::true_divide.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function true_divide_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_true_divide_out, Tensor, self, other, out)
end

"`aten::true_divide.Scalar(Tensor self, Scalar other) -> Tensor`"
function true_divide_scalar(self::Tensor, other::Number)
    c_call(Raw.atg_true_divide_scalar, Tensor, self, c_scalar(other))
end

"`aten::true_divide_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`"
function true_divide_scalar!(self::Tensor, other::Number)
    c_call(Raw.atg_true_divide_scalar_, Tensor, self, c_scalar(other))
end

"`aten::dot(Tensor self, Tensor tensor) -> Tensor`"
function dot(self::Tensor, tensor::Tensor)
    c_call(Raw.atg_dot, Tensor, self, tensor)
end

"`aten::dot.out(Tensor self, Tensor tensor, *, Tensor(a!) out) -> Tensor(a!)`"
function dot_out(self::Tensor, tensor::Tensor; out::Tensor)
    c_call(Raw.atg_dot_out, Tensor, self, tensor, out)
end

"`aten::vdot(Tensor self, Tensor other) -> Tensor`"
function vdot(self::Tensor, other::Tensor)
    c_call(Raw.atg_vdot, Tensor, self, other)
end

"`aten::vdot.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function vdot_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_vdot_out, Tensor, self, other, out)
end

"`aten::einsum(str equation, Tensor[] tensors, *, int[]? path=None) -> Tensor`"
function einsum(equation::AbstractString,
    tensors::ListOf{Tensor}; path::Maybe{ListOf{Integer}}=nothing)
    c_call(Raw.atg_einsum, Tensor, equation, c_handles(tensors)..., c_list(Int64, path)...)
end

"`aten::embedding(Tensor weight, Tensor indices, SymInt padding_idx=-1, bool scale_grad_by_freq=False, bool sparse=False) -> Tensor`"
function embedding(weight::Tensor, indices::Tensor; padding_idx::Integer=-1,
    scale_grad_by_freq::Bool=false, sparse::Bool=false)
    c_call(Raw.atg_embedding, Tensor, weight, indices, padding_idx, scale_grad_by_freq, sparse)
end

"`aten::embedding_backward(Tensor grad, Tensor indices, SymInt num_weights, SymInt padding_idx, bool scale_grad_by_freq, bool sparse) -> Tensor`"
function embedding_backward(grad::Tensor, indices::Tensor, num_weights::Integer,
    padding_idx::Integer, scale_grad_by_freq::Bool, sparse::Bool)
    c_call(Raw.atg_embedding_backward, Tensor, grad, indices, num_weights, padding_idx,
        scale_grad_by_freq, sparse)
end

"`aten::embedding_dense_backward(Tensor grad_output, Tensor indices, SymInt num_weights, SymInt padding_idx, bool scale_grad_by_freq) -> Tensor`"
function embedding_dense_backward(grad_output::Tensor, indices::Tensor, num_weights::Integer,
    padding_idx::Integer, scale_grad_by_freq::Bool)
    c_call(Raw.atg_embedding_dense_backward, Tensor, grad_output, indices, num_weights, padding_idx,
        scale_grad_by_freq)
end

"`aten::embedding_renorm_(Tensor(a!) self, Tensor indices, float max_norm, float norm_type) -> Tensor(a!)`"
function embedding_renorm!(self::Tensor, indices::Tensor, max_norm::Real, norm_type::Real)
    c_call(Raw.atg_embedding_renorm_, Tensor, self, indices, max_norm, norm_type)
end

"`aten::embedding_sparse_backward(Tensor grad, Tensor indices, int num_weights, int padding_idx, bool scale_grad_by_freq) -> Tensor`"
function embedding_sparse_backward(grad::Tensor, indices::Tensor, num_weights::Integer,
    padding_idx::Integer, scale_grad_by_freq::Bool)
    c_call(Raw.atg_embedding_sparse_backward, Tensor, grad, indices, num_weights, padding_idx,
        scale_grad_by_freq)
end

"`aten::row_stack(Tensor[] tensors) -> Tensor`"
function row_stack(tensors::ListOf{Tensor})
    c_call(Raw.atg_row_stack, Tensor, c_handles(tensors)...)
end

"`aten::row_stack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)`"
function row_stack_out(tensors::ListOf{Tensor}; out::Tensor)
    c_call(Raw.atg_row_stack_out, Tensor, c_handles(tensors)..., out)
end

"`aten::embedding_bag(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False) -> (Tensor, Tensor, Tensor, Tensor)`"
function embedding_bag(weight::Tensor, indices::Tensor,
    offsets::Tensor; scale_grad_by_freq::Bool=false, mode::Integer=0, sparse::Bool=false,
    per_sample_weights::Maybe{Tensor}=nothing, include_last_offset::Bool=false)
    c_call(Raw.atg_embedding_bag, Tuple{Tensor,Tensor,Tensor,Tensor}, weight, indices, offsets,
        scale_grad_by_freq, mode, sparse, per_sample_weights, include_last_offset)
end

"`aten::embedding_bag.padding_idx(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq, int mode, bool sparse, Tensor? per_sample_weights, bool include_last_offset, int? padding_idx) -> (Tensor, Tensor, Tensor, Tensor)`"
function embedding_bag_padding_idx(weight::Tensor, indices::Tensor, offsets::Tensor,
    scale_grad_by_freq::Bool, mode::Integer, sparse::Bool, per_sample_weights::Maybe{Tensor},
    include_last_offset::Bool, padding_idx::Maybe{Integer})
    c_call(Raw.atg_embedding_bag_padding_idx, Tuple{Tensor,Tensor,Tensor,Tensor}, weight, indices,
        offsets, scale_grad_by_freq, mode, sparse, per_sample_weights, include_last_offset,
        c_ref(Int64, padding_idx))
end

"`aten::empty.memory_format(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`"
function empty(size::ListOf{Integer}; dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing,
    memory_format::Maybe{Symbol}=nothing)
    c_call(Raw.atg_empty, Tensor, c_list(Int64, size)..., c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory),
        c_enum(Raw.atg_memory_format_names, memory_format))
end

"`aten::empty_permuted(SymInt[] size, int[] physical_layout, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function empty_permuted(size::ListOf{Integer},
    physical_layout::ListOf{Integer}; dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_empty_permuted, Tensor, c_list(Int64, size)...,
        c_list(Int64, physical_layout)..., c_dtype(dtype), c_enum(Raw.atg_layout_names, layout),
        c_device(device), c_ref(Bool, pin_memory))
end

"`aten::new_empty(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function new_empty(self::Tensor, size::ListOf{Integer}; dtype::Maybe{DType}=nothing,
    layout::Maybe{Symbol}=nothing, device::Maybe{AbstractString}=nothing,
    pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_new_empty, Tensor, self, c_list(Int64, size)..., c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory))
end

"`aten::new_empty_strided(Tensor self, SymInt[] size, SymInt[] stride, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function new_empty_strided(self::Tensor, size::ListOf{Integer},
    stride::ListOf{Integer}; dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_new_empty_strided, Tensor, self, c_list(Int64, size)...,
        c_list(Int64, stride)..., c_dtype(dtype), c_enum(Raw.atg_layout_names, layout),
        c_device(device), c_ref(Bool, pin_memory))
end

"`aten::new_full(Tensor self, SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function new_full(self::Tensor, size::ListOf{Integer},
    fill_value::Number; dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_new_full, Tensor, self, c_list(Int64, size)..., c_scalar(fill_value),
        c_dtype(dtype), c_enum(Raw.atg_layout_names, layout), c_device(device),
        c_ref(Bool, pin_memory))
end

"`aten::new_zeros(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function new_zeros(self::Tensor, size::ListOf{Integer}; dtype::Maybe{DType}=nothing,
    layout::Maybe{Symbol}=nothing, device::Maybe{AbstractString}=nothing,
    pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_new_zeros, Tensor, self, c_list(Int64, size)..., c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory))
end

"`aten::new_ones(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function new_ones(self::Tensor, size::ListOf{Integer}; dtype::Maybe{DType}=nothing,
    layout::Maybe{Symbol}=nothing, device::Maybe{AbstractString}=nothing,
    pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_new_ones, Tensor, self, c_list(Int64, size)..., c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory))
end

"`aten::resize_(Tensor(a!) self, SymInt[] size, *, MemoryFormat? memory_format=None) -> Tensor(a!)`"
function resize!(self::Tensor, size::ListOf{Integer}; memory_format::Maybe{Symbol}=nothing)
    c_call(Raw.atg_resize_, Tensor, self, c_list(Int64, size)...,
        c_enum(Raw.atg_memory_format_names, memory_format))
end

"`aten::empty_quantized(int[] size, Tensor qtensor, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`"
function empty_quantized(size::ListOf{Integer}, qtensor::Tensor; dtype::Maybe{DType}=nothing,
    layout::Maybe{Symbol}=nothing, device::Maybe{AbstractString}=nothing,
    pin_memory::Maybe{Bool}=nothing, memory_format::Maybe{Symbol}=nothing)
    c_call(Raw.atg_empty_quantized, Tensor, c_list(Int64, size)..., qtensor, c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory),
        c_enum(Raw.atg_memory_format_names, memory_format))
end

"`aten::empty.out(SymInt[] size, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)`"
function empty_out(size::ListOf{Integer}; memory_format::Maybe{Symbol}=nothing, out::Tensor)
    c_call(Raw.atg_empty_out, Tensor, c_list(Int64, size)...,
        c_enum(Raw.atg_memory_format_names, memory_format), out)
end

"`aten::empty_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`"
function empty_like(self::Tensor; dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing,
    memory_format::Maybe{Symbol}=nothing)
    c_call(Raw.atg_empty_like, Tensor, self, c_dtype(dtype), c_enum(Raw.atg_layout_names, layout),
        c_device(device), c_ref(Bool, pin_memory),
        c_enum(Raw.atg_memory_format_names, memory_format))
end

"`aten::empty_strided(SymInt[] size, SymInt[] stride, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function empty_strided(size::ListOf{Integer}, stride::ListOf{Integer}; dtype::Maybe{DType}=nothing,
    layout::Maybe{Symbol}=nothing, device::Maybe{AbstractString}=nothing,
    pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_empty_strided, Tensor, c_list(Int64, size)..., c_list(Int64, stride)...,
        c_dtype(dtype), c_enum(Raw.atg_layout_names, layout), c_device(device),
        c_ref(Bool, pin_memory))
end

"`aten::erf(Tensor self) -> Tensor`"
function erf(self::Tensor)
    c_call(Raw.atg_erf, Tensor, self)
end

"`aten::erf_(Tensor(a!) self) -> Tensor(a!)`"
function erf!(self::Tensor)
    c_call(Raw.atg_erf_, Tensor, self)
end

"`aten::erf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function erf_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_erf_out, Tensor, self, out)
end

"`aten::erfc(Tensor self) -> Tensor`"
function erfc(self::Tensor)
    c_call(Raw.atg_erfc, Tensor, self)
end

"`aten::erfc_(Tensor(a!) self) -> Tensor(a!)`"
function erfc!(self::Tensor)
    c_call(Raw.atg_erfc_, Tensor, self)
end

"`aten::erfc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function erfc_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_erfc_out, Tensor, self, out)
end

"`aten::exp(Tensor self) -> Tensor`"
function exp(self::Tensor)
    c_call(Raw.atg_exp, Tensor, self)
end

"`aten::exp_(Tensor(a!) self) -> Tensor(a!)`"
function exp!(self::Tensor)
    c_call(Raw.atg_exp_, Tensor, self)
end

"`aten::exp.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function exp_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_exp_out, Tensor, self, out)
end

"`aten::exp2(Tensor self) -> Tensor`"
function exp2(self::Tensor)
    c_call(Raw.atg_exp2, Tensor, self)
end

"`aten::exp2_(Tensor(a!) self) -> Tensor(a!)`"
function exp2!(self::Tensor)
    c_call(Raw.atg_exp2_, Tensor, self)
end

"`aten::exp2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function exp2_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_exp2_out, Tensor, self, out)
end

"`aten::expm1(Tensor self) -> Tensor`"
function expm1(self::Tensor)
    c_call(Raw.atg_expm1, Tensor, self)
end

"`aten::expm1_(Tensor(a!) self) -> Tensor(a!)`"
function expm1!(self::Tensor)
    c_call(Raw.atg_expm1_, Tensor, self)
end

"`aten::expm1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function expm1_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_expm1_out, Tensor, self, out)
end

"`aten::expand(Tensor(a) self, SymInt[] size, *, bool implicit=False) -> Tensor(a)`"
function expand(self::Tensor, size::ListOf{Integer}; implicit::Bool=false)
    c_call(Raw.atg_expand, Tensor, self, c_list(Int64, size)..., implicit)
end

"`aten::expand_as(Tensor(a) self, Tensor other) -> Tensor(a)`"
function expand_as(self::Tensor, other::Tensor)
    c_call(Raw.atg_expand_as, Tensor, self, other)
end

"`aten::eye(SymInt n, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function eye(n::Integer; dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_eye, Tensor, n, c_dtype(dtype), c_enum(Raw.atg_layout_names, layout),
        c_device(device), c_ref(Bool, pin_memory))
end

"`aten::eye.m(SymInt n, SymInt m, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function eye_m(n::Integer, m::Integer; dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_eye_m, Tensor, n, m, c_dtype(dtype), c_enum(Raw.atg_layout_names, layout),
        c_device(device), c_ref(Bool, pin_memory))
end

"`aten::eye.out(SymInt n, *, Tensor(a!) out) -> Tensor(a!)`"
function eye_out(n::Integer; out::Tensor)
    c_call(Raw.atg_eye_out, Tensor, n, out)
end

"`aten::eye.m_out(SymInt n, SymInt m, *, Tensor(a!) out) -> Tensor(a!)`"
function eye_m_out(n::Integer, m::Integer; out::Tensor)
    c_call(Raw.atg_eye_m_out, Tensor, n, m, out)
end

"`aten::flatten.using_ints(Tensor(a) self, int start_dim=0, int end_dim=-1) -> Tensor(a)`"
function flatten(self::Tensor; start_dim::Integer=0, end_dim::Integer=-1)
    c_call(Raw.atg_flatten, Tensor, self, start_dim, end_dim)
end

"`aten::unflatten.int(Tensor(a) self, int dim, SymInt[] sizes) -> Tensor(a)`"
function unflatten(self::Tensor, dim::Integer, sizes::ListOf{Integer})
    c_call(Raw.atg_unflatten, Tensor, self, dim, c_list(Int64, sizes)...)
end

"`aten::fill.Scalar(Tensor self, Scalar value) -> Tensor`"
function fill_scalar(self::Tensor, value::Number)
    c_call(Raw.atg_fill_scalar, Tensor, self, c_scalar(value))
end

"`aten::fill.Tensor(Tensor self, Tensor value) -> Tensor`"
function fill(self::Tensor, value::Tensor)
    c_call(Raw.atg_fill, Tensor, self, value)
end

"`aten::fill_.Scalar(Tensor(a!) self, Scalar value) -> Tensor(a!)`"
function fill_scalar!(self::Tensor, value::Number)
    c_call(Raw.atg_fill_scalar_, Tensor, self, c_scalar(value))
end

"`aten::fill_.Tensor(Tensor(a!) self, Tensor value) -> Tensor(a!)`"
function fill!(self::Tensor, value::Tensor)
    c_call(Raw.atg_fill_, Tensor, self, value)
end

"`aten::floor(Tensor self) -> Tensor`"
function floor(self::Tensor)
    c_call(Raw.atg_floor, Tensor, self)
end

"`aten::floor_(Tensor(a!) self) -> Tensor(a!)`"
function floor!(self::Tensor)
    c_call(Raw.atg_floor_, Tensor, self)
end

"`aten::floor.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function floor_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_floor_out, Tensor, self, out)
end

"`aten::floor_divide(Tensor self, Tensor other) -> Tensor`"
function floor_divide(self::Tensor, other::Tensor)
    c_call(Raw.atg_floor_divide, Tensor, self, other)
end

"`aten::floor_divide_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`"
function floor_divide!(self::Tensor, other::Tensor)
    c_call(Raw.atg_floor_divide_, Tensor, self, other)
end

"`aten::floor_divide.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function floor_divide_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_floor_divide_out, Tensor, self, other, out)
end

"`aten::floor_divide.Scalar(Tensor self, Scalar other) -> Tensor`"
function floor_divide_scalar(self::Tensor, other::Number)
    c_call(Raw.atg_floor_divide_scalar, Tensor, self, c_scalar(other))
end

"`aten::floor_divide_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`"
function floor_divide_scalar!(self::Tensor, other::Number)
    c_call(Raw.atg_floor_divide_scalar_, Tensor, self, c_scalar(other))
end

"`aten::frac(Tensor self) -> Tensor`"
function frac(self::Tensor)
    c_call(Raw.atg_frac, Tensor, self)
end

"`aten::frac_(Tensor(a!) self) -> Tensor(a!)`"
function frac!(self::Tensor)
    c_call(Raw.atg_frac_, Tensor, self)
end

"`aten::frac.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function frac_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_frac_out, Tensor, self, out)
end

"`aten::full(SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function full(size::ListOf{Integer}, fill_value::Number; dtype::Maybe{DType}=nothing,
    layout::Maybe{Symbol}=nothing, device::Maybe{AbstractString}=nothing,
    pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_full, Tensor, c_list(Int64, size)..., c_scalar(fill_value), c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory))
end

"`aten::full.out(SymInt[] size, Scalar fill_value, *, Tensor(a!) out) -> Tensor(a!)`"
function full_out(size::ListOf{Integer}, fill_value::Number; out::Tensor)
    c_call(Raw.atg_full_out, Tensor, c_list(Int64, size)..., c_scalar(fill_value), out)
end

"`aten::full_like(Tensor self, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`"
function full_like(self::Tensor, fill_value::Number; dtype::Maybe{DType}=nothing,
    layout::Maybe{Symbol}=nothing, device::Maybe{AbstractString}=nothing,
    pin_memory::Maybe{Bool}=nothing, memory_format::Maybe{Symbol}=nothing)
    c_call(Raw.atg_full_like, Tensor, self, c_scalar(fill_value), c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory),
        c_enum(Raw.atg_memory_format_names, memory_format))
end

"`aten::from_file(str filename, bool? shared=None, int? size=0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function from_file(filename::AbstractString; shared::Maybe{Bool}=nothing,
    size::Maybe{Integer}=nothing, dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_from_file, Tensor, filename, c_ref(Bool, shared), c_ref(Int64, size),
        c_dtype(dtype), c_enum(Raw.atg_layout_names, layout), c_device(device),
        c_ref(Bool, pin_memory))
end

"`aten::gcd.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function gcd_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_gcd_out, Tensor, self, other, out)
end

"`aten::gcd(Tensor self, Tensor other) -> Tensor`"
function gcd(self::Tensor, other::Tensor)
    c_call(Raw.atg_gcd, Tensor, self, other)
end

"`aten::gcd_(Tensor(a!) self, Tensor other) -> Tensor(a!)`"
function gcd!(self::Tensor, other::Tensor)
    c_call(Raw.atg_gcd_, Tensor, self, other)
end

"`aten::lcm.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function lcm_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_lcm_out, Tensor, self, other, out)
end

"`aten::lcm(Tensor self, Tensor other) -> Tensor`"
function lcm(self::Tensor, other::Tensor)
    c_call(Raw.atg_lcm, Tensor, self, other)
end

"`aten::lcm_(Tensor(a!) self, Tensor other) -> Tensor(a!)`"
function lcm!(self::Tensor, other::Tensor)
    c_call(Raw.atg_lcm_, Tensor, self, other)
end

"`aten::grid_sampler(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor`"
function grid_sampler(input::Tensor, grid::Tensor, interpolation_mode::Integer,
    padding_mode::Integer, align_corners::Bool)
    c_call(Raw.atg_grid_sampler, Tensor, input, grid, interpolation_mode, padding_mode,
        align_corners)
end

"`aten::grid_sampler_2d(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor`"
function grid_sampler_2d(input::Tensor, grid::Tensor, interpolation_mode::Integer,
    padding_mode::Integer, align_corners::Bool)
    c_call(Raw.atg_grid_sampler_2d, Tensor, input, grid, interpolation_mode, padding_mode,
        align_corners)
end

"`aten::grid_sampler_2d_backward(Tensor grad_output, Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, bool[2] output_mask) -> (Tensor, Tensor)`"
function grid_sampler_2d_backward(grad_output::Tensor, input::Tensor, grid::Tensor,
    interpolation_mode::Integer, padding_mode::Integer, align_corners::Bool,
    output_mask::ListOf{Bool})
    c_call(Raw.atg_grid_sampler_2d_backward, Tuple{Tensor,Tensor}, grad_output, input, grid,
        interpolation_mode, padding_mode, align_corners, c_list(Bool, output_mask)...)
end

"`aten::grid_sampler_3d(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor`"
function grid_sampler_3d(input::Tensor, grid::Tensor, interpolation_mode::Integer,
    padding_mode::Integer, align_corners::Bool)
    c_call(Raw.atg_grid_sampler_3d, Tensor, input, grid, interpolation_mode, padding_mode,
        align_corners)
end

"`aten::grid_sampler_3d_backward(Tensor grad_output, Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, bool[2] output_mask) -> (Tensor, Tensor)`"
function grid_sampler_3d_backward(grad_output::Tensor, input::Tensor, grid::Tensor,
    interpolation_mode::Integer, padding_mode::Integer, align_corners::Bool,
    output_mask::ListOf{Bool})
    c_call(Raw.atg_grid_sampler_3d_backward, Tuple{Tensor,Tensor}, grad_output, input, grid,
        interpolation_mode, padding_mode, align_corners, c_list(Bool, output_mask)...)
end

"`aten::hann_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function hann_window(window_length::Integer; dtype::Maybe{DType}=nothing,
    layout::Maybe{Symbol}=nothing, device::Maybe{AbstractString}=nothing,
    pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_hann_window, Tensor, window_length, c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory))
end

"`aten::hann_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function hann_window_periodic(window_length::Integer, periodic::Bool; dtype::Maybe{DType}=nothing,
    layout::Maybe{Symbol}=nothing, device::Maybe{AbstractString}=nothing,
    pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_hann_window_periodic, Tensor, window_length, periodic, c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory))
end

"`aten::hamming_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function hamming_window(window_length::Integer; dtype::Maybe{DType}=nothing,
    layout::Maybe{Symbol}=nothing, device::Maybe{AbstractString}=nothing,
    pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_hamming_window, Tensor, window_length, c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory))
end

"`aten::hamming_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function hamming_window_periodic(window_length::Integer,
    periodic::Bool; dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_hamming_window_periodic, Tensor, window_length, periodic, c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory))
end

"`aten::hamming_window.periodic_alpha(int window_length, bool periodic, float alpha, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function hamming_window_periodic_alpha(window_length::Integer, periodic::Bool,
    alpha::Real; dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_hamming_window_periodic_alpha, Tensor, window_length, periodic, alpha,
        c_dtype(dtype), c_enum(Raw.atg_layout_names, layout), c_device(device),
        c_ref(Bool, pin_memory))
end

"`aten::hamming_window.periodic_alpha_beta(int window_length, bool periodic, float alpha, float beta, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function hamming_window_periodic_alpha_beta(window_length::Integer, periodic::Bool, alpha::Real,
    beta::Real; dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_hamming_window_periodic_alpha_beta, Tensor, window_length, periodic, alpha, beta,
        c_dtype(dtype), c_enum(Raw.atg_layout_names, layout), c_device(device),
        c_ref(Bool, pin_memory))
end

"`aten::kaiser_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function kaiser_window(window_length::Integer; dtype::Maybe{DType}=nothing,
    layout::Maybe{Symbol}=nothing, device::Maybe{AbstractString}=nothing,
    pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_kaiser_window, Tensor, window_length, c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory))
end

"`aten::kaiser_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function kaiser_window_periodic(window_length::Integer, periodic::Bool; dtype::Maybe{DType}=nothing,
    layout::Maybe{Symbol}=nothing, device::Maybe{AbstractString}=nothing,
    pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_kaiser_window_periodic, Tensor, window_length, periodic, c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory))
end

"`aten::kaiser_window.beta(int window_length, bool periodic, float beta, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function kaiser_window_beta(window_length::Integer, periodic::Bool,
    beta::Real; dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_kaiser_window_beta, Tensor, window_length, periodic, beta, c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory))
end

"`aten::hinge_embedding_loss(Tensor self, Tensor target, float margin=1.0, int reduction=Mean) -> Tensor`"
function hinge_embedding_loss(self::Tensor, target::Tensor; margin::Real=1.0, reduction::Integer=1)
    c_call(Raw.atg_hinge_embedding_loss, Tensor, self, target, margin, reduction)
end

"`aten::group_norm(Tensor input, int num_groups, Tensor? weight=None, Tensor? bias=None, float eps=1e-05, bool cudnn_enabled=True) -> Tensor`"
function group_norm(input::Tensor, num_groups::Integer; weight::Maybe{Tensor}=nothing,
    bias::Maybe{Tensor}=nothing, eps::Real=1e-05, cudnn_enabled::Bool=true)
    c_call(Raw.atg_group_norm, Tensor, input, num_groups, weight, bias, eps, cudnn_enabled)
end

"`aten::native_group_norm(Tensor input, Tensor? weight, Tensor? bias, SymInt N, SymInt C, SymInt HxW, int group, float eps) -> (Tensor, Tensor, Tensor)`"
function native_group_norm(input::Tensor, weight::Maybe{Tensor}, bias::Maybe{Tensor}, N::Integer,
    C::Integer, HxW::Integer, group::Integer, eps::Real)
    c_call(Raw.atg_native_group_norm, Tuple{Tensor,Tensor,Tensor}, input, weight, bias, N, C, HxW,
        group, eps)
end

"`aten::native_group_norm_backward(Tensor grad_out, Tensor input, Tensor mean, Tensor rstd, Tensor? weight, SymInt N, SymInt C, SymInt HxW, int group, bool[3] output_mask) -> (Tensor, Tensor, Tensor)`"
function native_group_norm_backward(grad_out::Tensor, input::Tensor, mean::Tensor, rstd::Tensor,
    weight::Maybe{Tensor}, N::Integer, C::Integer, HxW::Integer, group::Integer,
    output_mask::ListOf{Bool})
    c_call(Raw.atg_native_group_norm_backward, Tuple{Tensor,Tensor,Tensor}, grad_out, input, mean,
        rstd, weight, N, C, HxW, group, c_list(Bool, output_mask)...)
end

"`aten::index.Tensor(Tensor self, Tensor?[] indices) -> Tensor`"
function index(self::Tensor, indices::ListOf{Maybe{Tensor}})
    c_call(Raw.atg_index, Tensor, self, c_handles(indices)...)
end

"`aten::index.Tensor_out(Tensor self, Tensor?[] indices, *, Tensor(a!) out) -> Tensor(a!)`"
function index_tensor_out(self::Tensor, indices::ListOf{Maybe{Tensor}}; out::Tensor)
    c_call(Raw.atg_index_tensor_out, Tensor, self, c_handles(indices)..., out)
end

"`aten::index_copy.out(Tensor self, int dim, Tensor index, Tensor source, *, Tensor(a!) out) -> Tensor(a!)`"
function index_copy_out(self::Tensor, dim::Integer, index::Tensor, source::Tensor; out::Tensor)
    c_call(Raw.atg_index_copy_out, Tensor, self, dim, index, source, out)
end

"`aten::index_copy_(Tensor(a!) self, int dim, Tensor index, Tensor source) -> Tensor(a!)`"
function index_copy!(self::Tensor, dim::Integer, index::Tensor, source::Tensor)
    c_call(Raw.atg_index_copy_, Tensor, self, dim, index, source)
end

"`aten::index_copy(Tensor self, int dim, Tensor index, Tensor source) -> Tensor`"
function index_copy(self::Tensor, dim::Integer, index::Tensor, source::Tensor)
    c_call(Raw.atg_index_copy, Tensor, self, dim, index, source)
end

"`aten::index_put_(Tensor(a!) self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor(a!)`"
function index_put!(self::Tensor, indices::ListOf{Maybe{Tensor}},
    values::Tensor; accumulate::Bool=false)
    c_call(Raw.atg_index_put_, Tensor, self, c_handles(indices)..., values, accumulate)
end

"`aten::index_put(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor`"
function index_put(self::Tensor, indices::ListOf{Maybe{Tensor}},
    values::Tensor; accumulate::Bool=false)
    c_call(Raw.atg_index_put, Tensor, self, c_handles(indices)..., values, accumulate)
end

"`aten::instance_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool use_input_stats, float momentum, float eps, bool cudnn_enabled) -> Tensor`"
function instance_norm(input::Tensor, weight::Maybe{Tensor}, bias::Maybe{Tensor},
    running_mean::Maybe{Tensor}, running_var::Maybe{Tensor}, use_input_stats::Bool, momentum::Real,
    eps::Real, cudnn_enabled::Bool)
    c_call(Raw.atg_instance_norm, Tensor, input, weight, bias, running_mean, running_var,
        use_input_stats, momentum, eps, cudnn_enabled)
end

"`aten::isclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=False) -> Tensor`"
function isclose(self::Tensor, other::Tensor; rtol::Real=1e-05, atol::Real=1e-08,
    equal_nan::Bool=false)
    c_call(Raw.atg_isclose, Tensor, self, other, rtol, atol, equal_nan)
end

"`aten::isin.Tensor_Tensor_out(Tensor elements, Tensor test_elements, *, bool assume_unique=False, bool invert=False, Tensor(a!) out) -> Tensor(a!)`"
function isin_tensor_tensor_out(elements::Tensor, test_elements::Tensor; assume_unique::Bool=false,
    invert::Bool=false, out::Tensor)
    c_call(Raw.atg_isin_tensor_tensor_out, Tensor, elements, test_elements, assume_unique, invert,
        out)
end

"`aten::isin.Tensor_Tensor(Tensor elements, Tensor test_elements, *, bool assume_unique=False, bool invert=False) -> Tensor`"
function isin(elements::Tensor, test_elements::Tensor; assume_unique::Bool=false,
    invert::Bool=false)
    c_call(Raw.atg_isin, Tensor, elements, test_elements, assume_unique, invert)
end

"`aten::isin.Tensor_Scalar_out(Tensor elements, Scalar test_element, *, bool assume_unique=False, bool invert=False, Tensor(a!) out) -> Tensor(a!)`"
function isin_tensor_scalar_out(elements::Tensor, test_element::Number; assume_unique::Bool=false,
    invert::Bool=false, out::Tensor)
    c_call(Raw.atg_isin_tensor_scalar_out, Tensor, elements, c_scalar(test_element), assume_unique,
        invert, out)
end

"`aten::isin.Tensor_Scalar(Tensor elements, Scalar test_element, *, bool assume_unique=False, bool invert=False) -> Tensor`"
function isin_tensor_scalar(elements::Tensor, test_element::Number; assume_unique::Bool=false,
    invert::Bool=false)
    c_call(Raw.atg_isin_tensor_scalar, Tensor, elements, c_scalar(test_element), assume_unique,
        invert)
end

"`aten::isin.Scalar_Tensor_out(Scalar element, Tensor test_elements, *, bool assume_unique=False, bool invert=False, Tensor(a!) out) -> Tensor(a!)`"
function isin_scalar_tensor_out(element::Number, test_elements::Tensor; assume_unique::Bool=false,
    invert::Bool=false, out::Tensor)
    c_call(Raw.atg_isin_scalar_tensor_out, Tensor, c_scalar(element), test_elements, assume_unique,
        invert, out)
end

"`aten::isin.Scalar_Tensor(Scalar element, Tensor test_elements, *, bool assume_unique=False, bool invert=False) -> Tensor`"
function isin_scalar_tensor(element::Number, test_elements::Tensor; assume_unique::Bool=false,
    invert::Bool=false)
    c_call(Raw.atg_isin_scalar_tensor, Tensor, c_scalar(element), test_elements, assume_unique,
        invert)
end

"`aten::isnan(Tensor self) -> Tensor`"
function isnan(self::Tensor)
    c_call(Raw.atg_isnan, Tensor, self)
end

"`aten::is_distributed(Tensor self) -> bool`"
function is_distributed(self::Tensor)
    c_call(Raw.atg_is_distributed, Bool, self)
end

"`aten::is_floating_point(Tensor self) -> bool`"
function is_floating_point(self::Tensor)
    c_call(Raw.atg_is_floating_point, Bool, self)
end

"`aten::is_complex(Tensor self) -> bool`"
function is_complex(self::Tensor)
    c_call(Raw.atg_is_complex, Bool, self)
end

"`aten::is_conj(Tensor self) -> bool`"
function is_conj(self::Tensor)
    c_call(Raw.atg_is_conj, Bool, self)
end

"`aten::is_neg(Tensor self) -> bool`"
function is_neg(self::Tensor)
    c_call(Raw.atg_is_neg, Bool, self)
end

"`aten::isreal(Tensor self) -> Tensor`"
function isreal(self::Tensor)
    c_call(Raw.atg_isreal, Tensor, self)
end

"`aten::is_nonzero(Tensor self) -> bool`"
function is_nonzero(self::Tensor)
    c_call(Raw.atg_is_nonzero, Bool, self)
end

"`aten::is_same_size(Tensor self, Tensor other) -> bool`"
function is_same_size(self::Tensor, other::Tensor)
    c_call(Raw.atg_is_same_size, Bool, self, other)
end

"`aten::is_signed(Tensor self) -> bool`"
function is_signed(self::Tensor)
    c_call(Raw.atg_is_signed, Bool, self)
end

"`aten::is_inference(Tensor self) -> bool`"
function is_inference(self::Tensor)
    c_call(Raw.atg_is_inference, Bool, self)
end

"`aten::numel(Tensor self) -> int`"
function numel(self::Tensor)
    c_call(Raw.atg_numel, Int64, self)
end

"`aten::dim(Tensor self) -> int`"
function dim(self::Tensor)
    c_call(Raw.atg_dim, Int64, self)
end

"`aten::get_device(Tensor self) -> int`"
function get_device(self::Tensor)
    c_call(Raw.atg_get_device, Int64, self)
end

"`aten::storage_offset(Tensor self) -> int`"
function storage_offset(self::Tensor)
    c_call(Raw.atg_storage_offset, Int64, self)
end

"`aten::is_contiguous(Tensor self) -> bool`"
function is_contiguous(self::Tensor)
    c_call(Raw.atg_is_contiguous, Bool, self)
end

"`aten::is_contiguous.memory_format(Tensor self, MemoryFormat memory_format) -> bool`"
function is_contiguous_memory_format(self::Tensor, memory_format::Symbol)
    c_call(Raw.atg_is_contiguous_memory_format, Bool, self,
        c_enum(Raw.atg_memory_format_names, memory_format))
end

"`aten::kl_div(Tensor self, Tensor target, int reduction=Mean, *, bool log_target=False) -> Tensor`"
function kl_div(self::Tensor, target::Tensor; reduction::Integer=1, log_target::Bool=false)
    c_call(Raw.atg_kl_div, Tensor, self, target, reduction, log_target)
end

"`aten::kron(Tensor self, Tensor other) -> Tensor`"
function kron(self::Tensor, other::Tensor)
    c_call(Raw.atg_kron, Tensor, self, other)
end

"`aten::kron.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function kron_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_kron_out, Tensor, self, other, out)
end

"`aten::kthvalue(Tensor self, SymInt k, int dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)`"
function kthvalue(self::Tensor, k::Integer; dim::Integer=-1, keepdim::Bool=false)
    c_call(Raw.atg_kthvalue, Tuple{Tensor,Tensor}, self, k, dim, keepdim)
end

"`aten::kthvalue.values(Tensor self, SymInt k, int dim=-1, bool keepdim=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`"
function kthvalue_values(self::Tensor, k::Integer; dim::Integer=-1, keepdim::Bool=false,
    values::Tensor, indices::Tensor)
    c_call(Raw.atg_kthvalue_values, Tuple{Tensor,Tensor}, self, k, dim, keepdim, values, indices)
end

"`aten::layer_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight=None, Tensor? bias=None, float eps=1e-05, bool cudnn_enable=True) -> Tensor`"
function layer_norm(input::Tensor, normalized_shape::ListOf{Integer}; weight::Maybe{Tensor}=nothing,
    bias::Maybe{Tensor}=nothing, eps::Real=1e-05, cudnn_enable::Bool=true)
    c_call(Raw.atg_layer_norm, Tensor, input, c_list(Int64, normalized_shape)..., weight, bias, eps,
        cudnn_enable)
end

"`aten::native_layer_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight, Tensor? bias, float eps) -> (Tensor, Tensor, Tensor)`"
function native_layer_norm(input::Tensor, normalized_shape::ListOf{Integer}, weight::Maybe{Tensor},
    bias::Maybe{Tensor}, eps::Real)
    c_call(Raw.atg_native_layer_norm, Tuple{Tensor,Tensor,Tensor}, input,
        c_list(Int64, normalized_shape)..., weight, bias, eps)
end

"`aten::native_layer_norm_backward(Tensor grad_out, Tensor input, SymInt[] normalized_shape, Tensor mean, Tensor rstd, Tensor? weight, Tensor? bias, bool[3] output_mask) -> (Tensor, Tensor, Tensor)`"
function native_layer_norm_backward(grad_out::Tensor, input::Tensor,
    normalized_shape::ListOf{Integer}, mean::Tensor, rstd::Tensor, weight::Maybe{Tensor},
    bias::Maybe{Tensor}, output_mask::ListOf{Bool})
    c_call(Raw.atg_native_layer_norm_backward, Tuple{Tensor,Tensor,Tensor}, grad_out, input,
        c_list(Int64, normalized_shape)..., mean, rstd, weight, bias, c_list(Bool, output_mask)...)
end

"`aten::rms_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight=None, float? eps=None) -> Tensor`"
function rms_norm(input::Tensor, normalized_shape::ListOf{Integer}; weight::Maybe{Tensor}=nothing,
    eps::Maybe{Real}=nothing)
    c_call(Raw.atg_rms_norm, Tensor, input, c_list(Int64, normalized_shape)..., weight,
        c_ref(Float64, eps))
end

"`aten::nan_to_num(Tensor self, float? nan=None, float? posinf=None, float? neginf=None) -> Tensor`"
function nan_to_num(self::Tensor; nan::Maybe{Real}=nothing, posinf::Maybe{Real}=nothing,
    neginf::Maybe{Real}=nothing)
    c_call(Raw.atg_nan_to_num, Tensor, self, c_ref(Float64, nan), c_ref(Float64, posinf),
        c_ref(Float64, neginf))
end

"`aten::nan_to_num_(Tensor(a!) self, float? nan=None, float? posinf=None, float? neginf=None) -> Tensor(a!)`"
function nan_to_num!(self::Tensor; nan::Maybe{Real}=nothing, posinf::Maybe{Real}=nothing,
    neginf::Maybe{Real}=nothing)
    c_call(Raw.atg_nan_to_num_, Tensor, self, c_ref(Float64, nan), c_ref(Float64, posinf),
        c_ref(Float64, neginf))
end

"`aten::nan_to_num.out(Tensor self, float? nan=None, float? posinf=None, float? neginf=None, *, Tensor(a!) out) -> Tensor(a!)`"
function nan_to_num_out(self::Tensor; nan::Maybe{Real}=nothing, posinf::Maybe{Real}=nothing,
    neginf::Maybe{Real}=nothing, out::Tensor)
    c_call(Raw.atg_nan_to_num_out, Tensor, self, c_ref(Float64, nan), c_ref(Float64, posinf),
        c_ref(Float64, neginf), out)
end

"`aten::linear(Tensor input, Tensor weight, Tensor? bias=None) -> Tensor`"
function linear(input::Tensor, weight::Tensor; bias::Maybe{Tensor}=nothing)
    c_call(Raw.atg_linear, Tensor, input, weight, bias)
end

"`aten::linear_backward(Tensor self, Tensor grad_output, Tensor weight, bool[3] output_mask) -> (Tensor, Tensor, Tensor)`"
function linear_backward(self::Tensor, grad_output::Tensor, weight::Tensor,
    output_mask::ListOf{Bool})
    c_call(Raw.atg_linear_backward, Tuple{Tensor,Tensor,Tensor}, self, grad_output, weight,
        c_list(Bool, output_mask)...)
end

"`aten::linear.out(Tensor input, Tensor weight, Tensor? bias=None, *, Tensor(a!) out) -> Tensor(a!)`"
function linear_out(input::Tensor, weight::Tensor; bias::Maybe{Tensor}=nothing, out::Tensor)
    c_call(Raw.atg_linear_out, Tensor, input, weight, bias, out)
end

"`aten::ldexp.Tensor(Tensor self, Tensor other) -> Tensor`"
function ldexp(self::Tensor, other::Tensor)
    c_call(Raw.atg_ldexp, Tensor, self, other)
end

"`aten::ldexp_(Tensor(a!) self, Tensor other) -> Tensor(a!)`"
function ldexp!(self::Tensor, other::Tensor)
    c_call(Raw.atg_ldexp_, Tensor, self, other)
end

"`aten::ldexp.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function ldexp_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_ldexp_out, Tensor, self, other, out)
end

"`aten::linspace(Scalar start, Scalar end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function linspace(start::Number, end_::Number, steps::Integer; dtype::Maybe{DType}=nothing,
    layout::Maybe{Symbol}=nothing, device::Maybe{AbstractString}=nothing,
    pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_linspace, Tensor, c_scalar(start), c_scalar(end_), steps, c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory))
end

"`aten::linspace.Tensor_Tensor(Tensor start, Tensor end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function linspace_tensor_tensor(start::Tensor, end_::Tensor,
    steps::Integer; dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_linspace_tensor_tensor, Tensor, start, end_, steps, c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory))
end

"`aten::linspace.Tensor_Scalar(Tensor start, Scalar end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function linspace_tensor_scalar(start::Tensor, end_::Number,
    steps::Integer; dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_linspace_tensor_scalar, Tensor, start, c_scalar(end_), steps, c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory))
end

"`aten::linspace.Scalar_Tensor(Scalar start, Tensor end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function linspace_scalar_tensor(start::Number, end_::Tensor,
    steps::Integer; dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_linspace_scalar_tensor, Tensor, c_scalar(start), end_, steps, c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory))
end

"`aten::linspace.out(Scalar start, Scalar end, int steps, *, Tensor(a!) out) -> Tensor(a!)`"
function linspace_out(start::Number, end_::Number, steps::Integer; out::Tensor)
    c_call(Raw.atg_linspace_out, Tensor, c_scalar(start), c_scalar(end_), steps, out)
end

"`aten::linspace.Tensor_Tensor_out(Tensor start, Tensor end, int steps, *, Tensor(a!) out) -> Tensor(a!)`"
function linspace_tensor_tensor_out(start::Tensor, end_::Tensor, steps::Integer; out::Tensor)
    c_call(Raw.atg_linspace_tensor_tensor_out, Tensor, start, end_, steps, out)
end

"`aten::linspace.Tensor_Scalar_out(Tensor start, Scalar end, int steps, *, Tensor(a!) out) -> Tensor(a!)`"
function linspace_tensor_scalar_out(start::Tensor, end_::Number, steps::Integer; out::Tensor)
    c_call(Raw.atg_linspace_tensor_scalar_out, Tensor, start, c_scalar(end_), steps, out)
end

"`aten::linspace.Scalar_Tensor_out(Scalar start, Tensor end, int steps, *, Tensor(a!) out) -> Tensor(a!)`"
function linspace_scalar_tensor_out(start::Number, end_::Tensor, steps::Integer; out::Tensor)
    c_call(Raw.atg_linspace_scalar_tensor_out, Tensor, c_scalar(start), end_, steps, out)
end

"`aten::log(Tensor self) -> Tensor`"
function log(self::Tensor)
    c_call(Raw.atg_log, Tensor, self)
end

"`aten::log_(Tensor(a!) self) -> Tensor(a!)`"
function log!(self::Tensor)
    c_call(Raw.atg_log_, Tensor, self)
end

"`aten::log.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function log_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_log_out, Tensor, self, out)
end

"`aten::log10(Tensor self) -> Tensor`"
function log10(self::Tensor)
    c_call(Raw.atg_log10, Tensor, self)
end

"`aten::log10_(Tensor(a!) self) -> Tensor(a!)`"
function log10!(self::Tensor)
    c_call(Raw.atg_log10_, Tensor, self)
end

"`aten::log10.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function log10_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_log10_out, Tensor, self, out)
end

"`aten::log1p(Tensor self) -> Tensor`"
function log1p(self::Tensor)
    c_call(Raw.atg_log1p, Tensor, self)
end

"`aten::log1p_(Tensor(a!) self) -> Tensor(a!)`"
function log1p!(self::Tensor)
    c_call(Raw.atg_log1p_, Tensor, self)
end

"`aten::log1p.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function log1p_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_log1p_out, Tensor, self, out)
end

"`aten::log2(Tensor self) -> Tensor`"
function log2(self::Tensor)
    c_call(Raw.atg_log2, Tensor, self)
end

"`aten::log2_(Tensor(a!) self) -> Tensor(a!)`"
function log2!(self::Tensor)
    c_call(Raw.atg_log2_, Tensor, self)
end

"`aten::log2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function log2_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_log2_out, Tensor, self, out)
end

"`aten::logaddexp.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function logaddexp_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_logaddexp_out, Tensor, self, other, out)
end

"`aten::logaddexp(Tensor self, Tensor other) -> Tensor`"
function logaddexp(self::Tensor, other::Tensor)
    c_call(Raw.atg_logaddexp, Tensor, self, other)
end

"`aten::logaddexp2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function logaddexp2_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_logaddexp2_out, Tensor, self, other, out)
end

"`aten::logaddexp2(Tensor self, Tensor other) -> Tensor`"
function logaddexp2(self::Tensor, other::Tensor)
    c_call(Raw.atg_logaddexp2, Tensor, self, other)
end

"`aten::xlogy.Tensor(Tensor self, Tensor other) -> Tensor`"
function xlogy(self::Tensor, other::Tensor)
    c_call(Raw.atg_xlogy, Tensor, self, other)
end

"`aten::xlogy.Scalar_Self(Scalar self, Tensor other) -> Tensor`"
function xlogy_scalar_self(self::Number, other::Tensor)
    c_call(Raw.atg_xlogy_scalar_self, Tensor, c_scalar(self), other)
end

"`aten::xlogy.Scalar_Other(Tensor self, Scalar other) -> Tensor`"
function xlogy_scalar_other(self::Tensor, other::Number)
    c_call(Raw.atg_xlogy_scalar_other, Tensor, self, c_scalar(other))
end

"`aten::xlogy_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`"
function xlogy!(self::Tensor, other::Tensor)
    c_call(Raw.atg_xlogy_, Tensor, self, other)
end

"`aten::xlogy_.Scalar_Other(Tensor(a!) self, Scalar other) -> Tensor(a!)`"
function xlogy_scalar_other!(self::Tensor, other::Number)
    c_call(Raw.atg_xlogy_scalar_other_, Tensor, self, c_scalar(other))
end

"`aten::xlogy.OutTensor(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function xlogy_outtensor(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_xlogy_outtensor, Tensor, self, other, out)
end

"`aten::xlogy.OutScalar_Self(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function xlogy_outscalar_self(self::Number, other::Tensor; out::Tensor)
    c_call(Raw.atg_xlogy_outscalar_self, Tensor, c_scalar(self), other, out)
end

"`aten::xlogy.OutScalar_Other(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`"
function xlogy_outscalar_other(self::Tensor, other::Number; out::Tensor)
    c_call(Raw.atg_xlogy_outscalar_other, Tensor, self, c_scalar(other), out)
end

"`aten::logspace(Scalar start, Scalar end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function logspace(start::Number, end_::Number, steps::Integer; base::Real=10.0,
    dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_logspace, Tensor, c_scalar(start), c_scalar(end_), steps, base, c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory))
end

"`aten::logspace.Tensor_Tensor(Tensor start, Tensor end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function logspace_tensor_tensor(start::Tensor, end_::Tensor, steps::Integer; base::Real=10.0,
    dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_logspace_tensor_tensor, Tensor, start, end_, steps, base, c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory))
end

"`aten::logspace.Tensor_Scalar(Tensor start, Scalar end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function logspace_tensor_scalar(start::Tensor, end_::Number, steps::Integer; base::Real=10.0,
    dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_logspace_tensor_scalar, Tensor, start, c_scalar(end_), steps, base,
        c_dtype(dtype), c_enum(Raw.atg_layout_names, layout), c_device(device),
        c_ref(Bool, pin_memory))
end

"`aten::logspace.Scalar_Tensor(Scalar start, Tensor end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function logspace_scalar_tensor(start::Number, end_::Tensor, steps::Integer; base::Real=10.0,
    dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_logspace_scalar_tensor, Tensor, c_scalar(start), end_, steps, base,
        c_dtype(dtype), c_enum(Raw.atg_layout_names, layout), c_device(device),
        c_ref(Bool, pin_memory))
end

"`aten::logspace.out(Scalar start, Scalar end, int steps, float base=10.0, *, Tensor(a!) out) -> Tensor(a!)`"
function logspace_out(start::Number, end_::Number, steps::Integer; base::Real=10.0, out::Tensor)
    c_call(Raw.atg_logspace_out, Tensor, c_scalar(start), c_scalar(end_), steps, base, out)
end

"`aten::logspace.Tensor_Tensor_out(Tensor start, Tensor end, int steps, float base=10.0, *, Tensor(a!) out) -> Tensor(a!)`"
function logspace_tensor_tensor_out(start::Tensor, end_::Tensor, steps::Integer; base::Real=10.0,
    out::Tensor)
    c_call(Raw.atg_logspace_tensor_tensor_out, Tensor, start, end_, steps, base, out)
end

"`aten::logspace.Tensor_Scalar_out(Tensor start, Scalar end, int steps, float base=10.0, *, Tensor(a!) out) -> Tensor(a!)`"
function logspace_tensor_scalar_out(start::Tensor, end_::Number, steps::Integer; base::Real=10.0,
    out::Tensor)
    c_call(Raw.atg_logspace_tensor_scalar_out, Tensor, start, c_scalar(end_), steps, base, out)
end

"`aten::logspace.Scalar_Tensor_out(Scalar start, Tensor end, int steps, float base=10.0, *, Tensor(a!) out) -> Tensor(a!)`"
function logspace_scalar_tensor_out(start::Number, end_::Tensor, steps::Integer; base::Real=10.0,
    out::Tensor)
    c_call(Raw.atg_logspace_scalar_tensor_out, Tensor, c_scalar(start), end_, steps, base, out)
end

"`aten::log_softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor`"
function log_softmax(self::Tensor, dim::Integer; dtype::Maybe{DType}=nothing)
    c_call(Raw.atg_log_softmax, Tensor, self, dim, c_dtype(dtype))
end

"`aten::log_softmax.int_out(Tensor self, int dim, ScalarType? dtype=None, *, Tensor(a!) out) -> Tensor(a!)`"
function log_softmax_int_out(self::Tensor, dim::Integer; dtype::Maybe{DType}=nothing, out::Tensor)
    c_call(Raw.atg_log_softmax_int_out, Tensor, self, dim, c_dtype(dtype), out)
end

"`aten::_log_softmax_backward_data(Tensor grad_output, Tensor output, int dim, ScalarType input_dtype) -> Tensor`"
function internal_log_softmax_backward_data(grad_output::Tensor, output::Tensor, dim::Integer,
    input_dtype::DType)
    c_call(Raw.atg_internal_log_softmax_backward_data, Tensor, grad_output, output, dim,
        c_dtype(input_dtype))
end

"`aten::_log_softmax_backward_data.out(Tensor grad_output, Tensor output, int dim, ScalarType input_dtype, *, Tensor(a!) out) -> Tensor(a!)`"
function internal_log_softmax_backward_data_out(grad_output::Tensor, output::Tensor, dim::Integer,
    input_dtype::DType; out::Tensor)
    c_call(Raw.atg_internal_log_softmax_backward_data_out, Tensor, grad_output, output, dim,
        c_dtype(input_dtype), out)
end

"`aten::logcumsumexp(Tensor self, int dim) -> Tensor`"
function logcumsumexp(self::Tensor, dim::Integer)
    c_call(Raw.atg_logcumsumexp, Tensor, self, dim)
end

"`aten::logcumsumexp.out(Tensor self, int dim, *, Tensor(a!) out) -> Tensor(a!)`"
function logcumsumexp_out(self::Tensor, dim::Integer; out::Tensor)
    c_call(Raw.atg_logcumsumexp_out, Tensor, self, dim, out)
end

"`aten::logsumexp(Tensor self, int[1] dim, bool keepdim=False) -> Tensor`"
function logsumexp(self::Tensor, dim::ListOf{Integer}; keepdim::Bool=false)
    c_call(Raw.atg_logsumexp, Tensor, self, c_list(Int64, dim)..., keepdim)
end

"`aten::logsumexp.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`"
function logsumexp_out(self::Tensor, dim::ListOf{Integer}; keepdim::Bool=false, out::Tensor)
    c_call(Raw.atg_logsumexp_out, Tensor, self, c_list(Int64, dim)..., keepdim, out)
end

"`aten::margin_ranking_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0, int reduction=Mean) -> Tensor`"
function margin_ranking_loss(input1::Tensor, input2::Tensor, target::Tensor; margin::Real=0.0,
    reduction::Integer=1)
    c_call(Raw.atg_margin_ranking_loss, Tensor, input1, input2, target, margin, reduction)
end

"`aten::matmul(Tensor self, Tensor other) -> Tensor`"
function matmul(self::Tensor, other::Tensor)
    c_call(Raw.atg_matmul, Tensor, self, other)
end

"`aten::matmul_backward(Tensor grad, Tensor self, Tensor other, bool[2] mask) -> (Tensor, Tensor)`"
function matmul_backward(grad::Tensor, self::Tensor, other::Tensor, mask::ListOf{Bool})
    c_call(Raw.atg_matmul_backward, Tuple{Tensor,Tensor}, grad, self, other, c_list(Bool, mask)...)
end

"`aten::matmul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function matmul_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_matmul_out, Tensor, self, other, out)
end

"`aten::matrix_power(Tensor self, int n) -> Tensor`"
function matrix_power(self::Tensor, n::Integer)
    c_call(Raw.atg_matrix_power, Tensor, self, n)
end

"`aten::matrix_power.out(Tensor self, int n, *, Tensor(a!) out) -> Tensor(a!)`"
function matrix_power_out(self::Tensor, n::Integer; out::Tensor)
    c_call(Raw.atg_matrix_power_out, Tensor, self, n, out)
end

"`aten::matrix_exp(Tensor self) -> Tensor`"
function matrix_exp(self::Tensor)
    c_call(Raw.atg_matrix_exp, Tensor, self)
end

"`aten::matrix_exp_backward(Tensor self, Tensor grad) -> Tensor`"
function matrix_exp_backward(self::Tensor, grad::Tensor)
    c_call(Raw.atg_matrix_exp_backward, Tensor, self, grad)
end

"`aten::aminmax(Tensor self, *, int? dim=None, bool keepdim=False) -> (Tensor min, Tensor max)`"
function aminmax(self::Tensor; dim::Maybe{Integer}=nothing, keepdim::Bool=false)
    c_call(Raw.atg_aminmax, Tuple{Tensor,Tensor}, self, c_ref(Int64, dim), keepdim)
end

"`aten::aminmax.out(Tensor self, *, int? dim=None, bool keepdim=False, Tensor(a!) min, Tensor(b!) max) -> (Tensor(a!) min, Tensor(b!) max)`"
function aminmax_out(self::Tensor; dim::Maybe{Integer}=nothing, keepdim::Bool=false, min::Tensor,
    max::Tensor)
    c_call(Raw.atg_aminmax_out, Tuple{Tensor,Tensor}, self, c_ref(Int64, dim), keepdim, min, max)
end

"`aten::max.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)`"
function max_dim(self::Tensor, dim::Integer; keepdim::Bool=false)
    c_call(Raw.atg_max_dim, Tuple{Tensor,Tensor}, self, dim, keepdim)
end

"`aten::max.dim_max(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) max, Tensor(b!) max_values) -> (Tensor(a!) values, Tensor(b!) indices)`"
function max_dim_max(self::Tensor, dim::Integer; keepdim::Bool=false, max::Tensor,
    max_values::Tensor)
    c_call(Raw.atg_max_dim_max, Tuple{Tensor,Tensor}, self, dim, keepdim, max, max_values)
end

"`aten::value_selecting_reduction_backward(Tensor grad, int dim, Tensor indices, SymInt[] sizes, bool keepdim) -> Tensor`"
function value_selecting_reduction_backward(grad::Tensor, dim::Integer, indices::Tensor,
    sizes::ListOf{Integer}, keepdim::Bool)
    c_call(Raw.atg_value_selecting_reduction_backward, Tensor, grad, dim, indices,
        c_list(Int64, sizes)..., keepdim)
end

"`aten::amax(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor`"
function amax(self::Tensor; dim::Maybe{ListOf{Integer}}=nothing, keepdim::Bool=false)
    c_call(Raw.atg_amax, Tensor, self, c_list(Int64, dim)..., keepdim)
end

"`aten::amax.out(Tensor self, int[1] dim=[], bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`"
function amax_out(self::Tensor; dim::Maybe{ListOf{Integer}}=nothing, keepdim::Bool=false,
    out::Tensor)
    c_call(Raw.atg_amax_out, Tensor, self, c_list(Int64, dim)..., keepdim, out)
end

"`aten::max_pool1d_with_indices(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)`"
function max_pool1d_with_indices(self::Tensor,
    kernel_size::ListOf{Integer}; stride::Maybe{ListOf{Integer}}=nothing,
    padding::Maybe{ListOf{Integer}}=nothing, dilation::Maybe{ListOf{Integer}}=nothing,
    ceil_mode::Bool=false)
    c_call(Raw.atg_max_pool1d_with_indices, Tuple{Tensor,Tensor}, self,
        c_list(Int64, kernel_size)..., c_list(Int64, stride)..., c_list(Int64, padding)...,
        c_list(Int64, dilation)..., ceil_mode)
end

"`aten::max_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False) -> Tensor`"
function max_pool1d(self::Tensor,
    kernel_size::ListOf{Integer}; stride::Maybe{ListOf{Integer}}=nothing,
    padding::Maybe{ListOf{Integer}}=nothing, dilation::Maybe{ListOf{Integer}}=nothing,
    ceil_mode::Bool=false)
    c_call(Raw.atg_max_pool1d, Tensor, self, c_list(Int64, kernel_size)...,
        c_list(Int64, stride)..., c_list(Int64, padding)..., c_list(Int64, dilation)..., ceil_mode)
end

"`aten::max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor`"
function max_pool2d(self::Tensor,
    kernel_size::ListOf{Integer}; stride::Maybe{ListOf{Integer}}=nothing,
    padding::Maybe{ListOf{Integer}}=nothing, dilation::Maybe{ListOf{Integer}}=nothing,
    ceil_mode::Bool=false)
    c_call(Raw.atg_max_pool2d, Tensor, self, c_list(Int64, kernel_size)...,
        c_list(Int64, stride)..., c_list(Int64, padding)..., c_list(Int64, dilation)..., ceil_mode)
end

"`aten::max_pool2d_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor`"
function max_pool2d_backward(grad_output::Tensor, self::Tensor,
    kernel_size::ListOf{Integer}; stride::Maybe{ListOf{Integer}}=nothing,
    padding::Maybe{ListOf{Integer}}=nothing, dilation::Maybe{ListOf{Integer}}=nothing,
    ceil_mode::Bool=false)
    c_call(Raw.atg_max_pool2d_backward, Tensor, grad_output, self, c_list(Int64, kernel_size)...,
        c_list(Int64, stride)..., c_list(Int64, padding)..., c_list(Int64, dilation)..., ceil_mode)
end

"`aten::quantized_max_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False) -> Tensor`"
function quantized_max_pool1d(self::Tensor,
    kernel_size::ListOf{Integer}; stride::Maybe{ListOf{Integer}}=nothing,
    padding::Maybe{ListOf{Integer}}=nothing, dilation::Maybe{ListOf{Integer}}=nothing,
    ceil_mode::Bool=false)
    c_call(Raw.atg_quantized_max_pool1d, Tensor, self, c_list(Int64, kernel_size)...,
        c_list(Int64, stride)..., c_list(Int64, padding)..., c_list(Int64, dilation)..., ceil_mode)
end

"`aten::quantized_max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor`"
function quantized_max_pool2d(self::Tensor,
    kernel_size::ListOf{Integer}; stride::Maybe{ListOf{Integer}}=nothing,
    padding::Maybe{ListOf{Integer}}=nothing, dilation::Maybe{ListOf{Integer}}=nothing,
    ceil_mode::Bool=false)
    c_call(Raw.atg_quantized_max_pool2d, Tensor, self, c_list(Int64, kernel_size)...,
        c_list(Int64, stride)..., c_list(Int64, padding)..., c_list(Int64, dilation)..., ceil_mode)
end

"`aten::quantized_max_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> Tensor`"
function quantized_max_pool3d(self::Tensor,
    kernel_size::ListOf{Integer}; stride::Maybe{ListOf{Integer}}=nothing,
    padding::Maybe{ListOf{Integer}}=nothing, dilation::Maybe{ListOf{Integer}}=nothing,
    ceil_mode::Bool=false)
    c_call(Raw.atg_quantized_max_pool3d, Tensor, self, c_list(Int64, kernel_size)...,
        c_list(Int64, stride)..., c_list(Int64, padding)..., c_list(Int64, dilation)..., ceil_mode)
end

"`aten::max_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> Tensor`"
function max_pool3d(self::Tensor,
    kernel_size::ListOf{Integer}; stride::Maybe{ListOf{Integer}}=nothing,
    padding::Maybe{ListOf{Integer}}=nothing, dilation::Maybe{ListOf{Integer}}=nothing,
    ceil_mode::Bool=false)
    c_call(Raw.atg_max_pool3d, Tensor, self, c_list(Int64, kernel_size)...,
        c_list(Int64, stride)..., c_list(Int64, padding)..., c_list(Int64, dilation)..., ceil_mode)
end

"`aten::mean(Tensor self, *, ScalarType? dtype=None) -> Tensor`"
function mean(self::Tensor; dtype::Maybe{DType}=nothing)
    c_call(Raw.atg_mean, Tensor, self, c_dtype(dtype))
end

"`aten::mean.dtype_out(Tensor self, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`"
function mean_dtype_out(self::Tensor; dtype::Maybe{DType}=nothing, out::Tensor)
    c_call(Raw.atg_mean_dtype_out, Tensor, self, c_dtype(dtype), out)
end

"`aten::mean.dim(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`"
function mean_dim(self::Tensor, dim::Maybe{ListOf{Integer}}; keepdim::Bool=false,
    dtype::Maybe{DType}=nothing)
    c_call(Raw.atg_mean_dim, Tensor, self, c_list(Int64, dim)..., keepdim, c_dtype(dtype))
end

"`aten::mean.out(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`"
function mean_dim_out(self::Tensor, dim::Maybe{ListOf{Integer}}; keepdim::Bool=false,
    dtype::Maybe{DType}=nothing, out::Tensor)
    c_call(Raw.atg_mean_dim_out, Tensor, self, c_list(Int64, dim)..., keepdim, c_dtype(dtype), out)
end

"`aten::nanmean(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`"
function nanmean(self::Tensor; dim::Maybe{ListOf{Integer}}=nothing, keepdim::Bool=false,
    dtype::Maybe{DType}=nothing)
    c_call(Raw.atg_nanmean, Tensor, self, c_list(Int64, dim)..., keepdim, c_dtype(dtype))
end

"`aten::nanmean.out(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`"
function nanmean_out(self::Tensor; dim::Maybe{ListOf{Integer}}=nothing, keepdim::Bool=false,
    dtype::Maybe{DType}=nothing, out::Tensor)
    c_call(Raw.atg_nanmean_out, Tensor, self, c_list(Int64, dim)..., keepdim, c_dtype(dtype), out)
end

"`aten::median(Tensor self) -> Tensor`"
function median(self::Tensor)
    c_call(Raw.atg_median, Tensor, self)
end

"`aten::median.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)`"
function median_dim(self::Tensor, dim::Integer; keepdim::Bool=false)
    c_call(Raw.atg_median_dim, Tuple{Tensor,Tensor}, self, dim, keepdim)
end

"`aten::median.dim_values(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`"
function median_dim_values(self::Tensor, dim::Integer; keepdim::Bool=false, values::Tensor,
    indices::Tensor)
    c_call(Raw.atg_median_dim_values, Tuple{Tensor,Tensor}, self, dim, keepdim, values, indices)
end

"`aten::nanmedian(Tensor self) -> Tensor`"
function nanmedian(self::Tensor)
    c_call(Raw.atg_nanmedian, Tensor, self)
end

"`aten::nanmedian.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)`"
function nanmedian_dim(self::Tensor, dim::Integer; keepdim::Bool=false)
    c_call(Raw.atg_nanmedian_dim, Tuple{Tensor,Tensor}, self, dim, keepdim)
end

"`aten::nanmedian.dim_values(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`"
function nanmedian_dim_values(self::Tensor, dim::Integer; keepdim::Bool=false, values::Tensor,
    indices::Tensor)
    c_call(Raw.atg_nanmedian_dim_values, Tuple{Tensor,Tensor}, self, dim, keepdim, values, indices)
end

"`aten::min.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)`"
function min_dim(self::Tensor, dim::Integer; keepdim::Bool=false)
    c_call(Raw.atg_min_dim, Tuple{Tensor,Tensor}, self, dim, keepdim)
end

"`aten::min.dim_min(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) min, Tensor(b!) min_indices) -> (Tensor(a!) values, Tensor(b!) indices)`"
function min_dim_min(self::Tensor, dim::Integer; keepdim::Bool=false, min::Tensor,
    min_indices::Tensor)
    c_call(Raw.atg_min_dim_min, Tuple{Tensor,Tensor}, self, dim, keepdim, min, min_indices)
end

"`aten::amin(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor`"
function amin(self::Tensor; dim::Maybe{ListOf{Integer}}=nothing, keepdim::Bool=false)
    c_call(Raw.atg_amin, Tensor, self, c_list(Int64, dim)..., keepdim)
end

"`aten::amin.out(Tensor self, int[1] dim=[], bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`"
function amin_out(self::Tensor; dim::Maybe{ListOf{Integer}}=nothing, keepdim::Bool=false,
    out::Tensor)
    c_call(Raw.atg_amin_out, Tensor, self, c_list(Int64, dim)..., keepdim, out)
end

"`aten::mm(Tensor self, Tensor mat2) -> Tensor`"
function mm(self::Tensor, mat2::Tensor)
    c_call(Raw.atg_mm, Tensor, self, mat2)
end

"`aten::mm.out(Tensor self, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!)`"
function mm_out(self::Tensor, mat2::Tensor; out::Tensor)
    c_call(Raw.atg_mm_out, Tensor, self, mat2, out)
end

"`aten::mm.dtype(Tensor self, Tensor mat2, ScalarType out_dtype) -> Tensor`"
function mm_dtype(self::Tensor, mat2::Tensor, out_dtype::DType)
    c_call(Raw.atg_mm_dtype, Tensor, self, mat2, c_dtype(out_dtype))
end

"`aten::mm.dtype_out(Tensor self, Tensor mat2, ScalarType out_dtype, *, Tensor(a!) out) -> Tensor(a!)`"
function mm_dtype_out(self::Tensor, mat2::Tensor, out_dtype::DType; out::Tensor)
    c_call(Raw.atg_mm_dtype_out, Tensor, self, mat2, c_dtype(out_dtype), out)
end

"`aten::mode(Tensor self, int dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)`"
function mode(self::Tensor; dim::Integer=-1, keepdim::Bool=false)
    c_call(Raw.atg_mode, Tuple{Tensor,Tensor}, self, dim, keepdim)
end

"`aten::mode.values(Tensor self, int dim=-1, bool keepdim=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`"
function mode_values(self::Tensor; dim::Integer=-1, keepdim::Bool=false, values::Tensor,
    indices::Tensor)
    c_call(Raw.atg_mode_values, Tuple{Tensor,Tensor}, self, dim, keepdim, values, indices)
end

"`aten::mul.Tensor(Tensor self, Tensor other) -> Tensor`"
function mul(self::Tensor, other::Tensor)
    c_call(Raw.atg_mul, Tensor, self, other)
end

"`aten::mul_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`"
function mul!(self::Tensor, other::Tensor)
    c_call(Raw.atg_mul_, Tensor, self, other)
end

"`aten::mul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function mul_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_mul_out, Tensor, self, other, out)
end

"`aten::mul.Scalar(Tensor self, Scalar other) -> Tensor`"
function mul_scalar(self::Tensor, other::Number)
    c_call(Raw.atg_mul_scalar, Tensor, self, c_scalar(other))
end

"`aten::mul_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`"
function mul_scalar!(self::Tensor, other::Number)
    c_call(Raw.atg_mul_scalar_, Tensor, self, c_scalar(other))
end

"`aten::multiply.Tensor(Tensor self, Tensor other) -> Tensor`"
function multiply(self::Tensor, other::Tensor)
    c_call(Raw.atg_multiply, Tensor, self, other)
end

"`aten::multiply_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`"
function multiply!(self::Tensor, other::Tensor)
    c_call(Raw.atg_multiply_, Tensor, self, other)
end

"`aten::multiply.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function multiply_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_multiply_out, Tensor, self, other, out)
end

"`aten::multiply.Scalar(Tensor self, Scalar other) -> Tensor`"
function multiply_scalar(self::Tensor, other::Number)
    c_call(Raw.atg_multiply_scalar, Tensor, self, c_scalar(other))
end

"`aten::multiply_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`"
function multiply_scalar!(self::Tensor, other::Number)
    c_call(Raw.atg_multiply_scalar_, Tensor, self, c_scalar(other))
end

"`aten::mv(Tensor self, Tensor vec) -> Tensor`"
function mv(self::Tensor, vec::Tensor)
    c_call(Raw.atg_mv, Tensor, self, vec)
end

"`aten::mv.out(Tensor self, Tensor vec, *, Tensor(a!) out) -> Tensor(a!)`"
function mv_out(self::Tensor, vec::Tensor; out::Tensor)
    c_call(Raw.atg_mv_out, Tensor, self, vec, out)
end

"`aten::mvlgamma.out(Tensor self, int p, *, Tensor(a!) out) -> Tensor(a!)`"
function mvlgamma_out(self::Tensor, p::Integer; out::Tensor)
    c_call(Raw.atg_mvlgamma_out, Tensor, self, p, out)
end

"`aten::mvlgamma(Tensor self, int p) -> Tensor`"
function mvlgamma(self::Tensor, p::Integer)
    c_call(Raw.atg_mvlgamma, Tensor, self, p)
end

"`aten::mvlgamma_(Tensor(a!) self, int p) -> Tensor(a!)`"
function mvlgamma!(self::Tensor, p::Integer)
    c_call(Raw.atg_mvlgamma_, Tensor, self, p)
end

"`aten::narrow_copy(Tensor self, int dim, SymInt start, SymInt length) -> Tensor`"
function narrow_copy(self::Tensor, dim::Integer, start::Integer, length::Integer)
    c_call(Raw.atg_narrow_copy, Tensor, self, dim, start, length)
end

"`aten::narrow_copy.out(Tensor self, int dim, SymInt start, SymInt length, *, Tensor(a!) out) -> Tensor(a!)`"
function narrow_copy_out(self::Tensor, dim::Integer, start::Integer, length::Integer; out::Tensor)
    c_call(Raw.atg_narrow_copy_out, Tensor, self, dim, start, length, out)
end

"`aten::narrow(Tensor(a) self, int dim, SymInt start, SymInt length) -> Tensor(a)`"
function narrow(self::Tensor, dim::Integer, start::Integer, length::Integer)
    c_call(Raw.atg_narrow, Tensor, self, dim, start, length)
end

"`aten::narrow.Tensor(Tensor(a) self, int dim, Tensor start, SymInt length) -> Tensor(a)`"
function narrow_tensor(self::Tensor, dim::Integer, start::Tensor, length::Integer)
    c_call(Raw.atg_narrow_tensor, Tensor, self, dim, start, length)
end

"`aten::native_batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float momentum, float eps) -> (Tensor, Tensor, Tensor)`"
function native_batch_norm(input::Tensor, weight::Maybe{Tensor}, bias::Maybe{Tensor},
    running_mean::Maybe{Tensor}, running_var::Maybe{Tensor}, training::Bool, momentum::Real,
    eps::Real)
    c_call(Raw.atg_native_batch_norm, Tuple{Tensor,Tensor,Tensor}, input, weight, bias,
        running_mean, running_var, training, momentum, eps)
end

"`aten::native_batch_norm.out(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float momentum, float eps, *, Tensor(a!) out, Tensor(b!) save_mean, Tensor(c!) save_invstd) -> (Tensor(a!), Tensor(b!), Tensor(c!))`"
function native_batch_norm_out(input::Tensor, weight::Maybe{Tensor}, bias::Maybe{Tensor},
    running_mean::Maybe{Tensor}, running_var::Maybe{Tensor}, training::Bool, momentum::Real,
    eps::Real; out::Tensor, save_mean::Tensor, save_invstd::Tensor)
    c_call(Raw.atg_native_batch_norm_out, Tuple{Tensor,Tensor,Tensor}, input, weight, bias,
        running_mean, running_var, training, momentum, eps, out, save_mean, save_invstd)
end

"`aten::batch_norm_stats(Tensor input, float eps) -> (Tensor, Tensor)`"
function batch_norm_stats(input::Tensor, eps::Real)
    c_call(Raw.atg_batch_norm_stats, Tuple{Tensor,Tensor}, input, eps)
end

"`aten::batch_norm_elemt(Tensor input, Tensor? weight, Tensor? bias, Tensor mean, Tensor invstd, float eps) -> Tensor`"
function batch_norm_elemt(input::Tensor, weight::Maybe{Tensor}, bias::Maybe{Tensor}, mean::Tensor,
    invstd::Tensor, eps::Real)
    c_call(Raw.atg_batch_norm_elemt, Tensor, input, weight, bias, mean, invstd, eps)
end

"`aten::batch_norm_elemt.out(Tensor input, Tensor? weight, Tensor? bias, Tensor mean, Tensor invstd, float eps, *, Tensor(a!) out) -> Tensor(a!)`"
function batch_norm_elemt_out(input::Tensor, weight::Maybe{Tensor}, bias::Maybe{Tensor},
    mean::Tensor, invstd::Tensor, eps::Real; out::Tensor)
    c_call(Raw.atg_batch_norm_elemt_out, Tensor, input, weight, bias, mean, invstd, eps, out)
end

"`aten::batch_norm_gather_stats(Tensor input, Tensor mean, Tensor invstd, Tensor? running_mean, Tensor? running_var, float momentum, float eps, int count) -> (Tensor, Tensor)`"
function batch_norm_gather_stats(input::Tensor, mean::Tensor, invstd::Tensor,
    running_mean::Maybe{Tensor}, running_var::Maybe{Tensor}, momentum::Real, eps::Real,
    count::Integer)
    c_call(Raw.atg_batch_norm_gather_stats, Tuple{Tensor,Tensor}, input, mean, invstd, running_mean,
        running_var, momentum, eps, count)
end

"`aten::batch_norm_gather_stats_with_counts(Tensor input, Tensor mean, Tensor invstd, Tensor? running_mean, Tensor? running_var, float momentum, float eps, Tensor counts) -> (Tensor, Tensor)`"
function batch_norm_gather_stats_with_counts(input::Tensor, mean::Tensor, invstd::Tensor,
    running_mean::Maybe{Tensor}, running_var::Maybe{Tensor}, momentum::Real, eps::Real,
    counts::Tensor)
    c_call(Raw.atg_batch_norm_gather_stats_with_counts, Tuple{Tensor,Tensor}, input, mean, invstd,
        running_mean, running_var, momentum, eps, counts)
end

"`aten::native_batch_norm_backward(Tensor grad_out, Tensor input, Tensor? weight, Tensor? running_mean, Tensor? running_var, Tensor? save_mean, Tensor? save_invstd, bool train, float eps, bool[3] output_mask) -> (Tensor, Tensor, Tensor)`"
function native_batch_norm_backward(grad_out::Tensor, input::Tensor, weight::Maybe{Tensor},
    running_mean::Maybe{Tensor}, running_var::Maybe{Tensor}, save_mean::Maybe{Tensor},
    save_invstd::Maybe{Tensor}, train::Bool, eps::Real, output_mask::ListOf{Bool})
    c_call(Raw.atg_native_batch_norm_backward, Tuple{Tensor,Tensor,Tensor}, grad_out, input, weight,
        running_mean, running_var, save_mean, save_invstd, train, eps, c_list(Bool, output_mask)...)
end

"`aten::batch_norm_backward_reduce(Tensor grad_out, Tensor input, Tensor mean, Tensor invstd, Tensor? weight, bool input_g, bool weight_g, bool bias_g) -> (Tensor, Tensor, Tensor, Tensor)`"
function batch_norm_backward_reduce(grad_out::Tensor, input::Tensor, mean::Tensor, invstd::Tensor,
    weight::Maybe{Tensor}, input_g::Bool, weight_g::Bool, bias_g::Bool)
    c_call(Raw.atg_batch_norm_backward_reduce, Tuple{Tensor,Tensor,Tensor,Tensor}, grad_out, input,
        mean, invstd, weight, input_g, weight_g, bias_g)
end

"`aten::batch_norm_backward_elemt(Tensor grad_out, Tensor input, Tensor mean, Tensor invstd, Tensor? weight, Tensor sum_dy, Tensor sum_dy_xmu, Tensor count) -> Tensor`"
function batch_norm_backward_elemt(grad_out::Tensor, input::Tensor, mean::Tensor, invstd::Tensor,
    weight::Maybe{Tensor}, sum_dy::Tensor, sum_dy_xmu::Tensor, count::Tensor)
    c_call(Raw.atg_batch_norm_backward_elemt, Tensor, grad_out, input, mean, invstd, weight, sum_dy,
        sum_dy_xmu, count)
end

"`aten::batch_norm_update_stats(Tensor input, Tensor? running_mean, Tensor? running_var, float momentum) -> (Tensor, Tensor)`"
function batch_norm_update_stats(input::Tensor, running_mean::Maybe{Tensor},
    running_var::Maybe{Tensor}, momentum::Real)
    c_call(Raw.atg_batch_norm_update_stats, Tuple{Tensor,Tensor}, input, running_mean, running_var,
        momentum)
end

"`aten::is_vulkan_available() -> bool`"
function is_vulkan_available()
    c_call(Raw.atg_is_vulkan_available, Bool)
end

"`aten::ones(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function ones(size::ListOf{Integer}; dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_ones, Tensor, c_list(Int64, size)..., c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory))
end

"`aten::ones.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`"
function ones_out(size::ListOf{Integer}; out::Tensor)
    c_call(Raw.atg_ones_out, Tensor, c_list(Int64, size)..., out)
end

"`aten::ones_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`"
function ones_like(self::Tensor; dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing,
    memory_format::Maybe{Symbol}=nothing)
    c_call(Raw.atg_ones_like, Tensor, self, c_dtype(dtype), c_enum(Raw.atg_layout_names, layout),
        c_device(device), c_ref(Bool, pin_memory),
        c_enum(Raw.atg_memory_format_names, memory_format))
end

"`aten::pairwise_distance(Tensor x1, Tensor x2, float p=2, float eps=1e-06, bool keepdim=False) -> Tensor`"
function pairwise_distance(x1::Tensor, x2::Tensor; p::Real=2.0, eps::Real=1e-06,
    keepdim::Bool=false)
    c_call(Raw.atg_pairwise_distance, Tensor, x1, x2, p, eps, keepdim)
end

"`aten::cdist(Tensor x1, Tensor x2, float p=2, int? compute_mode=None) -> Tensor`"
function cdist(x1::Tensor, x2::Tensor; p::Real=2.0, compute_mode::Maybe{Integer}=nothing)
    c_call(Raw.atg_cdist, Tensor, x1, x2, p, c_ref(Int64, compute_mode))
end

"`aten::pdist(Tensor self, float p=2) -> Tensor`"
function pdist(self::Tensor; p::Real=2.0)
    c_call(Raw.atg_pdist, Tensor, self, p)
end

"`aten::cosine_similarity(Tensor x1, Tensor x2, int dim=1, float eps=1e-08) -> Tensor`"
function cosine_similarity(x1::Tensor, x2::Tensor; dim::Integer=1, eps::Real=1e-08)
    c_call(Raw.atg_cosine_similarity, Tensor, x1, x2, dim, eps)
end

"`aten::permute(Tensor(a) self, int[] dims) -> Tensor(a)`"
function permute(self::Tensor, dims::ListOf{Integer})
    c_call(Raw.atg_permute, Tensor, self, c_list(Int64, dims)...)
end

"`aten::movedim.intlist(Tensor(a) self, int[] source, int[] destination) -> Tensor(a)`"
function movedim(self::Tensor, source::ListOf{Integer}, destination::ListOf{Integer})
    c_call(Raw.atg_movedim, Tensor, self, c_list(Int64, source)..., c_list(Int64, destination)...)
end

"`aten::movedim.int(Tensor(a) self, int source, int destination) -> Tensor(a)`"
function movedim_int(self::Tensor, source::Integer, destination::Integer)
    c_call(Raw.atg_movedim_int, Tensor, self, source, destination)
end

"`aten::moveaxis.intlist(Tensor(a) self, int[] source, int[] destination) -> Tensor(a)`"
function moveaxis(self::Tensor, source::ListOf{Integer}, destination::ListOf{Integer})
    c_call(Raw.atg_moveaxis, Tensor, self, c_list(Int64, source)..., c_list(Int64, destination)...)
end

"`aten::moveaxis.int(Tensor(a) self, int source, int destination) -> Tensor(a)`"
function moveaxis_int(self::Tensor, source::Integer, destination::Integer)
    c_call(Raw.atg_moveaxis_int, Tensor, self, source, destination)
end

"`aten::numpy_T(Tensor(a) self) -> Tensor(a)`"
function numpy_T(self::Tensor)
    c_call(Raw.atg_numpy_T, Tensor, self)
end

"`aten::matrix_H(Tensor(a) self) -> Tensor(a)`"
function matrix_H(self::Tensor)
    c_call(Raw.atg_matrix_H, Tensor, self)
end

"`aten::mT(Tensor(a) self) -> Tensor(a)`"
function mT(self::Tensor)
    c_call(Raw.atg_mT, Tensor, self)
end

"`aten::mH(Tensor(a) self) -> Tensor(a)`"
function mH(self::Tensor)
    c_call(Raw.atg_mH, Tensor, self)
end

"`aten::adjoint(Tensor(a) self) -> Tensor(a)`"
function adjoint(self::Tensor)
    c_call(Raw.atg_adjoint, Tensor, self)
end

"`aten::pixel_shuffle(Tensor self, int upscale_factor) -> Tensor`"
function pixel_shuffle(self::Tensor, upscale_factor::Integer)
    c_call(Raw.atg_pixel_shuffle, Tensor, self, upscale_factor)
end

"`aten::pixel_unshuffle(Tensor self, int downscale_factor) -> Tensor`"
function pixel_unshuffle(self::Tensor, downscale_factor::Integer)
    c_call(Raw.atg_pixel_unshuffle, Tensor, self, downscale_factor)
end

"`aten::channel_shuffle(Tensor self, SymInt groups) -> Tensor`"
function channel_shuffle(self::Tensor, groups::Integer)
    c_call(Raw.atg_channel_shuffle, Tensor, self, groups)
end

"`aten::native_channel_shuffle(Tensor self, SymInt groups) -> Tensor`"
function native_channel_shuffle(self::Tensor, groups::Integer)
    c_call(Raw.atg_native_channel_shuffle, Tensor, self, groups)
end

"`aten::is_pinned(Tensor self, Device? device=None) -> bool`"
function is_pinned(self::Tensor; device::Maybe{AbstractString}=nothing)
    c_call(Raw.atg_is_pinned, Bool, self, c_device(device))
end

"`aten::pin_memory(Tensor(a) self, Device? device=None) -> Tensor(a)`"
function pin_memory(self::Tensor; device::Maybe{AbstractString}=nothing)
    c_call(Raw.atg_pin_memory, Tensor, self, c_device(device))
end

"`aten::pinverse(Tensor self, float rcond=1e-15) -> Tensor`"
function pinverse(self::Tensor; rcond::Real=1e-15)
    c_call(Raw.atg_pinverse, Tensor, self, rcond)
end

"`aten::poisson_nll_loss(Tensor input, Tensor target, bool log_input, bool full, float eps, int reduction) -> Tensor`"
function poisson_nll_loss(input::Tensor, target::Tensor, log_input::Bool, full::Bool, eps::Real,
    reduction::Integer)
    c_call(Raw.atg_poisson_nll_loss, Tensor, input, target, log_input, full, eps, reduction)
end

"`aten::rad2deg(Tensor self) -> Tensor`"
function rad2deg(self::Tensor)
    c_call(Raw.atg_rad2deg, Tensor, self)
end

"`aten::rad2deg_(Tensor(a!) self) -> Tensor(a!)`"
function rad2deg!(self::Tensor)
    c_call(Raw.atg_rad2deg_, Tensor, self)
end

"`aten::rad2deg.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function rad2deg_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_rad2deg_out, Tensor, self, out)
end

"`aten::deg2rad(Tensor self) -> Tensor`"
function deg2rad(self::Tensor)
    c_call(Raw.atg_deg2rad, Tensor, self)
end

"`aten::deg2rad_(Tensor(a!) self) -> Tensor(a!)`"
function deg2rad!(self::Tensor)
    c_call(Raw.atg_deg2rad_, Tensor, self)
end

"`aten::deg2rad.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function deg2rad_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_deg2rad_out, Tensor, self, out)
end

"`aten::scalar_tensor(Scalar s, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function scalar_tensor(s::Number; dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_scalar_tensor, Tensor, c_scalar(s), c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory))
end

"`aten::rand(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function rand(size::ListOf{Integer}; dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_rand, Tensor, c_list(Int64, size)..., c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory))
end

"`aten::rand.generator(SymInt[] size, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function rand_generator(size::ListOf{Integer}; generator::Maybe{Generator},
    dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_rand_generator, Tensor, c_list(Int64, size)..., generator, c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory))
end

"`aten::rand.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`"
function rand_out(size::ListOf{Integer}; out::Tensor)
    c_call(Raw.atg_rand_out, Tensor, c_list(Int64, size)..., out)
end

"`aten::rand.generator_out(SymInt[] size, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)`"
function rand_generator_out(size::ListOf{Integer}; generator::Maybe{Generator}, out::Tensor)
    c_call(Raw.atg_rand_generator_out, Tensor, c_list(Int64, size)..., generator, out)
end

"`aten::rand_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`"
function rand_like(self::Tensor; dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing,
    memory_format::Maybe{Symbol}=nothing)
    c_call(Raw.atg_rand_like, Tensor, self, c_dtype(dtype), c_enum(Raw.atg_layout_names, layout),
        c_device(device), c_ref(Bool, pin_memory),
        c_enum(Raw.atg_memory_format_names, memory_format))
end

"`aten::rand_like.generator(Tensor self, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`"
function rand_like_generator(self::Tensor; generator::Maybe{Generator}, dtype::Maybe{DType}=nothing,
    layout::Maybe{Symbol}=nothing, device::Maybe{AbstractString}=nothing,
    pin_memory::Maybe{Bool}=nothing, memory_format::Maybe{Symbol}=nothing)
    c_call(Raw.atg_rand_like_generator, Tensor, self, generator, c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory),
        c_enum(Raw.atg_memory_format_names, memory_format))
end

"`aten::randint(SymInt high, SymInt[] size, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function randint(high::Integer, size::ListOf{Integer}; dtype::Maybe{DType}=nothing,
    layout::Maybe{Symbol}=nothing, device::Maybe{AbstractString}=nothing,
    pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_randint, Tensor, high, c_list(Int64, size)..., c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory))
end

"`aten::randint.generator(SymInt high, SymInt[] size, *, Generator? generator, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function randint_generator(high::Integer, size::ListOf{Integer}; generator::Maybe{Generator},
    dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_randint_generator, Tensor, high, c_list(Int64, size)..., generator,
        c_dtype(dtype), c_enum(Raw.atg_layout_names, layout), c_device(device),
        c_ref(Bool, pin_memory))
end

"`aten::randint.low(SymInt low, SymInt high, SymInt[] size, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function randint_low(low::Integer, high::Integer,
    size::ListOf{Integer}; dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_randint_low, Tensor, low, high, c_list(Int64, size)..., c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory))
end

"`aten::randint.low_generator(SymInt low, SymInt high, SymInt[] size, *, Generator? generator, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function randint_low_generator(low::Integer, high::Integer,
    size::ListOf{Integer}; generator::Maybe{Generator}, dtype::Maybe{DType}=nothing,
    layout::Maybe{Symbol}=nothing, device::Maybe{AbstractString}=nothing,
    pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_randint_low_generator, Tensor, low, high, c_list(Int64, size)..., generator,
        c_dtype(dtype), c_enum(Raw.atg_layout_names, layout), c_device(device),
        c_ref(Bool, pin_memory))
end

"`aten::randint.out(SymInt high, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`"
function randint_out(high::Integer, size::ListOf{Integer}; out::Tensor)
    c_call(Raw.atg_randint_out, Tensor, high, c_list(Int64, size)..., out)
end

"`aten::randint.generator_out(SymInt high, SymInt[] size, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)`"
function randint_generator_out(high::Integer, size::ListOf{Integer}; generator::Maybe{Generator},
    out::Tensor)
    c_call(Raw.atg_randint_generator_out, Tensor, high, c_list(Int64, size)..., generator, out)
end

"`aten::randint.low_out(SymInt low, SymInt high, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`"
function randint_low_out(low::Integer, high::Integer, size::ListOf{Integer}; out::Tensor)
    c_call(Raw.atg_randint_low_out, Tensor, low, high, c_list(Int64, size)..., out)
end

"`aten::randint.low_generator_out(SymInt low, SymInt high, SymInt[] size, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)`"
function randint_low_generator_out(low::Integer, high::Integer,
    size::ListOf{Integer}; generator::Maybe{Generator}, out::Tensor)
    c_call(Raw.atg_randint_low_generator_out, Tensor, low, high, c_list(Int64, size)..., generator,
        out)
end

"`aten::randint_like(Tensor self, SymInt high, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`"
function randint_like(self::Tensor, high::Integer; dtype::Maybe{DType}=nothing,
    layout::Maybe{Symbol}=nothing, device::Maybe{AbstractString}=nothing,
    pin_memory::Maybe{Bool}=nothing, memory_format::Maybe{Symbol}=nothing)
    c_call(Raw.atg_randint_like, Tensor, self, high, c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory),
        c_enum(Raw.atg_memory_format_names, memory_format))
end

"`aten::randint_like.generator(Tensor self, SymInt high, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`"
function randint_like_generator(self::Tensor, high::Integer; generator::Maybe{Generator},
    dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing,
    memory_format::Maybe{Symbol}=nothing)
    c_call(Raw.atg_randint_like_generator, Tensor, self, high, generator, c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory),
        c_enum(Raw.atg_memory_format_names, memory_format))
end

"`aten::randint_like.Tensor(Tensor self, Tensor high, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`"
function randint_like_tensor(self::Tensor, high::Tensor; dtype::Maybe{DType}=nothing,
    layout::Maybe{Symbol}=nothing, device::Maybe{AbstractString}=nothing,
    pin_memory::Maybe{Bool}=nothing, memory_format::Maybe{Symbol}=nothing)
    c_call(Raw.atg_randint_like_tensor, Tensor, self, high, c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory),
        c_enum(Raw.atg_memory_format_names, memory_format))
end

"`aten::randint_like.Tensor_generator(Tensor self, Tensor high, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`"
function randint_like_tensor_generator(self::Tensor, high::Tensor; generator::Maybe{Generator},
    dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing,
    memory_format::Maybe{Symbol}=nothing)
    c_call(Raw.atg_randint_like_tensor_generator, Tensor, self, high, generator, c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory),
        c_enum(Raw.atg_memory_format_names, memory_format))
end

"`aten::randint_like.low_dtype(Tensor self, SymInt low, SymInt high, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`"
function randint_like_low_dtype(self::Tensor, low::Integer,
    high::Integer; dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing,
    memory_format::Maybe{Symbol}=nothing)
    c_call(Raw.atg_randint_like_low_dtype, Tensor, self, low, high, c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory),
        c_enum(Raw.atg_memory_format_names, memory_format))
end

"`aten::randint_like.low_generator_dtype(Tensor self, SymInt low, SymInt high, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`"
function randint_like_low_generator_dtype(self::Tensor, low::Integer,
    high::Integer; generator::Maybe{Generator}, dtype::Maybe{DType}=nothing,
    layout::Maybe{Symbol}=nothing, device::Maybe{AbstractString}=nothing,
    pin_memory::Maybe{Bool}=nothing, memory_format::Maybe{Symbol}=nothing)
    c_call(Raw.atg_randint_like_low_generator_dtype, Tensor, self, low, high, generator,
        c_dtype(dtype), c_enum(Raw.atg_layout_names, layout), c_device(device),
        c_ref(Bool, pin_memory), c_enum(Raw.atg_memory_format_names, memory_format))
end

"`aten::randn(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function randn(size::ListOf{Integer}; dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_randn, Tensor, c_list(Int64, size)..., c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory))
end

"`aten::randn.generator(SymInt[] size, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function randn_generator(size::ListOf{Integer}; generator::Maybe{Generator},
    dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_randn_generator, Tensor, c_list(Int64, size)..., generator, c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory))
end

"`aten::randn.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`"
function randn_out(size::ListOf{Integer}; out::Tensor)
    c_call(Raw.atg_randn_out, Tensor, c_list(Int64, size)..., out)
end

"`aten::randn.generator_out(SymInt[] size, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)`"
function randn_generator_out(size::ListOf{Integer}; generator::Maybe{Generator}, out::Tensor)
    c_call(Raw.atg_randn_generator_out, Tensor, c_list(Int64, size)..., generator, out)
end

"`aten::randn_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`"
function randn_like(self::Tensor; dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing,
    memory_format::Maybe{Symbol}=nothing)
    c_call(Raw.atg_randn_like, Tensor, self, c_dtype(dtype), c_enum(Raw.atg_layout_names, layout),
        c_device(device), c_ref(Bool, pin_memory),
        c_enum(Raw.atg_memory_format_names, memory_format))
end

"`aten::randn_like.generator(Tensor self, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`"
function randn_like_generator(self::Tensor; generator::Maybe{Generator},
    dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing,
    memory_format::Maybe{Symbol}=nothing)
    c_call(Raw.atg_randn_like_generator, Tensor, self, generator, c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory),
        c_enum(Raw.atg_memory_format_names, memory_format))
end

"`aten::randperm(SymInt n, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function randperm(n::Integer; dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_randperm, Tensor, n, c_dtype(dtype), c_enum(Raw.atg_layout_names, layout),
        c_device(device), c_ref(Bool, pin_memory))
end

"`aten::randperm.generator(SymInt n, *, Generator? generator, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function randperm_generator(n::Integer; generator::Maybe{Generator}, dtype::Maybe{DType}=nothing,
    layout::Maybe{Symbol}=nothing, device::Maybe{AbstractString}=nothing,
    pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_randperm_generator, Tensor, n, generator, c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory))
end

"`aten::randperm.out(SymInt n, *, Tensor(a!) out) -> Tensor(a!)`"
function randperm_out(n::Integer; out::Tensor)
    c_call(Raw.atg_randperm_out, Tensor, n, out)
end

"`aten::randperm.generator_out(SymInt n, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)`"
function randperm_generator_out(n::Integer; generator::Maybe{Generator}, out::Tensor)
    c_call(Raw.atg_randperm_generator_out, Tensor, n, generator, out)
end

"`aten::range.step(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function range_step(start::Number, end_::Number; step::Maybe{Number}=nothing,
    dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_range_step, Tensor, c_scalar(start), c_scalar(end_), c_scalar(step),
        c_dtype(dtype), c_enum(Raw.atg_layout_names, layout), c_device(device),
        c_ref(Bool, pin_memory))
end

"`aten::range(Scalar start, Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function range(start::Number, end_::Number; dtype::Maybe{DType}=nothing,
    layout::Maybe{Symbol}=nothing, device::Maybe{AbstractString}=nothing,
    pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_range, Tensor, c_scalar(start), c_scalar(end_), c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory))
end

"`aten::range.out_(Scalar start, Scalar end, *, Tensor(a!) out) -> Tensor(a!)`"
function range_out(start::Number, end_::Number; out::Tensor)
    c_call(Raw.atg_range_out, Tensor, c_scalar(start), c_scalar(end_), out)
end

"`aten::range.out(Scalar start, Scalar end, Scalar step=1, *, Tensor(a!) out) -> Tensor(a!)`"
function range_step_out(start::Number, end_::Number; step::Maybe{Number}=nothing, out::Tensor)
    c_call(Raw.atg_range_step_out, Tensor, c_scalar(start), c_scalar(end_), c_scalar(step), out)
end

"`aten::ravel(Tensor(a) self) -> Tensor(a)`"
function ravel(self::Tensor)
    c_call(Raw.atg_ravel, Tensor, self)
end

"`aten::reciprocal(Tensor self) -> Tensor`"
function reciprocal(self::Tensor)
    c_call(Raw.atg_reciprocal, Tensor, self)
end

"`aten::reciprocal_(Tensor(a!) self) -> Tensor(a!)`"
function reciprocal!(self::Tensor)
    c_call(Raw.atg_reciprocal_, Tensor, self)
end

"`aten::reciprocal.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function reciprocal_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_reciprocal_out, Tensor, self, out)
end

"`aten::neg(Tensor self) -> Tensor`"
function neg(self::Tensor)
    c_call(Raw.atg_neg, Tensor, self)
end

"`aten::neg_(Tensor(a!) self) -> Tensor(a!)`"
function neg!(self::Tensor)
    c_call(Raw.atg_neg_, Tensor, self)
end

"`aten::neg.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function neg_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_neg_out, Tensor, self, out)
end

"`aten::negative(Tensor self) -> Tensor`"
function negative(self::Tensor)
    c_call(Raw.atg_negative, Tensor, self)
end

"`aten::negative_(Tensor(a!) self) -> Tensor(a!)`"
function negative!(self::Tensor)
    c_call(Raw.atg_negative_, Tensor, self)
end

"`aten::negative.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function negative_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_negative_out, Tensor, self, out)
end

"`aten::repeat(Tensor self, SymInt[] repeats) -> Tensor`"
function repeat(self::Tensor, repeats::ListOf{Integer})
    c_call(Raw.atg_repeat, Tensor, self, c_list(Int64, repeats)...)
end

"`aten::repeat_interleave.Tensor(Tensor repeats, *, SymInt? output_size=None) -> Tensor`"
function repeat_interleave_indices(repeats::Tensor; output_size::Maybe{Integer}=nothing)
    c_call(Raw.atg_repeat_interleave_indices, Tensor, repeats, c_ref(Int64, output_size))
end

"`aten::repeat_interleave.self_Tensor(Tensor self, Tensor repeats, int? dim=None, *, SymInt? output_size=None) -> Tensor`"
function repeat_interleave(self::Tensor, repeats::Tensor; dim::Maybe{Integer}=nothing,
    output_size::Maybe{Integer}=nothing)
    c_call(Raw.atg_repeat_interleave, Tensor, self, repeats, c_ref(Int64, dim),
        c_ref(Int64, output_size))
end

"`aten::repeat_interleave.self_int(Tensor self, SymInt repeats, int? dim=None, *, SymInt? output_size=None) -> Tensor`"
function repeat_interleave_self_int(self::Tensor, repeats::Integer; dim::Maybe{Integer}=nothing,
    output_size::Maybe{Integer}=nothing)
    c_call(Raw.atg_repeat_interleave_self_int, Tensor, self, repeats, c_ref(Int64, dim),
        c_ref(Int64, output_size))
end

"`aten::reshape(Tensor(a) self, SymInt[] shape) -> Tensor(a)`"
function reshape(self::Tensor, shape::ListOf{Integer})
    c_call(Raw.atg_reshape, Tensor, self, c_list(Int64, shape)...)
end

"`aten::reshape_as(Tensor(a) self, Tensor other) -> Tensor(a)`"
function reshape_as(self::Tensor, other::Tensor)
    c_call(Raw.atg_reshape_as, Tensor, self, other)
end

"`aten::round(Tensor self) -> Tensor`"
function round(self::Tensor)
    c_call(Raw.atg_round, Tensor, self)
end

"`aten::round_(Tensor(a!) self) -> Tensor(a!)`"
function round!(self::Tensor)
    c_call(Raw.atg_round_, Tensor, self)
end

"`aten::round.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function round_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_round_out, Tensor, self, out)
end

"`aten::round.decimals(Tensor self, *, int decimals) -> Tensor`"
function round_decimals(self::Tensor; decimals::Integer)
    c_call(Raw.atg_round_decimals, Tensor, self, decimals)
end

"`aten::round_.decimals(Tensor(a!) self, *, int decimals) -> Tensor(a!)`"
function round_decimals!(self::Tensor; decimals::Integer)
    c_call(Raw.atg_round_decimals_, Tensor, self, decimals)
end

"`aten::round.decimals_out(Tensor self, *, int decimals, Tensor(a!) out) -> Tensor(a!)`"
function round_decimals_out(self::Tensor; decimals::Integer, out::Tensor)
    c_call(Raw.atg_round_decimals_out, Tensor, self, decimals, out)
end

"`aten::rrelu(Tensor self, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor`"
function rrelu(self::Tensor; lower::Maybe{Number}=nothing, upper::Maybe{Number}=nothing,
    training::Bool=false, generator::Maybe{Generator}=nothing)
    c_call(Raw.atg_rrelu, Tensor, self, c_scalar(lower), c_scalar(upper), training, generator)
end

"`aten::rrelu_(Tensor(a!) self, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor(a!)`"
function rrelu!(self::Tensor; lower::Maybe{Number}=nothing, upper::Maybe{Number}=nothing,
    training::Bool=false, generator::Maybe{Generator}=nothing)
    c_call(Raw.atg_rrelu_, Tensor, self, c_scalar(lower), c_scalar(upper), training, generator)
end

"`aten::relu(Tensor self) -> Tensor`"
function relu(self::Tensor)
    c_call(Raw.atg_relu, Tensor, self)
end

"`aten::relu_(Tensor(a!) self) -> Tensor(a!)`"
function relu!(self::Tensor)
    c_call(Raw.atg_relu_, Tensor, self)
end

"`aten::relu6(Tensor self) -> Tensor`"
function relu6(self::Tensor)
    c_call(Raw.atg_relu6, Tensor, self)
end

"`aten::relu6_(Tensor(a!) self) -> Tensor(a!)`"
function relu6!(self::Tensor)
    c_call(Raw.atg_relu6_, Tensor, self)
end

"`aten::prelu(Tensor self, Tensor weight) -> Tensor`"
function prelu(self::Tensor, weight::Tensor)
    c_call(Raw.atg_prelu, Tensor, self, weight)
end

"`aten::_prelu_kernel_backward(Tensor grad_output, Tensor self, Tensor weight) -> (Tensor, Tensor)`"
function internal_prelu_kernel_backward(grad_output::Tensor, self::Tensor, weight::Tensor)
    c_call(Raw.atg_internal_prelu_kernel_backward, Tuple{Tensor,Tensor}, grad_output, self, weight)
end

"`aten::gelu.out(Tensor self, *, str approximate='none', Tensor(a!) out) -> Tensor(a!)`"
function gelu_out(self::Tensor; approximate::Maybe{AbstractString}=nothing, out::Tensor)
    c_call(Raw.atg_gelu_out, Tensor, self, approximate, out)
end

"`aten::gelu_(Tensor(a!) self, *, str approximate='none') -> Tensor(a!)`"
function gelu!(self::Tensor; approximate::Maybe{AbstractString}=nothing)
    c_call(Raw.atg_gelu_, Tensor, self, approximate)
end

"`aten::gelu(Tensor self, *, str approximate='none') -> Tensor`"
function gelu(self::Tensor; approximate::Maybe{AbstractString}=nothing)
    c_call(Raw.atg_gelu, Tensor, self, approximate)
end

"`aten::gelu_backward.grad_input(Tensor grad_output, Tensor self, *, str approximate='none', Tensor(a!) grad_input) -> Tensor(a!)`"
function gelu_backward_grad_input(grad_output::Tensor,
    self::Tensor; approximate::Maybe{AbstractString}=nothing, grad_input::Tensor)
    c_call(Raw.atg_gelu_backward_grad_input, Tensor, grad_output, self, approximate, grad_input)
end

"`aten::gelu_backward(Tensor grad_output, Tensor self, *, str approximate='none') -> Tensor`"
function gelu_backward(grad_output::Tensor,
    self::Tensor; approximate::Maybe{AbstractString}=nothing)
    c_call(Raw.atg_gelu_backward, Tensor, grad_output, self, approximate)
end

"`aten::infinitely_differentiable_gelu_backward(Tensor grad, Tensor self) -> Tensor`"
function infinitely_differentiable_gelu_backward(grad::Tensor, self::Tensor)
    c_call(Raw.atg_infinitely_differentiable_gelu_backward, Tensor, grad, self)
end

"`aten::hardshrink.out(Tensor self, Scalar lambd=0.5, *, Tensor(a!) out) -> Tensor(a!)`"
function hardshrink_out(self::Tensor; lambd::Maybe{Number}=nothing, out::Tensor)
    c_call(Raw.atg_hardshrink_out, Tensor, self, c_scalar(lambd), out)
end

"`aten::hardshrink(Tensor self, Scalar lambd=0.5) -> Tensor`"
function hardshrink(self::Tensor; lambd::Maybe{Number}=nothing)
    c_call(Raw.atg_hardshrink, Tensor, self, c_scalar(lambd))
end

"`aten::hardshrink_backward.grad_input(Tensor grad_out, Tensor self, Scalar lambd, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function hardshrink_backward_grad_input(grad_out::Tensor, self::Tensor,
    lambd::Number; grad_input::Tensor)
    c_call(Raw.atg_hardshrink_backward_grad_input, Tensor, grad_out, self, c_scalar(lambd),
        grad_input)
end

"`aten::hardshrink_backward(Tensor grad_out, Tensor self, Scalar lambd) -> Tensor`"
function hardshrink_backward(grad_out::Tensor, self::Tensor, lambd::Number)
    c_call(Raw.atg_hardshrink_backward, Tensor, grad_out, self, c_scalar(lambd))
end

"`aten::rsqrt(Tensor self) -> Tensor`"
function rsqrt(self::Tensor)
    c_call(Raw.atg_rsqrt, Tensor, self)
end

"`aten::rsqrt_(Tensor(a!) self) -> Tensor(a!)`"
function rsqrt!(self::Tensor)
    c_call(Raw.atg_rsqrt_, Tensor, self)
end

"`aten::rsqrt.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function rsqrt_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_rsqrt_out, Tensor, self, out)
end

"`aten::select.int(Tensor(a) self, int dim, SymInt index) -> Tensor(a)`"
function select(self::Tensor, dim::Integer, index::Integer)
    c_call(Raw.atg_select, Tensor, self, dim, index)
end

"`aten::select_backward(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt index) -> Tensor`"
function select_backward(grad_output::Tensor, input_sizes::ListOf{Integer}, dim::Integer,
    index::Integer)
    c_call(Raw.atg_select_backward, Tensor, grad_output, c_list(Int64, input_sizes)..., dim, index)
end

"`aten::selu(Tensor self) -> Tensor`"
function selu(self::Tensor)
    c_call(Raw.atg_selu, Tensor, self)
end

"`aten::selu_(Tensor(a!) self) -> Tensor(a!)`"
function selu!(self::Tensor)
    c_call(Raw.atg_selu_, Tensor, self)
end

"`aten::celu(Tensor self, Scalar alpha=1.0) -> Tensor`"
function celu(self::Tensor; alpha::Maybe{Number}=nothing)
    c_call(Raw.atg_celu, Tensor, self, c_scalar(alpha))
end

"`aten::celu_(Tensor(a!) self, Scalar alpha=1.0) -> Tensor(a!)`"
function celu!(self::Tensor; alpha::Maybe{Number}=nothing)
    c_call(Raw.atg_celu_, Tensor, self, c_scalar(alpha))
end

"`aten::silu(Tensor self) -> Tensor`"
function silu(self::Tensor)
    c_call(Raw.atg_silu, Tensor, self)
end

"`aten::silu_(Tensor(a!) self) -> Tensor(a!)`"
function silu!(self::Tensor)
    c_call(Raw.atg_silu_, Tensor, self)
end

"`aten::silu.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function silu_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_silu_out, Tensor, self, out)
end

"`aten::silu_backward.grad_input(Tensor grad_output, Tensor self, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function silu_backward_grad_input(grad_output::Tensor, self::Tensor; grad_input::Tensor)
    c_call(Raw.atg_silu_backward_grad_input, Tensor, grad_output, self, grad_input)
end

"`aten::silu_backward(Tensor grad_output, Tensor self) -> Tensor`"
function silu_backward(grad_output::Tensor, self::Tensor)
    c_call(Raw.atg_silu_backward, Tensor, grad_output, self)
end

"`aten::mish(Tensor self) -> Tensor`"
function mish(self::Tensor)
    c_call(Raw.atg_mish, Tensor, self)
end

"`aten::mish_(Tensor(a!) self) -> Tensor(a!)`"
function mish!(self::Tensor)
    c_call(Raw.atg_mish_, Tensor, self)
end

"`aten::mish.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function mish_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_mish_out, Tensor, self, out)
end

"`aten::mish_backward(Tensor grad_output, Tensor self) -> Tensor`"
function mish_backward(grad_output::Tensor, self::Tensor)
    c_call(Raw.atg_mish_backward, Tensor, grad_output, self)
end

"`aten::sigmoid(Tensor self) -> Tensor`"
function sigmoid(self::Tensor)
    c_call(Raw.atg_sigmoid, Tensor, self)
end

"`aten::sigmoid_(Tensor(a!) self) -> Tensor(a!)`"
function sigmoid!(self::Tensor)
    c_call(Raw.atg_sigmoid_, Tensor, self)
end

"`aten::sigmoid.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function sigmoid_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_sigmoid_out, Tensor, self, out)
end

"`aten::logit(Tensor self, float? eps=None) -> Tensor`"
function logit(self::Tensor; eps::Maybe{Real}=nothing)
    c_call(Raw.atg_logit, Tensor, self, c_ref(Float64, eps))
end

"`aten::logit_(Tensor(a!) self, float? eps=None) -> Tensor(a!)`"
function logit!(self::Tensor; eps::Maybe{Real}=nothing)
    c_call(Raw.atg_logit_, Tensor, self, c_ref(Float64, eps))
end

"`aten::logit.out(Tensor self, float? eps=None, *, Tensor(a!) out) -> Tensor(a!)`"
function logit_out(self::Tensor; eps::Maybe{Real}=nothing, out::Tensor)
    c_call(Raw.atg_logit_out, Tensor, self, c_ref(Float64, eps), out)
end

"`aten::sin(Tensor self) -> Tensor`"
function sin(self::Tensor)
    c_call(Raw.atg_sin, Tensor, self)
end

"`aten::sin_(Tensor(a!) self) -> Tensor(a!)`"
function sin!(self::Tensor)
    c_call(Raw.atg_sin_, Tensor, self)
end

"`aten::sin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function sin_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_sin_out, Tensor, self, out)
end

"`aten::sinc(Tensor self) -> Tensor`"
function sinc(self::Tensor)
    c_call(Raw.atg_sinc, Tensor, self)
end

"`aten::sinc_(Tensor(a!) self) -> Tensor(a!)`"
function sinc!(self::Tensor)
    c_call(Raw.atg_sinc_, Tensor, self)
end

"`aten::sinc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function sinc_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_sinc_out, Tensor, self, out)
end

"`aten::sinh(Tensor self) -> Tensor`"
function sinh(self::Tensor)
    c_call(Raw.atg_sinh, Tensor, self)
end

"`aten::sinh_(Tensor(a!) self) -> Tensor(a!)`"
function sinh!(self::Tensor)
    c_call(Raw.atg_sinh_, Tensor, self)
end

"`aten::sinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function sinh_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_sinh_out, Tensor, self, out)
end

"`aten::detach(Tensor(a) self) -> Tensor(a)`"
function detach(self::Tensor)
    c_call(Raw.atg_detach, Tensor, self)
end

"`aten::detach_(Tensor(a!) self) -> Tensor(a!)`"
function detach!(self::Tensor)
    c_call(Raw.atg_detach_, Tensor, self)
end

"`aten::size.int(Tensor self, int dim) -> int`"
function size(self::Tensor, dim::Integer)
    c_call(Raw.atg_size, Int64, self, dim)
end

"`aten::slice.Tensor(Tensor(a) self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor(a)`"
function slice(self::Tensor; dim::Integer=0, start::Maybe{Integer}=nothing,
    end_::Maybe{Integer}=nothing, step::Integer=1)
    c_call(Raw.atg_slice, Tensor, self, dim, c_ref(Int64, start), c_ref(Int64, end_), step)
end

"`aten::slice_backward(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt start, SymInt end, SymInt step) -> Tensor`"
function slice_backward(grad_output::Tensor, input_sizes::ListOf{Integer}, dim::Integer,
    start::Integer, end_::Integer, step::Integer)
    c_call(Raw.atg_slice_backward, Tensor, grad_output, c_list(Int64, input_sizes)..., dim, start,
        end_, step)
end

"`aten::slice_inverse(Tensor(a) self, Tensor src, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor(a)`"
function slice_inverse(self::Tensor, src::Tensor; dim::Integer=0, start::Maybe{Integer}=nothing,
    end_::Maybe{Integer}=nothing, step::Integer=1)
    c_call(Raw.atg_slice_inverse, Tensor, self, src, dim, c_ref(Int64, start), c_ref(Int64, end_),
        step)
end

"`aten::slice_scatter(Tensor self, Tensor src, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor`"
function slice_scatter(self::Tensor, src::Tensor; dim::Integer=0, start::Maybe{Integer}=nothing,
    end_::Maybe{Integer}=nothing, step::Integer=1)
    c_call(Raw.atg_slice_scatter, Tensor, self, src, dim, c_ref(Int64, start), c_ref(Int64, end_),
        step)
end

"`aten::select_scatter(Tensor self, Tensor src, int dim, SymInt index) -> Tensor`"
function select_scatter(self::Tensor, src::Tensor, dim::Integer, index::Integer)
    c_call(Raw.atg_select_scatter, Tensor, self, src, dim, index)
end

"`aten::diagonal_scatter(Tensor self, Tensor src, int offset=0, int dim1=0, int dim2=1) -> Tensor`"
function diagonal_scatter(self::Tensor, src::Tensor; offset::Integer=0, dim1::Integer=0,
    dim2::Integer=1)
    c_call(Raw.atg_diagonal_scatter, Tensor, self, src, offset, dim1, dim2)
end

"`aten::as_strided_scatter(Tensor self, Tensor src, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor`"
function as_strided_scatter(self::Tensor, src::Tensor, size::ListOf{Integer},
    stride::ListOf{Integer}; storage_offset::Maybe{Integer}=nothing)
    c_call(Raw.atg_as_strided_scatter, Tensor, self, src, c_list(Int64, size)...,
        c_list(Int64, stride)..., c_ref(Int64, storage_offset))
end

"`aten::smm(Tensor self, Tensor mat2) -> Tensor`"
function smm(self::Tensor, mat2::Tensor)
    c_call(Raw.atg_smm, Tensor, self, mat2)
end

"`aten::softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor`"
function softmax(self::Tensor, dim::Integer; dtype::Maybe{DType}=nothing)
    c_call(Raw.atg_softmax, Tensor, self, dim, c_dtype(dtype))
end

"`aten::softmax.int_out(Tensor self, int dim, ScalarType? dtype=None, *, Tensor(a!) out) -> Tensor(a!)`"
function softmax_int_out(self::Tensor, dim::Integer; dtype::Maybe{DType}=nothing, out::Tensor)
    c_call(Raw.atg_softmax_int_out, Tensor, self, dim, c_dtype(dtype), out)
end

"`aten::_softmax_backward_data(Tensor grad_output, Tensor output, int dim, ScalarType input_dtype) -> Tensor`"
function internal_softmax_backward_data(grad_output::Tensor, output::Tensor, dim::Integer,
    input_dtype::DType)
    c_call(Raw.atg_internal_softmax_backward_data, Tensor, grad_output, output, dim,
        c_dtype(input_dtype))
end

"`aten::_softmax_backward_data.out(Tensor grad_output, Tensor output, int dim, ScalarType input_dtype, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function internal_softmax_backward_data_out(grad_output::Tensor, output::Tensor, dim::Integer,
    input_dtype::DType; grad_input::Tensor)
    c_call(Raw.atg_internal_softmax_backward_data_out, Tensor, grad_output, output, dim,
        c_dtype(input_dtype), grad_input)
end

"`aten::unsafe_split.Tensor(Tensor self, SymInt split_size, int dim=0) -> Tensor[]`"
function unsafe_split(self::Tensor, split_size::Integer; dim::Integer=0)
    c_call(Raw.atg_unsafe_split, Vector{Tensor}, self, split_size, dim)
end

"`aten::split.Tensor(Tensor(a -> *) self, SymInt split_size, int dim=0) -> Tensor(a)[]`"
function split(self::Tensor, split_size::Integer; dim::Integer=0)
    c_call(Raw.atg_split, Vector{Tensor}, self, split_size, dim)
end

"`aten::split.sizes(Tensor(a -> *) self, SymInt[] split_size, int dim=0) -> Tensor(a)[]`"
function split_sizes(self::Tensor, split_size::ListOf{Integer}; dim::Integer=0)
    c_call(Raw.atg_split_sizes, Vector{Tensor}, self, c_list(Int64, split_size)..., dim)
end

"`aten::unsafe_split_with_sizes(Tensor self, SymInt[] split_sizes, int dim=0) -> Tensor[]`"
function unsafe_split_with_sizes(self::Tensor, split_sizes::ListOf{Integer}; dim::Integer=0)
    c_call(Raw.atg_unsafe_split_with_sizes, Vector{Tensor}, self, c_list(Int64, split_sizes)...,
        dim)
end

"`aten::split_with_sizes(Tensor(a -> *) self, SymInt[] split_sizes, int dim=0) -> Tensor(a)[]`"
function split_with_sizes(self::Tensor, split_sizes::ListOf{Integer}; dim::Integer=0)
    c_call(Raw.atg_split_with_sizes, Vector{Tensor}, self, c_list(Int64, split_sizes)..., dim)
end

"`aten::hsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]`"
function hsplit(self::Tensor, sections::Integer)
    c_call(Raw.atg_hsplit, Vector{Tensor}, self, sections)
end

"`aten::hsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]`"
function hsplit_array(self::Tensor, indices::ListOf{Integer})
    c_call(Raw.atg_hsplit_array, Vector{Tensor}, self, c_list(Int64, indices)...)
end

"`aten::vsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]`"
function vsplit(self::Tensor, sections::Integer)
    c_call(Raw.atg_vsplit, Vector{Tensor}, self, sections)
end

"`aten::vsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]`"
function vsplit_array(self::Tensor, indices::ListOf{Integer})
    c_call(Raw.atg_vsplit_array, Vector{Tensor}, self, c_list(Int64, indices)...)
end

"`aten::dsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]`"
function dsplit(self::Tensor, sections::Integer)
    c_call(Raw.atg_dsplit, Vector{Tensor}, self, sections)
end

"`aten::dsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]`"
function dsplit_array(self::Tensor, indices::ListOf{Integer})
    c_call(Raw.atg_dsplit_array, Vector{Tensor}, self, c_list(Int64, indices)...)
end

"`aten::squeeze(Tensor(a) self) -> Tensor(a)`"
function squeeze(self::Tensor)
    c_call(Raw.atg_squeeze, Tensor, self)
end

"`aten::squeeze.dim(Tensor(a) self, int dim) -> Tensor(a)`"
function squeeze_dim(self::Tensor, dim::Integer)
    c_call(Raw.atg_squeeze_dim, Tensor, self, dim)
end

"`aten::squeeze.dims(Tensor(a) self, int[] dim) -> Tensor(a)`"
function squeeze_dims(self::Tensor, dim::ListOf{Integer})
    c_call(Raw.atg_squeeze_dims, Tensor, self, c_list(Int64, dim)...)
end

"`aten::squeeze_(Tensor(a!) self) -> Tensor(a!)`"
function squeeze!(self::Tensor)
    c_call(Raw.atg_squeeze_, Tensor, self)
end

"`aten::squeeze_.dim(Tensor(a!) self, int dim) -> Tensor(a!)`"
function squeeze_dim!(self::Tensor, dim::Integer)
    c_call(Raw.atg_squeeze_dim_, Tensor, self, dim)
end

"`aten::squeeze_.dims(Tensor(a!) self, int[] dim) -> Tensor(a!)`"
function squeeze_dims!(self::Tensor, dim::ListOf{Integer})
    c_call(Raw.atg_squeeze_dims_, Tensor, self, c_list(Int64, dim)...)
end

"`aten::sspaddmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor`"
function sspaddmm(self::Tensor, mat1::Tensor, mat2::Tensor; beta::Maybe{Number}=nothing,
    alpha::Maybe{Number}=nothing)
    c_call(Raw.atg_sspaddmm, Tensor, self, mat1, mat2, c_scalar(beta), c_scalar(alpha))
end

"`aten::sspaddmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`"
function sspaddmm_out(self::Tensor, mat1::Tensor, mat2::Tensor; beta::Maybe{Number}=nothing,
    alpha::Maybe{Number}=nothing, out::Tensor)
    c_call(Raw.atg_sspaddmm_out, Tensor, self, mat1, mat2, c_scalar(beta), c_scalar(alpha), out)
end

"`aten::stack(Tensor[] tensors, int dim=0) -> Tensor`"
function stack(tensors::ListOf{Tensor}; dim::Integer=0)
    c_call(Raw.atg_stack, Tensor, c_handles(tensors)..., dim)
end

"`aten::stack.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)`"
function stack_out(tensors::ListOf{Tensor}; dim::Integer=0, out::Tensor)
    c_call(Raw.atg_stack_out, Tensor, c_handles(tensors)..., dim, out)
end

"`aten::hstack(Tensor[] tensors) -> Tensor`"
function hstack(tensors::ListOf{Tensor})
    c_call(Raw.atg_hstack, Tensor, c_handles(tensors)...)
end

"`aten::hstack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)`"
function hstack_out(tensors::ListOf{Tensor}; out::Tensor)
    c_call(Raw.atg_hstack_out, Tensor, c_handles(tensors)..., out)
end

"`aten::vstack(Tensor[] tensors) -> Tensor`"
function vstack(tensors::ListOf{Tensor})
    c_call(Raw.atg_vstack, Tensor, c_handles(tensors)...)
end

"`aten::vstack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)`"
function vstack_out(tensors::ListOf{Tensor}; out::Tensor)
    c_call(Raw.atg_vstack_out, Tensor, c_handles(tensors)..., out)
end

"`aten::dstack(Tensor[] tensors) -> Tensor`"
function dstack(tensors::ListOf{Tensor})
    c_call(Raw.atg_dstack, Tensor, c_handles(tensors)...)
end

"`aten::dstack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)`"
function dstack_out(tensors::ListOf{Tensor}; out::Tensor)
    c_call(Raw.atg_dstack_out, Tensor, c_handles(tensors)..., out)
end

"`aten::stft(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool normalized=False, bool? onesided=None, bool? return_complex=None, bool? align_to_window=None) -> Tensor`"
function stft(self::Tensor, n_fft::Integer; hop_length::Maybe{Integer}=nothing,
    win_length::Maybe{Integer}=nothing, window::Maybe{Tensor}=nothing, normalized::Bool=false,
    onesided::Maybe{Bool}=nothing, return_complex::Maybe{Bool}=nothing,
    align_to_window::Maybe{Bool}=nothing)
    c_call(Raw.atg_stft, Tensor, self, n_fft, c_ref(Int64, hop_length), c_ref(Int64, win_length),
        window, normalized, c_ref(Bool, onesided), c_ref(Bool, return_complex),
        c_ref(Bool, align_to_window))
end

"`aten::stft.center(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool center=True, str pad_mode=\"reflect\", bool normalized=False, bool? onesided=None, bool? return_complex=None, bool? align_to_window=None) -> Tensor`"
function stft_center(self::Tensor, n_fft::Integer; hop_length::Maybe{Integer}=nothing,
    win_length::Maybe{Integer}=nothing, window::Maybe{Tensor}=nothing, center::Bool=true,
    pad_mode::Maybe{AbstractString}=nothing, normalized::Bool=false, onesided::Maybe{Bool}=nothing,
    return_complex::Maybe{Bool}=nothing, align_to_window::Maybe{Bool}=nothing)
    c_call(Raw.atg_stft_center, Tensor, self, n_fft, c_ref(Int64, hop_length),
        c_ref(Int64, win_length), window, center, pad_mode, normalized, c_ref(Bool, onesided),
        c_ref(Bool, return_complex), c_ref(Bool, align_to_window))
end

"`aten::istft(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool center=True, bool normalized=False, bool? onesided=None, int? length=None, bool return_complex=False) -> Tensor`"
function istft(self::Tensor, n_fft::Integer; hop_length::Maybe{Integer}=nothing,
    win_length::Maybe{Integer}=nothing, window::Maybe{Tensor}=nothing, center::Bool=true,
    normalized::Bool=false, onesided::Maybe{Bool}=nothing, length::Maybe{Integer}=nothing,
    return_complex::Bool=false)
    c_call(Raw.atg_istft, Tensor, self, n_fft, c_ref(Int64, hop_length), c_ref(Int64, win_length),
        window, center, normalized, c_ref(Bool, onesided), c_ref(Int64, length), return_complex)
end

"`aten::stride.int(Tensor self, int dim) -> int`"
function stride(self::Tensor, dim::Integer)
    c_call(Raw.atg_stride, Int64, self, dim)
end

"`aten::sum(Tensor self, *, ScalarType? dtype=None) -> Tensor`"
function sum(self::Tensor; dtype::Maybe{DType}=nothing)
    c_call(Raw.atg_sum, Tensor, self, c_dtype(dtype))
end

"`aten::sum.dim_IntList(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`"
function sum_dim_intlist(self::Tensor, dim::Maybe{ListOf{Integer}}; keepdim::Bool=false,
    dtype::Maybe{DType}=nothing)
    c_call(Raw.atg_sum_dim_intlist, Tensor, self, c_list(Int64, dim)..., keepdim, c_dtype(dtype))
end

"`aten::sum.IntList_out(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`"
function sum_intlist_out(self::Tensor, dim::Maybe{ListOf{Integer}}; keepdim::Bool=false,
    dtype::Maybe{DType}=nothing, out::Tensor)
    c_call(Raw.atg_sum_intlist_out, Tensor, self, c_list(Int64, dim)..., keepdim, c_dtype(dtype),
        out)
end

"`aten::nansum(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`"
function nansum(self::Tensor; dim::Maybe{ListOf{Integer}}=nothing, keepdim::Bool=false,
    dtype::Maybe{DType}=nothing)
    c_call(Raw.atg_nansum, Tensor, self, c_list(Int64, dim)..., keepdim, c_dtype(dtype))
end

"`aten::nansum.out(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`"
function nansum_out(self::Tensor; dim::Maybe{ListOf{Integer}}=nothing, keepdim::Bool=false,
    dtype::Maybe{DType}=nothing, out::Tensor)
    c_call(Raw.atg_nansum_out, Tensor, self, c_list(Int64, dim)..., keepdim, c_dtype(dtype), out)
end

"`aten::hash_tensor(Tensor self, int[1] dim=[], *, bool keepdim=False, int mode=0) -> Tensor`"
function hash_tensor(self::Tensor; dim::Maybe{ListOf{Integer}}=nothing, keepdim::Bool=false,
    mode::Integer=0)
    c_call(Raw.atg_hash_tensor, Tensor, self, c_list(Int64, dim)..., keepdim, mode)
end

"`aten::hash_tensor.out(Tensor self, int[1] dim=[], *, bool keepdim=False, int mode=0, Tensor(a!) out) -> Tensor(a!)`"
function hash_tensor_out(self::Tensor; dim::Maybe{ListOf{Integer}}=nothing, keepdim::Bool=false,
    mode::Integer=0, out::Tensor)
    c_call(Raw.atg_hash_tensor_out, Tensor, self, c_list(Int64, dim)..., keepdim, mode, out)
end

"`aten::sum_to_size(Tensor self, SymInt[] size) -> Tensor`"
function sum_to_size(self::Tensor, size::ListOf{Integer})
    c_call(Raw.atg_sum_to_size, Tensor, self, c_list(Int64, size)...)
end

"`aten::sqrt(Tensor self) -> Tensor`"
function sqrt(self::Tensor)
    c_call(Raw.atg_sqrt, Tensor, self)
end

"`aten::sqrt_(Tensor(a!) self) -> Tensor(a!)`"
function sqrt!(self::Tensor)
    c_call(Raw.atg_sqrt_, Tensor, self)
end

"`aten::sqrt.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function sqrt_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_sqrt_out, Tensor, self, out)
end

"`aten::square(Tensor self) -> Tensor`"
function square(self::Tensor)
    c_call(Raw.atg_square, Tensor, self)
end

"`aten::square_(Tensor(a!) self) -> Tensor(a!)`"
function square!(self::Tensor)
    c_call(Raw.atg_square_, Tensor, self)
end

"`aten::square.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function square_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_square_out, Tensor, self, out)
end

"`aten::std(Tensor self, bool unbiased=True) -> Tensor`"
function std(self::Tensor; unbiased::Bool=true)
    c_call(Raw.atg_std, Tensor, self, unbiased)
end

"`aten::std.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> Tensor`"
function std_dim(self::Tensor, dim::Maybe{ListOf{Integer}}; unbiased::Bool=true,
    keepdim::Bool=false)
    c_call(Raw.atg_std_dim, Tensor, self, c_list(Int64, dim)..., unbiased, keepdim)
end

"`aten::std.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> Tensor`"
function std_correction(self::Tensor; dim::Maybe{ListOf{Integer}}=nothing,
    correction::Maybe{Number}=nothing, keepdim::Bool=false)
    c_call(Raw.atg_std_correction, Tensor, self, c_list(Int64, dim)..., c_scalar(correction),
        keepdim)
end

"`aten::std_mean(Tensor self, bool unbiased=True) -> (Tensor, Tensor)`"
function std_mean(self::Tensor; unbiased::Bool=true)
    c_call(Raw.atg_std_mean, Tuple{Tensor,Tensor}, self, unbiased)
end

"`aten::std_mean.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> (Tensor, Tensor)`"
function std_mean_dim(self::Tensor, dim::Maybe{ListOf{Integer}}; unbiased::Bool=true,
    keepdim::Bool=false)
    c_call(Raw.atg_std_mean_dim, Tuple{Tensor,Tensor}, self, c_list(Int64, dim)..., unbiased,
        keepdim)
end

"`aten::std_mean.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> (Tensor, Tensor)`"
function std_mean_correction(self::Tensor; dim::Maybe{ListOf{Integer}}=nothing,
    correction::Maybe{Number}=nothing, keepdim::Bool=false)
    c_call(Raw.atg_std_mean_correction, Tuple{Tensor,Tensor}, self, c_list(Int64, dim)...,
        c_scalar(correction), keepdim)
end

"`aten::std.out(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`"
function std_dim_out(self::Tensor, dim::Maybe{ListOf{Integer}}; unbiased::Bool=true,
    keepdim::Bool=false, out::Tensor)
    c_call(Raw.atg_std_dim_out, Tensor, self, c_list(Int64, dim)..., unbiased, keepdim, out)
end

"`aten::std.correction_out(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False, Tensor(a!) out) -> Tensor(a!)`"
function std_correction_out(self::Tensor; dim::Maybe{ListOf{Integer}}=nothing,
    correction::Maybe{Number}=nothing, keepdim::Bool=false, out::Tensor)
    c_call(Raw.atg_std_correction_out, Tensor, self, c_list(Int64, dim)..., c_scalar(correction),
        keepdim, out)
end

"`aten::prod(Tensor self, *, ScalarType? dtype=None) -> Tensor`"
function prod(self::Tensor; dtype::Maybe{DType}=nothing)
    c_call(Raw.atg_prod, Tensor, self, c_dtype(dtype))
end

"`aten::prod.dim_int(Tensor self, int dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`"
function prod_dim_int(self::Tensor, dim::Integer; keepdim::Bool=false, dtype::Maybe{DType}=nothing)
    c_call(Raw.atg_prod_dim_int, Tensor, self, dim, keepdim, c_dtype(dtype))
end

"`aten::prod.int_out(Tensor self, int dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`"
function prod_int_out(self::Tensor, dim::Integer; keepdim::Bool=false, dtype::Maybe{DType}=nothing,
    out::Tensor)
    c_call(Raw.atg_prod_int_out, Tensor, self, dim, keepdim, c_dtype(dtype), out)
end

"`aten::t(Tensor(a) self) -> Tensor(a)`"
function t(self::Tensor)
    c_call(Raw.atg_t, Tensor, self)
end

"`aten::t_(Tensor(a!) self) -> Tensor(a!)`"
function t!(self::Tensor)
    c_call(Raw.atg_t_, Tensor, self)
end

"`aten::tan(Tensor self) -> Tensor`"
function tan(self::Tensor)
    c_call(Raw.atg_tan, Tensor, self)
end

"`aten::tan_(Tensor(a!) self) -> Tensor(a!)`"
function tan!(self::Tensor)
    c_call(Raw.atg_tan_, Tensor, self)
end

"`aten::tan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function tan_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_tan_out, Tensor, self, out)
end

"`aten::tanh(Tensor self) -> Tensor`"
function tanh(self::Tensor)
    c_call(Raw.atg_tanh, Tensor, self)
end

"`aten::tanh_(Tensor(a!) self) -> Tensor(a!)`"
function tanh!(self::Tensor)
    c_call(Raw.atg_tanh_, Tensor, self)
end

"`aten::tanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function tanh_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_tanh_out, Tensor, self, out)
end

"`aten::tensordot(Tensor self, Tensor other, int[] dims_self, int[] dims_other) -> Tensor`"
function tensordot(self::Tensor, other::Tensor, dims_self::ListOf{Integer},
    dims_other::ListOf{Integer})
    c_call(Raw.atg_tensordot, Tensor, self, other, c_list(Int64, dims_self)...,
        c_list(Int64, dims_other)...)
end

"`aten::tensordot.out(Tensor self, Tensor other, int[] dims_self, int[] dims_other, *, Tensor(a!) out) -> Tensor(a!)`"
function tensordot_out(self::Tensor, other::Tensor, dims_self::ListOf{Integer},
    dims_other::ListOf{Integer}; out::Tensor)
    c_call(Raw.atg_tensordot_out, Tensor, self, other, c_list(Int64, dims_self)...,
        c_list(Int64, dims_other)..., out)
end

"`aten::threshold(Tensor self, Scalar threshold, Scalar value) -> Tensor`"
function threshold(self::Tensor, threshold::Number, value::Number)
    c_call(Raw.atg_threshold, Tensor, self, c_scalar(threshold), c_scalar(value))
end

"`aten::threshold_(Tensor(a!) self, Scalar threshold, Scalar value) -> Tensor(a!)`"
function threshold!(self::Tensor, threshold::Number, value::Number)
    c_call(Raw.atg_threshold_, Tensor, self, c_scalar(threshold), c_scalar(value))
end

"`aten::threshold.out(Tensor self, Scalar threshold, Scalar value, *, Tensor(a!) out) -> Tensor(a!)`"
function threshold_out(self::Tensor, threshold::Number, value::Number; out::Tensor)
    c_call(Raw.atg_threshold_out, Tensor, self, c_scalar(threshold), c_scalar(value), out)
end

"`aten::threshold_backward.grad_input(Tensor grad_output, Tensor self, Scalar threshold, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function threshold_backward_grad_input(grad_output::Tensor, self::Tensor,
    threshold::Number; grad_input::Tensor)
    c_call(Raw.atg_threshold_backward_grad_input, Tensor, grad_output, self, c_scalar(threshold),
        grad_input)
end

"`aten::threshold_backward(Tensor grad_output, Tensor self, Scalar threshold) -> Tensor`"
function threshold_backward(grad_output::Tensor, self::Tensor, threshold::Number)
    c_call(Raw.atg_threshold_backward, Tensor, grad_output, self, c_scalar(threshold))
end

"`aten::tile(Tensor self, SymInt[] dims) -> Tensor`"
function tile(self::Tensor, dims::ListOf{Integer})
    c_call(Raw.atg_tile, Tensor, self, c_list(Int64, dims)...)
end

"`aten::transpose.int(Tensor(a) self, int dim0, int dim1) -> Tensor(a)`"
function transpose(self::Tensor, dim0::Integer, dim1::Integer)
    c_call(Raw.atg_transpose, Tensor, self, dim0, dim1)
end

"`aten::transpose_(Tensor(a!) self, int dim0, int dim1) -> Tensor(a!)`"
function transpose!(self::Tensor, dim0::Integer, dim1::Integer)
    c_call(Raw.atg_transpose_, Tensor, self, dim0, dim1)
end

"`aten::one_hot(Tensor self, int num_classes=-1) -> Tensor`"
function one_hot(self::Tensor; num_classes::Integer=-1)
    c_call(Raw.atg_one_hot, Tensor, self, num_classes)
end

"`aten::flip(Tensor self, int[] dims) -> Tensor`"
function flip(self::Tensor, dims::ListOf{Integer})
    c_call(Raw.atg_flip, Tensor, self, c_list(Int64, dims)...)
end

"`aten::fliplr(Tensor self) -> Tensor`"
function fliplr(self::Tensor)
    c_call(Raw.atg_fliplr, Tensor, self)
end

"`aten::flipud(Tensor self) -> Tensor`"
function flipud(self::Tensor)
    c_call(Raw.atg_flipud, Tensor, self)
end

"`aten::roll(Tensor self, SymInt[1] shifts, int[1] dims=[]) -> Tensor`"
function roll(self::Tensor, shifts::ListOf{Integer}; dims::Maybe{ListOf{Integer}}=nothing)
    c_call(Raw.atg_roll, Tensor, self, c_list(Int64, shifts)..., c_list(Int64, dims)...)
end

"`aten::rot90(Tensor self, int k=1, int[] dims=[0,1]) -> Tensor`"
function rot90(self::Tensor; k::Integer=1, dims::Maybe{ListOf{Integer}}=nothing)
    c_call(Raw.atg_rot90, Tensor, self, k, c_list(Int64, dims)...)
end

"`aten::trapezoid.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor`"
function trapezoid(y::Tensor, x::Tensor; dim::Integer=-1)
    c_call(Raw.atg_trapezoid, Tensor, y, x, dim)
end

"`aten::trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor`"
function trapezoid_dx(y::Tensor; dx::Maybe{Number}=nothing, dim::Integer=-1)
    c_call(Raw.atg_trapezoid_dx, Tensor, y, c_scalar(dx), dim)
end

"`aten::trapz.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor`"
function trapz(y::Tensor, x::Tensor; dim::Integer=-1)
    c_call(Raw.atg_trapz, Tensor, y, x, dim)
end

"`aten::trapz.dx(Tensor y, *, float dx=1, int dim=-1) -> Tensor`"
function trapz_dx(y::Tensor; dx::Real=1.0, dim::Integer=-1)
    c_call(Raw.atg_trapz_dx, Tensor, y, dx, dim)
end

"`aten::triplet_margin_loss(Tensor anchor, Tensor positive, Tensor negative, float margin=1.0, float p=2, float eps=1e-06, bool swap=False, int reduction=Mean) -> Tensor`"
function triplet_margin_loss(anchor::Tensor, positive::Tensor, negative::Tensor; margin::Real=1.0,
    p::Real=2.0, eps::Real=1e-06, swap::Bool=false, reduction::Integer=1)
    c_call(Raw.atg_triplet_margin_loss, Tensor, anchor, positive, negative, margin, p, eps, swap,
        reduction)
end

"`aten::trunc(Tensor self) -> Tensor`"
function trunc(self::Tensor)
    c_call(Raw.atg_trunc, Tensor, self)
end

"`aten::trunc_(Tensor(a!) self) -> Tensor(a!)`"
function trunc!(self::Tensor)
    c_call(Raw.atg_trunc_, Tensor, self)
end

"`aten::trunc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function trunc_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_trunc_out, Tensor, self, out)
end

"`aten::fix(Tensor self) -> Tensor`"
function fix(self::Tensor)
    c_call(Raw.atg_fix, Tensor, self)
end

"`aten::fix_(Tensor(a!) self) -> Tensor(a!)`"
function fix!(self::Tensor)
    c_call(Raw.atg_fix_, Tensor, self)
end

"`aten::fix.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function fix_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_fix_out, Tensor, self, out)
end

"`aten::type_as(Tensor self, Tensor other) -> Tensor`"
function type_as(self::Tensor, other::Tensor)
    c_call(Raw.atg_type_as, Tensor, self, other)
end

"`aten::unique_dim(Tensor self, int dim, bool sorted=True, bool return_inverse=False, bool return_counts=False) -> (Tensor, Tensor, Tensor)`"
function unique_dim(self::Tensor, dim::Integer; sorted::Bool=true, return_inverse::Bool=false,
    return_counts::Bool=false)
    c_call(Raw.atg_unique_dim, Tuple{Tensor,Tensor,Tensor}, self, dim, sorted, return_inverse,
        return_counts)
end

"`aten::unique_consecutive(Tensor self, bool return_inverse=False, bool return_counts=False, int? dim=None) -> (Tensor, Tensor, Tensor)`"
function unique_consecutive(self::Tensor; return_inverse::Bool=false, return_counts::Bool=false,
    dim::Maybe{Integer}=nothing)
    c_call(Raw.atg_unique_consecutive, Tuple{Tensor,Tensor,Tensor}, self, return_inverse,
        return_counts, c_ref(Int64, dim))
end

"`aten::unique_dim_consecutive(Tensor self, int dim, bool return_inverse=False, bool return_counts=False) -> (Tensor, Tensor, Tensor)`"
function unique_dim_consecutive(self::Tensor, dim::Integer; return_inverse::Bool=false,
    return_counts::Bool=false)
    c_call(Raw.atg_unique_dim_consecutive, Tuple{Tensor,Tensor,Tensor}, self, dim, return_inverse,
        return_counts)
end

"`aten::unsqueeze(Tensor(a) self, int dim) -> Tensor(a)`"
function unsqueeze(self::Tensor, dim::Integer)
    c_call(Raw.atg_unsqueeze, Tensor, self, dim)
end

"`aten::unsqueeze_(Tensor(a!) self, int dim) -> Tensor(a!)`"
function unsqueeze!(self::Tensor, dim::Integer)
    c_call(Raw.atg_unsqueeze_, Tensor, self, dim)
end

"`aten::vander(Tensor x, int? N=None, bool increasing=False) -> Tensor`"
function vander(x::Tensor; N::Maybe{Integer}=nothing, increasing::Bool=false)
    c_call(Raw.atg_vander, Tensor, x, c_ref(Int64, N), increasing)
end

"`aten::var(Tensor self, bool unbiased=True) -> Tensor`"
function var(self::Tensor; unbiased::Bool=true)
    c_call(Raw.atg_var, Tensor, self, unbiased)
end

"`aten::var.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> Tensor`"
function var_dim(self::Tensor, dim::Maybe{ListOf{Integer}}; unbiased::Bool=true,
    keepdim::Bool=false)
    c_call(Raw.atg_var_dim, Tensor, self, c_list(Int64, dim)..., unbiased, keepdim)
end

"`aten::var.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> Tensor`"
function var_correction(self::Tensor; dim::Maybe{ListOf{Integer}}=nothing,
    correction::Maybe{Number}=nothing, keepdim::Bool=false)
    c_call(Raw.atg_var_correction, Tensor, self, c_list(Int64, dim)..., c_scalar(correction),
        keepdim)
end

"`aten::var.out(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`"
function var_dim_out(self::Tensor, dim::Maybe{ListOf{Integer}}; unbiased::Bool=true,
    keepdim::Bool=false, out::Tensor)
    c_call(Raw.atg_var_dim_out, Tensor, self, c_list(Int64, dim)..., unbiased, keepdim, out)
end

"`aten::var.correction_out(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False, Tensor(a!) out) -> Tensor(a!)`"
function var_correction_out(self::Tensor; dim::Maybe{ListOf{Integer}}=nothing,
    correction::Maybe{Number}=nothing, keepdim::Bool=false, out::Tensor)
    c_call(Raw.atg_var_correction_out, Tensor, self, c_list(Int64, dim)..., c_scalar(correction),
        keepdim, out)
end

"`aten::var_mean(Tensor self, bool unbiased=True) -> (Tensor, Tensor)`"
function var_mean(self::Tensor; unbiased::Bool=true)
    c_call(Raw.atg_var_mean, Tuple{Tensor,Tensor}, self, unbiased)
end

"`aten::var_mean.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> (Tensor, Tensor)`"
function var_mean_dim(self::Tensor, dim::Maybe{ListOf{Integer}}; unbiased::Bool=true,
    keepdim::Bool=false)
    c_call(Raw.atg_var_mean_dim, Tuple{Tensor,Tensor}, self, c_list(Int64, dim)..., unbiased,
        keepdim)
end

"`aten::var_mean.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> (Tensor, Tensor)`"
function var_mean_correction(self::Tensor; dim::Maybe{ListOf{Integer}}=nothing,
    correction::Maybe{Number}=nothing, keepdim::Bool=false)
    c_call(Raw.atg_var_mean_correction, Tuple{Tensor,Tensor}, self, c_list(Int64, dim)...,
        c_scalar(correction), keepdim)
end

"`aten::view_as(Tensor(a) self, Tensor other) -> Tensor(a)`"
function view_as(self::Tensor, other::Tensor)
    c_call(Raw.atg_view_as, Tensor, self, other)
end

"`aten::where.self(Tensor condition, Tensor self, Tensor other) -> Tensor`"
function where_self(condition::Tensor, self::Tensor, other::Tensor)
    c_call(Raw.atg_where_self, Tensor, condition, self, other)
end

"`aten::where.self_out(Tensor condition, Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function where_self_out(condition::Tensor, self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_where_self_out, Tensor, condition, self, other, out)
end

"`aten::where.ScalarSelf(Tensor condition, Scalar self, Tensor other) -> Tensor`"
function where_scalarself(condition::Tensor, self::Number, other::Tensor)
    c_call(Raw.atg_where_scalarself, Tensor, condition, c_scalar(self), other)
end

"`aten::where.ScalarOther(Tensor condition, Tensor self, Scalar other) -> Tensor`"
function where_scalarother(condition::Tensor, self::Tensor, other::Number)
    c_call(Raw.atg_where_scalarother, Tensor, condition, self, c_scalar(other))
end

"`aten::where.Scalar(Tensor condition, Scalar self, Scalar other) -> Tensor`"
function where_scalar(condition::Tensor, self::Number, other::Number)
    c_call(Raw.atg_where_scalar, Tensor, condition, c_scalar(self), c_scalar(other))
end

"`aten::where(Tensor condition) -> Tensor[]`"
function where(condition::Tensor)
    c_call(Raw.atg_where, Vector{Tensor}, condition)
end

"`aten::norm_except_dim(Tensor v, int pow=2, int dim=0) -> Tensor`"
function norm_except_dim(v::Tensor; pow::Integer=2, dim::Integer=0)
    c_call(Raw.atg_norm_except_dim, Tensor, v, pow, dim)
end

"`aten::_weight_norm_interface(Tensor v, Tensor g, int dim=0) -> (Tensor, Tensor)`"
function internal_weight_norm_interface(v::Tensor, g::Tensor; dim::Integer=0)
    c_call(Raw.atg_internal_weight_norm_interface, Tuple{Tensor,Tensor}, v, g, dim)
end

"`aten::_weight_norm_interface_backward(Tensor grad_w, Tensor saved_v, Tensor saved_g, Tensor saved_norms, int dim) -> (Tensor, Tensor)`"
function internal_weight_norm_interface_backward(grad_w::Tensor, saved_v::Tensor, saved_g::Tensor,
    saved_norms::Tensor, dim::Integer)
    c_call(Raw.atg_internal_weight_norm_interface_backward, Tuple{Tensor,Tensor}, grad_w, saved_v,
        saved_g, saved_norms, dim)
end

"`aten::zeros(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function zeros(size::ListOf{Integer}; dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_zeros, Tensor, c_list(Int64, size)..., c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory))
end

"`aten::zeros.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`"
function zeros_out(size::ListOf{Integer}; out::Tensor)
    c_call(Raw.atg_zeros_out, Tensor, c_list(Int64, size)..., out)
end

"`aten::zeros_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`"
function zeros_like(self::Tensor; dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing,
    memory_format::Maybe{Symbol}=nothing)
    c_call(Raw.atg_zeros_like, Tensor, self, c_dtype(dtype), c_enum(Raw.atg_layout_names, layout),
        c_device(device), c_ref(Bool, pin_memory),
        c_enum(Raw.atg_memory_format_names, memory_format))
end

"`aten::poisson(Tensor self, Generator? generator=None) -> Tensor`"
function poisson(self::Tensor; generator::Maybe{Generator}=nothing)
    c_call(Raw.atg_poisson, Tensor, self, generator)
end

"`aten::binomial(Tensor count, Tensor prob, Generator? generator=None) -> Tensor`"
function binomial(count::Tensor, prob::Tensor; generator::Maybe{Generator}=nothing)
    c_call(Raw.atg_binomial, Tensor, count, prob, generator)
end

"`aten::native_norm(Tensor self, Scalar p=2) -> Tensor`"
function native_norm(self::Tensor; p::Maybe{Number}=nothing)
    c_call(Raw.atg_native_norm, Tensor, self, c_scalar(p))
end

"`aten::native_norm.ScalarOpt_dim_dtype(Tensor self, Scalar? p, int[1] dim, bool keepdim, ScalarType? dtype) -> Tensor`"
function native_norm_scalaropt_dim_dtype(self::Tensor, p::Maybe{Number}, dim::ListOf{Integer},
    keepdim::Bool, dtype::Maybe{DType})
    c_call(Raw.atg_native_norm_scalaropt_dim_dtype, Tensor, self, c_scalar(p),
        c_list(Int64, dim)..., keepdim, c_dtype(dtype))
end

"`aten::batch_norm_backward(Tensor grad_out, Tensor input, Tensor weight, Tensor? running_mean, Tensor? running_var, Tensor? save_mean, Tensor? save_var, bool update, float eps, bool[3] output_mask, Tensor reserve) -> (Tensor, Tensor, Tensor)`"
function batch_norm_backward(grad_out::Tensor, input::Tensor, weight::Tensor,
    running_mean::Maybe{Tensor}, running_var::Maybe{Tensor}, save_mean::Maybe{Tensor},
    save_var::Maybe{Tensor}, update::Bool, eps::Real, output_mask::ListOf{Bool}, reserve::Tensor)
    c_call(Raw.atg_batch_norm_backward, Tuple{Tensor,Tensor,Tensor}, grad_out, input, weight,
        running_mean, running_var, save_mean, save_var, update, eps, c_list(Bool, output_mask)...,
        reserve)
end

"`aten::norm.ScalarOpt_dtype(Tensor self, Scalar? p, *, ScalarType dtype) -> Tensor`"
function norm_dtype(self::Tensor, p::Maybe{Number}; dtype::DType)
    c_call(Raw.atg_norm_dtype, Tensor, self, c_scalar(p), c_dtype(dtype))
end

"`aten::norm.Scalar(Tensor self, Scalar p=2) -> Tensor`"
function norm(self::Tensor; p::Maybe{Number}=nothing)
    c_call(Raw.atg_norm, Tensor, self, c_scalar(p))
end

"`aten::norm.ScalarOpt_dim_dtype(Tensor self, Scalar? p, int[1] dim, bool keepdim, *, ScalarType dtype) -> Tensor`"
function norm_dim_dtype(self::Tensor, p::Maybe{Number}, dim::ListOf{Integer},
    keepdim::Bool; dtype::DType)
    c_call(Raw.atg_norm_dim_dtype, Tensor, self, c_scalar(p), c_list(Int64, dim)..., keepdim,
        c_dtype(dtype))
end

"`aten::norm.ScalarOpt_dim(Tensor self, Scalar? p, int[1] dim, bool keepdim=False) -> Tensor`"
function norm_dim(self::Tensor, p::Maybe{Number}, dim::ListOf{Integer}; keepdim::Bool=false)
    c_call(Raw.atg_norm_dim, Tensor, self, c_scalar(p), c_list(Int64, dim)..., keepdim)
end

"`aten::norm.dtype_out(Tensor self, Scalar? p, int[1] dim, bool keepdim, *, ScalarType dtype, Tensor(a!) out) -> Tensor(a!)`"
function norm_dim_dtype_out(self::Tensor, p::Maybe{Number}, dim::ListOf{Integer},
    keepdim::Bool; dtype::DType, out::Tensor)
    c_call(Raw.atg_norm_dim_dtype_out, Tensor, self, c_scalar(p), c_list(Int64, dim)..., keepdim,
        c_dtype(dtype), out)
end

"`aten::norm.out(Tensor self, Scalar? p, int[1] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`"
function norm_dim_out(self::Tensor, p::Maybe{Number}, dim::ListOf{Integer}; keepdim::Bool=false,
    out::Tensor)
    c_call(Raw.atg_norm_dim_out, Tensor, self, c_scalar(p), c_list(Int64, dim)..., keepdim, out)
end

"`aten::frexp.Tensor(Tensor self) -> (Tensor mantissa, Tensor exponent)`"
function frexp(self::Tensor)
    c_call(Raw.atg_frexp, Tuple{Tensor,Tensor}, self)
end

"`aten::frexp.Tensor_out(Tensor self, *, Tensor(a!) mantissa, Tensor(b!) exponent) -> (Tensor(a!) mantissa, Tensor(b!) exponent)`"
function frexp_tensor_out(self::Tensor; mantissa::Tensor, exponent::Tensor)
    c_call(Raw.atg_frexp_tensor_out, Tuple{Tensor,Tensor}, self, mantissa, exponent)
end

"`aten::frobenius_norm.dim(Tensor self, int[1] dim, bool keepdim=False) -> Tensor`"
function frobenius_norm(self::Tensor, dim::ListOf{Integer}; keepdim::Bool=false)
    c_call(Raw.atg_frobenius_norm, Tensor, self, c_list(Int64, dim)..., keepdim)
end

"`aten::frobenius_norm.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`"
function frobenius_norm_out(self::Tensor, dim::ListOf{Integer}; keepdim::Bool=false, out::Tensor)
    c_call(Raw.atg_frobenius_norm_out, Tensor, self, c_list(Int64, dim)..., keepdim, out)
end

"`aten::nuclear_norm(Tensor self, bool keepdim=False) -> Tensor`"
function nuclear_norm(self::Tensor; keepdim::Bool=false)
    c_call(Raw.atg_nuclear_norm, Tensor, self, keepdim)
end

"`aten::nuclear_norm.out(Tensor self, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`"
function nuclear_norm_out(self::Tensor; keepdim::Bool=false, out::Tensor)
    c_call(Raw.atg_nuclear_norm_out, Tensor, self, keepdim, out)
end

"`aten::nuclear_norm.dim(Tensor self, int[2] dim, bool keepdim=False) -> Tensor`"
function nuclear_norm_dim(self::Tensor, dim::ListOf{Integer}; keepdim::Bool=false)
    c_call(Raw.atg_nuclear_norm_dim, Tensor, self, c_list(Int64, dim)..., keepdim)
end

"`aten::nuclear_norm.dim_out(Tensor self, int[2] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`"
function nuclear_norm_dim_out(self::Tensor, dim::ListOf{Integer}; keepdim::Bool=false, out::Tensor)
    c_call(Raw.atg_nuclear_norm_dim_out, Tensor, self, c_list(Int64, dim)..., keepdim, out)
end

"`aten::clone(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor`"
function clone(self::Tensor; memory_format::Maybe{Symbol}=nothing)
    c_call(Raw.atg_clone, Tensor, self, c_enum(Raw.atg_memory_format_names, memory_format))
end

"`aten::positive(Tensor(a) self) -> Tensor(a)`"
function positive(self::Tensor)
    c_call(Raw.atg_positive, Tensor, self)
end

"`aten::resize_as_(Tensor(a!) self, Tensor the_template, *, MemoryFormat? memory_format=None) -> Tensor(a!)`"
function resize_as!(self::Tensor, the_template::Tensor; memory_format::Maybe{Symbol}=nothing)
    c_call(Raw.atg_resize_as_, Tensor, self, the_template,
        c_enum(Raw.atg_memory_format_names, memory_format))
end

"`aten::resize_as_sparse_(Tensor(a!) self, Tensor the_template) -> Tensor(a!)`"
function resize_as_sparse!(self::Tensor, the_template::Tensor)
    c_call(Raw.atg_resize_as_sparse_, Tensor, self, the_template)
end

"`aten::zero_(Tensor(a!) self) -> Tensor(a!)`"
function zero!(self::Tensor)
    c_call(Raw.atg_zero_, Tensor, self)
end

"`aten::sub.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`"
function sub_out(self::Tensor, other::Tensor; alpha::Maybe{Number}=nothing, out::Tensor)
    c_call(Raw.atg_sub_out, Tensor, self, other, c_scalar(alpha), out)
end

"`aten::sub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`"
function sub(self::Tensor, other::Tensor; alpha::Maybe{Number}=nothing)
    c_call(Raw.atg_sub, Tensor, self, other, c_scalar(alpha))
end

"`aten::sub_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)`"
function sub!(self::Tensor, other::Tensor; alpha::Maybe{Number}=nothing)
    c_call(Raw.atg_sub_, Tensor, self, other, c_scalar(alpha))
end

"`aten::sub.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor`"
function sub_scalar(self::Tensor, other::Number; alpha::Maybe{Number}=nothing)
    c_call(Raw.atg_sub_scalar, Tensor, self, c_scalar(other), c_scalar(alpha))
end

"`aten::sub_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)`"
function sub_scalar!(self::Tensor, other::Number; alpha::Maybe{Number}=nothing)
    c_call(Raw.atg_sub_scalar_, Tensor, self, c_scalar(other), c_scalar(alpha))
end

"`aten::subtract.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`"
function subtract_out(self::Tensor, other::Tensor; alpha::Maybe{Number}=nothing, out::Tensor)
    c_call(Raw.atg_subtract_out, Tensor, self, other, c_scalar(alpha), out)
end

"`aten::subtract.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`"
function subtract(self::Tensor, other::Tensor; alpha::Maybe{Number}=nothing)
    c_call(Raw.atg_subtract, Tensor, self, other, c_scalar(alpha))
end

"`aten::subtract_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)`"
function subtract!(self::Tensor, other::Tensor; alpha::Maybe{Number}=nothing)
    c_call(Raw.atg_subtract_, Tensor, self, other, c_scalar(alpha))
end

"`aten::subtract.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor`"
function subtract_scalar(self::Tensor, other::Number; alpha::Maybe{Number}=nothing)
    c_call(Raw.atg_subtract_scalar, Tensor, self, c_scalar(other), c_scalar(alpha))
end

"`aten::subtract_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)`"
function subtract_scalar!(self::Tensor, other::Number; alpha::Maybe{Number}=nothing)
    c_call(Raw.atg_subtract_scalar_, Tensor, self, c_scalar(other), c_scalar(alpha))
end

"`aten::rsub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`"
function rsub(self::Tensor, other::Tensor; alpha::Maybe{Number}=nothing)
    c_call(Raw.atg_rsub, Tensor, self, other, c_scalar(alpha))
end

"`aten::heaviside.out(Tensor self, Tensor values, *, Tensor(a!) out) -> Tensor(a!)`"
function heaviside_out(self::Tensor, values::Tensor; out::Tensor)
    c_call(Raw.atg_heaviside_out, Tensor, self, values, out)
end

"`aten::heaviside(Tensor self, Tensor values) -> Tensor`"
function heaviside(self::Tensor, values::Tensor)
    c_call(Raw.atg_heaviside, Tensor, self, values)
end

"`aten::heaviside_(Tensor(a!) self, Tensor values) -> Tensor(a!)`"
function heaviside!(self::Tensor, values::Tensor)
    c_call(Raw.atg_heaviside_, Tensor, self, values)
end

"`aten::rsub.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor`"
function rsub_scalar(self::Tensor, other::Number; alpha::Maybe{Number}=nothing)
    c_call(Raw.atg_rsub_scalar, Tensor, self, c_scalar(other), c_scalar(alpha))
end

"`aten::sparse_sampled_addmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`"
function sparse_sampled_addmm_out(self::Tensor, mat1::Tensor,
    mat2::Tensor; beta::Maybe{Number}=nothing, alpha::Maybe{Number}=nothing, out::Tensor)
    c_call(Raw.atg_sparse_sampled_addmm_out, Tensor, self, mat1, mat2, c_scalar(beta),
        c_scalar(alpha), out)
end

"`aten::sparse_sampled_addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor`"
function sparse_sampled_addmm(self::Tensor, mat1::Tensor, mat2::Tensor; beta::Maybe{Number}=nothing,
    alpha::Maybe{Number}=nothing)
    c_call(Raw.atg_sparse_sampled_addmm, Tensor, self, mat1, mat2, c_scalar(beta), c_scalar(alpha))
end

"`aten::addmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`"
function addmm_out(self::Tensor, mat1::Tensor, mat2::Tensor; beta::Maybe{Number}=nothing,
    alpha::Maybe{Number}=nothing, out::Tensor)
    c_call(Raw.atg_addmm_out, Tensor, self, mat1, mat2, c_scalar(beta), c_scalar(alpha), out)
end

"`aten::addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor`"
function addmm(self::Tensor, mat1::Tensor, mat2::Tensor; beta::Maybe{Number}=nothing,
    alpha::Maybe{Number}=nothing)
    c_call(Raw.atg_addmm, Tensor, self, mat1, mat2, c_scalar(beta), c_scalar(alpha))
end

"`aten::addmm.dtype(Tensor self, Tensor mat1, Tensor mat2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1) -> Tensor`"
function addmm_dtype(self::Tensor, mat1::Tensor, mat2::Tensor,
    out_dtype::DType; beta::Maybe{Number}=nothing, alpha::Maybe{Number}=nothing)
    c_call(Raw.atg_addmm_dtype, Tensor, self, mat1, mat2, c_dtype(out_dtype), c_scalar(beta),
        c_scalar(alpha))
end

"`aten::addmm.dtype_out(Tensor self, Tensor mat1, Tensor mat2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`"
function addmm_dtype_out(self::Tensor, mat1::Tensor, mat2::Tensor,
    out_dtype::DType; beta::Maybe{Number}=nothing, alpha::Maybe{Number}=nothing, out::Tensor)
    c_call(Raw.atg_addmm_dtype_out, Tensor, self, mat1, mat2, c_dtype(out_dtype), c_scalar(beta),
        c_scalar(alpha), out)
end

"`aten::addmm_(Tensor(a!) self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)`"
function addmm!(self::Tensor, mat1::Tensor, mat2::Tensor; beta::Maybe{Number}=nothing,
    alpha::Maybe{Number}=nothing)
    c_call(Raw.atg_addmm_, Tensor, self, mat1, mat2, c_scalar(beta), c_scalar(alpha))
end

"`aten::sparse_compressed_tensor.comp_plain_value_size(Tensor compressed_indices, Tensor plain_indices, Tensor values, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`"
function sparse_compressed_tensor(compressed_indices::Tensor, plain_indices::Tensor, values::Tensor,
    size::ListOf{Integer}; dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_sparse_compressed_tensor, Tensor, compressed_indices, plain_indices, values,
        c_list(Int64, size)..., c_dtype(dtype), c_enum(Raw.atg_layout_names, layout),
        c_device(device), c_ref(Bool, pin_memory))
end

"`aten::sparse_csr_tensor.crow_col_value_size(Tensor crow_indices, Tensor col_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`"
function sparse_csr_tensor(crow_indices::Tensor, col_indices::Tensor, values::Tensor,
    size::ListOf{Integer}; dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_sparse_csr_tensor, Tensor, crow_indices, col_indices, values,
        c_list(Int64, size)..., c_dtype(dtype), c_enum(Raw.atg_layout_names, layout),
        c_device(device), c_ref(Bool, pin_memory))
end

"`aten::sparse_csc_tensor.ccol_row_value_size(Tensor ccol_indices, Tensor row_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`"
function sparse_csc_tensor(ccol_indices::Tensor, row_indices::Tensor, values::Tensor,
    size::ListOf{Integer}; dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_sparse_csc_tensor, Tensor, ccol_indices, row_indices, values,
        c_list(Int64, size)..., c_dtype(dtype), c_enum(Raw.atg_layout_names, layout),
        c_device(device), c_ref(Bool, pin_memory))
end

"`aten::sparse_bsr_tensor.crow_col_value_size(Tensor crow_indices, Tensor col_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`"
function sparse_bsr_tensor(crow_indices::Tensor, col_indices::Tensor, values::Tensor,
    size::ListOf{Integer}; dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_sparse_bsr_tensor, Tensor, crow_indices, col_indices, values,
        c_list(Int64, size)..., c_dtype(dtype), c_enum(Raw.atg_layout_names, layout),
        c_device(device), c_ref(Bool, pin_memory))
end

"`aten::sparse_bsc_tensor.ccol_row_value_size(Tensor ccol_indices, Tensor row_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`"
function sparse_bsc_tensor(ccol_indices::Tensor, row_indices::Tensor, values::Tensor,
    size::ListOf{Integer}; dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_sparse_bsc_tensor, Tensor, ccol_indices, row_indices, values,
        c_list(Int64, size)..., c_dtype(dtype), c_enum(Raw.atg_layout_names, layout),
        c_device(device), c_ref(Bool, pin_memory))
end

"`aten::sparse_compressed_tensor.comp_plain_value(Tensor compressed_indices, Tensor plain_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`"
function sparse_compressed_tensor_comp_plain_value(compressed_indices::Tensor,
    plain_indices::Tensor, values::Tensor; dtype::Maybe{DType}=nothing,
    layout::Maybe{Symbol}=nothing, device::Maybe{AbstractString}=nothing,
    pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_sparse_compressed_tensor_comp_plain_value, Tensor, compressed_indices,
        plain_indices, values, c_dtype(dtype), c_enum(Raw.atg_layout_names, layout),
        c_device(device), c_ref(Bool, pin_memory))
end

"`aten::sparse_csr_tensor.crow_col_value(Tensor crow_indices, Tensor col_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`"
function sparse_csr_tensor_crow_col_value(crow_indices::Tensor, col_indices::Tensor,
    values::Tensor; dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_sparse_csr_tensor_crow_col_value, Tensor, crow_indices, col_indices, values,
        c_dtype(dtype), c_enum(Raw.atg_layout_names, layout), c_device(device),
        c_ref(Bool, pin_memory))
end

"`aten::sparse_csc_tensor.ccol_row_value(Tensor ccol_indices, Tensor row_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`"
function sparse_csc_tensor_ccol_row_value(ccol_indices::Tensor, row_indices::Tensor,
    values::Tensor; dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_sparse_csc_tensor_ccol_row_value, Tensor, ccol_indices, row_indices, values,
        c_dtype(dtype), c_enum(Raw.atg_layout_names, layout), c_device(device),
        c_ref(Bool, pin_memory))
end

"`aten::sparse_bsr_tensor.crow_col_value(Tensor crow_indices, Tensor col_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`"
function sparse_bsr_tensor_crow_col_value(crow_indices::Tensor, col_indices::Tensor,
    values::Tensor; dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_sparse_bsr_tensor_crow_col_value, Tensor, crow_indices, col_indices, values,
        c_dtype(dtype), c_enum(Raw.atg_layout_names, layout), c_device(device),
        c_ref(Bool, pin_memory))
end

"`aten::sparse_bsc_tensor.ccol_row_value(Tensor ccol_indices, Tensor row_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`"
function sparse_bsc_tensor_ccol_row_value(ccol_indices::Tensor, row_indices::Tensor,
    values::Tensor; dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_sparse_bsc_tensor_ccol_row_value, Tensor, ccol_indices, row_indices, values,
        c_dtype(dtype), c_enum(Raw.atg_layout_names, layout), c_device(device),
        c_ref(Bool, pin_memory))
end

"`aten::sparse_coo_tensor.size(int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor`"
function sparse_coo_tensor_empty(size::ListOf{Integer}; dtype::Maybe{DType}=nothing,
    layout::Maybe{Symbol}=nothing, device::Maybe{AbstractString}=nothing,
    pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_sparse_coo_tensor_empty, Tensor, c_list(Int64, size)..., c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory))
end

"`aten::sparse_coo_tensor.indices(Tensor indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool? is_coalesced=None) -> Tensor`"
function sparse_coo_tensor_indices(indices::Tensor, values::Tensor; dtype::Maybe{DType}=nothing,
    layout::Maybe{Symbol}=nothing, device::Maybe{AbstractString}=nothing,
    pin_memory::Maybe{Bool}=nothing, is_coalesced::Maybe{Bool}=nothing)
    c_call(Raw.atg_sparse_coo_tensor_indices, Tensor, indices, values, c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory),
        c_ref(Bool, is_coalesced))
end

"`aten::sparse_coo_tensor.indices_size(Tensor indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool? is_coalesced=None) -> Tensor`"
function sparse_coo_tensor(indices::Tensor, values::Tensor,
    size::ListOf{Integer}; dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing,
    is_coalesced::Maybe{Bool}=nothing)
    c_call(Raw.atg_sparse_coo_tensor, Tensor, indices, values, c_list(Int64, size)...,
        c_dtype(dtype), c_enum(Raw.atg_layout_names, layout), c_device(device),
        c_ref(Bool, pin_memory), c_ref(Bool, is_coalesced))
end

"`aten::sparse_resize_(Tensor(a!) self, int[] size, int sparse_dim, int dense_dim) -> Tensor(a!)`"
function sparse_resize!(self::Tensor, size::ListOf{Integer}, sparse_dim::Integer,
    dense_dim::Integer)
    c_call(Raw.atg_sparse_resize_, Tensor, self, c_list(Int64, size)..., sparse_dim, dense_dim)
end

"`aten::sparse_resize_and_clear_(Tensor(a!) self, int[] size, int sparse_dim, int dense_dim) -> Tensor(a!)`"
function sparse_resize_and_clear!(self::Tensor, size::ListOf{Integer}, sparse_dim::Integer,
    dense_dim::Integer)
    c_call(Raw.atg_sparse_resize_and_clear_, Tensor, self, c_list(Int64, size)..., sparse_dim,
        dense_dim)
end

"`aten::sparse_mask(Tensor self, Tensor mask) -> Tensor`"
function sparse_mask(self::Tensor, mask::Tensor)
    c_call(Raw.atg_sparse_mask, Tensor, self, mask)
end

"`aten::to_dense(Tensor self, ScalarType? dtype=None, *, bool? masked_grad=None) -> Tensor`"
function to_dense(self::Tensor; dtype::Maybe{DType}=nothing, masked_grad::Maybe{Bool}=nothing)
    c_call(Raw.atg_to_dense, Tensor, self, c_dtype(dtype), c_ref(Bool, masked_grad))
end

"`aten::to_dense_backward(Tensor grad, Tensor input, bool? masked_grad=None) -> Tensor`"
function to_dense_backward(grad::Tensor, input::Tensor; masked_grad::Maybe{Bool}=nothing)
    c_call(Raw.atg_to_dense_backward, Tensor, grad, input, c_ref(Bool, masked_grad))
end

"`aten::sparse_dim(Tensor self) -> int`"
function sparse_dim(self::Tensor)
    c_call(Raw.atg_sparse_dim, Int64, self)
end

"`aten::dense_dim(Tensor self) -> int`"
function dense_dim(self::Tensor)
    c_call(Raw.atg_dense_dim, Int64, self)
end

"`aten::coalesce(Tensor(a) self) -> Tensor(a)`"
function coalesce(self::Tensor)
    c_call(Raw.atg_coalesce, Tensor, self)
end

"`aten::is_coalesced(Tensor self) -> bool`"
function is_coalesced(self::Tensor)
    c_call(Raw.atg_is_coalesced, Bool, self)
end

"`aten::indices(Tensor(a) self) -> Tensor(a)`"
function indices(self::Tensor)
    c_call(Raw.atg_indices, Tensor, self)
end

"`aten::values(Tensor(a) self) -> Tensor(a)`"
function values(self::Tensor)
    c_call(Raw.atg_values, Tensor, self)
end

"`aten::crow_indices(Tensor(a) self) -> Tensor(a)`"
function crow_indices(self::Tensor)
    c_call(Raw.atg_crow_indices, Tensor, self)
end

"`aten::col_indices(Tensor(a) self) -> Tensor(a)`"
function col_indices(self::Tensor)
    c_call(Raw.atg_col_indices, Tensor, self)
end

"`aten::ccol_indices(Tensor(a) self) -> Tensor(a)`"
function ccol_indices(self::Tensor)
    c_call(Raw.atg_ccol_indices, Tensor, self)
end

"`aten::row_indices(Tensor(a) self) -> Tensor(a)`"
function row_indices(self::Tensor)
    c_call(Raw.atg_row_indices, Tensor, self)
end

"`aten::hspmm.out(Tensor mat1, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!)`"
function hspmm_out(mat1::Tensor, mat2::Tensor; out::Tensor)
    c_call(Raw.atg_hspmm_out, Tensor, mat1, mat2, out)
end

"`aten::hspmm(Tensor mat1, Tensor mat2) -> Tensor`"
function hspmm(mat1::Tensor, mat2::Tensor)
    c_call(Raw.atg_hspmm, Tensor, mat1, mat2)
end

"`aten::copy_sparse_to_sparse_(Tensor(a!) self, Tensor src, bool non_blocking=False) -> Tensor(a!)`"
function copy_sparse_to_sparse!(self::Tensor, src::Tensor; non_blocking::Bool=false)
    c_call(Raw.atg_copy_sparse_to_sparse_, Tensor, self, src, non_blocking)
end

"`aten::unbind.int(Tensor(a -> *) self, int dim=0) -> Tensor(a)[]`"
function unbind(self::Tensor; dim::Integer=0)
    c_call(Raw.atg_unbind, Vector{Tensor}, self, dim)
end

"`aten::to_sparse.sparse_dim(Tensor self, int sparse_dim) -> Tensor`"
function to_sparse_sparse_dim(self::Tensor, sparse_dim::Integer)
    c_call(Raw.atg_to_sparse_sparse_dim, Tensor, self, sparse_dim)
end

"`aten::to_sparse(Tensor self, *, Layout? layout=None, int[2]? blocksize=None, int? dense_dim=None) -> Tensor`"
function to_sparse(self::Tensor; layout::Maybe{Symbol}=nothing,
    blocksize::Maybe{ListOf{Integer}}=nothing, dense_dim::Maybe{Integer}=nothing)
    c_call(Raw.atg_to_sparse, Tensor, self, c_enum(Raw.atg_layout_names, layout),
        c_list(Int64, blocksize)..., c_ref(Int64, dense_dim))
end

"`aten::to_sparse_csr(Tensor self, int? dense_dim=None) -> Tensor`"
function to_sparse_csr(self::Tensor; dense_dim::Maybe{Integer}=nothing)
    c_call(Raw.atg_to_sparse_csr, Tensor, self, c_ref(Int64, dense_dim))
end

"`aten::to_sparse_csc(Tensor self, int? dense_dim=None) -> Tensor`"
function to_sparse_csc(self::Tensor; dense_dim::Maybe{Integer}=nothing)
    c_call(Raw.atg_to_sparse_csc, Tensor, self, c_ref(Int64, dense_dim))
end

"`aten::to_sparse_bsr(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor`"
function to_sparse_bsr(self::Tensor, blocksize::ListOf{Integer}; dense_dim::Maybe{Integer}=nothing)
    c_call(Raw.atg_to_sparse_bsr, Tensor, self, c_list(Int64, blocksize)...,
        c_ref(Int64, dense_dim))
end

"`aten::to_sparse_bsc(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor`"
function to_sparse_bsc(self::Tensor, blocksize::ListOf{Integer}; dense_dim::Maybe{Integer}=nothing)
    c_call(Raw.atg_to_sparse_bsc, Tensor, self, c_list(Int64, blocksize)...,
        c_ref(Int64, dense_dim))
end

"`aten::quantize_per_tensor_dynamic(Tensor self, ScalarType dtype, bool reduce_range) -> Tensor`"
function quantize_per_tensor_dynamic(self::Tensor, dtype::DType, reduce_range::Bool)
    c_call(Raw.atg_quantize_per_tensor_dynamic, Tensor, self, c_dtype(dtype), reduce_range)
end

"`aten::quantize_per_tensor(Tensor self, float scale, int zero_point, ScalarType dtype) -> Tensor`"
function quantize_per_tensor(self::Tensor, scale::Real, zero_point::Integer, dtype::DType)
    c_call(Raw.atg_quantize_per_tensor, Tensor, self, scale, zero_point, c_dtype(dtype))
end

"`aten::quantize_per_tensor.tensor_qparams(Tensor self, Tensor scale, Tensor zero_point, ScalarType dtype) -> Tensor`"
function quantize_per_tensor_tensor_qparams(self::Tensor, scale::Tensor, zero_point::Tensor,
    dtype::DType)
    c_call(Raw.atg_quantize_per_tensor_tensor_qparams, Tensor, self, scale, zero_point,
        c_dtype(dtype))
end

"`aten::quantize_per_tensor.tensors(Tensor[] tensors, Tensor scales, Tensor zero_points, ScalarType dtype) -> Tensor[]`"
function quantize_per_tensor_tensors(tensors::ListOf{Tensor}, scales::Tensor, zero_points::Tensor,
    dtype::DType)
    c_call(Raw.atg_quantize_per_tensor_tensors, Vector{Tensor}, c_handles(tensors)..., scales,
        zero_points, c_dtype(dtype))
end

"`aten::quantize_per_channel(Tensor self, Tensor scales, Tensor zero_points, int axis, ScalarType dtype) -> Tensor`"
function quantize_per_channel(self::Tensor, scales::Tensor, zero_points::Tensor, axis::Integer,
    dtype::DType)
    c_call(Raw.atg_quantize_per_channel, Tensor, self, scales, zero_points, axis, c_dtype(dtype))
end

"`aten::dequantize.self(Tensor self) -> Tensor`"
function dequantize(self::Tensor)
    c_call(Raw.atg_dequantize, Tensor, self)
end

"`aten::dequantize.tensors(Tensor[] tensors) -> Tensor[]`"
function dequantize_tensors(tensors::ListOf{Tensor})
    c_call(Raw.atg_dequantize_tensors, Vector{Tensor}, c_handles(tensors)...)
end

"`aten::q_scale(Tensor self) -> float`"
function q_scale(self::Tensor)
    c_call(Raw.atg_q_scale, Float64, self)
end

"`aten::q_zero_point(Tensor self) -> int`"
function q_zero_point(self::Tensor)
    c_call(Raw.atg_q_zero_point, Int64, self)
end

"`aten::q_per_channel_scales(Tensor self) -> Tensor`"
function q_per_channel_scales(self::Tensor)
    c_call(Raw.atg_q_per_channel_scales, Tensor, self)
end

"`aten::q_per_channel_zero_points(Tensor self) -> Tensor`"
function q_per_channel_zero_points(self::Tensor)
    c_call(Raw.atg_q_per_channel_zero_points, Tensor, self)
end

"`aten::q_per_channel_axis(Tensor self) -> int`"
function q_per_channel_axis(self::Tensor)
    c_call(Raw.atg_q_per_channel_axis, Int64, self)
end

"`aten::int_repr(Tensor self) -> Tensor`"
function int_repr(self::Tensor)
    c_call(Raw.atg_int_repr, Tensor, self)
end

"`aten::fake_quantize_per_tensor_affine(Tensor self, float scale, int zero_point, int quant_min, int quant_max) -> Tensor`"
function fake_quantize_per_tensor_affine(self::Tensor, scale::Real, zero_point::Integer,
    quant_min::Integer, quant_max::Integer)
    c_call(Raw.atg_fake_quantize_per_tensor_affine, Tensor, self, scale, zero_point, quant_min,
        quant_max)
end

"`aten::fake_quantize_per_tensor_affine.tensor_qparams(Tensor self, Tensor scale, Tensor zero_point, int quant_min, int quant_max) -> Tensor`"
function fake_quantize_per_tensor_affine_tensor_qparams(self::Tensor, scale::Tensor,
    zero_point::Tensor, quant_min::Integer, quant_max::Integer)
    c_call(Raw.atg_fake_quantize_per_tensor_affine_tensor_qparams, Tensor, self, scale, zero_point,
        quant_min, quant_max)
end

"`aten::fake_quantize_per_tensor_affine_cachemask(Tensor self, float scale, int zero_point, int quant_min, int quant_max) -> (Tensor output, Tensor mask)`"
function fake_quantize_per_tensor_affine_cachemask(self::Tensor, scale::Real, zero_point::Integer,
    quant_min::Integer, quant_max::Integer)
    c_call(Raw.atg_fake_quantize_per_tensor_affine_cachemask, Tuple{Tensor,Tensor}, self, scale,
        zero_point, quant_min, quant_max)
end

"`aten::fake_quantize_per_tensor_affine_cachemask_backward(Tensor grad, Tensor mask) -> Tensor`"
function fake_quantize_per_tensor_affine_cachemask_backward(grad::Tensor, mask::Tensor)
    c_call(Raw.atg_fake_quantize_per_tensor_affine_cachemask_backward, Tensor, grad, mask)
end

"`aten::fake_quantize_per_channel_affine(Tensor self, Tensor scale, Tensor zero_point, int axis, int quant_min, int quant_max) -> Tensor`"
function fake_quantize_per_channel_affine(self::Tensor, scale::Tensor, zero_point::Tensor,
    axis::Integer, quant_min::Integer, quant_max::Integer)
    c_call(Raw.atg_fake_quantize_per_channel_affine, Tensor, self, scale, zero_point, axis,
        quant_min, quant_max)
end

"`aten::fake_quantize_per_channel_affine_cachemask(Tensor self, Tensor scale, Tensor zero_point, int axis, int quant_min, int quant_max) -> (Tensor output, Tensor mask)`"
function fake_quantize_per_channel_affine_cachemask(self::Tensor, scale::Tensor, zero_point::Tensor,
    axis::Integer, quant_min::Integer, quant_max::Integer)
    c_call(Raw.atg_fake_quantize_per_channel_affine_cachemask, Tuple{Tensor,Tensor}, self, scale,
        zero_point, axis, quant_min, quant_max)
end

"`aten::fake_quantize_per_channel_affine_cachemask_backward(Tensor grad, Tensor mask) -> Tensor`"
function fake_quantize_per_channel_affine_cachemask_backward(grad::Tensor, mask::Tensor)
    c_call(Raw.atg_fake_quantize_per_channel_affine_cachemask_backward, Tensor, grad, mask)
end

"`aten::fused_moving_avg_obs_fake_quant(Tensor self, Tensor observer_on, Tensor fake_quant_on, Tensor(a!) running_min, Tensor(b!) running_max, Tensor(c!) scale, Tensor(d!) zero_point, float averaging_const, int quant_min, int quant_max, int ch_axis, bool per_row_fake_quant=False, bool symmetric_quant=False) -> Tensor`"
function fused_moving_avg_obs_fake_quant(self::Tensor, observer_on::Tensor, fake_quant_on::Tensor,
    running_min::Tensor, running_max::Tensor, scale::Tensor, zero_point::Tensor,
    averaging_const::Real, quant_min::Integer, quant_max::Integer,
    ch_axis::Integer; per_row_fake_quant::Bool=false, symmetric_quant::Bool=false)
    c_call(Raw.atg_fused_moving_avg_obs_fake_quant, Tensor, self, observer_on, fake_quant_on,
        running_min, running_max, scale, zero_point, averaging_const, quant_min, quant_max, ch_axis,
        per_row_fake_quant, symmetric_quant)
end

"`aten::choose_qparams_optimized(Tensor input, int numel, int n_bins, float ratio, int bit_width) -> (Tensor, Tensor)`"
function choose_qparams_optimized(input::Tensor, numel::Integer, n_bins::Integer, ratio::Real,
    bit_width::Integer)
    c_call(Raw.atg_choose_qparams_optimized, Tuple{Tensor,Tensor}, input, numel, n_bins, ratio,
        bit_width)
end

"`aten::to.dtype_layout(Tensor(a) self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)`"
function to(self::Tensor; dtype::Maybe{DType}=nothing, layout::Maybe{Symbol}=nothing,
    device::Maybe{AbstractString}=nothing, pin_memory::Maybe{Bool}=nothing,
    non_blocking::Bool=false, copy::Bool=false, memory_format::Maybe{Symbol}=nothing)
    c_call(Raw.atg_to, Tensor, self, c_dtype(dtype), c_enum(Raw.atg_layout_names, layout),
        c_device(device), c_ref(Bool, pin_memory), non_blocking, copy,
        c_enum(Raw.atg_memory_format_names, memory_format))
end

"`aten::to.device(Tensor(a) self, Device device, ScalarType dtype, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)`"
function to_device(self::Tensor, device::AbstractString, dtype::DType; non_blocking::Bool=false,
    copy::Bool=false, memory_format::Maybe{Symbol}=nothing)
    c_call(Raw.atg_to_device, Tensor, self, c_device(device), c_dtype(dtype), non_blocking, copy,
        c_enum(Raw.atg_memory_format_names, memory_format))
end

"`aten::to.dtype(Tensor(a) self, ScalarType dtype, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)`"
function to_dtype(self::Tensor, dtype::DType; non_blocking::Bool=false, copy::Bool=false,
    memory_format::Maybe{Symbol}=nothing)
    c_call(Raw.atg_to_dtype, Tensor, self, c_dtype(dtype), non_blocking, copy,
        c_enum(Raw.atg_memory_format_names, memory_format))
end

"`aten::to.other(Tensor(a) self, Tensor other, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)`"
function to_other(self::Tensor, other::Tensor; non_blocking::Bool=false, copy::Bool=false,
    memory_format::Maybe{Symbol}=nothing)
    c_call(Raw.atg_to_other, Tensor, self, other, non_blocking, copy,
        c_enum(Raw.atg_memory_format_names, memory_format))
end

"`aten::meshgrid(Tensor[] tensors) -> Tensor[]`"
function meshgrid(tensors::ListOf{Tensor})
    c_call(Raw.atg_meshgrid, Vector{Tensor}, c_handles(tensors)...)
end

"`aten::meshgrid.indexing(Tensor[] tensors, *, str indexing) -> Tensor[]`"
function meshgrid_indexing(tensors::ListOf{Tensor}; indexing::AbstractString)
    c_call(Raw.atg_meshgrid_indexing, Vector{Tensor}, c_handles(tensors)..., indexing)
end

"`aten::cartesian_prod(Tensor[] tensors) -> Tensor`"
function cartesian_prod(tensors::ListOf{Tensor})
    c_call(Raw.atg_cartesian_prod, Tensor, c_handles(tensors)...)
end

"`aten::combinations(Tensor self, int r=2, bool with_replacement=False) -> Tensor`"
function combinations(self::Tensor; r::Integer=2, with_replacement::Bool=false)
    c_call(Raw.atg_combinations, Tensor, self, r, with_replacement)
end

"`aten::item(Tensor self) -> Scalar`"
function item(self::Tensor)
    c_call(Raw.atg_item, Number, self)
end

"`aten::result_type.Tensor(Tensor tensor, Tensor other) -> ScalarType`"
function result_type(tensor::Tensor, other::Tensor)
    c_call(Raw.atg_result_type, DTypeResult, tensor, other)
end

"`aten::result_type.Scalar(Tensor tensor, Scalar other) -> ScalarType`"
function result_type_scalar(tensor::Tensor, other::Number)
    c_call(Raw.atg_result_type_scalar, DTypeResult, tensor, c_scalar(other))
end

"`aten::result_type.Scalar_Tensor(Scalar scalar, Tensor tensor) -> ScalarType`"
function result_type_scalar_tensor(scalar::Number, tensor::Tensor)
    c_call(Raw.atg_result_type_scalar_tensor, DTypeResult, c_scalar(scalar), tensor)
end

"`aten::result_type.Scalar_Scalar(Scalar scalar1, Scalar scalar2) -> ScalarType`"
function result_type_scalar_scalar(scalar1::Number, scalar2::Number)
    c_call(Raw.atg_result_type_scalar_scalar, DTypeResult, c_scalar(scalar1), c_scalar(scalar2))
end

"`aten::can_cast(ScalarType from_, ScalarType to) -> bool`"
function can_cast(from_::DType, to::DType)
    c_call(Raw.atg_can_cast, Bool, c_dtype(from_), c_dtype(to))
end

"`aten::promote_types(ScalarType type1, ScalarType type2) -> ScalarType`"
function promote_types(type1::DType, type2::DType)
    c_call(Raw.atg_promote_types, DTypeResult, c_dtype(type1), c_dtype(type2))
end

"`aten::lstm.input(Tensor input, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor, Tensor)`"
function lstm(input::Tensor, hx::ListOf{Tensor}, params::ListOf{Tensor}, has_biases::Bool,
    num_layers::Integer, dropout::Real, train::Bool, bidirectional::Bool, batch_first::Bool)
    c_call(Raw.atg_lstm, Tuple{Tensor,Tensor,Tensor}, input, c_handles(hx)..., c_handles(params)...,
        has_biases, num_layers, dropout, train, bidirectional, batch_first)
end

"`aten::lstm.data(Tensor data, Tensor batch_sizes, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor, Tensor)`"
function lstm_data(data::Tensor, batch_sizes::Tensor, hx::ListOf{Tensor}, params::ListOf{Tensor},
    has_biases::Bool, num_layers::Integer, dropout::Real, train::Bool, bidirectional::Bool)
    c_call(Raw.atg_lstm_data, Tuple{Tensor,Tensor,Tensor}, data, batch_sizes, c_handles(hx)...,
        c_handles(params)..., has_biases, num_layers, dropout, train, bidirectional)
end

"`aten::gru.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)`"
function gru(input::Tensor, hx::Tensor, params::ListOf{Tensor}, has_biases::Bool,
    num_layers::Integer, dropout::Real, train::Bool, bidirectional::Bool, batch_first::Bool)
    c_call(Raw.atg_gru, Tuple{Tensor,Tensor}, input, hx, c_handles(params)..., has_biases,
        num_layers, dropout, train, bidirectional, batch_first)
end

"`aten::gru.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor)`"
function gru_data(data::Tensor, batch_sizes::Tensor, hx::Tensor, params::ListOf{Tensor},
    has_biases::Bool, num_layers::Integer, dropout::Real, train::Bool, bidirectional::Bool)
    c_call(Raw.atg_gru_data, Tuple{Tensor,Tensor}, data, batch_sizes, hx, c_handles(params)...,
        has_biases, num_layers, dropout, train, bidirectional)
end

"`aten::rnn_tanh.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)`"
function rnn_tanh(input::Tensor, hx::Tensor, params::ListOf{Tensor}, has_biases::Bool,
    num_layers::Integer, dropout::Real, train::Bool, bidirectional::Bool, batch_first::Bool)
    c_call(Raw.atg_rnn_tanh, Tuple{Tensor,Tensor}, input, hx, c_handles(params)..., has_biases,
        num_layers, dropout, train, bidirectional, batch_first)
end

"`aten::rnn_tanh.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor)`"
function rnn_tanh_data(data::Tensor, batch_sizes::Tensor, hx::Tensor, params::ListOf{Tensor},
    has_biases::Bool, num_layers::Integer, dropout::Real, train::Bool, bidirectional::Bool)
    c_call(Raw.atg_rnn_tanh_data, Tuple{Tensor,Tensor}, data, batch_sizes, hx, c_handles(params)...,
        has_biases, num_layers, dropout, train, bidirectional)
end

"`aten::rnn_relu.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)`"
function rnn_relu(input::Tensor, hx::Tensor, params::ListOf{Tensor}, has_biases::Bool,
    num_layers::Integer, dropout::Real, train::Bool, bidirectional::Bool, batch_first::Bool)
    c_call(Raw.atg_rnn_relu, Tuple{Tensor,Tensor}, input, hx, c_handles(params)..., has_biases,
        num_layers, dropout, train, bidirectional, batch_first)
end

"`aten::rnn_relu.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor)`"
function rnn_relu_data(data::Tensor, batch_sizes::Tensor, hx::Tensor, params::ListOf{Tensor},
    has_biases::Bool, num_layers::Integer, dropout::Real, train::Bool, bidirectional::Bool)
    c_call(Raw.atg_rnn_relu_data, Tuple{Tensor,Tensor}, data, batch_sizes, hx, c_handles(params)...,
        has_biases, num_layers, dropout, train, bidirectional)
end

"`aten::lstm_cell(Tensor input, Tensor[] hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> (Tensor, Tensor)`"
function lstm_cell(input::Tensor, hx::ListOf{Tensor}, w_ih::Tensor,
    w_hh::Tensor; b_ih::Maybe{Tensor}=nothing, b_hh::Maybe{Tensor}=nothing)
    c_call(Raw.atg_lstm_cell, Tuple{Tensor,Tensor}, input, c_handles(hx)..., w_ih, w_hh, b_ih, b_hh)
end

"`aten::gru_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor`"
function gru_cell(input::Tensor, hx::Tensor, w_ih::Tensor,
    w_hh::Tensor; b_ih::Maybe{Tensor}=nothing, b_hh::Maybe{Tensor}=nothing)
    c_call(Raw.atg_gru_cell, Tensor, input, hx, w_ih, w_hh, b_ih, b_hh)
end

"`aten::rnn_tanh_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor`"
function rnn_tanh_cell(input::Tensor, hx::Tensor, w_ih::Tensor,
    w_hh::Tensor; b_ih::Maybe{Tensor}=nothing, b_hh::Maybe{Tensor}=nothing)
    c_call(Raw.atg_rnn_tanh_cell, Tensor, input, hx, w_ih, w_hh, b_ih, b_hh)
end

"`aten::rnn_relu_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor`"
function rnn_relu_cell(input::Tensor, hx::Tensor, w_ih::Tensor,
    w_hh::Tensor; b_ih::Maybe{Tensor}=nothing, b_hh::Maybe{Tensor}=nothing)
    c_call(Raw.atg_rnn_relu_cell, Tensor, input, hx, w_ih, w_hh, b_ih, b_hh)
end

"`aten::quantized_lstm_cell(Tensor input, Tensor[] hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> (Tensor, Tensor)`"
function quantized_lstm_cell(input::Tensor, hx::ListOf{Tensor}, w_ih::Tensor, w_hh::Tensor,
    b_ih::Tensor, b_hh::Tensor, packed_ih::Tensor, packed_hh::Tensor, col_offsets_ih::Tensor,
    col_offsets_hh::Tensor, scale_ih::Number, scale_hh::Number, zero_point_ih::Number,
    zero_point_hh::Number)
    c_call(Raw.atg_quantized_lstm_cell, Tuple{Tensor,Tensor}, input, c_handles(hx)..., w_ih, w_hh,
        b_ih, b_hh, packed_ih, packed_hh, col_offsets_ih, col_offsets_hh, c_scalar(scale_ih),
        c_scalar(scale_hh), c_scalar(zero_point_ih), c_scalar(zero_point_hh))
end

"`aten::quantized_gru_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> Tensor`"
function quantized_gru_cell(input::Tensor, hx::Tensor, w_ih::Tensor, w_hh::Tensor, b_ih::Tensor,
    b_hh::Tensor, packed_ih::Tensor, packed_hh::Tensor, col_offsets_ih::Tensor,
    col_offsets_hh::Tensor, scale_ih::Number, scale_hh::Number, zero_point_ih::Number,
    zero_point_hh::Number)
    c_call(Raw.atg_quantized_gru_cell, Tensor, input, hx, w_ih, w_hh, b_ih, b_hh, packed_ih,
        packed_hh, col_offsets_ih, col_offsets_hh, c_scalar(scale_ih), c_scalar(scale_hh),
        c_scalar(zero_point_ih), c_scalar(zero_point_hh))
end

"`aten::quantized_rnn_relu_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> Tensor`"
function quantized_rnn_relu_cell(input::Tensor, hx::Tensor, w_ih::Tensor, w_hh::Tensor,
    b_ih::Tensor, b_hh::Tensor, packed_ih::Tensor, packed_hh::Tensor, col_offsets_ih::Tensor,
    col_offsets_hh::Tensor, scale_ih::Number, scale_hh::Number, zero_point_ih::Number,
    zero_point_hh::Number)
    c_call(Raw.atg_quantized_rnn_relu_cell, Tensor, input, hx, w_ih, w_hh, b_ih, b_hh, packed_ih,
        packed_hh, col_offsets_ih, col_offsets_hh, c_scalar(scale_ih), c_scalar(scale_hh),
        c_scalar(zero_point_ih), c_scalar(zero_point_hh))
end

"`aten::quantized_rnn_tanh_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> Tensor`"
function quantized_rnn_tanh_cell(input::Tensor, hx::Tensor, w_ih::Tensor, w_hh::Tensor,
    b_ih::Tensor, b_hh::Tensor, packed_ih::Tensor, packed_hh::Tensor, col_offsets_ih::Tensor,
    col_offsets_hh::Tensor, scale_ih::Number, scale_hh::Number, zero_point_ih::Number,
    zero_point_hh::Number)
    c_call(Raw.atg_quantized_rnn_tanh_cell, Tensor, input, hx, w_ih, w_hh, b_ih, b_hh, packed_ih,
        packed_hh, col_offsets_ih, col_offsets_hh, c_scalar(scale_ih), c_scalar(scale_hh),
        c_scalar(zero_point_ih), c_scalar(zero_point_hh))
end

"`aten::set_.source_Tensor_storage_offset(Tensor(a!) self, Tensor source, SymInt storage_offset, SymInt[] size, SymInt[] stride=[]) -> Tensor(a!)`"
function set_source_tensor_storage_offset!(self::Tensor, source::Tensor, storage_offset::Integer,
    size::ListOf{Integer}; stride::Maybe{ListOf{Integer}}=nothing)
    c_call(Raw.atg_set_source_tensor_storage_offset_, Tensor, self, source, storage_offset,
        c_list(Int64, size)..., c_list(Int64, stride)...)
end

"`aten::set_.source_Tensor(Tensor(a!) self, Tensor source) -> Tensor(a!)`"
function set_source_tensor!(self::Tensor, source::Tensor)
    c_call(Raw.atg_set_source_tensor_, Tensor, self, source)
end

"`aten::set_(Tensor(a!) self) -> Tensor(a!)`"
function set!(self::Tensor)
    c_call(Raw.atg_set_, Tensor, self)
end

"`aten::lift(Tensor self) -> Tensor`"
function lift(self::Tensor)
    c_call(Raw.atg_lift, Tensor, self)
end

"`aten::lift_fresh(Tensor(a) self) -> Tensor(a)`"
function lift_fresh(self::Tensor)
    c_call(Raw.atg_lift_fresh, Tensor, self)
end

"`aten::lift_fresh_copy(Tensor self) -> Tensor`"
function lift_fresh_copy(self::Tensor)
    c_call(Raw.atg_lift_fresh_copy, Tensor, self)
end

"`aten::is_set_to(Tensor self, Tensor tensor) -> bool`"
function is_set_to(self::Tensor, tensor::Tensor)
    c_call(Raw.atg_is_set_to, Bool, self, tensor)
end

"`aten::masked_fill_.Scalar(Tensor(a!) self, Tensor mask, Scalar value) -> Tensor(a!)`"
function masked_fill_scalar!(self::Tensor, mask::Tensor, value::Number)
    c_call(Raw.atg_masked_fill_scalar_, Tensor, self, mask, c_scalar(value))
end

"`aten::masked_fill.Scalar(Tensor self, Tensor mask, Scalar value) -> Tensor`"
function masked_fill_scalar(self::Tensor, mask::Tensor, value::Number)
    c_call(Raw.atg_masked_fill_scalar, Tensor, self, mask, c_scalar(value))
end

"`aten::masked_fill_.Tensor(Tensor(a!) self, Tensor mask, Tensor value) -> Tensor(a!)`"
function masked_fill!(self::Tensor, mask::Tensor, value::Tensor)
    c_call(Raw.atg_masked_fill_, Tensor, self, mask, value)
end

"`aten::masked_fill.Tensor(Tensor self, Tensor mask, Tensor value) -> Tensor`"
function masked_fill(self::Tensor, mask::Tensor, value::Tensor)
    c_call(Raw.atg_masked_fill, Tensor, self, mask, value)
end

"`aten::masked_scatter_(Tensor(a!) self, Tensor mask, Tensor source) -> Tensor(a!)`"
function masked_scatter!(self::Tensor, mask::Tensor, source::Tensor)
    c_call(Raw.atg_masked_scatter_, Tensor, self, mask, source)
end

"`aten::masked_scatter(Tensor self, Tensor mask, Tensor source) -> Tensor`"
function masked_scatter(self::Tensor, mask::Tensor, source::Tensor)
    c_call(Raw.atg_masked_scatter, Tensor, self, mask, source)
end

"`aten::masked_scatter_backward(Tensor grad_output, Tensor mask, SymInt[] sizes) -> Tensor`"
function masked_scatter_backward(grad_output::Tensor, mask::Tensor, sizes::ListOf{Integer})
    c_call(Raw.atg_masked_scatter_backward, Tensor, grad_output, mask, c_list(Int64, sizes)...)
end

"`aten::view(Tensor(a) self, SymInt[] size) -> Tensor(a)`"
function view(self::Tensor, size::ListOf{Integer})
    c_call(Raw.atg_view, Tensor, self, c_list(Int64, size)...)
end

"`aten::view.dtype(Tensor(a) self, ScalarType dtype) -> Tensor(a)`"
function view_dtype(self::Tensor, dtype::DType)
    c_call(Raw.atg_view_dtype, Tensor, self, c_dtype(dtype))
end

"`aten::put_(Tensor(a!) self, Tensor index, Tensor source, bool accumulate=False) -> Tensor(a!)`"
function put!(self::Tensor, index::Tensor, source::Tensor; accumulate::Bool=false)
    c_call(Raw.atg_put_, Tensor, self, index, source, accumulate)
end

"`aten::put(Tensor self, Tensor index, Tensor source, bool accumulate=False) -> Tensor`"
function put(self::Tensor, index::Tensor, source::Tensor; accumulate::Bool=false)
    c_call(Raw.atg_put, Tensor, self, index, source, accumulate)
end

"`aten::index_add.out(Tensor self, int dim, Tensor index, Tensor source, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`"
function index_add_out(self::Tensor, dim::Integer, index::Tensor,
    source::Tensor; alpha::Maybe{Number}=nothing, out::Tensor)
    c_call(Raw.atg_index_add_out, Tensor, self, dim, index, source, c_scalar(alpha), out)
end

"`aten::index_add_(Tensor(a!) self, int dim, Tensor index, Tensor source, *, Scalar alpha=1) -> Tensor(a!)`"
function index_add!(self::Tensor, dim::Integer, index::Tensor,
    source::Tensor; alpha::Maybe{Number}=nothing)
    c_call(Raw.atg_index_add_, Tensor, self, dim, index, source, c_scalar(alpha))
end

"`aten::index_add(Tensor self, int dim, Tensor index, Tensor source, *, Scalar alpha=1) -> Tensor`"
function index_add(self::Tensor, dim::Integer, index::Tensor,
    source::Tensor; alpha::Maybe{Number}=nothing)
    c_call(Raw.atg_index_add, Tensor, self, dim, index, source, c_scalar(alpha))
end

"`aten::index_reduce.out(Tensor self, int dim, Tensor index, Tensor source, str reduce, *, bool include_self=True, Tensor(a!) out) -> Tensor(a!)`"
function index_reduce_out(self::Tensor, dim::Integer, index::Tensor, source::Tensor,
    reduce::AbstractString; include_self::Bool=true, out::Tensor)
    c_call(Raw.atg_index_reduce_out, Tensor, self, dim, index, source, reduce, include_self, out)
end

"`aten::index_reduce_(Tensor(a!) self, int dim, Tensor index, Tensor source, str reduce, *, bool include_self=True) -> Tensor(a!)`"
function index_reduce!(self::Tensor, dim::Integer, index::Tensor, source::Tensor,
    reduce::AbstractString; include_self::Bool=true)
    c_call(Raw.atg_index_reduce_, Tensor, self, dim, index, source, reduce, include_self)
end

"`aten::index_reduce(Tensor self, int dim, Tensor index, Tensor source, str reduce, *, bool include_self=True) -> Tensor`"
function index_reduce(self::Tensor, dim::Integer, index::Tensor, source::Tensor,
    reduce::AbstractString; include_self::Bool=true)
    c_call(Raw.atg_index_reduce, Tensor, self, dim, index, source, reduce, include_self)
end

"`aten::index_fill_.int_Scalar(Tensor(a!) self, int dim, Tensor index, Scalar value) -> Tensor(a!)`"
function index_fill!(self::Tensor, dim::Integer, index::Tensor, value::Number)
    c_call(Raw.atg_index_fill_, Tensor, self, dim, index, c_scalar(value))
end

"`aten::index_fill.int_Scalar(Tensor self, int dim, Tensor index, Scalar value) -> Tensor`"
function index_fill(self::Tensor, dim::Integer, index::Tensor, value::Number)
    c_call(Raw.atg_index_fill, Tensor, self, dim, index, c_scalar(value))
end

"`aten::index_fill_.int_Tensor(Tensor(a!) self, int dim, Tensor index, Tensor value) -> Tensor(a!)`"
function index_fill_int_tensor!(self::Tensor, dim::Integer, index::Tensor, value::Tensor)
    c_call(Raw.atg_index_fill_int_tensor_, Tensor, self, dim, index, value)
end

"`aten::index_fill.int_Tensor(Tensor self, int dim, Tensor index, Tensor value) -> Tensor`"
function index_fill_int_tensor(self::Tensor, dim::Integer, index::Tensor, value::Tensor)
    c_call(Raw.atg_index_fill_int_tensor, Tensor, self, dim, index, value)
end

"`aten::scatter.src(Tensor self, int dim, Tensor index, Tensor src) -> Tensor`"
function scatter(self::Tensor, dim::Integer, index::Tensor, src::Tensor)
    c_call(Raw.atg_scatter, Tensor, self, dim, index, src)
end

"`aten::scatter_.src(Tensor(a!) self, int dim, Tensor index, Tensor src) -> Tensor(a!)`"
function scatter!(self::Tensor, dim::Integer, index::Tensor, src::Tensor)
    c_call(Raw.atg_scatter_, Tensor, self, dim, index, src)
end

"`aten::scatter.src_out(Tensor self, int dim, Tensor index, Tensor src, *, Tensor(a!) out) -> Tensor(a!)`"
function scatter_src_out(self::Tensor, dim::Integer, index::Tensor, src::Tensor; out::Tensor)
    c_call(Raw.atg_scatter_src_out, Tensor, self, dim, index, src, out)
end

"`aten::scatter.value(Tensor self, int dim, Tensor index, Scalar value) -> Tensor`"
function scatter_value(self::Tensor, dim::Integer, index::Tensor, value::Number)
    c_call(Raw.atg_scatter_value, Tensor, self, dim, index, c_scalar(value))
end

"`aten::scatter_.value(Tensor(a!) self, int dim, Tensor index, Scalar value) -> Tensor(a!)`"
function scatter_value!(self::Tensor, dim::Integer, index::Tensor, value::Number)
    c_call(Raw.atg_scatter_value_, Tensor, self, dim, index, c_scalar(value))
end

"`aten::scatter.value_out(Tensor self, int dim, Tensor index, Scalar value, *, Tensor(a!) out) -> Tensor(a!)`"
function scatter_value_out(self::Tensor, dim::Integer, index::Tensor, value::Number; out::Tensor)
    c_call(Raw.atg_scatter_value_out, Tensor, self, dim, index, c_scalar(value), out)
end

"`aten::scatter.reduce(Tensor self, int dim, Tensor index, Tensor src, *, str reduce) -> Tensor`"
function scatter_src_reduce(self::Tensor, dim::Integer, index::Tensor,
    src::Tensor; reduce::AbstractString)
    c_call(Raw.atg_scatter_src_reduce, Tensor, self, dim, index, src, reduce)
end

"`aten::scatter_.reduce(Tensor(a!) self, int dim, Tensor index, Tensor src, *, str reduce) -> Tensor(a!)`"
function scatter_src_reduce!(self::Tensor, dim::Integer, index::Tensor,
    src::Tensor; reduce::AbstractString)
    c_call(Raw.atg_scatter_src_reduce_, Tensor, self, dim, index, src, reduce)
end

"`aten::scatter.reduce_out(Tensor self, int dim, Tensor index, Tensor src, *, str reduce, Tensor(a!) out) -> Tensor(a!)`"
function scatter_src_reduce_out(self::Tensor, dim::Integer, index::Tensor,
    src::Tensor; reduce::AbstractString, out::Tensor)
    c_call(Raw.atg_scatter_src_reduce_out, Tensor, self, dim, index, src, reduce, out)
end

"`aten::scatter.value_reduce(Tensor self, int dim, Tensor index, Scalar value, *, str reduce) -> Tensor`"
function scatter_value_reduce(self::Tensor, dim::Integer, index::Tensor,
    value::Number; reduce::AbstractString)
    c_call(Raw.atg_scatter_value_reduce, Tensor, self, dim, index, c_scalar(value), reduce)
end

"`aten::scatter_.value_reduce(Tensor(a!) self, int dim, Tensor index, Scalar value, *, str reduce) -> Tensor(a!)`"
function scatter_value_reduce!(self::Tensor, dim::Integer, index::Tensor,
    value::Number; reduce::AbstractString)
    c_call(Raw.atg_scatter_value_reduce_, Tensor, self, dim, index, c_scalar(value), reduce)
end

"`aten::scatter.value_reduce_out(Tensor self, int dim, Tensor index, Scalar value, *, str reduce, Tensor(a!) out) -> Tensor(a!)`"
function scatter_value_reduce_out(self::Tensor, dim::Integer, index::Tensor,
    value::Number; reduce::AbstractString, out::Tensor)
    c_call(Raw.atg_scatter_value_reduce_out, Tensor, self, dim, index, c_scalar(value), reduce, out)
end

"`aten::scatter_add(Tensor self, int dim, Tensor index, Tensor src) -> Tensor`"
function scatter_add(self::Tensor, dim::Integer, index::Tensor, src::Tensor)
    c_call(Raw.atg_scatter_add, Tensor, self, dim, index, src)
end

"`aten::scatter_add_(Tensor(a!) self, int dim, Tensor index, Tensor src) -> Tensor(a!)`"
function scatter_add!(self::Tensor, dim::Integer, index::Tensor, src::Tensor)
    c_call(Raw.atg_scatter_add_, Tensor, self, dim, index, src)
end

"`aten::scatter_add.out(Tensor self, int dim, Tensor index, Tensor src, *, Tensor(a!) out) -> Tensor(a!)`"
function scatter_add_out(self::Tensor, dim::Integer, index::Tensor, src::Tensor; out::Tensor)
    c_call(Raw.atg_scatter_add_out, Tensor, self, dim, index, src, out)
end

"`aten::scatter_reduce.two(Tensor self, int dim, Tensor index, Tensor src, str reduce, *, bool include_self=True) -> Tensor`"
function scatter_reduce(self::Tensor, dim::Integer, index::Tensor, src::Tensor,
    reduce::AbstractString; include_self::Bool=true)
    c_call(Raw.atg_scatter_reduce, Tensor, self, dim, index, src, reduce, include_self)
end

"`aten::scatter_reduce_.two(Tensor(a!) self, int dim, Tensor index, Tensor src, str reduce, *, bool include_self=True) -> Tensor(a!)`"
function scatter_reduce!(self::Tensor, dim::Integer, index::Tensor, src::Tensor,
    reduce::AbstractString; include_self::Bool=true)
    c_call(Raw.atg_scatter_reduce_, Tensor, self, dim, index, src, reduce, include_self)
end

"`aten::scatter_reduce.two_out(Tensor self, int dim, Tensor index, Tensor src, str reduce, *, bool include_self=True, Tensor(a!) out) -> Tensor(a!)`"
function scatter_reduce_two_out(self::Tensor, dim::Integer, index::Tensor, src::Tensor,
    reduce::AbstractString; include_self::Bool=true, out::Tensor)
    c_call(Raw.atg_scatter_reduce_two_out, Tensor, self, dim, index, src, reduce, include_self, out)
end

"`aten::eq_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`"
function eq_scalar!(self::Tensor, other::Number)
    c_call(Raw.atg_eq_scalar_, Tensor, self, c_scalar(other))
end

"`aten::eq_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`"
function eq!(self::Tensor, other::Tensor)
    c_call(Raw.atg_eq_, Tensor, self, other)
end

"`aten::bitwise_and.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function bitwise_and_tensor_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_bitwise_and_tensor_out, Tensor, self, other, out)
end

"`aten::bitwise_and.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`"
function bitwise_and_scalar_out(self::Tensor, other::Number; out::Tensor)
    c_call(Raw.atg_bitwise_and_scalar_out, Tensor, self, c_scalar(other), out)
end

"`aten::bitwise_and.Scalar(Tensor self, Scalar other) -> Tensor`"
function bitwise_and_scalar(self::Tensor, other::Number)
    c_call(Raw.atg_bitwise_and_scalar, Tensor, self, c_scalar(other))
end

"`aten::bitwise_and.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`"
function bitwise_and_scalar_tensor(self::Number, other::Tensor)
    c_call(Raw.atg_bitwise_and_scalar_tensor, Tensor, c_scalar(self), other)
end

"`aten::bitwise_and.Tensor(Tensor self, Tensor other) -> Tensor`"
function bitwise_and(self::Tensor, other::Tensor)
    c_call(Raw.atg_bitwise_and, Tensor, self, other)
end

"`aten::bitwise_and_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`"
function bitwise_and_scalar!(self::Tensor, other::Number)
    c_call(Raw.atg_bitwise_and_scalar_, Tensor, self, c_scalar(other))
end

"`aten::bitwise_and_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`"
function bitwise_and!(self::Tensor, other::Tensor)
    c_call(Raw.atg_bitwise_and_, Tensor, self, other)
end

"`aten::bitwise_or.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function bitwise_or_tensor_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_bitwise_or_tensor_out, Tensor, self, other, out)
end

"`aten::bitwise_or.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`"
function bitwise_or_scalar_out(self::Tensor, other::Number; out::Tensor)
    c_call(Raw.atg_bitwise_or_scalar_out, Tensor, self, c_scalar(other), out)
end

"`aten::bitwise_or.Scalar(Tensor self, Scalar other) -> Tensor`"
function bitwise_or_scalar(self::Tensor, other::Number)
    c_call(Raw.atg_bitwise_or_scalar, Tensor, self, c_scalar(other))
end

"`aten::bitwise_or.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`"
function bitwise_or_scalar_tensor(self::Number, other::Tensor)
    c_call(Raw.atg_bitwise_or_scalar_tensor, Tensor, c_scalar(self), other)
end

"`aten::bitwise_or.Tensor(Tensor self, Tensor other) -> Tensor`"
function bitwise_or(self::Tensor, other::Tensor)
    c_call(Raw.atg_bitwise_or, Tensor, self, other)
end

"`aten::bitwise_or_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`"
function bitwise_or_scalar!(self::Tensor, other::Number)
    c_call(Raw.atg_bitwise_or_scalar_, Tensor, self, c_scalar(other))
end

"`aten::bitwise_or_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`"
function bitwise_or!(self::Tensor, other::Tensor)
    c_call(Raw.atg_bitwise_or_, Tensor, self, other)
end

"`aten::bitwise_xor.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function bitwise_xor_tensor_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_bitwise_xor_tensor_out, Tensor, self, other, out)
end

"`aten::bitwise_xor.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`"
function bitwise_xor_scalar_out(self::Tensor, other::Number; out::Tensor)
    c_call(Raw.atg_bitwise_xor_scalar_out, Tensor, self, c_scalar(other), out)
end

"`aten::bitwise_xor.Scalar(Tensor self, Scalar other) -> Tensor`"
function bitwise_xor_scalar(self::Tensor, other::Number)
    c_call(Raw.atg_bitwise_xor_scalar, Tensor, self, c_scalar(other))
end

"`aten::bitwise_xor.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`"
function bitwise_xor_scalar_tensor(self::Number, other::Tensor)
    c_call(Raw.atg_bitwise_xor_scalar_tensor, Tensor, c_scalar(self), other)
end

"`aten::bitwise_xor.Tensor(Tensor self, Tensor other) -> Tensor`"
function bitwise_xor(self::Tensor, other::Tensor)
    c_call(Raw.atg_bitwise_xor, Tensor, self, other)
end

"`aten::bitwise_xor_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`"
function bitwise_xor_scalar!(self::Tensor, other::Number)
    c_call(Raw.atg_bitwise_xor_scalar_, Tensor, self, c_scalar(other))
end

"`aten::bitwise_xor_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`"
function bitwise_xor!(self::Tensor, other::Tensor)
    c_call(Raw.atg_bitwise_xor_, Tensor, self, other)
end

"`aten::bitwise_left_shift.Tensor(Tensor self, Tensor other) -> Tensor`"
function bitwise_left_shift(self::Tensor, other::Tensor)
    c_call(Raw.atg_bitwise_left_shift, Tensor, self, other)
end

"`aten::bitwise_left_shift_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`"
function bitwise_left_shift!(self::Tensor, other::Tensor)
    c_call(Raw.atg_bitwise_left_shift_, Tensor, self, other)
end

"`aten::bitwise_left_shift.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function bitwise_left_shift_tensor_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_bitwise_left_shift_tensor_out, Tensor, self, other, out)
end

"`aten::bitwise_left_shift.Tensor_Scalar(Tensor self, Scalar other) -> Tensor`"
function bitwise_left_shift_tensor_scalar(self::Tensor, other::Number)
    c_call(Raw.atg_bitwise_left_shift_tensor_scalar, Tensor, self, c_scalar(other))
end

"`aten::bitwise_left_shift_.Tensor_Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`"
function bitwise_left_shift_tensor_scalar!(self::Tensor, other::Number)
    c_call(Raw.atg_bitwise_left_shift_tensor_scalar_, Tensor, self, c_scalar(other))
end

"`aten::bitwise_left_shift.Tensor_Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`"
function bitwise_left_shift_tensor_scalar_out(self::Tensor, other::Number; out::Tensor)
    c_call(Raw.atg_bitwise_left_shift_tensor_scalar_out, Tensor, self, c_scalar(other), out)
end

"`aten::bitwise_left_shift.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`"
function bitwise_left_shift_scalar_tensor(self::Number, other::Tensor)
    c_call(Raw.atg_bitwise_left_shift_scalar_tensor, Tensor, c_scalar(self), other)
end

"`aten::bitwise_right_shift.Tensor(Tensor self, Tensor other) -> Tensor`"
function bitwise_right_shift(self::Tensor, other::Tensor)
    c_call(Raw.atg_bitwise_right_shift, Tensor, self, other)
end

"`aten::bitwise_right_shift_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`"
function bitwise_right_shift!(self::Tensor, other::Tensor)
    c_call(Raw.atg_bitwise_right_shift_, Tensor, self, other)
end

"`aten::bitwise_right_shift.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function bitwise_right_shift_tensor_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_bitwise_right_shift_tensor_out, Tensor, self, other, out)
end

"`aten::bitwise_right_shift.Tensor_Scalar(Tensor self, Scalar other) -> Tensor`"
function bitwise_right_shift_tensor_scalar(self::Tensor, other::Number)
    c_call(Raw.atg_bitwise_right_shift_tensor_scalar, Tensor, self, c_scalar(other))
end

"`aten::bitwise_right_shift_.Tensor_Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`"
function bitwise_right_shift_tensor_scalar!(self::Tensor, other::Number)
    c_call(Raw.atg_bitwise_right_shift_tensor_scalar_, Tensor, self, c_scalar(other))
end

"`aten::bitwise_right_shift.Tensor_Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`"
function bitwise_right_shift_tensor_scalar_out(self::Tensor, other::Number; out::Tensor)
    c_call(Raw.atg_bitwise_right_shift_tensor_scalar_out, Tensor, self, c_scalar(other), out)
end

"`aten::bitwise_right_shift.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`"
function bitwise_right_shift_scalar_tensor(self::Number, other::Tensor)
    c_call(Raw.atg_bitwise_right_shift_scalar_tensor, Tensor, c_scalar(self), other)
end

"`aten::tril_(Tensor(a!) self, SymInt diagonal=0) -> Tensor(a!)`"
function tril!(self::Tensor; diagonal::Integer=0)
    c_call(Raw.atg_tril_, Tensor, self, diagonal)
end

"`aten::triu_(Tensor(a!) self, SymInt diagonal=0) -> Tensor(a!)`"
function triu!(self::Tensor; diagonal::Integer=0)
    c_call(Raw.atg_triu_, Tensor, self, diagonal)
end

"`aten::digamma_(Tensor(a!) self) -> Tensor(a!)`"
function digamma!(self::Tensor)
    c_call(Raw.atg_digamma_, Tensor, self)
end

"`aten::lerp_.Scalar(Tensor(a!) self, Tensor end, Scalar weight) -> Tensor(a!)`"
function lerp_scalar!(self::Tensor, end_::Tensor, weight::Number)
    c_call(Raw.atg_lerp_scalar_, Tensor, self, end_, c_scalar(weight))
end

"`aten::lerp_.Tensor(Tensor(a!) self, Tensor end, Tensor weight) -> Tensor(a!)`"
function lerp!(self::Tensor, end_::Tensor, weight::Tensor)
    c_call(Raw.atg_lerp_, Tensor, self, end_, weight)
end

"`aten::addbmm_(Tensor(a!) self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)`"
function addbmm!(self::Tensor, batch1::Tensor, batch2::Tensor; beta::Maybe{Number}=nothing,
    alpha::Maybe{Number}=nothing)
    c_call(Raw.atg_addbmm_, Tensor, self, batch1, batch2, c_scalar(beta), c_scalar(alpha))
end

"`aten::addbmm.out(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`"
function addbmm_out(self::Tensor, batch1::Tensor, batch2::Tensor; beta::Maybe{Number}=nothing,
    alpha::Maybe{Number}=nothing, out::Tensor)
    c_call(Raw.atg_addbmm_out, Tensor, self, batch1, batch2, c_scalar(beta), c_scalar(alpha), out)
end

"`aten::addbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor`"
function addbmm(self::Tensor, batch1::Tensor, batch2::Tensor; beta::Maybe{Number}=nothing,
    alpha::Maybe{Number}=nothing)
    c_call(Raw.atg_addbmm, Tensor, self, batch1, batch2, c_scalar(beta), c_scalar(alpha))
end

"`aten::random_.from(Tensor(a!) self, int from, int? to, *, Generator? generator=None) -> Tensor(a!)`"
function random_from!(self::Tensor, from::Integer,
    to::Maybe{Integer}; generator::Maybe{Generator}=nothing)
    c_call(Raw.atg_random_from_, Tensor, self, from, c_ref(Int64, to), generator)
end

"`aten::random_.to(Tensor(a!) self, int to, *, Generator? generator=None) -> Tensor(a!)`"
function random_to!(self::Tensor, to::Integer; generator::Maybe{Generator}=nothing)
    c_call(Raw.atg_random_to_, Tensor, self, to, generator)
end

"`aten::random_(Tensor(a!) self, *, Generator? generator=None) -> Tensor(a!)`"
function random!(self::Tensor; generator::Maybe{Generator}=nothing)
    c_call(Raw.atg_random_, Tensor, self, generator)
end

"`aten::uniform_(Tensor(a!) self, float from=0, float to=1, *, Generator? generator=None) -> Tensor(a!)`"
function uniform!(self::Tensor; from::Real=0.0, to::Real=1.0, generator::Maybe{Generator}=nothing)
    c_call(Raw.atg_uniform_, Tensor, self, from, to, generator)
end

"`aten::cauchy_(Tensor(a!) self, float median=0, float sigma=1, *, Generator? generator=None) -> Tensor(a!)`"
function cauchy!(self::Tensor; median::Real=0.0, sigma::Real=1.0,
    generator::Maybe{Generator}=nothing)
    c_call(Raw.atg_cauchy_, Tensor, self, median, sigma, generator)
end

"`aten::log_normal_(Tensor(a!) self, float mean=1, float std=2, *, Generator? generator=None) -> Tensor(a!)`"
function log_normal!(self::Tensor; mean::Real=1.0, std::Real=2.0,
    generator::Maybe{Generator}=nothing)
    c_call(Raw.atg_log_normal_, Tensor, self, mean, std, generator)
end

"`aten::exponential_(Tensor(a!) self, float lambd=1, *, Generator? generator=None) -> Tensor(a!)`"
function exponential!(self::Tensor; lambd::Real=1.0, generator::Maybe{Generator}=nothing)
    c_call(Raw.atg_exponential_, Tensor, self, lambd, generator)
end

"`aten::geometric_(Tensor(a!) self, float p, *, Generator? generator=None) -> Tensor(a!)`"
function geometric!(self::Tensor, p::Real; generator::Maybe{Generator}=nothing)
    c_call(Raw.atg_geometric_, Tensor, self, p, generator)
end

"`aten::diag.out(Tensor self, int diagonal=0, *, Tensor(a!) out) -> Tensor(a!)`"
function diag_out(self::Tensor; diagonal::Integer=0, out::Tensor)
    c_call(Raw.atg_diag_out, Tensor, self, diagonal, out)
end

"`aten::diag(Tensor self, int diagonal=0) -> Tensor`"
function diag(self::Tensor; diagonal::Integer=0)
    c_call(Raw.atg_diag, Tensor, self, diagonal)
end

"`aten::cross.out(Tensor self, Tensor other, int? dim=None, *, Tensor(a!) out) -> Tensor(a!)`"
function cross_out(self::Tensor, other::Tensor; dim::Maybe{Integer}=nothing, out::Tensor)
    c_call(Raw.atg_cross_out, Tensor, self, other, c_ref(Int64, dim), out)
end

"`aten::cross(Tensor self, Tensor other, int? dim=None) -> Tensor`"
function cross(self::Tensor, other::Tensor; dim::Maybe{Integer}=nothing)
    c_call(Raw.atg_cross, Tensor, self, other, c_ref(Int64, dim))
end

"`aten::triu.out(Tensor self, SymInt diagonal=0, *, Tensor(a!) out) -> Tensor(a!)`"
function triu_out(self::Tensor; diagonal::Integer=0, out::Tensor)
    c_call(Raw.atg_triu_out, Tensor, self, diagonal, out)
end

"`aten::triu(Tensor self, SymInt diagonal=0) -> Tensor`"
function triu(self::Tensor; diagonal::Integer=0)
    c_call(Raw.atg_triu, Tensor, self, diagonal)
end

"`aten::tril.out(Tensor self, SymInt diagonal=0, *, Tensor(a!) out) -> Tensor(a!)`"
function tril_out(self::Tensor; diagonal::Integer=0, out::Tensor)
    c_call(Raw.atg_tril_out, Tensor, self, diagonal, out)
end

"`aten::tril(Tensor self, SymInt diagonal=0) -> Tensor`"
function tril(self::Tensor; diagonal::Integer=0)
    c_call(Raw.atg_tril, Tensor, self, diagonal)
end

"`aten::tril_indices(int row, int col, int offset=0, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function tril_indices(row::Integer, col::Integer; offset::Integer=0, dtype::Maybe{DType}=nothing,
    layout::Maybe{Symbol}=nothing, device::Maybe{AbstractString}=nothing,
    pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_tril_indices, Tensor, row, col, offset, c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory))
end

"`aten::triu_indices(int row, int col, int offset=0, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function triu_indices(row::Integer, col::Integer; offset::Integer=0, dtype::Maybe{DType}=nothing,
    layout::Maybe{Symbol}=nothing, device::Maybe{AbstractString}=nothing,
    pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_triu_indices, Tensor, row, col, offset, c_dtype(dtype),
        c_enum(Raw.atg_layout_names, layout), c_device(device), c_ref(Bool, pin_memory))
end

"`aten::trace(Tensor self) -> Tensor`"
function trace(self::Tensor)
    c_call(Raw.atg_trace, Tensor, self)
end

"`aten::trace_backward(Tensor grad, SymInt[] sizes) -> Tensor`"
function trace_backward(grad::Tensor, sizes::ListOf{Integer})
    c_call(Raw.atg_trace_backward, Tensor, grad, c_list(Int64, sizes)...)
end

"`aten::ne.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`"
function ne_scalar_out(self::Tensor, other::Number; out::Tensor)
    c_call(Raw.atg_ne_scalar_out, Tensor, self, c_scalar(other), out)
end

"`aten::ne.Scalar(Tensor self, Scalar other) -> Tensor`"
function ne_scalar(self::Tensor, other::Number)
    c_call(Raw.atg_ne_scalar, Tensor, self, c_scalar(other))
end

"`aten::ne.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function ne_tensor_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_ne_tensor_out, Tensor, self, other, out)
end

"`aten::ne.Tensor(Tensor self, Tensor other) -> Tensor`"
function ne(self::Tensor, other::Tensor)
    c_call(Raw.atg_ne, Tensor, self, other)
end

"`aten::ne_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`"
function ne_scalar!(self::Tensor, other::Number)
    c_call(Raw.atg_ne_scalar_, Tensor, self, c_scalar(other))
end

"`aten::ne_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`"
function ne!(self::Tensor, other::Tensor)
    c_call(Raw.atg_ne_, Tensor, self, other)
end

"`aten::not_equal.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`"
function not_equal_scalar_out(self::Tensor, other::Number; out::Tensor)
    c_call(Raw.atg_not_equal_scalar_out, Tensor, self, c_scalar(other), out)
end

"`aten::not_equal.Scalar(Tensor self, Scalar other) -> Tensor`"
function not_equal_scalar(self::Tensor, other::Number)
    c_call(Raw.atg_not_equal_scalar, Tensor, self, c_scalar(other))
end

"`aten::not_equal.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function not_equal_tensor_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_not_equal_tensor_out, Tensor, self, other, out)
end

"`aten::not_equal.Tensor(Tensor self, Tensor other) -> Tensor`"
function not_equal(self::Tensor, other::Tensor)
    c_call(Raw.atg_not_equal, Tensor, self, other)
end

"`aten::not_equal_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`"
function not_equal_scalar!(self::Tensor, other::Number)
    c_call(Raw.atg_not_equal_scalar_, Tensor, self, c_scalar(other))
end

"`aten::not_equal_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`"
function not_equal!(self::Tensor, other::Tensor)
    c_call(Raw.atg_not_equal_, Tensor, self, other)
end

"`aten::eq.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`"
function eq_scalar_out(self::Tensor, other::Number; out::Tensor)
    c_call(Raw.atg_eq_scalar_out, Tensor, self, c_scalar(other), out)
end

"`aten::eq.Scalar(Tensor self, Scalar other) -> Tensor`"
function eq_scalar(self::Tensor, other::Number)
    c_call(Raw.atg_eq_scalar, Tensor, self, c_scalar(other))
end

"`aten::eq.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function eq_tensor_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_eq_tensor_out, Tensor, self, other, out)
end

"`aten::eq.Tensor(Tensor self, Tensor other) -> Tensor`"
function eq(self::Tensor, other::Tensor)
    c_call(Raw.atg_eq, Tensor, self, other)
end

"`aten::ge.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`"
function ge_scalar_out(self::Tensor, other::Number; out::Tensor)
    c_call(Raw.atg_ge_scalar_out, Tensor, self, c_scalar(other), out)
end

"`aten::ge.Scalar(Tensor self, Scalar other) -> Tensor`"
function ge_scalar(self::Tensor, other::Number)
    c_call(Raw.atg_ge_scalar, Tensor, self, c_scalar(other))
end

"`aten::ge.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function ge_tensor_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_ge_tensor_out, Tensor, self, other, out)
end

"`aten::ge.Tensor(Tensor self, Tensor other) -> Tensor`"
function ge(self::Tensor, other::Tensor)
    c_call(Raw.atg_ge, Tensor, self, other)
end

"`aten::ge_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`"
function ge_scalar!(self::Tensor, other::Number)
    c_call(Raw.atg_ge_scalar_, Tensor, self, c_scalar(other))
end

"`aten::ge_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`"
function ge!(self::Tensor, other::Tensor)
    c_call(Raw.atg_ge_, Tensor, self, other)
end

"`aten::greater_equal.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`"
function greater_equal_scalar_out(self::Tensor, other::Number; out::Tensor)
    c_call(Raw.atg_greater_equal_scalar_out, Tensor, self, c_scalar(other), out)
end

"`aten::greater_equal.Scalar(Tensor self, Scalar other) -> Tensor`"
function greater_equal_scalar(self::Tensor, other::Number)
    c_call(Raw.atg_greater_equal_scalar, Tensor, self, c_scalar(other))
end

"`aten::greater_equal.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function greater_equal_tensor_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_greater_equal_tensor_out, Tensor, self, other, out)
end

"`aten::greater_equal.Tensor(Tensor self, Tensor other) -> Tensor`"
function greater_equal(self::Tensor, other::Tensor)
    c_call(Raw.atg_greater_equal, Tensor, self, other)
end

"`aten::greater_equal_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`"
function greater_equal_scalar!(self::Tensor, other::Number)
    c_call(Raw.atg_greater_equal_scalar_, Tensor, self, c_scalar(other))
end

"`aten::greater_equal_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`"
function greater_equal!(self::Tensor, other::Tensor)
    c_call(Raw.atg_greater_equal_, Tensor, self, other)
end

"`aten::le.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`"
function le_scalar_out(self::Tensor, other::Number; out::Tensor)
    c_call(Raw.atg_le_scalar_out, Tensor, self, c_scalar(other), out)
end

"`aten::le.Scalar(Tensor self, Scalar other) -> Tensor`"
function le_scalar(self::Tensor, other::Number)
    c_call(Raw.atg_le_scalar, Tensor, self, c_scalar(other))
end

"`aten::le.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function le_tensor_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_le_tensor_out, Tensor, self, other, out)
end

"`aten::le.Tensor(Tensor self, Tensor other) -> Tensor`"
function le(self::Tensor, other::Tensor)
    c_call(Raw.atg_le, Tensor, self, other)
end

"`aten::le_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`"
function le_scalar!(self::Tensor, other::Number)
    c_call(Raw.atg_le_scalar_, Tensor, self, c_scalar(other))
end

"`aten::le_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`"
function le!(self::Tensor, other::Tensor)
    c_call(Raw.atg_le_, Tensor, self, other)
end

"`aten::less_equal.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`"
function less_equal_scalar_out(self::Tensor, other::Number; out::Tensor)
    c_call(Raw.atg_less_equal_scalar_out, Tensor, self, c_scalar(other), out)
end

"`aten::less_equal.Scalar(Tensor self, Scalar other) -> Tensor`"
function less_equal_scalar(self::Tensor, other::Number)
    c_call(Raw.atg_less_equal_scalar, Tensor, self, c_scalar(other))
end

"`aten::less_equal.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function less_equal_tensor_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_less_equal_tensor_out, Tensor, self, other, out)
end

"`aten::less_equal.Tensor(Tensor self, Tensor other) -> Tensor`"
function less_equal(self::Tensor, other::Tensor)
    c_call(Raw.atg_less_equal, Tensor, self, other)
end

"`aten::less_equal_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`"
function less_equal_scalar!(self::Tensor, other::Number)
    c_call(Raw.atg_less_equal_scalar_, Tensor, self, c_scalar(other))
end

"`aten::less_equal_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`"
function less_equal!(self::Tensor, other::Tensor)
    c_call(Raw.atg_less_equal_, Tensor, self, other)
end

"`aten::gt.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`"
function gt_scalar_out(self::Tensor, other::Number; out::Tensor)
    c_call(Raw.atg_gt_scalar_out, Tensor, self, c_scalar(other), out)
end

"`aten::gt.Scalar(Tensor self, Scalar other) -> Tensor`"
function gt_scalar(self::Tensor, other::Number)
    c_call(Raw.atg_gt_scalar, Tensor, self, c_scalar(other))
end

"`aten::gt.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function gt_tensor_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_gt_tensor_out, Tensor, self, other, out)
end

"`aten::gt.Tensor(Tensor self, Tensor other) -> Tensor`"
function gt(self::Tensor, other::Tensor)
    c_call(Raw.atg_gt, Tensor, self, other)
end

"`aten::gt_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`"
function gt_scalar!(self::Tensor, other::Number)
    c_call(Raw.atg_gt_scalar_, Tensor, self, c_scalar(other))
end

"`aten::gt_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`"
function gt!(self::Tensor, other::Tensor)
    c_call(Raw.atg_gt_, Tensor, self, other)
end

"`aten::greater.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`"
function greater_scalar_out(self::Tensor, other::Number; out::Tensor)
    c_call(Raw.atg_greater_scalar_out, Tensor, self, c_scalar(other), out)
end

"`aten::greater.Scalar(Tensor self, Scalar other) -> Tensor`"
function greater_scalar(self::Tensor, other::Number)
    c_call(Raw.atg_greater_scalar, Tensor, self, c_scalar(other))
end

"`aten::greater.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function greater_tensor_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_greater_tensor_out, Tensor, self, other, out)
end

"`aten::greater.Tensor(Tensor self, Tensor other) -> Tensor`"
function greater(self::Tensor, other::Tensor)
    c_call(Raw.atg_greater, Tensor, self, other)
end

"`aten::greater_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`"
function greater_scalar!(self::Tensor, other::Number)
    c_call(Raw.atg_greater_scalar_, Tensor, self, c_scalar(other))
end

"`aten::greater_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`"
function greater!(self::Tensor, other::Tensor)
    c_call(Raw.atg_greater_, Tensor, self, other)
end

"`aten::lt.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`"
function lt_scalar_out(self::Tensor, other::Number; out::Tensor)
    c_call(Raw.atg_lt_scalar_out, Tensor, self, c_scalar(other), out)
end

"`aten::lt.Scalar(Tensor self, Scalar other) -> Tensor`"
function lt_scalar(self::Tensor, other::Number)
    c_call(Raw.atg_lt_scalar, Tensor, self, c_scalar(other))
end

"`aten::lt.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function lt_tensor_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_lt_tensor_out, Tensor, self, other, out)
end

"`aten::lt.Tensor(Tensor self, Tensor other) -> Tensor`"
function lt(self::Tensor, other::Tensor)
    c_call(Raw.atg_lt, Tensor, self, other)
end

"`aten::lt_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`"
function lt_scalar!(self::Tensor, other::Number)
    c_call(Raw.atg_lt_scalar_, Tensor, self, c_scalar(other))
end

"`aten::lt_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`"
function lt!(self::Tensor, other::Tensor)
    c_call(Raw.atg_lt_, Tensor, self, other)
end

"`aten::less.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`"
function less_scalar_out(self::Tensor, other::Number; out::Tensor)
    c_call(Raw.atg_less_scalar_out, Tensor, self, c_scalar(other), out)
end

"`aten::less.Scalar(Tensor self, Scalar other) -> Tensor`"
function less_scalar(self::Tensor, other::Number)
    c_call(Raw.atg_less_scalar, Tensor, self, c_scalar(other))
end

"`aten::less.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function less_tensor_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_less_tensor_out, Tensor, self, other, out)
end

"`aten::less.Tensor(Tensor self, Tensor other) -> Tensor`"
function less(self::Tensor, other::Tensor)
    c_call(Raw.atg_less, Tensor, self, other)
end

"`aten::less_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`"
function less_scalar!(self::Tensor, other::Number)
    c_call(Raw.atg_less_scalar_, Tensor, self, c_scalar(other))
end

"`aten::less_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`"
function less!(self::Tensor, other::Tensor)
    c_call(Raw.atg_less_, Tensor, self, other)
end

"`aten::take.out(Tensor self, Tensor index, *, Tensor(a!) out) -> Tensor(a!)`"
function take_out(self::Tensor, index::Tensor; out::Tensor)
    c_call(Raw.atg_take_out, Tensor, self, index, out)
end

"`aten::take(Tensor self, Tensor index) -> Tensor`"
function take(self::Tensor, index::Tensor)
    c_call(Raw.atg_take, Tensor, self, index)
end

"`aten::take_along_dim.out(Tensor self, Tensor indices, int? dim=None, *, Tensor(a!) out) -> Tensor(a!)`"
function take_along_dim_out(self::Tensor, indices::Tensor; dim::Maybe{Integer}=nothing, out::Tensor)
    c_call(Raw.atg_take_along_dim_out, Tensor, self, indices, c_ref(Int64, dim), out)
end

"`aten::take_along_dim(Tensor self, Tensor indices, int? dim=None) -> Tensor`"
function take_along_dim(self::Tensor, indices::Tensor; dim::Maybe{Integer}=nothing)
    c_call(Raw.atg_take_along_dim, Tensor, self, indices, c_ref(Int64, dim))
end

"`aten::index_select.out(Tensor self, int dim, Tensor index, *, Tensor(a!) out) -> Tensor(a!)`"
function index_select_out(self::Tensor, dim::Integer, index::Tensor; out::Tensor)
    c_call(Raw.atg_index_select_out, Tensor, self, dim, index, out)
end

"`aten::index_select(Tensor self, int dim, Tensor index) -> Tensor`"
function index_select(self::Tensor, dim::Integer, index::Tensor)
    c_call(Raw.atg_index_select, Tensor, self, dim, index)
end

"`aten::index_select_backward(Tensor grad, SymInt[] self_sizes, int dim, Tensor index) -> Tensor`"
function index_select_backward(grad::Tensor, self_sizes::ListOf{Integer}, dim::Integer,
    index::Tensor)
    c_call(Raw.atg_index_select_backward, Tensor, grad, c_list(Int64, self_sizes)..., dim, index)
end

"`aten::masked_select.out(Tensor self, Tensor mask, *, Tensor(a!) out) -> Tensor(a!)`"
function masked_select_out(self::Tensor, mask::Tensor; out::Tensor)
    c_call(Raw.atg_masked_select_out, Tensor, self, mask, out)
end

"`aten::masked_select(Tensor self, Tensor mask) -> Tensor`"
function masked_select(self::Tensor, mask::Tensor)
    c_call(Raw.atg_masked_select, Tensor, self, mask)
end

"`aten::masked_select_backward(Tensor grad, Tensor input, Tensor mask) -> Tensor`"
function masked_select_backward(grad::Tensor, input::Tensor, mask::Tensor)
    c_call(Raw.atg_masked_select_backward, Tensor, grad, input, mask)
end

"`aten::nonzero.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function nonzero_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_nonzero_out, Tensor, self, out)
end

"`aten::nonzero(Tensor self) -> Tensor`"
function nonzero(self::Tensor)
    c_call(Raw.atg_nonzero, Tensor, self)
end

"`aten::nonzero_static.out(Tensor self, *, SymInt size, int fill_value=-1, Tensor(a!) out) -> Tensor(a!)`"
function nonzero_static_out(self::Tensor; size::Integer, fill_value::Integer=-1, out::Tensor)
    c_call(Raw.atg_nonzero_static_out, Tensor, self, size, fill_value, out)
end

"`aten::nonzero_static(Tensor self, *, SymInt size, int fill_value=-1) -> Tensor`"
function nonzero_static(self::Tensor; size::Integer, fill_value::Integer=-1)
    c_call(Raw.atg_nonzero_static, Tensor, self, size, fill_value)
end

"`aten::nonzero_numpy(Tensor self) -> Tensor[]`"
function nonzero_numpy(self::Tensor)
    c_call(Raw.atg_nonzero_numpy, Vector{Tensor}, self)
end

"`aten::argwhere(Tensor self) -> Tensor`"
function argwhere(self::Tensor)
    c_call(Raw.atg_argwhere, Tensor, self)
end

"`aten::gather.out(Tensor self, int dim, Tensor index, *, bool sparse_grad=False, Tensor(a!) out) -> Tensor(a!)`"
function gather_out(self::Tensor, dim::Integer, index::Tensor; sparse_grad::Bool=false, out::Tensor)
    c_call(Raw.atg_gather_out, Tensor, self, dim, index, sparse_grad, out)
end

"`aten::gather(Tensor self, int dim, Tensor index, *, bool sparse_grad=False) -> Tensor`"
function gather(self::Tensor, dim::Integer, index::Tensor; sparse_grad::Bool=false)
    c_call(Raw.atg_gather, Tensor, self, dim, index, sparse_grad)
end

"`aten::gather_backward(Tensor grad, Tensor self, int dim, Tensor index, bool sparse_grad) -> Tensor`"
function gather_backward(grad::Tensor, self::Tensor, dim::Integer, index::Tensor, sparse_grad::Bool)
    c_call(Raw.atg_gather_backward, Tensor, grad, self, dim, index, sparse_grad)
end

"`aten::addcmul.out(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1, Tensor(a!) out) -> Tensor(a!)`"
function addcmul_out(self::Tensor, tensor1::Tensor, tensor2::Tensor; value::Maybe{Number}=nothing,
    out::Tensor)
    c_call(Raw.atg_addcmul_out, Tensor, self, tensor1, tensor2, c_scalar(value), out)
end

"`aten::addcmul(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor`"
function addcmul(self::Tensor, tensor1::Tensor, tensor2::Tensor; value::Maybe{Number}=nothing)
    c_call(Raw.atg_addcmul, Tensor, self, tensor1, tensor2, c_scalar(value))
end

"`aten::addcmul_(Tensor(a!) self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor(a!)`"
function addcmul!(self::Tensor, tensor1::Tensor, tensor2::Tensor; value::Maybe{Number}=nothing)
    c_call(Raw.atg_addcmul_, Tensor, self, tensor1, tensor2, c_scalar(value))
end

"`aten::addcdiv.out(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1, Tensor(a!) out) -> Tensor(a!)`"
function addcdiv_out(self::Tensor, tensor1::Tensor, tensor2::Tensor; value::Maybe{Number}=nothing,
    out::Tensor)
    c_call(Raw.atg_addcdiv_out, Tensor, self, tensor1, tensor2, c_scalar(value), out)
end

"`aten::addcdiv(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor`"
function addcdiv(self::Tensor, tensor1::Tensor, tensor2::Tensor; value::Maybe{Number}=nothing)
    c_call(Raw.atg_addcdiv, Tensor, self, tensor1, tensor2, c_scalar(value))
end

"`aten::addcdiv_(Tensor(a!) self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor(a!)`"
function addcdiv!(self::Tensor, tensor1::Tensor, tensor2::Tensor; value::Maybe{Number}=nothing)
    c_call(Raw.atg_addcdiv_, Tensor, self, tensor1, tensor2, c_scalar(value))
end

"`aten::cross_entropy_loss(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100, float label_smoothing=0.0) -> Tensor`"
function cross_entropy_loss(self::Tensor, target::Tensor; weight::Maybe{Tensor}=nothing,
    reduction::Integer=1, ignore_index::Integer=-100, label_smoothing::Real=0.0)
    c_call(Raw.atg_cross_entropy_loss, Tensor, self, target, weight, reduction, ignore_index,
        label_smoothing)
end

"`aten::triangular_solve.X(Tensor self, Tensor A, bool upper=True, bool transpose=False, bool unitriangular=False, *, Tensor(a!) X, Tensor(b!) M) -> (Tensor(a!) solution, Tensor(b!) cloned_coefficient)`"
function triangular_solve_x(self::Tensor, A::Tensor; upper::Bool=true, transpose::Bool=false,
    unitriangular::Bool=false, X::Tensor, M::Tensor)
    c_call(Raw.atg_triangular_solve_x, Tuple{Tensor,Tensor}, self, A, upper, transpose,
        unitriangular, X, M)
end

"`aten::triangular_solve(Tensor self, Tensor A, bool upper=True, bool transpose=False, bool unitriangular=False) -> (Tensor solution, Tensor cloned_coefficient)`"
function triangular_solve(self::Tensor, A::Tensor; upper::Bool=true, transpose::Bool=false,
    unitriangular::Bool=false)
    c_call(Raw.atg_triangular_solve, Tuple{Tensor,Tensor}, self, A, upper, transpose, unitriangular)
end

"`aten::linalg_solve_triangular.out(Tensor self, Tensor B, *, bool upper, bool left=True, bool unitriangular=False, Tensor(a!) out) -> Tensor(a!)`"
function linalg_solve_triangular_out(self::Tensor, B::Tensor; upper::Bool, left::Bool=true,
    unitriangular::Bool=false, out::Tensor)
    c_call(Raw.atg_linalg_solve_triangular_out, Tensor, self, B, upper, left, unitriangular, out)
end

"`aten::linalg_solve_triangular(Tensor self, Tensor B, *, bool upper, bool left=True, bool unitriangular=False) -> Tensor`"
function linalg_solve_triangular(self::Tensor, B::Tensor; upper::Bool, left::Bool=true,
    unitriangular::Bool=false)
    c_call(Raw.atg_linalg_solve_triangular, Tensor, self, B, upper, left, unitriangular)
end

"`aten::linalg_vander(Tensor x, *, SymInt? N=None) -> Tensor`"
function linalg_vander(x::Tensor; N::Maybe{Integer}=nothing)
    c_call(Raw.atg_linalg_vander, Tensor, x, c_ref(Int64, N))
end

"`aten::svd.U(Tensor self, bool some=True, bool compute_uv=True, *, Tensor(a!) U, Tensor(b!) S, Tensor(c!) V) -> (Tensor(a!) U, Tensor(b!) S, Tensor(c!) V)`"
function svd_u(self::Tensor; some::Bool=true, compute_uv::Bool=true, U::Tensor, S::Tensor,
    V::Tensor)
    c_call(Raw.atg_svd_u, Tuple{Tensor,Tensor,Tensor}, self, some, compute_uv, U, S, V)
end

"`aten::svd(Tensor self, bool some=True, bool compute_uv=True) -> (Tensor U, Tensor S, Tensor V)`"
function svd(self::Tensor; some::Bool=true, compute_uv::Bool=true)
    c_call(Raw.atg_svd, Tuple{Tensor,Tensor,Tensor}, self, some, compute_uv)
end

"`aten::swapaxes(Tensor(a) self, int axis0, int axis1) -> Tensor(a)`"
function swapaxes(self::Tensor, axis0::Integer, axis1::Integer)
    c_call(Raw.atg_swapaxes, Tensor, self, axis0, axis1)
end

"`aten::swapaxes_(Tensor(a!) self, int axis0, int axis1) -> Tensor(a!)`"
function swapaxes!(self::Tensor, axis0::Integer, axis1::Integer)
    c_call(Raw.atg_swapaxes_, Tensor, self, axis0, axis1)
end

"`aten::swapdims(Tensor(a) self, int dim0, int dim1) -> Tensor(a)`"
function swapdims(self::Tensor, dim0::Integer, dim1::Integer)
    c_call(Raw.atg_swapdims, Tensor, self, dim0, dim1)
end

"`aten::swapdims_(Tensor(a!) self, int dim0, int dim1) -> Tensor(a!)`"
function swapdims!(self::Tensor, dim0::Integer, dim1::Integer)
    c_call(Raw.atg_swapdims_, Tensor, self, dim0, dim1)
end

"`aten::cholesky_solve.out(Tensor self, Tensor input2, bool upper=False, *, Tensor(a!) out) -> Tensor(a!)`"
function cholesky_solve_out(self::Tensor, input2::Tensor; upper::Bool=false, out::Tensor)
    c_call(Raw.atg_cholesky_solve_out, Tensor, self, input2, upper, out)
end

"`aten::cholesky_solve(Tensor self, Tensor input2, bool upper=False) -> Tensor`"
function cholesky_solve(self::Tensor, input2::Tensor; upper::Bool=false)
    c_call(Raw.atg_cholesky_solve, Tensor, self, input2, upper)
end

"`aten::cholesky_inverse(Tensor self, bool upper=False) -> Tensor`"
function cholesky_inverse(self::Tensor; upper::Bool=false)
    c_call(Raw.atg_cholesky_inverse, Tensor, self, upper)
end

"`aten::cholesky_inverse.out(Tensor self, bool upper=False, *, Tensor(a!) out) -> Tensor(a!)`"
function cholesky_inverse_out(self::Tensor; upper::Bool=false, out::Tensor)
    c_call(Raw.atg_cholesky_inverse_out, Tensor, self, upper, out)
end

"`aten::geqrf.a(Tensor self, *, Tensor(a!) a, Tensor(b!) tau) -> (Tensor(a!) a, Tensor(b!) tau)`"
function geqrf_a(self::Tensor; a::Tensor, tau::Tensor)
    c_call(Raw.atg_geqrf_a, Tuple{Tensor,Tensor}, self, a, tau)
end

"`aten::geqrf(Tensor self) -> (Tensor a, Tensor tau)`"
function geqrf(self::Tensor)
    c_call(Raw.atg_geqrf, Tuple{Tensor,Tensor}, self)
end

"`aten::orgqr(Tensor self, Tensor input2) -> Tensor`"
function orgqr(self::Tensor, input2::Tensor)
    c_call(Raw.atg_orgqr, Tensor, self, input2)
end

"`aten::orgqr.out(Tensor self, Tensor input2, *, Tensor(a!) out) -> Tensor(a!)`"
function orgqr_out(self::Tensor, input2::Tensor; out::Tensor)
    c_call(Raw.atg_orgqr_out, Tensor, self, input2, out)
end

"`aten::ormqr.out(Tensor self, Tensor input2, Tensor input3, bool left=True, bool transpose=False, *, Tensor(a!) out) -> Tensor(a!)`"
function ormqr_out(self::Tensor, input2::Tensor, input3::Tensor; left::Bool=true,
    transpose::Bool=false, out::Tensor)
    c_call(Raw.atg_ormqr_out, Tensor, self, input2, input3, left, transpose, out)
end

"`aten::ormqr(Tensor self, Tensor input2, Tensor input3, bool left=True, bool transpose=False) -> Tensor`"
function ormqr(self::Tensor, input2::Tensor, input3::Tensor; left::Bool=true, transpose::Bool=false)
    c_call(Raw.atg_ormqr, Tensor, self, input2, input3, left, transpose)
end

"`aten::lu_solve.out(Tensor self, Tensor LU_data, Tensor LU_pivots, *, Tensor(a!) out) -> Tensor(a!)`"
function lu_solve_out(self::Tensor, LU_data::Tensor, LU_pivots::Tensor; out::Tensor)
    c_call(Raw.atg_lu_solve_out, Tensor, self, LU_data, LU_pivots, out)
end

"`aten::lu_solve(Tensor self, Tensor LU_data, Tensor LU_pivots) -> Tensor`"
function lu_solve(self::Tensor, LU_data::Tensor, LU_pivots::Tensor)
    c_call(Raw.atg_lu_solve, Tensor, self, LU_data, LU_pivots)
end

"`aten::lu_unpack(Tensor LU_data, Tensor LU_pivots, bool unpack_data=True, bool unpack_pivots=True) -> (Tensor P, Tensor L, Tensor U)`"
function lu_unpack(LU_data::Tensor, LU_pivots::Tensor; unpack_data::Bool=true,
    unpack_pivots::Bool=true)
    c_call(Raw.atg_lu_unpack, Tuple{Tensor,Tensor,Tensor}, LU_data, LU_pivots, unpack_data,
        unpack_pivots)
end

"`aten::lu_unpack.out(Tensor LU_data, Tensor LU_pivots, bool unpack_data=True, bool unpack_pivots=True, *, Tensor(a!) P, Tensor(b!) L, Tensor(c!) U) -> (Tensor(a!) P, Tensor(b!) L, Tensor(c!) U)`"
function lu_unpack_out(LU_data::Tensor, LU_pivots::Tensor; unpack_data::Bool=true,
    unpack_pivots::Bool=true, P::Tensor, L::Tensor, U::Tensor)
    c_call(Raw.atg_lu_unpack_out, Tuple{Tensor,Tensor,Tensor}, LU_data, LU_pivots, unpack_data,
        unpack_pivots, P, L, U)
end

"`aten::multinomial.out(Tensor self, SymInt num_samples, bool replacement=False, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`"
function multinomial_out(self::Tensor, num_samples::Integer; replacement::Bool=false,
    generator::Maybe{Generator}=nothing, out::Tensor)
    c_call(Raw.atg_multinomial_out, Tensor, self, num_samples, replacement, generator, out)
end

"`aten::multinomial(Tensor self, SymInt num_samples, bool replacement=False, *, Generator? generator=None) -> Tensor`"
function multinomial(self::Tensor, num_samples::Integer; replacement::Bool=false,
    generator::Maybe{Generator}=nothing)
    c_call(Raw.atg_multinomial, Tensor, self, num_samples, replacement, generator)
end

"`aten::lgamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function lgamma_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_lgamma_out, Tensor, self, out)
end

"`aten::lgamma_(Tensor(a!) self) -> Tensor(a!)`"
function lgamma!(self::Tensor)
    c_call(Raw.atg_lgamma_, Tensor, self)
end

"`aten::lgamma(Tensor self) -> Tensor`"
function lgamma(self::Tensor)
    c_call(Raw.atg_lgamma, Tensor, self)
end

"`aten::digamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function digamma_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_digamma_out, Tensor, self, out)
end

"`aten::digamma(Tensor self) -> Tensor`"
function digamma(self::Tensor)
    c_call(Raw.atg_digamma, Tensor, self)
end

"`aten::polygamma.out(int n, Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function polygamma_out(n::Integer, self::Tensor; out::Tensor)
    c_call(Raw.atg_polygamma_out, Tensor, n, self, out)
end

"`aten::polygamma(int n, Tensor self) -> Tensor`"
function polygamma(n::Integer, self::Tensor)
    c_call(Raw.atg_polygamma, Tensor, n, self)
end

"`aten::polygamma_(Tensor(a!) self, int n) -> Tensor(a!)`"
function polygamma!(self::Tensor, n::Integer)
    c_call(Raw.atg_polygamma_, Tensor, self, n)
end

"`aten::erfinv(Tensor self) -> Tensor`"
function erfinv(self::Tensor)
    c_call(Raw.atg_erfinv, Tensor, self)
end

"`aten::erfinv_(Tensor(a!) self) -> Tensor(a!)`"
function erfinv!(self::Tensor)
    c_call(Raw.atg_erfinv_, Tensor, self)
end

"`aten::erfinv.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function erfinv_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_erfinv_out, Tensor, self, out)
end

"`aten::i0(Tensor self) -> Tensor`"
function i0(self::Tensor)
    c_call(Raw.atg_i0, Tensor, self)
end

"`aten::i0_(Tensor(a!) self) -> Tensor(a!)`"
function i0!(self::Tensor)
    c_call(Raw.atg_i0_, Tensor, self)
end

"`aten::i0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function i0_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_i0_out, Tensor, self, out)
end

"`aten::sign(Tensor self) -> Tensor`"
function sign(self::Tensor)
    c_call(Raw.atg_sign, Tensor, self)
end

"`aten::sign_(Tensor(a!) self) -> Tensor(a!)`"
function sign!(self::Tensor)
    c_call(Raw.atg_sign_, Tensor, self)
end

"`aten::sign.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function sign_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_sign_out, Tensor, self, out)
end

"`aten::signbit(Tensor self) -> Tensor`"
function signbit(self::Tensor)
    c_call(Raw.atg_signbit, Tensor, self)
end

"`aten::signbit.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function signbit_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_signbit_out, Tensor, self, out)
end

"`aten::dist(Tensor self, Tensor other, Scalar p=2) -> Tensor`"
function dist(self::Tensor, other::Tensor; p::Maybe{Number}=nothing)
    c_call(Raw.atg_dist, Tensor, self, other, c_scalar(p))
end

"`aten::atan2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function atan2_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_atan2_out, Tensor, self, other, out)
end

"`aten::atan2_(Tensor(a!) self, Tensor other) -> Tensor(a!)`"
function atan2!(self::Tensor, other::Tensor)
    c_call(Raw.atg_atan2_, Tensor, self, other)
end

"`aten::atan2(Tensor self, Tensor other) -> Tensor`"
function atan2(self::Tensor, other::Tensor)
    c_call(Raw.atg_atan2, Tensor, self, other)
end

"`aten::arctan2(Tensor self, Tensor other) -> Tensor`"
function arctan2(self::Tensor, other::Tensor)
    c_call(Raw.atg_arctan2, Tensor, self, other)
end

"`aten::arctan2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function arctan2_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_arctan2_out, Tensor, self, other, out)
end

"`aten::arctan2_(Tensor(a!) self, Tensor other) -> Tensor(a!)`"
function arctan2!(self::Tensor, other::Tensor)
    c_call(Raw.atg_arctan2_, Tensor, self, other)
end

"`aten::lerp.Scalar_out(Tensor self, Tensor end, Scalar weight, *, Tensor(a!) out) -> Tensor(a!)`"
function lerp_scalar_out(self::Tensor, end_::Tensor, weight::Number; out::Tensor)
    c_call(Raw.atg_lerp_scalar_out, Tensor, self, end_, c_scalar(weight), out)
end

"`aten::lerp.Tensor_out(Tensor self, Tensor end, Tensor weight, *, Tensor(a!) out) -> Tensor(a!)`"
function lerp_tensor_out(self::Tensor, end_::Tensor, weight::Tensor; out::Tensor)
    c_call(Raw.atg_lerp_tensor_out, Tensor, self, end_, weight, out)
end

"`aten::lerp.Scalar(Tensor self, Tensor end, Scalar weight) -> Tensor`"
function lerp_scalar(self::Tensor, end_::Tensor, weight::Number)
    c_call(Raw.atg_lerp_scalar, Tensor, self, end_, c_scalar(weight))
end

"`aten::lerp.Tensor(Tensor self, Tensor end, Tensor weight) -> Tensor`"
function lerp(self::Tensor, end_::Tensor, weight::Tensor)
    c_call(Raw.atg_lerp, Tensor, self, end_, weight)
end

"`aten::histc.out(Tensor self, int bins=100, Scalar min=0, Scalar max=0, *, Tensor(a!) out) -> Tensor(a!)`"
function histc_out(self::Tensor; bins::Integer=100, min::Maybe{Number}=nothing,
    max::Maybe{Number}=nothing, out::Tensor)
    c_call(Raw.atg_histc_out, Tensor, self, bins, c_scalar(min), c_scalar(max), out)
end

"`aten::histc(Tensor self, int bins=100, Scalar min=0, Scalar max=0) -> Tensor`"
function histc(self::Tensor; bins::Integer=100, min::Maybe{Number}=nothing,
    max::Maybe{Number}=nothing)
    c_call(Raw.atg_histc, Tensor, self, bins, c_scalar(min), c_scalar(max))
end

"`aten::histogram.bins_tensor_out(Tensor self, Tensor bins, *, Tensor? weight=None, bool density=False, Tensor(a!) hist, Tensor(b!) bin_edges) -> (Tensor(a!) hist, Tensor(b!) bin_edges)`"
function histogram_bins_tensor_out(self::Tensor, bins::Tensor; weight::Maybe{Tensor}=nothing,
    density::Bool=false, hist::Tensor, bin_edges::Tensor)
    c_call(Raw.atg_histogram_bins_tensor_out, Tuple{Tensor,Tensor}, self, bins, weight, density,
        hist, bin_edges)
end

"`aten::histogram.bins_tensor(Tensor self, Tensor bins, *, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor bin_edges)`"
function histogram(self::Tensor, bins::Tensor; weight::Maybe{Tensor}=nothing, density::Bool=false)
    c_call(Raw.atg_histogram, Tuple{Tensor,Tensor}, self, bins, weight, density)
end

"`aten::histogram.bin_ct_out(Tensor self, int bins=100, *, float[]? range=None, Tensor? weight=None, bool density=False, Tensor(a!) hist, Tensor(b!) bin_edges) -> (Tensor(a!) hist, Tensor(b!) bin_edges)`"
function histogram_bin_ct_out(self::Tensor; bins::Integer=100, range::Maybe{ListOf{Real}}=nothing,
    weight::Maybe{Tensor}=nothing, density::Bool=false, hist::Tensor, bin_edges::Tensor)
    c_call(Raw.atg_histogram_bin_ct_out, Tuple{Tensor,Tensor}, self, bins,
        c_list(Float64, range)..., weight, density, hist, bin_edges)
end

"`aten::histogram.bin_ct(Tensor self, int bins=100, *, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor bin_edges)`"
function histogram_bin_ct(self::Tensor; bins::Integer=100, range::Maybe{ListOf{Real}}=nothing,
    weight::Maybe{Tensor}=nothing, density::Bool=false)
    c_call(Raw.atg_histogram_bin_ct, Tuple{Tensor,Tensor}, self, bins, c_list(Float64, range)...,
        weight, density)
end

"`aten::histogramdd(Tensor self, int[] bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)`"
function histogramdd(self::Tensor, bins::ListOf{Integer}; range::Maybe{ListOf{Real}}=nothing,
    weight::Maybe{Tensor}=nothing, density::Bool=false)
    c_call(Raw.atg_histogramdd, Tuple{Tensor,Vector{Tensor}}, self, c_list(Int64, bins)...,
        c_list(Float64, range)..., weight, density)
end

"`aten::histogramdd.int_bins(Tensor self, int bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)`"
function histogramdd_int_bins(self::Tensor, bins::Integer; range::Maybe{ListOf{Real}}=nothing,
    weight::Maybe{Tensor}=nothing, density::Bool=false)
    c_call(Raw.atg_histogramdd_int_bins, Tuple{Tensor,Vector{Tensor}}, self, bins,
        c_list(Float64, range)..., weight, density)
end

"`aten::histogramdd.TensorList_bins(Tensor self, Tensor[] bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)`"
function histogramdd_tensorlist_bins(self::Tensor,
    bins::ListOf{Tensor}; range::Maybe{ListOf{Real}}=nothing, weight::Maybe{Tensor}=nothing,
    density::Bool=false)
    c_call(Raw.atg_histogramdd_tensorlist_bins, Tuple{Tensor,Vector{Tensor}}, self,
        c_handles(bins)..., c_list(Float64, range)..., weight, density)
end

"`aten::fmod.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`"
function fmod_scalar_out(self::Tensor, other::Number; out::Tensor)
    c_call(Raw.atg_fmod_scalar_out, Tensor, self, c_scalar(other), out)
end

"`aten::fmod.Scalar(Tensor self, Scalar other) -> Tensor`"
function fmod_scalar(self::Tensor, other::Number)
    c_call(Raw.atg_fmod_scalar, Tensor, self, c_scalar(other))
end

"`aten::fmod_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`"
function fmod_scalar!(self::Tensor, other::Number)
    c_call(Raw.atg_fmod_scalar_, Tensor, self, c_scalar(other))
end

"`aten::fmod.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function fmod_tensor_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_fmod_tensor_out, Tensor, self, other, out)
end

"`aten::fmod.Tensor(Tensor self, Tensor other) -> Tensor`"
function fmod(self::Tensor, other::Tensor)
    c_call(Raw.atg_fmod, Tensor, self, other)
end

"`aten::fmod_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`"
function fmod!(self::Tensor, other::Tensor)
    c_call(Raw.atg_fmod_, Tensor, self, other)
end

"`aten::hypot.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function hypot_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_hypot_out, Tensor, self, other, out)
end

"`aten::hypot(Tensor self, Tensor other) -> Tensor`"
function hypot(self::Tensor, other::Tensor)
    c_call(Raw.atg_hypot, Tensor, self, other)
end

"`aten::hypot_(Tensor(a!) self, Tensor other) -> Tensor(a!)`"
function hypot!(self::Tensor, other::Tensor)
    c_call(Raw.atg_hypot_, Tensor, self, other)
end

"`aten::igamma.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function igamma_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_igamma_out, Tensor, self, other, out)
end

"`aten::igamma(Tensor self, Tensor other) -> Tensor`"
function igamma(self::Tensor, other::Tensor)
    c_call(Raw.atg_igamma, Tensor, self, other)
end

"`aten::igamma_(Tensor(a!) self, Tensor other) -> Tensor(a!)`"
function igamma!(self::Tensor, other::Tensor)
    c_call(Raw.atg_igamma_, Tensor, self, other)
end

"`aten::igammac.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function igammac_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_igammac_out, Tensor, self, other, out)
end

"`aten::igammac(Tensor self, Tensor other) -> Tensor`"
function igammac(self::Tensor, other::Tensor)
    c_call(Raw.atg_igammac, Tensor, self, other)
end

"`aten::igammac_(Tensor(a!) self, Tensor other) -> Tensor(a!)`"
function igammac!(self::Tensor, other::Tensor)
    c_call(Raw.atg_igammac_, Tensor, self, other)
end

"`aten::nextafter.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function nextafter_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_nextafter_out, Tensor, self, other, out)
end

"`aten::nextafter(Tensor self, Tensor other) -> Tensor`"
function nextafter(self::Tensor, other::Tensor)
    c_call(Raw.atg_nextafter, Tensor, self, other)
end

"`aten::nextafter_(Tensor(a!) self, Tensor other) -> Tensor(a!)`"
function nextafter!(self::Tensor, other::Tensor)
    c_call(Raw.atg_nextafter_, Tensor, self, other)
end

"`aten::remainder.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`"
function remainder_scalar_out(self::Tensor, other::Number; out::Tensor)
    c_call(Raw.atg_remainder_scalar_out, Tensor, self, c_scalar(other), out)
end

"`aten::remainder.Scalar(Tensor self, Scalar other) -> Tensor`"
function remainder_scalar(self::Tensor, other::Number)
    c_call(Raw.atg_remainder_scalar, Tensor, self, c_scalar(other))
end

"`aten::remainder_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`"
function remainder_scalar!(self::Tensor, other::Number)
    c_call(Raw.atg_remainder_scalar_, Tensor, self, c_scalar(other))
end

"`aten::remainder.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function remainder_tensor_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_remainder_tensor_out, Tensor, self, other, out)
end

"`aten::remainder.Tensor(Tensor self, Tensor other) -> Tensor`"
function remainder(self::Tensor, other::Tensor)
    c_call(Raw.atg_remainder, Tensor, self, other)
end

"`aten::remainder_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`"
function remainder!(self::Tensor, other::Tensor)
    c_call(Raw.atg_remainder_, Tensor, self, other)
end

"`aten::remainder.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`"
function remainder_scalar_tensor(self::Number, other::Tensor)
    c_call(Raw.atg_remainder_scalar_tensor, Tensor, c_scalar(self), other)
end

"`aten::min(Tensor self) -> Tensor`"
function min(self::Tensor)
    c_call(Raw.atg_min, Tensor, self)
end

"`aten::min.unary_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function min_unary_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_min_unary_out, Tensor, self, out)
end

"`aten::fmin(Tensor self, Tensor other) -> Tensor`"
function fmin(self::Tensor, other::Tensor)
    c_call(Raw.atg_fmin, Tensor, self, other)
end

"`aten::fmin.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function fmin_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_fmin_out, Tensor, self, other, out)
end

"`aten::max(Tensor self) -> Tensor`"
function max(self::Tensor)
    c_call(Raw.atg_max, Tensor, self)
end

"`aten::fmax(Tensor self, Tensor other) -> Tensor`"
function fmax(self::Tensor, other::Tensor)
    c_call(Raw.atg_fmax, Tensor, self, other)
end

"`aten::fmax.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function fmax_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_fmax_out, Tensor, self, other, out)
end

"`aten::maximum(Tensor self, Tensor other) -> Tensor`"
function maximum(self::Tensor, other::Tensor)
    c_call(Raw.atg_maximum, Tensor, self, other)
end

"`aten::maximum.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function maximum_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_maximum_out, Tensor, self, other, out)
end

"`aten::max.other(Tensor self, Tensor other) -> Tensor`"
function max_other(self::Tensor, other::Tensor)
    c_call(Raw.atg_max_other, Tensor, self, other)
end

"`aten::max.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function max_other_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_max_other_out, Tensor, self, other, out)
end

"`aten::max.unary_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function max_unary_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_max_unary_out, Tensor, self, out)
end

"`aten::minimum(Tensor self, Tensor other) -> Tensor`"
function minimum(self::Tensor, other::Tensor)
    c_call(Raw.atg_minimum, Tensor, self, other)
end

"`aten::minimum.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function minimum_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_minimum_out, Tensor, self, other, out)
end

"`aten::min.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function min_other_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_min_other_out, Tensor, self, other, out)
end

"`aten::min.other(Tensor self, Tensor other) -> Tensor`"
function min_other(self::Tensor, other::Tensor)
    c_call(Raw.atg_min_other, Tensor, self, other)
end

"`aten::quantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor`"
function quantile(self::Tensor, q::Tensor; dim::Maybe{Integer}=nothing, keepdim::Bool=false,
    interpolation::Maybe{AbstractString}=nothing)
    c_call(Raw.atg_quantile, Tensor, self, q, c_ref(Int64, dim), keepdim, interpolation)
end

"`aten::quantile.out(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear', Tensor(a!) out) -> Tensor(a!)`"
function quantile_out(self::Tensor, q::Tensor; dim::Maybe{Integer}=nothing, keepdim::Bool=false,
    interpolation::Maybe{AbstractString}=nothing, out::Tensor)
    c_call(Raw.atg_quantile_out, Tensor, self, q, c_ref(Int64, dim), keepdim, interpolation, out)
end

"`aten::quantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor`"
function quantile_scalar(self::Tensor, q::Real; dim::Maybe{Integer}=nothing, keepdim::Bool=false,
    interpolation::Maybe{AbstractString}=nothing)
    c_call(Raw.atg_quantile_scalar, Tensor, self, q, c_ref(Int64, dim), keepdim, interpolation)
end

"`aten::quantile.scalar_out(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear', Tensor(a!) out) -> Tensor(a!)`"
function quantile_scalar_out(self::Tensor, q::Real; dim::Maybe{Integer}=nothing,
    keepdim::Bool=false, interpolation::Maybe{AbstractString}=nothing, out::Tensor)
    c_call(Raw.atg_quantile_scalar_out, Tensor, self, q, c_ref(Int64, dim), keepdim, interpolation,
        out)
end

"`aten::nanquantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor`"
function nanquantile(self::Tensor, q::Tensor; dim::Maybe{Integer}=nothing, keepdim::Bool=false,
    interpolation::Maybe{AbstractString}=nothing)
    c_call(Raw.atg_nanquantile, Tensor, self, q, c_ref(Int64, dim), keepdim, interpolation)
end

"`aten::nanquantile.out(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear', Tensor(a!) out) -> Tensor(a!)`"
function nanquantile_out(self::Tensor, q::Tensor; dim::Maybe{Integer}=nothing, keepdim::Bool=false,
    interpolation::Maybe{AbstractString}=nothing, out::Tensor)
    c_call(Raw.atg_nanquantile_out, Tensor, self, q, c_ref(Int64, dim), keepdim, interpolation, out)
end

"`aten::nanquantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor`"
function nanquantile_scalar(self::Tensor, q::Real; dim::Maybe{Integer}=nothing, keepdim::Bool=false,
    interpolation::Maybe{AbstractString}=nothing)
    c_call(Raw.atg_nanquantile_scalar, Tensor, self, q, c_ref(Int64, dim), keepdim, interpolation)
end

"`aten::nanquantile.scalar_out(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear', Tensor(a!) out) -> Tensor(a!)`"
function nanquantile_scalar_out(self::Tensor, q::Real; dim::Maybe{Integer}=nothing,
    keepdim::Bool=false, interpolation::Maybe{AbstractString}=nothing, out::Tensor)
    c_call(Raw.atg_nanquantile_scalar_out, Tensor, self, q, c_ref(Int64, dim), keepdim,
        interpolation, out)
end

"`aten::sort.values(Tensor self, int dim=-1, bool descending=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`"
function sort_values(self::Tensor; dim::Integer=-1, descending::Bool=false, values::Tensor,
    indices::Tensor)
    c_call(Raw.atg_sort_values, Tuple{Tensor,Tensor}, self, dim, descending, values, indices)
end

"`aten::sort.values_stable(Tensor self, *, bool? stable, int dim=-1, bool descending=False, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`"
function sort_values_stable(self::Tensor; stable::Maybe{Bool}, dim::Integer=-1,
    descending::Bool=false, values::Tensor, indices::Tensor)
    c_call(Raw.atg_sort_values_stable, Tuple{Tensor,Tensor}, self, c_ref(Bool, stable), dim,
        descending, values, indices)
end

"`aten::sort(Tensor self, int dim=-1, bool descending=False) -> (Tensor values, Tensor indices)`"
function sort(self::Tensor; dim::Integer=-1, descending::Bool=false)
    c_call(Raw.atg_sort, Tuple{Tensor,Tensor}, self, dim, descending)
end

"`aten::sort.stable(Tensor self, *, bool? stable, int dim=-1, bool descending=False) -> (Tensor values, Tensor indices)`"
function sort_stable(self::Tensor; stable::Maybe{Bool}, dim::Integer=-1, descending::Bool=false)
    c_call(Raw.atg_sort_stable, Tuple{Tensor,Tensor}, self, c_ref(Bool, stable), dim, descending)
end

"`aten::msort.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function msort_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_msort_out, Tensor, self, out)
end

"`aten::msort(Tensor self) -> Tensor`"
function msort(self::Tensor)
    c_call(Raw.atg_msort, Tensor, self)
end

"`aten::argsort(Tensor self, int dim=-1, bool descending=False) -> Tensor`"
function argsort(self::Tensor; dim::Integer=-1, descending::Bool=false)
    c_call(Raw.atg_argsort, Tensor, self, dim, descending)
end

"`aten::argsort.stable(Tensor self, *, bool stable, int dim=-1, bool descending=False) -> Tensor`"
function argsort_stable(self::Tensor; stable::Bool, dim::Integer=-1, descending::Bool=false)
    c_call(Raw.atg_argsort_stable, Tensor, self, stable, dim, descending)
end

"`aten::argsort.stable_out(Tensor self, *, bool stable, int dim=-1, bool descending=False, Tensor(a!) out) -> Tensor(a!)`"
function argsort_stable_out(self::Tensor; stable::Bool, dim::Integer=-1, descending::Bool=false,
    out::Tensor)
    c_call(Raw.atg_argsort_stable_out, Tensor, self, stable, dim, descending, out)
end

"`aten::topk.values(Tensor self, SymInt k, int dim=-1, bool largest=True, bool sorted=True, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`"
function topk_values(self::Tensor, k::Integer; dim::Integer=-1, largest::Bool=true,
    sorted::Bool=true, values::Tensor, indices::Tensor)
    c_call(Raw.atg_topk_values, Tuple{Tensor,Tensor}, self, k, dim, largest, sorted, values,
        indices)
end

"`aten::topk(Tensor self, SymInt k, int dim=-1, bool largest=True, bool sorted=True) -> (Tensor values, Tensor indices)`"
function topk(self::Tensor, k::Integer; dim::Integer=-1, largest::Bool=true, sorted::Bool=true)
    c_call(Raw.atg_topk, Tuple{Tensor,Tensor}, self, k, dim, largest, sorted)
end

"`aten::all(Tensor self) -> Tensor`"
function all(self::Tensor)
    c_call(Raw.atg_all, Tensor, self)
end

"`aten::all.all_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function all_all_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_all_all_out, Tensor, self, out)
end

"`aten::any(Tensor self) -> Tensor`"
function any(self::Tensor)
    c_call(Raw.atg_any, Tensor, self)
end

"`aten::any.all_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function any_all_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_any_all_out, Tensor, self, out)
end

"`aten::renorm.out(Tensor self, Scalar p, int dim, Scalar maxnorm, *, Tensor(a!) out) -> Tensor(a!)`"
function renorm_out(self::Tensor, p::Number, dim::Integer, maxnorm::Number; out::Tensor)
    c_call(Raw.atg_renorm_out, Tensor, self, c_scalar(p), dim, c_scalar(maxnorm), out)
end

"`aten::renorm(Tensor self, Scalar p, int dim, Scalar maxnorm) -> Tensor`"
function renorm(self::Tensor, p::Number, dim::Integer, maxnorm::Number)
    c_call(Raw.atg_renorm, Tensor, self, c_scalar(p), dim, c_scalar(maxnorm))
end

"`aten::renorm_(Tensor(a!) self, Scalar p, int dim, Scalar maxnorm) -> Tensor(a!)`"
function renorm!(self::Tensor, p::Number, dim::Integer, maxnorm::Number)
    c_call(Raw.atg_renorm_, Tensor, self, c_scalar(p), dim, c_scalar(maxnorm))
end

"`aten::unfold(Tensor(a) self, int dimension, int size, int step) -> Tensor(a)`"
function unfold(self::Tensor, dimension::Integer, size::Integer, step::Integer)
    c_call(Raw.atg_unfold, Tensor, self, dimension, size, step)
end

"`aten::unfold_backward(Tensor grad_in, SymInt[] input_sizes, int dim, int size, int step) -> Tensor`"
function unfold_backward(grad_in::Tensor, input_sizes::ListOf{Integer}, dim::Integer, size::Integer,
    step::Integer)
    c_call(Raw.atg_unfold_backward, Tensor, grad_in, c_list(Int64, input_sizes)..., dim, size, step)
end

"`aten::equal(Tensor self, Tensor other) -> bool`"
function equal(self::Tensor, other::Tensor)
    c_call(Raw.atg_equal, Bool, self, other)
end

"`aten::pow.Tensor_Tensor_out(Tensor self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)`"
function pow_tensor_tensor_out(self::Tensor, exponent::Tensor; out::Tensor)
    c_call(Raw.atg_pow_tensor_tensor_out, Tensor, self, exponent, out)
end

"`aten::pow.Tensor_Tensor(Tensor self, Tensor exponent) -> Tensor`"
function pow(self::Tensor, exponent::Tensor)
    c_call(Raw.atg_pow, Tensor, self, exponent)
end

"`aten::pow.Scalar_out(Scalar self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)`"
function pow_scalar_tensor_out(self::Number, exponent::Tensor; out::Tensor)
    c_call(Raw.atg_pow_scalar_tensor_out, Tensor, c_scalar(self), exponent, out)
end

"`aten::pow.Scalar(Scalar self, Tensor exponent) -> Tensor`"
function pow_scalar_tensor(self::Number, exponent::Tensor)
    c_call(Raw.atg_pow_scalar_tensor, Tensor, c_scalar(self), exponent)
end

"`aten::pow.Tensor_Scalar_out(Tensor self, Scalar exponent, *, Tensor(a!) out) -> Tensor(a!)`"
function pow_tensor_scalar_out(self::Tensor, exponent::Number; out::Tensor)
    c_call(Raw.atg_pow_tensor_scalar_out, Tensor, self, c_scalar(exponent), out)
end

"`aten::pow.Tensor_Scalar(Tensor self, Scalar exponent) -> Tensor`"
function pow_tensor_scalar(self::Tensor, exponent::Number)
    c_call(Raw.atg_pow_tensor_scalar, Tensor, self, c_scalar(exponent))
end

"`aten::pow_.Scalar(Tensor(a!) self, Scalar exponent) -> Tensor(a!)`"
function pow_scalar!(self::Tensor, exponent::Number)
    c_call(Raw.atg_pow_scalar_, Tensor, self, c_scalar(exponent))
end

"`aten::pow_.Tensor(Tensor(a!) self, Tensor exponent) -> Tensor(a!)`"
function pow!(self::Tensor, exponent::Tensor)
    c_call(Raw.atg_pow_, Tensor, self, exponent)
end

"`aten::float_power.Tensor_Tensor_out(Tensor self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)`"
function float_power_tensor_tensor_out(self::Tensor, exponent::Tensor; out::Tensor)
    c_call(Raw.atg_float_power_tensor_tensor_out, Tensor, self, exponent, out)
end

"`aten::float_power.Tensor_Tensor(Tensor self, Tensor exponent) -> Tensor`"
function float_power(self::Tensor, exponent::Tensor)
    c_call(Raw.atg_float_power, Tensor, self, exponent)
end

"`aten::float_power.Scalar_out(Scalar self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)`"
function float_power_scalar_tensor_out(self::Number, exponent::Tensor; out::Tensor)
    c_call(Raw.atg_float_power_scalar_tensor_out, Tensor, c_scalar(self), exponent, out)
end

"`aten::float_power.Scalar(Scalar self, Tensor exponent) -> Tensor`"
function float_power_scalar_tensor(self::Number, exponent::Tensor)
    c_call(Raw.atg_float_power_scalar_tensor, Tensor, c_scalar(self), exponent)
end

"`aten::float_power.Tensor_Scalar_out(Tensor self, Scalar exponent, *, Tensor(a!) out) -> Tensor(a!)`"
function float_power_tensor_scalar_out(self::Tensor, exponent::Number; out::Tensor)
    c_call(Raw.atg_float_power_tensor_scalar_out, Tensor, self, c_scalar(exponent), out)
end

"`aten::float_power.Tensor_Scalar(Tensor self, Scalar exponent) -> Tensor`"
function float_power_tensor_scalar(self::Tensor, exponent::Number)
    c_call(Raw.atg_float_power_tensor_scalar, Tensor, self, c_scalar(exponent))
end

"`aten::float_power_.Scalar(Tensor(a!) self, Scalar exponent) -> Tensor(a!)`"
function float_power_scalar!(self::Tensor, exponent::Number)
    c_call(Raw.atg_float_power_scalar_, Tensor, self, c_scalar(exponent))
end

"`aten::float_power_.Tensor(Tensor(a!) self, Tensor exponent) -> Tensor(a!)`"
function float_power!(self::Tensor, exponent::Tensor)
    c_call(Raw.atg_float_power_, Tensor, self, exponent)
end

"`aten::normal_(Tensor(a!) self, float mean=0, float std=1, *, Generator? generator=None) -> Tensor(a!)`"
function normal!(self::Tensor; mean::Real=0.0, std::Real=1.0, generator::Maybe{Generator}=nothing)
    c_call(Raw.atg_normal_, Tensor, self, mean, std, generator)
end

"`aten::normal_functional(Tensor self, float mean=0, float std=1, *, Generator? generator=None) -> Tensor`"
function normal_functional(self::Tensor; mean::Real=0.0, std::Real=1.0,
    generator::Maybe{Generator}=nothing)
    c_call(Raw.atg_normal_functional, Tensor, self, mean, std, generator)
end

"`aten::normal.Tensor_float_out(Tensor mean, float std=1, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`"
function normal_tensor_float_out(mean::Tensor; std::Real=1.0, generator::Maybe{Generator}=nothing,
    out::Tensor)
    c_call(Raw.atg_normal_tensor_float_out, Tensor, mean, std, generator, out)
end

"`aten::normal.Tensor_float(Tensor mean, float std=1, *, Generator? generator=None) -> Tensor`"
function normal(mean::Tensor; std::Real=1.0, generator::Maybe{Generator}=nothing)
    c_call(Raw.atg_normal, Tensor, mean, std, generator)
end

"`aten::normal.float_Tensor_out(float mean, Tensor std, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`"
function normal_float_tensor_out(mean::Real, std::Tensor; generator::Maybe{Generator}=nothing,
    out::Tensor)
    c_call(Raw.atg_normal_float_tensor_out, Tensor, mean, std, generator, out)
end

"`aten::normal.float_Tensor(float mean, Tensor std, *, Generator? generator=None) -> Tensor`"
function normal_float_tensor(mean::Real, std::Tensor; generator::Maybe{Generator}=nothing)
    c_call(Raw.atg_normal_float_tensor, Tensor, mean, std, generator)
end

"`aten::normal.Tensor_Tensor_out(Tensor mean, Tensor std, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`"
function normal_tensor_tensor_out(mean::Tensor, std::Tensor; generator::Maybe{Generator}=nothing,
    out::Tensor)
    c_call(Raw.atg_normal_tensor_tensor_out, Tensor, mean, std, generator, out)
end

"`aten::normal.Tensor_Tensor(Tensor mean, Tensor std, *, Generator? generator=None) -> Tensor`"
function normal_tensor_tensor(mean::Tensor, std::Tensor; generator::Maybe{Generator}=nothing)
    c_call(Raw.atg_normal_tensor_tensor, Tensor, mean, std, generator)
end

"`aten::normal.float_float(float mean, float std, SymInt[] size, *, Generator? generator=None, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function normal_float_float(mean::Real, std::Real,
    size::ListOf{Integer}; generator::Maybe{Generator}=nothing, dtype::Maybe{DType}=nothing,
    layout::Maybe{Symbol}=nothing, device::Maybe{AbstractString}=nothing,
    pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_normal_float_float, Tensor, mean, std, c_list(Int64, size)..., generator,
        c_dtype(dtype), c_enum(Raw.atg_layout_names, layout), c_device(device),
        c_ref(Bool, pin_memory))
end

"`aten::normal.float_float_out(float mean, float std, SymInt[] size, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`"
function normal_float_float_out(mean::Real, std::Real,
    size::ListOf{Integer}; generator::Maybe{Generator}=nothing, out::Tensor)
    c_call(Raw.atg_normal_float_float_out, Tensor, mean, std, c_list(Int64, size)..., generator,
        out)
end

"`aten::alias(Tensor(a) self) -> Tensor(a)`"
function alias(self::Tensor)
    c_call(Raw.atg_alias, Tensor, self)
end

"`aten::bucketize.Tensor(Tensor self, Tensor boundaries, *, bool out_int32=False, bool right=False) -> Tensor`"
function bucketize(self::Tensor, boundaries::Tensor; out_int32::Bool=false, right::Bool=false)
    c_call(Raw.atg_bucketize, Tensor, self, boundaries, out_int32, right)
end

"`aten::bucketize.Tensor_out(Tensor self, Tensor boundaries, *, bool out_int32=False, bool right=False, Tensor(a!) out) -> Tensor(a!)`"
function bucketize_tensor_out(self::Tensor, boundaries::Tensor; out_int32::Bool=false,
    right::Bool=false, out::Tensor)
    c_call(Raw.atg_bucketize_tensor_out, Tensor, self, boundaries, out_int32, right, out)
end

"`aten::bucketize.Scalar(Scalar self, Tensor boundaries, *, bool out_int32=False, bool right=False) -> Tensor`"
function bucketize_scalar(self::Number, boundaries::Tensor; out_int32::Bool=false,
    right::Bool=false)
    c_call(Raw.atg_bucketize_scalar, Tensor, c_scalar(self), boundaries, out_int32, right)
end

"`aten::searchsorted.Tensor(Tensor sorted_sequence, Tensor self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None) -> Tensor`"
function searchsorted(sorted_sequence::Tensor, self::Tensor; out_int32::Bool=false,
    right::Bool=false, side::Maybe{AbstractString}=nothing, sorter::Maybe{Tensor}=nothing)
    c_call(Raw.atg_searchsorted, Tensor, sorted_sequence, self, out_int32, right, side, sorter)
end

"`aten::searchsorted.Tensor_out(Tensor sorted_sequence, Tensor self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None, Tensor(a!) out) -> Tensor(a!)`"
function searchsorted_tensor_out(sorted_sequence::Tensor, self::Tensor; out_int32::Bool=false,
    right::Bool=false, side::Maybe{AbstractString}=nothing, sorter::Maybe{Tensor}=nothing,
    out::Tensor)
    c_call(Raw.atg_searchsorted_tensor_out, Tensor, sorted_sequence, self, out_int32, right, side,
        sorter, out)
end

"`aten::searchsorted.Scalar(Tensor sorted_sequence, Scalar self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None) -> Tensor`"
function searchsorted_scalar(sorted_sequence::Tensor, self::Number; out_int32::Bool=false,
    right::Bool=false, side::Maybe{AbstractString}=nothing, sorter::Maybe{Tensor}=nothing)
    c_call(Raw.atg_searchsorted_scalar, Tensor, sorted_sequence, c_scalar(self), out_int32, right,
        side, sorter)
end

"`aten::searchsorted.Scalar_out(Tensor sorted_sequence, Scalar self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None, Tensor(a!) out) -> Tensor(a!)`"
function searchsorted_scalar_out(sorted_sequence::Tensor, self::Number; out_int32::Bool=false,
    right::Bool=false, side::Maybe{AbstractString}=nothing, sorter::Maybe{Tensor}=nothing,
    out::Tensor)
    c_call(Raw.atg_searchsorted_scalar_out, Tensor, sorted_sequence, c_scalar(self), out_int32,
        right, side, sorter, out)
end

"`aten::mse_loss.out(Tensor self, Tensor target, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)`"
function mse_loss_out(self::Tensor, target::Tensor; reduction::Integer=1, out::Tensor)
    c_call(Raw.atg_mse_loss_out, Tensor, self, target, reduction, out)
end

"`aten::mse_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor`"
function mse_loss(self::Tensor, target::Tensor; reduction::Integer=1)
    c_call(Raw.atg_mse_loss, Tensor, self, target, reduction)
end

"`aten::mse_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, int reduction, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function mse_loss_backward_grad_input(grad_output::Tensor, self::Tensor, target::Tensor,
    reduction::Integer; grad_input::Tensor)
    c_call(Raw.atg_mse_loss_backward_grad_input, Tensor, grad_output, self, target, reduction,
        grad_input)
end

"`aten::mse_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction) -> Tensor`"
function mse_loss_backward(grad_output::Tensor, self::Tensor, target::Tensor, reduction::Integer)
    c_call(Raw.atg_mse_loss_backward, Tensor, grad_output, self, target, reduction)
end

"`aten::l1_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor`"
function l1_loss(self::Tensor, target::Tensor; reduction::Integer=1)
    c_call(Raw.atg_l1_loss, Tensor, self, target, reduction)
end

"`aten::multi_margin_loss.out(Tensor self, Tensor target, Scalar p=1, Scalar margin=1, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)`"
function multi_margin_loss_out(self::Tensor, target::Tensor; p::Maybe{Number}=nothing,
    margin::Maybe{Number}=nothing, weight::Maybe{Tensor}=nothing, reduction::Integer=1, out::Tensor)
    c_call(Raw.atg_multi_margin_loss_out, Tensor, self, target, c_scalar(p), c_scalar(margin),
        weight, reduction, out)
end

"`aten::multi_margin_loss(Tensor self, Tensor target, Scalar p=1, Scalar margin=1, Tensor? weight=None, int reduction=Mean) -> Tensor`"
function multi_margin_loss(self::Tensor, target::Tensor; p::Maybe{Number}=nothing,
    margin::Maybe{Number}=nothing, weight::Maybe{Tensor}=nothing, reduction::Integer=1)
    c_call(Raw.atg_multi_margin_loss, Tensor, self, target, c_scalar(p), c_scalar(margin), weight,
        reduction)
end

"`aten::multi_margin_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, Scalar p, Scalar margin, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function multi_margin_loss_backward_grad_input(grad_output::Tensor, self::Tensor, target::Tensor,
    p::Number, margin::Number; weight::Maybe{Tensor}=nothing, reduction::Integer=1,
    grad_input::Tensor)
    c_call(Raw.atg_multi_margin_loss_backward_grad_input, Tensor, grad_output, self, target,
        c_scalar(p), c_scalar(margin), weight, reduction, grad_input)
end

"`aten::multi_margin_loss_backward(Tensor grad_output, Tensor self, Tensor target, Scalar p, Scalar margin, Tensor? weight=None, int reduction=Mean) -> Tensor`"
function multi_margin_loss_backward(grad_output::Tensor, self::Tensor, target::Tensor, p::Number,
    margin::Number; weight::Maybe{Tensor}=nothing, reduction::Integer=1)
    c_call(Raw.atg_multi_margin_loss_backward, Tensor, grad_output, self, target, c_scalar(p),
        c_scalar(margin), weight, reduction)
end

"`aten::multilabel_margin_loss.out(Tensor self, Tensor target, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)`"
function multilabel_margin_loss_out(self::Tensor, target::Tensor; reduction::Integer=1, out::Tensor)
    c_call(Raw.atg_multilabel_margin_loss_out, Tensor, self, target, reduction, out)
end

"`aten::multilabel_margin_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor`"
function multilabel_margin_loss(self::Tensor, target::Tensor; reduction::Integer=1)
    c_call(Raw.atg_multilabel_margin_loss, Tensor, self, target, reduction)
end

"`aten::multilabel_margin_loss_forward.output(Tensor self, Tensor target, int reduction, *, Tensor(a!) output, Tensor(b!) is_target) -> (Tensor(a!), Tensor(b!))`"
function multilabel_margin_loss_forward_output(self::Tensor, target::Tensor,
    reduction::Integer; output::Tensor, is_target::Tensor)
    c_call(Raw.atg_multilabel_margin_loss_forward_output, Tuple{Tensor,Tensor}, self, target,
        reduction, output, is_target)
end

"`aten::multilabel_margin_loss_forward(Tensor self, Tensor target, int reduction) -> (Tensor output, Tensor is_target)`"
function multilabel_margin_loss_forward(self::Tensor, target::Tensor, reduction::Integer)
    c_call(Raw.atg_multilabel_margin_loss_forward, Tuple{Tensor,Tensor}, self, target, reduction)
end

"`aten::multilabel_margin_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, int reduction, Tensor is_target, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function multilabel_margin_loss_backward_grad_input(grad_output::Tensor, self::Tensor,
    target::Tensor, reduction::Integer, is_target::Tensor; grad_input::Tensor)
    c_call(Raw.atg_multilabel_margin_loss_backward_grad_input, Tensor, grad_output, self, target,
        reduction, is_target, grad_input)
end

"`aten::multilabel_margin_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction, Tensor is_target) -> Tensor`"
function multilabel_margin_loss_backward(grad_output::Tensor, self::Tensor, target::Tensor,
    reduction::Integer, is_target::Tensor)
    c_call(Raw.atg_multilabel_margin_loss_backward, Tensor, grad_output, self, target, reduction,
        is_target)
end

"`aten::nll_loss.out(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100, *, Tensor(a!) out) -> Tensor(a!)`"
function nll_loss_out(self::Tensor, target::Tensor; weight::Maybe{Tensor}=nothing,
    reduction::Integer=1, ignore_index::Integer=-100, out::Tensor)
    c_call(Raw.atg_nll_loss_out, Tensor, self, target, weight, reduction, ignore_index, out)
end

"`aten::nll_loss_nd(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100) -> Tensor`"
function nll_loss_nd(self::Tensor, target::Tensor; weight::Maybe{Tensor}=nothing,
    reduction::Integer=1, ignore_index::Integer=-100)
    c_call(Raw.atg_nll_loss_nd, Tensor, self, target, weight, reduction, ignore_index)
end

"`aten::nll_loss(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100) -> Tensor`"
function nll_loss(self::Tensor, target::Tensor; weight::Maybe{Tensor}=nothing, reduction::Integer=1,
    ignore_index::Integer=-100)
    c_call(Raw.atg_nll_loss, Tensor, self, target, weight, reduction, ignore_index)
end

"`aten::nll_loss_forward.output(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, *, Tensor(a!) output, Tensor(b!) total_weight) -> (Tensor(a!), Tensor(b!))`"
function nll_loss_forward_output(self::Tensor, target::Tensor, weight::Maybe{Tensor},
    reduction::Integer, ignore_index::Integer; output::Tensor, total_weight::Tensor)
    c_call(Raw.atg_nll_loss_forward_output, Tuple{Tensor,Tensor}, self, target, weight, reduction,
        ignore_index, output, total_weight)
end

"`aten::nll_loss_forward(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index) -> (Tensor output, Tensor total_weight)`"
function nll_loss_forward(self::Tensor, target::Tensor, weight::Maybe{Tensor}, reduction::Integer,
    ignore_index::Integer)
    c_call(Raw.atg_nll_loss_forward, Tuple{Tensor,Tensor}, self, target, weight, reduction,
        ignore_index)
end

"`aten::nll_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, Tensor total_weight, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function nll_loss_backward_grad_input(grad_output::Tensor, self::Tensor, target::Tensor,
    weight::Maybe{Tensor}, reduction::Integer, ignore_index::Integer,
    total_weight::Tensor; grad_input::Tensor)
    c_call(Raw.atg_nll_loss_backward_grad_input, Tensor, grad_output, self, target, weight,
        reduction, ignore_index, total_weight, grad_input)
end

"`aten::nll_loss_backward(Tensor grad_output, Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, Tensor total_weight) -> Tensor`"
function nll_loss_backward(grad_output::Tensor, self::Tensor, target::Tensor, weight::Maybe{Tensor},
    reduction::Integer, ignore_index::Integer, total_weight::Tensor)
    c_call(Raw.atg_nll_loss_backward, Tensor, grad_output, self, target, weight, reduction,
        ignore_index, total_weight)
end

"`aten::nll_loss2d.out(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100, *, Tensor(a!) out) -> Tensor(a!)`"
function nll_loss2d_out(self::Tensor, target::Tensor; weight::Maybe{Tensor}=nothing,
    reduction::Integer=1, ignore_index::Integer=-100, out::Tensor)
    c_call(Raw.atg_nll_loss2d_out, Tensor, self, target, weight, reduction, ignore_index, out)
end

"`aten::nll_loss2d(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100) -> Tensor`"
function nll_loss2d(self::Tensor, target::Tensor; weight::Maybe{Tensor}=nothing,
    reduction::Integer=1, ignore_index::Integer=-100)
    c_call(Raw.atg_nll_loss2d, Tensor, self, target, weight, reduction, ignore_index)
end

"`aten::nll_loss2d_forward.output(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, *, Tensor(a!) output, Tensor(b!) total_weight) -> (Tensor(a!), Tensor(b!))`"
function nll_loss2d_forward_output(self::Tensor, target::Tensor, weight::Maybe{Tensor},
    reduction::Integer, ignore_index::Integer; output::Tensor, total_weight::Tensor)
    c_call(Raw.atg_nll_loss2d_forward_output, Tuple{Tensor,Tensor}, self, target, weight, reduction,
        ignore_index, output, total_weight)
end

"`aten::nll_loss2d_forward(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index) -> (Tensor output, Tensor total_weight)`"
function nll_loss2d_forward(self::Tensor, target::Tensor, weight::Maybe{Tensor}, reduction::Integer,
    ignore_index::Integer)
    c_call(Raw.atg_nll_loss2d_forward, Tuple{Tensor,Tensor}, self, target, weight, reduction,
        ignore_index)
end

"`aten::nll_loss2d_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, Tensor total_weight, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function nll_loss2d_backward_grad_input(grad_output::Tensor, self::Tensor, target::Tensor,
    weight::Maybe{Tensor}, reduction::Integer, ignore_index::Integer,
    total_weight::Tensor; grad_input::Tensor)
    c_call(Raw.atg_nll_loss2d_backward_grad_input, Tensor, grad_output, self, target, weight,
        reduction, ignore_index, total_weight, grad_input)
end

"`aten::nll_loss2d_backward(Tensor grad_output, Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, Tensor total_weight) -> Tensor`"
function nll_loss2d_backward(grad_output::Tensor, self::Tensor, target::Tensor,
    weight::Maybe{Tensor}, reduction::Integer, ignore_index::Integer, total_weight::Tensor)
    c_call(Raw.atg_nll_loss2d_backward, Tensor, grad_output, self, target, weight, reduction,
        ignore_index, total_weight)
end

"`aten::smooth_l1_loss.out(Tensor self, Tensor target, int reduction=Mean, float beta=1.0, *, Tensor(a!) out) -> Tensor(a!)`"
function smooth_l1_loss_out(self::Tensor, target::Tensor; reduction::Integer=1, beta::Real=1.0,
    out::Tensor)
    c_call(Raw.atg_smooth_l1_loss_out, Tensor, self, target, reduction, beta, out)
end

"`aten::smooth_l1_loss(Tensor self, Tensor target, int reduction=Mean, float beta=1.0) -> Tensor`"
function smooth_l1_loss(self::Tensor, target::Tensor; reduction::Integer=1, beta::Real=1.0)
    c_call(Raw.atg_smooth_l1_loss, Tensor, self, target, reduction, beta)
end

"`aten::smooth_l1_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, int reduction, float beta, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function smooth_l1_loss_backward_grad_input(grad_output::Tensor, self::Tensor, target::Tensor,
    reduction::Integer, beta::Real; grad_input::Tensor)
    c_call(Raw.atg_smooth_l1_loss_backward_grad_input, Tensor, grad_output, self, target, reduction,
        beta, grad_input)
end

"`aten::smooth_l1_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction, float beta) -> Tensor`"
function smooth_l1_loss_backward(grad_output::Tensor, self::Tensor, target::Tensor,
    reduction::Integer, beta::Real)
    c_call(Raw.atg_smooth_l1_loss_backward, Tensor, grad_output, self, target, reduction, beta)
end

"`aten::huber_loss.out(Tensor self, Tensor target, int reduction=Mean, float delta=1.0, *, Tensor(a!) out) -> Tensor(a!)`"
function huber_loss_out(self::Tensor, target::Tensor; reduction::Integer=1, delta::Real=1.0,
    out::Tensor)
    c_call(Raw.atg_huber_loss_out, Tensor, self, target, reduction, delta, out)
end

"`aten::huber_loss(Tensor self, Tensor target, int reduction=Mean, float delta=1.0) -> Tensor`"
function huber_loss(self::Tensor, target::Tensor; reduction::Integer=1, delta::Real=1.0)
    c_call(Raw.atg_huber_loss, Tensor, self, target, reduction, delta)
end

"`aten::huber_loss_backward.out(Tensor grad_output, Tensor self, Tensor target, int reduction, float delta, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function huber_loss_backward_out(grad_output::Tensor, self::Tensor, target::Tensor,
    reduction::Integer, delta::Real; grad_input::Tensor)
    c_call(Raw.atg_huber_loss_backward_out, Tensor, grad_output, self, target, reduction, delta,
        grad_input)
end

"`aten::huber_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction, float delta) -> Tensor`"
function huber_loss_backward(grad_output::Tensor, self::Tensor, target::Tensor, reduction::Integer,
    delta::Real)
    c_call(Raw.atg_huber_loss_backward, Tensor, grad_output, self, target, reduction, delta)
end

"`aten::soft_margin_loss.out(Tensor self, Tensor target, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)`"
function soft_margin_loss_out(self::Tensor, target::Tensor; reduction::Integer=1, out::Tensor)
    c_call(Raw.atg_soft_margin_loss_out, Tensor, self, target, reduction, out)
end

"`aten::soft_margin_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor`"
function soft_margin_loss(self::Tensor, target::Tensor; reduction::Integer=1)
    c_call(Raw.atg_soft_margin_loss, Tensor, self, target, reduction)
end

"`aten::soft_margin_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, int reduction, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function soft_margin_loss_backward_grad_input(grad_output::Tensor, self::Tensor, target::Tensor,
    reduction::Integer; grad_input::Tensor)
    c_call(Raw.atg_soft_margin_loss_backward_grad_input, Tensor, grad_output, self, target,
        reduction, grad_input)
end

"`aten::soft_margin_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction) -> Tensor`"
function soft_margin_loss_backward(grad_output::Tensor, self::Tensor, target::Tensor,
    reduction::Integer)
    c_call(Raw.atg_soft_margin_loss_backward, Tensor, grad_output, self, target, reduction)
end

"`aten::elu.out(Tensor self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1, *, Tensor(a!) out) -> Tensor(a!)`"
function elu_out(self::Tensor; alpha::Maybe{Number}=nothing, scale::Maybe{Number}=nothing,
    input_scale::Maybe{Number}=nothing, out::Tensor)
    c_call(Raw.atg_elu_out, Tensor, self, c_scalar(alpha), c_scalar(scale), c_scalar(input_scale),
        out)
end

"`aten::elu(Tensor self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1) -> Tensor`"
function elu(self::Tensor; alpha::Maybe{Number}=nothing, scale::Maybe{Number}=nothing,
    input_scale::Maybe{Number}=nothing)
    c_call(Raw.atg_elu, Tensor, self, c_scalar(alpha), c_scalar(scale), c_scalar(input_scale))
end

"`aten::elu_backward.grad_input(Tensor grad_output, Scalar alpha, Scalar scale, Scalar input_scale, bool is_result, Tensor self_or_result, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function elu_backward_grad_input(grad_output::Tensor, alpha::Number, scale::Number,
    input_scale::Number, is_result::Bool, self_or_result::Tensor; grad_input::Tensor)
    c_call(Raw.atg_elu_backward_grad_input, Tensor, grad_output, c_scalar(alpha), c_scalar(scale),
        c_scalar(input_scale), is_result, self_or_result, grad_input)
end

"`aten::elu_backward(Tensor grad_output, Scalar alpha, Scalar scale, Scalar input_scale, bool is_result, Tensor self_or_result) -> Tensor`"
function elu_backward(grad_output::Tensor, alpha::Number, scale::Number, input_scale::Number,
    is_result::Bool, self_or_result::Tensor)
    c_call(Raw.atg_elu_backward, Tensor, grad_output, c_scalar(alpha), c_scalar(scale),
        c_scalar(input_scale), is_result, self_or_result)
end

"`aten::elu_(Tensor(a!) self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1) -> Tensor(a!)`"
function elu!(self::Tensor; alpha::Maybe{Number}=nothing, scale::Maybe{Number}=nothing,
    input_scale::Maybe{Number}=nothing)
    c_call(Raw.atg_elu_, Tensor, self, c_scalar(alpha), c_scalar(scale), c_scalar(input_scale))
end

"`aten::glu.out(Tensor self, int dim=-1, *, Tensor(a!) out) -> Tensor(a!)`"
function glu_out(self::Tensor; dim::Integer=-1, out::Tensor)
    c_call(Raw.atg_glu_out, Tensor, self, dim, out)
end

"`aten::glu(Tensor self, int dim=-1) -> Tensor`"
function glu(self::Tensor; dim::Integer=-1)
    c_call(Raw.atg_glu, Tensor, self, dim)
end

"`aten::glu_backward.grad_input(Tensor grad_output, Tensor self, int dim, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function glu_backward_grad_input(grad_output::Tensor, self::Tensor,
    dim::Integer; grad_input::Tensor)
    c_call(Raw.atg_glu_backward_grad_input, Tensor, grad_output, self, dim, grad_input)
end

"`aten::glu_backward(Tensor grad_output, Tensor self, int dim) -> Tensor`"
function glu_backward(grad_output::Tensor, self::Tensor, dim::Integer)
    c_call(Raw.atg_glu_backward, Tensor, grad_output, self, dim)
end

"`aten::glu_jvp(Tensor glu, Tensor x, Tensor dx, int dim) -> Tensor`"
function glu_jvp(glu::Tensor, x::Tensor, dx::Tensor, dim::Integer)
    c_call(Raw.atg_glu_jvp, Tensor, glu, x, dx, dim)
end

"`aten::glu_backward_jvp(Tensor grad_x, Tensor grad_glu, Tensor x, Tensor dgrad_glu, Tensor dx, int dim) -> Tensor`"
function glu_backward_jvp(grad_x::Tensor, grad_glu::Tensor, x::Tensor, dgrad_glu::Tensor,
    dx::Tensor, dim::Integer)
    c_call(Raw.atg_glu_backward_jvp, Tensor, grad_x, grad_glu, x, dgrad_glu, dx, dim)
end

"`aten::hardsigmoid.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function hardsigmoid_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_hardsigmoid_out, Tensor, self, out)
end

"`aten::hardsigmoid(Tensor self) -> Tensor`"
function hardsigmoid(self::Tensor)
    c_call(Raw.atg_hardsigmoid, Tensor, self)
end

"`aten::hardsigmoid_(Tensor(a!) self) -> Tensor(a!)`"
function hardsigmoid!(self::Tensor)
    c_call(Raw.atg_hardsigmoid_, Tensor, self)
end

"`aten::hardsigmoid_backward.grad_input(Tensor grad_output, Tensor self, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function hardsigmoid_backward_grad_input(grad_output::Tensor, self::Tensor; grad_input::Tensor)
    c_call(Raw.atg_hardsigmoid_backward_grad_input, Tensor, grad_output, self, grad_input)
end

"`aten::hardsigmoid_backward(Tensor grad_output, Tensor self) -> Tensor`"
function hardsigmoid_backward(grad_output::Tensor, self::Tensor)
    c_call(Raw.atg_hardsigmoid_backward, Tensor, grad_output, self)
end

"`aten::hardtanh.out(Tensor self, Scalar min_val=-1, Scalar max_val=1, *, Tensor(a!) out) -> Tensor(a!)`"
function hardtanh_out(self::Tensor; min_val::Maybe{Number}=nothing, max_val::Maybe{Number}=nothing,
    out::Tensor)
    c_call(Raw.atg_hardtanh_out, Tensor, self, c_scalar(min_val), c_scalar(max_val), out)
end

"`aten::hardtanh(Tensor self, Scalar min_val=-1, Scalar max_val=1) -> Tensor`"
function hardtanh(self::Tensor; min_val::Maybe{Number}=nothing, max_val::Maybe{Number}=nothing)
    c_call(Raw.atg_hardtanh, Tensor, self, c_scalar(min_val), c_scalar(max_val))
end

"`aten::hardtanh_backward.grad_input(Tensor grad_output, Tensor self, Scalar min_val, Scalar max_val, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function hardtanh_backward_grad_input(grad_output::Tensor, self::Tensor, min_val::Number,
    max_val::Number; grad_input::Tensor)
    c_call(Raw.atg_hardtanh_backward_grad_input, Tensor, grad_output, self, c_scalar(min_val),
        c_scalar(max_val), grad_input)
end

"`aten::hardtanh_backward(Tensor grad_output, Tensor self, Scalar min_val, Scalar max_val) -> Tensor`"
function hardtanh_backward(grad_output::Tensor, self::Tensor, min_val::Number, max_val::Number)
    c_call(Raw.atg_hardtanh_backward, Tensor, grad_output, self, c_scalar(min_val),
        c_scalar(max_val))
end

"`aten::hardtanh_(Tensor(a!) self, Scalar min_val=-1, Scalar max_val=1) -> Tensor(a!)`"
function hardtanh!(self::Tensor; min_val::Maybe{Number}=nothing, max_val::Maybe{Number}=nothing)
    c_call(Raw.atg_hardtanh_, Tensor, self, c_scalar(min_val), c_scalar(max_val))
end

"`aten::hardswish.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function hardswish_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_hardswish_out, Tensor, self, out)
end

"`aten::hardswish(Tensor self) -> Tensor`"
function hardswish(self::Tensor)
    c_call(Raw.atg_hardswish, Tensor, self)
end

"`aten::hardswish_(Tensor(a!) self) -> Tensor(a!)`"
function hardswish!(self::Tensor)
    c_call(Raw.atg_hardswish_, Tensor, self)
end

"`aten::hardswish_backward(Tensor grad_output, Tensor self) -> Tensor`"
function hardswish_backward(grad_output::Tensor, self::Tensor)
    c_call(Raw.atg_hardswish_backward, Tensor, grad_output, self)
end

"`aten::leaky_relu.out(Tensor self, Scalar negative_slope=0.01, *, Tensor(a!) out) -> Tensor(a!)`"
function leaky_relu_out(self::Tensor; negative_slope::Maybe{Number}=nothing, out::Tensor)
    c_call(Raw.atg_leaky_relu_out, Tensor, self, c_scalar(negative_slope), out)
end

"`aten::leaky_relu(Tensor self, Scalar negative_slope=0.01) -> Tensor`"
function leaky_relu(self::Tensor; negative_slope::Maybe{Number}=nothing)
    c_call(Raw.atg_leaky_relu, Tensor, self, c_scalar(negative_slope))
end

"`aten::leaky_relu_backward.grad_input(Tensor grad_output, Tensor self, Scalar negative_slope, bool self_is_result, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function leaky_relu_backward_grad_input(grad_output::Tensor, self::Tensor, negative_slope::Number,
    self_is_result::Bool; grad_input::Tensor)
    c_call(Raw.atg_leaky_relu_backward_grad_input, Tensor, grad_output, self,
        c_scalar(negative_slope), self_is_result, grad_input)
end

"`aten::leaky_relu_backward(Tensor grad_output, Tensor self, Scalar negative_slope, bool self_is_result) -> Tensor`"
function leaky_relu_backward(grad_output::Tensor, self::Tensor, negative_slope::Number,
    self_is_result::Bool)
    c_call(Raw.atg_leaky_relu_backward, Tensor, grad_output, self, c_scalar(negative_slope),
        self_is_result)
end

"`aten::leaky_relu_(Tensor(a!) self, Scalar negative_slope=0.01) -> Tensor(a!)`"
function leaky_relu!(self::Tensor; negative_slope::Maybe{Number}=nothing)
    c_call(Raw.atg_leaky_relu_, Tensor, self, c_scalar(negative_slope))
end

"`aten::log_sigmoid.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function log_sigmoid_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_log_sigmoid_out, Tensor, self, out)
end

"`aten::log_sigmoid(Tensor self) -> Tensor`"
function log_sigmoid(self::Tensor)
    c_call(Raw.atg_log_sigmoid, Tensor, self)
end

"`aten::log_sigmoid_forward.output(Tensor self, *, Tensor(a!) output, Tensor(b!) buffer) -> (Tensor(a!), Tensor(b!))`"
function log_sigmoid_forward_output(self::Tensor; output::Tensor, buffer::Tensor)
    c_call(Raw.atg_log_sigmoid_forward_output, Tuple{Tensor,Tensor}, self, output, buffer)
end

"`aten::log_sigmoid_forward(Tensor self) -> (Tensor output, Tensor buffer)`"
function log_sigmoid_forward(self::Tensor)
    c_call(Raw.atg_log_sigmoid_forward, Tuple{Tensor,Tensor}, self)
end

"`aten::log_sigmoid_backward.grad_input(Tensor grad_output, Tensor self, Tensor buffer, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function log_sigmoid_backward_grad_input(grad_output::Tensor, self::Tensor,
    buffer::Tensor; grad_input::Tensor)
    c_call(Raw.atg_log_sigmoid_backward_grad_input, Tensor, grad_output, self, buffer, grad_input)
end

"`aten::log_sigmoid_backward(Tensor grad_output, Tensor self, Tensor buffer) -> Tensor`"
function log_sigmoid_backward(grad_output::Tensor, self::Tensor, buffer::Tensor)
    c_call(Raw.atg_log_sigmoid_backward, Tensor, grad_output, self, buffer)
end

"`aten::rrelu_with_noise.out(Tensor self, Tensor(b!) noise, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None, *, Tensor(a!) out) -> Tensor(a!)`"
function rrelu_with_noise_out(self::Tensor, noise::Tensor; lower::Maybe{Number}=nothing,
    upper::Maybe{Number}=nothing, training::Bool=false, generator::Maybe{Generator}=nothing,
    out::Tensor)
    c_call(Raw.atg_rrelu_with_noise_out, Tensor, self, noise, c_scalar(lower), c_scalar(upper),
        training, generator, out)
end

"`aten::rrelu_with_noise(Tensor self, Tensor(b!) noise, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor`"
function rrelu_with_noise(self::Tensor, noise::Tensor; lower::Maybe{Number}=nothing,
    upper::Maybe{Number}=nothing, training::Bool=false, generator::Maybe{Generator}=nothing)
    c_call(Raw.atg_rrelu_with_noise, Tensor, self, noise, c_scalar(lower), c_scalar(upper),
        training, generator)
end

"`aten::rrelu_with_noise_backward(Tensor grad_output, Tensor self, Tensor noise, Scalar lower, Scalar upper, bool training, bool self_is_result) -> Tensor`"
function rrelu_with_noise_backward(grad_output::Tensor, self::Tensor, noise::Tensor, lower::Number,
    upper::Number, training::Bool, self_is_result::Bool)
    c_call(Raw.atg_rrelu_with_noise_backward, Tensor, grad_output, self, noise, c_scalar(lower),
        c_scalar(upper), training, self_is_result)
end

"`aten::rrelu_with_noise_(Tensor(a!) self, Tensor(b!) noise, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor(a!)`"
function rrelu_with_noise!(self::Tensor, noise::Tensor; lower::Maybe{Number}=nothing,
    upper::Maybe{Number}=nothing, training::Bool=false, generator::Maybe{Generator}=nothing)
    c_call(Raw.atg_rrelu_with_noise_, Tensor, self, noise, c_scalar(lower), c_scalar(upper),
        training, generator)
end

"`aten::softplus.out(Tensor self, Scalar beta=1, Scalar threshold=20, *, Tensor(a!) out) -> Tensor(a!)`"
function softplus_out(self::Tensor; beta::Maybe{Number}=nothing, threshold::Maybe{Number}=nothing,
    out::Tensor)
    c_call(Raw.atg_softplus_out, Tensor, self, c_scalar(beta), c_scalar(threshold), out)
end

"`aten::softplus(Tensor self, Scalar beta=1, Scalar threshold=20) -> Tensor`"
function softplus(self::Tensor; beta::Maybe{Number}=nothing, threshold::Maybe{Number}=nothing)
    c_call(Raw.atg_softplus, Tensor, self, c_scalar(beta), c_scalar(threshold))
end

"`aten::softplus_backward.grad_input(Tensor grad_output, Tensor self, Scalar beta, Scalar threshold, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function softplus_backward_grad_input(grad_output::Tensor, self::Tensor, beta::Number,
    threshold::Number; grad_input::Tensor)
    c_call(Raw.atg_softplus_backward_grad_input, Tensor, grad_output, self, c_scalar(beta),
        c_scalar(threshold), grad_input)
end

"`aten::softplus_backward(Tensor grad_output, Tensor self, Scalar beta, Scalar threshold) -> Tensor`"
function softplus_backward(grad_output::Tensor, self::Tensor, beta::Number, threshold::Number)
    c_call(Raw.atg_softplus_backward, Tensor, grad_output, self, c_scalar(beta),
        c_scalar(threshold))
end

"`aten::softshrink.out(Tensor self, Scalar lambd=0.5, *, Tensor(a!) out) -> Tensor(a!)`"
function softshrink_out(self::Tensor; lambd::Maybe{Number}=nothing, out::Tensor)
    c_call(Raw.atg_softshrink_out, Tensor, self, c_scalar(lambd), out)
end

"`aten::softshrink(Tensor self, Scalar lambd=0.5) -> Tensor`"
function softshrink(self::Tensor; lambd::Maybe{Number}=nothing)
    c_call(Raw.atg_softshrink, Tensor, self, c_scalar(lambd))
end

"`aten::softshrink_backward.grad_input(Tensor grad_output, Tensor self, Scalar lambd, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function softshrink_backward_grad_input(grad_output::Tensor, self::Tensor,
    lambd::Number; grad_input::Tensor)
    c_call(Raw.atg_softshrink_backward_grad_input, Tensor, grad_output, self, c_scalar(lambd),
        grad_input)
end

"`aten::softshrink_backward(Tensor grad_output, Tensor self, Scalar lambd) -> Tensor`"
function softshrink_backward(grad_output::Tensor, self::Tensor, lambd::Number)
    c_call(Raw.atg_softshrink_backward, Tensor, grad_output, self, c_scalar(lambd))
end

"`aten::adaptive_avg_pool2d.out(Tensor self, SymInt[2] output_size, *, Tensor(a!) out) -> Tensor(a!)`"
function adaptive_avg_pool2d_out(self::Tensor, output_size::ListOf{Integer}; out::Tensor)
    c_call(Raw.atg_adaptive_avg_pool2d_out, Tensor, self, c_list(Int64, output_size)..., out)
end

"`aten::adaptive_avg_pool2d(Tensor self, SymInt[2] output_size) -> Tensor`"
function adaptive_avg_pool2d(self::Tensor, output_size::ListOf{Integer})
    c_call(Raw.atg_adaptive_avg_pool2d, Tensor, self, c_list(Int64, output_size)...)
end

"`aten::_adaptive_avg_pool2d_backward(Tensor grad_output, Tensor self) -> Tensor`"
function internal_adaptive_avg_pool2d_backward(grad_output::Tensor, self::Tensor)
    c_call(Raw.atg_internal_adaptive_avg_pool2d_backward, Tensor, grad_output, self)
end

"`aten::adaptive_avg_pool3d.out(Tensor self, SymInt[3] output_size, *, Tensor(a!) out) -> Tensor(a!)`"
function adaptive_avg_pool3d_out(self::Tensor, output_size::ListOf{Integer}; out::Tensor)
    c_call(Raw.atg_adaptive_avg_pool3d_out, Tensor, self, c_list(Int64, output_size)..., out)
end

"`aten::adaptive_avg_pool3d(Tensor self, SymInt[3] output_size) -> Tensor`"
function adaptive_avg_pool3d(self::Tensor, output_size::ListOf{Integer})
    c_call(Raw.atg_adaptive_avg_pool3d, Tensor, self, c_list(Int64, output_size)...)
end

"`aten::adaptive_avg_pool3d_backward.grad_input(Tensor grad_output, Tensor self, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function adaptive_avg_pool3d_backward_grad_input(grad_output::Tensor,
    self::Tensor; grad_input::Tensor)
    c_call(Raw.atg_adaptive_avg_pool3d_backward_grad_input, Tensor, grad_output, self, grad_input)
end

"`aten::_adaptive_avg_pool3d_backward(Tensor grad_output, Tensor self) -> Tensor`"
function internal_adaptive_avg_pool3d_backward(grad_output::Tensor, self::Tensor)
    c_call(Raw.atg_internal_adaptive_avg_pool3d_backward, Tensor, grad_output, self)
end

"`aten::adaptive_max_pool2d.out(Tensor self, int[2] output_size, *, Tensor(a!) out, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))`"
function adaptive_max_pool2d_out(self::Tensor, output_size::ListOf{Integer}; out::Tensor,
    indices::Tensor)
    c_call(Raw.atg_adaptive_max_pool2d_out, Tuple{Tensor,Tensor}, self,
        c_list(Int64, output_size)..., out, indices)
end

"`aten::adaptive_max_pool2d(Tensor self, int[2] output_size) -> (Tensor, Tensor)`"
function adaptive_max_pool2d(self::Tensor, output_size::ListOf{Integer})
    c_call(Raw.atg_adaptive_max_pool2d, Tuple{Tensor,Tensor}, self, c_list(Int64, output_size)...)
end

"`aten::adaptive_max_pool2d_backward.grad_input(Tensor grad_output, Tensor self, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function adaptive_max_pool2d_backward_grad_input(grad_output::Tensor, self::Tensor,
    indices::Tensor; grad_input::Tensor)
    c_call(Raw.atg_adaptive_max_pool2d_backward_grad_input, Tensor, grad_output, self, indices,
        grad_input)
end

"`aten::adaptive_max_pool2d_backward(Tensor grad_output, Tensor self, Tensor indices) -> Tensor`"
function adaptive_max_pool2d_backward(grad_output::Tensor, self::Tensor, indices::Tensor)
    c_call(Raw.atg_adaptive_max_pool2d_backward, Tensor, grad_output, self, indices)
end

"`aten::adaptive_max_pool3d.out(Tensor self, int[3] output_size, *, Tensor(a!) out, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))`"
function adaptive_max_pool3d_out(self::Tensor, output_size::ListOf{Integer}; out::Tensor,
    indices::Tensor)
    c_call(Raw.atg_adaptive_max_pool3d_out, Tuple{Tensor,Tensor}, self,
        c_list(Int64, output_size)..., out, indices)
end

"`aten::adaptive_max_pool3d(Tensor self, int[3] output_size) -> (Tensor, Tensor)`"
function adaptive_max_pool3d(self::Tensor, output_size::ListOf{Integer})
    c_call(Raw.atg_adaptive_max_pool3d, Tuple{Tensor,Tensor}, self, c_list(Int64, output_size)...)
end

"`aten::adaptive_max_pool3d_backward.grad_input(Tensor grad_output, Tensor self, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function adaptive_max_pool3d_backward_grad_input(grad_output::Tensor, self::Tensor,
    indices::Tensor; grad_input::Tensor)
    c_call(Raw.atg_adaptive_max_pool3d_backward_grad_input, Tensor, grad_output, self, indices,
        grad_input)
end

"`aten::adaptive_max_pool3d_backward(Tensor grad_output, Tensor self, Tensor indices) -> Tensor`"
function adaptive_max_pool3d_backward(grad_output::Tensor, self::Tensor, indices::Tensor)
    c_call(Raw.atg_adaptive_max_pool3d_backward, Tensor, grad_output, self, indices)
end

"`aten::avg_pool2d.out(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None, *, Tensor(a!) out) -> Tensor(a!)`"
function avg_pool2d_out(self::Tensor,
    kernel_size::ListOf{Integer}; stride::Maybe{ListOf{Integer}}=nothing,
    padding::Maybe{ListOf{Integer}}=nothing, ceil_mode::Bool=false, count_include_pad::Bool=true,
    divisor_override::Maybe{Integer}=nothing, out::Tensor)
    c_call(Raw.atg_avg_pool2d_out, Tensor, self, c_list(Int64, kernel_size)...,
        c_list(Int64, stride)..., c_list(Int64, padding)..., ceil_mode, count_include_pad,
        c_ref(Int64, divisor_override), out)
end

"`aten::avg_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor`"
function avg_pool2d(self::Tensor,
    kernel_size::ListOf{Integer}; stride::Maybe{ListOf{Integer}}=nothing,
    padding::Maybe{ListOf{Integer}}=nothing, ceil_mode::Bool=false, count_include_pad::Bool=true,
    divisor_override::Maybe{Integer}=nothing)
    c_call(Raw.atg_avg_pool2d, Tensor, self, c_list(Int64, kernel_size)...,
        c_list(Int64, stride)..., c_list(Int64, padding)..., ceil_mode, count_include_pad,
        c_ref(Int64, divisor_override))
end

"`aten::avg_pool2d_backward.grad_input(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride, int[2] padding, bool ceil_mode, bool count_include_pad, int? divisor_override, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function avg_pool2d_backward_grad_input(grad_output::Tensor, self::Tensor,
    kernel_size::ListOf{Integer}, stride::ListOf{Integer}, padding::ListOf{Integer},
    ceil_mode::Bool, count_include_pad::Bool, divisor_override::Maybe{Integer}; grad_input::Tensor)
    c_call(Raw.atg_avg_pool2d_backward_grad_input, Tensor, grad_output, self,
        c_list(Int64, kernel_size)..., c_list(Int64, stride)..., c_list(Int64, padding)...,
        ceil_mode, count_include_pad, c_ref(Int64, divisor_override), grad_input)
end

"`aten::avg_pool2d_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride, int[2] padding, bool ceil_mode, bool count_include_pad, int? divisor_override) -> Tensor`"
function avg_pool2d_backward(grad_output::Tensor, self::Tensor, kernel_size::ListOf{Integer},
    stride::ListOf{Integer}, padding::ListOf{Integer}, ceil_mode::Bool, count_include_pad::Bool,
    divisor_override::Maybe{Integer})
    c_call(Raw.atg_avg_pool2d_backward, Tensor, grad_output, self, c_list(Int64, kernel_size)...,
        c_list(Int64, stride)..., c_list(Int64, padding)..., ceil_mode, count_include_pad,
        c_ref(Int64, divisor_override))
end

"`aten::avg_pool3d.out(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None, *, Tensor(a!) out) -> Tensor(a!)`"
function avg_pool3d_out(self::Tensor,
    kernel_size::ListOf{Integer}; stride::Maybe{ListOf{Integer}}=nothing,
    padding::Maybe{ListOf{Integer}}=nothing, ceil_mode::Bool=false, count_include_pad::Bool=true,
    divisor_override::Maybe{Integer}=nothing, out::Tensor)
    c_call(Raw.atg_avg_pool3d_out, Tensor, self, c_list(Int64, kernel_size)...,
        c_list(Int64, stride)..., c_list(Int64, padding)..., ceil_mode, count_include_pad,
        c_ref(Int64, divisor_override), out)
end

"`aten::avg_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor`"
function avg_pool3d(self::Tensor,
    kernel_size::ListOf{Integer}; stride::Maybe{ListOf{Integer}}=nothing,
    padding::Maybe{ListOf{Integer}}=nothing, ceil_mode::Bool=false, count_include_pad::Bool=true,
    divisor_override::Maybe{Integer}=nothing)
    c_call(Raw.atg_avg_pool3d, Tensor, self, c_list(Int64, kernel_size)...,
        c_list(Int64, stride)..., c_list(Int64, padding)..., ceil_mode, count_include_pad,
        c_ref(Int64, divisor_override))
end

"`aten::avg_pool3d_backward.grad_input(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] stride, int[3] padding, bool ceil_mode, bool count_include_pad, int? divisor_override, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function avg_pool3d_backward_grad_input(grad_output::Tensor, self::Tensor,
    kernel_size::ListOf{Integer}, stride::ListOf{Integer}, padding::ListOf{Integer},
    ceil_mode::Bool, count_include_pad::Bool, divisor_override::Maybe{Integer}; grad_input::Tensor)
    c_call(Raw.atg_avg_pool3d_backward_grad_input, Tensor, grad_output, self,
        c_list(Int64, kernel_size)..., c_list(Int64, stride)..., c_list(Int64, padding)...,
        ceil_mode, count_include_pad, c_ref(Int64, divisor_override), grad_input)
end

"`aten::avg_pool3d_backward(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] stride, int[3] padding, bool ceil_mode, bool count_include_pad, int? divisor_override) -> Tensor`"
function avg_pool3d_backward(grad_output::Tensor, self::Tensor, kernel_size::ListOf{Integer},
    stride::ListOf{Integer}, padding::ListOf{Integer}, ceil_mode::Bool, count_include_pad::Bool,
    divisor_override::Maybe{Integer})
    c_call(Raw.atg_avg_pool3d_backward, Tensor, grad_output, self, c_list(Int64, kernel_size)...,
        c_list(Int64, stride)..., c_list(Int64, padding)..., ceil_mode, count_include_pad,
        c_ref(Int64, divisor_override))
end

"`aten::fractional_max_pool2d.output(Tensor self, int[2] kernel_size, int[2] output_size, Tensor random_samples, *, Tensor(a!) output, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))`"
function fractional_max_pool2d_output(self::Tensor, kernel_size::ListOf{Integer},
    output_size::ListOf{Integer}, random_samples::Tensor; output::Tensor, indices::Tensor)
    c_call(Raw.atg_fractional_max_pool2d_output, Tuple{Tensor,Tensor}, self,
        c_list(Int64, kernel_size)..., c_list(Int64, output_size)..., random_samples, output,
        indices)
end

"`aten::fractional_max_pool2d(Tensor self, int[2] kernel_size, int[2] output_size, Tensor random_samples) -> (Tensor, Tensor)`"
function fractional_max_pool2d(self::Tensor, kernel_size::ListOf{Integer},
    output_size::ListOf{Integer}, random_samples::Tensor)
    c_call(Raw.atg_fractional_max_pool2d, Tuple{Tensor,Tensor}, self, c_list(Int64, kernel_size)...,
        c_list(Int64, output_size)..., random_samples)
end

"`aten::fractional_max_pool2d_backward.grad_input(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] output_size, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function fractional_max_pool2d_backward_grad_input(grad_output::Tensor, self::Tensor,
    kernel_size::ListOf{Integer}, output_size::ListOf{Integer}, indices::Tensor; grad_input::Tensor)
    c_call(Raw.atg_fractional_max_pool2d_backward_grad_input, Tensor, grad_output, self,
        c_list(Int64, kernel_size)..., c_list(Int64, output_size)..., indices, grad_input)
end

"`aten::fractional_max_pool2d_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] output_size, Tensor indices) -> Tensor`"
function fractional_max_pool2d_backward(grad_output::Tensor, self::Tensor,
    kernel_size::ListOf{Integer}, output_size::ListOf{Integer}, indices::Tensor)
    c_call(Raw.atg_fractional_max_pool2d_backward, Tensor, grad_output, self,
        c_list(Int64, kernel_size)..., c_list(Int64, output_size)..., indices)
end

"`aten::fractional_max_pool3d.output(Tensor self, int[3] kernel_size, int[3] output_size, Tensor random_samples, *, Tensor(a!) output, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))`"
function fractional_max_pool3d_output(self::Tensor, kernel_size::ListOf{Integer},
    output_size::ListOf{Integer}, random_samples::Tensor; output::Tensor, indices::Tensor)
    c_call(Raw.atg_fractional_max_pool3d_output, Tuple{Tensor,Tensor}, self,
        c_list(Int64, kernel_size)..., c_list(Int64, output_size)..., random_samples, output,
        indices)
end

"`aten::fractional_max_pool3d(Tensor self, int[3] kernel_size, int[3] output_size, Tensor random_samples) -> (Tensor, Tensor)`"
function fractional_max_pool3d(self::Tensor, kernel_size::ListOf{Integer},
    output_size::ListOf{Integer}, random_samples::Tensor)
    c_call(Raw.atg_fractional_max_pool3d, Tuple{Tensor,Tensor}, self, c_list(Int64, kernel_size)...,
        c_list(Int64, output_size)..., random_samples)
end

"`aten::fractional_max_pool3d_backward.grad_input(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] output_size, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function fractional_max_pool3d_backward_grad_input(grad_output::Tensor, self::Tensor,
    kernel_size::ListOf{Integer}, output_size::ListOf{Integer}, indices::Tensor; grad_input::Tensor)
    c_call(Raw.atg_fractional_max_pool3d_backward_grad_input, Tensor, grad_output, self,
        c_list(Int64, kernel_size)..., c_list(Int64, output_size)..., indices, grad_input)
end

"`aten::fractional_max_pool3d_backward(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] output_size, Tensor indices) -> Tensor`"
function fractional_max_pool3d_backward(grad_output::Tensor, self::Tensor,
    kernel_size::ListOf{Integer}, output_size::ListOf{Integer}, indices::Tensor)
    c_call(Raw.atg_fractional_max_pool3d_backward, Tensor, grad_output, self,
        c_list(Int64, kernel_size)..., c_list(Int64, output_size)..., indices)
end

"`aten::max_pool2d_with_indices.out(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False, *, Tensor(a!) out, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))`"
function max_pool2d_with_indices_out(self::Tensor,
    kernel_size::ListOf{Integer}; stride::Maybe{ListOf{Integer}}=nothing,
    padding::Maybe{ListOf{Integer}}=nothing, dilation::Maybe{ListOf{Integer}}=nothing,
    ceil_mode::Bool=false, out::Tensor, indices::Tensor)
    c_call(Raw.atg_max_pool2d_with_indices_out, Tuple{Tensor,Tensor}, self,
        c_list(Int64, kernel_size)..., c_list(Int64, stride)..., c_list(Int64, padding)...,
        c_list(Int64, dilation)..., ceil_mode, out, indices)
end

"`aten::max_pool2d_with_indices(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)`"
function max_pool2d_with_indices(self::Tensor,
    kernel_size::ListOf{Integer}; stride::Maybe{ListOf{Integer}}=nothing,
    padding::Maybe{ListOf{Integer}}=nothing, dilation::Maybe{ListOf{Integer}}=nothing,
    ceil_mode::Bool=false)
    c_call(Raw.atg_max_pool2d_with_indices, Tuple{Tensor,Tensor}, self,
        c_list(Int64, kernel_size)..., c_list(Int64, stride)..., c_list(Int64, padding)...,
        c_list(Int64, dilation)..., ceil_mode)
end

"`aten::max_pool2d_with_indices_backward.grad_input(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride, int[2] padding, int[2] dilation, bool ceil_mode, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function max_pool2d_with_indices_backward_grad_input(grad_output::Tensor, self::Tensor,
    kernel_size::ListOf{Integer}, stride::ListOf{Integer}, padding::ListOf{Integer},
    dilation::ListOf{Integer}, ceil_mode::Bool, indices::Tensor; grad_input::Tensor)
    c_call(Raw.atg_max_pool2d_with_indices_backward_grad_input, Tensor, grad_output, self,
        c_list(Int64, kernel_size)..., c_list(Int64, stride)..., c_list(Int64, padding)...,
        c_list(Int64, dilation)..., ceil_mode, indices, grad_input)
end

"`aten::max_pool2d_with_indices_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride, int[2] padding, int[2] dilation, bool ceil_mode, Tensor indices) -> Tensor`"
function max_pool2d_with_indices_backward(grad_output::Tensor, self::Tensor,
    kernel_size::ListOf{Integer}, stride::ListOf{Integer}, padding::ListOf{Integer},
    dilation::ListOf{Integer}, ceil_mode::Bool, indices::Tensor)
    c_call(Raw.atg_max_pool2d_with_indices_backward, Tensor, grad_output, self,
        c_list(Int64, kernel_size)..., c_list(Int64, stride)..., c_list(Int64, padding)...,
        c_list(Int64, dilation)..., ceil_mode, indices)
end

"`aten::max_pool3d_with_indices.out(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False, *, Tensor(a!) out, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))`"
function max_pool3d_with_indices_out(self::Tensor,
    kernel_size::ListOf{Integer}; stride::Maybe{ListOf{Integer}}=nothing,
    padding::Maybe{ListOf{Integer}}=nothing, dilation::Maybe{ListOf{Integer}}=nothing,
    ceil_mode::Bool=false, out::Tensor, indices::Tensor)
    c_call(Raw.atg_max_pool3d_with_indices_out, Tuple{Tensor,Tensor}, self,
        c_list(Int64, kernel_size)..., c_list(Int64, stride)..., c_list(Int64, padding)...,
        c_list(Int64, dilation)..., ceil_mode, out, indices)
end

"`aten::max_pool3d_with_indices(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)`"
function max_pool3d_with_indices(self::Tensor,
    kernel_size::ListOf{Integer}; stride::Maybe{ListOf{Integer}}=nothing,
    padding::Maybe{ListOf{Integer}}=nothing, dilation::Maybe{ListOf{Integer}}=nothing,
    ceil_mode::Bool=false)
    c_call(Raw.atg_max_pool3d_with_indices, Tuple{Tensor,Tensor}, self,
        c_list(Int64, kernel_size)..., c_list(Int64, stride)..., c_list(Int64, padding)...,
        c_list(Int64, dilation)..., ceil_mode)
end

"`aten::max_pool3d_with_indices_backward.grad_input(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] stride, int[3] padding, int[3] dilation, bool ceil_mode, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function max_pool3d_with_indices_backward_grad_input(grad_output::Tensor, self::Tensor,
    kernel_size::ListOf{Integer}, stride::ListOf{Integer}, padding::ListOf{Integer},
    dilation::ListOf{Integer}, ceil_mode::Bool, indices::Tensor; grad_input::Tensor)
    c_call(Raw.atg_max_pool3d_with_indices_backward_grad_input, Tensor, grad_output, self,
        c_list(Int64, kernel_size)..., c_list(Int64, stride)..., c_list(Int64, padding)...,
        c_list(Int64, dilation)..., ceil_mode, indices, grad_input)
end

"`aten::max_pool3d_with_indices_backward(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] stride, int[3] padding, int[3] dilation, bool ceil_mode, Tensor indices) -> Tensor`"
function max_pool3d_with_indices_backward(grad_output::Tensor, self::Tensor,
    kernel_size::ListOf{Integer}, stride::ListOf{Integer}, padding::ListOf{Integer},
    dilation::ListOf{Integer}, ceil_mode::Bool, indices::Tensor)
    c_call(Raw.atg_max_pool3d_with_indices_backward, Tensor, grad_output, self,
        c_list(Int64, kernel_size)..., c_list(Int64, stride)..., c_list(Int64, padding)...,
        c_list(Int64, dilation)..., ceil_mode, indices)
end

"`aten::max_unpool2d.out(Tensor self, Tensor indices, SymInt[2] output_size, *, Tensor(a!) out) -> Tensor(a!)`"
function max_unpool2d_out(self::Tensor, indices::Tensor, output_size::ListOf{Integer}; out::Tensor)
    c_call(Raw.atg_max_unpool2d_out, Tensor, self, indices, c_list(Int64, output_size)..., out)
end

"`aten::max_unpool2d(Tensor self, Tensor indices, SymInt[2] output_size) -> Tensor`"
function max_unpool2d(self::Tensor, indices::Tensor, output_size::ListOf{Integer})
    c_call(Raw.atg_max_unpool2d, Tensor, self, indices, c_list(Int64, output_size)...)
end

"`aten::max_unpool3d.out(Tensor self, Tensor indices, SymInt[3] output_size, int[3] stride, int[3] padding, *, Tensor(a!) out) -> Tensor(a!)`"
function max_unpool3d_out(self::Tensor, indices::Tensor, output_size::ListOf{Integer},
    stride::ListOf{Integer}, padding::ListOf{Integer}; out::Tensor)
    c_call(Raw.atg_max_unpool3d_out, Tensor, self, indices, c_list(Int64, output_size)...,
        c_list(Int64, stride)..., c_list(Int64, padding)..., out)
end

"`aten::max_unpool3d(Tensor self, Tensor indices, SymInt[3] output_size, int[3] stride, int[3] padding) -> Tensor`"
function max_unpool3d(self::Tensor, indices::Tensor, output_size::ListOf{Integer},
    stride::ListOf{Integer}, padding::ListOf{Integer})
    c_call(Raw.atg_max_unpool3d, Tensor, self, indices, c_list(Int64, output_size)...,
        c_list(Int64, stride)..., c_list(Int64, padding)...)
end

"`aten::reflection_pad1d.out(Tensor self, SymInt[2] padding, *, Tensor(a!) out) -> Tensor(a!)`"
function reflection_pad1d_out(self::Tensor, padding::ListOf{Integer}; out::Tensor)
    c_call(Raw.atg_reflection_pad1d_out, Tensor, self, c_list(Int64, padding)..., out)
end

"`aten::reflection_pad1d(Tensor self, SymInt[2] padding) -> Tensor`"
function reflection_pad1d(self::Tensor, padding::ListOf{Integer})
    c_call(Raw.atg_reflection_pad1d, Tensor, self, c_list(Int64, padding)...)
end

"`aten::reflection_pad1d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[2] padding, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function reflection_pad1d_backward_grad_input(grad_output::Tensor, self::Tensor,
    padding::ListOf{Integer}; grad_input::Tensor)
    c_call(Raw.atg_reflection_pad1d_backward_grad_input, Tensor, grad_output, self,
        c_list(Int64, padding)..., grad_input)
end

"`aten::reflection_pad1d_backward(Tensor grad_output, Tensor self, SymInt[2] padding) -> Tensor`"
function reflection_pad1d_backward(grad_output::Tensor, self::Tensor, padding::ListOf{Integer})
    c_call(Raw.atg_reflection_pad1d_backward, Tensor, grad_output, self, c_list(Int64, padding)...)
end

"`aten::reflection_pad2d.out(Tensor self, SymInt[4] padding, *, Tensor(a!) out) -> Tensor(a!)`"
function reflection_pad2d_out(self::Tensor, padding::ListOf{Integer}; out::Tensor)
    c_call(Raw.atg_reflection_pad2d_out, Tensor, self, c_list(Int64, padding)..., out)
end

"`aten::reflection_pad2d(Tensor self, SymInt[4] padding) -> Tensor`"
function reflection_pad2d(self::Tensor, padding::ListOf{Integer})
    c_call(Raw.atg_reflection_pad2d, Tensor, self, c_list(Int64, padding)...)
end

"`aten::reflection_pad2d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[4] padding, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function reflection_pad2d_backward_grad_input(grad_output::Tensor, self::Tensor,
    padding::ListOf{Integer}; grad_input::Tensor)
    c_call(Raw.atg_reflection_pad2d_backward_grad_input, Tensor, grad_output, self,
        c_list(Int64, padding)..., grad_input)
end

"`aten::reflection_pad2d_backward(Tensor grad_output, Tensor self, SymInt[4] padding) -> Tensor`"
function reflection_pad2d_backward(grad_output::Tensor, self::Tensor, padding::ListOf{Integer})
    c_call(Raw.atg_reflection_pad2d_backward, Tensor, grad_output, self, c_list(Int64, padding)...)
end

"`aten::reflection_pad3d.out(Tensor self, SymInt[6] padding, *, Tensor(a!) out) -> Tensor(a!)`"
function reflection_pad3d_out(self::Tensor, padding::ListOf{Integer}; out::Tensor)
    c_call(Raw.atg_reflection_pad3d_out, Tensor, self, c_list(Int64, padding)..., out)
end

"`aten::reflection_pad3d(Tensor self, SymInt[6] padding) -> Tensor`"
function reflection_pad3d(self::Tensor, padding::ListOf{Integer})
    c_call(Raw.atg_reflection_pad3d, Tensor, self, c_list(Int64, padding)...)
end

"`aten::reflection_pad3d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[6] padding, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function reflection_pad3d_backward_grad_input(grad_output::Tensor, self::Tensor,
    padding::ListOf{Integer}; grad_input::Tensor)
    c_call(Raw.atg_reflection_pad3d_backward_grad_input, Tensor, grad_output, self,
        c_list(Int64, padding)..., grad_input)
end

"`aten::reflection_pad3d_backward(Tensor grad_output, Tensor self, SymInt[6] padding) -> Tensor`"
function reflection_pad3d_backward(grad_output::Tensor, self::Tensor, padding::ListOf{Integer})
    c_call(Raw.atg_reflection_pad3d_backward, Tensor, grad_output, self, c_list(Int64, padding)...)
end

"`aten::replication_pad1d.out(Tensor self, SymInt[2] padding, *, Tensor(a!) out) -> Tensor(a!)`"
function replication_pad1d_out(self::Tensor, padding::ListOf{Integer}; out::Tensor)
    c_call(Raw.atg_replication_pad1d_out, Tensor, self, c_list(Int64, padding)..., out)
end

"`aten::replication_pad1d(Tensor self, SymInt[2] padding) -> Tensor`"
function replication_pad1d(self::Tensor, padding::ListOf{Integer})
    c_call(Raw.atg_replication_pad1d, Tensor, self, c_list(Int64, padding)...)
end

"`aten::replication_pad1d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[2] padding, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function replication_pad1d_backward_grad_input(grad_output::Tensor, self::Tensor,
    padding::ListOf{Integer}; grad_input::Tensor)
    c_call(Raw.atg_replication_pad1d_backward_grad_input, Tensor, grad_output, self,
        c_list(Int64, padding)..., grad_input)
end

"`aten::replication_pad1d_backward(Tensor grad_output, Tensor self, SymInt[2] padding) -> Tensor`"
function replication_pad1d_backward(grad_output::Tensor, self::Tensor, padding::ListOf{Integer})
    c_call(Raw.atg_replication_pad1d_backward, Tensor, grad_output, self, c_list(Int64, padding)...)
end

"`aten::replication_pad2d.out(Tensor self, SymInt[4] padding, *, Tensor(a!) out) -> Tensor(a!)`"
function replication_pad2d_out(self::Tensor, padding::ListOf{Integer}; out::Tensor)
    c_call(Raw.atg_replication_pad2d_out, Tensor, self, c_list(Int64, padding)..., out)
end

"`aten::replication_pad2d(Tensor self, SymInt[4] padding) -> Tensor`"
function replication_pad2d(self::Tensor, padding::ListOf{Integer})
    c_call(Raw.atg_replication_pad2d, Tensor, self, c_list(Int64, padding)...)
end

"`aten::replication_pad2d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[4] padding, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function replication_pad2d_backward_grad_input(grad_output::Tensor, self::Tensor,
    padding::ListOf{Integer}; grad_input::Tensor)
    c_call(Raw.atg_replication_pad2d_backward_grad_input, Tensor, grad_output, self,
        c_list(Int64, padding)..., grad_input)
end

"`aten::replication_pad2d_backward(Tensor grad_output, Tensor self, SymInt[4] padding) -> Tensor`"
function replication_pad2d_backward(grad_output::Tensor, self::Tensor, padding::ListOf{Integer})
    c_call(Raw.atg_replication_pad2d_backward, Tensor, grad_output, self, c_list(Int64, padding)...)
end

"`aten::replication_pad3d.out(Tensor self, SymInt[6] padding, *, Tensor(a!) out) -> Tensor(a!)`"
function replication_pad3d_out(self::Tensor, padding::ListOf{Integer}; out::Tensor)
    c_call(Raw.atg_replication_pad3d_out, Tensor, self, c_list(Int64, padding)..., out)
end

"`aten::replication_pad3d(Tensor self, SymInt[6] padding) -> Tensor`"
function replication_pad3d(self::Tensor, padding::ListOf{Integer})
    c_call(Raw.atg_replication_pad3d, Tensor, self, c_list(Int64, padding)...)
end

"`aten::replication_pad3d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[6] padding, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function replication_pad3d_backward_grad_input(grad_output::Tensor, self::Tensor,
    padding::ListOf{Integer}; grad_input::Tensor)
    c_call(Raw.atg_replication_pad3d_backward_grad_input, Tensor, grad_output, self,
        c_list(Int64, padding)..., grad_input)
end

"`aten::replication_pad3d_backward(Tensor grad_output, Tensor self, SymInt[6] padding) -> Tensor`"
function replication_pad3d_backward(grad_output::Tensor, self::Tensor, padding::ListOf{Integer})
    c_call(Raw.atg_replication_pad3d_backward, Tensor, grad_output, self, c_list(Int64, padding)...)
end

"`aten::pad(Tensor self, SymInt[] pad, str mode=\"constant\", float? value=None) -> Tensor`"
function pad(self::Tensor, pad::ListOf{Integer}; mode::Maybe{AbstractString}=nothing,
    value::Maybe{Real}=nothing)
    c_call(Raw.atg_pad, Tensor, self, c_list(Int64, pad)..., mode, c_ref(Float64, value))
end

"`aten::upsample_linear1d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`"
function upsample_linear1d_vec(input::Tensor, output_size::Maybe{ListOf{Integer}},
    align_corners::Bool, scale_factors::Maybe{ListOf{Real}})
    c_call(Raw.atg_upsample_linear1d_vec, Tensor, input, c_list(Int64, output_size)...,
        align_corners, c_list(Float64, scale_factors)...)
end

"`aten::upsample_bilinear2d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`"
function upsample_bilinear2d_vec(input::Tensor, output_size::Maybe{ListOf{Integer}},
    align_corners::Bool, scale_factors::Maybe{ListOf{Real}})
    c_call(Raw.atg_upsample_bilinear2d_vec, Tensor, input, c_list(Int64, output_size)...,
        align_corners, c_list(Float64, scale_factors)...)
end

"`aten::_upsample_bilinear2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`"
function internal_upsample_bilinear2d_aa_vec(input::Tensor, output_size::Maybe{ListOf{Integer}},
    align_corners::Bool, scale_factors::Maybe{ListOf{Real}})
    c_call(Raw.atg_internal_upsample_bilinear2d_aa_vec, Tensor, input,
        c_list(Int64, output_size)..., align_corners, c_list(Float64, scale_factors)...)
end

"`aten::upsample_trilinear3d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`"
function upsample_trilinear3d_vec(input::Tensor, output_size::Maybe{ListOf{Integer}},
    align_corners::Bool, scale_factors::Maybe{ListOf{Real}})
    c_call(Raw.atg_upsample_trilinear3d_vec, Tensor, input, c_list(Int64, output_size)...,
        align_corners, c_list(Float64, scale_factors)...)
end

"`aten::upsample_bicubic2d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`"
function upsample_bicubic2d_vec(input::Tensor, output_size::Maybe{ListOf{Integer}},
    align_corners::Bool, scale_factors::Maybe{ListOf{Real}})
    c_call(Raw.atg_upsample_bicubic2d_vec, Tensor, input, c_list(Int64, output_size)...,
        align_corners, c_list(Float64, scale_factors)...)
end

"`aten::_upsample_bicubic2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor`"
function internal_upsample_bicubic2d_aa_vec(input::Tensor, output_size::Maybe{ListOf{Integer}},
    align_corners::Bool, scale_factors::Maybe{ListOf{Real}})
    c_call(Raw.atg_internal_upsample_bicubic2d_aa_vec, Tensor, input, c_list(Int64, output_size)...,
        align_corners, c_list(Float64, scale_factors)...)
end

"`aten::upsample_nearest1d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor`"
function upsample_nearest1d_vec(input::Tensor, output_size::Maybe{ListOf{Integer}},
    scale_factors::Maybe{ListOf{Real}})
    c_call(Raw.atg_upsample_nearest1d_vec, Tensor, input, c_list(Int64, output_size)...,
        c_list(Float64, scale_factors)...)
end

"`aten::_upsample_nearest_exact1d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor`"
function internal_upsample_nearest_exact1d_vec(input::Tensor, output_size::Maybe{ListOf{Integer}},
    scale_factors::Maybe{ListOf{Real}})
    c_call(Raw.atg_internal_upsample_nearest_exact1d_vec, Tensor, input,
        c_list(Int64, output_size)..., c_list(Float64, scale_factors)...)
end

"`aten::upsample_nearest2d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor`"
function upsample_nearest2d_vec(input::Tensor, output_size::Maybe{ListOf{Integer}},
    scale_factors::Maybe{ListOf{Real}})
    c_call(Raw.atg_upsample_nearest2d_vec, Tensor, input, c_list(Int64, output_size)...,
        c_list(Float64, scale_factors)...)
end

"`aten::_upsample_nearest_exact2d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor`"
function internal_upsample_nearest_exact2d_vec(input::Tensor, output_size::Maybe{ListOf{Integer}},
    scale_factors::Maybe{ListOf{Real}})
    c_call(Raw.atg_internal_upsample_nearest_exact2d_vec, Tensor, input,
        c_list(Int64, output_size)..., c_list(Float64, scale_factors)...)
end

"`aten::upsample_nearest3d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor`"
function upsample_nearest3d_vec(input::Tensor, output_size::Maybe{ListOf{Integer}},
    scale_factors::Maybe{ListOf{Real}})
    c_call(Raw.atg_upsample_nearest3d_vec, Tensor, input, c_list(Int64, output_size)...,
        c_list(Float64, scale_factors)...)
end

"`aten::_upsample_nearest_exact3d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor`"
function internal_upsample_nearest_exact3d_vec(input::Tensor, output_size::Maybe{ListOf{Integer}},
    scale_factors::Maybe{ListOf{Real}})
    c_call(Raw.atg_internal_upsample_nearest_exact3d_vec, Tensor, input,
        c_list(Int64, output_size)..., c_list(Float64, scale_factors)...)
end

"`aten::upsample_linear1d.out(Tensor self, SymInt[1] output_size, bool align_corners, float? scales=None, *, Tensor(a!) out) -> Tensor(a!)`"
function upsample_linear1d_out(self::Tensor, output_size::ListOf{Integer},
    align_corners::Bool; scales::Maybe{Real}=nothing, out::Tensor)
    c_call(Raw.atg_upsample_linear1d_out, Tensor, self, c_list(Int64, output_size)...,
        align_corners, c_ref(Float64, scales), out)
end

"`aten::upsample_linear1d(Tensor self, SymInt[1] output_size, bool align_corners, float? scales=None) -> Tensor`"
function upsample_linear1d(self::Tensor, output_size::ListOf{Integer},
    align_corners::Bool; scales::Maybe{Real}=nothing)
    c_call(Raw.atg_upsample_linear1d, Tensor, self, c_list(Int64, output_size)..., align_corners,
        c_ref(Float64, scales))
end

"`aten::upsample_linear1d_backward.grad_input(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, bool align_corners, float? scales=None, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function upsample_linear1d_backward_grad_input(grad_output::Tensor, output_size::ListOf{Integer},
    input_size::ListOf{Integer}, align_corners::Bool; scales::Maybe{Real}=nothing,
    grad_input::Tensor)
    c_call(Raw.atg_upsample_linear1d_backward_grad_input, Tensor, grad_output,
        c_list(Int64, output_size)..., c_list(Int64, input_size)..., align_corners,
        c_ref(Float64, scales), grad_input)
end

"`aten::upsample_linear1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, bool align_corners, float? scales=None) -> Tensor`"
function upsample_linear1d_backward(grad_output::Tensor, output_size::ListOf{Integer},
    input_size::ListOf{Integer}, align_corners::Bool; scales::Maybe{Real}=nothing)
    c_call(Raw.atg_upsample_linear1d_backward, Tensor, grad_output, c_list(Int64, output_size)...,
        c_list(Int64, input_size)..., align_corners, c_ref(Float64, scales))
end

"`aten::upsample_bilinear2d.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`"
function upsample_bilinear2d_out(self::Tensor, output_size::ListOf{Integer},
    align_corners::Bool; scales_h::Maybe{Real}=nothing, scales_w::Maybe{Real}=nothing, out::Tensor)
    c_call(Raw.atg_upsample_bilinear2d_out, Tensor, self, c_list(Int64, output_size)...,
        align_corners, c_ref(Float64, scales_h), c_ref(Float64, scales_w), out)
end

"`aten::upsample_bilinear2d(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`"
function upsample_bilinear2d(self::Tensor, output_size::ListOf{Integer},
    align_corners::Bool; scales_h::Maybe{Real}=nothing, scales_w::Maybe{Real}=nothing)
    c_call(Raw.atg_upsample_bilinear2d, Tensor, self, c_list(Int64, output_size)..., align_corners,
        c_ref(Float64, scales_h), c_ref(Float64, scales_w))
end

"`aten::upsample_bilinear2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function upsample_bilinear2d_backward_grad_input(grad_output::Tensor, output_size::ListOf{Integer},
    input_size::ListOf{Integer}, align_corners::Bool; scales_h::Maybe{Real}=nothing,
    scales_w::Maybe{Real}=nothing, grad_input::Tensor)
    c_call(Raw.atg_upsample_bilinear2d_backward_grad_input, Tensor, grad_output,
        c_list(Int64, output_size)..., c_list(Int64, input_size)..., align_corners,
        c_ref(Float64, scales_h), c_ref(Float64, scales_w), grad_input)
end

"`aten::upsample_bilinear2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`"
function upsample_bilinear2d_backward(grad_output::Tensor, output_size::ListOf{Integer},
    input_size::ListOf{Integer}, align_corners::Bool; scales_h::Maybe{Real}=nothing,
    scales_w::Maybe{Real}=nothing)
    c_call(Raw.atg_upsample_bilinear2d_backward, Tensor, grad_output, c_list(Int64, output_size)...,
        c_list(Int64, input_size)..., align_corners, c_ref(Float64, scales_h),
        c_ref(Float64, scales_w))
end

"`aten::_upsample_bilinear2d_aa.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`"
function internal_upsample_bilinear2d_aa_out(self::Tensor, output_size::ListOf{Integer},
    align_corners::Bool; scales_h::Maybe{Real}=nothing, scales_w::Maybe{Real}=nothing, out::Tensor)
    c_call(Raw.atg_internal_upsample_bilinear2d_aa_out, Tensor, self, c_list(Int64, output_size)...,
        align_corners, c_ref(Float64, scales_h), c_ref(Float64, scales_w), out)
end

"`aten::_upsample_bilinear2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`"
function internal_upsample_bilinear2d_aa(self::Tensor, output_size::ListOf{Integer},
    align_corners::Bool; scales_h::Maybe{Real}=nothing, scales_w::Maybe{Real}=nothing)
    c_call(Raw.atg_internal_upsample_bilinear2d_aa, Tensor, self, c_list(Int64, output_size)...,
        align_corners, c_ref(Float64, scales_h), c_ref(Float64, scales_w))
end

"`aten::_upsample_bilinear2d_aa_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function internal_upsample_bilinear2d_aa_backward_grad_input(grad_output::Tensor,
    output_size::ListOf{Integer}, input_size::ListOf{Integer},
    align_corners::Bool; scales_h::Maybe{Real}=nothing, scales_w::Maybe{Real}=nothing,
    grad_input::Tensor)
    c_call(Raw.atg_internal_upsample_bilinear2d_aa_backward_grad_input, Tensor, grad_output,
        c_list(Int64, output_size)..., c_list(Int64, input_size)..., align_corners,
        c_ref(Float64, scales_h), c_ref(Float64, scales_w), grad_input)
end

"`aten::_upsample_bilinear2d_aa_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`"
function internal_upsample_bilinear2d_aa_backward(grad_output::Tensor, output_size::ListOf{Integer},
    input_size::ListOf{Integer}, align_corners::Bool; scales_h::Maybe{Real}=nothing,
    scales_w::Maybe{Real}=nothing)
    c_call(Raw.atg_internal_upsample_bilinear2d_aa_backward, Tensor, grad_output,
        c_list(Int64, output_size)..., c_list(Int64, input_size)..., align_corners,
        c_ref(Float64, scales_h), c_ref(Float64, scales_w))
end

"`aten::upsample_bicubic2d.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`"
function upsample_bicubic2d_out(self::Tensor, output_size::ListOf{Integer},
    align_corners::Bool; scales_h::Maybe{Real}=nothing, scales_w::Maybe{Real}=nothing, out::Tensor)
    c_call(Raw.atg_upsample_bicubic2d_out, Tensor, self, c_list(Int64, output_size)...,
        align_corners, c_ref(Float64, scales_h), c_ref(Float64, scales_w), out)
end

"`aten::upsample_bicubic2d(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`"
function upsample_bicubic2d(self::Tensor, output_size::ListOf{Integer},
    align_corners::Bool; scales_h::Maybe{Real}=nothing, scales_w::Maybe{Real}=nothing)
    c_call(Raw.atg_upsample_bicubic2d, Tensor, self, c_list(Int64, output_size)..., align_corners,
        c_ref(Float64, scales_h), c_ref(Float64, scales_w))
end

"`aten::upsample_bicubic2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function upsample_bicubic2d_backward_grad_input(grad_output::Tensor, output_size::ListOf{Integer},
    input_size::ListOf{Integer}, align_corners::Bool; scales_h::Maybe{Real}=nothing,
    scales_w::Maybe{Real}=nothing, grad_input::Tensor)
    c_call(Raw.atg_upsample_bicubic2d_backward_grad_input, Tensor, grad_output,
        c_list(Int64, output_size)..., c_list(Int64, input_size)..., align_corners,
        c_ref(Float64, scales_h), c_ref(Float64, scales_w), grad_input)
end

"`aten::upsample_bicubic2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`"
function upsample_bicubic2d_backward(grad_output::Tensor, output_size::ListOf{Integer},
    input_size::ListOf{Integer}, align_corners::Bool; scales_h::Maybe{Real}=nothing,
    scales_w::Maybe{Real}=nothing)
    c_call(Raw.atg_upsample_bicubic2d_backward, Tensor, grad_output, c_list(Int64, output_size)...,
        c_list(Int64, input_size)..., align_corners, c_ref(Float64, scales_h),
        c_ref(Float64, scales_w))
end

"`aten::_upsample_bicubic2d_aa.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`"
function internal_upsample_bicubic2d_aa_out(self::Tensor, output_size::ListOf{Integer},
    align_corners::Bool; scales_h::Maybe{Real}=nothing, scales_w::Maybe{Real}=nothing, out::Tensor)
    c_call(Raw.atg_internal_upsample_bicubic2d_aa_out, Tensor, self, c_list(Int64, output_size)...,
        align_corners, c_ref(Float64, scales_h), c_ref(Float64, scales_w), out)
end

"`aten::_upsample_bicubic2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`"
function internal_upsample_bicubic2d_aa(self::Tensor, output_size::ListOf{Integer},
    align_corners::Bool; scales_h::Maybe{Real}=nothing, scales_w::Maybe{Real}=nothing)
    c_call(Raw.atg_internal_upsample_bicubic2d_aa, Tensor, self, c_list(Int64, output_size)...,
        align_corners, c_ref(Float64, scales_h), c_ref(Float64, scales_w))
end

"`aten::_upsample_bicubic2d_aa_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function internal_upsample_bicubic2d_aa_backward_grad_input(grad_output::Tensor,
    output_size::ListOf{Integer}, input_size::ListOf{Integer},
    align_corners::Bool; scales_h::Maybe{Real}=nothing, scales_w::Maybe{Real}=nothing,
    grad_input::Tensor)
    c_call(Raw.atg_internal_upsample_bicubic2d_aa_backward_grad_input, Tensor, grad_output,
        c_list(Int64, output_size)..., c_list(Int64, input_size)..., align_corners,
        c_ref(Float64, scales_h), c_ref(Float64, scales_w), grad_input)
end

"`aten::_upsample_bicubic2d_aa_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`"
function internal_upsample_bicubic2d_aa_backward(grad_output::Tensor, output_size::ListOf{Integer},
    input_size::ListOf{Integer}, align_corners::Bool; scales_h::Maybe{Real}=nothing,
    scales_w::Maybe{Real}=nothing)
    c_call(Raw.atg_internal_upsample_bicubic2d_aa_backward, Tensor, grad_output,
        c_list(Int64, output_size)..., c_list(Int64, input_size)..., align_corners,
        c_ref(Float64, scales_h), c_ref(Float64, scales_w))
end

"`aten::upsample_trilinear3d.out(Tensor self, SymInt[3] output_size, bool align_corners, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`"
function upsample_trilinear3d_out(self::Tensor, output_size::ListOf{Integer},
    align_corners::Bool; scales_d::Maybe{Real}=nothing, scales_h::Maybe{Real}=nothing,
    scales_w::Maybe{Real}=nothing, out::Tensor)
    c_call(Raw.atg_upsample_trilinear3d_out, Tensor, self, c_list(Int64, output_size)...,
        align_corners, c_ref(Float64, scales_d), c_ref(Float64, scales_h), c_ref(Float64, scales_w),
        out)
end

"`aten::upsample_trilinear3d(Tensor self, SymInt[3] output_size, bool align_corners, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor`"
function upsample_trilinear3d(self::Tensor, output_size::ListOf{Integer},
    align_corners::Bool; scales_d::Maybe{Real}=nothing, scales_h::Maybe{Real}=nothing,
    scales_w::Maybe{Real}=nothing)
    c_call(Raw.atg_upsample_trilinear3d, Tensor, self, c_list(Int64, output_size)..., align_corners,
        c_ref(Float64, scales_d), c_ref(Float64, scales_h), c_ref(Float64, scales_w))
end

"`aten::upsample_trilinear3d_backward.grad_input(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, bool align_corners, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function upsample_trilinear3d_backward_grad_input(grad_output::Tensor, output_size::ListOf{Integer},
    input_size::ListOf{Integer}, align_corners::Bool; scales_d::Maybe{Real}=nothing,
    scales_h::Maybe{Real}=nothing, scales_w::Maybe{Real}=nothing, grad_input::Tensor)
    c_call(Raw.atg_upsample_trilinear3d_backward_grad_input, Tensor, grad_output,
        c_list(Int64, output_size)..., c_list(Int64, input_size)..., align_corners,
        c_ref(Float64, scales_d), c_ref(Float64, scales_h), c_ref(Float64, scales_w), grad_input)
end

"`aten::upsample_trilinear3d_backward(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, bool align_corners, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor`"
function upsample_trilinear3d_backward(grad_output::Tensor, output_size::ListOf{Integer},
    input_size::ListOf{Integer}, align_corners::Bool; scales_d::Maybe{Real}=nothing,
    scales_h::Maybe{Real}=nothing, scales_w::Maybe{Real}=nothing)
    c_call(Raw.atg_upsample_trilinear3d_backward, Tensor, grad_output,
        c_list(Int64, output_size)..., c_list(Int64, input_size)..., align_corners,
        c_ref(Float64, scales_d), c_ref(Float64, scales_h), c_ref(Float64, scales_w))
end

"`aten::upsample_nearest1d.out(Tensor self, SymInt[1] output_size, float? scales=None, *, Tensor(a!) out) -> Tensor(a!)`"
function upsample_nearest1d_out(self::Tensor,
    output_size::ListOf{Integer}; scales::Maybe{Real}=nothing, out::Tensor)
    c_call(Raw.atg_upsample_nearest1d_out, Tensor, self, c_list(Int64, output_size)...,
        c_ref(Float64, scales), out)
end

"`aten::_upsample_nearest_exact1d.out(Tensor self, SymInt[1] output_size, float? scales=None, *, Tensor(a!) out) -> Tensor(a!)`"
function internal_upsample_nearest_exact1d_out(self::Tensor,
    output_size::ListOf{Integer}; scales::Maybe{Real}=nothing, out::Tensor)
    c_call(Raw.atg_internal_upsample_nearest_exact1d_out, Tensor, self,
        c_list(Int64, output_size)..., c_ref(Float64, scales), out)
end

"`aten::upsample_nearest1d(Tensor self, SymInt[1] output_size, float? scales=None) -> Tensor`"
function upsample_nearest1d(self::Tensor, output_size::ListOf{Integer}; scales::Maybe{Real}=nothing)
    c_call(Raw.atg_upsample_nearest1d, Tensor, self, c_list(Int64, output_size)...,
        c_ref(Float64, scales))
end

"`aten::_upsample_nearest_exact1d(Tensor self, SymInt[1] output_size, float? scales=None) -> Tensor`"
function internal_upsample_nearest_exact1d(self::Tensor,
    output_size::ListOf{Integer}; scales::Maybe{Real}=nothing)
    c_call(Raw.atg_internal_upsample_nearest_exact1d, Tensor, self, c_list(Int64, output_size)...,
        c_ref(Float64, scales))
end

"`aten::upsample_nearest1d_backward.grad_input(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, float? scales=None, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function upsample_nearest1d_backward_grad_input(grad_output::Tensor, output_size::ListOf{Integer},
    input_size::ListOf{Integer}; scales::Maybe{Real}=nothing, grad_input::Tensor)
    c_call(Raw.atg_upsample_nearest1d_backward_grad_input, Tensor, grad_output,
        c_list(Int64, output_size)..., c_list(Int64, input_size)..., c_ref(Float64, scales),
        grad_input)
end

"`aten::_upsample_nearest_exact1d_backward.grad_input(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, float? scales=None, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function internal_upsample_nearest_exact1d_backward_grad_input(grad_output::Tensor,
    output_size::ListOf{Integer}, input_size::ListOf{Integer}; scales::Maybe{Real}=nothing,
    grad_input::Tensor)
    c_call(Raw.atg_internal_upsample_nearest_exact1d_backward_grad_input, Tensor, grad_output,
        c_list(Int64, output_size)..., c_list(Int64, input_size)..., c_ref(Float64, scales),
        grad_input)
end

"`aten::upsample_nearest1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, float? scales=None) -> Tensor`"
function upsample_nearest1d_backward(grad_output::Tensor, output_size::ListOf{Integer},
    input_size::ListOf{Integer}; scales::Maybe{Real}=nothing)
    c_call(Raw.atg_upsample_nearest1d_backward, Tensor, grad_output, c_list(Int64, output_size)...,
        c_list(Int64, input_size)..., c_ref(Float64, scales))
end

"`aten::_upsample_nearest_exact1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, float? scales=None) -> Tensor`"
function internal_upsample_nearest_exact1d_backward(grad_output::Tensor,
    output_size::ListOf{Integer}, input_size::ListOf{Integer}; scales::Maybe{Real}=nothing)
    c_call(Raw.atg_internal_upsample_nearest_exact1d_backward, Tensor, grad_output,
        c_list(Int64, output_size)..., c_list(Int64, input_size)..., c_ref(Float64, scales))
end

"`aten::upsample_nearest2d.out(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`"
function upsample_nearest2d_out(self::Tensor,
    output_size::ListOf{Integer}; scales_h::Maybe{Real}=nothing, scales_w::Maybe{Real}=nothing,
    out::Tensor)
    c_call(Raw.atg_upsample_nearest2d_out, Tensor, self, c_list(Int64, output_size)...,
        c_ref(Float64, scales_h), c_ref(Float64, scales_w), out)
end

"`aten::_upsample_nearest_exact2d.out(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`"
function internal_upsample_nearest_exact2d_out(self::Tensor,
    output_size::ListOf{Integer}; scales_h::Maybe{Real}=nothing, scales_w::Maybe{Real}=nothing,
    out::Tensor)
    c_call(Raw.atg_internal_upsample_nearest_exact2d_out, Tensor, self,
        c_list(Int64, output_size)..., c_ref(Float64, scales_h), c_ref(Float64, scales_w), out)
end

"`aten::upsample_nearest2d(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None) -> Tensor`"
function upsample_nearest2d(self::Tensor,
    output_size::ListOf{Integer}; scales_h::Maybe{Real}=nothing, scales_w::Maybe{Real}=nothing)
    c_call(Raw.atg_upsample_nearest2d, Tensor, self, c_list(Int64, output_size)...,
        c_ref(Float64, scales_h), c_ref(Float64, scales_w))
end

"`aten::_upsample_nearest_exact2d(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None) -> Tensor`"
function internal_upsample_nearest_exact2d(self::Tensor,
    output_size::ListOf{Integer}; scales_h::Maybe{Real}=nothing, scales_w::Maybe{Real}=nothing)
    c_call(Raw.atg_internal_upsample_nearest_exact2d, Tensor, self, c_list(Int64, output_size)...,
        c_ref(Float64, scales_h), c_ref(Float64, scales_w))
end

"`aten::upsample_nearest2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function upsample_nearest2d_backward_grad_input(grad_output::Tensor, output_size::ListOf{Integer},
    input_size::ListOf{Integer}; scales_h::Maybe{Real}=nothing, scales_w::Maybe{Real}=nothing,
    grad_input::Tensor)
    c_call(Raw.atg_upsample_nearest2d_backward_grad_input, Tensor, grad_output,
        c_list(Int64, output_size)..., c_list(Int64, input_size)..., c_ref(Float64, scales_h),
        c_ref(Float64, scales_w), grad_input)
end

"`aten::_upsample_nearest_exact2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function internal_upsample_nearest_exact2d_backward_grad_input(grad_output::Tensor,
    output_size::ListOf{Integer}, input_size::ListOf{Integer}; scales_h::Maybe{Real}=nothing,
    scales_w::Maybe{Real}=nothing, grad_input::Tensor)
    c_call(Raw.atg_internal_upsample_nearest_exact2d_backward_grad_input, Tensor, grad_output,
        c_list(Int64, output_size)..., c_list(Int64, input_size)..., c_ref(Float64, scales_h),
        c_ref(Float64, scales_w), grad_input)
end

"`aten::upsample_nearest2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, float? scales_h=None, float? scales_w=None) -> Tensor`"
function upsample_nearest2d_backward(grad_output::Tensor, output_size::ListOf{Integer},
    input_size::ListOf{Integer}; scales_h::Maybe{Real}=nothing, scales_w::Maybe{Real}=nothing)
    c_call(Raw.atg_upsample_nearest2d_backward, Tensor, grad_output, c_list(Int64, output_size)...,
        c_list(Int64, input_size)..., c_ref(Float64, scales_h), c_ref(Float64, scales_w))
end

"`aten::_upsample_nearest_exact2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, float? scales_h=None, float? scales_w=None) -> Tensor`"
function internal_upsample_nearest_exact2d_backward(grad_output::Tensor,
    output_size::ListOf{Integer}, input_size::ListOf{Integer}; scales_h::Maybe{Real}=nothing,
    scales_w::Maybe{Real}=nothing)
    c_call(Raw.atg_internal_upsample_nearest_exact2d_backward, Tensor, grad_output,
        c_list(Int64, output_size)..., c_list(Int64, input_size)..., c_ref(Float64, scales_h),
        c_ref(Float64, scales_w))
end

"`aten::upsample_nearest3d.out(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`"
function upsample_nearest3d_out(self::Tensor,
    output_size::ListOf{Integer}; scales_d::Maybe{Real}=nothing, scales_h::Maybe{Real}=nothing,
    scales_w::Maybe{Real}=nothing, out::Tensor)
    c_call(Raw.atg_upsample_nearest3d_out, Tensor, self, c_list(Int64, output_size)...,
        c_ref(Float64, scales_d), c_ref(Float64, scales_h), c_ref(Float64, scales_w), out)
end

"`aten::_upsample_nearest_exact3d.out(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`"
function internal_upsample_nearest_exact3d_out(self::Tensor,
    output_size::ListOf{Integer}; scales_d::Maybe{Real}=nothing, scales_h::Maybe{Real}=nothing,
    scales_w::Maybe{Real}=nothing, out::Tensor)
    c_call(Raw.atg_internal_upsample_nearest_exact3d_out, Tensor, self,
        c_list(Int64, output_size)..., c_ref(Float64, scales_d), c_ref(Float64, scales_h),
        c_ref(Float64, scales_w), out)
end

"`aten::upsample_nearest3d(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor`"
function upsample_nearest3d(self::Tensor,
    output_size::ListOf{Integer}; scales_d::Maybe{Real}=nothing, scales_h::Maybe{Real}=nothing,
    scales_w::Maybe{Real}=nothing)
    c_call(Raw.atg_upsample_nearest3d, Tensor, self, c_list(Int64, output_size)...,
        c_ref(Float64, scales_d), c_ref(Float64, scales_h), c_ref(Float64, scales_w))
end

"`aten::_upsample_nearest_exact3d(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor`"
function internal_upsample_nearest_exact3d(self::Tensor,
    output_size::ListOf{Integer}; scales_d::Maybe{Real}=nothing, scales_h::Maybe{Real}=nothing,
    scales_w::Maybe{Real}=nothing)
    c_call(Raw.atg_internal_upsample_nearest_exact3d, Tensor, self, c_list(Int64, output_size)...,
        c_ref(Float64, scales_d), c_ref(Float64, scales_h), c_ref(Float64, scales_w))
end

"`aten::upsample_nearest3d_backward.grad_input(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function upsample_nearest3d_backward_grad_input(grad_output::Tensor, output_size::ListOf{Integer},
    input_size::ListOf{Integer}; scales_d::Maybe{Real}=nothing, scales_h::Maybe{Real}=nothing,
    scales_w::Maybe{Real}=nothing, grad_input::Tensor)
    c_call(Raw.atg_upsample_nearest3d_backward_grad_input, Tensor, grad_output,
        c_list(Int64, output_size)..., c_list(Int64, input_size)..., c_ref(Float64, scales_d),
        c_ref(Float64, scales_h), c_ref(Float64, scales_w), grad_input)
end

"`aten::_upsample_nearest_exact3d_backward.grad_input(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function internal_upsample_nearest_exact3d_backward_grad_input(grad_output::Tensor,
    output_size::ListOf{Integer}, input_size::ListOf{Integer}; scales_d::Maybe{Real}=nothing,
    scales_h::Maybe{Real}=nothing, scales_w::Maybe{Real}=nothing, grad_input::Tensor)
    c_call(Raw.atg_internal_upsample_nearest_exact3d_backward_grad_input, Tensor, grad_output,
        c_list(Int64, output_size)..., c_list(Int64, input_size)..., c_ref(Float64, scales_d),
        c_ref(Float64, scales_h), c_ref(Float64, scales_w), grad_input)
end

"`aten::upsample_nearest3d_backward(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor`"
function upsample_nearest3d_backward(grad_output::Tensor, output_size::ListOf{Integer},
    input_size::ListOf{Integer}; scales_d::Maybe{Real}=nothing, scales_h::Maybe{Real}=nothing,
    scales_w::Maybe{Real}=nothing)
    c_call(Raw.atg_upsample_nearest3d_backward, Tensor, grad_output, c_list(Int64, output_size)...,
        c_list(Int64, input_size)..., c_ref(Float64, scales_d), c_ref(Float64, scales_h),
        c_ref(Float64, scales_w))
end

"`aten::_upsample_nearest_exact3d_backward(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor`"
function internal_upsample_nearest_exact3d_backward(grad_output::Tensor,
    output_size::ListOf{Integer}, input_size::ListOf{Integer}; scales_d::Maybe{Real}=nothing,
    scales_h::Maybe{Real}=nothing, scales_w::Maybe{Real}=nothing)
    c_call(Raw.atg_internal_upsample_nearest_exact3d_backward, Tensor, grad_output,
        c_list(Int64, output_size)..., c_list(Int64, input_size)..., c_ref(Float64, scales_d),
        c_ref(Float64, scales_h), c_ref(Float64, scales_w))
end

"`aten::sigmoid_backward.grad_input(Tensor grad_output, Tensor output, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function sigmoid_backward_grad_input(grad_output::Tensor, output::Tensor; grad_input::Tensor)
    c_call(Raw.atg_sigmoid_backward_grad_input, Tensor, grad_output, output, grad_input)
end

"`aten::sigmoid_backward(Tensor grad_output, Tensor output) -> Tensor`"
function sigmoid_backward(grad_output::Tensor, output::Tensor)
    c_call(Raw.atg_sigmoid_backward, Tensor, grad_output, output)
end

"`aten::logit_backward.grad_input(Tensor grad_output, Tensor self, float? eps=None, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function logit_backward_grad_input(grad_output::Tensor, self::Tensor; eps::Maybe{Real}=nothing,
    grad_input::Tensor)
    c_call(Raw.atg_logit_backward_grad_input, Tensor, grad_output, self, c_ref(Float64, eps),
        grad_input)
end

"`aten::logit_backward(Tensor grad_output, Tensor self, float? eps=None) -> Tensor`"
function logit_backward(grad_output::Tensor, self::Tensor; eps::Maybe{Real}=nothing)
    c_call(Raw.atg_logit_backward, Tensor, grad_output, self, c_ref(Float64, eps))
end

"`aten::tanh_backward.grad_input(Tensor grad_output, Tensor output, *, Tensor(a!) grad_input) -> Tensor(a!)`"
function tanh_backward_grad_input(grad_output::Tensor, output::Tensor; grad_input::Tensor)
    c_call(Raw.atg_tanh_backward_grad_input, Tensor, grad_output, output, grad_input)
end

"`aten::tanh_backward(Tensor grad_output, Tensor output) -> Tensor`"
function tanh_backward(grad_output::Tensor, output::Tensor)
    c_call(Raw.atg_tanh_backward, Tensor, grad_output, output)
end

"`aten::slow_conv_transpose2d.out(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt[2] dilation=1, *, Tensor(a!) out) -> Tensor(a!)`"
function slow_conv_transpose2d_out(self::Tensor, weight::Tensor,
    kernel_size::ListOf{Integer}; bias::Maybe{Tensor}=nothing,
    stride::Maybe{ListOf{Integer}}=nothing, padding::Maybe{ListOf{Integer}}=nothing,
    output_padding::Maybe{ListOf{Integer}}=nothing, dilation::Maybe{ListOf{Integer}}=nothing,
    out::Tensor)
    c_call(Raw.atg_slow_conv_transpose2d_out, Tensor, self, weight, c_list(Int64, kernel_size)...,
        bias, c_list(Int64, stride)..., c_list(Int64, padding)..., c_list(Int64, output_padding)...,
        c_list(Int64, dilation)..., out)
end

"`aten::slow_conv_transpose2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt[2] dilation=1) -> Tensor`"
function slow_conv_transpose2d(self::Tensor, weight::Tensor,
    kernel_size::ListOf{Integer}; bias::Maybe{Tensor}=nothing,
    stride::Maybe{ListOf{Integer}}=nothing, padding::Maybe{ListOf{Integer}}=nothing,
    output_padding::Maybe{ListOf{Integer}}=nothing, dilation::Maybe{ListOf{Integer}}=nothing)
    c_call(Raw.atg_slow_conv_transpose2d, Tensor, self, weight, c_list(Int64, kernel_size)..., bias,
        c_list(Int64, stride)..., c_list(Int64, padding)..., c_list(Int64, output_padding)...,
        c_list(Int64, dilation)...)
end

"`aten::slow_conv_transpose3d.out(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt[3] dilation=1, *, Tensor(a!) out) -> Tensor(a!)`"
function slow_conv_transpose3d_out(self::Tensor, weight::Tensor,
    kernel_size::ListOf{Integer}; bias::Maybe{Tensor}=nothing,
    stride::Maybe{ListOf{Integer}}=nothing, padding::Maybe{ListOf{Integer}}=nothing,
    output_padding::Maybe{ListOf{Integer}}=nothing, dilation::Maybe{ListOf{Integer}}=nothing,
    out::Tensor)
    c_call(Raw.atg_slow_conv_transpose3d_out, Tensor, self, weight, c_list(Int64, kernel_size)...,
        bias, c_list(Int64, stride)..., c_list(Int64, padding)..., c_list(Int64, output_padding)...,
        c_list(Int64, dilation)..., out)
end

"`aten::slow_conv_transpose3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt[3] dilation=1) -> Tensor`"
function slow_conv_transpose3d(self::Tensor, weight::Tensor,
    kernel_size::ListOf{Integer}; bias::Maybe{Tensor}=nothing,
    stride::Maybe{ListOf{Integer}}=nothing, padding::Maybe{ListOf{Integer}}=nothing,
    output_padding::Maybe{ListOf{Integer}}=nothing, dilation::Maybe{ListOf{Integer}}=nothing)
    c_call(Raw.atg_slow_conv_transpose3d, Tensor, self, weight, c_list(Int64, kernel_size)..., bias,
        c_list(Int64, stride)..., c_list(Int64, padding)..., c_list(Int64, output_padding)...,
        c_list(Int64, dilation)...)
end

"`aten::thnn_conv2d.out(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, *, Tensor(a!) out) -> Tensor(a!)`"
function thnn_conv2d_out(self::Tensor, weight::Tensor,
    kernel_size::ListOf{Integer}; bias::Maybe{Tensor}=nothing,
    stride::Maybe{ListOf{Integer}}=nothing, padding::Maybe{ListOf{Integer}}=nothing, out::Tensor)
    c_call(Raw.atg_thnn_conv2d_out, Tensor, self, weight, c_list(Int64, kernel_size)..., bias,
        c_list(Int64, stride)..., c_list(Int64, padding)..., out)
end

"`aten::thnn_conv2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0) -> Tensor`"
function thnn_conv2d(self::Tensor, weight::Tensor,
    kernel_size::ListOf{Integer}; bias::Maybe{Tensor}=nothing,
    stride::Maybe{ListOf{Integer}}=nothing, padding::Maybe{ListOf{Integer}}=nothing)
    c_call(Raw.atg_thnn_conv2d, Tensor, self, weight, c_list(Int64, kernel_size)..., bias,
        c_list(Int64, stride)..., c_list(Int64, padding)...)
end

"`aten::conv_depthwise3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias, SymInt[3] stride, SymInt[3] padding, SymInt[3] dilation) -> Tensor`"
function conv_depthwise3d(self::Tensor, weight::Tensor, kernel_size::ListOf{Integer},
    bias::Maybe{Tensor}, stride::ListOf{Integer}, padding::ListOf{Integer},
    dilation::ListOf{Integer})
    c_call(Raw.atg_conv_depthwise3d, Tensor, self, weight, c_list(Int64, kernel_size)..., bias,
        c_list(Int64, stride)..., c_list(Int64, padding)..., c_list(Int64, dilation)...)
end

"`aten::slow_conv3d.out(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, *, Tensor(a!) out) -> Tensor(a!)`"
function slow_conv3d_out(self::Tensor, weight::Tensor,
    kernel_size::ListOf{Integer}; bias::Maybe{Tensor}=nothing,
    stride::Maybe{ListOf{Integer}}=nothing, padding::Maybe{ListOf{Integer}}=nothing, out::Tensor)
    c_call(Raw.atg_slow_conv3d_out, Tensor, self, weight, c_list(Int64, kernel_size)..., bias,
        c_list(Int64, stride)..., c_list(Int64, padding)..., out)
end

"`aten::slow_conv3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0) -> Tensor`"
function slow_conv3d(self::Tensor, weight::Tensor,
    kernel_size::ListOf{Integer}; bias::Maybe{Tensor}=nothing,
    stride::Maybe{ListOf{Integer}}=nothing, padding::Maybe{ListOf{Integer}}=nothing)
    c_call(Raw.atg_slow_conv3d, Tensor, self, weight, c_list(Int64, kernel_size)..., bias,
        c_list(Int64, stride)..., c_list(Int64, padding)...)
end

"`aten::slow_conv3d_forward.output(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias, SymInt[3] stride, SymInt[3] padding, *, Tensor(a!) output) -> Tensor(a!)`"
function slow_conv3d_forward_output(self::Tensor, weight::Tensor, kernel_size::ListOf{Integer},
    bias::Maybe{Tensor}, stride::ListOf{Integer}, padding::ListOf{Integer}; output::Tensor)
    c_call(Raw.atg_slow_conv3d_forward_output, Tensor, self, weight, c_list(Int64, kernel_size)...,
        bias, c_list(Int64, stride)..., c_list(Int64, padding)..., output)
end

"`aten::slow_conv3d_forward(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias, SymInt[3] stride, SymInt[3] padding) -> Tensor`"
function slow_conv3d_forward(self::Tensor, weight::Tensor, kernel_size::ListOf{Integer},
    bias::Maybe{Tensor}, stride::ListOf{Integer}, padding::ListOf{Integer})
    c_call(Raw.atg_slow_conv3d_forward, Tensor, self, weight, c_list(Int64, kernel_size)..., bias,
        c_list(Int64, stride)..., c_list(Int64, padding)...)
end

"`aten::slow_conv_dilated2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] dilation=1) -> Tensor`"
function slow_conv_dilated2d(self::Tensor, weight::Tensor,
    kernel_size::ListOf{Integer}; bias::Maybe{Tensor}=nothing,
    stride::Maybe{ListOf{Integer}}=nothing, padding::Maybe{ListOf{Integer}}=nothing,
    dilation::Maybe{ListOf{Integer}}=nothing)
    c_call(Raw.atg_slow_conv_dilated2d, Tensor, self, weight, c_list(Int64, kernel_size)..., bias,
        c_list(Int64, stride)..., c_list(Int64, padding)..., c_list(Int64, dilation)...)
end

"`aten::slow_conv_dilated3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] dilation=1) -> Tensor`"
function slow_conv_dilated3d(self::Tensor, weight::Tensor,
    kernel_size::ListOf{Integer}; bias::Maybe{Tensor}=nothing,
    stride::Maybe{ListOf{Integer}}=nothing, padding::Maybe{ListOf{Integer}}=nothing,
    dilation::Maybe{ListOf{Integer}}=nothing)
    c_call(Raw.atg_slow_conv_dilated3d, Tensor, self, weight, c_list(Int64, kernel_size)..., bias,
        c_list(Int64, stride)..., c_list(Int64, padding)..., c_list(Int64, dilation)...)
end

"`aten::col2im.out(Tensor self, SymInt[2] output_size, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride, *, Tensor(a!) out) -> Tensor(a!)`"
function col2im_out(self::Tensor, output_size::ListOf{Integer}, kernel_size::ListOf{Integer},
    dilation::ListOf{Integer}, padding::ListOf{Integer}, stride::ListOf{Integer}; out::Tensor)
    c_call(Raw.atg_col2im_out, Tensor, self, c_list(Int64, output_size)...,
        c_list(Int64, kernel_size)..., c_list(Int64, dilation)..., c_list(Int64, padding)...,
        c_list(Int64, stride)..., out)
end

"`aten::col2im(Tensor self, SymInt[2] output_size, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride) -> Tensor`"
function col2im(self::Tensor, output_size::ListOf{Integer}, kernel_size::ListOf{Integer},
    dilation::ListOf{Integer}, padding::ListOf{Integer}, stride::ListOf{Integer})
    c_call(Raw.atg_col2im, Tensor, self, c_list(Int64, output_size)...,
        c_list(Int64, kernel_size)..., c_list(Int64, dilation)..., c_list(Int64, padding)...,
        c_list(Int64, stride)...)
end

"`aten::column_stack(Tensor[] tensors) -> Tensor`"
function column_stack(tensors::ListOf{Tensor})
    c_call(Raw.atg_column_stack, Tensor, c_handles(tensors)...)
end

"`aten::column_stack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)`"
function column_stack_out(tensors::ListOf{Tensor}; out::Tensor)
    c_call(Raw.atg_column_stack_out, Tensor, c_handles(tensors)..., out)
end

"`aten::im2col.out(Tensor self, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride, *, Tensor(a!) out) -> Tensor(a!)`"
function im2col_out(self::Tensor, kernel_size::ListOf{Integer}, dilation::ListOf{Integer},
    padding::ListOf{Integer}, stride::ListOf{Integer}; out::Tensor)
    c_call(Raw.atg_im2col_out, Tensor, self, c_list(Int64, kernel_size)...,
        c_list(Int64, dilation)..., c_list(Int64, padding)..., c_list(Int64, stride)..., out)
end

"`aten::im2col(Tensor self, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride) -> Tensor`"
function im2col(self::Tensor, kernel_size::ListOf{Integer}, dilation::ListOf{Integer},
    padding::ListOf{Integer}, stride::ListOf{Integer})
    c_call(Raw.atg_im2col, Tensor, self, c_list(Int64, kernel_size)..., c_list(Int64, dilation)...,
        c_list(Int64, padding)..., c_list(Int64, stride)...)
end

"`aten::isfinite(Tensor self) -> Tensor`"
function isfinite(self::Tensor)
    c_call(Raw.atg_isfinite, Tensor, self)
end

"`aten::isinf(Tensor self) -> Tensor`"
function isinf(self::Tensor)
    c_call(Raw.atg_isinf, Tensor, self)
end

"`aten::isposinf(Tensor self) -> Tensor`"
function isposinf(self::Tensor)
    c_call(Raw.atg_isposinf, Tensor, self)
end

"`aten::isposinf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function isposinf_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_isposinf_out, Tensor, self, out)
end

"`aten::isneginf(Tensor self) -> Tensor`"
function isneginf(self::Tensor)
    c_call(Raw.atg_isneginf, Tensor, self)
end

"`aten::isneginf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function isneginf_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_isneginf_out, Tensor, self, out)
end

"`aten::special_entr(Tensor self) -> Tensor`"
function special_entr(self::Tensor)
    c_call(Raw.atg_special_entr, Tensor, self)
end

"`aten::special_entr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function special_entr_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_special_entr_out, Tensor, self, out)
end

"`aten::special_ndtri(Tensor self) -> Tensor`"
function special_ndtri(self::Tensor)
    c_call(Raw.atg_special_ndtri, Tensor, self)
end

"`aten::special_ndtri.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function special_ndtri_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_special_ndtri_out, Tensor, self, out)
end

"`aten::special_log_ndtr(Tensor self) -> Tensor`"
function special_log_ndtr(self::Tensor)
    c_call(Raw.atg_special_log_ndtr, Tensor, self)
end

"`aten::special_log_ndtr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function special_log_ndtr_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_special_log_ndtr_out, Tensor, self, out)
end

"`aten::special_expm1(Tensor self) -> Tensor`"
function special_expm1(self::Tensor)
    c_call(Raw.atg_special_expm1, Tensor, self)
end

"`aten::special_expm1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function special_expm1_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_special_expm1_out, Tensor, self, out)
end

"`aten::special_exp2(Tensor self) -> Tensor`"
function special_exp2(self::Tensor)
    c_call(Raw.atg_special_exp2, Tensor, self)
end

"`aten::special_exp2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function special_exp2_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_special_exp2_out, Tensor, self, out)
end

"`aten::special_psi(Tensor self) -> Tensor`"
function special_psi(self::Tensor)
    c_call(Raw.atg_special_psi, Tensor, self)
end

"`aten::special_psi.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function special_psi_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_special_psi_out, Tensor, self, out)
end

"`aten::special_digamma(Tensor self) -> Tensor`"
function special_digamma(self::Tensor)
    c_call(Raw.atg_special_digamma, Tensor, self)
end

"`aten::special_digamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function special_digamma_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_special_digamma_out, Tensor, self, out)
end

"`aten::special_gammaln(Tensor self) -> Tensor`"
function special_gammaln(self::Tensor)
    c_call(Raw.atg_special_gammaln, Tensor, self)
end

"`aten::special_gammaln.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function special_gammaln_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_special_gammaln_out, Tensor, self, out)
end

"`aten::special_erf(Tensor self) -> Tensor`"
function special_erf(self::Tensor)
    c_call(Raw.atg_special_erf, Tensor, self)
end

"`aten::special_erf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function special_erf_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_special_erf_out, Tensor, self, out)
end

"`aten::special_erfc(Tensor self) -> Tensor`"
function special_erfc(self::Tensor)
    c_call(Raw.atg_special_erfc, Tensor, self)
end

"`aten::special_erfc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function special_erfc_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_special_erfc_out, Tensor, self, out)
end

"`aten::special_erfcx(Tensor self) -> Tensor`"
function special_erfcx(self::Tensor)
    c_call(Raw.atg_special_erfcx, Tensor, self)
end

"`aten::special_erfcx.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function special_erfcx_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_special_erfcx_out, Tensor, self, out)
end

"`aten::special_erfinv(Tensor self) -> Tensor`"
function special_erfinv(self::Tensor)
    c_call(Raw.atg_special_erfinv, Tensor, self)
end

"`aten::special_erfinv.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function special_erfinv_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_special_erfinv_out, Tensor, self, out)
end

"`aten::special_ndtr(Tensor self) -> Tensor`"
function special_ndtr(self::Tensor)
    c_call(Raw.atg_special_ndtr, Tensor, self)
end

"`aten::special_ndtr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function special_ndtr_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_special_ndtr_out, Tensor, self, out)
end

"`aten::special_xlog1py(Tensor self, Tensor other) -> Tensor`"
function special_xlog1py(self::Tensor, other::Tensor)
    c_call(Raw.atg_special_xlog1py, Tensor, self, other)
end

"`aten::special_xlog1py.self_scalar(Scalar self, Tensor other) -> Tensor`"
function special_xlog1py_self_scalar(self::Number, other::Tensor)
    c_call(Raw.atg_special_xlog1py_self_scalar, Tensor, c_scalar(self), other)
end

"`aten::special_xlog1py.other_scalar(Tensor self, Scalar other) -> Tensor`"
function special_xlog1py_other_scalar(self::Tensor, other::Number)
    c_call(Raw.atg_special_xlog1py_other_scalar, Tensor, self, c_scalar(other))
end

"`aten::special_xlog1py.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function special_xlog1py_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_special_xlog1py_out, Tensor, self, other, out)
end

"`aten::special_xlog1py.self_scalar_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function special_xlog1py_self_scalar_out(self::Number, other::Tensor; out::Tensor)
    c_call(Raw.atg_special_xlog1py_self_scalar_out, Tensor, c_scalar(self), other, out)
end

"`aten::special_xlog1py.other_scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`"
function special_xlog1py_other_scalar_out(self::Tensor, other::Number; out::Tensor)
    c_call(Raw.atg_special_xlog1py_other_scalar_out, Tensor, self, c_scalar(other), out)
end

"`aten::special_xlogy(Tensor self, Tensor other) -> Tensor`"
function special_xlogy(self::Tensor, other::Tensor)
    c_call(Raw.atg_special_xlogy, Tensor, self, other)
end

"`aten::special_xlogy.self_scalar(Scalar self, Tensor other) -> Tensor`"
function special_xlogy_self_scalar(self::Number, other::Tensor)
    c_call(Raw.atg_special_xlogy_self_scalar, Tensor, c_scalar(self), other)
end

"`aten::special_xlogy.other_scalar(Tensor self, Scalar other) -> Tensor`"
function special_xlogy_other_scalar(self::Tensor, other::Number)
    c_call(Raw.atg_special_xlogy_other_scalar, Tensor, self, c_scalar(other))
end

"`aten::special_xlogy.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function special_xlogy_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_special_xlogy_out, Tensor, self, other, out)
end

"`aten::special_xlogy.self_scalar_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function special_xlogy_self_scalar_out(self::Number, other::Tensor; out::Tensor)
    c_call(Raw.atg_special_xlogy_self_scalar_out, Tensor, c_scalar(self), other, out)
end

"`aten::special_xlogy.other_scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`"
function special_xlogy_other_scalar_out(self::Tensor, other::Number; out::Tensor)
    c_call(Raw.atg_special_xlogy_other_scalar_out, Tensor, self, c_scalar(other), out)
end

"`aten::special_zeta(Tensor self, Tensor other) -> Tensor`"
function special_zeta(self::Tensor, other::Tensor)
    c_call(Raw.atg_special_zeta, Tensor, self, other)
end

"`aten::special_zeta.self_scalar(Scalar self, Tensor other) -> Tensor`"
function special_zeta_self_scalar(self::Number, other::Tensor)
    c_call(Raw.atg_special_zeta_self_scalar, Tensor, c_scalar(self), other)
end

"`aten::special_zeta.other_scalar(Tensor self, Scalar other) -> Tensor`"
function special_zeta_other_scalar(self::Tensor, other::Number)
    c_call(Raw.atg_special_zeta_other_scalar, Tensor, self, c_scalar(other))
end

"`aten::special_zeta.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function special_zeta_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_special_zeta_out, Tensor, self, other, out)
end

"`aten::special_zeta.self_scalar_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function special_zeta_self_scalar_out(self::Number, other::Tensor; out::Tensor)
    c_call(Raw.atg_special_zeta_self_scalar_out, Tensor, c_scalar(self), other, out)
end

"`aten::special_zeta.other_scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`"
function special_zeta_other_scalar_out(self::Tensor, other::Number; out::Tensor)
    c_call(Raw.atg_special_zeta_other_scalar_out, Tensor, self, c_scalar(other), out)
end

"`aten::special_i0(Tensor self) -> Tensor`"
function special_i0(self::Tensor)
    c_call(Raw.atg_special_i0, Tensor, self)
end

"`aten::special_i0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function special_i0_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_special_i0_out, Tensor, self, out)
end

"`aten::special_i0e(Tensor self) -> Tensor`"
function special_i0e(self::Tensor)
    c_call(Raw.atg_special_i0e, Tensor, self)
end

"`aten::special_i0e.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function special_i0e_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_special_i0e_out, Tensor, self, out)
end

"`aten::special_i1(Tensor self) -> Tensor`"
function special_i1(self::Tensor)
    c_call(Raw.atg_special_i1, Tensor, self)
end

"`aten::special_i1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function special_i1_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_special_i1_out, Tensor, self, out)
end

"`aten::special_i1e(Tensor self) -> Tensor`"
function special_i1e(self::Tensor)
    c_call(Raw.atg_special_i1e, Tensor, self)
end

"`aten::special_i1e.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function special_i1e_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_special_i1e_out, Tensor, self, out)
end

"`aten::special_logit(Tensor self, float? eps=None) -> Tensor`"
function special_logit(self::Tensor; eps::Maybe{Real}=nothing)
    c_call(Raw.atg_special_logit, Tensor, self, c_ref(Float64, eps))
end

"`aten::special_logit.out(Tensor self, float? eps=None, *, Tensor(a!) out) -> Tensor(a!)`"
function special_logit_out(self::Tensor; eps::Maybe{Real}=nothing, out::Tensor)
    c_call(Raw.atg_special_logit_out, Tensor, self, c_ref(Float64, eps), out)
end

"`aten::special_polygamma(int n, Tensor self) -> Tensor`"
function special_polygamma(n::Integer, self::Tensor)
    c_call(Raw.atg_special_polygamma, Tensor, n, self)
end

"`aten::special_polygamma.out(int n, Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function special_polygamma_out(n::Integer, self::Tensor; out::Tensor)
    c_call(Raw.atg_special_polygamma_out, Tensor, n, self, out)
end

"`aten::special_logsumexp(Tensor self, int[1] dim, bool keepdim=False) -> Tensor`"
function special_logsumexp(self::Tensor, dim::ListOf{Integer}; keepdim::Bool=false)
    c_call(Raw.atg_special_logsumexp, Tensor, self, c_list(Int64, dim)..., keepdim)
end

"`aten::special_logsumexp.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`"
function special_logsumexp_out(self::Tensor, dim::ListOf{Integer}; keepdim::Bool=false, out::Tensor)
    c_call(Raw.atg_special_logsumexp_out, Tensor, self, c_list(Int64, dim)..., keepdim, out)
end

"`aten::special_expit(Tensor self) -> Tensor`"
function special_expit(self::Tensor)
    c_call(Raw.atg_special_expit, Tensor, self)
end

"`aten::special_expit.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function special_expit_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_special_expit_out, Tensor, self, out)
end

"`aten::special_sinc(Tensor self) -> Tensor`"
function special_sinc(self::Tensor)
    c_call(Raw.atg_special_sinc, Tensor, self)
end

"`aten::special_sinc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function special_sinc_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_special_sinc_out, Tensor, self, out)
end

"`aten::special_round(Tensor self, *, int decimals=0) -> Tensor`"
function special_round(self::Tensor; decimals::Integer=0)
    c_call(Raw.atg_special_round, Tensor, self, decimals)
end

"`aten::special_round.out(Tensor self, *, int decimals=0, Tensor(a!) out) -> Tensor(a!)`"
function special_round_out(self::Tensor; decimals::Integer=0, out::Tensor)
    c_call(Raw.atg_special_round_out, Tensor, self, decimals, out)
end

"`aten::special_log1p(Tensor self) -> Tensor`"
function special_log1p(self::Tensor)
    c_call(Raw.atg_special_log1p, Tensor, self)
end

"`aten::special_log1p.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function special_log1p_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_special_log1p_out, Tensor, self, out)
end

"`aten::special_log_softmax(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor`"
function special_log_softmax(self::Tensor, dim::Integer; dtype::Maybe{DType}=nothing)
    c_call(Raw.atg_special_log_softmax, Tensor, self, dim, c_dtype(dtype))
end

"`aten::special_gammainc.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function special_gammainc_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_special_gammainc_out, Tensor, self, other, out)
end

"`aten::special_gammainc(Tensor self, Tensor other) -> Tensor`"
function special_gammainc(self::Tensor, other::Tensor)
    c_call(Raw.atg_special_gammainc, Tensor, self, other)
end

"`aten::special_gammaincc.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function special_gammaincc_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_special_gammaincc_out, Tensor, self, other, out)
end

"`aten::special_gammaincc(Tensor self, Tensor other) -> Tensor`"
function special_gammaincc(self::Tensor, other::Tensor)
    c_call(Raw.atg_special_gammaincc, Tensor, self, other)
end

"`aten::special_multigammaln(Tensor self, int p) -> Tensor`"
function special_multigammaln(self::Tensor, p::Integer)
    c_call(Raw.atg_special_multigammaln, Tensor, self, p)
end

"`aten::special_multigammaln.out(Tensor self, int p, *, Tensor(a!) out) -> Tensor(a!)`"
function special_multigammaln_out(self::Tensor, p::Integer; out::Tensor)
    c_call(Raw.atg_special_multigammaln_out, Tensor, self, p, out)
end

"`aten::special_softmax(Tensor self, int dim, ScalarType? dtype=None) -> Tensor`"
function special_softmax(self::Tensor, dim::Integer; dtype::Maybe{DType}=nothing)
    c_call(Raw.atg_special_softmax, Tensor, self, dim, c_dtype(dtype))
end

"`aten::fft_fft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`"
function fft_fft(self::Tensor; n::Maybe{Integer}=nothing, dim::Integer=-1,
    norm::Maybe{AbstractString}=nothing)
    c_call(Raw.atg_fft_fft, Tensor, self, c_ref(Int64, n), dim, norm)
end

"`aten::fft_fft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`"
function fft_fft_out(self::Tensor; n::Maybe{Integer}=nothing, dim::Integer=-1,
    norm::Maybe{AbstractString}=nothing, out::Tensor)
    c_call(Raw.atg_fft_fft_out, Tensor, self, c_ref(Int64, n), dim, norm, out)
end

"`aten::fft_ifft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`"
function fft_ifft(self::Tensor; n::Maybe{Integer}=nothing, dim::Integer=-1,
    norm::Maybe{AbstractString}=nothing)
    c_call(Raw.atg_fft_ifft, Tensor, self, c_ref(Int64, n), dim, norm)
end

"`aten::fft_ifft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`"
function fft_ifft_out(self::Tensor; n::Maybe{Integer}=nothing, dim::Integer=-1,
    norm::Maybe{AbstractString}=nothing, out::Tensor)
    c_call(Raw.atg_fft_ifft_out, Tensor, self, c_ref(Int64, n), dim, norm, out)
end

"`aten::fft_rfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`"
function fft_rfft(self::Tensor; n::Maybe{Integer}=nothing, dim::Integer=-1,
    norm::Maybe{AbstractString}=nothing)
    c_call(Raw.atg_fft_rfft, Tensor, self, c_ref(Int64, n), dim, norm)
end

"`aten::fft_rfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`"
function fft_rfft_out(self::Tensor; n::Maybe{Integer}=nothing, dim::Integer=-1,
    norm::Maybe{AbstractString}=nothing, out::Tensor)
    c_call(Raw.atg_fft_rfft_out, Tensor, self, c_ref(Int64, n), dim, norm, out)
end

"`aten::fft_irfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`"
function fft_irfft(self::Tensor; n::Maybe{Integer}=nothing, dim::Integer=-1,
    norm::Maybe{AbstractString}=nothing)
    c_call(Raw.atg_fft_irfft, Tensor, self, c_ref(Int64, n), dim, norm)
end

"`aten::fft_irfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`"
function fft_irfft_out(self::Tensor; n::Maybe{Integer}=nothing, dim::Integer=-1,
    norm::Maybe{AbstractString}=nothing, out::Tensor)
    c_call(Raw.atg_fft_irfft_out, Tensor, self, c_ref(Int64, n), dim, norm, out)
end

"`aten::fft_hfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`"
function fft_hfft(self::Tensor; n::Maybe{Integer}=nothing, dim::Integer=-1,
    norm::Maybe{AbstractString}=nothing)
    c_call(Raw.atg_fft_hfft, Tensor, self, c_ref(Int64, n), dim, norm)
end

"`aten::fft_hfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`"
function fft_hfft_out(self::Tensor; n::Maybe{Integer}=nothing, dim::Integer=-1,
    norm::Maybe{AbstractString}=nothing, out::Tensor)
    c_call(Raw.atg_fft_hfft_out, Tensor, self, c_ref(Int64, n), dim, norm, out)
end

"`aten::fft_ihfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`"
function fft_ihfft(self::Tensor; n::Maybe{Integer}=nothing, dim::Integer=-1,
    norm::Maybe{AbstractString}=nothing)
    c_call(Raw.atg_fft_ihfft, Tensor, self, c_ref(Int64, n), dim, norm)
end

"`aten::fft_ihfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`"
function fft_ihfft_out(self::Tensor; n::Maybe{Integer}=nothing, dim::Integer=-1,
    norm::Maybe{AbstractString}=nothing, out::Tensor)
    c_call(Raw.atg_fft_ihfft_out, Tensor, self, c_ref(Int64, n), dim, norm, out)
end

"`aten::fft_fft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor`"
function fft_fft2(self::Tensor; s::Maybe{ListOf{Integer}}=nothing,
    dim::Maybe{ListOf{Integer}}=nothing, norm::Maybe{AbstractString}=nothing)
    c_call(Raw.atg_fft_fft2, Tensor, self, c_list(Int64, s)..., c_list(Int64, dim)..., norm)
end

"`aten::fft_fft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`"
function fft_fft2_out(self::Tensor; s::Maybe{ListOf{Integer}}=nothing,
    dim::Maybe{ListOf{Integer}}=nothing, norm::Maybe{AbstractString}=nothing, out::Tensor)
    c_call(Raw.atg_fft_fft2_out, Tensor, self, c_list(Int64, s)..., c_list(Int64, dim)..., norm,
        out)
end

"`aten::fft_ifft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor`"
function fft_ifft2(self::Tensor; s::Maybe{ListOf{Integer}}=nothing,
    dim::Maybe{ListOf{Integer}}=nothing, norm::Maybe{AbstractString}=nothing)
    c_call(Raw.atg_fft_ifft2, Tensor, self, c_list(Int64, s)..., c_list(Int64, dim)..., norm)
end

"`aten::fft_ifft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`"
function fft_ifft2_out(self::Tensor; s::Maybe{ListOf{Integer}}=nothing,
    dim::Maybe{ListOf{Integer}}=nothing, norm::Maybe{AbstractString}=nothing, out::Tensor)
    c_call(Raw.atg_fft_ifft2_out, Tensor, self, c_list(Int64, s)..., c_list(Int64, dim)..., norm,
        out)
end

"`aten::fft_rfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor`"
function fft_rfft2(self::Tensor; s::Maybe{ListOf{Integer}}=nothing,
    dim::Maybe{ListOf{Integer}}=nothing, norm::Maybe{AbstractString}=nothing)
    c_call(Raw.atg_fft_rfft2, Tensor, self, c_list(Int64, s)..., c_list(Int64, dim)..., norm)
end

"`aten::fft_rfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`"
function fft_rfft2_out(self::Tensor; s::Maybe{ListOf{Integer}}=nothing,
    dim::Maybe{ListOf{Integer}}=nothing, norm::Maybe{AbstractString}=nothing, out::Tensor)
    c_call(Raw.atg_fft_rfft2_out, Tensor, self, c_list(Int64, s)..., c_list(Int64, dim)..., norm,
        out)
end

"`aten::fft_irfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor`"
function fft_irfft2(self::Tensor; s::Maybe{ListOf{Integer}}=nothing,
    dim::Maybe{ListOf{Integer}}=nothing, norm::Maybe{AbstractString}=nothing)
    c_call(Raw.atg_fft_irfft2, Tensor, self, c_list(Int64, s)..., c_list(Int64, dim)..., norm)
end

"`aten::fft_irfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`"
function fft_irfft2_out(self::Tensor; s::Maybe{ListOf{Integer}}=nothing,
    dim::Maybe{ListOf{Integer}}=nothing, norm::Maybe{AbstractString}=nothing, out::Tensor)
    c_call(Raw.atg_fft_irfft2_out, Tensor, self, c_list(Int64, s)..., c_list(Int64, dim)..., norm,
        out)
end

"`aten::fft_hfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor`"
function fft_hfft2(self::Tensor; s::Maybe{ListOf{Integer}}=nothing,
    dim::Maybe{ListOf{Integer}}=nothing, norm::Maybe{AbstractString}=nothing)
    c_call(Raw.atg_fft_hfft2, Tensor, self, c_list(Int64, s)..., c_list(Int64, dim)..., norm)
end

"`aten::fft_hfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`"
function fft_hfft2_out(self::Tensor; s::Maybe{ListOf{Integer}}=nothing,
    dim::Maybe{ListOf{Integer}}=nothing, norm::Maybe{AbstractString}=nothing, out::Tensor)
    c_call(Raw.atg_fft_hfft2_out, Tensor, self, c_list(Int64, s)..., c_list(Int64, dim)..., norm,
        out)
end

"`aten::fft_ihfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor`"
function fft_ihfft2(self::Tensor; s::Maybe{ListOf{Integer}}=nothing,
    dim::Maybe{ListOf{Integer}}=nothing, norm::Maybe{AbstractString}=nothing)
    c_call(Raw.atg_fft_ihfft2, Tensor, self, c_list(Int64, s)..., c_list(Int64, dim)..., norm)
end

"`aten::fft_ihfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`"
function fft_ihfft2_out(self::Tensor; s::Maybe{ListOf{Integer}}=nothing,
    dim::Maybe{ListOf{Integer}}=nothing, norm::Maybe{AbstractString}=nothing, out::Tensor)
    c_call(Raw.atg_fft_ihfft2_out, Tensor, self, c_list(Int64, s)..., c_list(Int64, dim)..., norm,
        out)
end

"`aten::fft_fftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor`"
function fft_fftn(self::Tensor; s::Maybe{ListOf{Integer}}=nothing,
    dim::Maybe{ListOf{Integer}}=nothing, norm::Maybe{AbstractString}=nothing)
    c_call(Raw.atg_fft_fftn, Tensor, self, c_list(Int64, s)..., c_list(Int64, dim)..., norm)
end

"`aten::fft_fftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`"
function fft_fftn_out(self::Tensor; s::Maybe{ListOf{Integer}}=nothing,
    dim::Maybe{ListOf{Integer}}=nothing, norm::Maybe{AbstractString}=nothing, out::Tensor)
    c_call(Raw.atg_fft_fftn_out, Tensor, self, c_list(Int64, s)..., c_list(Int64, dim)..., norm,
        out)
end

"`aten::fft_ifftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor`"
function fft_ifftn(self::Tensor; s::Maybe{ListOf{Integer}}=nothing,
    dim::Maybe{ListOf{Integer}}=nothing, norm::Maybe{AbstractString}=nothing)
    c_call(Raw.atg_fft_ifftn, Tensor, self, c_list(Int64, s)..., c_list(Int64, dim)..., norm)
end

"`aten::fft_ifftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`"
function fft_ifftn_out(self::Tensor; s::Maybe{ListOf{Integer}}=nothing,
    dim::Maybe{ListOf{Integer}}=nothing, norm::Maybe{AbstractString}=nothing, out::Tensor)
    c_call(Raw.atg_fft_ifftn_out, Tensor, self, c_list(Int64, s)..., c_list(Int64, dim)..., norm,
        out)
end

"`aten::fft_rfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor`"
function fft_rfftn(self::Tensor; s::Maybe{ListOf{Integer}}=nothing,
    dim::Maybe{ListOf{Integer}}=nothing, norm::Maybe{AbstractString}=nothing)
    c_call(Raw.atg_fft_rfftn, Tensor, self, c_list(Int64, s)..., c_list(Int64, dim)..., norm)
end

"`aten::fft_rfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`"
function fft_rfftn_out(self::Tensor; s::Maybe{ListOf{Integer}}=nothing,
    dim::Maybe{ListOf{Integer}}=nothing, norm::Maybe{AbstractString}=nothing, out::Tensor)
    c_call(Raw.atg_fft_rfftn_out, Tensor, self, c_list(Int64, s)..., c_list(Int64, dim)..., norm,
        out)
end

"`aten::fft_irfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor`"
function fft_irfftn(self::Tensor; s::Maybe{ListOf{Integer}}=nothing,
    dim::Maybe{ListOf{Integer}}=nothing, norm::Maybe{AbstractString}=nothing)
    c_call(Raw.atg_fft_irfftn, Tensor, self, c_list(Int64, s)..., c_list(Int64, dim)..., norm)
end

"`aten::fft_irfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`"
function fft_irfftn_out(self::Tensor; s::Maybe{ListOf{Integer}}=nothing,
    dim::Maybe{ListOf{Integer}}=nothing, norm::Maybe{AbstractString}=nothing, out::Tensor)
    c_call(Raw.atg_fft_irfftn_out, Tensor, self, c_list(Int64, s)..., c_list(Int64, dim)..., norm,
        out)
end

"`aten::fft_hfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor`"
function fft_hfftn(self::Tensor; s::Maybe{ListOf{Integer}}=nothing,
    dim::Maybe{ListOf{Integer}}=nothing, norm::Maybe{AbstractString}=nothing)
    c_call(Raw.atg_fft_hfftn, Tensor, self, c_list(Int64, s)..., c_list(Int64, dim)..., norm)
end

"`aten::fft_hfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`"
function fft_hfftn_out(self::Tensor; s::Maybe{ListOf{Integer}}=nothing,
    dim::Maybe{ListOf{Integer}}=nothing, norm::Maybe{AbstractString}=nothing, out::Tensor)
    c_call(Raw.atg_fft_hfftn_out, Tensor, self, c_list(Int64, s)..., c_list(Int64, dim)..., norm,
        out)
end

"`aten::fft_ihfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor`"
function fft_ihfftn(self::Tensor; s::Maybe{ListOf{Integer}}=nothing,
    dim::Maybe{ListOf{Integer}}=nothing, norm::Maybe{AbstractString}=nothing)
    c_call(Raw.atg_fft_ihfftn, Tensor, self, c_list(Int64, s)..., c_list(Int64, dim)..., norm)
end

"`aten::fft_ihfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)`"
function fft_ihfftn_out(self::Tensor; s::Maybe{ListOf{Integer}}=nothing,
    dim::Maybe{ListOf{Integer}}=nothing, norm::Maybe{AbstractString}=nothing, out::Tensor)
    c_call(Raw.atg_fft_ihfftn_out, Tensor, self, c_list(Int64, s)..., c_list(Int64, dim)..., norm,
        out)
end

"`aten::fft_fftfreq(int n, float d=1.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function fft_fftfreq(n::Integer; d::Real=1.0, dtype::Maybe{DType}=nothing,
    layout::Maybe{Symbol}=nothing, device::Maybe{AbstractString}=nothing,
    pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_fft_fftfreq, Tensor, n, d, c_dtype(dtype), c_enum(Raw.atg_layout_names, layout),
        c_device(device), c_ref(Bool, pin_memory))
end

"`aten::fft_fftfreq.out(int n, float d=1.0, *, Tensor(a!) out) -> Tensor(a!)`"
function fft_fftfreq_out(n::Integer; d::Real=1.0, out::Tensor)
    c_call(Raw.atg_fft_fftfreq_out, Tensor, n, d, out)
end

"`aten::fft_rfftfreq(int n, float d=1.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`"
function fft_rfftfreq(n::Integer; d::Real=1.0, dtype::Maybe{DType}=nothing,
    layout::Maybe{Symbol}=nothing, device::Maybe{AbstractString}=nothing,
    pin_memory::Maybe{Bool}=nothing)
    c_call(Raw.atg_fft_rfftfreq, Tensor, n, d, c_dtype(dtype), c_enum(Raw.atg_layout_names, layout),
        c_device(device), c_ref(Bool, pin_memory))
end

"`aten::fft_rfftfreq.out(int n, float d=1.0, *, Tensor(a!) out) -> Tensor(a!)`"
function fft_rfftfreq_out(n::Integer; d::Real=1.0, out::Tensor)
    c_call(Raw.atg_fft_rfftfreq_out, Tensor, n, d, out)
end

"`aten::fft_fftshift(Tensor self, int[1]? dim=None) -> Tensor`"
function fft_fftshift(self::Tensor; dim::Maybe{ListOf{Integer}}=nothing)
    c_call(Raw.atg_fft_fftshift, Tensor, self, c_list(Int64, dim)...)
end

"`aten::fft_ifftshift(Tensor self, int[1]? dim=None) -> Tensor`"
function fft_ifftshift(self::Tensor; dim::Maybe{ListOf{Integer}}=nothing)
    c_call(Raw.atg_fft_ifftshift, Tensor, self, c_list(Int64, dim)...)
end

"`aten::linalg_cholesky_ex(Tensor self, *, bool upper=False, bool check_errors=False) -> (Tensor L, Tensor info)`"
function linalg_cholesky_ex(self::Tensor; upper::Bool=false, check_errors::Bool=false)
    c_call(Raw.atg_linalg_cholesky_ex, Tuple{Tensor,Tensor}, self, upper, check_errors)
end

"`aten::linalg_cholesky_ex.L(Tensor self, *, bool upper=False, bool check_errors=False, Tensor(a!) L, Tensor(b!) info) -> (Tensor(a!) L, Tensor(b!) info)`"
function linalg_cholesky_ex_l(self::Tensor; upper::Bool=false, check_errors::Bool=false, L::Tensor,
    info::Tensor)
    c_call(Raw.atg_linalg_cholesky_ex_l, Tuple{Tensor,Tensor}, self, upper, check_errors, L, info)
end

"`aten::linalg_cholesky(Tensor self, *, bool upper=False) -> Tensor`"
function linalg_cholesky(self::Tensor; upper::Bool=false)
    c_call(Raw.atg_linalg_cholesky, Tensor, self, upper)
end

"`aten::linalg_cholesky.out(Tensor self, *, bool upper=False, Tensor(a!) out) -> Tensor(a!)`"
function linalg_cholesky_out(self::Tensor; upper::Bool=false, out::Tensor)
    c_call(Raw.atg_linalg_cholesky_out, Tensor, self, upper, out)
end

"`aten::linalg_cross(Tensor self, Tensor other, *, int dim=-1) -> Tensor`"
function linalg_cross(self::Tensor, other::Tensor; dim::Integer=-1)
    c_call(Raw.atg_linalg_cross, Tensor, self, other, dim)
end

"`aten::linalg_cross.out(Tensor self, Tensor other, *, int dim=-1, Tensor(a!) out) -> Tensor(a!)`"
function linalg_cross_out(self::Tensor, other::Tensor; dim::Integer=-1, out::Tensor)
    c_call(Raw.atg_linalg_cross_out, Tensor, self, other, dim, out)
end

"`aten::linalg_lu_factor(Tensor A, *, bool pivot=True) -> (Tensor LU, Tensor pivots)`"
function linalg_lu_factor(A::Tensor; pivot::Bool=true)
    c_call(Raw.atg_linalg_lu_factor, Tuple{Tensor,Tensor}, A, pivot)
end

"`aten::linalg_lu_factor.out(Tensor A, *, bool pivot=True, Tensor(a!) LU, Tensor(b!) pivots) -> (Tensor(a!) LU, Tensor(b!) pivots)`"
function linalg_lu_factor_out(A::Tensor; pivot::Bool=true, LU::Tensor, pivots::Tensor)
    c_call(Raw.atg_linalg_lu_factor_out, Tuple{Tensor,Tensor}, A, pivot, LU, pivots)
end

"`aten::linalg_lu_factor_ex(Tensor A, *, bool pivot=True, bool check_errors=False) -> (Tensor LU, Tensor pivots, Tensor info)`"
function linalg_lu_factor_ex(A::Tensor; pivot::Bool=true, check_errors::Bool=false)
    c_call(Raw.atg_linalg_lu_factor_ex, Tuple{Tensor,Tensor,Tensor}, A, pivot, check_errors)
end

"`aten::linalg_lu_factor_ex.out(Tensor A, *, bool pivot=True, bool check_errors=False, Tensor(a!) LU, Tensor(b!) pivots, Tensor(c!) info) -> (Tensor(a!) LU, Tensor(b!) pivots, Tensor(c!) info)`"
function linalg_lu_factor_ex_out(A::Tensor; pivot::Bool=true, check_errors::Bool=false, LU::Tensor,
    pivots::Tensor, info::Tensor)
    c_call(Raw.atg_linalg_lu_factor_ex_out, Tuple{Tensor,Tensor,Tensor}, A, pivot, check_errors, LU,
        pivots, info)
end

"`aten::linalg_lu(Tensor A, *, bool pivot=True) -> (Tensor P, Tensor L, Tensor U)`"
function linalg_lu(A::Tensor; pivot::Bool=true)
    c_call(Raw.atg_linalg_lu, Tuple{Tensor,Tensor,Tensor}, A, pivot)
end

"`aten::linalg_lu.out(Tensor A, *, bool pivot=True, Tensor(a!) P, Tensor(b!) L, Tensor(c!) U) -> (Tensor(a!) P, Tensor(b!) L, Tensor(c!) U)`"
function linalg_lu_out(A::Tensor; pivot::Bool=true, P::Tensor, L::Tensor, U::Tensor)
    c_call(Raw.atg_linalg_lu_out, Tuple{Tensor,Tensor,Tensor}, A, pivot, P, L, U)
end

"`aten::linalg_lu_solve(Tensor LU, Tensor pivots, Tensor B, *, bool left=True, bool adjoint=False) -> Tensor`"
function linalg_lu_solve(LU::Tensor, pivots::Tensor, B::Tensor; left::Bool=true,
    adjoint::Bool=false)
    c_call(Raw.atg_linalg_lu_solve, Tensor, LU, pivots, B, left, adjoint)
end

"`aten::linalg_lu_solve.out(Tensor LU, Tensor pivots, Tensor B, *, bool left=True, bool adjoint=False, Tensor(a!) out) -> Tensor(a!)`"
function linalg_lu_solve_out(LU::Tensor, pivots::Tensor, B::Tensor; left::Bool=true,
    adjoint::Bool=false, out::Tensor)
    c_call(Raw.atg_linalg_lu_solve_out, Tensor, LU, pivots, B, left, adjoint, out)
end

"`aten::linalg_det(Tensor A) -> Tensor`"
function linalg_det(A::Tensor)
    c_call(Raw.atg_linalg_det, Tensor, A)
end

"`aten::linalg_det.out(Tensor A, *, Tensor(a!) out) -> Tensor(a!)`"
function linalg_det_out(A::Tensor; out::Tensor)
    c_call(Raw.atg_linalg_det_out, Tensor, A, out)
end

"`aten::det(Tensor self) -> Tensor`"
function det(self::Tensor)
    c_call(Raw.atg_det, Tensor, self)
end

"`aten::linalg_ldl_factor_ex(Tensor self, *, bool hermitian=False, bool check_errors=False) -> (Tensor LD, Tensor pivots, Tensor info)`"
function linalg_ldl_factor_ex(self::Tensor; hermitian::Bool=false, check_errors::Bool=false)
    c_call(Raw.atg_linalg_ldl_factor_ex, Tuple{Tensor,Tensor,Tensor}, self, hermitian, check_errors)
end

"`aten::linalg_ldl_factor_ex.out(Tensor self, *, bool hermitian=False, bool check_errors=False, Tensor(a!) LD, Tensor(b!) pivots, Tensor(c!) info) -> (Tensor(a!) LD, Tensor(b!) pivots, Tensor(c!) info)`"
function linalg_ldl_factor_ex_out(self::Tensor; hermitian::Bool=false, check_errors::Bool=false,
    LD::Tensor, pivots::Tensor, info::Tensor)
    c_call(Raw.atg_linalg_ldl_factor_ex_out, Tuple{Tensor,Tensor,Tensor}, self, hermitian,
        check_errors, LD, pivots, info)
end

"`aten::linalg_ldl_factor(Tensor self, *, bool hermitian=False) -> (Tensor LD, Tensor pivots)`"
function linalg_ldl_factor(self::Tensor; hermitian::Bool=false)
    c_call(Raw.atg_linalg_ldl_factor, Tuple{Tensor,Tensor}, self, hermitian)
end

"`aten::linalg_ldl_factor.out(Tensor self, *, bool hermitian=False, Tensor(a!) LD, Tensor(b!) pivots) -> (Tensor(a!) LD, Tensor(b!) pivots)`"
function linalg_ldl_factor_out(self::Tensor; hermitian::Bool=false, LD::Tensor, pivots::Tensor)
    c_call(Raw.atg_linalg_ldl_factor_out, Tuple{Tensor,Tensor}, self, hermitian, LD, pivots)
end

"`aten::linalg_ldl_solve(Tensor LD, Tensor pivots, Tensor B, *, bool hermitian=False) -> Tensor`"
function linalg_ldl_solve(LD::Tensor, pivots::Tensor, B::Tensor; hermitian::Bool=false)
    c_call(Raw.atg_linalg_ldl_solve, Tensor, LD, pivots, B, hermitian)
end

"`aten::linalg_ldl_solve.out(Tensor LD, Tensor pivots, Tensor B, *, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)`"
function linalg_ldl_solve_out(LD::Tensor, pivots::Tensor, B::Tensor; hermitian::Bool=false,
    out::Tensor)
    c_call(Raw.atg_linalg_ldl_solve_out, Tensor, LD, pivots, B, hermitian, out)
end

"`aten::linalg_lstsq(Tensor self, Tensor b, float? rcond=None, *, str? driver=None) -> (Tensor solution, Tensor residuals, Tensor rank, Tensor singular_values)`"
function linalg_lstsq(self::Tensor, b::Tensor; rcond::Maybe{Real}=nothing,
    driver::Maybe{AbstractString}=nothing)
    c_call(Raw.atg_linalg_lstsq, Tuple{Tensor,Tensor,Tensor,Tensor}, self, b, c_ref(Float64, rcond),
        driver)
end

"`aten::linalg_lstsq.out(Tensor self, Tensor b, float? rcond=None, *, str? driver=None, Tensor(a!) solution, Tensor(b!) residuals, Tensor(c!) rank, Tensor(d!) singular_values) -> (Tensor(a!) solution, Tensor(b!) residuals, Tensor(c!) rank, Tensor(d!) singular_values)`"
function linalg_lstsq_out(self::Tensor, b::Tensor; rcond::Maybe{Real}=nothing,
    driver::Maybe{AbstractString}=nothing, solution::Tensor, residuals::Tensor, rank::Tensor,
    singular_values::Tensor)
    c_call(Raw.atg_linalg_lstsq_out, Tuple{Tensor,Tensor,Tensor,Tensor}, self, b,
        c_ref(Float64, rcond), driver, solution, residuals, rank, singular_values)
end

"`aten::linalg_matmul(Tensor self, Tensor other) -> Tensor`"
function linalg_matmul(self::Tensor, other::Tensor)
    c_call(Raw.atg_linalg_matmul, Tensor, self, other)
end

"`aten::linalg_matmul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function linalg_matmul_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_linalg_matmul_out, Tensor, self, other, out)
end

"`aten::linalg_vecdot(Tensor x, Tensor y, *, int dim=-1) -> Tensor`"
function linalg_vecdot(x::Tensor, y::Tensor; dim::Integer=-1)
    c_call(Raw.atg_linalg_vecdot, Tensor, x, y, dim)
end

"`aten::linalg_vecdot.out(Tensor x, Tensor y, *, int dim=-1, Tensor(a!) out) -> Tensor(a!)`"
function linalg_vecdot_out(x::Tensor, y::Tensor; dim::Integer=-1, out::Tensor)
    c_call(Raw.atg_linalg_vecdot_out, Tensor, x, y, dim, out)
end

"`aten::linalg_matrix_exp(Tensor self) -> Tensor`"
function linalg_matrix_exp(self::Tensor)
    c_call(Raw.atg_linalg_matrix_exp, Tensor, self)
end

"`aten::linalg_matrix_sqrth(Tensor self) -> Tensor`"
function linalg_matrix_sqrth(self::Tensor)
    c_call(Raw.atg_linalg_matrix_sqrth, Tensor, self)
end

"`aten::linalg_slogdet(Tensor A) -> (Tensor sign, Tensor logabsdet)`"
function linalg_slogdet(A::Tensor)
    c_call(Raw.atg_linalg_slogdet, Tuple{Tensor,Tensor}, A)
end

"`aten::linalg_slogdet.out(Tensor A, *, Tensor(a!) sign, Tensor(b!) logabsdet) -> (Tensor(a!) sign, Tensor(b!) logabsdet)`"
function linalg_slogdet_out(A::Tensor; sign::Tensor, logabsdet::Tensor)
    c_call(Raw.atg_linalg_slogdet_out, Tuple{Tensor,Tensor}, A, sign, logabsdet)
end

"`aten::slogdet(Tensor self) -> (Tensor sign, Tensor logabsdet)`"
function slogdet(self::Tensor)
    c_call(Raw.atg_slogdet, Tuple{Tensor,Tensor}, self)
end

"`aten::slogdet.out(Tensor self, *, Tensor(a!) sign, Tensor(b!) logabsdet) -> (Tensor(a!) sign, Tensor(b!) logabsdet)`"
function slogdet_out(self::Tensor; sign::Tensor, logabsdet::Tensor)
    c_call(Raw.atg_slogdet_out, Tuple{Tensor,Tensor}, self, sign, logabsdet)
end

"`aten::logdet(Tensor self) -> Tensor`"
function logdet(self::Tensor)
    c_call(Raw.atg_logdet, Tensor, self)
end

"`aten::linalg_eig(Tensor self) -> (Tensor eigenvalues, Tensor eigenvectors)`"
function linalg_eig(self::Tensor)
    c_call(Raw.atg_linalg_eig, Tuple{Tensor,Tensor}, self)
end

"`aten::linalg_eig.out(Tensor self, *, Tensor(a!) eigenvalues, Tensor(b!) eigenvectors) -> (Tensor(a!) eigenvalues, Tensor(b!) eigenvectors)`"
function linalg_eig_out(self::Tensor; eigenvalues::Tensor, eigenvectors::Tensor)
    c_call(Raw.atg_linalg_eig_out, Tuple{Tensor,Tensor}, self, eigenvalues, eigenvectors)
end

"`aten::linalg_eigvals(Tensor self) -> Tensor`"
function linalg_eigvals(self::Tensor)
    c_call(Raw.atg_linalg_eigvals, Tensor, self)
end

"`aten::linalg_eigvals.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function linalg_eigvals_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_linalg_eigvals_out, Tensor, self, out)
end

"`aten::linalg_eigh(Tensor self, str UPLO=\"L\") -> (Tensor eigenvalues, Tensor eigenvectors)`"
function linalg_eigh(self::Tensor; UPLO::Maybe{AbstractString}=nothing)
    c_call(Raw.atg_linalg_eigh, Tuple{Tensor,Tensor}, self, UPLO)
end

"`aten::linalg_eigh.eigvals(Tensor self, str UPLO=\"L\", *, Tensor(a!) eigvals, Tensor(b!) eigvecs) -> (Tensor(a!) eigenvalues, Tensor(b!) eigenvectors)`"
function linalg_eigh_eigvals(self::Tensor; UPLO::Maybe{AbstractString}=nothing, eigvals::Tensor,
    eigvecs::Tensor)
    c_call(Raw.atg_linalg_eigh_eigvals, Tuple{Tensor,Tensor}, self, UPLO, eigvals, eigvecs)
end

"`aten::linalg_eigvalsh(Tensor self, str UPLO=\"L\") -> Tensor`"
function linalg_eigvalsh(self::Tensor; UPLO::Maybe{AbstractString}=nothing)
    c_call(Raw.atg_linalg_eigvalsh, Tensor, self, UPLO)
end

"`aten::linalg_eigvalsh.out(Tensor self, str UPLO=\"L\", *, Tensor(a!) out) -> Tensor(a!)`"
function linalg_eigvalsh_out(self::Tensor; UPLO::Maybe{AbstractString}=nothing, out::Tensor)
    c_call(Raw.atg_linalg_eigvalsh_out, Tensor, self, UPLO, out)
end

"`aten::linalg_householder_product(Tensor input, Tensor tau) -> Tensor`"
function linalg_householder_product(input::Tensor, tau::Tensor)
    c_call(Raw.atg_linalg_householder_product, Tensor, input, tau)
end

"`aten::linalg_householder_product.out(Tensor input, Tensor tau, *, Tensor(a!) out) -> Tensor(a!)`"
function linalg_householder_product_out(input::Tensor, tau::Tensor; out::Tensor)
    c_call(Raw.atg_linalg_householder_product_out, Tensor, input, tau, out)
end

"`aten::linalg_inv_ex(Tensor A, *, bool check_errors=False) -> (Tensor inverse, Tensor info)`"
function linalg_inv_ex(A::Tensor; check_errors::Bool=false)
    c_call(Raw.atg_linalg_inv_ex, Tuple{Tensor,Tensor}, A, check_errors)
end

"`aten::linalg_inv_ex.inverse(Tensor A, *, bool check_errors=False, Tensor(a!) inverse, Tensor(b!) info) -> (Tensor(a!) inverse, Tensor(b!) info)`"
function linalg_inv_ex_inverse(A::Tensor; check_errors::Bool=false, inverse::Tensor, info::Tensor)
    c_call(Raw.atg_linalg_inv_ex_inverse, Tuple{Tensor,Tensor}, A, check_errors, inverse, info)
end

"`aten::linalg_inv(Tensor A) -> Tensor`"
function linalg_inv(A::Tensor)
    c_call(Raw.atg_linalg_inv, Tensor, A)
end

"`aten::linalg_inv.out(Tensor A, *, Tensor(a!) out) -> Tensor(a!)`"
function linalg_inv_out(A::Tensor; out::Tensor)
    c_call(Raw.atg_linalg_inv_out, Tensor, A, out)
end

"`aten::inverse(Tensor self) -> Tensor`"
function inverse(self::Tensor)
    c_call(Raw.atg_inverse, Tensor, self)
end

"`aten::inverse.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function inverse_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_inverse_out, Tensor, self, out)
end

"`aten::inner(Tensor self, Tensor other) -> Tensor`"
function inner(self::Tensor, other::Tensor)
    c_call(Raw.atg_inner, Tensor, self, other)
end

"`aten::inner.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`"
function inner_out(self::Tensor, other::Tensor; out::Tensor)
    c_call(Raw.atg_inner_out, Tensor, self, other, out)
end

"`aten::outer(Tensor self, Tensor vec2) -> Tensor`"
function outer(self::Tensor, vec2::Tensor)
    c_call(Raw.atg_outer, Tensor, self, vec2)
end

"`aten::outer.out(Tensor self, Tensor vec2, *, Tensor(a!) out) -> Tensor(a!)`"
function outer_out(self::Tensor, vec2::Tensor; out::Tensor)
    c_call(Raw.atg_outer_out, Tensor, self, vec2, out)
end

"`aten::ger(Tensor self, Tensor vec2) -> Tensor`"
function ger(self::Tensor, vec2::Tensor)
    c_call(Raw.atg_ger, Tensor, self, vec2)
end

"`aten::ger.out(Tensor self, Tensor vec2, *, Tensor(a!) out) -> Tensor(a!)`"
function ger_out(self::Tensor, vec2::Tensor; out::Tensor)
    c_call(Raw.atg_ger_out, Tensor, self, vec2, out)
end

"`aten::linalg_norm(Tensor self, Scalar? ord=None, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`"
function linalg_norm(self::Tensor; ord::Maybe{Number}=nothing, dim::Maybe{ListOf{Integer}}=nothing,
    keepdim::Bool=false, dtype::Maybe{DType}=nothing)
    c_call(Raw.atg_linalg_norm, Tensor, self, c_scalar(ord), c_list(Int64, dim)..., keepdim,
        c_dtype(dtype))
end

"`aten::linalg_norm.ord_str(Tensor self, str ord, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`"
function linalg_norm_ord_str(self::Tensor, ord::AbstractString; dim::Maybe{ListOf{Integer}}=nothing,
    keepdim::Bool=false, dtype::Maybe{DType}=nothing)
    c_call(Raw.atg_linalg_norm_ord_str, Tensor, self, ord, c_list(Int64, dim)..., keepdim,
        c_dtype(dtype))
end

"`aten::linalg_norm.out(Tensor self, Scalar? ord=None, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`"
function linalg_norm_out(self::Tensor; ord::Maybe{Number}=nothing,
    dim::Maybe{ListOf{Integer}}=nothing, keepdim::Bool=false, dtype::Maybe{DType}=nothing,
    out::Tensor)
    c_call(Raw.atg_linalg_norm_out, Tensor, self, c_scalar(ord), c_list(Int64, dim)..., keepdim,
        c_dtype(dtype), out)
end

"`aten::linalg_norm.ord_str_out(Tensor self, str ord, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`"
function linalg_norm_ord_str_out(self::Tensor,
    ord::AbstractString; dim::Maybe{ListOf{Integer}}=nothing, keepdim::Bool=false,
    dtype::Maybe{DType}=nothing, out::Tensor)
    c_call(Raw.atg_linalg_norm_ord_str_out, Tensor, self, ord, c_list(Int64, dim)..., keepdim,
        c_dtype(dtype), out)
end

"`aten::linalg_vector_norm(Tensor self, Scalar ord=2, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`"
function linalg_vector_norm(self::Tensor; ord::Maybe{Number}=nothing,
    dim::Maybe{ListOf{Integer}}=nothing, keepdim::Bool=false, dtype::Maybe{DType}=nothing)
    c_call(Raw.atg_linalg_vector_norm, Tensor, self, c_scalar(ord), c_list(Int64, dim)..., keepdim,
        c_dtype(dtype))
end

"`aten::linalg_vector_norm.out(Tensor self, Scalar ord=2, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`"
function linalg_vector_norm_out(self::Tensor; ord::Maybe{Number}=nothing,
    dim::Maybe{ListOf{Integer}}=nothing, keepdim::Bool=false, dtype::Maybe{DType}=nothing,
    out::Tensor)
    c_call(Raw.atg_linalg_vector_norm_out, Tensor, self, c_scalar(ord), c_list(Int64, dim)...,
        keepdim, c_dtype(dtype), out)
end

"`aten::linalg_matrix_norm(Tensor self, Scalar ord, int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`"
function linalg_matrix_norm(self::Tensor, ord::Number; dim::Maybe{ListOf{Integer}}=nothing,
    keepdim::Bool=false, dtype::Maybe{DType}=nothing)
    c_call(Raw.atg_linalg_matrix_norm, Tensor, self, c_scalar(ord), c_list(Int64, dim)..., keepdim,
        c_dtype(dtype))
end

"`aten::linalg_matrix_norm.out(Tensor self, Scalar ord, int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`"
function linalg_matrix_norm_out(self::Tensor, ord::Number; dim::Maybe{ListOf{Integer}}=nothing,
    keepdim::Bool=false, dtype::Maybe{DType}=nothing, out::Tensor)
    c_call(Raw.atg_linalg_matrix_norm_out, Tensor, self, c_scalar(ord), c_list(Int64, dim)...,
        keepdim, c_dtype(dtype), out)
end

"`aten::linalg_matrix_norm.str_ord(Tensor self, str ord='fro', int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None) -> Tensor`"
function linalg_matrix_norm_str_ord(self::Tensor; ord::Maybe{AbstractString}=nothing,
    dim::Maybe{ListOf{Integer}}=nothing, keepdim::Bool=false, dtype::Maybe{DType}=nothing)
    c_call(Raw.atg_linalg_matrix_norm_str_ord, Tensor, self, ord, c_list(Int64, dim)..., keepdim,
        c_dtype(dtype))
end

"`aten::linalg_matrix_norm.str_ord_out(Tensor self, str ord='fro', int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`"
function linalg_matrix_norm_str_ord_out(self::Tensor; ord::Maybe{AbstractString}=nothing,
    dim::Maybe{ListOf{Integer}}=nothing, keepdim::Bool=false, dtype::Maybe{DType}=nothing,
    out::Tensor)
    c_call(Raw.atg_linalg_matrix_norm_str_ord_out, Tensor, self, ord, c_list(Int64, dim)...,
        keepdim, c_dtype(dtype), out)
end

"`aten::linalg_svd(Tensor A, bool full_matrices=True, *, str? driver=None) -> (Tensor U, Tensor S, Tensor Vh)`"
function linalg_svd(A::Tensor; full_matrices::Bool=true, driver::Maybe{AbstractString}=nothing)
    c_call(Raw.atg_linalg_svd, Tuple{Tensor,Tensor,Tensor}, A, full_matrices, driver)
end

"`aten::linalg_svd.U(Tensor A, bool full_matrices=True, *, str? driver=None, Tensor(a!) U, Tensor(b!) S, Tensor(c!) Vh) -> (Tensor(a!) U, Tensor(b!) S, Tensor(c!) Vh)`"
function linalg_svd_u(A::Tensor; full_matrices::Bool=true, driver::Maybe{AbstractString}=nothing,
    U::Tensor, S::Tensor, Vh::Tensor)
    c_call(Raw.atg_linalg_svd_u, Tuple{Tensor,Tensor,Tensor}, A, full_matrices, driver, U, S, Vh)
end

"`aten::linalg_svdvals(Tensor A, *, str? driver=None) -> Tensor`"
function linalg_svdvals(A::Tensor; driver::Maybe{AbstractString}=nothing)
    c_call(Raw.atg_linalg_svdvals, Tensor, A, driver)
end

"`aten::linalg_svdvals.out(Tensor A, *, str? driver=None, Tensor(a!) out) -> Tensor(a!)`"
function linalg_svdvals_out(A::Tensor; driver::Maybe{AbstractString}=nothing, out::Tensor)
    c_call(Raw.atg_linalg_svdvals_out, Tensor, A, driver, out)
end

"`aten::linalg_cond(Tensor self, Scalar? p=None) -> Tensor`"
function linalg_cond(self::Tensor; p::Maybe{Number}=nothing)
    c_call(Raw.atg_linalg_cond, Tensor, self, c_scalar(p))
end

"`aten::linalg_cond.out(Tensor self, Scalar? p=None, *, Tensor(a!) out) -> Tensor(a!)`"
function linalg_cond_out(self::Tensor; p::Maybe{Number}=nothing, out::Tensor)
    c_call(Raw.atg_linalg_cond_out, Tensor, self, c_scalar(p), out)
end

"`aten::linalg_cond.p_str(Tensor self, str p) -> Tensor`"
function linalg_cond_p_str(self::Tensor, p::AbstractString)
    c_call(Raw.atg_linalg_cond_p_str, Tensor, self, p)
end

"`aten::linalg_cond.p_str_out(Tensor self, str p, *, Tensor(a!) out) -> Tensor(a!)`"
function linalg_cond_p_str_out(self::Tensor, p::AbstractString; out::Tensor)
    c_call(Raw.atg_linalg_cond_p_str_out, Tensor, self, p, out)
end

"`aten::linalg_pinv.atol_rtol_tensor(Tensor self, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False) -> Tensor`"
function linalg_pinv_atol_rtol_tensor(self::Tensor; atol::Maybe{Tensor}=nothing,
    rtol::Maybe{Tensor}=nothing, hermitian::Bool=false)
    c_call(Raw.atg_linalg_pinv_atol_rtol_tensor, Tensor, self, atol, rtol, hermitian)
end

"`aten::linalg_pinv.atol_rtol_tensor_out(Tensor self, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)`"
function linalg_pinv_atol_rtol_tensor_out(self::Tensor; atol::Maybe{Tensor}=nothing,
    rtol::Maybe{Tensor}=nothing, hermitian::Bool=false, out::Tensor)
    c_call(Raw.atg_linalg_pinv_atol_rtol_tensor_out, Tensor, self, atol, rtol, hermitian, out)
end

"`aten::linalg_pinv.atol_rtol_float(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False) -> Tensor`"
function linalg_pinv_atol_rtol_float(self::Tensor; atol::Maybe{Real}=nothing,
    rtol::Maybe{Real}=nothing, hermitian::Bool=false)
    c_call(Raw.atg_linalg_pinv_atol_rtol_float, Tensor, self, c_ref(Float64, atol),
        c_ref(Float64, rtol), hermitian)
end

"`aten::linalg_pinv.atol_rtol_float_out(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)`"
function linalg_pinv_atol_rtol_float_out(self::Tensor; atol::Maybe{Real}=nothing,
    rtol::Maybe{Real}=nothing, hermitian::Bool=false, out::Tensor)
    c_call(Raw.atg_linalg_pinv_atol_rtol_float_out, Tensor, self, c_ref(Float64, atol),
        c_ref(Float64, rtol), hermitian, out)
end

"`aten::linalg_pinv(Tensor self, float rcond, bool hermitian=False) -> Tensor`"
function linalg_pinv(self::Tensor, rcond::Real; hermitian::Bool=false)
    c_call(Raw.atg_linalg_pinv, Tensor, self, rcond, hermitian)
end

"`aten::linalg_pinv.rcond_tensor(Tensor self, Tensor rcond, bool hermitian=False) -> Tensor`"
function linalg_pinv_rcond_tensor(self::Tensor, rcond::Tensor; hermitian::Bool=false)
    c_call(Raw.atg_linalg_pinv_rcond_tensor, Tensor, self, rcond, hermitian)
end

"`aten::linalg_pinv.out(Tensor self, float rcond, bool hermitian=False, *, Tensor(a!) out) -> Tensor(a!)`"
function linalg_pinv_out(self::Tensor, rcond::Real; hermitian::Bool=false, out::Tensor)
    c_call(Raw.atg_linalg_pinv_out, Tensor, self, rcond, hermitian, out)
end

"`aten::linalg_pinv.out_rcond_tensor(Tensor self, Tensor rcond, bool hermitian=False, *, Tensor(a!) out) -> Tensor(a!)`"
function linalg_pinv_out_rcond_tensor(self::Tensor, rcond::Tensor; hermitian::Bool=false,
    out::Tensor)
    c_call(Raw.atg_linalg_pinv_out_rcond_tensor, Tensor, self, rcond, hermitian, out)
end

"`aten::linalg_solve_ex(Tensor A, Tensor B, *, bool left=True, bool check_errors=False) -> (Tensor result, Tensor info)`"
function linalg_solve_ex(A::Tensor, B::Tensor; left::Bool=true, check_errors::Bool=false)
    c_call(Raw.atg_linalg_solve_ex, Tuple{Tensor,Tensor}, A, B, left, check_errors)
end

"`aten::linalg_solve_ex.out(Tensor A, Tensor B, *, bool left=True, bool check_errors=False, Tensor(a!) result, Tensor(b!) info) -> (Tensor(a!) result, Tensor(b!) info)`"
function linalg_solve_ex_out(A::Tensor, B::Tensor; left::Bool=true, check_errors::Bool=false,
    result_arg::Tensor, info::Tensor)
    c_call(Raw.atg_linalg_solve_ex_out, Tuple{Tensor,Tensor}, A, B, left, check_errors, result_arg,
        info)
end

"`aten::linalg_solve(Tensor A, Tensor B, *, bool left=True) -> Tensor`"
function linalg_solve(A::Tensor, B::Tensor; left::Bool=true)
    c_call(Raw.atg_linalg_solve, Tensor, A, B, left)
end

"`aten::linalg_solve.out(Tensor A, Tensor B, *, bool left=True, Tensor(a!) out) -> Tensor(a!)`"
function linalg_solve_out(A::Tensor, B::Tensor; left::Bool=true, out::Tensor)
    c_call(Raw.atg_linalg_solve_out, Tensor, A, B, left, out)
end

"`aten::linalg_tensorinv(Tensor self, int ind=2) -> Tensor`"
function linalg_tensorinv(self::Tensor; ind::Integer=2)
    c_call(Raw.atg_linalg_tensorinv, Tensor, self, ind)
end

"`aten::linalg_tensorinv.out(Tensor self, int ind=2, *, Tensor(a!) out) -> Tensor(a!)`"
function linalg_tensorinv_out(self::Tensor; ind::Integer=2, out::Tensor)
    c_call(Raw.atg_linalg_tensorinv_out, Tensor, self, ind, out)
end

"`aten::linalg_tensorsolve(Tensor self, Tensor other, int[]? dims=None) -> Tensor`"
function linalg_tensorsolve(self::Tensor, other::Tensor; dims::Maybe{ListOf{Integer}}=nothing)
    c_call(Raw.atg_linalg_tensorsolve, Tensor, self, other, c_list(Int64, dims)...)
end

"`aten::linalg_tensorsolve.out(Tensor self, Tensor other, int[]? dims=None, *, Tensor(a!) out) -> Tensor(a!)`"
function linalg_tensorsolve_out(self::Tensor, other::Tensor; dims::Maybe{ListOf{Integer}}=nothing,
    out::Tensor)
    c_call(Raw.atg_linalg_tensorsolve_out, Tensor, self, other, c_list(Int64, dims)..., out)
end

"`aten::linalg_qr(Tensor A, str mode='reduced') -> (Tensor Q, Tensor R)`"
function linalg_qr(A::Tensor; mode::Maybe{AbstractString}=nothing)
    c_call(Raw.atg_linalg_qr, Tuple{Tensor,Tensor}, A, mode)
end

"`aten::linalg_qr.out(Tensor A, str mode='reduced', *, Tensor(a!) Q, Tensor(b!) R) -> (Tensor(a!) Q, Tensor(b!) R)`"
function linalg_qr_out(A::Tensor; mode::Maybe{AbstractString}=nothing, Q::Tensor, R::Tensor)
    c_call(Raw.atg_linalg_qr_out, Tuple{Tensor,Tensor}, A, mode, Q, R)
end

"`aten::linalg_polar(Tensor A) -> (Tensor U, Tensor H)`"
function linalg_polar(A::Tensor)
    c_call(Raw.atg_linalg_polar, Tuple{Tensor,Tensor}, A)
end

"`aten::linalg_polar.out(Tensor A, *, Tensor(a!) U, Tensor(b!) H) -> (Tensor(a!) U, Tensor(b!) H)`"
function linalg_polar_out(A::Tensor; U::Tensor, H::Tensor)
    c_call(Raw.atg_linalg_polar_out, Tuple{Tensor,Tensor}, A, U, H)
end

"`aten::linalg_matrix_power(Tensor self, int n) -> Tensor`"
function linalg_matrix_power(self::Tensor, n::Integer)
    c_call(Raw.atg_linalg_matrix_power, Tensor, self, n)
end

"`aten::linalg_matrix_power.out(Tensor self, int n, *, Tensor(a!) out) -> Tensor(a!)`"
function linalg_matrix_power_out(self::Tensor, n::Integer; out::Tensor)
    c_call(Raw.atg_linalg_matrix_power_out, Tensor, self, n, out)
end

"`aten::linalg_matrix_rank.atol_rtol_tensor(Tensor input, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False) -> Tensor`"
function linalg_matrix_rank_atol_rtol_tensor(input::Tensor; atol::Maybe{Tensor}=nothing,
    rtol::Maybe{Tensor}=nothing, hermitian::Bool=false)
    c_call(Raw.atg_linalg_matrix_rank_atol_rtol_tensor, Tensor, input, atol, rtol, hermitian)
end

"`aten::linalg_matrix_rank.atol_rtol_tensor_out(Tensor input, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)`"
function linalg_matrix_rank_atol_rtol_tensor_out(input::Tensor; atol::Maybe{Tensor}=nothing,
    rtol::Maybe{Tensor}=nothing, hermitian::Bool=false, out::Tensor)
    c_call(Raw.atg_linalg_matrix_rank_atol_rtol_tensor_out, Tensor, input, atol, rtol, hermitian,
        out)
end

"`aten::linalg_matrix_rank.atol_rtol_float(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False) -> Tensor`"
function linalg_matrix_rank_atol_rtol_float(self::Tensor; atol::Maybe{Real}=nothing,
    rtol::Maybe{Real}=nothing, hermitian::Bool=false)
    c_call(Raw.atg_linalg_matrix_rank_atol_rtol_float, Tensor, self, c_ref(Float64, atol),
        c_ref(Float64, rtol), hermitian)
end

"`aten::linalg_matrix_rank.atol_rtol_float_out(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)`"
function linalg_matrix_rank_atol_rtol_float_out(self::Tensor; atol::Maybe{Real}=nothing,
    rtol::Maybe{Real}=nothing, hermitian::Bool=false, out::Tensor)
    c_call(Raw.atg_linalg_matrix_rank_atol_rtol_float_out, Tensor, self, c_ref(Float64, atol),
        c_ref(Float64, rtol), hermitian, out)
end

"`aten::linalg_matrix_rank(Tensor self, float tol, bool hermitian=False) -> Tensor`"
function linalg_matrix_rank(self::Tensor, tol::Real; hermitian::Bool=false)
    c_call(Raw.atg_linalg_matrix_rank, Tensor, self, tol, hermitian)
end

"`aten::linalg_matrix_rank.out(Tensor self, float tol, bool hermitian=False, *, Tensor(a!) out) -> Tensor(a!)`"
function linalg_matrix_rank_out(self::Tensor, tol::Real; hermitian::Bool=false, out::Tensor)
    c_call(Raw.atg_linalg_matrix_rank_out, Tensor, self, tol, hermitian, out)
end

"`aten::linalg_matrix_rank.tol_tensor(Tensor input, Tensor tol, bool hermitian=False) -> Tensor`"
function linalg_matrix_rank_tol_tensor(input::Tensor, tol::Tensor; hermitian::Bool=false)
    c_call(Raw.atg_linalg_matrix_rank_tol_tensor, Tensor, input, tol, hermitian)
end

"`aten::linalg_matrix_rank.out_tol_tensor(Tensor input, Tensor tol, bool hermitian=False, *, Tensor(a!) out) -> Tensor(a!)`"
function linalg_matrix_rank_out_tol_tensor(input::Tensor, tol::Tensor; hermitian::Bool=false,
    out::Tensor)
    c_call(Raw.atg_linalg_matrix_rank_out_tol_tensor, Tensor, input, tol, hermitian, out)
end

"`aten::linalg_multi_dot(Tensor[] tensors) -> Tensor`"
function linalg_multi_dot(tensors::ListOf{Tensor})
    c_call(Raw.atg_linalg_multi_dot, Tensor, c_handles(tensors)...)
end

"`aten::linalg_multi_dot.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)`"
function linalg_multi_dot_out(tensors::ListOf{Tensor}; out::Tensor)
    c_call(Raw.atg_linalg_multi_dot_out, Tensor, c_handles(tensors)..., out)
end

"`aten::nested_to_padded_tensor(Tensor self, float padding, int[]? output_size=None) -> Tensor`"
function nested_to_padded_tensor(self::Tensor,
    padding::Real; output_size::Maybe{ListOf{Integer}}=nothing)
    c_call(Raw.atg_nested_to_padded_tensor, Tensor, self, padding, c_list(Int64, output_size)...)
end

"`aten::segment_reduce(Tensor data, str reduce, *, Tensor? lengths=None, Tensor? indices=None, Tensor? offsets=None, int axis=0, bool unsafe=False, Scalar? initial=None) -> Tensor`"
function segment_reduce(data::Tensor, reduce::AbstractString; lengths::Maybe{Tensor}=nothing,
    indices::Maybe{Tensor}=nothing, offsets::Maybe{Tensor}=nothing, axis::Integer=0,
    unsafe::Bool=false, initial::Maybe{Number}=nothing)
    c_call(Raw.atg_segment_reduce, Tensor, data, reduce, lengths, indices, offsets, axis, unsafe,
        c_scalar(initial))
end

"`aten::pad_sequence(Tensor[] sequences, bool batch_first=False, float padding_value=0.0, str padding_side=\"right\") -> Tensor`"
function pad_sequence(sequences::ListOf{Tensor}; batch_first::Bool=false, padding_value::Real=0.0,
    padding_side::Maybe{AbstractString}=nothing)
    c_call(Raw.atg_pad_sequence, Tensor, c_handles(sequences)..., batch_first, padding_value,
        padding_side)
end

"`aten::flatten_dense_tensors(Tensor[] tensors) -> Tensor`"
function flatten_dense_tensors(tensors::ListOf{Tensor})
    c_call(Raw.atg_flatten_dense_tensors, Tensor, c_handles(tensors)...)
end

"`aten::unflatten_dense_tensors(Tensor flat, Tensor[] tensors) -> Tensor[]`"
function unflatten_dense_tensors(flat::Tensor, tensors::ListOf{Tensor})
    c_call(Raw.atg_unflatten_dense_tensors, Vector{Tensor}, flat, c_handles(tensors)...)
end

"`aten::view_as_real_copy(Tensor self) -> Tensor`"
function view_as_real_copy(self::Tensor)
    c_call(Raw.atg_view_as_real_copy, Tensor, self)
end

"`aten::view_as_complex_copy(Tensor self) -> Tensor`"
function view_as_complex_copy(self::Tensor)
    c_call(Raw.atg_view_as_complex_copy, Tensor, self)
end

"`aten::as_strided_copy(Tensor self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor`"
function as_strided_copy(self::Tensor, size::ListOf{Integer},
    stride::ListOf{Integer}; storage_offset::Maybe{Integer}=nothing)
    c_call(Raw.atg_as_strided_copy, Tensor, self, c_list(Int64, size)..., c_list(Int64, stride)...,
        c_ref(Int64, storage_offset))
end

"`aten::diagonal_copy(Tensor self, int offset=0, int dim1=0, int dim2=1) -> Tensor`"
function diagonal_copy(self::Tensor; offset::Integer=0, dim1::Integer=0, dim2::Integer=1)
    c_call(Raw.atg_diagonal_copy, Tensor, self, offset, dim1, dim2)
end

"`aten::expand_copy(Tensor self, SymInt[] size, *, bool implicit=False) -> Tensor`"
function expand_copy(self::Tensor, size::ListOf{Integer}; implicit::Bool=false)
    c_call(Raw.atg_expand_copy, Tensor, self, c_list(Int64, size)..., implicit)
end

"`aten::permute_copy(Tensor self, int[] dims) -> Tensor`"
function permute_copy(self::Tensor, dims::ListOf{Integer})
    c_call(Raw.atg_permute_copy, Tensor, self, c_list(Int64, dims)...)
end

"`aten::select_copy.int(Tensor self, int dim, SymInt index) -> Tensor`"
function select_copy(self::Tensor, dim::Integer, index::Integer)
    c_call(Raw.atg_select_copy, Tensor, self, dim, index)
end

"`aten::detach_copy(Tensor self) -> Tensor`"
function detach_copy(self::Tensor)
    c_call(Raw.atg_detach_copy, Tensor, self)
end

"`aten::slice_copy.Tensor(Tensor self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor`"
function slice_copy(self::Tensor; dim::Integer=0, start::Maybe{Integer}=nothing,
    end_::Maybe{Integer}=nothing, step::Integer=1)
    c_call(Raw.atg_slice_copy, Tensor, self, dim, c_ref(Int64, start), c_ref(Int64, end_), step)
end

"`aten::split_copy.Tensor(Tensor self, SymInt split_size, int dim=0) -> Tensor[]`"
function split_copy(self::Tensor, split_size::Integer; dim::Integer=0)
    c_call(Raw.atg_split_copy, Vector{Tensor}, self, split_size, dim)
end

"`aten::split_with_sizes_copy(Tensor self, SymInt[] split_sizes, int dim=0) -> Tensor[]`"
function split_with_sizes_copy(self::Tensor, split_sizes::ListOf{Integer}; dim::Integer=0)
    c_call(Raw.atg_split_with_sizes_copy, Vector{Tensor}, self, c_list(Int64, split_sizes)..., dim)
end

"`aten::squeeze_copy(Tensor self) -> Tensor`"
function squeeze_copy(self::Tensor)
    c_call(Raw.atg_squeeze_copy, Tensor, self)
end

"`aten::squeeze_copy.dim(Tensor self, int dim) -> Tensor`"
function squeeze_copy_dim(self::Tensor, dim::Integer)
    c_call(Raw.atg_squeeze_copy_dim, Tensor, self, dim)
end

"`aten::squeeze_copy.dims(Tensor self, int[] dim) -> Tensor`"
function squeeze_copy_dims(self::Tensor, dim::ListOf{Integer})
    c_call(Raw.atg_squeeze_copy_dims, Tensor, self, c_list(Int64, dim)...)
end

"`aten::t_copy(Tensor self) -> Tensor`"
function t_copy(self::Tensor)
    c_call(Raw.atg_t_copy, Tensor, self)
end

"`aten::transpose_copy.int(Tensor self, int dim0, int dim1) -> Tensor`"
function transpose_copy(self::Tensor, dim0::Integer, dim1::Integer)
    c_call(Raw.atg_transpose_copy, Tensor, self, dim0, dim1)
end

"`aten::unsqueeze_copy(Tensor self, int dim) -> Tensor`"
function unsqueeze_copy(self::Tensor, dim::Integer)
    c_call(Raw.atg_unsqueeze_copy, Tensor, self, dim)
end

"`aten::indices_copy(Tensor self) -> Tensor`"
function indices_copy(self::Tensor)
    c_call(Raw.atg_indices_copy, Tensor, self)
end

"`aten::values_copy(Tensor self) -> Tensor`"
function values_copy(self::Tensor)
    c_call(Raw.atg_values_copy, Tensor, self)
end

"`aten::crow_indices_copy(Tensor self) -> Tensor`"
function crow_indices_copy(self::Tensor)
    c_call(Raw.atg_crow_indices_copy, Tensor, self)
end

"`aten::col_indices_copy(Tensor self) -> Tensor`"
function col_indices_copy(self::Tensor)
    c_call(Raw.atg_col_indices_copy, Tensor, self)
end

"`aten::ccol_indices_copy(Tensor self) -> Tensor`"
function ccol_indices_copy(self::Tensor)
    c_call(Raw.atg_ccol_indices_copy, Tensor, self)
end

"`aten::row_indices_copy(Tensor self) -> Tensor`"
function row_indices_copy(self::Tensor)
    c_call(Raw.atg_row_indices_copy, Tensor, self)
end

"`aten::unbind_copy.int(Tensor self, int dim=0) -> Tensor[]`"
function unbind_copy(self::Tensor; dim::Integer=0)
    c_call(Raw.atg_unbind_copy, Vector{Tensor}, self, dim)
end

"`aten::unbind_copy.int_out(Tensor self, int dim=0, *, Tensor(a!)[] out) -> ()`"
function unbind_copy_int_out(self::Tensor; dim::Integer=0, out::ListOf{Tensor})
    c_call(Raw.atg_unbind_copy_int_out, Nothing, self, dim, c_handles(out)...)
end

"`aten::split_copy.Tensor_out(Tensor self, SymInt split_size, int dim=0, *, Tensor(a!)[] out) -> ()`"
function split_copy_tensor_out(self::Tensor, split_size::Integer; dim::Integer=0,
    out::ListOf{Tensor})
    c_call(Raw.atg_split_copy_tensor_out, Nothing, self, split_size, dim, c_handles(out)...)
end

"`aten::split_with_sizes_copy.out(Tensor self, SymInt[] split_sizes, int dim=0, *, Tensor(a!)[] out) -> ()`"
function split_with_sizes_copy_out(self::Tensor, split_sizes::ListOf{Integer}; dim::Integer=0,
    out::ListOf{Tensor})
    c_call(Raw.atg_split_with_sizes_copy_out, Nothing, self, c_list(Int64, split_sizes)..., dim,
        c_handles(out)...)
end

"`aten::view_copy(Tensor self, SymInt[] size) -> Tensor`"
function view_copy(self::Tensor, size::ListOf{Integer})
    c_call(Raw.atg_view_copy, Tensor, self, c_list(Int64, size)...)
end

"`aten::view_copy.dtype(Tensor self, ScalarType dtype) -> Tensor`"
function view_copy_dtype(self::Tensor, dtype::DType)
    c_call(Raw.atg_view_copy_dtype, Tensor, self, c_dtype(dtype))
end

"`aten::unfold_copy(Tensor self, int dimension, int size, int step) -> Tensor`"
function unfold_copy(self::Tensor, dimension::Integer, size::Integer, step::Integer)
    c_call(Raw.atg_unfold_copy, Tensor, self, dimension, size, step)
end

"`aten::alias_copy(Tensor self) -> Tensor`"
function alias_copy(self::Tensor)
    c_call(Raw.atg_alias_copy, Tensor, self)
end

"`aten::to_padded_tensor(Tensor self, float padding, SymInt[]? output_size=None) -> Tensor`"
function to_padded_tensor(self::Tensor, padding::Real; output_size::Maybe{ListOf{Integer}}=nothing)
    c_call(Raw.atg_to_padded_tensor, Tensor, self, padding, c_list(Int64, output_size)...)
end

"`aten::scaled_dot_product_attention(Tensor query, Tensor key, Tensor value, Tensor? attn_mask=None, float dropout_p=0.0, bool is_causal=False, *, float? scale=None, bool enable_gqa=False) -> Tensor`"
function scaled_dot_product_attention(query::Tensor, key::Tensor,
    value::Tensor; attn_mask::Maybe{Tensor}=nothing, dropout_p::Real=0.0, is_causal::Bool=false,
    scale::Maybe{Real}=nothing, enable_gqa::Bool=false)
    c_call(Raw.atg_scaled_dot_product_attention, Tensor, query, key, value, attn_mask, dropout_p,
        is_causal, c_ref(Float64, scale), enable_gqa)
end

"`aten::special_airy_ai(Tensor x) -> Tensor`"
function special_airy_ai(x::Tensor)
    c_call(Raw.atg_special_airy_ai, Tensor, x)
end

"`aten::special_airy_ai.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!)`"
function special_airy_ai_out(x::Tensor; out::Tensor)
    c_call(Raw.atg_special_airy_ai_out, Tensor, x, out)
end

"`aten::special_bessel_j0(Tensor self) -> Tensor`"
function special_bessel_j0(self::Tensor)
    c_call(Raw.atg_special_bessel_j0, Tensor, self)
end

"`aten::special_bessel_j0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function special_bessel_j0_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_special_bessel_j0_out, Tensor, self, out)
end

"`aten::special_bessel_j1(Tensor self) -> Tensor`"
function special_bessel_j1(self::Tensor)
    c_call(Raw.atg_special_bessel_j1, Tensor, self)
end

"`aten::special_bessel_j1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function special_bessel_j1_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_special_bessel_j1_out, Tensor, self, out)
end

"`aten::special_bessel_y0(Tensor self) -> Tensor`"
function special_bessel_y0(self::Tensor)
    c_call(Raw.atg_special_bessel_y0, Tensor, self)
end

"`aten::special_bessel_y0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function special_bessel_y0_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_special_bessel_y0_out, Tensor, self, out)
end

"`aten::special_bessel_y1(Tensor self) -> Tensor`"
function special_bessel_y1(self::Tensor)
    c_call(Raw.atg_special_bessel_y1, Tensor, self)
end

"`aten::special_bessel_y1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function special_bessel_y1_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_special_bessel_y1_out, Tensor, self, out)
end

"`aten::special_chebyshev_polynomial_t(Tensor x, Tensor n) -> Tensor`"
function special_chebyshev_polynomial_t(x::Tensor, n::Tensor)
    c_call(Raw.atg_special_chebyshev_polynomial_t, Tensor, x, n)
end

"`aten::special_chebyshev_polynomial_t.x_scalar(Scalar x, Tensor n) -> Tensor`"
function special_chebyshev_polynomial_t_x_scalar(x::Number, n::Tensor)
    c_call(Raw.atg_special_chebyshev_polynomial_t_x_scalar, Tensor, c_scalar(x), n)
end

"`aten::special_chebyshev_polynomial_t.n_scalar(Tensor x, Scalar n) -> Tensor`"
function special_chebyshev_polynomial_t_n_scalar(x::Tensor, n::Number)
    c_call(Raw.atg_special_chebyshev_polynomial_t_n_scalar, Tensor, x, c_scalar(n))
end

"`aten::special_chebyshev_polynomial_t.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`"
function special_chebyshev_polynomial_t_out(x::Tensor, n::Tensor; out::Tensor)
    c_call(Raw.atg_special_chebyshev_polynomial_t_out, Tensor, x, n, out)
end

"`aten::special_chebyshev_polynomial_t.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`"
function special_chebyshev_polynomial_t_x_scalar_out(x::Number, n::Tensor; out::Tensor)
    c_call(Raw.atg_special_chebyshev_polynomial_t_x_scalar_out, Tensor, c_scalar(x), n, out)
end

"`aten::special_chebyshev_polynomial_t.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`"
function special_chebyshev_polynomial_t_n_scalar_out(x::Tensor, n::Number; out::Tensor)
    c_call(Raw.atg_special_chebyshev_polynomial_t_n_scalar_out, Tensor, x, c_scalar(n), out)
end

"`aten::special_chebyshev_polynomial_u(Tensor x, Tensor n) -> Tensor`"
function special_chebyshev_polynomial_u(x::Tensor, n::Tensor)
    c_call(Raw.atg_special_chebyshev_polynomial_u, Tensor, x, n)
end

"`aten::special_chebyshev_polynomial_u.x_scalar(Scalar x, Tensor n) -> Tensor`"
function special_chebyshev_polynomial_u_x_scalar(x::Number, n::Tensor)
    c_call(Raw.atg_special_chebyshev_polynomial_u_x_scalar, Tensor, c_scalar(x), n)
end

"`aten::special_chebyshev_polynomial_u.n_scalar(Tensor x, Scalar n) -> Tensor`"
function special_chebyshev_polynomial_u_n_scalar(x::Tensor, n::Number)
    c_call(Raw.atg_special_chebyshev_polynomial_u_n_scalar, Tensor, x, c_scalar(n))
end

"`aten::special_chebyshev_polynomial_u.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`"
function special_chebyshev_polynomial_u_out(x::Tensor, n::Tensor; out::Tensor)
    c_call(Raw.atg_special_chebyshev_polynomial_u_out, Tensor, x, n, out)
end

"`aten::special_chebyshev_polynomial_u.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`"
function special_chebyshev_polynomial_u_x_scalar_out(x::Number, n::Tensor; out::Tensor)
    c_call(Raw.atg_special_chebyshev_polynomial_u_x_scalar_out, Tensor, c_scalar(x), n, out)
end

"`aten::special_chebyshev_polynomial_u.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`"
function special_chebyshev_polynomial_u_n_scalar_out(x::Tensor, n::Number; out::Tensor)
    c_call(Raw.atg_special_chebyshev_polynomial_u_n_scalar_out, Tensor, x, c_scalar(n), out)
end

"`aten::special_chebyshev_polynomial_v(Tensor x, Tensor n) -> Tensor`"
function special_chebyshev_polynomial_v(x::Tensor, n::Tensor)
    c_call(Raw.atg_special_chebyshev_polynomial_v, Tensor, x, n)
end

"`aten::special_chebyshev_polynomial_v.x_scalar(Scalar x, Tensor n) -> Tensor`"
function special_chebyshev_polynomial_v_x_scalar(x::Number, n::Tensor)
    c_call(Raw.atg_special_chebyshev_polynomial_v_x_scalar, Tensor, c_scalar(x), n)
end

"`aten::special_chebyshev_polynomial_v.n_scalar(Tensor x, Scalar n) -> Tensor`"
function special_chebyshev_polynomial_v_n_scalar(x::Tensor, n::Number)
    c_call(Raw.atg_special_chebyshev_polynomial_v_n_scalar, Tensor, x, c_scalar(n))
end

"`aten::special_chebyshev_polynomial_v.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`"
function special_chebyshev_polynomial_v_out(x::Tensor, n::Tensor; out::Tensor)
    c_call(Raw.atg_special_chebyshev_polynomial_v_out, Tensor, x, n, out)
end

"`aten::special_chebyshev_polynomial_v.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`"
function special_chebyshev_polynomial_v_x_scalar_out(x::Number, n::Tensor; out::Tensor)
    c_call(Raw.atg_special_chebyshev_polynomial_v_x_scalar_out, Tensor, c_scalar(x), n, out)
end

"`aten::special_chebyshev_polynomial_v.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`"
function special_chebyshev_polynomial_v_n_scalar_out(x::Tensor, n::Number; out::Tensor)
    c_call(Raw.atg_special_chebyshev_polynomial_v_n_scalar_out, Tensor, x, c_scalar(n), out)
end

"`aten::special_chebyshev_polynomial_w(Tensor x, Tensor n) -> Tensor`"
function special_chebyshev_polynomial_w(x::Tensor, n::Tensor)
    c_call(Raw.atg_special_chebyshev_polynomial_w, Tensor, x, n)
end

"`aten::special_chebyshev_polynomial_w.x_scalar(Scalar x, Tensor n) -> Tensor`"
function special_chebyshev_polynomial_w_x_scalar(x::Number, n::Tensor)
    c_call(Raw.atg_special_chebyshev_polynomial_w_x_scalar, Tensor, c_scalar(x), n)
end

"`aten::special_chebyshev_polynomial_w.n_scalar(Tensor x, Scalar n) -> Tensor`"
function special_chebyshev_polynomial_w_n_scalar(x::Tensor, n::Number)
    c_call(Raw.atg_special_chebyshev_polynomial_w_n_scalar, Tensor, x, c_scalar(n))
end

"`aten::special_chebyshev_polynomial_w.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`"
function special_chebyshev_polynomial_w_out(x::Tensor, n::Tensor; out::Tensor)
    c_call(Raw.atg_special_chebyshev_polynomial_w_out, Tensor, x, n, out)
end

"`aten::special_chebyshev_polynomial_w.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`"
function special_chebyshev_polynomial_w_x_scalar_out(x::Number, n::Tensor; out::Tensor)
    c_call(Raw.atg_special_chebyshev_polynomial_w_x_scalar_out, Tensor, c_scalar(x), n, out)
end

"`aten::special_chebyshev_polynomial_w.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`"
function special_chebyshev_polynomial_w_n_scalar_out(x::Tensor, n::Number; out::Tensor)
    c_call(Raw.atg_special_chebyshev_polynomial_w_n_scalar_out, Tensor, x, c_scalar(n), out)
end

"`aten::special_hermite_polynomial_h(Tensor x, Tensor n) -> Tensor`"
function special_hermite_polynomial_h(x::Tensor, n::Tensor)
    c_call(Raw.atg_special_hermite_polynomial_h, Tensor, x, n)
end

"`aten::special_hermite_polynomial_h.x_scalar(Scalar x, Tensor n) -> Tensor`"
function special_hermite_polynomial_h_x_scalar(x::Number, n::Tensor)
    c_call(Raw.atg_special_hermite_polynomial_h_x_scalar, Tensor, c_scalar(x), n)
end

"`aten::special_hermite_polynomial_h.n_scalar(Tensor x, Scalar n) -> Tensor`"
function special_hermite_polynomial_h_n_scalar(x::Tensor, n::Number)
    c_call(Raw.atg_special_hermite_polynomial_h_n_scalar, Tensor, x, c_scalar(n))
end

"`aten::special_hermite_polynomial_h.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`"
function special_hermite_polynomial_h_out(x::Tensor, n::Tensor; out::Tensor)
    c_call(Raw.atg_special_hermite_polynomial_h_out, Tensor, x, n, out)
end

"`aten::special_hermite_polynomial_h.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`"
function special_hermite_polynomial_h_x_scalar_out(x::Number, n::Tensor; out::Tensor)
    c_call(Raw.atg_special_hermite_polynomial_h_x_scalar_out, Tensor, c_scalar(x), n, out)
end

"`aten::special_hermite_polynomial_h.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`"
function special_hermite_polynomial_h_n_scalar_out(x::Tensor, n::Number; out::Tensor)
    c_call(Raw.atg_special_hermite_polynomial_h_n_scalar_out, Tensor, x, c_scalar(n), out)
end

"`aten::special_hermite_polynomial_he(Tensor x, Tensor n) -> Tensor`"
function special_hermite_polynomial_he(x::Tensor, n::Tensor)
    c_call(Raw.atg_special_hermite_polynomial_he, Tensor, x, n)
end

"`aten::special_hermite_polynomial_he.x_scalar(Scalar x, Tensor n) -> Tensor`"
function special_hermite_polynomial_he_x_scalar(x::Number, n::Tensor)
    c_call(Raw.atg_special_hermite_polynomial_he_x_scalar, Tensor, c_scalar(x), n)
end

"`aten::special_hermite_polynomial_he.n_scalar(Tensor x, Scalar n) -> Tensor`"
function special_hermite_polynomial_he_n_scalar(x::Tensor, n::Number)
    c_call(Raw.atg_special_hermite_polynomial_he_n_scalar, Tensor, x, c_scalar(n))
end

"`aten::special_hermite_polynomial_he.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`"
function special_hermite_polynomial_he_out(x::Tensor, n::Tensor; out::Tensor)
    c_call(Raw.atg_special_hermite_polynomial_he_out, Tensor, x, n, out)
end

"`aten::special_hermite_polynomial_he.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`"
function special_hermite_polynomial_he_x_scalar_out(x::Number, n::Tensor; out::Tensor)
    c_call(Raw.atg_special_hermite_polynomial_he_x_scalar_out, Tensor, c_scalar(x), n, out)
end

"`aten::special_hermite_polynomial_he.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`"
function special_hermite_polynomial_he_n_scalar_out(x::Tensor, n::Number; out::Tensor)
    c_call(Raw.atg_special_hermite_polynomial_he_n_scalar_out, Tensor, x, c_scalar(n), out)
end

"`aten::special_laguerre_polynomial_l(Tensor x, Tensor n) -> Tensor`"
function special_laguerre_polynomial_l(x::Tensor, n::Tensor)
    c_call(Raw.atg_special_laguerre_polynomial_l, Tensor, x, n)
end

"`aten::special_laguerre_polynomial_l.x_scalar(Scalar x, Tensor n) -> Tensor`"
function special_laguerre_polynomial_l_x_scalar(x::Number, n::Tensor)
    c_call(Raw.atg_special_laguerre_polynomial_l_x_scalar, Tensor, c_scalar(x), n)
end

"`aten::special_laguerre_polynomial_l.n_scalar(Tensor x, Scalar n) -> Tensor`"
function special_laguerre_polynomial_l_n_scalar(x::Tensor, n::Number)
    c_call(Raw.atg_special_laguerre_polynomial_l_n_scalar, Tensor, x, c_scalar(n))
end

"`aten::special_laguerre_polynomial_l.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`"
function special_laguerre_polynomial_l_out(x::Tensor, n::Tensor; out::Tensor)
    c_call(Raw.atg_special_laguerre_polynomial_l_out, Tensor, x, n, out)
end

"`aten::special_laguerre_polynomial_l.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`"
function special_laguerre_polynomial_l_x_scalar_out(x::Number, n::Tensor; out::Tensor)
    c_call(Raw.atg_special_laguerre_polynomial_l_x_scalar_out, Tensor, c_scalar(x), n, out)
end

"`aten::special_laguerre_polynomial_l.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`"
function special_laguerre_polynomial_l_n_scalar_out(x::Tensor, n::Number; out::Tensor)
    c_call(Raw.atg_special_laguerre_polynomial_l_n_scalar_out, Tensor, x, c_scalar(n), out)
end

"`aten::special_legendre_polynomial_p(Tensor x, Tensor n) -> Tensor`"
function special_legendre_polynomial_p(x::Tensor, n::Tensor)
    c_call(Raw.atg_special_legendre_polynomial_p, Tensor, x, n)
end

"`aten::special_legendre_polynomial_p.x_scalar(Scalar x, Tensor n) -> Tensor`"
function special_legendre_polynomial_p_x_scalar(x::Number, n::Tensor)
    c_call(Raw.atg_special_legendre_polynomial_p_x_scalar, Tensor, c_scalar(x), n)
end

"`aten::special_legendre_polynomial_p.n_scalar(Tensor x, Scalar n) -> Tensor`"
function special_legendre_polynomial_p_n_scalar(x::Tensor, n::Number)
    c_call(Raw.atg_special_legendre_polynomial_p_n_scalar, Tensor, x, c_scalar(n))
end

"`aten::special_legendre_polynomial_p.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`"
function special_legendre_polynomial_p_out(x::Tensor, n::Tensor; out::Tensor)
    c_call(Raw.atg_special_legendre_polynomial_p_out, Tensor, x, n, out)
end

"`aten::special_legendre_polynomial_p.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`"
function special_legendre_polynomial_p_x_scalar_out(x::Number, n::Tensor; out::Tensor)
    c_call(Raw.atg_special_legendre_polynomial_p_x_scalar_out, Tensor, c_scalar(x), n, out)
end

"`aten::special_legendre_polynomial_p.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`"
function special_legendre_polynomial_p_n_scalar_out(x::Tensor, n::Number; out::Tensor)
    c_call(Raw.atg_special_legendre_polynomial_p_n_scalar_out, Tensor, x, c_scalar(n), out)
end

"`aten::special_modified_bessel_i0(Tensor self) -> Tensor`"
function special_modified_bessel_i0(self::Tensor)
    c_call(Raw.atg_special_modified_bessel_i0, Tensor, self)
end

"`aten::special_modified_bessel_i0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function special_modified_bessel_i0_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_special_modified_bessel_i0_out, Tensor, self, out)
end

"`aten::special_modified_bessel_i1(Tensor self) -> Tensor`"
function special_modified_bessel_i1(self::Tensor)
    c_call(Raw.atg_special_modified_bessel_i1, Tensor, self)
end

"`aten::special_modified_bessel_i1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function special_modified_bessel_i1_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_special_modified_bessel_i1_out, Tensor, self, out)
end

"`aten::special_modified_bessel_k0(Tensor self) -> Tensor`"
function special_modified_bessel_k0(self::Tensor)
    c_call(Raw.atg_special_modified_bessel_k0, Tensor, self)
end

"`aten::special_modified_bessel_k0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function special_modified_bessel_k0_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_special_modified_bessel_k0_out, Tensor, self, out)
end

"`aten::special_modified_bessel_k1(Tensor self) -> Tensor`"
function special_modified_bessel_k1(self::Tensor)
    c_call(Raw.atg_special_modified_bessel_k1, Tensor, self)
end

"`aten::special_modified_bessel_k1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`"
function special_modified_bessel_k1_out(self::Tensor; out::Tensor)
    c_call(Raw.atg_special_modified_bessel_k1_out, Tensor, self, out)
end

"`aten::special_scaled_modified_bessel_k0(Tensor x) -> Tensor`"
function special_scaled_modified_bessel_k0(x::Tensor)
    c_call(Raw.atg_special_scaled_modified_bessel_k0, Tensor, x)
end

"`aten::special_scaled_modified_bessel_k0.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!)`"
function special_scaled_modified_bessel_k0_out(x::Tensor; out::Tensor)
    c_call(Raw.atg_special_scaled_modified_bessel_k0_out, Tensor, x, out)
end

"`aten::special_scaled_modified_bessel_k1(Tensor x) -> Tensor`"
function special_scaled_modified_bessel_k1(x::Tensor)
    c_call(Raw.atg_special_scaled_modified_bessel_k1, Tensor, x)
end

"`aten::special_scaled_modified_bessel_k1.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!)`"
function special_scaled_modified_bessel_k1_out(x::Tensor; out::Tensor)
    c_call(Raw.atg_special_scaled_modified_bessel_k1_out, Tensor, x, out)
end

"`aten::special_shifted_chebyshev_polynomial_t(Tensor x, Tensor n) -> Tensor`"
function special_shifted_chebyshev_polynomial_t(x::Tensor, n::Tensor)
    c_call(Raw.atg_special_shifted_chebyshev_polynomial_t, Tensor, x, n)
end

"`aten::special_shifted_chebyshev_polynomial_t.x_scalar(Scalar x, Tensor n) -> Tensor`"
function special_shifted_chebyshev_polynomial_t_x_scalar(x::Number, n::Tensor)
    c_call(Raw.atg_special_shifted_chebyshev_polynomial_t_x_scalar, Tensor, c_scalar(x), n)
end

"`aten::special_shifted_chebyshev_polynomial_t.n_scalar(Tensor x, Scalar n) -> Tensor`"
function special_shifted_chebyshev_polynomial_t_n_scalar(x::Tensor, n::Number)
    c_call(Raw.atg_special_shifted_chebyshev_polynomial_t_n_scalar, Tensor, x, c_scalar(n))
end

"`aten::special_shifted_chebyshev_polynomial_t.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`"
function special_shifted_chebyshev_polynomial_t_out(x::Tensor, n::Tensor; out::Tensor)
    c_call(Raw.atg_special_shifted_chebyshev_polynomial_t_out, Tensor, x, n, out)
end

"`aten::special_shifted_chebyshev_polynomial_t.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`"
function special_shifted_chebyshev_polynomial_t_x_scalar_out(x::Number, n::Tensor; out::Tensor)
    c_call(Raw.atg_special_shifted_chebyshev_polynomial_t_x_scalar_out, Tensor, c_scalar(x), n, out)
end

"`aten::special_shifted_chebyshev_polynomial_t.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`"
function special_shifted_chebyshev_polynomial_t_n_scalar_out(x::Tensor, n::Number; out::Tensor)
    c_call(Raw.atg_special_shifted_chebyshev_polynomial_t_n_scalar_out, Tensor, x, c_scalar(n), out)
end

"`aten::special_shifted_chebyshev_polynomial_u(Tensor x, Tensor n) -> Tensor`"
function special_shifted_chebyshev_polynomial_u(x::Tensor, n::Tensor)
    c_call(Raw.atg_special_shifted_chebyshev_polynomial_u, Tensor, x, n)
end

"`aten::special_shifted_chebyshev_polynomial_u.x_scalar(Scalar x, Tensor n) -> Tensor`"
function special_shifted_chebyshev_polynomial_u_x_scalar(x::Number, n::Tensor)
    c_call(Raw.atg_special_shifted_chebyshev_polynomial_u_x_scalar, Tensor, c_scalar(x), n)
end

"`aten::special_shifted_chebyshev_polynomial_u.n_scalar(Tensor x, Scalar n) -> Tensor`"
function special_shifted_chebyshev_polynomial_u_n_scalar(x::Tensor, n::Number)
    c_call(Raw.atg_special_shifted_chebyshev_polynomial_u_n_scalar, Tensor, x, c_scalar(n))
end

"`aten::special_shifted_chebyshev_polynomial_u.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`"
function special_shifted_chebyshev_polynomial_u_out(x::Tensor, n::Tensor; out::Tensor)
    c_call(Raw.atg_special_shifted_chebyshev_polynomial_u_out, Tensor, x, n, out)
end

"`aten::special_shifted_chebyshev_polynomial_u.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`"
function special_shifted_chebyshev_polynomial_u_x_scalar_out(x::Number, n::Tensor; out::Tensor)
    c_call(Raw.atg_special_shifted_chebyshev_polynomial_u_x_scalar_out, Tensor, c_scalar(x), n, out)
end

"`aten::special_shifted_chebyshev_polynomial_u.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`"
function special_shifted_chebyshev_polynomial_u_n_scalar_out(x::Tensor, n::Number; out::Tensor)
    c_call(Raw.atg_special_shifted_chebyshev_polynomial_u_n_scalar_out, Tensor, x, c_scalar(n), out)
end

"`aten::special_shifted_chebyshev_polynomial_v(Tensor x, Tensor n) -> Tensor`"
function special_shifted_chebyshev_polynomial_v(x::Tensor, n::Tensor)
    c_call(Raw.atg_special_shifted_chebyshev_polynomial_v, Tensor, x, n)
end

"`aten::special_shifted_chebyshev_polynomial_v.x_scalar(Scalar x, Tensor n) -> Tensor`"
function special_shifted_chebyshev_polynomial_v_x_scalar(x::Number, n::Tensor)
    c_call(Raw.atg_special_shifted_chebyshev_polynomial_v_x_scalar, Tensor, c_scalar(x), n)
end

"`aten::special_shifted_chebyshev_polynomial_v.n_scalar(Tensor x, Scalar n) -> Tensor`"
function special_shifted_chebyshev_polynomial_v_n_scalar(x::Tensor, n::Number)
    c_call(Raw.atg_special_shifted_chebyshev_polynomial_v_n_scalar, Tensor, x, c_scalar(n))
end

"`aten::special_shifted_chebyshev_polynomial_v.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`"
function special_shifted_chebyshev_polynomial_v_out(x::Tensor, n::Tensor; out::Tensor)
    c_call(Raw.atg_special_shifted_chebyshev_polynomial_v_out, Tensor, x, n, out)
end

"`aten::special_shifted_chebyshev_polynomial_v.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`"
function special_shifted_chebyshev_polynomial_v_x_scalar_out(x::Number, n::Tensor; out::Tensor)
    c_call(Raw.atg_special_shifted_chebyshev_polynomial_v_x_scalar_out, Tensor, c_scalar(x), n, out)
end

"`aten::special_shifted_chebyshev_polynomial_v.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`"
function special_shifted_chebyshev_polynomial_v_n_scalar_out(x::Tensor, n::Number; out::Tensor)
    c_call(Raw.atg_special_shifted_chebyshev_polynomial_v_n_scalar_out, Tensor, x, c_scalar(n), out)
end

"`aten::special_shifted_chebyshev_polynomial_w(Tensor x, Tensor n) -> Tensor`"
function special_shifted_chebyshev_polynomial_w(x::Tensor, n::Tensor)
    c_call(Raw.atg_special_shifted_chebyshev_polynomial_w, Tensor, x, n)
end

"`aten::special_shifted_chebyshev_polynomial_w.x_scalar(Scalar x, Tensor n) -> Tensor`"
function special_shifted_chebyshev_polynomial_w_x_scalar(x::Number, n::Tensor)
    c_call(Raw.atg_special_shifted_chebyshev_polynomial_w_x_scalar, Tensor, c_scalar(x), n)
end

"`aten::special_shifted_chebyshev_polynomial_w.n_scalar(Tensor x, Scalar n) -> Tensor`"
function special_shifted_chebyshev_polynomial_w_n_scalar(x::Tensor, n::Number)
    c_call(Raw.atg_special_shifted_chebyshev_polynomial_w_n_scalar, Tensor, x, c_scalar(n))
end

"`aten::special_shifted_chebyshev_polynomial_w.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`"
function special_shifted_chebyshev_polynomial_w_out(x::Tensor, n::Tensor; out::Tensor)
    c_call(Raw.atg_special_shifted_chebyshev_polynomial_w_out, Tensor, x, n, out)
end

"`aten::special_shifted_chebyshev_polynomial_w.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)`"
function special_shifted_chebyshev_polynomial_w_x_scalar_out(x::Number, n::Tensor; out::Tensor)
    c_call(Raw.atg_special_shifted_chebyshev_polynomial_w_x_scalar_out, Tensor, c_scalar(x), n, out)
end

"`aten::special_shifted_chebyshev_polynomial_w.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)`"
function special_shifted_chebyshev_polynomial_w_n_scalar_out(x::Tensor, n::Number; out::Tensor)
    c_call(Raw.atg_special_shifted_chebyshev_polynomial_w_n_scalar_out, Tensor, x, c_scalar(n), out)
end

"`aten::special_spherical_bessel_j0(Tensor x) -> Tensor`"
function special_spherical_bessel_j0(x::Tensor)
    c_call(Raw.atg_special_spherical_bessel_j0, Tensor, x)
end

"`aten::special_spherical_bessel_j0.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!)`"
function special_spherical_bessel_j0_out(x::Tensor; out::Tensor)
    c_call(Raw.atg_special_spherical_bessel_j0_out, Tensor, x, out)
end
