import psutil
import pytest

import services
from tento.cache import SharedCache
from tests.waiting import eventually

pytestmark = pytest.mark.redis


@pytest.fixture
def redis():
    with services.redis() as redis:
        yield redis


def test_it_is_shared(redis):
    SharedCache(redis.url, {}).set("table", 7)
    other = SharedCache(redis.url, {})
    assert (other.get("table"), other.stand_in.get("table")) == (7, None)


@pytest.mark.parametrize("fate", ["kill", "suspend"])
def test_it_goes_on_in_memory_while_redis_is_dead_or_frozen(redis, fate, caplog):
    cache = SharedCache(redis.url, {})
    cache.set("table", 7)
    getattr(psutil.Process(redis.process.pid), fate)()
    assert cache.get("table") is None
    assert cache.get_or_set("tries", 0) == 0
    assert cache.incr("tries") == 1
    assert cache.get_many(["tries", "table"]) == {"tries": 1}
    assert SharedCache(redis.url, {}).is_down  # so no thread's request waits for it again
    assert caplog.text.count("Redis does not answer") == 1


def test_it_goes_back_to_redis(redis):
    cache = SharedCache(redis.url, {})
    redis.process.kill()
    redis.process.wait()
    cache.set("table", 7)
    with services.redis(redis.port):
        eventually(lambda: not cache.is_down)
        cache.set("table", 8)
        assert (cache.get("table"), cache.stand_in.get("table")) == (8, None)
