//! Groups of processes that compute together: Gloo on the CPU, NCCL on CUDA.
//!
//! There is no authentication or encryption. Use it only on a network that you trust.

use std::borrow::Borrow;
use std::time::Duration;

use crate::call::{ToRaw, call, handle, handles, maybe_text, text};
use crate::runtime::milliseconds;
use crate::{Device, Parcel, ReduceOp, Result, Tensor, sys};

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
        call!(atg_process_group_new[result](
            text(address)?.as_ptr(),
            port.into(),
            rank,
            world_size,
            maybe_text(self.listen_address)?.raw(),
            &self.options(),
        ))
    }

    /// The same, from the variables that `torchrun` sets.
    pub fn join_from_env(&self) -> Result<Group> {
        let listen_address = maybe_text(self.listen_address)?;
        call!(atg_process_group_from_env[result](listen_address.raw(), &self.options()))
    }

    fn options(&self) -> sys::atg_process_group_options {
        let mut options = sys::atg_process_group_options::default();
        options.timeout_ms = self.timeout.map_or(0, |timeout| milliseconds(timeout).max(1));
        options.device = self.device.raw();
        options.external_store = self.external_store.into();
        options
    }
}

handle! {
    /// This process's membership of a group. Every rank makes the same calls in the same order.
    ///
    /// A `start_` function works on a copy of its tensor, since a view could otherwise write to it
    /// while the group's thread does.
    pub Group(atg_process_group)
}

// SAFETY: the only tensors that it keeps between calls are copies.
unsafe impl Send for Group {}

fn copy(tensor: &Tensor) -> Result<Tensor> {
    Parcel::new(tensor).map(Parcel::open)
}

impl Group {
    pub fn rank(&self) -> Result<i32> {
        call!(atg_process_group_rank[result](self.0))
    }

    pub fn world_size(&self) -> Result<i32> {
        call!(atg_process_group_world_size[result](self.0))
    }

    /// Replaces `tensor` with the reduction of all the ranks' tensors.
    pub fn all_reduce(&self, tensor: &Tensor, op: ReduceOp) -> Result<()> {
        call!(atg_process_group_all_reduce[](self.0, tensor.raw(), op.raw()))
    }

    /// Replaces `tensor` with that of the rank `root`.
    pub fn broadcast(&self, tensor: &Tensor, root: i32) -> Result<()> {
        call!(atg_process_group_broadcast[](self.0, tensor.raw(), root))
    }

    /// All the ranks' inputs, joined along the first axis.
    pub fn all_gather(&self, input: &Tensor) -> Result<Tensor> {
        call!(atg_process_group_all_gather[result](self.0, input.raw()))
    }

    /// This rank's part, along the first axis, of the reduction of all the ranks' inputs.
    pub fn reduce_scatter(&self, input: &Tensor, op: ReduceOp) -> Result<Tensor> {
        call!(atg_process_group_reduce_scatter[result](self.0, input.raw(), op.raw()))
    }

    pub fn barrier(&self) -> Result<()> {
        call!(atg_process_group_barrier[](self.0))
    }

    /// Replaces each stored gradient with its average over the ranks. They travel in buckets of
    /// 25 MiB, or of `bucket_bytes`.
    pub fn average_gradients(
        &self,
        parameters: &[impl Borrow<Tensor>],
        bucket_bytes: Option<usize>,
    ) -> Result<()> {
        let (all, bytes) = (handles(parameters), bucket_bytes.unwrap_or(0));
        call!(atg_process_group_average_gradients[](self.0, all.as_ptr(), all.len(), bytes))
    }

    pub fn start_all_reduce(&self, input: &Tensor, op: ReduceOp) -> Result<Work> {
        call!(atg_process_group_all_reduce_async[result](self.0, copy(input)?.raw(), op.raw()))
    }

    pub fn start_broadcast(&self, input: &Tensor, root: i32) -> Result<Work> {
        call!(atg_process_group_broadcast_async[result](self.0, copy(input)?.raw(), root))
    }

    pub fn start_all_gather(&self, input: &Tensor) -> Result<Work> {
        call!(atg_process_group_all_gather_async[result](self.0, copy(input)?.raw()))
    }

    pub fn start_reduce_scatter(&self, input: &Tensor, op: ReduceOp) -> Result<Work> {
        call!(atg_process_group_reduce_scatter_async[result](self.0, copy(input)?.raw(), op.raw()))
    }

    pub fn start_barrier(&self) -> Result<Work> {
        call!(atg_process_group_barrier_async[result](self.0))
    }
}

handle! {
    /// A collective that has been started. Dropping it neither waits nor cancels.
    #[must_use]
    pub Work(atg_work)
}

impl Work {
    pub fn is_done(&self) -> Result<bool> {
        call!(atg_work_done[result](self.0))
    }

    /// The collective's result, which for a barrier is undefined.
    pub fn wait(self) -> Result<Tensor> {
        call!(atg_work_wait[result](self.0))
    }
}
