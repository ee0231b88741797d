// Written by tools/generate from generated/atg.json. Do not edit.
use std::borrow::Borrow;

use crate::call::*;
use crate::*;

impl Tensor {
    /// `aten::set_data(Tensor(a!) self, Tensor new_data) -> ()`
    #[inline]
    pub fn set_data(&self, new_data: &Tensor) -> Result<()> {
        call!(atg_set_data[](self.raw(), new_data.raw()))
    }

    /// `aten::data(Tensor self) -> Tensor`
    #[inline]
    pub fn data(&self) -> Result<Tensor> {
        call!(atg_data[result](self.raw()))
    }

    /// `aten::is_leaf(Tensor self) -> bool`
    #[inline]
    pub fn is_leaf(&self) -> Result<bool> {
        call!(atg_is_leaf[result](self.raw()))
    }

    /// `aten::output_nr(Tensor self) -> int`
    #[inline]
    pub fn output_nr(&self) -> Result<i64> {
        call!(atg_output_nr[result](self.raw()))
    }

    /// `aten::requires_grad_(Tensor(a!) self, bool requires_grad=True) -> Tensor(a!)`
    #[inline]
    pub fn requires_grad_(&self) -> Result<Tensor> {
        Self::requires_grad_with_(self, Default::default())
    }

    /// `aten::requires_grad_(Tensor(a!) self, bool requires_grad=True) -> Tensor(a!)`
    #[inline]
    pub fn requires_grad_with_(&self, with: options::RequiresGradInPlace) -> Result<Tensor> {
        call!(atg_requires_grad_[result](self.raw(), with.requires_grad.unwrap_or(true)))
    }

    /// `aten::retain_grad(Tensor(a!) self) -> ()`
    #[inline]
    pub fn retain_grad(&self) -> Result<()> {
        call!(atg_retain_grad[](self.raw()))
    }

    /// `aten::retains_grad(Tensor self) -> bool`
    #[inline]
    pub fn retains_grad(&self) -> Result<bool> {
        call!(atg_retains_grad[result](self.raw()))
    }

    /// `aten::native_dropout(Tensor input, float p, bool? train) -> (Tensor, Tensor)`
    #[inline]
    pub fn native_dropout(&self, p: f64, train: Option<bool>) -> Result<(Tensor, Tensor)> {
        call!(atg_native_dropout[result_0, result_1](self.raw(), p, pointer(&train)))
    }

    /// `aten::native_dropout_backward(Tensor grad_output, Tensor mask, float scale) -> Tensor`
    #[inline]
    pub fn native_dropout_backward(&self, mask: &Tensor, scale: f64) -> Result<Tensor> {
        call!(atg_native_dropout_backward[result](self.raw(), mask.raw(), scale))
    }

    /// `aten::dropout(Tensor input, float p, bool train) -> Tensor`
    #[inline]
    pub fn dropout(&self, p: f64, train: bool) -> Result<Tensor> {
        call!(atg_dropout[result](self.raw(), p, train))
    }

    /// `aten::dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!)`
    #[inline]
    pub fn dropout_(&self, p: f64, train: bool) -> Result<Tensor> {
        call!(atg_dropout_[result](self.raw(), p, train))
    }

    /// `aten::feature_dropout(Tensor input, float p, bool train) -> Tensor`
    #[inline]
    pub fn feature_dropout(&self, p: f64, train: bool) -> Result<Tensor> {
        call!(atg_feature_dropout[result](self.raw(), p, train))
    }

    /// `aten::feature_dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!)`
    #[inline]
    pub fn feature_dropout_(&self, p: f64, train: bool) -> Result<Tensor> {
        call!(atg_feature_dropout_[result](self.raw(), p, train))
    }

    /// `aten::alpha_dropout(Tensor input, float p, bool train) -> Tensor`
    #[inline]
    pub fn alpha_dropout(&self, p: f64, train: bool) -> Result<Tensor> {
        call!(atg_alpha_dropout[result](self.raw(), p, train))
    }

    /// `aten::alpha_dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!)`
    #[inline]
    pub fn alpha_dropout_(&self, p: f64, train: bool) -> Result<Tensor> {
        call!(atg_alpha_dropout_[result](self.raw(), p, train))
    }

    /// `aten::feature_alpha_dropout(Tensor input, float p, bool train) -> Tensor`
    #[inline]
    pub fn feature_alpha_dropout(&self, p: f64, train: bool) -> Result<Tensor> {
        call!(atg_feature_alpha_dropout[result](self.raw(), p, train))
    }

    /// `aten::feature_alpha_dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!)`
    #[inline]
    pub fn feature_alpha_dropout_(&self, p: f64, train: bool) -> Result<Tensor> {
        call!(atg_feature_alpha_dropout_[result](self.raw(), p, train))
    }

    /// `aten::abs(Tensor self) -> Tensor`
    #[inline]
    pub fn abs(&self) -> Result<Tensor> {
        call!(atg_abs[result](self.raw()))
    }

    /// `aten::abs_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn abs_(&self) -> Result<Tensor> {
        call!(atg_abs_[result](self.raw()))
    }

    /// `aten::abs.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn abs_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_abs_out[result](self.raw(), out.raw()))
    }

    /// `aten::absolute(Tensor self) -> Tensor`
    #[inline]
    pub fn absolute(&self) -> Result<Tensor> {
        call!(atg_absolute[result](self.raw()))
    }

    /// `aten::absolute_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn absolute_(&self) -> Result<Tensor> {
        call!(atg_absolute_[result](self.raw()))
    }

    /// `aten::absolute.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn absolute_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_absolute_out[result](self.raw(), out.raw()))
    }

    /// `aten::angle(Tensor self) -> Tensor`
    #[inline]
    pub fn angle(&self) -> Result<Tensor> {
        call!(atg_angle[result](self.raw()))
    }

    /// `aten::angle.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn angle_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_angle_out[result](self.raw(), out.raw()))
    }

    /// `aten::view_as_real(Tensor(a) self) -> Tensor(a)`
    #[inline]
    pub fn view_as_real(&self) -> Result<Tensor> {
        call!(atg_view_as_real[result](self.raw()))
    }

    /// `aten::view_as_complex(Tensor(a) self) -> Tensor(a)`
    #[inline]
    pub fn view_as_complex(&self) -> Result<Tensor> {
        call!(atg_view_as_complex[result](self.raw()))
    }

    /// `aten::sgn(Tensor self) -> Tensor`
    #[inline]
    pub fn sgn(&self) -> Result<Tensor> {
        call!(atg_sgn[result](self.raw()))
    }

    /// `aten::sgn_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn sgn_(&self) -> Result<Tensor> {
        call!(atg_sgn_[result](self.raw()))
    }

    /// `aten::sgn.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn sgn_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_sgn_out[result](self.raw(), out.raw()))
    }

    /// `aten::chalf(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor`
    #[inline]
    pub fn chalf(&self) -> Result<Tensor> {
        Self::chalf_with(self, Default::default())
    }

    /// `aten::chalf(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor`
    #[inline]
    pub fn chalf_with(&self, with: options::Chalf) -> Result<Tensor> {
        call!(atg_chalf[result](self.raw(), with.memory_format.raw()))
    }

    /// `aten::real(Tensor(a) self) -> Tensor(a)`
    #[inline]
    pub fn real(&self) -> Result<Tensor> {
        call!(atg_real[result](self.raw()))
    }

    /// `aten::imag(Tensor(a) self) -> Tensor(a)`
    #[inline]
    pub fn imag(&self) -> Result<Tensor> {
        call!(atg_imag[result](self.raw()))
    }

    /// `aten::conj(Tensor(a) self) -> Tensor(a)`
    #[inline]
    pub fn conj(&self) -> Result<Tensor> {
        call!(atg_conj[result](self.raw()))
    }

    /// `aten::conj_physical(Tensor self) -> Tensor`
    #[inline]
    pub fn conj_physical(&self) -> Result<Tensor> {
        call!(atg_conj_physical[result](self.raw()))
    }

    /// `aten::conj_physical.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn conj_physical_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_conj_physical_out[result](self.raw(), out.raw()))
    }

    /// `aten::conj_physical_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn conj_physical_(&self) -> Result<Tensor> {
        call!(atg_conj_physical_[result](self.raw()))
    }

    /// `aten::resolve_conj(Tensor(a) self) -> Tensor(a)`
    #[inline]
    pub fn resolve_conj(&self) -> Result<Tensor> {
        call!(atg_resolve_conj[result](self.raw()))
    }

    /// `aten::resolve_neg(Tensor(a) self) -> Tensor(a)`
    #[inline]
    pub fn resolve_neg(&self) -> Result<Tensor> {
        call!(atg_resolve_neg[result](self.raw()))
    }

    /// `aten::acos(Tensor self) -> Tensor`
    #[inline]
    pub fn acos(&self) -> Result<Tensor> {
        call!(atg_acos[result](self.raw()))
    }

    /// `aten::acos_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn acos_(&self) -> Result<Tensor> {
        call!(atg_acos_[result](self.raw()))
    }

    /// `aten::acos.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn acos_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_acos_out[result](self.raw(), out.raw()))
    }

    /// `aten::arccos(Tensor self) -> Tensor`
    #[inline]
    pub fn arccos(&self) -> Result<Tensor> {
        call!(atg_arccos[result](self.raw()))
    }

    /// `aten::arccos_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn arccos_(&self) -> Result<Tensor> {
        call!(atg_arccos_[result](self.raw()))
    }

    /// `aten::arccos.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn arccos_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_arccos_out[result](self.raw(), out.raw()))
    }

    /// `aten::avg_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, bool
    /// ceil_mode=False, bool count_include_pad=True) -> Tensor`
    #[inline]
    pub fn avg_pool1d(&self, kernel_size: &[i64]) -> Result<Tensor> {
        Self::avg_pool1d_with(self, kernel_size, Default::default())
    }

    /// `aten::avg_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, bool
    /// ceil_mode=False, bool count_include_pad=True) -> Tensor`
    #[inline]
    pub fn avg_pool1d_with(&self, kernel_size: &[i64], with: options::AvgPool1d) -> Result<Tensor> {
        call!(atg_avg_pool1d[result](self.raw(), kernel_size.as_ptr(), kernel_size.len(),
            start(with.stride), length(with.stride), start(with.padding), length(with.padding),
            with.ceil_mode.unwrap_or(false), with.count_include_pad.unwrap_or(true)))
    }

    /// `aten::adaptive_avg_pool1d(Tensor self, int[1] output_size) -> Tensor`
    #[inline]
    pub fn adaptive_avg_pool1d(&self, output_size: &[i64]) -> Result<Tensor> {
        call!(atg_adaptive_avg_pool1d[result](self.raw(), output_size.as_ptr(), output_size.len()))
    }

    /// `aten::adaptive_max_pool1d(Tensor self, int[1] output_size) -> (Tensor, Tensor)`
    #[inline]
    pub fn adaptive_max_pool1d(&self, output_size: &[i64]) -> Result<(Tensor, Tensor)> {
        call!(atg_adaptive_max_pool1d[result_0, result_1](self.raw(),
            output_size.as_ptr(), output_size.len()))
    }

    /// `aten::add.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`
    #[inline]
    pub fn add(&self, other: &Tensor) -> Result<Tensor> {
        Self::add_with(self, other, Default::default())
    }

    /// `aten::add.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`
    #[inline]
    pub fn add_with(&self, other: &Tensor, with: options::Add) -> Result<Tensor> {
        call!(atg_add[result](self.raw(), other.raw(), pointer(&with.alpha.map(|x| x.raw()))))
    }

    /// `aten::add_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)`
    #[inline]
    pub fn add_(&self, other: &Tensor) -> Result<Tensor> {
        Self::add_with_(self, other, Default::default())
    }

    /// `aten::add_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)`
    #[inline]
    pub fn add_with_(&self, other: &Tensor, with: options::AddInPlace) -> Result<Tensor> {
        call!(atg_add_[result](self.raw(), other.raw(), pointer(&with.alpha.map(|x| x.raw()))))
    }

    /// `aten::add.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn add_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        Self::add_out_with(self, other, out, Default::default())
    }

    /// `aten::add.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn add_out_with(&self, other: &Tensor, out: &Tensor,
        with: options::AddOut) -> Result<Tensor> {
        call!(atg_add_out[result](self.raw(), other.raw(), pointer(&with.alpha.map(|x| x.raw())),
            out.raw()))
    }

    /// `aten::add.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor`
    #[inline]
    pub fn add_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        Self::add_scalar_with(self, other, Default::default())
    }

    /// `aten::add.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor`
    #[inline]
    pub fn add_scalar_with(&self, other: impl Into<Scalar>,
        with: options::AddScalar) -> Result<Tensor> {
        call!(atg_add_scalar[result](self.raw(), &other.into().raw(),
            pointer(&with.alpha.map(|x| x.raw()))))
    }

    /// `aten::add_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)`
    #[inline]
    pub fn add_scalar_(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        Self::add_scalar_with_(self, other, Default::default())
    }

    /// `aten::add_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)`
    #[inline]
    pub fn add_scalar_with_(&self, other: impl Into<Scalar>,
        with: options::AddScalarInPlace) -> Result<Tensor> {
        call!(atg_add_scalar_[result](self.raw(), &other.into().raw(),
            pointer(&with.alpha.map(|x| x.raw()))))
    }

    /// `aten::addmv(Tensor self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) ->
    /// Tensor`
    #[inline]
    pub fn addmv(&self, mat: &Tensor, vec: &Tensor) -> Result<Tensor> {
        Self::addmv_with(self, mat, vec, Default::default())
    }

    /// `aten::addmv(Tensor self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) ->
    /// Tensor`
    #[inline]
    pub fn addmv_with(&self, mat: &Tensor, vec: &Tensor, with: options::Addmv) -> Result<Tensor> {
        call!(atg_addmv[result](self.raw(), mat.raw(), vec.raw(),
            pointer(&with.beta.map(|x| x.raw())), pointer(&with.alpha.map(|x| x.raw()))))
    }

    /// `aten::addmv_(Tensor(a!) self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) ->
    /// Tensor(a!)`
    #[inline]
    pub fn addmv_(&self, mat: &Tensor, vec: &Tensor) -> Result<Tensor> {
        Self::addmv_with_(self, mat, vec, Default::default())
    }

    /// `aten::addmv_(Tensor(a!) self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) ->
    /// Tensor(a!)`
    #[inline]
    pub fn addmv_with_(&self, mat: &Tensor, vec: &Tensor,
        with: options::AddmvInPlace) -> Result<Tensor> {
        call!(atg_addmv_[result](self.raw(), mat.raw(), vec.raw(),
            pointer(&with.beta.map(|x| x.raw())), pointer(&with.alpha.map(|x| x.raw()))))
    }

    /// `aten::addmv.out(Tensor self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn addmv_out(&self, mat: &Tensor, vec: &Tensor, out: &Tensor) -> Result<Tensor> {
        Self::addmv_out_with(self, mat, vec, out, Default::default())
    }

    /// `aten::addmv.out(Tensor self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn addmv_out_with(&self, mat: &Tensor, vec: &Tensor, out: &Tensor,
        with: options::AddmvOut) -> Result<Tensor> {
        call!(atg_addmv_out[result](self.raw(), mat.raw(), vec.raw(),
            pointer(&with.beta.map(|x| x.raw())), pointer(&with.alpha.map(|x| x.raw())), out.raw()))
    }

    /// `aten::addr(Tensor self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1) ->
    /// Tensor`
    #[inline]
    pub fn addr(&self, vec1: &Tensor, vec2: &Tensor) -> Result<Tensor> {
        Self::addr_with(self, vec1, vec2, Default::default())
    }

    /// `aten::addr(Tensor self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1) ->
    /// Tensor`
    #[inline]
    pub fn addr_with(&self, vec1: &Tensor, vec2: &Tensor, with: options::Addr) -> Result<Tensor> {
        call!(atg_addr[result](self.raw(), vec1.raw(), vec2.raw(),
            pointer(&with.beta.map(|x| x.raw())), pointer(&with.alpha.map(|x| x.raw()))))
    }

    /// `aten::addr_(Tensor(a!) self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1) ->
    /// Tensor(a!)`
    #[inline]
    pub fn addr_(&self, vec1: &Tensor, vec2: &Tensor) -> Result<Tensor> {
        Self::addr_with_(self, vec1, vec2, Default::default())
    }

    /// `aten::addr_(Tensor(a!) self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1) ->
    /// Tensor(a!)`
    #[inline]
    pub fn addr_with_(&self, vec1: &Tensor, vec2: &Tensor,
        with: options::AddrInPlace) -> Result<Tensor> {
        call!(atg_addr_[result](self.raw(), vec1.raw(), vec2.raw(),
            pointer(&with.beta.map(|x| x.raw())), pointer(&with.alpha.map(|x| x.raw()))))
    }

    /// `aten::addr.out(Tensor self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn addr_out(&self, vec1: &Tensor, vec2: &Tensor, out: &Tensor) -> Result<Tensor> {
        Self::addr_out_with(self, vec1, vec2, out, Default::default())
    }

    /// `aten::addr.out(Tensor self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn addr_out_with(&self, vec1: &Tensor, vec2: &Tensor, out: &Tensor,
        with: options::AddrOut) -> Result<Tensor> {
        call!(atg_addr_out[result](self.raw(), vec1.raw(), vec2.raw(),
            pointer(&with.beta.map(|x| x.raw())), pointer(&with.alpha.map(|x| x.raw())), out.raw()))
    }

    /// `aten::affine_grid_generator(Tensor theta, SymInt[] size, bool align_corners) -> Tensor`
    #[inline]
    pub fn affine_grid_generator(&self, size: &[i64], align_corners: bool) -> Result<Tensor> {
        call!(atg_affine_grid_generator[result](self.raw(), size.as_ptr(), size.len(),
            align_corners))
    }

    /// `aten::affine_grid_generator_backward(Tensor grad, SymInt[] size, bool align_corners) ->
    /// Tensor`
    #[inline]
    pub fn affine_grid_generator_backward(&self, size: &[i64],
        align_corners: bool) -> Result<Tensor> {
        call!(atg_affine_grid_generator_backward[result](self.raw(), size.as_ptr(), size.len(),
            align_corners))
    }

    /// `aten::all.dim(Tensor self, int dim, bool keepdim=False) -> Tensor`
    #[inline]
    pub fn all_dim(&self, dim: i64) -> Result<Tensor> {
        Self::all_dim_with(self, dim, Default::default())
    }

    /// `aten::all.dim(Tensor self, int dim, bool keepdim=False) -> Tensor`
    #[inline]
    pub fn all_dim_with(&self, dim: i64, with: options::AllDim) -> Result<Tensor> {
        call!(atg_all_dim[result](self.raw(), dim, with.keepdim.unwrap_or(false)))
    }

    /// `aten::all.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor`
    #[inline]
    pub fn all_dims(&self) -> Result<Tensor> {
        Self::all_dims_with(self, Default::default())
    }

    /// `aten::all.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor`
    #[inline]
    pub fn all_dims_with(&self, with: options::AllDims) -> Result<Tensor> {
        call!(atg_all_dims[result](self.raw(), start(with.dim), length(with.dim),
            with.keepdim.unwrap_or(false)))
    }

    /// `aten::all.out(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn all_dim_out(&self, dim: i64, out: &Tensor) -> Result<Tensor> {
        Self::all_dim_out_with(self, dim, out, Default::default())
    }

    /// `aten::all.out(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn all_dim_out_with(&self, dim: i64, out: &Tensor,
        with: options::AllDimOut) -> Result<Tensor> {
        call!(atg_all_dim_out[result](self.raw(), dim, with.keepdim.unwrap_or(false), out.raw()))
    }

    /// `aten::all.dims_out(Tensor self, int[]? dim=None, bool keepdim=False, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn all_dims_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::all_dims_out_with(self, out, Default::default())
    }

    /// `aten::all.dims_out(Tensor self, int[]? dim=None, bool keepdim=False, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn all_dims_out_with(&self, out: &Tensor, with: options::AllDimsOut) -> Result<Tensor> {
        call!(atg_all_dims_out[result](self.raw(), start(with.dim), length(with.dim),
            with.keepdim.unwrap_or(false), out.raw()))
    }

    /// `aten::allclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool
    /// equal_nan=False) -> bool`
    #[inline]
    pub fn allclose(&self, other: &Tensor) -> Result<bool> {
        Self::allclose_with(self, other, Default::default())
    }

    /// `aten::allclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool
    /// equal_nan=False) -> bool`
    #[inline]
    pub fn allclose_with(&self, other: &Tensor, with: options::Allclose) -> Result<bool> {
        call!(atg_allclose[result](self.raw(), other.raw(), with.rtol.unwrap_or(1e-05),
            with.atol.unwrap_or(1e-08), with.equal_nan.unwrap_or(false)))
    }

    /// `aten::any.dim(Tensor self, int dim, bool keepdim=False) -> Tensor`
    #[inline]
    pub fn any_dim(&self, dim: i64) -> Result<Tensor> {
        Self::any_dim_with(self, dim, Default::default())
    }

    /// `aten::any.dim(Tensor self, int dim, bool keepdim=False) -> Tensor`
    #[inline]
    pub fn any_dim_with(&self, dim: i64, with: options::AnyDim) -> Result<Tensor> {
        call!(atg_any_dim[result](self.raw(), dim, with.keepdim.unwrap_or(false)))
    }

    /// `aten::any.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor`
    #[inline]
    pub fn any_dims(&self) -> Result<Tensor> {
        Self::any_dims_with(self, Default::default())
    }

    /// `aten::any.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor`
    #[inline]
    pub fn any_dims_with(&self, with: options::AnyDims) -> Result<Tensor> {
        call!(atg_any_dims[result](self.raw(), start(with.dim), length(with.dim),
            with.keepdim.unwrap_or(false)))
    }

    /// `aten::any.out(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn any_dim_out(&self, dim: i64, out: &Tensor) -> Result<Tensor> {
        Self::any_dim_out_with(self, dim, out, Default::default())
    }

    /// `aten::any.out(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn any_dim_out_with(&self, dim: i64, out: &Tensor,
        with: options::AnyDimOut) -> Result<Tensor> {
        call!(atg_any_dim_out[result](self.raw(), dim, with.keepdim.unwrap_or(false), out.raw()))
    }

    /// `aten::any.dims_out(Tensor self, int[]? dim=None, bool keepdim=False, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn any_dims_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::any_dims_out_with(self, out, Default::default())
    }

    /// `aten::any.dims_out(Tensor self, int[]? dim=None, bool keepdim=False, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn any_dims_out_with(&self, out: &Tensor, with: options::AnyDimsOut) -> Result<Tensor> {
        call!(atg_any_dims_out[result](self.raw(), start(with.dim), length(with.dim),
            with.keepdim.unwrap_or(false), out.raw()))
    }

    /// `aten::arange(Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device?
    /// device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn arange(end: impl Into<Scalar>) -> Result<Tensor> {
        Self::arange_with(end, Default::default())
    }

    /// `aten::arange(Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device?
    /// device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn arange_with(end: impl Into<Scalar>, with: options::Arange) -> Result<Tensor> {
        call!(atg_arange[result](&end.into().raw(), with.dtype.raw(), with.layout.raw(),
            with.device.raw(), pointer(&with.pin_memory)))
    }

    /// `aten::arange.start(Scalar start, Scalar end, *, ScalarType? dtype=None, Layout?
    /// layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn arange_start(start: impl Into<Scalar>, end: impl Into<Scalar>) -> Result<Tensor> {
        Self::arange_start_with(start, end, Default::default())
    }

    /// `aten::arange.start(Scalar start, Scalar end, *, ScalarType? dtype=None, Layout?
    /// layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn arange_start_with(start: impl Into<Scalar>, end: impl Into<Scalar>,
        with: options::ArangeStart) -> Result<Tensor> {
        call!(atg_arange_start[result](&start.into().raw(), &end.into().raw(), with.dtype.raw(),
            with.layout.raw(), with.device.raw(), pointer(&with.pin_memory)))
    }

    /// `aten::arange.start_step(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn arange_start_step(start: impl Into<Scalar>, end: impl Into<Scalar>) -> Result<Tensor> {
        Self::arange_start_step_with(start, end, Default::default())
    }

    /// `aten::arange.start_step(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn arange_start_step_with(start: impl Into<Scalar>, end: impl Into<Scalar>,
        with: options::ArangeStartStep) -> Result<Tensor> {
        call!(atg_arange_start_step[result](&start.into().raw(), &end.into().raw(),
            pointer(&with.step.map(|x| x.raw())), with.dtype.raw(), with.layout.raw(),
            with.device.raw(), pointer(&with.pin_memory)))
    }

    /// `aten::arange.out(Scalar end, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn arange_out(end: impl Into<Scalar>, out: &Tensor) -> Result<Tensor> {
        call!(atg_arange_out[result](&end.into().raw(), out.raw()))
    }

    /// `aten::arange.start_out(Scalar start, Scalar end, Scalar step=1, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn arange_start_out(start: impl Into<Scalar>, end: impl Into<Scalar>,
        out: &Tensor) -> Result<Tensor> {
        Self::arange_start_out_with(start, end, out, Default::default())
    }

    /// `aten::arange.start_out(Scalar start, Scalar end, Scalar step=1, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn arange_start_out_with(start: impl Into<Scalar>, end: impl Into<Scalar>, out: &Tensor,
        with: options::ArangeStartOut) -> Result<Tensor> {
        call!(atg_arange_start_out[result](&start.into().raw(), &end.into().raw(),
            pointer(&with.step.map(|x| x.raw())), out.raw()))
    }

    /// `aten::argmax(Tensor self, int? dim=None, bool keepdim=False) -> Tensor`
    #[inline]
    pub fn argmax(&self) -> Result<Tensor> {
        Self::argmax_with(self, Default::default())
    }

    /// `aten::argmax(Tensor self, int? dim=None, bool keepdim=False) -> Tensor`
    #[inline]
    pub fn argmax_with(&self, with: options::Argmax) -> Result<Tensor> {
        call!(atg_argmax[result](self.raw(), pointer(&with.dim), with.keepdim.unwrap_or(false)))
    }

    /// `aten::argmax.out(Tensor self, int? dim=None, bool keepdim=False, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn argmax_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::argmax_out_with(self, out, Default::default())
    }

    /// `aten::argmax.out(Tensor self, int? dim=None, bool keepdim=False, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn argmax_out_with(&self, out: &Tensor, with: options::ArgmaxOut) -> Result<Tensor> {
        call!(atg_argmax_out[result](self.raw(), pointer(&with.dim), with.keepdim.unwrap_or(false),
            out.raw()))
    }

    /// `aten::argmin(Tensor self, int? dim=None, bool keepdim=False) -> Tensor`
    #[inline]
    pub fn argmin(&self) -> Result<Tensor> {
        Self::argmin_with(self, Default::default())
    }

    /// `aten::argmin(Tensor self, int? dim=None, bool keepdim=False) -> Tensor`
    #[inline]
    pub fn argmin_with(&self, with: options::Argmin) -> Result<Tensor> {
        call!(atg_argmin[result](self.raw(), pointer(&with.dim), with.keepdim.unwrap_or(false)))
    }

    /// `aten::argmin.out(Tensor self, int? dim=None, bool keepdim=False, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn argmin_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::argmin_out_with(self, out, Default::default())
    }

    /// `aten::argmin.out(Tensor self, int? dim=None, bool keepdim=False, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn argmin_out_with(&self, out: &Tensor, with: options::ArgminOut) -> Result<Tensor> {
        call!(atg_argmin_out[result](self.raw(), pointer(&with.dim), with.keepdim.unwrap_or(false),
            out.raw()))
    }

    /// `aten::acosh(Tensor self) -> Tensor`
    #[inline]
    pub fn acosh(&self) -> Result<Tensor> {
        call!(atg_acosh[result](self.raw()))
    }

    /// `aten::acosh_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn acosh_(&self) -> Result<Tensor> {
        call!(atg_acosh_[result](self.raw()))
    }

    /// `aten::acosh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn acosh_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_acosh_out[result](self.raw(), out.raw()))
    }

    /// `aten::arccosh(Tensor self) -> Tensor`
    #[inline]
    pub fn arccosh(&self) -> Result<Tensor> {
        call!(atg_arccosh[result](self.raw()))
    }

    /// `aten::arccosh_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn arccosh_(&self) -> Result<Tensor> {
        call!(atg_arccosh_[result](self.raw()))
    }

    /// `aten::arccosh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn arccosh_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_arccosh_out[result](self.raw(), out.raw()))
    }

    /// `aten::asinh(Tensor self) -> Tensor`
    #[inline]
    pub fn asinh(&self) -> Result<Tensor> {
        call!(atg_asinh[result](self.raw()))
    }

    /// `aten::asinh_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn asinh_(&self) -> Result<Tensor> {
        call!(atg_asinh_[result](self.raw()))
    }

    /// `aten::asinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn asinh_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_asinh_out[result](self.raw(), out.raw()))
    }

    /// `aten::arcsinh(Tensor self) -> Tensor`
    #[inline]
    pub fn arcsinh(&self) -> Result<Tensor> {
        call!(atg_arcsinh[result](self.raw()))
    }

    /// `aten::arcsinh_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn arcsinh_(&self) -> Result<Tensor> {
        call!(atg_arcsinh_[result](self.raw()))
    }

    /// `aten::arcsinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn arcsinh_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_arcsinh_out[result](self.raw(), out.raw()))
    }

    /// `aten::atanh(Tensor self) -> Tensor`
    #[inline]
    pub fn atanh(&self) -> Result<Tensor> {
        call!(atg_atanh[result](self.raw()))
    }

    /// `aten::atanh_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn atanh_(&self) -> Result<Tensor> {
        call!(atg_atanh_[result](self.raw()))
    }

    /// `aten::atanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn atanh_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_atanh_out[result](self.raw(), out.raw()))
    }

    /// `aten::arctanh(Tensor self) -> Tensor`
    #[inline]
    pub fn arctanh(&self) -> Result<Tensor> {
        call!(atg_arctanh[result](self.raw()))
    }

    /// `aten::arctanh_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn arctanh_(&self) -> Result<Tensor> {
        call!(atg_arctanh_[result](self.raw()))
    }

    /// `aten::arctanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn arctanh_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_arctanh_out[result](self.raw(), out.raw()))
    }

    /// `aten::as_strided(Tensor(a) self, SymInt[] size, SymInt[] stride, SymInt?
    /// storage_offset=None) -> Tensor(a)`
    #[inline]
    pub fn as_strided(&self, size: &[i64], stride: &[i64]) -> Result<Tensor> {
        Self::as_strided_with(self, size, stride, Default::default())
    }

    /// `aten::as_strided(Tensor(a) self, SymInt[] size, SymInt[] stride, SymInt?
    /// storage_offset=None) -> Tensor(a)`
    #[inline]
    pub fn as_strided_with(&self, size: &[i64], stride: &[i64],
        with: options::AsStrided) -> Result<Tensor> {
        call!(atg_as_strided[result](self.raw(), size.as_ptr(), size.len(),
            stride.as_ptr(), stride.len(), pointer(&with.storage_offset)))
    }

    /// `aten::as_strided_(Tensor(a!) self, SymInt[] size, SymInt[] stride, SymInt?
    /// storage_offset=None) -> Tensor(a!)`
    #[inline]
    pub fn as_strided_(&self, size: &[i64], stride: &[i64]) -> Result<Tensor> {
        Self::as_strided_with_(self, size, stride, Default::default())
    }

    /// `aten::as_strided_(Tensor(a!) self, SymInt[] size, SymInt[] stride, SymInt?
    /// storage_offset=None) -> Tensor(a!)`
    #[inline]
    pub fn as_strided_with_(&self, size: &[i64], stride: &[i64],
        with: options::AsStridedInPlace) -> Result<Tensor> {
        call!(atg_as_strided_[result](self.raw(), size.as_ptr(), size.len(),
            stride.as_ptr(), stride.len(), pointer(&with.storage_offset)))
    }

    /// `aten::asin(Tensor self) -> Tensor`
    #[inline]
    pub fn asin(&self) -> Result<Tensor> {
        call!(atg_asin[result](self.raw()))
    }

    /// `aten::asin_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn asin_(&self) -> Result<Tensor> {
        call!(atg_asin_[result](self.raw()))
    }

    /// `aten::asin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn asin_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_asin_out[result](self.raw(), out.raw()))
    }

    /// `aten::arcsin(Tensor self) -> Tensor`
    #[inline]
    pub fn arcsin(&self) -> Result<Tensor> {
        call!(atg_arcsin[result](self.raw()))
    }

    /// `aten::arcsin_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn arcsin_(&self) -> Result<Tensor> {
        call!(atg_arcsin_[result](self.raw()))
    }

    /// `aten::arcsin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn arcsin_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_arcsin_out[result](self.raw(), out.raw()))
    }

    /// `aten::atan(Tensor self) -> Tensor`
    #[inline]
    pub fn atan(&self) -> Result<Tensor> {
        call!(atg_atan[result](self.raw()))
    }

    /// `aten::atan_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn atan_(&self) -> Result<Tensor> {
        call!(atg_atan_[result](self.raw()))
    }

    /// `aten::atan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn atan_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_atan_out[result](self.raw(), out.raw()))
    }

    /// `aten::arctan(Tensor self) -> Tensor`
    #[inline]
    pub fn arctan(&self) -> Result<Tensor> {
        call!(atg_arctan[result](self.raw()))
    }

    /// `aten::arctan_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn arctan_(&self) -> Result<Tensor> {
        call!(atg_arctan_[result](self.raw()))
    }

    /// `aten::arctan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn arctan_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_arctan_out[result](self.raw(), out.raw()))
    }

    /// `aten::atleast_1d(Tensor self) -> Tensor`
    #[inline]
    pub fn atleast_1d(&self) -> Result<Tensor> {
        call!(atg_atleast_1d[result](self.raw()))
    }

    /// `aten::atleast_1d.Sequence(Tensor[] tensors) -> Tensor[]`
    #[inline]
    pub fn atleast_1d_sequence(tensors: &[impl Borrow<Tensor>]) -> Result<Vec<Tensor>> {
        call!(atg_atleast_1d_sequence[result](handles(tensors).as_ptr(), tensors.len()))
    }

    /// `aten::atleast_2d(Tensor self) -> Tensor`
    #[inline]
    pub fn atleast_2d(&self) -> Result<Tensor> {
        call!(atg_atleast_2d[result](self.raw()))
    }

    /// `aten::atleast_2d.Sequence(Tensor[] tensors) -> Tensor[]`
    #[inline]
    pub fn atleast_2d_sequence(tensors: &[impl Borrow<Tensor>]) -> Result<Vec<Tensor>> {
        call!(atg_atleast_2d_sequence[result](handles(tensors).as_ptr(), tensors.len()))
    }

    /// `aten::atleast_3d(Tensor self) -> Tensor`
    #[inline]
    pub fn atleast_3d(&self) -> Result<Tensor> {
        call!(atg_atleast_3d[result](self.raw()))
    }

    /// `aten::atleast_3d.Sequence(Tensor[] tensors) -> Tensor[]`
    #[inline]
    pub fn atleast_3d_sequence(tensors: &[impl Borrow<Tensor>]) -> Result<Vec<Tensor>> {
        call!(atg_atleast_3d_sequence[result](handles(tensors).as_ptr(), tensors.len()))
    }

    /// `aten::baddbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1)
    /// -> Tensor`
    #[inline]
    pub fn baddbmm(&self, batch1: &Tensor, batch2: &Tensor) -> Result<Tensor> {
        Self::baddbmm_with(self, batch1, batch2, Default::default())
    }

    /// `aten::baddbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1)
    /// -> Tensor`
    #[inline]
    pub fn baddbmm_with(&self, batch1: &Tensor, batch2: &Tensor,
        with: options::Baddbmm) -> Result<Tensor> {
        call!(atg_baddbmm[result](self.raw(), batch1.raw(), batch2.raw(),
            pointer(&with.beta.map(|x| x.raw())), pointer(&with.alpha.map(|x| x.raw()))))
    }

    /// `aten::baddbmm_(Tensor(a!) self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar
    /// alpha=1) -> Tensor(a!)`
    #[inline]
    pub fn baddbmm_(&self, batch1: &Tensor, batch2: &Tensor) -> Result<Tensor> {
        Self::baddbmm_with_(self, batch1, batch2, Default::default())
    }

    /// `aten::baddbmm_(Tensor(a!) self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar
    /// alpha=1) -> Tensor(a!)`
    #[inline]
    pub fn baddbmm_with_(&self, batch1: &Tensor, batch2: &Tensor,
        with: options::BaddbmmInPlace) -> Result<Tensor> {
        call!(atg_baddbmm_[result](self.raw(), batch1.raw(), batch2.raw(),
            pointer(&with.beta.map(|x| x.raw())), pointer(&with.alpha.map(|x| x.raw()))))
    }

    /// `aten::baddbmm.out(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar
    /// alpha=1, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn baddbmm_out(&self, batch1: &Tensor, batch2: &Tensor, out: &Tensor) -> Result<Tensor> {
        Self::baddbmm_out_with(self, batch1, batch2, out, Default::default())
    }

    /// `aten::baddbmm.out(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar
    /// alpha=1, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn baddbmm_out_with(&self, batch1: &Tensor, batch2: &Tensor, out: &Tensor,
        with: options::BaddbmmOut) -> Result<Tensor> {
        call!(atg_baddbmm_out[result](self.raw(), batch1.raw(), batch2.raw(),
            pointer(&with.beta.map(|x| x.raw())), pointer(&with.alpha.map(|x| x.raw())), out.raw()))
    }

    /// `aten::baddbmm.dtype(Tensor self, Tensor batch1, Tensor batch2, ScalarType out_dtype, *,
    /// Scalar beta=1, Scalar alpha=1) -> Tensor`
    #[inline]
    pub fn baddbmm_dtype(&self, batch1: &Tensor, batch2: &Tensor,
        out_dtype: Dtype) -> Result<Tensor> {
        Self::baddbmm_dtype_with(self, batch1, batch2, out_dtype, Default::default())
    }

    /// `aten::baddbmm.dtype(Tensor self, Tensor batch1, Tensor batch2, ScalarType out_dtype, *,
    /// Scalar beta=1, Scalar alpha=1) -> Tensor`
    #[inline]
    pub fn baddbmm_dtype_with(&self, batch1: &Tensor, batch2: &Tensor, out_dtype: Dtype,
        with: options::BaddbmmDtype) -> Result<Tensor> {
        call!(atg_baddbmm_dtype[result](self.raw(), batch1.raw(), batch2.raw(), out_dtype.raw(),
            pointer(&with.beta.map(|x| x.raw())), pointer(&with.alpha.map(|x| x.raw()))))
    }

    /// `aten::baddbmm.dtype_out(Tensor self, Tensor batch1, Tensor batch2, ScalarType out_dtype, *,
    /// Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn baddbmm_dtype_out(&self, batch1: &Tensor, batch2: &Tensor, out_dtype: Dtype,
        out: &Tensor) -> Result<Tensor> {
        Self::baddbmm_dtype_out_with(self, batch1, batch2, out_dtype, out, Default::default())
    }

    /// `aten::baddbmm.dtype_out(Tensor self, Tensor batch1, Tensor batch2, ScalarType out_dtype, *,
    /// Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn baddbmm_dtype_out_with(&self, batch1: &Tensor, batch2: &Tensor, out_dtype: Dtype,
        out: &Tensor, with: options::BaddbmmDtypeOut) -> Result<Tensor> {
        call!(atg_baddbmm_dtype_out[result](self.raw(), batch1.raw(), batch2.raw(), out_dtype.raw(),
            pointer(&with.beta.map(|x| x.raw())), pointer(&with.alpha.map(|x| x.raw())), out.raw()))
    }

    /// `aten::bartlett_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn bartlett_window(window_length: i64) -> Result<Tensor> {
        Self::bartlett_window_with(window_length, Default::default())
    }

    /// `aten::bartlett_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn bartlett_window_with(window_length: i64,
        with: options::BartlettWindow) -> Result<Tensor> {
        call!(atg_bartlett_window[result](window_length, with.dtype.raw(), with.layout.raw(),
            with.device.raw(), pointer(&with.pin_memory)))
    }

    /// `aten::bartlett_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn bartlett_window_periodic(window_length: i64, periodic: bool) -> Result<Tensor> {
        Self::bartlett_window_periodic_with(window_length, periodic, Default::default())
    }

    /// `aten::bartlett_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn bartlett_window_periodic_with(window_length: i64, periodic: bool,
        with: options::BartlettWindowPeriodic) -> Result<Tensor> {
        call!(atg_bartlett_window_periodic[result](window_length, periodic, with.dtype.raw(),
            with.layout.raw(), with.device.raw(), pointer(&with.pin_memory)))
    }

    /// `aten::batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor?
    /// running_var, bool training, float momentum, float eps, bool cudnn_enabled) -> Tensor`
    #[inline]
    pub fn batch_norm(&self, weight: Option<&Tensor>, bias: Option<&Tensor>,
        running_mean: Option<&Tensor>, running_var: Option<&Tensor>, training: bool, momentum: f64,
        eps: f64, cudnn_enabled: bool) -> Result<Tensor> {
        call!(atg_batch_norm[result](self.raw(), weight.raw(), bias.raw(), running_mean.raw(),
            running_var.raw(), training, momentum, eps, cudnn_enabled))
    }

    /// `aten::quantized_batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor mean, Tensor
    /// var, float eps, float output_scale, int output_zero_point) -> Tensor`
    #[inline]
    pub fn quantized_batch_norm(&self, weight: Option<&Tensor>, bias: Option<&Tensor>,
        mean: &Tensor, var: &Tensor, eps: f64, output_scale: f64,
        output_zero_point: i64) -> Result<Tensor> {
        call!(atg_quantized_batch_norm[result](self.raw(), weight.raw(), bias.raw(), mean.raw(),
            var.raw(), eps, output_scale, output_zero_point))
    }

    /// `aten::bernoulli(Tensor self, *, Generator? generator=None) -> Tensor`
    #[inline]
    pub fn bernoulli(&self) -> Result<Tensor> {
        Self::bernoulli_with(self, Default::default())
    }

    /// `aten::bernoulli(Tensor self, *, Generator? generator=None) -> Tensor`
    #[inline]
    pub fn bernoulli_with(&self, with: options::Bernoulli) -> Result<Tensor> {
        call!(atg_bernoulli[result](self.raw(), with.generator.raw()))
    }

    /// `aten::bernoulli.out(Tensor self, *, Generator? generator=None, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn bernoulli_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::bernoulli_out_with(self, out, Default::default())
    }

    /// `aten::bernoulli.out(Tensor self, *, Generator? generator=None, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn bernoulli_out_with(&self, out: &Tensor, with: options::BernoulliOut) -> Result<Tensor> {
        call!(atg_bernoulli_out[result](self.raw(), with.generator.raw(), out.raw()))
    }

    /// `aten::bernoulli_.Tensor(Tensor(a!) self, Tensor p, *, Generator? generator=None) ->
    /// Tensor(a!)`
    #[inline]
    pub fn bernoulli_(&self, p: &Tensor) -> Result<Tensor> {
        Self::bernoulli_with_(self, p, Default::default())
    }

    /// `aten::bernoulli_.Tensor(Tensor(a!) self, Tensor p, *, Generator? generator=None) ->
    /// Tensor(a!)`
    #[inline]
    pub fn bernoulli_with_(&self, p: &Tensor, with: options::BernoulliInPlace) -> Result<Tensor> {
        call!(atg_bernoulli_[result](self.raw(), p.raw(), with.generator.raw()))
    }

    /// `aten::bernoulli_.float(Tensor(a!) self, float p=0.5, *, Generator? generator=None) ->
    /// Tensor(a!)`
    #[inline]
    pub fn bernoulli_float_(&self) -> Result<Tensor> {
        Self::bernoulli_float_with_(self, Default::default())
    }

    /// `aten::bernoulli_.float(Tensor(a!) self, float p=0.5, *, Generator? generator=None) ->
    /// Tensor(a!)`
    #[inline]
    pub fn bernoulli_float_with_(&self, with: options::BernoulliFloatInPlace) -> Result<Tensor> {
        call!(atg_bernoulli_float_[result](self.raw(), with.p.unwrap_or(0.5), with.generator.raw()))
    }

    /// `aten::bernoulli.p(Tensor self, float p, *, Generator? generator=None) -> Tensor`
    #[inline]
    pub fn bernoulli_p(&self, p: f64) -> Result<Tensor> {
        Self::bernoulli_p_with(self, p, Default::default())
    }

    /// `aten::bernoulli.p(Tensor self, float p, *, Generator? generator=None) -> Tensor`
    #[inline]
    pub fn bernoulli_p_with(&self, p: f64, with: options::BernoulliP) -> Result<Tensor> {
        call!(atg_bernoulli_p[result](self.raw(), p, with.generator.raw()))
    }

    /// `aten::bilinear(Tensor input1, Tensor input2, Tensor weight, Tensor? bias=None) -> Tensor`
    #[inline]
    pub fn bilinear(&self, input2: &Tensor, weight: &Tensor) -> Result<Tensor> {
        Self::bilinear_with(self, input2, weight, Default::default())
    }

    /// `aten::bilinear(Tensor input1, Tensor input2, Tensor weight, Tensor? bias=None) -> Tensor`
    #[inline]
    pub fn bilinear_with(&self, input2: &Tensor, weight: &Tensor,
        with: options::Bilinear) -> Result<Tensor> {
        call!(atg_bilinear[result](self.raw(), input2.raw(), weight.raw(), with.bias.raw()))
    }

    /// `aten::binary_cross_entropy(Tensor self, Tensor target, Tensor? weight=None, int
    /// reduction=Mean) -> Tensor`
    #[inline]
    pub fn binary_cross_entropy(&self, target: &Tensor) -> Result<Tensor> {
        Self::binary_cross_entropy_with(self, target, Default::default())
    }

    /// `aten::binary_cross_entropy(Tensor self, Tensor target, Tensor? weight=None, int
    /// reduction=Mean) -> Tensor`
    #[inline]
    pub fn binary_cross_entropy_with(&self, target: &Tensor,
        with: options::BinaryCrossEntropy) -> Result<Tensor> {
        call!(atg_binary_cross_entropy[result](self.raw(), target.raw(), with.weight.raw(),
            with.reduction.unwrap_or(1)))
    }

    /// `aten::binary_cross_entropy.out(Tensor self, Tensor target, Tensor? weight=None, int
    /// reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn binary_cross_entropy_out(&self, target: &Tensor, out: &Tensor) -> Result<Tensor> {
        Self::binary_cross_entropy_out_with(self, target, out, Default::default())
    }

    /// `aten::binary_cross_entropy.out(Tensor self, Tensor target, Tensor? weight=None, int
    /// reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn binary_cross_entropy_out_with(&self, target: &Tensor, out: &Tensor,
        with: options::BinaryCrossEntropyOut) -> Result<Tensor> {
        call!(atg_binary_cross_entropy_out[result](self.raw(), target.raw(), with.weight.raw(),
            with.reduction.unwrap_or(1), out.raw()))
    }

    /// `aten::binary_cross_entropy_backward(Tensor grad_output, Tensor self, Tensor target, Tensor?
    /// weight=None, int reduction=Mean) -> Tensor`
    #[inline]
    pub fn binary_cross_entropy_backward(&self, self_: &Tensor, target: &Tensor) -> Result<Tensor> {
        Self::binary_cross_entropy_backward_with(self, self_, target, Default::default())
    }

    /// `aten::binary_cross_entropy_backward(Tensor grad_output, Tensor self, Tensor target, Tensor?
    /// weight=None, int reduction=Mean) -> Tensor`
    #[inline]
    pub fn binary_cross_entropy_backward_with(&self, self_: &Tensor, target: &Tensor,
        with: options::BinaryCrossEntropyBackward) -> Result<Tensor> {
        call!(atg_binary_cross_entropy_backward[result](self.raw(), self_.raw(), target.raw(),
            with.weight.raw(), with.reduction.unwrap_or(1)))
    }

    /// `aten::binary_cross_entropy_backward.grad_input(Tensor grad_output, Tensor self, Tensor
    /// target, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn binary_cross_entropy_backward_grad_input(&self, self_: &Tensor, target: &Tensor,
        grad_input: &Tensor) -> Result<Tensor> {
        Self::binary_cross_entropy_backward_grad_input_with(self, self_, target, grad_input,
            Default::default())
    }

    /// `aten::binary_cross_entropy_backward.grad_input(Tensor grad_output, Tensor self, Tensor
    /// target, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn binary_cross_entropy_backward_grad_input_with(&self, self_: &Tensor, target: &Tensor,
        grad_input: &Tensor, with: options::BinaryCrossEntropyBackwardGradInput) -> Result<Tensor> {
        call!(atg_binary_cross_entropy_backward_grad_input[result](self.raw(), self_.raw(),
            target.raw(), with.weight.raw(), with.reduction.unwrap_or(1), grad_input.raw()))
    }

    /// `aten::binary_cross_entropy_with_logits(Tensor self, Tensor target, Tensor? weight=None,
    /// Tensor? pos_weight=None, int reduction=Mean) -> Tensor`
    #[inline]
    pub fn binary_cross_entropy_with_logits(&self, target: &Tensor) -> Result<Tensor> {
        Self::binary_cross_entropy_with_logits_with(self, target, Default::default())
    }

    /// `aten::binary_cross_entropy_with_logits(Tensor self, Tensor target, Tensor? weight=None,
    /// Tensor? pos_weight=None, int reduction=Mean) -> Tensor`
    #[inline]
    pub fn binary_cross_entropy_with_logits_with(&self, target: &Tensor,
        with: options::BinaryCrossEntropyWithLogits) -> Result<Tensor> {
        call!(atg_binary_cross_entropy_with_logits[result](self.raw(), target.raw(),
            with.weight.raw(), with.pos_weight.raw(), with.reduction.unwrap_or(1)))
    }

    /// `aten::bincount(Tensor self, Tensor? weights=None, SymInt minlength=0) -> Tensor`
    #[inline]
    pub fn bincount(&self) -> Result<Tensor> {
        Self::bincount_with(self, Default::default())
    }

    /// `aten::bincount(Tensor self, Tensor? weights=None, SymInt minlength=0) -> Tensor`
    #[inline]
    pub fn bincount_with(&self, with: options::Bincount) -> Result<Tensor> {
        call!(atg_bincount[result](self.raw(), with.weights.raw(), with.minlength.unwrap_or(0)))
    }

    /// `aten::bitwise_not(Tensor self) -> Tensor`
    #[inline]
    pub fn bitwise_not(&self) -> Result<Tensor> {
        call!(atg_bitwise_not[result](self.raw()))
    }

    /// `aten::bitwise_not_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn bitwise_not_(&self) -> Result<Tensor> {
        call!(atg_bitwise_not_[result](self.raw()))
    }

    /// `aten::bitwise_not.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn bitwise_not_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_bitwise_not_out[result](self.raw(), out.raw()))
    }

    /// `aten::copysign.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn copysign_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_copysign_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::copysign.Tensor(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn copysign(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_copysign[result](self.raw(), other.raw()))
    }

    /// `aten::copysign_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    #[inline]
    pub fn copysign_(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_copysign_[result](self.raw(), other.raw()))
    }

    /// `aten::copysign.Scalar(Tensor self, Scalar other) -> Tensor`
    #[inline]
    pub fn copysign_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_copysign_scalar[result](self.raw(), &other.into().raw()))
    }

    /// `aten::copysign_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    #[inline]
    pub fn copysign_scalar_(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_copysign_scalar_[result](self.raw(), &other.into().raw()))
    }

    /// `aten::copysign.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn copysign_scalar_out(&self, other: impl Into<Scalar>, out: &Tensor) -> Result<Tensor> {
        call!(atg_copysign_scalar_out[result](self.raw(), &other.into().raw(), out.raw()))
    }

    /// `aten::logical_not(Tensor self) -> Tensor`
    #[inline]
    pub fn logical_not(&self) -> Result<Tensor> {
        call!(atg_logical_not[result](self.raw()))
    }

    /// `aten::logical_not_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn logical_not_(&self) -> Result<Tensor> {
        call!(atg_logical_not_[result](self.raw()))
    }

    /// `aten::logical_not.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn logical_not_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_logical_not_out[result](self.raw(), out.raw()))
    }

    /// `aten::logical_xor(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn logical_xor(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_logical_xor[result](self.raw(), other.raw()))
    }

    /// `aten::logical_xor_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    #[inline]
    pub fn logical_xor_(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_logical_xor_[result](self.raw(), other.raw()))
    }

    /// `aten::logical_xor.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn logical_xor_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_logical_xor_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::logical_and(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn logical_and(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_logical_and[result](self.raw(), other.raw()))
    }

    /// `aten::logical_and_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    #[inline]
    pub fn logical_and_(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_logical_and_[result](self.raw(), other.raw()))
    }

    /// `aten::logical_and.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn logical_and_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_logical_and_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::logical_or(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn logical_or(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_logical_or[result](self.raw(), other.raw()))
    }

    /// `aten::logical_or_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    #[inline]
    pub fn logical_or_(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_logical_or_[result](self.raw(), other.raw()))
    }

    /// `aten::logical_or.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn logical_or_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_logical_or_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::blackman_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn blackman_window(window_length: i64) -> Result<Tensor> {
        Self::blackman_window_with(window_length, Default::default())
    }

    /// `aten::blackman_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn blackman_window_with(window_length: i64,
        with: options::BlackmanWindow) -> Result<Tensor> {
        call!(atg_blackman_window[result](window_length, with.dtype.raw(), with.layout.raw(),
            with.device.raw(), pointer(&with.pin_memory)))
    }

    /// `aten::blackman_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn blackman_window_periodic(window_length: i64, periodic: bool) -> Result<Tensor> {
        Self::blackman_window_periodic_with(window_length, periodic, Default::default())
    }

    /// `aten::blackman_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn blackman_window_periodic_with(window_length: i64, periodic: bool,
        with: options::BlackmanWindowPeriodic) -> Result<Tensor> {
        call!(atg_blackman_window_periodic[result](window_length, periodic, with.dtype.raw(),
            with.layout.raw(), with.device.raw(), pointer(&with.pin_memory)))
    }

    /// `aten::bmm(Tensor self, Tensor mat2) -> Tensor`
    #[inline]
    pub fn bmm(&self, mat2: &Tensor) -> Result<Tensor> {
        call!(atg_bmm[result](self.raw(), mat2.raw()))
    }

    /// `aten::bmm.out(Tensor self, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn bmm_out(&self, mat2: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_bmm_out[result](self.raw(), mat2.raw(), out.raw()))
    }

    /// `aten::bmm.dtype(Tensor self, Tensor mat2, ScalarType out_dtype) -> Tensor`
    #[inline]
    pub fn bmm_dtype(&self, mat2: &Tensor, out_dtype: Dtype) -> Result<Tensor> {
        call!(atg_bmm_dtype[result](self.raw(), mat2.raw(), out_dtype.raw()))
    }

    /// `aten::bmm.dtype_out(Tensor self, Tensor mat2, ScalarType out_dtype, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn bmm_dtype_out(&self, mat2: &Tensor, out_dtype: Dtype, out: &Tensor) -> Result<Tensor> {
        call!(atg_bmm_dtype_out[result](self.raw(), mat2.raw(), out_dtype.raw(), out.raw()))
    }

    /// `aten::broadcast_tensors(Tensor[] tensors) -> Tensor[]`
    #[inline]
    pub fn broadcast_tensors(tensors: &[impl Borrow<Tensor>]) -> Result<Vec<Tensor>> {
        call!(atg_broadcast_tensors[result](handles(tensors).as_ptr(), tensors.len()))
    }

    /// `aten::broadcast_to(Tensor(a) self, SymInt[] size) -> Tensor(a)`
    #[inline]
    pub fn broadcast_to(&self, size: &[i64]) -> Result<Tensor> {
        call!(atg_broadcast_to[result](self.raw(), size.as_ptr(), size.len()))
    }

    /// `aten::cat(Tensor[] tensors, int dim=0) -> Tensor`
    #[inline]
    pub fn cat(tensors: &[impl Borrow<Tensor>]) -> Result<Tensor> {
        Self::cat_with(tensors, Default::default())
    }

    /// `aten::cat(Tensor[] tensors, int dim=0) -> Tensor`
    #[inline]
    pub fn cat_with(tensors: &[impl Borrow<Tensor>], with: options::Cat) -> Result<Tensor> {
        call!(atg_cat[result](handles(tensors).as_ptr(), tensors.len(), with.dim.unwrap_or(0)))
    }

    /// `aten::cat.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn cat_out(tensors: &[impl Borrow<Tensor>], out: &Tensor) -> Result<Tensor> {
        Self::cat_out_with(tensors, out, Default::default())
    }

    /// `aten::cat.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn cat_out_with(tensors: &[impl Borrow<Tensor>], out: &Tensor,
        with: options::CatOut) -> Result<Tensor> {
        call!(atg_cat_out[result](handles(tensors).as_ptr(), tensors.len(), with.dim.unwrap_or(0),
            out.raw()))
    }

    /// `aten::concat(Tensor[] tensors, int dim=0) -> Tensor`
    #[inline]
    pub fn concat(tensors: &[impl Borrow<Tensor>]) -> Result<Tensor> {
        Self::concat_with(tensors, Default::default())
    }

    /// `aten::concat(Tensor[] tensors, int dim=0) -> Tensor`
    #[inline]
    pub fn concat_with(tensors: &[impl Borrow<Tensor>], with: options::Concat) -> Result<Tensor> {
        call!(atg_concat[result](handles(tensors).as_ptr(), tensors.len(), with.dim.unwrap_or(0)))
    }

    /// `aten::concat.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn concat_out(tensors: &[impl Borrow<Tensor>], out: &Tensor) -> Result<Tensor> {
        Self::concat_out_with(tensors, out, Default::default())
    }

    /// `aten::concat.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn concat_out_with(tensors: &[impl Borrow<Tensor>], out: &Tensor,
        with: options::ConcatOut) -> Result<Tensor> {
        call!(atg_concat_out[result](handles(tensors).as_ptr(), tensors.len(),
            with.dim.unwrap_or(0), out.raw()))
    }

    /// `aten::concatenate(Tensor[] tensors, int dim=0) -> Tensor`
    #[inline]
    pub fn concatenate(tensors: &[impl Borrow<Tensor>]) -> Result<Tensor> {
        Self::concatenate_with(tensors, Default::default())
    }

    /// `aten::concatenate(Tensor[] tensors, int dim=0) -> Tensor`
    #[inline]
    pub fn concatenate_with(tensors: &[impl Borrow<Tensor>],
        with: options::Concatenate) -> Result<Tensor> {
        call!(atg_concatenate[result](handles(tensors).as_ptr(), tensors.len(),
            with.dim.unwrap_or(0)))
    }

    /// `aten::concatenate.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn concatenate_out(tensors: &[impl Borrow<Tensor>], out: &Tensor) -> Result<Tensor> {
        Self::concatenate_out_with(tensors, out, Default::default())
    }

    /// `aten::concatenate.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn concatenate_out_with(tensors: &[impl Borrow<Tensor>], out: &Tensor,
        with: options::ConcatenateOut) -> Result<Tensor> {
        call!(atg_concatenate_out[result](handles(tensors).as_ptr(), tensors.len(),
            with.dim.unwrap_or(0), out.raw()))
    }

    /// `aten::block_diag(Tensor[] tensors) -> Tensor`
    #[inline]
    pub fn block_diag(tensors: &[impl Borrow<Tensor>]) -> Result<Tensor> {
        call!(atg_block_diag[result](handles(tensors).as_ptr(), tensors.len()))
    }

    /// `aten::ceil(Tensor self) -> Tensor`
    #[inline]
    pub fn ceil(&self) -> Result<Tensor> {
        call!(atg_ceil[result](self.raw()))
    }

    /// `aten::ceil_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn ceil_(&self) -> Result<Tensor> {
        call!(atg_ceil_[result](self.raw()))
    }

    /// `aten::ceil.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn ceil_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_ceil_out[result](self.raw(), out.raw()))
    }

    /// `aten::chain_matmul(Tensor[] matrices) -> Tensor`
    #[inline]
    pub fn chain_matmul(matrices: &[impl Borrow<Tensor>]) -> Result<Tensor> {
        call!(atg_chain_matmul[result](handles(matrices).as_ptr(), matrices.len()))
    }

    /// `aten::chain_matmul.out(Tensor[] matrices, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn chain_matmul_out(matrices: &[impl Borrow<Tensor>], out: &Tensor) -> Result<Tensor> {
        call!(atg_chain_matmul_out[result](handles(matrices).as_ptr(), matrices.len(), out.raw()))
    }

    /// `aten::unsafe_chunk(Tensor self, int chunks, int dim=0) -> Tensor[]`
    #[inline]
    pub fn unsafe_chunk(&self, chunks: i64) -> Result<Vec<Tensor>> {
        Self::unsafe_chunk_with(self, chunks, Default::default())
    }

    /// `aten::unsafe_chunk(Tensor self, int chunks, int dim=0) -> Tensor[]`
    #[inline]
    pub fn unsafe_chunk_with(&self, chunks: i64,
        with: options::UnsafeChunk) -> Result<Vec<Tensor>> {
        call!(atg_unsafe_chunk[result](self.raw(), chunks, with.dim.unwrap_or(0)))
    }

    /// `aten::chunk(Tensor(a -> *) self, int chunks, int dim=0) -> Tensor(a)[]`
    #[inline]
    pub fn chunk(&self, chunks: i64) -> Result<Vec<Tensor>> {
        Self::chunk_with(self, chunks, Default::default())
    }

    /// `aten::chunk(Tensor(a -> *) self, int chunks, int dim=0) -> Tensor(a)[]`
    #[inline]
    pub fn chunk_with(&self, chunks: i64, with: options::Chunk) -> Result<Vec<Tensor>> {
        call!(atg_chunk[result](self.raw(), chunks, with.dim.unwrap_or(0)))
    }

    /// `aten::tensor_split.sections(Tensor(a -> *) self, SymInt sections, int dim=0) ->
    /// Tensor(a)[]`
    #[inline]
    pub fn tensor_split(&self, sections: i64) -> Result<Vec<Tensor>> {
        Self::tensor_split_with(self, sections, Default::default())
    }

    /// `aten::tensor_split.sections(Tensor(a -> *) self, SymInt sections, int dim=0) ->
    /// Tensor(a)[]`
    #[inline]
    pub fn tensor_split_with(&self, sections: i64,
        with: options::TensorSplit) -> Result<Vec<Tensor>> {
        call!(atg_tensor_split[result](self.raw(), sections, with.dim.unwrap_or(0)))
    }

    /// `aten::tensor_split.indices(Tensor(a -> *) self, SymInt[] indices, int dim=0) ->
    /// Tensor(a)[]`
    #[inline]
    pub fn tensor_split_indices(&self, indices: &[i64]) -> Result<Vec<Tensor>> {
        Self::tensor_split_indices_with(self, indices, Default::default())
    }

    /// `aten::tensor_split.indices(Tensor(a -> *) self, SymInt[] indices, int dim=0) ->
    /// Tensor(a)[]`
    #[inline]
    pub fn tensor_split_indices_with(&self, indices: &[i64],
        with: options::TensorSplitIndices) -> Result<Vec<Tensor>> {
        call!(atg_tensor_split_indices[result](self.raw(), indices.as_ptr(), indices.len(),
            with.dim.unwrap_or(0)))
    }

    /// `aten::tensor_split.tensor_indices_or_sections(Tensor(a -> *) self, Tensor
    /// tensor_indices_or_sections, int dim=0) -> Tensor(a)[]`
    #[inline]
    pub fn tensor_split_tensor_indices_or_sections(&self,
        tensor_indices_or_sections: &Tensor) -> Result<Vec<Tensor>> {
        Self::tensor_split_tensor_indices_or_sections_with(self, tensor_indices_or_sections,
            Default::default())
    }

    /// `aten::tensor_split.tensor_indices_or_sections(Tensor(a -> *) self, Tensor
    /// tensor_indices_or_sections, int dim=0) -> Tensor(a)[]`
    #[inline]
    pub fn tensor_split_tensor_indices_or_sections_with(&self, tensor_indices_or_sections: &Tensor,
        with: options::TensorSplitTensorIndicesOrSections) -> Result<Vec<Tensor>> {
        call!(atg_tensor_split_tensor_indices_or_sections[result](self.raw(),
            tensor_indices_or_sections.raw(), with.dim.unwrap_or(0)))
    }

    /// `aten::clamp(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor`
    #[inline]
    pub fn clamp(&self) -> Result<Tensor> {
        Self::clamp_with(self, Default::default())
    }

    /// `aten::clamp(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor`
    #[inline]
    pub fn clamp_with(&self, with: options::Clamp) -> Result<Tensor> {
        call!(atg_clamp[result](self.raw(), pointer(&with.min.map(|x| x.raw())),
            pointer(&with.max.map(|x| x.raw()))))
    }

    /// `aten::clamp.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor`
    #[inline]
    pub fn clamp_tensor(&self) -> Result<Tensor> {
        Self::clamp_tensor_with(self, Default::default())
    }

    /// `aten::clamp.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor`
    #[inline]
    pub fn clamp_tensor_with(&self, with: options::ClampTensor) -> Result<Tensor> {
        call!(atg_clamp_tensor[result](self.raw(), with.min.raw(), with.max.raw()))
    }

    /// `aten::clamp_(Tensor(a!) self, Scalar? min=None, Scalar? max=None) -> Tensor(a!)`
    #[inline]
    pub fn clamp_(&self) -> Result<Tensor> {
        Self::clamp_with_(self, Default::default())
    }

    /// `aten::clamp_(Tensor(a!) self, Scalar? min=None, Scalar? max=None) -> Tensor(a!)`
    #[inline]
    pub fn clamp_with_(&self, with: options::ClampInPlace) -> Result<Tensor> {
        call!(atg_clamp_[result](self.raw(), pointer(&with.min.map(|x| x.raw())),
            pointer(&with.max.map(|x| x.raw()))))
    }

    /// `aten::clamp_.Tensor(Tensor(a!) self, Tensor? min=None, Tensor? max=None) -> Tensor(a!)`
    #[inline]
    pub fn clamp_tensor_(&self) -> Result<Tensor> {
        Self::clamp_tensor_with_(self, Default::default())
    }

    /// `aten::clamp_.Tensor(Tensor(a!) self, Tensor? min=None, Tensor? max=None) -> Tensor(a!)`
    #[inline]
    pub fn clamp_tensor_with_(&self, with: options::ClampTensorInPlace) -> Result<Tensor> {
        call!(atg_clamp_tensor_[result](self.raw(), with.min.raw(), with.max.raw()))
    }

    /// `aten::clamp.out(Tensor self, Scalar? min=None, Scalar? max=None, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn clamp_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::clamp_out_with(self, out, Default::default())
    }

    /// `aten::clamp.out(Tensor self, Scalar? min=None, Scalar? max=None, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn clamp_out_with(&self, out: &Tensor, with: options::ClampOut) -> Result<Tensor> {
        call!(atg_clamp_out[result](self.raw(), pointer(&with.min.map(|x| x.raw())),
            pointer(&with.max.map(|x| x.raw())), out.raw()))
    }

    /// `aten::clamp.Tensor_out(Tensor self, Tensor? min=None, Tensor? max=None, *, Tensor(a!) out)
    /// -> Tensor(a!)`
    #[inline]
    pub fn clamp_tensor_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::clamp_tensor_out_with(self, out, Default::default())
    }

    /// `aten::clamp.Tensor_out(Tensor self, Tensor? min=None, Tensor? max=None, *, Tensor(a!) out)
    /// -> Tensor(a!)`
    #[inline]
    pub fn clamp_tensor_out_with(&self, out: &Tensor,
        with: options::ClampTensorOut) -> Result<Tensor> {
        call!(atg_clamp_tensor_out[result](self.raw(), with.min.raw(), with.max.raw(), out.raw()))
    }

    /// `aten::clamp_max(Tensor self, Scalar max) -> Tensor`
    #[inline]
    pub fn clamp_max(&self, max: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_clamp_max[result](self.raw(), &max.into().raw()))
    }

    /// `aten::clamp_max.Tensor(Tensor self, Tensor max) -> Tensor`
    #[inline]
    pub fn clamp_max_tensor(&self, max: &Tensor) -> Result<Tensor> {
        call!(atg_clamp_max_tensor[result](self.raw(), max.raw()))
    }

    /// `aten::clamp_max_(Tensor(a!) self, Scalar max) -> Tensor(a!)`
    #[inline]
    pub fn clamp_max_(&self, max: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_clamp_max_[result](self.raw(), &max.into().raw()))
    }

    /// `aten::clamp_max_.Tensor(Tensor(a!) self, Tensor max) -> Tensor(a!)`
    #[inline]
    pub fn clamp_max_tensor_(&self, max: &Tensor) -> Result<Tensor> {
        call!(atg_clamp_max_tensor_[result](self.raw(), max.raw()))
    }

    /// `aten::clamp_max.out(Tensor self, Scalar max, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn clamp_max_out(&self, max: impl Into<Scalar>, out: &Tensor) -> Result<Tensor> {
        call!(atg_clamp_max_out[result](self.raw(), &max.into().raw(), out.raw()))
    }

    /// `aten::clamp_max.Tensor_out(Tensor self, Tensor max, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn clamp_max_tensor_out(&self, max: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_clamp_max_tensor_out[result](self.raw(), max.raw(), out.raw()))
    }

    /// `aten::clamp_min(Tensor self, Scalar min) -> Tensor`
    #[inline]
    pub fn clamp_min(&self, min: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_clamp_min[result](self.raw(), &min.into().raw()))
    }

    /// `aten::clamp_min.Tensor(Tensor self, Tensor min) -> Tensor`
    #[inline]
    pub fn clamp_min_tensor(&self, min: &Tensor) -> Result<Tensor> {
        call!(atg_clamp_min_tensor[result](self.raw(), min.raw()))
    }

    /// `aten::clamp_min_(Tensor(a!) self, Scalar min) -> Tensor(a!)`
    #[inline]
    pub fn clamp_min_(&self, min: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_clamp_min_[result](self.raw(), &min.into().raw()))
    }

    /// `aten::clamp_min_.Tensor(Tensor(a!) self, Tensor min) -> Tensor(a!)`
    #[inline]
    pub fn clamp_min_tensor_(&self, min: &Tensor) -> Result<Tensor> {
        call!(atg_clamp_min_tensor_[result](self.raw(), min.raw()))
    }

    /// `aten::clamp_min.out(Tensor self, Scalar min, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn clamp_min_out(&self, min: impl Into<Scalar>, out: &Tensor) -> Result<Tensor> {
        call!(atg_clamp_min_out[result](self.raw(), &min.into().raw(), out.raw()))
    }

    /// `aten::clamp_min.Tensor_out(Tensor self, Tensor min, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn clamp_min_tensor_out(&self, min: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_clamp_min_tensor_out[result](self.raw(), min.raw(), out.raw()))
    }

    /// `aten::clip(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor`
    #[inline]
    pub fn clip(&self) -> Result<Tensor> {
        Self::clip_with(self, Default::default())
    }

    /// `aten::clip(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor`
    #[inline]
    pub fn clip_with(&self, with: options::Clip) -> Result<Tensor> {
        call!(atg_clip[result](self.raw(), pointer(&with.min.map(|x| x.raw())),
            pointer(&with.max.map(|x| x.raw()))))
    }

    /// `aten::clip.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor`
    #[inline]
    pub fn clip_tensor(&self) -> Result<Tensor> {
        Self::clip_tensor_with(self, Default::default())
    }

    /// `aten::clip.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor`
    #[inline]
    pub fn clip_tensor_with(&self, with: options::ClipTensor) -> Result<Tensor> {
        call!(atg_clip_tensor[result](self.raw(), with.min.raw(), with.max.raw()))
    }

    /// `aten::clip_(Tensor(a!) self, Scalar? min=None, Scalar? max=None) -> Tensor(a!)`
    #[inline]
    pub fn clip_(&self) -> Result<Tensor> {
        Self::clip_with_(self, Default::default())
    }

    /// `aten::clip_(Tensor(a!) self, Scalar? min=None, Scalar? max=None) -> Tensor(a!)`
    #[inline]
    pub fn clip_with_(&self, with: options::ClipInPlace) -> Result<Tensor> {
        call!(atg_clip_[result](self.raw(), pointer(&with.min.map(|x| x.raw())),
            pointer(&with.max.map(|x| x.raw()))))
    }

    /// `aten::clip_.Tensor(Tensor(a!) self, Tensor? min=None, Tensor? max=None) -> Tensor(a!)`
    #[inline]
    pub fn clip_tensor_(&self) -> Result<Tensor> {
        Self::clip_tensor_with_(self, Default::default())
    }

    /// `aten::clip_.Tensor(Tensor(a!) self, Tensor? min=None, Tensor? max=None) -> Tensor(a!)`
    #[inline]
    pub fn clip_tensor_with_(&self, with: options::ClipTensorInPlace) -> Result<Tensor> {
        call!(atg_clip_tensor_[result](self.raw(), with.min.raw(), with.max.raw()))
    }

    /// `aten::clip.out(Tensor self, Scalar? min=None, Scalar? max=None, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn clip_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::clip_out_with(self, out, Default::default())
    }

    /// `aten::clip.out(Tensor self, Scalar? min=None, Scalar? max=None, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn clip_out_with(&self, out: &Tensor, with: options::ClipOut) -> Result<Tensor> {
        call!(atg_clip_out[result](self.raw(), pointer(&with.min.map(|x| x.raw())),
            pointer(&with.max.map(|x| x.raw())), out.raw()))
    }

    /// `aten::clip.Tensor_out(Tensor self, Tensor? min=None, Tensor? max=None, *, Tensor(a!) out)
    /// -> Tensor(a!)`
    #[inline]
    pub fn clip_tensor_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::clip_tensor_out_with(self, out, Default::default())
    }

    /// `aten::clip.Tensor_out(Tensor self, Tensor? min=None, Tensor? max=None, *, Tensor(a!) out)
    /// -> Tensor(a!)`
    #[inline]
    pub fn clip_tensor_out_with(&self, out: &Tensor,
        with: options::ClipTensorOut) -> Result<Tensor> {
        call!(atg_clip_tensor_out[result](self.raw(), with.min.raw(), with.max.raw(), out.raw()))
    }

    /// `aten::complex(Tensor real, Tensor imag) -> Tensor`
    #[inline]
    pub fn complex(&self, imag: &Tensor) -> Result<Tensor> {
        call!(atg_complex[result](self.raw(), imag.raw()))
    }

    /// `aten::complex.out(Tensor real, Tensor imag, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn complex_out(&self, imag: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_complex_out[result](self.raw(), imag.raw(), out.raw()))
    }

    /// `aten::polar(Tensor abs, Tensor angle) -> Tensor`
    #[inline]
    pub fn polar(&self, angle: &Tensor) -> Result<Tensor> {
        call!(atg_polar[result](self.raw(), angle.raw()))
    }

    /// `aten::polar.out(Tensor abs, Tensor angle, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn polar_out(&self, angle: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_polar_out[result](self.raw(), angle.raw(), out.raw()))
    }

    /// `aten::constant_pad_nd(Tensor self, SymInt[] pad, Scalar value=0) -> Tensor`
    #[inline]
    pub fn constant_pad_nd(&self, pad: &[i64]) -> Result<Tensor> {
        Self::constant_pad_nd_with(self, pad, Default::default())
    }

    /// `aten::constant_pad_nd(Tensor self, SymInt[] pad, Scalar value=0) -> Tensor`
    #[inline]
    pub fn constant_pad_nd_with(&self, pad: &[i64],
        with: options::ConstantPadNd) -> Result<Tensor> {
        call!(atg_constant_pad_nd[result](self.raw(), pad.as_ptr(), pad.len(),
            pointer(&with.value.map(|x| x.raw()))))
    }

    /// `aten::contiguous(Tensor(a) self, *, MemoryFormat memory_format=contiguous_format) ->
    /// Tensor(a)`
    #[inline]
    pub fn contiguous(&self) -> Result<Tensor> {
        Self::contiguous_with(self, Default::default())
    }

    /// `aten::contiguous(Tensor(a) self, *, MemoryFormat memory_format=contiguous_format) ->
    /// Tensor(a)`
    #[inline]
    pub fn contiguous_with(&self, with: options::Contiguous) -> Result<Tensor> {
        call!(atg_contiguous[result](self.raw(), with.memory_format.raw()))
    }

    /// `aten::convolution(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[]
    /// padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups) ->
    /// Tensor`
    #[inline]
    pub fn convolution(&self, weight: &Tensor, bias: Option<&Tensor>, stride: &[i64],
        padding: &[i64], dilation: &[i64], transposed: bool, output_padding: &[i64],
        groups: i64) -> Result<Tensor> {
        call!(atg_convolution[result](self.raw(), weight.raw(), bias.raw(),
            stride.as_ptr(), stride.len(), padding.as_ptr(), padding.len(),
            dilation.as_ptr(), dilation.len(), transposed,
            output_padding.as_ptr(), output_padding.len(), groups))
    }

    /// `aten::convolution_backward(Tensor grad_output, Tensor input, Tensor weight, SymInt[]?
    /// bias_sizes, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[]
    /// output_padding, SymInt groups, bool[3] output_mask) -> (Tensor, Tensor, Tensor)`
    #[inline]
    pub fn convolution_backward(&self, input: &Tensor, weight: &Tensor, bias_sizes: Option<&[i64]>,
        stride: &[i64], padding: &[i64], dilation: &[i64], transposed: bool, output_padding: &[i64],
        groups: i64, output_mask: &[bool]) -> Result<(Tensor, Tensor, Tensor)> {
        call!(atg_convolution_backward[result_0, result_1, result_2](self.raw(), input.raw(),
            weight.raw(), start(bias_sizes), length(bias_sizes), stride.as_ptr(), stride.len(),
            padding.as_ptr(), padding.len(), dilation.as_ptr(), dilation.len(), transposed,
            output_padding.as_ptr(), output_padding.len(), groups,
            output_mask.as_ptr(), output_mask.len()))
    }

    /// `aten::conv1d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, SymInt[1]
    /// padding=0, SymInt[1] dilation=1, SymInt groups=1) -> Tensor`
    #[inline]
    pub fn conv1d(&self, weight: &Tensor) -> Result<Tensor> {
        Self::conv1d_with(self, weight, Default::default())
    }

    /// `aten::conv1d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, SymInt[1]
    /// padding=0, SymInt[1] dilation=1, SymInt groups=1) -> Tensor`
    #[inline]
    pub fn conv1d_with(&self, weight: &Tensor, with: options::Conv1d) -> Result<Tensor> {
        call!(atg_conv1d[result](self.raw(), weight.raw(), with.bias.raw(),
            start(with.stride), length(with.stride), start(with.padding), length(with.padding),
            start(with.dilation), length(with.dilation), with.groups.unwrap_or(1)))
    }

    /// `aten::conv2d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, SymInt[2]
    /// padding=0, SymInt[2] dilation=1, SymInt groups=1) -> Tensor`
    #[inline]
    pub fn conv2d(&self, weight: &Tensor) -> Result<Tensor> {
        Self::conv2d_with(self, weight, Default::default())
    }

    /// `aten::conv2d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, SymInt[2]
    /// padding=0, SymInt[2] dilation=1, SymInt groups=1) -> Tensor`
    #[inline]
    pub fn conv2d_with(&self, weight: &Tensor, with: options::Conv2d) -> Result<Tensor> {
        call!(atg_conv2d[result](self.raw(), weight.raw(), with.bias.raw(),
            start(with.stride), length(with.stride), start(with.padding), length(with.padding),
            start(with.dilation), length(with.dilation), with.groups.unwrap_or(1)))
    }

    /// `aten::conv3d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, SymInt[3]
    /// padding=0, SymInt[3] dilation=1, SymInt groups=1) -> Tensor`
    #[inline]
    pub fn conv3d(&self, weight: &Tensor) -> Result<Tensor> {
        Self::conv3d_with(self, weight, Default::default())
    }

    /// `aten::conv3d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, SymInt[3]
    /// padding=0, SymInt[3] dilation=1, SymInt groups=1) -> Tensor`
    #[inline]
    pub fn conv3d_with(&self, weight: &Tensor, with: options::Conv3d) -> Result<Tensor> {
        call!(atg_conv3d[result](self.raw(), weight.raw(), with.bias.raw(),
            start(with.stride), length(with.stride), start(with.padding), length(with.padding),
            start(with.dilation), length(with.dilation), with.groups.unwrap_or(1)))
    }

    /// `aten::conv1d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1,
    /// str padding="valid", SymInt[1] dilation=1, SymInt groups=1) -> Tensor`
    #[inline]
    pub fn conv1d_padding(&self, weight: &Tensor) -> Result<Tensor> {
        Self::conv1d_padding_with(self, weight, Default::default())
    }

    /// `aten::conv1d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1,
    /// str padding="valid", SymInt[1] dilation=1, SymInt groups=1) -> Tensor`
    #[inline]
    pub fn conv1d_padding_with(&self, weight: &Tensor,
        with: options::Conv1dPadding) -> Result<Tensor> {
        call!(atg_conv1d_padding[result](self.raw(), weight.raw(), with.bias.raw(),
            start(with.stride), length(with.stride), maybe_text(with.padding)?.raw(),
            start(with.dilation), length(with.dilation), with.groups.unwrap_or(1)))
    }

    /// `aten::conv2d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1,
    /// str padding="valid", SymInt[2] dilation=1, SymInt groups=1) -> Tensor`
    #[inline]
    pub fn conv2d_padding(&self, weight: &Tensor) -> Result<Tensor> {
        Self::conv2d_padding_with(self, weight, Default::default())
    }

    /// `aten::conv2d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1,
    /// str padding="valid", SymInt[2] dilation=1, SymInt groups=1) -> Tensor`
    #[inline]
    pub fn conv2d_padding_with(&self, weight: &Tensor,
        with: options::Conv2dPadding) -> Result<Tensor> {
        call!(atg_conv2d_padding[result](self.raw(), weight.raw(), with.bias.raw(),
            start(with.stride), length(with.stride), maybe_text(with.padding)?.raw(),
            start(with.dilation), length(with.dilation), with.groups.unwrap_or(1)))
    }

    /// `aten::conv3d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1,
    /// str padding="valid", SymInt[3] dilation=1, SymInt groups=1) -> Tensor`
    #[inline]
    pub fn conv3d_padding(&self, weight: &Tensor) -> Result<Tensor> {
        Self::conv3d_padding_with(self, weight, Default::default())
    }

    /// `aten::conv3d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1,
    /// str padding="valid", SymInt[3] dilation=1, SymInt groups=1) -> Tensor`
    #[inline]
    pub fn conv3d_padding_with(&self, weight: &Tensor,
        with: options::Conv3dPadding) -> Result<Tensor> {
        call!(atg_conv3d_padding[result](self.raw(), weight.raw(), with.bias.raw(),
            start(with.stride), length(with.stride), maybe_text(with.padding)?.raw(),
            start(with.dilation), length(with.dilation), with.groups.unwrap_or(1)))
    }

    /// `aten::conv_tbc(Tensor self, Tensor weight, Tensor bias, int pad=0) -> Tensor`
    #[inline]
    pub fn conv_tbc(&self, weight: &Tensor, bias: &Tensor) -> Result<Tensor> {
        Self::conv_tbc_with(self, weight, bias, Default::default())
    }

    /// `aten::conv_tbc(Tensor self, Tensor weight, Tensor bias, int pad=0) -> Tensor`
    #[inline]
    pub fn conv_tbc_with(&self, weight: &Tensor, bias: &Tensor,
        with: options::ConvTbc) -> Result<Tensor> {
        call!(atg_conv_tbc[result](self.raw(), weight.raw(), bias.raw(), with.pad.unwrap_or(0)))
    }

    /// `aten::conv_tbc_backward(Tensor self, Tensor input, Tensor weight, Tensor bias, int pad) ->
    /// (Tensor, Tensor, Tensor)`
    #[inline]
    pub fn conv_tbc_backward(&self, input: &Tensor, weight: &Tensor, bias: &Tensor,
        pad: i64) -> Result<(Tensor, Tensor, Tensor)> {
        call!(atg_conv_tbc_backward[result_0, result_1, result_2](self.raw(), input.raw(),
            weight.raw(), bias.raw(), pad))
    }

    /// `aten::conv_transpose1d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1,
    /// SymInt[1] padding=0, SymInt[1] output_padding=0, SymInt groups=1, SymInt[1] dilation=1) ->
    /// Tensor`
    #[inline]
    pub fn conv_transpose1d(&self, weight: &Tensor) -> Result<Tensor> {
        Self::conv_transpose1d_with(self, weight, Default::default())
    }

    /// `aten::conv_transpose1d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1,
    /// SymInt[1] padding=0, SymInt[1] output_padding=0, SymInt groups=1, SymInt[1] dilation=1) ->
    /// Tensor`
    #[inline]
    pub fn conv_transpose1d_with(&self, weight: &Tensor,
        with: options::ConvTranspose1d) -> Result<Tensor> {
        call!(atg_conv_transpose1d[result](self.raw(), weight.raw(), with.bias.raw(),
            start(with.stride), length(with.stride), start(with.padding), length(with.padding),
            start(with.output_padding), length(with.output_padding), with.groups.unwrap_or(1),
            start(with.dilation), length(with.dilation)))
    }

    /// `aten::conv_transpose2d.input(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2]
    /// stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt groups=1, SymInt[2]
    /// dilation=1) -> Tensor`
    #[inline]
    pub fn conv_transpose2d(&self, weight: &Tensor) -> Result<Tensor> {
        Self::conv_transpose2d_with(self, weight, Default::default())
    }

    /// `aten::conv_transpose2d.input(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2]
    /// stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt groups=1, SymInt[2]
    /// dilation=1) -> Tensor`
    #[inline]
    pub fn conv_transpose2d_with(&self, weight: &Tensor,
        with: options::ConvTranspose2d) -> Result<Tensor> {
        call!(atg_conv_transpose2d[result](self.raw(), weight.raw(), with.bias.raw(),
            start(with.stride), length(with.stride), start(with.padding), length(with.padding),
            start(with.output_padding), length(with.output_padding), with.groups.unwrap_or(1),
            start(with.dilation), length(with.dilation)))
    }

    /// `aten::conv_transpose3d.input(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3]
    /// stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt groups=1, SymInt[3]
    /// dilation=1) -> Tensor`
    #[inline]
    pub fn conv_transpose3d(&self, weight: &Tensor) -> Result<Tensor> {
        Self::conv_transpose3d_with(self, weight, Default::default())
    }

    /// `aten::conv_transpose3d.input(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3]
    /// stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt groups=1, SymInt[3]
    /// dilation=1) -> Tensor`
    #[inline]
    pub fn conv_transpose3d_with(&self, weight: &Tensor,
        with: options::ConvTranspose3d) -> Result<Tensor> {
        call!(atg_conv_transpose3d[result](self.raw(), weight.raw(), with.bias.raw(),
            start(with.stride), length(with.stride), start(with.padding), length(with.padding),
            start(with.output_padding), length(with.output_padding), with.groups.unwrap_or(1),
            start(with.dilation), length(with.dilation)))
    }

    /// `aten::copy(Tensor self, Tensor src, bool non_blocking=False) -> Tensor`
    #[inline]
    pub fn copy(&self, src: &Tensor) -> Result<Tensor> {
        Self::copy_with(self, src, Default::default())
    }

    /// `aten::copy(Tensor self, Tensor src, bool non_blocking=False) -> Tensor`
    #[inline]
    pub fn copy_with(&self, src: &Tensor, with: options::Copy) -> Result<Tensor> {
        call!(atg_copy[result](self.raw(), src.raw(), with.non_blocking.unwrap_or(false)))
    }

    /// `aten::copy_(Tensor(a!) self, Tensor src, bool non_blocking=False) -> Tensor(a!)`
    #[inline]
    pub fn copy_(&self, src: &Tensor) -> Result<Tensor> {
        Self::copy_with_(self, src, Default::default())
    }

    /// `aten::copy_(Tensor(a!) self, Tensor src, bool non_blocking=False) -> Tensor(a!)`
    #[inline]
    pub fn copy_with_(&self, src: &Tensor, with: options::CopyInPlace) -> Result<Tensor> {
        call!(atg_copy_[result](self.raw(), src.raw(), with.non_blocking.unwrap_or(false)))
    }

    /// `aten::cos(Tensor self) -> Tensor`
    #[inline]
    pub fn cos(&self) -> Result<Tensor> {
        call!(atg_cos[result](self.raw()))
    }

    /// `aten::cos_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn cos_(&self) -> Result<Tensor> {
        call!(atg_cos_[result](self.raw()))
    }

    /// `aten::cos.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn cos_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_cos_out[result](self.raw(), out.raw()))
    }

    /// `aten::cosh(Tensor self) -> Tensor`
    #[inline]
    pub fn cosh(&self) -> Result<Tensor> {
        call!(atg_cosh[result](self.raw()))
    }

    /// `aten::cosh_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn cosh_(&self) -> Result<Tensor> {
        call!(atg_cosh_[result](self.raw()))
    }

    /// `aten::cosh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn cosh_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_cosh_out[result](self.raw(), out.raw()))
    }

    /// `aten::cosine_embedding_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0,
    /// int reduction=Mean) -> Tensor`
    #[inline]
    pub fn cosine_embedding_loss(&self, input2: &Tensor, target: &Tensor) -> Result<Tensor> {
        Self::cosine_embedding_loss_with(self, input2, target, Default::default())
    }

    /// `aten::cosine_embedding_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0,
    /// int reduction=Mean) -> Tensor`
    #[inline]
    pub fn cosine_embedding_loss_with(&self, input2: &Tensor, target: &Tensor,
        with: options::CosineEmbeddingLoss) -> Result<Tensor> {
        call!(atg_cosine_embedding_loss[result](self.raw(), input2.raw(), target.raw(),
            with.margin.unwrap_or(0.0), with.reduction.unwrap_or(1)))
    }

    /// `aten::count_nonzero.dim_IntList(Tensor self, int[] dim) -> Tensor`
    #[inline]
    pub fn count_nonzero_dim_intlist(&self, dim: &[i64]) -> Result<Tensor> {
        call!(atg_count_nonzero_dim_intlist[result](self.raw(), dim.as_ptr(), dim.len()))
    }

    /// `aten::count_nonzero(Tensor self, int? dim=None) -> Tensor`
    #[inline]
    pub fn count_nonzero(&self) -> Result<Tensor> {
        Self::count_nonzero_with(self, Default::default())
    }

    /// `aten::count_nonzero(Tensor self, int? dim=None) -> Tensor`
    #[inline]
    pub fn count_nonzero_with(&self, with: options::CountNonzero) -> Result<Tensor> {
        call!(atg_count_nonzero[result](self.raw(), pointer(&with.dim)))
    }

    /// `aten::cov(Tensor self, *, int correction=1, Tensor? fweights=None, Tensor? aweights=None)
    /// -> Tensor`
    #[inline]
    pub fn cov(&self) -> Result<Tensor> {
        Self::cov_with(self, Default::default())
    }

    /// `aten::cov(Tensor self, *, int correction=1, Tensor? fweights=None, Tensor? aweights=None)
    /// -> Tensor`
    #[inline]
    pub fn cov_with(&self, with: options::Cov) -> Result<Tensor> {
        call!(atg_cov[result](self.raw(), with.correction.unwrap_or(1), with.fweights.raw(),
            with.aweights.raw()))
    }

    /// `aten::corrcoef(Tensor self) -> Tensor`
    #[inline]
    pub fn corrcoef(&self) -> Result<Tensor> {
        call!(atg_corrcoef[result](self.raw()))
    }

    /// `aten::cummax(Tensor self, int dim) -> (Tensor values, Tensor indices)`
    #[inline]
    pub fn cummax(&self, dim: i64) -> Result<(Tensor, Tensor)> {
        call!(atg_cummax[result_values, result_indices](self.raw(), dim))
    }

    /// `aten::cummax.out(Tensor self, int dim, *, Tensor(a!) values, Tensor(b!) indices) ->
    /// (Tensor(a!) values, Tensor(b!) indices)`
    #[inline]
    pub fn cummax_out(&self, dim: i64, values: &Tensor,
        indices: &Tensor) -> Result<(Tensor, Tensor)> {
        call!(atg_cummax_out[result_values, result_indices](self.raw(), dim, values.raw(),
            indices.raw()))
    }

    /// `aten::cummin(Tensor self, int dim) -> (Tensor values, Tensor indices)`
    #[inline]
    pub fn cummin(&self, dim: i64) -> Result<(Tensor, Tensor)> {
        call!(atg_cummin[result_values, result_indices](self.raw(), dim))
    }

    /// `aten::cummin.out(Tensor self, int dim, *, Tensor(a!) values, Tensor(b!) indices) ->
    /// (Tensor(a!) values, Tensor(b!) indices)`
    #[inline]
    pub fn cummin_out(&self, dim: i64, values: &Tensor,
        indices: &Tensor) -> Result<(Tensor, Tensor)> {
        call!(atg_cummin_out[result_values, result_indices](self.raw(), dim, values.raw(),
            indices.raw()))
    }

    /// `aten::cummaxmin_backward(Tensor grad, Tensor input, Tensor indices, int dim) -> Tensor`
    #[inline]
    pub fn cummaxmin_backward(&self, input: &Tensor, indices: &Tensor, dim: i64) -> Result<Tensor> {
        call!(atg_cummaxmin_backward[result](self.raw(), input.raw(), indices.raw(), dim))
    }

    /// `aten::cumprod(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor`
    #[inline]
    pub fn cumprod(&self, dim: i64) -> Result<Tensor> {
        Self::cumprod_with(self, dim, Default::default())
    }

    /// `aten::cumprod(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor`
    #[inline]
    pub fn cumprod_with(&self, dim: i64, with: options::Cumprod) -> Result<Tensor> {
        call!(atg_cumprod[result](self.raw(), dim, with.dtype.raw()))
    }

    /// `aten::cumprod_(Tensor(a!) self, int dim, *, ScalarType? dtype=None) -> Tensor(a!)`
    #[inline]
    pub fn cumprod_(&self, dim: i64) -> Result<Tensor> {
        Self::cumprod_with_(self, dim, Default::default())
    }

    /// `aten::cumprod_(Tensor(a!) self, int dim, *, ScalarType? dtype=None) -> Tensor(a!)`
    #[inline]
    pub fn cumprod_with_(&self, dim: i64, with: options::CumprodInPlace) -> Result<Tensor> {
        call!(atg_cumprod_[result](self.raw(), dim, with.dtype.raw()))
    }

    /// `aten::cumprod.out(Tensor self, int dim, *, ScalarType? dtype=None, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn cumprod_out(&self, dim: i64, out: &Tensor) -> Result<Tensor> {
        Self::cumprod_out_with(self, dim, out, Default::default())
    }

    /// `aten::cumprod.out(Tensor self, int dim, *, ScalarType? dtype=None, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn cumprod_out_with(&self, dim: i64, out: &Tensor,
        with: options::CumprodOut) -> Result<Tensor> {
        call!(atg_cumprod_out[result](self.raw(), dim, with.dtype.raw(), out.raw()))
    }

    /// `aten::cumprod_backward(Tensor grad, Tensor input, int dim, Tensor output) -> Tensor`
    #[inline]
    pub fn cumprod_backward(&self, input: &Tensor, dim: i64, output: &Tensor) -> Result<Tensor> {
        call!(atg_cumprod_backward[result](self.raw(), input.raw(), dim, output.raw()))
    }

    /// `aten::cumsum(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor`
    #[inline]
    pub fn cumsum(&self, dim: i64) -> Result<Tensor> {
        Self::cumsum_with(self, dim, Default::default())
    }

    /// `aten::cumsum(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor`
    #[inline]
    pub fn cumsum_with(&self, dim: i64, with: options::Cumsum) -> Result<Tensor> {
        call!(atg_cumsum[result](self.raw(), dim, with.dtype.raw()))
    }

    /// `aten::cumsum_(Tensor(a!) self, int dim, *, ScalarType? dtype=None) -> Tensor(a!)`
    #[inline]
    pub fn cumsum_(&self, dim: i64) -> Result<Tensor> {
        Self::cumsum_with_(self, dim, Default::default())
    }

    /// `aten::cumsum_(Tensor(a!) self, int dim, *, ScalarType? dtype=None) -> Tensor(a!)`
    #[inline]
    pub fn cumsum_with_(&self, dim: i64, with: options::CumsumInPlace) -> Result<Tensor> {
        call!(atg_cumsum_[result](self.raw(), dim, with.dtype.raw()))
    }

    /// `aten::cumsum.out(Tensor self, int dim, *, ScalarType? dtype=None, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn cumsum_out(&self, dim: i64, out: &Tensor) -> Result<Tensor> {
        Self::cumsum_out_with(self, dim, out, Default::default())
    }

    /// `aten::cumsum.out(Tensor self, int dim, *, ScalarType? dtype=None, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn cumsum_out_with(&self, dim: i64, out: &Tensor,
        with: options::CumsumOut) -> Result<Tensor> {
        call!(atg_cumsum_out[result](self.raw(), dim, with.dtype.raw(), out.raw()))
    }

    /// `aten::cumulative_trapezoid.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor`
    #[inline]
    pub fn cumulative_trapezoid(&self, x: &Tensor) -> Result<Tensor> {
        Self::cumulative_trapezoid_with(self, x, Default::default())
    }

    /// `aten::cumulative_trapezoid.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor`
    #[inline]
    pub fn cumulative_trapezoid_with(&self, x: &Tensor,
        with: options::CumulativeTrapezoid) -> Result<Tensor> {
        call!(atg_cumulative_trapezoid[result](self.raw(), x.raw(), with.dim.unwrap_or(-1)))
    }

    /// `aten::cumulative_trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor`
    #[inline]
    pub fn cumulative_trapezoid_dx(&self) -> Result<Tensor> {
        Self::cumulative_trapezoid_dx_with(self, Default::default())
    }

    /// `aten::cumulative_trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor`
    #[inline]
    pub fn cumulative_trapezoid_dx_with(&self,
        with: options::CumulativeTrapezoidDx) -> Result<Tensor> {
        call!(atg_cumulative_trapezoid_dx[result](self.raw(), pointer(&with.dx.map(|x| x.raw())),
            with.dim.unwrap_or(-1)))
    }

    /// `aten::ctc_loss.IntList(Tensor log_probs, Tensor targets, int[] input_lengths, int[]
    /// target_lengths, int blank=0, int reduction=Mean, bool zero_infinity=False) -> Tensor`
    #[inline]
    pub fn ctc_loss_intlist(&self, targets: &Tensor, input_lengths: &[i64],
        target_lengths: &[i64]) -> Result<Tensor> {
        Self::ctc_loss_intlist_with(self, targets, input_lengths, target_lengths,
            Default::default())
    }

    /// `aten::ctc_loss.IntList(Tensor log_probs, Tensor targets, int[] input_lengths, int[]
    /// target_lengths, int blank=0, int reduction=Mean, bool zero_infinity=False) -> Tensor`
    #[inline]
    pub fn ctc_loss_intlist_with(&self, targets: &Tensor, input_lengths: &[i64],
        target_lengths: &[i64], with: options::CtcLossIntlist) -> Result<Tensor> {
        call!(atg_ctc_loss_intlist[result](self.raw(), targets.raw(),
            input_lengths.as_ptr(), input_lengths.len(),
            target_lengths.as_ptr(), target_lengths.len(), with.blank.unwrap_or(0),
            with.reduction.unwrap_or(1), with.zero_infinity.unwrap_or(false)))
    }

    /// `aten::ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor
    /// target_lengths, int blank=0, int reduction=Mean, bool zero_infinity=False) -> Tensor`
    #[inline]
    pub fn ctc_loss(&self, targets: &Tensor, input_lengths: &Tensor,
        target_lengths: &Tensor) -> Result<Tensor> {
        Self::ctc_loss_with(self, targets, input_lengths, target_lengths, Default::default())
    }

    /// `aten::ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor
    /// target_lengths, int blank=0, int reduction=Mean, bool zero_infinity=False) -> Tensor`
    #[inline]
    pub fn ctc_loss_with(&self, targets: &Tensor, input_lengths: &Tensor, target_lengths: &Tensor,
        with: options::CtcLoss) -> Result<Tensor> {
        call!(atg_ctc_loss[result](self.raw(), targets.raw(), input_lengths.raw(),
            target_lengths.raw(), with.blank.unwrap_or(0), with.reduction.unwrap_or(1),
            with.zero_infinity.unwrap_or(false)))
    }

    /// `aten::_ctc_loss(Tensor log_probs, Tensor targets, int[] input_lengths, int[]
    /// target_lengths, int blank=0, bool zero_infinity=False) -> (Tensor, Tensor)`
    #[inline]
    pub fn internal_ctc_loss(&self, targets: &Tensor, input_lengths: &[i64],
        target_lengths: &[i64]) -> Result<(Tensor, Tensor)> {
        Self::internal_ctc_loss_with(self, targets, input_lengths, target_lengths,
            Default::default())
    }

    /// `aten::_ctc_loss(Tensor log_probs, Tensor targets, int[] input_lengths, int[]
    /// target_lengths, int blank=0, bool zero_infinity=False) -> (Tensor, Tensor)`
    #[inline]
    pub fn internal_ctc_loss_with(&self, targets: &Tensor, input_lengths: &[i64],
        target_lengths: &[i64], with: options::InternalCtcLoss) -> Result<(Tensor, Tensor)> {
        call!(atg_internal_ctc_loss[result_0, result_1](self.raw(), targets.raw(),
            input_lengths.as_ptr(), input_lengths.len(),
            target_lengths.as_ptr(), target_lengths.len(), with.blank.unwrap_or(0),
            with.zero_infinity.unwrap_or(false)))
    }

    /// `aten::_ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor
    /// target_lengths, int blank=0, bool zero_infinity=False) -> (Tensor, Tensor)`
    #[inline]
    pub fn internal_ctc_loss_tensor(&self, targets: &Tensor, input_lengths: &Tensor,
        target_lengths: &Tensor) -> Result<(Tensor, Tensor)> {
        Self::internal_ctc_loss_tensor_with(self, targets, input_lengths, target_lengths,
            Default::default())
    }

    /// `aten::_ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor
    /// target_lengths, int blank=0, bool zero_infinity=False) -> (Tensor, Tensor)`
    #[inline]
    pub fn internal_ctc_loss_tensor_with(&self, targets: &Tensor, input_lengths: &Tensor,
        target_lengths: &Tensor, with: options::InternalCtcLossTensor) -> Result<(Tensor, Tensor)> {
        call!(atg_internal_ctc_loss_tensor[result_0, result_1](self.raw(), targets.raw(),
            input_lengths.raw(), target_lengths.raw(), with.blank.unwrap_or(0),
            with.zero_infinity.unwrap_or(false)))
    }

    /// `aten::_ctc_loss_backward(Tensor grad, Tensor log_probs, Tensor targets, int[]
    /// input_lengths, int[] target_lengths, Tensor neg_log_likelihood, Tensor log_alpha, int blank,
    /// bool zero_infinity=False) -> Tensor`
    #[inline]
    pub fn internal_ctc_loss_backward(&self, log_probs: &Tensor, targets: &Tensor,
        input_lengths: &[i64], target_lengths: &[i64], neg_log_likelihood: &Tensor,
        log_alpha: &Tensor, blank: i64) -> Result<Tensor> {
        Self::internal_ctc_loss_backward_with(self, log_probs, targets, input_lengths,
            target_lengths, neg_log_likelihood, log_alpha, blank, Default::default())
    }

    /// `aten::_ctc_loss_backward(Tensor grad, Tensor log_probs, Tensor targets, int[]
    /// input_lengths, int[] target_lengths, Tensor neg_log_likelihood, Tensor log_alpha, int blank,
    /// bool zero_infinity=False) -> Tensor`
    #[inline]
    pub fn internal_ctc_loss_backward_with(&self, log_probs: &Tensor, targets: &Tensor,
        input_lengths: &[i64], target_lengths: &[i64], neg_log_likelihood: &Tensor,
        log_alpha: &Tensor, blank: i64, with: options::InternalCtcLossBackward) -> Result<Tensor> {
        call!(atg_internal_ctc_loss_backward[result](self.raw(), log_probs.raw(), targets.raw(),
            input_lengths.as_ptr(), input_lengths.len(),
            target_lengths.as_ptr(), target_lengths.len(), neg_log_likelihood.raw(),
            log_alpha.raw(), blank, with.zero_infinity.unwrap_or(false)))
    }

    /// `aten::_ctc_loss_backward.Tensor(Tensor grad, Tensor log_probs, Tensor targets, Tensor
    /// input_lengths, Tensor target_lengths, Tensor neg_log_likelihood, Tensor log_alpha, int
    /// blank, bool zero_infinity=False) -> Tensor`
    #[inline]
    pub fn internal_ctc_loss_backward_tensor(&self, log_probs: &Tensor, targets: &Tensor,
        input_lengths: &Tensor, target_lengths: &Tensor, neg_log_likelihood: &Tensor,
        log_alpha: &Tensor, blank: i64) -> Result<Tensor> {
        Self::internal_ctc_loss_backward_tensor_with(self, log_probs, targets, input_lengths,
            target_lengths, neg_log_likelihood, log_alpha, blank, Default::default())
    }

    /// `aten::_ctc_loss_backward.Tensor(Tensor grad, Tensor log_probs, Tensor targets, Tensor
    /// input_lengths, Tensor target_lengths, Tensor neg_log_likelihood, Tensor log_alpha, int
    /// blank, bool zero_infinity=False) -> Tensor`
    #[inline]
    pub fn internal_ctc_loss_backward_tensor_with(&self, log_probs: &Tensor, targets: &Tensor,
        input_lengths: &Tensor, target_lengths: &Tensor, neg_log_likelihood: &Tensor,
        log_alpha: &Tensor, blank: i64,
        with: options::InternalCtcLossBackwardTensor) -> Result<Tensor> {
        call!(atg_internal_ctc_loss_backward_tensor[result](self.raw(), log_probs.raw(),
            targets.raw(), input_lengths.raw(), target_lengths.raw(), neg_log_likelihood.raw(),
            log_alpha.raw(), blank, with.zero_infinity.unwrap_or(false)))
    }

    /// `aten::diag_embed(Tensor self, int offset=0, int dim1=-2, int dim2=-1) -> Tensor`
    #[inline]
    pub fn diag_embed(&self) -> Result<Tensor> {
        Self::diag_embed_with(self, Default::default())
    }

    /// `aten::diag_embed(Tensor self, int offset=0, int dim1=-2, int dim2=-1) -> Tensor`
    #[inline]
    pub fn diag_embed_with(&self, with: options::DiagEmbed) -> Result<Tensor> {
        call!(atg_diag_embed[result](self.raw(), with.offset.unwrap_or(0), with.dim1.unwrap_or(-2),
            with.dim2.unwrap_or(-1)))
    }

    /// `aten::diagflat(Tensor self, int offset=0) -> Tensor`
    #[inline]
    pub fn diagflat(&self) -> Result<Tensor> {
        Self::diagflat_with(self, Default::default())
    }

    /// `aten::diagflat(Tensor self, int offset=0) -> Tensor`
    #[inline]
    pub fn diagflat_with(&self, with: options::Diagflat) -> Result<Tensor> {
        call!(atg_diagflat[result](self.raw(), with.offset.unwrap_or(0)))
    }

    /// `aten::diagonal(Tensor(a) self, int offset=0, int dim1=0, int dim2=1) -> Tensor(a)`
    #[inline]
    pub fn diagonal(&self) -> Result<Tensor> {
        Self::diagonal_with(self, Default::default())
    }

    /// `aten::diagonal(Tensor(a) self, int offset=0, int dim1=0, int dim2=1) -> Tensor(a)`
    #[inline]
    pub fn diagonal_with(&self, with: options::Diagonal) -> Result<Tensor> {
        call!(atg_diagonal[result](self.raw(), with.offset.unwrap_or(0), with.dim1.unwrap_or(0),
            with.dim2.unwrap_or(1)))
    }

    /// `aten::linalg_diagonal(Tensor(a) A, *, int offset=0, int dim1=-2, int dim2=-1) -> Tensor(a)`
    #[inline]
    pub fn linalg_diagonal(&self) -> Result<Tensor> {
        Self::linalg_diagonal_with(self, Default::default())
    }

    /// `aten::linalg_diagonal(Tensor(a) A, *, int offset=0, int dim1=-2, int dim2=-1) -> Tensor(a)`
    #[inline]
    pub fn linalg_diagonal_with(&self, with: options::LinalgDiagonal) -> Result<Tensor> {
        call!(atg_linalg_diagonal[result](self.raw(), with.offset.unwrap_or(0),
            with.dim1.unwrap_or(-2), with.dim2.unwrap_or(-1)))
    }

    /// `aten::diagonal_backward(Tensor grad_output, SymInt[] input_sizes, int offset, int dim1, int
    /// dim2) -> Tensor`
    #[inline]
    pub fn diagonal_backward(&self, input_sizes: &[i64], offset: i64, dim1: i64,
        dim2: i64) -> Result<Tensor> {
        call!(atg_diagonal_backward[result](self.raw(), input_sizes.as_ptr(), input_sizes.len(),
            offset, dim1, dim2))
    }

    /// `aten::fill_diagonal_(Tensor(a!) self, Scalar fill_value, bool wrap=False) -> Tensor(a!)`
    #[inline]
    pub fn fill_diagonal_(&self, fill_value: impl Into<Scalar>) -> Result<Tensor> {
        Self::fill_diagonal_with_(self, fill_value, Default::default())
    }

    /// `aten::fill_diagonal_(Tensor(a!) self, Scalar fill_value, bool wrap=False) -> Tensor(a!)`
    #[inline]
    pub fn fill_diagonal_with_(&self, fill_value: impl Into<Scalar>,
        with: options::FillDiagonalInPlace) -> Result<Tensor> {
        call!(atg_fill_diagonal_[result](self.raw(), &fill_value.into().raw(),
            with.wrap.unwrap_or(false)))
    }

    /// `aten::diff(Tensor self, int n=1, int dim=-1, Tensor? prepend=None, Tensor? append=None) ->
    /// Tensor`
    #[inline]
    pub fn diff(&self) -> Result<Tensor> {
        Self::diff_with(self, Default::default())
    }

    /// `aten::diff(Tensor self, int n=1, int dim=-1, Tensor? prepend=None, Tensor? append=None) ->
    /// Tensor`
    #[inline]
    pub fn diff_with(&self, with: options::Diff) -> Result<Tensor> {
        call!(atg_diff[result](self.raw(), with.n.unwrap_or(1), with.dim.unwrap_or(-1),
            with.prepend.raw(), with.append.raw()))
    }

    /// `aten::diff.out(Tensor self, int n=1, int dim=-1, Tensor? prepend=None, Tensor? append=None,
    /// *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn diff_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::diff_out_with(self, out, Default::default())
    }

    /// `aten::diff.out(Tensor self, int n=1, int dim=-1, Tensor? prepend=None, Tensor? append=None,
    /// *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn diff_out_with(&self, out: &Tensor, with: options::DiffOut) -> Result<Tensor> {
        call!(atg_diff_out[result](self.raw(), with.n.unwrap_or(1), with.dim.unwrap_or(-1),
            with.prepend.raw(), with.append.raw(), out.raw()))
    }

    /// `aten::gradient.scalarint(Tensor self, *, Scalar? spacing=None, int? dim=None, int
    /// edge_order=1) -> Tensor[]`
    #[inline]
    pub fn gradient(&self) -> Result<Vec<Tensor>> {
        Self::gradient_with(self, Default::default())
    }

    /// `aten::gradient.scalarint(Tensor self, *, Scalar? spacing=None, int? dim=None, int
    /// edge_order=1) -> Tensor[]`
    #[inline]
    pub fn gradient_with(&self, with: options::Gradient) -> Result<Vec<Tensor>> {
        call!(atg_gradient[result](self.raw(), pointer(&with.spacing.map(|x| x.raw())),
            pointer(&with.dim), with.edge_order.unwrap_or(1)))
    }

    /// `aten::gradient.scalararray(Tensor self, *, Scalar spacing, int[] dim, int edge_order=1) ->
    /// Tensor[]`
    #[inline]
    pub fn gradient_scalararray(&self, spacing: impl Into<Scalar>,
        dim: &[i64]) -> Result<Vec<Tensor>> {
        Self::gradient_scalararray_with(self, spacing, dim, Default::default())
    }

    /// `aten::gradient.scalararray(Tensor self, *, Scalar spacing, int[] dim, int edge_order=1) ->
    /// Tensor[]`
    #[inline]
    pub fn gradient_scalararray_with(&self, spacing: impl Into<Scalar>, dim: &[i64],
        with: options::GradientScalararray) -> Result<Vec<Tensor>> {
        call!(atg_gradient_scalararray[result](self.raw(), &spacing.into().raw(),
            dim.as_ptr(), dim.len(), with.edge_order.unwrap_or(1)))
    }

    /// `aten::gradient.array(Tensor self, *, int[] dim, int edge_order=1) -> Tensor[]`
    #[inline]
    pub fn gradient_array(&self, dim: &[i64]) -> Result<Vec<Tensor>> {
        Self::gradient_array_with(self, dim, Default::default())
    }

    /// `aten::gradient.array(Tensor self, *, int[] dim, int edge_order=1) -> Tensor[]`
    #[inline]
    pub fn gradient_array_with(&self, dim: &[i64],
        with: options::GradientArray) -> Result<Vec<Tensor>> {
        call!(atg_gradient_array[result](self.raw(), dim.as_ptr(), dim.len(),
            with.edge_order.unwrap_or(1)))
    }

    /// `aten::gradient.scalarrayint(Tensor self, *, Scalar[] spacing, int? dim=None, int
    /// edge_order=1) -> Tensor[]`
    #[inline]
    pub fn gradient_scalarrayint(&self, spacing: &[Scalar]) -> Result<Vec<Tensor>> {
        Self::gradient_scalarrayint_with(self, spacing, Default::default())
    }

    /// `aten::gradient.scalarrayint(Tensor self, *, Scalar[] spacing, int? dim=None, int
    /// edge_order=1) -> Tensor[]`
    #[inline]
    pub fn gradient_scalarrayint_with(&self, spacing: &[Scalar],
        with: options::GradientScalarrayint) -> Result<Vec<Tensor>> {
        call!(atg_gradient_scalarrayint[result](self.raw(), raws(spacing).as_ptr(), spacing.len(),
            pointer(&with.dim), with.edge_order.unwrap_or(1)))
    }

    /// `aten::gradient.scalarrayarray(Tensor self, *, Scalar[] spacing, int[] dim, int
    /// edge_order=1) -> Tensor[]`
    #[inline]
    pub fn gradient_scalarrayarray(&self, spacing: &[Scalar], dim: &[i64]) -> Result<Vec<Tensor>> {
        Self::gradient_scalarrayarray_with(self, spacing, dim, Default::default())
    }

    /// `aten::gradient.scalarrayarray(Tensor self, *, Scalar[] spacing, int[] dim, int
    /// edge_order=1) -> Tensor[]`
    #[inline]
    pub fn gradient_scalarrayarray_with(&self, spacing: &[Scalar], dim: &[i64],
        with: options::GradientScalarrayarray) -> Result<Vec<Tensor>> {
        call!(atg_gradient_scalarrayarray[result](self.raw(), raws(spacing).as_ptr(), spacing.len(),
            dim.as_ptr(), dim.len(), with.edge_order.unwrap_or(1)))
    }

    /// `aten::gradient.tensorarrayint(Tensor self, *, Tensor[] spacing, int? dim=None, int
    /// edge_order=1) -> Tensor[]`
    #[inline]
    pub fn gradient_tensorarrayint(&self, spacing: &[impl Borrow<Tensor>]) -> Result<Vec<Tensor>> {
        Self::gradient_tensorarrayint_with(self, spacing, Default::default())
    }

    /// `aten::gradient.tensorarrayint(Tensor self, *, Tensor[] spacing, int? dim=None, int
    /// edge_order=1) -> Tensor[]`
    #[inline]
    pub fn gradient_tensorarrayint_with(&self, spacing: &[impl Borrow<Tensor>],
        with: options::GradientTensorarrayint) -> Result<Vec<Tensor>> {
        call!(atg_gradient_tensorarrayint[result](self.raw(),
            handles(spacing).as_ptr(), spacing.len(), pointer(&with.dim),
            with.edge_order.unwrap_or(1)))
    }

    /// `aten::gradient.tensorarray(Tensor self, *, Tensor[] spacing, int[] dim, int edge_order=1)
    /// -> Tensor[]`
    #[inline]
    pub fn gradient_tensorarray(&self, spacing: &[impl Borrow<Tensor>],
        dim: &[i64]) -> Result<Vec<Tensor>> {
        Self::gradient_tensorarray_with(self, spacing, dim, Default::default())
    }

    /// `aten::gradient.tensorarray(Tensor self, *, Tensor[] spacing, int[] dim, int edge_order=1)
    /// -> Tensor[]`
    #[inline]
    pub fn gradient_tensorarray_with(&self, spacing: &[impl Borrow<Tensor>], dim: &[i64],
        with: options::GradientTensorarray) -> Result<Vec<Tensor>> {
        call!(atg_gradient_tensorarray[result](self.raw(), handles(spacing).as_ptr(), spacing.len(),
            dim.as_ptr(), dim.len(), with.edge_order.unwrap_or(1)))
    }

    /// `aten::div.Tensor(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn div(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_div[result](self.raw(), other.raw()))
    }

    /// `aten::div_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    #[inline]
    pub fn div_(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_div_[result](self.raw(), other.raw()))
    }

    /// `aten::div.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn div_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_div_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::div.Tensor_mode(Tensor self, Tensor other, *, str? rounding_mode) -> Tensor`
    #[inline]
    pub fn div_tensor_mode(&self, other: &Tensor, rounding_mode: Option<&str>) -> Result<Tensor> {
        call!(atg_div_tensor_mode[result](self.raw(), other.raw(),
            maybe_text(rounding_mode)?.raw()))
    }

    /// `aten::div_.Tensor_mode(Tensor(a!) self, Tensor other, *, str? rounding_mode) -> Tensor(a!)`
    #[inline]
    pub fn div_tensor_mode_(&self, other: &Tensor, rounding_mode: Option<&str>) -> Result<Tensor> {
        call!(atg_div_tensor_mode_[result](self.raw(), other.raw(),
            maybe_text(rounding_mode)?.raw()))
    }

    /// `aten::div.out_mode(Tensor self, Tensor other, *, str? rounding_mode, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn div_out_mode(&self, other: &Tensor, rounding_mode: Option<&str>,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_div_out_mode[result](self.raw(), other.raw(), maybe_text(rounding_mode)?.raw(),
            out.raw()))
    }

    /// `aten::div.Scalar(Tensor self, Scalar other) -> Tensor`
    #[inline]
    pub fn div_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_div_scalar[result](self.raw(), &other.into().raw()))
    }

    /// `aten::div_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    #[inline]
    pub fn div_scalar_(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_div_scalar_[result](self.raw(), &other.into().raw()))
    }

    /// `aten::div.Scalar_mode(Tensor self, Scalar other, *, str? rounding_mode) -> Tensor`
    #[inline]
    pub fn div_scalar_mode(&self, other: impl Into<Scalar>,
        rounding_mode: Option<&str>) -> Result<Tensor> {
        call!(atg_div_scalar_mode[result](self.raw(), &other.into().raw(),
            maybe_text(rounding_mode)?.raw()))
    }

    /// `aten::div_.Scalar_mode(Tensor(a!) self, Scalar other, *, str? rounding_mode) -> Tensor(a!)`
    #[inline]
    pub fn div_scalar_mode_(&self, other: impl Into<Scalar>,
        rounding_mode: Option<&str>) -> Result<Tensor> {
        call!(atg_div_scalar_mode_[result](self.raw(), &other.into().raw(),
            maybe_text(rounding_mode)?.raw()))
    }

    /// `aten::divide.Tensor(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn divide(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_divide[result](self.raw(), other.raw()))
    }

    /// `aten::divide_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    #[inline]
    pub fn divide_(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_divide_[result](self.raw(), other.raw()))
    }

    /// `aten::divide.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn divide_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_divide_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::divide.Scalar(Tensor self, Scalar other) -> Tensor`
    #[inline]
    pub fn divide_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_divide_scalar[result](self.raw(), &other.into().raw()))
    }

    /// `aten::divide_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    #[inline]
    pub fn divide_scalar_(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_divide_scalar_[result](self.raw(), &other.into().raw()))
    }

    /// `aten::divide.Tensor_mode(Tensor self, Tensor other, *, str? rounding_mode) -> Tensor`
    #[inline]
    pub fn divide_tensor_mode(&self, other: &Tensor,
        rounding_mode: Option<&str>) -> Result<Tensor> {
        call!(atg_divide_tensor_mode[result](self.raw(), other.raw(),
            maybe_text(rounding_mode)?.raw()))
    }

    /// `aten::divide_.Tensor_mode(Tensor(a!) self, Tensor other, *, str? rounding_mode) ->
    /// Tensor(a!)`
    #[inline]
    pub fn divide_tensor_mode_(&self, other: &Tensor,
        rounding_mode: Option<&str>) -> Result<Tensor> {
        call!(atg_divide_tensor_mode_[result](self.raw(), other.raw(),
            maybe_text(rounding_mode)?.raw()))
    }

    /// `aten::divide.out_mode(Tensor self, Tensor other, *, str? rounding_mode, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn divide_out_mode(&self, other: &Tensor, rounding_mode: Option<&str>,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_divide_out_mode[result](self.raw(), other.raw(), maybe_text(rounding_mode)?.raw(),
            out.raw()))
    }

    /// `aten::divide.Scalar_mode(Tensor self, Scalar other, *, str? rounding_mode) -> Tensor`
    #[inline]
    pub fn divide_scalar_mode(&self, other: impl Into<Scalar>,
        rounding_mode: Option<&str>) -> Result<Tensor> {
        call!(atg_divide_scalar_mode[result](self.raw(), &other.into().raw(),
            maybe_text(rounding_mode)?.raw()))
    }

    /// `aten::divide_.Scalar_mode(Tensor(a!) self, Scalar other, *, str? rounding_mode) ->
    /// Tensor(a!)`
    #[inline]
    pub fn divide_scalar_mode_(&self, other: impl Into<Scalar>,
        rounding_mode: Option<&str>) -> Result<Tensor> {
        call!(atg_divide_scalar_mode_[result](self.raw(), &other.into().raw(),
            maybe_text(rounding_mode)?.raw()))
    }

    /// `aten::true_divide.Tensor(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn true_divide(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_true_divide[result](self.raw(), other.raw()))
    }

    /// `aten::true_divide_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    #[inline]
    pub fn true_divide_(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_true_divide_[result](self.raw(), other.raw()))
    }

    /// `aten::true_divide.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn true_divide_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_true_divide_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::true_divide.Scalar(Tensor self, Scalar other) -> Tensor`
    #[inline]
    pub fn true_divide_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_true_divide_scalar[result](self.raw(), &other.into().raw()))
    }

    /// `aten::true_divide_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    #[inline]
    pub fn true_divide_scalar_(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_true_divide_scalar_[result](self.raw(), &other.into().raw()))
    }

    /// `aten::dot(Tensor self, Tensor tensor) -> Tensor`
    #[inline]
    pub fn dot(&self, tensor: &Tensor) -> Result<Tensor> {
        call!(atg_dot[result](self.raw(), tensor.raw()))
    }

    /// `aten::dot.out(Tensor self, Tensor tensor, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn dot_out(&self, tensor: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_dot_out[result](self.raw(), tensor.raw(), out.raw()))
    }

    /// `aten::vdot(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn vdot(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_vdot[result](self.raw(), other.raw()))
    }

    /// `aten::vdot.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn vdot_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_vdot_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::einsum(str equation, Tensor[] tensors, *, int[]? path=None) -> Tensor`
    #[inline]
    pub fn einsum(equation: &str, tensors: &[impl Borrow<Tensor>]) -> Result<Tensor> {
        Self::einsum_with(equation, tensors, Default::default())
    }

    /// `aten::einsum(str equation, Tensor[] tensors, *, int[]? path=None) -> Tensor`
    #[inline]
    pub fn einsum_with(equation: &str, tensors: &[impl Borrow<Tensor>],
        with: options::Einsum) -> Result<Tensor> {
        call!(atg_einsum[result](text(equation)?.as_ptr(), handles(tensors).as_ptr(), tensors.len(),
            start(with.path), length(with.path)))
    }

    /// `aten::embedding(Tensor weight, Tensor indices, SymInt padding_idx=-1, bool
    /// scale_grad_by_freq=False, bool sparse=False) -> Tensor`
    #[inline]
    pub fn embedding(&self, indices: &Tensor) -> Result<Tensor> {
        Self::embedding_with(self, indices, Default::default())
    }

    /// `aten::embedding(Tensor weight, Tensor indices, SymInt padding_idx=-1, bool
    /// scale_grad_by_freq=False, bool sparse=False) -> Tensor`
    #[inline]
    pub fn embedding_with(&self, indices: &Tensor, with: options::Embedding) -> Result<Tensor> {
        call!(atg_embedding[result](self.raw(), indices.raw(), with.padding_idx.unwrap_or(-1),
            with.scale_grad_by_freq.unwrap_or(false), with.sparse.unwrap_or(false)))
    }

    /// `aten::embedding_backward(Tensor grad, Tensor indices, SymInt num_weights, SymInt
    /// padding_idx, bool scale_grad_by_freq, bool sparse) -> Tensor`
    #[inline]
    pub fn embedding_backward(&self, indices: &Tensor, num_weights: i64, padding_idx: i64,
        scale_grad_by_freq: bool, sparse: bool) -> Result<Tensor> {
        call!(atg_embedding_backward[result](self.raw(), indices.raw(), num_weights, padding_idx,
            scale_grad_by_freq, sparse))
    }

    /// `aten::embedding_dense_backward(Tensor grad_output, Tensor indices, SymInt num_weights,
    /// SymInt padding_idx, bool scale_grad_by_freq) -> Tensor`
    #[inline]
    pub fn embedding_dense_backward(&self, indices: &Tensor, num_weights: i64, padding_idx: i64,
        scale_grad_by_freq: bool) -> Result<Tensor> {
        call!(atg_embedding_dense_backward[result](self.raw(), indices.raw(), num_weights,
            padding_idx, scale_grad_by_freq))
    }

    /// `aten::embedding_renorm_(Tensor(a!) self, Tensor indices, float max_norm, float norm_type)
    /// -> Tensor(a!)`
    #[inline]
    pub fn embedding_renorm_(&self, indices: &Tensor, max_norm: f64,
        norm_type: f64) -> Result<Tensor> {
        call!(atg_embedding_renorm_[result](self.raw(), indices.raw(), max_norm, norm_type))
    }

    /// `aten::embedding_sparse_backward(Tensor grad, Tensor indices, int num_weights, int
    /// padding_idx, bool scale_grad_by_freq) -> Tensor`
    #[inline]
    pub fn embedding_sparse_backward(&self, indices: &Tensor, num_weights: i64, padding_idx: i64,
        scale_grad_by_freq: bool) -> Result<Tensor> {
        call!(atg_embedding_sparse_backward[result](self.raw(), indices.raw(), num_weights,
            padding_idx, scale_grad_by_freq))
    }

    /// `aten::row_stack(Tensor[] tensors) -> Tensor`
    #[inline]
    pub fn row_stack(tensors: &[impl Borrow<Tensor>]) -> Result<Tensor> {
        call!(atg_row_stack[result](handles(tensors).as_ptr(), tensors.len()))
    }

    /// `aten::row_stack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn row_stack_out(tensors: &[impl Borrow<Tensor>], out: &Tensor) -> Result<Tensor> {
        call!(atg_row_stack_out[result](handles(tensors).as_ptr(), tensors.len(), out.raw()))
    }

    /// `aten::embedding_bag(Tensor weight, Tensor indices, Tensor offsets, bool
    /// scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None,
    /// bool include_last_offset=False) -> (Tensor, Tensor, Tensor, Tensor)`
    #[inline]
    pub fn embedding_bag(&self, indices: &Tensor,
        offsets: &Tensor) -> Result<(Tensor, Tensor, Tensor, Tensor)> {
        Self::embedding_bag_with(self, indices, offsets, Default::default())
    }

    /// `aten::embedding_bag(Tensor weight, Tensor indices, Tensor offsets, bool
    /// scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None,
    /// bool include_last_offset=False) -> (Tensor, Tensor, Tensor, Tensor)`
    #[inline]
    pub fn embedding_bag_with(&self, indices: &Tensor, offsets: &Tensor,
        with: options::EmbeddingBag) -> Result<(Tensor, Tensor, Tensor, Tensor)> {
        call!(atg_embedding_bag[result_0, result_1, result_2, result_3](self.raw(), indices.raw(),
            offsets.raw(), with.scale_grad_by_freq.unwrap_or(false), with.mode.unwrap_or(0),
            with.sparse.unwrap_or(false), with.per_sample_weights.raw(),
            with.include_last_offset.unwrap_or(false)))
    }

    /// `aten::embedding_bag.padding_idx(Tensor weight, Tensor indices, Tensor offsets, bool
    /// scale_grad_by_freq, int mode, bool sparse, Tensor? per_sample_weights, bool
    /// include_last_offset, int? padding_idx) -> (Tensor, Tensor, Tensor, Tensor)`
    #[inline]
    pub fn embedding_bag_padding_idx(&self, indices: &Tensor, offsets: &Tensor,
        scale_grad_by_freq: bool, mode: i64, sparse: bool, per_sample_weights: Option<&Tensor>,
        include_last_offset: bool,
        padding_idx: Option<i64>) -> Result<(Tensor, Tensor, Tensor, Tensor)> {
        call!(atg_embedding_bag_padding_idx[result_0, result_1, result_2, result_3](self.raw(),
            indices.raw(), offsets.raw(), scale_grad_by_freq, mode, sparse,
            per_sample_weights.raw(), include_last_offset, pointer(&padding_idx)))
    }

    /// `aten::empty.memory_format(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
    #[inline]
    pub fn empty(size: &[i64]) -> Result<Tensor> {
        Self::empty_with(size, Default::default())
    }

    /// `aten::empty.memory_format(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
    #[inline]
    pub fn empty_with(size: &[i64], with: options::Empty) -> Result<Tensor> {
        call!(atg_empty[result](size.as_ptr(), size.len(), with.dtype.raw(), with.layout.raw(),
            with.device.raw(), pointer(&with.pin_memory), with.memory_format.raw()))
    }

    /// `aten::empty_permuted(SymInt[] size, int[] physical_layout, *, ScalarType? dtype=None,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn empty_permuted(size: &[i64], physical_layout: &[i64]) -> Result<Tensor> {
        Self::empty_permuted_with(size, physical_layout, Default::default())
    }

    /// `aten::empty_permuted(SymInt[] size, int[] physical_layout, *, ScalarType? dtype=None,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn empty_permuted_with(size: &[i64], physical_layout: &[i64],
        with: options::EmptyPermuted) -> Result<Tensor> {
        call!(atg_empty_permuted[result](size.as_ptr(), size.len(),
            physical_layout.as_ptr(), physical_layout.len(), with.dtype.raw(), with.layout.raw(),
            with.device.raw(), pointer(&with.pin_memory)))
    }

    /// `aten::new_empty(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn new_empty(&self, size: &[i64]) -> Result<Tensor> {
        Self::new_empty_with(self, size, Default::default())
    }

    /// `aten::new_empty(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn new_empty_with(&self, size: &[i64], with: options::NewEmpty) -> Result<Tensor> {
        call!(atg_new_empty[result](self.raw(), size.as_ptr(), size.len(), with.dtype.raw(),
            with.layout.raw(), with.device.raw(), pointer(&with.pin_memory)))
    }

    /// `aten::new_empty_strided(Tensor self, SymInt[] size, SymInt[] stride, *, ScalarType?
    /// dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn new_empty_strided(&self, size: &[i64], stride: &[i64]) -> Result<Tensor> {
        Self::new_empty_strided_with(self, size, stride, Default::default())
    }

    /// `aten::new_empty_strided(Tensor self, SymInt[] size, SymInt[] stride, *, ScalarType?
    /// dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn new_empty_strided_with(&self, size: &[i64], stride: &[i64],
        with: options::NewEmptyStrided) -> Result<Tensor> {
        call!(atg_new_empty_strided[result](self.raw(), size.as_ptr(), size.len(),
            stride.as_ptr(), stride.len(), with.dtype.raw(), with.layout.raw(), with.device.raw(),
            pointer(&with.pin_memory)))
    }

    /// `aten::new_full(Tensor self, SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn new_full(&self, size: &[i64], fill_value: impl Into<Scalar>) -> Result<Tensor> {
        Self::new_full_with(self, size, fill_value, Default::default())
    }

    /// `aten::new_full(Tensor self, SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn new_full_with(&self, size: &[i64], fill_value: impl Into<Scalar>,
        with: options::NewFull) -> Result<Tensor> {
        call!(atg_new_full[result](self.raw(), size.as_ptr(), size.len(), &fill_value.into().raw(),
            with.dtype.raw(), with.layout.raw(), with.device.raw(), pointer(&with.pin_memory)))
    }

    /// `aten::new_zeros(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn new_zeros(&self, size: &[i64]) -> Result<Tensor> {
        Self::new_zeros_with(self, size, Default::default())
    }

    /// `aten::new_zeros(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn new_zeros_with(&self, size: &[i64], with: options::NewZeros) -> Result<Tensor> {
        call!(atg_new_zeros[result](self.raw(), size.as_ptr(), size.len(), with.dtype.raw(),
            with.layout.raw(), with.device.raw(), pointer(&with.pin_memory)))
    }

    /// `aten::new_ones(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn new_ones(&self, size: &[i64]) -> Result<Tensor> {
        Self::new_ones_with(self, size, Default::default())
    }

    /// `aten::new_ones(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn new_ones_with(&self, size: &[i64], with: options::NewOnes) -> Result<Tensor> {
        call!(atg_new_ones[result](self.raw(), size.as_ptr(), size.len(), with.dtype.raw(),
            with.layout.raw(), with.device.raw(), pointer(&with.pin_memory)))
    }

    /// `aten::resize_(Tensor(a!) self, SymInt[] size, *, MemoryFormat? memory_format=None) ->
    /// Tensor(a!)`
    #[inline]
    pub fn resize_(&self, size: &[i64]) -> Result<Tensor> {
        Self::resize_with_(self, size, Default::default())
    }

    /// `aten::resize_(Tensor(a!) self, SymInt[] size, *, MemoryFormat? memory_format=None) ->
    /// Tensor(a!)`
    #[inline]
    pub fn resize_with_(&self, size: &[i64], with: options::ResizeInPlace) -> Result<Tensor> {
        call!(atg_resize_[result](self.raw(), size.as_ptr(), size.len(), with.memory_format.raw()))
    }

    /// `aten::empty_quantized(int[] size, Tensor qtensor, *, ScalarType? dtype=None, Layout?
    /// layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None)
    /// -> Tensor`
    #[inline]
    pub fn empty_quantized(size: &[i64], qtensor: &Tensor) -> Result<Tensor> {
        Self::empty_quantized_with(size, qtensor, Default::default())
    }

    /// `aten::empty_quantized(int[] size, Tensor qtensor, *, ScalarType? dtype=None, Layout?
    /// layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None)
    /// -> Tensor`
    #[inline]
    pub fn empty_quantized_with(size: &[i64], qtensor: &Tensor,
        with: options::EmptyQuantized) -> Result<Tensor> {
        call!(atg_empty_quantized[result](size.as_ptr(), size.len(), qtensor.raw(),
            with.dtype.raw(), with.layout.raw(), with.device.raw(), pointer(&with.pin_memory),
            with.memory_format.raw()))
    }

    /// `aten::empty.out(SymInt[] size, *, MemoryFormat? memory_format=None, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn empty_out(size: &[i64], out: &Tensor) -> Result<Tensor> {
        Self::empty_out_with(size, out, Default::default())
    }

    /// `aten::empty.out(SymInt[] size, *, MemoryFormat? memory_format=None, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn empty_out_with(size: &[i64], out: &Tensor, with: options::EmptyOut) -> Result<Tensor> {
        call!(atg_empty_out[result](size.as_ptr(), size.len(), with.memory_format.raw(), out.raw()))
    }

    /// `aten::empty_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device?
    /// device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
    #[inline]
    pub fn empty_like(&self) -> Result<Tensor> {
        Self::empty_like_with(self, Default::default())
    }

    /// `aten::empty_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device?
    /// device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
    #[inline]
    pub fn empty_like_with(&self, with: options::EmptyLike) -> Result<Tensor> {
        call!(atg_empty_like[result](self.raw(), with.dtype.raw(), with.layout.raw(),
            with.device.raw(), pointer(&with.pin_memory), with.memory_format.raw()))
    }

    /// `aten::empty_strided(SymInt[] size, SymInt[] stride, *, ScalarType? dtype=None, Layout?
    /// layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn empty_strided(size: &[i64], stride: &[i64]) -> Result<Tensor> {
        Self::empty_strided_with(size, stride, Default::default())
    }

    /// `aten::empty_strided(SymInt[] size, SymInt[] stride, *, ScalarType? dtype=None, Layout?
    /// layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn empty_strided_with(size: &[i64], stride: &[i64],
        with: options::EmptyStrided) -> Result<Tensor> {
        call!(atg_empty_strided[result](size.as_ptr(), size.len(), stride.as_ptr(), stride.len(),
            with.dtype.raw(), with.layout.raw(), with.device.raw(), pointer(&with.pin_memory)))
    }

    /// `aten::erf(Tensor self) -> Tensor`
    #[inline]
    pub fn erf(&self) -> Result<Tensor> {
        call!(atg_erf[result](self.raw()))
    }

    /// `aten::erf_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn erf_(&self) -> Result<Tensor> {
        call!(atg_erf_[result](self.raw()))
    }

    /// `aten::erf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn erf_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_erf_out[result](self.raw(), out.raw()))
    }

    /// `aten::erfc(Tensor self) -> Tensor`
    #[inline]
    pub fn erfc(&self) -> Result<Tensor> {
        call!(atg_erfc[result](self.raw()))
    }

    /// `aten::erfc_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn erfc_(&self) -> Result<Tensor> {
        call!(atg_erfc_[result](self.raw()))
    }

    /// `aten::erfc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn erfc_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_erfc_out[result](self.raw(), out.raw()))
    }

    /// `aten::exp(Tensor self) -> Tensor`
    #[inline]
    pub fn exp(&self) -> Result<Tensor> {
        call!(atg_exp[result](self.raw()))
    }

    /// `aten::exp_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn exp_(&self) -> Result<Tensor> {
        call!(atg_exp_[result](self.raw()))
    }

    /// `aten::exp.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn exp_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_exp_out[result](self.raw(), out.raw()))
    }

    /// `aten::exp2(Tensor self) -> Tensor`
    #[inline]
    pub fn exp2(&self) -> Result<Tensor> {
        call!(atg_exp2[result](self.raw()))
    }

    /// `aten::exp2_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn exp2_(&self) -> Result<Tensor> {
        call!(atg_exp2_[result](self.raw()))
    }

    /// `aten::exp2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn exp2_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_exp2_out[result](self.raw(), out.raw()))
    }

    /// `aten::expm1(Tensor self) -> Tensor`
    #[inline]
    pub fn expm1(&self) -> Result<Tensor> {
        call!(atg_expm1[result](self.raw()))
    }

    /// `aten::expm1_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn expm1_(&self) -> Result<Tensor> {
        call!(atg_expm1_[result](self.raw()))
    }

    /// `aten::expm1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn expm1_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_expm1_out[result](self.raw(), out.raw()))
    }

    /// `aten::expand(Tensor(a) self, SymInt[] size, *, bool implicit=False) -> Tensor(a)`
    #[inline]
    pub fn expand(&self, size: &[i64]) -> Result<Tensor> {
        Self::expand_with(self, size, Default::default())
    }

    /// `aten::expand(Tensor(a) self, SymInt[] size, *, bool implicit=False) -> Tensor(a)`
    #[inline]
    pub fn expand_with(&self, size: &[i64], with: options::Expand) -> Result<Tensor> {
        call!(atg_expand[result](self.raw(), size.as_ptr(), size.len(),
            with.implicit.unwrap_or(false)))
    }

    /// `aten::expand_as(Tensor(a) self, Tensor other) -> Tensor(a)`
    #[inline]
    pub fn expand_as(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_expand_as[result](self.raw(), other.raw()))
    }

    /// `aten::eye(SymInt n, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
    /// bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn eye(n: i64) -> Result<Tensor> {
        Self::eye_with(n, Default::default())
    }

    /// `aten::eye(SymInt n, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
    /// bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn eye_with(n: i64, with: options::Eye) -> Result<Tensor> {
        call!(atg_eye[result](n, with.dtype.raw(), with.layout.raw(), with.device.raw(),
            pointer(&with.pin_memory)))
    }

    /// `aten::eye.m(SymInt n, SymInt m, *, ScalarType? dtype=None, Layout? layout=None, Device?
    /// device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn eye_m(n: i64, m: i64) -> Result<Tensor> {
        Self::eye_m_with(n, m, Default::default())
    }

    /// `aten::eye.m(SymInt n, SymInt m, *, ScalarType? dtype=None, Layout? layout=None, Device?
    /// device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn eye_m_with(n: i64, m: i64, with: options::EyeM) -> Result<Tensor> {
        call!(atg_eye_m[result](n, m, with.dtype.raw(), with.layout.raw(), with.device.raw(),
            pointer(&with.pin_memory)))
    }

    /// `aten::eye.out(SymInt n, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn eye_out(n: i64, out: &Tensor) -> Result<Tensor> {
        call!(atg_eye_out[result](n, out.raw()))
    }

    /// `aten::eye.m_out(SymInt n, SymInt m, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn eye_m_out(n: i64, m: i64, out: &Tensor) -> Result<Tensor> {
        call!(atg_eye_m_out[result](n, m, out.raw()))
    }

    /// `aten::flatten.using_ints(Tensor(a) self, int start_dim=0, int end_dim=-1) -> Tensor(a)`
    #[inline]
    pub fn flatten(&self) -> Result<Tensor> {
        Self::flatten_with(self, Default::default())
    }

    /// `aten::flatten.using_ints(Tensor(a) self, int start_dim=0, int end_dim=-1) -> Tensor(a)`
    #[inline]
    pub fn flatten_with(&self, with: options::Flatten) -> Result<Tensor> {
        call!(atg_flatten[result](self.raw(), with.start_dim.unwrap_or(0),
            with.end_dim.unwrap_or(-1)))
    }

    /// `aten::unflatten.int(Tensor(a) self, int dim, SymInt[] sizes) -> Tensor(a)`
    #[inline]
    pub fn unflatten(&self, dim: i64, sizes: &[i64]) -> Result<Tensor> {
        call!(atg_unflatten[result](self.raw(), dim, sizes.as_ptr(), sizes.len()))
    }

    /// `aten::fill.Scalar(Tensor self, Scalar value) -> Tensor`
    #[inline]
    pub fn fill_scalar(&self, value: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_fill_scalar[result](self.raw(), &value.into().raw()))
    }

    /// `aten::fill.Tensor(Tensor self, Tensor value) -> Tensor`
    #[inline]
    pub fn fill(&self, value: &Tensor) -> Result<Tensor> {
        call!(atg_fill[result](self.raw(), value.raw()))
    }

    /// `aten::fill_.Scalar(Tensor(a!) self, Scalar value) -> Tensor(a!)`
    #[inline]
    pub fn fill_scalar_(&self, value: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_fill_scalar_[result](self.raw(), &value.into().raw()))
    }

    /// `aten::fill_.Tensor(Tensor(a!) self, Tensor value) -> Tensor(a!)`
    #[inline]
    pub fn fill_(&self, value: &Tensor) -> Result<Tensor> {
        call!(atg_fill_[result](self.raw(), value.raw()))
    }

    /// `aten::floor(Tensor self) -> Tensor`
    #[inline]
    pub fn floor(&self) -> Result<Tensor> {
        call!(atg_floor[result](self.raw()))
    }

    /// `aten::floor_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn floor_(&self) -> Result<Tensor> {
        call!(atg_floor_[result](self.raw()))
    }

    /// `aten::floor.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn floor_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_floor_out[result](self.raw(), out.raw()))
    }

    /// `aten::floor_divide(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn floor_divide(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_floor_divide[result](self.raw(), other.raw()))
    }

    /// `aten::floor_divide_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    #[inline]
    pub fn floor_divide_(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_floor_divide_[result](self.raw(), other.raw()))
    }

    /// `aten::floor_divide.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn floor_divide_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_floor_divide_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::floor_divide.Scalar(Tensor self, Scalar other) -> Tensor`
    #[inline]
    pub fn floor_divide_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_floor_divide_scalar[result](self.raw(), &other.into().raw()))
    }

    /// `aten::floor_divide_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    #[inline]
    pub fn floor_divide_scalar_(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_floor_divide_scalar_[result](self.raw(), &other.into().raw()))
    }

    /// `aten::frac(Tensor self) -> Tensor`
    #[inline]
    pub fn frac(&self) -> Result<Tensor> {
        call!(atg_frac[result](self.raw()))
    }

    /// `aten::frac_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn frac_(&self) -> Result<Tensor> {
        call!(atg_frac_[result](self.raw()))
    }

    /// `aten::frac.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn frac_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_frac_out[result](self.raw(), out.raw()))
    }

    /// `aten::full(SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout?
    /// layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn full(size: &[i64], fill_value: impl Into<Scalar>) -> Result<Tensor> {
        Self::full_with(size, fill_value, Default::default())
    }

    /// `aten::full(SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout?
    /// layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn full_with(size: &[i64], fill_value: impl Into<Scalar>,
        with: options::Full) -> Result<Tensor> {
        call!(atg_full[result](size.as_ptr(), size.len(), &fill_value.into().raw(),
            with.dtype.raw(), with.layout.raw(), with.device.raw(), pointer(&with.pin_memory)))
    }

    /// `aten::full.out(SymInt[] size, Scalar fill_value, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn full_out(size: &[i64], fill_value: impl Into<Scalar>, out: &Tensor) -> Result<Tensor> {
        call!(atg_full_out[result](size.as_ptr(), size.len(), &fill_value.into().raw(), out.raw()))
    }

    /// `aten::full_like(Tensor self, Scalar fill_value, *, ScalarType? dtype=None, Layout?
    /// layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None)
    /// -> Tensor`
    #[inline]
    pub fn full_like(&self, fill_value: impl Into<Scalar>) -> Result<Tensor> {
        Self::full_like_with(self, fill_value, Default::default())
    }

    /// `aten::full_like(Tensor self, Scalar fill_value, *, ScalarType? dtype=None, Layout?
    /// layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None)
    /// -> Tensor`
    #[inline]
    pub fn full_like_with(&self, fill_value: impl Into<Scalar>,
        with: options::FullLike) -> Result<Tensor> {
        call!(atg_full_like[result](self.raw(), &fill_value.into().raw(), with.dtype.raw(),
            with.layout.raw(), with.device.raw(), pointer(&with.pin_memory),
            with.memory_format.raw()))
    }

    /// `aten::from_file(str filename, bool? shared=None, int? size=0, *, ScalarType? dtype=None,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn from_file(filename: &str) -> Result<Tensor> {
        Self::from_file_with(filename, Default::default())
    }

    /// `aten::from_file(str filename, bool? shared=None, int? size=0, *, ScalarType? dtype=None,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn from_file_with(filename: &str, with: options::FromFile) -> Result<Tensor> {
        call!(atg_from_file[result](text(filename)?.as_ptr(), pointer(&with.shared),
            pointer(&with.size), with.dtype.raw(), with.layout.raw(), with.device.raw(),
            pointer(&with.pin_memory)))
    }

    /// `aten::gcd.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn gcd_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_gcd_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::gcd(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn gcd(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_gcd[result](self.raw(), other.raw()))
    }

    /// `aten::gcd_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    #[inline]
    pub fn gcd_(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_gcd_[result](self.raw(), other.raw()))
    }

    /// `aten::lcm.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn lcm_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_lcm_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::lcm(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn lcm(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_lcm[result](self.raw(), other.raw()))
    }

    /// `aten::lcm_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    #[inline]
    pub fn lcm_(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_lcm_[result](self.raw(), other.raw()))
    }

    /// `aten::grid_sampler(Tensor input, Tensor grid, int interpolation_mode, int padding_mode,
    /// bool align_corners) -> Tensor`
    #[inline]
    pub fn grid_sampler(&self, grid: &Tensor, interpolation_mode: i64, padding_mode: i64,
        align_corners: bool) -> Result<Tensor> {
        call!(atg_grid_sampler[result](self.raw(), grid.raw(), interpolation_mode, padding_mode,
            align_corners))
    }

    /// `aten::grid_sampler_2d(Tensor input, Tensor grid, int interpolation_mode, int padding_mode,
    /// bool align_corners) -> Tensor`
    #[inline]
    pub fn grid_sampler_2d(&self, grid: &Tensor, interpolation_mode: i64, padding_mode: i64,
        align_corners: bool) -> Result<Tensor> {
        call!(atg_grid_sampler_2d[result](self.raw(), grid.raw(), interpolation_mode, padding_mode,
            align_corners))
    }

    /// `aten::grid_sampler_2d_backward(Tensor grad_output, Tensor input, Tensor grid, int
    /// interpolation_mode, int padding_mode, bool align_corners, bool[2] output_mask) -> (Tensor,
    /// Tensor)`
    #[inline]
    pub fn grid_sampler_2d_backward(&self, input: &Tensor, grid: &Tensor, interpolation_mode: i64,
        padding_mode: i64, align_corners: bool, output_mask: &[bool]) -> Result<(Tensor, Tensor)> {
        call!(atg_grid_sampler_2d_backward[result_0, result_1](self.raw(), input.raw(), grid.raw(),
            interpolation_mode, padding_mode, align_corners,
            output_mask.as_ptr(), output_mask.len()))
    }

    /// `aten::grid_sampler_3d(Tensor input, Tensor grid, int interpolation_mode, int padding_mode,
    /// bool align_corners) -> Tensor`
    #[inline]
    pub fn grid_sampler_3d(&self, grid: &Tensor, interpolation_mode: i64, padding_mode: i64,
        align_corners: bool) -> Result<Tensor> {
        call!(atg_grid_sampler_3d[result](self.raw(), grid.raw(), interpolation_mode, padding_mode,
            align_corners))
    }

    /// `aten::grid_sampler_3d_backward(Tensor grad_output, Tensor input, Tensor grid, int
    /// interpolation_mode, int padding_mode, bool align_corners, bool[2] output_mask) -> (Tensor,
    /// Tensor)`
    #[inline]
    pub fn grid_sampler_3d_backward(&self, input: &Tensor, grid: &Tensor, interpolation_mode: i64,
        padding_mode: i64, align_corners: bool, output_mask: &[bool]) -> Result<(Tensor, Tensor)> {
        call!(atg_grid_sampler_3d_backward[result_0, result_1](self.raw(), input.raw(), grid.raw(),
            interpolation_mode, padding_mode, align_corners,
            output_mask.as_ptr(), output_mask.len()))
    }

    /// `aten::hann_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn hann_window(window_length: i64) -> Result<Tensor> {
        Self::hann_window_with(window_length, Default::default())
    }

    /// `aten::hann_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn hann_window_with(window_length: i64, with: options::HannWindow) -> Result<Tensor> {
        call!(atg_hann_window[result](window_length, with.dtype.raw(), with.layout.raw(),
            with.device.raw(), pointer(&with.pin_memory)))
    }

    /// `aten::hann_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn hann_window_periodic(window_length: i64, periodic: bool) -> Result<Tensor> {
        Self::hann_window_periodic_with(window_length, periodic, Default::default())
    }

    /// `aten::hann_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn hann_window_periodic_with(window_length: i64, periodic: bool,
        with: options::HannWindowPeriodic) -> Result<Tensor> {
        call!(atg_hann_window_periodic[result](window_length, periodic, with.dtype.raw(),
            with.layout.raw(), with.device.raw(), pointer(&with.pin_memory)))
    }

    /// `aten::hamming_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn hamming_window(window_length: i64) -> Result<Tensor> {
        Self::hamming_window_with(window_length, Default::default())
    }

    /// `aten::hamming_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn hamming_window_with(window_length: i64, with: options::HammingWindow) -> Result<Tensor> {
        call!(atg_hamming_window[result](window_length, with.dtype.raw(), with.layout.raw(),
            with.device.raw(), pointer(&with.pin_memory)))
    }

    /// `aten::hamming_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn hamming_window_periodic(window_length: i64, periodic: bool) -> Result<Tensor> {
        Self::hamming_window_periodic_with(window_length, periodic, Default::default())
    }

    /// `aten::hamming_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn hamming_window_periodic_with(window_length: i64, periodic: bool,
        with: options::HammingWindowPeriodic) -> Result<Tensor> {
        call!(atg_hamming_window_periodic[result](window_length, periodic, with.dtype.raw(),
            with.layout.raw(), with.device.raw(), pointer(&with.pin_memory)))
    }

    /// `aten::hamming_window.periodic_alpha(int window_length, bool periodic, float alpha, *,
    /// ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) ->
    /// Tensor`
    #[inline]
    pub fn hamming_window_periodic_alpha(window_length: i64, periodic: bool,
        alpha: f64) -> Result<Tensor> {
        Self::hamming_window_periodic_alpha_with(window_length, periodic, alpha, Default::default())
    }

    /// `aten::hamming_window.periodic_alpha(int window_length, bool periodic, float alpha, *,
    /// ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) ->
    /// Tensor`
    #[inline]
    pub fn hamming_window_periodic_alpha_with(window_length: i64, periodic: bool, alpha: f64,
        with: options::HammingWindowPeriodicAlpha) -> Result<Tensor> {
        call!(atg_hamming_window_periodic_alpha[result](window_length, periodic, alpha,
            with.dtype.raw(), with.layout.raw(), with.device.raw(), pointer(&with.pin_memory)))
    }

    /// `aten::hamming_window.periodic_alpha_beta(int window_length, bool periodic, float alpha,
    /// float beta, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool?
    /// pin_memory=None) -> Tensor`
    #[inline]
    pub fn hamming_window_periodic_alpha_beta(window_length: i64, periodic: bool, alpha: f64,
        beta: f64) -> Result<Tensor> {
        Self::hamming_window_periodic_alpha_beta_with(window_length, periodic, alpha, beta,
            Default::default())
    }

    /// `aten::hamming_window.periodic_alpha_beta(int window_length, bool periodic, float alpha,
    /// float beta, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool?
    /// pin_memory=None) -> Tensor`
    #[inline]
    pub fn hamming_window_periodic_alpha_beta_with(window_length: i64, periodic: bool, alpha: f64,
        beta: f64, with: options::HammingWindowPeriodicAlphaBeta) -> Result<Tensor> {
        call!(atg_hamming_window_periodic_alpha_beta[result](window_length, periodic, alpha, beta,
            with.dtype.raw(), with.layout.raw(), with.device.raw(), pointer(&with.pin_memory)))
    }

    /// `aten::kaiser_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn kaiser_window(window_length: i64) -> Result<Tensor> {
        Self::kaiser_window_with(window_length, Default::default())
    }

    /// `aten::kaiser_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn kaiser_window_with(window_length: i64, with: options::KaiserWindow) -> Result<Tensor> {
        call!(atg_kaiser_window[result](window_length, with.dtype.raw(), with.layout.raw(),
            with.device.raw(), pointer(&with.pin_memory)))
    }

    /// `aten::kaiser_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn kaiser_window_periodic(window_length: i64, periodic: bool) -> Result<Tensor> {
        Self::kaiser_window_periodic_with(window_length, periodic, Default::default())
    }

    /// `aten::kaiser_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn kaiser_window_periodic_with(window_length: i64, periodic: bool,
        with: options::KaiserWindowPeriodic) -> Result<Tensor> {
        call!(atg_kaiser_window_periodic[result](window_length, periodic, with.dtype.raw(),
            with.layout.raw(), with.device.raw(), pointer(&with.pin_memory)))
    }

    /// `aten::kaiser_window.beta(int window_length, bool periodic, float beta, *, ScalarType?
    /// dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn kaiser_window_beta(window_length: i64, periodic: bool, beta: f64) -> Result<Tensor> {
        Self::kaiser_window_beta_with(window_length, periodic, beta, Default::default())
    }

    /// `aten::kaiser_window.beta(int window_length, bool periodic, float beta, *, ScalarType?
    /// dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn kaiser_window_beta_with(window_length: i64, periodic: bool, beta: f64,
        with: options::KaiserWindowBeta) -> Result<Tensor> {
        call!(atg_kaiser_window_beta[result](window_length, periodic, beta, with.dtype.raw(),
            with.layout.raw(), with.device.raw(), pointer(&with.pin_memory)))
    }

    /// `aten::hinge_embedding_loss(Tensor self, Tensor target, float margin=1.0, int
    /// reduction=Mean) -> Tensor`
    #[inline]
    pub fn hinge_embedding_loss(&self, target: &Tensor) -> Result<Tensor> {
        Self::hinge_embedding_loss_with(self, target, Default::default())
    }

    /// `aten::hinge_embedding_loss(Tensor self, Tensor target, float margin=1.0, int
    /// reduction=Mean) -> Tensor`
    #[inline]
    pub fn hinge_embedding_loss_with(&self, target: &Tensor,
        with: options::HingeEmbeddingLoss) -> Result<Tensor> {
        call!(atg_hinge_embedding_loss[result](self.raw(), target.raw(), with.margin.unwrap_or(1.0),
            with.reduction.unwrap_or(1)))
    }

    /// `aten::group_norm(Tensor input, int num_groups, Tensor? weight=None, Tensor? bias=None,
    /// float eps=1e-05, bool cudnn_enabled=True) -> Tensor`
    #[inline]
    pub fn group_norm(&self, num_groups: i64) -> Result<Tensor> {
        Self::group_norm_with(self, num_groups, Default::default())
    }

    /// `aten::group_norm(Tensor input, int num_groups, Tensor? weight=None, Tensor? bias=None,
    /// float eps=1e-05, bool cudnn_enabled=True) -> Tensor`
    #[inline]
    pub fn group_norm_with(&self, num_groups: i64, with: options::GroupNorm) -> Result<Tensor> {
        call!(atg_group_norm[result](self.raw(), num_groups, with.weight.raw(), with.bias.raw(),
            with.eps.unwrap_or(1e-05), with.cudnn_enabled.unwrap_or(true)))
    }

    /// `aten::native_group_norm(Tensor input, Tensor? weight, Tensor? bias, SymInt N, SymInt C,
    /// SymInt HxW, int group, float eps) -> (Tensor, Tensor, Tensor)`
    #[inline]
    pub fn native_group_norm(&self, weight: Option<&Tensor>, bias: Option<&Tensor>, N: i64, C: i64,
        HxW: i64, group: i64, eps: f64) -> Result<(Tensor, Tensor, Tensor)> {
        call!(atg_native_group_norm[result_0, result_1, result_2](self.raw(), weight.raw(),
            bias.raw(), N, C, HxW, group, eps))
    }

    /// `aten::native_group_norm_backward(Tensor grad_out, Tensor input, Tensor mean, Tensor rstd,
    /// Tensor? weight, SymInt N, SymInt C, SymInt HxW, int group, bool[3] output_mask) -> (Tensor,
    /// Tensor, Tensor)`
    #[inline]
    pub fn native_group_norm_backward(&self, input: &Tensor, mean: &Tensor, rstd: &Tensor,
        weight: Option<&Tensor>, N: i64, C: i64, HxW: i64, group: i64,
        output_mask: &[bool]) -> Result<(Tensor, Tensor, Tensor)> {
        call!(atg_native_group_norm_backward[result_0, result_1, result_2](self.raw(), input.raw(),
            mean.raw(), rstd.raw(), weight.raw(), N, C, HxW, group,
            output_mask.as_ptr(), output_mask.len()))
    }

    /// `aten::index.Tensor(Tensor self, Tensor?[] indices) -> Tensor`
    #[inline]
    pub fn index(&self, indices: &[Option<&Tensor>]) -> Result<Tensor> {
        call!(atg_index[result](self.raw(), raws(indices).as_ptr(), indices.len()))
    }

    /// `aten::index.Tensor_out(Tensor self, Tensor?[] indices, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn index_tensor_out(&self, indices: &[Option<&Tensor>], out: &Tensor) -> Result<Tensor> {
        call!(atg_index_tensor_out[result](self.raw(), raws(indices).as_ptr(), indices.len(),
            out.raw()))
    }

    /// `aten::index_copy.out(Tensor self, int dim, Tensor index, Tensor source, *, Tensor(a!) out)
    /// -> Tensor(a!)`
    #[inline]
    pub fn index_copy_out(&self, dim: i64, index: &Tensor, source: &Tensor,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_index_copy_out[result](self.raw(), dim, index.raw(), source.raw(), out.raw()))
    }

    /// `aten::index_copy_(Tensor(a!) self, int dim, Tensor index, Tensor source) -> Tensor(a!)`
    #[inline]
    pub fn index_copy_(&self, dim: i64, index: &Tensor, source: &Tensor) -> Result<Tensor> {
        call!(atg_index_copy_[result](self.raw(), dim, index.raw(), source.raw()))
    }

    /// `aten::index_copy(Tensor self, int dim, Tensor index, Tensor source) -> Tensor`
    #[inline]
    pub fn index_copy(&self, dim: i64, index: &Tensor, source: &Tensor) -> Result<Tensor> {
        call!(atg_index_copy[result](self.raw(), dim, index.raw(), source.raw()))
    }

    /// `aten::index_put_(Tensor(a!) self, Tensor?[] indices, Tensor values, bool accumulate=False)
    /// -> Tensor(a!)`
    #[inline]
    pub fn index_put_(&self, indices: &[Option<&Tensor>], values: &Tensor) -> Result<Tensor> {
        Self::index_put_with_(self, indices, values, Default::default())
    }

    /// `aten::index_put_(Tensor(a!) self, Tensor?[] indices, Tensor values, bool accumulate=False)
    /// -> Tensor(a!)`
    #[inline]
    pub fn index_put_with_(&self, indices: &[Option<&Tensor>], values: &Tensor,
        with: options::IndexPutInPlace) -> Result<Tensor> {
        call!(atg_index_put_[result](self.raw(), raws(indices).as_ptr(), indices.len(),
            values.raw(), with.accumulate.unwrap_or(false)))
    }

    /// `aten::index_put(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False) ->
    /// Tensor`
    #[inline]
    pub fn index_put(&self, indices: &[Option<&Tensor>], values: &Tensor) -> Result<Tensor> {
        Self::index_put_with(self, indices, values, Default::default())
    }

    /// `aten::index_put(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False) ->
    /// Tensor`
    #[inline]
    pub fn index_put_with(&self, indices: &[Option<&Tensor>], values: &Tensor,
        with: options::IndexPut) -> Result<Tensor> {
        call!(atg_index_put[result](self.raw(), raws(indices).as_ptr(), indices.len(), values.raw(),
            with.accumulate.unwrap_or(false)))
    }

    /// `aten::instance_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean,
    /// Tensor? running_var, bool use_input_stats, float momentum, float eps, bool cudnn_enabled) ->
    /// Tensor`
    #[inline]
    pub fn instance_norm(&self, weight: Option<&Tensor>, bias: Option<&Tensor>,
        running_mean: Option<&Tensor>, running_var: Option<&Tensor>, use_input_stats: bool,
        momentum: f64, eps: f64, cudnn_enabled: bool) -> Result<Tensor> {
        call!(atg_instance_norm[result](self.raw(), weight.raw(), bias.raw(), running_mean.raw(),
            running_var.raw(), use_input_stats, momentum, eps, cudnn_enabled))
    }

    /// `aten::isclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool
    /// equal_nan=False) -> Tensor`
    #[inline]
    pub fn isclose(&self, other: &Tensor) -> Result<Tensor> {
        Self::isclose_with(self, other, Default::default())
    }

    /// `aten::isclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool
    /// equal_nan=False) -> Tensor`
    #[inline]
    pub fn isclose_with(&self, other: &Tensor, with: options::Isclose) -> Result<Tensor> {
        call!(atg_isclose[result](self.raw(), other.raw(), with.rtol.unwrap_or(1e-05),
            with.atol.unwrap_or(1e-08), with.equal_nan.unwrap_or(false)))
    }

    /// `aten::isin.Tensor_Tensor_out(Tensor elements, Tensor test_elements, *, bool
    /// assume_unique=False, bool invert=False, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn isin_tensor_tensor_out(&self, test_elements: &Tensor, out: &Tensor) -> Result<Tensor> {
        Self::isin_tensor_tensor_out_with(self, test_elements, out, Default::default())
    }

    /// `aten::isin.Tensor_Tensor_out(Tensor elements, Tensor test_elements, *, bool
    /// assume_unique=False, bool invert=False, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn isin_tensor_tensor_out_with(&self, test_elements: &Tensor, out: &Tensor,
        with: options::IsinTensorTensorOut) -> Result<Tensor> {
        call!(atg_isin_tensor_tensor_out[result](self.raw(), test_elements.raw(),
            with.assume_unique.unwrap_or(false), with.invert.unwrap_or(false), out.raw()))
    }

    /// `aten::isin.Tensor_Tensor(Tensor elements, Tensor test_elements, *, bool
    /// assume_unique=False, bool invert=False) -> Tensor`
    #[inline]
    pub fn isin(&self, test_elements: &Tensor) -> Result<Tensor> {
        Self::isin_with(self, test_elements, Default::default())
    }

    /// `aten::isin.Tensor_Tensor(Tensor elements, Tensor test_elements, *, bool
    /// assume_unique=False, bool invert=False) -> Tensor`
    #[inline]
    pub fn isin_with(&self, test_elements: &Tensor, with: options::Isin) -> Result<Tensor> {
        call!(atg_isin[result](self.raw(), test_elements.raw(), with.assume_unique.unwrap_or(false),
            with.invert.unwrap_or(false)))
    }

    /// `aten::isin.Tensor_Scalar_out(Tensor elements, Scalar test_element, *, bool
    /// assume_unique=False, bool invert=False, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn isin_tensor_scalar_out(&self, test_element: impl Into<Scalar>,
        out: &Tensor) -> Result<Tensor> {
        Self::isin_tensor_scalar_out_with(self, test_element, out, Default::default())
    }

    /// `aten::isin.Tensor_Scalar_out(Tensor elements, Scalar test_element, *, bool
    /// assume_unique=False, bool invert=False, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn isin_tensor_scalar_out_with(&self, test_element: impl Into<Scalar>, out: &Tensor,
        with: options::IsinTensorScalarOut) -> Result<Tensor> {
        call!(atg_isin_tensor_scalar_out[result](self.raw(), &test_element.into().raw(),
            with.assume_unique.unwrap_or(false), with.invert.unwrap_or(false), out.raw()))
    }

    /// `aten::isin.Tensor_Scalar(Tensor elements, Scalar test_element, *, bool assume_unique=False,
    /// bool invert=False) -> Tensor`
    #[inline]
    pub fn isin_tensor_scalar(&self, test_element: impl Into<Scalar>) -> Result<Tensor> {
        Self::isin_tensor_scalar_with(self, test_element, Default::default())
    }

    /// `aten::isin.Tensor_Scalar(Tensor elements, Scalar test_element, *, bool assume_unique=False,
    /// bool invert=False) -> Tensor`
    #[inline]
    pub fn isin_tensor_scalar_with(&self, test_element: impl Into<Scalar>,
        with: options::IsinTensorScalar) -> Result<Tensor> {
        call!(atg_isin_tensor_scalar[result](self.raw(), &test_element.into().raw(),
            with.assume_unique.unwrap_or(false), with.invert.unwrap_or(false)))
    }

    /// `aten::isin.Scalar_Tensor_out(Scalar element, Tensor test_elements, *, bool
    /// assume_unique=False, bool invert=False, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn isin_scalar_tensor_out(element: impl Into<Scalar>, test_elements: &Tensor,
        out: &Tensor) -> Result<Tensor> {
        Self::isin_scalar_tensor_out_with(element, test_elements, out, Default::default())
    }

    /// `aten::isin.Scalar_Tensor_out(Scalar element, Tensor test_elements, *, bool
    /// assume_unique=False, bool invert=False, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn isin_scalar_tensor_out_with(element: impl Into<Scalar>, test_elements: &Tensor,
        out: &Tensor, with: options::IsinScalarTensorOut) -> Result<Tensor> {
        call!(atg_isin_scalar_tensor_out[result](&element.into().raw(), test_elements.raw(),
            with.assume_unique.unwrap_or(false), with.invert.unwrap_or(false), out.raw()))
    }

    /// `aten::isin.Scalar_Tensor(Scalar element, Tensor test_elements, *, bool assume_unique=False,
    /// bool invert=False) -> Tensor`
    #[inline]
    pub fn isin_scalar_tensor(element: impl Into<Scalar>,
        test_elements: &Tensor) -> Result<Tensor> {
        Self::isin_scalar_tensor_with(element, test_elements, Default::default())
    }

    /// `aten::isin.Scalar_Tensor(Scalar element, Tensor test_elements, *, bool assume_unique=False,
    /// bool invert=False) -> Tensor`
    #[inline]
    pub fn isin_scalar_tensor_with(element: impl Into<Scalar>, test_elements: &Tensor,
        with: options::IsinScalarTensor) -> Result<Tensor> {
        call!(atg_isin_scalar_tensor[result](&element.into().raw(), test_elements.raw(),
            with.assume_unique.unwrap_or(false), with.invert.unwrap_or(false)))
    }

    /// `aten::isnan(Tensor self) -> Tensor`
    #[inline]
    pub fn isnan(&self) -> Result<Tensor> {
        call!(atg_isnan[result](self.raw()))
    }

    /// `aten::is_distributed(Tensor self) -> bool`
    #[inline]
    pub fn is_distributed(&self) -> Result<bool> {
        call!(atg_is_distributed[result](self.raw()))
    }

    /// `aten::is_floating_point(Tensor self) -> bool`
    #[inline]
    pub fn is_floating_point(&self) -> Result<bool> {
        call!(atg_is_floating_point[result](self.raw()))
    }

    /// `aten::is_complex(Tensor self) -> bool`
    #[inline]
    pub fn is_complex(&self) -> Result<bool> {
        call!(atg_is_complex[result](self.raw()))
    }

    /// `aten::is_conj(Tensor self) -> bool`
    #[inline]
    pub fn is_conj(&self) -> Result<bool> {
        call!(atg_is_conj[result](self.raw()))
    }

    /// `aten::is_neg(Tensor self) -> bool`
    #[inline]
    pub fn is_neg(&self) -> Result<bool> {
        call!(atg_is_neg[result](self.raw()))
    }

    /// `aten::isreal(Tensor self) -> Tensor`
    #[inline]
    pub fn isreal(&self) -> Result<Tensor> {
        call!(atg_isreal[result](self.raw()))
    }

    /// `aten::is_nonzero(Tensor self) -> bool`
    #[inline]
    pub fn is_nonzero(&self) -> Result<bool> {
        call!(atg_is_nonzero[result](self.raw()))
    }

    /// `aten::is_same_size(Tensor self, Tensor other) -> bool`
    #[inline]
    pub fn is_same_size(&self, other: &Tensor) -> Result<bool> {
        call!(atg_is_same_size[result](self.raw(), other.raw()))
    }

    /// `aten::is_signed(Tensor self) -> bool`
    #[inline]
    pub fn is_signed(&self) -> Result<bool> {
        call!(atg_is_signed[result](self.raw()))
    }

    /// `aten::is_inference(Tensor self) -> bool`
    #[inline]
    pub fn is_inference(&self) -> Result<bool> {
        call!(atg_is_inference[result](self.raw()))
    }

    /// `aten::numel(Tensor self) -> int`
    #[inline]
    pub fn numel(&self) -> Result<i64> {
        call!(atg_numel[result](self.raw()))
    }

    /// `aten::dim(Tensor self) -> int`
    #[inline]
    pub fn dim(&self) -> Result<i64> {
        call!(atg_dim[result](self.raw()))
    }

    /// `aten::get_device(Tensor self) -> int`
    #[inline]
    pub fn get_device(&self) -> Result<i64> {
        call!(atg_get_device[result](self.raw()))
    }

    /// `aten::storage_offset(Tensor self) -> int`
    #[inline]
    pub fn storage_offset(&self) -> Result<i64> {
        call!(atg_storage_offset[result](self.raw()))
    }

    /// `aten::is_contiguous(Tensor self) -> bool`
    #[inline]
    pub fn is_contiguous(&self) -> Result<bool> {
        call!(atg_is_contiguous[result](self.raw()))
    }

    /// `aten::is_contiguous.memory_format(Tensor self, MemoryFormat memory_format) -> bool`
    #[inline]
    pub fn is_contiguous_memory_format(&self, memory_format: MemoryFormat) -> Result<bool> {
        call!(atg_is_contiguous_memory_format[result](self.raw(), memory_format.raw()))
    }

    /// `aten::kl_div(Tensor self, Tensor target, int reduction=Mean, *, bool log_target=False) ->
    /// Tensor`
    #[inline]
    pub fn kl_div(&self, target: &Tensor) -> Result<Tensor> {
        Self::kl_div_with(self, target, Default::default())
    }

    /// `aten::kl_div(Tensor self, Tensor target, int reduction=Mean, *, bool log_target=False) ->
    /// Tensor`
    #[inline]
    pub fn kl_div_with(&self, target: &Tensor, with: options::KlDiv) -> Result<Tensor> {
        call!(atg_kl_div[result](self.raw(), target.raw(), with.reduction.unwrap_or(1),
            with.log_target.unwrap_or(false)))
    }

    /// `aten::kron(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn kron(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_kron[result](self.raw(), other.raw()))
    }

    /// `aten::kron.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn kron_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_kron_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::kthvalue(Tensor self, SymInt k, int dim=-1, bool keepdim=False) -> (Tensor values,
    /// Tensor indices)`
    #[inline]
    pub fn kthvalue(&self, k: i64) -> Result<(Tensor, Tensor)> {
        Self::kthvalue_with(self, k, Default::default())
    }

    /// `aten::kthvalue(Tensor self, SymInt k, int dim=-1, bool keepdim=False) -> (Tensor values,
    /// Tensor indices)`
    #[inline]
    pub fn kthvalue_with(&self, k: i64, with: options::Kthvalue) -> Result<(Tensor, Tensor)> {
        call!(atg_kthvalue[result_values, result_indices](self.raw(), k, with.dim.unwrap_or(-1),
            with.keepdim.unwrap_or(false)))
    }

    /// `aten::kthvalue.values(Tensor self, SymInt k, int dim=-1, bool keepdim=False, *, Tensor(a!)
    /// values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`
    #[inline]
    pub fn kthvalue_values(&self, k: i64, values: &Tensor,
        indices: &Tensor) -> Result<(Tensor, Tensor)> {
        Self::kthvalue_values_with(self, k, values, indices, Default::default())
    }

    /// `aten::kthvalue.values(Tensor self, SymInt k, int dim=-1, bool keepdim=False, *, Tensor(a!)
    /// values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`
    #[inline]
    pub fn kthvalue_values_with(&self, k: i64, values: &Tensor, indices: &Tensor,
        with: options::KthvalueValues) -> Result<(Tensor, Tensor)> {
        call!(atg_kthvalue_values[result_values, result_indices](self.raw(), k,
            with.dim.unwrap_or(-1), with.keepdim.unwrap_or(false), values.raw(), indices.raw()))
    }

    /// `aten::layer_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight=None, Tensor?
    /// bias=None, float eps=1e-05, bool cudnn_enable=True) -> Tensor`
    #[inline]
    pub fn layer_norm(&self, normalized_shape: &[i64]) -> Result<Tensor> {
        Self::layer_norm_with(self, normalized_shape, Default::default())
    }

    /// `aten::layer_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight=None, Tensor?
    /// bias=None, float eps=1e-05, bool cudnn_enable=True) -> Tensor`
    #[inline]
    pub fn layer_norm_with(&self, normalized_shape: &[i64],
        with: options::LayerNorm) -> Result<Tensor> {
        call!(atg_layer_norm[result](self.raw(), normalized_shape.as_ptr(), normalized_shape.len(),
            with.weight.raw(), with.bias.raw(), with.eps.unwrap_or(1e-05),
            with.cudnn_enable.unwrap_or(true)))
    }

    /// `aten::native_layer_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight, Tensor?
    /// bias, float eps) -> (Tensor, Tensor, Tensor)`
    #[inline]
    pub fn native_layer_norm(&self, normalized_shape: &[i64], weight: Option<&Tensor>,
        bias: Option<&Tensor>, eps: f64) -> Result<(Tensor, Tensor, Tensor)> {
        call!(atg_native_layer_norm[result_0, result_1, result_2](self.raw(),
            normalized_shape.as_ptr(), normalized_shape.len(), weight.raw(), bias.raw(), eps))
    }

    /// `aten::native_layer_norm_backward(Tensor grad_out, Tensor input, SymInt[] normalized_shape,
    /// Tensor mean, Tensor rstd, Tensor? weight, Tensor? bias, bool[3] output_mask) -> (Tensor,
    /// Tensor, Tensor)`
    #[inline]
    pub fn native_layer_norm_backward(&self, input: &Tensor, normalized_shape: &[i64],
        mean: &Tensor, rstd: &Tensor, weight: Option<&Tensor>, bias: Option<&Tensor>,
        output_mask: &[bool]) -> Result<(Tensor, Tensor, Tensor)> {
        call!(atg_native_layer_norm_backward[result_0, result_1, result_2](self.raw(), input.raw(),
            normalized_shape.as_ptr(), normalized_shape.len(), mean.raw(), rstd.raw(), weight.raw(),
            bias.raw(), output_mask.as_ptr(), output_mask.len()))
    }

    /// `aten::rms_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight=None, float?
    /// eps=None) -> Tensor`
    #[inline]
    pub fn rms_norm(&self, normalized_shape: &[i64]) -> Result<Tensor> {
        Self::rms_norm_with(self, normalized_shape, Default::default())
    }

    /// `aten::rms_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight=None, float?
    /// eps=None) -> Tensor`
    #[inline]
    pub fn rms_norm_with(&self, normalized_shape: &[i64],
        with: options::RmsNorm) -> Result<Tensor> {
        call!(atg_rms_norm[result](self.raw(), normalized_shape.as_ptr(), normalized_shape.len(),
            with.weight.raw(), pointer(&with.eps)))
    }

    /// `aten::nan_to_num(Tensor self, float? nan=None, float? posinf=None, float? neginf=None) ->
    /// Tensor`
    #[inline]
    pub fn nan_to_num(&self) -> Result<Tensor> {
        Self::nan_to_num_with(self, Default::default())
    }

    /// `aten::nan_to_num(Tensor self, float? nan=None, float? posinf=None, float? neginf=None) ->
    /// Tensor`
    #[inline]
    pub fn nan_to_num_with(&self, with: options::NanToNum) -> Result<Tensor> {
        call!(atg_nan_to_num[result](self.raw(), pointer(&with.nan), pointer(&with.posinf),
            pointer(&with.neginf)))
    }

    /// `aten::nan_to_num_(Tensor(a!) self, float? nan=None, float? posinf=None, float? neginf=None)
    /// -> Tensor(a!)`
    #[inline]
    pub fn nan_to_num_(&self) -> Result<Tensor> {
        Self::nan_to_num_with_(self, Default::default())
    }

    /// `aten::nan_to_num_(Tensor(a!) self, float? nan=None, float? posinf=None, float? neginf=None)
    /// -> Tensor(a!)`
    #[inline]
    pub fn nan_to_num_with_(&self, with: options::NanToNumInPlace) -> Result<Tensor> {
        call!(atg_nan_to_num_[result](self.raw(), pointer(&with.nan), pointer(&with.posinf),
            pointer(&with.neginf)))
    }

    /// `aten::nan_to_num.out(Tensor self, float? nan=None, float? posinf=None, float? neginf=None,
    /// *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn nan_to_num_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::nan_to_num_out_with(self, out, Default::default())
    }

    /// `aten::nan_to_num.out(Tensor self, float? nan=None, float? posinf=None, float? neginf=None,
    /// *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn nan_to_num_out_with(&self, out: &Tensor, with: options::NanToNumOut) -> Result<Tensor> {
        call!(atg_nan_to_num_out[result](self.raw(), pointer(&with.nan), pointer(&with.posinf),
            pointer(&with.neginf), out.raw()))
    }

    /// `aten::linear(Tensor input, Tensor weight, Tensor? bias=None) -> Tensor`
    #[inline]
    pub fn linear(&self, weight: &Tensor) -> Result<Tensor> {
        Self::linear_with(self, weight, Default::default())
    }

    /// `aten::linear(Tensor input, Tensor weight, Tensor? bias=None) -> Tensor`
    #[inline]
    pub fn linear_with(&self, weight: &Tensor, with: options::Linear) -> Result<Tensor> {
        call!(atg_linear[result](self.raw(), weight.raw(), with.bias.raw()))
    }

    /// `aten::linear_backward(Tensor self, Tensor grad_output, Tensor weight, bool[3] output_mask)
    /// -> (Tensor, Tensor, Tensor)`
    #[inline]
    pub fn linear_backward(&self, grad_output: &Tensor, weight: &Tensor,
        output_mask: &[bool]) -> Result<(Tensor, Tensor, Tensor)> {
        call!(atg_linear_backward[result_0, result_1, result_2](self.raw(), grad_output.raw(),
            weight.raw(), output_mask.as_ptr(), output_mask.len()))
    }

    /// `aten::linear.out(Tensor input, Tensor weight, Tensor? bias=None, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn linear_out(&self, weight: &Tensor, out: &Tensor) -> Result<Tensor> {
        Self::linear_out_with(self, weight, out, Default::default())
    }

    /// `aten::linear.out(Tensor input, Tensor weight, Tensor? bias=None, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn linear_out_with(&self, weight: &Tensor, out: &Tensor,
        with: options::LinearOut) -> Result<Tensor> {
        call!(atg_linear_out[result](self.raw(), weight.raw(), with.bias.raw(), out.raw()))
    }

    /// `aten::ldexp.Tensor(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn ldexp(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_ldexp[result](self.raw(), other.raw()))
    }

    /// `aten::ldexp_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    #[inline]
    pub fn ldexp_(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_ldexp_[result](self.raw(), other.raw()))
    }

    /// `aten::ldexp.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn ldexp_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_ldexp_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::linspace(Scalar start, Scalar end, int steps, *, ScalarType? dtype=None, Layout?
    /// layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn linspace(start: impl Into<Scalar>, end: impl Into<Scalar>,
        steps: i64) -> Result<Tensor> {
        Self::linspace_with(start, end, steps, Default::default())
    }

    /// `aten::linspace(Scalar start, Scalar end, int steps, *, ScalarType? dtype=None, Layout?
    /// layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn linspace_with(start: impl Into<Scalar>, end: impl Into<Scalar>, steps: i64,
        with: options::Linspace) -> Result<Tensor> {
        call!(atg_linspace[result](&start.into().raw(), &end.into().raw(), steps, with.dtype.raw(),
            with.layout.raw(), with.device.raw(), pointer(&with.pin_memory)))
    }

    /// `aten::linspace.Tensor_Tensor(Tensor start, Tensor end, int steps, *, ScalarType?
    /// dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn linspace_tensor_tensor(&self, end: &Tensor, steps: i64) -> Result<Tensor> {
        Self::linspace_tensor_tensor_with(self, end, steps, Default::default())
    }

    /// `aten::linspace.Tensor_Tensor(Tensor start, Tensor end, int steps, *, ScalarType?
    /// dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn linspace_tensor_tensor_with(&self, end: &Tensor, steps: i64,
        with: options::LinspaceTensorTensor) -> Result<Tensor> {
        call!(atg_linspace_tensor_tensor[result](self.raw(), end.raw(), steps, with.dtype.raw(),
            with.layout.raw(), with.device.raw(), pointer(&with.pin_memory)))
    }

    /// `aten::linspace.Tensor_Scalar(Tensor start, Scalar end, int steps, *, ScalarType?
    /// dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn linspace_tensor_scalar(&self, end: impl Into<Scalar>, steps: i64) -> Result<Tensor> {
        Self::linspace_tensor_scalar_with(self, end, steps, Default::default())
    }

    /// `aten::linspace.Tensor_Scalar(Tensor start, Scalar end, int steps, *, ScalarType?
    /// dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn linspace_tensor_scalar_with(&self, end: impl Into<Scalar>, steps: i64,
        with: options::LinspaceTensorScalar) -> Result<Tensor> {
        call!(atg_linspace_tensor_scalar[result](self.raw(), &end.into().raw(), steps,
            with.dtype.raw(), with.layout.raw(), with.device.raw(), pointer(&with.pin_memory)))
    }

    /// `aten::linspace.Scalar_Tensor(Scalar start, Tensor end, int steps, *, ScalarType?
    /// dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn linspace_scalar_tensor(start: impl Into<Scalar>, end: &Tensor,
        steps: i64) -> Result<Tensor> {
        Self::linspace_scalar_tensor_with(start, end, steps, Default::default())
    }

    /// `aten::linspace.Scalar_Tensor(Scalar start, Tensor end, int steps, *, ScalarType?
    /// dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn linspace_scalar_tensor_with(start: impl Into<Scalar>, end: &Tensor, steps: i64,
        with: options::LinspaceScalarTensor) -> Result<Tensor> {
        call!(atg_linspace_scalar_tensor[result](&start.into().raw(), end.raw(), steps,
            with.dtype.raw(), with.layout.raw(), with.device.raw(), pointer(&with.pin_memory)))
    }

    /// `aten::linspace.out(Scalar start, Scalar end, int steps, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linspace_out(start: impl Into<Scalar>, end: impl Into<Scalar>, steps: i64,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_linspace_out[result](&start.into().raw(), &end.into().raw(), steps, out.raw()))
    }

    /// `aten::linspace.Tensor_Tensor_out(Tensor start, Tensor end, int steps, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn linspace_tensor_tensor_out(&self, end: &Tensor, steps: i64,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_linspace_tensor_tensor_out[result](self.raw(), end.raw(), steps, out.raw()))
    }

    /// `aten::linspace.Tensor_Scalar_out(Tensor start, Scalar end, int steps, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn linspace_tensor_scalar_out(&self, end: impl Into<Scalar>, steps: i64,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_linspace_tensor_scalar_out[result](self.raw(), &end.into().raw(), steps,
            out.raw()))
    }

    /// `aten::linspace.Scalar_Tensor_out(Scalar start, Tensor end, int steps, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn linspace_scalar_tensor_out(start: impl Into<Scalar>, end: &Tensor, steps: i64,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_linspace_scalar_tensor_out[result](&start.into().raw(), end.raw(), steps,
            out.raw()))
    }

    /// `aten::log(Tensor self) -> Tensor`
    #[inline]
    pub fn log(&self) -> Result<Tensor> {
        call!(atg_log[result](self.raw()))
    }

    /// `aten::log_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn log_(&self) -> Result<Tensor> {
        call!(atg_log_[result](self.raw()))
    }

    /// `aten::log.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn log_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_log_out[result](self.raw(), out.raw()))
    }

    /// `aten::log10(Tensor self) -> Tensor`
    #[inline]
    pub fn log10(&self) -> Result<Tensor> {
        call!(atg_log10[result](self.raw()))
    }

    /// `aten::log10_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn log10_(&self) -> Result<Tensor> {
        call!(atg_log10_[result](self.raw()))
    }

    /// `aten::log10.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn log10_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_log10_out[result](self.raw(), out.raw()))
    }

    /// `aten::log1p(Tensor self) -> Tensor`
    #[inline]
    pub fn log1p(&self) -> Result<Tensor> {
        call!(atg_log1p[result](self.raw()))
    }

    /// `aten::log1p_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn log1p_(&self) -> Result<Tensor> {
        call!(atg_log1p_[result](self.raw()))
    }

    /// `aten::log1p.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn log1p_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_log1p_out[result](self.raw(), out.raw()))
    }

    /// `aten::log2(Tensor self) -> Tensor`
    #[inline]
    pub fn log2(&self) -> Result<Tensor> {
        call!(atg_log2[result](self.raw()))
    }

    /// `aten::log2_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn log2_(&self) -> Result<Tensor> {
        call!(atg_log2_[result](self.raw()))
    }

    /// `aten::log2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn log2_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_log2_out[result](self.raw(), out.raw()))
    }

    /// `aten::logaddexp.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn logaddexp_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_logaddexp_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::logaddexp(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn logaddexp(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_logaddexp[result](self.raw(), other.raw()))
    }

    /// `aten::logaddexp2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn logaddexp2_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_logaddexp2_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::logaddexp2(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn logaddexp2(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_logaddexp2[result](self.raw(), other.raw()))
    }

    /// `aten::xlogy.Tensor(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn xlogy(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_xlogy[result](self.raw(), other.raw()))
    }

    /// `aten::xlogy.Scalar_Self(Scalar self, Tensor other) -> Tensor`
    #[inline]
    pub fn xlogy_scalar_self(self_: impl Into<Scalar>, other: &Tensor) -> Result<Tensor> {
        call!(atg_xlogy_scalar_self[result](&self_.into().raw(), other.raw()))
    }

    /// `aten::xlogy.Scalar_Other(Tensor self, Scalar other) -> Tensor`
    #[inline]
    pub fn xlogy_scalar_other(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_xlogy_scalar_other[result](self.raw(), &other.into().raw()))
    }

    /// `aten::xlogy_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    #[inline]
    pub fn xlogy_(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_xlogy_[result](self.raw(), other.raw()))
    }

    /// `aten::xlogy_.Scalar_Other(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    #[inline]
    pub fn xlogy_scalar_other_(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_xlogy_scalar_other_[result](self.raw(), &other.into().raw()))
    }

    /// `aten::xlogy.OutTensor(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn xlogy_outtensor(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_xlogy_outtensor[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::xlogy.OutScalar_Self(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn xlogy_outscalar_self(self_: impl Into<Scalar>, other: &Tensor,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_xlogy_outscalar_self[result](&self_.into().raw(), other.raw(), out.raw()))
    }

    /// `aten::xlogy.OutScalar_Other(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn xlogy_outscalar_other(&self, other: impl Into<Scalar>, out: &Tensor) -> Result<Tensor> {
        call!(atg_xlogy_outscalar_other[result](self.raw(), &other.into().raw(), out.raw()))
    }

    /// `aten::logspace(Scalar start, Scalar end, int steps, float base=10.0, *, ScalarType?
    /// dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn logspace(start: impl Into<Scalar>, end: impl Into<Scalar>,
        steps: i64) -> Result<Tensor> {
        Self::logspace_with(start, end, steps, Default::default())
    }

    /// `aten::logspace(Scalar start, Scalar end, int steps, float base=10.0, *, ScalarType?
    /// dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn logspace_with(start: impl Into<Scalar>, end: impl Into<Scalar>, steps: i64,
        with: options::Logspace) -> Result<Tensor> {
        call!(atg_logspace[result](&start.into().raw(), &end.into().raw(), steps,
            with.base.unwrap_or(10.0), with.dtype.raw(), with.layout.raw(), with.device.raw(),
            pointer(&with.pin_memory)))
    }

    /// `aten::logspace.Tensor_Tensor(Tensor start, Tensor end, int steps, float base=10.0, *,
    /// ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) ->
    /// Tensor`
    #[inline]
    pub fn logspace_tensor_tensor(&self, end: &Tensor, steps: i64) -> Result<Tensor> {
        Self::logspace_tensor_tensor_with(self, end, steps, Default::default())
    }

    /// `aten::logspace.Tensor_Tensor(Tensor start, Tensor end, int steps, float base=10.0, *,
    /// ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) ->
    /// Tensor`
    #[inline]
    pub fn logspace_tensor_tensor_with(&self, end: &Tensor, steps: i64,
        with: options::LogspaceTensorTensor) -> Result<Tensor> {
        call!(atg_logspace_tensor_tensor[result](self.raw(), end.raw(), steps,
            with.base.unwrap_or(10.0), with.dtype.raw(), with.layout.raw(), with.device.raw(),
            pointer(&with.pin_memory)))
    }

    /// `aten::logspace.Tensor_Scalar(Tensor start, Scalar end, int steps, float base=10.0, *,
    /// ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) ->
    /// Tensor`
    #[inline]
    pub fn logspace_tensor_scalar(&self, end: impl Into<Scalar>, steps: i64) -> Result<Tensor> {
        Self::logspace_tensor_scalar_with(self, end, steps, Default::default())
    }

    /// `aten::logspace.Tensor_Scalar(Tensor start, Scalar end, int steps, float base=10.0, *,
    /// ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) ->
    /// Tensor`
    #[inline]
    pub fn logspace_tensor_scalar_with(&self, end: impl Into<Scalar>, steps: i64,
        with: options::LogspaceTensorScalar) -> Result<Tensor> {
        call!(atg_logspace_tensor_scalar[result](self.raw(), &end.into().raw(), steps,
            with.base.unwrap_or(10.0), with.dtype.raw(), with.layout.raw(), with.device.raw(),
            pointer(&with.pin_memory)))
    }

    /// `aten::logspace.Scalar_Tensor(Scalar start, Tensor end, int steps, float base=10.0, *,
    /// ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) ->
    /// Tensor`
    #[inline]
    pub fn logspace_scalar_tensor(start: impl Into<Scalar>, end: &Tensor,
        steps: i64) -> Result<Tensor> {
        Self::logspace_scalar_tensor_with(start, end, steps, Default::default())
    }

    /// `aten::logspace.Scalar_Tensor(Scalar start, Tensor end, int steps, float base=10.0, *,
    /// ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) ->
    /// Tensor`
    #[inline]
    pub fn logspace_scalar_tensor_with(start: impl Into<Scalar>, end: &Tensor, steps: i64,
        with: options::LogspaceScalarTensor) -> Result<Tensor> {
        call!(atg_logspace_scalar_tensor[result](&start.into().raw(), end.raw(), steps,
            with.base.unwrap_or(10.0), with.dtype.raw(), with.layout.raw(), with.device.raw(),
            pointer(&with.pin_memory)))
    }

    /// `aten::logspace.out(Scalar start, Scalar end, int steps, float base=10.0, *, Tensor(a!) out)
    /// -> Tensor(a!)`
    #[inline]
    pub fn logspace_out(start: impl Into<Scalar>, end: impl Into<Scalar>, steps: i64,
        out: &Tensor) -> Result<Tensor> {
        Self::logspace_out_with(start, end, steps, out, Default::default())
    }

    /// `aten::logspace.out(Scalar start, Scalar end, int steps, float base=10.0, *, Tensor(a!) out)
    /// -> Tensor(a!)`
    #[inline]
    pub fn logspace_out_with(start: impl Into<Scalar>, end: impl Into<Scalar>, steps: i64,
        out: &Tensor, with: options::LogspaceOut) -> Result<Tensor> {
        call!(atg_logspace_out[result](&start.into().raw(), &end.into().raw(), steps,
            with.base.unwrap_or(10.0), out.raw()))
    }

    /// `aten::logspace.Tensor_Tensor_out(Tensor start, Tensor end, int steps, float base=10.0, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn logspace_tensor_tensor_out(&self, end: &Tensor, steps: i64,
        out: &Tensor) -> Result<Tensor> {
        Self::logspace_tensor_tensor_out_with(self, end, steps, out, Default::default())
    }

    /// `aten::logspace.Tensor_Tensor_out(Tensor start, Tensor end, int steps, float base=10.0, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn logspace_tensor_tensor_out_with(&self, end: &Tensor, steps: i64, out: &Tensor,
        with: options::LogspaceTensorTensorOut) -> Result<Tensor> {
        call!(atg_logspace_tensor_tensor_out[result](self.raw(), end.raw(), steps,
            with.base.unwrap_or(10.0), out.raw()))
    }

    /// `aten::logspace.Tensor_Scalar_out(Tensor start, Scalar end, int steps, float base=10.0, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn logspace_tensor_scalar_out(&self, end: impl Into<Scalar>, steps: i64,
        out: &Tensor) -> Result<Tensor> {
        Self::logspace_tensor_scalar_out_with(self, end, steps, out, Default::default())
    }

    /// `aten::logspace.Tensor_Scalar_out(Tensor start, Scalar end, int steps, float base=10.0, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn logspace_tensor_scalar_out_with(&self, end: impl Into<Scalar>, steps: i64, out: &Tensor,
        with: options::LogspaceTensorScalarOut) -> Result<Tensor> {
        call!(atg_logspace_tensor_scalar_out[result](self.raw(), &end.into().raw(), steps,
            with.base.unwrap_or(10.0), out.raw()))
    }

    /// `aten::logspace.Scalar_Tensor_out(Scalar start, Tensor end, int steps, float base=10.0, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn logspace_scalar_tensor_out(start: impl Into<Scalar>, end: &Tensor, steps: i64,
        out: &Tensor) -> Result<Tensor> {
        Self::logspace_scalar_tensor_out_with(start, end, steps, out, Default::default())
    }

    /// `aten::logspace.Scalar_Tensor_out(Scalar start, Tensor end, int steps, float base=10.0, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn logspace_scalar_tensor_out_with(start: impl Into<Scalar>, end: &Tensor, steps: i64,
        out: &Tensor, with: options::LogspaceScalarTensorOut) -> Result<Tensor> {
        call!(atg_logspace_scalar_tensor_out[result](&start.into().raw(), end.raw(), steps,
            with.base.unwrap_or(10.0), out.raw()))
    }

    /// `aten::log_softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor`
    #[inline]
    pub fn log_softmax(&self, dim: i64) -> Result<Tensor> {
        Self::log_softmax_with(self, dim, Default::default())
    }

    /// `aten::log_softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor`
    #[inline]
    pub fn log_softmax_with(&self, dim: i64, with: options::LogSoftmax) -> Result<Tensor> {
        call!(atg_log_softmax[result](self.raw(), dim, with.dtype.raw()))
    }

    /// `aten::log_softmax.int_out(Tensor self, int dim, ScalarType? dtype=None, *, Tensor(a!) out)
    /// -> Tensor(a!)`
    #[inline]
    pub fn log_softmax_int_out(&self, dim: i64, out: &Tensor) -> Result<Tensor> {
        Self::log_softmax_int_out_with(self, dim, out, Default::default())
    }

    /// `aten::log_softmax.int_out(Tensor self, int dim, ScalarType? dtype=None, *, Tensor(a!) out)
    /// -> Tensor(a!)`
    #[inline]
    pub fn log_softmax_int_out_with(&self, dim: i64, out: &Tensor,
        with: options::LogSoftmaxIntOut) -> Result<Tensor> {
        call!(atg_log_softmax_int_out[result](self.raw(), dim, with.dtype.raw(), out.raw()))
    }

    /// `aten::_log_softmax_backward_data(Tensor grad_output, Tensor output, int dim, ScalarType
    /// input_dtype) -> Tensor`
    #[inline]
    pub fn internal_log_softmax_backward_data(&self, output: &Tensor, dim: i64,
        input_dtype: Dtype) -> Result<Tensor> {
        call!(atg_internal_log_softmax_backward_data[result](self.raw(), output.raw(), dim,
            input_dtype.raw()))
    }

    /// `aten::_log_softmax_backward_data.out(Tensor grad_output, Tensor output, int dim, ScalarType
    /// input_dtype, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn internal_log_softmax_backward_data_out(&self, output: &Tensor, dim: i64,
        input_dtype: Dtype, out: &Tensor) -> Result<Tensor> {
        call!(atg_internal_log_softmax_backward_data_out[result](self.raw(), output.raw(), dim,
            input_dtype.raw(), out.raw()))
    }

    /// `aten::logcumsumexp(Tensor self, int dim) -> Tensor`
    #[inline]
    pub fn logcumsumexp(&self, dim: i64) -> Result<Tensor> {
        call!(atg_logcumsumexp[result](self.raw(), dim))
    }

    /// `aten::logcumsumexp.out(Tensor self, int dim, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn logcumsumexp_out(&self, dim: i64, out: &Tensor) -> Result<Tensor> {
        call!(atg_logcumsumexp_out[result](self.raw(), dim, out.raw()))
    }

    /// `aten::logsumexp(Tensor self, int[1] dim, bool keepdim=False) -> Tensor`
    #[inline]
    pub fn logsumexp(&self, dim: &[i64]) -> Result<Tensor> {
        Self::logsumexp_with(self, dim, Default::default())
    }

    /// `aten::logsumexp(Tensor self, int[1] dim, bool keepdim=False) -> Tensor`
    #[inline]
    pub fn logsumexp_with(&self, dim: &[i64], with: options::Logsumexp) -> Result<Tensor> {
        call!(atg_logsumexp[result](self.raw(), dim.as_ptr(), dim.len(),
            with.keepdim.unwrap_or(false)))
    }

    /// `aten::logsumexp.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn logsumexp_out(&self, dim: &[i64], out: &Tensor) -> Result<Tensor> {
        Self::logsumexp_out_with(self, dim, out, Default::default())
    }

    /// `aten::logsumexp.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn logsumexp_out_with(&self, dim: &[i64], out: &Tensor,
        with: options::LogsumexpOut) -> Result<Tensor> {
        call!(atg_logsumexp_out[result](self.raw(), dim.as_ptr(), dim.len(),
            with.keepdim.unwrap_or(false), out.raw()))
    }

    /// `aten::margin_ranking_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0,
    /// int reduction=Mean) -> Tensor`
    #[inline]
    pub fn margin_ranking_loss(&self, input2: &Tensor, target: &Tensor) -> Result<Tensor> {
        Self::margin_ranking_loss_with(self, input2, target, Default::default())
    }

    /// `aten::margin_ranking_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0,
    /// int reduction=Mean) -> Tensor`
    #[inline]
    pub fn margin_ranking_loss_with(&self, input2: &Tensor, target: &Tensor,
        with: options::MarginRankingLoss) -> Result<Tensor> {
        call!(atg_margin_ranking_loss[result](self.raw(), input2.raw(), target.raw(),
            with.margin.unwrap_or(0.0), with.reduction.unwrap_or(1)))
    }

    /// `aten::matmul(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn matmul(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_matmul[result](self.raw(), other.raw()))
    }

    /// `aten::matmul_backward(Tensor grad, Tensor self, Tensor other, bool[2] mask) -> (Tensor,
    /// Tensor)`
    #[inline]
    pub fn matmul_backward(&self, self_: &Tensor, other: &Tensor,
        mask: &[bool]) -> Result<(Tensor, Tensor)> {
        call!(atg_matmul_backward[result_0, result_1](self.raw(), self_.raw(), other.raw(),
            mask.as_ptr(), mask.len()))
    }

    /// `aten::matmul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn matmul_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_matmul_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::matrix_power(Tensor self, int n) -> Tensor`
    #[inline]
    pub fn matrix_power(&self, n: i64) -> Result<Tensor> {
        call!(atg_matrix_power[result](self.raw(), n))
    }

    /// `aten::matrix_power.out(Tensor self, int n, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn matrix_power_out(&self, n: i64, out: &Tensor) -> Result<Tensor> {
        call!(atg_matrix_power_out[result](self.raw(), n, out.raw()))
    }

    /// `aten::matrix_exp(Tensor self) -> Tensor`
    #[inline]
    pub fn matrix_exp(&self) -> Result<Tensor> {
        call!(atg_matrix_exp[result](self.raw()))
    }

    /// `aten::matrix_exp_backward(Tensor self, Tensor grad) -> Tensor`
    #[inline]
    pub fn matrix_exp_backward(&self, grad: &Tensor) -> Result<Tensor> {
        call!(atg_matrix_exp_backward[result](self.raw(), grad.raw()))
    }

    /// `aten::aminmax(Tensor self, *, int? dim=None, bool keepdim=False) -> (Tensor min, Tensor
    /// max)`
    #[inline]
    pub fn aminmax(&self) -> Result<(Tensor, Tensor)> {
        Self::aminmax_with(self, Default::default())
    }

    /// `aten::aminmax(Tensor self, *, int? dim=None, bool keepdim=False) -> (Tensor min, Tensor
    /// max)`
    #[inline]
    pub fn aminmax_with(&self, with: options::Aminmax) -> Result<(Tensor, Tensor)> {
        call!(atg_aminmax[result_min, result_max](self.raw(), pointer(&with.dim),
            with.keepdim.unwrap_or(false)))
    }

    /// `aten::aminmax.out(Tensor self, *, int? dim=None, bool keepdim=False, Tensor(a!) min,
    /// Tensor(b!) max) -> (Tensor(a!) min, Tensor(b!) max)`
    #[inline]
    pub fn aminmax_out(&self, min: &Tensor, max: &Tensor) -> Result<(Tensor, Tensor)> {
        Self::aminmax_out_with(self, min, max, Default::default())
    }

    /// `aten::aminmax.out(Tensor self, *, int? dim=None, bool keepdim=False, Tensor(a!) min,
    /// Tensor(b!) max) -> (Tensor(a!) min, Tensor(b!) max)`
    #[inline]
    pub fn aminmax_out_with(&self, min: &Tensor, max: &Tensor,
        with: options::AminmaxOut) -> Result<(Tensor, Tensor)> {
        call!(atg_aminmax_out[result_min, result_max](self.raw(), pointer(&with.dim),
            with.keepdim.unwrap_or(false), min.raw(), max.raw()))
    }

    /// `aten::max.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)`
    #[inline]
    pub fn max_dim(&self, dim: i64) -> Result<(Tensor, Tensor)> {
        Self::max_dim_with(self, dim, Default::default())
    }

    /// `aten::max.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)`
    #[inline]
    pub fn max_dim_with(&self, dim: i64, with: options::MaxDim) -> Result<(Tensor, Tensor)> {
        call!(atg_max_dim[result_values, result_indices](self.raw(), dim,
            with.keepdim.unwrap_or(false)))
    }

    /// `aten::max.dim_max(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) max, Tensor(b!)
    /// max_values) -> (Tensor(a!) values, Tensor(b!) indices)`
    #[inline]
    pub fn max_dim_max(&self, dim: i64, max: &Tensor,
        max_values: &Tensor) -> Result<(Tensor, Tensor)> {
        Self::max_dim_max_with(self, dim, max, max_values, Default::default())
    }

    /// `aten::max.dim_max(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) max, Tensor(b!)
    /// max_values) -> (Tensor(a!) values, Tensor(b!) indices)`
    #[inline]
    pub fn max_dim_max_with(&self, dim: i64, max: &Tensor, max_values: &Tensor,
        with: options::MaxDimMax) -> Result<(Tensor, Tensor)> {
        call!(atg_max_dim_max[result_values, result_indices](self.raw(), dim,
            with.keepdim.unwrap_or(false), max.raw(), max_values.raw()))
    }

    /// `aten::value_selecting_reduction_backward(Tensor grad, int dim, Tensor indices, SymInt[]
    /// sizes, bool keepdim) -> Tensor`
    #[inline]
    pub fn value_selecting_reduction_backward(&self, dim: i64, indices: &Tensor, sizes: &[i64],
        keepdim: bool) -> Result<Tensor> {
        call!(atg_value_selecting_reduction_backward[result](self.raw(), dim, indices.raw(),
            sizes.as_ptr(), sizes.len(), keepdim))
    }

    /// `aten::amax(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor`
    #[inline]
    pub fn amax(&self) -> Result<Tensor> {
        Self::amax_with(self, Default::default())
    }

    /// `aten::amax(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor`
    #[inline]
    pub fn amax_with(&self, with: options::Amax) -> Result<Tensor> {
        call!(atg_amax[result](self.raw(), start(with.dim), length(with.dim),
            with.keepdim.unwrap_or(false)))
    }

    /// `aten::amax.out(Tensor self, int[1] dim=[], bool keepdim=False, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn amax_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::amax_out_with(self, out, Default::default())
    }

    /// `aten::amax.out(Tensor self, int[1] dim=[], bool keepdim=False, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn amax_out_with(&self, out: &Tensor, with: options::AmaxOut) -> Result<Tensor> {
        call!(atg_amax_out[result](self.raw(), start(with.dim), length(with.dim),
            with.keepdim.unwrap_or(false), out.raw()))
    }

    /// `aten::max_pool1d_with_indices(Tensor self, int[1] kernel_size, int[1] stride=[], int[1]
    /// padding=0, int[1] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)`
    #[inline]
    pub fn max_pool1d_with_indices(&self, kernel_size: &[i64]) -> Result<(Tensor, Tensor)> {
        Self::max_pool1d_with_indices_with(self, kernel_size, Default::default())
    }

    /// `aten::max_pool1d_with_indices(Tensor self, int[1] kernel_size, int[1] stride=[], int[1]
    /// padding=0, int[1] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)`
    #[inline]
    pub fn max_pool1d_with_indices_with(&self, kernel_size: &[i64],
        with: options::MaxPool1dWithIndices) -> Result<(Tensor, Tensor)> {
        call!(atg_max_pool1d_with_indices[result_0, result_1](self.raw(),
            kernel_size.as_ptr(), kernel_size.len(), start(with.stride), length(with.stride),
            start(with.padding), length(with.padding), start(with.dilation), length(with.dilation),
            with.ceil_mode.unwrap_or(false)))
    }

    /// `aten::max_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0,
    /// int[1] dilation=1, bool ceil_mode=False) -> Tensor`
    #[inline]
    pub fn max_pool1d(&self, kernel_size: &[i64]) -> Result<Tensor> {
        Self::max_pool1d_with(self, kernel_size, Default::default())
    }

    /// `aten::max_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0,
    /// int[1] dilation=1, bool ceil_mode=False) -> Tensor`
    #[inline]
    pub fn max_pool1d_with(&self, kernel_size: &[i64], with: options::MaxPool1d) -> Result<Tensor> {
        call!(atg_max_pool1d[result](self.raw(), kernel_size.as_ptr(), kernel_size.len(),
            start(with.stride), length(with.stride), start(with.padding), length(with.padding),
            start(with.dilation), length(with.dilation), with.ceil_mode.unwrap_or(false)))
    }

    /// `aten::max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0,
    /// int[2] dilation=1, bool ceil_mode=False) -> Tensor`
    #[inline]
    pub fn max_pool2d(&self, kernel_size: &[i64]) -> Result<Tensor> {
        Self::max_pool2d_with(self, kernel_size, Default::default())
    }

    /// `aten::max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0,
    /// int[2] dilation=1, bool ceil_mode=False) -> Tensor`
    #[inline]
    pub fn max_pool2d_with(&self, kernel_size: &[i64], with: options::MaxPool2d) -> Result<Tensor> {
        call!(atg_max_pool2d[result](self.raw(), kernel_size.as_ptr(), kernel_size.len(),
            start(with.stride), length(with.stride), start(with.padding), length(with.padding),
            start(with.dilation), length(with.dilation), with.ceil_mode.unwrap_or(false)))
    }

    /// `aten::max_pool2d_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2]
    /// stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor`
    #[inline]
    pub fn max_pool2d_backward(&self, self_: &Tensor, kernel_size: &[i64]) -> Result<Tensor> {
        Self::max_pool2d_backward_with(self, self_, kernel_size, Default::default())
    }

    /// `aten::max_pool2d_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2]
    /// stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor`
    #[inline]
    pub fn max_pool2d_backward_with(&self, self_: &Tensor, kernel_size: &[i64],
        with: options::MaxPool2dBackward) -> Result<Tensor> {
        call!(atg_max_pool2d_backward[result](self.raw(), self_.raw(),
            kernel_size.as_ptr(), kernel_size.len(), start(with.stride), length(with.stride),
            start(with.padding), length(with.padding), start(with.dilation), length(with.dilation),
            with.ceil_mode.unwrap_or(false)))
    }

    /// `aten::quantized_max_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1]
    /// padding=0, int[1] dilation=1, bool ceil_mode=False) -> Tensor`
    #[inline]
    pub fn quantized_max_pool1d(&self, kernel_size: &[i64]) -> Result<Tensor> {
        Self::quantized_max_pool1d_with(self, kernel_size, Default::default())
    }

    /// `aten::quantized_max_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1]
    /// padding=0, int[1] dilation=1, bool ceil_mode=False) -> Tensor`
    #[inline]
    pub fn quantized_max_pool1d_with(&self, kernel_size: &[i64],
        with: options::QuantizedMaxPool1d) -> Result<Tensor> {
        call!(atg_quantized_max_pool1d[result](self.raw(), kernel_size.as_ptr(), kernel_size.len(),
            start(with.stride), length(with.stride), start(with.padding), length(with.padding),
            start(with.dilation), length(with.dilation), with.ceil_mode.unwrap_or(false)))
    }

    /// `aten::quantized_max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2]
    /// padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor`
    #[inline]
    pub fn quantized_max_pool2d(&self, kernel_size: &[i64]) -> Result<Tensor> {
        Self::quantized_max_pool2d_with(self, kernel_size, Default::default())
    }

    /// `aten::quantized_max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2]
    /// padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor`
    #[inline]
    pub fn quantized_max_pool2d_with(&self, kernel_size: &[i64],
        with: options::QuantizedMaxPool2d) -> Result<Tensor> {
        call!(atg_quantized_max_pool2d[result](self.raw(), kernel_size.as_ptr(), kernel_size.len(),
            start(with.stride), length(with.stride), start(with.padding), length(with.padding),
            start(with.dilation), length(with.dilation), with.ceil_mode.unwrap_or(false)))
    }

    /// `aten::quantized_max_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3]
    /// padding=0, int[3] dilation=1, bool ceil_mode=False) -> Tensor`
    #[inline]
    pub fn quantized_max_pool3d(&self, kernel_size: &[i64]) -> Result<Tensor> {
        Self::quantized_max_pool3d_with(self, kernel_size, Default::default())
    }

    /// `aten::quantized_max_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3]
    /// padding=0, int[3] dilation=1, bool ceil_mode=False) -> Tensor`
    #[inline]
    pub fn quantized_max_pool3d_with(&self, kernel_size: &[i64],
        with: options::QuantizedMaxPool3d) -> Result<Tensor> {
        call!(atg_quantized_max_pool3d[result](self.raw(), kernel_size.as_ptr(), kernel_size.len(),
            start(with.stride), length(with.stride), start(with.padding), length(with.padding),
            start(with.dilation), length(with.dilation), with.ceil_mode.unwrap_or(false)))
    }

    /// `aten::max_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0,
    /// int[3] dilation=1, bool ceil_mode=False) -> Tensor`
    #[inline]
    pub fn max_pool3d(&self, kernel_size: &[i64]) -> Result<Tensor> {
        Self::max_pool3d_with(self, kernel_size, Default::default())
    }

    /// `aten::max_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0,
    /// int[3] dilation=1, bool ceil_mode=False) -> Tensor`
    #[inline]
    pub fn max_pool3d_with(&self, kernel_size: &[i64], with: options::MaxPool3d) -> Result<Tensor> {
        call!(atg_max_pool3d[result](self.raw(), kernel_size.as_ptr(), kernel_size.len(),
            start(with.stride), length(with.stride), start(with.padding), length(with.padding),
            start(with.dilation), length(with.dilation), with.ceil_mode.unwrap_or(false)))
    }

    /// `aten::mean(Tensor self, *, ScalarType? dtype=None) -> Tensor`
    #[inline]
    pub fn mean(&self) -> Result<Tensor> {
        Self::mean_with(self, Default::default())
    }

    /// `aten::mean(Tensor self, *, ScalarType? dtype=None) -> Tensor`
    #[inline]
    pub fn mean_with(&self, with: options::Mean) -> Result<Tensor> {
        call!(atg_mean[result](self.raw(), with.dtype.raw()))
    }

    /// `aten::mean.dtype_out(Tensor self, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn mean_dtype_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::mean_dtype_out_with(self, out, Default::default())
    }

    /// `aten::mean.dtype_out(Tensor self, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn mean_dtype_out_with(&self, out: &Tensor, with: options::MeanDtypeOut) -> Result<Tensor> {
        call!(atg_mean_dtype_out[result](self.raw(), with.dtype.raw(), out.raw()))
    }

    /// `aten::mean.dim(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) ->
    /// Tensor`
    #[inline]
    pub fn mean_dim(&self, dim: Option<&[i64]>) -> Result<Tensor> {
        Self::mean_dim_with(self, dim, Default::default())
    }

    /// `aten::mean.dim(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) ->
    /// Tensor`
    #[inline]
    pub fn mean_dim_with(&self, dim: Option<&[i64]>, with: options::MeanDim) -> Result<Tensor> {
        call!(atg_mean_dim[result](self.raw(), start(dim), length(dim),
            with.keepdim.unwrap_or(false), with.dtype.raw()))
    }

    /// `aten::mean.out(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn mean_dim_out(&self, dim: Option<&[i64]>, out: &Tensor) -> Result<Tensor> {
        Self::mean_dim_out_with(self, dim, out, Default::default())
    }

    /// `aten::mean.out(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn mean_dim_out_with(&self, dim: Option<&[i64]>, out: &Tensor,
        with: options::MeanDimOut) -> Result<Tensor> {
        call!(atg_mean_dim_out[result](self.raw(), start(dim), length(dim),
            with.keepdim.unwrap_or(false), with.dtype.raw(), out.raw()))
    }

    /// `aten::nanmean(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None)
    /// -> Tensor`
    #[inline]
    pub fn nanmean(&self) -> Result<Tensor> {
        Self::nanmean_with(self, Default::default())
    }

    /// `aten::nanmean(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None)
    /// -> Tensor`
    #[inline]
    pub fn nanmean_with(&self, with: options::Nanmean) -> Result<Tensor> {
        call!(atg_nanmean[result](self.raw(), start(with.dim), length(with.dim),
            with.keepdim.unwrap_or(false), with.dtype.raw()))
    }

    /// `aten::nanmean.out(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType?
    /// dtype=None, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn nanmean_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::nanmean_out_with(self, out, Default::default())
    }

    /// `aten::nanmean.out(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType?
    /// dtype=None, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn nanmean_out_with(&self, out: &Tensor, with: options::NanmeanOut) -> Result<Tensor> {
        call!(atg_nanmean_out[result](self.raw(), start(with.dim), length(with.dim),
            with.keepdim.unwrap_or(false), with.dtype.raw(), out.raw()))
    }

    /// `aten::median(Tensor self) -> Tensor`
    #[inline]
    pub fn median(&self) -> Result<Tensor> {
        call!(atg_median[result](self.raw()))
    }

    /// `aten::median.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor
    /// indices)`
    #[inline]
    pub fn median_dim(&self, dim: i64) -> Result<(Tensor, Tensor)> {
        Self::median_dim_with(self, dim, Default::default())
    }

    /// `aten::median.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor
    /// indices)`
    #[inline]
    pub fn median_dim_with(&self, dim: i64, with: options::MedianDim) -> Result<(Tensor, Tensor)> {
        call!(atg_median_dim[result_values, result_indices](self.raw(), dim,
            with.keepdim.unwrap_or(false)))
    }

    /// `aten::median.dim_values(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) values,
    /// Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`
    #[inline]
    pub fn median_dim_values(&self, dim: i64, values: &Tensor,
        indices: &Tensor) -> Result<(Tensor, Tensor)> {
        Self::median_dim_values_with(self, dim, values, indices, Default::default())
    }

    /// `aten::median.dim_values(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) values,
    /// Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`
    #[inline]
    pub fn median_dim_values_with(&self, dim: i64, values: &Tensor, indices: &Tensor,
        with: options::MedianDimValues) -> Result<(Tensor, Tensor)> {
        call!(atg_median_dim_values[result_values, result_indices](self.raw(), dim,
            with.keepdim.unwrap_or(false), values.raw(), indices.raw()))
    }

    /// `aten::nanmedian(Tensor self) -> Tensor`
    #[inline]
    pub fn nanmedian(&self) -> Result<Tensor> {
        call!(atg_nanmedian[result](self.raw()))
    }

    /// `aten::nanmedian.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor
    /// indices)`
    #[inline]
    pub fn nanmedian_dim(&self, dim: i64) -> Result<(Tensor, Tensor)> {
        Self::nanmedian_dim_with(self, dim, Default::default())
    }

    /// `aten::nanmedian.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor
    /// indices)`
    #[inline]
    pub fn nanmedian_dim_with(&self, dim: i64,
        with: options::NanmedianDim) -> Result<(Tensor, Tensor)> {
        call!(atg_nanmedian_dim[result_values, result_indices](self.raw(), dim,
            with.keepdim.unwrap_or(false)))
    }

    /// `aten::nanmedian.dim_values(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) values,
    /// Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`
    #[inline]
    pub fn nanmedian_dim_values(&self, dim: i64, values: &Tensor,
        indices: &Tensor) -> Result<(Tensor, Tensor)> {
        Self::nanmedian_dim_values_with(self, dim, values, indices, Default::default())
    }

    /// `aten::nanmedian.dim_values(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) values,
    /// Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`
    #[inline]
    pub fn nanmedian_dim_values_with(&self, dim: i64, values: &Tensor, indices: &Tensor,
        with: options::NanmedianDimValues) -> Result<(Tensor, Tensor)> {
        call!(atg_nanmedian_dim_values[result_values, result_indices](self.raw(), dim,
            with.keepdim.unwrap_or(false), values.raw(), indices.raw()))
    }

    /// `aten::min.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)`
    #[inline]
    pub fn min_dim(&self, dim: i64) -> Result<(Tensor, Tensor)> {
        Self::min_dim_with(self, dim, Default::default())
    }

    /// `aten::min.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)`
    #[inline]
    pub fn min_dim_with(&self, dim: i64, with: options::MinDim) -> Result<(Tensor, Tensor)> {
        call!(atg_min_dim[result_values, result_indices](self.raw(), dim,
            with.keepdim.unwrap_or(false)))
    }

    /// `aten::min.dim_min(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) min, Tensor(b!)
    /// min_indices) -> (Tensor(a!) values, Tensor(b!) indices)`
    #[inline]
    pub fn min_dim_min(&self, dim: i64, min: &Tensor,
        min_indices: &Tensor) -> Result<(Tensor, Tensor)> {
        Self::min_dim_min_with(self, dim, min, min_indices, Default::default())
    }

    /// `aten::min.dim_min(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) min, Tensor(b!)
    /// min_indices) -> (Tensor(a!) values, Tensor(b!) indices)`
    #[inline]
    pub fn min_dim_min_with(&self, dim: i64, min: &Tensor, min_indices: &Tensor,
        with: options::MinDimMin) -> Result<(Tensor, Tensor)> {
        call!(atg_min_dim_min[result_values, result_indices](self.raw(), dim,
            with.keepdim.unwrap_or(false), min.raw(), min_indices.raw()))
    }

    /// `aten::amin(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor`
    #[inline]
    pub fn amin(&self) -> Result<Tensor> {
        Self::amin_with(self, Default::default())
    }

    /// `aten::amin(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor`
    #[inline]
    pub fn amin_with(&self, with: options::Amin) -> Result<Tensor> {
        call!(atg_amin[result](self.raw(), start(with.dim), length(with.dim),
            with.keepdim.unwrap_or(false)))
    }

    /// `aten::amin.out(Tensor self, int[1] dim=[], bool keepdim=False, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn amin_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::amin_out_with(self, out, Default::default())
    }

    /// `aten::amin.out(Tensor self, int[1] dim=[], bool keepdim=False, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn amin_out_with(&self, out: &Tensor, with: options::AminOut) -> Result<Tensor> {
        call!(atg_amin_out[result](self.raw(), start(with.dim), length(with.dim),
            with.keepdim.unwrap_or(false), out.raw()))
    }

    /// `aten::mm(Tensor self, Tensor mat2) -> Tensor`
    #[inline]
    pub fn mm(&self, mat2: &Tensor) -> Result<Tensor> {
        call!(atg_mm[result](self.raw(), mat2.raw()))
    }

    /// `aten::mm.out(Tensor self, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn mm_out(&self, mat2: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_mm_out[result](self.raw(), mat2.raw(), out.raw()))
    }

    /// `aten::mm.dtype(Tensor self, Tensor mat2, ScalarType out_dtype) -> Tensor`
    #[inline]
    pub fn mm_dtype(&self, mat2: &Tensor, out_dtype: Dtype) -> Result<Tensor> {
        call!(atg_mm_dtype[result](self.raw(), mat2.raw(), out_dtype.raw()))
    }

    /// `aten::mm.dtype_out(Tensor self, Tensor mat2, ScalarType out_dtype, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn mm_dtype_out(&self, mat2: &Tensor, out_dtype: Dtype, out: &Tensor) -> Result<Tensor> {
        call!(atg_mm_dtype_out[result](self.raw(), mat2.raw(), out_dtype.raw(), out.raw()))
    }

    /// `aten::mode(Tensor self, int dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)`
    #[inline]
    pub fn mode(&self) -> Result<(Tensor, Tensor)> {
        Self::mode_with(self, Default::default())
    }

    /// `aten::mode(Tensor self, int dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)`
    #[inline]
    pub fn mode_with(&self, with: options::Mode) -> Result<(Tensor, Tensor)> {
        call!(atg_mode[result_values, result_indices](self.raw(), with.dim.unwrap_or(-1),
            with.keepdim.unwrap_or(false)))
    }

    /// `aten::mode.values(Tensor self, int dim=-1, bool keepdim=False, *, Tensor(a!) values,
    /// Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`
    #[inline]
    pub fn mode_values(&self, values: &Tensor, indices: &Tensor) -> Result<(Tensor, Tensor)> {
        Self::mode_values_with(self, values, indices, Default::default())
    }

    /// `aten::mode.values(Tensor self, int dim=-1, bool keepdim=False, *, Tensor(a!) values,
    /// Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`
    #[inline]
    pub fn mode_values_with(&self, values: &Tensor, indices: &Tensor,
        with: options::ModeValues) -> Result<(Tensor, Tensor)> {
        call!(atg_mode_values[result_values, result_indices](self.raw(), with.dim.unwrap_or(-1),
            with.keepdim.unwrap_or(false), values.raw(), indices.raw()))
    }

    /// `aten::mul.Tensor(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn mul(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_mul[result](self.raw(), other.raw()))
    }

    /// `aten::mul_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    #[inline]
    pub fn mul_(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_mul_[result](self.raw(), other.raw()))
    }

    /// `aten::mul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn mul_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_mul_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::mul.Scalar(Tensor self, Scalar other) -> Tensor`
    #[inline]
    pub fn mul_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_mul_scalar[result](self.raw(), &other.into().raw()))
    }

    /// `aten::mul_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    #[inline]
    pub fn mul_scalar_(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_mul_scalar_[result](self.raw(), &other.into().raw()))
    }

    /// `aten::multiply.Tensor(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn multiply(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_multiply[result](self.raw(), other.raw()))
    }

    /// `aten::multiply_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    #[inline]
    pub fn multiply_(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_multiply_[result](self.raw(), other.raw()))
    }

    /// `aten::multiply.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn multiply_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_multiply_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::multiply.Scalar(Tensor self, Scalar other) -> Tensor`
    #[inline]
    pub fn multiply_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_multiply_scalar[result](self.raw(), &other.into().raw()))
    }

    /// `aten::multiply_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    #[inline]
    pub fn multiply_scalar_(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_multiply_scalar_[result](self.raw(), &other.into().raw()))
    }

    /// `aten::mv(Tensor self, Tensor vec) -> Tensor`
    #[inline]
    pub fn mv(&self, vec: &Tensor) -> Result<Tensor> {
        call!(atg_mv[result](self.raw(), vec.raw()))
    }

    /// `aten::mv.out(Tensor self, Tensor vec, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn mv_out(&self, vec: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_mv_out[result](self.raw(), vec.raw(), out.raw()))
    }

    /// `aten::mvlgamma.out(Tensor self, int p, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn mvlgamma_out(&self, p: i64, out: &Tensor) -> Result<Tensor> {
        call!(atg_mvlgamma_out[result](self.raw(), p, out.raw()))
    }

    /// `aten::mvlgamma(Tensor self, int p) -> Tensor`
    #[inline]
    pub fn mvlgamma(&self, p: i64) -> Result<Tensor> {
        call!(atg_mvlgamma[result](self.raw(), p))
    }

    /// `aten::mvlgamma_(Tensor(a!) self, int p) -> Tensor(a!)`
    #[inline]
    pub fn mvlgamma_(&self, p: i64) -> Result<Tensor> {
        call!(atg_mvlgamma_[result](self.raw(), p))
    }

    /// `aten::narrow_copy(Tensor self, int dim, SymInt start, SymInt length) -> Tensor`
    #[inline]
    pub fn narrow_copy(&self, dim: i64, start: i64, length: i64) -> Result<Tensor> {
        call!(atg_narrow_copy[result](self.raw(), dim, start, length))
    }

    /// `aten::narrow_copy.out(Tensor self, int dim, SymInt start, SymInt length, *, Tensor(a!) out)
    /// -> Tensor(a!)`
    #[inline]
    pub fn narrow_copy_out(&self, dim: i64, start: i64, length: i64,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_narrow_copy_out[result](self.raw(), dim, start, length, out.raw()))
    }

    /// `aten::narrow(Tensor(a) self, int dim, SymInt start, SymInt length) -> Tensor(a)`
    #[inline]
    pub fn narrow(&self, dim: i64, start: i64, length: i64) -> Result<Tensor> {
        call!(atg_narrow[result](self.raw(), dim, start, length))
    }

    /// `aten::narrow.Tensor(Tensor(a) self, int dim, Tensor start, SymInt length) -> Tensor(a)`
    #[inline]
    pub fn narrow_tensor(&self, dim: i64, start: &Tensor, length: i64) -> Result<Tensor> {
        call!(atg_narrow_tensor[result](self.raw(), dim, start.raw(), length))
    }

    /// `aten::native_batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean,
    /// Tensor? running_var, bool training, float momentum, float eps) -> (Tensor, Tensor, Tensor)`
    #[inline]
    pub fn native_batch_norm(&self, weight: Option<&Tensor>, bias: Option<&Tensor>,
        running_mean: Option<&Tensor>, running_var: Option<&Tensor>, training: bool, momentum: f64,
        eps: f64) -> Result<(Tensor, Tensor, Tensor)> {
        call!(atg_native_batch_norm[result_0, result_1, result_2](self.raw(), weight.raw(),
            bias.raw(), running_mean.raw(), running_var.raw(), training, momentum, eps))
    }

    /// `aten::native_batch_norm.out(Tensor input, Tensor? weight, Tensor? bias, Tensor?
    /// running_mean, Tensor? running_var, bool training, float momentum, float eps, *, Tensor(a!)
    /// out, Tensor(b!) save_mean, Tensor(c!) save_invstd) -> (Tensor(a!), Tensor(b!), Tensor(c!))`
    #[inline]
    pub fn native_batch_norm_out(&self, weight: Option<&Tensor>, bias: Option<&Tensor>,
        running_mean: Option<&Tensor>, running_var: Option<&Tensor>, training: bool, momentum: f64,
        eps: f64, out: &Tensor, save_mean: &Tensor,
        save_invstd: &Tensor) -> Result<(Tensor, Tensor, Tensor)> {
        call!(atg_native_batch_norm_out[result_0, result_1, result_2](self.raw(), weight.raw(),
            bias.raw(), running_mean.raw(), running_var.raw(), training, momentum, eps, out.raw(),
            save_mean.raw(), save_invstd.raw()))
    }

    /// `aten::batch_norm_stats(Tensor input, float eps) -> (Tensor, Tensor)`
    #[inline]
    pub fn batch_norm_stats(&self, eps: f64) -> Result<(Tensor, Tensor)> {
        call!(atg_batch_norm_stats[result_0, result_1](self.raw(), eps))
    }

    /// `aten::batch_norm_elemt(Tensor input, Tensor? weight, Tensor? bias, Tensor mean, Tensor
    /// invstd, float eps) -> Tensor`
    #[inline]
    pub fn batch_norm_elemt(&self, weight: Option<&Tensor>, bias: Option<&Tensor>, mean: &Tensor,
        invstd: &Tensor, eps: f64) -> Result<Tensor> {
        call!(atg_batch_norm_elemt[result](self.raw(), weight.raw(), bias.raw(), mean.raw(),
            invstd.raw(), eps))
    }

    /// `aten::batch_norm_elemt.out(Tensor input, Tensor? weight, Tensor? bias, Tensor mean, Tensor
    /// invstd, float eps, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn batch_norm_elemt_out(&self, weight: Option<&Tensor>, bias: Option<&Tensor>,
        mean: &Tensor, invstd: &Tensor, eps: f64, out: &Tensor) -> Result<Tensor> {
        call!(atg_batch_norm_elemt_out[result](self.raw(), weight.raw(), bias.raw(), mean.raw(),
            invstd.raw(), eps, out.raw()))
    }

    /// `aten::batch_norm_gather_stats(Tensor input, Tensor mean, Tensor invstd, Tensor?
    /// running_mean, Tensor? running_var, float momentum, float eps, int count) -> (Tensor,
    /// Tensor)`
    #[inline]
    pub fn batch_norm_gather_stats(&self, mean: &Tensor, invstd: &Tensor,
        running_mean: Option<&Tensor>, running_var: Option<&Tensor>, momentum: f64, eps: f64,
        count: i64) -> Result<(Tensor, Tensor)> {
        call!(atg_batch_norm_gather_stats[result_0, result_1](self.raw(), mean.raw(), invstd.raw(),
            running_mean.raw(), running_var.raw(), momentum, eps, count))
    }

    /// `aten::batch_norm_gather_stats_with_counts(Tensor input, Tensor mean, Tensor invstd, Tensor?
    /// running_mean, Tensor? running_var, float momentum, float eps, Tensor counts) -> (Tensor,
    /// Tensor)`
    #[inline]
    pub fn batch_norm_gather_stats_with_counts(&self, mean: &Tensor, invstd: &Tensor,
        running_mean: Option<&Tensor>, running_var: Option<&Tensor>, momentum: f64, eps: f64,
        counts: &Tensor) -> Result<(Tensor, Tensor)> {
        call!(atg_batch_norm_gather_stats_with_counts[result_0, result_1](self.raw(), mean.raw(),
            invstd.raw(), running_mean.raw(), running_var.raw(), momentum, eps, counts.raw()))
    }

    /// `aten::native_batch_norm_backward(Tensor grad_out, Tensor input, Tensor? weight, Tensor?
    /// running_mean, Tensor? running_var, Tensor? save_mean, Tensor? save_invstd, bool train, float
    /// eps, bool[3] output_mask) -> (Tensor, Tensor, Tensor)`
    #[inline]
    pub fn native_batch_norm_backward(&self, input: &Tensor, weight: Option<&Tensor>,
        running_mean: Option<&Tensor>, running_var: Option<&Tensor>, save_mean: Option<&Tensor>,
        save_invstd: Option<&Tensor>, train: bool, eps: f64,
        output_mask: &[bool]) -> Result<(Tensor, Tensor, Tensor)> {
        call!(atg_native_batch_norm_backward[result_0, result_1, result_2](self.raw(), input.raw(),
            weight.raw(), running_mean.raw(), running_var.raw(), save_mean.raw(), save_invstd.raw(),
            train, eps, output_mask.as_ptr(), output_mask.len()))
    }

    /// `aten::batch_norm_backward_reduce(Tensor grad_out, Tensor input, Tensor mean, Tensor invstd,
    /// Tensor? weight, bool input_g, bool weight_g, bool bias_g) -> (Tensor, Tensor, Tensor,
    /// Tensor)`
    #[inline]
    pub fn batch_norm_backward_reduce(&self, input: &Tensor, mean: &Tensor, invstd: &Tensor,
        weight: Option<&Tensor>, input_g: bool, weight_g: bool,
        bias_g: bool) -> Result<(Tensor, Tensor, Tensor, Tensor)> {
        call!(atg_batch_norm_backward_reduce[result_0, result_1, result_2, result_3](self.raw(),
            input.raw(), mean.raw(), invstd.raw(), weight.raw(), input_g, weight_g, bias_g))
    }

    /// `aten::batch_norm_backward_elemt(Tensor grad_out, Tensor input, Tensor mean, Tensor invstd,
    /// Tensor? weight, Tensor sum_dy, Tensor sum_dy_xmu, Tensor count) -> Tensor`
    #[inline]
    pub fn batch_norm_backward_elemt(&self, input: &Tensor, mean: &Tensor, invstd: &Tensor,
        weight: Option<&Tensor>, sum_dy: &Tensor, sum_dy_xmu: &Tensor,
        count: &Tensor) -> Result<Tensor> {
        call!(atg_batch_norm_backward_elemt[result](self.raw(), input.raw(), mean.raw(),
            invstd.raw(), weight.raw(), sum_dy.raw(), sum_dy_xmu.raw(), count.raw()))
    }

    /// `aten::batch_norm_update_stats(Tensor input, Tensor? running_mean, Tensor? running_var,
    /// float momentum) -> (Tensor, Tensor)`
    #[inline]
    pub fn batch_norm_update_stats(&self, running_mean: Option<&Tensor>,
        running_var: Option<&Tensor>, momentum: f64) -> Result<(Tensor, Tensor)> {
        call!(atg_batch_norm_update_stats[result_0, result_1](self.raw(), running_mean.raw(),
            running_var.raw(), momentum))
    }

    /// `aten::is_vulkan_available() -> bool`
    #[inline]
    pub fn is_vulkan_available() -> Result<bool> {
        call!(atg_is_vulkan_available[result]())
    }

    /// `aten::ones(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device?
    /// device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn ones(size: &[i64]) -> Result<Tensor> {
        Self::ones_with(size, Default::default())
    }

    /// `aten::ones(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device?
    /// device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn ones_with(size: &[i64], with: options::Ones) -> Result<Tensor> {
        call!(atg_ones[result](size.as_ptr(), size.len(), with.dtype.raw(), with.layout.raw(),
            with.device.raw(), pointer(&with.pin_memory)))
    }

    /// `aten::ones.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn ones_out(size: &[i64], out: &Tensor) -> Result<Tensor> {
        call!(atg_ones_out[result](size.as_ptr(), size.len(), out.raw()))
    }

    /// `aten::ones_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device?
    /// device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
    #[inline]
    pub fn ones_like(&self) -> Result<Tensor> {
        Self::ones_like_with(self, Default::default())
    }

    /// `aten::ones_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device?
    /// device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
    #[inline]
    pub fn ones_like_with(&self, with: options::OnesLike) -> Result<Tensor> {
        call!(atg_ones_like[result](self.raw(), with.dtype.raw(), with.layout.raw(),
            with.device.raw(), pointer(&with.pin_memory), with.memory_format.raw()))
    }

    /// `aten::pairwise_distance(Tensor x1, Tensor x2, float p=2, float eps=1e-06, bool
    /// keepdim=False) -> Tensor`
    #[inline]
    pub fn pairwise_distance(&self, x2: &Tensor) -> Result<Tensor> {
        Self::pairwise_distance_with(self, x2, Default::default())
    }

    /// `aten::pairwise_distance(Tensor x1, Tensor x2, float p=2, float eps=1e-06, bool
    /// keepdim=False) -> Tensor`
    #[inline]
    pub fn pairwise_distance_with(&self, x2: &Tensor,
        with: options::PairwiseDistance) -> Result<Tensor> {
        call!(atg_pairwise_distance[result](self.raw(), x2.raw(), with.p.unwrap_or(2.0),
            with.eps.unwrap_or(1e-06), with.keepdim.unwrap_or(false)))
    }

    /// `aten::cdist(Tensor x1, Tensor x2, float p=2, int? compute_mode=None) -> Tensor`
    #[inline]
    pub fn cdist(&self, x2: &Tensor) -> Result<Tensor> {
        Self::cdist_with(self, x2, Default::default())
    }

    /// `aten::cdist(Tensor x1, Tensor x2, float p=2, int? compute_mode=None) -> Tensor`
    #[inline]
    pub fn cdist_with(&self, x2: &Tensor, with: options::Cdist) -> Result<Tensor> {
        call!(atg_cdist[result](self.raw(), x2.raw(), with.p.unwrap_or(2.0),
            pointer(&with.compute_mode)))
    }

    /// `aten::pdist(Tensor self, float p=2) -> Tensor`
    #[inline]
    pub fn pdist(&self) -> Result<Tensor> {
        Self::pdist_with(self, Default::default())
    }

    /// `aten::pdist(Tensor self, float p=2) -> Tensor`
    #[inline]
    pub fn pdist_with(&self, with: options::Pdist) -> Result<Tensor> {
        call!(atg_pdist[result](self.raw(), with.p.unwrap_or(2.0)))
    }

    /// `aten::cosine_similarity(Tensor x1, Tensor x2, int dim=1, float eps=1e-08) -> Tensor`
    #[inline]
    pub fn cosine_similarity(&self, x2: &Tensor) -> Result<Tensor> {
        Self::cosine_similarity_with(self, x2, Default::default())
    }

    /// `aten::cosine_similarity(Tensor x1, Tensor x2, int dim=1, float eps=1e-08) -> Tensor`
    #[inline]
    pub fn cosine_similarity_with(&self, x2: &Tensor,
        with: options::CosineSimilarity) -> Result<Tensor> {
        call!(atg_cosine_similarity[result](self.raw(), x2.raw(), with.dim.unwrap_or(1),
            with.eps.unwrap_or(1e-08)))
    }

    /// `aten::permute(Tensor(a) self, int[] dims) -> Tensor(a)`
    #[inline]
    pub fn permute(&self, dims: &[i64]) -> Result<Tensor> {
        call!(atg_permute[result](self.raw(), dims.as_ptr(), dims.len()))
    }

    /// `aten::movedim.intlist(Tensor(a) self, int[] source, int[] destination) -> Tensor(a)`
    #[inline]
    pub fn movedim(&self, source: &[i64], destination: &[i64]) -> Result<Tensor> {
        call!(atg_movedim[result](self.raw(), source.as_ptr(), source.len(),
            destination.as_ptr(), destination.len()))
    }

    /// `aten::movedim.int(Tensor(a) self, int source, int destination) -> Tensor(a)`
    #[inline]
    pub fn movedim_int(&self, source: i64, destination: i64) -> Result<Tensor> {
        call!(atg_movedim_int[result](self.raw(), source, destination))
    }

    /// `aten::moveaxis.intlist(Tensor(a) self, int[] source, int[] destination) -> Tensor(a)`
    #[inline]
    pub fn moveaxis(&self, source: &[i64], destination: &[i64]) -> Result<Tensor> {
        call!(atg_moveaxis[result](self.raw(), source.as_ptr(), source.len(),
            destination.as_ptr(), destination.len()))
    }

    /// `aten::moveaxis.int(Tensor(a) self, int source, int destination) -> Tensor(a)`
    #[inline]
    pub fn moveaxis_int(&self, source: i64, destination: i64) -> Result<Tensor> {
        call!(atg_moveaxis_int[result](self.raw(), source, destination))
    }

    /// `aten::numpy_T(Tensor(a) self) -> Tensor(a)`
    #[inline]
    pub fn numpy_T(&self) -> Result<Tensor> {
        call!(atg_numpy_T[result](self.raw()))
    }

    /// `aten::matrix_H(Tensor(a) self) -> Tensor(a)`
    #[inline]
    pub fn matrix_H(&self) -> Result<Tensor> {
        call!(atg_matrix_H[result](self.raw()))
    }

    /// `aten::mT(Tensor(a) self) -> Tensor(a)`
    #[inline]
    pub fn mT(&self) -> Result<Tensor> {
        call!(atg_mT[result](self.raw()))
    }

    /// `aten::mH(Tensor(a) self) -> Tensor(a)`
    #[inline]
    pub fn mH(&self) -> Result<Tensor> {
        call!(atg_mH[result](self.raw()))
    }

    /// `aten::adjoint(Tensor(a) self) -> Tensor(a)`
    #[inline]
    pub fn adjoint(&self) -> Result<Tensor> {
        call!(atg_adjoint[result](self.raw()))
    }

    /// `aten::pixel_shuffle(Tensor self, int upscale_factor) -> Tensor`
    #[inline]
    pub fn pixel_shuffle(&self, upscale_factor: i64) -> Result<Tensor> {
        call!(atg_pixel_shuffle[result](self.raw(), upscale_factor))
    }

    /// `aten::pixel_unshuffle(Tensor self, int downscale_factor) -> Tensor`
    #[inline]
    pub fn pixel_unshuffle(&self, downscale_factor: i64) -> Result<Tensor> {
        call!(atg_pixel_unshuffle[result](self.raw(), downscale_factor))
    }

    /// `aten::channel_shuffle(Tensor self, SymInt groups) -> Tensor`
    #[inline]
    pub fn channel_shuffle(&self, groups: i64) -> Result<Tensor> {
        call!(atg_channel_shuffle[result](self.raw(), groups))
    }

    /// `aten::native_channel_shuffle(Tensor self, SymInt groups) -> Tensor`
    #[inline]
    pub fn native_channel_shuffle(&self, groups: i64) -> Result<Tensor> {
        call!(atg_native_channel_shuffle[result](self.raw(), groups))
    }

    /// `aten::is_pinned(Tensor self, Device? device=None) -> bool`
    #[inline]
    pub fn is_pinned(&self) -> Result<bool> {
        Self::is_pinned_with(self, Default::default())
    }

    /// `aten::is_pinned(Tensor self, Device? device=None) -> bool`
    #[inline]
    pub fn is_pinned_with(&self, with: options::IsPinned) -> Result<bool> {
        call!(atg_is_pinned[result](self.raw(), with.device.raw()))
    }

    /// `aten::pin_memory(Tensor(a) self, Device? device=None) -> Tensor(a)`
    #[inline]
    pub fn pin_memory(&self) -> Result<Tensor> {
        Self::pin_memory_with(self, Default::default())
    }

    /// `aten::pin_memory(Tensor(a) self, Device? device=None) -> Tensor(a)`
    #[inline]
    pub fn pin_memory_with(&self, with: options::PinMemory) -> Result<Tensor> {
        call!(atg_pin_memory[result](self.raw(), with.device.raw()))
    }

    /// `aten::pinverse(Tensor self, float rcond=1e-15) -> Tensor`
    #[inline]
    pub fn pinverse(&self) -> Result<Tensor> {
        Self::pinverse_with(self, Default::default())
    }

    /// `aten::pinverse(Tensor self, float rcond=1e-15) -> Tensor`
    #[inline]
    pub fn pinverse_with(&self, with: options::Pinverse) -> Result<Tensor> {
        call!(atg_pinverse[result](self.raw(), with.rcond.unwrap_or(1e-15)))
    }

    /// `aten::poisson_nll_loss(Tensor input, Tensor target, bool log_input, bool full, float eps,
    /// int reduction) -> Tensor`
    #[inline]
    pub fn poisson_nll_loss(&self, target: &Tensor, log_input: bool, full: bool, eps: f64,
        reduction: i64) -> Result<Tensor> {
        call!(atg_poisson_nll_loss[result](self.raw(), target.raw(), log_input, full, eps,
            reduction))
    }

    /// `aten::rad2deg(Tensor self) -> Tensor`
    #[inline]
    pub fn rad2deg(&self) -> Result<Tensor> {
        call!(atg_rad2deg[result](self.raw()))
    }

    /// `aten::rad2deg_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn rad2deg_(&self) -> Result<Tensor> {
        call!(atg_rad2deg_[result](self.raw()))
    }

    /// `aten::rad2deg.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn rad2deg_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_rad2deg_out[result](self.raw(), out.raw()))
    }

    /// `aten::deg2rad(Tensor self) -> Tensor`
    #[inline]
    pub fn deg2rad(&self) -> Result<Tensor> {
        call!(atg_deg2rad[result](self.raw()))
    }

    /// `aten::deg2rad_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn deg2rad_(&self) -> Result<Tensor> {
        call!(atg_deg2rad_[result](self.raw()))
    }

    /// `aten::deg2rad.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn deg2rad_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_deg2rad_out[result](self.raw(), out.raw()))
    }

    /// `aten::scalar_tensor(Scalar s, *, ScalarType? dtype=None, Layout? layout=None, Device?
    /// device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn scalar_tensor(s: impl Into<Scalar>) -> Result<Tensor> {
        Self::scalar_tensor_with(s, Default::default())
    }

    /// `aten::scalar_tensor(Scalar s, *, ScalarType? dtype=None, Layout? layout=None, Device?
    /// device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn scalar_tensor_with(s: impl Into<Scalar>, with: options::ScalarTensor) -> Result<Tensor> {
        call!(atg_scalar_tensor[result](&s.into().raw(), with.dtype.raw(), with.layout.raw(),
            with.device.raw(), pointer(&with.pin_memory)))
    }

    /// `aten::rand(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device?
    /// device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn rand(size: &[i64]) -> Result<Tensor> {
        Self::rand_with(size, Default::default())
    }

    /// `aten::rand(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device?
    /// device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn rand_with(size: &[i64], with: options::Rand) -> Result<Tensor> {
        call!(atg_rand[result](size.as_ptr(), size.len(), with.dtype.raw(), with.layout.raw(),
            with.device.raw(), pointer(&with.pin_memory)))
    }

    /// `aten::rand.generator(SymInt[] size, *, Generator? generator, ScalarType? dtype=None,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn rand_generator(size: &[i64], generator: Option<&Generator>) -> Result<Tensor> {
        Self::rand_generator_with(size, generator, Default::default())
    }

    /// `aten::rand.generator(SymInt[] size, *, Generator? generator, ScalarType? dtype=None,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn rand_generator_with(size: &[i64], generator: Option<&Generator>,
        with: options::RandGenerator) -> Result<Tensor> {
        call!(atg_rand_generator[result](size.as_ptr(), size.len(), generator.raw(),
            with.dtype.raw(), with.layout.raw(), with.device.raw(), pointer(&with.pin_memory)))
    }

    /// `aten::rand.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn rand_out(size: &[i64], out: &Tensor) -> Result<Tensor> {
        call!(atg_rand_out[result](size.as_ptr(), size.len(), out.raw()))
    }

    /// `aten::rand.generator_out(SymInt[] size, *, Generator? generator, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn rand_generator_out(size: &[i64], generator: Option<&Generator>,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_rand_generator_out[result](size.as_ptr(), size.len(), generator.raw(), out.raw()))
    }

    /// `aten::rand_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device?
    /// device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
    #[inline]
    pub fn rand_like(&self) -> Result<Tensor> {
        Self::rand_like_with(self, Default::default())
    }

    /// `aten::rand_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device?
    /// device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
    #[inline]
    pub fn rand_like_with(&self, with: options::RandLike) -> Result<Tensor> {
        call!(atg_rand_like[result](self.raw(), with.dtype.raw(), with.layout.raw(),
            with.device.raw(), pointer(&with.pin_memory), with.memory_format.raw()))
    }

    /// `aten::rand_like.generator(Tensor self, *, Generator? generator, ScalarType? dtype=None,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat?
    /// memory_format=None) -> Tensor`
    #[inline]
    pub fn rand_like_generator(&self, generator: Option<&Generator>) -> Result<Tensor> {
        Self::rand_like_generator_with(self, generator, Default::default())
    }

    /// `aten::rand_like.generator(Tensor self, *, Generator? generator, ScalarType? dtype=None,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat?
    /// memory_format=None) -> Tensor`
    #[inline]
    pub fn rand_like_generator_with(&self, generator: Option<&Generator>,
        with: options::RandLikeGenerator) -> Result<Tensor> {
        call!(atg_rand_like_generator[result](self.raw(), generator.raw(), with.dtype.raw(),
            with.layout.raw(), with.device.raw(), pointer(&with.pin_memory),
            with.memory_format.raw()))
    }

    /// `aten::randint(SymInt high, SymInt[] size, *, ScalarType? dtype=long, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn randint(high: i64, size: &[i64]) -> Result<Tensor> {
        Self::randint_with(high, size, Default::default())
    }

    /// `aten::randint(SymInt high, SymInt[] size, *, ScalarType? dtype=long, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn randint_with(high: i64, size: &[i64], with: options::Randint) -> Result<Tensor> {
        call!(atg_randint[result](high, size.as_ptr(), size.len(), with.dtype.raw(),
            with.layout.raw(), with.device.raw(), pointer(&with.pin_memory)))
    }

    /// `aten::randint.generator(SymInt high, SymInt[] size, *, Generator? generator, ScalarType?
    /// dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn randint_generator(high: i64, size: &[i64],
        generator: Option<&Generator>) -> Result<Tensor> {
        Self::randint_generator_with(high, size, generator, Default::default())
    }

    /// `aten::randint.generator(SymInt high, SymInt[] size, *, Generator? generator, ScalarType?
    /// dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn randint_generator_with(high: i64, size: &[i64], generator: Option<&Generator>,
        with: options::RandintGenerator) -> Result<Tensor> {
        call!(atg_randint_generator[result](high, size.as_ptr(), size.len(), generator.raw(),
            with.dtype.raw(), with.layout.raw(), with.device.raw(), pointer(&with.pin_memory)))
    }

    /// `aten::randint.low(SymInt low, SymInt high, SymInt[] size, *, ScalarType? dtype=long,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn randint_low(low: i64, high: i64, size: &[i64]) -> Result<Tensor> {
        Self::randint_low_with(low, high, size, Default::default())
    }

    /// `aten::randint.low(SymInt low, SymInt high, SymInt[] size, *, ScalarType? dtype=long,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn randint_low_with(low: i64, high: i64, size: &[i64],
        with: options::RandintLow) -> Result<Tensor> {
        call!(atg_randint_low[result](low, high, size.as_ptr(), size.len(), with.dtype.raw(),
            with.layout.raw(), with.device.raw(), pointer(&with.pin_memory)))
    }

    /// `aten::randint.low_generator(SymInt low, SymInt high, SymInt[] size, *, Generator?
    /// generator, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool?
    /// pin_memory=None) -> Tensor`
    #[inline]
    pub fn randint_low_generator(low: i64, high: i64, size: &[i64],
        generator: Option<&Generator>) -> Result<Tensor> {
        Self::randint_low_generator_with(low, high, size, generator, Default::default())
    }

    /// `aten::randint.low_generator(SymInt low, SymInt high, SymInt[] size, *, Generator?
    /// generator, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool?
    /// pin_memory=None) -> Tensor`
    #[inline]
    pub fn randint_low_generator_with(low: i64, high: i64, size: &[i64],
        generator: Option<&Generator>, with: options::RandintLowGenerator) -> Result<Tensor> {
        call!(atg_randint_low_generator[result](low, high, size.as_ptr(), size.len(),
            generator.raw(), with.dtype.raw(), with.layout.raw(), with.device.raw(),
            pointer(&with.pin_memory)))
    }

    /// `aten::randint.out(SymInt high, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn randint_out(high: i64, size: &[i64], out: &Tensor) -> Result<Tensor> {
        call!(atg_randint_out[result](high, size.as_ptr(), size.len(), out.raw()))
    }

    /// `aten::randint.generator_out(SymInt high, SymInt[] size, *, Generator? generator, Tensor(a!)
    /// out) -> Tensor(a!)`
    #[inline]
    pub fn randint_generator_out(high: i64, size: &[i64], generator: Option<&Generator>,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_randint_generator_out[result](high, size.as_ptr(), size.len(), generator.raw(),
            out.raw()))
    }

    /// `aten::randint.low_out(SymInt low, SymInt high, SymInt[] size, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn randint_low_out(low: i64, high: i64, size: &[i64], out: &Tensor) -> Result<Tensor> {
        call!(atg_randint_low_out[result](low, high, size.as_ptr(), size.len(), out.raw()))
    }

    /// `aten::randint.low_generator_out(SymInt low, SymInt high, SymInt[] size, *, Generator?
    /// generator, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn randint_low_generator_out(low: i64, high: i64, size: &[i64],
        generator: Option<&Generator>, out: &Tensor) -> Result<Tensor> {
        call!(atg_randint_low_generator_out[result](low, high, size.as_ptr(), size.len(),
            generator.raw(), out.raw()))
    }

    /// `aten::randint_like(Tensor self, SymInt high, *, ScalarType? dtype=None, Layout?
    /// layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None)
    /// -> Tensor`
    #[inline]
    pub fn randint_like(&self, high: i64) -> Result<Tensor> {
        Self::randint_like_with(self, high, Default::default())
    }

    /// `aten::randint_like(Tensor self, SymInt high, *, ScalarType? dtype=None, Layout?
    /// layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None)
    /// -> Tensor`
    #[inline]
    pub fn randint_like_with(&self, high: i64, with: options::RandintLike) -> Result<Tensor> {
        call!(atg_randint_like[result](self.raw(), high, with.dtype.raw(), with.layout.raw(),
            with.device.raw(), pointer(&with.pin_memory), with.memory_format.raw()))
    }

    /// `aten::randint_like.generator(Tensor self, SymInt high, *, Generator? generator, ScalarType?
    /// dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat?
    /// memory_format=None) -> Tensor`
    #[inline]
    pub fn randint_like_generator(&self, high: i64,
        generator: Option<&Generator>) -> Result<Tensor> {
        Self::randint_like_generator_with(self, high, generator, Default::default())
    }

    /// `aten::randint_like.generator(Tensor self, SymInt high, *, Generator? generator, ScalarType?
    /// dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat?
    /// memory_format=None) -> Tensor`
    #[inline]
    pub fn randint_like_generator_with(&self, high: i64, generator: Option<&Generator>,
        with: options::RandintLikeGenerator) -> Result<Tensor> {
        call!(atg_randint_like_generator[result](self.raw(), high, generator.raw(),
            with.dtype.raw(), with.layout.raw(), with.device.raw(), pointer(&with.pin_memory),
            with.memory_format.raw()))
    }

    /// `aten::randint_like.Tensor(Tensor self, Tensor high, *, ScalarType? dtype=None, Layout?
    /// layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None)
    /// -> Tensor`
    #[inline]
    pub fn randint_like_tensor(&self, high: &Tensor) -> Result<Tensor> {
        Self::randint_like_tensor_with(self, high, Default::default())
    }

    /// `aten::randint_like.Tensor(Tensor self, Tensor high, *, ScalarType? dtype=None, Layout?
    /// layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None)
    /// -> Tensor`
    #[inline]
    pub fn randint_like_tensor_with(&self, high: &Tensor,
        with: options::RandintLikeTensor) -> Result<Tensor> {
        call!(atg_randint_like_tensor[result](self.raw(), high.raw(), with.dtype.raw(),
            with.layout.raw(), with.device.raw(), pointer(&with.pin_memory),
            with.memory_format.raw()))
    }

    /// `aten::randint_like.Tensor_generator(Tensor self, Tensor high, *, Generator? generator,
    /// ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None,
    /// MemoryFormat? memory_format=None) -> Tensor`
    #[inline]
    pub fn randint_like_tensor_generator(&self, high: &Tensor,
        generator: Option<&Generator>) -> Result<Tensor> {
        Self::randint_like_tensor_generator_with(self, high, generator, Default::default())
    }

    /// `aten::randint_like.Tensor_generator(Tensor self, Tensor high, *, Generator? generator,
    /// ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None,
    /// MemoryFormat? memory_format=None) -> Tensor`
    #[inline]
    pub fn randint_like_tensor_generator_with(&self, high: &Tensor, generator: Option<&Generator>,
        with: options::RandintLikeTensorGenerator) -> Result<Tensor> {
        call!(atg_randint_like_tensor_generator[result](self.raw(), high.raw(), generator.raw(),
            with.dtype.raw(), with.layout.raw(), with.device.raw(), pointer(&with.pin_memory),
            with.memory_format.raw()))
    }

    /// `aten::randint_like.low_dtype(Tensor self, SymInt low, SymInt high, *, ScalarType?
    /// dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat?
    /// memory_format=None) -> Tensor`
    #[inline]
    pub fn randint_like_low_dtype(&self, low: i64, high: i64) -> Result<Tensor> {
        Self::randint_like_low_dtype_with(self, low, high, Default::default())
    }

    /// `aten::randint_like.low_dtype(Tensor self, SymInt low, SymInt high, *, ScalarType?
    /// dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat?
    /// memory_format=None) -> Tensor`
    #[inline]
    pub fn randint_like_low_dtype_with(&self, low: i64, high: i64,
        with: options::RandintLikeLowDtype) -> Result<Tensor> {
        call!(atg_randint_like_low_dtype[result](self.raw(), low, high, with.dtype.raw(),
            with.layout.raw(), with.device.raw(), pointer(&with.pin_memory),
            with.memory_format.raw()))
    }

    /// `aten::randint_like.low_generator_dtype(Tensor self, SymInt low, SymInt high, *, Generator?
    /// generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool?
    /// pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
    #[inline]
    pub fn randint_like_low_generator_dtype(&self, low: i64, high: i64,
        generator: Option<&Generator>) -> Result<Tensor> {
        Self::randint_like_low_generator_dtype_with(self, low, high, generator, Default::default())
    }

    /// `aten::randint_like.low_generator_dtype(Tensor self, SymInt low, SymInt high, *, Generator?
    /// generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool?
    /// pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
    #[inline]
    pub fn randint_like_low_generator_dtype_with(&self, low: i64, high: i64,
        generator: Option<&Generator>,
        with: options::RandintLikeLowGeneratorDtype) -> Result<Tensor> {
        call!(atg_randint_like_low_generator_dtype[result](self.raw(), low, high, generator.raw(),
            with.dtype.raw(), with.layout.raw(), with.device.raw(), pointer(&with.pin_memory),
            with.memory_format.raw()))
    }

    /// `aten::randn(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device?
    /// device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn randn(size: &[i64]) -> Result<Tensor> {
        Self::randn_with(size, Default::default())
    }

    /// `aten::randn(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device?
    /// device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn randn_with(size: &[i64], with: options::Randn) -> Result<Tensor> {
        call!(atg_randn[result](size.as_ptr(), size.len(), with.dtype.raw(), with.layout.raw(),
            with.device.raw(), pointer(&with.pin_memory)))
    }

    /// `aten::randn.generator(SymInt[] size, *, Generator? generator, ScalarType? dtype=None,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn randn_generator(size: &[i64], generator: Option<&Generator>) -> Result<Tensor> {
        Self::randn_generator_with(size, generator, Default::default())
    }

    /// `aten::randn.generator(SymInt[] size, *, Generator? generator, ScalarType? dtype=None,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn randn_generator_with(size: &[i64], generator: Option<&Generator>,
        with: options::RandnGenerator) -> Result<Tensor> {
        call!(atg_randn_generator[result](size.as_ptr(), size.len(), generator.raw(),
            with.dtype.raw(), with.layout.raw(), with.device.raw(), pointer(&with.pin_memory)))
    }

    /// `aten::randn.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn randn_out(size: &[i64], out: &Tensor) -> Result<Tensor> {
        call!(atg_randn_out[result](size.as_ptr(), size.len(), out.raw()))
    }

    /// `aten::randn.generator_out(SymInt[] size, *, Generator? generator, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn randn_generator_out(size: &[i64], generator: Option<&Generator>,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_randn_generator_out[result](size.as_ptr(), size.len(), generator.raw(),
            out.raw()))
    }

    /// `aten::randn_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device?
    /// device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
    #[inline]
    pub fn randn_like(&self) -> Result<Tensor> {
        Self::randn_like_with(self, Default::default())
    }

    /// `aten::randn_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device?
    /// device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
    #[inline]
    pub fn randn_like_with(&self, with: options::RandnLike) -> Result<Tensor> {
        call!(atg_randn_like[result](self.raw(), with.dtype.raw(), with.layout.raw(),
            with.device.raw(), pointer(&with.pin_memory), with.memory_format.raw()))
    }

    /// `aten::randn_like.generator(Tensor self, *, Generator? generator, ScalarType? dtype=None,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat?
    /// memory_format=None) -> Tensor`
    #[inline]
    pub fn randn_like_generator(&self, generator: Option<&Generator>) -> Result<Tensor> {
        Self::randn_like_generator_with(self, generator, Default::default())
    }

    /// `aten::randn_like.generator(Tensor self, *, Generator? generator, ScalarType? dtype=None,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat?
    /// memory_format=None) -> Tensor`
    #[inline]
    pub fn randn_like_generator_with(&self, generator: Option<&Generator>,
        with: options::RandnLikeGenerator) -> Result<Tensor> {
        call!(atg_randn_like_generator[result](self.raw(), generator.raw(), with.dtype.raw(),
            with.layout.raw(), with.device.raw(), pointer(&with.pin_memory),
            with.memory_format.raw()))
    }

    /// `aten::randperm(SymInt n, *, ScalarType? dtype=long, Layout? layout=None, Device?
    /// device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn randperm(n: i64) -> Result<Tensor> {
        Self::randperm_with(n, Default::default())
    }

    /// `aten::randperm(SymInt n, *, ScalarType? dtype=long, Layout? layout=None, Device?
    /// device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn randperm_with(n: i64, with: options::Randperm) -> Result<Tensor> {
        call!(atg_randperm[result](n, with.dtype.raw(), with.layout.raw(), with.device.raw(),
            pointer(&with.pin_memory)))
    }

    /// `aten::randperm.generator(SymInt n, *, Generator? generator, ScalarType? dtype=long, Layout?
    /// layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn randperm_generator(n: i64, generator: Option<&Generator>) -> Result<Tensor> {
        Self::randperm_generator_with(n, generator, Default::default())
    }

    /// `aten::randperm.generator(SymInt n, *, Generator? generator, ScalarType? dtype=long, Layout?
    /// layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn randperm_generator_with(n: i64, generator: Option<&Generator>,
        with: options::RandpermGenerator) -> Result<Tensor> {
        call!(atg_randperm_generator[result](n, generator.raw(), with.dtype.raw(),
            with.layout.raw(), with.device.raw(), pointer(&with.pin_memory)))
    }

    /// `aten::randperm.out(SymInt n, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn randperm_out(n: i64, out: &Tensor) -> Result<Tensor> {
        call!(atg_randperm_out[result](n, out.raw()))
    }

    /// `aten::randperm.generator_out(SymInt n, *, Generator? generator, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn randperm_generator_out(n: i64, generator: Option<&Generator>,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_randperm_generator_out[result](n, generator.raw(), out.raw()))
    }

    /// `aten::range.step(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn range_step(start: impl Into<Scalar>, end: impl Into<Scalar>) -> Result<Tensor> {
        Self::range_step_with(start, end, Default::default())
    }

    /// `aten::range.step(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn range_step_with(start: impl Into<Scalar>, end: impl Into<Scalar>,
        with: options::RangeStep) -> Result<Tensor> {
        call!(atg_range_step[result](&start.into().raw(), &end.into().raw(),
            pointer(&with.step.map(|x| x.raw())), with.dtype.raw(), with.layout.raw(),
            with.device.raw(), pointer(&with.pin_memory)))
    }

    /// `aten::range(Scalar start, Scalar end, *, ScalarType? dtype=None, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn range(start: impl Into<Scalar>, end: impl Into<Scalar>) -> Result<Tensor> {
        Self::range_with(start, end, Default::default())
    }

    /// `aten::range(Scalar start, Scalar end, *, ScalarType? dtype=None, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn range_with(start: impl Into<Scalar>, end: impl Into<Scalar>,
        with: options::Range) -> Result<Tensor> {
        call!(atg_range[result](&start.into().raw(), &end.into().raw(), with.dtype.raw(),
            with.layout.raw(), with.device.raw(), pointer(&with.pin_memory)))
    }

    /// `aten::range.out_(Scalar start, Scalar end, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn range_out(start: impl Into<Scalar>, end: impl Into<Scalar>,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_range_out[result](&start.into().raw(), &end.into().raw(), out.raw()))
    }

    /// `aten::range.out(Scalar start, Scalar end, Scalar step=1, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn range_step_out(start: impl Into<Scalar>, end: impl Into<Scalar>,
        out: &Tensor) -> Result<Tensor> {
        Self::range_step_out_with(start, end, out, Default::default())
    }

    /// `aten::range.out(Scalar start, Scalar end, Scalar step=1, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn range_step_out_with(start: impl Into<Scalar>, end: impl Into<Scalar>, out: &Tensor,
        with: options::RangeStepOut) -> Result<Tensor> {
        call!(atg_range_step_out[result](&start.into().raw(), &end.into().raw(),
            pointer(&with.step.map(|x| x.raw())), out.raw()))
    }

    /// `aten::ravel(Tensor(a) self) -> Tensor(a)`
    #[inline]
    pub fn ravel(&self) -> Result<Tensor> {
        call!(atg_ravel[result](self.raw()))
    }

    /// `aten::reciprocal(Tensor self) -> Tensor`
    #[inline]
    pub fn reciprocal(&self) -> Result<Tensor> {
        call!(atg_reciprocal[result](self.raw()))
    }

    /// `aten::reciprocal_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn reciprocal_(&self) -> Result<Tensor> {
        call!(atg_reciprocal_[result](self.raw()))
    }

    /// `aten::reciprocal.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn reciprocal_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_reciprocal_out[result](self.raw(), out.raw()))
    }

    /// `aten::neg(Tensor self) -> Tensor`
    #[inline]
    pub fn neg(&self) -> Result<Tensor> {
        call!(atg_neg[result](self.raw()))
    }

    /// `aten::neg_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn neg_(&self) -> Result<Tensor> {
        call!(atg_neg_[result](self.raw()))
    }

    /// `aten::neg.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn neg_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_neg_out[result](self.raw(), out.raw()))
    }

    /// `aten::negative(Tensor self) -> Tensor`
    #[inline]
    pub fn negative(&self) -> Result<Tensor> {
        call!(atg_negative[result](self.raw()))
    }

    /// `aten::negative_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn negative_(&self) -> Result<Tensor> {
        call!(atg_negative_[result](self.raw()))
    }

    /// `aten::negative.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn negative_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_negative_out[result](self.raw(), out.raw()))
    }

    /// `aten::repeat(Tensor self, SymInt[] repeats) -> Tensor`
    #[inline]
    pub fn repeat(&self, repeats: &[i64]) -> Result<Tensor> {
        call!(atg_repeat[result](self.raw(), repeats.as_ptr(), repeats.len()))
    }

    /// `aten::repeat_interleave.Tensor(Tensor repeats, *, SymInt? output_size=None) -> Tensor`
    #[inline]
    pub fn repeat_interleave_indices(&self) -> Result<Tensor> {
        Self::repeat_interleave_indices_with(self, Default::default())
    }

    /// `aten::repeat_interleave.Tensor(Tensor repeats, *, SymInt? output_size=None) -> Tensor`
    #[inline]
    pub fn repeat_interleave_indices_with(&self,
        with: options::RepeatInterleaveIndices) -> Result<Tensor> {
        call!(atg_repeat_interleave_indices[result](self.raw(), pointer(&with.output_size)))
    }

    /// `aten::repeat_interleave.self_Tensor(Tensor self, Tensor repeats, int? dim=None, *, SymInt?
    /// output_size=None) -> Tensor`
    #[inline]
    pub fn repeat_interleave(&self, repeats: &Tensor) -> Result<Tensor> {
        Self::repeat_interleave_with(self, repeats, Default::default())
    }

    /// `aten::repeat_interleave.self_Tensor(Tensor self, Tensor repeats, int? dim=None, *, SymInt?
    /// output_size=None) -> Tensor`
    #[inline]
    pub fn repeat_interleave_with(&self, repeats: &Tensor,
        with: options::RepeatInterleave) -> Result<Tensor> {
        call!(atg_repeat_interleave[result](self.raw(), repeats.raw(), pointer(&with.dim),
            pointer(&with.output_size)))
    }

    /// `aten::repeat_interleave.self_int(Tensor self, SymInt repeats, int? dim=None, *, SymInt?
    /// output_size=None) -> Tensor`
    #[inline]
    pub fn repeat_interleave_self_int(&self, repeats: i64) -> Result<Tensor> {
        Self::repeat_interleave_self_int_with(self, repeats, Default::default())
    }

    /// `aten::repeat_interleave.self_int(Tensor self, SymInt repeats, int? dim=None, *, SymInt?
    /// output_size=None) -> Tensor`
    #[inline]
    pub fn repeat_interleave_self_int_with(&self, repeats: i64,
        with: options::RepeatInterleaveSelfInt) -> Result<Tensor> {
        call!(atg_repeat_interleave_self_int[result](self.raw(), repeats, pointer(&with.dim),
            pointer(&with.output_size)))
    }

    /// `aten::reshape(Tensor(a) self, SymInt[] shape) -> Tensor(a)`
    #[inline]
    pub fn reshape(&self, shape: &[i64]) -> Result<Tensor> {
        call!(atg_reshape[result](self.raw(), shape.as_ptr(), shape.len()))
    }

    /// `aten::reshape_as(Tensor(a) self, Tensor other) -> Tensor(a)`
    #[inline]
    pub fn reshape_as(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_reshape_as[result](self.raw(), other.raw()))
    }

    /// `aten::round(Tensor self) -> Tensor`
    #[inline]
    pub fn round(&self) -> Result<Tensor> {
        call!(atg_round[result](self.raw()))
    }

    /// `aten::round_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn round_(&self) -> Result<Tensor> {
        call!(atg_round_[result](self.raw()))
    }

    /// `aten::round.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn round_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_round_out[result](self.raw(), out.raw()))
    }

    /// `aten::round.decimals(Tensor self, *, int decimals) -> Tensor`
    #[inline]
    pub fn round_decimals(&self, decimals: i64) -> Result<Tensor> {
        call!(atg_round_decimals[result](self.raw(), decimals))
    }

    /// `aten::round_.decimals(Tensor(a!) self, *, int decimals) -> Tensor(a!)`
    #[inline]
    pub fn round_decimals_(&self, decimals: i64) -> Result<Tensor> {
        call!(atg_round_decimals_[result](self.raw(), decimals))
    }

    /// `aten::round.decimals_out(Tensor self, *, int decimals, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn round_decimals_out(&self, decimals: i64, out: &Tensor) -> Result<Tensor> {
        call!(atg_round_decimals_out[result](self.raw(), decimals, out.raw()))
    }

    /// `aten::rrelu(Tensor self, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool
    /// training=False, Generator? generator=None) -> Tensor`
    #[inline]
    pub fn rrelu(&self) -> Result<Tensor> {
        Self::rrelu_with(self, Default::default())
    }

    /// `aten::rrelu(Tensor self, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool
    /// training=False, Generator? generator=None) -> Tensor`
    #[inline]
    pub fn rrelu_with(&self, with: options::Rrelu) -> Result<Tensor> {
        call!(atg_rrelu[result](self.raw(), pointer(&with.lower.map(|x| x.raw())),
            pointer(&with.upper.map(|x| x.raw())), with.training.unwrap_or(false),
            with.generator.raw()))
    }

    /// `aten::rrelu_(Tensor(a!) self, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool
    /// training=False, Generator? generator=None) -> Tensor(a!)`
    #[inline]
    pub fn rrelu_(&self) -> Result<Tensor> {
        Self::rrelu_with_(self, Default::default())
    }

    /// `aten::rrelu_(Tensor(a!) self, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool
    /// training=False, Generator? generator=None) -> Tensor(a!)`
    #[inline]
    pub fn rrelu_with_(&self, with: options::RreluInPlace) -> Result<Tensor> {
        call!(atg_rrelu_[result](self.raw(), pointer(&with.lower.map(|x| x.raw())),
            pointer(&with.upper.map(|x| x.raw())), with.training.unwrap_or(false),
            with.generator.raw()))
    }

    /// `aten::relu(Tensor self) -> Tensor`
    #[inline]
    pub fn relu(&self) -> Result<Tensor> {
        call!(atg_relu[result](self.raw()))
    }

    /// `aten::relu_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn relu_(&self) -> Result<Tensor> {
        call!(atg_relu_[result](self.raw()))
    }

    /// `aten::relu6(Tensor self) -> Tensor`
    #[inline]
    pub fn relu6(&self) -> Result<Tensor> {
        call!(atg_relu6[result](self.raw()))
    }

    /// `aten::relu6_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn relu6_(&self) -> Result<Tensor> {
        call!(atg_relu6_[result](self.raw()))
    }

    /// `aten::prelu(Tensor self, Tensor weight) -> Tensor`
    #[inline]
    pub fn prelu(&self, weight: &Tensor) -> Result<Tensor> {
        call!(atg_prelu[result](self.raw(), weight.raw()))
    }

    /// `aten::_prelu_kernel_backward(Tensor grad_output, Tensor self, Tensor weight) -> (Tensor,
    /// Tensor)`
    #[inline]
    pub fn internal_prelu_kernel_backward(&self, self_: &Tensor,
        weight: &Tensor) -> Result<(Tensor, Tensor)> {
        call!(atg_internal_prelu_kernel_backward[result_0, result_1](self.raw(), self_.raw(),
            weight.raw()))
    }

    /// `aten::gelu.out(Tensor self, *, str approximate='none', Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn gelu_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::gelu_out_with(self, out, Default::default())
    }

    /// `aten::gelu.out(Tensor self, *, str approximate='none', Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn gelu_out_with(&self, out: &Tensor, with: options::GeluOut) -> Result<Tensor> {
        call!(atg_gelu_out[result](self.raw(), maybe_text(with.approximate)?.raw(), out.raw()))
    }

    /// `aten::gelu_(Tensor(a!) self, *, str approximate='none') -> Tensor(a!)`
    #[inline]
    pub fn gelu_(&self) -> Result<Tensor> {
        Self::gelu_with_(self, Default::default())
    }

    /// `aten::gelu_(Tensor(a!) self, *, str approximate='none') -> Tensor(a!)`
    #[inline]
    pub fn gelu_with_(&self, with: options::GeluInPlace) -> Result<Tensor> {
        call!(atg_gelu_[result](self.raw(), maybe_text(with.approximate)?.raw()))
    }

    /// `aten::gelu(Tensor self, *, str approximate='none') -> Tensor`
    #[inline]
    pub fn gelu(&self) -> Result<Tensor> {
        Self::gelu_with(self, Default::default())
    }

    /// `aten::gelu(Tensor self, *, str approximate='none') -> Tensor`
    #[inline]
    pub fn gelu_with(&self, with: options::Gelu) -> Result<Tensor> {
        call!(atg_gelu[result](self.raw(), maybe_text(with.approximate)?.raw()))
    }

    /// `aten::gelu_backward.grad_input(Tensor grad_output, Tensor self, *, str approximate='none',
    /// Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn gelu_backward_grad_input(&self, self_: &Tensor, grad_input: &Tensor) -> Result<Tensor> {
        Self::gelu_backward_grad_input_with(self, self_, grad_input, Default::default())
    }

    /// `aten::gelu_backward.grad_input(Tensor grad_output, Tensor self, *, str approximate='none',
    /// Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn gelu_backward_grad_input_with(&self, self_: &Tensor, grad_input: &Tensor,
        with: options::GeluBackwardGradInput) -> Result<Tensor> {
        call!(atg_gelu_backward_grad_input[result](self.raw(), self_.raw(),
            maybe_text(with.approximate)?.raw(), grad_input.raw()))
    }

    /// `aten::gelu_backward(Tensor grad_output, Tensor self, *, str approximate='none') -> Tensor`
    #[inline]
    pub fn gelu_backward(&self, self_: &Tensor) -> Result<Tensor> {
        Self::gelu_backward_with(self, self_, Default::default())
    }

    /// `aten::gelu_backward(Tensor grad_output, Tensor self, *, str approximate='none') -> Tensor`
    #[inline]
    pub fn gelu_backward_with(&self, self_: &Tensor,
        with: options::GeluBackward) -> Result<Tensor> {
        call!(atg_gelu_backward[result](self.raw(), self_.raw(),
            maybe_text(with.approximate)?.raw()))
    }

    /// `aten::infinitely_differentiable_gelu_backward(Tensor grad, Tensor self) -> Tensor`
    #[inline]
    pub fn infinitely_differentiable_gelu_backward(&self, self_: &Tensor) -> Result<Tensor> {
        call!(atg_infinitely_differentiable_gelu_backward[result](self.raw(), self_.raw()))
    }

    /// `aten::hardshrink.out(Tensor self, Scalar lambd=0.5, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn hardshrink_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::hardshrink_out_with(self, out, Default::default())
    }

    /// `aten::hardshrink.out(Tensor self, Scalar lambd=0.5, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn hardshrink_out_with(&self, out: &Tensor,
        with: options::HardshrinkOut) -> Result<Tensor> {
        call!(atg_hardshrink_out[result](self.raw(), pointer(&with.lambd.map(|x| x.raw())),
            out.raw()))
    }

    /// `aten::hardshrink(Tensor self, Scalar lambd=0.5) -> Tensor`
    #[inline]
    pub fn hardshrink(&self) -> Result<Tensor> {
        Self::hardshrink_with(self, Default::default())
    }

    /// `aten::hardshrink(Tensor self, Scalar lambd=0.5) -> Tensor`
    #[inline]
    pub fn hardshrink_with(&self, with: options::Hardshrink) -> Result<Tensor> {
        call!(atg_hardshrink[result](self.raw(), pointer(&with.lambd.map(|x| x.raw()))))
    }

    /// `aten::hardshrink_backward.grad_input(Tensor grad_out, Tensor self, Scalar lambd, *,
    /// Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn hardshrink_backward_grad_input(&self, self_: &Tensor, lambd: impl Into<Scalar>,
        grad_input: &Tensor) -> Result<Tensor> {
        call!(atg_hardshrink_backward_grad_input[result](self.raw(), self_.raw(),
            &lambd.into().raw(), grad_input.raw()))
    }

    /// `aten::hardshrink_backward(Tensor grad_out, Tensor self, Scalar lambd) -> Tensor`
    #[inline]
    pub fn hardshrink_backward(&self, self_: &Tensor, lambd: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_hardshrink_backward[result](self.raw(), self_.raw(), &lambd.into().raw()))
    }

    /// `aten::rsqrt(Tensor self) -> Tensor`
    #[inline]
    pub fn rsqrt(&self) -> Result<Tensor> {
        call!(atg_rsqrt[result](self.raw()))
    }

    /// `aten::rsqrt_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn rsqrt_(&self) -> Result<Tensor> {
        call!(atg_rsqrt_[result](self.raw()))
    }

    /// `aten::rsqrt.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn rsqrt_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_rsqrt_out[result](self.raw(), out.raw()))
    }

    /// `aten::select.int(Tensor(a) self, int dim, SymInt index) -> Tensor(a)`
    #[inline]
    pub fn select(&self, dim: i64, index: i64) -> Result<Tensor> {
        call!(atg_select[result](self.raw(), dim, index))
    }

    /// `aten::select_backward(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt index) ->
    /// Tensor`
    #[inline]
    pub fn select_backward(&self, input_sizes: &[i64], dim: i64, index: i64) -> Result<Tensor> {
        call!(atg_select_backward[result](self.raw(), input_sizes.as_ptr(), input_sizes.len(), dim,
            index))
    }

    /// `aten::selu(Tensor self) -> Tensor`
    #[inline]
    pub fn selu(&self) -> Result<Tensor> {
        call!(atg_selu[result](self.raw()))
    }

    /// `aten::selu_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn selu_(&self) -> Result<Tensor> {
        call!(atg_selu_[result](self.raw()))
    }

    /// `aten::celu(Tensor self, Scalar alpha=1.0) -> Tensor`
    #[inline]
    pub fn celu(&self) -> Result<Tensor> {
        Self::celu_with(self, Default::default())
    }

    /// `aten::celu(Tensor self, Scalar alpha=1.0) -> Tensor`
    #[inline]
    pub fn celu_with(&self, with: options::Celu) -> Result<Tensor> {
        call!(atg_celu[result](self.raw(), pointer(&with.alpha.map(|x| x.raw()))))
    }

    /// `aten::celu_(Tensor(a!) self, Scalar alpha=1.0) -> Tensor(a!)`
    #[inline]
    pub fn celu_(&self) -> Result<Tensor> {
        Self::celu_with_(self, Default::default())
    }

    /// `aten::celu_(Tensor(a!) self, Scalar alpha=1.0) -> Tensor(a!)`
    #[inline]
    pub fn celu_with_(&self, with: options::CeluInPlace) -> Result<Tensor> {
        call!(atg_celu_[result](self.raw(), pointer(&with.alpha.map(|x| x.raw()))))
    }

    /// `aten::silu(Tensor self) -> Tensor`
    #[inline]
    pub fn silu(&self) -> Result<Tensor> {
        call!(atg_silu[result](self.raw()))
    }

    /// `aten::silu_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn silu_(&self) -> Result<Tensor> {
        call!(atg_silu_[result](self.raw()))
    }

    /// `aten::silu.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn silu_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_silu_out[result](self.raw(), out.raw()))
    }

    /// `aten::silu_backward.grad_input(Tensor grad_output, Tensor self, *, Tensor(a!) grad_input)
    /// -> Tensor(a!)`
    #[inline]
    pub fn silu_backward_grad_input(&self, self_: &Tensor, grad_input: &Tensor) -> Result<Tensor> {
        call!(atg_silu_backward_grad_input[result](self.raw(), self_.raw(), grad_input.raw()))
    }

    /// `aten::silu_backward(Tensor grad_output, Tensor self) -> Tensor`
    #[inline]
    pub fn silu_backward(&self, self_: &Tensor) -> Result<Tensor> {
        call!(atg_silu_backward[result](self.raw(), self_.raw()))
    }

    /// `aten::mish(Tensor self) -> Tensor`
    #[inline]
    pub fn mish(&self) -> Result<Tensor> {
        call!(atg_mish[result](self.raw()))
    }

    /// `aten::mish_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn mish_(&self) -> Result<Tensor> {
        call!(atg_mish_[result](self.raw()))
    }

    /// `aten::mish.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn mish_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_mish_out[result](self.raw(), out.raw()))
    }

    /// `aten::mish_backward(Tensor grad_output, Tensor self) -> Tensor`
    #[inline]
    pub fn mish_backward(&self, self_: &Tensor) -> Result<Tensor> {
        call!(atg_mish_backward[result](self.raw(), self_.raw()))
    }

    /// `aten::sigmoid(Tensor self) -> Tensor`
    #[inline]
    pub fn sigmoid(&self) -> Result<Tensor> {
        call!(atg_sigmoid[result](self.raw()))
    }

    /// `aten::sigmoid_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn sigmoid_(&self) -> Result<Tensor> {
        call!(atg_sigmoid_[result](self.raw()))
    }

    /// `aten::sigmoid.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn sigmoid_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_sigmoid_out[result](self.raw(), out.raw()))
    }

    /// `aten::logit(Tensor self, float? eps=None) -> Tensor`
    #[inline]
    pub fn logit(&self) -> Result<Tensor> {
        Self::logit_with(self, Default::default())
    }

    /// `aten::logit(Tensor self, float? eps=None) -> Tensor`
    #[inline]
    pub fn logit_with(&self, with: options::Logit) -> Result<Tensor> {
        call!(atg_logit[result](self.raw(), pointer(&with.eps)))
    }

    /// `aten::logit_(Tensor(a!) self, float? eps=None) -> Tensor(a!)`
    #[inline]
    pub fn logit_(&self) -> Result<Tensor> {
        Self::logit_with_(self, Default::default())
    }

    /// `aten::logit_(Tensor(a!) self, float? eps=None) -> Tensor(a!)`
    #[inline]
    pub fn logit_with_(&self, with: options::LogitInPlace) -> Result<Tensor> {
        call!(atg_logit_[result](self.raw(), pointer(&with.eps)))
    }

    /// `aten::logit.out(Tensor self, float? eps=None, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn logit_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::logit_out_with(self, out, Default::default())
    }

    /// `aten::logit.out(Tensor self, float? eps=None, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn logit_out_with(&self, out: &Tensor, with: options::LogitOut) -> Result<Tensor> {
        call!(atg_logit_out[result](self.raw(), pointer(&with.eps), out.raw()))
    }

    /// `aten::sin(Tensor self) -> Tensor`
    #[inline]
    pub fn sin(&self) -> Result<Tensor> {
        call!(atg_sin[result](self.raw()))
    }

    /// `aten::sin_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn sin_(&self) -> Result<Tensor> {
        call!(atg_sin_[result](self.raw()))
    }

    /// `aten::sin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn sin_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_sin_out[result](self.raw(), out.raw()))
    }

    /// `aten::sinc(Tensor self) -> Tensor`
    #[inline]
    pub fn sinc(&self) -> Result<Tensor> {
        call!(atg_sinc[result](self.raw()))
    }

    /// `aten::sinc_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn sinc_(&self) -> Result<Tensor> {
        call!(atg_sinc_[result](self.raw()))
    }

    /// `aten::sinc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn sinc_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_sinc_out[result](self.raw(), out.raw()))
    }

    /// `aten::sinh(Tensor self) -> Tensor`
    #[inline]
    pub fn sinh(&self) -> Result<Tensor> {
        call!(atg_sinh[result](self.raw()))
    }

    /// `aten::sinh_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn sinh_(&self) -> Result<Tensor> {
        call!(atg_sinh_[result](self.raw()))
    }

    /// `aten::sinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn sinh_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_sinh_out[result](self.raw(), out.raw()))
    }

    /// `aten::detach(Tensor(a) self) -> Tensor(a)`
    #[inline]
    pub fn detach(&self) -> Result<Tensor> {
        call!(atg_detach[result](self.raw()))
    }

    /// `aten::detach_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn detach_(&self) -> Result<Tensor> {
        call!(atg_detach_[result](self.raw()))
    }

    /// `aten::size.int(Tensor self, int dim) -> int`
    #[inline]
    pub fn size(&self, dim: i64) -> Result<i64> {
        call!(atg_size[result](self.raw(), dim))
    }

    /// `aten::slice.Tensor(Tensor(a) self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt
    /// step=1) -> Tensor(a)`
    #[inline]
    pub fn slice(&self) -> Result<Tensor> {
        Self::slice_with(self, Default::default())
    }

    /// `aten::slice.Tensor(Tensor(a) self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt
    /// step=1) -> Tensor(a)`
    #[inline]
    pub fn slice_with(&self, with: options::Slice) -> Result<Tensor> {
        call!(atg_slice[result](self.raw(), with.dim.unwrap_or(0), pointer(&with.start),
            pointer(&with.end), with.step.unwrap_or(1)))
    }

    /// `aten::slice_backward(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt start,
    /// SymInt end, SymInt step) -> Tensor`
    #[inline]
    pub fn slice_backward(&self, input_sizes: &[i64], dim: i64, start: i64, end: i64,
        step: i64) -> Result<Tensor> {
        call!(atg_slice_backward[result](self.raw(), input_sizes.as_ptr(), input_sizes.len(), dim,
            start, end, step))
    }

    /// `aten::slice_inverse(Tensor(a) self, Tensor src, int dim=0, SymInt? start=None, SymInt?
    /// end=None, SymInt step=1) -> Tensor(a)`
    #[inline]
    pub fn slice_inverse(&self, src: &Tensor) -> Result<Tensor> {
        Self::slice_inverse_with(self, src, Default::default())
    }

    /// `aten::slice_inverse(Tensor(a) self, Tensor src, int dim=0, SymInt? start=None, SymInt?
    /// end=None, SymInt step=1) -> Tensor(a)`
    #[inline]
    pub fn slice_inverse_with(&self, src: &Tensor, with: options::SliceInverse) -> Result<Tensor> {
        call!(atg_slice_inverse[result](self.raw(), src.raw(), with.dim.unwrap_or(0),
            pointer(&with.start), pointer(&with.end), with.step.unwrap_or(1)))
    }

    /// `aten::slice_scatter(Tensor self, Tensor src, int dim=0, SymInt? start=None, SymInt?
    /// end=None, SymInt step=1) -> Tensor`
    #[inline]
    pub fn slice_scatter(&self, src: &Tensor) -> Result<Tensor> {
        Self::slice_scatter_with(self, src, Default::default())
    }

    /// `aten::slice_scatter(Tensor self, Tensor src, int dim=0, SymInt? start=None, SymInt?
    /// end=None, SymInt step=1) -> Tensor`
    #[inline]
    pub fn slice_scatter_with(&self, src: &Tensor, with: options::SliceScatter) -> Result<Tensor> {
        call!(atg_slice_scatter[result](self.raw(), src.raw(), with.dim.unwrap_or(0),
            pointer(&with.start), pointer(&with.end), with.step.unwrap_or(1)))
    }

    /// `aten::select_scatter(Tensor self, Tensor src, int dim, SymInt index) -> Tensor`
    #[inline]
    pub fn select_scatter(&self, src: &Tensor, dim: i64, index: i64) -> Result<Tensor> {
        call!(atg_select_scatter[result](self.raw(), src.raw(), dim, index))
    }

    /// `aten::diagonal_scatter(Tensor self, Tensor src, int offset=0, int dim1=0, int dim2=1) ->
    /// Tensor`
    #[inline]
    pub fn diagonal_scatter(&self, src: &Tensor) -> Result<Tensor> {
        Self::diagonal_scatter_with(self, src, Default::default())
    }

    /// `aten::diagonal_scatter(Tensor self, Tensor src, int offset=0, int dim1=0, int dim2=1) ->
    /// Tensor`
    #[inline]
    pub fn diagonal_scatter_with(&self, src: &Tensor,
        with: options::DiagonalScatter) -> Result<Tensor> {
        call!(atg_diagonal_scatter[result](self.raw(), src.raw(), with.offset.unwrap_or(0),
            with.dim1.unwrap_or(0), with.dim2.unwrap_or(1)))
    }

    /// `aten::as_strided_scatter(Tensor self, Tensor src, SymInt[] size, SymInt[] stride, SymInt?
    /// storage_offset=None) -> Tensor`
    #[inline]
    pub fn as_strided_scatter(&self, src: &Tensor, size: &[i64], stride: &[i64]) -> Result<Tensor> {
        Self::as_strided_scatter_with(self, src, size, stride, Default::default())
    }

    /// `aten::as_strided_scatter(Tensor self, Tensor src, SymInt[] size, SymInt[] stride, SymInt?
    /// storage_offset=None) -> Tensor`
    #[inline]
    pub fn as_strided_scatter_with(&self, src: &Tensor, size: &[i64], stride: &[i64],
        with: options::AsStridedScatter) -> Result<Tensor> {
        call!(atg_as_strided_scatter[result](self.raw(), src.raw(), size.as_ptr(), size.len(),
            stride.as_ptr(), stride.len(), pointer(&with.storage_offset)))
    }

    /// `aten::smm(Tensor self, Tensor mat2) -> Tensor`
    #[inline]
    pub fn smm(&self, mat2: &Tensor) -> Result<Tensor> {
        call!(atg_smm[result](self.raw(), mat2.raw()))
    }

    /// `aten::softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor`
    #[inline]
    pub fn softmax(&self, dim: i64) -> Result<Tensor> {
        Self::softmax_with(self, dim, Default::default())
    }

    /// `aten::softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor`
    #[inline]
    pub fn softmax_with(&self, dim: i64, with: options::Softmax) -> Result<Tensor> {
        call!(atg_softmax[result](self.raw(), dim, with.dtype.raw()))
    }

    /// `aten::softmax.int_out(Tensor self, int dim, ScalarType? dtype=None, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn softmax_int_out(&self, dim: i64, out: &Tensor) -> Result<Tensor> {
        Self::softmax_int_out_with(self, dim, out, Default::default())
    }

    /// `aten::softmax.int_out(Tensor self, int dim, ScalarType? dtype=None, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn softmax_int_out_with(&self, dim: i64, out: &Tensor,
        with: options::SoftmaxIntOut) -> Result<Tensor> {
        call!(atg_softmax_int_out[result](self.raw(), dim, with.dtype.raw(), out.raw()))
    }

    /// `aten::_softmax_backward_data(Tensor grad_output, Tensor output, int dim, ScalarType
    /// input_dtype) -> Tensor`
    #[inline]
    pub fn internal_softmax_backward_data(&self, output: &Tensor, dim: i64,
        input_dtype: Dtype) -> Result<Tensor> {
        call!(atg_internal_softmax_backward_data[result](self.raw(), output.raw(), dim,
            input_dtype.raw()))
    }

    /// `aten::_softmax_backward_data.out(Tensor grad_output, Tensor output, int dim, ScalarType
    /// input_dtype, *, Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn internal_softmax_backward_data_out(&self, output: &Tensor, dim: i64, input_dtype: Dtype,
        grad_input: &Tensor) -> Result<Tensor> {
        call!(atg_internal_softmax_backward_data_out[result](self.raw(), output.raw(), dim,
            input_dtype.raw(), grad_input.raw()))
    }

    /// `aten::unsafe_split.Tensor(Tensor self, SymInt split_size, int dim=0) -> Tensor[]`
    #[inline]
    pub fn unsafe_split(&self, split_size: i64) -> Result<Vec<Tensor>> {
        Self::unsafe_split_with(self, split_size, Default::default())
    }

    /// `aten::unsafe_split.Tensor(Tensor self, SymInt split_size, int dim=0) -> Tensor[]`
    #[inline]
    pub fn unsafe_split_with(&self, split_size: i64,
        with: options::UnsafeSplit) -> Result<Vec<Tensor>> {
        call!(atg_unsafe_split[result](self.raw(), split_size, with.dim.unwrap_or(0)))
    }

    /// `aten::split.Tensor(Tensor(a -> *) self, SymInt split_size, int dim=0) -> Tensor(a)[]`
    #[inline]
    pub fn split(&self, split_size: i64) -> Result<Vec<Tensor>> {
        Self::split_with(self, split_size, Default::default())
    }

    /// `aten::split.Tensor(Tensor(a -> *) self, SymInt split_size, int dim=0) -> Tensor(a)[]`
    #[inline]
    pub fn split_with(&self, split_size: i64, with: options::Split) -> Result<Vec<Tensor>> {
        call!(atg_split[result](self.raw(), split_size, with.dim.unwrap_or(0)))
    }

    /// `aten::split.sizes(Tensor(a -> *) self, SymInt[] split_size, int dim=0) -> Tensor(a)[]`
    #[inline]
    pub fn split_sizes(&self, split_size: &[i64]) -> Result<Vec<Tensor>> {
        Self::split_sizes_with(self, split_size, Default::default())
    }

    /// `aten::split.sizes(Tensor(a -> *) self, SymInt[] split_size, int dim=0) -> Tensor(a)[]`
    #[inline]
    pub fn split_sizes_with(&self, split_size: &[i64],
        with: options::SplitSizes) -> Result<Vec<Tensor>> {
        call!(atg_split_sizes[result](self.raw(), split_size.as_ptr(), split_size.len(),
            with.dim.unwrap_or(0)))
    }

    /// `aten::unsafe_split_with_sizes(Tensor self, SymInt[] split_sizes, int dim=0) -> Tensor[]`
    #[inline]
    pub fn unsafe_split_with_sizes(&self, split_sizes: &[i64]) -> Result<Vec<Tensor>> {
        Self::unsafe_split_with_sizes_with(self, split_sizes, Default::default())
    }

    /// `aten::unsafe_split_with_sizes(Tensor self, SymInt[] split_sizes, int dim=0) -> Tensor[]`
    #[inline]
    pub fn unsafe_split_with_sizes_with(&self, split_sizes: &[i64],
        with: options::UnsafeSplitWithSizes) -> Result<Vec<Tensor>> {
        call!(atg_unsafe_split_with_sizes[result](self.raw(),
            split_sizes.as_ptr(), split_sizes.len(), with.dim.unwrap_or(0)))
    }

    /// `aten::split_with_sizes(Tensor(a -> *) self, SymInt[] split_sizes, int dim=0) ->
    /// Tensor(a)[]`
    #[inline]
    pub fn split_with_sizes(&self, split_sizes: &[i64]) -> Result<Vec<Tensor>> {
        Self::split_with_sizes_with(self, split_sizes, Default::default())
    }

    /// `aten::split_with_sizes(Tensor(a -> *) self, SymInt[] split_sizes, int dim=0) ->
    /// Tensor(a)[]`
    #[inline]
    pub fn split_with_sizes_with(&self, split_sizes: &[i64],
        with: options::SplitWithSizes) -> Result<Vec<Tensor>> {
        call!(atg_split_with_sizes[result](self.raw(), split_sizes.as_ptr(), split_sizes.len(),
            with.dim.unwrap_or(0)))
    }

    /// `aten::hsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]`
    #[inline]
    pub fn hsplit(&self, sections: i64) -> Result<Vec<Tensor>> {
        call!(atg_hsplit[result](self.raw(), sections))
    }

    /// `aten::hsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]`
    #[inline]
    pub fn hsplit_array(&self, indices: &[i64]) -> Result<Vec<Tensor>> {
        call!(atg_hsplit_array[result](self.raw(), indices.as_ptr(), indices.len()))
    }

    /// `aten::vsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]`
    #[inline]
    pub fn vsplit(&self, sections: i64) -> Result<Vec<Tensor>> {
        call!(atg_vsplit[result](self.raw(), sections))
    }

    /// `aten::vsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]`
    #[inline]
    pub fn vsplit_array(&self, indices: &[i64]) -> Result<Vec<Tensor>> {
        call!(atg_vsplit_array[result](self.raw(), indices.as_ptr(), indices.len()))
    }

    /// `aten::dsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]`
    #[inline]
    pub fn dsplit(&self, sections: i64) -> Result<Vec<Tensor>> {
        call!(atg_dsplit[result](self.raw(), sections))
    }

    /// `aten::dsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]`
    #[inline]
    pub fn dsplit_array(&self, indices: &[i64]) -> Result<Vec<Tensor>> {
        call!(atg_dsplit_array[result](self.raw(), indices.as_ptr(), indices.len()))
    }

    /// `aten::squeeze(Tensor(a) self) -> Tensor(a)`
    #[inline]
    pub fn squeeze(&self) -> Result<Tensor> {
        call!(atg_squeeze[result](self.raw()))
    }

    /// `aten::squeeze.dim(Tensor(a) self, int dim) -> Tensor(a)`
    #[inline]
    pub fn squeeze_dim(&self, dim: i64) -> Result<Tensor> {
        call!(atg_squeeze_dim[result](self.raw(), dim))
    }

    /// `aten::squeeze.dims(Tensor(a) self, int[] dim) -> Tensor(a)`
    #[inline]
    pub fn squeeze_dims(&self, dim: &[i64]) -> Result<Tensor> {
        call!(atg_squeeze_dims[result](self.raw(), dim.as_ptr(), dim.len()))
    }

    /// `aten::squeeze_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn squeeze_(&self) -> Result<Tensor> {
        call!(atg_squeeze_[result](self.raw()))
    }

    /// `aten::squeeze_.dim(Tensor(a!) self, int dim) -> Tensor(a!)`
    #[inline]
    pub fn squeeze_dim_(&self, dim: i64) -> Result<Tensor> {
        call!(atg_squeeze_dim_[result](self.raw(), dim))
    }

    /// `aten::squeeze_.dims(Tensor(a!) self, int[] dim) -> Tensor(a!)`
    #[inline]
    pub fn squeeze_dims_(&self, dim: &[i64]) -> Result<Tensor> {
        call!(atg_squeeze_dims_[result](self.raw(), dim.as_ptr(), dim.len()))
    }

    /// `aten::sspaddmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) ->
    /// Tensor`
    #[inline]
    pub fn sspaddmm(&self, mat1: &Tensor, mat2: &Tensor) -> Result<Tensor> {
        Self::sspaddmm_with(self, mat1, mat2, Default::default())
    }

    /// `aten::sspaddmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) ->
    /// Tensor`
    #[inline]
    pub fn sspaddmm_with(&self, mat1: &Tensor, mat2: &Tensor,
        with: options::Sspaddmm) -> Result<Tensor> {
        call!(atg_sspaddmm[result](self.raw(), mat1.raw(), mat2.raw(),
            pointer(&with.beta.map(|x| x.raw())), pointer(&with.alpha.map(|x| x.raw()))))
    }

    /// `aten::sspaddmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn sspaddmm_out(&self, mat1: &Tensor, mat2: &Tensor, out: &Tensor) -> Result<Tensor> {
        Self::sspaddmm_out_with(self, mat1, mat2, out, Default::default())
    }

    /// `aten::sspaddmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn sspaddmm_out_with(&self, mat1: &Tensor, mat2: &Tensor, out: &Tensor,
        with: options::SspaddmmOut) -> Result<Tensor> {
        call!(atg_sspaddmm_out[result](self.raw(), mat1.raw(), mat2.raw(),
            pointer(&with.beta.map(|x| x.raw())), pointer(&with.alpha.map(|x| x.raw())), out.raw()))
    }

    /// `aten::stack(Tensor[] tensors, int dim=0) -> Tensor`
    #[inline]
    pub fn stack(tensors: &[impl Borrow<Tensor>]) -> Result<Tensor> {
        Self::stack_with(tensors, Default::default())
    }

    /// `aten::stack(Tensor[] tensors, int dim=0) -> Tensor`
    #[inline]
    pub fn stack_with(tensors: &[impl Borrow<Tensor>], with: options::Stack) -> Result<Tensor> {
        call!(atg_stack[result](handles(tensors).as_ptr(), tensors.len(), with.dim.unwrap_or(0)))
    }

    /// `aten::stack.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn stack_out(tensors: &[impl Borrow<Tensor>], out: &Tensor) -> Result<Tensor> {
        Self::stack_out_with(tensors, out, Default::default())
    }

    /// `aten::stack.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn stack_out_with(tensors: &[impl Borrow<Tensor>], out: &Tensor,
        with: options::StackOut) -> Result<Tensor> {
        call!(atg_stack_out[result](handles(tensors).as_ptr(), tensors.len(), with.dim.unwrap_or(0),
            out.raw()))
    }

    /// `aten::hstack(Tensor[] tensors) -> Tensor`
    #[inline]
    pub fn hstack(tensors: &[impl Borrow<Tensor>]) -> Result<Tensor> {
        call!(atg_hstack[result](handles(tensors).as_ptr(), tensors.len()))
    }

    /// `aten::hstack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn hstack_out(tensors: &[impl Borrow<Tensor>], out: &Tensor) -> Result<Tensor> {
        call!(atg_hstack_out[result](handles(tensors).as_ptr(), tensors.len(), out.raw()))
    }

    /// `aten::vstack(Tensor[] tensors) -> Tensor`
    #[inline]
    pub fn vstack(tensors: &[impl Borrow<Tensor>]) -> Result<Tensor> {
        call!(atg_vstack[result](handles(tensors).as_ptr(), tensors.len()))
    }

    /// `aten::vstack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn vstack_out(tensors: &[impl Borrow<Tensor>], out: &Tensor) -> Result<Tensor> {
        call!(atg_vstack_out[result](handles(tensors).as_ptr(), tensors.len(), out.raw()))
    }

    /// `aten::dstack(Tensor[] tensors) -> Tensor`
    #[inline]
    pub fn dstack(tensors: &[impl Borrow<Tensor>]) -> Result<Tensor> {
        call!(atg_dstack[result](handles(tensors).as_ptr(), tensors.len()))
    }

    /// `aten::dstack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn dstack_out(tensors: &[impl Borrow<Tensor>], out: &Tensor) -> Result<Tensor> {
        call!(atg_dstack_out[result](handles(tensors).as_ptr(), tensors.len(), out.raw()))
    }

    /// `aten::stft(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor?
    /// window=None, bool normalized=False, bool? onesided=None, bool? return_complex=None, bool?
    /// align_to_window=None) -> Tensor`
    #[inline]
    pub fn stft(&self, n_fft: i64) -> Result<Tensor> {
        Self::stft_with(self, n_fft, Default::default())
    }

    /// `aten::stft(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor?
    /// window=None, bool normalized=False, bool? onesided=None, bool? return_complex=None, bool?
    /// align_to_window=None) -> Tensor`
    #[inline]
    pub fn stft_with(&self, n_fft: i64, with: options::Stft) -> Result<Tensor> {
        call!(atg_stft[result](self.raw(), n_fft, pointer(&with.hop_length),
            pointer(&with.win_length), with.window.raw(), with.normalized.unwrap_or(false),
            pointer(&with.onesided), pointer(&with.return_complex), pointer(&with.align_to_window)))
    }

    /// `aten::stft.center(Tensor self, int n_fft, int? hop_length=None, int? win_length=None,
    /// Tensor? window=None, bool center=True, str pad_mode="reflect", bool normalized=False, bool?
    /// onesided=None, bool? return_complex=None, bool? align_to_window=None) -> Tensor`
    #[inline]
    pub fn stft_center(&self, n_fft: i64) -> Result<Tensor> {
        Self::stft_center_with(self, n_fft, Default::default())
    }

    /// `aten::stft.center(Tensor self, int n_fft, int? hop_length=None, int? win_length=None,
    /// Tensor? window=None, bool center=True, str pad_mode="reflect", bool normalized=False, bool?
    /// onesided=None, bool? return_complex=None, bool? align_to_window=None) -> Tensor`
    #[inline]
    pub fn stft_center_with(&self, n_fft: i64, with: options::StftCenter) -> Result<Tensor> {
        call!(atg_stft_center[result](self.raw(), n_fft, pointer(&with.hop_length),
            pointer(&with.win_length), with.window.raw(), with.center.unwrap_or(true),
            maybe_text(with.pad_mode)?.raw(), with.normalized.unwrap_or(false),
            pointer(&with.onesided), pointer(&with.return_complex), pointer(&with.align_to_window)))
    }

    /// `aten::istft(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor?
    /// window=None, bool center=True, bool normalized=False, bool? onesided=None, int? length=None,
    /// bool return_complex=False) -> Tensor`
    #[inline]
    pub fn istft(&self, n_fft: i64) -> Result<Tensor> {
        Self::istft_with(self, n_fft, Default::default())
    }

    /// `aten::istft(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor?
    /// window=None, bool center=True, bool normalized=False, bool? onesided=None, int? length=None,
    /// bool return_complex=False) -> Tensor`
    #[inline]
    pub fn istft_with(&self, n_fft: i64, with: options::Istft) -> Result<Tensor> {
        call!(atg_istft[result](self.raw(), n_fft, pointer(&with.hop_length),
            pointer(&with.win_length), with.window.raw(), with.center.unwrap_or(true),
            with.normalized.unwrap_or(false), pointer(&with.onesided), pointer(&with.length),
            with.return_complex.unwrap_or(false)))
    }

    /// `aten::stride.int(Tensor self, int dim) -> int`
    #[inline]
    pub fn stride(&self, dim: i64) -> Result<i64> {
        call!(atg_stride[result](self.raw(), dim))
    }

    /// `aten::sum(Tensor self, *, ScalarType? dtype=None) -> Tensor`
    #[inline]
    pub fn sum(&self) -> Result<Tensor> {
        Self::sum_with(self, Default::default())
    }

    /// `aten::sum(Tensor self, *, ScalarType? dtype=None) -> Tensor`
    #[inline]
    pub fn sum_with(&self, with: options::Sum) -> Result<Tensor> {
        call!(atg_sum[result](self.raw(), with.dtype.raw()))
    }

    /// `aten::sum.dim_IntList(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType?
    /// dtype=None) -> Tensor`
    #[inline]
    pub fn sum_dim_intlist(&self, dim: Option<&[i64]>) -> Result<Tensor> {
        Self::sum_dim_intlist_with(self, dim, Default::default())
    }

    /// `aten::sum.dim_IntList(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType?
    /// dtype=None) -> Tensor`
    #[inline]
    pub fn sum_dim_intlist_with(&self, dim: Option<&[i64]>,
        with: options::SumDimIntlist) -> Result<Tensor> {
        call!(atg_sum_dim_intlist[result](self.raw(), start(dim), length(dim),
            with.keepdim.unwrap_or(false), with.dtype.raw()))
    }

    /// `aten::sum.IntList_out(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType?
    /// dtype=None, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn sum_intlist_out(&self, dim: Option<&[i64]>, out: &Tensor) -> Result<Tensor> {
        Self::sum_intlist_out_with(self, dim, out, Default::default())
    }

    /// `aten::sum.IntList_out(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType?
    /// dtype=None, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn sum_intlist_out_with(&self, dim: Option<&[i64]>, out: &Tensor,
        with: options::SumIntlistOut) -> Result<Tensor> {
        call!(atg_sum_intlist_out[result](self.raw(), start(dim), length(dim),
            with.keepdim.unwrap_or(false), with.dtype.raw(), out.raw()))
    }

    /// `aten::nansum(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None)
    /// -> Tensor`
    #[inline]
    pub fn nansum(&self) -> Result<Tensor> {
        Self::nansum_with(self, Default::default())
    }

    /// `aten::nansum(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None)
    /// -> Tensor`
    #[inline]
    pub fn nansum_with(&self, with: options::Nansum) -> Result<Tensor> {
        call!(atg_nansum[result](self.raw(), start(with.dim), length(with.dim),
            with.keepdim.unwrap_or(false), with.dtype.raw()))
    }

    /// `aten::nansum.out(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType?
    /// dtype=None, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn nansum_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::nansum_out_with(self, out, Default::default())
    }

    /// `aten::nansum.out(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType?
    /// dtype=None, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn nansum_out_with(&self, out: &Tensor, with: options::NansumOut) -> Result<Tensor> {
        call!(atg_nansum_out[result](self.raw(), start(with.dim), length(with.dim),
            with.keepdim.unwrap_or(false), with.dtype.raw(), out.raw()))
    }

    /// `aten::hash_tensor(Tensor self, int[1] dim=[], *, bool keepdim=False, int mode=0) -> Tensor`
    #[inline]
    pub fn hash_tensor(&self) -> Result<Tensor> {
        Self::hash_tensor_with(self, Default::default())
    }

    /// `aten::hash_tensor(Tensor self, int[1] dim=[], *, bool keepdim=False, int mode=0) -> Tensor`
    #[inline]
    pub fn hash_tensor_with(&self, with: options::HashTensor) -> Result<Tensor> {
        call!(atg_hash_tensor[result](self.raw(), start(with.dim), length(with.dim),
            with.keepdim.unwrap_or(false), with.mode.unwrap_or(0)))
    }

    /// `aten::hash_tensor.out(Tensor self, int[1] dim=[], *, bool keepdim=False, int mode=0,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn hash_tensor_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::hash_tensor_out_with(self, out, Default::default())
    }

    /// `aten::hash_tensor.out(Tensor self, int[1] dim=[], *, bool keepdim=False, int mode=0,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn hash_tensor_out_with(&self, out: &Tensor,
        with: options::HashTensorOut) -> Result<Tensor> {
        call!(atg_hash_tensor_out[result](self.raw(), start(with.dim), length(with.dim),
            with.keepdim.unwrap_or(false), with.mode.unwrap_or(0), out.raw()))
    }

    /// `aten::sum_to_size(Tensor self, SymInt[] size) -> Tensor`
    #[inline]
    pub fn sum_to_size(&self, size: &[i64]) -> Result<Tensor> {
        call!(atg_sum_to_size[result](self.raw(), size.as_ptr(), size.len()))
    }

    /// `aten::sqrt(Tensor self) -> Tensor`
    #[inline]
    pub fn sqrt(&self) -> Result<Tensor> {
        call!(atg_sqrt[result](self.raw()))
    }

    /// `aten::sqrt_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn sqrt_(&self) -> Result<Tensor> {
        call!(atg_sqrt_[result](self.raw()))
    }

    /// `aten::sqrt.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn sqrt_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_sqrt_out[result](self.raw(), out.raw()))
    }

    /// `aten::square(Tensor self) -> Tensor`
    #[inline]
    pub fn square(&self) -> Result<Tensor> {
        call!(atg_square[result](self.raw()))
    }

    /// `aten::square_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn square_(&self) -> Result<Tensor> {
        call!(atg_square_[result](self.raw()))
    }

    /// `aten::square.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn square_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_square_out[result](self.raw(), out.raw()))
    }

    /// `aten::std(Tensor self, bool unbiased=True) -> Tensor`
    #[inline]
    pub fn std(&self) -> Result<Tensor> {
        Self::std_with(self, Default::default())
    }

    /// `aten::std(Tensor self, bool unbiased=True) -> Tensor`
    #[inline]
    pub fn std_with(&self, with: options::Std) -> Result<Tensor> {
        call!(atg_std[result](self.raw(), with.unbiased.unwrap_or(true)))
    }

    /// `aten::std.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> Tensor`
    #[inline]
    pub fn std_dim(&self, dim: Option<&[i64]>) -> Result<Tensor> {
        Self::std_dim_with(self, dim, Default::default())
    }

    /// `aten::std.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> Tensor`
    #[inline]
    pub fn std_dim_with(&self, dim: Option<&[i64]>, with: options::StdDim) -> Result<Tensor> {
        call!(atg_std_dim[result](self.raw(), start(dim), length(dim),
            with.unbiased.unwrap_or(true), with.keepdim.unwrap_or(false)))
    }

    /// `aten::std.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool
    /// keepdim=False) -> Tensor`
    #[inline]
    pub fn std_correction(&self) -> Result<Tensor> {
        Self::std_correction_with(self, Default::default())
    }

    /// `aten::std.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool
    /// keepdim=False) -> Tensor`
    #[inline]
    pub fn std_correction_with(&self, with: options::StdCorrection) -> Result<Tensor> {
        call!(atg_std_correction[result](self.raw(), start(with.dim), length(with.dim),
            pointer(&with.correction.map(|x| x.raw())), with.keepdim.unwrap_or(false)))
    }

    /// `aten::std_mean(Tensor self, bool unbiased=True) -> (Tensor, Tensor)`
    #[inline]
    pub fn std_mean(&self) -> Result<(Tensor, Tensor)> {
        Self::std_mean_with(self, Default::default())
    }

    /// `aten::std_mean(Tensor self, bool unbiased=True) -> (Tensor, Tensor)`
    #[inline]
    pub fn std_mean_with(&self, with: options::StdMean) -> Result<(Tensor, Tensor)> {
        call!(atg_std_mean[result_0, result_1](self.raw(), with.unbiased.unwrap_or(true)))
    }

    /// `aten::std_mean.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) ->
    /// (Tensor, Tensor)`
    #[inline]
    pub fn std_mean_dim(&self, dim: Option<&[i64]>) -> Result<(Tensor, Tensor)> {
        Self::std_mean_dim_with(self, dim, Default::default())
    }

    /// `aten::std_mean.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) ->
    /// (Tensor, Tensor)`
    #[inline]
    pub fn std_mean_dim_with(&self, dim: Option<&[i64]>,
        with: options::StdMeanDim) -> Result<(Tensor, Tensor)> {
        call!(atg_std_mean_dim[result_0, result_1](self.raw(), start(dim), length(dim),
            with.unbiased.unwrap_or(true), with.keepdim.unwrap_or(false)))
    }

    /// `aten::std_mean.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool
    /// keepdim=False) -> (Tensor, Tensor)`
    #[inline]
    pub fn std_mean_correction(&self) -> Result<(Tensor, Tensor)> {
        Self::std_mean_correction_with(self, Default::default())
    }

    /// `aten::std_mean.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool
    /// keepdim=False) -> (Tensor, Tensor)`
    #[inline]
    pub fn std_mean_correction_with(&self,
        with: options::StdMeanCorrection) -> Result<(Tensor, Tensor)> {
        call!(atg_std_mean_correction[result_0, result_1](self.raw(),
            start(with.dim), length(with.dim), pointer(&with.correction.map(|x| x.raw())),
            with.keepdim.unwrap_or(false)))
    }

    /// `aten::std.out(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn std_dim_out(&self, dim: Option<&[i64]>, out: &Tensor) -> Result<Tensor> {
        Self::std_dim_out_with(self, dim, out, Default::default())
    }

    /// `aten::std.out(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn std_dim_out_with(&self, dim: Option<&[i64]>, out: &Tensor,
        with: options::StdDimOut) -> Result<Tensor> {
        call!(atg_std_dim_out[result](self.raw(), start(dim), length(dim),
            with.unbiased.unwrap_or(true), with.keepdim.unwrap_or(false), out.raw()))
    }

    /// `aten::std.correction_out(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool
    /// keepdim=False, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn std_correction_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::std_correction_out_with(self, out, Default::default())
    }

    /// `aten::std.correction_out(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool
    /// keepdim=False, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn std_correction_out_with(&self, out: &Tensor,
        with: options::StdCorrectionOut) -> Result<Tensor> {
        call!(atg_std_correction_out[result](self.raw(), start(with.dim), length(with.dim),
            pointer(&with.correction.map(|x| x.raw())), with.keepdim.unwrap_or(false), out.raw()))
    }

    /// `aten::prod(Tensor self, *, ScalarType? dtype=None) -> Tensor`
    #[inline]
    pub fn prod(&self) -> Result<Tensor> {
        Self::prod_with(self, Default::default())
    }

    /// `aten::prod(Tensor self, *, ScalarType? dtype=None) -> Tensor`
    #[inline]
    pub fn prod_with(&self, with: options::Prod) -> Result<Tensor> {
        call!(atg_prod[result](self.raw(), with.dtype.raw()))
    }

    /// `aten::prod.dim_int(Tensor self, int dim, bool keepdim=False, *, ScalarType? dtype=None) ->
    /// Tensor`
    #[inline]
    pub fn prod_dim_int(&self, dim: i64) -> Result<Tensor> {
        Self::prod_dim_int_with(self, dim, Default::default())
    }

    /// `aten::prod.dim_int(Tensor self, int dim, bool keepdim=False, *, ScalarType? dtype=None) ->
    /// Tensor`
    #[inline]
    pub fn prod_dim_int_with(&self, dim: i64, with: options::ProdDimInt) -> Result<Tensor> {
        call!(atg_prod_dim_int[result](self.raw(), dim, with.keepdim.unwrap_or(false),
            with.dtype.raw()))
    }

    /// `aten::prod.int_out(Tensor self, int dim, bool keepdim=False, *, ScalarType? dtype=None,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn prod_int_out(&self, dim: i64, out: &Tensor) -> Result<Tensor> {
        Self::prod_int_out_with(self, dim, out, Default::default())
    }

    /// `aten::prod.int_out(Tensor self, int dim, bool keepdim=False, *, ScalarType? dtype=None,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn prod_int_out_with(&self, dim: i64, out: &Tensor,
        with: options::ProdIntOut) -> Result<Tensor> {
        call!(atg_prod_int_out[result](self.raw(), dim, with.keepdim.unwrap_or(false),
            with.dtype.raw(), out.raw()))
    }

    /// `aten::t(Tensor(a) self) -> Tensor(a)`
    #[inline]
    pub fn t(&self) -> Result<Tensor> {
        call!(atg_t[result](self.raw()))
    }

    /// `aten::t_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn t_(&self) -> Result<Tensor> {
        call!(atg_t_[result](self.raw()))
    }

    /// `aten::tan(Tensor self) -> Tensor`
    #[inline]
    pub fn tan(&self) -> Result<Tensor> {
        call!(atg_tan[result](self.raw()))
    }

    /// `aten::tan_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn tan_(&self) -> Result<Tensor> {
        call!(atg_tan_[result](self.raw()))
    }

    /// `aten::tan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn tan_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_tan_out[result](self.raw(), out.raw()))
    }

    /// `aten::tanh(Tensor self) -> Tensor`
    #[inline]
    pub fn tanh(&self) -> Result<Tensor> {
        call!(atg_tanh[result](self.raw()))
    }

    /// `aten::tanh_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn tanh_(&self) -> Result<Tensor> {
        call!(atg_tanh_[result](self.raw()))
    }

    /// `aten::tanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn tanh_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_tanh_out[result](self.raw(), out.raw()))
    }

    /// `aten::tensordot(Tensor self, Tensor other, int[] dims_self, int[] dims_other) -> Tensor`
    #[inline]
    pub fn tensordot(&self, other: &Tensor, dims_self: &[i64],
        dims_other: &[i64]) -> Result<Tensor> {
        call!(atg_tensordot[result](self.raw(), other.raw(), dims_self.as_ptr(), dims_self.len(),
            dims_other.as_ptr(), dims_other.len()))
    }

    /// `aten::tensordot.out(Tensor self, Tensor other, int[] dims_self, int[] dims_other, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn tensordot_out(&self, other: &Tensor, dims_self: &[i64], dims_other: &[i64],
        out: &Tensor) -> Result<Tensor> {
        call!(atg_tensordot_out[result](self.raw(), other.raw(),
            dims_self.as_ptr(), dims_self.len(), dims_other.as_ptr(), dims_other.len(), out.raw()))
    }

    /// `aten::threshold(Tensor self, Scalar threshold, Scalar value) -> Tensor`
    #[inline]
    pub fn threshold(&self, threshold: impl Into<Scalar>,
        value: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_threshold[result](self.raw(), &threshold.into().raw(), &value.into().raw()))
    }

    /// `aten::threshold_(Tensor(a!) self, Scalar threshold, Scalar value) -> Tensor(a!)`
    #[inline]
    pub fn threshold_(&self, threshold: impl Into<Scalar>,
        value: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_threshold_[result](self.raw(), &threshold.into().raw(), &value.into().raw()))
    }

    /// `aten::threshold.out(Tensor self, Scalar threshold, Scalar value, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn threshold_out(&self, threshold: impl Into<Scalar>, value: impl Into<Scalar>,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_threshold_out[result](self.raw(), &threshold.into().raw(), &value.into().raw(),
            out.raw()))
    }

    /// `aten::threshold_backward.grad_input(Tensor grad_output, Tensor self, Scalar threshold, *,
    /// Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn threshold_backward_grad_input(&self, self_: &Tensor, threshold: impl Into<Scalar>,
        grad_input: &Tensor) -> Result<Tensor> {
        call!(atg_threshold_backward_grad_input[result](self.raw(), self_.raw(),
            &threshold.into().raw(), grad_input.raw()))
    }

    /// `aten::threshold_backward(Tensor grad_output, Tensor self, Scalar threshold) -> Tensor`
    #[inline]
    pub fn threshold_backward(&self, self_: &Tensor,
        threshold: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_threshold_backward[result](self.raw(), self_.raw(), &threshold.into().raw()))
    }

    /// `aten::tile(Tensor self, SymInt[] dims) -> Tensor`
    #[inline]
    pub fn tile(&self, dims: &[i64]) -> Result<Tensor> {
        call!(atg_tile[result](self.raw(), dims.as_ptr(), dims.len()))
    }

    /// `aten::transpose.int(Tensor(a) self, int dim0, int dim1) -> Tensor(a)`
    #[inline]
    pub fn transpose(&self, dim0: i64, dim1: i64) -> Result<Tensor> {
        call!(atg_transpose[result](self.raw(), dim0, dim1))
    }

    /// `aten::transpose_(Tensor(a!) self, int dim0, int dim1) -> Tensor(a!)`
    #[inline]
    pub fn transpose_(&self, dim0: i64, dim1: i64) -> Result<Tensor> {
        call!(atg_transpose_[result](self.raw(), dim0, dim1))
    }

    /// `aten::one_hot(Tensor self, int num_classes=-1) -> Tensor`
    #[inline]
    pub fn one_hot(&self) -> Result<Tensor> {
        Self::one_hot_with(self, Default::default())
    }

    /// `aten::one_hot(Tensor self, int num_classes=-1) -> Tensor`
    #[inline]
    pub fn one_hot_with(&self, with: options::OneHot) -> Result<Tensor> {
        call!(atg_one_hot[result](self.raw(), with.num_classes.unwrap_or(-1)))
    }

    /// `aten::flip(Tensor self, int[] dims) -> Tensor`
    #[inline]
    pub fn flip(&self, dims: &[i64]) -> Result<Tensor> {
        call!(atg_flip[result](self.raw(), dims.as_ptr(), dims.len()))
    }

    /// `aten::fliplr(Tensor self) -> Tensor`
    #[inline]
    pub fn fliplr(&self) -> Result<Tensor> {
        call!(atg_fliplr[result](self.raw()))
    }

    /// `aten::flipud(Tensor self) -> Tensor`
    #[inline]
    pub fn flipud(&self) -> Result<Tensor> {
        call!(atg_flipud[result](self.raw()))
    }

    /// `aten::roll(Tensor self, SymInt[1] shifts, int[1] dims=[]) -> Tensor`
    #[inline]
    pub fn roll(&self, shifts: &[i64]) -> Result<Tensor> {
        Self::roll_with(self, shifts, Default::default())
    }

    /// `aten::roll(Tensor self, SymInt[1] shifts, int[1] dims=[]) -> Tensor`
    #[inline]
    pub fn roll_with(&self, shifts: &[i64], with: options::Roll) -> Result<Tensor> {
        call!(atg_roll[result](self.raw(), shifts.as_ptr(), shifts.len(),
            start(with.dims), length(with.dims)))
    }

    /// `aten::rot90(Tensor self, int k=1, int[] dims=[0,1]) -> Tensor`
    #[inline]
    pub fn rot90(&self) -> Result<Tensor> {
        Self::rot90_with(self, Default::default())
    }

    /// `aten::rot90(Tensor self, int k=1, int[] dims=[0,1]) -> Tensor`
    #[inline]
    pub fn rot90_with(&self, with: options::Rot90) -> Result<Tensor> {
        call!(atg_rot90[result](self.raw(), with.k.unwrap_or(1),
            start(with.dims), length(with.dims)))
    }

    /// `aten::trapezoid.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor`
    #[inline]
    pub fn trapezoid(&self, x: &Tensor) -> Result<Tensor> {
        Self::trapezoid_with(self, x, Default::default())
    }

    /// `aten::trapezoid.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor`
    #[inline]
    pub fn trapezoid_with(&self, x: &Tensor, with: options::Trapezoid) -> Result<Tensor> {
        call!(atg_trapezoid[result](self.raw(), x.raw(), with.dim.unwrap_or(-1)))
    }

    /// `aten::trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor`
    #[inline]
    pub fn trapezoid_dx(&self) -> Result<Tensor> {
        Self::trapezoid_dx_with(self, Default::default())
    }

    /// `aten::trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor`
    #[inline]
    pub fn trapezoid_dx_with(&self, with: options::TrapezoidDx) -> Result<Tensor> {
        call!(atg_trapezoid_dx[result](self.raw(), pointer(&with.dx.map(|x| x.raw())),
            with.dim.unwrap_or(-1)))
    }

    /// `aten::trapz.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor`
    #[inline]
    pub fn trapz(&self, x: &Tensor) -> Result<Tensor> {
        Self::trapz_with(self, x, Default::default())
    }

    /// `aten::trapz.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor`
    #[inline]
    pub fn trapz_with(&self, x: &Tensor, with: options::Trapz) -> Result<Tensor> {
        call!(atg_trapz[result](self.raw(), x.raw(), with.dim.unwrap_or(-1)))
    }

    /// `aten::trapz.dx(Tensor y, *, float dx=1, int dim=-1) -> Tensor`
    #[inline]
    pub fn trapz_dx(&self) -> Result<Tensor> {
        Self::trapz_dx_with(self, Default::default())
    }

    /// `aten::trapz.dx(Tensor y, *, float dx=1, int dim=-1) -> Tensor`
    #[inline]
    pub fn trapz_dx_with(&self, with: options::TrapzDx) -> Result<Tensor> {
        call!(atg_trapz_dx[result](self.raw(), with.dx.unwrap_or(1.0), with.dim.unwrap_or(-1)))
    }

    /// `aten::triplet_margin_loss(Tensor anchor, Tensor positive, Tensor negative, float
    /// margin=1.0, float p=2, float eps=1e-06, bool swap=False, int reduction=Mean) -> Tensor`
    #[inline]
    pub fn triplet_margin_loss(&self, positive: &Tensor, negative: &Tensor) -> Result<Tensor> {
        Self::triplet_margin_loss_with(self, positive, negative, Default::default())
    }

    /// `aten::triplet_margin_loss(Tensor anchor, Tensor positive, Tensor negative, float
    /// margin=1.0, float p=2, float eps=1e-06, bool swap=False, int reduction=Mean) -> Tensor`
    #[inline]
    pub fn triplet_margin_loss_with(&self, positive: &Tensor, negative: &Tensor,
        with: options::TripletMarginLoss) -> Result<Tensor> {
        call!(atg_triplet_margin_loss[result](self.raw(), positive.raw(), negative.raw(),
            with.margin.unwrap_or(1.0), with.p.unwrap_or(2.0), with.eps.unwrap_or(1e-06),
            with.swap.unwrap_or(false), with.reduction.unwrap_or(1)))
    }

    /// `aten::trunc(Tensor self) -> Tensor`
    #[inline]
    pub fn trunc(&self) -> Result<Tensor> {
        call!(atg_trunc[result](self.raw()))
    }

    /// `aten::trunc_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn trunc_(&self) -> Result<Tensor> {
        call!(atg_trunc_[result](self.raw()))
    }

    /// `aten::trunc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn trunc_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_trunc_out[result](self.raw(), out.raw()))
    }

    /// `aten::fix(Tensor self) -> Tensor`
    #[inline]
    pub fn fix(&self) -> Result<Tensor> {
        call!(atg_fix[result](self.raw()))
    }

    /// `aten::fix_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn fix_(&self) -> Result<Tensor> {
        call!(atg_fix_[result](self.raw()))
    }

    /// `aten::fix.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn fix_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_fix_out[result](self.raw(), out.raw()))
    }

    /// `aten::type_as(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn type_as(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_type_as[result](self.raw(), other.raw()))
    }

    /// `aten::unique_dim(Tensor self, int dim, bool sorted=True, bool return_inverse=False, bool
    /// return_counts=False) -> (Tensor, Tensor, Tensor)`
    #[inline]
    pub fn unique_dim(&self, dim: i64) -> Result<(Tensor, Tensor, Tensor)> {
        Self::unique_dim_with(self, dim, Default::default())
    }

    /// `aten::unique_dim(Tensor self, int dim, bool sorted=True, bool return_inverse=False, bool
    /// return_counts=False) -> (Tensor, Tensor, Tensor)`
    #[inline]
    pub fn unique_dim_with(&self, dim: i64,
        with: options::UniqueDim) -> Result<(Tensor, Tensor, Tensor)> {
        call!(atg_unique_dim[result_0, result_1, result_2](self.raw(), dim,
            with.sorted.unwrap_or(true), with.return_inverse.unwrap_or(false),
            with.return_counts.unwrap_or(false)))
    }

    /// `aten::unique_consecutive(Tensor self, bool return_inverse=False, bool return_counts=False,
    /// int? dim=None) -> (Tensor, Tensor, Tensor)`
    #[inline]
    pub fn unique_consecutive(&self) -> Result<(Tensor, Tensor, Tensor)> {
        Self::unique_consecutive_with(self, Default::default())
    }

    /// `aten::unique_consecutive(Tensor self, bool return_inverse=False, bool return_counts=False,
    /// int? dim=None) -> (Tensor, Tensor, Tensor)`
    #[inline]
    pub fn unique_consecutive_with(&self,
        with: options::UniqueConsecutive) -> Result<(Tensor, Tensor, Tensor)> {
        call!(atg_unique_consecutive[result_0, result_1, result_2](self.raw(),
            with.return_inverse.unwrap_or(false), with.return_counts.unwrap_or(false),
            pointer(&with.dim)))
    }

    /// `aten::unique_dim_consecutive(Tensor self, int dim, bool return_inverse=False, bool
    /// return_counts=False) -> (Tensor, Tensor, Tensor)`
    #[inline]
    pub fn unique_dim_consecutive(&self, dim: i64) -> Result<(Tensor, Tensor, Tensor)> {
        Self::unique_dim_consecutive_with(self, dim, Default::default())
    }

    /// `aten::unique_dim_consecutive(Tensor self, int dim, bool return_inverse=False, bool
    /// return_counts=False) -> (Tensor, Tensor, Tensor)`
    #[inline]
    pub fn unique_dim_consecutive_with(&self, dim: i64,
        with: options::UniqueDimConsecutive) -> Result<(Tensor, Tensor, Tensor)> {
        call!(atg_unique_dim_consecutive[result_0, result_1, result_2](self.raw(), dim,
            with.return_inverse.unwrap_or(false), with.return_counts.unwrap_or(false)))
    }

    /// `aten::unsqueeze(Tensor(a) self, int dim) -> Tensor(a)`
    #[inline]
    pub fn unsqueeze(&self, dim: i64) -> Result<Tensor> {
        call!(atg_unsqueeze[result](self.raw(), dim))
    }

    /// `aten::unsqueeze_(Tensor(a!) self, int dim) -> Tensor(a!)`
    #[inline]
    pub fn unsqueeze_(&self, dim: i64) -> Result<Tensor> {
        call!(atg_unsqueeze_[result](self.raw(), dim))
    }

    /// `aten::vander(Tensor x, int? N=None, bool increasing=False) -> Tensor`
    #[inline]
    pub fn vander(&self) -> Result<Tensor> {
        Self::vander_with(self, Default::default())
    }

    /// `aten::vander(Tensor x, int? N=None, bool increasing=False) -> Tensor`
    #[inline]
    pub fn vander_with(&self, with: options::Vander) -> Result<Tensor> {
        call!(atg_vander[result](self.raw(), pointer(&with.N), with.increasing.unwrap_or(false)))
    }

    /// `aten::var(Tensor self, bool unbiased=True) -> Tensor`
    #[inline]
    pub fn var(&self) -> Result<Tensor> {
        Self::var_with(self, Default::default())
    }

    /// `aten::var(Tensor self, bool unbiased=True) -> Tensor`
    #[inline]
    pub fn var_with(&self, with: options::Var) -> Result<Tensor> {
        call!(atg_var[result](self.raw(), with.unbiased.unwrap_or(true)))
    }

    /// `aten::var.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> Tensor`
    #[inline]
    pub fn var_dim(&self, dim: Option<&[i64]>) -> Result<Tensor> {
        Self::var_dim_with(self, dim, Default::default())
    }

    /// `aten::var.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> Tensor`
    #[inline]
    pub fn var_dim_with(&self, dim: Option<&[i64]>, with: options::VarDim) -> Result<Tensor> {
        call!(atg_var_dim[result](self.raw(), start(dim), length(dim),
            with.unbiased.unwrap_or(true), with.keepdim.unwrap_or(false)))
    }

    /// `aten::var.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool
    /// keepdim=False) -> Tensor`
    #[inline]
    pub fn var_correction(&self) -> Result<Tensor> {
        Self::var_correction_with(self, Default::default())
    }

    /// `aten::var.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool
    /// keepdim=False) -> Tensor`
    #[inline]
    pub fn var_correction_with(&self, with: options::VarCorrection) -> Result<Tensor> {
        call!(atg_var_correction[result](self.raw(), start(with.dim), length(with.dim),
            pointer(&with.correction.map(|x| x.raw())), with.keepdim.unwrap_or(false)))
    }

    /// `aten::var.out(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn var_dim_out(&self, dim: Option<&[i64]>, out: &Tensor) -> Result<Tensor> {
        Self::var_dim_out_with(self, dim, out, Default::default())
    }

    /// `aten::var.out(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn var_dim_out_with(&self, dim: Option<&[i64]>, out: &Tensor,
        with: options::VarDimOut) -> Result<Tensor> {
        call!(atg_var_dim_out[result](self.raw(), start(dim), length(dim),
            with.unbiased.unwrap_or(true), with.keepdim.unwrap_or(false), out.raw()))
    }

    /// `aten::var.correction_out(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool
    /// keepdim=False, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn var_correction_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::var_correction_out_with(self, out, Default::default())
    }

    /// `aten::var.correction_out(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool
    /// keepdim=False, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn var_correction_out_with(&self, out: &Tensor,
        with: options::VarCorrectionOut) -> Result<Tensor> {
        call!(atg_var_correction_out[result](self.raw(), start(with.dim), length(with.dim),
            pointer(&with.correction.map(|x| x.raw())), with.keepdim.unwrap_or(false), out.raw()))
    }

    /// `aten::var_mean(Tensor self, bool unbiased=True) -> (Tensor, Tensor)`
    #[inline]
    pub fn var_mean(&self) -> Result<(Tensor, Tensor)> {
        Self::var_mean_with(self, Default::default())
    }

    /// `aten::var_mean(Tensor self, bool unbiased=True) -> (Tensor, Tensor)`
    #[inline]
    pub fn var_mean_with(&self, with: options::VarMean) -> Result<(Tensor, Tensor)> {
        call!(atg_var_mean[result_0, result_1](self.raw(), with.unbiased.unwrap_or(true)))
    }

    /// `aten::var_mean.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) ->
    /// (Tensor, Tensor)`
    #[inline]
    pub fn var_mean_dim(&self, dim: Option<&[i64]>) -> Result<(Tensor, Tensor)> {
        Self::var_mean_dim_with(self, dim, Default::default())
    }

    /// `aten::var_mean.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) ->
    /// (Tensor, Tensor)`
    #[inline]
    pub fn var_mean_dim_with(&self, dim: Option<&[i64]>,
        with: options::VarMeanDim) -> Result<(Tensor, Tensor)> {
        call!(atg_var_mean_dim[result_0, result_1](self.raw(), start(dim), length(dim),
            with.unbiased.unwrap_or(true), with.keepdim.unwrap_or(false)))
    }

    /// `aten::var_mean.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool
    /// keepdim=False) -> (Tensor, Tensor)`
    #[inline]
    pub fn var_mean_correction(&self) -> Result<(Tensor, Tensor)> {
        Self::var_mean_correction_with(self, Default::default())
    }

    /// `aten::var_mean.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool
    /// keepdim=False) -> (Tensor, Tensor)`
    #[inline]
    pub fn var_mean_correction_with(&self,
        with: options::VarMeanCorrection) -> Result<(Tensor, Tensor)> {
        call!(atg_var_mean_correction[result_0, result_1](self.raw(),
            start(with.dim), length(with.dim), pointer(&with.correction.map(|x| x.raw())),
            with.keepdim.unwrap_or(false)))
    }

    /// `aten::view_as(Tensor(a) self, Tensor other) -> Tensor(a)`
    #[inline]
    pub fn view_as(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_view_as[result](self.raw(), other.raw()))
    }

    /// `aten::where.self(Tensor condition, Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn where_self(&self, self_: &Tensor, other: &Tensor) -> Result<Tensor> {
        call!(atg_where_self[result](self.raw(), self_.raw(), other.raw()))
    }

    /// `aten::where.self_out(Tensor condition, Tensor self, Tensor other, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn where_self_out(&self, self_: &Tensor, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_where_self_out[result](self.raw(), self_.raw(), other.raw(), out.raw()))
    }

    /// `aten::where.ScalarSelf(Tensor condition, Scalar self, Tensor other) -> Tensor`
    #[inline]
    pub fn where_scalarself(&self, self_: impl Into<Scalar>, other: &Tensor) -> Result<Tensor> {
        call!(atg_where_scalarself[result](self.raw(), &self_.into().raw(), other.raw()))
    }

    /// `aten::where.ScalarOther(Tensor condition, Tensor self, Scalar other) -> Tensor`
    #[inline]
    pub fn where_scalarother(&self, self_: &Tensor, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_where_scalarother[result](self.raw(), self_.raw(), &other.into().raw()))
    }

    /// `aten::where.Scalar(Tensor condition, Scalar self, Scalar other) -> Tensor`
    #[inline]
    pub fn where_scalar(&self, self_: impl Into<Scalar>,
        other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_where_scalar[result](self.raw(), &self_.into().raw(), &other.into().raw()))
    }

    /// `aten::where(Tensor condition) -> Tensor[]`
    #[inline]
    pub fn where_(&self) -> Result<Vec<Tensor>> {
        call!(atg_where[result](self.raw()))
    }

    /// `aten::norm_except_dim(Tensor v, int pow=2, int dim=0) -> Tensor`
    #[inline]
    pub fn norm_except_dim(&self) -> Result<Tensor> {
        Self::norm_except_dim_with(self, Default::default())
    }

    /// `aten::norm_except_dim(Tensor v, int pow=2, int dim=0) -> Tensor`
    #[inline]
    pub fn norm_except_dim_with(&self, with: options::NormExceptDim) -> Result<Tensor> {
        call!(atg_norm_except_dim[result](self.raw(), with.pow.unwrap_or(2), with.dim.unwrap_or(0)))
    }

    /// `aten::_weight_norm_interface(Tensor v, Tensor g, int dim=0) -> (Tensor, Tensor)`
    #[inline]
    pub fn internal_weight_norm_interface(&self, g: &Tensor) -> Result<(Tensor, Tensor)> {
        Self::internal_weight_norm_interface_with(self, g, Default::default())
    }

    /// `aten::_weight_norm_interface(Tensor v, Tensor g, int dim=0) -> (Tensor, Tensor)`
    #[inline]
    pub fn internal_weight_norm_interface_with(&self, g: &Tensor,
        with: options::InternalWeightNormInterface) -> Result<(Tensor, Tensor)> {
        call!(atg_internal_weight_norm_interface[result_0, result_1](self.raw(), g.raw(),
            with.dim.unwrap_or(0)))
    }

    /// `aten::_weight_norm_interface_backward(Tensor grad_w, Tensor saved_v, Tensor saved_g, Tensor
    /// saved_norms, int dim) -> (Tensor, Tensor)`
    #[inline]
    pub fn internal_weight_norm_interface_backward(&self, saved_v: &Tensor, saved_g: &Tensor,
        saved_norms: &Tensor, dim: i64) -> Result<(Tensor, Tensor)> {
        call!(atg_internal_weight_norm_interface_backward[result_0, result_1](self.raw(),
            saved_v.raw(), saved_g.raw(), saved_norms.raw(), dim))
    }

    /// `aten::zeros(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device?
    /// device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn zeros(size: &[i64]) -> Result<Tensor> {
        Self::zeros_with(size, Default::default())
    }

    /// `aten::zeros(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device?
    /// device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn zeros_with(size: &[i64], with: options::Zeros) -> Result<Tensor> {
        call!(atg_zeros[result](size.as_ptr(), size.len(), with.dtype.raw(), with.layout.raw(),
            with.device.raw(), pointer(&with.pin_memory)))
    }

    /// `aten::zeros.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn zeros_out(size: &[i64], out: &Tensor) -> Result<Tensor> {
        call!(atg_zeros_out[result](size.as_ptr(), size.len(), out.raw()))
    }

    /// `aten::zeros_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device?
    /// device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
    #[inline]
    pub fn zeros_like(&self) -> Result<Tensor> {
        Self::zeros_like_with(self, Default::default())
    }

    /// `aten::zeros_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device?
    /// device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor`
    #[inline]
    pub fn zeros_like_with(&self, with: options::ZerosLike) -> Result<Tensor> {
        call!(atg_zeros_like[result](self.raw(), with.dtype.raw(), with.layout.raw(),
            with.device.raw(), pointer(&with.pin_memory), with.memory_format.raw()))
    }

    /// `aten::poisson(Tensor self, Generator? generator=None) -> Tensor`
    #[inline]
    pub fn poisson(&self) -> Result<Tensor> {
        Self::poisson_with(self, Default::default())
    }

    /// `aten::poisson(Tensor self, Generator? generator=None) -> Tensor`
    #[inline]
    pub fn poisson_with(&self, with: options::Poisson) -> Result<Tensor> {
        call!(atg_poisson[result](self.raw(), with.generator.raw()))
    }

    /// `aten::binomial(Tensor count, Tensor prob, Generator? generator=None) -> Tensor`
    #[inline]
    pub fn binomial(&self, prob: &Tensor) -> Result<Tensor> {
        Self::binomial_with(self, prob, Default::default())
    }

    /// `aten::binomial(Tensor count, Tensor prob, Generator? generator=None) -> Tensor`
    #[inline]
    pub fn binomial_with(&self, prob: &Tensor, with: options::Binomial) -> Result<Tensor> {
        call!(atg_binomial[result](self.raw(), prob.raw(), with.generator.raw()))
    }

    /// `aten::native_norm(Tensor self, Scalar p=2) -> Tensor`
    #[inline]
    pub fn native_norm(&self) -> Result<Tensor> {
        Self::native_norm_with(self, Default::default())
    }

    /// `aten::native_norm(Tensor self, Scalar p=2) -> Tensor`
    #[inline]
    pub fn native_norm_with(&self, with: options::NativeNorm) -> Result<Tensor> {
        call!(atg_native_norm[result](self.raw(), pointer(&with.p.map(|x| x.raw()))))
    }

    /// `aten::native_norm.ScalarOpt_dim_dtype(Tensor self, Scalar? p, int[1] dim, bool keepdim,
    /// ScalarType? dtype) -> Tensor`
    #[inline]
    pub fn native_norm_scalaropt_dim_dtype(&self, p: Option<Scalar>, dim: &[i64], keepdim: bool,
        dtype: Option<Dtype>) -> Result<Tensor> {
        call!(atg_native_norm_scalaropt_dim_dtype[result](self.raw(), pointer(&p.map(|x| x.raw())),
            dim.as_ptr(), dim.len(), keepdim, dtype.raw()))
    }

    /// `aten::batch_norm_backward(Tensor grad_out, Tensor input, Tensor weight, Tensor?
    /// running_mean, Tensor? running_var, Tensor? save_mean, Tensor? save_var, bool update, float
    /// eps, bool[3] output_mask, Tensor reserve) -> (Tensor, Tensor, Tensor)`
    #[inline]
    pub fn batch_norm_backward(&self, input: &Tensor, weight: &Tensor,
        running_mean: Option<&Tensor>, running_var: Option<&Tensor>, save_mean: Option<&Tensor>,
        save_var: Option<&Tensor>, update: bool, eps: f64, output_mask: &[bool],
        reserve: &Tensor) -> Result<(Tensor, Tensor, Tensor)> {
        call!(atg_batch_norm_backward[result_0, result_1, result_2](self.raw(), input.raw(),
            weight.raw(), running_mean.raw(), running_var.raw(), save_mean.raw(), save_var.raw(),
            update, eps, output_mask.as_ptr(), output_mask.len(), reserve.raw()))
    }

    /// `aten::norm.ScalarOpt_dtype(Tensor self, Scalar? p, *, ScalarType dtype) -> Tensor`
    #[inline]
    pub fn norm_dtype(&self, p: Option<Scalar>, dtype: Dtype) -> Result<Tensor> {
        call!(atg_norm_dtype[result](self.raw(), pointer(&p.map(|x| x.raw())), dtype.raw()))
    }

    /// `aten::norm.Scalar(Tensor self, Scalar p=2) -> Tensor`
    #[inline]
    pub fn norm(&self) -> Result<Tensor> {
        Self::norm_with(self, Default::default())
    }

    /// `aten::norm.Scalar(Tensor self, Scalar p=2) -> Tensor`
    #[inline]
    pub fn norm_with(&self, with: options::Norm) -> Result<Tensor> {
        call!(atg_norm[result](self.raw(), pointer(&with.p.map(|x| x.raw()))))
    }

    /// `aten::norm.ScalarOpt_dim_dtype(Tensor self, Scalar? p, int[1] dim, bool keepdim, *,
    /// ScalarType dtype) -> Tensor`
    #[inline]
    pub fn norm_dim_dtype(&self, p: Option<Scalar>, dim: &[i64], keepdim: bool,
        dtype: Dtype) -> Result<Tensor> {
        call!(atg_norm_dim_dtype[result](self.raw(), pointer(&p.map(|x| x.raw())),
            dim.as_ptr(), dim.len(), keepdim, dtype.raw()))
    }

    /// `aten::norm.ScalarOpt_dim(Tensor self, Scalar? p, int[1] dim, bool keepdim=False) -> Tensor`
    #[inline]
    pub fn norm_dim(&self, p: Option<Scalar>, dim: &[i64]) -> Result<Tensor> {
        Self::norm_dim_with(self, p, dim, Default::default())
    }

    /// `aten::norm.ScalarOpt_dim(Tensor self, Scalar? p, int[1] dim, bool keepdim=False) -> Tensor`
    #[inline]
    pub fn norm_dim_with(&self, p: Option<Scalar>, dim: &[i64],
        with: options::NormDim) -> Result<Tensor> {
        call!(atg_norm_dim[result](self.raw(), pointer(&p.map(|x| x.raw())),
            dim.as_ptr(), dim.len(), with.keepdim.unwrap_or(false)))
    }

    /// `aten::norm.dtype_out(Tensor self, Scalar? p, int[1] dim, bool keepdim, *, ScalarType dtype,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn norm_dim_dtype_out(&self, p: Option<Scalar>, dim: &[i64], keepdim: bool, dtype: Dtype,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_norm_dim_dtype_out[result](self.raw(), pointer(&p.map(|x| x.raw())),
            dim.as_ptr(), dim.len(), keepdim, dtype.raw(), out.raw()))
    }

    /// `aten::norm.out(Tensor self, Scalar? p, int[1] dim, bool keepdim=False, *, Tensor(a!) out)
    /// -> Tensor(a!)`
    #[inline]
    pub fn norm_dim_out(&self, p: Option<Scalar>, dim: &[i64], out: &Tensor) -> Result<Tensor> {
        Self::norm_dim_out_with(self, p, dim, out, Default::default())
    }

    /// `aten::norm.out(Tensor self, Scalar? p, int[1] dim, bool keepdim=False, *, Tensor(a!) out)
    /// -> Tensor(a!)`
    #[inline]
    pub fn norm_dim_out_with(&self, p: Option<Scalar>, dim: &[i64], out: &Tensor,
        with: options::NormDimOut) -> Result<Tensor> {
        call!(atg_norm_dim_out[result](self.raw(), pointer(&p.map(|x| x.raw())),
            dim.as_ptr(), dim.len(), with.keepdim.unwrap_or(false), out.raw()))
    }

    /// `aten::frexp.Tensor(Tensor self) -> (Tensor mantissa, Tensor exponent)`
    #[inline]
    pub fn frexp(&self) -> Result<(Tensor, Tensor)> {
        call!(atg_frexp[result_mantissa, result_exponent](self.raw()))
    }

    /// `aten::frexp.Tensor_out(Tensor self, *, Tensor(a!) mantissa, Tensor(b!) exponent) ->
    /// (Tensor(a!) mantissa, Tensor(b!) exponent)`
    #[inline]
    pub fn frexp_tensor_out(&self, mantissa: &Tensor,
        exponent: &Tensor) -> Result<(Tensor, Tensor)> {
        call!(atg_frexp_tensor_out[result_mantissa, result_exponent](self.raw(), mantissa.raw(),
            exponent.raw()))
    }

    /// `aten::frobenius_norm.dim(Tensor self, int[1] dim, bool keepdim=False) -> Tensor`
    #[inline]
    pub fn frobenius_norm(&self, dim: &[i64]) -> Result<Tensor> {
        Self::frobenius_norm_with(self, dim, Default::default())
    }

    /// `aten::frobenius_norm.dim(Tensor self, int[1] dim, bool keepdim=False) -> Tensor`
    #[inline]
    pub fn frobenius_norm_with(&self, dim: &[i64], with: options::FrobeniusNorm) -> Result<Tensor> {
        call!(atg_frobenius_norm[result](self.raw(), dim.as_ptr(), dim.len(),
            with.keepdim.unwrap_or(false)))
    }

    /// `aten::frobenius_norm.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn frobenius_norm_out(&self, dim: &[i64], out: &Tensor) -> Result<Tensor> {
        Self::frobenius_norm_out_with(self, dim, out, Default::default())
    }

    /// `aten::frobenius_norm.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn frobenius_norm_out_with(&self, dim: &[i64], out: &Tensor,
        with: options::FrobeniusNormOut) -> Result<Tensor> {
        call!(atg_frobenius_norm_out[result](self.raw(), dim.as_ptr(), dim.len(),
            with.keepdim.unwrap_or(false), out.raw()))
    }

    /// `aten::nuclear_norm(Tensor self, bool keepdim=False) -> Tensor`
    #[inline]
    pub fn nuclear_norm(&self) -> Result<Tensor> {
        Self::nuclear_norm_with(self, Default::default())
    }

    /// `aten::nuclear_norm(Tensor self, bool keepdim=False) -> Tensor`
    #[inline]
    pub fn nuclear_norm_with(&self, with: options::NuclearNorm) -> Result<Tensor> {
        call!(atg_nuclear_norm[result](self.raw(), with.keepdim.unwrap_or(false)))
    }

    /// `aten::nuclear_norm.out(Tensor self, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn nuclear_norm_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::nuclear_norm_out_with(self, out, Default::default())
    }

    /// `aten::nuclear_norm.out(Tensor self, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn nuclear_norm_out_with(&self, out: &Tensor,
        with: options::NuclearNormOut) -> Result<Tensor> {
        call!(atg_nuclear_norm_out[result](self.raw(), with.keepdim.unwrap_or(false), out.raw()))
    }

    /// `aten::nuclear_norm.dim(Tensor self, int[2] dim, bool keepdim=False) -> Tensor`
    #[inline]
    pub fn nuclear_norm_dim(&self, dim: &[i64]) -> Result<Tensor> {
        Self::nuclear_norm_dim_with(self, dim, Default::default())
    }

    /// `aten::nuclear_norm.dim(Tensor self, int[2] dim, bool keepdim=False) -> Tensor`
    #[inline]
    pub fn nuclear_norm_dim_with(&self, dim: &[i64],
        with: options::NuclearNormDim) -> Result<Tensor> {
        call!(atg_nuclear_norm_dim[result](self.raw(), dim.as_ptr(), dim.len(),
            with.keepdim.unwrap_or(false)))
    }

    /// `aten::nuclear_norm.dim_out(Tensor self, int[2] dim, bool keepdim=False, *, Tensor(a!) out)
    /// -> Tensor(a!)`
    #[inline]
    pub fn nuclear_norm_dim_out(&self, dim: &[i64], out: &Tensor) -> Result<Tensor> {
        Self::nuclear_norm_dim_out_with(self, dim, out, Default::default())
    }

    /// `aten::nuclear_norm.dim_out(Tensor self, int[2] dim, bool keepdim=False, *, Tensor(a!) out)
    /// -> Tensor(a!)`
    #[inline]
    pub fn nuclear_norm_dim_out_with(&self, dim: &[i64], out: &Tensor,
        with: options::NuclearNormDimOut) -> Result<Tensor> {
        call!(atg_nuclear_norm_dim_out[result](self.raw(), dim.as_ptr(), dim.len(),
            with.keepdim.unwrap_or(false), out.raw()))
    }

    /// `aten::clone(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor`
    #[inline]
    pub fn clone(&self) -> Result<Tensor> {
        Self::clone_with(self, Default::default())
    }

    /// `aten::clone(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor`
    #[inline]
    pub fn clone_with(&self, with: options::Clone) -> Result<Tensor> {
        call!(atg_clone[result](self.raw(), with.memory_format.raw()))
    }

    /// `aten::positive(Tensor(a) self) -> Tensor(a)`
    #[inline]
    pub fn positive(&self) -> Result<Tensor> {
        call!(atg_positive[result](self.raw()))
    }

    /// `aten::resize_as_(Tensor(a!) self, Tensor the_template, *, MemoryFormat? memory_format=None)
    /// -> Tensor(a!)`
    #[inline]
    pub fn resize_as_(&self, the_template: &Tensor) -> Result<Tensor> {
        Self::resize_as_with_(self, the_template, Default::default())
    }

    /// `aten::resize_as_(Tensor(a!) self, Tensor the_template, *, MemoryFormat? memory_format=None)
    /// -> Tensor(a!)`
    #[inline]
    pub fn resize_as_with_(&self, the_template: &Tensor,
        with: options::ResizeAsInPlace) -> Result<Tensor> {
        call!(atg_resize_as_[result](self.raw(), the_template.raw(), with.memory_format.raw()))
    }

    /// `aten::resize_as_sparse_(Tensor(a!) self, Tensor the_template) -> Tensor(a!)`
    #[inline]
    pub fn resize_as_sparse_(&self, the_template: &Tensor) -> Result<Tensor> {
        call!(atg_resize_as_sparse_[result](self.raw(), the_template.raw()))
    }

    /// `aten::zero_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn zero_(&self) -> Result<Tensor> {
        call!(atg_zero_[result](self.raw()))
    }

    /// `aten::sub.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn sub_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        Self::sub_out_with(self, other, out, Default::default())
    }

    /// `aten::sub.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn sub_out_with(&self, other: &Tensor, out: &Tensor,
        with: options::SubOut) -> Result<Tensor> {
        call!(atg_sub_out[result](self.raw(), other.raw(), pointer(&with.alpha.map(|x| x.raw())),
            out.raw()))
    }

    /// `aten::sub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`
    #[inline]
    pub fn sub(&self, other: &Tensor) -> Result<Tensor> {
        Self::sub_with(self, other, Default::default())
    }

    /// `aten::sub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`
    #[inline]
    pub fn sub_with(&self, other: &Tensor, with: options::Sub) -> Result<Tensor> {
        call!(atg_sub[result](self.raw(), other.raw(), pointer(&with.alpha.map(|x| x.raw()))))
    }

    /// `aten::sub_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)`
    #[inline]
    pub fn sub_(&self, other: &Tensor) -> Result<Tensor> {
        Self::sub_with_(self, other, Default::default())
    }

    /// `aten::sub_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)`
    #[inline]
    pub fn sub_with_(&self, other: &Tensor, with: options::SubInPlace) -> Result<Tensor> {
        call!(atg_sub_[result](self.raw(), other.raw(), pointer(&with.alpha.map(|x| x.raw()))))
    }

    /// `aten::sub.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor`
    #[inline]
    pub fn sub_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        Self::sub_scalar_with(self, other, Default::default())
    }

    /// `aten::sub.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor`
    #[inline]
    pub fn sub_scalar_with(&self, other: impl Into<Scalar>,
        with: options::SubScalar) -> Result<Tensor> {
        call!(atg_sub_scalar[result](self.raw(), &other.into().raw(),
            pointer(&with.alpha.map(|x| x.raw()))))
    }

    /// `aten::sub_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)`
    #[inline]
    pub fn sub_scalar_(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        Self::sub_scalar_with_(self, other, Default::default())
    }

    /// `aten::sub_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)`
    #[inline]
    pub fn sub_scalar_with_(&self, other: impl Into<Scalar>,
        with: options::SubScalarInPlace) -> Result<Tensor> {
        call!(atg_sub_scalar_[result](self.raw(), &other.into().raw(),
            pointer(&with.alpha.map(|x| x.raw()))))
    }

    /// `aten::subtract.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn subtract_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        Self::subtract_out_with(self, other, out, Default::default())
    }

    /// `aten::subtract.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn subtract_out_with(&self, other: &Tensor, out: &Tensor,
        with: options::SubtractOut) -> Result<Tensor> {
        call!(atg_subtract_out[result](self.raw(), other.raw(),
            pointer(&with.alpha.map(|x| x.raw())), out.raw()))
    }

    /// `aten::subtract.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`
    #[inline]
    pub fn subtract(&self, other: &Tensor) -> Result<Tensor> {
        Self::subtract_with(self, other, Default::default())
    }

    /// `aten::subtract.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`
    #[inline]
    pub fn subtract_with(&self, other: &Tensor, with: options::Subtract) -> Result<Tensor> {
        call!(atg_subtract[result](self.raw(), other.raw(), pointer(&with.alpha.map(|x| x.raw()))))
    }

    /// `aten::subtract_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)`
    #[inline]
    pub fn subtract_(&self, other: &Tensor) -> Result<Tensor> {
        Self::subtract_with_(self, other, Default::default())
    }

    /// `aten::subtract_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)`
    #[inline]
    pub fn subtract_with_(&self, other: &Tensor, with: options::SubtractInPlace) -> Result<Tensor> {
        call!(atg_subtract_[result](self.raw(), other.raw(), pointer(&with.alpha.map(|x| x.raw()))))
    }

    /// `aten::subtract.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor`
    #[inline]
    pub fn subtract_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        Self::subtract_scalar_with(self, other, Default::default())
    }

    /// `aten::subtract.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor`
    #[inline]
    pub fn subtract_scalar_with(&self, other: impl Into<Scalar>,
        with: options::SubtractScalar) -> Result<Tensor> {
        call!(atg_subtract_scalar[result](self.raw(), &other.into().raw(),
            pointer(&with.alpha.map(|x| x.raw()))))
    }

    /// `aten::subtract_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)`
    #[inline]
    pub fn subtract_scalar_(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        Self::subtract_scalar_with_(self, other, Default::default())
    }

    /// `aten::subtract_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)`
    #[inline]
    pub fn subtract_scalar_with_(&self, other: impl Into<Scalar>,
        with: options::SubtractScalarInPlace) -> Result<Tensor> {
        call!(atg_subtract_scalar_[result](self.raw(), &other.into().raw(),
            pointer(&with.alpha.map(|x| x.raw()))))
    }

    /// `aten::rsub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`
    #[inline]
    pub fn rsub(&self, other: &Tensor) -> Result<Tensor> {
        Self::rsub_with(self, other, Default::default())
    }

    /// `aten::rsub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor`
    #[inline]
    pub fn rsub_with(&self, other: &Tensor, with: options::Rsub) -> Result<Tensor> {
        call!(atg_rsub[result](self.raw(), other.raw(), pointer(&with.alpha.map(|x| x.raw()))))
    }

    /// `aten::heaviside.out(Tensor self, Tensor values, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn heaviside_out(&self, values: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_heaviside_out[result](self.raw(), values.raw(), out.raw()))
    }

    /// `aten::heaviside(Tensor self, Tensor values) -> Tensor`
    #[inline]
    pub fn heaviside(&self, values: &Tensor) -> Result<Tensor> {
        call!(atg_heaviside[result](self.raw(), values.raw()))
    }

    /// `aten::heaviside_(Tensor(a!) self, Tensor values) -> Tensor(a!)`
    #[inline]
    pub fn heaviside_(&self, values: &Tensor) -> Result<Tensor> {
        call!(atg_heaviside_[result](self.raw(), values.raw()))
    }

    /// `aten::rsub.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor`
    #[inline]
    pub fn rsub_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        Self::rsub_scalar_with(self, other, Default::default())
    }

    /// `aten::rsub.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor`
    #[inline]
    pub fn rsub_scalar_with(&self, other: impl Into<Scalar>,
        with: options::RsubScalar) -> Result<Tensor> {
        call!(atg_rsub_scalar[result](self.raw(), &other.into().raw(),
            pointer(&with.alpha.map(|x| x.raw()))))
    }

    /// `aten::sparse_sampled_addmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1,
    /// Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn sparse_sampled_addmm_out(&self, mat1: &Tensor, mat2: &Tensor,
        out: &Tensor) -> Result<Tensor> {
        Self::sparse_sampled_addmm_out_with(self, mat1, mat2, out, Default::default())
    }

    /// `aten::sparse_sampled_addmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1,
    /// Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn sparse_sampled_addmm_out_with(&self, mat1: &Tensor, mat2: &Tensor, out: &Tensor,
        with: options::SparseSampledAddmmOut) -> Result<Tensor> {
        call!(atg_sparse_sampled_addmm_out[result](self.raw(), mat1.raw(), mat2.raw(),
            pointer(&with.beta.map(|x| x.raw())), pointer(&with.alpha.map(|x| x.raw())), out.raw()))
    }

    /// `aten::sparse_sampled_addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar
    /// alpha=1) -> Tensor`
    #[inline]
    pub fn sparse_sampled_addmm(&self, mat1: &Tensor, mat2: &Tensor) -> Result<Tensor> {
        Self::sparse_sampled_addmm_with(self, mat1, mat2, Default::default())
    }

    /// `aten::sparse_sampled_addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar
    /// alpha=1) -> Tensor`
    #[inline]
    pub fn sparse_sampled_addmm_with(&self, mat1: &Tensor, mat2: &Tensor,
        with: options::SparseSampledAddmm) -> Result<Tensor> {
        call!(atg_sparse_sampled_addmm[result](self.raw(), mat1.raw(), mat2.raw(),
            pointer(&with.beta.map(|x| x.raw())), pointer(&with.alpha.map(|x| x.raw()))))
    }

    /// `aten::addmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn addmm_out(&self, mat1: &Tensor, mat2: &Tensor, out: &Tensor) -> Result<Tensor> {
        Self::addmm_out_with(self, mat1, mat2, out, Default::default())
    }

    /// `aten::addmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn addmm_out_with(&self, mat1: &Tensor, mat2: &Tensor, out: &Tensor,
        with: options::AddmmOut) -> Result<Tensor> {
        call!(atg_addmm_out[result](self.raw(), mat1.raw(), mat2.raw(),
            pointer(&with.beta.map(|x| x.raw())), pointer(&with.alpha.map(|x| x.raw())), out.raw()))
    }

    /// `aten::addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) ->
    /// Tensor`
    #[inline]
    pub fn addmm(&self, mat1: &Tensor, mat2: &Tensor) -> Result<Tensor> {
        Self::addmm_with(self, mat1, mat2, Default::default())
    }

    /// `aten::addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) ->
    /// Tensor`
    #[inline]
    pub fn addmm_with(&self, mat1: &Tensor, mat2: &Tensor, with: options::Addmm) -> Result<Tensor> {
        call!(atg_addmm[result](self.raw(), mat1.raw(), mat2.raw(),
            pointer(&with.beta.map(|x| x.raw())), pointer(&with.alpha.map(|x| x.raw()))))
    }

    /// `aten::addmm.dtype(Tensor self, Tensor mat1, Tensor mat2, ScalarType out_dtype, *, Scalar
    /// beta=1, Scalar alpha=1) -> Tensor`
    #[inline]
    pub fn addmm_dtype(&self, mat1: &Tensor, mat2: &Tensor, out_dtype: Dtype) -> Result<Tensor> {
        Self::addmm_dtype_with(self, mat1, mat2, out_dtype, Default::default())
    }

    /// `aten::addmm.dtype(Tensor self, Tensor mat1, Tensor mat2, ScalarType out_dtype, *, Scalar
    /// beta=1, Scalar alpha=1) -> Tensor`
    #[inline]
    pub fn addmm_dtype_with(&self, mat1: &Tensor, mat2: &Tensor, out_dtype: Dtype,
        with: options::AddmmDtype) -> Result<Tensor> {
        call!(atg_addmm_dtype[result](self.raw(), mat1.raw(), mat2.raw(), out_dtype.raw(),
            pointer(&with.beta.map(|x| x.raw())), pointer(&with.alpha.map(|x| x.raw()))))
    }

    /// `aten::addmm.dtype_out(Tensor self, Tensor mat1, Tensor mat2, ScalarType out_dtype, *,
    /// Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn addmm_dtype_out(&self, mat1: &Tensor, mat2: &Tensor, out_dtype: Dtype,
        out: &Tensor) -> Result<Tensor> {
        Self::addmm_dtype_out_with(self, mat1, mat2, out_dtype, out, Default::default())
    }

    /// `aten::addmm.dtype_out(Tensor self, Tensor mat1, Tensor mat2, ScalarType out_dtype, *,
    /// Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn addmm_dtype_out_with(&self, mat1: &Tensor, mat2: &Tensor, out_dtype: Dtype, out: &Tensor,
        with: options::AddmmDtypeOut) -> Result<Tensor> {
        call!(atg_addmm_dtype_out[result](self.raw(), mat1.raw(), mat2.raw(), out_dtype.raw(),
            pointer(&with.beta.map(|x| x.raw())), pointer(&with.alpha.map(|x| x.raw())), out.raw()))
    }

    /// `aten::addmm_(Tensor(a!) self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1)
    /// -> Tensor(a!)`
    #[inline]
    pub fn addmm_(&self, mat1: &Tensor, mat2: &Tensor) -> Result<Tensor> {
        Self::addmm_with_(self, mat1, mat2, Default::default())
    }

    /// `aten::addmm_(Tensor(a!) self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1)
    /// -> Tensor(a!)`
    #[inline]
    pub fn addmm_with_(&self, mat1: &Tensor, mat2: &Tensor,
        with: options::AddmmInPlace) -> Result<Tensor> {
        call!(atg_addmm_[result](self.raw(), mat1.raw(), mat2.raw(),
            pointer(&with.beta.map(|x| x.raw())), pointer(&with.alpha.map(|x| x.raw()))))
    }

    /// `aten::sparse_compressed_tensor.comp_plain_value_size(Tensor compressed_indices, Tensor
    /// plain_indices, Tensor values, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=False) -> Tensor`
    #[inline]
    pub fn sparse_compressed_tensor(&self, plain_indices: &Tensor, values: &Tensor,
        size: &[i64]) -> Result<Tensor> {
        Self::sparse_compressed_tensor_with(self, plain_indices, values, size, Default::default())
    }

    /// `aten::sparse_compressed_tensor.comp_plain_value_size(Tensor compressed_indices, Tensor
    /// plain_indices, Tensor values, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=False) -> Tensor`
    #[inline]
    pub fn sparse_compressed_tensor_with(&self, plain_indices: &Tensor, values: &Tensor,
        size: &[i64], with: options::SparseCompressedTensor) -> Result<Tensor> {
        call!(atg_sparse_compressed_tensor[result](self.raw(), plain_indices.raw(), values.raw(),
            size.as_ptr(), size.len(), with.dtype.raw(), with.layout.raw(), with.device.raw(),
            pointer(&with.pin_memory)))
    }

    /// `aten::sparse_csr_tensor.crow_col_value_size(Tensor crow_indices, Tensor col_indices, Tensor
    /// values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
    /// bool? pin_memory=False) -> Tensor`
    #[inline]
    pub fn sparse_csr_tensor(&self, col_indices: &Tensor, values: &Tensor,
        size: &[i64]) -> Result<Tensor> {
        Self::sparse_csr_tensor_with(self, col_indices, values, size, Default::default())
    }

    /// `aten::sparse_csr_tensor.crow_col_value_size(Tensor crow_indices, Tensor col_indices, Tensor
    /// values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
    /// bool? pin_memory=False) -> Tensor`
    #[inline]
    pub fn sparse_csr_tensor_with(&self, col_indices: &Tensor, values: &Tensor, size: &[i64],
        with: options::SparseCsrTensor) -> Result<Tensor> {
        call!(atg_sparse_csr_tensor[result](self.raw(), col_indices.raw(), values.raw(),
            size.as_ptr(), size.len(), with.dtype.raw(), with.layout.raw(), with.device.raw(),
            pointer(&with.pin_memory)))
    }

    /// `aten::sparse_csc_tensor.ccol_row_value_size(Tensor ccol_indices, Tensor row_indices, Tensor
    /// values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
    /// bool? pin_memory=False) -> Tensor`
    #[inline]
    pub fn sparse_csc_tensor(&self, row_indices: &Tensor, values: &Tensor,
        size: &[i64]) -> Result<Tensor> {
        Self::sparse_csc_tensor_with(self, row_indices, values, size, Default::default())
    }

    /// `aten::sparse_csc_tensor.ccol_row_value_size(Tensor ccol_indices, Tensor row_indices, Tensor
    /// values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
    /// bool? pin_memory=False) -> Tensor`
    #[inline]
    pub fn sparse_csc_tensor_with(&self, row_indices: &Tensor, values: &Tensor, size: &[i64],
        with: options::SparseCscTensor) -> Result<Tensor> {
        call!(atg_sparse_csc_tensor[result](self.raw(), row_indices.raw(), values.raw(),
            size.as_ptr(), size.len(), with.dtype.raw(), with.layout.raw(), with.device.raw(),
            pointer(&with.pin_memory)))
    }

    /// `aten::sparse_bsr_tensor.crow_col_value_size(Tensor crow_indices, Tensor col_indices, Tensor
    /// values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
    /// bool? pin_memory=False) -> Tensor`
    #[inline]
    pub fn sparse_bsr_tensor(&self, col_indices: &Tensor, values: &Tensor,
        size: &[i64]) -> Result<Tensor> {
        Self::sparse_bsr_tensor_with(self, col_indices, values, size, Default::default())
    }

    /// `aten::sparse_bsr_tensor.crow_col_value_size(Tensor crow_indices, Tensor col_indices, Tensor
    /// values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
    /// bool? pin_memory=False) -> Tensor`
    #[inline]
    pub fn sparse_bsr_tensor_with(&self, col_indices: &Tensor, values: &Tensor, size: &[i64],
        with: options::SparseBsrTensor) -> Result<Tensor> {
        call!(atg_sparse_bsr_tensor[result](self.raw(), col_indices.raw(), values.raw(),
            size.as_ptr(), size.len(), with.dtype.raw(), with.layout.raw(), with.device.raw(),
            pointer(&with.pin_memory)))
    }

    /// `aten::sparse_bsc_tensor.ccol_row_value_size(Tensor ccol_indices, Tensor row_indices, Tensor
    /// values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
    /// bool? pin_memory=False) -> Tensor`
    #[inline]
    pub fn sparse_bsc_tensor(&self, row_indices: &Tensor, values: &Tensor,
        size: &[i64]) -> Result<Tensor> {
        Self::sparse_bsc_tensor_with(self, row_indices, values, size, Default::default())
    }

    /// `aten::sparse_bsc_tensor.ccol_row_value_size(Tensor ccol_indices, Tensor row_indices, Tensor
    /// values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None,
    /// bool? pin_memory=False) -> Tensor`
    #[inline]
    pub fn sparse_bsc_tensor_with(&self, row_indices: &Tensor, values: &Tensor, size: &[i64],
        with: options::SparseBscTensor) -> Result<Tensor> {
        call!(atg_sparse_bsc_tensor[result](self.raw(), row_indices.raw(), values.raw(),
            size.as_ptr(), size.len(), with.dtype.raw(), with.layout.raw(), with.device.raw(),
            pointer(&with.pin_memory)))
    }

    /// `aten::sparse_compressed_tensor.comp_plain_value(Tensor compressed_indices, Tensor
    /// plain_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device?
    /// device=None, bool? pin_memory=False) -> Tensor`
    #[inline]
    pub fn sparse_compressed_tensor_comp_plain_value(&self, plain_indices: &Tensor,
        values: &Tensor) -> Result<Tensor> {
        Self::sparse_compressed_tensor_comp_plain_value_with(self, plain_indices, values,
            Default::default())
    }

    /// `aten::sparse_compressed_tensor.comp_plain_value(Tensor compressed_indices, Tensor
    /// plain_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device?
    /// device=None, bool? pin_memory=False) -> Tensor`
    #[inline]
    pub fn sparse_compressed_tensor_comp_plain_value_with(&self, plain_indices: &Tensor,
        values: &Tensor, with: options::SparseCompressedTensorCompPlainValue) -> Result<Tensor> {
        call!(atg_sparse_compressed_tensor_comp_plain_value[result](self.raw(), plain_indices.raw(),
            values.raw(), with.dtype.raw(), with.layout.raw(), with.device.raw(),
            pointer(&with.pin_memory)))
    }

    /// `aten::sparse_csr_tensor.crow_col_value(Tensor crow_indices, Tensor col_indices, Tensor
    /// values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool?
    /// pin_memory=False) -> Tensor`
    #[inline]
    pub fn sparse_csr_tensor_crow_col_value(&self, col_indices: &Tensor,
        values: &Tensor) -> Result<Tensor> {
        Self::sparse_csr_tensor_crow_col_value_with(self, col_indices, values, Default::default())
    }

    /// `aten::sparse_csr_tensor.crow_col_value(Tensor crow_indices, Tensor col_indices, Tensor
    /// values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool?
    /// pin_memory=False) -> Tensor`
    #[inline]
    pub fn sparse_csr_tensor_crow_col_value_with(&self, col_indices: &Tensor, values: &Tensor,
        with: options::SparseCsrTensorCrowColValue) -> Result<Tensor> {
        call!(atg_sparse_csr_tensor_crow_col_value[result](self.raw(), col_indices.raw(),
            values.raw(), with.dtype.raw(), with.layout.raw(), with.device.raw(),
            pointer(&with.pin_memory)))
    }

    /// `aten::sparse_csc_tensor.ccol_row_value(Tensor ccol_indices, Tensor row_indices, Tensor
    /// values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool?
    /// pin_memory=False) -> Tensor`
    #[inline]
    pub fn sparse_csc_tensor_ccol_row_value(&self, row_indices: &Tensor,
        values: &Tensor) -> Result<Tensor> {
        Self::sparse_csc_tensor_ccol_row_value_with(self, row_indices, values, Default::default())
    }

    /// `aten::sparse_csc_tensor.ccol_row_value(Tensor ccol_indices, Tensor row_indices, Tensor
    /// values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool?
    /// pin_memory=False) -> Tensor`
    #[inline]
    pub fn sparse_csc_tensor_ccol_row_value_with(&self, row_indices: &Tensor, values: &Tensor,
        with: options::SparseCscTensorCcolRowValue) -> Result<Tensor> {
        call!(atg_sparse_csc_tensor_ccol_row_value[result](self.raw(), row_indices.raw(),
            values.raw(), with.dtype.raw(), with.layout.raw(), with.device.raw(),
            pointer(&with.pin_memory)))
    }

    /// `aten::sparse_bsr_tensor.crow_col_value(Tensor crow_indices, Tensor col_indices, Tensor
    /// values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool?
    /// pin_memory=False) -> Tensor`
    #[inline]
    pub fn sparse_bsr_tensor_crow_col_value(&self, col_indices: &Tensor,
        values: &Tensor) -> Result<Tensor> {
        Self::sparse_bsr_tensor_crow_col_value_with(self, col_indices, values, Default::default())
    }

    /// `aten::sparse_bsr_tensor.crow_col_value(Tensor crow_indices, Tensor col_indices, Tensor
    /// values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool?
    /// pin_memory=False) -> Tensor`
    #[inline]
    pub fn sparse_bsr_tensor_crow_col_value_with(&self, col_indices: &Tensor, values: &Tensor,
        with: options::SparseBsrTensorCrowColValue) -> Result<Tensor> {
        call!(atg_sparse_bsr_tensor_crow_col_value[result](self.raw(), col_indices.raw(),
            values.raw(), with.dtype.raw(), with.layout.raw(), with.device.raw(),
            pointer(&with.pin_memory)))
    }

    /// `aten::sparse_bsc_tensor.ccol_row_value(Tensor ccol_indices, Tensor row_indices, Tensor
    /// values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool?
    /// pin_memory=False) -> Tensor`
    #[inline]
    pub fn sparse_bsc_tensor_ccol_row_value(&self, row_indices: &Tensor,
        values: &Tensor) -> Result<Tensor> {
        Self::sparse_bsc_tensor_ccol_row_value_with(self, row_indices, values, Default::default())
    }

    /// `aten::sparse_bsc_tensor.ccol_row_value(Tensor ccol_indices, Tensor row_indices, Tensor
    /// values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool?
    /// pin_memory=False) -> Tensor`
    #[inline]
    pub fn sparse_bsc_tensor_ccol_row_value_with(&self, row_indices: &Tensor, values: &Tensor,
        with: options::SparseBscTensorCcolRowValue) -> Result<Tensor> {
        call!(atg_sparse_bsc_tensor_ccol_row_value[result](self.raw(), row_indices.raw(),
            values.raw(), with.dtype.raw(), with.layout.raw(), with.device.raw(),
            pointer(&with.pin_memory)))
    }

    /// `aten::sparse_coo_tensor.size(int[] size, *, ScalarType? dtype=None, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=False) -> Tensor`
    #[inline]
    pub fn sparse_coo_tensor_empty(size: &[i64]) -> Result<Tensor> {
        Self::sparse_coo_tensor_empty_with(size, Default::default())
    }

    /// `aten::sparse_coo_tensor.size(int[] size, *, ScalarType? dtype=None, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=False) -> Tensor`
    #[inline]
    pub fn sparse_coo_tensor_empty_with(size: &[i64],
        with: options::SparseCooTensorEmpty) -> Result<Tensor> {
        call!(atg_sparse_coo_tensor_empty[result](size.as_ptr(), size.len(), with.dtype.raw(),
            with.layout.raw(), with.device.raw(), pointer(&with.pin_memory)))
    }

    /// `aten::sparse_coo_tensor.indices(Tensor indices, Tensor values, *, ScalarType? dtype=None,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None, bool? is_coalesced=None) ->
    /// Tensor`
    #[inline]
    pub fn sparse_coo_tensor_indices(&self, values: &Tensor) -> Result<Tensor> {
        Self::sparse_coo_tensor_indices_with(self, values, Default::default())
    }

    /// `aten::sparse_coo_tensor.indices(Tensor indices, Tensor values, *, ScalarType? dtype=None,
    /// Layout? layout=None, Device? device=None, bool? pin_memory=None, bool? is_coalesced=None) ->
    /// Tensor`
    #[inline]
    pub fn sparse_coo_tensor_indices_with(&self, values: &Tensor,
        with: options::SparseCooTensorIndices) -> Result<Tensor> {
        call!(atg_sparse_coo_tensor_indices[result](self.raw(), values.raw(), with.dtype.raw(),
            with.layout.raw(), with.device.raw(), pointer(&with.pin_memory),
            pointer(&with.is_coalesced)))
    }

    /// `aten::sparse_coo_tensor.indices_size(Tensor indices, Tensor values, int[] size, *,
    /// ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None,
    /// bool? is_coalesced=None) -> Tensor`
    #[inline]
    pub fn sparse_coo_tensor(&self, values: &Tensor, size: &[i64]) -> Result<Tensor> {
        Self::sparse_coo_tensor_with(self, values, size, Default::default())
    }

    /// `aten::sparse_coo_tensor.indices_size(Tensor indices, Tensor values, int[] size, *,
    /// ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None,
    /// bool? is_coalesced=None) -> Tensor`
    #[inline]
    pub fn sparse_coo_tensor_with(&self, values: &Tensor, size: &[i64],
        with: options::SparseCooTensor) -> Result<Tensor> {
        call!(atg_sparse_coo_tensor[result](self.raw(), values.raw(), size.as_ptr(), size.len(),
            with.dtype.raw(), with.layout.raw(), with.device.raw(), pointer(&with.pin_memory),
            pointer(&with.is_coalesced)))
    }

    /// `aten::sparse_resize_(Tensor(a!) self, int[] size, int sparse_dim, int dense_dim) ->
    /// Tensor(a!)`
    #[inline]
    pub fn sparse_resize_(&self, size: &[i64], sparse_dim: i64, dense_dim: i64) -> Result<Tensor> {
        call!(atg_sparse_resize_[result](self.raw(), size.as_ptr(), size.len(), sparse_dim,
            dense_dim))
    }

    /// `aten::sparse_resize_and_clear_(Tensor(a!) self, int[] size, int sparse_dim, int dense_dim)
    /// -> Tensor(a!)`
    #[inline]
    pub fn sparse_resize_and_clear_(&self, size: &[i64], sparse_dim: i64,
        dense_dim: i64) -> Result<Tensor> {
        call!(atg_sparse_resize_and_clear_[result](self.raw(), size.as_ptr(), size.len(),
            sparse_dim, dense_dim))
    }

    /// `aten::sparse_mask(Tensor self, Tensor mask) -> Tensor`
    #[inline]
    pub fn sparse_mask(&self, mask: &Tensor) -> Result<Tensor> {
        call!(atg_sparse_mask[result](self.raw(), mask.raw()))
    }

    /// `aten::to_dense(Tensor self, ScalarType? dtype=None, *, bool? masked_grad=None) -> Tensor`
    #[inline]
    pub fn to_dense(&self) -> Result<Tensor> {
        Self::to_dense_with(self, Default::default())
    }

    /// `aten::to_dense(Tensor self, ScalarType? dtype=None, *, bool? masked_grad=None) -> Tensor`
    #[inline]
    pub fn to_dense_with(&self, with: options::ToDense) -> Result<Tensor> {
        call!(atg_to_dense[result](self.raw(), with.dtype.raw(), pointer(&with.masked_grad)))
    }

    /// `aten::to_dense_backward(Tensor grad, Tensor input, bool? masked_grad=None) -> Tensor`
    #[inline]
    pub fn to_dense_backward(&self, input: &Tensor) -> Result<Tensor> {
        Self::to_dense_backward_with(self, input, Default::default())
    }

    /// `aten::to_dense_backward(Tensor grad, Tensor input, bool? masked_grad=None) -> Tensor`
    #[inline]
    pub fn to_dense_backward_with(&self, input: &Tensor,
        with: options::ToDenseBackward) -> Result<Tensor> {
        call!(atg_to_dense_backward[result](self.raw(), input.raw(), pointer(&with.masked_grad)))
    }

    /// `aten::sparse_dim(Tensor self) -> int`
    #[inline]
    pub fn sparse_dim(&self) -> Result<i64> {
        call!(atg_sparse_dim[result](self.raw()))
    }

    /// `aten::dense_dim(Tensor self) -> int`
    #[inline]
    pub fn dense_dim(&self) -> Result<i64> {
        call!(atg_dense_dim[result](self.raw()))
    }

    /// `aten::coalesce(Tensor(a) self) -> Tensor(a)`
    #[inline]
    pub fn coalesce(&self) -> Result<Tensor> {
        call!(atg_coalesce[result](self.raw()))
    }

    /// `aten::is_coalesced(Tensor self) -> bool`
    #[inline]
    pub fn is_coalesced(&self) -> Result<bool> {
        call!(atg_is_coalesced[result](self.raw()))
    }

    /// `aten::indices(Tensor(a) self) -> Tensor(a)`
    #[inline]
    pub fn indices(&self) -> Result<Tensor> {
        call!(atg_indices[result](self.raw()))
    }

    /// `aten::values(Tensor(a) self) -> Tensor(a)`
    #[inline]
    pub fn values(&self) -> Result<Tensor> {
        call!(atg_values[result](self.raw()))
    }

    /// `aten::crow_indices(Tensor(a) self) -> Tensor(a)`
    #[inline]
    pub fn crow_indices(&self) -> Result<Tensor> {
        call!(atg_crow_indices[result](self.raw()))
    }

    /// `aten::col_indices(Tensor(a) self) -> Tensor(a)`
    #[inline]
    pub fn col_indices(&self) -> Result<Tensor> {
        call!(atg_col_indices[result](self.raw()))
    }

    /// `aten::ccol_indices(Tensor(a) self) -> Tensor(a)`
    #[inline]
    pub fn ccol_indices(&self) -> Result<Tensor> {
        call!(atg_ccol_indices[result](self.raw()))
    }

    /// `aten::row_indices(Tensor(a) self) -> Tensor(a)`
    #[inline]
    pub fn row_indices(&self) -> Result<Tensor> {
        call!(atg_row_indices[result](self.raw()))
    }

    /// `aten::hspmm.out(Tensor mat1, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn hspmm_out(&self, mat2: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_hspmm_out[result](self.raw(), mat2.raw(), out.raw()))
    }

    /// `aten::hspmm(Tensor mat1, Tensor mat2) -> Tensor`
    #[inline]
    pub fn hspmm(&self, mat2: &Tensor) -> Result<Tensor> {
        call!(atg_hspmm[result](self.raw(), mat2.raw()))
    }

    /// `aten::copy_sparse_to_sparse_(Tensor(a!) self, Tensor src, bool non_blocking=False) ->
    /// Tensor(a!)`
    #[inline]
    pub fn copy_sparse_to_sparse_(&self, src: &Tensor) -> Result<Tensor> {
        Self::copy_sparse_to_sparse_with_(self, src, Default::default())
    }

    /// `aten::copy_sparse_to_sparse_(Tensor(a!) self, Tensor src, bool non_blocking=False) ->
    /// Tensor(a!)`
    #[inline]
    pub fn copy_sparse_to_sparse_with_(&self, src: &Tensor,
        with: options::CopySparseToSparseInPlace) -> Result<Tensor> {
        call!(atg_copy_sparse_to_sparse_[result](self.raw(), src.raw(),
            with.non_blocking.unwrap_or(false)))
    }

    /// `aten::unbind.int(Tensor(a -> *) self, int dim=0) -> Tensor(a)[]`
    #[inline]
    pub fn unbind(&self) -> Result<Vec<Tensor>> {
        Self::unbind_with(self, Default::default())
    }

    /// `aten::unbind.int(Tensor(a -> *) self, int dim=0) -> Tensor(a)[]`
    #[inline]
    pub fn unbind_with(&self, with: options::Unbind) -> Result<Vec<Tensor>> {
        call!(atg_unbind[result](self.raw(), with.dim.unwrap_or(0)))
    }

    /// `aten::to_sparse.sparse_dim(Tensor self, int sparse_dim) -> Tensor`
    #[inline]
    pub fn to_sparse_sparse_dim(&self, sparse_dim: i64) -> Result<Tensor> {
        call!(atg_to_sparse_sparse_dim[result](self.raw(), sparse_dim))
    }

    /// `aten::to_sparse(Tensor self, *, Layout? layout=None, int[2]? blocksize=None, int?
    /// dense_dim=None) -> Tensor`
    #[inline]
    pub fn to_sparse(&self) -> Result<Tensor> {
        Self::to_sparse_with(self, Default::default())
    }

    /// `aten::to_sparse(Tensor self, *, Layout? layout=None, int[2]? blocksize=None, int?
    /// dense_dim=None) -> Tensor`
    #[inline]
    pub fn to_sparse_with(&self, with: options::ToSparse) -> Result<Tensor> {
        call!(atg_to_sparse[result](self.raw(), with.layout.raw(),
            start(with.blocksize), length(with.blocksize), pointer(&with.dense_dim)))
    }

    /// `aten::to_sparse_csr(Tensor self, int? dense_dim=None) -> Tensor`
    #[inline]
    pub fn to_sparse_csr(&self) -> Result<Tensor> {
        Self::to_sparse_csr_with(self, Default::default())
    }

    /// `aten::to_sparse_csr(Tensor self, int? dense_dim=None) -> Tensor`
    #[inline]
    pub fn to_sparse_csr_with(&self, with: options::ToSparseCsr) -> Result<Tensor> {
        call!(atg_to_sparse_csr[result](self.raw(), pointer(&with.dense_dim)))
    }

    /// `aten::to_sparse_csc(Tensor self, int? dense_dim=None) -> Tensor`
    #[inline]
    pub fn to_sparse_csc(&self) -> Result<Tensor> {
        Self::to_sparse_csc_with(self, Default::default())
    }

    /// `aten::to_sparse_csc(Tensor self, int? dense_dim=None) -> Tensor`
    #[inline]
    pub fn to_sparse_csc_with(&self, with: options::ToSparseCsc) -> Result<Tensor> {
        call!(atg_to_sparse_csc[result](self.raw(), pointer(&with.dense_dim)))
    }

    /// `aten::to_sparse_bsr(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor`
    #[inline]
    pub fn to_sparse_bsr(&self, blocksize: &[i64]) -> Result<Tensor> {
        Self::to_sparse_bsr_with(self, blocksize, Default::default())
    }

    /// `aten::to_sparse_bsr(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor`
    #[inline]
    pub fn to_sparse_bsr_with(&self, blocksize: &[i64],
        with: options::ToSparseBsr) -> Result<Tensor> {
        call!(atg_to_sparse_bsr[result](self.raw(), blocksize.as_ptr(), blocksize.len(),
            pointer(&with.dense_dim)))
    }

    /// `aten::to_sparse_bsc(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor`
    #[inline]
    pub fn to_sparse_bsc(&self, blocksize: &[i64]) -> Result<Tensor> {
        Self::to_sparse_bsc_with(self, blocksize, Default::default())
    }

    /// `aten::to_sparse_bsc(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor`
    #[inline]
    pub fn to_sparse_bsc_with(&self, blocksize: &[i64],
        with: options::ToSparseBsc) -> Result<Tensor> {
        call!(atg_to_sparse_bsc[result](self.raw(), blocksize.as_ptr(), blocksize.len(),
            pointer(&with.dense_dim)))
    }

    /// `aten::quantize_per_tensor_dynamic(Tensor self, ScalarType dtype, bool reduce_range) ->
    /// Tensor`
    #[inline]
    pub fn quantize_per_tensor_dynamic(&self, dtype: Dtype, reduce_range: bool) -> Result<Tensor> {
        call!(atg_quantize_per_tensor_dynamic[result](self.raw(), dtype.raw(), reduce_range))
    }

    /// `aten::quantize_per_tensor(Tensor self, float scale, int zero_point, ScalarType dtype) ->
    /// Tensor`
    #[inline]
    pub fn quantize_per_tensor(&self, scale: f64, zero_point: i64, dtype: Dtype) -> Result<Tensor> {
        call!(atg_quantize_per_tensor[result](self.raw(), scale, zero_point, dtype.raw()))
    }

    /// `aten::quantize_per_tensor.tensor_qparams(Tensor self, Tensor scale, Tensor zero_point,
    /// ScalarType dtype) -> Tensor`
    #[inline]
    pub fn quantize_per_tensor_tensor_qparams(&self, scale: &Tensor, zero_point: &Tensor,
        dtype: Dtype) -> Result<Tensor> {
        call!(atg_quantize_per_tensor_tensor_qparams[result](self.raw(), scale.raw(),
            zero_point.raw(), dtype.raw()))
    }

    /// `aten::quantize_per_tensor.tensors(Tensor[] tensors, Tensor scales, Tensor zero_points,
    /// ScalarType dtype) -> Tensor[]`
    #[inline]
    pub fn quantize_per_tensor_tensors(tensors: &[impl Borrow<Tensor>], scales: &Tensor,
        zero_points: &Tensor, dtype: Dtype) -> Result<Vec<Tensor>> {
        call!(atg_quantize_per_tensor_tensors[result](handles(tensors).as_ptr(), tensors.len(),
            scales.raw(), zero_points.raw(), dtype.raw()))
    }

    /// `aten::quantize_per_channel(Tensor self, Tensor scales, Tensor zero_points, int axis,
    /// ScalarType dtype) -> Tensor`
    #[inline]
    pub fn quantize_per_channel(&self, scales: &Tensor, zero_points: &Tensor, axis: i64,
        dtype: Dtype) -> Result<Tensor> {
        call!(atg_quantize_per_channel[result](self.raw(), scales.raw(), zero_points.raw(), axis,
            dtype.raw()))
    }

    /// `aten::dequantize.self(Tensor self) -> Tensor`
    #[inline]
    pub fn dequantize(&self) -> Result<Tensor> {
        call!(atg_dequantize[result](self.raw()))
    }

    /// `aten::dequantize.tensors(Tensor[] tensors) -> Tensor[]`
    #[inline]
    pub fn dequantize_tensors(tensors: &[impl Borrow<Tensor>]) -> Result<Vec<Tensor>> {
        call!(atg_dequantize_tensors[result](handles(tensors).as_ptr(), tensors.len()))
    }

    /// `aten::q_scale(Tensor self) -> float`
    #[inline]
    pub fn q_scale(&self) -> Result<f64> {
        call!(atg_q_scale[result](self.raw()))
    }

    /// `aten::q_zero_point(Tensor self) -> int`
    #[inline]
    pub fn q_zero_point(&self) -> Result<i64> {
        call!(atg_q_zero_point[result](self.raw()))
    }

    /// `aten::q_per_channel_scales(Tensor self) -> Tensor`
    #[inline]
    pub fn q_per_channel_scales(&self) -> Result<Tensor> {
        call!(atg_q_per_channel_scales[result](self.raw()))
    }

    /// `aten::q_per_channel_zero_points(Tensor self) -> Tensor`
    #[inline]
    pub fn q_per_channel_zero_points(&self) -> Result<Tensor> {
        call!(atg_q_per_channel_zero_points[result](self.raw()))
    }

    /// `aten::q_per_channel_axis(Tensor self) -> int`
    #[inline]
    pub fn q_per_channel_axis(&self) -> Result<i64> {
        call!(atg_q_per_channel_axis[result](self.raw()))
    }

    /// `aten::int_repr(Tensor self) -> Tensor`
    #[inline]
    pub fn int_repr(&self) -> Result<Tensor> {
        call!(atg_int_repr[result](self.raw()))
    }

    /// `aten::fake_quantize_per_tensor_affine(Tensor self, float scale, int zero_point, int
    /// quant_min, int quant_max) -> Tensor`
    #[inline]
    pub fn fake_quantize_per_tensor_affine(&self, scale: f64, zero_point: i64, quant_min: i64,
        quant_max: i64) -> Result<Tensor> {
        call!(atg_fake_quantize_per_tensor_affine[result](self.raw(), scale, zero_point, quant_min,
            quant_max))
    }

    /// `aten::fake_quantize_per_tensor_affine.tensor_qparams(Tensor self, Tensor scale, Tensor
    /// zero_point, int quant_min, int quant_max) -> Tensor`
    #[inline]
    pub fn fake_quantize_per_tensor_affine_tensor_qparams(&self, scale: &Tensor,
        zero_point: &Tensor, quant_min: i64, quant_max: i64) -> Result<Tensor> {
        call!(atg_fake_quantize_per_tensor_affine_tensor_qparams[result](self.raw(), scale.raw(),
            zero_point.raw(), quant_min, quant_max))
    }

    /// `aten::fake_quantize_per_tensor_affine_cachemask(Tensor self, float scale, int zero_point,
    /// int quant_min, int quant_max) -> (Tensor output, Tensor mask)`
    #[inline]
    pub fn fake_quantize_per_tensor_affine_cachemask(&self, scale: f64, zero_point: i64,
        quant_min: i64, quant_max: i64) -> Result<(Tensor, Tensor)> {
        call!(atg_fake_quantize_per_tensor_affine_cachemask[result_output, result_mask](self.raw(),
            scale, zero_point, quant_min, quant_max))
    }

    /// `aten::fake_quantize_per_tensor_affine_cachemask_backward(Tensor grad, Tensor mask) ->
    /// Tensor`
    #[inline]
    pub fn fake_quantize_per_tensor_affine_cachemask_backward(&self,
        mask: &Tensor) -> Result<Tensor> {
        call!(atg_fake_quantize_per_tensor_affine_cachemask_backward[result](self.raw(),
            mask.raw()))
    }

    /// `aten::fake_quantize_per_channel_affine(Tensor self, Tensor scale, Tensor zero_point, int
    /// axis, int quant_min, int quant_max) -> Tensor`
    #[inline]
    pub fn fake_quantize_per_channel_affine(&self, scale: &Tensor, zero_point: &Tensor, axis: i64,
        quant_min: i64, quant_max: i64) -> Result<Tensor> {
        call!(atg_fake_quantize_per_channel_affine[result](self.raw(), scale.raw(),
            zero_point.raw(), axis, quant_min, quant_max))
    }

    /// `aten::fake_quantize_per_channel_affine_cachemask(Tensor self, Tensor scale, Tensor
    /// zero_point, int axis, int quant_min, int quant_max) -> (Tensor output, Tensor mask)`
    #[inline]
    pub fn fake_quantize_per_channel_affine_cachemask(&self, scale: &Tensor, zero_point: &Tensor,
        axis: i64, quant_min: i64, quant_max: i64) -> Result<(Tensor, Tensor)> {
        call!(atg_fake_quantize_per_channel_affine_cachemask[result_output, result_mask](self.raw(),
            scale.raw(), zero_point.raw(), axis, quant_min, quant_max))
    }

    /// `aten::fake_quantize_per_channel_affine_cachemask_backward(Tensor grad, Tensor mask) ->
    /// Tensor`
    #[inline]
    pub fn fake_quantize_per_channel_affine_cachemask_backward(&self,
        mask: &Tensor) -> Result<Tensor> {
        call!(atg_fake_quantize_per_channel_affine_cachemask_backward[result](self.raw(),
            mask.raw()))
    }

    /// `aten::fused_moving_avg_obs_fake_quant(Tensor self, Tensor observer_on, Tensor
    /// fake_quant_on, Tensor(a!) running_min, Tensor(b!) running_max, Tensor(c!) scale, Tensor(d!)
    /// zero_point, float averaging_const, int quant_min, int quant_max, int ch_axis, bool
    /// per_row_fake_quant=False, bool symmetric_quant=False) -> Tensor`
    #[inline]
    pub fn fused_moving_avg_obs_fake_quant(&self, observer_on: &Tensor, fake_quant_on: &Tensor,
        running_min: &Tensor, running_max: &Tensor, scale: &Tensor, zero_point: &Tensor,
        averaging_const: f64, quant_min: i64, quant_max: i64, ch_axis: i64) -> Result<Tensor> {
        Self::fused_moving_avg_obs_fake_quant_with(self, observer_on, fake_quant_on, running_min,
            running_max, scale, zero_point, averaging_const, quant_min, quant_max, ch_axis,
            Default::default())
    }

    /// `aten::fused_moving_avg_obs_fake_quant(Tensor self, Tensor observer_on, Tensor
    /// fake_quant_on, Tensor(a!) running_min, Tensor(b!) running_max, Tensor(c!) scale, Tensor(d!)
    /// zero_point, float averaging_const, int quant_min, int quant_max, int ch_axis, bool
    /// per_row_fake_quant=False, bool symmetric_quant=False) -> Tensor`
    #[inline]
    pub fn fused_moving_avg_obs_fake_quant_with(&self, observer_on: &Tensor, fake_quant_on: &Tensor,
        running_min: &Tensor, running_max: &Tensor, scale: &Tensor, zero_point: &Tensor,
        averaging_const: f64, quant_min: i64, quant_max: i64, ch_axis: i64,
        with: options::FusedMovingAvgObsFakeQuant) -> Result<Tensor> {
        call!(atg_fused_moving_avg_obs_fake_quant[result](self.raw(), observer_on.raw(),
            fake_quant_on.raw(), running_min.raw(), running_max.raw(), scale.raw(),
            zero_point.raw(), averaging_const, quant_min, quant_max, ch_axis,
            with.per_row_fake_quant.unwrap_or(false), with.symmetric_quant.unwrap_or(false)))
    }

    /// `aten::choose_qparams_optimized(Tensor input, int numel, int n_bins, float ratio, int
    /// bit_width) -> (Tensor, Tensor)`
    #[inline]
    pub fn choose_qparams_optimized(&self, numel: i64, n_bins: i64, ratio: f64,
        bit_width: i64) -> Result<(Tensor, Tensor)> {
        call!(atg_choose_qparams_optimized[result_0, result_1](self.raw(), numel, n_bins, ratio,
            bit_width))
    }

    /// `aten::to.dtype_layout(Tensor(a) self, *, ScalarType? dtype=None, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=None, bool non_blocking=False, bool copy=False,
    /// MemoryFormat? memory_format=None) -> Tensor(a)`
    #[inline]
    pub fn to(&self) -> Result<Tensor> {
        Self::to_with(self, Default::default())
    }

    /// `aten::to.dtype_layout(Tensor(a) self, *, ScalarType? dtype=None, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=None, bool non_blocking=False, bool copy=False,
    /// MemoryFormat? memory_format=None) -> Tensor(a)`
    #[inline]
    pub fn to_with(&self, with: options::To) -> Result<Tensor> {
        call!(atg_to[result](self.raw(), with.dtype.raw(), with.layout.raw(), with.device.raw(),
            pointer(&with.pin_memory), with.non_blocking.unwrap_or(false),
            with.copy.unwrap_or(false), with.memory_format.raw()))
    }

    /// `aten::to.device(Tensor(a) self, Device device, ScalarType dtype, bool non_blocking=False,
    /// bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)`
    #[inline]
    pub fn to_device(&self, device: Device, dtype: Dtype) -> Result<Tensor> {
        Self::to_device_with(self, device, dtype, Default::default())
    }

    /// `aten::to.device(Tensor(a) self, Device device, ScalarType dtype, bool non_blocking=False,
    /// bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)`
    #[inline]
    pub fn to_device_with(&self, device: Device, dtype: Dtype,
        with: options::ToDevice) -> Result<Tensor> {
        call!(atg_to_device[result](self.raw(), device.raw(), dtype.raw(),
            with.non_blocking.unwrap_or(false), with.copy.unwrap_or(false),
            with.memory_format.raw()))
    }

    /// `aten::to.dtype(Tensor(a) self, ScalarType dtype, bool non_blocking=False, bool copy=False,
    /// MemoryFormat? memory_format=None) -> Tensor(a)`
    #[inline]
    pub fn to_dtype(&self, dtype: Dtype) -> Result<Tensor> {
        Self::to_dtype_with(self, dtype, Default::default())
    }

    /// `aten::to.dtype(Tensor(a) self, ScalarType dtype, bool non_blocking=False, bool copy=False,
    /// MemoryFormat? memory_format=None) -> Tensor(a)`
    #[inline]
    pub fn to_dtype_with(&self, dtype: Dtype, with: options::ToDtype) -> Result<Tensor> {
        call!(atg_to_dtype[result](self.raw(), dtype.raw(), with.non_blocking.unwrap_or(false),
            with.copy.unwrap_or(false), with.memory_format.raw()))
    }

    /// `aten::to.other(Tensor(a) self, Tensor other, bool non_blocking=False, bool copy=False,
    /// MemoryFormat? memory_format=None) -> Tensor(a)`
    #[inline]
    pub fn to_other(&self, other: &Tensor) -> Result<Tensor> {
        Self::to_other_with(self, other, Default::default())
    }

    /// `aten::to.other(Tensor(a) self, Tensor other, bool non_blocking=False, bool copy=False,
    /// MemoryFormat? memory_format=None) -> Tensor(a)`
    #[inline]
    pub fn to_other_with(&self, other: &Tensor, with: options::ToOther) -> Result<Tensor> {
        call!(atg_to_other[result](self.raw(), other.raw(), with.non_blocking.unwrap_or(false),
            with.copy.unwrap_or(false), with.memory_format.raw()))
    }

    /// `aten::meshgrid(Tensor[] tensors) -> Tensor[]`
    #[inline]
    pub fn meshgrid(tensors: &[impl Borrow<Tensor>]) -> Result<Vec<Tensor>> {
        call!(atg_meshgrid[result](handles(tensors).as_ptr(), tensors.len()))
    }

    /// `aten::meshgrid.indexing(Tensor[] tensors, *, str indexing) -> Tensor[]`
    #[inline]
    pub fn meshgrid_indexing(tensors: &[impl Borrow<Tensor>],
        indexing: &str) -> Result<Vec<Tensor>> {
        call!(atg_meshgrid_indexing[result](handles(tensors).as_ptr(), tensors.len(),
            text(indexing)?.as_ptr()))
    }

    /// `aten::cartesian_prod(Tensor[] tensors) -> Tensor`
    #[inline]
    pub fn cartesian_prod(tensors: &[impl Borrow<Tensor>]) -> Result<Tensor> {
        call!(atg_cartesian_prod[result](handles(tensors).as_ptr(), tensors.len()))
    }

    /// `aten::combinations(Tensor self, int r=2, bool with_replacement=False) -> Tensor`
    #[inline]
    pub fn combinations(&self) -> Result<Tensor> {
        Self::combinations_with(self, Default::default())
    }

    /// `aten::combinations(Tensor self, int r=2, bool with_replacement=False) -> Tensor`
    #[inline]
    pub fn combinations_with(&self, with: options::Combinations) -> Result<Tensor> {
        call!(atg_combinations[result](self.raw(), with.r.unwrap_or(2),
            with.with_replacement.unwrap_or(false)))
    }

    /// `aten::item(Tensor self) -> Scalar`
    #[inline]
    pub fn item(&self) -> Result<Scalar> {
        call!(atg_item[result](self.raw()))
    }

    /// `aten::result_type.Tensor(Tensor tensor, Tensor other) -> ScalarType`
    #[inline]
    pub fn result_type(&self, other: &Tensor) -> Result<Dtype> {
        call!(atg_result_type[result](self.raw(), other.raw()))
    }

    /// `aten::result_type.Scalar(Tensor tensor, Scalar other) -> ScalarType`
    #[inline]
    pub fn result_type_scalar(&self, other: impl Into<Scalar>) -> Result<Dtype> {
        call!(atg_result_type_scalar[result](self.raw(), &other.into().raw()))
    }

    /// `aten::result_type.Scalar_Tensor(Scalar scalar, Tensor tensor) -> ScalarType`
    #[inline]
    pub fn result_type_scalar_tensor(scalar: impl Into<Scalar>, tensor: &Tensor) -> Result<Dtype> {
        call!(atg_result_type_scalar_tensor[result](&scalar.into().raw(), tensor.raw()))
    }

    /// `aten::result_type.Scalar_Scalar(Scalar scalar1, Scalar scalar2) -> ScalarType`
    #[inline]
    pub fn result_type_scalar_scalar(scalar1: impl Into<Scalar>,
        scalar2: impl Into<Scalar>) -> Result<Dtype> {
        call!(atg_result_type_scalar_scalar[result](&scalar1.into().raw(), &scalar2.into().raw()))
    }

    /// `aten::can_cast(ScalarType from_, ScalarType to) -> bool`
    #[inline]
    pub fn can_cast(from_: Dtype, to: Dtype) -> Result<bool> {
        call!(atg_can_cast[result](from_.raw(), to.raw()))
    }

    /// `aten::promote_types(ScalarType type1, ScalarType type2) -> ScalarType`
    #[inline]
    pub fn promote_types(type1: Dtype, type2: Dtype) -> Result<Dtype> {
        call!(atg_promote_types[result](type1.raw(), type2.raw()))
    }

    /// `aten::lstm.input(Tensor input, Tensor[] hx, Tensor[] params, bool has_biases, int
    /// num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor,
    /// Tensor, Tensor)`
    #[inline]
    pub fn lstm(&self, hx: &[impl Borrow<Tensor>], params: &[impl Borrow<Tensor>], has_biases: bool,
        num_layers: i64, dropout: f64, train: bool, bidirectional: bool,
        batch_first: bool) -> Result<(Tensor, Tensor, Tensor)> {
        call!(atg_lstm[result_0, result_1, result_2](self.raw(), handles(hx).as_ptr(), hx.len(),
            handles(params).as_ptr(), params.len(), has_biases, num_layers, dropout, train,
            bidirectional, batch_first))
    }

    /// `aten::lstm.data(Tensor data, Tensor batch_sizes, Tensor[] hx, Tensor[] params, bool
    /// has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor,
    /// Tensor, Tensor)`
    #[inline]
    pub fn lstm_data(&self, batch_sizes: &Tensor, hx: &[impl Borrow<Tensor>],
        params: &[impl Borrow<Tensor>], has_biases: bool, num_layers: i64, dropout: f64,
        train: bool, bidirectional: bool) -> Result<(Tensor, Tensor, Tensor)> {
        call!(atg_lstm_data[result_0, result_1, result_2](self.raw(), batch_sizes.raw(),
            handles(hx).as_ptr(), hx.len(), handles(params).as_ptr(), params.len(), has_biases,
            num_layers, dropout, train, bidirectional))
    }

    /// `aten::gru.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers,
    /// float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)`
    #[inline]
    pub fn gru(&self, hx: &Tensor, params: &[impl Borrow<Tensor>], has_biases: bool,
        num_layers: i64, dropout: f64, train: bool, bidirectional: bool,
        batch_first: bool) -> Result<(Tensor, Tensor)> {
        call!(atg_gru[result_0, result_1](self.raw(), hx.raw(),
            handles(params).as_ptr(), params.len(), has_biases, num_layers, dropout, train,
            bidirectional, batch_first))
    }

    /// `aten::gru.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool
    /// has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor,
    /// Tensor)`
    #[inline]
    pub fn gru_data(&self, batch_sizes: &Tensor, hx: &Tensor, params: &[impl Borrow<Tensor>],
        has_biases: bool, num_layers: i64, dropout: f64, train: bool,
        bidirectional: bool) -> Result<(Tensor, Tensor)> {
        call!(atg_gru_data[result_0, result_1](self.raw(), batch_sizes.raw(), hx.raw(),
            handles(params).as_ptr(), params.len(), has_biases, num_layers, dropout, train,
            bidirectional))
    }

    /// `aten::rnn_tanh.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int
    /// num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor,
    /// Tensor)`
    #[inline]
    pub fn rnn_tanh(&self, hx: &Tensor, params: &[impl Borrow<Tensor>], has_biases: bool,
        num_layers: i64, dropout: f64, train: bool, bidirectional: bool,
        batch_first: bool) -> Result<(Tensor, Tensor)> {
        call!(atg_rnn_tanh[result_0, result_1](self.raw(), hx.raw(),
            handles(params).as_ptr(), params.len(), has_biases, num_layers, dropout, train,
            bidirectional, batch_first))
    }

    /// `aten::rnn_tanh.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool
    /// has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor,
    /// Tensor)`
    #[inline]
    pub fn rnn_tanh_data(&self, batch_sizes: &Tensor, hx: &Tensor, params: &[impl Borrow<Tensor>],
        has_biases: bool, num_layers: i64, dropout: f64, train: bool,
        bidirectional: bool) -> Result<(Tensor, Tensor)> {
        call!(atg_rnn_tanh_data[result_0, result_1](self.raw(), batch_sizes.raw(), hx.raw(),
            handles(params).as_ptr(), params.len(), has_biases, num_layers, dropout, train,
            bidirectional))
    }

    /// `aten::rnn_relu.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int
    /// num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor,
    /// Tensor)`
    #[inline]
    pub fn rnn_relu(&self, hx: &Tensor, params: &[impl Borrow<Tensor>], has_biases: bool,
        num_layers: i64, dropout: f64, train: bool, bidirectional: bool,
        batch_first: bool) -> Result<(Tensor, Tensor)> {
        call!(atg_rnn_relu[result_0, result_1](self.raw(), hx.raw(),
            handles(params).as_ptr(), params.len(), has_biases, num_layers, dropout, train,
            bidirectional, batch_first))
    }

    /// `aten::rnn_relu.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool
    /// has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor,
    /// Tensor)`
    #[inline]
    pub fn rnn_relu_data(&self, batch_sizes: &Tensor, hx: &Tensor, params: &[impl Borrow<Tensor>],
        has_biases: bool, num_layers: i64, dropout: f64, train: bool,
        bidirectional: bool) -> Result<(Tensor, Tensor)> {
        call!(atg_rnn_relu_data[result_0, result_1](self.raw(), batch_sizes.raw(), hx.raw(),
            handles(params).as_ptr(), params.len(), has_biases, num_layers, dropout, train,
            bidirectional))
    }

    /// `aten::lstm_cell(Tensor input, Tensor[] hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None,
    /// Tensor? b_hh=None) -> (Tensor, Tensor)`
    #[inline]
    pub fn lstm_cell(&self, hx: &[impl Borrow<Tensor>], w_ih: &Tensor,
        w_hh: &Tensor) -> Result<(Tensor, Tensor)> {
        Self::lstm_cell_with(self, hx, w_ih, w_hh, Default::default())
    }

    /// `aten::lstm_cell(Tensor input, Tensor[] hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None,
    /// Tensor? b_hh=None) -> (Tensor, Tensor)`
    #[inline]
    pub fn lstm_cell_with(&self, hx: &[impl Borrow<Tensor>], w_ih: &Tensor, w_hh: &Tensor,
        with: options::LstmCell) -> Result<(Tensor, Tensor)> {
        call!(atg_lstm_cell[result_0, result_1](self.raw(), handles(hx).as_ptr(), hx.len(),
            w_ih.raw(), w_hh.raw(), with.b_ih.raw(), with.b_hh.raw()))
    }

    /// `aten::gru_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None,
    /// Tensor? b_hh=None) -> Tensor`
    #[inline]
    pub fn gru_cell(&self, hx: &Tensor, w_ih: &Tensor, w_hh: &Tensor) -> Result<Tensor> {
        Self::gru_cell_with(self, hx, w_ih, w_hh, Default::default())
    }

    /// `aten::gru_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None,
    /// Tensor? b_hh=None) -> Tensor`
    #[inline]
    pub fn gru_cell_with(&self, hx: &Tensor, w_ih: &Tensor, w_hh: &Tensor,
        with: options::GruCell) -> Result<Tensor> {
        call!(atg_gru_cell[result](self.raw(), hx.raw(), w_ih.raw(), w_hh.raw(), with.b_ih.raw(),
            with.b_hh.raw()))
    }

    /// `aten::rnn_tanh_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None,
    /// Tensor? b_hh=None) -> Tensor`
    #[inline]
    pub fn rnn_tanh_cell(&self, hx: &Tensor, w_ih: &Tensor, w_hh: &Tensor) -> Result<Tensor> {
        Self::rnn_tanh_cell_with(self, hx, w_ih, w_hh, Default::default())
    }

    /// `aten::rnn_tanh_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None,
    /// Tensor? b_hh=None) -> Tensor`
    #[inline]
    pub fn rnn_tanh_cell_with(&self, hx: &Tensor, w_ih: &Tensor, w_hh: &Tensor,
        with: options::RnnTanhCell) -> Result<Tensor> {
        call!(atg_rnn_tanh_cell[result](self.raw(), hx.raw(), w_ih.raw(), w_hh.raw(),
            with.b_ih.raw(), with.b_hh.raw()))
    }

    /// `aten::rnn_relu_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None,
    /// Tensor? b_hh=None) -> Tensor`
    #[inline]
    pub fn rnn_relu_cell(&self, hx: &Tensor, w_ih: &Tensor, w_hh: &Tensor) -> Result<Tensor> {
        Self::rnn_relu_cell_with(self, hx, w_ih, w_hh, Default::default())
    }

    /// `aten::rnn_relu_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None,
    /// Tensor? b_hh=None) -> Tensor`
    #[inline]
    pub fn rnn_relu_cell_with(&self, hx: &Tensor, w_ih: &Tensor, w_hh: &Tensor,
        with: options::RnnReluCell) -> Result<Tensor> {
        call!(atg_rnn_relu_cell[result](self.raw(), hx.raw(), w_ih.raw(), w_hh.raw(),
            with.b_ih.raw(), with.b_hh.raw()))
    }

    /// `aten::quantized_lstm_cell(Tensor input, Tensor[] hx, Tensor w_ih, Tensor w_hh, Tensor b_ih,
    /// Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor
    /// col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar
    /// zero_point_hh) -> (Tensor, Tensor)`
    #[inline]
    pub fn quantized_lstm_cell(&self, hx: &[impl Borrow<Tensor>], w_ih: &Tensor, w_hh: &Tensor,
        b_ih: &Tensor, b_hh: &Tensor, packed_ih: &Tensor, packed_hh: &Tensor,
        col_offsets_ih: &Tensor, col_offsets_hh: &Tensor, scale_ih: impl Into<Scalar>,
        scale_hh: impl Into<Scalar>, zero_point_ih: impl Into<Scalar>,
        zero_point_hh: impl Into<Scalar>) -> Result<(Tensor, Tensor)> {
        call!(atg_quantized_lstm_cell[result_0, result_1](self.raw(),
            handles(hx).as_ptr(), hx.len(), w_ih.raw(), w_hh.raw(), b_ih.raw(), b_hh.raw(),
            packed_ih.raw(), packed_hh.raw(), col_offsets_ih.raw(), col_offsets_hh.raw(),
            &scale_ih.into().raw(), &scale_hh.into().raw(), &zero_point_ih.into().raw(),
            &zero_point_hh.into().raw()))
    }

    /// `aten::quantized_gru_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor b_ih,
    /// Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor
    /// col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar
    /// zero_point_hh) -> Tensor`
    #[inline]
    pub fn quantized_gru_cell(&self, hx: &Tensor, w_ih: &Tensor, w_hh: &Tensor, b_ih: &Tensor,
        b_hh: &Tensor, packed_ih: &Tensor, packed_hh: &Tensor, col_offsets_ih: &Tensor,
        col_offsets_hh: &Tensor, scale_ih: impl Into<Scalar>, scale_hh: impl Into<Scalar>,
        zero_point_ih: impl Into<Scalar>, zero_point_hh: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_quantized_gru_cell[result](self.raw(), hx.raw(), w_ih.raw(), w_hh.raw(),
            b_ih.raw(), b_hh.raw(), packed_ih.raw(), packed_hh.raw(), col_offsets_ih.raw(),
            col_offsets_hh.raw(), &scale_ih.into().raw(), &scale_hh.into().raw(),
            &zero_point_ih.into().raw(), &zero_point_hh.into().raw()))
    }

    /// `aten::quantized_rnn_relu_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor
    /// b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor
    /// col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar
    /// zero_point_hh) -> Tensor`
    #[inline]
    pub fn quantized_rnn_relu_cell(&self, hx: &Tensor, w_ih: &Tensor, w_hh: &Tensor, b_ih: &Tensor,
        b_hh: &Tensor, packed_ih: &Tensor, packed_hh: &Tensor, col_offsets_ih: &Tensor,
        col_offsets_hh: &Tensor, scale_ih: impl Into<Scalar>, scale_hh: impl Into<Scalar>,
        zero_point_ih: impl Into<Scalar>, zero_point_hh: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_quantized_rnn_relu_cell[result](self.raw(), hx.raw(), w_ih.raw(), w_hh.raw(),
            b_ih.raw(), b_hh.raw(), packed_ih.raw(), packed_hh.raw(), col_offsets_ih.raw(),
            col_offsets_hh.raw(), &scale_ih.into().raw(), &scale_hh.into().raw(),
            &zero_point_ih.into().raw(), &zero_point_hh.into().raw()))
    }

    /// `aten::quantized_rnn_tanh_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor
    /// b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor
    /// col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar
    /// zero_point_hh) -> Tensor`
    #[inline]
    pub fn quantized_rnn_tanh_cell(&self, hx: &Tensor, w_ih: &Tensor, w_hh: &Tensor, b_ih: &Tensor,
        b_hh: &Tensor, packed_ih: &Tensor, packed_hh: &Tensor, col_offsets_ih: &Tensor,
        col_offsets_hh: &Tensor, scale_ih: impl Into<Scalar>, scale_hh: impl Into<Scalar>,
        zero_point_ih: impl Into<Scalar>, zero_point_hh: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_quantized_rnn_tanh_cell[result](self.raw(), hx.raw(), w_ih.raw(), w_hh.raw(),
            b_ih.raw(), b_hh.raw(), packed_ih.raw(), packed_hh.raw(), col_offsets_ih.raw(),
            col_offsets_hh.raw(), &scale_ih.into().raw(), &scale_hh.into().raw(),
            &zero_point_ih.into().raw(), &zero_point_hh.into().raw()))
    }

    /// `aten::set_.source_Tensor_storage_offset(Tensor(a!) self, Tensor source, SymInt
    /// storage_offset, SymInt[] size, SymInt[] stride=[]) -> Tensor(a!)`
    #[inline]
    pub fn set_source_tensor_storage_offset_(&self, source: &Tensor, storage_offset: i64,
        size: &[i64]) -> Result<Tensor> {
        Self::set_source_tensor_storage_offset_with_(self, source, storage_offset, size,
            Default::default())
    }

    /// `aten::set_.source_Tensor_storage_offset(Tensor(a!) self, Tensor source, SymInt
    /// storage_offset, SymInt[] size, SymInt[] stride=[]) -> Tensor(a!)`
    #[inline]
    pub fn set_source_tensor_storage_offset_with_(&self, source: &Tensor, storage_offset: i64,
        size: &[i64], with: options::SetSourceTensorStorageOffsetInPlace) -> Result<Tensor> {
        call!(atg_set_source_tensor_storage_offset_[result](self.raw(), source.raw(),
            storage_offset, size.as_ptr(), size.len(), start(with.stride), length(with.stride)))
    }

    /// `aten::set_.source_Tensor(Tensor(a!) self, Tensor source) -> Tensor(a!)`
    #[inline]
    pub fn set_source_tensor_(&self, source: &Tensor) -> Result<Tensor> {
        call!(atg_set_source_tensor_[result](self.raw(), source.raw()))
    }

    /// `aten::set_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn set_(&self) -> Result<Tensor> {
        call!(atg_set_[result](self.raw()))
    }

    /// `aten::lift(Tensor self) -> Tensor`
    #[inline]
    pub fn lift(&self) -> Result<Tensor> {
        call!(atg_lift[result](self.raw()))
    }

    /// `aten::lift_fresh(Tensor(a) self) -> Tensor(a)`
    #[inline]
    pub fn lift_fresh(&self) -> Result<Tensor> {
        call!(atg_lift_fresh[result](self.raw()))
    }

    /// `aten::lift_fresh_copy(Tensor self) -> Tensor`
    #[inline]
    pub fn lift_fresh_copy(&self) -> Result<Tensor> {
        call!(atg_lift_fresh_copy[result](self.raw()))
    }

    /// `aten::is_set_to(Tensor self, Tensor tensor) -> bool`
    #[inline]
    pub fn is_set_to(&self, tensor: &Tensor) -> Result<bool> {
        call!(atg_is_set_to[result](self.raw(), tensor.raw()))
    }

    /// `aten::masked_fill_.Scalar(Tensor(a!) self, Tensor mask, Scalar value) -> Tensor(a!)`
    #[inline]
    pub fn masked_fill_scalar_(&self, mask: &Tensor, value: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_masked_fill_scalar_[result](self.raw(), mask.raw(), &value.into().raw()))
    }

    /// `aten::masked_fill.Scalar(Tensor self, Tensor mask, Scalar value) -> Tensor`
    #[inline]
    pub fn masked_fill_scalar(&self, mask: &Tensor, value: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_masked_fill_scalar[result](self.raw(), mask.raw(), &value.into().raw()))
    }

    /// `aten::masked_fill_.Tensor(Tensor(a!) self, Tensor mask, Tensor value) -> Tensor(a!)`
    #[inline]
    pub fn masked_fill_(&self, mask: &Tensor, value: &Tensor) -> Result<Tensor> {
        call!(atg_masked_fill_[result](self.raw(), mask.raw(), value.raw()))
    }

    /// `aten::masked_fill.Tensor(Tensor self, Tensor mask, Tensor value) -> Tensor`
    #[inline]
    pub fn masked_fill(&self, mask: &Tensor, value: &Tensor) -> Result<Tensor> {
        call!(atg_masked_fill[result](self.raw(), mask.raw(), value.raw()))
    }

    /// `aten::masked_scatter_(Tensor(a!) self, Tensor mask, Tensor source) -> Tensor(a!)`
    #[inline]
    pub fn masked_scatter_(&self, mask: &Tensor, source: &Tensor) -> Result<Tensor> {
        call!(atg_masked_scatter_[result](self.raw(), mask.raw(), source.raw()))
    }

    /// `aten::masked_scatter(Tensor self, Tensor mask, Tensor source) -> Tensor`
    #[inline]
    pub fn masked_scatter(&self, mask: &Tensor, source: &Tensor) -> Result<Tensor> {
        call!(atg_masked_scatter[result](self.raw(), mask.raw(), source.raw()))
    }

    /// `aten::masked_scatter_backward(Tensor grad_output, Tensor mask, SymInt[] sizes) -> Tensor`
    #[inline]
    pub fn masked_scatter_backward(&self, mask: &Tensor, sizes: &[i64]) -> Result<Tensor> {
        call!(atg_masked_scatter_backward[result](self.raw(), mask.raw(),
            sizes.as_ptr(), sizes.len()))
    }

    /// `aten::view(Tensor(a) self, SymInt[] size) -> Tensor(a)`
    #[inline]
    pub fn view(&self, size: &[i64]) -> Result<Tensor> {
        call!(atg_view[result](self.raw(), size.as_ptr(), size.len()))
    }

    /// `aten::view.dtype(Tensor(a) self, ScalarType dtype) -> Tensor(a)`
    #[inline]
    pub fn view_dtype(&self, dtype: Dtype) -> Result<Tensor> {
        call!(atg_view_dtype[result](self.raw(), dtype.raw()))
    }

    /// `aten::put_(Tensor(a!) self, Tensor index, Tensor source, bool accumulate=False) ->
    /// Tensor(a!)`
    #[inline]
    pub fn put_(&self, index: &Tensor, source: &Tensor) -> Result<Tensor> {
        Self::put_with_(self, index, source, Default::default())
    }

    /// `aten::put_(Tensor(a!) self, Tensor index, Tensor source, bool accumulate=False) ->
    /// Tensor(a!)`
    #[inline]
    pub fn put_with_(&self, index: &Tensor, source: &Tensor,
        with: options::PutInPlace) -> Result<Tensor> {
        call!(atg_put_[result](self.raw(), index.raw(), source.raw(),
            with.accumulate.unwrap_or(false)))
    }

    /// `aten::put(Tensor self, Tensor index, Tensor source, bool accumulate=False) -> Tensor`
    #[inline]
    pub fn put(&self, index: &Tensor, source: &Tensor) -> Result<Tensor> {
        Self::put_with(self, index, source, Default::default())
    }

    /// `aten::put(Tensor self, Tensor index, Tensor source, bool accumulate=False) -> Tensor`
    #[inline]
    pub fn put_with(&self, index: &Tensor, source: &Tensor, with: options::Put) -> Result<Tensor> {
        call!(atg_put[result](self.raw(), index.raw(), source.raw(),
            with.accumulate.unwrap_or(false)))
    }

    /// `aten::index_add.out(Tensor self, int dim, Tensor index, Tensor source, *, Scalar alpha=1,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn index_add_out(&self, dim: i64, index: &Tensor, source: &Tensor,
        out: &Tensor) -> Result<Tensor> {
        Self::index_add_out_with(self, dim, index, source, out, Default::default())
    }

    /// `aten::index_add.out(Tensor self, int dim, Tensor index, Tensor source, *, Scalar alpha=1,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn index_add_out_with(&self, dim: i64, index: &Tensor, source: &Tensor, out: &Tensor,
        with: options::IndexAddOut) -> Result<Tensor> {
        call!(atg_index_add_out[result](self.raw(), dim, index.raw(), source.raw(),
            pointer(&with.alpha.map(|x| x.raw())), out.raw()))
    }

    /// `aten::index_add_(Tensor(a!) self, int dim, Tensor index, Tensor source, *, Scalar alpha=1)
    /// -> Tensor(a!)`
    #[inline]
    pub fn index_add_(&self, dim: i64, index: &Tensor, source: &Tensor) -> Result<Tensor> {
        Self::index_add_with_(self, dim, index, source, Default::default())
    }

    /// `aten::index_add_(Tensor(a!) self, int dim, Tensor index, Tensor source, *, Scalar alpha=1)
    /// -> Tensor(a!)`
    #[inline]
    pub fn index_add_with_(&self, dim: i64, index: &Tensor, source: &Tensor,
        with: options::IndexAddInPlace) -> Result<Tensor> {
        call!(atg_index_add_[result](self.raw(), dim, index.raw(), source.raw(),
            pointer(&with.alpha.map(|x| x.raw()))))
    }

    /// `aten::index_add(Tensor self, int dim, Tensor index, Tensor source, *, Scalar alpha=1) ->
    /// Tensor`
    #[inline]
    pub fn index_add(&self, dim: i64, index: &Tensor, source: &Tensor) -> Result<Tensor> {
        Self::index_add_with(self, dim, index, source, Default::default())
    }

    /// `aten::index_add(Tensor self, int dim, Tensor index, Tensor source, *, Scalar alpha=1) ->
    /// Tensor`
    #[inline]
    pub fn index_add_with(&self, dim: i64, index: &Tensor, source: &Tensor,
        with: options::IndexAdd) -> Result<Tensor> {
        call!(atg_index_add[result](self.raw(), dim, index.raw(), source.raw(),
            pointer(&with.alpha.map(|x| x.raw()))))
    }

    /// `aten::index_reduce.out(Tensor self, int dim, Tensor index, Tensor source, str reduce, *,
    /// bool include_self=True, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn index_reduce_out(&self, dim: i64, index: &Tensor, source: &Tensor, reduce: &str,
        out: &Tensor) -> Result<Tensor> {
        Self::index_reduce_out_with(self, dim, index, source, reduce, out, Default::default())
    }

    /// `aten::index_reduce.out(Tensor self, int dim, Tensor index, Tensor source, str reduce, *,
    /// bool include_self=True, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn index_reduce_out_with(&self, dim: i64, index: &Tensor, source: &Tensor, reduce: &str,
        out: &Tensor, with: options::IndexReduceOut) -> Result<Tensor> {
        call!(atg_index_reduce_out[result](self.raw(), dim, index.raw(), source.raw(),
            text(reduce)?.as_ptr(), with.include_self.unwrap_or(true), out.raw()))
    }

    /// `aten::index_reduce_(Tensor(a!) self, int dim, Tensor index, Tensor source, str reduce, *,
    /// bool include_self=True) -> Tensor(a!)`
    #[inline]
    pub fn index_reduce_(&self, dim: i64, index: &Tensor, source: &Tensor,
        reduce: &str) -> Result<Tensor> {
        Self::index_reduce_with_(self, dim, index, source, reduce, Default::default())
    }

    /// `aten::index_reduce_(Tensor(a!) self, int dim, Tensor index, Tensor source, str reduce, *,
    /// bool include_self=True) -> Tensor(a!)`
    #[inline]
    pub fn index_reduce_with_(&self, dim: i64, index: &Tensor, source: &Tensor, reduce: &str,
        with: options::IndexReduceInPlace) -> Result<Tensor> {
        call!(atg_index_reduce_[result](self.raw(), dim, index.raw(), source.raw(),
            text(reduce)?.as_ptr(), with.include_self.unwrap_or(true)))
    }

    /// `aten::index_reduce(Tensor self, int dim, Tensor index, Tensor source, str reduce, *, bool
    /// include_self=True) -> Tensor`
    #[inline]
    pub fn index_reduce(&self, dim: i64, index: &Tensor, source: &Tensor,
        reduce: &str) -> Result<Tensor> {
        Self::index_reduce_with(self, dim, index, source, reduce, Default::default())
    }

    /// `aten::index_reduce(Tensor self, int dim, Tensor index, Tensor source, str reduce, *, bool
    /// include_self=True) -> Tensor`
    #[inline]
    pub fn index_reduce_with(&self, dim: i64, index: &Tensor, source: &Tensor, reduce: &str,
        with: options::IndexReduce) -> Result<Tensor> {
        call!(atg_index_reduce[result](self.raw(), dim, index.raw(), source.raw(),
            text(reduce)?.as_ptr(), with.include_self.unwrap_or(true)))
    }

    /// `aten::index_fill_.int_Scalar(Tensor(a!) self, int dim, Tensor index, Scalar value) ->
    /// Tensor(a!)`
    #[inline]
    pub fn index_fill_(&self, dim: i64, index: &Tensor,
        value: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_index_fill_[result](self.raw(), dim, index.raw(), &value.into().raw()))
    }

    /// `aten::index_fill.int_Scalar(Tensor self, int dim, Tensor index, Scalar value) -> Tensor`
    #[inline]
    pub fn index_fill(&self, dim: i64, index: &Tensor, value: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_index_fill[result](self.raw(), dim, index.raw(), &value.into().raw()))
    }

    /// `aten::index_fill_.int_Tensor(Tensor(a!) self, int dim, Tensor index, Tensor value) ->
    /// Tensor(a!)`
    #[inline]
    pub fn index_fill_int_tensor_(&self, dim: i64, index: &Tensor,
        value: &Tensor) -> Result<Tensor> {
        call!(atg_index_fill_int_tensor_[result](self.raw(), dim, index.raw(), value.raw()))
    }

    /// `aten::index_fill.int_Tensor(Tensor self, int dim, Tensor index, Tensor value) -> Tensor`
    #[inline]
    pub fn index_fill_int_tensor(&self, dim: i64, index: &Tensor,
        value: &Tensor) -> Result<Tensor> {
        call!(atg_index_fill_int_tensor[result](self.raw(), dim, index.raw(), value.raw()))
    }

    /// `aten::scatter.src(Tensor self, int dim, Tensor index, Tensor src) -> Tensor`
    #[inline]
    pub fn scatter(&self, dim: i64, index: &Tensor, src: &Tensor) -> Result<Tensor> {
        call!(atg_scatter[result](self.raw(), dim, index.raw(), src.raw()))
    }

    /// `aten::scatter_.src(Tensor(a!) self, int dim, Tensor index, Tensor src) -> Tensor(a!)`
    #[inline]
    pub fn scatter_(&self, dim: i64, index: &Tensor, src: &Tensor) -> Result<Tensor> {
        call!(atg_scatter_[result](self.raw(), dim, index.raw(), src.raw()))
    }

    /// `aten::scatter.src_out(Tensor self, int dim, Tensor index, Tensor src, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn scatter_src_out(&self, dim: i64, index: &Tensor, src: &Tensor,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_scatter_src_out[result](self.raw(), dim, index.raw(), src.raw(), out.raw()))
    }

    /// `aten::scatter.value(Tensor self, int dim, Tensor index, Scalar value) -> Tensor`
    #[inline]
    pub fn scatter_value(&self, dim: i64, index: &Tensor,
        value: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_scatter_value[result](self.raw(), dim, index.raw(), &value.into().raw()))
    }

    /// `aten::scatter_.value(Tensor(a!) self, int dim, Tensor index, Scalar value) -> Tensor(a!)`
    #[inline]
    pub fn scatter_value_(&self, dim: i64, index: &Tensor,
        value: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_scatter_value_[result](self.raw(), dim, index.raw(), &value.into().raw()))
    }

    /// `aten::scatter.value_out(Tensor self, int dim, Tensor index, Scalar value, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    #[inline]
    pub fn scatter_value_out(&self, dim: i64, index: &Tensor, value: impl Into<Scalar>,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_scatter_value_out[result](self.raw(), dim, index.raw(), &value.into().raw(),
            out.raw()))
    }

    /// `aten::scatter.reduce(Tensor self, int dim, Tensor index, Tensor src, *, str reduce) ->
    /// Tensor`
    #[inline]
    pub fn scatter_src_reduce(&self, dim: i64, index: &Tensor, src: &Tensor,
        reduce: &str) -> Result<Tensor> {
        call!(atg_scatter_src_reduce[result](self.raw(), dim, index.raw(), src.raw(),
            text(reduce)?.as_ptr()))
    }

    /// `aten::scatter_.reduce(Tensor(a!) self, int dim, Tensor index, Tensor src, *, str reduce) ->
    /// Tensor(a!)`
    #[inline]
    pub fn scatter_src_reduce_(&self, dim: i64, index: &Tensor, src: &Tensor,
        reduce: &str) -> Result<Tensor> {
        call!(atg_scatter_src_reduce_[result](self.raw(), dim, index.raw(), src.raw(),
            text(reduce)?.as_ptr()))
    }

    /// `aten::scatter.reduce_out(Tensor self, int dim, Tensor index, Tensor src, *, str reduce,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn scatter_src_reduce_out(&self, dim: i64, index: &Tensor, src: &Tensor, reduce: &str,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_scatter_src_reduce_out[result](self.raw(), dim, index.raw(), src.raw(),
            text(reduce)?.as_ptr(), out.raw()))
    }

    /// `aten::scatter.value_reduce(Tensor self, int dim, Tensor index, Scalar value, *, str reduce)
    /// -> Tensor`
    #[inline]
    pub fn scatter_value_reduce(&self, dim: i64, index: &Tensor, value: impl Into<Scalar>,
        reduce: &str) -> Result<Tensor> {
        call!(atg_scatter_value_reduce[result](self.raw(), dim, index.raw(), &value.into().raw(),
            text(reduce)?.as_ptr()))
    }

    /// `aten::scatter_.value_reduce(Tensor(a!) self, int dim, Tensor index, Scalar value, *, str
    /// reduce) -> Tensor(a!)`
    #[inline]
    pub fn scatter_value_reduce_(&self, dim: i64, index: &Tensor, value: impl Into<Scalar>,
        reduce: &str) -> Result<Tensor> {
        call!(atg_scatter_value_reduce_[result](self.raw(), dim, index.raw(), &value.into().raw(),
            text(reduce)?.as_ptr()))
    }

    /// `aten::scatter.value_reduce_out(Tensor self, int dim, Tensor index, Scalar value, *, str
    /// reduce, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn scatter_value_reduce_out(&self, dim: i64, index: &Tensor, value: impl Into<Scalar>,
        reduce: &str, out: &Tensor) -> Result<Tensor> {
        call!(atg_scatter_value_reduce_out[result](self.raw(), dim, index.raw(),
            &value.into().raw(), text(reduce)?.as_ptr(), out.raw()))
    }

    /// `aten::scatter_add(Tensor self, int dim, Tensor index, Tensor src) -> Tensor`
    #[inline]
    pub fn scatter_add(&self, dim: i64, index: &Tensor, src: &Tensor) -> Result<Tensor> {
        call!(atg_scatter_add[result](self.raw(), dim, index.raw(), src.raw()))
    }

    /// `aten::scatter_add_(Tensor(a!) self, int dim, Tensor index, Tensor src) -> Tensor(a!)`
    #[inline]
    pub fn scatter_add_(&self, dim: i64, index: &Tensor, src: &Tensor) -> Result<Tensor> {
        call!(atg_scatter_add_[result](self.raw(), dim, index.raw(), src.raw()))
    }

    /// `aten::scatter_add.out(Tensor self, int dim, Tensor index, Tensor src, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn scatter_add_out(&self, dim: i64, index: &Tensor, src: &Tensor,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_scatter_add_out[result](self.raw(), dim, index.raw(), src.raw(), out.raw()))
    }

    /// `aten::scatter_reduce.two(Tensor self, int dim, Tensor index, Tensor src, str reduce, *,
    /// bool include_self=True) -> Tensor`
    #[inline]
    pub fn scatter_reduce(&self, dim: i64, index: &Tensor, src: &Tensor,
        reduce: &str) -> Result<Tensor> {
        Self::scatter_reduce_with(self, dim, index, src, reduce, Default::default())
    }

    /// `aten::scatter_reduce.two(Tensor self, int dim, Tensor index, Tensor src, str reduce, *,
    /// bool include_self=True) -> Tensor`
    #[inline]
    pub fn scatter_reduce_with(&self, dim: i64, index: &Tensor, src: &Tensor, reduce: &str,
        with: options::ScatterReduce) -> Result<Tensor> {
        call!(atg_scatter_reduce[result](self.raw(), dim, index.raw(), src.raw(),
            text(reduce)?.as_ptr(), with.include_self.unwrap_or(true)))
    }

    /// `aten::scatter_reduce_.two(Tensor(a!) self, int dim, Tensor index, Tensor src, str reduce,
    /// *, bool include_self=True) -> Tensor(a!)`
    #[inline]
    pub fn scatter_reduce_(&self, dim: i64, index: &Tensor, src: &Tensor,
        reduce: &str) -> Result<Tensor> {
        Self::scatter_reduce_with_(self, dim, index, src, reduce, Default::default())
    }

    /// `aten::scatter_reduce_.two(Tensor(a!) self, int dim, Tensor index, Tensor src, str reduce,
    /// *, bool include_self=True) -> Tensor(a!)`
    #[inline]
    pub fn scatter_reduce_with_(&self, dim: i64, index: &Tensor, src: &Tensor, reduce: &str,
        with: options::ScatterReduceInPlace) -> Result<Tensor> {
        call!(atg_scatter_reduce_[result](self.raw(), dim, index.raw(), src.raw(),
            text(reduce)?.as_ptr(), with.include_self.unwrap_or(true)))
    }

    /// `aten::scatter_reduce.two_out(Tensor self, int dim, Tensor index, Tensor src, str reduce, *,
    /// bool include_self=True, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn scatter_reduce_two_out(&self, dim: i64, index: &Tensor, src: &Tensor, reduce: &str,
        out: &Tensor) -> Result<Tensor> {
        Self::scatter_reduce_two_out_with(self, dim, index, src, reduce, out, Default::default())
    }

    /// `aten::scatter_reduce.two_out(Tensor self, int dim, Tensor index, Tensor src, str reduce, *,
    /// bool include_self=True, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn scatter_reduce_two_out_with(&self, dim: i64, index: &Tensor, src: &Tensor, reduce: &str,
        out: &Tensor, with: options::ScatterReduceTwoOut) -> Result<Tensor> {
        call!(atg_scatter_reduce_two_out[result](self.raw(), dim, index.raw(), src.raw(),
            text(reduce)?.as_ptr(), with.include_self.unwrap_or(true), out.raw()))
    }

    /// `aten::eq_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    #[inline]
    pub fn eq_scalar_(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_eq_scalar_[result](self.raw(), &other.into().raw()))
    }

    /// `aten::eq_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    #[inline]
    pub fn eq_(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_eq_[result](self.raw(), other.raw()))
    }

    /// `aten::bitwise_and.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn bitwise_and_tensor_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_bitwise_and_tensor_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::bitwise_and.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn bitwise_and_scalar_out(&self, other: impl Into<Scalar>, out: &Tensor) -> Result<Tensor> {
        call!(atg_bitwise_and_scalar_out[result](self.raw(), &other.into().raw(), out.raw()))
    }

    /// `aten::bitwise_and.Scalar(Tensor self, Scalar other) -> Tensor`
    #[inline]
    pub fn bitwise_and_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_bitwise_and_scalar[result](self.raw(), &other.into().raw()))
    }

    /// `aten::bitwise_and.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`
    #[inline]
    pub fn bitwise_and_scalar_tensor(self_: impl Into<Scalar>, other: &Tensor) -> Result<Tensor> {
        call!(atg_bitwise_and_scalar_tensor[result](&self_.into().raw(), other.raw()))
    }

    /// `aten::bitwise_and.Tensor(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn bitwise_and(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_bitwise_and[result](self.raw(), other.raw()))
    }

    /// `aten::bitwise_and_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    #[inline]
    pub fn bitwise_and_scalar_(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_bitwise_and_scalar_[result](self.raw(), &other.into().raw()))
    }

    /// `aten::bitwise_and_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    #[inline]
    pub fn bitwise_and_(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_bitwise_and_[result](self.raw(), other.raw()))
    }

    /// `aten::bitwise_or.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn bitwise_or_tensor_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_bitwise_or_tensor_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::bitwise_or.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn bitwise_or_scalar_out(&self, other: impl Into<Scalar>, out: &Tensor) -> Result<Tensor> {
        call!(atg_bitwise_or_scalar_out[result](self.raw(), &other.into().raw(), out.raw()))
    }

    /// `aten::bitwise_or.Scalar(Tensor self, Scalar other) -> Tensor`
    #[inline]
    pub fn bitwise_or_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_bitwise_or_scalar[result](self.raw(), &other.into().raw()))
    }

    /// `aten::bitwise_or.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`
    #[inline]
    pub fn bitwise_or_scalar_tensor(self_: impl Into<Scalar>, other: &Tensor) -> Result<Tensor> {
        call!(atg_bitwise_or_scalar_tensor[result](&self_.into().raw(), other.raw()))
    }

    /// `aten::bitwise_or.Tensor(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn bitwise_or(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_bitwise_or[result](self.raw(), other.raw()))
    }

    /// `aten::bitwise_or_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    #[inline]
    pub fn bitwise_or_scalar_(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_bitwise_or_scalar_[result](self.raw(), &other.into().raw()))
    }

    /// `aten::bitwise_or_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    #[inline]
    pub fn bitwise_or_(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_bitwise_or_[result](self.raw(), other.raw()))
    }

    /// `aten::bitwise_xor.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn bitwise_xor_tensor_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_bitwise_xor_tensor_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::bitwise_xor.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn bitwise_xor_scalar_out(&self, other: impl Into<Scalar>, out: &Tensor) -> Result<Tensor> {
        call!(atg_bitwise_xor_scalar_out[result](self.raw(), &other.into().raw(), out.raw()))
    }

    /// `aten::bitwise_xor.Scalar(Tensor self, Scalar other) -> Tensor`
    #[inline]
    pub fn bitwise_xor_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_bitwise_xor_scalar[result](self.raw(), &other.into().raw()))
    }

    /// `aten::bitwise_xor.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`
    #[inline]
    pub fn bitwise_xor_scalar_tensor(self_: impl Into<Scalar>, other: &Tensor) -> Result<Tensor> {
        call!(atg_bitwise_xor_scalar_tensor[result](&self_.into().raw(), other.raw()))
    }

    /// `aten::bitwise_xor.Tensor(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn bitwise_xor(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_bitwise_xor[result](self.raw(), other.raw()))
    }

    /// `aten::bitwise_xor_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    #[inline]
    pub fn bitwise_xor_scalar_(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_bitwise_xor_scalar_[result](self.raw(), &other.into().raw()))
    }

    /// `aten::bitwise_xor_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    #[inline]
    pub fn bitwise_xor_(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_bitwise_xor_[result](self.raw(), other.raw()))
    }

    /// `aten::bitwise_left_shift.Tensor(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn bitwise_left_shift(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_bitwise_left_shift[result](self.raw(), other.raw()))
    }

    /// `aten::bitwise_left_shift_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    #[inline]
    pub fn bitwise_left_shift_(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_bitwise_left_shift_[result](self.raw(), other.raw()))
    }

    /// `aten::bitwise_left_shift.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn bitwise_left_shift_tensor_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_bitwise_left_shift_tensor_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::bitwise_left_shift.Tensor_Scalar(Tensor self, Scalar other) -> Tensor`
    #[inline]
    pub fn bitwise_left_shift_tensor_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_bitwise_left_shift_tensor_scalar[result](self.raw(), &other.into().raw()))
    }

    /// `aten::bitwise_left_shift_.Tensor_Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    #[inline]
    pub fn bitwise_left_shift_tensor_scalar_(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_bitwise_left_shift_tensor_scalar_[result](self.raw(), &other.into().raw()))
    }

    /// `aten::bitwise_left_shift.Tensor_Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn bitwise_left_shift_tensor_scalar_out(&self, other: impl Into<Scalar>,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_bitwise_left_shift_tensor_scalar_out[result](self.raw(), &other.into().raw(),
            out.raw()))
    }

    /// `aten::bitwise_left_shift.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`
    #[inline]
    pub fn bitwise_left_shift_scalar_tensor(self_: impl Into<Scalar>,
        other: &Tensor) -> Result<Tensor> {
        call!(atg_bitwise_left_shift_scalar_tensor[result](&self_.into().raw(), other.raw()))
    }

    /// `aten::bitwise_right_shift.Tensor(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn bitwise_right_shift(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_bitwise_right_shift[result](self.raw(), other.raw()))
    }

    /// `aten::bitwise_right_shift_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    #[inline]
    pub fn bitwise_right_shift_(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_bitwise_right_shift_[result](self.raw(), other.raw()))
    }

    /// `aten::bitwise_right_shift.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn bitwise_right_shift_tensor_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_bitwise_right_shift_tensor_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::bitwise_right_shift.Tensor_Scalar(Tensor self, Scalar other) -> Tensor`
    #[inline]
    pub fn bitwise_right_shift_tensor_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_bitwise_right_shift_tensor_scalar[result](self.raw(), &other.into().raw()))
    }

    /// `aten::bitwise_right_shift_.Tensor_Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    #[inline]
    pub fn bitwise_right_shift_tensor_scalar_(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_bitwise_right_shift_tensor_scalar_[result](self.raw(), &other.into().raw()))
    }

    /// `aten::bitwise_right_shift.Tensor_Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out)
    /// -> Tensor(a!)`
    #[inline]
    pub fn bitwise_right_shift_tensor_scalar_out(&self, other: impl Into<Scalar>,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_bitwise_right_shift_tensor_scalar_out[result](self.raw(), &other.into().raw(),
            out.raw()))
    }

    /// `aten::bitwise_right_shift.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`
    #[inline]
    pub fn bitwise_right_shift_scalar_tensor(self_: impl Into<Scalar>,
        other: &Tensor) -> Result<Tensor> {
        call!(atg_bitwise_right_shift_scalar_tensor[result](&self_.into().raw(), other.raw()))
    }

    /// `aten::tril_(Tensor(a!) self, SymInt diagonal=0) -> Tensor(a!)`
    #[inline]
    pub fn tril_(&self) -> Result<Tensor> {
        Self::tril_with_(self, Default::default())
    }

    /// `aten::tril_(Tensor(a!) self, SymInt diagonal=0) -> Tensor(a!)`
    #[inline]
    pub fn tril_with_(&self, with: options::TrilInPlace) -> Result<Tensor> {
        call!(atg_tril_[result](self.raw(), with.diagonal.unwrap_or(0)))
    }

    /// `aten::triu_(Tensor(a!) self, SymInt diagonal=0) -> Tensor(a!)`
    #[inline]
    pub fn triu_(&self) -> Result<Tensor> {
        Self::triu_with_(self, Default::default())
    }

    /// `aten::triu_(Tensor(a!) self, SymInt diagonal=0) -> Tensor(a!)`
    #[inline]
    pub fn triu_with_(&self, with: options::TriuInPlace) -> Result<Tensor> {
        call!(atg_triu_[result](self.raw(), with.diagonal.unwrap_or(0)))
    }

    /// `aten::digamma_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn digamma_(&self) -> Result<Tensor> {
        call!(atg_digamma_[result](self.raw()))
    }

    /// `aten::lerp_.Scalar(Tensor(a!) self, Tensor end, Scalar weight) -> Tensor(a!)`
    #[inline]
    pub fn lerp_scalar_(&self, end: &Tensor, weight: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_lerp_scalar_[result](self.raw(), end.raw(), &weight.into().raw()))
    }

    /// `aten::lerp_.Tensor(Tensor(a!) self, Tensor end, Tensor weight) -> Tensor(a!)`
    #[inline]
    pub fn lerp_(&self, end: &Tensor, weight: &Tensor) -> Result<Tensor> {
        call!(atg_lerp_[result](self.raw(), end.raw(), weight.raw()))
    }

    /// `aten::addbmm_(Tensor(a!) self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar
    /// alpha=1) -> Tensor(a!)`
    #[inline]
    pub fn addbmm_(&self, batch1: &Tensor, batch2: &Tensor) -> Result<Tensor> {
        Self::addbmm_with_(self, batch1, batch2, Default::default())
    }

    /// `aten::addbmm_(Tensor(a!) self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar
    /// alpha=1) -> Tensor(a!)`
    #[inline]
    pub fn addbmm_with_(&self, batch1: &Tensor, batch2: &Tensor,
        with: options::AddbmmInPlace) -> Result<Tensor> {
        call!(atg_addbmm_[result](self.raw(), batch1.raw(), batch2.raw(),
            pointer(&with.beta.map(|x| x.raw())), pointer(&with.alpha.map(|x| x.raw()))))
    }

    /// `aten::addbmm.out(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar
    /// alpha=1, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn addbmm_out(&self, batch1: &Tensor, batch2: &Tensor, out: &Tensor) -> Result<Tensor> {
        Self::addbmm_out_with(self, batch1, batch2, out, Default::default())
    }

    /// `aten::addbmm.out(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar
    /// alpha=1, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn addbmm_out_with(&self, batch1: &Tensor, batch2: &Tensor, out: &Tensor,
        with: options::AddbmmOut) -> Result<Tensor> {
        call!(atg_addbmm_out[result](self.raw(), batch1.raw(), batch2.raw(),
            pointer(&with.beta.map(|x| x.raw())), pointer(&with.alpha.map(|x| x.raw())), out.raw()))
    }

    /// `aten::addbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1)
    /// -> Tensor`
    #[inline]
    pub fn addbmm(&self, batch1: &Tensor, batch2: &Tensor) -> Result<Tensor> {
        Self::addbmm_with(self, batch1, batch2, Default::default())
    }

    /// `aten::addbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1)
    /// -> Tensor`
    #[inline]
    pub fn addbmm_with(&self, batch1: &Tensor, batch2: &Tensor,
        with: options::Addbmm) -> Result<Tensor> {
        call!(atg_addbmm[result](self.raw(), batch1.raw(), batch2.raw(),
            pointer(&with.beta.map(|x| x.raw())), pointer(&with.alpha.map(|x| x.raw()))))
    }

    /// `aten::random_.from(Tensor(a!) self, int from, int? to, *, Generator? generator=None) ->
    /// Tensor(a!)`
    #[inline]
    pub fn random_from_(&self, from: i64, to: Option<i64>) -> Result<Tensor> {
        Self::random_from_with_(self, from, to, Default::default())
    }

    /// `aten::random_.from(Tensor(a!) self, int from, int? to, *, Generator? generator=None) ->
    /// Tensor(a!)`
    #[inline]
    pub fn random_from_with_(&self, from: i64, to: Option<i64>,
        with: options::RandomFromInPlace) -> Result<Tensor> {
        call!(atg_random_from_[result](self.raw(), from, pointer(&to), with.generator.raw()))
    }

    /// `aten::random_.to(Tensor(a!) self, int to, *, Generator? generator=None) -> Tensor(a!)`
    #[inline]
    pub fn random_to_(&self, to: i64) -> Result<Tensor> {
        Self::random_to_with_(self, to, Default::default())
    }

    /// `aten::random_.to(Tensor(a!) self, int to, *, Generator? generator=None) -> Tensor(a!)`
    #[inline]
    pub fn random_to_with_(&self, to: i64, with: options::RandomToInPlace) -> Result<Tensor> {
        call!(atg_random_to_[result](self.raw(), to, with.generator.raw()))
    }

    /// `aten::random_(Tensor(a!) self, *, Generator? generator=None) -> Tensor(a!)`
    #[inline]
    pub fn random_(&self) -> Result<Tensor> {
        Self::random_with_(self, Default::default())
    }

    /// `aten::random_(Tensor(a!) self, *, Generator? generator=None) -> Tensor(a!)`
    #[inline]
    pub fn random_with_(&self, with: options::RandomInPlace) -> Result<Tensor> {
        call!(atg_random_[result](self.raw(), with.generator.raw()))
    }

    /// `aten::uniform_(Tensor(a!) self, float from=0, float to=1, *, Generator? generator=None) ->
    /// Tensor(a!)`
    #[inline]
    pub fn uniform_(&self) -> Result<Tensor> {
        Self::uniform_with_(self, Default::default())
    }

    /// `aten::uniform_(Tensor(a!) self, float from=0, float to=1, *, Generator? generator=None) ->
    /// Tensor(a!)`
    #[inline]
    pub fn uniform_with_(&self, with: options::UniformInPlace) -> Result<Tensor> {
        call!(atg_uniform_[result](self.raw(), with.from.unwrap_or(0.0), with.to.unwrap_or(1.0),
            with.generator.raw()))
    }

    /// `aten::cauchy_(Tensor(a!) self, float median=0, float sigma=1, *, Generator? generator=None)
    /// -> Tensor(a!)`
    #[inline]
    pub fn cauchy_(&self) -> Result<Tensor> {
        Self::cauchy_with_(self, Default::default())
    }

    /// `aten::cauchy_(Tensor(a!) self, float median=0, float sigma=1, *, Generator? generator=None)
    /// -> Tensor(a!)`
    #[inline]
    pub fn cauchy_with_(&self, with: options::CauchyInPlace) -> Result<Tensor> {
        call!(atg_cauchy_[result](self.raw(), with.median.unwrap_or(0.0), with.sigma.unwrap_or(1.0),
            with.generator.raw()))
    }

    /// `aten::log_normal_(Tensor(a!) self, float mean=1, float std=2, *, Generator? generator=None)
    /// -> Tensor(a!)`
    #[inline]
    pub fn log_normal_(&self) -> Result<Tensor> {
        Self::log_normal_with_(self, Default::default())
    }

    /// `aten::log_normal_(Tensor(a!) self, float mean=1, float std=2, *, Generator? generator=None)
    /// -> Tensor(a!)`
    #[inline]
    pub fn log_normal_with_(&self, with: options::LogNormalInPlace) -> Result<Tensor> {
        call!(atg_log_normal_[result](self.raw(), with.mean.unwrap_or(1.0), with.std.unwrap_or(2.0),
            with.generator.raw()))
    }

    /// `aten::exponential_(Tensor(a!) self, float lambd=1, *, Generator? generator=None) ->
    /// Tensor(a!)`
    #[inline]
    pub fn exponential_(&self) -> Result<Tensor> {
        Self::exponential_with_(self, Default::default())
    }

    /// `aten::exponential_(Tensor(a!) self, float lambd=1, *, Generator? generator=None) ->
    /// Tensor(a!)`
    #[inline]
    pub fn exponential_with_(&self, with: options::ExponentialInPlace) -> Result<Tensor> {
        call!(atg_exponential_[result](self.raw(), with.lambd.unwrap_or(1.0), with.generator.raw()))
    }

    /// `aten::geometric_(Tensor(a!) self, float p, *, Generator? generator=None) -> Tensor(a!)`
    #[inline]
    pub fn geometric_(&self, p: f64) -> Result<Tensor> {
        Self::geometric_with_(self, p, Default::default())
    }

    /// `aten::geometric_(Tensor(a!) self, float p, *, Generator? generator=None) -> Tensor(a!)`
    #[inline]
    pub fn geometric_with_(&self, p: f64, with: options::GeometricInPlace) -> Result<Tensor> {
        call!(atg_geometric_[result](self.raw(), p, with.generator.raw()))
    }

    /// `aten::diag.out(Tensor self, int diagonal=0, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn diag_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::diag_out_with(self, out, Default::default())
    }

    /// `aten::diag.out(Tensor self, int diagonal=0, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn diag_out_with(&self, out: &Tensor, with: options::DiagOut) -> Result<Tensor> {
        call!(atg_diag_out[result](self.raw(), with.diagonal.unwrap_or(0), out.raw()))
    }

    /// `aten::diag(Tensor self, int diagonal=0) -> Tensor`
    #[inline]
    pub fn diag(&self) -> Result<Tensor> {
        Self::diag_with(self, Default::default())
    }

    /// `aten::diag(Tensor self, int diagonal=0) -> Tensor`
    #[inline]
    pub fn diag_with(&self, with: options::Diag) -> Result<Tensor> {
        call!(atg_diag[result](self.raw(), with.diagonal.unwrap_or(0)))
    }

    /// `aten::cross.out(Tensor self, Tensor other, int? dim=None, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn cross_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        Self::cross_out_with(self, other, out, Default::default())
    }

    /// `aten::cross.out(Tensor self, Tensor other, int? dim=None, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn cross_out_with(&self, other: &Tensor, out: &Tensor,
        with: options::CrossOut) -> Result<Tensor> {
        call!(atg_cross_out[result](self.raw(), other.raw(), pointer(&with.dim), out.raw()))
    }

    /// `aten::cross(Tensor self, Tensor other, int? dim=None) -> Tensor`
    #[inline]
    pub fn cross(&self, other: &Tensor) -> Result<Tensor> {
        Self::cross_with(self, other, Default::default())
    }

    /// `aten::cross(Tensor self, Tensor other, int? dim=None) -> Tensor`
    #[inline]
    pub fn cross_with(&self, other: &Tensor, with: options::Cross) -> Result<Tensor> {
        call!(atg_cross[result](self.raw(), other.raw(), pointer(&with.dim)))
    }

    /// `aten::triu.out(Tensor self, SymInt diagonal=0, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn triu_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::triu_out_with(self, out, Default::default())
    }

    /// `aten::triu.out(Tensor self, SymInt diagonal=0, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn triu_out_with(&self, out: &Tensor, with: options::TriuOut) -> Result<Tensor> {
        call!(atg_triu_out[result](self.raw(), with.diagonal.unwrap_or(0), out.raw()))
    }

    /// `aten::triu(Tensor self, SymInt diagonal=0) -> Tensor`
    #[inline]
    pub fn triu(&self) -> Result<Tensor> {
        Self::triu_with(self, Default::default())
    }

    /// `aten::triu(Tensor self, SymInt diagonal=0) -> Tensor`
    #[inline]
    pub fn triu_with(&self, with: options::Triu) -> Result<Tensor> {
        call!(atg_triu[result](self.raw(), with.diagonal.unwrap_or(0)))
    }

    /// `aten::tril.out(Tensor self, SymInt diagonal=0, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn tril_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::tril_out_with(self, out, Default::default())
    }

    /// `aten::tril.out(Tensor self, SymInt diagonal=0, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn tril_out_with(&self, out: &Tensor, with: options::TrilOut) -> Result<Tensor> {
        call!(atg_tril_out[result](self.raw(), with.diagonal.unwrap_or(0), out.raw()))
    }

    /// `aten::tril(Tensor self, SymInt diagonal=0) -> Tensor`
    #[inline]
    pub fn tril(&self) -> Result<Tensor> {
        Self::tril_with(self, Default::default())
    }

    /// `aten::tril(Tensor self, SymInt diagonal=0) -> Tensor`
    #[inline]
    pub fn tril_with(&self, with: options::Tril) -> Result<Tensor> {
        call!(atg_tril[result](self.raw(), with.diagonal.unwrap_or(0)))
    }

    /// `aten::tril_indices(int row, int col, int offset=0, *, ScalarType? dtype=long, Layout?
    /// layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn tril_indices(row: i64, col: i64) -> Result<Tensor> {
        Self::tril_indices_with(row, col, Default::default())
    }

    /// `aten::tril_indices(int row, int col, int offset=0, *, ScalarType? dtype=long, Layout?
    /// layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn tril_indices_with(row: i64, col: i64, with: options::TrilIndices) -> Result<Tensor> {
        call!(atg_tril_indices[result](row, col, with.offset.unwrap_or(0), with.dtype.raw(),
            with.layout.raw(), with.device.raw(), pointer(&with.pin_memory)))
    }

    /// `aten::triu_indices(int row, int col, int offset=0, *, ScalarType? dtype=long, Layout?
    /// layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn triu_indices(row: i64, col: i64) -> Result<Tensor> {
        Self::triu_indices_with(row, col, Default::default())
    }

    /// `aten::triu_indices(int row, int col, int offset=0, *, ScalarType? dtype=long, Layout?
    /// layout=None, Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn triu_indices_with(row: i64, col: i64, with: options::TriuIndices) -> Result<Tensor> {
        call!(atg_triu_indices[result](row, col, with.offset.unwrap_or(0), with.dtype.raw(),
            with.layout.raw(), with.device.raw(), pointer(&with.pin_memory)))
    }

    /// `aten::trace(Tensor self) -> Tensor`
    #[inline]
    pub fn trace(&self) -> Result<Tensor> {
        call!(atg_trace[result](self.raw()))
    }

    /// `aten::trace_backward(Tensor grad, SymInt[] sizes) -> Tensor`
    #[inline]
    pub fn trace_backward(&self, sizes: &[i64]) -> Result<Tensor> {
        call!(atg_trace_backward[result](self.raw(), sizes.as_ptr(), sizes.len()))
    }

    /// `aten::ne.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn ne_scalar_out(&self, other: impl Into<Scalar>, out: &Tensor) -> Result<Tensor> {
        call!(atg_ne_scalar_out[result](self.raw(), &other.into().raw(), out.raw()))
    }

    /// `aten::ne.Scalar(Tensor self, Scalar other) -> Tensor`
    #[inline]
    pub fn ne_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_ne_scalar[result](self.raw(), &other.into().raw()))
    }

    /// `aten::ne.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn ne_tensor_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_ne_tensor_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::ne.Tensor(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn ne(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_ne[result](self.raw(), other.raw()))
    }

    /// `aten::ne_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    #[inline]
    pub fn ne_scalar_(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_ne_scalar_[result](self.raw(), &other.into().raw()))
    }

    /// `aten::ne_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    #[inline]
    pub fn ne_(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_ne_[result](self.raw(), other.raw()))
    }

    /// `aten::not_equal.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn not_equal_scalar_out(&self, other: impl Into<Scalar>, out: &Tensor) -> Result<Tensor> {
        call!(atg_not_equal_scalar_out[result](self.raw(), &other.into().raw(), out.raw()))
    }

    /// `aten::not_equal.Scalar(Tensor self, Scalar other) -> Tensor`
    #[inline]
    pub fn not_equal_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_not_equal_scalar[result](self.raw(), &other.into().raw()))
    }

    /// `aten::not_equal.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn not_equal_tensor_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_not_equal_tensor_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::not_equal.Tensor(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn not_equal(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_not_equal[result](self.raw(), other.raw()))
    }

    /// `aten::not_equal_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    #[inline]
    pub fn not_equal_scalar_(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_not_equal_scalar_[result](self.raw(), &other.into().raw()))
    }

    /// `aten::not_equal_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    #[inline]
    pub fn not_equal_(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_not_equal_[result](self.raw(), other.raw()))
    }

    /// `aten::eq.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn eq_scalar_out(&self, other: impl Into<Scalar>, out: &Tensor) -> Result<Tensor> {
        call!(atg_eq_scalar_out[result](self.raw(), &other.into().raw(), out.raw()))
    }

    /// `aten::eq.Scalar(Tensor self, Scalar other) -> Tensor`
    #[inline]
    pub fn eq_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_eq_scalar[result](self.raw(), &other.into().raw()))
    }

    /// `aten::eq.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn eq_tensor_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_eq_tensor_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::eq.Tensor(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn eq(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_eq[result](self.raw(), other.raw()))
    }

    /// `aten::ge.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn ge_scalar_out(&self, other: impl Into<Scalar>, out: &Tensor) -> Result<Tensor> {
        call!(atg_ge_scalar_out[result](self.raw(), &other.into().raw(), out.raw()))
    }

    /// `aten::ge.Scalar(Tensor self, Scalar other) -> Tensor`
    #[inline]
    pub fn ge_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_ge_scalar[result](self.raw(), &other.into().raw()))
    }

    /// `aten::ge.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn ge_tensor_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_ge_tensor_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::ge.Tensor(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn ge(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_ge[result](self.raw(), other.raw()))
    }

    /// `aten::ge_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    #[inline]
    pub fn ge_scalar_(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_ge_scalar_[result](self.raw(), &other.into().raw()))
    }

    /// `aten::ge_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    #[inline]
    pub fn ge_(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_ge_[result](self.raw(), other.raw()))
    }

    /// `aten::greater_equal.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn greater_equal_scalar_out(&self, other: impl Into<Scalar>,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_greater_equal_scalar_out[result](self.raw(), &other.into().raw(), out.raw()))
    }

    /// `aten::greater_equal.Scalar(Tensor self, Scalar other) -> Tensor`
    #[inline]
    pub fn greater_equal_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_greater_equal_scalar[result](self.raw(), &other.into().raw()))
    }

    /// `aten::greater_equal.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn greater_equal_tensor_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_greater_equal_tensor_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::greater_equal.Tensor(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn greater_equal(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_greater_equal[result](self.raw(), other.raw()))
    }

    /// `aten::greater_equal_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    #[inline]
    pub fn greater_equal_scalar_(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_greater_equal_scalar_[result](self.raw(), &other.into().raw()))
    }

    /// `aten::greater_equal_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    #[inline]
    pub fn greater_equal_(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_greater_equal_[result](self.raw(), other.raw()))
    }

    /// `aten::le.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn le_scalar_out(&self, other: impl Into<Scalar>, out: &Tensor) -> Result<Tensor> {
        call!(atg_le_scalar_out[result](self.raw(), &other.into().raw(), out.raw()))
    }

    /// `aten::le.Scalar(Tensor self, Scalar other) -> Tensor`
    #[inline]
    pub fn le_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_le_scalar[result](self.raw(), &other.into().raw()))
    }

    /// `aten::le.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn le_tensor_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_le_tensor_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::le.Tensor(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn le(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_le[result](self.raw(), other.raw()))
    }

    /// `aten::le_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    #[inline]
    pub fn le_scalar_(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_le_scalar_[result](self.raw(), &other.into().raw()))
    }

    /// `aten::le_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    #[inline]
    pub fn le_(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_le_[result](self.raw(), other.raw()))
    }

    /// `aten::less_equal.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn less_equal_scalar_out(&self, other: impl Into<Scalar>, out: &Tensor) -> Result<Tensor> {
        call!(atg_less_equal_scalar_out[result](self.raw(), &other.into().raw(), out.raw()))
    }

    /// `aten::less_equal.Scalar(Tensor self, Scalar other) -> Tensor`
    #[inline]
    pub fn less_equal_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_less_equal_scalar[result](self.raw(), &other.into().raw()))
    }

    /// `aten::less_equal.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn less_equal_tensor_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_less_equal_tensor_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::less_equal.Tensor(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn less_equal(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_less_equal[result](self.raw(), other.raw()))
    }

    /// `aten::less_equal_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    #[inline]
    pub fn less_equal_scalar_(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_less_equal_scalar_[result](self.raw(), &other.into().raw()))
    }

    /// `aten::less_equal_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    #[inline]
    pub fn less_equal_(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_less_equal_[result](self.raw(), other.raw()))
    }

    /// `aten::gt.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn gt_scalar_out(&self, other: impl Into<Scalar>, out: &Tensor) -> Result<Tensor> {
        call!(atg_gt_scalar_out[result](self.raw(), &other.into().raw(), out.raw()))
    }

    /// `aten::gt.Scalar(Tensor self, Scalar other) -> Tensor`
    #[inline]
    pub fn gt_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_gt_scalar[result](self.raw(), &other.into().raw()))
    }

    /// `aten::gt.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn gt_tensor_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_gt_tensor_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::gt.Tensor(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn gt(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_gt[result](self.raw(), other.raw()))
    }

    /// `aten::gt_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    #[inline]
    pub fn gt_scalar_(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_gt_scalar_[result](self.raw(), &other.into().raw()))
    }

    /// `aten::gt_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    #[inline]
    pub fn gt_(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_gt_[result](self.raw(), other.raw()))
    }

    /// `aten::greater.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn greater_scalar_out(&self, other: impl Into<Scalar>, out: &Tensor) -> Result<Tensor> {
        call!(atg_greater_scalar_out[result](self.raw(), &other.into().raw(), out.raw()))
    }

    /// `aten::greater.Scalar(Tensor self, Scalar other) -> Tensor`
    #[inline]
    pub fn greater_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_greater_scalar[result](self.raw(), &other.into().raw()))
    }

    /// `aten::greater.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn greater_tensor_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_greater_tensor_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::greater.Tensor(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn greater(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_greater[result](self.raw(), other.raw()))
    }

    /// `aten::greater_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    #[inline]
    pub fn greater_scalar_(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_greater_scalar_[result](self.raw(), &other.into().raw()))
    }

    /// `aten::greater_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    #[inline]
    pub fn greater_(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_greater_[result](self.raw(), other.raw()))
    }

    /// `aten::lt.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn lt_scalar_out(&self, other: impl Into<Scalar>, out: &Tensor) -> Result<Tensor> {
        call!(atg_lt_scalar_out[result](self.raw(), &other.into().raw(), out.raw()))
    }

    /// `aten::lt.Scalar(Tensor self, Scalar other) -> Tensor`
    #[inline]
    pub fn lt_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_lt_scalar[result](self.raw(), &other.into().raw()))
    }

    /// `aten::lt.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn lt_tensor_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_lt_tensor_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::lt.Tensor(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn lt(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_lt[result](self.raw(), other.raw()))
    }

    /// `aten::lt_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    #[inline]
    pub fn lt_scalar_(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_lt_scalar_[result](self.raw(), &other.into().raw()))
    }

    /// `aten::lt_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    #[inline]
    pub fn lt_(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_lt_[result](self.raw(), other.raw()))
    }

    /// `aten::less.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn less_scalar_out(&self, other: impl Into<Scalar>, out: &Tensor) -> Result<Tensor> {
        call!(atg_less_scalar_out[result](self.raw(), &other.into().raw(), out.raw()))
    }

    /// `aten::less.Scalar(Tensor self, Scalar other) -> Tensor`
    #[inline]
    pub fn less_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_less_scalar[result](self.raw(), &other.into().raw()))
    }

    /// `aten::less.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn less_tensor_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_less_tensor_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::less.Tensor(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn less(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_less[result](self.raw(), other.raw()))
    }

    /// `aten::less_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    #[inline]
    pub fn less_scalar_(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_less_scalar_[result](self.raw(), &other.into().raw()))
    }

    /// `aten::less_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    #[inline]
    pub fn less_(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_less_[result](self.raw(), other.raw()))
    }

    /// `aten::take.out(Tensor self, Tensor index, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn take_out(&self, index: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_take_out[result](self.raw(), index.raw(), out.raw()))
    }

    /// `aten::take(Tensor self, Tensor index) -> Tensor`
    #[inline]
    pub fn take(&self, index: &Tensor) -> Result<Tensor> {
        call!(atg_take[result](self.raw(), index.raw()))
    }

    /// `aten::take_along_dim.out(Tensor self, Tensor indices, int? dim=None, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn take_along_dim_out(&self, indices: &Tensor, out: &Tensor) -> Result<Tensor> {
        Self::take_along_dim_out_with(self, indices, out, Default::default())
    }

    /// `aten::take_along_dim.out(Tensor self, Tensor indices, int? dim=None, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn take_along_dim_out_with(&self, indices: &Tensor, out: &Tensor,
        with: options::TakeAlongDimOut) -> Result<Tensor> {
        call!(atg_take_along_dim_out[result](self.raw(), indices.raw(), pointer(&with.dim),
            out.raw()))
    }

    /// `aten::take_along_dim(Tensor self, Tensor indices, int? dim=None) -> Tensor`
    #[inline]
    pub fn take_along_dim(&self, indices: &Tensor) -> Result<Tensor> {
        Self::take_along_dim_with(self, indices, Default::default())
    }

    /// `aten::take_along_dim(Tensor self, Tensor indices, int? dim=None) -> Tensor`
    #[inline]
    pub fn take_along_dim_with(&self, indices: &Tensor,
        with: options::TakeAlongDim) -> Result<Tensor> {
        call!(atg_take_along_dim[result](self.raw(), indices.raw(), pointer(&with.dim)))
    }

    /// `aten::index_select.out(Tensor self, int dim, Tensor index, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn index_select_out(&self, dim: i64, index: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_index_select_out[result](self.raw(), dim, index.raw(), out.raw()))
    }

    /// `aten::index_select(Tensor self, int dim, Tensor index) -> Tensor`
    #[inline]
    pub fn index_select(&self, dim: i64, index: &Tensor) -> Result<Tensor> {
        call!(atg_index_select[result](self.raw(), dim, index.raw()))
    }

    /// `aten::index_select_backward(Tensor grad, SymInt[] self_sizes, int dim, Tensor index) ->
    /// Tensor`
    #[inline]
    pub fn index_select_backward(&self, self_sizes: &[i64], dim: i64,
        index: &Tensor) -> Result<Tensor> {
        call!(atg_index_select_backward[result](self.raw(), self_sizes.as_ptr(), self_sizes.len(),
            dim, index.raw()))
    }

    /// `aten::masked_select.out(Tensor self, Tensor mask, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn masked_select_out(&self, mask: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_masked_select_out[result](self.raw(), mask.raw(), out.raw()))
    }

    /// `aten::masked_select(Tensor self, Tensor mask) -> Tensor`
    #[inline]
    pub fn masked_select(&self, mask: &Tensor) -> Result<Tensor> {
        call!(atg_masked_select[result](self.raw(), mask.raw()))
    }

    /// `aten::masked_select_backward(Tensor grad, Tensor input, Tensor mask) -> Tensor`
    #[inline]
    pub fn masked_select_backward(&self, input: &Tensor, mask: &Tensor) -> Result<Tensor> {
        call!(atg_masked_select_backward[result](self.raw(), input.raw(), mask.raw()))
    }

    /// `aten::nonzero.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn nonzero_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_nonzero_out[result](self.raw(), out.raw()))
    }

    /// `aten::nonzero(Tensor self) -> Tensor`
    #[inline]
    pub fn nonzero(&self) -> Result<Tensor> {
        call!(atg_nonzero[result](self.raw()))
    }

    /// `aten::nonzero_static.out(Tensor self, *, SymInt size, int fill_value=-1, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn nonzero_static_out(&self, size: i64, out: &Tensor) -> Result<Tensor> {
        Self::nonzero_static_out_with(self, size, out, Default::default())
    }

    /// `aten::nonzero_static.out(Tensor self, *, SymInt size, int fill_value=-1, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn nonzero_static_out_with(&self, size: i64, out: &Tensor,
        with: options::NonzeroStaticOut) -> Result<Tensor> {
        call!(atg_nonzero_static_out[result](self.raw(), size, with.fill_value.unwrap_or(-1),
            out.raw()))
    }

    /// `aten::nonzero_static(Tensor self, *, SymInt size, int fill_value=-1) -> Tensor`
    #[inline]
    pub fn nonzero_static(&self, size: i64) -> Result<Tensor> {
        Self::nonzero_static_with(self, size, Default::default())
    }

    /// `aten::nonzero_static(Tensor self, *, SymInt size, int fill_value=-1) -> Tensor`
    #[inline]
    pub fn nonzero_static_with(&self, size: i64, with: options::NonzeroStatic) -> Result<Tensor> {
        call!(atg_nonzero_static[result](self.raw(), size, with.fill_value.unwrap_or(-1)))
    }

    /// `aten::nonzero_numpy(Tensor self) -> Tensor[]`
    #[inline]
    pub fn nonzero_numpy(&self) -> Result<Vec<Tensor>> {
        call!(atg_nonzero_numpy[result](self.raw()))
    }

    /// `aten::argwhere(Tensor self) -> Tensor`
    #[inline]
    pub fn argwhere(&self) -> Result<Tensor> {
        call!(atg_argwhere[result](self.raw()))
    }

    /// `aten::gather.out(Tensor self, int dim, Tensor index, *, bool sparse_grad=False, Tensor(a!)
    /// out) -> Tensor(a!)`
    #[inline]
    pub fn gather_out(&self, dim: i64, index: &Tensor, out: &Tensor) -> Result<Tensor> {
        Self::gather_out_with(self, dim, index, out, Default::default())
    }

    /// `aten::gather.out(Tensor self, int dim, Tensor index, *, bool sparse_grad=False, Tensor(a!)
    /// out) -> Tensor(a!)`
    #[inline]
    pub fn gather_out_with(&self, dim: i64, index: &Tensor, out: &Tensor,
        with: options::GatherOut) -> Result<Tensor> {
        call!(atg_gather_out[result](self.raw(), dim, index.raw(),
            with.sparse_grad.unwrap_or(false), out.raw()))
    }

    /// `aten::gather(Tensor self, int dim, Tensor index, *, bool sparse_grad=False) -> Tensor`
    #[inline]
    pub fn gather(&self, dim: i64, index: &Tensor) -> Result<Tensor> {
        Self::gather_with(self, dim, index, Default::default())
    }

    /// `aten::gather(Tensor self, int dim, Tensor index, *, bool sparse_grad=False) -> Tensor`
    #[inline]
    pub fn gather_with(&self, dim: i64, index: &Tensor, with: options::Gather) -> Result<Tensor> {
        call!(atg_gather[result](self.raw(), dim, index.raw(), with.sparse_grad.unwrap_or(false)))
    }

    /// `aten::gather_backward(Tensor grad, Tensor self, int dim, Tensor index, bool sparse_grad) ->
    /// Tensor`
    #[inline]
    pub fn gather_backward(&self, self_: &Tensor, dim: i64, index: &Tensor,
        sparse_grad: bool) -> Result<Tensor> {
        call!(atg_gather_backward[result](self.raw(), self_.raw(), dim, index.raw(), sparse_grad))
    }

    /// `aten::addcmul.out(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn addcmul_out(&self, tensor1: &Tensor, tensor2: &Tensor, out: &Tensor) -> Result<Tensor> {
        Self::addcmul_out_with(self, tensor1, tensor2, out, Default::default())
    }

    /// `aten::addcmul.out(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn addcmul_out_with(&self, tensor1: &Tensor, tensor2: &Tensor, out: &Tensor,
        with: options::AddcmulOut) -> Result<Tensor> {
        call!(atg_addcmul_out[result](self.raw(), tensor1.raw(), tensor2.raw(),
            pointer(&with.value.map(|x| x.raw())), out.raw()))
    }

    /// `aten::addcmul(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor`
    #[inline]
    pub fn addcmul(&self, tensor1: &Tensor, tensor2: &Tensor) -> Result<Tensor> {
        Self::addcmul_with(self, tensor1, tensor2, Default::default())
    }

    /// `aten::addcmul(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor`
    #[inline]
    pub fn addcmul_with(&self, tensor1: &Tensor, tensor2: &Tensor,
        with: options::Addcmul) -> Result<Tensor> {
        call!(atg_addcmul[result](self.raw(), tensor1.raw(), tensor2.raw(),
            pointer(&with.value.map(|x| x.raw()))))
    }

    /// `aten::addcmul_(Tensor(a!) self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) ->
    /// Tensor(a!)`
    #[inline]
    pub fn addcmul_(&self, tensor1: &Tensor, tensor2: &Tensor) -> Result<Tensor> {
        Self::addcmul_with_(self, tensor1, tensor2, Default::default())
    }

    /// `aten::addcmul_(Tensor(a!) self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) ->
    /// Tensor(a!)`
    #[inline]
    pub fn addcmul_with_(&self, tensor1: &Tensor, tensor2: &Tensor,
        with: options::AddcmulInPlace) -> Result<Tensor> {
        call!(atg_addcmul_[result](self.raw(), tensor1.raw(), tensor2.raw(),
            pointer(&with.value.map(|x| x.raw()))))
    }

    /// `aten::addcdiv.out(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn addcdiv_out(&self, tensor1: &Tensor, tensor2: &Tensor, out: &Tensor) -> Result<Tensor> {
        Self::addcdiv_out_with(self, tensor1, tensor2, out, Default::default())
    }

    /// `aten::addcdiv.out(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn addcdiv_out_with(&self, tensor1: &Tensor, tensor2: &Tensor, out: &Tensor,
        with: options::AddcdivOut) -> Result<Tensor> {
        call!(atg_addcdiv_out[result](self.raw(), tensor1.raw(), tensor2.raw(),
            pointer(&with.value.map(|x| x.raw())), out.raw()))
    }

    /// `aten::addcdiv(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor`
    #[inline]
    pub fn addcdiv(&self, tensor1: &Tensor, tensor2: &Tensor) -> Result<Tensor> {
        Self::addcdiv_with(self, tensor1, tensor2, Default::default())
    }

    /// `aten::addcdiv(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor`
    #[inline]
    pub fn addcdiv_with(&self, tensor1: &Tensor, tensor2: &Tensor,
        with: options::Addcdiv) -> Result<Tensor> {
        call!(atg_addcdiv[result](self.raw(), tensor1.raw(), tensor2.raw(),
            pointer(&with.value.map(|x| x.raw()))))
    }

    /// `aten::addcdiv_(Tensor(a!) self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) ->
    /// Tensor(a!)`
    #[inline]
    pub fn addcdiv_(&self, tensor1: &Tensor, tensor2: &Tensor) -> Result<Tensor> {
        Self::addcdiv_with_(self, tensor1, tensor2, Default::default())
    }

    /// `aten::addcdiv_(Tensor(a!) self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) ->
    /// Tensor(a!)`
    #[inline]
    pub fn addcdiv_with_(&self, tensor1: &Tensor, tensor2: &Tensor,
        with: options::AddcdivInPlace) -> Result<Tensor> {
        call!(atg_addcdiv_[result](self.raw(), tensor1.raw(), tensor2.raw(),
            pointer(&with.value.map(|x| x.raw()))))
    }

    /// `aten::cross_entropy_loss(Tensor self, Tensor target, Tensor? weight=None, int
    /// reduction=Mean, SymInt ignore_index=-100, float label_smoothing=0.0) -> Tensor`
    #[inline]
    pub fn cross_entropy_loss(&self, target: &Tensor) -> Result<Tensor> {
        Self::cross_entropy_loss_with(self, target, Default::default())
    }

    /// `aten::cross_entropy_loss(Tensor self, Tensor target, Tensor? weight=None, int
    /// reduction=Mean, SymInt ignore_index=-100, float label_smoothing=0.0) -> Tensor`
    #[inline]
    pub fn cross_entropy_loss_with(&self, target: &Tensor,
        with: options::CrossEntropyLoss) -> Result<Tensor> {
        call!(atg_cross_entropy_loss[result](self.raw(), target.raw(), with.weight.raw(),
            with.reduction.unwrap_or(1), with.ignore_index.unwrap_or(-100),
            with.label_smoothing.unwrap_or(0.0)))
    }

    /// `aten::triangular_solve.X(Tensor self, Tensor A, bool upper=True, bool transpose=False, bool
    /// unitriangular=False, *, Tensor(a!) X, Tensor(b!) M) -> (Tensor(a!) solution, Tensor(b!)
    /// cloned_coefficient)`
    #[inline]
    pub fn triangular_solve_x(&self, A: &Tensor, X: &Tensor,
        M: &Tensor) -> Result<(Tensor, Tensor)> {
        Self::triangular_solve_x_with(self, A, X, M, Default::default())
    }

    /// `aten::triangular_solve.X(Tensor self, Tensor A, bool upper=True, bool transpose=False, bool
    /// unitriangular=False, *, Tensor(a!) X, Tensor(b!) M) -> (Tensor(a!) solution, Tensor(b!)
    /// cloned_coefficient)`
    #[inline]
    pub fn triangular_solve_x_with(&self, A: &Tensor, X: &Tensor, M: &Tensor,
        with: options::TriangularSolveX) -> Result<(Tensor, Tensor)> {
        call!(atg_triangular_solve_x[result_solution, result_cloned_coefficient](self.raw(),
            A.raw(), with.upper.unwrap_or(true), with.transpose.unwrap_or(false),
            with.unitriangular.unwrap_or(false), X.raw(), M.raw()))
    }

    /// `aten::triangular_solve(Tensor self, Tensor A, bool upper=True, bool transpose=False, bool
    /// unitriangular=False) -> (Tensor solution, Tensor cloned_coefficient)`
    #[inline]
    pub fn triangular_solve(&self, A: &Tensor) -> Result<(Tensor, Tensor)> {
        Self::triangular_solve_with(self, A, Default::default())
    }

    /// `aten::triangular_solve(Tensor self, Tensor A, bool upper=True, bool transpose=False, bool
    /// unitriangular=False) -> (Tensor solution, Tensor cloned_coefficient)`
    #[inline]
    pub fn triangular_solve_with(&self, A: &Tensor,
        with: options::TriangularSolve) -> Result<(Tensor, Tensor)> {
        call!(atg_triangular_solve[result_solution, result_cloned_coefficient](self.raw(), A.raw(),
            with.upper.unwrap_or(true), with.transpose.unwrap_or(false),
            with.unitriangular.unwrap_or(false)))
    }

    /// `aten::linalg_solve_triangular.out(Tensor self, Tensor B, *, bool upper, bool left=True,
    /// bool unitriangular=False, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_solve_triangular_out(&self, B: &Tensor, upper: bool,
        out: &Tensor) -> Result<Tensor> {
        Self::linalg_solve_triangular_out_with(self, B, upper, out, Default::default())
    }

    /// `aten::linalg_solve_triangular.out(Tensor self, Tensor B, *, bool upper, bool left=True,
    /// bool unitriangular=False, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_solve_triangular_out_with(&self, B: &Tensor, upper: bool, out: &Tensor,
        with: options::LinalgSolveTriangularOut) -> Result<Tensor> {
        call!(atg_linalg_solve_triangular_out[result](self.raw(), B.raw(), upper,
            with.left.unwrap_or(true), with.unitriangular.unwrap_or(false), out.raw()))
    }

    /// `aten::linalg_solve_triangular(Tensor self, Tensor B, *, bool upper, bool left=True, bool
    /// unitriangular=False) -> Tensor`
    #[inline]
    pub fn linalg_solve_triangular(&self, B: &Tensor, upper: bool) -> Result<Tensor> {
        Self::linalg_solve_triangular_with(self, B, upper, Default::default())
    }

    /// `aten::linalg_solve_triangular(Tensor self, Tensor B, *, bool upper, bool left=True, bool
    /// unitriangular=False) -> Tensor`
    #[inline]
    pub fn linalg_solve_triangular_with(&self, B: &Tensor, upper: bool,
        with: options::LinalgSolveTriangular) -> Result<Tensor> {
        call!(atg_linalg_solve_triangular[result](self.raw(), B.raw(), upper,
            with.left.unwrap_or(true), with.unitriangular.unwrap_or(false)))
    }

    /// `aten::linalg_vander(Tensor x, *, SymInt? N=None) -> Tensor`
    #[inline]
    pub fn linalg_vander(&self) -> Result<Tensor> {
        Self::linalg_vander_with(self, Default::default())
    }

    /// `aten::linalg_vander(Tensor x, *, SymInt? N=None) -> Tensor`
    #[inline]
    pub fn linalg_vander_with(&self, with: options::LinalgVander) -> Result<Tensor> {
        call!(atg_linalg_vander[result](self.raw(), pointer(&with.N)))
    }

    /// `aten::svd.U(Tensor self, bool some=True, bool compute_uv=True, *, Tensor(a!) U, Tensor(b!)
    /// S, Tensor(c!) V) -> (Tensor(a!) U, Tensor(b!) S, Tensor(c!) V)`
    #[inline]
    pub fn svd_u(&self, U: &Tensor, S: &Tensor, V: &Tensor) -> Result<(Tensor, Tensor, Tensor)> {
        Self::svd_u_with(self, U, S, V, Default::default())
    }

    /// `aten::svd.U(Tensor self, bool some=True, bool compute_uv=True, *, Tensor(a!) U, Tensor(b!)
    /// S, Tensor(c!) V) -> (Tensor(a!) U, Tensor(b!) S, Tensor(c!) V)`
    #[inline]
    pub fn svd_u_with(&self, U: &Tensor, S: &Tensor, V: &Tensor,
        with: options::SvdU) -> Result<(Tensor, Tensor, Tensor)> {
        call!(atg_svd_u[result_U, result_S, result_V](self.raw(), with.some.unwrap_or(true),
            with.compute_uv.unwrap_or(true), U.raw(), S.raw(), V.raw()))
    }

    /// `aten::svd(Tensor self, bool some=True, bool compute_uv=True) -> (Tensor U, Tensor S, Tensor
    /// V)`
    #[inline]
    pub fn svd(&self) -> Result<(Tensor, Tensor, Tensor)> {
        Self::svd_with(self, Default::default())
    }

    /// `aten::svd(Tensor self, bool some=True, bool compute_uv=True) -> (Tensor U, Tensor S, Tensor
    /// V)`
    #[inline]
    pub fn svd_with(&self, with: options::Svd) -> Result<(Tensor, Tensor, Tensor)> {
        call!(atg_svd[result_U, result_S, result_V](self.raw(), with.some.unwrap_or(true),
            with.compute_uv.unwrap_or(true)))
    }

    /// `aten::swapaxes(Tensor(a) self, int axis0, int axis1) -> Tensor(a)`
    #[inline]
    pub fn swapaxes(&self, axis0: i64, axis1: i64) -> Result<Tensor> {
        call!(atg_swapaxes[result](self.raw(), axis0, axis1))
    }

    /// `aten::swapaxes_(Tensor(a!) self, int axis0, int axis1) -> Tensor(a!)`
    #[inline]
    pub fn swapaxes_(&self, axis0: i64, axis1: i64) -> Result<Tensor> {
        call!(atg_swapaxes_[result](self.raw(), axis0, axis1))
    }

    /// `aten::swapdims(Tensor(a) self, int dim0, int dim1) -> Tensor(a)`
    #[inline]
    pub fn swapdims(&self, dim0: i64, dim1: i64) -> Result<Tensor> {
        call!(atg_swapdims[result](self.raw(), dim0, dim1))
    }

    /// `aten::swapdims_(Tensor(a!) self, int dim0, int dim1) -> Tensor(a!)`
    #[inline]
    pub fn swapdims_(&self, dim0: i64, dim1: i64) -> Result<Tensor> {
        call!(atg_swapdims_[result](self.raw(), dim0, dim1))
    }

    /// `aten::cholesky_solve.out(Tensor self, Tensor input2, bool upper=False, *, Tensor(a!) out)
    /// -> Tensor(a!)`
    #[inline]
    pub fn cholesky_solve_out(&self, input2: &Tensor, out: &Tensor) -> Result<Tensor> {
        Self::cholesky_solve_out_with(self, input2, out, Default::default())
    }

    /// `aten::cholesky_solve.out(Tensor self, Tensor input2, bool upper=False, *, Tensor(a!) out)
    /// -> Tensor(a!)`
    #[inline]
    pub fn cholesky_solve_out_with(&self, input2: &Tensor, out: &Tensor,
        with: options::CholeskySolveOut) -> Result<Tensor> {
        call!(atg_cholesky_solve_out[result](self.raw(), input2.raw(), with.upper.unwrap_or(false),
            out.raw()))
    }

    /// `aten::cholesky_solve(Tensor self, Tensor input2, bool upper=False) -> Tensor`
    #[inline]
    pub fn cholesky_solve(&self, input2: &Tensor) -> Result<Tensor> {
        Self::cholesky_solve_with(self, input2, Default::default())
    }

    /// `aten::cholesky_solve(Tensor self, Tensor input2, bool upper=False) -> Tensor`
    #[inline]
    pub fn cholesky_solve_with(&self, input2: &Tensor,
        with: options::CholeskySolve) -> Result<Tensor> {
        call!(atg_cholesky_solve[result](self.raw(), input2.raw(), with.upper.unwrap_or(false)))
    }

    /// `aten::cholesky_inverse(Tensor self, bool upper=False) -> Tensor`
    #[inline]
    pub fn cholesky_inverse(&self) -> Result<Tensor> {
        Self::cholesky_inverse_with(self, Default::default())
    }

    /// `aten::cholesky_inverse(Tensor self, bool upper=False) -> Tensor`
    #[inline]
    pub fn cholesky_inverse_with(&self, with: options::CholeskyInverse) -> Result<Tensor> {
        call!(atg_cholesky_inverse[result](self.raw(), with.upper.unwrap_or(false)))
    }

    /// `aten::cholesky_inverse.out(Tensor self, bool upper=False, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn cholesky_inverse_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::cholesky_inverse_out_with(self, out, Default::default())
    }

    /// `aten::cholesky_inverse.out(Tensor self, bool upper=False, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn cholesky_inverse_out_with(&self, out: &Tensor,
        with: options::CholeskyInverseOut) -> Result<Tensor> {
        call!(atg_cholesky_inverse_out[result](self.raw(), with.upper.unwrap_or(false), out.raw()))
    }

    /// `aten::geqrf.a(Tensor self, *, Tensor(a!) a, Tensor(b!) tau) -> (Tensor(a!) a, Tensor(b!)
    /// tau)`
    #[inline]
    pub fn geqrf_a(&self, a: &Tensor, tau: &Tensor) -> Result<(Tensor, Tensor)> {
        call!(atg_geqrf_a[result_a, result_tau](self.raw(), a.raw(), tau.raw()))
    }

    /// `aten::geqrf(Tensor self) -> (Tensor a, Tensor tau)`
    #[inline]
    pub fn geqrf(&self) -> Result<(Tensor, Tensor)> {
        call!(atg_geqrf[result_a, result_tau](self.raw()))
    }

    /// `aten::orgqr(Tensor self, Tensor input2) -> Tensor`
    #[inline]
    pub fn orgqr(&self, input2: &Tensor) -> Result<Tensor> {
        call!(atg_orgqr[result](self.raw(), input2.raw()))
    }

    /// `aten::orgqr.out(Tensor self, Tensor input2, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn orgqr_out(&self, input2: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_orgqr_out[result](self.raw(), input2.raw(), out.raw()))
    }

    /// `aten::ormqr.out(Tensor self, Tensor input2, Tensor input3, bool left=True, bool
    /// transpose=False, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn ormqr_out(&self, input2: &Tensor, input3: &Tensor, out: &Tensor) -> Result<Tensor> {
        Self::ormqr_out_with(self, input2, input3, out, Default::default())
    }

    /// `aten::ormqr.out(Tensor self, Tensor input2, Tensor input3, bool left=True, bool
    /// transpose=False, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn ormqr_out_with(&self, input2: &Tensor, input3: &Tensor, out: &Tensor,
        with: options::OrmqrOut) -> Result<Tensor> {
        call!(atg_ormqr_out[result](self.raw(), input2.raw(), input3.raw(),
            with.left.unwrap_or(true), with.transpose.unwrap_or(false), out.raw()))
    }

    /// `aten::ormqr(Tensor self, Tensor input2, Tensor input3, bool left=True, bool
    /// transpose=False) -> Tensor`
    #[inline]
    pub fn ormqr(&self, input2: &Tensor, input3: &Tensor) -> Result<Tensor> {
        Self::ormqr_with(self, input2, input3, Default::default())
    }

    /// `aten::ormqr(Tensor self, Tensor input2, Tensor input3, bool left=True, bool
    /// transpose=False) -> Tensor`
    #[inline]
    pub fn ormqr_with(&self, input2: &Tensor, input3: &Tensor,
        with: options::Ormqr) -> Result<Tensor> {
        call!(atg_ormqr[result](self.raw(), input2.raw(), input3.raw(), with.left.unwrap_or(true),
            with.transpose.unwrap_or(false)))
    }

    /// `aten::lu_solve.out(Tensor self, Tensor LU_data, Tensor LU_pivots, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn lu_solve_out(&self, LU_data: &Tensor, LU_pivots: &Tensor,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_lu_solve_out[result](self.raw(), LU_data.raw(), LU_pivots.raw(), out.raw()))
    }

    /// `aten::lu_solve(Tensor self, Tensor LU_data, Tensor LU_pivots) -> Tensor`
    #[inline]
    pub fn lu_solve(&self, LU_data: &Tensor, LU_pivots: &Tensor) -> Result<Tensor> {
        call!(atg_lu_solve[result](self.raw(), LU_data.raw(), LU_pivots.raw()))
    }

    /// `aten::lu_unpack(Tensor LU_data, Tensor LU_pivots, bool unpack_data=True, bool
    /// unpack_pivots=True) -> (Tensor P, Tensor L, Tensor U)`
    #[inline]
    pub fn lu_unpack(&self, LU_pivots: &Tensor) -> Result<(Tensor, Tensor, Tensor)> {
        Self::lu_unpack_with(self, LU_pivots, Default::default())
    }

    /// `aten::lu_unpack(Tensor LU_data, Tensor LU_pivots, bool unpack_data=True, bool
    /// unpack_pivots=True) -> (Tensor P, Tensor L, Tensor U)`
    #[inline]
    pub fn lu_unpack_with(&self, LU_pivots: &Tensor,
        with: options::LuUnpack) -> Result<(Tensor, Tensor, Tensor)> {
        call!(atg_lu_unpack[result_P, result_L, result_U](self.raw(), LU_pivots.raw(),
            with.unpack_data.unwrap_or(true), with.unpack_pivots.unwrap_or(true)))
    }

    /// `aten::lu_unpack.out(Tensor LU_data, Tensor LU_pivots, bool unpack_data=True, bool
    /// unpack_pivots=True, *, Tensor(a!) P, Tensor(b!) L, Tensor(c!) U) -> (Tensor(a!) P,
    /// Tensor(b!) L, Tensor(c!) U)`
    #[inline]
    pub fn lu_unpack_out(&self, LU_pivots: &Tensor, P: &Tensor, L: &Tensor,
        U: &Tensor) -> Result<(Tensor, Tensor, Tensor)> {
        Self::lu_unpack_out_with(self, LU_pivots, P, L, U, Default::default())
    }

    /// `aten::lu_unpack.out(Tensor LU_data, Tensor LU_pivots, bool unpack_data=True, bool
    /// unpack_pivots=True, *, Tensor(a!) P, Tensor(b!) L, Tensor(c!) U) -> (Tensor(a!) P,
    /// Tensor(b!) L, Tensor(c!) U)`
    #[inline]
    pub fn lu_unpack_out_with(&self, LU_pivots: &Tensor, P: &Tensor, L: &Tensor, U: &Tensor,
        with: options::LuUnpackOut) -> Result<(Tensor, Tensor, Tensor)> {
        call!(atg_lu_unpack_out[result_P, result_L, result_U](self.raw(), LU_pivots.raw(),
            with.unpack_data.unwrap_or(true), with.unpack_pivots.unwrap_or(true), P.raw(), L.raw(),
            U.raw()))
    }

    /// `aten::multinomial.out(Tensor self, SymInt num_samples, bool replacement=False, *,
    /// Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn multinomial_out(&self, num_samples: i64, out: &Tensor) -> Result<Tensor> {
        Self::multinomial_out_with(self, num_samples, out, Default::default())
    }

    /// `aten::multinomial.out(Tensor self, SymInt num_samples, bool replacement=False, *,
    /// Generator? generator=None, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn multinomial_out_with(&self, num_samples: i64, out: &Tensor,
        with: options::MultinomialOut) -> Result<Tensor> {
        call!(atg_multinomial_out[result](self.raw(), num_samples,
            with.replacement.unwrap_or(false), with.generator.raw(), out.raw()))
    }

    /// `aten::multinomial(Tensor self, SymInt num_samples, bool replacement=False, *, Generator?
    /// generator=None) -> Tensor`
    #[inline]
    pub fn multinomial(&self, num_samples: i64) -> Result<Tensor> {
        Self::multinomial_with(self, num_samples, Default::default())
    }

    /// `aten::multinomial(Tensor self, SymInt num_samples, bool replacement=False, *, Generator?
    /// generator=None) -> Tensor`
    #[inline]
    pub fn multinomial_with(&self, num_samples: i64, with: options::Multinomial) -> Result<Tensor> {
        call!(atg_multinomial[result](self.raw(), num_samples, with.replacement.unwrap_or(false),
            with.generator.raw()))
    }

    /// `aten::lgamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn lgamma_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_lgamma_out[result](self.raw(), out.raw()))
    }

    /// `aten::lgamma_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn lgamma_(&self) -> Result<Tensor> {
        call!(atg_lgamma_[result](self.raw()))
    }

    /// `aten::lgamma(Tensor self) -> Tensor`
    #[inline]
    pub fn lgamma(&self) -> Result<Tensor> {
        call!(atg_lgamma[result](self.raw()))
    }

    /// `aten::digamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn digamma_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_digamma_out[result](self.raw(), out.raw()))
    }

    /// `aten::digamma(Tensor self) -> Tensor`
    #[inline]
    pub fn digamma(&self) -> Result<Tensor> {
        call!(atg_digamma[result](self.raw()))
    }

    /// `aten::polygamma.out(int n, Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn polygamma_out(n: i64, self_: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_polygamma_out[result](n, self_.raw(), out.raw()))
    }

    /// `aten::polygamma(int n, Tensor self) -> Tensor`
    #[inline]
    pub fn polygamma(n: i64, self_: &Tensor) -> Result<Tensor> {
        call!(atg_polygamma[result](n, self_.raw()))
    }

    /// `aten::polygamma_(Tensor(a!) self, int n) -> Tensor(a!)`
    #[inline]
    pub fn polygamma_(&self, n: i64) -> Result<Tensor> {
        call!(atg_polygamma_[result](self.raw(), n))
    }

    /// `aten::erfinv(Tensor self) -> Tensor`
    #[inline]
    pub fn erfinv(&self) -> Result<Tensor> {
        call!(atg_erfinv[result](self.raw()))
    }

    /// `aten::erfinv_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn erfinv_(&self) -> Result<Tensor> {
        call!(atg_erfinv_[result](self.raw()))
    }

    /// `aten::erfinv.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn erfinv_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_erfinv_out[result](self.raw(), out.raw()))
    }

    /// `aten::i0(Tensor self) -> Tensor`
    #[inline]
    pub fn i0(&self) -> Result<Tensor> {
        call!(atg_i0[result](self.raw()))
    }

    /// `aten::i0_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn i0_(&self) -> Result<Tensor> {
        call!(atg_i0_[result](self.raw()))
    }

    /// `aten::i0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn i0_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_i0_out[result](self.raw(), out.raw()))
    }

    /// `aten::sign(Tensor self) -> Tensor`
    #[inline]
    pub fn sign(&self) -> Result<Tensor> {
        call!(atg_sign[result](self.raw()))
    }

    /// `aten::sign_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn sign_(&self) -> Result<Tensor> {
        call!(atg_sign_[result](self.raw()))
    }

    /// `aten::sign.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn sign_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_sign_out[result](self.raw(), out.raw()))
    }

    /// `aten::signbit(Tensor self) -> Tensor`
    #[inline]
    pub fn signbit(&self) -> Result<Tensor> {
        call!(atg_signbit[result](self.raw()))
    }

    /// `aten::signbit.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn signbit_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_signbit_out[result](self.raw(), out.raw()))
    }

    /// `aten::dist(Tensor self, Tensor other, Scalar p=2) -> Tensor`
    #[inline]
    pub fn dist(&self, other: &Tensor) -> Result<Tensor> {
        Self::dist_with(self, other, Default::default())
    }

    /// `aten::dist(Tensor self, Tensor other, Scalar p=2) -> Tensor`
    #[inline]
    pub fn dist_with(&self, other: &Tensor, with: options::Dist) -> Result<Tensor> {
        call!(atg_dist[result](self.raw(), other.raw(), pointer(&with.p.map(|x| x.raw()))))
    }

    /// `aten::atan2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn atan2_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_atan2_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::atan2_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    #[inline]
    pub fn atan2_(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_atan2_[result](self.raw(), other.raw()))
    }

    /// `aten::atan2(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn atan2(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_atan2[result](self.raw(), other.raw()))
    }

    /// `aten::arctan2(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn arctan2(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_arctan2[result](self.raw(), other.raw()))
    }

    /// `aten::arctan2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn arctan2_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_arctan2_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::arctan2_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    #[inline]
    pub fn arctan2_(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_arctan2_[result](self.raw(), other.raw()))
    }

    /// `aten::lerp.Scalar_out(Tensor self, Tensor end, Scalar weight, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn lerp_scalar_out(&self, end: &Tensor, weight: impl Into<Scalar>,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_lerp_scalar_out[result](self.raw(), end.raw(), &weight.into().raw(), out.raw()))
    }

    /// `aten::lerp.Tensor_out(Tensor self, Tensor end, Tensor weight, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn lerp_tensor_out(&self, end: &Tensor, weight: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_lerp_tensor_out[result](self.raw(), end.raw(), weight.raw(), out.raw()))
    }

    /// `aten::lerp.Scalar(Tensor self, Tensor end, Scalar weight) -> Tensor`
    #[inline]
    pub fn lerp_scalar(&self, end: &Tensor, weight: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_lerp_scalar[result](self.raw(), end.raw(), &weight.into().raw()))
    }

    /// `aten::lerp.Tensor(Tensor self, Tensor end, Tensor weight) -> Tensor`
    #[inline]
    pub fn lerp(&self, end: &Tensor, weight: &Tensor) -> Result<Tensor> {
        call!(atg_lerp[result](self.raw(), end.raw(), weight.raw()))
    }

    /// `aten::histc.out(Tensor self, int bins=100, Scalar min=0, Scalar max=0, *, Tensor(a!) out)
    /// -> Tensor(a!)`
    #[inline]
    pub fn histc_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::histc_out_with(self, out, Default::default())
    }

    /// `aten::histc.out(Tensor self, int bins=100, Scalar min=0, Scalar max=0, *, Tensor(a!) out)
    /// -> Tensor(a!)`
    #[inline]
    pub fn histc_out_with(&self, out: &Tensor, with: options::HistcOut) -> Result<Tensor> {
        call!(atg_histc_out[result](self.raw(), with.bins.unwrap_or(100),
            pointer(&with.min.map(|x| x.raw())), pointer(&with.max.map(|x| x.raw())), out.raw()))
    }

    /// `aten::histc(Tensor self, int bins=100, Scalar min=0, Scalar max=0) -> Tensor`
    #[inline]
    pub fn histc(&self) -> Result<Tensor> {
        Self::histc_with(self, Default::default())
    }

    /// `aten::histc(Tensor self, int bins=100, Scalar min=0, Scalar max=0) -> Tensor`
    #[inline]
    pub fn histc_with(&self, with: options::Histc) -> Result<Tensor> {
        call!(atg_histc[result](self.raw(), with.bins.unwrap_or(100),
            pointer(&with.min.map(|x| x.raw())), pointer(&with.max.map(|x| x.raw()))))
    }

    /// `aten::histogram.bins_tensor_out(Tensor self, Tensor bins, *, Tensor? weight=None, bool
    /// density=False, Tensor(a!) hist, Tensor(b!) bin_edges) -> (Tensor(a!) hist, Tensor(b!)
    /// bin_edges)`
    #[inline]
    pub fn histogram_bins_tensor_out(&self, bins: &Tensor, hist: &Tensor,
        bin_edges: &Tensor) -> Result<(Tensor, Tensor)> {
        Self::histogram_bins_tensor_out_with(self, bins, hist, bin_edges, Default::default())
    }

    /// `aten::histogram.bins_tensor_out(Tensor self, Tensor bins, *, Tensor? weight=None, bool
    /// density=False, Tensor(a!) hist, Tensor(b!) bin_edges) -> (Tensor(a!) hist, Tensor(b!)
    /// bin_edges)`
    #[inline]
    pub fn histogram_bins_tensor_out_with(&self, bins: &Tensor, hist: &Tensor, bin_edges: &Tensor,
        with: options::HistogramBinsTensorOut) -> Result<(Tensor, Tensor)> {
        call!(atg_histogram_bins_tensor_out[result_hist, result_bin_edges](self.raw(), bins.raw(),
            with.weight.raw(), with.density.unwrap_or(false), hist.raw(), bin_edges.raw()))
    }

    /// `aten::histogram.bins_tensor(Tensor self, Tensor bins, *, Tensor? weight=None, bool
    /// density=False) -> (Tensor hist, Tensor bin_edges)`
    #[inline]
    pub fn histogram(&self, bins: &Tensor) -> Result<(Tensor, Tensor)> {
        Self::histogram_with(self, bins, Default::default())
    }

    /// `aten::histogram.bins_tensor(Tensor self, Tensor bins, *, Tensor? weight=None, bool
    /// density=False) -> (Tensor hist, Tensor bin_edges)`
    #[inline]
    pub fn histogram_with(&self, bins: &Tensor,
        with: options::Histogram) -> Result<(Tensor, Tensor)> {
        call!(atg_histogram[result_hist, result_bin_edges](self.raw(), bins.raw(),
            with.weight.raw(), with.density.unwrap_or(false)))
    }

    /// `aten::histogram.bin_ct_out(Tensor self, int bins=100, *, float[]? range=None, Tensor?
    /// weight=None, bool density=False, Tensor(a!) hist, Tensor(b!) bin_edges) -> (Tensor(a!) hist,
    /// Tensor(b!) bin_edges)`
    #[inline]
    pub fn histogram_bin_ct_out(&self, hist: &Tensor,
        bin_edges: &Tensor) -> Result<(Tensor, Tensor)> {
        Self::histogram_bin_ct_out_with(self, hist, bin_edges, Default::default())
    }

    /// `aten::histogram.bin_ct_out(Tensor self, int bins=100, *, float[]? range=None, Tensor?
    /// weight=None, bool density=False, Tensor(a!) hist, Tensor(b!) bin_edges) -> (Tensor(a!) hist,
    /// Tensor(b!) bin_edges)`
    #[inline]
    pub fn histogram_bin_ct_out_with(&self, hist: &Tensor, bin_edges: &Tensor,
        with: options::HistogramBinCtOut) -> Result<(Tensor, Tensor)> {
        call!(atg_histogram_bin_ct_out[result_hist, result_bin_edges](self.raw(),
            with.bins.unwrap_or(100), start(with.range), length(with.range), with.weight.raw(),
            with.density.unwrap_or(false), hist.raw(), bin_edges.raw()))
    }

    /// `aten::histogram.bin_ct(Tensor self, int bins=100, *, float[]? range=None, Tensor?
    /// weight=None, bool density=False) -> (Tensor hist, Tensor bin_edges)`
    #[inline]
    pub fn histogram_bin_ct(&self) -> Result<(Tensor, Tensor)> {
        Self::histogram_bin_ct_with(self, Default::default())
    }

    /// `aten::histogram.bin_ct(Tensor self, int bins=100, *, float[]? range=None, Tensor?
    /// weight=None, bool density=False) -> (Tensor hist, Tensor bin_edges)`
    #[inline]
    pub fn histogram_bin_ct_with(&self, with: options::HistogramBinCt) -> Result<(Tensor, Tensor)> {
        call!(atg_histogram_bin_ct[result_hist, result_bin_edges](self.raw(),
            with.bins.unwrap_or(100), start(with.range), length(with.range), with.weight.raw(),
            with.density.unwrap_or(false)))
    }

    /// `aten::histogramdd(Tensor self, int[] bins, float[]? range=None, Tensor? weight=None, bool
    /// density=False) -> (Tensor hist, Tensor[] bin_edges)`
    #[inline]
    pub fn histogramdd(&self, bins: &[i64]) -> Result<(Tensor, Vec<Tensor>)> {
        Self::histogramdd_with(self, bins, Default::default())
    }

    /// `aten::histogramdd(Tensor self, int[] bins, float[]? range=None, Tensor? weight=None, bool
    /// density=False) -> (Tensor hist, Tensor[] bin_edges)`
    #[inline]
    pub fn histogramdd_with(&self, bins: &[i64],
        with: options::Histogramdd) -> Result<(Tensor, Vec<Tensor>)> {
        call!(atg_histogramdd[result_hist, result_bin_edges](self.raw(), bins.as_ptr(), bins.len(),
            start(with.range), length(with.range), with.weight.raw(),
            with.density.unwrap_or(false)))
    }

    /// `aten::histogramdd.int_bins(Tensor self, int bins, float[]? range=None, Tensor? weight=None,
    /// bool density=False) -> (Tensor hist, Tensor[] bin_edges)`
    #[inline]
    pub fn histogramdd_int_bins(&self, bins: i64) -> Result<(Tensor, Vec<Tensor>)> {
        Self::histogramdd_int_bins_with(self, bins, Default::default())
    }

    /// `aten::histogramdd.int_bins(Tensor self, int bins, float[]? range=None, Tensor? weight=None,
    /// bool density=False) -> (Tensor hist, Tensor[] bin_edges)`
    #[inline]
    pub fn histogramdd_int_bins_with(&self, bins: i64,
        with: options::HistogramddIntBins) -> Result<(Tensor, Vec<Tensor>)> {
        call!(atg_histogramdd_int_bins[result_hist, result_bin_edges](self.raw(), bins,
            start(with.range), length(with.range), with.weight.raw(),
            with.density.unwrap_or(false)))
    }

    /// `aten::histogramdd.TensorList_bins(Tensor self, Tensor[] bins, float[]? range=None, Tensor?
    /// weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)`
    #[inline]
    pub fn histogramdd_tensorlist_bins(&self,
        bins: &[impl Borrow<Tensor>]) -> Result<(Tensor, Vec<Tensor>)> {
        Self::histogramdd_tensorlist_bins_with(self, bins, Default::default())
    }

    /// `aten::histogramdd.TensorList_bins(Tensor self, Tensor[] bins, float[]? range=None, Tensor?
    /// weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)`
    #[inline]
    pub fn histogramdd_tensorlist_bins_with(&self, bins: &[impl Borrow<Tensor>],
        with: options::HistogramddTensorlistBins) -> Result<(Tensor, Vec<Tensor>)> {
        call!(atg_histogramdd_tensorlist_bins[result_hist, result_bin_edges](self.raw(),
            handles(bins).as_ptr(), bins.len(), start(with.range), length(with.range),
            with.weight.raw(), with.density.unwrap_or(false)))
    }

    /// `aten::fmod.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn fmod_scalar_out(&self, other: impl Into<Scalar>, out: &Tensor) -> Result<Tensor> {
        call!(atg_fmod_scalar_out[result](self.raw(), &other.into().raw(), out.raw()))
    }

    /// `aten::fmod.Scalar(Tensor self, Scalar other) -> Tensor`
    #[inline]
    pub fn fmod_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_fmod_scalar[result](self.raw(), &other.into().raw()))
    }

    /// `aten::fmod_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    #[inline]
    pub fn fmod_scalar_(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_fmod_scalar_[result](self.raw(), &other.into().raw()))
    }

    /// `aten::fmod.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn fmod_tensor_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_fmod_tensor_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::fmod.Tensor(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn fmod(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_fmod[result](self.raw(), other.raw()))
    }

    /// `aten::fmod_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    #[inline]
    pub fn fmod_(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_fmod_[result](self.raw(), other.raw()))
    }

    /// `aten::hypot.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn hypot_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_hypot_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::hypot(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn hypot(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_hypot[result](self.raw(), other.raw()))
    }

    /// `aten::hypot_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    #[inline]
    pub fn hypot_(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_hypot_[result](self.raw(), other.raw()))
    }

    /// `aten::igamma.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn igamma_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_igamma_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::igamma(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn igamma(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_igamma[result](self.raw(), other.raw()))
    }

    /// `aten::igamma_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    #[inline]
    pub fn igamma_(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_igamma_[result](self.raw(), other.raw()))
    }

    /// `aten::igammac.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn igammac_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_igammac_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::igammac(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn igammac(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_igammac[result](self.raw(), other.raw()))
    }

    /// `aten::igammac_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    #[inline]
    pub fn igammac_(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_igammac_[result](self.raw(), other.raw()))
    }

    /// `aten::nextafter.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn nextafter_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_nextafter_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::nextafter(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn nextafter(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_nextafter[result](self.raw(), other.raw()))
    }

    /// `aten::nextafter_(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    #[inline]
    pub fn nextafter_(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_nextafter_[result](self.raw(), other.raw()))
    }

    /// `aten::remainder.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn remainder_scalar_out(&self, other: impl Into<Scalar>, out: &Tensor) -> Result<Tensor> {
        call!(atg_remainder_scalar_out[result](self.raw(), &other.into().raw(), out.raw()))
    }

    /// `aten::remainder.Scalar(Tensor self, Scalar other) -> Tensor`
    #[inline]
    pub fn remainder_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_remainder_scalar[result](self.raw(), &other.into().raw()))
    }

    /// `aten::remainder_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)`
    #[inline]
    pub fn remainder_scalar_(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_remainder_scalar_[result](self.raw(), &other.into().raw()))
    }

    /// `aten::remainder.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn remainder_tensor_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_remainder_tensor_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::remainder.Tensor(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn remainder(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_remainder[result](self.raw(), other.raw()))
    }

    /// `aten::remainder_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)`
    #[inline]
    pub fn remainder_(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_remainder_[result](self.raw(), other.raw()))
    }

    /// `aten::remainder.Scalar_Tensor(Scalar self, Tensor other) -> Tensor`
    #[inline]
    pub fn remainder_scalar_tensor(self_: impl Into<Scalar>, other: &Tensor) -> Result<Tensor> {
        call!(atg_remainder_scalar_tensor[result](&self_.into().raw(), other.raw()))
    }

    /// `aten::min(Tensor self) -> Tensor`
    #[inline]
    pub fn min(&self) -> Result<Tensor> {
        call!(atg_min[result](self.raw()))
    }

    /// `aten::min.unary_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn min_unary_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_min_unary_out[result](self.raw(), out.raw()))
    }

    /// `aten::fmin(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn fmin(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_fmin[result](self.raw(), other.raw()))
    }

    /// `aten::fmin.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn fmin_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_fmin_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::max(Tensor self) -> Tensor`
    #[inline]
    pub fn max(&self) -> Result<Tensor> {
        call!(atg_max[result](self.raw()))
    }

    /// `aten::fmax(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn fmax(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_fmax[result](self.raw(), other.raw()))
    }

    /// `aten::fmax.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn fmax_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_fmax_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::maximum(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn maximum(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_maximum[result](self.raw(), other.raw()))
    }

    /// `aten::maximum.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn maximum_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_maximum_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::max.other(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn max_other(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_max_other[result](self.raw(), other.raw()))
    }

    /// `aten::max.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn max_other_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_max_other_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::max.unary_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn max_unary_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_max_unary_out[result](self.raw(), out.raw()))
    }

    /// `aten::minimum(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn minimum(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_minimum[result](self.raw(), other.raw()))
    }

    /// `aten::minimum.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn minimum_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_minimum_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::min.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn min_other_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_min_other_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::min.other(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn min_other(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_min_other[result](self.raw(), other.raw()))
    }

    /// `aten::quantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str
    /// interpolation='linear') -> Tensor`
    #[inline]
    pub fn quantile(&self, q: &Tensor) -> Result<Tensor> {
        Self::quantile_with(self, q, Default::default())
    }

    /// `aten::quantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str
    /// interpolation='linear') -> Tensor`
    #[inline]
    pub fn quantile_with(&self, q: &Tensor, with: options::Quantile) -> Result<Tensor> {
        call!(atg_quantile[result](self.raw(), q.raw(), pointer(&with.dim),
            with.keepdim.unwrap_or(false), maybe_text(with.interpolation)?.raw()))
    }

    /// `aten::quantile.out(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str
    /// interpolation='linear', Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn quantile_out(&self, q: &Tensor, out: &Tensor) -> Result<Tensor> {
        Self::quantile_out_with(self, q, out, Default::default())
    }

    /// `aten::quantile.out(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str
    /// interpolation='linear', Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn quantile_out_with(&self, q: &Tensor, out: &Tensor,
        with: options::QuantileOut) -> Result<Tensor> {
        call!(atg_quantile_out[result](self.raw(), q.raw(), pointer(&with.dim),
            with.keepdim.unwrap_or(false), maybe_text(with.interpolation)?.raw(), out.raw()))
    }

    /// `aten::quantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str
    /// interpolation='linear') -> Tensor`
    #[inline]
    pub fn quantile_scalar(&self, q: f64) -> Result<Tensor> {
        Self::quantile_scalar_with(self, q, Default::default())
    }

    /// `aten::quantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str
    /// interpolation='linear') -> Tensor`
    #[inline]
    pub fn quantile_scalar_with(&self, q: f64, with: options::QuantileScalar) -> Result<Tensor> {
        call!(atg_quantile_scalar[result](self.raw(), q, pointer(&with.dim),
            with.keepdim.unwrap_or(false), maybe_text(with.interpolation)?.raw()))
    }

    /// `aten::quantile.scalar_out(Tensor self, float q, int? dim=None, bool keepdim=False, *, str
    /// interpolation='linear', Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn quantile_scalar_out(&self, q: f64, out: &Tensor) -> Result<Tensor> {
        Self::quantile_scalar_out_with(self, q, out, Default::default())
    }

    /// `aten::quantile.scalar_out(Tensor self, float q, int? dim=None, bool keepdim=False, *, str
    /// interpolation='linear', Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn quantile_scalar_out_with(&self, q: f64, out: &Tensor,
        with: options::QuantileScalarOut) -> Result<Tensor> {
        call!(atg_quantile_scalar_out[result](self.raw(), q, pointer(&with.dim),
            with.keepdim.unwrap_or(false), maybe_text(with.interpolation)?.raw(), out.raw()))
    }

    /// `aten::nanquantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str
    /// interpolation='linear') -> Tensor`
    #[inline]
    pub fn nanquantile(&self, q: &Tensor) -> Result<Tensor> {
        Self::nanquantile_with(self, q, Default::default())
    }

    /// `aten::nanquantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str
    /// interpolation='linear') -> Tensor`
    #[inline]
    pub fn nanquantile_with(&self, q: &Tensor, with: options::Nanquantile) -> Result<Tensor> {
        call!(atg_nanquantile[result](self.raw(), q.raw(), pointer(&with.dim),
            with.keepdim.unwrap_or(false), maybe_text(with.interpolation)?.raw()))
    }

    /// `aten::nanquantile.out(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str
    /// interpolation='linear', Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn nanquantile_out(&self, q: &Tensor, out: &Tensor) -> Result<Tensor> {
        Self::nanquantile_out_with(self, q, out, Default::default())
    }

    /// `aten::nanquantile.out(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str
    /// interpolation='linear', Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn nanquantile_out_with(&self, q: &Tensor, out: &Tensor,
        with: options::NanquantileOut) -> Result<Tensor> {
        call!(atg_nanquantile_out[result](self.raw(), q.raw(), pointer(&with.dim),
            with.keepdim.unwrap_or(false), maybe_text(with.interpolation)?.raw(), out.raw()))
    }

    /// `aten::nanquantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str
    /// interpolation='linear') -> Tensor`
    #[inline]
    pub fn nanquantile_scalar(&self, q: f64) -> Result<Tensor> {
        Self::nanquantile_scalar_with(self, q, Default::default())
    }

    /// `aten::nanquantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str
    /// interpolation='linear') -> Tensor`
    #[inline]
    pub fn nanquantile_scalar_with(&self, q: f64,
        with: options::NanquantileScalar) -> Result<Tensor> {
        call!(atg_nanquantile_scalar[result](self.raw(), q, pointer(&with.dim),
            with.keepdim.unwrap_or(false), maybe_text(with.interpolation)?.raw()))
    }

    /// `aten::nanquantile.scalar_out(Tensor self, float q, int? dim=None, bool keepdim=False, *,
    /// str interpolation='linear', Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn nanquantile_scalar_out(&self, q: f64, out: &Tensor) -> Result<Tensor> {
        Self::nanquantile_scalar_out_with(self, q, out, Default::default())
    }

    /// `aten::nanquantile.scalar_out(Tensor self, float q, int? dim=None, bool keepdim=False, *,
    /// str interpolation='linear', Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn nanquantile_scalar_out_with(&self, q: f64, out: &Tensor,
        with: options::NanquantileScalarOut) -> Result<Tensor> {
        call!(atg_nanquantile_scalar_out[result](self.raw(), q, pointer(&with.dim),
            with.keepdim.unwrap_or(false), maybe_text(with.interpolation)?.raw(), out.raw()))
    }

    /// `aten::sort.values(Tensor self, int dim=-1, bool descending=False, *, Tensor(a!) values,
    /// Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`
    #[inline]
    pub fn sort_values(&self, values: &Tensor, indices: &Tensor) -> Result<(Tensor, Tensor)> {
        Self::sort_values_with(self, values, indices, Default::default())
    }

    /// `aten::sort.values(Tensor self, int dim=-1, bool descending=False, *, Tensor(a!) values,
    /// Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`
    #[inline]
    pub fn sort_values_with(&self, values: &Tensor, indices: &Tensor,
        with: options::SortValues) -> Result<(Tensor, Tensor)> {
        call!(atg_sort_values[result_values, result_indices](self.raw(), with.dim.unwrap_or(-1),
            with.descending.unwrap_or(false), values.raw(), indices.raw()))
    }

    /// `aten::sort.values_stable(Tensor self, *, bool? stable, int dim=-1, bool descending=False,
    /// Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`
    #[inline]
    pub fn sort_values_stable(&self, stable: Option<bool>, values: &Tensor,
        indices: &Tensor) -> Result<(Tensor, Tensor)> {
        Self::sort_values_stable_with(self, stable, values, indices, Default::default())
    }

    /// `aten::sort.values_stable(Tensor self, *, bool? stable, int dim=-1, bool descending=False,
    /// Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`
    #[inline]
    pub fn sort_values_stable_with(&self, stable: Option<bool>, values: &Tensor, indices: &Tensor,
        with: options::SortValuesStable) -> Result<(Tensor, Tensor)> {
        call!(atg_sort_values_stable[result_values, result_indices](self.raw(), pointer(&stable),
            with.dim.unwrap_or(-1), with.descending.unwrap_or(false), values.raw(), indices.raw()))
    }

    /// `aten::sort(Tensor self, int dim=-1, bool descending=False) -> (Tensor values, Tensor
    /// indices)`
    #[inline]
    pub fn sort(&self) -> Result<(Tensor, Tensor)> {
        Self::sort_with(self, Default::default())
    }

    /// `aten::sort(Tensor self, int dim=-1, bool descending=False) -> (Tensor values, Tensor
    /// indices)`
    #[inline]
    pub fn sort_with(&self, with: options::Sort) -> Result<(Tensor, Tensor)> {
        call!(atg_sort[result_values, result_indices](self.raw(), with.dim.unwrap_or(-1),
            with.descending.unwrap_or(false)))
    }

    /// `aten::sort.stable(Tensor self, *, bool? stable, int dim=-1, bool descending=False) ->
    /// (Tensor values, Tensor indices)`
    #[inline]
    pub fn sort_stable(&self, stable: Option<bool>) -> Result<(Tensor, Tensor)> {
        Self::sort_stable_with(self, stable, Default::default())
    }

    /// `aten::sort.stable(Tensor self, *, bool? stable, int dim=-1, bool descending=False) ->
    /// (Tensor values, Tensor indices)`
    #[inline]
    pub fn sort_stable_with(&self, stable: Option<bool>,
        with: options::SortStable) -> Result<(Tensor, Tensor)> {
        call!(atg_sort_stable[result_values, result_indices](self.raw(), pointer(&stable),
            with.dim.unwrap_or(-1), with.descending.unwrap_or(false)))
    }

    /// `aten::msort.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn msort_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_msort_out[result](self.raw(), out.raw()))
    }

    /// `aten::msort(Tensor self) -> Tensor`
    #[inline]
    pub fn msort(&self) -> Result<Tensor> {
        call!(atg_msort[result](self.raw()))
    }

    /// `aten::argsort(Tensor self, int dim=-1, bool descending=False) -> Tensor`
    #[inline]
    pub fn argsort(&self) -> Result<Tensor> {
        Self::argsort_with(self, Default::default())
    }

    /// `aten::argsort(Tensor self, int dim=-1, bool descending=False) -> Tensor`
    #[inline]
    pub fn argsort_with(&self, with: options::Argsort) -> Result<Tensor> {
        call!(atg_argsort[result](self.raw(), with.dim.unwrap_or(-1),
            with.descending.unwrap_or(false)))
    }

    /// `aten::argsort.stable(Tensor self, *, bool stable, int dim=-1, bool descending=False) ->
    /// Tensor`
    #[inline]
    pub fn argsort_stable(&self, stable: bool) -> Result<Tensor> {
        Self::argsort_stable_with(self, stable, Default::default())
    }

    /// `aten::argsort.stable(Tensor self, *, bool stable, int dim=-1, bool descending=False) ->
    /// Tensor`
    #[inline]
    pub fn argsort_stable_with(&self, stable: bool,
        with: options::ArgsortStable) -> Result<Tensor> {
        call!(atg_argsort_stable[result](self.raw(), stable, with.dim.unwrap_or(-1),
            with.descending.unwrap_or(false)))
    }

    /// `aten::argsort.stable_out(Tensor self, *, bool stable, int dim=-1, bool descending=False,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn argsort_stable_out(&self, stable: bool, out: &Tensor) -> Result<Tensor> {
        Self::argsort_stable_out_with(self, stable, out, Default::default())
    }

    /// `aten::argsort.stable_out(Tensor self, *, bool stable, int dim=-1, bool descending=False,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn argsort_stable_out_with(&self, stable: bool, out: &Tensor,
        with: options::ArgsortStableOut) -> Result<Tensor> {
        call!(atg_argsort_stable_out[result](self.raw(), stable, with.dim.unwrap_or(-1),
            with.descending.unwrap_or(false), out.raw()))
    }

    /// `aten::topk.values(Tensor self, SymInt k, int dim=-1, bool largest=True, bool sorted=True,
    /// *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`
    #[inline]
    pub fn topk_values(&self, k: i64, values: &Tensor,
        indices: &Tensor) -> Result<(Tensor, Tensor)> {
        Self::topk_values_with(self, k, values, indices, Default::default())
    }

    /// `aten::topk.values(Tensor self, SymInt k, int dim=-1, bool largest=True, bool sorted=True,
    /// *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)`
    #[inline]
    pub fn topk_values_with(&self, k: i64, values: &Tensor, indices: &Tensor,
        with: options::TopkValues) -> Result<(Tensor, Tensor)> {
        call!(atg_topk_values[result_values, result_indices](self.raw(), k, with.dim.unwrap_or(-1),
            with.largest.unwrap_or(true), with.sorted.unwrap_or(true), values.raw(), indices.raw()))
    }

    /// `aten::topk(Tensor self, SymInt k, int dim=-1, bool largest=True, bool sorted=True) ->
    /// (Tensor values, Tensor indices)`
    #[inline]
    pub fn topk(&self, k: i64) -> Result<(Tensor, Tensor)> {
        Self::topk_with(self, k, Default::default())
    }

    /// `aten::topk(Tensor self, SymInt k, int dim=-1, bool largest=True, bool sorted=True) ->
    /// (Tensor values, Tensor indices)`
    #[inline]
    pub fn topk_with(&self, k: i64, with: options::Topk) -> Result<(Tensor, Tensor)> {
        call!(atg_topk[result_values, result_indices](self.raw(), k, with.dim.unwrap_or(-1),
            with.largest.unwrap_or(true), with.sorted.unwrap_or(true)))
    }

    /// `aten::all(Tensor self) -> Tensor`
    #[inline]
    pub fn all(&self) -> Result<Tensor> {
        call!(atg_all[result](self.raw()))
    }

    /// `aten::all.all_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn all_all_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_all_all_out[result](self.raw(), out.raw()))
    }

    /// `aten::any(Tensor self) -> Tensor`
    #[inline]
    pub fn any(&self) -> Result<Tensor> {
        call!(atg_any[result](self.raw()))
    }

    /// `aten::any.all_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn any_all_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_any_all_out[result](self.raw(), out.raw()))
    }

    /// `aten::renorm.out(Tensor self, Scalar p, int dim, Scalar maxnorm, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn renorm_out(&self, p: impl Into<Scalar>, dim: i64, maxnorm: impl Into<Scalar>,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_renorm_out[result](self.raw(), &p.into().raw(), dim, &maxnorm.into().raw(),
            out.raw()))
    }

    /// `aten::renorm(Tensor self, Scalar p, int dim, Scalar maxnorm) -> Tensor`
    #[inline]
    pub fn renorm(&self, p: impl Into<Scalar>, dim: i64,
        maxnorm: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_renorm[result](self.raw(), &p.into().raw(), dim, &maxnorm.into().raw()))
    }

    /// `aten::renorm_(Tensor(a!) self, Scalar p, int dim, Scalar maxnorm) -> Tensor(a!)`
    #[inline]
    pub fn renorm_(&self, p: impl Into<Scalar>, dim: i64,
        maxnorm: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_renorm_[result](self.raw(), &p.into().raw(), dim, &maxnorm.into().raw()))
    }

    /// `aten::unfold(Tensor(a) self, int dimension, int size, int step) -> Tensor(a)`
    #[inline]
    pub fn unfold(&self, dimension: i64, size: i64, step: i64) -> Result<Tensor> {
        call!(atg_unfold[result](self.raw(), dimension, size, step))
    }

    /// `aten::unfold_backward(Tensor grad_in, SymInt[] input_sizes, int dim, int size, int step) ->
    /// Tensor`
    #[inline]
    pub fn unfold_backward(&self, input_sizes: &[i64], dim: i64, size: i64,
        step: i64) -> Result<Tensor> {
        call!(atg_unfold_backward[result](self.raw(), input_sizes.as_ptr(), input_sizes.len(), dim,
            size, step))
    }

    /// `aten::equal(Tensor self, Tensor other) -> bool`
    #[inline]
    pub fn equal(&self, other: &Tensor) -> Result<bool> {
        call!(atg_equal[result](self.raw(), other.raw()))
    }

    /// `aten::pow.Tensor_Tensor_out(Tensor self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn pow_tensor_tensor_out(&self, exponent: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_pow_tensor_tensor_out[result](self.raw(), exponent.raw(), out.raw()))
    }

    /// `aten::pow.Tensor_Tensor(Tensor self, Tensor exponent) -> Tensor`
    #[inline]
    pub fn pow(&self, exponent: &Tensor) -> Result<Tensor> {
        call!(atg_pow[result](self.raw(), exponent.raw()))
    }

    /// `aten::pow.Scalar_out(Scalar self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn pow_scalar_tensor_out(self_: impl Into<Scalar>, exponent: &Tensor,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_pow_scalar_tensor_out[result](&self_.into().raw(), exponent.raw(), out.raw()))
    }

    /// `aten::pow.Scalar(Scalar self, Tensor exponent) -> Tensor`
    #[inline]
    pub fn pow_scalar_tensor(self_: impl Into<Scalar>, exponent: &Tensor) -> Result<Tensor> {
        call!(atg_pow_scalar_tensor[result](&self_.into().raw(), exponent.raw()))
    }

    /// `aten::pow.Tensor_Scalar_out(Tensor self, Scalar exponent, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn pow_tensor_scalar_out(&self, exponent: impl Into<Scalar>,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_pow_tensor_scalar_out[result](self.raw(), &exponent.into().raw(), out.raw()))
    }

    /// `aten::pow.Tensor_Scalar(Tensor self, Scalar exponent) -> Tensor`
    #[inline]
    pub fn pow_tensor_scalar(&self, exponent: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_pow_tensor_scalar[result](self.raw(), &exponent.into().raw()))
    }

    /// `aten::pow_.Scalar(Tensor(a!) self, Scalar exponent) -> Tensor(a!)`
    #[inline]
    pub fn pow_scalar_(&self, exponent: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_pow_scalar_[result](self.raw(), &exponent.into().raw()))
    }

    /// `aten::pow_.Tensor(Tensor(a!) self, Tensor exponent) -> Tensor(a!)`
    #[inline]
    pub fn pow_(&self, exponent: &Tensor) -> Result<Tensor> {
        call!(atg_pow_[result](self.raw(), exponent.raw()))
    }

    /// `aten::float_power.Tensor_Tensor_out(Tensor self, Tensor exponent, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn float_power_tensor_tensor_out(&self, exponent: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_float_power_tensor_tensor_out[result](self.raw(), exponent.raw(), out.raw()))
    }

    /// `aten::float_power.Tensor_Tensor(Tensor self, Tensor exponent) -> Tensor`
    #[inline]
    pub fn float_power(&self, exponent: &Tensor) -> Result<Tensor> {
        call!(atg_float_power[result](self.raw(), exponent.raw()))
    }

    /// `aten::float_power.Scalar_out(Scalar self, Tensor exponent, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn float_power_scalar_tensor_out(self_: impl Into<Scalar>, exponent: &Tensor,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_float_power_scalar_tensor_out[result](&self_.into().raw(), exponent.raw(),
            out.raw()))
    }

    /// `aten::float_power.Scalar(Scalar self, Tensor exponent) -> Tensor`
    #[inline]
    pub fn float_power_scalar_tensor(self_: impl Into<Scalar>,
        exponent: &Tensor) -> Result<Tensor> {
        call!(atg_float_power_scalar_tensor[result](&self_.into().raw(), exponent.raw()))
    }

    /// `aten::float_power.Tensor_Scalar_out(Tensor self, Scalar exponent, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn float_power_tensor_scalar_out(&self, exponent: impl Into<Scalar>,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_float_power_tensor_scalar_out[result](self.raw(), &exponent.into().raw(),
            out.raw()))
    }

    /// `aten::float_power.Tensor_Scalar(Tensor self, Scalar exponent) -> Tensor`
    #[inline]
    pub fn float_power_tensor_scalar(&self, exponent: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_float_power_tensor_scalar[result](self.raw(), &exponent.into().raw()))
    }

    /// `aten::float_power_.Scalar(Tensor(a!) self, Scalar exponent) -> Tensor(a!)`
    #[inline]
    pub fn float_power_scalar_(&self, exponent: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_float_power_scalar_[result](self.raw(), &exponent.into().raw()))
    }

    /// `aten::float_power_.Tensor(Tensor(a!) self, Tensor exponent) -> Tensor(a!)`
    #[inline]
    pub fn float_power_(&self, exponent: &Tensor) -> Result<Tensor> {
        call!(atg_float_power_[result](self.raw(), exponent.raw()))
    }

    /// `aten::normal_(Tensor(a!) self, float mean=0, float std=1, *, Generator? generator=None) ->
    /// Tensor(a!)`
    #[inline]
    pub fn normal_(&self) -> Result<Tensor> {
        Self::normal_with_(self, Default::default())
    }

    /// `aten::normal_(Tensor(a!) self, float mean=0, float std=1, *, Generator? generator=None) ->
    /// Tensor(a!)`
    #[inline]
    pub fn normal_with_(&self, with: options::NormalInPlace) -> Result<Tensor> {
        call!(atg_normal_[result](self.raw(), with.mean.unwrap_or(0.0), with.std.unwrap_or(1.0),
            with.generator.raw()))
    }

    /// `aten::normal_functional(Tensor self, float mean=0, float std=1, *, Generator?
    /// generator=None) -> Tensor`
    #[inline]
    pub fn normal_functional(&self) -> Result<Tensor> {
        Self::normal_functional_with(self, Default::default())
    }

    /// `aten::normal_functional(Tensor self, float mean=0, float std=1, *, Generator?
    /// generator=None) -> Tensor`
    #[inline]
    pub fn normal_functional_with(&self, with: options::NormalFunctional) -> Result<Tensor> {
        call!(atg_normal_functional[result](self.raw(), with.mean.unwrap_or(0.0),
            with.std.unwrap_or(1.0), with.generator.raw()))
    }

    /// `aten::normal.Tensor_float_out(Tensor mean, float std=1, *, Generator? generator=None,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn normal_tensor_float_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::normal_tensor_float_out_with(self, out, Default::default())
    }

    /// `aten::normal.Tensor_float_out(Tensor mean, float std=1, *, Generator? generator=None,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn normal_tensor_float_out_with(&self, out: &Tensor,
        with: options::NormalTensorFloatOut) -> Result<Tensor> {
        call!(atg_normal_tensor_float_out[result](self.raw(), with.std.unwrap_or(1.0),
            with.generator.raw(), out.raw()))
    }

    /// `aten::normal.Tensor_float(Tensor mean, float std=1, *, Generator? generator=None) ->
    /// Tensor`
    #[inline]
    pub fn normal(&self) -> Result<Tensor> {
        Self::normal_with(self, Default::default())
    }

    /// `aten::normal.Tensor_float(Tensor mean, float std=1, *, Generator? generator=None) ->
    /// Tensor`
    #[inline]
    pub fn normal_with(&self, with: options::Normal) -> Result<Tensor> {
        call!(atg_normal[result](self.raw(), with.std.unwrap_or(1.0), with.generator.raw()))
    }

    /// `aten::normal.float_Tensor_out(float mean, Tensor std, *, Generator? generator=None,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn normal_float_tensor_out(mean: f64, std: &Tensor, out: &Tensor) -> Result<Tensor> {
        Self::normal_float_tensor_out_with(mean, std, out, Default::default())
    }

    /// `aten::normal.float_Tensor_out(float mean, Tensor std, *, Generator? generator=None,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn normal_float_tensor_out_with(mean: f64, std: &Tensor, out: &Tensor,
        with: options::NormalFloatTensorOut) -> Result<Tensor> {
        call!(atg_normal_float_tensor_out[result](mean, std.raw(), with.generator.raw(), out.raw()))
    }

    /// `aten::normal.float_Tensor(float mean, Tensor std, *, Generator? generator=None) -> Tensor`
    #[inline]
    pub fn normal_float_tensor(mean: f64, std: &Tensor) -> Result<Tensor> {
        Self::normal_float_tensor_with(mean, std, Default::default())
    }

    /// `aten::normal.float_Tensor(float mean, Tensor std, *, Generator? generator=None) -> Tensor`
    #[inline]
    pub fn normal_float_tensor_with(mean: f64, std: &Tensor,
        with: options::NormalFloatTensor) -> Result<Tensor> {
        call!(atg_normal_float_tensor[result](mean, std.raw(), with.generator.raw()))
    }

    /// `aten::normal.Tensor_Tensor_out(Tensor mean, Tensor std, *, Generator? generator=None,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn normal_tensor_tensor_out(&self, std: &Tensor, out: &Tensor) -> Result<Tensor> {
        Self::normal_tensor_tensor_out_with(self, std, out, Default::default())
    }

    /// `aten::normal.Tensor_Tensor_out(Tensor mean, Tensor std, *, Generator? generator=None,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn normal_tensor_tensor_out_with(&self, std: &Tensor, out: &Tensor,
        with: options::NormalTensorTensorOut) -> Result<Tensor> {
        call!(atg_normal_tensor_tensor_out[result](self.raw(), std.raw(), with.generator.raw(),
            out.raw()))
    }

    /// `aten::normal.Tensor_Tensor(Tensor mean, Tensor std, *, Generator? generator=None) ->
    /// Tensor`
    #[inline]
    pub fn normal_tensor_tensor(&self, std: &Tensor) -> Result<Tensor> {
        Self::normal_tensor_tensor_with(self, std, Default::default())
    }

    /// `aten::normal.Tensor_Tensor(Tensor mean, Tensor std, *, Generator? generator=None) ->
    /// Tensor`
    #[inline]
    pub fn normal_tensor_tensor_with(&self, std: &Tensor,
        with: options::NormalTensorTensor) -> Result<Tensor> {
        call!(atg_normal_tensor_tensor[result](self.raw(), std.raw(), with.generator.raw()))
    }

    /// `aten::normal.float_float(float mean, float std, SymInt[] size, *, Generator?
    /// generator=None, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool?
    /// pin_memory=None) -> Tensor`
    #[inline]
    pub fn normal_float_float(mean: f64, std: f64, size: &[i64]) -> Result<Tensor> {
        Self::normal_float_float_with(mean, std, size, Default::default())
    }

    /// `aten::normal.float_float(float mean, float std, SymInt[] size, *, Generator?
    /// generator=None, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool?
    /// pin_memory=None) -> Tensor`
    #[inline]
    pub fn normal_float_float_with(mean: f64, std: f64, size: &[i64],
        with: options::NormalFloatFloat) -> Result<Tensor> {
        call!(atg_normal_float_float[result](mean, std, size.as_ptr(), size.len(),
            with.generator.raw(), with.dtype.raw(), with.layout.raw(), with.device.raw(),
            pointer(&with.pin_memory)))
    }

    /// `aten::normal.float_float_out(float mean, float std, SymInt[] size, *, Generator?
    /// generator=None, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn normal_float_float_out(mean: f64, std: f64, size: &[i64],
        out: &Tensor) -> Result<Tensor> {
        Self::normal_float_float_out_with(mean, std, size, out, Default::default())
    }

    /// `aten::normal.float_float_out(float mean, float std, SymInt[] size, *, Generator?
    /// generator=None, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn normal_float_float_out_with(mean: f64, std: f64, size: &[i64], out: &Tensor,
        with: options::NormalFloatFloatOut) -> Result<Tensor> {
        call!(atg_normal_float_float_out[result](mean, std, size.as_ptr(), size.len(),
            with.generator.raw(), out.raw()))
    }

    /// `aten::alias(Tensor(a) self) -> Tensor(a)`
    #[inline]
    pub fn alias(&self) -> Result<Tensor> {
        call!(atg_alias[result](self.raw()))
    }

    /// `aten::bucketize.Tensor(Tensor self, Tensor boundaries, *, bool out_int32=False, bool
    /// right=False) -> Tensor`
    #[inline]
    pub fn bucketize(&self, boundaries: &Tensor) -> Result<Tensor> {
        Self::bucketize_with(self, boundaries, Default::default())
    }

    /// `aten::bucketize.Tensor(Tensor self, Tensor boundaries, *, bool out_int32=False, bool
    /// right=False) -> Tensor`
    #[inline]
    pub fn bucketize_with(&self, boundaries: &Tensor, with: options::Bucketize) -> Result<Tensor> {
        call!(atg_bucketize[result](self.raw(), boundaries.raw(), with.out_int32.unwrap_or(false),
            with.right.unwrap_or(false)))
    }

    /// `aten::bucketize.Tensor_out(Tensor self, Tensor boundaries, *, bool out_int32=False, bool
    /// right=False, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn bucketize_tensor_out(&self, boundaries: &Tensor, out: &Tensor) -> Result<Tensor> {
        Self::bucketize_tensor_out_with(self, boundaries, out, Default::default())
    }

    /// `aten::bucketize.Tensor_out(Tensor self, Tensor boundaries, *, bool out_int32=False, bool
    /// right=False, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn bucketize_tensor_out_with(&self, boundaries: &Tensor, out: &Tensor,
        with: options::BucketizeTensorOut) -> Result<Tensor> {
        call!(atg_bucketize_tensor_out[result](self.raw(), boundaries.raw(),
            with.out_int32.unwrap_or(false), with.right.unwrap_or(false), out.raw()))
    }

    /// `aten::bucketize.Scalar(Scalar self, Tensor boundaries, *, bool out_int32=False, bool
    /// right=False) -> Tensor`
    #[inline]
    pub fn bucketize_scalar(self_: impl Into<Scalar>, boundaries: &Tensor) -> Result<Tensor> {
        Self::bucketize_scalar_with(self_, boundaries, Default::default())
    }

    /// `aten::bucketize.Scalar(Scalar self, Tensor boundaries, *, bool out_int32=False, bool
    /// right=False) -> Tensor`
    #[inline]
    pub fn bucketize_scalar_with(self_: impl Into<Scalar>, boundaries: &Tensor,
        with: options::BucketizeScalar) -> Result<Tensor> {
        call!(atg_bucketize_scalar[result](&self_.into().raw(), boundaries.raw(),
            with.out_int32.unwrap_or(false), with.right.unwrap_or(false)))
    }

    /// `aten::searchsorted.Tensor(Tensor sorted_sequence, Tensor self, *, bool out_int32=False,
    /// bool right=False, str? side=None, Tensor? sorter=None) -> Tensor`
    #[inline]
    pub fn searchsorted(&self, self_: &Tensor) -> Result<Tensor> {
        Self::searchsorted_with(self, self_, Default::default())
    }

    /// `aten::searchsorted.Tensor(Tensor sorted_sequence, Tensor self, *, bool out_int32=False,
    /// bool right=False, str? side=None, Tensor? sorter=None) -> Tensor`
    #[inline]
    pub fn searchsorted_with(&self, self_: &Tensor, with: options::Searchsorted) -> Result<Tensor> {
        call!(atg_searchsorted[result](self.raw(), self_.raw(), with.out_int32.unwrap_or(false),
            with.right.unwrap_or(false), maybe_text(with.side)?.raw(), with.sorter.raw()))
    }

    /// `aten::searchsorted.Tensor_out(Tensor sorted_sequence, Tensor self, *, bool out_int32=False,
    /// bool right=False, str? side=None, Tensor? sorter=None, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn searchsorted_tensor_out(&self, self_: &Tensor, out: &Tensor) -> Result<Tensor> {
        Self::searchsorted_tensor_out_with(self, self_, out, Default::default())
    }

    /// `aten::searchsorted.Tensor_out(Tensor sorted_sequence, Tensor self, *, bool out_int32=False,
    /// bool right=False, str? side=None, Tensor? sorter=None, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn searchsorted_tensor_out_with(&self, self_: &Tensor, out: &Tensor,
        with: options::SearchsortedTensorOut) -> Result<Tensor> {
        call!(atg_searchsorted_tensor_out[result](self.raw(), self_.raw(),
            with.out_int32.unwrap_or(false), with.right.unwrap_or(false),
            maybe_text(with.side)?.raw(), with.sorter.raw(), out.raw()))
    }

    /// `aten::searchsorted.Scalar(Tensor sorted_sequence, Scalar self, *, bool out_int32=False,
    /// bool right=False, str? side=None, Tensor? sorter=None) -> Tensor`
    #[inline]
    pub fn searchsorted_scalar(&self, self_: impl Into<Scalar>) -> Result<Tensor> {
        Self::searchsorted_scalar_with(self, self_, Default::default())
    }

    /// `aten::searchsorted.Scalar(Tensor sorted_sequence, Scalar self, *, bool out_int32=False,
    /// bool right=False, str? side=None, Tensor? sorter=None) -> Tensor`
    #[inline]
    pub fn searchsorted_scalar_with(&self, self_: impl Into<Scalar>,
        with: options::SearchsortedScalar) -> Result<Tensor> {
        call!(atg_searchsorted_scalar[result](self.raw(), &self_.into().raw(),
            with.out_int32.unwrap_or(false), with.right.unwrap_or(false),
            maybe_text(with.side)?.raw(), with.sorter.raw()))
    }

    /// `aten::searchsorted.Scalar_out(Tensor sorted_sequence, Scalar self, *, bool out_int32=False,
    /// bool right=False, str? side=None, Tensor? sorter=None, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn searchsorted_scalar_out(&self, self_: impl Into<Scalar>,
        out: &Tensor) -> Result<Tensor> {
        Self::searchsorted_scalar_out_with(self, self_, out, Default::default())
    }

    /// `aten::searchsorted.Scalar_out(Tensor sorted_sequence, Scalar self, *, bool out_int32=False,
    /// bool right=False, str? side=None, Tensor? sorter=None, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn searchsorted_scalar_out_with(&self, self_: impl Into<Scalar>, out: &Tensor,
        with: options::SearchsortedScalarOut) -> Result<Tensor> {
        call!(atg_searchsorted_scalar_out[result](self.raw(), &self_.into().raw(),
            with.out_int32.unwrap_or(false), with.right.unwrap_or(false),
            maybe_text(with.side)?.raw(), with.sorter.raw(), out.raw()))
    }

    /// `aten::mse_loss.out(Tensor self, Tensor target, int reduction=Mean, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn mse_loss_out(&self, target: &Tensor, out: &Tensor) -> Result<Tensor> {
        Self::mse_loss_out_with(self, target, out, Default::default())
    }

    /// `aten::mse_loss.out(Tensor self, Tensor target, int reduction=Mean, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn mse_loss_out_with(&self, target: &Tensor, out: &Tensor,
        with: options::MseLossOut) -> Result<Tensor> {
        call!(atg_mse_loss_out[result](self.raw(), target.raw(), with.reduction.unwrap_or(1),
            out.raw()))
    }

    /// `aten::mse_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor`
    #[inline]
    pub fn mse_loss(&self, target: &Tensor) -> Result<Tensor> {
        Self::mse_loss_with(self, target, Default::default())
    }

    /// `aten::mse_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor`
    #[inline]
    pub fn mse_loss_with(&self, target: &Tensor, with: options::MseLoss) -> Result<Tensor> {
        call!(atg_mse_loss[result](self.raw(), target.raw(), with.reduction.unwrap_or(1)))
    }

    /// `aten::mse_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, int
    /// reduction, *, Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn mse_loss_backward_grad_input(&self, self_: &Tensor, target: &Tensor, reduction: i64,
        grad_input: &Tensor) -> Result<Tensor> {
        call!(atg_mse_loss_backward_grad_input[result](self.raw(), self_.raw(), target.raw(),
            reduction, grad_input.raw()))
    }

    /// `aten::mse_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction) ->
    /// Tensor`
    #[inline]
    pub fn mse_loss_backward(&self, self_: &Tensor, target: &Tensor,
        reduction: i64) -> Result<Tensor> {
        call!(atg_mse_loss_backward[result](self.raw(), self_.raw(), target.raw(), reduction))
    }

    /// `aten::l1_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor`
    #[inline]
    pub fn l1_loss(&self, target: &Tensor) -> Result<Tensor> {
        Self::l1_loss_with(self, target, Default::default())
    }

    /// `aten::l1_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor`
    #[inline]
    pub fn l1_loss_with(&self, target: &Tensor, with: options::L1Loss) -> Result<Tensor> {
        call!(atg_l1_loss[result](self.raw(), target.raw(), with.reduction.unwrap_or(1)))
    }

    /// `aten::multi_margin_loss.out(Tensor self, Tensor target, Scalar p=1, Scalar margin=1,
    /// Tensor? weight=None, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn multi_margin_loss_out(&self, target: &Tensor, out: &Tensor) -> Result<Tensor> {
        Self::multi_margin_loss_out_with(self, target, out, Default::default())
    }

    /// `aten::multi_margin_loss.out(Tensor self, Tensor target, Scalar p=1, Scalar margin=1,
    /// Tensor? weight=None, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn multi_margin_loss_out_with(&self, target: &Tensor, out: &Tensor,
        with: options::MultiMarginLossOut) -> Result<Tensor> {
        call!(atg_multi_margin_loss_out[result](self.raw(), target.raw(),
            pointer(&with.p.map(|x| x.raw())), pointer(&with.margin.map(|x| x.raw())),
            with.weight.raw(), with.reduction.unwrap_or(1), out.raw()))
    }

    /// `aten::multi_margin_loss(Tensor self, Tensor target, Scalar p=1, Scalar margin=1, Tensor?
    /// weight=None, int reduction=Mean) -> Tensor`
    #[inline]
    pub fn multi_margin_loss(&self, target: &Tensor) -> Result<Tensor> {
        Self::multi_margin_loss_with(self, target, Default::default())
    }

    /// `aten::multi_margin_loss(Tensor self, Tensor target, Scalar p=1, Scalar margin=1, Tensor?
    /// weight=None, int reduction=Mean) -> Tensor`
    #[inline]
    pub fn multi_margin_loss_with(&self, target: &Tensor,
        with: options::MultiMarginLoss) -> Result<Tensor> {
        call!(atg_multi_margin_loss[result](self.raw(), target.raw(),
            pointer(&with.p.map(|x| x.raw())), pointer(&with.margin.map(|x| x.raw())),
            with.weight.raw(), with.reduction.unwrap_or(1)))
    }

    /// `aten::multi_margin_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target,
    /// Scalar p, Scalar margin, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) grad_input)
    /// -> Tensor(a!)`
    #[inline]
    pub fn multi_margin_loss_backward_grad_input(&self, self_: &Tensor, target: &Tensor,
        p: impl Into<Scalar>, margin: impl Into<Scalar>, grad_input: &Tensor) -> Result<Tensor> {
        Self::multi_margin_loss_backward_grad_input_with(self, self_, target, p, margin, grad_input,
            Default::default())
    }

    /// `aten::multi_margin_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target,
    /// Scalar p, Scalar margin, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) grad_input)
    /// -> Tensor(a!)`
    #[inline]
    pub fn multi_margin_loss_backward_grad_input_with(&self, self_: &Tensor, target: &Tensor,
        p: impl Into<Scalar>, margin: impl Into<Scalar>, grad_input: &Tensor,
        with: options::MultiMarginLossBackwardGradInput) -> Result<Tensor> {
        call!(atg_multi_margin_loss_backward_grad_input[result](self.raw(), self_.raw(),
            target.raw(), &p.into().raw(), &margin.into().raw(), with.weight.raw(),
            with.reduction.unwrap_or(1), grad_input.raw()))
    }

    /// `aten::multi_margin_loss_backward(Tensor grad_output, Tensor self, Tensor target, Scalar p,
    /// Scalar margin, Tensor? weight=None, int reduction=Mean) -> Tensor`
    #[inline]
    pub fn multi_margin_loss_backward(&self, self_: &Tensor, target: &Tensor, p: impl Into<Scalar>,
        margin: impl Into<Scalar>) -> Result<Tensor> {
        Self::multi_margin_loss_backward_with(self, self_, target, p, margin, Default::default())
    }

    /// `aten::multi_margin_loss_backward(Tensor grad_output, Tensor self, Tensor target, Scalar p,
    /// Scalar margin, Tensor? weight=None, int reduction=Mean) -> Tensor`
    #[inline]
    pub fn multi_margin_loss_backward_with(&self, self_: &Tensor, target: &Tensor,
        p: impl Into<Scalar>, margin: impl Into<Scalar>,
        with: options::MultiMarginLossBackward) -> Result<Tensor> {
        call!(atg_multi_margin_loss_backward[result](self.raw(), self_.raw(), target.raw(),
            &p.into().raw(), &margin.into().raw(), with.weight.raw(), with.reduction.unwrap_or(1)))
    }

    /// `aten::multilabel_margin_loss.out(Tensor self, Tensor target, int reduction=Mean, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn multilabel_margin_loss_out(&self, target: &Tensor, out: &Tensor) -> Result<Tensor> {
        Self::multilabel_margin_loss_out_with(self, target, out, Default::default())
    }

    /// `aten::multilabel_margin_loss.out(Tensor self, Tensor target, int reduction=Mean, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn multilabel_margin_loss_out_with(&self, target: &Tensor, out: &Tensor,
        with: options::MultilabelMarginLossOut) -> Result<Tensor> {
        call!(atg_multilabel_margin_loss_out[result](self.raw(), target.raw(),
            with.reduction.unwrap_or(1), out.raw()))
    }

    /// `aten::multilabel_margin_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor`
    #[inline]
    pub fn multilabel_margin_loss(&self, target: &Tensor) -> Result<Tensor> {
        Self::multilabel_margin_loss_with(self, target, Default::default())
    }

    /// `aten::multilabel_margin_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor`
    #[inline]
    pub fn multilabel_margin_loss_with(&self, target: &Tensor,
        with: options::MultilabelMarginLoss) -> Result<Tensor> {
        call!(atg_multilabel_margin_loss[result](self.raw(), target.raw(),
            with.reduction.unwrap_or(1)))
    }

    /// `aten::multilabel_margin_loss_forward.output(Tensor self, Tensor target, int reduction, *,
    /// Tensor(a!) output, Tensor(b!) is_target) -> (Tensor(a!), Tensor(b!))`
    #[inline]
    pub fn multilabel_margin_loss_forward_output(&self, target: &Tensor, reduction: i64,
        output: &Tensor, is_target: &Tensor) -> Result<(Tensor, Tensor)> {
        call!(atg_multilabel_margin_loss_forward_output[result_0, result_1](self.raw(),
            target.raw(), reduction, output.raw(), is_target.raw()))
    }

    /// `aten::multilabel_margin_loss_forward(Tensor self, Tensor target, int reduction) -> (Tensor
    /// output, Tensor is_target)`
    #[inline]
    pub fn multilabel_margin_loss_forward(&self, target: &Tensor,
        reduction: i64) -> Result<(Tensor, Tensor)> {
        call!(atg_multilabel_margin_loss_forward[result_output, result_is_target](self.raw(),
            target.raw(), reduction))
    }

    /// `aten::multilabel_margin_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor
    /// target, int reduction, Tensor is_target, *, Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn multilabel_margin_loss_backward_grad_input(&self, self_: &Tensor, target: &Tensor,
        reduction: i64, is_target: &Tensor, grad_input: &Tensor) -> Result<Tensor> {
        call!(atg_multilabel_margin_loss_backward_grad_input[result](self.raw(), self_.raw(),
            target.raw(), reduction, is_target.raw(), grad_input.raw()))
    }

    /// `aten::multilabel_margin_loss_backward(Tensor grad_output, Tensor self, Tensor target, int
    /// reduction, Tensor is_target) -> Tensor`
    #[inline]
    pub fn multilabel_margin_loss_backward(&self, self_: &Tensor, target: &Tensor, reduction: i64,
        is_target: &Tensor) -> Result<Tensor> {
        call!(atg_multilabel_margin_loss_backward[result](self.raw(), self_.raw(), target.raw(),
            reduction, is_target.raw()))
    }

    /// `aten::nll_loss.out(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean,
    /// SymInt ignore_index=-100, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn nll_loss_out(&self, target: &Tensor, out: &Tensor) -> Result<Tensor> {
        Self::nll_loss_out_with(self, target, out, Default::default())
    }

    /// `aten::nll_loss.out(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean,
    /// SymInt ignore_index=-100, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn nll_loss_out_with(&self, target: &Tensor, out: &Tensor,
        with: options::NllLossOut) -> Result<Tensor> {
        call!(atg_nll_loss_out[result](self.raw(), target.raw(), with.weight.raw(),
            with.reduction.unwrap_or(1), with.ignore_index.unwrap_or(-100), out.raw()))
    }

    /// `aten::nll_loss_nd(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean,
    /// SymInt ignore_index=-100) -> Tensor`
    #[inline]
    pub fn nll_loss_nd(&self, target: &Tensor) -> Result<Tensor> {
        Self::nll_loss_nd_with(self, target, Default::default())
    }

    /// `aten::nll_loss_nd(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean,
    /// SymInt ignore_index=-100) -> Tensor`
    #[inline]
    pub fn nll_loss_nd_with(&self, target: &Tensor, with: options::NllLossNd) -> Result<Tensor> {
        call!(atg_nll_loss_nd[result](self.raw(), target.raw(), with.weight.raw(),
            with.reduction.unwrap_or(1), with.ignore_index.unwrap_or(-100)))
    }

    /// `aten::nll_loss(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt
    /// ignore_index=-100) -> Tensor`
    #[inline]
    pub fn nll_loss(&self, target: &Tensor) -> Result<Tensor> {
        Self::nll_loss_with(self, target, Default::default())
    }

    /// `aten::nll_loss(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt
    /// ignore_index=-100) -> Tensor`
    #[inline]
    pub fn nll_loss_with(&self, target: &Tensor, with: options::NllLoss) -> Result<Tensor> {
        call!(atg_nll_loss[result](self.raw(), target.raw(), with.weight.raw(),
            with.reduction.unwrap_or(1), with.ignore_index.unwrap_or(-100)))
    }

    /// `aten::nll_loss_forward.output(Tensor self, Tensor target, Tensor? weight, int reduction,
    /// SymInt ignore_index, *, Tensor(a!) output, Tensor(b!) total_weight) -> (Tensor(a!),
    /// Tensor(b!))`
    #[inline]
    pub fn nll_loss_forward_output(&self, target: &Tensor, weight: Option<&Tensor>, reduction: i64,
        ignore_index: i64, output: &Tensor, total_weight: &Tensor) -> Result<(Tensor, Tensor)> {
        call!(atg_nll_loss_forward_output[result_0, result_1](self.raw(), target.raw(),
            weight.raw(), reduction, ignore_index, output.raw(), total_weight.raw()))
    }

    /// `aten::nll_loss_forward(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt
    /// ignore_index) -> (Tensor output, Tensor total_weight)`
    #[inline]
    pub fn nll_loss_forward(&self, target: &Tensor, weight: Option<&Tensor>, reduction: i64,
        ignore_index: i64) -> Result<(Tensor, Tensor)> {
        call!(atg_nll_loss_forward[result_output, result_total_weight](self.raw(), target.raw(),
            weight.raw(), reduction, ignore_index))
    }

    /// `aten::nll_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, Tensor?
    /// weight, int reduction, SymInt ignore_index, Tensor total_weight, *, Tensor(a!) grad_input)
    /// -> Tensor(a!)`
    #[inline]
    pub fn nll_loss_backward_grad_input(&self, self_: &Tensor, target: &Tensor,
        weight: Option<&Tensor>, reduction: i64, ignore_index: i64, total_weight: &Tensor,
        grad_input: &Tensor) -> Result<Tensor> {
        call!(atg_nll_loss_backward_grad_input[result](self.raw(), self_.raw(), target.raw(),
            weight.raw(), reduction, ignore_index, total_weight.raw(), grad_input.raw()))
    }

    /// `aten::nll_loss_backward(Tensor grad_output, Tensor self, Tensor target, Tensor? weight, int
    /// reduction, SymInt ignore_index, Tensor total_weight) -> Tensor`
    #[inline]
    pub fn nll_loss_backward(&self, self_: &Tensor, target: &Tensor, weight: Option<&Tensor>,
        reduction: i64, ignore_index: i64, total_weight: &Tensor) -> Result<Tensor> {
        call!(atg_nll_loss_backward[result](self.raw(), self_.raw(), target.raw(), weight.raw(),
            reduction, ignore_index, total_weight.raw()))
    }

    /// `aten::nll_loss2d.out(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean,
    /// SymInt ignore_index=-100, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn nll_loss2d_out(&self, target: &Tensor, out: &Tensor) -> Result<Tensor> {
        Self::nll_loss2d_out_with(self, target, out, Default::default())
    }

    /// `aten::nll_loss2d.out(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean,
    /// SymInt ignore_index=-100, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn nll_loss2d_out_with(&self, target: &Tensor, out: &Tensor,
        with: options::NllLoss2dOut) -> Result<Tensor> {
        call!(atg_nll_loss2d_out[result](self.raw(), target.raw(), with.weight.raw(),
            with.reduction.unwrap_or(1), with.ignore_index.unwrap_or(-100), out.raw()))
    }

    /// `aten::nll_loss2d(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean,
    /// SymInt ignore_index=-100) -> Tensor`
    #[inline]
    pub fn nll_loss2d(&self, target: &Tensor) -> Result<Tensor> {
        Self::nll_loss2d_with(self, target, Default::default())
    }

    /// `aten::nll_loss2d(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean,
    /// SymInt ignore_index=-100) -> Tensor`
    #[inline]
    pub fn nll_loss2d_with(&self, target: &Tensor, with: options::NllLoss2d) -> Result<Tensor> {
        call!(atg_nll_loss2d[result](self.raw(), target.raw(), with.weight.raw(),
            with.reduction.unwrap_or(1), with.ignore_index.unwrap_or(-100)))
    }

    /// `aten::nll_loss2d_forward.output(Tensor self, Tensor target, Tensor? weight, int reduction,
    /// SymInt ignore_index, *, Tensor(a!) output, Tensor(b!) total_weight) -> (Tensor(a!),
    /// Tensor(b!))`
    #[inline]
    pub fn nll_loss2d_forward_output(&self, target: &Tensor, weight: Option<&Tensor>,
        reduction: i64, ignore_index: i64, output: &Tensor,
        total_weight: &Tensor) -> Result<(Tensor, Tensor)> {
        call!(atg_nll_loss2d_forward_output[result_0, result_1](self.raw(), target.raw(),
            weight.raw(), reduction, ignore_index, output.raw(), total_weight.raw()))
    }

    /// `aten::nll_loss2d_forward(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt
    /// ignore_index) -> (Tensor output, Tensor total_weight)`
    #[inline]
    pub fn nll_loss2d_forward(&self, target: &Tensor, weight: Option<&Tensor>, reduction: i64,
        ignore_index: i64) -> Result<(Tensor, Tensor)> {
        call!(atg_nll_loss2d_forward[result_output, result_total_weight](self.raw(), target.raw(),
            weight.raw(), reduction, ignore_index))
    }

    /// `aten::nll_loss2d_backward.grad_input(Tensor grad_output, Tensor self, Tensor target,
    /// Tensor? weight, int reduction, SymInt ignore_index, Tensor total_weight, *, Tensor(a!)
    /// grad_input) -> Tensor(a!)`
    #[inline]
    pub fn nll_loss2d_backward_grad_input(&self, self_: &Tensor, target: &Tensor,
        weight: Option<&Tensor>, reduction: i64, ignore_index: i64, total_weight: &Tensor,
        grad_input: &Tensor) -> Result<Tensor> {
        call!(atg_nll_loss2d_backward_grad_input[result](self.raw(), self_.raw(), target.raw(),
            weight.raw(), reduction, ignore_index, total_weight.raw(), grad_input.raw()))
    }

    /// `aten::nll_loss2d_backward(Tensor grad_output, Tensor self, Tensor target, Tensor? weight,
    /// int reduction, SymInt ignore_index, Tensor total_weight) -> Tensor`
    #[inline]
    pub fn nll_loss2d_backward(&self, self_: &Tensor, target: &Tensor, weight: Option<&Tensor>,
        reduction: i64, ignore_index: i64, total_weight: &Tensor) -> Result<Tensor> {
        call!(atg_nll_loss2d_backward[result](self.raw(), self_.raw(), target.raw(), weight.raw(),
            reduction, ignore_index, total_weight.raw()))
    }

    /// `aten::smooth_l1_loss.out(Tensor self, Tensor target, int reduction=Mean, float beta=1.0, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn smooth_l1_loss_out(&self, target: &Tensor, out: &Tensor) -> Result<Tensor> {
        Self::smooth_l1_loss_out_with(self, target, out, Default::default())
    }

    /// `aten::smooth_l1_loss.out(Tensor self, Tensor target, int reduction=Mean, float beta=1.0, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn smooth_l1_loss_out_with(&self, target: &Tensor, out: &Tensor,
        with: options::SmoothL1LossOut) -> Result<Tensor> {
        call!(atg_smooth_l1_loss_out[result](self.raw(), target.raw(), with.reduction.unwrap_or(1),
            with.beta.unwrap_or(1.0), out.raw()))
    }

    /// `aten::smooth_l1_loss(Tensor self, Tensor target, int reduction=Mean, float beta=1.0) ->
    /// Tensor`
    #[inline]
    pub fn smooth_l1_loss(&self, target: &Tensor) -> Result<Tensor> {
        Self::smooth_l1_loss_with(self, target, Default::default())
    }

    /// `aten::smooth_l1_loss(Tensor self, Tensor target, int reduction=Mean, float beta=1.0) ->
    /// Tensor`
    #[inline]
    pub fn smooth_l1_loss_with(&self, target: &Tensor,
        with: options::SmoothL1Loss) -> Result<Tensor> {
        call!(atg_smooth_l1_loss[result](self.raw(), target.raw(), with.reduction.unwrap_or(1),
            with.beta.unwrap_or(1.0)))
    }

    /// `aten::smooth_l1_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target,
    /// int reduction, float beta, *, Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn smooth_l1_loss_backward_grad_input(&self, self_: &Tensor, target: &Tensor,
        reduction: i64, beta: f64, grad_input: &Tensor) -> Result<Tensor> {
        call!(atg_smooth_l1_loss_backward_grad_input[result](self.raw(), self_.raw(), target.raw(),
            reduction, beta, grad_input.raw()))
    }

    /// `aten::smooth_l1_loss_backward(Tensor grad_output, Tensor self, Tensor target, int
    /// reduction, float beta) -> Tensor`
    #[inline]
    pub fn smooth_l1_loss_backward(&self, self_: &Tensor, target: &Tensor, reduction: i64,
        beta: f64) -> Result<Tensor> {
        call!(atg_smooth_l1_loss_backward[result](self.raw(), self_.raw(), target.raw(), reduction,
            beta))
    }

    /// `aten::huber_loss.out(Tensor self, Tensor target, int reduction=Mean, float delta=1.0, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn huber_loss_out(&self, target: &Tensor, out: &Tensor) -> Result<Tensor> {
        Self::huber_loss_out_with(self, target, out, Default::default())
    }

    /// `aten::huber_loss.out(Tensor self, Tensor target, int reduction=Mean, float delta=1.0, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn huber_loss_out_with(&self, target: &Tensor, out: &Tensor,
        with: options::HuberLossOut) -> Result<Tensor> {
        call!(atg_huber_loss_out[result](self.raw(), target.raw(), with.reduction.unwrap_or(1),
            with.delta.unwrap_or(1.0), out.raw()))
    }

    /// `aten::huber_loss(Tensor self, Tensor target, int reduction=Mean, float delta=1.0) ->
    /// Tensor`
    #[inline]
    pub fn huber_loss(&self, target: &Tensor) -> Result<Tensor> {
        Self::huber_loss_with(self, target, Default::default())
    }

    /// `aten::huber_loss(Tensor self, Tensor target, int reduction=Mean, float delta=1.0) ->
    /// Tensor`
    #[inline]
    pub fn huber_loss_with(&self, target: &Tensor, with: options::HuberLoss) -> Result<Tensor> {
        call!(atg_huber_loss[result](self.raw(), target.raw(), with.reduction.unwrap_or(1),
            with.delta.unwrap_or(1.0)))
    }

    /// `aten::huber_loss_backward.out(Tensor grad_output, Tensor self, Tensor target, int
    /// reduction, float delta, *, Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn huber_loss_backward_out(&self, self_: &Tensor, target: &Tensor, reduction: i64,
        delta: f64, grad_input: &Tensor) -> Result<Tensor> {
        call!(atg_huber_loss_backward_out[result](self.raw(), self_.raw(), target.raw(), reduction,
            delta, grad_input.raw()))
    }

    /// `aten::huber_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction,
    /// float delta) -> Tensor`
    #[inline]
    pub fn huber_loss_backward(&self, self_: &Tensor, target: &Tensor, reduction: i64,
        delta: f64) -> Result<Tensor> {
        call!(atg_huber_loss_backward[result](self.raw(), self_.raw(), target.raw(), reduction,
            delta))
    }

    /// `aten::soft_margin_loss.out(Tensor self, Tensor target, int reduction=Mean, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    #[inline]
    pub fn soft_margin_loss_out(&self, target: &Tensor, out: &Tensor) -> Result<Tensor> {
        Self::soft_margin_loss_out_with(self, target, out, Default::default())
    }

    /// `aten::soft_margin_loss.out(Tensor self, Tensor target, int reduction=Mean, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    #[inline]
    pub fn soft_margin_loss_out_with(&self, target: &Tensor, out: &Tensor,
        with: options::SoftMarginLossOut) -> Result<Tensor> {
        call!(atg_soft_margin_loss_out[result](self.raw(), target.raw(),
            with.reduction.unwrap_or(1), out.raw()))
    }

    /// `aten::soft_margin_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor`
    #[inline]
    pub fn soft_margin_loss(&self, target: &Tensor) -> Result<Tensor> {
        Self::soft_margin_loss_with(self, target, Default::default())
    }

    /// `aten::soft_margin_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor`
    #[inline]
    pub fn soft_margin_loss_with(&self, target: &Tensor,
        with: options::SoftMarginLoss) -> Result<Tensor> {
        call!(atg_soft_margin_loss[result](self.raw(), target.raw(), with.reduction.unwrap_or(1)))
    }

    /// `aten::soft_margin_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target,
    /// int reduction, *, Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn soft_margin_loss_backward_grad_input(&self, self_: &Tensor, target: &Tensor,
        reduction: i64, grad_input: &Tensor) -> Result<Tensor> {
        call!(atg_soft_margin_loss_backward_grad_input[result](self.raw(), self_.raw(),
            target.raw(), reduction, grad_input.raw()))
    }

    /// `aten::soft_margin_loss_backward(Tensor grad_output, Tensor self, Tensor target, int
    /// reduction) -> Tensor`
    #[inline]
    pub fn soft_margin_loss_backward(&self, self_: &Tensor, target: &Tensor,
        reduction: i64) -> Result<Tensor> {
        call!(atg_soft_margin_loss_backward[result](self.raw(), self_.raw(), target.raw(),
            reduction))
    }

    /// `aten::elu.out(Tensor self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn elu_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::elu_out_with(self, out, Default::default())
    }

    /// `aten::elu.out(Tensor self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn elu_out_with(&self, out: &Tensor, with: options::EluOut) -> Result<Tensor> {
        call!(atg_elu_out[result](self.raw(), pointer(&with.alpha.map(|x| x.raw())),
            pointer(&with.scale.map(|x| x.raw())), pointer(&with.input_scale.map(|x| x.raw())),
            out.raw()))
    }

    /// `aten::elu(Tensor self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1) -> Tensor`
    #[inline]
    pub fn elu(&self) -> Result<Tensor> {
        Self::elu_with(self, Default::default())
    }

    /// `aten::elu(Tensor self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1) -> Tensor`
    #[inline]
    pub fn elu_with(&self, with: options::Elu) -> Result<Tensor> {
        call!(atg_elu[result](self.raw(), pointer(&with.alpha.map(|x| x.raw())),
            pointer(&with.scale.map(|x| x.raw())), pointer(&with.input_scale.map(|x| x.raw()))))
    }

    /// `aten::elu_backward.grad_input(Tensor grad_output, Scalar alpha, Scalar scale, Scalar
    /// input_scale, bool is_result, Tensor self_or_result, *, Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn elu_backward_grad_input(&self, alpha: impl Into<Scalar>, scale: impl Into<Scalar>,
        input_scale: impl Into<Scalar>, is_result: bool, self_or_result: &Tensor,
        grad_input: &Tensor) -> Result<Tensor> {
        call!(atg_elu_backward_grad_input[result](self.raw(), &alpha.into().raw(),
            &scale.into().raw(), &input_scale.into().raw(), is_result, self_or_result.raw(),
            grad_input.raw()))
    }

    /// `aten::elu_backward(Tensor grad_output, Scalar alpha, Scalar scale, Scalar input_scale, bool
    /// is_result, Tensor self_or_result) -> Tensor`
    #[inline]
    pub fn elu_backward(&self, alpha: impl Into<Scalar>, scale: impl Into<Scalar>,
        input_scale: impl Into<Scalar>, is_result: bool,
        self_or_result: &Tensor) -> Result<Tensor> {
        call!(atg_elu_backward[result](self.raw(), &alpha.into().raw(), &scale.into().raw(),
            &input_scale.into().raw(), is_result, self_or_result.raw()))
    }

    /// `aten::elu_(Tensor(a!) self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1) ->
    /// Tensor(a!)`
    #[inline]
    pub fn elu_(&self) -> Result<Tensor> {
        Self::elu_with_(self, Default::default())
    }

    /// `aten::elu_(Tensor(a!) self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1) ->
    /// Tensor(a!)`
    #[inline]
    pub fn elu_with_(&self, with: options::EluInPlace) -> Result<Tensor> {
        call!(atg_elu_[result](self.raw(), pointer(&with.alpha.map(|x| x.raw())),
            pointer(&with.scale.map(|x| x.raw())), pointer(&with.input_scale.map(|x| x.raw()))))
    }

    /// `aten::glu.out(Tensor self, int dim=-1, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn glu_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::glu_out_with(self, out, Default::default())
    }

    /// `aten::glu.out(Tensor self, int dim=-1, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn glu_out_with(&self, out: &Tensor, with: options::GluOut) -> Result<Tensor> {
        call!(atg_glu_out[result](self.raw(), with.dim.unwrap_or(-1), out.raw()))
    }

    /// `aten::glu(Tensor self, int dim=-1) -> Tensor`
    #[inline]
    pub fn glu(&self) -> Result<Tensor> {
        Self::glu_with(self, Default::default())
    }

    /// `aten::glu(Tensor self, int dim=-1) -> Tensor`
    #[inline]
    pub fn glu_with(&self, with: options::Glu) -> Result<Tensor> {
        call!(atg_glu[result](self.raw(), with.dim.unwrap_or(-1)))
    }

    /// `aten::glu_backward.grad_input(Tensor grad_output, Tensor self, int dim, *, Tensor(a!)
    /// grad_input) -> Tensor(a!)`
    #[inline]
    pub fn glu_backward_grad_input(&self, self_: &Tensor, dim: i64,
        grad_input: &Tensor) -> Result<Tensor> {
        call!(atg_glu_backward_grad_input[result](self.raw(), self_.raw(), dim, grad_input.raw()))
    }

    /// `aten::glu_backward(Tensor grad_output, Tensor self, int dim) -> Tensor`
    #[inline]
    pub fn glu_backward(&self, self_: &Tensor, dim: i64) -> Result<Tensor> {
        call!(atg_glu_backward[result](self.raw(), self_.raw(), dim))
    }

    /// `aten::glu_jvp(Tensor glu, Tensor x, Tensor dx, int dim) -> Tensor`
    #[inline]
    pub fn glu_jvp(&self, x: &Tensor, dx: &Tensor, dim: i64) -> Result<Tensor> {
        call!(atg_glu_jvp[result](self.raw(), x.raw(), dx.raw(), dim))
    }

    /// `aten::glu_backward_jvp(Tensor grad_x, Tensor grad_glu, Tensor x, Tensor dgrad_glu, Tensor
    /// dx, int dim) -> Tensor`
    #[inline]
    pub fn glu_backward_jvp(&self, grad_glu: &Tensor, x: &Tensor, dgrad_glu: &Tensor, dx: &Tensor,
        dim: i64) -> Result<Tensor> {
        call!(atg_glu_backward_jvp[result](self.raw(), grad_glu.raw(), x.raw(), dgrad_glu.raw(),
            dx.raw(), dim))
    }

    /// `aten::hardsigmoid.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn hardsigmoid_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_hardsigmoid_out[result](self.raw(), out.raw()))
    }

    /// `aten::hardsigmoid(Tensor self) -> Tensor`
    #[inline]
    pub fn hardsigmoid(&self) -> Result<Tensor> {
        call!(atg_hardsigmoid[result](self.raw()))
    }

    /// `aten::hardsigmoid_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn hardsigmoid_(&self) -> Result<Tensor> {
        call!(atg_hardsigmoid_[result](self.raw()))
    }

    /// `aten::hardsigmoid_backward.grad_input(Tensor grad_output, Tensor self, *, Tensor(a!)
    /// grad_input) -> Tensor(a!)`
    #[inline]
    pub fn hardsigmoid_backward_grad_input(&self, self_: &Tensor,
        grad_input: &Tensor) -> Result<Tensor> {
        call!(atg_hardsigmoid_backward_grad_input[result](self.raw(), self_.raw(),
            grad_input.raw()))
    }

    /// `aten::hardsigmoid_backward(Tensor grad_output, Tensor self) -> Tensor`
    #[inline]
    pub fn hardsigmoid_backward(&self, self_: &Tensor) -> Result<Tensor> {
        call!(atg_hardsigmoid_backward[result](self.raw(), self_.raw()))
    }

    /// `aten::hardtanh.out(Tensor self, Scalar min_val=-1, Scalar max_val=1, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn hardtanh_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::hardtanh_out_with(self, out, Default::default())
    }

    /// `aten::hardtanh.out(Tensor self, Scalar min_val=-1, Scalar max_val=1, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn hardtanh_out_with(&self, out: &Tensor, with: options::HardtanhOut) -> Result<Tensor> {
        call!(atg_hardtanh_out[result](self.raw(), pointer(&with.min_val.map(|x| x.raw())),
            pointer(&with.max_val.map(|x| x.raw())), out.raw()))
    }

    /// `aten::hardtanh(Tensor self, Scalar min_val=-1, Scalar max_val=1) -> Tensor`
    #[inline]
    pub fn hardtanh(&self) -> Result<Tensor> {
        Self::hardtanh_with(self, Default::default())
    }

    /// `aten::hardtanh(Tensor self, Scalar min_val=-1, Scalar max_val=1) -> Tensor`
    #[inline]
    pub fn hardtanh_with(&self, with: options::Hardtanh) -> Result<Tensor> {
        call!(atg_hardtanh[result](self.raw(), pointer(&with.min_val.map(|x| x.raw())),
            pointer(&with.max_val.map(|x| x.raw()))))
    }

    /// `aten::hardtanh_backward.grad_input(Tensor grad_output, Tensor self, Scalar min_val, Scalar
    /// max_val, *, Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn hardtanh_backward_grad_input(&self, self_: &Tensor, min_val: impl Into<Scalar>,
        max_val: impl Into<Scalar>, grad_input: &Tensor) -> Result<Tensor> {
        call!(atg_hardtanh_backward_grad_input[result](self.raw(), self_.raw(),
            &min_val.into().raw(), &max_val.into().raw(), grad_input.raw()))
    }

    /// `aten::hardtanh_backward(Tensor grad_output, Tensor self, Scalar min_val, Scalar max_val) ->
    /// Tensor`
    #[inline]
    pub fn hardtanh_backward(&self, self_: &Tensor, min_val: impl Into<Scalar>,
        max_val: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_hardtanh_backward[result](self.raw(), self_.raw(), &min_val.into().raw(),
            &max_val.into().raw()))
    }

    /// `aten::hardtanh_(Tensor(a!) self, Scalar min_val=-1, Scalar max_val=1) -> Tensor(a!)`
    #[inline]
    pub fn hardtanh_(&self) -> Result<Tensor> {
        Self::hardtanh_with_(self, Default::default())
    }

    /// `aten::hardtanh_(Tensor(a!) self, Scalar min_val=-1, Scalar max_val=1) -> Tensor(a!)`
    #[inline]
    pub fn hardtanh_with_(&self, with: options::HardtanhInPlace) -> Result<Tensor> {
        call!(atg_hardtanh_[result](self.raw(), pointer(&with.min_val.map(|x| x.raw())),
            pointer(&with.max_val.map(|x| x.raw()))))
    }

    /// `aten::hardswish.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn hardswish_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_hardswish_out[result](self.raw(), out.raw()))
    }

    /// `aten::hardswish(Tensor self) -> Tensor`
    #[inline]
    pub fn hardswish(&self) -> Result<Tensor> {
        call!(atg_hardswish[result](self.raw()))
    }

    /// `aten::hardswish_(Tensor(a!) self) -> Tensor(a!)`
    #[inline]
    pub fn hardswish_(&self) -> Result<Tensor> {
        call!(atg_hardswish_[result](self.raw()))
    }

    /// `aten::hardswish_backward(Tensor grad_output, Tensor self) -> Tensor`
    #[inline]
    pub fn hardswish_backward(&self, self_: &Tensor) -> Result<Tensor> {
        call!(atg_hardswish_backward[result](self.raw(), self_.raw()))
    }

    /// `aten::leaky_relu.out(Tensor self, Scalar negative_slope=0.01, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn leaky_relu_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::leaky_relu_out_with(self, out, Default::default())
    }

    /// `aten::leaky_relu.out(Tensor self, Scalar negative_slope=0.01, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn leaky_relu_out_with(&self, out: &Tensor, with: options::LeakyReluOut) -> Result<Tensor> {
        call!(atg_leaky_relu_out[result](self.raw(), pointer(&with.negative_slope.map(|x| x.raw())),
            out.raw()))
    }

    /// `aten::leaky_relu(Tensor self, Scalar negative_slope=0.01) -> Tensor`
    #[inline]
    pub fn leaky_relu(&self) -> Result<Tensor> {
        Self::leaky_relu_with(self, Default::default())
    }

    /// `aten::leaky_relu(Tensor self, Scalar negative_slope=0.01) -> Tensor`
    #[inline]
    pub fn leaky_relu_with(&self, with: options::LeakyRelu) -> Result<Tensor> {
        call!(atg_leaky_relu[result](self.raw(), pointer(&with.negative_slope.map(|x| x.raw()))))
    }

    /// `aten::leaky_relu_backward.grad_input(Tensor grad_output, Tensor self, Scalar
    /// negative_slope, bool self_is_result, *, Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn leaky_relu_backward_grad_input(&self, self_: &Tensor, negative_slope: impl Into<Scalar>,
        self_is_result: bool, grad_input: &Tensor) -> Result<Tensor> {
        call!(atg_leaky_relu_backward_grad_input[result](self.raw(), self_.raw(),
            &negative_slope.into().raw(), self_is_result, grad_input.raw()))
    }

    /// `aten::leaky_relu_backward(Tensor grad_output, Tensor self, Scalar negative_slope, bool
    /// self_is_result) -> Tensor`
    #[inline]
    pub fn leaky_relu_backward(&self, self_: &Tensor, negative_slope: impl Into<Scalar>,
        self_is_result: bool) -> Result<Tensor> {
        call!(atg_leaky_relu_backward[result](self.raw(), self_.raw(), &negative_slope.into().raw(),
            self_is_result))
    }

    /// `aten::leaky_relu_(Tensor(a!) self, Scalar negative_slope=0.01) -> Tensor(a!)`
    #[inline]
    pub fn leaky_relu_(&self) -> Result<Tensor> {
        Self::leaky_relu_with_(self, Default::default())
    }

    /// `aten::leaky_relu_(Tensor(a!) self, Scalar negative_slope=0.01) -> Tensor(a!)`
    #[inline]
    pub fn leaky_relu_with_(&self, with: options::LeakyReluInPlace) -> Result<Tensor> {
        call!(atg_leaky_relu_[result](self.raw(), pointer(&with.negative_slope.map(|x| x.raw()))))
    }

    /// `aten::log_sigmoid.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn log_sigmoid_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_log_sigmoid_out[result](self.raw(), out.raw()))
    }

    /// `aten::log_sigmoid(Tensor self) -> Tensor`
    #[inline]
    pub fn log_sigmoid(&self) -> Result<Tensor> {
        call!(atg_log_sigmoid[result](self.raw()))
    }

    /// `aten::log_sigmoid_forward.output(Tensor self, *, Tensor(a!) output, Tensor(b!) buffer) ->
    /// (Tensor(a!), Tensor(b!))`
    #[inline]
    pub fn log_sigmoid_forward_output(&self, output: &Tensor,
        buffer: &Tensor) -> Result<(Tensor, Tensor)> {
        call!(atg_log_sigmoid_forward_output[result_0, result_1](self.raw(), output.raw(),
            buffer.raw()))
    }

    /// `aten::log_sigmoid_forward(Tensor self) -> (Tensor output, Tensor buffer)`
    #[inline]
    pub fn log_sigmoid_forward(&self) -> Result<(Tensor, Tensor)> {
        call!(atg_log_sigmoid_forward[result_output, result_buffer](self.raw()))
    }

    /// `aten::log_sigmoid_backward.grad_input(Tensor grad_output, Tensor self, Tensor buffer, *,
    /// Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn log_sigmoid_backward_grad_input(&self, self_: &Tensor, buffer: &Tensor,
        grad_input: &Tensor) -> Result<Tensor> {
        call!(atg_log_sigmoid_backward_grad_input[result](self.raw(), self_.raw(), buffer.raw(),
            grad_input.raw()))
    }

    /// `aten::log_sigmoid_backward(Tensor grad_output, Tensor self, Tensor buffer) -> Tensor`
    #[inline]
    pub fn log_sigmoid_backward(&self, self_: &Tensor, buffer: &Tensor) -> Result<Tensor> {
        call!(atg_log_sigmoid_backward[result](self.raw(), self_.raw(), buffer.raw()))
    }

    /// `aten::rrelu_with_noise.out(Tensor self, Tensor(b!) noise, Scalar lower=0.125, Scalar
    /// upper=0.3333333333333333, bool training=False, Generator? generator=None, *, Tensor(a!) out)
    /// -> Tensor(a!)`
    #[inline]
    pub fn rrelu_with_noise_out(&self, noise: &Tensor, out: &Tensor) -> Result<Tensor> {
        Self::rrelu_with_noise_out_with(self, noise, out, Default::default())
    }

    /// `aten::rrelu_with_noise.out(Tensor self, Tensor(b!) noise, Scalar lower=0.125, Scalar
    /// upper=0.3333333333333333, bool training=False, Generator? generator=None, *, Tensor(a!) out)
    /// -> Tensor(a!)`
    #[inline]
    pub fn rrelu_with_noise_out_with(&self, noise: &Tensor, out: &Tensor,
        with: options::RreluWithNoiseOut) -> Result<Tensor> {
        call!(atg_rrelu_with_noise_out[result](self.raw(), noise.raw(),
            pointer(&with.lower.map(|x| x.raw())), pointer(&with.upper.map(|x| x.raw())),
            with.training.unwrap_or(false), with.generator.raw(), out.raw()))
    }

    /// `aten::rrelu_with_noise(Tensor self, Tensor(b!) noise, Scalar lower=0.125, Scalar
    /// upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor`
    #[inline]
    pub fn rrelu_with_noise(&self, noise: &Tensor) -> Result<Tensor> {
        Self::rrelu_with_noise_with(self, noise, Default::default())
    }

    /// `aten::rrelu_with_noise(Tensor self, Tensor(b!) noise, Scalar lower=0.125, Scalar
    /// upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor`
    #[inline]
    pub fn rrelu_with_noise_with(&self, noise: &Tensor,
        with: options::RreluWithNoise) -> Result<Tensor> {
        call!(atg_rrelu_with_noise[result](self.raw(), noise.raw(),
            pointer(&with.lower.map(|x| x.raw())), pointer(&with.upper.map(|x| x.raw())),
            with.training.unwrap_or(false), with.generator.raw()))
    }

    /// `aten::rrelu_with_noise_backward(Tensor grad_output, Tensor self, Tensor noise, Scalar
    /// lower, Scalar upper, bool training, bool self_is_result) -> Tensor`
    #[inline]
    pub fn rrelu_with_noise_backward(&self, self_: &Tensor, noise: &Tensor,
        lower: impl Into<Scalar>, upper: impl Into<Scalar>, training: bool,
        self_is_result: bool) -> Result<Tensor> {
        call!(atg_rrelu_with_noise_backward[result](self.raw(), self_.raw(), noise.raw(),
            &lower.into().raw(), &upper.into().raw(), training, self_is_result))
    }

    /// `aten::rrelu_with_noise_(Tensor(a!) self, Tensor(b!) noise, Scalar lower=0.125, Scalar
    /// upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor(a!)`
    #[inline]
    pub fn rrelu_with_noise_(&self, noise: &Tensor) -> Result<Tensor> {
        Self::rrelu_with_noise_with_(self, noise, Default::default())
    }

    /// `aten::rrelu_with_noise_(Tensor(a!) self, Tensor(b!) noise, Scalar lower=0.125, Scalar
    /// upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor(a!)`
    #[inline]
    pub fn rrelu_with_noise_with_(&self, noise: &Tensor,
        with: options::RreluWithNoiseInPlace) -> Result<Tensor> {
        call!(atg_rrelu_with_noise_[result](self.raw(), noise.raw(),
            pointer(&with.lower.map(|x| x.raw())), pointer(&with.upper.map(|x| x.raw())),
            with.training.unwrap_or(false), with.generator.raw()))
    }

    /// `aten::softplus.out(Tensor self, Scalar beta=1, Scalar threshold=20, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn softplus_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::softplus_out_with(self, out, Default::default())
    }

    /// `aten::softplus.out(Tensor self, Scalar beta=1, Scalar threshold=20, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn softplus_out_with(&self, out: &Tensor, with: options::SoftplusOut) -> Result<Tensor> {
        call!(atg_softplus_out[result](self.raw(), pointer(&with.beta.map(|x| x.raw())),
            pointer(&with.threshold.map(|x| x.raw())), out.raw()))
    }

    /// `aten::softplus(Tensor self, Scalar beta=1, Scalar threshold=20) -> Tensor`
    #[inline]
    pub fn softplus(&self) -> Result<Tensor> {
        Self::softplus_with(self, Default::default())
    }

    /// `aten::softplus(Tensor self, Scalar beta=1, Scalar threshold=20) -> Tensor`
    #[inline]
    pub fn softplus_with(&self, with: options::Softplus) -> Result<Tensor> {
        call!(atg_softplus[result](self.raw(), pointer(&with.beta.map(|x| x.raw())),
            pointer(&with.threshold.map(|x| x.raw()))))
    }

    /// `aten::softplus_backward.grad_input(Tensor grad_output, Tensor self, Scalar beta, Scalar
    /// threshold, *, Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn softplus_backward_grad_input(&self, self_: &Tensor, beta: impl Into<Scalar>,
        threshold: impl Into<Scalar>, grad_input: &Tensor) -> Result<Tensor> {
        call!(atg_softplus_backward_grad_input[result](self.raw(), self_.raw(), &beta.into().raw(),
            &threshold.into().raw(), grad_input.raw()))
    }

    /// `aten::softplus_backward(Tensor grad_output, Tensor self, Scalar beta, Scalar threshold) ->
    /// Tensor`
    #[inline]
    pub fn softplus_backward(&self, self_: &Tensor, beta: impl Into<Scalar>,
        threshold: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_softplus_backward[result](self.raw(), self_.raw(), &beta.into().raw(),
            &threshold.into().raw()))
    }

    /// `aten::softshrink.out(Tensor self, Scalar lambd=0.5, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn softshrink_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::softshrink_out_with(self, out, Default::default())
    }

    /// `aten::softshrink.out(Tensor self, Scalar lambd=0.5, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn softshrink_out_with(&self, out: &Tensor,
        with: options::SoftshrinkOut) -> Result<Tensor> {
        call!(atg_softshrink_out[result](self.raw(), pointer(&with.lambd.map(|x| x.raw())),
            out.raw()))
    }

    /// `aten::softshrink(Tensor self, Scalar lambd=0.5) -> Tensor`
    #[inline]
    pub fn softshrink(&self) -> Result<Tensor> {
        Self::softshrink_with(self, Default::default())
    }

    /// `aten::softshrink(Tensor self, Scalar lambd=0.5) -> Tensor`
    #[inline]
    pub fn softshrink_with(&self, with: options::Softshrink) -> Result<Tensor> {
        call!(atg_softshrink[result](self.raw(), pointer(&with.lambd.map(|x| x.raw()))))
    }

    /// `aten::softshrink_backward.grad_input(Tensor grad_output, Tensor self, Scalar lambd, *,
    /// Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn softshrink_backward_grad_input(&self, self_: &Tensor, lambd: impl Into<Scalar>,
        grad_input: &Tensor) -> Result<Tensor> {
        call!(atg_softshrink_backward_grad_input[result](self.raw(), self_.raw(),
            &lambd.into().raw(), grad_input.raw()))
    }

    /// `aten::softshrink_backward(Tensor grad_output, Tensor self, Scalar lambd) -> Tensor`
    #[inline]
    pub fn softshrink_backward(&self, self_: &Tensor, lambd: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_softshrink_backward[result](self.raw(), self_.raw(), &lambd.into().raw()))
    }

    /// `aten::adaptive_avg_pool2d.out(Tensor self, SymInt[2] output_size, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn adaptive_avg_pool2d_out(&self, output_size: &[i64], out: &Tensor) -> Result<Tensor> {
        call!(atg_adaptive_avg_pool2d_out[result](self.raw(),
            output_size.as_ptr(), output_size.len(), out.raw()))
    }

    /// `aten::adaptive_avg_pool2d(Tensor self, SymInt[2] output_size) -> Tensor`
    #[inline]
    pub fn adaptive_avg_pool2d(&self, output_size: &[i64]) -> Result<Tensor> {
        call!(atg_adaptive_avg_pool2d[result](self.raw(), output_size.as_ptr(), output_size.len()))
    }

    /// `aten::_adaptive_avg_pool2d_backward(Tensor grad_output, Tensor self) -> Tensor`
    #[inline]
    pub fn internal_adaptive_avg_pool2d_backward(&self, self_: &Tensor) -> Result<Tensor> {
        call!(atg_internal_adaptive_avg_pool2d_backward[result](self.raw(), self_.raw()))
    }

    /// `aten::adaptive_avg_pool3d.out(Tensor self, SymInt[3] output_size, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn adaptive_avg_pool3d_out(&self, output_size: &[i64], out: &Tensor) -> Result<Tensor> {
        call!(atg_adaptive_avg_pool3d_out[result](self.raw(),
            output_size.as_ptr(), output_size.len(), out.raw()))
    }

    /// `aten::adaptive_avg_pool3d(Tensor self, SymInt[3] output_size) -> Tensor`
    #[inline]
    pub fn adaptive_avg_pool3d(&self, output_size: &[i64]) -> Result<Tensor> {
        call!(atg_adaptive_avg_pool3d[result](self.raw(), output_size.as_ptr(), output_size.len()))
    }

    /// `aten::adaptive_avg_pool3d_backward.grad_input(Tensor grad_output, Tensor self, *,
    /// Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn adaptive_avg_pool3d_backward_grad_input(&self, self_: &Tensor,
        grad_input: &Tensor) -> Result<Tensor> {
        call!(atg_adaptive_avg_pool3d_backward_grad_input[result](self.raw(), self_.raw(),
            grad_input.raw()))
    }

    /// `aten::_adaptive_avg_pool3d_backward(Tensor grad_output, Tensor self) -> Tensor`
    #[inline]
    pub fn internal_adaptive_avg_pool3d_backward(&self, self_: &Tensor) -> Result<Tensor> {
        call!(atg_internal_adaptive_avg_pool3d_backward[result](self.raw(), self_.raw()))
    }

    /// `aten::adaptive_max_pool2d.out(Tensor self, int[2] output_size, *, Tensor(a!) out,
    /// Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))`
    #[inline]
    pub fn adaptive_max_pool2d_out(&self, output_size: &[i64], out: &Tensor,
        indices: &Tensor) -> Result<(Tensor, Tensor)> {
        call!(atg_adaptive_max_pool2d_out[result_0, result_1](self.raw(),
            output_size.as_ptr(), output_size.len(), out.raw(), indices.raw()))
    }

    /// `aten::adaptive_max_pool2d(Tensor self, int[2] output_size) -> (Tensor, Tensor)`
    #[inline]
    pub fn adaptive_max_pool2d(&self, output_size: &[i64]) -> Result<(Tensor, Tensor)> {
        call!(atg_adaptive_max_pool2d[result_0, result_1](self.raw(),
            output_size.as_ptr(), output_size.len()))
    }

    /// `aten::adaptive_max_pool2d_backward.grad_input(Tensor grad_output, Tensor self, Tensor
    /// indices, *, Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn adaptive_max_pool2d_backward_grad_input(&self, self_: &Tensor, indices: &Tensor,
        grad_input: &Tensor) -> Result<Tensor> {
        call!(atg_adaptive_max_pool2d_backward_grad_input[result](self.raw(), self_.raw(),
            indices.raw(), grad_input.raw()))
    }

    /// `aten::adaptive_max_pool2d_backward(Tensor grad_output, Tensor self, Tensor indices) ->
    /// Tensor`
    #[inline]
    pub fn adaptive_max_pool2d_backward(&self, self_: &Tensor, indices: &Tensor) -> Result<Tensor> {
        call!(atg_adaptive_max_pool2d_backward[result](self.raw(), self_.raw(), indices.raw()))
    }

    /// `aten::adaptive_max_pool3d.out(Tensor self, int[3] output_size, *, Tensor(a!) out,
    /// Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))`
    #[inline]
    pub fn adaptive_max_pool3d_out(&self, output_size: &[i64], out: &Tensor,
        indices: &Tensor) -> Result<(Tensor, Tensor)> {
        call!(atg_adaptive_max_pool3d_out[result_0, result_1](self.raw(),
            output_size.as_ptr(), output_size.len(), out.raw(), indices.raw()))
    }

    /// `aten::adaptive_max_pool3d(Tensor self, int[3] output_size) -> (Tensor, Tensor)`
    #[inline]
    pub fn adaptive_max_pool3d(&self, output_size: &[i64]) -> Result<(Tensor, Tensor)> {
        call!(atg_adaptive_max_pool3d[result_0, result_1](self.raw(),
            output_size.as_ptr(), output_size.len()))
    }

    /// `aten::adaptive_max_pool3d_backward.grad_input(Tensor grad_output, Tensor self, Tensor
    /// indices, *, Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn adaptive_max_pool3d_backward_grad_input(&self, self_: &Tensor, indices: &Tensor,
        grad_input: &Tensor) -> Result<Tensor> {
        call!(atg_adaptive_max_pool3d_backward_grad_input[result](self.raw(), self_.raw(),
            indices.raw(), grad_input.raw()))
    }

    /// `aten::adaptive_max_pool3d_backward(Tensor grad_output, Tensor self, Tensor indices) ->
    /// Tensor`
    #[inline]
    pub fn adaptive_max_pool3d_backward(&self, self_: &Tensor, indices: &Tensor) -> Result<Tensor> {
        call!(atg_adaptive_max_pool3d_backward[result](self.raw(), self_.raw(), indices.raw()))
    }

    /// `aten::avg_pool2d.out(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0,
    /// bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    #[inline]
    pub fn avg_pool2d_out(&self, kernel_size: &[i64], out: &Tensor) -> Result<Tensor> {
        Self::avg_pool2d_out_with(self, kernel_size, out, Default::default())
    }

    /// `aten::avg_pool2d.out(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0,
    /// bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    #[inline]
    pub fn avg_pool2d_out_with(&self, kernel_size: &[i64], out: &Tensor,
        with: options::AvgPool2dOut) -> Result<Tensor> {
        call!(atg_avg_pool2d_out[result](self.raw(), kernel_size.as_ptr(), kernel_size.len(),
            start(with.stride), length(with.stride), start(with.padding), length(with.padding),
            with.ceil_mode.unwrap_or(false), with.count_include_pad.unwrap_or(true),
            pointer(&with.divisor_override), out.raw()))
    }

    /// `aten::avg_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, bool
    /// ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor`
    #[inline]
    pub fn avg_pool2d(&self, kernel_size: &[i64]) -> Result<Tensor> {
        Self::avg_pool2d_with(self, kernel_size, Default::default())
    }

    /// `aten::avg_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, bool
    /// ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor`
    #[inline]
    pub fn avg_pool2d_with(&self, kernel_size: &[i64], with: options::AvgPool2d) -> Result<Tensor> {
        call!(atg_avg_pool2d[result](self.raw(), kernel_size.as_ptr(), kernel_size.len(),
            start(with.stride), length(with.stride), start(with.padding), length(with.padding),
            with.ceil_mode.unwrap_or(false), with.count_include_pad.unwrap_or(true),
            pointer(&with.divisor_override)))
    }

    /// `aten::avg_pool2d_backward.grad_input(Tensor grad_output, Tensor self, int[2] kernel_size,
    /// int[2] stride, int[2] padding, bool ceil_mode, bool count_include_pad, int?
    /// divisor_override, *, Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn avg_pool2d_backward_grad_input(&self, self_: &Tensor, kernel_size: &[i64],
        stride: &[i64], padding: &[i64], ceil_mode: bool, count_include_pad: bool,
        divisor_override: Option<i64>, grad_input: &Tensor) -> Result<Tensor> {
        call!(atg_avg_pool2d_backward_grad_input[result](self.raw(), self_.raw(),
            kernel_size.as_ptr(), kernel_size.len(), stride.as_ptr(), stride.len(),
            padding.as_ptr(), padding.len(), ceil_mode, count_include_pad,
            pointer(&divisor_override), grad_input.raw()))
    }

    /// `aten::avg_pool2d_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2]
    /// stride, int[2] padding, bool ceil_mode, bool count_include_pad, int? divisor_override) ->
    /// Tensor`
    #[inline]
    pub fn avg_pool2d_backward(&self, self_: &Tensor, kernel_size: &[i64], stride: &[i64],
        padding: &[i64], ceil_mode: bool, count_include_pad: bool,
        divisor_override: Option<i64>) -> Result<Tensor> {
        call!(atg_avg_pool2d_backward[result](self.raw(), self_.raw(),
            kernel_size.as_ptr(), kernel_size.len(), stride.as_ptr(), stride.len(),
            padding.as_ptr(), padding.len(), ceil_mode, count_include_pad,
            pointer(&divisor_override)))
    }

    /// `aten::avg_pool3d.out(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0,
    /// bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    #[inline]
    pub fn avg_pool3d_out(&self, kernel_size: &[i64], out: &Tensor) -> Result<Tensor> {
        Self::avg_pool3d_out_with(self, kernel_size, out, Default::default())
    }

    /// `aten::avg_pool3d.out(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0,
    /// bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    #[inline]
    pub fn avg_pool3d_out_with(&self, kernel_size: &[i64], out: &Tensor,
        with: options::AvgPool3dOut) -> Result<Tensor> {
        call!(atg_avg_pool3d_out[result](self.raw(), kernel_size.as_ptr(), kernel_size.len(),
            start(with.stride), length(with.stride), start(with.padding), length(with.padding),
            with.ceil_mode.unwrap_or(false), with.count_include_pad.unwrap_or(true),
            pointer(&with.divisor_override), out.raw()))
    }

    /// `aten::avg_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, bool
    /// ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor`
    #[inline]
    pub fn avg_pool3d(&self, kernel_size: &[i64]) -> Result<Tensor> {
        Self::avg_pool3d_with(self, kernel_size, Default::default())
    }

    /// `aten::avg_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, bool
    /// ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor`
    #[inline]
    pub fn avg_pool3d_with(&self, kernel_size: &[i64], with: options::AvgPool3d) -> Result<Tensor> {
        call!(atg_avg_pool3d[result](self.raw(), kernel_size.as_ptr(), kernel_size.len(),
            start(with.stride), length(with.stride), start(with.padding), length(with.padding),
            with.ceil_mode.unwrap_or(false), with.count_include_pad.unwrap_or(true),
            pointer(&with.divisor_override)))
    }

    /// `aten::avg_pool3d_backward.grad_input(Tensor grad_output, Tensor self, int[3] kernel_size,
    /// int[3] stride, int[3] padding, bool ceil_mode, bool count_include_pad, int?
    /// divisor_override, *, Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn avg_pool3d_backward_grad_input(&self, self_: &Tensor, kernel_size: &[i64],
        stride: &[i64], padding: &[i64], ceil_mode: bool, count_include_pad: bool,
        divisor_override: Option<i64>, grad_input: &Tensor) -> Result<Tensor> {
        call!(atg_avg_pool3d_backward_grad_input[result](self.raw(), self_.raw(),
            kernel_size.as_ptr(), kernel_size.len(), stride.as_ptr(), stride.len(),
            padding.as_ptr(), padding.len(), ceil_mode, count_include_pad,
            pointer(&divisor_override), grad_input.raw()))
    }

    /// `aten::avg_pool3d_backward(Tensor grad_output, Tensor self, int[3] kernel_size, int[3]
    /// stride, int[3] padding, bool ceil_mode, bool count_include_pad, int? divisor_override) ->
    /// Tensor`
    #[inline]
    pub fn avg_pool3d_backward(&self, self_: &Tensor, kernel_size: &[i64], stride: &[i64],
        padding: &[i64], ceil_mode: bool, count_include_pad: bool,
        divisor_override: Option<i64>) -> Result<Tensor> {
        call!(atg_avg_pool3d_backward[result](self.raw(), self_.raw(),
            kernel_size.as_ptr(), kernel_size.len(), stride.as_ptr(), stride.len(),
            padding.as_ptr(), padding.len(), ceil_mode, count_include_pad,
            pointer(&divisor_override)))
    }

    /// `aten::fractional_max_pool2d.output(Tensor self, int[2] kernel_size, int[2] output_size,
    /// Tensor random_samples, *, Tensor(a!) output, Tensor(b!) indices) -> (Tensor(a!),
    /// Tensor(b!))`
    #[inline]
    pub fn fractional_max_pool2d_output(&self, kernel_size: &[i64], output_size: &[i64],
        random_samples: &Tensor, output: &Tensor, indices: &Tensor) -> Result<(Tensor, Tensor)> {
        call!(atg_fractional_max_pool2d_output[result_0, result_1](self.raw(),
            kernel_size.as_ptr(), kernel_size.len(), output_size.as_ptr(), output_size.len(),
            random_samples.raw(), output.raw(), indices.raw()))
    }

    /// `aten::fractional_max_pool2d(Tensor self, int[2] kernel_size, int[2] output_size, Tensor
    /// random_samples) -> (Tensor, Tensor)`
    #[inline]
    pub fn fractional_max_pool2d(&self, kernel_size: &[i64], output_size: &[i64],
        random_samples: &Tensor) -> Result<(Tensor, Tensor)> {
        call!(atg_fractional_max_pool2d[result_0, result_1](self.raw(),
            kernel_size.as_ptr(), kernel_size.len(), output_size.as_ptr(), output_size.len(),
            random_samples.raw()))
    }

    /// `aten::fractional_max_pool2d_backward.grad_input(Tensor grad_output, Tensor self, int[2]
    /// kernel_size, int[2] output_size, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn fractional_max_pool2d_backward_grad_input(&self, self_: &Tensor, kernel_size: &[i64],
        output_size: &[i64], indices: &Tensor, grad_input: &Tensor) -> Result<Tensor> {
        call!(atg_fractional_max_pool2d_backward_grad_input[result](self.raw(), self_.raw(),
            kernel_size.as_ptr(), kernel_size.len(), output_size.as_ptr(), output_size.len(),
            indices.raw(), grad_input.raw()))
    }

    /// `aten::fractional_max_pool2d_backward(Tensor grad_output, Tensor self, int[2] kernel_size,
    /// int[2] output_size, Tensor indices) -> Tensor`
    #[inline]
    pub fn fractional_max_pool2d_backward(&self, self_: &Tensor, kernel_size: &[i64],
        output_size: &[i64], indices: &Tensor) -> Result<Tensor> {
        call!(atg_fractional_max_pool2d_backward[result](self.raw(), self_.raw(),
            kernel_size.as_ptr(), kernel_size.len(), output_size.as_ptr(), output_size.len(),
            indices.raw()))
    }

    /// `aten::fractional_max_pool3d.output(Tensor self, int[3] kernel_size, int[3] output_size,
    /// Tensor random_samples, *, Tensor(a!) output, Tensor(b!) indices) -> (Tensor(a!),
    /// Tensor(b!))`
    #[inline]
    pub fn fractional_max_pool3d_output(&self, kernel_size: &[i64], output_size: &[i64],
        random_samples: &Tensor, output: &Tensor, indices: &Tensor) -> Result<(Tensor, Tensor)> {
        call!(atg_fractional_max_pool3d_output[result_0, result_1](self.raw(),
            kernel_size.as_ptr(), kernel_size.len(), output_size.as_ptr(), output_size.len(),
            random_samples.raw(), output.raw(), indices.raw()))
    }

    /// `aten::fractional_max_pool3d(Tensor self, int[3] kernel_size, int[3] output_size, Tensor
    /// random_samples) -> (Tensor, Tensor)`
    #[inline]
    pub fn fractional_max_pool3d(&self, kernel_size: &[i64], output_size: &[i64],
        random_samples: &Tensor) -> Result<(Tensor, Tensor)> {
        call!(atg_fractional_max_pool3d[result_0, result_1](self.raw(),
            kernel_size.as_ptr(), kernel_size.len(), output_size.as_ptr(), output_size.len(),
            random_samples.raw()))
    }

    /// `aten::fractional_max_pool3d_backward.grad_input(Tensor grad_output, Tensor self, int[3]
    /// kernel_size, int[3] output_size, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn fractional_max_pool3d_backward_grad_input(&self, self_: &Tensor, kernel_size: &[i64],
        output_size: &[i64], indices: &Tensor, grad_input: &Tensor) -> Result<Tensor> {
        call!(atg_fractional_max_pool3d_backward_grad_input[result](self.raw(), self_.raw(),
            kernel_size.as_ptr(), kernel_size.len(), output_size.as_ptr(), output_size.len(),
            indices.raw(), grad_input.raw()))
    }

    /// `aten::fractional_max_pool3d_backward(Tensor grad_output, Tensor self, int[3] kernel_size,
    /// int[3] output_size, Tensor indices) -> Tensor`
    #[inline]
    pub fn fractional_max_pool3d_backward(&self, self_: &Tensor, kernel_size: &[i64],
        output_size: &[i64], indices: &Tensor) -> Result<Tensor> {
        call!(atg_fractional_max_pool3d_backward[result](self.raw(), self_.raw(),
            kernel_size.as_ptr(), kernel_size.len(), output_size.as_ptr(), output_size.len(),
            indices.raw()))
    }

    /// `aten::max_pool2d_with_indices.out(Tensor self, int[2] kernel_size, int[2] stride=[], int[2]
    /// padding=0, int[2] dilation=1, bool ceil_mode=False, *, Tensor(a!) out, Tensor(b!) indices)
    /// -> (Tensor(a!), Tensor(b!))`
    #[inline]
    pub fn max_pool2d_with_indices_out(&self, kernel_size: &[i64], out: &Tensor,
        indices: &Tensor) -> Result<(Tensor, Tensor)> {
        Self::max_pool2d_with_indices_out_with(self, kernel_size, out, indices, Default::default())
    }

    /// `aten::max_pool2d_with_indices.out(Tensor self, int[2] kernel_size, int[2] stride=[], int[2]
    /// padding=0, int[2] dilation=1, bool ceil_mode=False, *, Tensor(a!) out, Tensor(b!) indices)
    /// -> (Tensor(a!), Tensor(b!))`
    #[inline]
    pub fn max_pool2d_with_indices_out_with(&self, kernel_size: &[i64], out: &Tensor,
        indices: &Tensor, with: options::MaxPool2dWithIndicesOut) -> Result<(Tensor, Tensor)> {
        call!(atg_max_pool2d_with_indices_out[result_0, result_1](self.raw(),
            kernel_size.as_ptr(), kernel_size.len(), start(with.stride), length(with.stride),
            start(with.padding), length(with.padding), start(with.dilation), length(with.dilation),
            with.ceil_mode.unwrap_or(false), out.raw(), indices.raw()))
    }

    /// `aten::max_pool2d_with_indices(Tensor self, int[2] kernel_size, int[2] stride=[], int[2]
    /// padding=0, int[2] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)`
    #[inline]
    pub fn max_pool2d_with_indices(&self, kernel_size: &[i64]) -> Result<(Tensor, Tensor)> {
        Self::max_pool2d_with_indices_with(self, kernel_size, Default::default())
    }

    /// `aten::max_pool2d_with_indices(Tensor self, int[2] kernel_size, int[2] stride=[], int[2]
    /// padding=0, int[2] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)`
    #[inline]
    pub fn max_pool2d_with_indices_with(&self, kernel_size: &[i64],
        with: options::MaxPool2dWithIndices) -> Result<(Tensor, Tensor)> {
        call!(atg_max_pool2d_with_indices[result_0, result_1](self.raw(),
            kernel_size.as_ptr(), kernel_size.len(), start(with.stride), length(with.stride),
            start(with.padding), length(with.padding), start(with.dilation), length(with.dilation),
            with.ceil_mode.unwrap_or(false)))
    }

    /// `aten::max_pool2d_with_indices_backward.grad_input(Tensor grad_output, Tensor self, int[2]
    /// kernel_size, int[2] stride, int[2] padding, int[2] dilation, bool ceil_mode, Tensor indices,
    /// *, Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn max_pool2d_with_indices_backward_grad_input(&self, self_: &Tensor, kernel_size: &[i64],
        stride: &[i64], padding: &[i64], dilation: &[i64], ceil_mode: bool, indices: &Tensor,
        grad_input: &Tensor) -> Result<Tensor> {
        call!(atg_max_pool2d_with_indices_backward_grad_input[result](self.raw(), self_.raw(),
            kernel_size.as_ptr(), kernel_size.len(), stride.as_ptr(), stride.len(),
            padding.as_ptr(), padding.len(), dilation.as_ptr(), dilation.len(), ceil_mode,
            indices.raw(), grad_input.raw()))
    }

    /// `aten::max_pool2d_with_indices_backward(Tensor grad_output, Tensor self, int[2] kernel_size,
    /// int[2] stride, int[2] padding, int[2] dilation, bool ceil_mode, Tensor indices) -> Tensor`
    #[inline]
    pub fn max_pool2d_with_indices_backward(&self, self_: &Tensor, kernel_size: &[i64],
        stride: &[i64], padding: &[i64], dilation: &[i64], ceil_mode: bool,
        indices: &Tensor) -> Result<Tensor> {
        call!(atg_max_pool2d_with_indices_backward[result](self.raw(), self_.raw(),
            kernel_size.as_ptr(), kernel_size.len(), stride.as_ptr(), stride.len(),
            padding.as_ptr(), padding.len(), dilation.as_ptr(), dilation.len(), ceil_mode,
            indices.raw()))
    }

    /// `aten::max_pool3d_with_indices.out(Tensor self, int[3] kernel_size, int[3] stride=[], int[3]
    /// padding=0, int[3] dilation=1, bool ceil_mode=False, *, Tensor(a!) out, Tensor(b!) indices)
    /// -> (Tensor(a!), Tensor(b!))`
    #[inline]
    pub fn max_pool3d_with_indices_out(&self, kernel_size: &[i64], out: &Tensor,
        indices: &Tensor) -> Result<(Tensor, Tensor)> {
        Self::max_pool3d_with_indices_out_with(self, kernel_size, out, indices, Default::default())
    }

    /// `aten::max_pool3d_with_indices.out(Tensor self, int[3] kernel_size, int[3] stride=[], int[3]
    /// padding=0, int[3] dilation=1, bool ceil_mode=False, *, Tensor(a!) out, Tensor(b!) indices)
    /// -> (Tensor(a!), Tensor(b!))`
    #[inline]
    pub fn max_pool3d_with_indices_out_with(&self, kernel_size: &[i64], out: &Tensor,
        indices: &Tensor, with: options::MaxPool3dWithIndicesOut) -> Result<(Tensor, Tensor)> {
        call!(atg_max_pool3d_with_indices_out[result_0, result_1](self.raw(),
            kernel_size.as_ptr(), kernel_size.len(), start(with.stride), length(with.stride),
            start(with.padding), length(with.padding), start(with.dilation), length(with.dilation),
            with.ceil_mode.unwrap_or(false), out.raw(), indices.raw()))
    }

    /// `aten::max_pool3d_with_indices(Tensor self, int[3] kernel_size, int[3] stride=[], int[3]
    /// padding=0, int[3] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)`
    #[inline]
    pub fn max_pool3d_with_indices(&self, kernel_size: &[i64]) -> Result<(Tensor, Tensor)> {
        Self::max_pool3d_with_indices_with(self, kernel_size, Default::default())
    }

    /// `aten::max_pool3d_with_indices(Tensor self, int[3] kernel_size, int[3] stride=[], int[3]
    /// padding=0, int[3] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)`
    #[inline]
    pub fn max_pool3d_with_indices_with(&self, kernel_size: &[i64],
        with: options::MaxPool3dWithIndices) -> Result<(Tensor, Tensor)> {
        call!(atg_max_pool3d_with_indices[result_0, result_1](self.raw(),
            kernel_size.as_ptr(), kernel_size.len(), start(with.stride), length(with.stride),
            start(with.padding), length(with.padding), start(with.dilation), length(with.dilation),
            with.ceil_mode.unwrap_or(false)))
    }

    /// `aten::max_pool3d_with_indices_backward.grad_input(Tensor grad_output, Tensor self, int[3]
    /// kernel_size, int[3] stride, int[3] padding, int[3] dilation, bool ceil_mode, Tensor indices,
    /// *, Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn max_pool3d_with_indices_backward_grad_input(&self, self_: &Tensor, kernel_size: &[i64],
        stride: &[i64], padding: &[i64], dilation: &[i64], ceil_mode: bool, indices: &Tensor,
        grad_input: &Tensor) -> Result<Tensor> {
        call!(atg_max_pool3d_with_indices_backward_grad_input[result](self.raw(), self_.raw(),
            kernel_size.as_ptr(), kernel_size.len(), stride.as_ptr(), stride.len(),
            padding.as_ptr(), padding.len(), dilation.as_ptr(), dilation.len(), ceil_mode,
            indices.raw(), grad_input.raw()))
    }

    /// `aten::max_pool3d_with_indices_backward(Tensor grad_output, Tensor self, int[3] kernel_size,
    /// int[3] stride, int[3] padding, int[3] dilation, bool ceil_mode, Tensor indices) -> Tensor`
    #[inline]
    pub fn max_pool3d_with_indices_backward(&self, self_: &Tensor, kernel_size: &[i64],
        stride: &[i64], padding: &[i64], dilation: &[i64], ceil_mode: bool,
        indices: &Tensor) -> Result<Tensor> {
        call!(atg_max_pool3d_with_indices_backward[result](self.raw(), self_.raw(),
            kernel_size.as_ptr(), kernel_size.len(), stride.as_ptr(), stride.len(),
            padding.as_ptr(), padding.len(), dilation.as_ptr(), dilation.len(), ceil_mode,
            indices.raw()))
    }

    /// `aten::max_unpool2d.out(Tensor self, Tensor indices, SymInt[2] output_size, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    #[inline]
    pub fn max_unpool2d_out(&self, indices: &Tensor, output_size: &[i64],
        out: &Tensor) -> Result<Tensor> {
        call!(atg_max_unpool2d_out[result](self.raw(), indices.raw(),
            output_size.as_ptr(), output_size.len(), out.raw()))
    }

    /// `aten::max_unpool2d(Tensor self, Tensor indices, SymInt[2] output_size) -> Tensor`
    #[inline]
    pub fn max_unpool2d(&self, indices: &Tensor, output_size: &[i64]) -> Result<Tensor> {
        call!(atg_max_unpool2d[result](self.raw(), indices.raw(),
            output_size.as_ptr(), output_size.len()))
    }

    /// `aten::max_unpool3d.out(Tensor self, Tensor indices, SymInt[3] output_size, int[3] stride,
    /// int[3] padding, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn max_unpool3d_out(&self, indices: &Tensor, output_size: &[i64], stride: &[i64],
        padding: &[i64], out: &Tensor) -> Result<Tensor> {
        call!(atg_max_unpool3d_out[result](self.raw(), indices.raw(),
            output_size.as_ptr(), output_size.len(), stride.as_ptr(), stride.len(),
            padding.as_ptr(), padding.len(), out.raw()))
    }

    /// `aten::max_unpool3d(Tensor self, Tensor indices, SymInt[3] output_size, int[3] stride,
    /// int[3] padding) -> Tensor`
    #[inline]
    pub fn max_unpool3d(&self, indices: &Tensor, output_size: &[i64], stride: &[i64],
        padding: &[i64]) -> Result<Tensor> {
        call!(atg_max_unpool3d[result](self.raw(), indices.raw(),
            output_size.as_ptr(), output_size.len(), stride.as_ptr(), stride.len(),
            padding.as_ptr(), padding.len()))
    }

    /// `aten::reflection_pad1d.out(Tensor self, SymInt[2] padding, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn reflection_pad1d_out(&self, padding: &[i64], out: &Tensor) -> Result<Tensor> {
        call!(atg_reflection_pad1d_out[result](self.raw(), padding.as_ptr(), padding.len(),
            out.raw()))
    }

    /// `aten::reflection_pad1d(Tensor self, SymInt[2] padding) -> Tensor`
    #[inline]
    pub fn reflection_pad1d(&self, padding: &[i64]) -> Result<Tensor> {
        call!(atg_reflection_pad1d[result](self.raw(), padding.as_ptr(), padding.len()))
    }

    /// `aten::reflection_pad1d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[2]
    /// padding, *, Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn reflection_pad1d_backward_grad_input(&self, self_: &Tensor, padding: &[i64],
        grad_input: &Tensor) -> Result<Tensor> {
        call!(atg_reflection_pad1d_backward_grad_input[result](self.raw(), self_.raw(),
            padding.as_ptr(), padding.len(), grad_input.raw()))
    }

    /// `aten::reflection_pad1d_backward(Tensor grad_output, Tensor self, SymInt[2] padding) ->
    /// Tensor`
    #[inline]
    pub fn reflection_pad1d_backward(&self, self_: &Tensor, padding: &[i64]) -> Result<Tensor> {
        call!(atg_reflection_pad1d_backward[result](self.raw(), self_.raw(),
            padding.as_ptr(), padding.len()))
    }

    /// `aten::reflection_pad2d.out(Tensor self, SymInt[4] padding, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn reflection_pad2d_out(&self, padding: &[i64], out: &Tensor) -> Result<Tensor> {
        call!(atg_reflection_pad2d_out[result](self.raw(), padding.as_ptr(), padding.len(),
            out.raw()))
    }

    /// `aten::reflection_pad2d(Tensor self, SymInt[4] padding) -> Tensor`
    #[inline]
    pub fn reflection_pad2d(&self, padding: &[i64]) -> Result<Tensor> {
        call!(atg_reflection_pad2d[result](self.raw(), padding.as_ptr(), padding.len()))
    }

    /// `aten::reflection_pad2d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[4]
    /// padding, *, Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn reflection_pad2d_backward_grad_input(&self, self_: &Tensor, padding: &[i64],
        grad_input: &Tensor) -> Result<Tensor> {
        call!(atg_reflection_pad2d_backward_grad_input[result](self.raw(), self_.raw(),
            padding.as_ptr(), padding.len(), grad_input.raw()))
    }

    /// `aten::reflection_pad2d_backward(Tensor grad_output, Tensor self, SymInt[4] padding) ->
    /// Tensor`
    #[inline]
    pub fn reflection_pad2d_backward(&self, self_: &Tensor, padding: &[i64]) -> Result<Tensor> {
        call!(atg_reflection_pad2d_backward[result](self.raw(), self_.raw(),
            padding.as_ptr(), padding.len()))
    }

    /// `aten::reflection_pad3d.out(Tensor self, SymInt[6] padding, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn reflection_pad3d_out(&self, padding: &[i64], out: &Tensor) -> Result<Tensor> {
        call!(atg_reflection_pad3d_out[result](self.raw(), padding.as_ptr(), padding.len(),
            out.raw()))
    }

    /// `aten::reflection_pad3d(Tensor self, SymInt[6] padding) -> Tensor`
    #[inline]
    pub fn reflection_pad3d(&self, padding: &[i64]) -> Result<Tensor> {
        call!(atg_reflection_pad3d[result](self.raw(), padding.as_ptr(), padding.len()))
    }

    /// `aten::reflection_pad3d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[6]
    /// padding, *, Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn reflection_pad3d_backward_grad_input(&self, self_: &Tensor, padding: &[i64],
        grad_input: &Tensor) -> Result<Tensor> {
        call!(atg_reflection_pad3d_backward_grad_input[result](self.raw(), self_.raw(),
            padding.as_ptr(), padding.len(), grad_input.raw()))
    }

    /// `aten::reflection_pad3d_backward(Tensor grad_output, Tensor self, SymInt[6] padding) ->
    /// Tensor`
    #[inline]
    pub fn reflection_pad3d_backward(&self, self_: &Tensor, padding: &[i64]) -> Result<Tensor> {
        call!(atg_reflection_pad3d_backward[result](self.raw(), self_.raw(),
            padding.as_ptr(), padding.len()))
    }

    /// `aten::replication_pad1d.out(Tensor self, SymInt[2] padding, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn replication_pad1d_out(&self, padding: &[i64], out: &Tensor) -> Result<Tensor> {
        call!(atg_replication_pad1d_out[result](self.raw(), padding.as_ptr(), padding.len(),
            out.raw()))
    }

    /// `aten::replication_pad1d(Tensor self, SymInt[2] padding) -> Tensor`
    #[inline]
    pub fn replication_pad1d(&self, padding: &[i64]) -> Result<Tensor> {
        call!(atg_replication_pad1d[result](self.raw(), padding.as_ptr(), padding.len()))
    }

    /// `aten::replication_pad1d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[2]
    /// padding, *, Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn replication_pad1d_backward_grad_input(&self, self_: &Tensor, padding: &[i64],
        grad_input: &Tensor) -> Result<Tensor> {
        call!(atg_replication_pad1d_backward_grad_input[result](self.raw(), self_.raw(),
            padding.as_ptr(), padding.len(), grad_input.raw()))
    }

    /// `aten::replication_pad1d_backward(Tensor grad_output, Tensor self, SymInt[2] padding) ->
    /// Tensor`
    #[inline]
    pub fn replication_pad1d_backward(&self, self_: &Tensor, padding: &[i64]) -> Result<Tensor> {
        call!(atg_replication_pad1d_backward[result](self.raw(), self_.raw(),
            padding.as_ptr(), padding.len()))
    }

    /// `aten::replication_pad2d.out(Tensor self, SymInt[4] padding, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn replication_pad2d_out(&self, padding: &[i64], out: &Tensor) -> Result<Tensor> {
        call!(atg_replication_pad2d_out[result](self.raw(), padding.as_ptr(), padding.len(),
            out.raw()))
    }

    /// `aten::replication_pad2d(Tensor self, SymInt[4] padding) -> Tensor`
    #[inline]
    pub fn replication_pad2d(&self, padding: &[i64]) -> Result<Tensor> {
        call!(atg_replication_pad2d[result](self.raw(), padding.as_ptr(), padding.len()))
    }

    /// `aten::replication_pad2d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[4]
    /// padding, *, Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn replication_pad2d_backward_grad_input(&self, self_: &Tensor, padding: &[i64],
        grad_input: &Tensor) -> Result<Tensor> {
        call!(atg_replication_pad2d_backward_grad_input[result](self.raw(), self_.raw(),
            padding.as_ptr(), padding.len(), grad_input.raw()))
    }

    /// `aten::replication_pad2d_backward(Tensor grad_output, Tensor self, SymInt[4] padding) ->
    /// Tensor`
    #[inline]
    pub fn replication_pad2d_backward(&self, self_: &Tensor, padding: &[i64]) -> Result<Tensor> {
        call!(atg_replication_pad2d_backward[result](self.raw(), self_.raw(),
            padding.as_ptr(), padding.len()))
    }

    /// `aten::replication_pad3d.out(Tensor self, SymInt[6] padding, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn replication_pad3d_out(&self, padding: &[i64], out: &Tensor) -> Result<Tensor> {
        call!(atg_replication_pad3d_out[result](self.raw(), padding.as_ptr(), padding.len(),
            out.raw()))
    }

    /// `aten::replication_pad3d(Tensor self, SymInt[6] padding) -> Tensor`
    #[inline]
    pub fn replication_pad3d(&self, padding: &[i64]) -> Result<Tensor> {
        call!(atg_replication_pad3d[result](self.raw(), padding.as_ptr(), padding.len()))
    }

    /// `aten::replication_pad3d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[6]
    /// padding, *, Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn replication_pad3d_backward_grad_input(&self, self_: &Tensor, padding: &[i64],
        grad_input: &Tensor) -> Result<Tensor> {
        call!(atg_replication_pad3d_backward_grad_input[result](self.raw(), self_.raw(),
            padding.as_ptr(), padding.len(), grad_input.raw()))
    }

    /// `aten::replication_pad3d_backward(Tensor grad_output, Tensor self, SymInt[6] padding) ->
    /// Tensor`
    #[inline]
    pub fn replication_pad3d_backward(&self, self_: &Tensor, padding: &[i64]) -> Result<Tensor> {
        call!(atg_replication_pad3d_backward[result](self.raw(), self_.raw(),
            padding.as_ptr(), padding.len()))
    }

    /// `aten::pad(Tensor self, SymInt[] pad, str mode="constant", float? value=None) -> Tensor`
    #[inline]
    pub fn pad(&self, pad: &[i64]) -> Result<Tensor> {
        Self::pad_with(self, pad, Default::default())
    }

    /// `aten::pad(Tensor self, SymInt[] pad, str mode="constant", float? value=None) -> Tensor`
    #[inline]
    pub fn pad_with(&self, pad: &[i64], with: options::Pad) -> Result<Tensor> {
        call!(atg_pad[result](self.raw(), pad.as_ptr(), pad.len(), maybe_text(with.mode)?.raw(),
            pointer(&with.value)))
    }

    /// `aten::upsample_linear1d.vec(Tensor input, SymInt[]? output_size, bool align_corners,
    /// float[]? scale_factors) -> Tensor`
    #[inline]
    pub fn upsample_linear1d_vec(&self, output_size: Option<&[i64]>, align_corners: bool,
        scale_factors: Option<&[f64]>) -> Result<Tensor> {
        call!(atg_upsample_linear1d_vec[result](self.raw(), start(output_size), length(output_size),
            align_corners, start(scale_factors), length(scale_factors)))
    }

    /// `aten::upsample_bilinear2d.vec(Tensor input, SymInt[]? output_size, bool align_corners,
    /// float[]? scale_factors) -> Tensor`
    #[inline]
    pub fn upsample_bilinear2d_vec(&self, output_size: Option<&[i64]>, align_corners: bool,
        scale_factors: Option<&[f64]>) -> Result<Tensor> {
        call!(atg_upsample_bilinear2d_vec[result](self.raw(),
            start(output_size), length(output_size), align_corners,
            start(scale_factors), length(scale_factors)))
    }

    /// `aten::_upsample_bilinear2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners,
    /// float[]? scale_factors) -> Tensor`
    #[inline]
    pub fn internal_upsample_bilinear2d_aa_vec(&self, output_size: Option<&[i64]>,
        align_corners: bool, scale_factors: Option<&[f64]>) -> Result<Tensor> {
        call!(atg_internal_upsample_bilinear2d_aa_vec[result](self.raw(),
            start(output_size), length(output_size), align_corners,
            start(scale_factors), length(scale_factors)))
    }

    /// `aten::upsample_trilinear3d.vec(Tensor input, SymInt[]? output_size, bool align_corners,
    /// float[]? scale_factors) -> Tensor`
    #[inline]
    pub fn upsample_trilinear3d_vec(&self, output_size: Option<&[i64]>, align_corners: bool,
        scale_factors: Option<&[f64]>) -> Result<Tensor> {
        call!(atg_upsample_trilinear3d_vec[result](self.raw(),
            start(output_size), length(output_size), align_corners,
            start(scale_factors), length(scale_factors)))
    }

    /// `aten::upsample_bicubic2d.vec(Tensor input, SymInt[]? output_size, bool align_corners,
    /// float[]? scale_factors) -> Tensor`
    #[inline]
    pub fn upsample_bicubic2d_vec(&self, output_size: Option<&[i64]>, align_corners: bool,
        scale_factors: Option<&[f64]>) -> Result<Tensor> {
        call!(atg_upsample_bicubic2d_vec[result](self.raw(),
            start(output_size), length(output_size), align_corners,
            start(scale_factors), length(scale_factors)))
    }

    /// `aten::_upsample_bicubic2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners,
    /// float[]? scale_factors) -> Tensor`
    #[inline]
    pub fn internal_upsample_bicubic2d_aa_vec(&self, output_size: Option<&[i64]>,
        align_corners: bool, scale_factors: Option<&[f64]>) -> Result<Tensor> {
        call!(atg_internal_upsample_bicubic2d_aa_vec[result](self.raw(),
            start(output_size), length(output_size), align_corners,
            start(scale_factors), length(scale_factors)))
    }

    /// `aten::upsample_nearest1d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors)
    /// -> Tensor`
    #[inline]
    pub fn upsample_nearest1d_vec(&self, output_size: Option<&[i64]>,
        scale_factors: Option<&[f64]>) -> Result<Tensor> {
        call!(atg_upsample_nearest1d_vec[result](self.raw(),
            start(output_size), length(output_size), start(scale_factors), length(scale_factors)))
    }

    /// `aten::_upsample_nearest_exact1d.vec(Tensor input, SymInt[]? output_size, float[]?
    /// scale_factors) -> Tensor`
    #[inline]
    pub fn internal_upsample_nearest_exact1d_vec(&self, output_size: Option<&[i64]>,
        scale_factors: Option<&[f64]>) -> Result<Tensor> {
        call!(atg_internal_upsample_nearest_exact1d_vec[result](self.raw(),
            start(output_size), length(output_size), start(scale_factors), length(scale_factors)))
    }

    /// `aten::upsample_nearest2d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors)
    /// -> Tensor`
    #[inline]
    pub fn upsample_nearest2d_vec(&self, output_size: Option<&[i64]>,
        scale_factors: Option<&[f64]>) -> Result<Tensor> {
        call!(atg_upsample_nearest2d_vec[result](self.raw(),
            start(output_size), length(output_size), start(scale_factors), length(scale_factors)))
    }

    /// `aten::_upsample_nearest_exact2d.vec(Tensor input, SymInt[]? output_size, float[]?
    /// scale_factors) -> Tensor`
    #[inline]
    pub fn internal_upsample_nearest_exact2d_vec(&self, output_size: Option<&[i64]>,
        scale_factors: Option<&[f64]>) -> Result<Tensor> {
        call!(atg_internal_upsample_nearest_exact2d_vec[result](self.raw(),
            start(output_size), length(output_size), start(scale_factors), length(scale_factors)))
    }

    /// `aten::upsample_nearest3d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors)
    /// -> Tensor`
    #[inline]
    pub fn upsample_nearest3d_vec(&self, output_size: Option<&[i64]>,
        scale_factors: Option<&[f64]>) -> Result<Tensor> {
        call!(atg_upsample_nearest3d_vec[result](self.raw(),
            start(output_size), length(output_size), start(scale_factors), length(scale_factors)))
    }

    /// `aten::_upsample_nearest_exact3d.vec(Tensor input, SymInt[]? output_size, float[]?
    /// scale_factors) -> Tensor`
    #[inline]
    pub fn internal_upsample_nearest_exact3d_vec(&self, output_size: Option<&[i64]>,
        scale_factors: Option<&[f64]>) -> Result<Tensor> {
        call!(atg_internal_upsample_nearest_exact3d_vec[result](self.raw(),
            start(output_size), length(output_size), start(scale_factors), length(scale_factors)))
    }

    /// `aten::upsample_linear1d.out(Tensor self, SymInt[1] output_size, bool align_corners, float?
    /// scales=None, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn upsample_linear1d_out(&self, output_size: &[i64], align_corners: bool,
        out: &Tensor) -> Result<Tensor> {
        Self::upsample_linear1d_out_with(self, output_size, align_corners, out, Default::default())
    }

    /// `aten::upsample_linear1d.out(Tensor self, SymInt[1] output_size, bool align_corners, float?
    /// scales=None, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn upsample_linear1d_out_with(&self, output_size: &[i64], align_corners: bool, out: &Tensor,
        with: options::UpsampleLinear1dOut) -> Result<Tensor> {
        call!(atg_upsample_linear1d_out[result](self.raw(), output_size.as_ptr(), output_size.len(),
            align_corners, pointer(&with.scales), out.raw()))
    }

    /// `aten::upsample_linear1d(Tensor self, SymInt[1] output_size, bool align_corners, float?
    /// scales=None) -> Tensor`
    #[inline]
    pub fn upsample_linear1d(&self, output_size: &[i64], align_corners: bool) -> Result<Tensor> {
        Self::upsample_linear1d_with(self, output_size, align_corners, Default::default())
    }

    /// `aten::upsample_linear1d(Tensor self, SymInt[1] output_size, bool align_corners, float?
    /// scales=None) -> Tensor`
    #[inline]
    pub fn upsample_linear1d_with(&self, output_size: &[i64], align_corners: bool,
        with: options::UpsampleLinear1d) -> Result<Tensor> {
        call!(atg_upsample_linear1d[result](self.raw(), output_size.as_ptr(), output_size.len(),
            align_corners, pointer(&with.scales)))
    }

    /// `aten::upsample_linear1d_backward.grad_input(Tensor grad_output, SymInt[1] output_size,
    /// SymInt[3] input_size, bool align_corners, float? scales=None, *, Tensor(a!) grad_input) ->
    /// Tensor(a!)`
    #[inline]
    pub fn upsample_linear1d_backward_grad_input(&self, output_size: &[i64], input_size: &[i64],
        align_corners: bool, grad_input: &Tensor) -> Result<Tensor> {
        Self::upsample_linear1d_backward_grad_input_with(self, output_size, input_size,
            align_corners, grad_input, Default::default())
    }

    /// `aten::upsample_linear1d_backward.grad_input(Tensor grad_output, SymInt[1] output_size,
    /// SymInt[3] input_size, bool align_corners, float? scales=None, *, Tensor(a!) grad_input) ->
    /// Tensor(a!)`
    #[inline]
    pub fn upsample_linear1d_backward_grad_input_with(&self, output_size: &[i64],
        input_size: &[i64], align_corners: bool, grad_input: &Tensor,
        with: options::UpsampleLinear1dBackwardGradInput) -> Result<Tensor> {
        call!(atg_upsample_linear1d_backward_grad_input[result](self.raw(),
            output_size.as_ptr(), output_size.len(), input_size.as_ptr(), input_size.len(),
            align_corners, pointer(&with.scales), grad_input.raw()))
    }

    /// `aten::upsample_linear1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3]
    /// input_size, bool align_corners, float? scales=None) -> Tensor`
    #[inline]
    pub fn upsample_linear1d_backward(&self, output_size: &[i64], input_size: &[i64],
        align_corners: bool) -> Result<Tensor> {
        Self::upsample_linear1d_backward_with(self, output_size, input_size, align_corners,
            Default::default())
    }

    /// `aten::upsample_linear1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3]
    /// input_size, bool align_corners, float? scales=None) -> Tensor`
    #[inline]
    pub fn upsample_linear1d_backward_with(&self, output_size: &[i64], input_size: &[i64],
        align_corners: bool, with: options::UpsampleLinear1dBackward) -> Result<Tensor> {
        call!(atg_upsample_linear1d_backward[result](self.raw(),
            output_size.as_ptr(), output_size.len(), input_size.as_ptr(), input_size.len(),
            align_corners, pointer(&with.scales)))
    }

    /// `aten::upsample_bilinear2d.out(Tensor self, SymInt[2] output_size, bool align_corners,
    /// float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn upsample_bilinear2d_out(&self, output_size: &[i64], align_corners: bool,
        out: &Tensor) -> Result<Tensor> {
        Self::upsample_bilinear2d_out_with(self, output_size, align_corners, out,
            Default::default())
    }

    /// `aten::upsample_bilinear2d.out(Tensor self, SymInt[2] output_size, bool align_corners,
    /// float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn upsample_bilinear2d_out_with(&self, output_size: &[i64], align_corners: bool,
        out: &Tensor, with: options::UpsampleBilinear2dOut) -> Result<Tensor> {
        call!(atg_upsample_bilinear2d_out[result](self.raw(),
            output_size.as_ptr(), output_size.len(), align_corners, pointer(&with.scales_h),
            pointer(&with.scales_w), out.raw()))
    }

    /// `aten::upsample_bilinear2d(Tensor self, SymInt[2] output_size, bool align_corners, float?
    /// scales_h=None, float? scales_w=None) -> Tensor`
    #[inline]
    pub fn upsample_bilinear2d(&self, output_size: &[i64], align_corners: bool) -> Result<Tensor> {
        Self::upsample_bilinear2d_with(self, output_size, align_corners, Default::default())
    }

    /// `aten::upsample_bilinear2d(Tensor self, SymInt[2] output_size, bool align_corners, float?
    /// scales_h=None, float? scales_w=None) -> Tensor`
    #[inline]
    pub fn upsample_bilinear2d_with(&self, output_size: &[i64], align_corners: bool,
        with: options::UpsampleBilinear2d) -> Result<Tensor> {
        call!(atg_upsample_bilinear2d[result](self.raw(), output_size.as_ptr(), output_size.len(),
            align_corners, pointer(&with.scales_h), pointer(&with.scales_w)))
    }

    /// `aten::upsample_bilinear2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size,
    /// SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *,
    /// Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn upsample_bilinear2d_backward_grad_input(&self, output_size: &[i64], input_size: &[i64],
        align_corners: bool, grad_input: &Tensor) -> Result<Tensor> {
        Self::upsample_bilinear2d_backward_grad_input_with(self, output_size, input_size,
            align_corners, grad_input, Default::default())
    }

    /// `aten::upsample_bilinear2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size,
    /// SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *,
    /// Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn upsample_bilinear2d_backward_grad_input_with(&self, output_size: &[i64],
        input_size: &[i64], align_corners: bool, grad_input: &Tensor,
        with: options::UpsampleBilinear2dBackwardGradInput) -> Result<Tensor> {
        call!(atg_upsample_bilinear2d_backward_grad_input[result](self.raw(),
            output_size.as_ptr(), output_size.len(), input_size.as_ptr(), input_size.len(),
            align_corners, pointer(&with.scales_h), pointer(&with.scales_w), grad_input.raw()))
    }

    /// `aten::upsample_bilinear2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4]
    /// input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`
    #[inline]
    pub fn upsample_bilinear2d_backward(&self, output_size: &[i64], input_size: &[i64],
        align_corners: bool) -> Result<Tensor> {
        Self::upsample_bilinear2d_backward_with(self, output_size, input_size, align_corners,
            Default::default())
    }

    /// `aten::upsample_bilinear2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4]
    /// input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`
    #[inline]
    pub fn upsample_bilinear2d_backward_with(&self, output_size: &[i64], input_size: &[i64],
        align_corners: bool, with: options::UpsampleBilinear2dBackward) -> Result<Tensor> {
        call!(atg_upsample_bilinear2d_backward[result](self.raw(),
            output_size.as_ptr(), output_size.len(), input_size.as_ptr(), input_size.len(),
            align_corners, pointer(&with.scales_h), pointer(&with.scales_w)))
    }

    /// `aten::_upsample_bilinear2d_aa.out(Tensor self, SymInt[2] output_size, bool align_corners,
    /// float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn internal_upsample_bilinear2d_aa_out(&self, output_size: &[i64], align_corners: bool,
        out: &Tensor) -> Result<Tensor> {
        Self::internal_upsample_bilinear2d_aa_out_with(self, output_size, align_corners, out,
            Default::default())
    }

    /// `aten::_upsample_bilinear2d_aa.out(Tensor self, SymInt[2] output_size, bool align_corners,
    /// float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn internal_upsample_bilinear2d_aa_out_with(&self, output_size: &[i64], align_corners: bool,
        out: &Tensor, with: options::InternalUpsampleBilinear2dAaOut) -> Result<Tensor> {
        call!(atg_internal_upsample_bilinear2d_aa_out[result](self.raw(),
            output_size.as_ptr(), output_size.len(), align_corners, pointer(&with.scales_h),
            pointer(&with.scales_w), out.raw()))
    }

    /// `aten::_upsample_bilinear2d_aa(Tensor self, SymInt[2] output_size, bool align_corners,
    /// float? scales_h=None, float? scales_w=None) -> Tensor`
    #[inline]
    pub fn internal_upsample_bilinear2d_aa(&self, output_size: &[i64],
        align_corners: bool) -> Result<Tensor> {
        Self::internal_upsample_bilinear2d_aa_with(self, output_size, align_corners,
            Default::default())
    }

    /// `aten::_upsample_bilinear2d_aa(Tensor self, SymInt[2] output_size, bool align_corners,
    /// float? scales_h=None, float? scales_w=None) -> Tensor`
    #[inline]
    pub fn internal_upsample_bilinear2d_aa_with(&self, output_size: &[i64], align_corners: bool,
        with: options::InternalUpsampleBilinear2dAa) -> Result<Tensor> {
        call!(atg_internal_upsample_bilinear2d_aa[result](self.raw(),
            output_size.as_ptr(), output_size.len(), align_corners, pointer(&with.scales_h),
            pointer(&with.scales_w)))
    }

    /// `aten::_upsample_bilinear2d_aa_backward.grad_input(Tensor grad_output, SymInt[2]
    /// output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float?
    /// scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn internal_upsample_bilinear2d_aa_backward_grad_input(&self, output_size: &[i64],
        input_size: &[i64], align_corners: bool, grad_input: &Tensor) -> Result<Tensor> {
        Self::internal_upsample_bilinear2d_aa_backward_grad_input_with(self, output_size,
            input_size, align_corners, grad_input, Default::default())
    }

    /// `aten::_upsample_bilinear2d_aa_backward.grad_input(Tensor grad_output, SymInt[2]
    /// output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float?
    /// scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn internal_upsample_bilinear2d_aa_backward_grad_input_with(&self, output_size: &[i64],
        input_size: &[i64], align_corners: bool, grad_input: &Tensor,
        with: options::InternalUpsampleBilinear2dAaBackwardGradInput) -> Result<Tensor> {
        call!(atg_internal_upsample_bilinear2d_aa_backward_grad_input[result](self.raw(),
            output_size.as_ptr(), output_size.len(), input_size.as_ptr(), input_size.len(),
            align_corners, pointer(&with.scales_h), pointer(&with.scales_w), grad_input.raw()))
    }

    /// `aten::_upsample_bilinear2d_aa_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4]
    /// input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`
    #[inline]
    pub fn internal_upsample_bilinear2d_aa_backward(&self, output_size: &[i64], input_size: &[i64],
        align_corners: bool) -> Result<Tensor> {
        Self::internal_upsample_bilinear2d_aa_backward_with(self, output_size, input_size,
            align_corners, Default::default())
    }

    /// `aten::_upsample_bilinear2d_aa_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4]
    /// input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`
    #[inline]
    pub fn internal_upsample_bilinear2d_aa_backward_with(&self, output_size: &[i64],
        input_size: &[i64], align_corners: bool,
        with: options::InternalUpsampleBilinear2dAaBackward) -> Result<Tensor> {
        call!(atg_internal_upsample_bilinear2d_aa_backward[result](self.raw(),
            output_size.as_ptr(), output_size.len(), input_size.as_ptr(), input_size.len(),
            align_corners, pointer(&with.scales_h), pointer(&with.scales_w)))
    }

    /// `aten::upsample_bicubic2d.out(Tensor self, SymInt[2] output_size, bool align_corners, float?
    /// scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn upsample_bicubic2d_out(&self, output_size: &[i64], align_corners: bool,
        out: &Tensor) -> Result<Tensor> {
        Self::upsample_bicubic2d_out_with(self, output_size, align_corners, out, Default::default())
    }

    /// `aten::upsample_bicubic2d.out(Tensor self, SymInt[2] output_size, bool align_corners, float?
    /// scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn upsample_bicubic2d_out_with(&self, output_size: &[i64], align_corners: bool,
        out: &Tensor, with: options::UpsampleBicubic2dOut) -> Result<Tensor> {
        call!(atg_upsample_bicubic2d_out[result](self.raw(),
            output_size.as_ptr(), output_size.len(), align_corners, pointer(&with.scales_h),
            pointer(&with.scales_w), out.raw()))
    }

    /// `aten::upsample_bicubic2d(Tensor self, SymInt[2] output_size, bool align_corners, float?
    /// scales_h=None, float? scales_w=None) -> Tensor`
    #[inline]
    pub fn upsample_bicubic2d(&self, output_size: &[i64], align_corners: bool) -> Result<Tensor> {
        Self::upsample_bicubic2d_with(self, output_size, align_corners, Default::default())
    }

    /// `aten::upsample_bicubic2d(Tensor self, SymInt[2] output_size, bool align_corners, float?
    /// scales_h=None, float? scales_w=None) -> Tensor`
    #[inline]
    pub fn upsample_bicubic2d_with(&self, output_size: &[i64], align_corners: bool,
        with: options::UpsampleBicubic2d) -> Result<Tensor> {
        call!(atg_upsample_bicubic2d[result](self.raw(), output_size.as_ptr(), output_size.len(),
            align_corners, pointer(&with.scales_h), pointer(&with.scales_w)))
    }

    /// `aten::upsample_bicubic2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size,
    /// SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *,
    /// Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn upsample_bicubic2d_backward_grad_input(&self, output_size: &[i64], input_size: &[i64],
        align_corners: bool, grad_input: &Tensor) -> Result<Tensor> {
        Self::upsample_bicubic2d_backward_grad_input_with(self, output_size, input_size,
            align_corners, grad_input, Default::default())
    }

    /// `aten::upsample_bicubic2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size,
    /// SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *,
    /// Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn upsample_bicubic2d_backward_grad_input_with(&self, output_size: &[i64],
        input_size: &[i64], align_corners: bool, grad_input: &Tensor,
        with: options::UpsampleBicubic2dBackwardGradInput) -> Result<Tensor> {
        call!(atg_upsample_bicubic2d_backward_grad_input[result](self.raw(),
            output_size.as_ptr(), output_size.len(), input_size.as_ptr(), input_size.len(),
            align_corners, pointer(&with.scales_h), pointer(&with.scales_w), grad_input.raw()))
    }

    /// `aten::upsample_bicubic2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4]
    /// input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`
    #[inline]
    pub fn upsample_bicubic2d_backward(&self, output_size: &[i64], input_size: &[i64],
        align_corners: bool) -> Result<Tensor> {
        Self::upsample_bicubic2d_backward_with(self, output_size, input_size, align_corners,
            Default::default())
    }

    /// `aten::upsample_bicubic2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4]
    /// input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`
    #[inline]
    pub fn upsample_bicubic2d_backward_with(&self, output_size: &[i64], input_size: &[i64],
        align_corners: bool, with: options::UpsampleBicubic2dBackward) -> Result<Tensor> {
        call!(atg_upsample_bicubic2d_backward[result](self.raw(),
            output_size.as_ptr(), output_size.len(), input_size.as_ptr(), input_size.len(),
            align_corners, pointer(&with.scales_h), pointer(&with.scales_w)))
    }

    /// `aten::_upsample_bicubic2d_aa.out(Tensor self, SymInt[2] output_size, bool align_corners,
    /// float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn internal_upsample_bicubic2d_aa_out(&self, output_size: &[i64], align_corners: bool,
        out: &Tensor) -> Result<Tensor> {
        Self::internal_upsample_bicubic2d_aa_out_with(self, output_size, align_corners, out,
            Default::default())
    }

    /// `aten::_upsample_bicubic2d_aa.out(Tensor self, SymInt[2] output_size, bool align_corners,
    /// float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn internal_upsample_bicubic2d_aa_out_with(&self, output_size: &[i64], align_corners: bool,
        out: &Tensor, with: options::InternalUpsampleBicubic2dAaOut) -> Result<Tensor> {
        call!(atg_internal_upsample_bicubic2d_aa_out[result](self.raw(),
            output_size.as_ptr(), output_size.len(), align_corners, pointer(&with.scales_h),
            pointer(&with.scales_w), out.raw()))
    }

    /// `aten::_upsample_bicubic2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float?
    /// scales_h=None, float? scales_w=None) -> Tensor`
    #[inline]
    pub fn internal_upsample_bicubic2d_aa(&self, output_size: &[i64],
        align_corners: bool) -> Result<Tensor> {
        Self::internal_upsample_bicubic2d_aa_with(self, output_size, align_corners,
            Default::default())
    }

    /// `aten::_upsample_bicubic2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float?
    /// scales_h=None, float? scales_w=None) -> Tensor`
    #[inline]
    pub fn internal_upsample_bicubic2d_aa_with(&self, output_size: &[i64], align_corners: bool,
        with: options::InternalUpsampleBicubic2dAa) -> Result<Tensor> {
        call!(atg_internal_upsample_bicubic2d_aa[result](self.raw(),
            output_size.as_ptr(), output_size.len(), align_corners, pointer(&with.scales_h),
            pointer(&with.scales_w)))
    }

    /// `aten::_upsample_bicubic2d_aa_backward.grad_input(Tensor grad_output, SymInt[2] output_size,
    /// SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *,
    /// Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn internal_upsample_bicubic2d_aa_backward_grad_input(&self, output_size: &[i64],
        input_size: &[i64], align_corners: bool, grad_input: &Tensor) -> Result<Tensor> {
        Self::internal_upsample_bicubic2d_aa_backward_grad_input_with(self, output_size, input_size,
            align_corners, grad_input, Default::default())
    }

    /// `aten::_upsample_bicubic2d_aa_backward.grad_input(Tensor grad_output, SymInt[2] output_size,
    /// SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *,
    /// Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn internal_upsample_bicubic2d_aa_backward_grad_input_with(&self, output_size: &[i64],
        input_size: &[i64], align_corners: bool, grad_input: &Tensor,
        with: options::InternalUpsampleBicubic2dAaBackwardGradInput) -> Result<Tensor> {
        call!(atg_internal_upsample_bicubic2d_aa_backward_grad_input[result](self.raw(),
            output_size.as_ptr(), output_size.len(), input_size.as_ptr(), input_size.len(),
            align_corners, pointer(&with.scales_h), pointer(&with.scales_w), grad_input.raw()))
    }

    /// `aten::_upsample_bicubic2d_aa_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4]
    /// input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`
    #[inline]
    pub fn internal_upsample_bicubic2d_aa_backward(&self, output_size: &[i64], input_size: &[i64],
        align_corners: bool) -> Result<Tensor> {
        Self::internal_upsample_bicubic2d_aa_backward_with(self, output_size, input_size,
            align_corners, Default::default())
    }

    /// `aten::_upsample_bicubic2d_aa_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4]
    /// input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor`
    #[inline]
    pub fn internal_upsample_bicubic2d_aa_backward_with(&self, output_size: &[i64],
        input_size: &[i64], align_corners: bool,
        with: options::InternalUpsampleBicubic2dAaBackward) -> Result<Tensor> {
        call!(atg_internal_upsample_bicubic2d_aa_backward[result](self.raw(),
            output_size.as_ptr(), output_size.len(), input_size.as_ptr(), input_size.len(),
            align_corners, pointer(&with.scales_h), pointer(&with.scales_w)))
    }

    /// `aten::upsample_trilinear3d.out(Tensor self, SymInt[3] output_size, bool align_corners,
    /// float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn upsample_trilinear3d_out(&self, output_size: &[i64], align_corners: bool,
        out: &Tensor) -> Result<Tensor> {
        Self::upsample_trilinear3d_out_with(self, output_size, align_corners, out,
            Default::default())
    }

    /// `aten::upsample_trilinear3d.out(Tensor self, SymInt[3] output_size, bool align_corners,
    /// float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn upsample_trilinear3d_out_with(&self, output_size: &[i64], align_corners: bool,
        out: &Tensor, with: options::UpsampleTrilinear3dOut) -> Result<Tensor> {
        call!(atg_upsample_trilinear3d_out[result](self.raw(),
            output_size.as_ptr(), output_size.len(), align_corners, pointer(&with.scales_d),
            pointer(&with.scales_h), pointer(&with.scales_w), out.raw()))
    }

    /// `aten::upsample_trilinear3d(Tensor self, SymInt[3] output_size, bool align_corners, float?
    /// scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor`
    #[inline]
    pub fn upsample_trilinear3d(&self, output_size: &[i64], align_corners: bool) -> Result<Tensor> {
        Self::upsample_trilinear3d_with(self, output_size, align_corners, Default::default())
    }

    /// `aten::upsample_trilinear3d(Tensor self, SymInt[3] output_size, bool align_corners, float?
    /// scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor`
    #[inline]
    pub fn upsample_trilinear3d_with(&self, output_size: &[i64], align_corners: bool,
        with: options::UpsampleTrilinear3d) -> Result<Tensor> {
        call!(atg_upsample_trilinear3d[result](self.raw(), output_size.as_ptr(), output_size.len(),
            align_corners, pointer(&with.scales_d), pointer(&with.scales_h),
            pointer(&with.scales_w)))
    }

    /// `aten::upsample_trilinear3d_backward.grad_input(Tensor grad_output, SymInt[3] output_size,
    /// SymInt[5] input_size, bool align_corners, float? scales_d=None, float? scales_h=None, float?
    /// scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn upsample_trilinear3d_backward_grad_input(&self, output_size: &[i64], input_size: &[i64],
        align_corners: bool, grad_input: &Tensor) -> Result<Tensor> {
        Self::upsample_trilinear3d_backward_grad_input_with(self, output_size, input_size,
            align_corners, grad_input, Default::default())
    }

    /// `aten::upsample_trilinear3d_backward.grad_input(Tensor grad_output, SymInt[3] output_size,
    /// SymInt[5] input_size, bool align_corners, float? scales_d=None, float? scales_h=None, float?
    /// scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn upsample_trilinear3d_backward_grad_input_with(&self, output_size: &[i64],
        input_size: &[i64], align_corners: bool, grad_input: &Tensor,
        with: options::UpsampleTrilinear3dBackwardGradInput) -> Result<Tensor> {
        call!(atg_upsample_trilinear3d_backward_grad_input[result](self.raw(),
            output_size.as_ptr(), output_size.len(), input_size.as_ptr(), input_size.len(),
            align_corners, pointer(&with.scales_d), pointer(&with.scales_h),
            pointer(&with.scales_w), grad_input.raw()))
    }

    /// `aten::upsample_trilinear3d_backward(Tensor grad_output, SymInt[3] output_size, SymInt[5]
    /// input_size, bool align_corners, float? scales_d=None, float? scales_h=None, float?
    /// scales_w=None) -> Tensor`
    #[inline]
    pub fn upsample_trilinear3d_backward(&self, output_size: &[i64], input_size: &[i64],
        align_corners: bool) -> Result<Tensor> {
        Self::upsample_trilinear3d_backward_with(self, output_size, input_size, align_corners,
            Default::default())
    }

    /// `aten::upsample_trilinear3d_backward(Tensor grad_output, SymInt[3] output_size, SymInt[5]
    /// input_size, bool align_corners, float? scales_d=None, float? scales_h=None, float?
    /// scales_w=None) -> Tensor`
    #[inline]
    pub fn upsample_trilinear3d_backward_with(&self, output_size: &[i64], input_size: &[i64],
        align_corners: bool, with: options::UpsampleTrilinear3dBackward) -> Result<Tensor> {
        call!(atg_upsample_trilinear3d_backward[result](self.raw(),
            output_size.as_ptr(), output_size.len(), input_size.as_ptr(), input_size.len(),
            align_corners, pointer(&with.scales_d), pointer(&with.scales_h),
            pointer(&with.scales_w)))
    }

    /// `aten::upsample_nearest1d.out(Tensor self, SymInt[1] output_size, float? scales=None, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn upsample_nearest1d_out(&self, output_size: &[i64], out: &Tensor) -> Result<Tensor> {
        Self::upsample_nearest1d_out_with(self, output_size, out, Default::default())
    }

    /// `aten::upsample_nearest1d.out(Tensor self, SymInt[1] output_size, float? scales=None, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn upsample_nearest1d_out_with(&self, output_size: &[i64], out: &Tensor,
        with: options::UpsampleNearest1dOut) -> Result<Tensor> {
        call!(atg_upsample_nearest1d_out[result](self.raw(),
            output_size.as_ptr(), output_size.len(), pointer(&with.scales), out.raw()))
    }

    /// `aten::_upsample_nearest_exact1d.out(Tensor self, SymInt[1] output_size, float? scales=None,
    /// *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn internal_upsample_nearest_exact1d_out(&self, output_size: &[i64],
        out: &Tensor) -> Result<Tensor> {
        Self::internal_upsample_nearest_exact1d_out_with(self, output_size, out, Default::default())
    }

    /// `aten::_upsample_nearest_exact1d.out(Tensor self, SymInt[1] output_size, float? scales=None,
    /// *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn internal_upsample_nearest_exact1d_out_with(&self, output_size: &[i64], out: &Tensor,
        with: options::InternalUpsampleNearestExact1dOut) -> Result<Tensor> {
        call!(atg_internal_upsample_nearest_exact1d_out[result](self.raw(),
            output_size.as_ptr(), output_size.len(), pointer(&with.scales), out.raw()))
    }

    /// `aten::upsample_nearest1d(Tensor self, SymInt[1] output_size, float? scales=None) -> Tensor`
    #[inline]
    pub fn upsample_nearest1d(&self, output_size: &[i64]) -> Result<Tensor> {
        Self::upsample_nearest1d_with(self, output_size, Default::default())
    }

    /// `aten::upsample_nearest1d(Tensor self, SymInt[1] output_size, float? scales=None) -> Tensor`
    #[inline]
    pub fn upsample_nearest1d_with(&self, output_size: &[i64],
        with: options::UpsampleNearest1d) -> Result<Tensor> {
        call!(atg_upsample_nearest1d[result](self.raw(), output_size.as_ptr(), output_size.len(),
            pointer(&with.scales)))
    }

    /// `aten::_upsample_nearest_exact1d(Tensor self, SymInt[1] output_size, float? scales=None) ->
    /// Tensor`
    #[inline]
    pub fn internal_upsample_nearest_exact1d(&self, output_size: &[i64]) -> Result<Tensor> {
        Self::internal_upsample_nearest_exact1d_with(self, output_size, Default::default())
    }

    /// `aten::_upsample_nearest_exact1d(Tensor self, SymInt[1] output_size, float? scales=None) ->
    /// Tensor`
    #[inline]
    pub fn internal_upsample_nearest_exact1d_with(&self, output_size: &[i64],
        with: options::InternalUpsampleNearestExact1d) -> Result<Tensor> {
        call!(atg_internal_upsample_nearest_exact1d[result](self.raw(),
            output_size.as_ptr(), output_size.len(), pointer(&with.scales)))
    }

    /// `aten::upsample_nearest1d_backward.grad_input(Tensor grad_output, SymInt[1] output_size,
    /// SymInt[3] input_size, float? scales=None, *, Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn upsample_nearest1d_backward_grad_input(&self, output_size: &[i64], input_size: &[i64],
        grad_input: &Tensor) -> Result<Tensor> {
        Self::upsample_nearest1d_backward_grad_input_with(self, output_size, input_size, grad_input,
            Default::default())
    }

    /// `aten::upsample_nearest1d_backward.grad_input(Tensor grad_output, SymInt[1] output_size,
    /// SymInt[3] input_size, float? scales=None, *, Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn upsample_nearest1d_backward_grad_input_with(&self, output_size: &[i64],
        input_size: &[i64], grad_input: &Tensor,
        with: options::UpsampleNearest1dBackwardGradInput) -> Result<Tensor> {
        call!(atg_upsample_nearest1d_backward_grad_input[result](self.raw(),
            output_size.as_ptr(), output_size.len(), input_size.as_ptr(), input_size.len(),
            pointer(&with.scales), grad_input.raw()))
    }

    /// `aten::_upsample_nearest_exact1d_backward.grad_input(Tensor grad_output, SymInt[1]
    /// output_size, SymInt[3] input_size, float? scales=None, *, Tensor(a!) grad_input) ->
    /// Tensor(a!)`
    #[inline]
    pub fn internal_upsample_nearest_exact1d_backward_grad_input(&self, output_size: &[i64],
        input_size: &[i64], grad_input: &Tensor) -> Result<Tensor> {
        Self::internal_upsample_nearest_exact1d_backward_grad_input_with(self, output_size,
            input_size, grad_input, Default::default())
    }

    /// `aten::_upsample_nearest_exact1d_backward.grad_input(Tensor grad_output, SymInt[1]
    /// output_size, SymInt[3] input_size, float? scales=None, *, Tensor(a!) grad_input) ->
    /// Tensor(a!)`
    #[inline]
    pub fn internal_upsample_nearest_exact1d_backward_grad_input_with(&self, output_size: &[i64],
        input_size: &[i64], grad_input: &Tensor,
        with: options::InternalUpsampleNearestExact1dBackwardGradInput) -> Result<Tensor> {
        call!(atg_internal_upsample_nearest_exact1d_backward_grad_input[result](self.raw(),
            output_size.as_ptr(), output_size.len(), input_size.as_ptr(), input_size.len(),
            pointer(&with.scales), grad_input.raw()))
    }

    /// `aten::upsample_nearest1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3]
    /// input_size, float? scales=None) -> Tensor`
    #[inline]
    pub fn upsample_nearest1d_backward(&self, output_size: &[i64],
        input_size: &[i64]) -> Result<Tensor> {
        Self::upsample_nearest1d_backward_with(self, output_size, input_size, Default::default())
    }

    /// `aten::upsample_nearest1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3]
    /// input_size, float? scales=None) -> Tensor`
    #[inline]
    pub fn upsample_nearest1d_backward_with(&self, output_size: &[i64], input_size: &[i64],
        with: options::UpsampleNearest1dBackward) -> Result<Tensor> {
        call!(atg_upsample_nearest1d_backward[result](self.raw(),
            output_size.as_ptr(), output_size.len(), input_size.as_ptr(), input_size.len(),
            pointer(&with.scales)))
    }

    /// `aten::_upsample_nearest_exact1d_backward(Tensor grad_output, SymInt[1] output_size,
    /// SymInt[3] input_size, float? scales=None) -> Tensor`
    #[inline]
    pub fn internal_upsample_nearest_exact1d_backward(&self, output_size: &[i64],
        input_size: &[i64]) -> Result<Tensor> {
        Self::internal_upsample_nearest_exact1d_backward_with(self, output_size, input_size,
            Default::default())
    }

    /// `aten::_upsample_nearest_exact1d_backward(Tensor grad_output, SymInt[1] output_size,
    /// SymInt[3] input_size, float? scales=None) -> Tensor`
    #[inline]
    pub fn internal_upsample_nearest_exact1d_backward_with(&self, output_size: &[i64],
        input_size: &[i64],
        with: options::InternalUpsampleNearestExact1dBackward) -> Result<Tensor> {
        call!(atg_internal_upsample_nearest_exact1d_backward[result](self.raw(),
            output_size.as_ptr(), output_size.len(), input_size.as_ptr(), input_size.len(),
            pointer(&with.scales)))
    }

    /// `aten::upsample_nearest2d.out(Tensor self, SymInt[2] output_size, float? scales_h=None,
    /// float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn upsample_nearest2d_out(&self, output_size: &[i64], out: &Tensor) -> Result<Tensor> {
        Self::upsample_nearest2d_out_with(self, output_size, out, Default::default())
    }

    /// `aten::upsample_nearest2d.out(Tensor self, SymInt[2] output_size, float? scales_h=None,
    /// float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn upsample_nearest2d_out_with(&self, output_size: &[i64], out: &Tensor,
        with: options::UpsampleNearest2dOut) -> Result<Tensor> {
        call!(atg_upsample_nearest2d_out[result](self.raw(),
            output_size.as_ptr(), output_size.len(), pointer(&with.scales_h),
            pointer(&with.scales_w), out.raw()))
    }

    /// `aten::_upsample_nearest_exact2d.out(Tensor self, SymInt[2] output_size, float?
    /// scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn internal_upsample_nearest_exact2d_out(&self, output_size: &[i64],
        out: &Tensor) -> Result<Tensor> {
        Self::internal_upsample_nearest_exact2d_out_with(self, output_size, out, Default::default())
    }

    /// `aten::_upsample_nearest_exact2d.out(Tensor self, SymInt[2] output_size, float?
    /// scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn internal_upsample_nearest_exact2d_out_with(&self, output_size: &[i64], out: &Tensor,
        with: options::InternalUpsampleNearestExact2dOut) -> Result<Tensor> {
        call!(atg_internal_upsample_nearest_exact2d_out[result](self.raw(),
            output_size.as_ptr(), output_size.len(), pointer(&with.scales_h),
            pointer(&with.scales_w), out.raw()))
    }

    /// `aten::upsample_nearest2d(Tensor self, SymInt[2] output_size, float? scales_h=None, float?
    /// scales_w=None) -> Tensor`
    #[inline]
    pub fn upsample_nearest2d(&self, output_size: &[i64]) -> Result<Tensor> {
        Self::upsample_nearest2d_with(self, output_size, Default::default())
    }

    /// `aten::upsample_nearest2d(Tensor self, SymInt[2] output_size, float? scales_h=None, float?
    /// scales_w=None) -> Tensor`
    #[inline]
    pub fn upsample_nearest2d_with(&self, output_size: &[i64],
        with: options::UpsampleNearest2d) -> Result<Tensor> {
        call!(atg_upsample_nearest2d[result](self.raw(), output_size.as_ptr(), output_size.len(),
            pointer(&with.scales_h), pointer(&with.scales_w)))
    }

    /// `aten::_upsample_nearest_exact2d(Tensor self, SymInt[2] output_size, float? scales_h=None,
    /// float? scales_w=None) -> Tensor`
    #[inline]
    pub fn internal_upsample_nearest_exact2d(&self, output_size: &[i64]) -> Result<Tensor> {
        Self::internal_upsample_nearest_exact2d_with(self, output_size, Default::default())
    }

    /// `aten::_upsample_nearest_exact2d(Tensor self, SymInt[2] output_size, float? scales_h=None,
    /// float? scales_w=None) -> Tensor`
    #[inline]
    pub fn internal_upsample_nearest_exact2d_with(&self, output_size: &[i64],
        with: options::InternalUpsampleNearestExact2d) -> Result<Tensor> {
        call!(atg_internal_upsample_nearest_exact2d[result](self.raw(),
            output_size.as_ptr(), output_size.len(), pointer(&with.scales_h),
            pointer(&with.scales_w)))
    }

    /// `aten::upsample_nearest2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size,
    /// SymInt[4] input_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input)
    /// -> Tensor(a!)`
    #[inline]
    pub fn upsample_nearest2d_backward_grad_input(&self, output_size: &[i64], input_size: &[i64],
        grad_input: &Tensor) -> Result<Tensor> {
        Self::upsample_nearest2d_backward_grad_input_with(self, output_size, input_size, grad_input,
            Default::default())
    }

    /// `aten::upsample_nearest2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size,
    /// SymInt[4] input_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input)
    /// -> Tensor(a!)`
    #[inline]
    pub fn upsample_nearest2d_backward_grad_input_with(&self, output_size: &[i64],
        input_size: &[i64], grad_input: &Tensor,
        with: options::UpsampleNearest2dBackwardGradInput) -> Result<Tensor> {
        call!(atg_upsample_nearest2d_backward_grad_input[result](self.raw(),
            output_size.as_ptr(), output_size.len(), input_size.as_ptr(), input_size.len(),
            pointer(&with.scales_h), pointer(&with.scales_w), grad_input.raw()))
    }

    /// `aten::_upsample_nearest_exact2d_backward.grad_input(Tensor grad_output, SymInt[2]
    /// output_size, SymInt[4] input_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!)
    /// grad_input) -> Tensor(a!)`
    #[inline]
    pub fn internal_upsample_nearest_exact2d_backward_grad_input(&self, output_size: &[i64],
        input_size: &[i64], grad_input: &Tensor) -> Result<Tensor> {
        Self::internal_upsample_nearest_exact2d_backward_grad_input_with(self, output_size,
            input_size, grad_input, Default::default())
    }

    /// `aten::_upsample_nearest_exact2d_backward.grad_input(Tensor grad_output, SymInt[2]
    /// output_size, SymInt[4] input_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!)
    /// grad_input) -> Tensor(a!)`
    #[inline]
    pub fn internal_upsample_nearest_exact2d_backward_grad_input_with(&self, output_size: &[i64],
        input_size: &[i64], grad_input: &Tensor,
        with: options::InternalUpsampleNearestExact2dBackwardGradInput) -> Result<Tensor> {
        call!(atg_internal_upsample_nearest_exact2d_backward_grad_input[result](self.raw(),
            output_size.as_ptr(), output_size.len(), input_size.as_ptr(), input_size.len(),
            pointer(&with.scales_h), pointer(&with.scales_w), grad_input.raw()))
    }

    /// `aten::upsample_nearest2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4]
    /// input_size, float? scales_h=None, float? scales_w=None) -> Tensor`
    #[inline]
    pub fn upsample_nearest2d_backward(&self, output_size: &[i64],
        input_size: &[i64]) -> Result<Tensor> {
        Self::upsample_nearest2d_backward_with(self, output_size, input_size, Default::default())
    }

    /// `aten::upsample_nearest2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4]
    /// input_size, float? scales_h=None, float? scales_w=None) -> Tensor`
    #[inline]
    pub fn upsample_nearest2d_backward_with(&self, output_size: &[i64], input_size: &[i64],
        with: options::UpsampleNearest2dBackward) -> Result<Tensor> {
        call!(atg_upsample_nearest2d_backward[result](self.raw(),
            output_size.as_ptr(), output_size.len(), input_size.as_ptr(), input_size.len(),
            pointer(&with.scales_h), pointer(&with.scales_w)))
    }

    /// `aten::_upsample_nearest_exact2d_backward(Tensor grad_output, SymInt[2] output_size,
    /// SymInt[4] input_size, float? scales_h=None, float? scales_w=None) -> Tensor`
    #[inline]
    pub fn internal_upsample_nearest_exact2d_backward(&self, output_size: &[i64],
        input_size: &[i64]) -> Result<Tensor> {
        Self::internal_upsample_nearest_exact2d_backward_with(self, output_size, input_size,
            Default::default())
    }

    /// `aten::_upsample_nearest_exact2d_backward(Tensor grad_output, SymInt[2] output_size,
    /// SymInt[4] input_size, float? scales_h=None, float? scales_w=None) -> Tensor`
    #[inline]
    pub fn internal_upsample_nearest_exact2d_backward_with(&self, output_size: &[i64],
        input_size: &[i64],
        with: options::InternalUpsampleNearestExact2dBackward) -> Result<Tensor> {
        call!(atg_internal_upsample_nearest_exact2d_backward[result](self.raw(),
            output_size.as_ptr(), output_size.len(), input_size.as_ptr(), input_size.len(),
            pointer(&with.scales_h), pointer(&with.scales_w)))
    }

    /// `aten::upsample_nearest3d.out(Tensor self, SymInt[3] output_size, float? scales_d=None,
    /// float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn upsample_nearest3d_out(&self, output_size: &[i64], out: &Tensor) -> Result<Tensor> {
        Self::upsample_nearest3d_out_with(self, output_size, out, Default::default())
    }

    /// `aten::upsample_nearest3d.out(Tensor self, SymInt[3] output_size, float? scales_d=None,
    /// float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn upsample_nearest3d_out_with(&self, output_size: &[i64], out: &Tensor,
        with: options::UpsampleNearest3dOut) -> Result<Tensor> {
        call!(atg_upsample_nearest3d_out[result](self.raw(),
            output_size.as_ptr(), output_size.len(), pointer(&with.scales_d),
            pointer(&with.scales_h), pointer(&with.scales_w), out.raw()))
    }

    /// `aten::_upsample_nearest_exact3d.out(Tensor self, SymInt[3] output_size, float?
    /// scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn internal_upsample_nearest_exact3d_out(&self, output_size: &[i64],
        out: &Tensor) -> Result<Tensor> {
        Self::internal_upsample_nearest_exact3d_out_with(self, output_size, out, Default::default())
    }

    /// `aten::_upsample_nearest_exact3d.out(Tensor self, SymInt[3] output_size, float?
    /// scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn internal_upsample_nearest_exact3d_out_with(&self, output_size: &[i64], out: &Tensor,
        with: options::InternalUpsampleNearestExact3dOut) -> Result<Tensor> {
        call!(atg_internal_upsample_nearest_exact3d_out[result](self.raw(),
            output_size.as_ptr(), output_size.len(), pointer(&with.scales_d),
            pointer(&with.scales_h), pointer(&with.scales_w), out.raw()))
    }

    /// `aten::upsample_nearest3d(Tensor self, SymInt[3] output_size, float? scales_d=None, float?
    /// scales_h=None, float? scales_w=None) -> Tensor`
    #[inline]
    pub fn upsample_nearest3d(&self, output_size: &[i64]) -> Result<Tensor> {
        Self::upsample_nearest3d_with(self, output_size, Default::default())
    }

    /// `aten::upsample_nearest3d(Tensor self, SymInt[3] output_size, float? scales_d=None, float?
    /// scales_h=None, float? scales_w=None) -> Tensor`
    #[inline]
    pub fn upsample_nearest3d_with(&self, output_size: &[i64],
        with: options::UpsampleNearest3d) -> Result<Tensor> {
        call!(atg_upsample_nearest3d[result](self.raw(), output_size.as_ptr(), output_size.len(),
            pointer(&with.scales_d), pointer(&with.scales_h), pointer(&with.scales_w)))
    }

    /// `aten::_upsample_nearest_exact3d(Tensor self, SymInt[3] output_size, float? scales_d=None,
    /// float? scales_h=None, float? scales_w=None) -> Tensor`
    #[inline]
    pub fn internal_upsample_nearest_exact3d(&self, output_size: &[i64]) -> Result<Tensor> {
        Self::internal_upsample_nearest_exact3d_with(self, output_size, Default::default())
    }

    /// `aten::_upsample_nearest_exact3d(Tensor self, SymInt[3] output_size, float? scales_d=None,
    /// float? scales_h=None, float? scales_w=None) -> Tensor`
    #[inline]
    pub fn internal_upsample_nearest_exact3d_with(&self, output_size: &[i64],
        with: options::InternalUpsampleNearestExact3d) -> Result<Tensor> {
        call!(atg_internal_upsample_nearest_exact3d[result](self.raw(),
            output_size.as_ptr(), output_size.len(), pointer(&with.scales_d),
            pointer(&with.scales_h), pointer(&with.scales_w)))
    }

    /// `aten::upsample_nearest3d_backward.grad_input(Tensor grad_output, SymInt[3] output_size,
    /// SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None, *,
    /// Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn upsample_nearest3d_backward_grad_input(&self, output_size: &[i64], input_size: &[i64],
        grad_input: &Tensor) -> Result<Tensor> {
        Self::upsample_nearest3d_backward_grad_input_with(self, output_size, input_size, grad_input,
            Default::default())
    }

    /// `aten::upsample_nearest3d_backward.grad_input(Tensor grad_output, SymInt[3] output_size,
    /// SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None, *,
    /// Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn upsample_nearest3d_backward_grad_input_with(&self, output_size: &[i64],
        input_size: &[i64], grad_input: &Tensor,
        with: options::UpsampleNearest3dBackwardGradInput) -> Result<Tensor> {
        call!(atg_upsample_nearest3d_backward_grad_input[result](self.raw(),
            output_size.as_ptr(), output_size.len(), input_size.as_ptr(), input_size.len(),
            pointer(&with.scales_d), pointer(&with.scales_h), pointer(&with.scales_w),
            grad_input.raw()))
    }

    /// `aten::_upsample_nearest_exact3d_backward.grad_input(Tensor grad_output, SymInt[3]
    /// output_size, SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float?
    /// scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn internal_upsample_nearest_exact3d_backward_grad_input(&self, output_size: &[i64],
        input_size: &[i64], grad_input: &Tensor) -> Result<Tensor> {
        Self::internal_upsample_nearest_exact3d_backward_grad_input_with(self, output_size,
            input_size, grad_input, Default::default())
    }

    /// `aten::_upsample_nearest_exact3d_backward.grad_input(Tensor grad_output, SymInt[3]
    /// output_size, SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float?
    /// scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn internal_upsample_nearest_exact3d_backward_grad_input_with(&self, output_size: &[i64],
        input_size: &[i64], grad_input: &Tensor,
        with: options::InternalUpsampleNearestExact3dBackwardGradInput) -> Result<Tensor> {
        call!(atg_internal_upsample_nearest_exact3d_backward_grad_input[result](self.raw(),
            output_size.as_ptr(), output_size.len(), input_size.as_ptr(), input_size.len(),
            pointer(&with.scales_d), pointer(&with.scales_h), pointer(&with.scales_w),
            grad_input.raw()))
    }

    /// `aten::upsample_nearest3d_backward(Tensor grad_output, SymInt[3] output_size, SymInt[5]
    /// input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor`
    #[inline]
    pub fn upsample_nearest3d_backward(&self, output_size: &[i64],
        input_size: &[i64]) -> Result<Tensor> {
        Self::upsample_nearest3d_backward_with(self, output_size, input_size, Default::default())
    }

    /// `aten::upsample_nearest3d_backward(Tensor grad_output, SymInt[3] output_size, SymInt[5]
    /// input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor`
    #[inline]
    pub fn upsample_nearest3d_backward_with(&self, output_size: &[i64], input_size: &[i64],
        with: options::UpsampleNearest3dBackward) -> Result<Tensor> {
        call!(atg_upsample_nearest3d_backward[result](self.raw(),
            output_size.as_ptr(), output_size.len(), input_size.as_ptr(), input_size.len(),
            pointer(&with.scales_d), pointer(&with.scales_h), pointer(&with.scales_w)))
    }

    /// `aten::_upsample_nearest_exact3d_backward(Tensor grad_output, SymInt[3] output_size,
    /// SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) ->
    /// Tensor`
    #[inline]
    pub fn internal_upsample_nearest_exact3d_backward(&self, output_size: &[i64],
        input_size: &[i64]) -> Result<Tensor> {
        Self::internal_upsample_nearest_exact3d_backward_with(self, output_size, input_size,
            Default::default())
    }

    /// `aten::_upsample_nearest_exact3d_backward(Tensor grad_output, SymInt[3] output_size,
    /// SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) ->
    /// Tensor`
    #[inline]
    pub fn internal_upsample_nearest_exact3d_backward_with(&self, output_size: &[i64],
        input_size: &[i64],
        with: options::InternalUpsampleNearestExact3dBackward) -> Result<Tensor> {
        call!(atg_internal_upsample_nearest_exact3d_backward[result](self.raw(),
            output_size.as_ptr(), output_size.len(), input_size.as_ptr(), input_size.len(),
            pointer(&with.scales_d), pointer(&with.scales_h), pointer(&with.scales_w)))
    }

    /// `aten::sigmoid_backward.grad_input(Tensor grad_output, Tensor output, *, Tensor(a!)
    /// grad_input) -> Tensor(a!)`
    #[inline]
    pub fn sigmoid_backward_grad_input(&self, output: &Tensor,
        grad_input: &Tensor) -> Result<Tensor> {
        call!(atg_sigmoid_backward_grad_input[result](self.raw(), output.raw(), grad_input.raw()))
    }

    /// `aten::sigmoid_backward(Tensor grad_output, Tensor output) -> Tensor`
    #[inline]
    pub fn sigmoid_backward(&self, output: &Tensor) -> Result<Tensor> {
        call!(atg_sigmoid_backward[result](self.raw(), output.raw()))
    }

    /// `aten::logit_backward.grad_input(Tensor grad_output, Tensor self, float? eps=None, *,
    /// Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn logit_backward_grad_input(&self, self_: &Tensor, grad_input: &Tensor) -> Result<Tensor> {
        Self::logit_backward_grad_input_with(self, self_, grad_input, Default::default())
    }

    /// `aten::logit_backward.grad_input(Tensor grad_output, Tensor self, float? eps=None, *,
    /// Tensor(a!) grad_input) -> Tensor(a!)`
    #[inline]
    pub fn logit_backward_grad_input_with(&self, self_: &Tensor, grad_input: &Tensor,
        with: options::LogitBackwardGradInput) -> Result<Tensor> {
        call!(atg_logit_backward_grad_input[result](self.raw(), self_.raw(), pointer(&with.eps),
            grad_input.raw()))
    }

    /// `aten::logit_backward(Tensor grad_output, Tensor self, float? eps=None) -> Tensor`
    #[inline]
    pub fn logit_backward(&self, self_: &Tensor) -> Result<Tensor> {
        Self::logit_backward_with(self, self_, Default::default())
    }

    /// `aten::logit_backward(Tensor grad_output, Tensor self, float? eps=None) -> Tensor`
    #[inline]
    pub fn logit_backward_with(&self, self_: &Tensor,
        with: options::LogitBackward) -> Result<Tensor> {
        call!(atg_logit_backward[result](self.raw(), self_.raw(), pointer(&with.eps)))
    }

    /// `aten::tanh_backward.grad_input(Tensor grad_output, Tensor output, *, Tensor(a!) grad_input)
    /// -> Tensor(a!)`
    #[inline]
    pub fn tanh_backward_grad_input(&self, output: &Tensor, grad_input: &Tensor) -> Result<Tensor> {
        call!(atg_tanh_backward_grad_input[result](self.raw(), output.raw(), grad_input.raw()))
    }

    /// `aten::tanh_backward(Tensor grad_output, Tensor output) -> Tensor`
    #[inline]
    pub fn tanh_backward(&self, output: &Tensor) -> Result<Tensor> {
        call!(atg_tanh_backward[result](self.raw(), output.raw()))
    }

    /// `aten::slow_conv_transpose2d.out(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor?
    /// bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt[2]
    /// dilation=1, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn slow_conv_transpose2d_out(&self, weight: &Tensor, kernel_size: &[i64],
        out: &Tensor) -> Result<Tensor> {
        Self::slow_conv_transpose2d_out_with(self, weight, kernel_size, out, Default::default())
    }

    /// `aten::slow_conv_transpose2d.out(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor?
    /// bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt[2]
    /// dilation=1, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn slow_conv_transpose2d_out_with(&self, weight: &Tensor, kernel_size: &[i64], out: &Tensor,
        with: options::SlowConvTranspose2dOut) -> Result<Tensor> {
        call!(atg_slow_conv_transpose2d_out[result](self.raw(), weight.raw(),
            kernel_size.as_ptr(), kernel_size.len(), with.bias.raw(),
            start(with.stride), length(with.stride), start(with.padding), length(with.padding),
            start(with.output_padding), length(with.output_padding),
            start(with.dilation), length(with.dilation), out.raw()))
    }

    /// `aten::slow_conv_transpose2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor?
    /// bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt[2]
    /// dilation=1) -> Tensor`
    #[inline]
    pub fn slow_conv_transpose2d(&self, weight: &Tensor, kernel_size: &[i64]) -> Result<Tensor> {
        Self::slow_conv_transpose2d_with(self, weight, kernel_size, Default::default())
    }

    /// `aten::slow_conv_transpose2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor?
    /// bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt[2]
    /// dilation=1) -> Tensor`
    #[inline]
    pub fn slow_conv_transpose2d_with(&self, weight: &Tensor, kernel_size: &[i64],
        with: options::SlowConvTranspose2d) -> Result<Tensor> {
        call!(atg_slow_conv_transpose2d[result](self.raw(), weight.raw(),
            kernel_size.as_ptr(), kernel_size.len(), with.bias.raw(),
            start(with.stride), length(with.stride), start(with.padding), length(with.padding),
            start(with.output_padding), length(with.output_padding),
            start(with.dilation), length(with.dilation)))
    }

    /// `aten::slow_conv_transpose3d.out(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor?
    /// bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt[3]
    /// dilation=1, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn slow_conv_transpose3d_out(&self, weight: &Tensor, kernel_size: &[i64],
        out: &Tensor) -> Result<Tensor> {
        Self::slow_conv_transpose3d_out_with(self, weight, kernel_size, out, Default::default())
    }

    /// `aten::slow_conv_transpose3d.out(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor?
    /// bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt[3]
    /// dilation=1, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn slow_conv_transpose3d_out_with(&self, weight: &Tensor, kernel_size: &[i64], out: &Tensor,
        with: options::SlowConvTranspose3dOut) -> Result<Tensor> {
        call!(atg_slow_conv_transpose3d_out[result](self.raw(), weight.raw(),
            kernel_size.as_ptr(), kernel_size.len(), with.bias.raw(),
            start(with.stride), length(with.stride), start(with.padding), length(with.padding),
            start(with.output_padding), length(with.output_padding),
            start(with.dilation), length(with.dilation), out.raw()))
    }

    /// `aten::slow_conv_transpose3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor?
    /// bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt[3]
    /// dilation=1) -> Tensor`
    #[inline]
    pub fn slow_conv_transpose3d(&self, weight: &Tensor, kernel_size: &[i64]) -> Result<Tensor> {
        Self::slow_conv_transpose3d_with(self, weight, kernel_size, Default::default())
    }

    /// `aten::slow_conv_transpose3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor?
    /// bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt[3]
    /// dilation=1) -> Tensor`
    #[inline]
    pub fn slow_conv_transpose3d_with(&self, weight: &Tensor, kernel_size: &[i64],
        with: options::SlowConvTranspose3d) -> Result<Tensor> {
        call!(atg_slow_conv_transpose3d[result](self.raw(), weight.raw(),
            kernel_size.as_ptr(), kernel_size.len(), with.bias.raw(),
            start(with.stride), length(with.stride), start(with.padding), length(with.padding),
            start(with.output_padding), length(with.output_padding),
            start(with.dilation), length(with.dilation)))
    }

    /// `aten::thnn_conv2d.out(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None,
    /// SymInt[2] stride=1, SymInt[2] padding=0, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn thnn_conv2d_out(&self, weight: &Tensor, kernel_size: &[i64],
        out: &Tensor) -> Result<Tensor> {
        Self::thnn_conv2d_out_with(self, weight, kernel_size, out, Default::default())
    }

    /// `aten::thnn_conv2d.out(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None,
    /// SymInt[2] stride=1, SymInt[2] padding=0, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn thnn_conv2d_out_with(&self, weight: &Tensor, kernel_size: &[i64], out: &Tensor,
        with: options::ThnnConv2dOut) -> Result<Tensor> {
        call!(atg_thnn_conv2d_out[result](self.raw(), weight.raw(),
            kernel_size.as_ptr(), kernel_size.len(), with.bias.raw(),
            start(with.stride), length(with.stride), start(with.padding), length(with.padding),
            out.raw()))
    }

    /// `aten::thnn_conv2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None,
    /// SymInt[2] stride=1, SymInt[2] padding=0) -> Tensor`
    #[inline]
    pub fn thnn_conv2d(&self, weight: &Tensor, kernel_size: &[i64]) -> Result<Tensor> {
        Self::thnn_conv2d_with(self, weight, kernel_size, Default::default())
    }

    /// `aten::thnn_conv2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None,
    /// SymInt[2] stride=1, SymInt[2] padding=0) -> Tensor`
    #[inline]
    pub fn thnn_conv2d_with(&self, weight: &Tensor, kernel_size: &[i64],
        with: options::ThnnConv2d) -> Result<Tensor> {
        call!(atg_thnn_conv2d[result](self.raw(), weight.raw(),
            kernel_size.as_ptr(), kernel_size.len(), with.bias.raw(),
            start(with.stride), length(with.stride), start(with.padding), length(with.padding)))
    }

    /// `aten::conv_depthwise3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias,
    /// SymInt[3] stride, SymInt[3] padding, SymInt[3] dilation) -> Tensor`
    #[inline]
    pub fn conv_depthwise3d(&self, weight: &Tensor, kernel_size: &[i64], bias: Option<&Tensor>,
        stride: &[i64], padding: &[i64], dilation: &[i64]) -> Result<Tensor> {
        call!(atg_conv_depthwise3d[result](self.raw(), weight.raw(),
            kernel_size.as_ptr(), kernel_size.len(), bias.raw(), stride.as_ptr(), stride.len(),
            padding.as_ptr(), padding.len(), dilation.as_ptr(), dilation.len()))
    }

    /// `aten::slow_conv3d.out(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None,
    /// SymInt[3] stride=1, SymInt[3] padding=0, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn slow_conv3d_out(&self, weight: &Tensor, kernel_size: &[i64],
        out: &Tensor) -> Result<Tensor> {
        Self::slow_conv3d_out_with(self, weight, kernel_size, out, Default::default())
    }

    /// `aten::slow_conv3d.out(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None,
    /// SymInt[3] stride=1, SymInt[3] padding=0, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn slow_conv3d_out_with(&self, weight: &Tensor, kernel_size: &[i64], out: &Tensor,
        with: options::SlowConv3dOut) -> Result<Tensor> {
        call!(atg_slow_conv3d_out[result](self.raw(), weight.raw(),
            kernel_size.as_ptr(), kernel_size.len(), with.bias.raw(),
            start(with.stride), length(with.stride), start(with.padding), length(with.padding),
            out.raw()))
    }

    /// `aten::slow_conv3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None,
    /// SymInt[3] stride=1, SymInt[3] padding=0) -> Tensor`
    #[inline]
    pub fn slow_conv3d(&self, weight: &Tensor, kernel_size: &[i64]) -> Result<Tensor> {
        Self::slow_conv3d_with(self, weight, kernel_size, Default::default())
    }

    /// `aten::slow_conv3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None,
    /// SymInt[3] stride=1, SymInt[3] padding=0) -> Tensor`
    #[inline]
    pub fn slow_conv3d_with(&self, weight: &Tensor, kernel_size: &[i64],
        with: options::SlowConv3d) -> Result<Tensor> {
        call!(atg_slow_conv3d[result](self.raw(), weight.raw(),
            kernel_size.as_ptr(), kernel_size.len(), with.bias.raw(),
            start(with.stride), length(with.stride), start(with.padding), length(with.padding)))
    }

    /// `aten::slow_conv3d_forward.output(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor?
    /// bias, SymInt[3] stride, SymInt[3] padding, *, Tensor(a!) output) -> Tensor(a!)`
    #[inline]
    pub fn slow_conv3d_forward_output(&self, weight: &Tensor, kernel_size: &[i64],
        bias: Option<&Tensor>, stride: &[i64], padding: &[i64], output: &Tensor) -> Result<Tensor> {
        call!(atg_slow_conv3d_forward_output[result](self.raw(), weight.raw(),
            kernel_size.as_ptr(), kernel_size.len(), bias.raw(), stride.as_ptr(), stride.len(),
            padding.as_ptr(), padding.len(), output.raw()))
    }

    /// `aten::slow_conv3d_forward(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias,
    /// SymInt[3] stride, SymInt[3] padding) -> Tensor`
    #[inline]
    pub fn slow_conv3d_forward(&self, weight: &Tensor, kernel_size: &[i64], bias: Option<&Tensor>,
        stride: &[i64], padding: &[i64]) -> Result<Tensor> {
        call!(atg_slow_conv3d_forward[result](self.raw(), weight.raw(),
            kernel_size.as_ptr(), kernel_size.len(), bias.raw(), stride.as_ptr(), stride.len(),
            padding.as_ptr(), padding.len()))
    }

    /// `aten::slow_conv_dilated2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor?
    /// bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] dilation=1) -> Tensor`
    #[inline]
    pub fn slow_conv_dilated2d(&self, weight: &Tensor, kernel_size: &[i64]) -> Result<Tensor> {
        Self::slow_conv_dilated2d_with(self, weight, kernel_size, Default::default())
    }

    /// `aten::slow_conv_dilated2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor?
    /// bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] dilation=1) -> Tensor`
    #[inline]
    pub fn slow_conv_dilated2d_with(&self, weight: &Tensor, kernel_size: &[i64],
        with: options::SlowConvDilated2d) -> Result<Tensor> {
        call!(atg_slow_conv_dilated2d[result](self.raw(), weight.raw(),
            kernel_size.as_ptr(), kernel_size.len(), with.bias.raw(),
            start(with.stride), length(with.stride), start(with.padding), length(with.padding),
            start(with.dilation), length(with.dilation)))
    }

    /// `aten::slow_conv_dilated3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor?
    /// bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] dilation=1) -> Tensor`
    #[inline]
    pub fn slow_conv_dilated3d(&self, weight: &Tensor, kernel_size: &[i64]) -> Result<Tensor> {
        Self::slow_conv_dilated3d_with(self, weight, kernel_size, Default::default())
    }

    /// `aten::slow_conv_dilated3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor?
    /// bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] dilation=1) -> Tensor`
    #[inline]
    pub fn slow_conv_dilated3d_with(&self, weight: &Tensor, kernel_size: &[i64],
        with: options::SlowConvDilated3d) -> Result<Tensor> {
        call!(atg_slow_conv_dilated3d[result](self.raw(), weight.raw(),
            kernel_size.as_ptr(), kernel_size.len(), with.bias.raw(),
            start(with.stride), length(with.stride), start(with.padding), length(with.padding),
            start(with.dilation), length(with.dilation)))
    }

    /// `aten::col2im.out(Tensor self, SymInt[2] output_size, int[2] kernel_size, int[2] dilation,
    /// int[2] padding, int[2] stride, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn col2im_out(&self, output_size: &[i64], kernel_size: &[i64], dilation: &[i64],
        padding: &[i64], stride: &[i64], out: &Tensor) -> Result<Tensor> {
        call!(atg_col2im_out[result](self.raw(), output_size.as_ptr(), output_size.len(),
            kernel_size.as_ptr(), kernel_size.len(), dilation.as_ptr(), dilation.len(),
            padding.as_ptr(), padding.len(), stride.as_ptr(), stride.len(), out.raw()))
    }

    /// `aten::col2im(Tensor self, SymInt[2] output_size, int[2] kernel_size, int[2] dilation,
    /// int[2] padding, int[2] stride) -> Tensor`
    #[inline]
    pub fn col2im(&self, output_size: &[i64], kernel_size: &[i64], dilation: &[i64],
        padding: &[i64], stride: &[i64]) -> Result<Tensor> {
        call!(atg_col2im[result](self.raw(), output_size.as_ptr(), output_size.len(),
            kernel_size.as_ptr(), kernel_size.len(), dilation.as_ptr(), dilation.len(),
            padding.as_ptr(), padding.len(), stride.as_ptr(), stride.len()))
    }

    /// `aten::column_stack(Tensor[] tensors) -> Tensor`
    #[inline]
    pub fn column_stack(tensors: &[impl Borrow<Tensor>]) -> Result<Tensor> {
        call!(atg_column_stack[result](handles(tensors).as_ptr(), tensors.len()))
    }

    /// `aten::column_stack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn column_stack_out(tensors: &[impl Borrow<Tensor>], out: &Tensor) -> Result<Tensor> {
        call!(atg_column_stack_out[result](handles(tensors).as_ptr(), tensors.len(), out.raw()))
    }

    /// `aten::im2col.out(Tensor self, int[2] kernel_size, int[2] dilation, int[2] padding, int[2]
    /// stride, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn im2col_out(&self, kernel_size: &[i64], dilation: &[i64], padding: &[i64], stride: &[i64],
        out: &Tensor) -> Result<Tensor> {
        call!(atg_im2col_out[result](self.raw(), kernel_size.as_ptr(), kernel_size.len(),
            dilation.as_ptr(), dilation.len(), padding.as_ptr(), padding.len(),
            stride.as_ptr(), stride.len(), out.raw()))
    }

    /// `aten::im2col(Tensor self, int[2] kernel_size, int[2] dilation, int[2] padding, int[2]
    /// stride) -> Tensor`
    #[inline]
    pub fn im2col(&self, kernel_size: &[i64], dilation: &[i64], padding: &[i64],
        stride: &[i64]) -> Result<Tensor> {
        call!(atg_im2col[result](self.raw(), kernel_size.as_ptr(), kernel_size.len(),
            dilation.as_ptr(), dilation.len(), padding.as_ptr(), padding.len(),
            stride.as_ptr(), stride.len()))
    }

    /// `aten::isfinite(Tensor self) -> Tensor`
    #[inline]
    pub fn isfinite(&self) -> Result<Tensor> {
        call!(atg_isfinite[result](self.raw()))
    }

    /// `aten::isinf(Tensor self) -> Tensor`
    #[inline]
    pub fn isinf(&self) -> Result<Tensor> {
        call!(atg_isinf[result](self.raw()))
    }

    /// `aten::isposinf(Tensor self) -> Tensor`
    #[inline]
    pub fn isposinf(&self) -> Result<Tensor> {
        call!(atg_isposinf[result](self.raw()))
    }

    /// `aten::isposinf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn isposinf_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_isposinf_out[result](self.raw(), out.raw()))
    }

    /// `aten::isneginf(Tensor self) -> Tensor`
    #[inline]
    pub fn isneginf(&self) -> Result<Tensor> {
        call!(atg_isneginf[result](self.raw()))
    }

    /// `aten::isneginf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn isneginf_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_isneginf_out[result](self.raw(), out.raw()))
    }

    /// `aten::special_entr(Tensor self) -> Tensor`
    #[inline]
    pub fn special_entr(&self) -> Result<Tensor> {
        call!(atg_special_entr[result](self.raw()))
    }

    /// `aten::special_entr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn special_entr_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_entr_out[result](self.raw(), out.raw()))
    }

    /// `aten::special_ndtri(Tensor self) -> Tensor`
    #[inline]
    pub fn special_ndtri(&self) -> Result<Tensor> {
        call!(atg_special_ndtri[result](self.raw()))
    }

    /// `aten::special_ndtri.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn special_ndtri_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_ndtri_out[result](self.raw(), out.raw()))
    }

    /// `aten::special_log_ndtr(Tensor self) -> Tensor`
    #[inline]
    pub fn special_log_ndtr(&self) -> Result<Tensor> {
        call!(atg_special_log_ndtr[result](self.raw()))
    }

    /// `aten::special_log_ndtr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn special_log_ndtr_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_log_ndtr_out[result](self.raw(), out.raw()))
    }

    /// `aten::special_expm1(Tensor self) -> Tensor`
    #[inline]
    pub fn special_expm1(&self) -> Result<Tensor> {
        call!(atg_special_expm1[result](self.raw()))
    }

    /// `aten::special_expm1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn special_expm1_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_expm1_out[result](self.raw(), out.raw()))
    }

    /// `aten::special_exp2(Tensor self) -> Tensor`
    #[inline]
    pub fn special_exp2(&self) -> Result<Tensor> {
        call!(atg_special_exp2[result](self.raw()))
    }

    /// `aten::special_exp2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn special_exp2_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_exp2_out[result](self.raw(), out.raw()))
    }

    /// `aten::special_psi(Tensor self) -> Tensor`
    #[inline]
    pub fn special_psi(&self) -> Result<Tensor> {
        call!(atg_special_psi[result](self.raw()))
    }

    /// `aten::special_psi.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn special_psi_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_psi_out[result](self.raw(), out.raw()))
    }

    /// `aten::special_digamma(Tensor self) -> Tensor`
    #[inline]
    pub fn special_digamma(&self) -> Result<Tensor> {
        call!(atg_special_digamma[result](self.raw()))
    }

    /// `aten::special_digamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn special_digamma_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_digamma_out[result](self.raw(), out.raw()))
    }

    /// `aten::special_gammaln(Tensor self) -> Tensor`
    #[inline]
    pub fn special_gammaln(&self) -> Result<Tensor> {
        call!(atg_special_gammaln[result](self.raw()))
    }

    /// `aten::special_gammaln.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn special_gammaln_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_gammaln_out[result](self.raw(), out.raw()))
    }

    /// `aten::special_erf(Tensor self) -> Tensor`
    #[inline]
    pub fn special_erf(&self) -> Result<Tensor> {
        call!(atg_special_erf[result](self.raw()))
    }

    /// `aten::special_erf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn special_erf_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_erf_out[result](self.raw(), out.raw()))
    }

    /// `aten::special_erfc(Tensor self) -> Tensor`
    #[inline]
    pub fn special_erfc(&self) -> Result<Tensor> {
        call!(atg_special_erfc[result](self.raw()))
    }

    /// `aten::special_erfc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn special_erfc_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_erfc_out[result](self.raw(), out.raw()))
    }

    /// `aten::special_erfcx(Tensor self) -> Tensor`
    #[inline]
    pub fn special_erfcx(&self) -> Result<Tensor> {
        call!(atg_special_erfcx[result](self.raw()))
    }

    /// `aten::special_erfcx.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn special_erfcx_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_erfcx_out[result](self.raw(), out.raw()))
    }

    /// `aten::special_erfinv(Tensor self) -> Tensor`
    #[inline]
    pub fn special_erfinv(&self) -> Result<Tensor> {
        call!(atg_special_erfinv[result](self.raw()))
    }

    /// `aten::special_erfinv.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn special_erfinv_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_erfinv_out[result](self.raw(), out.raw()))
    }

    /// `aten::special_ndtr(Tensor self) -> Tensor`
    #[inline]
    pub fn special_ndtr(&self) -> Result<Tensor> {
        call!(atg_special_ndtr[result](self.raw()))
    }

    /// `aten::special_ndtr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn special_ndtr_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_ndtr_out[result](self.raw(), out.raw()))
    }

    /// `aten::special_xlog1py(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn special_xlog1py(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_special_xlog1py[result](self.raw(), other.raw()))
    }

    /// `aten::special_xlog1py.self_scalar(Scalar self, Tensor other) -> Tensor`
    #[inline]
    pub fn special_xlog1py_self_scalar(self_: impl Into<Scalar>, other: &Tensor) -> Result<Tensor> {
        call!(atg_special_xlog1py_self_scalar[result](&self_.into().raw(), other.raw()))
    }

    /// `aten::special_xlog1py.other_scalar(Tensor self, Scalar other) -> Tensor`
    #[inline]
    pub fn special_xlog1py_other_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_special_xlog1py_other_scalar[result](self.raw(), &other.into().raw()))
    }

    /// `aten::special_xlog1py.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn special_xlog1py_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_xlog1py_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::special_xlog1py.self_scalar_out(Scalar self, Tensor other, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn special_xlog1py_self_scalar_out(self_: impl Into<Scalar>, other: &Tensor,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_special_xlog1py_self_scalar_out[result](&self_.into().raw(), other.raw(),
            out.raw()))
    }

    /// `aten::special_xlog1py.other_scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn special_xlog1py_other_scalar_out(&self, other: impl Into<Scalar>,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_special_xlog1py_other_scalar_out[result](self.raw(), &other.into().raw(),
            out.raw()))
    }

    /// `aten::special_xlogy(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn special_xlogy(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_special_xlogy[result](self.raw(), other.raw()))
    }

    /// `aten::special_xlogy.self_scalar(Scalar self, Tensor other) -> Tensor`
    #[inline]
    pub fn special_xlogy_self_scalar(self_: impl Into<Scalar>, other: &Tensor) -> Result<Tensor> {
        call!(atg_special_xlogy_self_scalar[result](&self_.into().raw(), other.raw()))
    }

    /// `aten::special_xlogy.other_scalar(Tensor self, Scalar other) -> Tensor`
    #[inline]
    pub fn special_xlogy_other_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_special_xlogy_other_scalar[result](self.raw(), &other.into().raw()))
    }

    /// `aten::special_xlogy.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn special_xlogy_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_xlogy_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::special_xlogy.self_scalar_out(Scalar self, Tensor other, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn special_xlogy_self_scalar_out(self_: impl Into<Scalar>, other: &Tensor,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_special_xlogy_self_scalar_out[result](&self_.into().raw(), other.raw(),
            out.raw()))
    }

    /// `aten::special_xlogy.other_scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn special_xlogy_other_scalar_out(&self, other: impl Into<Scalar>,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_special_xlogy_other_scalar_out[result](self.raw(), &other.into().raw(),
            out.raw()))
    }

    /// `aten::special_zeta(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn special_zeta(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_special_zeta[result](self.raw(), other.raw()))
    }

    /// `aten::special_zeta.self_scalar(Scalar self, Tensor other) -> Tensor`
    #[inline]
    pub fn special_zeta_self_scalar(self_: impl Into<Scalar>, other: &Tensor) -> Result<Tensor> {
        call!(atg_special_zeta_self_scalar[result](&self_.into().raw(), other.raw()))
    }

    /// `aten::special_zeta.other_scalar(Tensor self, Scalar other) -> Tensor`
    #[inline]
    pub fn special_zeta_other_scalar(&self, other: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_special_zeta_other_scalar[result](self.raw(), &other.into().raw()))
    }

    /// `aten::special_zeta.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn special_zeta_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_zeta_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::special_zeta.self_scalar_out(Scalar self, Tensor other, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn special_zeta_self_scalar_out(self_: impl Into<Scalar>, other: &Tensor,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_special_zeta_self_scalar_out[result](&self_.into().raw(), other.raw(), out.raw()))
    }

    /// `aten::special_zeta.other_scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn special_zeta_other_scalar_out(&self, other: impl Into<Scalar>,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_special_zeta_other_scalar_out[result](self.raw(), &other.into().raw(), out.raw()))
    }

    /// `aten::special_i0(Tensor self) -> Tensor`
    #[inline]
    pub fn special_i0(&self) -> Result<Tensor> {
        call!(atg_special_i0[result](self.raw()))
    }

    /// `aten::special_i0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn special_i0_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_i0_out[result](self.raw(), out.raw()))
    }

    /// `aten::special_i0e(Tensor self) -> Tensor`
    #[inline]
    pub fn special_i0e(&self) -> Result<Tensor> {
        call!(atg_special_i0e[result](self.raw()))
    }

    /// `aten::special_i0e.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn special_i0e_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_i0e_out[result](self.raw(), out.raw()))
    }

    /// `aten::special_i1(Tensor self) -> Tensor`
    #[inline]
    pub fn special_i1(&self) -> Result<Tensor> {
        call!(atg_special_i1[result](self.raw()))
    }

    /// `aten::special_i1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn special_i1_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_i1_out[result](self.raw(), out.raw()))
    }

    /// `aten::special_i1e(Tensor self) -> Tensor`
    #[inline]
    pub fn special_i1e(&self) -> Result<Tensor> {
        call!(atg_special_i1e[result](self.raw()))
    }

    /// `aten::special_i1e.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn special_i1e_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_i1e_out[result](self.raw(), out.raw()))
    }

    /// `aten::special_logit(Tensor self, float? eps=None) -> Tensor`
    #[inline]
    pub fn special_logit(&self) -> Result<Tensor> {
        Self::special_logit_with(self, Default::default())
    }

    /// `aten::special_logit(Tensor self, float? eps=None) -> Tensor`
    #[inline]
    pub fn special_logit_with(&self, with: options::SpecialLogit) -> Result<Tensor> {
        call!(atg_special_logit[result](self.raw(), pointer(&with.eps)))
    }

    /// `aten::special_logit.out(Tensor self, float? eps=None, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn special_logit_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::special_logit_out_with(self, out, Default::default())
    }

    /// `aten::special_logit.out(Tensor self, float? eps=None, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn special_logit_out_with(&self, out: &Tensor,
        with: options::SpecialLogitOut) -> Result<Tensor> {
        call!(atg_special_logit_out[result](self.raw(), pointer(&with.eps), out.raw()))
    }

    /// `aten::special_polygamma(int n, Tensor self) -> Tensor`
    #[inline]
    pub fn special_polygamma(n: i64, self_: &Tensor) -> Result<Tensor> {
        call!(atg_special_polygamma[result](n, self_.raw()))
    }

    /// `aten::special_polygamma.out(int n, Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn special_polygamma_out(n: i64, self_: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_polygamma_out[result](n, self_.raw(), out.raw()))
    }

    /// `aten::special_logsumexp(Tensor self, int[1] dim, bool keepdim=False) -> Tensor`
    #[inline]
    pub fn special_logsumexp(&self, dim: &[i64]) -> Result<Tensor> {
        Self::special_logsumexp_with(self, dim, Default::default())
    }

    /// `aten::special_logsumexp(Tensor self, int[1] dim, bool keepdim=False) -> Tensor`
    #[inline]
    pub fn special_logsumexp_with(&self, dim: &[i64],
        with: options::SpecialLogsumexp) -> Result<Tensor> {
        call!(atg_special_logsumexp[result](self.raw(), dim.as_ptr(), dim.len(),
            with.keepdim.unwrap_or(false)))
    }

    /// `aten::special_logsumexp.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out)
    /// -> Tensor(a!)`
    #[inline]
    pub fn special_logsumexp_out(&self, dim: &[i64], out: &Tensor) -> Result<Tensor> {
        Self::special_logsumexp_out_with(self, dim, out, Default::default())
    }

    /// `aten::special_logsumexp.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out)
    /// -> Tensor(a!)`
    #[inline]
    pub fn special_logsumexp_out_with(&self, dim: &[i64], out: &Tensor,
        with: options::SpecialLogsumexpOut) -> Result<Tensor> {
        call!(atg_special_logsumexp_out[result](self.raw(), dim.as_ptr(), dim.len(),
            with.keepdim.unwrap_or(false), out.raw()))
    }

    /// `aten::special_expit(Tensor self) -> Tensor`
    #[inline]
    pub fn special_expit(&self) -> Result<Tensor> {
        call!(atg_special_expit[result](self.raw()))
    }

    /// `aten::special_expit.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn special_expit_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_expit_out[result](self.raw(), out.raw()))
    }

    /// `aten::special_sinc(Tensor self) -> Tensor`
    #[inline]
    pub fn special_sinc(&self) -> Result<Tensor> {
        call!(atg_special_sinc[result](self.raw()))
    }

    /// `aten::special_sinc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn special_sinc_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_sinc_out[result](self.raw(), out.raw()))
    }

    /// `aten::special_round(Tensor self, *, int decimals=0) -> Tensor`
    #[inline]
    pub fn special_round(&self) -> Result<Tensor> {
        Self::special_round_with(self, Default::default())
    }

    /// `aten::special_round(Tensor self, *, int decimals=0) -> Tensor`
    #[inline]
    pub fn special_round_with(&self, with: options::SpecialRound) -> Result<Tensor> {
        call!(atg_special_round[result](self.raw(), with.decimals.unwrap_or(0)))
    }

    /// `aten::special_round.out(Tensor self, *, int decimals=0, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn special_round_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::special_round_out_with(self, out, Default::default())
    }

    /// `aten::special_round.out(Tensor self, *, int decimals=0, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn special_round_out_with(&self, out: &Tensor,
        with: options::SpecialRoundOut) -> Result<Tensor> {
        call!(atg_special_round_out[result](self.raw(), with.decimals.unwrap_or(0), out.raw()))
    }

    /// `aten::special_log1p(Tensor self) -> Tensor`
    #[inline]
    pub fn special_log1p(&self) -> Result<Tensor> {
        call!(atg_special_log1p[result](self.raw()))
    }

    /// `aten::special_log1p.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn special_log1p_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_log1p_out[result](self.raw(), out.raw()))
    }

    /// `aten::special_log_softmax(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor`
    #[inline]
    pub fn special_log_softmax(&self, dim: i64) -> Result<Tensor> {
        Self::special_log_softmax_with(self, dim, Default::default())
    }

    /// `aten::special_log_softmax(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor`
    #[inline]
    pub fn special_log_softmax_with(&self, dim: i64,
        with: options::SpecialLogSoftmax) -> Result<Tensor> {
        call!(atg_special_log_softmax[result](self.raw(), dim, with.dtype.raw()))
    }

    /// `aten::special_gammainc.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn special_gammainc_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_gammainc_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::special_gammainc(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn special_gammainc(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_special_gammainc[result](self.raw(), other.raw()))
    }

    /// `aten::special_gammaincc.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn special_gammaincc_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_gammaincc_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::special_gammaincc(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn special_gammaincc(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_special_gammaincc[result](self.raw(), other.raw()))
    }

    /// `aten::special_multigammaln(Tensor self, int p) -> Tensor`
    #[inline]
    pub fn special_multigammaln(&self, p: i64) -> Result<Tensor> {
        call!(atg_special_multigammaln[result](self.raw(), p))
    }

    /// `aten::special_multigammaln.out(Tensor self, int p, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn special_multigammaln_out(&self, p: i64, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_multigammaln_out[result](self.raw(), p, out.raw()))
    }

    /// `aten::special_softmax(Tensor self, int dim, ScalarType? dtype=None) -> Tensor`
    #[inline]
    pub fn special_softmax(&self, dim: i64) -> Result<Tensor> {
        Self::special_softmax_with(self, dim, Default::default())
    }

    /// `aten::special_softmax(Tensor self, int dim, ScalarType? dtype=None) -> Tensor`
    #[inline]
    pub fn special_softmax_with(&self, dim: i64, with: options::SpecialSoftmax) -> Result<Tensor> {
        call!(atg_special_softmax[result](self.raw(), dim, with.dtype.raw()))
    }

    /// `aten::fft_fft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`
    #[inline]
    pub fn fft_fft(&self) -> Result<Tensor> {
        Self::fft_fft_with(self, Default::default())
    }

    /// `aten::fft_fft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`
    #[inline]
    pub fn fft_fft_with(&self, with: options::FftFft) -> Result<Tensor> {
        call!(atg_fft_fft[result](self.raw(), pointer(&with.n), with.dim.unwrap_or(-1),
            maybe_text(with.norm)?.raw()))
    }

    /// `aten::fft_fft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    #[inline]
    pub fn fft_fft_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::fft_fft_out_with(self, out, Default::default())
    }

    /// `aten::fft_fft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    #[inline]
    pub fn fft_fft_out_with(&self, out: &Tensor, with: options::FftFftOut) -> Result<Tensor> {
        call!(atg_fft_fft_out[result](self.raw(), pointer(&with.n), with.dim.unwrap_or(-1),
            maybe_text(with.norm)?.raw(), out.raw()))
    }

    /// `aten::fft_ifft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`
    #[inline]
    pub fn fft_ifft(&self) -> Result<Tensor> {
        Self::fft_ifft_with(self, Default::default())
    }

    /// `aten::fft_ifft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`
    #[inline]
    pub fn fft_ifft_with(&self, with: options::FftIfft) -> Result<Tensor> {
        call!(atg_fft_ifft[result](self.raw(), pointer(&with.n), with.dim.unwrap_or(-1),
            maybe_text(with.norm)?.raw()))
    }

    /// `aten::fft_ifft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    #[inline]
    pub fn fft_ifft_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::fft_ifft_out_with(self, out, Default::default())
    }

    /// `aten::fft_ifft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    #[inline]
    pub fn fft_ifft_out_with(&self, out: &Tensor, with: options::FftIfftOut) -> Result<Tensor> {
        call!(atg_fft_ifft_out[result](self.raw(), pointer(&with.n), with.dim.unwrap_or(-1),
            maybe_text(with.norm)?.raw(), out.raw()))
    }

    /// `aten::fft_rfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`
    #[inline]
    pub fn fft_rfft(&self) -> Result<Tensor> {
        Self::fft_rfft_with(self, Default::default())
    }

    /// `aten::fft_rfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`
    #[inline]
    pub fn fft_rfft_with(&self, with: options::FftRfft) -> Result<Tensor> {
        call!(atg_fft_rfft[result](self.raw(), pointer(&with.n), with.dim.unwrap_or(-1),
            maybe_text(with.norm)?.raw()))
    }

    /// `aten::fft_rfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    #[inline]
    pub fn fft_rfft_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::fft_rfft_out_with(self, out, Default::default())
    }

    /// `aten::fft_rfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    #[inline]
    pub fn fft_rfft_out_with(&self, out: &Tensor, with: options::FftRfftOut) -> Result<Tensor> {
        call!(atg_fft_rfft_out[result](self.raw(), pointer(&with.n), with.dim.unwrap_or(-1),
            maybe_text(with.norm)?.raw(), out.raw()))
    }

    /// `aten::fft_irfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`
    #[inline]
    pub fn fft_irfft(&self) -> Result<Tensor> {
        Self::fft_irfft_with(self, Default::default())
    }

    /// `aten::fft_irfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`
    #[inline]
    pub fn fft_irfft_with(&self, with: options::FftIrfft) -> Result<Tensor> {
        call!(atg_fft_irfft[result](self.raw(), pointer(&with.n), with.dim.unwrap_or(-1),
            maybe_text(with.norm)?.raw()))
    }

    /// `aten::fft_irfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    #[inline]
    pub fn fft_irfft_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::fft_irfft_out_with(self, out, Default::default())
    }

    /// `aten::fft_irfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    #[inline]
    pub fn fft_irfft_out_with(&self, out: &Tensor, with: options::FftIrfftOut) -> Result<Tensor> {
        call!(atg_fft_irfft_out[result](self.raw(), pointer(&with.n), with.dim.unwrap_or(-1),
            maybe_text(with.norm)?.raw(), out.raw()))
    }

    /// `aten::fft_hfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`
    #[inline]
    pub fn fft_hfft(&self) -> Result<Tensor> {
        Self::fft_hfft_with(self, Default::default())
    }

    /// `aten::fft_hfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`
    #[inline]
    pub fn fft_hfft_with(&self, with: options::FftHfft) -> Result<Tensor> {
        call!(atg_fft_hfft[result](self.raw(), pointer(&with.n), with.dim.unwrap_or(-1),
            maybe_text(with.norm)?.raw()))
    }

    /// `aten::fft_hfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    #[inline]
    pub fn fft_hfft_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::fft_hfft_out_with(self, out, Default::default())
    }

    /// `aten::fft_hfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    #[inline]
    pub fn fft_hfft_out_with(&self, out: &Tensor, with: options::FftHfftOut) -> Result<Tensor> {
        call!(atg_fft_hfft_out[result](self.raw(), pointer(&with.n), with.dim.unwrap_or(-1),
            maybe_text(with.norm)?.raw(), out.raw()))
    }

    /// `aten::fft_ihfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`
    #[inline]
    pub fn fft_ihfft(&self) -> Result<Tensor> {
        Self::fft_ihfft_with(self, Default::default())
    }

    /// `aten::fft_ihfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor`
    #[inline]
    pub fn fft_ihfft_with(&self, with: options::FftIhfft) -> Result<Tensor> {
        call!(atg_fft_ihfft[result](self.raw(), pointer(&with.n), with.dim.unwrap_or(-1),
            maybe_text(with.norm)?.raw()))
    }

    /// `aten::fft_ihfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    #[inline]
    pub fn fft_ihfft_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::fft_ihfft_out_with(self, out, Default::default())
    }

    /// `aten::fft_ihfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    #[inline]
    pub fn fft_ihfft_out_with(&self, out: &Tensor, with: options::FftIhfftOut) -> Result<Tensor> {
        call!(atg_fft_ihfft_out[result](self.raw(), pointer(&with.n), with.dim.unwrap_or(-1),
            maybe_text(with.norm)?.raw(), out.raw()))
    }

    /// `aten::fft_fft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) ->
    /// Tensor`
    #[inline]
    pub fn fft_fft2(&self) -> Result<Tensor> {
        Self::fft_fft2_with(self, Default::default())
    }

    /// `aten::fft_fft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) ->
    /// Tensor`
    #[inline]
    pub fn fft_fft2_with(&self, with: options::FftFft2) -> Result<Tensor> {
        call!(atg_fft_fft2[result](self.raw(), start(with.s), length(with.s),
            start(with.dim), length(with.dim), maybe_text(with.norm)?.raw()))
    }

    /// `aten::fft_fft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn fft_fft2_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::fft_fft2_out_with(self, out, Default::default())
    }

    /// `aten::fft_fft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn fft_fft2_out_with(&self, out: &Tensor, with: options::FftFft2Out) -> Result<Tensor> {
        call!(atg_fft_fft2_out[result](self.raw(), start(with.s), length(with.s),
            start(with.dim), length(with.dim), maybe_text(with.norm)?.raw(), out.raw()))
    }

    /// `aten::fft_ifft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) ->
    /// Tensor`
    #[inline]
    pub fn fft_ifft2(&self) -> Result<Tensor> {
        Self::fft_ifft2_with(self, Default::default())
    }

    /// `aten::fft_ifft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) ->
    /// Tensor`
    #[inline]
    pub fn fft_ifft2_with(&self, with: options::FftIfft2) -> Result<Tensor> {
        call!(atg_fft_ifft2[result](self.raw(), start(with.s), length(with.s),
            start(with.dim), length(with.dim), maybe_text(with.norm)?.raw()))
    }

    /// `aten::fft_ifft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn fft_ifft2_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::fft_ifft2_out_with(self, out, Default::default())
    }

    /// `aten::fft_ifft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn fft_ifft2_out_with(&self, out: &Tensor, with: options::FftIfft2Out) -> Result<Tensor> {
        call!(atg_fft_ifft2_out[result](self.raw(), start(with.s), length(with.s),
            start(with.dim), length(with.dim), maybe_text(with.norm)?.raw(), out.raw()))
    }

    /// `aten::fft_rfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) ->
    /// Tensor`
    #[inline]
    pub fn fft_rfft2(&self) -> Result<Tensor> {
        Self::fft_rfft2_with(self, Default::default())
    }

    /// `aten::fft_rfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) ->
    /// Tensor`
    #[inline]
    pub fn fft_rfft2_with(&self, with: options::FftRfft2) -> Result<Tensor> {
        call!(atg_fft_rfft2[result](self.raw(), start(with.s), length(with.s),
            start(with.dim), length(with.dim), maybe_text(with.norm)?.raw()))
    }

    /// `aten::fft_rfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn fft_rfft2_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::fft_rfft2_out_with(self, out, Default::default())
    }

    /// `aten::fft_rfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn fft_rfft2_out_with(&self, out: &Tensor, with: options::FftRfft2Out) -> Result<Tensor> {
        call!(atg_fft_rfft2_out[result](self.raw(), start(with.s), length(with.s),
            start(with.dim), length(with.dim), maybe_text(with.norm)?.raw(), out.raw()))
    }

    /// `aten::fft_irfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) ->
    /// Tensor`
    #[inline]
    pub fn fft_irfft2(&self) -> Result<Tensor> {
        Self::fft_irfft2_with(self, Default::default())
    }

    /// `aten::fft_irfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) ->
    /// Tensor`
    #[inline]
    pub fn fft_irfft2_with(&self, with: options::FftIrfft2) -> Result<Tensor> {
        call!(atg_fft_irfft2[result](self.raw(), start(with.s), length(with.s),
            start(with.dim), length(with.dim), maybe_text(with.norm)?.raw()))
    }

    /// `aten::fft_irfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn fft_irfft2_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::fft_irfft2_out_with(self, out, Default::default())
    }

    /// `aten::fft_irfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn fft_irfft2_out_with(&self, out: &Tensor, with: options::FftIrfft2Out) -> Result<Tensor> {
        call!(atg_fft_irfft2_out[result](self.raw(), start(with.s), length(with.s),
            start(with.dim), length(with.dim), maybe_text(with.norm)?.raw(), out.raw()))
    }

    /// `aten::fft_hfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) ->
    /// Tensor`
    #[inline]
    pub fn fft_hfft2(&self) -> Result<Tensor> {
        Self::fft_hfft2_with(self, Default::default())
    }

    /// `aten::fft_hfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) ->
    /// Tensor`
    #[inline]
    pub fn fft_hfft2_with(&self, with: options::FftHfft2) -> Result<Tensor> {
        call!(atg_fft_hfft2[result](self.raw(), start(with.s), length(with.s),
            start(with.dim), length(with.dim), maybe_text(with.norm)?.raw()))
    }

    /// `aten::fft_hfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn fft_hfft2_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::fft_hfft2_out_with(self, out, Default::default())
    }

    /// `aten::fft_hfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn fft_hfft2_out_with(&self, out: &Tensor, with: options::FftHfft2Out) -> Result<Tensor> {
        call!(atg_fft_hfft2_out[result](self.raw(), start(with.s), length(with.s),
            start(with.dim), length(with.dim), maybe_text(with.norm)?.raw(), out.raw()))
    }

    /// `aten::fft_ihfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) ->
    /// Tensor`
    #[inline]
    pub fn fft_ihfft2(&self) -> Result<Tensor> {
        Self::fft_ihfft2_with(self, Default::default())
    }

    /// `aten::fft_ihfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) ->
    /// Tensor`
    #[inline]
    pub fn fft_ihfft2_with(&self, with: options::FftIhfft2) -> Result<Tensor> {
        call!(atg_fft_ihfft2[result](self.raw(), start(with.s), length(with.s),
            start(with.dim), length(with.dim), maybe_text(with.norm)?.raw()))
    }

    /// `aten::fft_ihfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn fft_ihfft2_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::fft_ihfft2_out_with(self, out, Default::default())
    }

    /// `aten::fft_ihfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn fft_ihfft2_out_with(&self, out: &Tensor, with: options::FftIhfft2Out) -> Result<Tensor> {
        call!(atg_fft_ihfft2_out[result](self.raw(), start(with.s), length(with.s),
            start(with.dim), length(with.dim), maybe_text(with.norm)?.raw(), out.raw()))
    }

    /// `aten::fft_fftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor`
    #[inline]
    pub fn fft_fftn(&self) -> Result<Tensor> {
        Self::fft_fftn_with(self, Default::default())
    }

    /// `aten::fft_fftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor`
    #[inline]
    pub fn fft_fftn_with(&self, with: options::FftFftn) -> Result<Tensor> {
        call!(atg_fft_fftn[result](self.raw(), start(with.s), length(with.s),
            start(with.dim), length(with.dim), maybe_text(with.norm)?.raw()))
    }

    /// `aten::fft_fftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn fft_fftn_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::fft_fftn_out_with(self, out, Default::default())
    }

    /// `aten::fft_fftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn fft_fftn_out_with(&self, out: &Tensor, with: options::FftFftnOut) -> Result<Tensor> {
        call!(atg_fft_fftn_out[result](self.raw(), start(with.s), length(with.s),
            start(with.dim), length(with.dim), maybe_text(with.norm)?.raw(), out.raw()))
    }

    /// `aten::fft_ifftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) ->
    /// Tensor`
    #[inline]
    pub fn fft_ifftn(&self) -> Result<Tensor> {
        Self::fft_ifftn_with(self, Default::default())
    }

    /// `aten::fft_ifftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) ->
    /// Tensor`
    #[inline]
    pub fn fft_ifftn_with(&self, with: options::FftIfftn) -> Result<Tensor> {
        call!(atg_fft_ifftn[result](self.raw(), start(with.s), length(with.s),
            start(with.dim), length(with.dim), maybe_text(with.norm)?.raw()))
    }

    /// `aten::fft_ifftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn fft_ifftn_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::fft_ifftn_out_with(self, out, Default::default())
    }

    /// `aten::fft_ifftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn fft_ifftn_out_with(&self, out: &Tensor, with: options::FftIfftnOut) -> Result<Tensor> {
        call!(atg_fft_ifftn_out[result](self.raw(), start(with.s), length(with.s),
            start(with.dim), length(with.dim), maybe_text(with.norm)?.raw(), out.raw()))
    }

    /// `aten::fft_rfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) ->
    /// Tensor`
    #[inline]
    pub fn fft_rfftn(&self) -> Result<Tensor> {
        Self::fft_rfftn_with(self, Default::default())
    }

    /// `aten::fft_rfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) ->
    /// Tensor`
    #[inline]
    pub fn fft_rfftn_with(&self, with: options::FftRfftn) -> Result<Tensor> {
        call!(atg_fft_rfftn[result](self.raw(), start(with.s), length(with.s),
            start(with.dim), length(with.dim), maybe_text(with.norm)?.raw()))
    }

    /// `aten::fft_rfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn fft_rfftn_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::fft_rfftn_out_with(self, out, Default::default())
    }

    /// `aten::fft_rfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn fft_rfftn_out_with(&self, out: &Tensor, with: options::FftRfftnOut) -> Result<Tensor> {
        call!(atg_fft_rfftn_out[result](self.raw(), start(with.s), length(with.s),
            start(with.dim), length(with.dim), maybe_text(with.norm)?.raw(), out.raw()))
    }

    /// `aten::fft_irfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) ->
    /// Tensor`
    #[inline]
    pub fn fft_irfftn(&self) -> Result<Tensor> {
        Self::fft_irfftn_with(self, Default::default())
    }

    /// `aten::fft_irfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) ->
    /// Tensor`
    #[inline]
    pub fn fft_irfftn_with(&self, with: options::FftIrfftn) -> Result<Tensor> {
        call!(atg_fft_irfftn[result](self.raw(), start(with.s), length(with.s),
            start(with.dim), length(with.dim), maybe_text(with.norm)?.raw()))
    }

    /// `aten::fft_irfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn fft_irfftn_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::fft_irfftn_out_with(self, out, Default::default())
    }

    /// `aten::fft_irfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn fft_irfftn_out_with(&self, out: &Tensor, with: options::FftIrfftnOut) -> Result<Tensor> {
        call!(atg_fft_irfftn_out[result](self.raw(), start(with.s), length(with.s),
            start(with.dim), length(with.dim), maybe_text(with.norm)?.raw(), out.raw()))
    }

    /// `aten::fft_hfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) ->
    /// Tensor`
    #[inline]
    pub fn fft_hfftn(&self) -> Result<Tensor> {
        Self::fft_hfftn_with(self, Default::default())
    }

    /// `aten::fft_hfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) ->
    /// Tensor`
    #[inline]
    pub fn fft_hfftn_with(&self, with: options::FftHfftn) -> Result<Tensor> {
        call!(atg_fft_hfftn[result](self.raw(), start(with.s), length(with.s),
            start(with.dim), length(with.dim), maybe_text(with.norm)?.raw()))
    }

    /// `aten::fft_hfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn fft_hfftn_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::fft_hfftn_out_with(self, out, Default::default())
    }

    /// `aten::fft_hfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn fft_hfftn_out_with(&self, out: &Tensor, with: options::FftHfftnOut) -> Result<Tensor> {
        call!(atg_fft_hfftn_out[result](self.raw(), start(with.s), length(with.s),
            start(with.dim), length(with.dim), maybe_text(with.norm)?.raw(), out.raw()))
    }

    /// `aten::fft_ihfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) ->
    /// Tensor`
    #[inline]
    pub fn fft_ihfftn(&self) -> Result<Tensor> {
        Self::fft_ihfftn_with(self, Default::default())
    }

    /// `aten::fft_ihfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) ->
    /// Tensor`
    #[inline]
    pub fn fft_ihfftn_with(&self, with: options::FftIhfftn) -> Result<Tensor> {
        call!(atg_fft_ihfftn[result](self.raw(), start(with.s), length(with.s),
            start(with.dim), length(with.dim), maybe_text(with.norm)?.raw()))
    }

    /// `aten::fft_ihfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn fft_ihfftn_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::fft_ihfftn_out_with(self, out, Default::default())
    }

    /// `aten::fft_ihfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn fft_ihfftn_out_with(&self, out: &Tensor, with: options::FftIhfftnOut) -> Result<Tensor> {
        call!(atg_fft_ihfftn_out[result](self.raw(), start(with.s), length(with.s),
            start(with.dim), length(with.dim), maybe_text(with.norm)?.raw(), out.raw()))
    }

    /// `aten::fft_fftfreq(int n, float d=1.0, *, ScalarType? dtype=None, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn fft_fftfreq(n: i64) -> Result<Tensor> {
        Self::fft_fftfreq_with(n, Default::default())
    }

    /// `aten::fft_fftfreq(int n, float d=1.0, *, ScalarType? dtype=None, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn fft_fftfreq_with(n: i64, with: options::FftFftfreq) -> Result<Tensor> {
        call!(atg_fft_fftfreq[result](n, with.d.unwrap_or(1.0), with.dtype.raw(), with.layout.raw(),
            with.device.raw(), pointer(&with.pin_memory)))
    }

    /// `aten::fft_fftfreq.out(int n, float d=1.0, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn fft_fftfreq_out(n: i64, out: &Tensor) -> Result<Tensor> {
        Self::fft_fftfreq_out_with(n, out, Default::default())
    }

    /// `aten::fft_fftfreq.out(int n, float d=1.0, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn fft_fftfreq_out_with(n: i64, out: &Tensor,
        with: options::FftFftfreqOut) -> Result<Tensor> {
        call!(atg_fft_fftfreq_out[result](n, with.d.unwrap_or(1.0), out.raw()))
    }

    /// `aten::fft_rfftfreq(int n, float d=1.0, *, ScalarType? dtype=None, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn fft_rfftfreq(n: i64) -> Result<Tensor> {
        Self::fft_rfftfreq_with(n, Default::default())
    }

    /// `aten::fft_rfftfreq(int n, float d=1.0, *, ScalarType? dtype=None, Layout? layout=None,
    /// Device? device=None, bool? pin_memory=None) -> Tensor`
    #[inline]
    pub fn fft_rfftfreq_with(n: i64, with: options::FftRfftfreq) -> Result<Tensor> {
        call!(atg_fft_rfftfreq[result](n, with.d.unwrap_or(1.0), with.dtype.raw(),
            with.layout.raw(), with.device.raw(), pointer(&with.pin_memory)))
    }

    /// `aten::fft_rfftfreq.out(int n, float d=1.0, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn fft_rfftfreq_out(n: i64, out: &Tensor) -> Result<Tensor> {
        Self::fft_rfftfreq_out_with(n, out, Default::default())
    }

    /// `aten::fft_rfftfreq.out(int n, float d=1.0, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn fft_rfftfreq_out_with(n: i64, out: &Tensor,
        with: options::FftRfftfreqOut) -> Result<Tensor> {
        call!(atg_fft_rfftfreq_out[result](n, with.d.unwrap_or(1.0), out.raw()))
    }

    /// `aten::fft_fftshift(Tensor self, int[1]? dim=None) -> Tensor`
    #[inline]
    pub fn fft_fftshift(&self) -> Result<Tensor> {
        Self::fft_fftshift_with(self, Default::default())
    }

    /// `aten::fft_fftshift(Tensor self, int[1]? dim=None) -> Tensor`
    #[inline]
    pub fn fft_fftshift_with(&self, with: options::FftFftshift) -> Result<Tensor> {
        call!(atg_fft_fftshift[result](self.raw(), start(with.dim), length(with.dim)))
    }

    /// `aten::fft_ifftshift(Tensor self, int[1]? dim=None) -> Tensor`
    #[inline]
    pub fn fft_ifftshift(&self) -> Result<Tensor> {
        Self::fft_ifftshift_with(self, Default::default())
    }

    /// `aten::fft_ifftshift(Tensor self, int[1]? dim=None) -> Tensor`
    #[inline]
    pub fn fft_ifftshift_with(&self, with: options::FftIfftshift) -> Result<Tensor> {
        call!(atg_fft_ifftshift[result](self.raw(), start(with.dim), length(with.dim)))
    }

    /// `aten::linalg_cholesky_ex(Tensor self, *, bool upper=False, bool check_errors=False) ->
    /// (Tensor L, Tensor info)`
    #[inline]
    pub fn linalg_cholesky_ex(&self) -> Result<(Tensor, Tensor)> {
        Self::linalg_cholesky_ex_with(self, Default::default())
    }

    /// `aten::linalg_cholesky_ex(Tensor self, *, bool upper=False, bool check_errors=False) ->
    /// (Tensor L, Tensor info)`
    #[inline]
    pub fn linalg_cholesky_ex_with(&self,
        with: options::LinalgCholeskyEx) -> Result<(Tensor, Tensor)> {
        call!(atg_linalg_cholesky_ex[result_L, result_info](self.raw(), with.upper.unwrap_or(false),
            with.check_errors.unwrap_or(false)))
    }

    /// `aten::linalg_cholesky_ex.L(Tensor self, *, bool upper=False, bool check_errors=False,
    /// Tensor(a!) L, Tensor(b!) info) -> (Tensor(a!) L, Tensor(b!) info)`
    #[inline]
    pub fn linalg_cholesky_ex_l(&self, L: &Tensor, info: &Tensor) -> Result<(Tensor, Tensor)> {
        Self::linalg_cholesky_ex_l_with(self, L, info, Default::default())
    }

    /// `aten::linalg_cholesky_ex.L(Tensor self, *, bool upper=False, bool check_errors=False,
    /// Tensor(a!) L, Tensor(b!) info) -> (Tensor(a!) L, Tensor(b!) info)`
    #[inline]
    pub fn linalg_cholesky_ex_l_with(&self, L: &Tensor, info: &Tensor,
        with: options::LinalgCholeskyExL) -> Result<(Tensor, Tensor)> {
        call!(atg_linalg_cholesky_ex_l[result_L, result_info](self.raw(),
            with.upper.unwrap_or(false), with.check_errors.unwrap_or(false), L.raw(), info.raw()))
    }

    /// `aten::linalg_cholesky(Tensor self, *, bool upper=False) -> Tensor`
    #[inline]
    pub fn linalg_cholesky(&self) -> Result<Tensor> {
        Self::linalg_cholesky_with(self, Default::default())
    }

    /// `aten::linalg_cholesky(Tensor self, *, bool upper=False) -> Tensor`
    #[inline]
    pub fn linalg_cholesky_with(&self, with: options::LinalgCholesky) -> Result<Tensor> {
        call!(atg_linalg_cholesky[result](self.raw(), with.upper.unwrap_or(false)))
    }

    /// `aten::linalg_cholesky.out(Tensor self, *, bool upper=False, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_cholesky_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::linalg_cholesky_out_with(self, out, Default::default())
    }

    /// `aten::linalg_cholesky.out(Tensor self, *, bool upper=False, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_cholesky_out_with(&self, out: &Tensor,
        with: options::LinalgCholeskyOut) -> Result<Tensor> {
        call!(atg_linalg_cholesky_out[result](self.raw(), with.upper.unwrap_or(false), out.raw()))
    }

    /// `aten::linalg_cross(Tensor self, Tensor other, *, int dim=-1) -> Tensor`
    #[inline]
    pub fn linalg_cross(&self, other: &Tensor) -> Result<Tensor> {
        Self::linalg_cross_with(self, other, Default::default())
    }

    /// `aten::linalg_cross(Tensor self, Tensor other, *, int dim=-1) -> Tensor`
    #[inline]
    pub fn linalg_cross_with(&self, other: &Tensor, with: options::LinalgCross) -> Result<Tensor> {
        call!(atg_linalg_cross[result](self.raw(), other.raw(), with.dim.unwrap_or(-1)))
    }

    /// `aten::linalg_cross.out(Tensor self, Tensor other, *, int dim=-1, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn linalg_cross_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        Self::linalg_cross_out_with(self, other, out, Default::default())
    }

    /// `aten::linalg_cross.out(Tensor self, Tensor other, *, int dim=-1, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn linalg_cross_out_with(&self, other: &Tensor, out: &Tensor,
        with: options::LinalgCrossOut) -> Result<Tensor> {
        call!(atg_linalg_cross_out[result](self.raw(), other.raw(), with.dim.unwrap_or(-1),
            out.raw()))
    }

    /// `aten::linalg_lu_factor(Tensor A, *, bool pivot=True) -> (Tensor LU, Tensor pivots)`
    #[inline]
    pub fn linalg_lu_factor(&self) -> Result<(Tensor, Tensor)> {
        Self::linalg_lu_factor_with(self, Default::default())
    }

    /// `aten::linalg_lu_factor(Tensor A, *, bool pivot=True) -> (Tensor LU, Tensor pivots)`
    #[inline]
    pub fn linalg_lu_factor_with(&self, with: options::LinalgLuFactor) -> Result<(Tensor, Tensor)> {
        call!(atg_linalg_lu_factor[result_LU, result_pivots](self.raw(),
            with.pivot.unwrap_or(true)))
    }

    /// `aten::linalg_lu_factor.out(Tensor A, *, bool pivot=True, Tensor(a!) LU, Tensor(b!) pivots)
    /// -> (Tensor(a!) LU, Tensor(b!) pivots)`
    #[inline]
    pub fn linalg_lu_factor_out(&self, LU: &Tensor, pivots: &Tensor) -> Result<(Tensor, Tensor)> {
        Self::linalg_lu_factor_out_with(self, LU, pivots, Default::default())
    }

    /// `aten::linalg_lu_factor.out(Tensor A, *, bool pivot=True, Tensor(a!) LU, Tensor(b!) pivots)
    /// -> (Tensor(a!) LU, Tensor(b!) pivots)`
    #[inline]
    pub fn linalg_lu_factor_out_with(&self, LU: &Tensor, pivots: &Tensor,
        with: options::LinalgLuFactorOut) -> Result<(Tensor, Tensor)> {
        call!(atg_linalg_lu_factor_out[result_LU, result_pivots](self.raw(),
            with.pivot.unwrap_or(true), LU.raw(), pivots.raw()))
    }

    /// `aten::linalg_lu_factor_ex(Tensor A, *, bool pivot=True, bool check_errors=False) -> (Tensor
    /// LU, Tensor pivots, Tensor info)`
    #[inline]
    pub fn linalg_lu_factor_ex(&self) -> Result<(Tensor, Tensor, Tensor)> {
        Self::linalg_lu_factor_ex_with(self, Default::default())
    }

    /// `aten::linalg_lu_factor_ex(Tensor A, *, bool pivot=True, bool check_errors=False) -> (Tensor
    /// LU, Tensor pivots, Tensor info)`
    #[inline]
    pub fn linalg_lu_factor_ex_with(&self,
        with: options::LinalgLuFactorEx) -> Result<(Tensor, Tensor, Tensor)> {
        call!(atg_linalg_lu_factor_ex[result_LU, result_pivots, result_info](self.raw(),
            with.pivot.unwrap_or(true), with.check_errors.unwrap_or(false)))
    }

    /// `aten::linalg_lu_factor_ex.out(Tensor A, *, bool pivot=True, bool check_errors=False,
    /// Tensor(a!) LU, Tensor(b!) pivots, Tensor(c!) info) -> (Tensor(a!) LU, Tensor(b!) pivots,
    /// Tensor(c!) info)`
    #[inline]
    pub fn linalg_lu_factor_ex_out(&self, LU: &Tensor, pivots: &Tensor,
        info: &Tensor) -> Result<(Tensor, Tensor, Tensor)> {
        Self::linalg_lu_factor_ex_out_with(self, LU, pivots, info, Default::default())
    }

    /// `aten::linalg_lu_factor_ex.out(Tensor A, *, bool pivot=True, bool check_errors=False,
    /// Tensor(a!) LU, Tensor(b!) pivots, Tensor(c!) info) -> (Tensor(a!) LU, Tensor(b!) pivots,
    /// Tensor(c!) info)`
    #[inline]
    pub fn linalg_lu_factor_ex_out_with(&self, LU: &Tensor, pivots: &Tensor, info: &Tensor,
        with: options::LinalgLuFactorExOut) -> Result<(Tensor, Tensor, Tensor)> {
        call!(atg_linalg_lu_factor_ex_out[result_LU, result_pivots, result_info](self.raw(),
            with.pivot.unwrap_or(true), with.check_errors.unwrap_or(false), LU.raw(), pivots.raw(),
            info.raw()))
    }

    /// `aten::linalg_lu(Tensor A, *, bool pivot=True) -> (Tensor P, Tensor L, Tensor U)`
    #[inline]
    pub fn linalg_lu(&self) -> Result<(Tensor, Tensor, Tensor)> {
        Self::linalg_lu_with(self, Default::default())
    }

    /// `aten::linalg_lu(Tensor A, *, bool pivot=True) -> (Tensor P, Tensor L, Tensor U)`
    #[inline]
    pub fn linalg_lu_with(&self, with: options::LinalgLu) -> Result<(Tensor, Tensor, Tensor)> {
        call!(atg_linalg_lu[result_P, result_L, result_U](self.raw(), with.pivot.unwrap_or(true)))
    }

    /// `aten::linalg_lu.out(Tensor A, *, bool pivot=True, Tensor(a!) P, Tensor(b!) L, Tensor(c!) U)
    /// -> (Tensor(a!) P, Tensor(b!) L, Tensor(c!) U)`
    #[inline]
    pub fn linalg_lu_out(&self, P: &Tensor, L: &Tensor,
        U: &Tensor) -> Result<(Tensor, Tensor, Tensor)> {
        Self::linalg_lu_out_with(self, P, L, U, Default::default())
    }

    /// `aten::linalg_lu.out(Tensor A, *, bool pivot=True, Tensor(a!) P, Tensor(b!) L, Tensor(c!) U)
    /// -> (Tensor(a!) P, Tensor(b!) L, Tensor(c!) U)`
    #[inline]
    pub fn linalg_lu_out_with(&self, P: &Tensor, L: &Tensor, U: &Tensor,
        with: options::LinalgLuOut) -> Result<(Tensor, Tensor, Tensor)> {
        call!(atg_linalg_lu_out[result_P, result_L, result_U](self.raw(),
            with.pivot.unwrap_or(true), P.raw(), L.raw(), U.raw()))
    }

    /// `aten::linalg_lu_solve(Tensor LU, Tensor pivots, Tensor B, *, bool left=True, bool
    /// adjoint=False) -> Tensor`
    #[inline]
    pub fn linalg_lu_solve(&self, pivots: &Tensor, B: &Tensor) -> Result<Tensor> {
        Self::linalg_lu_solve_with(self, pivots, B, Default::default())
    }

    /// `aten::linalg_lu_solve(Tensor LU, Tensor pivots, Tensor B, *, bool left=True, bool
    /// adjoint=False) -> Tensor`
    #[inline]
    pub fn linalg_lu_solve_with(&self, pivots: &Tensor, B: &Tensor,
        with: options::LinalgLuSolve) -> Result<Tensor> {
        call!(atg_linalg_lu_solve[result](self.raw(), pivots.raw(), B.raw(),
            with.left.unwrap_or(true), with.adjoint.unwrap_or(false)))
    }

    /// `aten::linalg_lu_solve.out(Tensor LU, Tensor pivots, Tensor B, *, bool left=True, bool
    /// adjoint=False, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_lu_solve_out(&self, pivots: &Tensor, B: &Tensor, out: &Tensor) -> Result<Tensor> {
        Self::linalg_lu_solve_out_with(self, pivots, B, out, Default::default())
    }

    /// `aten::linalg_lu_solve.out(Tensor LU, Tensor pivots, Tensor B, *, bool left=True, bool
    /// adjoint=False, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_lu_solve_out_with(&self, pivots: &Tensor, B: &Tensor, out: &Tensor,
        with: options::LinalgLuSolveOut) -> Result<Tensor> {
        call!(atg_linalg_lu_solve_out[result](self.raw(), pivots.raw(), B.raw(),
            with.left.unwrap_or(true), with.adjoint.unwrap_or(false), out.raw()))
    }

    /// `aten::linalg_det(Tensor A) -> Tensor`
    #[inline]
    pub fn linalg_det(&self) -> Result<Tensor> {
        call!(atg_linalg_det[result](self.raw()))
    }

    /// `aten::linalg_det.out(Tensor A, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_det_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_linalg_det_out[result](self.raw(), out.raw()))
    }

    /// `aten::det(Tensor self) -> Tensor`
    #[inline]
    pub fn det(&self) -> Result<Tensor> {
        call!(atg_det[result](self.raw()))
    }

    /// `aten::linalg_ldl_factor_ex(Tensor self, *, bool hermitian=False, bool check_errors=False)
    /// -> (Tensor LD, Tensor pivots, Tensor info)`
    #[inline]
    pub fn linalg_ldl_factor_ex(&self) -> Result<(Tensor, Tensor, Tensor)> {
        Self::linalg_ldl_factor_ex_with(self, Default::default())
    }

    /// `aten::linalg_ldl_factor_ex(Tensor self, *, bool hermitian=False, bool check_errors=False)
    /// -> (Tensor LD, Tensor pivots, Tensor info)`
    #[inline]
    pub fn linalg_ldl_factor_ex_with(&self,
        with: options::LinalgLdlFactorEx) -> Result<(Tensor, Tensor, Tensor)> {
        call!(atg_linalg_ldl_factor_ex[result_LD, result_pivots, result_info](self.raw(),
            with.hermitian.unwrap_or(false), with.check_errors.unwrap_or(false)))
    }

    /// `aten::linalg_ldl_factor_ex.out(Tensor self, *, bool hermitian=False, bool
    /// check_errors=False, Tensor(a!) LD, Tensor(b!) pivots, Tensor(c!) info) -> (Tensor(a!) LD,
    /// Tensor(b!) pivots, Tensor(c!) info)`
    #[inline]
    pub fn linalg_ldl_factor_ex_out(&self, LD: &Tensor, pivots: &Tensor,
        info: &Tensor) -> Result<(Tensor, Tensor, Tensor)> {
        Self::linalg_ldl_factor_ex_out_with(self, LD, pivots, info, Default::default())
    }

    /// `aten::linalg_ldl_factor_ex.out(Tensor self, *, bool hermitian=False, bool
    /// check_errors=False, Tensor(a!) LD, Tensor(b!) pivots, Tensor(c!) info) -> (Tensor(a!) LD,
    /// Tensor(b!) pivots, Tensor(c!) info)`
    #[inline]
    pub fn linalg_ldl_factor_ex_out_with(&self, LD: &Tensor, pivots: &Tensor, info: &Tensor,
        with: options::LinalgLdlFactorExOut) -> Result<(Tensor, Tensor, Tensor)> {
        call!(atg_linalg_ldl_factor_ex_out[result_LD, result_pivots, result_info](self.raw(),
            with.hermitian.unwrap_or(false), with.check_errors.unwrap_or(false), LD.raw(),
            pivots.raw(), info.raw()))
    }

    /// `aten::linalg_ldl_factor(Tensor self, *, bool hermitian=False) -> (Tensor LD, Tensor
    /// pivots)`
    #[inline]
    pub fn linalg_ldl_factor(&self) -> Result<(Tensor, Tensor)> {
        Self::linalg_ldl_factor_with(self, Default::default())
    }

    /// `aten::linalg_ldl_factor(Tensor self, *, bool hermitian=False) -> (Tensor LD, Tensor
    /// pivots)`
    #[inline]
    pub fn linalg_ldl_factor_with(&self,
        with: options::LinalgLdlFactor) -> Result<(Tensor, Tensor)> {
        call!(atg_linalg_ldl_factor[result_LD, result_pivots](self.raw(),
            with.hermitian.unwrap_or(false)))
    }

    /// `aten::linalg_ldl_factor.out(Tensor self, *, bool hermitian=False, Tensor(a!) LD, Tensor(b!)
    /// pivots) -> (Tensor(a!) LD, Tensor(b!) pivots)`
    #[inline]
    pub fn linalg_ldl_factor_out(&self, LD: &Tensor, pivots: &Tensor) -> Result<(Tensor, Tensor)> {
        Self::linalg_ldl_factor_out_with(self, LD, pivots, Default::default())
    }

    /// `aten::linalg_ldl_factor.out(Tensor self, *, bool hermitian=False, Tensor(a!) LD, Tensor(b!)
    /// pivots) -> (Tensor(a!) LD, Tensor(b!) pivots)`
    #[inline]
    pub fn linalg_ldl_factor_out_with(&self, LD: &Tensor, pivots: &Tensor,
        with: options::LinalgLdlFactorOut) -> Result<(Tensor, Tensor)> {
        call!(atg_linalg_ldl_factor_out[result_LD, result_pivots](self.raw(),
            with.hermitian.unwrap_or(false), LD.raw(), pivots.raw()))
    }

    /// `aten::linalg_ldl_solve(Tensor LD, Tensor pivots, Tensor B, *, bool hermitian=False) ->
    /// Tensor`
    #[inline]
    pub fn linalg_ldl_solve(&self, pivots: &Tensor, B: &Tensor) -> Result<Tensor> {
        Self::linalg_ldl_solve_with(self, pivots, B, Default::default())
    }

    /// `aten::linalg_ldl_solve(Tensor LD, Tensor pivots, Tensor B, *, bool hermitian=False) ->
    /// Tensor`
    #[inline]
    pub fn linalg_ldl_solve_with(&self, pivots: &Tensor, B: &Tensor,
        with: options::LinalgLdlSolve) -> Result<Tensor> {
        call!(atg_linalg_ldl_solve[result](self.raw(), pivots.raw(), B.raw(),
            with.hermitian.unwrap_or(false)))
    }

    /// `aten::linalg_ldl_solve.out(Tensor LD, Tensor pivots, Tensor B, *, bool hermitian=False,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_ldl_solve_out(&self, pivots: &Tensor, B: &Tensor,
        out: &Tensor) -> Result<Tensor> {
        Self::linalg_ldl_solve_out_with(self, pivots, B, out, Default::default())
    }

    /// `aten::linalg_ldl_solve.out(Tensor LD, Tensor pivots, Tensor B, *, bool hermitian=False,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_ldl_solve_out_with(&self, pivots: &Tensor, B: &Tensor, out: &Tensor,
        with: options::LinalgLdlSolveOut) -> Result<Tensor> {
        call!(atg_linalg_ldl_solve_out[result](self.raw(), pivots.raw(), B.raw(),
            with.hermitian.unwrap_or(false), out.raw()))
    }

    /// `aten::linalg_lstsq(Tensor self, Tensor b, float? rcond=None, *, str? driver=None) ->
    /// (Tensor solution, Tensor residuals, Tensor rank, Tensor singular_values)`
    #[inline]
    pub fn linalg_lstsq(&self, b: &Tensor) -> Result<(Tensor, Tensor, Tensor, Tensor)> {
        Self::linalg_lstsq_with(self, b, Default::default())
    }

    /// `aten::linalg_lstsq(Tensor self, Tensor b, float? rcond=None, *, str? driver=None) ->
    /// (Tensor solution, Tensor residuals, Tensor rank, Tensor singular_values)`
    #[inline]
    pub fn linalg_lstsq_with(&self, b: &Tensor,
        with: options::LinalgLstsq) -> Result<(Tensor, Tensor, Tensor, Tensor)> {
        call!(atg_linalg_lstsq[result_solution, result_residuals, result_rank, result_singular_values](self.raw(),
            b.raw(), pointer(&with.rcond), maybe_text(with.driver)?.raw()))
    }

    /// `aten::linalg_lstsq.out(Tensor self, Tensor b, float? rcond=None, *, str? driver=None,
    /// Tensor(a!) solution, Tensor(b!) residuals, Tensor(c!) rank, Tensor(d!) singular_values) ->
    /// (Tensor(a!) solution, Tensor(b!) residuals, Tensor(c!) rank, Tensor(d!) singular_values)`
    #[inline]
    pub fn linalg_lstsq_out(&self, b: &Tensor, solution: &Tensor, residuals: &Tensor, rank: &Tensor,
        singular_values: &Tensor) -> Result<(Tensor, Tensor, Tensor, Tensor)> {
        Self::linalg_lstsq_out_with(self, b, solution, residuals, rank, singular_values,
            Default::default())
    }

    /// `aten::linalg_lstsq.out(Tensor self, Tensor b, float? rcond=None, *, str? driver=None,
    /// Tensor(a!) solution, Tensor(b!) residuals, Tensor(c!) rank, Tensor(d!) singular_values) ->
    /// (Tensor(a!) solution, Tensor(b!) residuals, Tensor(c!) rank, Tensor(d!) singular_values)`
    #[inline]
    pub fn linalg_lstsq_out_with(&self, b: &Tensor, solution: &Tensor, residuals: &Tensor,
        rank: &Tensor, singular_values: &Tensor,
        with: options::LinalgLstsqOut) -> Result<(Tensor, Tensor, Tensor, Tensor)> {
        call!(atg_linalg_lstsq_out[result_solution, result_residuals, result_rank, result_singular_values](self.raw(),
            b.raw(), pointer(&with.rcond), maybe_text(with.driver)?.raw(), solution.raw(),
            residuals.raw(), rank.raw(), singular_values.raw()))
    }

    /// `aten::linalg_matmul(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn linalg_matmul(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_linalg_matmul[result](self.raw(), other.raw()))
    }

    /// `aten::linalg_matmul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_matmul_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_linalg_matmul_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::linalg_vecdot(Tensor x, Tensor y, *, int dim=-1) -> Tensor`
    #[inline]
    pub fn linalg_vecdot(&self, y: &Tensor) -> Result<Tensor> {
        Self::linalg_vecdot_with(self, y, Default::default())
    }

    /// `aten::linalg_vecdot(Tensor x, Tensor y, *, int dim=-1) -> Tensor`
    #[inline]
    pub fn linalg_vecdot_with(&self, y: &Tensor, with: options::LinalgVecdot) -> Result<Tensor> {
        call!(atg_linalg_vecdot[result](self.raw(), y.raw(), with.dim.unwrap_or(-1)))
    }

    /// `aten::linalg_vecdot.out(Tensor x, Tensor y, *, int dim=-1, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_vecdot_out(&self, y: &Tensor, out: &Tensor) -> Result<Tensor> {
        Self::linalg_vecdot_out_with(self, y, out, Default::default())
    }

    /// `aten::linalg_vecdot.out(Tensor x, Tensor y, *, int dim=-1, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_vecdot_out_with(&self, y: &Tensor, out: &Tensor,
        with: options::LinalgVecdotOut) -> Result<Tensor> {
        call!(atg_linalg_vecdot_out[result](self.raw(), y.raw(), with.dim.unwrap_or(-1), out.raw()))
    }

    /// `aten::linalg_matrix_exp(Tensor self) -> Tensor`
    #[inline]
    pub fn linalg_matrix_exp(&self) -> Result<Tensor> {
        call!(atg_linalg_matrix_exp[result](self.raw()))
    }

    /// `aten::linalg_matrix_sqrth(Tensor self) -> Tensor`
    #[inline]
    pub fn linalg_matrix_sqrth(&self) -> Result<Tensor> {
        call!(atg_linalg_matrix_sqrth[result](self.raw()))
    }

    /// `aten::linalg_slogdet(Tensor A) -> (Tensor sign, Tensor logabsdet)`
    #[inline]
    pub fn linalg_slogdet(&self) -> Result<(Tensor, Tensor)> {
        call!(atg_linalg_slogdet[result_sign, result_logabsdet](self.raw()))
    }

    /// `aten::linalg_slogdet.out(Tensor A, *, Tensor(a!) sign, Tensor(b!) logabsdet) -> (Tensor(a!)
    /// sign, Tensor(b!) logabsdet)`
    #[inline]
    pub fn linalg_slogdet_out(&self, sign: &Tensor,
        logabsdet: &Tensor) -> Result<(Tensor, Tensor)> {
        call!(atg_linalg_slogdet_out[result_sign, result_logabsdet](self.raw(), sign.raw(),
            logabsdet.raw()))
    }

    /// `aten::slogdet(Tensor self) -> (Tensor sign, Tensor logabsdet)`
    #[inline]
    pub fn slogdet(&self) -> Result<(Tensor, Tensor)> {
        call!(atg_slogdet[result_sign, result_logabsdet](self.raw()))
    }

    /// `aten::slogdet.out(Tensor self, *, Tensor(a!) sign, Tensor(b!) logabsdet) -> (Tensor(a!)
    /// sign, Tensor(b!) logabsdet)`
    #[inline]
    pub fn slogdet_out(&self, sign: &Tensor, logabsdet: &Tensor) -> Result<(Tensor, Tensor)> {
        call!(atg_slogdet_out[result_sign, result_logabsdet](self.raw(), sign.raw(),
            logabsdet.raw()))
    }

    /// `aten::logdet(Tensor self) -> Tensor`
    #[inline]
    pub fn logdet(&self) -> Result<Tensor> {
        call!(atg_logdet[result](self.raw()))
    }

    /// `aten::linalg_eig(Tensor self) -> (Tensor eigenvalues, Tensor eigenvectors)`
    #[inline]
    pub fn linalg_eig(&self) -> Result<(Tensor, Tensor)> {
        call!(atg_linalg_eig[result_eigenvalues, result_eigenvectors](self.raw()))
    }

    /// `aten::linalg_eig.out(Tensor self, *, Tensor(a!) eigenvalues, Tensor(b!) eigenvectors) ->
    /// (Tensor(a!) eigenvalues, Tensor(b!) eigenvectors)`
    #[inline]
    pub fn linalg_eig_out(&self, eigenvalues: &Tensor,
        eigenvectors: &Tensor) -> Result<(Tensor, Tensor)> {
        call!(atg_linalg_eig_out[result_eigenvalues, result_eigenvectors](self.raw(),
            eigenvalues.raw(), eigenvectors.raw()))
    }

    /// `aten::linalg_eigvals(Tensor self) -> Tensor`
    #[inline]
    pub fn linalg_eigvals(&self) -> Result<Tensor> {
        call!(atg_linalg_eigvals[result](self.raw()))
    }

    /// `aten::linalg_eigvals.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_eigvals_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_linalg_eigvals_out[result](self.raw(), out.raw()))
    }

    /// `aten::linalg_eigh(Tensor self, str UPLO="L") -> (Tensor eigenvalues, Tensor eigenvectors)`
    #[inline]
    pub fn linalg_eigh(&self) -> Result<(Tensor, Tensor)> {
        Self::linalg_eigh_with(self, Default::default())
    }

    /// `aten::linalg_eigh(Tensor self, str UPLO="L") -> (Tensor eigenvalues, Tensor eigenvectors)`
    #[inline]
    pub fn linalg_eigh_with(&self, with: options::LinalgEigh) -> Result<(Tensor, Tensor)> {
        call!(atg_linalg_eigh[result_eigenvalues, result_eigenvectors](self.raw(),
            maybe_text(with.UPLO)?.raw()))
    }

    /// `aten::linalg_eigh.eigvals(Tensor self, str UPLO="L", *, Tensor(a!) eigvals, Tensor(b!)
    /// eigvecs) -> (Tensor(a!) eigenvalues, Tensor(b!) eigenvectors)`
    #[inline]
    pub fn linalg_eigh_eigvals(&self, eigvals: &Tensor,
        eigvecs: &Tensor) -> Result<(Tensor, Tensor)> {
        Self::linalg_eigh_eigvals_with(self, eigvals, eigvecs, Default::default())
    }

    /// `aten::linalg_eigh.eigvals(Tensor self, str UPLO="L", *, Tensor(a!) eigvals, Tensor(b!)
    /// eigvecs) -> (Tensor(a!) eigenvalues, Tensor(b!) eigenvectors)`
    #[inline]
    pub fn linalg_eigh_eigvals_with(&self, eigvals: &Tensor, eigvecs: &Tensor,
        with: options::LinalgEighEigvals) -> Result<(Tensor, Tensor)> {
        call!(atg_linalg_eigh_eigvals[result_eigenvalues, result_eigenvectors](self.raw(),
            maybe_text(with.UPLO)?.raw(), eigvals.raw(), eigvecs.raw()))
    }

    /// `aten::linalg_eigvalsh(Tensor self, str UPLO="L") -> Tensor`
    #[inline]
    pub fn linalg_eigvalsh(&self) -> Result<Tensor> {
        Self::linalg_eigvalsh_with(self, Default::default())
    }

    /// `aten::linalg_eigvalsh(Tensor self, str UPLO="L") -> Tensor`
    #[inline]
    pub fn linalg_eigvalsh_with(&self, with: options::LinalgEigvalsh) -> Result<Tensor> {
        call!(atg_linalg_eigvalsh[result](self.raw(), maybe_text(with.UPLO)?.raw()))
    }

    /// `aten::linalg_eigvalsh.out(Tensor self, str UPLO="L", *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_eigvalsh_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::linalg_eigvalsh_out_with(self, out, Default::default())
    }

    /// `aten::linalg_eigvalsh.out(Tensor self, str UPLO="L", *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_eigvalsh_out_with(&self, out: &Tensor,
        with: options::LinalgEigvalshOut) -> Result<Tensor> {
        call!(atg_linalg_eigvalsh_out[result](self.raw(), maybe_text(with.UPLO)?.raw(), out.raw()))
    }

    /// `aten::linalg_householder_product(Tensor input, Tensor tau) -> Tensor`
    #[inline]
    pub fn linalg_householder_product(&self, tau: &Tensor) -> Result<Tensor> {
        call!(atg_linalg_householder_product[result](self.raw(), tau.raw()))
    }

    /// `aten::linalg_householder_product.out(Tensor input, Tensor tau, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn linalg_householder_product_out(&self, tau: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_linalg_householder_product_out[result](self.raw(), tau.raw(), out.raw()))
    }

    /// `aten::linalg_inv_ex(Tensor A, *, bool check_errors=False) -> (Tensor inverse, Tensor info)`
    #[inline]
    pub fn linalg_inv_ex(&self) -> Result<(Tensor, Tensor)> {
        Self::linalg_inv_ex_with(self, Default::default())
    }

    /// `aten::linalg_inv_ex(Tensor A, *, bool check_errors=False) -> (Tensor inverse, Tensor info)`
    #[inline]
    pub fn linalg_inv_ex_with(&self, with: options::LinalgInvEx) -> Result<(Tensor, Tensor)> {
        call!(atg_linalg_inv_ex[result_inverse, result_info](self.raw(),
            with.check_errors.unwrap_or(false)))
    }

    /// `aten::linalg_inv_ex.inverse(Tensor A, *, bool check_errors=False, Tensor(a!) inverse,
    /// Tensor(b!) info) -> (Tensor(a!) inverse, Tensor(b!) info)`
    #[inline]
    pub fn linalg_inv_ex_inverse(&self, inverse: &Tensor,
        info: &Tensor) -> Result<(Tensor, Tensor)> {
        Self::linalg_inv_ex_inverse_with(self, inverse, info, Default::default())
    }

    /// `aten::linalg_inv_ex.inverse(Tensor A, *, bool check_errors=False, Tensor(a!) inverse,
    /// Tensor(b!) info) -> (Tensor(a!) inverse, Tensor(b!) info)`
    #[inline]
    pub fn linalg_inv_ex_inverse_with(&self, inverse: &Tensor, info: &Tensor,
        with: options::LinalgInvExInverse) -> Result<(Tensor, Tensor)> {
        call!(atg_linalg_inv_ex_inverse[result_inverse, result_info](self.raw(),
            with.check_errors.unwrap_or(false), inverse.raw(), info.raw()))
    }

    /// `aten::linalg_inv(Tensor A) -> Tensor`
    #[inline]
    pub fn linalg_inv(&self) -> Result<Tensor> {
        call!(atg_linalg_inv[result](self.raw()))
    }

    /// `aten::linalg_inv.out(Tensor A, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_inv_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_linalg_inv_out[result](self.raw(), out.raw()))
    }

    /// `aten::inverse(Tensor self) -> Tensor`
    #[inline]
    pub fn inverse(&self) -> Result<Tensor> {
        call!(atg_inverse[result](self.raw()))
    }

    /// `aten::inverse.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn inverse_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_inverse_out[result](self.raw(), out.raw()))
    }

    /// `aten::inner(Tensor self, Tensor other) -> Tensor`
    #[inline]
    pub fn inner(&self, other: &Tensor) -> Result<Tensor> {
        call!(atg_inner[result](self.raw(), other.raw()))
    }

    /// `aten::inner.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn inner_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_inner_out[result](self.raw(), other.raw(), out.raw()))
    }

    /// `aten::outer(Tensor self, Tensor vec2) -> Tensor`
    #[inline]
    pub fn outer(&self, vec2: &Tensor) -> Result<Tensor> {
        call!(atg_outer[result](self.raw(), vec2.raw()))
    }

    /// `aten::outer.out(Tensor self, Tensor vec2, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn outer_out(&self, vec2: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_outer_out[result](self.raw(), vec2.raw(), out.raw()))
    }

    /// `aten::ger(Tensor self, Tensor vec2) -> Tensor`
    #[inline]
    pub fn ger(&self, vec2: &Tensor) -> Result<Tensor> {
        call!(atg_ger[result](self.raw(), vec2.raw()))
    }

    /// `aten::ger.out(Tensor self, Tensor vec2, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn ger_out(&self, vec2: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_ger_out[result](self.raw(), vec2.raw(), out.raw()))
    }

    /// `aten::linalg_norm(Tensor self, Scalar? ord=None, int[1]? dim=None, bool keepdim=False, *,
    /// ScalarType? dtype=None) -> Tensor`
    #[inline]
    pub fn linalg_norm(&self) -> Result<Tensor> {
        Self::linalg_norm_with(self, Default::default())
    }

    /// `aten::linalg_norm(Tensor self, Scalar? ord=None, int[1]? dim=None, bool keepdim=False, *,
    /// ScalarType? dtype=None) -> Tensor`
    #[inline]
    pub fn linalg_norm_with(&self, with: options::LinalgNorm) -> Result<Tensor> {
        call!(atg_linalg_norm[result](self.raw(), pointer(&with.ord.map(|x| x.raw())),
            start(with.dim), length(with.dim), with.keepdim.unwrap_or(false), with.dtype.raw()))
    }

    /// `aten::linalg_norm.ord_str(Tensor self, str ord, int[1]? dim=None, bool keepdim=False, *,
    /// ScalarType? dtype=None) -> Tensor`
    #[inline]
    pub fn linalg_norm_ord_str(&self, ord: &str) -> Result<Tensor> {
        Self::linalg_norm_ord_str_with(self, ord, Default::default())
    }

    /// `aten::linalg_norm.ord_str(Tensor self, str ord, int[1]? dim=None, bool keepdim=False, *,
    /// ScalarType? dtype=None) -> Tensor`
    #[inline]
    pub fn linalg_norm_ord_str_with(&self, ord: &str,
        with: options::LinalgNormOrdStr) -> Result<Tensor> {
        call!(atg_linalg_norm_ord_str[result](self.raw(), text(ord)?.as_ptr(),
            start(with.dim), length(with.dim), with.keepdim.unwrap_or(false), with.dtype.raw()))
    }

    /// `aten::linalg_norm.out(Tensor self, Scalar? ord=None, int[1]? dim=None, bool keepdim=False,
    /// *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_norm_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::linalg_norm_out_with(self, out, Default::default())
    }

    /// `aten::linalg_norm.out(Tensor self, Scalar? ord=None, int[1]? dim=None, bool keepdim=False,
    /// *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_norm_out_with(&self, out: &Tensor,
        with: options::LinalgNormOut) -> Result<Tensor> {
        call!(atg_linalg_norm_out[result](self.raw(), pointer(&with.ord.map(|x| x.raw())),
            start(with.dim), length(with.dim), with.keepdim.unwrap_or(false), with.dtype.raw(),
            out.raw()))
    }

    /// `aten::linalg_norm.ord_str_out(Tensor self, str ord, int[1]? dim=None, bool keepdim=False,
    /// *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_norm_ord_str_out(&self, ord: &str, out: &Tensor) -> Result<Tensor> {
        Self::linalg_norm_ord_str_out_with(self, ord, out, Default::default())
    }

    /// `aten::linalg_norm.ord_str_out(Tensor self, str ord, int[1]? dim=None, bool keepdim=False,
    /// *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_norm_ord_str_out_with(&self, ord: &str, out: &Tensor,
        with: options::LinalgNormOrdStrOut) -> Result<Tensor> {
        call!(atg_linalg_norm_ord_str_out[result](self.raw(), text(ord)?.as_ptr(),
            start(with.dim), length(with.dim), with.keepdim.unwrap_or(false), with.dtype.raw(),
            out.raw()))
    }

    /// `aten::linalg_vector_norm(Tensor self, Scalar ord=2, int[1]? dim=None, bool keepdim=False,
    /// *, ScalarType? dtype=None) -> Tensor`
    #[inline]
    pub fn linalg_vector_norm(&self) -> Result<Tensor> {
        Self::linalg_vector_norm_with(self, Default::default())
    }

    /// `aten::linalg_vector_norm(Tensor self, Scalar ord=2, int[1]? dim=None, bool keepdim=False,
    /// *, ScalarType? dtype=None) -> Tensor`
    #[inline]
    pub fn linalg_vector_norm_with(&self, with: options::LinalgVectorNorm) -> Result<Tensor> {
        call!(atg_linalg_vector_norm[result](self.raw(), pointer(&with.ord.map(|x| x.raw())),
            start(with.dim), length(with.dim), with.keepdim.unwrap_or(false), with.dtype.raw()))
    }

    /// `aten::linalg_vector_norm.out(Tensor self, Scalar ord=2, int[1]? dim=None, bool
    /// keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_vector_norm_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::linalg_vector_norm_out_with(self, out, Default::default())
    }

    /// `aten::linalg_vector_norm.out(Tensor self, Scalar ord=2, int[1]? dim=None, bool
    /// keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_vector_norm_out_with(&self, out: &Tensor,
        with: options::LinalgVectorNormOut) -> Result<Tensor> {
        call!(atg_linalg_vector_norm_out[result](self.raw(), pointer(&with.ord.map(|x| x.raw())),
            start(with.dim), length(with.dim), with.keepdim.unwrap_or(false), with.dtype.raw(),
            out.raw()))
    }

    /// `aten::linalg_matrix_norm(Tensor self, Scalar ord, int[] dim=[-2,-1], bool keepdim=False, *,
    /// ScalarType? dtype=None) -> Tensor`
    #[inline]
    pub fn linalg_matrix_norm(&self, ord: impl Into<Scalar>) -> Result<Tensor> {
        Self::linalg_matrix_norm_with(self, ord, Default::default())
    }

    /// `aten::linalg_matrix_norm(Tensor self, Scalar ord, int[] dim=[-2,-1], bool keepdim=False, *,
    /// ScalarType? dtype=None) -> Tensor`
    #[inline]
    pub fn linalg_matrix_norm_with(&self, ord: impl Into<Scalar>,
        with: options::LinalgMatrixNorm) -> Result<Tensor> {
        call!(atg_linalg_matrix_norm[result](self.raw(), &ord.into().raw(),
            start(with.dim), length(with.dim), with.keepdim.unwrap_or(false), with.dtype.raw()))
    }

    /// `aten::linalg_matrix_norm.out(Tensor self, Scalar ord, int[] dim=[-2,-1], bool
    /// keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_matrix_norm_out(&self, ord: impl Into<Scalar>, out: &Tensor) -> Result<Tensor> {
        Self::linalg_matrix_norm_out_with(self, ord, out, Default::default())
    }

    /// `aten::linalg_matrix_norm.out(Tensor self, Scalar ord, int[] dim=[-2,-1], bool
    /// keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_matrix_norm_out_with(&self, ord: impl Into<Scalar>, out: &Tensor,
        with: options::LinalgMatrixNormOut) -> Result<Tensor> {
        call!(atg_linalg_matrix_norm_out[result](self.raw(), &ord.into().raw(),
            start(with.dim), length(with.dim), with.keepdim.unwrap_or(false), with.dtype.raw(),
            out.raw()))
    }

    /// `aten::linalg_matrix_norm.str_ord(Tensor self, str ord='fro', int[] dim=[-2,-1], bool
    /// keepdim=False, *, ScalarType? dtype=None) -> Tensor`
    #[inline]
    pub fn linalg_matrix_norm_str_ord(&self) -> Result<Tensor> {
        Self::linalg_matrix_norm_str_ord_with(self, Default::default())
    }

    /// `aten::linalg_matrix_norm.str_ord(Tensor self, str ord='fro', int[] dim=[-2,-1], bool
    /// keepdim=False, *, ScalarType? dtype=None) -> Tensor`
    #[inline]
    pub fn linalg_matrix_norm_str_ord_with(&self,
        with: options::LinalgMatrixNormStrOrd) -> Result<Tensor> {
        call!(atg_linalg_matrix_norm_str_ord[result](self.raw(), maybe_text(with.ord)?.raw(),
            start(with.dim), length(with.dim), with.keepdim.unwrap_or(false), with.dtype.raw()))
    }

    /// `aten::linalg_matrix_norm.str_ord_out(Tensor self, str ord='fro', int[] dim=[-2,-1], bool
    /// keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_matrix_norm_str_ord_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::linalg_matrix_norm_str_ord_out_with(self, out, Default::default())
    }

    /// `aten::linalg_matrix_norm.str_ord_out(Tensor self, str ord='fro', int[] dim=[-2,-1], bool
    /// keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_matrix_norm_str_ord_out_with(&self, out: &Tensor,
        with: options::LinalgMatrixNormStrOrdOut) -> Result<Tensor> {
        call!(atg_linalg_matrix_norm_str_ord_out[result](self.raw(), maybe_text(with.ord)?.raw(),
            start(with.dim), length(with.dim), with.keepdim.unwrap_or(false), with.dtype.raw(),
            out.raw()))
    }

    /// `aten::linalg_svd(Tensor A, bool full_matrices=True, *, str? driver=None) -> (Tensor U,
    /// Tensor S, Tensor Vh)`
    #[inline]
    pub fn linalg_svd(&self) -> Result<(Tensor, Tensor, Tensor)> {
        Self::linalg_svd_with(self, Default::default())
    }

    /// `aten::linalg_svd(Tensor A, bool full_matrices=True, *, str? driver=None) -> (Tensor U,
    /// Tensor S, Tensor Vh)`
    #[inline]
    pub fn linalg_svd_with(&self, with: options::LinalgSvd) -> Result<(Tensor, Tensor, Tensor)> {
        call!(atg_linalg_svd[result_U, result_S, result_Vh](self.raw(),
            with.full_matrices.unwrap_or(true), maybe_text(with.driver)?.raw()))
    }

    /// `aten::linalg_svd.U(Tensor A, bool full_matrices=True, *, str? driver=None, Tensor(a!) U,
    /// Tensor(b!) S, Tensor(c!) Vh) -> (Tensor(a!) U, Tensor(b!) S, Tensor(c!) Vh)`
    #[inline]
    pub fn linalg_svd_u(&self, U: &Tensor, S: &Tensor,
        Vh: &Tensor) -> Result<(Tensor, Tensor, Tensor)> {
        Self::linalg_svd_u_with(self, U, S, Vh, Default::default())
    }

    /// `aten::linalg_svd.U(Tensor A, bool full_matrices=True, *, str? driver=None, Tensor(a!) U,
    /// Tensor(b!) S, Tensor(c!) Vh) -> (Tensor(a!) U, Tensor(b!) S, Tensor(c!) Vh)`
    #[inline]
    pub fn linalg_svd_u_with(&self, U: &Tensor, S: &Tensor, Vh: &Tensor,
        with: options::LinalgSvdU) -> Result<(Tensor, Tensor, Tensor)> {
        call!(atg_linalg_svd_u[result_U, result_S, result_Vh](self.raw(),
            with.full_matrices.unwrap_or(true), maybe_text(with.driver)?.raw(), U.raw(), S.raw(),
            Vh.raw()))
    }

    /// `aten::linalg_svdvals(Tensor A, *, str? driver=None) -> Tensor`
    #[inline]
    pub fn linalg_svdvals(&self) -> Result<Tensor> {
        Self::linalg_svdvals_with(self, Default::default())
    }

    /// `aten::linalg_svdvals(Tensor A, *, str? driver=None) -> Tensor`
    #[inline]
    pub fn linalg_svdvals_with(&self, with: options::LinalgSvdvals) -> Result<Tensor> {
        call!(atg_linalg_svdvals[result](self.raw(), maybe_text(with.driver)?.raw()))
    }

    /// `aten::linalg_svdvals.out(Tensor A, *, str? driver=None, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_svdvals_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::linalg_svdvals_out_with(self, out, Default::default())
    }

    /// `aten::linalg_svdvals.out(Tensor A, *, str? driver=None, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_svdvals_out_with(&self, out: &Tensor,
        with: options::LinalgSvdvalsOut) -> Result<Tensor> {
        call!(atg_linalg_svdvals_out[result](self.raw(), maybe_text(with.driver)?.raw(), out.raw()))
    }

    /// `aten::linalg_cond(Tensor self, Scalar? p=None) -> Tensor`
    #[inline]
    pub fn linalg_cond(&self) -> Result<Tensor> {
        Self::linalg_cond_with(self, Default::default())
    }

    /// `aten::linalg_cond(Tensor self, Scalar? p=None) -> Tensor`
    #[inline]
    pub fn linalg_cond_with(&self, with: options::LinalgCond) -> Result<Tensor> {
        call!(atg_linalg_cond[result](self.raw(), pointer(&with.p.map(|x| x.raw()))))
    }

    /// `aten::linalg_cond.out(Tensor self, Scalar? p=None, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_cond_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::linalg_cond_out_with(self, out, Default::default())
    }

    /// `aten::linalg_cond.out(Tensor self, Scalar? p=None, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_cond_out_with(&self, out: &Tensor,
        with: options::LinalgCondOut) -> Result<Tensor> {
        call!(atg_linalg_cond_out[result](self.raw(), pointer(&with.p.map(|x| x.raw())), out.raw()))
    }

    /// `aten::linalg_cond.p_str(Tensor self, str p) -> Tensor`
    #[inline]
    pub fn linalg_cond_p_str(&self, p: &str) -> Result<Tensor> {
        call!(atg_linalg_cond_p_str[result](self.raw(), text(p)?.as_ptr()))
    }

    /// `aten::linalg_cond.p_str_out(Tensor self, str p, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_cond_p_str_out(&self, p: &str, out: &Tensor) -> Result<Tensor> {
        call!(atg_linalg_cond_p_str_out[result](self.raw(), text(p)?.as_ptr(), out.raw()))
    }

    /// `aten::linalg_pinv.atol_rtol_tensor(Tensor self, *, Tensor? atol=None, Tensor? rtol=None,
    /// bool hermitian=False) -> Tensor`
    #[inline]
    pub fn linalg_pinv_atol_rtol_tensor(&self) -> Result<Tensor> {
        Self::linalg_pinv_atol_rtol_tensor_with(self, Default::default())
    }

    /// `aten::linalg_pinv.atol_rtol_tensor(Tensor self, *, Tensor? atol=None, Tensor? rtol=None,
    /// bool hermitian=False) -> Tensor`
    #[inline]
    pub fn linalg_pinv_atol_rtol_tensor_with(&self,
        with: options::LinalgPinvAtolRtolTensor) -> Result<Tensor> {
        call!(atg_linalg_pinv_atol_rtol_tensor[result](self.raw(), with.atol.raw(), with.rtol.raw(),
            with.hermitian.unwrap_or(false)))
    }

    /// `aten::linalg_pinv.atol_rtol_tensor_out(Tensor self, *, Tensor? atol=None, Tensor?
    /// rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_pinv_atol_rtol_tensor_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::linalg_pinv_atol_rtol_tensor_out_with(self, out, Default::default())
    }

    /// `aten::linalg_pinv.atol_rtol_tensor_out(Tensor self, *, Tensor? atol=None, Tensor?
    /// rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_pinv_atol_rtol_tensor_out_with(&self, out: &Tensor,
        with: options::LinalgPinvAtolRtolTensorOut) -> Result<Tensor> {
        call!(atg_linalg_pinv_atol_rtol_tensor_out[result](self.raw(), with.atol.raw(),
            with.rtol.raw(), with.hermitian.unwrap_or(false), out.raw()))
    }

    /// `aten::linalg_pinv.atol_rtol_float(Tensor self, *, float? atol=None, float? rtol=None, bool
    /// hermitian=False) -> Tensor`
    #[inline]
    pub fn linalg_pinv_atol_rtol_float(&self) -> Result<Tensor> {
        Self::linalg_pinv_atol_rtol_float_with(self, Default::default())
    }

    /// `aten::linalg_pinv.atol_rtol_float(Tensor self, *, float? atol=None, float? rtol=None, bool
    /// hermitian=False) -> Tensor`
    #[inline]
    pub fn linalg_pinv_atol_rtol_float_with(&self,
        with: options::LinalgPinvAtolRtolFloat) -> Result<Tensor> {
        call!(atg_linalg_pinv_atol_rtol_float[result](self.raw(), pointer(&with.atol),
            pointer(&with.rtol), with.hermitian.unwrap_or(false)))
    }

    /// `aten::linalg_pinv.atol_rtol_float_out(Tensor self, *, float? atol=None, float? rtol=None,
    /// bool hermitian=False, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_pinv_atol_rtol_float_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::linalg_pinv_atol_rtol_float_out_with(self, out, Default::default())
    }

    /// `aten::linalg_pinv.atol_rtol_float_out(Tensor self, *, float? atol=None, float? rtol=None,
    /// bool hermitian=False, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_pinv_atol_rtol_float_out_with(&self, out: &Tensor,
        with: options::LinalgPinvAtolRtolFloatOut) -> Result<Tensor> {
        call!(atg_linalg_pinv_atol_rtol_float_out[result](self.raw(), pointer(&with.atol),
            pointer(&with.rtol), with.hermitian.unwrap_or(false), out.raw()))
    }

    /// `aten::linalg_pinv(Tensor self, float rcond, bool hermitian=False) -> Tensor`
    #[inline]
    pub fn linalg_pinv(&self, rcond: f64) -> Result<Tensor> {
        Self::linalg_pinv_with(self, rcond, Default::default())
    }

    /// `aten::linalg_pinv(Tensor self, float rcond, bool hermitian=False) -> Tensor`
    #[inline]
    pub fn linalg_pinv_with(&self, rcond: f64, with: options::LinalgPinv) -> Result<Tensor> {
        call!(atg_linalg_pinv[result](self.raw(), rcond, with.hermitian.unwrap_or(false)))
    }

    /// `aten::linalg_pinv.rcond_tensor(Tensor self, Tensor rcond, bool hermitian=False) -> Tensor`
    #[inline]
    pub fn linalg_pinv_rcond_tensor(&self, rcond: &Tensor) -> Result<Tensor> {
        Self::linalg_pinv_rcond_tensor_with(self, rcond, Default::default())
    }

    /// `aten::linalg_pinv.rcond_tensor(Tensor self, Tensor rcond, bool hermitian=False) -> Tensor`
    #[inline]
    pub fn linalg_pinv_rcond_tensor_with(&self, rcond: &Tensor,
        with: options::LinalgPinvRcondTensor) -> Result<Tensor> {
        call!(atg_linalg_pinv_rcond_tensor[result](self.raw(), rcond.raw(),
            with.hermitian.unwrap_or(false)))
    }

    /// `aten::linalg_pinv.out(Tensor self, float rcond, bool hermitian=False, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn linalg_pinv_out(&self, rcond: f64, out: &Tensor) -> Result<Tensor> {
        Self::linalg_pinv_out_with(self, rcond, out, Default::default())
    }

    /// `aten::linalg_pinv.out(Tensor self, float rcond, bool hermitian=False, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn linalg_pinv_out_with(&self, rcond: f64, out: &Tensor,
        with: options::LinalgPinvOut) -> Result<Tensor> {
        call!(atg_linalg_pinv_out[result](self.raw(), rcond, with.hermitian.unwrap_or(false),
            out.raw()))
    }

    /// `aten::linalg_pinv.out_rcond_tensor(Tensor self, Tensor rcond, bool hermitian=False, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_pinv_out_rcond_tensor(&self, rcond: &Tensor, out: &Tensor) -> Result<Tensor> {
        Self::linalg_pinv_out_rcond_tensor_with(self, rcond, out, Default::default())
    }

    /// `aten::linalg_pinv.out_rcond_tensor(Tensor self, Tensor rcond, bool hermitian=False, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_pinv_out_rcond_tensor_with(&self, rcond: &Tensor, out: &Tensor,
        with: options::LinalgPinvOutRcondTensor) -> Result<Tensor> {
        call!(atg_linalg_pinv_out_rcond_tensor[result](self.raw(), rcond.raw(),
            with.hermitian.unwrap_or(false), out.raw()))
    }

    /// `aten::linalg_solve_ex(Tensor A, Tensor B, *, bool left=True, bool check_errors=False) ->
    /// (Tensor result, Tensor info)`
    #[inline]
    pub fn linalg_solve_ex(&self, B: &Tensor) -> Result<(Tensor, Tensor)> {
        Self::linalg_solve_ex_with(self, B, Default::default())
    }

    /// `aten::linalg_solve_ex(Tensor A, Tensor B, *, bool left=True, bool check_errors=False) ->
    /// (Tensor result, Tensor info)`
    #[inline]
    pub fn linalg_solve_ex_with(&self, B: &Tensor,
        with: options::LinalgSolveEx) -> Result<(Tensor, Tensor)> {
        call!(atg_linalg_solve_ex[result_result, result_info](self.raw(), B.raw(),
            with.left.unwrap_or(true), with.check_errors.unwrap_or(false)))
    }

    /// `aten::linalg_solve_ex.out(Tensor A, Tensor B, *, bool left=True, bool check_errors=False,
    /// Tensor(a!) result, Tensor(b!) info) -> (Tensor(a!) result, Tensor(b!) info)`
    #[inline]
    pub fn linalg_solve_ex_out(&self, B: &Tensor, result_arg: &Tensor,
        info: &Tensor) -> Result<(Tensor, Tensor)> {
        Self::linalg_solve_ex_out_with(self, B, result_arg, info, Default::default())
    }

    /// `aten::linalg_solve_ex.out(Tensor A, Tensor B, *, bool left=True, bool check_errors=False,
    /// Tensor(a!) result, Tensor(b!) info) -> (Tensor(a!) result, Tensor(b!) info)`
    #[inline]
    pub fn linalg_solve_ex_out_with(&self, B: &Tensor, result_arg: &Tensor, info: &Tensor,
        with: options::LinalgSolveExOut) -> Result<(Tensor, Tensor)> {
        call!(atg_linalg_solve_ex_out[result_result, result_info](self.raw(), B.raw(),
            with.left.unwrap_or(true), with.check_errors.unwrap_or(false), result_arg.raw(),
            info.raw()))
    }

    /// `aten::linalg_solve(Tensor A, Tensor B, *, bool left=True) -> Tensor`
    #[inline]
    pub fn linalg_solve(&self, B: &Tensor) -> Result<Tensor> {
        Self::linalg_solve_with(self, B, Default::default())
    }

    /// `aten::linalg_solve(Tensor A, Tensor B, *, bool left=True) -> Tensor`
    #[inline]
    pub fn linalg_solve_with(&self, B: &Tensor, with: options::LinalgSolve) -> Result<Tensor> {
        call!(atg_linalg_solve[result](self.raw(), B.raw(), with.left.unwrap_or(true)))
    }

    /// `aten::linalg_solve.out(Tensor A, Tensor B, *, bool left=True, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn linalg_solve_out(&self, B: &Tensor, out: &Tensor) -> Result<Tensor> {
        Self::linalg_solve_out_with(self, B, out, Default::default())
    }

    /// `aten::linalg_solve.out(Tensor A, Tensor B, *, bool left=True, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn linalg_solve_out_with(&self, B: &Tensor, out: &Tensor,
        with: options::LinalgSolveOut) -> Result<Tensor> {
        call!(atg_linalg_solve_out[result](self.raw(), B.raw(), with.left.unwrap_or(true),
            out.raw()))
    }

    /// `aten::linalg_tensorinv(Tensor self, int ind=2) -> Tensor`
    #[inline]
    pub fn linalg_tensorinv(&self) -> Result<Tensor> {
        Self::linalg_tensorinv_with(self, Default::default())
    }

    /// `aten::linalg_tensorinv(Tensor self, int ind=2) -> Tensor`
    #[inline]
    pub fn linalg_tensorinv_with(&self, with: options::LinalgTensorinv) -> Result<Tensor> {
        call!(atg_linalg_tensorinv[result](self.raw(), with.ind.unwrap_or(2)))
    }

    /// `aten::linalg_tensorinv.out(Tensor self, int ind=2, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_tensorinv_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::linalg_tensorinv_out_with(self, out, Default::default())
    }

    /// `aten::linalg_tensorinv.out(Tensor self, int ind=2, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_tensorinv_out_with(&self, out: &Tensor,
        with: options::LinalgTensorinvOut) -> Result<Tensor> {
        call!(atg_linalg_tensorinv_out[result](self.raw(), with.ind.unwrap_or(2), out.raw()))
    }

    /// `aten::linalg_tensorsolve(Tensor self, Tensor other, int[]? dims=None) -> Tensor`
    #[inline]
    pub fn linalg_tensorsolve(&self, other: &Tensor) -> Result<Tensor> {
        Self::linalg_tensorsolve_with(self, other, Default::default())
    }

    /// `aten::linalg_tensorsolve(Tensor self, Tensor other, int[]? dims=None) -> Tensor`
    #[inline]
    pub fn linalg_tensorsolve_with(&self, other: &Tensor,
        with: options::LinalgTensorsolve) -> Result<Tensor> {
        call!(atg_linalg_tensorsolve[result](self.raw(), other.raw(),
            start(with.dims), length(with.dims)))
    }

    /// `aten::linalg_tensorsolve.out(Tensor self, Tensor other, int[]? dims=None, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_tensorsolve_out(&self, other: &Tensor, out: &Tensor) -> Result<Tensor> {
        Self::linalg_tensorsolve_out_with(self, other, out, Default::default())
    }

    /// `aten::linalg_tensorsolve.out(Tensor self, Tensor other, int[]? dims=None, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_tensorsolve_out_with(&self, other: &Tensor, out: &Tensor,
        with: options::LinalgTensorsolveOut) -> Result<Tensor> {
        call!(atg_linalg_tensorsolve_out[result](self.raw(), other.raw(),
            start(with.dims), length(with.dims), out.raw()))
    }

    /// `aten::linalg_qr(Tensor A, str mode='reduced') -> (Tensor Q, Tensor R)`
    #[inline]
    pub fn linalg_qr(&self) -> Result<(Tensor, Tensor)> {
        Self::linalg_qr_with(self, Default::default())
    }

    /// `aten::linalg_qr(Tensor A, str mode='reduced') -> (Tensor Q, Tensor R)`
    #[inline]
    pub fn linalg_qr_with(&self, with: options::LinalgQr) -> Result<(Tensor, Tensor)> {
        call!(atg_linalg_qr[result_Q, result_R](self.raw(), maybe_text(with.mode)?.raw()))
    }

    /// `aten::linalg_qr.out(Tensor A, str mode='reduced', *, Tensor(a!) Q, Tensor(b!) R) ->
    /// (Tensor(a!) Q, Tensor(b!) R)`
    #[inline]
    pub fn linalg_qr_out(&self, Q: &Tensor, R: &Tensor) -> Result<(Tensor, Tensor)> {
        Self::linalg_qr_out_with(self, Q, R, Default::default())
    }

    /// `aten::linalg_qr.out(Tensor A, str mode='reduced', *, Tensor(a!) Q, Tensor(b!) R) ->
    /// (Tensor(a!) Q, Tensor(b!) R)`
    #[inline]
    pub fn linalg_qr_out_with(&self, Q: &Tensor, R: &Tensor,
        with: options::LinalgQrOut) -> Result<(Tensor, Tensor)> {
        call!(atg_linalg_qr_out[result_Q, result_R](self.raw(), maybe_text(with.mode)?.raw(),
            Q.raw(), R.raw()))
    }

    /// `aten::linalg_polar(Tensor A) -> (Tensor U, Tensor H)`
    #[inline]
    pub fn linalg_polar(&self) -> Result<(Tensor, Tensor)> {
        call!(atg_linalg_polar[result_U, result_H](self.raw()))
    }

    /// `aten::linalg_polar.out(Tensor A, *, Tensor(a!) U, Tensor(b!) H) -> (Tensor(a!) U,
    /// Tensor(b!) H)`
    #[inline]
    pub fn linalg_polar_out(&self, U: &Tensor, H: &Tensor) -> Result<(Tensor, Tensor)> {
        call!(atg_linalg_polar_out[result_U, result_H](self.raw(), U.raw(), H.raw()))
    }

    /// `aten::linalg_matrix_power(Tensor self, int n) -> Tensor`
    #[inline]
    pub fn linalg_matrix_power(&self, n: i64) -> Result<Tensor> {
        call!(atg_linalg_matrix_power[result](self.raw(), n))
    }

    /// `aten::linalg_matrix_power.out(Tensor self, int n, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_matrix_power_out(&self, n: i64, out: &Tensor) -> Result<Tensor> {
        call!(atg_linalg_matrix_power_out[result](self.raw(), n, out.raw()))
    }

    /// `aten::linalg_matrix_rank.atol_rtol_tensor(Tensor input, *, Tensor? atol=None, Tensor?
    /// rtol=None, bool hermitian=False) -> Tensor`
    #[inline]
    pub fn linalg_matrix_rank_atol_rtol_tensor(&self) -> Result<Tensor> {
        Self::linalg_matrix_rank_atol_rtol_tensor_with(self, Default::default())
    }

    /// `aten::linalg_matrix_rank.atol_rtol_tensor(Tensor input, *, Tensor? atol=None, Tensor?
    /// rtol=None, bool hermitian=False) -> Tensor`
    #[inline]
    pub fn linalg_matrix_rank_atol_rtol_tensor_with(&self,
        with: options::LinalgMatrixRankAtolRtolTensor) -> Result<Tensor> {
        call!(atg_linalg_matrix_rank_atol_rtol_tensor[result](self.raw(), with.atol.raw(),
            with.rtol.raw(), with.hermitian.unwrap_or(false)))
    }

    /// `aten::linalg_matrix_rank.atol_rtol_tensor_out(Tensor input, *, Tensor? atol=None, Tensor?
    /// rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_matrix_rank_atol_rtol_tensor_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::linalg_matrix_rank_atol_rtol_tensor_out_with(self, out, Default::default())
    }

    /// `aten::linalg_matrix_rank.atol_rtol_tensor_out(Tensor input, *, Tensor? atol=None, Tensor?
    /// rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_matrix_rank_atol_rtol_tensor_out_with(&self, out: &Tensor,
        with: options::LinalgMatrixRankAtolRtolTensorOut) -> Result<Tensor> {
        call!(atg_linalg_matrix_rank_atol_rtol_tensor_out[result](self.raw(), with.atol.raw(),
            with.rtol.raw(), with.hermitian.unwrap_or(false), out.raw()))
    }

    /// `aten::linalg_matrix_rank.atol_rtol_float(Tensor self, *, float? atol=None, float?
    /// rtol=None, bool hermitian=False) -> Tensor`
    #[inline]
    pub fn linalg_matrix_rank_atol_rtol_float(&self) -> Result<Tensor> {
        Self::linalg_matrix_rank_atol_rtol_float_with(self, Default::default())
    }

    /// `aten::linalg_matrix_rank.atol_rtol_float(Tensor self, *, float? atol=None, float?
    /// rtol=None, bool hermitian=False) -> Tensor`
    #[inline]
    pub fn linalg_matrix_rank_atol_rtol_float_with(&self,
        with: options::LinalgMatrixRankAtolRtolFloat) -> Result<Tensor> {
        call!(atg_linalg_matrix_rank_atol_rtol_float[result](self.raw(), pointer(&with.atol),
            pointer(&with.rtol), with.hermitian.unwrap_or(false)))
    }

    /// `aten::linalg_matrix_rank.atol_rtol_float_out(Tensor self, *, float? atol=None, float?
    /// rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_matrix_rank_atol_rtol_float_out(&self, out: &Tensor) -> Result<Tensor> {
        Self::linalg_matrix_rank_atol_rtol_float_out_with(self, out, Default::default())
    }

    /// `aten::linalg_matrix_rank.atol_rtol_float_out(Tensor self, *, float? atol=None, float?
    /// rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_matrix_rank_atol_rtol_float_out_with(&self, out: &Tensor,
        with: options::LinalgMatrixRankAtolRtolFloatOut) -> Result<Tensor> {
        call!(atg_linalg_matrix_rank_atol_rtol_float_out[result](self.raw(), pointer(&with.atol),
            pointer(&with.rtol), with.hermitian.unwrap_or(false), out.raw()))
    }

    /// `aten::linalg_matrix_rank(Tensor self, float tol, bool hermitian=False) -> Tensor`
    #[inline]
    pub fn linalg_matrix_rank(&self, tol: f64) -> Result<Tensor> {
        Self::linalg_matrix_rank_with(self, tol, Default::default())
    }

    /// `aten::linalg_matrix_rank(Tensor self, float tol, bool hermitian=False) -> Tensor`
    #[inline]
    pub fn linalg_matrix_rank_with(&self, tol: f64,
        with: options::LinalgMatrixRank) -> Result<Tensor> {
        call!(atg_linalg_matrix_rank[result](self.raw(), tol, with.hermitian.unwrap_or(false)))
    }

    /// `aten::linalg_matrix_rank.out(Tensor self, float tol, bool hermitian=False, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_matrix_rank_out(&self, tol: f64, out: &Tensor) -> Result<Tensor> {
        Self::linalg_matrix_rank_out_with(self, tol, out, Default::default())
    }

    /// `aten::linalg_matrix_rank.out(Tensor self, float tol, bool hermitian=False, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_matrix_rank_out_with(&self, tol: f64, out: &Tensor,
        with: options::LinalgMatrixRankOut) -> Result<Tensor> {
        call!(atg_linalg_matrix_rank_out[result](self.raw(), tol, with.hermitian.unwrap_or(false),
            out.raw()))
    }

    /// `aten::linalg_matrix_rank.tol_tensor(Tensor input, Tensor tol, bool hermitian=False) ->
    /// Tensor`
    #[inline]
    pub fn linalg_matrix_rank_tol_tensor(&self, tol: &Tensor) -> Result<Tensor> {
        Self::linalg_matrix_rank_tol_tensor_with(self, tol, Default::default())
    }

    /// `aten::linalg_matrix_rank.tol_tensor(Tensor input, Tensor tol, bool hermitian=False) ->
    /// Tensor`
    #[inline]
    pub fn linalg_matrix_rank_tol_tensor_with(&self, tol: &Tensor,
        with: options::LinalgMatrixRankTolTensor) -> Result<Tensor> {
        call!(atg_linalg_matrix_rank_tol_tensor[result](self.raw(), tol.raw(),
            with.hermitian.unwrap_or(false)))
    }

    /// `aten::linalg_matrix_rank.out_tol_tensor(Tensor input, Tensor tol, bool hermitian=False, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_matrix_rank_out_tol_tensor(&self, tol: &Tensor, out: &Tensor) -> Result<Tensor> {
        Self::linalg_matrix_rank_out_tol_tensor_with(self, tol, out, Default::default())
    }

    /// `aten::linalg_matrix_rank.out_tol_tensor(Tensor input, Tensor tol, bool hermitian=False, *,
    /// Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_matrix_rank_out_tol_tensor_with(&self, tol: &Tensor, out: &Tensor,
        with: options::LinalgMatrixRankOutTolTensor) -> Result<Tensor> {
        call!(atg_linalg_matrix_rank_out_tol_tensor[result](self.raw(), tol.raw(),
            with.hermitian.unwrap_or(false), out.raw()))
    }

    /// `aten::linalg_multi_dot(Tensor[] tensors) -> Tensor`
    #[inline]
    pub fn linalg_multi_dot(tensors: &[impl Borrow<Tensor>]) -> Result<Tensor> {
        call!(atg_linalg_multi_dot[result](handles(tensors).as_ptr(), tensors.len()))
    }

    /// `aten::linalg_multi_dot.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn linalg_multi_dot_out(tensors: &[impl Borrow<Tensor>], out: &Tensor) -> Result<Tensor> {
        call!(atg_linalg_multi_dot_out[result](handles(tensors).as_ptr(), tensors.len(), out.raw()))
    }

    /// `aten::nested_to_padded_tensor(Tensor self, float padding, int[]? output_size=None) ->
    /// Tensor`
    #[inline]
    pub fn nested_to_padded_tensor(&self, padding: f64) -> Result<Tensor> {
        Self::nested_to_padded_tensor_with(self, padding, Default::default())
    }

    /// `aten::nested_to_padded_tensor(Tensor self, float padding, int[]? output_size=None) ->
    /// Tensor`
    #[inline]
    pub fn nested_to_padded_tensor_with(&self, padding: f64,
        with: options::NestedToPaddedTensor) -> Result<Tensor> {
        call!(atg_nested_to_padded_tensor[result](self.raw(), padding,
            start(with.output_size), length(with.output_size)))
    }

    /// `aten::segment_reduce(Tensor data, str reduce, *, Tensor? lengths=None, Tensor?
    /// indices=None, Tensor? offsets=None, int axis=0, bool unsafe=False, Scalar? initial=None) ->
    /// Tensor`
    #[inline]
    pub fn segment_reduce(&self, reduce: &str) -> Result<Tensor> {
        Self::segment_reduce_with(self, reduce, Default::default())
    }

    /// `aten::segment_reduce(Tensor data, str reduce, *, Tensor? lengths=None, Tensor?
    /// indices=None, Tensor? offsets=None, int axis=0, bool unsafe=False, Scalar? initial=None) ->
    /// Tensor`
    #[inline]
    pub fn segment_reduce_with(&self, reduce: &str,
        with: options::SegmentReduce) -> Result<Tensor> {
        call!(atg_segment_reduce[result](self.raw(), text(reduce)?.as_ptr(), with.lengths.raw(),
            with.indices.raw(), with.offsets.raw(), with.axis.unwrap_or(0),
            with.unsafe_.unwrap_or(false), pointer(&with.initial.map(|x| x.raw()))))
    }

    /// `aten::pad_sequence(Tensor[] sequences, bool batch_first=False, float padding_value=0.0, str
    /// padding_side="right") -> Tensor`
    #[inline]
    pub fn pad_sequence(sequences: &[impl Borrow<Tensor>]) -> Result<Tensor> {
        Self::pad_sequence_with(sequences, Default::default())
    }

    /// `aten::pad_sequence(Tensor[] sequences, bool batch_first=False, float padding_value=0.0, str
    /// padding_side="right") -> Tensor`
    #[inline]
    pub fn pad_sequence_with(sequences: &[impl Borrow<Tensor>],
        with: options::PadSequence) -> Result<Tensor> {
        call!(atg_pad_sequence[result](handles(sequences).as_ptr(), sequences.len(),
            with.batch_first.unwrap_or(false), with.padding_value.unwrap_or(0.0),
            maybe_text(with.padding_side)?.raw()))
    }

    /// `aten::flatten_dense_tensors(Tensor[] tensors) -> Tensor`
    #[inline]
    pub fn flatten_dense_tensors(tensors: &[impl Borrow<Tensor>]) -> Result<Tensor> {
        call!(atg_flatten_dense_tensors[result](handles(tensors).as_ptr(), tensors.len()))
    }

    /// `aten::unflatten_dense_tensors(Tensor flat, Tensor[] tensors) -> Tensor[]`
    #[inline]
    pub fn unflatten_dense_tensors(&self, tensors: &[impl Borrow<Tensor>]) -> Result<Vec<Tensor>> {
        call!(atg_unflatten_dense_tensors[result](self.raw(),
            handles(tensors).as_ptr(), tensors.len()))
    }

    /// `aten::view_as_real_copy(Tensor self) -> Tensor`
    #[inline]
    pub fn view_as_real_copy(&self) -> Result<Tensor> {
        call!(atg_view_as_real_copy[result](self.raw()))
    }

    /// `aten::view_as_complex_copy(Tensor self) -> Tensor`
    #[inline]
    pub fn view_as_complex_copy(&self) -> Result<Tensor> {
        call!(atg_view_as_complex_copy[result](self.raw()))
    }

    /// `aten::as_strided_copy(Tensor self, SymInt[] size, SymInt[] stride, SymInt?
    /// storage_offset=None) -> Tensor`
    #[inline]
    pub fn as_strided_copy(&self, size: &[i64], stride: &[i64]) -> Result<Tensor> {
        Self::as_strided_copy_with(self, size, stride, Default::default())
    }

    /// `aten::as_strided_copy(Tensor self, SymInt[] size, SymInt[] stride, SymInt?
    /// storage_offset=None) -> Tensor`
    #[inline]
    pub fn as_strided_copy_with(&self, size: &[i64], stride: &[i64],
        with: options::AsStridedCopy) -> Result<Tensor> {
        call!(atg_as_strided_copy[result](self.raw(), size.as_ptr(), size.len(),
            stride.as_ptr(), stride.len(), pointer(&with.storage_offset)))
    }

    /// `aten::diagonal_copy(Tensor self, int offset=0, int dim1=0, int dim2=1) -> Tensor`
    #[inline]
    pub fn diagonal_copy(&self) -> Result<Tensor> {
        Self::diagonal_copy_with(self, Default::default())
    }

    /// `aten::diagonal_copy(Tensor self, int offset=0, int dim1=0, int dim2=1) -> Tensor`
    #[inline]
    pub fn diagonal_copy_with(&self, with: options::DiagonalCopy) -> Result<Tensor> {
        call!(atg_diagonal_copy[result](self.raw(), with.offset.unwrap_or(0),
            with.dim1.unwrap_or(0), with.dim2.unwrap_or(1)))
    }

    /// `aten::expand_copy(Tensor self, SymInt[] size, *, bool implicit=False) -> Tensor`
    #[inline]
    pub fn expand_copy(&self, size: &[i64]) -> Result<Tensor> {
        Self::expand_copy_with(self, size, Default::default())
    }

    /// `aten::expand_copy(Tensor self, SymInt[] size, *, bool implicit=False) -> Tensor`
    #[inline]
    pub fn expand_copy_with(&self, size: &[i64], with: options::ExpandCopy) -> Result<Tensor> {
        call!(atg_expand_copy[result](self.raw(), size.as_ptr(), size.len(),
            with.implicit.unwrap_or(false)))
    }

    /// `aten::permute_copy(Tensor self, int[] dims) -> Tensor`
    #[inline]
    pub fn permute_copy(&self, dims: &[i64]) -> Result<Tensor> {
        call!(atg_permute_copy[result](self.raw(), dims.as_ptr(), dims.len()))
    }

    /// `aten::select_copy.int(Tensor self, int dim, SymInt index) -> Tensor`
    #[inline]
    pub fn select_copy(&self, dim: i64, index: i64) -> Result<Tensor> {
        call!(atg_select_copy[result](self.raw(), dim, index))
    }

    /// `aten::detach_copy(Tensor self) -> Tensor`
    #[inline]
    pub fn detach_copy(&self) -> Result<Tensor> {
        call!(atg_detach_copy[result](self.raw()))
    }

    /// `aten::slice_copy.Tensor(Tensor self, int dim=0, SymInt? start=None, SymInt? end=None,
    /// SymInt step=1) -> Tensor`
    #[inline]
    pub fn slice_copy(&self) -> Result<Tensor> {
        Self::slice_copy_with(self, Default::default())
    }

    /// `aten::slice_copy.Tensor(Tensor self, int dim=0, SymInt? start=None, SymInt? end=None,
    /// SymInt step=1) -> Tensor`
    #[inline]
    pub fn slice_copy_with(&self, with: options::SliceCopy) -> Result<Tensor> {
        call!(atg_slice_copy[result](self.raw(), with.dim.unwrap_or(0), pointer(&with.start),
            pointer(&with.end), with.step.unwrap_or(1)))
    }

    /// `aten::split_copy.Tensor(Tensor self, SymInt split_size, int dim=0) -> Tensor[]`
    #[inline]
    pub fn split_copy(&self, split_size: i64) -> Result<Vec<Tensor>> {
        Self::split_copy_with(self, split_size, Default::default())
    }

    /// `aten::split_copy.Tensor(Tensor self, SymInt split_size, int dim=0) -> Tensor[]`
    #[inline]
    pub fn split_copy_with(&self, split_size: i64,
        with: options::SplitCopy) -> Result<Vec<Tensor>> {
        call!(atg_split_copy[result](self.raw(), split_size, with.dim.unwrap_or(0)))
    }

    /// `aten::split_with_sizes_copy(Tensor self, SymInt[] split_sizes, int dim=0) -> Tensor[]`
    #[inline]
    pub fn split_with_sizes_copy(&self, split_sizes: &[i64]) -> Result<Vec<Tensor>> {
        Self::split_with_sizes_copy_with(self, split_sizes, Default::default())
    }

    /// `aten::split_with_sizes_copy(Tensor self, SymInt[] split_sizes, int dim=0) -> Tensor[]`
    #[inline]
    pub fn split_with_sizes_copy_with(&self, split_sizes: &[i64],
        with: options::SplitWithSizesCopy) -> Result<Vec<Tensor>> {
        call!(atg_split_with_sizes_copy[result](self.raw(), split_sizes.as_ptr(), split_sizes.len(),
            with.dim.unwrap_or(0)))
    }

    /// `aten::squeeze_copy(Tensor self) -> Tensor`
    #[inline]
    pub fn squeeze_copy(&self) -> Result<Tensor> {
        call!(atg_squeeze_copy[result](self.raw()))
    }

    /// `aten::squeeze_copy.dim(Tensor self, int dim) -> Tensor`
    #[inline]
    pub fn squeeze_copy_dim(&self, dim: i64) -> Result<Tensor> {
        call!(atg_squeeze_copy_dim[result](self.raw(), dim))
    }

    /// `aten::squeeze_copy.dims(Tensor self, int[] dim) -> Tensor`
    #[inline]
    pub fn squeeze_copy_dims(&self, dim: &[i64]) -> Result<Tensor> {
        call!(atg_squeeze_copy_dims[result](self.raw(), dim.as_ptr(), dim.len()))
    }

    /// `aten::t_copy(Tensor self) -> Tensor`
    #[inline]
    pub fn t_copy(&self) -> Result<Tensor> {
        call!(atg_t_copy[result](self.raw()))
    }

    /// `aten::transpose_copy.int(Tensor self, int dim0, int dim1) -> Tensor`
    #[inline]
    pub fn transpose_copy(&self, dim0: i64, dim1: i64) -> Result<Tensor> {
        call!(atg_transpose_copy[result](self.raw(), dim0, dim1))
    }

    /// `aten::unsqueeze_copy(Tensor self, int dim) -> Tensor`
    #[inline]
    pub fn unsqueeze_copy(&self, dim: i64) -> Result<Tensor> {
        call!(atg_unsqueeze_copy[result](self.raw(), dim))
    }

    /// `aten::indices_copy(Tensor self) -> Tensor`
    #[inline]
    pub fn indices_copy(&self) -> Result<Tensor> {
        call!(atg_indices_copy[result](self.raw()))
    }

    /// `aten::values_copy(Tensor self) -> Tensor`
    #[inline]
    pub fn values_copy(&self) -> Result<Tensor> {
        call!(atg_values_copy[result](self.raw()))
    }

    /// `aten::crow_indices_copy(Tensor self) -> Tensor`
    #[inline]
    pub fn crow_indices_copy(&self) -> Result<Tensor> {
        call!(atg_crow_indices_copy[result](self.raw()))
    }

    /// `aten::col_indices_copy(Tensor self) -> Tensor`
    #[inline]
    pub fn col_indices_copy(&self) -> Result<Tensor> {
        call!(atg_col_indices_copy[result](self.raw()))
    }

    /// `aten::ccol_indices_copy(Tensor self) -> Tensor`
    #[inline]
    pub fn ccol_indices_copy(&self) -> Result<Tensor> {
        call!(atg_ccol_indices_copy[result](self.raw()))
    }

    /// `aten::row_indices_copy(Tensor self) -> Tensor`
    #[inline]
    pub fn row_indices_copy(&self) -> Result<Tensor> {
        call!(atg_row_indices_copy[result](self.raw()))
    }

    /// `aten::unbind_copy.int(Tensor self, int dim=0) -> Tensor[]`
    #[inline]
    pub fn unbind_copy(&self) -> Result<Vec<Tensor>> {
        Self::unbind_copy_with(self, Default::default())
    }

    /// `aten::unbind_copy.int(Tensor self, int dim=0) -> Tensor[]`
    #[inline]
    pub fn unbind_copy_with(&self, with: options::UnbindCopy) -> Result<Vec<Tensor>> {
        call!(atg_unbind_copy[result](self.raw(), with.dim.unwrap_or(0)))
    }

    /// `aten::unbind_copy.int_out(Tensor self, int dim=0, *, Tensor(a!)[] out) -> ()`
    #[inline]
    pub fn unbind_copy_int_out(&self, out: &[impl Borrow<Tensor>]) -> Result<()> {
        Self::unbind_copy_int_out_with(self, out, Default::default())
    }

    /// `aten::unbind_copy.int_out(Tensor self, int dim=0, *, Tensor(a!)[] out) -> ()`
    #[inline]
    pub fn unbind_copy_int_out_with(&self, out: &[impl Borrow<Tensor>],
        with: options::UnbindCopyIntOut) -> Result<()> {
        call!(atg_unbind_copy_int_out[](self.raw(), with.dim.unwrap_or(0),
            handles(out).as_ptr(), out.len()))
    }

    /// `aten::split_copy.Tensor_out(Tensor self, SymInt split_size, int dim=0, *, Tensor(a!)[] out)
    /// -> ()`
    #[inline]
    pub fn split_copy_tensor_out(&self, split_size: i64,
        out: &[impl Borrow<Tensor>]) -> Result<()> {
        Self::split_copy_tensor_out_with(self, split_size, out, Default::default())
    }

    /// `aten::split_copy.Tensor_out(Tensor self, SymInt split_size, int dim=0, *, Tensor(a!)[] out)
    /// -> ()`
    #[inline]
    pub fn split_copy_tensor_out_with(&self, split_size: i64, out: &[impl Borrow<Tensor>],
        with: options::SplitCopyTensorOut) -> Result<()> {
        call!(atg_split_copy_tensor_out[](self.raw(), split_size, with.dim.unwrap_or(0),
            handles(out).as_ptr(), out.len()))
    }

    /// `aten::split_with_sizes_copy.out(Tensor self, SymInt[] split_sizes, int dim=0, *,
    /// Tensor(a!)[] out) -> ()`
    #[inline]
    pub fn split_with_sizes_copy_out(&self, split_sizes: &[i64],
        out: &[impl Borrow<Tensor>]) -> Result<()> {
        Self::split_with_sizes_copy_out_with(self, split_sizes, out, Default::default())
    }

    /// `aten::split_with_sizes_copy.out(Tensor self, SymInt[] split_sizes, int dim=0, *,
    /// Tensor(a!)[] out) -> ()`
    #[inline]
    pub fn split_with_sizes_copy_out_with(&self, split_sizes: &[i64], out: &[impl Borrow<Tensor>],
        with: options::SplitWithSizesCopyOut) -> Result<()> {
        call!(atg_split_with_sizes_copy_out[](self.raw(), split_sizes.as_ptr(), split_sizes.len(),
            with.dim.unwrap_or(0), handles(out).as_ptr(), out.len()))
    }

    /// `aten::view_copy(Tensor self, SymInt[] size) -> Tensor`
    #[inline]
    pub fn view_copy(&self, size: &[i64]) -> Result<Tensor> {
        call!(atg_view_copy[result](self.raw(), size.as_ptr(), size.len()))
    }

    /// `aten::view_copy.dtype(Tensor self, ScalarType dtype) -> Tensor`
    #[inline]
    pub fn view_copy_dtype(&self, dtype: Dtype) -> Result<Tensor> {
        call!(atg_view_copy_dtype[result](self.raw(), dtype.raw()))
    }

    /// `aten::unfold_copy(Tensor self, int dimension, int size, int step) -> Tensor`
    #[inline]
    pub fn unfold_copy(&self, dimension: i64, size: i64, step: i64) -> Result<Tensor> {
        call!(atg_unfold_copy[result](self.raw(), dimension, size, step))
    }

    /// `aten::alias_copy(Tensor self) -> Tensor`
    #[inline]
    pub fn alias_copy(&self) -> Result<Tensor> {
        call!(atg_alias_copy[result](self.raw()))
    }

    /// `aten::to_padded_tensor(Tensor self, float padding, SymInt[]? output_size=None) -> Tensor`
    #[inline]
    pub fn to_padded_tensor(&self, padding: f64) -> Result<Tensor> {
        Self::to_padded_tensor_with(self, padding, Default::default())
    }

    /// `aten::to_padded_tensor(Tensor self, float padding, SymInt[]? output_size=None) -> Tensor`
    #[inline]
    pub fn to_padded_tensor_with(&self, padding: f64,
        with: options::ToPaddedTensor) -> Result<Tensor> {
        call!(atg_to_padded_tensor[result](self.raw(), padding,
            start(with.output_size), length(with.output_size)))
    }

    /// `aten::scaled_dot_product_attention(Tensor query, Tensor key, Tensor value, Tensor?
    /// attn_mask=None, float dropout_p=0.0, bool is_causal=False, *, float? scale=None, bool
    /// enable_gqa=False) -> Tensor`
    #[inline]
    pub fn scaled_dot_product_attention(&self, key: &Tensor, value: &Tensor) -> Result<Tensor> {
        Self::scaled_dot_product_attention_with(self, key, value, Default::default())
    }

    /// `aten::scaled_dot_product_attention(Tensor query, Tensor key, Tensor value, Tensor?
    /// attn_mask=None, float dropout_p=0.0, bool is_causal=False, *, float? scale=None, bool
    /// enable_gqa=False) -> Tensor`
    #[inline]
    pub fn scaled_dot_product_attention_with(&self, key: &Tensor, value: &Tensor,
        with: options::ScaledDotProductAttention) -> Result<Tensor> {
        call!(atg_scaled_dot_product_attention[result](self.raw(), key.raw(), value.raw(),
            with.attn_mask.raw(), with.dropout_p.unwrap_or(0.0), with.is_causal.unwrap_or(false),
            pointer(&with.scale), with.enable_gqa.unwrap_or(false)))
    }

    /// `aten::special_airy_ai(Tensor x) -> Tensor`
    #[inline]
    pub fn special_airy_ai(&self) -> Result<Tensor> {
        call!(atg_special_airy_ai[result](self.raw()))
    }

    /// `aten::special_airy_ai.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn special_airy_ai_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_airy_ai_out[result](self.raw(), out.raw()))
    }

    /// `aten::special_bessel_j0(Tensor self) -> Tensor`
    #[inline]
    pub fn special_bessel_j0(&self) -> Result<Tensor> {
        call!(atg_special_bessel_j0[result](self.raw()))
    }

    /// `aten::special_bessel_j0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn special_bessel_j0_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_bessel_j0_out[result](self.raw(), out.raw()))
    }

    /// `aten::special_bessel_j1(Tensor self) -> Tensor`
    #[inline]
    pub fn special_bessel_j1(&self) -> Result<Tensor> {
        call!(atg_special_bessel_j1[result](self.raw()))
    }

    /// `aten::special_bessel_j1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn special_bessel_j1_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_bessel_j1_out[result](self.raw(), out.raw()))
    }

    /// `aten::special_bessel_y0(Tensor self) -> Tensor`
    #[inline]
    pub fn special_bessel_y0(&self) -> Result<Tensor> {
        call!(atg_special_bessel_y0[result](self.raw()))
    }

    /// `aten::special_bessel_y0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn special_bessel_y0_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_bessel_y0_out[result](self.raw(), out.raw()))
    }

    /// `aten::special_bessel_y1(Tensor self) -> Tensor`
    #[inline]
    pub fn special_bessel_y1(&self) -> Result<Tensor> {
        call!(atg_special_bessel_y1[result](self.raw()))
    }

    /// `aten::special_bessel_y1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn special_bessel_y1_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_bessel_y1_out[result](self.raw(), out.raw()))
    }

    /// `aten::special_chebyshev_polynomial_t(Tensor x, Tensor n) -> Tensor`
    #[inline]
    pub fn special_chebyshev_polynomial_t(&self, n: &Tensor) -> Result<Tensor> {
        call!(atg_special_chebyshev_polynomial_t[result](self.raw(), n.raw()))
    }

    /// `aten::special_chebyshev_polynomial_t.x_scalar(Scalar x, Tensor n) -> Tensor`
    #[inline]
    pub fn special_chebyshev_polynomial_t_x_scalar(x: impl Into<Scalar>,
        n: &Tensor) -> Result<Tensor> {
        call!(atg_special_chebyshev_polynomial_t_x_scalar[result](&x.into().raw(), n.raw()))
    }

    /// `aten::special_chebyshev_polynomial_t.n_scalar(Tensor x, Scalar n) -> Tensor`
    #[inline]
    pub fn special_chebyshev_polynomial_t_n_scalar(&self, n: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_special_chebyshev_polynomial_t_n_scalar[result](self.raw(), &n.into().raw()))
    }

    /// `aten::special_chebyshev_polynomial_t.out(Tensor x, Tensor n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn special_chebyshev_polynomial_t_out(&self, n: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_chebyshev_polynomial_t_out[result](self.raw(), n.raw(), out.raw()))
    }

    /// `aten::special_chebyshev_polynomial_t.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn special_chebyshev_polynomial_t_x_scalar_out(x: impl Into<Scalar>, n: &Tensor,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_special_chebyshev_polynomial_t_x_scalar_out[result](&x.into().raw(), n.raw(),
            out.raw()))
    }

    /// `aten::special_chebyshev_polynomial_t.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn special_chebyshev_polynomial_t_n_scalar_out(&self, n: impl Into<Scalar>,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_special_chebyshev_polynomial_t_n_scalar_out[result](self.raw(), &n.into().raw(),
            out.raw()))
    }

    /// `aten::special_chebyshev_polynomial_u(Tensor x, Tensor n) -> Tensor`
    #[inline]
    pub fn special_chebyshev_polynomial_u(&self, n: &Tensor) -> Result<Tensor> {
        call!(atg_special_chebyshev_polynomial_u[result](self.raw(), n.raw()))
    }

    /// `aten::special_chebyshev_polynomial_u.x_scalar(Scalar x, Tensor n) -> Tensor`
    #[inline]
    pub fn special_chebyshev_polynomial_u_x_scalar(x: impl Into<Scalar>,
        n: &Tensor) -> Result<Tensor> {
        call!(atg_special_chebyshev_polynomial_u_x_scalar[result](&x.into().raw(), n.raw()))
    }

    /// `aten::special_chebyshev_polynomial_u.n_scalar(Tensor x, Scalar n) -> Tensor`
    #[inline]
    pub fn special_chebyshev_polynomial_u_n_scalar(&self, n: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_special_chebyshev_polynomial_u_n_scalar[result](self.raw(), &n.into().raw()))
    }

    /// `aten::special_chebyshev_polynomial_u.out(Tensor x, Tensor n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn special_chebyshev_polynomial_u_out(&self, n: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_chebyshev_polynomial_u_out[result](self.raw(), n.raw(), out.raw()))
    }

    /// `aten::special_chebyshev_polynomial_u.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn special_chebyshev_polynomial_u_x_scalar_out(x: impl Into<Scalar>, n: &Tensor,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_special_chebyshev_polynomial_u_x_scalar_out[result](&x.into().raw(), n.raw(),
            out.raw()))
    }

    /// `aten::special_chebyshev_polynomial_u.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn special_chebyshev_polynomial_u_n_scalar_out(&self, n: impl Into<Scalar>,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_special_chebyshev_polynomial_u_n_scalar_out[result](self.raw(), &n.into().raw(),
            out.raw()))
    }

    /// `aten::special_chebyshev_polynomial_v(Tensor x, Tensor n) -> Tensor`
    #[inline]
    pub fn special_chebyshev_polynomial_v(&self, n: &Tensor) -> Result<Tensor> {
        call!(atg_special_chebyshev_polynomial_v[result](self.raw(), n.raw()))
    }

    /// `aten::special_chebyshev_polynomial_v.x_scalar(Scalar x, Tensor n) -> Tensor`
    #[inline]
    pub fn special_chebyshev_polynomial_v_x_scalar(x: impl Into<Scalar>,
        n: &Tensor) -> Result<Tensor> {
        call!(atg_special_chebyshev_polynomial_v_x_scalar[result](&x.into().raw(), n.raw()))
    }

    /// `aten::special_chebyshev_polynomial_v.n_scalar(Tensor x, Scalar n) -> Tensor`
    #[inline]
    pub fn special_chebyshev_polynomial_v_n_scalar(&self, n: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_special_chebyshev_polynomial_v_n_scalar[result](self.raw(), &n.into().raw()))
    }

    /// `aten::special_chebyshev_polynomial_v.out(Tensor x, Tensor n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn special_chebyshev_polynomial_v_out(&self, n: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_chebyshev_polynomial_v_out[result](self.raw(), n.raw(), out.raw()))
    }

    /// `aten::special_chebyshev_polynomial_v.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn special_chebyshev_polynomial_v_x_scalar_out(x: impl Into<Scalar>, n: &Tensor,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_special_chebyshev_polynomial_v_x_scalar_out[result](&x.into().raw(), n.raw(),
            out.raw()))
    }

    /// `aten::special_chebyshev_polynomial_v.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn special_chebyshev_polynomial_v_n_scalar_out(&self, n: impl Into<Scalar>,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_special_chebyshev_polynomial_v_n_scalar_out[result](self.raw(), &n.into().raw(),
            out.raw()))
    }

    /// `aten::special_chebyshev_polynomial_w(Tensor x, Tensor n) -> Tensor`
    #[inline]
    pub fn special_chebyshev_polynomial_w(&self, n: &Tensor) -> Result<Tensor> {
        call!(atg_special_chebyshev_polynomial_w[result](self.raw(), n.raw()))
    }

    /// `aten::special_chebyshev_polynomial_w.x_scalar(Scalar x, Tensor n) -> Tensor`
    #[inline]
    pub fn special_chebyshev_polynomial_w_x_scalar(x: impl Into<Scalar>,
        n: &Tensor) -> Result<Tensor> {
        call!(atg_special_chebyshev_polynomial_w_x_scalar[result](&x.into().raw(), n.raw()))
    }

    /// `aten::special_chebyshev_polynomial_w.n_scalar(Tensor x, Scalar n) -> Tensor`
    #[inline]
    pub fn special_chebyshev_polynomial_w_n_scalar(&self, n: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_special_chebyshev_polynomial_w_n_scalar[result](self.raw(), &n.into().raw()))
    }

    /// `aten::special_chebyshev_polynomial_w.out(Tensor x, Tensor n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn special_chebyshev_polynomial_w_out(&self, n: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_chebyshev_polynomial_w_out[result](self.raw(), n.raw(), out.raw()))
    }

    /// `aten::special_chebyshev_polynomial_w.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn special_chebyshev_polynomial_w_x_scalar_out(x: impl Into<Scalar>, n: &Tensor,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_special_chebyshev_polynomial_w_x_scalar_out[result](&x.into().raw(), n.raw(),
            out.raw()))
    }

    /// `aten::special_chebyshev_polynomial_w.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn special_chebyshev_polynomial_w_n_scalar_out(&self, n: impl Into<Scalar>,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_special_chebyshev_polynomial_w_n_scalar_out[result](self.raw(), &n.into().raw(),
            out.raw()))
    }

    /// `aten::special_hermite_polynomial_h(Tensor x, Tensor n) -> Tensor`
    #[inline]
    pub fn special_hermite_polynomial_h(&self, n: &Tensor) -> Result<Tensor> {
        call!(atg_special_hermite_polynomial_h[result](self.raw(), n.raw()))
    }

    /// `aten::special_hermite_polynomial_h.x_scalar(Scalar x, Tensor n) -> Tensor`
    #[inline]
    pub fn special_hermite_polynomial_h_x_scalar(x: impl Into<Scalar>,
        n: &Tensor) -> Result<Tensor> {
        call!(atg_special_hermite_polynomial_h_x_scalar[result](&x.into().raw(), n.raw()))
    }

    /// `aten::special_hermite_polynomial_h.n_scalar(Tensor x, Scalar n) -> Tensor`
    #[inline]
    pub fn special_hermite_polynomial_h_n_scalar(&self, n: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_special_hermite_polynomial_h_n_scalar[result](self.raw(), &n.into().raw()))
    }

    /// `aten::special_hermite_polynomial_h.out(Tensor x, Tensor n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn special_hermite_polynomial_h_out(&self, n: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_hermite_polynomial_h_out[result](self.raw(), n.raw(), out.raw()))
    }

    /// `aten::special_hermite_polynomial_h.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn special_hermite_polynomial_h_x_scalar_out(x: impl Into<Scalar>, n: &Tensor,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_special_hermite_polynomial_h_x_scalar_out[result](&x.into().raw(), n.raw(),
            out.raw()))
    }

    /// `aten::special_hermite_polynomial_h.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn special_hermite_polynomial_h_n_scalar_out(&self, n: impl Into<Scalar>,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_special_hermite_polynomial_h_n_scalar_out[result](self.raw(), &n.into().raw(),
            out.raw()))
    }

    /// `aten::special_hermite_polynomial_he(Tensor x, Tensor n) -> Tensor`
    #[inline]
    pub fn special_hermite_polynomial_he(&self, n: &Tensor) -> Result<Tensor> {
        call!(atg_special_hermite_polynomial_he[result](self.raw(), n.raw()))
    }

    /// `aten::special_hermite_polynomial_he.x_scalar(Scalar x, Tensor n) -> Tensor`
    #[inline]
    pub fn special_hermite_polynomial_he_x_scalar(x: impl Into<Scalar>,
        n: &Tensor) -> Result<Tensor> {
        call!(atg_special_hermite_polynomial_he_x_scalar[result](&x.into().raw(), n.raw()))
    }

    /// `aten::special_hermite_polynomial_he.n_scalar(Tensor x, Scalar n) -> Tensor`
    #[inline]
    pub fn special_hermite_polynomial_he_n_scalar(&self, n: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_special_hermite_polynomial_he_n_scalar[result](self.raw(), &n.into().raw()))
    }

    /// `aten::special_hermite_polynomial_he.out(Tensor x, Tensor n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn special_hermite_polynomial_he_out(&self, n: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_hermite_polynomial_he_out[result](self.raw(), n.raw(), out.raw()))
    }

    /// `aten::special_hermite_polynomial_he.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn special_hermite_polynomial_he_x_scalar_out(x: impl Into<Scalar>, n: &Tensor,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_special_hermite_polynomial_he_x_scalar_out[result](&x.into().raw(), n.raw(),
            out.raw()))
    }

    /// `aten::special_hermite_polynomial_he.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn special_hermite_polynomial_he_n_scalar_out(&self, n: impl Into<Scalar>,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_special_hermite_polynomial_he_n_scalar_out[result](self.raw(), &n.into().raw(),
            out.raw()))
    }

    /// `aten::special_laguerre_polynomial_l(Tensor x, Tensor n) -> Tensor`
    #[inline]
    pub fn special_laguerre_polynomial_l(&self, n: &Tensor) -> Result<Tensor> {
        call!(atg_special_laguerre_polynomial_l[result](self.raw(), n.raw()))
    }

    /// `aten::special_laguerre_polynomial_l.x_scalar(Scalar x, Tensor n) -> Tensor`
    #[inline]
    pub fn special_laguerre_polynomial_l_x_scalar(x: impl Into<Scalar>,
        n: &Tensor) -> Result<Tensor> {
        call!(atg_special_laguerre_polynomial_l_x_scalar[result](&x.into().raw(), n.raw()))
    }

    /// `aten::special_laguerre_polynomial_l.n_scalar(Tensor x, Scalar n) -> Tensor`
    #[inline]
    pub fn special_laguerre_polynomial_l_n_scalar(&self, n: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_special_laguerre_polynomial_l_n_scalar[result](self.raw(), &n.into().raw()))
    }

    /// `aten::special_laguerre_polynomial_l.out(Tensor x, Tensor n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn special_laguerre_polynomial_l_out(&self, n: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_laguerre_polynomial_l_out[result](self.raw(), n.raw(), out.raw()))
    }

    /// `aten::special_laguerre_polynomial_l.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn special_laguerre_polynomial_l_x_scalar_out(x: impl Into<Scalar>, n: &Tensor,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_special_laguerre_polynomial_l_x_scalar_out[result](&x.into().raw(), n.raw(),
            out.raw()))
    }

    /// `aten::special_laguerre_polynomial_l.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn special_laguerre_polynomial_l_n_scalar_out(&self, n: impl Into<Scalar>,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_special_laguerre_polynomial_l_n_scalar_out[result](self.raw(), &n.into().raw(),
            out.raw()))
    }

    /// `aten::special_legendre_polynomial_p(Tensor x, Tensor n) -> Tensor`
    #[inline]
    pub fn special_legendre_polynomial_p(&self, n: &Tensor) -> Result<Tensor> {
        call!(atg_special_legendre_polynomial_p[result](self.raw(), n.raw()))
    }

    /// `aten::special_legendre_polynomial_p.x_scalar(Scalar x, Tensor n) -> Tensor`
    #[inline]
    pub fn special_legendre_polynomial_p_x_scalar(x: impl Into<Scalar>,
        n: &Tensor) -> Result<Tensor> {
        call!(atg_special_legendre_polynomial_p_x_scalar[result](&x.into().raw(), n.raw()))
    }

    /// `aten::special_legendre_polynomial_p.n_scalar(Tensor x, Scalar n) -> Tensor`
    #[inline]
    pub fn special_legendre_polynomial_p_n_scalar(&self, n: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_special_legendre_polynomial_p_n_scalar[result](self.raw(), &n.into().raw()))
    }

    /// `aten::special_legendre_polynomial_p.out(Tensor x, Tensor n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn special_legendre_polynomial_p_out(&self, n: &Tensor, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_legendre_polynomial_p_out[result](self.raw(), n.raw(), out.raw()))
    }

    /// `aten::special_legendre_polynomial_p.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn special_legendre_polynomial_p_x_scalar_out(x: impl Into<Scalar>, n: &Tensor,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_special_legendre_polynomial_p_x_scalar_out[result](&x.into().raw(), n.raw(),
            out.raw()))
    }

    /// `aten::special_legendre_polynomial_p.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn special_legendre_polynomial_p_n_scalar_out(&self, n: impl Into<Scalar>,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_special_legendre_polynomial_p_n_scalar_out[result](self.raw(), &n.into().raw(),
            out.raw()))
    }

    /// `aten::special_modified_bessel_i0(Tensor self) -> Tensor`
    #[inline]
    pub fn special_modified_bessel_i0(&self) -> Result<Tensor> {
        call!(atg_special_modified_bessel_i0[result](self.raw()))
    }

    /// `aten::special_modified_bessel_i0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn special_modified_bessel_i0_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_modified_bessel_i0_out[result](self.raw(), out.raw()))
    }

    /// `aten::special_modified_bessel_i1(Tensor self) -> Tensor`
    #[inline]
    pub fn special_modified_bessel_i1(&self) -> Result<Tensor> {
        call!(atg_special_modified_bessel_i1[result](self.raw()))
    }

    /// `aten::special_modified_bessel_i1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn special_modified_bessel_i1_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_modified_bessel_i1_out[result](self.raw(), out.raw()))
    }

    /// `aten::special_modified_bessel_k0(Tensor self) -> Tensor`
    #[inline]
    pub fn special_modified_bessel_k0(&self) -> Result<Tensor> {
        call!(atg_special_modified_bessel_k0[result](self.raw()))
    }

    /// `aten::special_modified_bessel_k0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn special_modified_bessel_k0_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_modified_bessel_k0_out[result](self.raw(), out.raw()))
    }

    /// `aten::special_modified_bessel_k1(Tensor self) -> Tensor`
    #[inline]
    pub fn special_modified_bessel_k1(&self) -> Result<Tensor> {
        call!(atg_special_modified_bessel_k1[result](self.raw()))
    }

    /// `aten::special_modified_bessel_k1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn special_modified_bessel_k1_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_modified_bessel_k1_out[result](self.raw(), out.raw()))
    }

    /// `aten::special_scaled_modified_bessel_k0(Tensor x) -> Tensor`
    #[inline]
    pub fn special_scaled_modified_bessel_k0(&self) -> Result<Tensor> {
        call!(atg_special_scaled_modified_bessel_k0[result](self.raw()))
    }

    /// `aten::special_scaled_modified_bessel_k0.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn special_scaled_modified_bessel_k0_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_scaled_modified_bessel_k0_out[result](self.raw(), out.raw()))
    }

    /// `aten::special_scaled_modified_bessel_k1(Tensor x) -> Tensor`
    #[inline]
    pub fn special_scaled_modified_bessel_k1(&self) -> Result<Tensor> {
        call!(atg_special_scaled_modified_bessel_k1[result](self.raw()))
    }

    /// `aten::special_scaled_modified_bessel_k1.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn special_scaled_modified_bessel_k1_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_scaled_modified_bessel_k1_out[result](self.raw(), out.raw()))
    }

    /// `aten::special_shifted_chebyshev_polynomial_t(Tensor x, Tensor n) -> Tensor`
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_t(&self, n: &Tensor) -> Result<Tensor> {
        call!(atg_special_shifted_chebyshev_polynomial_t[result](self.raw(), n.raw()))
    }

    /// `aten::special_shifted_chebyshev_polynomial_t.x_scalar(Scalar x, Tensor n) -> Tensor`
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_t_x_scalar(x: impl Into<Scalar>,
        n: &Tensor) -> Result<Tensor> {
        call!(atg_special_shifted_chebyshev_polynomial_t_x_scalar[result](&x.into().raw(), n.raw()))
    }

    /// `aten::special_shifted_chebyshev_polynomial_t.n_scalar(Tensor x, Scalar n) -> Tensor`
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_t_n_scalar(&self,
        n: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_special_shifted_chebyshev_polynomial_t_n_scalar[result](self.raw(),
            &n.into().raw()))
    }

    /// `aten::special_shifted_chebyshev_polynomial_t.out(Tensor x, Tensor n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_t_out(&self, n: &Tensor,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_special_shifted_chebyshev_polynomial_t_out[result](self.raw(), n.raw(),
            out.raw()))
    }

    /// `aten::special_shifted_chebyshev_polynomial_t.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_t_x_scalar_out(x: impl Into<Scalar>, n: &Tensor,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_special_shifted_chebyshev_polynomial_t_x_scalar_out[result](&x.into().raw(),
            n.raw(), out.raw()))
    }

    /// `aten::special_shifted_chebyshev_polynomial_t.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_t_n_scalar_out(&self, n: impl Into<Scalar>,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_special_shifted_chebyshev_polynomial_t_n_scalar_out[result](self.raw(),
            &n.into().raw(), out.raw()))
    }

    /// `aten::special_shifted_chebyshev_polynomial_u(Tensor x, Tensor n) -> Tensor`
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_u(&self, n: &Tensor) -> Result<Tensor> {
        call!(atg_special_shifted_chebyshev_polynomial_u[result](self.raw(), n.raw()))
    }

    /// `aten::special_shifted_chebyshev_polynomial_u.x_scalar(Scalar x, Tensor n) -> Tensor`
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_u_x_scalar(x: impl Into<Scalar>,
        n: &Tensor) -> Result<Tensor> {
        call!(atg_special_shifted_chebyshev_polynomial_u_x_scalar[result](&x.into().raw(), n.raw()))
    }

    /// `aten::special_shifted_chebyshev_polynomial_u.n_scalar(Tensor x, Scalar n) -> Tensor`
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_u_n_scalar(&self,
        n: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_special_shifted_chebyshev_polynomial_u_n_scalar[result](self.raw(),
            &n.into().raw()))
    }

    /// `aten::special_shifted_chebyshev_polynomial_u.out(Tensor x, Tensor n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_u_out(&self, n: &Tensor,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_special_shifted_chebyshev_polynomial_u_out[result](self.raw(), n.raw(),
            out.raw()))
    }

    /// `aten::special_shifted_chebyshev_polynomial_u.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_u_x_scalar_out(x: impl Into<Scalar>, n: &Tensor,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_special_shifted_chebyshev_polynomial_u_x_scalar_out[result](&x.into().raw(),
            n.raw(), out.raw()))
    }

    /// `aten::special_shifted_chebyshev_polynomial_u.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_u_n_scalar_out(&self, n: impl Into<Scalar>,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_special_shifted_chebyshev_polynomial_u_n_scalar_out[result](self.raw(),
            &n.into().raw(), out.raw()))
    }

    /// `aten::special_shifted_chebyshev_polynomial_v(Tensor x, Tensor n) -> Tensor`
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_v(&self, n: &Tensor) -> Result<Tensor> {
        call!(atg_special_shifted_chebyshev_polynomial_v[result](self.raw(), n.raw()))
    }

    /// `aten::special_shifted_chebyshev_polynomial_v.x_scalar(Scalar x, Tensor n) -> Tensor`
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_v_x_scalar(x: impl Into<Scalar>,
        n: &Tensor) -> Result<Tensor> {
        call!(atg_special_shifted_chebyshev_polynomial_v_x_scalar[result](&x.into().raw(), n.raw()))
    }

    /// `aten::special_shifted_chebyshev_polynomial_v.n_scalar(Tensor x, Scalar n) -> Tensor`
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_v_n_scalar(&self,
        n: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_special_shifted_chebyshev_polynomial_v_n_scalar[result](self.raw(),
            &n.into().raw()))
    }

    /// `aten::special_shifted_chebyshev_polynomial_v.out(Tensor x, Tensor n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_v_out(&self, n: &Tensor,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_special_shifted_chebyshev_polynomial_v_out[result](self.raw(), n.raw(),
            out.raw()))
    }

    /// `aten::special_shifted_chebyshev_polynomial_v.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_v_x_scalar_out(x: impl Into<Scalar>, n: &Tensor,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_special_shifted_chebyshev_polynomial_v_x_scalar_out[result](&x.into().raw(),
            n.raw(), out.raw()))
    }

    /// `aten::special_shifted_chebyshev_polynomial_v.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_v_n_scalar_out(&self, n: impl Into<Scalar>,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_special_shifted_chebyshev_polynomial_v_n_scalar_out[result](self.raw(),
            &n.into().raw(), out.raw()))
    }

    /// `aten::special_shifted_chebyshev_polynomial_w(Tensor x, Tensor n) -> Tensor`
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_w(&self, n: &Tensor) -> Result<Tensor> {
        call!(atg_special_shifted_chebyshev_polynomial_w[result](self.raw(), n.raw()))
    }

    /// `aten::special_shifted_chebyshev_polynomial_w.x_scalar(Scalar x, Tensor n) -> Tensor`
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_w_x_scalar(x: impl Into<Scalar>,
        n: &Tensor) -> Result<Tensor> {
        call!(atg_special_shifted_chebyshev_polynomial_w_x_scalar[result](&x.into().raw(), n.raw()))
    }

    /// `aten::special_shifted_chebyshev_polynomial_w.n_scalar(Tensor x, Scalar n) -> Tensor`
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_w_n_scalar(&self,
        n: impl Into<Scalar>) -> Result<Tensor> {
        call!(atg_special_shifted_chebyshev_polynomial_w_n_scalar[result](self.raw(),
            &n.into().raw()))
    }

    /// `aten::special_shifted_chebyshev_polynomial_w.out(Tensor x, Tensor n, *, Tensor(a!) out) ->
    /// Tensor(a!)`
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_w_out(&self, n: &Tensor,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_special_shifted_chebyshev_polynomial_w_out[result](self.raw(), n.raw(),
            out.raw()))
    }

    /// `aten::special_shifted_chebyshev_polynomial_w.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_w_x_scalar_out(x: impl Into<Scalar>, n: &Tensor,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_special_shifted_chebyshev_polynomial_w_x_scalar_out[result](&x.into().raw(),
            n.raw(), out.raw()))
    }

    /// `aten::special_shifted_chebyshev_polynomial_w.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!)
    /// out) -> Tensor(a!)`
    #[inline]
    pub fn special_shifted_chebyshev_polynomial_w_n_scalar_out(&self, n: impl Into<Scalar>,
        out: &Tensor) -> Result<Tensor> {
        call!(atg_special_shifted_chebyshev_polynomial_w_n_scalar_out[result](self.raw(),
            &n.into().raw(), out.raw()))
    }

    /// `aten::special_spherical_bessel_j0(Tensor x) -> Tensor`
    #[inline]
    pub fn special_spherical_bessel_j0(&self) -> Result<Tensor> {
        call!(atg_special_spherical_bessel_j0[result](self.raw()))
    }

    /// `aten::special_spherical_bessel_j0.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!)`
    #[inline]
    pub fn special_spherical_bessel_j0_out(&self, out: &Tensor) -> Result<Tensor> {
        call!(atg_special_spherical_bessel_j0_out[result](self.raw(), out.raw()))
    }
}
