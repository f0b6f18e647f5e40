"""The `pencilsat` program."""

import sys


def main() -> None:
    try:
        # Imported here, so that an early Ctrl-C is caught too.
        from pencilsat.cli.program import run

        sys.exit(run())
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
