"""The shared cache. While Redis is down each process makes do with its own memory, and no request waits for it."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

logger = logging.getLogger(__name__)

IMPATIENT = {"socket_connect_timeout": 0.25, "socket_timeout": 0.25, "retry": Retry(NoBackoff(), 0)}
SECONDS_BETWEEN_PROBES = 1.0

_outages: dict[str, threading.Thread] = {}  # by server; Django makes a cache object for each thread


def _soft(name: str) -> Callable[..., Any]:
    def method(cache: "SharedCache", *arguments: Any, **options: Any) -> Any:
        if not cache.is_down:
            try:
                return getattr(RedisCache, name)(cache, *arguments, **options)
            except RedisError as error:
                cache.note_outage(error)
        return getattr(cache.stand_in, name)(*arguments, **options)

    return method


class SharedCache(RedisCache):
    def __init__(self, server: str, params: dict[str, Any]) -> None:
        params = params | {"OPTIONS": IMPATIENT}
        super().__init__(server, params)
        self.server = server
        self.stand_in = LocMemCache(server, params)
        self._probe = RedisCache(server, params)

    @property
    def is_down(self) -> bool:
        return self.server in _outages and _outages[self.server].is_alive()

    def note_outage(self, error: RedisError) -> None:
        if not self.is_down:
            logger.error("Redis does not answer, so the cache is kept in memory until it does: %s", error)
            _outages[self.server] = watcher = threading.Thread(target=self._wait_for_redis, daemon=True)
            watcher.start()

    def _wait_for_redis(self) -> None:
        while True:
            time.sleep(SECONDS_BETWEEN_PROBES)
            with suppress(RedisError):
                self._probe.set("probe", 1, timeout=1)  # a write, as a Redis that is full still answers reads
                break
        self.stand_in.clear()

    add = _soft("add")
    clear = _soft("clear")
    delete = _soft("delete")
    delete_many = _soft("delete_many")
    get = _soft("get")
    get_many = _soft("get_many")
    has_key = _soft("has_key")
    incr = _soft("incr")
    set = _soft("set")
    set_many = _soft("set_many")
    touch = _soft("touch")
