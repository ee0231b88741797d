/* Preloaded, it makes LibTorch claim to be 3.1.4. */
#include <stdint.h>

uint64_t aoti_torch_abi_version(void) { return UINT64_C(0x030104) << 40; }
