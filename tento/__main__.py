import sys

from tento.cli import main

if __name__ == "__main__":
    sys.exit(main())
