from tests.tento.backups.conftest import data

__all__ = ["data"]
