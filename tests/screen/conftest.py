import pytest

from benchmarks.gallery import gallery


@pytest.fixture(scope="session")
def moments():
    return gallery()
