"""`python -m benchmarks [SECTION...]`. A missed goal is a result, so it still exits 0."""

import argparse
import os
import platform
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from benchmarks.sections import SECTIONS, run_section


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks", description="Measure hipbind beside its peers."
    )
    parser.add_argument(
        "sections", nargs="*", metavar="SECTION", help=f"{', '.join(SECTIONS)}; all by default"
    )
    chosen = parser.parse_args().sections or list(SECTIONS)
    if unknown := [name for name in chosen if name not in SECTIONS]:
        parser.error(f"no section {unknown[0]!r}; the sections are {', '.join(SECTIONS)}")
    print(
        f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores, "
        f"load {os.getloadavg()[0]:.1f}"
    )
    for name in chosen:
        print(f"\n== {name}", flush=True)
        # A process keeps the first libraries it loads, and the sections need different ones.
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            process.submit(run_section, name).result()


main()
