// The peer: boardgame.io on PostgreSQL, with a game that only counts.
const { Server } = require("boardgame.io/server");
const { PostgresStore } = require("bgio-postgres");

const counting = {
  name: "counting",
  setup: () => ({ count: 0 }),
  moves: { add: ({ G }) => void G.count++ },
  turn: { minMoves: 1, maxMoves: 1 },
};

const db = new PostgresStore(process.env.DATABASE_URL, { logging: false });
const server = Server({ games: [counting], db, origins: [] });

// `run` cannot be told an address, and would listen on all of them.
const http = server.app.server;
server.app.listen = (port, ready) => http.listen(port, "127.0.0.1", ready);
server.run(Number(process.env.PORT));
