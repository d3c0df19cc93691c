# A federation's server. docs/deployment.md says what to put in .env.
name: tento

x-tento: &tento
  build: .
  init: true
  restart: unless-stopped
  environment:
    TENTO_HOSTS: ${TENTO_HOST:?the server's name, such as truco.example.org}
    DATABASE_URL: postgres://tento:${POSTGRES_PASSWORD:?a long password of letters and digits}@postgres/tento
    REDIS_URL: redis://redis/0
  volumes:
    - data:/data
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_started

services:
  proxy:
    image: caddy:2.11
    restart: unless-stopped
    environment:
      TENTO_HOST: ${TENTO_HOST}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  web:
    <<: *tento
    command: [tento, serve, --no-browser, "--processes=${TENTO_PROCESSES:-2}"]
    healthcheck:
      test: [CMD, python, -c, "from urllib.request import urlopen; urlopen('http://127.0.0.1:8312/healthz')"]
      interval: 30s
      start_period: 60s

  worker:
    <<: *tento
    command: [tento, worker]

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: tento
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=tento]
      interval: 5s
      start_period: 60s

  redis:  # holds nothing that must be kept; when full, it drops cached pages and never the queue
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, "", --maxmemory, 256mb, --maxmemory-policy, volatile-lru]

volumes:
  certificates:
  data:
  database:
