"""What every test needs."""

import signal

import pytest

# A run that was started in the background ignores Ctrl-C, and so would the commands under test.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """One worker takes all the tests that need no browser, so that the engine is compiled once."""
    for item in items:
        group = item.path.stem if item.path.parent.name == "browser" else "python"
        item.add_marker(pytest.mark.xdist_group(group))
