"""The browser's simulation worker, run by Node.js."""

import json
import shutil
import subprocess

from tests.browser.sites import missing
from web.builder.simulation import worker_script


def answers(program, stints):
    """The totals with which the worker answers each list of batches."""
    script = f"""
        globalThis.onmessage = null;
        globalThis.postMessage = (sums) => console.log(JSON.stringify([...sums]));
        {worker_script()}
        for (const data of {json.dumps([program, *stints])}) onmessage({{ data }});
    """
    node = shutil.which("node") or missing("Node.js is missing: install it to test the loop's JavaScript")
    printed = subprocess.run([node], input=script, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout
    return [program.totals(json.loads(line)) for line in printed.splitlines()]
