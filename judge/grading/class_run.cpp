#include "judge/grading/class_run.h"

#include "judge/base/hash.h"
#include "judge/base/parallel.h"
#include "judge/base/places.h"
#include "judge/program/config.h"

namespace wavefront {
namespace {

// On a busy machine, a program may need this many times the CPU time that it needs alone.
constexpr double slowdown_when_busy = 1.5;

struct ReadyTask {
  std::unique_ptr<PreparedProblem> prepared{};
  std::string error{};
  bool tests_are_utf8 = true;
};

ReadyTask ready_task(const Task& task, Schedule schedule) {
  if (!task.problem) return {.error = task.error};
  // The builds of a whole class would drown the count.
  schedule.progress = [progress = schedule.progress](const Progress& each) {
    if (each.step != Step::building && each.step != Step::testing) progress(each);
  };
  try {
    ReadyTask ready{
        std::make_unique<PreparedProblem>(*task.problem, task.problem->tests, std::move(schedule)),
        "", task.tests_are_utf8};
    ready.prepared->content_keys();
    for (const Test& test : ready.prepared->tests()) {
      if (!task.problem->interactor) existing_answer(test);
    }
    return ready;
  } catch (const std::runtime_error& error) {
    return {.error = error.what()};
  }
}

void add_points(const Group& group, Fingerprint& rules) {
  rules.add(fmt::format("{} {} {}", group.max_score, static_cast<int>(group.aggregation),
                        fmt::join(group.prerequisites, " ")));
  for (const auto& [test, points] : group.tests) rules.add(fmt::format("{} {}", test, points));
  for (const Group& inner : group.groups) add_points(inner, rules);
}

void add_rules(const PreparedProblem& prepared, Fingerprint& rules) {
  const Problem& problem = prepared.problem();
  const Limits& limits = prepared.limits();
  rules.add(fmt::format("{} {} {}", limits.time.count(), limits.memory, limits.output))
      .add(problem.input_file)
      .add(problem.output_file);
  for (const std::string& test : prepared.content_keys().tests) rules.add(test);
  add_points(problem.tests.root, rules);
  for (const Tool& tool : problem.deciding_tools()) {
    for (const fs::path& file : files_under(tool.source.path)) rules.add(read_file(file));
  }
}

SharedSecrets secrets_of_class(const ClassFolders& folders, const std::vector<Task>& tasks) {
  Words paths = {cache_folder(), temporary_root(), folders.problems, folders.contestants};
  // Tools may be installed below the home folder, or the root.
  if (!is_within(real_path(home_folder()), real_path(folders.root))) paths.push_back(folders.root);
  for (const Task& task : tasks) {
    if (!task.problem) continue;
    paths.push_back(task.problem->folder);
    paths.insert(paths.end(), task.problem->tests.private_paths->begin(),
                 task.problem->tests.private_paths->end());
  }
  paths.push_back(shared_folder("problems"));
  return std::make_shared<Secrets>(std::vector<std::string_view>(paths.begin(), paths.end()));
}

class ClassJudge {
 public:
  ClassJudge(const ClassRun& run, const std::function<void(const ClassRun::Outcome&)>& take)
      : run_(run), take_(take), secrets_(secrets_of_class(run.folders, run.tasks)) {
    for (const Task& task : run.tasks) {
      ready_.push_back(ready_task(task, run.schedule));
      names_.push_back(task.name);
    }
  }

  std::string hash_of_rules() const {
    Fingerprint rules;
    for (const std::string& flag : run_.cxxflags) rules.add(flag);
    for (const ReadyTask& task : ready_) {
      if (task.prepared) add_rules(*task.prepared, rules);
    }
    return rules.hex();
  }

