import pytest


@pytest.fixture(autouse=True)
def _database_in_english(db, english):
    pass
