//! tch gives a stream away as a pointer to a box of it.

use std::ffi::c_void;
use std::io::{Read, Seek, Write};

use crate::errors::Result;

pub trait ReadStream: Read + Seek {}

/// The whole stream, wherever it stood.
pub(crate) unsafe fn read_all(stream: *mut c_void) -> Result<Vec<u8>> {
    let mut stream = Box::from_raw(stream.cast::<Box<dyn ReadStream>>());
    let mut bytes = Vec::new();
    let outcome = stream.rewind().and_then(|()| stream.read_to_end(&mut bytes));
    outcome.map(|_| bytes).map_err(|cause| format!("cannot read the stream: {cause}"))
}

pub(crate) struct Output(Box<dyn Write>);

impl Output {
    pub(crate) unsafe fn take(stream: *mut c_void) -> Self {
        Self(*Box::from_raw(stream.cast::<Box<dyn Write>>()))
    }

    pub(crate) fn write(mut self, bytes: &[u8]) -> Result<()> {
        let outcome = self.0.write_all(bytes).and_then(|()| self.0.flush());
        outcome.map_err(|cause| format!("cannot write to the stream: {cause}"))
    }
}
