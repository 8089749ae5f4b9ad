#include "judge/tools/protocol.h"

namespace wavefront {

Decision Decision::of_marks(double marks, double full) {
  if (marks < 0 || marks > full + 1e-9)
    fail("it gives {}, but the score of a test is from 0 to {}", marks, full);
  if (marks >= full - 1e-9) return {true};
  return {false, Credit{Credit::Kind::part, marks / full}};
}

double leading_number(std::string_view text, std::string_view place) {
  const std::vector<std::string_view> words = words_of(text.substr(0, kib));
  return about(place, [&] { return parse_number(words.empty() ? "" : words[0]); });
}

std::optional<std::string> written_text(const fs::path& path) {
  constexpr uint64_t most_bytes = 8 * mib;  // What the ICPC format promises a validator.
  if (!is_plain_file(path)) return std::nullopt;
  const File file = File::open(path);
  std::string end(std::min(file.size(), most_bytes), '\0');
  end.resize(file.read_at(file.size() - end.size(), end));
  return end;
}

bool Protocol::validates(const Outcome& outcome) const {
  return outcome.succeeded() || outcome.exited_with(icpc_accepted);
}

const Protocol& protocol_of(const Tool& tool) {
  switch (tool.convention) {
    case Convention::icpc:
      return icpc_protocol();
    case Convention::lemon:
      return lemon_protocol();
    case Convention::cms:
      return cms_protocol();
    case Convention::hydro:
      return hydro_protocol();
    case Convention::testlib:
      break;
  }
  return testlib_protocol();
}

}  // namespace wavefront
