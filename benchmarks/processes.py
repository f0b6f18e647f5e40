"""What a whole process costs."""

import json
import math
import os
import subprocess
import sys
from typing import NamedTuple

PROGRAM = (sys.executable, "-P", "-m", "pencilsat")
# An installed program has its bytecode, and compiling would cost both time and memory.
ENVIRONMENT = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "PYTHONUNBUFFERED": ""}
# A process starts with its parent's peak memory, and so a small parent stands between.
_PARENT = """
import os, resource, sys
resource.setrlimit(resource.RLIMIT_CPU, (int(sys.argv[1]),) * 2)
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[2], sys.argv[2:], os.environ), 0)
megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
print(f"\\n{[usage.ru_utime + usage.ru_stime, megabytes, os.waitstatus_to_exitcode(status)]}")
"""


class Run(NamedTuple):
    output: str
    # CPU time.
    seconds: float
    megabytes: float
    finished: bool


def run(*command: str, given: str = "", timeout: float = 3600) -> Run:
    """`given` is its standard input. Any exit but a yes, a no or the limit ends the benchmark."""
    limit = math.ceil(timeout)
    parent = [sys.executable, "-I", "-S", "-c", _PARENT, str(limit)]
    done = subprocess.run(
        [*parent, *command], input=given, capture_output=True, text=True, env=ENVIRONMENT, check=False
    )
    output, _, usage = done.stdout.rstrip().rpartition("\n")
    seconds, megabytes, code = json.loads(usage) if done.returncode == 0 else (0, 0, None)
    if (code not in (0, 1) and seconds < 0.9 * limit) or "Traceback" in done.stderr:
        raise SystemExit(f"{' '.join(command)} failed: {done.stderr.strip()[-300:]}")
    return Run(output, seconds, megabytes, finished=code in (0, 1))
