// How other devices can reach this server.

/** Advice, if links from this page work only on this device. @param {boolean} listensLocally */
export function reachAdvice(listensLocally) {
  if (!/^(localhost|127\.|0\.0\.0\.0|\[::1?\])/.test(location.hostname)) return "";
  const open = `open this page by this computer's address on your network, such as http://192.168.1.20:${location.port}/`;
  return listensLocally
    ? `Only this device can reach this server. For friends' phones, start it with "fulldeck serve --host 0.0.0.0", and ${open}`
    : `Links made here work only on this device. For friends' phones, ${open}`;
}

/** @returns {Promise<{games: string[], presets: Record<string, object>, packs: string[], is_local: boolean}>} */
export const fetchChoices = async () => (await fetch("/choices")).json();
