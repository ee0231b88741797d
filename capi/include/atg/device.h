/* Naming devices, and counting the memory that tensors hold on them. */
#ifndef ATG_DEVICE_H
#define ATG_DEVICE_H

#include <atg/types.h>

/**
 * Reads a device as PyTorch spells it: "cpu", "cuda", "cuda:1". The device need not be present.
 * @accessor
 */
ATG_API atg_error atg_device_parse(atg_device* result, const char* text);

/**
 * Spells a device as atg_device_parse reads it.
 * @accessor
 */
ATG_API atg_error atg_device_name(atg_string* result, atg_device device);

/**
 * The bytes that LibTorch has allocated on a device and not yet freed, so that a host with a
 * garbage collector knows when to run it. On the CPU, counting starts with the first call, and
 * leaves out earlier blocks, borrowed buffers, and blocks of under 256 bytes.
 * @accessor
 * @default device ATG_CPU
 */
ATG_API atg_error atg_device_live_bytes(uint64_t* result, atg_device device);

#endif
