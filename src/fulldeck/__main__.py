"""`python -m fulldeck`."""

from fulldeck.cli import main

if __name__ == "__main__":
    main()
