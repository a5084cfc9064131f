"""Through Mozilla's own driver, since Playwright needs a Firefox of its own making."""

import shutil

import pytest
from marionette_driver import By, Wait
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette

from tests.browser import driver

LOOPBACK_ONLY = {"network.dns.disabled": True, "network.proxy.type": 0}


class Firefox(Marionette):
    def wait_until(self, condition):
        """`condition` is JavaScript that may use `state`. Returns its value."""
        script = f"const state = window.farhelm?.state(); return state && ({condition})"

        def value(_):
            assert not self.find_element(By.ID, "failure").text
            return self.execute_script(script, sandbox=None)

        return Wait(self, driver.PATIENCE_SECONDS).until(value, message=condition)

    def click(self, label):
        x, y, *_ = self.wait_until(f"state.widgets.find(each => each.label == '{label}')?.rect")
        mouse = self.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(int(x) + 9, int(y) + 9).click().perform()

    def keyboard(self):
        return self.actions.sequence("key", "keyboard")


@pytest.fixture
def firefox(tmp_path):
    browser = Firefox(
        bin=shutil.which("firefox-esr"),
        port=0,
        headless=True,
        prefs=LOOPBACK_ONLY,
        workspace=str(tmp_path),
        gecko_log=str(tmp_path / "firefox.log"),
    )
    try:
        browser.start_session()
        yield browser
    finally:
        browser.cleanup()


def test_it_boots_flies_and_keeps_the_match(firefox):
    with driver.served_site() as site:
        firefox.navigate(site.address)
        firefox.click("Stronghold")
        seed = firefox.wait_until("state.screen == 'flight' && [state.seed]")
        firefox.keyboard().key_down(Keys.UP).perform()
        firefox.wait_until("Math.hypot(state.helm.vx, state.helm.vy) > 100")
        firefox.keyboard().key_up(Keys.UP).send_keys(Keys.ESCAPE).perform()
        firefox.click("Quit to title")
        firefox.wait_until("state.widgets.some(each => each.label == 'Continue')")
        firefox.wait_until("navigator.serviceWorker.ready.then(() => true)")
    firefox.navigate(site.address)  # with the server gone
    firefox.click("Continue")
    assert firefox.wait_until("state.screen == 'flight' && [state.seed]") == seed
