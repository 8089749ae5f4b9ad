#include "judge/program/saved_flags.h"

#include "judge/base/places.h"

namespace wavefront {

Words read_saved_flags(const Setting& setting, const fs::path& folder) {
  const Words words = setting.words();
  Words flags;
  for (size_t i = 0; i < words.size(); ++i) {
    constexpr std::string_view with_path[] = {"-I", "-isystem", "-iquote", "-include", "-L"};
    const auto* const flag =
        std::ranges::find_if(with_path, [&](auto each) { return words[i].starts_with(each); });
    if (flag == std::end(with_path)) {
      flags.push_back(words[i]);
      continue;
    }
    std::string path = words[i].substr(flag->size());
    if (path.empty() && i + 1 < words.size()) path = words[++i];
    if (path.empty()) setting.reject(fmt::format("{} needs a path", *flag));
    const fs::path full = path.starts_with("~/") ? home_folder() / path.substr(2) : folder / path;
    // -include also takes a header from the search path, such as bits/stdc++.h.
    flags.emplace_back(*flag);
    flags.push_back(*flag == "-include" && !fs::exists(full) ? path : full_path(full).native());
  }
  return flags;
}

}  // namespace wavefront
