-- Written by tools/generator. Do not edit.
{-# LANGUAGE MagicHash #-}
{-# OPTIONS_GHC -O0 -fno-ignore-interface-pragmas #-}

-- | C functions as they are: nothing is checked, and the caller releases results.
module Atg.Generated.RawOps
  ( atg_abs, atg_abs_, atg_abs_out, atg_absolute, atg_absolute_, atg_absolute_out, atg_acos,
    atg_acos_, atg_acos_out, atg_acosh, atg_acosh_, atg_acosh_out, atg_adaptive_avg_pool1d,
    atg_adaptive_avg_pool2d, atg_adaptive_avg_pool2d_out, atg_adaptive_avg_pool3d,
    atg_adaptive_avg_pool3d_backward_grad_input, atg_adaptive_avg_pool3d_out,
    atg_adaptive_max_pool1d, atg_adaptive_max_pool2d, atg_adaptive_max_pool2d_backward,
    atg_adaptive_max_pool2d_backward_grad_input, atg_adaptive_max_pool2d_out,
    atg_adaptive_max_pool3d, atg_adaptive_max_pool3d_backward,
    atg_adaptive_max_pool3d_backward_grad_input, atg_adaptive_max_pool3d_out, atg_add, atg_add_,
    atg_add_out, atg_add_scalar, atg_add_scalar_, atg_addbmm, atg_addbmm_, atg_addbmm_out,
    atg_addcdiv, atg_addcdiv_, atg_addcdiv_out, atg_addcmul, atg_addcmul_, atg_addcmul_out,
    atg_addmm, atg_addmm_, atg_addmm_dtype, atg_addmm_dtype_out, atg_addmm_out, atg_addmv,
    atg_addmv_, atg_addmv_out, atg_addr, atg_addr_, atg_addr_out, atg_adjoint,
    atg_affine_grid_generator, atg_affine_grid_generator_backward, atg_alias, atg_alias_copy,
    atg_all, atg_all_all_out, atg_all_dim, atg_all_dim_out, atg_all_dims, atg_all_dims_out,
    atg_allclose, atg_alpha_dropout, atg_alpha_dropout_, atg_amax, atg_amax_out, atg_amin,
    atg_amin_out, atg_aminmax, atg_aminmax_out, atg_angle, atg_angle_out, atg_any, atg_any_all_out,
    atg_any_dim, atg_any_dim_out, atg_any_dims, atg_any_dims_out, atg_arange, atg_arange_out,
    atg_arange_start, atg_arange_start_out, atg_arange_start_step, atg_arccos, atg_arccos_,
    atg_arccos_out, atg_arccosh, atg_arccosh_, atg_arccosh_out, atg_arcsin, atg_arcsin_,
    atg_arcsin_out, atg_arcsinh, atg_arcsinh_, atg_arcsinh_out, atg_arctan, atg_arctan2,
    atg_arctan2_, atg_arctan2_out, atg_arctan_, atg_arctan_out, atg_arctanh, atg_arctanh_,
    atg_arctanh_out, atg_argmax, atg_argmax_out, atg_argmin, atg_argmin_out, atg_argsort,
    atg_argsort_stable, atg_argsort_stable_out, atg_argwhere, atg_as_strided, atg_as_strided_,
    atg_as_strided_copy, atg_as_strided_scatter, atg_asin, atg_asin_, atg_asin_out, atg_asinh,
    atg_asinh_, atg_asinh_out, atg_atan, atg_atan2, atg_atan2_, atg_atan2_out, atg_atan_,
    atg_atan_out, atg_atanh, atg_atanh_, atg_atanh_out, atg_atleast_1d, atg_atleast_1d_sequence,
    atg_atleast_2d, atg_atleast_2d_sequence, atg_atleast_3d, atg_atleast_3d_sequence,
    atg_avg_pool1d, atg_avg_pool2d, atg_avg_pool2d_backward, atg_avg_pool2d_backward_grad_input,
    atg_avg_pool2d_out, atg_avg_pool3d, atg_avg_pool3d_backward, atg_avg_pool3d_backward_grad_input,
    atg_avg_pool3d_out, atg_baddbmm, atg_baddbmm_, atg_baddbmm_dtype, atg_baddbmm_dtype_out,
    atg_baddbmm_out, atg_bartlett_window, atg_bartlett_window_periodic, atg_batch_norm,
    atg_batch_norm_backward, atg_batch_norm_backward_elemt, atg_batch_norm_backward_reduce,
    atg_batch_norm_elemt, atg_batch_norm_elemt_out, atg_batch_norm_gather_stats,
    atg_batch_norm_gather_stats_with_counts, atg_batch_norm_stats, atg_batch_norm_update_stats,
    atg_bernoulli, atg_bernoulli_, atg_bernoulli_float_, atg_bernoulli_out, atg_bernoulli_p,
    atg_bilinear, atg_binary_cross_entropy, atg_binary_cross_entropy_backward,
    atg_binary_cross_entropy_backward_grad_input, atg_binary_cross_entropy_out,
    atg_binary_cross_entropy_with_logits, atg_bincount, atg_binomial, atg_bitwise_and,
    atg_bitwise_and_, atg_bitwise_and_scalar, atg_bitwise_and_scalar_, atg_bitwise_and_scalar_out,
    atg_bitwise_and_scalar_tensor, atg_bitwise_and_tensor_out, atg_bitwise_left_shift,
    atg_bitwise_left_shift_, atg_bitwise_left_shift_scalar_tensor,
    atg_bitwise_left_shift_tensor_out, atg_bitwise_left_shift_tensor_scalar,
    atg_bitwise_left_shift_tensor_scalar_, atg_bitwise_left_shift_tensor_scalar_out,
    atg_bitwise_not, atg_bitwise_not_, atg_bitwise_not_out, atg_bitwise_or, atg_bitwise_or_,
    atg_bitwise_or_scalar, atg_bitwise_or_scalar_, atg_bitwise_or_scalar_out,
    atg_bitwise_or_scalar_tensor, atg_bitwise_or_tensor_out, atg_bitwise_right_shift,
    atg_bitwise_right_shift_, atg_bitwise_right_shift_scalar_tensor,
    atg_bitwise_right_shift_tensor_out, atg_bitwise_right_shift_tensor_scalar,
    atg_bitwise_right_shift_tensor_scalar_, atg_bitwise_right_shift_tensor_scalar_out,
    atg_bitwise_xor, atg_bitwise_xor_, atg_bitwise_xor_scalar, atg_bitwise_xor_scalar_,
    atg_bitwise_xor_scalar_out, atg_bitwise_xor_scalar_tensor, atg_bitwise_xor_tensor_out,
    atg_blackman_window, atg_blackman_window_periodic, atg_block_diag, atg_bmm, atg_bmm_dtype,
    atg_bmm_dtype_out, atg_bmm_out, atg_broadcast_tensors, atg_broadcast_to, atg_bucketize,
    atg_bucketize_scalar, atg_bucketize_tensor_out, atg_can_cast, atg_cartesian_prod, atg_cat,
    atg_cat_out, atg_cauchy_, atg_ccol_indices, atg_ccol_indices_copy, atg_cdist, atg_ceil,
    atg_ceil_, atg_ceil_out, atg_celu, atg_celu_, atg_chain_matmul, atg_chain_matmul_out, atg_chalf,
    atg_channel_shuffle, atg_cholesky_inverse, atg_cholesky_inverse_out, atg_cholesky_solve,
    atg_cholesky_solve_out, atg_choose_qparams_optimized, atg_chunk, atg_clamp, atg_clamp_,
    atg_clamp_max, atg_clamp_max_, atg_clamp_max_out, atg_clamp_max_tensor, atg_clamp_max_tensor_,
    atg_clamp_max_tensor_out, atg_clamp_min, atg_clamp_min_, atg_clamp_min_out,
    atg_clamp_min_tensor, atg_clamp_min_tensor_, atg_clamp_min_tensor_out, atg_clamp_out,
    atg_clamp_tensor, atg_clamp_tensor_, atg_clamp_tensor_out, atg_clip, atg_clip_, atg_clip_out,
    atg_clip_tensor, atg_clip_tensor_, atg_clip_tensor_out, atg_clone, atg_coalesce, atg_col2im,
    atg_col2im_out, atg_col_indices, atg_col_indices_copy, atg_column_stack, atg_column_stack_out,
    atg_combinations, atg_complex, atg_complex_out, atg_concat, atg_concat_out, atg_concatenate,
    atg_concatenate_out, atg_conj, atg_conj_physical, atg_conj_physical_, atg_conj_physical_out,
    atg_constant_pad_nd, atg_contiguous, atg_conv1d, atg_conv1d_padding, atg_conv2d,
    atg_conv2d_padding, atg_conv3d, atg_conv3d_padding, atg_conv_depthwise3d, atg_conv_tbc,
    atg_conv_tbc_backward, atg_conv_transpose1d, atg_conv_transpose2d, atg_conv_transpose3d,
    atg_convolution, atg_convolution_backward, atg_copy, atg_copy_, atg_copy_sparse_to_sparse_,
    atg_copysign, atg_copysign_, atg_copysign_out, atg_copysign_scalar, atg_copysign_scalar_,
    atg_copysign_scalar_out, atg_corrcoef, atg_cos, atg_cos_, atg_cos_out, atg_cosh, atg_cosh_,
    atg_cosh_out, atg_cosine_embedding_loss, atg_cosine_similarity, atg_count_nonzero,
    atg_count_nonzero_dim_intlist, atg_cov, atg_cross, atg_cross_entropy_loss, atg_cross_out,
    atg_crow_indices, atg_crow_indices_copy, atg_ctc_loss, atg_ctc_loss_intlist, atg_cummax,
    atg_cummax_out, atg_cummaxmin_backward, atg_cummin, atg_cummin_out, atg_cumprod, atg_cumprod_,
    atg_cumprod_backward, atg_cumprod_out, atg_cumsum, atg_cumsum_, atg_cumsum_out,
    atg_cumulative_trapezoid, atg_cumulative_trapezoid_dx, atg_data, atg_deg2rad, atg_deg2rad_,
    atg_deg2rad_out, atg_dense_dim, atg_dequantize, atg_dequantize_tensors, atg_det, atg_detach,
    atg_detach_, atg_detach_copy, atg_diag, atg_diag_embed, atg_diag_out, atg_diagflat,
    atg_diagonal, atg_diagonal_backward, atg_diagonal_copy, atg_diagonal_scatter, atg_diff,
    atg_diff_out, atg_digamma, atg_digamma_, atg_digamma_out, atg_dim, atg_dist, atg_div, atg_div_,
    atg_div_out, atg_div_out_mode, atg_div_scalar, atg_div_scalar_, atg_div_scalar_mode,
    atg_div_scalar_mode_, atg_div_tensor_mode, atg_div_tensor_mode_, atg_divide, atg_divide_,
    atg_divide_out, atg_divide_out_mode, atg_divide_scalar, atg_divide_scalar_,
    atg_divide_scalar_mode, atg_divide_scalar_mode_, atg_divide_tensor_mode,
    atg_divide_tensor_mode_, atg_dot, atg_dot_out, atg_dropout, atg_dropout_, atg_dsplit,
    atg_dsplit_array, atg_dstack, atg_dstack_out, atg_einsum, atg_elu, atg_elu_, atg_elu_backward,
    atg_elu_backward_grad_input, atg_elu_out, atg_embedding, atg_embedding_backward,
    atg_embedding_bag, atg_embedding_bag_padding_idx, atg_embedding_dense_backward,
    atg_embedding_renorm_, atg_embedding_sparse_backward, atg_empty, atg_empty_like, atg_empty_out,
    atg_empty_permuted, atg_empty_quantized, atg_empty_strided, atg_eq, atg_eq_, atg_eq_scalar,
    atg_eq_scalar_, atg_eq_scalar_out, atg_eq_tensor_out, atg_equal, atg_erf, atg_erf_, atg_erf_out,
    atg_erfc, atg_erfc_, atg_erfc_out, atg_erfinv, atg_erfinv_, atg_erfinv_out, atg_exp, atg_exp2,
    atg_exp2_, atg_exp2_out, atg_exp_, atg_exp_out, atg_expand, atg_expand_as, atg_expand_copy,
    atg_expm1, atg_expm1_, atg_expm1_out, atg_exponential_, atg_eye, atg_eye_m, atg_eye_m_out,
    atg_eye_out, atg_fake_quantize_per_channel_affine,
    atg_fake_quantize_per_channel_affine_cachemask,
    atg_fake_quantize_per_channel_affine_cachemask_backward, atg_fake_quantize_per_tensor_affine,
    atg_fake_quantize_per_tensor_affine_cachemask,
    atg_fake_quantize_per_tensor_affine_cachemask_backward,
    atg_fake_quantize_per_tensor_affine_tensor_qparams, atg_feature_alpha_dropout,
    atg_feature_alpha_dropout_, atg_feature_dropout, atg_feature_dropout_, atg_fft_fft,
    atg_fft_fft2, atg_fft_fft2_out, atg_fft_fft_out, atg_fft_fftfreq, atg_fft_fftfreq_out,
    atg_fft_fftn, atg_fft_fftn_out, atg_fft_fftshift, atg_fft_hfft, atg_fft_hfft2,
    atg_fft_hfft2_out, atg_fft_hfft_out, atg_fft_hfftn, atg_fft_hfftn_out, atg_fft_ifft,
    atg_fft_ifft2, atg_fft_ifft2_out, atg_fft_ifft_out, atg_fft_ifftn, atg_fft_ifftn_out,
    atg_fft_ifftshift, atg_fft_ihfft, atg_fft_ihfft2, atg_fft_ihfft2_out, atg_fft_ihfft_out,
    atg_fft_ihfftn, atg_fft_ihfftn_out, atg_fft_irfft, atg_fft_irfft2, atg_fft_irfft2_out,
    atg_fft_irfft_out, atg_fft_irfftn, atg_fft_irfftn_out, atg_fft_rfft, atg_fft_rfft2,
    atg_fft_rfft2_out, atg_fft_rfft_out, atg_fft_rfftfreq, atg_fft_rfftfreq_out, atg_fft_rfftn,
    atg_fft_rfftn_out, atg_fill, atg_fill_, atg_fill_diagonal_, atg_fill_scalar, atg_fill_scalar_,
    atg_fix, atg_fix_, atg_fix_out, atg_flatten, atg_flatten_dense_tensors, atg_flip, atg_fliplr,
    atg_flipud, atg_float_power, atg_float_power_, atg_float_power_scalar_,
    atg_float_power_scalar_tensor, atg_float_power_scalar_tensor_out, atg_float_power_tensor_scalar,
    atg_float_power_tensor_scalar_out, atg_float_power_tensor_tensor_out, atg_floor, atg_floor_,
    atg_floor_divide, atg_floor_divide_, atg_floor_divide_out, atg_floor_divide_scalar,
    atg_floor_divide_scalar_, atg_floor_out, atg_fmax, atg_fmax_out, atg_fmin, atg_fmin_out,
    atg_fmod, atg_fmod_, atg_fmod_scalar, atg_fmod_scalar_, atg_fmod_scalar_out,
    atg_fmod_tensor_out, atg_frac, atg_frac_, atg_frac_out, atg_fractional_max_pool2d,
    atg_fractional_max_pool2d_backward, atg_fractional_max_pool2d_backward_grad_input,
    atg_fractional_max_pool2d_output, atg_fractional_max_pool3d, atg_fractional_max_pool3d_backward,
    atg_fractional_max_pool3d_backward_grad_input, atg_fractional_max_pool3d_output, atg_frexp,
    atg_frexp_tensor_out, atg_frobenius_norm, atg_frobenius_norm_out, atg_from_file, atg_full,
    atg_full_like, atg_full_out, atg_fused_moving_avg_obs_fake_quant, atg_gather,
    atg_gather_backward, atg_gather_out, atg_gcd, atg_gcd_, atg_gcd_out, atg_ge, atg_ge_,
    atg_ge_scalar, atg_ge_scalar_, atg_ge_scalar_out, atg_ge_tensor_out, atg_gelu, atg_gelu_,
    atg_gelu_backward, atg_gelu_backward_grad_input, atg_gelu_out, atg_geometric_, atg_geqrf,
    atg_geqrf_a, atg_ger, atg_ger_out, atg_get_device, atg_glu, atg_glu_backward,
    atg_glu_backward_grad_input, atg_glu_backward_jvp, atg_glu_jvp, atg_glu_out, atg_gradient,
    atg_gradient_array, atg_gradient_scalararray, atg_gradient_scalarrayarray,
    atg_gradient_scalarrayint, atg_gradient_tensorarray, atg_gradient_tensorarrayint, atg_greater,
    atg_greater_, atg_greater_equal, atg_greater_equal_, atg_greater_equal_scalar,
    atg_greater_equal_scalar_, atg_greater_equal_scalar_out, atg_greater_equal_tensor_out,
    atg_greater_scalar, atg_greater_scalar_, atg_greater_scalar_out, atg_greater_tensor_out,
    atg_grid_sampler, atg_grid_sampler_2d, atg_grid_sampler_2d_backward, atg_grid_sampler_3d,
    atg_grid_sampler_3d_backward, atg_group_norm, atg_gru, atg_gru_cell, atg_gru_data, atg_gt,
    atg_gt_, atg_gt_scalar, atg_gt_scalar_, atg_gt_scalar_out, atg_gt_tensor_out,
    atg_hamming_window, atg_hamming_window_periodic, atg_hamming_window_periodic_alpha,
    atg_hamming_window_periodic_alpha_beta, atg_hann_window, atg_hann_window_periodic,
    atg_hardshrink, atg_hardshrink_backward, atg_hardshrink_backward_grad_input, atg_hardshrink_out,
    atg_hardsigmoid, atg_hardsigmoid_, atg_hardsigmoid_backward,
    atg_hardsigmoid_backward_grad_input, atg_hardsigmoid_out, atg_hardswish, atg_hardswish_,
    atg_hardswish_backward, atg_hardswish_out, atg_hardtanh, atg_hardtanh_, atg_hardtanh_backward,
    atg_hardtanh_backward_grad_input, atg_hardtanh_out, atg_hash_tensor, atg_hash_tensor_out,
    atg_heaviside, atg_heaviside_, atg_heaviside_out, atg_hinge_embedding_loss, atg_histc,
    atg_histc_out, atg_histogram, atg_histogram_bin_ct, atg_histogram_bin_ct_out,
    atg_histogram_bins_tensor_out, atg_histogramdd, atg_histogramdd_int_bins,
    atg_histogramdd_tensorlist_bins, atg_hsplit, atg_hsplit_array, atg_hspmm, atg_hspmm_out,
    atg_hstack, atg_hstack_out, atg_huber_loss, atg_huber_loss_backward,
    atg_huber_loss_backward_out, atg_huber_loss_out, atg_hypot, atg_hypot_, atg_hypot_out, atg_i0,
    atg_i0_, atg_i0_out, atg_igamma, atg_igamma_, atg_igamma_out, atg_igammac, atg_igammac_,
    atg_igammac_out, atg_im2col, atg_im2col_out, atg_imag, atg_index, atg_index_add, atg_index_add_,
    atg_index_add_out, atg_index_copy, atg_index_copy_, atg_index_copy_out, atg_index_fill,
    atg_index_fill_, atg_index_fill_int_tensor, atg_index_fill_int_tensor_, atg_index_put,
    atg_index_put_, atg_index_reduce, atg_index_reduce_, atg_index_reduce_out, atg_index_select,
    atg_index_select_backward, atg_index_select_out, atg_index_tensor_out, atg_indices,
    atg_indices_copy, atg_infinitely_differentiable_gelu_backward, atg_inner, atg_inner_out,
    atg_instance_norm, atg_int_repr, atg_internal_adaptive_avg_pool2d_backward,
    atg_internal_adaptive_avg_pool3d_backward, atg_internal_ctc_loss,
    atg_internal_ctc_loss_backward, atg_internal_ctc_loss_backward_tensor,
    atg_internal_ctc_loss_tensor, atg_internal_log_softmax_backward_data,
    atg_internal_log_softmax_backward_data_out, atg_internal_prelu_kernel_backward,
    atg_internal_softmax_backward_data, atg_internal_softmax_backward_data_out,
    atg_internal_upsample_bicubic2d_aa, atg_internal_upsample_bicubic2d_aa_backward,
    atg_internal_upsample_bicubic2d_aa_backward_grad_input, atg_internal_upsample_bicubic2d_aa_out,
    atg_internal_upsample_bicubic2d_aa_vec, atg_internal_upsample_bilinear2d_aa,
    atg_internal_upsample_bilinear2d_aa_backward,
    atg_internal_upsample_bilinear2d_aa_backward_grad_input,
    atg_internal_upsample_bilinear2d_aa_out, atg_internal_upsample_bilinear2d_aa_vec,
    atg_internal_upsample_nearest_exact1d, atg_internal_upsample_nearest_exact1d_backward,
    atg_internal_upsample_nearest_exact1d_backward_grad_input,
    atg_internal_upsample_nearest_exact1d_out, atg_internal_upsample_nearest_exact1d_vec,
    atg_internal_upsample_nearest_exact2d, atg_internal_upsample_nearest_exact2d_backward,
    atg_internal_upsample_nearest_exact2d_backward_grad_input,
    atg_internal_upsample_nearest_exact2d_out, atg_internal_upsample_nearest_exact2d_vec,
    atg_internal_upsample_nearest_exact3d, atg_internal_upsample_nearest_exact3d_backward,
    atg_internal_upsample_nearest_exact3d_backward_grad_input,
    atg_internal_upsample_nearest_exact3d_out, atg_internal_upsample_nearest_exact3d_vec,
    atg_internal_weight_norm_interface, atg_internal_weight_norm_interface_backward, atg_inverse,
    atg_inverse_out, atg_is_coalesced, atg_is_complex, atg_is_conj, atg_is_contiguous,
    atg_is_contiguous_memory_format, atg_is_distributed, atg_is_floating_point, atg_is_inference,
    atg_is_leaf, atg_is_neg, atg_is_nonzero, atg_is_pinned, atg_is_same_size, atg_is_set_to,
    atg_is_signed, atg_is_vulkan_available, atg_isclose, atg_isfinite, atg_isin,
    atg_isin_scalar_tensor, atg_isin_scalar_tensor_out, atg_isin_tensor_scalar,
    atg_isin_tensor_scalar_out, atg_isin_tensor_tensor_out, atg_isinf, atg_isnan, atg_isneginf,
    atg_isneginf_out, atg_isposinf, atg_isposinf_out, atg_isreal, atg_istft, atg_item,
    atg_kaiser_window, atg_kaiser_window_beta, atg_kaiser_window_periodic, atg_kl_div, atg_kron,
    atg_kron_out, atg_kthvalue, atg_kthvalue_values, atg_l1_loss, atg_layer_norm, atg_lcm, atg_lcm_,
    atg_lcm_out, atg_ldexp, atg_ldexp_, atg_ldexp_out, atg_le, atg_le_, atg_le_scalar,
    atg_le_scalar_, atg_le_scalar_out, atg_le_tensor_out, atg_leaky_relu, atg_leaky_relu_,
    atg_leaky_relu_backward, atg_leaky_relu_backward_grad_input, atg_leaky_relu_out, atg_lerp,
    atg_lerp_, atg_lerp_scalar, atg_lerp_scalar_, atg_lerp_scalar_out, atg_lerp_tensor_out,
    atg_less, atg_less_, atg_less_equal, atg_less_equal_, atg_less_equal_scalar,
    atg_less_equal_scalar_, atg_less_equal_scalar_out, atg_less_equal_tensor_out, atg_less_scalar,
    atg_less_scalar_, atg_less_scalar_out, atg_less_tensor_out, atg_lgamma, atg_lgamma_,
    atg_lgamma_out, atg_lift, atg_lift_fresh, atg_lift_fresh_copy, atg_linalg_cholesky,
    atg_linalg_cholesky_ex, atg_linalg_cholesky_ex_l, atg_linalg_cholesky_out, atg_linalg_cond,
    atg_linalg_cond_out, atg_linalg_cond_p_str, atg_linalg_cond_p_str_out, atg_linalg_cross,
    atg_linalg_cross_out, atg_linalg_det, atg_linalg_det_out, atg_linalg_diagonal, atg_linalg_eig,
    atg_linalg_eig_out, atg_linalg_eigh, atg_linalg_eigh_eigvals, atg_linalg_eigvals,
    atg_linalg_eigvals_out, atg_linalg_eigvalsh, atg_linalg_eigvalsh_out,
    atg_linalg_householder_product, atg_linalg_householder_product_out, atg_linalg_inv,
    atg_linalg_inv_ex, atg_linalg_inv_ex_inverse, atg_linalg_inv_out, atg_linalg_ldl_factor,
    atg_linalg_ldl_factor_ex, atg_linalg_ldl_factor_ex_out, atg_linalg_ldl_factor_out,
    atg_linalg_ldl_solve, atg_linalg_ldl_solve_out, atg_linalg_lstsq, atg_linalg_lstsq_out,
    atg_linalg_lu, atg_linalg_lu_factor, atg_linalg_lu_factor_ex, atg_linalg_lu_factor_ex_out,
    atg_linalg_lu_factor_out, atg_linalg_lu_out, atg_linalg_lu_solve, atg_linalg_lu_solve_out,
    atg_linalg_matmul, atg_linalg_matmul_out, atg_linalg_matrix_exp, atg_linalg_matrix_norm,
    atg_linalg_matrix_norm_out, atg_linalg_matrix_norm_str_ord, atg_linalg_matrix_norm_str_ord_out,
    atg_linalg_matrix_power, atg_linalg_matrix_power_out, atg_linalg_matrix_rank,
    atg_linalg_matrix_rank_atol_rtol_float, atg_linalg_matrix_rank_atol_rtol_float_out,
    atg_linalg_matrix_rank_atol_rtol_tensor, atg_linalg_matrix_rank_atol_rtol_tensor_out,
    atg_linalg_matrix_rank_out, atg_linalg_matrix_rank_out_tol_tensor,
    atg_linalg_matrix_rank_tol_tensor, atg_linalg_matrix_sqrth, atg_linalg_multi_dot,
    atg_linalg_multi_dot_out, atg_linalg_norm, atg_linalg_norm_ord_str, atg_linalg_norm_ord_str_out,
    atg_linalg_norm_out, atg_linalg_pinv, atg_linalg_pinv_atol_rtol_float,
    atg_linalg_pinv_atol_rtol_float_out, atg_linalg_pinv_atol_rtol_tensor,
    atg_linalg_pinv_atol_rtol_tensor_out, atg_linalg_pinv_out, atg_linalg_pinv_out_rcond_tensor,
    atg_linalg_pinv_rcond_tensor, atg_linalg_polar, atg_linalg_polar_out, atg_linalg_qr,
    atg_linalg_qr_out, atg_linalg_slogdet, atg_linalg_slogdet_out, atg_linalg_solve,
    atg_linalg_solve_ex, atg_linalg_solve_ex_out, atg_linalg_solve_out, atg_linalg_solve_triangular,
    atg_linalg_solve_triangular_out, atg_linalg_svd, atg_linalg_svd_u, atg_linalg_svdvals,
    atg_linalg_svdvals_out, atg_linalg_tensorinv, atg_linalg_tensorinv_out, atg_linalg_tensorsolve,
    atg_linalg_tensorsolve_out, atg_linalg_vander, atg_linalg_vecdot, atg_linalg_vecdot_out,
    atg_linalg_vector_norm, atg_linalg_vector_norm_out, atg_linear, atg_linear_backward,
    atg_linear_out, atg_linspace, atg_linspace_out, atg_linspace_scalar_tensor,
    atg_linspace_scalar_tensor_out, atg_linspace_tensor_scalar, atg_linspace_tensor_scalar_out,
    atg_linspace_tensor_tensor, atg_linspace_tensor_tensor_out, atg_log, atg_log10, atg_log10_,
    atg_log10_out, atg_log1p, atg_log1p_, atg_log1p_out, atg_log2, atg_log2_, atg_log2_out,
    atg_log_, atg_log_normal_, atg_log_out, atg_log_sigmoid, atg_log_sigmoid_backward,
    atg_log_sigmoid_backward_grad_input, atg_log_sigmoid_forward, atg_log_sigmoid_forward_output,
    atg_log_sigmoid_out, atg_log_softmax, atg_log_softmax_int_out, atg_logaddexp, atg_logaddexp2,
    atg_logaddexp2_out, atg_logaddexp_out, atg_logcumsumexp, atg_logcumsumexp_out, atg_logdet,
    atg_logical_and, atg_logical_and_, atg_logical_and_out, atg_logical_not, atg_logical_not_,
    atg_logical_not_out, atg_logical_or, atg_logical_or_, atg_logical_or_out, atg_logical_xor,
    atg_logical_xor_, atg_logical_xor_out, atg_logit, atg_logit_, atg_logit_backward,
    atg_logit_backward_grad_input, atg_logit_out, atg_logspace, atg_logspace_out,
    atg_logspace_scalar_tensor, atg_logspace_scalar_tensor_out, atg_logspace_tensor_scalar,
    atg_logspace_tensor_scalar_out, atg_logspace_tensor_tensor, atg_logspace_tensor_tensor_out,
    atg_logsumexp, atg_logsumexp_out, atg_lstm, atg_lstm_cell, atg_lstm_data, atg_lt, atg_lt_,
    atg_lt_scalar, atg_lt_scalar_, atg_lt_scalar_out, atg_lt_tensor_out, atg_lu_solve,
    atg_lu_solve_out, atg_lu_unpack, atg_lu_unpack_out, atg_mH, atg_mT, atg_margin_ranking_loss,
    atg_masked_fill, atg_masked_fill_, atg_masked_fill_scalar, atg_masked_fill_scalar_,
    atg_masked_scatter, atg_masked_scatter_, atg_masked_scatter_backward, atg_masked_select,
    atg_masked_select_backward, atg_masked_select_out, atg_matmul, atg_matmul_backward,
    atg_matmul_out, atg_matrix_H, atg_matrix_exp, atg_matrix_exp_backward, atg_matrix_power,
    atg_matrix_power_out, atg_max, atg_max_dim, atg_max_dim_max, atg_max_other, atg_max_other_out,
    atg_max_pool1d, atg_max_pool1d_with_indices, atg_max_pool2d, atg_max_pool2d_backward,
    atg_max_pool2d_with_indices, atg_max_pool2d_with_indices_backward,
    atg_max_pool2d_with_indices_backward_grad_input, atg_max_pool2d_with_indices_out,
    atg_max_pool3d, atg_max_pool3d_with_indices, atg_max_pool3d_with_indices_backward,
    atg_max_pool3d_with_indices_backward_grad_input, atg_max_pool3d_with_indices_out,
    atg_max_unary_out, atg_max_unpool2d, atg_max_unpool2d_out, atg_max_unpool3d,
    atg_max_unpool3d_out, atg_maximum, atg_maximum_out, atg_mean, atg_mean_dim, atg_mean_dim_out,
    atg_mean_dtype_out, atg_median, atg_median_dim, atg_median_dim_values, atg_meshgrid,
    atg_meshgrid_indexing, atg_min, atg_min_dim, atg_min_dim_min, atg_min_other, atg_min_other_out,
    atg_min_unary_out, atg_minimum, atg_minimum_out, atg_mish, atg_mish_, atg_mish_backward,
    atg_mish_out, atg_mm, atg_mm_dtype, atg_mm_dtype_out, atg_mm_out, atg_mode, atg_mode_values,
    atg_moveaxis, atg_moveaxis_int, atg_movedim, atg_movedim_int, atg_mse_loss,
    atg_mse_loss_backward, atg_mse_loss_backward_grad_input, atg_mse_loss_out, atg_msort,
    atg_msort_out, atg_mul, atg_mul_, atg_mul_out, atg_mul_scalar, atg_mul_scalar_,
    atg_multi_margin_loss, atg_multi_margin_loss_backward,
    atg_multi_margin_loss_backward_grad_input, atg_multi_margin_loss_out,
    atg_multilabel_margin_loss, atg_multilabel_margin_loss_backward,
    atg_multilabel_margin_loss_backward_grad_input, atg_multilabel_margin_loss_forward,
    atg_multilabel_margin_loss_forward_output, atg_multilabel_margin_loss_out, atg_multinomial,
    atg_multinomial_out, atg_multiply, atg_multiply_, atg_multiply_out, atg_multiply_scalar,
    atg_multiply_scalar_, atg_mv, atg_mv_out, atg_mvlgamma, atg_mvlgamma_, atg_mvlgamma_out,
    atg_nan_to_num, atg_nan_to_num_, atg_nan_to_num_out, atg_nanmean, atg_nanmean_out,
    atg_nanmedian, atg_nanmedian_dim, atg_nanmedian_dim_values, atg_nanquantile,
    atg_nanquantile_out, atg_nanquantile_scalar, atg_nanquantile_scalar_out, atg_nansum,
    atg_nansum_out, atg_narrow, atg_narrow_copy, atg_narrow_copy_out, atg_narrow_tensor,
    atg_native_batch_norm, atg_native_batch_norm_backward, atg_native_batch_norm_out,
    atg_native_channel_shuffle, atg_native_dropout, atg_native_dropout_backward,
    atg_native_group_norm, atg_native_group_norm_backward, atg_native_layer_norm,
    atg_native_layer_norm_backward, atg_native_norm, atg_native_norm_scalaropt_dim_dtype, atg_ne,
    atg_ne_, atg_ne_scalar, atg_ne_scalar_, atg_ne_scalar_out, atg_ne_tensor_out, atg_neg, atg_neg_,
    atg_neg_out, atg_negative, atg_negative_, atg_negative_out, atg_nested_to_padded_tensor,
    atg_new_empty, atg_new_empty_strided, atg_new_full, atg_new_ones, atg_new_zeros, atg_nextafter,
    atg_nextafter_, atg_nextafter_out, atg_nll_loss, atg_nll_loss2d, atg_nll_loss2d_backward,
    atg_nll_loss2d_backward_grad_input, atg_nll_loss2d_forward, atg_nll_loss2d_forward_output,
    atg_nll_loss2d_out, atg_nll_loss_backward, atg_nll_loss_backward_grad_input,
    atg_nll_loss_forward, atg_nll_loss_forward_output, atg_nll_loss_nd, atg_nll_loss_out,
    atg_nonzero, atg_nonzero_numpy, atg_nonzero_out, atg_nonzero_static, atg_nonzero_static_out,
    atg_norm, atg_norm_dim, atg_norm_dim_dtype, atg_norm_dim_dtype_out, atg_norm_dim_out,
    atg_norm_dtype, atg_norm_except_dim, atg_normal, atg_normal_, atg_normal_float_float,
    atg_normal_float_float_out, atg_normal_float_tensor, atg_normal_float_tensor_out,
    atg_normal_functional, atg_normal_tensor_float_out, atg_normal_tensor_tensor,
    atg_normal_tensor_tensor_out, atg_not_equal, atg_not_equal_, atg_not_equal_scalar,
    atg_not_equal_scalar_, atg_not_equal_scalar_out, atg_not_equal_tensor_out, atg_nuclear_norm,
    atg_nuclear_norm_dim, atg_nuclear_norm_dim_out, atg_nuclear_norm_out, atg_numel, atg_numpy_T,
    atg_one_hot, atg_ones, atg_ones_like, atg_ones_out, atg_orgqr, atg_orgqr_out, atg_ormqr,
    atg_ormqr_out, atg_outer, atg_outer_out, atg_output_nr, atg_pad, atg_pad_sequence,
    atg_pairwise_distance, atg_pdist, atg_permute, atg_permute_copy, atg_pin_memory, atg_pinverse,
    atg_pixel_shuffle, atg_pixel_unshuffle, atg_poisson, atg_poisson_nll_loss, atg_polar,
    atg_polar_out, atg_polygamma, atg_polygamma_, atg_polygamma_out, atg_positive, atg_pow,
    atg_pow_, atg_pow_scalar_, atg_pow_scalar_tensor, atg_pow_scalar_tensor_out,
    atg_pow_tensor_scalar, atg_pow_tensor_scalar_out, atg_pow_tensor_tensor_out, atg_prelu,
    atg_prod, atg_prod_dim_int, atg_prod_int_out, atg_promote_types, atg_put, atg_put_,
    atg_q_per_channel_axis, atg_q_per_channel_scales, atg_q_per_channel_zero_points, atg_q_scale,
    atg_q_zero_point, atg_quantile, atg_quantile_out, atg_quantile_scalar, atg_quantile_scalar_out,
    atg_quantize_per_channel, atg_quantize_per_tensor, atg_quantize_per_tensor_dynamic,
    atg_quantize_per_tensor_tensor_qparams, atg_quantize_per_tensor_tensors,
    atg_quantized_batch_norm, atg_quantized_gru_cell, atg_quantized_lstm_cell,
    atg_quantized_max_pool1d, atg_quantized_max_pool2d, atg_quantized_max_pool3d,
    atg_quantized_rnn_relu_cell, atg_quantized_rnn_tanh_cell, atg_rad2deg, atg_rad2deg_,
    atg_rad2deg_out, atg_rand, atg_rand_generator, atg_rand_generator_out, atg_rand_like,
    atg_rand_like_generator, atg_rand_out, atg_randint, atg_randint_generator,
    atg_randint_generator_out, atg_randint_like, atg_randint_like_generator,
    atg_randint_like_low_dtype, atg_randint_like_low_generator_dtype, atg_randint_like_tensor,
    atg_randint_like_tensor_generator, atg_randint_low, atg_randint_low_generator,
    atg_randint_low_generator_out, atg_randint_low_out, atg_randint_out, atg_randn,
    atg_randn_generator, atg_randn_generator_out, atg_randn_like, atg_randn_like_generator,
    atg_randn_out, atg_random_, atg_random_from_, atg_random_to_, atg_randperm,
    atg_randperm_generator, atg_randperm_generator_out, atg_randperm_out, atg_range, atg_range_out,
    atg_range_step, atg_range_step_out, atg_ravel, atg_real, atg_reciprocal, atg_reciprocal_,
    atg_reciprocal_out, atg_reflection_pad1d, atg_reflection_pad1d_backward,
    atg_reflection_pad1d_backward_grad_input, atg_reflection_pad1d_out, atg_reflection_pad2d,
    atg_reflection_pad2d_backward, atg_reflection_pad2d_backward_grad_input,
    atg_reflection_pad2d_out, atg_reflection_pad3d, atg_reflection_pad3d_backward,
    atg_reflection_pad3d_backward_grad_input, atg_reflection_pad3d_out, atg_relu, atg_relu6,
    atg_relu6_, atg_relu_, atg_remainder, atg_remainder_, atg_remainder_scalar,
    atg_remainder_scalar_, atg_remainder_scalar_out, atg_remainder_scalar_tensor,
    atg_remainder_tensor_out, atg_renorm, atg_renorm_, atg_renorm_out, atg_repeat,
    atg_repeat_interleave, atg_repeat_interleave_indices, atg_repeat_interleave_self_int,
    atg_replication_pad1d, atg_replication_pad1d_backward,
    atg_replication_pad1d_backward_grad_input, atg_replication_pad1d_out, atg_replication_pad2d,
    atg_replication_pad2d_backward, atg_replication_pad2d_backward_grad_input,
    atg_replication_pad2d_out, atg_replication_pad3d, atg_replication_pad3d_backward,
    atg_replication_pad3d_backward_grad_input, atg_replication_pad3d_out, atg_requires_grad_,
    atg_reshape, atg_reshape_as, atg_resize_, atg_resize_as_, atg_resize_as_sparse_,
    atg_resolve_conj, atg_resolve_neg, atg_result_type, atg_result_type_scalar,
    atg_result_type_scalar_scalar, atg_result_type_scalar_tensor, atg_retain_grad, atg_retains_grad,
    atg_rms_norm, atg_rnn_relu, atg_rnn_relu_cell, atg_rnn_relu_data, atg_rnn_tanh,
    atg_rnn_tanh_cell, atg_rnn_tanh_data, atg_roll, atg_rot90, atg_round, atg_round_,
    atg_round_decimals, atg_round_decimals_, atg_round_decimals_out, atg_round_out, atg_row_indices,
    atg_row_indices_copy, atg_row_stack, atg_row_stack_out, atg_rrelu, atg_rrelu_,
    atg_rrelu_with_noise, atg_rrelu_with_noise_, atg_rrelu_with_noise_backward,
    atg_rrelu_with_noise_out, atg_rsqrt, atg_rsqrt_, atg_rsqrt_out, atg_rsub, atg_rsub_scalar,
    atg_scalar_tensor, atg_scaled_dot_product_attention, atg_scatter, atg_scatter_, atg_scatter_add,
    atg_scatter_add_, atg_scatter_add_out, atg_scatter_reduce, atg_scatter_reduce_,
    atg_scatter_reduce_two_out, atg_scatter_src_out, atg_scatter_src_reduce,
    atg_scatter_src_reduce_, atg_scatter_src_reduce_out, atg_scatter_value, atg_scatter_value_,
    atg_scatter_value_out, atg_scatter_value_reduce, atg_scatter_value_reduce_,
    atg_scatter_value_reduce_out, atg_searchsorted, atg_searchsorted_scalar,
    atg_searchsorted_scalar_out, atg_searchsorted_tensor_out, atg_segment_reduce, atg_select,
    atg_select_backward, atg_select_copy, atg_select_scatter, atg_selu, atg_selu_, atg_set_,
    atg_set_data, atg_set_source_tensor_, atg_set_source_tensor_storage_offset_, atg_sgn, atg_sgn_,
    atg_sgn_out, atg_sigmoid, atg_sigmoid_, atg_sigmoid_backward, atg_sigmoid_backward_grad_input,
    atg_sigmoid_out, atg_sign, atg_sign_, atg_sign_out, atg_signbit, atg_signbit_out, atg_silu,
    atg_silu_, atg_silu_backward, atg_silu_backward_grad_input, atg_silu_out, atg_sin, atg_sin_,
    atg_sin_out, atg_sinc, atg_sinc_, atg_sinc_out, atg_sinh, atg_sinh_, atg_sinh_out, atg_size,
    atg_slice, atg_slice_backward, atg_slice_copy, atg_slice_inverse, atg_slice_scatter,
    atg_slogdet, atg_slogdet_out, atg_slow_conv3d, atg_slow_conv3d_forward,
    atg_slow_conv3d_forward_output, atg_slow_conv3d_out, atg_slow_conv_dilated2d,
    atg_slow_conv_dilated3d, atg_slow_conv_transpose2d, atg_slow_conv_transpose2d_out,
    atg_slow_conv_transpose3d, atg_slow_conv_transpose3d_out, atg_smm, atg_smooth_l1_loss,
    atg_smooth_l1_loss_backward, atg_smooth_l1_loss_backward_grad_input, atg_smooth_l1_loss_out,
    atg_soft_margin_loss, atg_soft_margin_loss_backward, atg_soft_margin_loss_backward_grad_input,
    atg_soft_margin_loss_out, atg_softmax, atg_softmax_int_out, atg_softplus, atg_softplus_backward,
    atg_softplus_backward_grad_input, atg_softplus_out, atg_softshrink, atg_softshrink_backward,
    atg_softshrink_backward_grad_input, atg_softshrink_out, atg_sort, atg_sort_stable,
    atg_sort_values, atg_sort_values_stable, atg_sparse_bsc_tensor,
    atg_sparse_bsc_tensor_ccol_row_value, atg_sparse_bsr_tensor,
    atg_sparse_bsr_tensor_crow_col_value, atg_sparse_compressed_tensor,
    atg_sparse_compressed_tensor_comp_plain_value, atg_sparse_coo_tensor,
    atg_sparse_coo_tensor_empty, atg_sparse_coo_tensor_indices, atg_sparse_csc_tensor,
    atg_sparse_csc_tensor_ccol_row_value, atg_sparse_csr_tensor,
    atg_sparse_csr_tensor_crow_col_value, atg_sparse_dim, atg_sparse_mask, atg_sparse_resize_,
    atg_sparse_resize_and_clear_, atg_sparse_sampled_addmm, atg_sparse_sampled_addmm_out,
    atg_special_airy_ai, atg_special_airy_ai_out, atg_special_bessel_j0, atg_special_bessel_j0_out,
    atg_special_bessel_j1, atg_special_bessel_j1_out, atg_special_bessel_y0,
    atg_special_bessel_y0_out, atg_special_bessel_y1, atg_special_bessel_y1_out,
    atg_special_chebyshev_polynomial_t, atg_special_chebyshev_polynomial_t_n_scalar,
    atg_special_chebyshev_polynomial_t_n_scalar_out, atg_special_chebyshev_polynomial_t_out,
    atg_special_chebyshev_polynomial_t_x_scalar, atg_special_chebyshev_polynomial_t_x_scalar_out,
    atg_special_chebyshev_polynomial_u, atg_special_chebyshev_polynomial_u_n_scalar,
    atg_special_chebyshev_polynomial_u_n_scalar_out, atg_special_chebyshev_polynomial_u_out,
    atg_special_chebyshev_polynomial_u_x_scalar, atg_special_chebyshev_polynomial_u_x_scalar_out,
    atg_special_chebyshev_polynomial_v, atg_special_chebyshev_polynomial_v_n_scalar,
    atg_special_chebyshev_polynomial_v_n_scalar_out, atg_special_chebyshev_polynomial_v_out,
    atg_special_chebyshev_polynomial_v_x_scalar, atg_special_chebyshev_polynomial_v_x_scalar_out,
    atg_special_chebyshev_polynomial_w, atg_special_chebyshev_polynomial_w_n_scalar,
    atg_special_chebyshev_polynomial_w_n_scalar_out, atg_special_chebyshev_polynomial_w_out,
    atg_special_chebyshev_polynomial_w_x_scalar, atg_special_chebyshev_polynomial_w_x_scalar_out,
    atg_special_digamma, atg_special_digamma_out, atg_special_entr, atg_special_entr_out,
    atg_special_erf, atg_special_erf_out, atg_special_erfc, atg_special_erfc_out, atg_special_erfcx,
    atg_special_erfcx_out, atg_special_erfinv, atg_special_erfinv_out, atg_special_exp2,
    atg_special_exp2_out, atg_special_expit, atg_special_expit_out, atg_special_expm1,
    atg_special_expm1_out, atg_special_gammainc, atg_special_gammainc_out, atg_special_gammaincc,
    atg_special_gammaincc_out, atg_special_gammaln, atg_special_gammaln_out,
    atg_special_hermite_polynomial_h, atg_special_hermite_polynomial_h_n_scalar,
    atg_special_hermite_polynomial_h_n_scalar_out, atg_special_hermite_polynomial_h_out,
    atg_special_hermite_polynomial_h_x_scalar, atg_special_hermite_polynomial_h_x_scalar_out,
    atg_special_hermite_polynomial_he, atg_special_hermite_polynomial_he_n_scalar,
    atg_special_hermite_polynomial_he_n_scalar_out, atg_special_hermite_polynomial_he_out,
    atg_special_hermite_polynomial_he_x_scalar, atg_special_hermite_polynomial_he_x_scalar_out,
    atg_special_i0, atg_special_i0_out, atg_special_i0e, atg_special_i0e_out, atg_special_i1,
    atg_special_i1_out, atg_special_i1e, atg_special_i1e_out, atg_special_laguerre_polynomial_l,
    atg_special_laguerre_polynomial_l_n_scalar, atg_special_laguerre_polynomial_l_n_scalar_out,
    atg_special_laguerre_polynomial_l_out, atg_special_laguerre_polynomial_l_x_scalar,
    atg_special_laguerre_polynomial_l_x_scalar_out, atg_special_legendre_polynomial_p,
    atg_special_legendre_polynomial_p_n_scalar, atg_special_legendre_polynomial_p_n_scalar_out,
    atg_special_legendre_polynomial_p_out, atg_special_legendre_polynomial_p_x_scalar,
    atg_special_legendre_polynomial_p_x_scalar_out, atg_special_log1p, atg_special_log1p_out,
    atg_special_log_ndtr, atg_special_log_ndtr_out, atg_special_log_softmax, atg_special_logit,
    atg_special_logit_out, atg_special_logsumexp, atg_special_logsumexp_out,
    atg_special_modified_bessel_i0, atg_special_modified_bessel_i0_out,
    atg_special_modified_bessel_i1, atg_special_modified_bessel_i1_out,
    atg_special_modified_bessel_k0, atg_special_modified_bessel_k0_out,
    atg_special_modified_bessel_k1, atg_special_modified_bessel_k1_out, atg_special_multigammaln,
    atg_special_multigammaln_out, atg_special_ndtr, atg_special_ndtr_out, atg_special_ndtri,
    atg_special_ndtri_out, atg_special_polygamma, atg_special_polygamma_out, atg_special_psi,
    atg_special_psi_out, atg_special_round, atg_special_round_out,
    atg_special_scaled_modified_bessel_k0, atg_special_scaled_modified_bessel_k0_out,
    atg_special_scaled_modified_bessel_k1, atg_special_scaled_modified_bessel_k1_out,
    atg_special_shifted_chebyshev_polynomial_t, atg_special_shifted_chebyshev_polynomial_t_n_scalar,
    atg_special_shifted_chebyshev_polynomial_t_n_scalar_out,
    atg_special_shifted_chebyshev_polynomial_t_out,
    atg_special_shifted_chebyshev_polynomial_t_x_scalar,
    atg_special_shifted_chebyshev_polynomial_t_x_scalar_out,
    atg_special_shifted_chebyshev_polynomial_u, atg_special_shifted_chebyshev_polynomial_u_n_scalar,
    atg_special_shifted_chebyshev_polynomial_u_n_scalar_out,
    atg_special_shifted_chebyshev_polynomial_u_out,
    atg_special_shifted_chebyshev_polynomial_u_x_scalar,
    atg_special_shifted_chebyshev_polynomial_u_x_scalar_out,
    atg_special_shifted_chebyshev_polynomial_v, atg_special_shifted_chebyshev_polynomial_v_n_scalar,
    atg_special_shifted_chebyshev_polynomial_v_n_scalar_out,
    atg_special_shifted_chebyshev_polynomial_v_out,
    atg_special_shifted_chebyshev_polynomial_v_x_scalar,
    atg_special_shifted_chebyshev_polynomial_v_x_scalar_out,
    atg_special_shifted_chebyshev_polynomial_w, atg_special_shifted_chebyshev_polynomial_w_n_scalar,
    atg_special_shifted_chebyshev_polynomial_w_n_scalar_out,
    atg_special_shifted_chebyshev_polynomial_w_out,
    atg_special_shifted_chebyshev_polynomial_w_x_scalar,
    atg_special_shifted_chebyshev_polynomial_w_x_scalar_out, atg_special_sinc, atg_special_sinc_out,
    atg_special_softmax, atg_special_spherical_bessel_j0, atg_special_spherical_bessel_j0_out,
    atg_special_xlog1py, atg_special_xlog1py_other_scalar, atg_special_xlog1py_other_scalar_out,
    atg_special_xlog1py_out, atg_special_xlog1py_self_scalar, atg_special_xlog1py_self_scalar_out,
    atg_special_xlogy, atg_special_xlogy_other_scalar, atg_special_xlogy_other_scalar_out,
    atg_special_xlogy_out, atg_special_xlogy_self_scalar, atg_special_xlogy_self_scalar_out,
    atg_special_zeta, atg_special_zeta_other_scalar, atg_special_zeta_other_scalar_out,
    atg_special_zeta_out, atg_special_zeta_self_scalar, atg_special_zeta_self_scalar_out, atg_split,
    atg_split_copy, atg_split_copy_tensor_out, atg_split_sizes, atg_split_with_sizes,
    atg_split_with_sizes_copy, atg_split_with_sizes_copy_out, atg_sqrt, atg_sqrt_, atg_sqrt_out,
    atg_square, atg_square_, atg_square_out, atg_squeeze, atg_squeeze_, atg_squeeze_copy,
    atg_squeeze_copy_dim, atg_squeeze_copy_dims, atg_squeeze_dim, atg_squeeze_dim_,
    atg_squeeze_dims, atg_squeeze_dims_, atg_sspaddmm, atg_sspaddmm_out, atg_stack, atg_stack_out,
    atg_std, atg_std_correction, atg_std_correction_out, atg_std_dim, atg_std_dim_out, atg_std_mean,
    atg_std_mean_correction, atg_std_mean_dim, atg_stft, atg_stft_center, atg_storage_offset,
    atg_stride, atg_sub, atg_sub_, atg_sub_out, atg_sub_scalar, atg_sub_scalar_, atg_subtract,
    atg_subtract_, atg_subtract_out, atg_subtract_scalar, atg_subtract_scalar_, atg_sum,
    atg_sum_dim_intlist, atg_sum_intlist_out, atg_sum_to_size, atg_svd, atg_svd_u, atg_swapaxes,
    atg_swapaxes_, atg_swapdims, atg_swapdims_, atg_t, atg_t_, atg_t_copy, atg_take,
    atg_take_along_dim, atg_take_along_dim_out, atg_take_out, atg_tan, atg_tan_, atg_tan_out,
    atg_tanh, atg_tanh_, atg_tanh_backward, atg_tanh_backward_grad_input, atg_tanh_out,
    atg_tensor_split, atg_tensor_split_indices, atg_tensor_split_tensor_indices_or_sections,
    atg_tensordot, atg_tensordot_out, atg_thnn_conv2d, atg_thnn_conv2d_out, atg_threshold,
    atg_threshold_, atg_threshold_backward, atg_threshold_backward_grad_input, atg_threshold_out,
    atg_tile, atg_to, atg_to_dense, atg_to_dense_backward, atg_to_device, atg_to_dtype,
    atg_to_other, atg_to_padded_tensor, atg_to_sparse, atg_to_sparse_bsc, atg_to_sparse_bsr,
    atg_to_sparse_csc, atg_to_sparse_csr, atg_to_sparse_sparse_dim, atg_topk, atg_topk_values,
    atg_trace, atg_trace_backward, atg_transpose, atg_transpose_, atg_transpose_copy, atg_trapezoid,
    atg_trapezoid_dx, atg_trapz, atg_trapz_dx, atg_triangular_solve, atg_triangular_solve_x,
    atg_tril, atg_tril_, atg_tril_indices, atg_tril_out, atg_triplet_margin_loss, atg_triu,
    atg_triu_, atg_triu_indices, atg_triu_out, atg_true_divide, atg_true_divide_,
    atg_true_divide_out, atg_true_divide_scalar, atg_true_divide_scalar_, atg_trunc, atg_trunc_,
    atg_trunc_out, atg_type_as, atg_unbind, atg_unbind_copy, atg_unbind_copy_int_out, atg_unflatten,
    atg_unflatten_dense_tensors, atg_unfold, atg_unfold_backward, atg_unfold_copy, atg_uniform_,
    atg_unique_consecutive, atg_unique_dim, atg_unique_dim_consecutive, atg_unsafe_chunk,
    atg_unsafe_split, atg_unsafe_split_with_sizes, atg_unsqueeze, atg_unsqueeze_,
    atg_unsqueeze_copy, atg_upsample_bicubic2d, atg_upsample_bicubic2d_backward,
    atg_upsample_bicubic2d_backward_grad_input, atg_upsample_bicubic2d_out,
    atg_upsample_bicubic2d_vec, atg_upsample_bilinear2d, atg_upsample_bilinear2d_backward,
    atg_upsample_bilinear2d_backward_grad_input, atg_upsample_bilinear2d_out,
    atg_upsample_bilinear2d_vec, atg_upsample_linear1d, atg_upsample_linear1d_backward,
    atg_upsample_linear1d_backward_grad_input, atg_upsample_linear1d_out, atg_upsample_linear1d_vec,
    atg_upsample_nearest1d, atg_upsample_nearest1d_backward,
    atg_upsample_nearest1d_backward_grad_input, atg_upsample_nearest1d_out,
    atg_upsample_nearest1d_vec, atg_upsample_nearest2d, atg_upsample_nearest2d_backward,
    atg_upsample_nearest2d_backward_grad_input, atg_upsample_nearest2d_out,
    atg_upsample_nearest2d_vec, atg_upsample_nearest3d, atg_upsample_nearest3d_backward,
    atg_upsample_nearest3d_backward_grad_input, atg_upsample_nearest3d_out,
    atg_upsample_nearest3d_vec, atg_upsample_trilinear3d, atg_upsample_trilinear3d_backward,
    atg_upsample_trilinear3d_backward_grad_input, atg_upsample_trilinear3d_out,
    atg_upsample_trilinear3d_vec, atg_value_selecting_reduction_backward, atg_values,
    atg_values_copy, atg_vander, atg_var, atg_var_correction, atg_var_correction_out, atg_var_dim,
    atg_var_dim_out, atg_var_mean, atg_var_mean_correction, atg_var_mean_dim, atg_vdot,
    atg_vdot_out, atg_view, atg_view_as, atg_view_as_complex, atg_view_as_complex_copy,
    atg_view_as_real, atg_view_as_real_copy, atg_view_copy, atg_view_copy_dtype, atg_view_dtype,
    atg_vsplit, atg_vsplit_array, atg_vstack, atg_vstack_out, atg_where, atg_where_scalar,
    atg_where_scalarother, atg_where_scalarself, atg_where_self, atg_where_self_out, atg_xlogy,
    atg_xlogy_, atg_xlogy_outscalar_other, atg_xlogy_outscalar_self, atg_xlogy_outtensor,
    atg_xlogy_scalar_other, atg_xlogy_scalar_other_, atg_xlogy_scalar_self, atg_zero_, atg_zeros,
    atg_zeros_like, atg_zeros_out
  ) where

import Foreign
import Foreign.C.Types

import Atg.Generated.Types
import Atg.Internal.Library (symbol)

atg_abs :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_abs = call0 (symbol "atg_abs"#)

atg_abs_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_abs_ = call0 (symbol "atg_abs_"#)

atg_abs_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_abs_out = call1 (symbol "atg_abs_out"#)

atg_absolute :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_absolute = call0 (symbol "atg_absolute"#)

atg_absolute_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_absolute_ = call0 (symbol "atg_absolute_"#)

atg_absolute_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_absolute_out = call1 (symbol "atg_absolute_out"#)

atg_acos :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_acos = call0 (symbol "atg_acos"#)

atg_acos_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_acos_ = call0 (symbol "atg_acos_"#)

atg_acos_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_acos_out = call1 (symbol "atg_acos_out"#)

atg_acosh :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_acosh = call0 (symbol "atg_acosh"#)

atg_acosh_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_acosh_ = call0 (symbol "atg_acosh_"#)

atg_acosh_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_acosh_out = call1 (symbol "atg_acosh_out"#)

atg_adaptive_avg_pool1d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_adaptive_avg_pool1d = call2 (symbol "atg_adaptive_avg_pool1d"#)

atg_adaptive_avg_pool2d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_adaptive_avg_pool2d = call2 (symbol "atg_adaptive_avg_pool2d"#)

atg_adaptive_avg_pool2d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_adaptive_avg_pool2d_out = call3 (symbol "atg_adaptive_avg_pool2d_out"#)

atg_adaptive_avg_pool3d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_adaptive_avg_pool3d = call2 (symbol "atg_adaptive_avg_pool3d"#)

atg_adaptive_avg_pool3d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_adaptive_avg_pool3d_backward_grad_input = call4 (symbol "atg_adaptive_avg_pool3d_backward_grad_input"#)

atg_adaptive_avg_pool3d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_adaptive_avg_pool3d_out = call3 (symbol "atg_adaptive_avg_pool3d_out"#)

atg_adaptive_max_pool1d :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_adaptive_max_pool1d = call5 (symbol "atg_adaptive_max_pool1d"#)

atg_adaptive_max_pool2d :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_adaptive_max_pool2d = call5 (symbol "atg_adaptive_max_pool2d"#)

atg_adaptive_max_pool2d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_adaptive_max_pool2d_backward = call4 (symbol "atg_adaptive_max_pool2d_backward"#)

atg_adaptive_max_pool2d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_adaptive_max_pool2d_backward_grad_input = call6 (symbol "atg_adaptive_max_pool2d_backward_grad_input"#)

atg_adaptive_max_pool2d_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_adaptive_max_pool2d_out = call7 (symbol "atg_adaptive_max_pool2d_out"#)

atg_adaptive_max_pool3d :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_adaptive_max_pool3d = call5 (symbol "atg_adaptive_max_pool3d"#)

atg_adaptive_max_pool3d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_adaptive_max_pool3d_backward = call4 (symbol "atg_adaptive_max_pool3d_backward"#)

atg_adaptive_max_pool3d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_adaptive_max_pool3d_backward_grad_input = call6 (symbol "atg_adaptive_max_pool3d_backward_grad_input"#)

atg_adaptive_max_pool3d_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_adaptive_max_pool3d_out = call7 (symbol "atg_adaptive_max_pool3d_out"#)

atg_add :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_add = call8 (symbol "atg_add"#)

atg_add_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_add_ = call8 (symbol "atg_add_"#)

atg_add_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_add_out = call9 (symbol "atg_add_out"#)

atg_add_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_add_scalar = call10 (symbol "atg_add_scalar"#)

atg_add_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_add_scalar_ = call10 (symbol "atg_add_scalar_"#)

atg_addbmm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_addbmm = call11 (symbol "atg_addbmm"#)

atg_addbmm_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_addbmm_ = call11 (symbol "atg_addbmm_"#)

atg_addbmm_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_addbmm_out = call12 (symbol "atg_addbmm_out"#)

atg_addcdiv :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_addcdiv = call13 (symbol "atg_addcdiv"#)

atg_addcdiv_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_addcdiv_ = call13 (symbol "atg_addcdiv_"#)

atg_addcdiv_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_addcdiv_out = call14 (symbol "atg_addcdiv_out"#)

atg_addcmul :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_addcmul = call13 (symbol "atg_addcmul"#)

atg_addcmul_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_addcmul_ = call13 (symbol "atg_addcmul_"#)

atg_addcmul_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_addcmul_out = call14 (symbol "atg_addcmul_out"#)

atg_addmm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_addmm = call11 (symbol "atg_addmm"#)

atg_addmm_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_addmm_ = call11 (symbol "atg_addmm_"#)

atg_addmm_dtype :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Dtype -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_addmm_dtype = call15 (symbol "atg_addmm_dtype"#)

atg_addmm_dtype_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Dtype -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_addmm_dtype_out = call16 (symbol "atg_addmm_dtype_out"#)

atg_addmm_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_addmm_out = call12 (symbol "atg_addmm_out"#)

atg_addmv :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_addmv = call11 (symbol "atg_addmv"#)

atg_addmv_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_addmv_ = call11 (symbol "atg_addmv_"#)

atg_addmv_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_addmv_out = call12 (symbol "atg_addmv_out"#)

atg_addr :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_addr = call11 (symbol "atg_addr"#)

atg_addr_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_addr_ = call11 (symbol "atg_addr_"#)

atg_addr_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_addr_out = call12 (symbol "atg_addr_out"#)

atg_adjoint :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_adjoint = call0 (symbol "atg_adjoint"#)

atg_affine_grid_generator :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_affine_grid_generator = call17 (symbol "atg_affine_grid_generator"#)

atg_affine_grid_generator_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_affine_grid_generator_backward = call17 (symbol "atg_affine_grid_generator_backward"#)

atg_alias :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_alias = call0 (symbol "atg_alias"#)

atg_alias_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_alias_copy = call0 (symbol "atg_alias_copy"#)

atg_all :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_all = call0 (symbol "atg_all"#)

atg_all_all_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_all_all_out = call1 (symbol "atg_all_all_out"#)

atg_all_dim :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_all_dim = call18 (symbol "atg_all_dim"#)

atg_all_dim_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_all_dim_out = call19 (symbol "atg_all_dim_out"#)

atg_all_dims :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_all_dims = call17 (symbol "atg_all_dims"#)

atg_all_dims_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_all_dims_out = call20 (symbol "atg_all_dims_out"#)

atg_allclose :: Ptr CBool -> Ptr TensorObject -> Ptr TensorObject -> Double -> Double -> CBool -> IO (Ptr ErrorObject)
atg_allclose = call21 (symbol "atg_allclose"#)

atg_alpha_dropout :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> CBool -> IO (Ptr ErrorObject)
atg_alpha_dropout = call22 (symbol "atg_alpha_dropout"#)

atg_alpha_dropout_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> CBool -> IO (Ptr ErrorObject)
atg_alpha_dropout_ = call22 (symbol "atg_alpha_dropout_"#)

atg_amax :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_amax = call17 (symbol "atg_amax"#)

atg_amax_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_amax_out = call20 (symbol "atg_amax_out"#)

atg_amin :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_amin = call17 (symbol "atg_amin"#)

atg_amin_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_amin_out = call20 (symbol "atg_amin_out"#)

atg_aminmax :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CBool -> IO (Ptr ErrorObject)
atg_aminmax = call23 (symbol "atg_aminmax"#)

atg_aminmax_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_aminmax_out = call24 (symbol "atg_aminmax_out"#)

atg_angle :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_angle = call0 (symbol "atg_angle"#)

atg_angle_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_angle_out = call1 (symbol "atg_angle_out"#)

atg_any :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_any = call0 (symbol "atg_any"#)

atg_any_all_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_any_all_out = call1 (symbol "atg_any_all_out"#)

atg_any_dim :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_any_dim = call18 (symbol "atg_any_dim"#)

atg_any_dim_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_any_dim_out = call19 (symbol "atg_any_dim_out"#)

atg_any_dims :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_any_dims = call17 (symbol "atg_any_dims"#)

atg_any_dims_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_any_dims_out = call20 (symbol "atg_any_dims_out"#)

atg_arange :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_arange = call25 (symbol "atg_arange"#)

atg_arange_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arange_out = call26 (symbol "atg_arange_out"#)

atg_arange_start :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr Scalar -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_arange_start = call27 (symbol "atg_arange_start"#)

atg_arange_start_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arange_start_out = call28 (symbol "atg_arange_start_out"#)

atg_arange_start_step :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr Scalar -> Ptr Scalar -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_arange_start_step = call29 (symbol "atg_arange_start_step"#)

atg_arccos :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arccos = call0 (symbol "atg_arccos"#)

atg_arccos_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arccos_ = call0 (symbol "atg_arccos_"#)

atg_arccos_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arccos_out = call1 (symbol "atg_arccos_out"#)

atg_arccosh :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arccosh = call0 (symbol "atg_arccosh"#)

atg_arccosh_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arccosh_ = call0 (symbol "atg_arccosh_"#)

atg_arccosh_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arccosh_out = call1 (symbol "atg_arccosh_out"#)

atg_arcsin :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arcsin = call0 (symbol "atg_arcsin"#)

atg_arcsin_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arcsin_ = call0 (symbol "atg_arcsin_"#)

atg_arcsin_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arcsin_out = call1 (symbol "atg_arcsin_out"#)

atg_arcsinh :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arcsinh = call0 (symbol "atg_arcsinh"#)

atg_arcsinh_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arcsinh_ = call0 (symbol "atg_arcsinh_"#)

atg_arcsinh_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arcsinh_out = call1 (symbol "atg_arcsinh_out"#)

atg_arctan :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arctan = call0 (symbol "atg_arctan"#)

atg_arctan2 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arctan2 = call1 (symbol "atg_arctan2"#)

atg_arctan2_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arctan2_ = call1 (symbol "atg_arctan2_"#)

atg_arctan2_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arctan2_out = call4 (symbol "atg_arctan2_out"#)

atg_arctan_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arctan_ = call0 (symbol "atg_arctan_"#)

atg_arctan_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arctan_out = call1 (symbol "atg_arctan_out"#)

atg_arctanh :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arctanh = call0 (symbol "atg_arctanh"#)

atg_arctanh_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arctanh_ = call0 (symbol "atg_arctanh_"#)

atg_arctanh_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arctanh_out = call1 (symbol "atg_arctanh_out"#)

atg_argmax :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CBool -> IO (Ptr ErrorObject)
atg_argmax = call30 (symbol "atg_argmax"#)

atg_argmax_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_argmax_out = call31 (symbol "atg_argmax_out"#)

atg_argmin :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CBool -> IO (Ptr ErrorObject)
atg_argmin = call30 (symbol "atg_argmin"#)

atg_argmin_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_argmin_out = call31 (symbol "atg_argmin_out"#)

atg_argsort :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_argsort = call18 (symbol "atg_argsort"#)

atg_argsort_stable :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_argsort_stable = call32 (symbol "atg_argsort_stable"#)

atg_argsort_stable_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> Int64 -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_argsort_stable_out = call33 (symbol "atg_argsort_stable_out"#)

atg_argwhere :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_argwhere = call0 (symbol "atg_argwhere"#)

atg_as_strided :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_as_strided = call34 (symbol "atg_as_strided"#)

atg_as_strided_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_as_strided_ = call34 (symbol "atg_as_strided_"#)

atg_as_strided_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_as_strided_copy = call34 (symbol "atg_as_strided_copy"#)

atg_as_strided_scatter :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_as_strided_scatter = call35 (symbol "atg_as_strided_scatter"#)

atg_asin :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_asin = call0 (symbol "atg_asin"#)

atg_asin_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_asin_ = call0 (symbol "atg_asin_"#)

atg_asin_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_asin_out = call1 (symbol "atg_asin_out"#)

atg_asinh :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_asinh = call0 (symbol "atg_asinh"#)

atg_asinh_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_asinh_ = call0 (symbol "atg_asinh_"#)

atg_asinh_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_asinh_out = call1 (symbol "atg_asinh_out"#)

atg_atan :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_atan = call0 (symbol "atg_atan"#)

atg_atan2 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_atan2 = call1 (symbol "atg_atan2"#)

atg_atan2_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_atan2_ = call1 (symbol "atg_atan2_"#)

atg_atan2_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_atan2_out = call4 (symbol "atg_atan2_out"#)

atg_atan_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_atan_ = call0 (symbol "atg_atan_"#)

atg_atan_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_atan_out = call1 (symbol "atg_atan_out"#)

atg_atanh :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_atanh = call0 (symbol "atg_atanh"#)

atg_atanh_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_atanh_ = call0 (symbol "atg_atanh_"#)

atg_atanh_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_atanh_out = call1 (symbol "atg_atanh_out"#)

atg_atleast_1d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_atleast_1d = call0 (symbol "atg_atleast_1d"#)

atg_atleast_1d_sequence :: Ptr (Ptr TensorListObject) -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_atleast_1d_sequence = call36 (symbol "atg_atleast_1d_sequence"#)

atg_atleast_2d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_atleast_2d = call0 (symbol "atg_atleast_2d"#)

atg_atleast_2d_sequence :: Ptr (Ptr TensorListObject) -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_atleast_2d_sequence = call36 (symbol "atg_atleast_2d_sequence"#)

atg_atleast_3d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_atleast_3d = call0 (symbol "atg_atleast_3d"#)

atg_atleast_3d_sequence :: Ptr (Ptr TensorListObject) -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_atleast_3d_sequence = call36 (symbol "atg_atleast_3d_sequence"#)

atg_avg_pool1d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_avg_pool1d = call37 (symbol "atg_avg_pool1d"#)

atg_avg_pool2d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> CBool -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_avg_pool2d = call38 (symbol "atg_avg_pool2d"#)

atg_avg_pool2d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> CBool -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_avg_pool2d_backward = call39 (symbol "atg_avg_pool2d_backward"#)

atg_avg_pool2d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> CBool -> Ptr Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_avg_pool2d_backward_grad_input = call40 (symbol "atg_avg_pool2d_backward_grad_input"#)

atg_avg_pool2d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> CBool -> Ptr Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_avg_pool2d_out = call41 (symbol "atg_avg_pool2d_out"#)

atg_avg_pool3d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> CBool -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_avg_pool3d = call38 (symbol "atg_avg_pool3d"#)

atg_avg_pool3d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> CBool -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_avg_pool3d_backward = call39 (symbol "atg_avg_pool3d_backward"#)

atg_avg_pool3d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> CBool -> Ptr Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_avg_pool3d_backward_grad_input = call40 (symbol "atg_avg_pool3d_backward_grad_input"#)

atg_avg_pool3d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> CBool -> Ptr Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_avg_pool3d_out = call41 (symbol "atg_avg_pool3d_out"#)

atg_baddbmm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_baddbmm = call11 (symbol "atg_baddbmm"#)

atg_baddbmm_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_baddbmm_ = call11 (symbol "atg_baddbmm_"#)

atg_baddbmm_dtype :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Dtype -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_baddbmm_dtype = call15 (symbol "atg_baddbmm_dtype"#)

atg_baddbmm_dtype_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Dtype -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_baddbmm_dtype_out = call16 (symbol "atg_baddbmm_dtype_out"#)

atg_baddbmm_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_baddbmm_out = call12 (symbol "atg_baddbmm_out"#)

atg_bartlett_window :: Ptr (Ptr TensorObject) -> Int64 -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_bartlett_window = call42 (symbol "atg_bartlett_window"#)

atg_bartlett_window_periodic :: Ptr (Ptr TensorObject) -> Int64 -> CBool -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_bartlett_window_periodic = call43 (symbol "atg_bartlett_window_periodic"#)

atg_batch_norm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> Double -> Double -> CBool -> IO (Ptr ErrorObject)
atg_batch_norm = call44 (symbol "atg_batch_norm"#)

atg_batch_norm_backward :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> Double -> Ptr CBool -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_batch_norm_backward = call45 (symbol "atg_batch_norm_backward"#)

atg_batch_norm_backward_elemt :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_batch_norm_backward_elemt = call46 (symbol "atg_batch_norm_backward_elemt"#)

atg_batch_norm_backward_reduce :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_batch_norm_backward_reduce = call47 (symbol "atg_batch_norm_backward_reduce"#)

atg_batch_norm_elemt :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> IO (Ptr ErrorObject)
atg_batch_norm_elemt = call48 (symbol "atg_batch_norm_elemt"#)

atg_batch_norm_elemt_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_batch_norm_elemt_out = call49 (symbol "atg_batch_norm_elemt_out"#)

atg_batch_norm_gather_stats :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> Double -> Int64 -> IO (Ptr ErrorObject)
atg_batch_norm_gather_stats = call50 (symbol "atg_batch_norm_gather_stats"#)

atg_batch_norm_gather_stats_with_counts :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_batch_norm_gather_stats_with_counts = call51 (symbol "atg_batch_norm_gather_stats_with_counts"#)

atg_batch_norm_stats :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> IO (Ptr ErrorObject)
atg_batch_norm_stats = call52 (symbol "atg_batch_norm_stats"#)

atg_batch_norm_update_stats :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> IO (Ptr ErrorObject)
atg_batch_norm_update_stats = call53 (symbol "atg_batch_norm_update_stats"#)

atg_bernoulli :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_bernoulli = call54 (symbol "atg_bernoulli"#)

atg_bernoulli_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_bernoulli_ = call55 (symbol "atg_bernoulli_"#)

atg_bernoulli_float_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_bernoulli_float_ = call56 (symbol "atg_bernoulli_float_"#)

atg_bernoulli_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr GeneratorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bernoulli_out = call57 (symbol "atg_bernoulli_out"#)

atg_bernoulli_p :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_bernoulli_p = call56 (symbol "atg_bernoulli_p"#)

atg_bilinear :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bilinear = call6 (symbol "atg_bilinear"#)

atg_binary_cross_entropy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_binary_cross_entropy = call58 (symbol "atg_binary_cross_entropy"#)

atg_binary_cross_entropy_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_binary_cross_entropy_backward = call59 (symbol "atg_binary_cross_entropy_backward"#)

atg_binary_cross_entropy_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_binary_cross_entropy_backward_grad_input = call60 (symbol "atg_binary_cross_entropy_backward_grad_input"#)

atg_binary_cross_entropy_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_binary_cross_entropy_out = call61 (symbol "atg_binary_cross_entropy_out"#)

atg_binary_cross_entropy_with_logits :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_binary_cross_entropy_with_logits = call59 (symbol "atg_binary_cross_entropy_with_logits"#)

atg_bincount :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_bincount = call62 (symbol "atg_bincount"#)

atg_binomial :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_binomial = call55 (symbol "atg_binomial"#)

atg_bitwise_and :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_and = call1 (symbol "atg_bitwise_and"#)

atg_bitwise_and_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_and_ = call1 (symbol "atg_bitwise_and_"#)

atg_bitwise_and_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_bitwise_and_scalar = call63 (symbol "atg_bitwise_and_scalar"#)

atg_bitwise_and_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_bitwise_and_scalar_ = call63 (symbol "atg_bitwise_and_scalar_"#)

atg_bitwise_and_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_and_scalar_out = call64 (symbol "atg_bitwise_and_scalar_out"#)

atg_bitwise_and_scalar_tensor :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_and_scalar_tensor = call26 (symbol "atg_bitwise_and_scalar_tensor"#)

atg_bitwise_and_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_and_tensor_out = call4 (symbol "atg_bitwise_and_tensor_out"#)

atg_bitwise_left_shift :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_left_shift = call1 (symbol "atg_bitwise_left_shift"#)

atg_bitwise_left_shift_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_left_shift_ = call1 (symbol "atg_bitwise_left_shift_"#)

atg_bitwise_left_shift_scalar_tensor :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_left_shift_scalar_tensor = call26 (symbol "atg_bitwise_left_shift_scalar_tensor"#)

atg_bitwise_left_shift_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_left_shift_tensor_out = call4 (symbol "atg_bitwise_left_shift_tensor_out"#)

atg_bitwise_left_shift_tensor_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_bitwise_left_shift_tensor_scalar = call63 (symbol "atg_bitwise_left_shift_tensor_scalar"#)

atg_bitwise_left_shift_tensor_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_bitwise_left_shift_tensor_scalar_ = call63 (symbol "atg_bitwise_left_shift_tensor_scalar_"#)

atg_bitwise_left_shift_tensor_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_left_shift_tensor_scalar_out = call64 (symbol "atg_bitwise_left_shift_tensor_scalar_out"#)

atg_bitwise_not :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_not = call0 (symbol "atg_bitwise_not"#)

atg_bitwise_not_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_not_ = call0 (symbol "atg_bitwise_not_"#)

atg_bitwise_not_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_not_out = call1 (symbol "atg_bitwise_not_out"#)

atg_bitwise_or :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_or = call1 (symbol "atg_bitwise_or"#)

atg_bitwise_or_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_or_ = call1 (symbol "atg_bitwise_or_"#)

atg_bitwise_or_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_bitwise_or_scalar = call63 (symbol "atg_bitwise_or_scalar"#)

atg_bitwise_or_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_bitwise_or_scalar_ = call63 (symbol "atg_bitwise_or_scalar_"#)

atg_bitwise_or_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_or_scalar_out = call64 (symbol "atg_bitwise_or_scalar_out"#)

atg_bitwise_or_scalar_tensor :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_or_scalar_tensor = call26 (symbol "atg_bitwise_or_scalar_tensor"#)

atg_bitwise_or_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_or_tensor_out = call4 (symbol "atg_bitwise_or_tensor_out"#)

atg_bitwise_right_shift :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_right_shift = call1 (symbol "atg_bitwise_right_shift"#)

atg_bitwise_right_shift_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_right_shift_ = call1 (symbol "atg_bitwise_right_shift_"#)

atg_bitwise_right_shift_scalar_tensor :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_right_shift_scalar_tensor = call26 (symbol "atg_bitwise_right_shift_scalar_tensor"#)

atg_bitwise_right_shift_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_right_shift_tensor_out = call4 (symbol "atg_bitwise_right_shift_tensor_out"#)

atg_bitwise_right_shift_tensor_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_bitwise_right_shift_tensor_scalar = call63 (symbol "atg_bitwise_right_shift_tensor_scalar"#)

atg_bitwise_right_shift_tensor_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_bitwise_right_shift_tensor_scalar_ = call63 (symbol "atg_bitwise_right_shift_tensor_scalar_"#)

atg_bitwise_right_shift_tensor_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_right_shift_tensor_scalar_out = call64 (symbol "atg_bitwise_right_shift_tensor_scalar_out"#)

atg_bitwise_xor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_xor = call1 (symbol "atg_bitwise_xor"#)

atg_bitwise_xor_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_xor_ = call1 (symbol "atg_bitwise_xor_"#)

atg_bitwise_xor_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_bitwise_xor_scalar = call63 (symbol "atg_bitwise_xor_scalar"#)

atg_bitwise_xor_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_bitwise_xor_scalar_ = call63 (symbol "atg_bitwise_xor_scalar_"#)

atg_bitwise_xor_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_xor_scalar_out = call64 (symbol "atg_bitwise_xor_scalar_out"#)

atg_bitwise_xor_scalar_tensor :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_xor_scalar_tensor = call26 (symbol "atg_bitwise_xor_scalar_tensor"#)

atg_bitwise_xor_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_xor_tensor_out = call4 (symbol "atg_bitwise_xor_tensor_out"#)

atg_blackman_window :: Ptr (Ptr TensorObject) -> Int64 -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_blackman_window = call42 (symbol "atg_blackman_window"#)

atg_blackman_window_periodic :: Ptr (Ptr TensorObject) -> Int64 -> CBool -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_blackman_window_periodic = call43 (symbol "atg_blackman_window_periodic"#)

atg_block_diag :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_block_diag = call65 (symbol "atg_block_diag"#)

atg_bmm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bmm = call1 (symbol "atg_bmm"#)

atg_bmm_dtype :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Dtype -> IO (Ptr ErrorObject)
atg_bmm_dtype = call66 (symbol "atg_bmm_dtype"#)

atg_bmm_dtype_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bmm_dtype_out = call67 (symbol "atg_bmm_dtype_out"#)

atg_bmm_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bmm_out = call4 (symbol "atg_bmm_out"#)

atg_broadcast_tensors :: Ptr (Ptr TensorListObject) -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_broadcast_tensors = call36 (symbol "atg_broadcast_tensors"#)

atg_broadcast_to :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_broadcast_to = call2 (symbol "atg_broadcast_to"#)

atg_bucketize :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_bucketize = call68 (symbol "atg_bucketize"#)

atg_bucketize_scalar :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_bucketize_scalar = call69 (symbol "atg_bucketize_scalar"#)

atg_bucketize_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bucketize_tensor_out = call70 (symbol "atg_bucketize_tensor_out"#)

atg_can_cast :: Ptr CBool -> Dtype -> Dtype -> IO (Ptr ErrorObject)
atg_can_cast = call71 (symbol "atg_can_cast"#)

atg_cartesian_prod :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_cartesian_prod = call65 (symbol "atg_cartesian_prod"#)

atg_cat :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> Int64 -> IO (Ptr ErrorObject)
atg_cat = call72 (symbol "atg_cat"#)

atg_cat_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_cat_out = call73 (symbol "atg_cat_out"#)

atg_cauchy_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Double -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_cauchy_ = call74 (symbol "atg_cauchy_"#)

atg_ccol_indices :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_ccol_indices = call0 (symbol "atg_ccol_indices"#)

atg_ccol_indices_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_ccol_indices_copy = call0 (symbol "atg_ccol_indices_copy"#)

atg_cdist :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Double -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_cdist = call75 (symbol "atg_cdist"#)

atg_ceil :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_ceil = call0 (symbol "atg_ceil"#)

atg_ceil_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_ceil_ = call0 (symbol "atg_ceil_"#)

atg_ceil_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_ceil_out = call1 (symbol "atg_ceil_out"#)

atg_celu :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_celu = call63 (symbol "atg_celu"#)

atg_celu_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_celu_ = call63 (symbol "atg_celu_"#)

atg_chain_matmul :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_chain_matmul = call65 (symbol "atg_chain_matmul"#)

atg_chain_matmul_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_chain_matmul_out = call76 (symbol "atg_chain_matmul_out"#)

atg_chalf :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> MemoryFormat -> IO (Ptr ErrorObject)
atg_chalf = call77 (symbol "atg_chalf"#)

atg_channel_shuffle :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_channel_shuffle = call78 (symbol "atg_channel_shuffle"#)

atg_cholesky_inverse :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_cholesky_inverse = call79 (symbol "atg_cholesky_inverse"#)

atg_cholesky_inverse_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_cholesky_inverse_out = call80 (symbol "atg_cholesky_inverse_out"#)

atg_cholesky_solve :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_cholesky_solve = call81 (symbol "atg_cholesky_solve"#)

atg_cholesky_solve_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_cholesky_solve_out = call82 (symbol "atg_cholesky_solve_out"#)

atg_choose_qparams_optimized :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> Double -> Int64 -> IO (Ptr ErrorObject)
atg_choose_qparams_optimized = call83 (symbol "atg_choose_qparams_optimized"#)

atg_chunk :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_chunk = call84 (symbol "atg_chunk"#)

atg_clamp :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_clamp = call10 (symbol "atg_clamp"#)

atg_clamp_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_clamp_ = call10 (symbol "atg_clamp_"#)

atg_clamp_max :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_clamp_max = call63 (symbol "atg_clamp_max"#)

atg_clamp_max_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_clamp_max_ = call63 (symbol "atg_clamp_max_"#)

atg_clamp_max_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_clamp_max_out = call64 (symbol "atg_clamp_max_out"#)

atg_clamp_max_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_clamp_max_tensor = call1 (symbol "atg_clamp_max_tensor"#)

atg_clamp_max_tensor_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_clamp_max_tensor_ = call1 (symbol "atg_clamp_max_tensor_"#)

atg_clamp_max_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_clamp_max_tensor_out = call4 (symbol "atg_clamp_max_tensor_out"#)

atg_clamp_min :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_clamp_min = call63 (symbol "atg_clamp_min"#)

atg_clamp_min_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_clamp_min_ = call63 (symbol "atg_clamp_min_"#)

atg_clamp_min_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_clamp_min_out = call64 (symbol "atg_clamp_min_out"#)

atg_clamp_min_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_clamp_min_tensor = call1 (symbol "atg_clamp_min_tensor"#)

atg_clamp_min_tensor_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_clamp_min_tensor_ = call1 (symbol "atg_clamp_min_tensor_"#)

atg_clamp_min_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_clamp_min_tensor_out = call4 (symbol "atg_clamp_min_tensor_out"#)

atg_clamp_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_clamp_out = call85 (symbol "atg_clamp_out"#)

atg_clamp_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_clamp_tensor = call4 (symbol "atg_clamp_tensor"#)

atg_clamp_tensor_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_clamp_tensor_ = call4 (symbol "atg_clamp_tensor_"#)

atg_clamp_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_clamp_tensor_out = call6 (symbol "atg_clamp_tensor_out"#)

atg_clip :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_clip = call10 (symbol "atg_clip"#)

atg_clip_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_clip_ = call10 (symbol "atg_clip_"#)

atg_clip_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_clip_out = call85 (symbol "atg_clip_out"#)

atg_clip_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_clip_tensor = call4 (symbol "atg_clip_tensor"#)

atg_clip_tensor_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_clip_tensor_ = call4 (symbol "atg_clip_tensor_"#)

atg_clip_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_clip_tensor_out = call6 (symbol "atg_clip_tensor_out"#)

atg_clone :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> MemoryFormat -> IO (Ptr ErrorObject)
atg_clone = call77 (symbol "atg_clone"#)

atg_coalesce :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_coalesce = call0 (symbol "atg_coalesce"#)

atg_col2im :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_col2im = call86 (symbol "atg_col2im"#)

atg_col2im_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_col2im_out = call87 (symbol "atg_col2im_out"#)

atg_col_indices :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_col_indices = call0 (symbol "atg_col_indices"#)

atg_col_indices_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_col_indices_copy = call0 (symbol "atg_col_indices_copy"#)

atg_column_stack :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_column_stack = call65 (symbol "atg_column_stack"#)

atg_column_stack_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_column_stack_out = call76 (symbol "atg_column_stack_out"#)

atg_combinations :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_combinations = call18 (symbol "atg_combinations"#)

atg_complex :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_complex = call1 (symbol "atg_complex"#)

atg_complex_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_complex_out = call4 (symbol "atg_complex_out"#)

atg_concat :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> Int64 -> IO (Ptr ErrorObject)
atg_concat = call72 (symbol "atg_concat"#)

atg_concat_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_concat_out = call73 (symbol "atg_concat_out"#)

atg_concatenate :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> Int64 -> IO (Ptr ErrorObject)
atg_concatenate = call72 (symbol "atg_concatenate"#)

atg_concatenate_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_concatenate_out = call73 (symbol "atg_concatenate_out"#)

atg_conj :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_conj = call0 (symbol "atg_conj"#)

atg_conj_physical :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_conj_physical = call0 (symbol "atg_conj_physical"#)

atg_conj_physical_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_conj_physical_ = call0 (symbol "atg_conj_physical_"#)

atg_conj_physical_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_conj_physical_out = call1 (symbol "atg_conj_physical_out"#)

atg_constant_pad_nd :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_constant_pad_nd = call88 (symbol "atg_constant_pad_nd"#)

atg_contiguous :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> MemoryFormat -> IO (Ptr ErrorObject)
atg_contiguous = call77 (symbol "atg_contiguous"#)

atg_conv1d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Int64 -> IO (Ptr ErrorObject)
atg_conv1d = call89 (symbol "atg_conv1d"#)

atg_conv1d_padding :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr CChar -> Ptr Int64 -> CSize -> Int64 -> IO (Ptr ErrorObject)
atg_conv1d_padding = call90 (symbol "atg_conv1d_padding"#)

atg_conv2d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Int64 -> IO (Ptr ErrorObject)
atg_conv2d = call89 (symbol "atg_conv2d"#)

atg_conv2d_padding :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr CChar -> Ptr Int64 -> CSize -> Int64 -> IO (Ptr ErrorObject)
atg_conv2d_padding = call90 (symbol "atg_conv2d_padding"#)

atg_conv3d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Int64 -> IO (Ptr ErrorObject)
atg_conv3d = call89 (symbol "atg_conv3d"#)

atg_conv3d_padding :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr CChar -> Ptr Int64 -> CSize -> Int64 -> IO (Ptr ErrorObject)
atg_conv3d_padding = call90 (symbol "atg_conv3d_padding"#)

atg_conv_depthwise3d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_conv_depthwise3d = call91 (symbol "atg_conv_depthwise3d"#)

atg_conv_tbc :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_conv_tbc = call58 (symbol "atg_conv_tbc"#)

atg_conv_tbc_backward :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_conv_tbc_backward = call92 (symbol "atg_conv_tbc_backward"#)

atg_conv_transpose1d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Int64 -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_conv_transpose1d = call93 (symbol "atg_conv_transpose1d"#)

atg_conv_transpose2d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Int64 -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_conv_transpose2d = call93 (symbol "atg_conv_transpose2d"#)

atg_conv_transpose3d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Int64 -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_conv_transpose3d = call93 (symbol "atg_conv_transpose3d"#)

atg_convolution :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr Int64 -> CSize -> Int64 -> IO (Ptr ErrorObject)
atg_convolution = call94 (symbol "atg_convolution"#)

atg_convolution_backward :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr Int64 -> CSize -> Int64 -> Ptr CBool -> CSize -> IO (Ptr ErrorObject)
atg_convolution_backward = call95 (symbol "atg_convolution_backward"#)

atg_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_copy = call81 (symbol "atg_copy"#)

atg_copy_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_copy_ = call81 (symbol "atg_copy_"#)

atg_copy_sparse_to_sparse_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_copy_sparse_to_sparse_ = call81 (symbol "atg_copy_sparse_to_sparse_"#)

atg_copysign :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_copysign = call1 (symbol "atg_copysign"#)

atg_copysign_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_copysign_ = call1 (symbol "atg_copysign_"#)

atg_copysign_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_copysign_out = call4 (symbol "atg_copysign_out"#)

atg_copysign_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_copysign_scalar = call63 (symbol "atg_copysign_scalar"#)

atg_copysign_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_copysign_scalar_ = call63 (symbol "atg_copysign_scalar_"#)

atg_copysign_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_copysign_scalar_out = call64 (symbol "atg_copysign_scalar_out"#)

atg_corrcoef :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_corrcoef = call0 (symbol "atg_corrcoef"#)

atg_cos :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_cos = call0 (symbol "atg_cos"#)

atg_cos_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_cos_ = call0 (symbol "atg_cos_"#)

atg_cos_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_cos_out = call1 (symbol "atg_cos_out"#)

atg_cosh :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_cosh = call0 (symbol "atg_cosh"#)

atg_cosh_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_cosh_ = call0 (symbol "atg_cosh_"#)

atg_cosh_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_cosh_out = call1 (symbol "atg_cosh_out"#)

atg_cosine_embedding_loss :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> Int64 -> IO (Ptr ErrorObject)
atg_cosine_embedding_loss = call96 (symbol "atg_cosine_embedding_loss"#)

atg_cosine_similarity :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Double -> IO (Ptr ErrorObject)
atg_cosine_similarity = call97 (symbol "atg_cosine_similarity"#)

atg_count_nonzero :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_count_nonzero = call98 (symbol "atg_count_nonzero"#)

atg_count_nonzero_dim_intlist :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_count_nonzero_dim_intlist = call2 (symbol "atg_count_nonzero_dim_intlist"#)

atg_cov :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_cov = call99 (symbol "atg_cov"#)

atg_cross :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_cross = call100 (symbol "atg_cross"#)

atg_cross_entropy_loss :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> Double -> IO (Ptr ErrorObject)
atg_cross_entropy_loss = call101 (symbol "atg_cross_entropy_loss"#)

atg_cross_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_cross_out = call102 (symbol "atg_cross_out"#)

atg_crow_indices :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_crow_indices = call0 (symbol "atg_crow_indices"#)

atg_crow_indices_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_crow_indices_copy = call0 (symbol "atg_crow_indices_copy"#)

atg_ctc_loss :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_ctc_loss = call103 (symbol "atg_ctc_loss"#)

atg_ctc_loss_intlist :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Int64 -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_ctc_loss_intlist = call104 (symbol "atg_ctc_loss_intlist"#)

atg_cummax :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_cummax = call105 (symbol "atg_cummax"#)

atg_cummax_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_cummax_out = call106 (symbol "atg_cummax_out"#)

atg_cummaxmin_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_cummaxmin_backward = call58 (symbol "atg_cummaxmin_backward"#)

atg_cummin :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_cummin = call105 (symbol "atg_cummin"#)

atg_cummin_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_cummin_out = call106 (symbol "atg_cummin_out"#)

atg_cumprod :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Dtype -> IO (Ptr ErrorObject)
atg_cumprod = call107 (symbol "atg_cumprod"#)

atg_cumprod_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Dtype -> IO (Ptr ErrorObject)
atg_cumprod_ = call107 (symbol "atg_cumprod_"#)

atg_cumprod_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_cumprod_backward = call108 (symbol "atg_cumprod_backward"#)

atg_cumprod_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_cumprod_out = call109 (symbol "atg_cumprod_out"#)

atg_cumsum :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Dtype -> IO (Ptr ErrorObject)
atg_cumsum = call107 (symbol "atg_cumsum"#)

atg_cumsum_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Dtype -> IO (Ptr ErrorObject)
atg_cumsum_ = call107 (symbol "atg_cumsum_"#)

atg_cumsum_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_cumsum_out = call109 (symbol "atg_cumsum_out"#)

atg_cumulative_trapezoid :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_cumulative_trapezoid = call62 (symbol "atg_cumulative_trapezoid"#)

atg_cumulative_trapezoid_dx :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Int64 -> IO (Ptr ErrorObject)
atg_cumulative_trapezoid_dx = call110 (symbol "atg_cumulative_trapezoid_dx"#)

atg_data :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_data = call0 (symbol "atg_data"#)

atg_deg2rad :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_deg2rad = call0 (symbol "atg_deg2rad"#)

atg_deg2rad_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_deg2rad_ = call0 (symbol "atg_deg2rad_"#)

atg_deg2rad_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_deg2rad_out = call1 (symbol "atg_deg2rad_out"#)

atg_dense_dim :: Ptr Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_dense_dim = call111 (symbol "atg_dense_dim"#)

atg_dequantize :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_dequantize = call0 (symbol "atg_dequantize"#)

atg_dequantize_tensors :: Ptr (Ptr TensorListObject) -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_dequantize_tensors = call36 (symbol "atg_dequantize_tensors"#)

atg_det :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_det = call0 (symbol "atg_det"#)

atg_detach :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_detach = call0 (symbol "atg_detach"#)

atg_detach_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_detach_ = call0 (symbol "atg_detach_"#)

atg_detach_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_detach_copy = call0 (symbol "atg_detach_copy"#)

atg_diag :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_diag = call78 (symbol "atg_diag"#)

atg_diag_embed :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_diag_embed = call112 (symbol "atg_diag_embed"#)

atg_diag_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_diag_out = call113 (symbol "atg_diag_out"#)

atg_diagflat :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_diagflat = call78 (symbol "atg_diagflat"#)

atg_diagonal :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_diagonal = call112 (symbol "atg_diagonal"#)

atg_diagonal_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Int64 -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_diagonal_backward = call114 (symbol "atg_diagonal_backward"#)

atg_diagonal_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_diagonal_copy = call112 (symbol "atg_diagonal_copy"#)

atg_diagonal_scatter :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_diagonal_scatter = call115 (symbol "atg_diagonal_scatter"#)

atg_diff :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_diff = call116 (symbol "atg_diff"#)

atg_diff_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_diff_out = call117 (symbol "atg_diff_out"#)

atg_digamma :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_digamma = call0 (symbol "atg_digamma"#)

atg_digamma_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_digamma_ = call0 (symbol "atg_digamma_"#)

atg_digamma_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_digamma_out = call1 (symbol "atg_digamma_out"#)

atg_dim :: Ptr Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_dim = call111 (symbol "atg_dim"#)

atg_dist :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_dist = call8 (symbol "atg_dist"#)

atg_div :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_div = call1 (symbol "atg_div"#)

atg_div_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_div_ = call1 (symbol "atg_div_"#)

atg_div_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_div_out = call4 (symbol "atg_div_out"#)

atg_div_out_mode :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_div_out_mode = call118 (symbol "atg_div_out_mode"#)

atg_div_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_div_scalar = call63 (symbol "atg_div_scalar"#)

atg_div_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_div_scalar_ = call63 (symbol "atg_div_scalar_"#)

atg_div_scalar_mode :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr CChar -> IO (Ptr ErrorObject)
atg_div_scalar_mode = call119 (symbol "atg_div_scalar_mode"#)

atg_div_scalar_mode_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr CChar -> IO (Ptr ErrorObject)
atg_div_scalar_mode_ = call119 (symbol "atg_div_scalar_mode_"#)

atg_div_tensor_mode :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr CChar -> IO (Ptr ErrorObject)
atg_div_tensor_mode = call120 (symbol "atg_div_tensor_mode"#)

atg_div_tensor_mode_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr CChar -> IO (Ptr ErrorObject)
atg_div_tensor_mode_ = call120 (symbol "atg_div_tensor_mode_"#)

atg_divide :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_divide = call1 (symbol "atg_divide"#)

atg_divide_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_divide_ = call1 (symbol "atg_divide_"#)

atg_divide_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_divide_out = call4 (symbol "atg_divide_out"#)

atg_divide_out_mode :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_divide_out_mode = call118 (symbol "atg_divide_out_mode"#)

atg_divide_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_divide_scalar = call63 (symbol "atg_divide_scalar"#)

atg_divide_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_divide_scalar_ = call63 (symbol "atg_divide_scalar_"#)

atg_divide_scalar_mode :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr CChar -> IO (Ptr ErrorObject)
atg_divide_scalar_mode = call119 (symbol "atg_divide_scalar_mode"#)

atg_divide_scalar_mode_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr CChar -> IO (Ptr ErrorObject)
atg_divide_scalar_mode_ = call119 (symbol "atg_divide_scalar_mode_"#)

atg_divide_tensor_mode :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr CChar -> IO (Ptr ErrorObject)
atg_divide_tensor_mode = call120 (symbol "atg_divide_tensor_mode"#)

atg_divide_tensor_mode_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr CChar -> IO (Ptr ErrorObject)
atg_divide_tensor_mode_ = call120 (symbol "atg_divide_tensor_mode_"#)

atg_dot :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_dot = call1 (symbol "atg_dot"#)

atg_dot_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_dot_out = call4 (symbol "atg_dot_out"#)

atg_dropout :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> CBool -> IO (Ptr ErrorObject)
atg_dropout = call22 (symbol "atg_dropout"#)

atg_dropout_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> CBool -> IO (Ptr ErrorObject)
atg_dropout_ = call22 (symbol "atg_dropout_"#)

atg_dsplit :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_dsplit = call121 (symbol "atg_dsplit"#)

atg_dsplit_array :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_dsplit_array = call122 (symbol "atg_dsplit_array"#)

atg_dstack :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_dstack = call65 (symbol "atg_dstack"#)

atg_dstack_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_dstack_out = call76 (symbol "atg_dstack_out"#)

atg_einsum :: Ptr (Ptr TensorObject) -> Ptr CChar -> Ptr (Ptr TensorObject) -> CSize -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_einsum = call123 (symbol "atg_einsum"#)

atg_elu :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_elu = call124 (symbol "atg_elu"#)

atg_elu_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_elu_ = call124 (symbol "atg_elu_"#)

atg_elu_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr Scalar -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_elu_backward = call125 (symbol "atg_elu_backward"#)

atg_elu_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr Scalar -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_elu_backward_grad_input = call126 (symbol "atg_elu_backward_grad_input"#)

atg_elu_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_elu_out = call127 (symbol "atg_elu_out"#)

atg_embedding :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_embedding = call128 (symbol "atg_embedding"#)

atg_embedding_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_embedding_backward = call129 (symbol "atg_embedding_backward"#)

atg_embedding_bag :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> Int64 -> CBool -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_embedding_bag = call130 (symbol "atg_embedding_bag"#)

atg_embedding_bag_padding_idx :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> Int64 -> CBool -> Ptr TensorObject -> CBool -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_embedding_bag_padding_idx = call131 (symbol "atg_embedding_bag_padding_idx"#)

atg_embedding_dense_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_embedding_dense_backward = call132 (symbol "atg_embedding_dense_backward"#)

atg_embedding_renorm_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Double -> Double -> IO (Ptr ErrorObject)
atg_embedding_renorm_ = call133 (symbol "atg_embedding_renorm_"#)

atg_embedding_sparse_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_embedding_sparse_backward = call132 (symbol "atg_embedding_sparse_backward"#)

atg_empty :: Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> MemoryFormat -> IO (Ptr ErrorObject)
atg_empty = call134 (symbol "atg_empty"#)

atg_empty_like :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Dtype -> Layout -> Device -> Ptr CBool -> MemoryFormat -> IO (Ptr ErrorObject)
atg_empty_like = call135 (symbol "atg_empty_like"#)

atg_empty_out :: Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> MemoryFormat -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_empty_out = call136 (symbol "atg_empty_out"#)

atg_empty_permuted :: Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_empty_permuted = call137 (symbol "atg_empty_permuted"#)

atg_empty_quantized :: Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Ptr TensorObject -> Dtype -> Layout -> Device -> Ptr CBool -> MemoryFormat -> IO (Ptr ErrorObject)
atg_empty_quantized = call138 (symbol "atg_empty_quantized"#)

atg_empty_strided :: Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_empty_strided = call137 (symbol "atg_empty_strided"#)

atg_eq :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_eq = call1 (symbol "atg_eq"#)

atg_eq_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_eq_ = call1 (symbol "atg_eq_"#)

atg_eq_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_eq_scalar = call63 (symbol "atg_eq_scalar"#)

atg_eq_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_eq_scalar_ = call63 (symbol "atg_eq_scalar_"#)

atg_eq_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_eq_scalar_out = call64 (symbol "atg_eq_scalar_out"#)

atg_eq_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_eq_tensor_out = call4 (symbol "atg_eq_tensor_out"#)

atg_equal :: Ptr CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_equal = call139 (symbol "atg_equal"#)

atg_erf :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_erf = call0 (symbol "atg_erf"#)

atg_erf_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_erf_ = call0 (symbol "atg_erf_"#)

atg_erf_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_erf_out = call1 (symbol "atg_erf_out"#)

atg_erfc :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_erfc = call0 (symbol "atg_erfc"#)

atg_erfc_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_erfc_ = call0 (symbol "atg_erfc_"#)

atg_erfc_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_erfc_out = call1 (symbol "atg_erfc_out"#)

atg_erfinv :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_erfinv = call0 (symbol "atg_erfinv"#)

atg_erfinv_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_erfinv_ = call0 (symbol "atg_erfinv_"#)

atg_erfinv_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_erfinv_out = call1 (symbol "atg_erfinv_out"#)

atg_exp :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_exp = call0 (symbol "atg_exp"#)

atg_exp2 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_exp2 = call0 (symbol "atg_exp2"#)

atg_exp2_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_exp2_ = call0 (symbol "atg_exp2_"#)

atg_exp2_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_exp2_out = call1 (symbol "atg_exp2_out"#)

atg_exp_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_exp_ = call0 (symbol "atg_exp_"#)

atg_exp_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_exp_out = call1 (symbol "atg_exp_out"#)

atg_expand :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_expand = call17 (symbol "atg_expand"#)

atg_expand_as :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_expand_as = call1 (symbol "atg_expand_as"#)

atg_expand_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_expand_copy = call17 (symbol "atg_expand_copy"#)

atg_expm1 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_expm1 = call0 (symbol "atg_expm1"#)

atg_expm1_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_expm1_ = call0 (symbol "atg_expm1_"#)

atg_expm1_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_expm1_out = call1 (symbol "atg_expm1_out"#)

atg_exponential_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_exponential_ = call56 (symbol "atg_exponential_"#)

atg_eye :: Ptr (Ptr TensorObject) -> Int64 -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_eye = call42 (symbol "atg_eye"#)

atg_eye_m :: Ptr (Ptr TensorObject) -> Int64 -> Int64 -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_eye_m = call140 (symbol "atg_eye_m"#)

atg_eye_m_out :: Ptr (Ptr TensorObject) -> Int64 -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_eye_m_out = call141 (symbol "atg_eye_m_out"#)

atg_eye_out :: Ptr (Ptr TensorObject) -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_eye_out = call142 (symbol "atg_eye_out"#)

atg_fake_quantize_per_channel_affine :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_fake_quantize_per_channel_affine = call143 (symbol "atg_fake_quantize_per_channel_affine"#)

atg_fake_quantize_per_channel_affine_cachemask :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_fake_quantize_per_channel_affine_cachemask = call144 (symbol "atg_fake_quantize_per_channel_affine_cachemask"#)

atg_fake_quantize_per_channel_affine_cachemask_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fake_quantize_per_channel_affine_cachemask_backward = call1 (symbol "atg_fake_quantize_per_channel_affine_cachemask_backward"#)

atg_fake_quantize_per_tensor_affine :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Int64 -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_fake_quantize_per_tensor_affine = call145 (symbol "atg_fake_quantize_per_tensor_affine"#)

atg_fake_quantize_per_tensor_affine_cachemask :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Int64 -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_fake_quantize_per_tensor_affine_cachemask = call146 (symbol "atg_fake_quantize_per_tensor_affine_cachemask"#)

atg_fake_quantize_per_tensor_affine_cachemask_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fake_quantize_per_tensor_affine_cachemask_backward = call1 (symbol "atg_fake_quantize_per_tensor_affine_cachemask_backward"#)

atg_fake_quantize_per_tensor_affine_tensor_qparams :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_fake_quantize_per_tensor_affine_tensor_qparams = call147 (symbol "atg_fake_quantize_per_tensor_affine_tensor_qparams"#)

atg_feature_alpha_dropout :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> CBool -> IO (Ptr ErrorObject)
atg_feature_alpha_dropout = call22 (symbol "atg_feature_alpha_dropout"#)

atg_feature_alpha_dropout_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> CBool -> IO (Ptr ErrorObject)
atg_feature_alpha_dropout_ = call22 (symbol "atg_feature_alpha_dropout_"#)

atg_feature_dropout :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> CBool -> IO (Ptr ErrorObject)
atg_feature_dropout = call22 (symbol "atg_feature_dropout"#)

atg_feature_dropout_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> CBool -> IO (Ptr ErrorObject)
atg_feature_dropout_ = call22 (symbol "atg_feature_dropout_"#)

atg_fft_fft :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> Int64 -> Ptr CChar -> IO (Ptr ErrorObject)
atg_fft_fft = call148 (symbol "atg_fft_fft"#)

atg_fft_fft2 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> IO (Ptr ErrorObject)
atg_fft_fft2 = call149 (symbol "atg_fft_fft2"#)

atg_fft_fft2_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fft_fft2_out = call150 (symbol "atg_fft_fft2_out"#)

atg_fft_fft_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> Int64 -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fft_fft_out = call151 (symbol "atg_fft_fft_out"#)

atg_fft_fftfreq :: Ptr (Ptr TensorObject) -> Int64 -> Double -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_fft_fftfreq = call152 (symbol "atg_fft_fftfreq"#)

atg_fft_fftfreq_out :: Ptr (Ptr TensorObject) -> Int64 -> Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fft_fftfreq_out = call153 (symbol "atg_fft_fftfreq_out"#)

atg_fft_fftn :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> IO (Ptr ErrorObject)
atg_fft_fftn = call149 (symbol "atg_fft_fftn"#)

atg_fft_fftn_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fft_fftn_out = call150 (symbol "atg_fft_fftn_out"#)

atg_fft_fftshift :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_fft_fftshift = call2 (symbol "atg_fft_fftshift"#)

atg_fft_hfft :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> Int64 -> Ptr CChar -> IO (Ptr ErrorObject)
atg_fft_hfft = call148 (symbol "atg_fft_hfft"#)

atg_fft_hfft2 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> IO (Ptr ErrorObject)
atg_fft_hfft2 = call149 (symbol "atg_fft_hfft2"#)

atg_fft_hfft2_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fft_hfft2_out = call150 (symbol "atg_fft_hfft2_out"#)

atg_fft_hfft_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> Int64 -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fft_hfft_out = call151 (symbol "atg_fft_hfft_out"#)

atg_fft_hfftn :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> IO (Ptr ErrorObject)
atg_fft_hfftn = call149 (symbol "atg_fft_hfftn"#)

atg_fft_hfftn_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fft_hfftn_out = call150 (symbol "atg_fft_hfftn_out"#)

atg_fft_ifft :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> Int64 -> Ptr CChar -> IO (Ptr ErrorObject)
atg_fft_ifft = call148 (symbol "atg_fft_ifft"#)

atg_fft_ifft2 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> IO (Ptr ErrorObject)
atg_fft_ifft2 = call149 (symbol "atg_fft_ifft2"#)

atg_fft_ifft2_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fft_ifft2_out = call150 (symbol "atg_fft_ifft2_out"#)

atg_fft_ifft_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> Int64 -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fft_ifft_out = call151 (symbol "atg_fft_ifft_out"#)

atg_fft_ifftn :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> IO (Ptr ErrorObject)
atg_fft_ifftn = call149 (symbol "atg_fft_ifftn"#)

atg_fft_ifftn_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fft_ifftn_out = call150 (symbol "atg_fft_ifftn_out"#)

atg_fft_ifftshift :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_fft_ifftshift = call2 (symbol "atg_fft_ifftshift"#)

atg_fft_ihfft :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> Int64 -> Ptr CChar -> IO (Ptr ErrorObject)
atg_fft_ihfft = call148 (symbol "atg_fft_ihfft"#)

atg_fft_ihfft2 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> IO (Ptr ErrorObject)
atg_fft_ihfft2 = call149 (symbol "atg_fft_ihfft2"#)

atg_fft_ihfft2_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fft_ihfft2_out = call150 (symbol "atg_fft_ihfft2_out"#)

atg_fft_ihfft_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> Int64 -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fft_ihfft_out = call151 (symbol "atg_fft_ihfft_out"#)

atg_fft_ihfftn :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> IO (Ptr ErrorObject)
atg_fft_ihfftn = call149 (symbol "atg_fft_ihfftn"#)

atg_fft_ihfftn_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fft_ihfftn_out = call150 (symbol "atg_fft_ihfftn_out"#)

atg_fft_irfft :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> Int64 -> Ptr CChar -> IO (Ptr ErrorObject)
atg_fft_irfft = call148 (symbol "atg_fft_irfft"#)

atg_fft_irfft2 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> IO (Ptr ErrorObject)
atg_fft_irfft2 = call149 (symbol "atg_fft_irfft2"#)

atg_fft_irfft2_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fft_irfft2_out = call150 (symbol "atg_fft_irfft2_out"#)

atg_fft_irfft_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> Int64 -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fft_irfft_out = call151 (symbol "atg_fft_irfft_out"#)

atg_fft_irfftn :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> IO (Ptr ErrorObject)
atg_fft_irfftn = call149 (symbol "atg_fft_irfftn"#)

atg_fft_irfftn_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fft_irfftn_out = call150 (symbol "atg_fft_irfftn_out"#)

atg_fft_rfft :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> Int64 -> Ptr CChar -> IO (Ptr ErrorObject)
atg_fft_rfft = call148 (symbol "atg_fft_rfft"#)

atg_fft_rfft2 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> IO (Ptr ErrorObject)
atg_fft_rfft2 = call149 (symbol "atg_fft_rfft2"#)

atg_fft_rfft2_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fft_rfft2_out = call150 (symbol "atg_fft_rfft2_out"#)

atg_fft_rfft_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> Int64 -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fft_rfft_out = call151 (symbol "atg_fft_rfft_out"#)

atg_fft_rfftfreq :: Ptr (Ptr TensorObject) -> Int64 -> Double -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_fft_rfftfreq = call152 (symbol "atg_fft_rfftfreq"#)

atg_fft_rfftfreq_out :: Ptr (Ptr TensorObject) -> Int64 -> Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fft_rfftfreq_out = call153 (symbol "atg_fft_rfftfreq_out"#)

atg_fft_rfftn :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> IO (Ptr ErrorObject)
atg_fft_rfftn = call149 (symbol "atg_fft_rfftn"#)

atg_fft_rfftn_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fft_rfftn_out = call150 (symbol "atg_fft_rfftn_out"#)

atg_fill :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fill = call1 (symbol "atg_fill"#)

atg_fill_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fill_ = call1 (symbol "atg_fill_"#)

atg_fill_diagonal_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> CBool -> IO (Ptr ErrorObject)
atg_fill_diagonal_ = call154 (symbol "atg_fill_diagonal_"#)

atg_fill_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_fill_scalar = call63 (symbol "atg_fill_scalar"#)

atg_fill_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_fill_scalar_ = call63 (symbol "atg_fill_scalar_"#)

atg_fix :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fix = call0 (symbol "atg_fix"#)

atg_fix_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fix_ = call0 (symbol "atg_fix_"#)

atg_fix_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fix_out = call1 (symbol "atg_fix_out"#)

atg_flatten :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_flatten = call155 (symbol "atg_flatten"#)

atg_flatten_dense_tensors :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_flatten_dense_tensors = call65 (symbol "atg_flatten_dense_tensors"#)

atg_flip :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_flip = call2 (symbol "atg_flip"#)

atg_fliplr :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fliplr = call0 (symbol "atg_fliplr"#)

atg_flipud :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_flipud = call0 (symbol "atg_flipud"#)

atg_float_power :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_float_power = call1 (symbol "atg_float_power"#)

atg_float_power_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_float_power_ = call1 (symbol "atg_float_power_"#)

atg_float_power_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_float_power_scalar_ = call63 (symbol "atg_float_power_scalar_"#)

atg_float_power_scalar_tensor :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_float_power_scalar_tensor = call26 (symbol "atg_float_power_scalar_tensor"#)

atg_float_power_scalar_tensor_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_float_power_scalar_tensor_out = call156 (symbol "atg_float_power_scalar_tensor_out"#)

atg_float_power_tensor_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_float_power_tensor_scalar = call63 (symbol "atg_float_power_tensor_scalar"#)

atg_float_power_tensor_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_float_power_tensor_scalar_out = call64 (symbol "atg_float_power_tensor_scalar_out"#)

atg_float_power_tensor_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_float_power_tensor_tensor_out = call4 (symbol "atg_float_power_tensor_tensor_out"#)

atg_floor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_floor = call0 (symbol "atg_floor"#)

atg_floor_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_floor_ = call0 (symbol "atg_floor_"#)

atg_floor_divide :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_floor_divide = call1 (symbol "atg_floor_divide"#)

atg_floor_divide_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_floor_divide_ = call1 (symbol "atg_floor_divide_"#)

atg_floor_divide_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_floor_divide_out = call4 (symbol "atg_floor_divide_out"#)

atg_floor_divide_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_floor_divide_scalar = call63 (symbol "atg_floor_divide_scalar"#)

atg_floor_divide_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_floor_divide_scalar_ = call63 (symbol "atg_floor_divide_scalar_"#)

atg_floor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_floor_out = call1 (symbol "atg_floor_out"#)

atg_fmax :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fmax = call1 (symbol "atg_fmax"#)

atg_fmax_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fmax_out = call4 (symbol "atg_fmax_out"#)

atg_fmin :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fmin = call1 (symbol "atg_fmin"#)

atg_fmin_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fmin_out = call4 (symbol "atg_fmin_out"#)

atg_fmod :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fmod = call1 (symbol "atg_fmod"#)

atg_fmod_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fmod_ = call1 (symbol "atg_fmod_"#)

atg_fmod_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_fmod_scalar = call63 (symbol "atg_fmod_scalar"#)

atg_fmod_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_fmod_scalar_ = call63 (symbol "atg_fmod_scalar_"#)

atg_fmod_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fmod_scalar_out = call64 (symbol "atg_fmod_scalar_out"#)

atg_fmod_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fmod_tensor_out = call4 (symbol "atg_fmod_tensor_out"#)

atg_frac :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_frac = call0 (symbol "atg_frac"#)

atg_frac_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_frac_ = call0 (symbol "atg_frac_"#)

atg_frac_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_frac_out = call1 (symbol "atg_frac_out"#)

atg_fractional_max_pool2d :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fractional_max_pool2d = call157 (symbol "atg_fractional_max_pool2d"#)

atg_fractional_max_pool2d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fractional_max_pool2d_backward = call158 (symbol "atg_fractional_max_pool2d_backward"#)

atg_fractional_max_pool2d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fractional_max_pool2d_backward_grad_input = call159 (symbol "atg_fractional_max_pool2d_backward_grad_input"#)

atg_fractional_max_pool2d_output :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fractional_max_pool2d_output = call160 (symbol "atg_fractional_max_pool2d_output"#)

atg_fractional_max_pool3d :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fractional_max_pool3d = call157 (symbol "atg_fractional_max_pool3d"#)

atg_fractional_max_pool3d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fractional_max_pool3d_backward = call158 (symbol "atg_fractional_max_pool3d_backward"#)

atg_fractional_max_pool3d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fractional_max_pool3d_backward_grad_input = call159 (symbol "atg_fractional_max_pool3d_backward_grad_input"#)

atg_fractional_max_pool3d_output :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fractional_max_pool3d_output = call160 (symbol "atg_fractional_max_pool3d_output"#)

atg_frexp :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_frexp = call161 (symbol "atg_frexp"#)

atg_frexp_tensor_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_frexp_tensor_out = call162 (symbol "atg_frexp_tensor_out"#)

atg_frobenius_norm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_frobenius_norm = call17 (symbol "atg_frobenius_norm"#)

atg_frobenius_norm_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_frobenius_norm_out = call20 (symbol "atg_frobenius_norm_out"#)

atg_from_file :: Ptr (Ptr TensorObject) -> Ptr CChar -> Ptr CBool -> Ptr Int64 -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_from_file = call163 (symbol "atg_from_file"#)

atg_full :: Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Ptr Scalar -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_full = call164 (symbol "atg_full"#)

atg_full_like :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Dtype -> Layout -> Device -> Ptr CBool -> MemoryFormat -> IO (Ptr ErrorObject)
atg_full_like = call165 (symbol "atg_full_like"#)

atg_full_out :: Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_full_out = call166 (symbol "atg_full_out"#)

atg_fused_moving_avg_obs_fake_quant :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> Int64 -> Int64 -> Int64 -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_fused_moving_avg_obs_fake_quant = call167 (symbol "atg_fused_moving_avg_obs_fake_quant"#)

atg_gather :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_gather = call168 (symbol "atg_gather"#)

atg_gather_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_gather_backward = call169 (symbol "atg_gather_backward"#)

atg_gather_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_gather_out = call170 (symbol "atg_gather_out"#)

atg_gcd :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_gcd = call1 (symbol "atg_gcd"#)

atg_gcd_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_gcd_ = call1 (symbol "atg_gcd_"#)

atg_gcd_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_gcd_out = call4 (symbol "atg_gcd_out"#)

atg_ge :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_ge = call1 (symbol "atg_ge"#)

atg_ge_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_ge_ = call1 (symbol "atg_ge_"#)

atg_ge_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_ge_scalar = call63 (symbol "atg_ge_scalar"#)

atg_ge_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_ge_scalar_ = call63 (symbol "atg_ge_scalar_"#)

atg_ge_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_ge_scalar_out = call64 (symbol "atg_ge_scalar_out"#)

atg_ge_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_ge_tensor_out = call4 (symbol "atg_ge_tensor_out"#)

atg_gelu :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CChar -> IO (Ptr ErrorObject)
atg_gelu = call171 (symbol "atg_gelu"#)

atg_gelu_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CChar -> IO (Ptr ErrorObject)
atg_gelu_ = call171 (symbol "atg_gelu_"#)

atg_gelu_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr CChar -> IO (Ptr ErrorObject)
atg_gelu_backward = call120 (symbol "atg_gelu_backward"#)

atg_gelu_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_gelu_backward_grad_input = call118 (symbol "atg_gelu_backward_grad_input"#)

atg_gelu_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_gelu_out = call172 (symbol "atg_gelu_out"#)

atg_geometric_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_geometric_ = call56 (symbol "atg_geometric_"#)

atg_geqrf :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_geqrf = call161 (symbol "atg_geqrf"#)

atg_geqrf_a :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_geqrf_a = call162 (symbol "atg_geqrf_a"#)

atg_ger :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_ger = call1 (symbol "atg_ger"#)

atg_ger_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_ger_out = call4 (symbol "atg_ger_out"#)

atg_get_device :: Ptr Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_get_device = call111 (symbol "atg_get_device"#)

atg_glu :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_glu = call78 (symbol "atg_glu"#)

atg_glu_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_glu_backward = call62 (symbol "atg_glu_backward"#)

atg_glu_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_glu_backward_grad_input = call108 (symbol "atg_glu_backward_grad_input"#)

atg_glu_backward_jvp :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_glu_backward_jvp = call173 (symbol "atg_glu_backward_jvp"#)

atg_glu_jvp :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_glu_jvp = call58 (symbol "atg_glu_jvp"#)

atg_glu_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_glu_out = call113 (symbol "atg_glu_out"#)

atg_gradient :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_gradient = call174 (symbol "atg_gradient"#)

atg_gradient_array :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Int64 -> IO (Ptr ErrorObject)
atg_gradient_array = call175 (symbol "atg_gradient_array"#)

atg_gradient_scalararray :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Int64 -> CSize -> Int64 -> IO (Ptr ErrorObject)
atg_gradient_scalararray = call176 (symbol "atg_gradient_scalararray"#)

atg_gradient_scalarrayarray :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr Scalar -> CSize -> Ptr Int64 -> CSize -> Int64 -> IO (Ptr ErrorObject)
atg_gradient_scalarrayarray = call177 (symbol "atg_gradient_scalarrayarray"#)

atg_gradient_scalarrayint :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr Scalar -> CSize -> Ptr Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_gradient_scalarrayint = call178 (symbol "atg_gradient_scalarrayint"#)

atg_gradient_tensorarray :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> Ptr Int64 -> CSize -> Int64 -> IO (Ptr ErrorObject)
atg_gradient_tensorarray = call179 (symbol "atg_gradient_tensorarray"#)

atg_gradient_tensorarrayint :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> Ptr Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_gradient_tensorarrayint = call180 (symbol "atg_gradient_tensorarrayint"#)

atg_greater :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_greater = call1 (symbol "atg_greater"#)

atg_greater_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_greater_ = call1 (symbol "atg_greater_"#)

atg_greater_equal :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_greater_equal = call1 (symbol "atg_greater_equal"#)

atg_greater_equal_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_greater_equal_ = call1 (symbol "atg_greater_equal_"#)

atg_greater_equal_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_greater_equal_scalar = call63 (symbol "atg_greater_equal_scalar"#)

atg_greater_equal_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_greater_equal_scalar_ = call63 (symbol "atg_greater_equal_scalar_"#)

atg_greater_equal_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_greater_equal_scalar_out = call64 (symbol "atg_greater_equal_scalar_out"#)

atg_greater_equal_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_greater_equal_tensor_out = call4 (symbol "atg_greater_equal_tensor_out"#)

atg_greater_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_greater_scalar = call63 (symbol "atg_greater_scalar"#)

atg_greater_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_greater_scalar_ = call63 (symbol "atg_greater_scalar_"#)

atg_greater_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_greater_scalar_out = call64 (symbol "atg_greater_scalar_out"#)

atg_greater_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_greater_tensor_out = call4 (symbol "atg_greater_tensor_out"#)

atg_grid_sampler :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_grid_sampler = call132 (symbol "atg_grid_sampler"#)

atg_grid_sampler_2d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_grid_sampler_2d = call132 (symbol "atg_grid_sampler_2d"#)

atg_grid_sampler_2d_backward :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> CBool -> Ptr CBool -> CSize -> IO (Ptr ErrorObject)
atg_grid_sampler_2d_backward = call181 (symbol "atg_grid_sampler_2d_backward"#)

atg_grid_sampler_3d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_grid_sampler_3d = call132 (symbol "atg_grid_sampler_3d"#)

atg_grid_sampler_3d_backward :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> CBool -> Ptr CBool -> CSize -> IO (Ptr ErrorObject)
atg_grid_sampler_3d_backward = call181 (symbol "atg_grid_sampler_3d_backward"#)

atg_group_norm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> Double -> CBool -> IO (Ptr ErrorObject)
atg_group_norm = call182 (symbol "atg_group_norm"#)

atg_gru :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> CBool -> Int64 -> Double -> CBool -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_gru = call183 (symbol "atg_gru"#)

atg_gru_cell :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_gru_cell = call184 (symbol "atg_gru_cell"#)

atg_gru_data :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> CBool -> Int64 -> Double -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_gru_data = call185 (symbol "atg_gru_data"#)

atg_gt :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_gt = call1 (symbol "atg_gt"#)

atg_gt_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_gt_ = call1 (symbol "atg_gt_"#)

atg_gt_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_gt_scalar = call63 (symbol "atg_gt_scalar"#)

atg_gt_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_gt_scalar_ = call63 (symbol "atg_gt_scalar_"#)

atg_gt_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_gt_scalar_out = call64 (symbol "atg_gt_scalar_out"#)

atg_gt_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_gt_tensor_out = call4 (symbol "atg_gt_tensor_out"#)

atg_hamming_window :: Ptr (Ptr TensorObject) -> Int64 -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_hamming_window = call42 (symbol "atg_hamming_window"#)

atg_hamming_window_periodic :: Ptr (Ptr TensorObject) -> Int64 -> CBool -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_hamming_window_periodic = call43 (symbol "atg_hamming_window_periodic"#)

atg_hamming_window_periodic_alpha :: Ptr (Ptr TensorObject) -> Int64 -> CBool -> Double -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_hamming_window_periodic_alpha = call186 (symbol "atg_hamming_window_periodic_alpha"#)

atg_hamming_window_periodic_alpha_beta :: Ptr (Ptr TensorObject) -> Int64 -> CBool -> Double -> Double -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_hamming_window_periodic_alpha_beta = call187 (symbol "atg_hamming_window_periodic_alpha_beta"#)

atg_hann_window :: Ptr (Ptr TensorObject) -> Int64 -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_hann_window = call42 (symbol "atg_hann_window"#)

atg_hann_window_periodic :: Ptr (Ptr TensorObject) -> Int64 -> CBool -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_hann_window_periodic = call43 (symbol "atg_hann_window_periodic"#)

atg_hardshrink :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_hardshrink = call63 (symbol "atg_hardshrink"#)

atg_hardshrink_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_hardshrink_backward = call8 (symbol "atg_hardshrink_backward"#)

atg_hardshrink_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_hardshrink_backward_grad_input = call9 (symbol "atg_hardshrink_backward_grad_input"#)

atg_hardshrink_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_hardshrink_out = call64 (symbol "atg_hardshrink_out"#)

atg_hardsigmoid :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_hardsigmoid = call0 (symbol "atg_hardsigmoid"#)

atg_hardsigmoid_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_hardsigmoid_ = call0 (symbol "atg_hardsigmoid_"#)

atg_hardsigmoid_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_hardsigmoid_backward = call1 (symbol "atg_hardsigmoid_backward"#)

atg_hardsigmoid_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_hardsigmoid_backward_grad_input = call4 (symbol "atg_hardsigmoid_backward_grad_input"#)

atg_hardsigmoid_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_hardsigmoid_out = call1 (symbol "atg_hardsigmoid_out"#)

atg_hardswish :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_hardswish = call0 (symbol "atg_hardswish"#)

atg_hardswish_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_hardswish_ = call0 (symbol "atg_hardswish_"#)

atg_hardswish_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_hardswish_backward = call1 (symbol "atg_hardswish_backward"#)

atg_hardswish_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_hardswish_out = call1 (symbol "atg_hardswish_out"#)

atg_hardtanh :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_hardtanh = call10 (symbol "atg_hardtanh"#)

atg_hardtanh_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_hardtanh_ = call10 (symbol "atg_hardtanh_"#)

atg_hardtanh_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_hardtanh_backward = call188 (symbol "atg_hardtanh_backward"#)

atg_hardtanh_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_hardtanh_backward_grad_input = call189 (symbol "atg_hardtanh_backward_grad_input"#)

atg_hardtanh_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_hardtanh_out = call85 (symbol "atg_hardtanh_out"#)

atg_hash_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Int64 -> IO (Ptr ErrorObject)
atg_hash_tensor = call190 (symbol "atg_hash_tensor"#)

atg_hash_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_hash_tensor_out = call191 (symbol "atg_hash_tensor_out"#)

atg_heaviside :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_heaviside = call1 (symbol "atg_heaviside"#)

atg_heaviside_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_heaviside_ = call1 (symbol "atg_heaviside_"#)

atg_heaviside_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_heaviside_out = call4 (symbol "atg_heaviside_out"#)

atg_hinge_embedding_loss :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Double -> Int64 -> IO (Ptr ErrorObject)
atg_hinge_embedding_loss = call192 (symbol "atg_hinge_embedding_loss"#)

atg_histc :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_histc = call193 (symbol "atg_histc"#)

atg_histc_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_histc_out = call194 (symbol "atg_histc_out"#)

atg_histogram :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_histogram = call195 (symbol "atg_histogram"#)

atg_histogram_bin_ct :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr Double -> CSize -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_histogram_bin_ct = call196 (symbol "atg_histogram_bin_ct"#)

atg_histogram_bin_ct_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr Double -> CSize -> Ptr TensorObject -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_histogram_bin_ct_out = call197 (symbol "atg_histogram_bin_ct_out"#)

atg_histogram_bins_tensor_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_histogram_bins_tensor_out = call198 (symbol "atg_histogram_bins_tensor_out"#)

atg_histogramdd :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> CSize -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_histogramdd = call199 (symbol "atg_histogramdd"#)

atg_histogramdd_int_bins :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Int64 -> Ptr Double -> CSize -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_histogramdd_int_bins = call200 (symbol "atg_histogramdd_int_bins"#)

atg_histogramdd_tensorlist_bins :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> Ptr Double -> CSize -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_histogramdd_tensorlist_bins = call201 (symbol "atg_histogramdd_tensorlist_bins"#)

atg_hsplit :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_hsplit = call121 (symbol "atg_hsplit"#)

atg_hsplit_array :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_hsplit_array = call122 (symbol "atg_hsplit_array"#)

atg_hspmm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_hspmm = call1 (symbol "atg_hspmm"#)

atg_hspmm_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_hspmm_out = call4 (symbol "atg_hspmm_out"#)

atg_hstack :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_hstack = call65 (symbol "atg_hstack"#)

atg_hstack_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_hstack_out = call76 (symbol "atg_hstack_out"#)

atg_huber_loss :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Double -> IO (Ptr ErrorObject)
atg_huber_loss = call97 (symbol "atg_huber_loss"#)

atg_huber_loss_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Double -> IO (Ptr ErrorObject)
atg_huber_loss_backward = call202 (symbol "atg_huber_loss_backward"#)

atg_huber_loss_backward_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_huber_loss_backward_out = call203 (symbol "atg_huber_loss_backward_out"#)

atg_huber_loss_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_huber_loss_out = call204 (symbol "atg_huber_loss_out"#)

atg_hypot :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_hypot = call1 (symbol "atg_hypot"#)

atg_hypot_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_hypot_ = call1 (symbol "atg_hypot_"#)

atg_hypot_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_hypot_out = call4 (symbol "atg_hypot_out"#)

atg_i0 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_i0 = call0 (symbol "atg_i0"#)

atg_i0_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_i0_ = call0 (symbol "atg_i0_"#)

atg_i0_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_i0_out = call1 (symbol "atg_i0_out"#)

atg_igamma :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_igamma = call1 (symbol "atg_igamma"#)

atg_igamma_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_igamma_ = call1 (symbol "atg_igamma_"#)

atg_igamma_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_igamma_out = call4 (symbol "atg_igamma_out"#)

atg_igammac :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_igammac = call1 (symbol "atg_igammac"#)

atg_igammac_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_igammac_ = call1 (symbol "atg_igammac_"#)

atg_igammac_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_igammac_out = call4 (symbol "atg_igammac_out"#)

atg_im2col :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_im2col = call205 (symbol "atg_im2col"#)

atg_im2col_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_im2col_out = call206 (symbol "atg_im2col_out"#)

atg_imag :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_imag = call0 (symbol "atg_imag"#)

atg_index :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_index = call207 (symbol "atg_index"#)

atg_index_add :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_index_add = call208 (symbol "atg_index_add"#)

atg_index_add_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_index_add_ = call208 (symbol "atg_index_add_"#)

atg_index_add_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_index_add_out = call209 (symbol "atg_index_add_out"#)

atg_index_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_index_copy = call99 (symbol "atg_index_copy"#)

atg_index_copy_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_index_copy_ = call99 (symbol "atg_index_copy_"#)

atg_index_copy_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_index_copy_out = call210 (symbol "atg_index_copy_out"#)

atg_index_fill :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_index_fill = call211 (symbol "atg_index_fill"#)

atg_index_fill_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_index_fill_ = call211 (symbol "atg_index_fill_"#)

atg_index_fill_int_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_index_fill_int_tensor = call99 (symbol "atg_index_fill_int_tensor"#)

atg_index_fill_int_tensor_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_index_fill_int_tensor_ = call99 (symbol "atg_index_fill_int_tensor_"#)

atg_index_put :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_index_put = call212 (symbol "atg_index_put"#)

atg_index_put_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_index_put_ = call212 (symbol "atg_index_put_"#)

atg_index_reduce :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> Ptr CChar -> CBool -> IO (Ptr ErrorObject)
atg_index_reduce = call213 (symbol "atg_index_reduce"#)

atg_index_reduce_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> Ptr CChar -> CBool -> IO (Ptr ErrorObject)
atg_index_reduce_ = call213 (symbol "atg_index_reduce_"#)

atg_index_reduce_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> Ptr CChar -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_index_reduce_out = call214 (symbol "atg_index_reduce_out"#)

atg_index_select :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_index_select = call113 (symbol "atg_index_select"#)

atg_index_select_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_index_select_backward = call215 (symbol "atg_index_select_backward"#)

atg_index_select_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_index_select_out = call99 (symbol "atg_index_select_out"#)

atg_index_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_index_tensor_out = call216 (symbol "atg_index_tensor_out"#)

atg_indices :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_indices = call0 (symbol "atg_indices"#)

atg_indices_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_indices_copy = call0 (symbol "atg_indices_copy"#)

atg_infinitely_differentiable_gelu_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_infinitely_differentiable_gelu_backward = call1 (symbol "atg_infinitely_differentiable_gelu_backward"#)

atg_inner :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_inner = call1 (symbol "atg_inner"#)

atg_inner_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_inner_out = call4 (symbol "atg_inner_out"#)

atg_instance_norm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> Double -> Double -> CBool -> IO (Ptr ErrorObject)
atg_instance_norm = call44 (symbol "atg_instance_norm"#)

atg_int_repr :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_int_repr = call0 (symbol "atg_int_repr"#)

atg_internal_adaptive_avg_pool2d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_internal_adaptive_avg_pool2d_backward = call1 (symbol "atg_internal_adaptive_avg_pool2d_backward"#)

atg_internal_adaptive_avg_pool3d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_internal_adaptive_avg_pool3d_backward = call1 (symbol "atg_internal_adaptive_avg_pool3d_backward"#)

atg_internal_ctc_loss :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_internal_ctc_loss = call217 (symbol "atg_internal_ctc_loss"#)

atg_internal_ctc_loss_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_internal_ctc_loss_backward = call218 (symbol "atg_internal_ctc_loss_backward"#)

atg_internal_ctc_loss_backward_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_internal_ctc_loss_backward_tensor = call219 (symbol "atg_internal_ctc_loss_backward_tensor"#)

atg_internal_ctc_loss_tensor :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_internal_ctc_loss_tensor = call220 (symbol "atg_internal_ctc_loss_tensor"#)

atg_internal_log_softmax_backward_data :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Dtype -> IO (Ptr ErrorObject)
atg_internal_log_softmax_backward_data = call221 (symbol "atg_internal_log_softmax_backward_data"#)

atg_internal_log_softmax_backward_data_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_internal_log_softmax_backward_data_out = call222 (symbol "atg_internal_log_softmax_backward_data_out"#)

atg_internal_prelu_kernel_backward :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_internal_prelu_kernel_backward = call162 (symbol "atg_internal_prelu_kernel_backward"#)

atg_internal_softmax_backward_data :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Dtype -> IO (Ptr ErrorObject)
atg_internal_softmax_backward_data = call221 (symbol "atg_internal_softmax_backward_data"#)

atg_internal_softmax_backward_data_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_internal_softmax_backward_data_out = call222 (symbol "atg_internal_softmax_backward_data_out"#)

atg_internal_upsample_bicubic2d_aa :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject)
atg_internal_upsample_bicubic2d_aa = call223 (symbol "atg_internal_upsample_bicubic2d_aa"#)

atg_internal_upsample_bicubic2d_aa_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject)
atg_internal_upsample_bicubic2d_aa_backward = call224 (symbol "atg_internal_upsample_bicubic2d_aa_backward"#)

atg_internal_upsample_bicubic2d_aa_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_internal_upsample_bicubic2d_aa_backward_grad_input = call225 (symbol "atg_internal_upsample_bicubic2d_aa_backward_grad_input"#)

atg_internal_upsample_bicubic2d_aa_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_internal_upsample_bicubic2d_aa_out = call226 (symbol "atg_internal_upsample_bicubic2d_aa_out"#)

atg_internal_upsample_bicubic2d_aa_vec :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> CSize -> IO (Ptr ErrorObject)
atg_internal_upsample_bicubic2d_aa_vec = call227 (symbol "atg_internal_upsample_bicubic2d_aa_vec"#)

atg_internal_upsample_bilinear2d_aa :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject)
atg_internal_upsample_bilinear2d_aa = call223 (symbol "atg_internal_upsample_bilinear2d_aa"#)

atg_internal_upsample_bilinear2d_aa_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject)
atg_internal_upsample_bilinear2d_aa_backward = call224 (symbol "atg_internal_upsample_bilinear2d_aa_backward"#)

atg_internal_upsample_bilinear2d_aa_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_internal_upsample_bilinear2d_aa_backward_grad_input = call225 (symbol "atg_internal_upsample_bilinear2d_aa_backward_grad_input"#)

atg_internal_upsample_bilinear2d_aa_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_internal_upsample_bilinear2d_aa_out = call226 (symbol "atg_internal_upsample_bilinear2d_aa_out"#)

atg_internal_upsample_bilinear2d_aa_vec :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> CSize -> IO (Ptr ErrorObject)
atg_internal_upsample_bilinear2d_aa_vec = call227 (symbol "atg_internal_upsample_bilinear2d_aa_vec"#)

atg_internal_upsample_nearest_exact1d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> IO (Ptr ErrorObject)
atg_internal_upsample_nearest_exact1d = call228 (symbol "atg_internal_upsample_nearest_exact1d"#)

atg_internal_upsample_nearest_exact1d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Double -> IO (Ptr ErrorObject)
atg_internal_upsample_nearest_exact1d_backward = call229 (symbol "atg_internal_upsample_nearest_exact1d_backward"#)

atg_internal_upsample_nearest_exact1d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_internal_upsample_nearest_exact1d_backward_grad_input = call230 (symbol "atg_internal_upsample_nearest_exact1d_backward_grad_input"#)

atg_internal_upsample_nearest_exact1d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_internal_upsample_nearest_exact1d_out = call231 (symbol "atg_internal_upsample_nearest_exact1d_out"#)

atg_internal_upsample_nearest_exact1d_vec :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> CSize -> IO (Ptr ErrorObject)
atg_internal_upsample_nearest_exact1d_vec = call232 (symbol "atg_internal_upsample_nearest_exact1d_vec"#)

atg_internal_upsample_nearest_exact2d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject)
atg_internal_upsample_nearest_exact2d = call233 (symbol "atg_internal_upsample_nearest_exact2d"#)

atg_internal_upsample_nearest_exact2d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject)
atg_internal_upsample_nearest_exact2d_backward = call234 (symbol "atg_internal_upsample_nearest_exact2d_backward"#)

atg_internal_upsample_nearest_exact2d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_internal_upsample_nearest_exact2d_backward_grad_input = call235 (symbol "atg_internal_upsample_nearest_exact2d_backward_grad_input"#)

atg_internal_upsample_nearest_exact2d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_internal_upsample_nearest_exact2d_out = call236 (symbol "atg_internal_upsample_nearest_exact2d_out"#)

atg_internal_upsample_nearest_exact2d_vec :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> CSize -> IO (Ptr ErrorObject)
atg_internal_upsample_nearest_exact2d_vec = call232 (symbol "atg_internal_upsample_nearest_exact2d_vec"#)

atg_internal_upsample_nearest_exact3d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject)
atg_internal_upsample_nearest_exact3d = call237 (symbol "atg_internal_upsample_nearest_exact3d"#)

atg_internal_upsample_nearest_exact3d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Double -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject)
atg_internal_upsample_nearest_exact3d_backward = call238 (symbol "atg_internal_upsample_nearest_exact3d_backward"#)

atg_internal_upsample_nearest_exact3d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Double -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_internal_upsample_nearest_exact3d_backward_grad_input = call239 (symbol "atg_internal_upsample_nearest_exact3d_backward_grad_input"#)

atg_internal_upsample_nearest_exact3d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_internal_upsample_nearest_exact3d_out = call240 (symbol "atg_internal_upsample_nearest_exact3d_out"#)

atg_internal_upsample_nearest_exact3d_vec :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> CSize -> IO (Ptr ErrorObject)
atg_internal_upsample_nearest_exact3d_vec = call232 (symbol "atg_internal_upsample_nearest_exact3d_vec"#)

atg_internal_weight_norm_interface :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_internal_weight_norm_interface = call241 (symbol "atg_internal_weight_norm_interface"#)

atg_internal_weight_norm_interface_backward :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_internal_weight_norm_interface_backward = call242 (symbol "atg_internal_weight_norm_interface_backward"#)

atg_inverse :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_inverse = call0 (symbol "atg_inverse"#)

atg_inverse_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_inverse_out = call1 (symbol "atg_inverse_out"#)

atg_is_coalesced :: Ptr CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_is_coalesced = call243 (symbol "atg_is_coalesced"#)

atg_is_complex :: Ptr CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_is_complex = call243 (symbol "atg_is_complex"#)

atg_is_conj :: Ptr CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_is_conj = call243 (symbol "atg_is_conj"#)

atg_is_contiguous :: Ptr CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_is_contiguous = call243 (symbol "atg_is_contiguous"#)

atg_is_contiguous_memory_format :: Ptr CBool -> Ptr TensorObject -> MemoryFormat -> IO (Ptr ErrorObject)
atg_is_contiguous_memory_format = call244 (symbol "atg_is_contiguous_memory_format"#)

atg_is_distributed :: Ptr CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_is_distributed = call243 (symbol "atg_is_distributed"#)

atg_is_floating_point :: Ptr CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_is_floating_point = call243 (symbol "atg_is_floating_point"#)

atg_is_inference :: Ptr CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_is_inference = call243 (symbol "atg_is_inference"#)

atg_is_leaf :: Ptr CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_is_leaf = call243 (symbol "atg_is_leaf"#)

atg_is_neg :: Ptr CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_is_neg = call243 (symbol "atg_is_neg"#)

atg_is_nonzero :: Ptr CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_is_nonzero = call243 (symbol "atg_is_nonzero"#)

atg_is_pinned :: Ptr CBool -> Ptr TensorObject -> Device -> IO (Ptr ErrorObject)
atg_is_pinned = call245 (symbol "atg_is_pinned"#)

atg_is_same_size :: Ptr CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_is_same_size = call139 (symbol "atg_is_same_size"#)

atg_is_set_to :: Ptr CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_is_set_to = call139 (symbol "atg_is_set_to"#)

atg_is_signed :: Ptr CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_is_signed = call243 (symbol "atg_is_signed"#)

atg_is_vulkan_available :: Ptr CBool -> IO (Ptr ErrorObject)
atg_is_vulkan_available = call246 (symbol "atg_is_vulkan_available"#)

atg_isclose :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Double -> Double -> CBool -> IO (Ptr ErrorObject)
atg_isclose = call247 (symbol "atg_isclose"#)

atg_isfinite :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_isfinite = call0 (symbol "atg_isfinite"#)

atg_isin :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_isin = call68 (symbol "atg_isin"#)

atg_isin_scalar_tensor :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_isin_scalar_tensor = call69 (symbol "atg_isin_scalar_tensor"#)

atg_isin_scalar_tensor_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> CBool -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_isin_scalar_tensor_out = call248 (symbol "atg_isin_scalar_tensor_out"#)

atg_isin_tensor_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_isin_tensor_scalar = call249 (symbol "atg_isin_tensor_scalar"#)

atg_isin_tensor_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> CBool -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_isin_tensor_scalar_out = call250 (symbol "atg_isin_tensor_scalar_out"#)

atg_isin_tensor_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_isin_tensor_tensor_out = call70 (symbol "atg_isin_tensor_tensor_out"#)

atg_isinf :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_isinf = call0 (symbol "atg_isinf"#)

atg_isnan :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_isnan = call0 (symbol "atg_isnan"#)

atg_isneginf :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_isneginf = call0 (symbol "atg_isneginf"#)

atg_isneginf_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_isneginf_out = call1 (symbol "atg_isneginf_out"#)

atg_isposinf :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_isposinf = call0 (symbol "atg_isposinf"#)

atg_isposinf_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_isposinf_out = call1 (symbol "atg_isposinf_out"#)

atg_isreal :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_isreal = call0 (symbol "atg_isreal"#)

atg_istft :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr Int64 -> Ptr Int64 -> Ptr TensorObject -> CBool -> CBool -> Ptr CBool -> Ptr Int64 -> CBool -> IO (Ptr ErrorObject)
atg_istft = call251 (symbol "atg_istft"#)

atg_item :: Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_item = call252 (symbol "atg_item"#)

atg_kaiser_window :: Ptr (Ptr TensorObject) -> Int64 -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_kaiser_window = call42 (symbol "atg_kaiser_window"#)

atg_kaiser_window_beta :: Ptr (Ptr TensorObject) -> Int64 -> CBool -> Double -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_kaiser_window_beta = call186 (symbol "atg_kaiser_window_beta"#)

atg_kaiser_window_periodic :: Ptr (Ptr TensorObject) -> Int64 -> CBool -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_kaiser_window_periodic = call43 (symbol "atg_kaiser_window_periodic"#)

atg_kl_div :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_kl_div = call253 (symbol "atg_kl_div"#)

atg_kron :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_kron = call1 (symbol "atg_kron"#)

atg_kron_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_kron_out = call4 (symbol "atg_kron_out"#)

atg_kthvalue :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_kthvalue = call254 (symbol "atg_kthvalue"#)

atg_kthvalue_values :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_kthvalue_values = call255 (symbol "atg_kthvalue_values"#)

atg_l1_loss :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_l1_loss = call62 (symbol "atg_l1_loss"#)

atg_layer_norm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr TensorObject -> Double -> CBool -> IO (Ptr ErrorObject)
atg_layer_norm = call256 (symbol "atg_layer_norm"#)

atg_lcm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_lcm = call1 (symbol "atg_lcm"#)

atg_lcm_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_lcm_ = call1 (symbol "atg_lcm_"#)

atg_lcm_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_lcm_out = call4 (symbol "atg_lcm_out"#)

atg_ldexp :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_ldexp = call1 (symbol "atg_ldexp"#)

atg_ldexp_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_ldexp_ = call1 (symbol "atg_ldexp_"#)

atg_ldexp_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_ldexp_out = call4 (symbol "atg_ldexp_out"#)

atg_le :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_le = call1 (symbol "atg_le"#)

atg_le_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_le_ = call1 (symbol "atg_le_"#)

atg_le_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_le_scalar = call63 (symbol "atg_le_scalar"#)

atg_le_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_le_scalar_ = call63 (symbol "atg_le_scalar_"#)

atg_le_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_le_scalar_out = call64 (symbol "atg_le_scalar_out"#)

atg_le_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_le_tensor_out = call4 (symbol "atg_le_tensor_out"#)

atg_leaky_relu :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_leaky_relu = call63 (symbol "atg_leaky_relu"#)

atg_leaky_relu_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_leaky_relu_ = call63 (symbol "atg_leaky_relu_"#)

atg_leaky_relu_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> CBool -> IO (Ptr ErrorObject)
atg_leaky_relu_backward = call257 (symbol "atg_leaky_relu_backward"#)

atg_leaky_relu_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_leaky_relu_backward_grad_input = call258 (symbol "atg_leaky_relu_backward_grad_input"#)

atg_leaky_relu_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_leaky_relu_out = call64 (symbol "atg_leaky_relu_out"#)

atg_lerp :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_lerp = call4 (symbol "atg_lerp"#)

atg_lerp_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_lerp_ = call4 (symbol "atg_lerp_"#)

atg_lerp_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_lerp_scalar = call8 (symbol "atg_lerp_scalar"#)

atg_lerp_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_lerp_scalar_ = call8 (symbol "atg_lerp_scalar_"#)

atg_lerp_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_lerp_scalar_out = call9 (symbol "atg_lerp_scalar_out"#)

atg_lerp_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_lerp_tensor_out = call6 (symbol "atg_lerp_tensor_out"#)

atg_less :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_less = call1 (symbol "atg_less"#)

atg_less_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_less_ = call1 (symbol "atg_less_"#)

atg_less_equal :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_less_equal = call1 (symbol "atg_less_equal"#)

atg_less_equal_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_less_equal_ = call1 (symbol "atg_less_equal_"#)

atg_less_equal_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_less_equal_scalar = call63 (symbol "atg_less_equal_scalar"#)

atg_less_equal_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_less_equal_scalar_ = call63 (symbol "atg_less_equal_scalar_"#)

atg_less_equal_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_less_equal_scalar_out = call64 (symbol "atg_less_equal_scalar_out"#)

atg_less_equal_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_less_equal_tensor_out = call4 (symbol "atg_less_equal_tensor_out"#)

atg_less_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_less_scalar = call63 (symbol "atg_less_scalar"#)

atg_less_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_less_scalar_ = call63 (symbol "atg_less_scalar_"#)

atg_less_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_less_scalar_out = call64 (symbol "atg_less_scalar_out"#)

atg_less_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_less_tensor_out = call4 (symbol "atg_less_tensor_out"#)

atg_lgamma :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_lgamma = call0 (symbol "atg_lgamma"#)

atg_lgamma_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_lgamma_ = call0 (symbol "atg_lgamma_"#)

atg_lgamma_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_lgamma_out = call1 (symbol "atg_lgamma_out"#)

atg_lift :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_lift = call0 (symbol "atg_lift"#)

atg_lift_fresh :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_lift_fresh = call0 (symbol "atg_lift_fresh"#)

atg_lift_fresh_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_lift_fresh_copy = call0 (symbol "atg_lift_fresh_copy"#)

atg_linalg_cholesky :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_linalg_cholesky = call79 (symbol "atg_linalg_cholesky"#)

atg_linalg_cholesky_ex :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_linalg_cholesky_ex = call259 (symbol "atg_linalg_cholesky_ex"#)

atg_linalg_cholesky_ex_l :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_cholesky_ex_l = call260 (symbol "atg_linalg_cholesky_ex_l"#)

atg_linalg_cholesky_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_cholesky_out = call80 (symbol "atg_linalg_cholesky_out"#)

atg_linalg_cond :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_linalg_cond = call63 (symbol "atg_linalg_cond"#)

atg_linalg_cond_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_cond_out = call64 (symbol "atg_linalg_cond_out"#)

atg_linalg_cond_p_str :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CChar -> IO (Ptr ErrorObject)
atg_linalg_cond_p_str = call171 (symbol "atg_linalg_cond_p_str"#)

atg_linalg_cond_p_str_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_cond_p_str_out = call172 (symbol "atg_linalg_cond_p_str_out"#)

atg_linalg_cross :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_linalg_cross = call62 (symbol "atg_linalg_cross"#)

atg_linalg_cross_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_cross_out = call108 (symbol "atg_linalg_cross_out"#)

atg_linalg_det :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_det = call0 (symbol "atg_linalg_det"#)

atg_linalg_det_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_det_out = call1 (symbol "atg_linalg_det_out"#)

atg_linalg_diagonal :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_linalg_diagonal = call112 (symbol "atg_linalg_diagonal"#)

atg_linalg_eig :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_eig = call161 (symbol "atg_linalg_eig"#)

atg_linalg_eig_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_eig_out = call162 (symbol "atg_linalg_eig_out"#)

atg_linalg_eigh :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CChar -> IO (Ptr ErrorObject)
atg_linalg_eigh = call261 (symbol "atg_linalg_eigh"#)

atg_linalg_eigh_eigvals :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CChar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_eigh_eigvals = call262 (symbol "atg_linalg_eigh_eigvals"#)

atg_linalg_eigvals :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_eigvals = call0 (symbol "atg_linalg_eigvals"#)

atg_linalg_eigvals_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_eigvals_out = call1 (symbol "atg_linalg_eigvals_out"#)

atg_linalg_eigvalsh :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CChar -> IO (Ptr ErrorObject)
atg_linalg_eigvalsh = call171 (symbol "atg_linalg_eigvalsh"#)

atg_linalg_eigvalsh_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_eigvalsh_out = call172 (symbol "atg_linalg_eigvalsh_out"#)

atg_linalg_householder_product :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_householder_product = call1 (symbol "atg_linalg_householder_product"#)

atg_linalg_householder_product_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_householder_product_out = call4 (symbol "atg_linalg_householder_product_out"#)

atg_linalg_inv :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_inv = call0 (symbol "atg_linalg_inv"#)

atg_linalg_inv_ex :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_linalg_inv_ex = call263 (symbol "atg_linalg_inv_ex"#)

atg_linalg_inv_ex_inverse :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_inv_ex_inverse = call264 (symbol "atg_linalg_inv_ex_inverse"#)

atg_linalg_inv_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_inv_out = call1 (symbol "atg_linalg_inv_out"#)

atg_linalg_ldl_factor :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_linalg_ldl_factor = call263 (symbol "atg_linalg_ldl_factor"#)

atg_linalg_ldl_factor_ex :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_linalg_ldl_factor_ex = call265 (symbol "atg_linalg_ldl_factor_ex"#)

atg_linalg_ldl_factor_ex_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> CBool -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_ldl_factor_ex_out = call266 (symbol "atg_linalg_ldl_factor_ex_out"#)

atg_linalg_ldl_factor_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_ldl_factor_out = call264 (symbol "atg_linalg_ldl_factor_out"#)

atg_linalg_ldl_solve :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_linalg_ldl_solve = call267 (symbol "atg_linalg_ldl_solve"#)

atg_linalg_ldl_solve_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_ldl_solve_out = call268 (symbol "atg_linalg_ldl_solve_out"#)

atg_linalg_lstsq :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Double -> Ptr CChar -> IO (Ptr ErrorObject)
atg_linalg_lstsq = call269 (symbol "atg_linalg_lstsq"#)

atg_linalg_lstsq_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Double -> Ptr CChar -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_lstsq_out = call270 (symbol "atg_linalg_lstsq_out"#)

atg_linalg_lu :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_linalg_lu = call271 (symbol "atg_linalg_lu"#)

atg_linalg_lu_factor :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_linalg_lu_factor = call263 (symbol "atg_linalg_lu_factor"#)

atg_linalg_lu_factor_ex :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_linalg_lu_factor_ex = call265 (symbol "atg_linalg_lu_factor_ex"#)

atg_linalg_lu_factor_ex_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> CBool -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_lu_factor_ex_out = call266 (symbol "atg_linalg_lu_factor_ex_out"#)

atg_linalg_lu_factor_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_lu_factor_out = call264 (symbol "atg_linalg_lu_factor_out"#)

atg_linalg_lu_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_lu_out = call272 (symbol "atg_linalg_lu_out"#)

atg_linalg_lu_solve :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_linalg_lu_solve = call273 (symbol "atg_linalg_lu_solve"#)

atg_linalg_lu_solve_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_lu_solve_out = call274 (symbol "atg_linalg_lu_solve_out"#)

atg_linalg_matmul :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_matmul = call1 (symbol "atg_linalg_matmul"#)

atg_linalg_matmul_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_matmul_out = call4 (symbol "atg_linalg_matmul_out"#)

atg_linalg_matrix_exp :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_matrix_exp = call0 (symbol "atg_linalg_matrix_exp"#)

atg_linalg_matrix_norm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Int64 -> CSize -> CBool -> Dtype -> IO (Ptr ErrorObject)
atg_linalg_matrix_norm = call275 (symbol "atg_linalg_matrix_norm"#)

atg_linalg_matrix_norm_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Int64 -> CSize -> CBool -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_matrix_norm_out = call276 (symbol "atg_linalg_matrix_norm_out"#)

atg_linalg_matrix_norm_str_ord :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CChar -> Ptr Int64 -> CSize -> CBool -> Dtype -> IO (Ptr ErrorObject)
atg_linalg_matrix_norm_str_ord = call277 (symbol "atg_linalg_matrix_norm_str_ord"#)

atg_linalg_matrix_norm_str_ord_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CChar -> Ptr Int64 -> CSize -> CBool -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_matrix_norm_str_ord_out = call278 (symbol "atg_linalg_matrix_norm_str_ord_out"#)

atg_linalg_matrix_power :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_linalg_matrix_power = call78 (symbol "atg_linalg_matrix_power"#)

atg_linalg_matrix_power_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_matrix_power_out = call113 (symbol "atg_linalg_matrix_power_out"#)

atg_linalg_matrix_rank :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> CBool -> IO (Ptr ErrorObject)
atg_linalg_matrix_rank = call22 (symbol "atg_linalg_matrix_rank"#)

atg_linalg_matrix_rank_atol_rtol_float :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Double -> Ptr Double -> CBool -> IO (Ptr ErrorObject)
atg_linalg_matrix_rank_atol_rtol_float = call279 (symbol "atg_linalg_matrix_rank_atol_rtol_float"#)

atg_linalg_matrix_rank_atol_rtol_float_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Double -> Ptr Double -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_matrix_rank_atol_rtol_float_out = call280 (symbol "atg_linalg_matrix_rank_atol_rtol_float_out"#)

atg_linalg_matrix_rank_atol_rtol_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_linalg_matrix_rank_atol_rtol_tensor = call267 (symbol "atg_linalg_matrix_rank_atol_rtol_tensor"#)

atg_linalg_matrix_rank_atol_rtol_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_matrix_rank_atol_rtol_tensor_out = call268 (symbol "atg_linalg_matrix_rank_atol_rtol_tensor_out"#)

atg_linalg_matrix_rank_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_matrix_rank_out = call281 (symbol "atg_linalg_matrix_rank_out"#)

atg_linalg_matrix_rank_out_tol_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_matrix_rank_out_tol_tensor = call82 (symbol "atg_linalg_matrix_rank_out_tol_tensor"#)

atg_linalg_matrix_rank_tol_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_linalg_matrix_rank_tol_tensor = call81 (symbol "atg_linalg_matrix_rank_tol_tensor"#)

atg_linalg_matrix_sqrth :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_matrix_sqrth = call0 (symbol "atg_linalg_matrix_sqrth"#)

atg_linalg_multi_dot :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_linalg_multi_dot = call65 (symbol "atg_linalg_multi_dot"#)

atg_linalg_multi_dot_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_multi_dot_out = call76 (symbol "atg_linalg_multi_dot_out"#)

atg_linalg_norm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Int64 -> CSize -> CBool -> Dtype -> IO (Ptr ErrorObject)
atg_linalg_norm = call275 (symbol "atg_linalg_norm"#)

atg_linalg_norm_ord_str :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CChar -> Ptr Int64 -> CSize -> CBool -> Dtype -> IO (Ptr ErrorObject)
atg_linalg_norm_ord_str = call277 (symbol "atg_linalg_norm_ord_str"#)

atg_linalg_norm_ord_str_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CChar -> Ptr Int64 -> CSize -> CBool -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_norm_ord_str_out = call278 (symbol "atg_linalg_norm_ord_str_out"#)

atg_linalg_norm_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Int64 -> CSize -> CBool -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_norm_out = call276 (symbol "atg_linalg_norm_out"#)

atg_linalg_pinv :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> CBool -> IO (Ptr ErrorObject)
atg_linalg_pinv = call22 (symbol "atg_linalg_pinv"#)

atg_linalg_pinv_atol_rtol_float :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Double -> Ptr Double -> CBool -> IO (Ptr ErrorObject)
atg_linalg_pinv_atol_rtol_float = call279 (symbol "atg_linalg_pinv_atol_rtol_float"#)

atg_linalg_pinv_atol_rtol_float_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Double -> Ptr Double -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_pinv_atol_rtol_float_out = call280 (symbol "atg_linalg_pinv_atol_rtol_float_out"#)

atg_linalg_pinv_atol_rtol_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_linalg_pinv_atol_rtol_tensor = call267 (symbol "atg_linalg_pinv_atol_rtol_tensor"#)

atg_linalg_pinv_atol_rtol_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_pinv_atol_rtol_tensor_out = call268 (symbol "atg_linalg_pinv_atol_rtol_tensor_out"#)

atg_linalg_pinv_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_pinv_out = call281 (symbol "atg_linalg_pinv_out"#)

atg_linalg_pinv_out_rcond_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_pinv_out_rcond_tensor = call82 (symbol "atg_linalg_pinv_out_rcond_tensor"#)

atg_linalg_pinv_rcond_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_linalg_pinv_rcond_tensor = call81 (symbol "atg_linalg_pinv_rcond_tensor"#)

atg_linalg_polar :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_polar = call161 (symbol "atg_linalg_polar"#)

atg_linalg_polar_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_polar_out = call162 (symbol "atg_linalg_polar_out"#)

atg_linalg_qr :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CChar -> IO (Ptr ErrorObject)
atg_linalg_qr = call261 (symbol "atg_linalg_qr"#)

atg_linalg_qr_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CChar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_qr_out = call262 (symbol "atg_linalg_qr_out"#)

atg_linalg_slogdet :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_slogdet = call161 (symbol "atg_linalg_slogdet"#)

atg_linalg_slogdet_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_slogdet_out = call162 (symbol "atg_linalg_slogdet_out"#)

atg_linalg_solve :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_linalg_solve = call81 (symbol "atg_linalg_solve"#)

atg_linalg_solve_ex :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_linalg_solve_ex = call282 (symbol "atg_linalg_solve_ex"#)

atg_linalg_solve_ex_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_solve_ex_out = call283 (symbol "atg_linalg_solve_ex_out"#)

atg_linalg_solve_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_solve_out = call82 (symbol "atg_linalg_solve_out"#)

atg_linalg_solve_triangular :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_linalg_solve_triangular = call284 (symbol "atg_linalg_solve_triangular"#)

atg_linalg_solve_triangular_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_solve_triangular_out = call285 (symbol "atg_linalg_solve_triangular_out"#)

atg_linalg_svd :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> Ptr CChar -> IO (Ptr ErrorObject)
atg_linalg_svd = call286 (symbol "atg_linalg_svd"#)

atg_linalg_svd_u :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> Ptr CChar -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_svd_u = call287 (symbol "atg_linalg_svd_u"#)

atg_linalg_svdvals :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CChar -> IO (Ptr ErrorObject)
atg_linalg_svdvals = call171 (symbol "atg_linalg_svdvals"#)

atg_linalg_svdvals_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_svdvals_out = call172 (symbol "atg_linalg_svdvals_out"#)

atg_linalg_tensorinv :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_linalg_tensorinv = call78 (symbol "atg_linalg_tensorinv"#)

atg_linalg_tensorinv_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_tensorinv_out = call113 (symbol "atg_linalg_tensorinv_out"#)

atg_linalg_tensorsolve :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_linalg_tensorsolve = call288 (symbol "atg_linalg_tensorsolve"#)

atg_linalg_tensorsolve_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_tensorsolve_out = call289 (symbol "atg_linalg_tensorsolve_out"#)

atg_linalg_vander :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_linalg_vander = call98 (symbol "atg_linalg_vander"#)

atg_linalg_vecdot :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_linalg_vecdot = call62 (symbol "atg_linalg_vecdot"#)

atg_linalg_vecdot_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_vecdot_out = call108 (symbol "atg_linalg_vecdot_out"#)

atg_linalg_vector_norm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Int64 -> CSize -> CBool -> Dtype -> IO (Ptr ErrorObject)
atg_linalg_vector_norm = call275 (symbol "atg_linalg_vector_norm"#)

atg_linalg_vector_norm_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Int64 -> CSize -> CBool -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_vector_norm_out = call276 (symbol "atg_linalg_vector_norm_out"#)

atg_linear :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linear = call4 (symbol "atg_linear"#)

atg_linear_backward :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr CBool -> CSize -> IO (Ptr ErrorObject)
atg_linear_backward = call290 (symbol "atg_linear_backward"#)

atg_linear_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linear_out = call6 (symbol "atg_linear_out"#)

atg_linspace :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr Scalar -> Int64 -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_linspace = call291 (symbol "atg_linspace"#)

atg_linspace_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr Scalar -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linspace_out = call292 (symbol "atg_linspace_out"#)

atg_linspace_scalar_tensor :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Int64 -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_linspace_scalar_tensor = call293 (symbol "atg_linspace_scalar_tensor"#)

atg_linspace_scalar_tensor_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linspace_scalar_tensor_out = call294 (symbol "atg_linspace_scalar_tensor_out"#)

atg_linspace_tensor_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Int64 -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_linspace_tensor_scalar = call295 (symbol "atg_linspace_tensor_scalar"#)

atg_linspace_tensor_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linspace_tensor_scalar_out = call296 (symbol "atg_linspace_tensor_scalar_out"#)

atg_linspace_tensor_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_linspace_tensor_tensor = call297 (symbol "atg_linspace_tensor_tensor"#)

atg_linspace_tensor_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linspace_tensor_tensor_out = call108 (symbol "atg_linspace_tensor_tensor_out"#)

atg_log :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_log = call0 (symbol "atg_log"#)

atg_log10 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_log10 = call0 (symbol "atg_log10"#)

atg_log10_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_log10_ = call0 (symbol "atg_log10_"#)

atg_log10_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_log10_out = call1 (symbol "atg_log10_out"#)

atg_log1p :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_log1p = call0 (symbol "atg_log1p"#)

atg_log1p_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_log1p_ = call0 (symbol "atg_log1p_"#)

atg_log1p_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_log1p_out = call1 (symbol "atg_log1p_out"#)

atg_log2 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_log2 = call0 (symbol "atg_log2"#)

atg_log2_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_log2_ = call0 (symbol "atg_log2_"#)

atg_log2_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_log2_out = call1 (symbol "atg_log2_out"#)

atg_log_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_log_ = call0 (symbol "atg_log_"#)

atg_log_normal_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Double -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_log_normal_ = call74 (symbol "atg_log_normal_"#)

atg_log_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_log_out = call1 (symbol "atg_log_out"#)

atg_log_sigmoid :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_log_sigmoid = call0 (symbol "atg_log_sigmoid"#)

atg_log_sigmoid_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_log_sigmoid_backward = call4 (symbol "atg_log_sigmoid_backward"#)

atg_log_sigmoid_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_log_sigmoid_backward_grad_input = call6 (symbol "atg_log_sigmoid_backward_grad_input"#)

atg_log_sigmoid_forward :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_log_sigmoid_forward = call161 (symbol "atg_log_sigmoid_forward"#)

atg_log_sigmoid_forward_output :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_log_sigmoid_forward_output = call162 (symbol "atg_log_sigmoid_forward_output"#)

atg_log_sigmoid_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_log_sigmoid_out = call1 (symbol "atg_log_sigmoid_out"#)

atg_log_softmax :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Dtype -> IO (Ptr ErrorObject)
atg_log_softmax = call107 (symbol "atg_log_softmax"#)

atg_log_softmax_int_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_log_softmax_int_out = call109 (symbol "atg_log_softmax_int_out"#)

atg_logaddexp :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logaddexp = call1 (symbol "atg_logaddexp"#)

atg_logaddexp2 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logaddexp2 = call1 (symbol "atg_logaddexp2"#)

atg_logaddexp2_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logaddexp2_out = call4 (symbol "atg_logaddexp2_out"#)

atg_logaddexp_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logaddexp_out = call4 (symbol "atg_logaddexp_out"#)

atg_logcumsumexp :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_logcumsumexp = call78 (symbol "atg_logcumsumexp"#)

atg_logcumsumexp_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logcumsumexp_out = call113 (symbol "atg_logcumsumexp_out"#)

atg_logdet :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logdet = call0 (symbol "atg_logdet"#)

atg_logical_and :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logical_and = call1 (symbol "atg_logical_and"#)

atg_logical_and_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logical_and_ = call1 (symbol "atg_logical_and_"#)

atg_logical_and_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logical_and_out = call4 (symbol "atg_logical_and_out"#)

atg_logical_not :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logical_not = call0 (symbol "atg_logical_not"#)

atg_logical_not_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logical_not_ = call0 (symbol "atg_logical_not_"#)

atg_logical_not_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logical_not_out = call1 (symbol "atg_logical_not_out"#)

atg_logical_or :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logical_or = call1 (symbol "atg_logical_or"#)

atg_logical_or_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logical_or_ = call1 (symbol "atg_logical_or_"#)

atg_logical_or_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logical_or_out = call4 (symbol "atg_logical_or_out"#)

atg_logical_xor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logical_xor = call1 (symbol "atg_logical_xor"#)

atg_logical_xor_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logical_xor_ = call1 (symbol "atg_logical_xor_"#)

atg_logical_xor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logical_xor_out = call4 (symbol "atg_logical_xor_out"#)

atg_logit :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Double -> IO (Ptr ErrorObject)
atg_logit = call298 (symbol "atg_logit"#)

atg_logit_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Double -> IO (Ptr ErrorObject)
atg_logit_ = call298 (symbol "atg_logit_"#)

atg_logit_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Double -> IO (Ptr ErrorObject)
atg_logit_backward = call299 (symbol "atg_logit_backward"#)

atg_logit_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logit_backward_grad_input = call300 (symbol "atg_logit_backward_grad_input"#)

atg_logit_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logit_out = call301 (symbol "atg_logit_out"#)

atg_logspace :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr Scalar -> Int64 -> Double -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_logspace = call302 (symbol "atg_logspace"#)

atg_logspace_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr Scalar -> Int64 -> Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logspace_out = call303 (symbol "atg_logspace_out"#)

atg_logspace_scalar_tensor :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Int64 -> Double -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_logspace_scalar_tensor = call304 (symbol "atg_logspace_scalar_tensor"#)

atg_logspace_scalar_tensor_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Int64 -> Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logspace_scalar_tensor_out = call305 (symbol "atg_logspace_scalar_tensor_out"#)

atg_logspace_tensor_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Int64 -> Double -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_logspace_tensor_scalar = call306 (symbol "atg_logspace_tensor_scalar"#)

atg_logspace_tensor_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Int64 -> Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logspace_tensor_scalar_out = call307 (symbol "atg_logspace_tensor_scalar_out"#)

atg_logspace_tensor_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Double -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_logspace_tensor_tensor = call308 (symbol "atg_logspace_tensor_tensor"#)

atg_logspace_tensor_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logspace_tensor_tensor_out = call204 (symbol "atg_logspace_tensor_tensor_out"#)

atg_logsumexp :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_logsumexp = call17 (symbol "atg_logsumexp"#)

atg_logsumexp_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logsumexp_out = call20 (symbol "atg_logsumexp_out"#)

atg_lstm :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> Ptr (Ptr TensorObject) -> CSize -> CBool -> Int64 -> Double -> CBool -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_lstm = call309 (symbol "atg_lstm"#)

atg_lstm_cell :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_lstm_cell = call310 (symbol "atg_lstm_cell"#)

atg_lstm_data :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> Ptr (Ptr TensorObject) -> CSize -> CBool -> Int64 -> Double -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_lstm_data = call311 (symbol "atg_lstm_data"#)

atg_lt :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_lt = call1 (symbol "atg_lt"#)

atg_lt_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_lt_ = call1 (symbol "atg_lt_"#)

atg_lt_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_lt_scalar = call63 (symbol "atg_lt_scalar"#)

atg_lt_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_lt_scalar_ = call63 (symbol "atg_lt_scalar_"#)

atg_lt_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_lt_scalar_out = call64 (symbol "atg_lt_scalar_out"#)

atg_lt_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_lt_tensor_out = call4 (symbol "atg_lt_tensor_out"#)

atg_lu_solve :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_lu_solve = call4 (symbol "atg_lu_solve"#)

atg_lu_solve_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_lu_solve_out = call6 (symbol "atg_lu_solve_out"#)

atg_lu_unpack :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_lu_unpack = call312 (symbol "atg_lu_unpack"#)

atg_lu_unpack_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_lu_unpack_out = call313 (symbol "atg_lu_unpack_out"#)

atg_mH :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_mH = call0 (symbol "atg_mH"#)

atg_mT :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_mT = call0 (symbol "atg_mT"#)

atg_margin_ranking_loss :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> Int64 -> IO (Ptr ErrorObject)
atg_margin_ranking_loss = call96 (symbol "atg_margin_ranking_loss"#)

atg_masked_fill :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_masked_fill = call4 (symbol "atg_masked_fill"#)

atg_masked_fill_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_masked_fill_ = call4 (symbol "atg_masked_fill_"#)

atg_masked_fill_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_masked_fill_scalar = call8 (symbol "atg_masked_fill_scalar"#)

atg_masked_fill_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_masked_fill_scalar_ = call8 (symbol "atg_masked_fill_scalar_"#)

atg_masked_scatter :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_masked_scatter = call4 (symbol "atg_masked_scatter"#)

atg_masked_scatter_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_masked_scatter_ = call4 (symbol "atg_masked_scatter_"#)

atg_masked_scatter_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_masked_scatter_backward = call288 (symbol "atg_masked_scatter_backward"#)

atg_masked_select :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_masked_select = call1 (symbol "atg_masked_select"#)

atg_masked_select_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_masked_select_backward = call4 (symbol "atg_masked_select_backward"#)

atg_masked_select_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_masked_select_out = call4 (symbol "atg_masked_select_out"#)

atg_matmul :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_matmul = call1 (symbol "atg_matmul"#)

atg_matmul_backward :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr CBool -> CSize -> IO (Ptr ErrorObject)
atg_matmul_backward = call314 (symbol "atg_matmul_backward"#)

atg_matmul_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_matmul_out = call4 (symbol "atg_matmul_out"#)

atg_matrix_H :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_matrix_H = call0 (symbol "atg_matrix_H"#)

atg_matrix_exp :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_matrix_exp = call0 (symbol "atg_matrix_exp"#)

atg_matrix_exp_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_matrix_exp_backward = call1 (symbol "atg_matrix_exp_backward"#)

atg_matrix_power :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_matrix_power = call78 (symbol "atg_matrix_power"#)

atg_matrix_power_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_matrix_power_out = call113 (symbol "atg_matrix_power_out"#)

atg_max :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_max = call0 (symbol "atg_max"#)

atg_max_dim :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_max_dim = call315 (symbol "atg_max_dim"#)

atg_max_dim_max :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_max_dim_max = call316 (symbol "atg_max_dim_max"#)

atg_max_other :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_max_other = call1 (symbol "atg_max_other"#)

atg_max_other_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_max_other_out = call4 (symbol "atg_max_other_out"#)

atg_max_pool1d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_max_pool1d = call317 (symbol "atg_max_pool1d"#)

atg_max_pool1d_with_indices :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_max_pool1d_with_indices = call318 (symbol "atg_max_pool1d_with_indices"#)

atg_max_pool2d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_max_pool2d = call317 (symbol "atg_max_pool2d"#)

atg_max_pool2d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_max_pool2d_backward = call319 (symbol "atg_max_pool2d_backward"#)

atg_max_pool2d_with_indices :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_max_pool2d_with_indices = call318 (symbol "atg_max_pool2d_with_indices"#)

atg_max_pool2d_with_indices_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_max_pool2d_with_indices_backward = call320 (symbol "atg_max_pool2d_with_indices_backward"#)

atg_max_pool2d_with_indices_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_max_pool2d_with_indices_backward_grad_input = call321 (symbol "atg_max_pool2d_with_indices_backward_grad_input"#)

atg_max_pool2d_with_indices_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_max_pool2d_with_indices_out = call322 (symbol "atg_max_pool2d_with_indices_out"#)

atg_max_pool3d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_max_pool3d = call317 (symbol "atg_max_pool3d"#)

atg_max_pool3d_with_indices :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_max_pool3d_with_indices = call318 (symbol "atg_max_pool3d_with_indices"#)

atg_max_pool3d_with_indices_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_max_pool3d_with_indices_backward = call320 (symbol "atg_max_pool3d_with_indices_backward"#)

atg_max_pool3d_with_indices_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_max_pool3d_with_indices_backward_grad_input = call321 (symbol "atg_max_pool3d_with_indices_backward_grad_input"#)

atg_max_pool3d_with_indices_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_max_pool3d_with_indices_out = call322 (symbol "atg_max_pool3d_with_indices_out"#)

atg_max_unary_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_max_unary_out = call1 (symbol "atg_max_unary_out"#)

atg_max_unpool2d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_max_unpool2d = call288 (symbol "atg_max_unpool2d"#)

atg_max_unpool2d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_max_unpool2d_out = call289 (symbol "atg_max_unpool2d_out"#)

atg_max_unpool3d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_max_unpool3d = call323 (symbol "atg_max_unpool3d"#)

atg_max_unpool3d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_max_unpool3d_out = call324 (symbol "atg_max_unpool3d_out"#)

atg_maximum :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_maximum = call1 (symbol "atg_maximum"#)

atg_maximum_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_maximum_out = call4 (symbol "atg_maximum_out"#)

atg_mean :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Dtype -> IO (Ptr ErrorObject)
atg_mean = call325 (symbol "atg_mean"#)

atg_mean_dim :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Dtype -> IO (Ptr ErrorObject)
atg_mean_dim = call326 (symbol "atg_mean_dim"#)

atg_mean_dim_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_mean_dim_out = call327 (symbol "atg_mean_dim_out"#)

atg_mean_dtype_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_mean_dtype_out = call328 (symbol "atg_mean_dtype_out"#)

atg_median :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_median = call0 (symbol "atg_median"#)

atg_median_dim :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_median_dim = call315 (symbol "atg_median_dim"#)

atg_median_dim_values :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_median_dim_values = call316 (symbol "atg_median_dim_values"#)

atg_meshgrid :: Ptr (Ptr TensorListObject) -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_meshgrid = call36 (symbol "atg_meshgrid"#)

atg_meshgrid_indexing :: Ptr (Ptr TensorListObject) -> Ptr (Ptr TensorObject) -> CSize -> Ptr CChar -> IO (Ptr ErrorObject)
atg_meshgrid_indexing = call329 (symbol "atg_meshgrid_indexing"#)

atg_min :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_min = call0 (symbol "atg_min"#)

atg_min_dim :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_min_dim = call315 (symbol "atg_min_dim"#)

atg_min_dim_min :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_min_dim_min = call316 (symbol "atg_min_dim_min"#)

atg_min_other :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_min_other = call1 (symbol "atg_min_other"#)

atg_min_other_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_min_other_out = call4 (symbol "atg_min_other_out"#)

atg_min_unary_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_min_unary_out = call1 (symbol "atg_min_unary_out"#)

atg_minimum :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_minimum = call1 (symbol "atg_minimum"#)

atg_minimum_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_minimum_out = call4 (symbol "atg_minimum_out"#)

atg_mish :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_mish = call0 (symbol "atg_mish"#)

atg_mish_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_mish_ = call0 (symbol "atg_mish_"#)

atg_mish_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_mish_backward = call1 (symbol "atg_mish_backward"#)

atg_mish_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_mish_out = call1 (symbol "atg_mish_out"#)

atg_mm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_mm = call1 (symbol "atg_mm"#)

atg_mm_dtype :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Dtype -> IO (Ptr ErrorObject)
atg_mm_dtype = call66 (symbol "atg_mm_dtype"#)

atg_mm_dtype_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_mm_dtype_out = call67 (symbol "atg_mm_dtype_out"#)

atg_mm_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_mm_out = call4 (symbol "atg_mm_out"#)

atg_mode :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_mode = call315 (symbol "atg_mode"#)

atg_mode_values :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_mode_values = call316 (symbol "atg_mode_values"#)

atg_moveaxis :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_moveaxis = call330 (symbol "atg_moveaxis"#)

atg_moveaxis_int :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_moveaxis_int = call155 (symbol "atg_moveaxis_int"#)

atg_movedim :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_movedim = call330 (symbol "atg_movedim"#)

atg_movedim_int :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_movedim_int = call155 (symbol "atg_movedim_int"#)

atg_mse_loss :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_mse_loss = call62 (symbol "atg_mse_loss"#)

atg_mse_loss_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_mse_loss_backward = call58 (symbol "atg_mse_loss_backward"#)

atg_mse_loss_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_mse_loss_backward_grad_input = call61 (symbol "atg_mse_loss_backward_grad_input"#)

atg_mse_loss_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_mse_loss_out = call108 (symbol "atg_mse_loss_out"#)

atg_msort :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_msort = call0 (symbol "atg_msort"#)

atg_msort_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_msort_out = call1 (symbol "atg_msort_out"#)

atg_mul :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_mul = call1 (symbol "atg_mul"#)

atg_mul_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_mul_ = call1 (symbol "atg_mul_"#)

atg_mul_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_mul_out = call4 (symbol "atg_mul_out"#)

atg_mul_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_mul_scalar = call63 (symbol "atg_mul_scalar"#)

atg_mul_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_mul_scalar_ = call63 (symbol "atg_mul_scalar_"#)

atg_multi_margin_loss :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_multi_margin_loss = call331 (symbol "atg_multi_margin_loss"#)

atg_multi_margin_loss_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_multi_margin_loss_backward = call332 (symbol "atg_multi_margin_loss_backward"#)

atg_multi_margin_loss_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_multi_margin_loss_backward_grad_input = call333 (symbol "atg_multi_margin_loss_backward_grad_input"#)

atg_multi_margin_loss_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_multi_margin_loss_out = call334 (symbol "atg_multi_margin_loss_out"#)

atg_multilabel_margin_loss :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_multilabel_margin_loss = call62 (symbol "atg_multilabel_margin_loss"#)

atg_multilabel_margin_loss_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_multilabel_margin_loss_backward = call61 (symbol "atg_multilabel_margin_loss_backward"#)

atg_multilabel_margin_loss_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_multilabel_margin_loss_backward_grad_input = call335 (symbol "atg_multilabel_margin_loss_backward_grad_input"#)

atg_multilabel_margin_loss_forward :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_multilabel_margin_loss_forward = call241 (symbol "atg_multilabel_margin_loss_forward"#)

atg_multilabel_margin_loss_forward_output :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_multilabel_margin_loss_forward_output = call336 (symbol "atg_multilabel_margin_loss_forward_output"#)

atg_multilabel_margin_loss_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_multilabel_margin_loss_out = call108 (symbol "atg_multilabel_margin_loss_out"#)

atg_multinomial :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_multinomial = call337 (symbol "atg_multinomial"#)

atg_multinomial_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> Ptr GeneratorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_multinomial_out = call338 (symbol "atg_multinomial_out"#)

atg_multiply :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_multiply = call1 (symbol "atg_multiply"#)

atg_multiply_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_multiply_ = call1 (symbol "atg_multiply_"#)

atg_multiply_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_multiply_out = call4 (symbol "atg_multiply_out"#)

atg_multiply_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_multiply_scalar = call63 (symbol "atg_multiply_scalar"#)

atg_multiply_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_multiply_scalar_ = call63 (symbol "atg_multiply_scalar_"#)

atg_mv :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_mv = call1 (symbol "atg_mv"#)

atg_mv_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_mv_out = call4 (symbol "atg_mv_out"#)

atg_mvlgamma :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_mvlgamma = call78 (symbol "atg_mvlgamma"#)

atg_mvlgamma_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_mvlgamma_ = call78 (symbol "atg_mvlgamma_"#)

atg_mvlgamma_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_mvlgamma_out = call113 (symbol "atg_mvlgamma_out"#)

atg_nan_to_num :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Double -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject)
atg_nan_to_num = call339 (symbol "atg_nan_to_num"#)

atg_nan_to_num_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Double -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject)
atg_nan_to_num_ = call339 (symbol "atg_nan_to_num_"#)

atg_nan_to_num_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Double -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nan_to_num_out = call340 (symbol "atg_nan_to_num_out"#)

atg_nanmean :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Dtype -> IO (Ptr ErrorObject)
atg_nanmean = call326 (symbol "atg_nanmean"#)

atg_nanmean_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nanmean_out = call327 (symbol "atg_nanmean_out"#)

atg_nanmedian :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nanmedian = call0 (symbol "atg_nanmedian"#)

atg_nanmedian_dim :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_nanmedian_dim = call315 (symbol "atg_nanmedian_dim"#)

atg_nanmedian_dim_values :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nanmedian_dim_values = call316 (symbol "atg_nanmedian_dim_values"#)

atg_nanquantile :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CBool -> Ptr CChar -> IO (Ptr ErrorObject)
atg_nanquantile = call341 (symbol "atg_nanquantile"#)

atg_nanquantile_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CBool -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nanquantile_out = call342 (symbol "atg_nanquantile_out"#)

atg_nanquantile_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Ptr Int64 -> CBool -> Ptr CChar -> IO (Ptr ErrorObject)
atg_nanquantile_scalar = call343 (symbol "atg_nanquantile_scalar"#)

atg_nanquantile_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Ptr Int64 -> CBool -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nanquantile_scalar_out = call344 (symbol "atg_nanquantile_scalar_out"#)

atg_nansum :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Dtype -> IO (Ptr ErrorObject)
atg_nansum = call326 (symbol "atg_nansum"#)

atg_nansum_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nansum_out = call327 (symbol "atg_nansum_out"#)

atg_narrow :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_narrow = call112 (symbol "atg_narrow"#)

atg_narrow_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_narrow_copy = call112 (symbol "atg_narrow_copy"#)

atg_narrow_copy_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_narrow_copy_out = call345 (symbol "atg_narrow_copy_out"#)

atg_narrow_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_narrow_tensor = call346 (symbol "atg_narrow_tensor"#)

atg_native_batch_norm :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> Double -> Double -> IO (Ptr ErrorObject)
atg_native_batch_norm = call347 (symbol "atg_native_batch_norm"#)

atg_native_batch_norm_backward :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> Double -> Ptr CBool -> CSize -> IO (Ptr ErrorObject)
atg_native_batch_norm_backward = call348 (symbol "atg_native_batch_norm_backward"#)

atg_native_batch_norm_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> Double -> Double -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_native_batch_norm_out = call349 (symbol "atg_native_batch_norm_out"#)

atg_native_channel_shuffle :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_native_channel_shuffle = call78 (symbol "atg_native_channel_shuffle"#)

atg_native_dropout :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Ptr CBool -> IO (Ptr ErrorObject)
atg_native_dropout = call350 (symbol "atg_native_dropout"#)

atg_native_dropout_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Double -> IO (Ptr ErrorObject)
atg_native_dropout_backward = call351 (symbol "atg_native_dropout_backward"#)

atg_native_group_norm :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> Int64 -> Int64 -> Double -> IO (Ptr ErrorObject)
atg_native_group_norm = call352 (symbol "atg_native_group_norm"#)

atg_native_group_norm_backward :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> Int64 -> Int64 -> Ptr CBool -> CSize -> IO (Ptr ErrorObject)
atg_native_group_norm_backward = call353 (symbol "atg_native_group_norm_backward"#)

atg_native_layer_norm :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr TensorObject -> Double -> IO (Ptr ErrorObject)
atg_native_layer_norm = call354 (symbol "atg_native_layer_norm"#)

atg_native_layer_norm_backward :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr CBool -> CSize -> IO (Ptr ErrorObject)
atg_native_layer_norm_backward = call355 (symbol "atg_native_layer_norm_backward"#)

atg_native_norm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_native_norm = call63 (symbol "atg_native_norm"#)

atg_native_norm_scalaropt_dim_dtype :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Int64 -> CSize -> CBool -> Dtype -> IO (Ptr ErrorObject)
atg_native_norm_scalaropt_dim_dtype = call275 (symbol "atg_native_norm_scalaropt_dim_dtype"#)

atg_ne :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_ne = call1 (symbol "atg_ne"#)

atg_ne_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_ne_ = call1 (symbol "atg_ne_"#)

atg_ne_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_ne_scalar = call63 (symbol "atg_ne_scalar"#)

atg_ne_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_ne_scalar_ = call63 (symbol "atg_ne_scalar_"#)

atg_ne_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_ne_scalar_out = call64 (symbol "atg_ne_scalar_out"#)

atg_ne_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_ne_tensor_out = call4 (symbol "atg_ne_tensor_out"#)

atg_neg :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_neg = call0 (symbol "atg_neg"#)

atg_neg_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_neg_ = call0 (symbol "atg_neg_"#)

atg_neg_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_neg_out = call1 (symbol "atg_neg_out"#)

atg_negative :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_negative = call0 (symbol "atg_negative"#)

atg_negative_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_negative_ = call0 (symbol "atg_negative_"#)

atg_negative_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_negative_out = call1 (symbol "atg_negative_out"#)

atg_nested_to_padded_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_nested_to_padded_tensor = call356 (symbol "atg_nested_to_padded_tensor"#)

atg_new_empty :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_new_empty = call357 (symbol "atg_new_empty"#)

atg_new_empty_strided :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_new_empty_strided = call358 (symbol "atg_new_empty_strided"#)

atg_new_full :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Scalar -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_new_full = call359 (symbol "atg_new_full"#)

atg_new_ones :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_new_ones = call357 (symbol "atg_new_ones"#)

atg_new_zeros :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_new_zeros = call357 (symbol "atg_new_zeros"#)

atg_nextafter :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nextafter = call1 (symbol "atg_nextafter"#)

atg_nextafter_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nextafter_ = call1 (symbol "atg_nextafter_"#)

atg_nextafter_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nextafter_out = call4 (symbol "atg_nextafter_out"#)

atg_nll_loss :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_nll_loss = call147 (symbol "atg_nll_loss"#)

atg_nll_loss2d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_nll_loss2d = call147 (symbol "atg_nll_loss2d"#)

atg_nll_loss2d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nll_loss2d_backward = call360 (symbol "atg_nll_loss2d_backward"#)

atg_nll_loss2d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nll_loss2d_backward_grad_input = call361 (symbol "atg_nll_loss2d_backward_grad_input"#)

atg_nll_loss2d_forward :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_nll_loss2d_forward = call362 (symbol "atg_nll_loss2d_forward"#)

atg_nll_loss2d_forward_output :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nll_loss2d_forward_output = call363 (symbol "atg_nll_loss2d_forward_output"#)

atg_nll_loss2d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nll_loss2d_out = call364 (symbol "atg_nll_loss2d_out"#)

atg_nll_loss_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nll_loss_backward = call360 (symbol "atg_nll_loss_backward"#)

atg_nll_loss_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nll_loss_backward_grad_input = call361 (symbol "atg_nll_loss_backward_grad_input"#)

atg_nll_loss_forward :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_nll_loss_forward = call362 (symbol "atg_nll_loss_forward"#)

atg_nll_loss_forward_output :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nll_loss_forward_output = call363 (symbol "atg_nll_loss_forward_output"#)

atg_nll_loss_nd :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_nll_loss_nd = call147 (symbol "atg_nll_loss_nd"#)

atg_nll_loss_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nll_loss_out = call364 (symbol "atg_nll_loss_out"#)

atg_nonzero :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nonzero = call0 (symbol "atg_nonzero"#)

atg_nonzero_numpy :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nonzero_numpy = call365 (symbol "atg_nonzero_numpy"#)

atg_nonzero_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nonzero_out = call1 (symbol "atg_nonzero_out"#)

atg_nonzero_static :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_nonzero_static = call155 (symbol "atg_nonzero_static"#)

atg_nonzero_static_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nonzero_static_out = call366 (symbol "atg_nonzero_static_out"#)

atg_norm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_norm = call63 (symbol "atg_norm"#)

atg_norm_dim :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_norm_dim = call367 (symbol "atg_norm_dim"#)

atg_norm_dim_dtype :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Int64 -> CSize -> CBool -> Dtype -> IO (Ptr ErrorObject)
atg_norm_dim_dtype = call275 (symbol "atg_norm_dim_dtype"#)

atg_norm_dim_dtype_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Int64 -> CSize -> CBool -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_norm_dim_dtype_out = call276 (symbol "atg_norm_dim_dtype_out"#)

atg_norm_dim_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Int64 -> CSize -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_norm_dim_out = call368 (symbol "atg_norm_dim_out"#)

atg_norm_dtype :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Dtype -> IO (Ptr ErrorObject)
atg_norm_dtype = call369 (symbol "atg_norm_dtype"#)

atg_norm_except_dim :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_norm_except_dim = call155 (symbol "atg_norm_except_dim"#)

atg_normal :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_normal = call56 (symbol "atg_normal"#)

atg_normal_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Double -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_normal_ = call74 (symbol "atg_normal_"#)

atg_normal_float_float :: Ptr (Ptr TensorObject) -> Double -> Double -> Ptr Int64 -> CSize -> Ptr GeneratorObject -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_normal_float_float = call370 (symbol "atg_normal_float_float"#)

atg_normal_float_float_out :: Ptr (Ptr TensorObject) -> Double -> Double -> Ptr Int64 -> CSize -> Ptr GeneratorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_normal_float_float_out = call371 (symbol "atg_normal_float_float_out"#)

atg_normal_float_tensor :: Ptr (Ptr TensorObject) -> Double -> Ptr TensorObject -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_normal_float_tensor = call372 (symbol "atg_normal_float_tensor"#)

atg_normal_float_tensor_out :: Ptr (Ptr TensorObject) -> Double -> Ptr TensorObject -> Ptr GeneratorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_normal_float_tensor_out = call373 (symbol "atg_normal_float_tensor_out"#)

atg_normal_functional :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Double -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_normal_functional = call74 (symbol "atg_normal_functional"#)

atg_normal_tensor_float_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Ptr GeneratorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_normal_tensor_float_out = call374 (symbol "atg_normal_tensor_float_out"#)

atg_normal_tensor_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_normal_tensor_tensor = call55 (symbol "atg_normal_tensor_tensor"#)

atg_normal_tensor_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr GeneratorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_normal_tensor_tensor_out = call375 (symbol "atg_normal_tensor_tensor_out"#)

atg_not_equal :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_not_equal = call1 (symbol "atg_not_equal"#)

atg_not_equal_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_not_equal_ = call1 (symbol "atg_not_equal_"#)

atg_not_equal_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_not_equal_scalar = call63 (symbol "atg_not_equal_scalar"#)

atg_not_equal_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_not_equal_scalar_ = call63 (symbol "atg_not_equal_scalar_"#)

atg_not_equal_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_not_equal_scalar_out = call64 (symbol "atg_not_equal_scalar_out"#)

atg_not_equal_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_not_equal_tensor_out = call4 (symbol "atg_not_equal_tensor_out"#)

atg_nuclear_norm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_nuclear_norm = call79 (symbol "atg_nuclear_norm"#)

atg_nuclear_norm_dim :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_nuclear_norm_dim = call17 (symbol "atg_nuclear_norm_dim"#)

atg_nuclear_norm_dim_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nuclear_norm_dim_out = call20 (symbol "atg_nuclear_norm_dim_out"#)

atg_nuclear_norm_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nuclear_norm_out = call80 (symbol "atg_nuclear_norm_out"#)

atg_numel :: Ptr Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_numel = call111 (symbol "atg_numel"#)

atg_numpy_T :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_numpy_T = call0 (symbol "atg_numpy_T"#)

atg_one_hot :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_one_hot = call78 (symbol "atg_one_hot"#)

atg_ones :: Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_ones = call376 (symbol "atg_ones"#)

atg_ones_like :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Dtype -> Layout -> Device -> Ptr CBool -> MemoryFormat -> IO (Ptr ErrorObject)
atg_ones_like = call135 (symbol "atg_ones_like"#)

atg_ones_out :: Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_ones_out = call377 (symbol "atg_ones_out"#)

atg_orgqr :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_orgqr = call1 (symbol "atg_orgqr"#)

atg_orgqr_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_orgqr_out = call4 (symbol "atg_orgqr_out"#)

atg_ormqr :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_ormqr = call273 (symbol "atg_ormqr"#)

atg_ormqr_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_ormqr_out = call274 (symbol "atg_ormqr_out"#)

atg_outer :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_outer = call1 (symbol "atg_outer"#)

atg_outer_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_outer_out = call4 (symbol "atg_outer_out"#)

atg_output_nr :: Ptr Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_output_nr = call111 (symbol "atg_output_nr"#)

atg_pad :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr CChar -> Ptr Double -> IO (Ptr ErrorObject)
atg_pad = call378 (symbol "atg_pad"#)

atg_pad_sequence :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> CBool -> Double -> Ptr CChar -> IO (Ptr ErrorObject)
atg_pad_sequence = call379 (symbol "atg_pad_sequence"#)

atg_pairwise_distance :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Double -> Double -> CBool -> IO (Ptr ErrorObject)
atg_pairwise_distance = call247 (symbol "atg_pairwise_distance"#)

atg_pdist :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> IO (Ptr ErrorObject)
atg_pdist = call380 (symbol "atg_pdist"#)

atg_permute :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_permute = call2 (symbol "atg_permute"#)

atg_permute_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_permute_copy = call2 (symbol "atg_permute_copy"#)

atg_pin_memory :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Device -> IO (Ptr ErrorObject)
atg_pin_memory = call381 (symbol "atg_pin_memory"#)

atg_pinverse :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> IO (Ptr ErrorObject)
atg_pinverse = call380 (symbol "atg_pinverse"#)

atg_pixel_shuffle :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_pixel_shuffle = call78 (symbol "atg_pixel_shuffle"#)

atg_pixel_unshuffle :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_pixel_unshuffle = call78 (symbol "atg_pixel_unshuffle"#)

atg_poisson :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_poisson = call54 (symbol "atg_poisson"#)

atg_poisson_nll_loss :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> Double -> Int64 -> IO (Ptr ErrorObject)
atg_poisson_nll_loss = call382 (symbol "atg_poisson_nll_loss"#)

atg_polar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_polar = call1 (symbol "atg_polar"#)

atg_polar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_polar_out = call4 (symbol "atg_polar_out"#)

atg_polygamma :: Ptr (Ptr TensorObject) -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_polygamma = call142 (symbol "atg_polygamma"#)

atg_polygamma_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_polygamma_ = call78 (symbol "atg_polygamma_"#)

atg_polygamma_out :: Ptr (Ptr TensorObject) -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_polygamma_out = call383 (symbol "atg_polygamma_out"#)

atg_positive :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_positive = call0 (symbol "atg_positive"#)

atg_pow :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_pow = call1 (symbol "atg_pow"#)

atg_pow_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_pow_ = call1 (symbol "atg_pow_"#)

atg_pow_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_pow_scalar_ = call63 (symbol "atg_pow_scalar_"#)

atg_pow_scalar_tensor :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_pow_scalar_tensor = call26 (symbol "atg_pow_scalar_tensor"#)

atg_pow_scalar_tensor_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_pow_scalar_tensor_out = call156 (symbol "atg_pow_scalar_tensor_out"#)

atg_pow_tensor_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_pow_tensor_scalar = call63 (symbol "atg_pow_tensor_scalar"#)

atg_pow_tensor_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_pow_tensor_scalar_out = call64 (symbol "atg_pow_tensor_scalar_out"#)

atg_pow_tensor_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_pow_tensor_tensor_out = call4 (symbol "atg_pow_tensor_tensor_out"#)

atg_prelu :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_prelu = call1 (symbol "atg_prelu"#)

atg_prod :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Dtype -> IO (Ptr ErrorObject)
atg_prod = call325 (symbol "atg_prod"#)

atg_prod_dim_int :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> Dtype -> IO (Ptr ErrorObject)
atg_prod_dim_int = call384 (symbol "atg_prod_dim_int"#)

atg_prod_int_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_prod_int_out = call385 (symbol "atg_prod_int_out"#)

atg_promote_types :: Ptr Dtype -> Dtype -> Dtype -> IO (Ptr ErrorObject)
atg_promote_types = call386 (symbol "atg_promote_types"#)

atg_put :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_put = call267 (symbol "atg_put"#)

atg_put_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_put_ = call267 (symbol "atg_put_"#)

atg_q_per_channel_axis :: Ptr Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_q_per_channel_axis = call111 (symbol "atg_q_per_channel_axis"#)

atg_q_per_channel_scales :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_q_per_channel_scales = call0 (symbol "atg_q_per_channel_scales"#)

atg_q_per_channel_zero_points :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_q_per_channel_zero_points = call0 (symbol "atg_q_per_channel_zero_points"#)

atg_q_scale :: Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_q_scale = call387 (symbol "atg_q_scale"#)

atg_q_zero_point :: Ptr Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_q_zero_point = call111 (symbol "atg_q_zero_point"#)

atg_quantile :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CBool -> Ptr CChar -> IO (Ptr ErrorObject)
atg_quantile = call341 (symbol "atg_quantile"#)

atg_quantile_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CBool -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_quantile_out = call342 (symbol "atg_quantile_out"#)

atg_quantile_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Ptr Int64 -> CBool -> Ptr CChar -> IO (Ptr ErrorObject)
atg_quantile_scalar = call343 (symbol "atg_quantile_scalar"#)

atg_quantile_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Ptr Int64 -> CBool -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_quantile_scalar_out = call344 (symbol "atg_quantile_scalar_out"#)

atg_quantize_per_channel :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Dtype -> IO (Ptr ErrorObject)
atg_quantize_per_channel = call388 (symbol "atg_quantize_per_channel"#)

atg_quantize_per_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Int64 -> Dtype -> IO (Ptr ErrorObject)
atg_quantize_per_tensor = call389 (symbol "atg_quantize_per_tensor"#)

atg_quantize_per_tensor_dynamic :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Dtype -> CBool -> IO (Ptr ErrorObject)
atg_quantize_per_tensor_dynamic = call390 (symbol "atg_quantize_per_tensor_dynamic"#)

atg_quantize_per_tensor_tensor_qparams :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Dtype -> IO (Ptr ErrorObject)
atg_quantize_per_tensor_tensor_qparams = call391 (symbol "atg_quantize_per_tensor_tensor_qparams"#)

atg_quantize_per_tensor_tensors :: Ptr (Ptr TensorListObject) -> Ptr (Ptr TensorObject) -> CSize -> Ptr TensorObject -> Ptr TensorObject -> Dtype -> IO (Ptr ErrorObject)
atg_quantize_per_tensor_tensors = call392 (symbol "atg_quantize_per_tensor_tensors"#)

atg_quantized_batch_norm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> Double -> Int64 -> IO (Ptr ErrorObject)
atg_quantized_batch_norm = call393 (symbol "atg_quantized_batch_norm"#)

atg_quantized_gru_cell :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_quantized_gru_cell = call394 (symbol "atg_quantized_gru_cell"#)

atg_quantized_lstm_cell :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_quantized_lstm_cell = call395 (symbol "atg_quantized_lstm_cell"#)

atg_quantized_max_pool1d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_quantized_max_pool1d = call317 (symbol "atg_quantized_max_pool1d"#)

atg_quantized_max_pool2d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_quantized_max_pool2d = call317 (symbol "atg_quantized_max_pool2d"#)

atg_quantized_max_pool3d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_quantized_max_pool3d = call317 (symbol "atg_quantized_max_pool3d"#)

atg_quantized_rnn_relu_cell :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_quantized_rnn_relu_cell = call394 (symbol "atg_quantized_rnn_relu_cell"#)

atg_quantized_rnn_tanh_cell :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_quantized_rnn_tanh_cell = call394 (symbol "atg_quantized_rnn_tanh_cell"#)

atg_rad2deg :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_rad2deg = call0 (symbol "atg_rad2deg"#)

atg_rad2deg_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_rad2deg_ = call0 (symbol "atg_rad2deg_"#)

atg_rad2deg_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_rad2deg_out = call1 (symbol "atg_rad2deg_out"#)

atg_rand :: Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_rand = call376 (symbol "atg_rand"#)

atg_rand_generator :: Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Ptr GeneratorObject -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_rand_generator = call396 (symbol "atg_rand_generator"#)

atg_rand_generator_out :: Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Ptr GeneratorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_rand_generator_out = call397 (symbol "atg_rand_generator_out"#)

atg_rand_like :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Dtype -> Layout -> Device -> Ptr CBool -> MemoryFormat -> IO (Ptr ErrorObject)
atg_rand_like = call135 (symbol "atg_rand_like"#)

atg_rand_like_generator :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr GeneratorObject -> Dtype -> Layout -> Device -> Ptr CBool -> MemoryFormat -> IO (Ptr ErrorObject)
atg_rand_like_generator = call398 (symbol "atg_rand_like_generator"#)

atg_rand_out :: Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_rand_out = call377 (symbol "atg_rand_out"#)

atg_randint :: Ptr (Ptr TensorObject) -> Int64 -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_randint = call399 (symbol "atg_randint"#)

atg_randint_generator :: Ptr (Ptr TensorObject) -> Int64 -> Ptr Int64 -> CSize -> Ptr GeneratorObject -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_randint_generator = call400 (symbol "atg_randint_generator"#)

atg_randint_generator_out :: Ptr (Ptr TensorObject) -> Int64 -> Ptr Int64 -> CSize -> Ptr GeneratorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_randint_generator_out = call401 (symbol "atg_randint_generator_out"#)

atg_randint_like :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Dtype -> Layout -> Device -> Ptr CBool -> MemoryFormat -> IO (Ptr ErrorObject)
atg_randint_like = call402 (symbol "atg_randint_like"#)

atg_randint_like_generator :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr GeneratorObject -> Dtype -> Layout -> Device -> Ptr CBool -> MemoryFormat -> IO (Ptr ErrorObject)
atg_randint_like_generator = call403 (symbol "atg_randint_like_generator"#)

atg_randint_like_low_dtype :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> Dtype -> Layout -> Device -> Ptr CBool -> MemoryFormat -> IO (Ptr ErrorObject)
atg_randint_like_low_dtype = call404 (symbol "atg_randint_like_low_dtype"#)

atg_randint_like_low_generator_dtype :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> Ptr GeneratorObject -> Dtype -> Layout -> Device -> Ptr CBool -> MemoryFormat -> IO (Ptr ErrorObject)
atg_randint_like_low_generator_dtype = call405 (symbol "atg_randint_like_low_generator_dtype"#)

atg_randint_like_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Dtype -> Layout -> Device -> Ptr CBool -> MemoryFormat -> IO (Ptr ErrorObject)
atg_randint_like_tensor = call406 (symbol "atg_randint_like_tensor"#)

atg_randint_like_tensor_generator :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr GeneratorObject -> Dtype -> Layout -> Device -> Ptr CBool -> MemoryFormat -> IO (Ptr ErrorObject)
atg_randint_like_tensor_generator = call407 (symbol "atg_randint_like_tensor_generator"#)

atg_randint_low :: Ptr (Ptr TensorObject) -> Int64 -> Int64 -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_randint_low = call408 (symbol "atg_randint_low"#)

atg_randint_low_generator :: Ptr (Ptr TensorObject) -> Int64 -> Int64 -> Ptr Int64 -> CSize -> Ptr GeneratorObject -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_randint_low_generator = call409 (symbol "atg_randint_low_generator"#)

atg_randint_low_generator_out :: Ptr (Ptr TensorObject) -> Int64 -> Int64 -> Ptr Int64 -> CSize -> Ptr GeneratorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_randint_low_generator_out = call410 (symbol "atg_randint_low_generator_out"#)

atg_randint_low_out :: Ptr (Ptr TensorObject) -> Int64 -> Int64 -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_randint_low_out = call411 (symbol "atg_randint_low_out"#)

atg_randint_out :: Ptr (Ptr TensorObject) -> Int64 -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_randint_out = call412 (symbol "atg_randint_out"#)

atg_randn :: Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_randn = call376 (symbol "atg_randn"#)

atg_randn_generator :: Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Ptr GeneratorObject -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_randn_generator = call396 (symbol "atg_randn_generator"#)

atg_randn_generator_out :: Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Ptr GeneratorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_randn_generator_out = call397 (symbol "atg_randn_generator_out"#)

atg_randn_like :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Dtype -> Layout -> Device -> Ptr CBool -> MemoryFormat -> IO (Ptr ErrorObject)
atg_randn_like = call135 (symbol "atg_randn_like"#)

atg_randn_like_generator :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr GeneratorObject -> Dtype -> Layout -> Device -> Ptr CBool -> MemoryFormat -> IO (Ptr ErrorObject)
atg_randn_like_generator = call398 (symbol "atg_randn_like_generator"#)

atg_randn_out :: Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_randn_out = call377 (symbol "atg_randn_out"#)

atg_random_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_random_ = call54 (symbol "atg_random_"#)

atg_random_from_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr Int64 -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_random_from_ = call413 (symbol "atg_random_from_"#)

atg_random_to_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_random_to_ = call414 (symbol "atg_random_to_"#)

atg_randperm :: Ptr (Ptr TensorObject) -> Int64 -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_randperm = call42 (symbol "atg_randperm"#)

atg_randperm_generator :: Ptr (Ptr TensorObject) -> Int64 -> Ptr GeneratorObject -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_randperm_generator = call415 (symbol "atg_randperm_generator"#)

atg_randperm_generator_out :: Ptr (Ptr TensorObject) -> Int64 -> Ptr GeneratorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_randperm_generator_out = call416 (symbol "atg_randperm_generator_out"#)

atg_randperm_out :: Ptr (Ptr TensorObject) -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_randperm_out = call142 (symbol "atg_randperm_out"#)

atg_range :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr Scalar -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_range = call27 (symbol "atg_range"#)

atg_range_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_range_out = call417 (symbol "atg_range_out"#)

atg_range_step :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr Scalar -> Ptr Scalar -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_range_step = call29 (symbol "atg_range_step"#)

atg_range_step_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_range_step_out = call28 (symbol "atg_range_step_out"#)

atg_ravel :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_ravel = call0 (symbol "atg_ravel"#)

atg_real :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_real = call0 (symbol "atg_real"#)

atg_reciprocal :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_reciprocal = call0 (symbol "atg_reciprocal"#)

atg_reciprocal_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_reciprocal_ = call0 (symbol "atg_reciprocal_"#)

atg_reciprocal_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_reciprocal_out = call1 (symbol "atg_reciprocal_out"#)

atg_reflection_pad1d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_reflection_pad1d = call2 (symbol "atg_reflection_pad1d"#)

atg_reflection_pad1d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_reflection_pad1d_backward = call288 (symbol "atg_reflection_pad1d_backward"#)

atg_reflection_pad1d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_reflection_pad1d_backward_grad_input = call289 (symbol "atg_reflection_pad1d_backward_grad_input"#)

atg_reflection_pad1d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_reflection_pad1d_out = call3 (symbol "atg_reflection_pad1d_out"#)

atg_reflection_pad2d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_reflection_pad2d = call2 (symbol "atg_reflection_pad2d"#)

atg_reflection_pad2d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_reflection_pad2d_backward = call288 (symbol "atg_reflection_pad2d_backward"#)

atg_reflection_pad2d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_reflection_pad2d_backward_grad_input = call289 (symbol "atg_reflection_pad2d_backward_grad_input"#)

atg_reflection_pad2d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_reflection_pad2d_out = call3 (symbol "atg_reflection_pad2d_out"#)

atg_reflection_pad3d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_reflection_pad3d = call2 (symbol "atg_reflection_pad3d"#)

atg_reflection_pad3d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_reflection_pad3d_backward = call288 (symbol "atg_reflection_pad3d_backward"#)

atg_reflection_pad3d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_reflection_pad3d_backward_grad_input = call289 (symbol "atg_reflection_pad3d_backward_grad_input"#)

atg_reflection_pad3d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_reflection_pad3d_out = call3 (symbol "atg_reflection_pad3d_out"#)

atg_relu :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_relu = call0 (symbol "atg_relu"#)

atg_relu6 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_relu6 = call0 (symbol "atg_relu6"#)

atg_relu6_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_relu6_ = call0 (symbol "atg_relu6_"#)

atg_relu_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_relu_ = call0 (symbol "atg_relu_"#)

atg_remainder :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_remainder = call1 (symbol "atg_remainder"#)

atg_remainder_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_remainder_ = call1 (symbol "atg_remainder_"#)

atg_remainder_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_remainder_scalar = call63 (symbol "atg_remainder_scalar"#)

atg_remainder_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_remainder_scalar_ = call63 (symbol "atg_remainder_scalar_"#)

atg_remainder_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_remainder_scalar_out = call64 (symbol "atg_remainder_scalar_out"#)

atg_remainder_scalar_tensor :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_remainder_scalar_tensor = call26 (symbol "atg_remainder_scalar_tensor"#)

atg_remainder_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_remainder_tensor_out = call4 (symbol "atg_remainder_tensor_out"#)

atg_renorm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Int64 -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_renorm = call418 (symbol "atg_renorm"#)

atg_renorm_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Int64 -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_renorm_ = call418 (symbol "atg_renorm_"#)

atg_renorm_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Int64 -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_renorm_out = call419 (symbol "atg_renorm_out"#)

atg_repeat :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_repeat = call2 (symbol "atg_repeat"#)

atg_repeat_interleave :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_repeat_interleave = call420 (symbol "atg_repeat_interleave"#)

atg_repeat_interleave_indices :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_repeat_interleave_indices = call98 (symbol "atg_repeat_interleave_indices"#)

atg_repeat_interleave_self_int :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr Int64 -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_repeat_interleave_self_int = call421 (symbol "atg_repeat_interleave_self_int"#)

atg_replication_pad1d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_replication_pad1d = call2 (symbol "atg_replication_pad1d"#)

atg_replication_pad1d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_replication_pad1d_backward = call288 (symbol "atg_replication_pad1d_backward"#)

atg_replication_pad1d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_replication_pad1d_backward_grad_input = call289 (symbol "atg_replication_pad1d_backward_grad_input"#)

atg_replication_pad1d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_replication_pad1d_out = call3 (symbol "atg_replication_pad1d_out"#)

atg_replication_pad2d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_replication_pad2d = call2 (symbol "atg_replication_pad2d"#)

atg_replication_pad2d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_replication_pad2d_backward = call288 (symbol "atg_replication_pad2d_backward"#)

atg_replication_pad2d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_replication_pad2d_backward_grad_input = call289 (symbol "atg_replication_pad2d_backward_grad_input"#)

atg_replication_pad2d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_replication_pad2d_out = call3 (symbol "atg_replication_pad2d_out"#)

atg_replication_pad3d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_replication_pad3d = call2 (symbol "atg_replication_pad3d"#)

atg_replication_pad3d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_replication_pad3d_backward = call288 (symbol "atg_replication_pad3d_backward"#)

atg_replication_pad3d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_replication_pad3d_backward_grad_input = call289 (symbol "atg_replication_pad3d_backward_grad_input"#)

atg_replication_pad3d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_replication_pad3d_out = call3 (symbol "atg_replication_pad3d_out"#)

atg_requires_grad_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_requires_grad_ = call79 (symbol "atg_requires_grad_"#)

atg_reshape :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_reshape = call2 (symbol "atg_reshape"#)

atg_reshape_as :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_reshape_as = call1 (symbol "atg_reshape_as"#)

atg_resize_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> MemoryFormat -> IO (Ptr ErrorObject)
atg_resize_ = call422 (symbol "atg_resize_"#)

atg_resize_as_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> MemoryFormat -> IO (Ptr ErrorObject)
atg_resize_as_ = call423 (symbol "atg_resize_as_"#)

atg_resize_as_sparse_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_resize_as_sparse_ = call1 (symbol "atg_resize_as_sparse_"#)

atg_resolve_conj :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_resolve_conj = call0 (symbol "atg_resolve_conj"#)

atg_resolve_neg :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_resolve_neg = call0 (symbol "atg_resolve_neg"#)

atg_result_type :: Ptr Dtype -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_result_type = call424 (symbol "atg_result_type"#)

atg_result_type_scalar :: Ptr Dtype -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_result_type_scalar = call425 (symbol "atg_result_type_scalar"#)

atg_result_type_scalar_scalar :: Ptr Dtype -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_result_type_scalar_scalar = call426 (symbol "atg_result_type_scalar_scalar"#)

atg_result_type_scalar_tensor :: Ptr Dtype -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_result_type_scalar_tensor = call427 (symbol "atg_result_type_scalar_tensor"#)

atg_retain_grad :: Ptr TensorObject -> IO (Ptr ErrorObject)
atg_retain_grad = call428 (symbol "atg_retain_grad"#)

atg_retains_grad :: Ptr CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_retains_grad = call243 (symbol "atg_retains_grad"#)

atg_rms_norm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr Double -> IO (Ptr ErrorObject)
atg_rms_norm = call429 (symbol "atg_rms_norm"#)

atg_rnn_relu :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> CBool -> Int64 -> Double -> CBool -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_rnn_relu = call183 (symbol "atg_rnn_relu"#)

atg_rnn_relu_cell :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_rnn_relu_cell = call184 (symbol "atg_rnn_relu_cell"#)

atg_rnn_relu_data :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> CBool -> Int64 -> Double -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_rnn_relu_data = call185 (symbol "atg_rnn_relu_data"#)

atg_rnn_tanh :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> CBool -> Int64 -> Double -> CBool -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_rnn_tanh = call183 (symbol "atg_rnn_tanh"#)

atg_rnn_tanh_cell :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_rnn_tanh_cell = call184 (symbol "atg_rnn_tanh_cell"#)

atg_rnn_tanh_data :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> CBool -> Int64 -> Double -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_rnn_tanh_data = call185 (symbol "atg_rnn_tanh_data"#)

atg_roll :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_roll = call330 (symbol "atg_roll"#)

atg_rot90 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_rot90 = call430 (symbol "atg_rot90"#)

atg_round :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_round = call0 (symbol "atg_round"#)

atg_round_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_round_ = call0 (symbol "atg_round_"#)

atg_round_decimals :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_round_decimals = call78 (symbol "atg_round_decimals"#)

atg_round_decimals_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_round_decimals_ = call78 (symbol "atg_round_decimals_"#)

atg_round_decimals_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_round_decimals_out = call113 (symbol "atg_round_decimals_out"#)

atg_round_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_round_out = call1 (symbol "atg_round_out"#)

atg_row_indices :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_row_indices = call0 (symbol "atg_row_indices"#)

atg_row_indices_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_row_indices_copy = call0 (symbol "atg_row_indices_copy"#)

atg_row_stack :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_row_stack = call65 (symbol "atg_row_stack"#)

atg_row_stack_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_row_stack_out = call76 (symbol "atg_row_stack_out"#)

atg_rrelu :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> CBool -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_rrelu = call431 (symbol "atg_rrelu"#)

atg_rrelu_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> CBool -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_rrelu_ = call431 (symbol "atg_rrelu_"#)

atg_rrelu_with_noise :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> CBool -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_rrelu_with_noise = call432 (symbol "atg_rrelu_with_noise"#)

atg_rrelu_with_noise_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> CBool -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_rrelu_with_noise_ = call432 (symbol "atg_rrelu_with_noise_"#)

atg_rrelu_with_noise_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_rrelu_with_noise_backward = call433 (symbol "atg_rrelu_with_noise_backward"#)

atg_rrelu_with_noise_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> CBool -> Ptr GeneratorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_rrelu_with_noise_out = call434 (symbol "atg_rrelu_with_noise_out"#)

atg_rsqrt :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_rsqrt = call0 (symbol "atg_rsqrt"#)

atg_rsqrt_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_rsqrt_ = call0 (symbol "atg_rsqrt_"#)

atg_rsqrt_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_rsqrt_out = call1 (symbol "atg_rsqrt_out"#)

atg_rsub :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_rsub = call8 (symbol "atg_rsub"#)

atg_rsub_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_rsub_scalar = call10 (symbol "atg_rsub_scalar"#)

atg_scalar_tensor :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_scalar_tensor = call25 (symbol "atg_scalar_tensor"#)

atg_scaled_dot_product_attention :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> CBool -> Ptr Double -> CBool -> IO (Ptr ErrorObject)
atg_scaled_dot_product_attention = call435 (symbol "atg_scaled_dot_product_attention"#)

atg_scatter :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_scatter = call99 (symbol "atg_scatter"#)

atg_scatter_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_scatter_ = call99 (symbol "atg_scatter_"#)

atg_scatter_add :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_scatter_add = call99 (symbol "atg_scatter_add"#)

atg_scatter_add_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_scatter_add_ = call99 (symbol "atg_scatter_add_"#)

atg_scatter_add_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_scatter_add_out = call210 (symbol "atg_scatter_add_out"#)

atg_scatter_reduce :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> Ptr CChar -> CBool -> IO (Ptr ErrorObject)
atg_scatter_reduce = call213 (symbol "atg_scatter_reduce"#)

atg_scatter_reduce_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> Ptr CChar -> CBool -> IO (Ptr ErrorObject)
atg_scatter_reduce_ = call213 (symbol "atg_scatter_reduce_"#)

atg_scatter_reduce_two_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> Ptr CChar -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_scatter_reduce_two_out = call214 (symbol "atg_scatter_reduce_two_out"#)

atg_scatter_src_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_scatter_src_out = call210 (symbol "atg_scatter_src_out"#)

atg_scatter_src_reduce :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> Ptr CChar -> IO (Ptr ErrorObject)
atg_scatter_src_reduce = call436 (symbol "atg_scatter_src_reduce"#)

atg_scatter_src_reduce_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> Ptr CChar -> IO (Ptr ErrorObject)
atg_scatter_src_reduce_ = call436 (symbol "atg_scatter_src_reduce_"#)

atg_scatter_src_reduce_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_scatter_src_reduce_out = call437 (symbol "atg_scatter_src_reduce_out"#)

atg_scatter_value :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_scatter_value = call211 (symbol "atg_scatter_value"#)

atg_scatter_value_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_scatter_value_ = call211 (symbol "atg_scatter_value_"#)

atg_scatter_value_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_scatter_value_out = call438 (symbol "atg_scatter_value_out"#)

atg_scatter_value_reduce :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr Scalar -> Ptr CChar -> IO (Ptr ErrorObject)
atg_scatter_value_reduce = call439 (symbol "atg_scatter_value_reduce"#)

atg_scatter_value_reduce_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr Scalar -> Ptr CChar -> IO (Ptr ErrorObject)
atg_scatter_value_reduce_ = call439 (symbol "atg_scatter_value_reduce_"#)

atg_scatter_value_reduce_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr Scalar -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_scatter_value_reduce_out = call440 (symbol "atg_scatter_value_reduce_out"#)

atg_searchsorted :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_searchsorted = call441 (symbol "atg_searchsorted"#)

atg_searchsorted_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> CBool -> CBool -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_searchsorted_scalar = call442 (symbol "atg_searchsorted_scalar"#)

atg_searchsorted_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> CBool -> CBool -> Ptr CChar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_searchsorted_scalar_out = call443 (symbol "atg_searchsorted_scalar_out"#)

atg_searchsorted_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> Ptr CChar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_searchsorted_tensor_out = call444 (symbol "atg_searchsorted_tensor_out"#)

atg_segment_reduce :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CChar -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> CBool -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_segment_reduce = call445 (symbol "atg_segment_reduce"#)

atg_select :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_select = call155 (symbol "atg_select"#)

atg_select_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_select_backward = call446 (symbol "atg_select_backward"#)

atg_select_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_select_copy = call155 (symbol "atg_select_copy"#)

atg_select_scatter :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_select_scatter = call447 (symbol "atg_select_scatter"#)

atg_selu :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_selu = call0 (symbol "atg_selu"#)

atg_selu_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_selu_ = call0 (symbol "atg_selu_"#)

atg_set_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_set_ = call0 (symbol "atg_set_"#)

atg_set_data :: Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_set_data = call448 (symbol "atg_set_data"#)

atg_set_source_tensor_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_set_source_tensor_ = call1 (symbol "atg_set_source_tensor_"#)

atg_set_source_tensor_storage_offset_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_set_source_tensor_storage_offset_ = call449 (symbol "atg_set_source_tensor_storage_offset_"#)

atg_sgn :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sgn = call0 (symbol "atg_sgn"#)

atg_sgn_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sgn_ = call0 (symbol "atg_sgn_"#)

atg_sgn_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sgn_out = call1 (symbol "atg_sgn_out"#)

atg_sigmoid :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sigmoid = call0 (symbol "atg_sigmoid"#)

atg_sigmoid_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sigmoid_ = call0 (symbol "atg_sigmoid_"#)

atg_sigmoid_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sigmoid_backward = call1 (symbol "atg_sigmoid_backward"#)

atg_sigmoid_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sigmoid_backward_grad_input = call4 (symbol "atg_sigmoid_backward_grad_input"#)

atg_sigmoid_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sigmoid_out = call1 (symbol "atg_sigmoid_out"#)

atg_sign :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sign = call0 (symbol "atg_sign"#)

atg_sign_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sign_ = call0 (symbol "atg_sign_"#)

atg_sign_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sign_out = call1 (symbol "atg_sign_out"#)

atg_signbit :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_signbit = call0 (symbol "atg_signbit"#)

atg_signbit_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_signbit_out = call1 (symbol "atg_signbit_out"#)

atg_silu :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_silu = call0 (symbol "atg_silu"#)

atg_silu_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_silu_ = call0 (symbol "atg_silu_"#)

atg_silu_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_silu_backward = call1 (symbol "atg_silu_backward"#)

atg_silu_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_silu_backward_grad_input = call4 (symbol "atg_silu_backward_grad_input"#)

atg_silu_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_silu_out = call1 (symbol "atg_silu_out"#)

atg_sin :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sin = call0 (symbol "atg_sin"#)

atg_sin_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sin_ = call0 (symbol "atg_sin_"#)

atg_sin_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sin_out = call1 (symbol "atg_sin_out"#)

atg_sinc :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sinc = call0 (symbol "atg_sinc"#)

atg_sinc_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sinc_ = call0 (symbol "atg_sinc_"#)

atg_sinc_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sinc_out = call1 (symbol "atg_sinc_out"#)

atg_sinh :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sinh = call0 (symbol "atg_sinh"#)

atg_sinh_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sinh_ = call0 (symbol "atg_sinh_"#)

atg_sinh_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sinh_out = call1 (symbol "atg_sinh_out"#)

atg_size :: Ptr Int64 -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_size = call450 (symbol "atg_size"#)

atg_slice :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr Int64 -> Ptr Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_slice = call451 (symbol "atg_slice"#)

atg_slice_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Int64 -> Int64 -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_slice_backward = call452 (symbol "atg_slice_backward"#)

atg_slice_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr Int64 -> Ptr Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_slice_copy = call451 (symbol "atg_slice_copy"#)

atg_slice_inverse :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr Int64 -> Ptr Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_slice_inverse = call453 (symbol "atg_slice_inverse"#)

atg_slice_scatter :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr Int64 -> Ptr Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_slice_scatter = call453 (symbol "atg_slice_scatter"#)

atg_slogdet :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_slogdet = call161 (symbol "atg_slogdet"#)

atg_slogdet_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_slogdet_out = call162 (symbol "atg_slogdet_out"#)

atg_slow_conv3d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_slow_conv3d = call454 (symbol "atg_slow_conv3d"#)

atg_slow_conv3d_forward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_slow_conv3d_forward = call454 (symbol "atg_slow_conv3d_forward"#)

atg_slow_conv3d_forward_output :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_slow_conv3d_forward_output = call455 (symbol "atg_slow_conv3d_forward_output"#)

atg_slow_conv3d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_slow_conv3d_out = call455 (symbol "atg_slow_conv3d_out"#)

atg_slow_conv_dilated2d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_slow_conv_dilated2d = call91 (symbol "atg_slow_conv_dilated2d"#)

atg_slow_conv_dilated3d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_slow_conv_dilated3d = call91 (symbol "atg_slow_conv_dilated3d"#)

atg_slow_conv_transpose2d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_slow_conv_transpose2d = call456 (symbol "atg_slow_conv_transpose2d"#)

atg_slow_conv_transpose2d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_slow_conv_transpose2d_out = call457 (symbol "atg_slow_conv_transpose2d_out"#)

atg_slow_conv_transpose3d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_slow_conv_transpose3d = call456 (symbol "atg_slow_conv_transpose3d"#)

atg_slow_conv_transpose3d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_slow_conv_transpose3d_out = call457 (symbol "atg_slow_conv_transpose3d_out"#)

atg_smm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_smm = call1 (symbol "atg_smm"#)

atg_smooth_l1_loss :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Double -> IO (Ptr ErrorObject)
atg_smooth_l1_loss = call97 (symbol "atg_smooth_l1_loss"#)

atg_smooth_l1_loss_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Double -> IO (Ptr ErrorObject)
atg_smooth_l1_loss_backward = call202 (symbol "atg_smooth_l1_loss_backward"#)

atg_smooth_l1_loss_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_smooth_l1_loss_backward_grad_input = call203 (symbol "atg_smooth_l1_loss_backward_grad_input"#)

atg_smooth_l1_loss_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_smooth_l1_loss_out = call204 (symbol "atg_smooth_l1_loss_out"#)

atg_soft_margin_loss :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_soft_margin_loss = call62 (symbol "atg_soft_margin_loss"#)

atg_soft_margin_loss_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_soft_margin_loss_backward = call58 (symbol "atg_soft_margin_loss_backward"#)

atg_soft_margin_loss_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_soft_margin_loss_backward_grad_input = call61 (symbol "atg_soft_margin_loss_backward_grad_input"#)

atg_soft_margin_loss_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_soft_margin_loss_out = call108 (symbol "atg_soft_margin_loss_out"#)

atg_softmax :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Dtype -> IO (Ptr ErrorObject)
atg_softmax = call107 (symbol "atg_softmax"#)

atg_softmax_int_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_softmax_int_out = call109 (symbol "atg_softmax_int_out"#)

atg_softplus :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_softplus = call10 (symbol "atg_softplus"#)

atg_softplus_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_softplus_backward = call188 (symbol "atg_softplus_backward"#)

atg_softplus_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_softplus_backward_grad_input = call189 (symbol "atg_softplus_backward_grad_input"#)

atg_softplus_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_softplus_out = call85 (symbol "atg_softplus_out"#)

atg_softshrink :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_softshrink = call63 (symbol "atg_softshrink"#)

atg_softshrink_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_softshrink_backward = call8 (symbol "atg_softshrink_backward"#)

atg_softshrink_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_softshrink_backward_grad_input = call9 (symbol "atg_softshrink_backward_grad_input"#)

atg_softshrink_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_softshrink_out = call64 (symbol "atg_softshrink_out"#)

atg_sort :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_sort = call315 (symbol "atg_sort"#)

atg_sort_stable :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CBool -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_sort_stable = call458 (symbol "atg_sort_stable"#)

atg_sort_values :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sort_values = call316 (symbol "atg_sort_values"#)

atg_sort_values_stable :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CBool -> Int64 -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sort_values_stable = call459 (symbol "atg_sort_values_stable"#)

atg_sparse_bsc_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_sparse_bsc_tensor = call460 (symbol "atg_sparse_bsc_tensor"#)

atg_sparse_bsc_tensor_ccol_row_value :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_sparse_bsc_tensor_ccol_row_value = call461 (symbol "atg_sparse_bsc_tensor_ccol_row_value"#)

atg_sparse_bsr_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_sparse_bsr_tensor = call460 (symbol "atg_sparse_bsr_tensor"#)

atg_sparse_bsr_tensor_crow_col_value :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_sparse_bsr_tensor_crow_col_value = call461 (symbol "atg_sparse_bsr_tensor_crow_col_value"#)

atg_sparse_compressed_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_sparse_compressed_tensor = call460 (symbol "atg_sparse_compressed_tensor"#)

atg_sparse_compressed_tensor_comp_plain_value :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_sparse_compressed_tensor_comp_plain_value = call461 (symbol "atg_sparse_compressed_tensor_comp_plain_value"#)

atg_sparse_coo_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> Ptr CBool -> IO (Ptr ErrorObject)
atg_sparse_coo_tensor = call462 (symbol "atg_sparse_coo_tensor"#)

atg_sparse_coo_tensor_empty :: Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_sparse_coo_tensor_empty = call376 (symbol "atg_sparse_coo_tensor_empty"#)

atg_sparse_coo_tensor_indices :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Dtype -> Layout -> Device -> Ptr CBool -> Ptr CBool -> IO (Ptr ErrorObject)
atg_sparse_coo_tensor_indices = call463 (symbol "atg_sparse_coo_tensor_indices"#)

atg_sparse_csc_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_sparse_csc_tensor = call460 (symbol "atg_sparse_csc_tensor"#)

atg_sparse_csc_tensor_ccol_row_value :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_sparse_csc_tensor_ccol_row_value = call461 (symbol "atg_sparse_csc_tensor_ccol_row_value"#)

atg_sparse_csr_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_sparse_csr_tensor = call460 (symbol "atg_sparse_csr_tensor"#)

atg_sparse_csr_tensor_crow_col_value :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_sparse_csr_tensor_crow_col_value = call461 (symbol "atg_sparse_csr_tensor_crow_col_value"#)

atg_sparse_dim :: Ptr Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sparse_dim = call111 (symbol "atg_sparse_dim"#)

atg_sparse_mask :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sparse_mask = call1 (symbol "atg_sparse_mask"#)

atg_sparse_resize_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_sparse_resize_ = call446 (symbol "atg_sparse_resize_"#)

atg_sparse_resize_and_clear_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_sparse_resize_and_clear_ = call446 (symbol "atg_sparse_resize_and_clear_"#)

atg_sparse_sampled_addmm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_sparse_sampled_addmm = call11 (symbol "atg_sparse_sampled_addmm"#)

atg_sparse_sampled_addmm_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sparse_sampled_addmm_out = call12 (symbol "atg_sparse_sampled_addmm_out"#)

atg_special_airy_ai :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_airy_ai = call0 (symbol "atg_special_airy_ai"#)

atg_special_airy_ai_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_airy_ai_out = call1 (symbol "atg_special_airy_ai_out"#)

atg_special_bessel_j0 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_bessel_j0 = call0 (symbol "atg_special_bessel_j0"#)

atg_special_bessel_j0_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_bessel_j0_out = call1 (symbol "atg_special_bessel_j0_out"#)

atg_special_bessel_j1 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_bessel_j1 = call0 (symbol "atg_special_bessel_j1"#)

atg_special_bessel_j1_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_bessel_j1_out = call1 (symbol "atg_special_bessel_j1_out"#)

atg_special_bessel_y0 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_bessel_y0 = call0 (symbol "atg_special_bessel_y0"#)

atg_special_bessel_y0_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_bessel_y0_out = call1 (symbol "atg_special_bessel_y0_out"#)

atg_special_bessel_y1 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_bessel_y1 = call0 (symbol "atg_special_bessel_y1"#)

atg_special_bessel_y1_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_bessel_y1_out = call1 (symbol "atg_special_bessel_y1_out"#)

atg_special_chebyshev_polynomial_t :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_t = call1 (symbol "atg_special_chebyshev_polynomial_t"#)

atg_special_chebyshev_polynomial_t_n_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_t_n_scalar = call63 (symbol "atg_special_chebyshev_polynomial_t_n_scalar"#)

atg_special_chebyshev_polynomial_t_n_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_t_n_scalar_out = call64 (symbol "atg_special_chebyshev_polynomial_t_n_scalar_out"#)

atg_special_chebyshev_polynomial_t_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_t_out = call4 (symbol "atg_special_chebyshev_polynomial_t_out"#)

atg_special_chebyshev_polynomial_t_x_scalar :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_t_x_scalar = call26 (symbol "atg_special_chebyshev_polynomial_t_x_scalar"#)

atg_special_chebyshev_polynomial_t_x_scalar_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_t_x_scalar_out = call156 (symbol "atg_special_chebyshev_polynomial_t_x_scalar_out"#)

atg_special_chebyshev_polynomial_u :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_u = call1 (symbol "atg_special_chebyshev_polynomial_u"#)

atg_special_chebyshev_polynomial_u_n_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_u_n_scalar = call63 (symbol "atg_special_chebyshev_polynomial_u_n_scalar"#)

atg_special_chebyshev_polynomial_u_n_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_u_n_scalar_out = call64 (symbol "atg_special_chebyshev_polynomial_u_n_scalar_out"#)

atg_special_chebyshev_polynomial_u_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_u_out = call4 (symbol "atg_special_chebyshev_polynomial_u_out"#)

atg_special_chebyshev_polynomial_u_x_scalar :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_u_x_scalar = call26 (symbol "atg_special_chebyshev_polynomial_u_x_scalar"#)

atg_special_chebyshev_polynomial_u_x_scalar_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_u_x_scalar_out = call156 (symbol "atg_special_chebyshev_polynomial_u_x_scalar_out"#)

atg_special_chebyshev_polynomial_v :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_v = call1 (symbol "atg_special_chebyshev_polynomial_v"#)

atg_special_chebyshev_polynomial_v_n_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_v_n_scalar = call63 (symbol "atg_special_chebyshev_polynomial_v_n_scalar"#)

atg_special_chebyshev_polynomial_v_n_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_v_n_scalar_out = call64 (symbol "atg_special_chebyshev_polynomial_v_n_scalar_out"#)

atg_special_chebyshev_polynomial_v_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_v_out = call4 (symbol "atg_special_chebyshev_polynomial_v_out"#)

atg_special_chebyshev_polynomial_v_x_scalar :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_v_x_scalar = call26 (symbol "atg_special_chebyshev_polynomial_v_x_scalar"#)

atg_special_chebyshev_polynomial_v_x_scalar_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_v_x_scalar_out = call156 (symbol "atg_special_chebyshev_polynomial_v_x_scalar_out"#)

atg_special_chebyshev_polynomial_w :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_w = call1 (symbol "atg_special_chebyshev_polynomial_w"#)

atg_special_chebyshev_polynomial_w_n_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_w_n_scalar = call63 (symbol "atg_special_chebyshev_polynomial_w_n_scalar"#)

atg_special_chebyshev_polynomial_w_n_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_w_n_scalar_out = call64 (symbol "atg_special_chebyshev_polynomial_w_n_scalar_out"#)

atg_special_chebyshev_polynomial_w_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_w_out = call4 (symbol "atg_special_chebyshev_polynomial_w_out"#)

atg_special_chebyshev_polynomial_w_x_scalar :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_w_x_scalar = call26 (symbol "atg_special_chebyshev_polynomial_w_x_scalar"#)

atg_special_chebyshev_polynomial_w_x_scalar_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_w_x_scalar_out = call156 (symbol "atg_special_chebyshev_polynomial_w_x_scalar_out"#)

atg_special_digamma :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_digamma = call0 (symbol "atg_special_digamma"#)

atg_special_digamma_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_digamma_out = call1 (symbol "atg_special_digamma_out"#)

atg_special_entr :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_entr = call0 (symbol "atg_special_entr"#)

atg_special_entr_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_entr_out = call1 (symbol "atg_special_entr_out"#)

atg_special_erf :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_erf = call0 (symbol "atg_special_erf"#)

atg_special_erf_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_erf_out = call1 (symbol "atg_special_erf_out"#)

atg_special_erfc :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_erfc = call0 (symbol "atg_special_erfc"#)

atg_special_erfc_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_erfc_out = call1 (symbol "atg_special_erfc_out"#)

atg_special_erfcx :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_erfcx = call0 (symbol "atg_special_erfcx"#)

atg_special_erfcx_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_erfcx_out = call1 (symbol "atg_special_erfcx_out"#)

atg_special_erfinv :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_erfinv = call0 (symbol "atg_special_erfinv"#)

atg_special_erfinv_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_erfinv_out = call1 (symbol "atg_special_erfinv_out"#)

atg_special_exp2 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_exp2 = call0 (symbol "atg_special_exp2"#)

atg_special_exp2_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_exp2_out = call1 (symbol "atg_special_exp2_out"#)

atg_special_expit :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_expit = call0 (symbol "atg_special_expit"#)

atg_special_expit_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_expit_out = call1 (symbol "atg_special_expit_out"#)

atg_special_expm1 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_expm1 = call0 (symbol "atg_special_expm1"#)

atg_special_expm1_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_expm1_out = call1 (symbol "atg_special_expm1_out"#)

atg_special_gammainc :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_gammainc = call1 (symbol "atg_special_gammainc"#)

atg_special_gammainc_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_gammainc_out = call4 (symbol "atg_special_gammainc_out"#)

atg_special_gammaincc :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_gammaincc = call1 (symbol "atg_special_gammaincc"#)

atg_special_gammaincc_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_gammaincc_out = call4 (symbol "atg_special_gammaincc_out"#)

atg_special_gammaln :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_gammaln = call0 (symbol "atg_special_gammaln"#)

atg_special_gammaln_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_gammaln_out = call1 (symbol "atg_special_gammaln_out"#)

atg_special_hermite_polynomial_h :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_hermite_polynomial_h = call1 (symbol "atg_special_hermite_polynomial_h"#)

atg_special_hermite_polynomial_h_n_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_special_hermite_polynomial_h_n_scalar = call63 (symbol "atg_special_hermite_polynomial_h_n_scalar"#)

atg_special_hermite_polynomial_h_n_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_hermite_polynomial_h_n_scalar_out = call64 (symbol "atg_special_hermite_polynomial_h_n_scalar_out"#)

atg_special_hermite_polynomial_h_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_hermite_polynomial_h_out = call4 (symbol "atg_special_hermite_polynomial_h_out"#)

atg_special_hermite_polynomial_h_x_scalar :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_hermite_polynomial_h_x_scalar = call26 (symbol "atg_special_hermite_polynomial_h_x_scalar"#)

atg_special_hermite_polynomial_h_x_scalar_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_hermite_polynomial_h_x_scalar_out = call156 (symbol "atg_special_hermite_polynomial_h_x_scalar_out"#)

atg_special_hermite_polynomial_he :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_hermite_polynomial_he = call1 (symbol "atg_special_hermite_polynomial_he"#)

atg_special_hermite_polynomial_he_n_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_special_hermite_polynomial_he_n_scalar = call63 (symbol "atg_special_hermite_polynomial_he_n_scalar"#)

atg_special_hermite_polynomial_he_n_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_hermite_polynomial_he_n_scalar_out = call64 (symbol "atg_special_hermite_polynomial_he_n_scalar_out"#)

atg_special_hermite_polynomial_he_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_hermite_polynomial_he_out = call4 (symbol "atg_special_hermite_polynomial_he_out"#)

atg_special_hermite_polynomial_he_x_scalar :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_hermite_polynomial_he_x_scalar = call26 (symbol "atg_special_hermite_polynomial_he_x_scalar"#)

atg_special_hermite_polynomial_he_x_scalar_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_hermite_polynomial_he_x_scalar_out = call156 (symbol "atg_special_hermite_polynomial_he_x_scalar_out"#)

atg_special_i0 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_i0 = call0 (symbol "atg_special_i0"#)

atg_special_i0_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_i0_out = call1 (symbol "atg_special_i0_out"#)

atg_special_i0e :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_i0e = call0 (symbol "atg_special_i0e"#)

atg_special_i0e_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_i0e_out = call1 (symbol "atg_special_i0e_out"#)

atg_special_i1 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_i1 = call0 (symbol "atg_special_i1"#)

atg_special_i1_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_i1_out = call1 (symbol "atg_special_i1_out"#)

atg_special_i1e :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_i1e = call0 (symbol "atg_special_i1e"#)

atg_special_i1e_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_i1e_out = call1 (symbol "atg_special_i1e_out"#)

atg_special_laguerre_polynomial_l :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_laguerre_polynomial_l = call1 (symbol "atg_special_laguerre_polynomial_l"#)

atg_special_laguerre_polynomial_l_n_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_special_laguerre_polynomial_l_n_scalar = call63 (symbol "atg_special_laguerre_polynomial_l_n_scalar"#)

atg_special_laguerre_polynomial_l_n_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_laguerre_polynomial_l_n_scalar_out = call64 (symbol "atg_special_laguerre_polynomial_l_n_scalar_out"#)

atg_special_laguerre_polynomial_l_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_laguerre_polynomial_l_out = call4 (symbol "atg_special_laguerre_polynomial_l_out"#)

atg_special_laguerre_polynomial_l_x_scalar :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_laguerre_polynomial_l_x_scalar = call26 (symbol "atg_special_laguerre_polynomial_l_x_scalar"#)

atg_special_laguerre_polynomial_l_x_scalar_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_laguerre_polynomial_l_x_scalar_out = call156 (symbol "atg_special_laguerre_polynomial_l_x_scalar_out"#)

atg_special_legendre_polynomial_p :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_legendre_polynomial_p = call1 (symbol "atg_special_legendre_polynomial_p"#)

atg_special_legendre_polynomial_p_n_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_special_legendre_polynomial_p_n_scalar = call63 (symbol "atg_special_legendre_polynomial_p_n_scalar"#)

atg_special_legendre_polynomial_p_n_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_legendre_polynomial_p_n_scalar_out = call64 (symbol "atg_special_legendre_polynomial_p_n_scalar_out"#)

atg_special_legendre_polynomial_p_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_legendre_polynomial_p_out = call4 (symbol "atg_special_legendre_polynomial_p_out"#)

atg_special_legendre_polynomial_p_x_scalar :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_legendre_polynomial_p_x_scalar = call26 (symbol "atg_special_legendre_polynomial_p_x_scalar"#)

atg_special_legendre_polynomial_p_x_scalar_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_legendre_polynomial_p_x_scalar_out = call156 (symbol "atg_special_legendre_polynomial_p_x_scalar_out"#)

atg_special_log1p :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_log1p = call0 (symbol "atg_special_log1p"#)

atg_special_log1p_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_log1p_out = call1 (symbol "atg_special_log1p_out"#)

atg_special_log_ndtr :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_log_ndtr = call0 (symbol "atg_special_log_ndtr"#)

atg_special_log_ndtr_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_log_ndtr_out = call1 (symbol "atg_special_log_ndtr_out"#)

atg_special_log_softmax :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Dtype -> IO (Ptr ErrorObject)
atg_special_log_softmax = call107 (symbol "atg_special_log_softmax"#)

atg_special_logit :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Double -> IO (Ptr ErrorObject)
atg_special_logit = call298 (symbol "atg_special_logit"#)

atg_special_logit_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_logit_out = call301 (symbol "atg_special_logit_out"#)

atg_special_logsumexp :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_special_logsumexp = call17 (symbol "atg_special_logsumexp"#)

atg_special_logsumexp_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_logsumexp_out = call20 (symbol "atg_special_logsumexp_out"#)

atg_special_modified_bessel_i0 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_modified_bessel_i0 = call0 (symbol "atg_special_modified_bessel_i0"#)

atg_special_modified_bessel_i0_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_modified_bessel_i0_out = call1 (symbol "atg_special_modified_bessel_i0_out"#)

atg_special_modified_bessel_i1 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_modified_bessel_i1 = call0 (symbol "atg_special_modified_bessel_i1"#)

atg_special_modified_bessel_i1_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_modified_bessel_i1_out = call1 (symbol "atg_special_modified_bessel_i1_out"#)

atg_special_modified_bessel_k0 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_modified_bessel_k0 = call0 (symbol "atg_special_modified_bessel_k0"#)

atg_special_modified_bessel_k0_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_modified_bessel_k0_out = call1 (symbol "atg_special_modified_bessel_k0_out"#)

atg_special_modified_bessel_k1 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_modified_bessel_k1 = call0 (symbol "atg_special_modified_bessel_k1"#)

atg_special_modified_bessel_k1_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_modified_bessel_k1_out = call1 (symbol "atg_special_modified_bessel_k1_out"#)

atg_special_multigammaln :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_special_multigammaln = call78 (symbol "atg_special_multigammaln"#)

atg_special_multigammaln_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_multigammaln_out = call113 (symbol "atg_special_multigammaln_out"#)

atg_special_ndtr :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_ndtr = call0 (symbol "atg_special_ndtr"#)

atg_special_ndtr_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_ndtr_out = call1 (symbol "atg_special_ndtr_out"#)

atg_special_ndtri :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_ndtri = call0 (symbol "atg_special_ndtri"#)

atg_special_ndtri_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_ndtri_out = call1 (symbol "atg_special_ndtri_out"#)

atg_special_polygamma :: Ptr (Ptr TensorObject) -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_polygamma = call142 (symbol "atg_special_polygamma"#)

atg_special_polygamma_out :: Ptr (Ptr TensorObject) -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_polygamma_out = call383 (symbol "atg_special_polygamma_out"#)

atg_special_psi :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_psi = call0 (symbol "atg_special_psi"#)

atg_special_psi_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_psi_out = call1 (symbol "atg_special_psi_out"#)

atg_special_round :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_special_round = call78 (symbol "atg_special_round"#)

atg_special_round_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_round_out = call113 (symbol "atg_special_round_out"#)

atg_special_scaled_modified_bessel_k0 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_scaled_modified_bessel_k0 = call0 (symbol "atg_special_scaled_modified_bessel_k0"#)

atg_special_scaled_modified_bessel_k0_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_scaled_modified_bessel_k0_out = call1 (symbol "atg_special_scaled_modified_bessel_k0_out"#)

atg_special_scaled_modified_bessel_k1 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_scaled_modified_bessel_k1 = call0 (symbol "atg_special_scaled_modified_bessel_k1"#)

atg_special_scaled_modified_bessel_k1_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_scaled_modified_bessel_k1_out = call1 (symbol "atg_special_scaled_modified_bessel_k1_out"#)

atg_special_shifted_chebyshev_polynomial_t :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_t = call1 (symbol "atg_special_shifted_chebyshev_polynomial_t"#)

atg_special_shifted_chebyshev_polynomial_t_n_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_t_n_scalar = call63 (symbol "atg_special_shifted_chebyshev_polynomial_t_n_scalar"#)

atg_special_shifted_chebyshev_polynomial_t_n_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_t_n_scalar_out = call64 (symbol "atg_special_shifted_chebyshev_polynomial_t_n_scalar_out"#)

atg_special_shifted_chebyshev_polynomial_t_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_t_out = call4 (symbol "atg_special_shifted_chebyshev_polynomial_t_out"#)

atg_special_shifted_chebyshev_polynomial_t_x_scalar :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_t_x_scalar = call26 (symbol "atg_special_shifted_chebyshev_polynomial_t_x_scalar"#)

atg_special_shifted_chebyshev_polynomial_t_x_scalar_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_t_x_scalar_out = call156 (symbol "atg_special_shifted_chebyshev_polynomial_t_x_scalar_out"#)

atg_special_shifted_chebyshev_polynomial_u :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_u = call1 (symbol "atg_special_shifted_chebyshev_polynomial_u"#)

atg_special_shifted_chebyshev_polynomial_u_n_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_u_n_scalar = call63 (symbol "atg_special_shifted_chebyshev_polynomial_u_n_scalar"#)

atg_special_shifted_chebyshev_polynomial_u_n_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_u_n_scalar_out = call64 (symbol "atg_special_shifted_chebyshev_polynomial_u_n_scalar_out"#)

atg_special_shifted_chebyshev_polynomial_u_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_u_out = call4 (symbol "atg_special_shifted_chebyshev_polynomial_u_out"#)

atg_special_shifted_chebyshev_polynomial_u_x_scalar :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_u_x_scalar = call26 (symbol "atg_special_shifted_chebyshev_polynomial_u_x_scalar"#)

atg_special_shifted_chebyshev_polynomial_u_x_scalar_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_u_x_scalar_out = call156 (symbol "atg_special_shifted_chebyshev_polynomial_u_x_scalar_out"#)

atg_special_shifted_chebyshev_polynomial_v :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_v = call1 (symbol "atg_special_shifted_chebyshev_polynomial_v"#)

atg_special_shifted_chebyshev_polynomial_v_n_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_v_n_scalar = call63 (symbol "atg_special_shifted_chebyshev_polynomial_v_n_scalar"#)

atg_special_shifted_chebyshev_polynomial_v_n_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_v_n_scalar_out = call64 (symbol "atg_special_shifted_chebyshev_polynomial_v_n_scalar_out"#)

atg_special_shifted_chebyshev_polynomial_v_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_v_out = call4 (symbol "atg_special_shifted_chebyshev_polynomial_v_out"#)

atg_special_shifted_chebyshev_polynomial_v_x_scalar :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_v_x_scalar = call26 (symbol "atg_special_shifted_chebyshev_polynomial_v_x_scalar"#)

atg_special_shifted_chebyshev_polynomial_v_x_scalar_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_v_x_scalar_out = call156 (symbol "atg_special_shifted_chebyshev_polynomial_v_x_scalar_out"#)

atg_special_shifted_chebyshev_polynomial_w :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_w = call1 (symbol "atg_special_shifted_chebyshev_polynomial_w"#)

atg_special_shifted_chebyshev_polynomial_w_n_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_w_n_scalar = call63 (symbol "atg_special_shifted_chebyshev_polynomial_w_n_scalar"#)

atg_special_shifted_chebyshev_polynomial_w_n_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_w_n_scalar_out = call64 (symbol "atg_special_shifted_chebyshev_polynomial_w_n_scalar_out"#)

atg_special_shifted_chebyshev_polynomial_w_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_w_out = call4 (symbol "atg_special_shifted_chebyshev_polynomial_w_out"#)

atg_special_shifted_chebyshev_polynomial_w_x_scalar :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_w_x_scalar = call26 (symbol "atg_special_shifted_chebyshev_polynomial_w_x_scalar"#)

atg_special_shifted_chebyshev_polynomial_w_x_scalar_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_w_x_scalar_out = call156 (symbol "atg_special_shifted_chebyshev_polynomial_w_x_scalar_out"#)

atg_special_sinc :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_sinc = call0 (symbol "atg_special_sinc"#)

atg_special_sinc_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_sinc_out = call1 (symbol "atg_special_sinc_out"#)

atg_special_softmax :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Dtype -> IO (Ptr ErrorObject)
atg_special_softmax = call107 (symbol "atg_special_softmax"#)

atg_special_spherical_bessel_j0 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_spherical_bessel_j0 = call0 (symbol "atg_special_spherical_bessel_j0"#)

atg_special_spherical_bessel_j0_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_spherical_bessel_j0_out = call1 (symbol "atg_special_spherical_bessel_j0_out"#)

atg_special_xlog1py :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_xlog1py = call1 (symbol "atg_special_xlog1py"#)

atg_special_xlog1py_other_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_special_xlog1py_other_scalar = call63 (symbol "atg_special_xlog1py_other_scalar"#)

atg_special_xlog1py_other_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_xlog1py_other_scalar_out = call64 (symbol "atg_special_xlog1py_other_scalar_out"#)

atg_special_xlog1py_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_xlog1py_out = call4 (symbol "atg_special_xlog1py_out"#)

atg_special_xlog1py_self_scalar :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_xlog1py_self_scalar = call26 (symbol "atg_special_xlog1py_self_scalar"#)

atg_special_xlog1py_self_scalar_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_xlog1py_self_scalar_out = call156 (symbol "atg_special_xlog1py_self_scalar_out"#)

atg_special_xlogy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_xlogy = call1 (symbol "atg_special_xlogy"#)

atg_special_xlogy_other_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_special_xlogy_other_scalar = call63 (symbol "atg_special_xlogy_other_scalar"#)

atg_special_xlogy_other_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_xlogy_other_scalar_out = call64 (symbol "atg_special_xlogy_other_scalar_out"#)

atg_special_xlogy_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_xlogy_out = call4 (symbol "atg_special_xlogy_out"#)

atg_special_xlogy_self_scalar :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_xlogy_self_scalar = call26 (symbol "atg_special_xlogy_self_scalar"#)

atg_special_xlogy_self_scalar_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_xlogy_self_scalar_out = call156 (symbol "atg_special_xlogy_self_scalar_out"#)

atg_special_zeta :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_zeta = call1 (symbol "atg_special_zeta"#)

atg_special_zeta_other_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_special_zeta_other_scalar = call63 (symbol "atg_special_zeta_other_scalar"#)

atg_special_zeta_other_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_zeta_other_scalar_out = call64 (symbol "atg_special_zeta_other_scalar_out"#)

atg_special_zeta_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_zeta_out = call4 (symbol "atg_special_zeta_out"#)

atg_special_zeta_self_scalar :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_zeta_self_scalar = call26 (symbol "atg_special_zeta_self_scalar"#)

atg_special_zeta_self_scalar_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_zeta_self_scalar_out = call156 (symbol "atg_special_zeta_self_scalar_out"#)

atg_split :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_split = call84 (symbol "atg_split"#)

atg_split_copy :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_split_copy = call84 (symbol "atg_split_copy"#)

atg_split_copy_tensor_out :: Ptr TensorObject -> Int64 -> Int64 -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_split_copy_tensor_out = call464 (symbol "atg_split_copy_tensor_out"#)

atg_split_sizes :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Int64 -> IO (Ptr ErrorObject)
atg_split_sizes = call175 (symbol "atg_split_sizes"#)

atg_split_with_sizes :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Int64 -> IO (Ptr ErrorObject)
atg_split_with_sizes = call175 (symbol "atg_split_with_sizes"#)

atg_split_with_sizes_copy :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Int64 -> IO (Ptr ErrorObject)
atg_split_with_sizes_copy = call175 (symbol "atg_split_with_sizes_copy"#)

atg_split_with_sizes_copy_out :: Ptr TensorObject -> Ptr Int64 -> CSize -> Int64 -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_split_with_sizes_copy_out = call465 (symbol "atg_split_with_sizes_copy_out"#)

atg_sqrt :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sqrt = call0 (symbol "atg_sqrt"#)

atg_sqrt_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sqrt_ = call0 (symbol "atg_sqrt_"#)

atg_sqrt_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sqrt_out = call1 (symbol "atg_sqrt_out"#)

atg_square :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_square = call0 (symbol "atg_square"#)

atg_square_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_square_ = call0 (symbol "atg_square_"#)

atg_square_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_square_out = call1 (symbol "atg_square_out"#)

atg_squeeze :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_squeeze = call0 (symbol "atg_squeeze"#)

atg_squeeze_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_squeeze_ = call0 (symbol "atg_squeeze_"#)

atg_squeeze_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_squeeze_copy = call0 (symbol "atg_squeeze_copy"#)

atg_squeeze_copy_dim :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_squeeze_copy_dim = call78 (symbol "atg_squeeze_copy_dim"#)

atg_squeeze_copy_dims :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_squeeze_copy_dims = call2 (symbol "atg_squeeze_copy_dims"#)

atg_squeeze_dim :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_squeeze_dim = call78 (symbol "atg_squeeze_dim"#)

atg_squeeze_dim_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_squeeze_dim_ = call78 (symbol "atg_squeeze_dim_"#)

atg_squeeze_dims :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_squeeze_dims = call2 (symbol "atg_squeeze_dims"#)

atg_squeeze_dims_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_squeeze_dims_ = call2 (symbol "atg_squeeze_dims_"#)

atg_sspaddmm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_sspaddmm = call11 (symbol "atg_sspaddmm"#)

atg_sspaddmm_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sspaddmm_out = call12 (symbol "atg_sspaddmm_out"#)

atg_stack :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> Int64 -> IO (Ptr ErrorObject)
atg_stack = call72 (symbol "atg_stack"#)

atg_stack_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_stack_out = call73 (symbol "atg_stack_out"#)

atg_std :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_std = call79 (symbol "atg_std"#)

atg_std_correction :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Scalar -> CBool -> IO (Ptr ErrorObject)
atg_std_correction = call466 (symbol "atg_std_correction"#)

atg_std_correction_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Scalar -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_std_correction_out = call467 (symbol "atg_std_correction_out"#)

atg_std_dim :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_std_dim = call468 (symbol "atg_std_dim"#)

atg_std_dim_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_std_dim_out = call469 (symbol "atg_std_dim_out"#)

atg_std_mean :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_std_mean = call263 (symbol "atg_std_mean"#)

atg_std_mean_correction :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Scalar -> CBool -> IO (Ptr ErrorObject)
atg_std_mean_correction = call470 (symbol "atg_std_mean_correction"#)

atg_std_mean_dim :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_std_mean_dim = call471 (symbol "atg_std_mean_dim"#)

atg_stft :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr Int64 -> Ptr Int64 -> Ptr TensorObject -> CBool -> Ptr CBool -> Ptr CBool -> Ptr CBool -> IO (Ptr ErrorObject)
atg_stft = call472 (symbol "atg_stft"#)

atg_stft_center :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr Int64 -> Ptr Int64 -> Ptr TensorObject -> CBool -> Ptr CChar -> CBool -> Ptr CBool -> Ptr CBool -> Ptr CBool -> IO (Ptr ErrorObject)
atg_stft_center = call473 (symbol "atg_stft_center"#)

atg_storage_offset :: Ptr Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_storage_offset = call111 (symbol "atg_storage_offset"#)

atg_stride :: Ptr Int64 -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_stride = call450 (symbol "atg_stride"#)

atg_sub :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_sub = call8 (symbol "atg_sub"#)

atg_sub_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_sub_ = call8 (symbol "atg_sub_"#)

atg_sub_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sub_out = call9 (symbol "atg_sub_out"#)

atg_sub_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_sub_scalar = call10 (symbol "atg_sub_scalar"#)

atg_sub_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_sub_scalar_ = call10 (symbol "atg_sub_scalar_"#)

atg_subtract :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_subtract = call8 (symbol "atg_subtract"#)

atg_subtract_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_subtract_ = call8 (symbol "atg_subtract_"#)

atg_subtract_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_subtract_out = call9 (symbol "atg_subtract_out"#)

atg_subtract_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_subtract_scalar = call10 (symbol "atg_subtract_scalar"#)

atg_subtract_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_subtract_scalar_ = call10 (symbol "atg_subtract_scalar_"#)

atg_sum :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Dtype -> IO (Ptr ErrorObject)
atg_sum = call325 (symbol "atg_sum"#)

atg_sum_dim_intlist :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Dtype -> IO (Ptr ErrorObject)
atg_sum_dim_intlist = call326 (symbol "atg_sum_dim_intlist"#)

atg_sum_intlist_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sum_intlist_out = call327 (symbol "atg_sum_intlist_out"#)

atg_sum_to_size :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_sum_to_size = call2 (symbol "atg_sum_to_size"#)

atg_svd :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_svd = call265 (symbol "atg_svd"#)

atg_svd_u :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> CBool -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_svd_u = call266 (symbol "atg_svd_u"#)

atg_swapaxes :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_swapaxes = call155 (symbol "atg_swapaxes"#)

atg_swapaxes_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_swapaxes_ = call155 (symbol "atg_swapaxes_"#)

atg_swapdims :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_swapdims = call155 (symbol "atg_swapdims"#)

atg_swapdims_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_swapdims_ = call155 (symbol "atg_swapdims_"#)

atg_t :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_t = call0 (symbol "atg_t"#)

atg_t_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_t_ = call0 (symbol "atg_t_"#)

atg_t_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_t_copy = call0 (symbol "atg_t_copy"#)

atg_take :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_take = call1 (symbol "atg_take"#)

atg_take_along_dim :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_take_along_dim = call100 (symbol "atg_take_along_dim"#)

atg_take_along_dim_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_take_along_dim_out = call102 (symbol "atg_take_along_dim_out"#)

atg_take_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_take_out = call4 (symbol "atg_take_out"#)

atg_tan :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_tan = call0 (symbol "atg_tan"#)

atg_tan_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_tan_ = call0 (symbol "atg_tan_"#)

atg_tan_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_tan_out = call1 (symbol "atg_tan_out"#)

atg_tanh :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_tanh = call0 (symbol "atg_tanh"#)

atg_tanh_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_tanh_ = call0 (symbol "atg_tanh_"#)

atg_tanh_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_tanh_backward = call1 (symbol "atg_tanh_backward"#)

atg_tanh_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_tanh_backward_grad_input = call4 (symbol "atg_tanh_backward_grad_input"#)

atg_tanh_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_tanh_out = call1 (symbol "atg_tanh_out"#)

atg_tensor_split :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_tensor_split = call84 (symbol "atg_tensor_split"#)

atg_tensor_split_indices :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Int64 -> IO (Ptr ErrorObject)
atg_tensor_split_indices = call175 (symbol "atg_tensor_split_indices"#)

atg_tensor_split_tensor_indices_or_sections :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_tensor_split_tensor_indices_or_sections = call474 (symbol "atg_tensor_split_tensor_indices_or_sections"#)

atg_tensordot :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_tensordot = call475 (symbol "atg_tensordot"#)

atg_tensordot_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_tensordot_out = call158 (symbol "atg_tensordot_out"#)

atg_thnn_conv2d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_thnn_conv2d = call454 (symbol "atg_thnn_conv2d"#)

atg_thnn_conv2d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_thnn_conv2d_out = call455 (symbol "atg_thnn_conv2d_out"#)

atg_threshold :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_threshold = call10 (symbol "atg_threshold"#)

atg_threshold_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_threshold_ = call10 (symbol "atg_threshold_"#)

atg_threshold_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_threshold_backward = call8 (symbol "atg_threshold_backward"#)

atg_threshold_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_threshold_backward_grad_input = call9 (symbol "atg_threshold_backward_grad_input"#)

atg_threshold_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_threshold_out = call85 (symbol "atg_threshold_out"#)

atg_tile :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_tile = call2 (symbol "atg_tile"#)

atg_to :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Dtype -> Layout -> Device -> Ptr CBool -> CBool -> CBool -> MemoryFormat -> IO (Ptr ErrorObject)
atg_to = call476 (symbol "atg_to"#)

atg_to_dense :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Dtype -> Ptr CBool -> IO (Ptr ErrorObject)
atg_to_dense = call477 (symbol "atg_to_dense"#)

atg_to_dense_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr CBool -> IO (Ptr ErrorObject)
atg_to_dense_backward = call478 (symbol "atg_to_dense_backward"#)

atg_to_device :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Device -> Dtype -> CBool -> CBool -> MemoryFormat -> IO (Ptr ErrorObject)
atg_to_device = call479 (symbol "atg_to_device"#)

atg_to_dtype :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Dtype -> CBool -> CBool -> MemoryFormat -> IO (Ptr ErrorObject)
atg_to_dtype = call480 (symbol "atg_to_dtype"#)

atg_to_other :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> MemoryFormat -> IO (Ptr ErrorObject)
atg_to_other = call481 (symbol "atg_to_other"#)

atg_to_padded_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_to_padded_tensor = call356 (symbol "atg_to_padded_tensor"#)

atg_to_sparse :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Layout -> Ptr Int64 -> CSize -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_to_sparse = call482 (symbol "atg_to_sparse"#)

atg_to_sparse_bsc :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_to_sparse_bsc = call483 (symbol "atg_to_sparse_bsc"#)

atg_to_sparse_bsr :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_to_sparse_bsr = call483 (symbol "atg_to_sparse_bsr"#)

atg_to_sparse_csc :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_to_sparse_csc = call98 (symbol "atg_to_sparse_csc"#)

atg_to_sparse_csr :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_to_sparse_csr = call98 (symbol "atg_to_sparse_csr"#)

atg_to_sparse_sparse_dim :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_to_sparse_sparse_dim = call78 (symbol "atg_to_sparse_sparse_dim"#)

atg_topk :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_topk = call484 (symbol "atg_topk"#)

atg_topk_values :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> CBool -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_topk_values = call485 (symbol "atg_topk_values"#)

atg_trace :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_trace = call0 (symbol "atg_trace"#)

atg_trace_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_trace_backward = call2 (symbol "atg_trace_backward"#)

atg_transpose :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_transpose = call155 (symbol "atg_transpose"#)

atg_transpose_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_transpose_ = call155 (symbol "atg_transpose_"#)

atg_transpose_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_transpose_copy = call155 (symbol "atg_transpose_copy"#)

atg_trapezoid :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_trapezoid = call62 (symbol "atg_trapezoid"#)

atg_trapezoid_dx :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Int64 -> IO (Ptr ErrorObject)
atg_trapezoid_dx = call110 (symbol "atg_trapezoid_dx"#)

atg_trapz :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_trapz = call62 (symbol "atg_trapz"#)

atg_trapz_dx :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Int64 -> IO (Ptr ErrorObject)
atg_trapz_dx = call486 (symbol "atg_trapz_dx"#)

atg_triangular_solve :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_triangular_solve = call487 (symbol "atg_triangular_solve"#)

atg_triangular_solve_x :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_triangular_solve_x = call488 (symbol "atg_triangular_solve_x"#)

atg_tril :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_tril = call78 (symbol "atg_tril"#)

atg_tril_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_tril_ = call78 (symbol "atg_tril_"#)

atg_tril_indices :: Ptr (Ptr TensorObject) -> Int64 -> Int64 -> Int64 -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_tril_indices = call489 (symbol "atg_tril_indices"#)

atg_tril_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_tril_out = call113 (symbol "atg_tril_out"#)

atg_triplet_margin_loss :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> Double -> Double -> CBool -> Int64 -> IO (Ptr ErrorObject)
atg_triplet_margin_loss = call490 (symbol "atg_triplet_margin_loss"#)

atg_triu :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_triu = call78 (symbol "atg_triu"#)

atg_triu_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_triu_ = call78 (symbol "atg_triu_"#)

atg_triu_indices :: Ptr (Ptr TensorObject) -> Int64 -> Int64 -> Int64 -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_triu_indices = call489 (symbol "atg_triu_indices"#)

atg_triu_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_triu_out = call113 (symbol "atg_triu_out"#)

atg_true_divide :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_true_divide = call1 (symbol "atg_true_divide"#)

atg_true_divide_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_true_divide_ = call1 (symbol "atg_true_divide_"#)

atg_true_divide_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_true_divide_out = call4 (symbol "atg_true_divide_out"#)

atg_true_divide_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_true_divide_scalar = call63 (symbol "atg_true_divide_scalar"#)

atg_true_divide_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_true_divide_scalar_ = call63 (symbol "atg_true_divide_scalar_"#)

atg_trunc :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_trunc = call0 (symbol "atg_trunc"#)

atg_trunc_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_trunc_ = call0 (symbol "atg_trunc_"#)

atg_trunc_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_trunc_out = call1 (symbol "atg_trunc_out"#)

atg_type_as :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_type_as = call1 (symbol "atg_type_as"#)

atg_unbind :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_unbind = call121 (symbol "atg_unbind"#)

atg_unbind_copy :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_unbind_copy = call121 (symbol "atg_unbind_copy"#)

atg_unbind_copy_int_out :: Ptr TensorObject -> Int64 -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_unbind_copy_int_out = call491 (symbol "atg_unbind_copy_int_out"#)

atg_unflatten :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_unflatten = call430 (symbol "atg_unflatten"#)

atg_unflatten_dense_tensors :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_unflatten_dense_tensors = call492 (symbol "atg_unflatten_dense_tensors"#)

atg_unfold :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_unfold = call112 (symbol "atg_unfold"#)

atg_unfold_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Int64 -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_unfold_backward = call114 (symbol "atg_unfold_backward"#)

atg_unfold_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_unfold_copy = call112 (symbol "atg_unfold_copy"#)

atg_uniform_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Double -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_uniform_ = call74 (symbol "atg_uniform_"#)

atg_unique_consecutive :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> CBool -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_unique_consecutive = call493 (symbol "atg_unique_consecutive"#)

atg_unique_dim :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_unique_dim = call494 (symbol "atg_unique_dim"#)

atg_unique_dim_consecutive :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_unique_dim_consecutive = call495 (symbol "atg_unique_dim_consecutive"#)

atg_unsafe_chunk :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_unsafe_chunk = call84 (symbol "atg_unsafe_chunk"#)

atg_unsafe_split :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_unsafe_split = call84 (symbol "atg_unsafe_split"#)

atg_unsafe_split_with_sizes :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Int64 -> IO (Ptr ErrorObject)
atg_unsafe_split_with_sizes = call175 (symbol "atg_unsafe_split_with_sizes"#)

atg_unsqueeze :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_unsqueeze = call78 (symbol "atg_unsqueeze"#)

atg_unsqueeze_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_unsqueeze_ = call78 (symbol "atg_unsqueeze_"#)

atg_unsqueeze_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_unsqueeze_copy = call78 (symbol "atg_unsqueeze_copy"#)

atg_upsample_bicubic2d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject)
atg_upsample_bicubic2d = call223 (symbol "atg_upsample_bicubic2d"#)

atg_upsample_bicubic2d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject)
atg_upsample_bicubic2d_backward = call224 (symbol "atg_upsample_bicubic2d_backward"#)

atg_upsample_bicubic2d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_upsample_bicubic2d_backward_grad_input = call225 (symbol "atg_upsample_bicubic2d_backward_grad_input"#)

atg_upsample_bicubic2d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_upsample_bicubic2d_out = call226 (symbol "atg_upsample_bicubic2d_out"#)

atg_upsample_bicubic2d_vec :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> CSize -> IO (Ptr ErrorObject)
atg_upsample_bicubic2d_vec = call227 (symbol "atg_upsample_bicubic2d_vec"#)

atg_upsample_bilinear2d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject)
atg_upsample_bilinear2d = call223 (symbol "atg_upsample_bilinear2d"#)

atg_upsample_bilinear2d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject)
atg_upsample_bilinear2d_backward = call224 (symbol "atg_upsample_bilinear2d_backward"#)

atg_upsample_bilinear2d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_upsample_bilinear2d_backward_grad_input = call225 (symbol "atg_upsample_bilinear2d_backward_grad_input"#)

atg_upsample_bilinear2d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_upsample_bilinear2d_out = call226 (symbol "atg_upsample_bilinear2d_out"#)

atg_upsample_bilinear2d_vec :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> CSize -> IO (Ptr ErrorObject)
atg_upsample_bilinear2d_vec = call227 (symbol "atg_upsample_bilinear2d_vec"#)

atg_upsample_linear1d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> IO (Ptr ErrorObject)
atg_upsample_linear1d = call496 (symbol "atg_upsample_linear1d"#)

atg_upsample_linear1d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> IO (Ptr ErrorObject)
atg_upsample_linear1d_backward = call497 (symbol "atg_upsample_linear1d_backward"#)

atg_upsample_linear1d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_upsample_linear1d_backward_grad_input = call498 (symbol "atg_upsample_linear1d_backward_grad_input"#)

atg_upsample_linear1d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_upsample_linear1d_out = call499 (symbol "atg_upsample_linear1d_out"#)

atg_upsample_linear1d_vec :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> CSize -> IO (Ptr ErrorObject)
atg_upsample_linear1d_vec = call227 (symbol "atg_upsample_linear1d_vec"#)

atg_upsample_nearest1d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> IO (Ptr ErrorObject)
atg_upsample_nearest1d = call228 (symbol "atg_upsample_nearest1d"#)

atg_upsample_nearest1d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Double -> IO (Ptr ErrorObject)
atg_upsample_nearest1d_backward = call229 (symbol "atg_upsample_nearest1d_backward"#)

atg_upsample_nearest1d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_upsample_nearest1d_backward_grad_input = call230 (symbol "atg_upsample_nearest1d_backward_grad_input"#)

atg_upsample_nearest1d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_upsample_nearest1d_out = call231 (symbol "atg_upsample_nearest1d_out"#)

atg_upsample_nearest1d_vec :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> CSize -> IO (Ptr ErrorObject)
atg_upsample_nearest1d_vec = call232 (symbol "atg_upsample_nearest1d_vec"#)

atg_upsample_nearest2d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject)
atg_upsample_nearest2d = call233 (symbol "atg_upsample_nearest2d"#)

atg_upsample_nearest2d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject)
atg_upsample_nearest2d_backward = call234 (symbol "atg_upsample_nearest2d_backward"#)

atg_upsample_nearest2d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_upsample_nearest2d_backward_grad_input = call235 (symbol "atg_upsample_nearest2d_backward_grad_input"#)

atg_upsample_nearest2d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_upsample_nearest2d_out = call236 (symbol "atg_upsample_nearest2d_out"#)

atg_upsample_nearest2d_vec :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> CSize -> IO (Ptr ErrorObject)
atg_upsample_nearest2d_vec = call232 (symbol "atg_upsample_nearest2d_vec"#)

atg_upsample_nearest3d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject)
atg_upsample_nearest3d = call237 (symbol "atg_upsample_nearest3d"#)

atg_upsample_nearest3d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Double -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject)
atg_upsample_nearest3d_backward = call238 (symbol "atg_upsample_nearest3d_backward"#)

atg_upsample_nearest3d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Double -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_upsample_nearest3d_backward_grad_input = call239 (symbol "atg_upsample_nearest3d_backward_grad_input"#)

atg_upsample_nearest3d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_upsample_nearest3d_out = call240 (symbol "atg_upsample_nearest3d_out"#)

atg_upsample_nearest3d_vec :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> CSize -> IO (Ptr ErrorObject)
atg_upsample_nearest3d_vec = call232 (symbol "atg_upsample_nearest3d_vec"#)

atg_upsample_trilinear3d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject)
atg_upsample_trilinear3d = call500 (symbol "atg_upsample_trilinear3d"#)

atg_upsample_trilinear3d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject)
atg_upsample_trilinear3d_backward = call501 (symbol "atg_upsample_trilinear3d_backward"#)

atg_upsample_trilinear3d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_upsample_trilinear3d_backward_grad_input = call502 (symbol "atg_upsample_trilinear3d_backward_grad_input"#)

atg_upsample_trilinear3d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_upsample_trilinear3d_out = call503 (symbol "atg_upsample_trilinear3d_out"#)

atg_upsample_trilinear3d_vec :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> CSize -> IO (Ptr ErrorObject)
atg_upsample_trilinear3d_vec = call227 (symbol "atg_upsample_trilinear3d_vec"#)

atg_value_selecting_reduction_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_value_selecting_reduction_backward = call504 (symbol "atg_value_selecting_reduction_backward"#)

atg_values :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_values = call0 (symbol "atg_values"#)

atg_values_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_values_copy = call0 (symbol "atg_values_copy"#)

atg_vander :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CBool -> IO (Ptr ErrorObject)
atg_vander = call30 (symbol "atg_vander"#)

atg_var :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_var = call79 (symbol "atg_var"#)

atg_var_correction :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Scalar -> CBool -> IO (Ptr ErrorObject)
atg_var_correction = call466 (symbol "atg_var_correction"#)

atg_var_correction_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Scalar -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_var_correction_out = call467 (symbol "atg_var_correction_out"#)

atg_var_dim :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_var_dim = call468 (symbol "atg_var_dim"#)

atg_var_dim_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_var_dim_out = call469 (symbol "atg_var_dim_out"#)

atg_var_mean :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_var_mean = call263 (symbol "atg_var_mean"#)

atg_var_mean_correction :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Scalar -> CBool -> IO (Ptr ErrorObject)
atg_var_mean_correction = call470 (symbol "atg_var_mean_correction"#)

atg_var_mean_dim :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_var_mean_dim = call471 (symbol "atg_var_mean_dim"#)

atg_vdot :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_vdot = call1 (symbol "atg_vdot"#)

atg_vdot_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_vdot_out = call4 (symbol "atg_vdot_out"#)

atg_view :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_view = call2 (symbol "atg_view"#)

atg_view_as :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_view_as = call1 (symbol "atg_view_as"#)

atg_view_as_complex :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_view_as_complex = call0 (symbol "atg_view_as_complex"#)

atg_view_as_complex_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_view_as_complex_copy = call0 (symbol "atg_view_as_complex_copy"#)

atg_view_as_real :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_view_as_real = call0 (symbol "atg_view_as_real"#)

atg_view_as_real_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_view_as_real_copy = call0 (symbol "atg_view_as_real_copy"#)

atg_view_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_view_copy = call2 (symbol "atg_view_copy"#)

atg_view_copy_dtype :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Dtype -> IO (Ptr ErrorObject)
atg_view_copy_dtype = call325 (symbol "atg_view_copy_dtype"#)

atg_view_dtype :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Dtype -> IO (Ptr ErrorObject)
atg_view_dtype = call325 (symbol "atg_view_dtype"#)

atg_vsplit :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_vsplit = call121 (symbol "atg_vsplit"#)

atg_vsplit_array :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_vsplit_array = call122 (symbol "atg_vsplit_array"#)

atg_vstack :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_vstack = call65 (symbol "atg_vstack"#)

atg_vstack_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_vstack_out = call76 (symbol "atg_vstack_out"#)

atg_where :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_where = call365 (symbol "atg_where"#)

atg_where_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_where_scalar = call10 (symbol "atg_where_scalar"#)

atg_where_scalarother :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_where_scalarother = call8 (symbol "atg_where_scalarother"#)

atg_where_scalarself :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_where_scalarself = call64 (symbol "atg_where_scalarself"#)

atg_where_self :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_where_self = call4 (symbol "atg_where_self"#)

atg_where_self_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_where_self_out = call6 (symbol "atg_where_self_out"#)

atg_xlogy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_xlogy = call1 (symbol "atg_xlogy"#)

atg_xlogy_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_xlogy_ = call1 (symbol "atg_xlogy_"#)

atg_xlogy_outscalar_other :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_xlogy_outscalar_other = call64 (symbol "atg_xlogy_outscalar_other"#)

atg_xlogy_outscalar_self :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_xlogy_outscalar_self = call156 (symbol "atg_xlogy_outscalar_self"#)

atg_xlogy_outtensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_xlogy_outtensor = call4 (symbol "atg_xlogy_outtensor"#)

atg_xlogy_scalar_other :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_xlogy_scalar_other = call63 (symbol "atg_xlogy_scalar_other"#)

atg_xlogy_scalar_other_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_xlogy_scalar_other_ = call63 (symbol "atg_xlogy_scalar_other_"#)

atg_xlogy_scalar_self :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_xlogy_scalar_self = call26 (symbol "atg_xlogy_scalar_self"#)

atg_zero_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_zero_ = call0 (symbol "atg_zero_"#)

atg_zeros :: Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_zeros = call376 (symbol "atg_zeros"#)

atg_zeros_like :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Dtype -> Layout -> Device -> Ptr CBool -> MemoryFormat -> IO (Ptr ErrorObject)
atg_zeros_like = call135 (symbol "atg_zeros_like"#)

atg_zeros_out :: Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_zeros_out = call377 (symbol "atg_zeros_out"#)

type Dynamic f = FunPtr f -> f

foreign import ccall safe "dynamic" call0 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call1 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call2 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call3 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call4 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call5 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call6 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call7 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call8 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call9 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call10 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call11 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call12 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call13 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call14 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call15 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Dtype -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call16 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Dtype -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call17 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call18 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call19 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call20 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call21 :: Dynamic (Ptr CBool -> Ptr TensorObject -> Ptr TensorObject -> Double -> Double -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call22 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call23 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call24 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call25 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr Scalar -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call26 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call27 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr Scalar -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call28 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call29 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr Scalar -> Ptr Scalar -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call30 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call31 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call32 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> Int64 -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call33 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> Int64 -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call34 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call35 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call36 :: Dynamic (Ptr (Ptr TensorListObject) -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call37 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call38 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> CBool -> Ptr Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call39 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> CBool -> Ptr Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call40 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> CBool -> Ptr Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call41 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> CBool -> Ptr Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call42 :: Dynamic (Ptr (Ptr TensorObject) -> Int64 -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call43 :: Dynamic (Ptr (Ptr TensorObject) -> Int64 -> CBool -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call44 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> Double -> Double -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call45 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> Double -> Ptr CBool -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call46 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call47 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call48 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call49 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call50 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> Double -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call51 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> Double -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call52 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call53 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call54 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr GeneratorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call55 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr GeneratorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call56 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Ptr GeneratorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call57 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr GeneratorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call58 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call59 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call60 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call61 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call62 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call63 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call64 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call65 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call66 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Dtype -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call67 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call68 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call69 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> CBool -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call70 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call71 :: Dynamic (Ptr CBool -> Dtype -> Dtype -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call72 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call73 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call74 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Double -> Ptr GeneratorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call75 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Double -> Ptr Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call76 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call77 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> MemoryFormat -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call78 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call79 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call80 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call81 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call82 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call83 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> Double -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call84 :: Dynamic (Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call85 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call86 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call87 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call88 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Scalar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call89 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call90 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr CChar -> Ptr Int64 -> CSize -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call91 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call92 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call93 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Int64 -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call94 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr Int64 -> CSize -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call95 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr Int64 -> CSize -> Int64 -> Ptr CBool -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call96 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call97 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Double -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call98 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call99 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call100 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call101 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> Double -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call102 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call103 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call104 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Int64 -> Int64 -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call105 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call106 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call107 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Dtype -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call108 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call109 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call110 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call111 :: Dynamic (Ptr Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call112 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call113 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call114 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Int64 -> Int64 -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call115 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call116 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call117 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call118 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call119 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr CChar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call120 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr CChar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call121 :: Dynamic (Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call122 :: Dynamic (Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call123 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr CChar -> Ptr (Ptr TensorObject) -> CSize -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call124 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call125 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr Scalar -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call126 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr Scalar -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call127 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call128 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> CBool -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call129 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> CBool -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call130 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> Int64 -> CBool -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call131 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> Int64 -> CBool -> Ptr TensorObject -> CBool -> Ptr Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call132 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call133 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Double -> Double -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call134 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> MemoryFormat -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call135 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Dtype -> Layout -> Device -> Ptr CBool -> MemoryFormat -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call136 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> MemoryFormat -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call137 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call138 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Ptr TensorObject -> Dtype -> Layout -> Device -> Ptr CBool -> MemoryFormat -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call139 :: Dynamic (Ptr CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call140 :: Dynamic (Ptr (Ptr TensorObject) -> Int64 -> Int64 -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call141 :: Dynamic (Ptr (Ptr TensorObject) -> Int64 -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call142 :: Dynamic (Ptr (Ptr TensorObject) -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call143 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call144 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call145 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Int64 -> Int64 -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call146 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Int64 -> Int64 -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call147 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call148 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> Int64 -> Ptr CChar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call149 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call150 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call151 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> Int64 -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call152 :: Dynamic (Ptr (Ptr TensorObject) -> Int64 -> Double -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call153 :: Dynamic (Ptr (Ptr TensorObject) -> Int64 -> Double -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call154 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call155 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call156 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call157 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call158 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call159 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call160 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call161 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call162 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call163 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr CChar -> Ptr CBool -> Ptr Int64 -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call164 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Ptr Scalar -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call165 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Dtype -> Layout -> Device -> Ptr CBool -> MemoryFormat -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call166 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call167 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> Int64 -> Int64 -> Int64 -> CBool -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call168 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call169 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call170 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call171 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CChar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call172 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call173 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call174 :: Dynamic (Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Int64 -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call175 :: Dynamic (Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call176 :: Dynamic (Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Int64 -> CSize -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call177 :: Dynamic (Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr Scalar -> CSize -> Ptr Int64 -> CSize -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call178 :: Dynamic (Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr Scalar -> CSize -> Ptr Int64 -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call179 :: Dynamic (Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> Ptr Int64 -> CSize -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call180 :: Dynamic (Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> Ptr Int64 -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call181 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> CBool -> Ptr CBool -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call182 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> Double -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call183 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> CBool -> Int64 -> Double -> CBool -> CBool -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call184 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call185 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> CBool -> Int64 -> Double -> CBool -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call186 :: Dynamic (Ptr (Ptr TensorObject) -> Int64 -> CBool -> Double -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call187 :: Dynamic (Ptr (Ptr TensorObject) -> Int64 -> CBool -> Double -> Double -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call188 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call189 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call190 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call191 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call192 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Double -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call193 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call194 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call195 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call196 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr Double -> CSize -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call197 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr Double -> CSize -> Ptr TensorObject -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call198 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call199 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> CSize -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call200 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Int64 -> Ptr Double -> CSize -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call201 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> Ptr Double -> CSize -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call202 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Double -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call203 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Double -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call204 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Double -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call205 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call206 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call207 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call208 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call209 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call210 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call211 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call212 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call213 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> Ptr CChar -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call214 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> Ptr CChar -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call215 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call216 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call217 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Int64 -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call218 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call219 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call220 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call221 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Dtype -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call222 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call223 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call224 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call225 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call226 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call227 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call228 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call229 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Double -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call230 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call231 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call232 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call233 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call234 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call235 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call236 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call237 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call238 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Double -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call239 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Double -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call240 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call241 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call242 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call243 :: Dynamic (Ptr CBool -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call244 :: Dynamic (Ptr CBool -> Ptr TensorObject -> MemoryFormat -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call245 :: Dynamic (Ptr CBool -> Ptr TensorObject -> Device -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call246 :: Dynamic (Ptr CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call247 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Double -> Double -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call248 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> CBool -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call249 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> CBool -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call250 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> CBool -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call251 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr Int64 -> Ptr Int64 -> Ptr TensorObject -> CBool -> CBool -> Ptr CBool -> Ptr Int64 -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call252 :: Dynamic (Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call253 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call254 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call255 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call256 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr TensorObject -> Double -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call257 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call258 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call259 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call260 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call261 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CChar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call262 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CChar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call263 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call264 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call265 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call266 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> CBool -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call267 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call268 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call269 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Double -> Ptr CChar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call270 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Double -> Ptr CChar -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call271 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call272 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call273 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call274 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call275 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Int64 -> CSize -> CBool -> Dtype -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call276 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Int64 -> CSize -> CBool -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call277 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CChar -> Ptr Int64 -> CSize -> CBool -> Dtype -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call278 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CChar -> Ptr Int64 -> CSize -> CBool -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call279 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Double -> Ptr Double -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call280 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Double -> Ptr Double -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call281 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call282 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call283 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call284 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call285 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call286 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> Ptr CChar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call287 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> Ptr CChar -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call288 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call289 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call290 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr CBool -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call291 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr Scalar -> Int64 -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call292 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr Scalar -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call293 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Int64 -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call294 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call295 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Int64 -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call296 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call297 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call298 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Double -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call299 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Double -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call300 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call301 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call302 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr Scalar -> Int64 -> Double -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call303 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr Scalar -> Int64 -> Double -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call304 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Int64 -> Double -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call305 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Int64 -> Double -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call306 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Int64 -> Double -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call307 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Int64 -> Double -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call308 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Double -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call309 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> Ptr (Ptr TensorObject) -> CSize -> CBool -> Int64 -> Double -> CBool -> CBool -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call310 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call311 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> Ptr (Ptr TensorObject) -> CSize -> CBool -> Int64 -> Double -> CBool -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call312 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call313 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call314 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr CBool -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call315 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call316 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call317 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call318 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call319 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call320 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call321 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call322 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call323 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call324 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call325 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Dtype -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call326 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Dtype -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call327 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call328 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call329 :: Dynamic (Ptr (Ptr TensorListObject) -> Ptr (Ptr TensorObject) -> CSize -> Ptr CChar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call330 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call331 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call332 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call333 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call334 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call335 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call336 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call337 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> Ptr GeneratorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call338 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> Ptr GeneratorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call339 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Double -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call340 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Double -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call341 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CBool -> Ptr CChar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call342 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CBool -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call343 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Ptr Int64 -> CBool -> Ptr CChar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call344 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Ptr Int64 -> CBool -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call345 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call346 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call347 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> Double -> Double -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call348 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> Double -> Ptr CBool -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call349 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> Double -> Double -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call350 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Ptr CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call351 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Double -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call352 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> Int64 -> Int64 -> Double -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call353 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> Int64 -> Int64 -> Ptr CBool -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call354 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr TensorObject -> Double -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call355 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr CBool -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call356 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call357 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call358 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call359 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Scalar -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call360 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call361 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call362 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call363 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call364 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call365 :: Dynamic (Ptr (Ptr TensorListObject) -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call366 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call367 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call368 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Int64 -> CSize -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call369 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Dtype -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call370 :: Dynamic (Ptr (Ptr TensorObject) -> Double -> Double -> Ptr Int64 -> CSize -> Ptr GeneratorObject -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call371 :: Dynamic (Ptr (Ptr TensorObject) -> Double -> Double -> Ptr Int64 -> CSize -> Ptr GeneratorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call372 :: Dynamic (Ptr (Ptr TensorObject) -> Double -> Ptr TensorObject -> Ptr GeneratorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call373 :: Dynamic (Ptr (Ptr TensorObject) -> Double -> Ptr TensorObject -> Ptr GeneratorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call374 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Ptr GeneratorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call375 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr GeneratorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call376 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call377 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call378 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr CChar -> Ptr Double -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call379 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> CBool -> Double -> Ptr CChar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call380 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call381 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Device -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call382 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> Double -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call383 :: Dynamic (Ptr (Ptr TensorObject) -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call384 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> Dtype -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call385 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call386 :: Dynamic (Ptr Dtype -> Dtype -> Dtype -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call387 :: Dynamic (Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call388 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Dtype -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call389 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Int64 -> Dtype -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call390 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Dtype -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call391 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Dtype -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call392 :: Dynamic (Ptr (Ptr TensorListObject) -> Ptr (Ptr TensorObject) -> CSize -> Ptr TensorObject -> Ptr TensorObject -> Dtype -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call393 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> Double -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call394 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call395 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call396 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Ptr GeneratorObject -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call397 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Ptr GeneratorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call398 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr GeneratorObject -> Dtype -> Layout -> Device -> Ptr CBool -> MemoryFormat -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call399 :: Dynamic (Ptr (Ptr TensorObject) -> Int64 -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call400 :: Dynamic (Ptr (Ptr TensorObject) -> Int64 -> Ptr Int64 -> CSize -> Ptr GeneratorObject -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call401 :: Dynamic (Ptr (Ptr TensorObject) -> Int64 -> Ptr Int64 -> CSize -> Ptr GeneratorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call402 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Dtype -> Layout -> Device -> Ptr CBool -> MemoryFormat -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call403 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr GeneratorObject -> Dtype -> Layout -> Device -> Ptr CBool -> MemoryFormat -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call404 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> Dtype -> Layout -> Device -> Ptr CBool -> MemoryFormat -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call405 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> Ptr GeneratorObject -> Dtype -> Layout -> Device -> Ptr CBool -> MemoryFormat -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call406 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Dtype -> Layout -> Device -> Ptr CBool -> MemoryFormat -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call407 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr GeneratorObject -> Dtype -> Layout -> Device -> Ptr CBool -> MemoryFormat -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call408 :: Dynamic (Ptr (Ptr TensorObject) -> Int64 -> Int64 -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call409 :: Dynamic (Ptr (Ptr TensorObject) -> Int64 -> Int64 -> Ptr Int64 -> CSize -> Ptr GeneratorObject -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call410 :: Dynamic (Ptr (Ptr TensorObject) -> Int64 -> Int64 -> Ptr Int64 -> CSize -> Ptr GeneratorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call411 :: Dynamic (Ptr (Ptr TensorObject) -> Int64 -> Int64 -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call412 :: Dynamic (Ptr (Ptr TensorObject) -> Int64 -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call413 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr Int64 -> Ptr GeneratorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call414 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr GeneratorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call415 :: Dynamic (Ptr (Ptr TensorObject) -> Int64 -> Ptr GeneratorObject -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call416 :: Dynamic (Ptr (Ptr TensorObject) -> Int64 -> Ptr GeneratorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call417 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call418 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Int64 -> Ptr Scalar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call419 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Int64 -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call420 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> Ptr Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call421 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr Int64 -> Ptr Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call422 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> MemoryFormat -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call423 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> MemoryFormat -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call424 :: Dynamic (Ptr Dtype -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call425 :: Dynamic (Ptr Dtype -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call426 :: Dynamic (Ptr Dtype -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call427 :: Dynamic (Ptr Dtype -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call428 :: Dynamic (Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call429 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr Double -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call430 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call431 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> CBool -> Ptr GeneratorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call432 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> CBool -> Ptr GeneratorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call433 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> CBool -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call434 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> CBool -> Ptr GeneratorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call435 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> CBool -> Ptr Double -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call436 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> Ptr CChar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call437 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call438 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call439 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr Scalar -> Ptr CChar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call440 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr Scalar -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call441 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call442 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> CBool -> CBool -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call443 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> CBool -> CBool -> Ptr CChar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call444 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> Ptr CChar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call445 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CChar -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> CBool -> Ptr Scalar -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call446 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Int64 -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call447 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call448 :: Dynamic (Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call449 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call450 :: Dynamic (Ptr Int64 -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call451 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr Int64 -> Ptr Int64 -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call452 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Int64 -> Int64 -> Int64 -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call453 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr Int64 -> Ptr Int64 -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call454 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call455 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call456 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call457 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call458 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CBool -> Int64 -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call459 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CBool -> Int64 -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call460 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call461 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call462 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> Ptr CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call463 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Dtype -> Layout -> Device -> Ptr CBool -> Ptr CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call464 :: Dynamic (Ptr TensorObject -> Int64 -> Int64 -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call465 :: Dynamic (Ptr TensorObject -> Ptr Int64 -> CSize -> Int64 -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call466 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Scalar -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call467 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Scalar -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call468 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call469 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call470 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Scalar -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call471 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call472 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr Int64 -> Ptr Int64 -> Ptr TensorObject -> CBool -> Ptr CBool -> Ptr CBool -> Ptr CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call473 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr Int64 -> Ptr Int64 -> Ptr TensorObject -> CBool -> Ptr CChar -> CBool -> Ptr CBool -> Ptr CBool -> Ptr CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call474 :: Dynamic (Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call475 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call476 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Dtype -> Layout -> Device -> Ptr CBool -> CBool -> CBool -> MemoryFormat -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call477 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Dtype -> Ptr CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call478 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call479 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Device -> Dtype -> CBool -> CBool -> MemoryFormat -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call480 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Dtype -> CBool -> CBool -> MemoryFormat -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call481 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> MemoryFormat -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call482 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Layout -> Ptr Int64 -> CSize -> Ptr Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call483 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call484 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> CBool -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call485 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> CBool -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call486 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call487 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call488 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call489 :: Dynamic (Ptr (Ptr TensorObject) -> Int64 -> Int64 -> Int64 -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call490 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> Double -> Double -> CBool -> Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call491 :: Dynamic (Ptr TensorObject -> Int64 -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call492 :: Dynamic (Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call493 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> CBool -> Ptr Int64 -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call494 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> CBool -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call495 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> CBool -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call496 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call497 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call498 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call499 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call500 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call501 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call502 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call503 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject))
foreign import ccall safe "dynamic" call504 :: Dynamic (Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject))
