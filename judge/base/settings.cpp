#include "judge/base/settings.h"

#include "judge/base/units.h"

#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <set>

namespace wavefront {

Setting::Setting(std::string file, int line, std::string key, const YAML::Node& node)
    : file_(std::move(file)),
      line_(line),
      key_(std::move(key)),
      node_(std::make_shared<YAML::Node>(node)) {}

Setting Setting::of_text(const std::string& text, const fs::path& file) {
  try {
    return {display_path(file), 1, "", YAML::Load(text)};
  } catch (const YAML::Exception& error) {
    // The parser does not name the causes that an editor does not show.
    const char* hint = "";
    if (contains(text, "\t")) hint = "; indent with spaces, not tabs";
    if (contains(text, "\xC2\xA0")) hint = "; the file has a no-break space";
    if (contains(text, "\r") && !contains(text, "\n")) hint = "; its lines end in CR alone";
    fail("{}:{}: not valid YAML: {}{}", display_path(file), error.mark.line + 1, error.msg, hint);
  }
}

bool Setting::is_map() const { return node_->IsMap(); }

bool Setting::is_list() const { return node_->IsSequence(); }

Setting::Position Setting::position() const {
  return {static_cast<size_t>(node_->Mark().line), static_cast<size_t>(node_->Mark().column)};
}

std::vector<Setting> Setting::items() const {
  if (!is_list() && !node_->IsNull()) reject("expected a list");
  std::vector<Setting> all;
  for (const YAML::Node& item : *node_) all.push_back({file_, item.Mark().line + 1, key_, item});
  return all;
}

std::vector<Setting> Setting::entries() const {
  if (!is_map() && !node_->IsNull()) reject("expected lines of the form 'key: value'");
  std::vector<Setting> all;
  std::set<std::string> seen;
  for (const auto& entry : *node_) {
    all.push_back({file_, entry.first.Mark().line + 1, entry.first.Scalar(), entry.second});
    if (!seen.insert(all.back().key_).second) all.back().reject("given twice");
  }
  return all;
}

std::optional<Setting> Setting::find(std::string_view key) const {
  for (Setting& entry : entries()) {
    if (entry.key_ == key && !entry.node_->IsNull()) return std::move(entry);
  }
  return std::nullopt;
}

Setting Setting::at(std::string_view key) const {
  std::optional<Setting> entry = find(key);
  if (!entry) reject(fmt::format("'{}' is missing", key));
  return *entry;
}

void Setting::allow_only(const Words& keys) const {
  for (const Setting& entry : entries()) {
    if (std::ranges::count(keys, entry.key_) == 0) {
      entry.reject("unknown key" + suggest(entry.key_, keys));
    }
  }
}

std::string Setting::untrimmed_text() const {
  if (!node_->IsScalar()) reject("expected one value");
  return node_->Scalar();
}

std::string Setting::as_yaml() const { return YAML::Dump(*node_) + '\n'; }

double Setting::number() const { return parse(parse_number); }

std::string Setting::text_at(std::string_view key, const std::string& otherwise) const {
  const std::optional<Setting> entry = find(key);
  return entry ? entry->text() : otherwise;
}

Words Setting::words() const {
  if (!node_->IsSequence()) return split_words(text());
  Words all;
  for (const YAML::Node& item : *node_) all.push_back(Setting(file_, line_, key_, item).text());
  return all;
}

void Setting::reject(std::string_view reason) const {
  fail("{}:{}: {}{}{}", file_, line_, key_, key_.empty() ? "" : ": ", reason);
}

void Setting::refuse(std::string_view feature) const {
  fail<Unsupported>("{}:{}: this judge does not do {}", file_, line_, feature);
}

bool mentions_key(const fs::path& file, const Words& keys) {
  if (access(file.c_str(), R_OK) != 0 || !fs::is_regular_file(file)) return false;
  const std::string text = '\n' + replace_all(File::open(file).read(mib), byte_order_mark, "");
  return std::ranges::any_of(
      keys, [&](const std::string& key) { return contains(text, '\n' + key + ':'); });
}

}  // namespace wavefront
