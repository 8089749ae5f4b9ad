// How the judge says that it cannot go on. An Error is never the solution's fault.
#pragma once

#include <fmt/format.h>

#include <cerrno>
#include <cstring>
#include <stdexcept>
#include <utility>

namespace wavefront {

struct Error : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Valid material that this judge or this machine cannot handle, such as a missing language.
struct Unsupported : Error {
  using Error::Error;
};

template <class Kind = Error, class... Args>
[[noreturn]] void fail(fmt::format_string<Args...> format, Args&&... args) {
  throw Kind(fmt::format(format, std::forward<Args>(args)...));
}

// Like fail, with the cause that errno names at the end.
template <class... Args>
[[noreturn]] void fail_errno(fmt::format_string<Args...> format, Args&&... args) {
  const char* cause = std::strerror(errno);
  fail("{}: {}", fmt::format(format, std::forward<Args>(args)...), cause);
}

// Does the work, and puts its subject, such as an option's name, in front of an error.
template <class Work>
auto about(std::string_view subject, Work work) {
  try {
    return work();
  } catch (const Unsupported& error) {
    fail<Unsupported>("{}: {}", subject, error.what());
  } catch (const Error& error) {
    fail("{}: {}", subject, error.what());
  }
}

}  // namespace wavefront
