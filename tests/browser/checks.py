"""What is asked of every page and mail."""

from functools import cache

from axe_playwright_python.sync_playwright import Axe

# Axe would fetch the style sheets again, and reach into the framed mail, which is checked on its own.
_RUN_AXE = """async () => {
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false, iframes: false });
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(", ")}`);
}"""


@cache
def _axe_script():
    return Axe().axe_script


def faults_of(tab):
    """Axe goes in by way of the debugger, so the page's content security policy stays on."""
    if not tab.page.evaluate("'axe' in window"):
        tab.page.evaluate(_axe_script())
    excess = tab.page.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth")
    return tab.page.evaluate(_RUN_AXE) + ([f"scrolls sideways by {excess} px"] if excess > 0 else [])
