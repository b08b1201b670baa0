# PostgreSQL, two nodes and a proxy. From the repository's root:
#   POSTGRES_PASSWORD=... docker compose -f docker/cluster.yaml up --build
name: tapete-cluster

x-node: &node
  build:
    context: ..
    dockerfile: docker/Dockerfile
  environment:
    TAPETE_DB: postgresql://tapete@postgres/tapete
    PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    TAPETE_TRUSTED_PROXY: 172.29.0.0/24
  networks:
    default:
      aliases: [nodes] # the one name by which the proxy finds them all
  depends_on:
    postgres:
      condition: service_healthy
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: tapete
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    volumes:
      - data:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which the temporary server of a first start does not answer.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=tapete]
      interval: 2s
      retries: 30
    restart: unless-stopped

  node1: *node
  node2: *node

  proxy:
    image: nginx:stable
    volumes:
      - ./cluster.nginx.conf:/etc/nginx/nginx.conf:ro
    ulimits:
      nofile: 65536
    ports:
      # Remove "127.0.0.1:" to let other machines in.
      - "127.0.0.1:8080:8080"
    depends_on: [node1, node2]
    restart: unless-stopped

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.0.0/24

volumes:
  data:
