#include "judge/testing/fixture.h"

#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <fstream>
#include <nlohmann/json.hpp>
#include <thread>

#include "judge/base/text.h"
#include "judge/base/units.h"

namespace wavefront {
namespace {

int exit_status(int status) {
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

std::string joined(const std::vector<Entry>& entries, std::string Entry::*field) {
  std::string text;
  for (const Entry& entry : entries) text += (text.empty() ? "" : " ") + entry.*field;
  return text;
}

// The PATH is part of a build's key, so every build of the judge is reached by the same link.
void link_programs(const fs::path& unique_name) {
  const fs::path link = SOURCE_FOLDER "/build/test-bin";
  const fs::path fresh = link.parent_path() / unique_name;
  std::error_code no_link;
  if (fs::read_symlink(link, no_link) == BUILD_FOLDER "/bin") return;
  make_folders(link.parent_path());
  fs::create_symlink(BUILD_FOLDER "/bin", fresh);
  fs::rename(fresh, link);
}

}  // namespace

void Judge::SetUp() {
  std::string name = fs::temp_directory_path() / "judge-test-XXXXXX";
  ASSERT_NE(mkdtemp(name.data()), nullptr);
  root_ = fs::canonical(name);
  folder_ = root_ / "work";
  make_folders(folder_);
  make_folders(root_ / "tmp");
  link_programs(root_.filename());
}

void Judge::TearDown() {
  EXPECT_THAT(judged_processes(), testing::IsEmpty());
  EXPECT_TRUE(fs::is_empty(root_ / "tmp"));
  remove_tree(root_);
}

void Judge::write(const std::string& name, const std::string& text) const {
  make_folders((folder_ / name).parent_path());
  write_file(folder_ / name, text);
}

std::string Judge::read(const std::string& name) const { return read_file(folder_ / name); }
bool Judge::exists(const std::string& name) const { return fs::exists(folder_ / name); }

void Judge::write_c(const std::string& name, const std::string& body,
                    const std::string& before) const {
  std::string text = "#define _GNU_SOURCE\n";
  for (const std::string& header :
       split_words("errno fcntl signal stdio stdlib string time unistd sys/stat sys/wait")) {
    text += "#include <" + header + ".h>\n";
  }
  write(name, text + before + "\nint main(int argc, char** argv) {\n" + body + "\n}\n");
}

void Judge::write_sum() const {
  write_c("sum.c", R"(long a, b; scanf("%ld %ld", &a, &b); printf("%ld\n", a + b);)");
  write("1.in", "1 2\n");
  write("1.ans", "3\n");
}

void Judge::write_package(const std::string& settings) const {
  write("pkg/problem.yaml", settings);
  write("pkg/data/sample/1.in", "1 2\n");
  write("pkg/data/sample/1.ans", "3\n");
  write("pkg/data/secret/group/2.in", "20 22\n");
  write("pkg/data/secret/group/2.ans", "42\n");
  write("pkg/submissions/accepted/sum.sh", "read a b; echo $((a + b))");
  write("pkg/input_validators/valid.sh",
        "grep -qx '[0-9]* [0-9]*' && exit 42; echo not two numbers >&2; exit 43");
}

void Judge::configure(const std::string& yaml) const {
  write("../config/wavefront/config.yaml", yaml);
}

pid_t Judge::spawn(const std::string& script) const {
  // All tests share one cache, which also keeps concurrent use of it under test.
  std::string whole = "root=" + shell_quote(root_.native()) +
                      " build=" + shell_quote(BUILD_FOLDER) +
                      " source=" + shell_quote(SOURCE_FOLDER) + R"(
      export PATH="$source/build/test-bin:$PATH" XDG_CACHE_HOME="$source/build/test-cache" TERM=xterm
      export XDG_CONFIG_HOME="$root/config" TMPDIR="$root/tmp"; unset NO_COLOR
      cd "$root/work"; exec </dev/null
      )" + preamble_ + '\n' +
                      script;
  char shell[] = "/bin/bash";
  char option[] = "-c";
  char* const command[] = {shell, option, whole.data(), nullptr};
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t all;
  sigfillset(&all);
  posix_spawnattr_setsigdefault(&attributes, &all);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
  pid_t process = 0;
  EXPECT_EQ(posix_spawn(&process, shell, nullptr, &attributes, command, environ), 0);
  posix_spawnattr_destroy(&attributes);
  return process;
}

Finished Judge::shell(const std::string& command) const {
  int status = 0;
  rusage usage{};
  wait4(spawn("exec >../out 2>../err\n" + command), &status, 0, &usage);
  return {exit_status(status), read("../out"), read("../err"), usage.ru_maxrss};
}

pid_t Judge::start(const std::string& command) const {
  write("../log", "");
  return spawn("exec >>../log 2>&1 " + command);
}

int Judge::stop(pid_t process, int signal) const {
  kill(-process, signal);
  int status = 0;
  waitpid(process, &status, 0);
  return exit_status(status);
}

// The deadline only ends a test that has failed.
bool Judge::eventually(const std::function<bool()>& condition) {
  for (const auto start = Clock::now(); since(start) < 200s; std::this_thread::sleep_for(10ms)) {
    if (condition()) return true;
  }
  return false;
}

bool Judge::log_shows(const std::string& text, size_t times) const {
  return eventually([&] {
    const std::string log = read("../log");
    return log.size() - replace_all(log, text, "").size() >= times * text.size();
  });
}

Explained Judge::explained(const std::string& arguments) const {
  const Finished finished = shell("judge run --json - " + arguments);
  const nlohmann::json test = nlohmann::json::parse(finished.out).at("tests").at(0);
  const nlohmann::json why = test.value("explanation", nlohmann::json::object());
  return {test.at("verdict"), why.value("file", ""), why.value("line", 0), why.value("text", ""),
          finished.err};
}

Finished Judge::in_terminal(const std::string& command, const std::string& typed) const {
  return shell("{ " + typed + "; } | script -qec " + shell_quote(command) + " /dev/null");
}

std::vector<Entry> Judge::run(const std::string& arguments) const {
  const Finished finished = shell("judge run --no-explain --json - " + arguments);
  if (finished.out.empty()) throw std::runtime_error("no JSON: " + finished.err);
  std::vector<Entry> entries;
  int status = 0;
  const nlohmann::json report = nlohmann::json::parse(finished.out);
  for (const auto& test : report.at("tests")) {
    entries.push_back({test.at("problem"), test.at("solution"), test.at("name"), test.at("verdict"),
                       test.at("message"), test.at("cpu_ms"), test.at("wall_ms"),
                       test.at("memory_kib")});
    if (test.at("verdict") != "AC") status = std::max(status, test.at("verdict") == "JE" ? 2 : 1);
  }
  EXPECT_EQ(finished.status, status) << finished.err;
  return entries;
}

Entry Judge::run_one(const std::string& arguments) const {
  const std::vector<Entry> entries = run(arguments);
  EXPECT_EQ(entries.size(), 1U);
  return entries.at(0);
}

std::string Judge::verdicts(const std::string& arguments) const {
  return joined(run(arguments), &Entry::verdict);
}
std::string Judge::names(const std::string& arguments) const {
  return joined(run(arguments), &Entry::name);
}

std::string Judge::scores(const std::string& arguments) const {
  const Finished finished = shell("judge run --no-explain --json - " + arguments);
  if (finished.out.empty()) return finished.err;
  const nlohmann::json solution = nlohmann::json::parse(finished.out).at("solutions").at(0);
  std::string text = solution.at("verdict");
  if (solution.contains("score"))
    text +=
        fmt::format(" {:g}/{:g}", solution.value("score", 0.0), solution.value("max_score", 0.0));
  const char* separator = ":";
  for (const nlohmann::json& group : solution.value("groups", nlohmann::json::array())) {
    text += fmt::format("{} {} {} {:g}", std::exchange(separator, ","), group.value("name", ""),
                        group.value("verdict", "-"), group.value("score", 0.0));
  }
  return text;
}

std::string Judge::refusal(const std::string& command) const {
  const Finished finished = shell(command);
  EXPECT_EQ(finished.status, 2) << command << '\n' << finished.out << finished.err;
  return finished.out + finished.err;
}

std::vector<pid_t> Judge::judged_processes() const {
  std::vector<pid_t> found;
  for (const FolderEntry& entry : list_folder("/proc")) {
    if (!is_digit(entry.name[0])) continue;
    std::string environment;
    std::getline(std::ifstream("/proc/" + entry.name + "/environ"), environment, '\1');
    if (contains(environment, "TMPDIR=" + root_.native())) found.push_back(std::stoi(entry.name));
  }
  return found;
}

}  // namespace wavefront
