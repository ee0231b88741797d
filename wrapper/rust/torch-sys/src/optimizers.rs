use std::collections::BTreeMap;
use std::ffi::c_int;

use atg_sys as sys;
use sys::atg_optimizer_options as Options;

use crate::C_tensor;
use crate::errors::{Result, check, get, own, reporting};
use crate::results::Owned;

/// tch starts with no parameters and may skip group numbers, and libatg has no empty groups. So
/// each group becomes an optimizer of its own when it gets its first parameter.
pub struct C_optimizer {
    algorithm: sys::atg_optimizer_algorithm,
    defaults: Options,
    groups: BTreeMap<usize, Group>,
}

struct Group {
    options: Options,
    optimizer: Option<Owned<sys::atg_optimizer_handle>>,
}

impl C_optimizer {
    fn group(&mut self, number: usize) -> &mut Group {
        self.groups.entry(number).or_insert(Group { options: self.defaults, optimizer: None })
    }

    fn each(&self, call: unsafe extern "C" fn(sys::atg_optimizer) -> sys::atg_error) {
        let mut started = self.groups.values().filter_map(|group| group.optimizer.as_ref());
        reporting(|| started.try_for_each(|optimizer| unsafe { check(call(optimizer.0)) }))
    }

    /// Changes one group, or else all and those to come.
    unsafe fn change(&mut self, number: Option<usize>, change: impl Fn(&mut Options)) {
        reporting(|| match number {
            None => {
                self.groups.values_mut().try_for_each(|group| group.change(&change))?;
                change(&mut self.defaults);
                Ok(())
            }
            Some(number) if self.groups.range(number..).next().is_some() => {
                self.group(number).change(&change)
            }
            Some(number) => Err(format!("the optimizer has no group {number}")),
        })
    }

    unsafe fn set_momentum(&mut self, group: Option<usize>, momentum: f64) {
        match self.algorithm {
            sys::ATG_OPTIMIZER_ADAM | sys::ATG_OPTIMIZER_ADAMW => {
                self.change(group, |options| options.beta1 = momentum)
            }
            _ => self.change(group, |options| options.momentum = momentum),
        }
    }
}

impl Group {
    unsafe fn change(&mut self, change: impl Fn(&mut Options)) -> Result<()> {
        let mut options = self.options;
        change(&mut options);
        if let Some(optimizer) = &self.optimizer {
            check(sys::atg_optimizer_set_group_options(optimizer.0, 0, &options))?;
        }
        self.options = options;
        Ok(())
    }
}

unsafe fn new(
    algorithm: sys::atg_optimizer_algorithm,
    (learning_rate, weight_decay): (f64, f64),
    configure: impl FnOnce(&mut Options),
) -> *mut C_optimizer {
    reporting(|| {
        let mut defaults: Options = get!(atg_optimizer_options_defaults(algorithm))?;
        (defaults.learning_rate, defaults.weight_decay) = (learning_rate, weight_decay);
        configure(&mut defaults);
        let mut optimizer = C_optimizer { algorithm, defaults, groups: BTreeMap::new() };
        optimizer.group(0);
        Ok(Box::into_raw(Box::new(optimizer)))
    })
}

macro_rules! adam {
    ($($name:ident: $algorithm:ident),*) => {$(
        pub unsafe fn $name(
            lr: f64, beta1: f64, beta2: f64, wd: f64, eps: f64, amsgrad: bool,
        ) -> *mut C_optimizer {
            new(sys::$algorithm, (lr, wd), |options| {
                (options.beta1, options.beta2) = (beta1, beta2);
                (options.eps, options.amsgrad) = (eps, amsgrad.into());
            })
        }
    )*};
}

adam!(ato_adam: ATG_OPTIMIZER_ADAM, ato_adamw: ATG_OPTIMIZER_ADAMW);

pub unsafe fn ato_rms_prop(
    lr: f64,
    alpha: f64,
    eps: f64,
    wd: f64,
    momentum: f64,
    centered: c_int,
) -> *mut C_optimizer {
    new(sys::ATG_OPTIMIZER_RMSPROP, (lr, wd), |options| {
        (options.alpha, options.eps) = (alpha, eps);
        (options.momentum, options.centered) = (momentum, centered);
    })
}

pub unsafe fn ato_sgd(
    lr: f64,
    momentum: f64,
    dampening: f64,
    wd: f64,
    nesterov: c_int,
) -> *mut C_optimizer {
    new(sys::ATG_OPTIMIZER_SGD, (lr, wd), |options| {
        (options.momentum, options.dampening, options.nesterov) = (momentum, dampening, nesterov);
    })
}

pub unsafe fn ato_add_parameters(optimizer: *mut C_optimizer, tensor: *mut C_tensor, group: usize) {
    let algorithm = (*optimizer).algorithm;
    let Group { options, optimizer } = (*optimizer).group(group);
    reporting(|| match optimizer {
        Some(started) => check(sys::atg_optimizer_add_parameters(started.0, 0, &tensor, 1)),
        None => own!(atg_optimizer_new(algorithm, &tensor, 1, options))
            .map(|started| *optimizer = Some(started)),
    })
}

pub unsafe fn ato_set_learning_rate(optimizer: *mut C_optimizer, rate: f64) {
    (*optimizer).change(None, |options| options.learning_rate = rate);
}

pub unsafe fn ato_set_learning_rate_group(optimizer: *mut C_optimizer, group: usize, rate: f64) {
    (*optimizer).change(Some(group), |options| options.learning_rate = rate);
}

pub unsafe fn ato_set_momentum(optimizer: *mut C_optimizer, momentum: f64) {
    (*optimizer).set_momentum(None, momentum);
}

pub unsafe fn ato_set_momentum_group(optimizer: *mut C_optimizer, group: usize, momentum: f64) {
    (*optimizer).set_momentum(Some(group), momentum);
}

pub unsafe fn ato_set_weight_decay(optimizer: *mut C_optimizer, decay: f64) {
    (*optimizer).change(None, |options| options.weight_decay = decay);
}

pub unsafe fn ato_set_weight_decay_group(optimizer: *mut C_optimizer, group: usize, decay: f64) {
    (*optimizer).change(Some(group), |options| options.weight_decay = decay);
}

pub unsafe fn ato_zero_grad(optimizer: *mut C_optimizer) {
    (*optimizer).each(sys::atg_optimizer_zero_grad);
}

pub unsafe fn ato_step(optimizer: *mut C_optimizer) {
    (*optimizer).each(sys::atg_optimizer_step);
}

pub unsafe fn ato_free(optimizer: *mut C_optimizer) {
    drop(Box::from_raw(optimizer));
}
