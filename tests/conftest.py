import random
from functools import partial
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import nbval.kernel
import pytest
from hypothesis import HealthCheck, settings

from ballistic import load_edition
from ballistic.core.rulebook import packaged_rulebook

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.register_profile("fresh", settings.get_profile("seeded"), derandomize=False, max_examples=2000)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def same_dice_on_every_run(request, monkeypatch):
    """Seeds "Roll for me" and the quizzes from the test's name."""
    random.seed(request.node.name)
    seeded = SimpleNamespace(Random=lambda seed: random.Random(random.random() if seed is None else seed))
    monkeypatch.setattr("ballistic.core.dice.random", seeded)


def pytest_configure(config):
    """Kernels that start side by side can pick the same free port, so nbval's talk over files."""
    sockets = TemporaryDirectory()
    config.add_cleanup(sockets.cleanup)
    nbval.kernel.KernelManager = partial(nbval.kernel.KernelManager, transport="ipc", ip=f"{sockets.name}/kernel")


@pytest.fixture(scope="session")
def edition():
    return load_edition(packaged_rulebook())
