packages:
  - packages/*
  - apps/*
  - validation

catalog:
  "@hono/node-server": ~2.1.13
  better-sqlite3: ^12.6.0
  hono: ^4.10.0
  pg: ^8.23.1
  undici: ^7.16.0
  zod: ^4.6.7

onlyBuiltDependencies:
  - better-sqlite3
  - esbuild

# .npmrc silences npm's banner; pnpm should still say what it does.
loglevel: info
updateNotifier: false
