# sample.py LOG SOURCE: runs the source, and writes its stack to the log at intervals of CPU time.
import faulthandler
import os
import runpy
import signal
import sys

log = open(sys.argv[1], "w")
del sys.argv[:2]
sys.path[0] = os.path.dirname(sys.argv[0])
def write_stack(_, frame):
    text = "Stack\n"
    for _ in range(100):
        if frame is not None:
            text += f'File "{frame.f_code.co_filename}", line {frame.f_lineno}\n'
            frame = frame.f_back
    log.write(text)
    log.flush()


# faulthandler sees into a long call of a built-in, but PyPy's knows only a function's first line.
if sys.implementation.name == "cpython":
    faulthandler.register(signal.SIGPROF, log, all_threads=False)
else:
    signal.signal(signal.SIGPROF, write_stack)
signal.setitimer(signal.ITIMER_PROF, 0.01, 0.01)
runpy.run_path(sys.argv[0], run_name="__main__")
