#include "judge/problem/online_judges.h"

#include "judge/base/error.h"
#include "judge/base/text.h"

namespace wavefront {

namespace {

// Where a judge's compiler is unconfirmed, the oldest standard is the safe one.
constexpr OnlineJudge online_judges[] = {
    {"poj", "POJ", "c++98"},      {"hdu", "HDU", "c++98", 65536}, {"uva", "UVa", "c++11"},
    {"zoj", "ZOJ", "c++17"},      {"csp", "CCF CSP", "c++14"},    {"boj", "BOJ", "c++17"},
    {"acwing", "AcWing", "c++98"}};

}  // namespace

Words online_judge_keys() {
  Words keys;
  for (const OnlineJudge& judge : online_judges) keys.emplace_back(judge.key);
  return keys;
}

const OnlineJudge& online_judge_named(std::string_view key) {
  for (const OnlineJudge& judge : online_judges) {
    if (judge.key == lowercase(key)) return judge;
  }
  fail("'{}' is not a known online judge{}", key, suggest(key, online_judge_keys()));
}

}  // namespace wavefront
