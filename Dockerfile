FROM --platform=$BUILDPLATFORM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETARCH
ARG VERSION=dev
RUN --mount=type=cache,target=/root/.cache/go-build \
    go run ./scripts/release --version "$VERSION" "linux/$TARGETARCH" \
    && mkdir /unpacked /empty \
    && tar -xzf release/*.tar.gz -C /unpacked --strip-components=1

FROM scratch
# For the certificate authority of --domain, and a PostgreSQL that is reached over TLS.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /unpacked/wavelength /unpacked/LICENSE /unpacked/THIRD-PARTY-NOTICES.txt /
COPY --from=build --chown=65532:65532 /empty /data
COPY --from=build --chown=65532:65532 /empty /tmp
USER 65532:65532
ENV WAVELENGTH_DATA=/data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["/wavelength"]