  // A near miss of the time limit waits until it can have the machine to itself.
  void judge_all() {
    const size_t count = run_.contestants.size() * ready_.size();
    Schedule together = run_.schedule;
    together.jobs =
        static_cast<int>(std::max<size_t>(1, together.jobs / std::max<size_t>(count, 1)));
    together.near_miss = NearMiss::is_not_remembered;
    together.progress = [](const Progress&) {};
    std::vector<char> waits(count);
    std::atomic<size_t> done = 0;
    Clock::time_point start = Clock::now();
    parallel_for(count, run_.schedule.jobs, [&](size_t entry) {
      run_.schedule.progress({Step::grading, "", "judging", done, count, since(start)});
      waits[entry] = judge(entry, together) ? 0 : 1;
      ++done;
    });

    Schedule alone = together;
    alone.jobs = 1;
    alone.near_miss = NearMiss::is_tried_again;
    if (alone.remembering) alone.remembering->starts_afresh = false;
    const size_t waiting = std::ranges::count(waits, 1);
    done = 0;
    start = Clock::now();
    for (size_t entry = 0; entry < count; ++entry) {
      if (waits[entry] == 0) continue;
      run_.schedule.progress(
          {Step::grading, "", "timing near misses alone", done++, waiting, since(start)});
      judge(entry, alone);
    }
  }

 private:
  // Returns false if a near miss has left it open.
  bool judge(size_t entry, const Schedule& schedule) const {
    const size_t who = entry / ready_.size();
    const size_t task = entry % ready_.size();
    const PreparedProblem* const prepared = ready_[task].prepared.get();
    HandIn hand_in;
    Scorecard card{names_[task], {}, {}, BuildFailure{BuildFailure::Kind::compile_error, ""}};
    try {
      hand_in = find_hand_in(run_.contestants[who].folder, names_[task], names_, run_.encoding);
      if (prepared == nullptr) throw Error(ready_[task].error);
      if (hand_in.state == HandIn::State::found) card = card_of(hand_in, ready_[task], schedule);
    } catch (const std::runtime_error& error) {
      card.outcome = BuildFailure{BuildFailure::Kind::judge_error, error.what()};
    }
    const auto is_near = [&](const Result& result) {
      return !result.is_remembered &&
             is_near_miss(result, card.limits, prepared->tests()[result.position]);
    };
    if (schedule.near_miss == NearMiss::is_not_remembered &&
        std::ranges::any_of(card.results(), is_near))
      return false;
    if (schedule.near_miss == NearMiss::is_tried_again && card.overall() != nullptr) {
      for (Result& result : std::get<TestResults>(card.outcome).tests)
        result.is_remembered = false;  // It may be from just now.
    }
    card.submission.name = hand_in.state == HandIn::State::found ? hand_in.files[0] : "";
    card.submission.contestant = run_.contestants[who].name;
    card.max_score =
        run_.tasks[task].problem ? run_.tasks[task].problem->tests.root.max_score : unbounded;
    take_({who, task, hand_in, card, prepared});
    return true;
  }

  Scorecard card_of(const HandIn& hand_in, const ReadyTask& task, const Schedule& schedule) const {
    const Temporary folder;
    const fs::path path = folder.path() / fs::path(hand_in.files[0]).filename();
    make_folders(folder.path());
    write_file(path, compilable_text(hand_in, run_.encoding, task.tests_are_utf8));
    Submission submission{.name = hand_in.files[0],
                          .source = task.prepared->problem().source_at(path),
                          .secrets = secrets_};
    Source& source = submission.source;
    source.package = folder.path();
    source.stands_alone = source.is_handed_in = true;
    source.saved_flags.insert(source.saved_flags.begin(), config().cxxflags.begin(),
                              config().cxxflags.end());
    source.flags = run_.cxxflags;
    // Programs open the files only where they take themselves to be on no online judge.
    const Problem& problem = task.prepared->problem();
    if (!problem.input_file.empty() || !problem.output_file.empty())
      source.saved_flags.insert(source.saved_flags.begin(), "-UONLINE_JUDGE");
    Limits limits = task.prepared->limits();
    limits.overrun = slowdown_when_busy;
    return task.prepared
        ->judge({submission}, {&schedule, [&](const Submission&) { return limits; }})
        .front();
  }

  const ClassRun& run_;
  const std::function<void(const ClassRun::Outcome&)>& take_;
  SharedSecrets secrets_;
  std::vector<ReadyTask> ready_;
  Words names_;
};

}  // namespace

std::string ClassRun::run(const std::function<void(const Outcome&)>& take) const {
  ClassJudge judge(*this, take);
  judge.judge_all();
  return judge.hash_of_rules();
}

}  // namespace wavefront
