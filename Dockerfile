# Untried in a Docker engine: see docs/installing.md.
FROM node:22-bookworm-slim AS base

FROM base AS build
WORKDIR /source
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm pack && tar -xzf anima-table-*.tgz

FROM base AS packages
WORKDIR /source
COPY package.json package-lock.json .npmrc ./
# Next's compiler and its image library are large, and a built site uses neither.
RUN npm ci --omit=dev --ignore-scripts --no-audit --no-fund && rm -rf node_modules/@next/swc-* node_modules/@img

FROM base
COPY --from=packages /source/node_modules /opt/anima-table/node_modules
COPY --from=build /source/package /opt/anima-table
RUN ln -s /opt/anima-table/scripts/anima-table.cjs /usr/local/bin/anima-table && install -d -o node -g node /data
USER node
WORKDIR /data
VOLUME /data
ENV HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
EXPOSE 3000
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:' + process.env.PORT + '/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
# No shell or npm stands in between, so the server itself gets SIGTERM.
ENTRYPOINT ["anima-table"]
CMD ["serve"]
