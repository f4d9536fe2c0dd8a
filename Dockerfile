FROM node:24-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --include=dev --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts --no-audit --no-fund && rm -r src

FROM node:24-slim
# For names in pictures: most of the world's scripts, a small font for Chinese, Japanese and Korean, and emoji.
ARG FONTS="fonts-noto-core fonts-wqy-microhei fonts-noto-color-emoji"
RUN apt-get update && apt-get install -y --no-install-recommends $FONTS && rm -rf /var/lib/apt/lists/*
WORKDIR /app
COPY --from=build /app .
# DATABASE_URL defaults to data/pinwheel.db, so this holds all that must be kept.
RUN install -d -o node -g node -m 700 data
VOLUME /app/data
USER node
ENV NODE_ENV=production HTTP_PORT=8080
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
  CMD ["node", "-e", "fetch('http://127.0.0.1:' + process.env.HTTP_PORT + '/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "/app/dist/cli/main.js"]
CMD ["start"]
