#include "judge/guess/guess.h"

#include "judge/base/error.h"
#include "judge/description/input_description.h"
#include "judge/guess/structure_search.h"
#include "judge/guess/writer.h"

namespace wavefront {
namespace {

constexpr const char* usual_start = "n: 1..10\na[n]: 1..100\n";

bool has_free_row(const guess::Structure& structure, bool is_repeated = false) {
  return std::ranges::any_of(structure, [&](const guess::Part& part) {
    // One line of any length, and nothing else, is a sentence or a list.
    return (part.row.is_free && (is_repeated || structure.size() > 1)) ||
           has_free_row(part.body, true);
  });
}

bool takes_all(const std::string& text, const Words& inputs) {
  try {
    const InputDescription description("the guess", text);
    description.generate(spec::Order{1, 5});
    return std::ranges::none_of(
        inputs, [&](const std::string& input) { return description.objection(input).has_value(); });
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

Guess guess_description(Words inputs) {
  std::erase_if(inputs, [](const std::string& input) { return trim(input).empty(); });
  std::ranges::stable_sort(inputs, {}, &std::string::size);
  std::vector<guess::Sample> samples;
  samples.reserve(inputs.size());
  for (const std::string& input : inputs) samples.push_back(guess::sample_of(input));
  if (samples.empty()) return {usual_start, false};

  // The search is on the smallest few. One that its result does not read joins them.
  std::vector<guess::Sample> searched(samples.begin(),
                                      samples.begin() + std::min<size_t>(samples.size(), 6));
  for (int attempt = 0; attempt < 4; ++attempt) {
    const std::optional<guess::Structure> structure = guess::simplest_structure(searched);
    if (!structure) break;
    const auto unread = std::ranges::find_if(
        samples, [&](const guess::Sample& each) { return !reads_whole(*structure, each); });
    if (unread != samples.end()) {
      searched.push_back(*unread);
      continue;
    }
    const std::string text = write_description(*structure, samples);
    return {text, !has_free_row(*structure) && takes_all(text, inputs)};
  }
  return {usual_start, false};
}

}  // namespace wavefront
