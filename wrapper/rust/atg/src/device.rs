use std::fmt;
use std::str::FromStr;

use crate::call::{call, text};
use crate::{Device, Error, Result};

impl Device {
    /// The GPU with this index. [`Device::CUDA`] is the current one.
    pub const fn cuda(index: u8) -> Self {
        Self((index as i32 + 1) << 8 | Self::CUDA.0)
    }

    /// The bytes that tensors hold there. On the CPU, counting starts with the first call.
    pub fn live_bytes(self) -> Result<u64> {
        call!(atg_device_live_bytes[result](self.0))
    }
}

/// As PyTorch spells devices: "cpu", "cuda", "cuda:1".
impl FromStr for Device {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        call!(atg_device_parse[result](text(name)?.as_ptr()))
    }
}

impl fmt::Display for Device {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let name: Result<String> = call!(atg_device_name[result](self.0));
        out.write_str(&name.unwrap_or_else(|_| format!("{self:?}")))
    }
}
