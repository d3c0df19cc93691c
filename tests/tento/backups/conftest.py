import pytest

from tento.backups import keeper


@pytest.fixture
def data(settings, tmp_path, transactional_db, english):
    """A data folder of its own, and a database whose writes other connections see."""
    settings.DATA_DIR = tmp_path / "data"
    settings.DATA_DIR.mkdir()
    yield settings.DATA_DIR
    keeper._troubles.taking = keeper._troubles.copying = None
