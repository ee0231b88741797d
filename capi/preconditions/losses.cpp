// Checks for the targets and saved values of losses.
#include <ATen/core/Reduction.h>

#include "preconditions/require.hpp"

namespace libatg::require {
namespace {

// From any dtype, since ctc_loss converts its targets to integers.
at::Tensor flat_integers(const Tensor& tensor) {
  return tensor->to(c10::kLong).resolve_neg().contiguous();
}

c10::IntArrayRef elements(const at::Tensor& flat) {
  return {flat.const_data_ptr<int64_t>(), static_cast<size_t>(flat.numel())};
}

void one_length_each(const Ints& lengths, int64_t batch, int64_t limit) {
  if (std::ssize(lengths.value) != batch) {
    refuse(lengths.name, " has ", lengths.value.size(), " elements, but the batch has ", batch);
  }
  for (const int64_t length : lengths.value) {
    if (length < 0 || length > limit) {
      refuse(lengths.name, " holds ", length, ", which is not in [0, ", limit, "]");
    }
  }
}

}  // namespace

void class_targets(Tensor target, Tensor input, Int reduction, Int ignore_index) {
  if (input && input->dim() == 1) not_empty(target);
  // With a reduction, or with no batch, the kernels check the classes for themselves.
  if (!input || input->dim() < 2 || reduction.value != at::Reduction::None) return;
  indices_within(target, input->size(1), ignore_index.value);
}

void not_all_integers(Tensors inputs) {
  for (const Tensor& input : inputs) {
    if (!input || !c10::isIntegralType(input->scalar_type(), /*includeBool=*/true)) return;
  }
  refuse(inputs.begin()->name, " and the other tensors hold integers, but need floating point");
}

void gradient_per_sample(Tensor gradient, Tensor input, Int reduction) {
  if (!gradient || !input || input->numel() == 0) return;
  not_empty(gradient);
  if (reduction.value == at::Reduction::None && gradient->dim() > 0 && input->dim() == 2) {
    element_count(gradient, input->size(0), "sample");
  }
}

void per_sequence(Tensor tensor, Tensor log_probs) {
  if (log_probs) element_count(tensor, log_probs->size(1), "sequence");
}

// Labels are rows with padding after each, which may hold anything, or else one run with none.
void ctc_labels(Tensor log_probs, Tensor targets, Ints target_lengths) {
  if (!log_probs || !is_readable(targets)) return;
  rank_at_least(log_probs, 2);
  rank_at_least(targets, 1);
  const int64_t batch = log_probs->dim() == 2 ? 1 : log_probs->size(1);
  const int64_t classes = log_probs->size(-1);
  const int64_t width = targets->size(-1);
  const bool padded = targets->dim() > 1;
  if (padded) shape_is(targets, {batch, width});
  one_length_each(target_lengths, batch, width);

  const at::Tensor flat = flat_integers(targets);
  c10::IntArrayRef rest = elements(flat);
  for (const int64_t length : target_lengths.value) {
    if (length > std::ssize(rest)) {
      refuse(target_lengths.name, " adds up to more than the ", width, " of ", targets.name);
    }
    for (const int64_t label : rest.slice(0, length)) {
      if (label < 0 || label >= classes) {
        refuse(targets.name, " holds ", label, ", which is not in [0, ", classes, ")");
      }
    }
    rest = rest.slice(padded ? width : length);
  }
}

void ctc_labels(Tensor log_probs, Tensor targets, Tensor target_lengths) {
  if (!is_readable(target_lengths)) return;
  const at::Tensor lengths = flat_integers(target_lengths);
  ctc_labels(log_probs, targets, Ints{target_lengths.name, elements(lengths)});
}

void ctc_saved(Tensor log_probs, Tensor log_alpha, Ints input_lengths, Ints target_lengths,
               Int blank) {
  if (!log_probs || !log_alpha) return;
  rank_at_least(log_probs, 3);
  rank_at_least(log_alpha, 3);
  const int64_t steps = log_probs->size(0);
  const int64_t batch = log_probs->size(1);
  const int64_t states = log_alpha->size(2);
  shape_is(log_alpha, {batch, steps, std::max<int64_t>(states, 1)});
  one_length_each(input_lengths, batch, steps);
  // A label has two states, and the closing blank has one.
  one_length_each(target_lengths, batch, (states - 1) / 2);
  if (blank.value < 0 || blank.value >= log_probs->size(2)) {
    refuse(blank.name, " is ", blank.value, ", which is not in [0, ", log_probs->size(2), ")");
  }
}

void ctc_saved(Tensor log_probs, Tensor log_alpha, Tensor input_lengths, Tensor target_lengths,
               Int blank) {
  if (!is_readable(input_lengths) || !is_readable(target_lengths)) return;
  const at::Tensor inputs = flat_integers(input_lengths);
  const at::Tensor labels = flat_integers(target_lengths);
  ctc_saved(log_probs, log_alpha, Ints{input_lengths.name, elements(inputs)},
            Ints{target_lengths.name, elements(labels)}, blank);
}

}  // namespace libatg::require
