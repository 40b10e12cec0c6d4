import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "./fixtures";

async function sparePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), "close");
  return port;
}

/** Runs nginx as it comes: it drops upgrades, buffers both ways, and takes bodies up to 1 MB. */
export async function behindNginx(ports: number[], use: (url: string) => Promise<void>) {
  const folder = mkdtempSync(join(tmpdir(), "wavelength-nginx-"));
  const addr = `127.0.0.1:${await sparePort()}`;
  const config = `daemon off; master_process off; pid nginx.pid;
    events {}
    http {
      access_log off;
      client_body_temp_path body; proxy_temp_path proxy;
      fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
      upstream game { ${ports.map((port) => `server 127.0.0.1:${port};`).join(" ")} }
      server { listen ${addr}; location / { proxy_pass http://game; proxy_set_header Host $http_host; } }
    }`;
  writeFileSync(join(folder, "nginx.conf"), config);
  // nginx is not on an ordinary user's PATH.
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "error.log"], { env, stdio: "inherit" });
  const ended = once(nginx, "exit");
  try {
    await expect(() => fetch(`http://${addr}/healthz`)).toPass();
    await use(`http://${addr}`);
  } finally {
    nginx.kill("SIGKILL");
    await ended;
    rmSync(folder, { recursive: true });
  }
}
