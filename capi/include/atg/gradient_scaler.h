/* Loss scaling, which keeps small float16 gradients from becoming 0, as torch.amp.GradScaler does.
 *
 * An iteration scales its loss, runs the backward pass, steps each optimizer, and updates.
 */
#ifndef ATG_GRADIENT_SCALER_H
#define ATG_GRADIENT_SCALER_H

#include <atg/optimizer.h>

/** A scale, which falls when gradients overflow and rises while they do not. Calls take turns. */
typedef struct atg_gradient_scaler_handle* atg_gradient_scaler;

/** How the scale changes. Start from atg_gradient_scaler_options_defaults. */
typedef struct {
  /** The caller sets this to sizeof(atg_gradient_scaler_options), in results too. */
  size_t struct_size;
  /**
   * The first scale. Above 0, and finite as a float32.
   * @default 65536
   */
  double initial_scale;
  /**
   * Multiplies the scale after growth_interval iterations in a row with no overflow. Above 1.
   * @default 2
   */
  double growth_factor;
  /**
   * Multiplies the scale after an overflow. Between 0 and 1.
   * @default 0.5
   */
  double backoff_factor;
  /**
   * At least 1.
   * @default 2000
   */
  int64_t growth_interval;
} atg_gradient_scaler_options;

/**
 * Fills result, whose struct_size is set, with PyTorch's defaults.
 * @accessor
 * @since 2
 */
ATG_API atg_error atg_gradient_scaler_options_defaults(atg_gradient_scaler_options* result);

/**
 * Makes a scaler, for tensors on any device. NULL options are the defaults.
 * @nullable options
 * @since 2
 */
ATG_API atg_error atg_gradient_scaler_new(atg_gradient_scaler* result,
                                          const atg_gradient_scaler_options* options);

/**
 * The loss times the scale, to run the backward pass from.
 * @since 2
 */
ATG_API atg_error atg_gradient_scaler_scale_loss(atg_tensor* result, atg_gradient_scaler self,
                                                 atg_tensor loss);

/**
 * Divides an optimizer's stored gradients by the scale, so that they can be read or clipped before
 * the step, and tells whether all are finite. It may come once for each optimizer between updates.
 * Gradients that are themselves float16 are refused: keep parameters in float32, under autocast.
 * @since 2
 * @modifies
 */
ATG_API atg_error atg_gradient_scaler_unscale(bool* result, atg_gradient_scaler self,
                                              atg_optimizer optimizer);

/**
 * Unscales the gradients unless that was done, and steps the optimizer if all are finite. result
 * tells whether it stepped. It may come once for each optimizer between updates. L-BFGS is refused.
 * @since 2
 * @modifies
 */
ATG_API atg_error atg_gradient_scaler_step(bool* result, atg_gradient_scaler self,
                                           atg_optimizer optimizer);

/**
 * Ends an iteration, in which some optimizer was stepped or unscaled, and adjusts the scale.
 * @since 2
 * @modifies
 */
ATG_API atg_error atg_gradient_scaler_update(atg_gradient_scaler self);

/**
 * The present scale.
 * @since 2
 */
ATG_API atg_error atg_gradient_scaler_scale(double* result, atg_gradient_scaler self);

/**
 * Replaces the scale, between iterations. It is above 0, and finite as a float32.
 * @since 2
 */
ATG_API atg_error atg_gradient_scaler_set_scale(atg_gradient_scaler self, double scale);

/**
 * The scale, the options and the progress towards growth, as named tensors for atg_checkpoint_save.
 * Every name starts with prefix, and NULL means "scaler.".
 * @nullable prefix
 * @since 2
 */
ATG_API atg_error atg_gradient_scaler_state(atg_tensor_list* result, atg_gradient_scaler self,
                                            const char* prefix);

/**
 * Copies in a state from atg_gradient_scaler_state, ignoring names that lack the prefix, and starts
 * a new iteration. On failure nothing changes.
 * @nullable prefix
 * @since 2
 */
ATG_API atg_error atg_gradient_scaler_set_state(atg_gradient_scaler self, atg_tensor_list state,
                                                const char* prefix);

#endif
