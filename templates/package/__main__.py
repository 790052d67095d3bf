"""`python -m hipbind doctor`."""

import argparse

from hipbind_runtime import doctor


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m hipbind")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("doctor", help="show the platform, versions, library paths and devices")
    parser.parse_args()
    return doctor.main()


if __name__ == "__main__":
    raise SystemExit(main())
