/* Models that torch.export.save wrote, and the optimiser that they share with recordings.
 *
 * Such a file is a list of operator calls. Like a checkpoint, it runs no code of its own.
 */
#ifndef ATG_EXPORTED_H
#define ATG_EXPORTED_H

#include <atg/module.h>

/**
 * Loads an exported program (.pt2), with its tensors on a device (ATG_DEFAULT means the CPU). Its
 * one method is "forward". NULL options are the defaults, which optimise it for inference. Any
 * number of threads may call it at once.
 * @nullable options
 * @default device ATG_CPU
 * @since 2
 */
ATG_API atg_error atg_module_load_exported(atg_module* result, const char* path, atg_device device,
                                           const atg_module_options* options);

/**
 * An optimised copy of an exported or recorded module, with the weights and buffers as they are
 * now. It shares nothing with the original, and cannot be saved.
 * @nullable options
 * @since 2
 */
ATG_API atg_error atg_module_optimize(atg_module* result, atg_module self,
                                      const atg_module_options* options);

/**
 * What the optimiser did to an exported or recorded module, as a line of text for each change, such
 * as "fused: conv2d + batch_norm + relu". It is for people, and may change between releases.
 * @since 2
 */
ATG_API atg_error atg_module_optimizations(atg_string* result, atg_module self);

#endif
