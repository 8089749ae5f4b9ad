#include "judge/cli/commands.h"
#include "judge/cli/guessing.h"
#include "judge/report/live_text.h"
#include "judge/stress/inputs.h"
#include "judge/stress/largest.h"

namespace wavefront {
namespace {

// A program does not say what its largest SIZE is, but the problem's own tests may.
uint64_t largest_size_in_tests(const Problem& problem) {
  uint64_t largest = 0;
  for (const DeclaredTest& test : problem.tests.tests) {
    if (test.recipe() != nullptr && !test.recipe()->generator &&
        test.recipe()->arguments.size() > 1)
      largest = std::max<uint64_t>(largest,
                                   std::strtoull(test.recipe()->arguments[1].c_str(), nullptr, 10));
  }
  if (largest == 0)
    fail("--max: the generator's largest size is not known; give --size, or describe the input");
  return largest;
}

std::string generated(const GenerateOptions& options, const Request& request) {
  const Problem& problem = request.problem;
  const uint64_t seed = seed_from(options.seed);
  if (problem.generator && !(options.max && problem.description)) {
    Words arguments =
        generator_arguments(seed, options.max ? largest_size_in_tests(problem) : options.size);
    if (!options.shape.empty()) arguments.push_back(options.shape);
    Problem bare = Problem::named(problem.name, problem.folder);
    bare.generator = problem.generator;
    bare.generator_arguments = problem.generator_arguments;
    return Inputs(PreparedProblem(
                      bare, problem.tests.filtered([](const DeclaredTest&) { return false; }), {}),
                  std::nullopt)
        .generate(arguments);
  }
  const InputDescription description =
      problem.description ? InputDescription::load(*problem.description) : good_guess_for(request);
  if (!problem.description)
    tell_user("note: this rests on a guess from the samples, which 'judge describe' shows");
  const spec::Shape usual = options.max ? spec::Shape::random : spec::Shape::mixed;
  const spec::Shape shape =
      options.shape.empty() ? usual : about("--shape", [&] { return shape_named(options.shape); });
  return description.generate(options.max
                                  ? largest_order(seed, shape)
                                  : spec::Order{seed, options.size, shape, seed % 3 == 0, 3});
}

}  // namespace

ExitStatus generate_command(const GenerateOptions& options) {
  LiveText printed(STDOUT_FILENO);
  printed.add(generated(options, only_request(options, "generate")));
  printed.finish(false);
  return all_accepted;
}

}  // namespace wavefront
