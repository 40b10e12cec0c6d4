// A bare Socket.IO relay: it passes each dial move to the rest of its room, with no rules and no database.
import { createServer } from "node:http";
import { Server } from "socket.io";

const [host, port] = process.argv[2].split(":");
const http = createServer();
const io = new Server(http, { transports: ["websocket"], serveClient: false });

// Socket.IO keeps each socket's first HTTP request; letting it go saves memory.
io.engine.on("connection", (raw) => {
  raw.request = null;
});

io.on("connection", (socket) => {
  const { room, by } = socket.handshake.auth;
  socket.join(room);
  socket.on("dial", ({ pos }) => socket.to(room).emit("dial", { pos, by }));
});

http.listen({ host, port: Number(port), backlog: 4096 });
