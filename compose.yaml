# The site with Postgres. Untried in a Docker engine: see docs/installing.md.
name: anima-table

services:
  site:
    build: .
    init: true
    restart: unless-stopped
    read_only: true
    tmpfs: [/tmp]
    env_file: .env
    environment:
      # In .env, HOST and PORT are this computer's side of the port below.
      HOST: 0.0.0.0
      PORT: "3000"
      DATA_DIR: /data
      DATABASE_URL: postgres://anima@database/anima
      # Apart from the address, where some characters would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?put a line POSTGRES_PASSWORD=some-long-password in .env}
    ports:
      - ${HOST:-127.0.0.1}:${PORT:-3000}:3000
    volumes:
      - files:/data
    depends_on:
      database:
        condition: service_healthy
    stop_grace_period: 30s
    logging:
      driver: local

  database:
    # Another major version cannot open this one's volume. Move to it with a backup.
    image: postgres:17-bookworm
    restart: unless-stopped
    environment:
      POSTGRES_USER: anima
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # By TCP, which is off while the first start sets the database up.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, anima]
      interval: 5s
      start_period: 60s
    logging:
      driver: local

volumes:
  files:
  database:
