"""Users' own files of code: loading them, and naming the line at fault."""
