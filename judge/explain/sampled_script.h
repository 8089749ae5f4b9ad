// Samples a program that runs on Python, the JVM or Node.js.
#pragma once

#include "judge/explain/incident.h"
#include "judge/explain/observation.h"
#include "judge/program/config.h"

namespace wavefront {

Observation sampled_script(const Incident& incident, Language::Runtime runtime, Limits limits);

}  // namespace wavefront
