"""A real server process, on 127.0.0.1."""

import json
import subprocess
import sys
from contextlib import contextmanager

import httpx


@contextmanager
def running(data, port=0, before="", **options):
    """A client of it, which also has its `process`. `before` is Python to run there first."""
    program = f"{before}\nimport fulldeck.cli; fulldeck.cli.main()"
    command = [sys.executable, "-c", program, "serve", "--json", f"--port={port}", f"--data={data}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, **options) as process:
        try:
            address = json.loads(process.stdout.readline())["address"]
            with httpx.Client(base_url=address, timeout=100, trust_env=False) as client:
                client.process = process
                yield client
        finally:
            process.kill()
