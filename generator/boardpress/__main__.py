"""Where the command `boardpress` starts."""

import os

from boardpress.process import take_over


def main() -> None:
    take_over()
    from boardpress import cli  # only now, since importing is most of a short command's work

    try:
        cli.main()
    except SystemExit as end:
        # Files are closed and click has flushed its output, so freeing each object would only waste time.
        os._exit(int(end.code or 0))


if __name__ == "__main__":
    main()
