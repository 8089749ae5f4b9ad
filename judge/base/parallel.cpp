#include "judge/base/parallel.h"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>
#include <vector>

namespace wavefront {

int available_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

size_t parallel_while(size_t count, int jobs, const std::function<bool(size_t)>& work) {
  std::atomic<size_t> next = 0;
  std::atomic<size_t> end = count;
  std::exception_ptr error;
  std::mutex mutex;
  const auto end_at = [&](size_t index, const std::exception_ptr& cause) {
    const std::lock_guard lock(mutex);
    if (index > end) return;
    end = index;
    error = cause;
  };
  const auto take_work = [&] {
    for (size_t index = next++; index < end; index = next++) {
      try {
        if (!work(index)) end_at(index, nullptr);
      } catch (...) {
        end_at(index, std::current_exception());
      }
    }
  };
  {
    std::vector<std::jthread> threads;
    for (size_t i = 1; i < std::min<size_t>(jobs, count); ++i) threads.emplace_back(take_work);
    take_work();
  }
  if (error) std::rethrow_exception(error);
  return end;
}

void parallel_for(size_t count, int jobs, const std::function<void(size_t)>& work) {
  parallel_while(count, jobs, [&](size_t index) {
    work(index);
    return true;
  });
}

}  // namespace wavefront
