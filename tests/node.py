"""Run some of the page's TypeScript in Node.js, with no browser."""

import json
import subprocess

from dicebook_site.runtime.cache import WEB


def run(driver, asked, folder):
    """`driver` imports from `./src` and defines `answer(asked)`. Both ways, the data goes as JSON."""
    ending = 'console.log(JSON.stringify(answer(JSON.parse(require("node:fs").readFileSync(0, "utf8")))));'
    script = folder / "driver.cjs"
    bundle = [WEB / "node_modules/.bin/esbuild", "--bundle", "--platform=node", f"--outfile={script}"]
    subprocess.run(bundle, input=driver + ending, text=True, cwd=WEB, check=True)
    return json.loads(subprocess.check_output(["node", script], input=json.dumps(asked).encode()))
