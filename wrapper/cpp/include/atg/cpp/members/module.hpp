// Part of class Module.

std::vector<std::string> methods() const {
  const Value list = method_list();
  std::vector<std::string> names(list.size());
  for (size_t i = 0; i < names.size(); ++i) names[i] = list.item(i).to_string();
  return names;
}
