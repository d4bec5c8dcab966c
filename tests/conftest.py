import os

import pytest
from hypothesis import HealthCheck, settings
from support.quick import mark_quick

# So that a failed check there shows its values, as one in a test does.
pytest.register_assert_rewrite(
    "support.fields", "support.kernels", "support.points", "support.secrecy", "support.supersingular"
)

settings.register_profile(
    "seeded",
    derandomize=True,
    max_examples=40,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


# Before pytest's own hook, which selects by marker.
@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    for item in items:
        if item.get_closest_marker("cooja"):
            item.add_marker(pytest.mark.contiki)
        if item.get_closest_marker("contiki"):
            item.add_marker(pytest.mark.msp430)
        for marker, variable, what in (
            ("contiki", "CONTIKI", "a Contiki-NG tree"),
            ("cooja", "COOJA", "Cooja's jar"),
        ):
            if item.get_closest_marker(marker) and not os.environ.get(variable):
                item.add_marker(pytest.mark.skip(f"{variable} does not name {what}"))
    mark_quick(config, items)
