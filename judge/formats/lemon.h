// Reads the tasks of a LemonLime contest from its NAME.cdf.
#pragma once

#include "judge/base/settings.h"
#include "judge/problem/problem.h"

namespace wavefront {

std::vector<Setting> lemon_tasks(const fs::path& cdf);

// The name of the task, and of its sources without their extension.
std::string lemon_source_name(const Setting& task);

// `data` is the folder that its paths start from.
Problem load_lemon_task(const Setting& task, const fs::path& data);

}  // namespace wavefront
