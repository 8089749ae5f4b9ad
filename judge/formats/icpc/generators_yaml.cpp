#include "judge/formats/icpc/generators_yaml.h"

#include <sha2.h>

#include "judge/base/hash.h"
#include "judge/base/settings.h"
#include "judge/formats/archive.h"
#include "judge/formats/test_list.h"

namespace wavefront {
namespace {

// The last 31 bits of the text's SHA-512, so that the tests are the very same.
std::string seed_of(const std::string& text) {
  char digest[SHA512_DIGEST_STRING_LENGTH];
  SHA512Data(reinterpret_cast<const uint8_t*>(text.data()), text.size(), digest);
  return std::to_string(std::strtoul(digest + sizeof digest - 9, nullptr, 16) % (1UL << 31));
}

bool is_folder_entry(const Setting& entry) {
  return entry.is_map() && std::ranges::none_of(entry.entries(), [](const Setting& each) {
           return is_among(each.key(),
                           Words{"generate", "copy", "in", "ans", "in.statement", "interaction"});
         });
}

std::vector<int> counts_of(const Setting& entry) {
  const std::optional<Setting> count = entry.is_map() ? entry.find("count") : std::nullopt;
  if (!count) return {1};
  std::vector<int> counts;
  if (count->is_list()) {
    for (const Setting& each : count->items()) counts.push_back(static_cast<int>(each.number()));
    return counts;
  }
  const Words ends = split_at(count->text(), ".= ");
  const int first = ends.size() == 2 ? std::atoi(ends[0].c_str()) : 1;
  const int64_t last = ends.empty() ? 0 : std::atoi(ends.back().c_str());
  if (last < first || last - first >= 100) count->reject("expected from 1 to 100 tests");
  for (int64_t each = first; each <= last; ++each) counts.push_back(static_cast<int>(each));
  return counts;
}

// A list of maps is numbered, and a map is not.
std::vector<Setting> children_of(const Setting& folder) {
  const std::optional<Setting> data = folder.find("data");
  if (!data || !data->is_list()) return data ? data->entries() : std::vector<Setting>();
  std::vector<Setting> all;
  for (const Setting& item : data->items())
    std::ranges::move(item.entries(), std::back_inserter(all));
  return all;
}

bool is_numbered(const Setting& folder) {
  return folder.find("data") && folder.at("data").is_list();
}

size_t numbered_tests_in(const Setting& folder) {
  size_t total = 0;
  for (const Setting& child : children_of(folder))
    total += is_folder_entry(child) ? numbered_tests_in(child)
             : is_numbered(folder)  ? counts_of(child).size()
                                    : 0;
  return total;
}

std::string with_number(const std::string& key, size_t number, size_t of) {
  return fmt::format("{:0{}}{}{}", number, std::to_string(of).size(), key.empty() ? "" : "-", key);
}

class DataPlanner {
 public:
  DataPlanner(const Problem& problem, const Setting& root)
      : problem_(problem), root_(root), numbered_tests_(numbered_tests_in(root)) {}

  PlannedData plan() && {
    if (const auto solution = root_.find("solution"))
      plan_.solution = {file_named(*solution, solution->text())};
    add_folder(root_, "", "");
    Fingerprint key;
    for (const auto& [name, text] : files_) key.add(name).add(text);
    plan_.folder = kept_in_cache(key.hex(),
                                 [&](const fs::path& folder) {
                                   for (const auto& [name, text] : files_) {
                                     const fs::path file = file_within(folder / "data", name);
                                     make_folders(file.parent_path());
                                     write_file(file, text);
                                   }
                                 }) /
                   "data";
    for (auto& [name, recipe] : plan_.recipes) {
      for (std::string* file : {&recipe.stored_input, &recipe.stored_answer}) {
        if (!file->empty()) *file = plan_.folder / *file;
      }
    }
    return std::move(plan_);
  }

 private:
  // A name with a slash in front starts from the package.
  fs::path file_named(const Setting& where, const std::string& name) const {
    try {
      return existing_file_within(problem_.folder,
                                  name.starts_with('/') ? name.substr(1) : "generators/" + name);
    } catch (const Error&) {
      where.refuse(fmt::format("'{}', which is no file of the package", name));
    }
  }

