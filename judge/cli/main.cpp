#include "judge/cli/commands.h"
#include "judge/process/supervisor.h"
#include "judge/report/terminal.h"

int main(int argc, char** argv) {
  try {
    const wavefront::Supervisor supervisor;
    return wavefront::judge_main({argv, argv + argc});
  } catch (const std::exception& error) {
    wavefront::tell_user(error.what());
    return wavefront::could_not_judge;
  }
}
