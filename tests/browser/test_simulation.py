"""The simulator's Web Workers, started by the host as a screen starts them."""

import re

import pytest

from burncard.simulation.run import Batch
from burncard.simulation.simulator import Simulator
from tests.browser.engines import ENGINES, browser_window, virtual_screen
from tests.browser.sites import echo_files, runtime_folder
from tests.simulation.test_loop import random_setup
from web.builder.archive import pack
from web.builder.simulation import worker_script
from web.builder.site import single_file

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore:setting remote_server_addr")]

_PLAY = """const [script, program, batch, done] = arguments;
const worker = new Worker(URL.createObjectURL(new Blob([script])));
worker.onmessage = ({ data }) => done([...data]);
worker.postMessage(program);
worker.postMessage([batch]);"""


def assert_priced_the_strip(heard):
    failed, mean, deviation = re.search(r"simulation failed (\w+), mean (\S+), deviation (\S+)\.", heard).groups()
    assert failed == "False"
    assert float(mean) == pytest.approx(-0.00357, abs=0.0025)  # five standard errors
    assert float(deviation) == pytest.approx(1.14, abs=0.01)


@pytest.fixture(scope="module")
def one_file(tmp_path_factory):
    file = tmp_path_factory.mktemp("single") / "burncard.html"
    file.write_bytes(single_file(pack(echo_files()), runtime_folder(), ""))
    return file


@pytest.mark.parametrize("engine", ENGINES)
def test_each_engine_simulates_on_the_site_and_from_the_single_file(
    engine, serve, echo_site, one_file, tmp_path, monkeypatch
):
    monkeypatch.setenv("SE_OFFLINE", "true")
    with virtual_screen() as display, browser_window(engine, display, tmp_path) as window:
        for url in (serve(echo_site).url, one_file.as_uri()):
            window.open(url).key("j")
            window.until(lambda: "simulation" in window.heard)
            assert_priced_the_strip(window.heard)
        for seed in range(4):
            program, batch = random_setup(seed).program(), Batch(seed, 10_000)
            sums = window.driver.execute_async_script(_PLAY, worker_script(), program, batch)
            assert program.totals(sums) == Simulator(program).play([batch])


def test_stopping_ends_the_workers(visitor, serve, echo_site):
    tab, started = visitor().open(serve(echo_site).url), []
    tab.page.on("worker", lambda worker: started.append(worker))
    tab.page.keyboard.press("j")
    tab.wait_to_hear("simulation failed False")
    for _ in range(300):
        if tab.page.workers:
            tab.page.wait_for_timeout(100)
    assert started and not tab.page.workers


def test_a_site_that_forbids_workers_fails_the_run_and_not_the_game(visitor, serve, echo_site):
    tab = visitor().open(serve(echo_site).url)
    tab.page.evaluate("""document.head.append(Object.assign(document.createElement("meta"),
        { httpEquiv: "Content-Security-Policy", content: "worker-src 'none'" }))""")
    tab.page.keyboard.press("j")
    tab.wait_to_hear("simulation failed True")
    assert tab.page.locator("#failure").is_hidden()