  void add_folder(const Setting& folder, const fs::path& path, std::string salt) {
    if (!path.empty() && folder.find("solution"))
      folder.at("solution").refuse("a solution for each group");
    if (folder.find("retries")) folder.at("retries").refuse("retries");
    salt = folder.text_at("random_salt", salt);
    for (const char* name : {"test_group.yaml", "testdata.yaml"}) {
      if (const auto settings = folder.find(name)) files_[path / name] = settings->as_yaml();
    }
    const std::vector<Setting> children = children_of(folder);
    const size_t folders = std::ranges::count_if(children, is_folder_entry);
    size_t number = 0;
    for (const Setting& child : children) {
      const std::string& key = child.key();
      if (is_folder_entry(child)) {
        open_keys_.push_back(key);
        add_folder(child, path / (is_numbered(folder) ? with_number(key, ++number, folders) : key),
                   salt);
        open_keys_.pop_back();
        continue;
      }
      for (const int count : counts_of(child)) {
        const std::string name =
            path / (is_numbered(folder) ? with_number(key, ++last_number_, numbered_tests_) : key);
        if (!is_numbered(folder) && counts_of(child).size() > 1)
          child.refuse("a count outside a list");
        add_test(child, name, count, salt);
        by_key_.emplace(key, name);
        for (const std::string& above : open_keys_) by_key_.emplace(above, name);
      }
    }
    if (const auto included = folder.find("include")) {
      for (const Setting& key : included->items()) include(key, path);
    }
  }

  void include(const Setting& key, const fs::path& folder) {
    const auto [first, last] = by_key_.equal_range(key.text());
    if (first == last) key.refuse(fmt::format("an include of '{}'", key.text()));
    for (auto each = first; each != last; ++each) {
      const std::string name = folder / fs::path(each->second).filename();
      for (const char* extension : {".in", ".ans"})
        files_[name + extension] = files_[each->second + extension];
      if (plan_.recipes.contains(each->second)) plan_.recipes[name] = plan_.recipes[each->second];
    }
  }

  void add_test(const Setting& entry, const std::string& name, int count, const std::string& salt) {
    const auto part = [&](const char* key) {
      return entry.is_map() ? entry.find(key) : std::nullopt;
    };
    for (const char* key : {"retries", "solution", "random_salt"}) {
      if (part(key)) part(key)->refuse(fmt::format("'{}' for one test", key));
    }
    for (const std::string extension : {"in", "ans", "out", "yaml"}) {
      const std::string file = fmt::format("{}.{}", name, extension);
      if (const auto copy = part("copy")) {
        const std::string from = copy->text() + '.' + extension;
        if (extension == "in" || fs::exists(problem_.folder / "generators" / from))
          files_[file] = read_file(file_named(*copy, from));
      }
      const std::optional<Setting> text = part(extension.c_str());
      if (text && text->is_map() && extension != "yaml") text->refuse("links between files");
      if (!text) continue;
      files_[file] = extension == "yaml" ? text->as_yaml() : text->untrimmed_text();
      if (!files_[file].empty() && !files_[file].ends_with('\n')) files_[file] += '\n';
    }
    const std::optional<Setting> command = entry.is_map() ? part("generate") : entry;
    if (!command && !files_.contains(name + ".in")) return;  // It is only for the statement.
    const bool needs_answer = !files_.contains(name + ".ans") && problem_.has_plain_output() &&
                              !name.starts_with("invalid_");
    if (needs_answer && !plan_.solution) entry.refuse("answers without a solution");
    if (command && !name.starts_with("sample/") && !name.starts_with("secret/")) return;
    files_.try_emplace(name + ".in");
    files_.try_emplace(name + ".ans");
    if (command || needs_answer) {
      Recipe& recipe = plan_.recipes[name] = command ? recipe_of(*command, count, salt) : Recipe{};
      if (!command) recipe.stored_input = name + ".in";
      if (!needs_answer) recipe.stored_answer = name + ".ans";
    }
  }

  Recipe recipe_of(const Setting& command, int count, const std::string& salt) const {
    const std::string line = replace_all(with_constants(command.text(), problem_.constants),
                                         "{count}", std::to_string(count));
    if (contains(line, "{name}")) command.refuse("generators that write files");
    const std::string seed =
        seed_of(salt + (count == 1 ? "" : fmt::format(":{}", count - 1)) + line);
    Words words = split_at(line, " \t\n");
    if (words.empty()) command.reject("it is empty");
    for (std::string& word : words) {
      if (const size_t start = word.find("{seed"); start != std::string::npos)
        word.replace(start, word.find('}', start) + 1 - start, seed);
    }
    if (root_.find("generators") && root_.at("generators").find(words[0]))
      command.refuse("generators of several files");
    return {{words.begin() + 1, words.end()}, "", Source{file_named(command, words[0])}};
  }

  const Problem& problem_;
  const Setting& root_;
  size_t numbered_tests_;
  size_t last_number_ = 0;
  Words open_keys_;  // of the folders around the entry at hand
  PlannedData plan_;
  std::map<std::string, std::string> files_;
  std::multimap<std::string, std::string> by_key_;  // the tests that an include of a key means
};

}  // namespace

PlannedData plan_data(const Problem& problem) {
  const Setting root = Setting::load(problem.folder / "generators/generators.yaml");
  if (!root.find("data")) root.refuse("a generators.yaml without 'data'");
  return DataPlanner(problem, root).plan();
}

}  // namespace wavefront
