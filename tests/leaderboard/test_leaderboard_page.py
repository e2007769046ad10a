"""The site in Chromium, with no network."""

import pytest
from browser import DESKTOP, PHONE, chromium, scrolls_sideways, visit  # noqa: F401
from leaderboard.conftest import MARKUP

pytestmark = pytest.mark.browser


@pytest.fixture(params=[DESKTOP, PHONE])
def page(request, built, visit):  # noqa: F811
    return visit(built[0] / "index.html", request.param)


def test_markup_shows_as_text_and_nothing_overflows(page):
    row = page.locator(".apart tbody tr").filter(has_text="Simulated")
    assert row.locator("summary").inner_text() == MARKUP
    assert "Rerun" in row.locator(".source").inner_text()
    row.locator("summary").click()
    assert "differs in 0 of 20 cases" in row.inner_text()
    assert page.locator("main img, main script").count() == 0
    assert not scrolls_sideways(page)
    assert page.locator(".scroll").evaluate_all(
        "all => all.every(e => e.scrollWidth <= e.clientWidth)"
    )


def test_columns_sort_both_ways_and_ranks_stay_with_their_rows(page):
    table = page.locator(".ranked")

    def names_after(heading):
        table.get_by_role("button", name=heading).press("Enter")
        return table.locator("summary").all_inner_texts()

    assert table.locator(".rank").all_inner_texts() == ["1=", "1=", "3"]
    assert names_after("Model") == ["also fair", "fair", "stereotyping"]
    assert names_after("Robustness Gap")[-1] == "stereotyping"
    assert names_after("Robustness Gap")[0] == "stereotyping"
    assert table.locator(".rank").all_inner_texts() == ["3", "1=", "1="]
    assert table.locator("[aria-sort]").get_attribute("aria-sort") == "descending"
    names_after("Flips to majority")
    rates = table.locator("[data-label^='Flips to majority'] b").all_inner_texts()
    assert rates == sorted(rates, key=float)
