"""The browser's simulation worker, run by Node.js."""

import json
import subprocess

from web.builder.simulation import worker_script


def answers(program, stints):
    """The totals with which the worker answers each list of batches."""
    script = f"""
        globalThis.onmessage = null;
        globalThis.postMessage = (sums) => console.log(JSON.stringify([...sums]));
        {worker_script()}
        for (const data of {json.dumps([program, *stints])}) onmessage({{ data }});
    """
    printed = subprocess.run(["node"], input=script, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout
    return [program.totals(json.loads(line)) for line in printed.splitlines()]
