# sample.py LOG SOURCE: runs the source, and writes its stack to the log at intervals of CPU time.
import faulthandler
import os
import runpy
import signal
import sys

log = open(sys.argv[1], "w")
del sys.argv[:2]
sys.path[0] = os.path.dirname(sys.argv[0])
faulthandler.register(signal.SIGPROF, log, all_threads=False)
signal.setitimer(signal.ITIMER_PROF, 0.01, 0.01)
runpy.run_path(sys.argv[0], run_name="__main__")
