# Written by tools/generate from generated/atg.json. Do not edit.

"One run of a callback. The library owns it, and releases it when the callback returns."
@handle AutogradContext

"An operator or a method, looked up once. It keeps a method's module alive."
@handle Callable

"Captured work, and the memory of its temporaries. Releasing one waits for its replays, and in capture abandons it."
@handle CudaGraph

"Names a stream of one device. Releasing the handle leaves the stream and its work alone."
@handle CudaStream

"A point in a stream's work."
@handle CudaEvent

"One process's membership of a group. Releasing it waits for the collectives it has started."
@handle ProcessGroup

"A collective that has been started. Releasing it neither waits nor cancels."
@handle Work

"What removes a hook. Releasing it leaves the hook in place."
@handle GradientHook

"A scale, which falls when gradients overflow and rises while they do not. Calls take turns."
@handle GradientScaler

"A loaded model. Several threads may call its methods at once, if they do not change it. Through atg_module_run they always may. No other thread may use it while one changes the tensors that it gave out, or their gradients."
@handle TorchModule

"A convolution or linear layer for inference. Any number of threads may run one at once."
@handle PreparedLayer

"Groups of parameters, numbered from 0, with their options and state. Calls on one take turns."
@handle Optimizer

"Calls that are being recorded. Releasing it before its end abandons it."
@handle Recording

"Collects release notices for a host that must not be called back."
@handle NoticeQueue

"A tensor. Several handles may name one tensor, and several tensors may share one storage."
@handle Tensor

"A fixed sequence of tensors, each with an optional name."
@handle TensorList

"A random number generator."
@handle Generator

"A value of any kind."
@handle Value
