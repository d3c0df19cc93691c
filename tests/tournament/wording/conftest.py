import pytest
from django.utils import translation


@pytest.fixture(params=["pt-br", "en"])
def language(request):
    with translation.override(request.param):
        yield request.param


@pytest.fixture
def portuguese():
    with translation.override("pt-br"):
        yield
