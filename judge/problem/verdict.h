#pragma once

#include <array>
#include <string_view>

namespace wavefront {

enum class Verdict { AC, WA, TLE, MLE, OLE, RE, CE, JE };

inline constexpr std::array<std::string_view, 8> verdict_names = {"AC",  "WA", "TLE", "MLE",
                                                                  "OLE", "RE", "CE",  "JE"};

// As the ICPC package format has it.
inline constexpr std::array<std::string_view, 8> icpc_verdict_names = {"AC",  "WA",  "TLE", "MLE",
                                                                       "OLE", "RTE", "CE",  "JE"};

constexpr std::string_view name_of(Verdict verdict) {
  return verdict_names.at(static_cast<size_t>(verdict));
}

}  // namespace wavefront
