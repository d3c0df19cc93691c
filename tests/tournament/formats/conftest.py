from contextlib import contextmanager

import pytest

from tournament.formats import ERROR_CODES, FormatError


@pytest.fixture
def refused():
    """Expect a refusal with this code, carrying the parameters that the code promises."""

    @contextmanager
    def expect(code, **params):
        with pytest.raises(FormatError) as caught:
            yield
        assert caught.value.code == code
        assert set(caught.value.params) == set(ERROR_CODES[code])
        assert params.items() <= caught.value.params.items()

    return expect
