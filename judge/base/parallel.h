// Work on several cores.
#pragma once

#include <cstddef>
#include <functional>

namespace wavefront {

// The cores that this process may use.
int available_cores();

// Calls work(0), work(1), ... on up to `jobs` threads, starting them in that order. Once a call
// returns false or throws, no more are started; those under way finish first. Returns the lowest
// index that returned false, or `count`, so the result does not depend on `jobs`. If a lower index
// threw, that exception is passed on.
size_t parallel_while(size_t count, int jobs, const std::function<bool(size_t)>& work);

void parallel_for(size_t count, int jobs, const std::function<void(size_t)>& work);

}  // namespace wavefront
