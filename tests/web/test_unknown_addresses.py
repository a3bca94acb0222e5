import pytest
from servers import running

BROWSER = {"accept": "text/html,application/xhtml+xml,*/*;q=0.8"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with running(tmp_path_factory.mktemp("unknown") / "data") as client:
        yield client


@pytest.mark.parametrize("path", ["/nowhere", "/t/", "/t/a/b", "/pages/none.js", "/apiary"])
def test_a_browser_gets_a_page_with_a_way_on_and_a_program_gets_json(server, path):
    page, reply = server.get(path, headers=BROWSER), server.get(path)
    assert page.status_code == reply.status_code == 404
    assert page.headers["content-type"].startswith("text/html")
    assert '<a href="/">' in page.text
    assert reply.headers["content-type"] == "application/json"


@pytest.mark.parametrize("path", ["/api", "/api/nowhere", "/api/v1/nowhere"])
def test_the_api_gives_json_even_to_a_browser(server, path):
    reply = server.get(path, headers=BROWSER)
    assert (reply.status_code, reply.headers["content-type"]) == (404, "application/json")
