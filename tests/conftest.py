from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--all-browsers", action="store_true", help="also drive Firefox and WebKit")


def pytest_generate_tests(metafunc):
    if "engine" in metafunc.fixturenames:
        others = ["firefox", "webkit"] * metafunc.config.getoption("--all-browsers")
        metafunc.parametrize("engine", ["chromium", *others], scope="module")
