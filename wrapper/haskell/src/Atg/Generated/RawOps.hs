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


-- |
-- > aten::abs(Tensor self) -> Tensor
atg_abs :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_abs = call0 (symbol "atg_abs"#)


-- |
-- > aten::abs_(Tensor(a!) self) -> Tensor(a!)
atg_abs_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_abs_ = call0 (symbol "atg_abs_"#)


-- |
-- > aten::abs.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_abs_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_abs_out = call1 (symbol "atg_abs_out"#)


-- |
-- > aten::absolute(Tensor self) -> Tensor
atg_absolute :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_absolute = call0 (symbol "atg_absolute"#)


-- |
-- > aten::absolute_(Tensor(a!) self) -> Tensor(a!)
atg_absolute_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_absolute_ = call0 (symbol "atg_absolute_"#)


-- |
-- > aten::absolute.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_absolute_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_absolute_out = call1 (symbol "atg_absolute_out"#)


-- |
-- > aten::acos(Tensor self) -> Tensor
atg_acos :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_acos = call0 (symbol "atg_acos"#)


-- |
-- > aten::acos_(Tensor(a!) self) -> Tensor(a!)
atg_acos_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_acos_ = call0 (symbol "atg_acos_"#)


-- |
-- > aten::acos.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_acos_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_acos_out = call1 (symbol "atg_acos_out"#)


-- |
-- > aten::acosh(Tensor self) -> Tensor
atg_acosh :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_acosh = call0 (symbol "atg_acosh"#)


-- |
-- > aten::acosh_(Tensor(a!) self) -> Tensor(a!)
atg_acosh_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_acosh_ = call0 (symbol "atg_acosh_"#)


-- |
-- > aten::acosh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_acosh_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_acosh_out = call1 (symbol "atg_acosh_out"#)


-- |
-- > aten::adaptive_avg_pool1d(Tensor self, int[1] output_size) -> Tensor
atg_adaptive_avg_pool1d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_adaptive_avg_pool1d = call2 (symbol "atg_adaptive_avg_pool1d"#)


-- |
-- > aten::adaptive_avg_pool2d(Tensor self, SymInt[2] output_size) -> Tensor
atg_adaptive_avg_pool2d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_adaptive_avg_pool2d = call2 (symbol "atg_adaptive_avg_pool2d"#)


-- |
-- > aten::adaptive_avg_pool2d.out(Tensor self, SymInt[2] output_size, *, Tensor(a!) out) -> Tensor(a!)
atg_adaptive_avg_pool2d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_adaptive_avg_pool2d_out = call3 (symbol "atg_adaptive_avg_pool2d_out"#)


-- |
-- > aten::adaptive_avg_pool3d(Tensor self, SymInt[3] output_size) -> Tensor
atg_adaptive_avg_pool3d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_adaptive_avg_pool3d = call2 (symbol "atg_adaptive_avg_pool3d"#)


-- |
-- > aten::adaptive_avg_pool3d_backward.grad_input(Tensor grad_output, Tensor self, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_adaptive_avg_pool3d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_adaptive_avg_pool3d_backward_grad_input = call4 (symbol "atg_adaptive_avg_pool3d_backward_grad_input"#)


-- |
-- > aten::adaptive_avg_pool3d.out(Tensor self, SymInt[3] output_size, *, Tensor(a!) out) -> Tensor(a!)
atg_adaptive_avg_pool3d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_adaptive_avg_pool3d_out = call3 (symbol "atg_adaptive_avg_pool3d_out"#)


-- |
-- > aten::adaptive_max_pool1d(Tensor self, int[1] output_size) -> (Tensor, Tensor)
atg_adaptive_max_pool1d :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_adaptive_max_pool1d = call5 (symbol "atg_adaptive_max_pool1d"#)


-- |
-- > aten::adaptive_max_pool2d(Tensor self, int[2] output_size) -> (Tensor, Tensor)
atg_adaptive_max_pool2d :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_adaptive_max_pool2d = call5 (symbol "atg_adaptive_max_pool2d"#)


-- |
-- > aten::adaptive_max_pool2d_backward(Tensor grad_output, Tensor self, Tensor indices) -> Tensor
atg_adaptive_max_pool2d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_adaptive_max_pool2d_backward = call4 (symbol "atg_adaptive_max_pool2d_backward"#)


-- |
-- > aten::adaptive_max_pool2d_backward.grad_input(Tensor grad_output, Tensor self, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_adaptive_max_pool2d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_adaptive_max_pool2d_backward_grad_input = call6 (symbol "atg_adaptive_max_pool2d_backward_grad_input"#)


-- |
-- > aten::adaptive_max_pool2d.out(Tensor self, int[2] output_size, *, Tensor(a!) out, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))
atg_adaptive_max_pool2d_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_adaptive_max_pool2d_out = call7 (symbol "atg_adaptive_max_pool2d_out"#)


-- |
-- > aten::adaptive_max_pool3d(Tensor self, int[3] output_size) -> (Tensor, Tensor)
atg_adaptive_max_pool3d :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_adaptive_max_pool3d = call5 (symbol "atg_adaptive_max_pool3d"#)


-- |
-- > aten::adaptive_max_pool3d_backward(Tensor grad_output, Tensor self, Tensor indices) -> Tensor
atg_adaptive_max_pool3d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_adaptive_max_pool3d_backward = call4 (symbol "atg_adaptive_max_pool3d_backward"#)


-- |
-- > aten::adaptive_max_pool3d_backward.grad_input(Tensor grad_output, Tensor self, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_adaptive_max_pool3d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_adaptive_max_pool3d_backward_grad_input = call6 (symbol "atg_adaptive_max_pool3d_backward_grad_input"#)


-- |
-- > aten::adaptive_max_pool3d.out(Tensor self, int[3] output_size, *, Tensor(a!) out, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))
atg_adaptive_max_pool3d_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_adaptive_max_pool3d_out = call7 (symbol "atg_adaptive_max_pool3d_out"#)


-- |
-- > aten::add.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor
atg_add :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_add = call8 (symbol "atg_add"#)


-- |
-- > aten::add_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)
atg_add_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_add_ = call8 (symbol "atg_add_"#)


-- |
-- > aten::add.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
atg_add_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_add_out = call9 (symbol "atg_add_out"#)


-- |
-- > aten::add.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor
atg_add_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_add_scalar = call10 (symbol "atg_add_scalar"#)


-- |
-- > aten::add_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)
atg_add_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_add_scalar_ = call10 (symbol "atg_add_scalar_"#)


-- |
-- > aten::addbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
atg_addbmm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_addbmm = call11 (symbol "atg_addbmm"#)


-- |
-- > aten::addbmm_(Tensor(a!) self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)
atg_addbmm_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_addbmm_ = call11 (symbol "atg_addbmm_"#)


-- |
-- > aten::addbmm.out(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
atg_addbmm_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_addbmm_out = call12 (symbol "atg_addbmm_out"#)


-- |
-- > aten::addcdiv(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor
atg_addcdiv :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_addcdiv = call13 (symbol "atg_addcdiv"#)


-- |
-- > aten::addcdiv_(Tensor(a!) self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor(a!)
atg_addcdiv_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_addcdiv_ = call13 (symbol "atg_addcdiv_"#)


-- |
-- > aten::addcdiv.out(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1, Tensor(a!) out) -> Tensor(a!)
atg_addcdiv_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_addcdiv_out = call14 (symbol "atg_addcdiv_out"#)


-- |
-- > aten::addcmul(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor
atg_addcmul :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_addcmul = call13 (symbol "atg_addcmul"#)


-- |
-- > aten::addcmul_(Tensor(a!) self, Tensor tensor1, Tensor tensor2, *, Scalar value=1) -> Tensor(a!)
atg_addcmul_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_addcmul_ = call13 (symbol "atg_addcmul_"#)


-- |
-- > aten::addcmul.out(Tensor self, Tensor tensor1, Tensor tensor2, *, Scalar value=1, Tensor(a!) out) -> Tensor(a!)
atg_addcmul_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_addcmul_out = call14 (symbol "atg_addcmul_out"#)


-- |
-- > aten::addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
atg_addmm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_addmm = call11 (symbol "atg_addmm"#)


-- |
-- > aten::addmm_(Tensor(a!) self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)
atg_addmm_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_addmm_ = call11 (symbol "atg_addmm_"#)


-- |
-- > aten::addmm.dtype(Tensor self, Tensor mat1, Tensor mat2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1) -> Tensor
atg_addmm_dtype :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Dtype -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_addmm_dtype = call15 (symbol "atg_addmm_dtype"#)


-- |
-- > aten::addmm.dtype_out(Tensor self, Tensor mat1, Tensor mat2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
atg_addmm_dtype_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Dtype -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_addmm_dtype_out = call16 (symbol "atg_addmm_dtype_out"#)


-- |
-- > aten::addmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
atg_addmm_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_addmm_out = call12 (symbol "atg_addmm_out"#)


-- |
-- > aten::addmv(Tensor self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) -> Tensor
atg_addmv :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_addmv = call11 (symbol "atg_addmv"#)


-- |
-- > aten::addmv_(Tensor(a!) self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)
atg_addmv_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_addmv_ = call11 (symbol "atg_addmv_"#)


-- |
-- > aten::addmv.out(Tensor self, Tensor mat, Tensor vec, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
atg_addmv_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_addmv_out = call12 (symbol "atg_addmv_out"#)


-- |
-- > aten::addr(Tensor self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
atg_addr :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_addr = call11 (symbol "atg_addr"#)


-- |
-- > aten::addr_(Tensor(a!) self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)
atg_addr_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_addr_ = call11 (symbol "atg_addr_"#)


-- |
-- > aten::addr.out(Tensor self, Tensor vec1, Tensor vec2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
atg_addr_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_addr_out = call12 (symbol "atg_addr_out"#)


-- |
-- > aten::adjoint(Tensor(a) self) -> Tensor(a)
atg_adjoint :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_adjoint = call0 (symbol "atg_adjoint"#)


-- |
-- > aten::affine_grid_generator(Tensor theta, SymInt[] size, bool align_corners) -> Tensor
atg_affine_grid_generator :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_affine_grid_generator = call17 (symbol "atg_affine_grid_generator"#)


-- |
-- > aten::affine_grid_generator_backward(Tensor grad, SymInt[] size, bool align_corners) -> Tensor
atg_affine_grid_generator_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_affine_grid_generator_backward = call17 (symbol "atg_affine_grid_generator_backward"#)


-- |
-- > aten::alias(Tensor(a) self) -> Tensor(a)
atg_alias :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_alias = call0 (symbol "atg_alias"#)


-- |
-- > aten::alias_copy(Tensor self) -> Tensor
atg_alias_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_alias_copy = call0 (symbol "atg_alias_copy"#)


-- |
-- > aten::all(Tensor self) -> Tensor
atg_all :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_all = call0 (symbol "atg_all"#)


-- |
-- > aten::all.all_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_all_all_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_all_all_out = call1 (symbol "atg_all_all_out"#)


-- |
-- > aten::all.dim(Tensor self, int dim, bool keepdim=False) -> Tensor
atg_all_dim :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_all_dim = call18 (symbol "atg_all_dim"#)


-- |
-- > aten::all.out(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
atg_all_dim_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_all_dim_out = call19 (symbol "atg_all_dim_out"#)


-- |
-- > aten::all.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor
atg_all_dims :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_all_dims = call17 (symbol "atg_all_dims"#)


-- |
-- > aten::all.dims_out(Tensor self, int[]? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
atg_all_dims_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_all_dims_out = call20 (symbol "atg_all_dims_out"#)


-- |
-- > aten::allclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=False) -> bool
atg_allclose :: Ptr CBool -> Ptr TensorObject -> Ptr TensorObject -> Double -> Double -> CBool -> IO (Ptr ErrorObject)
atg_allclose = call21 (symbol "atg_allclose"#)


-- |
-- > aten::alpha_dropout(Tensor input, float p, bool train) -> Tensor
atg_alpha_dropout :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> CBool -> IO (Ptr ErrorObject)
atg_alpha_dropout = call22 (symbol "atg_alpha_dropout"#)


-- |
-- > aten::alpha_dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!)
atg_alpha_dropout_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> CBool -> IO (Ptr ErrorObject)
atg_alpha_dropout_ = call22 (symbol "atg_alpha_dropout_"#)


-- |
-- > aten::amax(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor
atg_amax :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_amax = call17 (symbol "atg_amax"#)


-- |
-- > aten::amax.out(Tensor self, int[1] dim=[], bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
atg_amax_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_amax_out = call20 (symbol "atg_amax_out"#)


-- |
-- > aten::amin(Tensor self, int[1] dim=[], bool keepdim=False) -> Tensor
atg_amin :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_amin = call17 (symbol "atg_amin"#)


-- |
-- > aten::amin.out(Tensor self, int[1] dim=[], bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
atg_amin_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_amin_out = call20 (symbol "atg_amin_out"#)


-- |
-- > aten::aminmax(Tensor self, *, int? dim=None, bool keepdim=False) -> (Tensor min, Tensor max)
atg_aminmax :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CBool -> IO (Ptr ErrorObject)
atg_aminmax = call23 (symbol "atg_aminmax"#)


-- |
-- > aten::aminmax.out(Tensor self, *, int? dim=None, bool keepdim=False, Tensor(a!) min, Tensor(b!) max) -> (Tensor(a!) min, Tensor(b!) max)
atg_aminmax_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_aminmax_out = call24 (symbol "atg_aminmax_out"#)


-- |
-- > aten::angle(Tensor self) -> Tensor
atg_angle :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_angle = call0 (symbol "atg_angle"#)


-- |
-- > aten::angle.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_angle_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_angle_out = call1 (symbol "atg_angle_out"#)


-- |
-- > aten::any(Tensor self) -> Tensor
atg_any :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_any = call0 (symbol "atg_any"#)


-- |
-- > aten::any.all_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_any_all_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_any_all_out = call1 (symbol "atg_any_all_out"#)


-- |
-- > aten::any.dim(Tensor self, int dim, bool keepdim=False) -> Tensor
atg_any_dim :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_any_dim = call18 (symbol "atg_any_dim"#)


-- |
-- > aten::any.out(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
atg_any_dim_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_any_dim_out = call19 (symbol "atg_any_dim_out"#)


-- |
-- > aten::any.dims(Tensor self, int[]? dim=None, bool keepdim=False) -> Tensor
atg_any_dims :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_any_dims = call17 (symbol "atg_any_dims"#)


-- |
-- > aten::any.dims_out(Tensor self, int[]? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
atg_any_dims_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_any_dims_out = call20 (symbol "atg_any_dims_out"#)


-- |
-- > aten::arange(Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_arange :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_arange = call25 (symbol "atg_arange"#)


-- |
-- > aten::arange.out(Scalar end, *, Tensor(a!) out) -> Tensor(a!)
atg_arange_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arange_out = call26 (symbol "atg_arange_out"#)


-- |
-- > aten::arange.start(Scalar start, Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_arange_start :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr Scalar -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_arange_start = call27 (symbol "atg_arange_start"#)


-- |
-- > aten::arange.start_out(Scalar start, Scalar end, Scalar step=1, *, Tensor(a!) out) -> Tensor(a!)
atg_arange_start_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arange_start_out = call28 (symbol "atg_arange_start_out"#)


-- |
-- > aten::arange.start_step(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_arange_start_step :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr Scalar -> Ptr Scalar -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_arange_start_step = call29 (symbol "atg_arange_start_step"#)


-- |
-- > aten::arccos(Tensor self) -> Tensor
atg_arccos :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arccos = call0 (symbol "atg_arccos"#)


-- |
-- > aten::arccos_(Tensor(a!) self) -> Tensor(a!)
atg_arccos_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arccos_ = call0 (symbol "atg_arccos_"#)


-- |
-- > aten::arccos.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_arccos_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arccos_out = call1 (symbol "atg_arccos_out"#)


-- |
-- > aten::arccosh(Tensor self) -> Tensor
atg_arccosh :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arccosh = call0 (symbol "atg_arccosh"#)


-- |
-- > aten::arccosh_(Tensor(a!) self) -> Tensor(a!)
atg_arccosh_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arccosh_ = call0 (symbol "atg_arccosh_"#)


-- |
-- > aten::arccosh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_arccosh_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arccosh_out = call1 (symbol "atg_arccosh_out"#)


-- |
-- > aten::arcsin(Tensor self) -> Tensor
atg_arcsin :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arcsin = call0 (symbol "atg_arcsin"#)


-- |
-- > aten::arcsin_(Tensor(a!) self) -> Tensor(a!)
atg_arcsin_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arcsin_ = call0 (symbol "atg_arcsin_"#)


-- |
-- > aten::arcsin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_arcsin_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arcsin_out = call1 (symbol "atg_arcsin_out"#)


-- |
-- > aten::arcsinh(Tensor self) -> Tensor
atg_arcsinh :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arcsinh = call0 (symbol "atg_arcsinh"#)


-- |
-- > aten::arcsinh_(Tensor(a!) self) -> Tensor(a!)
atg_arcsinh_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arcsinh_ = call0 (symbol "atg_arcsinh_"#)


-- |
-- > aten::arcsinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_arcsinh_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arcsinh_out = call1 (symbol "atg_arcsinh_out"#)


-- |
-- > aten::arctan(Tensor self) -> Tensor
atg_arctan :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arctan = call0 (symbol "atg_arctan"#)


-- |
-- > aten::arctan2(Tensor self, Tensor other) -> Tensor
atg_arctan2 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arctan2 = call1 (symbol "atg_arctan2"#)


-- |
-- > aten::arctan2_(Tensor(a!) self, Tensor other) -> Tensor(a!)
atg_arctan2_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arctan2_ = call1 (symbol "atg_arctan2_"#)


-- |
-- > aten::arctan2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_arctan2_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arctan2_out = call4 (symbol "atg_arctan2_out"#)


-- |
-- > aten::arctan_(Tensor(a!) self) -> Tensor(a!)
atg_arctan_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arctan_ = call0 (symbol "atg_arctan_"#)


-- |
-- > aten::arctan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_arctan_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arctan_out = call1 (symbol "atg_arctan_out"#)


-- |
-- > aten::arctanh(Tensor self) -> Tensor
atg_arctanh :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arctanh = call0 (symbol "atg_arctanh"#)


-- |
-- > aten::arctanh_(Tensor(a!) self) -> Tensor(a!)
atg_arctanh_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arctanh_ = call0 (symbol "atg_arctanh_"#)


-- |
-- > aten::arctanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_arctanh_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_arctanh_out = call1 (symbol "atg_arctanh_out"#)


-- |
-- > aten::argmax(Tensor self, int? dim=None, bool keepdim=False) -> Tensor
atg_argmax :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CBool -> IO (Ptr ErrorObject)
atg_argmax = call30 (symbol "atg_argmax"#)


-- |
-- > aten::argmax.out(Tensor self, int? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
atg_argmax_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_argmax_out = call31 (symbol "atg_argmax_out"#)


-- |
-- > aten::argmin(Tensor self, int? dim=None, bool keepdim=False) -> Tensor
atg_argmin :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CBool -> IO (Ptr ErrorObject)
atg_argmin = call30 (symbol "atg_argmin"#)


-- |
-- > aten::argmin.out(Tensor self, int? dim=None, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
atg_argmin_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_argmin_out = call31 (symbol "atg_argmin_out"#)


-- |
-- > aten::argsort(Tensor self, int dim=-1, bool descending=False) -> Tensor
atg_argsort :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_argsort = call18 (symbol "atg_argsort"#)


-- |
-- > aten::argsort.stable(Tensor self, *, bool stable, int dim=-1, bool descending=False) -> Tensor
atg_argsort_stable :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_argsort_stable = call32 (symbol "atg_argsort_stable"#)


-- |
-- > aten::argsort.stable_out(Tensor self, *, bool stable, int dim=-1, bool descending=False, Tensor(a!) out) -> Tensor(a!)
atg_argsort_stable_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> Int64 -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_argsort_stable_out = call33 (symbol "atg_argsort_stable_out"#)


-- |
-- > aten::argwhere(Tensor self) -> Tensor
atg_argwhere :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_argwhere = call0 (symbol "atg_argwhere"#)


-- |
-- > aten::as_strided(Tensor(a) self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor(a)
atg_as_strided :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_as_strided = call34 (symbol "atg_as_strided"#)


-- |
-- > aten::as_strided_(Tensor(a!) self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor(a!)
atg_as_strided_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_as_strided_ = call34 (symbol "atg_as_strided_"#)


-- |
-- > aten::as_strided_copy(Tensor self, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor
atg_as_strided_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_as_strided_copy = call34 (symbol "atg_as_strided_copy"#)


-- |
-- > aten::as_strided_scatter(Tensor self, Tensor src, SymInt[] size, SymInt[] stride, SymInt? storage_offset=None) -> Tensor
atg_as_strided_scatter :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_as_strided_scatter = call35 (symbol "atg_as_strided_scatter"#)


-- |
-- > aten::asin(Tensor self) -> Tensor
atg_asin :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_asin = call0 (symbol "atg_asin"#)


-- |
-- > aten::asin_(Tensor(a!) self) -> Tensor(a!)
atg_asin_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_asin_ = call0 (symbol "atg_asin_"#)


-- |
-- > aten::asin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_asin_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_asin_out = call1 (symbol "atg_asin_out"#)


-- |
-- > aten::asinh(Tensor self) -> Tensor
atg_asinh :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_asinh = call0 (symbol "atg_asinh"#)


-- |
-- > aten::asinh_(Tensor(a!) self) -> Tensor(a!)
atg_asinh_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_asinh_ = call0 (symbol "atg_asinh_"#)


-- |
-- > aten::asinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_asinh_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_asinh_out = call1 (symbol "atg_asinh_out"#)


-- |
-- > aten::atan(Tensor self) -> Tensor
atg_atan :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_atan = call0 (symbol "atg_atan"#)


-- |
-- > aten::atan2(Tensor self, Tensor other) -> Tensor
atg_atan2 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_atan2 = call1 (symbol "atg_atan2"#)


-- |
-- > aten::atan2_(Tensor(a!) self, Tensor other) -> Tensor(a!)
atg_atan2_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_atan2_ = call1 (symbol "atg_atan2_"#)


-- |
-- > aten::atan2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_atan2_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_atan2_out = call4 (symbol "atg_atan2_out"#)


-- |
-- > aten::atan_(Tensor(a!) self) -> Tensor(a!)
atg_atan_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_atan_ = call0 (symbol "atg_atan_"#)


-- |
-- > aten::atan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_atan_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_atan_out = call1 (symbol "atg_atan_out"#)


-- |
-- > aten::atanh(Tensor self) -> Tensor
atg_atanh :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_atanh = call0 (symbol "atg_atanh"#)


-- |
-- > aten::atanh_(Tensor(a!) self) -> Tensor(a!)
atg_atanh_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_atanh_ = call0 (symbol "atg_atanh_"#)


-- |
-- > aten::atanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_atanh_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_atanh_out = call1 (symbol "atg_atanh_out"#)


-- |
-- > aten::atleast_1d(Tensor self) -> Tensor
atg_atleast_1d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_atleast_1d = call0 (symbol "atg_atleast_1d"#)


-- |
-- > aten::atleast_1d.Sequence(Tensor[] tensors) -> Tensor[]
atg_atleast_1d_sequence :: Ptr (Ptr TensorListObject) -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_atleast_1d_sequence = call36 (symbol "atg_atleast_1d_sequence"#)


-- |
-- > aten::atleast_2d(Tensor self) -> Tensor
atg_atleast_2d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_atleast_2d = call0 (symbol "atg_atleast_2d"#)


-- |
-- > aten::atleast_2d.Sequence(Tensor[] tensors) -> Tensor[]
atg_atleast_2d_sequence :: Ptr (Ptr TensorListObject) -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_atleast_2d_sequence = call36 (symbol "atg_atleast_2d_sequence"#)


-- |
-- > aten::atleast_3d(Tensor self) -> Tensor
atg_atleast_3d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_atleast_3d = call0 (symbol "atg_atleast_3d"#)


-- |
-- > aten::atleast_3d.Sequence(Tensor[] tensors) -> Tensor[]
atg_atleast_3d_sequence :: Ptr (Ptr TensorListObject) -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_atleast_3d_sequence = call36 (symbol "atg_atleast_3d_sequence"#)


-- |
-- > aten::avg_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, bool ceil_mode=False, bool count_include_pad=True) -> Tensor
atg_avg_pool1d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_avg_pool1d = call37 (symbol "atg_avg_pool1d"#)


-- |
-- > aten::avg_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor
atg_avg_pool2d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> CBool -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_avg_pool2d = call38 (symbol "atg_avg_pool2d"#)


-- |
-- > aten::avg_pool2d_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride, int[2] padding, bool ceil_mode, bool count_include_pad, int? divisor_override) -> Tensor
atg_avg_pool2d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> CBool -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_avg_pool2d_backward = call39 (symbol "atg_avg_pool2d_backward"#)


-- |
-- > aten::avg_pool2d_backward.grad_input(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride, int[2] padding, bool ceil_mode, bool count_include_pad, int? divisor_override, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_avg_pool2d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> CBool -> Ptr Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_avg_pool2d_backward_grad_input = call40 (symbol "atg_avg_pool2d_backward_grad_input"#)


-- |
-- > aten::avg_pool2d.out(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None, *, Tensor(a!) out) -> Tensor(a!)
atg_avg_pool2d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> CBool -> Ptr Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_avg_pool2d_out = call41 (symbol "atg_avg_pool2d_out"#)


-- |
-- > aten::avg_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None) -> Tensor
atg_avg_pool3d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> CBool -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_avg_pool3d = call38 (symbol "atg_avg_pool3d"#)


-- |
-- > aten::avg_pool3d_backward(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] stride, int[3] padding, bool ceil_mode, bool count_include_pad, int? divisor_override) -> Tensor
atg_avg_pool3d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> CBool -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_avg_pool3d_backward = call39 (symbol "atg_avg_pool3d_backward"#)


-- |
-- > aten::avg_pool3d_backward.grad_input(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] stride, int[3] padding, bool ceil_mode, bool count_include_pad, int? divisor_override, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_avg_pool3d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> CBool -> Ptr Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_avg_pool3d_backward_grad_input = call40 (symbol "atg_avg_pool3d_backward_grad_input"#)


-- |
-- > aten::avg_pool3d.out(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, bool ceil_mode=False, bool count_include_pad=True, int? divisor_override=None, *, Tensor(a!) out) -> Tensor(a!)
atg_avg_pool3d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> CBool -> Ptr Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_avg_pool3d_out = call41 (symbol "atg_avg_pool3d_out"#)


-- |
-- > aten::baddbmm(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
atg_baddbmm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_baddbmm = call11 (symbol "atg_baddbmm"#)


-- |
-- > aten::baddbmm_(Tensor(a!) self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1) -> Tensor(a!)
atg_baddbmm_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_baddbmm_ = call11 (symbol "atg_baddbmm_"#)


-- |
-- > aten::baddbmm.dtype(Tensor self, Tensor batch1, Tensor batch2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1) -> Tensor
atg_baddbmm_dtype :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Dtype -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_baddbmm_dtype = call15 (symbol "atg_baddbmm_dtype"#)


-- |
-- > aten::baddbmm.dtype_out(Tensor self, Tensor batch1, Tensor batch2, ScalarType out_dtype, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
atg_baddbmm_dtype_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Dtype -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_baddbmm_dtype_out = call16 (symbol "atg_baddbmm_dtype_out"#)


-- |
-- > aten::baddbmm.out(Tensor self, Tensor batch1, Tensor batch2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
atg_baddbmm_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_baddbmm_out = call12 (symbol "atg_baddbmm_out"#)


-- |
-- > aten::bartlett_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_bartlett_window :: Ptr (Ptr TensorObject) -> Int64 -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_bartlett_window = call42 (symbol "atg_bartlett_window"#)


-- |
-- > aten::bartlett_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_bartlett_window_periodic :: Ptr (Ptr TensorObject) -> Int64 -> CBool -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_bartlett_window_periodic = call43 (symbol "atg_bartlett_window_periodic"#)


-- |
-- > aten::batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float momentum, float eps, bool cudnn_enabled) -> Tensor
atg_batch_norm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> Double -> Double -> CBool -> IO (Ptr ErrorObject)
atg_batch_norm = call44 (symbol "atg_batch_norm"#)


-- |
-- > aten::batch_norm_backward(Tensor grad_out, Tensor input, Tensor weight, Tensor? running_mean, Tensor? running_var, Tensor? save_mean, Tensor? save_var, bool update, float eps, bool[3] output_mask, Tensor reserve) -> (Tensor, Tensor, Tensor)
atg_batch_norm_backward :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> Double -> Ptr CBool -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_batch_norm_backward = call45 (symbol "atg_batch_norm_backward"#)


-- |
-- > aten::batch_norm_backward_elemt(Tensor grad_out, Tensor input, Tensor mean, Tensor invstd, Tensor? weight, Tensor sum_dy, Tensor sum_dy_xmu, Tensor count) -> Tensor
atg_batch_norm_backward_elemt :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_batch_norm_backward_elemt = call46 (symbol "atg_batch_norm_backward_elemt"#)


-- |
-- > aten::batch_norm_backward_reduce(Tensor grad_out, Tensor input, Tensor mean, Tensor invstd, Tensor? weight, bool input_g, bool weight_g, bool bias_g) -> (Tensor, Tensor, Tensor, Tensor)
atg_batch_norm_backward_reduce :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_batch_norm_backward_reduce = call47 (symbol "atg_batch_norm_backward_reduce"#)


-- |
-- > aten::batch_norm_elemt(Tensor input, Tensor? weight, Tensor? bias, Tensor mean, Tensor invstd, float eps) -> Tensor
atg_batch_norm_elemt :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> IO (Ptr ErrorObject)
atg_batch_norm_elemt = call48 (symbol "atg_batch_norm_elemt"#)


-- |
-- > aten::batch_norm_elemt.out(Tensor input, Tensor? weight, Tensor? bias, Tensor mean, Tensor invstd, float eps, *, Tensor(a!) out) -> Tensor(a!)
atg_batch_norm_elemt_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_batch_norm_elemt_out = call49 (symbol "atg_batch_norm_elemt_out"#)


-- |
-- > aten::batch_norm_gather_stats(Tensor input, Tensor mean, Tensor invstd, Tensor? running_mean, Tensor? running_var, float momentum, float eps, int count) -> (Tensor, Tensor)
atg_batch_norm_gather_stats :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> Double -> Int64 -> IO (Ptr ErrorObject)
atg_batch_norm_gather_stats = call50 (symbol "atg_batch_norm_gather_stats"#)


-- |
-- > aten::batch_norm_gather_stats_with_counts(Tensor input, Tensor mean, Tensor invstd, Tensor? running_mean, Tensor? running_var, float momentum, float eps, Tensor counts) -> (Tensor, Tensor)
atg_batch_norm_gather_stats_with_counts :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_batch_norm_gather_stats_with_counts = call51 (symbol "atg_batch_norm_gather_stats_with_counts"#)


-- |
-- > aten::batch_norm_stats(Tensor input, float eps) -> (Tensor, Tensor)
atg_batch_norm_stats :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> IO (Ptr ErrorObject)
atg_batch_norm_stats = call52 (symbol "atg_batch_norm_stats"#)


-- |
-- > aten::batch_norm_update_stats(Tensor input, Tensor? running_mean, Tensor? running_var, float momentum) -> (Tensor, Tensor)
atg_batch_norm_update_stats :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> IO (Ptr ErrorObject)
atg_batch_norm_update_stats = call53 (symbol "atg_batch_norm_update_stats"#)


-- |
-- > aten::bernoulli(Tensor self, *, Generator? generator=None) -> Tensor
atg_bernoulli :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_bernoulli = call54 (symbol "atg_bernoulli"#)


-- |
-- > aten::bernoulli_.Tensor(Tensor(a!) self, Tensor p, *, Generator? generator=None) -> Tensor(a!)
atg_bernoulli_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_bernoulli_ = call55 (symbol "atg_bernoulli_"#)


-- |
-- > aten::bernoulli_.float(Tensor(a!) self, float p=0.5, *, Generator? generator=None) -> Tensor(a!)
atg_bernoulli_float_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_bernoulli_float_ = call56 (symbol "atg_bernoulli_float_"#)


-- |
-- > aten::bernoulli.out(Tensor self, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
atg_bernoulli_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr GeneratorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bernoulli_out = call57 (symbol "atg_bernoulli_out"#)


-- |
-- > aten::bernoulli.p(Tensor self, float p, *, Generator? generator=None) -> Tensor
atg_bernoulli_p :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_bernoulli_p = call56 (symbol "atg_bernoulli_p"#)


-- |
-- > aten::bilinear(Tensor input1, Tensor input2, Tensor weight, Tensor? bias=None) -> Tensor
atg_bilinear :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bilinear = call6 (symbol "atg_bilinear"#)


-- |
-- > aten::binary_cross_entropy(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean) -> Tensor
atg_binary_cross_entropy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_binary_cross_entropy = call58 (symbol "atg_binary_cross_entropy"#)


-- |
-- > aten::binary_cross_entropy_backward(Tensor grad_output, Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean) -> Tensor
atg_binary_cross_entropy_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_binary_cross_entropy_backward = call59 (symbol "atg_binary_cross_entropy_backward"#)


-- |
-- > aten::binary_cross_entropy_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_binary_cross_entropy_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_binary_cross_entropy_backward_grad_input = call60 (symbol "atg_binary_cross_entropy_backward_grad_input"#)


-- |
-- > aten::binary_cross_entropy.out(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)
atg_binary_cross_entropy_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_binary_cross_entropy_out = call61 (symbol "atg_binary_cross_entropy_out"#)


-- |
-- > aten::binary_cross_entropy_with_logits(Tensor self, Tensor target, Tensor? weight=None, Tensor? pos_weight=None, int reduction=Mean) -> Tensor
atg_binary_cross_entropy_with_logits :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_binary_cross_entropy_with_logits = call59 (symbol "atg_binary_cross_entropy_with_logits"#)


-- |
-- > aten::bincount(Tensor self, Tensor? weights=None, SymInt minlength=0) -> Tensor
atg_bincount :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_bincount = call62 (symbol "atg_bincount"#)


-- |
-- > aten::binomial(Tensor count, Tensor prob, Generator? generator=None) -> Tensor
atg_binomial :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_binomial = call55 (symbol "atg_binomial"#)


-- |
-- > aten::bitwise_and.Tensor(Tensor self, Tensor other) -> Tensor
atg_bitwise_and :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_and = call1 (symbol "atg_bitwise_and"#)


-- |
-- > aten::bitwise_and_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
atg_bitwise_and_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_and_ = call1 (symbol "atg_bitwise_and_"#)


-- |
-- > aten::bitwise_and.Scalar(Tensor self, Scalar other) -> Tensor
atg_bitwise_and_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_bitwise_and_scalar = call63 (symbol "atg_bitwise_and_scalar"#)


-- |
-- > aten::bitwise_and_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
atg_bitwise_and_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_bitwise_and_scalar_ = call63 (symbol "atg_bitwise_and_scalar_"#)


-- |
-- > aten::bitwise_and.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
atg_bitwise_and_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_and_scalar_out = call64 (symbol "atg_bitwise_and_scalar_out"#)


-- |
-- > aten::bitwise_and.Scalar_Tensor(Scalar self, Tensor other) -> Tensor
atg_bitwise_and_scalar_tensor :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_and_scalar_tensor = call26 (symbol "atg_bitwise_and_scalar_tensor"#)


-- |
-- > aten::bitwise_and.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_bitwise_and_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_and_tensor_out = call4 (symbol "atg_bitwise_and_tensor_out"#)


-- |
-- > aten::bitwise_left_shift.Tensor(Tensor self, Tensor other) -> Tensor
atg_bitwise_left_shift :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_left_shift = call1 (symbol "atg_bitwise_left_shift"#)


-- |
-- > aten::bitwise_left_shift_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
atg_bitwise_left_shift_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_left_shift_ = call1 (symbol "atg_bitwise_left_shift_"#)


-- |
-- > aten::bitwise_left_shift.Scalar_Tensor(Scalar self, Tensor other) -> Tensor
atg_bitwise_left_shift_scalar_tensor :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_left_shift_scalar_tensor = call26 (symbol "atg_bitwise_left_shift_scalar_tensor"#)


-- |
-- > aten::bitwise_left_shift.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_bitwise_left_shift_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_left_shift_tensor_out = call4 (symbol "atg_bitwise_left_shift_tensor_out"#)


-- |
-- > aten::bitwise_left_shift.Tensor_Scalar(Tensor self, Scalar other) -> Tensor
atg_bitwise_left_shift_tensor_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_bitwise_left_shift_tensor_scalar = call63 (symbol "atg_bitwise_left_shift_tensor_scalar"#)


-- |
-- > aten::bitwise_left_shift_.Tensor_Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
atg_bitwise_left_shift_tensor_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_bitwise_left_shift_tensor_scalar_ = call63 (symbol "atg_bitwise_left_shift_tensor_scalar_"#)


-- |
-- > aten::bitwise_left_shift.Tensor_Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
atg_bitwise_left_shift_tensor_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_left_shift_tensor_scalar_out = call64 (symbol "atg_bitwise_left_shift_tensor_scalar_out"#)


-- |
-- > aten::bitwise_not(Tensor self) -> Tensor
atg_bitwise_not :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_not = call0 (symbol "atg_bitwise_not"#)


-- |
-- > aten::bitwise_not_(Tensor(a!) self) -> Tensor(a!)
atg_bitwise_not_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_not_ = call0 (symbol "atg_bitwise_not_"#)


-- |
-- > aten::bitwise_not.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_bitwise_not_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_not_out = call1 (symbol "atg_bitwise_not_out"#)


-- |
-- > aten::bitwise_or.Tensor(Tensor self, Tensor other) -> Tensor
atg_bitwise_or :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_or = call1 (symbol "atg_bitwise_or"#)


-- |
-- > aten::bitwise_or_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
atg_bitwise_or_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_or_ = call1 (symbol "atg_bitwise_or_"#)


-- |
-- > aten::bitwise_or.Scalar(Tensor self, Scalar other) -> Tensor
atg_bitwise_or_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_bitwise_or_scalar = call63 (symbol "atg_bitwise_or_scalar"#)


-- |
-- > aten::bitwise_or_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
atg_bitwise_or_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_bitwise_or_scalar_ = call63 (symbol "atg_bitwise_or_scalar_"#)


-- |
-- > aten::bitwise_or.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
atg_bitwise_or_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_or_scalar_out = call64 (symbol "atg_bitwise_or_scalar_out"#)


-- |
-- > aten::bitwise_or.Scalar_Tensor(Scalar self, Tensor other) -> Tensor
atg_bitwise_or_scalar_tensor :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_or_scalar_tensor = call26 (symbol "atg_bitwise_or_scalar_tensor"#)


-- |
-- > aten::bitwise_or.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_bitwise_or_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_or_tensor_out = call4 (symbol "atg_bitwise_or_tensor_out"#)


-- |
-- > aten::bitwise_right_shift.Tensor(Tensor self, Tensor other) -> Tensor
atg_bitwise_right_shift :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_right_shift = call1 (symbol "atg_bitwise_right_shift"#)


-- |
-- > aten::bitwise_right_shift_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
atg_bitwise_right_shift_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_right_shift_ = call1 (symbol "atg_bitwise_right_shift_"#)


-- |
-- > aten::bitwise_right_shift.Scalar_Tensor(Scalar self, Tensor other) -> Tensor
atg_bitwise_right_shift_scalar_tensor :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_right_shift_scalar_tensor = call26 (symbol "atg_bitwise_right_shift_scalar_tensor"#)


-- |
-- > aten::bitwise_right_shift.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_bitwise_right_shift_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_right_shift_tensor_out = call4 (symbol "atg_bitwise_right_shift_tensor_out"#)


-- |
-- > aten::bitwise_right_shift.Tensor_Scalar(Tensor self, Scalar other) -> Tensor
atg_bitwise_right_shift_tensor_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_bitwise_right_shift_tensor_scalar = call63 (symbol "atg_bitwise_right_shift_tensor_scalar"#)


-- |
-- > aten::bitwise_right_shift_.Tensor_Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
atg_bitwise_right_shift_tensor_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_bitwise_right_shift_tensor_scalar_ = call63 (symbol "atg_bitwise_right_shift_tensor_scalar_"#)


-- |
-- > aten::bitwise_right_shift.Tensor_Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
atg_bitwise_right_shift_tensor_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_right_shift_tensor_scalar_out = call64 (symbol "atg_bitwise_right_shift_tensor_scalar_out"#)


-- |
-- > aten::bitwise_xor.Tensor(Tensor self, Tensor other) -> Tensor
atg_bitwise_xor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_xor = call1 (symbol "atg_bitwise_xor"#)


-- |
-- > aten::bitwise_xor_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
atg_bitwise_xor_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_xor_ = call1 (symbol "atg_bitwise_xor_"#)


-- |
-- > aten::bitwise_xor.Scalar(Tensor self, Scalar other) -> Tensor
atg_bitwise_xor_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_bitwise_xor_scalar = call63 (symbol "atg_bitwise_xor_scalar"#)


-- |
-- > aten::bitwise_xor_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
atg_bitwise_xor_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_bitwise_xor_scalar_ = call63 (symbol "atg_bitwise_xor_scalar_"#)


-- |
-- > aten::bitwise_xor.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
atg_bitwise_xor_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_xor_scalar_out = call64 (symbol "atg_bitwise_xor_scalar_out"#)


-- |
-- > aten::bitwise_xor.Scalar_Tensor(Scalar self, Tensor other) -> Tensor
atg_bitwise_xor_scalar_tensor :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_xor_scalar_tensor = call26 (symbol "atg_bitwise_xor_scalar_tensor"#)


-- |
-- > aten::bitwise_xor.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_bitwise_xor_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bitwise_xor_tensor_out = call4 (symbol "atg_bitwise_xor_tensor_out"#)


-- |
-- > aten::blackman_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_blackman_window :: Ptr (Ptr TensorObject) -> Int64 -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_blackman_window = call42 (symbol "atg_blackman_window"#)


-- |
-- > aten::blackman_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_blackman_window_periodic :: Ptr (Ptr TensorObject) -> Int64 -> CBool -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_blackman_window_periodic = call43 (symbol "atg_blackman_window_periodic"#)


-- |
-- > aten::block_diag(Tensor[] tensors) -> Tensor
atg_block_diag :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_block_diag = call65 (symbol "atg_block_diag"#)


-- |
-- > aten::bmm(Tensor self, Tensor mat2) -> Tensor
atg_bmm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bmm = call1 (symbol "atg_bmm"#)


-- |
-- > aten::bmm.dtype(Tensor self, Tensor mat2, ScalarType out_dtype) -> Tensor
atg_bmm_dtype :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Dtype -> IO (Ptr ErrorObject)
atg_bmm_dtype = call66 (symbol "atg_bmm_dtype"#)


-- |
-- > aten::bmm.dtype_out(Tensor self, Tensor mat2, ScalarType out_dtype, *, Tensor(a!) out) -> Tensor(a!)
atg_bmm_dtype_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bmm_dtype_out = call67 (symbol "atg_bmm_dtype_out"#)


-- |
-- > aten::bmm.out(Tensor self, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!)
atg_bmm_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bmm_out = call4 (symbol "atg_bmm_out"#)


-- |
-- > aten::broadcast_tensors(Tensor[] tensors) -> Tensor[]
atg_broadcast_tensors :: Ptr (Ptr TensorListObject) -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_broadcast_tensors = call36 (symbol "atg_broadcast_tensors"#)


-- |
-- > aten::broadcast_to(Tensor(a) self, SymInt[] size) -> Tensor(a)
atg_broadcast_to :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_broadcast_to = call2 (symbol "atg_broadcast_to"#)


-- |
-- > aten::bucketize.Tensor(Tensor self, Tensor boundaries, *, bool out_int32=False, bool right=False) -> Tensor
atg_bucketize :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_bucketize = call68 (symbol "atg_bucketize"#)


-- |
-- > aten::bucketize.Scalar(Scalar self, Tensor boundaries, *, bool out_int32=False, bool right=False) -> Tensor
atg_bucketize_scalar :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_bucketize_scalar = call69 (symbol "atg_bucketize_scalar"#)


-- |
-- > aten::bucketize.Tensor_out(Tensor self, Tensor boundaries, *, bool out_int32=False, bool right=False, Tensor(a!) out) -> Tensor(a!)
atg_bucketize_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_bucketize_tensor_out = call70 (symbol "atg_bucketize_tensor_out"#)


-- |
-- > aten::can_cast(ScalarType from_, ScalarType to) -> bool
atg_can_cast :: Ptr CBool -> Dtype -> Dtype -> IO (Ptr ErrorObject)
atg_can_cast = call71 (symbol "atg_can_cast"#)


-- |
-- > aten::cartesian_prod(Tensor[] tensors) -> Tensor
atg_cartesian_prod :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_cartesian_prod = call65 (symbol "atg_cartesian_prod"#)


-- |
-- > aten::cat(Tensor[] tensors, int dim=0) -> Tensor
atg_cat :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> Int64 -> IO (Ptr ErrorObject)
atg_cat = call72 (symbol "atg_cat"#)


-- |
-- > aten::cat.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)
atg_cat_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_cat_out = call73 (symbol "atg_cat_out"#)


-- |
-- > aten::cauchy_(Tensor(a!) self, float median=0, float sigma=1, *, Generator? generator=None) -> Tensor(a!)
atg_cauchy_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Double -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_cauchy_ = call74 (symbol "atg_cauchy_"#)


-- |
-- > aten::ccol_indices(Tensor(a) self) -> Tensor(a)
atg_ccol_indices :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_ccol_indices = call0 (symbol "atg_ccol_indices"#)


-- |
-- > aten::ccol_indices_copy(Tensor self) -> Tensor
atg_ccol_indices_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_ccol_indices_copy = call0 (symbol "atg_ccol_indices_copy"#)


-- |
-- > aten::cdist(Tensor x1, Tensor x2, float p=2, int? compute_mode=None) -> Tensor
atg_cdist :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Double -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_cdist = call75 (symbol "atg_cdist"#)


-- |
-- > aten::ceil(Tensor self) -> Tensor
atg_ceil :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_ceil = call0 (symbol "atg_ceil"#)


-- |
-- > aten::ceil_(Tensor(a!) self) -> Tensor(a!)
atg_ceil_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_ceil_ = call0 (symbol "atg_ceil_"#)


-- |
-- > aten::ceil.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_ceil_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_ceil_out = call1 (symbol "atg_ceil_out"#)


-- |
-- > aten::celu(Tensor self, Scalar alpha=1.0) -> Tensor
atg_celu :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_celu = call63 (symbol "atg_celu"#)


-- |
-- > aten::celu_(Tensor(a!) self, Scalar alpha=1.0) -> Tensor(a!)
atg_celu_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_celu_ = call63 (symbol "atg_celu_"#)


-- |
-- > aten::chain_matmul(Tensor[] matrices) -> Tensor
atg_chain_matmul :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_chain_matmul = call65 (symbol "atg_chain_matmul"#)


-- |
-- > aten::chain_matmul.out(Tensor[] matrices, *, Tensor(a!) out) -> Tensor(a!)
atg_chain_matmul_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_chain_matmul_out = call76 (symbol "atg_chain_matmul_out"#)


-- |
-- > aten::chalf(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor
atg_chalf :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> MemoryFormat -> IO (Ptr ErrorObject)
atg_chalf = call77 (symbol "atg_chalf"#)


-- |
-- > aten::channel_shuffle(Tensor self, SymInt groups) -> Tensor
atg_channel_shuffle :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_channel_shuffle = call78 (symbol "atg_channel_shuffle"#)


-- |
-- > aten::cholesky_inverse(Tensor self, bool upper=False) -> Tensor
atg_cholesky_inverse :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_cholesky_inverse = call79 (symbol "atg_cholesky_inverse"#)


-- |
-- > aten::cholesky_inverse.out(Tensor self, bool upper=False, *, Tensor(a!) out) -> Tensor(a!)
atg_cholesky_inverse_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_cholesky_inverse_out = call80 (symbol "atg_cholesky_inverse_out"#)


-- |
-- > aten::cholesky_solve(Tensor self, Tensor input2, bool upper=False) -> Tensor
atg_cholesky_solve :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_cholesky_solve = call81 (symbol "atg_cholesky_solve"#)


-- |
-- > aten::cholesky_solve.out(Tensor self, Tensor input2, bool upper=False, *, Tensor(a!) out) -> Tensor(a!)
atg_cholesky_solve_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_cholesky_solve_out = call82 (symbol "atg_cholesky_solve_out"#)


-- |
-- > aten::choose_qparams_optimized(Tensor input, int numel, int n_bins, float ratio, int bit_width) -> (Tensor, Tensor)
atg_choose_qparams_optimized :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> Double -> Int64 -> IO (Ptr ErrorObject)
atg_choose_qparams_optimized = call83 (symbol "atg_choose_qparams_optimized"#)


-- |
-- > aten::chunk(Tensor(a -> *) self, int chunks, int dim=0) -> Tensor(a)[]
atg_chunk :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_chunk = call84 (symbol "atg_chunk"#)


-- |
-- > aten::clamp(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor
atg_clamp :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_clamp = call10 (symbol "atg_clamp"#)


-- |
-- > aten::clamp_(Tensor(a!) self, Scalar? min=None, Scalar? max=None) -> Tensor(a!)
atg_clamp_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_clamp_ = call10 (symbol "atg_clamp_"#)


-- |
-- > aten::clamp_max(Tensor self, Scalar max) -> Tensor
atg_clamp_max :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_clamp_max = call63 (symbol "atg_clamp_max"#)


-- |
-- > aten::clamp_max_(Tensor(a!) self, Scalar max) -> Tensor(a!)
atg_clamp_max_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_clamp_max_ = call63 (symbol "atg_clamp_max_"#)


-- |
-- > aten::clamp_max.out(Tensor self, Scalar max, *, Tensor(a!) out) -> Tensor(a!)
atg_clamp_max_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_clamp_max_out = call64 (symbol "atg_clamp_max_out"#)


-- |
-- > aten::clamp_max.Tensor(Tensor self, Tensor max) -> Tensor
atg_clamp_max_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_clamp_max_tensor = call1 (symbol "atg_clamp_max_tensor"#)


-- |
-- > aten::clamp_max_.Tensor(Tensor(a!) self, Tensor max) -> Tensor(a!)
atg_clamp_max_tensor_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_clamp_max_tensor_ = call1 (symbol "atg_clamp_max_tensor_"#)


-- |
-- > aten::clamp_max.Tensor_out(Tensor self, Tensor max, *, Tensor(a!) out) -> Tensor(a!)
atg_clamp_max_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_clamp_max_tensor_out = call4 (symbol "atg_clamp_max_tensor_out"#)


-- |
-- > aten::clamp_min(Tensor self, Scalar min) -> Tensor
atg_clamp_min :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_clamp_min = call63 (symbol "atg_clamp_min"#)


-- |
-- > aten::clamp_min_(Tensor(a!) self, Scalar min) -> Tensor(a!)
atg_clamp_min_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_clamp_min_ = call63 (symbol "atg_clamp_min_"#)


-- |
-- > aten::clamp_min.out(Tensor self, Scalar min, *, Tensor(a!) out) -> Tensor(a!)
atg_clamp_min_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_clamp_min_out = call64 (symbol "atg_clamp_min_out"#)


-- |
-- > aten::clamp_min.Tensor(Tensor self, Tensor min) -> Tensor
atg_clamp_min_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_clamp_min_tensor = call1 (symbol "atg_clamp_min_tensor"#)


-- |
-- > aten::clamp_min_.Tensor(Tensor(a!) self, Tensor min) -> Tensor(a!)
atg_clamp_min_tensor_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_clamp_min_tensor_ = call1 (symbol "atg_clamp_min_tensor_"#)


-- |
-- > aten::clamp_min.Tensor_out(Tensor self, Tensor min, *, Tensor(a!) out) -> Tensor(a!)
atg_clamp_min_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_clamp_min_tensor_out = call4 (symbol "atg_clamp_min_tensor_out"#)


-- |
-- > aten::clamp.out(Tensor self, Scalar? min=None, Scalar? max=None, *, Tensor(a!) out) -> Tensor(a!)
atg_clamp_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_clamp_out = call85 (symbol "atg_clamp_out"#)


-- |
-- > aten::clamp.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor
atg_clamp_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_clamp_tensor = call4 (symbol "atg_clamp_tensor"#)


-- |
-- > aten::clamp_.Tensor(Tensor(a!) self, Tensor? min=None, Tensor? max=None) -> Tensor(a!)
atg_clamp_tensor_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_clamp_tensor_ = call4 (symbol "atg_clamp_tensor_"#)


-- |
-- > aten::clamp.Tensor_out(Tensor self, Tensor? min=None, Tensor? max=None, *, Tensor(a!) out) -> Tensor(a!)
atg_clamp_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_clamp_tensor_out = call6 (symbol "atg_clamp_tensor_out"#)


-- |
-- > aten::clip(Tensor self, Scalar? min=None, Scalar? max=None) -> Tensor
atg_clip :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_clip = call10 (symbol "atg_clip"#)


-- |
-- > aten::clip_(Tensor(a!) self, Scalar? min=None, Scalar? max=None) -> Tensor(a!)
atg_clip_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_clip_ = call10 (symbol "atg_clip_"#)


-- |
-- > aten::clip.out(Tensor self, Scalar? min=None, Scalar? max=None, *, Tensor(a!) out) -> Tensor(a!)
atg_clip_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_clip_out = call85 (symbol "atg_clip_out"#)


-- |
-- > aten::clip.Tensor(Tensor self, Tensor? min=None, Tensor? max=None) -> Tensor
atg_clip_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_clip_tensor = call4 (symbol "atg_clip_tensor"#)


-- |
-- > aten::clip_.Tensor(Tensor(a!) self, Tensor? min=None, Tensor? max=None) -> Tensor(a!)
atg_clip_tensor_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_clip_tensor_ = call4 (symbol "atg_clip_tensor_"#)


-- |
-- > aten::clip.Tensor_out(Tensor self, Tensor? min=None, Tensor? max=None, *, Tensor(a!) out) -> Tensor(a!)
atg_clip_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_clip_tensor_out = call6 (symbol "atg_clip_tensor_out"#)


-- |
-- > aten::clone(Tensor self, *, MemoryFormat? memory_format=None) -> Tensor
atg_clone :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> MemoryFormat -> IO (Ptr ErrorObject)
atg_clone = call77 (symbol "atg_clone"#)


-- |
-- > aten::coalesce(Tensor(a) self) -> Tensor(a)
atg_coalesce :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_coalesce = call0 (symbol "atg_coalesce"#)


-- |
-- > aten::col2im(Tensor self, SymInt[2] output_size, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride) -> Tensor
atg_col2im :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_col2im = call86 (symbol "atg_col2im"#)


-- |
-- > aten::col2im.out(Tensor self, SymInt[2] output_size, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride, *, Tensor(a!) out) -> Tensor(a!)
atg_col2im_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_col2im_out = call87 (symbol "atg_col2im_out"#)


-- |
-- > aten::col_indices(Tensor(a) self) -> Tensor(a)
atg_col_indices :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_col_indices = call0 (symbol "atg_col_indices"#)


-- |
-- > aten::col_indices_copy(Tensor self) -> Tensor
atg_col_indices_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_col_indices_copy = call0 (symbol "atg_col_indices_copy"#)


-- |
-- > aten::column_stack(Tensor[] tensors) -> Tensor
atg_column_stack :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_column_stack = call65 (symbol "atg_column_stack"#)


-- |
-- > aten::column_stack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)
atg_column_stack_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_column_stack_out = call76 (symbol "atg_column_stack_out"#)


-- |
-- > aten::combinations(Tensor self, int r=2, bool with_replacement=False) -> Tensor
atg_combinations :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_combinations = call18 (symbol "atg_combinations"#)


-- |
-- > aten::complex(Tensor real, Tensor imag) -> Tensor
atg_complex :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_complex = call1 (symbol "atg_complex"#)


-- |
-- > aten::complex.out(Tensor real, Tensor imag, *, Tensor(a!) out) -> Tensor(a!)
atg_complex_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_complex_out = call4 (symbol "atg_complex_out"#)


-- |
-- > aten::concat(Tensor[] tensors, int dim=0) -> Tensor
atg_concat :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> Int64 -> IO (Ptr ErrorObject)
atg_concat = call72 (symbol "atg_concat"#)


-- |
-- > aten::concat.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)
atg_concat_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_concat_out = call73 (symbol "atg_concat_out"#)


-- |
-- > aten::concatenate(Tensor[] tensors, int dim=0) -> Tensor
atg_concatenate :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> Int64 -> IO (Ptr ErrorObject)
atg_concatenate = call72 (symbol "atg_concatenate"#)


-- |
-- > aten::concatenate.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)
atg_concatenate_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_concatenate_out = call73 (symbol "atg_concatenate_out"#)


-- |
-- > aten::conj(Tensor(a) self) -> Tensor(a)
atg_conj :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_conj = call0 (symbol "atg_conj"#)


-- |
-- > aten::conj_physical(Tensor self) -> Tensor
atg_conj_physical :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_conj_physical = call0 (symbol "atg_conj_physical"#)


-- |
-- > aten::conj_physical_(Tensor(a!) self) -> Tensor(a!)
atg_conj_physical_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_conj_physical_ = call0 (symbol "atg_conj_physical_"#)


-- |
-- > aten::conj_physical.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_conj_physical_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_conj_physical_out = call1 (symbol "atg_conj_physical_out"#)


-- |
-- > aten::constant_pad_nd(Tensor self, SymInt[] pad, Scalar value=0) -> Tensor
atg_constant_pad_nd :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_constant_pad_nd = call88 (symbol "atg_constant_pad_nd"#)


-- |
-- > aten::contiguous(Tensor(a) self, *, MemoryFormat memory_format=contiguous_format) -> Tensor(a)
atg_contiguous :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> MemoryFormat -> IO (Ptr ErrorObject)
atg_contiguous = call77 (symbol "atg_contiguous"#)


-- |
-- > aten::conv1d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, SymInt[1] padding=0, SymInt[1] dilation=1, SymInt groups=1) -> Tensor
atg_conv1d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Int64 -> IO (Ptr ErrorObject)
atg_conv1d = call89 (symbol "atg_conv1d"#)


-- |
-- > aten::conv1d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, str padding="valid", SymInt[1] dilation=1, SymInt groups=1) -> Tensor
atg_conv1d_padding :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr CChar -> Ptr Int64 -> CSize -> Int64 -> IO (Ptr ErrorObject)
atg_conv1d_padding = call90 (symbol "atg_conv1d_padding"#)


-- |
-- > aten::conv2d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] dilation=1, SymInt groups=1) -> Tensor
atg_conv2d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Int64 -> IO (Ptr ErrorObject)
atg_conv2d = call89 (symbol "atg_conv2d"#)


-- |
-- > aten::conv2d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, str padding="valid", SymInt[2] dilation=1, SymInt groups=1) -> Tensor
atg_conv2d_padding :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr CChar -> Ptr Int64 -> CSize -> Int64 -> IO (Ptr ErrorObject)
atg_conv2d_padding = call90 (symbol "atg_conv2d_padding"#)


-- |
-- > aten::conv3d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] dilation=1, SymInt groups=1) -> Tensor
atg_conv3d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Int64 -> IO (Ptr ErrorObject)
atg_conv3d = call89 (symbol "atg_conv3d"#)


-- |
-- > aten::conv3d.padding(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, str padding="valid", SymInt[3] dilation=1, SymInt groups=1) -> Tensor
atg_conv3d_padding :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr CChar -> Ptr Int64 -> CSize -> Int64 -> IO (Ptr ErrorObject)
atg_conv3d_padding = call90 (symbol "atg_conv3d_padding"#)


-- |
-- > aten::conv_depthwise3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias, SymInt[3] stride, SymInt[3] padding, SymInt[3] dilation) -> Tensor
atg_conv_depthwise3d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_conv_depthwise3d = call91 (symbol "atg_conv_depthwise3d"#)


-- |
-- > aten::conv_tbc(Tensor self, Tensor weight, Tensor bias, int pad=0) -> Tensor
atg_conv_tbc :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_conv_tbc = call58 (symbol "atg_conv_tbc"#)


-- |
-- > aten::conv_tbc_backward(Tensor self, Tensor input, Tensor weight, Tensor bias, int pad) -> (Tensor, Tensor, Tensor)
atg_conv_tbc_backward :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_conv_tbc_backward = call92 (symbol "atg_conv_tbc_backward"#)


-- |
-- > aten::conv_transpose1d(Tensor input, Tensor weight, Tensor? bias=None, SymInt[1] stride=1, SymInt[1] padding=0, SymInt[1] output_padding=0, SymInt groups=1, SymInt[1] dilation=1) -> Tensor
atg_conv_transpose1d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Int64 -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_conv_transpose1d = call93 (symbol "atg_conv_transpose1d"#)


-- |
-- > aten::conv_transpose2d.input(Tensor input, Tensor weight, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt groups=1, SymInt[2] dilation=1) -> Tensor
atg_conv_transpose2d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Int64 -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_conv_transpose2d = call93 (symbol "atg_conv_transpose2d"#)


-- |
-- > aten::conv_transpose3d.input(Tensor input, Tensor weight, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt groups=1, SymInt[3] dilation=1) -> Tensor
atg_conv_transpose3d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Int64 -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_conv_transpose3d = call93 (symbol "atg_conv_transpose3d"#)


-- |
-- > aten::convolution(Tensor input, Tensor weight, Tensor? bias, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups) -> Tensor
atg_convolution :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr Int64 -> CSize -> Int64 -> IO (Ptr ErrorObject)
atg_convolution = call94 (symbol "atg_convolution"#)


-- |
-- > aten::convolution_backward(Tensor grad_output, Tensor input, Tensor weight, SymInt[]? bias_sizes, SymInt[] stride, SymInt[] padding, SymInt[] dilation, bool transposed, SymInt[] output_padding, SymInt groups, bool[3] output_mask) -> (Tensor, Tensor, Tensor)
atg_convolution_backward :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr Int64 -> CSize -> Int64 -> Ptr CBool -> CSize -> IO (Ptr ErrorObject)
atg_convolution_backward = call95 (symbol "atg_convolution_backward"#)


-- |
-- > aten::copy(Tensor self, Tensor src, bool non_blocking=False) -> Tensor
atg_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_copy = call81 (symbol "atg_copy"#)


-- |
-- > aten::copy_(Tensor(a!) self, Tensor src, bool non_blocking=False) -> Tensor(a!)
atg_copy_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_copy_ = call81 (symbol "atg_copy_"#)


-- |
-- > aten::copy_sparse_to_sparse_(Tensor(a!) self, Tensor src, bool non_blocking=False) -> Tensor(a!)
atg_copy_sparse_to_sparse_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_copy_sparse_to_sparse_ = call81 (symbol "atg_copy_sparse_to_sparse_"#)


-- |
-- > aten::copysign.Tensor(Tensor self, Tensor other) -> Tensor
atg_copysign :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_copysign = call1 (symbol "atg_copysign"#)


-- |
-- > aten::copysign_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
atg_copysign_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_copysign_ = call1 (symbol "atg_copysign_"#)


-- |
-- > aten::copysign.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_copysign_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_copysign_out = call4 (symbol "atg_copysign_out"#)


-- |
-- > aten::copysign.Scalar(Tensor self, Scalar other) -> Tensor
atg_copysign_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_copysign_scalar = call63 (symbol "atg_copysign_scalar"#)


-- |
-- > aten::copysign_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
atg_copysign_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_copysign_scalar_ = call63 (symbol "atg_copysign_scalar_"#)


-- |
-- > aten::copysign.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
atg_copysign_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_copysign_scalar_out = call64 (symbol "atg_copysign_scalar_out"#)


-- |
-- > aten::corrcoef(Tensor self) -> Tensor
atg_corrcoef :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_corrcoef = call0 (symbol "atg_corrcoef"#)


-- |
-- > aten::cos(Tensor self) -> Tensor
atg_cos :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_cos = call0 (symbol "atg_cos"#)


-- |
-- > aten::cos_(Tensor(a!) self) -> Tensor(a!)
atg_cos_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_cos_ = call0 (symbol "atg_cos_"#)


-- |
-- > aten::cos.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_cos_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_cos_out = call1 (symbol "atg_cos_out"#)


-- |
-- > aten::cosh(Tensor self) -> Tensor
atg_cosh :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_cosh = call0 (symbol "atg_cosh"#)


-- |
-- > aten::cosh_(Tensor(a!) self) -> Tensor(a!)
atg_cosh_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_cosh_ = call0 (symbol "atg_cosh_"#)


-- |
-- > aten::cosh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_cosh_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_cosh_out = call1 (symbol "atg_cosh_out"#)


-- |
-- > aten::cosine_embedding_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0, int reduction=Mean) -> Tensor
atg_cosine_embedding_loss :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> Int64 -> IO (Ptr ErrorObject)
atg_cosine_embedding_loss = call96 (symbol "atg_cosine_embedding_loss"#)


-- |
-- > aten::cosine_similarity(Tensor x1, Tensor x2, int dim=1, float eps=1e-08) -> Tensor
atg_cosine_similarity :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Double -> IO (Ptr ErrorObject)
atg_cosine_similarity = call97 (symbol "atg_cosine_similarity"#)


-- |
-- > aten::count_nonzero(Tensor self, int? dim=None) -> Tensor
atg_count_nonzero :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_count_nonzero = call98 (symbol "atg_count_nonzero"#)


-- |
-- > aten::count_nonzero.dim_IntList(Tensor self, int[] dim) -> Tensor
atg_count_nonzero_dim_intlist :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_count_nonzero_dim_intlist = call2 (symbol "atg_count_nonzero_dim_intlist"#)


-- |
-- > aten::cov(Tensor self, *, int correction=1, Tensor? fweights=None, Tensor? aweights=None) -> Tensor
atg_cov :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_cov = call99 (symbol "atg_cov"#)


-- |
-- > aten::cross(Tensor self, Tensor other, int? dim=None) -> Tensor
atg_cross :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_cross = call100 (symbol "atg_cross"#)


-- |
-- > aten::cross_entropy_loss(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100, float label_smoothing=0.0) -> Tensor
atg_cross_entropy_loss :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> Double -> IO (Ptr ErrorObject)
atg_cross_entropy_loss = call101 (symbol "atg_cross_entropy_loss"#)


-- |
-- > aten::cross.out(Tensor self, Tensor other, int? dim=None, *, Tensor(a!) out) -> Tensor(a!)
atg_cross_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_cross_out = call102 (symbol "atg_cross_out"#)


-- |
-- > aten::crow_indices(Tensor(a) self) -> Tensor(a)
atg_crow_indices :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_crow_indices = call0 (symbol "atg_crow_indices"#)


-- |
-- > aten::crow_indices_copy(Tensor self) -> Tensor
atg_crow_indices_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_crow_indices_copy = call0 (symbol "atg_crow_indices_copy"#)


-- |
-- > aten::ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank=0, int reduction=Mean, bool zero_infinity=False) -> Tensor
atg_ctc_loss :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_ctc_loss = call103 (symbol "atg_ctc_loss"#)


-- |
-- > aten::ctc_loss.IntList(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank=0, int reduction=Mean, bool zero_infinity=False) -> Tensor
atg_ctc_loss_intlist :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Int64 -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_ctc_loss_intlist = call104 (symbol "atg_ctc_loss_intlist"#)


-- |
-- > aten::cummax(Tensor self, int dim) -> (Tensor values, Tensor indices)
atg_cummax :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_cummax = call105 (symbol "atg_cummax"#)


-- |
-- > aten::cummax.out(Tensor self, int dim, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)
atg_cummax_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_cummax_out = call106 (symbol "atg_cummax_out"#)


-- |
-- > aten::cummaxmin_backward(Tensor grad, Tensor input, Tensor indices, int dim) -> Tensor
atg_cummaxmin_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_cummaxmin_backward = call58 (symbol "atg_cummaxmin_backward"#)


-- |
-- > aten::cummin(Tensor self, int dim) -> (Tensor values, Tensor indices)
atg_cummin :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_cummin = call105 (symbol "atg_cummin"#)


-- |
-- > aten::cummin.out(Tensor self, int dim, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)
atg_cummin_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_cummin_out = call106 (symbol "atg_cummin_out"#)


-- |
-- > aten::cumprod(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor
atg_cumprod :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Dtype -> IO (Ptr ErrorObject)
atg_cumprod = call107 (symbol "atg_cumprod"#)


-- |
-- > aten::cumprod_(Tensor(a!) self, int dim, *, ScalarType? dtype=None) -> Tensor(a!)
atg_cumprod_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Dtype -> IO (Ptr ErrorObject)
atg_cumprod_ = call107 (symbol "atg_cumprod_"#)


-- |
-- > aten::cumprod_backward(Tensor grad, Tensor input, int dim, Tensor output) -> Tensor
atg_cumprod_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_cumprod_backward = call108 (symbol "atg_cumprod_backward"#)


-- |
-- > aten::cumprod.out(Tensor self, int dim, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
atg_cumprod_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_cumprod_out = call109 (symbol "atg_cumprod_out"#)


-- |
-- > aten::cumsum(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor
atg_cumsum :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Dtype -> IO (Ptr ErrorObject)
atg_cumsum = call107 (symbol "atg_cumsum"#)


-- |
-- > aten::cumsum_(Tensor(a!) self, int dim, *, ScalarType? dtype=None) -> Tensor(a!)
atg_cumsum_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Dtype -> IO (Ptr ErrorObject)
atg_cumsum_ = call107 (symbol "atg_cumsum_"#)


-- |
-- > aten::cumsum.out(Tensor self, int dim, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
atg_cumsum_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_cumsum_out = call109 (symbol "atg_cumsum_out"#)


-- |
-- > aten::cumulative_trapezoid.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor
atg_cumulative_trapezoid :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_cumulative_trapezoid = call62 (symbol "atg_cumulative_trapezoid"#)


-- |
-- > aten::cumulative_trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor
atg_cumulative_trapezoid_dx :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Int64 -> IO (Ptr ErrorObject)
atg_cumulative_trapezoid_dx = call110 (symbol "atg_cumulative_trapezoid_dx"#)


-- |
-- > aten::data(Tensor self) -> Tensor
atg_data :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_data = call0 (symbol "atg_data"#)


-- |
-- > aten::deg2rad(Tensor self) -> Tensor
atg_deg2rad :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_deg2rad = call0 (symbol "atg_deg2rad"#)


-- |
-- > aten::deg2rad_(Tensor(a!) self) -> Tensor(a!)
atg_deg2rad_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_deg2rad_ = call0 (symbol "atg_deg2rad_"#)


-- |
-- > aten::deg2rad.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_deg2rad_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_deg2rad_out = call1 (symbol "atg_deg2rad_out"#)


-- |
-- > aten::dense_dim(Tensor self) -> int
atg_dense_dim :: Ptr Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_dense_dim = call111 (symbol "atg_dense_dim"#)


-- |
-- > aten::dequantize.self(Tensor self) -> Tensor
atg_dequantize :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_dequantize = call0 (symbol "atg_dequantize"#)


-- |
-- > aten::dequantize.tensors(Tensor[] tensors) -> Tensor[]
atg_dequantize_tensors :: Ptr (Ptr TensorListObject) -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_dequantize_tensors = call36 (symbol "atg_dequantize_tensors"#)


-- |
-- > aten::det(Tensor self) -> Tensor
atg_det :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_det = call0 (symbol "atg_det"#)


-- |
-- > aten::detach(Tensor(a) self) -> Tensor(a)
atg_detach :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_detach = call0 (symbol "atg_detach"#)


-- |
-- > aten::detach_(Tensor(a!) self) -> Tensor(a!)
atg_detach_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_detach_ = call0 (symbol "atg_detach_"#)


-- |
-- > aten::detach_copy(Tensor self) -> Tensor
atg_detach_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_detach_copy = call0 (symbol "atg_detach_copy"#)


-- |
-- > aten::diag(Tensor self, int diagonal=0) -> Tensor
atg_diag :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_diag = call78 (symbol "atg_diag"#)


-- |
-- > aten::diag_embed(Tensor self, int offset=0, int dim1=-2, int dim2=-1) -> Tensor
atg_diag_embed :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_diag_embed = call112 (symbol "atg_diag_embed"#)


-- |
-- > aten::diag.out(Tensor self, int diagonal=0, *, Tensor(a!) out) -> Tensor(a!)
atg_diag_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_diag_out = call113 (symbol "atg_diag_out"#)


-- |
-- > aten::diagflat(Tensor self, int offset=0) -> Tensor
atg_diagflat :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_diagflat = call78 (symbol "atg_diagflat"#)


-- |
-- > aten::diagonal(Tensor(a) self, int offset=0, int dim1=0, int dim2=1) -> Tensor(a)
atg_diagonal :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_diagonal = call112 (symbol "atg_diagonal"#)


-- |
-- > aten::diagonal_backward(Tensor grad_output, SymInt[] input_sizes, int offset, int dim1, int dim2) -> Tensor
atg_diagonal_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Int64 -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_diagonal_backward = call114 (symbol "atg_diagonal_backward"#)


-- |
-- > aten::diagonal_copy(Tensor self, int offset=0, int dim1=0, int dim2=1) -> Tensor
atg_diagonal_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_diagonal_copy = call112 (symbol "atg_diagonal_copy"#)


-- |
-- > aten::diagonal_scatter(Tensor self, Tensor src, int offset=0, int dim1=0, int dim2=1) -> Tensor
atg_diagonal_scatter :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_diagonal_scatter = call115 (symbol "atg_diagonal_scatter"#)


-- |
-- > aten::diff(Tensor self, int n=1, int dim=-1, Tensor? prepend=None, Tensor? append=None) -> Tensor
atg_diff :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_diff = call116 (symbol "atg_diff"#)


-- |
-- > aten::diff.out(Tensor self, int n=1, int dim=-1, Tensor? prepend=None, Tensor? append=None, *, Tensor(a!) out) -> Tensor(a!)
atg_diff_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_diff_out = call117 (symbol "atg_diff_out"#)


-- |
-- > aten::digamma(Tensor self) -> Tensor
atg_digamma :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_digamma = call0 (symbol "atg_digamma"#)


-- |
-- > aten::digamma_(Tensor(a!) self) -> Tensor(a!)
atg_digamma_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_digamma_ = call0 (symbol "atg_digamma_"#)


-- |
-- > aten::digamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_digamma_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_digamma_out = call1 (symbol "atg_digamma_out"#)


-- |
-- > aten::dim(Tensor self) -> int
atg_dim :: Ptr Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_dim = call111 (symbol "atg_dim"#)


-- |
-- > aten::dist(Tensor self, Tensor other, Scalar p=2) -> Tensor
atg_dist :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_dist = call8 (symbol "atg_dist"#)


-- |
-- > aten::div.Tensor(Tensor self, Tensor other) -> Tensor
atg_div :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_div = call1 (symbol "atg_div"#)


-- |
-- > aten::div_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
atg_div_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_div_ = call1 (symbol "atg_div_"#)


-- |
-- > aten::div.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_div_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_div_out = call4 (symbol "atg_div_out"#)


-- |
-- > aten::div.out_mode(Tensor self, Tensor other, *, str? rounding_mode, Tensor(a!) out) -> Tensor(a!)
atg_div_out_mode :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_div_out_mode = call118 (symbol "atg_div_out_mode"#)


-- |
-- > aten::div.Scalar(Tensor self, Scalar other) -> Tensor
atg_div_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_div_scalar = call63 (symbol "atg_div_scalar"#)


-- |
-- > aten::div_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
atg_div_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_div_scalar_ = call63 (symbol "atg_div_scalar_"#)


-- |
-- > aten::div.Scalar_mode(Tensor self, Scalar other, *, str? rounding_mode) -> Tensor
atg_div_scalar_mode :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr CChar -> IO (Ptr ErrorObject)
atg_div_scalar_mode = call119 (symbol "atg_div_scalar_mode"#)


-- |
-- > aten::div_.Scalar_mode(Tensor(a!) self, Scalar other, *, str? rounding_mode) -> Tensor(a!)
atg_div_scalar_mode_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr CChar -> IO (Ptr ErrorObject)
atg_div_scalar_mode_ = call119 (symbol "atg_div_scalar_mode_"#)


-- |
-- > aten::div.Tensor_mode(Tensor self, Tensor other, *, str? rounding_mode) -> Tensor
atg_div_tensor_mode :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr CChar -> IO (Ptr ErrorObject)
atg_div_tensor_mode = call120 (symbol "atg_div_tensor_mode"#)


-- |
-- > aten::div_.Tensor_mode(Tensor(a!) self, Tensor other, *, str? rounding_mode) -> Tensor(a!)
atg_div_tensor_mode_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr CChar -> IO (Ptr ErrorObject)
atg_div_tensor_mode_ = call120 (symbol "atg_div_tensor_mode_"#)


-- |
-- > aten::divide.Tensor(Tensor self, Tensor other) -> Tensor
atg_divide :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_divide = call1 (symbol "atg_divide"#)


-- |
-- > aten::divide_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
atg_divide_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_divide_ = call1 (symbol "atg_divide_"#)


-- |
-- > aten::divide.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_divide_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_divide_out = call4 (symbol "atg_divide_out"#)


-- |
-- > aten::divide.out_mode(Tensor self, Tensor other, *, str? rounding_mode, Tensor(a!) out) -> Tensor(a!)
atg_divide_out_mode :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_divide_out_mode = call118 (symbol "atg_divide_out_mode"#)


-- |
-- > aten::divide.Scalar(Tensor self, Scalar other) -> Tensor
atg_divide_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_divide_scalar = call63 (symbol "atg_divide_scalar"#)


-- |
-- > aten::divide_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
atg_divide_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_divide_scalar_ = call63 (symbol "atg_divide_scalar_"#)


-- |
-- > aten::divide.Scalar_mode(Tensor self, Scalar other, *, str? rounding_mode) -> Tensor
atg_divide_scalar_mode :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr CChar -> IO (Ptr ErrorObject)
atg_divide_scalar_mode = call119 (symbol "atg_divide_scalar_mode"#)


-- |
-- > aten::divide_.Scalar_mode(Tensor(a!) self, Scalar other, *, str? rounding_mode) -> Tensor(a!)
atg_divide_scalar_mode_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr CChar -> IO (Ptr ErrorObject)
atg_divide_scalar_mode_ = call119 (symbol "atg_divide_scalar_mode_"#)


-- |
-- > aten::divide.Tensor_mode(Tensor self, Tensor other, *, str? rounding_mode) -> Tensor
atg_divide_tensor_mode :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr CChar -> IO (Ptr ErrorObject)
atg_divide_tensor_mode = call120 (symbol "atg_divide_tensor_mode"#)


-- |
-- > aten::divide_.Tensor_mode(Tensor(a!) self, Tensor other, *, str? rounding_mode) -> Tensor(a!)
atg_divide_tensor_mode_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr CChar -> IO (Ptr ErrorObject)
atg_divide_tensor_mode_ = call120 (symbol "atg_divide_tensor_mode_"#)


-- |
-- > aten::dot(Tensor self, Tensor tensor) -> Tensor
atg_dot :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_dot = call1 (symbol "atg_dot"#)


-- |
-- > aten::dot.out(Tensor self, Tensor tensor, *, Tensor(a!) out) -> Tensor(a!)
atg_dot_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_dot_out = call4 (symbol "atg_dot_out"#)


-- |
-- > aten::dropout(Tensor input, float p, bool train) -> Tensor
atg_dropout :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> CBool -> IO (Ptr ErrorObject)
atg_dropout = call22 (symbol "atg_dropout"#)


-- |
-- > aten::dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!)
atg_dropout_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> CBool -> IO (Ptr ErrorObject)
atg_dropout_ = call22 (symbol "atg_dropout_"#)


-- |
-- > aten::dsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]
atg_dsplit :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_dsplit = call121 (symbol "atg_dsplit"#)


-- |
-- > aten::dsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]
atg_dsplit_array :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_dsplit_array = call122 (symbol "atg_dsplit_array"#)


-- |
-- > aten::dstack(Tensor[] tensors) -> Tensor
atg_dstack :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_dstack = call65 (symbol "atg_dstack"#)


-- |
-- > aten::dstack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)
atg_dstack_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_dstack_out = call76 (symbol "atg_dstack_out"#)


-- |
-- > aten::einsum(str equation, Tensor[] tensors, *, int[]? path=None) -> Tensor
atg_einsum :: Ptr (Ptr TensorObject) -> Ptr CChar -> Ptr (Ptr TensorObject) -> CSize -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_einsum = call123 (symbol "atg_einsum"#)


-- |
-- > aten::elu(Tensor self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1) -> Tensor
atg_elu :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_elu = call124 (symbol "atg_elu"#)


-- |
-- > aten::elu_(Tensor(a!) self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1) -> Tensor(a!)
atg_elu_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_elu_ = call124 (symbol "atg_elu_"#)


-- |
-- > aten::elu_backward(Tensor grad_output, Scalar alpha, Scalar scale, Scalar input_scale, bool is_result, Tensor self_or_result) -> Tensor
atg_elu_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr Scalar -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_elu_backward = call125 (symbol "atg_elu_backward"#)


-- |
-- > aten::elu_backward.grad_input(Tensor grad_output, Scalar alpha, Scalar scale, Scalar input_scale, bool is_result, Tensor self_or_result, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_elu_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr Scalar -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_elu_backward_grad_input = call126 (symbol "atg_elu_backward_grad_input"#)


-- |
-- > aten::elu.out(Tensor self, Scalar alpha=1, Scalar scale=1, Scalar input_scale=1, *, Tensor(a!) out) -> Tensor(a!)
atg_elu_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_elu_out = call127 (symbol "atg_elu_out"#)


-- |
-- > aten::embedding(Tensor weight, Tensor indices, SymInt padding_idx=-1, bool scale_grad_by_freq=False, bool sparse=False) -> Tensor
atg_embedding :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_embedding = call128 (symbol "atg_embedding"#)


-- |
-- > aten::embedding_backward(Tensor grad, Tensor indices, SymInt num_weights, SymInt padding_idx, bool scale_grad_by_freq, bool sparse) -> Tensor
atg_embedding_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_embedding_backward = call129 (symbol "atg_embedding_backward"#)


-- |
-- > aten::embedding_bag(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq=False, int mode=0, bool sparse=False, Tensor? per_sample_weights=None, bool include_last_offset=False) -> (Tensor, Tensor, Tensor, Tensor)
atg_embedding_bag :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> Int64 -> CBool -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_embedding_bag = call130 (symbol "atg_embedding_bag"#)


-- |
-- > aten::embedding_bag.padding_idx(Tensor weight, Tensor indices, Tensor offsets, bool scale_grad_by_freq, int mode, bool sparse, Tensor? per_sample_weights, bool include_last_offset, int? padding_idx) -> (Tensor, Tensor, Tensor, Tensor)
atg_embedding_bag_padding_idx :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> Int64 -> CBool -> Ptr TensorObject -> CBool -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_embedding_bag_padding_idx = call131 (symbol "atg_embedding_bag_padding_idx"#)


-- |
-- > aten::embedding_dense_backward(Tensor grad_output, Tensor indices, SymInt num_weights, SymInt padding_idx, bool scale_grad_by_freq) -> Tensor
atg_embedding_dense_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_embedding_dense_backward = call132 (symbol "atg_embedding_dense_backward"#)


-- |
-- > aten::embedding_renorm_(Tensor(a!) self, Tensor indices, float max_norm, float norm_type) -> Tensor(a!)
atg_embedding_renorm_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Double -> Double -> IO (Ptr ErrorObject)
atg_embedding_renorm_ = call133 (symbol "atg_embedding_renorm_"#)


-- |
-- > aten::embedding_sparse_backward(Tensor grad, Tensor indices, int num_weights, int padding_idx, bool scale_grad_by_freq) -> Tensor
atg_embedding_sparse_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_embedding_sparse_backward = call132 (symbol "atg_embedding_sparse_backward"#)


-- |
-- > aten::empty.memory_format(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
atg_empty :: Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> MemoryFormat -> IO (Ptr ErrorObject)
atg_empty = call134 (symbol "atg_empty"#)


-- |
-- > aten::empty_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
atg_empty_like :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Dtype -> Layout -> Device -> Ptr CBool -> MemoryFormat -> IO (Ptr ErrorObject)
atg_empty_like = call135 (symbol "atg_empty_like"#)


-- |
-- > aten::empty.out(SymInt[] size, *, MemoryFormat? memory_format=None, Tensor(a!) out) -> Tensor(a!)
atg_empty_out :: Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> MemoryFormat -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_empty_out = call136 (symbol "atg_empty_out"#)


-- |
-- > aten::empty_permuted(SymInt[] size, int[] physical_layout, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_empty_permuted :: Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_empty_permuted = call137 (symbol "atg_empty_permuted"#)


-- |
-- > aten::empty_quantized(int[] size, Tensor qtensor, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
atg_empty_quantized :: Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Ptr TensorObject -> Dtype -> Layout -> Device -> Ptr CBool -> MemoryFormat -> IO (Ptr ErrorObject)
atg_empty_quantized = call138 (symbol "atg_empty_quantized"#)


-- |
-- > aten::empty_strided(SymInt[] size, SymInt[] stride, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_empty_strided :: Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_empty_strided = call137 (symbol "atg_empty_strided"#)


-- |
-- > aten::eq.Tensor(Tensor self, Tensor other) -> Tensor
atg_eq :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_eq = call1 (symbol "atg_eq"#)


-- |
-- > aten::eq_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
atg_eq_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_eq_ = call1 (symbol "atg_eq_"#)


-- |
-- > aten::eq.Scalar(Tensor self, Scalar other) -> Tensor
atg_eq_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_eq_scalar = call63 (symbol "atg_eq_scalar"#)


-- |
-- > aten::eq_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
atg_eq_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_eq_scalar_ = call63 (symbol "atg_eq_scalar_"#)


-- |
-- > aten::eq.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
atg_eq_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_eq_scalar_out = call64 (symbol "atg_eq_scalar_out"#)


-- |
-- > aten::eq.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_eq_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_eq_tensor_out = call4 (symbol "atg_eq_tensor_out"#)


-- |
-- > aten::equal(Tensor self, Tensor other) -> bool
atg_equal :: Ptr CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_equal = call139 (symbol "atg_equal"#)


-- |
-- > aten::erf(Tensor self) -> Tensor
atg_erf :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_erf = call0 (symbol "atg_erf"#)


-- |
-- > aten::erf_(Tensor(a!) self) -> Tensor(a!)
atg_erf_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_erf_ = call0 (symbol "atg_erf_"#)


-- |
-- > aten::erf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_erf_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_erf_out = call1 (symbol "atg_erf_out"#)


-- |
-- > aten::erfc(Tensor self) -> Tensor
atg_erfc :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_erfc = call0 (symbol "atg_erfc"#)


-- |
-- > aten::erfc_(Tensor(a!) self) -> Tensor(a!)
atg_erfc_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_erfc_ = call0 (symbol "atg_erfc_"#)


-- |
-- > aten::erfc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_erfc_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_erfc_out = call1 (symbol "atg_erfc_out"#)


-- |
-- > aten::erfinv(Tensor self) -> Tensor
atg_erfinv :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_erfinv = call0 (symbol "atg_erfinv"#)


-- |
-- > aten::erfinv_(Tensor(a!) self) -> Tensor(a!)
atg_erfinv_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_erfinv_ = call0 (symbol "atg_erfinv_"#)


-- |
-- > aten::erfinv.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_erfinv_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_erfinv_out = call1 (symbol "atg_erfinv_out"#)


-- |
-- > aten::exp(Tensor self) -> Tensor
atg_exp :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_exp = call0 (symbol "atg_exp"#)


-- |
-- > aten::exp2(Tensor self) -> Tensor
atg_exp2 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_exp2 = call0 (symbol "atg_exp2"#)


-- |
-- > aten::exp2_(Tensor(a!) self) -> Tensor(a!)
atg_exp2_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_exp2_ = call0 (symbol "atg_exp2_"#)


-- |
-- > aten::exp2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_exp2_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_exp2_out = call1 (symbol "atg_exp2_out"#)


-- |
-- > aten::exp_(Tensor(a!) self) -> Tensor(a!)
atg_exp_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_exp_ = call0 (symbol "atg_exp_"#)


-- |
-- > aten::exp.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_exp_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_exp_out = call1 (symbol "atg_exp_out"#)


-- |
-- > aten::expand(Tensor(a) self, SymInt[] size, *, bool implicit=False) -> Tensor(a)
atg_expand :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_expand = call17 (symbol "atg_expand"#)


-- |
-- > aten::expand_as(Tensor(a) self, Tensor other) -> Tensor(a)
atg_expand_as :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_expand_as = call1 (symbol "atg_expand_as"#)


-- |
-- > aten::expand_copy(Tensor self, SymInt[] size, *, bool implicit=False) -> Tensor
atg_expand_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_expand_copy = call17 (symbol "atg_expand_copy"#)


-- |
-- > aten::expm1(Tensor self) -> Tensor
atg_expm1 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_expm1 = call0 (symbol "atg_expm1"#)


-- |
-- > aten::expm1_(Tensor(a!) self) -> Tensor(a!)
atg_expm1_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_expm1_ = call0 (symbol "atg_expm1_"#)


-- |
-- > aten::expm1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_expm1_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_expm1_out = call1 (symbol "atg_expm1_out"#)


-- |
-- > aten::exponential_(Tensor(a!) self, float lambd=1, *, Generator? generator=None) -> Tensor(a!)
atg_exponential_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_exponential_ = call56 (symbol "atg_exponential_"#)


-- |
-- > aten::eye(SymInt n, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_eye :: Ptr (Ptr TensorObject) -> Int64 -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_eye = call42 (symbol "atg_eye"#)


-- |
-- > aten::eye.m(SymInt n, SymInt m, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_eye_m :: Ptr (Ptr TensorObject) -> Int64 -> Int64 -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_eye_m = call140 (symbol "atg_eye_m"#)


-- |
-- > aten::eye.m_out(SymInt n, SymInt m, *, Tensor(a!) out) -> Tensor(a!)
atg_eye_m_out :: Ptr (Ptr TensorObject) -> Int64 -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_eye_m_out = call141 (symbol "atg_eye_m_out"#)


-- |
-- > aten::eye.out(SymInt n, *, Tensor(a!) out) -> Tensor(a!)
atg_eye_out :: Ptr (Ptr TensorObject) -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_eye_out = call142 (symbol "atg_eye_out"#)


-- |
-- > aten::fake_quantize_per_channel_affine(Tensor self, Tensor scale, Tensor zero_point, int axis, int quant_min, int quant_max) -> Tensor
atg_fake_quantize_per_channel_affine :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_fake_quantize_per_channel_affine = call143 (symbol "atg_fake_quantize_per_channel_affine"#)


-- |
-- > aten::fake_quantize_per_channel_affine_cachemask(Tensor self, Tensor scale, Tensor zero_point, int axis, int quant_min, int quant_max) -> (Tensor output, Tensor mask)
atg_fake_quantize_per_channel_affine_cachemask :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_fake_quantize_per_channel_affine_cachemask = call144 (symbol "atg_fake_quantize_per_channel_affine_cachemask"#)


-- |
-- > aten::fake_quantize_per_channel_affine_cachemask_backward(Tensor grad, Tensor mask) -> Tensor
atg_fake_quantize_per_channel_affine_cachemask_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fake_quantize_per_channel_affine_cachemask_backward = call1 (symbol "atg_fake_quantize_per_channel_affine_cachemask_backward"#)


-- |
-- > aten::fake_quantize_per_tensor_affine(Tensor self, float scale, int zero_point, int quant_min, int quant_max) -> Tensor
atg_fake_quantize_per_tensor_affine :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Int64 -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_fake_quantize_per_tensor_affine = call145 (symbol "atg_fake_quantize_per_tensor_affine"#)


-- |
-- > aten::fake_quantize_per_tensor_affine_cachemask(Tensor self, float scale, int zero_point, int quant_min, int quant_max) -> (Tensor output, Tensor mask)
atg_fake_quantize_per_tensor_affine_cachemask :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Int64 -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_fake_quantize_per_tensor_affine_cachemask = call146 (symbol "atg_fake_quantize_per_tensor_affine_cachemask"#)


-- |
-- > aten::fake_quantize_per_tensor_affine_cachemask_backward(Tensor grad, Tensor mask) -> Tensor
atg_fake_quantize_per_tensor_affine_cachemask_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fake_quantize_per_tensor_affine_cachemask_backward = call1 (symbol "atg_fake_quantize_per_tensor_affine_cachemask_backward"#)


-- |
-- > aten::fake_quantize_per_tensor_affine.tensor_qparams(Tensor self, Tensor scale, Tensor zero_point, int quant_min, int quant_max) -> Tensor
atg_fake_quantize_per_tensor_affine_tensor_qparams :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_fake_quantize_per_tensor_affine_tensor_qparams = call147 (symbol "atg_fake_quantize_per_tensor_affine_tensor_qparams"#)


-- |
-- > aten::feature_alpha_dropout(Tensor input, float p, bool train) -> Tensor
atg_feature_alpha_dropout :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> CBool -> IO (Ptr ErrorObject)
atg_feature_alpha_dropout = call22 (symbol "atg_feature_alpha_dropout"#)


-- |
-- > aten::feature_alpha_dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!)
atg_feature_alpha_dropout_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> CBool -> IO (Ptr ErrorObject)
atg_feature_alpha_dropout_ = call22 (symbol "atg_feature_alpha_dropout_"#)


-- |
-- > aten::feature_dropout(Tensor input, float p, bool train) -> Tensor
atg_feature_dropout :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> CBool -> IO (Ptr ErrorObject)
atg_feature_dropout = call22 (symbol "atg_feature_dropout"#)


-- |
-- > aten::feature_dropout_(Tensor(a!) self, float p, bool train) -> Tensor(a!)
atg_feature_dropout_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> CBool -> IO (Ptr ErrorObject)
atg_feature_dropout_ = call22 (symbol "atg_feature_dropout_"#)


-- |
-- > aten::fft_fft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
atg_fft_fft :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> Int64 -> Ptr CChar -> IO (Ptr ErrorObject)
atg_fft_fft = call148 (symbol "atg_fft_fft"#)


-- |
-- > aten::fft_fft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
atg_fft_fft2 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> IO (Ptr ErrorObject)
atg_fft_fft2 = call149 (symbol "atg_fft_fft2"#)


-- |
-- > aten::fft_fft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
atg_fft_fft2_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fft_fft2_out = call150 (symbol "atg_fft_fft2_out"#)


-- |
-- > aten::fft_fft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
atg_fft_fft_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> Int64 -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fft_fft_out = call151 (symbol "atg_fft_fft_out"#)


-- |
-- > aten::fft_fftfreq(int n, float d=1.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_fft_fftfreq :: Ptr (Ptr TensorObject) -> Int64 -> Double -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_fft_fftfreq = call152 (symbol "atg_fft_fftfreq"#)


-- |
-- > aten::fft_fftfreq.out(int n, float d=1.0, *, Tensor(a!) out) -> Tensor(a!)
atg_fft_fftfreq_out :: Ptr (Ptr TensorObject) -> Int64 -> Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fft_fftfreq_out = call153 (symbol "atg_fft_fftfreq_out"#)


-- |
-- > aten::fft_fftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
atg_fft_fftn :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> IO (Ptr ErrorObject)
atg_fft_fftn = call149 (symbol "atg_fft_fftn"#)


-- |
-- > aten::fft_fftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
atg_fft_fftn_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fft_fftn_out = call150 (symbol "atg_fft_fftn_out"#)


-- |
-- > aten::fft_fftshift(Tensor self, int[1]? dim=None) -> Tensor
atg_fft_fftshift :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_fft_fftshift = call2 (symbol "atg_fft_fftshift"#)


-- |
-- > aten::fft_hfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
atg_fft_hfft :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> Int64 -> Ptr CChar -> IO (Ptr ErrorObject)
atg_fft_hfft = call148 (symbol "atg_fft_hfft"#)


-- |
-- > aten::fft_hfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
atg_fft_hfft2 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> IO (Ptr ErrorObject)
atg_fft_hfft2 = call149 (symbol "atg_fft_hfft2"#)


-- |
-- > aten::fft_hfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
atg_fft_hfft2_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fft_hfft2_out = call150 (symbol "atg_fft_hfft2_out"#)


-- |
-- > aten::fft_hfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
atg_fft_hfft_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> Int64 -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fft_hfft_out = call151 (symbol "atg_fft_hfft_out"#)


-- |
-- > aten::fft_hfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
atg_fft_hfftn :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> IO (Ptr ErrorObject)
atg_fft_hfftn = call149 (symbol "atg_fft_hfftn"#)


-- |
-- > aten::fft_hfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
atg_fft_hfftn_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fft_hfftn_out = call150 (symbol "atg_fft_hfftn_out"#)


-- |
-- > aten::fft_ifft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
atg_fft_ifft :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> Int64 -> Ptr CChar -> IO (Ptr ErrorObject)
atg_fft_ifft = call148 (symbol "atg_fft_ifft"#)


-- |
-- > aten::fft_ifft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
atg_fft_ifft2 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> IO (Ptr ErrorObject)
atg_fft_ifft2 = call149 (symbol "atg_fft_ifft2"#)


-- |
-- > aten::fft_ifft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
atg_fft_ifft2_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fft_ifft2_out = call150 (symbol "atg_fft_ifft2_out"#)


-- |
-- > aten::fft_ifft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
atg_fft_ifft_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> Int64 -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fft_ifft_out = call151 (symbol "atg_fft_ifft_out"#)


-- |
-- > aten::fft_ifftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
atg_fft_ifftn :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> IO (Ptr ErrorObject)
atg_fft_ifftn = call149 (symbol "atg_fft_ifftn"#)


-- |
-- > aten::fft_ifftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
atg_fft_ifftn_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fft_ifftn_out = call150 (symbol "atg_fft_ifftn_out"#)


-- |
-- > aten::fft_ifftshift(Tensor self, int[1]? dim=None) -> Tensor
atg_fft_ifftshift :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_fft_ifftshift = call2 (symbol "atg_fft_ifftshift"#)


-- |
-- > aten::fft_ihfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
atg_fft_ihfft :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> Int64 -> Ptr CChar -> IO (Ptr ErrorObject)
atg_fft_ihfft = call148 (symbol "atg_fft_ihfft"#)


-- |
-- > aten::fft_ihfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
atg_fft_ihfft2 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> IO (Ptr ErrorObject)
atg_fft_ihfft2 = call149 (symbol "atg_fft_ihfft2"#)


-- |
-- > aten::fft_ihfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
atg_fft_ihfft2_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fft_ihfft2_out = call150 (symbol "atg_fft_ihfft2_out"#)


-- |
-- > aten::fft_ihfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
atg_fft_ihfft_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> Int64 -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fft_ihfft_out = call151 (symbol "atg_fft_ihfft_out"#)


-- |
-- > aten::fft_ihfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
atg_fft_ihfftn :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> IO (Ptr ErrorObject)
atg_fft_ihfftn = call149 (symbol "atg_fft_ihfftn"#)


-- |
-- > aten::fft_ihfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
atg_fft_ihfftn_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fft_ihfftn_out = call150 (symbol "atg_fft_ihfftn_out"#)


-- |
-- > aten::fft_irfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
atg_fft_irfft :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> Int64 -> Ptr CChar -> IO (Ptr ErrorObject)
atg_fft_irfft = call148 (symbol "atg_fft_irfft"#)


-- |
-- > aten::fft_irfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
atg_fft_irfft2 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> IO (Ptr ErrorObject)
atg_fft_irfft2 = call149 (symbol "atg_fft_irfft2"#)


-- |
-- > aten::fft_irfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
atg_fft_irfft2_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fft_irfft2_out = call150 (symbol "atg_fft_irfft2_out"#)


-- |
-- > aten::fft_irfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
atg_fft_irfft_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> Int64 -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fft_irfft_out = call151 (symbol "atg_fft_irfft_out"#)


-- |
-- > aten::fft_irfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
atg_fft_irfftn :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> IO (Ptr ErrorObject)
atg_fft_irfftn = call149 (symbol "atg_fft_irfftn"#)


-- |
-- > aten::fft_irfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
atg_fft_irfftn_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fft_irfftn_out = call150 (symbol "atg_fft_irfftn_out"#)


-- |
-- > aten::fft_rfft(Tensor self, SymInt? n=None, int dim=-1, str? norm=None) -> Tensor
atg_fft_rfft :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> Int64 -> Ptr CChar -> IO (Ptr ErrorObject)
atg_fft_rfft = call148 (symbol "atg_fft_rfft"#)


-- |
-- > aten::fft_rfft2(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None) -> Tensor
atg_fft_rfft2 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> IO (Ptr ErrorObject)
atg_fft_rfft2 = call149 (symbol "atg_fft_rfft2"#)


-- |
-- > aten::fft_rfft2.out(Tensor self, SymInt[1]? s=None, int[1] dim=[-2,-1], str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
atg_fft_rfft2_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fft_rfft2_out = call150 (symbol "atg_fft_rfft2_out"#)


-- |
-- > aten::fft_rfft.out(Tensor self, SymInt? n=None, int dim=-1, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
atg_fft_rfft_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> Int64 -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fft_rfft_out = call151 (symbol "atg_fft_rfft_out"#)


-- |
-- > aten::fft_rfftfreq(int n, float d=1.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_fft_rfftfreq :: Ptr (Ptr TensorObject) -> Int64 -> Double -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_fft_rfftfreq = call152 (symbol "atg_fft_rfftfreq"#)


-- |
-- > aten::fft_rfftfreq.out(int n, float d=1.0, *, Tensor(a!) out) -> Tensor(a!)
atg_fft_rfftfreq_out :: Ptr (Ptr TensorObject) -> Int64 -> Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fft_rfftfreq_out = call153 (symbol "atg_fft_rfftfreq_out"#)


-- |
-- > aten::fft_rfftn(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None) -> Tensor
atg_fft_rfftn :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> IO (Ptr ErrorObject)
atg_fft_rfftn = call149 (symbol "atg_fft_rfftn"#)


-- |
-- > aten::fft_rfftn.out(Tensor self, SymInt[1]? s=None, int[1]? dim=None, str? norm=None, *, Tensor(a!) out) -> Tensor(a!)
atg_fft_rfftn_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fft_rfftn_out = call150 (symbol "atg_fft_rfftn_out"#)


-- |
-- > aten::fill.Tensor(Tensor self, Tensor value) -> Tensor
atg_fill :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fill = call1 (symbol "atg_fill"#)


-- |
-- > aten::fill_.Tensor(Tensor(a!) self, Tensor value) -> Tensor(a!)
atg_fill_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fill_ = call1 (symbol "atg_fill_"#)


-- |
-- > aten::fill_diagonal_(Tensor(a!) self, Scalar fill_value, bool wrap=False) -> Tensor(a!)
atg_fill_diagonal_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> CBool -> IO (Ptr ErrorObject)
atg_fill_diagonal_ = call154 (symbol "atg_fill_diagonal_"#)


-- |
-- > aten::fill.Scalar(Tensor self, Scalar value) -> Tensor
atg_fill_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_fill_scalar = call63 (symbol "atg_fill_scalar"#)


-- |
-- > aten::fill_.Scalar(Tensor(a!) self, Scalar value) -> Tensor(a!)
atg_fill_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_fill_scalar_ = call63 (symbol "atg_fill_scalar_"#)


-- |
-- > aten::fix(Tensor self) -> Tensor
atg_fix :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fix = call0 (symbol "atg_fix"#)


-- |
-- > aten::fix_(Tensor(a!) self) -> Tensor(a!)
atg_fix_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fix_ = call0 (symbol "atg_fix_"#)


-- |
-- > aten::fix.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_fix_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fix_out = call1 (symbol "atg_fix_out"#)


-- |
-- > aten::flatten.using_ints(Tensor(a) self, int start_dim=0, int end_dim=-1) -> Tensor(a)
atg_flatten :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_flatten = call155 (symbol "atg_flatten"#)


-- |
-- > aten::flatten_dense_tensors(Tensor[] tensors) -> Tensor
atg_flatten_dense_tensors :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_flatten_dense_tensors = call65 (symbol "atg_flatten_dense_tensors"#)


-- |
-- > aten::flip(Tensor self, int[] dims) -> Tensor
atg_flip :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_flip = call2 (symbol "atg_flip"#)


-- |
-- > aten::fliplr(Tensor self) -> Tensor
atg_fliplr :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fliplr = call0 (symbol "atg_fliplr"#)


-- |
-- > aten::flipud(Tensor self) -> Tensor
atg_flipud :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_flipud = call0 (symbol "atg_flipud"#)


-- |
-- > aten::float_power.Tensor_Tensor(Tensor self, Tensor exponent) -> Tensor
atg_float_power :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_float_power = call1 (symbol "atg_float_power"#)


-- |
-- > aten::float_power_.Tensor(Tensor(a!) self, Tensor exponent) -> Tensor(a!)
atg_float_power_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_float_power_ = call1 (symbol "atg_float_power_"#)


-- |
-- > aten::float_power_.Scalar(Tensor(a!) self, Scalar exponent) -> Tensor(a!)
atg_float_power_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_float_power_scalar_ = call63 (symbol "atg_float_power_scalar_"#)


-- |
-- > aten::float_power.Scalar(Scalar self, Tensor exponent) -> Tensor
atg_float_power_scalar_tensor :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_float_power_scalar_tensor = call26 (symbol "atg_float_power_scalar_tensor"#)


-- |
-- > aten::float_power.Scalar_out(Scalar self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)
atg_float_power_scalar_tensor_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_float_power_scalar_tensor_out = call156 (symbol "atg_float_power_scalar_tensor_out"#)


-- |
-- > aten::float_power.Tensor_Scalar(Tensor self, Scalar exponent) -> Tensor
atg_float_power_tensor_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_float_power_tensor_scalar = call63 (symbol "atg_float_power_tensor_scalar"#)


-- |
-- > aten::float_power.Tensor_Scalar_out(Tensor self, Scalar exponent, *, Tensor(a!) out) -> Tensor(a!)
atg_float_power_tensor_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_float_power_tensor_scalar_out = call64 (symbol "atg_float_power_tensor_scalar_out"#)


-- |
-- > aten::float_power.Tensor_Tensor_out(Tensor self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)
atg_float_power_tensor_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_float_power_tensor_tensor_out = call4 (symbol "atg_float_power_tensor_tensor_out"#)


-- |
-- > aten::floor(Tensor self) -> Tensor
atg_floor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_floor = call0 (symbol "atg_floor"#)


-- |
-- > aten::floor_(Tensor(a!) self) -> Tensor(a!)
atg_floor_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_floor_ = call0 (symbol "atg_floor_"#)


-- |
-- > aten::floor_divide(Tensor self, Tensor other) -> Tensor
atg_floor_divide :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_floor_divide = call1 (symbol "atg_floor_divide"#)


-- |
-- > aten::floor_divide_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
atg_floor_divide_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_floor_divide_ = call1 (symbol "atg_floor_divide_"#)


-- |
-- > aten::floor_divide.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_floor_divide_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_floor_divide_out = call4 (symbol "atg_floor_divide_out"#)


-- |
-- > aten::floor_divide.Scalar(Tensor self, Scalar other) -> Tensor
atg_floor_divide_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_floor_divide_scalar = call63 (symbol "atg_floor_divide_scalar"#)


-- |
-- > aten::floor_divide_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
atg_floor_divide_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_floor_divide_scalar_ = call63 (symbol "atg_floor_divide_scalar_"#)


-- |
-- > aten::floor.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_floor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_floor_out = call1 (symbol "atg_floor_out"#)


-- |
-- > aten::fmax(Tensor self, Tensor other) -> Tensor
atg_fmax :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fmax = call1 (symbol "atg_fmax"#)


-- |
-- > aten::fmax.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_fmax_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fmax_out = call4 (symbol "atg_fmax_out"#)


-- |
-- > aten::fmin(Tensor self, Tensor other) -> Tensor
atg_fmin :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fmin = call1 (symbol "atg_fmin"#)


-- |
-- > aten::fmin.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_fmin_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fmin_out = call4 (symbol "atg_fmin_out"#)


-- |
-- > aten::fmod.Tensor(Tensor self, Tensor other) -> Tensor
atg_fmod :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fmod = call1 (symbol "atg_fmod"#)


-- |
-- > aten::fmod_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
atg_fmod_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fmod_ = call1 (symbol "atg_fmod_"#)


-- |
-- > aten::fmod.Scalar(Tensor self, Scalar other) -> Tensor
atg_fmod_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_fmod_scalar = call63 (symbol "atg_fmod_scalar"#)


-- |
-- > aten::fmod_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
atg_fmod_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_fmod_scalar_ = call63 (symbol "atg_fmod_scalar_"#)


-- |
-- > aten::fmod.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
atg_fmod_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fmod_scalar_out = call64 (symbol "atg_fmod_scalar_out"#)


-- |
-- > aten::fmod.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_fmod_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fmod_tensor_out = call4 (symbol "atg_fmod_tensor_out"#)


-- |
-- > aten::frac(Tensor self) -> Tensor
atg_frac :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_frac = call0 (symbol "atg_frac"#)


-- |
-- > aten::frac_(Tensor(a!) self) -> Tensor(a!)
atg_frac_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_frac_ = call0 (symbol "atg_frac_"#)


-- |
-- > aten::frac.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_frac_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_frac_out = call1 (symbol "atg_frac_out"#)


-- |
-- > aten::fractional_max_pool2d(Tensor self, int[2] kernel_size, int[2] output_size, Tensor random_samples) -> (Tensor, Tensor)
atg_fractional_max_pool2d :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fractional_max_pool2d = call157 (symbol "atg_fractional_max_pool2d"#)


-- |
-- > aten::fractional_max_pool2d_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] output_size, Tensor indices) -> Tensor
atg_fractional_max_pool2d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fractional_max_pool2d_backward = call158 (symbol "atg_fractional_max_pool2d_backward"#)


-- |
-- > aten::fractional_max_pool2d_backward.grad_input(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] output_size, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_fractional_max_pool2d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fractional_max_pool2d_backward_grad_input = call159 (symbol "atg_fractional_max_pool2d_backward_grad_input"#)


-- |
-- > aten::fractional_max_pool2d.output(Tensor self, int[2] kernel_size, int[2] output_size, Tensor random_samples, *, Tensor(a!) output, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))
atg_fractional_max_pool2d_output :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fractional_max_pool2d_output = call160 (symbol "atg_fractional_max_pool2d_output"#)


-- |
-- > aten::fractional_max_pool3d(Tensor self, int[3] kernel_size, int[3] output_size, Tensor random_samples) -> (Tensor, Tensor)
atg_fractional_max_pool3d :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fractional_max_pool3d = call157 (symbol "atg_fractional_max_pool3d"#)


-- |
-- > aten::fractional_max_pool3d_backward(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] output_size, Tensor indices) -> Tensor
atg_fractional_max_pool3d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fractional_max_pool3d_backward = call158 (symbol "atg_fractional_max_pool3d_backward"#)


-- |
-- > aten::fractional_max_pool3d_backward.grad_input(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] output_size, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_fractional_max_pool3d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fractional_max_pool3d_backward_grad_input = call159 (symbol "atg_fractional_max_pool3d_backward_grad_input"#)


-- |
-- > aten::fractional_max_pool3d.output(Tensor self, int[3] kernel_size, int[3] output_size, Tensor random_samples, *, Tensor(a!) output, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))
atg_fractional_max_pool3d_output :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_fractional_max_pool3d_output = call160 (symbol "atg_fractional_max_pool3d_output"#)


-- |
-- > aten::frexp.Tensor(Tensor self) -> (Tensor mantissa, Tensor exponent)
atg_frexp :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_frexp = call161 (symbol "atg_frexp"#)


-- |
-- > aten::frexp.Tensor_out(Tensor self, *, Tensor(a!) mantissa, Tensor(b!) exponent) -> (Tensor(a!) mantissa, Tensor(b!) exponent)
atg_frexp_tensor_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_frexp_tensor_out = call162 (symbol "atg_frexp_tensor_out"#)


-- |
-- > aten::frobenius_norm.dim(Tensor self, int[1] dim, bool keepdim=False) -> Tensor
atg_frobenius_norm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_frobenius_norm = call17 (symbol "atg_frobenius_norm"#)


-- |
-- > aten::frobenius_norm.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
atg_frobenius_norm_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_frobenius_norm_out = call20 (symbol "atg_frobenius_norm_out"#)


-- |
-- > aten::from_file(str filename, bool? shared=None, int? size=0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_from_file :: Ptr (Ptr TensorObject) -> Ptr CChar -> Ptr CBool -> Ptr Int64 -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_from_file = call163 (symbol "atg_from_file"#)


-- |
-- > aten::full(SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_full :: Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Ptr Scalar -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_full = call164 (symbol "atg_full"#)


-- |
-- > aten::full_like(Tensor self, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
atg_full_like :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Dtype -> Layout -> Device -> Ptr CBool -> MemoryFormat -> IO (Ptr ErrorObject)
atg_full_like = call165 (symbol "atg_full_like"#)


-- |
-- > aten::full.out(SymInt[] size, Scalar fill_value, *, Tensor(a!) out) -> Tensor(a!)
atg_full_out :: Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_full_out = call166 (symbol "atg_full_out"#)


-- |
-- > aten::fused_moving_avg_obs_fake_quant(Tensor self, Tensor observer_on, Tensor fake_quant_on, Tensor(a!) running_min, Tensor(b!) running_max, Tensor(c!) scale, Tensor(d!) zero_point, float averaging_const, int quant_min, int quant_max, int ch_axis, bool per_row_fake_quant=False, bool symmetric_quant=False) -> Tensor
atg_fused_moving_avg_obs_fake_quant :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> Int64 -> Int64 -> Int64 -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_fused_moving_avg_obs_fake_quant = call167 (symbol "atg_fused_moving_avg_obs_fake_quant"#)


-- |
-- > aten::gather(Tensor self, int dim, Tensor index, *, bool sparse_grad=False) -> Tensor
atg_gather :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_gather = call168 (symbol "atg_gather"#)


-- |
-- > aten::gather_backward(Tensor grad, Tensor self, int dim, Tensor index, bool sparse_grad) -> Tensor
atg_gather_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_gather_backward = call169 (symbol "atg_gather_backward"#)


-- |
-- > aten::gather.out(Tensor self, int dim, Tensor index, *, bool sparse_grad=False, Tensor(a!) out) -> Tensor(a!)
atg_gather_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_gather_out = call170 (symbol "atg_gather_out"#)


-- |
-- > aten::gcd(Tensor self, Tensor other) -> Tensor
atg_gcd :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_gcd = call1 (symbol "atg_gcd"#)


-- |
-- > aten::gcd_(Tensor(a!) self, Tensor other) -> Tensor(a!)
atg_gcd_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_gcd_ = call1 (symbol "atg_gcd_"#)


-- |
-- > aten::gcd.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_gcd_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_gcd_out = call4 (symbol "atg_gcd_out"#)


-- |
-- > aten::ge.Tensor(Tensor self, Tensor other) -> Tensor
atg_ge :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_ge = call1 (symbol "atg_ge"#)


-- |
-- > aten::ge_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
atg_ge_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_ge_ = call1 (symbol "atg_ge_"#)


-- |
-- > aten::ge.Scalar(Tensor self, Scalar other) -> Tensor
atg_ge_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_ge_scalar = call63 (symbol "atg_ge_scalar"#)


-- |
-- > aten::ge_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
atg_ge_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_ge_scalar_ = call63 (symbol "atg_ge_scalar_"#)


-- |
-- > aten::ge.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
atg_ge_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_ge_scalar_out = call64 (symbol "atg_ge_scalar_out"#)


-- |
-- > aten::ge.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_ge_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_ge_tensor_out = call4 (symbol "atg_ge_tensor_out"#)


-- |
-- > aten::gelu(Tensor self, *, str approximate='none') -> Tensor
atg_gelu :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CChar -> IO (Ptr ErrorObject)
atg_gelu = call171 (symbol "atg_gelu"#)


-- |
-- > aten::gelu_(Tensor(a!) self, *, str approximate='none') -> Tensor(a!)
atg_gelu_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CChar -> IO (Ptr ErrorObject)
atg_gelu_ = call171 (symbol "atg_gelu_"#)


-- |
-- > aten::gelu_backward(Tensor grad_output, Tensor self, *, str approximate='none') -> Tensor
atg_gelu_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr CChar -> IO (Ptr ErrorObject)
atg_gelu_backward = call120 (symbol "atg_gelu_backward"#)


-- |
-- > aten::gelu_backward.grad_input(Tensor grad_output, Tensor self, *, str approximate='none', Tensor(a!) grad_input) -> Tensor(a!)
atg_gelu_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_gelu_backward_grad_input = call118 (symbol "atg_gelu_backward_grad_input"#)


-- |
-- > aten::gelu.out(Tensor self, *, str approximate='none', Tensor(a!) out) -> Tensor(a!)
atg_gelu_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_gelu_out = call172 (symbol "atg_gelu_out"#)


-- |
-- > aten::geometric_(Tensor(a!) self, float p, *, Generator? generator=None) -> Tensor(a!)
atg_geometric_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_geometric_ = call56 (symbol "atg_geometric_"#)


-- |
-- > aten::geqrf(Tensor self) -> (Tensor a, Tensor tau)
atg_geqrf :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_geqrf = call161 (symbol "atg_geqrf"#)


-- |
-- > aten::geqrf.a(Tensor self, *, Tensor(a!) a, Tensor(b!) tau) -> (Tensor(a!) a, Tensor(b!) tau)
atg_geqrf_a :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_geqrf_a = call162 (symbol "atg_geqrf_a"#)


-- |
-- > aten::ger(Tensor self, Tensor vec2) -> Tensor
atg_ger :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_ger = call1 (symbol "atg_ger"#)


-- |
-- > aten::ger.out(Tensor self, Tensor vec2, *, Tensor(a!) out) -> Tensor(a!)
atg_ger_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_ger_out = call4 (symbol "atg_ger_out"#)


-- |
-- > aten::get_device(Tensor self) -> int
atg_get_device :: Ptr Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_get_device = call111 (symbol "atg_get_device"#)


-- |
-- > aten::glu(Tensor self, int dim=-1) -> Tensor
atg_glu :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_glu = call78 (symbol "atg_glu"#)


-- |
-- > aten::glu_backward(Tensor grad_output, Tensor self, int dim) -> Tensor
atg_glu_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_glu_backward = call62 (symbol "atg_glu_backward"#)


-- |
-- > aten::glu_backward.grad_input(Tensor grad_output, Tensor self, int dim, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_glu_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_glu_backward_grad_input = call108 (symbol "atg_glu_backward_grad_input"#)


-- |
-- > aten::glu_backward_jvp(Tensor grad_x, Tensor grad_glu, Tensor x, Tensor dgrad_glu, Tensor dx, int dim) -> Tensor
atg_glu_backward_jvp :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_glu_backward_jvp = call173 (symbol "atg_glu_backward_jvp"#)


-- |
-- > aten::glu_jvp(Tensor glu, Tensor x, Tensor dx, int dim) -> Tensor
atg_glu_jvp :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_glu_jvp = call58 (symbol "atg_glu_jvp"#)


-- |
-- > aten::glu.out(Tensor self, int dim=-1, *, Tensor(a!) out) -> Tensor(a!)
atg_glu_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_glu_out = call113 (symbol "atg_glu_out"#)


-- |
-- > aten::gradient.scalarint(Tensor self, *, Scalar? spacing=None, int? dim=None, int edge_order=1) -> Tensor[]
atg_gradient :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_gradient = call174 (symbol "atg_gradient"#)


-- |
-- > aten::gradient.array(Tensor self, *, int[] dim, int edge_order=1) -> Tensor[]
atg_gradient_array :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Int64 -> IO (Ptr ErrorObject)
atg_gradient_array = call175 (symbol "atg_gradient_array"#)


-- |
-- > aten::gradient.scalararray(Tensor self, *, Scalar spacing, int[] dim, int edge_order=1) -> Tensor[]
atg_gradient_scalararray :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Int64 -> CSize -> Int64 -> IO (Ptr ErrorObject)
atg_gradient_scalararray = call176 (symbol "atg_gradient_scalararray"#)


-- |
-- > aten::gradient.scalarrayarray(Tensor self, *, Scalar[] spacing, int[] dim, int edge_order=1) -> Tensor[]
atg_gradient_scalarrayarray :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr Scalar -> CSize -> Ptr Int64 -> CSize -> Int64 -> IO (Ptr ErrorObject)
atg_gradient_scalarrayarray = call177 (symbol "atg_gradient_scalarrayarray"#)


-- |
-- > aten::gradient.scalarrayint(Tensor self, *, Scalar[] spacing, int? dim=None, int edge_order=1) -> Tensor[]
atg_gradient_scalarrayint :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr Scalar -> CSize -> Ptr Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_gradient_scalarrayint = call178 (symbol "atg_gradient_scalarrayint"#)


-- |
-- > aten::gradient.tensorarray(Tensor self, *, Tensor[] spacing, int[] dim, int edge_order=1) -> Tensor[]
atg_gradient_tensorarray :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> Ptr Int64 -> CSize -> Int64 -> IO (Ptr ErrorObject)
atg_gradient_tensorarray = call179 (symbol "atg_gradient_tensorarray"#)


-- |
-- > aten::gradient.tensorarrayint(Tensor self, *, Tensor[] spacing, int? dim=None, int edge_order=1) -> Tensor[]
atg_gradient_tensorarrayint :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> Ptr Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_gradient_tensorarrayint = call180 (symbol "atg_gradient_tensorarrayint"#)


-- |
-- > aten::greater.Tensor(Tensor self, Tensor other) -> Tensor
atg_greater :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_greater = call1 (symbol "atg_greater"#)


-- |
-- > aten::greater_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
atg_greater_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_greater_ = call1 (symbol "atg_greater_"#)


-- |
-- > aten::greater_equal.Tensor(Tensor self, Tensor other) -> Tensor
atg_greater_equal :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_greater_equal = call1 (symbol "atg_greater_equal"#)


-- |
-- > aten::greater_equal_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
atg_greater_equal_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_greater_equal_ = call1 (symbol "atg_greater_equal_"#)


-- |
-- > aten::greater_equal.Scalar(Tensor self, Scalar other) -> Tensor
atg_greater_equal_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_greater_equal_scalar = call63 (symbol "atg_greater_equal_scalar"#)


-- |
-- > aten::greater_equal_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
atg_greater_equal_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_greater_equal_scalar_ = call63 (symbol "atg_greater_equal_scalar_"#)


-- |
-- > aten::greater_equal.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
atg_greater_equal_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_greater_equal_scalar_out = call64 (symbol "atg_greater_equal_scalar_out"#)


-- |
-- > aten::greater_equal.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_greater_equal_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_greater_equal_tensor_out = call4 (symbol "atg_greater_equal_tensor_out"#)


-- |
-- > aten::greater.Scalar(Tensor self, Scalar other) -> Tensor
atg_greater_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_greater_scalar = call63 (symbol "atg_greater_scalar"#)


-- |
-- > aten::greater_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
atg_greater_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_greater_scalar_ = call63 (symbol "atg_greater_scalar_"#)


-- |
-- > aten::greater.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
atg_greater_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_greater_scalar_out = call64 (symbol "atg_greater_scalar_out"#)


-- |
-- > aten::greater.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_greater_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_greater_tensor_out = call4 (symbol "atg_greater_tensor_out"#)


-- |
-- > aten::grid_sampler(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor
atg_grid_sampler :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_grid_sampler = call132 (symbol "atg_grid_sampler"#)


-- |
-- > aten::grid_sampler_2d(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor
atg_grid_sampler_2d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_grid_sampler_2d = call132 (symbol "atg_grid_sampler_2d"#)


-- |
-- > aten::grid_sampler_2d_backward(Tensor grad_output, Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, bool[2] output_mask) -> (Tensor, Tensor)
atg_grid_sampler_2d_backward :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> CBool -> Ptr CBool -> CSize -> IO (Ptr ErrorObject)
atg_grid_sampler_2d_backward = call181 (symbol "atg_grid_sampler_2d_backward"#)


-- |
-- > aten::grid_sampler_3d(Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners) -> Tensor
atg_grid_sampler_3d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_grid_sampler_3d = call132 (symbol "atg_grid_sampler_3d"#)


-- |
-- > aten::grid_sampler_3d_backward(Tensor grad_output, Tensor input, Tensor grid, int interpolation_mode, int padding_mode, bool align_corners, bool[2] output_mask) -> (Tensor, Tensor)
atg_grid_sampler_3d_backward :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> CBool -> Ptr CBool -> CSize -> IO (Ptr ErrorObject)
atg_grid_sampler_3d_backward = call181 (symbol "atg_grid_sampler_3d_backward"#)


-- |
-- > aten::group_norm(Tensor input, int num_groups, Tensor? weight=None, Tensor? bias=None, float eps=1e-05, bool cudnn_enabled=True) -> Tensor
atg_group_norm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> Double -> CBool -> IO (Ptr ErrorObject)
atg_group_norm = call182 (symbol "atg_group_norm"#)


-- |
-- > aten::gru.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)
atg_gru :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> CBool -> Int64 -> Double -> CBool -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_gru = call183 (symbol "atg_gru"#)


-- |
-- > aten::gru_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor
atg_gru_cell :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_gru_cell = call184 (symbol "atg_gru_cell"#)


-- |
-- > aten::gru.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor)
atg_gru_data :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> CBool -> Int64 -> Double -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_gru_data = call185 (symbol "atg_gru_data"#)


-- |
-- > aten::gt.Tensor(Tensor self, Tensor other) -> Tensor
atg_gt :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_gt = call1 (symbol "atg_gt"#)


-- |
-- > aten::gt_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
atg_gt_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_gt_ = call1 (symbol "atg_gt_"#)


-- |
-- > aten::gt.Scalar(Tensor self, Scalar other) -> Tensor
atg_gt_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_gt_scalar = call63 (symbol "atg_gt_scalar"#)


-- |
-- > aten::gt_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
atg_gt_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_gt_scalar_ = call63 (symbol "atg_gt_scalar_"#)


-- |
-- > aten::gt.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
atg_gt_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_gt_scalar_out = call64 (symbol "atg_gt_scalar_out"#)


-- |
-- > aten::gt.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_gt_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_gt_tensor_out = call4 (symbol "atg_gt_tensor_out"#)


-- |
-- > aten::hamming_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_hamming_window :: Ptr (Ptr TensorObject) -> Int64 -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_hamming_window = call42 (symbol "atg_hamming_window"#)


-- |
-- > aten::hamming_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_hamming_window_periodic :: Ptr (Ptr TensorObject) -> Int64 -> CBool -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_hamming_window_periodic = call43 (symbol "atg_hamming_window_periodic"#)


-- |
-- > aten::hamming_window.periodic_alpha(int window_length, bool periodic, float alpha, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_hamming_window_periodic_alpha :: Ptr (Ptr TensorObject) -> Int64 -> CBool -> Double -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_hamming_window_periodic_alpha = call186 (symbol "atg_hamming_window_periodic_alpha"#)


-- |
-- > aten::hamming_window.periodic_alpha_beta(int window_length, bool periodic, float alpha, float beta, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_hamming_window_periodic_alpha_beta :: Ptr (Ptr TensorObject) -> Int64 -> CBool -> Double -> Double -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_hamming_window_periodic_alpha_beta = call187 (symbol "atg_hamming_window_periodic_alpha_beta"#)


-- |
-- > aten::hann_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_hann_window :: Ptr (Ptr TensorObject) -> Int64 -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_hann_window = call42 (symbol "atg_hann_window"#)


-- |
-- > aten::hann_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_hann_window_periodic :: Ptr (Ptr TensorObject) -> Int64 -> CBool -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_hann_window_periodic = call43 (symbol "atg_hann_window_periodic"#)


-- |
-- > aten::hardshrink(Tensor self, Scalar lambd=0.5) -> Tensor
atg_hardshrink :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_hardshrink = call63 (symbol "atg_hardshrink"#)


-- |
-- > aten::hardshrink_backward(Tensor grad_out, Tensor self, Scalar lambd) -> Tensor
atg_hardshrink_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_hardshrink_backward = call8 (symbol "atg_hardshrink_backward"#)


-- |
-- > aten::hardshrink_backward.grad_input(Tensor grad_out, Tensor self, Scalar lambd, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_hardshrink_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_hardshrink_backward_grad_input = call9 (symbol "atg_hardshrink_backward_grad_input"#)


-- |
-- > aten::hardshrink.out(Tensor self, Scalar lambd=0.5, *, Tensor(a!) out) -> Tensor(a!)
atg_hardshrink_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_hardshrink_out = call64 (symbol "atg_hardshrink_out"#)


-- |
-- > aten::hardsigmoid(Tensor self) -> Tensor
atg_hardsigmoid :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_hardsigmoid = call0 (symbol "atg_hardsigmoid"#)


-- |
-- > aten::hardsigmoid_(Tensor(a!) self) -> Tensor(a!)
atg_hardsigmoid_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_hardsigmoid_ = call0 (symbol "atg_hardsigmoid_"#)


-- |
-- > aten::hardsigmoid_backward(Tensor grad_output, Tensor self) -> Tensor
atg_hardsigmoid_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_hardsigmoid_backward = call1 (symbol "atg_hardsigmoid_backward"#)


-- |
-- > aten::hardsigmoid_backward.grad_input(Tensor grad_output, Tensor self, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_hardsigmoid_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_hardsigmoid_backward_grad_input = call4 (symbol "atg_hardsigmoid_backward_grad_input"#)


-- |
-- > aten::hardsigmoid.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_hardsigmoid_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_hardsigmoid_out = call1 (symbol "atg_hardsigmoid_out"#)


-- |
-- > aten::hardswish(Tensor self) -> Tensor
atg_hardswish :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_hardswish = call0 (symbol "atg_hardswish"#)


-- |
-- > aten::hardswish_(Tensor(a!) self) -> Tensor(a!)
atg_hardswish_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_hardswish_ = call0 (symbol "atg_hardswish_"#)


-- |
-- > aten::hardswish_backward(Tensor grad_output, Tensor self) -> Tensor
atg_hardswish_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_hardswish_backward = call1 (symbol "atg_hardswish_backward"#)


-- |
-- > aten::hardswish.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_hardswish_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_hardswish_out = call1 (symbol "atg_hardswish_out"#)


-- |
-- > aten::hardtanh(Tensor self, Scalar min_val=-1, Scalar max_val=1) -> Tensor
atg_hardtanh :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_hardtanh = call10 (symbol "atg_hardtanh"#)


-- |
-- > aten::hardtanh_(Tensor(a!) self, Scalar min_val=-1, Scalar max_val=1) -> Tensor(a!)
atg_hardtanh_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_hardtanh_ = call10 (symbol "atg_hardtanh_"#)


-- |
-- > aten::hardtanh_backward(Tensor grad_output, Tensor self, Scalar min_val, Scalar max_val) -> Tensor
atg_hardtanh_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_hardtanh_backward = call188 (symbol "atg_hardtanh_backward"#)


-- |
-- > aten::hardtanh_backward.grad_input(Tensor grad_output, Tensor self, Scalar min_val, Scalar max_val, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_hardtanh_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_hardtanh_backward_grad_input = call189 (symbol "atg_hardtanh_backward_grad_input"#)


-- |
-- > aten::hardtanh.out(Tensor self, Scalar min_val=-1, Scalar max_val=1, *, Tensor(a!) out) -> Tensor(a!)
atg_hardtanh_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_hardtanh_out = call85 (symbol "atg_hardtanh_out"#)


-- |
-- > aten::hash_tensor(Tensor self, int[1] dim=[], *, bool keepdim=False, int mode=0) -> Tensor
atg_hash_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Int64 -> IO (Ptr ErrorObject)
atg_hash_tensor = call190 (symbol "atg_hash_tensor"#)


-- |
-- > aten::hash_tensor.out(Tensor self, int[1] dim=[], *, bool keepdim=False, int mode=0, Tensor(a!) out) -> Tensor(a!)
atg_hash_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_hash_tensor_out = call191 (symbol "atg_hash_tensor_out"#)


-- |
-- > aten::heaviside(Tensor self, Tensor values) -> Tensor
atg_heaviside :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_heaviside = call1 (symbol "atg_heaviside"#)


-- |
-- > aten::heaviside_(Tensor(a!) self, Tensor values) -> Tensor(a!)
atg_heaviside_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_heaviside_ = call1 (symbol "atg_heaviside_"#)


-- |
-- > aten::heaviside.out(Tensor self, Tensor values, *, Tensor(a!) out) -> Tensor(a!)
atg_heaviside_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_heaviside_out = call4 (symbol "atg_heaviside_out"#)


-- |
-- > aten::hinge_embedding_loss(Tensor self, Tensor target, float margin=1.0, int reduction=Mean) -> Tensor
atg_hinge_embedding_loss :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Double -> Int64 -> IO (Ptr ErrorObject)
atg_hinge_embedding_loss = call192 (symbol "atg_hinge_embedding_loss"#)


-- |
-- > aten::histc(Tensor self, int bins=100, Scalar min=0, Scalar max=0) -> Tensor
atg_histc :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_histc = call193 (symbol "atg_histc"#)


-- |
-- > aten::histc.out(Tensor self, int bins=100, Scalar min=0, Scalar max=0, *, Tensor(a!) out) -> Tensor(a!)
atg_histc_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_histc_out = call194 (symbol "atg_histc_out"#)


-- |
-- > aten::histogram.bins_tensor(Tensor self, Tensor bins, *, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor bin_edges)
atg_histogram :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_histogram = call195 (symbol "atg_histogram"#)


-- |
-- > aten::histogram.bin_ct(Tensor self, int bins=100, *, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor bin_edges)
atg_histogram_bin_ct :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr Double -> CSize -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_histogram_bin_ct = call196 (symbol "atg_histogram_bin_ct"#)


-- |
-- > aten::histogram.bin_ct_out(Tensor self, int bins=100, *, float[]? range=None, Tensor? weight=None, bool density=False, Tensor(a!) hist, Tensor(b!) bin_edges) -> (Tensor(a!) hist, Tensor(b!) bin_edges)
atg_histogram_bin_ct_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr Double -> CSize -> Ptr TensorObject -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_histogram_bin_ct_out = call197 (symbol "atg_histogram_bin_ct_out"#)


-- |
-- > aten::histogram.bins_tensor_out(Tensor self, Tensor bins, *, Tensor? weight=None, bool density=False, Tensor(a!) hist, Tensor(b!) bin_edges) -> (Tensor(a!) hist, Tensor(b!) bin_edges)
atg_histogram_bins_tensor_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_histogram_bins_tensor_out = call198 (symbol "atg_histogram_bins_tensor_out"#)


-- |
-- > aten::histogramdd(Tensor self, int[] bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)
atg_histogramdd :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> CSize -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_histogramdd = call199 (symbol "atg_histogramdd"#)


-- |
-- > aten::histogramdd.int_bins(Tensor self, int bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)
atg_histogramdd_int_bins :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Int64 -> Ptr Double -> CSize -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_histogramdd_int_bins = call200 (symbol "atg_histogramdd_int_bins"#)


-- |
-- > aten::histogramdd.TensorList_bins(Tensor self, Tensor[] bins, float[]? range=None, Tensor? weight=None, bool density=False) -> (Tensor hist, Tensor[] bin_edges)
atg_histogramdd_tensorlist_bins :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> Ptr Double -> CSize -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_histogramdd_tensorlist_bins = call201 (symbol "atg_histogramdd_tensorlist_bins"#)


-- |
-- > aten::hsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]
atg_hsplit :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_hsplit = call121 (symbol "atg_hsplit"#)


-- |
-- > aten::hsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]
atg_hsplit_array :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_hsplit_array = call122 (symbol "atg_hsplit_array"#)


-- |
-- > aten::hspmm(Tensor mat1, Tensor mat2) -> Tensor
atg_hspmm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_hspmm = call1 (symbol "atg_hspmm"#)


-- |
-- > aten::hspmm.out(Tensor mat1, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!)
atg_hspmm_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_hspmm_out = call4 (symbol "atg_hspmm_out"#)


-- |
-- > aten::hstack(Tensor[] tensors) -> Tensor
atg_hstack :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_hstack = call65 (symbol "atg_hstack"#)


-- |
-- > aten::hstack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)
atg_hstack_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_hstack_out = call76 (symbol "atg_hstack_out"#)


-- |
-- > aten::huber_loss(Tensor self, Tensor target, int reduction=Mean, float delta=1.0) -> Tensor
atg_huber_loss :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Double -> IO (Ptr ErrorObject)
atg_huber_loss = call97 (symbol "atg_huber_loss"#)


-- |
-- > aten::huber_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction, float delta) -> Tensor
atg_huber_loss_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Double -> IO (Ptr ErrorObject)
atg_huber_loss_backward = call202 (symbol "atg_huber_loss_backward"#)


-- |
-- > aten::huber_loss_backward.out(Tensor grad_output, Tensor self, Tensor target, int reduction, float delta, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_huber_loss_backward_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_huber_loss_backward_out = call203 (symbol "atg_huber_loss_backward_out"#)


-- |
-- > aten::huber_loss.out(Tensor self, Tensor target, int reduction=Mean, float delta=1.0, *, Tensor(a!) out) -> Tensor(a!)
atg_huber_loss_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_huber_loss_out = call204 (symbol "atg_huber_loss_out"#)


-- |
-- > aten::hypot(Tensor self, Tensor other) -> Tensor
atg_hypot :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_hypot = call1 (symbol "atg_hypot"#)


-- |
-- > aten::hypot_(Tensor(a!) self, Tensor other) -> Tensor(a!)
atg_hypot_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_hypot_ = call1 (symbol "atg_hypot_"#)


-- |
-- > aten::hypot.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_hypot_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_hypot_out = call4 (symbol "atg_hypot_out"#)


-- |
-- > aten::i0(Tensor self) -> Tensor
atg_i0 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_i0 = call0 (symbol "atg_i0"#)


-- |
-- > aten::i0_(Tensor(a!) self) -> Tensor(a!)
atg_i0_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_i0_ = call0 (symbol "atg_i0_"#)


-- |
-- > aten::i0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_i0_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_i0_out = call1 (symbol "atg_i0_out"#)


-- |
-- > aten::igamma(Tensor self, Tensor other) -> Tensor
atg_igamma :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_igamma = call1 (symbol "atg_igamma"#)


-- |
-- > aten::igamma_(Tensor(a!) self, Tensor other) -> Tensor(a!)
atg_igamma_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_igamma_ = call1 (symbol "atg_igamma_"#)


-- |
-- > aten::igamma.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_igamma_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_igamma_out = call4 (symbol "atg_igamma_out"#)


-- |
-- > aten::igammac(Tensor self, Tensor other) -> Tensor
atg_igammac :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_igammac = call1 (symbol "atg_igammac"#)


-- |
-- > aten::igammac_(Tensor(a!) self, Tensor other) -> Tensor(a!)
atg_igammac_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_igammac_ = call1 (symbol "atg_igammac_"#)


-- |
-- > aten::igammac.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_igammac_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_igammac_out = call4 (symbol "atg_igammac_out"#)


-- |
-- > aten::im2col(Tensor self, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride) -> Tensor
atg_im2col :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_im2col = call205 (symbol "atg_im2col"#)


-- |
-- > aten::im2col.out(Tensor self, int[2] kernel_size, int[2] dilation, int[2] padding, int[2] stride, *, Tensor(a!) out) -> Tensor(a!)
atg_im2col_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_im2col_out = call206 (symbol "atg_im2col_out"#)


-- |
-- > aten::imag(Tensor(a) self) -> Tensor(a)
atg_imag :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_imag = call0 (symbol "atg_imag"#)


-- |
-- > aten::index.Tensor(Tensor self, Tensor?[] indices) -> Tensor
atg_index :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_index = call207 (symbol "atg_index"#)


-- |
-- > aten::index_add(Tensor self, int dim, Tensor index, Tensor source, *, Scalar alpha=1) -> Tensor
atg_index_add :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_index_add = call208 (symbol "atg_index_add"#)


-- |
-- > aten::index_add_(Tensor(a!) self, int dim, Tensor index, Tensor source, *, Scalar alpha=1) -> Tensor(a!)
atg_index_add_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_index_add_ = call208 (symbol "atg_index_add_"#)


-- |
-- > aten::index_add.out(Tensor self, int dim, Tensor index, Tensor source, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
atg_index_add_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_index_add_out = call209 (symbol "atg_index_add_out"#)


-- |
-- > aten::index_copy(Tensor self, int dim, Tensor index, Tensor source) -> Tensor
atg_index_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_index_copy = call99 (symbol "atg_index_copy"#)


-- |
-- > aten::index_copy_(Tensor(a!) self, int dim, Tensor index, Tensor source) -> Tensor(a!)
atg_index_copy_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_index_copy_ = call99 (symbol "atg_index_copy_"#)


-- |
-- > aten::index_copy.out(Tensor self, int dim, Tensor index, Tensor source, *, Tensor(a!) out) -> Tensor(a!)
atg_index_copy_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_index_copy_out = call210 (symbol "atg_index_copy_out"#)


-- |
-- > aten::index_fill.int_Scalar(Tensor self, int dim, Tensor index, Scalar value) -> Tensor
atg_index_fill :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_index_fill = call211 (symbol "atg_index_fill"#)


-- |
-- > aten::index_fill_.int_Scalar(Tensor(a!) self, int dim, Tensor index, Scalar value) -> Tensor(a!)
atg_index_fill_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_index_fill_ = call211 (symbol "atg_index_fill_"#)


-- |
-- > aten::index_fill.int_Tensor(Tensor self, int dim, Tensor index, Tensor value) -> Tensor
atg_index_fill_int_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_index_fill_int_tensor = call99 (symbol "atg_index_fill_int_tensor"#)


-- |
-- > aten::index_fill_.int_Tensor(Tensor(a!) self, int dim, Tensor index, Tensor value) -> Tensor(a!)
atg_index_fill_int_tensor_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_index_fill_int_tensor_ = call99 (symbol "atg_index_fill_int_tensor_"#)


-- |
-- > aten::index_put(Tensor self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor
atg_index_put :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_index_put = call212 (symbol "atg_index_put"#)


-- |
-- > aten::index_put_(Tensor(a!) self, Tensor?[] indices, Tensor values, bool accumulate=False) -> Tensor(a!)
atg_index_put_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_index_put_ = call212 (symbol "atg_index_put_"#)


-- |
-- > aten::index_reduce(Tensor self, int dim, Tensor index, Tensor source, str reduce, *, bool include_self=True) -> Tensor
atg_index_reduce :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> Ptr CChar -> CBool -> IO (Ptr ErrorObject)
atg_index_reduce = call213 (symbol "atg_index_reduce"#)


-- |
-- > aten::index_reduce_(Tensor(a!) self, int dim, Tensor index, Tensor source, str reduce, *, bool include_self=True) -> Tensor(a!)
atg_index_reduce_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> Ptr CChar -> CBool -> IO (Ptr ErrorObject)
atg_index_reduce_ = call213 (symbol "atg_index_reduce_"#)


-- |
-- > aten::index_reduce.out(Tensor self, int dim, Tensor index, Tensor source, str reduce, *, bool include_self=True, Tensor(a!) out) -> Tensor(a!)
atg_index_reduce_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> Ptr CChar -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_index_reduce_out = call214 (symbol "atg_index_reduce_out"#)


-- |
-- > aten::index_select(Tensor self, int dim, Tensor index) -> Tensor
atg_index_select :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_index_select = call113 (symbol "atg_index_select"#)


-- |
-- > aten::index_select_backward(Tensor grad, SymInt[] self_sizes, int dim, Tensor index) -> Tensor
atg_index_select_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_index_select_backward = call215 (symbol "atg_index_select_backward"#)


-- |
-- > aten::index_select.out(Tensor self, int dim, Tensor index, *, Tensor(a!) out) -> Tensor(a!)
atg_index_select_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_index_select_out = call99 (symbol "atg_index_select_out"#)


-- |
-- > aten::index.Tensor_out(Tensor self, Tensor?[] indices, *, Tensor(a!) out) -> Tensor(a!)
atg_index_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_index_tensor_out = call216 (symbol "atg_index_tensor_out"#)


-- |
-- > aten::indices(Tensor(a) self) -> Tensor(a)
atg_indices :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_indices = call0 (symbol "atg_indices"#)


-- |
-- > aten::indices_copy(Tensor self) -> Tensor
atg_indices_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_indices_copy = call0 (symbol "atg_indices_copy"#)


-- |
-- > aten::infinitely_differentiable_gelu_backward(Tensor grad, Tensor self) -> Tensor
atg_infinitely_differentiable_gelu_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_infinitely_differentiable_gelu_backward = call1 (symbol "atg_infinitely_differentiable_gelu_backward"#)


-- |
-- > aten::inner(Tensor self, Tensor other) -> Tensor
atg_inner :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_inner = call1 (symbol "atg_inner"#)


-- |
-- > aten::inner.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_inner_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_inner_out = call4 (symbol "atg_inner_out"#)


-- |
-- > aten::instance_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool use_input_stats, float momentum, float eps, bool cudnn_enabled) -> Tensor
atg_instance_norm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> Double -> Double -> CBool -> IO (Ptr ErrorObject)
atg_instance_norm = call44 (symbol "atg_instance_norm"#)


-- |
-- > aten::int_repr(Tensor self) -> Tensor
atg_int_repr :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_int_repr = call0 (symbol "atg_int_repr"#)


-- |
-- > aten::_adaptive_avg_pool2d_backward(Tensor grad_output, Tensor self) -> Tensor
atg_internal_adaptive_avg_pool2d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_internal_adaptive_avg_pool2d_backward = call1 (symbol "atg_internal_adaptive_avg_pool2d_backward"#)


-- |
-- > aten::_adaptive_avg_pool3d_backward(Tensor grad_output, Tensor self) -> Tensor
atg_internal_adaptive_avg_pool3d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_internal_adaptive_avg_pool3d_backward = call1 (symbol "atg_internal_adaptive_avg_pool3d_backward"#)


-- |
-- > aten::_ctc_loss(Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, int blank=0, bool zero_infinity=False) -> (Tensor, Tensor)
atg_internal_ctc_loss :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_internal_ctc_loss = call217 (symbol "atg_internal_ctc_loss"#)


-- |
-- > aten::_ctc_loss_backward(Tensor grad, Tensor log_probs, Tensor targets, int[] input_lengths, int[] target_lengths, Tensor neg_log_likelihood, Tensor log_alpha, int blank, bool zero_infinity=False) -> Tensor
atg_internal_ctc_loss_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_internal_ctc_loss_backward = call218 (symbol "atg_internal_ctc_loss_backward"#)


-- |
-- > aten::_ctc_loss_backward.Tensor(Tensor grad, Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, Tensor neg_log_likelihood, Tensor log_alpha, int blank, bool zero_infinity=False) -> Tensor
atg_internal_ctc_loss_backward_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_internal_ctc_loss_backward_tensor = call219 (symbol "atg_internal_ctc_loss_backward_tensor"#)


-- |
-- > aten::_ctc_loss.Tensor(Tensor log_probs, Tensor targets, Tensor input_lengths, Tensor target_lengths, int blank=0, bool zero_infinity=False) -> (Tensor, Tensor)
atg_internal_ctc_loss_tensor :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_internal_ctc_loss_tensor = call220 (symbol "atg_internal_ctc_loss_tensor"#)


-- |
-- > aten::_log_softmax_backward_data(Tensor grad_output, Tensor output, int dim, ScalarType input_dtype) -> Tensor
atg_internal_log_softmax_backward_data :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Dtype -> IO (Ptr ErrorObject)
atg_internal_log_softmax_backward_data = call221 (symbol "atg_internal_log_softmax_backward_data"#)


-- |
-- > aten::_log_softmax_backward_data.out(Tensor grad_output, Tensor output, int dim, ScalarType input_dtype, *, Tensor(a!) out) -> Tensor(a!)
atg_internal_log_softmax_backward_data_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_internal_log_softmax_backward_data_out = call222 (symbol "atg_internal_log_softmax_backward_data_out"#)


-- |
-- > aten::_prelu_kernel_backward(Tensor grad_output, Tensor self, Tensor weight) -> (Tensor, Tensor)
atg_internal_prelu_kernel_backward :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_internal_prelu_kernel_backward = call162 (symbol "atg_internal_prelu_kernel_backward"#)


-- |
-- > aten::_softmax_backward_data(Tensor grad_output, Tensor output, int dim, ScalarType input_dtype) -> Tensor
atg_internal_softmax_backward_data :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Dtype -> IO (Ptr ErrorObject)
atg_internal_softmax_backward_data = call221 (symbol "atg_internal_softmax_backward_data"#)


-- |
-- > aten::_softmax_backward_data.out(Tensor grad_output, Tensor output, int dim, ScalarType input_dtype, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_internal_softmax_backward_data_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_internal_softmax_backward_data_out = call222 (symbol "atg_internal_softmax_backward_data_out"#)


-- |
-- > aten::_upsample_bicubic2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
atg_internal_upsample_bicubic2d_aa :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject)
atg_internal_upsample_bicubic2d_aa = call223 (symbol "atg_internal_upsample_bicubic2d_aa"#)


-- |
-- > aten::_upsample_bicubic2d_aa_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
atg_internal_upsample_bicubic2d_aa_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject)
atg_internal_upsample_bicubic2d_aa_backward = call224 (symbol "atg_internal_upsample_bicubic2d_aa_backward"#)


-- |
-- > aten::_upsample_bicubic2d_aa_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_internal_upsample_bicubic2d_aa_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_internal_upsample_bicubic2d_aa_backward_grad_input = call225 (symbol "atg_internal_upsample_bicubic2d_aa_backward_grad_input"#)


-- |
-- > aten::_upsample_bicubic2d_aa.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
atg_internal_upsample_bicubic2d_aa_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_internal_upsample_bicubic2d_aa_out = call226 (symbol "atg_internal_upsample_bicubic2d_aa_out"#)


-- |
-- > aten::_upsample_bicubic2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor
atg_internal_upsample_bicubic2d_aa_vec :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> CSize -> IO (Ptr ErrorObject)
atg_internal_upsample_bicubic2d_aa_vec = call227 (symbol "atg_internal_upsample_bicubic2d_aa_vec"#)


-- |
-- > aten::_upsample_bilinear2d_aa(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
atg_internal_upsample_bilinear2d_aa :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject)
atg_internal_upsample_bilinear2d_aa = call223 (symbol "atg_internal_upsample_bilinear2d_aa"#)


-- |
-- > aten::_upsample_bilinear2d_aa_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
atg_internal_upsample_bilinear2d_aa_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject)
atg_internal_upsample_bilinear2d_aa_backward = call224 (symbol "atg_internal_upsample_bilinear2d_aa_backward"#)


-- |
-- > aten::_upsample_bilinear2d_aa_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_internal_upsample_bilinear2d_aa_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_internal_upsample_bilinear2d_aa_backward_grad_input = call225 (symbol "atg_internal_upsample_bilinear2d_aa_backward_grad_input"#)


-- |
-- > aten::_upsample_bilinear2d_aa.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
atg_internal_upsample_bilinear2d_aa_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_internal_upsample_bilinear2d_aa_out = call226 (symbol "atg_internal_upsample_bilinear2d_aa_out"#)


-- |
-- > aten::_upsample_bilinear2d_aa.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor
atg_internal_upsample_bilinear2d_aa_vec :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> CSize -> IO (Ptr ErrorObject)
atg_internal_upsample_bilinear2d_aa_vec = call227 (symbol "atg_internal_upsample_bilinear2d_aa_vec"#)


-- |
-- > aten::_upsample_nearest_exact1d(Tensor self, SymInt[1] output_size, float? scales=None) -> Tensor
atg_internal_upsample_nearest_exact1d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> IO (Ptr ErrorObject)
atg_internal_upsample_nearest_exact1d = call228 (symbol "atg_internal_upsample_nearest_exact1d"#)


-- |
-- > aten::_upsample_nearest_exact1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, float? scales=None) -> Tensor
atg_internal_upsample_nearest_exact1d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Double -> IO (Ptr ErrorObject)
atg_internal_upsample_nearest_exact1d_backward = call229 (symbol "atg_internal_upsample_nearest_exact1d_backward"#)


-- |
-- > aten::_upsample_nearest_exact1d_backward.grad_input(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, float? scales=None, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_internal_upsample_nearest_exact1d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_internal_upsample_nearest_exact1d_backward_grad_input = call230 (symbol "atg_internal_upsample_nearest_exact1d_backward_grad_input"#)


-- |
-- > aten::_upsample_nearest_exact1d.out(Tensor self, SymInt[1] output_size, float? scales=None, *, Tensor(a!) out) -> Tensor(a!)
atg_internal_upsample_nearest_exact1d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_internal_upsample_nearest_exact1d_out = call231 (symbol "atg_internal_upsample_nearest_exact1d_out"#)


-- |
-- > aten::_upsample_nearest_exact1d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor
atg_internal_upsample_nearest_exact1d_vec :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> CSize -> IO (Ptr ErrorObject)
atg_internal_upsample_nearest_exact1d_vec = call232 (symbol "atg_internal_upsample_nearest_exact1d_vec"#)


-- |
-- > aten::_upsample_nearest_exact2d(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None) -> Tensor
atg_internal_upsample_nearest_exact2d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject)
atg_internal_upsample_nearest_exact2d = call233 (symbol "atg_internal_upsample_nearest_exact2d"#)


-- |
-- > aten::_upsample_nearest_exact2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, float? scales_h=None, float? scales_w=None) -> Tensor
atg_internal_upsample_nearest_exact2d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject)
atg_internal_upsample_nearest_exact2d_backward = call234 (symbol "atg_internal_upsample_nearest_exact2d_backward"#)


-- |
-- > aten::_upsample_nearest_exact2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_internal_upsample_nearest_exact2d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_internal_upsample_nearest_exact2d_backward_grad_input = call235 (symbol "atg_internal_upsample_nearest_exact2d_backward_grad_input"#)


-- |
-- > aten::_upsample_nearest_exact2d.out(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
atg_internal_upsample_nearest_exact2d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_internal_upsample_nearest_exact2d_out = call236 (symbol "atg_internal_upsample_nearest_exact2d_out"#)


-- |
-- > aten::_upsample_nearest_exact2d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor
atg_internal_upsample_nearest_exact2d_vec :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> CSize -> IO (Ptr ErrorObject)
atg_internal_upsample_nearest_exact2d_vec = call232 (symbol "atg_internal_upsample_nearest_exact2d_vec"#)


-- |
-- > aten::_upsample_nearest_exact3d(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor
atg_internal_upsample_nearest_exact3d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject)
atg_internal_upsample_nearest_exact3d = call237 (symbol "atg_internal_upsample_nearest_exact3d"#)


-- |
-- > aten::_upsample_nearest_exact3d_backward(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor
atg_internal_upsample_nearest_exact3d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Double -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject)
atg_internal_upsample_nearest_exact3d_backward = call238 (symbol "atg_internal_upsample_nearest_exact3d_backward"#)


-- |
-- > aten::_upsample_nearest_exact3d_backward.grad_input(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_internal_upsample_nearest_exact3d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Double -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_internal_upsample_nearest_exact3d_backward_grad_input = call239 (symbol "atg_internal_upsample_nearest_exact3d_backward_grad_input"#)


-- |
-- > aten::_upsample_nearest_exact3d.out(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
atg_internal_upsample_nearest_exact3d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_internal_upsample_nearest_exact3d_out = call240 (symbol "atg_internal_upsample_nearest_exact3d_out"#)


-- |
-- > aten::_upsample_nearest_exact3d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor
atg_internal_upsample_nearest_exact3d_vec :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> CSize -> IO (Ptr ErrorObject)
atg_internal_upsample_nearest_exact3d_vec = call232 (symbol "atg_internal_upsample_nearest_exact3d_vec"#)


-- |
-- > aten::_weight_norm_interface(Tensor v, Tensor g, int dim=0) -> (Tensor, Tensor)
atg_internal_weight_norm_interface :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_internal_weight_norm_interface = call241 (symbol "atg_internal_weight_norm_interface"#)


-- |
-- > aten::_weight_norm_interface_backward(Tensor grad_w, Tensor saved_v, Tensor saved_g, Tensor saved_norms, int dim) -> (Tensor, Tensor)
atg_internal_weight_norm_interface_backward :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_internal_weight_norm_interface_backward = call242 (symbol "atg_internal_weight_norm_interface_backward"#)


-- |
-- > aten::inverse(Tensor self) -> Tensor
atg_inverse :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_inverse = call0 (symbol "atg_inverse"#)


-- |
-- > aten::inverse.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_inverse_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_inverse_out = call1 (symbol "atg_inverse_out"#)


-- |
-- > aten::is_coalesced(Tensor self) -> bool
atg_is_coalesced :: Ptr CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_is_coalesced = call243 (symbol "atg_is_coalesced"#)


-- |
-- > aten::is_complex(Tensor self) -> bool
atg_is_complex :: Ptr CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_is_complex = call243 (symbol "atg_is_complex"#)


-- |
-- > aten::is_conj(Tensor self) -> bool
atg_is_conj :: Ptr CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_is_conj = call243 (symbol "atg_is_conj"#)


-- |
-- > aten::is_contiguous(Tensor self) -> bool
atg_is_contiguous :: Ptr CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_is_contiguous = call243 (symbol "atg_is_contiguous"#)


-- |
-- > aten::is_contiguous.memory_format(Tensor self, MemoryFormat memory_format) -> bool
atg_is_contiguous_memory_format :: Ptr CBool -> Ptr TensorObject -> MemoryFormat -> IO (Ptr ErrorObject)
atg_is_contiguous_memory_format = call244 (symbol "atg_is_contiguous_memory_format"#)


-- |
-- > aten::is_distributed(Tensor self) -> bool
atg_is_distributed :: Ptr CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_is_distributed = call243 (symbol "atg_is_distributed"#)


-- |
-- > aten::is_floating_point(Tensor self) -> bool
atg_is_floating_point :: Ptr CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_is_floating_point = call243 (symbol "atg_is_floating_point"#)


-- |
-- > aten::is_inference(Tensor self) -> bool
atg_is_inference :: Ptr CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_is_inference = call243 (symbol "atg_is_inference"#)


-- |
-- > aten::is_leaf(Tensor self) -> bool
atg_is_leaf :: Ptr CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_is_leaf = call243 (symbol "atg_is_leaf"#)


-- |
-- > aten::is_neg(Tensor self) -> bool
atg_is_neg :: Ptr CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_is_neg = call243 (symbol "atg_is_neg"#)


-- |
-- > aten::is_nonzero(Tensor self) -> bool
atg_is_nonzero :: Ptr CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_is_nonzero = call243 (symbol "atg_is_nonzero"#)


-- |
-- > aten::is_pinned(Tensor self, Device? device=None) -> bool
atg_is_pinned :: Ptr CBool -> Ptr TensorObject -> Device -> IO (Ptr ErrorObject)
atg_is_pinned = call245 (symbol "atg_is_pinned"#)


-- |
-- > aten::is_same_size(Tensor self, Tensor other) -> bool
atg_is_same_size :: Ptr CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_is_same_size = call139 (symbol "atg_is_same_size"#)


-- |
-- > aten::is_set_to(Tensor self, Tensor tensor) -> bool
atg_is_set_to :: Ptr CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_is_set_to = call139 (symbol "atg_is_set_to"#)


-- |
-- > aten::is_signed(Tensor self) -> bool
atg_is_signed :: Ptr CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_is_signed = call243 (symbol "atg_is_signed"#)


-- |
-- > aten::is_vulkan_available() -> bool
atg_is_vulkan_available :: Ptr CBool -> IO (Ptr ErrorObject)
atg_is_vulkan_available = call246 (symbol "atg_is_vulkan_available"#)


-- |
-- > aten::isclose(Tensor self, Tensor other, float rtol=1e-05, float atol=1e-08, bool equal_nan=False) -> Tensor
atg_isclose :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Double -> Double -> CBool -> IO (Ptr ErrorObject)
atg_isclose = call247 (symbol "atg_isclose"#)


-- |
-- > aten::isfinite(Tensor self) -> Tensor
atg_isfinite :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_isfinite = call0 (symbol "atg_isfinite"#)


-- |
-- > aten::isin.Tensor_Tensor(Tensor elements, Tensor test_elements, *, bool assume_unique=False, bool invert=False) -> Tensor
atg_isin :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_isin = call68 (symbol "atg_isin"#)


-- |
-- > aten::isin.Scalar_Tensor(Scalar element, Tensor test_elements, *, bool assume_unique=False, bool invert=False) -> Tensor
atg_isin_scalar_tensor :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_isin_scalar_tensor = call69 (symbol "atg_isin_scalar_tensor"#)


-- |
-- > aten::isin.Scalar_Tensor_out(Scalar element, Tensor test_elements, *, bool assume_unique=False, bool invert=False, Tensor(a!) out) -> Tensor(a!)
atg_isin_scalar_tensor_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> CBool -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_isin_scalar_tensor_out = call248 (symbol "atg_isin_scalar_tensor_out"#)


-- |
-- > aten::isin.Tensor_Scalar(Tensor elements, Scalar test_element, *, bool assume_unique=False, bool invert=False) -> Tensor
atg_isin_tensor_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_isin_tensor_scalar = call249 (symbol "atg_isin_tensor_scalar"#)


-- |
-- > aten::isin.Tensor_Scalar_out(Tensor elements, Scalar test_element, *, bool assume_unique=False, bool invert=False, Tensor(a!) out) -> Tensor(a!)
atg_isin_tensor_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> CBool -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_isin_tensor_scalar_out = call250 (symbol "atg_isin_tensor_scalar_out"#)


-- |
-- > aten::isin.Tensor_Tensor_out(Tensor elements, Tensor test_elements, *, bool assume_unique=False, bool invert=False, Tensor(a!) out) -> Tensor(a!)
atg_isin_tensor_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_isin_tensor_tensor_out = call70 (symbol "atg_isin_tensor_tensor_out"#)


-- |
-- > aten::isinf(Tensor self) -> Tensor
atg_isinf :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_isinf = call0 (symbol "atg_isinf"#)


-- |
-- > aten::isnan(Tensor self) -> Tensor
atg_isnan :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_isnan = call0 (symbol "atg_isnan"#)


-- |
-- > aten::isneginf(Tensor self) -> Tensor
atg_isneginf :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_isneginf = call0 (symbol "atg_isneginf"#)


-- |
-- > aten::isneginf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_isneginf_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_isneginf_out = call1 (symbol "atg_isneginf_out"#)


-- |
-- > aten::isposinf(Tensor self) -> Tensor
atg_isposinf :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_isposinf = call0 (symbol "atg_isposinf"#)


-- |
-- > aten::isposinf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_isposinf_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_isposinf_out = call1 (symbol "atg_isposinf_out"#)


-- |
-- > aten::isreal(Tensor self) -> Tensor
atg_isreal :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_isreal = call0 (symbol "atg_isreal"#)


-- |
-- > aten::istft(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool center=True, bool normalized=False, bool? onesided=None, int? length=None, bool return_complex=False) -> Tensor
atg_istft :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr Int64 -> Ptr Int64 -> Ptr TensorObject -> CBool -> CBool -> Ptr CBool -> Ptr Int64 -> CBool -> IO (Ptr ErrorObject)
atg_istft = call251 (symbol "atg_istft"#)


-- |
-- > aten::item(Tensor self) -> Scalar
atg_item :: Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_item = call252 (symbol "atg_item"#)


-- |
-- > aten::kaiser_window(int window_length, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_kaiser_window :: Ptr (Ptr TensorObject) -> Int64 -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_kaiser_window = call42 (symbol "atg_kaiser_window"#)


-- |
-- > aten::kaiser_window.beta(int window_length, bool periodic, float beta, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_kaiser_window_beta :: Ptr (Ptr TensorObject) -> Int64 -> CBool -> Double -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_kaiser_window_beta = call186 (symbol "atg_kaiser_window_beta"#)


-- |
-- > aten::kaiser_window.periodic(int window_length, bool periodic, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_kaiser_window_periodic :: Ptr (Ptr TensorObject) -> Int64 -> CBool -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_kaiser_window_periodic = call43 (symbol "atg_kaiser_window_periodic"#)


-- |
-- > aten::kl_div(Tensor self, Tensor target, int reduction=Mean, *, bool log_target=False) -> Tensor
atg_kl_div :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_kl_div = call253 (symbol "atg_kl_div"#)


-- |
-- > aten::kron(Tensor self, Tensor other) -> Tensor
atg_kron :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_kron = call1 (symbol "atg_kron"#)


-- |
-- > aten::kron.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_kron_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_kron_out = call4 (symbol "atg_kron_out"#)


-- |
-- > aten::kthvalue(Tensor self, SymInt k, int dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)
atg_kthvalue :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_kthvalue = call254 (symbol "atg_kthvalue"#)


-- |
-- > aten::kthvalue.values(Tensor self, SymInt k, int dim=-1, bool keepdim=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)
atg_kthvalue_values :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_kthvalue_values = call255 (symbol "atg_kthvalue_values"#)


-- |
-- > aten::l1_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor
atg_l1_loss :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_l1_loss = call62 (symbol "atg_l1_loss"#)


-- |
-- > aten::layer_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight=None, Tensor? bias=None, float eps=1e-05, bool cudnn_enable=True) -> Tensor
atg_layer_norm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr TensorObject -> Double -> CBool -> IO (Ptr ErrorObject)
atg_layer_norm = call256 (symbol "atg_layer_norm"#)


-- |
-- > aten::lcm(Tensor self, Tensor other) -> Tensor
atg_lcm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_lcm = call1 (symbol "atg_lcm"#)


-- |
-- > aten::lcm_(Tensor(a!) self, Tensor other) -> Tensor(a!)
atg_lcm_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_lcm_ = call1 (symbol "atg_lcm_"#)


-- |
-- > aten::lcm.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_lcm_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_lcm_out = call4 (symbol "atg_lcm_out"#)


-- |
-- > aten::ldexp.Tensor(Tensor self, Tensor other) -> Tensor
atg_ldexp :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_ldexp = call1 (symbol "atg_ldexp"#)


-- |
-- > aten::ldexp_(Tensor(a!) self, Tensor other) -> Tensor(a!)
atg_ldexp_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_ldexp_ = call1 (symbol "atg_ldexp_"#)


-- |
-- > aten::ldexp.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_ldexp_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_ldexp_out = call4 (symbol "atg_ldexp_out"#)


-- |
-- > aten::le.Tensor(Tensor self, Tensor other) -> Tensor
atg_le :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_le = call1 (symbol "atg_le"#)


-- |
-- > aten::le_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
atg_le_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_le_ = call1 (symbol "atg_le_"#)


-- |
-- > aten::le.Scalar(Tensor self, Scalar other) -> Tensor
atg_le_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_le_scalar = call63 (symbol "atg_le_scalar"#)


-- |
-- > aten::le_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
atg_le_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_le_scalar_ = call63 (symbol "atg_le_scalar_"#)


-- |
-- > aten::le.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
atg_le_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_le_scalar_out = call64 (symbol "atg_le_scalar_out"#)


-- |
-- > aten::le.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_le_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_le_tensor_out = call4 (symbol "atg_le_tensor_out"#)


-- |
-- > aten::leaky_relu(Tensor self, Scalar negative_slope=0.01) -> Tensor
atg_leaky_relu :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_leaky_relu = call63 (symbol "atg_leaky_relu"#)


-- |
-- > aten::leaky_relu_(Tensor(a!) self, Scalar negative_slope=0.01) -> Tensor(a!)
atg_leaky_relu_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_leaky_relu_ = call63 (symbol "atg_leaky_relu_"#)


-- |
-- > aten::leaky_relu_backward(Tensor grad_output, Tensor self, Scalar negative_slope, bool self_is_result) -> Tensor
atg_leaky_relu_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> CBool -> IO (Ptr ErrorObject)
atg_leaky_relu_backward = call257 (symbol "atg_leaky_relu_backward"#)


-- |
-- > aten::leaky_relu_backward.grad_input(Tensor grad_output, Tensor self, Scalar negative_slope, bool self_is_result, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_leaky_relu_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_leaky_relu_backward_grad_input = call258 (symbol "atg_leaky_relu_backward_grad_input"#)


-- |
-- > aten::leaky_relu.out(Tensor self, Scalar negative_slope=0.01, *, Tensor(a!) out) -> Tensor(a!)
atg_leaky_relu_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_leaky_relu_out = call64 (symbol "atg_leaky_relu_out"#)


-- |
-- > aten::lerp.Tensor(Tensor self, Tensor end, Tensor weight) -> Tensor
atg_lerp :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_lerp = call4 (symbol "atg_lerp"#)


-- |
-- > aten::lerp_.Tensor(Tensor(a!) self, Tensor end, Tensor weight) -> Tensor(a!)
atg_lerp_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_lerp_ = call4 (symbol "atg_lerp_"#)


-- |
-- > aten::lerp.Scalar(Tensor self, Tensor end, Scalar weight) -> Tensor
atg_lerp_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_lerp_scalar = call8 (symbol "atg_lerp_scalar"#)


-- |
-- > aten::lerp_.Scalar(Tensor(a!) self, Tensor end, Scalar weight) -> Tensor(a!)
atg_lerp_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_lerp_scalar_ = call8 (symbol "atg_lerp_scalar_"#)


-- |
-- > aten::lerp.Scalar_out(Tensor self, Tensor end, Scalar weight, *, Tensor(a!) out) -> Tensor(a!)
atg_lerp_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_lerp_scalar_out = call9 (symbol "atg_lerp_scalar_out"#)


-- |
-- > aten::lerp.Tensor_out(Tensor self, Tensor end, Tensor weight, *, Tensor(a!) out) -> Tensor(a!)
atg_lerp_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_lerp_tensor_out = call6 (symbol "atg_lerp_tensor_out"#)


-- |
-- > aten::less.Tensor(Tensor self, Tensor other) -> Tensor
atg_less :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_less = call1 (symbol "atg_less"#)


-- |
-- > aten::less_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
atg_less_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_less_ = call1 (symbol "atg_less_"#)


-- |
-- > aten::less_equal.Tensor(Tensor self, Tensor other) -> Tensor
atg_less_equal :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_less_equal = call1 (symbol "atg_less_equal"#)


-- |
-- > aten::less_equal_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
atg_less_equal_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_less_equal_ = call1 (symbol "atg_less_equal_"#)


-- |
-- > aten::less_equal.Scalar(Tensor self, Scalar other) -> Tensor
atg_less_equal_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_less_equal_scalar = call63 (symbol "atg_less_equal_scalar"#)


-- |
-- > aten::less_equal_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
atg_less_equal_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_less_equal_scalar_ = call63 (symbol "atg_less_equal_scalar_"#)


-- |
-- > aten::less_equal.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
atg_less_equal_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_less_equal_scalar_out = call64 (symbol "atg_less_equal_scalar_out"#)


-- |
-- > aten::less_equal.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_less_equal_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_less_equal_tensor_out = call4 (symbol "atg_less_equal_tensor_out"#)


-- |
-- > aten::less.Scalar(Tensor self, Scalar other) -> Tensor
atg_less_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_less_scalar = call63 (symbol "atg_less_scalar"#)


-- |
-- > aten::less_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
atg_less_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_less_scalar_ = call63 (symbol "atg_less_scalar_"#)


-- |
-- > aten::less.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
atg_less_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_less_scalar_out = call64 (symbol "atg_less_scalar_out"#)


-- |
-- > aten::less.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_less_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_less_tensor_out = call4 (symbol "atg_less_tensor_out"#)


-- |
-- > aten::lgamma(Tensor self) -> Tensor
atg_lgamma :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_lgamma = call0 (symbol "atg_lgamma"#)


-- |
-- > aten::lgamma_(Tensor(a!) self) -> Tensor(a!)
atg_lgamma_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_lgamma_ = call0 (symbol "atg_lgamma_"#)


-- |
-- > aten::lgamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_lgamma_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_lgamma_out = call1 (symbol "atg_lgamma_out"#)


-- |
-- > aten::lift(Tensor self) -> Tensor
atg_lift :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_lift = call0 (symbol "atg_lift"#)


-- |
-- > aten::lift_fresh(Tensor(a) self) -> Tensor(a)
atg_lift_fresh :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_lift_fresh = call0 (symbol "atg_lift_fresh"#)


-- |
-- > aten::lift_fresh_copy(Tensor self) -> Tensor
atg_lift_fresh_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_lift_fresh_copy = call0 (symbol "atg_lift_fresh_copy"#)


-- |
-- > aten::linalg_cholesky(Tensor self, *, bool upper=False) -> Tensor
atg_linalg_cholesky :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_linalg_cholesky = call79 (symbol "atg_linalg_cholesky"#)


-- |
-- > aten::linalg_cholesky_ex(Tensor self, *, bool upper=False, bool check_errors=False) -> (Tensor L, Tensor info)
atg_linalg_cholesky_ex :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_linalg_cholesky_ex = call259 (symbol "atg_linalg_cholesky_ex"#)


-- |
-- > aten::linalg_cholesky_ex.L(Tensor self, *, bool upper=False, bool check_errors=False, Tensor(a!) L, Tensor(b!) info) -> (Tensor(a!) L, Tensor(b!) info)
atg_linalg_cholesky_ex_l :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_cholesky_ex_l = call260 (symbol "atg_linalg_cholesky_ex_l"#)


-- |
-- > aten::linalg_cholesky.out(Tensor self, *, bool upper=False, Tensor(a!) out) -> Tensor(a!)
atg_linalg_cholesky_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_cholesky_out = call80 (symbol "atg_linalg_cholesky_out"#)


-- |
-- > aten::linalg_cond(Tensor self, Scalar? p=None) -> Tensor
atg_linalg_cond :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_linalg_cond = call63 (symbol "atg_linalg_cond"#)


-- |
-- > aten::linalg_cond.out(Tensor self, Scalar? p=None, *, Tensor(a!) out) -> Tensor(a!)
atg_linalg_cond_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_cond_out = call64 (symbol "atg_linalg_cond_out"#)


-- |
-- > aten::linalg_cond.p_str(Tensor self, str p) -> Tensor
atg_linalg_cond_p_str :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CChar -> IO (Ptr ErrorObject)
atg_linalg_cond_p_str = call171 (symbol "atg_linalg_cond_p_str"#)


-- |
-- > aten::linalg_cond.p_str_out(Tensor self, str p, *, Tensor(a!) out) -> Tensor(a!)
atg_linalg_cond_p_str_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_cond_p_str_out = call172 (symbol "atg_linalg_cond_p_str_out"#)


-- |
-- > aten::linalg_cross(Tensor self, Tensor other, *, int dim=-1) -> Tensor
atg_linalg_cross :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_linalg_cross = call62 (symbol "atg_linalg_cross"#)


-- |
-- > aten::linalg_cross.out(Tensor self, Tensor other, *, int dim=-1, Tensor(a!) out) -> Tensor(a!)
atg_linalg_cross_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_cross_out = call108 (symbol "atg_linalg_cross_out"#)


-- |
-- > aten::linalg_det(Tensor A) -> Tensor
atg_linalg_det :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_det = call0 (symbol "atg_linalg_det"#)


-- |
-- > aten::linalg_det.out(Tensor A, *, Tensor(a!) out) -> Tensor(a!)
atg_linalg_det_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_det_out = call1 (symbol "atg_linalg_det_out"#)


-- |
-- > aten::linalg_diagonal(Tensor(a) A, *, int offset=0, int dim1=-2, int dim2=-1) -> Tensor(a)
atg_linalg_diagonal :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_linalg_diagonal = call112 (symbol "atg_linalg_diagonal"#)


-- |
-- > aten::linalg_eig(Tensor self) -> (Tensor eigenvalues, Tensor eigenvectors)
atg_linalg_eig :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_eig = call161 (symbol "atg_linalg_eig"#)


-- |
-- > aten::linalg_eig.out(Tensor self, *, Tensor(a!) eigenvalues, Tensor(b!) eigenvectors) -> (Tensor(a!) eigenvalues, Tensor(b!) eigenvectors)
atg_linalg_eig_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_eig_out = call162 (symbol "atg_linalg_eig_out"#)


-- |
-- > aten::linalg_eigh(Tensor self, str UPLO="L") -> (Tensor eigenvalues, Tensor eigenvectors)
atg_linalg_eigh :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CChar -> IO (Ptr ErrorObject)
atg_linalg_eigh = call261 (symbol "atg_linalg_eigh"#)


-- |
-- > aten::linalg_eigh.eigvals(Tensor self, str UPLO="L", *, Tensor(a!) eigvals, Tensor(b!) eigvecs) -> (Tensor(a!) eigenvalues, Tensor(b!) eigenvectors)
atg_linalg_eigh_eigvals :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CChar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_eigh_eigvals = call262 (symbol "atg_linalg_eigh_eigvals"#)


-- |
-- > aten::linalg_eigvals(Tensor self) -> Tensor
atg_linalg_eigvals :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_eigvals = call0 (symbol "atg_linalg_eigvals"#)


-- |
-- > aten::linalg_eigvals.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_linalg_eigvals_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_eigvals_out = call1 (symbol "atg_linalg_eigvals_out"#)


-- |
-- > aten::linalg_eigvalsh(Tensor self, str UPLO="L") -> Tensor
atg_linalg_eigvalsh :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CChar -> IO (Ptr ErrorObject)
atg_linalg_eigvalsh = call171 (symbol "atg_linalg_eigvalsh"#)


-- |
-- > aten::linalg_eigvalsh.out(Tensor self, str UPLO="L", *, Tensor(a!) out) -> Tensor(a!)
atg_linalg_eigvalsh_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_eigvalsh_out = call172 (symbol "atg_linalg_eigvalsh_out"#)


-- |
-- > aten::linalg_householder_product(Tensor input, Tensor tau) -> Tensor
atg_linalg_householder_product :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_householder_product = call1 (symbol "atg_linalg_householder_product"#)


-- |
-- > aten::linalg_householder_product.out(Tensor input, Tensor tau, *, Tensor(a!) out) -> Tensor(a!)
atg_linalg_householder_product_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_householder_product_out = call4 (symbol "atg_linalg_householder_product_out"#)


-- |
-- > aten::linalg_inv(Tensor A) -> Tensor
atg_linalg_inv :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_inv = call0 (symbol "atg_linalg_inv"#)


-- |
-- > aten::linalg_inv_ex(Tensor A, *, bool check_errors=False) -> (Tensor inverse, Tensor info)
atg_linalg_inv_ex :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_linalg_inv_ex = call263 (symbol "atg_linalg_inv_ex"#)


-- |
-- > aten::linalg_inv_ex.inverse(Tensor A, *, bool check_errors=False, Tensor(a!) inverse, Tensor(b!) info) -> (Tensor(a!) inverse, Tensor(b!) info)
atg_linalg_inv_ex_inverse :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_inv_ex_inverse = call264 (symbol "atg_linalg_inv_ex_inverse"#)


-- |
-- > aten::linalg_inv.out(Tensor A, *, Tensor(a!) out) -> Tensor(a!)
atg_linalg_inv_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_inv_out = call1 (symbol "atg_linalg_inv_out"#)


-- |
-- > aten::linalg_ldl_factor(Tensor self, *, bool hermitian=False) -> (Tensor LD, Tensor pivots)
atg_linalg_ldl_factor :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_linalg_ldl_factor = call263 (symbol "atg_linalg_ldl_factor"#)


-- |
-- > aten::linalg_ldl_factor_ex(Tensor self, *, bool hermitian=False, bool check_errors=False) -> (Tensor LD, Tensor pivots, Tensor info)
atg_linalg_ldl_factor_ex :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_linalg_ldl_factor_ex = call265 (symbol "atg_linalg_ldl_factor_ex"#)


-- |
-- > aten::linalg_ldl_factor_ex.out(Tensor self, *, bool hermitian=False, bool check_errors=False, Tensor(a!) LD, Tensor(b!) pivots, Tensor(c!) info) -> (Tensor(a!) LD, Tensor(b!) pivots, Tensor(c!) info)
atg_linalg_ldl_factor_ex_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> CBool -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_ldl_factor_ex_out = call266 (symbol "atg_linalg_ldl_factor_ex_out"#)


-- |
-- > aten::linalg_ldl_factor.out(Tensor self, *, bool hermitian=False, Tensor(a!) LD, Tensor(b!) pivots) -> (Tensor(a!) LD, Tensor(b!) pivots)
atg_linalg_ldl_factor_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_ldl_factor_out = call264 (symbol "atg_linalg_ldl_factor_out"#)


-- |
-- > aten::linalg_ldl_solve(Tensor LD, Tensor pivots, Tensor B, *, bool hermitian=False) -> Tensor
atg_linalg_ldl_solve :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_linalg_ldl_solve = call267 (symbol "atg_linalg_ldl_solve"#)


-- |
-- > aten::linalg_ldl_solve.out(Tensor LD, Tensor pivots, Tensor B, *, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)
atg_linalg_ldl_solve_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_ldl_solve_out = call268 (symbol "atg_linalg_ldl_solve_out"#)


-- |
-- > aten::linalg_lstsq(Tensor self, Tensor b, float? rcond=None, *, str? driver=None) -> (Tensor solution, Tensor residuals, Tensor rank, Tensor singular_values)
atg_linalg_lstsq :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Double -> Ptr CChar -> IO (Ptr ErrorObject)
atg_linalg_lstsq = call269 (symbol "atg_linalg_lstsq"#)


-- |
-- > aten::linalg_lstsq.out(Tensor self, Tensor b, float? rcond=None, *, str? driver=None, Tensor(a!) solution, Tensor(b!) residuals, Tensor(c!) rank, Tensor(d!) singular_values) -> (Tensor(a!) solution, Tensor(b!) residuals, Tensor(c!) rank, Tensor(d!) singular_values)
atg_linalg_lstsq_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Double -> Ptr CChar -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_lstsq_out = call270 (symbol "atg_linalg_lstsq_out"#)


-- |
-- > aten::linalg_lu(Tensor A, *, bool pivot=True) -> (Tensor P, Tensor L, Tensor U)
atg_linalg_lu :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_linalg_lu = call271 (symbol "atg_linalg_lu"#)


-- |
-- > aten::linalg_lu_factor(Tensor A, *, bool pivot=True) -> (Tensor LU, Tensor pivots)
atg_linalg_lu_factor :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_linalg_lu_factor = call263 (symbol "atg_linalg_lu_factor"#)


-- |
-- > aten::linalg_lu_factor_ex(Tensor A, *, bool pivot=True, bool check_errors=False) -> (Tensor LU, Tensor pivots, Tensor info)
atg_linalg_lu_factor_ex :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_linalg_lu_factor_ex = call265 (symbol "atg_linalg_lu_factor_ex"#)


-- |
-- > aten::linalg_lu_factor_ex.out(Tensor A, *, bool pivot=True, bool check_errors=False, Tensor(a!) LU, Tensor(b!) pivots, Tensor(c!) info) -> (Tensor(a!) LU, Tensor(b!) pivots, Tensor(c!) info)
atg_linalg_lu_factor_ex_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> CBool -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_lu_factor_ex_out = call266 (symbol "atg_linalg_lu_factor_ex_out"#)


-- |
-- > aten::linalg_lu_factor.out(Tensor A, *, bool pivot=True, Tensor(a!) LU, Tensor(b!) pivots) -> (Tensor(a!) LU, Tensor(b!) pivots)
atg_linalg_lu_factor_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_lu_factor_out = call264 (symbol "atg_linalg_lu_factor_out"#)


-- |
-- > aten::linalg_lu.out(Tensor A, *, bool pivot=True, Tensor(a!) P, Tensor(b!) L, Tensor(c!) U) -> (Tensor(a!) P, Tensor(b!) L, Tensor(c!) U)
atg_linalg_lu_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_lu_out = call272 (symbol "atg_linalg_lu_out"#)


-- |
-- > aten::linalg_lu_solve(Tensor LU, Tensor pivots, Tensor B, *, bool left=True, bool adjoint=False) -> Tensor
atg_linalg_lu_solve :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_linalg_lu_solve = call273 (symbol "atg_linalg_lu_solve"#)


-- |
-- > aten::linalg_lu_solve.out(Tensor LU, Tensor pivots, Tensor B, *, bool left=True, bool adjoint=False, Tensor(a!) out) -> Tensor(a!)
atg_linalg_lu_solve_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_lu_solve_out = call274 (symbol "atg_linalg_lu_solve_out"#)


-- |
-- > aten::linalg_matmul(Tensor self, Tensor other) -> Tensor
atg_linalg_matmul :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_matmul = call1 (symbol "atg_linalg_matmul"#)


-- |
-- > aten::linalg_matmul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_linalg_matmul_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_matmul_out = call4 (symbol "atg_linalg_matmul_out"#)


-- |
-- > aten::linalg_matrix_exp(Tensor self) -> Tensor
atg_linalg_matrix_exp :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_matrix_exp = call0 (symbol "atg_linalg_matrix_exp"#)


-- |
-- > aten::linalg_matrix_norm(Tensor self, Scalar ord, int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
atg_linalg_matrix_norm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Int64 -> CSize -> CBool -> Dtype -> IO (Ptr ErrorObject)
atg_linalg_matrix_norm = call275 (symbol "atg_linalg_matrix_norm"#)


-- |
-- > aten::linalg_matrix_norm.out(Tensor self, Scalar ord, int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
atg_linalg_matrix_norm_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Int64 -> CSize -> CBool -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_matrix_norm_out = call276 (symbol "atg_linalg_matrix_norm_out"#)


-- |
-- > aten::linalg_matrix_norm.str_ord(Tensor self, str ord='fro', int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
atg_linalg_matrix_norm_str_ord :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CChar -> Ptr Int64 -> CSize -> CBool -> Dtype -> IO (Ptr ErrorObject)
atg_linalg_matrix_norm_str_ord = call277 (symbol "atg_linalg_matrix_norm_str_ord"#)


-- |
-- > aten::linalg_matrix_norm.str_ord_out(Tensor self, str ord='fro', int[] dim=[-2,-1], bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
atg_linalg_matrix_norm_str_ord_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CChar -> Ptr Int64 -> CSize -> CBool -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_matrix_norm_str_ord_out = call278 (symbol "atg_linalg_matrix_norm_str_ord_out"#)


-- |
-- > aten::linalg_matrix_power(Tensor self, int n) -> Tensor
atg_linalg_matrix_power :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_linalg_matrix_power = call78 (symbol "atg_linalg_matrix_power"#)


-- |
-- > aten::linalg_matrix_power.out(Tensor self, int n, *, Tensor(a!) out) -> Tensor(a!)
atg_linalg_matrix_power_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_matrix_power_out = call113 (symbol "atg_linalg_matrix_power_out"#)


-- |
-- > aten::linalg_matrix_rank(Tensor self, float tol, bool hermitian=False) -> Tensor
atg_linalg_matrix_rank :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> CBool -> IO (Ptr ErrorObject)
atg_linalg_matrix_rank = call22 (symbol "atg_linalg_matrix_rank"#)


-- |
-- > aten::linalg_matrix_rank.atol_rtol_float(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False) -> Tensor
atg_linalg_matrix_rank_atol_rtol_float :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Double -> Ptr Double -> CBool -> IO (Ptr ErrorObject)
atg_linalg_matrix_rank_atol_rtol_float = call279 (symbol "atg_linalg_matrix_rank_atol_rtol_float"#)


-- |
-- > aten::linalg_matrix_rank.atol_rtol_float_out(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)
atg_linalg_matrix_rank_atol_rtol_float_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Double -> Ptr Double -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_matrix_rank_atol_rtol_float_out = call280 (symbol "atg_linalg_matrix_rank_atol_rtol_float_out"#)


-- |
-- > aten::linalg_matrix_rank.atol_rtol_tensor(Tensor input, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False) -> Tensor
atg_linalg_matrix_rank_atol_rtol_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_linalg_matrix_rank_atol_rtol_tensor = call267 (symbol "atg_linalg_matrix_rank_atol_rtol_tensor"#)


-- |
-- > aten::linalg_matrix_rank.atol_rtol_tensor_out(Tensor input, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)
atg_linalg_matrix_rank_atol_rtol_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_matrix_rank_atol_rtol_tensor_out = call268 (symbol "atg_linalg_matrix_rank_atol_rtol_tensor_out"#)


-- |
-- > aten::linalg_matrix_rank.out(Tensor self, float tol, bool hermitian=False, *, Tensor(a!) out) -> Tensor(a!)
atg_linalg_matrix_rank_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_matrix_rank_out = call281 (symbol "atg_linalg_matrix_rank_out"#)


-- |
-- > aten::linalg_matrix_rank.out_tol_tensor(Tensor input, Tensor tol, bool hermitian=False, *, Tensor(a!) out) -> Tensor(a!)
atg_linalg_matrix_rank_out_tol_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_matrix_rank_out_tol_tensor = call82 (symbol "atg_linalg_matrix_rank_out_tol_tensor"#)


-- |
-- > aten::linalg_matrix_rank.tol_tensor(Tensor input, Tensor tol, bool hermitian=False) -> Tensor
atg_linalg_matrix_rank_tol_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_linalg_matrix_rank_tol_tensor = call81 (symbol "atg_linalg_matrix_rank_tol_tensor"#)


-- |
-- > aten::linalg_matrix_sqrth(Tensor self) -> Tensor
atg_linalg_matrix_sqrth :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_matrix_sqrth = call0 (symbol "atg_linalg_matrix_sqrth"#)


-- |
-- > aten::linalg_multi_dot(Tensor[] tensors) -> Tensor
atg_linalg_multi_dot :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_linalg_multi_dot = call65 (symbol "atg_linalg_multi_dot"#)


-- |
-- > aten::linalg_multi_dot.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)
atg_linalg_multi_dot_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_multi_dot_out = call76 (symbol "atg_linalg_multi_dot_out"#)


-- |
-- > aten::linalg_norm(Tensor self, Scalar? ord=None, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
atg_linalg_norm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Int64 -> CSize -> CBool -> Dtype -> IO (Ptr ErrorObject)
atg_linalg_norm = call275 (symbol "atg_linalg_norm"#)


-- |
-- > aten::linalg_norm.ord_str(Tensor self, str ord, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
atg_linalg_norm_ord_str :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CChar -> Ptr Int64 -> CSize -> CBool -> Dtype -> IO (Ptr ErrorObject)
atg_linalg_norm_ord_str = call277 (symbol "atg_linalg_norm_ord_str"#)


-- |
-- > aten::linalg_norm.ord_str_out(Tensor self, str ord, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
atg_linalg_norm_ord_str_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CChar -> Ptr Int64 -> CSize -> CBool -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_norm_ord_str_out = call278 (symbol "atg_linalg_norm_ord_str_out"#)


-- |
-- > aten::linalg_norm.out(Tensor self, Scalar? ord=None, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
atg_linalg_norm_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Int64 -> CSize -> CBool -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_norm_out = call276 (symbol "atg_linalg_norm_out"#)


-- |
-- > aten::linalg_pinv(Tensor self, float rcond, bool hermitian=False) -> Tensor
atg_linalg_pinv :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> CBool -> IO (Ptr ErrorObject)
atg_linalg_pinv = call22 (symbol "atg_linalg_pinv"#)


-- |
-- > aten::linalg_pinv.atol_rtol_float(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False) -> Tensor
atg_linalg_pinv_atol_rtol_float :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Double -> Ptr Double -> CBool -> IO (Ptr ErrorObject)
atg_linalg_pinv_atol_rtol_float = call279 (symbol "atg_linalg_pinv_atol_rtol_float"#)


-- |
-- > aten::linalg_pinv.atol_rtol_float_out(Tensor self, *, float? atol=None, float? rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)
atg_linalg_pinv_atol_rtol_float_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Double -> Ptr Double -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_pinv_atol_rtol_float_out = call280 (symbol "atg_linalg_pinv_atol_rtol_float_out"#)


-- |
-- > aten::linalg_pinv.atol_rtol_tensor(Tensor self, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False) -> Tensor
atg_linalg_pinv_atol_rtol_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_linalg_pinv_atol_rtol_tensor = call267 (symbol "atg_linalg_pinv_atol_rtol_tensor"#)


-- |
-- > aten::linalg_pinv.atol_rtol_tensor_out(Tensor self, *, Tensor? atol=None, Tensor? rtol=None, bool hermitian=False, Tensor(a!) out) -> Tensor(a!)
atg_linalg_pinv_atol_rtol_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_pinv_atol_rtol_tensor_out = call268 (symbol "atg_linalg_pinv_atol_rtol_tensor_out"#)


-- |
-- > aten::linalg_pinv.out(Tensor self, float rcond, bool hermitian=False, *, Tensor(a!) out) -> Tensor(a!)
atg_linalg_pinv_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_pinv_out = call281 (symbol "atg_linalg_pinv_out"#)


-- |
-- > aten::linalg_pinv.out_rcond_tensor(Tensor self, Tensor rcond, bool hermitian=False, *, Tensor(a!) out) -> Tensor(a!)
atg_linalg_pinv_out_rcond_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_pinv_out_rcond_tensor = call82 (symbol "atg_linalg_pinv_out_rcond_tensor"#)


-- |
-- > aten::linalg_pinv.rcond_tensor(Tensor self, Tensor rcond, bool hermitian=False) -> Tensor
atg_linalg_pinv_rcond_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_linalg_pinv_rcond_tensor = call81 (symbol "atg_linalg_pinv_rcond_tensor"#)


-- |
-- > aten::linalg_polar(Tensor A) -> (Tensor U, Tensor H)
atg_linalg_polar :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_polar = call161 (symbol "atg_linalg_polar"#)


-- |
-- > aten::linalg_polar.out(Tensor A, *, Tensor(a!) U, Tensor(b!) H) -> (Tensor(a!) U, Tensor(b!) H)
atg_linalg_polar_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_polar_out = call162 (symbol "atg_linalg_polar_out"#)


-- |
-- > aten::linalg_qr(Tensor A, str mode='reduced') -> (Tensor Q, Tensor R)
atg_linalg_qr :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CChar -> IO (Ptr ErrorObject)
atg_linalg_qr = call261 (symbol "atg_linalg_qr"#)


-- |
-- > aten::linalg_qr.out(Tensor A, str mode='reduced', *, Tensor(a!) Q, Tensor(b!) R) -> (Tensor(a!) Q, Tensor(b!) R)
atg_linalg_qr_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CChar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_qr_out = call262 (symbol "atg_linalg_qr_out"#)


-- |
-- > aten::linalg_slogdet(Tensor A) -> (Tensor sign, Tensor logabsdet)
atg_linalg_slogdet :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_slogdet = call161 (symbol "atg_linalg_slogdet"#)


-- |
-- > aten::linalg_slogdet.out(Tensor A, *, Tensor(a!) sign, Tensor(b!) logabsdet) -> (Tensor(a!) sign, Tensor(b!) logabsdet)
atg_linalg_slogdet_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_slogdet_out = call162 (symbol "atg_linalg_slogdet_out"#)


-- |
-- > aten::linalg_solve(Tensor A, Tensor B, *, bool left=True) -> Tensor
atg_linalg_solve :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_linalg_solve = call81 (symbol "atg_linalg_solve"#)


-- |
-- > aten::linalg_solve_ex(Tensor A, Tensor B, *, bool left=True, bool check_errors=False) -> (Tensor result, Tensor info)
atg_linalg_solve_ex :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_linalg_solve_ex = call282 (symbol "atg_linalg_solve_ex"#)


-- |
-- > aten::linalg_solve_ex.out(Tensor A, Tensor B, *, bool left=True, bool check_errors=False, Tensor(a!) result, Tensor(b!) info) -> (Tensor(a!) result, Tensor(b!) info)
atg_linalg_solve_ex_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_solve_ex_out = call283 (symbol "atg_linalg_solve_ex_out"#)


-- |
-- > aten::linalg_solve.out(Tensor A, Tensor B, *, bool left=True, Tensor(a!) out) -> Tensor(a!)
atg_linalg_solve_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_solve_out = call82 (symbol "atg_linalg_solve_out"#)


-- |
-- > aten::linalg_solve_triangular(Tensor self, Tensor B, *, bool upper, bool left=True, bool unitriangular=False) -> Tensor
atg_linalg_solve_triangular :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_linalg_solve_triangular = call284 (symbol "atg_linalg_solve_triangular"#)


-- |
-- > aten::linalg_solve_triangular.out(Tensor self, Tensor B, *, bool upper, bool left=True, bool unitriangular=False, Tensor(a!) out) -> Tensor(a!)
atg_linalg_solve_triangular_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_solve_triangular_out = call285 (symbol "atg_linalg_solve_triangular_out"#)


-- |
-- > aten::linalg_svd(Tensor A, bool full_matrices=True, *, str? driver=None) -> (Tensor U, Tensor S, Tensor Vh)
atg_linalg_svd :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> Ptr CChar -> IO (Ptr ErrorObject)
atg_linalg_svd = call286 (symbol "atg_linalg_svd"#)


-- |
-- > aten::linalg_svd.U(Tensor A, bool full_matrices=True, *, str? driver=None, Tensor(a!) U, Tensor(b!) S, Tensor(c!) Vh) -> (Tensor(a!) U, Tensor(b!) S, Tensor(c!) Vh)
atg_linalg_svd_u :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> Ptr CChar -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_svd_u = call287 (symbol "atg_linalg_svd_u"#)


-- |
-- > aten::linalg_svdvals(Tensor A, *, str? driver=None) -> Tensor
atg_linalg_svdvals :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CChar -> IO (Ptr ErrorObject)
atg_linalg_svdvals = call171 (symbol "atg_linalg_svdvals"#)


-- |
-- > aten::linalg_svdvals.out(Tensor A, *, str? driver=None, Tensor(a!) out) -> Tensor(a!)
atg_linalg_svdvals_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_svdvals_out = call172 (symbol "atg_linalg_svdvals_out"#)


-- |
-- > aten::linalg_tensorinv(Tensor self, int ind=2) -> Tensor
atg_linalg_tensorinv :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_linalg_tensorinv = call78 (symbol "atg_linalg_tensorinv"#)


-- |
-- > aten::linalg_tensorinv.out(Tensor self, int ind=2, *, Tensor(a!) out) -> Tensor(a!)
atg_linalg_tensorinv_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_tensorinv_out = call113 (symbol "atg_linalg_tensorinv_out"#)


-- |
-- > aten::linalg_tensorsolve(Tensor self, Tensor other, int[]? dims=None) -> Tensor
atg_linalg_tensorsolve :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_linalg_tensorsolve = call288 (symbol "atg_linalg_tensorsolve"#)


-- |
-- > aten::linalg_tensorsolve.out(Tensor self, Tensor other, int[]? dims=None, *, Tensor(a!) out) -> Tensor(a!)
atg_linalg_tensorsolve_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_tensorsolve_out = call289 (symbol "atg_linalg_tensorsolve_out"#)


-- |
-- > aten::linalg_vander(Tensor x, *, SymInt? N=None) -> Tensor
atg_linalg_vander :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_linalg_vander = call98 (symbol "atg_linalg_vander"#)


-- |
-- > aten::linalg_vecdot(Tensor x, Tensor y, *, int dim=-1) -> Tensor
atg_linalg_vecdot :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_linalg_vecdot = call62 (symbol "atg_linalg_vecdot"#)


-- |
-- > aten::linalg_vecdot.out(Tensor x, Tensor y, *, int dim=-1, Tensor(a!) out) -> Tensor(a!)
atg_linalg_vecdot_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_vecdot_out = call108 (symbol "atg_linalg_vecdot_out"#)


-- |
-- > aten::linalg_vector_norm(Tensor self, Scalar ord=2, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
atg_linalg_vector_norm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Int64 -> CSize -> CBool -> Dtype -> IO (Ptr ErrorObject)
atg_linalg_vector_norm = call275 (symbol "atg_linalg_vector_norm"#)


-- |
-- > aten::linalg_vector_norm.out(Tensor self, Scalar ord=2, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
atg_linalg_vector_norm_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Int64 -> CSize -> CBool -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linalg_vector_norm_out = call276 (symbol "atg_linalg_vector_norm_out"#)


-- |
-- > aten::linear(Tensor input, Tensor weight, Tensor? bias=None) -> Tensor
atg_linear :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linear = call4 (symbol "atg_linear"#)


-- |
-- > aten::linear_backward(Tensor self, Tensor grad_output, Tensor weight, bool[3] output_mask) -> (Tensor, Tensor, Tensor)
atg_linear_backward :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr CBool -> CSize -> IO (Ptr ErrorObject)
atg_linear_backward = call290 (symbol "atg_linear_backward"#)


-- |
-- > aten::linear.out(Tensor input, Tensor weight, Tensor? bias=None, *, Tensor(a!) out) -> Tensor(a!)
atg_linear_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linear_out = call6 (symbol "atg_linear_out"#)


-- |
-- > aten::linspace(Scalar start, Scalar end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_linspace :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr Scalar -> Int64 -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_linspace = call291 (symbol "atg_linspace"#)


-- |
-- > aten::linspace.out(Scalar start, Scalar end, int steps, *, Tensor(a!) out) -> Tensor(a!)
atg_linspace_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr Scalar -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linspace_out = call292 (symbol "atg_linspace_out"#)


-- |
-- > aten::linspace.Scalar_Tensor(Scalar start, Tensor end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_linspace_scalar_tensor :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Int64 -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_linspace_scalar_tensor = call293 (symbol "atg_linspace_scalar_tensor"#)


-- |
-- > aten::linspace.Scalar_Tensor_out(Scalar start, Tensor end, int steps, *, Tensor(a!) out) -> Tensor(a!)
atg_linspace_scalar_tensor_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linspace_scalar_tensor_out = call294 (symbol "atg_linspace_scalar_tensor_out"#)


-- |
-- > aten::linspace.Tensor_Scalar(Tensor start, Scalar end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_linspace_tensor_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Int64 -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_linspace_tensor_scalar = call295 (symbol "atg_linspace_tensor_scalar"#)


-- |
-- > aten::linspace.Tensor_Scalar_out(Tensor start, Scalar end, int steps, *, Tensor(a!) out) -> Tensor(a!)
atg_linspace_tensor_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linspace_tensor_scalar_out = call296 (symbol "atg_linspace_tensor_scalar_out"#)


-- |
-- > aten::linspace.Tensor_Tensor(Tensor start, Tensor end, int steps, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_linspace_tensor_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_linspace_tensor_tensor = call297 (symbol "atg_linspace_tensor_tensor"#)


-- |
-- > aten::linspace.Tensor_Tensor_out(Tensor start, Tensor end, int steps, *, Tensor(a!) out) -> Tensor(a!)
atg_linspace_tensor_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_linspace_tensor_tensor_out = call108 (symbol "atg_linspace_tensor_tensor_out"#)


-- |
-- > aten::log(Tensor self) -> Tensor
atg_log :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_log = call0 (symbol "atg_log"#)


-- |
-- > aten::log10(Tensor self) -> Tensor
atg_log10 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_log10 = call0 (symbol "atg_log10"#)


-- |
-- > aten::log10_(Tensor(a!) self) -> Tensor(a!)
atg_log10_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_log10_ = call0 (symbol "atg_log10_"#)


-- |
-- > aten::log10.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_log10_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_log10_out = call1 (symbol "atg_log10_out"#)


-- |
-- > aten::log1p(Tensor self) -> Tensor
atg_log1p :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_log1p = call0 (symbol "atg_log1p"#)


-- |
-- > aten::log1p_(Tensor(a!) self) -> Tensor(a!)
atg_log1p_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_log1p_ = call0 (symbol "atg_log1p_"#)


-- |
-- > aten::log1p.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_log1p_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_log1p_out = call1 (symbol "atg_log1p_out"#)


-- |
-- > aten::log2(Tensor self) -> Tensor
atg_log2 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_log2 = call0 (symbol "atg_log2"#)


-- |
-- > aten::log2_(Tensor(a!) self) -> Tensor(a!)
atg_log2_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_log2_ = call0 (symbol "atg_log2_"#)


-- |
-- > aten::log2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_log2_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_log2_out = call1 (symbol "atg_log2_out"#)


-- |
-- > aten::log_(Tensor(a!) self) -> Tensor(a!)
atg_log_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_log_ = call0 (symbol "atg_log_"#)


-- |
-- > aten::log_normal_(Tensor(a!) self, float mean=1, float std=2, *, Generator? generator=None) -> Tensor(a!)
atg_log_normal_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Double -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_log_normal_ = call74 (symbol "atg_log_normal_"#)


-- |
-- > aten::log.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_log_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_log_out = call1 (symbol "atg_log_out"#)


-- |
-- > aten::log_sigmoid(Tensor self) -> Tensor
atg_log_sigmoid :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_log_sigmoid = call0 (symbol "atg_log_sigmoid"#)


-- |
-- > aten::log_sigmoid_backward(Tensor grad_output, Tensor self, Tensor buffer) -> Tensor
atg_log_sigmoid_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_log_sigmoid_backward = call4 (symbol "atg_log_sigmoid_backward"#)


-- |
-- > aten::log_sigmoid_backward.grad_input(Tensor grad_output, Tensor self, Tensor buffer, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_log_sigmoid_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_log_sigmoid_backward_grad_input = call6 (symbol "atg_log_sigmoid_backward_grad_input"#)


-- |
-- > aten::log_sigmoid_forward(Tensor self) -> (Tensor output, Tensor buffer)
atg_log_sigmoid_forward :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_log_sigmoid_forward = call161 (symbol "atg_log_sigmoid_forward"#)


-- |
-- > aten::log_sigmoid_forward.output(Tensor self, *, Tensor(a!) output, Tensor(b!) buffer) -> (Tensor(a!), Tensor(b!))
atg_log_sigmoid_forward_output :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_log_sigmoid_forward_output = call162 (symbol "atg_log_sigmoid_forward_output"#)


-- |
-- > aten::log_sigmoid.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_log_sigmoid_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_log_sigmoid_out = call1 (symbol "atg_log_sigmoid_out"#)


-- |
-- > aten::log_softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor
atg_log_softmax :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Dtype -> IO (Ptr ErrorObject)
atg_log_softmax = call107 (symbol "atg_log_softmax"#)


-- |
-- > aten::log_softmax.int_out(Tensor self, int dim, ScalarType? dtype=None, *, Tensor(a!) out) -> Tensor(a!)
atg_log_softmax_int_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_log_softmax_int_out = call109 (symbol "atg_log_softmax_int_out"#)


-- |
-- > aten::logaddexp(Tensor self, Tensor other) -> Tensor
atg_logaddexp :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logaddexp = call1 (symbol "atg_logaddexp"#)


-- |
-- > aten::logaddexp2(Tensor self, Tensor other) -> Tensor
atg_logaddexp2 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logaddexp2 = call1 (symbol "atg_logaddexp2"#)


-- |
-- > aten::logaddexp2.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_logaddexp2_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logaddexp2_out = call4 (symbol "atg_logaddexp2_out"#)


-- |
-- > aten::logaddexp.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_logaddexp_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logaddexp_out = call4 (symbol "atg_logaddexp_out"#)


-- |
-- > aten::logcumsumexp(Tensor self, int dim) -> Tensor
atg_logcumsumexp :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_logcumsumexp = call78 (symbol "atg_logcumsumexp"#)


-- |
-- > aten::logcumsumexp.out(Tensor self, int dim, *, Tensor(a!) out) -> Tensor(a!)
atg_logcumsumexp_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logcumsumexp_out = call113 (symbol "atg_logcumsumexp_out"#)


-- |
-- > aten::logdet(Tensor self) -> Tensor
atg_logdet :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logdet = call0 (symbol "atg_logdet"#)


-- |
-- > aten::logical_and(Tensor self, Tensor other) -> Tensor
atg_logical_and :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logical_and = call1 (symbol "atg_logical_and"#)


-- |
-- > aten::logical_and_(Tensor(a!) self, Tensor other) -> Tensor(a!)
atg_logical_and_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logical_and_ = call1 (symbol "atg_logical_and_"#)


-- |
-- > aten::logical_and.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_logical_and_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logical_and_out = call4 (symbol "atg_logical_and_out"#)


-- |
-- > aten::logical_not(Tensor self) -> Tensor
atg_logical_not :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logical_not = call0 (symbol "atg_logical_not"#)


-- |
-- > aten::logical_not_(Tensor(a!) self) -> Tensor(a!)
atg_logical_not_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logical_not_ = call0 (symbol "atg_logical_not_"#)


-- |
-- > aten::logical_not.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_logical_not_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logical_not_out = call1 (symbol "atg_logical_not_out"#)


-- |
-- > aten::logical_or(Tensor self, Tensor other) -> Tensor
atg_logical_or :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logical_or = call1 (symbol "atg_logical_or"#)


-- |
-- > aten::logical_or_(Tensor(a!) self, Tensor other) -> Tensor(a!)
atg_logical_or_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logical_or_ = call1 (symbol "atg_logical_or_"#)


-- |
-- > aten::logical_or.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_logical_or_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logical_or_out = call4 (symbol "atg_logical_or_out"#)


-- |
-- > aten::logical_xor(Tensor self, Tensor other) -> Tensor
atg_logical_xor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logical_xor = call1 (symbol "atg_logical_xor"#)


-- |
-- > aten::logical_xor_(Tensor(a!) self, Tensor other) -> Tensor(a!)
atg_logical_xor_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logical_xor_ = call1 (symbol "atg_logical_xor_"#)


-- |
-- > aten::logical_xor.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_logical_xor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logical_xor_out = call4 (symbol "atg_logical_xor_out"#)


-- |
-- > aten::logit(Tensor self, float? eps=None) -> Tensor
atg_logit :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Double -> IO (Ptr ErrorObject)
atg_logit = call298 (symbol "atg_logit"#)


-- |
-- > aten::logit_(Tensor(a!) self, float? eps=None) -> Tensor(a!)
atg_logit_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Double -> IO (Ptr ErrorObject)
atg_logit_ = call298 (symbol "atg_logit_"#)


-- |
-- > aten::logit_backward(Tensor grad_output, Tensor self, float? eps=None) -> Tensor
atg_logit_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Double -> IO (Ptr ErrorObject)
atg_logit_backward = call299 (symbol "atg_logit_backward"#)


-- |
-- > aten::logit_backward.grad_input(Tensor grad_output, Tensor self, float? eps=None, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_logit_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logit_backward_grad_input = call300 (symbol "atg_logit_backward_grad_input"#)


-- |
-- > aten::logit.out(Tensor self, float? eps=None, *, Tensor(a!) out) -> Tensor(a!)
atg_logit_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logit_out = call301 (symbol "atg_logit_out"#)


-- |
-- > aten::logspace(Scalar start, Scalar end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_logspace :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr Scalar -> Int64 -> Double -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_logspace = call302 (symbol "atg_logspace"#)


-- |
-- > aten::logspace.out(Scalar start, Scalar end, int steps, float base=10.0, *, Tensor(a!) out) -> Tensor(a!)
atg_logspace_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr Scalar -> Int64 -> Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logspace_out = call303 (symbol "atg_logspace_out"#)


-- |
-- > aten::logspace.Scalar_Tensor(Scalar start, Tensor end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_logspace_scalar_tensor :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Int64 -> Double -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_logspace_scalar_tensor = call304 (symbol "atg_logspace_scalar_tensor"#)


-- |
-- > aten::logspace.Scalar_Tensor_out(Scalar start, Tensor end, int steps, float base=10.0, *, Tensor(a!) out) -> Tensor(a!)
atg_logspace_scalar_tensor_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Int64 -> Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logspace_scalar_tensor_out = call305 (symbol "atg_logspace_scalar_tensor_out"#)


-- |
-- > aten::logspace.Tensor_Scalar(Tensor start, Scalar end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_logspace_tensor_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Int64 -> Double -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_logspace_tensor_scalar = call306 (symbol "atg_logspace_tensor_scalar"#)


-- |
-- > aten::logspace.Tensor_Scalar_out(Tensor start, Scalar end, int steps, float base=10.0, *, Tensor(a!) out) -> Tensor(a!)
atg_logspace_tensor_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Int64 -> Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logspace_tensor_scalar_out = call307 (symbol "atg_logspace_tensor_scalar_out"#)


-- |
-- > aten::logspace.Tensor_Tensor(Tensor start, Tensor end, int steps, float base=10.0, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_logspace_tensor_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Double -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_logspace_tensor_tensor = call308 (symbol "atg_logspace_tensor_tensor"#)


-- |
-- > aten::logspace.Tensor_Tensor_out(Tensor start, Tensor end, int steps, float base=10.0, *, Tensor(a!) out) -> Tensor(a!)
atg_logspace_tensor_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logspace_tensor_tensor_out = call204 (symbol "atg_logspace_tensor_tensor_out"#)


-- |
-- > aten::logsumexp(Tensor self, int[1] dim, bool keepdim=False) -> Tensor
atg_logsumexp :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_logsumexp = call17 (symbol "atg_logsumexp"#)


-- |
-- > aten::logsumexp.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
atg_logsumexp_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_logsumexp_out = call20 (symbol "atg_logsumexp_out"#)


-- |
-- > aten::lstm.input(Tensor input, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor, Tensor)
atg_lstm :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> Ptr (Ptr TensorObject) -> CSize -> CBool -> Int64 -> Double -> CBool -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_lstm = call309 (symbol "atg_lstm"#)


-- |
-- > aten::lstm_cell(Tensor input, Tensor[] hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> (Tensor, Tensor)
atg_lstm_cell :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_lstm_cell = call310 (symbol "atg_lstm_cell"#)


-- |
-- > aten::lstm.data(Tensor data, Tensor batch_sizes, Tensor[] hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor, Tensor)
atg_lstm_data :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> Ptr (Ptr TensorObject) -> CSize -> CBool -> Int64 -> Double -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_lstm_data = call311 (symbol "atg_lstm_data"#)


-- |
-- > aten::lt.Tensor(Tensor self, Tensor other) -> Tensor
atg_lt :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_lt = call1 (symbol "atg_lt"#)


-- |
-- > aten::lt_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
atg_lt_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_lt_ = call1 (symbol "atg_lt_"#)


-- |
-- > aten::lt.Scalar(Tensor self, Scalar other) -> Tensor
atg_lt_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_lt_scalar = call63 (symbol "atg_lt_scalar"#)


-- |
-- > aten::lt_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
atg_lt_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_lt_scalar_ = call63 (symbol "atg_lt_scalar_"#)


-- |
-- > aten::lt.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
atg_lt_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_lt_scalar_out = call64 (symbol "atg_lt_scalar_out"#)


-- |
-- > aten::lt.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_lt_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_lt_tensor_out = call4 (symbol "atg_lt_tensor_out"#)


-- |
-- > aten::lu_solve(Tensor self, Tensor LU_data, Tensor LU_pivots) -> Tensor
atg_lu_solve :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_lu_solve = call4 (symbol "atg_lu_solve"#)


-- |
-- > aten::lu_solve.out(Tensor self, Tensor LU_data, Tensor LU_pivots, *, Tensor(a!) out) -> Tensor(a!)
atg_lu_solve_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_lu_solve_out = call6 (symbol "atg_lu_solve_out"#)


-- |
-- > aten::lu_unpack(Tensor LU_data, Tensor LU_pivots, bool unpack_data=True, bool unpack_pivots=True) -> (Tensor P, Tensor L, Tensor U)
atg_lu_unpack :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_lu_unpack = call312 (symbol "atg_lu_unpack"#)


-- |
-- > aten::lu_unpack.out(Tensor LU_data, Tensor LU_pivots, bool unpack_data=True, bool unpack_pivots=True, *, Tensor(a!) P, Tensor(b!) L, Tensor(c!) U) -> (Tensor(a!) P, Tensor(b!) L, Tensor(c!) U)
atg_lu_unpack_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_lu_unpack_out = call313 (symbol "atg_lu_unpack_out"#)


-- |
-- > aten::mH(Tensor(a) self) -> Tensor(a)
atg_mH :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_mH = call0 (symbol "atg_mH"#)


-- |
-- > aten::mT(Tensor(a) self) -> Tensor(a)
atg_mT :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_mT = call0 (symbol "atg_mT"#)


-- |
-- > aten::margin_ranking_loss(Tensor input1, Tensor input2, Tensor target, float margin=0.0, int reduction=Mean) -> Tensor
atg_margin_ranking_loss :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> Int64 -> IO (Ptr ErrorObject)
atg_margin_ranking_loss = call96 (symbol "atg_margin_ranking_loss"#)


-- |
-- > aten::masked_fill.Tensor(Tensor self, Tensor mask, Tensor value) -> Tensor
atg_masked_fill :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_masked_fill = call4 (symbol "atg_masked_fill"#)


-- |
-- > aten::masked_fill_.Tensor(Tensor(a!) self, Tensor mask, Tensor value) -> Tensor(a!)
atg_masked_fill_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_masked_fill_ = call4 (symbol "atg_masked_fill_"#)


-- |
-- > aten::masked_fill.Scalar(Tensor self, Tensor mask, Scalar value) -> Tensor
atg_masked_fill_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_masked_fill_scalar = call8 (symbol "atg_masked_fill_scalar"#)


-- |
-- > aten::masked_fill_.Scalar(Tensor(a!) self, Tensor mask, Scalar value) -> Tensor(a!)
atg_masked_fill_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_masked_fill_scalar_ = call8 (symbol "atg_masked_fill_scalar_"#)


-- |
-- > aten::masked_scatter(Tensor self, Tensor mask, Tensor source) -> Tensor
atg_masked_scatter :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_masked_scatter = call4 (symbol "atg_masked_scatter"#)


-- |
-- > aten::masked_scatter_(Tensor(a!) self, Tensor mask, Tensor source) -> Tensor(a!)
atg_masked_scatter_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_masked_scatter_ = call4 (symbol "atg_masked_scatter_"#)


-- |
-- > aten::masked_scatter_backward(Tensor grad_output, Tensor mask, SymInt[] sizes) -> Tensor
atg_masked_scatter_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_masked_scatter_backward = call288 (symbol "atg_masked_scatter_backward"#)


-- |
-- > aten::masked_select(Tensor self, Tensor mask) -> Tensor
atg_masked_select :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_masked_select = call1 (symbol "atg_masked_select"#)


-- |
-- > aten::masked_select_backward(Tensor grad, Tensor input, Tensor mask) -> Tensor
atg_masked_select_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_masked_select_backward = call4 (symbol "atg_masked_select_backward"#)


-- |
-- > aten::masked_select.out(Tensor self, Tensor mask, *, Tensor(a!) out) -> Tensor(a!)
atg_masked_select_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_masked_select_out = call4 (symbol "atg_masked_select_out"#)


-- |
-- > aten::matmul(Tensor self, Tensor other) -> Tensor
atg_matmul :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_matmul = call1 (symbol "atg_matmul"#)


-- |
-- > aten::matmul_backward(Tensor grad, Tensor self, Tensor other, bool[2] mask) -> (Tensor, Tensor)
atg_matmul_backward :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr CBool -> CSize -> IO (Ptr ErrorObject)
atg_matmul_backward = call314 (symbol "atg_matmul_backward"#)


-- |
-- > aten::matmul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_matmul_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_matmul_out = call4 (symbol "atg_matmul_out"#)


-- |
-- > aten::matrix_H(Tensor(a) self) -> Tensor(a)
atg_matrix_H :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_matrix_H = call0 (symbol "atg_matrix_H"#)


-- |
-- > aten::matrix_exp(Tensor self) -> Tensor
atg_matrix_exp :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_matrix_exp = call0 (symbol "atg_matrix_exp"#)


-- |
-- > aten::matrix_exp_backward(Tensor self, Tensor grad) -> Tensor
atg_matrix_exp_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_matrix_exp_backward = call1 (symbol "atg_matrix_exp_backward"#)


-- |
-- > aten::matrix_power(Tensor self, int n) -> Tensor
atg_matrix_power :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_matrix_power = call78 (symbol "atg_matrix_power"#)


-- |
-- > aten::matrix_power.out(Tensor self, int n, *, Tensor(a!) out) -> Tensor(a!)
atg_matrix_power_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_matrix_power_out = call113 (symbol "atg_matrix_power_out"#)


-- |
-- > aten::max(Tensor self) -> Tensor
atg_max :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_max = call0 (symbol "atg_max"#)


-- |
-- > aten::max.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)
atg_max_dim :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_max_dim = call315 (symbol "atg_max_dim"#)


-- |
-- > aten::max.dim_max(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) max, Tensor(b!) max_values) -> (Tensor(a!) values, Tensor(b!) indices)
atg_max_dim_max :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_max_dim_max = call316 (symbol "atg_max_dim_max"#)


-- |
-- > aten::max.other(Tensor self, Tensor other) -> Tensor
atg_max_other :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_max_other = call1 (symbol "atg_max_other"#)


-- |
-- > aten::max.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_max_other_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_max_other_out = call4 (symbol "atg_max_other_out"#)


-- |
-- > aten::max_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False) -> Tensor
atg_max_pool1d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_max_pool1d = call317 (symbol "atg_max_pool1d"#)


-- |
-- > aten::max_pool1d_with_indices(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)
atg_max_pool1d_with_indices :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_max_pool1d_with_indices = call318 (symbol "atg_max_pool1d_with_indices"#)


-- |
-- > aten::max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor
atg_max_pool2d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_max_pool2d = call317 (symbol "atg_max_pool2d"#)


-- |
-- > aten::max_pool2d_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor
atg_max_pool2d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_max_pool2d_backward = call319 (symbol "atg_max_pool2d_backward"#)


-- |
-- > aten::max_pool2d_with_indices(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)
atg_max_pool2d_with_indices :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_max_pool2d_with_indices = call318 (symbol "atg_max_pool2d_with_indices"#)


-- |
-- > aten::max_pool2d_with_indices_backward(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride, int[2] padding, int[2] dilation, bool ceil_mode, Tensor indices) -> Tensor
atg_max_pool2d_with_indices_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_max_pool2d_with_indices_backward = call320 (symbol "atg_max_pool2d_with_indices_backward"#)


-- |
-- > aten::max_pool2d_with_indices_backward.grad_input(Tensor grad_output, Tensor self, int[2] kernel_size, int[2] stride, int[2] padding, int[2] dilation, bool ceil_mode, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_max_pool2d_with_indices_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_max_pool2d_with_indices_backward_grad_input = call321 (symbol "atg_max_pool2d_with_indices_backward_grad_input"#)


-- |
-- > aten::max_pool2d_with_indices.out(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False, *, Tensor(a!) out, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))
atg_max_pool2d_with_indices_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_max_pool2d_with_indices_out = call322 (symbol "atg_max_pool2d_with_indices_out"#)


-- |
-- > aten::max_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> Tensor
atg_max_pool3d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_max_pool3d = call317 (symbol "atg_max_pool3d"#)


-- |
-- > aten::max_pool3d_with_indices(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> (Tensor, Tensor)
atg_max_pool3d_with_indices :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_max_pool3d_with_indices = call318 (symbol "atg_max_pool3d_with_indices"#)


-- |
-- > aten::max_pool3d_with_indices_backward(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] stride, int[3] padding, int[3] dilation, bool ceil_mode, Tensor indices) -> Tensor
atg_max_pool3d_with_indices_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_max_pool3d_with_indices_backward = call320 (symbol "atg_max_pool3d_with_indices_backward"#)


-- |
-- > aten::max_pool3d_with_indices_backward.grad_input(Tensor grad_output, Tensor self, int[3] kernel_size, int[3] stride, int[3] padding, int[3] dilation, bool ceil_mode, Tensor indices, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_max_pool3d_with_indices_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_max_pool3d_with_indices_backward_grad_input = call321 (symbol "atg_max_pool3d_with_indices_backward_grad_input"#)


-- |
-- > aten::max_pool3d_with_indices.out(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False, *, Tensor(a!) out, Tensor(b!) indices) -> (Tensor(a!), Tensor(b!))
atg_max_pool3d_with_indices_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_max_pool3d_with_indices_out = call322 (symbol "atg_max_pool3d_with_indices_out"#)


-- |
-- > aten::max.unary_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_max_unary_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_max_unary_out = call1 (symbol "atg_max_unary_out"#)


-- |
-- > aten::max_unpool2d(Tensor self, Tensor indices, SymInt[2] output_size) -> Tensor
atg_max_unpool2d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_max_unpool2d = call288 (symbol "atg_max_unpool2d"#)


-- |
-- > aten::max_unpool2d.out(Tensor self, Tensor indices, SymInt[2] output_size, *, Tensor(a!) out) -> Tensor(a!)
atg_max_unpool2d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_max_unpool2d_out = call289 (symbol "atg_max_unpool2d_out"#)


-- |
-- > aten::max_unpool3d(Tensor self, Tensor indices, SymInt[3] output_size, int[3] stride, int[3] padding) -> Tensor
atg_max_unpool3d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_max_unpool3d = call323 (symbol "atg_max_unpool3d"#)


-- |
-- > aten::max_unpool3d.out(Tensor self, Tensor indices, SymInt[3] output_size, int[3] stride, int[3] padding, *, Tensor(a!) out) -> Tensor(a!)
atg_max_unpool3d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_max_unpool3d_out = call324 (symbol "atg_max_unpool3d_out"#)


-- |
-- > aten::maximum(Tensor self, Tensor other) -> Tensor
atg_maximum :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_maximum = call1 (symbol "atg_maximum"#)


-- |
-- > aten::maximum.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_maximum_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_maximum_out = call4 (symbol "atg_maximum_out"#)


-- |
-- > aten::mean(Tensor self, *, ScalarType? dtype=None) -> Tensor
atg_mean :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Dtype -> IO (Ptr ErrorObject)
atg_mean = call325 (symbol "atg_mean"#)


-- |
-- > aten::mean.dim(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
atg_mean_dim :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Dtype -> IO (Ptr ErrorObject)
atg_mean_dim = call326 (symbol "atg_mean_dim"#)


-- |
-- > aten::mean.out(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
atg_mean_dim_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_mean_dim_out = call327 (symbol "atg_mean_dim_out"#)


-- |
-- > aten::mean.dtype_out(Tensor self, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
atg_mean_dtype_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_mean_dtype_out = call328 (symbol "atg_mean_dtype_out"#)


-- |
-- > aten::median(Tensor self) -> Tensor
atg_median :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_median = call0 (symbol "atg_median"#)


-- |
-- > aten::median.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)
atg_median_dim :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_median_dim = call315 (symbol "atg_median_dim"#)


-- |
-- > aten::median.dim_values(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)
atg_median_dim_values :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_median_dim_values = call316 (symbol "atg_median_dim_values"#)


-- |
-- > aten::meshgrid(Tensor[] tensors) -> Tensor[]
atg_meshgrid :: Ptr (Ptr TensorListObject) -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_meshgrid = call36 (symbol "atg_meshgrid"#)


-- |
-- > aten::meshgrid.indexing(Tensor[] tensors, *, str indexing) -> Tensor[]
atg_meshgrid_indexing :: Ptr (Ptr TensorListObject) -> Ptr (Ptr TensorObject) -> CSize -> Ptr CChar -> IO (Ptr ErrorObject)
atg_meshgrid_indexing = call329 (symbol "atg_meshgrid_indexing"#)


-- |
-- > aten::min(Tensor self) -> Tensor
atg_min :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_min = call0 (symbol "atg_min"#)


-- |
-- > aten::min.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)
atg_min_dim :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_min_dim = call315 (symbol "atg_min_dim"#)


-- |
-- > aten::min.dim_min(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) min, Tensor(b!) min_indices) -> (Tensor(a!) values, Tensor(b!) indices)
atg_min_dim_min :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_min_dim_min = call316 (symbol "atg_min_dim_min"#)


-- |
-- > aten::min.other(Tensor self, Tensor other) -> Tensor
atg_min_other :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_min_other = call1 (symbol "atg_min_other"#)


-- |
-- > aten::min.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_min_other_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_min_other_out = call4 (symbol "atg_min_other_out"#)


-- |
-- > aten::min.unary_out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_min_unary_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_min_unary_out = call1 (symbol "atg_min_unary_out"#)


-- |
-- > aten::minimum(Tensor self, Tensor other) -> Tensor
atg_minimum :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_minimum = call1 (symbol "atg_minimum"#)


-- |
-- > aten::minimum.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_minimum_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_minimum_out = call4 (symbol "atg_minimum_out"#)


-- |
-- > aten::mish(Tensor self) -> Tensor
atg_mish :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_mish = call0 (symbol "atg_mish"#)


-- |
-- > aten::mish_(Tensor(a!) self) -> Tensor(a!)
atg_mish_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_mish_ = call0 (symbol "atg_mish_"#)


-- |
-- > aten::mish_backward(Tensor grad_output, Tensor self) -> Tensor
atg_mish_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_mish_backward = call1 (symbol "atg_mish_backward"#)


-- |
-- > aten::mish.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_mish_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_mish_out = call1 (symbol "atg_mish_out"#)


-- |
-- > aten::mm(Tensor self, Tensor mat2) -> Tensor
atg_mm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_mm = call1 (symbol "atg_mm"#)


-- |
-- > aten::mm.dtype(Tensor self, Tensor mat2, ScalarType out_dtype) -> Tensor
atg_mm_dtype :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Dtype -> IO (Ptr ErrorObject)
atg_mm_dtype = call66 (symbol "atg_mm_dtype"#)


-- |
-- > aten::mm.dtype_out(Tensor self, Tensor mat2, ScalarType out_dtype, *, Tensor(a!) out) -> Tensor(a!)
atg_mm_dtype_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_mm_dtype_out = call67 (symbol "atg_mm_dtype_out"#)


-- |
-- > aten::mm.out(Tensor self, Tensor mat2, *, Tensor(a!) out) -> Tensor(a!)
atg_mm_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_mm_out = call4 (symbol "atg_mm_out"#)


-- |
-- > aten::mode(Tensor self, int dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)
atg_mode :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_mode = call315 (symbol "atg_mode"#)


-- |
-- > aten::mode.values(Tensor self, int dim=-1, bool keepdim=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)
atg_mode_values :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_mode_values = call316 (symbol "atg_mode_values"#)


-- |
-- > aten::moveaxis.intlist(Tensor(a) self, int[] source, int[] destination) -> Tensor(a)
atg_moveaxis :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_moveaxis = call330 (symbol "atg_moveaxis"#)


-- |
-- > aten::moveaxis.int(Tensor(a) self, int source, int destination) -> Tensor(a)
atg_moveaxis_int :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_moveaxis_int = call155 (symbol "atg_moveaxis_int"#)


-- |
-- > aten::movedim.intlist(Tensor(a) self, int[] source, int[] destination) -> Tensor(a)
atg_movedim :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_movedim = call330 (symbol "atg_movedim"#)


-- |
-- > aten::movedim.int(Tensor(a) self, int source, int destination) -> Tensor(a)
atg_movedim_int :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_movedim_int = call155 (symbol "atg_movedim_int"#)


-- |
-- > aten::mse_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor
atg_mse_loss :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_mse_loss = call62 (symbol "atg_mse_loss"#)


-- |
-- > aten::mse_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction) -> Tensor
atg_mse_loss_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_mse_loss_backward = call58 (symbol "atg_mse_loss_backward"#)


-- |
-- > aten::mse_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, int reduction, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_mse_loss_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_mse_loss_backward_grad_input = call61 (symbol "atg_mse_loss_backward_grad_input"#)


-- |
-- > aten::mse_loss.out(Tensor self, Tensor target, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)
atg_mse_loss_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_mse_loss_out = call108 (symbol "atg_mse_loss_out"#)


-- |
-- > aten::msort(Tensor self) -> Tensor
atg_msort :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_msort = call0 (symbol "atg_msort"#)


-- |
-- > aten::msort.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_msort_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_msort_out = call1 (symbol "atg_msort_out"#)


-- |
-- > aten::mul.Tensor(Tensor self, Tensor other) -> Tensor
atg_mul :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_mul = call1 (symbol "atg_mul"#)


-- |
-- > aten::mul_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
atg_mul_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_mul_ = call1 (symbol "atg_mul_"#)


-- |
-- > aten::mul.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_mul_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_mul_out = call4 (symbol "atg_mul_out"#)


-- |
-- > aten::mul.Scalar(Tensor self, Scalar other) -> Tensor
atg_mul_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_mul_scalar = call63 (symbol "atg_mul_scalar"#)


-- |
-- > aten::mul_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
atg_mul_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_mul_scalar_ = call63 (symbol "atg_mul_scalar_"#)


-- |
-- > aten::multi_margin_loss(Tensor self, Tensor target, Scalar p=1, Scalar margin=1, Tensor? weight=None, int reduction=Mean) -> Tensor
atg_multi_margin_loss :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_multi_margin_loss = call331 (symbol "atg_multi_margin_loss"#)


-- |
-- > aten::multi_margin_loss_backward(Tensor grad_output, Tensor self, Tensor target, Scalar p, Scalar margin, Tensor? weight=None, int reduction=Mean) -> Tensor
atg_multi_margin_loss_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_multi_margin_loss_backward = call332 (symbol "atg_multi_margin_loss_backward"#)


-- |
-- > aten::multi_margin_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, Scalar p, Scalar margin, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_multi_margin_loss_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_multi_margin_loss_backward_grad_input = call333 (symbol "atg_multi_margin_loss_backward_grad_input"#)


-- |
-- > aten::multi_margin_loss.out(Tensor self, Tensor target, Scalar p=1, Scalar margin=1, Tensor? weight=None, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)
atg_multi_margin_loss_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_multi_margin_loss_out = call334 (symbol "atg_multi_margin_loss_out"#)


-- |
-- > aten::multilabel_margin_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor
atg_multilabel_margin_loss :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_multilabel_margin_loss = call62 (symbol "atg_multilabel_margin_loss"#)


-- |
-- > aten::multilabel_margin_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction, Tensor is_target) -> Tensor
atg_multilabel_margin_loss_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_multilabel_margin_loss_backward = call61 (symbol "atg_multilabel_margin_loss_backward"#)


-- |
-- > aten::multilabel_margin_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, int reduction, Tensor is_target, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_multilabel_margin_loss_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_multilabel_margin_loss_backward_grad_input = call335 (symbol "atg_multilabel_margin_loss_backward_grad_input"#)


-- |
-- > aten::multilabel_margin_loss_forward(Tensor self, Tensor target, int reduction) -> (Tensor output, Tensor is_target)
atg_multilabel_margin_loss_forward :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_multilabel_margin_loss_forward = call241 (symbol "atg_multilabel_margin_loss_forward"#)


-- |
-- > aten::multilabel_margin_loss_forward.output(Tensor self, Tensor target, int reduction, *, Tensor(a!) output, Tensor(b!) is_target) -> (Tensor(a!), Tensor(b!))
atg_multilabel_margin_loss_forward_output :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_multilabel_margin_loss_forward_output = call336 (symbol "atg_multilabel_margin_loss_forward_output"#)


-- |
-- > aten::multilabel_margin_loss.out(Tensor self, Tensor target, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)
atg_multilabel_margin_loss_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_multilabel_margin_loss_out = call108 (symbol "atg_multilabel_margin_loss_out"#)


-- |
-- > aten::multinomial(Tensor self, SymInt num_samples, bool replacement=False, *, Generator? generator=None) -> Tensor
atg_multinomial :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_multinomial = call337 (symbol "atg_multinomial"#)


-- |
-- > aten::multinomial.out(Tensor self, SymInt num_samples, bool replacement=False, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
atg_multinomial_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> Ptr GeneratorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_multinomial_out = call338 (symbol "atg_multinomial_out"#)


-- |
-- > aten::multiply.Tensor(Tensor self, Tensor other) -> Tensor
atg_multiply :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_multiply = call1 (symbol "atg_multiply"#)


-- |
-- > aten::multiply_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
atg_multiply_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_multiply_ = call1 (symbol "atg_multiply_"#)


-- |
-- > aten::multiply.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_multiply_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_multiply_out = call4 (symbol "atg_multiply_out"#)


-- |
-- > aten::multiply.Scalar(Tensor self, Scalar other) -> Tensor
atg_multiply_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_multiply_scalar = call63 (symbol "atg_multiply_scalar"#)


-- |
-- > aten::multiply_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
atg_multiply_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_multiply_scalar_ = call63 (symbol "atg_multiply_scalar_"#)


-- |
-- > aten::mv(Tensor self, Tensor vec) -> Tensor
atg_mv :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_mv = call1 (symbol "atg_mv"#)


-- |
-- > aten::mv.out(Tensor self, Tensor vec, *, Tensor(a!) out) -> Tensor(a!)
atg_mv_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_mv_out = call4 (symbol "atg_mv_out"#)


-- |
-- > aten::mvlgamma(Tensor self, int p) -> Tensor
atg_mvlgamma :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_mvlgamma = call78 (symbol "atg_mvlgamma"#)


-- |
-- > aten::mvlgamma_(Tensor(a!) self, int p) -> Tensor(a!)
atg_mvlgamma_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_mvlgamma_ = call78 (symbol "atg_mvlgamma_"#)


-- |
-- > aten::mvlgamma.out(Tensor self, int p, *, Tensor(a!) out) -> Tensor(a!)
atg_mvlgamma_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_mvlgamma_out = call113 (symbol "atg_mvlgamma_out"#)


-- |
-- > aten::nan_to_num(Tensor self, float? nan=None, float? posinf=None, float? neginf=None) -> Tensor
atg_nan_to_num :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Double -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject)
atg_nan_to_num = call339 (symbol "atg_nan_to_num"#)


-- |
-- > aten::nan_to_num_(Tensor(a!) self, float? nan=None, float? posinf=None, float? neginf=None) -> Tensor(a!)
atg_nan_to_num_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Double -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject)
atg_nan_to_num_ = call339 (symbol "atg_nan_to_num_"#)


-- |
-- > aten::nan_to_num.out(Tensor self, float? nan=None, float? posinf=None, float? neginf=None, *, Tensor(a!) out) -> Tensor(a!)
atg_nan_to_num_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Double -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nan_to_num_out = call340 (symbol "atg_nan_to_num_out"#)


-- |
-- > aten::nanmean(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
atg_nanmean :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Dtype -> IO (Ptr ErrorObject)
atg_nanmean = call326 (symbol "atg_nanmean"#)


-- |
-- > aten::nanmean.out(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
atg_nanmean_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nanmean_out = call327 (symbol "atg_nanmean_out"#)


-- |
-- > aten::nanmedian(Tensor self) -> Tensor
atg_nanmedian :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nanmedian = call0 (symbol "atg_nanmedian"#)


-- |
-- > aten::nanmedian.dim(Tensor self, int dim, bool keepdim=False) -> (Tensor values, Tensor indices)
atg_nanmedian_dim :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_nanmedian_dim = call315 (symbol "atg_nanmedian_dim"#)


-- |
-- > aten::nanmedian.dim_values(Tensor self, int dim, bool keepdim=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)
atg_nanmedian_dim_values :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nanmedian_dim_values = call316 (symbol "atg_nanmedian_dim_values"#)


-- |
-- > aten::nanquantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor
atg_nanquantile :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CBool -> Ptr CChar -> IO (Ptr ErrorObject)
atg_nanquantile = call341 (symbol "atg_nanquantile"#)


-- |
-- > aten::nanquantile.out(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear', Tensor(a!) out) -> Tensor(a!)
atg_nanquantile_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CBool -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nanquantile_out = call342 (symbol "atg_nanquantile_out"#)


-- |
-- > aten::nanquantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor
atg_nanquantile_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Ptr Int64 -> CBool -> Ptr CChar -> IO (Ptr ErrorObject)
atg_nanquantile_scalar = call343 (symbol "atg_nanquantile_scalar"#)


-- |
-- > aten::nanquantile.scalar_out(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear', Tensor(a!) out) -> Tensor(a!)
atg_nanquantile_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Ptr Int64 -> CBool -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nanquantile_scalar_out = call344 (symbol "atg_nanquantile_scalar_out"#)


-- |
-- > aten::nansum(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
atg_nansum :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Dtype -> IO (Ptr ErrorObject)
atg_nansum = call326 (symbol "atg_nansum"#)


-- |
-- > aten::nansum.out(Tensor self, int[1]? dim=None, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
atg_nansum_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nansum_out = call327 (symbol "atg_nansum_out"#)


-- |
-- > aten::narrow(Tensor(a) self, int dim, SymInt start, SymInt length) -> Tensor(a)
atg_narrow :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_narrow = call112 (symbol "atg_narrow"#)


-- |
-- > aten::narrow_copy(Tensor self, int dim, SymInt start, SymInt length) -> Tensor
atg_narrow_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_narrow_copy = call112 (symbol "atg_narrow_copy"#)


-- |
-- > aten::narrow_copy.out(Tensor self, int dim, SymInt start, SymInt length, *, Tensor(a!) out) -> Tensor(a!)
atg_narrow_copy_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_narrow_copy_out = call345 (symbol "atg_narrow_copy_out"#)


-- |
-- > aten::narrow.Tensor(Tensor(a) self, int dim, Tensor start, SymInt length) -> Tensor(a)
atg_narrow_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_narrow_tensor = call346 (symbol "atg_narrow_tensor"#)


-- |
-- > aten::native_batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float momentum, float eps) -> (Tensor, Tensor, Tensor)
atg_native_batch_norm :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> Double -> Double -> IO (Ptr ErrorObject)
atg_native_batch_norm = call347 (symbol "atg_native_batch_norm"#)


-- |
-- > aten::native_batch_norm_backward(Tensor grad_out, Tensor input, Tensor? weight, Tensor? running_mean, Tensor? running_var, Tensor? save_mean, Tensor? save_invstd, bool train, float eps, bool[3] output_mask) -> (Tensor, Tensor, Tensor)
atg_native_batch_norm_backward :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> Double -> Ptr CBool -> CSize -> IO (Ptr ErrorObject)
atg_native_batch_norm_backward = call348 (symbol "atg_native_batch_norm_backward"#)


-- |
-- > aten::native_batch_norm.out(Tensor input, Tensor? weight, Tensor? bias, Tensor? running_mean, Tensor? running_var, bool training, float momentum, float eps, *, Tensor(a!) out, Tensor(b!) save_mean, Tensor(c!) save_invstd) -> (Tensor(a!), Tensor(b!), Tensor(c!))
atg_native_batch_norm_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> Double -> Double -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_native_batch_norm_out = call349 (symbol "atg_native_batch_norm_out"#)


-- |
-- > aten::native_channel_shuffle(Tensor self, SymInt groups) -> Tensor
atg_native_channel_shuffle :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_native_channel_shuffle = call78 (symbol "atg_native_channel_shuffle"#)


-- |
-- > aten::native_dropout(Tensor input, float p, bool? train) -> (Tensor, Tensor)
atg_native_dropout :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Ptr CBool -> IO (Ptr ErrorObject)
atg_native_dropout = call350 (symbol "atg_native_dropout"#)


-- |
-- > aten::native_dropout_backward(Tensor grad_output, Tensor mask, float scale) -> Tensor
atg_native_dropout_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Double -> IO (Ptr ErrorObject)
atg_native_dropout_backward = call351 (symbol "atg_native_dropout_backward"#)


-- |
-- > aten::native_group_norm(Tensor input, Tensor? weight, Tensor? bias, SymInt N, SymInt C, SymInt HxW, int group, float eps) -> (Tensor, Tensor, Tensor)
atg_native_group_norm :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> Int64 -> Int64 -> Double -> IO (Ptr ErrorObject)
atg_native_group_norm = call352 (symbol "atg_native_group_norm"#)


-- |
-- > aten::native_group_norm_backward(Tensor grad_out, Tensor input, Tensor mean, Tensor rstd, Tensor? weight, SymInt N, SymInt C, SymInt HxW, int group, bool[3] output_mask) -> (Tensor, Tensor, Tensor)
atg_native_group_norm_backward :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> Int64 -> Int64 -> Ptr CBool -> CSize -> IO (Ptr ErrorObject)
atg_native_group_norm_backward = call353 (symbol "atg_native_group_norm_backward"#)


-- |
-- > aten::native_layer_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight, Tensor? bias, float eps) -> (Tensor, Tensor, Tensor)
atg_native_layer_norm :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr TensorObject -> Double -> IO (Ptr ErrorObject)
atg_native_layer_norm = call354 (symbol "atg_native_layer_norm"#)


-- |
-- > aten::native_layer_norm_backward(Tensor grad_out, Tensor input, SymInt[] normalized_shape, Tensor mean, Tensor rstd, Tensor? weight, Tensor? bias, bool[3] output_mask) -> (Tensor, Tensor, Tensor)
atg_native_layer_norm_backward :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr CBool -> CSize -> IO (Ptr ErrorObject)
atg_native_layer_norm_backward = call355 (symbol "atg_native_layer_norm_backward"#)


-- |
-- > aten::native_norm(Tensor self, Scalar p=2) -> Tensor
atg_native_norm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_native_norm = call63 (symbol "atg_native_norm"#)


-- |
-- > aten::native_norm.ScalarOpt_dim_dtype(Tensor self, Scalar? p, int[1] dim, bool keepdim, ScalarType? dtype) -> Tensor
atg_native_norm_scalaropt_dim_dtype :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Int64 -> CSize -> CBool -> Dtype -> IO (Ptr ErrorObject)
atg_native_norm_scalaropt_dim_dtype = call275 (symbol "atg_native_norm_scalaropt_dim_dtype"#)


-- |
-- > aten::ne.Tensor(Tensor self, Tensor other) -> Tensor
atg_ne :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_ne = call1 (symbol "atg_ne"#)


-- |
-- > aten::ne_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
atg_ne_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_ne_ = call1 (symbol "atg_ne_"#)


-- |
-- > aten::ne.Scalar(Tensor self, Scalar other) -> Tensor
atg_ne_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_ne_scalar = call63 (symbol "atg_ne_scalar"#)


-- |
-- > aten::ne_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
atg_ne_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_ne_scalar_ = call63 (symbol "atg_ne_scalar_"#)


-- |
-- > aten::ne.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
atg_ne_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_ne_scalar_out = call64 (symbol "atg_ne_scalar_out"#)


-- |
-- > aten::ne.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_ne_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_ne_tensor_out = call4 (symbol "atg_ne_tensor_out"#)


-- |
-- > aten::neg(Tensor self) -> Tensor
atg_neg :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_neg = call0 (symbol "atg_neg"#)


-- |
-- > aten::neg_(Tensor(a!) self) -> Tensor(a!)
atg_neg_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_neg_ = call0 (symbol "atg_neg_"#)


-- |
-- > aten::neg.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_neg_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_neg_out = call1 (symbol "atg_neg_out"#)


-- |
-- > aten::negative(Tensor self) -> Tensor
atg_negative :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_negative = call0 (symbol "atg_negative"#)


-- |
-- > aten::negative_(Tensor(a!) self) -> Tensor(a!)
atg_negative_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_negative_ = call0 (symbol "atg_negative_"#)


-- |
-- > aten::negative.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_negative_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_negative_out = call1 (symbol "atg_negative_out"#)


-- |
-- > aten::nested_to_padded_tensor(Tensor self, float padding, int[]? output_size=None) -> Tensor
atg_nested_to_padded_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_nested_to_padded_tensor = call356 (symbol "atg_nested_to_padded_tensor"#)


-- |
-- > aten::new_empty(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_new_empty :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_new_empty = call357 (symbol "atg_new_empty"#)


-- |
-- > aten::new_empty_strided(Tensor self, SymInt[] size, SymInt[] stride, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_new_empty_strided :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_new_empty_strided = call358 (symbol "atg_new_empty_strided"#)


-- |
-- > aten::new_full(Tensor self, SymInt[] size, Scalar fill_value, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_new_full :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Scalar -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_new_full = call359 (symbol "atg_new_full"#)


-- |
-- > aten::new_ones(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_new_ones :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_new_ones = call357 (symbol "atg_new_ones"#)


-- |
-- > aten::new_zeros(Tensor self, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_new_zeros :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_new_zeros = call357 (symbol "atg_new_zeros"#)


-- |
-- > aten::nextafter(Tensor self, Tensor other) -> Tensor
atg_nextafter :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nextafter = call1 (symbol "atg_nextafter"#)


-- |
-- > aten::nextafter_(Tensor(a!) self, Tensor other) -> Tensor(a!)
atg_nextafter_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nextafter_ = call1 (symbol "atg_nextafter_"#)


-- |
-- > aten::nextafter.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_nextafter_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nextafter_out = call4 (symbol "atg_nextafter_out"#)


-- |
-- > aten::nll_loss(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100) -> Tensor
atg_nll_loss :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_nll_loss = call147 (symbol "atg_nll_loss"#)


-- |
-- > aten::nll_loss2d(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100) -> Tensor
atg_nll_loss2d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_nll_loss2d = call147 (symbol "atg_nll_loss2d"#)


-- |
-- > aten::nll_loss2d_backward(Tensor grad_output, Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, Tensor total_weight) -> Tensor
atg_nll_loss2d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nll_loss2d_backward = call360 (symbol "atg_nll_loss2d_backward"#)


-- |
-- > aten::nll_loss2d_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, Tensor total_weight, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_nll_loss2d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nll_loss2d_backward_grad_input = call361 (symbol "atg_nll_loss2d_backward_grad_input"#)


-- |
-- > aten::nll_loss2d_forward(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index) -> (Tensor output, Tensor total_weight)
atg_nll_loss2d_forward :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_nll_loss2d_forward = call362 (symbol "atg_nll_loss2d_forward"#)


-- |
-- > aten::nll_loss2d_forward.output(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, *, Tensor(a!) output, Tensor(b!) total_weight) -> (Tensor(a!), Tensor(b!))
atg_nll_loss2d_forward_output :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nll_loss2d_forward_output = call363 (symbol "atg_nll_loss2d_forward_output"#)


-- |
-- > aten::nll_loss2d.out(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100, *, Tensor(a!) out) -> Tensor(a!)
atg_nll_loss2d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nll_loss2d_out = call364 (symbol "atg_nll_loss2d_out"#)


-- |
-- > aten::nll_loss_backward(Tensor grad_output, Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, Tensor total_weight) -> Tensor
atg_nll_loss_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nll_loss_backward = call360 (symbol "atg_nll_loss_backward"#)


-- |
-- > aten::nll_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, Tensor total_weight, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_nll_loss_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nll_loss_backward_grad_input = call361 (symbol "atg_nll_loss_backward_grad_input"#)


-- |
-- > aten::nll_loss_forward(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index) -> (Tensor output, Tensor total_weight)
atg_nll_loss_forward :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_nll_loss_forward = call362 (symbol "atg_nll_loss_forward"#)


-- |
-- > aten::nll_loss_forward.output(Tensor self, Tensor target, Tensor? weight, int reduction, SymInt ignore_index, *, Tensor(a!) output, Tensor(b!) total_weight) -> (Tensor(a!), Tensor(b!))
atg_nll_loss_forward_output :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nll_loss_forward_output = call363 (symbol "atg_nll_loss_forward_output"#)


-- |
-- > aten::nll_loss_nd(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100) -> Tensor
atg_nll_loss_nd :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_nll_loss_nd = call147 (symbol "atg_nll_loss_nd"#)


-- |
-- > aten::nll_loss.out(Tensor self, Tensor target, Tensor? weight=None, int reduction=Mean, SymInt ignore_index=-100, *, Tensor(a!) out) -> Tensor(a!)
atg_nll_loss_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nll_loss_out = call364 (symbol "atg_nll_loss_out"#)


-- |
-- > aten::nonzero(Tensor self) -> Tensor
atg_nonzero :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nonzero = call0 (symbol "atg_nonzero"#)


-- |
-- > aten::nonzero_numpy(Tensor self) -> Tensor[]
atg_nonzero_numpy :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nonzero_numpy = call365 (symbol "atg_nonzero_numpy"#)


-- |
-- > aten::nonzero.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_nonzero_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nonzero_out = call1 (symbol "atg_nonzero_out"#)


-- |
-- > aten::nonzero_static(Tensor self, *, SymInt size, int fill_value=-1) -> Tensor
atg_nonzero_static :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_nonzero_static = call155 (symbol "atg_nonzero_static"#)


-- |
-- > aten::nonzero_static.out(Tensor self, *, SymInt size, int fill_value=-1, Tensor(a!) out) -> Tensor(a!)
atg_nonzero_static_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nonzero_static_out = call366 (symbol "atg_nonzero_static_out"#)


-- |
-- > aten::norm.Scalar(Tensor self, Scalar p=2) -> Tensor
atg_norm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_norm = call63 (symbol "atg_norm"#)


-- |
-- > aten::norm.ScalarOpt_dim(Tensor self, Scalar? p, int[1] dim, bool keepdim=False) -> Tensor
atg_norm_dim :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_norm_dim = call367 (symbol "atg_norm_dim"#)


-- |
-- > aten::norm.ScalarOpt_dim_dtype(Tensor self, Scalar? p, int[1] dim, bool keepdim, *, ScalarType dtype) -> Tensor
atg_norm_dim_dtype :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Int64 -> CSize -> CBool -> Dtype -> IO (Ptr ErrorObject)
atg_norm_dim_dtype = call275 (symbol "atg_norm_dim_dtype"#)


-- |
-- > aten::norm.dtype_out(Tensor self, Scalar? p, int[1] dim, bool keepdim, *, ScalarType dtype, Tensor(a!) out) -> Tensor(a!)
atg_norm_dim_dtype_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Int64 -> CSize -> CBool -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_norm_dim_dtype_out = call276 (symbol "atg_norm_dim_dtype_out"#)


-- |
-- > aten::norm.out(Tensor self, Scalar? p, int[1] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
atg_norm_dim_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Int64 -> CSize -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_norm_dim_out = call368 (symbol "atg_norm_dim_out"#)


-- |
-- > aten::norm.ScalarOpt_dtype(Tensor self, Scalar? p, *, ScalarType dtype) -> Tensor
atg_norm_dtype :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Dtype -> IO (Ptr ErrorObject)
atg_norm_dtype = call369 (symbol "atg_norm_dtype"#)


-- |
-- > aten::norm_except_dim(Tensor v, int pow=2, int dim=0) -> Tensor
atg_norm_except_dim :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_norm_except_dim = call155 (symbol "atg_norm_except_dim"#)


-- |
-- > aten::normal.Tensor_float(Tensor mean, float std=1, *, Generator? generator=None) -> Tensor
atg_normal :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_normal = call56 (symbol "atg_normal"#)


-- |
-- > aten::normal_(Tensor(a!) self, float mean=0, float std=1, *, Generator? generator=None) -> Tensor(a!)
atg_normal_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Double -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_normal_ = call74 (symbol "atg_normal_"#)


-- |
-- > aten::normal.float_float(float mean, float std, SymInt[] size, *, Generator? generator=None, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_normal_float_float :: Ptr (Ptr TensorObject) -> Double -> Double -> Ptr Int64 -> CSize -> Ptr GeneratorObject -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_normal_float_float = call370 (symbol "atg_normal_float_float"#)


-- |
-- > aten::normal.float_float_out(float mean, float std, SymInt[] size, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
atg_normal_float_float_out :: Ptr (Ptr TensorObject) -> Double -> Double -> Ptr Int64 -> CSize -> Ptr GeneratorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_normal_float_float_out = call371 (symbol "atg_normal_float_float_out"#)


-- |
-- > aten::normal.float_Tensor(float mean, Tensor std, *, Generator? generator=None) -> Tensor
atg_normal_float_tensor :: Ptr (Ptr TensorObject) -> Double -> Ptr TensorObject -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_normal_float_tensor = call372 (symbol "atg_normal_float_tensor"#)


-- |
-- > aten::normal.float_Tensor_out(float mean, Tensor std, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
atg_normal_float_tensor_out :: Ptr (Ptr TensorObject) -> Double -> Ptr TensorObject -> Ptr GeneratorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_normal_float_tensor_out = call373 (symbol "atg_normal_float_tensor_out"#)


-- |
-- > aten::normal_functional(Tensor self, float mean=0, float std=1, *, Generator? generator=None) -> Tensor
atg_normal_functional :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Double -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_normal_functional = call74 (symbol "atg_normal_functional"#)


-- |
-- > aten::normal.Tensor_float_out(Tensor mean, float std=1, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
atg_normal_tensor_float_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Ptr GeneratorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_normal_tensor_float_out = call374 (symbol "atg_normal_tensor_float_out"#)


-- |
-- > aten::normal.Tensor_Tensor(Tensor mean, Tensor std, *, Generator? generator=None) -> Tensor
atg_normal_tensor_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_normal_tensor_tensor = call55 (symbol "atg_normal_tensor_tensor"#)


-- |
-- > aten::normal.Tensor_Tensor_out(Tensor mean, Tensor std, *, Generator? generator=None, Tensor(a!) out) -> Tensor(a!)
atg_normal_tensor_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr GeneratorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_normal_tensor_tensor_out = call375 (symbol "atg_normal_tensor_tensor_out"#)


-- |
-- > aten::not_equal.Tensor(Tensor self, Tensor other) -> Tensor
atg_not_equal :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_not_equal = call1 (symbol "atg_not_equal"#)


-- |
-- > aten::not_equal_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
atg_not_equal_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_not_equal_ = call1 (symbol "atg_not_equal_"#)


-- |
-- > aten::not_equal.Scalar(Tensor self, Scalar other) -> Tensor
atg_not_equal_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_not_equal_scalar = call63 (symbol "atg_not_equal_scalar"#)


-- |
-- > aten::not_equal_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
atg_not_equal_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_not_equal_scalar_ = call63 (symbol "atg_not_equal_scalar_"#)


-- |
-- > aten::not_equal.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
atg_not_equal_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_not_equal_scalar_out = call64 (symbol "atg_not_equal_scalar_out"#)


-- |
-- > aten::not_equal.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_not_equal_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_not_equal_tensor_out = call4 (symbol "atg_not_equal_tensor_out"#)


-- |
-- > aten::nuclear_norm(Tensor self, bool keepdim=False) -> Tensor
atg_nuclear_norm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_nuclear_norm = call79 (symbol "atg_nuclear_norm"#)


-- |
-- > aten::nuclear_norm.dim(Tensor self, int[2] dim, bool keepdim=False) -> Tensor
atg_nuclear_norm_dim :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_nuclear_norm_dim = call17 (symbol "atg_nuclear_norm_dim"#)


-- |
-- > aten::nuclear_norm.dim_out(Tensor self, int[2] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
atg_nuclear_norm_dim_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nuclear_norm_dim_out = call20 (symbol "atg_nuclear_norm_dim_out"#)


-- |
-- > aten::nuclear_norm.out(Tensor self, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
atg_nuclear_norm_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_nuclear_norm_out = call80 (symbol "atg_nuclear_norm_out"#)


-- |
-- > aten::numel(Tensor self) -> int
atg_numel :: Ptr Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_numel = call111 (symbol "atg_numel"#)


-- |
-- > aten::numpy_T(Tensor(a) self) -> Tensor(a)
atg_numpy_T :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_numpy_T = call0 (symbol "atg_numpy_T"#)


-- |
-- > aten::one_hot(Tensor self, int num_classes=-1) -> Tensor
atg_one_hot :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_one_hot = call78 (symbol "atg_one_hot"#)


-- |
-- > aten::ones(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_ones :: Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_ones = call376 (symbol "atg_ones"#)


-- |
-- > aten::ones_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
atg_ones_like :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Dtype -> Layout -> Device -> Ptr CBool -> MemoryFormat -> IO (Ptr ErrorObject)
atg_ones_like = call135 (symbol "atg_ones_like"#)


-- |
-- > aten::ones.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)
atg_ones_out :: Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_ones_out = call377 (symbol "atg_ones_out"#)


-- |
-- > aten::orgqr(Tensor self, Tensor input2) -> Tensor
atg_orgqr :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_orgqr = call1 (symbol "atg_orgqr"#)


-- |
-- > aten::orgqr.out(Tensor self, Tensor input2, *, Tensor(a!) out) -> Tensor(a!)
atg_orgqr_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_orgqr_out = call4 (symbol "atg_orgqr_out"#)


-- |
-- > aten::ormqr(Tensor self, Tensor input2, Tensor input3, bool left=True, bool transpose=False) -> Tensor
atg_ormqr :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_ormqr = call273 (symbol "atg_ormqr"#)


-- |
-- > aten::ormqr.out(Tensor self, Tensor input2, Tensor input3, bool left=True, bool transpose=False, *, Tensor(a!) out) -> Tensor(a!)
atg_ormqr_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_ormqr_out = call274 (symbol "atg_ormqr_out"#)


-- |
-- > aten::outer(Tensor self, Tensor vec2) -> Tensor
atg_outer :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_outer = call1 (symbol "atg_outer"#)


-- |
-- > aten::outer.out(Tensor self, Tensor vec2, *, Tensor(a!) out) -> Tensor(a!)
atg_outer_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_outer_out = call4 (symbol "atg_outer_out"#)


-- |
-- > aten::output_nr(Tensor self) -> int
atg_output_nr :: Ptr Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_output_nr = call111 (symbol "atg_output_nr"#)


-- |
-- > aten::pad(Tensor self, SymInt[] pad, str mode="constant", float? value=None) -> Tensor
atg_pad :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr CChar -> Ptr Double -> IO (Ptr ErrorObject)
atg_pad = call378 (symbol "atg_pad"#)


-- |
-- > aten::pad_sequence(Tensor[] sequences, bool batch_first=False, float padding_value=0.0, str padding_side="right") -> Tensor
atg_pad_sequence :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> CBool -> Double -> Ptr CChar -> IO (Ptr ErrorObject)
atg_pad_sequence = call379 (symbol "atg_pad_sequence"#)


-- |
-- > aten::pairwise_distance(Tensor x1, Tensor x2, float p=2, float eps=1e-06, bool keepdim=False) -> Tensor
atg_pairwise_distance :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Double -> Double -> CBool -> IO (Ptr ErrorObject)
atg_pairwise_distance = call247 (symbol "atg_pairwise_distance"#)


-- |
-- > aten::pdist(Tensor self, float p=2) -> Tensor
atg_pdist :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> IO (Ptr ErrorObject)
atg_pdist = call380 (symbol "atg_pdist"#)


-- |
-- > aten::permute(Tensor(a) self, int[] dims) -> Tensor(a)
atg_permute :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_permute = call2 (symbol "atg_permute"#)


-- |
-- > aten::permute_copy(Tensor self, int[] dims) -> Tensor
atg_permute_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_permute_copy = call2 (symbol "atg_permute_copy"#)


-- |
-- > aten::pin_memory(Tensor(a) self, Device? device=None) -> Tensor(a)
atg_pin_memory :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Device -> IO (Ptr ErrorObject)
atg_pin_memory = call381 (symbol "atg_pin_memory"#)


-- |
-- > aten::pinverse(Tensor self, float rcond=1e-15) -> Tensor
atg_pinverse :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> IO (Ptr ErrorObject)
atg_pinverse = call380 (symbol "atg_pinverse"#)


-- |
-- > aten::pixel_shuffle(Tensor self, int upscale_factor) -> Tensor
atg_pixel_shuffle :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_pixel_shuffle = call78 (symbol "atg_pixel_shuffle"#)


-- |
-- > aten::pixel_unshuffle(Tensor self, int downscale_factor) -> Tensor
atg_pixel_unshuffle :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_pixel_unshuffle = call78 (symbol "atg_pixel_unshuffle"#)


-- |
-- > aten::poisson(Tensor self, Generator? generator=None) -> Tensor
atg_poisson :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_poisson = call54 (symbol "atg_poisson"#)


-- |
-- > aten::poisson_nll_loss(Tensor input, Tensor target, bool log_input, bool full, float eps, int reduction) -> Tensor
atg_poisson_nll_loss :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> Double -> Int64 -> IO (Ptr ErrorObject)
atg_poisson_nll_loss = call382 (symbol "atg_poisson_nll_loss"#)


-- |
-- > aten::polar(Tensor abs, Tensor angle) -> Tensor
atg_polar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_polar = call1 (symbol "atg_polar"#)


-- |
-- > aten::polar.out(Tensor abs, Tensor angle, *, Tensor(a!) out) -> Tensor(a!)
atg_polar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_polar_out = call4 (symbol "atg_polar_out"#)


-- |
-- > aten::polygamma(int n, Tensor self) -> Tensor
atg_polygamma :: Ptr (Ptr TensorObject) -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_polygamma = call142 (symbol "atg_polygamma"#)


-- |
-- > aten::polygamma_(Tensor(a!) self, int n) -> Tensor(a!)
atg_polygamma_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_polygamma_ = call78 (symbol "atg_polygamma_"#)


-- |
-- > aten::polygamma.out(int n, Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_polygamma_out :: Ptr (Ptr TensorObject) -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_polygamma_out = call383 (symbol "atg_polygamma_out"#)


-- |
-- > aten::positive(Tensor(a) self) -> Tensor(a)
atg_positive :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_positive = call0 (symbol "atg_positive"#)


-- |
-- > aten::pow.Tensor_Tensor(Tensor self, Tensor exponent) -> Tensor
atg_pow :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_pow = call1 (symbol "atg_pow"#)


-- |
-- > aten::pow_.Tensor(Tensor(a!) self, Tensor exponent) -> Tensor(a!)
atg_pow_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_pow_ = call1 (symbol "atg_pow_"#)


-- |
-- > aten::pow_.Scalar(Tensor(a!) self, Scalar exponent) -> Tensor(a!)
atg_pow_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_pow_scalar_ = call63 (symbol "atg_pow_scalar_"#)


-- |
-- > aten::pow.Scalar(Scalar self, Tensor exponent) -> Tensor
atg_pow_scalar_tensor :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_pow_scalar_tensor = call26 (symbol "atg_pow_scalar_tensor"#)


-- |
-- > aten::pow.Scalar_out(Scalar self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)
atg_pow_scalar_tensor_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_pow_scalar_tensor_out = call156 (symbol "atg_pow_scalar_tensor_out"#)


-- |
-- > aten::pow.Tensor_Scalar(Tensor self, Scalar exponent) -> Tensor
atg_pow_tensor_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_pow_tensor_scalar = call63 (symbol "atg_pow_tensor_scalar"#)


-- |
-- > aten::pow.Tensor_Scalar_out(Tensor self, Scalar exponent, *, Tensor(a!) out) -> Tensor(a!)
atg_pow_tensor_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_pow_tensor_scalar_out = call64 (symbol "atg_pow_tensor_scalar_out"#)


-- |
-- > aten::pow.Tensor_Tensor_out(Tensor self, Tensor exponent, *, Tensor(a!) out) -> Tensor(a!)
atg_pow_tensor_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_pow_tensor_tensor_out = call4 (symbol "atg_pow_tensor_tensor_out"#)


-- |
-- > aten::prelu(Tensor self, Tensor weight) -> Tensor
atg_prelu :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_prelu = call1 (symbol "atg_prelu"#)


-- |
-- > aten::prod(Tensor self, *, ScalarType? dtype=None) -> Tensor
atg_prod :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Dtype -> IO (Ptr ErrorObject)
atg_prod = call325 (symbol "atg_prod"#)


-- |
-- > aten::prod.dim_int(Tensor self, int dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
atg_prod_dim_int :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> Dtype -> IO (Ptr ErrorObject)
atg_prod_dim_int = call384 (symbol "atg_prod_dim_int"#)


-- |
-- > aten::prod.int_out(Tensor self, int dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
atg_prod_int_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_prod_int_out = call385 (symbol "atg_prod_int_out"#)


-- |
-- > aten::promote_types(ScalarType type1, ScalarType type2) -> ScalarType
atg_promote_types :: Ptr Dtype -> Dtype -> Dtype -> IO (Ptr ErrorObject)
atg_promote_types = call386 (symbol "atg_promote_types"#)


-- |
-- > aten::put(Tensor self, Tensor index, Tensor source, bool accumulate=False) -> Tensor
atg_put :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_put = call267 (symbol "atg_put"#)


-- |
-- > aten::put_(Tensor(a!) self, Tensor index, Tensor source, bool accumulate=False) -> Tensor(a!)
atg_put_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_put_ = call267 (symbol "atg_put_"#)


-- |
-- > aten::q_per_channel_axis(Tensor self) -> int
atg_q_per_channel_axis :: Ptr Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_q_per_channel_axis = call111 (symbol "atg_q_per_channel_axis"#)


-- |
-- > aten::q_per_channel_scales(Tensor self) -> Tensor
atg_q_per_channel_scales :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_q_per_channel_scales = call0 (symbol "atg_q_per_channel_scales"#)


-- |
-- > aten::q_per_channel_zero_points(Tensor self) -> Tensor
atg_q_per_channel_zero_points :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_q_per_channel_zero_points = call0 (symbol "atg_q_per_channel_zero_points"#)


-- |
-- > aten::q_scale(Tensor self) -> float
atg_q_scale :: Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_q_scale = call387 (symbol "atg_q_scale"#)


-- |
-- > aten::q_zero_point(Tensor self) -> int
atg_q_zero_point :: Ptr Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_q_zero_point = call111 (symbol "atg_q_zero_point"#)


-- |
-- > aten::quantile(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor
atg_quantile :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CBool -> Ptr CChar -> IO (Ptr ErrorObject)
atg_quantile = call341 (symbol "atg_quantile"#)


-- |
-- > aten::quantile.out(Tensor self, Tensor q, int? dim=None, bool keepdim=False, *, str interpolation='linear', Tensor(a!) out) -> Tensor(a!)
atg_quantile_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CBool -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_quantile_out = call342 (symbol "atg_quantile_out"#)


-- |
-- > aten::quantile.scalar(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear') -> Tensor
atg_quantile_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Ptr Int64 -> CBool -> Ptr CChar -> IO (Ptr ErrorObject)
atg_quantile_scalar = call343 (symbol "atg_quantile_scalar"#)


-- |
-- > aten::quantile.scalar_out(Tensor self, float q, int? dim=None, bool keepdim=False, *, str interpolation='linear', Tensor(a!) out) -> Tensor(a!)
atg_quantile_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Ptr Int64 -> CBool -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_quantile_scalar_out = call344 (symbol "atg_quantile_scalar_out"#)


-- |
-- > aten::quantize_per_channel(Tensor self, Tensor scales, Tensor zero_points, int axis, ScalarType dtype) -> Tensor
atg_quantize_per_channel :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Dtype -> IO (Ptr ErrorObject)
atg_quantize_per_channel = call388 (symbol "atg_quantize_per_channel"#)


-- |
-- > aten::quantize_per_tensor(Tensor self, float scale, int zero_point, ScalarType dtype) -> Tensor
atg_quantize_per_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Int64 -> Dtype -> IO (Ptr ErrorObject)
atg_quantize_per_tensor = call389 (symbol "atg_quantize_per_tensor"#)


-- |
-- > aten::quantize_per_tensor_dynamic(Tensor self, ScalarType dtype, bool reduce_range) -> Tensor
atg_quantize_per_tensor_dynamic :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Dtype -> CBool -> IO (Ptr ErrorObject)
atg_quantize_per_tensor_dynamic = call390 (symbol "atg_quantize_per_tensor_dynamic"#)


-- |
-- > aten::quantize_per_tensor.tensor_qparams(Tensor self, Tensor scale, Tensor zero_point, ScalarType dtype) -> Tensor
atg_quantize_per_tensor_tensor_qparams :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Dtype -> IO (Ptr ErrorObject)
atg_quantize_per_tensor_tensor_qparams = call391 (symbol "atg_quantize_per_tensor_tensor_qparams"#)


-- |
-- > aten::quantize_per_tensor.tensors(Tensor[] tensors, Tensor scales, Tensor zero_points, ScalarType dtype) -> Tensor[]
atg_quantize_per_tensor_tensors :: Ptr (Ptr TensorListObject) -> Ptr (Ptr TensorObject) -> CSize -> Ptr TensorObject -> Ptr TensorObject -> Dtype -> IO (Ptr ErrorObject)
atg_quantize_per_tensor_tensors = call392 (symbol "atg_quantize_per_tensor_tensors"#)


-- |
-- > aten::quantized_batch_norm(Tensor input, Tensor? weight, Tensor? bias, Tensor mean, Tensor var, float eps, float output_scale, int output_zero_point) -> Tensor
atg_quantized_batch_norm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> Double -> Int64 -> IO (Ptr ErrorObject)
atg_quantized_batch_norm = call393 (symbol "atg_quantized_batch_norm"#)


-- |
-- > aten::quantized_gru_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> Tensor
atg_quantized_gru_cell :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_quantized_gru_cell = call394 (symbol "atg_quantized_gru_cell"#)


-- |
-- > aten::quantized_lstm_cell(Tensor input, Tensor[] hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> (Tensor, Tensor)
atg_quantized_lstm_cell :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_quantized_lstm_cell = call395 (symbol "atg_quantized_lstm_cell"#)


-- |
-- > aten::quantized_max_pool1d(Tensor self, int[1] kernel_size, int[1] stride=[], int[1] padding=0, int[1] dilation=1, bool ceil_mode=False) -> Tensor
atg_quantized_max_pool1d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_quantized_max_pool1d = call317 (symbol "atg_quantized_max_pool1d"#)


-- |
-- > aten::quantized_max_pool2d(Tensor self, int[2] kernel_size, int[2] stride=[], int[2] padding=0, int[2] dilation=1, bool ceil_mode=False) -> Tensor
atg_quantized_max_pool2d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_quantized_max_pool2d = call317 (symbol "atg_quantized_max_pool2d"#)


-- |
-- > aten::quantized_max_pool3d(Tensor self, int[3] kernel_size, int[3] stride=[], int[3] padding=0, int[3] dilation=1, bool ceil_mode=False) -> Tensor
atg_quantized_max_pool3d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_quantized_max_pool3d = call317 (symbol "atg_quantized_max_pool3d"#)


-- |
-- > aten::quantized_rnn_relu_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> Tensor
atg_quantized_rnn_relu_cell :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_quantized_rnn_relu_cell = call394 (symbol "atg_quantized_rnn_relu_cell"#)


-- |
-- > aten::quantized_rnn_tanh_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor b_ih, Tensor b_hh, Tensor packed_ih, Tensor packed_hh, Tensor col_offsets_ih, Tensor col_offsets_hh, Scalar scale_ih, Scalar scale_hh, Scalar zero_point_ih, Scalar zero_point_hh) -> Tensor
atg_quantized_rnn_tanh_cell :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_quantized_rnn_tanh_cell = call394 (symbol "atg_quantized_rnn_tanh_cell"#)


-- |
-- > aten::rad2deg(Tensor self) -> Tensor
atg_rad2deg :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_rad2deg = call0 (symbol "atg_rad2deg"#)


-- |
-- > aten::rad2deg_(Tensor(a!) self) -> Tensor(a!)
atg_rad2deg_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_rad2deg_ = call0 (symbol "atg_rad2deg_"#)


-- |
-- > aten::rad2deg.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_rad2deg_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_rad2deg_out = call1 (symbol "atg_rad2deg_out"#)


-- |
-- > aten::rand(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_rand :: Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_rand = call376 (symbol "atg_rand"#)


-- |
-- > aten::rand.generator(SymInt[] size, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_rand_generator :: Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Ptr GeneratorObject -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_rand_generator = call396 (symbol "atg_rand_generator"#)


-- |
-- > aten::rand.generator_out(SymInt[] size, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)
atg_rand_generator_out :: Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Ptr GeneratorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_rand_generator_out = call397 (symbol "atg_rand_generator_out"#)


-- |
-- > aten::rand_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
atg_rand_like :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Dtype -> Layout -> Device -> Ptr CBool -> MemoryFormat -> IO (Ptr ErrorObject)
atg_rand_like = call135 (symbol "atg_rand_like"#)


-- |
-- > aten::rand_like.generator(Tensor self, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
atg_rand_like_generator :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr GeneratorObject -> Dtype -> Layout -> Device -> Ptr CBool -> MemoryFormat -> IO (Ptr ErrorObject)
atg_rand_like_generator = call398 (symbol "atg_rand_like_generator"#)


-- |
-- > aten::rand.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)
atg_rand_out :: Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_rand_out = call377 (symbol "atg_rand_out"#)


-- |
-- > aten::randint(SymInt high, SymInt[] size, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_randint :: Ptr (Ptr TensorObject) -> Int64 -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_randint = call399 (symbol "atg_randint"#)


-- |
-- > aten::randint.generator(SymInt high, SymInt[] size, *, Generator? generator, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_randint_generator :: Ptr (Ptr TensorObject) -> Int64 -> Ptr Int64 -> CSize -> Ptr GeneratorObject -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_randint_generator = call400 (symbol "atg_randint_generator"#)


-- |
-- > aten::randint.generator_out(SymInt high, SymInt[] size, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)
atg_randint_generator_out :: Ptr (Ptr TensorObject) -> Int64 -> Ptr Int64 -> CSize -> Ptr GeneratorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_randint_generator_out = call401 (symbol "atg_randint_generator_out"#)


-- |
-- > aten::randint_like(Tensor self, SymInt high, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
atg_randint_like :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Dtype -> Layout -> Device -> Ptr CBool -> MemoryFormat -> IO (Ptr ErrorObject)
atg_randint_like = call402 (symbol "atg_randint_like"#)


-- |
-- > aten::randint_like.generator(Tensor self, SymInt high, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
atg_randint_like_generator :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr GeneratorObject -> Dtype -> Layout -> Device -> Ptr CBool -> MemoryFormat -> IO (Ptr ErrorObject)
atg_randint_like_generator = call403 (symbol "atg_randint_like_generator"#)


-- |
-- > aten::randint_like.low_dtype(Tensor self, SymInt low, SymInt high, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
atg_randint_like_low_dtype :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> Dtype -> Layout -> Device -> Ptr CBool -> MemoryFormat -> IO (Ptr ErrorObject)
atg_randint_like_low_dtype = call404 (symbol "atg_randint_like_low_dtype"#)


-- |
-- > aten::randint_like.low_generator_dtype(Tensor self, SymInt low, SymInt high, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
atg_randint_like_low_generator_dtype :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> Ptr GeneratorObject -> Dtype -> Layout -> Device -> Ptr CBool -> MemoryFormat -> IO (Ptr ErrorObject)
atg_randint_like_low_generator_dtype = call405 (symbol "atg_randint_like_low_generator_dtype"#)


-- |
-- > aten::randint_like.Tensor(Tensor self, Tensor high, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
atg_randint_like_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Dtype -> Layout -> Device -> Ptr CBool -> MemoryFormat -> IO (Ptr ErrorObject)
atg_randint_like_tensor = call406 (symbol "atg_randint_like_tensor"#)


-- |
-- > aten::randint_like.Tensor_generator(Tensor self, Tensor high, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
atg_randint_like_tensor_generator :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr GeneratorObject -> Dtype -> Layout -> Device -> Ptr CBool -> MemoryFormat -> IO (Ptr ErrorObject)
atg_randint_like_tensor_generator = call407 (symbol "atg_randint_like_tensor_generator"#)


-- |
-- > aten::randint.low(SymInt low, SymInt high, SymInt[] size, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_randint_low :: Ptr (Ptr TensorObject) -> Int64 -> Int64 -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_randint_low = call408 (symbol "atg_randint_low"#)


-- |
-- > aten::randint.low_generator(SymInt low, SymInt high, SymInt[] size, *, Generator? generator, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_randint_low_generator :: Ptr (Ptr TensorObject) -> Int64 -> Int64 -> Ptr Int64 -> CSize -> Ptr GeneratorObject -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_randint_low_generator = call409 (symbol "atg_randint_low_generator"#)


-- |
-- > aten::randint.low_generator_out(SymInt low, SymInt high, SymInt[] size, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)
atg_randint_low_generator_out :: Ptr (Ptr TensorObject) -> Int64 -> Int64 -> Ptr Int64 -> CSize -> Ptr GeneratorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_randint_low_generator_out = call410 (symbol "atg_randint_low_generator_out"#)


-- |
-- > aten::randint.low_out(SymInt low, SymInt high, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)
atg_randint_low_out :: Ptr (Ptr TensorObject) -> Int64 -> Int64 -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_randint_low_out = call411 (symbol "atg_randint_low_out"#)


-- |
-- > aten::randint.out(SymInt high, SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)
atg_randint_out :: Ptr (Ptr TensorObject) -> Int64 -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_randint_out = call412 (symbol "atg_randint_out"#)


-- |
-- > aten::randn(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_randn :: Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_randn = call376 (symbol "atg_randn"#)


-- |
-- > aten::randn.generator(SymInt[] size, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_randn_generator :: Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Ptr GeneratorObject -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_randn_generator = call396 (symbol "atg_randn_generator"#)


-- |
-- > aten::randn.generator_out(SymInt[] size, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)
atg_randn_generator_out :: Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Ptr GeneratorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_randn_generator_out = call397 (symbol "atg_randn_generator_out"#)


-- |
-- > aten::randn_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
atg_randn_like :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Dtype -> Layout -> Device -> Ptr CBool -> MemoryFormat -> IO (Ptr ErrorObject)
atg_randn_like = call135 (symbol "atg_randn_like"#)


-- |
-- > aten::randn_like.generator(Tensor self, *, Generator? generator, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
atg_randn_like_generator :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr GeneratorObject -> Dtype -> Layout -> Device -> Ptr CBool -> MemoryFormat -> IO (Ptr ErrorObject)
atg_randn_like_generator = call398 (symbol "atg_randn_like_generator"#)


-- |
-- > aten::randn.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)
atg_randn_out :: Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_randn_out = call377 (symbol "atg_randn_out"#)


-- |
-- > aten::random_(Tensor(a!) self, *, Generator? generator=None) -> Tensor(a!)
atg_random_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_random_ = call54 (symbol "atg_random_"#)


-- |
-- > aten::random_.from(Tensor(a!) self, int from, int? to, *, Generator? generator=None) -> Tensor(a!)
atg_random_from_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr Int64 -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_random_from_ = call413 (symbol "atg_random_from_"#)


-- |
-- > aten::random_.to(Tensor(a!) self, int to, *, Generator? generator=None) -> Tensor(a!)
atg_random_to_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_random_to_ = call414 (symbol "atg_random_to_"#)


-- |
-- > aten::randperm(SymInt n, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_randperm :: Ptr (Ptr TensorObject) -> Int64 -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_randperm = call42 (symbol "atg_randperm"#)


-- |
-- > aten::randperm.generator(SymInt n, *, Generator? generator, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_randperm_generator :: Ptr (Ptr TensorObject) -> Int64 -> Ptr GeneratorObject -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_randperm_generator = call415 (symbol "atg_randperm_generator"#)


-- |
-- > aten::randperm.generator_out(SymInt n, *, Generator? generator, Tensor(a!) out) -> Tensor(a!)
atg_randperm_generator_out :: Ptr (Ptr TensorObject) -> Int64 -> Ptr GeneratorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_randperm_generator_out = call416 (symbol "atg_randperm_generator_out"#)


-- |
-- > aten::randperm.out(SymInt n, *, Tensor(a!) out) -> Tensor(a!)
atg_randperm_out :: Ptr (Ptr TensorObject) -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_randperm_out = call142 (symbol "atg_randperm_out"#)


-- |
-- > aten::range(Scalar start, Scalar end, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_range :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr Scalar -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_range = call27 (symbol "atg_range"#)


-- |
-- > aten::range.out_(Scalar start, Scalar end, *, Tensor(a!) out) -> Tensor(a!)
atg_range_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_range_out = call417 (symbol "atg_range_out"#)


-- |
-- > aten::range.step(Scalar start, Scalar end, Scalar step=1, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_range_step :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr Scalar -> Ptr Scalar -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_range_step = call29 (symbol "atg_range_step"#)


-- |
-- > aten::range.out(Scalar start, Scalar end, Scalar step=1, *, Tensor(a!) out) -> Tensor(a!)
atg_range_step_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_range_step_out = call28 (symbol "atg_range_step_out"#)


-- |
-- > aten::ravel(Tensor(a) self) -> Tensor(a)
atg_ravel :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_ravel = call0 (symbol "atg_ravel"#)


-- |
-- > aten::real(Tensor(a) self) -> Tensor(a)
atg_real :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_real = call0 (symbol "atg_real"#)


-- |
-- > aten::reciprocal(Tensor self) -> Tensor
atg_reciprocal :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_reciprocal = call0 (symbol "atg_reciprocal"#)


-- |
-- > aten::reciprocal_(Tensor(a!) self) -> Tensor(a!)
atg_reciprocal_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_reciprocal_ = call0 (symbol "atg_reciprocal_"#)


-- |
-- > aten::reciprocal.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_reciprocal_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_reciprocal_out = call1 (symbol "atg_reciprocal_out"#)


-- |
-- > aten::reflection_pad1d(Tensor self, SymInt[2] padding) -> Tensor
atg_reflection_pad1d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_reflection_pad1d = call2 (symbol "atg_reflection_pad1d"#)


-- |
-- > aten::reflection_pad1d_backward(Tensor grad_output, Tensor self, SymInt[2] padding) -> Tensor
atg_reflection_pad1d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_reflection_pad1d_backward = call288 (symbol "atg_reflection_pad1d_backward"#)


-- |
-- > aten::reflection_pad1d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[2] padding, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_reflection_pad1d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_reflection_pad1d_backward_grad_input = call289 (symbol "atg_reflection_pad1d_backward_grad_input"#)


-- |
-- > aten::reflection_pad1d.out(Tensor self, SymInt[2] padding, *, Tensor(a!) out) -> Tensor(a!)
atg_reflection_pad1d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_reflection_pad1d_out = call3 (symbol "atg_reflection_pad1d_out"#)


-- |
-- > aten::reflection_pad2d(Tensor self, SymInt[4] padding) -> Tensor
atg_reflection_pad2d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_reflection_pad2d = call2 (symbol "atg_reflection_pad2d"#)


-- |
-- > aten::reflection_pad2d_backward(Tensor grad_output, Tensor self, SymInt[4] padding) -> Tensor
atg_reflection_pad2d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_reflection_pad2d_backward = call288 (symbol "atg_reflection_pad2d_backward"#)


-- |
-- > aten::reflection_pad2d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[4] padding, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_reflection_pad2d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_reflection_pad2d_backward_grad_input = call289 (symbol "atg_reflection_pad2d_backward_grad_input"#)


-- |
-- > aten::reflection_pad2d.out(Tensor self, SymInt[4] padding, *, Tensor(a!) out) -> Tensor(a!)
atg_reflection_pad2d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_reflection_pad2d_out = call3 (symbol "atg_reflection_pad2d_out"#)


-- |
-- > aten::reflection_pad3d(Tensor self, SymInt[6] padding) -> Tensor
atg_reflection_pad3d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_reflection_pad3d = call2 (symbol "atg_reflection_pad3d"#)


-- |
-- > aten::reflection_pad3d_backward(Tensor grad_output, Tensor self, SymInt[6] padding) -> Tensor
atg_reflection_pad3d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_reflection_pad3d_backward = call288 (symbol "atg_reflection_pad3d_backward"#)


-- |
-- > aten::reflection_pad3d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[6] padding, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_reflection_pad3d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_reflection_pad3d_backward_grad_input = call289 (symbol "atg_reflection_pad3d_backward_grad_input"#)


-- |
-- > aten::reflection_pad3d.out(Tensor self, SymInt[6] padding, *, Tensor(a!) out) -> Tensor(a!)
atg_reflection_pad3d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_reflection_pad3d_out = call3 (symbol "atg_reflection_pad3d_out"#)


-- |
-- > aten::relu(Tensor self) -> Tensor
atg_relu :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_relu = call0 (symbol "atg_relu"#)


-- |
-- > aten::relu6(Tensor self) -> Tensor
atg_relu6 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_relu6 = call0 (symbol "atg_relu6"#)


-- |
-- > aten::relu6_(Tensor(a!) self) -> Tensor(a!)
atg_relu6_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_relu6_ = call0 (symbol "atg_relu6_"#)


-- |
-- > aten::relu_(Tensor(a!) self) -> Tensor(a!)
atg_relu_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_relu_ = call0 (symbol "atg_relu_"#)


-- |
-- > aten::remainder.Tensor(Tensor self, Tensor other) -> Tensor
atg_remainder :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_remainder = call1 (symbol "atg_remainder"#)


-- |
-- > aten::remainder_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
atg_remainder_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_remainder_ = call1 (symbol "atg_remainder_"#)


-- |
-- > aten::remainder.Scalar(Tensor self, Scalar other) -> Tensor
atg_remainder_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_remainder_scalar = call63 (symbol "atg_remainder_scalar"#)


-- |
-- > aten::remainder_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
atg_remainder_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_remainder_scalar_ = call63 (symbol "atg_remainder_scalar_"#)


-- |
-- > aten::remainder.Scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
atg_remainder_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_remainder_scalar_out = call64 (symbol "atg_remainder_scalar_out"#)


-- |
-- > aten::remainder.Scalar_Tensor(Scalar self, Tensor other) -> Tensor
atg_remainder_scalar_tensor :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_remainder_scalar_tensor = call26 (symbol "atg_remainder_scalar_tensor"#)


-- |
-- > aten::remainder.Tensor_out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_remainder_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_remainder_tensor_out = call4 (symbol "atg_remainder_tensor_out"#)


-- |
-- > aten::renorm(Tensor self, Scalar p, int dim, Scalar maxnorm) -> Tensor
atg_renorm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Int64 -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_renorm = call418 (symbol "atg_renorm"#)


-- |
-- > aten::renorm_(Tensor(a!) self, Scalar p, int dim, Scalar maxnorm) -> Tensor(a!)
atg_renorm_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Int64 -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_renorm_ = call418 (symbol "atg_renorm_"#)


-- |
-- > aten::renorm.out(Tensor self, Scalar p, int dim, Scalar maxnorm, *, Tensor(a!) out) -> Tensor(a!)
atg_renorm_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Int64 -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_renorm_out = call419 (symbol "atg_renorm_out"#)


-- |
-- > aten::repeat(Tensor self, SymInt[] repeats) -> Tensor
atg_repeat :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_repeat = call2 (symbol "atg_repeat"#)


-- |
-- > aten::repeat_interleave.self_Tensor(Tensor self, Tensor repeats, int? dim=None, *, SymInt? output_size=None) -> Tensor
atg_repeat_interleave :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_repeat_interleave = call420 (symbol "atg_repeat_interleave"#)


-- |
-- > aten::repeat_interleave.Tensor(Tensor repeats, *, SymInt? output_size=None) -> Tensor
atg_repeat_interleave_indices :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_repeat_interleave_indices = call98 (symbol "atg_repeat_interleave_indices"#)


-- |
-- > aten::repeat_interleave.self_int(Tensor self, SymInt repeats, int? dim=None, *, SymInt? output_size=None) -> Tensor
atg_repeat_interleave_self_int :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr Int64 -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_repeat_interleave_self_int = call421 (symbol "atg_repeat_interleave_self_int"#)


-- |
-- > aten::replication_pad1d(Tensor self, SymInt[2] padding) -> Tensor
atg_replication_pad1d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_replication_pad1d = call2 (symbol "atg_replication_pad1d"#)


-- |
-- > aten::replication_pad1d_backward(Tensor grad_output, Tensor self, SymInt[2] padding) -> Tensor
atg_replication_pad1d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_replication_pad1d_backward = call288 (symbol "atg_replication_pad1d_backward"#)


-- |
-- > aten::replication_pad1d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[2] padding, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_replication_pad1d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_replication_pad1d_backward_grad_input = call289 (symbol "atg_replication_pad1d_backward_grad_input"#)


-- |
-- > aten::replication_pad1d.out(Tensor self, SymInt[2] padding, *, Tensor(a!) out) -> Tensor(a!)
atg_replication_pad1d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_replication_pad1d_out = call3 (symbol "atg_replication_pad1d_out"#)


-- |
-- > aten::replication_pad2d(Tensor self, SymInt[4] padding) -> Tensor
atg_replication_pad2d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_replication_pad2d = call2 (symbol "atg_replication_pad2d"#)


-- |
-- > aten::replication_pad2d_backward(Tensor grad_output, Tensor self, SymInt[4] padding) -> Tensor
atg_replication_pad2d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_replication_pad2d_backward = call288 (symbol "atg_replication_pad2d_backward"#)


-- |
-- > aten::replication_pad2d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[4] padding, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_replication_pad2d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_replication_pad2d_backward_grad_input = call289 (symbol "atg_replication_pad2d_backward_grad_input"#)


-- |
-- > aten::replication_pad2d.out(Tensor self, SymInt[4] padding, *, Tensor(a!) out) -> Tensor(a!)
atg_replication_pad2d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_replication_pad2d_out = call3 (symbol "atg_replication_pad2d_out"#)


-- |
-- > aten::replication_pad3d(Tensor self, SymInt[6] padding) -> Tensor
atg_replication_pad3d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_replication_pad3d = call2 (symbol "atg_replication_pad3d"#)


-- |
-- > aten::replication_pad3d_backward(Tensor grad_output, Tensor self, SymInt[6] padding) -> Tensor
atg_replication_pad3d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_replication_pad3d_backward = call288 (symbol "atg_replication_pad3d_backward"#)


-- |
-- > aten::replication_pad3d_backward.grad_input(Tensor grad_output, Tensor self, SymInt[6] padding, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_replication_pad3d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_replication_pad3d_backward_grad_input = call289 (symbol "atg_replication_pad3d_backward_grad_input"#)


-- |
-- > aten::replication_pad3d.out(Tensor self, SymInt[6] padding, *, Tensor(a!) out) -> Tensor(a!)
atg_replication_pad3d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_replication_pad3d_out = call3 (symbol "atg_replication_pad3d_out"#)


-- |
-- > aten::requires_grad_(Tensor(a!) self, bool requires_grad=True) -> Tensor(a!)
atg_requires_grad_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_requires_grad_ = call79 (symbol "atg_requires_grad_"#)


-- |
-- > aten::reshape(Tensor(a) self, SymInt[] shape) -> Tensor(a)
atg_reshape :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_reshape = call2 (symbol "atg_reshape"#)


-- |
-- > aten::reshape_as(Tensor(a) self, Tensor other) -> Tensor(a)
atg_reshape_as :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_reshape_as = call1 (symbol "atg_reshape_as"#)


-- |
-- > aten::resize_(Tensor(a!) self, SymInt[] size, *, MemoryFormat? memory_format=None) -> Tensor(a!)
atg_resize_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> MemoryFormat -> IO (Ptr ErrorObject)
atg_resize_ = call422 (symbol "atg_resize_"#)


-- |
-- > aten::resize_as_(Tensor(a!) self, Tensor the_template, *, MemoryFormat? memory_format=None) -> Tensor(a!)
atg_resize_as_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> MemoryFormat -> IO (Ptr ErrorObject)
atg_resize_as_ = call423 (symbol "atg_resize_as_"#)


-- |
-- > aten::resize_as_sparse_(Tensor(a!) self, Tensor the_template) -> Tensor(a!)
atg_resize_as_sparse_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_resize_as_sparse_ = call1 (symbol "atg_resize_as_sparse_"#)


-- |
-- > aten::resolve_conj(Tensor(a) self) -> Tensor(a)
atg_resolve_conj :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_resolve_conj = call0 (symbol "atg_resolve_conj"#)


-- |
-- > aten::resolve_neg(Tensor(a) self) -> Tensor(a)
atg_resolve_neg :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_resolve_neg = call0 (symbol "atg_resolve_neg"#)


-- |
-- > aten::result_type.Tensor(Tensor tensor, Tensor other) -> ScalarType
atg_result_type :: Ptr Dtype -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_result_type = call424 (symbol "atg_result_type"#)


-- |
-- > aten::result_type.Scalar(Tensor tensor, Scalar other) -> ScalarType
atg_result_type_scalar :: Ptr Dtype -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_result_type_scalar = call425 (symbol "atg_result_type_scalar"#)


-- |
-- > aten::result_type.Scalar_Scalar(Scalar scalar1, Scalar scalar2) -> ScalarType
atg_result_type_scalar_scalar :: Ptr Dtype -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_result_type_scalar_scalar = call426 (symbol "atg_result_type_scalar_scalar"#)


-- |
-- > aten::result_type.Scalar_Tensor(Scalar scalar, Tensor tensor) -> ScalarType
atg_result_type_scalar_tensor :: Ptr Dtype -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_result_type_scalar_tensor = call427 (symbol "atg_result_type_scalar_tensor"#)


-- |
-- > aten::retain_grad(Tensor(a!) self) -> ()
atg_retain_grad :: Ptr TensorObject -> IO (Ptr ErrorObject)
atg_retain_grad = call428 (symbol "atg_retain_grad"#)


-- |
-- > aten::retains_grad(Tensor self) -> bool
atg_retains_grad :: Ptr CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_retains_grad = call243 (symbol "atg_retains_grad"#)


-- |
-- > aten::rms_norm(Tensor input, SymInt[] normalized_shape, Tensor? weight=None, float? eps=None) -> Tensor
atg_rms_norm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr Double -> IO (Ptr ErrorObject)
atg_rms_norm = call429 (symbol "atg_rms_norm"#)


-- |
-- > aten::rnn_relu.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)
atg_rnn_relu :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> CBool -> Int64 -> Double -> CBool -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_rnn_relu = call183 (symbol "atg_rnn_relu"#)


-- |
-- > aten::rnn_relu_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor
atg_rnn_relu_cell :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_rnn_relu_cell = call184 (symbol "atg_rnn_relu_cell"#)


-- |
-- > aten::rnn_relu.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor)
atg_rnn_relu_data :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> CBool -> Int64 -> Double -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_rnn_relu_data = call185 (symbol "atg_rnn_relu_data"#)


-- |
-- > aten::rnn_tanh.input(Tensor input, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional, bool batch_first) -> (Tensor, Tensor)
atg_rnn_tanh :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> CBool -> Int64 -> Double -> CBool -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_rnn_tanh = call183 (symbol "atg_rnn_tanh"#)


-- |
-- > aten::rnn_tanh_cell(Tensor input, Tensor hx, Tensor w_ih, Tensor w_hh, Tensor? b_ih=None, Tensor? b_hh=None) -> Tensor
atg_rnn_tanh_cell :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_rnn_tanh_cell = call184 (symbol "atg_rnn_tanh_cell"#)


-- |
-- > aten::rnn_tanh.data(Tensor data, Tensor batch_sizes, Tensor hx, Tensor[] params, bool has_biases, int num_layers, float dropout, bool train, bool bidirectional) -> (Tensor, Tensor)
atg_rnn_tanh_data :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> CBool -> Int64 -> Double -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_rnn_tanh_data = call185 (symbol "atg_rnn_tanh_data"#)


-- |
-- > aten::roll(Tensor self, SymInt[1] shifts, int[1] dims=[]) -> Tensor
atg_roll :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_roll = call330 (symbol "atg_roll"#)


-- |
-- > aten::rot90(Tensor self, int k=1, int[] dims=[0,1]) -> Tensor
atg_rot90 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_rot90 = call430 (symbol "atg_rot90"#)


-- |
-- > aten::round(Tensor self) -> Tensor
atg_round :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_round = call0 (symbol "atg_round"#)


-- |
-- > aten::round_(Tensor(a!) self) -> Tensor(a!)
atg_round_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_round_ = call0 (symbol "atg_round_"#)


-- |
-- > aten::round.decimals(Tensor self, *, int decimals) -> Tensor
atg_round_decimals :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_round_decimals = call78 (symbol "atg_round_decimals"#)


-- |
-- > aten::round_.decimals(Tensor(a!) self, *, int decimals) -> Tensor(a!)
atg_round_decimals_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_round_decimals_ = call78 (symbol "atg_round_decimals_"#)


-- |
-- > aten::round.decimals_out(Tensor self, *, int decimals, Tensor(a!) out) -> Tensor(a!)
atg_round_decimals_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_round_decimals_out = call113 (symbol "atg_round_decimals_out"#)


-- |
-- > aten::round.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_round_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_round_out = call1 (symbol "atg_round_out"#)


-- |
-- > aten::row_indices(Tensor(a) self) -> Tensor(a)
atg_row_indices :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_row_indices = call0 (symbol "atg_row_indices"#)


-- |
-- > aten::row_indices_copy(Tensor self) -> Tensor
atg_row_indices_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_row_indices_copy = call0 (symbol "atg_row_indices_copy"#)


-- |
-- > aten::row_stack(Tensor[] tensors) -> Tensor
atg_row_stack :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_row_stack = call65 (symbol "atg_row_stack"#)


-- |
-- > aten::row_stack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)
atg_row_stack_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_row_stack_out = call76 (symbol "atg_row_stack_out"#)


-- |
-- > aten::rrelu(Tensor self, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor
atg_rrelu :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> CBool -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_rrelu = call431 (symbol "atg_rrelu"#)


-- |
-- > aten::rrelu_(Tensor(a!) self, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor(a!)
atg_rrelu_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> CBool -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_rrelu_ = call431 (symbol "atg_rrelu_"#)


-- |
-- > aten::rrelu_with_noise(Tensor self, Tensor(b!) noise, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor
atg_rrelu_with_noise :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> CBool -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_rrelu_with_noise = call432 (symbol "atg_rrelu_with_noise"#)


-- |
-- > aten::rrelu_with_noise_(Tensor(a!) self, Tensor(b!) noise, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None) -> Tensor(a!)
atg_rrelu_with_noise_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> CBool -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_rrelu_with_noise_ = call432 (symbol "atg_rrelu_with_noise_"#)


-- |
-- > aten::rrelu_with_noise_backward(Tensor grad_output, Tensor self, Tensor noise, Scalar lower, Scalar upper, bool training, bool self_is_result) -> Tensor
atg_rrelu_with_noise_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_rrelu_with_noise_backward = call433 (symbol "atg_rrelu_with_noise_backward"#)


-- |
-- > aten::rrelu_with_noise.out(Tensor self, Tensor(b!) noise, Scalar lower=0.125, Scalar upper=0.3333333333333333, bool training=False, Generator? generator=None, *, Tensor(a!) out) -> Tensor(a!)
atg_rrelu_with_noise_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> CBool -> Ptr GeneratorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_rrelu_with_noise_out = call434 (symbol "atg_rrelu_with_noise_out"#)


-- |
-- > aten::rsqrt(Tensor self) -> Tensor
atg_rsqrt :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_rsqrt = call0 (symbol "atg_rsqrt"#)


-- |
-- > aten::rsqrt_(Tensor(a!) self) -> Tensor(a!)
atg_rsqrt_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_rsqrt_ = call0 (symbol "atg_rsqrt_"#)


-- |
-- > aten::rsqrt.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_rsqrt_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_rsqrt_out = call1 (symbol "atg_rsqrt_out"#)


-- |
-- > aten::rsub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor
atg_rsub :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_rsub = call8 (symbol "atg_rsub"#)


-- |
-- > aten::rsub.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor
atg_rsub_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_rsub_scalar = call10 (symbol "atg_rsub_scalar"#)


-- |
-- > aten::scalar_tensor(Scalar s, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_scalar_tensor :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_scalar_tensor = call25 (symbol "atg_scalar_tensor"#)


-- |
-- > aten::scaled_dot_product_attention(Tensor query, Tensor key, Tensor value, Tensor? attn_mask=None, float dropout_p=0.0, bool is_causal=False, *, float? scale=None, bool enable_gqa=False) -> Tensor
atg_scaled_dot_product_attention :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> CBool -> Ptr Double -> CBool -> IO (Ptr ErrorObject)
atg_scaled_dot_product_attention = call435 (symbol "atg_scaled_dot_product_attention"#)


-- |
-- > aten::scatter.src(Tensor self, int dim, Tensor index, Tensor src) -> Tensor
atg_scatter :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_scatter = call99 (symbol "atg_scatter"#)


-- |
-- > aten::scatter_.src(Tensor(a!) self, int dim, Tensor index, Tensor src) -> Tensor(a!)
atg_scatter_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_scatter_ = call99 (symbol "atg_scatter_"#)


-- |
-- > aten::scatter_add(Tensor self, int dim, Tensor index, Tensor src) -> Tensor
atg_scatter_add :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_scatter_add = call99 (symbol "atg_scatter_add"#)


-- |
-- > aten::scatter_add_(Tensor(a!) self, int dim, Tensor index, Tensor src) -> Tensor(a!)
atg_scatter_add_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_scatter_add_ = call99 (symbol "atg_scatter_add_"#)


-- |
-- > aten::scatter_add.out(Tensor self, int dim, Tensor index, Tensor src, *, Tensor(a!) out) -> Tensor(a!)
atg_scatter_add_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_scatter_add_out = call210 (symbol "atg_scatter_add_out"#)


-- |
-- > aten::scatter_reduce.two(Tensor self, int dim, Tensor index, Tensor src, str reduce, *, bool include_self=True) -> Tensor
atg_scatter_reduce :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> Ptr CChar -> CBool -> IO (Ptr ErrorObject)
atg_scatter_reduce = call213 (symbol "atg_scatter_reduce"#)


-- |
-- > aten::scatter_reduce_.two(Tensor(a!) self, int dim, Tensor index, Tensor src, str reduce, *, bool include_self=True) -> Tensor(a!)
atg_scatter_reduce_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> Ptr CChar -> CBool -> IO (Ptr ErrorObject)
atg_scatter_reduce_ = call213 (symbol "atg_scatter_reduce_"#)


-- |
-- > aten::scatter_reduce.two_out(Tensor self, int dim, Tensor index, Tensor src, str reduce, *, bool include_self=True, Tensor(a!) out) -> Tensor(a!)
atg_scatter_reduce_two_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> Ptr CChar -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_scatter_reduce_two_out = call214 (symbol "atg_scatter_reduce_two_out"#)


-- |
-- > aten::scatter.src_out(Tensor self, int dim, Tensor index, Tensor src, *, Tensor(a!) out) -> Tensor(a!)
atg_scatter_src_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_scatter_src_out = call210 (symbol "atg_scatter_src_out"#)


-- |
-- > aten::scatter.reduce(Tensor self, int dim, Tensor index, Tensor src, *, str reduce) -> Tensor
atg_scatter_src_reduce :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> Ptr CChar -> IO (Ptr ErrorObject)
atg_scatter_src_reduce = call436 (symbol "atg_scatter_src_reduce"#)


-- |
-- > aten::scatter_.reduce(Tensor(a!) self, int dim, Tensor index, Tensor src, *, str reduce) -> Tensor(a!)
atg_scatter_src_reduce_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> Ptr CChar -> IO (Ptr ErrorObject)
atg_scatter_src_reduce_ = call436 (symbol "atg_scatter_src_reduce_"#)


-- |
-- > aten::scatter.reduce_out(Tensor self, int dim, Tensor index, Tensor src, *, str reduce, Tensor(a!) out) -> Tensor(a!)
atg_scatter_src_reduce_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_scatter_src_reduce_out = call437 (symbol "atg_scatter_src_reduce_out"#)


-- |
-- > aten::scatter.value(Tensor self, int dim, Tensor index, Scalar value) -> Tensor
atg_scatter_value :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_scatter_value = call211 (symbol "atg_scatter_value"#)


-- |
-- > aten::scatter_.value(Tensor(a!) self, int dim, Tensor index, Scalar value) -> Tensor(a!)
atg_scatter_value_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_scatter_value_ = call211 (symbol "atg_scatter_value_"#)


-- |
-- > aten::scatter.value_out(Tensor self, int dim, Tensor index, Scalar value, *, Tensor(a!) out) -> Tensor(a!)
atg_scatter_value_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_scatter_value_out = call438 (symbol "atg_scatter_value_out"#)


-- |
-- > aten::scatter.value_reduce(Tensor self, int dim, Tensor index, Scalar value, *, str reduce) -> Tensor
atg_scatter_value_reduce :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr Scalar -> Ptr CChar -> IO (Ptr ErrorObject)
atg_scatter_value_reduce = call439 (symbol "atg_scatter_value_reduce"#)


-- |
-- > aten::scatter_.value_reduce(Tensor(a!) self, int dim, Tensor index, Scalar value, *, str reduce) -> Tensor(a!)
atg_scatter_value_reduce_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr Scalar -> Ptr CChar -> IO (Ptr ErrorObject)
atg_scatter_value_reduce_ = call439 (symbol "atg_scatter_value_reduce_"#)


-- |
-- > aten::scatter.value_reduce_out(Tensor self, int dim, Tensor index, Scalar value, *, str reduce, Tensor(a!) out) -> Tensor(a!)
atg_scatter_value_reduce_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr Scalar -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_scatter_value_reduce_out = call440 (symbol "atg_scatter_value_reduce_out"#)


-- |
-- > aten::searchsorted.Tensor(Tensor sorted_sequence, Tensor self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None) -> Tensor
atg_searchsorted :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_searchsorted = call441 (symbol "atg_searchsorted"#)


-- |
-- > aten::searchsorted.Scalar(Tensor sorted_sequence, Scalar self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None) -> Tensor
atg_searchsorted_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> CBool -> CBool -> Ptr CChar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_searchsorted_scalar = call442 (symbol "atg_searchsorted_scalar"#)


-- |
-- > aten::searchsorted.Scalar_out(Tensor sorted_sequence, Scalar self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None, Tensor(a!) out) -> Tensor(a!)
atg_searchsorted_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> CBool -> CBool -> Ptr CChar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_searchsorted_scalar_out = call443 (symbol "atg_searchsorted_scalar_out"#)


-- |
-- > aten::searchsorted.Tensor_out(Tensor sorted_sequence, Tensor self, *, bool out_int32=False, bool right=False, str? side=None, Tensor? sorter=None, Tensor(a!) out) -> Tensor(a!)
atg_searchsorted_tensor_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> Ptr CChar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_searchsorted_tensor_out = call444 (symbol "atg_searchsorted_tensor_out"#)


-- |
-- > aten::segment_reduce(Tensor data, str reduce, *, Tensor? lengths=None, Tensor? indices=None, Tensor? offsets=None, int axis=0, bool unsafe=False, Scalar? initial=None) -> Tensor
atg_segment_reduce :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CChar -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> CBool -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_segment_reduce = call445 (symbol "atg_segment_reduce"#)


-- |
-- > aten::select.int(Tensor(a) self, int dim, SymInt index) -> Tensor(a)
atg_select :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_select = call155 (symbol "atg_select"#)


-- |
-- > aten::select_backward(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt index) -> Tensor
atg_select_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_select_backward = call446 (symbol "atg_select_backward"#)


-- |
-- > aten::select_copy.int(Tensor self, int dim, SymInt index) -> Tensor
atg_select_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_select_copy = call155 (symbol "atg_select_copy"#)


-- |
-- > aten::select_scatter(Tensor self, Tensor src, int dim, SymInt index) -> Tensor
atg_select_scatter :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_select_scatter = call447 (symbol "atg_select_scatter"#)


-- |
-- > aten::selu(Tensor self) -> Tensor
atg_selu :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_selu = call0 (symbol "atg_selu"#)


-- |
-- > aten::selu_(Tensor(a!) self) -> Tensor(a!)
atg_selu_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_selu_ = call0 (symbol "atg_selu_"#)


-- |
-- > aten::set_(Tensor(a!) self) -> Tensor(a!)
atg_set_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_set_ = call0 (symbol "atg_set_"#)


-- |
-- > aten::set_data(Tensor(a!) self, Tensor new_data) -> ()
atg_set_data :: Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_set_data = call448 (symbol "atg_set_data"#)


-- |
-- > aten::set_.source_Tensor(Tensor(a!) self, Tensor source) -> Tensor(a!)
atg_set_source_tensor_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_set_source_tensor_ = call1 (symbol "atg_set_source_tensor_"#)


-- |
-- > aten::set_.source_Tensor_storage_offset(Tensor(a!) self, Tensor source, SymInt storage_offset, SymInt[] size, SymInt[] stride=[]) -> Tensor(a!)
atg_set_source_tensor_storage_offset_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_set_source_tensor_storage_offset_ = call449 (symbol "atg_set_source_tensor_storage_offset_"#)


-- |
-- > aten::sgn(Tensor self) -> Tensor
atg_sgn :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sgn = call0 (symbol "atg_sgn"#)


-- |
-- > aten::sgn_(Tensor(a!) self) -> Tensor(a!)
atg_sgn_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sgn_ = call0 (symbol "atg_sgn_"#)


-- |
-- > aten::sgn.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_sgn_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sgn_out = call1 (symbol "atg_sgn_out"#)


-- |
-- > aten::sigmoid(Tensor self) -> Tensor
atg_sigmoid :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sigmoid = call0 (symbol "atg_sigmoid"#)


-- |
-- > aten::sigmoid_(Tensor(a!) self) -> Tensor(a!)
atg_sigmoid_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sigmoid_ = call0 (symbol "atg_sigmoid_"#)


-- |
-- > aten::sigmoid_backward(Tensor grad_output, Tensor output) -> Tensor
atg_sigmoid_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sigmoid_backward = call1 (symbol "atg_sigmoid_backward"#)


-- |
-- > aten::sigmoid_backward.grad_input(Tensor grad_output, Tensor output, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_sigmoid_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sigmoid_backward_grad_input = call4 (symbol "atg_sigmoid_backward_grad_input"#)


-- |
-- > aten::sigmoid.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_sigmoid_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sigmoid_out = call1 (symbol "atg_sigmoid_out"#)


-- |
-- > aten::sign(Tensor self) -> Tensor
atg_sign :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sign = call0 (symbol "atg_sign"#)


-- |
-- > aten::sign_(Tensor(a!) self) -> Tensor(a!)
atg_sign_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sign_ = call0 (symbol "atg_sign_"#)


-- |
-- > aten::sign.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_sign_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sign_out = call1 (symbol "atg_sign_out"#)


-- |
-- > aten::signbit(Tensor self) -> Tensor
atg_signbit :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_signbit = call0 (symbol "atg_signbit"#)


-- |
-- > aten::signbit.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_signbit_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_signbit_out = call1 (symbol "atg_signbit_out"#)


-- |
-- > aten::silu(Tensor self) -> Tensor
atg_silu :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_silu = call0 (symbol "atg_silu"#)


-- |
-- > aten::silu_(Tensor(a!) self) -> Tensor(a!)
atg_silu_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_silu_ = call0 (symbol "atg_silu_"#)


-- |
-- > aten::silu_backward(Tensor grad_output, Tensor self) -> Tensor
atg_silu_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_silu_backward = call1 (symbol "atg_silu_backward"#)


-- |
-- > aten::silu_backward.grad_input(Tensor grad_output, Tensor self, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_silu_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_silu_backward_grad_input = call4 (symbol "atg_silu_backward_grad_input"#)


-- |
-- > aten::silu.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_silu_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_silu_out = call1 (symbol "atg_silu_out"#)


-- |
-- > aten::sin(Tensor self) -> Tensor
atg_sin :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sin = call0 (symbol "atg_sin"#)


-- |
-- > aten::sin_(Tensor(a!) self) -> Tensor(a!)
atg_sin_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sin_ = call0 (symbol "atg_sin_"#)


-- |
-- > aten::sin.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_sin_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sin_out = call1 (symbol "atg_sin_out"#)


-- |
-- > aten::sinc(Tensor self) -> Tensor
atg_sinc :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sinc = call0 (symbol "atg_sinc"#)


-- |
-- > aten::sinc_(Tensor(a!) self) -> Tensor(a!)
atg_sinc_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sinc_ = call0 (symbol "atg_sinc_"#)


-- |
-- > aten::sinc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_sinc_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sinc_out = call1 (symbol "atg_sinc_out"#)


-- |
-- > aten::sinh(Tensor self) -> Tensor
atg_sinh :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sinh = call0 (symbol "atg_sinh"#)


-- |
-- > aten::sinh_(Tensor(a!) self) -> Tensor(a!)
atg_sinh_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sinh_ = call0 (symbol "atg_sinh_"#)


-- |
-- > aten::sinh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_sinh_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sinh_out = call1 (symbol "atg_sinh_out"#)


-- |
-- > aten::size.int(Tensor self, int dim) -> int
atg_size :: Ptr Int64 -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_size = call450 (symbol "atg_size"#)


-- |
-- > aten::slice.Tensor(Tensor(a) self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor(a)
atg_slice :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr Int64 -> Ptr Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_slice = call451 (symbol "atg_slice"#)


-- |
-- > aten::slice_backward(Tensor grad_output, SymInt[] input_sizes, int dim, SymInt start, SymInt end, SymInt step) -> Tensor
atg_slice_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Int64 -> Int64 -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_slice_backward = call452 (symbol "atg_slice_backward"#)


-- |
-- > aten::slice_copy.Tensor(Tensor self, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor
atg_slice_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr Int64 -> Ptr Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_slice_copy = call451 (symbol "atg_slice_copy"#)


-- |
-- > aten::slice_inverse(Tensor(a) self, Tensor src, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor(a)
atg_slice_inverse :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr Int64 -> Ptr Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_slice_inverse = call453 (symbol "atg_slice_inverse"#)


-- |
-- > aten::slice_scatter(Tensor self, Tensor src, int dim=0, SymInt? start=None, SymInt? end=None, SymInt step=1) -> Tensor
atg_slice_scatter :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr Int64 -> Ptr Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_slice_scatter = call453 (symbol "atg_slice_scatter"#)


-- |
-- > aten::slogdet(Tensor self) -> (Tensor sign, Tensor logabsdet)
atg_slogdet :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_slogdet = call161 (symbol "atg_slogdet"#)


-- |
-- > aten::slogdet.out(Tensor self, *, Tensor(a!) sign, Tensor(b!) logabsdet) -> (Tensor(a!) sign, Tensor(b!) logabsdet)
atg_slogdet_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_slogdet_out = call162 (symbol "atg_slogdet_out"#)


-- |
-- > aten::slow_conv3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0) -> Tensor
atg_slow_conv3d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_slow_conv3d = call454 (symbol "atg_slow_conv3d"#)


-- |
-- > aten::slow_conv3d_forward(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias, SymInt[3] stride, SymInt[3] padding) -> Tensor
atg_slow_conv3d_forward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_slow_conv3d_forward = call454 (symbol "atg_slow_conv3d_forward"#)


-- |
-- > aten::slow_conv3d_forward.output(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias, SymInt[3] stride, SymInt[3] padding, *, Tensor(a!) output) -> Tensor(a!)
atg_slow_conv3d_forward_output :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_slow_conv3d_forward_output = call455 (symbol "atg_slow_conv3d_forward_output"#)


-- |
-- > aten::slow_conv3d.out(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, *, Tensor(a!) out) -> Tensor(a!)
atg_slow_conv3d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_slow_conv3d_out = call455 (symbol "atg_slow_conv3d_out"#)


-- |
-- > aten::slow_conv_dilated2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] dilation=1) -> Tensor
atg_slow_conv_dilated2d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_slow_conv_dilated2d = call91 (symbol "atg_slow_conv_dilated2d"#)


-- |
-- > aten::slow_conv_dilated3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] dilation=1) -> Tensor
atg_slow_conv_dilated3d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_slow_conv_dilated3d = call91 (symbol "atg_slow_conv_dilated3d"#)


-- |
-- > aten::slow_conv_transpose2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt[2] dilation=1) -> Tensor
atg_slow_conv_transpose2d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_slow_conv_transpose2d = call456 (symbol "atg_slow_conv_transpose2d"#)


-- |
-- > aten::slow_conv_transpose2d.out(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, SymInt[2] output_padding=0, SymInt[2] dilation=1, *, Tensor(a!) out) -> Tensor(a!)
atg_slow_conv_transpose2d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_slow_conv_transpose2d_out = call457 (symbol "atg_slow_conv_transpose2d_out"#)


-- |
-- > aten::slow_conv_transpose3d(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt[3] dilation=1) -> Tensor
atg_slow_conv_transpose3d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_slow_conv_transpose3d = call456 (symbol "atg_slow_conv_transpose3d"#)


-- |
-- > aten::slow_conv_transpose3d.out(Tensor self, Tensor weight, SymInt[3] kernel_size, Tensor? bias=None, SymInt[3] stride=1, SymInt[3] padding=0, SymInt[3] output_padding=0, SymInt[3] dilation=1, *, Tensor(a!) out) -> Tensor(a!)
atg_slow_conv_transpose3d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_slow_conv_transpose3d_out = call457 (symbol "atg_slow_conv_transpose3d_out"#)


-- |
-- > aten::smm(Tensor self, Tensor mat2) -> Tensor
atg_smm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_smm = call1 (symbol "atg_smm"#)


-- |
-- > aten::smooth_l1_loss(Tensor self, Tensor target, int reduction=Mean, float beta=1.0) -> Tensor
atg_smooth_l1_loss :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Double -> IO (Ptr ErrorObject)
atg_smooth_l1_loss = call97 (symbol "atg_smooth_l1_loss"#)


-- |
-- > aten::smooth_l1_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction, float beta) -> Tensor
atg_smooth_l1_loss_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Double -> IO (Ptr ErrorObject)
atg_smooth_l1_loss_backward = call202 (symbol "atg_smooth_l1_loss_backward"#)


-- |
-- > aten::smooth_l1_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, int reduction, float beta, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_smooth_l1_loss_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_smooth_l1_loss_backward_grad_input = call203 (symbol "atg_smooth_l1_loss_backward_grad_input"#)


-- |
-- > aten::smooth_l1_loss.out(Tensor self, Tensor target, int reduction=Mean, float beta=1.0, *, Tensor(a!) out) -> Tensor(a!)
atg_smooth_l1_loss_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_smooth_l1_loss_out = call204 (symbol "atg_smooth_l1_loss_out"#)


-- |
-- > aten::soft_margin_loss(Tensor self, Tensor target, int reduction=Mean) -> Tensor
atg_soft_margin_loss :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_soft_margin_loss = call62 (symbol "atg_soft_margin_loss"#)


-- |
-- > aten::soft_margin_loss_backward(Tensor grad_output, Tensor self, Tensor target, int reduction) -> Tensor
atg_soft_margin_loss_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_soft_margin_loss_backward = call58 (symbol "atg_soft_margin_loss_backward"#)


-- |
-- > aten::soft_margin_loss_backward.grad_input(Tensor grad_output, Tensor self, Tensor target, int reduction, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_soft_margin_loss_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_soft_margin_loss_backward_grad_input = call61 (symbol "atg_soft_margin_loss_backward_grad_input"#)


-- |
-- > aten::soft_margin_loss.out(Tensor self, Tensor target, int reduction=Mean, *, Tensor(a!) out) -> Tensor(a!)
atg_soft_margin_loss_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_soft_margin_loss_out = call108 (symbol "atg_soft_margin_loss_out"#)


-- |
-- > aten::softmax.int(Tensor self, int dim, ScalarType? dtype=None) -> Tensor
atg_softmax :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Dtype -> IO (Ptr ErrorObject)
atg_softmax = call107 (symbol "atg_softmax"#)


-- |
-- > aten::softmax.int_out(Tensor self, int dim, ScalarType? dtype=None, *, Tensor(a!) out) -> Tensor(a!)
atg_softmax_int_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_softmax_int_out = call109 (symbol "atg_softmax_int_out"#)


-- |
-- > aten::softplus(Tensor self, Scalar beta=1, Scalar threshold=20) -> Tensor
atg_softplus :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_softplus = call10 (symbol "atg_softplus"#)


-- |
-- > aten::softplus_backward(Tensor grad_output, Tensor self, Scalar beta, Scalar threshold) -> Tensor
atg_softplus_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_softplus_backward = call188 (symbol "atg_softplus_backward"#)


-- |
-- > aten::softplus_backward.grad_input(Tensor grad_output, Tensor self, Scalar beta, Scalar threshold, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_softplus_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_softplus_backward_grad_input = call189 (symbol "atg_softplus_backward_grad_input"#)


-- |
-- > aten::softplus.out(Tensor self, Scalar beta=1, Scalar threshold=20, *, Tensor(a!) out) -> Tensor(a!)
atg_softplus_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_softplus_out = call85 (symbol "atg_softplus_out"#)


-- |
-- > aten::softshrink(Tensor self, Scalar lambd=0.5) -> Tensor
atg_softshrink :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_softshrink = call63 (symbol "atg_softshrink"#)


-- |
-- > aten::softshrink_backward(Tensor grad_output, Tensor self, Scalar lambd) -> Tensor
atg_softshrink_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_softshrink_backward = call8 (symbol "atg_softshrink_backward"#)


-- |
-- > aten::softshrink_backward.grad_input(Tensor grad_output, Tensor self, Scalar lambd, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_softshrink_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_softshrink_backward_grad_input = call9 (symbol "atg_softshrink_backward_grad_input"#)


-- |
-- > aten::softshrink.out(Tensor self, Scalar lambd=0.5, *, Tensor(a!) out) -> Tensor(a!)
atg_softshrink_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_softshrink_out = call64 (symbol "atg_softshrink_out"#)


-- |
-- > aten::sort(Tensor self, int dim=-1, bool descending=False) -> (Tensor values, Tensor indices)
atg_sort :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_sort = call315 (symbol "atg_sort"#)


-- |
-- > aten::sort.stable(Tensor self, *, bool? stable, int dim=-1, bool descending=False) -> (Tensor values, Tensor indices)
atg_sort_stable :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CBool -> Int64 -> CBool -> IO (Ptr ErrorObject)
atg_sort_stable = call458 (symbol "atg_sort_stable"#)


-- |
-- > aten::sort.values(Tensor self, int dim=-1, bool descending=False, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)
atg_sort_values :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sort_values = call316 (symbol "atg_sort_values"#)


-- |
-- > aten::sort.values_stable(Tensor self, *, bool? stable, int dim=-1, bool descending=False, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)
atg_sort_values_stable :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr CBool -> Int64 -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sort_values_stable = call459 (symbol "atg_sort_values_stable"#)


-- |
-- > aten::sparse_bsc_tensor.ccol_row_value_size(Tensor ccol_indices, Tensor row_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
atg_sparse_bsc_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_sparse_bsc_tensor = call460 (symbol "atg_sparse_bsc_tensor"#)


-- |
-- > aten::sparse_bsc_tensor.ccol_row_value(Tensor ccol_indices, Tensor row_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
atg_sparse_bsc_tensor_ccol_row_value :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_sparse_bsc_tensor_ccol_row_value = call461 (symbol "atg_sparse_bsc_tensor_ccol_row_value"#)


-- |
-- > aten::sparse_bsr_tensor.crow_col_value_size(Tensor crow_indices, Tensor col_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
atg_sparse_bsr_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_sparse_bsr_tensor = call460 (symbol "atg_sparse_bsr_tensor"#)


-- |
-- > aten::sparse_bsr_tensor.crow_col_value(Tensor crow_indices, Tensor col_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
atg_sparse_bsr_tensor_crow_col_value :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_sparse_bsr_tensor_crow_col_value = call461 (symbol "atg_sparse_bsr_tensor_crow_col_value"#)


-- |
-- > aten::sparse_compressed_tensor.comp_plain_value_size(Tensor compressed_indices, Tensor plain_indices, Tensor values, SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
atg_sparse_compressed_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_sparse_compressed_tensor = call460 (symbol "atg_sparse_compressed_tensor"#)


-- |
-- > aten::sparse_compressed_tensor.comp_plain_value(Tensor compressed_indices, Tensor plain_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
atg_sparse_compressed_tensor_comp_plain_value :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_sparse_compressed_tensor_comp_plain_value = call461 (symbol "atg_sparse_compressed_tensor_comp_plain_value"#)


-- |
-- > aten::sparse_coo_tensor.indices_size(Tensor indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool? is_coalesced=None) -> Tensor
atg_sparse_coo_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> Ptr CBool -> IO (Ptr ErrorObject)
atg_sparse_coo_tensor = call462 (symbol "atg_sparse_coo_tensor"#)


-- |
-- > aten::sparse_coo_tensor.size(int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
atg_sparse_coo_tensor_empty :: Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_sparse_coo_tensor_empty = call376 (symbol "atg_sparse_coo_tensor_empty"#)


-- |
-- > aten::sparse_coo_tensor.indices(Tensor indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool? is_coalesced=None) -> Tensor
atg_sparse_coo_tensor_indices :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Dtype -> Layout -> Device -> Ptr CBool -> Ptr CBool -> IO (Ptr ErrorObject)
atg_sparse_coo_tensor_indices = call463 (symbol "atg_sparse_coo_tensor_indices"#)


-- |
-- > aten::sparse_csc_tensor.ccol_row_value_size(Tensor ccol_indices, Tensor row_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
atg_sparse_csc_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_sparse_csc_tensor = call460 (symbol "atg_sparse_csc_tensor"#)


-- |
-- > aten::sparse_csc_tensor.ccol_row_value(Tensor ccol_indices, Tensor row_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
atg_sparse_csc_tensor_ccol_row_value :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_sparse_csc_tensor_ccol_row_value = call461 (symbol "atg_sparse_csc_tensor_ccol_row_value"#)


-- |
-- > aten::sparse_csr_tensor.crow_col_value_size(Tensor crow_indices, Tensor col_indices, Tensor values, int[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
atg_sparse_csr_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_sparse_csr_tensor = call460 (symbol "atg_sparse_csr_tensor"#)


-- |
-- > aten::sparse_csr_tensor.crow_col_value(Tensor crow_indices, Tensor col_indices, Tensor values, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=False) -> Tensor
atg_sparse_csr_tensor_crow_col_value :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_sparse_csr_tensor_crow_col_value = call461 (symbol "atg_sparse_csr_tensor_crow_col_value"#)


-- |
-- > aten::sparse_dim(Tensor self) -> int
atg_sparse_dim :: Ptr Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sparse_dim = call111 (symbol "atg_sparse_dim"#)


-- |
-- > aten::sparse_mask(Tensor self, Tensor mask) -> Tensor
atg_sparse_mask :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sparse_mask = call1 (symbol "atg_sparse_mask"#)


-- |
-- > aten::sparse_resize_(Tensor(a!) self, int[] size, int sparse_dim, int dense_dim) -> Tensor(a!)
atg_sparse_resize_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_sparse_resize_ = call446 (symbol "atg_sparse_resize_"#)


-- |
-- > aten::sparse_resize_and_clear_(Tensor(a!) self, int[] size, int sparse_dim, int dense_dim) -> Tensor(a!)
atg_sparse_resize_and_clear_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_sparse_resize_and_clear_ = call446 (symbol "atg_sparse_resize_and_clear_"#)


-- |
-- > aten::sparse_sampled_addmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
atg_sparse_sampled_addmm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_sparse_sampled_addmm = call11 (symbol "atg_sparse_sampled_addmm"#)


-- |
-- > aten::sparse_sampled_addmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
atg_sparse_sampled_addmm_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sparse_sampled_addmm_out = call12 (symbol "atg_sparse_sampled_addmm_out"#)


-- |
-- > aten::special_airy_ai(Tensor x) -> Tensor
atg_special_airy_ai :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_airy_ai = call0 (symbol "atg_special_airy_ai"#)


-- |
-- > aten::special_airy_ai.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!)
atg_special_airy_ai_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_airy_ai_out = call1 (symbol "atg_special_airy_ai_out"#)


-- |
-- > aten::special_bessel_j0(Tensor self) -> Tensor
atg_special_bessel_j0 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_bessel_j0 = call0 (symbol "atg_special_bessel_j0"#)


-- |
-- > aten::special_bessel_j0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_special_bessel_j0_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_bessel_j0_out = call1 (symbol "atg_special_bessel_j0_out"#)


-- |
-- > aten::special_bessel_j1(Tensor self) -> Tensor
atg_special_bessel_j1 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_bessel_j1 = call0 (symbol "atg_special_bessel_j1"#)


-- |
-- > aten::special_bessel_j1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_special_bessel_j1_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_bessel_j1_out = call1 (symbol "atg_special_bessel_j1_out"#)


-- |
-- > aten::special_bessel_y0(Tensor self) -> Tensor
atg_special_bessel_y0 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_bessel_y0 = call0 (symbol "atg_special_bessel_y0"#)


-- |
-- > aten::special_bessel_y0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_special_bessel_y0_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_bessel_y0_out = call1 (symbol "atg_special_bessel_y0_out"#)


-- |
-- > aten::special_bessel_y1(Tensor self) -> Tensor
atg_special_bessel_y1 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_bessel_y1 = call0 (symbol "atg_special_bessel_y1"#)


-- |
-- > aten::special_bessel_y1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_special_bessel_y1_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_bessel_y1_out = call1 (symbol "atg_special_bessel_y1_out"#)


-- |
-- > aten::special_chebyshev_polynomial_t(Tensor x, Tensor n) -> Tensor
atg_special_chebyshev_polynomial_t :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_t = call1 (symbol "atg_special_chebyshev_polynomial_t"#)


-- |
-- > aten::special_chebyshev_polynomial_t.n_scalar(Tensor x, Scalar n) -> Tensor
atg_special_chebyshev_polynomial_t_n_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_t_n_scalar = call63 (symbol "atg_special_chebyshev_polynomial_t_n_scalar"#)


-- |
-- > aten::special_chebyshev_polynomial_t.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)
atg_special_chebyshev_polynomial_t_n_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_t_n_scalar_out = call64 (symbol "atg_special_chebyshev_polynomial_t_n_scalar_out"#)


-- |
-- > aten::special_chebyshev_polynomial_t.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
atg_special_chebyshev_polynomial_t_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_t_out = call4 (symbol "atg_special_chebyshev_polynomial_t_out"#)


-- |
-- > aten::special_chebyshev_polynomial_t.x_scalar(Scalar x, Tensor n) -> Tensor
atg_special_chebyshev_polynomial_t_x_scalar :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_t_x_scalar = call26 (symbol "atg_special_chebyshev_polynomial_t_x_scalar"#)


-- |
-- > aten::special_chebyshev_polynomial_t.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
atg_special_chebyshev_polynomial_t_x_scalar_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_t_x_scalar_out = call156 (symbol "atg_special_chebyshev_polynomial_t_x_scalar_out"#)


-- |
-- > aten::special_chebyshev_polynomial_u(Tensor x, Tensor n) -> Tensor
atg_special_chebyshev_polynomial_u :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_u = call1 (symbol "atg_special_chebyshev_polynomial_u"#)


-- |
-- > aten::special_chebyshev_polynomial_u.n_scalar(Tensor x, Scalar n) -> Tensor
atg_special_chebyshev_polynomial_u_n_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_u_n_scalar = call63 (symbol "atg_special_chebyshev_polynomial_u_n_scalar"#)


-- |
-- > aten::special_chebyshev_polynomial_u.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)
atg_special_chebyshev_polynomial_u_n_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_u_n_scalar_out = call64 (symbol "atg_special_chebyshev_polynomial_u_n_scalar_out"#)


-- |
-- > aten::special_chebyshev_polynomial_u.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
atg_special_chebyshev_polynomial_u_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_u_out = call4 (symbol "atg_special_chebyshev_polynomial_u_out"#)


-- |
-- > aten::special_chebyshev_polynomial_u.x_scalar(Scalar x, Tensor n) -> Tensor
atg_special_chebyshev_polynomial_u_x_scalar :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_u_x_scalar = call26 (symbol "atg_special_chebyshev_polynomial_u_x_scalar"#)


-- |
-- > aten::special_chebyshev_polynomial_u.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
atg_special_chebyshev_polynomial_u_x_scalar_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_u_x_scalar_out = call156 (symbol "atg_special_chebyshev_polynomial_u_x_scalar_out"#)


-- |
-- > aten::special_chebyshev_polynomial_v(Tensor x, Tensor n) -> Tensor
atg_special_chebyshev_polynomial_v :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_v = call1 (symbol "atg_special_chebyshev_polynomial_v"#)


-- |
-- > aten::special_chebyshev_polynomial_v.n_scalar(Tensor x, Scalar n) -> Tensor
atg_special_chebyshev_polynomial_v_n_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_v_n_scalar = call63 (symbol "atg_special_chebyshev_polynomial_v_n_scalar"#)


-- |
-- > aten::special_chebyshev_polynomial_v.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)
atg_special_chebyshev_polynomial_v_n_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_v_n_scalar_out = call64 (symbol "atg_special_chebyshev_polynomial_v_n_scalar_out"#)


-- |
-- > aten::special_chebyshev_polynomial_v.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
atg_special_chebyshev_polynomial_v_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_v_out = call4 (symbol "atg_special_chebyshev_polynomial_v_out"#)


-- |
-- > aten::special_chebyshev_polynomial_v.x_scalar(Scalar x, Tensor n) -> Tensor
atg_special_chebyshev_polynomial_v_x_scalar :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_v_x_scalar = call26 (symbol "atg_special_chebyshev_polynomial_v_x_scalar"#)


-- |
-- > aten::special_chebyshev_polynomial_v.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
atg_special_chebyshev_polynomial_v_x_scalar_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_v_x_scalar_out = call156 (symbol "atg_special_chebyshev_polynomial_v_x_scalar_out"#)


-- |
-- > aten::special_chebyshev_polynomial_w(Tensor x, Tensor n) -> Tensor
atg_special_chebyshev_polynomial_w :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_w = call1 (symbol "atg_special_chebyshev_polynomial_w"#)


-- |
-- > aten::special_chebyshev_polynomial_w.n_scalar(Tensor x, Scalar n) -> Tensor
atg_special_chebyshev_polynomial_w_n_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_w_n_scalar = call63 (symbol "atg_special_chebyshev_polynomial_w_n_scalar"#)


-- |
-- > aten::special_chebyshev_polynomial_w.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)
atg_special_chebyshev_polynomial_w_n_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_w_n_scalar_out = call64 (symbol "atg_special_chebyshev_polynomial_w_n_scalar_out"#)


-- |
-- > aten::special_chebyshev_polynomial_w.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
atg_special_chebyshev_polynomial_w_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_w_out = call4 (symbol "atg_special_chebyshev_polynomial_w_out"#)


-- |
-- > aten::special_chebyshev_polynomial_w.x_scalar(Scalar x, Tensor n) -> Tensor
atg_special_chebyshev_polynomial_w_x_scalar :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_w_x_scalar = call26 (symbol "atg_special_chebyshev_polynomial_w_x_scalar"#)


-- |
-- > aten::special_chebyshev_polynomial_w.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
atg_special_chebyshev_polynomial_w_x_scalar_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_chebyshev_polynomial_w_x_scalar_out = call156 (symbol "atg_special_chebyshev_polynomial_w_x_scalar_out"#)


-- |
-- > aten::special_digamma(Tensor self) -> Tensor
atg_special_digamma :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_digamma = call0 (symbol "atg_special_digamma"#)


-- |
-- > aten::special_digamma.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_special_digamma_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_digamma_out = call1 (symbol "atg_special_digamma_out"#)


-- |
-- > aten::special_entr(Tensor self) -> Tensor
atg_special_entr :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_entr = call0 (symbol "atg_special_entr"#)


-- |
-- > aten::special_entr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_special_entr_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_entr_out = call1 (symbol "atg_special_entr_out"#)


-- |
-- > aten::special_erf(Tensor self) -> Tensor
atg_special_erf :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_erf = call0 (symbol "atg_special_erf"#)


-- |
-- > aten::special_erf.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_special_erf_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_erf_out = call1 (symbol "atg_special_erf_out"#)


-- |
-- > aten::special_erfc(Tensor self) -> Tensor
atg_special_erfc :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_erfc = call0 (symbol "atg_special_erfc"#)


-- |
-- > aten::special_erfc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_special_erfc_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_erfc_out = call1 (symbol "atg_special_erfc_out"#)


-- |
-- > aten::special_erfcx(Tensor self) -> Tensor
atg_special_erfcx :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_erfcx = call0 (symbol "atg_special_erfcx"#)


-- |
-- > aten::special_erfcx.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_special_erfcx_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_erfcx_out = call1 (symbol "atg_special_erfcx_out"#)


-- |
-- > aten::special_erfinv(Tensor self) -> Tensor
atg_special_erfinv :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_erfinv = call0 (symbol "atg_special_erfinv"#)


-- |
-- > aten::special_erfinv.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_special_erfinv_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_erfinv_out = call1 (symbol "atg_special_erfinv_out"#)


-- |
-- > aten::special_exp2(Tensor self) -> Tensor
atg_special_exp2 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_exp2 = call0 (symbol "atg_special_exp2"#)


-- |
-- > aten::special_exp2.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_special_exp2_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_exp2_out = call1 (symbol "atg_special_exp2_out"#)


-- |
-- > aten::special_expit(Tensor self) -> Tensor
atg_special_expit :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_expit = call0 (symbol "atg_special_expit"#)


-- |
-- > aten::special_expit.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_special_expit_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_expit_out = call1 (symbol "atg_special_expit_out"#)


-- |
-- > aten::special_expm1(Tensor self) -> Tensor
atg_special_expm1 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_expm1 = call0 (symbol "atg_special_expm1"#)


-- |
-- > aten::special_expm1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_special_expm1_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_expm1_out = call1 (symbol "atg_special_expm1_out"#)


-- |
-- > aten::special_gammainc(Tensor self, Tensor other) -> Tensor
atg_special_gammainc :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_gammainc = call1 (symbol "atg_special_gammainc"#)


-- |
-- > aten::special_gammainc.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_special_gammainc_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_gammainc_out = call4 (symbol "atg_special_gammainc_out"#)


-- |
-- > aten::special_gammaincc(Tensor self, Tensor other) -> Tensor
atg_special_gammaincc :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_gammaincc = call1 (symbol "atg_special_gammaincc"#)


-- |
-- > aten::special_gammaincc.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_special_gammaincc_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_gammaincc_out = call4 (symbol "atg_special_gammaincc_out"#)


-- |
-- > aten::special_gammaln(Tensor self) -> Tensor
atg_special_gammaln :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_gammaln = call0 (symbol "atg_special_gammaln"#)


-- |
-- > aten::special_gammaln.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_special_gammaln_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_gammaln_out = call1 (symbol "atg_special_gammaln_out"#)


-- |
-- > aten::special_hermite_polynomial_h(Tensor x, Tensor n) -> Tensor
atg_special_hermite_polynomial_h :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_hermite_polynomial_h = call1 (symbol "atg_special_hermite_polynomial_h"#)


-- |
-- > aten::special_hermite_polynomial_h.n_scalar(Tensor x, Scalar n) -> Tensor
atg_special_hermite_polynomial_h_n_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_special_hermite_polynomial_h_n_scalar = call63 (symbol "atg_special_hermite_polynomial_h_n_scalar"#)


-- |
-- > aten::special_hermite_polynomial_h.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)
atg_special_hermite_polynomial_h_n_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_hermite_polynomial_h_n_scalar_out = call64 (symbol "atg_special_hermite_polynomial_h_n_scalar_out"#)


-- |
-- > aten::special_hermite_polynomial_h.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
atg_special_hermite_polynomial_h_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_hermite_polynomial_h_out = call4 (symbol "atg_special_hermite_polynomial_h_out"#)


-- |
-- > aten::special_hermite_polynomial_h.x_scalar(Scalar x, Tensor n) -> Tensor
atg_special_hermite_polynomial_h_x_scalar :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_hermite_polynomial_h_x_scalar = call26 (symbol "atg_special_hermite_polynomial_h_x_scalar"#)


-- |
-- > aten::special_hermite_polynomial_h.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
atg_special_hermite_polynomial_h_x_scalar_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_hermite_polynomial_h_x_scalar_out = call156 (symbol "atg_special_hermite_polynomial_h_x_scalar_out"#)


-- |
-- > aten::special_hermite_polynomial_he(Tensor x, Tensor n) -> Tensor
atg_special_hermite_polynomial_he :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_hermite_polynomial_he = call1 (symbol "atg_special_hermite_polynomial_he"#)


-- |
-- > aten::special_hermite_polynomial_he.n_scalar(Tensor x, Scalar n) -> Tensor
atg_special_hermite_polynomial_he_n_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_special_hermite_polynomial_he_n_scalar = call63 (symbol "atg_special_hermite_polynomial_he_n_scalar"#)


-- |
-- > aten::special_hermite_polynomial_he.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)
atg_special_hermite_polynomial_he_n_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_hermite_polynomial_he_n_scalar_out = call64 (symbol "atg_special_hermite_polynomial_he_n_scalar_out"#)


-- |
-- > aten::special_hermite_polynomial_he.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
atg_special_hermite_polynomial_he_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_hermite_polynomial_he_out = call4 (symbol "atg_special_hermite_polynomial_he_out"#)


-- |
-- > aten::special_hermite_polynomial_he.x_scalar(Scalar x, Tensor n) -> Tensor
atg_special_hermite_polynomial_he_x_scalar :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_hermite_polynomial_he_x_scalar = call26 (symbol "atg_special_hermite_polynomial_he_x_scalar"#)


-- |
-- > aten::special_hermite_polynomial_he.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
atg_special_hermite_polynomial_he_x_scalar_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_hermite_polynomial_he_x_scalar_out = call156 (symbol "atg_special_hermite_polynomial_he_x_scalar_out"#)


-- |
-- > aten::special_i0(Tensor self) -> Tensor
atg_special_i0 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_i0 = call0 (symbol "atg_special_i0"#)


-- |
-- > aten::special_i0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_special_i0_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_i0_out = call1 (symbol "atg_special_i0_out"#)


-- |
-- > aten::special_i0e(Tensor self) -> Tensor
atg_special_i0e :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_i0e = call0 (symbol "atg_special_i0e"#)


-- |
-- > aten::special_i0e.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_special_i0e_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_i0e_out = call1 (symbol "atg_special_i0e_out"#)


-- |
-- > aten::special_i1(Tensor self) -> Tensor
atg_special_i1 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_i1 = call0 (symbol "atg_special_i1"#)


-- |
-- > aten::special_i1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_special_i1_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_i1_out = call1 (symbol "atg_special_i1_out"#)


-- |
-- > aten::special_i1e(Tensor self) -> Tensor
atg_special_i1e :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_i1e = call0 (symbol "atg_special_i1e"#)


-- |
-- > aten::special_i1e.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_special_i1e_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_i1e_out = call1 (symbol "atg_special_i1e_out"#)


-- |
-- > aten::special_laguerre_polynomial_l(Tensor x, Tensor n) -> Tensor
atg_special_laguerre_polynomial_l :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_laguerre_polynomial_l = call1 (symbol "atg_special_laguerre_polynomial_l"#)


-- |
-- > aten::special_laguerre_polynomial_l.n_scalar(Tensor x, Scalar n) -> Tensor
atg_special_laguerre_polynomial_l_n_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_special_laguerre_polynomial_l_n_scalar = call63 (symbol "atg_special_laguerre_polynomial_l_n_scalar"#)


-- |
-- > aten::special_laguerre_polynomial_l.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)
atg_special_laguerre_polynomial_l_n_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_laguerre_polynomial_l_n_scalar_out = call64 (symbol "atg_special_laguerre_polynomial_l_n_scalar_out"#)


-- |
-- > aten::special_laguerre_polynomial_l.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
atg_special_laguerre_polynomial_l_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_laguerre_polynomial_l_out = call4 (symbol "atg_special_laguerre_polynomial_l_out"#)


-- |
-- > aten::special_laguerre_polynomial_l.x_scalar(Scalar x, Tensor n) -> Tensor
atg_special_laguerre_polynomial_l_x_scalar :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_laguerre_polynomial_l_x_scalar = call26 (symbol "atg_special_laguerre_polynomial_l_x_scalar"#)


-- |
-- > aten::special_laguerre_polynomial_l.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
atg_special_laguerre_polynomial_l_x_scalar_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_laguerre_polynomial_l_x_scalar_out = call156 (symbol "atg_special_laguerre_polynomial_l_x_scalar_out"#)


-- |
-- > aten::special_legendre_polynomial_p(Tensor x, Tensor n) -> Tensor
atg_special_legendre_polynomial_p :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_legendre_polynomial_p = call1 (symbol "atg_special_legendre_polynomial_p"#)


-- |
-- > aten::special_legendre_polynomial_p.n_scalar(Tensor x, Scalar n) -> Tensor
atg_special_legendre_polynomial_p_n_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_special_legendre_polynomial_p_n_scalar = call63 (symbol "atg_special_legendre_polynomial_p_n_scalar"#)


-- |
-- > aten::special_legendre_polynomial_p.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)
atg_special_legendre_polynomial_p_n_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_legendre_polynomial_p_n_scalar_out = call64 (symbol "atg_special_legendre_polynomial_p_n_scalar_out"#)


-- |
-- > aten::special_legendre_polynomial_p.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
atg_special_legendre_polynomial_p_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_legendre_polynomial_p_out = call4 (symbol "atg_special_legendre_polynomial_p_out"#)


-- |
-- > aten::special_legendre_polynomial_p.x_scalar(Scalar x, Tensor n) -> Tensor
atg_special_legendre_polynomial_p_x_scalar :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_legendre_polynomial_p_x_scalar = call26 (symbol "atg_special_legendre_polynomial_p_x_scalar"#)


-- |
-- > aten::special_legendre_polynomial_p.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
atg_special_legendre_polynomial_p_x_scalar_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_legendre_polynomial_p_x_scalar_out = call156 (symbol "atg_special_legendre_polynomial_p_x_scalar_out"#)


-- |
-- > aten::special_log1p(Tensor self) -> Tensor
atg_special_log1p :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_log1p = call0 (symbol "atg_special_log1p"#)


-- |
-- > aten::special_log1p.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_special_log1p_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_log1p_out = call1 (symbol "atg_special_log1p_out"#)


-- |
-- > aten::special_log_ndtr(Tensor self) -> Tensor
atg_special_log_ndtr :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_log_ndtr = call0 (symbol "atg_special_log_ndtr"#)


-- |
-- > aten::special_log_ndtr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_special_log_ndtr_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_log_ndtr_out = call1 (symbol "atg_special_log_ndtr_out"#)


-- |
-- > aten::special_log_softmax(Tensor self, int dim, *, ScalarType? dtype=None) -> Tensor
atg_special_log_softmax :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Dtype -> IO (Ptr ErrorObject)
atg_special_log_softmax = call107 (symbol "atg_special_log_softmax"#)


-- |
-- > aten::special_logit(Tensor self, float? eps=None) -> Tensor
atg_special_logit :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Double -> IO (Ptr ErrorObject)
atg_special_logit = call298 (symbol "atg_special_logit"#)


-- |
-- > aten::special_logit.out(Tensor self, float? eps=None, *, Tensor(a!) out) -> Tensor(a!)
atg_special_logit_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_logit_out = call301 (symbol "atg_special_logit_out"#)


-- |
-- > aten::special_logsumexp(Tensor self, int[1] dim, bool keepdim=False) -> Tensor
atg_special_logsumexp :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_special_logsumexp = call17 (symbol "atg_special_logsumexp"#)


-- |
-- > aten::special_logsumexp.out(Tensor self, int[1] dim, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
atg_special_logsumexp_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_logsumexp_out = call20 (symbol "atg_special_logsumexp_out"#)


-- |
-- > aten::special_modified_bessel_i0(Tensor self) -> Tensor
atg_special_modified_bessel_i0 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_modified_bessel_i0 = call0 (symbol "atg_special_modified_bessel_i0"#)


-- |
-- > aten::special_modified_bessel_i0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_special_modified_bessel_i0_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_modified_bessel_i0_out = call1 (symbol "atg_special_modified_bessel_i0_out"#)


-- |
-- > aten::special_modified_bessel_i1(Tensor self) -> Tensor
atg_special_modified_bessel_i1 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_modified_bessel_i1 = call0 (symbol "atg_special_modified_bessel_i1"#)


-- |
-- > aten::special_modified_bessel_i1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_special_modified_bessel_i1_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_modified_bessel_i1_out = call1 (symbol "atg_special_modified_bessel_i1_out"#)


-- |
-- > aten::special_modified_bessel_k0(Tensor self) -> Tensor
atg_special_modified_bessel_k0 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_modified_bessel_k0 = call0 (symbol "atg_special_modified_bessel_k0"#)


-- |
-- > aten::special_modified_bessel_k0.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_special_modified_bessel_k0_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_modified_bessel_k0_out = call1 (symbol "atg_special_modified_bessel_k0_out"#)


-- |
-- > aten::special_modified_bessel_k1(Tensor self) -> Tensor
atg_special_modified_bessel_k1 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_modified_bessel_k1 = call0 (symbol "atg_special_modified_bessel_k1"#)


-- |
-- > aten::special_modified_bessel_k1.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_special_modified_bessel_k1_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_modified_bessel_k1_out = call1 (symbol "atg_special_modified_bessel_k1_out"#)


-- |
-- > aten::special_multigammaln(Tensor self, int p) -> Tensor
atg_special_multigammaln :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_special_multigammaln = call78 (symbol "atg_special_multigammaln"#)


-- |
-- > aten::special_multigammaln.out(Tensor self, int p, *, Tensor(a!) out) -> Tensor(a!)
atg_special_multigammaln_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_multigammaln_out = call113 (symbol "atg_special_multigammaln_out"#)


-- |
-- > aten::special_ndtr(Tensor self) -> Tensor
atg_special_ndtr :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_ndtr = call0 (symbol "atg_special_ndtr"#)


-- |
-- > aten::special_ndtr.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_special_ndtr_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_ndtr_out = call1 (symbol "atg_special_ndtr_out"#)


-- |
-- > aten::special_ndtri(Tensor self) -> Tensor
atg_special_ndtri :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_ndtri = call0 (symbol "atg_special_ndtri"#)


-- |
-- > aten::special_ndtri.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_special_ndtri_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_ndtri_out = call1 (symbol "atg_special_ndtri_out"#)


-- |
-- > aten::special_polygamma(int n, Tensor self) -> Tensor
atg_special_polygamma :: Ptr (Ptr TensorObject) -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_polygamma = call142 (symbol "atg_special_polygamma"#)


-- |
-- > aten::special_polygamma.out(int n, Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_special_polygamma_out :: Ptr (Ptr TensorObject) -> Int64 -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_polygamma_out = call383 (symbol "atg_special_polygamma_out"#)


-- |
-- > aten::special_psi(Tensor self) -> Tensor
atg_special_psi :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_psi = call0 (symbol "atg_special_psi"#)


-- |
-- > aten::special_psi.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_special_psi_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_psi_out = call1 (symbol "atg_special_psi_out"#)


-- |
-- > aten::special_round(Tensor self, *, int decimals=0) -> Tensor
atg_special_round :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_special_round = call78 (symbol "atg_special_round"#)


-- |
-- > aten::special_round.out(Tensor self, *, int decimals=0, Tensor(a!) out) -> Tensor(a!)
atg_special_round_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_round_out = call113 (symbol "atg_special_round_out"#)


-- |
-- > aten::special_scaled_modified_bessel_k0(Tensor x) -> Tensor
atg_special_scaled_modified_bessel_k0 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_scaled_modified_bessel_k0 = call0 (symbol "atg_special_scaled_modified_bessel_k0"#)


-- |
-- > aten::special_scaled_modified_bessel_k0.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!)
atg_special_scaled_modified_bessel_k0_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_scaled_modified_bessel_k0_out = call1 (symbol "atg_special_scaled_modified_bessel_k0_out"#)


-- |
-- > aten::special_scaled_modified_bessel_k1(Tensor x) -> Tensor
atg_special_scaled_modified_bessel_k1 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_scaled_modified_bessel_k1 = call0 (symbol "atg_special_scaled_modified_bessel_k1"#)


-- |
-- > aten::special_scaled_modified_bessel_k1.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!)
atg_special_scaled_modified_bessel_k1_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_scaled_modified_bessel_k1_out = call1 (symbol "atg_special_scaled_modified_bessel_k1_out"#)


-- |
-- > aten::special_shifted_chebyshev_polynomial_t(Tensor x, Tensor n) -> Tensor
atg_special_shifted_chebyshev_polynomial_t :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_t = call1 (symbol "atg_special_shifted_chebyshev_polynomial_t"#)


-- |
-- > aten::special_shifted_chebyshev_polynomial_t.n_scalar(Tensor x, Scalar n) -> Tensor
atg_special_shifted_chebyshev_polynomial_t_n_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_t_n_scalar = call63 (symbol "atg_special_shifted_chebyshev_polynomial_t_n_scalar"#)


-- |
-- > aten::special_shifted_chebyshev_polynomial_t.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)
atg_special_shifted_chebyshev_polynomial_t_n_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_t_n_scalar_out = call64 (symbol "atg_special_shifted_chebyshev_polynomial_t_n_scalar_out"#)


-- |
-- > aten::special_shifted_chebyshev_polynomial_t.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
atg_special_shifted_chebyshev_polynomial_t_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_t_out = call4 (symbol "atg_special_shifted_chebyshev_polynomial_t_out"#)


-- |
-- > aten::special_shifted_chebyshev_polynomial_t.x_scalar(Scalar x, Tensor n) -> Tensor
atg_special_shifted_chebyshev_polynomial_t_x_scalar :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_t_x_scalar = call26 (symbol "atg_special_shifted_chebyshev_polynomial_t_x_scalar"#)


-- |
-- > aten::special_shifted_chebyshev_polynomial_t.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
atg_special_shifted_chebyshev_polynomial_t_x_scalar_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_t_x_scalar_out = call156 (symbol "atg_special_shifted_chebyshev_polynomial_t_x_scalar_out"#)


-- |
-- > aten::special_shifted_chebyshev_polynomial_u(Tensor x, Tensor n) -> Tensor
atg_special_shifted_chebyshev_polynomial_u :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_u = call1 (symbol "atg_special_shifted_chebyshev_polynomial_u"#)


-- |
-- > aten::special_shifted_chebyshev_polynomial_u.n_scalar(Tensor x, Scalar n) -> Tensor
atg_special_shifted_chebyshev_polynomial_u_n_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_u_n_scalar = call63 (symbol "atg_special_shifted_chebyshev_polynomial_u_n_scalar"#)


-- |
-- > aten::special_shifted_chebyshev_polynomial_u.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)
atg_special_shifted_chebyshev_polynomial_u_n_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_u_n_scalar_out = call64 (symbol "atg_special_shifted_chebyshev_polynomial_u_n_scalar_out"#)


-- |
-- > aten::special_shifted_chebyshev_polynomial_u.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
atg_special_shifted_chebyshev_polynomial_u_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_u_out = call4 (symbol "atg_special_shifted_chebyshev_polynomial_u_out"#)


-- |
-- > aten::special_shifted_chebyshev_polynomial_u.x_scalar(Scalar x, Tensor n) -> Tensor
atg_special_shifted_chebyshev_polynomial_u_x_scalar :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_u_x_scalar = call26 (symbol "atg_special_shifted_chebyshev_polynomial_u_x_scalar"#)


-- |
-- > aten::special_shifted_chebyshev_polynomial_u.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
atg_special_shifted_chebyshev_polynomial_u_x_scalar_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_u_x_scalar_out = call156 (symbol "atg_special_shifted_chebyshev_polynomial_u_x_scalar_out"#)


-- |
-- > aten::special_shifted_chebyshev_polynomial_v(Tensor x, Tensor n) -> Tensor
atg_special_shifted_chebyshev_polynomial_v :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_v = call1 (symbol "atg_special_shifted_chebyshev_polynomial_v"#)


-- |
-- > aten::special_shifted_chebyshev_polynomial_v.n_scalar(Tensor x, Scalar n) -> Tensor
atg_special_shifted_chebyshev_polynomial_v_n_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_v_n_scalar = call63 (symbol "atg_special_shifted_chebyshev_polynomial_v_n_scalar"#)


-- |
-- > aten::special_shifted_chebyshev_polynomial_v.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)
atg_special_shifted_chebyshev_polynomial_v_n_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_v_n_scalar_out = call64 (symbol "atg_special_shifted_chebyshev_polynomial_v_n_scalar_out"#)


-- |
-- > aten::special_shifted_chebyshev_polynomial_v.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
atg_special_shifted_chebyshev_polynomial_v_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_v_out = call4 (symbol "atg_special_shifted_chebyshev_polynomial_v_out"#)


-- |
-- > aten::special_shifted_chebyshev_polynomial_v.x_scalar(Scalar x, Tensor n) -> Tensor
atg_special_shifted_chebyshev_polynomial_v_x_scalar :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_v_x_scalar = call26 (symbol "atg_special_shifted_chebyshev_polynomial_v_x_scalar"#)


-- |
-- > aten::special_shifted_chebyshev_polynomial_v.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
atg_special_shifted_chebyshev_polynomial_v_x_scalar_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_v_x_scalar_out = call156 (symbol "atg_special_shifted_chebyshev_polynomial_v_x_scalar_out"#)


-- |
-- > aten::special_shifted_chebyshev_polynomial_w(Tensor x, Tensor n) -> Tensor
atg_special_shifted_chebyshev_polynomial_w :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_w = call1 (symbol "atg_special_shifted_chebyshev_polynomial_w"#)


-- |
-- > aten::special_shifted_chebyshev_polynomial_w.n_scalar(Tensor x, Scalar n) -> Tensor
atg_special_shifted_chebyshev_polynomial_w_n_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_w_n_scalar = call63 (symbol "atg_special_shifted_chebyshev_polynomial_w_n_scalar"#)


-- |
-- > aten::special_shifted_chebyshev_polynomial_w.n_scalar_out(Tensor x, Scalar n, *, Tensor(a!) out) -> Tensor(a!)
atg_special_shifted_chebyshev_polynomial_w_n_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_w_n_scalar_out = call64 (symbol "atg_special_shifted_chebyshev_polynomial_w_n_scalar_out"#)


-- |
-- > aten::special_shifted_chebyshev_polynomial_w.out(Tensor x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
atg_special_shifted_chebyshev_polynomial_w_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_w_out = call4 (symbol "atg_special_shifted_chebyshev_polynomial_w_out"#)


-- |
-- > aten::special_shifted_chebyshev_polynomial_w.x_scalar(Scalar x, Tensor n) -> Tensor
atg_special_shifted_chebyshev_polynomial_w_x_scalar :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_w_x_scalar = call26 (symbol "atg_special_shifted_chebyshev_polynomial_w_x_scalar"#)


-- |
-- > aten::special_shifted_chebyshev_polynomial_w.x_scalar_out(Scalar x, Tensor n, *, Tensor(a!) out) -> Tensor(a!)
atg_special_shifted_chebyshev_polynomial_w_x_scalar_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_shifted_chebyshev_polynomial_w_x_scalar_out = call156 (symbol "atg_special_shifted_chebyshev_polynomial_w_x_scalar_out"#)


-- |
-- > aten::special_sinc(Tensor self) -> Tensor
atg_special_sinc :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_sinc = call0 (symbol "atg_special_sinc"#)


-- |
-- > aten::special_sinc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_special_sinc_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_sinc_out = call1 (symbol "atg_special_sinc_out"#)


-- |
-- > aten::special_softmax(Tensor self, int dim, ScalarType? dtype=None) -> Tensor
atg_special_softmax :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Dtype -> IO (Ptr ErrorObject)
atg_special_softmax = call107 (symbol "atg_special_softmax"#)


-- |
-- > aten::special_spherical_bessel_j0(Tensor x) -> Tensor
atg_special_spherical_bessel_j0 :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_spherical_bessel_j0 = call0 (symbol "atg_special_spherical_bessel_j0"#)


-- |
-- > aten::special_spherical_bessel_j0.out(Tensor x, *, Tensor(a!) out) -> Tensor(a!)
atg_special_spherical_bessel_j0_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_spherical_bessel_j0_out = call1 (symbol "atg_special_spherical_bessel_j0_out"#)


-- |
-- > aten::special_xlog1py(Tensor self, Tensor other) -> Tensor
atg_special_xlog1py :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_xlog1py = call1 (symbol "atg_special_xlog1py"#)


-- |
-- > aten::special_xlog1py.other_scalar(Tensor self, Scalar other) -> Tensor
atg_special_xlog1py_other_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_special_xlog1py_other_scalar = call63 (symbol "atg_special_xlog1py_other_scalar"#)


-- |
-- > aten::special_xlog1py.other_scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
atg_special_xlog1py_other_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_xlog1py_other_scalar_out = call64 (symbol "atg_special_xlog1py_other_scalar_out"#)


-- |
-- > aten::special_xlog1py.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_special_xlog1py_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_xlog1py_out = call4 (symbol "atg_special_xlog1py_out"#)


-- |
-- > aten::special_xlog1py.self_scalar(Scalar self, Tensor other) -> Tensor
atg_special_xlog1py_self_scalar :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_xlog1py_self_scalar = call26 (symbol "atg_special_xlog1py_self_scalar"#)


-- |
-- > aten::special_xlog1py.self_scalar_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_special_xlog1py_self_scalar_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_xlog1py_self_scalar_out = call156 (symbol "atg_special_xlog1py_self_scalar_out"#)


-- |
-- > aten::special_xlogy(Tensor self, Tensor other) -> Tensor
atg_special_xlogy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_xlogy = call1 (symbol "atg_special_xlogy"#)


-- |
-- > aten::special_xlogy.other_scalar(Tensor self, Scalar other) -> Tensor
atg_special_xlogy_other_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_special_xlogy_other_scalar = call63 (symbol "atg_special_xlogy_other_scalar"#)


-- |
-- > aten::special_xlogy.other_scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
atg_special_xlogy_other_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_xlogy_other_scalar_out = call64 (symbol "atg_special_xlogy_other_scalar_out"#)


-- |
-- > aten::special_xlogy.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_special_xlogy_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_xlogy_out = call4 (symbol "atg_special_xlogy_out"#)


-- |
-- > aten::special_xlogy.self_scalar(Scalar self, Tensor other) -> Tensor
atg_special_xlogy_self_scalar :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_xlogy_self_scalar = call26 (symbol "atg_special_xlogy_self_scalar"#)


-- |
-- > aten::special_xlogy.self_scalar_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_special_xlogy_self_scalar_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_xlogy_self_scalar_out = call156 (symbol "atg_special_xlogy_self_scalar_out"#)


-- |
-- > aten::special_zeta(Tensor self, Tensor other) -> Tensor
atg_special_zeta :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_zeta = call1 (symbol "atg_special_zeta"#)


-- |
-- > aten::special_zeta.other_scalar(Tensor self, Scalar other) -> Tensor
atg_special_zeta_other_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_special_zeta_other_scalar = call63 (symbol "atg_special_zeta_other_scalar"#)


-- |
-- > aten::special_zeta.other_scalar_out(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
atg_special_zeta_other_scalar_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_zeta_other_scalar_out = call64 (symbol "atg_special_zeta_other_scalar_out"#)


-- |
-- > aten::special_zeta.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_special_zeta_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_zeta_out = call4 (symbol "atg_special_zeta_out"#)


-- |
-- > aten::special_zeta.self_scalar(Scalar self, Tensor other) -> Tensor
atg_special_zeta_self_scalar :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_zeta_self_scalar = call26 (symbol "atg_special_zeta_self_scalar"#)


-- |
-- > aten::special_zeta.self_scalar_out(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_special_zeta_self_scalar_out :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_special_zeta_self_scalar_out = call156 (symbol "atg_special_zeta_self_scalar_out"#)


-- |
-- > aten::split.Tensor(Tensor(a -> *) self, SymInt split_size, int dim=0) -> Tensor(a)[]
atg_split :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_split = call84 (symbol "atg_split"#)


-- |
-- > aten::split_copy.Tensor(Tensor self, SymInt split_size, int dim=0) -> Tensor[]
atg_split_copy :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_split_copy = call84 (symbol "atg_split_copy"#)


-- |
-- > aten::split_copy.Tensor_out(Tensor self, SymInt split_size, int dim=0, *, Tensor(a!)[] out) -> ()
atg_split_copy_tensor_out :: Ptr TensorObject -> Int64 -> Int64 -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_split_copy_tensor_out = call464 (symbol "atg_split_copy_tensor_out"#)


-- |
-- > aten::split.sizes(Tensor(a -> *) self, SymInt[] split_size, int dim=0) -> Tensor(a)[]
atg_split_sizes :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Int64 -> IO (Ptr ErrorObject)
atg_split_sizes = call175 (symbol "atg_split_sizes"#)


-- |
-- > aten::split_with_sizes(Tensor(a -> *) self, SymInt[] split_sizes, int dim=0) -> Tensor(a)[]
atg_split_with_sizes :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Int64 -> IO (Ptr ErrorObject)
atg_split_with_sizes = call175 (symbol "atg_split_with_sizes"#)


-- |
-- > aten::split_with_sizes_copy(Tensor self, SymInt[] split_sizes, int dim=0) -> Tensor[]
atg_split_with_sizes_copy :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Int64 -> IO (Ptr ErrorObject)
atg_split_with_sizes_copy = call175 (symbol "atg_split_with_sizes_copy"#)


-- |
-- > aten::split_with_sizes_copy.out(Tensor self, SymInt[] split_sizes, int dim=0, *, Tensor(a!)[] out) -> ()
atg_split_with_sizes_copy_out :: Ptr TensorObject -> Ptr Int64 -> CSize -> Int64 -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_split_with_sizes_copy_out = call465 (symbol "atg_split_with_sizes_copy_out"#)


-- |
-- > aten::sqrt(Tensor self) -> Tensor
atg_sqrt :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sqrt = call0 (symbol "atg_sqrt"#)


-- |
-- > aten::sqrt_(Tensor(a!) self) -> Tensor(a!)
atg_sqrt_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sqrt_ = call0 (symbol "atg_sqrt_"#)


-- |
-- > aten::sqrt.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_sqrt_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sqrt_out = call1 (symbol "atg_sqrt_out"#)


-- |
-- > aten::square(Tensor self) -> Tensor
atg_square :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_square = call0 (symbol "atg_square"#)


-- |
-- > aten::square_(Tensor(a!) self) -> Tensor(a!)
atg_square_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_square_ = call0 (symbol "atg_square_"#)


-- |
-- > aten::square.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_square_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_square_out = call1 (symbol "atg_square_out"#)


-- |
-- > aten::squeeze(Tensor(a) self) -> Tensor(a)
atg_squeeze :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_squeeze = call0 (symbol "atg_squeeze"#)


-- |
-- > aten::squeeze_(Tensor(a!) self) -> Tensor(a!)
atg_squeeze_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_squeeze_ = call0 (symbol "atg_squeeze_"#)


-- |
-- > aten::squeeze_copy(Tensor self) -> Tensor
atg_squeeze_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_squeeze_copy = call0 (symbol "atg_squeeze_copy"#)


-- |
-- > aten::squeeze_copy.dim(Tensor self, int dim) -> Tensor
atg_squeeze_copy_dim :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_squeeze_copy_dim = call78 (symbol "atg_squeeze_copy_dim"#)


-- |
-- > aten::squeeze_copy.dims(Tensor self, int[] dim) -> Tensor
atg_squeeze_copy_dims :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_squeeze_copy_dims = call2 (symbol "atg_squeeze_copy_dims"#)


-- |
-- > aten::squeeze.dim(Tensor(a) self, int dim) -> Tensor(a)
atg_squeeze_dim :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_squeeze_dim = call78 (symbol "atg_squeeze_dim"#)


-- |
-- > aten::squeeze_.dim(Tensor(a!) self, int dim) -> Tensor(a!)
atg_squeeze_dim_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_squeeze_dim_ = call78 (symbol "atg_squeeze_dim_"#)


-- |
-- > aten::squeeze.dims(Tensor(a) self, int[] dim) -> Tensor(a)
atg_squeeze_dims :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_squeeze_dims = call2 (symbol "atg_squeeze_dims"#)


-- |
-- > aten::squeeze_.dims(Tensor(a!) self, int[] dim) -> Tensor(a!)
atg_squeeze_dims_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_squeeze_dims_ = call2 (symbol "atg_squeeze_dims_"#)


-- |
-- > aten::sspaddmm(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1) -> Tensor
atg_sspaddmm :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_sspaddmm = call11 (symbol "atg_sspaddmm"#)


-- |
-- > aten::sspaddmm.out(Tensor self, Tensor mat1, Tensor mat2, *, Scalar beta=1, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
atg_sspaddmm_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sspaddmm_out = call12 (symbol "atg_sspaddmm_out"#)


-- |
-- > aten::stack(Tensor[] tensors, int dim=0) -> Tensor
atg_stack :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> Int64 -> IO (Ptr ErrorObject)
atg_stack = call72 (symbol "atg_stack"#)


-- |
-- > aten::stack.out(Tensor[] tensors, int dim=0, *, Tensor(a!) out) -> Tensor(a!)
atg_stack_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_stack_out = call73 (symbol "atg_stack_out"#)


-- |
-- > aten::std(Tensor self, bool unbiased=True) -> Tensor
atg_std :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_std = call79 (symbol "atg_std"#)


-- |
-- > aten::std.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> Tensor
atg_std_correction :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Scalar -> CBool -> IO (Ptr ErrorObject)
atg_std_correction = call466 (symbol "atg_std_correction"#)


-- |
-- > aten::std.correction_out(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False, Tensor(a!) out) -> Tensor(a!)
atg_std_correction_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Scalar -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_std_correction_out = call467 (symbol "atg_std_correction_out"#)


-- |
-- > aten::std.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> Tensor
atg_std_dim :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_std_dim = call468 (symbol "atg_std_dim"#)


-- |
-- > aten::std.out(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
atg_std_dim_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_std_dim_out = call469 (symbol "atg_std_dim_out"#)


-- |
-- > aten::std_mean(Tensor self, bool unbiased=True) -> (Tensor, Tensor)
atg_std_mean :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_std_mean = call263 (symbol "atg_std_mean"#)


-- |
-- > aten::std_mean.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> (Tensor, Tensor)
atg_std_mean_correction :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Scalar -> CBool -> IO (Ptr ErrorObject)
atg_std_mean_correction = call470 (symbol "atg_std_mean_correction"#)


-- |
-- > aten::std_mean.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> (Tensor, Tensor)
atg_std_mean_dim :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_std_mean_dim = call471 (symbol "atg_std_mean_dim"#)


-- |
-- > aten::stft(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool normalized=False, bool? onesided=None, bool? return_complex=None, bool? align_to_window=None) -> Tensor
atg_stft :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr Int64 -> Ptr Int64 -> Ptr TensorObject -> CBool -> Ptr CBool -> Ptr CBool -> Ptr CBool -> IO (Ptr ErrorObject)
atg_stft = call472 (symbol "atg_stft"#)


-- |
-- > aten::stft.center(Tensor self, int n_fft, int? hop_length=None, int? win_length=None, Tensor? window=None, bool center=True, str pad_mode="reflect", bool normalized=False, bool? onesided=None, bool? return_complex=None, bool? align_to_window=None) -> Tensor
atg_stft_center :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr Int64 -> Ptr Int64 -> Ptr TensorObject -> CBool -> Ptr CChar -> CBool -> Ptr CBool -> Ptr CBool -> Ptr CBool -> IO (Ptr ErrorObject)
atg_stft_center = call473 (symbol "atg_stft_center"#)


-- |
-- > aten::storage_offset(Tensor self) -> int
atg_storage_offset :: Ptr Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_storage_offset = call111 (symbol "atg_storage_offset"#)


-- |
-- > aten::stride.int(Tensor self, int dim) -> int
atg_stride :: Ptr Int64 -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_stride = call450 (symbol "atg_stride"#)


-- |
-- > aten::sub.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor
atg_sub :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_sub = call8 (symbol "atg_sub"#)


-- |
-- > aten::sub_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)
atg_sub_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_sub_ = call8 (symbol "atg_sub_"#)


-- |
-- > aten::sub.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
atg_sub_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sub_out = call9 (symbol "atg_sub_out"#)


-- |
-- > aten::sub.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor
atg_sub_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_sub_scalar = call10 (symbol "atg_sub_scalar"#)


-- |
-- > aten::sub_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)
atg_sub_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_sub_scalar_ = call10 (symbol "atg_sub_scalar_"#)


-- |
-- > aten::subtract.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor
atg_subtract :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_subtract = call8 (symbol "atg_subtract"#)


-- |
-- > aten::subtract_.Tensor(Tensor(a!) self, Tensor other, *, Scalar alpha=1) -> Tensor(a!)
atg_subtract_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_subtract_ = call8 (symbol "atg_subtract_"#)


-- |
-- > aten::subtract.out(Tensor self, Tensor other, *, Scalar alpha=1, Tensor(a!) out) -> Tensor(a!)
atg_subtract_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_subtract_out = call9 (symbol "atg_subtract_out"#)


-- |
-- > aten::subtract.Scalar(Tensor self, Scalar other, Scalar alpha=1) -> Tensor
atg_subtract_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_subtract_scalar = call10 (symbol "atg_subtract_scalar"#)


-- |
-- > aten::subtract_.Scalar(Tensor(a!) self, Scalar other, Scalar alpha=1) -> Tensor(a!)
atg_subtract_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_subtract_scalar_ = call10 (symbol "atg_subtract_scalar_"#)


-- |
-- > aten::sum(Tensor self, *, ScalarType? dtype=None) -> Tensor
atg_sum :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Dtype -> IO (Ptr ErrorObject)
atg_sum = call325 (symbol "atg_sum"#)


-- |
-- > aten::sum.dim_IntList(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None) -> Tensor
atg_sum_dim_intlist :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Dtype -> IO (Ptr ErrorObject)
atg_sum_dim_intlist = call326 (symbol "atg_sum_dim_intlist"#)


-- |
-- > aten::sum.IntList_out(Tensor self, int[1]? dim, bool keepdim=False, *, ScalarType? dtype=None, Tensor(a!) out) -> Tensor(a!)
atg_sum_intlist_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Dtype -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_sum_intlist_out = call327 (symbol "atg_sum_intlist_out"#)


-- |
-- > aten::sum_to_size(Tensor self, SymInt[] size) -> Tensor
atg_sum_to_size :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_sum_to_size = call2 (symbol "atg_sum_to_size"#)


-- |
-- > aten::svd(Tensor self, bool some=True, bool compute_uv=True) -> (Tensor U, Tensor S, Tensor V)
atg_svd :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_svd = call265 (symbol "atg_svd"#)


-- |
-- > aten::svd.U(Tensor self, bool some=True, bool compute_uv=True, *, Tensor(a!) U, Tensor(b!) S, Tensor(c!) V) -> (Tensor(a!) U, Tensor(b!) S, Tensor(c!) V)
atg_svd_u :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> CBool -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_svd_u = call266 (symbol "atg_svd_u"#)


-- |
-- > aten::swapaxes(Tensor(a) self, int axis0, int axis1) -> Tensor(a)
atg_swapaxes :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_swapaxes = call155 (symbol "atg_swapaxes"#)


-- |
-- > aten::swapaxes_(Tensor(a!) self, int axis0, int axis1) -> Tensor(a!)
atg_swapaxes_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_swapaxes_ = call155 (symbol "atg_swapaxes_"#)


-- |
-- > aten::swapdims(Tensor(a) self, int dim0, int dim1) -> Tensor(a)
atg_swapdims :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_swapdims = call155 (symbol "atg_swapdims"#)


-- |
-- > aten::swapdims_(Tensor(a!) self, int dim0, int dim1) -> Tensor(a!)
atg_swapdims_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_swapdims_ = call155 (symbol "atg_swapdims_"#)


-- |
-- > aten::t(Tensor(a) self) -> Tensor(a)
atg_t :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_t = call0 (symbol "atg_t"#)


-- |
-- > aten::t_(Tensor(a!) self) -> Tensor(a!)
atg_t_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_t_ = call0 (symbol "atg_t_"#)


-- |
-- > aten::t_copy(Tensor self) -> Tensor
atg_t_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_t_copy = call0 (symbol "atg_t_copy"#)


-- |
-- > aten::take(Tensor self, Tensor index) -> Tensor
atg_take :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_take = call1 (symbol "atg_take"#)


-- |
-- > aten::take_along_dim(Tensor self, Tensor indices, int? dim=None) -> Tensor
atg_take_along_dim :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_take_along_dim = call100 (symbol "atg_take_along_dim"#)


-- |
-- > aten::take_along_dim.out(Tensor self, Tensor indices, int? dim=None, *, Tensor(a!) out) -> Tensor(a!)
atg_take_along_dim_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_take_along_dim_out = call102 (symbol "atg_take_along_dim_out"#)


-- |
-- > aten::take.out(Tensor self, Tensor index, *, Tensor(a!) out) -> Tensor(a!)
atg_take_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_take_out = call4 (symbol "atg_take_out"#)


-- |
-- > aten::tan(Tensor self) -> Tensor
atg_tan :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_tan = call0 (symbol "atg_tan"#)


-- |
-- > aten::tan_(Tensor(a!) self) -> Tensor(a!)
atg_tan_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_tan_ = call0 (symbol "atg_tan_"#)


-- |
-- > aten::tan.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_tan_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_tan_out = call1 (symbol "atg_tan_out"#)


-- |
-- > aten::tanh(Tensor self) -> Tensor
atg_tanh :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_tanh = call0 (symbol "atg_tanh"#)


-- |
-- > aten::tanh_(Tensor(a!) self) -> Tensor(a!)
atg_tanh_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_tanh_ = call0 (symbol "atg_tanh_"#)


-- |
-- > aten::tanh_backward(Tensor grad_output, Tensor output) -> Tensor
atg_tanh_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_tanh_backward = call1 (symbol "atg_tanh_backward"#)


-- |
-- > aten::tanh_backward.grad_input(Tensor grad_output, Tensor output, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_tanh_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_tanh_backward_grad_input = call4 (symbol "atg_tanh_backward_grad_input"#)


-- |
-- > aten::tanh.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_tanh_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_tanh_out = call1 (symbol "atg_tanh_out"#)


-- |
-- > aten::tensor_split.sections(Tensor(a -> *) self, SymInt sections, int dim=0) -> Tensor(a)[]
atg_tensor_split :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_tensor_split = call84 (symbol "atg_tensor_split"#)


-- |
-- > aten::tensor_split.indices(Tensor(a -> *) self, SymInt[] indices, int dim=0) -> Tensor(a)[]
atg_tensor_split_indices :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Int64 -> IO (Ptr ErrorObject)
atg_tensor_split_indices = call175 (symbol "atg_tensor_split_indices"#)


-- |
-- > aten::tensor_split.tensor_indices_or_sections(Tensor(a -> *) self, Tensor tensor_indices_or_sections, int dim=0) -> Tensor(a)[]
atg_tensor_split_tensor_indices_or_sections :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_tensor_split_tensor_indices_or_sections = call474 (symbol "atg_tensor_split_tensor_indices_or_sections"#)


-- |
-- > aten::tensordot(Tensor self, Tensor other, int[] dims_self, int[] dims_other) -> Tensor
atg_tensordot :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_tensordot = call475 (symbol "atg_tensordot"#)


-- |
-- > aten::tensordot.out(Tensor self, Tensor other, int[] dims_self, int[] dims_other, *, Tensor(a!) out) -> Tensor(a!)
atg_tensordot_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_tensordot_out = call158 (symbol "atg_tensordot_out"#)


-- |
-- > aten::thnn_conv2d(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0) -> Tensor
atg_thnn_conv2d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_thnn_conv2d = call454 (symbol "atg_thnn_conv2d"#)


-- |
-- > aten::thnn_conv2d.out(Tensor self, Tensor weight, SymInt[2] kernel_size, Tensor? bias=None, SymInt[2] stride=1, SymInt[2] padding=0, *, Tensor(a!) out) -> Tensor(a!)
atg_thnn_conv2d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_thnn_conv2d_out = call455 (symbol "atg_thnn_conv2d_out"#)


-- |
-- > aten::threshold(Tensor self, Scalar threshold, Scalar value) -> Tensor
atg_threshold :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_threshold = call10 (symbol "atg_threshold"#)


-- |
-- > aten::threshold_(Tensor(a!) self, Scalar threshold, Scalar value) -> Tensor(a!)
atg_threshold_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_threshold_ = call10 (symbol "atg_threshold_"#)


-- |
-- > aten::threshold_backward(Tensor grad_output, Tensor self, Scalar threshold) -> Tensor
atg_threshold_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_threshold_backward = call8 (symbol "atg_threshold_backward"#)


-- |
-- > aten::threshold_backward.grad_input(Tensor grad_output, Tensor self, Scalar threshold, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_threshold_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_threshold_backward_grad_input = call9 (symbol "atg_threshold_backward_grad_input"#)


-- |
-- > aten::threshold.out(Tensor self, Scalar threshold, Scalar value, *, Tensor(a!) out) -> Tensor(a!)
atg_threshold_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_threshold_out = call85 (symbol "atg_threshold_out"#)


-- |
-- > aten::tile(Tensor self, SymInt[] dims) -> Tensor
atg_tile :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_tile = call2 (symbol "atg_tile"#)


-- |
-- > aten::to.dtype_layout(Tensor(a) self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)
atg_to :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Dtype -> Layout -> Device -> Ptr CBool -> CBool -> CBool -> MemoryFormat -> IO (Ptr ErrorObject)
atg_to = call476 (symbol "atg_to"#)


-- |
-- > aten::to_dense(Tensor self, ScalarType? dtype=None, *, bool? masked_grad=None) -> Tensor
atg_to_dense :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Dtype -> Ptr CBool -> IO (Ptr ErrorObject)
atg_to_dense = call477 (symbol "atg_to_dense"#)


-- |
-- > aten::to_dense_backward(Tensor grad, Tensor input, bool? masked_grad=None) -> Tensor
atg_to_dense_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr CBool -> IO (Ptr ErrorObject)
atg_to_dense_backward = call478 (symbol "atg_to_dense_backward"#)


-- |
-- > aten::to.device(Tensor(a) self, Device device, ScalarType dtype, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)
atg_to_device :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Device -> Dtype -> CBool -> CBool -> MemoryFormat -> IO (Ptr ErrorObject)
atg_to_device = call479 (symbol "atg_to_device"#)


-- |
-- > aten::to.dtype(Tensor(a) self, ScalarType dtype, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)
atg_to_dtype :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Dtype -> CBool -> CBool -> MemoryFormat -> IO (Ptr ErrorObject)
atg_to_dtype = call480 (symbol "atg_to_dtype"#)


-- |
-- > aten::to.other(Tensor(a) self, Tensor other, bool non_blocking=False, bool copy=False, MemoryFormat? memory_format=None) -> Tensor(a)
atg_to_other :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> MemoryFormat -> IO (Ptr ErrorObject)
atg_to_other = call481 (symbol "atg_to_other"#)


-- |
-- > aten::to_padded_tensor(Tensor self, float padding, SymInt[]? output_size=None) -> Tensor
atg_to_padded_tensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_to_padded_tensor = call356 (symbol "atg_to_padded_tensor"#)


-- |
-- > aten::to_sparse(Tensor self, *, Layout? layout=None, int[2]? blocksize=None, int? dense_dim=None) -> Tensor
atg_to_sparse :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Layout -> Ptr Int64 -> CSize -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_to_sparse = call482 (symbol "atg_to_sparse"#)


-- |
-- > aten::to_sparse_bsc(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor
atg_to_sparse_bsc :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_to_sparse_bsc = call483 (symbol "atg_to_sparse_bsc"#)


-- |
-- > aten::to_sparse_bsr(Tensor self, int[2] blocksize, int? dense_dim=None) -> Tensor
atg_to_sparse_bsr :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_to_sparse_bsr = call483 (symbol "atg_to_sparse_bsr"#)


-- |
-- > aten::to_sparse_csc(Tensor self, int? dense_dim=None) -> Tensor
atg_to_sparse_csc :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_to_sparse_csc = call98 (symbol "atg_to_sparse_csc"#)


-- |
-- > aten::to_sparse_csr(Tensor self, int? dense_dim=None) -> Tensor
atg_to_sparse_csr :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_to_sparse_csr = call98 (symbol "atg_to_sparse_csr"#)


-- |
-- > aten::to_sparse.sparse_dim(Tensor self, int sparse_dim) -> Tensor
atg_to_sparse_sparse_dim :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_to_sparse_sparse_dim = call78 (symbol "atg_to_sparse_sparse_dim"#)


-- |
-- > aten::topk(Tensor self, SymInt k, int dim=-1, bool largest=True, bool sorted=True) -> (Tensor values, Tensor indices)
atg_topk :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_topk = call484 (symbol "atg_topk"#)


-- |
-- > aten::topk.values(Tensor self, SymInt k, int dim=-1, bool largest=True, bool sorted=True, *, Tensor(a!) values, Tensor(b!) indices) -> (Tensor(a!) values, Tensor(b!) indices)
atg_topk_values :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> CBool -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_topk_values = call485 (symbol "atg_topk_values"#)


-- |
-- > aten::trace(Tensor self) -> Tensor
atg_trace :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_trace = call0 (symbol "atg_trace"#)


-- |
-- > aten::trace_backward(Tensor grad, SymInt[] sizes) -> Tensor
atg_trace_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_trace_backward = call2 (symbol "atg_trace_backward"#)


-- |
-- > aten::transpose.int(Tensor(a) self, int dim0, int dim1) -> Tensor(a)
atg_transpose :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_transpose = call155 (symbol "atg_transpose"#)


-- |
-- > aten::transpose_(Tensor(a!) self, int dim0, int dim1) -> Tensor(a!)
atg_transpose_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_transpose_ = call155 (symbol "atg_transpose_"#)


-- |
-- > aten::transpose_copy.int(Tensor self, int dim0, int dim1) -> Tensor
atg_transpose_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_transpose_copy = call155 (symbol "atg_transpose_copy"#)


-- |
-- > aten::trapezoid.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor
atg_trapezoid :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_trapezoid = call62 (symbol "atg_trapezoid"#)


-- |
-- > aten::trapezoid.dx(Tensor y, *, Scalar dx=1, int dim=-1) -> Tensor
atg_trapezoid_dx :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Int64 -> IO (Ptr ErrorObject)
atg_trapezoid_dx = call110 (symbol "atg_trapezoid_dx"#)


-- |
-- > aten::trapz.x(Tensor y, Tensor x, *, int dim=-1) -> Tensor
atg_trapz :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_trapz = call62 (symbol "atg_trapz"#)


-- |
-- > aten::trapz.dx(Tensor y, *, float dx=1, int dim=-1) -> Tensor
atg_trapz_dx :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Int64 -> IO (Ptr ErrorObject)
atg_trapz_dx = call486 (symbol "atg_trapz_dx"#)


-- |
-- > aten::triangular_solve(Tensor self, Tensor A, bool upper=True, bool transpose=False, bool unitriangular=False) -> (Tensor solution, Tensor cloned_coefficient)
atg_triangular_solve :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_triangular_solve = call487 (symbol "atg_triangular_solve"#)


-- |
-- > aten::triangular_solve.X(Tensor self, Tensor A, bool upper=True, bool transpose=False, bool unitriangular=False, *, Tensor(a!) X, Tensor(b!) M) -> (Tensor(a!) solution, Tensor(b!) cloned_coefficient)
atg_triangular_solve_x :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> CBool -> CBool -> CBool -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_triangular_solve_x = call488 (symbol "atg_triangular_solve_x"#)


-- |
-- > aten::tril(Tensor self, SymInt diagonal=0) -> Tensor
atg_tril :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_tril = call78 (symbol "atg_tril"#)


-- |
-- > aten::tril_(Tensor(a!) self, SymInt diagonal=0) -> Tensor(a!)
atg_tril_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_tril_ = call78 (symbol "atg_tril_"#)


-- |
-- > aten::tril_indices(int row, int col, int offset=0, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_tril_indices :: Ptr (Ptr TensorObject) -> Int64 -> Int64 -> Int64 -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_tril_indices = call489 (symbol "atg_tril_indices"#)


-- |
-- > aten::tril.out(Tensor self, SymInt diagonal=0, *, Tensor(a!) out) -> Tensor(a!)
atg_tril_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_tril_out = call113 (symbol "atg_tril_out"#)


-- |
-- > aten::triplet_margin_loss(Tensor anchor, Tensor positive, Tensor negative, float margin=1.0, float p=2, float eps=1e-06, bool swap=False, int reduction=Mean) -> Tensor
atg_triplet_margin_loss :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Double -> Double -> Double -> CBool -> Int64 -> IO (Ptr ErrorObject)
atg_triplet_margin_loss = call490 (symbol "atg_triplet_margin_loss"#)


-- |
-- > aten::triu(Tensor self, SymInt diagonal=0) -> Tensor
atg_triu :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_triu = call78 (symbol "atg_triu"#)


-- |
-- > aten::triu_(Tensor(a!) self, SymInt diagonal=0) -> Tensor(a!)
atg_triu_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_triu_ = call78 (symbol "atg_triu_"#)


-- |
-- > aten::triu_indices(int row, int col, int offset=0, *, ScalarType? dtype=long, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_triu_indices :: Ptr (Ptr TensorObject) -> Int64 -> Int64 -> Int64 -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_triu_indices = call489 (symbol "atg_triu_indices"#)


-- |
-- > aten::triu.out(Tensor self, SymInt diagonal=0, *, Tensor(a!) out) -> Tensor(a!)
atg_triu_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_triu_out = call113 (symbol "atg_triu_out"#)


-- |
-- > aten::true_divide.Tensor(Tensor self, Tensor other) -> Tensor
atg_true_divide :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_true_divide = call1 (symbol "atg_true_divide"#)


-- |
-- > aten::true_divide_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
atg_true_divide_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_true_divide_ = call1 (symbol "atg_true_divide_"#)


-- |
-- > aten::true_divide.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_true_divide_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_true_divide_out = call4 (symbol "atg_true_divide_out"#)


-- |
-- > aten::true_divide.Scalar(Tensor self, Scalar other) -> Tensor
atg_true_divide_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_true_divide_scalar = call63 (symbol "atg_true_divide_scalar"#)


-- |
-- > aten::true_divide_.Scalar(Tensor(a!) self, Scalar other) -> Tensor(a!)
atg_true_divide_scalar_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_true_divide_scalar_ = call63 (symbol "atg_true_divide_scalar_"#)


-- |
-- > aten::trunc(Tensor self) -> Tensor
atg_trunc :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_trunc = call0 (symbol "atg_trunc"#)


-- |
-- > aten::trunc_(Tensor(a!) self) -> Tensor(a!)
atg_trunc_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_trunc_ = call0 (symbol "atg_trunc_"#)


-- |
-- > aten::trunc.out(Tensor self, *, Tensor(a!) out) -> Tensor(a!)
atg_trunc_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_trunc_out = call1 (symbol "atg_trunc_out"#)


-- |
-- > aten::type_as(Tensor self, Tensor other) -> Tensor
atg_type_as :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_type_as = call1 (symbol "atg_type_as"#)


-- |
-- > aten::unbind.int(Tensor(a -> *) self, int dim=0) -> Tensor(a)[]
atg_unbind :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_unbind = call121 (symbol "atg_unbind"#)


-- |
-- > aten::unbind_copy.int(Tensor self, int dim=0) -> Tensor[]
atg_unbind_copy :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_unbind_copy = call121 (symbol "atg_unbind_copy"#)


-- |
-- > aten::unbind_copy.int_out(Tensor self, int dim=0, *, Tensor(a!)[] out) -> ()
atg_unbind_copy_int_out :: Ptr TensorObject -> Int64 -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_unbind_copy_int_out = call491 (symbol "atg_unbind_copy_int_out"#)


-- |
-- > aten::unflatten.int(Tensor(a) self, int dim, SymInt[] sizes) -> Tensor(a)
atg_unflatten :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_unflatten = call430 (symbol "atg_unflatten"#)


-- |
-- > aten::unflatten_dense_tensors(Tensor flat, Tensor[] tensors) -> Tensor[]
atg_unflatten_dense_tensors :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_unflatten_dense_tensors = call492 (symbol "atg_unflatten_dense_tensors"#)


-- |
-- > aten::unfold(Tensor(a) self, int dimension, int size, int step) -> Tensor(a)
atg_unfold :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_unfold = call112 (symbol "atg_unfold"#)


-- |
-- > aten::unfold_backward(Tensor grad_in, SymInt[] input_sizes, int dim, int size, int step) -> Tensor
atg_unfold_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Int64 -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_unfold_backward = call114 (symbol "atg_unfold_backward"#)


-- |
-- > aten::unfold_copy(Tensor self, int dimension, int size, int step) -> Tensor
atg_unfold_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_unfold_copy = call112 (symbol "atg_unfold_copy"#)


-- |
-- > aten::uniform_(Tensor(a!) self, float from=0, float to=1, *, Generator? generator=None) -> Tensor(a!)
atg_uniform_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Double -> Double -> Ptr GeneratorObject -> IO (Ptr ErrorObject)
atg_uniform_ = call74 (symbol "atg_uniform_"#)


-- |
-- > aten::unique_consecutive(Tensor self, bool return_inverse=False, bool return_counts=False, int? dim=None) -> (Tensor, Tensor, Tensor)
atg_unique_consecutive :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> CBool -> Ptr Int64 -> IO (Ptr ErrorObject)
atg_unique_consecutive = call493 (symbol "atg_unique_consecutive"#)


-- |
-- > aten::unique_dim(Tensor self, int dim, bool sorted=True, bool return_inverse=False, bool return_counts=False) -> (Tensor, Tensor, Tensor)
atg_unique_dim :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_unique_dim = call494 (symbol "atg_unique_dim"#)


-- |
-- > aten::unique_dim_consecutive(Tensor self, int dim, bool return_inverse=False, bool return_counts=False) -> (Tensor, Tensor, Tensor)
atg_unique_dim_consecutive :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_unique_dim_consecutive = call495 (symbol "atg_unique_dim_consecutive"#)


-- |
-- > aten::unsafe_chunk(Tensor self, int chunks, int dim=0) -> Tensor[]
atg_unsafe_chunk :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_unsafe_chunk = call84 (symbol "atg_unsafe_chunk"#)


-- |
-- > aten::unsafe_split.Tensor(Tensor self, SymInt split_size, int dim=0) -> Tensor[]
atg_unsafe_split :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Int64 -> Int64 -> IO (Ptr ErrorObject)
atg_unsafe_split = call84 (symbol "atg_unsafe_split"#)


-- |
-- > aten::unsafe_split_with_sizes(Tensor self, SymInt[] split_sizes, int dim=0) -> Tensor[]
atg_unsafe_split_with_sizes :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Int64 -> IO (Ptr ErrorObject)
atg_unsafe_split_with_sizes = call175 (symbol "atg_unsafe_split_with_sizes"#)


-- |
-- > aten::unsqueeze(Tensor(a) self, int dim) -> Tensor(a)
atg_unsqueeze :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_unsqueeze = call78 (symbol "atg_unsqueeze"#)


-- |
-- > aten::unsqueeze_(Tensor(a!) self, int dim) -> Tensor(a!)
atg_unsqueeze_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_unsqueeze_ = call78 (symbol "atg_unsqueeze_"#)


-- |
-- > aten::unsqueeze_copy(Tensor self, int dim) -> Tensor
atg_unsqueeze_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_unsqueeze_copy = call78 (symbol "atg_unsqueeze_copy"#)


-- |
-- > aten::upsample_bicubic2d(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
atg_upsample_bicubic2d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject)
atg_upsample_bicubic2d = call223 (symbol "atg_upsample_bicubic2d"#)


-- |
-- > aten::upsample_bicubic2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
atg_upsample_bicubic2d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject)
atg_upsample_bicubic2d_backward = call224 (symbol "atg_upsample_bicubic2d_backward"#)


-- |
-- > aten::upsample_bicubic2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_upsample_bicubic2d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_upsample_bicubic2d_backward_grad_input = call225 (symbol "atg_upsample_bicubic2d_backward_grad_input"#)


-- |
-- > aten::upsample_bicubic2d.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
atg_upsample_bicubic2d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_upsample_bicubic2d_out = call226 (symbol "atg_upsample_bicubic2d_out"#)


-- |
-- > aten::upsample_bicubic2d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor
atg_upsample_bicubic2d_vec :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> CSize -> IO (Ptr ErrorObject)
atg_upsample_bicubic2d_vec = call227 (symbol "atg_upsample_bicubic2d_vec"#)


-- |
-- > aten::upsample_bilinear2d(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
atg_upsample_bilinear2d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject)
atg_upsample_bilinear2d = call223 (symbol "atg_upsample_bilinear2d"#)


-- |
-- > aten::upsample_bilinear2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None) -> Tensor
atg_upsample_bilinear2d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject)
atg_upsample_bilinear2d_backward = call224 (symbol "atg_upsample_bilinear2d_backward"#)


-- |
-- > aten::upsample_bilinear2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_upsample_bilinear2d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_upsample_bilinear2d_backward_grad_input = call225 (symbol "atg_upsample_bilinear2d_backward_grad_input"#)


-- |
-- > aten::upsample_bilinear2d.out(Tensor self, SymInt[2] output_size, bool align_corners, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
atg_upsample_bilinear2d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_upsample_bilinear2d_out = call226 (symbol "atg_upsample_bilinear2d_out"#)


-- |
-- > aten::upsample_bilinear2d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor
atg_upsample_bilinear2d_vec :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> CSize -> IO (Ptr ErrorObject)
atg_upsample_bilinear2d_vec = call227 (symbol "atg_upsample_bilinear2d_vec"#)


-- |
-- > aten::upsample_linear1d(Tensor self, SymInt[1] output_size, bool align_corners, float? scales=None) -> Tensor
atg_upsample_linear1d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> IO (Ptr ErrorObject)
atg_upsample_linear1d = call496 (symbol "atg_upsample_linear1d"#)


-- |
-- > aten::upsample_linear1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, bool align_corners, float? scales=None) -> Tensor
atg_upsample_linear1d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> IO (Ptr ErrorObject)
atg_upsample_linear1d_backward = call497 (symbol "atg_upsample_linear1d_backward"#)


-- |
-- > aten::upsample_linear1d_backward.grad_input(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, bool align_corners, float? scales=None, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_upsample_linear1d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_upsample_linear1d_backward_grad_input = call498 (symbol "atg_upsample_linear1d_backward_grad_input"#)


-- |
-- > aten::upsample_linear1d.out(Tensor self, SymInt[1] output_size, bool align_corners, float? scales=None, *, Tensor(a!) out) -> Tensor(a!)
atg_upsample_linear1d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_upsample_linear1d_out = call499 (symbol "atg_upsample_linear1d_out"#)


-- |
-- > aten::upsample_linear1d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor
atg_upsample_linear1d_vec :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> CSize -> IO (Ptr ErrorObject)
atg_upsample_linear1d_vec = call227 (symbol "atg_upsample_linear1d_vec"#)


-- |
-- > aten::upsample_nearest1d(Tensor self, SymInt[1] output_size, float? scales=None) -> Tensor
atg_upsample_nearest1d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> IO (Ptr ErrorObject)
atg_upsample_nearest1d = call228 (symbol "atg_upsample_nearest1d"#)


-- |
-- > aten::upsample_nearest1d_backward(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, float? scales=None) -> Tensor
atg_upsample_nearest1d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Double -> IO (Ptr ErrorObject)
atg_upsample_nearest1d_backward = call229 (symbol "atg_upsample_nearest1d_backward"#)


-- |
-- > aten::upsample_nearest1d_backward.grad_input(Tensor grad_output, SymInt[1] output_size, SymInt[3] input_size, float? scales=None, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_upsample_nearest1d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_upsample_nearest1d_backward_grad_input = call230 (symbol "atg_upsample_nearest1d_backward_grad_input"#)


-- |
-- > aten::upsample_nearest1d.out(Tensor self, SymInt[1] output_size, float? scales=None, *, Tensor(a!) out) -> Tensor(a!)
atg_upsample_nearest1d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_upsample_nearest1d_out = call231 (symbol "atg_upsample_nearest1d_out"#)


-- |
-- > aten::upsample_nearest1d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor
atg_upsample_nearest1d_vec :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> CSize -> IO (Ptr ErrorObject)
atg_upsample_nearest1d_vec = call232 (symbol "atg_upsample_nearest1d_vec"#)


-- |
-- > aten::upsample_nearest2d(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None) -> Tensor
atg_upsample_nearest2d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject)
atg_upsample_nearest2d = call233 (symbol "atg_upsample_nearest2d"#)


-- |
-- > aten::upsample_nearest2d_backward(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, float? scales_h=None, float? scales_w=None) -> Tensor
atg_upsample_nearest2d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject)
atg_upsample_nearest2d_backward = call234 (symbol "atg_upsample_nearest2d_backward"#)


-- |
-- > aten::upsample_nearest2d_backward.grad_input(Tensor grad_output, SymInt[2] output_size, SymInt[4] input_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_upsample_nearest2d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_upsample_nearest2d_backward_grad_input = call235 (symbol "atg_upsample_nearest2d_backward_grad_input"#)


-- |
-- > aten::upsample_nearest2d.out(Tensor self, SymInt[2] output_size, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
atg_upsample_nearest2d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_upsample_nearest2d_out = call236 (symbol "atg_upsample_nearest2d_out"#)


-- |
-- > aten::upsample_nearest2d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor
atg_upsample_nearest2d_vec :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> CSize -> IO (Ptr ErrorObject)
atg_upsample_nearest2d_vec = call232 (symbol "atg_upsample_nearest2d_vec"#)


-- |
-- > aten::upsample_nearest3d(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor
atg_upsample_nearest3d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject)
atg_upsample_nearest3d = call237 (symbol "atg_upsample_nearest3d"#)


-- |
-- > aten::upsample_nearest3d_backward(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor
atg_upsample_nearest3d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Double -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject)
atg_upsample_nearest3d_backward = call238 (symbol "atg_upsample_nearest3d_backward"#)


-- |
-- > aten::upsample_nearest3d_backward.grad_input(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_upsample_nearest3d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> Ptr Double -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_upsample_nearest3d_backward_grad_input = call239 (symbol "atg_upsample_nearest3d_backward_grad_input"#)


-- |
-- > aten::upsample_nearest3d.out(Tensor self, SymInt[3] output_size, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
atg_upsample_nearest3d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_upsample_nearest3d_out = call240 (symbol "atg_upsample_nearest3d_out"#)


-- |
-- > aten::upsample_nearest3d.vec(Tensor input, SymInt[]? output_size, float[]? scale_factors) -> Tensor
atg_upsample_nearest3d_vec :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Double -> CSize -> IO (Ptr ErrorObject)
atg_upsample_nearest3d_vec = call232 (symbol "atg_upsample_nearest3d_vec"#)


-- |
-- > aten::upsample_trilinear3d(Tensor self, SymInt[3] output_size, bool align_corners, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor
atg_upsample_trilinear3d :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject)
atg_upsample_trilinear3d = call500 (symbol "atg_upsample_trilinear3d"#)


-- |
-- > aten::upsample_trilinear3d_backward(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, bool align_corners, float? scales_d=None, float? scales_h=None, float? scales_w=None) -> Tensor
atg_upsample_trilinear3d_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> Ptr Double -> IO (Ptr ErrorObject)
atg_upsample_trilinear3d_backward = call501 (symbol "atg_upsample_trilinear3d_backward"#)


-- |
-- > aten::upsample_trilinear3d_backward.grad_input(Tensor grad_output, SymInt[3] output_size, SymInt[5] input_size, bool align_corners, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) grad_input) -> Tensor(a!)
atg_upsample_trilinear3d_backward_grad_input :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_upsample_trilinear3d_backward_grad_input = call502 (symbol "atg_upsample_trilinear3d_backward_grad_input"#)


-- |
-- > aten::upsample_trilinear3d.out(Tensor self, SymInt[3] output_size, bool align_corners, float? scales_d=None, float? scales_h=None, float? scales_w=None, *, Tensor(a!) out) -> Tensor(a!)
atg_upsample_trilinear3d_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> Ptr Double -> Ptr Double -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_upsample_trilinear3d_out = call503 (symbol "atg_upsample_trilinear3d_out"#)


-- |
-- > aten::upsample_trilinear3d.vec(Tensor input, SymInt[]? output_size, bool align_corners, float[]? scale_factors) -> Tensor
atg_upsample_trilinear3d_vec :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> Ptr Double -> CSize -> IO (Ptr ErrorObject)
atg_upsample_trilinear3d_vec = call227 (symbol "atg_upsample_trilinear3d_vec"#)


-- |
-- > aten::value_selecting_reduction_backward(Tensor grad, int dim, Tensor indices, SymInt[] sizes, bool keepdim) -> Tensor
atg_value_selecting_reduction_backward :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Int64 -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> IO (Ptr ErrorObject)
atg_value_selecting_reduction_backward = call504 (symbol "atg_value_selecting_reduction_backward"#)


-- |
-- > aten::values(Tensor(a) self) -> Tensor(a)
atg_values :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_values = call0 (symbol "atg_values"#)


-- |
-- > aten::values_copy(Tensor self) -> Tensor
atg_values_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_values_copy = call0 (symbol "atg_values_copy"#)


-- |
-- > aten::vander(Tensor x, int? N=None, bool increasing=False) -> Tensor
atg_vander :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CBool -> IO (Ptr ErrorObject)
atg_vander = call30 (symbol "atg_vander"#)


-- |
-- > aten::var(Tensor self, bool unbiased=True) -> Tensor
atg_var :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_var = call79 (symbol "atg_var"#)


-- |
-- > aten::var.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> Tensor
atg_var_correction :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Scalar -> CBool -> IO (Ptr ErrorObject)
atg_var_correction = call466 (symbol "atg_var_correction"#)


-- |
-- > aten::var.correction_out(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False, Tensor(a!) out) -> Tensor(a!)
atg_var_correction_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Scalar -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_var_correction_out = call467 (symbol "atg_var_correction_out"#)


-- |
-- > aten::var.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> Tensor
atg_var_dim :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_var_dim = call468 (symbol "atg_var_dim"#)


-- |
-- > aten::var.out(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False, *, Tensor(a!) out) -> Tensor(a!)
atg_var_dim_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> CBool -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_var_dim_out = call469 (symbol "atg_var_dim_out"#)


-- |
-- > aten::var_mean(Tensor self, bool unbiased=True) -> (Tensor, Tensor)
atg_var_mean :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> CBool -> IO (Ptr ErrorObject)
atg_var_mean = call263 (symbol "atg_var_mean"#)


-- |
-- > aten::var_mean.correction(Tensor self, int[1]? dim=None, *, Scalar? correction=None, bool keepdim=False) -> (Tensor, Tensor)
atg_var_mean_correction :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> Ptr Scalar -> CBool -> IO (Ptr ErrorObject)
atg_var_mean_correction = call470 (symbol "atg_var_mean_correction"#)


-- |
-- > aten::var_mean.dim(Tensor self, int[1]? dim, bool unbiased=True, bool keepdim=False) -> (Tensor, Tensor)
atg_var_mean_dim :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> CBool -> CBool -> IO (Ptr ErrorObject)
atg_var_mean_dim = call471 (symbol "atg_var_mean_dim"#)


-- |
-- > aten::vdot(Tensor self, Tensor other) -> Tensor
atg_vdot :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_vdot = call1 (symbol "atg_vdot"#)


-- |
-- > aten::vdot.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_vdot_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_vdot_out = call4 (symbol "atg_vdot_out"#)


-- |
-- > aten::view(Tensor(a) self, SymInt[] size) -> Tensor(a)
atg_view :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_view = call2 (symbol "atg_view"#)


-- |
-- > aten::view_as(Tensor(a) self, Tensor other) -> Tensor(a)
atg_view_as :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_view_as = call1 (symbol "atg_view_as"#)


-- |
-- > aten::view_as_complex(Tensor(a) self) -> Tensor(a)
atg_view_as_complex :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_view_as_complex = call0 (symbol "atg_view_as_complex"#)


-- |
-- > aten::view_as_complex_copy(Tensor self) -> Tensor
atg_view_as_complex_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_view_as_complex_copy = call0 (symbol "atg_view_as_complex_copy"#)


-- |
-- > aten::view_as_real(Tensor(a) self) -> Tensor(a)
atg_view_as_real :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_view_as_real = call0 (symbol "atg_view_as_real"#)


-- |
-- > aten::view_as_real_copy(Tensor self) -> Tensor
atg_view_as_real_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_view_as_real_copy = call0 (symbol "atg_view_as_real_copy"#)


-- |
-- > aten::view_copy(Tensor self, SymInt[] size) -> Tensor
atg_view_copy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_view_copy = call2 (symbol "atg_view_copy"#)


-- |
-- > aten::view_copy.dtype(Tensor self, ScalarType dtype) -> Tensor
atg_view_copy_dtype :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Dtype -> IO (Ptr ErrorObject)
atg_view_copy_dtype = call325 (symbol "atg_view_copy_dtype"#)


-- |
-- > aten::view.dtype(Tensor(a) self, ScalarType dtype) -> Tensor(a)
atg_view_dtype :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Dtype -> IO (Ptr ErrorObject)
atg_view_dtype = call325 (symbol "atg_view_dtype"#)


-- |
-- > aten::vsplit.int(Tensor(a -> *) self, int sections) -> Tensor(a)[]
atg_vsplit :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Int64 -> IO (Ptr ErrorObject)
atg_vsplit = call121 (symbol "atg_vsplit"#)


-- |
-- > aten::vsplit.array(Tensor(a -> *) self, int[] indices) -> Tensor(a)[]
atg_vsplit_array :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> Ptr Int64 -> CSize -> IO (Ptr ErrorObject)
atg_vsplit_array = call122 (symbol "atg_vsplit_array"#)


-- |
-- > aten::vstack(Tensor[] tensors) -> Tensor
atg_vstack :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> IO (Ptr ErrorObject)
atg_vstack = call65 (symbol "atg_vstack"#)


-- |
-- > aten::vstack.out(Tensor[] tensors, *, Tensor(a!) out) -> Tensor(a!)
atg_vstack_out :: Ptr (Ptr TensorObject) -> Ptr (Ptr TensorObject) -> CSize -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_vstack_out = call76 (symbol "atg_vstack_out"#)


-- |
-- > aten::where(Tensor condition) -> Tensor[]
atg_where :: Ptr (Ptr TensorListObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_where = call365 (symbol "atg_where"#)


-- |
-- > aten::where.Scalar(Tensor condition, Scalar self, Scalar other) -> Tensor
atg_where_scalar :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_where_scalar = call10 (symbol "atg_where_scalar"#)


-- |
-- > aten::where.ScalarOther(Tensor condition, Tensor self, Scalar other) -> Tensor
atg_where_scalarother :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_where_scalarother = call8 (symbol "atg_where_scalarother"#)


-- |
-- > aten::where.ScalarSelf(Tensor condition, Scalar self, Tensor other) -> Tensor
atg_where_scalarself :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_where_scalarself = call64 (symbol "atg_where_scalarself"#)


-- |
-- > aten::where.self(Tensor condition, Tensor self, Tensor other) -> Tensor
atg_where_self :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_where_self = call4 (symbol "atg_where_self"#)


-- |
-- > aten::where.self_out(Tensor condition, Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_where_self_out :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_where_self_out = call6 (symbol "atg_where_self_out"#)


-- |
-- > aten::xlogy.Tensor(Tensor self, Tensor other) -> Tensor
atg_xlogy :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_xlogy = call1 (symbol "atg_xlogy"#)


-- |
-- > aten::xlogy_.Tensor(Tensor(a!) self, Tensor other) -> Tensor(a!)
atg_xlogy_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_xlogy_ = call1 (symbol "atg_xlogy_"#)


-- |
-- > aten::xlogy.OutScalar_Other(Tensor self, Scalar other, *, Tensor(a!) out) -> Tensor(a!)
atg_xlogy_outscalar_other :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_xlogy_outscalar_other = call64 (symbol "atg_xlogy_outscalar_other"#)


-- |
-- > aten::xlogy.OutScalar_Self(Scalar self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_xlogy_outscalar_self :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_xlogy_outscalar_self = call156 (symbol "atg_xlogy_outscalar_self"#)


-- |
-- > aten::xlogy.OutTensor(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)
atg_xlogy_outtensor :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr TensorObject -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_xlogy_outtensor = call4 (symbol "atg_xlogy_outtensor"#)


-- |
-- > aten::xlogy.Scalar_Other(Tensor self, Scalar other) -> Tensor
atg_xlogy_scalar_other :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_xlogy_scalar_other = call63 (symbol "atg_xlogy_scalar_other"#)


-- |
-- > aten::xlogy_.Scalar_Other(Tensor(a!) self, Scalar other) -> Tensor(a!)
atg_xlogy_scalar_other_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Ptr Scalar -> IO (Ptr ErrorObject)
atg_xlogy_scalar_other_ = call63 (symbol "atg_xlogy_scalar_other_"#)


-- |
-- > aten::xlogy.Scalar_Self(Scalar self, Tensor other) -> Tensor
atg_xlogy_scalar_self :: Ptr (Ptr TensorObject) -> Ptr Scalar -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_xlogy_scalar_self = call26 (symbol "atg_xlogy_scalar_self"#)


-- |
-- > aten::zero_(Tensor(a!) self) -> Tensor(a!)
atg_zero_ :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> IO (Ptr ErrorObject)
atg_zero_ = call0 (symbol "atg_zero_"#)


-- |
-- > aten::zeros(SymInt[] size, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None) -> Tensor
atg_zeros :: Ptr (Ptr TensorObject) -> Ptr Int64 -> CSize -> Dtype -> Layout -> Device -> Ptr CBool -> IO (Ptr ErrorObject)
atg_zeros = call376 (symbol "atg_zeros"#)


-- |
-- > aten::zeros_like(Tensor self, *, ScalarType? dtype=None, Layout? layout=None, Device? device=None, bool? pin_memory=None, MemoryFormat? memory_format=None) -> Tensor
atg_zeros_like :: Ptr (Ptr TensorObject) -> Ptr TensorObject -> Dtype -> Layout -> Device -> Ptr CBool -> MemoryFormat -> IO (Ptr ErrorObject)
atg_zeros_like = call135 (symbol "atg_zeros_like"#)


-- |
-- > aten::zeros.out(SymInt[] size, *, Tensor(a!) out) -> Tensor(a!)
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
