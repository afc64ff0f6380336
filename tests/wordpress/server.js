// A new WordPress in a temporary folder, with a database of its own. Nothing listens beyond loopback, or may call out.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir, userInfo } from "node:os";
import { dirname, join } from "node:path";
import { expect } from "@playwright/test";
import { freePort } from "../browser/support/free-port.js";

export const PASSWORD = "three dice";

const config = (socket, url, log) => `<?php
define('DB_NAME', 'test'); define('DB_USER', 'root'); define('DB_PASSWORD', ''); define('DB_HOST', 'localhost:${socket}');
define('DB_CHARSET', 'utf8mb4'); define('WP_HOME', '${url}'); define('WP_SITEURL', '${url}'); define('FS_METHOD', 'direct');
define('WP_HTTP_BLOCK_EXTERNAL', true); define('DISABLE_WP_CRON', true);
define('WP_DEBUG', true); define('WP_DEBUG_DISPLAY', false); define('WP_DEBUG_LOG', '${log}');
$table_prefix = 'wp_';
defined('ABSPATH') || define('ABSPATH', __DIR__ . '/');
require_once ABSPATH . 'wp-settings.php';`;

// Avatars come from another host, and there is nobody to mail.
const INSTALL = `<?php
define('WP_INSTALLING', true);
function wp_new_blog_notification() {}
require 'wp-load.php'; require 'wp-admin/includes/upgrade.php';
wp_install('Games', 'admin', 'admin@example.org', false, '', '${PASSWORD}');
wp_insert_user(['user_login' => 'author', 'user_pass' => '${PASSWORD}', 'role' => 'author']);
update_option('show_avatars', 0); update_option('permalink_structure', '');`;

export async function startWordPress() {
  const folder = mkdtempSync(join(tmpdir(), "wordpress-"));
  const [site, data, socket, log] = ["site", "data", "socket", "log"].map((name) => join(folder, name));
  const address = `127.0.0.1:${await freePort()}`;
  const url = `http://${address}`;
  const servers = [];
  const stop = async () => {
    for (const server of servers.filter(({ exitCode }) => exitCode === null)) {
      process.kill(-server.pid);
      await once(server, "exit");
    }
    rmSync(folder, { recursive: true });
  };
  const start = (program, args, env) => servers.push(spawn(program, args, { stdio: "ignore", detached: true, env }));
  try {
    // Debian's is partly links, and its configuration is in /etc.
    const filter = (path) => existsSync(path) && !/wp-config\.php$|\.htaccess$/.test(path);
    cpSync(dirname(process.env.BOSTON_WORDPRESS), site, { recursive: true, dereference: true, filter });
    writeFileSync(join(site, "wp-config.php"), config(socket, url, log));

    const database = ["--no-defaults", `--datadir=${data}`, `--user=${userInfo().username}`];
    execFileSync("mariadb-install-db", [...database, "--auth-root-authentication-method=normal"], { stdio: "pipe" });
    start(process.env.BOSTON_MARIADB, [...database, `--socket=${socket}`, "--skip-networking"]);
    await expect.poll(() => existsSync(socket), { timeout: 30_000 }).toBe(true);
    execFileSync("php", [], { cwd: site, input: INSTALL });

    start("php", ["-S", address, "-t", site], { ...process.env, PHP_CLI_SERVER_WORKERS: "4" });
    await expect(() => fetch(`${url}/wp-login.php`)).toPass();
  } catch (error) {
    await stop();
    throw error;
  }
  const complaints = () =>
    (existsSync(log) ? readFileSync(log, "utf8") : "").split("\n").filter((line) => /going.?to.?boston/i.test(line));
  /** WordPress's own words stay in English, since its translations are a download. */
  const speak = (locale) => {
    mkdirSync(join(site, "wp-content/mu-plugins"), { recursive: true });
    writeFileSync(join(site, "wp-content/mu-plugins/locale.php"), `<?php add_filter('locale', fn() => '${locale}');`);
  };
  return { url, complaints, speak, stop };
}
