#include "ledger/naming.hpp"

#include <map>
#include <set>
#include <stdexcept>

namespace atggen {
namespace {

// Where the rule would mislead or collide.
const std::map<std::string, std::string> kOverrides{
    // The rule would give the bare name to a form that few callers mean.
    {"norm.Scalar", "atg_norm"},
    {"norm.ScalarOpt_dtype", "atg_norm_dtype"},
    {"norm.ScalarOpt_dim", "atg_norm_dim"},
    {"norm.ScalarOpt_dim_dtype", "atg_norm_dim_dtype"},
    {"repeat_interleave.self_Tensor", "atg_repeat_interleave"},
    {"repeat_interleave.Tensor", "atg_repeat_interleave_indices"},
    {"sparse_coo_tensor.indices_size", "atg_sparse_coo_tensor"},
    {"sparse_coo_tensor.size", "atg_sparse_coo_tensor_empty"},
    // `f_out` would not be the out form of `f`.
    {"all.out", "atg_all_dim_out"},
    {"any.out", "atg_any_dim_out"},
    {"mean.out", "atg_mean_dim_out"},
    {"norm.out", "atg_norm_dim_out"},
    {"std.out", "atg_std_dim_out"},
    {"var.out", "atg_var_dim_out"},
    {"norm.dtype_out", "atg_norm_dim_dtype_out"},
    {"max.out", "atg_max_other_out"},
    {"min.out", "atg_min_other_out"},
    {"range.out", "atg_range_step_out"},
    {"range.out_", "atg_range_out"},
    // `f_scalar` would raise the scalar to the tensor, the reverse of `f_scalar_`.
    {"pow.Scalar", "atg_pow_scalar_tensor"},
    {"pow.Scalar_out", "atg_pow_scalar_tensor_out"},
    {"float_power.Scalar", "atg_float_power_scalar_tensor"},
    {"float_power.Scalar_out", "atg_float_power_scalar_tensor_out"},
    // These would collide with the operator scatter_reduce.
    {"scatter.reduce", "atg_scatter_src_reduce"},
    {"scatter_.reduce", "atg_scatter_src_reduce_"},
    {"scatter.reduce_out", "atg_scatter_src_reduce_out"},
};

std::string name_with(const Schema& schema, const std::string& overload) {
  const std::string base = schema.base_name();
  return "atg_" + (base.starts_with('_') ? "internal" + base : base) +
         (overload.empty() ? "" : "_" + lower(overload)) + (schema.is_in_place() ? "_" : "");
}

// Lower is a better claim to the operator's bare name.
int rank(const Schema& schema) {
  if (schema.overload.empty()) return 0;
  return schema.overload == "Tensor" ? 1 : 2;
}

// By operator. One that the ledger knows keeps the names that it has.
std::map<std::string, const Schema*> bare_name_holders(const std::vector<Schema>& added,
                                                       const Ledger& ledger) {
  std::map<std::string, const Schema*> holders;
  for (const Schema& schema : added) {
    if (schema.is_out_form()) continue;
    const Schema*& holder = holders[schema.name];
    if (holder == nullptr || rank(schema) < rank(*holder)) holder = &schema;
  }
  for (const Entry& entry : ledger) holders.erase(entry.schema.name);
  return holders;
}

}  // namespace

Strings choose_names(const std::vector<Schema>& added, const Ledger& ledger) {
  std::map<std::string, std::string> key_by_name;
  for (const Entry& entry : ledger) key_by_name[entry.c_name] = entry.schema.key();
  auto holders = bare_name_holders(added, ledger);

  Strings names;
  for (const Schema& schema : added) {
    const auto chosen = kOverrides.find(schema.key());
    const bool bare = holders[schema.name] == &schema;
    names.push_back(chosen != kOverrides.end() ? chosen->second
                                               : name_with(schema, bare ? "" : schema.overload));
    const auto [owner, is_new] = key_by_name.emplace(names.back(), schema.key());
    if (!is_new) {
      throw std::runtime_error(owner->second + " and " + schema.key() + " would both be " +
                               names.back() + "; add an override in ledger/naming.cpp");
    }
  }
  return names;
}

}  // namespace atggen
