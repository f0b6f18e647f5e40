"""The `pencilsat` program."""

import gc
import sys


def main() -> None:
    gc.disable()  # imports leave nothing to collect
    try:
        # Imported here, so that an early Ctrl-C is caught too.
        from pencilsat.cli.program import run

        code = run()
        gc.freeze()  # spares Python a last look through everything
        sys.exit(code)
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
