// A problem's checkers, which all have to accept an output.
#pragma once

#include <atomic>

#include "judge/judging/result.h"
#include "judge/problem/test_file.h"
#include "judge/tools/checker_call.h"

namespace wavefront {

Result result_of(CheckerReply reply, const BuiltTool& tool);

class Checkers {
 public:
  Checkers(const Problem& problem, const SharedSecrets& secrets);

  bool empty() const { return tools_.empty(); }
  const std::vector<BuiltTool>& tools() const { return tools_; }

  // As the checkers say.
  Result ask(const Test& test, const TestFile& input, const std::string& output) const;

  // The same, but an acceptance counts only once they have shown that they can reject. A checker
  // of another convention, which writes a score and exits with 0, is an Error here.
  Result judge(const Test& test, const TestFile& input, const std::string& output) const;

  // Whether checkers that cannot be mistaken about their convention have rejected no nonsense.
  bool accept_anything() const { return accepted_nonsense_ && !have_rejected_; }

 private:
  struct Reply {
    Result result;
    bool has_printed = false;  // on standard output, where no convention of ours looks
  };

  Reply ask(const Test& test, const TestFile& input, const std::string& output,
            const Limits& limits) const;
  bool accept_nonsense(const Test& test, const TestFile& input, Duration usual_time) const;

  Limits limits_;
  std::vector<BuiltTool> tools_;
  mutable std::atomic<bool> have_rejected_ = false;
  mutable std::atomic<bool> accepted_nonsense_ = false;
};

}  // namespace wavefront
