// The peer's load. It makes its matches and prints "ready"; at a line of input it plays them and prints "done".
const { once } = require("node:events");
const { io } = require("socket.io-client");

const [port, clients, matches, turnsEach] = process.argv.slice(2, 6).map(Number);
const transports = process.argv[6].split(",");
const site = `http://127.0.0.1:${port}`;

async function lobby(path, body) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  return (await fetch(`${site}/games/counting/${path}`, request)).json();
}

async function newMatch() {
  const { matchID } = await lobby("create", { numPlayers: 2 });
  const secrets = [];
  for (const playerID of ["0", "1"]) {
    secrets.push((await lobby(`${matchID}/join`, { playerID, playerName: playerID })).playerCredentials);
  }
  return { matchID, secrets };
}

// Connect, sync, move, leave.
async function takeTurn({ matchID, secrets }, turn) {
  const playerID = String(turn % 2);
  const credentials = secrets[turn % 2];
  const socket = io(`${site}/counting`, { transports, forceNew: true, reconnection: false });
  const next = (event) => new Promise((resolve) => socket.once(event, (_, body) => resolve(body)));
  let state;
  do {
    // The server announces a move before it has stored it, so the last one may not be there yet.
    socket.emit("sync", matchID, playerID, credentials, 2);
    ({ state } = await next("sync"));
  } while (state._stateID < turn);
  const action = { type: "MAKE_MOVE", payload: { type: "add", args: [], playerID, credentials } };
  socket.emit("update", action, turn, matchID, playerID);
  await next("update");
  socket.close();
}

async function client(own) {
  for (let turn = 0; turn < turnsEach; turn++) {
    for (const match of own) await takeTurn(match, turn);
  }
}

async function main() {
  const shares = Array.from({ length: clients }, () => []);
  for (let number = 0; number < matches; number++) shares[number % clients].push(await newMatch());
  console.log("ready");
  await once(process.stdin, "data");
  setTimeout(() => process.exit(1), 600_000);
  await Promise.all(shares.map(client));
  console.log("done");
  process.exit(0);
}

main();
