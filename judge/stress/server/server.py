# server.py SOURCE: runs the source in a fork for each request. server.cpp describes the messages.
import ast
import atexit
import gc
import os
import resource
import signal
import struct
import sys
import types

LARGEST_MESSAGE = 1 << 20
source = sys.argv[1]
with open(source, "rb") as file:
    tree = ast.parse(file.read(), source)
code = compile(tree, source, "exec")


def import_its_standard_modules() -> None:
    for node in ast.walk(tree):
        names = [each.name for each in node.names] if isinstance(node, ast.Import) else []
        for name in [node.module or ""] if isinstance(node, ast.ImportFrom) else names:
            is_own = os.path.exists(os.path.join(os.path.dirname(source), name + ".py"))
            if name in getattr(sys, "stdlib_module_names", ["random"]) and not is_own:
                __import__(name)


def run(arguments: list) -> None:
    signal.signal(signal.SIGALRM, signal.SIG_DFL)
    os.dup2(input_file, 0)
    os.dup2(output_file, 1)
    sys.argv = [source, *arguments]
    sys.modules["__main__"] = main = types.ModuleType("__main__")
    main.__file__ = source
    try:
        exec(code, main.__dict__)
    except SystemExit as end:
        if end.code not in (None, 0):
            raise
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    sys.stdout.flush()


def scratch_file(name: str) -> int:
    return os.memfd_create(name) if hasattr(os, "memfd_create") else os.open(name, os.O_RDWR | os.O_CREAT)


import_its_standard_modules()
sys.path[0] = os.path.dirname(source)
requests, replies = open(os.dup(0), "rb"), open(os.dup(1), "wb")
input_file, output_file = scratch_file(".input"), scratch_file(".output")
os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
resource.setrlimit(resource.RLIMIT_FSIZE, (LARGEST_MESSAGE, LARGEST_MESSAGE))
signal.signal(signal.SIGALRM, lambda *_: os.kill(child, signal.SIGKILL))
getattr(gc, "freeze", gc.collect)()  # A collection in a fork would copy every page.
while header := requests.read(12):
    milliseconds, arguments_size, input_size = struct.unpack("3i", header)
    arguments = requests.read(arguments_size).decode().split("\0")[:-1]
    for each in (input_file, output_file):
        os.ftruncate(each, 0)
        os.lseek(each, 0, os.SEEK_SET)
    os.pwrite(input_file, requests.read(input_size), 0)
    if (child := os.fork()) == 0:
        try:
            run(arguments)
            os._exit(0)
        finally:
            os._exit(1)
    signal.setitimer(signal.ITIMER_REAL, milliseconds / 1000)
    status = os.waitpid(child, 0)[1]
    signal.setitimer(signal.ITIMER_REAL, 0)
    output = os.pread(output_file, os.fstat(output_file).st_size, 0) if status == 0 else b""
    replies.write(struct.pack("i", len(output) if status == 0 else -1) + output)
    replies.flush()
