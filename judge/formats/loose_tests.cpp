#include "judge/formats/loose_tests.h"

#include <algorithm>
#include <unordered_map>

#include "judge/formats/bystanders.h"
#include "judge/formats/test_names.h"

namespace wavefront {
namespace {

// Beside a source, a file may be anything. In a folder of tests, it is likely to be one.
enum class Surroundings { beside_source, among_tests };

// A folder's files, and which of them some test has claimed.
class TestFolder {
 public:
  explicit TestFolder(const fs::path& path)
      : path_(path.string() + '/'), entries_(list_folder(path)) {
    claimed_.reserve(entries_.size());
    for (const auto& [name, is_folder] : entries_) {
      if (!is_folder) claimed_.emplace(name, false);
    }
  }

  const std::vector<FolderEntry>& entries() const { return entries_; }
  std::string path_of(const std::string& name) const { return path_ + name; }
  bool is_claimed(const std::string& file) const { return claimed_.at(file); }

  // Claims all of these files, and returns the first. A compiler's a.out is nobody's answer.
  std::optional<std::string> claim(const Words& files) {
    std::optional<std::string> first;
    for (const std::string& file : files) {
      const auto found = claimed_.find(file);
      if (found == claimed_.end() || (file == "a.out" && is_native_program(path_of(file))))
        continue;
      found->second = true;
      if (!first) first = path_of(file);
    }
    return first;
  }

  void note_the_rest(Notes& notes, Surroundings place) const {
    for (const FolderEntry& entry : entries_) {
      const std::string& name = entry.name;
      if ((!entry.is_folder && is_claimed(name)) || note_if_bystander(path_, entry, notes) ||
          entry.is_folder)
        continue;
      if (name.ends_with(".ans")) {
        add_note(notes, Note::Kind::answers_without_input, path_of(name));
      } else if (is_named_like_an_answer(name) || name == "tests" ||
                 (place == Surroundings::among_tests && !is_surely_no_test(path_of(name)))) {
        add_note(notes, Note::Kind::unpaired_files, path_of(name));
      }
    }
  }

 private:
  std::string path_;
  std::vector<FolderEntry> entries_;
  std::unordered_map<std::string_view, bool> claimed_;
};

class TestFinder {
 public:
  explicit TestFinder(fs::path root) : root_(std::move(root)) {}

  void search(const fs::path& path, const std::string& prefix, Surroundings place) {
    TestFolder folder(path);
    Words paired;
    for (const auto& [name, is_folder] : folder.entries()) {
      if (!is_folder) add_if_input(folder, name, prefix);
      for (const std::string& answers : is_folder ? answer_folders_for(name) : Words{}) {
        if (!fs::is_directory(path / answers)) continue;
        pair_folders(path / name, path / answers, prefix + name + '/');
        paired.insert(paired.end(), {name, answers});
        break;
      }
    }
    folder.note_the_rest(notes_, place);
    for (const FolderEntry& entry : folder.entries()) {
      if (!entry.is_folder || std::ranges::count(paired, entry.name) > 0) continue;
      if (place == Surroundings::among_tests) {
        search_below(path / entry.name, prefix + entry.name + '/');
      } else {
        look_beside(path, entry.name);
      }
    }
  }

  void search_below(const fs::path& path, const std::string& prefix) {
    walk_.visit(path, [&] { search(path, prefix, Surroundings::among_tests); });
  }

  // Tests that would share a name are named by their whole path instead.
  TestSet finish() {
    std::ranges::stable_sort(tests_, natural_less, &DeclaredTest::name);
    for (auto first = tests_.begin(); first != tests_.end();) {
      const auto last = std::find_if(
          first, tests_.end(), [&](const DeclaredTest& test) { return test.name != first->name; });
      for (const bool shared = last - first > 1; first != last; ++first) {
        if (shared) first->name = first->files()->input.substr(root_.native().size() + 1);
      }
    }
    if (const fs::path hidden = root_ / ".timelimit"; access(hidden.c_str(), F_OK) == 0)
      add_note(notes_, Note::Kind::foreign_settings, hidden);
    TestSet set = TestSet::pass_fail(std::move(tests_));
    set.notes = std::move(notes_);
    return set;
  }

