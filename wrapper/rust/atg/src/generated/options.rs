// Written by tools/generate from generated/atg.json. Do not edit.
use crate::*;

/// For [`Tensor::requires_grad_with_`].
#[derive(Clone, Copy, Default)]
pub struct RequiresGradInPlace {
    pub requires_grad: Option<bool>,
}

/// For [`Tensor::chalf_with`].
#[derive(Clone, Copy, Default)]
pub struct Chalf {
    pub memory_format: Option<MemoryFormat>,
}

/// For [`Tensor::avg_pool1d_with`].
#[derive(Clone, Copy, Default)]
pub struct AvgPool1d<'a> {
    pub stride: Option<&'a [i64]>,
    pub padding: Option<&'a [i64]>,
    pub ceil_mode: Option<bool>,
    pub count_include_pad: Option<bool>,
}

/// For [`Tensor::add_with`].
#[derive(Clone, Copy, Default)]
pub struct Add {
    pub alpha: Option<Scalar>,
}

/// For [`Tensor::add_with_`].
#[derive(Clone, Copy, Default)]
pub struct AddInPlace {
    pub alpha: Option<Scalar>,
}

/// For [`Tensor::add_out_with`].
#[derive(Clone, Copy, Default)]
pub struct AddOut {
    pub alpha: Option<Scalar>,
}

/// For [`Tensor::add_scalar_with`].
#[derive(Clone, Copy, Default)]
pub struct AddScalar {
    pub alpha: Option<Scalar>,
}

/// For [`Tensor::add_scalar_with_`].
#[derive(Clone, Copy, Default)]
pub struct AddScalarInPlace {
    pub alpha: Option<Scalar>,
}

/// For [`Tensor::addmv_with`].
#[derive(Clone, Copy, Default)]
pub struct Addmv {
    pub beta: Option<Scalar>,
    pub alpha: Option<Scalar>,
}

/// For [`Tensor::addmv_with_`].
#[derive(Clone, Copy, Default)]
pub struct AddmvInPlace {
    pub beta: Option<Scalar>,
    pub alpha: Option<Scalar>,
}

/// For [`Tensor::addmv_out_with`].
#[derive(Clone, Copy, Default)]
pub struct AddmvOut {
    pub beta: Option<Scalar>,
    pub alpha: Option<Scalar>,
}

/// For [`Tensor::addr_with`].
#[derive(Clone, Copy, Default)]
pub struct Addr {
    pub beta: Option<Scalar>,
    pub alpha: Option<Scalar>,
}

/// For [`Tensor::addr_with_`].
#[derive(Clone, Copy, Default)]
pub struct AddrInPlace {
    pub beta: Option<Scalar>,
    pub alpha: Option<Scalar>,
}

/// For [`Tensor::addr_out_with`].
#[derive(Clone, Copy, Default)]
pub struct AddrOut {
    pub beta: Option<Scalar>,
    pub alpha: Option<Scalar>,
}

/// For [`Tensor::all_dim_with`].
#[derive(Clone, Copy, Default)]
pub struct AllDim {
    pub keepdim: Option<bool>,
}

/// For [`Tensor::all_dims_with`].
#[derive(Clone, Copy, Default)]
pub struct AllDims<'a> {
    pub dim: Option<&'a [i64]>,
    pub keepdim: Option<bool>,
}

/// For [`Tensor::all_dim_out_with`].
#[derive(Clone, Copy, Default)]
pub struct AllDimOut {
    pub keepdim: Option<bool>,
}

/// For [`Tensor::all_dims_out_with`].
#[derive(Clone, Copy, Default)]
pub struct AllDimsOut<'a> {
    pub dim: Option<&'a [i64]>,
    pub keepdim: Option<bool>,
}

/// For [`Tensor::allclose_with`].
#[derive(Clone, Copy, Default)]
pub struct Allclose {
    pub rtol: Option<f64>,
    pub atol: Option<f64>,
    pub equal_nan: Option<bool>,
}

/// For [`Tensor::any_dim_with`].
#[derive(Clone, Copy, Default)]
pub struct AnyDim {
    pub keepdim: Option<bool>,
}

/// For [`Tensor::any_dims_with`].
#[derive(Clone, Copy, Default)]
pub struct AnyDims<'a> {
    pub dim: Option<&'a [i64]>,
    pub keepdim: Option<bool>,
}

/// For [`Tensor::any_dim_out_with`].
#[derive(Clone, Copy, Default)]
pub struct AnyDimOut {
    pub keepdim: Option<bool>,
}

/// For [`Tensor::any_dims_out_with`].
#[derive(Clone, Copy, Default)]
pub struct AnyDimsOut<'a> {
    pub dim: Option<&'a [i64]>,
    pub keepdim: Option<bool>,
}

/// For [`Tensor::arange_with`].
#[derive(Clone, Copy, Default)]
pub struct Arange {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::arange_start_with`].
#[derive(Clone, Copy, Default)]
pub struct ArangeStart {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::arange_start_step_with`].
#[derive(Clone, Copy, Default)]
pub struct ArangeStartStep {
    pub step: Option<Scalar>,
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::arange_start_out_with`].
#[derive(Clone, Copy, Default)]
pub struct ArangeStartOut {
    pub step: Option<Scalar>,
}

/// For [`Tensor::argmax_with`].
#[derive(Clone, Copy, Default)]
pub struct Argmax {
    pub dim: Option<i64>,
    pub keepdim: Option<bool>,
}

/// For [`Tensor::argmax_out_with`].
#[derive(Clone, Copy, Default)]
pub struct ArgmaxOut {
    pub dim: Option<i64>,
    pub keepdim: Option<bool>,
}

/// For [`Tensor::argmin_with`].
#[derive(Clone, Copy, Default)]
pub struct Argmin {
    pub dim: Option<i64>,
    pub keepdim: Option<bool>,
}

/// For [`Tensor::argmin_out_with`].
#[derive(Clone, Copy, Default)]
pub struct ArgminOut {
    pub dim: Option<i64>,
    pub keepdim: Option<bool>,
}

/// For [`Tensor::as_strided_with`].
#[derive(Clone, Copy, Default)]
pub struct AsStrided {
    pub storage_offset: Option<i64>,
}

/// For [`Tensor::as_strided_with_`].
#[derive(Clone, Copy, Default)]
pub struct AsStridedInPlace {
    pub storage_offset: Option<i64>,
}

/// For [`Tensor::baddbmm_with`].
#[derive(Clone, Copy, Default)]
pub struct Baddbmm {
    pub beta: Option<Scalar>,
    pub alpha: Option<Scalar>,
}

/// For [`Tensor::baddbmm_with_`].
#[derive(Clone, Copy, Default)]
pub struct BaddbmmInPlace {
    pub beta: Option<Scalar>,
    pub alpha: Option<Scalar>,
}

/// For [`Tensor::baddbmm_out_with`].
#[derive(Clone, Copy, Default)]
pub struct BaddbmmOut {
    pub beta: Option<Scalar>,
    pub alpha: Option<Scalar>,
}

/// For [`Tensor::baddbmm_dtype_with`].
#[derive(Clone, Copy, Default)]
pub struct BaddbmmDtype {
    pub beta: Option<Scalar>,
    pub alpha: Option<Scalar>,
}

/// For [`Tensor::baddbmm_dtype_out_with`].
#[derive(Clone, Copy, Default)]
pub struct BaddbmmDtypeOut {
    pub beta: Option<Scalar>,
    pub alpha: Option<Scalar>,
}

/// For [`Tensor::bartlett_window_with`].
#[derive(Clone, Copy, Default)]
pub struct BartlettWindow {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::bartlett_window_periodic_with`].
#[derive(Clone, Copy, Default)]
pub struct BartlettWindowPeriodic {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::bernoulli_with`].
#[derive(Clone, Copy, Default)]
pub struct Bernoulli<'a> {
    pub generator: Option<&'a Generator>,
}

/// For [`Tensor::bernoulli_out_with`].
#[derive(Clone, Copy, Default)]
pub struct BernoulliOut<'a> {
    pub generator: Option<&'a Generator>,
}

/// For [`Tensor::bernoulli_with_`].
#[derive(Clone, Copy, Default)]
pub struct BernoulliInPlace<'a> {
    pub generator: Option<&'a Generator>,
}

/// For [`Tensor::bernoulli_float_with_`].
#[derive(Clone, Copy, Default)]
pub struct BernoulliFloatInPlace<'a> {
    pub p: Option<f64>,
    pub generator: Option<&'a Generator>,
}

/// For [`Tensor::bernoulli_p_with`].
#[derive(Clone, Copy, Default)]
pub struct BernoulliP<'a> {
    pub generator: Option<&'a Generator>,
}

/// For [`Tensor::bilinear_with`].
#[derive(Clone, Copy, Default)]
pub struct Bilinear<'a> {
    pub bias: Option<&'a Tensor>,
}

/// For [`Tensor::binary_cross_entropy_with`].
#[derive(Clone, Copy, Default)]
pub struct BinaryCrossEntropy<'a> {
    pub weight: Option<&'a Tensor>,
    pub reduction: Option<i64>,
}

/// For [`Tensor::binary_cross_entropy_out_with`].
#[derive(Clone, Copy, Default)]
pub struct BinaryCrossEntropyOut<'a> {
    pub weight: Option<&'a Tensor>,
    pub reduction: Option<i64>,
}

/// For [`Tensor::binary_cross_entropy_backward_with`].
#[derive(Clone, Copy, Default)]
pub struct BinaryCrossEntropyBackward<'a> {
    pub weight: Option<&'a Tensor>,
    pub reduction: Option<i64>,
}

/// For [`Tensor::binary_cross_entropy_backward_grad_input_with`].
#[derive(Clone, Copy, Default)]
pub struct BinaryCrossEntropyBackwardGradInput<'a> {
    pub weight: Option<&'a Tensor>,
    pub reduction: Option<i64>,
}

/// For [`Tensor::binary_cross_entropy_with_logits_with`].
#[derive(Clone, Copy, Default)]
pub struct BinaryCrossEntropyWithLogits<'a> {
    pub weight: Option<&'a Tensor>,
    pub pos_weight: Option<&'a Tensor>,
    pub reduction: Option<i64>,
}

/// For [`Tensor::bincount_with`].
#[derive(Clone, Copy, Default)]
pub struct Bincount<'a> {
    pub weights: Option<&'a Tensor>,
    pub minlength: Option<i64>,
}

/// For [`Tensor::blackman_window_with`].
#[derive(Clone, Copy, Default)]
pub struct BlackmanWindow {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::blackman_window_periodic_with`].
#[derive(Clone, Copy, Default)]
pub struct BlackmanWindowPeriodic {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::cat_with`].
#[derive(Clone, Copy, Default)]
pub struct Cat {
    pub dim: Option<i64>,
}

/// For [`Tensor::cat_out_with`].
#[derive(Clone, Copy, Default)]
pub struct CatOut {
    pub dim: Option<i64>,
}

/// For [`Tensor::concat_with`].
#[derive(Clone, Copy, Default)]
pub struct Concat {
    pub dim: Option<i64>,
}

/// For [`Tensor::concat_out_with`].
#[derive(Clone, Copy, Default)]
pub struct ConcatOut {
    pub dim: Option<i64>,
}

/// For [`Tensor::concatenate_with`].
#[derive(Clone, Copy, Default)]
pub struct Concatenate {
    pub dim: Option<i64>,
}

/// For [`Tensor::concatenate_out_with`].
#[derive(Clone, Copy, Default)]
pub struct ConcatenateOut {
    pub dim: Option<i64>,
}

/// For [`Tensor::unsafe_chunk_with`].
#[derive(Clone, Copy, Default)]
pub struct UnsafeChunk {
    pub dim: Option<i64>,
}

/// For [`Tensor::chunk_with`].
#[derive(Clone, Copy, Default)]
pub struct Chunk {
    pub dim: Option<i64>,
}

/// For [`Tensor::tensor_split_with`].
#[derive(Clone, Copy, Default)]
pub struct TensorSplit {
    pub dim: Option<i64>,
}

/// For [`Tensor::tensor_split_indices_with`].
#[derive(Clone, Copy, Default)]
pub struct TensorSplitIndices {
    pub dim: Option<i64>,
}

/// For [`Tensor::tensor_split_tensor_indices_or_sections_with`].
#[derive(Clone, Copy, Default)]
pub struct TensorSplitTensorIndicesOrSections {
    pub dim: Option<i64>,
}

/// For [`Tensor::clamp_with`].
#[derive(Clone, Copy, Default)]
pub struct Clamp {
    pub min: Option<Scalar>,
    pub max: Option<Scalar>,
}

/// For [`Tensor::clamp_tensor_with`].
#[derive(Clone, Copy, Default)]
pub struct ClampTensor<'a> {
    pub min: Option<&'a Tensor>,
    pub max: Option<&'a Tensor>,
}

/// For [`Tensor::clamp_with_`].
#[derive(Clone, Copy, Default)]
pub struct ClampInPlace {
    pub min: Option<Scalar>,
    pub max: Option<Scalar>,
}

/// For [`Tensor::clamp_tensor_with_`].
#[derive(Clone, Copy, Default)]
pub struct ClampTensorInPlace<'a> {
    pub min: Option<&'a Tensor>,
    pub max: Option<&'a Tensor>,
}

/// For [`Tensor::clamp_out_with`].
#[derive(Clone, Copy, Default)]
pub struct ClampOut {
    pub min: Option<Scalar>,
    pub max: Option<Scalar>,
}

/// For [`Tensor::clamp_tensor_out_with`].
#[derive(Clone, Copy, Default)]
pub struct ClampTensorOut<'a> {
    pub min: Option<&'a Tensor>,
    pub max: Option<&'a Tensor>,
}

/// For [`Tensor::clip_with`].
#[derive(Clone, Copy, Default)]
pub struct Clip {
    pub min: Option<Scalar>,
    pub max: Option<Scalar>,
}

/// For [`Tensor::clip_tensor_with`].
#[derive(Clone, Copy, Default)]
pub struct ClipTensor<'a> {
    pub min: Option<&'a Tensor>,
    pub max: Option<&'a Tensor>,
}

/// For [`Tensor::clip_with_`].
#[derive(Clone, Copy, Default)]
pub struct ClipInPlace {
    pub min: Option<Scalar>,
    pub max: Option<Scalar>,
}

/// For [`Tensor::clip_tensor_with_`].
#[derive(Clone, Copy, Default)]
pub struct ClipTensorInPlace<'a> {
    pub min: Option<&'a Tensor>,
    pub max: Option<&'a Tensor>,
}

/// For [`Tensor::clip_out_with`].
#[derive(Clone, Copy, Default)]
pub struct ClipOut {
    pub min: Option<Scalar>,
    pub max: Option<Scalar>,
}

/// For [`Tensor::clip_tensor_out_with`].
#[derive(Clone, Copy, Default)]
pub struct ClipTensorOut<'a> {
    pub min: Option<&'a Tensor>,
    pub max: Option<&'a Tensor>,
}

/// For [`Tensor::constant_pad_nd_with`].
#[derive(Clone, Copy, Default)]
pub struct ConstantPadNd {
    pub value: Option<Scalar>,
}

/// For [`Tensor::contiguous_with`].
#[derive(Clone, Copy, Default)]
pub struct Contiguous {
    pub memory_format: Option<MemoryFormat>,
}

/// For [`Tensor::conv1d_with`].
#[derive(Clone, Copy, Default)]
pub struct Conv1d<'a> {
    pub bias: Option<&'a Tensor>,
    pub stride: Option<&'a [i64]>,
    pub padding: Option<&'a [i64]>,
    pub dilation: Option<&'a [i64]>,
    pub groups: Option<i64>,
}

/// For [`Tensor::conv2d_with`].
#[derive(Clone, Copy, Default)]
pub struct Conv2d<'a> {
    pub bias: Option<&'a Tensor>,
    pub stride: Option<&'a [i64]>,
    pub padding: Option<&'a [i64]>,
    pub dilation: Option<&'a [i64]>,
    pub groups: Option<i64>,
}

/// For [`Tensor::conv3d_with`].
#[derive(Clone, Copy, Default)]
pub struct Conv3d<'a> {
    pub bias: Option<&'a Tensor>,
    pub stride: Option<&'a [i64]>,
    pub padding: Option<&'a [i64]>,
    pub dilation: Option<&'a [i64]>,
    pub groups: Option<i64>,
}

/// For [`Tensor::conv1d_padding_with`].
#[derive(Clone, Copy, Default)]
pub struct Conv1dPadding<'a> {
    pub bias: Option<&'a Tensor>,
    pub stride: Option<&'a [i64]>,
    pub padding: Option<&'a str>,
    pub dilation: Option<&'a [i64]>,
    pub groups: Option<i64>,
}

/// For [`Tensor::conv2d_padding_with`].
#[derive(Clone, Copy, Default)]
pub struct Conv2dPadding<'a> {
    pub bias: Option<&'a Tensor>,
    pub stride: Option<&'a [i64]>,
    pub padding: Option<&'a str>,
    pub dilation: Option<&'a [i64]>,
    pub groups: Option<i64>,
}

/// For [`Tensor::conv3d_padding_with`].
#[derive(Clone, Copy, Default)]
pub struct Conv3dPadding<'a> {
    pub bias: Option<&'a Tensor>,
    pub stride: Option<&'a [i64]>,
    pub padding: Option<&'a str>,
    pub dilation: Option<&'a [i64]>,
    pub groups: Option<i64>,
}

/// For [`Tensor::conv_tbc_with`].
#[derive(Clone, Copy, Default)]
pub struct ConvTbc {
    pub pad: Option<i64>,
}

/// For [`Tensor::conv_transpose1d_with`].
#[derive(Clone, Copy, Default)]
pub struct ConvTranspose1d<'a> {
    pub bias: Option<&'a Tensor>,
    pub stride: Option<&'a [i64]>,
    pub padding: Option<&'a [i64]>,
    pub output_padding: Option<&'a [i64]>,
    pub groups: Option<i64>,
    pub dilation: Option<&'a [i64]>,
}

/// For [`Tensor::conv_transpose2d_with`].
#[derive(Clone, Copy, Default)]
pub struct ConvTranspose2d<'a> {
    pub bias: Option<&'a Tensor>,
    pub stride: Option<&'a [i64]>,
    pub padding: Option<&'a [i64]>,
    pub output_padding: Option<&'a [i64]>,
    pub groups: Option<i64>,
    pub dilation: Option<&'a [i64]>,
}

/// For [`Tensor::conv_transpose3d_with`].
#[derive(Clone, Copy, Default)]
pub struct ConvTranspose3d<'a> {
    pub bias: Option<&'a Tensor>,
    pub stride: Option<&'a [i64]>,
    pub padding: Option<&'a [i64]>,
    pub output_padding: Option<&'a [i64]>,
    pub groups: Option<i64>,
    pub dilation: Option<&'a [i64]>,
}

/// For [`Tensor::copy_with`].
#[derive(Clone, Copy, Default)]
pub struct Copy {
    pub non_blocking: Option<bool>,
}

/// For [`Tensor::copy_with_`].
#[derive(Clone, Copy, Default)]
pub struct CopyInPlace {
    pub non_blocking: Option<bool>,
}

/// For [`Tensor::cosine_embedding_loss_with`].
#[derive(Clone, Copy, Default)]
pub struct CosineEmbeddingLoss {
    pub margin: Option<f64>,
    pub reduction: Option<i64>,
}

/// For [`Tensor::count_nonzero_with`].
#[derive(Clone, Copy, Default)]
pub struct CountNonzero {
    pub dim: Option<i64>,
}

/// For [`Tensor::cov_with`].
#[derive(Clone, Copy, Default)]
pub struct Cov<'a> {
    pub correction: Option<i64>,
    pub fweights: Option<&'a Tensor>,
    pub aweights: Option<&'a Tensor>,
}

/// For [`Tensor::cumprod_with`].
#[derive(Clone, Copy, Default)]
pub struct Cumprod {
    pub dtype: Option<Dtype>,
}

/// For [`Tensor::cumprod_with_`].
#[derive(Clone, Copy, Default)]
pub struct CumprodInPlace {
    pub dtype: Option<Dtype>,
}

/// For [`Tensor::cumprod_out_with`].
#[derive(Clone, Copy, Default)]
pub struct CumprodOut {
    pub dtype: Option<Dtype>,
}

/// For [`Tensor::cumsum_with`].
#[derive(Clone, Copy, Default)]
pub struct Cumsum {
    pub dtype: Option<Dtype>,
}

/// For [`Tensor::cumsum_with_`].
#[derive(Clone, Copy, Default)]
pub struct CumsumInPlace {
    pub dtype: Option<Dtype>,
}

/// For [`Tensor::cumsum_out_with`].
#[derive(Clone, Copy, Default)]
pub struct CumsumOut {
    pub dtype: Option<Dtype>,
}

/// For [`Tensor::cumulative_trapezoid_with`].
#[derive(Clone, Copy, Default)]
pub struct CumulativeTrapezoid {
    pub dim: Option<i64>,
}

/// For [`Tensor::cumulative_trapezoid_dx_with`].
#[derive(Clone, Copy, Default)]
pub struct CumulativeTrapezoidDx {
    pub dx: Option<Scalar>,
    pub dim: Option<i64>,
}

/// For [`Tensor::ctc_loss_intlist_with`].
#[derive(Clone, Copy, Default)]
pub struct CtcLossIntlist {
    pub blank: Option<i64>,
    pub reduction: Option<i64>,
    pub zero_infinity: Option<bool>,
}

/// For [`Tensor::ctc_loss_with`].
#[derive(Clone, Copy, Default)]
pub struct CtcLoss {
    pub blank: Option<i64>,
    pub reduction: Option<i64>,
    pub zero_infinity: Option<bool>,
}

/// For [`Tensor::internal_ctc_loss_with`].
#[derive(Clone, Copy, Default)]
pub struct InternalCtcLoss {
    pub blank: Option<i64>,
    pub zero_infinity: Option<bool>,
}

/// For [`Tensor::internal_ctc_loss_tensor_with`].
#[derive(Clone, Copy, Default)]
pub struct InternalCtcLossTensor {
    pub blank: Option<i64>,
    pub zero_infinity: Option<bool>,
}

/// For [`Tensor::internal_ctc_loss_backward_with`].
#[derive(Clone, Copy, Default)]
pub struct InternalCtcLossBackward {
    pub zero_infinity: Option<bool>,
}

/// For [`Tensor::internal_ctc_loss_backward_tensor_with`].
#[derive(Clone, Copy, Default)]
pub struct InternalCtcLossBackwardTensor {
    pub zero_infinity: Option<bool>,
}

/// For [`Tensor::diag_embed_with`].
#[derive(Clone, Copy, Default)]
pub struct DiagEmbed {
    pub offset: Option<i64>,
    pub dim1: Option<i64>,
    pub dim2: Option<i64>,
}

/// For [`Tensor::diagflat_with`].
#[derive(Clone, Copy, Default)]
pub struct Diagflat {
    pub offset: Option<i64>,
}

/// For [`Tensor::diagonal_with`].
#[derive(Clone, Copy, Default)]
pub struct Diagonal {
    pub offset: Option<i64>,
    pub dim1: Option<i64>,
    pub dim2: Option<i64>,
}

/// For [`Tensor::linalg_diagonal_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgDiagonal {
    pub offset: Option<i64>,
    pub dim1: Option<i64>,
    pub dim2: Option<i64>,
}

/// For [`Tensor::fill_diagonal_with_`].
#[derive(Clone, Copy, Default)]
pub struct FillDiagonalInPlace {
    pub wrap: Option<bool>,
}

/// For [`Tensor::diff_with`].
#[derive(Clone, Copy, Default)]
pub struct Diff<'a> {
    pub n: Option<i64>,
    pub dim: Option<i64>,
    pub prepend: Option<&'a Tensor>,
    pub append: Option<&'a Tensor>,
}

