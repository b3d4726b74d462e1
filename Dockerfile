# Any image with Go 1.26, a shell and Debian's certificate bundle can be the builder.
ARG BUILDER=golang:1.26

FROM ${BUILDER} AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=dev
RUN CGO_ENABLED=0 go build -trimpath -ldflags "-s -w -X main.version=${VERSION}" -o /out/bot ./cmd/bot \
    && mkdir -p /out/data /out/tmp && chown 65532:65532 /out/data && chmod 1777 /out/tmp

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/ /
USER 65532:65532
WORKDIR /data
VOLUME /data
ENV DATABASE_URL=/data/fitch.db HTTP_ADDR=:9027 PLAYGROUND_ADDR=:8027
EXPOSE 9027
HEALTHCHECK --interval=30s --timeout=10s --start-period=1m CMD ["/bot", "health"]
ENTRYPOINT ["/bot"]
CMD ["run"]
