/* Seeds and random number generators. A seed gives the same numbers as it does in PyTorch. */
#ifndef ATG_RANDOM_H
#define ATG_RANDOM_H

#include <atg/types.h>

/** Seeds the default generator of every device, as torch.manual_seed does. */
ATG_API atg_error atg_random_seed(uint64_t seed);

/**
 * Makes a generator with a state of its own. ATG_DEFAULT means the CPU.
 * @default device ATG_CPU
 */
ATG_API atg_error atg_generator_new(atg_generator* result, atg_device device, uint64_t seed);

/**
 * The generator that operators on a device use when given none. ATG_DEFAULT means the CPU.
 * @default device ATG_CPU
 */
ATG_API atg_error atg_generator_default(atg_generator* result, atg_device device);

/** The seed that the generator last started from. */
ATG_API atg_error atg_generator_seed(uint64_t* result, atg_generator self);

/** Restarts the generator from a seed. */
ATG_API atg_error atg_generator_set_seed(atg_generator self, uint64_t seed);

/** A copy of the generator's state, as a uint8 tensor on the CPU. */
ATG_API atg_error atg_generator_state(atg_tensor* result, atg_generator self);

/** Returns the generator to a state from atg_generator_state. */
ATG_API atg_error atg_generator_set_state(atg_generator self, atg_tensor state);

#endif
