use std::fmt;
use std::str::FromStr;

use crate::{Device, Error, Result, device};

impl Device {
    /// The GPU with this index. [`Device::CUDA`] is the current one.
    pub const fn cuda(index: u8) -> Self {
        Self((index as i32 + 1) << 8 | Self::CUDA.0)
    }

    /// The bytes that tensors hold there. On the CPU, counting starts with the first call.
    pub fn live_bytes(self) -> Result<u64> {
        device::live_bytes(self)
    }
}

/// As PyTorch spells devices: "cpu", "cuda", "cuda:1".
impl FromStr for Device {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        device::parse(name)
    }
}

impl fmt::Display for Device {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&device::name(*self).unwrap_or_else(|_| format!("{self:?}")))
    }
}
