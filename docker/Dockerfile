# From the repository's root: docker build -f docker/Dockerfile -t tapete .

FROM debian:bookworm-slim AS build
RUN apt-get update \
 && apt-get install -y --no-install-recommends gcc libc6-dev make pkg-config \
        libicu-dev libjansson-dev libmicrohttpd-dev libpq-dev libsodium-dev libsqlite3-dev zlib1g-dev
WORKDIR /tapete
COPY . .
RUN make install

FROM debian:bookworm-slim
# curl is for the health check.
RUN apt-get update \
 && apt-get install -y --no-install-recommends curl \
        libicu72 libjansson4 libmicrohttpd12 libpq5 libsodium23 libsqlite3-0 zlib1g \
 && rm -rf /var/lib/apt/lists/* \
 && useradd --uid 10001 --no-create-home --home-dir /data --shell /usr/sbin/nologin tapete \
 && install -d -o tapete -g tapete /data
COPY --from=build /usr/local/bin/tapete /usr/local/bin/tapete

# By number, so that an orchestrator can tell that it is not root.
USER 10001
ENV TAPETE_LISTEN=0.0.0.0:8080 TAPETE_DB=/data/tapete.db
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=3s --start-period=5s \
    CMD curl -fsS --noproxy '*' "http://127.0.0.1:${TAPETE_LISTEN##*:}/health"
ENTRYPOINT ["tapete"]
CMD ["serve"]
