// Keeps the times in a std::map and corrects them from a plain queue until none improves.
#include <map>

#include "../reference.h"

int main() {
  answer_every_case([](const Harbour& harbour) {
    const auto key = [](Cell cell) { return std::pair(cell.row, cell.column); };
    std::map<std::pair<int, int>, int> time = {{key(harbour.start()), 1}};
    int least = kNever;
    for (std::queue<Cell> queue({harbour.start()}); !queue.empty(); queue.pop()) {
      const Cell now = queue.front();
      if (harbour.map.on_border(now)) least = std::min(least, time[key(now)]);
      for (const Cell step : kit::kSteps) {
        if (!harbour.can_enter(now + step)) continue;
        const int arrival = time[key(now)] + harbour.time_to_enter(now + step);
        if (time.count(key(now + step)) && time[key(now + step)] <= arrival) continue;
        time[key(now + step)] = arrival;
        queue.push(now + step);
      }
    }
    return least;
  });
}
