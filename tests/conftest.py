import pytest
from hypothesis import settings

from ballistic import load_edition
from ballistic.core.rulebook import packaged_rulebook

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def edition():
    return load_edition(packaged_rulebook())
