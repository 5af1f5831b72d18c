import pytest

from benchmarks.scenes import gallery


@pytest.fixture(scope="session")
def scenes():
    return gallery()