 private:
  void add_if_input(TestFolder& folder, const std::string& file, const std::string& prefix) {
    using enum InputName::Certainty;
    const std::optional<InputName> name = as_input(file);
    if (!name) return;
    const std::optional<std::string> answer = folder.claim(name->answers);
    const std::string path = folder.path_of(file);
    // Where each test has a folder of its own, their files all have one name.
    if (name->certainty == input ||
        (answer && (name->certainty == if_answered || !prefix.empty()))) {
      folder.claim({file});
      tests_.push_back({prefix + name->test,
                        TestFiles{path, answer ? *answer : folder.path_of(name->answers[0])}});
    } else if ((answer || name->certainty == if_answered) && !is_native_program(path)) {
      add_note(notes_, Note::Kind::unpaired_files, path);
    }
  }

  void pair_folders(const fs::path& of_inputs, const fs::path& of_answers,
                    const std::string& prefix) {
    TestFolder inputs(of_inputs);
    TestFolder answers(of_answers);
    // An answer beside its input wins: the other folder then holds some program's outputs.
    std::unordered_map<std::string_view, std::string> beside;
    for (const auto& [file, is_folder] : inputs.entries()) {
      if (const auto answer = inputs.claim(as_input(file).value_or(InputName{}).answers))
        beside[file] = *answer;
    }
    for (const auto& [file, is_folder] : inputs.entries()) {
      if (is_folder) pair_inner_folders(of_inputs / file, of_answers / file, prefix + file + '/');
      if (is_folder || inputs.is_claimed(file)) continue;
      Words names = as_input(file).value_or(InputName{}).answers;
      names.insert(names.begin(), file);
      const std::string answer = answers.claim(names).value_or(answers.path_of(file));
      tests_.push_back(
          {prefix + file.substr(0, file.rfind('.')),
           TestFiles{inputs.path_of(file), beside.contains(file) ? beside[file] : answer}});
    }
    answers.note_the_rest(notes_, Surroundings::among_tests);
  }

  void pair_inner_folders(const fs::path& inputs, const fs::path& answers,
                          const std::string& prefix) {
    walk_.visit(inputs, [&] { pair_folders(inputs, answers, prefix); });
  }

  // Only folders with a likely name are opened, since a source may lie in a home folder.
  void look_beside(const fs::path& parent, const std::string& name) {
    if (name == "test" || name == "tests") return search_below(parent / name, "");
    const std::string lower = lowercase(name);
    const std::string_view likely[] = {"test", "data", "sample", "example", "case", "secret"};
    const auto is_test = [](const FolderEntry& entry) {
      return entry.is_folder ? !answer_folders_for(entry.name).empty()
                             : as_input(entry.name).has_value();
    };
    if (std::ranges::any_of(likely,
                            [&](std::string_view word) { return lower.starts_with(word); }) &&
        access((parent / name).c_str(), R_OK) == 0 &&
        std::ranges::any_of(list_folder(parent / name), is_test)) {
      add_note(notes_, Note::Kind::unsearched_folders, parent / name);
    }
  }

  fs::path root_;
  FolderWalk walk_;
  std::vector<DeclaredTest> tests_;
  Notes notes_;
};

}  // namespace

TestSet tests_under(const fs::path& folder) {
  TestFinder finder(folder);
  finder.search_below(folder, "");
  return finder.finish();
}

TestSet tests_near(const fs::path& folder) {
  TestFinder finder(folder);
  finder.search(folder, "", Surroundings::beside_source);
  return finder.finish();
}

}  // namespace wavefront
