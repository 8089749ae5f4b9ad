#include "judge/grading/hand_in.h"

#include <set>

#include "judge/grading/encoding.h"
#include "judge/program/config.h"

namespace wavefront {
namespace {

using State = HandIn::State;

struct HandedFile {
  fs::path path;
  fs::path name;  // within the contestant's folder, decoded
};

void add_files(const fs::path& folder, const fs::path& name, int depth, const std::string& encoding,
               std::vector<HandedFile>& files) {
  for (const auto& [entry, is_folder] : list_folder(folder)) {
    const HandedFile file{folder / entry, name / decoded_name(entry, encoding)};
    if (!is_folder) {
      files.push_back(file);
    } else if (depth > 0 && !fs::is_symlink(file.path) &&
               access(file.path.c_str(), R_OK | X_OK) == 0) {
      add_files(file.path, file.name, depth - 1, encoding, files);
    }
  }
}

bool is_source(const fs::path& name) {
  return language_with_extension(name.extension()) != nullptr;
}

// Of "Sum (1).cpp.txt", that is "sum".
std::string first_word(const fs::path& name) {
  const std::string file = replace_all(name.filename(), "。", ".");
  return lowercase(trim(file.substr(0, file.find_first_of(".( "))));
}

// Whether a teacher would want to hear of it, for want of the right file.
bool may_be_meant(const fs::path& name, const std::string& problem, const Words& problems) {
  const auto is_for = [&](const std::string& each) {
    return first_word(name) == lowercase(each) ||
           lowercase(name.parent_path().filename().native()) == lowercase(each);
  };
  if (is_among(lowercase(name.extension().native()), Words{".in", ".out", ".ans", ".o", ".class"}))
    return false;
  return is_for(problem) || (is_source(name) && std::ranges::none_of(problems, is_for) &&
                             (contains(first_word(name), lowercase(problem)) ||
                              close_match(first_word(name), {lowercase(problem)})));
}

// A link could lead to an answer, or to another's work.
HandIn read_hand_in(const HandedFile& file) {
  HandIn hand_in{State::found, {file.name}};
  if (fs::is_symlink(file.path)) {
    hand_in.state = State::link;
  } else if (!is_plain_file(file.path) || access(file.path.c_str(), R_OK) != 0) {
    hand_in.state = State::unreadable;
  } else if (fs::file_size(file.path) > largest_source) {
    hand_in.state = State::too_large;
  } else if (hand_in.text = read_file(file.path);
             trim(replace_all(hand_in.text, byte_order_mark, "")).empty()) {
    hand_in.state = State::empty;
  }
  return hand_in;
}

}  // namespace

std::vector<Contestant> contestants_in(const fs::path& folder, const std::string& encoding,
                                       std::vector<fs::path>& strays) {
  std::vector<Contestant> all;
  std::set<std::string> taken;
  for (const fs::directory_entry& hidden : fs::directory_iterator(folder)) {
    if (hidden.path().filename().native().starts_with('.') &&
        access(hidden.path().c_str(), R_OK) == 0 &&
        std::ranges::any_of(list_folder(hidden), is_source, &FolderEntry::name))
      strays.push_back(hidden);
  }
  for (const auto& [entry, is_folder] : list_folder(folder)) {
    if (!is_folder) strays.push_back(folder / entry);
    if (!is_folder || entry == "__MACOSX") continue;
    const std::string name = printable_line(decoded_name(entry, encoding));
    std::string unique = name;
    for (int number = 2; !taken.insert(unique).second; ++number)
      unique = fmt::format("{} ({})", name, number);
    all.push_back({unique, folder / entry});
  }
  return all;
}

HandIn find_hand_in(const fs::path& folder, const std::string& problem, const Words& problems,
                    const std::string& encoding) {
  if (access(folder.c_str(), R_OK | X_OK) != 0) return {State::unreadable, {"the folder"}};
  std::vector<HandedFile> files;
  add_files(folder, "", 3, encoding, files);
  std::vector<HandedFile> right;
  std::ranges::copy_if(files, std::back_inserter(right), [&](const HandedFile& file) {
    const fs::path above = file.name.parent_path();
    return file.name.stem() == problem && is_source(file.name) &&
           (above.empty() || above == problem);
  });
  if (right.size() == 1) return read_hand_in(right[0]);
  HandIn hand_in;
  for (const HandedFile& file : right.empty() ? files : right) {
    if (hand_in.files.size() < 5 && may_be_meant(file.name, problem, problems))
      hand_in.files.push_back(file.name);
  }
  hand_in.state = !right.empty()          ? State::doubled
                  : hand_in.files.empty() ? State::missing
                                          : State::misnamed;
  return hand_in;
}

std::string compilable_text(const HandIn& hand_in, const std::string& encoding,
                            bool tests_are_utf8) {
  std::string text = hand_in.text;
  if (text.ends_with('\x1A') && !contains(text, std::string(1, '\0'))) text.pop_back();  // Ctrl-Z
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
    return to_utf8(text, "UTF-16").value_or(text);
  if (text.starts_with(byte_order_mark)) return text.substr(byte_order_mark.size());
  if (is_utf8(text)) return text;
  const Language& language = *language_with_extension(fs::path(hand_in.files[0]).extension());
  const std::string start = text.substr(0, text.find('\n', text.find('\n') + 1));
  const bool names_its_own = language.runtime == Language::Runtime::python &&
                             (contains(start, "coding:") || contains(start, "coding="));
  const bool prints_bytes = language.is_c_family() || language.name == "pascal";
  if (names_its_own || (prints_bytes && !tests_are_utf8)) return text;
  return to_utf8(text, encoding).value_or(text);
}

}  // namespace wavefront