/// For [`Tensor::diff_out_with`].
#[derive(Clone, Copy, Default)]
pub struct DiffOut<'a> {
    pub n: Option<i64>,
    pub dim: Option<i64>,
    pub prepend: Option<&'a Tensor>,
    pub append: Option<&'a Tensor>,
}

/// For [`Tensor::gradient_with`].
#[derive(Clone, Copy, Default)]
pub struct Gradient {
    pub spacing: Option<Scalar>,
    pub dim: Option<i64>,
    pub edge_order: Option<i64>,
}

/// For [`Tensor::gradient_scalararray_with`].
#[derive(Clone, Copy, Default)]
pub struct GradientScalararray {
    pub edge_order: Option<i64>,
}

/// For [`Tensor::gradient_array_with`].
#[derive(Clone, Copy, Default)]
pub struct GradientArray {
    pub edge_order: Option<i64>,
}

/// For [`Tensor::gradient_scalarrayint_with`].
#[derive(Clone, Copy, Default)]
pub struct GradientScalarrayint {
    pub dim: Option<i64>,
    pub edge_order: Option<i64>,
}

/// For [`Tensor::gradient_scalarrayarray_with`].
#[derive(Clone, Copy, Default)]
pub struct GradientScalarrayarray {
    pub edge_order: Option<i64>,
}

/// For [`Tensor::gradient_tensorarrayint_with`].
#[derive(Clone, Copy, Default)]
pub struct GradientTensorarrayint {
    pub dim: Option<i64>,
    pub edge_order: Option<i64>,
}

/// For [`Tensor::gradient_tensorarray_with`].
#[derive(Clone, Copy, Default)]
pub struct GradientTensorarray {
    pub edge_order: Option<i64>,
}

/// For [`Tensor::einsum_with`].
#[derive(Clone, Copy, Default)]
pub struct Einsum<'a> {
    pub path: Option<&'a [i64]>,
}

/// For [`Tensor::embedding_with`].
#[derive(Clone, Copy, Default)]
pub struct Embedding {
    pub padding_idx: Option<i64>,
    pub scale_grad_by_freq: Option<bool>,
    pub sparse: Option<bool>,
}

/// For [`Tensor::embedding_bag_with`].
#[derive(Clone, Copy, Default)]
pub struct EmbeddingBag<'a> {
    pub scale_grad_by_freq: Option<bool>,
    pub mode: Option<i64>,
    pub sparse: Option<bool>,
    pub per_sample_weights: Option<&'a Tensor>,
    pub include_last_offset: Option<bool>,
}

/// For [`Tensor::empty_with`].
#[derive(Clone, Copy, Default)]
pub struct Empty {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
    pub memory_format: Option<MemoryFormat>,
}

/// For [`Tensor::empty_permuted_with`].
#[derive(Clone, Copy, Default)]
pub struct EmptyPermuted {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::new_empty_with`].
#[derive(Clone, Copy, Default)]
pub struct NewEmpty {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::new_empty_strided_with`].
#[derive(Clone, Copy, Default)]
pub struct NewEmptyStrided {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::new_full_with`].
#[derive(Clone, Copy, Default)]
pub struct NewFull {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::new_zeros_with`].
#[derive(Clone, Copy, Default)]
pub struct NewZeros {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::new_ones_with`].
#[derive(Clone, Copy, Default)]
pub struct NewOnes {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::resize_with_`].
#[derive(Clone, Copy, Default)]
pub struct ResizeInPlace {
    pub memory_format: Option<MemoryFormat>,
}

/// For [`Tensor::empty_quantized_with`].
#[derive(Clone, Copy, Default)]
pub struct EmptyQuantized {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
    pub memory_format: Option<MemoryFormat>,
}

/// For [`Tensor::empty_out_with`].
#[derive(Clone, Copy, Default)]
pub struct EmptyOut {
    pub memory_format: Option<MemoryFormat>,
}

/// For [`Tensor::empty_like_with`].
#[derive(Clone, Copy, Default)]
pub struct EmptyLike {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
    pub memory_format: Option<MemoryFormat>,
}

/// For [`Tensor::empty_strided_with`].
#[derive(Clone, Copy, Default)]
pub struct EmptyStrided {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::expand_with`].
#[derive(Clone, Copy, Default)]
pub struct Expand {
    pub implicit: Option<bool>,
}

/// For [`Tensor::eye_with`].
#[derive(Clone, Copy, Default)]
pub struct Eye {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::eye_m_with`].
#[derive(Clone, Copy, Default)]
pub struct EyeM {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::flatten_with`].
#[derive(Clone, Copy, Default)]
pub struct Flatten {
    pub start_dim: Option<i64>,
    pub end_dim: Option<i64>,
}

/// For [`Tensor::full_with`].
#[derive(Clone, Copy, Default)]
pub struct Full {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::full_like_with`].
#[derive(Clone, Copy, Default)]
pub struct FullLike {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
    pub memory_format: Option<MemoryFormat>,
}

/// For [`Tensor::from_file_with`].
#[derive(Clone, Copy, Default)]
pub struct FromFile {
    pub shared: Option<bool>,
    pub size: Option<i64>,
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::hann_window_with`].
#[derive(Clone, Copy, Default)]
pub struct HannWindow {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::hann_window_periodic_with`].
#[derive(Clone, Copy, Default)]
pub struct HannWindowPeriodic {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::hamming_window_with`].
#[derive(Clone, Copy, Default)]
pub struct HammingWindow {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::hamming_window_periodic_with`].
#[derive(Clone, Copy, Default)]
pub struct HammingWindowPeriodic {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::hamming_window_periodic_alpha_with`].
#[derive(Clone, Copy, Default)]
pub struct HammingWindowPeriodicAlpha {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::hamming_window_periodic_alpha_beta_with`].
#[derive(Clone, Copy, Default)]
pub struct HammingWindowPeriodicAlphaBeta {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::kaiser_window_with`].
#[derive(Clone, Copy, Default)]
pub struct KaiserWindow {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::kaiser_window_periodic_with`].
#[derive(Clone, Copy, Default)]
pub struct KaiserWindowPeriodic {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::kaiser_window_beta_with`].
#[derive(Clone, Copy, Default)]
pub struct KaiserWindowBeta {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::hinge_embedding_loss_with`].
#[derive(Clone, Copy, Default)]
pub struct HingeEmbeddingLoss {
    pub margin: Option<f64>,
    pub reduction: Option<i64>,
}

/// For [`Tensor::group_norm_with`].
#[derive(Clone, Copy, Default)]
pub struct GroupNorm<'a> {
    pub weight: Option<&'a Tensor>,
    pub bias: Option<&'a Tensor>,
    pub eps: Option<f64>,
    pub cudnn_enabled: Option<bool>,
}

/// For [`Tensor::index_put_with_`].
#[derive(Clone, Copy, Default)]
pub struct IndexPutInPlace {
    pub accumulate: Option<bool>,
}

/// For [`Tensor::index_put_with`].
#[derive(Clone, Copy, Default)]
pub struct IndexPut {
    pub accumulate: Option<bool>,
}

/// For [`Tensor::isclose_with`].
#[derive(Clone, Copy, Default)]
pub struct Isclose {
    pub rtol: Option<f64>,
    pub atol: Option<f64>,
    pub equal_nan: Option<bool>,
}

/// For [`Tensor::isin_tensor_tensor_out_with`].
#[derive(Clone, Copy, Default)]
pub struct IsinTensorTensorOut {
    pub assume_unique: Option<bool>,
    pub invert: Option<bool>,
}

/// For [`Tensor::isin_with`].
#[derive(Clone, Copy, Default)]
pub struct Isin {
    pub assume_unique: Option<bool>,
    pub invert: Option<bool>,
}

/// For [`Tensor::isin_tensor_scalar_out_with`].
#[derive(Clone, Copy, Default)]
pub struct IsinTensorScalarOut {
    pub assume_unique: Option<bool>,
    pub invert: Option<bool>,
}

/// For [`Tensor::isin_tensor_scalar_with`].
#[derive(Clone, Copy, Default)]
pub struct IsinTensorScalar {
    pub assume_unique: Option<bool>,
    pub invert: Option<bool>,
}

/// For [`Tensor::isin_scalar_tensor_out_with`].
#[derive(Clone, Copy, Default)]
pub struct IsinScalarTensorOut {
    pub assume_unique: Option<bool>,
    pub invert: Option<bool>,
}

/// For [`Tensor::isin_scalar_tensor_with`].
#[derive(Clone, Copy, Default)]
pub struct IsinScalarTensor {
    pub assume_unique: Option<bool>,
    pub invert: Option<bool>,
}

/// For [`Tensor::kl_div_with`].
#[derive(Clone, Copy, Default)]
pub struct KlDiv {
    pub reduction: Option<i64>,
    pub log_target: Option<bool>,
}

/// For [`Tensor::kthvalue_with`].
#[derive(Clone, Copy, Default)]
pub struct Kthvalue {
    pub dim: Option<i64>,
    pub keepdim: Option<bool>,
}

/// For [`Tensor::kthvalue_values_with`].
#[derive(Clone, Copy, Default)]
pub struct KthvalueValues {
    pub dim: Option<i64>,
    pub keepdim: Option<bool>,
}

/// For [`Tensor::layer_norm_with`].
#[derive(Clone, Copy, Default)]
pub struct LayerNorm<'a> {
    pub weight: Option<&'a Tensor>,
    pub bias: Option<&'a Tensor>,
    pub eps: Option<f64>,
    pub cudnn_enable: Option<bool>,
}

/// For [`Tensor::rms_norm_with`].
#[derive(Clone, Copy, Default)]
pub struct RmsNorm<'a> {
    pub weight: Option<&'a Tensor>,
    pub eps: Option<f64>,
}

/// For [`Tensor::nan_to_num_with`].
#[derive(Clone, Copy, Default)]
pub struct NanToNum {
    pub nan: Option<f64>,
    pub posinf: Option<f64>,
    pub neginf: Option<f64>,
}

/// For [`Tensor::nan_to_num_with_`].
#[derive(Clone, Copy, Default)]
pub struct NanToNumInPlace {
    pub nan: Option<f64>,
    pub posinf: Option<f64>,
    pub neginf: Option<f64>,
}

/// For [`Tensor::nan_to_num_out_with`].
#[derive(Clone, Copy, Default)]
pub struct NanToNumOut {
    pub nan: Option<f64>,
    pub posinf: Option<f64>,
    pub neginf: Option<f64>,
}

/// For [`Tensor::linear_with`].
#[derive(Clone, Copy, Default)]
pub struct Linear<'a> {
    pub bias: Option<&'a Tensor>,
}

/// For [`Tensor::linear_out_with`].
#[derive(Clone, Copy, Default)]
pub struct LinearOut<'a> {
    pub bias: Option<&'a Tensor>,
}

/// For [`Tensor::linspace_with`].
#[derive(Clone, Copy, Default)]
pub struct Linspace {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::linspace_tensor_tensor_with`].
#[derive(Clone, Copy, Default)]
pub struct LinspaceTensorTensor {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::linspace_tensor_scalar_with`].
#[derive(Clone, Copy, Default)]
pub struct LinspaceTensorScalar {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::linspace_scalar_tensor_with`].
#[derive(Clone, Copy, Default)]
pub struct LinspaceScalarTensor {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::logspace_with`].
#[derive(Clone, Copy, Default)]
pub struct Logspace {
    pub base: Option<f64>,
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::logspace_tensor_tensor_with`].
#[derive(Clone, Copy, Default)]
pub struct LogspaceTensorTensor {
    pub base: Option<f64>,
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::logspace_tensor_scalar_with`].
#[derive(Clone, Copy, Default)]
pub struct LogspaceTensorScalar {
    pub base: Option<f64>,
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::logspace_scalar_tensor_with`].
#[derive(Clone, Copy, Default)]
pub struct LogspaceScalarTensor {
    pub base: Option<f64>,
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::logspace_out_with`].
#[derive(Clone, Copy, Default)]
pub struct LogspaceOut {
    pub base: Option<f64>,
}

/// For [`Tensor::logspace_tensor_tensor_out_with`].
#[derive(Clone, Copy, Default)]
pub struct LogspaceTensorTensorOut {
    pub base: Option<f64>,
}

/// For [`Tensor::logspace_tensor_scalar_out_with`].
#[derive(Clone, Copy, Default)]
pub struct LogspaceTensorScalarOut {
    pub base: Option<f64>,
}

/// For [`Tensor::logspace_scalar_tensor_out_with`].
#[derive(Clone, Copy, Default)]
pub struct LogspaceScalarTensorOut {
    pub base: Option<f64>,
}

/// For [`Tensor::log_softmax_with`].
#[derive(Clone, Copy, Default)]
pub struct LogSoftmax {
    pub dtype: Option<Dtype>,
}

/// For [`Tensor::log_softmax_int_out_with`].
#[derive(Clone, Copy, Default)]
pub struct LogSoftmaxIntOut {
    pub dtype: Option<Dtype>,
}

/// For [`Tensor::logsumexp_with`].
#[derive(Clone, Copy, Default)]
pub struct Logsumexp {
    pub keepdim: Option<bool>,
}

/// For [`Tensor::logsumexp_out_with`].
#[derive(Clone, Copy, Default)]
pub struct LogsumexpOut {
    pub keepdim: Option<bool>,
}

/// For [`Tensor::margin_ranking_loss_with`].
#[derive(Clone, Copy, Default)]
pub struct MarginRankingLoss {
    pub margin: Option<f64>,
    pub reduction: Option<i64>,
}

/// For [`Tensor::aminmax_with`].
#[derive(Clone, Copy, Default)]
pub struct Aminmax {
    pub dim: Option<i64>,
    pub keepdim: Option<bool>,
}

/// For [`Tensor::aminmax_out_with`].
#[derive(Clone, Copy, Default)]
pub struct AminmaxOut {
    pub dim: Option<i64>,
    pub keepdim: Option<bool>,
}

/// For [`Tensor::max_dim_with`].
#[derive(Clone, Copy, Default)]
pub struct MaxDim {
    pub keepdim: Option<bool>,
}

/// For [`Tensor::max_dim_max_with`].
#[derive(Clone, Copy, Default)]
pub struct MaxDimMax {
    pub keepdim: Option<bool>,
}

/// For [`Tensor::amax_with`].
#[derive(Clone, Copy, Default)]
pub struct Amax<'a> {
    pub dim: Option<&'a [i64]>,
    pub keepdim: Option<bool>,
}

/// For [`Tensor::amax_out_with`].
#[derive(Clone, Copy, Default)]
pub struct AmaxOut<'a> {
    pub dim: Option<&'a [i64]>,
    pub keepdim: Option<bool>,
}

/// For [`Tensor::max_pool1d_with_indices_with`].
#[derive(Clone, Copy, Default)]
pub struct MaxPool1dWithIndices<'a> {
    pub stride: Option<&'a [i64]>,
    pub padding: Option<&'a [i64]>,
    pub dilation: Option<&'a [i64]>,
    pub ceil_mode: Option<bool>,
}

