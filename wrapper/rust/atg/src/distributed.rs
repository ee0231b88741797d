//! Groups of processes that compute together: Gloo on the CPU, NCCL on CUDA.
//!
//! There is no authentication or encryption. Use it only on a network that you trust.

use std::borrow::Borrow;
use std::time::Duration;

pub use crate::api::distributed::{ProcessGroup as Group, *};
use crate::runtime::milliseconds;
use crate::{Device, ReduceOp, Result, Tensor};

/// How to join a group.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Joining<'a> {
    /// How long to wait for a peer, if not 30 minutes.
    pub timeout: Option<Duration>,
    /// Where this rank's tensors are, if not on the CPU.
    pub device: Option<Device>,
    /// Where this rank listens for its peers, if not where it reaches the store from.
    pub listen_address: Option<&'a str>,
    /// A launcher serves the store, not rank 0.
    pub external_store: bool,
}

impl Joining<'_> {
    /// Meets the other ranks at a numeric address, where rank 0 listens.
    pub fn join(&self, address: &str, port: u16, rank: i32, world_size: i32) -> Result<Group> {
        Group::new(address, port.into(), rank, world_size, self.listen_address, self.options())
    }

    /// The same, from the variables that `torchrun` sets.
    pub fn join_from_env(&self) -> Result<Group> {
        Group::from_env(self.listen_address, self.options())
    }

    fn options(&self) -> ProcessGroupOptions<'_> {
        let timeout_ms = self.timeout.map_or(0, |timeout| milliseconds(timeout).max(1));
        let options = ProcessGroupOptions::default().timeout_ms(timeout_ms);
        options.device(self.device).external_store(self.external_store)
    }
}

/// A `start_` function is the safe form of an `_async` one. It works on a copy of its tensor, since a
/// view could otherwise write to it while the group's thread does.
impl Group {
    /// As [`Group::average_gradients_in_buckets`], by default of 25 MiB.
    pub fn average_gradients(
        &self,
        parameters: &[impl Borrow<Tensor>],
        bucket_bytes: Option<usize>,
    ) -> Result<()> {
        self.average_gradients_in_buckets(parameters, bucket_bytes.unwrap_or(0))
    }

    pub fn start_all_reduce(&self, input: &Tensor, op: ReduceOp) -> Result<Work> {
        unsafe { self.all_reduce_async(&input.deep_copy()?, op) }
    }

    pub fn start_broadcast(&self, input: &Tensor, root: i32) -> Result<Work> {
        unsafe { self.broadcast_async(&input.deep_copy()?, root) }
    }

    pub fn start_all_gather(&self, input: &Tensor) -> Result<Work> {
        unsafe { self.all_gather_async(&input.deep_copy()?) }
    }

    pub fn start_reduce_scatter(&self, input: &Tensor, op: ReduceOp) -> Result<Work> {
        unsafe { self.reduce_scatter_async(&input.deep_copy()?, op) }
    }
}

impl Work {
    /// The collective's result, which for a barrier is undefined.
    pub fn wait(self) -> Result<Tensor> {
        Ok(self.result()?.unwrap_or(Tensor(std::ptr::null_mut())))
    }
}
