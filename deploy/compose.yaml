# Two nodes on one PostgreSQL, behind a round-robin balancer on port 8080.
# It builds from the source tree. docs/installing.md has the steps.
name: wavelength

x-node: &node
  build: ..
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp:mode=1777]
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  depends_on:
    postgres:
      condition: service_healthy

x-settings: &settings
  WAVELENGTH_DATABASE_URL: postgres://wavelength@postgres/wavelength?sslmode=disable
  # Not in the URL, where some characters would need escaping.
  PGPASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
  WAVELENGTH_PUBLIC_URL: ${WAVELENGTH_PUBLIC_URL:-}
  WAVELENGTH_TRUSTED_PROXIES: 172.28.80.10,${OUTER_PROXIES:-}

services:
  balancer:
    image: nginx:stable-alpine
    restart: unless-stopped
    ports: ["${PUBLISH:-8080}:8080"]
    volumes: [./balancer.conf:/etc/nginx/nginx.conf:ro]
    depends_on: [node1, node2]
    networks:
      default:
        ipv4_address: 172.28.80.10

  node1:
    <<: *node
    environment:
      <<: *settings
      WAVELENGTH_ADVERTISE: http://172.28.80.11:8080
    networks:
      default:
        ipv4_address: 172.28.80.11

  node2:
    <<: *node
    environment:
      <<: *settings
      WAVELENGTH_ADVERTISE: http://172.28.80.12:8080
    networks:
      default:
        ipv4_address: 172.28.80.12

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: wavelength
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in deploy/.env}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      # Over TCP, because the image's first start runs a temporary server on the Unix socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=wavelength]
      interval: 2s
      retries: 30

# Fixed addresses let the nodes trust the balancer alone, and let the balancer
# find a node again after its container is replaced.
networks:
  default:
    ipam:
      config:
        - subnet: 172.28.80.0/24
          ip_range: 172.28.80.128/25
          gateway: 172.28.80.1

volumes:
  database:
