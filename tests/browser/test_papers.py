"""The paper maker, used with a mouse."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow
MAKER = "book/teachers/papers.html"


def opened(visit, site, address=""):
    return visit(site, service_workers="block").open(MAKER + address).page


def press(page, name):
    """Press a button that leads to another paper."""
    before = page.url
    page.get_by_role("button", name=name, exact=True).click()
    expect(page).not_to_have_url(before)


def questions(page):
    return page.locator(".db-paper .questions > li > div:nth-child(2)").all_text_contents()


def code(page):
    return page.url.split("-")[1]


def test_a_paper_changes_only_when_asked_and_its_address_brings_it_back(visit, site):
    page = opened(visit, site)
    about = page.locator("#db-app [role=status]")
    expect(page.get_by_label("GCSE only")).to_be_checked()
    page.get_by_label("Higher", exact=True).check()
    page.get_by_label("Total marks").fill("50")
    press(page, "Make a new paper")
    expect(about).to_contain_text("50 marks. It tests P1, P2, P3, P4, P5, P6, P7, P8, P9.")
    first, address = questions(page), page.url

    for label in ("2. The triangle", "2. The triangle", "Foundation", "Starter", "Test"):
        page.locator(".db-settings").get_by_label(label, exact=True).click()
    page.get_by_label("Total marks").fill("50")
    assert (questions(page), page.url) == (first, address)

    press(page, "Swap: Q3")
    swapped = questions(page)
    assert [place for place, each in enumerate(swapped) if each != first[place]] == [2]
    expect(about).to_contain_text("Higher. 1")
    expect(about).to_contain_text("50 marks")
    page.get_by_role("button", name="Remove: Q4").dblclick()
    expect(about).not_to_contain_text("50 marks")
    assert questions(page) == swapped[:3] + swapped[4:]
    press(page, "Fill up to 50 marks")
    assert set(questions(page)) > set(swapped[:3] + swapped[4:])
    for _ in range(3):
        page.go_back()
    expect(about).to_contain_text(code(page))
    assert (questions(page), page.url) == (first, address)
    page.reload()
    expect(about).to_contain_text(code(page))
    assert questions(page) == first

    other = opened(visit, site, address[address.index("#") :])
    expect(other).to_have_title(f"Paper {code(page)}: Test, Higher")
    assert questions(other) == first
    other.goto(other.url[:-7])
    expect(other.get_by_role("alert")).to_contain_text("cut short")
    expect(other.locator(".db-paper")).to_be_hidden()
    other.get_by_label("by its key").fill(address)
    press(other, "Open")
    assert questions(other) == first


def test_every_sheet_has_the_code_and_only_a_scheme_has_the_key(visit, site):
    page = opened(visit, site)
    press(page, "Make a new paper")
    key, count = page.url.partition("=")[2], len(questions(page))
    page.get_by_label("Everything").check()
    sheets = page.locator(".db-paper main")
    expect(sheets).to_have_count(5)
    for sheet, version in zip(sheets.all(), "ABAB", strict=False):
        expect(sheet.locator(".foot")).to_contain_text([f"Paper {code(page)}-{version}"] * count)
    assert [key in each.inner_html() for each in sheets.all()] == [False, False, True, True, False]

    page.evaluate("addEventListener('beforeprint', () => { window.printedAt = location.href })")
    page.pdf()
    assert "#" not in page.evaluate("printedAt")
    assert page.url.endswith(key)

    rows = sheets.last.locator("tr:has(a)")
    expect(rows).to_have_count(count)
    row = rows.filter(has_text="practice.html").last
    skill = row.locator("div").evaluate("cell => cell.firstChild.textContent")
    row.get_by_role("link").click()
    expect(page.locator(".db-stage")).to_contain_text("Question 1 of 5")
    expect(page.locator(".db-skills li")).to_contain_text([skill])
    expect(page.locator(".db-skills li")).to_have_count(1)
    page.go_back()
    expect(sheets).to_have_count(5)


def test_only_a_swap_says_that_it_kept_the_skill(visit, site):
    page = opened(visit, site)
    page.get_by_role("button", name="Untick all").click()
    page.locator(".db-skill-group", has_text="Exam questions: trees").locator("summary").click()
    page.get_by_label("A tree with replacement").check()
    page.get_by_label("Total marks").fill("10")
    press(page, "Make a new paper")
    press(page, "Remove: Q1")
    expect(page.locator(".db-problem")).to_be_empty()
    press(page, "Swap: Q1")
    expect(page.locator(".db-problem")).to_contain_text("has new numbers")


def test_what_cannot_be_made_is_said_and_the_paper_stays(visit, site):
    page = opened(visit, site)
    press(page, "Make a new paper")
    first, note = questions(page), page.get_by_role("alert")
    make = page.get_by_role("button", name="Make a new paper")
    for total in ("", "0", "4.5", "101", "ten"):
        page.get_by_label("Total marks").fill(total)
        page.keyboard.press("Escape")
        make.click()
        expect(note).to_contain_text("from 1 to 100")
    page.get_by_label("Starter").check()
    page.get_by_role("button", name="Untick all").click()
    make.click()
    expect(note).to_contain_text("Tick some more")
    assert questions(page) == first

    page.get_by_label("Higher", exact=True).check()
    page.get_by_label("10. Is this die fair?").check()
    variance = page.get_by_label("Work out a variance")
    expect(variance).not_to_be_checked()
    page.get_by_label("GCSE only").uncheck()
    page.get_by_label("10. Is this die fair?").check()
    expect(variance).to_be_checked()
    page.route("**/data/*.js", lambda route: route.abort())
    make.click()
    expect(note).to_contain_text("did not arrive")
    assert questions(page) == first
