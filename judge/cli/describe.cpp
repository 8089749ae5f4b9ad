#include "judge/cli/commands.h"
#include "judge/cli/guessing.h"

namespace wavefront {

ExitStatus describe_command(const DescribeOptions& options) {
  const Request request = only_request(options, "describe");
  const Guess guess = guess_for(request);
  Terminal().print(printable(guess.text));
  if (!guess.is_good) {
    tell_user(request.tests().tests.empty()
                  ? "there is no sample to guess from, so this is only a start"
                  : "the samples allow no good guess, so this is only a start");
  }
  tell_user(fmt::format("take the bounds from the statement, and save it as {}",
                        place_for_description(request)));
  return guess.is_good ? all_accepted : could_not_judge;
}

}  // namespace wavefront
