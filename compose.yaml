# The Procfile's processes with PostgreSQL and Redis. Settings go in .env: see docs/hosting.md.
name: sobremesa

x-process: &process
  build: .
  init: true
  restart: unless-stopped
  env_file: .env
  environment:
    DATABASE_URL: postgresql://sobremesa:${POSTGRES_PASSWORD:?set it in .env}@postgres/sobremesa
    REDIS_URL: redis://redis:6379/0
    SOBREMESA_SECRET_KEY: ${SOBREMESA_SECRET_KEY:?set it in .env}
    PORT: "8000"
  logging:
    driver: local # which rotates its files
  depends_on:
    release:
      condition: service_completed_successfully
    redis:
      condition: service_started

services:
  release:
    <<: *process
    command: sobremesa migrate
    restart: "no"
    depends_on:
      postgres:
        condition: service_healthy

  web:
    <<: *process
    command: sobremesa web
    ports:
      - 127.0.0.1:${PORT:-8000}:8000 # for an HTTPS proxy on the same machine
    healthcheck:
      test: [CMD, python, -c, "from urllib.request import urlopen; urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 30s
      timeout: 10s
      start_period: 30s

  worker:
    <<: *process
    command: sobremesa worker

  beat:
    <<: *process
    command: sobremesa beat

  inbound:
    <<: *process
    command: sobremesa inbound

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: sobremesa
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP: while it sets itself up, the image runs a passing server that answers only on its socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=sobremesa]
      interval: 5s
      retries: 24

  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""] # it holds nothing worth keeping

volumes:
  postgres:
