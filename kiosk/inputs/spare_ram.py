"""How much more memory this process can take without being killed or refused."""

from collections.abc import Iterator
from pathlib import Path

import psutil

GROUPS = Path("/sys/fs/cgroup")
OWN_GROUPS = Path("/proc/self/cgroup")

# By the controller's name in OWN_GROUPS: its files for the limit and the use, and its name in
# memory.stat for the cached files, which count as used though the kernel can drop them.
_GROUP_FILES = {
    "": ("memory.max", "memory.current", "inactive_file"),
    "memory": ("memory.limit_in_bytes", "memory.usage_in_bytes", "total_inactive_file"),
}


def spare_bytes() -> int:
    """The least of the machine's free memory and the room under each limit on this process."""
    limits = [*_under_ulimits(), *_under_groups()] if psutil.LINUX else []
    return max(0, min([psutil.virtual_memory().available, *limits]))


def _under_ulimits() -> Iterator[int]:
    process = psutil.Process()
    used = process.memory_info()
    for kind, taken in ((psutil.RLIMIT_AS, used.vms), (psutil.RLIMIT_DATA, used.data)):
        limit = process.rlimit(kind)[0]
        if limit != psutil.RLIM_INFINITY:
            yield limit - taken


def _under_groups() -> Iterator[int]:
    """A container's limit, or systemd's MemoryMax, on this process's group or one above it."""
    lines = OWN_GROUPS.read_text().splitlines() if OWN_GROUPS.exists() else []
    for _, controller, path in (line.split(":", 2) for line in lines):
        if controller not in _GROUP_FILES:
            continue
        limit, use, cached = _GROUP_FILES[controller]
        own = Path(path.lstrip("/"))
        for group in (own, *own.parents):
            folder = GROUPS / controller / group
            try:
                room = int((folder / limit).read_text()) - int((folder / use).read_text())
                counts = dict(map(str.split, (folder / "memory.stat").read_text().splitlines()))
            except (OSError, ValueError):
                continue  # No such group is in sight, or its limit is "max".
            yield room + int(counts.get(cached, 0))
