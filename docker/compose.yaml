# From the repository's root: docker compose -f docker/compose.yaml up --build
name: tapete

services:
  tapete:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    image: tapete
    ports:
      # Remove "127.0.0.1:" to let other machines in.
      - "127.0.0.1:8080:8080"
    volumes:
      - data:/data
    restart: unless-stopped
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