/// For [`Tensor::max_pool1d_with`].
#[derive(Clone, Copy, Default)]
pub struct MaxPool1d<'a> {
    pub stride: Option<&'a [i64]>,
    pub padding: Option<&'a [i64]>,
    pub dilation: Option<&'a [i64]>,
    pub ceil_mode: Option<bool>,
}

/// For [`Tensor::max_pool2d_with`].
#[derive(Clone, Copy, Default)]
pub struct MaxPool2d<'a> {
    pub stride: Option<&'a [i64]>,
    pub padding: Option<&'a [i64]>,
    pub dilation: Option<&'a [i64]>,
    pub ceil_mode: Option<bool>,
}

/// For [`Tensor::max_pool2d_backward_with`].
#[derive(Clone, Copy, Default)]
pub struct MaxPool2dBackward<'a> {
    pub stride: Option<&'a [i64]>,
    pub padding: Option<&'a [i64]>,
    pub dilation: Option<&'a [i64]>,
    pub ceil_mode: Option<bool>,
}

/// For [`Tensor::quantized_max_pool1d_with`].
#[derive(Clone, Copy, Default)]
pub struct QuantizedMaxPool1d<'a> {
    pub stride: Option<&'a [i64]>,
    pub padding: Option<&'a [i64]>,
    pub dilation: Option<&'a [i64]>,
    pub ceil_mode: Option<bool>,
}

/// For [`Tensor::quantized_max_pool2d_with`].
#[derive(Clone, Copy, Default)]
pub struct QuantizedMaxPool2d<'a> {
    pub stride: Option<&'a [i64]>,
    pub padding: Option<&'a [i64]>,
    pub dilation: Option<&'a [i64]>,
    pub ceil_mode: Option<bool>,
}

/// For [`Tensor::quantized_max_pool3d_with`].
#[derive(Clone, Copy, Default)]
pub struct QuantizedMaxPool3d<'a> {
    pub stride: Option<&'a [i64]>,
    pub padding: Option<&'a [i64]>,
    pub dilation: Option<&'a [i64]>,
    pub ceil_mode: Option<bool>,
}

/// For [`Tensor::max_pool3d_with`].
#[derive(Clone, Copy, Default)]
pub struct MaxPool3d<'a> {
    pub stride: Option<&'a [i64]>,
    pub padding: Option<&'a [i64]>,
    pub dilation: Option<&'a [i64]>,
    pub ceil_mode: Option<bool>,
}

/// For [`Tensor::mean_with`].
#[derive(Clone, Copy, Default)]
pub struct Mean {
    pub dtype: Option<Dtype>,
}

/// For [`Tensor::mean_dtype_out_with`].
#[derive(Clone, Copy, Default)]
pub struct MeanDtypeOut {
    pub dtype: Option<Dtype>,
}

/// For [`Tensor::mean_dim_with`].
#[derive(Clone, Copy, Default)]
pub struct MeanDim {
    pub keepdim: Option<bool>,
    pub dtype: Option<Dtype>,
}

/// For [`Tensor::mean_dim_out_with`].
#[derive(Clone, Copy, Default)]
pub struct MeanDimOut {
    pub keepdim: Option<bool>,
    pub dtype: Option<Dtype>,
}

/// For [`Tensor::nanmean_with`].
#[derive(Clone, Copy, Default)]
pub struct Nanmean<'a> {
    pub dim: Option<&'a [i64]>,
    pub keepdim: Option<bool>,
    pub dtype: Option<Dtype>,
}

/// For [`Tensor::nanmean_out_with`].
#[derive(Clone, Copy, Default)]
pub struct NanmeanOut<'a> {
    pub dim: Option<&'a [i64]>,
    pub keepdim: Option<bool>,
    pub dtype: Option<Dtype>,
}

/// For [`Tensor::median_dim_with`].
#[derive(Clone, Copy, Default)]
pub struct MedianDim {
    pub keepdim: Option<bool>,
}

/// For [`Tensor::median_dim_values_with`].
#[derive(Clone, Copy, Default)]
pub struct MedianDimValues {
    pub keepdim: Option<bool>,
}

/// For [`Tensor::nanmedian_dim_with`].
#[derive(Clone, Copy, Default)]
pub struct NanmedianDim {
    pub keepdim: Option<bool>,
}

/// For [`Tensor::nanmedian_dim_values_with`].
#[derive(Clone, Copy, Default)]
pub struct NanmedianDimValues {
    pub keepdim: Option<bool>,
}

/// For [`Tensor::min_dim_with`].
#[derive(Clone, Copy, Default)]
pub struct MinDim {
    pub keepdim: Option<bool>,
}

/// For [`Tensor::min_dim_min_with`].
#[derive(Clone, Copy, Default)]
pub struct MinDimMin {
    pub keepdim: Option<bool>,
}

/// For [`Tensor::amin_with`].
#[derive(Clone, Copy, Default)]
pub struct Amin<'a> {
    pub dim: Option<&'a [i64]>,
    pub keepdim: Option<bool>,
}

/// For [`Tensor::amin_out_with`].
#[derive(Clone, Copy, Default)]
pub struct AminOut<'a> {
    pub dim: Option<&'a [i64]>,
    pub keepdim: Option<bool>,
}

/// For [`Tensor::mode_with`].
#[derive(Clone, Copy, Default)]
pub struct Mode {
    pub dim: Option<i64>,
    pub keepdim: Option<bool>,
}

/// For [`Tensor::mode_values_with`].
#[derive(Clone, Copy, Default)]
pub struct ModeValues {
    pub dim: Option<i64>,
    pub keepdim: Option<bool>,
}

/// For [`Tensor::ones_with`].
#[derive(Clone, Copy, Default)]
pub struct Ones {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::ones_like_with`].
#[derive(Clone, Copy, Default)]
pub struct OnesLike {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
    pub memory_format: Option<MemoryFormat>,
}

/// For [`Tensor::pairwise_distance_with`].
#[derive(Clone, Copy, Default)]
pub struct PairwiseDistance {
    pub p: Option<f64>,
    pub eps: Option<f64>,
    pub keepdim: Option<bool>,
}

/// For [`Tensor::cdist_with`].
#[derive(Clone, Copy, Default)]
pub struct Cdist {
    pub p: Option<f64>,
    pub compute_mode: Option<i64>,
}

/// For [`Tensor::pdist_with`].
#[derive(Clone, Copy, Default)]
pub struct Pdist {
    pub p: Option<f64>,
}

/// For [`Tensor::cosine_similarity_with`].
#[derive(Clone, Copy, Default)]
pub struct CosineSimilarity {
    pub dim: Option<i64>,
    pub eps: Option<f64>,
}

/// For [`Tensor::is_pinned_with`].
#[derive(Clone, Copy, Default)]
pub struct IsPinned {
    pub device: Option<Device>,
}

/// For [`Tensor::pin_memory_with`].
#[derive(Clone, Copy, Default)]
pub struct PinMemory {
    pub device: Option<Device>,
}

/// For [`Tensor::pinverse_with`].
#[derive(Clone, Copy, Default)]
pub struct Pinverse {
    pub rcond: Option<f64>,
}

/// For [`Tensor::scalar_tensor_with`].
#[derive(Clone, Copy, Default)]
pub struct ScalarTensor {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::rand_with`].
#[derive(Clone, Copy, Default)]
pub struct Rand {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::rand_generator_with`].
#[derive(Clone, Copy, Default)]
pub struct RandGenerator {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::rand_like_with`].
#[derive(Clone, Copy, Default)]
pub struct RandLike {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
    pub memory_format: Option<MemoryFormat>,
}

/// For [`Tensor::rand_like_generator_with`].
#[derive(Clone, Copy, Default)]
pub struct RandLikeGenerator {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
    pub memory_format: Option<MemoryFormat>,
}

/// For [`Tensor::randint_with`].
#[derive(Clone, Copy, Default)]
pub struct Randint {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::randint_generator_with`].
#[derive(Clone, Copy, Default)]
pub struct RandintGenerator {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::randint_low_with`].
#[derive(Clone, Copy, Default)]
pub struct RandintLow {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::randint_low_generator_with`].
#[derive(Clone, Copy, Default)]
pub struct RandintLowGenerator {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::randint_like_with`].
#[derive(Clone, Copy, Default)]
pub struct RandintLike {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
    pub memory_format: Option<MemoryFormat>,
}

/// For [`Tensor::randint_like_generator_with`].
#[derive(Clone, Copy, Default)]
pub struct RandintLikeGenerator {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
    pub memory_format: Option<MemoryFormat>,
}

/// For [`Tensor::randint_like_tensor_with`].
#[derive(Clone, Copy, Default)]
pub struct RandintLikeTensor {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
    pub memory_format: Option<MemoryFormat>,
}

/// For [`Tensor::randint_like_tensor_generator_with`].
#[derive(Clone, Copy, Default)]
pub struct RandintLikeTensorGenerator {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
    pub memory_format: Option<MemoryFormat>,
}

/// For [`Tensor::randint_like_low_dtype_with`].
#[derive(Clone, Copy, Default)]
pub struct RandintLikeLowDtype {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
    pub memory_format: Option<MemoryFormat>,
}

/// For [`Tensor::randint_like_low_generator_dtype_with`].
#[derive(Clone, Copy, Default)]
pub struct RandintLikeLowGeneratorDtype {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
    pub memory_format: Option<MemoryFormat>,
}

/// For [`Tensor::randn_with`].
#[derive(Clone, Copy, Default)]
pub struct Randn {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::randn_generator_with`].
#[derive(Clone, Copy, Default)]
pub struct RandnGenerator {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::randn_like_with`].
#[derive(Clone, Copy, Default)]
pub struct RandnLike {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
    pub memory_format: Option<MemoryFormat>,
}

/// For [`Tensor::randn_like_generator_with`].
#[derive(Clone, Copy, Default)]
pub struct RandnLikeGenerator {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
    pub memory_format: Option<MemoryFormat>,
}

/// For [`Tensor::randperm_with`].
#[derive(Clone, Copy, Default)]
pub struct Randperm {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::randperm_generator_with`].
#[derive(Clone, Copy, Default)]
pub struct RandpermGenerator {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::range_step_with`].
#[derive(Clone, Copy, Default)]
pub struct RangeStep {
    pub step: Option<Scalar>,
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::range_with`].
#[derive(Clone, Copy, Default)]
pub struct Range {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::range_step_out_with`].
#[derive(Clone, Copy, Default)]
pub struct RangeStepOut {
    pub step: Option<Scalar>,
}

/// For [`Tensor::repeat_interleave_indices_with`].
#[derive(Clone, Copy, Default)]
pub struct RepeatInterleaveIndices {
    pub output_size: Option<i64>,
}

/// For [`Tensor::repeat_interleave_with`].
#[derive(Clone, Copy, Default)]
pub struct RepeatInterleave {
    pub dim: Option<i64>,
    pub output_size: Option<i64>,
}

/// For [`Tensor::repeat_interleave_self_int_with`].
#[derive(Clone, Copy, Default)]
pub struct RepeatInterleaveSelfInt {
    pub dim: Option<i64>,
    pub output_size: Option<i64>,
}

/// For [`Tensor::rrelu_with`].
#[derive(Clone, Copy, Default)]
pub struct Rrelu<'a> {
    pub lower: Option<Scalar>,
    pub upper: Option<Scalar>,
    pub training: Option<bool>,
    pub generator: Option<&'a Generator>,
}

/// For [`Tensor::rrelu_with_`].
#[derive(Clone, Copy, Default)]
pub struct RreluInPlace<'a> {
    pub lower: Option<Scalar>,
    pub upper: Option<Scalar>,
    pub training: Option<bool>,
    pub generator: Option<&'a Generator>,
}

/// For [`Tensor::gelu_out_with`].
#[derive(Clone, Copy, Default)]
pub struct GeluOut<'a> {
    pub approximate: Option<&'a str>,
}

/// For [`Tensor::gelu_with_`].
#[derive(Clone, Copy, Default)]
pub struct GeluInPlace<'a> {
    pub approximate: Option<&'a str>,
}

/// For [`Tensor::gelu_with`].
#[derive(Clone, Copy, Default)]
pub struct Gelu<'a> {
    pub approximate: Option<&'a str>,
}

/// For [`Tensor::gelu_backward_grad_input_with`].
#[derive(Clone, Copy, Default)]
pub struct GeluBackwardGradInput<'a> {
    pub approximate: Option<&'a str>,
}

/// For [`Tensor::gelu_backward_with`].
#[derive(Clone, Copy, Default)]
pub struct GeluBackward<'a> {
    pub approximate: Option<&'a str>,
}

/// For [`Tensor::hardshrink_out_with`].
#[derive(Clone, Copy, Default)]
pub struct HardshrinkOut {
    pub lambd: Option<Scalar>,
}

/// For [`Tensor::hardshrink_with`].
#[derive(Clone, Copy, Default)]
pub struct Hardshrink {
    pub lambd: Option<Scalar>,
}

/// For [`Tensor::celu_with`].
#[derive(Clone, Copy, Default)]
pub struct Celu {
    pub alpha: Option<Scalar>,
}

/// For [`Tensor::celu_with_`].
#[derive(Clone, Copy, Default)]
pub struct CeluInPlace {
    pub alpha: Option<Scalar>,
}

/// For [`Tensor::logit_with`].
#[derive(Clone, Copy, Default)]
pub struct Logit {
    pub eps: Option<f64>,
}

/// For [`Tensor::logit_with_`].
#[derive(Clone, Copy, Default)]
pub struct LogitInPlace {
    pub eps: Option<f64>,
}

/// For [`Tensor::logit_out_with`].
#[derive(Clone, Copy, Default)]
pub struct LogitOut {
    pub eps: Option<f64>,
}

/// For [`Tensor::slice_with`].
#[derive(Clone, Copy, Default)]
pub struct Slice {
    pub dim: Option<i64>,
    pub start: Option<i64>,
    pub end: Option<i64>,
    pub step: Option<i64>,
}

/// For [`Tensor::slice_inverse_with`].
#[derive(Clone, Copy, Default)]
pub struct SliceInverse {
    pub dim: Option<i64>,
    pub start: Option<i64>,
    pub end: Option<i64>,
    pub step: Option<i64>,
}

/// For [`Tensor::slice_scatter_with`].
#[derive(Clone, Copy, Default)]
pub struct SliceScatter {
    pub dim: Option<i64>,
    pub start: Option<i64>,
    pub end: Option<i64>,
    pub step: Option<i64>,
}

/// For [`Tensor::diagonal_scatter_with`].
#[derive(Clone, Copy, Default)]
pub struct DiagonalScatter {
    pub offset: Option<i64>,
    pub dim1: Option<i64>,
    pub dim2: Option<i64>,
}

/// For [`Tensor::as_strided_scatter_with`].
#[derive(Clone, Copy, Default)]
pub struct AsStridedScatter {
    pub storage_offset: Option<i64>,
}

/// For [`Tensor::softmax_with`].
#[derive(Clone, Copy, Default)]
pub struct Softmax {
    pub dtype: Option<Dtype>,
}

/// For [`Tensor::softmax_int_out_with`].
#[derive(Clone, Copy, Default)]
pub struct SoftmaxIntOut {
    pub dtype: Option<Dtype>,
}

/// For [`Tensor::unsafe_split_with`].
#[derive(Clone, Copy, Default)]
pub struct UnsafeSplit {
    pub dim: Option<i64>,
}

/// For [`Tensor::split_with`].
#[derive(Clone, Copy, Default)]
pub struct Split {
    pub dim: Option<i64>,
}

/// For [`Tensor::split_sizes_with`].
#[derive(Clone, Copy, Default)]
pub struct SplitSizes {
    pub dim: Option<i64>,
}

/// For [`Tensor::unsafe_split_with_sizes_with`].
#[derive(Clone, Copy, Default)]
pub struct UnsafeSplitWithSizes {
    pub dim: Option<i64>,
}

/// For [`Tensor::split_with_sizes_with`].
#[derive(Clone, Copy, Default)]
pub struct SplitWithSizes {
    pub dim: Option<i64>,
}

/// For [`Tensor::sspaddmm_with`].
#[derive(Clone, Copy, Default)]
pub struct Sspaddmm {
    pub beta: Option<Scalar>,
    pub alpha: Option<Scalar>,
}

/// For [`Tensor::sspaddmm_out_with`].
#[derive(Clone, Copy, Default)]
pub struct SspaddmmOut {
    pub beta: Option<Scalar>,
    pub alpha: Option<Scalar>,
}

/// For [`Tensor::stack_with`].
#[derive(Clone, Copy, Default)]
pub struct Stack {
    pub dim: Option<i64>,
}

/// For [`Tensor::stack_out_with`].
#[derive(Clone, Copy, Default)]
pub struct StackOut {
    pub dim: Option<i64>,
}

/// For [`Tensor::stft_with`].
#[derive(Clone, Copy, Default)]
pub struct Stft<'a> {
    pub hop_length: Option<i64>,
    pub win_length: Option<i64>,
    pub window: Option<&'a Tensor>,
    pub normalized: Option<bool>,
    pub onesided: Option<bool>,
    pub return_complex: Option<bool>,
    pub align_to_window: Option<bool>,
}

/// For [`Tensor::stft_center_with`].
#[derive(Clone, Copy, Default)]
pub struct StftCenter<'a> {
    pub hop_length: Option<i64>,
    pub win_length: Option<i64>,
    pub window: Option<&'a Tensor>,
    pub center: Option<bool>,
    pub pad_mode: Option<&'a str>,
    pub normalized: Option<bool>,
    pub onesided: Option<bool>,
    pub return_complex: Option<bool>,
    pub align_to_window: Option<bool>,
}

/// For [`Tensor::istft_with`].
#[derive(Clone, Copy, Default)]
pub struct Istft<'a> {
    pub hop_length: Option<i64>,
    pub win_length: Option<i64>,
    pub window: Option<&'a Tensor>,
    pub center: Option<bool>,
    pub normalized: Option<bool>,
    pub onesided: Option<bool>,
    pub length: Option<i64>,
    pub return_complex: Option<bool>,
}

/// For [`Tensor::sum_with`].
#[derive(Clone, Copy, Default)]
pub struct Sum {
    pub dtype: Option<Dtype>,
}

/// For [`Tensor::sum_dim_intlist_with`].
#[derive(Clone, Copy, Default)]
pub struct SumDimIntlist {
    pub keepdim: Option<bool>,
    pub dtype: Option<Dtype>,
}

/// For [`Tensor::sum_intlist_out_with`].
#[derive(Clone, Copy, Default)]
pub struct SumIntlistOut {
    pub keepdim: Option<bool>,
    pub dtype: Option<Dtype>,
}

/// For [`Tensor::nansum_with`].
#[derive(Clone, Copy, Default)]
pub struct Nansum<'a> {
    pub dim: Option<&'a [i64]>,
    pub keepdim: Option<bool>,
    pub dtype: Option<Dtype>,
}

/// For [`Tensor::nansum_out_with`].
#[derive(Clone, Copy, Default)]
pub struct NansumOut<'a> {
    pub dim: Option<&'a [i64]>,
    pub keepdim: Option<bool>,
    pub dtype: Option<Dtype>,
}

/// For [`Tensor::hash_tensor_with`].
#[derive(Clone, Copy, Default)]
pub struct HashTensor<'a> {
    pub dim: Option<&'a [i64]>,
    pub keepdim: Option<bool>,
    pub mode: Option<i64>,
}

/// For [`Tensor::hash_tensor_out_with`].
#[derive(Clone, Copy, Default)]
pub struct HashTensorOut<'a> {
    pub dim: Option<&'a [i64]>,
    pub keepdim: Option<bool>,
    pub mode: Option<i64>,
}

/// For [`Tensor::std_with`].
#[derive(Clone, Copy, Default)]
pub struct Std {
    pub unbiased: Option<bool>,
}

/// For [`Tensor::std_dim_with`].
#[derive(Clone, Copy, Default)]
pub struct StdDim {
    pub unbiased: Option<bool>,
    pub keepdim: Option<bool>,
}

/// For [`Tensor::std_correction_with`].
#[derive(Clone, Copy, Default)]
pub struct StdCorrection<'a> {
    pub dim: Option<&'a [i64]>,
    pub correction: Option<Scalar>,
    pub keepdim: Option<bool>,
}

/// For [`Tensor::std_mean_with`].
#[derive(Clone, Copy, Default)]
pub struct StdMean {
    pub unbiased: Option<bool>,
}

/// For [`Tensor::std_mean_dim_with`].
#[derive(Clone, Copy, Default)]
pub struct StdMeanDim {
    pub unbiased: Option<bool>,
    pub keepdim: Option<bool>,
}

/// For [`Tensor::std_mean_correction_with`].
#[derive(Clone, Copy, Default)]
pub struct StdMeanCorrection<'a> {
    pub dim: Option<&'a [i64]>,
    pub correction: Option<Scalar>,
    pub keepdim: Option<bool>,
}

/// For [`Tensor::std_dim_out_with`].
#[derive(Clone, Copy, Default)]
pub struct StdDimOut {
    pub unbiased: Option<bool>,
    pub keepdim: Option<bool>,
}

/// For [`Tensor::std_correction_out_with`].
#[derive(Clone, Copy, Default)]
pub struct StdCorrectionOut<'a> {
    pub dim: Option<&'a [i64]>,
    pub correction: Option<Scalar>,
    pub keepdim: Option<bool>,
}

/// For [`Tensor::prod_with`].
#[derive(Clone, Copy, Default)]
pub struct Prod {
    pub dtype: Option<Dtype>,
}

/// For [`Tensor::prod_dim_int_with`].
#[derive(Clone, Copy, Default)]
pub struct ProdDimInt {
    pub keepdim: Option<bool>,
    pub dtype: Option<Dtype>,
}

/// For [`Tensor::prod_int_out_with`].
#[derive(Clone, Copy, Default)]
pub struct ProdIntOut {
    pub keepdim: Option<bool>,
    pub dtype: Option<Dtype>,
}

/// For [`Tensor::one_hot_with`].
#[derive(Clone, Copy, Default)]
pub struct OneHot {
    pub num_classes: Option<i64>,
}

/// For [`Tensor::roll_with`].
#[derive(Clone, Copy, Default)]
pub struct Roll<'a> {
    pub dims: Option<&'a [i64]>,
}

/// For [`Tensor::rot90_with`].
#[derive(Clone, Copy, Default)]
pub struct Rot90<'a> {
    pub k: Option<i64>,
    pub dims: Option<&'a [i64]>,
}

/// For [`Tensor::trapezoid_with`].
#[derive(Clone, Copy, Default)]
pub struct Trapezoid {
    pub dim: Option<i64>,
}

/// For [`Tensor::trapezoid_dx_with`].
#[derive(Clone, Copy, Default)]
pub struct TrapezoidDx {
    pub dx: Option<Scalar>,
    pub dim: Option<i64>,
}

/// For [`Tensor::trapz_with`].
#[derive(Clone, Copy, Default)]
pub struct Trapz {
    pub dim: Option<i64>,
}

/// For [`Tensor::trapz_dx_with`].
#[derive(Clone, Copy, Default)]
pub struct TrapzDx {
    pub dx: Option<f64>,
    pub dim: Option<i64>,
}

/// For [`Tensor::triplet_margin_loss_with`].
#[derive(Clone, Copy, Default)]
pub struct TripletMarginLoss {
    pub margin: Option<f64>,
    pub p: Option<f64>,
    pub eps: Option<f64>,
    pub swap: Option<bool>,
    pub reduction: Option<i64>,
}

/// For [`Tensor::unique_dim_with`].
#[derive(Clone, Copy, Default)]
pub struct UniqueDim {
    pub sorted: Option<bool>,
    pub return_inverse: Option<bool>,
    pub return_counts: Option<bool>,
}

/// For [`Tensor::unique_consecutive_with`].
#[derive(Clone, Copy, Default)]
pub struct UniqueConsecutive {
    pub return_inverse: Option<bool>,
    pub return_counts: Option<bool>,
    pub dim: Option<i64>,
}

/// For [`Tensor::unique_dim_consecutive_with`].
#[derive(Clone, Copy, Default)]
pub struct UniqueDimConsecutive {
    pub return_inverse: Option<bool>,
    pub return_counts: Option<bool>,
}

/// For [`Tensor::vander_with`].
#[derive(Clone, Copy, Default)]
pub struct Vander {
    pub N: Option<i64>,
    pub increasing: Option<bool>,
}

/// For [`Tensor::var_with`].
#[derive(Clone, Copy, Default)]
pub struct Var {
    pub unbiased: Option<bool>,
}

/// For [`Tensor::var_dim_with`].
#[derive(Clone, Copy, Default)]
pub struct VarDim {
    pub unbiased: Option<bool>,
    pub keepdim: Option<bool>,
}

/// For [`Tensor::var_correction_with`].
#[derive(Clone, Copy, Default)]
pub struct VarCorrection<'a> {
    pub dim: Option<&'a [i64]>,
    pub correction: Option<Scalar>,
    pub keepdim: Option<bool>,
}

/// For [`Tensor::var_dim_out_with`].
#[derive(Clone, Copy, Default)]
pub struct VarDimOut {
    pub unbiased: Option<bool>,
    pub keepdim: Option<bool>,
}

/// For [`Tensor::var_correction_out_with`].
#[derive(Clone, Copy, Default)]
pub struct VarCorrectionOut<'a> {
    pub dim: Option<&'a [i64]>,
    pub correction: Option<Scalar>,
    pub keepdim: Option<bool>,
}

/// For [`Tensor::var_mean_with`].
#[derive(Clone, Copy, Default)]
pub struct VarMean {
    pub unbiased: Option<bool>,
}

/// For [`Tensor::var_mean_dim_with`].
#[derive(Clone, Copy, Default)]
pub struct VarMeanDim {
    pub unbiased: Option<bool>,
    pub keepdim: Option<bool>,
}

/// For [`Tensor::var_mean_correction_with`].
#[derive(Clone, Copy, Default)]
pub struct VarMeanCorrection<'a> {
    pub dim: Option<&'a [i64]>,
    pub correction: Option<Scalar>,
    pub keepdim: Option<bool>,
}

/// For [`Tensor::norm_except_dim_with`].
#[derive(Clone, Copy, Default)]
pub struct NormExceptDim {
    pub pow: Option<i64>,
    pub dim: Option<i64>,
}

/// For [`Tensor::internal_weight_norm_interface_with`].
#[derive(Clone, Copy, Default)]
pub struct InternalWeightNormInterface {
    pub dim: Option<i64>,
}

/// For [`Tensor::zeros_with`].
#[derive(Clone, Copy, Default)]
pub struct Zeros {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::zeros_like_with`].
#[derive(Clone, Copy, Default)]
pub struct ZerosLike {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
    pub memory_format: Option<MemoryFormat>,
}

/// For [`Tensor::poisson_with`].
#[derive(Clone, Copy, Default)]
pub struct Poisson<'a> {
    pub generator: Option<&'a Generator>,
}

/// For [`Tensor::binomial_with`].
#[derive(Clone, Copy, Default)]
pub struct Binomial<'a> {
    pub generator: Option<&'a Generator>,
}

/// For [`Tensor::native_norm_with`].
#[derive(Clone, Copy, Default)]
pub struct NativeNorm {
    pub p: Option<Scalar>,
}

/// For [`Tensor::norm_with`].
#[derive(Clone, Copy, Default)]
pub struct Norm {
    pub p: Option<Scalar>,
}

/// For [`Tensor::norm_dim_with`].
#[derive(Clone, Copy, Default)]
pub struct NormDim {
    pub keepdim: Option<bool>,
}

/// For [`Tensor::norm_dim_out_with`].
#[derive(Clone, Copy, Default)]
pub struct NormDimOut {
    pub keepdim: Option<bool>,
}

/// For [`Tensor::frobenius_norm_with`].
#[derive(Clone, Copy, Default)]
pub struct FrobeniusNorm {
    pub keepdim: Option<bool>,
}

/// For [`Tensor::frobenius_norm_out_with`].
#[derive(Clone, Copy, Default)]
pub struct FrobeniusNormOut {
    pub keepdim: Option<bool>,
}

/// For [`Tensor::nuclear_norm_with`].
#[derive(Clone, Copy, Default)]
pub struct NuclearNorm {
    pub keepdim: Option<bool>,
}

/// For [`Tensor::nuclear_norm_out_with`].
#[derive(Clone, Copy, Default)]
pub struct NuclearNormOut {
    pub keepdim: Option<bool>,
}

/// For [`Tensor::nuclear_norm_dim_with`].
#[derive(Clone, Copy, Default)]
pub struct NuclearNormDim {
    pub keepdim: Option<bool>,
}

/// For [`Tensor::nuclear_norm_dim_out_with`].
#[derive(Clone, Copy, Default)]
pub struct NuclearNormDimOut {
    pub keepdim: Option<bool>,
}

/// For [`Tensor::clone_with`].
#[derive(Clone, Copy, Default)]
pub struct Clone {
    pub memory_format: Option<MemoryFormat>,
}

/// For [`Tensor::resize_as_with_`].
#[derive(Clone, Copy, Default)]
pub struct ResizeAsInPlace {
    pub memory_format: Option<MemoryFormat>,
}

/// For [`Tensor::sub_out_with`].
#[derive(Clone, Copy, Default)]
pub struct SubOut {
    pub alpha: Option<Scalar>,
}

/// For [`Tensor::sub_with`].
#[derive(Clone, Copy, Default)]
pub struct Sub {
    pub alpha: Option<Scalar>,
}

/// For [`Tensor::sub_with_`].
#[derive(Clone, Copy, Default)]
pub struct SubInPlace {
    pub alpha: Option<Scalar>,
}

/// For [`Tensor::sub_scalar_with`].
#[derive(Clone, Copy, Default)]
pub struct SubScalar {
    pub alpha: Option<Scalar>,
}

/// For [`Tensor::sub_scalar_with_`].
#[derive(Clone, Copy, Default)]
pub struct SubScalarInPlace {
    pub alpha: Option<Scalar>,
}

/// For [`Tensor::subtract_out_with`].
#[derive(Clone, Copy, Default)]
pub struct SubtractOut {
    pub alpha: Option<Scalar>,
}

/// For [`Tensor::subtract_with`].
#[derive(Clone, Copy, Default)]
pub struct Subtract {
    pub alpha: Option<Scalar>,
}

/// For [`Tensor::subtract_with_`].
#[derive(Clone, Copy, Default)]
pub struct SubtractInPlace {
    pub alpha: Option<Scalar>,
}

/// For [`Tensor::subtract_scalar_with`].
#[derive(Clone, Copy, Default)]
pub struct SubtractScalar {
    pub alpha: Option<Scalar>,
}

/// For [`Tensor::subtract_scalar_with_`].
#[derive(Clone, Copy, Default)]
pub struct SubtractScalarInPlace {
    pub alpha: Option<Scalar>,
}

/// For [`Tensor::rsub_with`].
#[derive(Clone, Copy, Default)]
pub struct Rsub {
    pub alpha: Option<Scalar>,
}

/// For [`Tensor::rsub_scalar_with`].
#[derive(Clone, Copy, Default)]
pub struct RsubScalar {
    pub alpha: Option<Scalar>,
}

/// For [`Tensor::sparse_sampled_addmm_out_with`].
#[derive(Clone, Copy, Default)]
pub struct SparseSampledAddmmOut {
    pub beta: Option<Scalar>,
    pub alpha: Option<Scalar>,
}

/// For [`Tensor::sparse_sampled_addmm_with`].
#[derive(Clone, Copy, Default)]
pub struct SparseSampledAddmm {
    pub beta: Option<Scalar>,
    pub alpha: Option<Scalar>,
}

/// For [`Tensor::addmm_out_with`].
#[derive(Clone, Copy, Default)]
pub struct AddmmOut {
    pub beta: Option<Scalar>,
    pub alpha: Option<Scalar>,
}

/// For [`Tensor::addmm_with`].
#[derive(Clone, Copy, Default)]
pub struct Addmm {
    pub beta: Option<Scalar>,
    pub alpha: Option<Scalar>,
}

/// For [`Tensor::addmm_dtype_with`].
#[derive(Clone, Copy, Default)]
pub struct AddmmDtype {
    pub beta: Option<Scalar>,
    pub alpha: Option<Scalar>,
}

/// For [`Tensor::addmm_dtype_out_with`].
#[derive(Clone, Copy, Default)]
pub struct AddmmDtypeOut {
    pub beta: Option<Scalar>,
    pub alpha: Option<Scalar>,
}

/// For [`Tensor::addmm_with_`].
#[derive(Clone, Copy, Default)]
pub struct AddmmInPlace {
    pub beta: Option<Scalar>,
    pub alpha: Option<Scalar>,
}

/// For [`Tensor::sparse_compressed_tensor_with`].
#[derive(Clone, Copy, Default)]
pub struct SparseCompressedTensor {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::sparse_csr_tensor_with`].
#[derive(Clone, Copy, Default)]
pub struct SparseCsrTensor {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::sparse_csc_tensor_with`].
#[derive(Clone, Copy, Default)]
pub struct SparseCscTensor {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::sparse_bsr_tensor_with`].
#[derive(Clone, Copy, Default)]
pub struct SparseBsrTensor {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::sparse_bsc_tensor_with`].
#[derive(Clone, Copy, Default)]
pub struct SparseBscTensor {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::sparse_compressed_tensor_comp_plain_value_with`].
#[derive(Clone, Copy, Default)]
pub struct SparseCompressedTensorCompPlainValue {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::sparse_csr_tensor_crow_col_value_with`].
#[derive(Clone, Copy, Default)]
pub struct SparseCsrTensorCrowColValue {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::sparse_csc_tensor_ccol_row_value_with`].
#[derive(Clone, Copy, Default)]
pub struct SparseCscTensorCcolRowValue {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::sparse_bsr_tensor_crow_col_value_with`].
#[derive(Clone, Copy, Default)]
pub struct SparseBsrTensorCrowColValue {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::sparse_bsc_tensor_ccol_row_value_with`].
#[derive(Clone, Copy, Default)]
pub struct SparseBscTensorCcolRowValue {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::sparse_coo_tensor_empty_with`].
#[derive(Clone, Copy, Default)]
pub struct SparseCooTensorEmpty {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::sparse_coo_tensor_indices_with`].
#[derive(Clone, Copy, Default)]
pub struct SparseCooTensorIndices {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
    pub is_coalesced: Option<bool>,
}

/// For [`Tensor::sparse_coo_tensor_with`].
#[derive(Clone, Copy, Default)]
pub struct SparseCooTensor {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
    pub is_coalesced: Option<bool>,
}

/// For [`Tensor::to_dense_with`].
#[derive(Clone, Copy, Default)]
pub struct ToDense {
    pub dtype: Option<Dtype>,
    pub masked_grad: Option<bool>,
}

/// For [`Tensor::to_dense_backward_with`].
#[derive(Clone, Copy, Default)]
pub struct ToDenseBackward {
    pub masked_grad: Option<bool>,
}

/// For [`Tensor::copy_sparse_to_sparse_with_`].
#[derive(Clone, Copy, Default)]
pub struct CopySparseToSparseInPlace {
    pub non_blocking: Option<bool>,
}

/// For [`Tensor::unbind_with`].
#[derive(Clone, Copy, Default)]
pub struct Unbind {
    pub dim: Option<i64>,
}

/// For [`Tensor::to_sparse_with`].
#[derive(Clone, Copy, Default)]
pub struct ToSparse<'a> {
    pub layout: Option<Layout>,
    pub blocksize: Option<&'a [i64]>,
    pub dense_dim: Option<i64>,
}

/// For [`Tensor::to_sparse_csr_with`].
#[derive(Clone, Copy, Default)]
pub struct ToSparseCsr {
    pub dense_dim: Option<i64>,
}

/// For [`Tensor::to_sparse_csc_with`].
#[derive(Clone, Copy, Default)]
pub struct ToSparseCsc {
    pub dense_dim: Option<i64>,
}

/// For [`Tensor::to_sparse_bsr_with`].
#[derive(Clone, Copy, Default)]
pub struct ToSparseBsr {
    pub dense_dim: Option<i64>,
}

/// For [`Tensor::to_sparse_bsc_with`].
#[derive(Clone, Copy, Default)]
pub struct ToSparseBsc {
    pub dense_dim: Option<i64>,
}

/// For [`Tensor::fused_moving_avg_obs_fake_quant_with`].
#[derive(Clone, Copy, Default)]
pub struct FusedMovingAvgObsFakeQuant {
    pub per_row_fake_quant: Option<bool>,
    pub symmetric_quant: Option<bool>,
}

/// For [`Tensor::to_with`].
#[derive(Clone, Copy, Default)]
pub struct To {
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
    pub non_blocking: Option<bool>,
    pub copy: Option<bool>,
    pub memory_format: Option<MemoryFormat>,
}

/// For [`Tensor::to_device_with`].
#[derive(Clone, Copy, Default)]
pub struct ToDevice {
    pub non_blocking: Option<bool>,
    pub copy: Option<bool>,
    pub memory_format: Option<MemoryFormat>,
}

/// For [`Tensor::to_dtype_with`].
#[derive(Clone, Copy, Default)]
pub struct ToDtype {
    pub non_blocking: Option<bool>,
    pub copy: Option<bool>,
    pub memory_format: Option<MemoryFormat>,
}

/// For [`Tensor::to_other_with`].
#[derive(Clone, Copy, Default)]
pub struct ToOther {
    pub non_blocking: Option<bool>,
    pub copy: Option<bool>,
    pub memory_format: Option<MemoryFormat>,
}

/// For [`Tensor::combinations_with`].
#[derive(Clone, Copy, Default)]
pub struct Combinations {
    pub r: Option<i64>,
    pub with_replacement: Option<bool>,
}

/// For [`Tensor::lstm_cell_with`].
#[derive(Clone, Copy, Default)]
pub struct LstmCell<'a> {
    pub b_ih: Option<&'a Tensor>,
    pub b_hh: Option<&'a Tensor>,
}

/// For [`Tensor::gru_cell_with`].
#[derive(Clone, Copy, Default)]
pub struct GruCell<'a> {
    pub b_ih: Option<&'a Tensor>,
    pub b_hh: Option<&'a Tensor>,
}

/// For [`Tensor::rnn_tanh_cell_with`].
#[derive(Clone, Copy, Default)]
pub struct RnnTanhCell<'a> {
    pub b_ih: Option<&'a Tensor>,
    pub b_hh: Option<&'a Tensor>,
}

/// For [`Tensor::rnn_relu_cell_with`].
#[derive(Clone, Copy, Default)]
pub struct RnnReluCell<'a> {
    pub b_ih: Option<&'a Tensor>,
    pub b_hh: Option<&'a Tensor>,
}

/// For [`Tensor::set_source_tensor_storage_offset_with_`].
#[derive(Clone, Copy, Default)]
pub struct SetSourceTensorStorageOffsetInPlace<'a> {
    pub stride: Option<&'a [i64]>,
}

/// For [`Tensor::put_with_`].
#[derive(Clone, Copy, Default)]
pub struct PutInPlace {
    pub accumulate: Option<bool>,
}

/// For [`Tensor::put_with`].
#[derive(Clone, Copy, Default)]
pub struct Put {
    pub accumulate: Option<bool>,
}

/// For [`Tensor::index_add_out_with`].
#[derive(Clone, Copy, Default)]
pub struct IndexAddOut {
    pub alpha: Option<Scalar>,
}

/// For [`Tensor::index_add_with_`].
#[derive(Clone, Copy, Default)]
pub struct IndexAddInPlace {
    pub alpha: Option<Scalar>,
}

/// For [`Tensor::index_add_with`].
#[derive(Clone, Copy, Default)]
pub struct IndexAdd {
    pub alpha: Option<Scalar>,
}

/// For [`Tensor::index_reduce_out_with`].
#[derive(Clone, Copy, Default)]
pub struct IndexReduceOut {
    pub include_self: Option<bool>,
}

/// For [`Tensor::index_reduce_with_`].
#[derive(Clone, Copy, Default)]
pub struct IndexReduceInPlace {
    pub include_self: Option<bool>,
}

/// For [`Tensor::index_reduce_with`].
#[derive(Clone, Copy, Default)]
pub struct IndexReduce {
    pub include_self: Option<bool>,
}

/// For [`Tensor::scatter_reduce_with`].
#[derive(Clone, Copy, Default)]
pub struct ScatterReduce {
    pub include_self: Option<bool>,
}

/// For [`Tensor::scatter_reduce_with_`].
#[derive(Clone, Copy, Default)]
pub struct ScatterReduceInPlace {
    pub include_self: Option<bool>,
}

/// For [`Tensor::scatter_reduce_two_out_with`].
#[derive(Clone, Copy, Default)]
pub struct ScatterReduceTwoOut {
    pub include_self: Option<bool>,
}

/// For [`Tensor::tril_with_`].
#[derive(Clone, Copy, Default)]
pub struct TrilInPlace {
    pub diagonal: Option<i64>,
}

/// For [`Tensor::triu_with_`].
#[derive(Clone, Copy, Default)]
pub struct TriuInPlace {
    pub diagonal: Option<i64>,
}

/// For [`Tensor::addbmm_with_`].
#[derive(Clone, Copy, Default)]
pub struct AddbmmInPlace {
    pub beta: Option<Scalar>,
    pub alpha: Option<Scalar>,
}

/// For [`Tensor::addbmm_out_with`].
#[derive(Clone, Copy, Default)]
pub struct AddbmmOut {
    pub beta: Option<Scalar>,
    pub alpha: Option<Scalar>,
}

/// For [`Tensor::addbmm_with`].
#[derive(Clone, Copy, Default)]
pub struct Addbmm {
    pub beta: Option<Scalar>,
    pub alpha: Option<Scalar>,
}

/// For [`Tensor::random_from_with_`].
#[derive(Clone, Copy, Default)]
pub struct RandomFromInPlace<'a> {
    pub generator: Option<&'a Generator>,
}

/// For [`Tensor::random_to_with_`].
#[derive(Clone, Copy, Default)]
pub struct RandomToInPlace<'a> {
    pub generator: Option<&'a Generator>,
}

/// For [`Tensor::random_with_`].
#[derive(Clone, Copy, Default)]
pub struct RandomInPlace<'a> {
    pub generator: Option<&'a Generator>,
}

/// For [`Tensor::uniform_with_`].
#[derive(Clone, Copy, Default)]
pub struct UniformInPlace<'a> {
    pub from: Option<f64>,
    pub to: Option<f64>,
    pub generator: Option<&'a Generator>,
}

/// For [`Tensor::cauchy_with_`].
#[derive(Clone, Copy, Default)]
pub struct CauchyInPlace<'a> {
    pub median: Option<f64>,
    pub sigma: Option<f64>,
    pub generator: Option<&'a Generator>,
}

/// For [`Tensor::log_normal_with_`].
#[derive(Clone, Copy, Default)]
pub struct LogNormalInPlace<'a> {
    pub mean: Option<f64>,
    pub std: Option<f64>,
    pub generator: Option<&'a Generator>,
}

/// For [`Tensor::exponential_with_`].
#[derive(Clone, Copy, Default)]
pub struct ExponentialInPlace<'a> {
    pub lambd: Option<f64>,
    pub generator: Option<&'a Generator>,
}

/// For [`Tensor::geometric_with_`].
#[derive(Clone, Copy, Default)]
pub struct GeometricInPlace<'a> {
    pub generator: Option<&'a Generator>,
}

/// For [`Tensor::diag_out_with`].
#[derive(Clone, Copy, Default)]
pub struct DiagOut {
    pub diagonal: Option<i64>,
}

/// For [`Tensor::diag_with`].
#[derive(Clone, Copy, Default)]
pub struct Diag {
    pub diagonal: Option<i64>,
}

/// For [`Tensor::cross_out_with`].
#[derive(Clone, Copy, Default)]
pub struct CrossOut {
    pub dim: Option<i64>,
}

/// For [`Tensor::cross_with`].
#[derive(Clone, Copy, Default)]
pub struct Cross {
    pub dim: Option<i64>,
}

/// For [`Tensor::triu_out_with`].
#[derive(Clone, Copy, Default)]
pub struct TriuOut {
    pub diagonal: Option<i64>,
}

/// For [`Tensor::triu_with`].
#[derive(Clone, Copy, Default)]
pub struct Triu {
    pub diagonal: Option<i64>,
}

/// For [`Tensor::tril_out_with`].
#[derive(Clone, Copy, Default)]
pub struct TrilOut {
    pub diagonal: Option<i64>,
}

/// For [`Tensor::tril_with`].
#[derive(Clone, Copy, Default)]
pub struct Tril {
    pub diagonal: Option<i64>,
}

/// For [`Tensor::tril_indices_with`].
#[derive(Clone, Copy, Default)]
pub struct TrilIndices {
    pub offset: Option<i64>,
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::triu_indices_with`].
#[derive(Clone, Copy, Default)]
pub struct TriuIndices {
    pub offset: Option<i64>,
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::take_along_dim_out_with`].
#[derive(Clone, Copy, Default)]
pub struct TakeAlongDimOut {
    pub dim: Option<i64>,
}

/// For [`Tensor::take_along_dim_with`].
#[derive(Clone, Copy, Default)]
pub struct TakeAlongDim {
    pub dim: Option<i64>,
}

/// For [`Tensor::nonzero_static_out_with`].
#[derive(Clone, Copy, Default)]
pub struct NonzeroStaticOut {
    pub fill_value: Option<i64>,
}

/// For [`Tensor::nonzero_static_with`].
#[derive(Clone, Copy, Default)]
pub struct NonzeroStatic {
    pub fill_value: Option<i64>,
}

/// For [`Tensor::gather_out_with`].
#[derive(Clone, Copy, Default)]
pub struct GatherOut {
    pub sparse_grad: Option<bool>,
}

/// For [`Tensor::gather_with`].
#[derive(Clone, Copy, Default)]
pub struct Gather {
    pub sparse_grad: Option<bool>,
}

/// For [`Tensor::addcmul_out_with`].
#[derive(Clone, Copy, Default)]
pub struct AddcmulOut {
    pub value: Option<Scalar>,
}

/// For [`Tensor::addcmul_with`].
#[derive(Clone, Copy, Default)]
pub struct Addcmul {
    pub value: Option<Scalar>,
}

/// For [`Tensor::addcmul_with_`].
#[derive(Clone, Copy, Default)]
pub struct AddcmulInPlace {
    pub value: Option<Scalar>,
}

/// For [`Tensor::addcdiv_out_with`].
#[derive(Clone, Copy, Default)]
pub struct AddcdivOut {
    pub value: Option<Scalar>,
}

/// For [`Tensor::addcdiv_with`].
#[derive(Clone, Copy, Default)]
pub struct Addcdiv {
    pub value: Option<Scalar>,
}

/// For [`Tensor::addcdiv_with_`].
#[derive(Clone, Copy, Default)]
pub struct AddcdivInPlace {
    pub value: Option<Scalar>,
}

/// For [`Tensor::cross_entropy_loss_with`].
#[derive(Clone, Copy, Default)]
pub struct CrossEntropyLoss<'a> {
    pub weight: Option<&'a Tensor>,
    pub reduction: Option<i64>,
    pub ignore_index: Option<i64>,
    pub label_smoothing: Option<f64>,
}

/// For [`Tensor::triangular_solve_x_with`].
#[derive(Clone, Copy, Default)]
pub struct TriangularSolveX {
    pub upper: Option<bool>,
    pub transpose: Option<bool>,
    pub unitriangular: Option<bool>,
}

/// For [`Tensor::triangular_solve_with`].
#[derive(Clone, Copy, Default)]
pub struct TriangularSolve {
    pub upper: Option<bool>,
    pub transpose: Option<bool>,
    pub unitriangular: Option<bool>,
}

/// For [`Tensor::linalg_solve_triangular_out_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgSolveTriangularOut {
    pub left: Option<bool>,
    pub unitriangular: Option<bool>,
}

/// For [`Tensor::linalg_solve_triangular_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgSolveTriangular {
    pub left: Option<bool>,
    pub unitriangular: Option<bool>,
}

/// For [`Tensor::linalg_vander_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgVander {
    pub N: Option<i64>,
}

/// For [`Tensor::svd_u_with`].
#[derive(Clone, Copy, Default)]
pub struct SvdU {
    pub some: Option<bool>,
    pub compute_uv: Option<bool>,
}

/// For [`Tensor::svd_with`].
#[derive(Clone, Copy, Default)]
pub struct Svd {
    pub some: Option<bool>,
    pub compute_uv: Option<bool>,
}

/// For [`Tensor::cholesky_solve_out_with`].
#[derive(Clone, Copy, Default)]
pub struct CholeskySolveOut {
    pub upper: Option<bool>,
}

/// For [`Tensor::cholesky_solve_with`].
#[derive(Clone, Copy, Default)]
pub struct CholeskySolve {
    pub upper: Option<bool>,
}

/// For [`Tensor::cholesky_inverse_with`].
#[derive(Clone, Copy, Default)]
pub struct CholeskyInverse {
    pub upper: Option<bool>,
}

/// For [`Tensor::cholesky_inverse_out_with`].
#[derive(Clone, Copy, Default)]
pub struct CholeskyInverseOut {
    pub upper: Option<bool>,
}

/// For [`Tensor::ormqr_out_with`].
#[derive(Clone, Copy, Default)]
pub struct OrmqrOut {
    pub left: Option<bool>,
    pub transpose: Option<bool>,
}

/// For [`Tensor::ormqr_with`].
#[derive(Clone, Copy, Default)]
pub struct Ormqr {
    pub left: Option<bool>,
    pub transpose: Option<bool>,
}

/// For [`Tensor::lu_unpack_with`].
#[derive(Clone, Copy, Default)]
pub struct LuUnpack {
    pub unpack_data: Option<bool>,
    pub unpack_pivots: Option<bool>,
}

/// For [`Tensor::lu_unpack_out_with`].
#[derive(Clone, Copy, Default)]
pub struct LuUnpackOut {
    pub unpack_data: Option<bool>,
    pub unpack_pivots: Option<bool>,
}

/// For [`Tensor::multinomial_out_with`].
#[derive(Clone, Copy, Default)]
pub struct MultinomialOut<'a> {
    pub replacement: Option<bool>,
    pub generator: Option<&'a Generator>,
}

/// For [`Tensor::multinomial_with`].
#[derive(Clone, Copy, Default)]
pub struct Multinomial<'a> {
    pub replacement: Option<bool>,
    pub generator: Option<&'a Generator>,
}

/// For [`Tensor::dist_with`].
#[derive(Clone, Copy, Default)]
pub struct Dist {
    pub p: Option<Scalar>,
}

/// For [`Tensor::histc_out_with`].
#[derive(Clone, Copy, Default)]
pub struct HistcOut {
    pub bins: Option<i64>,
    pub min: Option<Scalar>,
    pub max: Option<Scalar>,
}

/// For [`Tensor::histc_with`].
#[derive(Clone, Copy, Default)]
pub struct Histc {
    pub bins: Option<i64>,
    pub min: Option<Scalar>,
    pub max: Option<Scalar>,
}

/// For [`Tensor::histogram_bins_tensor_out_with`].
#[derive(Clone, Copy, Default)]
pub struct HistogramBinsTensorOut<'a> {
    pub weight: Option<&'a Tensor>,
    pub density: Option<bool>,
}

/// For [`Tensor::histogram_with`].
#[derive(Clone, Copy, Default)]
pub struct Histogram<'a> {
    pub weight: Option<&'a Tensor>,
    pub density: Option<bool>,
}

/// For [`Tensor::histogram_bin_ct_out_with`].
#[derive(Clone, Copy, Default)]
pub struct HistogramBinCtOut<'a> {
    pub bins: Option<i64>,
    pub range: Option<&'a [f64]>,
    pub weight: Option<&'a Tensor>,
    pub density: Option<bool>,
}

/// For [`Tensor::histogram_bin_ct_with`].
#[derive(Clone, Copy, Default)]
pub struct HistogramBinCt<'a> {
    pub bins: Option<i64>,
    pub range: Option<&'a [f64]>,
    pub weight: Option<&'a Tensor>,
    pub density: Option<bool>,
}

/// For [`Tensor::histogramdd_with`].
#[derive(Clone, Copy, Default)]
pub struct Histogramdd<'a> {
    pub range: Option<&'a [f64]>,
    pub weight: Option<&'a Tensor>,
    pub density: Option<bool>,
}

/// For [`Tensor::histogramdd_int_bins_with`].
#[derive(Clone, Copy, Default)]
pub struct HistogramddIntBins<'a> {
    pub range: Option<&'a [f64]>,
    pub weight: Option<&'a Tensor>,
    pub density: Option<bool>,
}

/// For [`Tensor::histogramdd_tensorlist_bins_with`].
#[derive(Clone, Copy, Default)]
pub struct HistogramddTensorlistBins<'a> {
    pub range: Option<&'a [f64]>,
    pub weight: Option<&'a Tensor>,
    pub density: Option<bool>,
}

/// For [`Tensor::quantile_with`].
#[derive(Clone, Copy, Default)]
pub struct Quantile<'a> {
    pub dim: Option<i64>,
    pub keepdim: Option<bool>,
    pub interpolation: Option<&'a str>,
}

/// For [`Tensor::quantile_out_with`].
#[derive(Clone, Copy, Default)]
pub struct QuantileOut<'a> {
    pub dim: Option<i64>,
    pub keepdim: Option<bool>,
    pub interpolation: Option<&'a str>,
}

/// For [`Tensor::quantile_scalar_with`].
#[derive(Clone, Copy, Default)]
pub struct QuantileScalar<'a> {
    pub dim: Option<i64>,
    pub keepdim: Option<bool>,
    pub interpolation: Option<&'a str>,
}

/// For [`Tensor::quantile_scalar_out_with`].
#[derive(Clone, Copy, Default)]
pub struct QuantileScalarOut<'a> {
    pub dim: Option<i64>,
    pub keepdim: Option<bool>,
    pub interpolation: Option<&'a str>,
}

/// For [`Tensor::nanquantile_with`].
#[derive(Clone, Copy, Default)]
pub struct Nanquantile<'a> {
    pub dim: Option<i64>,
    pub keepdim: Option<bool>,
    pub interpolation: Option<&'a str>,
}

/// For [`Tensor::nanquantile_out_with`].
#[derive(Clone, Copy, Default)]
pub struct NanquantileOut<'a> {
    pub dim: Option<i64>,
    pub keepdim: Option<bool>,
    pub interpolation: Option<&'a str>,
}

/// For [`Tensor::nanquantile_scalar_with`].
#[derive(Clone, Copy, Default)]
pub struct NanquantileScalar<'a> {
    pub dim: Option<i64>,
    pub keepdim: Option<bool>,
    pub interpolation: Option<&'a str>,
}

/// For [`Tensor::nanquantile_scalar_out_with`].
#[derive(Clone, Copy, Default)]
pub struct NanquantileScalarOut<'a> {
    pub dim: Option<i64>,
    pub keepdim: Option<bool>,
    pub interpolation: Option<&'a str>,
}

/// For [`Tensor::sort_values_with`].
#[derive(Clone, Copy, Default)]
pub struct SortValues {
    pub dim: Option<i64>,
    pub descending: Option<bool>,
}

/// For [`Tensor::sort_values_stable_with`].
#[derive(Clone, Copy, Default)]
pub struct SortValuesStable {
    pub dim: Option<i64>,
    pub descending: Option<bool>,
}

/// For [`Tensor::sort_with`].
#[derive(Clone, Copy, Default)]
pub struct Sort {
    pub dim: Option<i64>,
    pub descending: Option<bool>,
}

/// For [`Tensor::sort_stable_with`].
#[derive(Clone, Copy, Default)]
pub struct SortStable {
    pub dim: Option<i64>,
    pub descending: Option<bool>,
}

/// For [`Tensor::argsort_with`].
#[derive(Clone, Copy, Default)]
pub struct Argsort {
    pub dim: Option<i64>,
    pub descending: Option<bool>,
}

/// For [`Tensor::argsort_stable_with`].
#[derive(Clone, Copy, Default)]
pub struct ArgsortStable {
    pub dim: Option<i64>,
    pub descending: Option<bool>,
}

/// For [`Tensor::argsort_stable_out_with`].
#[derive(Clone, Copy, Default)]
pub struct ArgsortStableOut {
    pub dim: Option<i64>,
    pub descending: Option<bool>,
}

/// For [`Tensor::topk_values_with`].
#[derive(Clone, Copy, Default)]
pub struct TopkValues {
    pub dim: Option<i64>,
    pub largest: Option<bool>,
    pub sorted: Option<bool>,
}

/// For [`Tensor::topk_with`].
#[derive(Clone, Copy, Default)]
pub struct Topk {
    pub dim: Option<i64>,
    pub largest: Option<bool>,
    pub sorted: Option<bool>,
}

/// For [`Tensor::normal_with_`].
#[derive(Clone, Copy, Default)]
pub struct NormalInPlace<'a> {
    pub mean: Option<f64>,
    pub std: Option<f64>,
    pub generator: Option<&'a Generator>,
}

/// For [`Tensor::normal_functional_with`].
#[derive(Clone, Copy, Default)]
pub struct NormalFunctional<'a> {
    pub mean: Option<f64>,
    pub std: Option<f64>,
    pub generator: Option<&'a Generator>,
}

/// For [`Tensor::normal_tensor_float_out_with`].
#[derive(Clone, Copy, Default)]
pub struct NormalTensorFloatOut<'a> {
    pub std: Option<f64>,
    pub generator: Option<&'a Generator>,
}

/// For [`Tensor::normal_with`].
#[derive(Clone, Copy, Default)]
pub struct Normal<'a> {
    pub std: Option<f64>,
    pub generator: Option<&'a Generator>,
}

/// For [`Tensor::normal_float_tensor_out_with`].
#[derive(Clone, Copy, Default)]
pub struct NormalFloatTensorOut<'a> {
    pub generator: Option<&'a Generator>,
}

/// For [`Tensor::normal_float_tensor_with`].
#[derive(Clone, Copy, Default)]
pub struct NormalFloatTensor<'a> {
    pub generator: Option<&'a Generator>,
}

/// For [`Tensor::normal_tensor_tensor_out_with`].
#[derive(Clone, Copy, Default)]
pub struct NormalTensorTensorOut<'a> {
    pub generator: Option<&'a Generator>,
}

/// For [`Tensor::normal_tensor_tensor_with`].
#[derive(Clone, Copy, Default)]
pub struct NormalTensorTensor<'a> {
    pub generator: Option<&'a Generator>,
}

/// For [`Tensor::normal_float_float_with`].
#[derive(Clone, Copy, Default)]
pub struct NormalFloatFloat<'a> {
    pub generator: Option<&'a Generator>,
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::normal_float_float_out_with`].
#[derive(Clone, Copy, Default)]
pub struct NormalFloatFloatOut<'a> {
    pub generator: Option<&'a Generator>,
}

/// For [`Tensor::bucketize_with`].
#[derive(Clone, Copy, Default)]
pub struct Bucketize {
    pub out_int32: Option<bool>,
    pub right: Option<bool>,
}

/// For [`Tensor::bucketize_tensor_out_with`].
#[derive(Clone, Copy, Default)]
pub struct BucketizeTensorOut {
    pub out_int32: Option<bool>,
    pub right: Option<bool>,
}

/// For [`Tensor::bucketize_scalar_with`].
#[derive(Clone, Copy, Default)]
pub struct BucketizeScalar {
    pub out_int32: Option<bool>,
    pub right: Option<bool>,
}

/// For [`Tensor::searchsorted_with`].
#[derive(Clone, Copy, Default)]
pub struct Searchsorted<'a> {
    pub out_int32: Option<bool>,
    pub right: Option<bool>,
    pub side: Option<&'a str>,
    pub sorter: Option<&'a Tensor>,
}

/// For [`Tensor::searchsorted_tensor_out_with`].
#[derive(Clone, Copy, Default)]
pub struct SearchsortedTensorOut<'a> {
    pub out_int32: Option<bool>,
    pub right: Option<bool>,
    pub side: Option<&'a str>,
    pub sorter: Option<&'a Tensor>,
}

/// For [`Tensor::searchsorted_scalar_with`].
#[derive(Clone, Copy, Default)]
pub struct SearchsortedScalar<'a> {
    pub out_int32: Option<bool>,
    pub right: Option<bool>,
    pub side: Option<&'a str>,
    pub sorter: Option<&'a Tensor>,
}

/// For [`Tensor::searchsorted_scalar_out_with`].
#[derive(Clone, Copy, Default)]
pub struct SearchsortedScalarOut<'a> {
    pub out_int32: Option<bool>,
    pub right: Option<bool>,
    pub side: Option<&'a str>,
    pub sorter: Option<&'a Tensor>,
}

/// For [`Tensor::mse_loss_out_with`].
#[derive(Clone, Copy, Default)]
pub struct MseLossOut {
    pub reduction: Option<i64>,
}

/// For [`Tensor::mse_loss_with`].
#[derive(Clone, Copy, Default)]
pub struct MseLoss {
    pub reduction: Option<i64>,
}

/// For [`Tensor::l1_loss_with`].
#[derive(Clone, Copy, Default)]
pub struct L1Loss {
    pub reduction: Option<i64>,
}

/// For [`Tensor::multi_margin_loss_out_with`].
#[derive(Clone, Copy, Default)]
pub struct MultiMarginLossOut<'a> {
    pub p: Option<Scalar>,
    pub margin: Option<Scalar>,
    pub weight: Option<&'a Tensor>,
    pub reduction: Option<i64>,
}

/// For [`Tensor::multi_margin_loss_with`].
#[derive(Clone, Copy, Default)]
pub struct MultiMarginLoss<'a> {
    pub p: Option<Scalar>,
    pub margin: Option<Scalar>,
    pub weight: Option<&'a Tensor>,
    pub reduction: Option<i64>,
}

/// For [`Tensor::multi_margin_loss_backward_grad_input_with`].
#[derive(Clone, Copy, Default)]
pub struct MultiMarginLossBackwardGradInput<'a> {
    pub weight: Option<&'a Tensor>,
    pub reduction: Option<i64>,
}

/// For [`Tensor::multi_margin_loss_backward_with`].
#[derive(Clone, Copy, Default)]
pub struct MultiMarginLossBackward<'a> {
    pub weight: Option<&'a Tensor>,
    pub reduction: Option<i64>,
}

/// For [`Tensor::multilabel_margin_loss_out_with`].
#[derive(Clone, Copy, Default)]
pub struct MultilabelMarginLossOut {
    pub reduction: Option<i64>,
}

/// For [`Tensor::multilabel_margin_loss_with`].
#[derive(Clone, Copy, Default)]
pub struct MultilabelMarginLoss {
    pub reduction: Option<i64>,
}

/// For [`Tensor::nll_loss_out_with`].
#[derive(Clone, Copy, Default)]
pub struct NllLossOut<'a> {
    pub weight: Option<&'a Tensor>,
    pub reduction: Option<i64>,
    pub ignore_index: Option<i64>,
}

/// For [`Tensor::nll_loss_nd_with`].
#[derive(Clone, Copy, Default)]
pub struct NllLossNd<'a> {
    pub weight: Option<&'a Tensor>,
    pub reduction: Option<i64>,
    pub ignore_index: Option<i64>,
}

/// For [`Tensor::nll_loss_with`].
#[derive(Clone, Copy, Default)]
pub struct NllLoss<'a> {
    pub weight: Option<&'a Tensor>,
    pub reduction: Option<i64>,
    pub ignore_index: Option<i64>,
}

/// For [`Tensor::nll_loss2d_out_with`].
#[derive(Clone, Copy, Default)]
pub struct NllLoss2dOut<'a> {
    pub weight: Option<&'a Tensor>,
    pub reduction: Option<i64>,
    pub ignore_index: Option<i64>,
}

/// For [`Tensor::nll_loss2d_with`].
#[derive(Clone, Copy, Default)]
pub struct NllLoss2d<'a> {
    pub weight: Option<&'a Tensor>,
    pub reduction: Option<i64>,
    pub ignore_index: Option<i64>,
}

/// For [`Tensor::smooth_l1_loss_out_with`].
#[derive(Clone, Copy, Default)]
pub struct SmoothL1LossOut {
    pub reduction: Option<i64>,
    pub beta: Option<f64>,
}

/// For [`Tensor::smooth_l1_loss_with`].
#[derive(Clone, Copy, Default)]
pub struct SmoothL1Loss {
    pub reduction: Option<i64>,
    pub beta: Option<f64>,
}

/// For [`Tensor::huber_loss_out_with`].
#[derive(Clone, Copy, Default)]
pub struct HuberLossOut {
    pub reduction: Option<i64>,
    pub delta: Option<f64>,
}

/// For [`Tensor::huber_loss_with`].
#[derive(Clone, Copy, Default)]
pub struct HuberLoss {
    pub reduction: Option<i64>,
    pub delta: Option<f64>,
}

/// For [`Tensor::soft_margin_loss_out_with`].
#[derive(Clone, Copy, Default)]
pub struct SoftMarginLossOut {
    pub reduction: Option<i64>,
}

/// For [`Tensor::soft_margin_loss_with`].
#[derive(Clone, Copy, Default)]
pub struct SoftMarginLoss {
    pub reduction: Option<i64>,
}

/// For [`Tensor::elu_out_with`].
#[derive(Clone, Copy, Default)]
pub struct EluOut {
    pub alpha: Option<Scalar>,
    pub scale: Option<Scalar>,
    pub input_scale: Option<Scalar>,
}

/// For [`Tensor::elu_with`].
#[derive(Clone, Copy, Default)]
pub struct Elu {
    pub alpha: Option<Scalar>,
    pub scale: Option<Scalar>,
    pub input_scale: Option<Scalar>,
}

/// For [`Tensor::elu_with_`].
#[derive(Clone, Copy, Default)]
pub struct EluInPlace {
    pub alpha: Option<Scalar>,
    pub scale: Option<Scalar>,
    pub input_scale: Option<Scalar>,
}

/// For [`Tensor::glu_out_with`].
#[derive(Clone, Copy, Default)]
pub struct GluOut {
    pub dim: Option<i64>,
}

/// For [`Tensor::glu_with`].
#[derive(Clone, Copy, Default)]
pub struct Glu {
    pub dim: Option<i64>,
}

/// For [`Tensor::hardtanh_out_with`].
#[derive(Clone, Copy, Default)]
pub struct HardtanhOut {
    pub min_val: Option<Scalar>,
    pub max_val: Option<Scalar>,
}

/// For [`Tensor::hardtanh_with`].
#[derive(Clone, Copy, Default)]
pub struct Hardtanh {
    pub min_val: Option<Scalar>,
    pub max_val: Option<Scalar>,
}

/// For [`Tensor::hardtanh_with_`].
#[derive(Clone, Copy, Default)]
pub struct HardtanhInPlace {
    pub min_val: Option<Scalar>,
    pub max_val: Option<Scalar>,
}

/// For [`Tensor::leaky_relu_out_with`].
#[derive(Clone, Copy, Default)]
pub struct LeakyReluOut {
    pub negative_slope: Option<Scalar>,
}

/// For [`Tensor::leaky_relu_with`].
#[derive(Clone, Copy, Default)]
pub struct LeakyRelu {
    pub negative_slope: Option<Scalar>,
}

/// For [`Tensor::leaky_relu_with_`].
#[derive(Clone, Copy, Default)]
pub struct LeakyReluInPlace {
    pub negative_slope: Option<Scalar>,
}

/// For [`Tensor::rrelu_with_noise_out_with`].
#[derive(Clone, Copy, Default)]
pub struct RreluWithNoiseOut<'a> {
    pub lower: Option<Scalar>,
    pub upper: Option<Scalar>,
    pub training: Option<bool>,
    pub generator: Option<&'a Generator>,
}

/// For [`Tensor::rrelu_with_noise_with`].
#[derive(Clone, Copy, Default)]
pub struct RreluWithNoise<'a> {
    pub lower: Option<Scalar>,
    pub upper: Option<Scalar>,
    pub training: Option<bool>,
    pub generator: Option<&'a Generator>,
}

/// For [`Tensor::rrelu_with_noise_with_`].
#[derive(Clone, Copy, Default)]
pub struct RreluWithNoiseInPlace<'a> {
    pub lower: Option<Scalar>,
    pub upper: Option<Scalar>,
    pub training: Option<bool>,
    pub generator: Option<&'a Generator>,
}

/// For [`Tensor::softplus_out_with`].
#[derive(Clone, Copy, Default)]
pub struct SoftplusOut {
    pub beta: Option<Scalar>,
    pub threshold: Option<Scalar>,
}

/// For [`Tensor::softplus_with`].
#[derive(Clone, Copy, Default)]
pub struct Softplus {
    pub beta: Option<Scalar>,
    pub threshold: Option<Scalar>,
}

/// For [`Tensor::softshrink_out_with`].
#[derive(Clone, Copy, Default)]
pub struct SoftshrinkOut {
    pub lambd: Option<Scalar>,
}

/// For [`Tensor::softshrink_with`].
#[derive(Clone, Copy, Default)]
pub struct Softshrink {
    pub lambd: Option<Scalar>,
}

/// For [`Tensor::avg_pool2d_out_with`].
#[derive(Clone, Copy, Default)]
pub struct AvgPool2dOut<'a> {
    pub stride: Option<&'a [i64]>,
    pub padding: Option<&'a [i64]>,
    pub ceil_mode: Option<bool>,
    pub count_include_pad: Option<bool>,
    pub divisor_override: Option<i64>,
}

/// For [`Tensor::avg_pool2d_with`].
#[derive(Clone, Copy, Default)]
pub struct AvgPool2d<'a> {
    pub stride: Option<&'a [i64]>,
    pub padding: Option<&'a [i64]>,
    pub ceil_mode: Option<bool>,
    pub count_include_pad: Option<bool>,
    pub divisor_override: Option<i64>,
}

/// For [`Tensor::avg_pool3d_out_with`].
#[derive(Clone, Copy, Default)]
pub struct AvgPool3dOut<'a> {
    pub stride: Option<&'a [i64]>,
    pub padding: Option<&'a [i64]>,
    pub ceil_mode: Option<bool>,
    pub count_include_pad: Option<bool>,
    pub divisor_override: Option<i64>,
}

/// For [`Tensor::avg_pool3d_with`].
#[derive(Clone, Copy, Default)]
pub struct AvgPool3d<'a> {
    pub stride: Option<&'a [i64]>,
    pub padding: Option<&'a [i64]>,
    pub ceil_mode: Option<bool>,
    pub count_include_pad: Option<bool>,
    pub divisor_override: Option<i64>,
}

/// For [`Tensor::max_pool2d_with_indices_out_with`].
#[derive(Clone, Copy, Default)]
pub struct MaxPool2dWithIndicesOut<'a> {
    pub stride: Option<&'a [i64]>,
    pub padding: Option<&'a [i64]>,
    pub dilation: Option<&'a [i64]>,
    pub ceil_mode: Option<bool>,
}

/// For [`Tensor::max_pool2d_with_indices_with`].
#[derive(Clone, Copy, Default)]
pub struct MaxPool2dWithIndices<'a> {
    pub stride: Option<&'a [i64]>,
    pub padding: Option<&'a [i64]>,
    pub dilation: Option<&'a [i64]>,
    pub ceil_mode: Option<bool>,
}

/// For [`Tensor::max_pool3d_with_indices_out_with`].
#[derive(Clone, Copy, Default)]
pub struct MaxPool3dWithIndicesOut<'a> {
    pub stride: Option<&'a [i64]>,
    pub padding: Option<&'a [i64]>,
    pub dilation: Option<&'a [i64]>,
    pub ceil_mode: Option<bool>,
}

/// For [`Tensor::max_pool3d_with_indices_with`].
#[derive(Clone, Copy, Default)]
pub struct MaxPool3dWithIndices<'a> {
    pub stride: Option<&'a [i64]>,
    pub padding: Option<&'a [i64]>,
    pub dilation: Option<&'a [i64]>,
    pub ceil_mode: Option<bool>,
}

/// For [`Tensor::pad_with`].
#[derive(Clone, Copy, Default)]
pub struct Pad<'a> {
    pub mode: Option<&'a str>,
    pub value: Option<f64>,
}

/// For [`Tensor::upsample_linear1d_out_with`].
#[derive(Clone, Copy, Default)]
pub struct UpsampleLinear1dOut {
    pub scales: Option<f64>,
}

/// For [`Tensor::upsample_linear1d_with`].
#[derive(Clone, Copy, Default)]
pub struct UpsampleLinear1d {
    pub scales: Option<f64>,
}

/// For [`Tensor::upsample_linear1d_backward_grad_input_with`].
#[derive(Clone, Copy, Default)]
pub struct UpsampleLinear1dBackwardGradInput {
    pub scales: Option<f64>,
}

/// For [`Tensor::upsample_linear1d_backward_with`].
#[derive(Clone, Copy, Default)]
pub struct UpsampleLinear1dBackward {
    pub scales: Option<f64>,
}

/// For [`Tensor::upsample_bilinear2d_out_with`].
#[derive(Clone, Copy, Default)]
pub struct UpsampleBilinear2dOut {
    pub scales_h: Option<f64>,
    pub scales_w: Option<f64>,
}

/// For [`Tensor::upsample_bilinear2d_with`].
#[derive(Clone, Copy, Default)]
pub struct UpsampleBilinear2d {
    pub scales_h: Option<f64>,
    pub scales_w: Option<f64>,
}

/// For [`Tensor::upsample_bilinear2d_backward_grad_input_with`].
#[derive(Clone, Copy, Default)]
pub struct UpsampleBilinear2dBackwardGradInput {
    pub scales_h: Option<f64>,
    pub scales_w: Option<f64>,
}

/// For [`Tensor::upsample_bilinear2d_backward_with`].
#[derive(Clone, Copy, Default)]
pub struct UpsampleBilinear2dBackward {
    pub scales_h: Option<f64>,
    pub scales_w: Option<f64>,
}

/// For [`Tensor::internal_upsample_bilinear2d_aa_out_with`].
#[derive(Clone, Copy, Default)]
pub struct InternalUpsampleBilinear2dAaOut {
    pub scales_h: Option<f64>,
    pub scales_w: Option<f64>,
}

/// For [`Tensor::internal_upsample_bilinear2d_aa_with`].
#[derive(Clone, Copy, Default)]
pub struct InternalUpsampleBilinear2dAa {
    pub scales_h: Option<f64>,
    pub scales_w: Option<f64>,
}

/// For [`Tensor::internal_upsample_bilinear2d_aa_backward_grad_input_with`].
#[derive(Clone, Copy, Default)]
pub struct InternalUpsampleBilinear2dAaBackwardGradInput {
    pub scales_h: Option<f64>,
    pub scales_w: Option<f64>,
}

/// For [`Tensor::internal_upsample_bilinear2d_aa_backward_with`].
#[derive(Clone, Copy, Default)]
pub struct InternalUpsampleBilinear2dAaBackward {
    pub scales_h: Option<f64>,
    pub scales_w: Option<f64>,
}

/// For [`Tensor::upsample_bicubic2d_out_with`].
#[derive(Clone, Copy, Default)]
pub struct UpsampleBicubic2dOut {
    pub scales_h: Option<f64>,
    pub scales_w: Option<f64>,
}

/// For [`Tensor::upsample_bicubic2d_with`].
#[derive(Clone, Copy, Default)]
pub struct UpsampleBicubic2d {
    pub scales_h: Option<f64>,
    pub scales_w: Option<f64>,
}

/// For [`Tensor::upsample_bicubic2d_backward_grad_input_with`].
#[derive(Clone, Copy, Default)]
pub struct UpsampleBicubic2dBackwardGradInput {
    pub scales_h: Option<f64>,
    pub scales_w: Option<f64>,
}

/// For [`Tensor::upsample_bicubic2d_backward_with`].
#[derive(Clone, Copy, Default)]
pub struct UpsampleBicubic2dBackward {
    pub scales_h: Option<f64>,
    pub scales_w: Option<f64>,
}

/// For [`Tensor::internal_upsample_bicubic2d_aa_out_with`].
#[derive(Clone, Copy, Default)]
pub struct InternalUpsampleBicubic2dAaOut {
    pub scales_h: Option<f64>,
    pub scales_w: Option<f64>,
}

/// For [`Tensor::internal_upsample_bicubic2d_aa_with`].
#[derive(Clone, Copy, Default)]
pub struct InternalUpsampleBicubic2dAa {
    pub scales_h: Option<f64>,
    pub scales_w: Option<f64>,
}

/// For [`Tensor::internal_upsample_bicubic2d_aa_backward_grad_input_with`].
#[derive(Clone, Copy, Default)]
pub struct InternalUpsampleBicubic2dAaBackwardGradInput {
    pub scales_h: Option<f64>,
    pub scales_w: Option<f64>,
}

/// For [`Tensor::internal_upsample_bicubic2d_aa_backward_with`].
#[derive(Clone, Copy, Default)]
pub struct InternalUpsampleBicubic2dAaBackward {
    pub scales_h: Option<f64>,
    pub scales_w: Option<f64>,
}

/// For [`Tensor::upsample_trilinear3d_out_with`].
#[derive(Clone, Copy, Default)]
pub struct UpsampleTrilinear3dOut {
    pub scales_d: Option<f64>,
    pub scales_h: Option<f64>,
    pub scales_w: Option<f64>,
}

/// For [`Tensor::upsample_trilinear3d_with`].
#[derive(Clone, Copy, Default)]
pub struct UpsampleTrilinear3d {
    pub scales_d: Option<f64>,
    pub scales_h: Option<f64>,
    pub scales_w: Option<f64>,
}

/// For [`Tensor::upsample_trilinear3d_backward_grad_input_with`].
#[derive(Clone, Copy, Default)]
pub struct UpsampleTrilinear3dBackwardGradInput {
    pub scales_d: Option<f64>,
    pub scales_h: Option<f64>,
    pub scales_w: Option<f64>,
}

/// For [`Tensor::upsample_trilinear3d_backward_with`].
#[derive(Clone, Copy, Default)]
pub struct UpsampleTrilinear3dBackward {
    pub scales_d: Option<f64>,
    pub scales_h: Option<f64>,
    pub scales_w: Option<f64>,
}

/// For [`Tensor::upsample_nearest1d_out_with`].
#[derive(Clone, Copy, Default)]
pub struct UpsampleNearest1dOut {
    pub scales: Option<f64>,
}

/// For [`Tensor::internal_upsample_nearest_exact1d_out_with`].
#[derive(Clone, Copy, Default)]
pub struct InternalUpsampleNearestExact1dOut {
    pub scales: Option<f64>,
}

/// For [`Tensor::upsample_nearest1d_with`].
#[derive(Clone, Copy, Default)]
pub struct UpsampleNearest1d {
    pub scales: Option<f64>,
}

/// For [`Tensor::internal_upsample_nearest_exact1d_with`].
#[derive(Clone, Copy, Default)]
pub struct InternalUpsampleNearestExact1d {
    pub scales: Option<f64>,
}

/// For [`Tensor::upsample_nearest1d_backward_grad_input_with`].
#[derive(Clone, Copy, Default)]
pub struct UpsampleNearest1dBackwardGradInput {
    pub scales: Option<f64>,
}

/// For [`Tensor::internal_upsample_nearest_exact1d_backward_grad_input_with`].
#[derive(Clone, Copy, Default)]
pub struct InternalUpsampleNearestExact1dBackwardGradInput {
    pub scales: Option<f64>,
}

/// For [`Tensor::upsample_nearest1d_backward_with`].
#[derive(Clone, Copy, Default)]
pub struct UpsampleNearest1dBackward {
    pub scales: Option<f64>,
}

/// For [`Tensor::internal_upsample_nearest_exact1d_backward_with`].
#[derive(Clone, Copy, Default)]
pub struct InternalUpsampleNearestExact1dBackward {
    pub scales: Option<f64>,
}

/// For [`Tensor::upsample_nearest2d_out_with`].
#[derive(Clone, Copy, Default)]
pub struct UpsampleNearest2dOut {
    pub scales_h: Option<f64>,
    pub scales_w: Option<f64>,
}

/// For [`Tensor::internal_upsample_nearest_exact2d_out_with`].
#[derive(Clone, Copy, Default)]
pub struct InternalUpsampleNearestExact2dOut {
    pub scales_h: Option<f64>,
    pub scales_w: Option<f64>,
}

/// For [`Tensor::upsample_nearest2d_with`].
#[derive(Clone, Copy, Default)]
pub struct UpsampleNearest2d {
    pub scales_h: Option<f64>,
    pub scales_w: Option<f64>,
}

/// For [`Tensor::internal_upsample_nearest_exact2d_with`].
#[derive(Clone, Copy, Default)]
pub struct InternalUpsampleNearestExact2d {
    pub scales_h: Option<f64>,
    pub scales_w: Option<f64>,
}

/// For [`Tensor::upsample_nearest2d_backward_grad_input_with`].
#[derive(Clone, Copy, Default)]
pub struct UpsampleNearest2dBackwardGradInput {
    pub scales_h: Option<f64>,
    pub scales_w: Option<f64>,
}

/// For [`Tensor::internal_upsample_nearest_exact2d_backward_grad_input_with`].
#[derive(Clone, Copy, Default)]
pub struct InternalUpsampleNearestExact2dBackwardGradInput {
    pub scales_h: Option<f64>,
    pub scales_w: Option<f64>,
}

/// For [`Tensor::upsample_nearest2d_backward_with`].
#[derive(Clone, Copy, Default)]
pub struct UpsampleNearest2dBackward {
    pub scales_h: Option<f64>,
    pub scales_w: Option<f64>,
}

/// For [`Tensor::internal_upsample_nearest_exact2d_backward_with`].
#[derive(Clone, Copy, Default)]
pub struct InternalUpsampleNearestExact2dBackward {
    pub scales_h: Option<f64>,
    pub scales_w: Option<f64>,
}

/// For [`Tensor::upsample_nearest3d_out_with`].
#[derive(Clone, Copy, Default)]
pub struct UpsampleNearest3dOut {
    pub scales_d: Option<f64>,
    pub scales_h: Option<f64>,
    pub scales_w: Option<f64>,
}

/// For [`Tensor::internal_upsample_nearest_exact3d_out_with`].
#[derive(Clone, Copy, Default)]
pub struct InternalUpsampleNearestExact3dOut {
    pub scales_d: Option<f64>,
    pub scales_h: Option<f64>,
    pub scales_w: Option<f64>,
}

/// For [`Tensor::upsample_nearest3d_with`].
#[derive(Clone, Copy, Default)]
pub struct UpsampleNearest3d {
    pub scales_d: Option<f64>,
    pub scales_h: Option<f64>,
    pub scales_w: Option<f64>,
}

/// For [`Tensor::internal_upsample_nearest_exact3d_with`].
#[derive(Clone, Copy, Default)]
pub struct InternalUpsampleNearestExact3d {
    pub scales_d: Option<f64>,
    pub scales_h: Option<f64>,
    pub scales_w: Option<f64>,
}

/// For [`Tensor::upsample_nearest3d_backward_grad_input_with`].
#[derive(Clone, Copy, Default)]
pub struct UpsampleNearest3dBackwardGradInput {
    pub scales_d: Option<f64>,
    pub scales_h: Option<f64>,
    pub scales_w: Option<f64>,
}

/// For [`Tensor::internal_upsample_nearest_exact3d_backward_grad_input_with`].
#[derive(Clone, Copy, Default)]
pub struct InternalUpsampleNearestExact3dBackwardGradInput {
    pub scales_d: Option<f64>,
    pub scales_h: Option<f64>,
    pub scales_w: Option<f64>,
}

/// For [`Tensor::upsample_nearest3d_backward_with`].
#[derive(Clone, Copy, Default)]
pub struct UpsampleNearest3dBackward {
    pub scales_d: Option<f64>,
    pub scales_h: Option<f64>,
    pub scales_w: Option<f64>,
}

/// For [`Tensor::internal_upsample_nearest_exact3d_backward_with`].
#[derive(Clone, Copy, Default)]
pub struct InternalUpsampleNearestExact3dBackward {
    pub scales_d: Option<f64>,
    pub scales_h: Option<f64>,
    pub scales_w: Option<f64>,
}

/// For [`Tensor::logit_backward_grad_input_with`].
#[derive(Clone, Copy, Default)]
pub struct LogitBackwardGradInput {
    pub eps: Option<f64>,
}

/// For [`Tensor::logit_backward_with`].
#[derive(Clone, Copy, Default)]
pub struct LogitBackward {
    pub eps: Option<f64>,
}

/// For [`Tensor::slow_conv_transpose2d_out_with`].
#[derive(Clone, Copy, Default)]
pub struct SlowConvTranspose2dOut<'a> {
    pub bias: Option<&'a Tensor>,
    pub stride: Option<&'a [i64]>,
    pub padding: Option<&'a [i64]>,
    pub output_padding: Option<&'a [i64]>,
    pub dilation: Option<&'a [i64]>,
}

/// For [`Tensor::slow_conv_transpose2d_with`].
#[derive(Clone, Copy, Default)]
pub struct SlowConvTranspose2d<'a> {
    pub bias: Option<&'a Tensor>,
    pub stride: Option<&'a [i64]>,
    pub padding: Option<&'a [i64]>,
    pub output_padding: Option<&'a [i64]>,
    pub dilation: Option<&'a [i64]>,
}

/// For [`Tensor::slow_conv_transpose3d_out_with`].
#[derive(Clone, Copy, Default)]
pub struct SlowConvTranspose3dOut<'a> {
    pub bias: Option<&'a Tensor>,
    pub stride: Option<&'a [i64]>,
    pub padding: Option<&'a [i64]>,
    pub output_padding: Option<&'a [i64]>,
    pub dilation: Option<&'a [i64]>,
}

/// For [`Tensor::slow_conv_transpose3d_with`].
#[derive(Clone, Copy, Default)]
pub struct SlowConvTranspose3d<'a> {
    pub bias: Option<&'a Tensor>,
    pub stride: Option<&'a [i64]>,
    pub padding: Option<&'a [i64]>,
    pub output_padding: Option<&'a [i64]>,
    pub dilation: Option<&'a [i64]>,
}

/// For [`Tensor::thnn_conv2d_out_with`].
#[derive(Clone, Copy, Default)]
pub struct ThnnConv2dOut<'a> {
    pub bias: Option<&'a Tensor>,
    pub stride: Option<&'a [i64]>,
    pub padding: Option<&'a [i64]>,
}

/// For [`Tensor::thnn_conv2d_with`].
#[derive(Clone, Copy, Default)]
pub struct ThnnConv2d<'a> {
    pub bias: Option<&'a Tensor>,
    pub stride: Option<&'a [i64]>,
    pub padding: Option<&'a [i64]>,
}

/// For [`Tensor::slow_conv3d_out_with`].
#[derive(Clone, Copy, Default)]
pub struct SlowConv3dOut<'a> {
    pub bias: Option<&'a Tensor>,
    pub stride: Option<&'a [i64]>,
    pub padding: Option<&'a [i64]>,
}

/// For [`Tensor::slow_conv3d_with`].
#[derive(Clone, Copy, Default)]
pub struct SlowConv3d<'a> {
    pub bias: Option<&'a Tensor>,
    pub stride: Option<&'a [i64]>,
    pub padding: Option<&'a [i64]>,
}

/// For [`Tensor::slow_conv_dilated2d_with`].
#[derive(Clone, Copy, Default)]
pub struct SlowConvDilated2d<'a> {
    pub bias: Option<&'a Tensor>,
    pub stride: Option<&'a [i64]>,
    pub padding: Option<&'a [i64]>,
    pub dilation: Option<&'a [i64]>,
}

/// For [`Tensor::slow_conv_dilated3d_with`].
#[derive(Clone, Copy, Default)]
pub struct SlowConvDilated3d<'a> {
    pub bias: Option<&'a Tensor>,
    pub stride: Option<&'a [i64]>,
    pub padding: Option<&'a [i64]>,
    pub dilation: Option<&'a [i64]>,
}

/// For [`Tensor::special_logit_with`].
#[derive(Clone, Copy, Default)]
pub struct SpecialLogit {
    pub eps: Option<f64>,
}

/// For [`Tensor::special_logit_out_with`].
#[derive(Clone, Copy, Default)]
pub struct SpecialLogitOut {
    pub eps: Option<f64>,
}

/// For [`Tensor::special_logsumexp_with`].
#[derive(Clone, Copy, Default)]
pub struct SpecialLogsumexp {
    pub keepdim: Option<bool>,
}

/// For [`Tensor::special_logsumexp_out_with`].
#[derive(Clone, Copy, Default)]
pub struct SpecialLogsumexpOut {
    pub keepdim: Option<bool>,
}

/// For [`Tensor::special_round_with`].
#[derive(Clone, Copy, Default)]
pub struct SpecialRound {
    pub decimals: Option<i64>,
}

/// For [`Tensor::special_round_out_with`].
#[derive(Clone, Copy, Default)]
pub struct SpecialRoundOut {
    pub decimals: Option<i64>,
}

/// For [`Tensor::special_log_softmax_with`].
#[derive(Clone, Copy, Default)]
pub struct SpecialLogSoftmax {
    pub dtype: Option<Dtype>,
}

/// For [`Tensor::special_softmax_with`].
#[derive(Clone, Copy, Default)]
pub struct SpecialSoftmax {
    pub dtype: Option<Dtype>,
}

/// For [`Tensor::fft_fft_with`].
#[derive(Clone, Copy, Default)]
pub struct FftFft<'a> {
    pub n: Option<i64>,
    pub dim: Option<i64>,
    pub norm: Option<&'a str>,
}

/// For [`Tensor::fft_fft_out_with`].
#[derive(Clone, Copy, Default)]
pub struct FftFftOut<'a> {
    pub n: Option<i64>,
    pub dim: Option<i64>,
    pub norm: Option<&'a str>,
}

/// For [`Tensor::fft_ifft_with`].
#[derive(Clone, Copy, Default)]
pub struct FftIfft<'a> {
    pub n: Option<i64>,
    pub dim: Option<i64>,
    pub norm: Option<&'a str>,
}

/// For [`Tensor::fft_ifft_out_with`].
#[derive(Clone, Copy, Default)]
pub struct FftIfftOut<'a> {
    pub n: Option<i64>,
    pub dim: Option<i64>,
    pub norm: Option<&'a str>,
}

/// For [`Tensor::fft_rfft_with`].
#[derive(Clone, Copy, Default)]
pub struct FftRfft<'a> {
    pub n: Option<i64>,
    pub dim: Option<i64>,
    pub norm: Option<&'a str>,
}

/// For [`Tensor::fft_rfft_out_with`].
#[derive(Clone, Copy, Default)]
pub struct FftRfftOut<'a> {
    pub n: Option<i64>,
    pub dim: Option<i64>,
    pub norm: Option<&'a str>,
}

/// For [`Tensor::fft_irfft_with`].
#[derive(Clone, Copy, Default)]
pub struct FftIrfft<'a> {
    pub n: Option<i64>,
    pub dim: Option<i64>,
    pub norm: Option<&'a str>,
}

/// For [`Tensor::fft_irfft_out_with`].
#[derive(Clone, Copy, Default)]
pub struct FftIrfftOut<'a> {
    pub n: Option<i64>,
    pub dim: Option<i64>,
    pub norm: Option<&'a str>,
}

/// For [`Tensor::fft_hfft_with`].
#[derive(Clone, Copy, Default)]
pub struct FftHfft<'a> {
    pub n: Option<i64>,
    pub dim: Option<i64>,
    pub norm: Option<&'a str>,
}

/// For [`Tensor::fft_hfft_out_with`].
#[derive(Clone, Copy, Default)]
pub struct FftHfftOut<'a> {
    pub n: Option<i64>,
    pub dim: Option<i64>,
    pub norm: Option<&'a str>,
}

/// For [`Tensor::fft_ihfft_with`].
#[derive(Clone, Copy, Default)]
pub struct FftIhfft<'a> {
    pub n: Option<i64>,
    pub dim: Option<i64>,
    pub norm: Option<&'a str>,
}

/// For [`Tensor::fft_ihfft_out_with`].
#[derive(Clone, Copy, Default)]
pub struct FftIhfftOut<'a> {
    pub n: Option<i64>,
    pub dim: Option<i64>,
    pub norm: Option<&'a str>,
}

/// For [`Tensor::fft_fft2_with`].
#[derive(Clone, Copy, Default)]
pub struct FftFft2<'a> {
    pub s: Option<&'a [i64]>,
    pub dim: Option<&'a [i64]>,
    pub norm: Option<&'a str>,
}

/// For [`Tensor::fft_fft2_out_with`].
#[derive(Clone, Copy, Default)]
pub struct FftFft2Out<'a> {
    pub s: Option<&'a [i64]>,
    pub dim: Option<&'a [i64]>,
    pub norm: Option<&'a str>,
}

/// For [`Tensor::fft_ifft2_with`].
#[derive(Clone, Copy, Default)]
pub struct FftIfft2<'a> {
    pub s: Option<&'a [i64]>,
    pub dim: Option<&'a [i64]>,
    pub norm: Option<&'a str>,
}

/// For [`Tensor::fft_ifft2_out_with`].
#[derive(Clone, Copy, Default)]
pub struct FftIfft2Out<'a> {
    pub s: Option<&'a [i64]>,
    pub dim: Option<&'a [i64]>,
    pub norm: Option<&'a str>,
}

/// For [`Tensor::fft_rfft2_with`].
#[derive(Clone, Copy, Default)]
pub struct FftRfft2<'a> {
    pub s: Option<&'a [i64]>,
    pub dim: Option<&'a [i64]>,
    pub norm: Option<&'a str>,
}

/// For [`Tensor::fft_rfft2_out_with`].
#[derive(Clone, Copy, Default)]
pub struct FftRfft2Out<'a> {
    pub s: Option<&'a [i64]>,
    pub dim: Option<&'a [i64]>,
    pub norm: Option<&'a str>,
}

/// For [`Tensor::fft_irfft2_with`].
#[derive(Clone, Copy, Default)]
pub struct FftIrfft2<'a> {
    pub s: Option<&'a [i64]>,
    pub dim: Option<&'a [i64]>,
    pub norm: Option<&'a str>,
}

/// For [`Tensor::fft_irfft2_out_with`].
#[derive(Clone, Copy, Default)]
pub struct FftIrfft2Out<'a> {
    pub s: Option<&'a [i64]>,
    pub dim: Option<&'a [i64]>,
    pub norm: Option<&'a str>,
}

/// For [`Tensor::fft_hfft2_with`].
#[derive(Clone, Copy, Default)]
pub struct FftHfft2<'a> {
    pub s: Option<&'a [i64]>,
    pub dim: Option<&'a [i64]>,
    pub norm: Option<&'a str>,
}

/// For [`Tensor::fft_hfft2_out_with`].
#[derive(Clone, Copy, Default)]
pub struct FftHfft2Out<'a> {
    pub s: Option<&'a [i64]>,
    pub dim: Option<&'a [i64]>,
    pub norm: Option<&'a str>,
}

/// For [`Tensor::fft_ihfft2_with`].
#[derive(Clone, Copy, Default)]
pub struct FftIhfft2<'a> {
    pub s: Option<&'a [i64]>,
    pub dim: Option<&'a [i64]>,
    pub norm: Option<&'a str>,
}

/// For [`Tensor::fft_ihfft2_out_with`].
#[derive(Clone, Copy, Default)]
pub struct FftIhfft2Out<'a> {
    pub s: Option<&'a [i64]>,
    pub dim: Option<&'a [i64]>,
    pub norm: Option<&'a str>,
}

/// For [`Tensor::fft_fftn_with`].
#[derive(Clone, Copy, Default)]
pub struct FftFftn<'a> {
    pub s: Option<&'a [i64]>,
    pub dim: Option<&'a [i64]>,
    pub norm: Option<&'a str>,
}

/// For [`Tensor::fft_fftn_out_with`].
#[derive(Clone, Copy, Default)]
pub struct FftFftnOut<'a> {
    pub s: Option<&'a [i64]>,
    pub dim: Option<&'a [i64]>,
    pub norm: Option<&'a str>,
}

/// For [`Tensor::fft_ifftn_with`].
#[derive(Clone, Copy, Default)]
pub struct FftIfftn<'a> {
    pub s: Option<&'a [i64]>,
    pub dim: Option<&'a [i64]>,
    pub norm: Option<&'a str>,
}

/// For [`Tensor::fft_ifftn_out_with`].
#[derive(Clone, Copy, Default)]
pub struct FftIfftnOut<'a> {
    pub s: Option<&'a [i64]>,
    pub dim: Option<&'a [i64]>,
    pub norm: Option<&'a str>,
}

/// For [`Tensor::fft_rfftn_with`].
#[derive(Clone, Copy, Default)]
pub struct FftRfftn<'a> {
    pub s: Option<&'a [i64]>,
    pub dim: Option<&'a [i64]>,
    pub norm: Option<&'a str>,
}

/// For [`Tensor::fft_rfftn_out_with`].
#[derive(Clone, Copy, Default)]
pub struct FftRfftnOut<'a> {
    pub s: Option<&'a [i64]>,
    pub dim: Option<&'a [i64]>,
    pub norm: Option<&'a str>,
}

/// For [`Tensor::fft_irfftn_with`].
#[derive(Clone, Copy, Default)]
pub struct FftIrfftn<'a> {
    pub s: Option<&'a [i64]>,
    pub dim: Option<&'a [i64]>,
    pub norm: Option<&'a str>,
}

/// For [`Tensor::fft_irfftn_out_with`].
#[derive(Clone, Copy, Default)]
pub struct FftIrfftnOut<'a> {
    pub s: Option<&'a [i64]>,
    pub dim: Option<&'a [i64]>,
    pub norm: Option<&'a str>,
}

/// For [`Tensor::fft_hfftn_with`].
#[derive(Clone, Copy, Default)]
pub struct FftHfftn<'a> {
    pub s: Option<&'a [i64]>,
    pub dim: Option<&'a [i64]>,
    pub norm: Option<&'a str>,
}

/// For [`Tensor::fft_hfftn_out_with`].
#[derive(Clone, Copy, Default)]
pub struct FftHfftnOut<'a> {
    pub s: Option<&'a [i64]>,
    pub dim: Option<&'a [i64]>,
    pub norm: Option<&'a str>,
}

/// For [`Tensor::fft_ihfftn_with`].
#[derive(Clone, Copy, Default)]
pub struct FftIhfftn<'a> {
    pub s: Option<&'a [i64]>,
    pub dim: Option<&'a [i64]>,
    pub norm: Option<&'a str>,
}

/// For [`Tensor::fft_ihfftn_out_with`].
#[derive(Clone, Copy, Default)]
pub struct FftIhfftnOut<'a> {
    pub s: Option<&'a [i64]>,
    pub dim: Option<&'a [i64]>,
    pub norm: Option<&'a str>,
}

/// For [`Tensor::fft_fftfreq_with`].
#[derive(Clone, Copy, Default)]
pub struct FftFftfreq {
    pub d: Option<f64>,
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::fft_fftfreq_out_with`].
#[derive(Clone, Copy, Default)]
pub struct FftFftfreqOut {
    pub d: Option<f64>,
}

/// For [`Tensor::fft_rfftfreq_with`].
#[derive(Clone, Copy, Default)]
pub struct FftRfftfreq {
    pub d: Option<f64>,
    pub dtype: Option<Dtype>,
    pub layout: Option<Layout>,
    pub device: Option<Device>,
    pub pin_memory: Option<bool>,
}

/// For [`Tensor::fft_rfftfreq_out_with`].
#[derive(Clone, Copy, Default)]
pub struct FftRfftfreqOut {
    pub d: Option<f64>,
}

/// For [`Tensor::fft_fftshift_with`].
#[derive(Clone, Copy, Default)]
pub struct FftFftshift<'a> {
    pub dim: Option<&'a [i64]>,
}

/// For [`Tensor::fft_ifftshift_with`].
#[derive(Clone, Copy, Default)]
pub struct FftIfftshift<'a> {
    pub dim: Option<&'a [i64]>,
}

/// For [`Tensor::linalg_cholesky_ex_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgCholeskyEx {
    pub upper: Option<bool>,
    pub check_errors: Option<bool>,
}

/// For [`Tensor::linalg_cholesky_ex_l_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgCholeskyExL {
    pub upper: Option<bool>,
    pub check_errors: Option<bool>,
}

/// For [`Tensor::linalg_cholesky_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgCholesky {
    pub upper: Option<bool>,
}

/// For [`Tensor::linalg_cholesky_out_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgCholeskyOut {
    pub upper: Option<bool>,
}

/// For [`Tensor::linalg_cross_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgCross {
    pub dim: Option<i64>,
}

/// For [`Tensor::linalg_cross_out_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgCrossOut {
    pub dim: Option<i64>,
}

/// For [`Tensor::linalg_lu_factor_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgLuFactor {
    pub pivot: Option<bool>,
}

/// For [`Tensor::linalg_lu_factor_out_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgLuFactorOut {
    pub pivot: Option<bool>,
}

/// For [`Tensor::linalg_lu_factor_ex_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgLuFactorEx {
    pub pivot: Option<bool>,
    pub check_errors: Option<bool>,
}

/// For [`Tensor::linalg_lu_factor_ex_out_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgLuFactorExOut {
    pub pivot: Option<bool>,
    pub check_errors: Option<bool>,
}

/// For [`Tensor::linalg_lu_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgLu {
    pub pivot: Option<bool>,
}

/// For [`Tensor::linalg_lu_out_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgLuOut {
    pub pivot: Option<bool>,
}

/// For [`Tensor::linalg_lu_solve_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgLuSolve {
    pub left: Option<bool>,
    pub adjoint: Option<bool>,
}

/// For [`Tensor::linalg_lu_solve_out_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgLuSolveOut {
    pub left: Option<bool>,
    pub adjoint: Option<bool>,
}

/// For [`Tensor::linalg_ldl_factor_ex_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgLdlFactorEx {
    pub hermitian: Option<bool>,
    pub check_errors: Option<bool>,
}

/// For [`Tensor::linalg_ldl_factor_ex_out_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgLdlFactorExOut {
    pub hermitian: Option<bool>,
    pub check_errors: Option<bool>,
}

/// For [`Tensor::linalg_ldl_factor_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgLdlFactor {
    pub hermitian: Option<bool>,
}

/// For [`Tensor::linalg_ldl_factor_out_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgLdlFactorOut {
    pub hermitian: Option<bool>,
}

/// For [`Tensor::linalg_ldl_solve_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgLdlSolve {
    pub hermitian: Option<bool>,
}

/// For [`Tensor::linalg_ldl_solve_out_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgLdlSolveOut {
    pub hermitian: Option<bool>,
}

/// For [`Tensor::linalg_lstsq_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgLstsq<'a> {
    pub rcond: Option<f64>,
    pub driver: Option<&'a str>,
}

/// For [`Tensor::linalg_lstsq_out_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgLstsqOut<'a> {
    pub rcond: Option<f64>,
    pub driver: Option<&'a str>,
}

/// For [`Tensor::linalg_vecdot_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgVecdot {
    pub dim: Option<i64>,
}

/// For [`Tensor::linalg_vecdot_out_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgVecdotOut {
    pub dim: Option<i64>,
}

/// For [`Tensor::linalg_eigh_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgEigh<'a> {
    pub UPLO: Option<&'a str>,
}

/// For [`Tensor::linalg_eigh_eigvals_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgEighEigvals<'a> {
    pub UPLO: Option<&'a str>,
}

/// For [`Tensor::linalg_eigvalsh_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgEigvalsh<'a> {
    pub UPLO: Option<&'a str>,
}

/// For [`Tensor::linalg_eigvalsh_out_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgEigvalshOut<'a> {
    pub UPLO: Option<&'a str>,
}

/// For [`Tensor::linalg_inv_ex_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgInvEx {
    pub check_errors: Option<bool>,
}

/// For [`Tensor::linalg_inv_ex_inverse_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgInvExInverse {
    pub check_errors: Option<bool>,
}

/// For [`Tensor::linalg_norm_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgNorm<'a> {
    pub ord: Option<Scalar>,
    pub dim: Option<&'a [i64]>,
    pub keepdim: Option<bool>,
    pub dtype: Option<Dtype>,
}

/// For [`Tensor::linalg_norm_ord_str_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgNormOrdStr<'a> {
    pub dim: Option<&'a [i64]>,
    pub keepdim: Option<bool>,
    pub dtype: Option<Dtype>,
}

/// For [`Tensor::linalg_norm_out_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgNormOut<'a> {
    pub ord: Option<Scalar>,
    pub dim: Option<&'a [i64]>,
    pub keepdim: Option<bool>,
    pub dtype: Option<Dtype>,
}

/// For [`Tensor::linalg_norm_ord_str_out_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgNormOrdStrOut<'a> {
    pub dim: Option<&'a [i64]>,
    pub keepdim: Option<bool>,
    pub dtype: Option<Dtype>,
}

/// For [`Tensor::linalg_vector_norm_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgVectorNorm<'a> {
    pub ord: Option<Scalar>,
    pub dim: Option<&'a [i64]>,
    pub keepdim: Option<bool>,
    pub dtype: Option<Dtype>,
}

/// For [`Tensor::linalg_vector_norm_out_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgVectorNormOut<'a> {
    pub ord: Option<Scalar>,
    pub dim: Option<&'a [i64]>,
    pub keepdim: Option<bool>,
    pub dtype: Option<Dtype>,
}

/// For [`Tensor::linalg_matrix_norm_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgMatrixNorm<'a> {
    pub dim: Option<&'a [i64]>,
    pub keepdim: Option<bool>,
    pub dtype: Option<Dtype>,
}

/// For [`Tensor::linalg_matrix_norm_out_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgMatrixNormOut<'a> {
    pub dim: Option<&'a [i64]>,
    pub keepdim: Option<bool>,
    pub dtype: Option<Dtype>,
}

/// For [`Tensor::linalg_matrix_norm_str_ord_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgMatrixNormStrOrd<'a> {
    pub ord: Option<&'a str>,
    pub dim: Option<&'a [i64]>,
    pub keepdim: Option<bool>,
    pub dtype: Option<Dtype>,
}

/// For [`Tensor::linalg_matrix_norm_str_ord_out_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgMatrixNormStrOrdOut<'a> {
    pub ord: Option<&'a str>,
    pub dim: Option<&'a [i64]>,
    pub keepdim: Option<bool>,
    pub dtype: Option<Dtype>,
}

/// For [`Tensor::linalg_svd_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgSvd<'a> {
    pub full_matrices: Option<bool>,
    pub driver: Option<&'a str>,
}

/// For [`Tensor::linalg_svd_u_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgSvdU<'a> {
    pub full_matrices: Option<bool>,
    pub driver: Option<&'a str>,
}

/// For [`Tensor::linalg_svdvals_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgSvdvals<'a> {
    pub driver: Option<&'a str>,
}

/// For [`Tensor::linalg_svdvals_out_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgSvdvalsOut<'a> {
    pub driver: Option<&'a str>,
}

/// For [`Tensor::linalg_cond_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgCond {
    pub p: Option<Scalar>,
}

/// For [`Tensor::linalg_cond_out_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgCondOut {
    pub p: Option<Scalar>,
}

/// For [`Tensor::linalg_pinv_atol_rtol_tensor_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgPinvAtolRtolTensor<'a> {
    pub atol: Option<&'a Tensor>,
    pub rtol: Option<&'a Tensor>,
    pub hermitian: Option<bool>,
}

/// For [`Tensor::linalg_pinv_atol_rtol_tensor_out_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgPinvAtolRtolTensorOut<'a> {
    pub atol: Option<&'a Tensor>,
    pub rtol: Option<&'a Tensor>,
    pub hermitian: Option<bool>,
}

/// For [`Tensor::linalg_pinv_atol_rtol_float_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgPinvAtolRtolFloat {
    pub atol: Option<f64>,
    pub rtol: Option<f64>,
    pub hermitian: Option<bool>,
}

/// For [`Tensor::linalg_pinv_atol_rtol_float_out_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgPinvAtolRtolFloatOut {
    pub atol: Option<f64>,
    pub rtol: Option<f64>,
    pub hermitian: Option<bool>,
}

/// For [`Tensor::linalg_pinv_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgPinv {
    pub hermitian: Option<bool>,
}

/// For [`Tensor::linalg_pinv_rcond_tensor_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgPinvRcondTensor {
    pub hermitian: Option<bool>,
}

/// For [`Tensor::linalg_pinv_out_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgPinvOut {
    pub hermitian: Option<bool>,
}

/// For [`Tensor::linalg_pinv_out_rcond_tensor_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgPinvOutRcondTensor {
    pub hermitian: Option<bool>,
}

/// For [`Tensor::linalg_solve_ex_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgSolveEx {
    pub left: Option<bool>,
    pub check_errors: Option<bool>,
}

/// For [`Tensor::linalg_solve_ex_out_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgSolveExOut {
    pub left: Option<bool>,
    pub check_errors: Option<bool>,
}

/// For [`Tensor::linalg_solve_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgSolve {
    pub left: Option<bool>,
}

/// For [`Tensor::linalg_solve_out_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgSolveOut {
    pub left: Option<bool>,
}

/// For [`Tensor::linalg_tensorinv_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgTensorinv {
    pub ind: Option<i64>,
}

/// For [`Tensor::linalg_tensorinv_out_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgTensorinvOut {
    pub ind: Option<i64>,
}

/// For [`Tensor::linalg_tensorsolve_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgTensorsolve<'a> {
    pub dims: Option<&'a [i64]>,
}

/// For [`Tensor::linalg_tensorsolve_out_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgTensorsolveOut<'a> {
    pub dims: Option<&'a [i64]>,
}

/// For [`Tensor::linalg_qr_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgQr<'a> {
    pub mode: Option<&'a str>,
}

/// For [`Tensor::linalg_qr_out_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgQrOut<'a> {
    pub mode: Option<&'a str>,
}

/// For [`Tensor::linalg_matrix_rank_atol_rtol_tensor_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgMatrixRankAtolRtolTensor<'a> {
    pub atol: Option<&'a Tensor>,
    pub rtol: Option<&'a Tensor>,
    pub hermitian: Option<bool>,
}

/// For [`Tensor::linalg_matrix_rank_atol_rtol_tensor_out_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgMatrixRankAtolRtolTensorOut<'a> {
    pub atol: Option<&'a Tensor>,
    pub rtol: Option<&'a Tensor>,
    pub hermitian: Option<bool>,
}

/// For [`Tensor::linalg_matrix_rank_atol_rtol_float_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgMatrixRankAtolRtolFloat {
    pub atol: Option<f64>,
    pub rtol: Option<f64>,
    pub hermitian: Option<bool>,
}

/// For [`Tensor::linalg_matrix_rank_atol_rtol_float_out_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgMatrixRankAtolRtolFloatOut {
    pub atol: Option<f64>,
    pub rtol: Option<f64>,
    pub hermitian: Option<bool>,
}

/// For [`Tensor::linalg_matrix_rank_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgMatrixRank {
    pub hermitian: Option<bool>,
}

/// For [`Tensor::linalg_matrix_rank_out_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgMatrixRankOut {
    pub hermitian: Option<bool>,
}

/// For [`Tensor::linalg_matrix_rank_tol_tensor_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgMatrixRankTolTensor {
    pub hermitian: Option<bool>,
}

/// For [`Tensor::linalg_matrix_rank_out_tol_tensor_with`].
#[derive(Clone, Copy, Default)]
pub struct LinalgMatrixRankOutTolTensor {
    pub hermitian: Option<bool>,
}

/// For [`Tensor::nested_to_padded_tensor_with`].
#[derive(Clone, Copy, Default)]
pub struct NestedToPaddedTensor<'a> {
    pub output_size: Option<&'a [i64]>,
}

/// For [`Tensor::segment_reduce_with`].
#[derive(Clone, Copy, Default)]
pub struct SegmentReduce<'a> {
    pub lengths: Option<&'a Tensor>,
    pub indices: Option<&'a Tensor>,
    pub offsets: Option<&'a Tensor>,
    pub axis: Option<i64>,
    pub unsafe_: Option<bool>,
    pub initial: Option<Scalar>,
}

/// For [`Tensor::pad_sequence_with`].
#[derive(Clone, Copy, Default)]
pub struct PadSequence<'a> {
    pub batch_first: Option<bool>,
    pub padding_value: Option<f64>,
    pub padding_side: Option<&'a str>,
}

/// For [`Tensor::as_strided_copy_with`].
#[derive(Clone, Copy, Default)]
pub struct AsStridedCopy {
    pub storage_offset: Option<i64>,
}

/// For [`Tensor::diagonal_copy_with`].
#[derive(Clone, Copy, Default)]
pub struct DiagonalCopy {
    pub offset: Option<i64>,
    pub dim1: Option<i64>,
    pub dim2: Option<i64>,
}

/// For [`Tensor::expand_copy_with`].
#[derive(Clone, Copy, Default)]
pub struct ExpandCopy {
    pub implicit: Option<bool>,
}

/// For [`Tensor::slice_copy_with`].
#[derive(Clone, Copy, Default)]
pub struct SliceCopy {
    pub dim: Option<i64>,
    pub start: Option<i64>,
    pub end: Option<i64>,
    pub step: Option<i64>,
}

/// For [`Tensor::split_copy_with`].
#[derive(Clone, Copy, Default)]
pub struct SplitCopy {
    pub dim: Option<i64>,
}

/// For [`Tensor::split_with_sizes_copy_with`].
#[derive(Clone, Copy, Default)]
pub struct SplitWithSizesCopy {
    pub dim: Option<i64>,
}

/// For [`Tensor::unbind_copy_with`].
#[derive(Clone, Copy, Default)]
pub struct UnbindCopy {
    pub dim: Option<i64>,
}

/// For [`Tensor::unbind_copy_int_out_with`].
#[derive(Clone, Copy, Default)]
pub struct UnbindCopyIntOut {
    pub dim: Option<i64>,
}

/// For [`Tensor::split_copy_tensor_out_with`].
#[derive(Clone, Copy, Default)]
pub struct SplitCopyTensorOut {
    pub dim: Option<i64>,
}

/// For [`Tensor::split_with_sizes_copy_out_with`].
#[derive(Clone, Copy, Default)]
pub struct SplitWithSizesCopyOut {
    pub dim: Option<i64>,
}

/// For [`Tensor::to_padded_tensor_with`].
#[derive(Clone, Copy, Default)]
pub struct ToPaddedTensor<'a> {
    pub output_size: Option<&'a [i64]>,
}

/// For [`Tensor::scaled_dot_product_attention_with`].
#[derive(Clone, Copy, Default)]
pub struct ScaledDotProductAttention<'a> {
    pub attn_mask: Option<&'a Tensor>,
    pub dropout_p: Option<f64>,
    pub is_causal: Option<bool>,
    pub scale: Option<f64>,
    pub enable_gqa: Option<bool>,
}
