x-confined: &confined
  read_only: true
  tmpfs:
    - /tmp
  cap_drop:
    - ALL
  security_opt:
    - no-new-privileges:true
  init: true

services:
  tidemark:
    <<: *confined
    # Runs when no profile is named. A team's server has no transcripts to mount.
    profiles: [""]
    build: .
    # Transcripts can be read only by their owner, so this has to be your own id.
    user: "${TIDEMARK_UID:-1000}:${TIDEMARK_GID:-1000}"
    ports:
      - "127.0.0.1:4733:4733"
    environment:
      TZ: "${TZ:-UTC}"
    volumes:
      # Only the transcripts: the folder above them holds credentials.
      - type: bind
        source: "${CLAUDE_CONFIG_DIR:-${HOME}/.claude}/projects"
        target: /transcripts/.claude/projects
        read_only: true
        bind:
          create_host_path: false
      - index:/data
    restart: unless-stopped

  # `--profile team` starts the rest, in this order. See docs/team.md. The passwords have no default, and are not
  # marked as required because that would also stop the service above. PostgreSQL refuses to start without one.
  postgres:
    profiles: [team]
    image: postgres:17
    ports:
      - "${TIDEMARK_POSTGRES_ADDRESS:-127.0.0.1}:5432:5432"
    environment:
      POSTGRES_DB: tidemark
      POSTGRES_PASSWORD: "${TIDEMARK_POSTGRES_PASSWORD:-}"
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that sets up a new volume listens only on a socket.
      test: [CMD, pg_isready, --host, 127.0.0.1]
      interval: 5s
      retries: 24
    restart: unless-stopped

  team-schema:
    <<: *confined
    profiles: [team]
    build: .
    command: [sync, init]
    environment:
      TIDEMARK_SYNC_URL: postgres://postgres@postgres/tidemark?sslmode=disable
      PGPASSWORD: "${TIDEMARK_POSTGRES_PASSWORD:-}"
    volumes:
      - team-index:/data
    depends_on:
      postgres:
        condition: service_healthy

  team-role:
    <<: *confined
    profiles: [team]
    image: postgres:17
    user: postgres
    entrypoint: [sh, -ec]
    command:
      - |
        : "$${TIDEMARK_DASHBOARD_PASSWORD:?is needed, as the password of the role that only reads}"
        psql --set ON_ERROR_STOP=1 <<'SQL'
        \getenv password TIDEMARK_DASHBOARD_PASSWORD
        select 'create role dashboard login' where to_regrole('dashboard') is null \gexec
        alter role dashboard password :'password';
        call tidemark.set_access('dashboard', 'read');
        SQL
    environment:
      PGHOST: postgres
      PGUSER: postgres
      PGDATABASE: tidemark
      PGPASSWORD: "${TIDEMARK_POSTGRES_PASSWORD:-}"
      TIDEMARK_DASHBOARD_PASSWORD: "${TIDEMARK_DASHBOARD_PASSWORD:-}"
    depends_on:
      team-schema:
        condition: service_completed_successfully

  team-dashboard:
    <<: *confined
    profiles: [team]
    build: .
    command: [serve, --host, 0.0.0.0, --port, "4734", --no-open]
    ports:
      - "127.0.0.1:4734:4734"
    environment:
      TZ: "${TZ:-UTC}"
      # The connection stays inside Compose's own network.
      TIDEMARK_SYNC_URL: postgres://dashboard@postgres/tidemark?sslmode=disable
      PGPASSWORD: "${TIDEMARK_DASHBOARD_PASSWORD:-}"
    volumes:
      - team-index:/data
    depends_on:
      team-role:
        condition: service_completed_successfully
    restart: unless-stopped

volumes:
  index:
  postgres:
  team-index:
