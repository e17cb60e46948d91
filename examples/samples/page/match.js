// A seat in the match of a desktop that runs `subsoil host`. Each packet is one binary WebSocket message.
import { MatchGuest } from "subsoil";
import { digControls } from "./controls.js";
import { drawDig } from "./dig-view.js";
import { clearCanvas, element, messageOf, onButton, onForm, showNotice } from "./page.js";

/** @typedef {{address: string, code: string, seat?: number}} Invitation */

/** @type {Record<string, string | undefined>} */
const DELAYS = { waiting: "Waiting for the other players", "catching-up": "Catching up" };

/** @param {Invitation} invitation */
function connect({ address, code, seat }) {
  const url = new URL(address.includes("://") ? address : `ws://${address}`);
  url.searchParams.set("code", code);
  const socket = new WebSocket(url);
  socket.binaryType = "arraybuffer";
  const guest = MatchGuest.join({ seat }, (packet) => socket.readyState === WebSocket.OPEN && socket.send(packet));
  const link = { socket, guest, trouble: `Nothing answers at ${address}` };
  socket.onopen = () => (link.trouble = "");
  socket.onmessage = (event) => guest.receive(event.data);
  socket.onclose = (event) => {
    link.trouble ||= event.reason;
    guest.disconnected();
  };
  return link;
}

/** @param {AbortSignal} signal */
export function openMatch(signal) {
  const address = element("address", HTMLInputElement);
  const code = element("code", HTMLInputElement);
  const nextInput = digControls(signal);
  /** @type {ReturnType<typeof connect> | null} */
  let link = null;

  /** @param {Invitation} invitation */
  function join(invitation) {
    address.value = invitation.address;
    code.value = invitation.code;
    try {
      link = connect(invitation);
      history.replaceState(invitation, ""); // The tab keeps this over a reload.
    } catch (error) {
      showNotice("That is no address", messageOf(error), "join");
    }
  }

  /** @param {string} why */
  function leave(why) {
    link?.socket.close();
    link = null;
    history.replaceState(null, "");
    showNotice("Join a match", why, "join");
  }

  onForm("join", signal, () => join({ address: address.value.trim(), code: code.value }));
  onButton("leave", signal, () => link?.guest.leave());
  signal.addEventListener("abort", () => link?.socket.close());
  clearCanvas();
  if (history.state) {
    join(history.state);
  } else {
    leave("");
  }

  return (/** @type {number} */ dt) => {
    const input = nextInput();
    if (link === null) {
      return;
    }
    const { guest } = link;
    guest.tick(dt, input);
    guest.drain();
    if (guest.seat !== null && guest.seat !== history.state?.seat) {
      history.replaceState({ ...history.state, seat: guest.seat }, "");
    }
    if (guest.hasGame) {
      drawDig(guest.game, guest.alpha, guest.seat ?? 0);
    }
    if (guest.end) {
      const why = (guest.end.kind === "host-lost" && link.trouble) || guest.end.message;
      leave(`${why.charAt(0).toUpperCase()}${why.slice(1)}.`);
    } else {
      showNotice(guest.hasGame && guest.confirmed.status === "game-over" ? "Game over" : DELAYS[guest.status]);
    }
  };
}
