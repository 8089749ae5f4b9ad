// How checkers, interactors and validators are called, and how they answer. One file a convention.
#pragma once

#include "judge/problem/grade.h"
#include "judge/problem/problem.h"
#include "judge/process/outcome.h"

namespace wavefront {

enum class Role { checker, interactor, validator };

// The files of one call of a checker or an interactor.
struct ToolCall {
  std::string input;
  std::string answer;  // empty if an interactive test has none
  std::string output;  // the solution's, or where an interactor leaves its result
  std::string folder;  // for feedback
  Words arguments;     // the test's own
  std::optional<double> full_marks;
};

struct Decision {
  bool accepted;
  std::optional<Credit> credit{};

  // Throws unless the marks are from none to full.
  static Decision of_marks(double marks, double full);
};

// How a run of a checker or an interactor has ended.
struct ToolOutcome : Outcome {
  std::string printed{};  // the start of a checker's standard output
};

// The number that a text starts with. Throws an Error that names the place if there is none.
double leading_number(std::string_view text, std::string_view place);

// The end of a file that a tool has written, if it has.
std::optional<std::string> written_text(const fs::path& path);

class Protocol {
 public:
  virtual ~Protocol() = default;

  virtual Words arguments(const ToolCall& call) const = 0;
  // Absent if the tool has broken down. Throws if what it says makes no sense.
  virtual std::optional<Decision> decision(const ToolOutcome& outcome,
                                           const ToolCall& call) const = 0;
  virtual std::string feedback(const Outcome& outcome, const ToolCall& call) const = 0;
  // For a broken call, what the tool may have meant instead; empty if there is no telling.
  virtual std::string_view misunderstanding(const Outcome& /*outcome*/) const { return ""; }

  // Whether any program that simply ends would seem to accept.
  virtual bool accepts_by_default() const { return false; }
  // Whether a tool with this source may give a part of a test's points.
  virtual bool may_give_credit(std::string_view /*source*/) const { return true; }

  // Whether a validator has found its input valid.
  virtual bool validates(const Outcome& outcome) const;

  // Shell lines that run `command` for an ICPC judge. Empty if it needs no translation.
  // They get the test's full marks or 0 as $4, and end with `give MARKS FULL`, or else fail.
  virtual std::string icpc_adapter(Role role, const std::string& command) const = 0;
};

inline constexpr int icpc_accepted = 42;
inline constexpr int icpc_rejected = 43;

const Protocol& testlib_protocol();
const Protocol& hydro_protocol();
const Protocol& icpc_protocol();
const Protocol& lemon_protocol();
const Protocol& cms_protocol();

const Protocol& protocol_of(const Tool& tool);

}  // namespace wavefront
