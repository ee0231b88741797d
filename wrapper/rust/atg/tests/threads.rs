use std::cell::OnceCell;
use std::net::TcpListener;
use std::panic::catch_unwind;
use std::sync::{Barrier, mpsc};
use std::thread;
use std::time::Duration;

use atg::distributed::Joining;
use atg::prepared::Builder;
use atg::{Device, Dtype, Parcel, ReduceOp, Result, Shared, Status, Tensor, cuda};

fn in_threads(count: i64, work: impl Fn(i64) -> Result<()> + Sync) {
    let work = &work;
    thread::scope(|scope| {
        for index in 0..count {
            scope.spawn(move || work(index).unwrap());
        }
    });
}

#[test]
fn sixteen_threads_each_see_their_own_mode_and_message() {
    let all_started = Barrier::new(16);
    in_threads(16, |index| {
        let x = Tensor::ones(&[1])?.requires_grad_()?;
        let records = index % 2 == 0;
        let work = || {
            all_started.wait();
            for _ in 0..50 {
                let error = x.reshape(&[1000 + index]).unwrap_err();
                thread::yield_now();
                assert!(error.message().contains(&format!("[{}]", 1000 + index)), "{error}");
                assert_eq!((&x * 2)?.requires_grad()?, records);
            }
            Ok(())
        };
        if records { work() } else { atg::no_grad(work) }
    });
}

#[test]
fn modes_nest_and_end_even_on_a_panic() -> Result<()> {
    assert!(atg::inference_mode(|| Tensor::ones(&[1]))?.is_inference()?);
    assert!(atg::no_grad(|| atg::enable_grad(atg::grad_enabled))?);
    let x = Tensor::eye(2)?;
    let product = atg::autocast(Device::CPU, Some(Dtype::BFLOAT16), || x.mm(&x))?;
    assert_eq!((product.dtype()?, x.mm(&x)?.dtype()?), (Dtype::BFLOAT16, Dtype::FLOAT32));
    assert!(atg::autocast(Device::META, None, || Ok(())).is_err());
    assert!(catch_unwind(|| atg::no_grad::<()>(|| panic!())).is_err());
    assert!(atg::grad_enabled()?);
    Ok(())
}

#[test]
fn a_parcel_is_a_copy_and_layers_are_shared() -> Result<()> {
    let x = Tensor::from_slice(&[1.0f32, -2.0], &[1, 2])?;
    let parcel = Parcel::new(&x)?;
    let layer = Builder::new(&Tensor::ones(&[1, 2])?, None).leaky_relu(0.5).linear()?;
    let input = unsafe { Shared::new(x.clone()?) };
    x.zero_()?;
    let sent = thread::spawn(move || parcel.open().to_vec::<f32>());
    assert_eq!(sent.join().unwrap()?, [1.0, -2.0]);
    in_threads(4, |_| {
        assert_eq!(layer.run(&input, None)?.to_value::<f32>()?, -0.5);
        Ok(())
    });
    Ok(())
}

#[test]
fn a_thread_local_destructor_gets_its_error() {
    struct Late(mpsc::Sender<String>);
    impl Drop for Late {
        fn drop(&mut self) {
            self.0.send(Tensor::empty(&[-7]).unwrap_err().to_string()).unwrap();
        }
    }
    thread_local!(static LATE: OnceCell<Late> = const { OnceCell::new() });
    let (sender, receiver) = mpsc::channel();
    thread::spawn(|| {
        LATE.with(|late| late.set(Late(sender)).ok());
        Tensor::zeros(&[-1]).is_err()
    });
    assert!(receiver.recv().unwrap().contains("-7"));
}

#[test]
fn two_ranks_compute_together() {
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    in_threads(2, |rank| {
        let mut joining = Joining::default();
        joining.timeout = Some(Duration::from_secs(60));
        let group = joining.join("127.0.0.1", port, rank as i32, 2)?;
        assert_eq!((group.rank()?, group.world_size()?), (rank as i32, 2));
        let mine = || Tensor::from_slice(&[rank + 1, 10 * rank], &[2]);
        let (x, y) = (mine()?, mine()?);

        let started = group.start_all_reduce(&x, ReduceOp::MAX)?;
        x.zero_()?;
        assert_eq!(started.wait()?.to_vec::<i64>()?, [2, 10]);
        assert_eq!(group.all_gather(&y)?.to_vec::<i64>()?, [1, 0, 2, 10]);
        let part = group.reduce_scatter(&y, ReduceOp::SUM)?;
        assert_eq!(part.to_value::<i64>()?, [3, 10][rank as usize]);
        group.broadcast(&y, 1)?;
        group.all_reduce(&y, ReduceOp::SUM)?;
        assert_eq!(y.to_vec::<i64>()?, [4, 20]);

        let weight = Tensor::ones(&[])?.requires_grad_()?;
        (&weight * rank)?.backward()?;
        group.average_gradients(&[&weight], None)?;
        assert_eq!(weight.grad()?.unwrap().to_value::<f32>()?, 0.5);
        group.barrier()
    });
}

#[test]
fn cuda_works_or_says_why_not() -> Result<()> {
    let stream = cuda::Stream::new(Device::CUDA, 0);
    if let Some(reason) = cuda::unavailable_reason()? {
        assert!(reason.contains("CUDA") || reason.contains("GPU"), "{reason}");
        assert_eq!(cuda::device_count()?, 0);
        let status = stream.err().unwrap().status();
        assert!([Status::ERR_UNSUPPORTED, Status::ERR_DEVICE].contains(&status));
        return Ok(());
    }
    let sum = stream?
        .scope(|| Tensor::ones(&[3])?.to_device(Device::CUDA, Dtype::INT64)?.sum()?.item())?;
    assert_eq!(sum, 3.into());
    Ok(())
}
